nouns: "tyre | tire"
name:
  headers: "Stock Code | part_no | Art.Nr | SKU"
  kind: code
columns:
  brand:
    type: category
    headers: "Brand | manufacturer | Make | MFG"
    called: "brand | make | manufacturer"
    values: "Gripwell | Nordvik | Torrano | Kaizumi | Roadhawke: Road Hawke | Valmont | Duratrek: Dura | Hansung Tire: Hansung | Ferrostrada: Ferro | Blackmoor Rubber: Blackmoor | Aquila"
    absent: "Trakmax | Silverline | Polaria"
    before: "{v}"
    after: "by {v} | made by {v} | from {v}"
    says: "the other three are {v} | I've been happy with {v} | my mechanic recommends {v}"
    ask: "who makes {it} | whose tyre is {it} | what make is {it} | who's the manufacturer of {it}"
    question: "Any make you prefer? | Which brand would you like?"
  season:
    type: category
    headers: "Season | tyre_season | Usage | S/W/AS"
    called: "season | weather"
    values: "Summer: warm weather, hot weather | Winter: snow, cold weather, ice | All-Season: all weather, year round, four season"
    absent: "monsoon | track day"
    before: "{v}"
    after: "for {v} | for {v} driving | meant for {v} use"
    says: "I need them for {v} | it's for {v} conditions"
    ask: "what weather is {it} for | what time of year can I run {it} | is {it} summer or winter"
    question: "Summer, winter or all-season? | What weather will you drive in?"
  vehicle:
    type: category
    headers: "Vehicle | veh_class | Application | Fits"
    called: "vehicle | vehicle type"
    values: "Car: hatchback, saloon, estate | SUV: 4x4, crossover, jeep | Van: camper, minibus, light commercial | Motorcycle: motorbike, scooter | Trailer: caravan, horsebox"
    absent: "tractor | lorry | quad"
    before: "{v}"
    after: "for a {v} | to fit my {v} | that goes on a {v}"
    says: "I drive a {v} | it's for the {v} | we've got a {v}"
    ask: "what does {it} go on | what is {it} meant to fit | which vehicles take {it}"
    question: "What do you drive? | What kind of vehicle is it for?"
  tier:
    type: category
    headers: "Tier | price_band | Segment"
    called: "tier | range | quality band"
    values: "Budget: economy, entry level, no frills | Mid-range: middle of the road, midrange, standard | Premium: high end, top shelf, top of the range"
    absent: "part worn | remould"
    before: "{v}"
    after: "in the {v} bracket | from the {v} end"
    says: "{v} will do me | I'm looking at the {v} ones"
    ask: "what bracket is {it} in | is {it} budget or premium | how upmarket is {it}"
    question: "Budget, mid-range or premium? | Which quality band?"
  depots:
    type: list
    headers: "Stocked At | depot_list | Branches | Loc."
    called: "depot | branch | garage"
    values: "Birmingham: Brum, Bham | Manchester: Salford, Manc | Leeds | Glasgow | Cardiff: Caerdydd | Bristol | Newcastle: Tyneside, Gateshead"
    absent: "Norwich | Belfast | Plymouth"
    after: "stocked in {v} | I can collect in {v} | at your {v} branch"
    says: "I'd pick up in {v} | my nearest garage is {v}"
    ask: "where can I pick {it} up | who has {it} on the shelf | which branches hold {it}"
    question: "Which branch is nearest? | Where would you collect?"
  rim:
    type: number
    headers: "Rim (in) | rim_dia | Wheel Size | R"
    called: "rim size | wheel size | diameter"
    range: "13 22 1"
    cell: "{} | R{} | {} in"
    units: "{} inch | {} inches | R{}"
    after: "for {v} wheels | in {v} | to fit {v} rims"
    says: "my wheels are {v} | the alloys are {v}"
    min: "smallest | smallest rim"
    max: "biggest | largest rim"
    less: "smaller"
    more: "bigger | larger"
    ask: "what wheel does {it} fit | how many inches is {it} | what rim is {it} for"
    question: "What size are your wheels? | Which rim diameter?"
  width:
    type: number
    headers: "Width (mm) | section_width | W"
    called: "width | section width"
    range: "145 315 10"
    cell: "{} | {} mm | {}mm"
    units: "{} mm | {}mm | {} millimetres"
    after: "{v} wide | with a width of {v}"
    says: "the width is {v} | they need to be {v} across"
    min: "narrowest | skinniest"
    max: "widest | fattest"
    less: "narrower | thinner"
    more: "wider | fatter"
    ask: "how wide is {it} | what does {it} measure across | how fat is {it}"
    question: "What width do you need? | How wide should they be?"
  price:
    type: number
    headers: "Price Fitted | unit_price | Each (£) | Sell inc VAT"
    called: "price | cost"
    range: "38 340 1"
    cell: "{} | £{} | {}.00"
    units: "£{} | {} quid | {} pounds"
    after: "for {v} | at {v} each | costing {v} a corner"
    says: "I can pay {v} per tyre | I'd like to spend {v} each"
    min: "cheapest | lowest priced"
    max: "dearest | most expensive"
    less: "cheaper | less dear"
    more: "dearer | more expensive"
    ask: "how much is {it} | what's {it} fitted | what do you want for {it} | what does {it} cost"
    question: "How much per tyre? | What's your budget?"
  noise:
    type: number
    headers: "Noise (dB) | ext_noise_db | EU Noise"
    called: "noise | road noise"
    range: "66 76 1"
    cell: "{} | {} dB | {}dB"
    units: "{} dB | {} decibels | {}db"
    after: "rated at {v} | with noise of {v}"
    says: "road noise should be {v} | keep the sound {v}"
    min: "quietest | least noisy"
    max: "loudest | noisiest"
    less: "quieter | less noisy"
    more: "louder | noisier"
    ask: "how loud is {it} | is {it} noisy | how many decibels is {it}"
  stock:
    type: number
    headers: "Qty | on_hand | Units Left"
    called: "stock | quantity"
    range: "1 8 1"
    cell: "{} | {} pcs"
    units: "{} in stock | {} left | {} available"
    after: "with {v} | where you have {v}"
    says: "there must be {v} | I need you to have {v}"
    min: "lowest stock | fewest left"
    max: "best stocked | most in stock"
    less: "fewer in stock"
    more: "more in stock | better stocked"
    ask: "how many of {it} are left | how many of {it} have you got | what's the stock on {it}"
  runflat:
    type: flag
    headers: "Run Flat | is_rft | RFT?"
    called: "run-flat | RFT"
    before: "run-flat | runflat"
    after: "I can drive on after a puncture | with run-flat sidewalls"
    says: "they have to be run-flats | my car takes runflats"
    without: "that isn't run-flat | without run-flat"
    ask: "is {it} a run-flat | can I keep driving on {it} after a puncture | is {it} RFT"
    question: "Do you need run-flats? | Does the car take run-flat tyres?"
  reinforced:
    type: flag
    headers: "XL | extra_load | Reinforced"
    called: "extra load | reinforced | XL"
    before: "reinforced | extra load | XL"
    after: "for heavy loads | with the XL marking"
    says: "I carry a lot of weight | they must be reinforced"
    without: "that isn't reinforced | without the XL marking"
    ask: "is {it} reinforced | will {it} take heavy loads | is {it} an XL"
lacks:
  wishes: "with [white walls] | with [studs] | with good [wet grip] | with [rim protection] | [made in Europe] | with low [rolling resistance]"
  asks: "what's the [tread depth] of {it} | how many [miles] will {it} last | what's the [speed rating] of {it} | what [pressure] does {it} need | is {it} [directional] | what [warranty] comes with {it}"
conversations: |
  205 r16 winter => width=205; rim=16; season=Winter
  cheapest => price=min
  how many you got of it => ask stock
  I'll take 4, fitted Thursday 8:30 => action

  Failed the MOT this morning, 1.4 mm on both fronts apparently. It's a little hatchback on fifteen inch wheels => vehicle=Car; rim=15
  nothing fancy, economy is fine => tier=Budget
  who makes the second one => row 2; ask brand
  never heard of them. another make? => brand=!that

  price on TY-4471 => name TY-4471; ask price
  and TY-4480 => name TY-4480; ask price
  is it a runflat => ask runflat
  can i get it in leeds => check depots=Leeds

  Good morning, I'm after all weather tyres for our camper, please. => season=All-Season; vehicle=Van
  It's heavily laden, so they should be reinforced. => reinforced=yes
  We would collect from either Bristol or Cardiff. => depots=Bristol|Cardiff
  What pressure ought the first to be run at? => row 1; unread pressure

  quietest 18s => noise=min; rim=18
  how loud exactly => ask noise
  and how much => ask price
  anything for less => price=<that

  wot brands do u do => choices brand
  nordvik or kaizumi => brand=Nordvik|Kaizumi
  valmont ok aswell => brand+=Valmont
  under 90 quid => price=<90
  any more => more

  I have 4x4 and go to mountain with much snow => vehicle=SUV; season=Winter
  with studs is possible? => unread studs
  must be minimum four in stock => stock=>=4
  where I can take the number 3? => row 3; ask depots

  compare GW2210 with GW2290 => name GW2210; name GW2290; compare
  which is quieter => compare noise=min
  what's the speed rating => unread speed rating

  tractor tyres => vehicle=tractor
  what vehicles do you cover then => choices vehicle
  horsebox => vehicle=Trailer
  list => list

  my bmw has no spare so run flats, 19 inch, 255 wide => runflat=yes; rim=19; width=255
  top of the range => tier=Premium
  prices on all three => row all; ask price
  hm, i can do without run flats => runflat=any

  how many summer tyres at the Brum branch => season=Summer; depots=Birmingham; count
  average price? => average price
  total units on hand? => total stock

  is it legal to mix makes on one axle => aside
  ok I'll match what's on there, Torrano, 17" => brand=Torrano; rim=17
  sorry just looked again its 16 => rim=16
  is the first a 195 => row 1; check width=195

  hiya => -
  can you explain what you can search => help
  five widest => top 5; width=max
  what does the last one go on => row last; ask vehicle

  the invoice from 2021 says 88-3052, do you still do that => name 88-3052
  is it for winter => check season=Winter
  what else fits the same rim => rim=that
  from that maker too => brand=that

  motorbike, between 60 and 110 each => vehicle=Motorcycle; price=60..110
  not budget ones => tier=!Budget
  good wet grip => unread wet grip
  year round tyres for the wife's estate => new; season=All-Season; vehicle=Car

  I do 30,000 miles a year up the M6 and the drone is killing me, 69 decibels at most => noise=<=69
  no preference on make => brand=any
  how many miles will the top one last => row 1; unread miles
  is there a quieter one still => noise=<that

  Is KZ-118 wider than KZ-120? => name KZ-118; name KZ-120; check width=>that
  Width and wheel size of NV-905, please. => name NV-905; ask width, rim
  Is that an extra load one? => ask reinforced
  Much obliged. => -

  fleet order. van tyres held in both glasgow and newcastle => vehicle=Van; depots=Glasgow&Newcastle
  and manchester as well => depots&=Manchester
  whichever you've most of => stock=max
  raise a PO for 12, ref 7731 => action

  something around the 120 mark => price=~120
  neither hansung nor duratrek => brand=!Hansung Tire|Duratrek
  not run flat => runflat=no
  first vs second? => row 1; row 2; compare

  do you do part worn => tier=part worn
  midrange then, 14 inch => tier=Mid-range; rim=14
  can I pick up in Gateshead => depots=Newcastle
  leave out the branch, I'll travel => drop depots

  whitewall tyres for a classic => unread whitewall
  ok anything narrower than 175 => width=<175
  show me eight => top 8

  ty2093 stock => name ty2093; ask stock
  ty2094? => name ty2094; ask stock
  is that one below a hundred => check price=<100
  stick two aside for Dave => action

  crossover, 20 inch or bigger, XL => vehicle=SUV; rim=>=20; reinforced=yes
  dearest => price=max
  what weather's it for => ask season
  warranty? => unread warranty

  just hit a pothole on the A48, who do I complain to => aside
  anyway, Aquila 22.5 cm wide => brand=Aquila; width=225
  any season is fine => season=any
  is the second budget or premium => row 2; ask tier

  AQ-77 or FS-310, which costs less => name AQ-77; name FS-310; compare price=min
  i want wider than that => width=>that
  what else is there => more

  gripwell snow tires made in europe => brand=Gripwell; season=Winter; unread made in europe
  which branches have those => choices depots
  scooter tyre, 50 quid max => new; vehicle=Motorcycle; price=<=50
  sorted, cheers => -

  Towing the caravan to Brittany on the 6th and one of its tyres has a bulge => vehicle=Trailer
  thirteen inch, and I'm in Salford => rim=13; depots=Manchester
  have you at least two of the first one => row 1; check stock=>=2
  could your van come out and fit them at no. 27 => action

  BM-5520 noise level => name BM-5520; ask noise
  is it directional => unread directional
  same width but high end => width=that; tier=Premium
  that'll do nicely => -
