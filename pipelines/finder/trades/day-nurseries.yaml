nouns: "nursery | day nursery | daycare | creche"
name:
  headers: "Nursery | setting_name | Provider | Name of setting"
  values: "Little Acorns | Little Acorns Too | The Nursery on the Green | Busy Badgers | North Star Nursery | First Steps | Good Beginnings | Sunflower House | 123 Playhouse | Tiny Explorers | Forest Friends | The Old School | Rainbow Corner | Rainbow Corner West | Ducklings | Apple Tree Montessori | Home from Home | Early Birds | Number 9 Day Nursery | Puddles | Mrs Patel's | Willow Garden | Two by Two"
columns:
  area:
    type: "category"
    headers: "Area | part_of_town | District | Locality"
    called: "area | part of town | side of town"
    values: "North: northern, north side | South: southern, south side | East: eastern, east side | West: western, west side | Centre: center, central, downtown, town centre"
    absent: "countryside | airport"
    before: "{v}"
    after: "in the {v} | in the {v} of town | over in the {v}"
    says: "we live in the {v} | it should be in the {v}"
    ask: "what part of town is {it} in | whereabouts is {it} | which side of town is {it} on"
    question: "Which part of town suits you? | Whereabouts are you looking?"
  band:
    type: "category"
    headers: "Price band | fee_level | Fees | costTier"
    called: "price range | fees | price"
    values: "Cheap: inexpensive, budget, affordable, low cost | Moderate: mid-range, moderately priced, mid-priced | Expensive: premium, high end, upmarket"
    before: "{v}"
    after: "in the {v} price range | with {v} fees"
    says: "I'd like something {v} | the fees should be {v}"
    ask: "how much is {it} | what does {it} charge | how pricey is {it} | what does {it} cost"
    question: "What price range do you have in mind? | What sort of fees can you manage?"
  grade:
    type: "category"
    headers: "Inspection grade | insp_result | Rating | Last inspection"
    called: "grade | rating | inspection result"
    values: "Outstanding: excellent | Good | Requires improvement: needs improvement | Inadequate: failing"
    before: "{v}"
    after: "rated {v} | graded {v}"
    says: "the inspectors must have called it {v} | its grade should be {v}"
    ask: "what did the inspectors say about {it} | how is {it} rated | how did {it} do at inspection"
    question: "Which inspection grade do you want? | Does the rating matter to you?"
  approach:
    type: "category"
    headers: "Approach | pedagogy | Ethos | Type"
    called: "approach | method | style"
    values: "Montessori | Forest school: forest, outdoor learning | Play-based: learning through play | Steiner: Waldorf | Reggio: Reggio Emilia | Bilingual"
    absent: "Catholic | Froebel"
    before: "{v}"
    after: "with a {v} approach | run on {v} lines"
    says: "we are keen on {v} | I like the {v} way"
    ask: "how do they teach at {it} | what kind of nursery is {it}"
    question: "Is there an approach you like? | What kind of nursery do you want?"
  activities:
    type: "list"
    headers: "Activities | extra_classes | Offers"
    called: "activities | classes"
    values: "Music: singing | Swimming | French | Yoga | Cooking: baking | Dance: ballet | Art: painting, crafts"
    absent: "horse riding | football"
    after: "with {v} | that offers {v} | that does {v}"
    says: "my child loves {v} | we would like {v}"
    ask: "what do the children do at {it} | what is on offer at {it}"
    question: "Any activities you would like? | What does your child enjoy?"
  hours:
    type: "time"
    span: "yes"
    headers: "Opening hours | open_times | Hours | Open"
    called: "opening hours | hours | opening times"
    after: "open {v} | that is open {v}"
    says: "I need care {v} | it has to be open {v}"
    min: "earliest opening"
    max: "latest closing"
    less: "earlier opening"
    more: "later closing"
    ask: "when is {it} open | what time does {it} close | what time can I drop off at {it}"
  ages:
    type: "number"
    span: "yes"
    headers: "Ages | age_range_yrs | Takes (years)"
    called: "ages | age range"
    range: "0 6 1"
    cell: "{} | {} yrs"
    units: "{} years old | age {}"
    after: "for a child of {v} | taking children of {v}"
    says: "my daughter is {v} | my son is {v}"
    min: "youngest taking"
    max: "oldest taking"
    less: "for younger children"
    more: "for older children"
    ask: "how old are the children at {it} | how young does {it} take them"
  rooms:
    type: "number"
    headers: "Rooms | n_playrooms | Classrooms"
    called: "rooms | playrooms"
    range: "1 6 1"
    cell: "{}"
    units: "{} rooms | {} playrooms | {} room"
    after: "with {v} | that has {v}"
    says: "it should have {v} | I'd like {v}"
    min: "smallest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many playrooms are there at {it}"
  meals:
    type: "number"
    headers: "Meals per day | meals_incl | Meals"
    called: "meals | meals a day"
    range: "0 4 1"
    cell: "{}"
    units: "{} meals | {} meals a day | {} meal"
    after: "serving {v} | with {v}"
    says: "they should provide {v} | we need {v}"
    min: "least catered"
    max: "most fully catered"
    less: "less catered"
    more: "more fully catered"
    ask: "how often are the children fed at {it} | how many times a day do they eat at {it}"
  garden:
    type: "flag"
    headers: "Garden | outdoor_space | Outside area?"
    called: "garden | outdoor space"
    after: "with a garden | with somewhere to play outside"
    says: "there has to be a garden | outdoor space is a must"
    without: "without a garden | with no outdoor space"
    ask: "does {it} have a garden | can they play outside at {it} | is there a yard at {it}"
  parking:
    type: "flag"
    headers: "Parking | has_carpark | Parent parking"
    called: "parking | car park"
    after: "with parking | where I can park"
    says: "I need somewhere to park | I'll be dropping off by car"
    without: "without parking | with no car park"
    ask: "can I park at {it} | is there somewhere to leave the car at {it} | does {it} have parking"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Phone | tel_no | Office line"
    called: "phone number | telephone | number"
    ask: "how do I ring {it} | what can I call {it} on | how do I contact {it}"
lacks:
  wishes: "with a [webcam] | near a [bus stop] | with a [sibling discount] | that provides [nappies] | with [male staff] | that takes [vouchers]"
  asks: "how long is the [waiting list] at {it} | who is the [manager] of {it} | what is the [postcode] of {it} | is there a [uniform] at {it} | has {it} won any [prizes] | what is the [staff ratio] at {it}"
conversations: |
  Hello, I am looking for a moderately priced nursery in the north of Reading. => band=Moderate; area=North
  It should be rated outstanding and have a garden, please. => grade=Outstanding; garden=yes
  Could I have the phone number and the opening hours of the first one? => row 1; ask phone, hours
  I would like to arrange a visit on Monday at 10:30. => action
  How about Tuesday then? => action
  Will I get a booking reference? => unread booking reference

  3 rooms 2 meals => rooms=3; meals=2
  east => area=East
  cheap => band=Cheap
  parking at the 2nd? => row 2; ask parking

  Can you find out if North Star Nursery has parking? => name North Star Nursery; ask parking
  Is it in the north, and what is its price range? => check area=North; ask band
  I see. I do need one in the north with parking. => area=North; parking=yes
  Are there any others? => more

  going back to work on 2 sept after 14 months off and im dreading it, my little girl is 1 => ages=1
  we're south side => area=South
  i dont finish till late so open after 6pm => hours=>18:00
  not too noisy and with a garden => unread noisy; garden=yes
  how much is the first one => row 1; ask band

  montessori or steiner => approach=Montessori|Steiner
  actually just montessori => approach=Montessori
  dont mind which area => area=any
  how many => count
  list => list

  what did inspectors give good beginnings => name good beginnings; ask grade
  and first steps => name first steps; ask grade
  how long is their waiting list => unread waiting list
  others in the same part of town => area=that

  I would like information on a nursery called The Old School, please. => name The Old School
  Is the nursery expensive or not? => check band=Expensive
  Do they have a garden, and what is the telephone number? => ask garden, phone
  What is the postcode? => unread postcode
  Thank you, you have been very helpful. => -

  good or outstanding nursery downtown => grade=Good|Outstanding; area=Centre
  west is fine too => area+=West
  nothing expensive => band=!Expensive
  biggest => rooms=max
  what time does it shut => ask hours

  we is new in city, my boy have three years, i search daycare with french => ages=3; activities=French
  and swimming also => activities&=Swimming
  they give nappies in first one? => row 1; unread nappies
  how many time they eat there => ask meals

  little acorns or little acorns too, whats the difference => name little acorns; name little acorns too; compare
  which is bigger => compare rooms=max
  numbers for both pls => row all; ask phone

  Good morning. Does the council list any inexpensive forest school nurseries in the west? => band=Cheap; approach=Forest school; area=West
  If not, a play-based one would do instead. => approach=Play-based
  Please tell me whether the last one is open at half past seven in the morning. => row last; check hours=07:30
  Please register my twins there for 3 days a week from 1 July. => action
  Sorry, make it 4 days. => action

  where is the forest friends forest school => name forest friends; ask area
  do they take 2 year olds => check ages=2
  do they do music => check activities=Music
  find me one that does music for 2 year olds => activities=Music; ages=2

  what sort of things can you tell me => help
  which approaches are there => choices approach
  whats reggio even mean => aside
  go with bilingual => approach=Bilingual
  5 smallest => top 5; rooms=min

  three meals and at least four rooms => rooms=>=4; meals=3
  not north or east => area=!North|East
  scrap the meals => drop meals
  next 3 => more; top 3

  I start my shift at the hospital at 8, so I need a nursery that is open at 7am and has a car park. => hours=07:00; parking=yes
  The price range does not matter to me. => band=any
  What part of town is the second one in, and how was it graded? => row 2; ask area, grade
  My sister is also looking, for a premium Steiner nursery in the south. => new; band=Expensive; approach=Steiner; area=South

  bussy badgers => name bussy badgers
  who runs it => unread who runs
  is it bigger than puddles => name puddles; check rooms=>that
  ok ta => -

  catholic nursery => approach=catholic
  any kind then, with cooking and art => approach=any; activities=Cooking&Art
  near a bus stop => unread bus stop
  what ages does number 3 take => row 3; ask ages

  Could you tell me how many outstanding nurseries there are in the town centre? => count; grade=Outstanding; area=Centre
  Do any of them offer yoga? => activities=Yoga
  Has the first one won any prizes? => row 1; unread prizes
  Please ask them to call me back after 4 tomorrow. => action

  is early birds open before 8 => name early birds; check hours=<08:00
  what about ducklings => name ducklings; check hours=<08:00
  which place opens earliest => hours=min
  whats it like price wise => ask band

  we dont drive so no need for parking, just somewhere affordable => parking=any; band=Cheap
  anything except inadequate => grade=!Inadequate
  2 to 4 rooms => rooms=2..4
  which of those gives more meals => compare meals=max

  Do you have any details for Happy Hippos Daycare? => name Happy Hippos Daycare
  Then could you try Two by Two? I need to know its activities and its age range. => name Two by Two; ask activities, ages
  Is there somewhere smaller in the same price range? => rooms=<that; band=that

  hi => -
  creche w garden + parking, mid range => garden=yes; parking=yes; band=Moderate
  with a webcam so i can peek => unread webcam
  he cried for 40 minutes at the last place, is that normal => aside

  apple tree montessori phone => name apple tree montessori; ask phone
  is it rated good => check grade=Good
  does willow garden actually have a garden => name willow garden; ask garden
  book a tour for friday 2pm => action
  no wait 3pm => action

  We are moving to Norwich in August with our four-year-old and would like a high end nursery that offers ballet. => ages=4; band=Expensive; activities=Dance
  We would prefer the east side, and it must accept vouchers. => area=East; unread vouchers
  Can you check whether the first one serves at least two meals? => row 1; check meals=>=2
  Wonderful, goodbye. => -

  how many meals do they serve on average => average meals
  one meal two rooms => meals=1; rooms=2
  he hates swimming so not that => activities=!Swimming
  outstanding ones in the west for a 5 year old => new; grade=Outstanding; area=West; ages=5

  Is Rainbow Corner West larger than Sunflower House? => name Rainbow Corner West; name Sunflower House; check rooms=>that
  Would you tell me if they both have outdoor space? => row all; ask garden
  What is the staff ratio at Sunflower House? => name Sunflower House; unread staff ratio

  nursery open till 7 in the evening => hours=19:00
  fewer than 3 rooms, she gets overwhelmed => rooms=<3
  what areas are those in => choices area
  centre => area=Centre

  what kind of place is number 9 day nursery => name number 9 day nursery; ask approach
  more like that, same approach => approach=that
  but in a different part of town => area=!that
  whats the address of the first => row 1; unread address

  I am not concerned about the grade, but I would like a cheap nursery in the south that serves more than two meals a day. => grade=any; band=Cheap; area=South; meals=>2
  Could you show me six options? => top 6
  Does the fifth one offer parking, and is it a Montessori nursery? => row 5; ask parking; check approach=Montessori
  Please put us on their list for January. => action

  123 playhouse hours => name 123 playhouse; ask hours
  home from home? => name home from home; ask hours
  are they open at the weekend => unread weekend
  k thx => -

  somewhere for a newborn => ages=0
  which stays open the latest => hours=max
  is there a uniform => unread uniform

  Excuse me, which activities do the nurseries in the north provide? => area=North; choices activities
  Singing or painting would be lovely. => activities=Music|Art
  On reflection, please disregard the area. => drop area

  I am trying to find a bilingual nursery with a good rating for my son, who is two. => approach=Bilingual; grade=Good; ages=2
  Could you find out whether the second one has a car park and what it charges? => row 2; ask parking, band
  Is it on the west side? => check area=West
  Do they offer a sibling discount? => unread sibling discount

  tiny explorers nursery, how many rooms and meals => name tiny explorers; ask rooms, meals
  anything bigger => rooms=>that
  can we do a trial morning on the 27th => action
