nouns: "jet ski | ski | watercraft | jetski | PWC"
name:
  headers: "Model | craft_name | Jet Ski | listingTitle"
  values: "Riptide 90 | Riptide 130 | Riptide 130 Sport | Wave Jet 3 | Blue Marlin | Red Snapper GT | Barracuda | Barracuda Turbo | Touring King | Easy Rider 2 | Weekend | Ski Master 300 | Little Spark | Storm Chaser | Storm Chaser Limited | Family Cruiser | First Light | Manta 170 | Manta Fish Pro | Solo One | Miami Heatwave | Black Fin X | Skimmer"
columns:
  make:
    type: category
    headers: "Make | manufacturer | Brand | mfr"
    called: "make | brand | manufacturer"
    values: "Aquaro | Kaizumi | SeaDart | Hydrax | Tidewell | Norvik | Yamato Marine: Yamato | Coralis | Zephra | Baycraft | Torrent"
    absent: "Wavelord | Oceanix | Kestrel"
    before: "{v}"
    after: "by {v} | made by {v} | from {v}"
    says: "I've always ridden {v} | I'd like a {v} | the brand should be {v}"
    ask: "who makes {it} | who builds {it} | what brand is {it}"
    question: "Any make in mind? | Which brand do you prefer?"
  style:
    type: category
    headers: "Class | craft_type | Segment | Style"
    called: "type | class | style"
    values: "Recreation: recreational, leisure | Touring: cruising | Performance: racing, race | Stand-up: standup, stand up | Fishing: angling | Tow sports: wakeboarding, tubing"
    absent: "rescue | submersible"
    before: "{v}"
    after: "for {v} | built for {v}"
    says: "I'm mostly into {v} | it's for {v}"
    ask: "what is {it} meant for | what sort of ski is {it}"
    question: "What will you use it for? | What kind of riding do you do?"
  colour:
    type: category
    headers: "Color | hull_color | Colour"
    called: "color | colour"
    values: "Blue: navy | Red | Black | White | Yellow | Green: lime | Gray: grey, silver"
    absent: "pink | purple | orange"
    before: "{v}"
    after: "in {v} | with a {v} hull"
    says: "I like {v} | make it {v}"
    ask: "what color is {it} | what does {it} come in"
    question: "Which color would you like? | Any color preference?"
  showroom:
    type: category
    headers: "Showroom | dealer_location | Lot | In stock at"
    called: "showroom | location | dealership"
    values: "Miami | Tampa | Key West | Jacksonville | Naples | Pensacola | Fort Lauderdale: Lauderdale"
    absent: "Orlando | Savannah"
    after: "in {v} | at your {v} showroom | near {v}"
    says: "I can collect from {v} | I'm based in {v}"
    ask: "where is {it} | where can I see {it} | which store has {it}"
    question: "Which showroom is nearest? | Where would you collect it?"
  extras:
    type: list
    headers: "Extras | equipment | Options fitted | feat_list"
    called: "extras | equipment | features"
    values: "Speakers: sound system, stereo | GPS: navigation | Reverse: reverse gear | Cruise control | Ladder: boarding step | Cooler: ice box | Cover | Depth finder: sonar"
    absent: "heated grips | anchor | headlights"
    after: "with {v} | fitted with {v} | that has {v}"
    says: "I want {v} | it must have {v}"
    ask: "what does {it} come with | what is fitted to {it} | what kit has {it} got"
    question: "Any extras you need? | What should it come with?"
  price:
    type: number
    headers: "Price ($) | asking_price | USD | salePrice"
    called: "price | cost"
    range: "3500 24000 100"
    cell: "{} | ${}"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | lowest priced | most affordable"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "pricier | more expensive"
    ask: "how much is {it} | what are you asking for {it} | what does {it} go for"
  seats:
    type: number
    headers: "Seats | rider_capacity | Persons"
    called: "seats | riders | capacity"
    range: "1 4 1"
    cell: "{} | {} riders"
    units: "{} seats | {} seater | {} people | {} riders"
    before: "{v}"
    after: "for {v} | with room for {v}"
    says: "it has to carry {v} | I need space for {v}"
    min: "fewest seats"
    max: "most seats"
    less: "fewer seats"
    more: "more seats"
    ask: "how many can ride {it} | how many people fit on {it} | how many does {it} seat"
  cylinders:
    type: number
    headers: "Cylinders | cyl | Engine cyl."
    called: "cylinders | number of cylinders"
    range: "2 4 1"
    cell: "{} | {} cyl"
    units: "{} cylinders | {} cylinder | {} cyl"
    before: "{v}"
    after: "with {v} | running on {v}"
    says: "the engine should have {v} | I want {v}"
    min: "fewest cylinders"
    max: "most cylinders"
    less: "fewer cylinders"
    more: "more cylinders"
    ask: "how many cylinders has {it} got | what is the cylinder count of {it}"
  speed:
    type: number
    headers: "Top Speed (mph) | max_mph | Vmax"
    called: "top speed | speed"
    range: "35 70 1"
    cell: "{} | {} mph"
    units: "{} mph | {}mph | {} miles an hour"
    after: "that does {v} | reaching {v}"
    says: "it should do {v} | I want to go {v}"
    min: "slowest"
    max: "fastest | quickest"
    less: "slower"
    more: "faster | quicker"
    ask: "how fast is {it} | what will {it} do flat out | how quick is {it}"
  year:
    type: number
    headers: "Year | model_year | MY"
    called: "year | model year"
    range: "2012 2025 1"
    cell: "{}"
    units: "{}"
    before: "{v}"
    after: "from {v} | built {v}"
    says: "the model year should be {v} | I want one made {v}"
    min: "oldest"
    max: "newest | latest | most recent"
    less: "older"
    more: "newer | more recent"
    ask: "how old is {it} | when was {it} built"
  trailer:
    type: flag
    headers: "Trailer incl. | with_trailer | Trailer"
    called: "trailer"
    after: "with a trailer | with the trailer included"
    says: "I need a trailer with it | it has to come on a trailer"
    without: "without a trailer | with no trailer"
    ask: "does {it} come with a trailer | is a trailer thrown in with {it}"
  stock:
    type: detail
    kind: "code"
    headers: "Stock # | stock_no | SKU"
    called: "stock number | SKU | stock code"
    ask: "what is the stock number of {it} | what code is {it} listed under"
lacks:
  wishes: "with a [warranty] | with low [engine hours] | that is [quiet] | with [financing] | with good [fuel economy] | from [one owner]"
  asks: "how much does {it} [weigh] | how big is the [fuel tank] on {it} | has {it} won any [races] | when was {it} last [serviced] | what is the [horsepower] of {it} | how much is [insurance] for {it}"
conversations: |
  3 seat 4 cylinder => seats=3; cylinders=4
  under 12k => price=<12000
  fastest => speed=max
  who makes it => ask make
  what else do they make => new; make=that

  Good afternoon. I would like to see the touring jet skis you have in Tampa, with a trailer included. => style=Touring; showroom=Tampa; trailer=yes
  Could you tell me how old the first one is and how many people it carries? => row 1; ask year, seats
  Please find out if it has GPS. => check extras=GPS
  When was it last serviced? => unread serviced
  I would like a test ride on Saturday at 11, please. => action
  How about Sunday then? => action

  how much is the blue marlin => name blue marlin; ask price
  and the red snapper => name red snapper; ask price
  is it actually red => check colour=Red
  ok show me red ones => colour=Red

  just sold my boat for 30k and moved down from Ohio, want a ski for fishing, 15 grand tops => style=Fishing; price=<=15000
  needs a cooler and a depth finder => extras=Cooler&Depth finder
  does the second one come with a trailer => row 2; ask trailer
  hows the fuel economy => unread fuel economy

  Hello, Gulf Coast Watersports? I am interested in the Barracuda performance ski. What is its top speed and where can I see it? => name Barracuda; ask speed, showroom
  Is it cheaper than the Storm Chaser? => name Storm Chaser; check price=<that
  Does the Storm Chaser have a warranty? => name Storm Chaser; unread warranty
  Thank you, I will think about it. => -

  kaizumi or hydrax => make=Kaizumi|Hydrax
  2020 or newer => year=>=2020
  actually only hydrax => make=Hydrax
  next 3 => more; top 3
  standups in key west => new; style=Stand-up; showroom=Key West

  top 5 fastest => top 5; speed=max
  how much are they => row all; ask price
  whats the horsepower on the first one => row 1; unread horsepower
  anything cheaper => price=<that

  I want jetski for 2 person, color black, not too noisy => seats=2; colour=Black; unread noisy
  white also is ok => colour+=White
  the last one, from which year is => row last; ask year
  you have more new than this? => year=>that

  Could you please tell me whether the Family Cruiser seats four and whether a trailer comes with it or not? => name Family Cruiser; check seats=4; ask trailer
  What about the Touring King? => name Touring King; check seats=4; ask trailer
  How do the two compare? => compare
  I should like to put down a deposit of $500 on the Touring King. => name Touring King; action
  Make it $1,000, on second thoughts. => action

  wat brands do u carry => choices make
  seadart => make=SeaDart
  how many => count
  newest => year=max
  stock number pls => ask stock

  riptide 130 or riptide 130 sport, which is quicker => name riptide 130; name riptide 130 sport; compare speed=max
  and which is cheaper => compare price=min
  do both have reverse => row all; check extras=Reverse
  how much do they weigh => row all; unread weigh

  We are looking for something for wakeboarding with at least three seats, and our budget is $14,000. => style=Tow sports; seats=>=3; price=<=14000
  We do not mind which color. => colour=any
  It would be nice to have speakers, and financing if you offer it. => extras=Speakers; unread financing
  Which showroom is the third one at, and what does it come with? => row 3; ask showroom, extras

  two seats three cylinders blue => seats=2; cylinders=3; colour=Blue
  dont need a trailer ive got one => trailer=any
  around 8000 => price=~8000
  any others => more

  do i need a license to ride in florida => aside
  what can you help with then => help
  cheap recreational ski => style=Recreation; price=min
  is it older than 2016 => check year=<2016
  ill take it => action

  tell me about the weekend => name weekend
  how fast => ask speed
  something faster but same brand => speed=>that; make=that
  can i try the first one this weekend => row 1; action

  Good morning. How many jet skis do you have at the Miami showroom for less than ten thousand dollars? => showroom=Miami; price=<10000; count
  Would you list them for me, please? => list
  Is the second jet ski a four cylinder, and who is the manufacturer? => row 2; check cylinders=4; ask make
  How many previous owners has it had? => unread previous owners

  is the miami heatwave in naples => name miami heatwave; check showroom=Naples
  what is in naples => showroom=Naples
  not yellow or green => colour=!Yellow|Green
  average price of those => average price

  baracuda turbo => name baracuda turbo
  seats and cylinders? => ask seats, cylinders
  has it won any races => unread races
  what about insurance => unread insurance

  My son turns 18 on June 5 and I would like to buy him a jet ski that goes no faster than 45 mph. => speed=<=45
  It should have a ladder, and preferably not be a stand-up. => extras=Ladder; style=!Stand-up
  And reverse as well, please. => extras&=Reverse
  Could you deliver the first one on June 4? => row 1; action
  Or the 3rd of June, if that is easier. => action

  got a wavelord? => make=wavelord
  fine, any make, between 6 and 9k => make=any; price=6000..9000
  low engine hours => unread engine hours
  no trailer, nowhere to put it => trailer=no

  Do you still have the Sea Serpent 500, please? => name Sea Serpent 500
  Then could you tell me the price and the year of the Manta 170 touring model? => name Manta 170; ask price, year
  Does it do more than 55 miles an hour? => check speed=>55
  What else do you have in the same color? => colour=that

  racing ski 65mph+ => style=Performance; speed=>=65
  in jacksonville or pensacola => showroom=Jacksonville|Pensacola
  scrap the speed thing => drop speed
  priciest => price=max
  nice => -

  we're three and all want to ride together => seats=>=3
  with cruise control => extras=Cruise control
  does number 2 have a stereo too => row 2; check extras=Speakers
  oldest aquaro you have in stock => new; make=Aquaro; year=min

  Excuse me, is the Ski Master 300 newer than the Wave Jet 3? => name Ski Master 300; name Wave Jet 3; check year=>that
  Who builds the Wave Jet 3, and what is its stock number? => name Wave Jet 3; ask make, stock
  Do you have anything else by that maker with a trailer? => make=that; trailer=yes
  Please have a salesman call me after 5 tomorrow. => action

  1 seater 2 cyl => seats=1; cylinders=2
  what colors are there => choices colour
  grey => colour=Gray
  how big is the tank on the 1st => row 1; unread tank

  hiya => -
  is first light for fishing => name first light; check style=Fishing
  and easy rider 2? => name easy rider 2; check style=Fishing
  just show me the fishing skis => style=Fishing
  two cheapest => top 2; price=min

  I am after a Norvik built between 2019 and 2022, with GPS, and not too heavy to launch alone. => make=Norvik; year=2019..2022; extras=GPS; unread heavy
  Could you check if the last one is under $11,000? => row last; check price=<11000
  I have a 2014 Torrent that I would like to trade in. => action
  That is everything, thank you kindly. => -

  anything but zephra, had one in 2017 and it sank => make=!Zephra
  4 cylinders 3 people 2023 => cylinders=4; seats=3; year=2023
  show ten => top 10
  where is the last one => row last; ask showroom

  Please could you tell me which jet ski has the most seats? => seats=max
  Is a cover included, and how much would it cost me? => check extras=Cover; ask price
  Are there any customer reviews of it? => unread customer reviews
  Could I hire it for 2 days first? => action
  Let us say 3 days, from Monday. => action

  litle spark price => name litle spark; ask price
  solo one => name solo one; ask price
  one with more seats than that => seats=>that
  whats the weather like on the water today => aside

  Hello, I would like a blue or white Yamato, and I can collect it from Fort Lauderdale. => colour=Blue|White; make=Yamato Marine; showroom=Fort Lauderdale
  On reflection, only white. => colour=White
  Do they have trailers, and how fast do they go? => row all; ask trailer, speed
