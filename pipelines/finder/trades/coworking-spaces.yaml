nouns: "coworking space | workspace | space | office"
name:
  headers: "Space | location_name | Site | listingTitle"
  values: "The Boiler Room | The Print Room | Hive 1 | Hive 2 | Hive Rooftop | Desk & Daisy | Foundry Yard | Foundry Lofts | Common Thread | Studio Nine | Paperclip | The Glasshouse | Tramshed | Anchor Works | Second Floor Society | Kiln | Old Post Office | Launchpad 360 | Quiet Quarter | Biscuit Factory | Nook | Canal House | Signal Box"
columns:
  area:
    type: category
    headers: "Area | city_zone | District | Quadrant"
    called: "area | part of town | district"
    values: "North: northern, north side, uptown | South: southern, south side | East: eastern, east end, eastside | West: western, west end, westside | Centre: central, downtown, city center | North West: NW, northwest | South East: SE, southeast"
    absent: "North East | South West | suburbs"
    before: "{v}"
    after: "in the {v} | on the {v} side of the city | out in the {v}"
    says: "I live in the {v} | my clients are all in the {v} | the {v} is handiest for me"
    ask: "whereabouts is {it} | which side of town is {it} | what neighbourhood is {it} in"
    question: "Which part of the city? | Where would you like to be based?"
  band:
    type: category
    headers: "Price Band | cost_tier | Pricing | £-£££"
    called: "price band | price range | price"
    values: "Cheap: budget, inexpensive, affordable | Moderate: mid-priced, mid-range, reasonably priced | Expensive: premium, upmarket, high end"
    absent: "free | pay what you like"
    before: "{v}"
    after: "in the {v} range | at the {v} end | with {v} rates"
    says: "I'm looking for something {v} | price-wise, {v} please"
    ask: "how pricey is {it} | what does {it} cost | how much is {it} | what bracket is {it} in"
    question: "What price range suits you? | Cheap, moderate or expensive?"
  operator:
    type: category
    headers: "Operator | managed_by | Network | Host"
    called: "operator | network | company"
    values: "WorkNest: Work Nest | Deskly | Orbit Offices: Orbit | Huddle & Co: Huddle | Plinth | Bright Desk | Commonground: Common Ground | Atelier Group: Atelier | Roost | Flexa Spaces: Flexa"
    absent: "Cubico | OfficeTree | Worklane"
    before: "{v}"
    after: "run by {v} | managed by {v} | in the {v} network"
    says: "my firm has an account with {v} | I'm already a {v} member"
    ask: "who runs {it} | who manages {it} | whose place is {it} | which network is {it} in"
    question: "Do you prefer an operator? | Are you with any network already?"
  plan:
    type: category
    headers: "Desk Type | membership_kind | Offer | Plan"
    called: "desk type | membership | plan"
    values: "Hot Desk: hotdesking, flexi desk, drop-in | Dedicated Desk: fixed desk, own desk, permanent desk | Private Office: lockable office, own room, team suite | Virtual Office: mailing address, postal address"
    absent: "workshop bench | lab space | shopfront"
    before: "{v}"
    after: "with a {v} | offering a {v} | where I can get a {v}"
    says: "I need a {v} | a {v} is what I'm after"
    ask: "what kind of desk do I get at {it} | what's the set-up at {it} | what would I be renting at {it}"
    question: "What kind of desk do you need? | Hot desk, fixed desk or an office?"
  amenities:
    type: list
    headers: "Amenities | facilities | On Site | perks_list"
    called: "amenities | facilities | perks"
    values: "Coffee: barista, espresso, free coffee | Showers: changing rooms | Bike Storage: bike racks, cycle parking | Phone Booths: call pods, zoom booths | Printing: printer, scanner | Parking: car park, garage | Lockers | Gym: fitness room"
    absent: "sauna | nap pods | swimming pool"
    after: "with {v} | that has {v} | with {v} on site"
    says: "I can't do without {v} | there must be {v}"
    ask: "what's on site at {it} | what do members get at {it} | what has {it} got | what facilities are at {it}"
    question: "Which facilities matter to you? | Anything you need on site?"
  team:
    type: number
    span: "yes"
    headers: "Team Size | seats_min_max | Suits (people)"
    called: "team size | people | headcount"
    range: "1 30 1"
    cell: "{} | {} people | {} ppl"
    units: "{} people | {} staff | {} of us"
    after: "for {v} | with room for {v}"
    says: "there are {v} | we need to seat {v}"
    min: "smallest"
    max: "biggest | roomiest"
    less: "smaller"
    more: "bigger | roomier"
    ask: "how many of us would fit in {it} | what size of team does {it} take | how many can {it} seat"
    question: "How many of you are there? | How big is your team?"
  rooms:
    type: number
    headers: "Meeting Rooms | mtg_rooms | # Conf Rms"
    called: "meeting rooms | conference rooms"
    range: "1 6 1"
    cell: "{} | {} rooms"
    units: "{} meeting rooms | {} conference rooms | {} boardrooms"
    after: "with {v} | that has {v}"
    says: "we need {v} | there should be {v}"
    min: "fewest meeting rooms"
    max: "most meeting rooms"
    less: "fewer meeting rooms"
    more: "more meeting rooms"
    ask: "how many meeting rooms has {it} got | how many places to meet clients are there at {it} | how many boardrooms are in {it}"
  walk:
    type: number
    headers: "Mins to Station | metro_walk_min | Walk (min)"
    called: "walk to the station | walking time"
    range: "1 25 1"
    cell: "{} | {} min | {} mins"
    units: "{} minutes | {} mins | {} min"
    after: "{v} from the station | {v} on foot from the metro"
    says: "I'll walk {v} from the train | the station should be {v} away"
    min: "closest to the station | nearest the metro"
    max: "furthest from the station"
    less: "closer to the station | nearer the metro"
    more: "further from the station"
    ask: "how far is {it} from the station | how long is the walk to {it} | is {it} handy for the train"
    question: "How far from a station can it be? | How long a walk is all right?"
  allhours:
    type: flag
    headers: "24/7 | access_24h | Round-the-clock?"
    called: "24/7 access | round-the-clock access"
    before: "24/7 | 24 hour | always open"
    after: "open all night | I can get into at any hour"
    says: "I work nights | I need to get in round the clock"
    without: "that closes at night | without 24 hour access"
    ask: "can I get into {it} at night | is {it} open 24/7 | is {it} always open"
    question: "Do you need round-the-clock access? | Will you work at night?"
  dogs:
    type: flag
    headers: "Dog Friendly | pets_ok | Dogs"
    called: "dogs | pets"
    before: "dog friendly | pet friendly"
    after: "that allows dogs | where I can bring my dog"
    says: "my dog comes to work with me | pets must be welcome"
    without: "with no dogs | where pets are banned"
    ask: "can I bring my dog to {it} | are pets allowed at {it} | is {it} dog friendly"
    question: "Will you bring a dog? | Should it allow pets?"
  vibe:
    type: text
    headers: "About | listing_blurb | Atmosphere"
    called: "description | atmosphere | vibe"
    values: "A converted warehouse with exposed brick and tall windows. | Silent, library-style floors for deep focus. | A buzzing startup crowd with pitch nights and investor meetups. | Full of plants and daylight, opening onto a courtyard garden. | A roof terrace with skyline views and Friday drinks. | Made for creatives, with a podcast studio and darkroom. | Polished marble reception that impresses corporate clients. | A cosy townhouse with sofas, a fireplace and shared lunches. | Lunchtime yoga and meditation beside the canal. | A nonprofit hub for charities and social enterprises. | Standing desks and big monitors, popular with developers."
    ask: "what is {it} like | what's the feel of {it} | describe {it} | what kind of crowd does {it} get"
  email:
    type: detail
    kind: email
    headers: "Email | contact_email | Enquiries"
    called: "email | contact"
    ask: "how do I get in touch with {it} | who do I write to at {it} | what's the email for {it}"
lacks:
  wishes: "with a [creche] | with [air conditioning] | with no [deposit] | that is [women only] | with a [student discount] | with a [prayer room]"
  asks: "what's the [wifi speed] at {it} | what's the [notice period] at {it} | is there a [lift] at {it} | is {it} [insured] | what's the [square footage] of {it} | does {it} have [CCTV]"
conversations: |
  cheap hot desk east => band=Cheap; plan=Hot Desk; area=East
  closest to the tube => walk=min
  whats it like => ask vibe
  email? => ask email

  We raised our seed round in March and have outgrown Tom's kitchen. We're seven and want our own room => team=7; plan=Private Office
  downtown, mid-range => area=Centre; band=Moderate
  two meeting rooms minimum => rooms=>=2
  what's the notice period on the first => row 1; unread notice period
  set up a viewing for Monday at 11 => action

  can i bring my dog to the glashouse => name the glashouse; ask dogs
  tramshed? => name tramshed; ask dogs
  is it up north => check area=North
  what else is round there => area=that

  I cycle 15 miles in so I need showers and bike racks => amenities=Showers&Bike Storage
  lockers on top of that => amenities&=Lockers
  don't mind which side of town => area=any
  how pricey are they => row all; ask band

  Hello, I am freelancer from Brazil, I must work in the night for time zone => allhours=yes
  not expensive please => band=!Expensive
  the second have call pods? => row 2; check amenities=Phone Booths
  how is the wifi speed => unread wifi speed

  somewhere silent, I've a thesis to finish => about silent
  north west or west => area=North West|West
  south's doable too => area+=South
  others? => more

  Hive 1 or Hive 2, what's the difference => name Hive 1; name Hive 2; compare
  which is nearer the station => compare walk=min
  who runs it => ask operator
  show me their other sites => operator=that

  Would you be so good as to tell me which operators you list? => choices operator
  Orbit, please. At the upmarket end. => operator=Orbit Offices; band=Expensive
  How many does that come to? => count
  Please list them. => list

  allergic to dogs so none of those => dogs=no
  fixed desk, under ten minutes from the metro => plan=Dedicated Desk; walk=<10
  how far is the last one exactly => row last; ask walk
  anything closer => walk=<that

  do you have lab space => plan=lab space
  what do you have then => choices plan
  just a mailing address, budget => plan=Virtual Office; band=Cheap
  sign me up from 1 June => action

  roof terrace => about roof terrace
  for a dozen people => team=12
  with air conditioning => unread air conditioning
  compare 1 and 2 => row 1; row 2; compare

  what is this for => help
  ah. four places with the most meeting rooms => top 4; rooms=max
  whereabouts is the third => row 3; ask area

  is Kiln expensive => name Kiln; check band=Expensive
  would 20 of us fit => check team=20
  other spots in the same price range => band=that
  but a different operator => operator=!that

  neither the centre nor the south east, traffic's awful => area=!Centre|South East
  needs a car park => amenities=Parking
  and a creche, I've got 2 under 3 => unread creche
  we sold the car, take parking off => drop amenities

  Is there one called The Treehouse? => name The Treehouse
  Maybe it was biscuit factory => name biscuit factory
  What do members get, and can I get in at 3am? => ask amenities, allhours
  that's the one, thanks => -

  how many deskly sites are there => operator=Deskly; count
  typical walk to the station? => average walk
  meeting rooms altogether? => total rooms

  podcast studio, reasonably priced => about podcast studio; band=Moderate
  cheap is obviously fine as well => band+=Cheap
  does the top one have a lift => row 1; unread lift
  dog friendly drop-in on the west side for my partner => new; dogs=yes; plan=Hot Desk; area=West

  Does Foundry Yard have more meeting rooms than Foundry Lofts? => name Foundry Yard; name Foundry Lofts; check rooms=>that
  What would I be renting at Paperclip? => name Paperclip; ask plan
  Can I claim that against tax? => aside

  24 hr place w/ gym or free coffee => allhours=yes; amenities=Gym|Coffee
  tbh i dont need 24hr => allhours=any
  5 to 15 min walk from a station => walk=5..15
  next ones => more

  morning => -
  anything in the suburbs => area=suburbs
  southern then, price no issue => area=South; band=any
  how do I contact no. 1 => row 1; ask email

  just me, a quarter of an hour from the train at most => team=1; walk=<=15
  women only if there is such a thing => unread women only
  roost or plinth => operator=Roost|Plinth
  working from home is driving me mad honestly => aside

  nook vs signal box, which has more boardrooms => name nook; name signal box; compare rooms=max
  is it within 5 mins of the station => check walk=<=5
  grab me a day pass for the 19th => action

  exposed brick warehouse sort of thing, uptown => about exposed brick warehouse; area=North
  hmm make it eastside => area=East
  what price bands are there => choices band
  premium team suite for 25 with three conference rooms => new; band=Expensive; plan=Private Office; team=25; rooms=3

  whats the square footage of old post office => name old post office; unread square footage
  how many can it seat then => ask team
  need bigger => team=>that
  ok bye => -

  Our company is 200 people in Munich but here we will be only four. => team=4
  We are needing printer and also zoom booths. => amenities=Printing&Phone Booths
  Who is managing the first? => row 1; ask operator
  It has CCTV? => unread CCTV
  Please to send contract for 6 months. => action

  how much is canal house => name canal house; ask band
  and studio nine => name studio nine; ask band
  too rich for me, show the inexpensive ones => band=Cheap
  in the NW => area=North West

  anywhere with yoga => about yoga
  roughly ten mins from a train => walk=~10
  anyone except worknest => operator=!WorkNest
  are pets ok at all three => row all; ask dogs

  central hotdesking w student discount => area=Centre; plan=Hot Desk; unread student discount
  how many are there => count
  sweet => -
