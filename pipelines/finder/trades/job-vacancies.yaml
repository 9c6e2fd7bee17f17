nouns: "job | vacancy | role | position | opening"
name:
  headers: "Job title | position_name | Role | Vacancy"
  values: "Data Analyst | Senior Data Analyst | Payroll Clerk | Warehouse Operative | Warehouse Shift Lead | Staff Nurse | Theatre Nurse | Sous Chef | Kitchen Porter | Backend Developer | Frontend Developer | Teaching Assistant | Head of Maths | Account Manager | Key Account Director | Receptionist | Site Electrician | Quantity Surveyor | Copywriter | Care Assistant | HGV Driver | Management Accountant | Service Desk Technician"
columns:
  sector:
    type: category
    headers: "Sector | job_family | Industry | Dept."
    called: "sector | field | industry"
    values: "IT: tech, software, computing | Healthcare: medical, nursing, care work | Finance: accounting, banking, bookkeeping | Education: teaching, schools | Hospitality: catering, hotels, restaurants | Logistics: transport, warehousing, supply chain | Construction: building, trades | Sales: business development, selling | Marketing: advertising, PR"
    absent: "legal | farming | aviation"
    before: "{v}"
    after: "in {v} | within {v} | on the {v} side"
    says: "my background is in {v} | I want to move into {v} | I'm trained for {v}"
    ask: "what line of work is {it} | which field is {it} in | what industry does {it} fall under"
    question: "What line of work are you after? | Which field interests you?"
  employer:
    type: category
    headers: "Employer | company_name | Client | hiringOrg"
    called: "employer | company | firm"
    values: "Brightwell Group: Brightwell | Corvid Systems: Corvid | Ashgrove Trust: Ashgrove | Penhallow and Co: Penhallow | Northgate Freight: Northgate | The Larch Hotel: Larch | Oakmere Academy: Oakmere | Tolland Build: Tolland | Finchley Rowe | Juniper Digital: Juniper | Medlock Health: Medlock"
    absent: "Harbrook | Stanmore Partners | Vexa"
    before: "{v}"
    after: "at {v} | with {v} | advertised by {v}"
    says: "I'd love to work for {v} | I hear {v} are hiring"
    ask: "who is {it} with | who would I be working for in {it} | which firm is hiring for {it}"
    question: "Is there a company you'd like to join? | Any employer in mind?"
  city:
    type: category
    headers: "Location | office_city | Based in | Loc"
    called: "location | city | town"
    values: "London: the capital, Croydon, Canary Wharf | Manchester: Manc, Salford | Birmingham: Brum, Bham | Leeds | Bristol | Glasgow | Edinburgh: Leith | Cardiff: Caerdydd | Newcastle: Tyneside, Gateshead | Milton Keynes: MK"
    absent: "Belfast | Norwich | Dublin | Plymouth"
    before: "{v}"
    after: "in {v} | based in {v} | around {v}"
    says: "I live in {v} | I can commute to {v} | we're moving to {v}"
    ask: "where is {it} | where would I be based for {it} | which town is {it} in"
    question: "Where do you want to work? | Which city suits you?"
  contract:
    type: category
    headers: "Contract | emp_type | Terms | Basis"
    called: "contract type | contract | terms"
    values: "Permanent: perm, ongoing | Temporary: temp, seasonal, casual | Fixed term: FTC, maternity cover | Freelance: self employed, contractor | Apprenticeship: apprentice, traineeship"
    absent: "voluntary | zero hours"
    before: "{v}"
    after: "on a {v} basis | offered as {v}"
    says: "I'm only after {v} work | {v} would suit me best"
    ask: "what terms is {it} offered on | what sort of contract comes with {it} | on what basis would I be hired for {it}"
    question: "Permanent or something shorter? | What kind of contract do you want?"
  perks:
    type: list
    headers: "Benefits | perks | Package extras | benefitsList"
    called: "benefits | perks | extras"
    values: "Pension: retirement plan | Health insurance: private medical, medical cover | Company car: car allowance, van | Bonus: commission, profit share | Gym: fitness membership | Childcare: creche, nursery vouchers | Training: study support, paid courses | Flexitime: flexible hours, flexi"
    absent: "share options | free lunch | sabbatical"
    after: "with {v} | that offers {v} | including {v}"
    says: "I'd expect {v} in the package | {v} matters a lot to me"
    ask: "what perks come with {it} | what do I get besides pay in {it} | what's in the package for {it}"
    question: "Any benefits you need? | What should the package include?"
  salary:
    type: number
    headers: "Salary | annual_gbp | Pay (£ p.a.) | baseSalary"
    called: "salary | pay | wage"
    range: "16000 95000 500"
    cell: "{} | £{} | {} pa"
    units: "£{} | {} a year | {} pounds"
    after: "paying {v} | on {v} | with a salary of {v}"
    says: "I need to earn {v} | I'm hoping to make {v}"
    min: "lowest paid | worst paid"
    max: "best paid | highest paying | most lucrative"
    less: "lower paid"
    more: "better paid | higher paying"
    ask: "what does {it} pay | how much would I earn in {it} | what's the money like for {it} | what is the salary for {it}"
    question: "What salary are you looking for? | How much do you need to earn?"
  days:
    type: number
    headers: "Days per week | days_pw | Working days"
    called: "days a week | working days"
    range: "1 6 1"
    cell: "{} | {} days"
    units: "{} days a week | {} days | {} days per week"
    after: "for {v} | working {v}"
    says: "I can do {v} | I'm free to work {v}"
    min: "most part-time | shortest week"
    max: "longest week"
    less: "with fewer days | with a shorter week"
    more: "with more days"
    ask: "how many days a week is {it} | how much of the week does {it} take | how often would I be working in {it}"
    question: "How many days a week can you work? | How much of the week do you want to fill?"
  experience:
    type: number
    headers: "Experience (yrs) | min_exp | Years required"
    called: "experience | years of experience"
    range: "0 10 1"
    cell: "{} | {} yrs"
    units: "{} years | {} yrs"
    after: "asking for {v} of experience | that needs {v} in the field"
    says: "the experience required should be {v} | they should ask for {v} of experience"
    min: "most junior | most entry level"
    max: "most senior"
    less: "more junior | needing less experience"
    more: "more senior"
    ask: "how experienced must I be for {it} | how many years do they want for {it} | what track record does {it} need"
    question: "How much experience should it ask for? | How many years of experience are we talking?"
  closes:
    type: date
    headers: "Closing date | apply_by | Deadline | expiresOn"
    called: "closing date | deadline"
    after: "closing {v} | with a deadline {v} | that expires {v}"
    says: "applications should close {v} | I want the deadline to fall {v}"
    min: "soonest closing | most urgent"
    max: "latest closing | longest open"
    less: "closing sooner"
    more: "closing later | open for longer"
    ask: "when do I have to apply for {it} by | when does {it} close | how long is {it} open | what's the last day for {it}"
    question: "When should applications close? | Does the deadline matter?"
  remote:
    type: flag
    headers: "Remote | wfh | Home working?"
    called: "remote working | home working | wfh"
    before: "remote | work from home | home based"
    after: "that I can do from home | with remote working"
    says: "I need to work from home | I can't come into an office"
    without: "that is on site only | with no home working"
    ask: "can I do {it} from home | is {it} remote | does {it} allow wfh"
    question: "Do you want to work from home? | Remote or on site?"
  summary:
    type: text
    headers: "Summary | job_desc | About the role | Advert text"
    called: "description | summary | duties"
    values: "Build dashboards and reports in SQL and Python for senior managers. | Pick and pack orders on night shifts, with forklift use. | Look after elderly residents, including people living with dementia. | Prepare seasonal menus in a busy open kitchen. | Support children with special needs in small classroom groups. | Win new clients through cold calling and trade shows. | Handle invoices, VAT returns and month-end reconciliation. | Lead a team of twelve and plan their rotas. | Greet visitors, answer phones and manage diaries. | Install and test wiring on new housing developments. | Write newsletters and social media campaigns for charities. | Maintain cloud servers and take part in an on-call rota."
    ask: "what does {it} involve | what would I be doing in {it} | what are the duties of {it} | describe {it}"
  email:
    type: detail
    kind: email
    headers: "Contact | recruiter_email | Apply to"
    called: "email | contact | recruiter's address"
    ask: "who do I write to about {it} | where does my CV go for {it} | what's the email for {it}"
lacks:
  wishes: "with [visa sponsorship] | with [free parking] | near a [train station] | with no [dress code] | with a [relocation] package | in a [unionised] workplace"
  asks: "how much [holiday] comes with {it} | how many [applicants] has {it} had | do I need a [degree] for {it} | when are the [interviews] for {it} | how long is [probation] in {it} | who is the [line manager] for {it}"
conversations: |
  tech jobs manchester 45k+ => sector=IT; city=Manchester; salary=>=45000
  wfh => remote=yes
  best paid => salary=max
  who's it with => ask employer

  I was made redundant in March after 17 years at a carpet firm in Kidderminster and I'd like to try care work => sector=Healthcare
  Brum is the nearest big place => city=Birmingham
  it'd have to be one that needs no experience => experience=0
  what would I be doing in the first one => row 1; ask summary
  is 58 too old to start over do you think => aside

  what does the sous chef pay => name sous chef; ask salary
  kitchen porter? => name kitchen porter; ask salary
  when's the deadline => ask closes
  put me forward for it => action

  3 days a week max, school run => days=<=3
  with flexi or a creche => perks=Flexitime|Childcare
  how many have you got => count
  go on list them => list

  hello sir i am look for job in warehousing with visa sponsorship => sector=Logistics; unread visa sponsorship
  any city is ok for me => city=any
  where i send cv for second => row 2; ask email
  thank you god bless => -

  anything involving python => about python
  perm only => contract=Permanent
  not in london => city=!London
  see more => more

  Data Analyst and Senior Data Analyst, how do they differ? => name Data Analyst; name Senior Data Analyst; compare
  Which one closes first? => compare closes=min
  Would I need a degree for it? => unread degree

  whats closing before next monday => closes=<2025-05-19
  just finance or sales => sector=Finance|Sales
  most urgent one => closes=min
  is it over 30 grand => check salary=>30000

  Could you tell me which employers are recruiting in Cardiff, please? => city=Cardiff; choices employer
  I'd be interested in Penhallow. => employer=Penhallow and Co
  It would need to include both a pension and private medical. => perks=Pension&Health insurance
  How much holiday do they give? => unread holiday

  recepshunist => name recepshunist
  where is it and how many days => ask city, days
  anything in the same town that pays more => city=that; salary=>that

  temp catering work edinburgh or glasgow => contract=Temporary; sector=Hospitality; city=Edinburgh|Glasgow
  newcastle at a push => city+=Newcastle
  is the third one 5 days => row 3; check days=5

  average salary in marketing? => sector=Marketing; average salary
  and in construction => sector=Construction; average salary
  top ten by pay => top 10; salary=max

  morning => -
  how do i use this => help
  jobs in belfast => city=belfast
  ok drop the location, remote then => drop city; remote=yes

  does the backend developer pay more than the frontend one => name backend developer; name frontend; check salary=>that
  can backend developer be done from home => name backend developer; ask remote
  other openings at that firm => employer=that

  I've got my ticket so something with forklift use => about forklift
  two and a half thousand a month minimum => salary=>=30000
  free parking would help => unread free parking
  perks for all three? => row all; ask perks

  graduated last year, want roles asking 2 yrs experience or less => experience=<=2
  between 24 and 30k => salary=24000..30000
  neither sales nor hospitality => sector=!Sales|Hospitality
  can u email me alerts every monday at 8 => action

  is the zookeeper job still going => name zookeeper
  what about quantity surveyer => name quantity surveyer
  how many years do they want => ask experience
  got something more junior => experience=<that

  teaching, working with special needs => sector=Education; about special needs
  I'm away until the end of the month so it has to close after 31 May => closes=>2025-05-31
  when are interviews for the top one => row 1; unread interviews
  my husband wants freelance building work in leeds => new; contract=Freelance; sector=Construction; city=Leeds

  corvid vacancies => employer=Corvid Systems
  with a bonus => perks=Bonus
  and a company car on top => perks&=Company car
  actually I don't care about benefits => perks=any

  head of maths => name head of maths
  is that permanent => check contract=Permanent
  how many applicants so far => unread applicants
  any tips for a cover letter => aside

  what contract types are there => choices contract
  apprentice, MK => contract=Apprenticeship; city=Milton Keynes
  on site only, I hate being stuck at home => remote=no
  compare the top two => row 1; row 2; compare

  how many nursing posts close in june => sector=Healthcare; closes=--06; count
  anyone but Medlock, I used to work there => employer=!Medlock Health
  around thirty five thousand => salary=~35000
  what's the last one's closing date => row last; ask closes

  social media campaigns => about social media campaigns
  four day week => days=4
  with a relocation package => unread relocation
  wipe that, show me your most senior position => new; experience=max

  staff nurse or theatre nurse, which pays better => name staff nurse; name theatre nurse; compare salary=max
  where are they both => row all; ask city
  book me a call with the recruiter tomorrow at 10:30 => action

  deadline today => closes=2025-05-14
  under 40000 is fine, I'm winding down, and fewer than 4 days => salary=<40000; days=<4
  which fields are those in => choices sector
  great stuff => -

  whats the hgv driver job involve => name hgv driver; ask summary
  site electrician? => name site electrician; ask summary
  does it come with a van => check perks=Company car

  bookkeeping, two days a wk, bristol => sector=Finance; days=2; city=Bristol
  maternity cover is what I'm after => contract=Fixed term
  how long is probation on the second => row 2; unread probation
  leave out the days bit => drop days

  I spent 6 years at sea and I'm used to night shifts => about night shifts
  no less than £26,500 => salary=>=26500
  is the first still open on the 23rd of May => row 1; check closes=>=2025-05-23
  one with a later deadline then => closes=>that

  copywriter location => name copywriter; ask city
  same field, different employer => sector=that; employer=!that
  ta, wish me luck => -
