nouns: "room | meeting room | space"
name:
  headers: "Room | room_name | Space | resourceName"
  values: "Cedar | Cedar Annex | Willow | The Loft | The Vault | Boardroom A | Boardroom B | Studio 1 | Studio 2 | Pod North | Pod South | Lovelace | Lovelace Suite | Harbour View | Garden Room | The Snug | Old Library | Atrium Hall | Think Tank | Blue Box | Skyline | Skyline Terrace | Quiet Corner"
columns:
  building:
    type: "category"
    headers: "Building | site_name | Location | Bldg"
    called: "building | site | location"
    values: "Exchange House: the exchange | Canal Works: canalside, the canal | Riverside: by the river | Station Square: the station | Innovation Hub: the hub, science park | Old Brewery: the brewery | Market Chambers: the market | Tower One: the tower | Airport Park: the airport | Kings Court: kings"
    absent: "Town Hall | Westgate | Docklands"
    before: "{v}"
    after: "in {v} | at {v} | over at {v}"
    says: "we're based at {v} | {v} is easiest for everyone | I'd like to be in {v}"
    ask: "where is {it} | which site is {it} at | where do I send people for {it}"
    question: "Which building suits you? | Where would you like to meet?"
  layout:
    type: "category"
    headers: "Layout | seating_style | Set-up | config"
    called: "layout | set-up | seating"
    values: "Boardroom: one big table, conference table | Theatre: rows of chairs, auditorium, lecture | Classroom: training, desks | U-shape: horseshoe | Cabaret: round tables, banquet | Lounge: sofas, informal"
    absent: "standing | herringbone | fishbowl"
    before: "{v} style | {v}"
    after: "set up as {v} | in {v} layout | arranged {v} style"
    says: "we'd like it laid out {v} | the seating should be {v}"
    ask: "how is {it} arranged | how are the chairs set out in {it} | what is the furniture like in {it}"
    question: "How would you like the seating? | Which layout do you need?"
  tier:
    type: "category"
    headers: "Standard | room_class | Tier | Finish"
    called: "standard | class | tier"
    values: "Basic: no frills, plain, simple | Business: regular, mid-level | Executive: posh, VIP, premium"
    absent: "presidential | heritage"
    before: "{v}"
    after: "of {v} standard | in the {v} class"
    says: "we want something {v} | it should feel {v}"
    ask: "how smart is {it} | how fancy is {it} | what grade of room is {it}"
    question: "How smart does it need to be? | Basic, business or executive?"
  kit:
    type: "list"
    headers: "Equipment | av_kit | Facilities | AV / tech"
    called: "equipment | kit | AV"
    values: "Projector: beamer | Screen: TV, monitor, display | Whiteboard: dry wipe board, marker board | Video conferencing: VC, zoom, video calls | Flipchart: flip chart, easel | Microphone: mic, PA | Hearing loop: induction loop | Speakerphone: conference phone"
    absent: "printer | piano | 3D printer"
    after: "with {v} | that has {v} | equipped with {v}"
    says: "we'll be using {v} | I can't present without {v}"
    ask: "what's in {it} | what tech has {it} got | what does {it} come with"
    question: "What equipment do you need? | Will you need any AV?"
  seats:
    type: "number"
    span: "yes"
    headers: "Capacity | pax | Seats (min-max) | noOfPeople"
    called: "capacity | seats | size"
    range: "2 100 2"
    cell: "{} | {} people | {} pax"
    units: "{} people | {} attendees | {} delegates | {} of us"
    after: "for {v} | that seats {v} | to hold {v}"
    says: "there will be {v} | we're expecting {v}"
    min: "smallest | cosiest"
    max: "biggest | largest | roomiest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how many fit in {it} | how big is {it} | how many does {it} hold"
    question: "How many people are coming? | How big is your group?"
  rate:
    type: "number"
    headers: "Hourly rate | price_per_hr | £/h | hireCost"
    called: "rate | price | hourly rate | cost"
    range: "10 250 5"
    cell: "{} | £{} | £{}/hr"
    units: "£{} | {} an hour | {} pounds | £{} per hour"
    after: "for {v} | costing {v} | at {v}"
    says: "we can pay {v} | finance signed off {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what does an hour in {it} cost | what do you charge for {it}"
    question: "What's your hourly budget? | How much can you spend an hour?"
  floor:
    type: "number"
    headers: "Floor | level_no | Lvl | Storey"
    called: "floor | level"
    range: "0 6 1"
    cell: "{}"
    units: "floor {} | level {}"
    after: "on {v} | up on {v}"
    says: "we'd like to be on {v} | put us on {v}"
    min: "lowest | nearest the ground"
    max: "highest | highest up"
    less: "lower down | lower"
    more: "higher up | higher"
    ask: "what floor is {it} on | how far up is {it} | how many flights is it to {it}"
    question: "Any floor in particular? | How high up would you like to be?"
  date:
    type: "date"
    headers: "Free on | avail_date | Open date | slotDate"
    called: "date | day | free date"
    after: "free {v} | available {v} | {v}"
    says: "the meeting is {v} | we need it {v}"
    min: "soonest | first available"
    max: "furthest ahead | last available"
    less: "sooner | on an earlier day"
    more: "on a later day | further ahead"
    ask: "what day is {it} free | which day could we have {it} | when is {it} next available"
    question: "What day is your meeting? | Which date do you need?"
  start:
    type: "time"
    headers: "From | slot_start | Free from | startTime"
    called: "start time | start"
    after: "starting {v} | that we can get into {v} | beginning {v}"
    says: "we kick off {v} | we'd start {v}"
    min: "earliest | earliest starting"
    max: "latest starting"
    less: "earlier | starting earlier"
    more: "later | starting later"
    ask: "what time can we get into {it} | when does the slot in {it} begin | from what time is {it} ours"
    question: "What time do you start? | When would you like to begin?"
  end:
    type: "time"
    headers: "Until | slot_end | Vacate by | endTime"
    called: "end time | finish | finishing time"
    after: "ending {v} | finishing {v} | that wraps up {v}"
    says: "we'll be done {v} | the slot should end {v}"
    min: "earliest finishing"
    max: "latest finishing | open latest"
    less: "finishing earlier"
    more: "finishing later"
    ask: "when do we have to be out of {it} | how late can we stay in {it} | till when is {it} free"
    question: "What time will you finish? | Until when do you need it?"
  daylight:
    type: "flag"
    headers: "Daylight | has_windows | Natural light | Windows?"
    called: "daylight | natural light | windows"
    before: "daylit | naturally lit"
    after: "with windows | with natural light"
    says: "we need some daylight | I can't think without a window"
    without: "without windows | that is windowless | with no daylight"
    ask: "has {it} got windows | does {it} get any sun | is there natural light in {it}"
    question: "Do you want natural light? | Do windows matter?"
  catering:
    type: "flag"
    headers: "Catering | refreshments_inc | F and B | Food?"
    called: "catering | refreshments | food"
    before: "catered"
    after: "with catering | with lunch laid on | with tea and coffee"
    says: "we'll want feeding | we need refreshments"
    without: "without catering | with no food"
    ask: "can we get lunch in {it} | do you serve coffee in {it} | is {it} catered"
    question: "Would you like catering? | Will you need refreshments?"
lacks:
  wishes: "with [parking] | that is [soundproof] | with [air conditioning] | that allows [dogs] | with a [balcony] | with a [receptionist]"
  asks: "what is the [wifi password] in {it} | what is the [cancellation policy] for {it} | how high is the [ceiling] in {it} | how many [sockets] has {it} got | is {it} near the [toilets] | who has the [key] to {it}"
conversations: |
  room for 8 tomorrow with a tv => seats=8; date=2025-05-15; kit=Screen
  starting at 2pm => start=14:00
  when do we have to be out of the first => row 1; ask end
  book it under Patel, cost code 4410 => action

  Our 3 investors are flying in from Oslo so it has to look posh. We'll be twelve in all. => tier=Executive; seats=12
  one big table and some daylight => layout=Boardroom; daylight=yes
  which is highest up => floor=max
  can we get lunch in there => ask catering
  is there parking => unread parking

  how many fit in the snug => name the snug; ask seats
  old library? => name old library
  need bigger than that => seats=>that

  Good morning. I'm arranging a lecture for sixty on the third of June, with the chairs in rows. => seats=60; date=2025-06-03; layout=Theatre
  We shall need a microphone and an induction loop. => kit=Microphone&Hearing loop
  On the ground floor, if at all possible. => floor=0
  What would the second cost per hour? => row 2; ask rate
  Thank you, I'll speak to the committee. => -

  studio 1 vs studio 2 => name studio 1; name studio 2; compare
  cheaper? => compare rate=min
  what days are they free => row all; ask date

  somwhere by the staton, no frills, 25 an hr max => building=Station Square; tier=Basic; rate=<=25
  the brewery is ok aswell => building+=Old Brewery
  whats free soonest => date=min
  wat time can we get in => ask start

  We are five person, we want make video calls with Tokyo office => seats=5; kit=Video conferencing
  must begin before half past eight in morning => start=<08:30
  it is soundproof? => unread soundproof
  day is not important => date=any

  which sites do you have => choices building
  anywhere except the airport => building=!Airport Park
  horseshoe or classroom => layout=U-shape|Classroom
  how many are there => count
  lets have them all => list

  this friday 9 till 12:30 => date=2025-05-16; start=09:00; end=12:30
  sorry its been moved to Monday the 19th => date=2025-05-19
  with tea and coffee => catering=yes
  does number three have a beamer => row 3; check kit=Projector

  is harbour veiw in the tower => name harbour veiw; check building=Tower One
  would it take 20 => check seats=20
  anything else in that building => building=that
  on a lower floor => floor=<that

  what do you know about => help
  4 biggest rooms => top 4; seats=max
  how's the last one set out => row last; ask layout
  how high is the ceiling => unread ceiling

  evening class, slot needs to end after 8pm => end=>20:00
  on Tuesdays => date=Tuesday
  whiteboard pls => kit=Whiteboard
  and an easel with it => kit&=Flipchart
  got any more => more

  cancel my 3 o'clock in Willow => name Willow; action
  my boss keeps moving things, drives me mad => aside
  anything today from 4pm onwards => date=2025-05-14; start=>=16:00

  windowless room for a film screening, about 30 people => daylight=no; seats=~30
  between 40 and 80 pounds => rate=40..80
  no catering, we'll bring popcorn => catering=no
  the windows thing doesn't matter, we have blackout sheets => daylight=any
  I also have an interview to host, cheapest room with sofas => new; rate=min; layout=Lounge

  Is Boardroom A dearer than Boardroom B? => name Boardroom A; name Boardroom B; check rate=>that
  What tech do they have? => row all; ask kit
  Which is free until later? => compare end=max

  do you have a room called Everest => name Everest
  lovelace suite then => name lovelace suite
  where is it and what floor => ask building, floor
  whats the wifi password there => unread wifi password

  average hourly price at the hub => average rate; building=Innovation Hub
  and at canalside => average rate; building=Canal Works
  what layouts can I get there => choices layout
  round tables => layout=Cabaret

  hi => -
  space in the town hall => building=town hall
  no preference on location then => building=any
  sometime in June, finishing by five => date=--06; end=<=17:00
  with aircon => unread aircon

  how many executive rooms are above level 3 => count; tier=Executive; floor=>3
  dearest of those => rate=max
  has it got windows => ask daylight
  same standard but less money => tier=that; rate=<that

  away day for the 2025 graduates, more than 40 heads, neither theatre nor boardroom => seats=>40; layout=!Theatre|Boardroom
  between 26 and 30 May => date=2025-05-26..2025-05-30
  difference between the first and second? => row 1; row 2; compare
  any good icebreaker ideas => aside

  when's pod north next free => name pod north; ask date
  pod south => name pod south
  does its slot start before ten => check start=<10:00
  one that starts earlier => start=<that

  riverside, conference phone, under £50, dog friendly => building=Riverside; kit=Speakerphone; rate=<50; unread dog friendly
  forget the phone => drop kit
  kick off around quarter past one => start=~13:15
  whats the cancellation policy on the 1st one => row 1; unread cancellation policy

  just the two of us, at kings => seats=2; building=Kings Court
  any time before the 22nd => date=<2025-05-22
  how smart is the second => row 2; ask tier
  order sandwiches for 12.45 => action
  brill thanks => -

  which room is open latest => end=max
  is it under 100 an hour => check rate=<100
  reset. catered rooms at the exchange => new; catering=yes; building=Exchange House
  show another few => more

  I run a book club, we've been going 14 years, and nine of us need somewhere on a Saturday => seats=9; date=Saturday
  no higher than the first floor, Maud has a bad hip => floor=<=1
  what's the least we could pay => rate=min
  is it near the toilets => unread toilets

  projector or screen, dont mind which, 10am-3pm => kit=Projector|Screen; start=10:00; end=15:00
  make the finish half past four => end=16:30
  anything on a later day than the first one => row 1; date=>that

  is think tank free on 20 May => name think tank; check date=2025-05-20
  what time from and to => ask start, end
  is it bigger than blue box => name blue box; check seats=>that
