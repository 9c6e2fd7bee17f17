nouns: "suitcase | case | bag | piece of luggage"
name:
  headers: "Model | item_name | Product | Range / style"
  values: "Aero 55 | Aero 68 | Aero 78 | Voyager | Voyager Plus | Nomad Lite | Nomad Pro | Grand Tour | The Weekender | Jetstream | Jetstream II | Tortoise | Featherline | Metro Underseat | Atlas Trunk | Skyhopper | Skyhopper Junior | Ironclad | Riviera | Overland 90 | Portofino Classic | Zip and Go"
columns:
  brand:
    type: category
    headers: "Brand | manufacturer | Make | brandName"
    called: "brand | make | maker"
    values: "Wayfarer & Co: Wayfarer | Trekton | Valigia Moretti: Moretti | Halden | Northbound | Kofferwerk | Pemberley | Roamer | Tanaka Travel: Tanaka | Stowaway | Albatross"
    absent: "Globemaster | Carrywell | Lugano"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I like {v} | the rest of my set is {v} | I've heard good things about {v}"
    ask: "who makes {it} | what make is {it} | which company is {it} from"
    question: "Any brand you prefer? | Is there a make you like?"
  size:
    type: category
    headers: "Size | size_class | Category | Sz"
    called: "size | size class"
    values: "Underseat: personal item, under the seat | Cabin: carry-on, hand luggage, overhead locker | Medium: mid-size, middle sized | Large: big, family size | Extra large: XL, jumbo, huge"
    absent: "vanity | pocket"
    before: "{v}"
    after: "in {v} | in the {v} size | that counts as {v}"
    says: "I need {v} | it has to be {v}"
    ask: "what size is {it} | which size class is {it} in | what does {it} count as at the airport"
    question: "Which size do you need? | Cabin, medium or large?"
  material:
    type: category
    headers: "Material | shell_material | Construction | Mat."
    called: "material | shell"
    values: "Hard plastic: hard shell, polycarbonate, ABS | Aluminium: metal, aluminum, alloy | Fabric: soft sided, nylon, polyester | Leather: hide, calfskin | Canvas: waxed cotton, duck cloth"
    absent: "carbon fibre | wood | wicker"
    before: "{v}"
    after: "in {v} | made of {v} | built from {v}"
    says: "I prefer {v} | I'd like it to be {v}"
    ask: "what is {it} made of | what's the shell of {it} | what sort of outside has {it} got"
    question: "Hard or soft? | Which material would you like?"
  colour:
    type: category
    headers: "Colour | color | Finish | Clr"
    called: "colour | color"
    values: "Black: jet, ebony | Blue: navy, cobalt | Silver: grey, graphite, gunmetal | Red: burgundy, cherry | Green: olive, khaki, forest | Yellow: mustard, lemon | Pink: rose gold, fuchsia | Brown: tan, cognac"
    absent: "purple | white | orange"
    before: "{v}"
    after: "in {v} | that comes in {v}"
    says: "I'd like a {v} one | {v} would be easy to spot"
    ask: "what colour is {it} | what shade does {it} come in | what finish is {it}"
    question: "What colour would you like? | Any colour in mind?"
  features:
    type: list
    headers: "Features | extras_list | Includes | Spec"
    called: "features | extras"
    values: "TSA lock: combination lock, lock | USB port: phone charger, charging socket | Laptop pocket: computer sleeve, tablet compartment | Suit carrier: garment section, suiter | Tracker: GPS, smart tag | Laundry bag: dirty washing bag | Compression straps: packing straps, tie-downs"
    absent: "cup holder | built-in scale | rain cover"
    after: "with a {v} | that has a {v} | including a {v}"
    says: "I need a {v} | a {v} is essential"
    ask: "what does {it} come with | what extras has {it} got | what features does {it} have"
    question: "Any features you need? | What extras would be useful?"
  price:
    type: number
    headers: "Price | price_eur | RRP (€) | Sell"
    called: "price | cost | budget"
    range: "30 750 5"
    cell: "{} | €{} | {} EUR"
    units: "€{} | {} euros | {} eur"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I was hoping to pay {v}"
    min: "cheapest | least expensive | lowest priced"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "pricier | dearer"
    ask: "how much is {it} | what does {it} sell for | what would I pay for {it}"
    question: "What's your budget? | How much do you want to spend?"
  litres:
    type: number
    headers: "Capacity (L) | volume_l | Litres | Vol."
    called: "capacity | volume"
    range: "20 135 1"
    cell: "{} | {} L | {} litres"
    units: "{} litres | {}L | {} liters"
    after: "holding {v} | with {v} of space | that fits {v}"
    says: "I need room for {v} | it should hold {v}"
    min: "smallest | most compact"
    max: "roomiest | biggest | most spacious"
    less: "smaller | more compact"
    more: "roomier | bigger"
    ask: "how much does {it} hold | how much can I fit in {it} | how many litres is {it}"
    question: "How much does it need to hold? | How many litres?"
  weight:
    type: number
    headers: "Weight (kg) | empty_wt | Kg | netWeight"
    called: "weight | empty weight"
    range: "1.5 7.5 0.1"
    cell: "{} | {} kg | {}kg"
    units: "{} kg | {} kilos | {}kg"
    after: "weighing {v} | that weighs {v} empty"
    says: "empty it should be {v} | I can manage {v}"
    min: "lightest | easiest to lift"
    max: "heaviest"
    less: "lighter | easier to lift"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh empty | how many kilos is {it}"
    question: "How light should it be? | Is there a limit on its weight?"
  warranty:
    type: number
    headers: "Warranty (yrs) | guarantee_years | Gtee | Cover"
    called: "warranty | guarantee"
    range: "1 10 1"
    cell: "{} | {} yrs | {} years"
    units: "{} years | {} year | {} yrs"
    after: "guaranteed for {v} | with a warranty of {v}"
    says: "I want it covered for {v} | the guarantee should run {v}"
    min: "shortest warranty"
    max: "longest guaranteed | best warranty"
    less: "with a shorter warranty"
    more: "with a longer guarantee | covered for longer"
    ask: "how long is {it} guaranteed | how many years is {it} covered for | what warranty comes with {it}"
    question: "How long a warranty do you want? | Does the guarantee matter?"
  spinner:
    type: flag
    headers: "Spinner | four_wheels | 360 wheels | 4-wheel?"
    called: "spinner wheels | four wheels | swivel wheels"
    before: "spinner | four-wheeled"
    after: "with spinner wheels | that rolls in any direction | on four wheels"
    says: "I want to push it along upright | the wheels have to swivel"
    without: "without spinner wheels | with fixed wheels | that isn't a spinner"
    ask: "is {it} a spinner | do the wheels on {it} swivel | does {it} have four wheels"
    question: "Do you want spinner wheels? | Should the wheels swivel?"
  expands:
    type: flag
    headers: "Expandable | can_expand | Exp. zip | Expander"
    called: "expansion | expander zip"
    before: "expandable | expanding"
    after: "that expands | with an expander zip | that unzips for extra room"
    says: "it should expand for souvenirs | I need one that can grow a bit"
    without: "that doesn't expand | without an expander"
    ask: "does {it} expand | can {it} be unzipped for more room | is {it} expandable"
    question: "Should it be expandable? | Would an expander zip help?"
  sku:
    type: detail
    kind: code
    headers: "SKU | article_no | Cat. number | Item ID"
    called: "article number | SKU | product code"
    ask: "what's the code for {it} | what number do I quote for {it} | what's the article number of {it}"
lacks:
  wishes: "that is [waterproof] | made from [recycled] bottles | with my [initials] on | with [backpack straps] | that is [scratch resistant] | that is [on sale]"
  asks: "what are the [dimensions] of {it} | is {it} [in stock] | can I get [spare wheels] for {it} | how [noisy] is {it} | how tall is the [handle] on {it} | what do [reviews] say about {it}"
conversations: |
  carry on hard shell => size=Cabin; material=Hard plastic
  lightest => weight=min
  price? => ask price
  dimensions? => unread dimensions

  We're emigrating to Canada in August with 2 kids and a dog so I need the roomiest thing you sell => litres=max
  what does it weigh with nothing in it => ask weight
  hmm is there a lighter one => weight=<that
  still at least 100 litres though => litres=>=100
  order four of the first => row 1; action

  how much does the aero 55 hold => name aero 55; ask litres
  aero 68? => name aero 68; ask litres
  and the aero 78 => name aero 78; ask litres

  Good day. I'm after a leather case with a suit carrier, for my husband's retirement. => material=Leather; features=Suit carrier
  I could go up to five hundred euros. => price=<=500
  For how long is the second one guaranteed? => row 2; ask warranty
  Could it have his initials on it? => unread initials
  Thank you kindly. => -

  anything but black, I can never find mine on the belt => colour=!Black
  yellow or red would be ideal => colour=Yellow|Red
  must have 4 wheels => spinner=yes
  show me some more => more

  i need baggage middle size, weight less of 3 kilo => size=Medium; weight=<3
  it can become more big, the first? => row 1; ask expands
  who is producer => ask brand
  other models of this producer? => brand=that

  voyager or voyager plus whats the difference => name voyager; name voyager plus; compare
  which holds more => compare litres=max
  are both spinners => row all; ask spinner

  work trips, need a laptop pocket and a usb port => features=Laptop pocket&USB port
  and a lock => features&=TSA lock
  colour's irrelevant => colour=any
  is the last one hand luggage size => row last; check size=Cabin

  what brands do you sell => choices brand
  halden => brand=Halden
  or moretti, that's ok too => brand+=Valigia Moretti
  how many is that altogether => count
  lets see them all => list

  the airline smashed my last one on flight 402, so metal this time => material=Aluminium
  five year guarantee minimum => warranty=>=5
  can you get spare wheels for the top one => row 1; unread spare wheels
  how do I claim from the airline => aside

  is the Tortoise heavier than the Ironclad => name Tortoise; name Ironclad; check weight=>that
  which has the longer warranty => compare warranty=max

  big suitcase 80 to 120 euros => size=Large; price=80..120
  expandable => expands=yes
  not trekton or roamer => brand=!Trekton|Roamer
  sku of 2 => row 2; ask sku

  fetherline => name fetherline
  whats it made from and what colour => ask material, colour
  is it under 2.5kg => check weight=<2.5
  any cheaper ones => price=<that

  yo => -
  how do i use this => help
  3 cheapest that fit under the seat => top 3; price=min; size=Underseat
  is the third in stock => row 3; unread in stock

  no spinners, they roll away on the train => spinner=no
  soft sided, about 70 litres => material=Fabric; litres=~70
  waterproof as well => unread waterproof
  what extras has the first got => row 1; ask features

  whats the average weight of your cabin cases => average weight; size=Cabin
  ones that are 2800 grams or less => weight=<=2.8
  I don't need it to expand => expands=any
  which of the first two is cheaper => row 1; row 2; compare price=min

  do you carry the Explorer Max => name Explorer Max
  anything from Carrywell => brand=Carrywell
  ok skip the brand. one with a gps tracker => drop brand; features=Tracker
  under 200 => price=<200

  carbon fibre case => material=carbon fibre
  which materials are there then => choices material
  waxed cotton in olive => material=Canvas; colour=Green
  ooh nice => -

  does jetstream ii have a lock => name jetstream ii; check features=TSA lock
  I want the same size but with a longer guarantee => size=that; warranty=>that
  can you gift wrap it and get it here by the 30th => action

  navy jumbo case with compression straps => colour=Blue; size=Extra large; features=Compression straps
  actually make it graphite => colour=Silver
  and now one for my niece, totally different, pink carry-on under 60 => new; colour=Pink; size=Cabin; price=<60
  is the first one noisy on cobbles => row 1; unread noisy

  most expensive one you do => price=max
  is it made by kofferwerk => check brand=Kofferwerk
  who on earth pays that for a suitcase => aside
  something from a different maker, over 300 => brand=!that; price=>300

  how many come with a ten year warranty => count; warranty=10
  what colours are those in => choices colour
  tan, and on sale if you have any => colour=Brown; unread on sale

  tell me the weight of Nomad Lite and Nomad Pro => name Nomad Lite; name Nomad Pro; ask weight
  I need something roomier than the Nomad Pro => name Nomad Pro; litres=>that
  next page => more

  is it better to roll or fold clothes => aside
  a week in Lisbon, so more than 50L but nothing extra large => litres=>50; size=!Extra large
  one without the expander zip, they always burst => expands=no
  how much are all of those => row all; ask price
  ill have a think, bye => -

  the handle came off the one I bought 2 weeks ago, please send a replacement => action
  how long is the weekender covered for => name the weekender; ask warranty
  fresh search: Albatross, four wheels => new; brand=Albatross; spinner=yes

  Mum is 79 and has a bad shoulder, so somewhere between two and three kilos => weight=2..3
  she'd need to push it along upright on swivel wheels => spinner=yes
  would the second hold 40 litres or more => row 2; check litres=>=40
  put that one by for her => action

  riviera vs portofino => name riviera; name portofino; compare
  what r they made of => row all; ask material
  any good reviews for the 1st => row 1; unread reviews

  what extras can you get => choices features
  a dirty washing bag or a phone charger, either would do => features=Laundry bag|USB port
  roughly 150 euro => price=~150
  give me six to look at => top 6
  the price doesn't matter after all => price=any
