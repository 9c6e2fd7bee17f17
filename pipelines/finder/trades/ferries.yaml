nouns: "ferry | sailing | crossing | boat"
name:
  headers: "Sailing | sailing_no | Ref | Voyage ID"
  kind: code
columns:
  origin:
    type: category
    headers: "From | dep_port | Origin | portOfDeparture"
    called: "departure port | origin | starting point"
    values: "Piraeus: Athens, Pireas | Rafina | Mykonos: Mikonos | Santorini: Thira, Fira | Naxos | Paros: Parikia | Heraklion: Crete, Iraklio | Rhodes: Rodos | Milos: Adamas | Syros: Ermoupoli | Kos | Tinos"
    absent: "Corfu | Samos | Bodrum | Zante"
    after: "from {v} | leaving {v} | out of {v} | that starts in {v}"
    says: "I'm setting off from {v} | we'll be boarding at {v} | I need to get off {v}"
    ask: "where does {it} leave from | where do I board {it} | which port does {it} start at"
    question: "Where are you sailing from? | Which port will you leave from?"
  destination:
    type: category
    same_as: origin
    either: port
    headers: "To | arr_port | Destination | portOfArrival"
    called: "destination | arrival port"
    absent: "Corfu | Samos | Bodrum | Zante"
    after: "to {v} | bound for {v} | going over to {v} | into {v}"
    says: "I need to get to {v} | we're heading for {v} | take me to {v}"
    ask: "where does {it} go | where is {it} headed | where does {it} end up | which island does {it} sail to"
    question: "Where would you like to go? | Which island are you heading for?"
  operator:
    type: category
    headers: "Operator | carrier | Line | shippingCo"
    called: "operator | company | ferry line"
    values: "Meltemi Lines: Meltemi | Kyma Ferries: Kyma | Glaros Express: Glaros | Delfini Seaways: Delfini | Argo Link: Argo | Halcyon Marine: Halcyon | Pelagos Jet: Pelagos | Triaina | Faros Shipping: Faros | Nereid Star: Nereid"
    absent: "Boreas | Island Runner | Okeanis"
    before: "{v}"
    after: "with {v} | run by {v} | operated by {v}"
    says: "I have a voucher for {v} | we like travelling with {v}"
    ask: "who runs {it} | which company is {it} with | whose boat is {it}"
    question: "Do you prefer a particular company? | Which line would you like to travel with?"
  vessel:
    type: category
    headers: "Vessel type | craft | Ship class"
    called: "vessel type | type of boat | craft"
    values: "Conventional: big ship, regular, traditional | Catamaran: cat, twin hull, fastcat | Hydrofoil: flying dolphin, foil | Cruise ferry: cruiser, liner"
    absent: "hovercraft | yacht | water taxi"
    before: "{v}"
    after: "by {v} | on a {v}"
    says: "I'd rather go by {v} | it should be a {v}"
    ask: "what kind of boat is {it} | what sort of ship do they use for {it} | what would I be sailing on with {it}"
    question: "What kind of boat do you prefer? | Big ship or a fast craft?"
  onboard:
    type: list
    headers: "On board | facilities | Amenities | svc_onboard"
    called: "facilities | amenities | services"
    values: "Wifi: internet, wi-fi | Cabins: berth, bed, sleeper | Restaurant: hot meals, dining | Bar: drinks, beer | Kennels: dog boxes, pet area | Play area: playroom, soft play | Sun deck: open deck, outside seating | Shop: boutique, kiosk"
    absent: "cinema | swimming pool | casino"
    after: "with {v} | that has {v} on board | offering {v}"
    says: "we'll want {v} on the way | there has to be {v}"
    ask: "what is there on board {it} | what does {it} offer passengers | what facilities has {it} got"
    question: "Anything you need on board? | Which facilities matter to you?"
  day:
    type: date
    headers: "Date | sail_date | Day of travel | depDate"
    called: "date | day | travel date"
    after: "{v} | sailing {v} | that goes {v}"
    says: "I want to travel {v} | we need to cross {v}"
    min: "soonest | first available"
    max: "furthest ahead | last scheduled"
    less: "sooner | on an earlier day"
    more: "on a later day | further ahead"
    ask: "what day is {it} | which date does {it} sail | what day does {it} run"
    question: "Which day are you travelling? | What date did you have in mind?"
  leaves:
    type: time
    headers: "Departs | dep_time | ETD | Leaves at"
    called: "departure time | departure"
    after: "leaving {v} | that departs {v} | setting sail {v}"
    says: "I want to leave {v} | we can set off {v}"
    min: "earliest | first departing"
    max: "latest | last departing"
    less: "earlier | leaving earlier"
    more: "later | leaving later"
    ask: "what time does {it} leave | when does {it} set off | what time does {it} cast off"
    question: "What time would you like to leave? | When can you be at the port?"
  arrives:
    type: time
    headers: "Arrives | arr_time | ETA | Docks at"
    called: "arrival time | arrival"
    after: "arriving {v} | that gets in {v} | docking {v}"
    says: "I have to be there {v} | we should land {v}"
    min: "earliest arriving | first to dock"
    max: "latest arriving | last to dock"
    less: "arriving earlier | getting in sooner"
    more: "arriving later | getting in later"
    ask: "when does {it} get in | what time does {it} dock | when would I be there with {it}"
    question: "When do you need to arrive? | What time must you be there?"
  fare:
    type: number
    headers: "Fare | adult_fare_eur | Ticket (€) | Deck price"
    called: "fare | price | ticket price"
    range: "9 125 0.5"
    cell: "{} | €{} | {} €"
    units: "€{} | {} euros | {} euro"
    after: "for {v} | with tickets at {v} | costing {v}"
    says: "I can pay {v} a head | the ticket should be {v}"
    min: "cheapest | lowest fare"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what does a ticket for {it} cost | what do I pay on {it}"
    question: "How much do you want to pay? | What's your limit per ticket?"
  stops:
    type: number
    headers: "Stops | n_calls | Intermediate ports"
    called: "stops | port calls"
    range: "0 5 1"
    cell: "{}"
    units: "{} stops | {} calls"
    after: "with {v} | making {v} on the way"
    says: "I can put up with {v} | we'd accept {v}"
    min: "most direct | least stopping"
    max: "most stopping | least direct"
    less: "more direct | with fewer stops"
    more: "with more stops"
    ask: "how many times does {it} stop | how many islands does {it} call at on the way | how many stops does {it} make"
    question: "How many stops can you put up with? | Does it have to be direct?"
  cars:
    type: flag
    headers: "Vehicles | car_deck | RoRo | Takes cars?"
    called: "car deck | vehicles"
    before: "car | drive-on | vehicle carrying"
    after: "that takes cars | with a vehicle deck"
    says: "we're bringing the car | I've got a campervan with me"
    without: "for foot passengers only | with no car deck"
    ask: "can I take my car on {it} | does {it} carry vehicles | can I drive onto {it}"
    question: "Are you bringing a vehicle? | On foot or with a car?"
  phone:
    type: detail
    kind: phone
    headers: "Port agent tel | agent_phone | Contact no."
    called: "phone number | port agent's number"
    ask: "who do I ring about {it} | what number can I call for {it} | how do I reach the agent for {it}"
lacks:
  wishes: "with a [student discount] | with [wheelchair access] | that accepts [Interrail] | with [refundable] tickets | with [charging sockets] | in [business class]"
  asks: "is {it} [delayed] | which [gate] is {it} at | how much [luggage] can I take on {it} | will the sea be [rough] for {it} | are there [seats left] on {it} | who is the [captain] of {it}"
conversations: |
  piraeus to naxos tomorrow => origin=Piraeus; destination=Naxos; day=2025-05-15
  earliest => leaves=min
  when does it get in => ask arrives
  2 adults 1 child please book => action

  Good evening. We should like to reach Santorini from Crete on the third of June. => destination=Santorini; origin=Heraklion; day=2025-06-03
  We must be there by two in the afternoon. => arrives=<=14:00
  We shall have our car with us. => cars=yes
  What would the first of those cost? => row 1; ask fare
  Much obliged. => -

  next boat to mikonos => destination=Mykonos; day=next
  is it direct => check stops=0
  anything that leaves later => leaves=>that

  what time does KY204 leave => name KY204; ask leaves
  and ML-318 => name ML-318; ask leaves
  is it delayed => unread delayed

  our flight from Manchester lands 11.40 so we cant sail from rafina until after half past two => origin=Rafina; leaves=>14:30
  this saturday, going to tinos => day=2025-05-17; destination=Tinos
  syros would work too => destination+=Syros
  fares for all of them? => row all; ask fare

  i am in paros. i want go athens with boat not expensive => origin=Paros; destination=Piraeus; fare=min
  have it internet? => check onboard=Wifi
  how much luggage is permit => unread luggage

  where can you get to from milos => origin=Milos; choices destination
  thira then => destination=Santorini
  and the way back on the 25th? => origin=Santorini; destination=Milos; day=2025-05-25

  evening sailing to rodos, from 7pm onwards, need a bed => destination=Rhodes; leaves=>=19:00; onboard=Cabins
  plus kennels for the dog => onboard&=Kennels
  how many is that => count
  who runs the 2nd => row 2; ask operator

  I get horribly seasick so no catamarans or hydrofoils => vessel=!Catamaran|Hydrofoil
  naxos > paros => origin=Naxos; destination=Paros
  do ginger tablets actually work => aside

  compare GX77 and GX79 => name GX77; name GX79; compare
  which docks first => compare arrives=min
  number for the agent => ask phone

  anything in or out of kos on sunday the 18th => port=Kos; day=2025-05-18
  list => list
  where's the last one going => row last; ask destination

  hi => -
  what sort of things do you know => help
  which companies are there => choices operator
  meltemi, under €40 => operator=Meltemi Lines; fare=<40
  with student discount => unread student discount

  ferry to corfu => destination=corfu
  oh wrong side of greece lol. heraklion => destination=Heraklion
  sometime in july => day=--07
  dont mind what time => leaves=any
  one stop at most => stops=<=1

  Is DS410 cheaper than AL52? => name DS410; name AL52; check fare=<that
  Can I drive onto AL52? => name AL52; ask cars
  What else does that company run? => operator=that

  last departure of the day from syros on friday => origin=Syros; day=2025-05-16; leaves=max
  does it arrive before 11 at night => check arrives=<23:00
  which gate => unread gate

  i commute tinos-rafina mondays, what runs on a monday => origin=Tinos; destination=Rafina; day=Monday
  between 6 and 9 in the morning => leaves=06:00..09:00
  avg ticket? => average fare
  others => more

  to naxos from either pireas or rafina => destination=Naxos; origin=Piraeus|Rafina
  not glaros they cancelled on us in 2023 => operator=!Glaros Express
  four cheapest => top 4; fare=min
  departure and arrival for number 3 => row 3; ask leaves, arrives

  pj 905 => name pj 905
  whats on board => ask onboard
  same day but fewer stops => day=that; stops=<that
  will it be rough => unread rough

  car ferry to milos before the 20th of May => cars=yes; destination=Milos; day=<2025-05-20
  we've decided not to hire a car so no need for that => cars=any
  leaving around noon => leaves=~12:00
  can you move my existing booking 55821 to the 22nd => action

  how many sailings go out of piraeus today => origin=Piraeus; day=2025-05-14; count
  only nonstop => stops=0
  unrelated, my cousin needs kos to rhodes => new; origin=Kos; destination=Rhodes

  kids are 3 and 6 so a playroom and hot meals are a must => onboard=Play area&Restaurant
  to crete, 60 euros each tops => destination=Heraklion; fare=<=60
  wheelchair access for grandma => unread wheelchair access
  what kind of ship is the first => row 1; ask vessel

  the 7:25 from paros => leaves=07:25; origin=Paros
  is that going to mykonos => check destination=Mykonos
  what date is it => ask day
  any on a later day => day=>that

  fastcat santorini to mykonos 12-15 june => vessel=Catamaran; origin=Santorini; destination=Mykonos; day=2025-06-12..2025-06-15
  any company's fine => operator=any
  forget the dates => drop day
  of the first two which has fewer stops => row 1; row 2; compare stops=min

  how many stops does FS12 make => name FS12; ask stops
  NS640? => name NS640; ask stops
  any seats left on it => unread seats left
  recommend a taverna near the port? => aside

  hotel check-in opens at 3 so I want to land in Naxos after 3pm => destination=Naxos; arrives=>15:00
  next tuesday => day=2025-05-20
  20 to 50 eur => fare=20..50
  efharisto! => -

  get me off mykonos, anywhere but athens => origin=Mykonos; destination=!Piraeus
  day after tomorrow, no later than quarter to ten in the morning => day=2025-05-16; leaves=<=09:45
  refundable tickets only => unread refundable
  start over, show cruise ferries with a bar or open deck => new; vessel=Cruise ferry; onboard=Bar|Sun deck

  which ports have boats to Syros => destination=Syros; choices origin
  from Kos, getting in as early as possible => origin=Kos; arrives=min
  hold a seat for me until 6 => action

  me and my motorhome need to be in Rhodes by eight pm on the 30th of May => cars=yes; destination=Rhodes; arrives=<=20:00; day=2025-05-30
  when does the top one cast off => row 1; ask leaves
  bit tight. one that docks earlier? => arrives=<that
  are there charging sockets => unread charging sockets

  HM15 and TR230 where do they start from => name HM15; name TR230; ask origin
  which of the two sets off later => compare leaves=max
  is that one tomorrow => check day=2025-05-15

  flying dolphin ermoupoli-tinos => vessel=Hydrofoil; origin=Syros; destination=Tinos
  oops other way round => origin=Tinos; destination=Syros
  not before ten am => leaves=>=10:00
