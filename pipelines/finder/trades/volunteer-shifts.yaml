nouns: "shift | slot | session | opportunity"
name:
  headers: "Shift ref | shift_id | Rota Code | Slot No."
  kind: "code"
columns:
  role:
    type: category
    headers: "Role | task_type | Activity | Job"
    called: "role | job | task"
    values: "Driver: driving, deliveries, van run | Kitchen: cooking, washing up, catering | Shop: till, retail, charity shop | Gardening: weeding, planting, allotment | Befriending: companionship, visiting, chatting | Admin: office, paperwork, data entry | Steward: marshal, marshalling, ushering | Sorting: packing, warehouse"
    absent: "dog walking | tutoring | lifeguard"
    before: "{v}"
    after: "doing {v} | helping with {v} | in a {v} role"
    says: "I would enjoy {v} | put me to work on {v}"
    ask: "what would I be doing on {it} | what job is {it} | what role is {it} for"
    question: "What would you like to do? | Which role appeals to you?"
  charity:
    type: category
    headers: "Organisation | host_org | Charity | Partner"
    called: "charity | organisation | group"
    values: "Full Plate: Full Plate food bank | Second Wind | Greenshoots | Lantern Trust: Lantern | Good Neighbours Network: Good Neighbours, GNN | St Brannock's Hospice: the hospice, St Brannock's | Riverkeepers | Warm Doors | Paws Awhile | Bookbridge | Silver Circle"
    absent: "Hope Harbour | Kindling | Youthworks"
    before: "{v}"
    after: "with {v} | for {v} | run by {v}"
    says: "I would like to support {v} | I already help at {v}"
    ask: "who is {it} for | who runs {it} | which charity is behind {it}"
    question: "Is there a charity you want to help? | Any organisation in mind?"
  area:
    type: category
    headers: "Area | site_district | Where | Loc."
    called: "area | neighbourhood | location"
    values: "City Centre: town, downtown, central | Headingley: Hyde Park | Armley | Chapeltown | Roundhay: Oakwood | Beeston | Horsforth"
    absent: "Bradford | Otley | Wakefield"
    after: "in {v} | around {v} | based in {v}"
    says: "I live in {v} | I can walk to {v}"
    ask: "where is {it} | where do I turn up for {it} | which part of the city is {it} in"
    question: "Which area can you get to? | Where would you like to help?"
  perks:
    type: list
    headers: "We provide | perks | Provided / Incl."
    called: "perks | what is provided"
    values: "Meal: lunch, food, dinner | Travel expenses: bus fare, mileage, petrol money | Training: induction | T-shirt: uniform, tee | Reference: letter for my CV, testimonial | Parking: car park"
    absent: "childcare | accommodation"
    after: "with {v} provided | that includes {v} | where you get {v}"
    says: "I would need {v} | I am hoping for {v}"
    ask: "what do I get on {it} | what is laid on for {it} | what do they provide at {it}"
    question: "Is there anything you need provided? | Would you need expenses or a meal?"
  day:
    type: date
    headers: "Date | shift_date | Day | When"
    called: "date | day"
    after: "{v} | happening {v} | that falls {v}"
    says: "I am free {v} | I have time off {v}"
    min: "soonest | first coming up"
    max: "furthest ahead"
    less: "sooner | on an earlier day"
    more: "on a later day | further ahead"
    ask: "what day is {it} | when is {it} | what date does {it} fall on"
    question: "Which day are you free? | What date suits you?"
  starts:
    type: time
    headers: "Start | time_from | Arrive | Clock In"
    called: "start time | start"
    after: "starting {v} | that begins {v}"
    says: "I can be there {v} | I could start {v}"
    min: "earliest | earliest starting"
    max: "latest | latest starting"
    less: "earlier | starting earlier"
    more: "later | starting later"
    ask: "what time do I turn up for {it} | when does {it} begin | what time is {it}"
    question: "What time can you start? | When could you get there?"
  ends:
    type: time
    headers: "Finish | time_to | End | Clock Out"
    called: "finish time | end"
    after: "finishing {v} | that wraps up {v}"
    says: "I have to leave {v} | I need to be away {v}"
    min: "earliest finishing"
    max: "latest finishing"
    less: "finishing earlier"
    more: "finishing later"
    ask: "when would I get away from {it} | what time does {it} finish | when is {it} over"
    question: "When do you need to leave? | How late can you stay?"
  places:
    type: number
    headers: "Places left | open_slots | Vols Needed | Spaces"
    called: "places | spaces"
    range: "1 12 1"
    cell: "{} | {} left"
    units: "{} places | {} spaces | {} people"
    after: "with {v} left | with room for {v}"
    says: "we need room for {v} | our group needs {v}"
    min: "fewest places | nearest to full"
    max: "most places | most short-handed"
    less: "with fewer places"
    more: "with more places | with more room"
    ask: "how many people does {it} still need | how much room is left on {it} | how many spaces has {it} got"
    question: "How many of you are there? | How many places do you need?"
  dbs:
    type: flag
    headers: "DBS required | needs_dbs | Police Check?"
    called: "DBS | background check"
    before: "DBS-checked | vetted"
    after: "that needs a DBS | requiring a police check"
    says: "I want one that calls for a DBS | it should be a vetted role"
    without: "with no DBS needed | without a background check"
    ask: "do I need a DBS for {it} | is there a police check for {it} | will I be vetted for {it}"
  stepfree:
    type: flag
    headers: "Step-free | wheelchair_ok | Accessible"
    called: "step-free access | wheelchair access"
    before: "step-free | accessible | wheelchair-friendly"
    after: "with wheelchair access | with no stairs"
    says: "I use a wheelchair | I can't manage steps"
    without: "without step-free access | that is not accessible"
    ask: "can I do {it} in a wheelchair | is {it} step-free | is {it} accessible"
    question: "Do you need step-free access? | Any access needs?"
  contact:
    type: detail
    kind: "phone"
    headers: "Coordinator tel | lead_phone | Contact No"
    called: "phone number | contact number"
    ask: "who do I ring about {it} | what is the number for {it} | how do I reach the organiser of {it}"
  details:
    type: text
    headers: "Details | role_desc | What's involved"
    called: "details | description"
    values: "Help a friendly team supporting homeless people through the night shelter. | Work alongside refugees who are practising their English. | Support isolated older people who rarely get out. | Part of our summer fundraising push for a new minibus. | Mostly outdoors beside the canal, so bring waterproofs. | A quiet seated task, ideal for first timers. | Involves heavy lifting and plenty of walking. | Helps families with young children during the school holidays. | Behind the scenes at a sanctuary for rescued animals. | Getting ready for the annual fun run in the park. | Supports carers and people living with dementia."
    ask: "what does {it} involve | tell me more about {it} | what should I expect on {it}"
lacks:
  wishes: "where I can bring my [dog] | open to [under 16s] | that I can do [from home] | that counts for [Duke of Edinburgh] | near a [train station] | with [lockers]"
  asks: "what should I [wear] for {it} | am I [insured] on {it} | is there a [minimum age] for {it} | who else has [signed up] for {it} | are there [toilets] at {it} | do I get a [break] on {it}"
conversations: |
  this saturday kitchen => day=2025-05-17; role=Kitchen
  starting 10am or later => starts=>=10:00
  where's the first one => row 1; ask area
  sign me up => action

  I retired in January after 38 years on the buses and I'm climbing the walls. I'd happily do some driving. => role=Driver
  Tuesdays are best => day=Tuesday
  would I need a police check for the second => row 2; ask dbs
  do they pay petrol money => check perks=Travel expenses

  what time does VS-2041 start => name VS-2041; ask starts
  and VS-2044 => name VS-2044; ask starts
  anything that starts later than that => starts=>that

  team of six from our office, need space for at least all of us => places=>=6
  sometime in June => day=--06
  with lunch and t-shirts => perks=Meal&T-shirt
  which has the most room => places=max
  book us in for it, company name is Tarrant 360 => action

  i have to get the kids at 3.15 so must be finished by half two => ends=<=14:30
  armley or beeston => area=Armley|Beeston
  town is ok as well => area+=City Centre
  what else is there => more

  What kinds of job are there? => choices role
  Companionship sounds like me. => role=Befriending
  When is the next one? => day=next
  What does it involve, exactly? => ask details
  And whom should I telephone? => ask contact

  I am new in city, I want help refugees => about refugees
  i have not DBS, so without => dbs=no
  the first is which day => row 1; ask day
  what i must wear => unread wear

  wheelchair user, want office stuff => stepfree=yes; role=Admin
  can it be from home => unread from home
  nvm. how many are there => count
  show all => list

  compare RT118 and RT120 => name RT118; name RT120; compare
  which finishes earlier => compare ends=min
  spaces on each? => row all; ask places

  anything tomorrow => day=2025-05-15
  after half past five in the evening => starts=>17:30
  not shop or sorting => role=!Shop|Sorting
  who's the last one for => row last; ask charity
  other shifts with them, any day => charity=that; day=any

  will volunteering affect my benefits => aside
  ok. i need one that gives a reference => perks=Reference
  and training => perks&=Training
  don't mind where => area=any

  my daughter's 15 and needs hours for Duke of Edinburgh, Sundays => unread Duke of Edinburgh; day=Sunday
  she loves animals => about animals
  is there a minimum age on the first => row 1; unread minimum age
  when would she get away => ask ends

  which charities are on here => choices charity
  the hospice => charity=St Brannock's Hospice
  how many volunteers do they need in total => total places
  and Full Plate => total places; charity=Full Plate

  is sh-77 in headingley => name sh-77; check area=Headingley
  does it end before 4pm => check ends=<16:00
  something sooner in the same area => day=<that; area=that

  hi hi => -
  not sure what i'm meant to type => help
  the 5 soonest shifts => top 5; day=min
  date and start for number 4 => row 4; ask day, starts

  weeding, between 19 and 25 May => role=Gardening; day=2025-05-19..2025-05-25
  can i bring my dog => unread dog
  kicking off around nine in the morning => starts=~09:00
  forget the dates => drop day
  my husband wants to know about marshalling in Roundhay => new; role=Steward; area=Roundhay

  any dog walking => role=dog walking
  ok whatever role, in Otley => role=any; area=Otley
  horsforth then => area=Horsforth
  is there a car park at the top one => row 1; check perks=Parking

  I can't make 40318 any more, please cancel me => name 40318; action
  is there the same job on a later day => role=that; day=>that
  put me down for the second instead => row 2; action
  sorry for the faff, thanks => -

  early bird here, whats the earliest start you have => starts=min
  is it on a Friday => check day=Friday
  am i insured => unread insured
  what do they lay on => ask perks

  how many shifts on the 24th => count; day=2025-05-24
  and on the 31st => count; day=2025-05-31
  which areas are those in => choices area
  leave out chapeltown => area=!Chapeltown

  something for homeless people, we're a couple so 2 spaces minimum => about homeless; places=>=2
  starting between 6 and 8pm => starts=18:00..20:00
  do we get a break on the third => row 3; unread break
  any more like these => more

  does KX-301 start earlier than KX-305 => name KX-301; name KX-305; check starts=<that
  are they both step free => row all; ask stepfree
  which needs more people => compare places=max

  Lantern Trust or Warm Doors, before the end of this month => charity=Lantern Trust|Warm Doors; day=<=2025-05-31
  I don't need step-free => stepfree=any
  near a train station though => unread train station
  numbers to ring for all three => row all; ask contact

  you lot do wonderful work => aside
  I've a bad hip so a seated task would be ideal => about seated task
  next Monday => day=2025-05-19
  no, make it the Wednesday after, the 21st => day=2025-05-21

  which shifts have only 1 place left => places=1
  any charity except greenshoots => charity=!Greenshoots
  what job is the 1st => row 1; ask role
  and the 3rd => row 3; ask role
  clear all that and list whats on today => new; list; day=2025-05-14

  average number of spaces on packing shifts => average places; role=Sorting
  ones that go on past 9 at night => ends=>21:00
  drop the finish time => drop ends
  has the first got more than 3 spaces => row 1; check places=>3

  ref B2207 => name B2207
  who else has signed up => unread signed up
  tell me more about it => ask details
  ok see you there => -
