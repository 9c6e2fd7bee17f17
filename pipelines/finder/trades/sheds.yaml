nouns: "shed | garden shed | garden building | hut"
name:
  headers: "Model | product_title | Shed | Item Name"
  values: "Allotment 6 | Allotment 8 | Allotment 8 Plus | The Potting Shed | Tidy | Big Barn | Little Barn | Apex Master | Cotswold | Cotswold Corner | Metal Mate | Bike Box 2 | Bike Box 3 | Handy Hut | Green Retreat | Workshop Pro | Sentry | Four Seasons | Hideaway | Orchard Store | Two Door Tom | Woodland Cabin | Slimline"
columns:
  maker:
    type: "category"
    headers: "Manufacturer | brand_name | Supplier | Mfr."
    called: "maker | brand | manufacturer"
    values: "Ashcombe | Barrow & Finch: Barrow and Finch | Cloverfield Timber: Cloverfield | Denholm | Evergard | Foxley | Garthwaite | Holloway Buildings: Holloway | Kestrin | Larkmead | Marlstone"
    absent: "Norbeck | Tuffland | Pemberly"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I like {v} | it should be a {v}"
    ask: "who makes {it} | who is {it} by | which firm builds {it}"
    question: "Any brand in mind? | Which maker do you prefer?"
  material:
    type: "category"
    headers: "Material | construction | Made of"
    called: "material | construction"
    values: "Wood: wooden, timber, pine | Metal: steel, tin | Plastic: resin, vinyl | Composite"
    absent: "brick | concrete"
    before: "{v}"
    after: "made of {v} | in {v}"
    says: "I'd like it in {v} | it has to be {v}"
    ask: "what is {it} made of | what is {it} built from"
    question: "Wood, metal or plastic? | What should it be made of?"
  roof:
    type: "category"
    headers: "Roof | roof_style | RoofType"
    called: "roof | roof style | roof shape"
    values: "Apex: pitched, gable | Pent: sloping, single slope | Flat | Curved: arched"
    absent: "thatched | hipped"
    before: "{v} | {v} roof"
    after: "with a {v} roof | with the {v} top"
    says: "the roof should be {v} | I want a {v} roof"
    ask: "what shape is the top of {it} | what sort of roof has {it} got"
    question: "Which roof shape? | Apex or pent?"
  extras:
    type: "list"
    headers: "Included | comes_with | Extras | Accessories"
    called: "extras | accessories"
    values: "Floor: flooring | Lock: padlock | Shelves: shelving | Workbench: bench | Guttering: gutters | Ramp | Skylight"
    absent: "veranda | weathervane"
    after: "with {v} | that comes with {v} | including {v}"
    says: "I need {v} | it must include {v}"
    ask: "what comes with {it} | what do I get with {it}"
    question: "Any extras you need? | What should come with it?"
  price:
    type: "number"
    headers: "Price (£) | price_inc_vat | RRP | Our Price"
    called: "price | cost"
    range: "150 4200 25"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what would I pay for {it}"
    question: "What's your budget? | How much would you like to spend?"
  area:
    type: "number"
    headers: "Floor area (sq ft) | sqft | Size ft2"
    called: "size | floor area | floor space"
    range: "12 200 4"
    cell: "{} | {} sq ft"
    units: "{} sq ft | {} square feet | {} sqft"
    after: "of {v} | with {v} inside"
    says: "I need {v} | I have room for {v}"
    min: "smallest | most compact"
    max: "biggest | largest | roomiest"
    less: "smaller"
    more: "bigger | larger | roomier"
    ask: "how big is {it} | how much room is there in {it} | how much ground does {it} cover"
    question: "What size do you need? | How much space do you have?"
  doors:
    type: "number"
    headers: "Doors | door_qty | No. Doors"
    called: "doors | number of doors"
    range: "1 3 1"
    cell: "{}"
    units: "{} doors | {} door"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I want {v} | it needs {v}"
    min: "fewest doors"
    max: "most doors"
    less: "fewer doors"
    more: "more doors"
    ask: "how many doors has {it} got | how many ways into {it} are there"
    question: "How many doors? | One door or two?"
  windows:
    type: "number"
    headers: "Windows | win_count | Glazed Panels"
    called: "windows | number of windows"
    range: "0 6 1"
    cell: "{}"
    units: "{} windows | {} window"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I'd like {v} | there should be {v}"
    min: "fewest windows"
    max: "most windows | brightest"
    less: "fewer windows"
    more: "more windows | brighter"
    ask: "how many windows are in {it} | how many panes does {it} have"
    question: "How many windows? | Do you want windows?"
  rank:
    type: "number"
    headers: "Bestseller rank | sales_rank | Chart Pos."
    called: "rank | sales rank | ranking"
    range: "1 40 1"
    cell: "{} | No. {}"
    units: "number {} | rank {}"
    after: "ranked {v} | at {v} in your chart"
    says: "its ranking should be {v} | I want it ranked {v}"
    min: "best | best selling | most popular | top"
    max: "worst | least popular"
    less: "better | more popular"
    more: "worse | less popular"
    ask: "how popular is {it} | how well does {it} sell | where does {it} rank"
    question: "Does popularity matter? | How high should it rank?"
  assembly:
    type: "flag"
    headers: "Assembly incl. | installed | Fitting?"
    called: "assembly | installation | fitting"
    before: "ready assembled"
    after: "with assembly included | with installation"
    says: "I need it put up for me | I can't build it myself"
    without: "without assembly | for self-assembly"
    ask: "do you put {it} up | is fitting included with {it}"
    question: "Do you want it put up for you? | Should assembly be included?"
  sku:
    type: "detail"
    kind: "code"
    headers: "SKU | item_code | Cat. No."
    called: "product code | SKU | item number"
    ask: "what code do I quote for {it} | what is the catalogue number of {it}"
  notes:
    type: "text"
    headers: "Description | long_desc | Sales Copy"
    called: "description | details"
    values: "A sunny front and slatted staging make it ideal for raising seedlings. | Narrow enough for a side passage, with hooks for ladders and long tools. | The lid lifts on gas struts so that bicycles roll straight in. | Insulated walls and cable ducts turn it into a year-round office. | Five sides let it tuck neatly into the corner of a small lawn. | An open log store on one end keeps firewood dry through winter. | A drop-down hatch and counter make a garden bar for parties. | Reinforced hinges and ground anchors protect a motorbike from thieves. | Painted in seaside stripes like a beach hut, with a little porch. | A partition gives children a playroom beside the mower storage. | A sedum covering attracts bees and drains into a water butt."
    ask: "tell me more about {it} | what is {it} good for | describe {it}"
lacks:
  wishes: "with [free delivery] | in [grey] | with a long [guarantee] | that is [fireproof] | that is [second hand] | on [finance]"
  asks: "how [tall] is {it} | how long is the [warranty] on {it} | does {it} need [planning permission] | how [heavy] is {it} | what [colour] is {it} | when can {it} be [delivered]"
conversations: |
  2 door 4 window => doors=2; windows=4
  timber, under 1.5k => material=Wood; price=<1500
  biggest => area=max
  how tall is it => unread tall
  ok how much => ask price

  Good morning, I would like a metal shed with a pent roof from Hartley's Garden Centre, and my budget is six hundred pounds. => material=Metal; roof=Pent; price=<=600
  Does the first one come with a floor, and is assembly included? => row 1; check extras=Floor; ask assembly
  How long is the warranty? => unread warranty
  I would like to order it for delivery on 27 May. => action
  How about the Thursday morning instead? => action

  whats your best shed => rank=min
  who makes it => ask maker
  what else do they make => new; maker=that
  next 3 => more; top 3
  which of them is bigger => compare area=max

  i saw one in your leaflet where the lid lifts up on struts and you can roll bicycles straight in => about lid; about struts; about bicycles
  whats it made of => ask material
  has it got a lock => check extras=Lock
  something bigger with a lock => new; area=>that; extras=Lock

  Could you tell me whether the Metal Mate shed is really metal or not? => name Metal Mate; check material=Metal
  How many doors and windows does it have? => ask doors, windows
  And the Handy Hut? => name Handy Hut; ask doors, windows
  Would I need planning permission for it? => unread planning permission
  Thank you, I shall think it over. => -

  our old one blew down in the storm after 22 years and Keith at number 9 says get plastic this time => material=Plastic
  or composite i suppose => material+=Composite
  im 74 so i need it put up for me => assembly=yes
  not too dear, with shelves => price=min; extras=Shelves
  how big is that one => ask area

  two door tom price => name two door tom; ask price
  is it apex => check roof=Apex
  two door apex sheds => new; doors=2; roof=Apex
  no windows => windows=0
  how many is that => count

  is allotment 8 plus better than allotment 8 => name allotment 8 plus; name allotment 8; check rank=<that
  whats the difference => compare
  which costs less => compare price=min
  ill have 2 of those => action
  make it 3 => action

  I am looking for a garden building of at least 100 square feet that has both a workbench and a skylight. => area=>=100; extras=Workbench&Skylight
  It should be insulated, as I intend to use it as an office. => about insulated; about office
  Please tell me the maker and the price of the second one. => row 2; ask maker, price
  Could I pay for it on finance? => unread finance

  woden shed foxly or denholm => material=Wood; maker=Foxley|Denholm
  actualy just denholm => maker=Denholm
  arond 800 quid => price=~800
  in grey => unread grey
  list them => list

  I want small house for tools, not more 40 square feet, one door => about tools; area=<=40; doors=1
  roof no matter => roof=any
  last one, you build for me or no? => row last; ask assembly
  how much heavy it is => unread heavy

  the cotswold corner wooden summerhouse, tell me more about it => name cotswold corner; ask notes
  product code? => ask sku
  and for the plain cotswold => name cotswold; ask sku
  any wooden ones that fit in a corner => new; material=Wood; about corner

  Which manufacturers do you stock? => choices maker
  Anything other than Kestrin or Evergard, please, between 500 and 900 pounds. => maker=!Kestrin|Evergard; price=500..900
  Could you show me the top five? => top 5; rank=min
  Do they include assembly, and what are they made of? => row all; ask assembly, material
  My neighbour has asked me to look for a plastic one with a ramp. => new; material=Plastic; extras=Ramp

  three windows and one door => windows=3; doors=1
  with guttering => extras=Guttering
  and a floor too => extras&=Floor
  is the 2nd under a grand => row 2; check price=<1000
  anything cheaper => price=<that

  hello there => -
  not sure what to ask => help
  the one thats painted with stripes like at the seaside and has a tiny porch, my wife liked it => about painted; about stripes; about seaside; about porch
  is it popular => ask rank
  can we come and see it saturday about 11 => action

  Can you find out if The Potting Shed has shelves, and what its floor area is? => name The Potting Shed; check extras=Shelves; ask area
  Is it larger than the Orchard Store? => name Orchard Store; check area=>that
  I would like to see any shed that has shelves and is suitable for seedlings. => new; extras=Shelves; about seedlings
  Is delivery free on the first of those? => row 1; unread delivery free

  average price of a steel shed => material=Metal; average price
  self assembly ones => assembly=no
  not flat roof => roof=!Flat
  smallest => area=min
  is it fireproof => unread fireproof

  bike box 3 => name bike box 3
  whats included => ask extras
  slimlin? => name slimlin; ask extras
  same brand different roof => maker=that; roof=!that

  I recall a model with a hatch that drops down to make a counter, so that it can be a bar at parties. Do you still sell it? => about hatch; about counter; about bar; about parties
  Who is it made by, and what does it cost? => ask maker, price
  Has it won any design awards? => unread design awards
  Please reserve one until the 2nd of June. => action

  brick shed => material=brick
  what materials are there then => drop material; choices material
  composite, 8x6 so 48 sq ft => material=Composite; area=48
  any brand => maker=any
  others => more

  big barn and little barn sizes => name big barn; name little barn; ask area
  do both have 2 doors => row all; check doors=2
  a big shed, over 150 sq ft, curved roof => new; area=>150; roof=Curved
  whats the best way to lay a base => aside

  How many sheds by Holloway have at least two windows and come with installation? => maker=Holloway Buildings; windows=>=2; assembly=yes; count
  I do not need installation after all, as my son has offered to help. => assembly=any
  Which is the most expensive, and what type of roof does it have? => price=max; ask roof
  What colour is it? => unread colour

  got the Dutch Giant? => name Dutch Giant
  four seasons then => name four seasons
  is it in your top 10 => check rank=<=10
  one that sells better => rank=<that
  lovely => -

  need to keep a motorbike safe from thieves, 2k max => about motorbike; about thieves; price=<=2000
  ramp or padlock, either will do => extras=Ramp|Lock
  ignore the budget => drop price
  describe the third => row 3; ask notes
  do you have it second hand => unread second hand

  I ordered a Sentry from you on the 6th of May. Could you tell me its item number? => name Sentry; ask sku
  Can you tell me my order reference as well? => unread order reference
  I would like to change the fitting appointment to Friday at half past two. => action
  Make it four o'clock, please. => action

  most windows => windows=max
  is that a larkmead => check maker=Larkmead
  too much glass, fewer windows => windows=<that
  cheap plastic flat roof 1 door => new; price=min; material=Plastic; roof=Flat; doors=1

  whats number 1 in your sales chart => rank=1
  is the apex master a pitched roof => name apex master; check roof=Apex
  my husband would live in it lol => aside
  somewhere to keep firewood dry with a log store on the end => new; about firewood; about log store

  Have you a timber shed of about eighty square feet, with two doors and three windows, that is not too expensive? => material=Wood; area=~80; doors=2; windows=3; price=min
  Is the shed supplied with guttering or not? => check extras=Guttering
  Are there any other options? => more
  That will be all, thank you. => -

  is the green retreat the one for bees, whats it say => name green retreat; ask notes
  dearer than hideaway? => name hideaway; check price=>that
  can you search by size => help
  ok 60 to 90 sqft, 3 doors => new; area=60..90; doors=3
