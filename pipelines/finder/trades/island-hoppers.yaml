nouns: "flight | plane | service | hop"
name:
  headers: "Flight | flight_no | Flt # | serviceCode"
  kind: "code"
columns:
  origin:
    type: "category"
    headers: "From | dep_airport | Origin | Leaves From"
    called: "departure airport | origin | starting point"
    values: "Antigua | Barbuda | Montserrat | Nevis | St Kitts: Saint Kitts | Anguilla | St Maarten: Saint Martin, St Martin | Saba | St Barts: St Barths, Saint Barts | Dominica | Tortola | Virgin Gorda"
    absent: "Jamaica | Miami | Barbados | Aruba"
    after: "from {v} | leaving {v} | out of {v} | departing from {v}"
    says: "I am leaving from {v} | we're on {v} now | I start in {v}"
    ask: "where does {it} leave from | where do I board {it} | which island does {it} start on"
    question: "Where are you flying from? | Which island are you leaving?"
  destination:
    type: "category"
    same_as: "origin"
    headers: "To | arr_airport | Destination | Dest."
    called: "destination | arrival airport"
    after: "to {v} | going to {v} | into {v} | that lands in {v}"
    says: "I need to get to {v} | we're heading for {v} | my destination is {v}"
    ask: "where does {it} go | where does {it} land | which island does {it} fly to"
    question: "Where would you like to go? | Which island are you heading to?"
  day:
    type: "category"
    headers: "Day | operates_on | Weekday | DOW"
    called: "day | day of the week"
    values: "Monday: Mon | Tuesday: Tue, Tues | Wednesday: Wed | Thursday: Thurs, Thu | Friday: Fri | Saturday: Sat | Sunday: Sun"
    before: "{v}"
    after: "on {v} | for {v} | that runs on {v}"
    says: "I want to travel on {v} | it has to be {v} | {v} suits us"
    ask: "what day does {it} go | which day does {it} run | on what day can I take {it}"
    question: "Which day are you travelling? | What day suits you?"
  aircraft:
    type: "category"
    headers: "Aircraft | ac_type | Equipment"
    called: "aircraft | aircraft type | type of plane"
    values: "Twin Otter: Otter | Islander | Caravan: Cessna | Seaplane: floatplane, float plane"
    absent: "jet | helicopter"
    before: "{v}"
    after: "on the {v} | flown with the {v}"
    says: "I'd like to go on the {v} | put me on the {v}"
    ask: "what kind of plane is {it} | what would I be flying in on {it}"
    question: "Any aircraft you prefer? | Which type of plane would you like?"
  leaves:
    type: "time"
    headers: "Departs | dep_time | STD | Take-off (local)"
    called: "departure time | take-off time"
    after: "leaving {v} | that departs {v} | taking off {v}"
    says: "I want to leave {v} | we can set off {v}"
    min: "earliest | first"
    max: "latest | last"
    less: "earlier"
    more: "later"
    ask: "what time does {it} leave | when does {it} take off | what time is {it}"
    question: "When would you like to leave? | What time do you want to set off?"
  arrives:
    type: "time"
    headers: "Arrives | arr_time | STA | Landing (local)"
    called: "arrival time | landing time"
    after: "arriving {v} | that lands {v} | getting in {v}"
    says: "I need to be there {v} | we should land {v}"
    min: "earliest arriving | first to land"
    max: "latest arriving | last to land"
    less: "earlier arriving"
    more: "later arriving"
    ask: "when does {it} land | what time does {it} get in | when would I be there on {it}"
    question: "When do you need to be there? | What time should it land?"
  duration:
    type: "number"
    headers: "Duration (min) | block_mins | Flight Time"
    called: "duration | flight time | travel time"
    range: "10 110 5"
    cell: "{} | {} min"
    units: "{} minutes | {} min | {} mins"
    after: "taking {v} | that lasts {v}"
    says: "it should take {v} | I want to be in the air {v}"
    min: "quickest | shortest | fastest"
    max: "longest | slowest"
    less: "quicker | shorter | faster"
    more: "longer | slower"
    ask: "how long does {it} take | how long is {it} | how many minutes is {it}"
    question: "How long a flight is all right? | Any limit on flying time?"
  fare:
    type: "number"
    headers: "Fare (USD) | one_way | Price | adultFare"
    called: "fare | price | cost"
    range: "45 320 5"
    cell: "{} | ${}"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v}"
    says: "I can pay {v} | the ticket should be {v}"
    min: "cheapest | least expensive"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "more expensive | pricier"
    ask: "how much is {it} | what does {it} cost | what is a ticket on {it}"
    question: "What is your budget? | How much would you like to spend?"
  stops:
    type: "number"
    headers: "Stops | num_stops | Stops en route"
    called: "stops | number of stops"
    range: "0 3 1"
    cell: "{}"
    units: "{} stops | {} stop"
    before: "{v}"
    after: "with {v} | making {v}"
    says: "I can put up with {v} | it should make {v}"
    min: "most direct | fewest stops"
    max: "most stops"
    less: "more direct | fewer stops"
    more: "more stops"
    ask: "how many stops does {it} make | how often does {it} touch down on the way"
    question: "How many stops are acceptable? | Do you mind stopping on the way?"
  bags:
    type: "number"
    headers: "Bags incl. | free_bags | Hold Pieces"
    called: "bags | baggage allowance | luggage"
    range: "1 4 1"
    cell: "{} | {} pc"
    units: "{} bags | {} bag | {} suitcases"
    after: "with {v} included | that allows {v}"
    says: "the ticket should include {v} | I need an allowance of {v}"
    min: "fewest bags"
    max: "most bags | most luggage"
    less: "fewer bags"
    more: "more bags | more luggage"
    ask: "how many suitcases can I take on {it} | how much luggage does {it} allow"
    question: "How many bags do you need included? | How much luggage are you bringing?"
  pets:
    type: "flag"
    headers: "Pets | pets_ok | Animals carried?"
    called: "pets | animals | dogs"
    before: "pet friendly"
    after: "that takes pets | that allows dogs"
    says: "my dog is coming with me | I'm bringing a cat"
    without: "with no animals on board | that doesn't carry pets"
    ask: "can I bring my dog on {it} | does {it} take animals"
    question: "Are you travelling with a pet? | Is an animal coming along?"
  desk:
    type: "detail"
    kind: "phone"
    headers: "Check-in Tel | desk_phone | Contact"
    called: "phone number | telephone | contact number"
    ask: "who do I call about {it} | what number do I ring for {it}"
lacks:
  wishes: "with a [window seat] | with [wifi] | in [business class] | with a [meal] | that carries [surfboards] | with [extra legroom]"
  asks: "which [gate] does {it} use | is {it} [delayed] | who is the [pilot] on {it} | is there a [toilet] on {it} | is {it} [refundable] | does {it} earn [air miles]"
conversations: |
  Good morning, I am looking for a flight from Antigua to Montserrat on Friday, please. => origin=Antigua; destination=Montserrat; day=Friday
  I would need to arrive by half past eleven. => arrives=<=11:30
  Could you tell me the departure time and the fare of the first one? => row 1; ask leaves, fare
  Please book it for 3 people and send me the reference. => action
  Thank you, that is all I need today. => -

  saba st barts sat => origin=Saba; destination=St Barts; day=Saturday
  0 stops 2 bags => stops=0; bags=2
  cheapest => fare=min
  what time => ask leaves
  and gets in? => ask arrives

  my sister is turning 50 and 14 of the family are meeting up, i need to get over to nevis tomorrow => destination=Nevis; day=Thursday
  oh im on anguilla => origin=Anguilla
  not too expensive and it has to take dogs => fare=min; pets=yes
  how long does that take => ask duration
  anything quicker => duration=<that

  Hello, can you find out whether flight IH204 takes pets or not? => name IH204; ask pets
  And how many bags are included, and what aircraft is it? => ask bags, aircraft
  What about IH310? => name IH310; ask bags, aircraft
  Which gate should I go to? => unread gate
  In that case may I have the telephone number? => ask desk

  to tortola or virgin gorda => destination=Tortola|Virgin Gorda
  at the weekend => day=Saturday|Sunday
  actually just tortola => destination=Tortola
  how many is that => count
  list em => list

  I want go Dominica from Saint Kitts, plane must leave after 2 in afternoon => destination=Dominica; origin=St Kitts; leaves=>14:00
  is have toilet in second plane? => row 2; unread toilet
  it is direct? => check stops=0
  ok I buy two ticket => action
  sorry make it 4 ticket, for Tuesday => action

  Could you please tell me which islands you fly to from Barbuda? => origin=Barbuda; choices destination
  I will take Antigua, on a Monday, leaving no earlier than 9:15. => destination=Antigua; day=Monday; leaves=>=09:15
  What is the travel time of the last one on your list? => row last; ask duration
  I also need a flight from Saba to Anguilla for a colleague, which is a separate trip. => new; origin=Saba; destination=Anguilla

  last flight out of st martin today => origin=St Maarten; day=Wednesday; leaves=max
  is it delayed => unread delayed
  where does it go => ask destination
  is there an earlier one => leaves=<that

  wich days do u fly to montserat => destination=Montserrat; choices day
  tues => day=Tuesday
  wed is fine too => day+=Wednesday
  under 120 bucks with a window seat => fare=<120; unread window seat
  thx => -

  is the WM52 seaplane flight cheaper than WM67 => name WM52; name WM67; check fare=<that
  which of them is faster => compare duration=min
  do both take cats => row all; ask pets
  show me all your seaplane flights => new; aircraft=Seaplane; list

  Hello, is this the Leeward Wings information desk? I have never used one of these chats, what can I ask you? => help
  I need to reach St Barts before 5 pm on Thursday, and my budget is 200 dollars. => destination=St Barts; arrives=<17:00; day=Thursday; fare=<=200
  I will be departing from Nevis. => origin=Nevis
  Does the second flight allow dogs, and when does it land? => row 2; ask pets, arrives
  Is the ticket refundable if my plans change? => unread refundable

  one stop three bags => stops=1; bags=3
  into dominica => destination=Dominica
  dont care what day => day=any
  next 3 please => more; top 3
  compare them => compare

  I get airsick so nothing over half an hour, starting from St Kitts => duration=<=30; origin=St Kitts
  and not the Cessna => aircraft=!Caravan
  any tips for nervous flyers? => aside
  what plane is the third one => row 3; ask aircraft
  what else goes to the same island => new; destination=that

  antigua to miami => origin=Antigua; destination=Miami
  ok tortola then => destination=Tortola
  business class? => unread business class
  fine, top 5 fastest => top 5; duration=min

  I am booked on LW118 with my wife and our 2 children. Could you confirm what time it leaves and where from? => name LW118; ask leaves, origin
  Will it be on the ground before noon? => check arrives=<12:00
  Do you have my booking reference? => unread booking reference
  I would like to move our booking to the 23rd of May. => action
  How about Saturday then? => action

  avg fare to saba => destination=Saba; average fare
  any between 80 and 140 => fare=80..140
  nonstop only => stops=0
  forget the price => drop fare
  more => more

  Please find me a service out of Anguilla that takes pets and includes at least two bags. => origin=Anguilla; pets=yes; bags=>=2
  Any day except Sunday would be suitable. => day=!Sunday
  I have no preference about the departure time. => leaves=any
  Could you give me the destination, day and price of the first option? => row 1; ask destination, day, fare
  That sounds perfect, many thanks. => -

  flight 407 => name 407
  does it run on fridays => check day=Friday
  who's the pilot => unread pilot
  something later the same day => leaves=>that; day=that

  our cruise had 3000 people on it, never again! we want a little Twin Otter to Barbuda around ten in the morning => aircraft=Twin Otter; destination=Barbuda; leaves=~10:00
  how much r they => row all; ask fare
  is the 2nd one less than 25 minutes => row 2; check duration=<25
  hold 2 seats on it till 6pm => action
  whats the weather like there in august => aside

  Hi there => -
  Is there anything from Virgin Gorda leaving between 7 and 9 am? => origin=Virgin Gorda; leaves=07:00..09:00
  Neither Monday nor Tuesday, I'm working => day=!Monday|Tuesday
  which one lands first => arrives=min
  does it carry surfboards => unread surfboards
  friday flights from dominica to nevis with a dog => new; day=Friday; origin=Dominica; destination=Nevis; pets=yes

  Would you kindly tell me how many flights go from St Maarten to Saba on Sundays? => origin=St Maarten; destination=Saba; day=Sunday; count
  I am allergic to cats, so I would want one that carries no animals. => pets=no
  Which is the earliest, and how much does it cost? => leaves=min; ask fare
  Is a meal served on board? => unread meal

  SB9 vs SB14 => name SB9; name SB14; compare
  which allows more luggage => compare bags=max
  how many stops on the first => row 1; ask stops
  and SB21 => name SB21; ask stops

  need 2 be in antigua by 16:45 sunday => destination=Antigua; arrives=<=16:45; day=Sunday
  frm montserrat => origin=Montserrat
  how about monday instead => day=Monday
  max 1 stop, 2 bags or more => stops=<=1; bags=>=2
  reserve the top one => row 1; action
  can you add a taxi for 5:30 => action

  what aircraft do you use => choices aircraft
  islander or otter, roughly 45 mins => aircraft=Islander|Twin Otter; duration=~45
  just the islander actually => aircraft=Islander
  whats the priciest => fare=max
  ouch, something cheaper => fare=<that

  Dear Sir or Madam, my mother is 82 and will be travelling to St Kitts from Tortola. Is there a direct flight with wheelchair assistance? => destination=St Kitts; origin=Tortola; stops=0; unread wheelchair assistance
  It should leave after a quarter past ten and take less than an hour. => leaves=>10:15; duration=<60
  Is the first flight on a Twin Otter or not? => row 1; check aircraft=Twin Otter
  Whom can I telephone about it? => ask desk

  the monday nevis flight NV330, when does it take off => name NV330; ask leaves
  does it go to anguilla => check destination=Anguilla
  is it longer than NV12 => name NV12; check duration=>that
  do i get air miles => unread air miles

  pet friendly to st barths $150 max => pets=yes; destination=St Barts; fare=<=150
  my neighbour will mind the dog so i dont need pets => pets=any
  any others => more
  how does this search work anyway => help

  I should like to fly out of Nevis or St Kitts tomorrow, at half past six in the evening if possible. => origin=Nevis|St Kitts; day=Thursday; leaves=18:30
  Please disregard the time and show me the four cheapest. => drop leaves; top 4; fare=min
  Do they accept pets, and what is the baggage allowance? => row all; ask pets, bags
  I would like three seats on the second, returning on 2 June. => row 2; action

  helicopter to saba => aircraft=helicopter; destination=Saba
  any type of plane then => aircraft=any
  fewest stops => stops=min
  do i need a visa => aside
  k bye => -
