nouns: "plant | houseplant | indoor plant | pot plant"
name:
  headers: "Plant | common_name | Item Name | Variety"
  values: "Swiss Cheese Plant | Mini Monstera | Golden Pothos | Marble Queen Pothos | Snake Plant | Spider Plant | Peace Lily | Boston Fern | Maidenhair Fern | Bird's Nest Fern | Fiddle Leaf Fig | Weeping Fig | String of Pearls | String of Hearts | Parlour Palm | Kentia Palm | ZZ Plant | Aloe Vera | Moth Orchid | Bunny Ears | Chinese Money Plant | Calathea Moonbeam | Jade Tree"
columns:
  kind:
    type: category
    headers: "Type | plant_group | Category | Fam."
    called: "type | kind | plant family"
    values: "Foliage: leafy, greenery | Succulent: echeveria, fleshy | Cactus: cacti, prickly | Fern: fronds | Palm: palm tree, areca | Trailing: hanging, vine, cascading | Flowering: blooming, flowers | Bonsai: miniature tree"
    absent: "carnivorous | herb | aquatic"
    before: "{v}"
    after: "of the {v} sort | from your {v} section"
    says: "I collect {v} types | I'm into the {v} look | something {v} is what I had in mind"
    ask: "what sort of plant is {it} | which group does {it} belong to | what would you class {it} as"
    question: "What sort of plant do you like? | Leafy, flowering or something else?"
  light:
    type: category
    headers: "Light | light_req | Sun/Shade | Position"
    called: "light | light level | sunlight"
    values: "Low light: shade, dark corner, gloomy | Medium light: part shade, half shade | Bright indirect: filtered light, dappled | Full sun: direct sun, sunny, south facing"
    absent: "grow lamp | total darkness"
    before: "{v}"
    after: "for {v} | that likes {v} | that copes with {v}"
    says: "the spot gets {v} | all I can offer is {v} | my flat is mostly {v}"
    ask: "how much sun does {it} want | how bright a spot does {it} need | what light does {it} like | which window is best for {it}"
    question: "How bright is the spot? | How much sun does the room get?"
  care:
    type: category
    headers: "Care level | difficulty | Skill | careLvl"
    called: "care level | difficulty | skill level"
    values: "Easy: beginner, unkillable, low maintenance | Moderate: intermediate, some experience | Expert: fussy, challenging, advanced"
    before: "{v}"
    after: "rated {v} | that is {v} to look after"
    says: "my level is {v} | I'm after the {v} end of things"
    ask: "how hard is {it} to keep alive | how much skill does {it} take | how demanding is {it}"
    question: "How green are your fingers? | Easy going, or a bit of a challenge?"
  grower:
    type: category
    headers: "Grower | nursery | Supplier | grown_by"
    called: "grower | nursery | supplier"
    values: "Van Aalst: Aalst | Fernleigh Nurseries: Fernleigh | Glasshouse Co: Glasshouse | Oakhanger | De Groene Kas: Groene Kas | Pickering and Sons: Pickering | Tropica Verde: Tropica | Little Acre | Marsh Lane Growers: Marsh Lane | Holloway Botanics: Holloway"
    absent: "Greenacres | Bloomfield Farm"
    before: "{v}"
    after: "grown by {v} | from {v} | raised at {v}"
    says: "my last one came from {v} and I want the same | I trust {v}"
    ask: "who grows {it} | which nursery is {it} from | where do you source {it}"
    question: "Do you prefer a particular grower? | Any nursery in mind?"
  rooms:
    type: list
    headers: "Rooms | good_for | Suits | idealRoom"
    called: "room | rooms"
    values: "Bathroom: shower room, loo, ensuite | Bedroom: bedside, guest room | Kitchen: worktop | Living room: lounge, sitting room | Office: desk, study, workplace | Hallway: hall, landing, entrance | Conservatory: sunroom, orangery"
    absent: "garage | balcony | cellar"
    before: "{v}"
    after: "for the {v} | to go in my {v} | that suits a {v}"
    says: "it's going in the {v} | our {v} looks bare | I'm brightening up the {v}"
    ask: "where in the house should {it} go | which rooms suit {it} | where would {it} be happiest"
    question: "Which room is it for? | Where in the house will it live?"
  price:
    type: number
    headers: "Price | price_eur | Retail (€) | Each"
    called: "price | cost"
    range: "4 140 1"
    cell: "{} | €{} | {} EUR"
    units: "€{} | {} euros | {} euro"
    after: "for {v} | costing {v} | priced at {v}"
    says: "I want to spend {v} | I've put aside {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less dear"
    more: "pricier | more expensive"
    ask: "how much is {it} | what are you asking for {it} | what does {it} sell for"
    question: "What would you like to spend? | Is there a budget?"
  height:
    type: number
    headers: "Height (cm) | ht_cm | Size incl. pot | plantHeight"
    called: "height | size"
    range: "10 200 5"
    cell: "{} | {} cm | {}cm"
    units: "{} cm | {}cm | {} centimetres"
    after: "{v} tall | standing {v} | with a height of {v}"
    says: "the space takes {v} | it should stand {v} high"
    min: "smallest | shortest | tiniest"
    max: "tallest | biggest"
    less: "smaller | shorter"
    more: "taller | bigger"
    ask: "how tall is {it} | how big is {it} | what size does {it} arrive at | how high does {it} stand"
    question: "How tall should it be? | How much height have you got?"
  water:
    type: number
    headers: "Waterings per month | water_pm | Water (x/month)"
    called: "watering | waterings a month"
    range: "1 8 1"
    cell: "{} | {}x"
    units: "{} times a month | {} waterings a month | {}x a month"
    after: "that needs water {v} | watered {v}"
    says: "I can water it {v} | I'll get the can out {v}"
    min: "least thirsty | most drought tolerant"
    max: "thirstiest"
    less: "less thirsty"
    more: "thirstier"
    ask: "how often do I water {it} | how thirsty is {it} | how often does {it} need a drink"
    question: "How often can you water? | How many waterings a month can you manage?"
  temp:
    type: number
    span: "yes"
    headers: "Temp range (°C) | temp_c | Happy at"
    called: "temperature | temperature range"
    range: "5 32 1"
    cell: "{} | {} °C"
    units: "{} degrees | {}°C | {}C"
    after: "happy at {v} | that tolerates {v}"
    says: "the room sits at {v} | we keep the thermostat at {v}"
    min: "hardiest | most cold tolerant"
    max: "most heat tolerant"
    less: "hardier"
    more: "more heat tolerant"
    ask: "how warm should I keep {it} | what temperatures does {it} stand | how cold can {it} get"
    question: "How warm is the room? | What temperature will it live at?"
  petsafe:
    type: flag
    headers: "Pet safe | non_toxic | petFriendly | Safe for pets?"
    called: "pet safety | pet friendly"
    before: "pet safe | non-toxic | cat friendly"
    after: "that won't poison the dog | safe around animals"
    says: "my cat chews everything | we have a puppy who eats leaves"
    without: "that isn't pet safe | marked as unsafe for pets"
    ask: "is {it} safe for cats | can I have {it} around a dog | is {it} ok with pets"
    question: "Any pets at home? | Does it need to be safe for animals?"
  pot:
    type: flag
    headers: "Pot included | incl_pot | Planter"
    called: "pot | planter | decorative pot"
    before: "ready potted"
    after: "with a pot included | that comes in a planter"
    says: "I need the pot as well | it should come with its own planter"
    without: "without a pot | with no planter"
    ask: "does {it} come with a pot | do I get a planter with {it} | is the pot thrown in with {it}"
    question: "Would you like a pot with it? | With or without a planter?"
  guide:
    type: detail
    kind: link
    headers: "Care guide | guide_url | Care sheet link"
    called: "care guide | care sheet | instructions"
    ask: "where can I read up on {it} | have you got instructions for {it} | send me the care sheet for {it}"
lacks:
  wishes: "that [purifies the air] | with [variegated] leaves | that is [scented] | in [peat free] compost | that is [edible] | on a [moss pole]"
  asks: "how [fast] does {it} grow | what [fertiliser] does {it} need | can I take [cuttings] from {it} | does {it} get [spider mites] | what is the [latin name] of {it} | when should I [repot] {it}"
conversations: |
  I've killed 3 plants since Christmas so I need something unkillable => care=Easy
  its for a really gloomy corner of the lounge => light=Low light; rooms=Living room
  how often would I water the first one => row 1; ask water
  even I can manage that => -

  cat safe hanging plants => petsafe=yes; kind=Trailing
  max 20 euro => price=<=20
  any more => more

  how tall is the kentia => name kentia; ask height
  parlour palm? => name parlour palm; ask height
  need something bigger than that => height=>that
  with pot => pot=yes

  Good morning, I am looking for a floor plant of at least a metre and a half for our entrance. => height=>=150; rooms=Hallway
  It gets rather chilly there, it is 12 degrees in winter. => temp=12
  Could you tell me the price of each? => row all; ask price
  Please have the second delivered to 18 Mill Road on Friday. => row 2; action

  cacti or succulents => kind=Cactus|Succulent
  tiniest => height=min
  how much and does it come w a pot => ask price, pot

  is peace lilly ok for dogs => name peace lilly; ask petsafe
  and spider plant => name spider plant; ask petsafe
  can i take cuttings off it => unread cuttings

  i am travel many for work, i can give water only two time in month or less => water=<=2
  window is south facing => light=Full sun
  no cactus please, i have small child => kind=!Cactus
  how many is there => count

  what kinds of plants do you sell => choices kind
  carnivorous => kind=carnivorous
  aw. ferns then, for the ensuite => kind=Fern; rooms=Bathroom
  which one's least thirsty => water=min

  golden pothos or marble queen, whats the difference => name golden pothos; name marble queen; compare
  which is the cheaper => compare price=min
  add 2 to cart => action

  scented flowering plant for mum, she's 80 on sunday => kind=Flowering; unread scented
  about €35 => price=~35
  nothing fussy => care=!Expert
  care sheet for the last one? => row last; ask guide

  hey there => -
  not sure what you're able to do => help
  five biggest plants => top 5; height=max
  who grows no. 4 => row 4; ask grower
  show me more from that nursery => grower=that

  Fiddle leaf fig => name Fiddle leaf fig
  is it beginner friendly => check care=Easy
  would it be alright at 15°C => check temp=15
  mine keeps dropping leaves, any idea why => aside

  something I can move between bedroom and study, must suit both => rooms=Bedroom&Office
  30-60cm => height=30..60
  kitchen as well, it needs to be ok there too => rooms&=Kitchen
  hmm ignore the size => drop height

  fernleigh stock => grower=Fernleigh Nurseries
  or pickering, either is fine => grower+=Pickering and Sons
  list the lot => list
  what would it cost to get one of everything there => total price

  do you have a pink princess => name pink princess
  string of perls? => name string of perls
  how much sun => ask light
  others that like the same light => light=that

  desk plant less than a foot tall, say under 30cm => rooms=Office; height=<30
  got my own pots so without => pot=no
  does the top one purify the air => row 1; unread purify the air
  I also want a big palm for my parents, over 1.2m => new; kind=Palm; height=>120

  is the zz cheaper than the snake plant => name zz; name snake plant; check price=<that
  latin name of snake plant? => name snake plant; unread latin name
  which rooms is it good in => ask rooms

  I've 60 plants already and want a challenge => care=Expert
  variegated foliage => kind=Foliage; unread variegated
  no pets here so that doesn't matter => petsafe=any
  your dearest => price=max

  average price of a bonsai => kind=Bonsai; average price
  any for less than fifty => price=<50
  do you run workshops => aside

  neither palms nor ferns, dappled light => kind=!Palm|Fern; light=Bright indirect
  whichever room really => rooms=any
  next 3 => more
  is the 2nd one more than 40 cm => row 2; check height=>40

  Which nurseries supply you? => choices grower
  Anyone other than Van Aalst. => grower=!Van Aalst
  It ought to be in peat free compost. => unread peat free

  boston fern how thirsty => name boston fern; ask water
  too much faff, one that needs less => water=<that
  and cheap => price=min
  lovely ta => -

  sunroom hits 30 degrees in july, what survives => rooms=Conservatory; temp=30
  once a month watering => water=1
  on second thoughts 3 times or fewer is ok => water=<=3

  how many non toxic easy ones do u have => petsafe=yes; care=Easy; count
  show 6 => top 6
  compare 1 and 5 => row 1; row 5; compare
  taller of the two? => compare height=max

  aloe vera and jade tree prices => name aloe vera; name jade tree; ask price
  how fast do they grow => unread fast
  I'd like 40 as wedding favours for 12 July => action

  housewarming present, want it to look generous so over 60 euros, planter included => price=>60; pot=yes
  no idea how bright their place is, any light => light=any
  clear all that. just show me half shade plants => new; light=Medium light

  moth orchid how warm should it be kept => name moth orchid; ask temp
  what fertiliser => unread fertiliser
  same type of plant but smaller => kind=that; height=<that
  bye for now => -

  trailing plant bathroom 10 to 25 eur => kind=Trailing; rooms=Bathroom; price=10..25
  how hard is the third to look after => row 3; ask care
  whats the tallest cactus in the whole shop => new; kind=Cactus; height=max

  got a new rabbit, what won't hurt him if he has a nibble => petsafe=yes
  knee high, roughly half a metre => height=~50
  anything from little acre among those => grower=Little Acre
  does the first like full sun => row 1; check light=Full sun
  is it prone to spider mites => unread spider mites
