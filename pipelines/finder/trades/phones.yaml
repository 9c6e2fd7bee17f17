nouns: "phone | smartphone | handset | mobile"
name:
  headers: "Model | device_name | Handset | productTitle"
  values: "Vela 8 | Vela 8 Pro | Vela 8 Mini | Vela 9 | Orbit S3 | Orbit S3 Ultra | Orbit Fold | Kestrel One | Kestrel Two | Pebble | Pebble Plus | Granite X5 | Granite X7 Tough | Lumo Note 12 | Lumo Note 12 Lite | Aria Flip | Nimbus Edge | Nimbus Edge Max | Quill | Zenna 40 | Zenna 50 SE | Easy Talk 2 | Halo Play"
columns:
  brand:
    type: "category"
    headers: "Brand | manufacturer | Mfr | OEM"
    called: "brand | make | manufacturer"
    values: "Norvik | Tessaro | Hanbit: Hanbit Electronics | Okuda | Brightwave: BW | Pomelo | Xanti | Corvane: Corvane Mobile | Fenwick Labs: Fenwick | Meizan | Dorato"
    absent: "Voltix | Sunara | Kobalt"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I've always had {v} | I'd like to stick with {v} | I trust {v}"
    ask: "who makes {it} | which company is behind {it} | what make is {it} | who is {it} by"
    question: "Any brand you prefer? | Is there a make you like?"
  colour:
    type: "category"
    headers: "Colour | finish | Color option | clr"
    called: "colour | color | finish"
    values: "Black: graphite, jet | White: pearl, ivory | Blue: navy, sky blue | Green: mint, olive | Pink: rose, blush | Silver: grey, steel | Gold: champagne | Purple: lilac, violet"
    absent: "orange | yellow | red"
    before: "{v}"
    after: "in {v} | with a {v} back"
    says: "I'd love it in {v} | my favourite colour is {v} | make it {v}"
    ask: "what shade is {it} | what does {it} come in | what colour is {it}"
    question: "Which colour would you like? | Do you mind what colour it is?"
  condition:
    type: "category"
    headers: "Condition | stock_grade | State | New/Used"
    called: "condition | grade | state"
    values: "New: brand new, sealed, unused | Refurbished: refurb, reconditioned, renewed | Used: second hand, pre-owned | Open box: ex-display, ex-demo"
    absent: "for parts | faulty"
    before: "{v}"
    after: "that is {v} | sold as {v}"
    says: "I'd like it {v} | I'm happy with {v} | I only buy {v}"
    ask: "what state is {it} in | what shape is {it} in | what grade is {it} sold as"
    question: "New, refurbished or used? | What condition are you after?"
  tier:
    type: "category"
    headers: "Range | segment | Tier | marketClass"
    called: "range | tier | class"
    values: "Entry: basic, starter, entry level | Mid-range: midrange, middle of the road | Flagship: top of the line, high end, premium"
    before: "{v}"
    after: "in the {v} class | from the {v} tier"
    says: "I'm after something {v} | {v} will do me"
    ask: "where does {it} sit in the line-up | what class of phone is {it} | which tier is {it}"
    question: "Basic, mid-range or flagship? | What level of phone do you have in mind?"
  features:
    type: "list"
    headers: "Features | key_specs | Extras | Has"
    called: "features | extras | specs"
    values: "Wireless charging: Qi, charging pad support | NFC: contactless, tap to pay | Headphone jack: aux, 3.5mm socket | Dual SIM: two sims, second sim | Card slot: microSD, memory card | Stylus: pen | Fingerprint reader: finger unlock, thumb scanner"
    absent: "FM radio | infrared | thermal camera"
    after: "with {v} | that has {v} | supporting {v}"
    says: "I need {v} | I can't live without {v} | it must have {v}"
    ask: "what can {it} do | what extras has {it} got | what bells and whistles come on {it}"
    question: "Any features you can't do without? | What does it need to have?"
  price:
    type: "number"
    headers: "Price | sim_free_price | RRP ($) | unitCost"
    called: "price | cost"
    range: "59 1499 10"
    cell: "{} | ${} | {} USD"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I want to pay {v} | I'm looking at {v}"
    min: "cheapest | most affordable | lowest priced"
    max: "most expensive | priciest"
    less: "cheaper | more affordable"
    more: "pricier | more expensive"
    ask: "how much is {it} | what does {it} go for | what would I pay for {it} | what's the damage for {it}"
    question: "What's your budget? | How much would you like to spend?"
  storage:
    type: "number"
    headers: "Storage (GB) | rom_gb | Capacity | Int. memory"
    called: "storage | memory | capacity | space"
    range: "64 512 64"
    cell: "{} | {}GB | {} GB"
    units: "{} GB | {}gb | {} gigs"
    after: "with {v} | with {v} of storage | holding {v}"
    says: "I need {v} for my photos | storage should be {v}"
    min: "least storage | smallest capacity"
    max: "most storage | biggest capacity"
    less: "less storage | smaller capacity"
    more: "more storage | more space"
    ask: "how many gigs is {it} | how much can {it} hold | how much space is on {it}"
    question: "How much storage do you need? | How many gigabytes are you after?"
  screen:
    type: "number"
    headers: "Screen (in) | display_size | Diag. | screenInches"
    called: "screen size | display | screen"
    range: "4.7 7.6 0.1"
    cell: "{} | {} in | {} inch"
    units: "{} inches | {} inch | {}in"
    after: "with a screen of {v} | measuring {v} | with a display of {v}"
    says: "the screen should be {v} | I like a display of {v}"
    min: "smallest | most compact | most pocketable"
    max: "biggest | largest screen"
    less: "smaller | more compact"
    more: "bigger | larger"
    ask: "how big is {it} | how many inches is {it} | what size is the display on {it}"
    question: "What size of screen do you like? | How big should it be?"
  cameras:
    type: "number"
    headers: "Rear cameras | n_lenses | Cams"
    called: "cameras | lenses | rear cameras"
    range: "1 4 1"
    cell: "{}"
    units: "{} cameras | {} lenses"
    after: "with {v} | that has {v} on the back"
    says: "I want {v} | it should have {v}"
    min: "fewest cameras"
    max: "most cameras | most lenses"
    less: "fewer cameras"
    more: "more cameras | more lenses"
    ask: "how many lenses has {it} got | how many cameras are on the back of {it} | what's the camera count on {it}"
    question: "How many cameras do you want? | How many lenses should it have?"
  year:
    type: "number"
    headers: "Released | launch_year | Model yr"
    called: "release year | year | launch year"
    range: "2019 2025 1"
    cell: "{}"
    units: "{}"
    after: "released {v} | launched {v} | that came out {v}"
    says: "the release year should be {v} | I want a model year of {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | what year is {it} from"
    question: "How recent should it be? | Does the release year matter?"
  waterproof:
    type: "flag"
    headers: "Waterproof | ip68 | Water resistant?"
    called: "waterproofing | water resistance"
    before: "waterproof | water-resistant"
    after: "that can get wet | that survives a dunking"
    says: "it has to cope with water | I keep dropping phones in the sink"
    without: "without waterproofing | that isn't water resistant"
    ask: "can {it} get wet | is {it} waterproof | would {it} survive the bath"
    question: "Does it need to be waterproof? | Will it be getting wet?"
  link:
    type: "detail"
    kind: "link"
    headers: "URL | product_page | Spec sheet"
    called: "link | product page | web page"
    ask: "where can I read more about {it} | is there a page for {it} | where do I see {it} online"
lacks:
  wishes: "with long [battery life] | that's good for [gaming] | with a [charger included] | on a [monthly contract] | that works with [hearing aids] | with loud [speakers]"
  asks: "how long does the [battery] last on {it} | what [processor] is in {it} | what does {it} [weigh] | how long is the [warranty] on {it} | is {it} [unlocked] | how many [megapixels] has {it} got"
conversations: |
  refurb norvik under 300 => condition=Refurbished; brand=Norvik; price=<300
  128gb at least => storage=>=128
  what colour's the 2nd => row 2; ask colour
  add to cart => action

  My son is 13 and starts at a new school on 2 September, so he needs a starter phone, nothing fancy => tier=Entry
  we could go up to two hundred dollars => price=<=200
  he's not fussed about colour => colour=any
  is 13 too young for a phone do you think => aside
  would the first one survive being dropped in a puddle => row 1; ask waterproof

  how much is the vela 8 pro => name vela 8 pro; ask price
  and the mini? => name mini
  does it do wireless charging => check features=Wireless charging
  anything cheaper => price=<that

  orbit s3 vs orbit s3 ultra => name orbit s3; name orbit s3 ultra; compare
  which one's bigger => compare screen=max
  which has better battery life => unread battery life

  i want phone with two sims because i have number of my country also => features=Dual SIM
  and must to have memory card => features&=Card slot
  how many you have like this => count
  show all please => list

  Hello, could you tell me which manufacturers you stock? => choices brand
  I should like either a Hanbit or an Okuda, brand new. => brand=Hanbit|Okuda; condition=New
  Which is the most recent? => year=max
  And how large is its display? => ask screen
  Thank you very much. => -

  smallest phoen u got => screen=min
  who makes it => ask brand
  what else do they make => brand=that
  not pink tho => colour=!Pink

  top of the line, 1k max, three cameras or more => tier=Flagship; price=<=1000; cameras=>=3
  stretch that to 1.2k => price=<=1200
  how much space on all of those => row all; ask storage
  whats the processor in the last one => row last; unread processor

  do you sell the Starlite 6 => name Starlite 6
  ok the kestral two then => name kestral two
  is it newer than the Zenna 40? => name Zenna 40; check year=>that
  send me the page for the kestrel => name kestrel; ask link

  I work on a fishing boat so it has to handle getting wet => waterproof=yes
  and usable with gloves => unread gloves
  second hand is fine, in fact only second hand => condition=Used
  any more? => more

  what can you help with => help
  average price of a mid-range => average price; tier=Mid-range
  show me 4 of those => top 4
  are the first and third the same, whats the difference => row 1; row 3; compare

  navy or mint, about 6 inches => colour=Blue|Green; screen=~6
  lilac's ok as well => colour+=Purple
  is the top one under 500 bucks => row 1; check price=<500
  hold it for me til saturday the 17th => action

  aux and tap to pay => features=Headphone jack&NFC
  nothing older than 2022 => year=>=2022
  scrap the year thing => drop year
  cheapest of them => price=min
  how old is it => ask year

  had my last Pomelo 4 years and it died twice, never again, anything but them => brand=!Pomelo
  between $400 and $650 => price=400..650
  with a charger included and 256 gigs => unread charger included; storage=256
  ok thx => -

  Pebble Plus => name Pebble Plus
  how many lenses => ask cameras
  i'd like one with more than that => cameras=>that
  my nan needs one as well, what's your cheapest basic phone => new; price=min; tier=Entry

  is the lumo note 12 lite refurbished => name lumo note 12 lite; check condition=Refurbished
  is it unlocked => unread unlocked
  what can it do then => ask features
  got the same colour with a bigger screen? => colour=that; screen=>that

  half a terabyte, 512 => storage=512
  any make => brand=any
  top 3 priciest => top 3; price=max
  wow who pays that => aside

  I'd like to trade in my old handset, bought in 2021 for $700 => action
  Fine. What do you have that came out in 2024? => year=2024
  Neither used nor ex-display, please. => condition=!Used|Open box
  Who makes the third one, and what does it cost? => row 3; ask brand, price

  any voltix phones => brand=voltix
  fenwick? => brand=Fenwick Labs
  what colours do they come in => choices colour
  the champagne => colour=Gold

  waterproof with a pen, screen over 6.5 => waterproof=yes; features=Stylus; screen=>6.5
  i dont really need the waterproofing => waterproof=any
  which holds the most => storage=max
  how much does it weigh => unread weigh

  is aria flip cheaper then orbit fold => name aria flip; name orbit fold; check price=<that
  can either of them get wet => row all; ask waterproof
  ill take the flip, 2 of them => name flip; action

  hey there => -
  how many sealed phones under five hundred => count; condition=New; price=<500
  good for gaming, in black => unread gaming; colour=Black
  next lot => more

  granite x7 storage? => name granite x7; ask storage
  x5? => name x5
  is that a Corvane => check brand=Corvane
  show me a different brand => brand=!that

  my hands are tiny, less than 5.8 inch pls => screen=<5.8
  w/ finger unlock => features=Fingerprint reader
  no limit on price => price=any
  which tier is number two => row 2; ask tier
  clear all that, I want to see white Tessaros => new; colour=White; brand=Tessaro

  not sure what to type here => help
  list your ex-demo stock => list; condition=Open box
  what would the whole lot come to => total price

  something with an FM radio => features=FM radio
  forget features, just roughly 350 dollars => drop features; price=~350
  which of the first two came out later => row 1; row 2; compare year=max
  can I pay in installments => unread installments

  We are issuing phones to 12 staff at our Denver office. They may have one camera only. => cameras=1
  Launched before 2023 would be preferable. => year=<2023
  Please send a quotation for twelve of the first one. => row 1; action

  nimbus edge max how many gigs and what year => name nimbus edge max; ask storage, year
  has it got more than 2 cameras => check cameras=>2
  how many megapixels => unread megapixels
  alright, later => -
