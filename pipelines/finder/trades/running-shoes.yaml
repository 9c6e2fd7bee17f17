nouns: "running shoe | shoe | trainer | pair | sneaker"
name:
  headers: "Model | shoe_name | Product Title | Style"
  values: "Swiftline 4 | Swiftline 5 | Swiftline 5 GTX | Fellhound | Fellhound Ultra | Cloudbank | Cloudbank Max | Tempo Arc | Tempo Arc Elite | Dayrunner 12 | Gritstone | Pacer Lite | Kestrel SP | Long Mile 3 | Mudlark 2 | Halo Glide | Anchor ST | Zephyr Knit | Redline Pro | Easy Sunday | Terra Nine | Brisk"
columns:
  brand:
    type: category
    headers: "Brand | mfr | Vendor | brandName"
    called: "brand | make | manufacturer"
    values: "Veloce | Northstride: North Stride | Kumo | Altavia | Harrier Athletic: Harrier | Onda | Pellam | Ryvo | Stridewell | Tokai Sports: Tokai | Lumen Run: Lumen"
    absent: "Zentro | Fleetwood | Arrowfoot"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I've always run in {v} | {v} seem to fit my feet | my coach swears by {v}"
    ask: "who makes {it} | what make is {it} | which company is {it} from | whose shoe is {it}"
    question: "Any brand you get on with? | Do you have a favourite make?"
  surface:
    type: category
    headers: "Surface | terrain | Best For | use_cat"
    called: "surface | terrain | ground"
    values: "Road: tarmac, pavement, asphalt | Trail: off-road, mud, fells | Track: athletics, 400m oval | Treadmill: gym, indoor | Cross country: XC, grass"
    absent: "sand | ice | astroturf"
    before: "{v}"
    after: "for {v} | built for {v} running | to use on {v}"
    says: "most of my miles are on {v} | I do {v} running | I train on {v}"
    ask: "where can I run in {it} | what is {it} designed for | what ground does {it} suit | what terrain is {it} for"
    question: "Where do you do your running? | What will be underfoot?"
  support:
    type: category
    headers: "Support | gait_type | Pronation"
    called: "support | gait | support type"
    values: "Neutral: normal gait, unsupported | Stability: overpronation, supportive, guidance | Motion control: severe overpronation, maximum support | Minimalist: barefoot, minimal"
    absent: "orthopaedic | rocker"
    before: "{v}"
    after: "in the {v} category | with a {v} build"
    says: "the gait analysis said {v} | my physio recommends {v}"
    ask: "what kind of runner's gait suits {it} | how supportive is {it} | what foot type is {it} for"
    question: "Do you know your gait? | Neutral or something with more support?"
  fit:
    type: category
    headers: "Gender | dept | Fit (M/W/U) | Range"
    called: "gender | department"
    values: "Men: mens, gents, male | Women: womens, ladies, female | Unisex: gender neutral | Junior: kids, children, youth"
    absent: "toddler | baby"
    before: "{v}"
    after: "for {v} | in the {v} range"
    says: "I'm shopping in {v} | I need the {v} version"
    ask: "who is {it} made for | which department is {it} in | who can wear {it}"
    question: "Who are they for? | Men's, women's or junior?"
  colours:
    type: list
    headers: "Colours | colorways | Avail. colours | clr"
    called: "colour | colours | shade"
    values: "Black: jet, blackout | White: ivory | Blue: navy, cobalt | Red: crimson, scarlet | Green: olive, lime | Grey: gray, charcoal | Pink: fuchsia, magenta | Orange: tangerine | Yellow: lemon"
    absent: "purple | brown | gold"
    before: "{v}"
    after: "in {v} | that comes in {v} | available in {v}"
    says: "I'd love them in {v} | my club kit is {v}"
    ask: "what colours does {it} come in | what shades can I get {it} in | which colourways are there for {it}"
    question: "Any colour in mind? | Which colour would you like?"
  price:
    type: number
    headers: "Price | price_usd | MSRP ($) | Retail"
    called: "price | cost"
    range: "45 280 5"
    cell: "{} | ${} | {}.00"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | priced {v} | that cost {v}"
    says: "I can pay {v} | I'm looking to spend {v}"
    min: "cheapest | most affordable | lowest priced"
    max: "most expensive | priciest"
    less: "cheaper | more affordable"
    more: "pricier | more expensive"
    ask: "how much is {it} | what does {it} go for | what would I pay for {it} | what's the damage for {it}"
    question: "What's your budget? | How much do you want to spend?"
  weight:
    type: number
    headers: "Weight (g) | wt_g | gramsPerShoe | Mass"
    called: "weight"
    range: "130 360 5"
    cell: "{} | {} g | {}g"
    units: "{} g | {} grams | {}g"
    after: "weighing {v} | that come in at {v}"
    says: "each shoe should weigh {v} | I want {v} on my foot"
    min: "lightest | most featherweight"
    max: "heaviest"
    less: "lighter | less heavy"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh | how many grams is {it} | how light is {it}"
    question: "How light do they need to be? | Is there a weight limit?"
  offset:
    type: number
    headers: "Drop (mm) | heel_toe_drop | Offset"
    called: "drop | heel drop | offset"
    range: "0 12 1"
    cell: "{} | {} mm | {}mm"
    units: "{} mm | {}mm | {} mil"
    after: "with a drop of {v} | with {v} heel to toe"
    says: "I'm used to a drop of {v} | my calves like {v} of offset"
    min: "flattest | lowest drop"
    max: "highest drop | steepest"
    less: "flatter | lower in drop"
    more: "higher in the heel | steeper"
    ask: "what's the drop on {it} | how much higher is the heel than the toe on {it} | how flat is {it}"
    question: "What drop are you used to? | Any preference for heel-to-toe offset?"
  cushion:
    type: number
    headers: "Cushioning (1-5) | cush_lvl | Softness"
    called: "cushioning | cushion level | padding"
    range: "1 5 1"
    cell: "{} | {}/5"
    units: "level {} | {} out of 5"
    after: "with cushioning at {v} | padded to {v}"
    says: "for softness I want {v} | my knees need cushioning of {v}"
    min: "firmest | least cushioned"
    max: "softest | most cushioned | plushest"
    less: "firmer | less squishy"
    more: "softer | plusher | more cushioned"
    ask: "how soft is {it} | how much padding has {it} got | how plush does {it} feel"
    question: "How soft do you like them? | How much cushioning, from 1 to 5?"
  waterproof:
    type: flag
    headers: "Waterproof | is_wp | WP membrane"
    called: "waterproofing | membrane"
    before: "waterproof | rainproof"
    after: "that keep my feet dry | with a waterproof lining"
    says: "I can't stand wet socks | they have to keep the rain out"
    without: "without waterproofing | with no membrane"
    ask: "is {it} waterproof | will my feet stay dry in {it} | does {it} keep puddles out"
    question: "Do they need to be waterproof? | Do you need to keep the wet out?"
  plate:
    type: flag
    headers: "Carbon plate | carbonPlate | Plated?"
    called: "carbon plate | plate | carbon"
    before: "carbon plated | plated | carbon"
    after: "with a carbon plate | with carbon in the sole"
    says: "I want a plate in them | they must have carbon"
    without: "without a plate | with no carbon"
    ask: "has {it} got a plate | is there carbon in {it} | is {it} plated"
    question: "Do you want a carbon plate? | Plated or not?"
  page:
    type: detail
    kind: link
    headers: "URL | product_link | Web page"
    called: "link | product page | url"
    ask: "where can I see {it} online | send me the link for {it} | is there a page for {it}"
lacks:
  wishes: "in a [wide fitting] | with [reflective] strips | made from [recycled] plastic | with [velcro] | that take [orthotics] | in [size 11]"
  asks: "does {it} run [true to size] | is {it} [machine washable] | how many [miles] will {it} last | which [factory] is {it} from | is {it} [in stock] | does {it} come with [spare laces]"
conversations: |
  womens trail waterproof => fit=Women; surface=Trail; waterproof=yes
  under 140 => price=<140
  lightest? => weight=min
  link => ask page

  So I signed up for my first 10k in September, I'm 47 and haven't run since school, and it'll all be on pavements round Leeds => surface=Road
  the lady at the clinic said I overpronate => support=Stability
  I really don't want to go over a hundred dollars => price=<=100
  how soft is the middle one => row 2; ask cushion
  should I stretch before or after? => aside

  whats the diffrence between swiftline 4 and swiftline 5 => name swiftline 4; name swiftline 5; compare
  wich is lighter => compare weight=min
  ill take it in a 9 => action

  zero drop => offset=0
  ok up to 4mm is fine => offset=<=4
  not kumo, they gave me blisters => brand=!Kumo
  more => more

  Hello, could you tell me which makes you carry? => choices brand
  I'd like to see the Harrier ones for gentlemen, please. => brand=Harrier Athletic; fit=Men
  Do any of them come in a wide fitting? => unread wide fitting
  Never mind. Thank you for your time. => -

  carbon racers below 200g => plate=yes; weight=<200
  how many is that => count
  list em => list
  drop on the third? => row 3; ask offset

  how heavy is the fellhound ultra => name fellhound ultra; ask weight
  and mudlark => name mudlark; ask weight
  will it keep my feet dry => ask waterproof
  anything lighter => weight=<that

  i need shoe for the gym, colour black or grey => surface=Treadmill; colours=Black|Grey
  navy also is ok => colours+=Blue
  what is price of all three => row all; ask price

  plushest thing you sell => cushion=max
  who makes that => ask brand
  what else do they do => brand=that
  without a plate => plate=no

  kids xc shoes with velcro => fit=Junior; surface=Cross country; unread velcro
  she's not fussy about colour => colours=any
  cheapest pls => price=min
  can I collect from the store tomorrow at 4 => action

  Is the Cloudbank Max softer than the Halo Glide? => name Cloudbank Max; name Halo Glide; check cushion=>that
  Does the Halo Glide run true to size? => name Halo Glide; unread true to size
  Can I get it in pink? => check colours=Pink

  yo => -
  neutral road shoe around 150 bucks => support=Neutral; surface=Road; price=~150
  6 to 8 mm drop => offset=6..8
  scrap the price thing => drop price
  got barefoot shoes for my 9 year old? => new; support=Minimalist; fit=Junior

  how does this work => help
  three cheapest track shoes => top 3; price=min; surface=Track
  is the last one under 180 grams => row last; check weight=<180

  Zentro trainers => brand=Zentro
  ok Onda or Ryvo => brand=Onda|Ryvo
  cushioning at least 4 => cushion=>=4
  what do they cost on average => average price

  redline pro => name redline pro
  ouch. something less expensive => price=<that
  still want the carbon though => plate=yes
  how many miles does the first one last => row 1; unread miles

  any colour except white or yellow, I run through mud all winter => colours=!White|Yellow; surface=Trail
  they don't have to be waterproof => waterproof=any
  a quarter of a kilo max per shoe => weight=<=250

  do you still have the aeroflux 7 => name aeroflux 7
  dayruner then => name dayruner
  weight, drop and colours please => ask weight, offset, colours
  is it ok on tarmac => check surface=Road

  my twins want the same model, so it must come in red and in green => colours=Red&Green
  unisex => fit=Unisex
  and be available in orange too, their dad wants a pair => colours&=Orange
  how do I return something I bought in March => aside

  how many ladies stability shoes have you got => fit=Women; support=Stability; count
  what colours are there => choices colours
  purple => colours=purple

  physio says more than 8mm drop for my achilles => offset=>8
  reflective would be nice too => unread reflective
  compare first and last => row 1; row last; compare
  which has more cushion => compare cushion=max

  is tempo arc plated => name tempo arc; ask plate
  what about the Tempo Arc Elite => name Tempo Arc Elite; ask plate
  nice, order me a pair, size 42 => action

  show 10 mens shoes => top 10; fit=Men
  no membrane, my feet boil => waterproof=no
  from eighty to one twenty dollars => price=80..120
  sorry I meant ladies => fit=Women

  Gritstone, what's it meant for => name Gritstone; ask surface
  others for the same terrain but a different brand => surface=that; brand=!that
  are any made of recycled stuff => unread recycled

  money no object, top of the range, most expensive first => price=max
  is it heavier than the brisk => name brisk; check weight=>that
  haha my wife would kill me => aside

  firm ride, level 2 or below => cushion=<=2
  any make will do => brand=any
  what else you got => more
  new search: motion control, charcoal => new; support=Motion control; colours=Grey

  I weigh 95 kilos and ran Berlin in 3:58, after a Tokai with level 5 cushioning => brand=Tokai Sports; cushion=5
  flattest of those => offset=min
  can it go in the washing machine => unread washing machine
  great thx => -

  anchor st or long mile 3, which costs less => name anchor st; name long mile 3; compare price=min
  who are they both by => row all; ask brand
  email me when they drop below 90 => action

  which surfaces do you cover => choices surface
  everything apart from track => surface=!Track
  $200+ => price=>=200
  typical weight for those? => average weight

  terra nine colors => name terra nine; ask colours
  same for zephyr knit => name zephyr knit; ask colours
  do they come with spare laces => unread spare laces
  is there one with a steeper drop => offset=>that
