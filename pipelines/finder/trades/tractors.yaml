nouns: "tractor | machine | unit"
name:
  headers: "Model | stock_title | Machine | modelDesc"
  values: "Fieldmaster 90 | Fieldmaster 110 | Fieldmaster 110 Plus | Ox 45 | Ox 65 | Ox 65 Narrow | Terra 5080 | Terra 6120 | Terra 7200 Vario | Hillman 4 | Little Grey | Yardboy | Yardboy HST | Titan 340 | Titan 400 Track | Vigna 75 | Ploughman Classic | Badger 25 | Badger 35 | Prairie King | Agrostar X6 | Agrostar X8 | Crofter"
columns:
  make:
    type: "category"
    headers: "Make | manufacturer | Mfr. | brandName"
    called: "make | brand | manufacturer"
    values: "Harlow Dean: Harlow, HD | Kessler | Morrow and Finch: Morrow, MoFi | Takeda | Valmar | Bruno Landi: Landi | Stenberg | Redfield: Redfields | Orsk | Dunlevy | Mahal Agri: Mahal"
    absent: "Brockway | Zenith | Polmot"
    before: "{v}"
    after: "by {v} | from {v} | built by {v}"
    says: "we've always run {v} | my mechanic knows {v} | I'd stick with {v}"
    ask: "who builds {it} | whose is {it} | what badge is on {it}"
    question: "Any make you prefer? | Which brand do you run now?"
  class:
    type: "category"
    headers: "Class | machine_type | Segment | Cat"
    called: "class | type | kind"
    values: "Compact: smallholder, mini, garden | Utility: general purpose, livestock, all-rounder | Row crop: arable, tillage | Orchard: vineyard, fruit | Crawler: tracked, caterpillar | Vintage: classic, collector"
    absent: "combine | telehandler | quad bike"
    before: "{v}"
    after: "for {v} work | in the {v} class"
    says: "it's for {v} use | I need the {v} sort"
    ask: "what is {it} built for | what kind of work does {it} suit | what sort of tractor is {it}"
    question: "What sort of work is it for? | Which type do you need?"
  gearbox:
    type: "category"
    headers: "Transmission | trans_type | Gearbox | Box"
    called: "gearbox | transmission | gears"
    values: "Manual: stick, synchro, mechanical | Hydrostatic: hydro, hst | Powershift: semi-auto, power shift | CVT: stepless, continuously variable"
    absent: "dual clutch | electric drive"
    before: "{v}"
    after: "with a {v} box | with {v} transmission"
    says: "I like driving a {v} | the lads want {v}"
    ask: "what box has {it} got | how do you change gear on {it} | how does {it} shift"
    question: "Which gearbox do you want? | Manual or something easier?"
  depot:
    type: "category"
    headers: "Depot | branch_loc | Yard | Held at"
    called: "depot | branch | yard"
    values: "Hereford: Herefordshire | Carlisle: Cumbria | Lincoln: Lincs, Lincolnshire | Perth: Scotland, Perthshire | Taunton: Somerset | Norwich: Norfolk | Omagh: Tyrone, Northern Ireland"
    absent: "Truro | Aberdeen | Kent"
    after: "at {v} | in stock at {v} | near {v}"
    says: "we farm near {v} | I could collect from {v}"
    ask: "where is {it} standing | where can I look at {it} | which branch has {it}"
    question: "Which depot is nearest you? | Where do you farm?"
  kit:
    type: "list"
    headers: "Equipment | fitted_options | Spec | Extras"
    called: "equipment | extras | options"
    values: "Front loader: loader, bucket | Front linkage: front links, front hitch | Air con: AC, air conditioning | GPS: autosteer, guidance | Air brakes: trailer air | Creeper gear: creep speed | Front PTO: front power take-off"
    absent: "backhoe | winch | snow plough"
    after: "with {v} | fitted with {v} | that comes with {v}"
    says: "I can't do without {v} | it needs {v} on it"
    ask: "what comes on {it} | what is {it} fitted with | how is {it} kitted out"
    question: "What does it need to be fitted with? | Any extras you need?"
  power:
    type: "number"
    headers: "HP | engine_hp | Power (hp) | ratedOutput"
    called: "horsepower | power | hp"
    range: "20 420 5"
    cell: "{} | {} hp | {}HP"
    units: "{} hp | {} horsepower | {} horse | {}hp"
    after: "with {v} | putting out {v} | of {v}"
    says: "my baler needs {v} | I want {v} under the bonnet"
    min: "least powerful | weakest"
    max: "most powerful | strongest"
    less: "less powerful | weaker"
    more: "more powerful | stronger | beefier"
    ask: "how powerful is {it} | how many horses has {it} got | what does {it} put out"
    question: "How much power do you need? | What horsepower?"
  hours:
    type: "number"
    headers: "Hours | eng_hrs | On the clock | Meter (h)"
    called: "hours | engine hours | clock"
    range: "0 12000 50"
    cell: "{} | {} hrs | {} h"
    units: "{} hours | {} hrs"
    after: "with {v} on the clock | that has done {v} | showing {v}"
    says: "it should have done {v} | I'd accept {v}"
    min: "least used | lowest houred"
    max: "most used | hardest worked"
    less: "less used | lower houred"
    more: "more used | higher houred"
    ask: "what has {it} got on the clock | how much work has {it} done | how used is {it}"
    question: "How many hours would you accept? | Is there a limit on hours?"
  year:
    type: "number"
    headers: "Year | yr_reg | Built | YOM"
    called: "year | age | build year"
    range: "1960 2025 1"
    cell: "{}"
    units: "{}"
    after: "built {v} | registered {v} | from {v}"
    says: "it should date from {v} | I want one made {v}"
    min: "oldest"
    max: "newest | youngest"
    less: "older"
    more: "newer | fresher"
    ask: "how old is {it} | when was {it} built | when did {it} leave the factory"
    question: "How new should it be? | Any year in mind?"
  price:
    type: "number"
    headers: "Price | price_ex_vat | Retail (£) | askPrice"
    called: "price | cost"
    range: "2500 220000 500"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "the bank will lend me {v} | I can find {v}"
    min: "cheapest | lowest priced"
    max: "dearest | most expensive"
    less: "cheaper | less money"
    more: "dearer | more expensive"
    ask: "how much is {it} | what money is {it} | what are you asking for {it}"
    question: "What's the budget? | How much do you want to spend?"
  spools:
    type: "number"
    headers: "Spools | n_scv | Rear remotes | Hyd. valves"
    called: "spools | spool valves | remotes"
    range: "1 6 1"
    cell: "{}"
    units: "{} spools | {} remotes | {} spool valves"
    after: "with {v} | that has {v}"
    says: "my drill takes {v} | I need {v} on the back"
    min: "fewest spools"
    max: "most spools"
    less: "fewer spools"
    more: "more spools"
    ask: "how many hydraulic outlets has {it} got | how many valves are on the back of {it} | how many services can {it} run"
    question: "How many spools do you need? | How many hydraulic services do your implements take?"
  fourwd:
    type: "flag"
    headers: "4WD | four_wheel_drive | MFWD | 4x4?"
    called: "four wheel drive | 4wd | 4x4"
    before: "4wd | four wheel drive | 4x4"
    after: "with four wheel drive | with a driven front axle"
    says: "I need all four wheels driving | it must be 4wd"
    without: "with two wheel drive | that is 2wd | without 4wd"
    ask: "is {it} four wheel drive | does the front axle drive on {it} | is {it} a 4x4"
    question: "Do you need four wheel drive? | 2WD or 4WD?"
  cab:
    type: "flag"
    headers: "Cab | has_cab | Enclosed cab | Cabin Y/N"
    called: "cab | cabin"
    before: "cabbed"
    after: "with a cab | with an enclosed cabin"
    says: "I want to stay dry while I drive | it must have a cab"
    without: "without a cab | that is open station | with just a roll bar"
    ask: "has {it} got a cab | is {it} enclosed | would I be out of the rain in {it}"
    question: "Do you want a cab? | Cab or open platform?"
lacks:
  wishes: "with new [tyres] | on [finance] | with full [service history] | painted [green] | that runs on [biodiesel] | with a [passenger seat]"
  asks: "how much [fuel] does {it} burn | what is the [top speed] of {it} | is there a [warranty] on {it} | how [wide] is {it} | what can {it} [lift] | who was the [previous owner] of {it}"
conversations: |
  100hp plus 4wd loader => power=>=100; fourwd=yes; kit=Front loader
  under 5000 hrs => hours=<5000
  what money is the 2nd => row 2; ask price
  owt cheaper => price=<that

  We bought 7 acres outside Ludlow last spring, with 2 ponies and no clue, and want a little smallholder tractor => class=Compact
  hydro, my wife won't use a clutch => gearbox=Hydrostatic
  twelve thousand is all we have => price=<=12000
  would I be out of the rain on the first one => row 1; ask cab
  what's the best way to get rid of docks => aside

  hours on the fieldmaster 110 => name fieldmaster 110; ask hours
  and the 110 plus => name 110 plus
  whats the tyres like => unread tyres
  where's it standing => ask depot

  Good morning, I wonder if you have a Kessler or a Stenberg at your Lincoln branch. => make=Kessler|Stenberg; depot=Lincoln
  Registered in 2018 or later, please. => year=>=2018
  It will need autosteer and air brakes. => kit=GPS&Air brakes
  Could a demonstration be arranged for next Tuesday at nine? => action

  biggest horsepower you got => power=max
  hows it shift => ask gearbox
  how much diesel does it drink => unread diesel
  what else from that maker => make=that

  terra 5080 or terra 6120 => name terra 5080; name terra 6120; compare
  which has done less work => compare hours=min
  are they both 4x4 => row all; ask fourwd

  I need tractor for vineyard, no cabin because trees is low => class=Orchard; cab=no
  power about seventy five => power=~75
  how much wide is first? => row 1; unread wide
  ok show me next ones => more

  clasic tracter from the 70s => class=Vintage; year=1970..1979
  2wd => fourwd=no
  wich is oldest => year=min
  who bilt it => ask make

  which makes do you stock => choices make
  not Orsk and not Mahal => make=!Orsk|Mahal Agri
  stepless box, 4 spools minimum => gearbox=CVT; spools=>=4
  powershift would be alright too => gearbox+=Powershift
  how many does that give me => count

  is the ox 65 narrow a manual => name ox 65 narrow; check gearbox=Manual
  has it got creep speed => check kit=Creeper gear
  is it newer than the vigna => name vigna; check year=>that

  three lowest houred arable tractors => top 3; hours=min; class=Row crop
  between 60 and 90k => price=60000..90000
  whats on the last one => row last; ask kit
  need more grunt than that => power=>that

  got any telehandlers => class=telehandler
  what types have you then => choices class
  all-rounder with a bucket, on finance => class=Utility; kit=Front loader; unread finance
  AC on top of that => kit&=Air con

  not sure what to type here => help
  everything at the somerset yard => list; depot=Taunton
  what's that lot worth altogether => total price
  and average hours => average hours

  do you have a Bulldog 900 => name Bulldog 900
  prarie king => name prarie king
  year and hp => ask year, power
  would you take my 2009 with 8,000 hours in part exchange => action

  we milk 180 cows in Tyrone and want one close by with a cab => depot=Omagh; cab=yes
  eighty to a hundred and twenty horse => power=80..120
  not fussed on make => make=any
  actually distance is no object, forget the depot => drop depot
  the father wants a cheap tracked one for himself => new; price=min; class=Crawler

  how many takedas have you => count; make=Takeda
  newest => year=max
  is it below 30 grand => check price=<30000
  any warranty with it => unread warranty

  Is the Agrostar X8 more powerful than the Titan 340? => name Agrostar X8; name Titan 340; check power=>that
  How many hydraulic outlets on each? => row all; ask spools
  grand, thanks => -

  2015 Valmar => year=2015; make=Valmar
  any year actually => year=any
  front links or front pto => kit=Front linkage|Front PTO
  stack the first against the third => row 1; row 3; compare
  dearer one is which => compare price=max

  now then => -
  no more than two and a half thousand hours, full service history => hours=<=2500; unread service history
  anything but a stick shift => gearbox=!Manual
  I don't need a cab => cab=any
  others => more

  where is the badger 35 => name badger 35; ask depot
  crofter? => name crofter
  what else is at that yard but newer => depot=that; year=>that

  Brockway, over 200 horsepower => make=Brockway; power=>200
  HD then => make=Harlow Dean
  whats top speed on no 2 => row 2; unread top speed
  put a 500 deposit on it => action

  pre 2000, less than £8,000, three remotes => year=<2000; price=<8000; spools=3
  more spools than the first has => row 1; spools=>that
  wheat's down again I see => aside
  right, from scratch: what's in Norfolk with guidance => new; depot=Norwich; kit=GPS

  tell me about yardboy hst => name yardboy hst
  is that at Carlisle => check depot=Carlisle
  what's it meant for => ask class
  I'd want one with fewer hours => hours=<that

  6 cheapest four wheel drives => top 6; price=min; fourwd=yes
  in green => unread green
  perth or carlisle only => depot=Perth|Carlisle
  that'll do me => -

  old one blew its head gasket at 11,400 hours in the middle of silage. need 150 horse or better => power=>=150
  we're Hereford way => depot=Hereford
  round about forty five thousand => price=~45000
  what can the first one lift => row 1; unread lift

  is litle grey from before 1970 => name litle grey; check year=<1970
  how many horses has it got => ask power
  same sort of tractor, different make => class=that; make=!that

  Landi or Dunlevy crawlers => make=Bruno Landi|Dunlevy; class=Crawler
  built in the 2010s => year=2010..2019
  what gearboxes do those come with => choices gearbox
  mechanical => gearbox=Manual
  has the second got a cab on it => row 2; ask cab
