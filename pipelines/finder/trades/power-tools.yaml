nouns: "tool | power tool | machine | model"
name:
  headers: "Model no. | part_number | MPN | Item code"
  kind: code
columns:
  tool:
    type: category
    headers: "Tool type | product_group | Category | Desc"
    called: "type | tool type | category"
    values: "Drill: combi, drill driver, hammer drill | Impact driver: impact, impact gun | Circular saw: circ saw, skill saw | Jigsaw: jig saw, sabre saw | Angle grinder: grinder, disc cutter | Sander: orbital, belt sander, palm sander | Router: trimmer, plunge router | Planer: electric plane | Nail gun: nailer, brad nailer | Multi-tool: multitool, oscillating tool"
    absent: "chainsaw | lathe | welder | heat gun"
    before: "{v}"
    after: "in the {v} range | from the {v} aisle"
    says: "I need a {v} | my old {v} has died | the job calls for a {v}"
    ask: "what kind of tool is {it} | what actually is {it} | what sort of machine is {it}"
    question: "What kind of tool do you need? | Which sort of machine are you after?"
  brand:
    type: category
    headers: "Brand | manuf | Make | supplierBrand"
    called: "brand | make | manufacturer"
    values: "Torvik | Haldane Pro: Haldane | Kessler | Ironbark: Iron Bark | Maruta | Amberline Works: Amberline | Brunner and Holt: Brunner, Holt | Redjaw | Ostrom | Gripwell | Dynaforge: Dyna"
    absent: "Stahlman | Powerline | Bexco"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "all my kit is {v} | I stick with {v} | the lads on site rate {v}"
    ask: "who makes {it} | what make is {it} | whose name is on {it}"
    question: "Are you tied to a brand? | Which make do you prefer?"
  grade:
    type: category
    headers: "Grade | user_level | Duty | Range tier"
    called: "grade | duty | range"
    values: "DIY: home use, hobby, light duty | Trade: professional, pro, contractor | Industrial: heavy duty, factory"
    before: "{v}"
    after: "for {v} | built to {v} standard"
    says: "it's for {v} work | I need {v} quality"
    ask: "who is {it} aimed at | what level of use is {it} built for | how hard can I work {it}"
    question: "Is it for home or for the trade? | How hard will you be using it?"
  materials:
    type: list
    headers: "Materials | suitable_for | Works on | matl"
    called: "materials | material"
    values: "Wood: timber, plywood, oak | Metal: steel, aluminium, rebar | Masonry: brick, concrete, stone | Tile: ceramic, porcelain | Plastic: PVC, acrylic | Plasterboard: drywall, gyprock"
    absent: "glass | leather | rubber"
    after: "for {v} | that handles {v} | to use on {v}"
    says: "I'm working with {v} | it's got to cope with {v} | the job is all {v}"
    ask: "what can I use {it} on | what will {it} go through | what stuff does {it} handle"
    question: "What material are you working on? | What does it need to tackle?"
  price:
    type: number
    headers: "Price | price_inc_vat | Sell (£) | unitPrice"
    called: "price | cost"
    range: "25 650 5"
    cell: "{} | £{} | {}.00"
    units: "£{} | {} quid | {} pounds"
    after: "for {v} | at {v} | that costs {v}"
    says: "I'm prepared to pay {v} | I want to keep it {v}"
    min: "cheapest | lowest priced"
    max: "dearest | most expensive"
    less: "cheaper | less money"
    more: "dearer | more expensive"
    ask: "how much is {it} | what do you want for {it} | what does {it} come to"
    question: "What's the budget? | How much are you looking to spend?"
  power:
    type: number
    headers: "Power (W) | watts | Motor rating | output_w"
    called: "power | wattage"
    range: "200 2400 50"
    cell: "{} | {} W | {}W"
    units: "{} watts | {}W | {} watt"
    after: "rated at {v} | with {v} | putting out {v}"
    says: "I need {v} of grunt | the motor should be {v}"
    min: "least powerful | weakest"
    max: "most powerful | beefiest | strongest"
    less: "less powerful | gentler"
    more: "more powerful | beefier"
    ask: "how powerful is {it} | how much grunt has {it} got | how many watts is {it}"
    question: "How much power do you need? | Any minimum wattage?"
  weight:
    type: number
    headers: "Weight (kg) | net_wt | kg"
    called: "weight"
    range: "0.8 7.5 0.1"
    cell: "{} | {} kg | {}kg"
    units: "{} kg | {} kilos | {}kg"
    after: "weighing {v} | that is {v} in the hand"
    says: "my wrist can take {v} | it should weigh {v}"
    min: "lightest | easiest to hold"
    max: "heaviest"
    less: "lighter"
    more: "heavier | more solid"
    ask: "how heavy is {it} | what does {it} weigh | how many kilos is {it}"
    question: "Does weight matter? | How heavy can it be?"
  warranty:
    type: number
    headers: "Warranty (yrs) | guarantee | wty_years"
    called: "warranty | guarantee"
    range: "1 5 1"
    cell: "{} | {} yr | {} years"
    units: "{} years | {} yr | {} year"
    after: "guaranteed for {v} | with {v} of warranty"
    says: "I want it covered for {v} | the guarantee should run {v}"
    min: "shortest guaranteed"
    max: "longest guaranteed | best covered"
    less: "with a shorter guarantee"
    more: "with a longer guarantee | covered for longer"
    ask: "how long is {it} covered for | what guarantee comes with {it} | how many years do I get on {it}"
    question: "How long a guarantee do you want? | Does the warranty matter to you?"
  cordless:
    type: flag
    headers: "Cordless | is_battery | Batt. powered"
    called: "cordless | battery power"
    before: "cordless | battery | rechargeable"
    after: "that runs on a battery | with no lead"
    says: "there's no socket where I'm working | I'm sick of trailing cables"
    without: "with a cord | that plugs into the mains"
    ask: "is {it} cordless | does {it} run off a battery | can I use {it} away from a socket"
    question: "Cordless or mains? | Do you need it to run on a battery?"
  brushless:
    type: flag
    headers: "Brushless | BL_motor | brushlessMotor"
    called: "brushless motor | brushless"
    before: "brushless"
    after: "with a brushless motor | with no brushes to change"
    says: "it has to be brushless | I only buy brushless now"
    without: "with a brushed motor | that isn't brushless"
    ask: "is {it} brushless | has {it} got the brushless motor | is the motor in {it} a brushless one"
    question: "Do you want a brushless motor? | Brushed or brushless?"
  case:
    type: flag
    headers: "Case | incl_case | Carry case?"
    called: "case | carry case | box"
    before: "cased"
    after: "with a carry case | in a kit box"
    says: "I need a case for the van | it should come with a box to keep it in"
    without: "without a case | with no kit box"
    ask: "does {it} come in a case | do I get a box with {it} | is there something to carry {it} in"
    question: "Do you need a case? | With a carry case or without?"
  manual:
    type: detail
    kind: link
    headers: "Manual | pdf_url | Datasheet"
    called: "manual | instructions | datasheet"
    ask: "where are the instructions for {it} | can I download the booklet for {it} | link me the datasheet for {it}"
lacks:
  wishes: "with [dust extraction] | with an [LED light] | for [left handers] | with [soft start] | that is [refurbished] | with a [laser guide]"
  asks: "how [loud] is {it} | what [rpm] does {it} reach | how long does {it} take to [charge] | can I get [spares] for {it} | what [blade size] does {it} take | how bad is the [vibration] on {it}"
conversations: |
  cordless combi under 100 => cordless=yes; tool=Drill; price=<100
  will the first go into brick => row 1; check materials=Masonry
  does it come with a box => ask case
  stick one aside, I'll be in at 7.30 tomorrow => action

  Just bought a 1930s semi and I've got 9 doors to strip back, so I reckon I need a sander => tool=Sander
  only hobby level really => grade=DIY
  with dust extraction => unread dust extraction
  cheapest will do => price=min

  price on TK-1840 => name TK-1840; ask price
  HP220X? => name HP220X; ask price
  how long's it covered => ask warranty
  anything with a longer guarantee => warranty=>that

  grinder 2kw or more => tool=Angle grinder; power=>=2000
  mains => cordless=no
  weights? => row all; ask weight
  how loud is the second => row 2; unread loud

  Hello, I have arthritis and would like the lightest jigsaw that you sell. => weight=min; tool=Jigsaw
  Is it under two kilos? => check weight=<2
  Where might I find the instructions? => ask manual
  You have been very kind. => -

  diff between RJ55 and RJ55B => name RJ55; name RJ55B; compare
  whichs got more grunt => compare power=max
  is it brushless => ask brushless

  i need machine for cut steel and also concrete => materials=Metal&Masonry
  porcelain too => materials&=Tile
  for professional, every day i use => grade=Trade
  how many you have like this => count

  what makes do you stock => choices brand
  kessler or maruta => brand=Kessler|Maruta
  ostrom's alright as well => brand+=Ostrom
  brushless impacts only => brushless=yes; tool=Impact driver
  next lot => more

  got any chainsaws => tool=chainsaw
  circ saw then => tool=Circular saw
  80 to 160 quid => price=80..160
  what blade size is the last one => row last; unread blade size

  alright mate => -
  what can this thing do => help
  4 most powerful routers => top 4; power=max; tool=Router
  who makes the top one => row 1; ask brand
  show us all their other routers => brand=that

  is the gw 300 lighter than the DF-92 => name gw 300; name DF-92; check weight=<that
  what can I use the DF-92 on => name DF-92; ask materials
  can you get spares for it => unread spares

  nailer, not redjaw, mine packed in after 5 months => tool=Nail gun; brand=!Redjaw
  at least a three year warranty => warranty=>=3
  dont need it cordless => cordless=any
  list what youve got => list

  MRT7100 => name MRT7100
  what is it exactly => ask tool
  same kind of thing but less money => tool=that; price=<that
  does the first run off a battery => row 1; ask cordless

  average price of a heavy duty planer => grade=Industrial; tool=Planer; average price
  and diy ones => grade=DIY; average price
  whats the best way to stop tear out on oak => aside

  multitool with a case, 1500 grams max => tool=Multi-tool; case=yes; weight=<=1.5
  skip the weight limit => drop weight
  with an led light => unread led light
  I also need a heavy duty drill for the yard => new; grade=Industrial; tool=Drill

  Stahlman drills => brand=Stahlman; tool=Drill
  any brand then => brand=any
  round about 750w => power=~750
  compare the first with the third => row 1; row 3; compare

  watts weight and price for IB-404 => name IB-404; ask power, weight, price
  is that trade rated => check grade=Trade
  send 5 to site, account 20931 => action

  what types of tool does torvik do => brand=Torvik; choices tool
  everything except the sanders and planers => tool=!Sander|Planer
  what would the whole lot cost => total price
  christ => -

  boarding a loft, something for drywall or plywood, no sockets up there => materials=Plasterboard|Wood; cordless=yes
  hundred and fifty is my limit => price=<=150
  how long does the second take to charge => row 2; unread charge

  does ks18 come cased => name ks18; ask case
  how about ks18-2 => name ks18-2; ask case
  something beefier => power=>that
  are you open bank holiday monday => aside

  how many haldane tools have a 5 yr guarantee => brand=Haldane Pro; warranty=5; count
  24 months or more is ok actually => warranty=>=2
  refurbished ones? => unread refurbished
  reset. dearest thing in the shop => new; price=max

  OS-61 or BH750, which is cheaper => name OS-61; name BH750; compare price=min
  guarantee on both => row all; ask warranty
  can I hire it for 3 days instead => action

  corded drill more than 1000 watts => cordless=no; tool=Drill; power=>1000
  not fussed about brushless => brushless=any
  no case, it only gets thrown away => case=no
  that it or are there others => more

  which materials can I pick from => choices materials
  pvc => materials=Plastic
  is the middle one a gripwell => row 2; check brand=Gripwell
  what rpm => unread rpm
  nice one cheers => -

  belt sander for my father in law's 70th, best guarantee you have => tool=Sander; warranty=max
  how heavy => ask weight
  hmm he'd want lighter than that => weight=<that

  laying 40 square metres of patio, what'll get through stone => materials=Masonry
  a disc cutter I think => tool=Angle grinder
  is the top one over 1200 watts => row 1; check power=>1200
  how bad's the vibration => unread vibration

  dyna rechargable jig saw => brand=Dynaforge; cordless=yes; tool=Jigsaw
  with soft start => unread soft start
  show seven => top 7
  datasheet for no 6 => row 6; ask manual

  who does the AW-12C => name AW-12C; ask brand
  I want that type from some other maker => tool=that; brand=!that
  between 1 and 2.5 kg => weight=1..2.5
  my last one lasted 11 years you know => aside
