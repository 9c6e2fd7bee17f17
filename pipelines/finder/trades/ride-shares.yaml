nouns: "ride | lift | trip | car share | carpool"
name:
  headers: "Ride ref | ride_id | Offer No. | listingCode"
  kind: "code"
columns:
  origin:
    type: "category"
    headers: "From | pickup_town | Origin | startCity"
    called: "starting point | pickup town | origin | departure city"
    values: "Bristol: Temple Meads, Clifton | London: the capital, Ldn | Manchester: Manc, Mcr | Birmingham: Brum, Bham | Leeds: Headingley | Cardiff: Caerdydd | Oxford | Sheffield: Sheff | Newcastle: the Toon, Tyneside | Nottingham: Notts | Milton Keynes: MK | Exeter | Liverpool: Merseyside | York"
    absent: "Glasgow | Norwich | Brighton | Swansea | Hull"
    after: "from {v} | leaving {v} | out of {v} | that picks up in {v}"
    says: "I'm starting in {v} | I need collecting from {v} | I'll be setting off from {v} | I'm stuck in {v}"
    ask: "where does {it} start | where would I be picked up for {it} | where is {it} coming from | which town does {it} set off from"
    question: "Where are you starting from? | Which town should the driver collect you in?"
  destination:
    type: "category"
    same_as: "origin"
    headers: "To | dropoff_town | Destination | endCity"
    called: "destination | drop-off town | end point"
    before: "{v}-bound"
    after: "to {v} | heading for {v} | going up to {v} | that ends in {v}"
    says: "I need to get to {v} | drop me in {v} | I'm trying to reach {v} | I'm off to {v}"
    ask: "where is {it} going | where does {it} end up | where would {it} drop me | where's {it} headed"
    question: "Where are you going? | Where would you like to be dropped off?"
  day:
    type: "category"
    headers: "Day | weekday | Runs on | DOW"
    called: "day | day of the week | weekday"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues, Tuesdays | Wednesday: Wed, Weds, Wednesdays | Thursday: Thu, Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    before: "{v}"
    after: "on {v} | running {v} | for {v}"
    says: "I travel on {v} | it has to be {v} | {v} suits me best"
    ask: "which day does {it} run | what day is {it} | when in the week does {it} go"
    question: "Which day are you travelling? | What day of the week suits you?"
  driver:
    type: "category"
    headers: "Driver | offered_by | Member name | carOwner"
    called: "driver | car owner | person driving"
    values: "Priya Raval: Priya | Tom Ashdown: Tom | Marek Sobol: Marek | Gwen Pritchard: Gwen | Idris Bello: Idris | Hattie Lowe: Hattie | Callum Reece: Callum | Noor Hadad: Noor | Len Garrity: Len | Sofia Marchetti: Sofia | Dev Anand Rao: Dev"
    absent: "Barry | Joanne Fisk | Mustafa"
    after: "driven by {v} | with {v} | offered by {v}"
    says: "I'd like to go with {v} | I usually travel with {v} | {v} should be the one driving"
    ask: "who drives {it} | whose car is {it} | who would I be travelling with on {it} | who's offering {it}"
    question: "Is there a driver you prefer? | Anyone you'd like to travel with?"
  leaves:
    type: "time"
    headers: "Departs | dep_time | Leaving at | pickupTime"
    called: "departure time | leaving time | pickup time"
    after: "leaving {v} | setting off {v} | that departs {v}"
    says: "I want to set off {v} | I can leave {v} | pick me up {v}"
    min: "earliest | first | earliest to leave"
    max: "latest | last to leave"
    less: "earlier | leaving sooner"
    more: "later | leaving later"
    ask: "when does {it} set off | what time does {it} go | when do I have to be ready for {it} | what time is pickup for {it}"
    question: "What time would you like to leave? | When can you set off?"
  arrives:
    type: "time"
    headers: "Arrives | ETA | arr_time | Drop-off (approx)"
    called: "arrival time | ETA | drop-off time"
    after: "arriving {v} | that gets in {v} | getting there {v}"
    says: "I have to be there {v} | I want to get in {v} | get me there {v}"
    min: "first to arrive | earliest to get in"
    max: "last to arrive | latest to get in"
    less: "arriving earlier | getting in sooner"
    more: "arriving later | getting in later"
    ask: "when does {it} get in | what time would I be there with {it} | when is {it} due | what time does {it} arrive"
    question: "When do you need to be there? | What time should you arrive?"
  seats:
    type: "number"
    headers: "Seats free | seats_left | Spaces | availPax"
    called: "free seats | spaces | places left"
    range: "1 6 1"
    cell: "{} | {} seats"
    units: "{} seats | {} spaces | {} places | {} passengers"
    after: "with {v} | with room for {v} | that still has {v}"
    says: "we need {v} | there must be room for {v}"
    min: "fewest seats | nearest to full"
    max: "most seats | emptiest"
    less: "fewer seats | fuller"
    more: "more seats | emptier"
    ask: "how many can {it} take | how many spaces are left on {it} | how many of us would fit in {it}"
    question: "How many of you are travelling? | How many seats do you need?"
  price:
    type: "number"
    headers: "Price per seat | contribution_gbp | Fuel share (£) | costPP"
    called: "price | fare | petrol money | contribution"
    range: "4 42 0.5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | at {v} a seat"
    says: "I can chip in {v} | I'd pay {v} | the fare should be {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less pricey"
    more: "dearer | more expensive"
    ask: "how much is {it} | what do I chip in for {it} | what would {it} set me back | how much petrol money for {it}"
    question: "How much do you want to spend? | What can you put towards fuel?"
  allows:
    type: "list"
    headers: "Happy to take | allowed_items | OK with | Carries"
    called: "things allowed | what you can bring | allowed items"
    values: "Pets: dog, cat, puppy | Bikes: bicycle, cycle, bike | Large luggage: suitcase, big bags | Children: kids, toddler | Instruments: cello, guitar | Wheelchair: folding wheelchair"
    absent: "surfboard | skis | furniture"
    after: "that takes {v} | allowing {v} | with room for {v}"
    says: "I'm bringing {v} | I'll have {v} with me | the driver must be OK with {v}"
    ask: "what can I bring on {it} | what will {it} carry | what's allowed in {it}"
    question: "Are you bringing anything with you? | Anything bulky or furry coming along?"
  electric:
    type: "flag"
    headers: "EV | is_electric | Electric car?"
    called: "electric car | EV"
    before: "electric | zero-emission"
    after: "in an electric car | in an EV"
    says: "it has to be an electric car | I only want to go by EV"
    without: "in a petrol or diesel car | not in an EV"
    ask: "is {it} electric | is {it} in an EV | does {it} run on batteries"
    question: "Should it be an electric car? | Do you want an EV?"
  smoking:
    type: "flag"
    headers: "Smoking | smoking_ok | Smokers welcome"
    called: "smoking"
    before: "smoker-friendly"
    after: "where I can smoke | that allows smoking"
    says: "I'd like to be able to smoke | I'll want a cigarette on the way"
    without: "with no smoking | where nobody smokes | that is smoke-free"
    ask: "can I smoke on {it} | does {it} allow cigarettes | will people be lighting up in {it}"
    question: "Do you want to be able to smoke? | Smoking or non-smoking?"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Mobile | driver_tel | Contact no."
    called: "phone number | mobile | contact number"
    ask: "who do I ring about {it} | what number do I text for {it} | how do I reach the driver of {it}"
lacks:
  wishes: "with [air conditioning] | with a [woman driver] | that avoids the [motorway] | with a [phone charger] | where I get the [front seat] | with a [toilet stop]"
  asks: "what [colour] is the car for {it} | is {it} [insured] | what [music] do they play on {it} | what's the [number plate] for {it} | does {it} make any [stops] | how many [miles] is {it}"
conversations: |
  bristol to london friday => origin=Bristol; destination=London; day=Friday
  anything that gets in before ten in the morning => arrives=<10:00
  who's driving the second => row 2; ask driver
  great, put me down for it => action

  Good afternoon. I wonder whether anybody is driving up to York from Sheffield on a Sunday? => destination=York; origin=Sheffield; day=Sunday
  There would be three of us. => seats=>=3
  And what would the first one cost per person? => row 1; ask price
  Thank you, you have been most helpful. => -

  my sister turns 30 this year and shes having a do in brum so i need getting there, im in cardiff => destination=Birmingham; origin=Cardiff
  i finish work at 5 so nothing before half five => leaves=>=17:30
  cheapest? => price=min
  can i smoke in it => ask smoking

  RS-204 => name RS-204
  when does it set off and when does it get in => ask leaves, arrives
  and RS-318? => name RS-318
  which of the two is cheaper => compare price=min

  how many lifts go out of manc => count; origin=Manchester
  where do they go => choices destination
  leeds or liverpool then => destination=Leeds|Liverpool
  list them => list

  hello i am student, i search car for go Oxford with my bicycle => destination=Oxford; allows=Bikes
  i have also big suitcase => allows&=Large luggage
  day is not important => day=any
  how much is cost the last one => row last; ask price

  what is this site for => help
  ok. notts -> MK, tues, 15 quid max => origin=Nottingham; destination=Milton Keynes; day=Tuesday; price=<=15
  weds would work too => day+=Wednesday
  any others => more

  is Gwen doing any trips on saturdays => driver=Gwen Pritchard; day=Saturday
  does the top one go to Exeter => row 1; check destination=Exeter
  whats her mobile => ask phone

  need a lfit to newcastel with my dog => destination=Newcastle; allows=Pets
  non smoking pls, and with air con => smoking=no; unread air con
  whats the earliest => leaves=min
  ugh too early, anything later => leaves=>that

  tell me about LT4471 => name LT4471
  will it have me there by 9am? => check arrives=<=09:00
  what other rides does that driver do => driver=that
  how do they differ => compare

  I've got an interview in Leeds and must be there no later than quarter past eleven => destination=Leeds; arrives=<=11:15
  coming from Liverpool => origin=Liverpool
  do you think I should wear a tie => aside
  book the first one for me, 1 seat, name of Harris => row 1; action

  five cheapest rides from the capital => top 5; price=min; origin=London
  are any of them in an EV, only show those => electric=yes
  what colour is the car on number 2 => row 2; unread colour

  exeter bristol monday around 7am => origin=Exeter; destination=Bristol; day=Monday; leaves=~07:00
  sorry other way round, from bristol to exeter => origin=Bristol; destination=Exeter
  forget the time => drop leaves
  how many spaces in each => row all; ask seats

  whats the average fare to london => average price; destination=London
  and to Manchester? => average price; destination=Manchester
  huh cheaper than the train => aside

  anyone going to Glasgow => destination=Glasgow
  ok newcastle instead => destination=Newcastle
  not with Len, he talked for four hours last time => driver=!Len Garrity
  nor Callum, neither of those two => driver=!Len Garrity|Callum Reece

  does CP-77 leave earlier than CP-91 => name CP-77; name CP-91; check leaves=<that
  are they both electric => row all; ask electric
  is the driver insured for passengers => unread insured

  We're a family of four, with kids and a cat, moving to Nottingham => seats=>=4; allows=Children&Pets; destination=Nottingham
  leaving between 9 and 11 in the morning => leaves=09:00..11:00
  the cat's going with my mum now so just the kids => allows=Children
  what can you bring on the third one => row 3; ask allows

  sheff to leeds thurs under a tenner => origin=Sheffield; destination=Leeds; day=Thursday; price=<10
  which gets there first => arrives=min
  nice one => -
  my flatmate wants Oxford to Cardiff on a Sunday, what have you got for her => new; origin=Oxford; destination=Cardiff; day=Sunday

  which towns do you pick up from => choices origin
  York please, any day but Monday => origin=York; day=!Monday
  how many seats is that altogether => total seats

  where does ride 5512 go => name 5512; ask destination
  what about 5530 => name 5530
  is that one less than £20 => check price=<20
  find me something cheaper going to the same place => price=<that; destination=that

  lift with a woman driver to Birmingham => unread woman driver; destination=Birmingham
  i dont mind who drives then => driver=any
  the last one to leave on a friday => leaves=max; day=Friday
  can you ask them to wait 10 mins for me outside number 42 => action

  hiya => -
  im a cellist, cello comes with me, rehearsals are in manchester => allows=Instruments; destination=Manchester
  want to arrive about 2pm => arrives=~14:00
  does the 2nd one stop at services => row 2; unread services
  ok where does it start from => ask origin

  electric car shares, somewhere from 10 to 18 pounds => electric=yes; price=10..18
  doesn't need to be electric actually => electric=any
  which has most room left => seats=max
  is it on a Saturday => check day=Saturday

  I would like to cancel my seat for the 21st, please. => action
  Could you tell me which day BX-1090 runs, and who offers it? => name BX-1090; ask day, driver
  Is there another on the same day that arrives earlier? => day=that; arrives=<that

  evening rides out of london, after 19:00 => origin=London; leaves=>19:00
  dont care where to, just not Milton Keynes => destination=!Milton Keynes
  more => more
  of the first and second which leaves later => row 1; row 2; compare leaves=max
  start over => new

  who are your drivers => choices driver
  show me everything marek or idris are offering => list; driver=Marek Sobol|Idris Bello
  with more than 2 seats and a roof box => seats=>2; unread roof box
  would the first take a wheelchair => row 1; check allows=Wheelchair

  how do i use this => help
  smoker here, need a car i can light up in, liverpool to sheffield => smoking=yes; origin=Liverpool; destination=Sheffield
  price doesnt matter, leaving at noon => price=any; leaves=12:00
  whats the number plate => unread number plate

  traffic on the M5 was murder yesterday => aside
  is there room for 2 on kd12 => name kd12; check seats=>=2
  how do i get hold of them => ask phone
  cheers bye => -
