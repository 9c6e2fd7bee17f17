nouns: "recycling centre | tip | site | dump"
name:
  headers: "Site | site_name | HWRC | Facility Name"
  values: "Mill Lane | Mill Lane East | Quarry Road | Old Quarry | Glasshouse Yard | Paper Mill Way | Seven Acres | Depot 2 | Depot 5 | Northgate Recycling Centre | Southgate | Friday Street | Green Bank | Green Bank Reuse Park | Wood End | Long Meadow | Station Yard | The Tip Top | Five Ways | Canal Wharf | Garden Row | Second Chance | Derby Road"
columns:
  town:
    type: category
    headers: "Town | locality | NearestTown | Area served"
    called: "town | area | location"
    values: "Derby | Nottingham | Leicester | Loughborough | Mansfield | Chesterfield | Newark | Matlock | Buxton | Melton Mowbray: Melton | Worksop"
    absent: "Lincoln | Sheffield | Grantham"
    before: "{v}"
    after: "in {v} | near {v} | serving {v}"
    says: "I live in {v} | we are in {v} | I am close to {v}"
    ask: "which town is {it} in | what area does {it} serve"
    question: "Which town are you in? | Where do you live?"
  operator:
    type: category
    headers: "Operator | managed_by | Contractor | Run by"
    called: "operator | contractor | company"
    values: "County Council: the council, council | Verdway | Loopcycle | Harlan Waste: Harlan | Renova Midlands: Renova | Binfield and Sons: Binfield | Trentclear | Sortwell | Askew Environmental: Askew | Peak Salvage"
    absent: "Wastewise | Cleanhaul"
    before: "{v}"
    after: "run by {v} | managed by {v}"
    says: "it should be run by {v} | my pass is for {v}"
    ask: "who runs {it} | who is in charge of {it}"
    question: "Any operator in particular? | Who should it be run by?"
  size:
    type: category
    headers: "Size | site_class | SizeBand"
    called: "size | size of site"
    values: "Small: little | Medium: mid-sized | Large: big"
    before: "{v}"
    after: "that is {v} | of {v} size"
    says: "I prefer a {v} place | it should be {v}"
    ask: "how big is {it} | what size of place is {it}"
    question: "What size of site? | Small, medium or large?"
  accepts:
    type: list
    headers: "Accepts | materials | WasteStreams | Items taken"
    called: "materials | accepted items | waste types"
    values: "Glass: bottles, jars | Garden waste: grass cuttings, green waste, branches | Electricals: TV, laptop, appliances | Paint | Batteries: battery | Wood: timber | Rubble: bricks, hardcore | Cardboard: boxes | Mattresses: mattress | Tyres: tires | Metal: scrap metal"
    absent: "asbestos | gas cylinders | fireworks"
    after: "that takes {v} | for {v} | accepting {v}"
    says: "I need to get rid of {v} | I am bringing {v} | I have a car full of {v}"
    ask: "what does {it} take | what can I bring to {it} | what can I drop off at {it}"
    question: "What are you bringing? | What do you need to get rid of?"
  days:
    type: list
    headers: "Open days | days_open | OpeningDays | Days"
    called: "open days | days | opening days"
    values: "Monday: mon | Tuesday: tue, tues | Wednesday: wed | Thursday: thu, thurs | Friday: fri | Saturday: sat | Sunday: sun"
    after: "open on {v} | that opens {v} | I can visit on {v}"
    says: "I can only go on {v} | I want to come on {v} | my day off is {v}"
    ask: "what days is {it} open | which days can I go to {it}"
    question: "Which day would you like to go? | What day suits you?"
  hours:
    type: time
    span: "yes"
    headers: "Opening hours | open_hrs | Times | GatesOpen"
    called: "opening hours | hours | opening times"
    after: "open {v} | that is open {v} | I can get into {v}"
    says: "I would be coming {v} | I can get there {v}"
    min: "earliest opening | first to open"
    max: "latest closing | last to close"
    less: "open earlier"
    more: "open later"
    ask: "what time does {it} open | when does {it} close | what time does {it} shut | what hours does {it} keep"
    question: "What time would you come? | When do you need it to be open?"
  charge:
    type: number
    headers: "Charge per load (£) | gate_fee | LoadPrice | Fee"
    called: "charge | fee | price"
    range: "0 20 0.5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "charging {v} | that costs {v}"
    says: "I can pay {v} | the fee should be {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what do I pay at {it}"
  lanes:
    type: number
    headers: "Lanes | entry_lanes | No. lanes"
    called: "lanes | entry lanes"
    range: "1 4 1"
    cell: "{}"
    units: "{} lanes | {} lane"
    after: "with {v} | that has {v}"
    says: "I want {v} | there should be {v}"
    min: "narrowest at the gate"
    max: "widest at the gate"
    less: "narrower at the gate"
    more: "wider at the gate"
    ask: "how many lanes does {it} have | how many ways in are there at {it}"
  staff:
    type: number
    headers: "Attendants | staff_on_site | StaffCount"
    called: "attendants | staff"
    range: "1 6 1"
    cell: "{}"
    units: "{} attendants | {} staff | {} attendant"
    after: "with {v} | staffed by {v}"
    says: "I would like {v} on hand | there should be {v}"
    min: "least staffed"
    max: "best staffed"
    less: "less staffed"
    more: "better staffed"
    ask: "how many people work at {it} | how many helpers are there at {it}"
  vans:
    type: flag
    headers: "Vans allowed | van_access | VansOK?"
    called: "vans | van access"
    before: "van friendly"
    after: "that allows vans | that I can take a van to | with van access"
    says: "I am coming in a van | I drive a van"
    without: "for cars only | where vans are banned"
    ask: "can I take a van to {it} | does {it} let vans in"
  shop:
    type: flag
    headers: "Reuse shop | has_shop | OnSiteShop"
    called: "reuse shop | shop | second-hand shop"
    after: "with a reuse shop | that sells second-hand things | with a shop"
    says: "I want to browse a reuse shop | it should have a shop"
    without: "without a shop | with no reuse shop"
    ask: "does {it} have a shop | can I buy second-hand things at {it}"
  address:
    type: detail
    kind: address
    headers: "Address | street_addr | SiteAddress | Addr."
    called: "address | street address"
    ask: "where is {it} | how do I find {it} | what do I put in the satnav for {it}"
lacks:
  wishes: "with no [queue] | with [toilets] | that is [under cover] | near a [bus stop] | with a [weighbridge] | that takes [card payments]"
  asks: "how [busy] is {it} | what is the [phone number] of {it} | do I need [ID] for {it} | what is the [height limit] at {it} | how [far] is {it} | is there a [booking reference] for {it}"
conversations: |
  Good morning. I am looking for a recycling centre in Mansfield that accepts paint and is open on Saturday. => town=Mansfield; accepts=Paint; days=Saturday
  Could you give me the address and the opening hours of the first one? => row 1; ask address, hours
  Do they allow vans, and what is the charge? => ask vans, charge
  Please book me a slot for Saturday at 10:30. => action
  How about Tuesday then, if that one is taken? => action

  tip derby sunday => town=Derby; days=Sunday
  open after 5pm => hours=>17:00
  where is the second one => row 2; ask address
  is it busy => unread busy

  is mill lane open tomorrow => name mill lane; check days=Thursday
  what time => ask hours
  and mill lane east? => name mill lane east; ask hours
  ta => -

  clearing out mum's bungalow, she was there 43 years, and i've got a mattress and an old tv to get rid of => accepts=Mattresses&Electricals
  we're in loughborough => town=Loughborough
  ive hired a van for it => vans=yes
  oh and it needs to take paint as well => accepts&=Paint
  which is cheapest => charge=min

  2 lane 3 staff => lanes=2; staff=3
  notingham or lester => town=Nottingham|Leicester
  actually just nottingham => town=Nottingham
  how many => count

  Would you find out whether the Glasshouse Yard site takes glass or not? => name Glasshouse Yard; check accepts=Glass
  Does it have a reuse shop? => ask shop
  May I have their phone number? => unread phone number
  Then could you show me the centres that do have a reuse shop? => shop=yes

  who runs depot 5 => name depot 5; ask operator
  what other sites do they run => operator=that
  any open at the weekend => days=Saturday|Sunday
  show me the next 3 => more; top 3

  where can i dump asbestos => accepts=asbestos
  ok what do you take then => choices accepts
  bricks => accepts=Rubble
  free ones => charge=0
  fine, up to a fiver => charge=<=5

  I finish work at four, so I need a centre near Chesterfield that is still open at half past five on a Wednesday. => town=Chesterfield; hours=17:30; days=Wednesday
  Thursday would also be possible. => days+=Thursday
  Will I need to bring ID to the last one? => row last; unread ID
  Which materials does it accept? => ask accepts

  is friday street open on mondays => name friday street; check days=Monday
  what days then => ask days
  what else is open friday => days=Friday
  which one shuts latest => hours=max

  hello i have many box of cardboard where i can put, i living in Newark => accepts=Cardboard; town=Newark
  first one is open in 8 morning? => row 1; check hours=08:00
  how much i must pay => ask charge
  can pay with card? => unread card

  quarry road or old quarry, whats the difference => name quarry road; name old quarry; compare
  which is cheaper => compare charge=min
  which has more staff => compare staff=max
  do both take tyres => row all; check accepts=Tyres

  Could you tell me how many large recycling centres the County Council runs? => count; size=Large; operator=County Council
  Please list those that let vans in. => list; vans=yes
  What is the height limit at the third one? => row 3; unread height limit
  I would like to apply for a van permit for 12 visits. => action
  Make it 6 visits, on second thoughts. => action

  garden waste, somewhere with no queue => accepts=Garden waste; unread queue
  today => days=Wednesday
  dont mind which town => town=any
  any more => more
  battery drop off in buxton => new; accepts=Batteries; town=Buxton

  what sort of things can you tell me => help
  which towns do you cover => choices town
  matlock => town=Matlock
  whats the average fee there => average charge

  Where exactly is the Northgate Recycling Centre, and at what time does it close? => name Northgate Recycling Centre; ask address, hours
  Is there another centre in the same town that stays open later? => town=that; hours=>that
  Is the first of those a large site? => row 1; check size=Large
  That is very helpful, thank you. => -

  three lanes and four attendants => lanes=3; staff=4
  at least 2 lanes would do => lanes=>=2
  not a small one => size=!Small
  forget the staff thing => drop staff
  the last one => row last

  dose wood end take wood => name wood end; check accepts=Wood
  wat about long medow => name long medow; check accepts=Wood
  how far is it => unread far
  whats the adress => ask address

  can pizza boxes go in the blue bin => aside
  my bin wasnt emptied on the 12th, can you send someone => action
  fine ill take it myself. worksop tips => town=Worksop
  earliest opening => hours=min

  I have some scrap metal to dispose of and would like a site that is not too expensive, preferably in Leicester. => accepts=Metal; charge=min; town=Leicester
  Can you check if it is open on Sunday and whether vans are permitted? => check days=Sunday; ask vans
  Are there any toilets there? => unread toilets
  I also have a question for my daughter: which centres in Melton Mowbray have a shop? => new; town=Melton Mowbray; shop=yes

  is seven acres cheaper than five ways => name seven acres; name five ways; check charge=<that
  how many lanes at the five ways household tip => name five ways; ask lanes
  somewhere with more lanes than that => lanes=>that

  open both sat and sun => days=Saturday&Sunday
  not derby or nottingham, traffic is awful => town=!Derby|Nottingham
  before 9am => hours=<09:00
  5 cheapest => top 5; charge=min

  Hello, I am writing from the Buxton allotment society. Which of your centres take branches and charge less than £4? => accepts=Garden waste; charge=<4
  We do not need van access. => vans=any
  Who manages the second one, and how many attendants does it have? => row 2; ask operator, staff
  Could you arrange a collection of 30 sacks on 2 June? => action

  derby road tip, which town is that in => name derby road; ask town
  is it council run => check operator=County Council
  anywhere cheaper => charge=<that
  with a weighbridge => unread weighbridge

  hiya => -
  anything in sheffield => town=sheffield
  chesterfield then => town=Chesterfield
  cars only ones, sick of being stuck behind builders => vans=no
  what are the hours for all of them => row all; ask hours

  Is the Second Chance recycling centre open at 6pm? => name Second Chance; check hours=18:00
  Do I need a booking reference to get in? => unread booking reference
  Please cancel the 3 o'clock visit I booked last week. => action
  Goodbye, and thanks. => -

  verdway or loopcycle sites => operator=Verdway|Loopcycle
  big ones with a shop => size=Large; shop=yes
  medium is ok too => size+=Medium
  best staffed => staff=max
  did it get a good inspection report => unread inspection report

  where's the brookfield dump => name brookfield; ask address
  maybe its called green bank => name green bank
  is it free => check charge=0
  can i get a van in => ask vans

  I am after a centre that takes either tyres or batteries, has two lanes and is close to a bus stop. => accepts=Tyres|Batteries; lanes=2; unread bus stop
  Any day is fine, as I am retired. => days=any
  Is the third one in Newark? => row 3; check town=Newark
  How do the three of them compare? => row all; compare

  1 lane 2 attendants vans ok => lanes=1; staff=2; vans=yes
  between 2 and 6 pounds => charge=2..6
  anyone but harlan => operator=!Harlan Waste
  start again, where takes bottles on a monday => new; accepts=Glass; days=Monday

  we moved into number 18 three weeks ago and there's still 60 boxes in the hall, where can they go => accepts=Cardboard
  tomorrow at noon => days=Thursday; hours=12:00
  has the 2nd got a shop => row 2; ask shop
  do they sell bikes => unread bikes
  you're more use than my husband => aside

  What are the opening days of Canal Wharf and Station Yard, please? => name Canal Wharf; name Station Yard; ask days
  Which of the two closes later? => compare hours=max
  Could you tell me what Garden Row charges and whether it accepts garden waste? => name Garden Row; ask charge; check accepts=Garden waste

  laptop recycling leicester around 3 quid => accepts=Electricals; town=Leicester; charge=~3
  price doesnt matter => charge=any
  how big is the first => row 1; ask size
  put me down for 2 cars at quarter past two => action

  Is there a small site in Matlock where I could bring a van on Friday? => size=Small; town=Matlock; vans=yes; days=Friday
  It would need to be under cover. => unread under cover
  Never mind that. Are there any others? => more
