nouns: "seed | variety | packet | plant"
name:
  headers: "Variety | cultivar_name | Seed | Item Desc"
  values: "Ruby Lantern | Ruby Lantern F1 | Early Marvel | Early Marvel Improved | Golden Thimble | Blue Tinker | Granny Pruitt's | Winter Sentinel | Winter Lace | Little Drummer | Fenland Giant | Sugar Whistle | Moonpenny | Red Pedlar | Black Pedlar | Tom Tiddler | Summer Fanfare Mixed | Dwarf Fanfare | Zephyrine | Emerald Quill | Cottage Snow | Firecrest | Long Harry | Bella di Sorano"
columns:
  crop:
    type: category
    headers: "Crop | species_common | Plant Type | Group"
    called: "crop | kind of plant | species"
    values: "Tomato: toms, beefsteak, cherry tomato | Lettuce: salad leaves, cos, romaine | Bean: runner bean, French bean, broad bean | Carrot | Courgette: zucchini, marrow | Chilli: hot pepper, chili, jalapeno | Beetroot: beets | Kale: borecole, cavolo nero | Basil | Sunflower: helianthus | Sweet pea: lathyrus | Marigold: tagetes, calendula"
    absent: "parsnip | melon | foxglove | leek"
    before: "{v}"
    after: "for growing {v} | of {v}"
    says: "I want to grow {v} | this year I am trying {v}"
    ask: "what does {it} grow into | what kind of plant is {it} | what crop is {it}"
    question: "What would you like to grow? | Which crop are you after?"
  supplier:
    type: category
    headers: "Supplier | seed_house | Brand | Pkd by"
    called: "supplier | seed house | brand"
    values: "Thrupp & Sons: Thrupp, Thrupps | Dibber | Hedgerow Seed Co: Hedgerow | Mrs Appleyard: Appleyard | Vallorin | Greenacre | Northfold | Podsworth | Sementi Bruni: Bruni | Kettlewell"
    absent: "Harrowgood | Sproutly"
    before: "{v}"
    after: "from {v} | packed by {v}"
    says: "I always buy {v} | I have had good luck with {v}"
    ask: "who packs {it} | who does {it} come from | which seed house sells {it}"
    question: "Do you favour a seed house? | Any particular brand?"
  light:
    type: category
    headers: "Position | light_req | Aspect | Sun/Shade"
    called: "position | light | aspect"
    values: "Full sun: sunny, south facing, sun trap | Part shade: dappled, semi-shade, half shade | Shade: shady, north facing, no sun | Under glass: greenhouse, polytunnel, conservatory"
    absent: "underwater | grow lights"
    before: "{v}"
    after: "for a {v} spot | that likes {v} | suited to {v}"
    says: "my plot is {v} | the only space I have is {v}"
    ask: "where should I put {it} | how much sun does {it} need | what position does {it} like"
    question: "How much sun does the spot get? | Where will they be growing?"
  sow:
    type: list
    headers: "Sow | sowing_months | When to sow | SowMths"
    called: "sowing months | sowing time"
    values: "January: Jan | February: Feb | March: Mar | April: Apr | May | June: Jun | July: Jul | August: Aug | September: Sept, Sep | October: Oct"
    absent: "November | December"
    before: "{v} sown"
    after: "to sow in {v} | that can go in during {v} | for starting in {v}"
    says: "I will be sowing in {v} | I can't get started until {v}"
    ask: "when do I sow {it} | when should {it} go in | which months can {it} be started | what time of year do you plant {it}"
    question: "When do you plan to sow? | Which month will you be starting?"
  price:
    type: number
    headers: "Price | pkt_price | £ per packet | RRP"
    called: "price | cost"
    range: "0.75 6 0.25"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | at {v} a packet | costing {v}"
    says: "I will pay {v} | I want to spend {v} a pack"
    min: "cheapest | lowest priced"
    max: "dearest | most expensive"
    less: "cheaper | less dear"
    more: "dearer | pricier"
    ask: "how much is {it} | what does a packet of {it} cost | what do you charge for {it}"
    question: "How much per packet? | What would you like to spend?"
  height:
    type: number
    headers: "Height (cm) | mature_ht_cm | Grows to | Ht"
    called: "height | size"
    range: "10 300 10"
    cell: "{} | {}cm | {} cm"
    units: "{} cm | {}cm | {} centimetres"
    after: "growing to {v} | that reaches {v} | {v} tall"
    says: "it should end up {v} high | I have headroom for {v}"
    min: "shortest | most compact | lowest growing"
    max: "tallest | highest growing"
    less: "shorter | more compact"
    more: "taller"
    ask: "how tall does {it} get | how high will {it} grow | what size does {it} reach"
    question: "How tall should it grow? | How much height have you room for?"
  weeks:
    type: number
    headers: "Weeks to maturity | wks_to_crop | Ready In (wk)"
    called: "time to harvest | growing time | weeks to maturity"
    range: "4 26 1"
    cell: "{} | {} wks | {} weeks"
    units: "{} weeks | {} wks"
    after: "ready in {v} | that matures in {v}"
    says: "I want to be picking in {v} | I can wait {v}"
    min: "quickest | fastest growing | soonest ready"
    max: "slowest | longest to mature"
    less: "quicker | faster"
    more: "slower"
    ask: "how long does {it} take | how soon can I pick {it} | how many weeks until {it} is ready"
    question: "How soon do you want results? | How long can you wait for a crop?"
  difficulty:
    type: number
    headers: "Difficulty (1-4) | skill_lvl | Trowels"
    called: "difficulty | skill level"
    range: "1 4 1"
    cell: "{} | {}/4"
    units: "level {} | {} trowels | difficulty {}"
    after: "rated {v} | marked {v}"
    says: "I can manage {v} | my skill is {v}"
    min: "easiest | most foolproof | simplest to grow"
    max: "hardest | trickiest"
    less: "easier | less fussy"
    more: "harder | more challenging"
    ask: "how hard is {it} to grow | how tricky is {it} | what skill level is {it}"
  organic:
    type: flag
    headers: "Organic | is_organic | Org. cert"
    called: "organic | organic certification"
    before: "organic | certified organic"
    after: "grown organically | raised without chemicals"
    says: "I only use organic seed | it must be chemical free"
    without: "that is not organic | conventionally grown"
    ask: "is {it} organic | was {it} produced without chemicals | is {it} certified"
    question: "Does it need to be organic? | Organic seed only?"
  pots:
    type: flag
    headers: "Container OK | suits_pots | Patio?"
    called: "containers | pots"
    before: "patio | container"
    after: "for pots | that will grow in a tub | for a window box"
    says: "I only have a balcony | everything has to go in containers"
    without: "not meant for pots | for open ground only"
    ask: "will {it} grow in a pot | can {it} go in a window box | is {it} all right in containers"
    question: "Will you be growing in pots? | Does it have to suit a container?"
  code:
    type: detail
    kind: "code"
    headers: "Cat. No | order_code | SKU"
    called: "catalogue number | order code"
    ask: "what is the catalogue number of {it} | what code do I quote for {it} | what is {it} listed under"
  notes:
    type: text
    headers: "Grower's notes | blurb | Description"
    called: "description | notes"
    values: "A Victorian heirloom saved by one family for five generations. | Shows good resistance to blight and mildew in wet summers. | Loved by bees, hoverflies and butterflies. | Strongly scented, especially on warm evenings. | Stands up to frost and cold coastal winds. | Slow to bolt and copes well with drought. | A favourite on the show bench, with many exhibition prizes. | Large seeds that children find easy to handle. | A heavy cropper with a sweet flavour that freezes well. | A vigorous climber for a trellis or an arch. | Unusual purple stripes make it striking in a border."
    ask: "what is {it} like | tell me about {it} | what is special about {it}"
lacks:
  wishes: "for [clay soil] | that is [safe for cats] | that [rabbits] leave alone | on [seed tape] | in [plastic-free] packets | that is [perennial]"
  asks: "how [deep] do I plant {it} | what [spacing] does {it} need | what is the [germination rate] of {it} | how often does {it} need [watering] | what is the [expiry date] on {it} | what [compost] is best for {it}"
conversations: |
  what can i sow in june => sow=June
  july would do as well => sow+=July
  has to be ok in pots => pots=yes
  which is ready soonest => weeks=min

  organic toms greenhouse => organic=yes; crop=Tomato; light=Under glass
  blight resistant => about blight resistant
  when does the first one go in => row 1; ask sow
  and the second => row 2; ask sow

  My class of 28 seven-year-olds are having a competition and we need your tallest sunflower => crop=Sunflower; height=max
  how high does it actually get => ask height
  can it be sown in May => check sow=May
  we'll have 6 packets, to the school by the 23rd => action

  ruby lantern f1 price => name ruby lantern f1; ask price
  early marvel? => name early marvel; ask price
  who packs that => ask supplier
  anything else of theirs => supplier=that

  Good afternoon, I have a north facing yard and wondered what might grow there. => light=Shade
  It is on heavy clay soil, too. => unread clay soil
  Nothing taller than half a metre, please. => height=<=50
  Would you tell me a little about the last one? => row last; ask notes

  which crops do you do => choices crop
  zucchini or beets => crop=Courgette|Beetroot
  under 2 quid => price=<2
  how many => count

  never grown a thing in my life, whats the most foolproof => difficulty=min
  how deep do i plant it => unread deep
  how long till its ready => ask weeks
  anything quicker => weeks=<that

  i want seed for plant in the march and also in the september, same packet => sow=March&September
  not kale, my wife hate it => crop=!Kale
  there is more? => more
  number 2 is organic? => row 2; ask organic

  red pedlar vs black pedlar => name red pedlar; name black pedlar; compare
  which is easier => compare difficulty=min
  will both go in a tub => row all; ask pots
  ta very much => -

  something to bring in the butterflies => about butterflies
  between 60 and 120 cm => height=60..120
  and safe for cats => unread safe for cats
  give me 5 => top 5

  do you stock parsnip => crop=parsnip
  carrots then => crop=Carrot
  any brand => supplier=any
  cheapest => price=min
  whats the order code => ask code

  why have my seedlings gone all leggy => aside
  ok ill start over with lettuce, something ready within 8 weeks => crop=Lettuce; weeks=<=8
  does the third one like dappled shade => row 3; check light=Part shade

  is fenland giant taller than long harry => name fenland giant; name long harry; check height=>that
  what even is long harry => name long harry; ask crop
  what spacing does it need => unread spacing

  chillis to start in jan or feb => crop=Chilli; sow=January|February
  thrupps only => supplier=Thrupp & Sons
  no scrap the supplier => drop supplier
  also my mum wants a scented sweet pea => new; crop=Sweet pea; about scented

  what are you able to help with => help
  average packet price for the organic range => average price; organic=yes
  list the ones over £4 => list; price=>4

  We took over plot 17 from a chap called Derek in 2022 and it's a total sun trap. What have you got? => light=Full sun
  no beans or tomatoes, we're drowning in them => crop=!Bean|Tomato
  level 3 and up, I like a challenge => difficulty=>=3
  sowing months and height for the first => row 1; ask sow, height

  grany pruits => name grany pruits
  is it less than three pounds => check price=<3
  whats the germination rate => unread germination rate
  stick two in my basket => action

  how many things can be sown this month => count; sow=May
  and in august => count; sow=August
  name them => list

  a vigorous climber, about 2m => about vigorous climber; height=~200
  doesnt need to be organic => organic=any
  how tricky is no 1 => row 1; ask difficulty
  something less fussy => difficulty=<that

  have you got Purple Bishop => name Purple Bishop
  what about Moonpenny => name Moonpenny
  where should it go in the garden => ask light
  like that but shorter => height=<that

  basil for a windowbox, £1.50 max => crop=Basil; pots=yes; price=<=1.5
  on seed tape? => unread seed tape
  what do they cost in total => total price

  which seed houses are there => choices supplier
  anyone except Dibber => supplier=!Dibber
  the four fastest => top 4; weeks=min
  is the last one from Northfold => row last; check supplier=Northfold

  october sowing, frost hardy => sow=October; about frost hardy
  must be sowable in feb as well => sow&=February
  that rabbits wont eat => unread rabbits
  hmm ok cheers => -

  marigolds 99p or less => crop=Marigold; price=<=0.99
  fine, around £2 => price=~2
  what else => more
  different question. which veg or flower takes longest of all => new; weeks=max

  when do you sow Winter Lace and Winter Sentinel => name Winter Lace; name Winter Sentinel; ask sow
  which one's cheaper => compare price=min
  post me the 2026 catalogue would you => action

  morning! lovely day for it => -
  heirloom varieties from Hedgerow => about heirloom; supplier=Hedgerow Seed Co
  how often do you water the second one => row 2; unread water
  would it be ready inside 12 weeks => check weeks=<=12

  im away all april so nothing that needs sowing then => sow=!April
  over 150cm to hide the bins => height=>150
  sun or shade, doesn't matter => light=any
  prices for all three => row all; ask price

  10 to 14 weeks to harvest, difficulty 1 => weeks=10..14; difficulty=1
  do you think we'll get a hosepipe ban => aside
  anything for December => sow=December
