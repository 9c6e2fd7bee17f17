nouns: "cruise | sailing | voyage | trip"
name:
  headers: "Cruise | itinerary_name | Voyage Title | pkgName"
  values: "Fjords in Bloom | Fjords and Glaciers | Aegean Odyssey | Aegean Odyssey Plus | Iberian Sunsets | Baltic Crowns | Adriatic Pearls | Riviera Escape | Grand Riviera | Midnight Sun Explorer | Atlantic Stepping Stones | Island Hopper 1 | Island Hopper 2 | Taste of the South | Ancient Shores | Celtic Circle | Lemon Coast | Viking Wake | Three Seas | Weekend Taster | Canary Drift | Empires and Olives"
columns:
  from:
    type: category
    headers: "Departs From | embark_port | Start Port | POE"
    called: "departure port | starting port | embarkation port"
    values: "Southampton: Soton | Barcelona: Barca, BCN | Rome: Civitavecchia, Roma | Athens: Piraeus | Venice: Venezia | Lisbon: Lisboa | Copenhagen: CPH | Bergen | Amsterdam: IJmuiden | Marseille: Marseilles | Valletta: Malta"
    absent: "Liverpool | Miami | Hamburg | Dubai"
    after: "from {v} | leaving {v} | out of {v} | starting in {v}"
    says: "we'd board in {v} | we want to set off from {v} | I'd join the ship at {v}"
    ask: "where does {it} leave from | where do we board {it} | where does {it} start | which port does {it} sail out of"
    question: "Where would you like to board? | Which port do you want to sail from?"
  to:
    type: category
    same_as: from
    headers: "Ends At | disembark_port | End Port | POD"
    called: "arrival port | final port | destination"
    after: "to {v} | ending in {v} | that finishes at {v} | arriving in {v}"
    says: "we'd like to end up in {v} | we need to get off at {v} | we fly home from {v}"
    ask: "where does {it} finish | where do we get off {it} | where does {it} end up | what's the last stop of {it}"
    question: "Where would you like to finish? | Which port should it end in?"
  line:
    type: category
    headers: "Cruise Line | operator | Brand"
    called: "cruise line | operator | company"
    values: "Meridian Star: Meridian | Halcyon | Blue Ensign: Ensign | Nordhav | Corallina | Albatross Voyages: Albatross | Silver Tern | Marisol | Pelagia | Windrose Lines: Windrose"
    absent: "Seacrest | Royal Dolphin | Tritonia"
    before: "{v}"
    after: "with {v} | run by {v} | operated by {v}"
    says: "we always sail with {v} | we have loyalty points with {v}"
    ask: "who runs {it} | who is {it} with | whose ship is {it} on | which company operates {it}"
    question: "Do you have a favourite line? | Who would you like to sail with?"
  cabin:
    type: category
    headers: "Cabin | stateroom_grade | Accom. Type"
    called: "cabin | stateroom | cabin grade"
    values: "Inside: interior, windowless | Ocean View: sea view, outside, porthole | Balcony: veranda, terrace | Suite: penthouse, mini suite"
    absent: "solo studio | duplex"
    before: "{v}"
    after: "with a {v} cabin | in a {v} room"
    says: "we'd want a {v} | put us in a {v} stateroom"
    ask: "what sort of room do we get on {it} | where would we sleep on {it} | which cabin comes with {it}"
    question: "What kind of cabin would you like? | Inside, sea view, balcony or suite?"
  includes:
    type: list
    headers: "Included | fare_inclusions | Perks | Incl."
    called: "inclusions | perks | extras"
    values: "Drinks: booze, drinks package, open bar | Wi-Fi: wifi, internet | Excursions: shore trips, guided tours | Gratuities: tips, service charges | Flights: airfare, plane tickets | Spa: thermal suite, sauna"
    absent: "laundry | insurance | parking"
    after: "with {v} included | that covers {v} | with free {v}"
    says: "I don't want to pay extra for {v} | the fare should include {v}"
    ask: "what do we get with {it} | what's thrown in on {it} | what does the fare of {it} cover"
    question: "What should be included? | Any extras you want in the fare?"
  departs:
    type: date
    headers: "Sail Date | departure_dt | Embark | Start"
    called: "departure date | sail date | start date"
    after: "leaving {v} | that sails {v} | setting off {v}"
    says: "we can go {v} | we'd like to leave {v}"
    min: "soonest | earliest | first to sail"
    max: "latest | last to sail"
    less: "earlier | sooner"
    more: "later"
    ask: "when does {it} sail | what day does {it} leave | when do we set off on {it}"
    question: "When would you like to go? | What date do you want to sail?"
  returns:
    type: date
    headers: "Return Date | end_dt | Disembark | Finish"
    called: "return date | end date"
    after: "getting back {v} | that ends {v} | returning {v}"
    says: "we must be back {v} | I need to be ashore again {v}"
    min: "first to get back | earliest to finish"
    max: "last to get back"
    less: "back sooner | finishing earlier"
    more: "back later | finishing later"
    ask: "when does {it} get back | what day does {it} end | when is {it} over"
    question: "When do you need to be back? | By what date should it end?"
  nights:
    type: number
    headers: "Nights | duration_nts | Length (nights)"
    called: "length | nights | duration"
    range: "2 21 1"
    cell: "{} | {} nights | {}N"
    units: "{} nights | {} night | {} nts"
    after: "of {v} | lasting {v} | for {v}"
    says: "we can be away {v} | we've got {v} to spare"
    min: "shortest | quickest"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how long is {it} | how many nights is {it} | how long are we away on {it}"
    question: "How long would you like to be away? | How many nights?"
  fare:
    type: number
    headers: "Fare pp | lead_price_usd | From ($) | Price"
    called: "fare | price | cost"
    range: "250 6500 25"
    cell: "{} | ${} | {} USD"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | at {v} a head | costing {v} each"
    says: "we can pay {v} per person | we'd like to spend {v} each"
    min: "cheapest | lowest priced | least expensive"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what would we pay for {it} | what does {it} cost per person"
    question: "What's your budget per person? | How much would you like to spend?"
  sleeps:
    type: number
    span: "yes"
    headers: "Occupancy | pax_per_cabin | Guests (min-max)"
    called: "guests | occupancy | party size"
    range: "1 6 1"
    cell: "{} | {} guests | {} pax"
    units: "{} people | {} guests | {} passengers"
    after: "for {v} | that takes {v} in one cabin"
    says: "we are {v} | there'll be {v} sharing"
    min: "fewest guests"
    max: "most guests per cabin"
    less: "for fewer people"
    more: "for more people"
    ask: "how many can share a cabin on {it} | how many of us fit in a room on {it} | what party size does {it} take"
    question: "How many of you are travelling? | How many will share the cabin?"
  adults:
    type: flag
    headers: "Adults Only | adults_only | 18+"
    called: "adults only | child-free"
    before: "adults-only | child-free"
    after: "with no children on board | just for grown-ups"
    says: "we don't want kids around | no children please"
    without: "that allows children | that we can bring the kids on"
    ask: "is {it} adults only | is {it} child-free | is {it} just for grown-ups"
    question: "Would you like an adults-only ship? | Should it be child-free?"
  highlights:
    type: text
    headers: "Highlights | marketing_blurb | Summary"
    called: "highlights | description | summary"
    values: "Glide past waterfalls and glaciers in narrow fjords. | Ancient temples and ruins with an archaeologist on board. | Wine tastings and cookery classes with a guest chef. | Whale watching and puffin colonies under the midnight sun. | Lazy beach days and snorkelling in hidden coves. | Live jazz and ballroom dancing every evening. | Royal palaces, art galleries and cobbled old towns. | Volcano hikes and stargazing from the top deck. | Water slides and a pirate show for all the family. | A romantic route with sunset dinners, popular for honeymoons. | Botanical gardens and castles at an unhurried pace."
    ask: "what is {it} like | what will we see on {it} | tell me about the highlights of {it} | what's special about {it}"
lacks:
  wishes: "with a [casino] | on a [small ship] | with [halal meals] | with [kennels] | without [formal nights] | with [dialysis] on board"
  asks: "do I need a [visa] for {it} | what's the [dress code] on {it} | who is the [captain] of {it} | what's the [luggage allowance] on {it} | how [rough] does it get on {it} | what's the [cancellation policy] for {it}"
conversations: |
  barcelona to rome july => from=Barcelona; to=Rome; departs=--07
  balcony => cabin=Balcony
  how long's the first one => row 1; ask nights
  got a longer one? => nights=>that

  It's our 40th anniversary this year and Maureen won't fly, so we'd need to leave from Southampton and come back to Southampton. => from=Southampton; to=Southampton
  A fortnight would be ideal. => nights=14
  And we'd rather there were no children aboard. => adults=yes
  What is the dress code on the second? => row 2; unread dress code
  Please have someone ring us after 4 to take the deposit. => action

  we're five, all in one cabin => sleeps=5
  has to allow kids obviously => adults=no
  water slides would make their year => about water slides
  cheapest of them => fare=min

  aegean odysey dates => name aegean odysey; ask departs, returns
  and baltic crowns => name baltic crowns; ask departs, returns
  does it finish in copenhagen => check to=Copenhagen
  anything that goes sooner => departs=<that

  I must to be back before 20 June because my work => returns=<2025-06-20
  start in Piraeus or Venezia => from=Athens|Venice
  where is finishing the third? => row 3; ask to
  I need visa for it? => unread visa

  next sailing out of lisbon => from=Lisbon; departs=next
  what's thrown in => ask includes
  who's it with => ask line
  what else do they run => line=that

  booze and tips included, 2k a head max => includes=Drinks&Gratuities; fare=<=2000
  must have wifi too => includes&=Wi-Fi
  not an inside cabin => cabin=!Inside
  how many options => count
  go on list them => list

  which ports can I board at => choices from
  malta => from=Valletta
  marseilles would work too => from+=Marseille
  don't care where it ends => to=any

  Island Hopper 1 versus Island Hopper 2 => name Island Hopper 1; name Island Hopper 2; compare
  which leaves first => compare departs=min
  is it less than 900 dollars => check fare=<900
  hold a cabin for 48 hours => action

  anything out of Miami => from=Miami
  ok ending in amsterdam, from wherever => to=Amsterdam; from=any
  between 5 and 9 nights => nights=5..9
  others? => more

  I'd love to see whales => about whales
  any time after the 1st of August => departs=>2025-08-01
  describe the top one => row 1; ask highlights
  I get terribly seasick, do those wristbands work? => aside

  hello, what do you do => help
  four shortest cruises => top 4; nights=min
  fares for each => row all; ask fare

  my sister is getting married in Bergen so I want one that drops me there by 12 July => to=Bergen; returns=<=2025-07-12
  just me travelling => sleeps=1
  is the first a sea view => row 1; check cabin=Ocean View
  lovely => -

  halcyon suites => line=Halcyon; cabin=Suite
  whats the average fare => average fare
  yikes. scrap the suite => drop cabin
  weekend trip leaving this friday, 3 nights or fewer => new; departs=2025-05-16; nights=<=3

  Is Grand Riviera dearer than Riviera Escape? => name Grand Riviera; name Riviera Escape; check fare=>that
  Where does Lemon Coast start and end? => name Lemon Coast; ask from, to
  Are flights part of the deal? => check includes=Flights
  I'd like something less expensive than that. => fare=<that

  saturday departures from civitavecchia => departs=Saturday; from=Rome
  with a casino => unread casino
  about ten nights => nights=~10
  when's the last one get back => row last; ask returns

  do you still do the Caribbean Dream => name Caribbean Dream
  viking wake? => name viking wake
  is it adults only => ask adults
  other trips leaving from the same port => from=that

  what lines do you sell => choices line
  not marisol or pelagia, been with both => line=!Marisol|Pelagia
  priciest one you have, we sold the house => fare=max
  who's the captain => unread captain

  ancient temples, sometime in september => about ancient temples; departs=--09
  sorry october => departs=--10
  shore trips included and halal meals => includes=Excursions; unread halal meals
  how do the first and second compare => row 1; row 2; compare

  frm soton 2 lisboa undr 1200 => from=Southampton; to=Lisbon; fare=<1200
  other way round actually => from=Lisbon; to=Southampton
  can 3 of us share on the 2nd one => row 2; check sleeps=3
  book it, 3 adults => action

  How many cruises go next week? => departs=2025-05-19..2025-05-25; count
  Which cabin types are there? => choices cabin
  Veranda or porthole, either is fine. => cabin=Balcony|Ocean View
  Show me some more. => more

  celtic circle or three seas which is shorter => name celtic circle; name three seas; compare nights=min
  whats the luggage allowance => unread luggage allowance
  does it sail before june => check departs=<2025-06-01

  child free, one week, anywhere but ending in venice => adults=yes; nights=7; to=!Venice
  on reflection we don't mind about children => adults=any
  ballroom dancing? => about ballroom dancing
  thanks, I'll talk to Geoff => -

  What will we see on Midnight Sun Explorer? => name Midnight Sun Explorer; ask highlights
  And on Canary Drift? => name Canary Drift; ask highlights
  what currency should I bring => aside

  nordhav from CPH, at least 12 nights => line=Nordhav; from=Copenhagen; nights=>=12
  small ship only => unread small ship
  barca to athens for two people => new; from=Barcelona; to=Athens; sleeps=2

  school breaks up on the 22nd of July and goes back on 3 September, so leave after the first date and be home before the second => departs=>2025-07-22; returns=<2025-09-03
  no more than fifteen hundred each => fare=<=1500
  does the third start from Barcelona => row 3; check from=Barcelona
  what's the cancellation policy => unread cancellation policy

  adriatic perls => name adriatic perls
  what sort of room would we get => ask cabin
  which others finish where that one does => to=that
  any that get back sooner => returns=<that

  venezia - piraeus 7 june => from=Venice; to=Athens; departs=2025-06-07
  I can be flexible on the date => departs=any
  can we bring our spaniel => unread spaniel
