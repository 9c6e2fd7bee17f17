nouns: "club | golf club | course"
name:
  headers: "Club | club_name | Golf club | Venue"
  values: "Ashby Heath | Ashby Park | Royal Kelderton | Kelderton Municipal | Saltmarsh Links | Old Saltmarsh | The Warren | Fox Covert | Highcombe | Highcombe Downs | St Aldric's | Three Oaks | Mill Brook Valley | Gannet Point | Lady Margaret | Thornleigh Manor | Thornleigh Artisans | Whinny Hill | Blackwater Lakes | The Belvedere | Curlew Moor | Priory Fields | Dunmere"
columns:
  area:
    type: "category"
    headers: "Area | county_part | Region | Zone"
    called: "area | region | part of the county"
    values: "North: northern, up north | North East: NE, northeast | East: eastern, east side | South East: SE, southeast | South: southern, down south | South West: SW, southwest | West: western, west side | North West: NW, northwest | Central: centre, middle"
    absent: "Scotland | Portugal | abroad"
    before: "{v}"
    after: "in the {v} | over in the {v} | in the {v} of the county"
    says: "I live in the {v} | we've just moved to the {v} | the {v} is handiest for me"
    ask: "where is {it} | whereabouts is {it} | which side of the county is {it} on"
    question: "Which part of the county suits you? | Whereabouts would you like to play?"
  band:
    type: "category"
    headers: "Price band | fee_tier | Subs level | costBracket"
    called: "price band | price range | fees | subscription"
    values: "Budget: cheap, inexpensive, affordable | Mid-range: moderate, reasonably priced, middling | Premium: expensive, upmarket, pricey | Luxury: exclusive, top end"
    absent: "free | pay as you play"
    before: "{v}"
    after: "in the {v} bracket | with {v} fees"
    says: "I'm after something {v} | the subs should be {v} | keep it {v}"
    ask: "how dear is {it} | what does {it} cost to join | what are the subs like at {it} | how steep is {it} on the wallet"
    question: "What price range are you thinking of? | Budget, mid-range or something grander?"
  style:
    type: "category"
    headers: "Course type | terrain | Style | layoutType"
    called: "course type | terrain | style"
    values: "Links: seaside, coastal, dunes | Parkland: tree-lined, woodland | Heathland: heath, heather | Downland: downs, chalk | Moorland: moor, upland"
    absent: "desert | crazy golf | pitch and putt"
    before: "{v}"
    after: "with a {v} layout | that plays as {v}"
    says: "I love {v} golf | I grew up playing {v}"
    ask: "what sort of course is {it} | what is the land like at {it} | what kind of golf do you get at {it}"
    question: "What kind of course do you enjoy? | Links, parkland or something else?"
  pro:
    type: "category"
    headers: "Head pro | club_professional | PGA Pro | Coach"
    called: "pro | professional | coach"
    values: "Alan Petrie: Petrie | Moira Keane: Moira | Tom Haverill: Haverill | Sunil Rao: Sunil | Beth Lockyer: Beth | Craig Dunnet: Dunnet | Ines Carvalho: Ines | Rob Tansley: Tansley | Gwen Pryce: Gwen | Lars Ekdal: Lars"
    absent: "Jim Faraday | Kate Moxon"
    after: "where {v} teaches | with {v} as pro | coached by {v}"
    says: "I take lessons from {v} | I want to be taught by {v}"
    ask: "who teaches at {it} | who gives the lessons at {it} | who runs the shop at {it}"
    question: "Is there a coach you'd like to work with? | Any professional in mind?"
  facilities:
    type: "list"
    headers: "Facilities | amenities_list | On site | Extras"
    called: "facilities | amenities"
    values: "Driving range: range, practice bays | Putting green: practice green | Restaurant: dining, food, meals | Bar: 19th hole, lounge | Buggy hire: buggies, carts | Simulator: indoor golf, swing studio | Gym: fitness room | Lockers: club storage"
    absent: "swimming pool | tennis courts | creche"
    after: "with {v} | that has {v} | offering {v}"
    says: "I'd make a lot of use of {v} | there has to be {v}"
    ask: "what has {it} got besides the course | what do members get at {it} | what is on site at {it}"
    question: "Which facilities matter to you? | Anything you need besides the course?"
  courses:
    type: "number"
    headers: "Courses | n_courses | No. of layouts"
    called: "number of courses | layouts"
    range: "1 4 1"
    cell: "{}"
    units: "{} courses | {} layouts"
    after: "with {v} | that has {v}"
    says: "I'd like {v} to choose from | I want {v} for variety"
    min: "fewest courses"
    max: "most courses"
    less: "fewer courses"
    more: "more courses"
    ask: "how many courses has {it} got | how many different rounds can I play at {it} | how many layouts are there at {it}"
    question: "How many courses would you like? | Is one course enough?"
  length:
    type: "number"
    headers: "Yardage | length_yds | Length (white tees) | Yds"
    called: "length | yardage"
    range: "4800 7400 50"
    cell: "{} | {} yds | {} yards"
    units: "{} yards | {} yds"
    after: "measuring {v} | that plays {v} | of {v}"
    says: "I'm comfortable at {v} | I like a card of {v}"
    min: "shortest"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how long is {it} | what does {it} measure | how many yards is {it}"
    question: "How long a course do you like? | What yardage suits your game?"
  founded:
    type: "number"
    headers: "Founded | est_year | Est. | yearOpened"
    called: "founding year | year | year founded"
    range: "1870 2018 1"
    cell: "{}"
    units: "{}"
    after: "founded {v} | established {v} | that opened {v}"
    says: "it should date from {v} | I'd like one set up {v}"
    min: "oldest | most historic"
    max: "newest | most modern"
    less: "older"
    more: "newer | more recent"
    ask: "how old is {it} | when did {it} open | how far back does {it} go"
    question: "Old and traditional, or modern? | Does the club's age matter?"
  waitlist:
    type: "flag"
    headers: "Waiting list | has_waitlist | Queue to join?"
    called: "waiting list | wait | queue"
    after: "with a waiting list | that has a queue to join"
    says: "I want one that people queue up for | it should have a waiting list"
    without: "with no waiting list | that I can join straight away | with vacancies now"
    ask: "would I have to wait to join {it} | is there a queue for {it} | is {it} full up"
    question: "Would you go on a waiting list? | Do you need to join right away?"
  juniors:
    type: "flag"
    headers: "Juniors | junior_section | U18s | kidsWelcome"
    called: "junior section | juniors | youth section"
    before: "junior-friendly | child-friendly"
    after: "with a junior section | that takes children"
    says: "my kids want to join too | my son is only twelve and plays"
    without: "for adults only | without a junior section"
    ask: "can children join {it} | does {it} take under 18s | is there anything for kids at {it}"
    question: "Will any children be joining? | Do you need a junior section?"
  notes:
    type: "text"
    headers: "About | club_summary | Notes | Profile"
    called: "description | profile | summary"
    values: "Flat and easy walking, popular with seniors. | Sandy soil drains well and keeps it open all winter. | Sweeping sea views from the clifftop back nine. | A thriving ladies section with weekly medals. | Wide forgiving fairways that suit beginners. | A championship test with deep pot bunkers and fast greens. | Relaxed dress code and a lively social calendar. | Water hazards come into play on eleven holes. | The clubhouse is a Georgian mansion in a deer park. | Hilly and quiet, with no need to reserve tee times. | Strong competitive scene with scratch league teams."
    ask: "what is {it} like | tell me about {it} | how would you describe {it}"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Secretary tel | phone_no | Office | Contact"
    called: "phone number | telephone | number"
    ask: "how do I ring {it} | who do I call at {it} | how can I reach the secretary of {it}"
lacks:
  wishes: "that allows [dogs] | with [reciprocal rights] | near a [bus stop] | with [caddies] | that takes [monthly payments] | with [floodlights]"
  asks: "what is the [slope rating] of {it} | who [designed] {it} | how many [members] has {it} got | do I need a [proposer] for {it} | is there a [handicap limit] at {it} | what is the [course record] at {it}"
conversations: |
  cheap club in the north => band=Budget; area=North
  phone number of the first => row 1; ask phone
  thank you goodbye => -

  I retired in January after 38 years with the gas board and play off 19. We're in the south west now. => area=South West
  My knees want somewhere flat => about flat
  with buggies for the bad days => facilities=Buggy hire
  Would I have to wait to get into the second? => row 2; ask waitlist

  links or heathland, moderate fees => style=Links|Heathland; band=Mid-range
  which is longest => length=max
  whereabouts is that => ask area
  anything shorter => length=<that

  ashby heath v ashby park => name ashby heath; name ashby park; compare
  which is older => compare founded=min
  how dear are they => row all; ask band

  Good day. Might there be an upmarket club on the east side that was established before 1900? => band=Premium; area=East; founded=<1900
  How about the west instead? => area=West
  Does one need a proposer? => unread proposer
  Then please arrange a visit for two of us on the 7th of June. => action

  were does moira teach => pro=Moira Keane
  can kids join the frist one => row 1; ask juniors
  is it in the centre => check area=Central

  Hello I am beginner from Korea, I search club good for beginners => about beginners
  any part of town is okay => area=any
  must have range and indoor golf => facilities=Driving range&Simulator
  how many clubs it is => count

  what areas do you cover => choices area
  NE => area=North East
  id go north west as well => area+=North West
  nothing exclusive, im a plumber not a banker => band=!Luxury
  go on, more => more

  when did royal kelderton open => name royal kelderton; ask founded
  and the warren => name the warren
  what's it like there => ask notes
  others in the same price bracket => band=that

  can join right away, my two boys as well => waitlist=no; juniors=yes
  somewhere down south => area=South
  price range doesnt matter => band=any
  can we pay by direct debit => unread direct debit

  three oldest seaside courses => top 3; founded=min; style=Links
  who designed the last one => row last; unread designed
  is it over 6500 yards => check length=>6500

  help => help
  at least two courses and a gym => courses=>=2; facilities=Gym
  food too => facilities&=Restaurant
  which has the most layouts => courses=max

  is whinny hil expensive => name whinny hil; check band=Premium
  so what band is it in => ask band
  who gives lessons and whats their number => ask pro, phone

  mine floods every November. want one that drains well => about drains well
  not parkland => style=!Parkland
  between 6000 and 6600 yds => length=6000..6600
  how do I cure a slice btw => aside

  how many affordable clubs are in the southeast => count; band=Budget; area=South East
  name them => list
  include mid range ones => band+=Mid-range
  do any let dogs on the course => unread dogs

  Is Highcombe Downs longer than Highcombe? => name Highcombe Downs; name Highcombe; check length=>that
  What do members get at each? => row all; ask facilities
  Send me an application form for the 2026 season => action

  club with a swimming pool => facilities=swimming pool
  no? what have they got then => choices facilities
  a bar will do => facilities=Bar
  with a relaxed dress code => about relaxed dress code

  built in the 1990s, tree-lined => founded=1990..1999; style=Parkland
  something newer than the second => row 2; founded=>that
  oh ignore the age thing => drop founded
  my wife's looking separately, she wants a ladies section somewhere central => new; about ladies section; area=Central

  do you list Pinecrest Country Club => name Pinecrest Country Club
  gannet point? => name gannet point
  is that a links => check style=Links
  what's the course record => unread course record
  what else is round that way => area=that

  top end, adults only, with caddies => band=Luxury; juniors=no; unread caddies
  around 7k yards => length=~7000
  put 1 and 2 side by side => row 1; row 2; compare
  splendid => -

  average yardage of the moorland courses => average length; style=Moorland
  and the shortest of them => length=min
  has it a putting green => check facilities=Putting green

  evening => -
  anywhere but the north or the east => area=!North|East
  sea views would be nice => about sea views
  i don't care if there's a waiting list => waitlist=any
  show 6 => top 6

  which pros are there => choices pro
  sunil or beth => pro=Sunil Rao|Beth Lockyer
  whats the third like => row 3; ask notes
  same coach, different area => pro=that; area=!that

  how many layouts at thornleigh manor => name thornleigh manor; ask courses
  the belvedere => name the belvedere
  how many members does it have => unread members
  who won the masters this year => aside

  clubs in Portugal => area=Portugal
  ha, worth a try. western and reasonably priced => area=West; band=Mid-range
  just the one course is what I want, no more than 6200 yards => courses=1; length=<=6200
  needs to be near a bus stop => unread bus stop

  newest club you have => founded=max
  was it opened after 2010 => check founded=>2010
  sign me up => action

  downland, lockers, pricey is what im after => style=Downland; facilities=Lockers; band=Premium
  take off the lockers => drop facilities
  what's the slope rating on no. 1 => row 1; unread slope rating
  clean slate: all the inexpensive ones with no queue to get in => new; list; band=Budget; waitlist=no

  starting a job over on the northern side in 3 weeks, money's tight so budget end only => area=North; band=Budget
  must stay open all winter => about open all winter
  how many yards is the second => row 2; ask length
  is that longer than curlew moor => name curlew moor; check length=>that

  is st aldrics up north => name st aldrics; check area=North
  I'd rather one in a different part of the county => area=!that
  premium or luxury, I've had a good year => band=Premium|Luxury
