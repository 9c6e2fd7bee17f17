nouns: "monitor | screen | display"
name:
  headers: "Model | product_name | Monitor | Item desc"
  values: "Vista 24 | Vista 27 | Vista 27 Pro | Studio Display One | Arena 240 | Arena 165 | Office Mate | The Big Screen | Curve 34 | Curve 49 Ultra | Clearline | Clearline Plus | Travel Light | Truetone 32 | Edge | Edge Mini | Daily | Nightfall OLED | Panorama | Workbench 4K | Sidekick | Pixel Monitor 2 | Horizon Wide"
columns:
  brand:
    type: "category"
    headers: "Brand | vendor | Manufacturer | mfrName"
    called: "brand | make | maker"
    values: "Lumora | Vexel | Optiq | Brightwell | Kanto Vision: Kanto | Norvue | Pixaro | Halden | Sorrel Tech: Sorrel | Iridia | Tessaro"
    absent: "Viewmax | Orbitron"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I like {v} | I want to stay with {v}"
    ask: "who makes {it} | who is {it} from | which company is behind {it}"
    question: "Any brand you prefer? | Which maker would you like?"
  resolution:
    type: "category"
    headers: "Resolution | native_res | Res. | Pixels"
    called: "resolution | definition"
    values: "Full HD: 1080p, FHD | QHD: 1440p | 4K: UHD, 2160p | 5K"
    absent: "8K | 720p"
    before: "{v}"
    after: "in {v} | with {v} resolution | that does {v}"
    says: "I need {v} | the picture should be {v}"
    ask: "how sharp is {it} | how many pixels does {it} have | what res is {it}"
    question: "Which resolution do you need? | How sharp should it be?"
  use:
    type: "category"
    headers: "Best for | segment | Use case | Range"
    called: "use | purpose"
    values: "Gaming: games, esports | Office: work, spreadsheets | Design: photo editing, graphics | Films: movies | Portable: travel"
    absent: "medical | CCTV"
    before: "{v}"
    after: "for {v} | suited to {v}"
    says: "it is mostly for {v} | I will use it for {v}"
    ask: "what is {it} good for | what is {it} designed for | who is {it} aimed at"
    question: "What will you use it for? | What do you mostly do on it?"
  features:
    type: "list"
    headers: "Features | feature_tags | Extras | Also has"
    called: "features | extras"
    values: "HDR | Webcam: camera | Height adjustment: adjustable stand | VESA mount: wall mount, VESA | Touchscreen: touch | Blue light filter | Pivot: rotation"
    absent: "TV tuner | remote control"
    after: "with {v} | that has {v}"
    says: "I need {v} | it has to have {v}"
    ask: "what does {it} come with | what else can {it} do"
    question: "Any features you need? | What must it have?"
  size:
    type: "number"
    headers: "Size (in) | diag_inches | Screen size | Diagonal"
    called: "size | screen size | diagonal"
    range: "14 49 1"
    cell: "{} | {} in"
    units: "{} inch | {} inches | {}in"
    before: "{v}"
    after: "of {v} | measuring {v}"
    says: "I have room for {v} | I want {v}"
    min: "smallest | most compact"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many inches is {it} | how large is {it}"
    question: "What size are you after? | How big should it be?"
  refresh:
    type: "number"
    headers: "Refresh (Hz) | refresh_rate | Hz"
    called: "refresh rate | hertz"
    range: "60 360 5"
    cell: "{} | {} Hz"
    units: "{} Hz | {}hz | {} hertz"
    after: "running at {v} | with {v}"
    says: "it should do {v} | I play at {v}"
    min: "slowest"
    max: "fastest | smoothest"
    less: "slower"
    more: "faster | smoother"
    ask: "how fast is {it} | how many hertz does {it} do"
  price:
    type: "number"
    headers: "Price | price_usd | Retail ($) | sellPrice"
    called: "price | cost"
    range: "80 1800 10"
    cell: "{} | ${}"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v}"
    says: "I can spend {v} | I'd pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | priciest"
    less: "cheaper"
    more: "pricier | more expensive"
    ask: "how much is {it} | what does {it} sell for | what would I pay for {it}"
  hdmi:
    type: "number"
    headers: "HDMI ports | hdmi_in | HDMI"
    called: "HDMI ports | HDMI inputs"
    range: "1 4 1"
    cell: "{}"
    units: "{} HDMI | {} HDMI ports | {} hdmi inputs"
    after: "with {v} | that has {v}"
    says: "I need {v} | it should have {v}"
    min: "poorest in HDMI ports"
    max: "richest in HDMI ports"
    less: "poorer in HDMI ports"
    more: "richer in HDMI ports"
    ask: "how many HDMI sockets are on {it} | how many consoles can I plug into {it}"
  usb:
    type: "number"
    headers: "USB ports | usb_count | USB hub"
    called: "USB ports | USB sockets"
    range: "0 6 1"
    cell: "{}"
    units: "{} USB | {} USB ports | {} usb sockets"
    after: "with {v} | offering {v}"
    says: "I want {v} | there should be {v}"
    min: "poorest in USB ports"
    max: "richest in USB ports"
    less: "poorer in USB ports"
    more: "richer in USB ports"
    ask: "how many USBs has {it} got | how many accessories can I plug into {it}"
  year:
    type: "number"
    headers: "Year | release_yr | Launched"
    called: "year | release year"
    range: "2018 2025 1"
    cell: "{}"
    units: "{}"
    after: "released {v} | from {v}"
    says: "it should date from {v} | I want a model year of {v}"
    min: "oldest"
    max: "newest | latest | most recent"
    less: "older"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | how recent is {it}"
  curved:
    type: "flag"
    headers: "Curved | is_curved | Curve?"
    called: "curve | curved screen"
    before: "curved"
    after: "with a curved screen | that is curved"
    says: "I want it curved | it should wrap around me"
    without: "that is flat | with a flat screen | with no curve"
    ask: "is {it} curved | does {it} wrap around | is {it} flat or curved"
  speakers:
    type: "flag"
    headers: "Speakers | builtin_audio | Spkrs"
    called: "speakers | sound"
    after: "with speakers | with built-in sound"
    says: "it needs its own speakers | I want sound built in"
    without: "without speakers | with no sound"
    ask: "does {it} play sound | has {it} got speakers | is there audio on {it}"
lacks:
  wishes: "in [white] | with a [matte finish] | that is [refurbished] | with [thin bezels] | with [free shipping] | with low [power use]"
  asks: "how [heavy] is {it} | what is the [warranty] on {it} | how [bright] is {it} | is {it} [in stock] | did {it} win any [awards] | does {it} come with [cables]"
conversations: |
  27 inch 1440p 144hz or more => size=27; resolution=QHD; refresh=>=144
  2 hdmi 4 usb => hdmi=2; usb=4
  cheapest => price=min
  is it curved => ask curved
  add to basket => action

  Hello, I would like a monitor for office work with built-in speakers, for no more than 250 dollars. => use=Office; speakers=yes; price=<=250
  Could you tell me the size and the resolution of the second one? => row 2; ask size, resolution
  How long is the warranty? => unread warranty
  I would like to order 12 of them for our Leeds branch. => action
  Make it 15, delivered on Friday. => action

  how much is the Arena 240 gaming monitor => name Arena 240; ask price
  arena 165? => name arena 165; ask price
  who makes that => ask brand
  what else have they got => new; brand=that

  gaming monitor 240 hz => use=Gaming; refresh=240
  flat not curved => curved=no
  not too heavy, under 500 => unread heavy; price=<500
  newest => year=max
  how big is it => ask size

  Please find out whether the Workbench 4K has speakers or not. => name Workbench 4K; ask speakers
  Does it have a webcam, and what year was it released? => check features=Webcam; ask year
  Then I should like to see 4K monitors that have speakers and a webcam. => resolution=4K; speakers=yes; features=Webcam
  Are there any more? => more

  my old 19 inch died after 11 years and i do photo editing all day, need a replacement => use=Design
  30 inches at least this time => size=>=30
  4k or 5k => resolution=4K|5K
  actually just 4k => resolution=4K
  how bright is the first one => row 1; unread bright

  vista 27 or vista 27 pro => name vista 27; name vista 27 pro; compare
  which is newer => compare year=max
  do they both have speakers => row all; ask speakers
  is the vista 27 pro faster than the edge => name vista 27 pro; name edge; check refresh=>that

  biggest screen you have => size=max
  how much => ask price
  ouch. something smaller => size=<that
  1k max => price=<=1000

  Good afternoon. Which brands of monitor does Screenhouse carry? => choices brand
  I would prefer Lumora or Halden, with three HDMI ports and two USB ports. => brand=Lumora|Halden; hdmi=3; usb=2
  Norvue would also be acceptable. => brand+=Norvue
  Is the last one from 2023 or later, and what is its price? => row last; check year=>=2023; ask price
  Thank you kindly. => -

  how big is the big screen => name the big screen; ask size
  is it 4k => check resolution=4K
  can i wall mount it => check features=VESA mount
  does it come in white => unread white

  i need screen for the movies, with hdr => use=Films; features=HDR
  and also wall mount => features&=VESA mount
  brand is no important => brand=any
  how many you have like this => count

  top 5 fastest => top 5; refresh=max
  next 3 => more; top 3
  no vexel, had two die on me => brand=!Vexel
  portable touchscreen for my laptop => new; use=Portable; features=Touchscreen

  Could you tell me if the Curve 34 is really curved, and how many HDMI inputs it has? => name Curve 34; ask curved, hdmi
  Is there a larger one from the same manufacturer? => size=>that; brand=that
  Where can I see the first one in person? => row 1; unread in person

  curved 34 inch => curved=yes; size=34
  around 400 bucks => price=~400
  dont need speakers => speakers=any
  list them all => list

  wat can u do => help
  avg price of 1080p ones => average price; resolution=Full HD
  ok between 100 and 150 => price=100..150
  is 1080p still ok these days => aside
  which has most usb ports => usb=max

  clearlin plus => name clearlin plus
  how old is that => ask year
  anything newer => year=>that
  with an adjustable stand and a blue light filter => features=Height adjustment&Blue light filter

  My son starts university on 20 September and I would like to buy him a gaming display between 24 and 27 inches. => use=Gaming; size=24..27
  He has two consoles, so it needs at least two HDMI ports. => hdmi=>=2
  Which of these is the least expensive? => compare price=min
  Can I collect it on Saturday at 10? => action
  How about Monday then? => action

  do u sell the Zenith 900 => name Zenith 900
  the sidekick then => name sidekick
  whats it good for => ask use
  does it work with a mac => unread mac

  one hdmi no usb => hdmi=1; usb=0
  under 22 in => size=<22
  refurbished if poss => unread refurbished
  forget the size => drop size

  Is the Office Mate cheaper than the Daily? => name Office Mate; name Daily; check price=<that
  Would you tell me what features the Daily comes with? => name Daily; ask features
  Has it won any awards? => unread awards
  I see, thank you anyway. => -

  8k monitor => resolution=8k
  what resolutions do you do => choices resolution
  5k it is => resolution=5K
  this years models only => year=2025
  who makes the 3rd => row 3; ask brand

  hey there => -
  anything over 165hz thats not full hd => refresh=>165; resolution=!Full HD
  neither pixaro nor optiq => brand=!Pixaro|Optiq
  how do those compare => compare

  I am furnishing a clinic in Dayton and wonder how many flat monitors without speakers you have. => count; curved=no; speakers=no
  Please show me the four smallest. => top 4; size=min
  What would the total be for those? => total price
  Could you send me a quotation by 3 pm tomorrow? => action

  travel light portable monitor, how many inches => name travel light; ask size
  and edge mini => name edge mini; ask size
  what does it weigh => unread weigh
  is it touch => check features=Touchscreen

  four usb and two hdmi, iridia => usb=4; hdmi=2; brand=Iridia
  2022 or newer => year=>=2022
  does the top one do 120hz at least => row 1; check refresh=>=120
  cheap office screens => new; use=Office; price=min

  I should like a 4K design monitor with a matte finish, and my budget is eight hundred dollars. => resolution=4K; use=Design; unread matte finish; price=<=800
  I do not mind whether it is curved. => curved=any
  Do they include cables with the first one, and what is its refresh rate? => row 1; unread cables; ask refresh
  I would like to pay in 6 instalments. => action

  nightfall oled specs, size res and hz => name nightfall oled; ask size, resolution, refresh
  same size but cheaper => size=that; price=<that
  any from kanto => brand=Kanto Vision
  sweet thanks => -

  my cat knocked mine off the desk at 3am lol => aside
  just a basic 24in with sound => size=24; speakers=yes
  no webcam, creeps me out => features=!Webcam
  is number 2 in stock => row 2; unread in stock

  Would you check whether the Pixel Monitor 2 has more than three USB ports? => name Pixel Monitor 2; check usb=>3
  And the Horizon Wide? => name Horizon Wide; check usb=>3
  Please just show me monitors with more than three USB ports. => usb=>3
  Which is the most recent? => year=max

  whats your most expensive one => price=max
  is it for gaming => check use=Gaming
  whats the return policy on it => unread return policy

  older ones from before 2021, about 32 inches => year=<2021; size=~32
  price doesnt matter => price=any
  reserve the last one till the 19th => row last; action

  Could you tell me which is bigger, the Panorama or the Truetone 32? => name Panorama; name Truetone 32; compare size=max
  I bought a Panorama 3 weeks ago and would like to arrange a repair. => name Panorama; action
  Many thanks, goodbye. => -

  I am looking for a Brightwell display of about 27 inches that I can mount on the wall. => brand=Brightwell; size=~27; features=VESA mount
  Could you find out if the first one has HDR and whether it plays sound? => row 1; check features=HDR; ask speakers
  Is it newer than the Studio Display One? => name Studio Display One; check year=>that
  How much electricity does it use? => unread electricity

  3 usb 1 hdmi qhd => usb=3; hdmi=1; resolution=QHD
  4k is fine too => resolution+=4K
  which has the best reviews => unread reviews
