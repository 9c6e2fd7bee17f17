nouns: "minibus | bus | service | shuttle"
name:
  headers: "Service | service_no | RunID | Trip ref"
  kind: code
columns:
  origin:
    type: category
    headers: "From | origin_town | DepartsFrom | Pick-up"
    called: "origin | departure town | starting point"
    values: "Dublin | Cork | Galway | Limerick | Waterford | Sligo | Belfast | Derry: Londonderry | Kilkenny | Athlone | Killarney | Shannon Airport: Shannon"
    absent: "Wexford | Donegal | Dundalk | Westport"
    after: "from {v} | leaving {v} | out of {v} | that picks up in {v}"
    says: "I am leaving from {v} | we start in {v} | I need picking up in {v}"
    ask: "where does {it} leave from | where does {it} start | where is {it} coming from | where do I get on {it}"
    question: "Where are you leaving from? | Which town do you start in?"
  destination:
    type: category
    same_as: "origin"
    headers: "To | dest | ArrivesIn | Drop-off"
    called: "destination | last stop | arrival town"
    after: "to {v} | going to {v} | into {v} | heading for {v}"
    says: "I am going to {v} | I need to get to {v} | we are travelling to {v}"
    ask: "where does {it} go | where is {it} heading | where does {it} end up | where does {it} drop me"
    question: "Where are you going? | Which town do you need to get to?"
  day:
    type: category
    headers: "Day | runs_on | DayOfWeek | Wkday"
    called: "day | day of the week | travel day"
    values: "Monday: mon | Tuesday: tue, tues | Wednesday: wed | Thursday: thu, thurs | Friday: fri | Saturday: sat | Sunday: sun"
    before: "{v}"
    after: "on {v} | running on {v} | for {v}"
    says: "I am travelling on {v} | it has to be {v} | I want to go on {v}"
    ask: "what day does {it} run | which day is {it} on | what day can I take {it}"
    question: "Which day are you travelling? | What day suits you?"
  operator:
    type: category
    headers: "Operator | run_by | CarrierName | Co."
    called: "operator | company | carrier"
    values: "Hare Line | Tierney Travel: Tierney, Tierneys | Blue Heron | Westlink Minis: Westlink | Quill Coaches: Quill | Shamrover | Dolan Brothers: Dolans, Dolan | TownHop | Curlew Express: Curlew | Maddock Transit: Maddock"
    absent: "Falcon Lines | Roadstar"
    before: "{v}"
    after: "run by {v} | with {v} | operated by {v}"
    says: "I like to travel with {v} | I would rather go with {v}"
    ask: "who runs {it} | which firm is {it} with | whose is {it}"
    question: "Any company in particular? | Who would you like to travel with?"
  leaves:
    type: time
    headers: "Departs | dep_time | LeaveAt | Dep."
    called: "departure time | leaving time | departure"
    after: "leaving {v} | that departs {v} | that goes {v}"
    says: "I want to leave {v} | I can set off {v} | we would like to go {v}"
    min: "earliest | first"
    max: "latest | last"
    less: "earlier"
    more: "later"
    ask: "what time does {it} leave | when does {it} go | what time is {it} | when does {it} set off"
    question: "When would you like to leave? | What time do you want to set off?"
  arrives:
    type: time
    headers: "Arrives | arr_time | ETA | Arr."
    called: "arrival time | arrival"
    after: "arriving {v} | that gets in {v} | getting there {v}"
    says: "I need to be there {v} | I want to arrive {v} | it should get in {v}"
    min: "earliest arriving | first to arrive"
    max: "latest arriving | last to arrive"
    less: "earlier arriving"
    more: "later arriving"
    ask: "when does {it} get in | what time does {it} arrive | when would I be there on {it}"
    question: "When do you need to be there? | What time should it arrive?"
  duration:
    type: number
    headers: "Duration (min) | journey_mins | TravelTime | Mins"
    called: "duration | journey time | travel time"
    range: "45 330 5"
    cell: "{} | {} min"
    units: "{} minutes | {} mins | {} min"
    after: "taking {v} | that takes {v} | with a journey of {v}"
    says: "the trip should take {v} | I can sit for {v}"
    min: "fastest | quickest | shortest"
    max: "slowest | longest"
    less: "faster | quicker | shorter"
    more: "slower | longer"
    ask: "how long does {it} take | how long is {it} | how long will I be on {it}"
  fare:
    type: number
    headers: "Fare (EUR) | single_fare | TicketPrice | Cost pp"
    called: "fare | price | ticket price"
    range: "6 48 0.5"
    cell: "{} | €{} | {} EUR"
    units: "€{} | {} euro | {} euros"
    after: "for {v} | costing {v} | with tickets at {v}"
    says: "I can pay {v} | I want to spend {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what is a ticket on {it}"
    question: "How much would you like to spend? | What is your budget for the ticket?"
  stops:
    type: number
    headers: "Stops | n_stops | StopsEnRoute | No. of stops"
    called: "stops | number of stops"
    range: "0 5 1"
    cell: "{}"
    units: "{} stops | {} stop"
    after: "with {v} | making {v}"
    says: "I can put up with {v} | it should make {v}"
    min: "most direct"
    max: "least direct"
    less: "more direct"
    more: "less direct"
    ask: "how many times does {it} stop | how often does {it} pull in on the way"
  bags:
    type: number
    headers: "Bags incl. | luggage_allowance | FreeBags | Cases"
    called: "bags | luggage allowance | suitcases"
    range: "1 4 1"
    cell: "{} | {} bags"
    units: "{} bags | {} suitcases | {} cases | {} bag"
    after: "with {v} included | that allows {v}"
    says: "I want an allowance of {v} | the ticket should cover {v}"
    min: "strictest on luggage"
    max: "best for luggage | most generous on luggage"
    less: "stricter on luggage"
    more: "better for luggage"
    ask: "how much luggage can I take on {it} | how many cases does {it} allow"
  wifi:
    type: flag
    headers: "WiFi | has_wifi | Wi-Fi on board? | Internet"
    called: "wifi | wi-fi | internet"
    before: "wifi"
    after: "with wifi | with internet on board | where I can get online"
    says: "I need wifi | I have to be online during the trip"
    without: "without wifi | with no internet"
    ask: "does {it} have wifi | can I get online on {it} | is there internet on {it}"
  phone:
    type: detail
    kind: phone
    headers: "Phone | dispatch_tel | ContactNo"
    called: "phone number | contact number | telephone"
    ask: "who do I ring about {it} | what number do I call for {it}"
lacks:
  wishes: "with a [toilet] | that takes [dogs] | with a [bike rack] | with [reclining seats] | with a [wheelchair ramp] | with a [student discount]"
  asks: "is {it} running [on time] | which [bay] does {it} use | who is the [driver] of {it} | how many [seats] are left on {it} | is there a [booking reference] for {it} | what [colour] is {it}"
conversations: |
  Good morning. I am looking for a minibus from Cork to Limerick on Friday, please. => origin=Cork; destination=Limerick; day=Friday
  I would like to leave after 10:15 if that is possible. => leaves=>10:15
  Could you tell me when the first one arrives and how much a ticket is? => row 1; ask arrives, fare
  Please book it for three people. => action
  Thank you, that is all I need today. => -

  galway dublin sat => origin=Galway; destination=Dublin; day=Saturday
  1 stop 2 bags => stops=1; bags=2
  cheapest => fare=min
  what time => ask leaves

  my sister is getting married in Sligo, she's 41 and we'd all given up hope. need to get there from Athlone tomorrow => destination=Sligo; origin=Athlone; day=Thursday
  have to be there by half past one => arrives=<=13:30
  how long does the second one take => row 2; ask duration
  anything quicker => duration=<that
  grand, 2 seats on that => action

  when does MB204 leave => name MB204; ask leaves
  and the MB310? => name MB310; ask leaves
  who runs it => ask operator
  what else do they run => operator=that

  I need to get to Shannon Airport by 08:45 on Monday and I will be departing from Galway. => destination=Shannon Airport; arrives=<=08:45; day=Monday; origin=Galway
  Would you find out whether the last one has wifi? => row last; ask wifi
  Is there a booking reference for that service? => unread booking reference
  In that case may I have their telephone number? => ask phone

  buses to belfast or derry => destination=Belfast|Derry
  actually just derry => destination=Derry
  at the weekend => day=Saturday|Sunday
  any others => more
  how many is that altogether => count

  hello i am want go Kilkenny, i am now in Waterford => destination=Kilkenny; origin=Waterford
  is possible with dog? => unread dog
  ok. which is most fast => duration=min
  how much money it cost => ask fare

  last bus out of killarney on sunday => leaves=max; origin=Killarney; day=Sunday
  where does it go => ask destination
  does it get in before 11.30pm => check arrives=<23:30
  is there an earlier one => leaves=<that

  Hello, is this the Dublin travel desk? I would like to go from Limerick to Cork with a company that provides wifi. => origin=Limerick; destination=Cork; wifi=yes
  The day does not matter, but I would prefer to pay no more than 18 euro. => day=any; fare=<=18
  What are the departure time and the journey time of the third one? => row 3; ask leaves, duration
  Could you reserve one seat for the 23rd of May? => action
  Sorry, please make that two seats, as my husband is coming. => action

  what can i ask you => help
  what towns can i go to from sligo => origin=Sligo; choices destination
  belfast so => destination=Belfast
  non stop => stops=0

  GX17 vs GX19 => name GX17; name GX19; compare
  which is faster => compare duration=min
  and which one is cheaper => compare fare=min
  do both have wifi => row all; ask wifi

  dubln to corck leavin between 2 and 4pm => origin=Dublin; destination=Cork; leaves=14:00..16:00
  not with quill they lost my case last year => operator=!Quill Coaches
  not too dear and wifi pls => fare=min; wifi=yes
  whats there from derry to sligo on tuesdays => new; origin=Derry; destination=Sligo; day=Tuesday

  Could you check whether the TR88 minibus runs on a Saturday or not? => name TR88; check day=Saturday
  Does it start in Athlone, and what time does it get in? => check origin=Athlone; ask arrives
  Which bay should I wait at? => unread bay
  I see. Many thanks for your help. => -

  top 5 fastest to dublin => top 5; duration=min; destination=Dublin
  only ones under 20 euro => fare=<20
  show the next 3 => more; top 3
  how many stops on the last one => row last; ask stops

  two bags and no more than three stops => bags=2; stops=<=3
  from kilkenny => origin=Kilkenny
  waterford would do as a start too => origin+=Waterford
  never mind about the bags => drop bags
  list them => list

  is the K402 late today => name K402; unread late
  right, when's it meant to get there => ask arrives
  been standing here 25 minutes in the rain => aside

  I am trying to find a service from Belfast to Dublin that takes less than two and a half hours and has a toilet on board. => origin=Belfast; destination=Dublin; duration=<150; unread toilet
  It should arrive at around six in the evening. => arrives=~18:00
  How many suitcases may I bring on the second, and who operates it? => row 2; ask bags, operator
  I would like to buy a ticket for Monday. => action
  How about Tuesday then, if you cannot book the Monday? => action

  to westport => destination=westport
  hm, galway then => destination=Galway
  any day but monday or friday => day=!Monday|Friday
  whats the average fare => average fare

  is the WL52 quicker than the WL60 => name WL52; name WL60; check duration=<that
  where does the WL60 express shuttle start from => name WL60; ask origin
  other buses from there? => origin=that

  we're 4 nurses finishing a 12 hour shift in Limerick and heading home to Killarney, can't leave before 8pm => origin=Limerick; destination=Killarney; leaves=>=20:00
  today => day=Wednesday
  is the first one direct => row 1; check stops=0
  can we eat on it => unread eat

  Please tell me how many minibuses Blue Heron operates on Sundays. => count; operator=Blue Heron; day=Sunday
  Could you list those that go to Cork? => list; destination=Cork
  Which of them leaves the earliest? => leaves=min
  Does that one have internet, and is the fare below 25 euros? => ask wifi; check fare=<25

  3 bags 0 stops wifi => bags=3; stops=0; wifi=yes
  dont need the wifi really => wifi=any
  something with reclining seats => unread reclining seats
  start over, morning buses into athlone => new; leaves=<12:00; destination=Athlone

  how much is the HL7 => name HL7; ask fare
  anything cheaper going to the same place => fare=<that; destination=that
  whos driving the first one => row 1; unread driving
  is it better to take the train do you think => aside

  I have a hospital appointment at 3 on ward 6, so I need a minibus that reaches Galway before 2pm. I will be coming from Sligo. => destination=Galway; arrives=<14:00; origin=Sligo
  Either Thursday or Friday would be suitable. => day=Thursday|Friday
  Does the first one have a wheelchair ramp? => row 1; unread wheelchair ramp
  I shall ring and ask. What is the number? => ask phone

  cork to waterford => origin=Cork; destination=Waterford
  sorry other way round, waterford to cork => origin=Waterford; destination=Cork
  leaving at quarter to nine in the morning => leaves=08:45
  ok any time is fine => leaves=any
  whats the difference between them => compare

  which companies are there => choices operator
  townhop or curlew => operator=TownHop|Curlew Express
  ten to fifteen euros => fare=10..15
  the one with fewest stops => stops=min

  I need to cancel my ticket for the 9.30 on 2 June => action
  and move my mother's to 5pm => action
  hello? are you a real person => aside

  Could you give me the arrival time, the fare and the number of stops for service D115? => name D115; ask arrives, fare, stops
  Is there a later one on the same day? => leaves=>that; day=that
  That is lovely. I am also looking for a Saturday minibus from Kilkenny to Belfast for my son. => new; day=Saturday; origin=Kilkenny; destination=Belfast
  Is there one with a student discount? => unread student discount

  whats the longest trip you do => duration=max
  from where to where => ask origin, destination
  is it over 5 hours => check duration=>300
  no thanks lol => -

  hiya => -
  shuttle from shannon, my flight EI 110 is a red eye, anything from 7am on => origin=Shannon Airport; leaves=>=07:00
  dont mind where to as long as its not dublin => destination=!Dublin
  about an hour long => duration=~60
  at least three cases allowed => bags=>=3

  Do any of your minibuses from Derry have wifi? => origin=Derry; wifi=yes
  Is the second one run by Tierney Travel? => row 2; check operator=Tierney Travel
  How many seats are still free on it? => unread seats
  Very well, please hold 5 places until 6 o'clock tomorrow. => action

  N21 and N23 what days => name N21; name N23; ask day
  which gets in first => compare arrives=min
  what would the two cost together => row all; total fare

  need go limerick tomorow afternoon, leave after 1pm, max 15 euro => destination=Limerick; day=Thursday; leaves=>13:00; fare=<=15
  from dublin => origin=Dublin
  no price limit, just show me => fare=any; list
  the 2nd => row 2
  where i can buy the ticket => unread buy

  Would you be able to find me a Hare Line bus to Killarney with two stops and three bags included? => operator=Hare Line; destination=Killarney; stops=2; bags=3
  Any company will do, provided that the journey is not too long. => operator=any; duration=min
  Can you tell me if it leaves after noon? => check leaves=>12:00
  Perfect, goodbye. => -

  the 3 cheapest out of cork with a bike rack => top 3; fare=min; origin=Cork; unread bike rack
  when do they each leave => row all; ask leaves
  does the QC9 sunday bus go to galway => name QC9; check destination=Galway
