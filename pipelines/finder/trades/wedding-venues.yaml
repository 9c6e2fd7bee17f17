nouns: "venue | wedding venue | place"
name:
  headers: "Venue | venue_name | Name | Property"
  values: "Ashcombe Hall | Ashcombe Lodge | The Old Barn | Tithe Barn at Wick | North Star House | Seven Oaks | The Venue on the Green | Larkfield Manor | Pier 9 | The Glasshouse | Ravens Castle | Castle View Hotel | The Boathouse | Honey Farm | West Wing | Ever After | The Grand | Millpond House | Three Chimneys | St Anne's Rooms | Orchard Meadow | Number One Park Lane | The Secret Garden"
columns:
  area:
    type: category
    headers: "Area | region | Part of county | Zone"
    called: "area | region | part of the county"
    values: "North: northern | South: southern | East: eastern | West: western | Centre: central, center, middle"
    absent: "north east | south west | overseas"
    before: "{v}"
    after: "in the {v} | in the {v} of the county | on the {v} side"
    says: "we want to marry in the {v} | the {v} suits us best | it should be in the {v}"
    ask: "whereabouts is {it} | which part of the county is {it} in | what area is {it} in"
    question: "Which area would you like? | Where would you like to marry?"
  band:
    type: category
    headers: "Price band | price_range | Tier | Cost level"
    called: "price range | price band | price"
    values: "Budget: cheap, inexpensive, affordable, low cost | Mid-range: moderate, moderately priced, mid priced | Luxury: expensive, high end, upmarket, premium"
    absent: "free"
    before: "{v}"
    after: "in the {v} price range | in the {v} bracket"
    says: "we want something {v} | the price should be {v}"
    ask: "how pricey is {it} | how much is {it} | what price range is {it} in | what does {it} cost"
    question: "What price range are you thinking of? | Budget, mid-range or luxury?"
  style:
    type: category
    headers: "Venue type | style | Setting | bldg_type"
    called: "type | style | setting"
    values: "Barn: barns | Castle: castles | Hotel: hotels | Country house: manor, stately home, mansion | Marquee: tent, tipi | Vineyard: winery | Pub: inn | Warehouse: industrial, loft"
    absent: "lighthouse | museum | yacht"
    before: "{v}"
    after: "in a {v} | with a {v} setting"
    says: "we dream of a {v} | we would like a {v} wedding"
    ask: "what sort of place is {it} | what kind of building is {it}"
    question: "What kind of setting? | What style of venue do you picture?"
  facilities:
    type: list
    headers: "Facilities | amenities | On site | features_list"
    called: "facilities | amenities"
    values: "Parking: car park | Garden: gardens, grounds | Dance floor: dancefloor | Catering: caterers, in-house food | Bridal suite: honeymoon suite | Chapel | Terrace: patio | Spa"
    absent: "helipad | swimming pool | creche"
    after: "with {v} | that has {v} | offering {v}"
    says: "we need {v} | there must be {v}"
    ask: "what does {it} offer | what is on site at {it} | what facilities has {it} got"
    question: "Which facilities do you need? | Anything it must have on site?"
  guests:
    type: number
    span: "yes"
    headers: "Guests | capacity_min_max | Capacity | Pax"
    called: "capacity | guest numbers | size"
    range: "10 400 10"
    cell: "{} | {} guests"
    units: "{} guests | {} people"
    after: "for {v} | that holds {v} | with room for {v}"
    says: "we are inviting {v} | we expect {v} | there will be {v}"
    min: "smallest | most intimate"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how many does {it} hold | how big is {it} | how many people can we invite to {it}"
    question: "How many guests are coming? | How big is the wedding?"
  halls:
    type: number
    headers: "Halls | function_halls | No. of halls"
    called: "halls | function rooms"
    range: "1 6 1"
    cell: "{}"
    units: "{} halls | {} function rooms | {} hall"
    after: "with {v} | that has {v}"
    says: "we need {v} | we would use {v}"
    min: "fewest halls"
    max: "most halls"
    less: "fewer halls"
    more: "more halls"
    ask: "how many function rooms has {it} got | how many halls are there at {it}"
    question: "How many halls do you need? | How many function rooms?"
  bars:
    type: number
    headers: "Bars | bar_count | Bars (no.)"
    called: "bars | number of bars"
    range: "1 4 1"
    cell: "{}"
    units: "{} bars | {} bar"
    after: "with {v} | that has {v}"
    says: "we want {v} | there should be {v}"
    min: "fewest bars"
    max: "most bars"
    less: "fewer bars"
    more: "more bars"
    ask: "how many bars does {it} have | how many places serve drinks at {it}"
    question: "How many bars would you like? | Is one bar enough?"
  openday:
    type: date
    headers: "Next open day | open_day | Showcase date | openDt"
    called: "open day | showcase"
    after: "with an open day {v} | holding a showcase {v}"
    says: "we could come to an open day {v} | the open day should be {v}"
    min: "soonest open day | earliest open day"
    max: "furthest off open day"
    less: "sooner | earlier open day"
    more: "later open day"
    ask: "when can we look round {it} | when is the open day at {it} | what day is {it} open to visitors"
    question: "When could you come to an open day? | Which day suits for a look round?"
  curfew:
    type: time
    headers: "Music ends | curfew | Finish time | end_time"
    called: "curfew | finish time | closing time"
    after: "finishing {v} | where the music stops {v} | with a curfew {v}"
    says: "the party should end {v} | we want to finish {v}"
    min: "earliest finish"
    max: "latest finish | open latest"
    less: "earlier finish"
    more: "later finish | open later"
    ask: "what time does {it} close | how late can we party at {it} | when does the music stop at {it}"
    question: "How late do you want to go on? | When should the party end?"
  licensed:
    type: flag
    headers: "Ceremony licence | civil_licensed | Licensed for ceremonies?"
    called: "ceremony licence | civil licence"
    before: "licensed"
    after: "licensed for ceremonies | where we can hold the ceremony | with a civil licence"
    says: "we want the ceremony on site | it must be licensed for civil weddings"
    without: "without a ceremony licence | for receptions only"
    ask: "can we have the ceremony at {it} | is {it} licensed for weddings | can we legally marry at {it}"
    question: "Will the ceremony be there too? | Do you need a ceremony licence?"
  dogs:
    type: flag
    headers: "Dogs allowed | pet_friendly | Dogs?"
    called: "dogs | pets"
    before: "dog friendly | pet friendly"
    after: "that allows dogs | where pets are welcome"
    says: "our dog is coming | we are bringing the dog"
    without: "with no dogs | where pets are banned"
    ask: "can we bring the dog to {it} | does {it} allow pets | are dogs welcome at {it}"
    question: "Is a dog coming? | Does it need to be pet friendly?"
  phone:
    type: detail
    kind: phone
    headers: "Phone | tel | Contact no. | enquiries_phone"
    called: "phone number | telephone | number"
    ask: "how do I ring {it} | what is the number for {it} | how can I call {it}"
  summary:
    type: text
    headers: "Description | overview | About the venue | blurb"
    called: "description | overview"
    values: "Oak beams strung with fairy lights above a flagstone floor. | A clifftop lawn where couples say their vows at sunset over the sea. | Peacocks wander between a yew maze and a marble fountain. | A converted cotton mill with bare brick and a working waterwheel. | The bride arrives by rowing boat across a lake with swans. | A Victorian conservatory full of palms and orange trees. | A woodland clearing with a fire pit and a treehouse among the bluebells. | A sweeping staircase leads down to a ballroom with crystal chandeliers. | A ruined abbey lit by hundreds of candles after dark. | A rooftop with views over the cathedral and the river. | A family farm where alpacas greet the guests at the gate."
    ask: "what is {it} like | describe {it} | what is special about {it}"
lacks:
  wishes: "that allows [fireworks] | near a [train station] | with [wheelchair access] | with no [corkage] | with [good reviews] | with [bedrooms]"
  asks: "what is the [deposit] at {it} | can we throw [confetti] at {it} | who is the [owner] of {it} | has {it} won any [awards] | how far is {it} from the [airport] | what is the [cancellation policy] at {it}"
conversations: |
  Good morning. We are looking for a moderately priced wedding venue in the north for 120 guests. => band=Mid-range; area=North; guests=120
  Is the first one licensed for ceremonies, and what is its phone number? => row 1; ask licensed, phone
  Please book us a viewing for two people on Saturday at 11. => action
  How about Tuesday, then? => action
  Could I have the booking reference? => unread booking reference

  cheap barn south => band=Budget; style=Barn; area=South
  dog friendly => dogs=yes
  biggest => guests=max
  what time does it shut => ask curfew

  2 halls 1 bar => halls=2; bars=1
  east or west => area=East|West
  actually just west => area=West
  any others => more

  my cousin got married somewhere the bride came over a lake in a rowing boat and there were swans, which one is that => about lake; about rowing boat; about swans
  whereabouts is it => ask area
  how much => ask band
  whats the deposit => unread deposit

  Could you find out whether The Old Barn allows dogs? => name The Old Barn; ask dogs
  Do they have parking, and how many people does it hold? => check facilities=Parking; ask guests
  In that case, please find me a barn that allows dogs and has parking. => style=Barn; dogs=yes; facilities=Parking
  Thank you, you have been very helpful. => -

  Tom proposed in Rome on 14 Feb after 6 years!! we're thinking castle, 80 people => style=Castle; guests=80
  stately home would do too => style+=Country house
  not luxury tho => band=!Luxury
  can we have fireworks at the second one => row 2; unread fireworks

  is north star house in the north => name north star house; check area=North
  and west wing? => name west wing; check area=North
  what else is in the same area as that => area=that

  open days this weekend => openday=2025-05-17..2025-05-18
  any tomorrow => openday=2025-05-15
  ok in june then => openday=--06
  put 4 of us down for the first one => row 1; action
  make it 5 => action

  I would like an upmarket hotel in the centre with a spa and a bridal suite, please. => band=Luxury; style=Hotel; area=Centre; facilities=Spa&Bridal suite
  It must also have a terrace. => facilities&=Terrace
  How many of those are there? => count
  Does the last one have wheelchair access, and when is its open day? => row last; unread wheelchair access; ask openday

  ashcombe hall or ashcombe lodge whats the difference => name ashcombe hall; name ashcombe lodge; compare
  which is bigger => compare guests=max
  numbers for both pls => row all; ask phone

  somewhere the music goes on past 11pm => curfew=>23:00
  three function rooms and two bars => halls=3; bars=2
  dont mind about the bars => bars=any
  which goes on latest => curfew=max

  we are make wedding with 250 person, need place with catering => guests=250; facilities=Catering
  near train station is better => unread train station
  in first one we can do ceremony also? => row 1; ask licensed
  yes ceremony must be there => licensed=yes

  Can you tell me what the Glasshouse wedding venue is like and what price range it is in? => name Glasshouse; ask summary, band
  Would it take a party of sixty? => check guests=60
  Has it won any awards? => unread awards
  Is there anything smaller in the same price range? => guests=<that; band=that

  hiya => -
  what types of venue are there => choices style
  no pubs or marquees => style=!Pub|Marquee
  top 5 biggest => top 5; guests=max
  next 3 => more; top 3

  larkfeild manor => name larkfeild manor
  does it have a chapel => check facilities=Chapel
  reserve it for 20 June 2026, 2 nights => action
  make it 3 nights => action

  I saw a photograph of a place with peacocks, a maze and a large marble fountain. Might it be one of yours? => about peacocks; about maze; about marble fountain
  What sort of building is it, and how many halls does it have? => ask style, halls
  Who is the owner? => unread owner

  vineyard 100 guests => style=Vineyard; guests=100
  make that 140, his side keeps growing => guests=140
  which has the best reviews => unread reviews
  affordable pub in the east for my sisters do, 30 people => new; band=Budget; style=Pub; area=East; guests=30

  what time does pier 9 finish => name pier 9; ask curfew
  seven oaks? => name seven oaks; ask curfew
  anywhere that goes on later than that => curfew=>that

  Hello, Wedding Finder Kent. Please list all the venues in the west that are licensed for civil ceremonies. => list; area=West; licensed=yes
  The area does not matter after all, but we do need a garden. => area=any; facilities=Garden
  Is the third venue expensive or not? => row 3; check band=Luxury
  What is their cancellation policy? => unread cancellation policy

  how do i use this => help
  lighthouse => style=lighthouse
  shame. anything with a clifftop and a sunset => drop style; about clifftop; about sunset
  do you think it will rain in august => aside

  is the grand bigger than the boathouse => name the grand; name the boathouse; check guests=>that
  how far is it from the airport => unread airport
  do you list Foxley Court => name Foxley Court

  1 hall 2 bars 50 guests => halls=1; bars=2; guests=50
  mid priced or cheap => band=Mid-range|Budget
  no just cheap => band=Budget
  with bedrooms => unread bedrooms

  We are marrying at our own church at 2 pm, so we do not need a ceremony licence, but we would like a marquee with a dance floor. => licensed=any; style=Marquee; facilities=Dance floor
  Which one has the next open day? => openday=next
  Is that on a Sunday? => check openday=Sunday
  Could you ask them to ring me after half past five? => action

  is castle view hotel a real castle => name castle view hotel; check style=Castle
  show me the castles => style=Castle
  at least 3 halls => halls=>=3
  whats on site at the first => row 1; ask facilities

  old beams, fairy lights, flagstone floor, that kind of look => about beams; about fairy lights; about flagstone floor
  anywhere but the south => area=!South
  can we throw confetti there => unread confetti

  My parents are elderly, so we would like the party to finish by half past ten, at a country house for forty guests. => curfew=<=22:30; style=Country house; guests=40
  Are there any with an open day before the end of May? => openday=<=2025-05-31
  Please tell me where the second one is and whether pets are allowed. => row 2; ask area, dogs
  That sounds lovely. => -

  how many luxury venues => count; band=Luxury
  and budget => count; band=Budget
  which areas are they in => choices area
  average number of bars? => average bars

  three chimneys how many bars => name three chimneys; ask bars
  one with more => bars=>that
  not too big, in the centre => guests=min; area=Centre

  Would you give me the telephone number of the Honey Farm barn venue, please? => name Honey Farm; ask phone
  Do they charge corkage, and can we hold the ceremony there? => unread corkage; ask licensed
  Does the music stop before 11 in the evening? => check curfew=<23:00

  the farm one where alpacas meet you at the gate => about farm; about alpacas; about gate
  when can we look round => ask openday
  im so stressed about all this => aside
  warehouse for 300, 2+ bars => new; style=Warehouse; guests=300; bars=>=2

  no dogs, my fiance is allergic => dogs=no
  saturday open days only, any saturday => openday=Saturday
  forget the open day => drop openday
  smallest one => guests=min

  Could you describe Ever After for me? => name Ever After; ask summary
  And The Secret Garden? => name The Secret Garden; ask summary
  Does it really have a garden? => check facilities=Garden
  We would like to hold 12 September for 90 guests, please. => action
  Sorry, that should be 95 guests. => action

  I am ringing round for my daughter. Is Ravens Castle in the east, and what is its capacity? => name Ravens Castle; check area=East; ask guests
  Do they have their own caterers, and at what time must the music stop? => check facilities=Catering; ask curfew
  Could you suggest somewhere in the east with its own caterers, for 150 guests? => area=East; facilities=Catering; guests=150
  What is the postcode of the first one? => row 1; unread postcode

  four halls three bars => halls=4; bars=3
  upmarket => band=Luxury
  wheres the second => row 2; ask area
  is it pet friendly or not => ask dogs

  number one park lane phone number => name number one park lane; ask phone
  millpond house too => name millpond house; ask phone
  book a tasting there for 6 on thursday => action
  friday at 7 instead => action

  saw one on instagram, a ruined abbey at night with loads of candles => about ruined abbey; about candles
  is it cheap => check band=Budget
  just show me cheap ones in the north => new; band=Budget; area=North
