nouns: "drone | quadcopter | model"
name:
  headers: "Model | product_title | Drone | itemName"
  values: "Swift 2 | Swift 2 Pro | Swift Mini | Pocket Drone | Racer 250 | Racer 5 | Hover One | Skylark Air | Skylark Air 3 | Field Mapper | Bumble | Night Owl | Follow Me | Cinema X8 | Gnat | Osprey 4K | Osprey Max | First Flight | Scout | Scout Plus | Sea Tern | Little Wing | Atlas 600"
columns:
  brand:
    type: "category"
    headers: "Brand | mfr | Manufacturer | madeBy"
    called: "brand | maker | make"
    values: "Aerovo | Zephyra | Kitehawk | Rotorline | Nimbex | Altura Works: Altura | Vantor | Propella | Skyfen | Hollis Aero: Hollis | Quadrix"
    absent: "Flytron | Cloudhop"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I like {v} | I'd prefer {v}"
    ask: "who makes {it} | who is {it} by | which company builds {it}"
    question: "Any brand in mind? | Which maker do you prefer?"
  use:
    type: "category"
    headers: "Use | product_type | Class | Intended for"
    called: "use | type | purpose"
    values: "Photography: photos, aerial pictures | Racing: FPV, races | Surveying: mapping | Filming: video, film making | Farming: agriculture | Toy: play"
    absent: "delivery | fishing"
    before: "{v}"
    after: "for {v} | built for {v}"
    says: "I want it for {v} | it is mainly for {v}"
    ask: "what is {it} meant for | what sort of drone is {it} | what is {it} good for"
    question: "What will you use it for? | What sort of flying do you do?"
  level:
    type: "category"
    headers: "Skill level | pilot_lvl | Experience"
    called: "level | skill level"
    values: "Beginner: novice, first-timer | Intermediate | Expert: advanced, professional"
    before: "{v}"
    after: "for {v} pilots | at {v} level"
    says: "my level is {v} | I'd call myself {v}"
    ask: "how hard is {it} to fly | who is {it} aimed at"
    question: "How much have you flown? | What level are you?"
  features:
    type: "list"
    headers: "Features | smart_funcs | Tech | Extras"
    called: "features | functions"
    values: "GPS | Obstacle avoidance: collision sensors | Follow mode: tracking, follow me | Return home: auto return | Night lights: LEDs | Gimbal: stabiliser | Prop guards: propeller guards"
    absent: "parachute | loudspeaker"
    after: "with {v} | that has {v}"
    says: "I need {v} | it must come with {v}"
    ask: "what can {it} do | what tech is in {it}"
    question: "Which features do you need? | Is there anything it must have?"
  price:
    type: "number"
    headers: "Price | rrp_gbp | Cost (£) | unitPrice"
    called: "price | cost"
    range: "30 3500 10"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} go for | what would {it} set me back"
  flight:
    type: "number"
    headers: "Flight time (min) | endurance_min | Airtime"
    called: "flight time | battery life"
    range: "6 55 1"
    cell: "{} | {} min"
    units: "{} minutes | {} mins"
    after: "that flies for {v} | lasting {v}"
    says: "it should stay up {v} | I want {v} in the air"
    min: "shortest flying"
    max: "longest flying | longest lasting"
    less: "shorter flying"
    more: "longer flying | longer lasting"
    ask: "how long does {it} stay up | how long can {it} fly | how long does {it} last on a charge"
  weight:
    type: "number"
    headers: "Weight (g) | takeoff_wt | MTOW g"
    called: "weight"
    range: "40 4000 5"
    cell: "{} | {} g"
    units: "{} g | {} grams | {}g"
    after: "weighing {v} | that weighs {v}"
    says: "it should weigh {v} | I can carry {v}"
    min: "lightest | smallest"
    max: "heaviest | biggest"
    less: "lighter | smaller"
    more: "heavier | bigger"
    ask: "how heavy is {it} | how many grams is {it} | what does {it} weigh"
  batteries:
    type: "number"
    headers: "Batteries incl. | batt_qty | Packs"
    called: "batteries | battery packs"
    range: "1 5 1"
    cell: "{}"
    units: "{} batteries | {} battery"
    after: "with {v} | that comes with {v}"
    says: "I want {v} in the box | it should include {v}"
    min: "worst stocked with batteries"
    max: "best stocked with batteries"
    less: "worse stocked with batteries"
    more: "better stocked with batteries"
    ask: "how many batteries come with {it} | how many packs do I get with {it}"
  cameras:
    type: "number"
    headers: "Cameras | n_cams | Lenses"
    called: "cameras | lenses"
    range: "0 3 1"
    cell: "{}"
    units: "{} cameras | {} camera | {} lenses"
    after: "with {v} | carrying {v}"
    says: "I need {v} | it should carry {v}"
    min: "least equipped with cameras"
    max: "best equipped with cameras"
    less: "less equipped with cameras"
    more: "better equipped with cameras"
    ask: "how many cameras are on {it} | how many lenses has {it} got"
  folds:
    type: "flag"
    headers: "Foldable | is_folding | Folds?"
    called: "folding | folding arms"
    before: "foldable | folding"
    after: "that folds up | with folding arms"
    says: "it has to fold | I want it to fold away"
    without: "that doesn't fold | with fixed arms"
    ask: "does {it} fold | can {it} be collapsed | do the arms tuck in on {it}"
  waterproof:
    type: "flag"
    headers: "Waterproof | rain_ok | Weather sealed"
    called: "waterproofing | weather sealing"
    before: "waterproof | rainproof"
    after: "that can fly in the rain | that can get wet"
    says: "it must cope with rain | it needs to be waterproof"
    without: "that isn't waterproof | without weather sealing"
    ask: "can {it} get wet | can I fly {it} in the rain | is {it} waterproof"
  notes:
    type: "text"
    headers: "Description | short_desc | Overview | Notes"
    called: "description | overview"
    values: "Takes off from your palm and snaps a selfie when you wave. | A carbon frame survives crashes on tight forest tracks. | A thermal sensor finds lost animals in the dark. | Floats on water and films fish below the surface. | Flies a grid over fields and spots dry crops. | Does flips and rolls indoors at the press of a button. | Chases skiers and cyclists down the mountain on its own. | Zooms in on roofs and chimneys to show cracks. | Children build it from a kit and learn to code its route. | Stitches sweeping panoramas of coasts and cities. | Quiet propellers let it film weddings without disturbing guests."
    ask: "tell me about {it} | what is special about {it} | describe {it}"
lacks:
  wishes: "in [orange] | with a [carry case] | that is [second hand] | with a long [range] | that needs no [licence] | with [next day delivery]"
  asks: "how [fast] is {it} | how long is the [warranty] on {it} | do I need a [licence] for {it} | is {it} [in stock] | how [high] can {it} climb | did {it} win any [awards]"
conversations: |
  Hello, I am looking for a beginner drone for photography, and my budget is 400 pounds. => level=Beginner; use=Photography; price=<=400
  It should weigh less than 250 grams, please. => weight=<250
  Could you tell me how long the first one flies and whether it folds? => row 1; ask flight, folds
  Do I need a licence to fly it? => unread licence
  I would like to order one for delivery on 22 May. => action
  Could you make that the 23rd? => action

  2 camera 3 battery => cameras=2; batteries=3
  gps => features=GPS
  cheapest => price=min
  who makes it => ask brand
  what else do they make => new; brand=that

  how much is the Racer 250 racing drone => name Racer 250; ask price
  and the racer 5 => name racer 5; ask price
  how fast does it go => unread fast
  is it lighter than the gnat => name gnat; check weight=<that

  racing drone 250 quid max => use=Racing; price=<=250
  not too loud and with two batteries => unread loud; batteries=2
  any more => more
  tell me about the last one => row last; ask notes

  saw one on youtube that takes off from your palm and does a selfie when you wave at it => about palm; about selfie; about wave
  how heavy => ask weight
  does it have return home => check features=Return home
  where can i try it out => unread try it out

  Could you find out if the Sea Tern is waterproof or not? => name Sea Tern; ask waterproof
  Does it come with a gimbal, and what is the price? => check features=Gimbal; ask price
  That is more than I hoped. Have you anything cheaper that is waterproof? => price=<that; waterproof=yes
  Thank you very much. => -

  my grandson Theo is 11 on the 30th and has already broken 2 kites, thinking a toy drone => use=Toy
  with propeller guards obviously => features=Prop guards
  under sixty => price=<60
  does it come in orange, the second one => row 2; unread orange
  gift wrap it please => action

  aerovo or nimbex => brand=Aerovo|Nimbex
  actually just nimbex => brand=Nimbex
  biggest => weight=max
  can that get wet => ask waterproof

  swift 2 and swift 2 pro whats the difference => name swift 2; name swift 2 pro; compare
  which stays up longer => compare flight=max
  price of both => row all; ask price
  ill take the swift 2 pro, 2 of them => name swift 2 pro; action

  I run a farm of 300 acres near Hereford and need a drone for mapping that can fly for at least three quarters of an hour. => use=Surveying; flight=>=45
  Farming models would be suitable as well. => use+=Farming
  How many of those does Skyshop carry? => count
  Please list them with the most expensive first. => list; price=max

  what do you know => help
  what brands u got => choices brand
  anything but vantor => brand=!Vantor
  top 5 lightest => top 5; weight=min
  next three => more; top 3

  i want drone for make video, price between 500 and 1k => use=Filming; price=500..1000
  must have obstacle avoidance and tracking => features=Obstacle avoidance&Follow mode
  second is good for beginner? => row 2; check level=Beginner
  how long is guarantee => unread guarantee

  does the follow me have gps => name follow me; check features=GPS
  how about scout plus => name scout plus; check features=GPS
  ok show me drones with follow me mode => features=Follow mode
  and gps too => features&=GPS

  Good afternoon. I would like a folding drone with three batteries and one camera. => folds=yes; batteries=3; cameras=1
  I have no preference about the brand. => brand=any
  Is the third one under a kilo, and who manufactures it? => row 3; check weight=<1000; ask brand
  My brother, on the other hand, wants an expert racing model. => new; level=Expert; use=Racing

  the one with a thermal sensor they use to find lost animals in the dark => about thermal sensor; about lost animals; about dark
  whats it cost => ask price
  can i hire it for 3 days => action
  make it a week => action

  avg price of a filming drone => average price; use=Filming
  yikes => -
  ones around 700 => price=~700
  which of these is lightest => compare weight=min

  ospray max => name ospray max
  battery life? => ask flight
  something that lasts longer => flight=>that
  no heavier than 1.5kg => weight=<=1500

  Do you sell the Falcon Nine quadcopter? => name Falcon Nine
  Never mind. What can you tell me about the Pocket Drone? => name Pocket Drone; ask notes
  Do they include more than one battery, and how much does it weigh? => check batteries=>1; ask weight
  Has it won any awards? => unread awards

  foldable waterproof over half an hour flight => folds=yes; waterproof=yes; flight=>30
  doesnt need to fold really => folds=any
  neither skyfen nor propella => brand=!Skyfen|Propella
  is it windy where you are => aside

  need somthing to check roofs and chimneys => about roofs; about chimneys
  2k tops => price=<=2000
  first one, how many lenses => row 1; ask cameras
  whats its range => unread range
  toy ones for under 40 quid => new; use=Toy; price=<40

  Is the Skylark Air 3 more expensive than the Hover One? => name Skylark Air 3; name Hover One; check price=>that
  Please tell me what features the Hover One has and what level of pilot it suits. => name Hover One; ask features, level
  Can I book a demonstration on Saturday at 11? => action
  How about Tuesday then? => action

  one battery no camera => batteries=1; cameras=0
  for indoors, doing flips => about indoors; about flips
  forget the battery bit => drop batteries
  nice one => -

  hiya => -
  drone with a parachute => features=parachute
  hm what features are there then => choices features
  auto return => features=Return home
  cheap one => price=min

  I am photographing my cousin's wedding on 14 June and remember reading about a model with quiet propellers that does not disturb the guests. => about wedding; about quiet propellers; about guests
  Can it be flown in the rain, and does it stay up for 25 minutes or more? => ask waterproof; check flight=>=25
  Is it in stock at your Bristol shop? => unread in stock

  whats the first flight beginner drone weigh => name first flight; ask weight
  little wing? => name little wing; ask weight
  similar type but different brand => use=that; brand=!that

  never flown before, what have you got for a total novice => level=Beginner
  second hand is what i want, less than 150 => unread second hand; price=<150
  should i get insurance do you think => aside
  does no. 1 fold => row 1; ask folds

  Please show me the four cheapest Kitehawk drones with night lights. => top 4; price=min; brand=Kitehawk; features=Night lights
  What would they cost all together? => total price
  Kindly put the second one aside until Friday. => row 2; action
  Will I be given an order number? => unread order number

  which has the most batteries => batteries=max
  is that a zephyra => check brand=Zephyra
  zephyra ones only => brand=Zephyra
  4 batteries, at least 2 cameras => cameras=>=2; batteries=4

  not a toy, something serious, over a grand => use=!Toy; price=>1000
  intermediate or advanced => level=Intermediate|Expert
  fixed arms, i dont trust the folding ones => folds=no
  best reviews? => unread reviews

  I would be grateful to know what the Atlas 600 is intended for. => name Atlas 600; ask use
  Is there a smaller one from the same manufacturer? => weight=<that; brand=that
  The price is not important. => price=any
  That will be all, thank you. => -

  which one floats and films the fish underwater => about floats; about films; about fish
  is it under 800 => check price=<800
  how deep can it go => unread deep

  20 to 30 mins airtime, about 500g => flight=20..30; weight=~500
  how many match => count
  compare them => compare
  my last one ended up in a tree in 2022 haha => aside

  Could you tell me which is cheaper, the Bumble or the Night Owl? => name Bumble; name Night Owl; compare price=min
  I would like to return the one I bought 10 days ago. => action

  I am after a waterproof drone from Rotorline that weighs no more than two kilos. => waterproof=yes; brand=Rotorline; weight=<=2000
  Does the second one have obstacle avoidance, and how many batteries are supplied? => row 2; check features=Obstacle avoidance; ask batteries
  Is it heavier than the Cinema X8? => name Cinema X8; check weight=>that
  Which is your newest? => unread newest
  Please reserve the Cinema X8 for me until the 20th. => name Cinema X8; action
