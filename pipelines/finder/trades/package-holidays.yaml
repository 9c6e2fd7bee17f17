nouns: "holiday | package | trip | getaway | break"
name:
  headers: "Holiday | package_title | Hotel / Resort | Offer name"
  values: "Sol Marina | Sol Marina Deluxe | Blue Lagoon Village | Casa Limonero | Aegean Pearl | Aegean Pearl Suites | Palm Grove Club | The Olive Press | Atlantico Park | Coral Sands | Coral Sands Family | Villa Serafina | Sunset Cove | Kasbah Gardens | Island Hopper 7 | Island Hopper 14 | Bella Vista | Pine Bay Retreat | Royal Flamingo | Dune Palace | Harbour Lights | Los Almendros"
columns:
  destination:
    type: category
    headers: "Destination | country | Dest. | Going to"
    called: "destination | country"
    values: "Spain: Majorca, Costa del Sol, Tenerife | Greece: Crete, Corfu, Greek islands | Turkey: Antalya, Bodrum, Türkiye | Portugal: Algarve, Madeira | Italy: Sicily, Sardinia, Amalfi | Cyprus: Paphos, Larnaca | Egypt: Red Sea, Hurghada | Morocco: Marrakech, Agadir | Croatia: Dubrovnik, Dalmatia | Mexico: Cancun, Riviera Maya | Thailand: Phuket, Koh Samui | Malta: Gozo, Valletta"
    absent: "Iceland | Japan | Florida | Dubai"
    before: "{v}"
    after: "to {v} | in {v} | going to {v}"
    says: "we fancy {v} | I've always wanted to see {v} | we'd like to go back to {v}"
    ask: "where does {it} go | which country is {it} in | where would {it} take us"
    question: "Where would you like to go? | Do you have a country in mind?"
  airport:
    type: category
    headers: "Departs from | dep_airport | Airport | Flying ex"
    called: "airport | departure airport"
    values: "Gatwick: LGW, London Gatwick | Manchester: Ringway, Manc | Birmingham: BHX, Brum | Bristol: BRS | Glasgow: GLA | Newcastle: NCL | Stansted: STN | Belfast: BFS, Aldergrove"
    absent: "Heathrow | Cardiff | Luton"
    after: "from {v} | flying out of {v} | departing {v}"
    says: "our nearest airport is {v} | we want to fly from {v}"
    ask: "where does {it} fly from | which airport does {it} use | where do we check in for {it}"
    question: "Which airport would you fly from? | Where's your nearest airport?"
  board:
    type: category
    headers: "Board | board_basis | Meals | Meal plan"
    called: "board | meal plan | board basis | meals"
    values: "All inclusive: all-in, AI, everything included | Full board: three meals a day, FB | Half board: breakfast and dinner, HB | Bed and breakfast: B&B, breakfast only | Self catering: own kitchen, SC, cook for ourselves"
    absent: "room only | dine around"
    before: "{v}"
    after: "with {v} | on a {v} basis"
    says: "we usually go {v} | for meals we'd like {v}"
    ask: "what meals come with {it} | what's the food arrangement on {it} | what board is {it}"
    question: "Which meals should be included? | All inclusive, half board or self catering?"
  activities:
    type: list
    headers: "Activities | on_site_activities | Things to do | Features"
    called: "activities | things to do"
    values: "Diving: scuba, snorkelling | Golf: golfing, 18 holes | Hiking: walking, trekking | Water park: slides, aqua park | Spa: massages, wellness | Nightlife: clubbing, bars, partying | Sailing: boating, catamarans | Cycling: bikes, mountain biking"
    absent: "skiing | safari | horse riding"
    before: "{v}"
    after: "with {v} | that offers {v} | good for {v}"
    says: "we're into {v} | my partner wants {v} | there has to be {v}"
    ask: "what is there to do at {it} | what activities does {it} offer | how would we fill the days at {it}"
    question: "What do you like doing on holiday? | Any activities you want?"
  price:
    type: number
    headers: "Price pp | price_per_person | From (£) | Adult fare"
    called: "price | cost | budget | price per person"
    range: "250 3200 10"
    cell: "{} | £{} | £{} pp"
    units: "£{} | {} pounds | £{} each | {} a head"
    after: "for {v} | costing {v} | priced at {v}"
    says: "we can afford {v} | we're looking to pay {v}"
    min: "cheapest | lowest priced | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | more affordable"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost per person | what would we pay for {it}"
    question: "What's your budget per person? | How much would you like to spend each?"
  nights:
    type: number
    headers: "Nights | duration_nts | Length | Nts"
    called: "nights | length | duration"
    range: "3 21 1"
    cell: "{} | {} nights | {} nts"
    units: "{} nights | {} night"
    after: "for {v} | lasting {v} | of {v}"
    says: "we can get away for {v} | we'd like to stay {v}"
    min: "shortest"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how long is {it} | how many nights is {it} | how long would we be away on {it}"
    question: "How long would you like to go for? | How many nights?"
  stars:
    type: number
    headers: "Stars | hotel_rating | Class | Off. rating"
    called: "stars | star rating | rating"
    range: "2 5 1"
    cell: "{} | {}* | {} star"
    units: "{} stars | {} star"
    after: "with {v} | rated {v}"
    says: "the hotel should be {v} | we like {v}"
    min: "most basic | lowest rated"
    max: "best rated | most luxurious"
    less: "more basic | with fewer stars"
    more: "better rated | classier"
    ask: "how many stars is {it} | what standard is the hotel on {it} | how is {it} rated"
    question: "What standard of hotel? | How many stars would you like?"
  depart:
    type: date
    headers: "Departure | dep_date | Outbound | Travel date"
    called: "departure date | date | departure"
    after: "leaving {v} | departing {v} | that flies {v}"
    says: "we want to go {v} | we can set off {v}"
    min: "earliest | soonest"
    max: "latest | furthest off"
    less: "earlier | sooner"
    more: "later"
    ask: "when does {it} leave | what date is {it} | what day would we fly on {it}"
    question: "When would you like to travel? | What date do you want to leave?"
  transfer:
    type: flag
    headers: "Transfers | transfer_incl | Coach incl. | Tfr"
    called: "transfers | airport transfer"
    after: "with transfers | including the ride to the hotel | with a shuttle included"
    says: "we want picking up at the other end | transfers must be included"
    without: "without transfers | with no shuttle"
    ask: "does {it} include transfers | do we get taken to the hotel on {it} | is there a shuttle with {it}"
    question: "Do you need transfers? | Would you like to be met on arrival?"
  kids:
    type: flag
    headers: "Kids club | has_kids_club | Childcare | Mini club"
    called: "kids club | childcare | children's club"
    after: "with a kids club | with childcare"
    says: "the children need a club to go to | we'd like someone to mind the kids"
    without: "without a kids club | with no children's club"
    ask: "is there a kids club at {it} | does {it} have childcare | will {it} look after the children"
    question: "Do you need a kids club? | Would you like childcare?"
  ref:
    type: detail
    kind: code
    headers: "Ref | booking_code | Brochure no. | offerId"
    called: "reference | brochure code | offer code"
    ask: "what's the reference for {it} | what code do I quote for {it} | what's the brochure number of {it}"
  blurb:
    type: text
    headers: "Description | marketing_copy | Highlights | Summary"
    called: "description | highlights"
    values: "Whitewashed bungalows a few steps from a sandy beach. | A clifftop infinity pool with sunset views. | Quiet farmhouse among vineyards, with weekly wine tasting. | Overwater villas, a favourite with honeymoon couples. | Within strolling distance of ancient ruins and a museum. | Lively resort with cabaret and karaoke every evening. | Small family-run inn in a fishing village. | Set in tropical gardens where turtles nest nearby. | Includes a camel ride and a night in a desert camp. | Swim-up rooms and a rooftop cocktail lounge. | Cookery lessons and market visits with a local chef."
    ask: "what's {it} like | tell me about {it} | what are the highlights of {it}"
lacks:
  wishes: "with [extra legroom] | with [travel insurance] | with [air conditioning] | with no [single supplement] | with [car hire] | with [adjoining rooms]"
  asks: "what is the [baggage allowance] on {it} | do I need a [visa] for {it} | which [airline] flies {it} | how big is the [deposit] on {it} | what will the [weather] be on {it} | is {it} [refundable]"
conversations: |
  all inclusive greece june => board=All inclusive; destination=Greece; depart=--06
  from manchester => airport=Manchester
  cheapest => price=min
  what date does it go => ask depart

  It's our 25th and we went to Blackpool last year and it poured, so this time a fortnight somewhere, five star => nights=14; stars=5
  up to 2k each => price=<=2000
  whats the second one like => row 2; ask blurb
  where actually is it => ask destination
  go on then, book it for two => action

  how much is sol marina => name sol marina; ask price
  and the Sol Marina Deluxe => name Sol Marina Deluxe; ask price
  so how are they different => compare

  Could you tell me which countries you go to? => choices destination
  The Algarve or Majorca would be delightful. => destination=Portugal|Spain
  We would want breakfast and dinner, and to be collected at the other end. => board=Half board; transfer=yes
  What is the baggage allowance on the first? => row 1; unread baggage allowance

  3 kids aged 4, 7 and 11, we NEED a kids club and slides => kids=yes; activities=Water park
  has to be after the 22nd of July when school finishes => depart=>2025-07-22
  flying from brum, or bristol at a push => airport=Birmingham|Bristol
  with adjoining rooms => unread adjoining rooms
  any others? => more

  last minute, whats the next one leaving => depart=next
  how many nights and from where => ask nights, airport
  anything longer => nights=>that

  we want go for one week, price maximum 700 => nights=7; price=<=700
  not egypt, we was there already => destination=!Egypt
  number 3 is all inclusive? => row 3; check board=All inclusive
  i need visa for this? => unread visa

  honeymoon => about honeymoon
  the most luxurious => stars=max
  has it got a spa => check activities=Spa
  she'll love it => -

  lads trip, clubbing, under 500 pp => activities=Nightlife; price=<500
  3-5 nights => nights=3..5
  leaving on a friday => depart=Friday
  not fussed about food => board=any
  ref for the last one => row last; ask ref

  Is Coral Sands dearer than Sunset Cove? => name Coral Sands; name Sunset Cove; check price=>that
  Which leaves first? => compare depart=min
  do both include transfers => row all; ask transfer

  how many go from glasgow => count; airport=Glasgow
  list those => list
  we could get to newcastle too => airport+=Newcastle

  scuba and sailing in the same place => activities=Diving&Sailing
  four stars minimum => stars=>=4
  around fifteen hundred => price=~1500
  which airline is the 1st one with => row 1; unread airline

  agean pearl => name agean pearl
  whats there to do there => ask activities
  got something less expensive in the same country => price=<that; destination=that

  hey => -
  im not sure what i can ask here => help
  somewhere with wine tasting, and we'd cook for ourselves => about wine tasting; board=Self catering
  no kids club, we want peace => kids=no

  iceland in september => destination=iceland; depart=--09
  oh. croatia then => destination=Croatia
  dates are flexible really => depart=any
  does the first one fly from gatwick => row 1; check airport=Gatwick

  whats the average price for turkey => average price; destination=Turkey
  give me the 5 cheapest there => top 5; price=min
  is the fourth more than 7 nights => row 4; check nights=>7

  my passport runs out in 2027, is that a problem => aside
  golf holidays leaving between 1 and 15 June => activities=Golf; depart=2025-06-01..2025-06-15
  plus a spa for the wife => activities&=Spa
  we're hiring a car so no need for transfers => transfer=any

  island hopper 7 when does it leave => name island hopper 7; ask depart
  what about island hopper 14 => name island hopper 14; ask depart
  is there a later one than that => depart=>that
  how big a deposit => unread deposit

  neither mexico nor thailand, cant face the long flight => destination=!Mexico|Thailand
  near ancient ruins => about ancient ruins
  ten nights or fewer => nights=<=10
  compare 1 and 2 => row 1; row 2; compare

  b&b in sicily from stansted => board=Bed and breakfast; destination=Italy; airport=Stansted
  take the airport off => drop airport
  right forget Italy and all that, my parents want a walking holiday in October => new; activities=Hiking; depart=--10
  email me the brochure => action

  do you still sell the Emerald Bay Club => name Emerald Bay Club
  ok is there childcare at palm grove => name palm grove; ask kids
  how many stars => ask stars
  we'd want better than that => stars=>that

  could we fly this saturday => depart=2025-05-17
  or anything before the end of the month, so by 31 May => depart=<=2025-05-31
  with air conditioning and more than 3 stars => unread air conditioning; stars=>3
  how many are there => count

  what meal plans do you do => choices board
  anything but self catering, I'm not washing up on holiday => board=!Self catering
  infinity pool would be nice => about infinity pool
  prices for all three => row all; ask price

  Which airports do the Cyprus holidays go from? => choices airport; destination=Cyprus
  Heathrow would be best for us. => airport=Heathrow
  Very well, LGW. => airport=Gatwick
  Is the top one refundable? => row 1; unread refundable
  Thank you, I'll talk it over with my husband. => -

  kasbah gardens meals? => name kasbah gardens; ask board
  does it leave before july 1st => check depart=<2025-07-01
  move my existing booking 40417 to that one => action

  longest trip you do => nights=max
  I wish I could, my boss would never let me => aside
  somewhere other than that country => destination=!that

  just me, 62 and newly retired, I'd love cookery lessons somewhere => about cookery lessons
  with no single supplement => unread single supplement
  is the second one less than 1.2k => row 2; check price=<1200
  any that go sooner => depart=<that

  bella vista or dune palace, which is longer => name bella vista; name dune palace; compare nights=max
  what food do you get on each => row all; ask board
  new plan: mountain biking in Malta, we'll make our own way to the hotel so without transfers => new; activities=Cycling; destination=Malta; transfer=no
  show a few more => more
