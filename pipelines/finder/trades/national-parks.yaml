nouns: "park | national park | reserve"
name:
  headers: "Park | park_name | National Park | unitName"
  values: "Granite Peaks | Great Cedar | Little Cedar | Bear Lake | Painted Desert Hills | Seven Falls | Three Rivers | North Fork | North Fork Canyon | Elk Park | Wolf Hollow | Red Mesa | Big Sky Basin | Lost Coast Dunes | Mount Tamsin | Old Forest | Sunday Island | Glass Caves | Mile 49 | Long Walk Ridge | Heron Marsh | Utah Narrows | Silver Glacier | Echo Valley"
columns:
  state:
    type: category
    headers: "State | state_name | Located in | ST"
    called: "state | location"
    values: "California: Cali | Utah | Colorado | Alaska | Arizona | Montana | Wyoming | Oregon | Washington | Maine | Florida | Texas"
    absent: "Ohio | Nevada | Hawaii"
    before: "{v}"
    after: "in {v} | located in {v} | somewhere in {v}"
    says: "we're going to {v} | I'll be traveling around {v} | it should be in {v}"
    ask: "where is {it} | whereabouts is {it} | which state is {it} in"
    question: "Which state are you visiting? | Where are you headed?"
  landscape:
    type: category
    headers: "Landscape | terrain_type | Main habitat | Scenery"
    called: "landscape | terrain | scenery"
    values: "Mountain: mountains, alpine | Desert | Forest: woods, woodland | Coast: coastal, seaside | Canyon: canyons, gorge | Wetland: swamp, marsh | Volcanic: volcano"
    absent: "prairie | jungle"
    before: "{v}"
    after: "with {v} scenery | in {v} country"
    says: "we love {v} scenery | I'd like a {v} landscape"
    ask: "what does {it} look like | what kind of country is {it} | what is the terrain in {it}"
    question: "What scenery do you like? | Mountains, desert or coast?"
  season:
    type: category
    headers: "Best season | when_to_go | Recommended Season"
    called: "season | best season | time of year"
    values: "Spring: springtime | Summer: summertime | Fall: autumn | Winter: wintertime"
    absent: "monsoon"
    before: "{v}"
    after: "for {v} | that is good in {v}"
    says: "we're traveling in {v} | our trip is in {v}"
    ask: "when should I visit {it} | what time of year is best for {it}"
    question: "What time of year will you go? | Which season?"
  activities:
    type: list
    headers: "Activities | things_to_do | Recreation"
    called: "activities | things to do"
    values: "Hiking: walking, trekking | Fishing | Kayaking: canoeing, paddling | Climbing: rock climbing | Biking: cycling | Horse riding: horseback riding | Skiing | Stargazing | Birdwatching: birding | Swimming"
    absent: "hunting | surfing | golf"
    after: "for {v} | with {v} | where we can go {v}"
    says: "we want to go {v} | I'm into {v}"
    ask: "what can you do at {it} | what is there to do in {it}"
    question: "What would you like to do there? | Any activity in mind?"
  rank:
    type: number
    headers: "Rank | visitor_poll_rank | Position | Ranking (1=best)"
    called: "rank | ranking | position"
    range: "1 60 1"
    cell: "{} | #{}"
    units: "number {} | #{}"
    after: "ranked {v} | placed {v} in the poll"
    says: "it should be ranked {v} | its position should be {v}"
    min: "best | top | highest ranked"
    max: "worst | lowest ranked"
    less: "better | higher ranked"
    more: "worse | lower ranked"
    ask: "how good is {it} | where does {it} come on the list | how does {it} rank"
  area:
    type: number
    headers: "Area (sq mi) | size_sqmi | Square Miles"
    called: "area | size"
    range: "20 4000 10"
    cell: "{} | {} sq mi"
    units: "{} square miles | {} sq mi"
    after: "covering {v} | of {v}"
    says: "it should cover {v} | I want an area of {v}"
    min: "smallest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how much land does {it} cover"
  founded:
    type: number
    headers: "Established | year_est | Founded | Est."
    called: "year established | founding year"
    range: "1880 2022 1"
    cell: "{}"
    units: "{}"
    after: "founded {v} | established {v}"
    says: "it should date from {v} | I want one created {v}"
    min: "oldest"
    max: "newest | youngest"
    less: "older"
    more: "newer"
    ask: "how old is {it} | when did {it} become a park"
  campgrounds:
    type: number
    headers: "Campgrounds | n_campgrounds | Camps"
    called: "campgrounds | campsites"
    range: "0 6 1"
    cell: "{}"
    units: "{} campgrounds | {} campground | {} campsites"
    after: "with {v} | that has {v}"
    says: "there should be {v} | we'd like {v}"
    min: "fewest campgrounds"
    max: "most campgrounds"
    less: "fewer campgrounds"
    more: "more campgrounds"
    ask: "how many places to camp does {it} have | how many campgrounds are in {it}"
  lodges:
    type: number
    headers: "Lodges | lodge_count | No. of lodges"
    called: "lodges | number of lodges"
    range: "0 4 1"
    cell: "{}"
    units: "{} lodges | {} lodge"
    after: "with {v} | that has {v}"
    says: "it should have {v} | I want {v}"
    min: "fewest lodges"
    max: "most lodges"
    less: "fewer lodges"
    more: "more lodges"
    ask: "how many lodges has {it} got | how many inns are inside {it}"
  dogs:
    type: flag
    headers: "Dogs allowed | pets_ok | Dog friendly?"
    called: "dogs | pets"
    before: "dog friendly | pet friendly"
    after: "that allows dogs | where pets are welcome"
    says: "we're bringing the dog | dogs must be allowed"
    without: "with no dogs | where dogs are banned"
    ask: "can I take my dog to {it} | are pets allowed in {it}"
  website:
    type: detail
    kind: "link"
    headers: "Website | url | More info"
    called: "website | link | web page"
    ask: "where can I read more on {it} | is there a page for {it}"
  summary:
    type: text
    headers: "Description | highlights | About the park | blurb"
    called: "description | highlights"
    values: "Herds of bison graze among geysers and steaming hot springs. | Giant trees two thousand years old stand in the morning fog. | Sandstone arches glow red above a dry riverbed at sunset. | Bears gather at a waterfall each year to catch leaping salmon. | Boardwalks cross mangroves full of alligators and herons. | Ancient cliff dwellings are carved into the canyon walls. | Thousands of bats stream out of limestone caves at dusk. | A glacier breaks into a bay where whales feed. | Wild horses roam the beaches below an abandoned lighthouse. | A deep blue lake fills the crater of a collapsed volcano. | An old steam railway climbs to a silver mining ghost town. | Dinosaur footprints and fossils lie exposed along a short trail."
    ask: "what is {it} known for | what is special about {it} | what is there to see at {it} | describe {it}"
lacks:
  wishes: "with [free entry] | with [cell service] | near an [airport] | with a [shuttle bus] | with [RV hookups] | without [mosquitoes]"
  asks: "how much is the [entrance fee] at {it} | what is the [weather] like at {it} | do I need a [permit] for {it} | how many [visitors] does {it} get | is {it} a [UNESCO] site | what is the [elevation] of {it}"
conversations: |
  best parks => rank=min
  top 10 => top 10; rank=min
  where is the first one => row 1; ask state
  whats it known for => ask summary
  how much is it => unread how much

  Good morning. We are planning a trip to Utah and would like a national park that allows dogs and has hiking. => state=Utah; dogs=yes; activities=Hiking
  Could you tell me how big the second one is and when it is best to visit? => row 2; ask area, season
  Would we need a permit? => unread permit
  Please reserve a pitch for 2 nights from 12 July. => action
  Make it 3 nights, please. => action

  3 campgrounds 2 lodges => campgrounds=3; lodges=2
  mountains => landscape=Mountain
  biggest => area=max
  dogs ok there? => ask dogs

  the one where the bears stand at a waterfall and catch salmon => about bears; about waterfall; about catch salmon
  is that in alaska => check state=Alaska
  what else is in that state => new; state=that
  next 3 => more; top 3

  Hello, I have a question about Bear Lake National Park. Can you go fishing there, and are dogs allowed or not? => name Bear Lake; check activities=Fishing; ask dogs
  And what about Wolf Hollow? => name Wolf Hollow; check activities=Fishing; ask dogs
  Which of the two is ranked better? => compare rank=min
  Thank you, that is very useful. => -

  desert or canyon => landscape=Desert|Canyon
  stargazing, not too crowded => activities=Stargazing; unread crowded
  actually just desert => landscape=Desert
  oldest => founded=min
  link? => ask website

  we're flying in from Boston for our 25th anniversary, 2 of us, want somewhere coastal in oregon => landscape=Coast; state=Oregon
  washington works too => state+=Washington
  at least one lodge, we're too old for tents => lodges=>=1
  whats the nearest airport to the first one => row 1; unread airport

  how old is old forest => name old forest; ask founded
  and great cedar => name great cedar; ask founded
  any older than that => founded=<that
  only forest ones => landscape=Forest

  I saw a documentary about a park with wild horses on the beach and an abandoned lighthouse. Could you tell me which it is? => about wild horses; about beach; about abandoned lighthouse
  Where is it, please, and what can one do there? => ask state, activities
  Is it a UNESCO site? => unread UNESCO
  Would you send a brochure to 14 Maple Street? => action

  i look for park for go in winter with skiing => season=Winter; activities=Skiing
  not colorado, i was there already => state=!Colorado
  which is more good => rank=min
  how many lodge it has => ask lodges
  how is the weather there tomorrow => unread weather

  what states do you cover => choices state
  how many in montana => state=Montana; count
  list them => list
  total area of those => total area
  florida wetlands with kayaking => new; state=Florida; landscape=Wetland; activities=Kayaking

  Could you please tell me whether Granite Peaks is larger than Echo Valley? => name Granite Peaks; name Echo Valley; check area=>that
  How many campgrounds and lodges does Echo Valley have? => name Echo Valley; ask campgrounds, lodges
  Is there a park with more campgrounds than that? => campgrounds=>that
  What is the entrance fee for the first of them? => row 1; unread entrance fee

  seven falls => name seven falls
  rank? => ask rank
  anything better => rank=<that
  with climbing and biking => activities=Climbing&Biking

  one lodge four campsites dog friendly => lodges=1; campgrounds=4; dogs=yes
  dog's staying with my mom now so that doesnt matter => dogs=any
  with rv hookups => unread rv hookups
  others? => more

  Good afternoon, Park Service. My son is eight and mad about dinosaurs. Is there a park where he could see fossils? => about dinosaurs; about fossils
  Could you find out if it has a campground at all? => check campgrounds=>=1
  What time does the visitor center open? => unread visitor center
  Please book a guided tour for 3 on Saturday. => action
  How about Sunday morning, then? => action

  is utah narrows really in utah => name utah narrows; check state=Utah
  tell me about the red mesa desert park => name red mesa
  is it in the top 20 => check rank=<=20
  is it better than north fork canyon => name north fork canyon; check rank=<that

  newest national park => founded=max
  whats special about it => ask summary
  5 smallest parks => new; top 5; area=min
  where are they => row all; ask state

  hi what is this => help
  what activites are there => choices activities
  birding in autum => activities=Birdwatching; season=Fall
  needs canoeing as well => activities&=Kayaking
  what boots should i get => aside

  I am writing a school project and need the parks founded before 1920 that cover more than 1,000 square miles. => founded=<1920; area=>1000
  What is their average size? => average area
  Who founded the first one, and in which year? => row 1; unread Who founded; ask founded
  How many visitors does it get each year? => unread visitors

  that place with the really deep blue lake inside a crater => about deep blue lake; about crater
  can you swim there => check activities=Swimming
  ok where can you swim => new; activities=Swimming
  dont mind which state => state=any
  best of those => rank=min

  parks in hawaii => state=hawaii
  ok anything volcanic, wherever => landscape=Volcanic; state=any
  with free entry => unread free entry
  cool thx => -

  Would you be able to suggest a mountain park for the summer, in neither Alaska nor Wyoming? => landscape=Mountain; season=Summer; state=!Alaska|Wyoming
  My wife is afraid of dogs, so we would like one where they are not allowed. => dogs=no
  Does the last park offer horse riding, and what is its website? => row last; check activities=Horse riding; ask website
  We would like a lodge room there for 4 adults this weekend. => action

  elk park or three rivers, whats the difference => name elk park; name three rivers; compare
  which is bigger => compare area=max
  do both allow pets => row all; ask dogs
  is there cell service => unread cell service

  do you list yellow butte => name yellow butte
  what about silver glaicer => name silver glaicer
  when should we go => ask season
  others with the same kind of scenery => landscape=that

  Please could you tell me which park is ranked number one? => rank=1
  Is that a forest park, and how old is it? => check landscape=Forest; ask founded
  Has it won any awards? => unread awards
  I would like to buy 2 annual passes. => action

  caves with bats => about caves; about bats
  in texas or arizona => state=Texas|Arizona
  forget the state => drop state
  are the trails in the first one wheelchair accessible => row 1; unread wheelchair accessible

  around 500 sq mi, 2+ campgrounds => area=~500; campgrounds=>=2
  established in the 1970s => founded=1970..1979
  whats the third one like => row 3; ask summary

  Hello. My grandfather used to talk about a park where a steam train goes up to an old mining town full of ghosts. => about steam train; about mining town; about ghosts
  Could you check whether it was founded before 1960? => check founded=<1960
  Where can I buy tickets? => unread buy tickets
  Never mind. What are your three best parks in California? => new; state=California; rank=min; top 3
  Goodbye, and thank you. => -

  what can you do at sunday island => name sunday island; ask activities
  mile 49? => name mile 49; ask activities
  how high up is it => unread how high
  somewhere smaller => area=<that

  We have 5 days off in the spring and would like to go cycling in Maine, somewhere not too far from a train station. => season=Spring; activities=Biking; state=Maine; unread train station
  Which has the most lodges? => lodges=max
  Is the park pet friendly or not? => ask dogs
  Please change our booking from the 9th to the 16th. => action

  two lodges no campgrounds => lodges=2; campgrounds=0
  worst ranked => rank=max
  lol why do people even go camping => aside
  where can i see whales and a glacier => new; about whales; about glacier

  Could you tell me the ranking of the Long Walk Ridge hiking park, and which state it is in? => name Long Walk Ridge; ask rank, state
  Please show me other parks for walking with no more than two campgrounds. => activities=Hiking; campgrounds=<=2
  May I see the next five? => more; top 5
