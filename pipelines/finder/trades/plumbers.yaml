nouns: "plumber | firm | engineer | tradesperson"
name:
  headers: "Business | trading_name | Plumber | companyName"
  values: "Ashby & Sons | Ashby Heating | Drip Doctors | Flowright | Flowright Express | Nadia Karim Plumbing | Tom Brannock | Copperline Services | U-Bend Brothers | Blue Tap Co | AquaSure | Northgate Plumbing | Northgate Drains | Pipe Dreams | J P Whitlow | Stopcock Sisters | Warm Home Gas | Kowal Installations | Rapid Rod | Leak Busters | Old Mill Bathrooms | Dev the Plumber | Mainstay 24"
columns:
  area:
    type: "category"
    headers: "Area | based_in | Patch | Town/District"
    called: "area | district | location | patch"
    values: "Headingley: LS6, Hyde Park | Roundhay: LS8, Oakwood | Horsforth: LS18 | Pudsey: Farsley | Morley: LS27 | Otley | Wetherby: Boston Spa | Garforth | City Centre: LS1, downtown, central Leeds | Chapel Allerton: Chapel A"
    absent: "York | Harrogate | Bradford | Wakefield"
    before: "{v}"
    after: "in {v} | covering {v} | who comes out to {v} | near {v}"
    says: "I live in {v} | the flat is in {v} | we're over in {v}"
    ask: "where is {it} based | what patch does {it} cover | where does {it} work"
    question: "Where is the property? | Which area are you in?"
  jobs:
    type: "list"
    headers: "Services | job_types | Work undertaken | Specialisms"
    called: "services | jobs | specialities"
    values: "Boilers: boiler repair, combi, boiler service | Drains: blocked drain, unblocking, sewer | Leaks: burst pipe, leak detection | Bathrooms: bathroom fitting, wet room | Radiators: rads, power flush | Toilets: loo, cistern | Taps: mixer tap, faucet | Showers: electric shower, shower pump | Heat pumps: air source, ASHP"
    absent: "roofing | swimming pools | rewiring | septic tanks"
    after: "for {v} | who does {v} | that can handle {v}"
    says: "I need help with {v} | the job is {v} | I'm having trouble with {v}"
    ask: "what work does {it} take on | what can {it} fix | what does {it} specialise in"
    question: "What needs doing? | What kind of job is it?"
  size:
    type: "category"
    headers: "Business type | firm_size | Setup"
    called: "business type | kind of firm | set-up"
    values: "Sole trader: one-man band, self-employed | Family firm: family-run, family business | National chain: big company, franchise"
    absent: "co-operative | charity"
    before: "{v}"
    after: "that is a {v} | trading as a {v}"
    says: "I'd sooner use a {v} | I trust a {v} more"
    ask: "what sort of outfit is {it} | how big a business is {it} | how is {it} set up"
    question: "Sole trader, family firm or a chain? | What kind of business would you prefer?"
  clients:
    type: "category"
    headers: "Clients | sector | Works for"
    called: "sector | clients | customer type"
    values: "Domestic: residential, household, homeowners | Commercial: offices, shops, restaurants | Landlords: rentals, letting agents, HMOs"
    absent: "marine | agricultural"
    before: "{v}"
    after: "for {v} work | who takes {v} jobs"
    says: "it's a {v} job | they should be used to {v} work"
    ask: "who does {it} mostly work for | what kind of customers does {it} have | which sector is {it} in"
    question: "Is it a home, a business or a rental? | What kind of property is it?"
  rate:
    type: "number"
    headers: "Hourly rate (£) | rate_ph | £/hr | Labour"
    called: "hourly rate | rate | price | labour cost"
    range: "35 120 5"
    cell: "{} | £{} | £{}/hr"
    units: "£{} an hour | {} quid an hour | £{}/hr | {} pounds per hour"
    after: "charging {v} | for {v} | who works for {v}"
    says: "I can pay {v} | labour should be {v}"
    min: "cheapest | lowest rate"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "what does {it} charge | how much is {it} an hour | how expensive is {it}"
    question: "What hourly rate can you afford? | How much do you want to pay an hour?"
  stars:
    type: "number"
    headers: "Rating | avg_review | Stars /5"
    called: "rating | review score | stars"
    range: "2.5 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | with {v} | scoring {v}"
    says: "reviews should be {v} | I only trust {v}"
    min: "worst rated | lowest scoring"
    max: "best rated | top rated | best reviewed"
    less: "lower rated"
    more: "better rated | better reviewed"
    ask: "how well reviewed is {it} | what do customers give {it} | how many stars has {it} got"
    question: "What rating should they have? | How well reviewed must they be?"
  guarantee:
    type: "number"
    headers: "Guarantee (yrs) | warranty_years | Work gtd"
    called: "guarantee | warranty"
    range: "1 6 1"
    cell: "{} | {} yrs"
    units: "{} years | {} yrs"
    after: "with a guarantee of {v} | who guarantees work for {v}"
    says: "I want the work covered for {v} | the warranty should run {v}"
    min: "shortest guarantee"
    max: "longest guarantee | best warranty"
    less: "with a shorter guarantee"
    more: "with a longer guarantee"
    ask: "how long does {it} stand by the work | how long am I covered with {it} | what guarantee does {it} give"
    question: "How long a guarantee do you want? | How many years should the work be covered?"
  free:
    type: "date"
    headers: "Next available | next_slot | Earliest visit | availDate"
    called: "availability | next free date | next slot"
    after: "available {v} | who can come {v} | free {v}"
    says: "I need someone {v} | it has to be done {v} | I'm at home {v}"
    min: "soonest available | quickest to come out"
    max: "booked furthest ahead"
    less: "sooner | available earlier"
    more: "later | available later"
    ask: "when can {it} come | how soon could {it} be here | when is {it} next free"
    question: "When do you need them? | Which day suits you?"
  gas:
    type: "flag"
    headers: "Gas Safe | gas_registered | GSR?"
    called: "Gas Safe | gas registration"
    before: "Gas Safe | gas-registered"
    after: "who can work on gas | on the Gas Safe register"
    says: "they must be qualified for gas | it involves a gas pipe"
    without: "who isn't gas registered | without Gas Safe"
    ask: "can {it} legally touch gas | is {it} Gas Safe | is {it} certified for gas work"
    question: "Do they need to be Gas Safe? | Is any gas work involved?"
  emergency:
    type: "flag"
    headers: "24hr | emergency_callout | Out of hours"
    called: "emergency call-outs | out-of-hours service | 24-hour cover"
    before: "emergency | 24-hour | 24/7"
    after: "who comes out at night | on call round the clock"
    says: "it's an emergency | I need someone out of hours"
    without: "who only works office hours | with no emergency service"
    ask: "will {it} come out in the middle of the night | does {it} do emergencies | is {it} on call 24/7"
    question: "Is it an emergency? | Do you need out-of-hours cover?"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Phone | mob | Tel No."
    called: "phone number | number | mobile"
    ask: "how do I ring {it} | what's the number for {it} | what do I dial for {it}"
  email:
    type: "detail"
    kind: "email"
    headers: "Email | contact_email | E-mail addr"
    called: "email | email address"
    ask: "where do I write to {it} | how can I email {it} | where do I send photos for {it}"
lacks:
  wishes: "who speaks [Polish] | with a [pensioner discount] | who takes [card] | who is [DBS checked] | who gives [free quotes] | with [insurance]"
  asks: "is {it} [insured] | does {it} take [cheques] | is {it} [VAT registered] | who [owns] {it} | does {it} supply [parts] | does {it} need [parking]"
conversations: |
  HELP burst pipe in LS6 its an emergency => jobs=Leaks; area=Headingley; emergency=yes
  number for the first one => row 1; ask phone
  how do i turn the water off meanwhile => aside

  Good morning. Our combi is 14 years old and has started making a noise like a kettle, and I should like somebody to look at it. => jobs=Boilers
  We are in Wetherby, and they must of course be registered for gas. => area=Wetherby; gas=yes
  Who has the best reviews? => stars=max
  When could they come? => ask free
  Please arrange that for about 10 o'clock, at number 27. => action

  blocked drain pudsey cheap => jobs=Drains; area=Pudsey; rate=min
  r they insured => unread insured
  anyone sooner => free=<that

  what does flowright charge => name flowright; ask rate
  and drip doctors => name drip doctors; ask rate
  which of them has the longer guarantee => compare guarantee=max

  need someone tomorrow => free=2025-05-15
  or any time up to friday really => free=<=2025-05-16
  sixty an hour max => rate=<=60
  how many does that give me => count
  go on then => list

  i search plumber who speak polish for fix the loo => unread polish; jobs=Toilets
  I am living at Morley => area=Morley
  second one is big company? => row 2; check size=National chain
  how i can write to him => ask email

  no chains pls => size=!National chain
  4.5 stars and up => stars=>=4.5
  has to do both rads and boilers => jobs=Radiators&Boilers
  showers as well come to think of it => jobs&=Showers
  who else => more

  is ashby heating gas safe => name ashby heating; ask gas
  do they cover otley => check area=Otley
  what about weekends at 3am, do they do emergency callouts => ask emergency

  which areas do you list => choices area
  horsforth or headingley => area=Horsforth|Headingley
  chapel a would be alright too => area+=Chapel Allerton
  top 5 by rating => top 5; stars=max

  I manage 12 flats so someone used to letting agents => clients=Landlords
  work guaranteed for at least 24 months => guarantee=>=2
  what do they each charge => row all; ask rate
  separately, my own house needs a wet room, in roundhay => new; jobs=Bathrooms; area=Roundhay

  anyone in harrogate => area=harrogate
  ok anywhere => area=any
  who can get here soonest => free=min
  where are they based => ask area

  northgate drains vs rapid rod => name northgate drains; name rapid rod; compare
  whos better reviewed => compare stars=max
  do they take cheques => unread cheques

  what's the going rate on average for heat pump people => average rate; jobs=Heat pumps
  anyone below 70 => rate=<70
  sometime in june => free=--06

  is kowal cheaper than tom brannock => name kowal; name tom brannock; check rate=<that
  phone and email for both => row all; ask phone, email

  yo => -
  how does this thing work => help
  mixer tap, one man band preferred => jobs=Taps; size=Sole trader
  dont need gas safe for that => gas=any
  nice one => -

  stopcok sisters => name stopcok sisters
  what can they fix => ask jobs
  are they free before the 23rd of may => check free=<2025-05-23
  somebody else in that area with better reviews => area=that; stars=>that

  commercial plumber city centre 24/7 => clients=Commercial; area=City Centre; emergency=yes
  £50-£80 ph => rate=50..80
  is the last vat registered => row last; unread vat registered

  do any of them do septic tanks => jobs=septic tanks
  what jobs are covered then => choices jobs
  sewer or leak detection => jobs=Drains|Leaks

  My neighbour Pat swears by Gary Muldoon, is he on here? => name Gary Muldoon
  Oh well. A family-run one in Garforth, with a pensioner discount if possible. => size=Family firm; area=Garforth; unread pensioner discount
  How long does the first guarantee the work for? => row 1; ask guarantee

  not morley or pudsey => area=!Morley|Pudsey
  im only home on saturdays => free=Saturday
  forget about the date => drop free
  next lot => more

  how many 24 hour plumbers have you got => count; emergency=yes
  dearest of them => rate=max
  is it at least 4 stars => check stars=>=4
  less than that per hour please => rate=<that

  eletric shower fitted, after may 26 cos were away in crete => jobs=Showers; free=>2025-05-26
  around 55 quid an hr => rate=~55
  get the second one to ring me on 07700 900123 => row 2; action

  last guy charged me 400 and flooded the kitchen, absolute cowboy => aside
  longest warranty you have => guarantee=max
  what sort of outfit are they => ask size
  who do they mainly work for => ask clients

  when is blue tap free => name blue tap; ask free
  aquasure? => name aquasure; ask free
  cancel my appointment for the 19th => action

  residential, rated over 4, takes card => clients=Domestic; stars=>4; unread card
  dont mind what size of firm => size=any
  compare 1 and 3 => row 1; row 3; compare
  start over, power flush in otley => new; jobs=Radiators; area=Otley

  someone between 19 and 22 may for a boiler service => free=2025-05-19..2025-05-22; jobs=Boilers
  just two names will do => top 2
  do they both do gas => row all; ask gas
  thanks ever so much => -

  does mainstay 24 unblock drains => name mainstay 24; check jobs=Drains
  rating? => ask stars
  do they supply the parts => unread parts

  five year guarantee, bathroom fitting => guarantee=5; jobs=Bathrooms
  not in the city centre => area=!City Centre
  is number two under £65 an hour => row 2; check rate=<65

  we run a 40 seat cafe and the customer cistern wont fill => clients=Commercial; jobs=Toilets
  has to be today => free=2025-05-14
  will the first come out at night => row 1; ask emergency
  who owns that firm => unread owns

  three cheapest round farsley => top 3; rate=min; area=Pudsey
  stars for each => row all; ask stars
  anyone with a longer guarantee than the first => row 1; guarantee=>that

  whitlow's mobile => name whitlow; ask phone
  and dev the plumber => name dev the plumber; ask phone
