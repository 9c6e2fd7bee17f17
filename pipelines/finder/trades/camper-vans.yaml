nouns: "camper van | camper | van | motorhome"
name:
  headers: "Van | vehicle_name | Fleet Name | Model"
  values: "Daisy | Big Bertha | Wanderer 2 | Wanderer 4 | Wanderer 4 Plus | Little Camper | The Weekender | Highland Rover | Bristol Belle | Sunny | Route 66 | Puffin | Puffin XL | Electric Blue | Happy Van | Nomad 540 | Nomad 600 | Old Faithful | Coast Runner | Family Six | Scout | Luxury Lass | Driftwood"
columns:
  maker:
    type: "category"
    headers: "Converter | built_by | Make | Mfr"
    called: "make | maker | converter | brand"
    values: "Alderby | Brackwell | Corvana | Dunmore Coachworks: Dunmore | Elkhart & Rowe | Fennick | Gullwing Leisure: Gullwing | Harlo | Ivestone | Jessop Vans: Jessop"
    absent: "Tormund | Quillon | Westmark"
    before: "{v}"
    after: "by {v} | built by {v} | made by {v}"
    says: "I like {v} conversions | it should be from {v}"
    ask: "who makes {it} | who built {it} | who did the conversion on {it}"
    question: "Any make you prefer? | Which converter would you like?"
  depot:
    type: "category"
    headers: "Depot | pickup_location | Based at | Branch"
    called: "depot | pick-up point | branch | location"
    values: "Bristol | Edinburgh | Inverness | Manchester | London | Cardiff | Exeter | Newcastle"
    absent: "Dublin | Leeds | Brighton"
    after: "in {v} | from {v} | based at {v}"
    says: "I want to collect in {v} | we'd pick up from {v}"
    ask: "where is {it} | where do I collect {it} | where is {it} kept"
    question: "Where would you like to pick it up? | Which depot is handiest?"
  tier:
    type: "category"
    headers: "Class | hire_band | Range"
    called: "class | range | band"
    values: "Basic: economy, no frills | Standard: mid-range | Luxury: premium, deluxe, high end"
    before: "{v}"
    after: "in the {v} class | from the {v} range"
    says: "we want something {v} | {v} will do"
    ask: "how fancy is {it} | what level is {it}"
    question: "Basic, standard or luxury? | Which class would you like?"
  fuel:
    type: "category"
    headers: "Fuel | fuel_type | Engine"
    called: "fuel | engine | fuel type"
    values: "Diesel | Petrol: unleaded, gasoline | Electric: EV | Hybrid"
    absent: "hydrogen | LPG"
    before: "{v}"
    after: "running on {v} | with a {v} engine"
    says: "it has to be {v} | I'd rather drive {v}"
    ask: "what does {it} run on | what do I fill {it} up with"
    question: "Which fuel do you prefer? | What should it run on?"
  kit:
    type: "list"
    headers: "Equipment | on_board | Fitted with | Kit incl."
    called: "equipment | kit | features"
    values: "Shower | Toilet: loo, WC | Fridge: refrigerator | Awning | Bike Rack: cycle carrier | Solar Panel: solar | Heater: heating | Oven"
    absent: "microwave | dishwasher | TV"
    after: "with {v} | fitted with {v} | that has {v}"
    says: "we need {v} | it must have {v}"
    ask: "what does {it} come with | what is on board {it} | what has {it} got inside"
    question: "What do you need on board? | Any must-have equipment?"
  berths:
    type: "number"
    headers: "Berths | sleeps | Sleeping Places"
    called: "berths | beds | sleeping places"
    range: "2 7 1"
    cell: "{} | {} berth"
    units: "{} berth | {} berths | {} beds"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "we need {v} | it should have {v}"
    min: "fewest berths"
    max: "most berths | sleeps the most"
    less: "fewer berths"
    more: "more berths | more beds"
    ask: "how many does {it} sleep | how many people can stay in {it}"
    question: "How many need to sleep in it? | How many berths?"
  seats:
    type: "number"
    headers: "Belted Seats | travel_seats | Seats"
    called: "seats | seat belts"
    range: "2 7 1"
    cell: "{}"
    units: "{} seats | {} seat | {} seat belts"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "we need {v} | there must be {v}"
    min: "fewest seats"
    max: "most seats"
    less: "fewer seats"
    more: "more seats"
    ask: "how many can ride in {it} | how many belts has {it} got"
    question: "How many seats do you need? | How many will be riding in it?"
  length:
    type: "number"
    headers: "Length (m) | len_m | Overall L"
    called: "length | size"
    range: "4.4 8.2 0.1"
    cell: "{} | {} m"
    units: "{} m | {} metres | {}m"
    after: "measuring {v} | {v} long"
    says: "the length should be {v} | I can park {v}"
    min: "smallest | shortest | most compact"
    max: "biggest | longest | largest"
    less: "smaller | shorter"
    more: "bigger | longer"
    ask: "how long is {it} | how big is {it} | what does {it} measure"
    question: "How long a van can you handle? | Any limit on length?"
  price:
    type: "number"
    headers: "Per night (£) | nightly_rate | Rate | hirePrice"
    called: "price | rate | cost"
    range: "55 240 5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} a night | {} quid"
    after: "for {v} | costing {v}"
    says: "we can spend {v} | I'd pay {v}"
    min: "cheapest | most affordable"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what does {it} cost a night | what do you charge for {it}"
    question: "What is your nightly budget? | How much do you want to spend?"
  year:
    type: "number"
    headers: "Year | reg_year | Built"
    called: "year | age"
    range: "1998 2025 1"
    cell: "{}"
    units: "{}"
    after: "built {v} | registered {v}"
    says: "the year should be {v} | it should date from {v}"
    min: "oldest"
    max: "newest | latest | most modern"
    less: "older"
    more: "newer | more modern"
    ask: "how old is {it} | when was {it} built"
    question: "How new should it be? | Does the year matter?"
  free:
    type: "date"
    headers: "Next available | avail_from | Free From"
    called: "availability | available date"
    after: "available {v} | that comes free {v}"
    says: "it should be ready {v} | I need it to come free {v}"
    min: "soonest available | first free"
    max: "last to come free"
    less: "sooner | free earlier"
    more: "free later"
    ask: "when is {it} free | how soon can I have {it} | when is {it} next available"
    question: "When should it be available? | How soon do you need it?"
  automatic:
    type: "flag"
    headers: "Automatic | auto_gearbox | Auto?"
    called: "automatic | automatic gearbox"
    before: "automatic | auto"
    after: "with an automatic gearbox | with auto transmission"
    says: "I can only drive automatics | I can't drive a manual"
    without: "with a manual gearbox | with a stick shift"
    ask: "is {it} an automatic | does {it} change gear by itself"
    question: "Do you need an automatic? | Automatic or manual?"
lacks:
  wishes: "with [unlimited mileage] | in [yellow] | that allows [dogs] | with [four wheel drive] | that is [left hand drive] | with [good reviews]"
  asks: "what is the [deposit] on {it} | what [mpg] does {it} do | how [tall] is {it} | is [insurance] included with {it} | what [colour] is {it} | how much does {it} [weigh]"
conversations: |
  4 berth 5 seat => berths=4; seats=5
  auto, bristol => automatic=yes; depot=Bristol
  cheapest => price=min
  book it 4 nights from june 6 => action
  make it 3 nights => action

  Hello, I would like to hire a camper van from Rolling Hills Hire. It should have a shower and a toilet, and I would collect it in Edinburgh. => kit=Shower&Toilet; depot=Edinburgh
  My budget is 150 pounds a night. => price=<=150
  Could you find out whether the second one is an automatic, and how many it sleeps? => row 2; ask automatic, berths
  Is insurance included in that? => unread insurance
  Very well, thank you for your time. => -

  tell me about the highland rover => name highland rover
  who makes it => ask maker
  what else do they do => new; maker=that
  newest? => year=max
  where is it => ask depot

  just retired after 38 years on the railways and me and Jean fancy a tour, two berth, nothing over 6 metres => berths=2; length=<=6
  with heating, she feels the cold => kit=Heater
  and a loo as well => kit&=Toilet
  how old is the first one => row 1; ask year
  got anything newer => year=>that

  is the Electric Blue camper actually electric => name Electric Blue; check fuel=Electric
  how much => ask price
  and Sunny? => name Sunny; ask price
  show me electric campers in blue => new; fuel=Electric; unread blue

  Could you tell me if the Wanderer 4 motorhome has an oven, and what the nightly rate is? => name Wanderer 4; check kit=Oven; ask price
  Is it shorter than the Nomad 600? => name Nomad 600; check length=<that
  What deposit would I have to pay? => unread deposit
  I would like to arrange a viewing on Saturday at ten. => action
  How about Tuesday then? => action

  manchster or newcastle, disel => depot=Manchester|Newcastle; fuel=Diesel
  actualy just newcastle => depot=Newcastle
  how many u got => count
  wich is free soonest => free=min
  wat date => ask free

  We are five persons, all need sleep in van. Not too much expensive please => berths=>=5; price=min
  it have fridge? => check kit=Fridge
  I want with fridge and bike rack => kit=Fridge&Bike Rack
  can we take dog => unread dog

  biggest van you have => length=max
  how tall is it => unread tall
  how many seats => ask seats
  something smaller => length=<that
  next 3 => more; top 3

  Good evening. Have you a luxury motorhome at the London depot that comes free before the 1st of June? => tier=Luxury; depot=London; free=<2025-06-01
  Standard would also be acceptable. => tier+=Standard
  Please tell me the length and the year of each. => row all; ask length, year
  Which of them is the cheaper to hire? => compare price=min
  I will take that one for 10 nights, with 2 named drivers. => action

  puffin vs puffin xl => name puffin; name puffin xl; compare
  which sleeps more => compare berths=max
  do both have solar => row all; check kit=Solar Panel
  what mpg do they do => row all; unread mpg

  anything coming free this weekend => free=2025-05-17..2025-05-18
  or better, tomorrow => free=2025-05-15
  dont mind where i collect => depot=any
  six seats and four beds => seats=6; berths=4
  others? => more

  Which depots do you have? => choices depot
  Inverness, please, and I would prefer a manual gearbox and a van built in 2020 or later. => depot=Inverness; automatic=no; year=>=2020
  What is the average price of those? => average price
  Which roads would you recommend in the Highlands? => aside
  My brother is looking for a basic petrol van in Cardiff. => new; tier=Basic; fuel=Petrol; depot=Cardiff

  the weekender => name the weekender
  when can i have it => ask free
  whats it come with => ask kit
  same depot but cheaper => depot=that; price=<that
  nice one => -

  hiya whats this for => help
  ok a fennick or a harlo around 100 quid => maker=Fennick|Harlo; price=~100
  no diesels => fuel=!Diesel
  forget the make => drop maker
  five newest => top 5; year=max

  Is the Bristol Belle van kept in Bristol or not? => name Bristol Belle; check depot=Bristol
  Does it have an automatic gearbox, and what fuel does it take? => ask automatic, fuel
  I do need an automatic gearbox, so please show me what you have in Exeter. => new; automatic=yes; depot=Exeter
  Does the last of those come with unlimited mileage? => row last; unread unlimited mileage

  my drive is tiny, van has to be under 550 cm => length=<5.5
  2 berth 2 seats => berths=2; seats=2
  with an awning or solar, either => kit=Awning|Solar Panel
  is the third under 90 a night => row 3; check price=<90
  what colour is it => unread colour

  we had big berta in 2022 for my 40th, is she still around => name big berta
  does she sleep 6 => check berths=6
  is she free before july => check free=<2025-07-01
  put us down for 12 to 19 July => action
  oh and 2 child seats on the booking => action

  I am hoping to find a van that becomes available in August, priced between 80 and 130 pounds, with at least four seat belts. => free=--08; price=80..130; seats=>=4
  Neither London nor Manchester would be convenient. => depot=!London|Manchester
  Would you list all of them for me? => list
  Who built the fourth one, and what class is it? => row 4; ask maker, tier

  little camper price => name little camper; ask price
  route 66? => name route 66; ask price
  little camper for two, smallest you've got => new; berths=2; length=min
  has it got good reviews => unread reviews

  hybrid w/ shower 4x4 => fuel=Hybrid; kit=Shower; unread 4x4
  dont need the shower really => kit=any
  older than 2015 => year=<2015
  is the first one manual => row 1; ask automatic

  Could you tell me whether Old Faithful is older than Daisy? => name Old Faithful; name Daisy; check year=<that
  Where are they both based, and when are they next free? => row all; ask depot, free
  I booked one last week but had no email. Is there a booking reference? => unread booking reference
  Then please cancel my hire for the 24th. => action

  what makes do you carry => choices maker
  jessop, 3 berths minimum => maker=Jessop Vans; berths=>=3
  dearest one => price=max
  can i drive it on a normal licence => unread licence
  a different make then => maker=!that

  do you have the Silver Badger => name Silver Badger
  the family six then, how many does that really sleep => name family six; ask berths
  family of six here, what sleeps us all and has an oven => new; berths=>=6; kit=Oven
  not too big => length=min
  kids will love it => -

  How many automatic vans with a bike rack do you have in Cardiff? => automatic=yes; kit=Bike Rack; depot=Cardiff; count
  The gearbox does not matter, now I think of it. => automatic=any
  Is there one with a microwave too? => kit&=microwave
  Are you a real person, if I may ask? => aside

  seven seater => seats=7
  available after 20 may, £200 tops => free=>2025-05-20; price=<=200
  2nd one, whats on board => row 2; ask kit
  reserve for 5 adults friday 9am => action
  cheap 2 berth in london => new; price=min; berths=2; depot=London

  I saw the Luxury Lass deluxe motorhome on your website. How long is it, and how many travelling seats does it have? => name Luxury Lass; ask length, seats
  Have you anything bigger in the same class? => length=>that; tier=that
  How much does the first one weigh? => row 1; unread weigh
  What other things can you help me with? => help

  morning => -
  no frills van about 5m long => tier=Basic; length=~5
  any fuel => fuel=any
  how do they differ => compare

  nomad 540 how many berths => name nomad 540; ask berths
  and coast runner => name coast runner; ask berths
  one with more beds than that => berths=>that
  it always rains when we go away => aside
