nouns: "narrowboat | boat | canal boat | barge"
name:
  headers: "Boat | boat_name | Vessel | Fleet name"
  values: "Kingfisher | Kingfisher 2 | Lady Marigold | Lady Jane Grey | Slow Boat | Water Vole | Little Wren | Four Winds | Sunday Best | Heron | Blue Heron | Pride of Chester | Tranquillity | Old Tom | Second Wind | Willow Cruiser | Bramble 57 | Easy Does It | Dog Rose | Moorhen | Copper Kettle | Seven Locks"
columns:
  base:
    type: category
    headers: "Base | home_marina | Departs from | Location"
    called: "base | marina | starting point | location"
    values: "Chester | Skipton | Bath | Oxford | Rugby | Llangollen | Stratford: Stratford-upon-Avon | Stone | Worcester | Falkirk"
    absent: "London | York | Norwich"
    after: "from {v} | based at {v} | moored in {v} | starting at {v}"
    says: "we want to set off from {v} | we would pick it up in {v}"
    ask: "where is {it} | where do we collect {it} | where does {it} start from | where is {it} moored"
    question: "Where would you like to start? | Which base suits you?"
  builder:
    type: category
    headers: "Builder | shell_by | Boatyard | Make"
    called: "builder | maker | boatyard"
    values: "Harlow Marine: Harlow | Tipton Steelcraft: Steelcraft | Garrod | Penkridge Hulls | Colley Brothers: Colley | Aldwick | Norbrook | Fenn and Dyer | Stainby | Redshaw Boats: Redshaw"
    absent: "Wexcombe | Marlin Craft"
    before: "{v}"
    after: "built by {v} | made by {v}"
    says: "I like the ones {v} builds | I would prefer a {v}"
    ask: "who made {it} | who built {it} | which yard is {it} from"
    question: "Any builder in mind? | Do you mind who built it?"
  stern:
    type: category
    headers: "Stern | stern_style | Type"
    called: "stern | style | stern type"
    values: "Cruiser | Traditional: trad | Semi-trad: semi traditional"
    absent: "tug | widebeam"
    before: "{v} | {v} stern"
    after: "with a {v} stern | in the {v} style"
    says: "we like a {v} stern | it should be a {v}"
    ask: "what style is {it} | what is the back of {it} like"
    question: "Which stern style? | Cruiser or traditional?"
  grade:
    type: category
    headers: "Class | fleet_grade | Standard of fit-out"
    called: "class | grade"
    values: "Budget: basic, economy | Standard: mid-range | Luxury: premium, deluxe, posh"
    before: "{v}"
    after: "in the {v} class | from the {v} fleet"
    says: "we would like something {v} | {v} is what we are after"
    ask: "how fancy is {it} | which fleet is {it} in"
    question: "Budget, standard or luxury? | Which class?"
  kit:
    type: list
    headers: "Equipment | onboard | Features | kitList"
    called: "equipment | features | facilities"
    values: "Wifi: internet, wi-fi | Stove: wood burner, log burner | TV: television, telly | Microwave | Washing machine: washer | Bow thruster | Solar panels: solar | Freezer"
    absent: "dishwasher | hot tub | air conditioning"
    after: "with {v} | that has {v} | fitted with {v}"
    says: "we need {v} | it must have {v} on board"
    ask: "what is on board {it} | what does {it} come with | how is {it} equipped"
    question: "Anything you need on board? | Which features matter?"
  berths:
    type: number
    headers: "Berths | sleeps | Max guests | pax"
    called: "berths | beds | sleeping places"
    range: "2 10 1"
    cell: "{} | {} berth"
    units: "{} berths | {} berth | {} people"
    before: "{v}"
    after: "for {v} | that sleeps {v}"
    says: "we need room for {v} | it has to sleep {v}"
    min: "fewest berths"
    max: "most berths | sleeps the most"
    less: "fewer berths"
    more: "more berths"
    ask: "how many does {it} sleep | how many people can {it} take"
    question: "How many of you are there? | How many berths do you need?"
  toilets:
    type: number
    headers: "WCs | n_toilets | Toilets"
    called: "toilets | loos | bathrooms"
    range: "1 3 1"
    cell: "{}"
    units: "{} toilets | {} loos | {} wc | {} bathrooms"
    after: "with {v} | that has {v}"
    says: "we need {v} | there must be {v}"
    min: "fewest toilets"
    max: "most toilets"
    less: "fewer toilets"
    more: "more toilets"
    ask: "how many loos has {it} got | how many bathrooms are on {it}"
    question: "How many toilets? | Do you need a second loo?"
  length:
    type: number
    headers: "Length (ft) | loa_ft | LOA | Size"
    called: "length | size"
    range: "30 70 1"
    cell: "{} | {} ft | {}ft"
    units: "{} ft | {} feet | {} foot | {}ft"
    after: "measuring {v} | with a length of {v}"
    says: "I can handle {v} | the length should be {v}"
    min: "shortest | smallest"
    max: "longest | biggest | largest"
    less: "shorter | smaller"
    more: "longer | bigger"
    ask: "how long is {it} | how big is {it} | how many feet is {it}"
    question: "How long a boat? | What size can you handle?"
  price:
    type: number
    headers: "Weekly hire (£) | price_pw | Rate | From £"
    called: "price | hire cost | rate"
    range: "550 2800 25"
    cell: "{} | £{}"
    units: "£{} | {} pounds | £{} a week | {} quid"
    after: "for {v} | costing {v}"
    says: "we can spend {v} | we would like to pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does a week on {it} cost | what do you charge for {it}"
    question: "What is your budget for the week? | How much would you like to spend?"
  built:
    type: number
    headers: "Built | launch_year | Yr"
    called: "year | age | build year"
    range: "1985 2025 1"
    cell: "{}"
    units: "{}"
    after: "built {v} | launched {v}"
    says: "it should date from {v} | I want one built {v}"
    min: "oldest"
    max: "newest | most modern | latest"
    less: "older"
    more: "newer"
    ask: "how old is {it} | when was {it} launched"
    question: "How new should it be? | Does its age matter?"
  pets:
    type: flag
    headers: "Pets | dogs_ok | Pets allowed?"
    called: "pets | dogs"
    before: "dog friendly | pet friendly"
    after: "that allows dogs | that takes pets"
    says: "we are bringing the dog | pets must be allowed"
    without: "that does not allow pets | with no dogs allowed"
    ask: "can we bring a dog on {it} | does {it} take pets | is {it} dog friendly"
    question: "Are you bringing a pet? | Any dogs coming?"
  notes:
    type: text
    headers: "Description | notes | About this boat"
    called: "description | details"
    values: "Painted with roses and castles, with brass portholes and a vintage engine. | A snug honeymoon boat with a king-size bed under a skylight. | Bunk beds, stair gates and a chest of board games suit young families. | A former coal carrier converted with oak panelling and a library corner. | Silent electric motor and big windows for watching wildlife. | A wheelchair lift and wide doors give level access throughout. | Roof garden with herb planters and a rack for two bicycles. | Light steering and a short hull make it forgiving for beginners. | A chef's galley with a range cooker and a long dining table. | Bright red paintwork and an open front deck with a barbecue. | Rod lockers and a side hatch made for anglers."
    ask: "what is {it} like | describe {it} | what is special about {it}"
lacks:
  wishes: "with [free parking] | with [fuel included] | with a [skipper] | with good [reviews] | with plenty of [headroom] | on a [quiet route]"
  asks: "how much is the [deposit] on {it} | how [fast] does {it} go | how [wide] is {it} | what time is [handover] for {it} | is [insurance] included with {it} | do I need a [licence] for {it}"
conversations: |
  Good morning. We would like a narrowboat from Skipton with six berths, and it must allow dogs. => base=Skipton; berths=6; pets=yes
  Does the first one have wifi, and what is the weekly price? => row 1; check kit=Wifi; ask price
  Is the fuel included in that? => unread fuel included
  Please reserve it for 4 nights from 9 June. => action
  Make it 3 nights, sorry. => action
  Is there a booking reference? => unread booking reference

  4 berth 2 wc => berths=4; toilets=2
  trad or semi trad => stern=Traditional|Semi-trad
  actually just trad => stern=Traditional
  cheapest => price=min
  where is it => ask base

  who built copper kettle => name copper kettle; ask builder
  what else have they made => builder=that
  newest => built=max
  how many does it sleep => ask berths

  we hired one in 2019 for my 50th, it had flowers and castles painted on it and brass portholes and a really old engine => about castles; about flowers; about brass portholes; about engine
  thats her! how much now => ask price
  can the dog come => ask pets
  book her for this weekend => action
  how about tuesday then => action

  I am enquiring about the Heron luxury cruiser. => name Heron
  Could you find out if it has a washing machine? => check kit=Washing machine
  Is the boat based in Bath or not? => check base=Bath
  Then please show me boats in Bath that have a washing machine. => base=Bath; kit=Washing machine
  Many thanks. => -

  luxury cruiser => grade=Luxury; stern=Cruiser
  2k max => price=<=2000
  not too noisy, with a log burner => unread noisy; kit=Stove
  and a telly as well => kit&=TV
  next 3 => more; top 3

  biggest boat you have => length=max
  how long is that => ask length
  yikes something shorter => length=<that
  is steering one of these hard => aside

  how much is kingfisher => name kingfisher; ask price
  and kingfisher 2 => name kingfisher 2; ask price
  is it newer than moorhen => name moorhen; check built=>that
  budget boats at rugby => new; grade=Budget; base=Rugby

  Hello, is this Towpath Holidays? I need a boat with at least eight berths and two toilets for under £2,200. => berths=>=8; toilets=2; price=<2200
  Anywhere will do for the starting point. => base=any
  How long is each of them? => row all; ask length
  What time would we have to return it? => unread return

  we are from Holland, we search boat with internet and freezer, start in Oxford => kit=Wifi&Freezer; base=Oxford
  maximum 15 meter long, so 49 feet => length=<=49
  the second is how old => row 2; ask built
  we need licence for drive it? => unread licence

  which bases do you have => choices base
  london? => base=london
  ok chester => base=Chester
  llangollen would do too => base+=Llangollen
  how many is that => count

  Can you tell me where Pride of Chester is moored and how many people it sleeps? => name Pride of Chester; ask base, berths
  Do they allow pets on it, and what equipment is on board? => ask pets, kit
  Are there any cheaper boats at the same marina? => price=<that; base=that
  Could you describe the last one? => row last; ask notes

  water vole vs little wren => name water vole; name little wren; compare
  which is bigger => compare length=max
  which costs less => compare price=min
  whats the deposit => unread deposit

  my mum is 79 and uses a wheelchair, need one with a lift => about wheelchair; about lift
  from worcester if poss => base=Worcester
  has the top one got 2 loos => row 1; check toilets=2
  can someone ring me tomorrow after 5 => action

  what do you do => help
  five cheapest dog friendly boats => top 5; price=min; pets=yes
  not the basic ones => grade=!Budget
  scrap the dog, he's staying with Karen => drop pets
  more => more

  I saw a boat in your brochure that used to carry coal and has oak panelling and a little library. Which would that be? => about coal; about oak panelling; about library
  When was it built, and by whom? => ask built, builder
  Has it won any awards? => unread awards
  I would like to view it on Saturday at eleven. => action

  is dog rose dog friendly => name dog rose; ask pets
  what about four winds => name four winds; ask pets
  is it a 4 berth => check berths=4
  whats it like => ask notes
  nice one cheers => -

  two berths and one toilet => berths=2; toilets=1
  for a honeymoon => about honeymoon
  around 900 quid => price=~900
  does no 2 have a stove => row 2; check kit=Stove
  how wide is the bed => unread bed

  Would you kindly list your narrowboats built by Garrod since 2015? => list; builder=Garrod; built=>=2015
  I would like one between 50 and 60 feet, with a bow thruster. => length=50..60; kit=Bow thruster
  What is the average price of those? => average price
  On another matter, which is the oldest boat in the whole fleet? => new; built=min

  u still got jolly roger => name jolly roger
  tranquilty then => name tranquilty
  under 1500? => check price=<1500
  how fast does it go => unread fast

  anything but stone or rugby, weve done those 3 times => base=!Stone|Rugby
  6 berth 2 bathroom with solar => berths=6; toilets=2; kit=Solar panels
  dont care about the stern => stern=any
  ill have the third, 2 adults 3 kids, 26 July => row 3; action
  make that 4 kids => action

  Please could you tell me whether the Bramble 57 canal boat is a traditional stern, and what class it is in? => name Bramble 57; check stern=Traditional; ask grade
  Is it longer than sixty feet? => check length=>60
  I was hoping for something newer, with a skipper. => built=>that; unread skipper
  Never mind, thank you for your time. => -

  57 foot narrowboat => length=57
  with a dishwasher => kit=dishwasher
  what features are there then => choices kit
  microwave => kit=Microwave

  my wife is allergic so I need one where pets aren't allowed => pets=no
  good for beginners, not too pricey, say under 1200 => about beginners; price=<1200
  where do we pick up the first one => row 1; ask base
  is there parking => unread parking

  Is Sunday Best cheaper than Second Wind? => name Sunday Best; name Second Wind; check price=<that
  Which of the two sleeps more people? => compare berths=max
  Please hold Second Wind for us until Friday. => name Second Wind; action

  the electric one thats really silent with big windows for seeing wildlife => about electric; about silent; about windows; about wildlife
  who makes it => ask builder
  any others by them => new; builder=that
  with good reviews => unread reviews

  afternoon => -
  how many berths do you have in total at falkirk => total berths; base=Falkirk
  show the 2 newest there => top 2; built=max
  do both take dogs => row all; ask pets

  We are planning our anniversary, 25 years this August, and would like a luxury boat from Stratford with a television. => grade=Luxury; base=Stratford; kit=TV
  Mid-range would be acceptable as well. => grade+=Standard
  How many toilets does the second have, and is there a freezer on it? => row 2; ask toilets; check kit=Freezer
  What will the weather be like then, do you suppose? => aside

  boats bigger than old tom => name old tom; length=>that
  3 loos 10 berths => toilets=3; berths=10
  stag do's allowed? => unread stag do's

  I would like to know what the Slow Boat costs and what it comes with. => name Slow Boat; ask price, kit
  And Lady Marigold? => name Lady Marigold; ask price, kit
  Was the narrowboat built by Aldwick? => check builder=Aldwick
  Where can I buy one like it? => unread buy

  barge with a barbecue on deck => about barbecue; about deck
  sleeps more than 4 => berths=>4
  tell me about the last => row last
  great => -
