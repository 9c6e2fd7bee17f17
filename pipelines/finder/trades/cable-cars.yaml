nouns: "cable car | ride | departure | gondola"
name:
  headers: "Service no. | run_id | Car | departureCode"
  kind: "code"
columns:
  lower:
    type: "category"
    headers: "Lower station | valley_stn | From | boardingPoint"
    called: "lower station | bottom station | starting point | valley station"
    values: "Old Town: the old town | Lakeside: the lake | Larch Meadow | Eagle Rock | Glacier Point: the glacier | Mill Bridge | Sun Terrace | North Peak | Chapel Hill: the chapel | Marmot Saddle | Pine Hollow | Silver Falls: the falls"
    absent: "Raven Crag | West Ridge | Harbour Square"
    after: "from {v} | leaving {v} | that starts at {v} | going up from {v}"
    says: "I am getting on at {v} | we will be starting from {v} | I'm down at {v}"
    ask: "where does {it} leave from | where do I get on {it} | where does {it} start | which station do I go to for {it}"
    question: "Where will you get on? | Which station are you starting from?"
  upper:
    type: "category"
    same_as: "lower"
    either: "station"
    headers: "Upper station | top_stn | To | mountainStation"
    called: "upper station | top station | destination | mountain station"
    after: "to {v} | up to {v} | that ends at {v} | going to {v}"
    says: "I want to get up to {v} | we are heading for {v} | my destination is {v}"
    ask: "where does {it} go | where does {it} end up | where do I get off {it} | where will {it} take me"
    question: "Where are you going up to? | Where would you like to get off?"
  day:
    type: "category"
    headers: "Day | runs_on | Weekday | DoW"
    called: "day | day of the week"
    values: "Monday: mon | Tuesday: tue, tues | Wednesday: wed | Thursday: thu, thurs | Friday: fri | Saturday: sat | Sunday"
    before: "{v}"
    after: "on {v} | running on {v} | for {v}"
    says: "I am travelling on {v} | it has to be {v} | we go up on {v}"
    ask: "what day does {it} run | which day is {it} on | on what day can I take {it}"
    question: "Which day are you travelling? | What day suits you?"
  leaves:
    type: "time"
    headers: "Departs | dep_time | Leaving | Dep. (hh:mm)"
    called: "departure time | leaving time | start time"
    after: "leaving {v} | that departs {v} | setting off {v}"
    says: "I want to leave {v} | we can set off {v}"
    min: "earliest | first of the day"
    max: "latest | last of the day"
    less: "earlier"
    more: "later"
    ask: "what time is {it} | when does {it} leave | what time does {it} go | when does {it} set off"
    question: "What time would you like to leave? | When do you want to set off?"
  arrives:
    type: "time"
    headers: "Arrives | arr_time | At top | Arr. (hh:mm)"
    called: "arrival time | arrival"
    after: "arriving {v} | that gets there {v} | reaching the top {v}"
    says: "I need to be there {v} | we have to arrive {v}"
    min: "first to arrive | earliest arriving"
    max: "last to arrive | latest arriving"
    less: "earlier arriving"
    more: "later arriving"
    ask: "when does {it} get there | what time does {it} reach the top | when does {it} get in"
    question: "When do you need to be there? | What time should you arrive?"
  operator:
    type: "category"
    headers: "Operator | run_by | Company | liftCo"
    called: "operator | company"
    values: "Alpenlink | Skyreach | Brenner Lifts: Brenner | Cloudline | Hochwald | Vista Ropeways: Vista | Tarn Aerial | Montavia | Kestrel Lifts: Kestrel | Upland Transit"
    absent: "Snowjet | Peakways"
    before: "{v}"
    after: "run by {v} | with {v} | operated by {v}"
    says: "I'd like to go with {v} | my pass is for {v}"
    ask: "who runs {it} | whose service is {it} | which firm is behind {it}"
    question: "Which company do you prefer? | Any particular operator?"
  onboard:
    type: "list"
    headers: "On board | cabin_features | Facilities"
    called: "facilities | features"
    values: "Heating: heated cabin, heater | Glass floor: glass bottom | Ski racks: ski rack | Audio guide: commentary | Wheelchair ramp: wheelchair access, ramp | Wifi: wi-fi, internet"
    absent: "toilet | bar"
    after: "with {v} | that has {v}"
    says: "I need {v} | it should have {v}"
    ask: "what does {it} have on board | what is in the cabin of {it}"
    question: "Do you need anything on board? | Which facilities matter to you?"
  ride:
    type: "number"
    headers: "Ride (min) | duration_mins | Journey time"
    called: "journey time | duration | ride time"
    range: "4 45 1"
    cell: "{} | {} min"
    units: "{} minutes | {} mins | {} min"
    after: "taking {v} | that lasts {v}"
    says: "the trip should take {v} | I can manage {v} in the air"
    min: "quickest | fastest | shortest"
    max: "longest | slowest"
    less: "quicker | faster | shorter"
    more: "longer | slower"
    ask: "how long does {it} take | how long is {it} | how many minutes is {it}"
  stops:
    type: "number"
    headers: "Stops | n_stops | Mid stations"
    called: "stops | number of stops"
    range: "0 4 1"
    cell: "{}"
    units: "{} stops | {} stop"
    after: "with {v} | making {v}"
    says: "I am fine with {v} | it should make {v}"
    min: "most direct"
    max: "most often stopping"
    less: "more direct"
    more: "less direct"
    ask: "how often does {it} stop | how many times does {it} halt on the way"
  bikes:
    type: "number"
    headers: "Bike spaces | bikes_max | Cycles"
    called: "bike spaces | bike places"
    range: "0 6 1"
    cell: "{}"
    units: "{} bikes | {} bike spaces | {} bicycles"
    after: "with room for {v} | that takes {v}"
    says: "it must take {v} | I need room for {v}"
    min: "least bike friendly"
    max: "roomiest for bikes"
    less: "less roomy for bikes"
    more: "roomier for bikes"
    ask: "how many bikes does {it} take | how many bicycles fit in {it}"
  dogs:
    type: "flag"
    headers: "Dogs allowed | pets_ok | Dogs?"
    called: "dogs | pets"
    before: "dog friendly | pet friendly"
    after: "that allows dogs | that takes pets"
    says: "I am bringing my dog | our dog is coming too"
    without: "with no dogs | where pets are not allowed"
    ask: "can I take my dog on {it} | are pets allowed on {it} | is {it} dog friendly"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Info line | tel | Contact no."
    called: "phone number | telephone | contact number"
    ask: "who do I ring about {it} | what number can I call about {it}"
lacks:
  wishes: "with a [student discount] | under [20 euros] | with [free parking] | that is not [crowded] | with a [private cabin] | with a [sunset view]"
  asks: "[how much] is {it} | what is the [fare] for {it} | does {it} run in [strong wind] | how [high] does {it} go | is there a [queue] for {it} | when was {it} [built]"
conversations: |
  Good morning, I am looking for a cable car from Old Town to Eagle Rock on Saturday. => lower=Old Town; upper=Eagle Rock; day=Saturday
  I would like to leave after 9:15, if that is possible. => leaves=>09:15
  Could you tell me when the first one arrives and how long the ride is? => row 1; ask arrives, ride
  And what is the price of a ticket? => unread price
  Please book it for 4 people. => action
  Thank you, that is all I needed. => -

  lakeside north peak sunday => lower=Lakeside; upper=North Peak; day=Sunday
  1 stop 2 bikes => stops=1; bikes=>=2
  earliest => leaves=min
  what time => ask leaves

  need to be up at the glacier by half ten tomorrow => upper=Glacier Point; arrives=<=10:30; day=Thursday
  from mill bridge => lower=Mill Bridge
  whos running the second one => row 2; ask operator
  what else do they run => new; operator=that

  Hello, could you find out if the GX214 cable car allows dogs or not? => name GX214; ask dogs
  Does it have heating, and what time does it leave? => check onboard=Heating; ask leaves
  What about GX220? => name GX220; check onboard=Heating; ask leaves
  In that case please find me one that has heating and allows dogs. => onboard=Heating; dogs=yes

  my dad turns 80 on the 3rd and all 6 of us are over from Leeds, he's always wanted to see Silver Falls so we'd like a ride up there => upper=Silver Falls
  he uses a wheelchair so there has to be a ramp => onboard=Wheelchair ramp
  not too crowded and 15 minutes at most => unread crowded; ride=<=15
  where do we get on the last one => row last; ask lower
  lovely => -

  friday or saturday to sun terrace => day=Friday|Saturday; upper=Sun Terrace
  actually just friday => day=Friday
  how many is that => count
  list them => list
  next 3 => more; top 3

  what can i ask you => help
  which stations can you go up to => choices upper
  marmot sadle then => upper=Marmot Saddle
  fastest? => ride=min
  how high does it go => unread high

  I am staying at the Hotel Edelweiss for 5 nights and need a departure from Pine Hollow on Monday, arriving before noon. => lower=Pine Hollow; day=Monday; arrives=<12:00
  Would you kindly reserve two seats on the second one? => row 2; action
  Sorry, make that three seats. => action
  Is there a booking reference? => unread booking reference

  K17 => name K17
  is it quicker than K22 => name K22; check ride=<that
  which leaves first, K17 or K22 => name K17; name K22; compare leaves=min
  how many stops do both make => row all; ask stops

  i want go up from chapel hill, which hour is not important => lower=Chapel Hill; leaves=any
  is with dog, small dog => dogs=yes
  how much cost the ticket => unread cost
  ok give me telephone for first => row 1; ask phone

  anything running at the weekend with a glass floor => day=Saturday|Sunday; onboard=Glass floor
  and commentary as well => onboard&=Audio guide
  not cloudline, they lost my skis in 2019 => operator=!Cloudline
  whats the difference between them => compare

  last gondola up to north peak today => upper=North Peak; day=Wednesday; leaves=max
  when does that get in => ask arrives
  something earlier => leaves=<that
  now for my sister, she needs lakeside to larch meadow on tuesday => new; lower=Lakeside; upper=Larch Meadow; day=Tuesday

  Excuse me, does the B308 gondola go to Eagle Rock? => name B308; check upper=Eagle Rock
  Can you tell me whether it runs on Sunday, and who operates it? => check day=Sunday; ask operator
  Will it still run if there is a storm? => unread storm
  Then I would like to see the cable cars that do go to Eagle Rock on Sunday. => upper=Eagle Rock; day=Sunday

  two stops and room for at least four bikes => stops=2; bikes=>=4
  leaving between 8 and 10 in the morning => leaves=08:00..10:00
  forget the stops => drop stops
  which takes the most bikes => bikes=max

  hi there => -
  from raven crag please => lower=raven crag
  oh ok, from old town or mill bridge => lower=Old Town|Mill Bridge
  lakeside would do too => lower+=Lakeside
  any others => more

  I would like to know how many cable cars leave Larch Meadow on Thursday after 2 pm. => count; lower=Larch Meadow; day=Thursday; leaves=>14:00
  I have no preference as to the company. => operator=any
  Please give me the departure time, the arrival time and the destination of the third. => row 3; ask leaves, arrives, upper
  Can I pay by card at the station? => unread pay by card

  book me on TR45 for 2 adults and a child => name TR45; action
  how about the 24th instead => action
  and a taxi from the hotel at 8.15 => action
  cheers => -

  nonstop ones under ten mins => stops=0; ride=<10
  im terrified of heights lol => aside
  so no glass floor => onboard=!Glass floor
  top 5 quickest => top 5; ride=min

  anything that starts or ends at Sun Terrace => station=Sun Terrace
  not monday or tuesday => day=!Monday|Tuesday
  around quarter to five in the afternoon => leaves=~16:45
  is no 2 a skyreach one => row 2; check operator=Skyreach

  Dear Valley Lifts, we are two retired teachers hoping to ride up to Glacier Point with Hochwald, ideally with a senior discount. => upper=Glacier Point; operator=Hochwald; unread senior discount
  Do they allow pets on the first one, and what is the phone number? => row 1; ask dogs, phone
  Does it get there before 11:00? => check arrives=<11:00
  That sounds perfect, goodbye. => -

  how long do the rides take on average => average ride
  i want a long one, over half an hour => ride=>30
  cheapest? => unread cheapest
  ok the longest then => ride=max

  whn does the m92 saturday cable car leve => name m92; ask leaves
  and m95 => name m95; ask leaves
  where does it go => ask upper
  others going to the same place => upper=that

  saturday cable car with ski racks and wifi => day=Saturday; onboard=Ski racks&Wifi
  i dont need facilities after all => onboard=any
  to pine hollow from the lake => upper=Pine Hollow; lower=Lakeside
  sorry other way round, from pine hollow to the lake => lower=Pine Hollow; upper=Lakeside

  Could you please tell me which companies run cable cars here in the valley? => choices operator
  I will take Montavia, departing at 13:20 or later, with no more than one stop. => operator=Montavia; leaves=>=13:20; stops=<=1
  Has the first one won any safety awards? => row 1; unread safety awards
  I also have a separate trip to plan, from Silver Falls on Sunday with my dog. => new; lower=Silver Falls; day=Sunday; dogs=yes

  im allergic so one with no dogs pls => dogs=no
  about 20 min => ride=~20
  any day => day=any
  which of those has fewer stops => compare stops=min

  We are meeting friends at Marmot Saddle, so we need to arrive by a quarter past one in the afternoon on Friday. => upper=Marmot Saddle; arrives=<=13:15; day=Friday
  It does not matter where we start from. => lower=any
  Is there room for three bicycles on the last of those? => row last; check bikes=>=3
  Where can I buy the tickets? => unread buy the tickets

  0 stops 3+ bikes kestrel => stops=0; bikes=>=3; operator=Kestrel Lifts
  total bike spaces on those? => total bikes
  same but vista => operator=Vista Ropeways

  whats the weather doing up top => aside
  nvm. first car out of old town tomorrow => lower=Old Town; day=Thursday; leaves=min
  too early, anything later => leaves=>that
  does the first one have a ramp => row 1; check onboard=Wheelchair ramp
  hold 2 places on it till 5pm => action

  Please compare services A12 and A19 for me. => name A12; name A19; compare
  Does A12 arrive later than A19? => name A12; name A19; check arrives=>that
  I would like to cancel my tickets for 21 May. => action

  the 7:40 from mill bridge => leaves=07:40; lower=Mill Bridge
  what days does the first one run => row 1; ask day
  is there parking => unread parking

  I need a ride to Chapel Hill that takes between 10 and 20 minutes and has a heated cabin. => upper=Chapel Hill; ride=10..20; onboard=Heating
  Could you show me four of them? => top 4
  Please find out whether the second one stops on the way, and how many bikes it carries. => row 2; ask stops, bikes
  Is there a quicker one? => ride=<that

  do u do sundays => day=Sunday
  with a restaurant at the top, getting in after 6pm => unread restaurant; arrives=>18:00
  whats on board the 1st => row 1; ask onboard
  k bye => -

  Good afternoon. From which station does the Alpenlink service P560 depart? => name P560; ask lower
  Is the journey shorter than a quarter of an hour or not? => check ride=<15
  I should like to reserve it for a school party of 28 on 12 June. => action
  Could we do the Tuesday after if that is full? => action

  We would like to go up to Larch Meadow from the old town tomorrow, leaving no earlier than ten. => upper=Larch Meadow; lower=Old Town; day=Thursday; leaves=>=10:00
  Which one gets us there soonest? => arrives=min
  Does that one start at Mill Bridge or not? => check lower=Mill Bridge
  And what about Friday, are there any then? => day=Friday
