nouns: "pharmacy | chemist | drugstore | branch"
name:
  headers: "Pharmacy | trading_name | Branch Name | Premises"
  values: "Abbey Gate Pharmacy | Abbey Road Chemist | Hollins & Daughter | Market Cross Pharmacy | Station Approach | Riverside Dispensary | Riverside Health Centre | Patel & Moore | The Old Apothecary | Elm Parade | Elm Parade Express | St Brannock's | Greenway Chemist | Castle Hill | Nightingale Corner | Oakfield Surgery Pharmacy | Quayside | Lindqvist's | Two Bridges | Corn Exchange Chemist | University Walk | Fairmead | Beacon Retail Park"
columns:
  area:
    type: category
    headers: "Area | city_sector | Locality | Zone"
    called: "area | part of town | side of the city"
    values: "North: northern, north side, north end | South: southern, south side | East: eastern, east end | West: western, west end | Central: centre, downtown, middle of town | North East: NE, northeast | South West: SW, southwest"
    absent: "North West | South East | airport"
    before: "{v}"
    after: "in the {v} | over in the {v} area | on the {v} side of town"
    says: "I live in the {v} | I'm staying in the {v} | I work over in the {v}"
    ask: "whereabouts is {it} | which side of town is {it} on | what district is {it} in | which area is {it} in"
    question: "Which part of town suits you? | Whereabouts are you?"
  chain:
    type: category
    headers: "Group | parent_company | Operator | chainName"
    called: "chain | group | company"
    values: "Wellspring | CarePoint: Care Point | Mortar & Pestle: M&P, Mortar and Pestle | Greenleaf | Medway Health: Medway | Allcott's: Allcotts | PharmaNova: Nova | Larkin Bros: Larkin, Larkins | DayRose | Independent: indie, family run, locally owned"
    absent: "HealthHut | Brightwell | Dosewise"
    before: "{v}"
    after: "run by {v} | belonging to {v} | in the {v} group"
    says: "my repeat prescription is with {v} | I always use {v} | I have a {v} card"
    ask: "who runs {it} | who owns {it} | which company is behind {it} | what chain is {it} part of"
    question: "Do you use a particular chain? | Any company you prefer?"
  language:
    type: category
    headers: "Other Language | lang_spoken | Staff also speak"
    called: "language | second language"
    values: "Polish: polski | Urdu | Spanish: espanol, Castilian | Chinese: Mandarin, Cantonese | Arabic | Punjabi: Panjabi | Romanian"
    absent: "Turkish | Somali | German"
    before: "{v} speaking"
    after: "where they speak {v} | with staff who know {v}"
    says: "my mother only speaks {v} | I'd be happier talking in {v}"
    ask: "what do the staff speak at {it} | which language can I use at {it} | what besides English is spoken at {it}"
    question: "Do you need another language? | Which language would help?"
  days:
    type: list
    headers: "Open Days | days_open | Trading days | Days"
    called: "open days | days | opening days"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues | Wednesday: Wed, Weds | Thursday: Thu, Thurs | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    absent: "bank holidays | Christmas Day"
    after: "open on {v} | that opens {v} | I can go to on {v}"
    says: "I can only come on {v} | my day off is {v} | it has to be open {v}"
    ask: "which days is {it} open | on what days can I go to {it} | what days of the week does {it} trade"
    question: "Which day do you want to go? | What day do you need it open?"
  hours:
    type: time
    span: "yes"
    headers: "Opening Hours | open_close | Hrs | Trading times"
    called: "opening hours | hours | opening times"
    after: "open {v} | that is serving {v} | I can walk into {v}"
    says: "I can only get there {v} | I'd be coming {v} | I need it open {v}"
    min: "earliest opening | first to open"
    max: "latest closing | open latest"
    less: "open earlier"
    more: "open later"
    ask: "when does {it} close | what time does {it} open | how late can I go to {it} | what are the hours at {it}"
    question: "What time would you come? | When do you need it to be open?"
  services:
    type: list
    headers: "Services | nhs_services | Offers | Svcs provided"
    called: "services | clinics"
    values: "Flu Jab: flu shot, flu vaccine | Travel Clinic: travel vaccines, malaria tablets, travel jabs | Blood Pressure Check: BP check, blood pressure | Emergency Contraception: morning after pill, plan B | Stop Smoking: quit smoking, smoking cessation | Minor Ailments: sore throat, earache | Blister Packs: dosette box, pill trays"
    absent: "ear piercing | eye tests | passport photos"
    after: "that does {v} | offering {v} | where I can get {v}"
    says: "I need {v} | I'm coming in for {v} | my GP sent me for {v}"
    ask: "what can I get done at {it} | what does {it} offer | what can {it} help with | which services has {it} got"
    question: "What do you need help with? | Are you after a particular service?"
  distance:
    type: number
    headers: "Distance (km) | dist_km | How far"
    called: "distance"
    range: "0.2 12 0.1"
    cell: "{} | {} km | {}km"
    units: "{} km | {} kilometres | {}km"
    after: "{v} away | {v} from here"
    says: "I can travel {v} | I can manage a walk of {v}"
    min: "nearest | closest"
    max: "furthest | farthest"
    less: "nearer | closer"
    more: "further out | farther"
    ask: "how far is {it} | how close is {it} | how many km to {it}"
    question: "How far can you travel? | How close does it need to be?"
  rating:
    type: number
    headers: "Rating | patient_score | Stars (1-5)"
    called: "rating | stars | score"
    range: "1 5 1"
    cell: "{} | {}/5 | {} stars"
    units: "{} stars | {} out of 5 | {} star"
    after: "rated {v} | with {v}"
    says: "patients should give it {v} | I'd only go somewhere with {v}"
    min: "worst rated | lowest rated"
    max: "best rated | best reviewed | top rated"
    less: "lower rated"
    more: "better rated | better reviewed"
    ask: "is {it} any good | what do patients think of {it} | how many stars has {it} got"
  delivery:
    type: flag
    headers: "Home Delivery | delivers | Deliv. Y/N"
    called: "delivery | home delivery"
    before: "home delivery"
    after: "that delivers | that brings medicines to the door"
    says: "I'm housebound so they'd have to deliver | I need my tablets brought round"
    without: "with no delivery | that is collection only"
    ask: "does {it} deliver | will {it} bring it to my house | can {it} drop off my tablets"
    question: "Do you need delivery? | Should they bring it to you?"
  access:
    type: flag
    headers: "Step-free | wheelchair_access | Accessible?"
    called: "wheelchair access | step-free access"
    before: "step-free | wheelchair friendly | accessible"
    after: "with a ramp | with no steps"
    says: "I use a wheelchair | I can't manage steps"
    without: "without wheelchair access | that isn't step-free"
    ask: "can I get a wheelchair into {it} | is {it} step-free | has {it} got level access"
  phone:
    type: detail
    kind: phone
    headers: "Tel | phone_no | Contact Number"
    called: "phone number | telephone | number"
    ask: "how do I ring {it} | what's the number for {it} | how can I call {it}"
  address:
    type: detail
    kind: address
    headers: "Address | street_addr | Addr1"
    called: "address | street"
    ask: "what street is {it} on | where exactly is {it} | what do I put in the satnav for {it}"
lacks:
  wishes: "with [free parking] | with a [drive through] | that has [insulin in stock] | with a [female pharmacist] | near a [bus stop] | with a [hearing loop]"
  asks: "how long is the [queue] at {it} | does {it} take [Amex] | is there a [toilet] at {it} | does {it} sell [baby formula] | are [dogs] allowed in {it} | who is the [manager] of {it}"
conversations: |
  chemist open sunday north side => days=Sunday; area=North
  nearest => distance=min
  when does it shut => ask hours
  number? => ask phone

  My little boy is 4 and has had earache since about 3 this morning, is there somewhere that sees to that => services=Minor Ailments
  I don't get off work till late, it would have to be open at half past seven in the evening => hours=19:30
  where exactly is the first one => row 1; ask address
  how much calpol can he have => aside

  Good afternoon. Could you tell me whether Abbey Gate Pharmacy opens on Saturdays? => name Abbey Gate Pharmacy; check days=Saturday
  And would it still be open at six pm? => check hours=18:00
  What about Abbey Road Chemist? => name Abbey Road Chemist; check hours=18:00
  Thank you, that's all I needed. => -

  morning after pill within 2km => services=Emergency Contraception; distance=<=2
  with a female pharmacist => unread female pharmacist
  phone numbers for all of them => row all; ask phone

  my grandmother she speak only Cantonese, which pharmacy can talk to her => language=Chinese
  she is in wheelchair also => access=yes
  number two, they bring medicine to home? => row 2; ask delivery
  how much far it is => ask distance
  have one more near? => distance=<that

  late night pharmacy, open past 10pm => hours=>22:00
  east or central => area=East|Central
  north east is ok too => area+=North East
  any others? => more

  off to Ghana on 9 July for 3 weeks and need travel jabs => services=Travel Clinic
  four stars or better => rating=>=4
  what's the yellow fever fee at the first one => row 1; unread yellow fever fee
  book me in there for Tuesday 2:15 => action

  hollins n daughter hours => name hollins n daughter; ask hours
  and quayside => name quayside; ask hours
  anywhere open later than that => hours=>that

  what chains are there => choices chain
  anyone but carepoint, they lost my script twice => chain=!CarePoint
  how many does that leave => count
  five best reviewed => top 5; rating=max

  open both saturday and sunday => days=Saturday&Sunday
  not south and not south west => area=!South|South West
  list em => list
  does the last one do flu shots => row last; check services=Flu Jab

  which is closer, Elm Parade or Elm Parade Express => name Elm Parade; name Elm Parade Express; compare distance=min
  is there parking => unread parking
  who owns it => ask chain
  their other branches? => chain=that

  I'm housebound after my hip op so I need one that delivers => delivery=yes
  and does dosette boxes, I'm on 9 tablets a day => services=Blister Packs
  a family run one would be nice => chain=Independent
  please transfer my prescription to the second => row 2; action

  what are you able to tell me => help
  which one opens first in the morning => hours=min
  which days though => ask days

  farmacy open before 8am on tuseday => hours=<08:00; days=Tuesday
  no wait thurs => days=Thursday
  any part of town => area=any
  is the top one less than 3 km away => row 1; check distance=<3

  riverside dispensry => name riverside dispensry
  what can i get done there => ask services
  have they got amoxicillin in stock => unread amoxicillin in stock
  what else is in that part of town => area=that

  how many pharmacies downtown => area=Central; count
  what's their average score => average rating
  Polish speaking chemist with delivery, for a neighbour => new; language=Polish; delivery=yes

  somewhere for passport photos => services=passport photos
  ok what services are on offer => choices services
  BP check => services=Blood Pressure Check
  and they should do quit smoking support as well => services&=Stop Smoking
  is 150 over 95 bad => aside

  Is Fairmead better rated than Castle Hill? => name Fairmead; name Castle Hill; check rating=>that
  Give me the address and telephone of Two Bridges. => name Two Bridges; ask address, phone
  Could I get a mobility scooter in without steps? => ask access

  larkins, less than 800 metres => chain=Larkin Bros; distance=<0.8
  ok make it 1 to 4 km => distance=1..4
  drop the chain => drop chain
  compare the top two => row 1; row 2; compare

  evening => -
  need somewhere open tomorrow at 21:00 => days=Thursday; hours=21:00
  with a drive through, west end => area=West; unread drive through
  great ta => -

  is there a Pennywell Drugs on your list => name Pennywell Drugs
  try old apothecary => name old apothecary
  is it in the south => check area=South
  is it any good => ask rating
  I'd like a better reviewed one => rating=>that

  which languages can staff speak => choices language
  urdu or punjabi => language=Urdu|Punjabi
  step free and open fridays => access=yes; days=Friday
  dad's walking again so we don't need the step free really => access=any

  anything by the airport => area=airport
  the southern bit then, about 5 km out => area=South; distance=~5
  how long's the queue at the third => row 3; unread queue

  Wellspring flu vaccine => chain=Wellspring; services=Flu Jab
  on my lunch break, quarter past one => hours=13:15
  day doesn't matter => days=any
  reserve 2 jabs for me and Sheila => action

  patel and moore or greenway, who stays open later => name patel and moore; name greenway; compare hours=max
  what do they speak there besides english => ask language
  can I bring my dog in => unread dog

  five star ones only => rating=5
  a few more please => more
  how far are they => row all; ask distance
  malaria tablets on a monday in the NE => new; services=Travel Clinic; days=Monday; area=North East

  does st brannocks deliver => name st brannocks; ask delivery
  university walk? => name university walk; ask delivery
  get them to send my inhaler round by 5 => action

  I'm new here, moved from Leeds in March. What's my closest chemist that opens Wednesdays? => distance=min; days=Wednesday
  hmm, not that company => chain=!that
  is it going to rain later => aside
