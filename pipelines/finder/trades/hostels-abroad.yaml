nouns: "hostel | place | backpackers | place to stay"
name:
  headers: "Hostel | property_name | Name | Listing"
  values: "The Lazy Gecko | Lisbon Lights | Hostel One Two | Base 9 | Base 9 Riverside | The Party Barn | Casa Marisol | Home | Blue Door Hostel | Red Door Hostel | Sleepy Yak | Old Town Bunks | The Quiet Corner | Platform 4 | Mango Tree | Mango Tree Beach | Good Morning | The Green Attic | Nomad's Rest | Five Lanterns | Bed & Bicycle | The Pool House | Kiwi Nest"
columns:
  city:
    type: "category"
    headers: "City | town | Destination | loc_city"
    called: "city | town | destination"
    values: "Lisbon: Lisboa | Prague: Praha | Budapest | Berlin | Barcelona | Krakow: Cracow | Bangkok | Hanoi | Cusco: Cuzco | Mexico City | Cape Town | Sydney"
    absent: "Rome | Tokyo | Amsterdam | Istanbul"
    before: "{v}"
    after: "in {v} | located in {v}"
    says: "I'm going to {v} | we'll be in {v} | next stop is {v}"
    ask: "where is {it} | which town is {it} in | where would I find {it}"
    question: "Which city are you going to? | Where are you headed?"
  area:
    type: "category"
    headers: "Area | part_of_town | District"
    called: "area | part of town | district"
    values: "Centre: center, downtown, central | Old Town: historic quarter | North | South | East | West"
    absent: "airport | harbour"
    after: "in the {v} | in the {v} area"
    says: "I'd like to stay in the {v} | the {v} would be handiest"
    ask: "what part of town is {it} in | which neighbourhood is {it} in"
    question: "Which part of town? | Any area you prefer?"
  vibe:
    type: "category"
    headers: "Atmosphere | vibe | Style tag"
    called: "atmosphere | vibe | style"
    values: "Party: lively | Quiet: calm, peaceful | Social: sociable | Family: family friendly | Boutique: stylish"
    absent: "religious | luxury"
    before: "{v}"
    after: "with a {v} atmosphere | with a {v} feel"
    says: "I want somewhere {v} | we like it {v}"
    ask: "what is the mood at {it} | what kind of crowd does {it} get"
    question: "What atmosphere are you after? | Party or quiet?"
  facilities:
    type: "list"
    headers: "Facilities | amenities | What's there"
    called: "facilities | amenities"
    values: "Wifi: internet, wi-fi | Kitchen | Lockers | Laundry: washing machine | Bar | Pool: swimming pool | Air Conditioning: aircon, AC | Bike Hire: bike rental"
    absent: "gym | sauna"
    after: "with {v} | that has {v} | offering {v}"
    says: "I need {v} | there has to be {v}"
    ask: "what does {it} offer | what has {it} got on site"
    question: "Which facilities do you need? | Anything it must have?"
  price:
    type: "number"
    headers: "Bed/night (€) | price_eur | From | nightlyRate"
    called: "price | cost | rate"
    range: "6 58 1"
    cell: "{} | €{}"
    units: "€{} | {} euros | {} a night"
    after: "for {v} | costing {v}"
    says: "I can pay {v} | a bed should be {v}"
    min: "cheapest | least expensive"
    max: "most expensive | priciest"
    less: "cheaper"
    more: "pricier | more expensive"
    ask: "how much is {it} | what is a night at {it} | what does {it} charge"
    question: "What's your budget per night? | How much can you spend?"
  rating:
    type: "number"
    headers: "Guest score | rating_10 | Avg. Review"
    called: "rating | score | reviews"
    range: "5.5 9.9 0.1"
    cell: "{} | {}/10"
    units: "{} out of 10 | {}/10 | {} points"
    after: "rated {v} | scoring {v}"
    says: "guests should give it {v} | the score must be {v}"
    min: "worst | lowest rated"
    max: "best | top rated | best reviewed"
    less: "worse | lower rated"
    more: "better | better rated"
    ask: "how good is {it} | what do guests think of {it} | how is {it} rated"
    question: "What rating are you looking for? | How well reviewed should it be?"
  beds:
    type: "number"
    headers: "Beds per dorm | dorm_size | Bunks/Room"
    called: "beds | dorm size | beds per room"
    range: "2 12 2"
    cell: "{} | {}-bed"
    units: "{} bed | {} beds | {} bunks"
    before: "{v}"
    after: "with {v} per dorm | with {v} to a room"
    says: "the dorm should have {v} | I want a room with {v}"
    min: "smallest | smallest dorms"
    max: "biggest | largest dorms"
    less: "smaller | smaller dorms"
    more: "bigger | bigger dorms"
    ask: "how many share a room at {it} | how big are the dorms at {it}"
    question: "What size of dorm? | How many beds to a room?"
  baths:
    type: "number"
    headers: "Bathrooms | n_baths | Bathrms per floor"
    called: "bathrooms | washrooms"
    range: "1 6 1"
    cell: "{}"
    units: "{} bathrooms | {} bath | {} bathroom"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "there should be {v} | I want {v}"
    min: "fewest bathrooms"
    max: "most bathrooms"
    less: "fewer bathrooms"
    more: "more bathrooms"
    ask: "how many washrooms does {it} have | how many bathrooms are there at {it}"
    question: "How many bathrooms? | Does the number of bathrooms matter?"
  station:
    type: "number"
    headers: "To station (km) | dist_station | Stn Distance"
    called: "distance | distance to the station"
    range: "0.1 8 0.1"
    cell: "{} | {} km"
    units: "{} km | {} kilometres | {}km"
    after: "{v} from the station | {v} from the trains"
    says: "the walk from the station should be {v} | the station should be {v} away"
    min: "closest | nearest | nearest to the station"
    max: "furthest | farthest out"
    less: "closer | nearer"
    more: "further out"
    ask: "how far is {it} | how far is {it} from the trains | how long a walk is {it} from the station"
    question: "How close to the station? | How far are you willing to walk?"
  breakfast:
    type: "flag"
    headers: "Breakfast incl. | free_bfast | B'fast"
    called: "breakfast | free breakfast"
    after: "with breakfast | with breakfast included"
    says: "breakfast should be included | I want free breakfast"
    without: "without breakfast | with no breakfast"
    ask: "does {it} do breakfast | do they feed you in the morning at {it}"
    question: "Do you want breakfast included? | With or without breakfast?"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Phone | tel_intl | Reception No."
    called: "phone number | phone | number"
    ask: "how do I call {it} | what number can I reach {it} on"
  blurb:
    type: "text"
    headers: "Description | about_text | Our notes"
    called: "description | summary"
    values: "A converted monastery with a stone courtyard and an old lemon tree. | Hammocks on a rooftop terrace look over the river at sunset. | Guests sleep in restored railway carriages parked in a garden. | A grandmother cooks a shared dinner for everyone each evening. | A former prison where the cells have been painted by local artists. | Surf lessons start at dawn and end with a barbecue on the sand. | Capsule pods with curtains fill an old chocolate factory. | A wooden houseboat moored under a bridge, with two resident cats. | Live jazz plays in the cellar and the staff lead walking tours. | Yoga classes are held in a bamboo hall beside a vegetable patch. | A bookshop downstairs has a fireplace, board games and a piano."
    ask: "what is {it} like | describe {it} | what's special about {it}"
lacks:
  wishes: "with [parking] | with a [female dorm] | that allows [pets] | with [free cancellation] | with [wheelchair access] | with an [airport shuttle]"
  asks: "what time is [check-in] at {it} | is there a [curfew] at {it} | does {it} take [credit cards] | is there an [age limit] at {it} | who [owns] {it} | has {it} won any [awards]"
conversations: |
  Hello, I am looking for a quiet hostel in the centre of Prague with breakfast included. => vibe=Quiet; area=Centre; city=Prague; breakfast=yes
  Does the first one have wifi, and what is the phone number? => row 1; check facilities=Wifi; ask phone
  Please book it for 2 people and 4 nights, starting on Sunday. => action
  If that is not possible, how about Tuesday? => action
  Will I get a reference number? => unread reference number

  4 bed 2 bath lisbon => beds=4; baths=2; city=Lisbon
  best => rating=max
  how far is it => ask station
  anything closer => station=<that
  price of the 2nd => row 2; ask price

  a guy i met in Laos told me about this place where you sleep in old railway carriages in somebodys garden => about railway carriages; about garden
  where is that => ask city
  is there a curfew => unread curfew
  what else is in that city => new; city=that

  is the party barn actually a party hostel => name the party barn; check vibe=Party
  whats it like => ask blurb
  party hostels in budapest or krakow => new; vibe=Party; city=Budapest|Krakow
  actually just krakow => city=Krakow
  top 5 => top 5; rating=max

  Could you find out if the Blue Door Hostel includes breakfast or not? => name Blue Door Hostel; ask breakfast
  And the Red Door Hostel? => name Red Door Hostel; ask breakfast
  Is it better than the Sleepy Yak? => name Sleepy Yak; check rating=>that
  What time is check-in? => unread check-in
  Thank you, you have been most helpful. => -

  im 19 and its my first trip alone, 6 weeks! want somewhere sociable in bangkok with aircon => vibe=Social; city=Bangkok; facilities=Air Conditioning
  female dorm pls => unread female dorm
  needs lockers too => facilities&=Lockers
  15 euros max => price=<=15
  what should i pack => aside

  I need hostel Berlin, is near of station, less than 800 meter => city=Berlin; station=<0.8
  which part of town is no important => area=any
  third one how many bed in room => row 3; ask beds
  they accept credit card? => unread credit card
  ok reserve for me 3 night => action
  no sorry 5 night => action

  which cities do you cover => choices city
  hanoi => city=Hanoi
  not too pricey, with a pool => price=min; facilities=Pool
  is it any good => ask rating
  something better => rating=>that
  cape town with bike hire => new; city=Cape Town; facilities=Bike Hire

  Good morning, Wayfare Beds. My daughter and I would like a family hostel in Barcelona that has a kitchen and a laundry. => vibe=Family; city=Barcelona; facilities=Kitchen&Laundry
  It should be rated at least eight out of ten. => rating=>=8
  Could you give me the area and the nightly price of each of them? => row all; ask area, price
  Does the last one have parking? => row last; unread parking

  base 9 or base 9 riverside, whats the difference => name base 9; name base 9 riverside; compare
  which is cheaper => compare price=min
  do they both do breakfast => row all; ask breakfast
  ill go with the second, one bed, tomorrow => row 2; action

  six beds and three bathrooms => beds=6; baths=3
  cuzco => city=Cusco
  no party places => vibe=!Party
  how many => count
  show all => list

  I stayed years ago in a hostel that had once been a prison, and I remember that artists had painted all the cells. Could you tell me which one that is? => about prison; about artists; about painted; about cells
  What does it cost now, and how is it rated? => ask price, rating
  Who owns it these days? => unread owns
  I would be grateful for the telephone number. => ask phone

  lazy geko => name lazy geko
  facilitys? => ask facilities
  is it undr 20 a nite => check price=<20
  somthing cheaper same town => price=<that; city=that
  next 3 => more; top 3

  the Lisbon Lights boutique hostel, which area is it => name Lisbon Lights; ask area
  and old town bunks => name old town bunks; ask area
  boutique hostel lisbon old town => new; vibe=Boutique; city=Lisbon; area=Old Town
  the centre works too => area+=Centre

  How many hostels do you list in Mexico City for between 10 and 25 euros? => city=Mexico City; price=10..25; count
  I would rather avoid both the north and the east. => area=!North|East
  Which is nearest to the station, and does it serve breakfast? => station=min; ask breakfast
  Could you also arrange a taxi for 7:45 on the 3rd? => action

  hey => -
  how does this work => help
  somewhere with hammocks on a rooftop => about hammocks; about rooftop
  with a bar, around 18 euro => facilities=Bar; price=~18
  any others => more

  average price in sydney => city=Sydney; average price
  yikes. biggest dorms? => beds=max
  how many bathrooms there => ask baths
  one with more bathrooms => baths=>that
  forget sydney => drop city

  I would like to know whether The Pool House has a pool, and how far it is from the station. => name The Pool House; check facilities=Pool; ask station
  Is there an age limit? I am 67. => unread age limit
  Please find me a peaceful hostel with a pool and no more than four beds to a room. => new; vibe=Quiet; facilities=Pool; beds=<=4
  I do not mind which city. => city=any

  anything in rome => city=rome
  ok barcelona, no breakfast => city=Barcelona; breakfast=no
  with free cancellation and wifi => unread free cancellation; facilities=Wifi
  3 cheapest => top 3; price=min
  which of those has the better reviews => compare rating=max

  whats the one on a boat, like a wooden houseboat under a bridge, they had cats => about wooden houseboat; about bridge; about cats
  is that in prague => check city=Prague
  can i bring my own pet => unread pet
  book this weekend for 2 => action

  Do you have a hostel called Good Morning? => name Good Morning
  What is the atmosphere like, and what facilities are there? => ask vibe, facilities
  Has it won any awards? => unread awards
  Could you show me others with the same atmosphere and a score above 9? => vibe=that; rating=>9

  8 bed dorm 4 bathrooms w breakfast => beds=8; baths=4; breakfast=yes
  dont need breakfast actually => breakfast=any
  within 2km of the station => station=<=2
  whats the first one like => row 1; ask blurb
  sounds great => -

  is mango tree beach more expensive than mango tree => name mango tree beach; name mango tree; check price=>that
  where are they => row all; ask city
  any with surf lessons and a barbecue => new; about surf lessons; about barbecue
  do i need jabs for travelling => aside

  My train from Vienna gets in at 23:10, so I would like a hostel in Budapest that is not too far from the station and has lockers. => city=Budapest; station=min; facilities=Lockers
  Is the hostel in the centre or not? => check area=Centre
  Please reserve one bed for the 28th of May. => action
  Could you make that two beds? => action
  Later in the year I will want a lively one in Sydney. => new; vibe=Party; city=Sydney

  platform 4 phone => name platform 4; ask phone
  five lanterns => name five lanterns; ask phone
  what about hotel zanzibar star => name hotel zanzibar star; ask phone

  worst rated place in berlin lol => city=Berlin; rating=min
  how many to a room => ask beds
  smaller dorms than that pls => beds=<that
  got a gym? => check facilities=gym

  What kinds of facilities can I search for? => choices facilities
  A bar or a kitchen would do, in the south of Cape Town, please. => facilities=Bar|Kitchen; area=South; city=Cape Town
  On reflection, only the kitchen matters. => facilities=Kitchen
  It must also have wheelchair access. => unread wheelchair access
  Could I see a few more? => more

  my friend went to one where a grandmother cooks dinner for everybody every evening, she wouldnt stop going on about it => about grandmother; about cooks; about dinner
  how much and where => ask price, city
  is it rated over 8.5 => check rating=>8.5
  yoga classes in hanoi under 12 euros => new; about yoga classes; city=Hanoi; price=<12

  two bathrooms minimum, at most 6 bunks => baths=>=2; beds=<=6
  anywhere but bangkok => city=!Bangkok
  which is best => rating=max
  ok thanks bye => -
