nouns: "mattress | bed | model"
name:
  headers: "Mattress | model_name | Product | rangeName"
  values: "Drift | Drift Plus | Drift Hybrid Pro | Slumber 1000 | Slumber 2000 | Slumber 3000 | Cirrus | Cirrus Cool | Balmoral Ortho | Balmoral Pillow Top | Nightfall | Little Dreamer | Haven Eco | Haven Luxe | Posture Guard | The Hibernator | Lullaby | Regency Gold | Simple Sleep | Moonstone | Deep Rest Duo | Willow Natural | Guest Star"
columns:
  brand:
    type: "category"
    headers: "Brand | supplier | Made by | mfr_name"
    called: "brand | maker | manufacturer"
    values: "Somnia | Hartwell and Dean: Hartwell | Dozey | Northloom | Restwright | Kipp | Marlow Beds: Marlow | Nuvola | Snoozeworks: Snooze Works | Eiderhaus | Pennine Sleep Co: Pennine"
    absent: "Dormira | Bedrock | Sleepwise"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "our last one was a {v} | I've heard good things about {v} | I'd like a {v}"
    ask: "who makes {it} | which firm is {it} from | whose label is on {it}"
    question: "Do you have a brand in mind? | Any maker you prefer?"
  size:
    type: "category"
    headers: "Size | bed_size | Fits | sz"
    called: "size | bed size"
    values: "Single: twin, 3ft | Small double: three quarter, 4ft | Double: full, 4ft6 | King: kingsize, 5ft | Super king: superking, 6ft | Cot: crib, cot bed"
    absent: "emperor | California king | caravan"
    before: "{v}"
    after: "in {v} | for a {v} bed | to fit a {v} frame"
    says: "our bed is a {v} | I have a {v} frame | it needs to be {v}"
    ask: "what bed does {it} fit | how big is {it} | which frame would I need for {it}"
    question: "What size is your bed? | Which size do you need?"
  build:
    type: "category"
    headers: "Construction | core_type | Type | Filling"
    called: "type | construction | filling"
    values: "Pocket sprung: pocket springs, pocketed | Memory foam: visco, memory | Hybrid: foam and springs, combination | Latex: natural rubber, rubber | Open coil: bonnell, traditional coil"
    absent: "waterbed | air | futon"
    before: "{v}"
    after: "made of {v} | with a {v} core"
    says: "I sleep best on {v} | I'd like to try {v} | I prefer {v}"
    ask: "what's inside {it} | what is {it} made of | how is {it} built"
    question: "Springs, foam, latex or hybrid? | What type do you like to sleep on?"
  feel:
    type: "category"
    headers: "Firmness | comfort_grade | Tension | Feel"
    called: "firmness | feel | tension"
    values: "Soft: plush, squishy | Medium: in between, middling | Firm: hard, supportive | Extra firm: rock hard, very firm, orthopaedic"
    before: "{v}"
    after: "with a {v} feel | that feels {v}"
    says: "I like it {v} | my physio says to go {v} | we both want {v}"
    ask: "how hard is {it} | what does {it} feel like | how much give has {it} got"
    question: "How firm do you like it? | Soft, medium or firm?"
  features:
    type: "list"
    headers: "Features | benefits | USPs | spec_tags"
    called: "features | extras | benefits"
    values: "Cooling: gel layer, temperature control | Hypoallergenic: anti-allergy, dust mite proof | Washable cover: removable cover, zip-off cover | Edge support: reinforced sides, strong edges | Double-sided: flippable, reversible | Handles: grab handles"
    absent: "heating | massage | waterproofing"
    after: "with {v} | that has {v} | featuring {v}"
    says: "I need {v} | {v} is a must | it should come with {v}"
    ask: "what's special about {it} | what extras does {it} have | what do you get with {it}"
    question: "Any features you need? | Is there anything it must have?"
  price:
    type: "number"
    headers: "Price | sale_price | Now (£) | priceIncVAT"
    called: "price | cost"
    range: "80 2400 10"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "we can spend {v} | I'd like to pay {v} | I was thinking of {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | less costly"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} come to | what would {it} set us back"
    question: "What's your budget? | How much would you like to spend?"
  depth:
    type: "number"
    headers: "Depth (cm) | thickness_cm | Height | H cm"
    called: "depth | thickness | height"
    range: "10 38 1"
    cell: "{} | {} cm | {}cm"
    units: "{} cm | {}cm | {} centimetres"
    after: "with a depth of {v} | measuring {v} deep | that is {v} thick"
    says: "my sheets fit {v} | the thickness should be {v}"
    min: "thinnest | slimmest"
    max: "thickest | deepest"
    less: "thinner | slimmer"
    more: "thicker | deeper"
    ask: "how thick is {it} | how high does {it} sit | how deep is {it}"
    question: "How thick should it be? | Is there a depth you need?"
  guarantee:
    type: "number"
    headers: "Guarantee (yrs) | warranty_years | Cover | Gtee"
    called: "guarantee | warranty"
    range: "1 10 1"
    cell: "{} | {} yrs | {} years"
    units: "{} years | {} yrs | {} year"
    after: "guaranteed for {v} | with a warranty of {v} | covered for {v}"
    says: "I want cover for {v} | the guarantee should run {v}"
    min: "shortest guarantee"
    max: "longest guarantee | best warranty"
    less: "shorter guarantee"
    more: "longer guarantee | better warranty"
    ask: "how long is {it} covered | how many years do they stand behind {it} | what's the warranty on {it}"
    question: "How long a guarantee do you want? | How many years of cover?"
  delivery:
    type: "date"
    headers: "Next delivery | earliest_delivery | Deliver by | ETA"
    called: "delivery date | delivery"
    after: "delivered {v} | that can arrive {v} | that you can bring {v}"
    says: "I need it {v} | it has to get here {v} | I'm home for the van {v}"
    min: "soonest to arrive | fastest delivery"
    max: "slowest to arrive | latest delivery"
    less: "arriving sooner | delivered earlier"
    more: "arriving later"
    ask: "when could I have {it} | how soon can {it} get here | when would {it} turn up"
    question: "When do you need it? | What delivery date suits you?"
  rolled:
    type: "flag"
    headers: "Rolled | vac_packed | In a box?"
    called: "rolled | boxed | vacuum packed"
    before: "rolled | boxed | vacuum-packed"
    after: "that comes in a box | delivered rolled up"
    says: "it has to come rolled | I want one in a box"
    without: "delivered flat | that isn't rolled up"
    ask: "does {it} come in a box | is {it} rolled up | is {it} vacuum packed"
    question: "Should it come rolled? | Boxed or flat?"
  trial:
    type: "flag"
    headers: "Sleep trial | has_trial | Home trial?"
    called: "sleep trial | trial | home trial"
    after: "with a sleep trial | that I can try at home"
    says: "I want to test it at home first | there must be a trial period"
    without: "without a trial | with no trial period"
    ask: "can I try {it} at home | is there a trial on {it} | can I sleep on {it} before deciding"
    question: "Do you want a home trial? | Is a trial period important?"
  sku:
    type: "detail"
    kind: "code"
    headers: "SKU | cat_no | Order code"
    called: "order code | SKU | catalogue number"
    ask: "what do I quote to order {it} | what's the reference for {it} | which catalogue number is {it}"
lacks:
  wishes: "that stops [snoring] | for an [adjustable base] | with [free pillows] | on [finance] | without [fibreglass] | for [side sleepers]"
  asks: "what's the [weight limit] of {it} | does {it} [smell] at first | what [colour] is {it} | how [heavy] is {it} | is {it} [recyclable] | what are the [reviews] of {it}"
conversations: |
  firm king pocket sprung => feel=Firm; size=King; build=Pocket sprung
  below 800 => price=<800
  how soon can the first get here => row 1; ask delivery
  buy => action

  We've had ours 17 years and there's a dip you could lose the dog in. It's a double. => size=Double
  My husband gets boiling at night so it needs cooling => features=Cooling
  anything that stops snoring, ha => unread snoring
  we'd go to twelve hundred at most => price=<=1200
  how hard is the second one => row 2; ask feel

  how thick is the slumber 2000 => name slumber 2000; ask depth
  3000? => name 3000
  can i try it at home => ask trial
  something thinner than that => depth=<that

  bunk bed so max 15cm, single => depth=<=15; size=Single
  anti allergy with a zip off cover => features=Hypoallergenic&Washable cover
  cheapest => price=min
  order two, deliver to flat 6 => action

  i move to new apartment, mattress must arrive before 20 may => delivery=<2025-05-20
  stairs very narrow so must be in box => rolled=yes
  how much heavy is first one => row 1; unread heavy
  okay thanks you => -

  Good afternoon. What sizes do you supply? => choices size
  Super king, please, in either latex or hybrid. => size=Super king; build=Latex|Hybrid
  Which has the longest guarantee? => guarantee=max
  And who manufactures it? => ask brand
  May I see the rest of their range? => brand=that

  drift plus or drift hybrid pro whats the diff => name drift plus; name drift hybrid pro; compare
  which turns up sooner => compare delivery=min
  both boxed? => row all; ask rolled

  no memory foam, i sink and get stuck => build=!Memory foam
  squishy tho => feel=Soft
  medium wud be alright aswell => feel+=Medium
  show me sum more => more

  in-laws land on Saturday, need a cheap 4ft for the spare room by Friday => price=min; size=Small double; delivery=<=2025-05-16
  is it under 200 quid => check price=<200
  they're staying three weeks, pray for me => aside

  is the balmoral ortho extra firm => name balmoral ortho; check feel=Extra firm
  what's the weight limit => unread weight limit
  same firmness but cheaper => feel=that; price=<that
  what's inside the last one => row last; ask build

  what is it you do => help
  how many hybrids with a sleep trial => count; build=Hybrid; trial=yes
  list => list
  i don't need the trial really => trial=any

  average cost of a kingsize => average price; size=King
  and a twin => average price; size=Single
  top 3 thickest of those => top 3; depth=max

  have you got the Dreamliner 5 => name Dreamliner 5
  the hibernater then => name the hibernater
  price and warranty => ask price, guarantee
  any with a longer warranty => guarantee=>that

  About 10 inches deep, so 25 cm or thereabouts => depth=~25
  flippable => features=Double-sided
  and it must have handles => features&=Handles
  order code for number 3 => row 3; ask sku

  due in August, shopping for a crib mattress => size=Cot
  without fibreglass => unread fibreglass
  kipp or dozey => brand=Kipp|Dozey
  now one for us, a 5ft with strong edges => new; size=King; features=Edge support

  is cirrus cool dearer than moonstone => name cirrus cool; name moonstone; check price=>that
  which is deeper => compare depth=max
  does moonstone smell at first => name moonstone; unread smell

  can you take my old mattress away on the 23rd => action
  what can you deliver on the 23rd of May => delivery=2025-05-23
  from £400 to £700 => price=400..700
  scratch the delivery date => drop delivery

  do you do waterbeds => build=waterbeds
  what types are there => choices build
  natural rubber, guaranteed at least 8 years => build=Latex; guarantee=>=8
  what extras does the top one have => row 1; ask features

  evening => -
  neither soft nor rock hard, 4ft6 => feel=!Soft|Extra firm; size=Double
  not fussy on brand => brand=any
  is the 2nd hypoallergenic => row 2; check features=Hypoallergenic
  great stuff => -

  I run a guest house with 9 rooms. I want them delivered flat, not rolled. => rolled=no
  Traditional coil, at around £250 each. => build=Open coil; price=~250
  How do the first two differ? => row 1; row 2; compare
  Please invoice me for nine of the second. => row 2; action

  fastest delivery => delivery=min
  what bed does it fit => ask size
  would it be here by monday => check delivery=<=2025-05-19
  on finance? => unread finance

  im a side sleeper, want visco => unread side sleeper; build=Memory foam
  more than 28cm => depth=>28
  anyone but Restwright => brand=!Restwright
  is that all of them or are there others => more

  Haven Luxe => name Haven Luxe
  is it by Northloom => check brand=Northloom
  anything that would arrive earlier => delivery=<that
  how much are those => row all; ask price

  most expensive thing you sell => price=max
  what colour is it => unread colour
  how often should you replace a mattress anyway => aside

  we're away till june so delivery in june => delivery=--06
  hartwell, orthopaedic => brand=Hartwell and Dean; feel=Extra firm
  money no object => price=any
  how long is the first covered for => row 1; ask guarantee
  ditch all that => new

  bit confused, what do I type => help
  Saturday delivery, any Saturday, 6ft => delivery=Saturday; size=Super king
  2k tops with free pillows => price=<=2000; unread free pillows
  just the one cheapest => top 1; price=min

  when would willow natural turn up => name willow natural; ask delivery
  and lulaby => name lulaby
  is its guarantee over five years => check guarantee=>5
  right I'll sleep on it, bye => -

  ten year warranty, pennine => guarantee=10; brand=Pennine Sleep Co
  how many's that => count
  if I bought one of each what's the total => total price
  thank u => -
