nouns: "bus | post bus | service | connection"
name:
  headers: "Service no | run_id | Bus | Course code"
  kind: "code"
columns:
  origin:
    type: "category"
    headers: "From | origin_stop | Departs from | startPoint"
    called: "starting point | origin | departure stop"
    values: "Chur | Davos | Flims | Laax | Ilanz | Thusis | St. Moritz: St Moritz, Saint Moritz | Lenzerheide | Bellinzona | San Bernardino | Scuol | Zernez"
    absent: "Zurich | Geneva | Lugano | Arosa"
    after: "from {v} | leaving from {v} | out of {v} | that starts in {v}"
    says: "I am leaving from {v} | we get on in {v} | I'll be starting in {v}"
    ask: "where does {it} leave from | where does {it} start | where do I get on {it} | where is {it} coming from"
    question: "Where are you travelling from? | Where will you get on?"
  destination:
    type: "category"
    same_as: "origin"
    headers: "To | dest | Terminus | endPoint"
    called: "destination | last stop | terminus"
    after: "to {v} | going to {v} | for {v} | that arrives in {v}"
    says: "I need to get to {v} | we are heading to {v} | I want to go to {v}"
    ask: "where does {it} go | where does {it} end | where is {it} heading | where will {it} take me"
    question: "Where are you going? | Where would you like to get off?"
  day:
    type: "category"
    headers: "Day | runs_on | Weekday | DoW"
    called: "day | day of the week"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues, Tuesdays | Wednesday: Wed, Wednesdays | Thursday: Thu, Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    before: "{v}"
    after: "on {v} | running on {v} | for {v}"
    says: "I travel on {v} | it has to be {v} | we are going on {v}"
    ask: "what day does {it} run | which day is {it} on | on what day can I take {it}"
    question: "Which day are you travelling? | What day would suit you?"
  operator:
    type: "category"
    headers: "Operator | run_by | Contractor | Co."
    called: "operator | company | bus company"
    values: "Caduff Travel: Caduff | Ibex Lines: Ibex | Derungs | Valley Post | Camenisch Coaches: Camenisch | Yellow Horn | Bundi Brothers: Bundi | Passway | Gentian Transit: Gentian | Tomaschett"
    absent: "Redline | Summit Express"
    before: "{v}"
    after: "run by {v} | operated by {v} | with {v}"
    says: "I'd like to travel with {v} | I prefer {v}"
    ask: "who runs {it} | whose bus is {it} | which firm is behind {it}"
    question: "Do you prefer a particular company? | Any operator in mind?"
  leaves:
    type: "time"
    headers: "Dep | departure_time | Leaves | Time out"
    called: "departure time | departure | leaving time"
    after: "leaving {v} | that goes {v} | departing {v}"
    says: "I want to leave {v} | we can set off {v} | it should depart {v}"
    min: "earliest | first"
    max: "latest | last"
    less: "earlier"
    more: "later"
    ask: "what time does {it} leave | when does {it} go | what time is {it} | when does {it} set off"
    question: "What time do you want to leave? | When would you like to set off?"
  arrives:
    type: "time"
    headers: "Arr | arrival_time | Arrives | Due in"
    called: "arrival time | arrival"
    after: "arriving {v} | that gets in {v} | getting there {v}"
    says: "I need to be there {v} | I want to arrive {v}"
    min: "earliest arriving | first to arrive"
    max: "latest arriving | last to arrive"
    less: "earlier arriving | arriving sooner"
    more: "later arriving"
    ask: "when does {it} get in | what time does {it} arrive | when would I be there with {it}"
    question: "When do you need to be there? | What time do you want to arrive?"
  duration:
    type: "number"
    headers: "Duration (min) | journey_mins | Travel time | runTime"
    called: "journey time | duration | travel time"
    range: "15 195 5"
    cell: "{} | {} min"
    units: "{} minutes | {} min | {} mins"
    after: "taking {v} | that takes {v} | with a ride of {v}"
    says: "the trip should take {v} | I can sit for {v}"
    min: "fastest | quickest | shortest"
    max: "slowest | longest"
    less: "faster | quicker | shorter"
    more: "slower | longer"
    ask: "how long does {it} take | how long is the ride on {it} | how many minutes is {it}"
    question: "How long a ride is all right? | Is there a limit on the journey time?"
  fare:
    type: "number"
    headers: "Fare (CHF) | single_fare | Price | Ticket"
    called: "fare | price | ticket price"
    range: "4 62 1"
    cell: "{} | CHF {} | {}.00"
    units: "{} francs | CHF {} | {} chf"
    after: "for {v} | costing {v}"
    says: "I can pay {v} | the ticket should be {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "more expensive | dearer"
    ask: "how much is {it} | what does {it} cost | what do I pay for {it}"
    question: "How much do you want to spend? | What is your budget?"
  changes:
    type: "number"
    headers: "Changes | n_transfers | Chg"
    called: "changes | transfers"
    range: "0 3 1"
    cell: "{}"
    units: "{} changes | {} transfers | {} change"
    after: "with {v} | that needs {v}"
    says: "I can manage {v} | I'm fine with {v}"
    min: "most direct | fewest changes"
    max: "most changes"
    less: "more direct | fewer changes"
    more: "more changes"
    ask: "how many times do I change on {it} | how often do you have to switch buses on {it}"
    question: "How many changes are all right? | Do you mind changing?"
  bikes:
    type: "number"
    headers: "Bike spaces | bike_rack_cap | Cycles"
    called: "bike spaces | bike places"
    range: "0 6 1"
    cell: "{}"
    units: "{} bikes | {} bike spaces | {} bicycles"
    after: "with room for {v} | that carries {v}"
    says: "we need room for {v} | it should carry {v}"
    min: "fewest bike spaces"
    max: "most bike spaces | most room for bikes"
    less: "fewer bike spaces"
    more: "more bike spaces | more room for bikes"
    ask: "how many bicycles fit on {it} | how many bikes does {it} take"
    question: "How many bikes are you bringing? | How many bike spaces do you need?"
  wheelchair:
    type: "flag"
    headers: "Wheelchair | low_floor | Step-free? | accessible"
    called: "wheelchair access | step-free access | ramp"
    before: "step-free | low-floor | accessible"
    after: "with wheelchair access | with a ramp"
    says: "I use a wheelchair | it has to be step-free"
    without: "without wheelchair access | with no ramp"
    ask: "can a wheelchair get on {it} | has {it} got a ramp | is {it} step-free"
    question: "Do you need step-free boarding? | Is anyone in a wheelchair?"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Info line | depot_tel | Phone"
    called: "phone number | telephone | info line"
    ask: "who do I ring about {it} | what number do I call for {it}"
lacks:
  wishes: "with a [toilet] | with [wifi] | that allows [dogs] | with a [ski rack] | with [panoramic windows] | with [charging sockets]"
  asks: "which [platform] does {it} leave from | is {it} [delayed] | who is the [driver] of {it} | does {it} get [crowded] | is there a [booking reference] for {it} | can I [pay by card] on {it}"
conversations: |
  Good morning, I am looking for a post bus from Chur to Flims on Saturday, leaving after 9:15. => origin=Chur; destination=Flims; day=Saturday; leaves=>09:15
  Could you tell me when the first one arrives and what the fare is? => row 1; ask arrives, fare
  Please reserve that for 4 people. => action
  Sorry, make it 5, my sister is coming too. => action
  Will there be a booking reference? => unread booking reference

  davos zernez tomorrow => origin=Davos; destination=Zernez; day=Thursday
  1 change 2 bikes => changes=1; bikes=>=2
  fastest => duration=min
  what time => ask leaves
  anything later => leaves=>that

  when's the next bus to Laax => destination=Laax; leaves=next
  how long does it take => ask duration
  is it direct or not => check changes=0
  ok ta => -

  I need to be in Thusis by half past eight on Monday, could you find me a connection? => destination=Thusis; arrives=<=08:30; day=Monday
  I will be setting off from Ilanz. => origin=Ilanz
  Would you find out if the second bus has wheelchair access? => row 2; ask wheelchair
  And which platform does it leave from? => unread platform

  where does PB214 go => name PB214; ask destination
  and PB330? => name PB330; ask destination
  who runs that => ask operator
  what else do they run => operator=that

  my mum is 84 and in a wheelchair, she wants to visit her friend in Scuol => wheelchair=yes; destination=Scuol
  saturday or sunday => day=Saturday|Sunday
  actually just sunday => day=Sunday
  is there a toilet on board => unread toilet

  to bellinzona from san bernardino, not too expensive => destination=Bellinzona; origin=San Bernardino; fare=min
  how much => ask fare
  dose it get in befor 6pm => check arrives=<18:00
  get me 2 tickets for the 23rd => action
  how about the 30th then => action

  Hello, is this the Alpine Post Bus help desk? I would like to know how many buses leave Chur on Fridays. => count; origin=Chur; day=Friday
  Please list them. => list
  May I see the next 3? => more; top 3
  Which of them all is the last to leave? => leaves=max
  Thank you, that is all I needed. => -

  no changes 4 bikes weekend => changes=0; bikes=>=4; day=Saturday|Sunday
  friday works too => day+=Friday
  under an hour => duration=<60
  forget the bikes, we'll hire some there => drop bikes

  is K482 quicker than K517 => name K482; name K517; check duration=<that
  which of the two costs less => compare fare=min
  where can i buy the ticket => unread buy the ticket

  I want go St Moritz, I am now in Lenzerheide => destination=St. Moritz; origin=Lenzerheide
  today after 14h => day=Wednesday; leaves=>14:00
  last one is how many minutes => row last; ask duration
  it is delayed? => unread delayed

  Could you tell me whether the T905 morning bus runs on Tuesday, and what time it leaves? => name T905; check day=Tuesday; ask leaves
  Does it have a ramp, and how many bicycles can it carry? => ask wheelchair, bikes
  I am afraid I would need an earlier one to the same place. => leaves=<that; destination=that

  what can i ask here => help
  where can I get to from Ilanz => origin=Ilanz; choices destination
  Laax then => destination=Laax
  any day is fine => day=any
  buses from Scuol to Zernez on Monday => new; origin=Scuol; destination=Zernez; day=Monday

  morning bus to Davos with a ramp => leaves=<12:00; destination=Davos; wheelchair=yes
  not Derungs, they left me standing for 40 minutes last winter => operator=!Derungs
  what time do they all get in => row all; ask arrives
  any others => more

  We are a party of walkers staying at the Hotel Adler and we would like a bus from Flims to Chur that allows dogs. => origin=Flims; destination=Chur; unread dogs
  It should leave between four and six in the afternoon, please. => leaves=16:00..18:00
  Is the third one operated by Ibex Lines, and what is their telephone number? => row 3; check operator=Ibex Lines; ask phone
  Could you arrange a group ticket for 12 on 7 June? => action

  chur zurich => origin=Chur; destination=Zurich
  oh ok, thusis instead => destination=Thusis
  15 francs max => fare=<=15
  3 cheapest => top 3; fare=min

  next 3 buses from Davos => origin=Davos; leaves=next; top 3
  where's the first one going => row 1; ask destination
  and the third => row 3; ask destination
  will it snow up there => aside

  I would like a direct service to San Bernardino that takes no more than an hour and a half. => changes=0; destination=San Bernardino; duration=<=90
  On reflection, one change would also be acceptable. => changes=<=1
  What is the difference between them? => compare
  Which of these gets there first? => compare arrives=min

  tell me about 7Q41 => name 7Q41
  does it start in chur => check origin=Chur
  anything cheaper from the same place => fare=<that; origin=that
  who's the driver => unread driver

  got a dentist appt in Ilanz on thurs, the bus has to arrive before 10:45 => destination=Ilanz; day=Thursday; arrives=<10:45
  from laax or flims, i live in between => origin=Laax|Flims
  just flims actually => origin=Flims
  with wifi => unread wifi

  Which companies operate your post buses, please? => choices operator
  I would prefer Caduff or Yellow Horn, on a weekday. => operator=Caduff Travel|Yellow Horn; day=!Saturday|Sunday
  What is the average fare on those? => average fare
  And how many of them are step-free? => count; wheelchair=yes

  two bikes and at most two changes, out of Zernez => bikes=>=2; changes=<=2; origin=Zernez
  around 7am => leaves=~07:00
  dont care about the changes => changes=any
  hold me a seat on the 2nd one => row 2; action
  for next tuesday => action

  last bus to Chur on Sunday => leaves=max; destination=Chur; day=Sunday
  when does it get there => ask arrives
  does it get crowded => unread crowded
  what about saturday => day=Saturday

  I should like to know if service R128 takes less than 45 minutes and where it terminates. => name R128; check duration=<45; ask destination
  Is the bus low-floor or not? => ask wheelchair
  Is there a discount for pensioners? => unread discount for pensioners
  Never mind. You have been most helpful. => -

  love a long ride, whats the longest you do => duration=max
  from where to where => ask origin, destination
  has it won any awards => unread awards
  show me the 5 longest => top 5; duration=max

  hi there => -
  Lenzerheide - Chur fri 17:20 => origin=Lenzerheide; destination=Chur; day=Friday; leaves=17:20
  ok any time from 5pm on => leaves=>=17:00
  and the other way round on sunday, any time => origin=Chur; destination=Lenzerheide; day=Sunday; leaves=any

  Please compare PB102 and PB118 for me. => name PB102; name PB118; compare
  Do they both have wheelchair access, and what are the journey times? => row all; ask wheelchair, duration
  I will take the first, on 2 July, returning after 3 nights. => row 1; action
  Could you make that 4 nights? => action

  anything from Bellinzona thats not too slow => origin=Bellinzona; duration=min
  is it under 30 francs => check fare=<30
  would 3 bikes fit on it => check bikes=>=3
  i need one that fits 3 bikes => bikes=>=3
  step free buses to Scuol on tuesdays => new; wheelchair=yes; destination=Scuol; day=Tuesday

  I left my umbrella on the bus on Monday at about 3, can you send it to me => action
  whats the number to ring for M660 => name M660; ask phone
  are you a real person => aside

  Is there an evening bus from Thusis tomorrow, some time after seven, with a ski rack? => origin=Thusis; day=Thursday; leaves=>19:00; unread ski rack
  I do not mind which company it is. => operator=any
  I no longer need to leave so late, so please remove the time. => drop leaves
  How many does that give me? => count

  3 bikes 0 transfers 20 chf tops => bikes=>=3; changes=0; fare=<=20
  neither passway nor bundi => operator=!Passway|Bundi Brothers
  roughly half an hour ride => duration=~30
  what day is number two => row 2; ask day

  which days can i get from davos to st moritz => origin=Davos; destination=St. Moritz; choices day
  wed => day=Wednesday
  earliest pls => leaves=min
  is there a faster one => duration=<that

  My train from Basel was 50 minutes late, so I have missed my connection. When is the next post bus from Chur to Lenzerheide? => origin=Chur; destination=Lenzerheide; leaves=next
  How much is it, and can I pay by card? => ask fare; unread pay by card
  Would you please move my booking from 11:05 to that one? => action

  does the D37 yellow post bus leave later than D52 => name D37; name D52; check leaves=>that
  how many changes on each => row all; ask changes
  start over, trips over 2 hours => new; duration=>120
  nothing that ends in Davos => destination=!Davos

  sunday outing from Ilanz, between 10 and 25 francs => day=Sunday; origin=Ilanz; fare=10..25
  no need for a ramp => wheelchair=any
  shame the trains are so dear these days => aside
