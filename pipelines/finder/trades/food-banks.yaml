nouns: "food bank | pantry | foodbank | food pantry"
name:
  headers: "Name | site_name | Food bank | Centre"
  values: "Open Door | Open Door East | St Anne's Pantry | The Friday Table | Riverside Food Bank | Helping Hands | Helping Hands 2 | Daily Bread | Northgate Larder | Pantry 21 | Fresh Start | Second Harvest Hall | The Family Food Bank | Hope | Five Loaves | Corner Cupboard | Good Neighbours | Station Road Hub | Share | Old Town Kitchen | Full Basket | Trinity Church Store | One Stop Larder"
columns:
  area:
    type: "category"
    headers: "Area | ward | Neighbourhood | Loc."
    called: "area | neighbourhood | district"
    values: "City Centre: downtown, town centre | Riverside | Old Town | Northgate | Hillfield | Docklands: the docks | Westbrook | Ashgrove | Mill End | Southmead"
    absent: "Kingswood | Elm Park"
    before: "{v}"
    after: "in {v} | near {v} | around {v}"
    says: "I live in {v} | I am staying in {v} | I can get to {v}"
    ask: "what part of town is {it} in | which side of the city is {it} on | whereabouts is {it}"
    question: "Which area are you in? | Which part of town is easiest for you?"
  runner:
    type: "category"
    headers: "Run by | org | Operator | leadCharity"
    called: "organiser | charity | operator"
    values: "Harvest Trust | City Council: the council | Bridge Mission | Unity Aid | Crescent Relief | Parish Network | Greenleaf | Kindred | Lantern Project | Students Union"
    absent: "Oak Foundation | Beacon Aid"
    before: "{v}"
    after: "run by {v} | organised by {v}"
    says: "it should be run by {v} | I want one of the {v} ones"
    ask: "who runs {it} | who is behind {it} | who is in charge of {it}"
    question: "Any particular charity? | Does it matter who runs it?"
  service:
    type: "category"
    headers: "Service | support_type | Provides"
    called: "service | type of help"
    values: "Food parcels: parcels, groceries, food boxes | Hot meals: cooked meals, soup kitchen | Fresh produce: fruit and veg, vegetables | Baby supplies: nappies, formula, baby food | Vouchers: coupons"
    absent: "furniture | pet food | clothes"
    after: "with {v} | that gives out {v} | offering {v}"
    says: "I need {v} | we are short of {v}"
    ask: "what does {it} give out | what can I get at {it}"
    question: "What kind of help do you need? | What are you hoping to pick up?"
  days:
    type: "list"
    headers: "Open days | days_open | Days | Sessions"
    called: "days | opening days"
    values: "Monday: Mon, Mondays | Tuesday: Tue, Tues, Tuesdays | Wednesday: Wed, Wednesdays | Thursday: Thu, Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    after: "open on {v} | open {v} | that runs on {v}"
    says: "I can only come on {v} | I am free on {v}"
    ask: "which days is {it} open | what day can I go to {it} | on what days does {it} run"
    question: "Which day can you come? | What day suits you?"
  hours:
    type: "time"
    span: "yes"
    headers: "Hours | opening_times | Open (from-to)"
    called: "opening hours | hours | opening times"
    after: "open {v} | that is open {v}"
    says: "I can come {v} | I would get there {v}"
    min: "earliest opening"
    max: "latest closing"
    less: "open earlier"
    more: "open later"
    ask: "what time does {it} open | what time does {it} close | what time can I go to {it} | how late is {it} open"
    question: "What time can you come? | What time of day suits you?"
  bags:
    type: "number"
    headers: "Bags per visit | bag_limit | Bags"
    called: "bags | bag allowance"
    range: "1 6 1"
    units: "{} bags | {} bag"
    after: "that gives {v} | with {v} each time"
    says: "I need {v} | we would need {v}"
    min: "fewest bags"
    max: "most bags | most generous"
    less: "fewer bags"
    more: "more bags | more generous"
    ask: "how many bags do you get at {it} | how much food can I take from {it}"
  visits:
    type: "number"
    headers: "Visits per month | monthly_visits | Max visits"
    called: "visits | visits per month"
    range: "1 5 1"
    units: "{} visits | {} visits a month | {} times a month"
    after: "that allows {v} | with {v}"
    says: "I need {v} | I would like {v}"
    min: "fewest visits"
    max: "most visits"
    less: "fewer visits"
    more: "more visits"
    ask: "how often can I go to {it} | how many times a month can I use {it}"
  referral:
    type: "flag"
    headers: "Referral needed | needs_referral | Referral?"
    called: "referral"
    before: "referral only"
    after: "that needs a referral | that works by referral"
    says: "it should be referral only | I want one that goes by referral"
    without: "with no referral | without a referral | where I can just walk in"
    ask: "do I need a referral for {it} | do I have to be referred to {it}"
  delivers:
    type: "flag"
    headers: "Delivery | home_delivery | Delivers Y/N"
    called: "delivery | home delivery"
    after: "that delivers | with home delivery"
    says: "I need it brought to my home | they have to deliver"
    without: "that is collection only | with no delivery"
    ask: "does {it} deliver | can {it} bring food to my house"
  access:
    type: "flag"
    headers: "Step-free | wheelchair_ok | Accessible"
    called: "wheelchair access | step-free access"
    before: "wheelchair accessible | step-free"
    after: "with wheelchair access | with no steps"
    says: "I use a wheelchair | I cannot manage stairs"
    without: "without wheelchair access"
    ask: "can I get a wheelchair into {it} | is {it} accessible"
  address:
    type: "detail"
    kind: "address"
    headers: "Address | street_addr | Where to find us"
    called: "address | street address"
    ask: "where is {it} | where do I find {it} | what street is {it} on"
  notes:
    type: "text"
    headers: "Notes | about_us | Description"
    called: "description | notes"
    values: "Held in a church hall, with tea and biscuits while you wait. | A debt adviser sits in and helps with benefit forms. | Shoppers choose their own tins from shelves in an old bakery. | Volunteers speak Arabic and Polish and welcome refugees. | There is a toy corner and a rail of school uniforms. | A converted double-decker bus parked behind the library. | Grows its own potatoes and herbs in a community garden. | Runs a cooking class and lends out slow cookers. | A quiet side entrance and private rooms for anxious visitors. | Veterans serve breakfast in the football club canteen. | Keeps a freezer of surplus supermarket bread and pastries."
    ask: "what is {it} like | what should I expect at {it} | what is {it} about"
lacks:
  wishes: "with [parking] | with [halal] food | with a [short queue] | with [gluten free] food | that has [showers] | near a [tram stop]"
  asks: "what is the [phone number] of {it} | what does {it} [cost] | do I need [ID] for {it} | how long is the [queue] at {it} | who [funds] {it} | does {it} have an [email]"
conversations: |
  Hello, I am looking for a food bank in Hillfield that is open on Friday and does not need a referral. => area=Hillfield; days=Friday; referral=no
  Could you give me the address and the opening hours of the first one? => row 1; ask address, hours
  May I have their phone number as well? => unread phone number
  Thank you very much for your help. => -

  open tomorrow => days=Thursday
  after 5pm => hours=>17:00
  old town or riverside => area=Old Town|Riverside
  actually just old town => area=Old Town
  where is the first one => row 1; ask address

  3 bags 2 visits => bags=3; visits=2
  weekend => days=Saturday|Sunday
  how many => count
  show them all => list

  is the friday table open on monday => name friday table; check days=Monday
  what days then => ask days
  what time => ask hours
  and daily bread? => name daily bread; ask hours

  lost my job 3 weeks ago, got 2 kids and im out of nappies => service=Baby supplies
  im in southmead, cant get out so they'd have to deliver => area=Southmead; delivers=yes
  do i need a referral for the second one => row 2; ask referral
  can you get them to come at 4 on friday => action
  how about tuesday then => action

  Could you find out if Riverside Food Bank delivers, and who runs it? => name Riverside Food Bank; ask delivers, runner
  What other food banks do they run? => runner=that
  I would need one that delivers. => delivers=yes
  Is there a charge for the first one? => row 1; unread charge

  food bank riverside => area=Riverside
  with halal food, open wednesdays => days=Wednesday; unread halal
  any others => more
  hot meals downtown on sunday => new; service=Hot meals; area=City Centre; days=Sunday

  my friend went to one that was in an old bus, a double-decker i think, parked up behind a library somewhere => about bus; about double-decker; about library
  thats the one, is it open today => check days=Wednesday
  can you get a wheelchair in => ask access
  i need one i can get a wheelchair in => access=yes

  I am a support worker here in Bradford and my client needs a step-free pantry that gives at least four bags. => access=yes; bags=>=4
  She can only attend at 10:30 in the morning, on a Tuesday or a Thursday. => hours=10:30; days=Tuesday|Thursday
  How often may she visit the last one, and does she need to bring ID? => row last; ask visits; unread ID
  Please register her for 20 May, household of 5. => action

  helping hands adress => name helping hands; ask address
  and helping hands 2 => name helping hands 2; ask address
  does it give more bags than open door => name open door; check bags=>that
  is the queue long => unread queue

  i need food, i no have referral => referral=no
  i living near docks => area=Docklands
  is possible vegetables => service=Fresh produce
  first one what time is close => row 1; ask hours

  what can you help with => help
  which areas do you cover => choices area
  kingswood => area=Kingswood
  ok anywhere is fine => area=any
  which is open latest => hours=max

  Good morning. Is the Fresh Start food pantry wheelchair accessible or not? => name Fresh Start; ask access
  Do they serve hot meals, and are they open at one o'clock? => check service=Hot meals; check hours=13:00
  Then please find me somewhere that serves hot meals and is open at one o'clock. => service=Hot meals; hours=13:00
  Are there any more besides those? => more

  two bags and four visits a month => bags=2; visits=4
  not run by the council => runner=!City Council
  open both mon and fri => days=Monday&Friday
  drop the bags thing => drop bags

  whats five loaves like => name five loaves; ask notes
  how many bags do you get => ask bags
  anywhere that gives more => bags=>that
  did it win that award last year => unread award

  I was told about a place where someone advises you on debt and helps fill in benefit forms, but I have forgotten its name. => about debt; about benefit forms
  Which part of town is it in, and on which days is it open? => ask area, days
  I would like an appointment there on Monday at 11. => action
  Could we make it half past two instead? => action

  5 most generous => top 5; bags=max
  next 3 => more; top 3
  do any of those deliver => row all; ask delivers

  hope vs share => name hope; name share; compare
  which lets you go more often => compare visits=max
  which opens earlier => compare hours=min
  ta => -

  foodbnak open saterday befor 10am => days=Saturday; hours=<10:00
  sunday is ok too => days+=Sunday
  not too busy and no steps => access=yes; unread busy
  2nd => row 2
  who runs it => ask runner

  I would like to donate 20 tins of soup on Saturday. Can that be arranged? => action
  Which charities run the food banks in this city? => choices runner
  Please show me those run by Harvest Trust or Unity Aid. => runner=Harvest Trust|Unity Aid
  How many of them are in Westbrook? => count; area=Westbrook

  is pantry 21 in mill end => name pantry 21; check area=Mill End
  what else is in the same area => area=that
  with parking => unread parking
  sorry ive never had to do this before, bit embarrassed => aside

  groceries, 2 to 4 bags => service=Food parcels; bags=2..4
  open thursday => days=Thursday
  must be open saturday as well => days&=Saturday
  i dont need delivery => delivers=any
  whats the difference between these => compare

  Could you tell me what The Family Food Bank gives out and how many times a month I can go? => name The Family Food Bank; ask service, visits
  Does it allow more visits than Corner Cupboard? => name Corner Cupboard; check visits=>that
  Is there an email address I could write to? => unread email address

  the one with the garden where they grow their own potatoes and herbs and stuff => about garden; about potatoes; about herbs
  where => ask address
  which bus goes there => unread bus

  best food bank in ashgrove => area=Ashgrove; unread best
  ok the one that opens earliest => hours=min
  can i just walk in => ask referral
  great thanks => -

  My shift at the Northgate depot ends at 3, but I live in Mill End and would like a food bank there that is open at half past six in the evening. => area=Mill End; hours=18:30
  I would prefer one that gives out vouchers. => service=Vouchers
  Is the third one open at the weekend? => row 3; check days=Saturday|Sunday
  My sister needs a pantry in Westbrook that delivers baby food. => new; area=Westbrook; delivers=yes; service=Baby supplies

  4 visits 1 bag => visits=4; bags=1
  neither northgate nor hillfield => area=!Northgate|Hillfield
  open around noon => hours=~12:00
  any time actually => hours=any

  st annes pantry opening times => name st annes pantry; ask hours
  is it open after 6 in the evening => check hours=>18:00
  somewhere open later => hours=>that
  do they have gluten free at the first one => row 1; unread gluten free

  How many bags does a food bank give on average? => average bags
  I am looking for one that allows more than two visits a month and has volunteers who speak Arabic. => visits=>2; about Arabic
  What is the first one like, and is it run by Crescent Relief? => row 1; ask notes; check runner=Crescent Relief

  do you list Sunrise Larder => name Sunrise Larder
  how about the trinity church store food bank, do they deliver => name trinity church store; ask delivers
  any in a church hall => about church hall
  prices in the shops are mad these days => aside

  anywhere with pet food => service=pet food
  what do they give out then => choices service
  parcels or vouchers => service=Food parcels|Vouchers
  hold 2 bags for me at the first one till 5 => row 1; action
  make it 3 bags => action

  Hello there. => -
  Please tell me whether Old Town Kitchen is open tomorrow and whether a referral is required. => name Old Town Kitchen; check days=Thursday; ask referral
  And what about Good Neighbours? => name Good Neighbours; check days=Thursday; ask referral
  Will I be given a reference number? => unread reference number

  somewhere with toys for the little ones and school uniforms => about toys; about school uniforms
  no referral, 3 bags or more => referral=no; bags=>=3
  addresses for all of them => row all; ask address

  does one stop larder give at least 2 bags => name one stop larder; check bags=>=2
  second harvest hall, where is it => name second harvest hall; ask address
  who is the manager => unread manager
