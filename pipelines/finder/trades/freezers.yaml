nouns: "freezer | deep freeze | model | unit"
name:
  headers: "Model no. | model_code | Item | mpn"
  kind: "code"
columns:
  style:
    type: "category"
    headers: "Style | form_factor | Type | cabinetType"
    called: "style | type | shape"
    values: "Chest: top-opening, lift-lid | Upright: tall, vertical | Under-counter: undercounter, under the worktop | Tabletop: mini, countertop | Display: glass-top, glass door | Portable: camping, 12 volt"
    absent: "walk-in | side-by-side | blast"
    before: "{v}"
    after: "in the {v} style | of the {v} kind"
    says: "I'm after a {v} one | only a {v} will fit"
    ask: "what shape is {it} | what sort of freezer is {it} | how does {it} open"
    question: "Chest, upright or something else? | Which style do you want?"
  brand:
    type: "category"
    headers: "Brand | manufacturer | Make | mfrName"
    called: "brand | make | manufacturer"
    values: "Polarix | Nordkalt: Nord Kalt | Frostline | Iceberg and Co: Iceberg | Borealis | Kelvinor | Tundra Works: Tundra | Glacia | Hoarfrost | Yukon Cold Systems: Yukon, YCS | Eisfeld"
    absent: "Snowcap | Arktika | Chillmaster"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "my last one was a {v} and I liked it | I'd trust {v}"
    ask: "who makes {it} | whose is {it} | which firm builds {it}"
    question: "Any make you prefer? | Do you have a brand in mind?"
  colour:
    type: "category"
    headers: "Colour | finish | Col. | extColor"
    called: "colour | finish"
    values: "White: plain white, gloss white | Black: jet, matt black | Stainless steel: stainless, inox, silver | Grey: graphite, gray | Cream: ivory"
    absent: "red | blue | pink"
    before: "{v}"
    after: "in {v} | with a {v} finish"
    says: "my other appliances are {v} | I'd like it {v}"
    ask: "what colour is {it} | what finish does {it} have | what shade does {it} come in"
    question: "Which colour would you like? | Any preference on the finish?"
  features:
    type: "list"
    headers: "Features | feature_list | Extras | specTags"
    called: "features | extras"
    values: "Lock: key, lockable | Alarm: buzzer, door warning | Fast freeze: quick freeze, super freeze | Light: interior lamp, LED | Wheels: castors, rollers | Ice maker: ice machine, ice dispenser | Reversible door: swappable hinges"
    absent: "wifi | water tap | battery backup"
    after: "with {v} | that has {v} | fitted with {v}"
    says: "I need {v} on it | it must come with {v}"
    ask: "what does {it} come with | what has {it} got on it | what bells and whistles does {it} have"
    question: "Any features you need? | What should it come with?"
  temp:
    type: "number"
    headers: "Min temp (°C) | lowest_temp_c | Freezes to | tMin"
    called: "temperature | lowest temperature | minimum temperature"
    range: "-86 -12 1"
    cell: "{} | {}°C | {} C"
    units: "{}°C | {} degrees | {} C | {} celsius"
    after: "with a lowest temperature of {v} | that runs at {v} | rated {v}"
    says: "I need to store things at {v} | the temperature should be {v}"
    min: "coldest | deepest freezing"
    max: "warmest | least cold"
    less: "colder"
    more: "warmer | less cold"
    ask: "how cold does {it} get | how low does {it} go | how many degrees does {it} reach"
    question: "How cold does it need to get? | What temperature do you need?"
  litres:
    type: "number"
    headers: "Capacity (L) | net_litres | Volume | capL"
    called: "capacity | volume | size"
    range: "30 600 5"
    cell: "{} | {} L | {} litres"
    units: "{} litres | {} L | {}l | {} liters"
    before: "{v}"
    after: "holding {v} | with room for {v}"
    says: "I need {v} of space | it should hold {v}"
    min: "smallest"
    max: "biggest | roomiest | largest"
    less: "smaller"
    more: "bigger | roomier"
    ask: "how much does {it} hold | how big is {it} inside | how many litres is {it}"
    question: "How much space do you need? | What capacity are you after?"
  price:
    type: "number"
    headers: "Price | price_inc_vat | RRP (£) | sellGBP"
    called: "price | cost"
    range: "90 3000 10"
    cell: "{} | £{} | £{}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I'd like to pay {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less dear"
    more: "dearer | pricier"
    ask: "how much is {it} | what does {it} sell for | what would I pay for {it}"
    question: "What's your budget? | How much do you want to spend?"
  drawers:
    type: "number"
    headers: "Drawers/baskets | n_drawers | Compartments | drwCount"
    called: "drawers | baskets | compartments"
    range: "1 8 1"
    cell: "{}"
    units: "{} drawers | {} baskets | {} compartments"
    after: "with {v} | split into {v}"
    says: "I'd like {v} | I need {v} to keep things sorted"
    min: "fewest drawers"
    max: "most drawers"
    less: "with fewer drawers"
    more: "with more drawers"
    ask: "how many drawers has {it} got | how is {it} divided up | how many baskets come in {it}"
  width:
    type: "number"
    headers: "Width (cm) | w_cm | W | extWidth"
    called: "width"
    range: "40 180 1"
    cell: "{} | {} cm"
    units: "{} cm | {}cm | {} centimetres"
    after: "{v} wide | measuring {v} across"
    says: "the width has to be {v} | side to side it should be {v}"
    min: "narrowest | slimmest"
    max: "widest"
    less: "narrower | slimmer"
    more: "wider"
    ask: "how wide is {it} | what gap does {it} need | what does {it} measure across"
    question: "How wide is the space? | What width can you fit?"
  frostfree:
    type: "flag"
    headers: "Frost free | no_frost | Auto defrost? | NF"
    called: "frost free | auto defrost"
    before: "frost-free | no-frost | self-defrosting"
    after: "that defrosts itself | that never ices up"
    says: "I hate defrosting | I'm done with chipping ice"
    without: "with manual defrost | that you defrost by hand"
    ask: "does {it} defrost itself | is {it} frost free | does {it} stay clear of ice"
    question: "Do you want frost free? | Should it defrost itself?"
  garage:
    type: "flag"
    headers: "Garage safe | outbuilding_ok | For garages? | lowAmbient"
    called: "garage use | outbuilding use"
    before: "garage-safe | garage-ready"
    after: "for the garage | that works in an unheated shed"
    says: "it's going in the garage | it will live in an outbuilding"
    without: "for indoors only | not meant for garages"
    ask: "can {it} go in a garage | will {it} work in a cold shed | is {it} all right in an outbuilding"
  manual:
    type: "detail"
    kind: "link"
    headers: "Manual | spec_sheet_url | Datasheet | docLink"
    called: "manual | spec sheet | datasheet"
    ask: "where are the instructions for {it} | is there a PDF for {it} | where can I read the full specs of {it}"
lacks:
  wishes: "that is [quiet] | with low [running costs] | that is [second hand] | with [free delivery] | that runs on [solar] | with a [ten year warranty]"
  asks: "how [noisy] is {it} | how much [electricity] does {it} use | what does {it} [weigh] | which [refrigerant] is in {it} | how long does {it} last in a [power cut] | what [guarantee] comes with {it}"
conversations: |
  chest freezer for garage => style=Chest; garage=yes
  300 litres plus => litres=>=300
  how cold does the first get => row 1; ask temp
  and the third => row 3; ask temp

  Our lab needs a -80 for tissue samples, we have about 4000 vials => temp=-80
  well, -70 or colder would do => temp=<=-70
  must have an alarm and a lock => features=Alarm&Lock
  datasheet for the top one => row 1; ask manual
  Please raise a quote for 2, PO number 88120 => action

  whats the coldest one you sell => temp=min
  how much => ask price
  ouch. something cheaper => price=<that

  Good afternoon. I need one to go under the worktop, and the gap is only 55 centimetres. => style=Under-counter; width=<=55
  At 84 I am too old to be defrosting things. => frostfree=yes
  Is the second one noisy? => row 2; unread noisy
  Would you take my old one away on the 22nd? => action

  FZ-310 => name FZ-310
  does it go below minus 25 => check temp=<-25
  anything colder => temp=<that
  by the same people => brand=that

  i have ice cream shop, need freezer with glass top, minus eighteen degree => style=Display; temp=-18
  with wheel for move it => features=Wheels
  and also light => features&=Light
  how much litres is last one => row last; ask litres

  upright black or graphite under 400 => style=Upright; colour=Black|Grey; price=<400
  stainless ok too => colour+=Stainless steel
  5 drawers minimum => drawers=>=5
  more => more

  compare CF200 and CF250 => name CF200; name CF250; compare
  which goes colder => compare temp=min
  can they both go in a shed => row all; ask garage

  between -30 and -20 => temp=-30..-20
  how many is that => count
  not polarix or glacia => brand=!Polarix|Glacia
  show me all of them => list

  caught a 90 pound tuna and want it sushi grade so colder than minus fifty => temp=<-50
  biggest one => litres=max
  how long does it last in a power cut => unread power cut
  is it wider than a metre => check width=>100

  how long can you keep mince frozen => aside
  what do you know about => help
  what makes are there => choices brand
  nordkalt, dont mind which colour => brand=Nordkalt; colour=any

  is UX-45 bigger than UX-40 => name UX-45; name UX-40; check litres=>that
  which is slimmer => compare width=min
  what colour's that => ask colour

  mini freezer for my dorm, quiet => style=Tabletop; unread quiet
  150 quid is all i have => price=<=150
  in pink => colour=pink
  fine white => colour=White

  average price of the ones that do -40 or lower => average price; temp=<=-40
  and those warmer than -25? => average price; temp=>-25
  interesting, ta => -

  camping freezer around 20 below zero => style=Portable; temp=~-20
  can it run on solar => unread solar
  who makes number 2 => row 2; ask brand
  we also need a tall frost free one for the house => new; style=Upright; frostfree=yes

  hw wide is the kv880 => name kv880; ask width
  kv660? => name kv660; ask width
  need narrower => width=<that

  the allotment gave us 30 kilos of beans so I want roughly 200 litres with quick freeze => litres=~200; features=Fast freeze
  manual defrost please, no-frost dries things out => frostfree=no
  three cheapest => top 3; price=min
  how much electricity does the first use => row 1; unread electricity

  has to reach 0 fahrenheit or colder => temp=<=-18
  no wider than 600mm => width=<=60
  forget the temperature => drop temp
  what's the difference between the first and last => row 1; row last; compare

  hi => -
  walk-in freezers? => style=walk-in
  what styles do you do then => choices style
  lift lid, 500 to 900 pounds => style=Chest; price=500..900
  does the 2nd lock => row 2; check features=Lock

  mine is beeping and showing -9, is that bad => aside
  book me a repair for Thursday at 8 => action

  how many eisfeld models are garage safe => count; brand=Eisfeld; garage=yes
  actually it'll be in the kitchen so no need for that => garage=any
  price and capacity of each => row all; ask price, litres
  what guarantee do they come with => row all; unread guarantee

  vaccine storage, no colder than -25 => temp=>=-25
  with battery backup => features=battery backup
  a buzzer at least => features=Alarm
  is the first a kelvinor => row 1; check brand=Kelvinor

  TW 1200 what extras has it got => name TW 1200; ask features
  does it defrost itself => ask frostfree
  same shape in a different colour => style=that; colour=!that
  with more drawers than it => drawers=>that

  tundra -60C => brand=Tundra Works; temp=-60
  any second hand => unread second hand
  any brand then => brand=any
  got any others => more

  slimmest one with an ice maker, anything but white => width=min; features=Ice maker; colour=!White
  how many baskets => ask drawers
  lovely I'll buy it => action

  clear all that. ivory, four drawers, swappable hinges => new; colour=Cream; drawers=4; features=Reversible door
  what does the top one weigh, we're on the 3rd floor => row 1; unread weigh
  ok thanks bye => -

  I'm a butcher and the inspector wants everything at minus 22 or below => temp=<=-22
  four hundred to six hundred litres => litres=400..600
  2k tops => price=<=2000
  what temperature do they each go down to => row all; ask temp

  does the BR-77 go as low as -35 => name BR-77; check temp=<=-35
  is the BR-77 colder than the BR-75 => name BR-77; name BR-75; check temp=<that
  which refrigerant do they use => row all; unread refrigerant

  frostline or borealis, -24 degrees => brand=Frostline|Borealis; temp=-24
  temperature isn't that important really => temp=any
  two foot wide at most => width=<=61
  instructions for the last one? => row last; ask manual
