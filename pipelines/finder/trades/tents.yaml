nouns: "tent | shelter | model"
name:
  headers: "Tent | product_title | Model Name | Item"
  values: "Scree | Scree UL | Scree UL Plus | Corrie | Corrie XT | Basecamp Royale | Meadow Air | Meadow Air Deluxe | Hobnail | Night Owl | Little Owl | Stormpetrel | Driftwood | Fellrunner Lite | Big Sur Lodge | Tarn II | Tarn III | Quickpitch | Halfmoon | Juniper Bell | Wayfarer Classic | Cloudberry | The Burrow"
columns:
  brand:
    type: category
    headers: "Brand | vendor | Mfr | Made By"
    called: "brand | maker | make"
    values: "Highcairn | Nordvik | Peg & Pole: Peg and Pole, P&P | Outlark | Wildmere | Torridge | Alpenrot | Campwell | Grey Wolf Gear: Grey Wolf | Fjellby | Sundowner"
    absent: "Trekmaster | Polar Fox | Bivvico"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I trust {v} | our last one was a {v} and we want another"
    ask: "who makes {it} | whose is {it} | what brand is {it}"
    question: "Any brand you like? | Do you have a maker in mind?"
  shape:
    type: category
    headers: "Design | tent_style | Shape | Construction"
    called: "shape | design | style"
    values: "Dome: igloo | Tunnel: hoop, hooped | Geodesic: geo, semi-geodesic | Bell: tipi, teepee, yurt | Pop-up: instant, self-pitching, popup | Ridge: A-frame, scout style"
    absent: "rooftop | hammock | trailer"
    before: "{v}"
    after: "with a {v} design | in a {v} shape"
    says: "I like the {v} kind | we are used to a {v}"
    ask: "what shape is {it} | what kind of tent is {it} | how is {it} built"
    question: "Which shape do you prefer? | Dome, tunnel or something else?"
  colour:
    type: category
    headers: "Colour | fly_color | Col."
    called: "colour | shade"
    values: "Green: olive, forest, khaki | Blue: navy, teal | Orange: amber, rust | Grey: gray, charcoal, slate | Red: crimson, burgundy | Sand: beige, cream, tan"
    absent: "pink | purple | camo"
    before: "{v}"
    after: "in {v} | with a {v} flysheet"
    says: "I would like it in {v} | my favourite colour is {v}"
    ask: "what colour is {it} | what shade does {it} come in"
    question: "Any colour preference? | Which colour would you like?"
  use:
    type: list
    headers: "Best for | activity_tags | Intended Use"
    called: "use | activity"
    values: "Backpacking: hiking, trekking, wild camping | Family holidays: family camping, campsites, car camping | Festivals: gigs, festival | Mountaineering: alpine, expeditions, climbing | Cycle touring: bikepacking, bike trips | Fishing: angling, carping"
    absent: "beach | weddings | hunting"
    before: "{v}"
    after: "for {v} | suited to {v} | to take on {v}"
    says: "it is mainly for {v} | we do a lot of {v}"
    ask: "what is {it} good for | what trips does {it} suit | who is {it} aimed at"
    question: "What will you use it for? | What kind of trips do you take?"
  sleeps:
    type: number
    headers: "Sleeps | berth | Capacity (persons) | pax"
    called: "capacity | berths | size"
    range: "1 8 1"
    cell: "{} | {}P | {} person"
    units: "{} people | {} man | {} berth | {} person"
    before: "{v}"
    after: "for {v} | that sleeps {v} | with room for {v}"
    says: "we are {v} | it has to fit {v}"
    min: "smallest | snuggest"
    max: "biggest | roomiest"
    less: "smaller"
    more: "bigger | roomier"
    ask: "how many fit in {it} | how many does {it} sleep | how big is {it}"
    question: "How many of you are there? | How many should it sleep?"
  weight:
    type: number
    headers: "Weight (kg) | packed_wt | Trail Wt. | kg"
    called: "weight"
    range: "0.8 24 0.2"
    cell: "{} | {} kg | {}kg"
    units: "{} kg | {}kg | {} kilos"
    after: "weighing {v} | that comes in at {v}"
    says: "I can carry {v} | my pack has room for {v}"
    min: "lightest | easiest to carry"
    max: "heaviest"
    less: "lighter"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh | how much would {it} add to my pack"
    question: "How much can you carry? | Is there a weight limit?"
  price:
    type: number
    headers: "Price | sale_price | RRP £ | Cost inc VAT"
    called: "price | cost"
    range: "30 1100 5"
    cell: "{} | £{} | {}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I have put aside {v} | we can afford {v}"
    min: "cheapest | least expensive"
    max: "dearest | priciest"
    less: "cheaper | less expensive"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} go for | what is the damage for {it}"
    question: "What is your budget? | How much would you like to spend?"
  head:
    type: number
    headers: "Hydrostatic head (mm) | HH | waterproof_mm"
    called: "hydrostatic head | waterproof rating | HH"
    range: "1500 8000 500"
    cell: "{} | {}mm"
    units: "{} mm | {}mm | {} HH"
    after: "waterproof to {v} | with a flysheet rated {v}"
    says: "the waterproofing should be {v} | I want a head of {v}"
    min: "least waterproof"
    max: "most waterproof | best in rain"
    less: "less waterproof"
    more: "more waterproof | better in the wet"
    ask: "how waterproof is {it} | how much rain can {it} take | what is the HH of {it}"
  porch:
    type: flag
    headers: "Porch | has_vestibule | Awning Y/N"
    called: "porch | vestibule"
    after: "with a porch | with a vestibule | with somewhere for muddy boots"
    says: "we need a porch | I want covered space outside the door"
    without: "without a porch | with no vestibule"
    ask: "has {it} got a porch | is there somewhere for boots in {it} | does {it} have a vestibule"
    question: "Do you want a porch? | Do you need space for boots and bags?"
  blackout:
    type: flag
    headers: "Blackout | dark_bedroom | Blackout Inner?"
    called: "blackout | darkened bedroom"
    before: "blackout | darkened"
    after: "with blackout bedrooms | that stays dark in the morning"
    says: "I don't want the sun waking me | it has to be dark inside"
    without: "without blackout | that lets the daylight in"
    ask: "does {it} stay dark inside | is {it} blackout | will {it} keep the morning sun out"
    question: "Would you like blackout bedrooms? | Does it need to stay dark?"
  sku:
    type: detail
    kind: "code"
    headers: "SKU | item_no | Prod. Code"
    called: "product code | item number"
    ask: "what is the code for {it} | which item number is {it}"
lacks:
  wishes: "with a [stove hole] | that I can [stand up] in | with [two doors] | made of [recycled fabric] | with [mosquito mesh] | with [aluminium poles]"
  asks: "what is the [pack size] of {it} | are [pegs] included with {it} | how long does {it} take to [pitch] | is {it} [fire retardant] | does {it} suffer from [condensation] | what [warranty] has {it} got"
conversations: |
  2 man backpacking under 2kg => sleeps=2; use=Backpacking; weight=<2
  green => colour=Green
  price of the first => row 1; ask price
  anything cheaper => price=<that

  We're five, and we've booked pitch 42 near Tenby for a fortnight in August => sleeps=5
  the baby wakes at first light so it needs to be dark inside => blackout=yes
  and one I can stand up in => unread stand up
  does the second have somewhere for wellies, like a porch => row 2; ask porch
  lovely, we'll order that => action

  how heavy is the scree ul => name scree ul; ask weight
  and the ul plus => name ul plus; ask weight
  is it lighter than the corrie => name corrie; check weight=<that

  cheap popup for a festival => price=min; shape=Pop-up; use=Festivals
  will it take 3 of us => check sleeps=>=3
  something bigger => sleeps=>that
  dont care what colour => colour=any

  What shapes of tent do you sell? => choices shape
  Either a tunnel or a geodesic, I think. => shape=Tunnel|Geodesic
  Which stands up best to rain? => head=max
  And who manufactures it? => ask brand
  Do they make any others? => brand=that

  tarn ii vs tarn iii => name tarn ii; name tarn iii; compare
  lighter one? => compare weight=min
  pack size for them => row all; unread pack size

  i go with bicycle from Porto to Riga, need tent for bike trips, only me => use=Cycle touring; sleeps=1
  maximum 1500 grams => weight=<=1.5
  not orange not red, i want nobody see me => colour=!Orange|Red
  how much rain can the last => row last; ask head

  how many tipis have you got => count; shape=Bell
  with a stove hole => unread stove hole
  show me them all anyway => list
  in cream => colour=Sand

  nordvik => brand=Nordvik
  fjellby's good too => brand+=Fjellby
  200-450 => price=200..450
  any more => more
  weight and price on the third => row 3; ask weight, price

  is wild camping legal in Wales => aside
  ok. four lightest tents you do => top 4; weight=min
  is #2 ok for climbing => row 2; check use=Mountaineering

  one tent for both hiking and angling => use=Backpacking&Fishing
  at least 4000 HH => head=>=4000
  vestibule too => porch=yes
  actually lose the waterproof rating => drop head
  my sister's asking whats your biggest family camping one => new; sleeps=max; use=Family holidays

  medow air delux => name medow air delux
  how many does it sleep => ask sleeps
  are pegs included => unread pegs
  is it less than 600 => check price=<600
  can I collect it on Friday about 4 => action

  do you do rooftop tents => shape=rooftop
  a dome then, in pink => shape=Dome; colour=pink
  navy? => colour=Blue
  that'll do => -

  not sure how to use this => help
  my budget is 150 and theres 4 of us => price=<=150; sleeps=4
  no campwell, ours leaked on night 2 => brand=!Campwell
  what do they each weigh => row all; ask weight

  average weight of the mountaineering tents => average weight; use=Mountaineering
  which brands make those => choices brand
  the priciest => price=max
  does it get condensation => unread condensation

  Is the Night Owl roomier than the Little Owl? => name Night Owl; name Little Owl; check sleeps=>that
  Do both keep the morning sun out? => row all; ask blackout
  Which costs less? => compare price=min
  Thank you kindly. => -

  6 berth or more, around £500 => sleeps=>=6; price=~500
  under 44 lb, my back's not what it was => weight=<20
  i don't need a porch => porch=any
  how long to pitch the first one => row 1; unread pitch

  got the Everpeak 3? => name Everpeak 3
  stormpetrel? => name stormpetrel
  what trips is it meant for => ask use
  same shape but more waterproof => shape=that; head=>that

  festival tent with two doors => use=Festivals; unread two doors
  has to work for trekking too => use&=Backpacking
  fifty quid max => price=<=50
  fine, no limit on price => price=any
  how many now => count

  evening all => -
  grey wolf a-frame => brand=Grey Wolf Gear; shape=Ridge
  item number for the top one => row 1; ask sku
  I need 12 of them for the 3rd Ilkley scouts, can you invoice us => action

  anything but a tunnel, sleeping 3 to 4 => shape=!Tunnel; sleeps=3..4
  no blackout, I like waking with the sun => blackout=no
  show me some different ones => more
  is the middle one grey => row 2; check colour=Grey

  what colour is the Hobnail => name Hobnail; ask colour
  Driftwood? => name Driftwood; ask colour
  I'd want a different colour from that => colour=!that

  three cheapest from Outlark => top 3; price=min; brand=Outlark
  what would they come to altogether => total price
  forget the brand => drop brand

  how do I get mould off my old canvas => aside
  might as well replace it. something about 10 kilos, over 3000mm => weight=~10; head=>3000
  recycled fabric would be nice => unread recycled fabric
  start from scratch: solo tents => new; sleeps=1

  juniper bell, is it by sundowner => name juniper bell; check brand=Sundowner
  fire retardant? => unread fire retardant
  anything that sleeps the same but is lighter => sleeps=that; weight=<that

  list everything over £800 => list; price=>800
  how do the first and last differ => row 1; row last; compare
  which is more waterproof => compare head=max
  reserve it under Patel => action

  just me and the wife, campsites mostly => sleeps=2; use=Family holidays
  olive or charcoal => colour=Green|Grey
  any make will do => brand=any
