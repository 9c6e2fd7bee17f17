nouns: "boat | sailing | river taxi | crossing | water taxi"
name:
  headers: "Sailing | service_no | Trip ref | runID"
  kind: "code"
columns:
  from:
    type: "category"
    headers: "From | dep_pier | Boarding point | originStop"
    called: "departure pier | starting point | pick-up | origin"
    values: "Town Quay: town, town centre, downtown | Castle Steps: the castle | Tanners Wharf: tanners | Cathedral Pier: the cathedral, the minster | Station Landing: the station, railway station, train station | University: uni, campus, the college | Fish Market: the market, fish dock | Botanic Gardens: the gardens, botanics | Stadium Reach: the stadium, football ground | Old Mill: the mill | North Marina: the marina, yacht harbour | Heron Island: the island"
    absent: "airport | zoo | hospital | Greenwich | lighthouse"
    after: "from {v} | leaving {v} | out of {v} | that picks up at {v}"
    says: "I'm at {v} | we'll be getting on at {v} | I'm starting from {v} | pick me up at {v}"
    ask: "where does {it} leave from | where do I get on {it} | where do we catch {it} | which pier does {it} start at"
    question: "Where are you setting off from? | Which pier will you board at?"
  to:
    type: "category"
    same_as: "from"
    headers: "To | arr_pier | Destination | dropOff"
    called: "destination | arrival pier | drop-off | last stop"
    after: "to {v} | going to {v} | bound for {v} | that drops off at {v}"
    says: "I need to get to {v} | we're heading for {v} | take me to {v} | I want to get off at {v}"
    ask: "where does {it} go | where is {it} headed | where will {it} drop me | where does {it} end up"
    question: "Where are you going? | Which pier do you want to get off at?"
  day:
    type: "category"
    headers: "Day | day_of_week | Runs on | DOW"
    called: "day | day of the week | weekday"
    values: "Monday: mon, mondays | Tuesday: tue, tues, tuesdays | Wednesday: wed, weds, wednesdays | Thursday: thu, thurs, thursdays | Friday: fri, fridays | Saturday: sat, saturdays | Sunday: sun, sundays"
    absent: "bank holidays | Boxing Day"
    before: "{v}"
    after: "on {v} | running {v} | for {v}"
    says: "I'm travelling on {v} | it has to be {v} | {v} suits us best"
    ask: "what day does {it} run | which day is {it} | when in the week does {it} sail"
    question: "Which day are you travelling? | What day of the week do you need?"
  leaves:
    type: "time"
    headers: "Departs | dep_time | Leaves (24h) | ETD"
    called: "departure time | leaving time | departure"
    after: "leaving {v} | that goes {v} | departing {v} | {v}"
    says: "I want to set off {v} | I can be at the pier {v} | we'd like to leave {v}"
    min: "earliest | first"
    max: "latest | last"
    less: "earlier | sooner"
    more: "later"
    ask: "what time does {it} go | when does {it} cast off | when does {it} leave | what time is {it}"
    question: "What time do you want to leave? | When would you like to set off?"
  arrives:
    type: "time"
    headers: "Arrives | arr_time | Due in | ETA"
    called: "arrival time | arrival | eta"
    after: "arriving {v} | that gets in {v} | docking {v}"
    says: "I have to be there {v} | get me there {v} | we need to land {v}"
    min: "earliest arriving | first to get in"
    max: "latest arriving | last to get in"
    less: "earlier arriving | in sooner"
    more: "later arriving | in later"
    ask: "when does {it} get in | what time does {it} dock | when would I be there on {it} | when is {it} due"
    question: "When do you need to be there? | What time do you want to arrive?"
  vessel:
    type: "category"
    headers: "Vessel | boat_type | Craft | fleetClass"
    called: "type of boat | vessel | craft"
    values: "Catamaran: cat, twin hull | Launch: motor launch, wooden boat | RIB: speedboat, inflatable | Electric ferry: electric, battery boat | Paddle steamer: steamer, steamboat"
    absent: "hovercraft | gondola | hydrofoil"
    before: "{v}"
    after: "by {v} | on the {v}"
    says: "I'd like to go by {v} | the kids want a ride on the {v}"
    ask: "what sort of boat is {it} | what would we be riding in on {it} | which craft does {it} use"
    question: "Any particular type of boat? | Which kind of craft do you prefer?"
  fare:
    type: "number"
    headers: "Fare | adult_single_gbp | Ticket (£) | pricePP"
    called: "fare | price | ticket price | cost"
    range: "2 24 0.5"
    cell: "{} | £{} | {} GBP"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | with tickets {v}"
    says: "I want to pay {v} | I can spend {v} a head"
    min: "cheapest | least expensive | lowest priced"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what does a ticket on {it} cost | what do you charge for {it} | what's a single on {it}"
    question: "How much do you want to pay? | Is there a limit on the fare?"
  stops:
    type: "number"
    headers: "Stops | n_calls | Stops en route | intermStops"
    called: "stops | number of stops | calls"
    range: "0 5 1"
    cell: "{}"
    units: "{} stops | {} calls"
    after: "with {v} | making {v}"
    says: "I can put up with {v} | it should make {v}"
    min: "most direct | least stopping"
    max: "most stopping | most roundabout"
    less: "more direct"
    more: "less direct"
    ask: "how often does {it} stop | how many piers does {it} call at | how many times does {it} pull in"
    question: "How many stops can you put up with? | Do you mind stops on the way?"
  onboard:
    type: "list"
    headers: "On board | facilities | Amenities | onboard_svcs"
    called: "facilities | amenities | things on board"
    values: "Toilet: loo, wc, restroom | Bar: drinks, beer | Wi-Fi: wifi, internet | Open deck: outside seats, sun deck | Commentary: guide, audio tour | Heating: heated cabin, heaters"
    absent: "restaurant | play area | lockers"
    after: "with {v} | that has {v} | with {v} on board"
    says: "there must be {v} | we'd like {v} on the way"
    ask: "what's on board {it} | what has {it} got | what comforts are there on {it}"
    question: "Do you need anything on board? | Which facilities matter to you?"
  bikes:
    type: "flag"
    headers: "Bikes | cycles_ok | Bike rack? | takesBikes"
    called: "bikes | bicycles | cycle rack"
    before: "bike-friendly"
    after: "that takes bikes | with a cycle rack | with room for a bicycle"
    says: "I've got my bike with me | we're bringing bicycles"
    without: "with no bikes aboard | that doesn't carry cycles"
    ask: "can I take my bike on {it} | does {it} carry cycles | is there room for a bicycle on {it}"
    question: "Are you bringing a bike? | Do you need the cycle rack?"
  stepfree:
    type: "flag"
    headers: "Step-free | wheelchair_access | Accessible | PRM"
    called: "step-free access | wheelchair access | ramp"
    before: "step-free | accessible | wheelchair-friendly"
    after: "with a ramp | with level boarding | that takes wheelchairs"
    says: "I use a wheelchair | I can't manage steps"
    without: "without a ramp | with no wheelchair access"
    ask: "can a wheelchair get on {it} | has {it} got a ramp | can I board {it} without climbing"
    question: "Do you need step-free boarding? | Is anyone using a wheelchair?"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Skipper's mobile | contact_tel | Boat phone"
    called: "phone number | number | skipper's number"
    ask: "who do I ring about {it} | how do I reach the crew of {it} | can I call {it}"
lacks:
  wishes: "that allows [dogs] | with a [student discount] | with [live music] | that takes [contactless] | with [parking] at the pier | at [high tide]"
  asks: "is {it} [delayed] | how many [seats are left] on {it} | who is the [captain] of {it} | does {it} run in [fog] | is there a [luggage limit] on {it} | are there [life jackets] on {it}"
conversations: |
  town quay to heron island saturday => from=Town Quay; to=Heron Island; day=Saturday
  whats the first one of the day => leaves=min
  and it gets in when => ask arrives
  lovely ta => -

  Good morning. I should like to get to the cathedral from the railway station, please. => to=Cathedral Pier; from=Station Landing
  It would be a Sunday, and I must be there by a quarter to eleven. => day=Sunday; arrives=<=10:45
  Could I get my husband's wheelchair onto the second one? => row 2; ask stepfree
  Would you kindly reserve two places for the 25th? => action

  im at the marina, need to be on campus before 9 => from=North Marina; to=University; arrives=<09:00
  mon or tues => day=Monday|Tuesday
  got my bike with me btw => bikes=yes
  anything cheaper than the top one => row 1; fare=<that

  RT204 => name RT204
  where does that go and what time does it set off => ask to, leaves
  and RT209? => name RT209
  is it running late => unread running late

  our train from Leeds was 40 minutes late and now all 6 of us are stood at the fish market wanting to get to the football ground => from=Fish Market; to=Stadium Reach
  after half past six => leaves=>18:30
  with a bar ideally => onboard=Bar
  and a loo obviously => onboard&=Toilet
  how many does that leave => count

  what can i ask you => help
  which piers do you go to => choices to
  the gardens then => to=Botanic Gardens
  dont mind where i get on => from=any

  boat to the airport => to=airport
  ok the station instead => to=Station Landing
  non stop => stops=0
  last one on a friday? => leaves=max; day=Friday

  Please, I am wanting go Old Mill, I start in Castle Steps, is Thursday => to=Old Mill; from=Castle Steps; day=Thursday
  how much is costing the third => row 3; ask fare
  is possible more late? => leaves=>that
  thank you very much sir => -

  whats the difference between W12 and W18 => name W12; name W18; compare
  which one gets in first => compare arrives=min
  do they both take bikes => row all; ask bikes

  steamer trips at the weekend => vessel=Paddle steamer; day=Saturday|Sunday
  with outside seats and a guide, and can we bring the dog => onboard=Open deck&Commentary; unread dog
  any others => more
  does the last one start at the castle => row last; check from=Castle Steps

  5 cheapest sailings out of tanners => top 5; fare=min; from=Tanners Wharf
  not the speedboat, i get sick => vessel=!RIB
  will it rain later do you think => aside

  how many boats run on sundays => count; day=Sunday
  list them => list
  just those leaving between 10 and 2 => leaves=10:00..14:00
  whats the average fare on those => average fare

  wensday island to town arond 4pm => day=Wednesday; from=Heron Island; to=Town Quay; leaves=~16:00
  thurs would do as well => day+=Thursday
  how many times dose the frist one stop => row 1; ask stops
  somthing with fewer stops => stops=<that

  is the B7 a catamaran => name B7; check vessel=Catamaran
  does it leave before noon => check leaves=<12:00
  what else goes from that same pier => from=that

  a tenner max, going to the minster => fare=<=10; to=Cathedral Pier
  mum is 84 and can't do steps => stepfree=yes
  do pensioners get a discount => unread discount
  show me all the electric ferries from the uni on monday => new; list; vessel=Electric ferry; from=University; day=Monday

  I left my umbrella on the 8.15 yesterday, can someone post it to me => action
  ok whats the skippers number for RT110 => name RT110; ask phone
  cheers bye => -

  leave after 5pm arrive no later than 19:15 => leaves=>17:00; arrives=<=19:15
  to the mill or the gardens => to=Old Mill|Botanic Gardens
  forget the arrival time => drop arrives
  compare the first two => row 1; row 2; compare
  which costs less => compare fare=min

  hello => -
  what kinds of boat have you got => choices vessel
  neither the launch nor the inflatable please => vessel=!Launch|RIB
  needs wifi, i work on the way => onboard=Wi-Fi
  actually I don't need internet => onboard=any

  does K31 leave later than K40 => name K31; name K40; check leaves=>that
  what days are they => row all; ask day
  put me on K40, one adult two kids => name K40; action

  from stadium reach 22:00 or later => from=Stadium Reach; leaves=>=22:00
  wherever, as long as it isn't the island => to=!Heron Island
  can i pay by card => unread pay by card

  to Castle Steps from Town Quay under £6 => to=Castle Steps; from=Town Quay; fare=<6
  sorry other way round, from the castle to town => from=Castle Steps; to=Town Quay
  two stops at the most => stops=<=2
  what's on board number 2 => row 2; ask onboard
  is it cheaper than the RT315 => name RT315; check fare=<that

  which is the dearest trip you do => fare=max
  blimey. from where to where => ask from, to
  has it got heating => check onboard=Heating
  same destination but a different day => to=that; day=!that

  hovercraft with live music => vessel=hovercraft; unread live music
  fine, any boat => vessel=any
  somewhere between 5 and 12 quid, any day but monday => fare=5..12; day=!Monday
  keep going => more

  my shift at the market ends at 2 so I want a boat from there at twenty past => from=Fish Market; leaves=14:20
  nothing earlier than 14:20 i mean => leaves=>=14:20
  makes no odds what it costs => fare=any
  who's the captain on the first => row 1; unread captain

  tell me when d55 docks => name d55; ask arrives
  how about d56 => name d56
  are there seats left => unread seats left
  are you a real person => aside

  we want a slow sightseeing ride, at least 3 stops, about 15 pounds => stops=>=3; fare=~15
  which days could we do that => choices day
  sat => day=Saturday
  separate thing, my son needs the earliest boat to the college on tuesday => new; leaves=min; to=University; day=Tuesday

  anything that reaches north marina after 8 in the evening => to=North Marina; arrives=>20:00
  which gets in latest => arrives=max
  is there a car park at that end => unread car park

  cycles allowed, departing botanics => bikes=yes; from=Botanic Gardens
  we could also walk down to old mill and board there => from+=Old Mill
  scrap the bikes, we're leaving them at the hotel => drop bikes
  give me 4 => top 4
