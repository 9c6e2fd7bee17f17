nouns: "shuttle | bus | transfer | ride | service"
name:
  headers: "Service No | run_id | Shuttle | tripCode"
  kind: "code"
columns:
  pickup:
    type: "category"
    headers: "Pick-up | from_stop | Boarding Point | origin"
    called: "pick-up point | pickup | starting point | departure stop"
    values: "Heathrow: LHR, Terminal 5 | Gatwick: LGW | Stansted: STN | Luton: LTN | Oxford: Gloucester Green | Cambridge: Cambs, Parkside | Brighton: Hove | Reading | Milton Keynes: MK | Central London: Victoria, the West End, London city centre | Southampton: Soton, the cruise terminal | St Albans: Saint Albans"
    absent: "Bristol | Norwich | Swindon | Dover | Birmingham"
    after: "from {v} | leaving {v} | that picks up at {v} | out of {v}"
    says: "I need collecting from {v} | we'll be getting on at {v} | my plane lands at {v} | I'm setting off from {v}"
    ask: "where does {it} start | where do I get on {it} | where does {it} leave from | where would {it} collect me"
    question: "Where should we pick you up? | Where are you starting from?"
  dropoff:
    type: "category"
    same_as: "pickup"
    headers: "Drop-off | to_stop | Sets Down At | dest"
    called: "drop-off | destination | last stop | drop-off point"
    after: "to {v} | going to {v} | that drops off at {v} | bound for {v}"
    says: "I have to get to {v} | we fly out of {v} | drop me at {v} | we're heading for {v}"
    ask: "where does {it} go | where does {it} end up | where would {it} let me off | where is {it} headed"
    question: "Where do you need to get to? | Where should we drop you off?"
  day:
    type: "category"
    headers: "Day | runs_on | Weekday | DoW"
    called: "day | day of the week | weekday"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues, Tuesdays | Wednesday: Wed, Weds, Wednesdays | Thursday: Thu, Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    absent: "bank holidays | Boxing Day"
    before: "{v}"
    after: "on {v} | running on {v} | for {v}"
    says: "I travel on {v} | the flight is on {v} | it has to be {v}"
    ask: "which day does {it} run | what day is {it} on | on what day can I catch {it}"
    question: "Which day are you travelling? | What day is your flight?"
  leaves:
    type: "time"
    headers: "Departs | pickup_time | Dep. | sets_off"
    called: "departure time | pick-up time | leaving time"
    after: "leaving {v} | that sets off {v} | departing {v} | that picks up {v}"
    says: "I want to leave {v} | we can be at the stop {v} | collect me {v}"
    min: "earliest | first of the day | earliest leaving"
    max: "latest | last of the day | latest leaving"
    less: "earlier | leaving sooner"
    more: "later | leaving later"
    ask: "when does {it} leave | what time does {it} set off | when should I be at the stop for {it} | what time does {it} pick up"
    question: "What time would you like to leave? | When can you be at the stop?"
  arrives:
    type: "time"
    headers: "Arrives | eta | Arr. | dropoff_time"
    called: "arrival time | ETA | drop-off time"
    after: "arriving {v} | that gets in {v} | that gets me there {v}"
    says: "I have to be there {v} | we need to arrive {v} | get me there {v}"
    min: "first to arrive | earliest arriving"
    max: "last to arrive | latest arriving"
    less: "arriving earlier | getting in sooner"
    more: "arriving later | getting in later"
    ask: "when does {it} get in | what time would I be there on {it} | when is {it} due at the other end"
    question: "When do you need to be there? | What time would you like to arrive?"
  vehicle:
    type: "category"
    headers: "Vehicle | veh_type | Fleet Class"
    called: "vehicle | type of vehicle | transport"
    values: "Coach: big bus, motorcoach | Minibus: van, sprinter | People carrier: MPV, minivan, seven-seater | Saloon: sedan, car"
    absent: "limo | double-decker | tram"
    before: "{v}"
    after: "by {v} | in a {v} | run with a {v}"
    says: "I'd rather ride in a {v} | we'd like a {v}"
    ask: "what would I be riding in on {it} | what do they drive on {it} | what kind of vehicle is {it}"
    question: "What sort of vehicle would you like? | Coach, minibus or something smaller?"
  fare:
    type: "number"
    headers: "Fare (£) | price_pp | Single | costGBP"
    called: "fare | price | cost | ticket price"
    range: "8 75 0.5"
    cell: "{} | £{} | {} GBP"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | with tickets {v}"
    says: "I can pay {v} | the fare should be {v} | I'd like to spend {v} each"
    min: "cheapest | lowest fare | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what does a seat on {it} cost | what would I pay for {it}"
    question: "How much would you like to pay? | What is your budget per person?"
  bags:
    type: "number"
    headers: "Bags incl. | luggage_allowance | Cases pp"
    called: "luggage allowance | bags | suitcases | baggage"
    range: "1 5 1"
    cell: "{} | {} bags"
    units: "{} bags | {} suitcases | {} cases"
    after: "that allows {v} | with room for {v} | including {v}"
    says: "the allowance should be {v} | it should take {v}"
    min: "smallest luggage allowance"
    max: "most luggage | biggest baggage allowance"
    less: "with fewer bags"
    more: "with more luggage room | allowing more bags"
    ask: "how many cases can I bring on {it} | how much luggage does {it} take | how many bags come with a ticket for {it}"
    question: "How many bags are you bringing? | How much luggage do you have?"
  onboard:
    type: "list"
    headers: "On board | amenities | Facilities"
    called: "facilities | amenities | on-board extras"
    values: "Wi-Fi: wifi, internet | Toilet: loo, restroom, WC | USB charging: chargers, phone charging | Child seats: booster seat, baby seat | Air conditioning: aircon, AC | Ski rack: snowboard rack"
    absent: "TV screens | snacks | blankets"
    after: "with {v} | that has {v} on board | fitted with {v}"
    says: "we'll need {v} | I can't travel without {v}"
    ask: "what's on board {it} | what does {it} come with | what comforts does {it} have"
    question: "Do you need anything on board? | Which facilities matter to you?"
  direct:
    type: "flag"
    headers: "Direct | non_stop | Express?"
    called: "direct | non-stop | express"
    before: "direct | non-stop | express"
    after: "with no stops | that goes straight there"
    says: "I don't want to stop on the way | it must go straight through"
    without: "that stops along the way | with stops en route"
    ask: "does {it} go straight there | is {it} non-stop | is {it} a direct run"
    question: "Does it have to be direct? | Do you want a non-stop run?"
  wheelchair:
    type: "flag"
    headers: "Wheelchair | accessible | WAV (Y/N)"
    called: "wheelchair access | ramp | accessibility"
    before: "accessible | wheelchair-friendly"
    after: "with a ramp | that takes a wheelchair"
    says: "one of us uses a wheelchair | I can't manage steps"
    without: "without a ramp | with no wheelchair space"
    ask: "can a wheelchair get on {it} | has {it} got a lift or ramp | is {it} step-free"
    question: "Do you need wheelchair access? | Does anyone need a ramp?"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Dispatch Tel | driver_phone | Contact"
    called: "phone number | dispatch number | contact number"
    ask: "who do I ring about {it} | how do I reach the driver of {it} | what number do I call for {it}"
lacks:
  wishes: "that allows [dogs] | with a [female driver] | with [reclining seats] | that runs on [electricity] | with [free cancellation] | with [meet and greet]"
  asks: "is {it} [running late] | can I pay [cash] on {it} | which [motorway] does {it} take | is there a [student discount] on {it} | can I [eat] on {it} | who is [driving] {it}"
conversations: |
  oxford to heathrow friday => pickup=Oxford; dropoff=Heathrow; day=Friday
  need to be there by half past six in the morning => arrives=<=06:30
  when does the first one set off => row 1; ask leaves
  and the fare? => ask fare
  great, put me down for 2 seats => action

  Good afternoon. My wife and I land at Gatwick on Sunday after three weeks in Madeira and we need to get home to Brighton. => pickup=Gatwick; day=Sunday; dropoff=Brighton
  We shan't be through customs until four, so nothing leaving before 4pm please. => leaves=>=16:00
  Does the last of those go straight there? => row last; ask direct
  Thank you, you have been most helpful. => -

  to STN from cambs => dropoff=Stansted; pickup=Cambridge
  earliest => leaves=min
  gets in when => ask arrives
  anything later => leaves=>that

  when does AS214 leave => name AS214; ask leaves
  and AS230? => name AS230; ask leaves
  which of the two is cheaper => compare fare=min
  can i pay cash on it => unread cash

  hi what can i ask you => help
  where do you pick up from => choices pickup
  ok MK then, going to luton => pickup=Milton Keynes; dropoff=Luton
  any day is fine => day=any
  how many is that => count

  my mother she is in wheelchair and must go at airport Heathrow => wheelchair=yes; dropoff=Heathrow
  she is living in Reading => pickup=Reading
  the second have toilet? => row 2; check onboard=Toilet
  what number I call for it => ask phone

  cheapest ride out of victoria => fare=min; pickup=Central London
  where does it go => ask dropoff
  no good, it has to be gatwick or heathrow => dropoff=Gatwick|Heathrow
  stansted would do too => dropoff+=Stansted

  sat or sun, soton to LHR, nonstop => day=Saturday|Sunday; pickup=Southampton; dropoff=Heathrow; direct=yes
  ive got 3 suitcases => bags=>=3
  whats the difference between them => compare
  how much are they all => row all; ask fare

  anything but a coach, they make me sick => vehicle=!Coach
  with wifi and chargers => onboard=Wi-Fi&USB charging
  oh and aircon as well => onboard&=Air conditioning
  more => more

  do you go to bristol => dropoff=bristol
  hm. what destinations are there then => choices dropoff
  st albans, leaving between 9 and 11am => dropoff=St Albans; leaves=09:00..11:00

  is GX-77 a minibus => name GX-77; check vehicle=Minibus
  does it run on tuesdays => check day=Tuesday
  will it have me there before noon => check arrives=<12:00
  what else goes to the same place => dropoff=that

  shutle frm luton thurs eveing after 7 => pickup=Luton; day=Thursday; leaves=>19:00
  sorry weds not thurs => day=Wednesday
  can my dog come => unread dog

  we fly out of gatwick on flight BA2612, hen do, been planning it 8 months lol => dropoff=Gatwick
  25 quid each max => fare=<=25
  show me five => top 5
  whats on board number 4 => row 4; ask onboard
  different trip: my dad needs a monday one from oxford to cambridge => new; day=Monday; pickup=Oxford; dropoff=Cambridge

  What is the average fare to Heathrow? => average fare; dropoff=Heathrow
  And to Luton? => average fare; dropoff=Luton
  List the ones under twenty pounds. => list; fare=<20

  last bus from stansted on a saturday => leaves=max; pickup=Stansted; day=Saturday
  is it running late => unread running late
  something a bit earlier then => leaves=<that

  compare T410 with T415 => name T410; name T415; compare
  which gets in first => compare arrives=min
  how many bags do they both allow => row all; ask bags

  need a baby seat and a female driver, pickup in hove => onboard=Child seats; unread female driver; pickup=Brighton
  an MPV or a sedan => vehicle=People carrier|Saloon
  forget the baby seat, we'll bring ours => drop onboard

  how early should i get to the airport for a long haul flight => aside
  right. LHR arriving around 2pm then => dropoff=Heathrow; arrives=~14:00
  doesnt need to be direct => direct=any
  ok cheers => -

  how many shuttles run on mondays => count; day=Monday
  and how many of those have a ramp => count; wheelchair=yes
  let's see them => list

  is SH902 cheaper than SH118 => name SH902; name SH118; check fare=<that
  where do i get on 902 and at what time => name 902; ask pickup, leaves

  the 8:15 from reading => leaves=08:15; pickup=Reading
  what vehicle is it => ask vehicle
  please move my booking 55120 to the 21st => action

  not friday or saturday => day=!Friday|Saturday
  into central london, from LGW => dropoff=Central London; pickup=Gatwick
  actually the other way round, central london to LGW => pickup=Central London; dropoff=Gatwick
  3 cheapest => top 3; fare=min

  which service takes the most luggage => bags=max
  does it leave from heathrow => check pickup=Heathrow
  is there a student discount => unread student discount

  ski trip! need a snowboard rack, cambridge to stansted, in before quarter to eight am => onboard=Ski rack; pickup=Cambridge; dropoff=Stansted; arrives=<07:45
  don't care what vehicle => vehicle=any
  is the top one under £30? => row 1; check fare=<30
  got anything cheaper => fare=<that

  tell me about KL58 => name KL58
  which motorway does it use => unread motorway
  same route on a different day => pickup=that; dropoff=that; day=!that

  i left my coat on your bus last tuesday and im not happy => aside
  number for run A19? => name A19; ask phone

  express transfers between 15 and 30 pounds with reclining seats => direct=yes; fare=15..30; unread reclining seats
  any others? => more
  can a wheelchair get on the third => row 3; ask wheelchair
  start again. sunday coaches => new; day=Sunday; vehicle=Coach

  morning => -
  lift to luton airport, more than 2 bags allowed, with a loo => dropoff=Luton; bags=>2; onboard=Toilet
  does the 2nd leave later than LT300 => row 2; name LT300; check leaves=>that
  reserve it for Mr Okafor, party of 4 => action

  Our ship docks at the cruise terminal on Tuesday, is there anything up to Oxford? => pickup=Southampton; day=Tuesday; dropoff=Oxford
  Ten in the morning or later would suit. => leaves=>=10:00
  What times do they leave and arrive? => row all; ask leaves, arrives
  Is there one that gets in sooner than the first? => row 1; arrives=<that

  which days can i get from brighton to stansted => choices day; pickup=Brighton; dropoff=Stansted
  thurs then, about 20 quid => day=Thursday; fare=~20
  who's driving the first one => row 1; unread driving

  van gatwick to reading => vehicle=Minibus; pickup=Gatwick; dropoff=Reading
  perfect => -
