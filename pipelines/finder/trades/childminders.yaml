nouns: "childminder | minder | carer | childcare provider"
name:
  headers: "Childminder | provider_name | Setting | Trading as"
  values: "Little Acorns | Little Acorns Too | Janet Holloway | Janet Pryce | Amina's House | Busy Badgers | Tiny Steps | Tiny Explorers | Karolina Wrobel | Maureen Tapp | The Treehouse | Sunflower Cottage | Puddleducks | Daniel Osei | Nest and Nurture | Bev's Bunnies | Farah Siddiq | Rainbow Corner | Rainbow Lodge | Claire Dunstan-Lee | Hopscotch | Wise Owls Home Care"
columns:
  area:
    type: "category"
    headers: "Area | ward | Locality | homeDistrict"
    called: "area | neighbourhood | part of town"
    values: "Bedminster: Bemmy | Southville | Redland | Bishopston: Gloucester Road | Easton | Fishponds | Horfield | Knowle: Knowle West | St George: Saint George | Westbury-on-Trym: Westbury, WoT | Totterdown"
    absent: "Portishead | Keynsham | Yate | Bath"
    before: "{v}"
    after: "in {v} | based in {v} | close to {v}"
    says: "we live in {v} | my office is in {v} | we're moving to {v}"
    ask: "where is {it} based | whereabouts is {it} | which part of town does {it} work in"
    question: "Which area do you need? | Where do you live or work?"
  grade:
    type: "category"
    headers: "Ofsted | inspection_result | Last inspection | Grade"
    called: "Ofsted grade | inspection result | rating"
    values: "Outstanding: excellent, top grade | Good | Requires improvement: RI, needs improvement | Awaiting inspection: newly registered, uninspected"
    absent: "inadequate | suspended"
    before: "{v}"
    after: "rated {v} | graded {v} | judged {v} by Ofsted"
    says: "the report should say {v} | I only want {v}"
    ask: "what did the inspectors say about {it} | how is {it} rated | how did {it} do with Ofsted"
    question: "Does the inspection grade matter? | Which Ofsted grade would you accept?"
  school:
    type: "category"
    headers: "School run | pickup_school | Collects from | linkedSchool"
    called: "school run | school | pickup school"
    values: "Ashgrove Primary: Ashgrove | St Brendan's: St Brendans, Brendan's | Mill Lane Infants: Mill Lane | Parkside Academy: Parkside | Holy Cross | Elm Tree Juniors: Elm Tree | Riverbank | Victoria Road: Vicky Road | Oakfield | Hillcrest Primary: Hillcrest"
    absent: "Greenacres | St Jude's | Manor Park"
    after: "who collects from {v} | doing the {v} run | who drops off at {v}"
    says: "my eldest goes to {v} | I need pickups from {v} | she starts at {v} soon"
    ask: "where does {it} collect from | which school does {it} cover | what school gate does {it} go to"
    question: "Which school do you need collecting from? | Where does your child go to school?"
  languages:
    type: "list"
    headers: "Languages | other_langs | Also speaks"
    called: "languages | second language"
    values: "Polish: polski | Spanish: espanol, Castilian | French: francais | Urdu | Somali | Arabic | Sign language: BSL, Makaton, signing | Mandarin: Chinese"
    absent: "German | Welsh | Portuguese"
    before: "{v}-speaking"
    after: "who speaks {v} | fluent in {v} | who knows {v}"
    says: "we speak {v} at home | I want him to hear {v} | they must know {v}"
    ask: "what does {it} speak | which languages would my child hear with {it} | what can {it} speak besides English"
    question: "Do you need a particular language? | What do you speak at home?"
  rate:
    type: "number"
    headers: "Hourly rate | fee_per_hr | £/hour | Charge"
    called: "hourly rate | price | fee | rate"
    range: "4 11 0.25"
    cell: "{} | £{} | £{}/hr"
    units: "£{} | £{} an hour | {} pounds an hour | {} quid"
    after: "charging {v} | for {v} | who costs {v}"
    says: "we can pay {v} | I can stretch to a rate of {v}"
    min: "cheapest | most affordable"
    max: "dearest | most expensive"
    less: "cheaper | more affordable"
    more: "dearer | more expensive"
    ask: "what does {it} charge | how much is {it} | what would I pay {it} an hour"
    question: "What can you pay per hour? | What's your hourly budget?"
  places:
    type: "number"
    headers: "Vacancies | places_free | Spaces | Avail. slots"
    called: "vacancies | places | spaces"
    range: "1 5 1"
    cell: "{}"
    units: "{} places | {} spaces | {} vacancies"
    after: "with {v} | who has {v} free"
    says: "I need {v} | we're looking for {v}"
    min: "fewest vacancies | fullest"
    max: "most vacancies | most spaces"
    less: "fewer spaces"
    more: "more spaces | more vacancies"
    ask: "how many more children can {it} take | how much room has {it} got | how many spots are open with {it}"
    question: "How many children need a place? | How many places do you need?"
  ages:
    type: "number"
    span: "yes"
    headers: "Ages | age_range_yrs | Takes ages | Age group"
    called: "ages | age range | age group"
    range: "0 11 1"
    cell: "{} | {} yrs | {} years"
    units: "{} years old | {} years | age {}"
    after: "for a child of {v} | who takes children of {v}"
    says: "my son is {v} | my little girl is {v} | the child is {v}"
    min: "youngest intake | taking the youngest"
    max: "oldest intake | taking the oldest"
    less: "taking younger children"
    more: "taking older children"
    ask: "how old are the children {it} takes | what ages does {it} look after | from what age does {it} start"
    question: "How old is your child? | What age is the place for?"
  hours:
    type: "time"
    span: "yes"
    headers: "Hours | working_hours | Drop-off to pick-up | Open"
    called: "hours | working hours | times"
    after: "working {v} | available {v} | who can have her {v}"
    says: "I need cover {v} | I'd be dropping off {v} | I can collect {v}"
    min: "earliest starting | earliest drop-off"
    max: "latest finishing | latest pick-up"
    less: "starting earlier"
    more: "finishing later"
    ask: "what time does {it} start | when does {it} finish | how early can I drop off with {it} | what hours does {it} do"
    question: "What time do you need care? | When would you drop off or collect?"
  start:
    type: "date"
    headers: "Next vacancy | available_from | Start date | freeFrom"
    called: "start date | next vacancy | availability"
    after: "with a place opening {v} | who can start {v} | with a start date {v}"
    says: "I need the place to begin {v} | we'd like to start {v}"
    min: "soonest available | first to be free"
    max: "last to be free | latest start date"
    less: "free sooner | available earlier"
    more: "free later | available later"
    ask: "when could we begin with {it} | how soon is {it} free | when does a place come up with {it}"
    question: "When do you need care to begin? | What start date do you have in mind?"
  funded:
    type: "flag"
    headers: "Funded hours | accepts_funding | EYE funding?"
    called: "funded hours | funding | free hours"
    before: "funded"
    after: "who takes funded hours | accepting government funding"
    says: "we want to use our free hours | we have a funding code"
    without: "who doesn't take funding | outside the funding scheme"
    ask: "does {it} take the funding | can I use my free hours with {it} | is {it} in the government scheme"
    question: "Will you be using funded hours? | Do they need to accept funding?"
  pets:
    type: "flag"
    headers: "Pets in home | has_pets | Animals"
    called: "pets | animals"
    after: "with pets | who keeps animals"
    says: "he'd love a house with animals | I'd like there to be pets"
    without: "with no pets | without animals in the house | with a pet-free home"
    ask: "does {it} have animals | are there pets at {it} | is there anything furry living with {it}"
    question: "A home with pets or without? | How do you feel about animals in the house?"
  email:
    type: "detail"
    kind: "email"
    headers: "Email | contact_email | E-mail addr"
    called: "email | email address | contact"
    ask: "how do I write to {it} | how can I get in touch with {it} | where do I send a message for {it}"
lacks:
  wishes: "with a [garden] | who provides [meals] | with [autism experience] | who does [overnight] stays | following [Montessori] | with no [screen time]"
  asks: "does {it} supply [nappies] | what [qualifications] has {it} got | does {it} take a [deposit] | when does {it} go on [holiday] | does {it} [drive] | has {it} done [first aid]"
conversations: |
  childminder redland 2 year old => area=Redland; ages=2
  takes funded hours => funded=yes
  what does the first charge => row 1; ask rate
  email? => ask email

  I'm back at work after 11 months off and dreading it. I need someone who can start by 2 June => start=<=2025-06-02
  it's twins, so two places => places=>=2
  I'd drop them at quarter past seven in the morning => hours=07:15
  is it normal to feel this guilty => aside
  can you set up a visit with the second one on Monday at 10 => row 2; action

  how is little acorns rated => name little acorns; ask grade
  and busy badgers => name busy badgers
  do they have animals => ask pets
  anyone else in that area => area=that

  Hello, we are from Poland 3 years here, I look for lady who speak polish => languages=Polish
  my son have 4 years => ages=4
  maximum 6 pound for hour => rate=<=6
  she gives meals, the first? => row 1; unread meals

  who does pickups from st brendans => school=St Brendan's
  has to go past 6pm => hours=>18:00
  ofsted good or outstanding => grade=Good|Outstanding
  anyone else => more

  Good morning. I should like to know how many minders you list in Fishponds. => count; area=Fishponds
  Easton would be convenient as well. => area+=Easton
  Who has a place soonest? => start=min
  And what hours does that person keep? => ask hours
  I am much obliged. => -

  janet holloway or janet pryce, whos cheaper => name janet holloway; name janet pryce; compare rate=min
  any other differences => compare
  do both take the funding => row all; ask funded

  daughter's badly allergic to cats so no pets in the house => pets=no
  bemmy or southville => area=Bedminster|Southville
  with a garden => unread garden
  when could the last one start => row last; ask start

  wot can i do on here => help
  minders with a place coming up in july => start=--07
  cheapest 5 => top 5; rate=min
  wud the 1st take a 1 yr old => row 1; check ages=1

  Is Maureen Tapp still working at half six in the evening? => name Maureen Tapp; check hours=18:30
  someone who finishes later than her then => hours=>that
  between £5 and £7.50 => rate=5..7.5
  has number 2 done first aid => row 2; unread first aid

  we use makaton with our boy => languages=Sign language
  with autism experience ideally => unread autism experience
  we'll travel anywhere => area=any
  how do I contact all of them => row all; ask email

  whats the going rate in Bishopston on average => average rate; area=Bishopston
  knowle? => average rate; area=Knowle
  how many vacancies there in total => total places

  my neighbour at no. 14 recommended Sally Brightwell => name Sally Brightwell
  or was it puddle ducks => name puddle ducks
  which school do they cover and what ages => ask school, ages
  put us on the waiting list for January => action

  our minder quit!! need someone who can start tomorrow => start=2025-05-15
  ok any time before next monday => start=<2025-05-19
  don't care what it costs => rate=any
  list everyone => list

  which languages are on offer => choices languages
  french and spanish, both => languages=French&Spanish
  hmm just spanish then => languages=Spanish
  is the top one outstanding => row 1; check grade=Outstanding

  nobody who's RI or uninspected => grade=!Requires improvement|Awaiting inspection
  horfield, about six fifty an hour => area=Horfield; rate=~6.5
  forget the ofsted bit => drop grade
  who's got the most spaces => places=max

  is tiny steps free sooner than tiny explorers => name tiny steps; name tiny explorers; check start=<that
  how many can tiny steps take => name tiny steps; ask places
  do they want a deposit => unread deposit

  I drive a bus and start at 7, so care from 6am please => hours=06:00
  st george => area=St George
  who's cheapest => rate=min
  my sister needs an Urdu speaker in Easton for her own kid, can you check that => new; languages=Urdu; area=Easton

  hi there => -
  three kids, all need a spot, ashgrove run => places=>=3; school=Ashgrove Primary
  they'd love a house with animals => pets=yes
  pets aren't essential though => pets=any
  first and third, how do they compare => row 1; row 3; compare

  anyone in Keynsham => area=Keynsham
  where do you have people then => choices area
  totterdown, starting after the 20th of June => area=Totterdown; start=>2025-06-20
  does the second one drive => row 2; unread drive

  Farah Siddiq => name Farah Siddiq
  does she speak arabic => check languages=Arabic
  is she under £7 => check rate=<7
  anybody less expensive => rate=<that

  I need to give 4 weeks' notice on our current place => action
  Who opens earliest in Westbury? => hours=min; area=Westbury-on-Trym
  Where do they collect from? => ask school
  Anyone available earlier than that? The date, I mean. => start=<that

  after school for a seven year old, parkside or holy cross => ages=7; school=Parkside Academy|Holy Cross
  less than 5.75 => rate=<5.75
  overnight stays sometimes => unread overnight
  more names please => more

  arabic speaking => languages=Arabic
  who also knows somali => languages&=Somali
  not in Knowle, too far from us => area=!Knowle
  how many => count
  lovely thanks => -

  when is rainbow corner free => name rainbow corner; ask start
  the lodge one? => name lodge
  is that before the end of May => check start=<=2025-05-31
  whereabouts are they => ask area

  what's the difference between a nanny and a childminder => aside
  ok. top grade only, montessori, we have a funding code => grade=Outstanding; unread montessori; funded=yes
  out of the first two who finishes later => row 1; row 2; compare hours=max
  wipe that and begin again => new

  Could you explain what this service does? => help
  A start date between 1 and 15 June, please, for a child of 36 months. => start=2025-06-01..2025-06-15; ages=3
  Show me just the two most affordable. => top 2; rate=min
  What languages does the second have? => row 2; ask languages

  does bevs bunnys supply nappies => name bevs bunnys; unread nappies
  who else does the same school run => school=that
  with more than one vacancy => places=>1
  gotta go baby's awake => -
