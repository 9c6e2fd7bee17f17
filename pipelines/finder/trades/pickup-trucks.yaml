nouns: "truck | pickup | pickup truck | vehicle"
name:
  headers: "Model | vehicle_name | Truck | Listing title"
  values: "Mesa 1500 | Mesa 2500 | Mesa 2500 HD | Ridgeback | Ridgeback Sport | Drover | Drover XL | Big Red | Workhorse 4 | Trail Hand | Canyon Runner | Little Truck | Foreman | Foreman Diesel | Longhorn Six | Volt Hauler | Prairie King | Weekender | Timberline | Black Bear | Bison GT | Scout Master 2 | Ranch Hand"
columns:
  make:
    type: category
    headers: "Make | manufacturer | Brand | mfr"
    called: "make | brand | manufacturer"
    values: "Harlan | Kodai | Brandt | Tolliver | Northway | Sakura Motors: Sakura | Dunmore | Corbin | Vantor | Ashby | Redfield"
    absent: "Maddox | Orlan | Keswick"
    before: "{v}"
    after: "by {v} | made by {v} | from {v}"
    says: "I have always driven {v} | I like {v} | the make should be {v}"
    ask: "who makes {it} | who builds {it} | what brand is {it}"
    question: "Any make you prefer? | Which brand are you after?"
  fuel:
    type: category
    headers: "Fuel | fuel_type | Engine | Powertrain"
    called: "fuel | fuel type | engine type"
    values: "Gasoline: gas, petrol | Diesel | Hybrid: plug-in hybrid | Electric: EV, battery powered"
    absent: "hydrogen | propane"
    before: "{v}"
    after: "running on {v} | with a {v} engine"
    says: "it has to be {v} | I would rather have {v}"
    ask: "what does {it} run on | what do I fill {it} with | what fuel does {it} take"
    question: "Gas, diesel or electric? | What should it run on?"
  color:
    type: category
    headers: "Color | ext_color | Paint | Colour"
    called: "color | colour | paint"
    values: "White | Black | Red: maroon | Blue: navy | Silver | Gray: grey, charcoal | Green"
    absent: "yellow | orange | purple"
    before: "{v}"
    after: "in {v} | painted {v}"
    says: "I would like it in {v} | my favorite color is {v}"
    ask: "what color is {it} | what paint does {it} have"
    question: "Which color? | Any color you like best?"
  lot:
    type: category
    headers: "Location | dealer_lot | Branch | Site"
    called: "location | lot | branch"
    values: "Austin | Dallas | Fort Worth | Waco | San Antonio | Houston"
    absent: "El Paso | Tulsa | Denver"
    after: "in {v} | at the {v} lot | at your {v} branch"
    says: "I can collect from {v} | I want to see it in {v}"
    ask: "where is {it} | which lot has {it} | where is {it} parked"
    question: "Which lot is handy for you? | Where would you collect it?"
  features:
    type: list
    headers: "Features | equipment | Options | extras_list"
    called: "features | equipment | options"
    values: "Tow hitch: tow bar, trailer hitch | Bed liner: bedliner | Backup camera: rear camera, reversing camera | Heated seats | Sunroof: moonroof | Navigation: GPS, sat nav | Winch | Bed cover: tonneau"
    absent: "snow plow | ladder rack"
    after: "with {v} | fitted with {v} | that has {v}"
    says: "I need {v} | it must come with {v}"
    ask: "what does {it} come with | how is {it} equipped | what extras are on {it}"
    question: "Any equipment you need? | Which options matter to you?"
  price:
    type: number
    headers: "Price | asking_price_usd | Sticker ($) | salePrice"
    called: "price | cost"
    range: "12000 85000 500"
    cell: "{} | ${}"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | least expensive | lowest priced"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "more expensive | pricier"
    ask: "how much is {it} | what does {it} cost | what are you asking for {it}"
    question: "What is your budget? | How much do you want to spend?"
  year:
    type: number
    headers: "Year | model_year | MY | Yr"
    called: "year | model year"
    range: "2010 2025 1"
    cell: "{}"
    units: "{}"
    after: "built {v} | from {v}"
    says: "the year should be {v} | I want a model year of {v}"
    min: "oldest"
    max: "newest | latest | most recent"
    less: "older"
    more: "newer"
    ask: "how old is {it} | when was {it} built | what year is {it}"
    question: "How new should it be? | Which model years?"
  towing:
    type: number
    headers: "Towing capacity (lb) | max_tow_lbs | Tow rating | towCap"
    called: "towing capacity | tow rating | towing"
    range: "3000 20000 500"
    cell: "{} | {} lb"
    units: "{} lb | {} lbs | {} pounds"
    after: "that tows {v} | able to pull {v}"
    says: "I need to tow {v} | it should pull {v}"
    min: "weakest | lowest towing"
    max: "strongest | best for towing"
    less: "weaker | lower towing"
    more: "stronger | better at towing"
    ask: "how much can {it} pull | what will {it} tow | how heavy a trailer can {it} take"
    question: "How much do you need to tow? | How heavy is your trailer?"
  doors:
    type: number
    headers: "Doors | num_doors | Drs"
    called: "doors | number of doors"
    range: "2 4 1"
    cell: "{} | {} dr"
    units: "{} doors | {} door | {}dr"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I want {v} | it needs {v}"
    min: "fewest doors"
    max: "most doors"
    less: "fewer doors"
    more: "more doors"
    ask: "how many doors has {it} got | how many doors are on {it}"
    question: "How many doors? | Two doors or four?"
  seats:
    type: number
    headers: "Seats | seating_cap | Passengers | Pax"
    called: "seats | seating"
    range: "2 6 1"
    cell: "{}"
    units: "{} seats | {} seat | {} seater"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I need {v} | the cab should have {v}"
    min: "fewest seats"
    max: "most seats | roomiest"
    less: "fewer seats"
    more: "more seats | roomier"
    ask: "how many people fit in {it} | how many can ride in {it} | how many does {it} seat"
    question: "How many people will ride in it? | How many seats do you need?"
  fourwd:
    type: flag
    headers: "4WD | is_4x4 | Four wheel drive"
    called: "four wheel drive | 4WD | 4x4"
    before: "4x4 | 4WD | four wheel drive"
    after: "with four wheel drive | with 4WD"
    says: "it has to be a 4x4 | I need all four wheels driven"
    without: "without 4WD | with two wheel drive"
    ask: "is {it} a 4x4 | does {it} have four wheel drive | are all four wheels driven on {it}"
    question: "Do you need four wheel drive? | Should it be a 4x4?"
  ready:
    type: date
    headers: "Available from | ready_date | On lot | ETA"
    called: "ready date | arrival date | availability"
    after: "ready {v} | arriving {v} | available {v}"
    says: "I need it ready {v} | it should arrive {v}"
    min: "soonest | first to arrive"
    max: "last to arrive"
    less: "sooner | earlier"
    more: "later"
    ask: "when can I have {it} | when does {it} arrive | when is {it} ready"
    question: "When do you need it? | How soon should it be ready?"
  stock:
    type: detail
    kind: code
    headers: "Stock # | stock_no | Unit ID"
    called: "stock number | unit number"
    ask: "what is the stock number of {it} | what number do I quote for {it}"
lacks:
  wishes: "with [low mileage] | with a [manual gearbox] | with a [long bed] | from [one owner] | that is [good on gas] | with a [warranty]"
  asks: "how many [miles] are on {it} | has {it} been in an [accident] | what [mpg] does {it} get | how much is [insurance] for {it} | what [horsepower] has {it} got | is there any [rust] on {it}"
conversations: |
  2 door 3 seat => doors=2; seats=3
  diesel => fuel=Diesel
  under 30k => price=<30000
  wheres the first one => row 1; ask lot
  how many miles on it => unread miles

  Good afternoon. I am looking for a four wheel drive pickup with a tow hitch, and my budget is $45,000. => fourwd=yes; features=Tow hitch; price=<=45000
  Could you tell me the year of the second one and how much it can pull? => row 2; ask year, towing
  I would like to book a test drive on Saturday at 10:30. => action
  How about Tuesday, then? => action
  Is there a booking reference? => unread booking reference

  how much is big red => name big red; ask price
  is it actually red => check color=Red
  and the black bear? => name black bear; check color=Red
  just show me red trucks => color=Red

  we just bought 40 acres outside Llano and I have to haul a horse trailer, need to tow at least 9000 lbs => towing=>=9000
  theres five of us so five seats minimum => seats=>=5
  not too pricey, and 4x4 => price=min; fourwd=yes
  who makes it => ask make
  what else do they make => new; make=that

  Please find out if the Drover XL pickup has a backup camera. => name Drover XL; check features=Backup camera
  Does it have four wheel drive, and what is the price? => ask fourwd, price
  Then could you find me a truck that does have a backup camera and costs less than that one? => features=Backup camera; price=<that

  newest => year=max
  is it electric => check fuel=Electric
  whats the range on it => unread range
  any hybrids or electrics => fuel=Hybrid|Electric
  actually just hybrid => fuel=Hybrid

  mesa 1500 vs mesa 2500 => name mesa 1500; name mesa 2500; compare
  which pulls more => compare towing=max
  are both 4wd => row all; ask fourwd

  anything ready this weekend in waco => ready=2025-05-17..2025-05-18; lot=Waco
  what about tomorrow => ready=2025-05-15
  dallas works too => lot+=Dallas
  dont care what color => color=any

  Hello, does Lone Star Trucks have any Harlan or Kodai pickups from 2020 or later? => make=Harlan|Kodai; year=>=2020
  How many are there altogether? => count
  Please list the five cheapest. => top 5; price=min
  And the next three? => more; top 3
  Has the last one ever been in an accident? => row last; unread accident

  four doors six seats white => doors=4; seats=6; color=White
  not white actually => color=!White
  with gps and heated seats => features=Navigation&Heated seats
  and a sunroof => features&=Sunroof

  ridgback sport => name ridgback sport
  when can i have it => ask ready
  anything sooner => ready=<that
  put 500 down on the first one for me => row 1; action
  make it 1000 => action

  i want pickup for work, petrol, price maximum 25000 dollar => fuel=Gasoline; price=<=25000
  with manual gearbox is possible? => unread manual gearbox
  the third have how many door => row 3; ask doors

  Is the Foreman Diesel at your Austin lot or not? => name Foreman Diesel; check lot=Austin
  What is its stock number, and how many people does it seat? => ask stock, seats
  How long is the warranty? => unread warranty
  Thank you for your help. => -

  strongest truck you got => towing=max
  price? => ask price
  ouch. something cheaper => price=<that
  2 door electric in houston => new; doors=2; fuel=Electric; lot=Houston

  what makes do you carry => choices make
  anything but corbin or ashby => make=!Corbin|Ashby
  between 20 and 35 grand => price=20000..35000
  average price of those => average price

  is the weekender newer than the timberline => name weekender; name timberline; check year=>that
  what mpg does it get => unread mpg
  should i lease or buy, what do you think => aside

  I am replacing my 2009 van, which has done 210,000 miles. I would like a diesel truck with four doors, please. => fuel=Diesel; doors=4
  It should be ready before the first of June, and I would prefer low mileage. => ready=<2025-06-01; unread low mileage
  What does the first one come with, and where is it? => row 1; ask features, lot
  Could you arrange a trade-in valuation for Monday at 4 pm? => action

  hey => -
  how does this work => help
  blue 4x4 around 40k => color=Blue; fourwd=yes; price=~40000
  more => more

  what does the prairie king crew cab truck tow => name prairie king; ask towing
  longhorn six? => name longhorn six; ask towing
  does it seat six => check seats=6
  ones that seat six then => seats=6

  2wd is what i want, with a bedliner => fourwd=no; features=Bed liner
  yellow => color=yellow
  ok what colors are there => choices color
  silver, one owner => color=Silver; unread one owner

  Could you tell me who manufactures the Volt Hauler and what it runs on? => name Volt Hauler; ask make, fuel
  Will it tow more than 7,000 pounds? => check towing=>7000
  Do you have others of the same make that tow more than 7,000 pounds? => make=that; towing=>7000
  What time does the showroom close? => unread showroom close

  need a workhorse for the ranch, diesel, tows over 12k => fuel=Diesel; towing=>12000
  i dont need 4x4 => fourwd=any
  top 3 newest => top 3; year=max
  any rust on the second => row 2; unread rust

  4dr 5 seater 2022 => doors=4; seats=5; year=2022
  forget the year => drop year
  in fort worth => lot=Fort Worth
  list em all => list

  do you have a Stampede 3500 => name Stampede 3500
  how about the ranch hand => name ranch hand
  is it under 50000 => check price=<50000
  same thing in a different color? => color=!that

  I would like to know how many Tolliver trucks you have in San Antonio. => count; make=Tolliver; lot=San Antonio
  Which is the oldest? => year=min
  Does the truck have a winch, and what is its horsepower? => check features=Winch; unread horsepower
  I am also looking for a green hybrid for my daughter, which is a separate matter. => new; color=Green; fuel=Hybrid

  trucks arriving in june => ready=--06
  no diesels => fuel=!Diesel
  which comes in first => ready=min
  can you deliver it to Abilene on the 20th => action

  workhorse 4 and little truck, which is cheaper => name workhorse 4; name little truck; compare price=min
  what year are they => row all; ask year
  set up financing on the first over 60 months => row 1; action
  48 months instead => action

  My husband and I need a pickup that can pull at least five tons, with a bed cover, for no more than sixty thousand dollars. => towing=>=10000; features=Bed cover; price=<=60000
  Is the first one a four wheel drive? => row 1; ask fourwd
  It does need to be four wheel drive, I should have said. => fourwd=yes
  What would the insurance cost on the second? => row 2; unread insurance

  chepest gas truck => price=min; fuel=Gasoline
  how old is it => ask year
  got a newer one => year=>that
  with a long bed => unread long bed

  black truck two doors two seats => color=Black; doors=2; seats=2
  gray is ok as well => color+=Gray
  older than 2018 => year=<2018
  thx bye => -

  Where can I see the Canyon Runner off-road pickup, and when will it be available? => name Canyon Runner; ask lot, ready
  Will it be ready by Friday? => check ready=<=2025-05-16
  What else do you have at that location? => lot=that

  bison gt seats and doors => name bison gt; ask seats, doors
  did it win any awards => unread awards
  anything roomier, not too old => seats=>that; year=max
  man its hot out today => aside

  northway, 3 doors 4 seats => make=Northway; doors=3; seats=4
  any brand really => make=any
  whats the most expensive => price=max
  does it have a tow bar => check features=Tow hitch

  I am after a little truck for town, with two doors and no more than three seats, please. => unread little; doors=2; seats=<=3
  Would you check whether the second one is a hybrid, and tell me its color? => row 2; check fuel=Hybrid; ask color
  Please hold it for 2 days. => action
  Could you make that a week? => action

  scout master 2 how old => name scout master 2; ask year
  who builds it => ask make
  their other trucks, 2021 or newer => new; make=that; year=>=2021
