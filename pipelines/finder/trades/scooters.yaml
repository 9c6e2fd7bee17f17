nouns: "scooter | e-scooter | electric scooter"
name:
  headers: "Model | product_title | Scooter | itemName"
  values: "Zip 2 | Zip 2 Pro | Zip Mini | City Scooter One | Commuter 500 | Black Hawk | Red Fox | Breeze | Breeze Max | Trail King | Go | Easy Rider 3 | Little Scooter | Metro Glide | Metro Glide S | Volt 40 | Weekend | Nomad GT | Swift Air | Three Rivers | Pebble | Storm X7 | Long Way"
columns:
  brand:
    type: "category"
    headers: "Brand | mfr | Make | Manufacturer"
    called: "brand | make | maker"
    values: "Voltaro | Kestrel Motion: Kestrel | Urbix | Nimbo | Rollwell | Ampera Ride: Ampera | Skoota | Tamarack | Ludo Wheels: Ludo | Ferro | Halden"
    absent: "Zoomax | Pinnacle"
    before: "{v}"
    after: "by {v} | made by {v} | from {v}"
    says: "I like {v} | it should be a {v}"
    ask: "who makes {it} | who made {it} | which company is behind {it}"
    question: "Any brand in mind? | Do you prefer a particular maker?"
  use:
    type: "category"
    headers: "Type | ride_style | Best for | Cat."
    called: "type | style | use"
    values: "Commuter: commuting, city, urban | Off-road: trail, all terrain, dirt | Kids: children, junior | Touring: long distance | Cargo: delivery | Mobility: disability"
    absent: "stunt | racing"
    before: "{v}"
    after: "for {v} | meant for {v} use"
    says: "I need the {v} kind | it is for {v} riding"
    ask: "what is {it} meant for | what kind of scooter is {it}"
    question: "What will you use it for? | What kind of riding do you do?"
  colour:
    type: "category"
    headers: "Colour | color | Finish"
    called: "colour | color"
    values: "Black | White | Red | Blue: navy | Grey: gray, silver | Green | Pink"
    absent: "orange | purple | gold"
    before: "{v}"
    after: "in {v} | painted {v}"
    says: "I would like it in {v} | my favourite colour is {v}"
    ask: "what shade is {it} | what colour does {it} come in | how is {it} painted"
    question: "Which colour would you like? | Any colour preference?"
  features:
    type: "list"
    headers: "Features | equip | Comes with"
    called: "features | equipment | extras"
    values: "Lights: headlight | Suspension: shocks | Seat: saddle | Basket | Indicators: turn signals | Cruise control | Disc brakes | Phone app: app"
    absent: "cup holder | windscreen"
    after: "with {v} | that has {v} | fitted with {v}"
    says: "I need {v} | it must come with {v}"
    ask: "what does {it} come with | what is fitted to {it}"
    question: "Any features you need? | What should it come with?"
  price:
    type: "number"
    headers: "Price | rrp_eur | Cost (€) | salePrice"
    called: "price | cost"
    range: "120 2600 10"
    cell: "{} | €{} | {}.00"
    units: "€{} | {} euros | {} eur"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | most affordable"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "more expensive | pricier"
    ask: "how much is {it} | what does {it} cost | what would I pay for {it}"
    question: "What is your budget? | How much would you like to spend?"
  reach:
    type: "number"
    headers: "Range (km) | km_per_charge | Max dist."
    called: "range | distance per charge"
    range: "10 110 5"
    cell: "{} | {} km"
    units: "{} km | {}km | {} kilometres"
    after: "with a range of {v} | that goes {v} on a charge"
    says: "it has to go {v} | I need a range of {v}"
    min: "shortest range"
    max: "longest range | furthest going"
    less: "shorter range"
    more: "longer range"
    ask: "how far does {it} go | how far can I ride {it} on one charge"
    question: "How far do you need to go on a charge? | What range do you need?"
  weight:
    type: "number"
    headers: "Weight (kg) | net_wt | Mass"
    called: "weight"
    range: "7 42 0.5"
    cell: "{} | {} kg"
    units: "{} kg | {} kilos | {}kg"
    after: "weighing {v} | that weighs {v}"
    says: "I can carry {v} | it should weigh {v}"
    min: "lightest | easiest to carry"
    max: "heaviest"
    less: "lighter"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh"
  wheels:
    type: "number"
    headers: "Wheels | wheel_count | No. wheels"
    called: "wheels | number of wheels"
    range: "2 4 1"
    units: "{} wheels | {} wheel"
    before: "{v}"
    after: "with {v} | on {v}"
    says: "I want {v} | it should have {v}"
    min: "fewest wheels"
    max: "most wheels"
    less: "fewer wheels"
    more: "more wheels"
    ask: "how many wheels has {it} got | how many tyres does {it} run on"
  modes:
    type: "number"
    headers: "Ride modes | n_modes | Settings"
    called: "modes | riding modes"
    range: "1 5 1"
    units: "{} modes | {} mode | {} riding modes"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I would like {v} | it needs {v}"
    min: "fewest modes"
    max: "most modes"
    less: "fewer modes"
    more: "more modes"
    ask: "how many modes does {it} have | how many power levels are there on {it}"
  rating:
    type: "number"
    headers: "Rating | avg_stars | Review score"
    called: "rating | score | stars"
    range: "2.5 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | with {v}"
    says: "it should be rated {v} | I want reviews of {v}"
    min: "worst | lowest rated"
    max: "best | top rated | best reviewed"
    less: "worse"
    more: "better | better rated"
    ask: "is {it} any good | what do buyers think of {it} | how good is {it}"
  folds:
    type: "flag"
    headers: "Foldable | is_folding | Folds?"
    called: "folding | foldable"
    before: "folding | foldable | collapsible"
    after: "that folds | that I can fold up"
    says: "it has to fold | I need to be able to fold it"
    without: "that does not fold | with a fixed frame"
    ask: "does {it} fold | can I collapse {it} | is {it} foldable"
  link:
    type: "detail"
    kind: "link"
    headers: "URL | product_page | Link"
    called: "link | web page | url"
    ask: "where can I see {it} online | is there a page for {it}"
lacks:
  wishes: "that is [waterproof] | with a [removable battery] | that is [second hand] | with [fast charging] | that is [road legal] | on [finance]"
  asks: "how [fast] does {it} go | how long is the [warranty] on {it} | what is the [charging time] of {it} | do I need a [licence] for {it} | can {it} climb [hills] | what [country] is {it} from"
conversations: |
  Hello, I am looking for a folding scooter for commuting, and my budget is 600 euros. => folds=yes; use=Commuter; price=<=600
  Could you tell me how heavy the first one is and how far it goes? => row 1; ask weight, reach
  Do you have anything lighter than that? => weight=<that
  How long is the warranty on the second one? => row 2; unread warranty
  Thank you, I will think it over. => -

  3 wheel 2 mode => wheels=3; modes=2
  pink or blue => colour=Pink|Blue
  actually just blue => colour=Blue
  cheapest => price=min
  does it fold => ask folds

  how much is the zip 2 => name zip 2; ask price
  and the zip 2 pro? => name zip 2 pro; ask price
  is it better than the breeze => name breeze; check rating=>that
  how fast does it go => unread fast

  best scooter => rating=max
  who makes it => ask brand
  what else do they make => brand=that
  under 1k => price=<1000

  Could you find out if the Trail King off-road scooter has suspension? => name Trail King; check features=Suspension
  Is it foldable or not, and what is the price? => ask folds, price
  I would like to arrange a test ride on Friday at 2 pm. => action
  How about Tuesday, then? => action

  trail scooter with suspension => use=Off-road; features=Suspension
  and disc brakes too => features&=Disc brakes
  at least 50km => reach=>=50
  not too noisy, 1500 max => price=<=1500; unread noisy
  white kids scooter with 3 wheels => new; colour=White; use=Kids; wheels=3

  im 52, just moved to a 3rd floor flat in dublin with no lift, so it has to be under 13 kilos => weight=<13
  dont mind the colour => colour=any
  top 5 => top 5; rating=max
  the next 3 => more; top 3

  I am writing to ask whether Spoke and Spark sells a mobility scooter with four wheels and a basket. => use=Mobility; wheels=4; features=Basket
  It is for my father, who is 81. It should go more than 25 km on a charge. => reach=>25
  Does the last one have lights, and who is the manufacturer? => row last; check features=Lights; ask brand
  Would he need a licence for it? => unread licence

  what colour is the black hawk => name black hawk; ask colour
  red fox? => name red fox; ask colour
  show me black scooters => colour=Black
  how many are there => count

  scoter for delivry with sadle => use=Cargo; features=Seat
  about 800 euro => price=~800
  wich goes furthest => reach=max
  link pls => ask link

  breeze max or metro glide, which is lighter => name breeze max; name metro glide; compare weight=min
  and cheaper? => compare price=min
  do both fold => row all; ask folds
  ok i'll have the breeze max, deliver on the 22nd => name breeze max; action

  Good evening. Which brands of electric scooter do you carry? => choices brand
  I would like to see Urbix or Nimbo models with a rating of at least four stars. => brand=Urbix|Nimbo; rating=>=4
  Halden would be acceptable as well. => brand+=Halden
  Could you explain how these differ from each other? => compare

  two wheels and three modes => wheels=2; modes=3
  between 300 and 700 => price=300..700
  not white => colour=!White
  any others => more
  forget the modes => drop modes

  i want scooter what is waterproof and can folding => folds=yes; unread waterproof
  second one how many kilo => row 2; ask weight
  it has the app? => check features=Phone app
  i want with app => features=Phone app

  Please tell me about the City Scooter One. => name City Scooter One
  Does it weigh less than 15 kg, and how many riding modes does it have? => check weight=<15; ask modes
  How long does it take to charge? => unread charge
  Is there something cheaper from the same maker? => price=<that; brand=that

  city scooter, grey, 40 km range or more => use=Commuter; colour=Grey; reach=>=40
  doesnt have to fold => folds=any
  whats the average price => average price
  list them all => list

  is the volt 40 any good => name volt 40; ask rating
  anything better => rating=>that
  no ferro or skoota, my last one died after 2 months => brand=!Ferro|Skoota
  should i wear a helmet => aside

  what do you do => help
  stunt scooters => use=stunt
  what types are there then => choices use
  touring => use=Touring
  priciest one => price=max

  I would like a scooter for my daughter's ninth birthday on 2 June. It should be a children's model in green, costing less than 250 euros. => use=Kids; colour=Green; price=<250
  How many wheels does the second one have? => row 2; ask wheels
  Can you gift wrap it and send it to Cork? => action
  Please make that two of them. => action

  4 modes 2 wheels foldable => modes=4; wheels=2; folds=yes
  lightest => weight=min
  can it do 30 km => check reach=>=30
  is it ok on hills => unread hills

  got the nomad gt? => name nomad gt
  is it a kestrel => check brand=Kestrel Motion
  same thing in another colour? => colour=!that
  nice one => -

  Can you tell me whether the Commuter 500 is more expensive than the Swift Air? => name Commuter 500; name Swift Air; check price=>that
  What does each of them come with? => row all; ask features
  Is it possible to pay in instalments? => unread instalments

  fixed frame, not the folding sort => folds=no
  lights and indicators => features=Lights&Indicators
  2k tops => price=<=2000
  3 best => top 3; rating=max
  price of the third => row 3; ask price

  how far does the long way go => name long way; ask reach
  and the weekend => name weekend; ask reach
  need more range than that => reach=>that
  cheap red mobility scooter => new; price=min; colour=Red; use=Mobility

  I work in Galway and take the 7:40 train, so I need a scooter that folds and weighs no more than twelve kilograms. => folds=yes; weight=<=12
  I would also like cruise control and a removable battery. => features=Cruise control; unread removable battery
  Which of these has the best reviews? => compare rating=max
  Could you send me the link and tell me what colour it is? => ask link, colour

  strom x7 => name strom x7
  whats it for => ask use
  has it got more than 3 modes => check modes=>3
  rent it for 2 days from saturday => action
  make it 4 days => action

  newest voltaro => brand=Voltaro; unread newest
  ok the best one then => rating=max
  is it red => check colour=Red
  i wanted red => colour=Red

  do you stock the Falcon R9 => name Falcon R9
  the little scooter then, how many wheels and how much => name little scooter; ask wheels, price
  my neighbour has one and loves it => aside

  How many off-road scooters do you have in the shop for under 900 euros? => count; use=Off-road; price=<900
  Please remove the price limit. => drop price
  Does the first one have a seat or not? => row 1; check features=Seat
  Which country was it built in? => unread country

  three wheels, at least two modes, with a seat => wheels=3; modes=>=2; features=Seat
  i dont need the seat after all => features=any
  not too heavy and in black => weight=min; colour=Black
  is it under five hundred => check price=<500

  does the pebble folding scooter come with a lock => name pebble; unread lock
  is it heavier than the zip mini => name zip mini; check weight=>that
  used scooters by tamarack => brand=Tamarack; unread used

  Good morning, I hope you can help me. => -
  I need a touring scooter with a range of 60 to 90 km, rated above 4.2. => use=Touring; reach=60..90; rating=>4.2
  What are the prices of all of them? => row all; ask price
  My wife would like a pink commuter scooter with a basket. => new; colour=Pink; use=Commuter; features=Basket

  easy rider 3 wheels? => name easy rider 3; ask wheels
  what about three rivers => name three rivers; ask wheels
  how big is the motor => unread motor
  cheers bye => -
