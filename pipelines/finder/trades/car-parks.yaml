nouns: "car park | parking lot | garage | place to park"
name:
  headers: "Car park | site_name | Facility | locationName"
  values: "Corn Exchange | Station North | Station South | Market Street | Market Street Annexe | Quayside 1 | Quayside 2 | The Maltings | Abbey Gate | Castle Yard | Drovers Lane | Tannery Road | St Olave's | Riverside Long Stay | Riverside Short Stay | Gasworks | Civic Hall | Brewery Wharf | Kingfisher Centre | Ropewalk | Old Cattle Market | Infirmary West | Beacon Hill"
columns:
  district:
    type: category
    headers: "District | zone_name | Neighbourhood | Loc."
    called: "district | area | neighbourhood | part of town"
    values: "City Centre: town centre, downtown, the high street | Old Town: historic quarter, old city | Docks: harbour, waterfront, marina | University: campus, uni | Hospital Quarter: hospital, A&E | Airport: terminal, departures | Stadium: football ground, arena | Seafront: beach, promenade"
    absent: "zoo | racecourse | business park"
    before: "{v}"
    after: "near the {v} | by the {v} | close to the {v} | in the {v} area"
    says: "I'm heading to the {v} | my appointment is at the {v} | we're visiting the {v}"
    ask: "where is {it} | what is {it} near | which part of town is {it} in"
    question: "Where are you heading? | Which area do you want to park in?"
  layout:
    type: category
    headers: "Type | structure_type | Layout | Kind of site"
    called: "type | layout | kind"
    values: "Multi-storey: multistory, parkade, parking deck | Surface: open air, outdoor, ground level | Underground: basement, below ground | On-street: roadside, kerbside | Park and ride: P&R, park n ride"
    absent: "rooftop | valet | automated"
    before: "{v}"
    after: "that is {v} | of the {v} type"
    says: "I'd rather use {v} | I prefer {v} parking"
    ask: "what sort of car park is {it} | how is {it} laid out | what type is {it}"
    question: "What type of car park do you prefer? | Multi-storey, surface or something else?"
  operator:
    type: category
    headers: "Operator | managed_by | Run by | Opr"
    called: "operator | company | owner"
    values: "City Council: council, municipal, local authority | ParkRight | Meridian Parking: Meridian | EasyBay | Northgate Estates: Northgate | SafeSpot | Urbanpark | Harlow & Webb: Harlow | KerbCo | Vantage | StayPut"
    absent: "MegaPark | Citispace | AutoHaven"
    before: "{v}"
    after: "run by {v} | operated by {v} | belonging to {v}"
    says: "I have a permit with {v} | I've got an account with {v}"
    ask: "who runs {it} | which firm looks after {it} | who is in charge of {it}"
    question: "Do you prefer a particular operator? | Which company do you usually park with?"
  pay:
    type: list
    headers: "Payment | pay_methods | Accepts | How to pay"
    called: "payment | payment methods | ways to pay"
    values: "Cash: coins, notes, change | Card: contactless, debit card, credit card | App: smartphone, mobile app | Text: SMS, text message | Permit: season ticket, annual pass | Online: website, web payment"
    absent: "cheque | bitcoin | tokens"
    after: "that takes {v} | accepting {v} | where I can pay by {v}"
    says: "I want to pay by {v} | all I have is {v} | I normally use {v}"
    ask: "how do I pay at {it} | what do the machines at {it} take | which payment methods does {it} accept"
    question: "How would you like to pay? | Cash, card or app?"
  rate:
    type: number
    headers: "Per hour (£) | hourly_rate | Tariff | 1hr"
    called: "hourly rate | price | tariff | charge"
    range: "0.5 6 0.1"
    cell: "{} | £{} | £{}/hr"
    units: "£{} an hour | £{} | {} pounds an hour | {} quid"
    after: "charging {v} | for {v} | that costs {v}"
    says: "I'm willing to pay {v} | the charge should be {v}"
    min: "cheapest | least expensive | lowest priced"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what does an hour cost at {it} | what do they charge at {it}"
    question: "How much are you willing to pay per hour? | What's your limit for an hour?"
  spaces:
    type: number
    headers: "Spaces | total_bays | Capacity | No. bays"
    called: "spaces | bays | capacity"
    range: "20 1200 10"
    cell: "{} | {} spaces"
    units: "{} spaces | {} bays | {} cars"
    after: "with {v} | that holds {v}"
    says: "it should have {v} | I want room for {v}"
    min: "smallest | tiniest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger | with more spaces"
    ask: "how big is {it} | how many cars does {it} hold | how many bays are there at {it}"
    question: "How big a car park do you want? | How many spaces should it have?"
  stay:
    type: number
    headers: "Max stay (h) | max_stay_hours | Time limit | Limit hrs"
    called: "maximum stay | time limit | max stay"
    range: "1 12 1"
    cell: "{} | {} h | {} hours"
    units: "{} hours | {} hrs"
    after: "with a limit of {v} | with a maximum stay of {v}"
    says: "the time limit should be {v} | I want a max stay of {v}"
    min: "shortest stay | tightest time limit"
    max: "longest stay | most generous time limit"
    less: "with a shorter limit"
    more: "with a longer limit | where I can stay longer"
    ask: "how long can I stay at {it} | what's the time limit at {it} | how long can I leave the car in {it}"
    question: "What time limit do you need? | How long a stay should it allow?"
  hours:
    type: time
    span: "yes"
    headers: "Opening hours | open_times | Hrs | Gates open"
    called: "opening hours | hours | opening times"
    after: "open {v} | that's open {v} | I can get into {v}"
    says: "I'll be arriving {v} | I need to fetch the car {v} | it has to be open {v}"
    min: "earliest opening | first to open"
    max: "latest closing | open latest"
    less: "that opens earlier"
    more: "that closes later | open later"
    ask: "when is {it} open | what time does {it} shut | when do they lock the gates at {it} | what time does {it} open"
    question: "What time do you need it to be open? | When will you be parking?"
  ev:
    type: flag
    headers: "EV charging | has_chargers | Electric pts | EV?"
    called: "EV charging | chargers | charging points"
    after: "with EV charging | where I can plug in | with charge points"
    says: "I drive an electric car | I need to charge while I'm there"
    without: "without chargers | with no EV bays"
    ask: "can I charge my car at {it} | has {it} got chargers | is there anywhere to plug in at {it}"
    question: "Do you need to charge? | Is your car electric?"
  disabled:
    type: flag
    headers: "Blue badge | disabled_bays | Accessible | DDA"
    called: "disabled bays | blue badge spaces | accessible parking"
    before: "accessible | wheelchair-friendly"
    after: "with disabled bays | with blue badge spaces"
    says: "I have a blue badge | my passenger uses a wheelchair"
    without: "without disabled bays | with no blue badge spaces"
    ask: "does {it} have disabled spaces | can I use my blue badge at {it} | is {it} accessible"
    question: "Do you need a disabled bay? | Are you a blue badge holder?"
  cctv:
    type: flag
    headers: "CCTV | cctv_monitored | Cameras | Surveillance"
    called: "CCTV | cameras | surveillance"
    before: "monitored | camera-covered"
    after: "with CCTV | watched by cameras"
    says: "I want cameras on the car | it needs CCTV"
    without: "without cameras | with no CCTV"
    ask: "are there cameras at {it} | is {it} monitored | has {it} got CCTV"
    question: "Do you want CCTV? | Do security cameras matter?"
  address:
    type: detail
    kind: address
    headers: "Address | entrance_addr | Sat nav | Street"
    called: "address | postcode | entrance"
    ask: "what do I put in the satnav for {it} | what road is {it} on | what's the address of {it}"
lacks:
  wishes: "with [toilets] | for a [motorbike] | with a [car wash] | with [parent and child] bays | that fits a [caravan] | with an [attendant]"
  asks: "what is the [height limit] at {it} | is there a [lift] at {it} | how much is the [fine] at {it} | is {it} [full] right now | is {it} [well lit] | how [wide] are the bays at {it}"
conversations: |
  parking near hospital => district=Hospital Quarter
  blue badge => disabled=yes
  postcode for 1st => row 1; ask address

  We've got tickets for a show, row F, and it finishes late so I need somewhere still open after half past ten at night => hours=>22:30
  in the old town => district=Old Town
  what time exactly does the second one lock up => row 2; ask hours
  is it well lit? => unread well lit
  ok thanks => -

  how much is quayside 1 => name quayside 1; ask rate
  n quayside 2 => name quayside 2; ask rate
  which is bigger => compare spaces=max

  Hello, could you direct me to a car park in the town centre that still accepts coins? => district=City Centre; pay=Cash
  I should prefer not to go underground. => layout=!Underground
  Which is the least expensive? => rate=min
  And how long may one stay there? => ask stay

  battery on 8%, need to plug in asap => ev=yes
  anywhere, dont care where => district=any
  does the first take contactless => row 1; check pay=Card
  can u reserve me a charger => action

  my shift starts at 7 so it must be open at 6.30am => hours=06:30
  and let me stay at least nine hours => stay=>=9
  under 2 quid an hour => rate=<2
  how many is that => count
  show them all => list

  is castle yard open at 8pm => name castle yard; check hours=20:00
  somewhere that closes later than that one => hours=>that
  with cameras => cctv=yes

  who are the operators => choices operator
  council ones only => operator=City Council
  EasyBay is alright too => operator+=EasyBay
  any more => more

  i need parking close to beach, not more than 80p for one hour => district=Seafront; rate=<=0.8
  there is toilet? => unread toilet
  how i can pay in the last => row last; ask pay

  biggest car park => spaces=max
  who runs it => ask operator
  what other sites do they have => operator=that

  Got a ticket from ParkRight last month, 70 pounds for 5 minutes over, so anyone but them => operator=!ParkRight
  I'd like to appeal it as well => action
  outdoor or roadside, I hate ramps => layout=Surface|On-street
  whats the height limit on number 3 => row 3; unread height limit

  station north v station south => name station north; name station south; compare
  opening times for both => row all; ask hours
  which is cheaper => compare rate=min

  what can you help with => help
  p&r with over 500 spaces => layout=Park and ride; spaces=>500
  open before seven in the morning => hours=<07:00

  takes both card and app => pay=Card&App
  between £1 and £2.50 => rate=1..2.5
  work is paying so forget the price => drop rate
  top five by capacity => top 5; spaces=max

  the maltngs disabled spaces? => name the maltngs; ask disabled
  and chargers => ask ev
  is it multi storey => check layout=Multi-storey
  is it full at the moment => unread full

  whats the average hourly charge at the airport => average rate; district=Airport
  daylight robbery => aside
  how about by the stadium => average rate; district=Stadium

  parking by the zoo => district=zoo
  what areas do you cover => choices district
  campus or the harbour => district=University|Docks
  for a motorbike => unread motorbike

  Is Ropewalk any cheaper than Gasworks? => name Ropewalk; name Gasworks; check rate=<that
  What's the address of Gasworks, and when does it open? => name Gasworks; ask address, hours

  how many bays are there in total downtown => total spaces; district=City Centre
  just the multistoreys => layout=Multi-storey
  which opens earliest => hours=min

  I've a season ticket so somewhere that takes that => pay=Permit
  should take sms payment too, for when my wife has the car => pay&=Text
  don't need EV charging, it's a diesel => ev=any
  can I stay more than 4 hrs at the first => row 1; check stay=>4
  one with a longer limit please => stay=>that

  wheres Pinfold Square => name Pinfold Square; ask district
  try drovers lane => name drovers lane; ask district
  others round there? => district=that
  something cheaper than the second => row 2; rate=<that

  evening => -
  which stays open the latest => hours=max
  has it got cctv => ask cctv
  book me in from 7 till 11 on friday, reg KD19 XYP => action

  neither basement nor multi storey, the van's too tall => layout=!Underground|Multi-storey
  about £1.50 an hour => rate=~1.5
  with an attendant, open at noon => unread attendant; hours=12:00
  different trip now: anything at the terminal with chargers => new; district=Airport; ev=yes

  small one, fewer than fifty bays => spaces=<50
  no cameras => cctv=no
  who looks after the 2nd and how much is it => row 2; ask operator, rate
  a different company to that one => operator=!that

  is there a lift at kingfisher centre => name kingfisher centre; unread lift
  fine. whats the time limit => ask stay
  will the traffic be bad on the ring road => aside

  can i pay by cheque anywhere => pay=cheque
  what ways of paying are there => choices pay
  ok the app. open at quarter to nine in the evening => pay=App; hours=20:45
  sorry, 9.45pm I mean => hours=21:45

  how many car parks does Meridian run => count; operator=Meridian Parking
  those with a 2 hour limit => stay=2
  whats the difference between the first two => row 1; row 2; compare
  how much is the fine if I overstay => unread fine

  riverside => name riverside
  the long stay one, Riverside Long Stay, is it under three pounds an hour => name Riverside Long Stay; check rate=<3
  that'll do nicely => -

  ferry gets in at 5 but I won't be back at the car till 11pm, what's open then near the marina => hours=23:00; district=Docks
  does the first open before 6am => row 1; check hours=<06:00
  I need one that opens earlier than it does => hours=<that
  opening times don't matter now, plans changed => hours=any

  how many cars does Civic Hall hold => name Civic Hall; ask spaces
  are there parent and child bays => unread parent and child
  and Abbey Gate, how big is that => name Abbey Gate; ask spaces
