nouns: "scholarship | award | grant | bursary"
name:
  headers: "Scholarship | award_title | Fund Name | Programme"
  values: "Harriet Voss Memorial Award | Bright Horizons | Bright Horizons Plus | Okonkwo Fellowship | First Step Bursary | Next Step Bursary | Lindgren Prize | Open Door Fund | Tomorrow's Builders | Chancellor's Merit Award | Chancellor's Access Award | Rosalind Achebe Scholarship | Blue Compass | Wexford Legacy Grant | Second Chance | Sato Travel Award | Green Shoots | Delacroix Studentship | Pathfinder 1 | Pathfinder 2 | Milltown Fund | Lamplighter"
columns:
  field:
    type: category
    headers: "Field | subject_area | Discipline | Faculty"
    called: "subject | field | discipline"
    values: "Engineering: mechanical, civil engineering, robotics | Medicine: med, nursing, dentistry | Law: legal studies, LLB | Computing: computer science, CS, software | Business: finance, accounting, economics | Arts: music, painting, drama | Education: teaching, teacher training | Sciences: physics, biology, chemistry | Humanities: history, philosophy, literature"
    absent: "aviation | catering | hairdressing"
    before: "{v}"
    after: "for {v} | in {v} | for {v} students"
    says: "I'm studying {v} | my major is {v} | I want to go into {v}"
    ask: "what do I have to study for {it} | which courses does {it} fund | what subject is {it} for"
    question: "What will you study? | Which subject is it for?"
  level:
    type: category
    headers: "Level | degree_lvl | Study Stage | UG/PG"
    called: "level | degree level | stage"
    values: "Undergraduate: undergrad, bachelor's, first degree | Masters: MSc, MA, master's | Doctoral: PhD, doctorate | Postdoc: postdoctoral, early career researcher"
    absent: "high school | apprenticeship"
    before: "{v}"
    after: "for {v} study | at {v} level | towards a {v}"
    says: "I'm starting my {v} | I'll be applying for {v}"
    ask: "which degree is {it} for | what stage is {it} aimed at | is {it} for undergrads or postgrads"
    question: "Which degree are you doing? | At what level will you study?"
  country:
    type: category
    headers: "Host Country | study_location | Tenable In"
    called: "country | destination | host country"
    values: "United Kingdom: UK, Britain, England | United States: USA, America, the States | Canada: Toronto, Vancouver | Germany: Berlin, Deutschland | Australia: Oz, Sydney | Netherlands: Holland, Amsterdam | Japan: Tokyo | Sweden: Stockholm"
    absent: "France | Italy | Singapore"
    after: "in {v} | to study in {v} | tenable in {v}"
    says: "I want to study in {v} | I have an offer from a university in {v}"
    ask: "where would I study with {it} | where can {it} be used | which country is {it} for"
    question: "Where do you want to study? | Which country are you heading to?"
  sponsor:
    type: category
    headers: "Sponsor | funding_body | Donor | Provider"
    called: "sponsor | funder | donor"
    values: "Ashgrove Trust: Ashgrove | Meyerhold Foundation: Meyerhold | Calder Bank: Calder | Tessellate Labs: Tessellate | Alumni Association: alumni | Penhallow Society: Penhallow | Norrland Energy: Norrland | Ibarra Family: Ibarra | Guild of Weavers: Weavers | Kingfisher Charity: Kingfisher"
    absent: "Whitlock Trust | Orion Pharma | Daventry Fund"
    before: "{v}"
    after: "from {v} | funded by {v} | sponsored by {v}"
    says: "my tutor told me to try {v} | I heard {v} gives money"
    ask: "who pays for {it} | who's behind {it} | who funds {it} | where does the money for {it} come from"
    question: "Any funder in mind? | Are you looking for a particular sponsor?"
  covers:
    type: list
    headers: "Covers | eligible_costs | Pays For"
    called: "coverage | costs covered"
    values: "Tuition: fees, course fees | Housing: rent, accommodation, dorm | Travel: flights, airfare | Books: textbooks, course materials | Living Costs: stipend, maintenance, food | Childcare: daycare, nursery | Equipment: laptop, lab gear"
    absent: "visa costs | health insurance"
    after: "that covers {v} | paying for {v} | that helps with {v}"
    says: "I need help with {v} | I can't afford {v}"
    ask: "what does {it} pay for | what can I spend {it} on | which costs does {it} take care of"
    question: "What do you need it to pay for? | Which costs should it cover?"
  amount:
    type: number
    headers: "Amount | award_value_usd | Value ($) | Amt"
    called: "amount | value"
    range: "500 45000 500"
    cell: "{} | ${} | USD {}"
    units: "${} | {} dollars | {} USD"
    after: "worth {v} | of {v} | that pays {v}"
    says: "I need {v} | I'm short by {v}"
    min: "smallest | lowest value"
    max: "biggest | most generous | largest"
    less: "smaller"
    more: "bigger | more generous"
    ask: "how much is {it} worth | how much would I get from {it} | how big is {it}"
    question: "How much funding do you need? | What amount are you hoping for?"
  years:
    type: number
    headers: "Years | tenure_yrs | Duration"
    called: "duration | length"
    range: "1 5 1"
    cell: "{} | {} yr | {} years"
    units: "{} years | {} yrs | {} year"
    after: "lasting {v} | that runs for {v}"
    says: "I need funding for {v} | it should last {v}"
    min: "shortest"
    max: "longest | longest running"
    less: "shorter"
    more: "longer"
    ask: "how long does {it} last | for how many years is {it} paid | how long would I be funded by {it}"
    question: "For how many years? | How long do you need funding?"
  age:
    type: number
    span: "yes"
    headers: "Age Range | eligible_ages | Ages"
    called: "age | age limit"
    range: "16 60 1"
    cell: "{} | {} yrs"
    units: "{} years old | age {}"
    after: "for someone {v} | open to people {v}"
    says: "I am {v} | the applicant is {v}"
    min: "youngest age limit"
    max: "highest age limit"
    less: "for younger people"
    more: "for older people"
    ask: "how old do you have to be for {it} | is there an age limit on {it} | what ages can apply for {it}"
    question: "How old are you? | What is the applicant's age?"
  deadline:
    type: date
    headers: "Deadline | closing_date | Apply By | appsClose"
    called: "deadline | closing date"
    after: "closing {v} | due {v} | with a deadline {v}"
    says: "applications should close {v} | I want the cutoff to be {v}"
    min: "soonest to close | most urgent"
    max: "last to close | latest deadline"
    less: "closing sooner"
    more: "closing later"
    ask: "when does {it} close | how long have I got to apply for {it} | when is {it} due"
    question: "When should applications close? | Which deadline would suit you?"
  international:
    type: flag
    headers: "Intl Eligible | open_to_overseas | Overseas?"
    called: "international students | overseas eligibility"
    before: "international"
    after: "open to foreigners | for overseas students"
    says: "I'm an international student | I'm not a citizen there"
    without: "for home students only | restricted to citizens"
    ask: "can foreigners apply for {it} | is {it} open to international students | can I get {it} from abroad"
    question: "Are you an international student? | Must it accept overseas applicants?"
  essay:
    type: flag
    headers: "Essay Req. | needs_essay | Statement?"
    called: "essay | personal statement"
    before: "essay-based"
    after: "with an essay | judged on a personal statement"
    says: "I want one decided by an essay | I'd like to be judged on my writing"
    without: "with no essay | without a personal statement"
    ask: "do I have to write anything for {it} | does {it} need an essay | is a personal statement required for {it}"
  purpose:
    type: text
    headers: "About | criteria_summary | Who It's For"
    called: "description | purpose | criteria"
    values: "For students who are the first in their family to attend university. | Supports refugees and asylum seekers rebuilding their education. | Encourages women into technical careers, with a mentor from industry. | Rewards athletes who compete at national level. | Helps single parents return to study after a career break. | Funds projects on climate change and renewable energy. | For young people from rural and farming communities. | Recognises volunteering and community leadership. | Assists students with a disability or chronic illness. | For military veterans and their children. | Backs care leavers through their whole course."
    ask: "who is {it} meant for | what's {it} about | what are they looking for in {it} | what's the idea behind {it}"
lacks:
  wishes: "with no [interview] | for [part time] study | that is [tax free] | with an [internship] | for [distance learning] | with no [application fee]"
  asks: "what's the [success rate] for {it} | what [GPA] does {it} need | how many [references] does {it} want | can {it} be [deferred] | who [won last year] for {it} | what [IELTS score] is needed for {it}"
conversations: |
  phd funding germany physics => level=Doctoral; country=Germany; field=Sciences
  biggest => amount=max
  when's it due => ask deadline
  any that close later than that => deadline=>that

  Dear Sir or Madam, I am from Nigeria and I wish to pursue MSc in Canada. => level=Masters; country=Canada
  It must be accepting foreign students. => international=yes
  Kindly tell what IELTS score the first is needing. => row 1; unread IELTS score
  Then please tell what it pays for. => ask covers
  God bless, thank you. => -

  I'm 43, drove buses for 18 years, and now I want to go into teaching => age=43; field=Education
  I'd need the nursery paid for => covers=Childcare
  and my fees on top of that => covers&=Tuition
  how long does the second one last => row 2; ask years

  no essay scholarships => essay=no
  at least 5k => amount=>=5000
  how many => count
  list em all => list

  lindgren prise deadline => name lindgren prise; ask deadline
  open door fund? => name open door fund; ask deadline
  can a 30 year old get it => check age=30
  start an application for me => action

  anything for refugees => about refugees
  law or business => field=Law|Business
  history would be fine too => field+=Humanities
  who is the top one meant for exactly => row 1; ask purpose

  what closes before the end of may => deadline=<=2025-05-31
  most urgent first => deadline=min
  do i have to write anything for it => ask essay
  remind me on the 20th => action

  What is the difference between First Step Bursary and Next Step Bursary? => name First Step Bursary; name Next Step Bursary; compare
  Which pays more? => compare amount=max
  Who's behind it? => ask sponsor
  Do they fund anything else? => sponsor=that

  my daughter is seventeen and wants to do nursing, first degree => age=17; field=Medicine; level=Undergraduate
  not America, too far => country=!United States
  rent and textbooks covered => covers=Housing&Books
  what GPA for the third => row 3; unread GPA

  which countries are there => choices country
  france? => country=france
  holland then => country=Netherlands
  more pls => more

  how do i write a good personal statement => aside
  ok what can u actually do => help
  show the 5 most generous for CS => top 5; amount=max; field=Computing
  deadlines for all of those => row all; ask deadline

  is blue compass for postdocs => name blue compass; check level=Postdoc
  is it worth over 10000 => check amount=>10000
  I need a bigger one => amount=>that

  three years of funding minimum, engineering, part time => years=>=3; field=Engineering; unread part time
  anywhere in the world => country=any
  between 8 and 15 thousand => amount=8000..15000
  remove the years condition => drop years

  How many awards does the Ashgrove Trust offer? => sponsor=Ashgrove Trust; count
  What do they add up to? => total amount
  And the average? => average amount

  Is the Goldwyn Star Scholarship on here => name Goldwyn Star Scholarship
  what about chancellors merit => name chancellors merit
  can overseas students apply => ask international
  whats the success rate => unread success rate

  my dad served 22 years, anything for veterans => about veterans
  deadline in july => deadline=--07
  compare the first and last => row 1; row last; compare
  drama masters in england for my girlfriend => new; field=Arts; level=Masters; country=United Kingdom

  who are the funders => choices sponsor
  not norrland or calder, on principle => sponsor=!Norrland Energy|Calder Bank
  to do with climate change => about climate change
  where would I be studying with no 2 => row 2; ask country

  need like 2 grand for a laptop => amount=~2000; covers=Equipment
  no essay n no interview => essay=no; unread interview
  eh I don't mind writing one actually => essay=any
  k => -

  Does Pathfinder 1 run longer than Pathfinder 2? => name Pathfinder 1; name Pathfinder 2; check years=>that
  Value and age limit of Lamplighter, please. => name Lamplighter; ask amount, age
  Could it be deferred? => unread deferred

  I won't have my transcript till 10 June so it has to close after that => deadline=>2025-06-10
  undergrad, Tokyo or Sydney => level=Undergraduate; country=Japan|Australia
  would the first pay my airfare => row 1; check covers=Travel
  email me the form => action

  hi!! => -
  one year accounting award => years=1; field=Business
  level doesnt matter => level=any
  is that all or are there others => more

  tell me about green shoots => name green shoots
  others in the same subject => field=that
  for home students only, less competition => international=no
  I'm so stressed about all this => aside

  sato travel award or milltown fund, which closes first => name sato travel award; name milltown fund; compare deadline=min
  have I got till at least next Monday => check deadline=>=2025-05-19
  is it tax free => unread tax free

  stipend for a doctorate in sweeden => covers=Living Costs; level=Doctoral; country=Sweden
  sorry, it's postdoctoral => level=Postdoc
  small grants under $1,500 for a 19 year old => new; amount=<1500; age=19

  nobody in my family has been to uni and I got 3 As, is there anything for rural kids => about rural
  for a bachelors in the UK => level=Undergraduate; country=United Kingdom
  what do I have to be studying for the last one => row last; ask field
  how many references do they want => unread references

  okonkwo fellowship amount => name okonkwo fellowship; ask amount
  and delacroix => name delacroix; ask amount
  is that one funded by the alumni => check sponsor=Alumni Association
  something that runs longer => years=>that

  Which subjects do you have funding for? => choices field
  Robotics. I turned twenty-six last month. => field=Engineering; age=26
  Either rent or food would need to be covered. => covers=Housing|Living Costs
  Whichever has the latest deadline, as I'm rather behind. => deadline=max
  Please put my name forward. => action

  athletes => about athletes
  in the states, 20k plus => country=United States; amount=>=20000
  w an internship => unread internship
  anything due this friday? => deadline=2025-05-16
  alright thx anyway => -
