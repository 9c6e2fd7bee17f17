nouns: "sailing | steamer | boat | crossing"
name:
  headers: "Sailing no. | sailing_id | Service | Ref"
  kind: "code"
columns:
  origin:
    type: "category"
    headers: "From | dep_landing | Boarding pier | startPoint"
    called: "departure pier | starting point | departure landing"
    values: "Bowness | Ambleside | Lakeside | Glenridding | Pooley Bridge: Pooley | Howtown | Town Quay | Castle Landing: the castle | North Pier | Heron Island: the island | Mill Bay | Abbey Steps: the abbey"
    absent: "Keswick | Coniston | Grasmere"
    after: "from {v} | leaving from {v} | that departs from {v} | out of {v}"
    says: "I am leaving from {v} | we will get on at {v} | my trip starts at {v}"
    ask: "where does {it} leave from | where do I board {it} | where does {it} start | which pier does {it} go from"
    question: "Where are you leaving from? | Which landing will you board at?"
  destination:
    type: "category"
    same_as: "origin"
    headers: "To | arr_landing | Destination | endPoint"
    called: "destination | arrival pier | final stop"
    after: "to {v} | going to {v} | that arrives at {v} | bound for {v}"
    says: "I need to get to {v} | we are heading to {v} | we want to get off at {v}"
    ask: "where does {it} go | where does {it} end up | where is {it} heading"
    question: "Where would you like to go? | Which landing are you travelling to?"
  day:
    type: "category"
    headers: "Day | runs_on | Weekday | DOW"
    called: "day | day of the week"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues, Tuesdays | Wednesday: Wed, Wednesdays | Thursday: Thu, Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    before: "{v}"
    after: "on {v} | for {v} | that runs on {v}"
    says: "I am travelling on {v} | we want to go on {v}"
    ask: "what day does {it} run | which day is {it} on | on what day can I take {it}"
    question: "Which day are you travelling? | What day would suit you?"
  vessel:
    type: "category"
    headers: "Vessel | ship_name | Operated with | Ship"
    called: "vessel | ship"
    values: "Lady Margaret | Silver Swan | Morning Star | Kingfisher | Queen of the Fells | Osprey | Princess Alice | Western Maid | Curlew | Prince Edmund"
    absent: "Golden Eagle | Lady Jane"
    after: "on the {v} | aboard the {v} | run by the {v}"
    says: "I want to sail on the {v} | it has to be the {v}"
    ask: "which ship does {it} use | what ship will I be on with {it} | what is the ship on {it} called"
    question: "Is there a ship you would like to sail on? | Any particular vessel?"
  leaves:
    type: "time"
    headers: "Departs | dep_time | Leaving | Dep."
    called: "departure time | leaving time | departure"
    after: "leaving {v} | that departs {v} | that sets off {v}"
    says: "I want to leave {v} | we would like to set off {v}"
    min: "earliest | first"
    max: "latest | last"
    less: "earlier"
    more: "later"
    ask: "what time does {it} leave | when does {it} go | what time is {it} | when does {it} set off"
    question: "What time would you like to leave? | When do you want to set off?"
  arrives:
    type: "time"
    headers: "Arrives | arr_time | Due in | Arr."
    called: "arrival time | arrival"
    after: "arriving {v} | that gets in {v} | that gets there {v}"
    says: "I need to be there {v} | we have to arrive {v}"
    min: "earliest arriving | first to arrive"
    max: "latest arriving | last to arrive"
    less: "earlier arriving"
    more: "later arriving"
    ask: "when does {it} get in | what time does {it} get there | when is {it} due"
    question: "When do you need to arrive? | What time do you have to be there?"
  fare:
    type: "number"
    headers: "Adult fare (£) | fare_gbp | Ticket | Price"
    called: "fare | price | ticket price"
    range: "4 32 0.5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I can pay {v} | the ticket should be {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "more expensive | dearer"
    ask: "how much is {it} | what does {it} cost | how much is a ticket for {it}"
    question: "How much would you like to spend? | What is your budget per ticket?"
  stops:
    type: "number"
    headers: "Stops | n_stops | Calls en route"
    called: "stops | number of stops"
    range: "0 5 1"
    units: "{} stops | {} stop"
    before: "{v}"
    after: "with {v} | making {v}"
    says: "I would like {v} | it should make {v}"
    min: "most direct | fewest stops"
    max: "most stops"
    less: "more direct | fewer stops"
    more: "more stops"
    ask: "how many times does {it} stop | how many places does {it} call at"
  decks:
    type: "number"
    headers: "Decks | deckCount | No. of decks"
    called: "decks | number of decks"
    range: "1 4 1"
    units: "{} decks | {} deck"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "we would like {v} | it should have {v}"
    min: "fewest decks | smallest"
    max: "most decks | biggest"
    less: "fewer decks | smaller"
    more: "more decks | bigger"
    ask: "how many levels does {it} have | how many floors are there on {it} | how many decks has {it} got"
  aboard:
    type: "list"
    headers: "On board | facilities | Amenities"
    called: "facilities | amenities"
    values: "Bar | Cafe: coffee shop, tea room | Toilets: loo, restroom, toilet | Commentary: guide | Wifi: internet, wi-fi | Bike rack: bike space | Heated saloon: heating"
    absent: "casino | play area"
    after: "with {v} | with {v} on board | that has {v}"
    says: "we need {v} on board | there has to be {v}"
    ask: "what is there on board {it} | what does {it} offer passengers"
    question: "Do you need anything on board? | Which facilities matter to you?"
  dogs:
    type: "flag"
    headers: "Dogs | dogs_allowed | Pets OK?"
    called: "dogs | pets"
    before: "dog friendly | pet friendly"
    after: "that allows dogs | that takes pets"
    says: "I am bringing my dog | our dog is coming too"
    without: "with no dogs | that does not allow pets"
    ask: "can I take my dog on {it} | is {it} pet friendly | does {it} allow dogs"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Pier office tel | contact_no | Phone"
    called: "phone number | telephone | contact number"
    ask: "who do I ring about {it} | what number do I call for {it}"
lacks:
  wishes: "with a [sleeping cabin] | that takes [cars] | with a [live band] | with [wheelchair access] | with a [student discount] | that passes the [waterfall]"
  asks: "who is the [captain] of {it} | is {it} [delayed] | how many [seats] are left on {it} | is there [parking] for {it} | can I get a [refund] on {it} | what is the [booking reference] for {it}"
conversations: |
  Good morning. I am looking for a steamer from Bowness to Ambleside on Saturday, please. => origin=Bowness; destination=Ambleside; day=Saturday
  I would like to leave after 10:15 and we will have our dog with us. => leaves=>10:15; dogs=yes
  Could you tell me the arrival time and the fare of the first one? => row 1; ask arrives, fare
  Please book it for 4 people. => action
  May I have the booking reference? => unread booking reference
  Thank you, that is all I need today. => -

  howtown to glenridding tomorrow => origin=Howtown; destination=Glenridding; day=Thursday
  earliest => leaves=min
  gets in when => ask arrives
  anything later => leaves=>that

  Hello, I am visiting the Lake District and need a boat that gets to Lakeside by noon. => destination=Lakeside; arrives=<=12:00
  I will be departing from Town Quay on Monday. => origin=Town Quay; day=Monday
  Can you find out if the second boat has a cafe or not? => row 2; check aboard=Cafe
  In that case I would like one that has a cafe. => aboard=Cafe

  2 deck 1 stop => decks=2; stops=1
  weekend => day=Saturday|Sunday
  actually just sunday => day=Sunday
  how many is that => count
  list em => list

  what time is LS204 => name LS204; ask leaves
  and LS310? => name LS310; ask leaves
  is that cheaper than LS204 => name LS204; check fare=<that
  who's the captain => unread captain

  my mum turns 80 on the 21st and has always wanted a trip on the Lady Margaret => vessel=Lady Margaret
  not too crowded, and there must be toilets => aboard=Toilets; unread crowded
  where does the last one go => row last; ask destination
  get me 3 tickets for friday => action
  make it 5 tickets => action

  I need information on sailing WB17. Where does it leave from, and are dogs allowed? => name WB17; ask origin, dogs
  Does it run on Sunday? => check day=Sunday
  Is there parking at the pier? => unread parking
  What number should I ring to ask about that? => ask phone

  i want go to pooley bridge, i am in glenridding => destination=Pooley Bridge; origin=Glenridding
  must arrive before half past three => arrives=<15:30
  how much is cost the first => row 1; ask fare
  have more cheap? => fare=<that

  hi what can i ask you => help
  which piers do you sail from => choices origin
  north pier or mill bay => origin=North Pier|Mill Bay
  town quay works too => origin+=Town Quay
  last boat => leaves=max

  top 5 cheapest crossings => top 5; fare=min
  the next 3 => more; top 3
  which ship is the second one => row 2; ask vessel
  what other sailings does that ship do => vessel=that

  Could you find me a direct sailing to Heron Island that costs no more than 12 pounds? => stops=0; destination=Heron Island; fare=<=12
  I do not mind which day it is. => day=any
  Does the third one allow pets, and what time does it depart? => row 3; ask dogs, leaves
  I would like to reserve two seats on it for the 3rd of June. => action
  How about the 10th of June, then? => action

  stemer form ambelside wiht a bar => origin=Ambleside; aboard=Bar
  needs wifi aswell => aboard&=Wifi
  not mondays => day=!Monday
  will it be raining => unread raining

  three decks and two stops => decks=3; stops=2
  between 1 and 3 in the afternoon => leaves=13:00..15:00
  whats the difference between them => compare
  which of them gets in first => compare arrives=min

  is the KT88 paddle steamer dog friendly => name KT88; ask dogs
  ok show me dog friendly steamers => dogs=yes
  under a tenner => fare=<10
  forget the price => drop fare

  We are staying at the Beech Hotel for 3 nights and would like a steamer to Castle Landing on Friday. => destination=Castle Landing; day=Friday
  We would prefer to set off at about 11 am, and we need wheelchair access. => leaves=~11:00; unread wheelchair access
  How many stops does the first sailing make, and how much is a ticket? => row 1; ask stops, fare
  I also need a boat from Castle Landing to Bowness on Sunday. => new; origin=Castle Landing; destination=Bowness; day=Sunday

  boats to keswick => destination=Keswick
  oh. where do you go then => choices destination
  the abbey => destination=Abbey Steps
  any others => more

  compare RV12 and RV40 => name RV12; name RV40; compare
  which is cheaper => compare fare=min
  do both have toilets => row all; check aboard=Toilets
  cheers => -

  whats the average fare from lakeside => average fare; origin=Lakeside
  and the dearest one? => fare=max
  does that include lunch => unread lunch
  daylight robbery lol => aside

  Is this Fellwater Steamers? I would like to know how many sailings there are today. => count; day=Wednesday
  Only those leaving at 4 pm or later, please. => leaves=>=16:00
  Would you check whether the first one arrives before six in the evening? => row 1; check arrives=<18:00
  Do you know whether it is running late? => unread running late

  biggest boat you've got => decks=max
  when was it built => unread built
  what's on board => ask aboard
  what day and what time => ask day, leaves

  anything but the osprey or the curlew, we did those in 2019 => vessel=!Osprey|Curlew
  at least 2 decks, max 3 stops => decks=>=2; stops=<=3
  with commentary and a bar => aboard=Commentary&Bar
  dont need any of those facilities really => aboard=any

  mill bay - north pier tues 9:30 => origin=Mill Bay; destination=North Pier; day=Tuesday; leaves=09:30
  try wednesday => day=Wednesday
  any time is fine => leaves=any
  number 2 => row 2
  is it direct => check stops=0

  Please tell me whether the steamer GH305 goes to Howtown or not. => name GH305; check destination=Howtown
  Does it leave earlier than GH118? => name GH118; check leaves=<that
  Could you arrange a taxi to meet me at 17:45? => action
  Sorry, please make that 18:15. => action

  my son is allergic so a boat with no dogs please => dogs=no
  from the island, around 15 quid => origin=Heron Island; fare=~15
  is there a child ticket => unread child ticket
  saturday sailings bowness to lakeside on the kingfisher => new; day=Saturday; origin=Bowness; destination=Lakeside; vessel=Kingfisher

  car ferry to howtown => destination=Howtown; unread car ferry
  fine we'll walk on. morning, fewest stops => leaves=<12:00; stops=min
  where do we get on => ask origin
  what else leaves from there => origin=that

  I am planning a day out for my walking club, which has 14 members. Do you have a sailing to Glenridding with a bike rack? => destination=Glenridding; aboard=Bike rack
  It should arrive by quarter to five and cost between 8 and 20 pounds. => arrives=<=16:45; fare=8..20
  Could I have the departure times for all of those? => row all; ask leaves
  That sounds ideal, thank you. => -

  sailing 4471 => name 4471
  how many decks => ask decks
  one with more decks? => decks=>that
  do people get seasick on a lake => aside

  1 stop 3 decks sat => stops=1; decks=3; day=Saturday
  over 20 pounds => fare=>20
  does the 2nd have wifi => row 2; check aboard=Wifi
  i'll take it, 2 adults 2 kids => action

  Hello, I would like to travel from Ambleside on Thursday or Friday, on a boat with a heated saloon. => origin=Ambleside; day=Thursday|Friday; aboard=Heated saloon
  On reflection, just Friday, please. => day=Friday
  Which is the latest one I could take? => leaves=max
  What is its destination, and is there a phone number for the pier? => ask destination, phone

  does MN52 get in later than MN9 => name MN52; name MN9; check arrives=>that
  cancel my 2pm ticket for monday => action
  whats your refund policy => unread refund policy

  sundays on the morning star => day=Sunday; vessel=Morning Star
  not too pricey => fare=min
  does it start at pooley => check origin=Pooley Bridge
  i need one that starts at pooley => origin=Pooley Bridge

  Our train gets into Penrith at 9:40, so I need a crossing that leaves Pooley Bridge after 11. => origin=Pooley Bridge; leaves=>11:00
  Anywhere other than Howtown would be lovely. => destination=!Howtown
  Could you list the four earliest for me? => top 4; leaves=min
  Has the first one got more than two decks, and how many passengers does it hold? => row 1; check decks=>2; unread passengers

  evening all => -
  to bowness from lakeside, fewer than 2 stops => destination=Bowness; origin=Lakeside; stops=<2
  start over, which ships do you have => new; choices vessel
  silver swan => vessel=Silver Swan
