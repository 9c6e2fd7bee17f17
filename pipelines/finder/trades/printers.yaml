nouns: "printer | machine | model"
name:
  headers: "Model | product_title | Printer name | itemDesc"
  values: "Inkwell 200 | Inkwell 200 Plus | Inkwell 450 | PageRunner M10 | PageRunner M10 Duo | PageRunner C30 | Folio Mini | Folio Home | Folio Studio | DeskMate 3 | DeskMate 5 | Vivida P7 | Vivida P9 Wide | TankLine 1800 | TankLine 2800 | Workhorse 60 | Workhorse 90 XL | Quill | Tagger Go | SnapPrint Pocket | Monolith 4 | Clerk Compact | Draftsman Pro"
columns:
  brand:
    type: "category"
    headers: "Brand | mfr | Manufacturer | vendorName"
    called: "brand | make | manufacturer"
    values: "Okuda | Brenner: Brenner Office | Lexora | Halden Imaging: Halden | Kyomi | Printek | Sandoval Systems: Sandoval | Tessaro | Norvik | Arden Digital: Arden | Zenko"
    absent: "Marlix | Daiwon | Corvane"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I've always had {v} | our office sticks with {v} | I trust {v}"
    ask: "who makes {it} | whose is {it} | which company is behind {it} | what make is {it}"
    question: "Do you have a brand in mind? | Any favourite maker?"
  tech:
    type: "category"
    headers: "Technology | print_tech | Type | Engine"
    called: "type | technology | kind"
    values: "Inkjet: cartridge, bubble jet | Laser: toner, LED | Ink tank: refillable, bottle ink, supertank | Thermal: inkless, heat printing | Dye sublimation: dye sub, sublimation"
    absent: "3D | dot matrix | risograph"
    before: "{v}"
    after: "that uses {v} | of the {v} sort"
    says: "I'd prefer {v} | I was told to go for {v} | it should be {v}"
    ask: "how does {it} print | what sort of printer is {it} | does {it} run on ink or toner"
    question: "Inkjet, laser or something else? | Which kind of printer are you after?"
  paper:
    type: "category"
    headers: "Max paper | paper_fmt | Media size | Format"
    called: "paper size | format | sheet size"
    values: "A4: standard paper, regular sheets | A3: tabloid, large format | A2: poster size | 6x4: postcard size, 10x15 | Label roll: labels, stickers"
    absent: "A0 | A1 | banner"
    before: "{v}"
    after: "for {v} | that takes {v} | that prints {v}"
    says: "I print on {v} | I need it to handle {v}"
    ask: "how big can {it} print | what sheets does {it} take | what paper goes in {it}"
    question: "What size do you print on? | How large are your sheets?"
  connect:
    type: "list"
    headers: "Connectivity | interfaces | Ports / wireless | conn"
    called: "connections | connectivity | interfaces"
    values: "Wi-Fi: wifi, wireless, wlan | USB: usb cable, usb lead | Ethernet: LAN, wired network, RJ45 | Bluetooth: BT | NFC: tap to print | SD card: memory card, card slot"
    absent: "parallel port | FireWire | Thunderbolt"
    before: "{v}"
    after: "with {v} | that connects by {v} | that supports {v}"
    says: "I'll hook it up over {v} | it must have {v}"
    ask: "how do I hook {it} up | how does {it} talk to my laptop | what ports has {it} got"
    question: "How will you connect it? | Which connections do you need?"
  price:
    type: "number"
    headers: "Price | rrp_gbp | Cost inc. VAT (£) | sellPrice"
    called: "price | cost"
    range: "35 1800 5"
    cell: "{} | £{} | {}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | the boss has approved {v} | I'm looking to pay {v}"
    min: "cheapest | most affordable | lowest priced"
    max: "most expensive | priciest"
    less: "cheaper | less pricey"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} go for | what would {it} set me back | what do you want for {it}"
    question: "What's your budget? | How much would you like to spend?"
  speed:
    type: "number"
    headers: "Speed (ppm) | ppm_mono | Pages/min | printSpeed"
    called: "speed | pages per minute | ppm"
    range: "4 60 1"
    cell: "{} | {} ppm"
    units: "{} ppm | {} pages a minute | {} pages per minute"
    after: "doing {v} | that prints {v} | rated at {v}"
    says: "it needs to manage {v} | we want {v}"
    min: "slowest"
    max: "fastest | quickest | speediest"
    less: "slower"
    more: "faster | quicker"
    ask: "how fast is {it} | how quickly does {it} print | how many pages a minute does {it} do"
    question: "How fast does it need to be? | How many pages a minute do you need?"
  trays:
    type: "number"
    headers: "Trays | no_of_trays | Input cassettes | paperDrawers"
    called: "trays | paper trays | drawers"
    range: "1 5 1"
    cell: "{}"
    units: "{} trays | {} drawers | {} paper trays"
    after: "with {v} | that has {v}"
    says: "we need {v} | I'd like {v} for different stock"
    min: "fewest trays"
    max: "most trays"
    less: "fewer trays"
    more: "more trays"
    ask: "how many drawers has {it} got | how many kinds of paper can {it} hold at once | how many cassettes come with {it}"
    question: "How many trays do you need? | How many kinds of paper do you keep loaded?"
  weight:
    type: "number"
    headers: "Weight (kg) | wt_kg | Net mass | unitWeight"
    called: "weight"
    range: "0.5 45 0.5"
    cell: "{} | {} kg | {}kg"
    units: "{} kg | {} kilos | {}kg"
    after: "weighing {v} | that weighs {v}"
    says: "my shelf holds {v} | I can carry {v}"
    min: "lightest | most portable"
    max: "heaviest"
    less: "lighter | easier to carry"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh | how many kilos is {it}"
    question: "Is there a weight limit? | How heavy can it be?"
  colour:
    type: "flag"
    headers: "Colour | is_color | Colour output? | CMYK"
    called: "colour | color | colour printing"
    before: "colour | color | full-colour"
    after: "that prints in colour | with colour output"
    says: "I need to print in colour | black and white won't do"
    without: "that is mono only | that prints only black and white"
    ask: "does {it} do colour | can {it} print anything but black | will {it} print in color"
    question: "Do you need colour? | Colour or black and white?"
  duplex:
    type: "flag"
    headers: "Duplex | auto_2sided | Double-sided | DPX"
    called: "duplex | double-sided printing | two-sided"
    before: "duplex | double-sided | two-sided"
    after: "that prints on both sides | with auto duplex"
    says: "I'm sick of turning pages over by hand | it has to do both sides"
    without: "without duplex | that is single-sided only"
    ask: "can {it} print on both sides | does {it} flip the page itself | will {it} do front and back"
    question: "Do you print on both sides? | Is duplex important?"
  scanner:
    type: "flag"
    headers: "Scanner | has_scan | All-in-one | MFP"
    called: "scanner | scanning | copier"
    before: "all-in-one | multifunction"
    after: "with a scanner | that scans | that can photocopy"
    says: "I need to scan things too | it must make copies"
    without: "without a scanner | that only prints"
    ask: "can {it} scan | does {it} photocopy | is {it} an all-in-one"
    question: "Will you be scanning as well? | Do you need it to copy?"
  sheet:
    type: "detail"
    kind: "link"
    headers: "Datasheet | spec_url | Product page"
    called: "datasheet | link | spec sheet"
    ask: "where can I read up on {it} | is there a web page for {it} | send me the pdf for {it}"
lacks:
  wishes: "that works with [Linux] | with a [touchscreen] | in [white] | with a [fax] | that runs [quietly] | with a [stapler]"
  asks: "how long is the [warranty] on {it} | what [resolution] does {it} print at | is {it} [in stock] | how [noisy] is {it} | does {it} [jam] much | how much [electricity] does {it} use"
conversations: |
  mono laser wifi under 150 => colour=no; tech=Laser; connect=Wi-Fi; price=<150
  fastest => speed=max
  does it do both sides => ask duplex
  ill take it => action

  My daughter starts at Durham in September and has about 30 essays a year to hand in, so I want something that scans too => scanner=yes
  we can go up to eighty pounds => price=<=80
  she has to lug it up three flights, which is lightest? => weight=min
  will it work with a chromebook => unread chromebook

  inkwell 200 vs inkwell 200 plus => name inkwell 200; name inkwell 200 plus; compare
  which is quicker => compare speed=max
  prices for both pls => row all; ask price

  Good afternoon, I'm enquiring for an architects' practice. Have you anything that takes A3 or A2? => paper=A3|A2
  It would need to sit on our wired network and have at least three drawers. => connect=Ethernet; trays=>=3
  Who manufactures the second of those? => row 2; ask brand
  What else do they make? => brand=that
  That's most helpful, thank you. => -

  how hevy is the workhorse 90 => name workhorse 90; ask weight
  n the 60? => name 60
  is that under 20 kilos => check weight=<20
  got anythign lighter => weight=<that

  which makes do you carry => choices brand
  anything except Lexora, my last one died after 2 months => brand=!Lexora
  refillable, in colour => tech=Ink tank; colour=yes
  how many is that => count
  show them all => list

  3D printers => tech=3D
  oh. what types are there then => choices tech
  dye sub for postcard size photos => tech=Dye sublimation; paper=6x4
  with bluetooth and a card slot => connect=Bluetooth&SD card

  I am search printer for stickers of my small shop, not much expensive => paper=Label roll; price=min
  how it connects to computer? => ask connect
  is having waterproof ink? => unread waterproof ink

  top 4 quickest colour lasers => top 4; speed=max; colour=yes; tech=Laser
  1.2k is the ceiling => price=<=1200
  number of trays on the last one => row last; ask trays
  more trays than that please => trays=>that

  hey => -
  not sure how this works => help
  ok something by okuda or halden around 300 => brand=Okuda|Halden Imaging; price=~300
  Norvik's fine too => brand+=Norvik
  next few => more

  is the folio studio an inkjet => name folio studio; check tech=Inkjet
  is it dearer than the vivida p7 => name vivida p7; check price=>that
  link to the specs for the vivida p7 => name vivida p7; ask sheet

  we're 14 people in an accounts office and need 40 pages a minute or better => speed=>=40
  double sided and with a stapler => duplex=yes; unread stapler
  no preference on make => brand=any
  what do those cost on average => average price
  can you send a quote for 3 units by next Friday => action

  why does my old one keep saying offline => aside
  fine, sell me a new one. no inkjet, no thermal => tech=!Inkjet|Thermal
  between 100 and 250 => price=100..250
  does the first one have LAN => row 1; check connect=Ethernet

  do u have the LaserWiz 9000 => name LaserWiz 9000
  page runer m10 duo then => name page runer m10 duo
  can it photocopy and how much is it => ask scanner, price
  same type but cheaper => tech=that; price=<that

  portable, 1500 grams tops => weight=<=1.5
  has to have BT => connect=Bluetooth
  plus usb => connect&=USB
  how long does the battery last => unread battery

  print only, I already own a scanner. A4. => scanner=no; paper=A4
  exactly two trays => trays=2
  actually never mind about the trays => drop trays
  now for my mum, whats the cheapest Kyomi of any kind => new; price=min; brand=Kyomi

  how many brenner all in ones have you got => count; brand=Brenner; scanner=yes
  what paper sizes do they come in => choices paper
  tabloid => paper=A3
  is the third one in stock => row 3; unread in stock

  whats your most expensive machine => price=max
  what on earth does it print on => ask paper
  lol ok => -

  wireless duplex touchscreen => connect=Wi-Fi; duplex=yes; unread touchscreen
  faster than 25ppm => speed=>25
  I don't need two-sided after all => duplex=any
  1 and 3, how do they differ => row 1; row 3; compare
  the cheaper of them? => compare price=min

  Is the TankLine 2800 faster than the TankLine 1800? => name TankLine 2800; name TankLine 1800; check speed=>that
  And do they both print in colour? => row all; ask colour
  How long is the guarantee? => unread guarantee

  a Marlix please => brand=Marlix
  sandoval? => brand=Sandoval Systems
  nothing below £500, it's for heavy use => price=>=500
  hmm price doesnt matter really => price=any

  tell me about Quill => name Quill
  is that a Tessaro => check brand=Tessaro
  i want one from a different company => brand=!that
  is laser better than ink in general => aside

  the church newsletter is 8 pages and Brian does 120 copies, black and white is all we want => colour=no
  toner type, roughly thirty pages a minute => tech=Laser; speed=~30
  is it noisy, the second one => row 2; unread noisy
  deliver it to 4 Vicarage Lane on the 2nd => action

  list every thermal model => list; tech=Thermal
  what would it come to for one of each => total price
  tap to print or wifi, either => connect=NFC|Wi-Fi

  how many ppm deskmate 5 => name deskmate 5; ask speed
  what about clerk compact => name clerk compact
  and monolith => name monolith
  does it manage more than 35 => check speed=>35

  large format Printek, 10 to 25 kg => paper=A3; brand=Printek; weight=10..25
  drop the brand => drop brand
  any more? => more
  start over. inkless under a hundred quid => new; tech=Thermal; price=<100

  one that can fax => unread fax
  ok then just colour and scanning, two hundred max => colour=yes; scanner=yes; price=<=200
  which has the most drawers => trays=max
  what dpi is it => unread dpi

  i want to return the printer i bought on 3 May, order 55812 => action
  show me 6 Zenko ones meanwhile => top 6; brand=Zenko
  dont care how it connects => connect=any
  bye for now => -
