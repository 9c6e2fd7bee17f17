nouns: "library | branch | reading room"
name:
  headers: "Library | branch_name | Site | LibName"
  values: "Central Library | Central Reference | Alder Road | Alder Road Children's | Marsh Lane | The Beacon | Edith Crane Memorial | Old Corn Exchange | St Bride's | Quayside Hub | Quayside Archive | Thornfield | Thornfield Park | The Book Barn | Weavers Hall | Juniper Street | Tolliver Institute | Hilltop Community | Canal Basin | Samuel Okoro Centre | Kiln Green | Priory Gate"
columns:
  district:
    type: "category"
    headers: "District | ward | Neighbourhood | Loc"
    called: "district | neighbourhood | area"
    values: "Clifton: Clifton Village | Bedminster: Bemmy, Southville | Redland: Cotham | Easton | Fishponds | Henleaze | Knowle: Totterdown | Horfield: Gloucester Road | Harbourside: the docks, the waterfront | Old City: city centre, downtown"
    absent: "Bath | Portishead | Keynsham | Yate"
    before: "{v}"
    after: "in {v} | near {v} | around {v}"
    says: "I live in {v} | I work over in {v} | we've just moved to {v}"
    ask: "which part of town is {it} in | whereabouts is {it} | what area does {it} serve"
    question: "Which part of town suits you? | Where are you based?"
  kind:
    type: "category"
    headers: "Type | lib_type | Service class"
    called: "type | kind of library"
    values: "Public: council, lending, municipal | Academic: university, college, uni | Volunteer: volunteer-run, community-run | Specialist: research, special collections"
    absent: "prison | hospital | mobile"
    before: "{v}"
    after: "of the {v} sort | classed as {v}"
    says: "I'm looking for a {v} one | it should be a {v} library"
    ask: "what sort of library is {it} | what kind of place is {it} | how is {it} classed"
    question: "What kind of library do you need? | Public, academic or specialist?"
  size:
    type: "category"
    headers: "Size | size_band | Tier"
    called: "size"
    values: "Small: little, tiny, cosy | Medium: mid-sized, middling | Large: big, huge, major"
    absent: "pop-up | kiosk"
    before: "{v}"
    after: "that is {v} | on the {v} side"
    says: "I prefer somewhere {v} | a {v} place would suit me"
    ask: "how big is {it} | what size of place is {it} | what scale is {it} on"
    question: "Small, medium or large? | What size of library do you like?"
  days:
    type: "list"
    headers: "Open days | days_open | Opens on"
    called: "open days | opening days | days"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues, Tuesdays | Wednesday: Wed, Weds, Wednesdays | Thursday: Thu, Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    absent: "bank holidays | Christmas Day"
    after: "open on {v} | that opens {v} | I can visit on {v}"
    says: "I can only come on {v} | my day off is {v}"
    ask: "which days is {it} open | what days can I go to {it} | on what days does {it} run"
    question: "Which day would you visit? | What day do you need it open?"
  hours:
    type: "time"
    span: "yes"
    headers: "Opening hours | open_times | Hrs"
    called: "opening hours | hours | opening times"
    after: "open {v} | that I can use {v} | with its doors open {v}"
    says: "I'd be coming {v} | I can only get there {v}"
    min: "earliest opening | first to open"
    max: "open latest | last to close"
    less: "opening earlier"
    more: "open later"
    ask: "what time does {it} open | when does {it} shut | what hours does {it} keep | how late is {it} open"
    question: "What time would you come? | At what time do you need it open?"
  facilities:
    type: "list"
    headers: "Facilities | amenities | On site"
    called: "facilities | amenities | services"
    values: "Wi-Fi: wifi, internet | Printing: printer, photocopier, scanner | Computers: PCs, desktops | Cafe: coffee, coffee shop | Toilets: loos, restrooms | Baby changing: nappy changing | Hearing loop: induction loop | Makerspace: 3D printer, sewing machines"
    absent: "showers | lockers | piano"
    after: "with {v} | that has {v} | offering {v}"
    says: "I need to use {v} | there has to be {v}"
    ask: "what has {it} got on site | what can I use at {it} | what does {it} offer"
    question: "What facilities do you need? | Anything you need to use there?"
  books:
    type: "number"
    headers: "Stock (vols) | n_items | Collection size"
    called: "books | collection size | stock"
    range: "2000 250000 1000"
    cell: "{} | {} vols"
    units: "{} books | {} volumes | {} titles"
    after: "with {v} | holding {v}"
    says: "it should stock {v} | I want a choice of {v}"
    min: "fewest books | smallest collection"
    max: "most books | best stocked | biggest collection"
    less: "with fewer books"
    more: "with more books | better stocked"
    ask: "how many books does {it} have | how well stocked is {it} | how much is on the shelves at {it}"
    question: "How big a collection do you need? | How many books should it hold?"
  rooms:
    type: "number"
    headers: "Study rooms | mtg_rooms | Rooms #"
    called: "study rooms | meeting rooms | rooms"
    range: "0 6 1"
    cell: "{}"
    units: "{} study rooms | {} rooms | {} meeting rooms"
    after: "with {v} | that has {v}"
    says: "our group needs {v} | we'd be using {v}"
    min: "fewest study rooms"
    max: "most study rooms"
    less: "with fewer rooms"
    more: "with more rooms"
    ask: "how many rooms does {it} have | how many private study spaces are at {it} | how many groups can meet at {it}"
    question: "How many rooms do you need? | Do you need study rooms?"
  stepfree:
    type: "flag"
    headers: "Step-free | wheelchair_access | DDA"
    called: "step-free access | wheelchair access"
    before: "step-free | accessible | wheelchair-friendly"
    after: "with level access | I can get a wheelchair into"
    says: "I can't do stairs | I use a mobility scooter"
    without: "without level access | that isn't step-free"
    ask: "can a wheelchair get into {it} | is {it} accessible | can I avoid stairs at {it}"
    question: "Do you need step-free access? | Are stairs a problem?"
  parking:
    type: "flag"
    headers: "Parking | car_park | P"
    called: "parking | car park"
    after: "with parking | with a car park | where I can leave the car"
    says: "I'll be driving so I need to park | there must be somewhere to park"
    without: "without a car park | with no parking"
    ask: "can I park at {it} | is there somewhere for the car at {it} | has {it} got a car park"
    question: "Do you need parking? | Will you come by car?"
  address:
    type: "detail"
    kind: "address"
    headers: "Address | street_addr | Addr1"
    called: "address | street address"
    ask: "what street is {it} on | where exactly do I find {it} | what do I put in the satnav for {it}"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Tel | desk_phone | Enquiries"
    called: "phone number | telephone | number"
    ask: "how do I ring {it} | what's the number for {it} | how can I speak to the desk at {it}"
lacks:
  wishes: "with [story time] | that allows [dogs] | with a [garden] | near a [bus stop] | with [air conditioning] | that lends [audiobooks]"
  asks: "how much are the [fines] at {it} | how [busy] is {it} | who is the [librarian] at {it} | when was {it} [built] | does {it} run a [book club] | can I [eat] in {it}"
conversations: |
  library open sunday => days=Sunday
  with a printer => facilities=Printing
  what time does the first one shut => row 1; ask hours
  address => ask address

  I don't finish my shift until half five so it needs to be open after 6pm => hours=>18:00
  bemmy or totterdown => district=Bedminster|Knowle
  can i park at the second => row 2; ask parking
  cheers => -

  Good morning. I am 84 and use a wheelchair, and I'd like to know which libraries in Henleaze I can get into. => stepfree=yes; district=Henleaze
  I should need an induction loop as well. => facilities=Hearing loop
  On which days is the first one open? => row 1; ask days
  And their telephone number, if you would. => ask phone

  is marsh lane open on saturdays => name marsh lane; check days=Saturday
  at 9 in the morning? => check hours=09:00
  what are its hours then => ask hours
  and the beacon => name the beacon; ask hours

  which has the most books => books=max
  whereabouts is it => ask district
  how busy does it get => unread busy
  others in the same area => district=that

  uni library wifi and coffee => kind=Academic; facilities=Wi-Fi&Cafe
  PCs too => facilities&=Computers
  open latest => hours=max
  book me a room there 2 til 4 on the 20th => action

  i am new in the city, i want library where is open monday and also thursday => days=Monday&Thursday
  near of the city centre => district=Old City
  how many there are => count
  please show => list

  somewhere with story time and nappy changing, my youngest is 18 months => unread story time; facilities=Baby changing
  at ten thirty on a tuesday => hours=10:30; days=Tuesday
  weds works too => days+=Wednesday
  any others => more

  thornfield or thornfield park, whats the difference => name thornfield; name thornfield park; compare
  which has more study rooms => compare rooms=max
  is it step free => ask stepfree

  edith crain memorial => name edith crain memorial
  what have they got there => ask facilities
  when was it built => unread built
  anywhere open later than that => hours=>that

  anything in keynsham => district=keynsham
  which areas do you cover => choices district
  fishponds, a little one => district=Fishponds; size=Small

  our writers group splits in three so at least 3 meeting rooms => rooms=>=3
  most of us drive, need a car park => parking=yes
  not clifton or the docks => district=!Clifton|Harbourside
  phone numbers for all of them => row all; ask phone

  can you renew my 4 books, card number 220918 => action
  what can you do then => help
  recommend me a good thriller => aside

  over 50k books => books=>50000
  council ones only => kind=Public
  top 4 by stock => top 4; books=max
  does the fourth have a 3d printer => row 4; check facilities=Makerspace

  does weavers hall have more books than kiln green => name weavers hall; name kiln green; check books=>that
  how many does kiln green have => name kiln green; ask books

  opens before 8.30am => hours=<08:30
  fri or sat => days=Friday|Saturday
  dont mind where => district=any
  are dogs allowed in the last one => row last; unread dogs

  how many volunteer-run libraries are there => count; kind=Volunteer
  how many books do they hold between them => total books
  and on average => average books

  Is there a Wordsworth Road branch? => name Wordsworth Road
  Perhaps I mean Alder Road. => name Alder Road
  Is that in Easton? => check district=Easton
  What street number should I look for? => ask address
  Much obliged. => -

  big libary wiv loos open at 7pm => size=Large; facilities=Toilets; hours=19:00
  forget the time => drop hours
  medium is alright as well => size+=Medium
  now one for my nan, she's in horfield and cant do stairs => new; district=Horfield; stepfree=yes

  which opens earliest => hours=min
  what kind of library is that => ask kind
  how much are the fines => unread fines

  hi there => -
  special collections, 10000 to 40000 volumes => kind=Specialist; books=10000..40000
  i dont need parking, ill cycle => parking=any
  how big are these => row all; ask size

  quayside hub days and times => name quayside hub; ask days, hours
  still open after 5 in the afternoon? => check hours=>17:00
  somewhere with more rooms than it has => rooms=>that

  anything but academic => kind=!Academic
  photocopier or computers, either will do => facilities=Printing|Computers
  near a bus stop, in cotham => unread bus stop; district=Redland
  next => more

  its a disgrace they cut the budget by 30 percent => aside
  which ones arent step-free => stepfree=no
  give me 7 => top 7
  clear that. the one with the most study rooms => new; rooms=max

  what types of library are there => choices kind
  lending, about 20 thousand titles, open at noon => kind=Public; books=~20000; hours=12:00
  compare first and third => row 1; row 3; compare
  sign me up for a card at the first => row 1; action

  how many rooms at tolliver => name tolliver; ask rooms
  priory gate? => name priory gate; ask rooms
  do they run a book club => unread book club

  what days is anything open in southville => choices days; district=Bedminster
  thurs, quarter past two => days=Thursday; hours=14:15
  is the top one a big one => row 1; check size=Large

  got my finals in 3 weeks and my flatmates are so loud, need somewhere open at 8 in the evening => hours=20:00
  internet obviously => facilities=Wi-Fi
  round gloucester road => district=Horfield
  is the second open sundays => row 2; check days=Sunday
  can you eat in there => unread eat

  open both days of the weekend, with a garden => days=Saturday&Sunday; unread garden
  and fridays as well => days&=Friday
  where are they all => row all; ask district

  does the book barn have a car park => name the book barn; ask parking
  what about canal basin => name canal basin; ask parking
  great ta => -
