nouns: "TV | television | telly | set"
name:
  headers: "Model | product_title | TV | itemName"
  values: "Vista 4 | Vista 4 Plus | Vista 7 | Cinemax Edge | Cinemax Edge Pro | Halo One | Halo Mini | Prism Q60 | Prism Q80 | Nightfall | Nightfall Ultra | Gallery Slim | Arena 120 | Arena 144 | Pico View | Everyday Smart | Aurora X | Aurora XS | Stadium Max | Clearline | Loft Canvas | Roamer Go"
columns:
  brand:
    type: "category"
    headers: "Brand | mfr | Manufacturer | brandName"
    called: "brand | make | manufacturer"
    values: "Sorano | Hikari Vision: Hikari | Lumex | Teleford | Vantek | Okuda | Brightwell | NordBild: Nord Bild | Kestron | Daehan Electronics: Daehan, DHE | Pellucid"
    absent: "Zenko | Marlux | Orbitron"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I've always had {v} | I trust {v} | my soundbar is {v} and I want to match it"
    ask: "who makes {it} | which company is behind {it} | what make is {it}"
    question: "Any brand you prefer? | Is there a maker you like?"
  panel:
    type: "category"
    headers: "Panel | display_tech | Screen type | panelType"
    called: "panel | screen technology | display type"
    values: "OLED: organic LED, self-lit | QLED: quantum dot | LED: LCD, edge-lit | Mini LED: miniled, mini-LED"
    absent: "plasma | laser | CRT"
    before: "{v}"
    after: "with a {v} panel | using {v}"
    says: "I've been told to get {v} | the screen should be {v}"
    ask: "what kind of screen has {it} got | what technology does {it} use | what panel is in {it}"
    question: "Which screen technology would you like? | Do you have a panel type in mind?"
  resolution:
    type: "category"
    headers: "Resolution | res | Picture def. | pixelFormat"
    called: "resolution | definition"
    values: "HD Ready: 720p | Full HD: 1080p, FHD | 4K: UHD, ultra HD, 2160p | 8K: 4320p"
    absent: "1440p | 5K"
    before: "{v}"
    after: "in {v} | that does {v} | with a {v} picture"
    says: "I watch everything in {v} | it has to be {v}"
    ask: "how sharp is {it} | how many pixels has {it} got | what definition is {it}"
    question: "What resolution do you want? | How sharp should the picture be?"
  apps:
    type: "list"
    headers: "Features | connectivity | Built in | smartFeat"
    called: "features | built-in extras"
    values: "Bluetooth: BT, wireless audio | Voice control: voice assistant, voice remote | Screen mirroring: casting, screen share | Satellite tuner: satellite, DVB-S | Recording: PVR, pause live TV | HDR: high dynamic range, HDR10"
    absent: "DVD player | SCART | 3D"
    after: "with {v} | that supports {v} | with {v} built in"
    says: "I use {v} a lot | it needs {v}"
    ask: "what can {it} do | what is built into {it} | what extras come with {it}"
    question: "Which features matter to you? | Anything it must have built in?"
  size:
    type: "number"
    headers: "Screen (in) | size_inches | Diagonal | scrSize"
    called: "screen size | size | diagonal"
    range: "24 85 1"
    cell: "{} | {} in | {} inch"
    units: "{} inch | {} inches | {}in"
    before: "{v}"
    after: "measuring {v} | with a screen of {v}"
    says: "I have room for {v} | the screen should be {v}"
    min: "smallest | most compact"
    max: "biggest | largest"
    less: "smaller | more compact"
    more: "bigger | larger"
    ask: "how big is {it} | how many inches is {it} | what does {it} measure corner to corner"
    question: "How big a screen do you want? | What size fits your room?"
  price:
    type: "number"
    headers: "Price | rrp_gbp | Our price (£) | sellPrice"
    called: "price | cost"
    range: "120 3500 10"
    cell: "{} | £{} | {} GBP"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I was hoping to pay {v}"
    min: "cheapest | most affordable"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "pricier | dearer"
    ask: "how much is {it} | what does {it} go for | what will {it} set me back"
    question: "What's your budget? | How much would you like to spend?"
  hdmi:
    type: "number"
    headers: "HDMI | hdmi_ports | No. of HDMI in | inputsHdmi"
    called: "HDMI ports | HDMI inputs"
    range: "1 5 1"
    cell: "{} | {}x"
    units: "{} HDMI ports | {} HDMIs | {} inputs"
    after: "with {v} | that has {v}"
    says: "I need {v} | my boxes take up {v}"
    min: "fewest ports"
    max: "best connected | most ports"
    less: "with fewer ports"
    more: "with more ports | better connected"
    ask: "how many things can I plug into {it} | how many inputs has {it} got | how many HDMIs are on {it}"
    question: "How many devices will you plug in? | How many HDMI ports do you need?"
  year:
    type: "number"
    headers: "Year | model_year | Released | MY"
    called: "year | model year"
    range: "2020 2025 1"
    cell: "{}"
    units: "{}"
    after: "released {v} | dating from {v}"
    says: "the model year should be {v} | I want one launched {v}"
    min: "oldest"
    max: "newest | latest | most recent"
    less: "older"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | what year is {it} from"
  mount:
    type: "flag"
    headers: "Wall bracket incl. | incl_mount | Bracket | wallKit"
    called: "wall bracket | wall mount"
    before: "ready-to-hang"
    after: "with a wall bracket | that comes with a mount"
    says: "I need the bracket in the box | it's going on the wall so include a mount"
    without: "without a bracket | with no wall mount"
    ask: "does {it} come with a bracket | can I hang {it} straight out of the box | is a mount included with {it}"
    question: "Do you need a wall bracket? | Should a mount be included?"
  stock:
    type: "flag"
    headers: "In stock | avail | Stock? | onHand"
    called: "stock | availability"
    before: "in-stock | available"
    after: "in stock | that I can take home today"
    says: "I can't wait for a back order | only what you have in now"
    without: "out of stock | that is sold out"
    ask: "have you got {it} in | is {it} available | is {it} on the shelf"
  sku:
    type: "detail"
    kind: "code"
    headers: "SKU | cat_no | Item code | partNo"
    called: "item code | SKU | catalogue number"
    ask: "what code do I quote for {it} | what is the part number of {it} | what reference is {it} under"
  blurb:
    type: "text"
    headers: "Description | marketing_copy | Notes | shortDesc"
    called: "description | summary"
    values: "A matte anti-glare screen that copes with sunny rooms. | Low input lag and a game mode for consoles. | Inky blacks for film nights in the dark. | Smooth motion keeps football and racing free of blur. | Shows paintings and family photos when idle. | Runs on 12 volts for caravans and boats. | Clear dialogue mode and a simple remote with large buttons. | Wide viewing angles so the whole sofa gets a good picture. | A swivel stand and wipe-clean frame suit the kitchen. | Front-firing speakers with a small subwoofer give deep bass. | A thin bezel and hidden cables keep the wall tidy."
    ask: "tell me about {it} | what is {it} like | what is special about {it}"
lacks:
  wishes: "with a [curved] screen | in [white] | with a [five year warranty] | with low [power use] | that is [refurbished] | on [finance]"
  asks: "how [heavy] is {it} | what is the [refresh rate] of {it} | how long is the [guarantee] on {it} | what do [reviews] say about {it} | what is the [energy rating] of {it} | where is {it} [assembled]"
conversations: |
  55 inch oled => size=55; panel=OLED
  under 1.2k => price=<1200
  who makes the middle one => row 2; ask brand
  is it in stock => ask stock

  Our old telly died after 11 years, right in the middle of the snooker. We've got six hundred pounds to spend at most. => price=<=600
  Biggest we can get for that => size=max
  Does it come with the thing to hang it on the wall? => ask mount
  Lovely. Can you deliver it Saturday before 12? => action

  tv for gaming low input lag => about gaming low input lag
  at least 4 hdmi => hdmi=>=4
  whats the refresh rate on the first => row 1; unread refresh rate
  ugh ok => -

  how much is the prism q80 => name prism q80; ask price
  and the q60? => name q60; ask price
  is it smaller than 50 inches => check size=<50

  I search television 4K, not from Lumex => resolution=4K; brand=!Lumex
  also Vantek I don't like, so not Lumex and not Vantek => brand=!Lumex|Vantek
  which is most new => year=max
  how many inch it has => ask size

  what brands do you carry => choices brand
  hikari or okuda => brand=Hikari Vision|Okuda
  throw in daehan too => brand+=Daehan Electronics
  how many does that make => count
  show the lot => list

  Nightfall vs Nightfall Ultra => name Nightfall; name Nightfall Ultra; compare
  which one's cheaper => compare price=min
  do they both have hdr => row all; check apps=HDR

  something small for the caravan => size=min; about caravan
  how heavy is it => unread heavy
  what's it cost and what's the item code => ask price, sku

  Hello, could you tell me whether you have any sets between 40 and 50 inches? => size=40..50
  I should like to be able to record programmes. => apps=Recording
  And it must take satellite as well. => apps&=Satellite tuner
  Could you describe the last of those? => row last; ask blurb
  Most helpful, thank you. => -

  plasma tvs => panel=plasma
  oh do they not make those any more => aside
  quantum dot then, 2024 or newer => panel=QLED; year=>=2024
  next few => more

  cinemax egde pro => name cinemax egde pro
  is that 8k => check resolution=8K
  anything bigger => size=>that
  same make though => brand=that

  top 5 cheapest uhd => top 5; price=min; resolution=4K
  only ones you actually have in => stock=yes
  sizes? => row all; ask size
  put number 3 in my basket => row 3; action

  whats a 65 incher cost on average => average price; size=65
  and a 75? => average price; size=75
  is oled really worth the money => aside

  lounge faces south and we get awful glare => about glare
  around fifty inches, in white if poss => size=~50; unread white
  not fussed about brand => brand=any
  what year's the top one => row 1; ask year

  mini led with bluetooth and casting => panel=Mini LED; apps=Bluetooth&Screen mirroring
  scrap the panel type => drop panel
  now one for my son's bedroom, 32 inch, 200 tops => new; size=32; price=<=200

  how does this work => help
  1080p bracket included => resolution=Full HD; mount=yes
  on second thoughts i dont need the bracket => mount=any
  is the second one less than 300 => row 2; check price=<300

  do you sell the Zenith Wave 9 => name Zenith Wave 9
  ok the aurora xs, how many things can i plug in => name aurora xs; ask hdmi
  need more ports than that => hdmi=>that

  nan is 91 and a bit deaf, needs one with clear dialogue => about clear dialogue
  no bigger than 43 => size=<=43
  can u talk to the first one, like voice control => row 1; check apps=Voice control
  how long's the guarantee => unread guarantee

  is the vista 7 newer than the vista 4 plus => name vista 7; name vista 4 plus; check year=>that
  which has the larger screen => compare size=max
  hold that one for me till 5 => action

  priciest thing in the shop => price=max
  lol what does it even do => ask apps
  something cheaper from another maker => price=<that; brand=!that

  curved sorano => brand=Sorano; unread curved
  what panel types do they do => choices panel
  anything except plain lcd => panel=!LED

  more than 70 inches for watching football => size=>70; about football
  two grand is my ceiling => price=<=2000
  compare the first and third => row 1; row 3; compare
  can I pay monthly => unread pay monthly

  any old stock from before 2023 => year=<2023
  720p or 1080p is plenty => resolution=HD Ready|Full HD
  no bracket, its going on a cabinet => mount=no
  got others? => more

  how many brightwell sets are sold out => count; brand=Brightwell; stock=no
  email me when they're back => action

  gallery slim => name gallery slim
  what sort of screen => ask panel
  loft canvas? => name loft canvas; ask panel
  whats its energy rating => unread energy rating

  telefrod 3 hdmis 400-700 quid => brand=Teleford; hdmi=3; price=400..700
  price doesnt matter actually => price=any
  with a dvd player in it => apps=dvd player

  morning! => -
  I'd like a screen of roughly 140 cm => size=~55
  one that shows paintings when it's off => about paintings
  how sharp is the first one => row 1; ask resolution

  my remote has stopped working => aside
  fine, show me your two latest models => top 2; year=max
  what would the pair come to => total price
  are either of them refurbished => row all; unread refurbished

  the alcove only takes up to a 48 => size=<=48
  must do wireless audio for my headphones => apps=Bluetooth
  plus a voice remote => apps&=Voice control
  did the first come out in 2025 => row 1; check year=2025

  arena 144 still available? => name arena 144; ask stock
  how about stadium max => name stadium max; ask stock
  anything newer than it with deep bass => year=>that; about deep bass
