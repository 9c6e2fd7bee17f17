nouns: "lawyer | solicitor | attorney | legal adviser"
name:
  headers: "Name | fee_earner | Solicitor | fullName"
  values: "Helena Marsh | Oliver Marsh | Priya Raman | Tomasz Wieczorek | Grace Adeyemi | Daniel Okoro | Daniel Fairweather | Siobhan Keane | Mei-Ling Zhou | Rupert Ashby-Cole | Yasmin Haddad | Callum Reid | Beatriz Monteiro | Jonathan Pike | Anita Desai | Anita de Vries | Marcus Thorne | Fiona McAllister | Imran Siddiq | Charlotte Lowe | Edward St Clair | Nadia Petrova"
columns:
  field:
    type: category
    headers: "Practice area | specialism | Dept | areaOfLaw"
    called: "practice area | speciality | area of law | field"
    values: "Family: divorce, custody, separation | Employment: unfair dismissal, redundancy, workplace | Property: conveyancing, real estate, house purchase | Criminal: defence, drink driving, assault charge | Immigration: visas, asylum, citizenship | Wills and probate: inheritance, estate planning, wills | Personal injury: accident claims, whiplash | Commercial: business, contracts, corporate | Intellectual property: IP, patents, trademarks | Tax: VAT, tax disputes"
    absent: "maritime | aviation | defamation"
    before: "{v}"
    after: "for {v} | who handles {v} | specialising in {v}"
    says: "I need help with {v} | my case is about {v} | it's a {v} matter"
    ask: "what does {it} specialise in | what kind of cases does {it} take | what sort of law does {it} do"
    question: "What is your matter about? | Which area of law do you need?"
  office:
    type: category
    headers: "Office | based_in | City | Branch"
    called: "office | city | location"
    values: "London: the capital, Holborn | Leeds: West Yorkshire | Manchester: Salford, Manc | Birmingham: Brum, West Midlands | Bristol: Clifton | Cardiff: Caerdydd, South Wales | Norwich: Norfolk | Newcastle: Tyneside, Gateshead"
    absent: "Liverpool | Oxford | Plymouth"
    before: "{v}"
    after: "in {v} | based in {v} | working out of {v}"
    says: "I live in {v} | I can get to {v} | I'd like to meet in {v}"
    ask: "where is {it} based | which city does {it} work in | where would I go to see {it}"
    question: "Which city is convenient? | Where are you based?"
  firm:
    type: category
    headers: "Firm | firm_name | Practice | Org"
    called: "firm | law firm | company"
    values: "Hartley Crane: Hartley | Bellamy & Shaw: Bellamy | Northcote Legal: Northcote | Greaves LLP: Greaves | Lockwood Pryce: Lockwood | Amberley Law: Amberley | Sutter & Vane: Sutter | Redfern Partners: Redfern | Quill Legal: Quill | Dunmore Ellis: Dunmore"
    absent: "Carrow & Sons | Whitlock Law | Baines LLP"
    before: "{v}"
    after: "at {v} | from {v} | who works for {v}"
    says: "a friend recommended {v} | I've used {v} before"
    ask: "who does {it} work for | which firm is {it} with | what company is {it} at"
    question: "Do you have a firm in mind? | Any preferred firm?"
  rank:
    type: category
    headers: "Position | seniority | Grade | Job title"
    called: "position | seniority | job title"
    values: "Trainee: junior, apprentice | Associate: mid-level, assistant solicitor | Partner: equity partner, head of department | Consultant: of counsel, freelance"
    absent: "judge | paralegal | notary"
    before: "{v}"
    after: "at {v} level | who is a {v}"
    says: "I want to deal with a {v} | a {v} would do"
    ask: "how senior is {it} | what position does {it} hold | what's the job title of {it}"
    question: "How senior should they be? | Do you want a partner or an associate?"
  languages:
    type: list
    headers: "Languages | other_langs | Speaks | Lang."
    called: "languages | language"
    values: "Polish: polski | Urdu | Mandarin: Chinese, Putonghua | Spanish: español, Castilian | French: français | Arabic | Welsh: Cymraeg | Portuguese: Brazilian Portuguese | Sign language: BSL, signing"
    absent: "Turkish | Somali | Japanese"
    before: "{v}-speaking"
    after: "who speaks {v} | fluent in {v} | who can advise in {v}"
    says: "my first language is {v} | my father only understands {v}"
    ask: "what languages does {it} speak | what can I talk to {it} in | what is {it} fluent in"
    question: "Do you need another language? | Which language would you like to use?"
  rate:
    type: number
    headers: "Hourly rate | rate_gbp_hr | Fee (£/h) | Charge-out"
    called: "hourly rate | fee | rate | price"
    range: "90 650 10"
    cell: "{} | £{} | £{}/hr"
    units: "£{} an hour | £{} | {} pounds an hour | {} per hour"
    after: "charging {v} | who costs {v} | for {v}"
    says: "I can afford {v} | I'm able to pay {v}"
    min: "cheapest | most affordable"
    max: "most expensive | priciest"
    less: "cheaper | more affordable"
    more: "dearer | more expensive"
    ask: "what does {it} charge | how much is {it} an hour | what would {it} cost me"
    question: "What can you afford per hour? | Do you have a limit on fees?"
  years:
    type: number
    headers: "Years in practice | pqe_years | Experience | Yrs exp"
    called: "experience | years of experience | years in practice"
    range: "1 38 1"
    cell: "{} | {} yrs | {} years"
    units: "{} years | {} yrs"
    after: "with {v} of experience | who has practised for {v}"
    says: "they should have been at it for {v} | I want {v} of experience"
    min: "least experienced | newest to the job"
    max: "most experienced | longest practising"
    less: "less experienced"
    more: "more experienced | more seasoned"
    ask: "how long has {it} been practising | how experienced is {it} | how many years has {it} been doing this"
    question: "How much experience should they have? | How many years in practice?"
  rating:
    type: number
    headers: "Client rating | review_score | Stars | Score /5"
    called: "rating | reviews | score"
    range: "1 5 1"
    cell: "{} | {}/5 | {} stars"
    units: "{} stars | {} out of 5"
    after: "rated {v} | with {v}"
    says: "clients should give them {v} | I want reviews of {v}"
    min: "lowest rated | worst reviewed"
    max: "best rated | best reviewed | top rated"
    less: "lower rated"
    more: "better rated | with better reviews"
    ask: "how do clients rate {it} | what are the reviews like for {it} | how many stars does {it} get"
    question: "What rating should they have? | Do reviews matter to you?"
  slot:
    type: date
    headers: "Next appointment | next_free_date | Available | nextSlot"
    called: "next appointment | availability | appointment date"
    after: "available {v} | who can see me {v} | with an opening {v}"
    says: "I need to see someone {v} | I could come in {v}"
    min: "soonest available | first available"
    max: "last available | booked furthest ahead"
    less: "available sooner | who can see me earlier"
    more: "available later"
    ask: "when can {it} see me | when is {it} next available | how soon could I meet {it}"
    question: "When would you like to be seen? | Which day suits you?"
  aid:
    type: flag
    headers: "Legal aid | accepts_legal_aid | LA contract | Publicly funded"
    called: "legal aid | public funding"
    before: "legal aid | publicly funded"
    after: "who takes legal aid | who does publicly funded work"
    says: "I qualify for legal aid | I'll be relying on public funding"
    without: "who doesn't do legal aid | who only takes private clients"
    ask: "does {it} take legal aid | will {it} do publicly funded work | can I use legal aid with {it}"
    question: "Will you need legal aid? | Are you relying on public funding?"
  email:
    type: detail
    kind: email
    headers: "Email | email_addr | E-mail | Contact"
    called: "email | email address"
    ask: "how do I write to {it} | what's the email for {it} | how can I contact {it}"
  bio:
    type: text
    headers: "Profile | bio_short | About | Background"
    called: "profile | bio | background"
    values: "A trained mediator who settles most disputes out of court. | Former police officer with a calm, direct manner. | Acts mainly for farmers and rural estates. | Makes home visits to elderly and housebound clients. | Advises startups and founders from first funding to sale. | Has argued several appeals before the Supreme Court. | Volunteers at a refuge for survivors of domestic abuse. | Represents musicians, authors and athletes. | Known for plain English and tough negotiation. | Worked as a nurse before retraining in law. | Counsels charities, schools and trade unions."
    ask: "tell me about {it} | what's the background of {it} | what is {it} known for"
lacks:
  wishes: "who works [no win no fee] | who is a [woman] | who accepts [instalments] | who does [video calls] | with [wheelchair access] | with a [free consultation]"
  asks: "what is the [success rate] of {it} | which [university] did {it} attend | has {it} had any [complaints] | is there [parking] when I visit {it} | does {it} want a [retainer] | is {it} [insured]"
conversations: |
  divorce solicitor leeds => field=Family; office=Leeds
  legal aid => aid=yes
  when can the first one see me => row 1; ask slot
  book that => action

  I worked at the same warehouse for 17 years and on Monday my manager Steve just told me not to come back. I think it's unfair dismissal => field=Employment
  can't go over 200 an hour => rate=<=200
  do any of them do no win no fee => unread no win no fee
  who has the most experience => years=max
  whats her email => ask email

  what does Helena Marsh charge => name Helena Marsh; ask rate
  and Oliver Marsh? => name Oliver Marsh; ask rate
  who's been at it longer => compare years=max

  hello, I need lawyer for visa, who speak polish => field=Immigration; languages=Polish
  city is no matter => office=any
  the second, how much is cost and where he is => row 2; ask rate, office
  thank you very much => -

  Good afternoon. My late aunt's estate needs sorting out, so I require someone for probate. => field=Wills and probate
  As I am 88, it would help if they made home visits. => about home visits
  Would you tell me a little about the first? => row 1; ask bio
  Is that person a partner? => check rank=Partner
  Please ask them to ring me after 2 o'clock. => action

  arrested for drink driving, need to see someone tomorrow => field=Criminal; slot=2025-05-15
  ok any time before the 23rd => slot=<2025-05-23
  am I going to lose my licence => aside
  success rate of the last one? => row last; unread success rate

  which areas of law do you cover => choices field
  trademarks => field=Intellectual property
  ten years experience or more, no trainees => years=>=10; rank=!Trainee
  who else => more

  priya ramen => name priya ramen
  who does she work for => ask firm
  who else is at that firm => firm=that
  anyone cheaper than the second => row 2; rate=<that

  how many lawyers in cardiff => count; office=Cardiff
  welsh speaking => languages=Welsh
  bristol's doable as well => office+=Bristol
  give me all their names => list

  Is Marcus Thorne more expensive than Callum Reid? => name Marcus Thorne; name Callum Reid; check rate=>that
  Do they both take legal aid? => row all; ask aid
  Which is free first? => compare slot=min

  buying a 2 bed flat for 240k and need conveyancing => field=Property
  between 150 and 250 per hour => rate=150..250
  4 stars and up => rating=>=4
  is there parking at number three's office => row 3; unread parking

  my ex is using Hartley Crane so not them => firm=!Hartley Crane
  custody, preferably a mediator => field=Family; about mediator
  I'd feel better with a woman => unread woman
  whoever can see me soonest => slot=min

  top 3 by reviews => top 3; rating=max
  what does the middle one do => row 2; ask field
  does he speak arabic => check languages=Arabic

  must speak both spanish and portuguese => languages=Spanish&Portuguese
  for business contracts => field=Commercial
  french too if possible => languages&=French
  ok thats too fussy, drop the languages => drop languages

  can you give me legal advice => aside
  what are you for then => help
  whiplash claim, Brum or Manchester => field=Personal injury; office=Birmingham|Manchester
  cheapest one => rate=min
  can I pay him in instalments => unread instalments

  is there a Gerald Fox there => name Gerald Fox
  maybe it was Pike => name Pike
  is he in london => check office=London
  somebody better rated than him => rating=>that

  what do partners charge on average => average rate; rank=Partner
  and associates => average rate; rank=Associate
  show me ones at roughly 300 => rate=~300

  anyone who acts for farmers => about farmers
  norfolk => office=Norwich
  I can only do Fridays => slot=Friday
  paying privately so legal aid isn't needed => aid=any

  anita desai or anita de vries, how do they compare => name anita desai; name anita de vries; compare
  languages for each => row all; ask languages
  cheers => -

  defamation lawyer => field=defamation
  hmm. well I also have a VAT problem => field=Tax
  neither Greaves nor Redfern, been burned by both => firm=!Greaves LLP|Redfern Partners
  appointment in June => slot=--06

  when is mei ling availble => name mei ling; ask slot
  what about yasmin => name yasmin; ask slot
  anyone sooner than her, same speciality => slot=<that; field=that

  which firms have people in Newcastle => choices firm; office=Newcastle
  quill please => firm=Quill Legal
  has the first been practising over 15 years => row 1; check years=>15
  any complaints against them => unread complaints
  totally separate, my deaf brother needs someone with BSL for a will => new; languages=Sign language; field=Wills and probate

  solicitor in liverpool => office=liverpool
  salford then. someone who knows startups => office=Manchester; about startups
  private clients only, not a legal aid outfit => aid=no
  how senior is the top one and how do clients rate them => row 1; ask rank, rating

  hi there => -
  a junior is fine, under £130 => rank=Trainee; rate=<130
  with a free consultation, next monday => unread free consultation; slot=2025-05-19
  how many does that give => count

  I need to move my 10:30 on the 20th => action
  also how do I contact Siobhan Keane => name Siobhan Keane; ask email
  which university did she go to => unread university
  clear everything and show me five star people with less than 5 yrs experience => new; rating=5; years=<5

  our 12 person bakery is being sued by a supplier, we need a corporate lawyer in the capital => field=Commercial; office=London
  someone known for tough negotiation => about tough negotiation
  what's the difference between the first and the last => row 1; row last; compare
  which of them is better reviewed => compare rating=max

  how long has grace adeyemi been practising => name grace adeyemi; ask years
  could she see me before june 2nd => check slot=<2025-06-02
  I'd like someone more seasoned => years=>that
  from a different firm => firm=!that

  asylum case, urdu or arabic, public funding => field=Immigration; languages=Urdu|Arabic; aid=yes
  give me five => top 5
  can number 4 do video calls => row 4; unread video calls
