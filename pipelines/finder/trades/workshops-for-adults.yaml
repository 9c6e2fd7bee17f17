nouns: "workshop | class | course"
name:
  headers: "Workshop | event_title | Course name | Title"
  values: "Throw a Pot | Throw a Pot 2 | Sourdough Saturday | The Poetry Workshop | Knots and Stitches | Watercolour in a Day | Start Here | Five Easy Curries | Mend It | Spoon Club | Draw What You See | Camera 101 | Camera 201 | Your First Novel | Slow Morning | Silver Rings | Pasta by Hand | Bath Bombs and Soap | Grow Your Own | Next Chapter | Salsa from Scratch | Night Photography | Ukulele for All | Back to Basics"
columns:
  kind:
    type: "category"
    headers: "Category | strand | Kind | programmeArea"
    called: "category | kind | field"
    values: "Crafts: craft, handicrafts | Art: arts, visual art | Food: cooking, cookery | Writing: creative writing | Wellbeing: wellness, health | Performance: performing arts | Outdoors: nature"
    absent: "business | computing | languages"
    before: "{v}"
    after: "in {v} | to do with {v}"
    says: "I am into {v} | I fancy some sort of {v}"
    ask: "what kind of workshop is {it} | what does {it} come under"
    question: "What kind of workshop would you like? | Which field interests you?"
  subject:
    type: "category"
    headers: "Subject | topic | Discipline | subCategory"
    called: "subject | topic"
    values: "Pottery: ceramics, clay | Bread making: bread, baking | Poetry: poems | Knitting | Watercolour: watercolor | Woodwork: carpentry, wood carving | Photography | Drawing: sketching | Yoga | Jewellery: jewelry | Gardening | Dance: dancing | Fiction | Indian cooking: curry"
    absent: "glassblowing | calligraphy | welding"
    before: "{v}"
    after: "on {v} | teaching {v} | in {v}"
    says: "I want to learn {v} | I'd love to try {v}"
    ask: "what does {it} teach | what would I learn at {it} | what is {it} on"
    question: "What would you like to learn? | Any subject in mind?"
  tutor:
    type: "category"
    headers: "Tutor | led_by | Instructor | Teacher"
    called: "tutor | teacher | instructor"
    values: "Hannah Voss: Voss | Imran Daley: Daley | Rosa Whitlock: Whitlock | Tom Ferreira | Mei Harcourt | Owen Pryce | Lucia Benn | Grace Adeyo | Piet Lomax | Sally Thorne"
    absent: "John Marsh | Anita Cole"
    after: "with {v} | taught by {v} | led by {v}"
    says: "I'd like {v} to teach me | I have heard good things about {v}"
    ask: "who teaches {it} | who runs {it} | who is taking {it}"
    question: "Any tutor you prefer? | Who would you like to learn with?"
  venue:
    type: "category"
    headers: "Venue | location_name | Held at | Place"
    called: "venue | place | location"
    values: "Corn Exchange | Central Library: the library | The Maltings: Maltings | Riverside Studio: Riverside | Town Hall | The Old Dairy: Old Dairy | Makers Yard | Friends Meeting House"
    absent: "Guildhall | the museum"
    after: "at {v} | held at {v}"
    says: "I can get to {v} | it should be at {v}"
    ask: "where is {it} | where is {it} held | where do I go for {it}"
    question: "Which venue suits you? | Where would you like it to be held?"
  town:
    type: "category"
    headers: "Town | city | Town/City | loc_town"
    called: "town | city"
    values: "Bath | Bristol | Frome | Stroud | Wells | Swindon | Cheltenham | Salisbury | Taunton"
    absent: "London | Exeter | Cardiff"
    before: "{v}"
    after: "in {v} | around {v}"
    says: "I live in {v} | I can travel to {v}"
    ask: "which town is {it} in | what city is {it} in"
    question: "Which town are you in? | Where can you travel to?"
  date:
    type: "date"
    headers: "Date | event_dt | When | First session"
    called: "date | day"
    after: "{v} | happening {v} | running {v}"
    says: "I am free {v} | I can come {v}"
    min: "soonest | earliest"
    max: "furthest off | last"
    less: "sooner"
    more: "further off"
    ask: "when is {it} | what day is {it} | when does {it} take place"
    question: "When are you free? | Which day would suit?"
  time:
    type: "time"
    headers: "Start time | starts_at | Time | Begins"
    called: "time | start time"
    after: "starting {v} | that begins {v}"
    says: "I can start {v} | it should begin {v}"
    min: "earliest in the day"
    max: "latest in the day"
    less: "earlier in the day"
    more: "later in the day"
    ask: "what time is {it} | what time does {it} begin | what time should I be there for {it}"
    question: "What time suits you? | When in the day can you start?"
  price:
    type: "number"
    headers: "Fee | price_gbp | Cost (£) | Ticket"
    called: "price | fee | cost"
    range: "10 240 5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I can pay {v} | I want to spend {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper"
    more: "dearer | more expensive"
    ask: "how much is {it} | what do you charge for {it} | what would I pay for {it}"
  sessions:
    type: "number"
    headers: "Sessions | no_of_sessions | Meetings"
    called: "sessions | lessons"
    range: "1 6 1"
    cell: "{}"
    units: "{} sessions | {} session | {} lessons"
    after: "of {v} | with {v}"
    says: "I can commit to {v} | I want {v}"
    min: "shortest"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how many times does {it} meet | how many lessons is {it}"
  hours:
    type: "number"
    headers: "Hours each | session_hrs | Length (h)"
    called: "hours | session length"
    range: "1 6 1"
    cell: "{} | {} h"
    units: "{} hours | {} hour | {} hrs"
    after: "lasting {v} | of {v} a time"
    says: "I can stay {v} | each meeting should be {v}"
    min: "quickest"
    max: "most hours long"
    less: "quicker"
    more: "more drawn out"
    ask: "how long does {it} last | how long will I be there at {it}"
  materials:
    type: "flag"
    headers: "Materials included | kit_provided | Materials?"
    called: "materials | equipment | supplies"
    after: "with materials included | where everything is provided"
    says: "materials should be included | I have no kit of my own"
    without: "where I bring my own materials | without materials"
    ask: "are materials included in {it} | is everything provided at {it} | do they supply the kit for {it}"
  details:
    type: "text"
    headers: "Description | long_desc | What to expect | Blurb"
    called: "description | outline"
    values: "Shape a bowl on the wheel and glaze it to take home. | Feed a starter and bake a crusty loaf in a wood oven. | Walk by the canal and turn what you notice into verse. | Carve a spoon from green birch with an axe and a knife. | Bring a torn jumper and repair it with visible stitches. | Grind your own spices and share a feast at the end. | Hammer and solder a silver ring in your own size. | Capture star trails and city lights with a tripod. | Gentle stretches and breathing for stiff backs. | Plan a vegetable patch for a balcony or tiny yard. | Invent a villain and plot the opening of a mystery."
    ask: "what is {it} about | what happens at {it} | tell me more about {it}"
lacks:
  wishes: "with [lunch] included | with a [certificate] | that is [online] | with [wheelchair access] | for [women only] | with [free parking]"
  asks: "what should I [wear] to {it} | is there [parking] at {it} | can I get a [refund] on {it} | are there [places left] on {it} | does {it} have good [reviews] | can I bring my [dog] to {it}"
conversations: |
  Good morning, I am looking for a pottery workshop in Frome this weekend. => subject=Pottery; town=Frome; date=2025-05-17..2025-05-18
  Could you tell me what time the first one starts and where it is held? => row 1; ask time, venue
  Are the materials included or not? => ask materials
  Please book it for 2 people. => action
  Sorry, make that 3, my neighbour is coming. => action
  Is there a booking reference? => unread booking reference

  crafts bristol => kind=Crafts; town=Bristol
  4 sessions 2 hours => sessions=4; hours=2
  knitting specifically => subject=Knitting
  when is the 2nd one => row 2; ask date

  whats on tomorrow => date=2025-05-15
  after half six in the evening => time=>18:30
  whats the last one about => row last; ask details
  who teaches it => ask tutor
  what else does she do => new; tutor=that

  my friend did one where you carve a spoon out of birch with an axe => about carve; about spoon; about birch; about axe
  where is it => ask venue
  is that in stroud => check town=Stroud
  what should i wear => unread wear

  when is the sourdough saturday bread class => name sourdough saturday; ask date
  and pasta by hand => name pasta by hand; ask date
  how much => ask price
  anything cheaper => price=<that

  bread class on a saturday => subject=Bread making; date=Saturday
  sundays ok too => date+=Sunday
  not too hard and 50 quid max => unread hard; price=<=50
  soonest => date=min

  I retired in March after 35 years in a bank and would like to try some creative writing at the Central Library. => kind=Writing; venue=Central Library
  Poetry or fiction, I think. => subject=Poetry|Fiction
  Actually, just poetry. => subject=Poetry
  Who is the tutor for the second one, and how many sessions are there? => row 2; ask tutor, sessions
  Will I receive a certificate? => unread certificate

  next 3 workshops => date=next; top 3
  only food ones => kind=Food
  what time is the first => row 1; ask time
  something later in the day => time=>that

  Would you find out if Bath Bombs and Soap takes place in Bath? => name Bath Bombs and Soap; check town=Bath
  Do they provide the materials, and what is the fee? => ask materials, price
  What other workshops do you have in Bath with materials provided? => town=Bath; materials=yes
  Thank you, I shall think it over. => -

  camera 101 vs camera 201 => name camera 101; name camera 201; compare
  which comes first => compare date=min
  who teaches them => row all; ask tutor
  do camera 101 people get lunch => name camera 101; unread lunch

  i want learn the dancing in june => subject=Dance; date=--06
  town is swindon or cheltenham => town=Swindon|Cheltenham
  less of 30 pound => price=<30
  first one is how many hour => row 1; ask hours

  what categories are there => choices kind
  art => kind=Art
  which subjects => choices subject
  anything but photography => subject=!Photography
  yoga in wells on friday => new; subject=Yoga; town=Wells; date=2025-05-16

  How many courses is Imran Daley teaching for Westcountry Learning before 10 June? => count; tutor=Imran Daley; date=<2025-06-10
  Would you list them for me, please? => list
  Is the third one on a Tuesday, and what does it cost? => row 3; check date=Tuesday; ask price
  I would like to pay a deposit of 20 pounds today and the rest on the 28th. => action

  one session three hours under 40 => sessions=1; hours=3; price=<40
  at the maltings => venue=The Maltings
  any day is fine => date=any
  show me more => more

  theres one where you grind your own spices and everyone has a feast at the end? => about grind; about spices; about feast
  whats the date and which town => ask date, town
  is it vegan => unread vegan
  ok put me down => action

  glassblowing => subject=glassblowing
  shame. jewelry then => subject=Jewellery
  about 80 pounds => price=~80
  is the first longer than silver rings => row 1; name silver rings; check sessions=>that

  Hello, could you tell me what The Poetry Workshop is about? => name The Poetry Workshop; ask details
  Does it begin before 11 am? => check time=<11:00
  What else is on at that venue? => venue=that
  I would need wheelchair access, and a date after 1 June. => unread wheelchair access; date=>2025-06-01

  how do i use this => help
  wellbeing stuff next week => kind=Wellbeing; date=2025-05-19..2025-05-25
  something for stiff backs => about stiff backs
  mines been killing me since 2020 => aside
  cheapest => price=min

  thow a pot 2 => name thow a pot 2
  is that with hannah voss => check tutor=Hannah Voss
  move my booking on it to the 9th => action
  how about thursday then => action

  I should like an outdoors course in Salisbury that starts between 9 and 11 in the morning and costs no more than sixty pounds. => kind=Outdoors; town=Salisbury; time=09:00..11:00; price=<=60
  I have no preference as to the tutor. => tutor=any
  May I bring my dog to the first one? => row 1; unread dog
  My wife would prefer a watercolour class in Taunton. => new; subject=Watercolour; town=Taunton

  whats the average fee for woodwork => average price; subject=Woodwork
  not in bath or bristol, traffic is awful => town=!Bath|Bristol
  five cheapest => top 5; price=min
  next 3 => more; top 3

  where's night photography => name night photography; ask venue
  what time => ask time
  and slow morning? => name slow morning; ask time
  any other photography classes, starting 8pm or later => subject=Photography; time=>=20:00

  Is Five Easy Curries cheaper than Pasta by Hand? => name Five Easy Curries; name Pasta by Hand; check price=<that
  Please tell me the date, time and venue of both. => row all; ask date, time, venue
  Could I buy a gift voucher for 75 pounds? => action
  That is everything, thanks. => -

  hello => -
  when's the next gardening one => subject=Gardening; date=next; ask date
  cant do that, anything after it => date=>that
  i only have a balcony so something on that => about balcony

  three lessons of two hours each, sketching => sessions=3; hours=2; subject=Drawing
  i have my own pencils so dont need materials => materials=any
  not with piet lomax => tutor=!Piet Lomax
  which of them is cheaper => compare price=min

  I saw a poster for a class in which you bring a torn jumper and repair it with visible stitches, but I have forgotten its name. => about torn jumper; about repair; about visible stitches
  Is it a single session, and which town is it in? => check sessions=1; ask town
  Are there any places left? => unread places left

  do you still run Beekeeping Basics => name Beekeeping Basics
  whats start here about => name start here; ask details
  is it a craft thing => check kind=Crafts
  has the tutor won any prizes => unread prizes

  anything on 7th june at 2pm => date=2025-06-07; time=14:00
  forget the time => drop time
  corn exchange or town hall => venue=Corn Exchange|Town Hall
  longest one => sessions=max
  brill => -

  We are a hen party of 8 arriving from Cardiff, and we would like a cookery workshop in Bath on 24 May. => kind=Food; town=Bath; date=2025-05-24
  It should last at least three hours, with prosecco if possible. => hours=>=3; unread prosecco
  Kindly reserve eight places on the second. => row 2; action

  weekend classes with rosa whitlock => date=Saturday|Sunday; tutor=Rosa Whitlock
  what would they all cost together => total price
  am i too old to start at 71 => aside
  does the first one include materials => row 1; ask materials

  Could you tell me what subject Next Chapter covers and who leads it? => name Next Chapter; ask subject, tutor
  Is there another on the same subject in a different town? => subject=that; town=!that
  Something between 25 and 45 pounds would be ideal. => price=25..45

  anything today around 7pm => date=2025-05-14; time=~19:00
  online pls => unread online
  oh well, stroud then => town=Stroud

  Do you have any performance workshops in Cheltenham on Monday that start after 5 pm? => kind=Performance; town=Cheltenham; date=2025-05-19; time=>17:00
  Could you find out how long the first one lasts and who runs it? => row 1; ask hours, tutor
  Is it held at the Town Hall? => check venue=Town Hall
  Is there parking nearby? => unread parking

  the one where u walk along the canal and turn it into verse => about walk; about canal; about verse
  when and where => ask date, venue
  2 tickets pls => action
  and one more for my aunt, shes 68 => action
