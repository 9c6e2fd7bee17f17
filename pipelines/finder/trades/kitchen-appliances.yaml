nouns: "appliance | kitchen appliance | machine | model"
name:
  headers: "Model no. | model_code | SKU | Item ref"
  kind: code
columns:
  kind:
    type: category
    headers: "Product type | category | Appliance | prodType"
    called: "type | category | kind"
    values: "Blender: smoothie maker, liquidiser, blenders | Mixer: stand mixer, cake mixer, mixers | Food processor: chopper | Air fryer: airfryer, fryer | Toaster: toasters | Kettle: kettles | Coffee machine: coffee maker, espresso machine | Microwave: microwaves | Slow cooker: crock pot | Juicer: juicers"
    absent: "dishwasher | waffle iron | bread maker"
    before: "{v}"
    after: "in the {v} section | of the {v} type"
    says: "I need a {v} | I am shopping for a {v} | I am after a new {v}"
    ask: "what sort of appliance is {it} | what exactly is {it} | what kind of thing is {it}"
    question: "What kind of appliance? | What are you shopping for?"
  brand:
    type: category
    headers: "Brand | manufacturer | Make | mfr_name"
    called: "brand | make | manufacturer"
    values: "Kessler | Brevona | Hartwell | Oska | Marlow Home: Marlow | Tivoli | Nordkok | Cookwise | Lumo | Danner | Ferrand"
    absent: "Zenko | Whitlock | Arvin"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I trust {v} | it should be a {v} | I would like {v}"
    ask: "who makes {it} | who is {it} by | what make is {it}"
    question: "Any brand you prefer? | Which make would you like?"
  colour:
    type: category
    headers: "Colour | finish | Color | col."
    called: "colour | color | finish"
    values: "Black | White | Stainless steel: stainless, steel, silver | Red | Cream: ivory | Grey: gray | Blue: navy"
    absent: "pink | copper | yellow"
    before: "{v}"
    after: "in {v} | with a {v} finish"
    says: "I would like it in {v} | it has to be {v}"
    ask: "what colour is {it} | what shade does {it} come in"
    question: "Which colour? | What finish would suit your kitchen?"
  features:
    type: list
    headers: "Features | key_features | Functions | Spec tags"
    called: "features | functions"
    values: "Timer | Keep warm | Auto shut-off: auto off, automatic switch off | Digital display: screen, LCD | Pulse | Defrost | App control: wifi, smart | Cord storage: cable tidy"
    absent: "voice control | child lock"
    after: "with {v} | that has {v} | featuring {v}"
    says: "it must have {v} | I would use {v}"
    ask: "what can {it} do | what functions has {it} got | what does {it} offer"
    question: "Any features you need? | What should it be able to do?"
  price:
    type: number
    headers: "Price | price_gbp | RRP (£) | sellPrice"
    called: "price | cost"
    range: "15 600 5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what would I pay for {it}"
    question: "What is your budget? | How much would you like to spend?"
  power:
    type: number
    headers: "Power (W) | wattage | Watts | pwr_w"
    called: "power | wattage"
    range: "200 3000 50"
    cell: "{} | {} W"
    units: "{} watts | {}W | {} watt"
    before: "{v}"
    after: "with {v} | drawing {v}"
    says: "I want {v} | the power should be {v}"
    min: "least powerful | lowest wattage"
    max: "most powerful | strongest"
    less: "less powerful | weaker"
    more: "more powerful | stronger"
    ask: "how powerful is {it} | how many watts is {it} | how strong is {it}"
    question: "How powerful should it be? | What wattage do you need?"
  speeds:
    type: number
    headers: "Speeds | speed_settings | No. of speeds"
    called: "speeds | speed settings"
    range: "1 6 1"
    cell: "{}"
    units: "{} speeds | {} speed"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I need {v} | it should have {v}"
    min: "fewest speeds"
    max: "most speeds"
    less: "fewer speeds"
    more: "more speeds"
    ask: "how many speeds has {it} got | how many settings are on the dial of {it}"
    question: "How many speeds? | How many speed settings do you need?"
  attachments:
    type: number
    headers: "Attachments | accessory_count | Tools incl."
    called: "attachments | accessories"
    range: "0 8 1"
    cell: "{}"
    units: "{} attachments | {} accessories | {} attachment"
    after: "with {v} | that comes with {v}"
    says: "I would like {v} | it should include {v}"
    min: "fewest attachments"
    max: "most attachments"
    less: "fewer attachments"
    more: "more attachments"
    ask: "how many tools come with {it} | how many accessories do I get with {it}"
    question: "How many attachments? | How many accessories would you use?"
  rating:
    type: number
    headers: "Rating | review_avg | Stars | Score /5"
    called: "rating | reviews | stars"
    range: "2 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} star | {} out of 5"
    after: "rated {v} | with {v}"
    says: "reviews should give it {v} | I want {v}"
    min: "worst | lowest rated"
    max: "best | top rated | best reviewed"
    less: "worse"
    more: "better | better rated"
    ask: "is {it} any good | what do buyers think of {it} | how is {it} rated"
    question: "How well rated should it be? | Any minimum review score?"
  dishwasher:
    type: flag
    headers: "Dishwasher safe | dw_safe | Parts dishwasher-proof?"
    called: "dishwasher safe | dishwasher proof"
    before: "dishwasher safe"
    after: "with dishwasher safe parts | whose parts go in the dishwasher"
    says: "the parts must go in the dishwasher | I refuse to wash it by hand"
    without: "that is hand wash only | that is not dishwasher safe"
    ask: "can {it} go in the dishwasher | is {it} dishwasher safe | are the parts of {it} machine washable"
    question: "Should it be dishwasher safe? | Will the parts go in a dishwasher?"
  delivery:
    type: date
    headers: "Delivery date | next_delivery | Arrives | ETA"
    called: "delivery date | delivery"
    after: "arriving {v} | delivered {v} | that can be here {v}"
    says: "I need it {v} | it has to arrive {v}"
    min: "soonest | quickest to arrive"
    max: "slowest to arrive"
    less: "sooner | earlier"
    more: "later"
    ask: "when would {it} arrive | how soon can I get {it} | when does {it} come"
    question: "When do you need it? | Which day should it arrive?"
  manual:
    type: detail
    kind: link
    headers: "Manual | manual_url | Instructions (PDF)"
    called: "manual | instructions | user guide"
    ask: "where are the instructions for {it} | is there a guide to {it}"
lacks:
  wishes: "that is [quiet] | with a [glass jug] | that is [BPA free] | with a [long cable] | that is [compact] | [made in Germany]"
  asks: "how long is the [warranty] on {it} | how [noisy] is {it} | how [heavy] is {it} | how many [litres] does {it} hold | can I get [spare parts] for {it} | how [tall] is {it}"
conversations: |
  Good morning. I am looking for a stainless steel kettle with a keep warm function, for no more than £60. => colour=Stainless steel; kind=Kettle; features=Keep warm; price=<=60
  Who makes the second one, and when would it arrive? => row 2; ask brand, delivery
  How long is the warranty? => unread warranty
  I would like to order two, please. => action
  Could I have an order reference? => unread order reference

  3 speed 4 attachment mixer => speeds=3; attachments=4; kind=Mixer
  red or cream => colour=Red|Cream
  actually just cream => colour=Cream
  best one => rating=max
  how much => ask price

  KX-204 => name KX-204
  is it dishwasher safe => ask dishwasher
  and the KX-310? => name KX-310; ask dishwasher
  show me ones that are dishwasher safe => dishwasher=yes

  our 12 year old toaster blew up at 7 this morning so i need a new one, here by friday => kind=Toaster; delivery=<=2025-05-16
  not too expensive, black => price=min; colour=Black
  does it have defrost => check features=Defrost
  it needs defrost => features=Defrost

  Could you find out if the BL-550 smoothie blender has a pulse function? => name BL-550; check features=Pulse
  Is the appliance dishwasher safe or not, and what is the wattage? => ask dishwasher, power
  Do you have a more powerful blender? => kind=Blender; power=>that
  How noisy is the first one? => row 1; unread noisy

  top 5 air fryers => top 5; rating=max; kind=Air fryer
  next 3 => more; top 3
  under 100 quid => price=<100
  how many litres is the last one => row last; unread litres

  cheapest coffe maker => price=min; kind=Coffee machine
  who makes it => ask brand
  what else do they make => new; brand=that
  list them all => list

  compare AF-120 and AF-180 => name AF-120; name AF-180; compare
  which is cheaper => compare price=min
  when would they both come => row all; ask delivery
  book the first for delivery saturday 9 to 12 => row 1; action
  how about tuesday then => action

  Hello, does Cookshop Direct sell any Kessler food processors with at least five attachments? => brand=Kessler; kind=Food processor; attachments=>=5
  Hartwell would be fine as well. => brand+=Hartwell
  Can the first one go in the dishwasher, and how many speeds does it have? => row 1; ask dishwasher, speeds
  Many thanks for your time. => -

  microwave 900w => kind=Microwave; power=900
  with timer and digital display => features=Timer&Digital display
  auto off too => features&=Auto shut-off
  juicer under 80 => new; kind=Juicer; price=<80

  i need machine for make smoothie, more than 1 kw => kind=Blender; power=>1000
  with glass jug => unread glass jug
  colour is not important => colour=any
  third one is good? => row 3; ask rating

  anything that can come tomorrow => delivery=2025-05-15
  what about this weekend => delivery=2025-05-17..2025-05-18
  what types are those => choices kind
  slow cooker => kind=Slow cooker

  My niece is getting married in York on 21 June, and I would like to give her a stand mixer costing between 150 and 250 pounds. => kind=Mixer; price=150..250
  Preferably neither black nor grey, and rated at least four stars. => colour=!Black|Grey; rating=>=4
  How heavy is the second one, and what colour is it? => row 2; unread heavy; ask colour
  Could you gift wrap it and send it to 14 Mill Lane? => action

  is mx900 better than mx700 => name mx900; name mx700; check rating=>that
  did it win any awards => unread awards
  wheres the manual => ask manual

  two speeds and three accessories => speeds=2; attachments=3
  more than 2 speeds actually => speeds=>2
  how many have you got => count
  forget the accessories => drop attachments

  do you sell dishwashers => kind=dishwashers
  waffle iron? => kind=waffle iron
  what can you help with then => help
  ok kettles, quiet ones => kind=Kettle; unread quiet

  Please could you tell me the price of the TS-42 four slice toaster and whether it is made by Oska? => name TS-42; ask price; check brand=Oska
  Will it arrive before next Monday? => check delivery=<2025-05-19
  Is there a toaster that would come sooner? => kind=Toaster; delivery=<that
  Where is your nearest shop? => unread nearest shop

  most powerful blender => power=max; kind=Blender
  is it under 200 => check price=<200
  something cheaper => price=<that
  same colour as the first one => row 1; colour=that

  hi there => -
  which brands do you stock => choices brand
  lumo => brand=Lumo
  average price? => average price
  dearest => price=max

  what is a CM-7731 => name CM-7731; ask kind
  what can it do => ask features
  can i get spare parts => unread spare parts
  whats a good recipe for banana bread => aside

  I would like a white slow cooker with a timer, please, and it should be dishwasher safe. => colour=White; kind=Slow cooker; features=Timer; dishwasher=yes
  It does not have to be dishwasher safe, if that limits things. => dishwasher=any
  Which would arrive soonest? => delivery=min
  Please reserve one for me until 5 pm on Thursday. => action
  Could you make it Friday at noon? => action

  airfryer around 120, not tivoli => kind=Air fryer; price=~120; brand=!Tivoli
  compact, my kitchen is tiny => unread compact
  any more => more
  ratings for all of them => row all; ask rating

  5 speed 2 attachments 600 watt => speeds=5; attachments=2; power=600
  pink => colour=pink
  blue then => colour=Blue

  how many watts is the 48213 => name 48213; ask power
  48217? => name 48217; ask power
  its for a caravan so i need 800 watts max => power=<=800

  How many espresso machines do you have with app control? => count; kind=Coffee machine; features=App control
  Please show me the three best rated. => top 3; rating=max
  Does the first have a digital display, and what does it cost? => row 1; check features=Digital display; ask price
  Is it made in Italy? => unread made in Italy
  I also need a red toaster for my mother. => new; colour=Red; kind=Toaster

  newest mixer => kind=Mixer; unread newest
  ok the one with most attachments => attachments=max
  anything better rated from a different brand => rating=>that; brand=!that
  nice one cheers => -

  i bought a JC-15 on 2 may and want to send it back => name JC-15; action
  can you collect on the 22nd => action
  do you ever get bored of this job => aside

  We run a cafe with 30 seats and need a juicer or a blender of at least 1,200 watts, to be delivered by the end of May. => kind=Juicer|Blender; power=>=1200; delivery=<=2025-05-31
  Just the juicers, on reflection. => kind=Juicer
  Does the second one have more than three speeds? => row 2; check speeds=>3
  We will take 2 of those. => action
  Sorry, make it 3. => action

  ketle chep => kind=Kettle; price=min
  is it stainless => check colour=Stainless steel
  bpa free? => unread bpa free
  stainless only pls, budget is forty => colour=Stainless steel; price=<=40

  Which has more attachments, the FP-300 or the FP-450 food processor? => name FP-300; name FP-450; compare attachments=max
  Would you send me the link to the instructions for the second? => row 2; ask manual
  Will it fit under a 45 cm cupboard? => unread fit

  danner microwave => brand=Danner; kind=Microwave
  any make is fine => brand=any
  no wifi nonsense => features=!App control
  im away till the 25th so it has to arrive after that => delivery=>2025-05-25

  Is the SC-600 kitchen appliance a slow cooker? => name SC-600; check kind=Slow cooker
  What do buyers think of it, and how many accessories are included? => ask rating, attachments
  Are there others of that type, not too powerful, for under seventy pounds? => kind=that; power=min; price=<70

  Would you find out whether the KT-88 has an automatic switch off, and what colour it is? => name KT-88; check features=Auto shut-off; ask colour
  My father is 84, so I do need a kettle with automatic switch off, at under thirty pounds. => kind=Kettle; features=Auto shut-off; price=<30
  How tall is the third one? => row 3; unread tall
  Please have it delivered to him on the 27th. => action

  1 speed 0 attachments => speeds=1; attachments=0
  nordkok or ferrand => brand=Nordkok|Ferrand
  no just ferrand => brand=Ferrand

  hb220 hand blender any good => name hb220; ask rating
  when can i get it => ask delivery
  does it come in navy => check colour=Blue
