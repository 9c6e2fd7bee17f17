nouns: "bike | bicycle | cycle | model"
name:
  headers: "Model | bike_name | Item Description | ProductTitle"
  values: "Fellrunner 2 | Fellrunner 2 Pro | Fellrunner 4 | Swift SL | Swift Comp | Towpath | Towpath Deluxe | Metro 3 | Metro 8 | Grit 700 | Grit 900 | Pocket Rocket | Long Acre | Bramble | Col du Nord | Market Day | Sprocket Junior | Thunderhead | Vesper | Daily Bread | Stonechat | Nomad Overland | Zip 16"
columns:
  style:
    type: category
    headers: "Type | bike_category | Discipline | Cat."
    called: "type | style | kind of bike"
    values: "Road: racer, racing, endurance | Mountain: MTB, hardtail, trail | Hybrid: commuter, city, town | Gravel: cyclocross, CX | Folding: folder, foldable, fold-up | Touring: tourer, trekking | Kids: children's, junior, child's"
    absent: "tandem | BMX | recumbent | tricycle"
    before: "{v}"
    after: "for {v} riding | of the {v} sort | in your {v} section"
    says: "I'm thinking {v} | my last one was {v} and I want the same | {v} suits my riding"
    ask: "what sort of bike is {it} | what riding is {it} built for | what is {it} good for | what type is {it}"
    question: "What kind of riding do you do? | Which type of bike are you after?"
  maker:
    type: category
    headers: "Brand | manufacturer | Make | MFR"
    called: "brand | make | manufacturer"
    values: "Aldermoor | Velocetta | Harrow & Finch: Harrow, H&F | Kestner | Redshank | Tamaki Cycles: Tamaki | Van Doorn: Doorn | Ironwood | Pellerin | Boxhill Works: Boxhill | Corvo"
    absent: "Strandberg | Lunetti | Oakhurst"
    before: "{v}"
    after: "by {v} | made by {v} | from {v}"
    says: "I've always ridden {v} | my club mates rate {v} | make it a {v}"
    ask: "who makes {it} | who builds {it} | whose bike is {it} | what brand is {it}"
    question: "Any make in mind? | Do you favour a brand?"
  frame:
    type: category
    headers: "Frame | frame_material | Matl"
    called: "frame material | material | frame"
    values: "Aluminium: alloy, aluminum, alu | Carbon: carbon fibre, composite | Steel: chromoly, cromo | Titanium: ti"
    absent: "bamboo | magnesium | wood"
    before: "{v} | {v} framed"
    after: "made of {v} | with a {v} frame | in {v}"
    says: "the frame has to be {v} | I like the feel of {v}"
    ask: "what is {it} made of | what's the tubing on {it} | what is {it} built from | which frame material has {it} got"
    question: "What should the frame be made of? | Any preference on material?"
  colour:
    type: category
    headers: "Colour | paint | Color/Finish"
    called: "colour | paint | finish"
    values: "Black: matt black, jet | Blue: navy, sky blue | Red: crimson, scarlet | Green: olive, sage | Silver: grey, gunmetal | White: cream, ivory | Orange: tangerine"
    absent: "pink | purple | gold"
    before: "{v}"
    after: "in {v} | painted {v}"
    says: "I love {v} | it's got to be {v}"
    ask: "what colour is {it} | what shade does {it} come in | how is {it} painted"
    question: "Which colour would you like? | Does the colour matter?"
  kit:
    type: list
    headers: "Included | fitted_accessories | Comes with | Extras"
    called: "accessories | extras | equipment"
    values: "Mudguards: fenders, guards | Rack: pannier rack, carrier, luggage rack | Lights: lamps, dynamo lights | Kickstand: stand, prop stand | Basket: front basket | Bell | Bottle Cage: bottle holder"
    absent: "lock | pump | mirror"
    after: "with {v} | fitted with {v} | that comes with {v}"
    says: "I'll need {v} on it | it should include {v}"
    ask: "what comes with {it} | what's fitted to {it} | what do you throw in with {it} | which accessories has {it} got"
    question: "Need anything fitted? | Which extras should it come with?"
  price:
    type: number
    headers: "Price | retail_eur | Price (€) | sellPrice"
    called: "price | cost"
    range: "180 5200 10"
    cell: "{} | €{} | {} EUR"
    units: "€{} | {} euros | {} euro"
    after: "for {v} | priced {v} | that costs {v}"
    says: "I've saved up {v} | I can pay {v} | I'm looking to spend {v}"
    min: "cheapest | most affordable | lowest priced"
    max: "most expensive | dearest | priciest"
    less: "cheaper | more affordable"
    more: "pricier | more expensive"
    ask: "how much is {it} | what are you asking for {it} | what does {it} go for | what's the price of {it}"
    question: "What's your budget? | How much were you hoping to spend?"
  weight:
    type: number
    headers: "Weight (kg) | wt_kg | Claimed weight"
    called: "weight"
    range: "6.5 26 0.1"
    cell: "{} | {} kg | {}kg"
    units: "{} kg | {} kilos | {}kg"
    after: "weighing {v} | that comes in at {v}"
    says: "I can carry {v} | it should weigh {v}"
    min: "lightest | easiest to lift"
    max: "heaviest"
    less: "lighter | easier to carry"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh | how many kilos is {it}"
    question: "Is there a weight limit? | How light does it need to be?"
  gears:
    type: number
    headers: "Gears | no_of_speeds | Spd"
    called: "gears | speeds"
    range: "1 24 1"
    cell: "{} | {}-speed | {} spd"
    units: "{} gears | {} speeds | {} speed"
    after: "with {v} | that has {v}"
    says: "I want {v} | for our hills I need {v}"
    min: "fewest gears | fewest speeds"
    max: "most gears | most speeds"
    less: "fewer gears"
    more: "more gears | more speeds"
    ask: "how many gears has {it} got | how many speeds is {it} | what's the gearing on {it}"
    question: "How many gears do you want? | Any minimum number of speeds?"
  warranty:
    type: number
    headers: "Warranty (yrs) | guarantee_years | Wty"
    called: "warranty | guarantee"
    range: "1 6 1"
    cell: "{} | {} yr | {} years"
    units: "{} years | {} yrs"
    after: "guaranteed for {v} | with a warranty of {v}"
    says: "I want to be covered for {v} | the guarantee should run {v}"
    min: "shortest warranty"
    max: "longest warranty | best guarantee"
    less: "shorter warranty"
    more: "longer warranty | covered for longer"
    ask: "how long is {it} covered for | what guarantee comes with {it} | how many years of cover do I get on {it}"
  electric:
    type: flag
    headers: "E-bike | is_electric | Motor (Y/N)"
    called: "electric | motor | pedal assist"
    before: "electric | battery powered | power assisted"
    after: "with a motor | with pedal assist"
    says: "I want an e-bike | I need a motor to help me"
    without: "without a motor | that isn't electric | with no battery"
    ask: "is {it} electric | has {it} got a motor | is {it} an e-bike"
    question: "Would you like electric assist? | Do you want a motor?"
  discs:
    type: flag
    headers: "Disc Brakes | hasDiscs | Disc?"
    called: "disc brakes | discs"
    before: "disc brake | disc-braked"
    after: "with disc brakes | on discs"
    says: "disc brakes are a must | it needs discs"
    without: "without disc brakes | with rim brakes"
    ask: "does {it} have disc brakes | is {it} on discs | does {it} stop with discs"
  sku:
    type: detail
    kind: code
    headers: "SKU | stock_ref | Art. No."
    called: "stock number | SKU | product code"
    ask: "what's the code for {it} | which reference do I quote for {it} | what's the item number of {it}"
lacks:
  wishes: "with a [belt drive] | with a [gel saddle] | that takes a [child seat] | with [tubeless tyres] | that is [second hand] | with a [dropper post]"
  asks: "what [wheel size] is {it} | how wide are the [handlebars] on {it} | what's the [top speed] of {it} | is {it} good in [snow] | what [saddle] is on {it} | how are the [reviews] for {it}"
conversations: |
  carbon racer under 2k => frame=Carbon; style=Road; price=<2000
  lightest? => weight=min
  discs on it? => ask discs
  what about the swift comp => name swift comp; ask discs

  So I've moved to Utrecht and the office is 11 km away and the 28 bus is hopeless. I reckon I need a commuter with fenders => style=Hybrid; kit=Mudguards
  oh and it has to have lights as well, I finish at 7 => kit&=Lights
  don't mind which colour => colour=any
  what does the middle one go for => row 2; ask price
  can I test ride it Saturday at 10 => action

  hi => -
  foldng bike i can lug up 3 flights, 12 kilos max => style=Folding; weight=<=12
  any more => more
  is the last one allowed on trains => row last; unread allowed on trains

  Could you tell me the weight and the price of the Fellrunner 2 Pro, please? => name Fellrunner 2 Pro; ask weight, price
  And the Fellrunner 4? => name Fellrunner 4; ask weight, price
  Is that one made of aluminium? => check frame=Aluminium
  Have you anything lighter? => weight=<that

  my knees are 71 years old and would like a motor => electric=yes
  with a basket and a stand => kit=Basket&Kickstand
  what's the battery range on the first => row 1; unread battery range
  how long is it guaranteed then => ask warranty

  what makes do you sell => choices maker
  kestner or corvo => maker=Kestner|Corvo
  tamaki's alright too => maker+=Tamaki Cycles
  show me 6 => top 6

  do you sell tandems => style=tandems
  ok a steel tourer with a pannier rack => frame=Steel; style=Touring; kit=Rack
  more than 18 gears => gears=>18
  how do the first and third differ => row 1; row 3; compare
  bike for my daughter, children's, red => new; style=Kids; colour=Red

  grit 700 vs grit 900 => name grit 700; name grit 900; compare
  which has more gears => compare gears=max
  who builds it => ask maker
  show me their other bikes => maker=that

  I want bicycle for mountain, my money is 800 euro maximum => style=Mountain; price=<=800
  no white, it become dirty => colour=!White
  how many you have like this? => count
  please show all => list

  single speed => gears=1
  in navy or olive => colour=Blue|Green
  with a belt drive => unread belt drive
  never mind the gears => drop gears

  thunderhed price => name thunderhed; ask price
  is it heavier then the bramble => name bramble; check weight=>that
  k thx => -

  what's a typical price for an ebike here => electric=yes; average price
  wow. three cheapest => top 3; price=min
  weights for all of them => row all; ask weight
  do I need a licence to ride one? => aside

  gravel, ti, roughly three grand => style=Gravel; frame=Titanium; price=~3000
  actually alloy, and between 900 and 1400 => frame=Aluminium; price=900..1400
  does #1 come with a bottle holder => row 1; check kit=Bottle Cage
  stock code => ask sku

  how does this work => help
  a normal bike, no motor, not carbon and not titanium => electric=no; frame=!Carbon|Titanium
  cheap as possible, it'll only get nicked => price=min
  put it aside for me till Friday, name's Okafor => action

  Have you still got the Silver Comet? => name Silver Comet
  Then the Towpath, please. => name Towpath
  What do you throw in with it? => ask kit
  I'd prefer another colour than that one's. => colour=!that

  mtb w/ discs and a dropper post => style=Mountain; discs=yes; unread dropper post
  at least five years warranty => warranty=>=5
  i can live without discs tbh => discs=any
  whats the 3rd made from => row 3; ask frame

  which frame materials are there => choices frame
  is steel more comfy than aluminium in your opinion => aside
  go on, chromoly => frame=Steel
  whichever has the best guarantee => warranty=max

  is the metro 8 under 600 => name metro 8; check price=<600
  and is it a hybrid => check style=Hybrid
  what wheel size => unread wheel size
  got one that costs less? => price=<that

  Just won a bet with Darren. Most expensive road bike in the shop => style=Road; price=max
  haha no. something like 1.5k => price=~1500
  with rim brakes, I'm old school => discs=no
  perfect => -

  how many Van Doorn bikes are there => maker=Van Doorn; count
  what colours => choices colour
  the orange => colour=Orange
  electric folder under 20kg => new; electric=yes; style=Folding; weight=<20

  vesper or stonechat, which is easier to carry => name vesper; name stonechat; compare weight=min
  will it take a child seat => unread child seat
  order one, deliver to 14 Mill Road => action

  second hand bikes => unread second hand
  right, new then, 350 tops => price=<=350
  any type really => style=any
  next few => more

  pink town bike => colour=pink; style=Hybrid
  cream would be ok instead => colour=White
  7 or 8 speed => gears=7..8
  is the second electric, and how much => row 2; ask electric, price

  what is nomad overland built for => name nomad overland; ask style
  others of that kind? => style=that
  anything except Redshank => maker=!Redshank

  My chain keeps slipping, any tips? => aside
  Fine, book it in for a service on 2 June => action
  meanwhile what weighs less than 9000 grams => weight=<9

  does Long Acre cost more than Market Day => name Long Acre; name Market Day; check price=>that
  how are the reviews for daily bread => name daily bread; unread reviews
  has it got 3 years guarantee or more => check warranty=>=3

  h&f hybrids with lights or a bell => maker=Harrow & Finch; style=Hybrid; kit=Lights|Bell
  skip the accessories bit => drop kit
  the one with most speeds => gears=max
  bye for now => -
