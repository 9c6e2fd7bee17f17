nouns: "post office | branch | office"
name:
  headers: "Branch | office_name | Post office | Outlet"
  values: "Market Square | Market Street | Station Road | Old Post Office | Four Lanes | Friday Street | Bath Road | Harbour Stores | Northgate | Northgate Retail Park | Seven Dials | The Corner Shop | Main Street | University Campus | Church End | Mill Lane | Mill Lane East | Park View | Stamp End | High Cross | Junction 9 Services | Castle Hill Post Office | New Town"
columns:
  town:
    type: "category"
    headers: "Town | post_town | Locality | City"
    called: "town | city | place"
    values: "Bath | Bristol | Swindon | Taunton | Exeter | Yeovil | Frome | Salisbury | Gloucester | Wells | Weston-super-Mare: Weston"
    absent: "London | Cardiff | Plymouth"
    before: "{v}"
    after: "in {v} | around {v} | serving {v}"
    says: "I live in {v} | I'm in {v} | it should be in {v}"
    ask: "which town is {it} in | what city is {it} in"
    question: "Which town? | Where are you?"
  kind:
    type: "category"
    headers: "Branch type | outlet_class | Format"
    called: "type | kind of branch"
    values: "Main: head, central | Local: sub, neighbourhood | In-store: in a shop, supermarket | Mobile: van"
    absent: "pop-up | drive-through"
    before: "{v}"
    after: "of the {v} type | classed as {v}"
    says: "I'd prefer a {v} one | it should be a {v} branch"
    ask: "what sort of branch is {it} | what kind of place is {it}"
    question: "What kind of branch? | A main office or a local one?"
  manager:
    type: "category"
    headers: "Postmaster | branch_mgr | Manager | In charge"
    called: "postmaster | manager"
    values: "Anita Desmond | Colin Pratley | Meera Shand | Tom Hallick | Gwen Arkwell | Yusuf Karam | Sheila Donnet | Piotr Walesk | Joy Abara | Neil Tapsell"
    absent: "Brian Colley | Sue Marden"
    after: "run by {v} | managed by {v}"
    says: "I want the one where {v} works | the postmaster should be {v}"
    ask: "who runs {it} | who is in charge of {it}"
    question: "Do you know the postmaster's name? | Any manager in particular?"
  days:
    type: "list"
    headers: "Open days | days_open | Days | tradingDays"
    called: "opening days | days"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues, Tuesdays | Wednesday: Wed, Wednesdays | Thursday: Thu, Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    after: "open on {v} | that opens {v} | I can visit on {v}"
    says: "I can only go on {v} | it has to be open {v} | I'm free on {v}"
    ask: "what days is {it} open | which days can I go to {it} | on what days does {it} open"
    question: "Which day do you want to go? | What day suits you?"
  hours:
    type: "time"
    span: "yes"
    headers: "Opening hours | hrs | Open | Counter times"
    called: "opening hours | hours | opening times"
    after: "open {v} | that is serving {v}"
    says: "I can get there {v} | it needs to be open {v}"
    min: "earliest opening | first to open"
    max: "latest closing | open latest"
    less: "open earlier"
    more: "open later"
    ask: "what time does {it} open | when does {it} close | what time does {it} shut | how late is {it} open"
    question: "What time will you go? | When does it need to be open?"
  services:
    type: "list"
    headers: "Services | svc_offered | Counter services"
    called: "services"
    values: "Passports: passport check, passport renewal | Travel money: foreign currency, currency exchange | Banking: cash deposits | Parcel collection: click and collect, parcel pickup | Vehicle tax: car tax, road tax | Bill payments: paying bills | PO boxes: PO box"
    absent: "photocopying | key cutting"
    after: "that does {v} | offering {v} | for {v}"
    says: "I need {v} | I'm going in for {v}"
    ask: "what can I do at {it} | what does {it} offer"
    question: "What do you need to do there? | Which service do you need?"
  counters:
    type: "number"
    headers: "Counters | n_windows | Tills"
    called: "counters | windows | tills"
    range: "1 8 1"
    cell: "{}"
    units: "{} counters | {} windows | {} counter"
    after: "with {v} | that has {v}"
    says: "it should have {v} | I want {v}"
    min: "smallest | fewest counters"
    max: "biggest | largest | most counters"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many tills has {it} got"
    question: "How many counters? | How big a branch?"
  kiosks:
    type: "number"
    headers: "Self-service kiosks | ssk_count | Machines"
    called: "kiosks | self-service machines"
    range: "0 4 1"
    cell: "{}"
    units: "{} kiosks | {} self-service machines | {} kiosk"
    after: "with {v} | that has {v}"
    says: "there should be {v} | I'd like {v}"
    min: "fewest kiosks"
    max: "most kiosks"
    less: "fewer kiosks"
    more: "more kiosks"
    ask: "how many self-service machines are at {it} | how many self checkouts has {it} got"
    question: "How many kiosks? | Do you want self-service machines?"
  rating:
    type: "number"
    headers: "Rating | cust_score | Stars (of 5)"
    called: "rating | customer score"
    range: "2 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | with {v}"
    says: "customers should give it {v} | I want {v}"
    min: "worst | lowest rated"
    max: "best | top | best rated"
    less: "worse | lower rated"
    more: "better | better rated"
    ask: "how good is {it} | what do customers think of {it}"
    question: "How well rated should it be? | Is there a minimum rating?"
  parking:
    type: "flag"
    headers: "Parking | has_car_park | P"
    called: "parking | car park"
    after: "with parking | with a car park | where I can park"
    says: "I need somewhere to park | it must have parking"
    without: "without parking | with no car park"
    ask: "can I park at {it} | is there somewhere to leave the car at {it}"
    question: "Do you need parking? | Are you coming by car?"
  access:
    type: "flag"
    headers: "Step-free | wheelchair_ok | Disabled access"
    called: "wheelchair access | step-free access | disabled access"
    before: "accessible | step-free"
    after: "with wheelchair access | with a level entrance"
    says: "I use a wheelchair | I can't do steps"
    without: "without wheelchair access | that is not step-free"
    ask: "can I get into {it} in a wheelchair | has {it} got a level entrance"
    question: "Do you need step-free access? | Are steps a problem?"
  address:
    type: "detail"
    kind: "address"
    headers: "Address | addr_line1 | Street address | Location"
    called: "address | street address"
    ask: "where is {it} | how do I find {it} | what street is {it} on"
lacks:
  wishes: "with a [cash machine] | with [short queues] | with a [photo booth] | near a [bus stop] | that allows [dogs] | with a [toilet]"
  asks: "what is the [phone number] of {it} | how much is [postage] at {it} | when is the [last collection] at {it} | how [busy] is {it} | does {it} close for [lunch] | is {it} open on [bank holidays]"
conversations: |
  Good morning, I am looking for a post office in Taunton that is open on Saturday and does passport checks. => town=Taunton; days=Saturday; services=Passports
  Could you give me the address and the opening hours of the first one? => row 1; ask address, hours
  How much does it cost? => unread cost
  Please book me an appointment at 10:30 for 2 passports. => action
  How about quarter past eleven, then? => action

  bristol open after 6pm => town=Bristol; hours=>18:00
  tomorrow => days=Thursday
  where are they => row all; ask address
  can i park at the second one => row 2; ask parking

  is Friday Street open on friday => name Friday Street; check days=Friday
  and market square? => name market square; check days=Friday
  what time does it shut => ask hours
  whats the phone number => unread phone number

  3 counters 2 kiosks => counters=3; kiosks=2
  exeter or yeovil => town=Exeter|Yeovil
  actually just exeter => town=Exeter
  best one => rating=max

  Would you please find out whether the Station Road branch has wheelchair access and whether it offers travel money? => name Station Road; ask access; check services=Travel money
  In that case I need one in the same town with wheelchair access and travel money. => town=that; access=yes; services=Travel money
  What is today's exchange rate there? => unread exchange rate
  I would like to order 300 euros for Monday. => action
  Make it 450, please. => action

  anything open at the weekend in frome => days=Saturday|Sunday; town=Frome
  needs to be both saturday and sunday => days=Saturday&Sunday
  how many is that => count
  ok swindon too => town+=Swindon

  is Bath Road in bath => name Bath Road; check town=Bath
  who runs it => ask manager
  what other ones does he run => manager=that
  main branches in bath with parking => new; kind=Main; town=Bath; parking=yes

  got 14 ebay parcels to send and i start work at 9, so somewhere open before half eight => hours=<08:30
  im in gloucester => town=Gloucester
  with short queues ideally => unread short queues
  which opens earliest => hours=min

  Hello, is this the West Country Post enquiry desk? I would like to know which branches in Wells are open today at four o'clock. => town=Wells; days=Wednesday; hours=16:00
  Does the last one have a car park, and what is its rating? => row last; ask parking, rating
  When is the last collection there? => unread last collection
  Thank you, you have been very kind. => -

  top 5 => top 5; rating=max
  next 3 => more; top 3
  no vans => kind=!Mobile
  what towns are they in => row all; ask town

  is northgate retail park bigger than northgate => name northgate retail park; name northgate; check counters=>that
  which ones better => compare rating=max
  do they both do car tax => row all; check services=Vehicle tax

  i need office for pay bills and banking, i am living in Salisbury => services=Bill payments&Banking; town=Salisbury
  also must have parcel pickup => services&=Parcel collection
  first one is open in 13:00? => row 1; check hours=13:00
  how much is stamp for Romania => unread stamp

  My father is 88 and cannot manage steps. Is there a local branch in Weston that he could use on Tuesdays? => access=yes; kind=Local; town=Weston-super-Mare; days=Tuesday
  He does not need parking. => parking=any
  Is the second post office open on Thursdays as well, or not? => row 2; check days=Thursday
  Is it near a bus stop? => unread bus stop

  opening times mil lane east => name mil lane east; ask hours
  and mill lane => name mill lane; ask hours
  anywhere open later than that => hours=>that
  dont mind which town => town=any

  biggest post office => counters=max
  how many self service machines => ask kiosks
  how busy does it get => unread busy
  something smaller in the same town => counters=<that; town=that

  what do you know about => help
  which towns do you cover => choices town
  cardiff? => town=cardiff
  bristol then, 4 stars and up => town=Bristol; rating=>=4
  list them => list

  Could you tell me where the Old Post Office is and on which days it opens? => name Old Post Office; ask address, days
  Is it open after five in the afternoon? => check hours=>17:00
  Does it close for lunch? => unread lunch
  I should like one that is open after five, with at least two counters. => hours=>17:00; counters=>=2

  two windows and one kiosk, not too badly rated => counters=2; kiosks=1; rating=max
  is it a main branch => check kind=Main
  forget the kiosk => drop kiosks
  any more => more

  missed a delivery on monday at 2, can you redeliver to number 46 => action
  thursday would be better => action
  do i get a tracking number => unread tracking number
  fine, where does parcel collection in yeovil => services=Parcel collection; town=Yeovil

  I would like a supermarket branch with parking and a cash machine, please. => kind=In-store; parking=yes; unread cash machine
  Not in Swindon or Gloucester, as they are too far for me. => town=!Swindon|Gloucester
  How do those compare? => compare
  Which of them stays open the latest? => compare hours=max

  does the Harbour Stores village post office do po boxes => name Harbour Stores; check services=PO boxes
  what does it do then => ask services
  who does po boxes => services=PO boxes
  id like to rent one for 6 months from 1 july => action

  hiya => -
  sunday post ofice exeter => days=Sunday; town=Exeter
  around midday => hours=12:00
  adress of the 3rd => row 3; ask address
  ta => -

  How many of your post offices offer foreign currency? => count; services=Travel money
  What is their average rating? => average rating
  Please show me those rated above four and a half that have a level entrance. => rating=>4.5; access=yes
  My daughter needs a mobile post office around Frome on Mondays. => new; kind=Mobile; town=Frome; days=Monday

  is there a branch called Victoria Parade => name Victoria Parade
  try seven dials => name seven dials
  open at seven in the morning? => check hours=07:00
  is it any good => ask rating
  anything better => rating=>that

  1 counter 0 kiosks, i like the little old fashioned ones => counters=1; kiosks=0
  shame so many have closed since 2008 => aside
  which days is the first open => row 1; ask days
  can i take my dog in => unread dog

  Please compare Market Street and Main Street for me. => name Market Street; name Main Street; compare
  Do they have parking, and who are the postmasters? => row all; ask parking, manager
  Has either of them won an award? => unread award

  flying to malaga on the 28th, need a passport renewal place with a photo booth => services=Passports; unread photo booth
  monday or tuesday => days=Monday|Tuesday
  just tuesday actually => days=Tuesday
  not too small => counters=max

  where does Meera Shand work now => manager=Meera Shand
  is that one step free => ask access
  can you ask her to ring me after 3 => action

  I wonder if you could tell me whether Junction 9 Services has more than two kiosks and what time it opens. => name Junction 9 Services; check kiosks=>2; ask hours
  Will it be open on the bank holiday? => unread bank holiday
  What about the coming weekend? => check days=Saturday|Sunday
  Very good. Goodbye. => -

  what services can i get in wells => town=Wells; choices services
  key cutting => services=key cutting
  banking or bill payments then => services=Banking|Bill payments
  time doesnt matter => hours=any

  worst rated branch in taunton => rating=min; town=Taunton
  knew it lol => aside
  one with a different manager => manager=!that; drop rating
  between 3 and 5 tills => counters=3..5

  Is the Castle Hill Post Office better rated than Park View? => name Castle Hill Post Office; name Park View; check rating=>that
  Could you arrange for 3 boxes to be collected from my home on 22 May? => action
  Sorry, it will be 5 boxes. => action

  whats the best way to wrap a vase => aside
  4 counter 3 kiosk main office => counters=4; kiosks=3; kind=Main
  open till at least 7pm fridays => hours=>=19:00; days=Friday
  never mind the day => drop days

  where's stamp end => name stamp end; ask address
  and four lanes => name four lanes; ask address
  has it got four counters => check counters=4
  total counters across salisbury => town=Salisbury; total counters
