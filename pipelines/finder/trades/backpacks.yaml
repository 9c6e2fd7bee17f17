nouns: "backpack | rucksack | bag | pack"
name:
  headers: "Product | model_name | ItemTitle | Style"
  values: "Scree 28 | Scree 45 | Scree 45 Lite | Daily | Monday | Weekender | Big Blue | Little Hiker | City Pack | City Pack Pro | Nomad 40 | Nomad 65 | Two Rivers | Old School | Black Fell | Feather | Carry On | The Commuter | Summit One | Red Kite | Packhorse | Night Train | Canvas Club | Go"
columns:
  use:
    type: category
    headers: "Activity | intended_use | BestFor | Cat"
    called: "use | activity | type"
    values: "Hiking: trekking, walking, hillwalking | Travel: travelling, backpacking | Commuting: work, office | School: college, uni | Cycling: biking, bike | Climbing: mountaineering"
    absent: "skiing | fishing | hunting"
    before: "{v}"
    after: "for {v} | made for {v} | to use for {v}"
    says: "I need it for {v} | it is mostly for {v}"
    ask: "what is {it} meant for | what would I use {it} for | what sort of bag is {it}"
    question: "What will you use it for? | What kind of backpack do you need?"
  brand:
    type: category
    headers: "Brand | vendor | Mfr. | MakerName"
    called: "brand | maker | make"
    values: "Tarnwick | Halvor | Moss and Pine | Ridgeback Supply: Ridgeback | Ostrava Gear: Ostrava | Kelda | Wrenfield | Urbo | Stonechat | Alpenrow | Juniper Works: Juniper"
    absent: "Trailmark | Borealix"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I like {v} | I trust {v}"
    ask: "who makes {it} | who is {it} by | what label is {it}"
    question: "Any brand you prefer? | Which maker would you like?"
  colour:
    type: category
    headers: "Colour | color_name | Shade | Clr"
    called: "colour | color"
    values: "Black | Blue: navy | Green: olive, khaki | Grey: gray, charcoal | Red: burgundy | Yellow: mustard | Brown: tan"
    absent: "pink | purple | white"
    before: "{v}"
    after: "in {v} | that comes in {v}"
    says: "I would like {v} | it should be {v}"
    ask: "what colour is {it} | what shade does {it} come in"
    question: "Which colour would you like? | Any colour in mind?"
  features:
    type: list
    headers: "Features | feature_tags | Fittings | Incl."
    called: "features | fittings"
    values: "Laptop sleeve: laptop compartment | Hip belt: waist strap, waist belt | Rain cover | Bottle holder | Chest strap: sternum strap | USB port | Reflective strips: reflectors"
    absent: "whistle | solar panel | padlock"
    after: "with {v} | that has {v} | fitted with {v}"
    says: "I need {v} | it must have {v}"
    ask: "what does {it} come with | what is {it} fitted with"
    question: "Which features do you need? | Anything it must have?"
  price:
    type: number
    headers: "Price ($) | unit_price | RetailUSD | MSRP"
    called: "price | cost"
    range: "15 340 1"
    cell: "{} | ${}"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | most affordable"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "pricier | more expensive"
    ask: "how much is {it} | what does {it} cost | what are you asking for {it}"
    question: "What is your budget? | How much would you like to spend?"
  volume:
    type: number
    headers: "Capacity (L) | volume_l | Litres | Vol."
    called: "capacity | volume | size"
    range: "10 80 1"
    cell: "{} | {} L | {}L"
    units: "{} litres | {}L | {} liters | {} litre"
    before: "{v}"
    after: "holding {v} | that holds {v} | of {v}"
    says: "it should hold {v} | I need room for {v}"
    min: "smallest | most compact"
    max: "biggest | largest | roomiest"
    less: "smaller"
    more: "bigger | larger | roomier"
    ask: "how big is {it} | how much does {it} hold | how many litres is {it}"
    question: "What size do you need? | How many litres?"
  weight:
    type: number
    headers: "Weight (g) | wt_grams | EmptyWeight"
    called: "weight"
    range: "250 2600 10"
    cell: "{} | {} g"
    units: "{} g | {} grams | {}g"
    after: "weighing {v} | that weighs {v}"
    says: "it should weigh {v} | I want the weight to be {v}"
    min: "lightest"
    max: "heaviest"
    less: "lighter"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh"
  pockets:
    type: number
    headers: "Pockets | ext_pockets | PocketQty"
    called: "pockets | outside pockets"
    range: "1 8 1"
    cell: "{}"
    units: "{} pockets | {} pocket"
    after: "with {v} | that has {v}"
    says: "I want {v} | it needs {v}"
    min: "worst for pockets"
    max: "best for pockets"
    less: "worse for pockets"
    more: "better for pockets"
    ask: "how many pockets has {it} got | how many pouches are on {it}"
  compartments:
    type: number
    headers: "Compartments | main_sections | No. compts"
    called: "compartments | sections"
    range: "1 4 1"
    cell: "{}"
    units: "{} compartments | {} compartment | {} sections"
    after: "with {v} | divided into {v}"
    says: "I would like {v} | it should have {v}"
    min: "least divided"
    max: "most divided"
    less: "less divided"
    more: "more divided"
    ask: "how many sections does {it} have | how is {it} divided inside"
  waterproof:
    type: flag
    headers: "Waterproof | is_waterproof | WP?"
    called: "waterproof | waterproofing"
    before: "waterproof | rainproof"
    after: "that keeps the rain out | that is waterproof"
    says: "it has to be waterproof | my things must stay dry"
    without: "that is not waterproof | without waterproofing"
    ask: "is {it} waterproof | will {it} keep my things dry"
  description:
    type: text
    headers: "Description | product_copy | Notes | LongDesc"
    called: "description | details"
    values: "A roll-top bag sewn from recycled sails with a magnetic buckle. | Opens flat like a suitcase and has straps that tuck away for flights. | A mesh back panel keeps air moving on hot climbs. | Folds into its own lid to the size of a sandwich. | Waxed canvas with leather trim and brass buckles for a vintage look. | Hidden zips and a slash-proof lining keep thieves out in crowds. | Padded dividers protect a camera and two lenses, with a loop for a tripod. | A small daypack zips off the front for short outings. | Clips onto a pannier rack and has a net for a helmet. | An insulated base keeps lunch cold all day. | A ventilated tunnel at the bottom separates muddy shoes from clean clothes."
    ask: "what is {it} like | can you describe {it} | what is special about {it}"
  sku:
    type: detail
    kind: code
    headers: "SKU | item_code | ArticleNo"
    called: "SKU | product code | item number"
    ask: "what code do I quote for {it} | what is the item number of {it}"
lacks:
  wishes: "with a [lifetime guarantee] | that is [machine washable] | with [wheels] | that is [on sale] | with good [reviews] | that is [vegan]"
  asks: "is {it} [in stock] | how long is the [warranty] on {it} | where is {it} [manufactured] | did {it} win any [awards] | how [tall] is {it} | what is the [rating] of {it}"
conversations: |
  Hello, I am looking for a waterproof hiking backpack of at least 40 litres, and I was told Denver Outfitters might have one. => waterproof=yes; use=Hiking; volume=>=40
  I would prefer not to spend more than 150 dollars. => price=<=150
  Could you tell me the weight and the colour of the second one? => row 2; ask weight, colour
  Please hold it for me until Friday at 5. => action
  How about Tuesday then, if you are closed? => action

  4 pocket 2 compartment => pockets=4; compartments=2
  black or grey => colour=Black|Grey
  actually just black => colour=Black
  cheapest => price=min
  in stock? => unread in stock

  who makes the night train => name the night train; ask brand
  what else do they do => brand=that
  biggest => volume=max
  whats it like => ask description

  the one that opens out flat like a suitcase and you can tuck the straps away => about opens out flat; about suitcase; about tuck; about straps
  yes that one. how much => ask price
  anything cheaper => drop about; price=<that

  my daughter starts uni in Leeds on 15 September, shes 18 and loses everything, needs a bag for it with a laptop compartment => use=School; features=Laptop sleeve
  has to have a bottle holder too => features&=Bottle holder
  pink? => colour=pink
  ok yellow, and not too heavy => colour=Yellow; weight=min
  lovely ill have it => action

  Could you find out if the Scree 45 is waterproof or not? => name Scree 45; ask waterproof
  And the Scree 45 Lite? => name Scree 45 Lite; ask waterproof
  Does it have a hip belt, and how much does it hold? => check features=Hip belt; ask volume
  How long is the warranty? => unread warranty

  big blue rucksack for travelling, 60l or more => colour=Blue; use=Travel; volume=>=60
  how much is the Big Blue => name Big Blue; ask price
  is it really blue => check colour=Blue

  top 5 lightest => top 5; weight=min
  only cycling ones => use=Cycling
  the next 3 => more; top 3
  does the last one have reflectors => row last; check features=Reflective strips

  nomad 40 vs nomad 65 => name nomad 40; name nomad 65; compare
  which is lighter => compare weight=min
  are they both waterproof => row all; ask waterproof
  price for the pair => row all; total price

  I would like a bag for the office with three pockets and two compartments, ideally one that is machine washable. => use=Commuting; pockets=3; compartments=2; unread machine washable
  I have no preference as to colour. => colour=any
  Who makes the first one, and what is its product code? => row 1; ask brand, sku
  I would like to order 12 for our staff. => action
  Sorry, make that 15. => action

  bakpack under 1kg => weight=<1000
  arond 30 liters => volume=~30
  watrproof => waterproof=yes
  how many r there => count
  show all => list

  is the feather lighter than the daily => name the feather; name the daily; check weight=<that
  what does the little hiker kids rucksack weigh => name little hiker; ask weight
  did it win any awards => unread awards

  i want bag for the climbing, no red colour please => use=Climbing; colour=!Red
  which one is more big => volume=max
  it have how many pocket => ask pockets
  where is manufactured => unread manufactured

  I saw a backpack in your window last week that was made of waxed canvas with leather trim and brass buckles. Do you know which one I mean? => about waxed canvas; about leather trim; about brass buckles
  What does it cost, and will it keep my things dry? => ask price, waterproof
  Where can I buy it in Chicago? => unread buy
  Thank you for your time. => -

  what can you help with => help
  what brands have you got => choices brand
  kelda or halvor => brand=Kelda|Halvor
  stonechat is fine as well => brand+=Stonechat
  average price? => average price

  monday backpack how many litres => name monday; ask volume
  need a bigger one => volume=>that
  same colour => colour=that
  can it get here by monday => action

  doing the camino in june, 500 miles with 2 mates, want a trekking pack with a waist belt and rain cover => use=Hiking; features=Hip belt&Rain cover
  35 to 45 litres => volume=35..45
  how do i stop getting blisters => aside
  cheap school bag for my nephew => new; price=min; use=School

  Would you tell me whether the Old School is actually meant for school? => name Old School; check use=School
  Is it less than fifty dollars? => check price=<50
  Have you something similar from a different maker, for the same use? => brand=!that; use=that
  Which of them has the best reviews? => unread reviews

  five pockets one compartment => pockets=5; compartments=1
  well, more than 3 pockets => pockets=>3
  nevermind the compartments => drop compartments
  which has the most pockets => pockets=max

  something that protects a camera and lenses => about camera; about lenses
  200 max => price=<=200
  any others => more
  how tall is the first => row 1; unread tall

  Please show me your three cheapest travel backpacks that weigh no more than 1.5 kilos. => top 3; price=min; use=Travel; weight=<=1500
  Is the third backpack waterproof? => row 3; ask waterproof
  In that case I only want to see waterproof ones. => waterproof=yes
  What are the differences between them? => compare

  do u sell the zephyr 22 => name zephyr 22
  k what about city pak pro => name city pak pro
  usb port on it? => check features=USB port
  ones with a usb port pls => features=USB port

  hey there => -
  skiing backpacks => use=skiing
  mountaineering then => use=Climbing
  dont need waterproof => waterproof=any
  not urbo or wrenfield => brand=!Urbo|Wrenfield

  I bought the Two Rivers on 3 April for $89 and would like to return it. => name Two Rivers; action
  Could I hire a larger one for 2 nights instead? => action
  Make it 3 nights, please. => action

  most expensive bag in the shop => price=max
  why, whats special about it => ask description
  is it on sale => unread on sale
  olive bike bags around 60 bucks => new; colour=Green; use=Cycling; price=~60

  Could you give me the prices of the Red Kite and the Black Fell? => name Red Kite; name Black Fell; ask price
  Which of the two holds more? => compare volume=max
  Does the second one have at least three compartments? => row 2; check compartments=>=3
  That is all, thank you very much. => -

  got pickpocketed in Rome in 2019, wheres that one with hidden zips and the lining thieves cant slash => about hidden zips; about lining; about thieves; about slash
  what colour => ask colour
  sku => ask sku

  25l 3 sections 6 pockets => volume=25; compartments=3; pockets=6
  any size really => volume=any
  chest strap or hip belt => features=Chest strap|Hip belt
  what colours do they come in => choices colour
  the tan => colour=Brown

  I am going away for the weekend and need a green Tarnwick rucksack with wheels. => colour=Green; brand=Tarnwick; unread wheels
  Very well. How much is the Weekender travel bag? => name Weekender; ask price
  Is it made by Tarnwick as well? => check brand=Tarnwick
  Do you have anything lighter than that? => weight=<that

  carry on, whats it come with => name carry on; ask features
  and packhorse => name packhorse; ask features
  ha good name => aside

  work bag, not too big, under eighty dollars => use=Commuting; volume=min; price=<80
  is it vegan => unread vegan
  how many sections and pockets => ask compartments, pockets
  cool thx => -

  How many navy backpacks with a laptop sleeve do you carry? => count; colour=Blue; features=Laptop sleeve
  Please leave out anything that is meant for school. => use=!School
  I would like to hear more about the first one. => row 1
  What activity is it designed for, and is it heavier than 900 grams? => ask use; check weight=>900

  the tiny one that folds up into its lid, about as big as a sandwich => about folds; about lid; about sandwich
  is it cheaper than the summit one => name summit one; check price=<that
  clear everything, red ones between 40 and 70 dollars => new; colour=Red; price=40..70

  is the commuter any good for cycling => name the commuter; check use=Cycling
  whats its rating => unread rating
  commuter bags with reflective strips => use=Commuting; features=Reflective strips
