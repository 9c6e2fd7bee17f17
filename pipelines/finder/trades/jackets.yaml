nouns: "jacket | coat | style"
name:
  headers: "Style Name | product | Item | displayName"
  values: "Squall | Squall Lite | Squall Pro | Cairn 2 | Cairn 3 | Harbourmaster | Night Rider | Old Drover | Featherbed | Tundra Long | Tundra Short | Brixton | Marlow Quilted | Sunday Field | Windcheater 90 | Copper Ridge | Juniper | Dockhand | High Pass | High Pass Alpine | Ellery | Foxglove | Storm Petrel"
columns:
  cut:
    type: category
    headers: "Type | jacket_style | Sub-category | Silhouette"
    called: "type | cut | kind"
    values: "Puffer: padded, quilted, puffa | Parka: long hooded, fishtail | Shell: raincoat, cagoule, anorak | Bomber: flight, varsity | Biker: moto, motorcycle | Blazer: sports coat, suit jacket | Trench: mac, mackintosh"
    absent: "poncho | cape | gilet"
    before: "{v}"
    after: "in a {v} cut | of the {v} sort"
    says: "I fancy a {v} | I'm picturing a {v} | my old {v} needs replacing"
    ask: "what sort of jacket is {it} | what shape is {it} | how is {it} cut"
    question: "What sort of jacket are you after? | Which cut do you like?"
  brand:
    type: category
    headers: "Brand | label | Vendor | designer_nm"
    called: "brand | label | designer"
    values: "Northfold | Alder & Ash: Alder, Alder and Ash | Kittiwake | Maison Perrin: Perrin | Torvald | Greyling | Oxbow Supply: Oxbow | Sable Row | Hinterland Co: Hinterland | Mizuki | Bracken"
    absent: "Snowgoose | Vantella | Ridgeback"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "{v} always fits me well | I like what {v} make"
    ask: "who makes {it} | who is {it} by | whose label is in {it} | what brand is {it}"
    question: "Any label you like? | Do you have a favourite brand?"
  fabric:
    type: category
    headers: "Material | outer_fabric | Composition | Fab."
    called: "material | fabric"
    values: "Leather: cowhide, suede, lambskin | Wool: tweed, merino, woollen | Denim: jean | Nylon: ripstop, polyamide | Cotton: canvas, corduroy | Polyester: poly, fleece"
    absent: "silk | linen | hemp"
    before: "{v}"
    after: "in {v} | made of {v} | made from {v}"
    says: "I prefer {v} | it should be real {v}"
    ask: "what is {it} made of | what's the outside of {it} | what cloth is {it}"
    question: "Which material would you like? | Any fabric you prefer?"
  colour:
    type: category
    headers: "Colour | colorway | Shade | Col"
    called: "colour | shade"
    values: "Black: jet, onyx | Blue: navy, indigo, cobalt | Green: olive, khaki, forest | Brown: tan, camel, chocolate | Red: burgundy, maroon | Grey: gray, charcoal | Yellow: mustard"
    absent: "pink | white | lilac"
    before: "{v}"
    after: "in {v} | that comes in {v}"
    says: "{v} suits me | I wear a lot of {v}"
    ask: "what colour is {it} | what shade is {it} | which colourway is {it} in"
    question: "Which colour? | Is there a shade you'd like?"
  sizes:
    type: list
    headers: "Sizes | sizes_in_stock | Avail. Sizes"
    called: "size | sizes"
    values: "XS: extra small | Small: size S, sm | Medium: size M, med | Large: size L, lg | XL: extra large | XXL: 2XL, double XL"
    absent: "4XL | petite | XXS"
    before: "{v}"
    after: "in {v} | available in {v}"
    says: "I'm a {v} | he takes a {v} | I usually wear {v}"
    ask: "what sizes does {it} come in | which sizes are left in {it} | what have you got {it} in, size-wise"
    question: "What size are you? | Which size do you need?"
  price:
    type: number
    headers: "Price | retail_price | RRP £ | Now"
    called: "price | cost"
    range: "25 650 5"
    cell: "{} | £{} | £{}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | priced {v} | costing {v}"
    says: "I'd spend {v} | I can stretch to {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | more affordable"
    more: "dearer | pricier"
    ask: "how much is {it} | what's on the tag of {it} | what does {it} cost"
    question: "What's your budget? | How much would you like to spend?"
  warmth:
    type: number
    headers: "Warmth (1-5) | warmth_idx | Insulation Rating"
    called: "warmth | warmth rating | insulation"
    range: "1 5 1"
    cell: "{} | {}/5"
    units: "warmth {} | {} out of 5 | level {}"
    after: "rated {v} | insulated to {v}"
    says: "for the cold I need {v} | insulation should be {v}"
    min: "coolest | least insulated"
    max: "warmest | cosiest | toastiest"
    less: "cooler | less warm"
    more: "warmer | cosier"
    ask: "how warm is {it} | will I be cold in {it} | how well insulated is {it}"
    question: "How warm, from 1 to 5? | How much warmth do you need?"
  weight:
    type: number
    headers: "Weight (g) | grams | Garment Wt"
    called: "weight"
    range: "150 2200 10"
    cell: "{} | {} g | {}g"
    units: "{} g | {} grams | {}g"
    after: "weighing {v} | that weighs {v}"
    says: "it should weigh {v} | I only want to carry {v}"
    min: "lightest"
    max: "heaviest"
    less: "lighter"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh | how many grams is {it}"
  pockets:
    type: number
    headers: "Pockets | pocket_count | No. Pkts"
    called: "pockets"
    range: "1 8 1"
    cell: "{} | {} pockets"
    units: "{} pockets"
    after: "with {v} | that has {v}"
    says: "I need {v} | give me {v}"
    min: "fewest pockets"
    max: "most pockets"
    less: "fewer pockets"
    more: "more pockets"
    ask: "how many pockets has {it} got | how many places to stash things in {it} | what's {it} like for pockets"
  waterproof:
    type: flag
    headers: "Waterproof | is_wp | WP?"
    called: "waterproof | waterproofing"
    before: "waterproof | rainproof"
    after: "that keeps the rain out | for wet weather"
    says: "I need to stay dry | it has to cope with a downpour"
    without: "that isn't waterproof | without waterproofing"
    ask: "will {it} keep me dry | is {it} waterproof | can I wear {it} in the rain"
    question: "Does it need to be waterproof? | Will you wear it in the rain?"
  hood:
    type: flag
    headers: "Hood | hooded | Hood Y/N"
    called: "hood"
    before: "hooded"
    after: "with a hood | that covers my head"
    says: "a hood is essential | I want a hood"
    without: "without a hood | with no hood"
    ask: "has {it} got a hood | is {it} hooded | does {it} cover your head"
    question: "Would you like a hood? | Hood or no hood?"
  copy:
    type: text
    headers: "Description | web_copy | Details"
    called: "description | details"
    values: "Packs into its own pouch for festivals and travel. | Reflective trim keeps you visible when cycling at night. | A sherpa lining and brass buttons give a vintage look. | Underarm vents and a helmet-friendly collar for climbing. | Tailored and smart enough for weddings or the office. | A powder skirt and lift pass holder for skiing. | Oversized fit with dropped shoulders and ribbed cuffs. | Tough elbow patches for gardening and dog walking. | A belted waist and tartan lining in a classic style. | Faux fur trim and a two-way zip for bitter mornings. | Fully reversible, with a floral print on the inside."
    ask: "what is {it} like | describe {it} | what's special about {it} | what are the features of {it}"
lacks:
  wishes: "that is [machine washable] | with [heated panels] | for [maternity] | with [thumb holes] | that is [ethically made] | with [extra long sleeves]"
  asks: "can {it} be [tumble dried] | where is {it} [manufactured] | what's the [chest measurement] of {it} | does {it} [shrink] | is {it} [itchy] | is {it} [fire resistant]"
conversations: |
  black leather biker medium => colour=Black; fabric=Leather; cut=Biker; sizes=Medium
  how much r they => row all; ask price
  anything under 200 => price=<200

  We're off to Tromso on 12 January for five nights and I feel the cold terribly. What's your warmest? => warmth=max
  Will it keep me dry as well? => ask waterproof
  Do you have it in extra large? => check sizes=XL
  Lovely, I'll have one sent to my work address. => action

  squal lite weight => name squal lite; ask weight
  and the squall pro => name squall pro; ask weight
  got anything lighter => weight=<that

  I search raincoat with hood for my son, he is size S => cut=Shell; hood=yes; sizes=Small
  he not like yellow and not red => colour=!Yellow|Red
  first one can go in washing machine? => row 1; unread washing machine
  who is making it => ask brand

  something I could wear to weddings => about weddings
  tweed ideally => fabric=Wool
  navy or charcoal => colour=Blue|Grey
  tan could work too => colour+=Brown
  describe the second => row 2; ask copy

  photographer here, I want loads of pockets, six at least => pockets=>=6
  and it has to keep the rain out => waterproof=yes
  not bothered about colour => colour=any
  which has the most => pockets=max

  cairn 2 v cairn 3 => name cairn 2; name cairn 3; compare
  which ones warmer => compare warmth=max
  sizes? => ask sizes
  more by that label => brand=that

  what brands do you stock => choices brand
  perrin => brand=Maison Perrin
  what do theirs cost on average => average price
  bit steep. any brand, 80 quid tops => brand=any; price=<=80

  matching puffas for me and my twin, so it needs to be in both small and large => cut=Puffer; sizes=Small&Large
  mum wants one now so XS too => sizes&=XS
  how many does that leave => count
  show them => list

  do you sell ponchos => cut=ponchos
  ok anything below half a kilo for festivals => weight=<500; about festivals
  others => more

  Is the Harbourmaster made of wool? => name Harbourmaster; check fabric=Wool
  Is it itchy at all? => unread itchy
  Is it heavier than the Dockhand? => name Dockhand; check weight=>that
  Thank you for your patience. => -

  heya what do i type here => help
  jean jacket no hood => fabric=Denim; hood=no
  round about 60 => price=~60
  what colour's the last one => row last; ask colour

  vegan so absolutely no leather => fabric=!Leather
  a bomber, ethically made => cut=Bomber; unread ethically made
  four cheapest => top 4; price=min
  does green go with ginger hair => aside

  I saw someone on the 7:42 wearing a Foxglove, do you have it => name Foxglove
  same cut but another colour => cut=that; colour=!that
  how warm is number one => row 1; ask warmth
  I'd want warmer => warmth=>that

  reflective trim so drivers see me => about reflective trim
  waterproof, 2XL => waterproof=yes; sizes=XXL
  forget the size, it's a present and I'm not sure => drop sizes
  camel trench for myself => new; colour=Brown; cut=Trench

  have you got the Arctic Monarch => name Arctic Monarch
  tundra long then => name tundra long
  price and how many pockets => ask price, pockets
  can it be tumble dried => unread tumble dried

  parkas from 100 to 250 => cut=Parka; price=100..250
  warmth 4 or 5 => warmth=4..5
  whats different between the first and the third => row 1; row 3; compare
  can I try both on at 3 tomorrow => action

  which fabrics are there => choices fabric
  corduroy, by oxbow or bracken => fabric=Cotton; brand=Oxbow Supply|Bracken
  hooded => hood=yes
  no actually i don't need a hood => hood=any

  heated jacket => unread heated
  nvm. sherpa lining? => about sherpa lining
  is the top one less than 150 pounds => row 1; check price=<150
  one that costs less pls => price=<that

  brixton or ellery, which is lighter => name brixton; name ellery; compare weight=min
  has it a hood => ask hood
  how about juniper => name juniper; ask hood

  I want to return the one I got on 2 May, the zip broke => action
  and see what Torvald do in burgundy => brand=Torvald; colour=Red
  keep scrolling => more

  good evening => -
  How many lilac coats have you? => colour=lilac; count
  Grey then, and the dearest you have. => colour=Grey; price=max
  What's the chest measurement? => unread chest measurement

  ripstop anorak, exactly 2 pockets, no more than 300g => fabric=Nylon; cut=Shell; pockets=2; weight=<=300
  make that 450 => weight=<=450
  how do you get candle wax out of a sleeve => aside

  what's storm petrel made of => name storm petrel; ask fabric
  other things in that material => fabric=that
  mens blazer size L over £300 => new; cut=Blazer; sizes=Large; price=>300; unread mens
  brill => -

  My husband is 6 foot 4 and has worn the same coat since 1998. He takes an extra large. => sizes=XL
  Something for dog walking, in olive if you can. => about dog walking; colour=Green
  Would the second keep the rain off? => row 2; ask waterproof
  Does it come with extra long sleeves? => unread extra long sleeves
  Gift wrap it please, his birthday's the 28th. => action

  kitiwake puffer => brand=Kittiwake; cut=Puffer
  less then 1 kg => weight=<1000
  top 2 warmest => top 2; warmth=max
  what do both weigh => row all; ask weight

  what sort of jacket is old drover => name old drover; ask cut
  and high pass alpine => name high pass alpine; ask cut
  is that a Northfold one => check brand=Northfold
  need more pockets than that => pockets=>that

  which colours do the blazers come in => cut=Blazer; choices colour
  mustard, why not => colour=Yellow
  any fabric, I'm easy => fabric=any
  are you open on sunday => aside
