nouns: "lamp | light"
name:
  headers: "Product | item_name | Lamp | Design"
  values: "Arc 2 | Arc 2 Mini | Arc Grande | The Reading Lamp | Brass Monkey | Luna | Luna Floor | Black Swan | Little Light | Studio 54 | Three Sisters | Glow | Harbour Lantern | Mushroom | Nordic Pine | Tall Boy | Good Morning | Orbit 300 | Orbit 500 | Paper Moon | Desk Mate | Ember | Firefly Trio | White Cliff"
columns:
  kind:
    type: "category"
    headers: "Type | lamp_type | Category | Fitting"
    called: "type | kind"
    values: "Table: bedside | Floor: standing, standard | Desk: task, study | Pendant: hanging, ceiling | Wall: sconce, wall mounted | Clip-on: clamp"
    absent: "lava | street"
    before: "{v}"
    after: "of the {v} type | in the {v} range"
    says: "I need the {v} kind | it should be a {v} one"
    ask: "what sort of lamp is {it} | where does {it} go in a room"
    question: "What kind of lamp are you after? | Table, floor or something else?"
  designer:
    type: "category"
    headers: "Designer | maker | Designed by | studioName"
    called: "designer | maker"
    values: "Alma Rask: Rask | Jonas Thiel: Thiel | Studio Verre | Noor Haddad: Haddad | Pia Lindgren: Lindgren | Marco Bellandi: Bellandi | Kenji Mori: Mori | Wick and Wire | Edith Shaw: Shaw | Lumo Works: Lumo | Tess Calloway: Calloway"
    absent: "Hugo Brandt | Brightco"
    before: "{v}"
    after: "by {v} | designed by {v} | made by {v}"
    says: "I love {v} | I collect pieces by {v}"
    ask: "who made {it} | who is {it} by | who came up with {it}"
    question: "Any designer in mind? | Do you have a favourite maker?"
  material:
    type: "category"
    headers: "Material | base_mat | Made of"
    called: "material"
    values: "Brass | Steel: stainless, chrome | Wood: wooden, oak | Glass | Ceramic: pottery, porcelain | Paper | Rattan: wicker | Marble: stone"
    absent: "copper | plastic | concrete"
    before: "{v}"
    after: "made of {v} | in {v} | with a {v} base"
    says: "I like {v} | it should be made from {v}"
    ask: "what is {it} made from | what is the base of {it}"
    question: "Which material do you like? | What should it be made of?"
  colours:
    type: "list"
    headers: "Colours | color_options | Avail. in"
    called: "colour | colours"
    values: "Black | White: cream, ivory | Gold: golden | Green: olive | Blue: navy | Grey: gray | Red | Pink"
    absent: "purple | orange"
    before: "{v}"
    after: "in {v} | that comes in {v}"
    says: "I would like {v} | it has to come in {v}"
    ask: "what finishes does {it} come in | what can I get {it} in | what colour is {it}"
    question: "Which colour would you like? | Any colour in mind?"
  price:
    type: "number"
    headers: "Price | retail_usd | Price ($) | RRP"
    called: "price | cost"
    range: "15 650 5"
    cell: "{} | ${} | {}.00"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "more expensive | pricier"
    ask: "how much is {it} | what does {it} go for | what would I pay for {it}"
    question: "What is your budget? | How much would you like to spend?"
  height:
    type: "number"
    headers: "Height (cm) | h_cm | Overall ht"
    called: "height | size"
    range: "15 195 5"
    cell: "{} | {} cm"
    units: "{} cm | {}cm | {} centimetres"
    after: "standing {v} | that is {v} tall | with a height of {v}"
    says: "it should be {v} high | I want it {v} tall"
    min: "smallest | shortest"
    max: "tallest | biggest"
    less: "smaller | shorter"
    more: "taller | bigger"
    ask: "how tall is {it} | how big is {it}"
    question: "How tall should it be? | What height do you need?"
  bulbs:
    type: "number"
    headers: "Bulbs | n_sockets | No. of bulbs"
    called: "bulbs | sockets"
    range: "1 6 1"
    units: "{} bulbs | {} bulb"
    before: "{v}"
    after: "with {v} | that takes {v}"
    says: "I want {v} | it should take {v}"
    min: "fewest bulbs"
    max: "most bulbs"
    less: "fewer bulbs"
    more: "more bulbs"
    ask: "how many bulbs does {it} take | how many globes go in {it}"
  arms:
    type: "number"
    headers: "Arms | arm_count | Branches"
    called: "arms | branches"
    range: "1 5 1"
    units: "{} arms | {} arm"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I would like {v} | it should have {v}"
    min: "fewest arms"
    max: "most arms"
    less: "fewer arms"
    more: "more arms"
    ask: "how many arms has {it} got | how many stems are on {it}"
  year:
    type: "number"
    headers: "Year | launch_yr | Designed in"
    called: "year | design year"
    range: "1955 2025 1"
    after: "from {v} | designed {v} | launched {v}"
    says: "it should date from {v} | I want a design from {v}"
    min: "oldest | earliest"
    max: "newest | latest"
    less: "older"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it}"
  dimmable:
    type: "flag"
    headers: "Dimmable | has_dimmer | Dim?"
    called: "dimmer | dimming"
    before: "dimmable"
    after: "with a dimmer | that I can dim"
    says: "I need to be able to dim it | it must have a dimmer"
    without: "without a dimmer | that does not dim"
    ask: "can I turn {it} down | is the brightness of {it} adjustable | does {it} dim"
  blurb:
    type: "text"
    headers: "Description | long_desc | Details | Copy"
    called: "description | details"
    values: "A pleated linen shade throws a soft glow for reading in bed. | A long curved stem reaches over the sofa from a heavy round foot. | Shaped like a toadstool, with a spotted dome that children love. | A jointed neck swivels to light sewing and model making. | Frosted globes hang in a cluster above a dining table. | A little monkey sits on the base holding up the shade. | Styled after an old ship lantern, with a rope handle. | Stained panels with dragonflies scatter colour across the wall. | Brightens slowly like a sunrise to wake you gently. | Stands on a tripod like a vintage film spotlight. | A perforated cover projects stars onto the nursery ceiling."
    ask: "what is {it} like | what does {it} look like | how would you describe {it}"
  sku:
    type: "detail"
    kind: "code"
    headers: "SKU | item_no | Art. nr"
    called: "product code | item number | sku"
    ask: "what code do I quote for {it} | what is the catalogue number of {it}"
lacks:
  wishes: "with a [USB port] | that is [cordless] | with a [remote control] | that is [waterproof] | with a [timer] | that works with [voice control]"
  asks: "how long is the [cable] on {it} | how [heavy] is {it} | what [wattage] is {it} | did {it} win any [prizes] | is {it} [in stock] | what [guarantee] comes with {it}"
conversations: |
  Good morning. I am looking for a dimmable floor lamp in brass, for no more than 300 dollars. => dimmable=yes; kind=Floor; material=Brass; price=<=300
  Could you tell me how tall the second one is and who designed it? => row 2; ask height, designer
  How long is its cable? => unread cable
  I would like to order two, to be delivered on 23 May. => action
  Please make that three. => action

  3 bulb 2 arm => bulbs=3; arms=2
  black or gold => colours=Black|Gold
  actually just gold => colours=Gold
  cheapest => price=min
  does it dim => ask dimmable

  who made the luna => name luna; ask designer
  what else did they do => designer=that
  newest => year=max
  did it win any prizes => unread prizes

  saw one at a friends house, it had a little monkey sitting on the bottom sort of holding the shade up => about monkey; about holding; about shade
  yes! how much => ask price
  anything cheaper => price=<that

  Could you find out whether the Brass Monkey table lamp is dimmable or not? => name Brass Monkey; ask dimmable
  Is it really made of brass, and what colours does it come in? => check material=Brass; ask colours
  Please show me your other brass table lamps. => material=Brass; kind=Table
  Thank you, those look lovely. => -

  lamp for reading in bed => about reading; about bed
  under 40cm => height=<40
  not too bright, and ceramic => material=Ceramic; unread bright
  any more => more
  glass pendant with five bulbs => new; material=Glass; kind=Pendant; bulbs=5

  how much is the reading lamp => name the reading lamp; ask price
  and the desk mate? => name desk mate; ask price
  is it taller than the arc 2 => name arc 2; check height=>that
  what wattage => unread wattage

  biggest lamp you have => height=max
  whats it like => ask blurb
  something smaller in the same material => height=<that; material=that

  Hello, is this Lantern Lane Lighting? I would like a desk lamp in green with a USB port. => kind=Desk; colours=Green; unread USB port
  Blue would be all right as well. => colours+=Blue
  Does the first one cost less than 80 dollars, and can it be dimmed? => row 1; check price=<80; ask dimmable
  Could you hold it for me until Saturday at 3? => action
  How about Monday, then? => action

  three arms and six bulbs => arms=3; bulbs=6
  no glass, we have 2 cats => material=!Glass
  how many is that => count
  list => list

  orbit 300 vs orbit 500 => name orbit 300; name orbit 500; compare
  which is newer => compare year=max
  do both come in white => row all; check colours=White
  sku of the second => row 2; ask sku

  woden standng lamp => material=Wood; kind=Floor
  at least 1.5m => height=>=150
  around 200 bucks => price=~200
  dont need a dimmer => dimmable=any

  I am trying to find a lamp I saw in a magazine in 2021. It stood on a tripod and looked rather like an old spotlight from a film set. => about tripod; about spotlight; about film
  What is it made of, and how many bulbs does it take? => ask material, bulbs
  Do you know how heavy it is? => unread heavy

  5 newest => top 5; year=max
  next 3 => more; top 3
  only wall lights => kind=Wall
  prices for all of them => row all; ask price

  i want lamp for hang from ceiling, color white => kind=Pendant; colours=White
  price between 50 and 120 => price=50..120
  last one have how many arm => row last; ask arms
  is have remote control? => unread remote control

  Which designers do you stock, please? => choices designer
  I would like something by Alma Rask or Kenji Mori that was designed before 1980. => designer=Alma Rask|Kenji Mori; year=<1980
  Which is the oldest? => year=min
  Could you describe it for me and give me the item number? => ask blurb, sku

  does the black swan come in red => name black swan; check colours=Red
  what about white cliff => name white cliff; check colours=Red
  ok what does come in red => colours=Red
  needs to come in grey as well, one for each room => colours&=Grey

  we just moved into number 42 and the hall is so dark, want a wall light with 2 bulbs => kind=Wall; bulbs=2
  not rattan or paper => material=!Rattan|Paper
  whats the average price => average price
  are leds better than halogen => aside

  Can you tell me how many bulbs the Three Sisters takes, and whether it is a floor lamp? => name Three Sisters; ask bulbs; check kind=Floor
  Is it more expensive than the Firefly Trio? => name Firefly Trio; check price=>that
  Is it in stock at the moment? => unread in stock

  help => help
  lava lamps => kind=lava
  what kinds do you do then => choices kind
  clip on => kind=Clip-on
  any colour => colours=any

  1 arm 1 bulb steel => arms=1; bulbs=1; material=Steel
  no dimmer => dimmable=no
  scrap the steel => drop material
  first one => row 1
  is it by bellandi => check designer=Marco Bellandi

  my daughter is 4 and wants the one that puts stars all over the ceiling, its for her nursery => about stars; about ceiling; about nursery
  has it got a timer => unread timer
  i'll take it => action
  thanks a lot => -

  I would like a pair of bedside lamps for our guest house in Vermont. They should be marble and under half a metre tall. => kind=Table; material=Marble; height=<50
  I would rather not spend too much. => price=min
  Does that one have a dimmer, and when was it designed? => ask dimmable, year
  For the office I need a black desk lamp with two arms. => new; colours=Black; kind=Desk; arms=2

  papper moon => name papper moon
  whats it made of => ask material
  and the nordic pine => name nordic pine; ask material
  paper lamps => material=Paper

  best selling floor lamp => kind=Floor; unread best selling
  ok from the 60s then => year=1960..1969
  how do they differ => compare
  which of them is cheaper => compare price=min

  Do you sell a lamp called the Aurora Deluxe? => name Aurora Deluxe
  Then could you tell me the price and the height of the Tall Boy? => name Tall Boy; ask price, height
  Does it have more than two arms? => check arms=>2
  I would like one with more than two arms, by a different designer. => arms=>2; designer=!that

  the one that wakes you up slowly like a sunrise => about wakes; about slowly; about sunrise
  is it the good morning? => name good morning
  how big => ask height
  im useless in the mornings haha => aside

  cordless table lamp 60 max => kind=Table; price=<=60; unread cordless
  ok up to a hundred => price=<=100
  available in both pink and white => colours=Pink&White
  does the third have a dimmer => row 3; ask dimmable
  must have a dimmer => dimmable=yes

  How many pendant lights do you have with at least four bulbs? => count; kind=Pendant; bulbs=>=4
  Please show me the two most expensive. => top 2; price=max
  Could someone come and install the first one next Friday at 8 am? => row 1; action
  What guarantee does it come with? => unread guarantee

  is studio 54 older than the ember => name studio 54; name ember; check year=<that
  the little light wall lamp, how much => name little light; ask price
  i just want a little wall light really => kind=Wall; height=min

  hello => -
  2 bulbs 4 arms, after 2015 => bulbs=2; arms=4; year=>2015
  not by lumo => designer=!Lumo Works
  can the second one go outdoors => row 2; unread outdoors

  My late aunt had a lamp with stained panels and dragonflies on it, and I would love to find something similar. => about stained panels; about dragonflies
  Who is it by, and how much would it cost me? => ask designer, price
  What else do you have by that designer for under 250? => designer=that; price=<250

  mushroom lamp price => name mushroom; ask price
  is it over 30 cm => check height=>30
  is the shade washable => unread washable
  wicker hanging lights => kind=Pendant; material=Rattan
