nouns: "unit | storage unit | storage space | lock-up"
name:
  headers: "Unit | unit_no | Unit Ref | spaceID"
  kind: "code"
columns:
  site:
    type: category
    headers: "Site | branch_name | Location | Facility"
    called: "site | branch | location"
    values: "Reading | Swindon | Oxford | Bristol North | Bristol South | Bath | Gloucester | Newbury | Slough | Milton Keynes: MK | Basingstoke"
    absent: "London | Cardiff | Luton"
    before: "{v}"
    after: "in {v} | at the {v} branch | near {v}"
    says: "I live in {v} | {v} is my nearest branch | it needs to be in {v}"
    ask: "where is {it} | which branch is {it} at | what town is {it} in"
    question: "Which branch suits you? | Where do you need storage?"
  kind:
    type: category
    headers: "Type | unit_type | Storage Style"
    called: "type | kind of unit"
    values: "Locker | Indoor room: indoor, inside | Container: shipping container | Garage | Warehouse bay: warehouse, pallet bay"
    absent: "parking space | shed | wine cellar"
    before: "{v}"
    after: "of the {v} type | listed as {v}"
    says: "I was thinking of a {v} | a {v} would do"
    ask: "what sort of unit is {it} | what kind of space is {it}"
    question: "What kind of space are you after? | Locker, room or container?"
  floor:
    type: category
    headers: "Floor | level | Flr"
    called: "floor | level"
    values: "Ground: ground floor, street level | Upper: upstairs, upper floor | Basement: underground"
    absent: "rooftop | mezzanine"
    before: "{v}"
    after: "on the {v} level | at {v} level"
    says: "I'd prefer {v} | it has to be {v}"
    ask: "which storey is {it} on | what floor is {it} on"
    question: "Which floor would you like? | Does the floor matter?"
  security:
    type: list
    headers: "Security | security_features | Protection"
    called: "security | security features"
    values: "CCTV: cameras | Alarm: alarmed | Keypad: PIN entry, keypad entry | Guard: security guard | Sprinklers | Padlock"
    absent: "fingerprint lock | safe"
    after: "with {v} | protected by {v} | that has {v}"
    says: "I want {v} | my insurer insists on {v}"
    ask: "how is {it} protected | how secure is {it} | what keeps {it} safe"
    question: "What security do you need? | Any protection you must have?"
  area:
    type: number
    headers: "Size (sq ft) | floor_area_sqft | SqFt | Area"
    called: "size | area | floor space"
    range: "10 300 5"
    cell: "{} | {} sq ft"
    units: "{} sq ft | {} square feet | {}sqft"
    before: "{v}"
    after: "of {v} | measuring {v} | with {v} of space"
    says: "I need {v} | my things take up {v}"
    min: "smallest | tiniest"
    max: "biggest | largest | roomiest"
    less: "smaller"
    more: "bigger | larger | roomier"
    ask: "how big is {it} | how much room is there in {it} | what size is {it}"
  price:
    type: number
    headers: "Monthly Rent (£) | price_pcm | Rate/month | monthlyFee"
    called: "price | rent | monthly cost"
    range: "20 420 5"
    cell: "{} | £{} | £{} pcm"
    units: "£{} | {} pounds | £{} a month | {} quid"
    after: "for {v} | costing {v} | at {v}"
    says: "I can pay {v} | I'm looking to spend {v}"
    min: "cheapest | least expensive | most affordable"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "more expensive | dearer"
    ask: "how much is {it} | what does {it} cost | what would I pay a month for {it}"
  doors:
    type: number
    headers: "Doors | door_count | No. of doors"
    called: "doors | number of doors"
    range: "1 3 1"
    cell: "{}"
    units: "{} doors | {} door"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I'd like {v} | it should have {v}"
    min: "fewest doors"
    max: "most doors"
    less: "fewer doors"
    more: "more doors"
    ask: "how many doors has {it} got | how many ways into {it} are there"
  shelves:
    type: number
    headers: "Shelves | shelf_qty | Fitted shelves (n)"
    called: "shelves | number of shelves"
    range: "0 6 1"
    cell: "{}"
    units: "{} shelves | {} shelf"
    before: "{v}"
    after: "with {v} | fitted with {v}"
    says: "I need {v} | there should be {v}"
    min: "fewest shelves"
    max: "most shelves"
    less: "fewer shelves"
    more: "more shelves"
    ask: "how many shelves are in {it} | how much shelving does {it} have"
  available:
    type: date
    headers: "Available From | next_vacant | Move-in date"
    called: "move-in date | availability | available date"
    after: "available {v} | coming free {v} | that becomes vacant {v}"
    says: "it should come free {v} | I need it to be ready {v}"
    min: "soonest available | first to come free"
    max: "last to come free"
    less: "sooner | earlier"
    more: "later"
    ask: "when is {it} free | when could I move into {it} | how soon can I have {it}"
  hours:
    type: time
    span: "yes"
    headers: "Access Hours | gate_hours | Open"
    called: "access hours | opening hours | opening times"
    after: "open {v} | that I can get into {v} | with access {v}"
    says: "I need to get in {v} | I can only come {v}"
    min: "earliest opening"
    max: "latest closing"
    less: "open earlier"
    more: "open later"
    ask: "what time can I get into {it} | when is {it} open | what time does {it} close"
  climate:
    type: flag
    headers: "Climate Controlled | climate_ctrl | Temp. control"
    called: "climate control | temperature control"
    before: "climate controlled | temperature controlled"
    after: "with climate control | kept at a steady temperature"
    says: "it must be climate controlled | I need temperature control"
    without: "without climate control | with no temperature control"
    ask: "is {it} climate controlled | is {it} kept at a steady temperature"
  phone:
    type: detail
    kind: "phone"
    headers: "Site Phone | tel | Contact No."
    called: "phone number | telephone | contact number"
    ask: "who do I ring about {it} | what number do I call for {it}"
lacks:
  wishes: "with a [power socket] | with [insurance] included | near a [lift] | with a [student discount] | with [wifi] | with a [forklift]"
  asks: "what is the [deposit] on {it} | how high is the [ceiling] in {it} | what is the [notice period] for {it} | is there a [booking reference] for {it} | does {it} have good [reviews] | who is the [manager] of {it}"
conversations: |
  Good morning. I am looking for a storage unit in Reading of at least 75 square feet, on the ground floor if possible. => site=Reading; area=>=75; floor=Ground
  Could you tell me how much the first one is and when it becomes free? => row 1; ask price, available
  Would you find out if it has climate control, please? => ask climate
  I would like to reserve it for 3 months from 1 June. => action
  Sorry, make that 6 months. => action

  2 door 4 shelf => doors=2; shelves=4
  swindon => site=Swindon
  cheapest => price=min
  deposit? => unread deposit

  how big is B12 => name B12; ask area
  and C7? => name C7; ask area
  which is cheaper => compare price=min
  are they both alarmed => row all; check security=Alarm

  my dad passed in March and we've got 40 years of his stuff to clear, need a container, budget is 150 a month => kind=Container; price=<=150
  a garage would be ok too => kind+=Garage
  whats the biggest => area=max
  where is it => ask site
  can i come and see it tomorrow at 10 => action
  how about friday then => action

  Hello, is that SafeNest Storage? I need a climate controlled unit with CCTV for some paintings. => climate=yes; security=CCTV
  It must have sprinklers as well, and cost no more than £200. => security&=Sprinklers; price=<=200
  Is the second unit on the ground floor or not? => row 2; check floor=Ground
  What are its access hours and the telephone number? => ask hours, phone
  Many thanks for your help. => -

  lockers oxford or newbury => kind=Locker; site=Oxford|Newbury
  actually just oxford => site=Oxford
  any student discount => unread student discount
  how many are there => count
  list them => list

  need somwhere availble before saturday => available=<2025-05-17
  not basement => floor=!Basement
  abt 50 sqft => area=~50
  wat time does the last one shut => row last; ask hours

  I am calling about the A104 ground floor unit. Does it have cameras, and what is the rent? => name A104; check security=CCTV; ask price
  Have you anything cheaper at the same branch? => price=<that; site=that
  What is the notice period on the first of those? => row 1; unread notice period
  Very well, please hold it for me until the 20th. => action

  three shelves and one door, indoor => shelves=3; doors=1; kind=Indoor room
  not too far from a lift and under 90 quid => price=<90; unread lift
  next 3 => more; top 3
  warehouse bays in slough => new; kind=Warehouse bay; site=Slough

  where are your branches => choices site
  bath => site=Bath
  whats the average rent there => average price
  five cheapest => top 5; price=min

  I finish work late, so I would need a unit that is open after 8pm, in Milton Keynes, please. => hours=>20:00; site=Milton Keynes
  Do they have keypad entry, and what size are they? => row all; check security=Keypad; ask area
  I should like only those with keypad entry. => security=Keypad
  Is insurance included with the first? => row 1; unread insurance

  hello i need storage for 2 month because i go to Portugal, small one, maximum 25 square feet => area=<=25
  floor is not important for me => floor=any
  which is free most soon => available=min
  it have the climate control? => ask climate
  ok i take => action

  whats coming free in june => available=--06
  between 100 and 150 sq ft => area=100..150
  2 doors minimum => doors=>=2
  how high is the ceiling in the second one => row 2; unread ceiling

  Could you please compare units D21 and D22 for me? => name D21; name D22; compare
  Which of them is the larger? => compare area=max
  How many shelves and how many doors does D22 have? => name D22; ask shelves, doors
  And D21? => name D21; ask shelves, doors

  is F3 open at 7am => name F3; check hours=07:00
  ok which ones are open at 7am => hours=07:00
  in gloucester => site=Gloucester
  number for the first one => row 1; ask phone

  what do you do => help
  how should i pack plates so they dont break => aside
  ok a 10 by 10 foot unit in basingstoke => area=100; site=Basingstoke
  something bigger than the first one => row 1; area=>that

  Good afternoon. We are moving out of number 27 and need a garage in Bristol South that comes free by the end of May. => kind=Garage; site=Bristol South; available=<=2025-05-31
  Bristol North would also be acceptable. => site+=Bristol North
  Could you check whether the third one costs less than £180? => row 3; check price=<180
  Please book it, along with a van for 2 people at 9 on Saturday. => action
  Will there be a booking reference? => unread booking reference

  storage in cardiff => site=cardiff
  oh. anywhere but slough or reading then => site=!Slough|Reading
  cameras and an alarm => security=CCTV&Alarm
  cheap => price=min
  is it inside => check kind=Indoor room

  unit K-208 => name K-208
  is it free before next monday => check available=<2025-05-19
  anything sooner => available=<that
  with a power socket => unread power socket

  I run a small online shop and require a warehouse bay of over 200 sq ft with a security guard. => kind=Warehouse bay; area=>200; security=Guard
  I do not need climate control. => climate=any
  What would the total rent be for all of those? => total price
  Is there a forklift at the first one, and where exactly is it? => row 1; unread forklift; ask site

  top 3 biggest => top 3; area=max
  prices => row all; ask price
  ouch. lockers under £30 => new; kind=Locker; price=<30
  more => more
  cheers => -

  is G14 bigger than G15 => name G14; name G15; check area=>that
  does G14 have 2 doors => name G14; check doors=2
  who rented it before => unread rented it before

  Would you be so kind as to tell me how many climate controlled units you have in Oxford? => climate=yes; site=Oxford; count
  Which is the least expensive, and what floor is it on? => price=min; ask floor
  Does that storage unit have good reviews? => unread reviews
  May I arrange a viewing on Tuesday at half past two? => action
  Could we say four o'clock instead? => action

  1 door 6 shelves upstairs => doors=1; shelves=6; floor=Upper
  make it 5 shelves => shelves=5
  forget upstairs => drop floor
  eighty pounds max => price=<=80

  anything coming free tomorrow => available=2025-05-15
  or this weekend instead => available=2025-05-17..2025-05-18
  dont care which branch => site=any
  what security does the 2nd have => row 2; ask security

  I have a question about container E9. Is it at the Newbury site, and is it temperature controlled? => name E9; check site=Newbury; ask climate
  Please show me other units of the same type that are temperature controlled. => kind=that; climate=yes
  Which of them has the most shelves? => shelves=max
  Who is the manager there? => unread manager

  ive lost the key to my padlock what do i do => aside
  i want to pay my bill, its 85 pounds => action
  also my sister wants a ground floor container in swindon => floor=Ground; kind=Container; site=Swindon
  not too damp, and 60 sq ft or more => area=>=60; unread damp

  what types of storage do you have => choices kind
  garage without climate control => kind=Garage; climate=no
  must be able to get in at half past six in the morning => hours=06:30
  the next one to come free => available=next
  how much => ask price

  Hello there, could you tell me when the H30 locker is available and what time I could get in? => name H30; ask available, hours
  And the same for H31, please? => name H31; ask available, hours
  Is it smaller than H30? => name H30; check area=<that
  Thank you, I shall talk it over with my wife. => -

  hey => -
  two doors two shelves bath under 120 => doors=2; shelves=2; site=Bath; price=<120
  can i keep a motorbike in the first one => row 1; unread motorbike
  smallest unit you have anywhere => new; area=min

  I would like an alarmed indoor unit with wifi, available after 10 June. => security=Alarm; kind=Indoor room; available=>2025-06-10; unread wifi
  Could you show me the next two as well? => more; top 2
  Is the last one in the basement, and how many doors does it have? => row last; check floor=Basement; ask doors
  Please email me a quote for 12 weeks. => action

  ground floor units near reading, theres 3 of us carrying a piano => floor=Ground; site=Reading
  how wide is the door on the first => row 1; unread wide
  ok whats the phone number => ask phone
