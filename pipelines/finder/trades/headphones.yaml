nouns: "headphones | pair | headset | model"
name:
  headers: "Model | product_title | Item | modelName"
  values: "Hush 3 | Hush 3 Pro | Hush Mini | Studio One | Studio One Mk II | Pulse | Pulse Sport | AirLoop | AirLoop 2 | Nightjar | Bassline XL | Commuter 45 | Monitor M70 | Monitor M90 | Pebble Buds | Pebble Buds Lite | Arena 7 | Cloudline | Tempo Run | Velvet Reference | Little Ears | Drift"
columns:
  brand:
    type: category
    headers: "Brand | mfr | Made by | vendorName"
    called: "brand | maker | manufacturer | make"
    values: "Auralis | Kessler Audio: Kessler | Novo Sound: Novo | Takumi | Brightwave | Oakes & Finch: Oakes, O&F | Zenphone | Marlin | Voxa | Lindqvist | Redline Acoustics: Redline | Sonique"
    absent: "Harmonix Labs | Beltone | Dynavo"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I've always bought {v} | my last ones were {v} and I want the same again | I trust {v}"
    ask: "who makes {it} | what brand is {it} | which company is behind {it} | whose is {it}"
    question: "Any brand you like? | Do you have a maker in mind?"
  fit:
    type: category
    headers: "Form factor | wear_style | Type | Design"
    called: "fit | style | type | form factor"
    values: "Over-ear: full size, around ear, circumaural | On-ear: supra-aural, small pads | In-ear: earbuds, buds, earphones, IEMs | Bone conduction: open ear, cheekbone | Neckband: collar style, behind the neck"
    absent: "clip-on | sleep headband | single ear"
    before: "{v}"
    after: "in the {v} style | with {v} fit | of the {v} kind"
    says: "I get on best with {v} | I find {v} comfiest | they should be {v}"
    ask: "how do you wear {it} | what style is {it} | how does {it} sit on your head"
    question: "Over-ear, on-ear or in-ear? | How do you like them to fit?"
  colour:
    type: category
    headers: "Colour | color_name | Finish | Col."
    called: "colour | color | finish"
    values: "Black: jet, onyx | White: ivory, snow | Silver: grey, gray, metallic | Blue: navy, midnight blue | Pink: rose, blush | Green: olive, sage | Red: crimson, burgundy"
    absent: "purple | orange | yellow"
    before: "{v}"
    after: "in {v} | with a {v} finish | that come in {v}"
    says: "I'd like them {v} | her favourite colour is {v}"
    ask: "what colour is {it} | what shade does {it} come in | which finish has {it} got"
    question: "Which colour would you like? | Any preference on colour?"
  uses:
    type: list
    headers: "Good for | use_case | Recommended use | Tags"
    called: "use | purpose | uses"
    values: "Sport: running, gym, workouts | Travel: flights, commuting, the train | Gaming: console, esports, video games | Studio: mixing, recording, music production | Calls: meetings, office work, video conferences | Kids: children, toddlers | TV: telly, films"
    absent: "scuba | motorbikes | metal detecting"
    before: "{v}"
    after: "for {v} | suited to {v} | that are good for {v}"
    says: "I'll mostly use them for {v} | they're for {v} | the main thing is {v}"
    ask: "what is {it} good for | what would you use {it} for | who is {it} aimed at"
    question: "What will you use them for? | Where will you be listening most?"
  price:
    type: number
    headers: "Price | price_gbp | RRP (£) | Our price"
    called: "price | cost | budget"
    range: "15 480 5"
    cell: "{} | £{} | {} GBP"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I'd like to pay {v}"
    min: "cheapest | least expensive | lowest priced"
    max: "dearest | most expensive | priciest"
    less: "cheaper | less pricey"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what would {it} set me back | what are you charging for {it}"
    question: "What's your budget? | How much would you like to spend?"
  battery:
    type: number
    headers: "Battery (h) | playtime_hrs | Runtime | battLife"
    called: "battery life | battery | playtime"
    range: "4 70 1"
    cell: "{} | {} h | {} hrs"
    units: "{} hours | {} hrs | {}h"
    after: "lasting {v} | with {v} of battery | that play for {v}"
    says: "I need {v} between charges | they have to last {v}"
    min: "shortest lasting | quickest to run flat"
    max: "longest lasting | best for battery"
    less: "shorter lasting | with less battery"
    more: "longer lasting | with better battery"
    ask: "how long does {it} last on a charge | what's the battery like on {it} | how many hours do you get from {it}"
    question: "How long should a charge last? | How many hours of playtime do you need?"
  weight:
    type: number
    headers: "Weight (g) | wt_grams | Mass | Net wt"
    called: "weight"
    range: "10 390 5"
    cell: "{} | {} g | {}g"
    units: "{} grams | {}g | {} g"
    after: "weighing {v} | that weigh {v}"
    says: "my neck can manage {v} | they should weigh {v}"
    min: "lightest | least heavy"
    max: "heaviest"
    less: "lighter | less heavy"
    more: "heavier | heftier"
    ask: "how heavy is {it} | what does {it} weigh | how many grams is {it}"
    question: "Does weight matter? | How light should they be?"
  mics:
    type: number
    headers: "Mics | mic_count | No. of microphones"
    called: "microphones | mics"
    range: "1 6 1"
    cell: "{} | {} mics"
    units: "{} mics | {} microphones"
    after: "with {v} | that have {v} built in"
    says: "I want {v} | there should be {v}"
    min: "fewest mics"
    max: "most mics | most microphones"
    less: "with fewer mics"
    more: "with more mics"
    ask: "how many mics has {it} got | how many microphones are in {it} | what's the mic count on {it}"
    question: "How many microphones do you want? | Does the number of mics matter?"
  anc:
    type: flag
    headers: "ANC | noise_cancelling | Active NC | Noise cancel?"
    called: "noise cancelling | ANC | noise cancellation"
    before: "noise-cancelling | ANC"
    after: "with noise cancelling | that block out the world | with ANC"
    says: "I need to shut out background noise | noise cancelling is a must"
    without: "without noise cancelling | with no ANC"
    ask: "does {it} cancel noise | has {it} got ANC | will {it} block out engine drone"
    question: "Do you want noise cancelling? | Should they block outside noise?"
  waterproof:
    type: flag
    headers: "Water resistant | ipx_rated | Splashproof | WR"
    called: "water resistance | waterproofing"
    before: "waterproof | sweatproof | water-resistant"
    after: "that can get wet | that survive rain | with water resistance"
    says: "I sweat a lot | they'll get rained on"
    without: "that aren't waterproof | without water resistance"
    ask: "can {it} get wet | is {it} waterproof | will {it} cope with sweat"
    question: "Do they need to be water resistant? | Will they get wet?"
  link:
    type: detail
    kind: link
    headers: "URL | product_page | Link | Web"
    called: "link | product page | web page"
    ask: "where can I see {it} online | send me the link to {it} | is there a page for {it}"
lacks:
  wishes: "with a [carry case] | that [fold] up | with [leather] pads | with [spatial audio] | that support [multipoint] | with [wireless charging]"
  asks: "how long is the [warranty] on {it} | what is the [impedance] of {it} | is {it} [in stock] | does {it} have an [app] | what are the [reviews] like for {it} | is {it} comfortable with [glasses]"
conversations: |
  noise cancelling over ear under 200 => anc=yes; fit=Over-ear; price=<200
  longest battery => battery=max
  weight? => ask weight
  link => ask link

  I'm doing my first half marathon in 9 weeks and need something for running that can take a soaking => uses=Sport; waterproof=yes
  not earbuds, they always fall out => fit=!In-ear
  sixty quid tops => price=<=60
  does the 2nd one last over 8 hours => row 2; check battery=>8
  great stick it in my basket => action

  how much r the hush 3 => name hush 3; ask price
  and the hush 3 pro => name hush 3 pro; ask price
  whats the diffrence => compare
  which is lighter => compare weight=min

  Could you tell me which manufacturers you carry? => choices brand
  Either Takumi or Lindqvist would do nicely. => brand=Takumi|Lindqvist
  I have no strong feelings about the colour. => colour=any
  Would you show me some more, please? => more

  hi => -
  daughter is 6, wants pink ones, something made for children => colour=Pink; uses=Kids
  do they have a volume limiter => unread volume limiter
  ok the cheapest then => price=min

  i search headphone for meetings, minimum 4 microphone => uses=Calls; mics=>=4
  first one is from which company => row 1; ask brand
  what else this company make => brand=that

  nightjar => name nightjar
  can they get wet => ask waterproof
  anything cheaper than those => price=<that
  and lighter than 250g => weight=<250

  how many kessler models do you have => count; brand=Kessler Audio
  list em => list
  only the black ones => colour=Black
  navy is ok too => colour+=Blue

  flying to Sydney on the 3rd, need at least twenty four hours of playtime => battery=>=24
  must block out the engines => anc=yes
  do they come with an airline adapter => unread airline adapter
  how much is the last one and what does it weigh => row last; ask price, weight

  is the Monitor M70 heavier than the Monitor M90 => name Monitor M70; name Monitor M90; check weight=>that
  prices for both => row all; ask price
  I'll take two of the first => row 1; action

  three cheapest earbuds => top 3; price=min; fit=In-ear
  is number two white => row 2; check colour=White
  same thing in another colour? => colour=!that

  gaming headset 80-150 => uses=Gaming; price=80..150
  good for calls as well => uses&=Calls
  no redline or voxa, had both and both snapped => brand=!Redline Acoustics|Voxa
  ignore the price actually => drop price
  bone conduction for my dad => new; fit=Bone conduction

  what do you do => help
  average price of on-ear? => average price; fit=On-ear
  show me ones around the hundred mark => price=~100

  do u stock the Skullwave 900 => name Skullwave 900
  anything by Dynavo => brand=Dynavo
  fine, any make, just needs to be green => brand=any; colour=Green

  ANC gives me a headache so without that please => anc=no
  for mixing => uses=Studio
  whats the impedance of the third => row 3; unread impedance
  is it a full size one => check fit=Over-ear
  ok thx => -

  pebel buds lite battery life => name pebel buds lite; ask battery
  need longer than that => battery=>that
  with wireless charging, max £90 => unread wireless charging; price=<=90

  can loud music really damage your hearing => aside
  what styles are there => choices fit
  behind the neck ones, in grey => fit=Neckband; colour=Silver
  how many mics on each of them => row all; ask mics

  something that works for both the gym and commuting => uses=Sport&Travel
  no more than 0.2 kg => weight=<=200
  doesn't have to be waterproof => waterproof=any
  what else have you got => more

  whats your most expensive pair => price=max
  who makes them => ask brand
  blimey. how long is the warranty => unread warranty
  are they meant for studio work => check uses=Studio

  purple headphones => colour=purple
  what colours do you have then => choices colour
  anything except white => colour=!White

  Tempo Run or Pulse Sport, which lasts longer? => name Tempo Run; name Pulse Sport; compare battery=max
  and which costs less => compare price=min
  can I collect it tomorrow at 5 => action

  I bought a pair in March, order 88213, and want to return them => action
  meanwhile show me Oakes ones that fold => brand=Oakes & Finch; unread fold
  more than 30 hrs => battery=>30

  grandad needs some for the telly, he's 84, as light as possible => uses=TV; weight=min
  how does it sit on the head => ask fit
  is it under fifty pounds => check price=<50
  hes going to love that => -

  exactly 2 mics, sweatproof => mics=2; waterproof=yes
  top 6 => top 6
  fifth one, does it have noise cancellation => row 5; ask anc
  one with more mics than it => mics=>that

  what's the Cloudline good for => name Cloudline; ask uses
  what about Drift => name Drift; ask uses
  is it cheaper than the Arena 7 => name Arena 7; check price=<that

  marlin in red => brand=Marlin; colour=Red
  no wait, sonique => brand=Sonique
  is the first in stock => row 1; unread in stock
  start over, whats got the most microphones => new; mics=max

  bonus came through so I'm looking at 300 and up => price=>=300
  with a good bassy sound => unread bassy sound
  compare the first and the last => row 1; row last; compare
  you're better than the bloke in the shop lol => aside

  how many of your headphones are noise cancelling => count; anc=yes
  battery somewhere between 20 and 40 hours => battery=20..40
  where can i see the first one online => row 1; ask link
