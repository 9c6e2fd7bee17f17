nouns: "coach | night coach | bus | service | overnight bus"
name:
  headers: "Service | service_no | Coach No. | routeCode"
  kind: "code"
columns:
  origin:
    type: "category"
    headers: "Departure | departure_city | From | Dep. stop"
    called: "departure city | starting point | origin"
    values: "London: Victoria, LDN | Glasgow: Buchanan Street | Edinburgh: Edi, Edinboro | Manchester: Manc, MCR | Birmingham: Brum, Digbeth | Aberdeen | Newcastle: the Toon, Newcastle upon Tyne | Cardiff: Caerdydd | Bristol | Plymouth | Inverness | Leeds | Paris: Bercy | Amsterdam: Sloterdijk | Milton Keynes: MK"
    absent: "Dublin | Norwich | Brussels | Swansea | York"
    before: "{v} outbound"
    after: "from {v} | out of {v} | leaving {v} | that picks up in {v}"
    says: "I'm setting off from {v} | I'll be getting on in {v} | we start in {v} | my departure city is {v}"
    ask: "where does {it} leave from | where does {it} start | where do I get on {it} | which city is {it} coming from"
    question: "Where are you travelling from? | Which city will you board in?"
  destination:
    type: "category"
    same_as: "origin"
    headers: "Arrival | arrival_city | To | Arr. stop"
    called: "destination | arrival city | last stop"
    before: "{v} bound"
    after: "to {v} | going to {v} | into {v} | that ends up in {v}"
    says: "I need to get to {v} | we're heading for {v} | I want to wake up in {v} | my destination is {v}"
    ask: "where does {it} go | where does {it} terminate | where is {it} headed | where will {it} drop me"
    question: "Where are you going? | Which city do you want to reach?"
  day:
    type: "category"
    headers: "Day | runs_on | Night of week | dayOfOperation"
    called: "day | night | day of the week"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues | Wednesday: Wed, Weds | Thursday: Thu, Thurs | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    before: "{v} | {v} night"
    after: "on {v} | running {v} night | for {v}"
    says: "I want to travel on {v} | {v} suits me best | it has to be {v}"
    ask: "which night does {it} run | what day is {it} | on which weekday does {it} go"
    question: "Which night do you want to travel? | What day of the week suits you?"
  operator:
    type: "category"
    headers: "Operator | carrier | Run by | coachCo"
    called: "operator | company | carrier"
    values: "Owl Line: Owl | Moonway | Starlight Express Coaches: Starlight | Dozer | Northbound Travel: Northbound Ltd | Kestrel | Red Lantern | McAra and Sons: McAra | Slumberbus: Slumber | Vesper"
    absent: "Greyfox | Zoomliner | Comet Coaches"
    before: "{v}"
    after: "run by {v} | with {v} | operated by {v}"
    says: "I like travelling with {v} | I have a voucher for {v}"
    ask: "who runs {it} | which firm is {it} with | whose coach is {it}"
    question: "Do you prefer a particular company? | Which operator would you like?"
  leaves:
    type: "time"
    headers: "Departs | dep_time | Leaving (24h) | ETD"
    called: "departure time | leaving time"
    before: "{v}"
    after: "leaving {v} | that sets off {v} | departing {v}"
    says: "I want to leave {v} | I can board {v} | we'd like to get going {v}"
    min: "earliest | first to leave"
    max: "latest | last to leave"
    less: "earlier | leaving sooner"
    more: "later | leaving later"
    ask: "when does {it} leave | what time does {it} set off | when does {it} pull out | what time is {it}"
    question: "What time would you like to leave? | How late can you set off?"
  arrives:
    type: "time"
    headers: "Arrives | arr_time | Arriving (24h) | ETA"
    called: "arrival time | time of arrival"
    after: "arriving {v} | that gets in {v} | getting there {v}"
    says: "I have to be there {v} | I want to get in {v} | we should arrive {v}"
    min: "earliest arriving | first to get in"
    max: "latest arriving | last to get in"
    less: "arriving earlier | getting in sooner"
    more: "arriving later | getting in later"
    ask: "when does {it} get in | what time will {it} get me there | when is {it} due | what time does {it} arrive"
    question: "When do you need to be there? | What time would you like to arrive?"
  fare:
    type: "number"
    headers: "Fare (£) | single_gbp | Price | adultFare"
    called: "fare | price | ticket price"
    range: "9 95 1"
    cell: "{} | £{} | £{}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | with tickets {v}"
    says: "I can pay {v} | the ticket should be {v}"
    min: "cheapest | lowest priced | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less pricey"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does a seat on {it} cost | what would I pay for {it}"
    question: "How much do you want to spend? | What's your limit for the ticket?"
  stops:
    type: "number"
    headers: "Stops | n_stops | Calls en route | intermediateStops"
    called: "stops | number of stops"
    range: "0 6 1"
    cell: "{}"
    units: "{} stops | {} stops on the way"
    after: "with {v} | making {v}"
    says: "I can put up with {v} | it should make {v}"
    min: "most direct | least stopping"
    max: "most stopping"
    less: "more direct | with fewer stops"
    more: "with more stops"
    ask: "how often does {it} stop | how many times does {it} pull in | how many stops does {it} make"
    question: "How many stops can you put up with? | Does the number of stops matter?"
  onboard:
    type: "list"
    headers: "On board | amenities | Facilities | coachFeatures"
    called: "facilities | amenities | on-board extras"
    values: "Wifi: internet, wi-fi | Toilet: loo, WC, restroom | Sockets: plugs, USB, charging | Blanket: duvet, bedding | Hot drinks: coffee, tea | Breakfast: morning snack, croissant"
    absent: "shower | films | bar"
    after: "with {v} | that has {v} on board | offering {v}"
    says: "I can't do without {v} | there must be {v}"
    ask: "what do you get on {it} | what is {it} fitted with | what comforts does {it} have"
    question: "What do you need on board? | Any facilities you can't do without?"
  beds:
    type: "flag"
    headers: "Sleeper | has_berths | Beds? | lieFlat"
    called: "beds | berths | bunks"
    before: "sleeper | lie-flat"
    after: "with beds | with bunks | where I can lie down"
    says: "I want a proper bed | I can't sleep sitting up"
    without: "without beds | with seats only"
    ask: "has {it} got beds | can I lie down on {it} | is {it} a sleeper"
    question: "Do you want a bed? | Would you like a berth?"
  wheelchair:
    type: "flag"
    headers: "Accessible | wheelchair_lift | PRM | Step-free"
    called: "wheelchair access | wheelchair lift"
    before: "accessible | wheelchair-friendly"
    after: "with a wheelchair lift | with step-free boarding"
    says: "I use a wheelchair | I can't manage steps"
    without: "without a lift | with no wheelchair space"
    ask: "can {it} take a wheelchair | is {it} step-free | does {it} have a lift"
  link:
    type: "detail"
    kind: "link"
    headers: "Timetable | url | More info | trackerLink"
    called: "link | web page | timetable page"
    ask: "where can I see {it} online | is there a page for {it} | what is the link for {it}"
lacks:
  wishes: "with a [women-only section] | that takes [bikes] | with [extra legroom] | that allows [dogs] | with a [student discount] | that is a [double decker]"
  asks: "how much [luggage] can I take on {it} | is {it} running [on time] | which [bay] does {it} use | are there [seats left] on {it} | is {it} [refundable] | who is the [driver] of {it}"
conversations: |
  london glasgow friday => origin=London; destination=Glasgow; day=Friday
  after 10pm => leaves=>22:00
  when's the first one get in => row 1; ask arrives
  and the second? => row 2; ask arrives
  grand, book me 2 seats on it for the 23rd => action

  Good evening. I should like to get to Aberdeen from Birmingham, please. => destination=Aberdeen; origin=Birmingham
  I must be there by half past seven in the morning. => arrives=<=07:30
  Would any of them allow me to bring my spaniel? => unread spaniel
  Never mind. Thank you for your trouble. => -

  my sister turns 40 and shes having 60 people round so i need to get up to the toon somehow => destination=Newcastle
  id be getting on at bristol => origin=Bristol
  thurs or fri => day=Thursday|Friday
  whichever costs least => fare=min
  has it got a loo => check onboard=Toilet

  NC-204 => name NC-204
  where does it start and where does it finish => ask origin, destination
  what about NC-310 => name NC-310; ask origin, destination

  i am want bus with bed for go Paris => beds=yes; destination=Paris
  how much is cost the last one => row last; ask fare
  is too much, you have more cheap? => fare=<that

  how many coaches leave manchester on a sunday => count; origin=Manchester; day=Sunday
  list them => list
  where do they go => row all; ask destination

  what can i ask here => help
  which cities can you get to from cardiff => choices destination; origin=Cardiff
  ok amsterdam, 45 quid max => destination=Amsterdam; fare=<=45
  do i need a visa for holland => aside

  departure Leeds arrival Plymouth => origin=Leeds; destination=Plymouth
  sorry other way round, plymouth to leeds => origin=Plymouth; destination=Leeds
  departure between 9 and 11 at night => leaves=21:00..23:00
  any more => more

  whats the last coach out of edinburgh on saturday => leaves=max; origin=Edinburgh; day=Saturday
  does it get in before 8am => check arrives=<08:00
  which bay do i wait at => unread bay

  need wifi and somewhere to plug my phone in => onboard=Wifi&Sockets
  a blanket too => onboard&=Blanket
  not dozer, they lost my bag in 2019 => operator=!Dozer
  whats the difference between the top two => row 1; row 2; compare

  is OW412 cheaper than MW88 => name OW412; name MW88; check fare=<that
  which of them stops less => compare stops=min
  who runs that => ask operator
  what else do they run => operator=that

  non stop to invernes => stops=0; destination=Inverness
  ok up to two stops then => stops=<=2
  any night, i'm flexible => day=any
  the 3 cheapest => top 3; fare=min

  Dad is 82 and in a wheelchair. He's coming from Glasgow to stay with us. => wheelchair=yes; origin=Glasgow
  He'd be getting off at Milton Keynes => destination=Milton Keynes
  Can he lie down on the third one? => row 3; ask beds
  Please arrange for someone to help him board at 9.45 => action

  anything to dublin => destination=dublin
  hm. whats leaving brum around 11pm instead, going anywhere => origin=Birmingham; leaves=~23:00; destination=any
  something a bit earlier than the first => row 1; leaves=<that

  average fare london to edinburgh => average fare; origin=London; destination=Edinburgh
  and with a bunk? => average fare; beds=yes
  blimey => -

  owl line or vesper, under £30, with extra legroom => operator=Owl Line|Vesper; fare=<30; unread extra legroom
  kestrel is fine as well => operator+=Kestrel
  send me the link for number 2 => row 2; ask link

  hiya => -
  got an interview in leeds so want to roll in no later than 6.45 => destination=Leeds; arrives=<=06:45
  with coffee or breakfast ideally => onboard=Hot drinks|Breakfast
  which gets in first => arrives=min
  wish me luck => aside

  sleepers into london on monday => beds=yes; destination=London; day=Monday
  actually i dont need a bed => beds=any
  my mate wants aberdeen to cardiff on a weds, whats there for him => new; origin=Aberdeen; destination=Cardiff; day=Wednesday

  what night does the SB17 go => name SB17; ask day
  is it a slumberbus => check operator=Slumberbus
  anything else on the same night => day=that
  is there a luggage limit => unread luggage limit

  from mcr, neither saturday nor sunday => origin=Manchester; day=!Saturday|Sunday
  I finish work at ten so quarter to eleven at the earliest => leaves=>=22:45
  times for all of them pls => row all; ask leaves, arrives
  forget the day thing => drop day

  which companies do you list => choices operator
  red lantern, twenty to forty pounds => operator=Red Lantern; fare=20..40
  most direct one? => stops=min
  is it running on time => unread on time

  I left my scarf on the coach from Leeds last week => aside
  can you change my booking 55821 to the 2nd of June => action

  compare K-905 with K-906 => name K-905; name K-906; compare
  which leaves later => compare leaves=max
  are both step free => row all; ask wheelchair

  is there a 23:30 from victoria => leaves=23:30; origin=London
  does the first one go to paris => row 1; check destination=Paris
  others that end up in the same place => destination=that
  nothing that dumps me there before 6am, so six or later => arrives=>=06:00

  seats only, about 25 pound, newcastle -> bristol => beds=no; fare=~25; origin=Newcastle; destination=Bristol
  how many is that => count
  do you do student discount => unread student discount

  just get me out of Plymouth, anywhere but London => origin=Plymouth; destination=!London
  dont care who with => operator=any
  show five => top 5
  how often does the 4th one pull over, and what do you get on board => row 4; ask stops, onboard

  start over. amsterdam to london or birmingham => new; origin=Amsterdam; destination=London|Birmingham
  fewer than 3 stops and space for a bike => stops=<3; unread bike
  is the second under fifty => row 2; check fare=<50
  one that arrives later than that, the hotel wont have us early => arrives=>that

  when dose ve220 leave => name ve220; ask leaves
  a different company please => operator=!that
  with a shower => onboard=shower
  lol worth a try, bye => -

  gig finishes late in Glasgow on the Saturday so nothing before 11.15 => origin=Glasgow; day=Saturday; leaves=>=23:15
  sunday would work too => day+=Sunday
  home is leeds => destination=Leeds
  arrival and price for the top one => row 1; ask arrives, fare

  getting into Paris at about seven in the morning => destination=Paris; arrives=~07:00
  on which nights? => choices day
  is the last one refundable => row last; unread refundable
