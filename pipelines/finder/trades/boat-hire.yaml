nouns: "boat | hire boat | vessel | craft"
name:
  headers: "Boat | vessel_name | Craft | fleetName"
  values: "Kingfisher | Kingfisher II | Lady Margaret | Lady Jane | Dabchick | Water Gypsy | Swift 18 | Swift 22 | Swift 22 Sport | Second Wind | Puddle Duck | Silver Dawn | Silver Mist | Marsh Harrier | Knot Working | Bittern | Halcyon Days | Little Otter | Blue Moon | Tranquillity | Jolly Roger | Moorhen"
columns:
  kind:
    type: "category"
    headers: "Type | boat_class | Craft type | hullCat"
    called: "type | kind of boat"
    values: "Narrowboat: canal boat, barge | Cruiser: cabin cruiser, motor cruiser | Yacht: sailboat, sailing boat | Day launch: picnic boat, launch | Speedboat: RIB, powerboat | Rowing boat: rowboat, skiff | Pontoon: party boat"
    absent: "jet ski | catamaran | pedalo | gondola"
    before: "{v}"
    after: "of the {v} type | in the {v} class"
    says: "we fancy a {v} | I'd like to take out a {v} | the kids want a {v}"
    ask: "what sort of boat is {it} | what kind of craft is {it} | what class is {it}"
    question: "What kind of boat would you like? | Which type of craft do you have in mind?"
  base:
    type: "category"
    headers: "Base | home_marina | Moored at | pickupLoc"
    called: "base | marina | pick-up point"
    values: "Wroxham: Hoveton | Potter Heigham: Potter | Windermere: Bowness, Ambleside | Henley: Henley-on-Thames | Oxford: Folly Bridge | Llangollen: Llan | Falmouth: Carrick Roads | Poole: Sandbanks | Loch Lomond: Balloch, Lomond | Ely | Stratford: Stratford-upon-Avon"
    absent: "Cowes | Chester | Loch Ness | Bath"
    before: "{v}"
    after: "at {v} | from {v} | moored in {v}"
    says: "we're staying near {v} | we'd set off from {v} | I can collect at {v}"
    ask: "where is {it} kept | where do we pick {it} up | where is {it} moored"
    question: "Where would you like to start? | Which marina suits you?"
  grade:
    type: "category"
    headers: "Grade | fleet_tier | Standard | comfortBand"
    called: "grade | standard | comfort level"
    values: "Economy: basic, no-frills | Classic: mid-range, middle of the road | Luxury: posh, premium, high-end"
    absent: "vintage | superyacht"
    before: "{v}"
    after: "in the {v} fleet | of {v} standard"
    says: "we'd like something {v} | {v} is what we're after"
    ask: "how fancy is {it} | which fleet is {it} in | how well appointed is {it}"
    question: "Economy, classic or luxury? | How much comfort do you want?"
  kit:
    type: "list"
    headers: "Equipment | onboard_kit | Fitted with | inventory"
    called: "equipment | kit | fittings"
    values: "Toilet: loo, heads, WC | Galley: kitchen, cooker, hob | Shower | Canopy: awning, bimini, rain cover | Fridge: cool box, chiller | Heating: stove, heater | Bow thruster: thrusters | Sun deck: sunbathing deck"
    absent: "hot tub | barbecue | dishwasher"
    after: "with a {v} | that has {v} aboard | fitted with {v}"
    says: "we must have a {v} | I won't go without {v}"
    ask: "what is aboard {it} | what does {it} come with | how is {it} kitted out"
    question: "What do you need aboard? | Any equipment you must have?"
  people:
    type: "number"
    span: "yes"
    headers: "Persons | crew_min_max | Party size | pax"
    called: "party size | capacity | number of people"
    range: "1 12 1"
    cell: "{} | {} people"
    units: "{} people | {} of us | {} adults | {} passengers"
    after: "for {v} | that takes {v} | with room for {v}"
    says: "there will be {v} | we are {v}"
    min: "lowest capacity"
    max: "roomiest | highest capacity"
    less: "for fewer people"
    more: "roomier | for more people"
    ask: "how many can {it} carry | how many of us fit on {it} | what size of party is {it} for"
    question: "How many of you are there? | How big is your party?"
  rate:
    type: "number"
    headers: "Day rate | gbp_per_day | Hire (£/day) | dailyHire"
    called: "day rate | price | hire charge"
    range: "30 750 5"
    cell: "{} | £{} | £{}/day"
    units: "£{} | {} pounds a day | {} quid | £{} per day"
    after: "for {v} | costing {v} | at {v}"
    says: "we can spend {v} | I was thinking of paying {v}"
    min: "cheapest | lowest priced"
    max: "dearest | most expensive"
    less: "cheaper | less costly"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does a day on {it} cost | what do you charge for {it}"
    question: "What's your budget per day? | How much would you like to spend?"
  length:
    type: "number"
    headers: "LOA (ft) | length_ft | Length | loa"
    called: "length"
    range: "10 70 1"
    cell: "{} | {} ft | {}ft"
    units: "{} ft | {} feet | {} foot"
    before: "{v}"
    after: "measuring {v} | that is {v} long"
    says: "I can handle {v} | the locks take {v}"
    min: "shortest | smallest"
    max: "longest | biggest"
    less: "shorter | smaller"
    more: "longer | bigger"
    ask: "how long is {it} | how many feet is {it} | what is {it} from bow to stern"
  cabins:
    type: "number"
    headers: "Cabins | n_cabins | Bedrooms | cabinCt"
    called: "cabins | bedrooms"
    range: "0 4 1"
    cell: "{}"
    units: "{} cabins | {} bedrooms"
    after: "with {v} | that has {v}"
    says: "we need {v} | we'd use {v}"
    min: "fewest cabins"
    max: "most cabins"
    less: "with fewer cabins"
    more: "with more cabins"
    ask: "how many bedrooms has {it} got | how many rooms are there to sleep in on {it} | how many cabins are on {it}"
    question: "How many cabins do you need? | How many separate bedrooms?"
  free:
    type: "date"
    headers: "Next free | available_on | Hire date | nextAvail"
    called: "date | availability | next free day"
    after: "free {v} | available {v} | that we can have {v}"
    says: "we want to go out {v} | our trip is {v}"
    min: "soonest available | first free"
    max: "last to come free"
    less: "free sooner | available earlier"
    more: "free later"
    ask: "when is {it} free | when could we have {it} | what day can {it} go out"
    question: "When would you like to go? | Which date do you have in mind?"
  skipper:
    type: "flag"
    headers: "Skippered | with_skipper | Crew incl. | helmProvided"
    called: "skipper | captain"
    before: "skippered | crewed"
    after: "with a skipper | with someone to drive it"
    says: "we'd like a captain | somebody else must do the steering"
    without: "without a skipper | for self-drive | as a bareboat"
    ask: "does {it} come with a captain | will someone drive {it} for us | is {it} skippered"
    question: "Would you like a skipper? | Do you want someone at the helm?"
  dogs:
    type: "flag"
    headers: "Dogs | pets_ok | Pet friendly? | allowPets"
    called: "dogs | pets"
    before: "dog-friendly | pet-friendly"
    after: "that allows dogs | where pets are welcome"
    says: "the dog is coming too | we're bringing our spaniel"
    without: "that is pet free | where no dogs have been"
    ask: "can the dog come on {it} | are pets allowed on {it} | is {it} dog friendly"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Boatyard tel | yard_phone | Contact | telNo"
    called: "phone number | boatyard number"
    ask: "who do I ring about {it} | what number do I call for {it} | how do I reach the yard for {it}"
lacks:
  wishes: "with an [electric motor] | with [wheelchair access] | with [fuel included] | with [fishing rods] | for a [one-way trip] | with child [life jackets]"
  asks: "what is the [deposit] on {it} | do I need a [licence] for {it} | what is the [top speed] of {it} | when was {it} [built] | is [insurance] included with {it} | what is the [draught] of {it}"
conversations: |
  picnic boat wroxham saturday => kind=Day launch; base=Wroxham; free=2025-05-17
  there's six of us => people=6
  can the dog come on the first => row 1; ask dogs
  great we'll have it, 10am start => action

  It's my parents' 50th and we thought we'd treat them to something posh on the Thames at Henley => grade=Luxury; base=Henley
  None of us has a clue so we'd need a captain => skipper=yes
  The date is the 14th of June => free=2025-06-14
  Is there a loo on the second one? => row 2; check kit=Toilet
  And wheelchair access? => unread wheelchair access

  how long is kingfisher II => name kingfisher II; ask length
  lady jane? => name lady jane; ask length
  anything shorter, i'm nervous about locks => length=<that

  we are 4 person and want rent sailing boat without captain => people=4; kind=Yacht; skipper=no
  I need licence for this? => unread licence
  in Falmouth or Poole => base=Falmouth|Poole
  what is price of all => row all; ask rate

  canal boat 2 bedrooms stove => kind=Narrowboat; cabins=2; kit=Heating
  and a shower => kit&=Shower
  sometime in july => free=--07
  cheapest => rate=min

  Good morning, could you tell me where your boats may be collected? => choices base
  Bowness would be convenient. => base=Windermere
  We should not wish to exceed one hundred and twenty pounds. => rate=<=120
  Whom do I telephone about the last one? => row last; ask phone

  swift 22 vs swift 22 sport => name swift 22; name swift 22 sport; compare
  which is free first => compare free=min
  top speed? => unread top speed

  stag do, 11 lads, party boat => people=11; kind=Pontoon
  a rib would be alright too => kind+=Speedboat
  needs a fridge for the beers and a sun deck => kit=Fridge&Sun deck
  whats the deposit on the top one => row 1; unread deposit

  whats free tomorrow => free=2025-05-15
  no rowboats or yachts => kind=!Rowing boat|Yacht
  how many's that => count
  lets see them all => list

  is it going to rain at the weekend => aside
  what can you actually do => help
  next boat available at ely => free=next; base=Ely
  how many does it carry => ask people

  marsh harier => name marsh harier
  is it kept at potter heigham => check base=Potter Heigham
  would it take 7 => check people=7
  what else is at that marina => base=that

  cruisers between 30 and 40 feet => kind=Cruiser; length=30..40
  at least three cabins => cabins=>=3
  grade's not important => grade=any
  any more like these => more

  just me and the wife and our terrier => people=2; dogs=yes
  no frills, under 80 quid => grade=Economy; rate=<80
  dog's staying with my sister now so that doesnt matter => dogs=any
  what type is the 2nd and where is it => row 2; ask kind, base

  average day rate for a narrowboat => average rate; kind=Narrowboat
  only the llangollen ones => average rate; base=Llangollen
  not bad => -

  is Bittern longer than Moorhen => name Bittern; name Moorhen; check length=>that
  which takes more people => compare people=max
  when were they built => row all; unread built

  jet ski loch lomond => kind=jet ski; base=Loch Lomond
  what types have you got there then => choices kind
  powerboat, about 200 a day => kind=Speedboat; rate=~200
  does the first come with a driver => row 1; ask skipper

  your 4 biggest boats => top 4; length=max
  what would it cost to have all four for a day => total rate
  please pencil them in for our company outing on 3 July => action

  oxford, before the 25th of may, with a rain cover => base=Oxford; free=<2025-05-25; kit=Canopy
  drop the date => drop free
  my brother's asking too, he wants a skiff in stratford => new; kind=Rowing boat; base=Stratford

  we had the Golden Plover in 2018, is she still going => name Golden Plover
  how about Halcyon Days, when's she free => name Halcyon Days; ask free
  need one sooner => free=<that
  and cheaper => rate=<that

  launch with an electric motor => kind=Day launch; unread electric motor
  any sunday => free=Sunday
  not wroxham its heaving => base=!Wroxham
  first and second side by side pls => row 1; row 2; compare

  ahoy => -
  two couples and a teenager so five, mid-range or luxury => people=5; grade=Classic|Luxury
  going between 2 and 9 june => free=2025-06-02..2025-06-09
  whats on board number three => row 3; ask kit
  is fuel included => unread fuel included

  how do you tie a bowline => aside
  we're running 20 minutes late, can you move our pickup to 2.30 => action

  how many self drive boats at poole => count; skipper=no; base=Poole
  over 25ft => length=>25
  is the last one under 300 => row last; check rate=<300
  same type as that but somewhere else => kind=that; base=!that

  bedrooms on silver dawn => name silver dawn; ask cabins
  we need more than that => cabins=>that
  with a hot tub lol => kit=hot tub
  ok thanks anyway => -

  something for next Monday with a kitchen, we'll be eight => free=2025-05-19; kit=Galley; people=8
  anywhere is fine => base=any
  how fancy is the first => row 1; ask grade
  show me the rest => more

  my son's allergic so it has to be one that doesn't take pets => dogs=no
  cabin cruiser, ten metres or shorter => kind=Cruiser; length=<=33
  from 1st August onwards => free=>=2025-08-01
  are there life jackets on the first => row 1; unread life jackets

  puddle duck price and phone no => name puddle duck; ask rate, phone
  is she free this friday => check free=2025-05-16
  something roomier => people=>that
  same standard though => grade=that

  anything from 100 to 250 out of balloch => rate=100..250; base=Loch Lomond
  with a bimini or a heater => kit=Canopy|Heating
  scrap the equipment bit => drop kit
  dearest of them => rate=max

  is insurance included on Second Wind => name Second Wind; unread insurance
  fair enough, reserve it under Patel => action
