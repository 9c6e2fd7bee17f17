nouns: "gym | fitness centre | club | health club"
name:
  headers: "Gym | site_name | Club | Facility"
  values: "Iron Yard | Iron Yard East | Pulse 24 | Pulse Express | The Forge | Lift Lab | Bodyworks Central | Bodyworks Riverside | Southpaw Boxing Club | Core and More | Atlas Barbell | Fit4Less Lane | Vitality Spa and Gym | The Sweat Shed | Summit Fitness | Summit Fitness Plus | Old Baths Leisure Centre | Studio Nine | Kinetic | Tempo House | Grit | Her Space | Marlowe Health Club"
columns:
  area:
    type: "category"
    headers: "Area | neighbourhood | Location | district_nm"
    called: "area | neighbourhood | part of town | location"
    values: "City Centre: town centre, downtown, central | Didsbury: East Didsbury, West Didsbury | Chorlton | Salford Quays: the Quays, MediaCity | Ancoats: New Islington | Fallowfield | Stockport | Prestwich | Altrincham: Alty | Levenshulme: Levy | Hulme"
    absent: "Bolton | Wigan | Oldham | Bury"
    before: "{v}"
    after: "in {v} | around {v} | over in {v} | near {v}"
    says: "I live in {v} | I work in {v} | I've just moved to {v}"
    ask: "whereabouts is {it} | which part of town is {it} in | what area is {it}"
    question: "Which part of town suits you? | Where would you like to train?"
  kind:
    type: "category"
    headers: "Type | gym_style | Category | Format"
    called: "type | kind of gym | style"
    values: "Weightlifting: powerlifting, strength, bodybuilding | Boxing: fight, sparring | Leisure centre: council, public, municipal | Boutique studio: small studio, boutique | Functional: cross training, HIIT | General fitness: all-round, ordinary, regular"
    absent: "climbing | gymnastics | trampoline"
    before: "{v}"
    after: "of the {v} sort | geared to {v}"
    says: "I'm after a {v} place | {v} is more my thing"
    ask: "what sort of place is {it} | what does {it} specialise in | what kind of training is {it} for"
    question: "What kind of gym are you after? | How do you like to train?"
  band:
    type: "category"
    headers: "Tier | price_band | Market level"
    called: "tier | price band | level"
    values: "Budget: no frills, low cost, basic | Standard: mid-range, middling | Premium: posh, luxury, upmarket"
    before: "{v}"
    after: "at the {v} end | in the {v} bracket"
    says: "I want somewhere {v} | {v} is fine for me"
    ask: "how fancy is {it} | which bracket is {it} in | what end of the market is {it}"
    question: "Budget, standard or premium? | How fancy should it be?"
  days:
    type: "list"
    headers: "Open days | days_open | Opens on | Trading days"
    called: "open days | opening days | days"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues, Tuesdays | Wednesday: Wed, Weds, Wednesdays | Thursday: Thu, Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    after: "open on {v} | that opens {v} | I can use on {v}"
    says: "I train on {v} | I can only go on {v} | my day off is {v}"
    ask: "which days is {it} open | what days can I go to {it} | when in the week does {it} open"
    question: "Which days would you go? | What days do you train?"
  hours:
    type: "time"
    span: "yes"
    headers: "Opening hours | open_close | Hrs | Times"
    called: "opening hours | hours | opening times"
    after: "open {v} | that I can get into {v} | with the doors open {v}"
    says: "I work out {v} | I'd be coming {v} | I can only get there {v}"
    min: "earliest opening | first to open"
    max: "latest closing | open latest"
    less: "opening earlier"
    more: "open later | closing later"
    ask: "when does {it} open | what time does {it} shut | how late can I stay at {it} | what are the hours at {it}"
    question: "What time of day would you go? | When do you like to work out?"
  facilities:
    type: "list"
    headers: "Facilities | amenities | On site | equip_list"
    called: "facilities | amenities | equipment"
    values: "Pool: swimming, swimming pool, lanes | Sauna: sweat room | Classes: spin, zumba, group sessions | Free weights: dumbbells, barbells, squat rack | Creche: childcare, kids club | Cafe: coffee shop, smoothie bar | Squash courts: squash"
    absent: "ice bath | tennis courts | sunbeds | running track"
    after: "with {v} | that has {v} | offering {v}"
    says: "I need {v} | there has to be {v} | I mainly go for the {v}"
    ask: "what has {it} got | what's on site at {it} | what can I use at {it}"
    question: "Which facilities matter to you? | Anything it must have?"
  fee:
    type: "number"
    headers: "Monthly fee | price_pcm | Membership (£/mo) | DD amount"
    called: "monthly fee | price | membership | cost"
    range: "12 140 1"
    cell: "{} | £{} | £{}/month"
    units: "£{} | £{} a month | {} quid | {} pounds a month | {} pcm"
    after: "for {v} | costing {v} | charging {v}"
    says: "I can pay {v} | I'd spend {v} | membership should be {v}"
    min: "cheapest | lowest priced"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} charge | what would I pay a month at {it}"
    question: "What can you spend each month? | What's your monthly budget?"
  term:
    type: "number"
    headers: "Min. term (months) | contract_len | Tie-in | minMonths"
    called: "minimum term | contract | tie-in | commitment"
    range: "1 12 1"
    cell: "{} | {} mo | {} months"
    units: "{} months | {} month | {} mths"
    after: "with a contract of {v} | tying me in for {v}"
    says: "I can commit to {v} | I'll sign up for {v}"
    min: "shortest contract | least commitment"
    max: "longest contract"
    less: "shorter contract | less commitment"
    more: "longer contract"
    ask: "how long am I tied in at {it} | how soon could I leave {it} | how many months do I sign for at {it}"
    question: "How long can you commit for? | What length of contract is OK?"
  rating:
    type: "number"
    headers: "Rating | avg_stars | Member score (/5)"
    called: "rating | score | stars"
    range: "2.5 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | scoring {v} | with {v}"
    says: "members should give it {v} | I want reviews of {v}"
    min: "worst rated | lowest scoring"
    max: "best rated | top rated | best"
    less: "worse rated"
    more: "better rated | better reviewed"
    ask: "is {it} any good | what do members make of {it} | how many stars has {it} got"
    question: "How well rated should it be? | Is there a lowest score you'd accept?"
  parking:
    type: "flag"
    headers: "Parking | has_car_park | Free parking?"
    called: "parking | car park"
    after: "with parking | with a car park | where I can leave the car"
    says: "I'll be driving there | I need somewhere to park"
    without: "without parking | with no car park"
    ask: "can I park at {it} | has {it} got a car park | is there somewhere for the car at {it}"
    question: "Do you need parking? | Will you be driving?"
  address:
    type: "detail"
    kind: "address"
    headers: "Address | street_addr | Find us"
    called: "address | street"
    ask: "what street is {it} on | what do I put in the satnav for {it} | where exactly is {it}"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Tel | reception_no | Phone"
    called: "phone number | number | telephone"
    ask: "how do I ring {it} | what's the number for {it} | can I call {it}"
lacks:
  wishes: "with a [student discount] | with [towels] provided | that isn't [crowded] | with [personal trainers] | with [wheelchair access] | with no [joining fee]"
  asks: "how [busy] does {it} get | does {it} have [lockers] | is there an [age limit] at {it} | can I bring a [guest] to {it} | who [owns] {it} | is {it} [air conditioned]"
conversations: |
  gym chorlton pool => area=Chorlton; facilities=Pool
  open sundays => days=Sunday
  what time does the first one shut => row 1; ask hours
  and the second => row 2

  I'm a nurse on ward 7 and my shifts are mad, so I need somewhere that's open at half past five in the morning => hours=05:30
  I'd be driving => parking=yes
  which is cheapest => fee=min
  sign me up from 1 June => action

  is the forge open on saturday => name the forge; check days=Saturday
  would it still be open at 9pm => check hours=21:00
  what street => ask address

  no frills, 25 a month max, dont want tying in for more than 3 months => band=Budget; fee=<=25; term=<=3
  student discount? => unread student discount
  ok what else is there => more

  Good evening. Could you tell me how many health clubs in Altrincham have a sauna? => count; area=Altrincham; facilities=Sauna
  Please list them. => list
  Which do members rate most highly? => rating=max
  Might I have their telephone number? => ask phone

  i am wanting place for boxing, i can come only after 8 of evening => kind=Boxing; hours=>20:00
  tuesday and thursday both => days=Tuesday&Thursday
  where is not problem for me => area=any
  number one how much money => row 1; ask fee

  iron yard v iron yard east => name iron yard; name iron yard east; compare
  which stays open later => compare hours=max
  can i park at both => row all; ask parking
  how busy do they get => unread busy

  had a baby 4 months ago and want to get moving again, needs childcare => facilities=Creche
  plus spin => facilities&=Classes
  didsbury or levy => area=Didsbury|Levenshulme
  is it safe to exercise this soon? => aside

  whats pulse 24 charge => name pulse 24; ask fee
  pulse expres? => name pulse expres
  how long am i locked in => ask term
  anywhere with a shorter contract => term=<that

  which areas do you cover => choices area
  the quays => area=Salford Quays
  downtown's fine too => area+=City Centre
  4 stars and up => rating=>=4
  ta => -

  how does this thing work => help
  top 5 best rated powerlifting gyms => top 5; rating=max; kind=Weightlifting
  whereabouts is the last one => row last; ask area
  what else is round there => area=that

  posh club with swimming and a coffee shop => band=Premium; facilities=Pool&Cafe
  towels provided => unread towels
  is the second under £100 => row 2; check fee=<100
  book a tour for two of us tomorrow at 11 => action

  wat opens earliest => hours=min
  which days tho => ask days
  is it any good => ask rating
  sumthing better rated => rating=>that

  average membership in Stockport => average fee; area=Stockport
  what about Prestwich => average fee; area=Prestwich
  show the council ones there => kind=Leisure centre

  Do you have Muscle Palace on here => name Muscle Palace
  try atlas => name atlas
  has it got a squat rack => check facilities=Free weights
  are there lockers => unread lockers

  anywhere but the city centre, 30 to 45 quid => area=!City Centre; fee=30..45
  not boxing and not boutique => kind=!Boxing|Boutique studio
  ignore what I said about price => drop fee
  what facilities do these have => row all; ask facilities

  I'd like to freeze my membership for 6 weeks => action
  what's the number for Summit Fitness Plus => name Summit Fitness Plus; ask phone
  cheers => -

  lunchtime workouts, 12.30, ancoats, fridays => hours=12:30; area=Ancoats; days=Friday
  with parking => parking=yes
  sold the car actually so i don't need parking => parking=any
  my dad's asking about squash in Stockport, can you look for him instead => new; facilities=Squash courts; area=Stockport

  is kinetic dearer than grit => name kinetic; name grit; check fee=>that
  which has the better reviews => compare rating=max
  what sort of place is grit => name grit; ask kind
  others of that type => kind=that

  gyms in Wigan => area=Wigan
  fine, hulme. about £20 => area=Hulme; fee=~20
  with no joining fee => unread joining fee
  how many is that => count

  morning! => -
  need one that opens before 7am on mondays => hours=<07:00; days=Monday
  one month contract => term=1
  address and phone for the third => row 3; ask address, phone

  What types of gym are listed? => choices kind
  Cross training, please, with a score above 4.5. => kind=Functional; rating=>4.5
  Is there an age limit at the first? My daughter is 15. => row 1; unread age limit
  Never mind. Are there any more? => more

  anywhere with an ice bath => facilities=ice bath
  sauna or pool would do => facilities=Sauna|Pool
  least commitment => term=min
  is that one in Fallowfield => check area=Fallowfield

  im at bodyworks riverside now and its too expensive, find me cheaper => name bodyworks riverside; fee=<that
  open saturday and sunday => days=Saturday&Sunday
  of the first two which has the shorter tie in => row 1; row 2; compare term=min
  i hate leg day => aside

  open past 10 at night with personal trainers => hours=>22:00; unread personal trainers
  any day works => days=any
  just give me two => top 2
  start again please => new

  what are the hours and days at old baths => name old baths; ask hours, days
  and Studio 9 => name Studio 9
  how fancy is it => ask band
  can I bring a guest => unread guest

  what should i be asking you => help
  mid-range, less than fifty a month, contract under a year => band=Standard; fee=<50; term=<12
  does the top one open weds => row 1; check days=Wednesday
  get me a day pass for the 19th => action

  which one closes latest in alty => hours=max; area=Altrincham
  is it rated over 4 => check rating=>4
  try a different neighbourhood => area=!that
  thats great, night => -
