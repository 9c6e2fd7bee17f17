nouns: "university | uni | college | institution"
name:
  headers: "University | institution_name | Provider | HEI Name"
  values: "Aldermoor University | Aldermoor Metropolitan University | University of Wrenfield | Wrenfield Institute of Technology | St Osyth College | Harcastle University | Harcastle School of Law | North Fenwick University | Queen Adela University | King Edric College | New Bramley University | Open Door College | Leeds Thornbury University | Marlbeck | Trinity Vale University | Five Bridges University | Royal Tamsworth College of Music | Ellery Business School | Liberty Hill University | West Carrow University | Dunmarrow Polytechnic | Penhallow Arts University"
columns:
  city:
    type: category
    headers: "City | location | Town/City | mainCampusTown"
    called: "city | town | location"
    values: "London | Manchester | Leeds | Birmingham | Bristol | Glasgow | Edinburgh | Cardiff | Newcastle: Newcastle upon Tyne | Nottingham | Brighton | Norwich"
    absent: "Oxford | Dublin | Liverpool | Paris"
    before: "{v}"
    after: "in {v} | based in {v} | located in {v}"
    says: "I want to study in {v} | I would like to live in {v} | it has to be in {v}"
    ask: "where is {it} | what city is {it} in | where is {it} based | whereabouts is {it}"
    question: "Which city would you like to study in? | Where do you want to live?"
  region:
    type: category
    headers: "Region | uk_area | Part of country"
    called: "region | area | part of the country"
    values: "North: northern, up north | South: southern, down south | East: eastern | West: western | Midlands"
    absent: "overseas | Highlands"
    after: "in the {v} | somewhere in the {v}"
    says: "I would rather stay in the {v} | my family is in the {v} and I want to be near them"
    ask: "what part of the country is {it} in | which area is {it} in"
    question: "Which part of the country? | Any region in mind?"
  status:
    type: category
    headers: "Type | funding_status | Sector | Inst. type"
    called: "type | sector | status"
    values: "Public: state, state funded | Private: independent | Church: religious, faith"
    absent: "military | online only"
    before: "{v}"
    after: "that is {v} | in the {v} sector"
    says: "I would prefer a {v} one | it should be {v}"
    ask: "what kind of place is {it} | how is {it} funded"
    question: "Public or private? | What type of institution?"
  subjects:
    type: list
    headers: "Subjects | key_courses | Faculties | Known for"
    called: "subjects | courses | degrees"
    values: "Law | Medicine: med, medical | Engineering: mechanical engineering, civil engineering | Business: management, marketing | Computing: computer science, programming | Nursing | Music | Art: fine art, painting | History | Psychology: psych | Maths: math, mathematics"
    absent: "dentistry | archaeology | forestry"
    before: "{v}"
    after: "for {v} | that teaches {v} | offering {v} | with a degree in {v}"
    says: "I want to study {v} | my daughter is interested in {v} | I am applying for {v}"
    ask: "what can I study at {it} | what does {it} teach | what is {it} known for | which courses does {it} run"
    question: "What would you like to study? | Which subject?"
  rank:
    type: number
    headers: "Rank | league_table_pos | National ranking | Pos."
    called: "rank | ranking | league table position"
    range: "1 120 1"
    cell: "{} | #{}"
    units: "{} | number {} | position {}"
    after: "ranked {v} | with a ranking of {v}"
    says: "the ranking should be {v} | I want a league position of {v}"
    min: "best | top | highest ranked | best ranked | most prestigious"
    max: "worst | lowest ranked | bottom"
    less: "better | higher ranked | better ranked"
    more: "worse | lower ranked"
    ask: "how good is {it} | where does {it} come in the league table | what is {it} ranked | how is {it} placed nationally"
    question: "How high in the league table should it be? | Does the ranking matter?"
  fees:
    type: number
    headers: "Tuition (£/yr) | annual_fee | Fees | tuitionGBP"
    called: "fees | tuition | cost | price"
    range: "6000 28000 250"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} a year | £{} per year"
    after: "charging {v} | with fees of {v} | that costs {v}"
    says: "I can pay {v} | tuition needs to be {v}"
    min: "cheapest | most affordable | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "more expensive | dearer"
    ask: "how much is {it} | what does a year at {it} cost | what does {it} charge | what would I pay at {it}"
    question: "What can you pay a year? | What is your budget for tuition?"
  students:
    type: number
    headers: "Students | enrolment | Student pop. | totalEnrolled"
    called: "students | size | enrolment"
    range: "1000 42000 500"
    cell: "{}"
    units: "{} students | {} people"
    after: "with {v} | that has {v}"
    says: "I would like a place with {v} | it should have {v}"
    min: "smallest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many people study at {it} | what size is {it}"
    question: "How big a place do you want? | Roughly how many students?"
  founded:
    type: number
    headers: "Founded | est_year | Year established"
    called: "founding year | year founded | age"
    range: "1820 2015 1"
    cell: "{}"
    units: "{}"
    after: "founded {v} | established {v}"
    says: "it should have been founded {v} | I want one set up {v}"
    min: "oldest"
    max: "newest | youngest"
    less: "older"
    more: "newer | younger"
    ask: "how old is {it} | when did {it} open | when was {it} set up"
    question: "Old or new? | Does its age matter?"
  campuses:
    type: number
    headers: "Campuses | n_sites | No. of campuses"
    called: "campuses | sites"
    range: "1 5 1"
    cell: "{}"
    units: "{} campuses | {} campus | {} sites"
    after: "with {v} | spread over {v}"
    says: "I want {v} | it should have {v}"
    min: "fewest campuses"
    max: "most campuses"
    less: "fewer campuses"
    more: "more campuses"
    ask: "how many sites does {it} have | how many places is {it} spread over"
    question: "How many campuses? | One site or several?"
  intakes:
    type: number
    headers: "Intakes | starts_per_year | Intakes p.a."
    called: "intakes | start dates"
    range: "1 4 1"
    cell: "{}"
    units: "{} intakes | {} intake | {} starts a year"
    after: "with {v} | that offers {v}"
    says: "I need {v} | there should be {v}"
    min: "fewest intakes"
    max: "most intakes"
    less: "fewer intakes"
    more: "more intakes"
    ask: "how many times a year can you start at {it} | how often does {it} take new students"
    question: "How many intakes a year do you need? | Do you need several start dates?"
  halls:
    type: flag
    headers: "Halls | has_accommodation | Student housing? | onCampusHousing"
    called: "halls | accommodation | dorms | student housing"
    before: "residential"
    after: "with halls | with student accommodation | that has dorms"
    says: "I need somewhere to live on campus | it must provide housing"
    without: "without halls | with no accommodation"
    ask: "can I live on campus at {it} | does {it} have dorms | does {it} offer accommodation"
    question: "Do you need accommodation? | Will you live in halls?"
  website:
    type: detail
    kind: link
    headers: "Website | url | Web address"
    called: "website | link | web page"
    ask: "where can I read about {it} online | have you got a link for {it}"
lacks:
  wishes: "with [scholarships] | with good [nightlife] | that takes [low grades] | with a [swimming pool] | near the [beach] | with [evening classes]"
  asks: "what [grades] do I need for {it} | how much is the [rent] at {it} | when is the [open day] at {it} | what is the [acceptance rate] of {it} | who is the [vice chancellor] of {it} | has {it} won any [awards]"
conversations: |
  Good morning. Could you tell me which universities in Manchester offer engineering and have student accommodation? => city=Manchester; subjects=Engineering; halls=yes
  What are the fees at the first one, and where does it come in the rankings? => row 1; ask fees, rank
  Could you also find out whether it teaches maths? => check subjects=Maths
  And what grades would my son need to get in? => unread grades
  Thank you, you have been very helpful. => -

  top 5 => top 5; rank=min
  next 3 => more; top 3
  just the ones for law => subjects=Law
  where is the second => row 2; ask city

  whats the best uni => rank=min
  how much => ask fees
  ouch. anything cheaper => fees=<that
  with dorms => halls=yes
  do any of them give scholarships => unread scholarships

  I am looking for information about Harcastle School of Law. => name Harcastle School of Law
  Is the university public or not? => check status=Public
  Do they have halls of residence, and what is the website? => ask halls, website
  I would like to book a campus tour for 3 people on Saturday. => action
  How about Tuesday at 2 then? => action

  1 campus 2 intakes => campuses=1; intakes=2
  nursing => subjects=Nursing
  leeds or newcastle => city=Leeds|Newcastle
  actually just leeds => city=Leeds

  my daughter is 17, doing 3 A levels at her school in Reading and she's set on psychology => subjects=Psychology
  somewhere up north and not too rowdy => region=North; unread rowdy
  which is the smallest => students=min
  how many go there => ask students

  is marlbeck better than trinity vale => name marlbeck; name trinity vale; check rank=<that
  which of the two is cheaper => compare fees=min
  and which is bigger => compare students=max
  ok ta => -

  hello i am student from Nigeria, i want study computer science, fee maximum 15000 => subjects=Computing; fees=<=15000
  they give visa letter? => unread visa letter
  the third one is in which city => row 3; ask city
  please i want apply for September 2026 => action

  Could you list the private colleges in London for me, please? => list; status=Private; city=London
  Please narrow that to the ones that teach business and charge under £20,000 a year. => subjects=Business; fees=<20000
  What do they each charge? => row all; ask fees
  Does the last one have more than one campus? => row last; check campuses=>1
  I see. Is there an application reference I should quote? => unread application reference

  how old is queen adela => name queen adela; ask founded
  and king edric? => name king edric; ask founded
  any older than that => founded=<that
  whats the newest uni you have overall => new; founded=max

  medicine, in the top 20 => subjects=Medicine; rank=<=20
  not london => city=!London
  how many is that => count
  ok make it top 40 in the league table => rank=<=40
  list them => list

  Hello, I wonder if you could tell me where Leeds Thornbury University is and how many students it has. => name Leeds Thornbury University; ask city, students
  Which other universities are in the same city? => city=that
  Does the second one offer history, and does it have accommodation? => row 2; check subjects=History; ask halls
  How much is the rent there? => unread rent

  what can i ask you => help
  what subjects are there => choices subjects
  art and music both => subjects=Art&Music
  dont mind which city => city=any
  cheapest => fees=min

  the Ellery private business college, what does it cost => name Ellery; ask fees
  is it in the top 50 => check rank=<=50
  show me ones that are better => rank=<that
  public nursing colleges in cardiff => new; status=Public; subjects=Nursing; city=Cardiff

  private business college => status=Private; subjects=Business
  between 10k and 14k => fees=10000..14000
  state ones are fine too => status+=Public
  compare them => compare
  send me a prospectus for the first => row 1; action

  I would like a university in the south with fewer than 10,000 students and good sports facilities, please. => region=South; students=<10000; unread sports facilities
  I have no preference as to the subject. => subjects=any
  Which of those is ranked highest? => rank=min
  When was it founded, and is it a church institution? => ask founded; check status=Church
  That will be all, goodbye. => -

  unis in liverpool => city=liverpool
  hm what cities do you cover => choices city
  brum then, birmingham => city=Birmingham
  any others => more

  wrenfeild institute ranking => name wrenfeild institute; ask rank
  what about dunmarrow => name dunmarrow; ask rank
  has it won any prizes => unread prizes
  do league tables even matter to employers => aside

  two campuses and three intakes => campuses=2; intakes=3
  at least 2 intakes is enough really => intakes=>=2
  forget the campus thing => drop campuses
  biggest => students=max
  can i live on site there => ask halls

  Can you tell me how many universities in Glasgow or Edinburgh teach law? => count; city=Glasgow|Edinburgh; subjects=Law
  What is the average tuition among them? => average fees
  On reflection, only Edinburgh, please. => city=Edinburgh
  Please find out if the first one has halls. => row 1; ask halls
  Could you arrange an interview there on 12 June at half past ten? => action
  Sorry, make that the 13th. => action

  do you have stanmore university => name stanmore university
  ok what about open door => name open door
  what do they teach => ask subjects
  is it under 9k => check fees=<9000
  link pls => ask website

  I left school in 1998 and after 20 years at the bank I fancy a history degree => subjects=History
  I don't need halls, I've got a house => halls=any
  has to be Norwich and part time => city=Norwich; unread part time
  am I too old for this at 45 lol => aside

  three cheapest for enginering => top 3; fees=min; subjects=Engineering
  is number two in the midlands => row 2; check region=Midlands
  is it bigger than west carrow => name west carrow; check students=>that
  thx => -

  Hi there, I am writing from a sixth form in Derby. We are after universities founded before 1900 that offer both medicine and law. => founded=<1900; subjects=Medicine&Law
  They should offer psychology as well. => subjects&=Psychology
  Could you give me the websites for all of them? => row all; ask website
  We would like to bring 30 pupils to visit on the 4th of July. => action

  aldermoor university vs aldermoor metropolitan => name aldermoor university; name aldermoor metropolitan; compare
  which is better => compare rank=min
  whats the acceptance rate => unread acceptance rate

  neither private nor religious => status=!Private|Church
  around 20000 students, not too far from the sea => students=~20000; unread sea
  my budget is twelve thousand => fees=<=12000
  more => more
  start again, whos ranked number 1 => new; rank=1

  Would you be able to tell me whether Five Bridges University is in Bristol? => name Five Bridges University; check city=Bristol
  How many campuses and how many intakes does it have? => ask campuses, intakes
  Who is the head of admissions? => unread head of admissions
  Never mind. I am looking for a university in Bristol that has accommodation. => new; city=Bristol; halls=yes

  how many students are there altogether in the london unis => total students; city=London
  worst ranked one? => rank=max
  is it private => check status=Private

  best 10 for computing => top 10; rank=min; subjects=Computing
  only ones with a single campus and halls => campuses=1; halls=yes
  tell me about the 1st => row 1
  when's their open day => unread open day

  I am interested in the Royal Tamsworth music college. Is it in the west of the country, and what would a year cost? => name Royal Tamsworth; check region=West; ask fees
  Are there any less expensive universities that teach music? => fees=<that; subjects=Music
  Ideally with an orchestra, and in Brighton. => unread orchestra; city=Brighton
  Lovely, thanks very much. => -

  new universities, set up after 1990 => founded=>1990
  4 intake 3 campus => intakes=4; campuses=3
  is new bramley in the north => name new bramley; check region=North
  sign me up for their 2 day taster this weekend => action

  Please show me universities in the east that rank better than Liberty Hill. => region=East; name Liberty Hill; rank=<that
  May I see the next three? => more; top 3
  Where is the first of those, and does the university teach art or not? => row 1; ask city; check subjects=Art
  What do its graduates earn? => unread graduates earn
