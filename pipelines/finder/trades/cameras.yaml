nouns: "camera | body | model | cam"
name:
  headers: "Camera | model_name | Item | productTitle"
  values: "Lumen X2 | Lumen X2 Pro | Lumen X5 | Kestrel 7 | Kestrel 7 Mark II | Kestrel 9R | Pocket Wren | Vista 300 | Vista 450D | Halide One | Halide One Mono | Tidecam 4 | Tidecam Mini | Snapling | Orion Z50 | Orion Z80 | Fieldmaster | Street Fox | Reachline 65 | Atelier 100S | Daybreak V1 | Nomad Trail Cam | Corvid M"
columns:
  brand:
    type: "category"
    headers: "Brand | mfr | Make | manufacturerName"
    called: "brand | make | manufacturer | maker"
    values: "Akanon | Nishiko: Nishiko Optical | Fujara | Olvera | Pentrix | Leitner: Leitner Wetzlar | Sorano | Hallberg | Ricora | GoVenture: GV | Panoptic | Zeller Optik: Zeller"
    absent: "Kodiak | Minora | Yashiko"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I've always shot {v} | I'm loyal to {v} | I like what {v} makes"
    ask: "who makes {it} | whose is {it} | what company is behind {it} | what brand is {it}"
    question: "Any brand you prefer? | Is there a maker you like?"
  style:
    type: "category"
    headers: "Type | body_style | Category | camClass"
    called: "type | kind | body style"
    values: "Mirrorless: CSC, system camera | DSLR: SLR, reflex | Compact: point and shoot, pocket camera, digicam | Bridge: superzoom | Action: helmet cam, sports cam | Instant: instant print"
    absent: "camcorder | drone | disposable | pinhole"
    before: "{v}"
    after: "of the {v} type | in your {v} range"
    says: "I'm set on a {v} | a {v} would suit me | I was thinking {v}"
    ask: "what sort of camera is {it} | what class does {it} fall into | what type is {it}"
    question: "What kind of camera are you after? | Mirrorless, DSLR or something smaller?"
  sensor:
    type: "category"
    headers: "Sensor | sensor_size | Format | Chip"
    called: "sensor | sensor size | format"
    values: "Full frame: FF, full-frame | APS-C: crop sensor, apsc | Micro Four Thirds: MFT, m43 | 1-inch: one inch | Medium format: MF"
    absent: "large format | APS-H"
    before: "{v}"
    after: "with a {v} sensor | with a {v} chip"
    says: "the sensor should be {v} | I want to move to {v}"
    ask: "what chip is in {it} | how big is the sensor in {it} | what format does {it} shoot"
    question: "Which sensor size do you want? | Do you have a format in mind?"
  level:
    type: "category"
    headers: "Level | aimed_at | Tier | User Lvl"
    called: "level | skill level | tier"
    values: "Beginner: entry level, novice, starter | Enthusiast: intermediate, hobbyist, prosumer | Professional: pro, flagship"
    absent: "toddler | industrial"
    before: "{v}"
    after: "for a {v} | aimed at the {v} user"
    says: "I'd call myself a {v} | it's for a {v} photographer"
    ask: "who is {it} aimed at | how much experience does {it} take | what level is {it}"
    question: "How experienced are you? | Is it for a beginner or someone more advanced?"
  features:
    type: "list"
    headers: "Features | key_specs | Highlights"
    called: "features | specs | functions"
    values: "4K video: 4K, UHD | Stabilisation: IBIS, anti-shake, stabilization | Flip screen: selfie screen, articulating screen | Viewfinder: EVF, eyepiece | Wi-Fi: wifi, wireless transfer | Mic input: microphone jack, mic port | GPS: geotagging | Built-in flash: flash, pop-up flash"
    absent: "8K | night vision | NFC"
    after: "with {v} | that has {v} | offering {v}"
    says: "{v} is a must | I can't do without {v} | I'd use {v} a lot"
    ask: "what can {it} do | what has {it} got built in | what are the highlights of {it}"
    question: "Any features you need? | What must it be able to do?"
  price:
    type: "number"
    headers: "Price | price_usd | Retail ($) | MSRP"
    called: "price | cost | budget"
    range: "80 6500 10"
    cell: "{} | ${} | {}.00"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I've saved up to pay {v} | the price should be {v}"
    min: "cheapest | most affordable | lowest priced"
    max: "most expensive | priciest"
    less: "cheaper | more affordable"
    more: "pricier | more expensive"
    ask: "how much is {it} | what does {it} go for | what would {it} set me back"
    question: "What's your budget? | How much do you want to spend?"
  megapixels:
    type: "number"
    headers: "MP | resolution_mp | Megapixels | Eff. pixels (M)"
    called: "resolution | megapixels | pixel count"
    range: "10 102 1"
    cell: "{} | {} MP | {}MP"
    units: "{} megapixels | {}mp | {} MP"
    after: "with {v} | that shoots {v}"
    says: "I want files of {v} | the resolution should be {v}"
    min: "lowest resolution"
    max: "highest resolution | most megapixels | most detailed"
    less: "lower resolution"
    more: "higher resolution | with more pixels"
    ask: "how many pixels does {it} have | how much detail does {it} capture | what resolution is {it}"
    question: "How many megapixels do you need? | What resolution are you after?"
  weight:
    type: "number"
    headers: "Weight (g) | body_wt | Mass g"
    called: "weight | heft"
    range: "90 1400 5"
    cell: "{} | {} g | {}g"
    units: "{} g | {} grams | {}g"
    after: "weighing {v} | that comes in {v}"
    says: "I'm willing to carry {v} | it should weigh {v}"
    min: "lightest | easiest to carry"
    max: "heaviest"
    less: "lighter | less heavy"
    more: "heavier | heftier"
    ask: "how heavy is {it} | what does {it} weigh | how many grams is {it}"
    question: "How much weight will you carry? | How light does it need to be?"
  slots:
    type: "number"
    headers: "Card slots | sd_slots | # Slots"
    called: "card slots | slots | memory slots"
    range: "1 3 1"
    cell: "{}"
    units: "{} card slots | {} slots | {} SD slots"
    after: "with {v} | that has {v}"
    says: "I need {v} | for backup I want {v}"
    min: "fewest card slots"
    max: "most card slots"
    less: "with fewer slots"
    more: "with more slots"
    ask: "how many cards does {it} take | how many SD cards fit in {it} | how many slots has {it} got"
    question: "How many card slots do you need? | Is one memory card enough?"
  sealed:
    type: "flag"
    headers: "Weather sealed | wr | Splashproof?"
    called: "weather sealing | weatherproofing | sealing"
    before: "weather-sealed | splashproof | weatherproof"
    after: "that can take rain | with weather sealing"
    says: "I shoot in the rain a lot | it has to survive dust and drizzle"
    without: "without sealing | that isn't weatherproof"
    ask: "can {it} get wet | will {it} cope with rain | is {it} sealed"
    question: "Does it need to be weather-sealed? | Will you be out in the rain?"
  blurb:
    type: "text"
    headers: "Description | staff_notes | Our take"
    called: "description | summary | staff notes"
    values: "Fast eye-tracking autofocus keeps up with birds and other wildlife. | Retro brass dials and a silent shutter suit street photography. | Clean files in low light make it a favourite for weddings and concerts. | A long exposure mode and red night display help with astrophotography. | Made for vlogging and live streaming straight from a desk. | Flattering skin tones for studio portraits with little editing. | Guided menus explain each setting on family holidays. | A rugged shell shrugs off drops while skiing or mountain biking. | Focus stacking brings out insects and flowers in macro work. | Wide dynamic range holds sky and shadow in landscapes. | A deep buffer for football and motorsport bursts."
    ask: "what is {it} good at | describe {it} | what do your staff say about {it} | what's {it} like"
  link:
    type: "detail"
    kind: "link"
    headers: "URL | product_page | Web link"
    called: "link | product page | web page"
    ask: "where can I see {it} online | send me the page for {it} | have you got a link to {it}"
lacks:
  wishes: "in [silver] | with a [kit lens] | with long [battery life] | that is [refurbished] | with a [leather strap] | made in [Japan]"
  asks: "how long does the [battery] last on {it} | what [lens mount] does {it} use | what is the [shutter count] of {it} | does {it} come with a [bag] | how long is the [warranty] on {it} | what is the top [ISO] of {it}"
conversations: |
  full frame mirrorless under 2k => sensor=Full frame; style=Mirrorless; price=<2000
  with ibis => features=Stabilisation
  which is lightest? => weight=min
  who makes it => ask brand
  what else do they do => brand=that

  My daughter turns 16 in March and has never held a proper camera, so something for a complete novice please => level=Beginner
  my budget is five hundred dollars => price=<=500
  no preference on make => brand=any
  Could you describe the second one? => row 2; ask blurb
  Lovely, I would like it gift wrapped and sent by the 20th => action

  how much is the lumen x2 => name lumen x2; ask price
  and the x2 pro? => name x2 pro; ask price
  whats different about them => compare
  which has more pixels => compare megapixels=max

  something for wildlife => about wildlife
  i'm out in all weathers so it must handle rain => sealed=yes
  how longs the battery last on the first => row 1; unread battery

  kestral 7 mark ii => name kestral 7 mark ii
  is it full frame => check sensor=Full frame
  can it get wet => ask sealed
  how many cards does it take => ask slots
  anything like that but cheaper => price=<that

  i want camera for make vlogging, with selfie screen and microphone jack => about vlogging; features=Flip screen&Mic input
  also must 4k => features&=4K video
  not more heavy than half kilo => weight=<=500
  there is others? => more

  what brands do you carry => choices brand
  fujara or olvera => brand=Fujara|Olvera
  zeller is ok too => brand+=Zeller Optik
  how many does that leave => count
  list em => list

  point and shoot in silver => style=Compact; unread silver
  around 300 bucks => price=~300
  do all of these have a flash => row all; check features=Built-in flash

  I shoot weddings, 30 or so a year, and two card slots is the minimum for me => about weddings; slots=>=2
  pro bodies only => level=Professional
  top 4 by resolution => top 4; megapixels=max
  link for the last one => row last; ask link

  is the Orion Z50 lighter than the Street Fox => name Orion Z50; name Street Fox; check weight=<that
  what lens mount is the z50 => name z50; unread lens mount

  do you sell drones => style=drones
  ah. what kinds have you got => choices style
  helmet cam then, cheap => style=Action; price=min
  ill take it => action

  no dslrs or bridge cameras => style=!DSLR|Bridge
  24 to 45 megapixels => megapixels=24..45
  not akanon, had a bad one => brand=!Akanon
  scrap the megapixel thing => drop megapixels

  hey => -
  what's aperture actually mean => aside
  ok and what can you help with => help

  average price of a medium format => average price; sensor=Medium format
  yikes. and crop sensor? => average price; sensor=APS-C
  show those between 600 and 900 => list; price=600..900

  halide one mono weight and price => name halide one mono; ask weight, price
  is that over 40mp => check megapixels=>40
  i want higher res than that => megapixels=>that

  leitner for street photography => brand=Leitner; about street photography
  with an evf => features=Viewfinder
  is number 2 refurbished => row 2; unread refurbished
  now for my son, an instant camera under $100 => new; style=Instant; price=<100

  got the Zenith 12XP? => name Zenith 12XP
  what about tidecam => name tidecam
  what can it do => ask features

  m43 weathersealed below 0.6 kg => sensor=Micro Four Thirds; sealed=yes; weight=<600
  on second thought i dont need the sealing => sealed=any
  what level are they aimed at => row all; ask level

  whats the priciest thing in the shop => price=max
  lol. what sensor => ask sensor
  same sensor, other brand => sensor=that; brand=!that

  How many Nishiko SLRs do you have? => count; brand=Nishiko; style=DSLR
  Only those with more than twenty megapixels, please. => megapixels=>20
  Does the first come with a bag? => row 1; unread bag
  Very well, thank you. => -

  vista 300 vs vista 450d => name vista 300; name vista 450d; compare
  which costs less => compare price=min
  hold it for me till saturday 3pm => action

  astrophotgraphy => about astrophotgraphy
  hobbyist level, 1500 tops, with a kit lens => level=Enthusiast; price=<=1500; unread kit lens
  next few => more

  i hike alot, did 200 miles last summer, so the lightest one with geotagging => weight=min; features=GPS
  is it a sorano => check brand=Sorano
  what sort of camera is it => ask style

  superzoom w/ wifi or gps => style=Bridge; features=Wi-Fi|GPS
  any size sensor => sensor=any
  is the third one pricier than reachline 65 => row 3; name reachline 65; check price=>that

  something lighter than the Fieldmaster => name Fieldmaster; weight=<that
  for landscapes => about landscapes
  clear all that, just show me pentrix => new; brand=Pentrix

  whats the top iso on the corvid m => name corvid m; unread iso
  are phones just as good these days => aside
  fair enough bye => -

  dual slots, 1 inch sensor => slots=2; sensor=1-inch
  give me six => top 6
  id like to trade in my old 2014 body against the fifth => row 5; action

  if i bought every hallberg you have what would it add up to => total price; brand=Hallberg
  just the ones from 3000 up => price=>=3000

  Dropped my old one in a lake in Maine. Need a replacement for mountain biking, 400 max => about mountain biking; price=<=400
  could stretch to 550 i guess => price=<=550
  how heavy's the top one => row 1; ask weight
  and the second? => row 2; ask weight
  is that one ok for a beginner => check level=Beginner

  which sensor sizes does ricora do => choices sensor; brand=Ricora
  FF, and it needs to be good in low light => sensor=Full frame; about low light
  how many megapixels on each => row all; ask megapixels

  snapling warranty? => name snapling; unread warranty
  where can i see it online => ask link
  order 2 => action
