nouns: "hut | mountain hut | refuge | cabin"
name:
  headers: "Hut | refuge_name | Name | Lodging"
  values: "Larch Hut | Upper Larch Hut | North Star Lodge | Three Sisters | Marmot Refuge | The Last Hut | Halfway House | Camp 4 | Eagle's Rest | Blue Lake Cabin | Easy Saddle | Westwind | Old Customs House | Rifugio Belcorno | Grauhorn Hut | Grauhorn Bivouac | Seven Springs | Dog Tooth Shelter | High Hopes | Chalet des Aroles | Sunday Pasture | Glacier View | Stone Bothy"
columns:
  area:
    type: "category"
    headers: "Area | park_sector | Region | Side"
    called: "area | region | part of the park"
    values: "North: northern | South: southern | East: eastern | West: western | Centre: central, center, middle"
    before: "{v}"
    after: "in the {v} | on the {v} side | in the {v} of the park"
    says: "we are walking in the {v} | I'd like to stay in the {v}"
    ask: "where is {it} | whereabouts is {it} | which side of the park is {it} on"
    question: "Which part of the park? | Where will you be walking?"
  price:
    type: "category"
    headers: "Price band | tariff_class | Cost | priceLevel"
    called: "price range | price | price band"
    values: "Budget: cheap, inexpensive, low cost | Mid-range: moderately priced, mid-priced | Premium: expensive, upmarket, luxury"
    before: "{v}"
    after: "in the {v} price range | at {v} prices"
    says: "I'd like something {v} | keep it {v}"
    ask: "how much is {it} | how expensive is {it} | what does a night at {it} cost"
    question: "What price range? | Budget, mid-range or premium?"
  grade:
    type: "category"
    headers: "Approach grade | access_diff | Trail | Grade"
    called: "grade | difficulty | approach"
    values: "Easy: gentle, beginner | Moderate: medium, intermediate | Difficult: hard, demanding, tough | Expert: technical"
    before: "{v}"
    after: "with a {v} approach | on a {v} trail | graded {v}"
    says: "the walk up should be {v} | we want a {v} route"
    ask: "how hard is it to get to {it} | what is the path up to {it} like | how tough is the climb to {it}"
    question: "How hard a walk can you manage? | Which grade of approach?"
  warden:
    type: "category"
    headers: "Warden | host_name | Run by | Keeper"
    called: "warden | host"
    values: "Vreni Amstad | Luca Ferrandi | Petra Holzl | Jean Morlet | Anton Greil | Sofia Brunel | Matej Koren | Heidi Zurbach | Paolo Denti | Nora Egglin"
    absent: "Karl Wimmel | Rosa Tanner"
    after: "run by {v} | looked after by {v}"
    says: "I want to stay with {v} | the host should be {v}"
    ask: "who runs {it} | who looks after {it} | who is in charge at {it}"
    question: "Any warden in particular? | Do you know who runs it?"
  facilities:
    type: "list"
    headers: "Facilities | amenities | On site"
    called: "facilities | amenities"
    values: "Showers: shower | Drying room | Wifi: internet, wi-fi | Sauna | Kitchen: self-catering | Restaurant: meals, hot food"
    absent: "hot tub | laundry"
    after: "with {v} | that has {v}"
    says: "we need {v} | there must be {v}"
    ask: "what has {it} got | what does {it} offer"
    question: "Which facilities do you need? | Anything it must have?"
  altitude:
    type: "number"
    headers: "Altitude (m) | elev_m | Height | m a.s.l."
    called: "altitude | height | elevation"
    range: "1100 3600 10"
    cell: "{} | {} m"
    units: "{} m | {} metres | {}m"
    after: "at {v} | at a height of {v}"
    says: "I want to sleep at {v} | it should stand at {v}"
    min: "lowest"
    max: "highest"
    less: "lower | further down"
    more: "higher | further up"
    ask: "how high is {it} | how far up is {it}"
    question: "How high would you like to go? | At what altitude?"
  dorms:
    type: "number"
    headers: "Dorms | n_dormitories | Bunk rooms"
    called: "dorms | dormitories"
    range: "1 6 1"
    cell: "{}"
    units: "{} dorms | {} dormitories | {} dorm"
    after: "with {v} | that has {v}"
    says: "we need {v} | it should have {v}"
    min: "smallest | fewest dorms"
    max: "biggest | largest | most dorms"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many bunk rooms are there at {it}"
    question: "How many dorms do you need? | How big should it be?"
  toilets:
    type: "number"
    headers: "Toilets | wc_count | WCs"
    called: "toilets | loos"
    range: "1 6 1"
    cell: "{}"
    units: "{} toilets | {} loos | {} toilet"
    after: "with {v} | that has {v}"
    says: "we need {v} | there should be {v}"
    min: "fewest toilets"
    max: "most toilets"
    less: "fewer toilets"
    more: "more toilets"
    ask: "how many loos has {it} got | how many lavatories are there at {it}"
    question: "How many toilets? | How many loos does your group need?"
  dogs:
    type: "flag"
    headers: "Dogs | pets_ok | Dogs allowed?"
    called: "dogs | pets"
    before: "dog-friendly | pet-friendly"
    after: "that takes dogs | where dogs are allowed"
    says: "the dog is coming with us | it has to allow dogs"
    without: "with no dogs | that doesn't allow pets"
    ask: "can I bring my dog to {it} | does {it} take pets"
    question: "Are you bringing a dog? | Does it need to allow pets?"
  winter:
    type: "flag"
    headers: "Open in winter | winter_open | All year"
    called: "winter opening | year-round opening"
    before: "year-round | winter"
    after: "open in winter | that stays open all year"
    says: "it must be open in winter | we are coming in the ski season"
    without: "that closes for the winter | open in summer only"
    ask: "is {it} open all year | can you stay at {it} in the ski season"
    question: "Do you need it open in winter? | Is this for the ski season?"
  notes:
    type: "text"
    headers: "Description | notes | About | Summary"
    called: "description | setting"
    values: "A stone house beside a turquoise lake where guests row out at dawn. | A red metal shelter bolted to the ridge above the glacier. | A former border post with a small museum about smugglers. | A dairy farm that makes its own cheese and keeps goats by the door. | A timber lodge in larch forest, famous for its apple strudel. | Reached by ladders and a rope bridge across a gorge. | Has a telescope on the roof for watching the stars. | Ibex come down to lick salt below the terrace each evening. | Rebuilt in glass and steel after an avalanche took the old building. | Stands behind a waterfall that drives its own turbine. | A quiet bothy next to a chapel with a bell for foggy nights."
    ask: "what is {it} like | describe {it} | what is special about {it}"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Phone | hut_tel | Contact no."
    called: "phone number | telephone | number"
    ask: "how do I ring {it} | how can I call {it}"
lacks:
  wishes: "near a [cable car] | with [parking] | with [vegan] food | with a [double bed] | with [mobile signal] | with a [members discount]"
  asks: "what time is [check-in] at {it} | does {it} take [credit cards] | when was {it} [built] | what are the [reviews] of {it} like | has {it} won any [awards] | are there [vacancies] at {it}"
conversations: |
  Good morning, I am looking for a moderately priced hut in the north of the park that allows dogs. => price=Mid-range; area=North; dogs=yes
  Could you tell me whether the first one has showers, and what its phone number is? => row 1; check facilities=Showers; ask phone
  Please book it for 4 people and 2 nights from Saturday. => action
  Make it 3 nights, please. => action
  Is there a booking reference? => unread booking reference

  cheap hut east easy walk => price=Budget; area=East; grade=Easy
  2 dorm 3 toilet => dorms=2; toilets=3
  where do i park => unread park
  any others => more

  the one where you climb up ladders and go over a rope bridge, i think it crossed a gorge => about ladders; about rope bridge; about gorge
  how hard is it => ask grade
  who runs it => ask warden
  what else does she run => warden=that

  is North Star Lodge in the north => name North Star Lodge; check area=North
  and westwind, where's that => name westwind; ask area
  anything higher in the same area => altitude=>that; area=that
  highest? => altitude=max

  We are visiting the Silvretta for our 25th anniversary and would like an upmarket refuge with a sauna and a restaurant. => price=Premium; facilities=Sauna&Restaurant
  Either the south or the west would suit us. => area=South|West
  On second thoughts, only the west. => area=West
  What is the second one like, and how high is it? => row 2; ask notes, altitude
  Does it have a double bed? => unread double bed

  above 2500m, not too expensive => altitude=>2500; price=!Premium
  open in winter => winter=yes
  is the last one dog friendly => row last; ask dogs
  book it for tomorrow => action
  how about friday then => action

  I would like to find out if the Marmot Refuge is open in winter or not. => name Marmot Refuge; ask winter
  And the Three Sisters? => name Three Sisters; ask winter
  Do they have a drying room, and what is the price range? => check facilities=Drying room; ask price
  What time is check-in? => unread check-in

  biggest hut => dorms=max
  how many loos => ask toilets
  when was it built => unread built
  top 5 highest => new; top 5; altitude=max

  is upper larch hut higher than larch hut => name upper larch hut; name larch hut; check altitude=>that
  which is bigger => compare dorms=max
  do both take dogs => row all; ask dogs
  cheers => -

  taking 14 scouts up on the 21st, we need at least three dorms and four toilets => dorms=>=3; toilets=>=4
  nothing difficult or expert => grade=!Difficult|Expert
  with a kitchen => facilities=Kitchen
  showers as well => facilities&=Showers
  how many fit that => count

  Hello, does the Alpine Huts Association have a cabin beside a lake in the central area? => about lake; area=Centre
  It does not matter what it costs. => price=any
  Is the approach to the first one easy, and may we bring our dog? => row 1; check grade=Easy; ask dogs

  how much is the Blue Lake Cabin by the water => name Blue Lake Cabin; ask price
  does it hav wifi => check facilities=Wifi
  i need one with wifi realy => facilities=Wifi
  and mobile signal => unread mobile signal

  we want hut in south, we have dog, not too high => area=South; dogs=yes; altitude=min
  it is under 1800 meter? => check altitude=<1800
  i can pay with credit card there? => unread credit card
  ok reserve 2 person 8 august => action

  what can you help with => help
  which areas are there => choices area
  east => area=East
  north is ok too => area+=North
  list everything => list

  Some years ago I stayed at a place that had been a border post, and it had a little museum about smugglers. Could you tell me which hut it was? => about border post; about museum; about smugglers
  Is Anton Greil still the warden, and how can I telephone them? => check warden=Anton Greil; ask phone
  Have they any vacancies this weekend? => unread vacancies

  technical approach, around 3000 m => grade=Expert; altitude=~3000
  do i need crampons in june generally => aside
  drop the height => drop altitude
  luxury cabins with a sauna in the south => new; price=Premium; facilities=Sauna; area=South

  easy saddle => name easy saddle
  is it really easy => check grade=Easy
  whats it about => ask notes
  did it win any awards => unread awards

  I would like an inexpensive mountain hut with a moderate approach, close to a cable car if possible. => price=Budget; grade=Moderate; unread cable car
  Please exclude the eastern side. => area=!East
  How do these three differ? => compare
  Which of them is the lowest? => compare altitude=min

  1 dorm 1 loo no dogs => dorms=1; toilets=1; dogs=no
  dont need it open in winter => winter=any
  where are they => row all; ask area
  next 3 => more; top 3

  number for grauhorn bivuac pls => name grauhorn bivuac; ask phone
  and grauhorn hut => name grauhorn hut; ask phone
  cancel my 2 beds there for 30 may => action

  somewhere with a view of a glacier => about glacier
  between 2000 and 2800 metres => altitude=2000..2800
  how many hours walk is the second => row 2; unread hours walk
  ok what grade is it => ask grade

  Could you tell me how many of your huts stay open all year? => count; winter=yes
  What is their average altitude? => average altitude
  I would like those run by Petra Holzl or Luca Ferrandi, with hot food. => warden=Petra Holzl|Luca Ferrandi; facilities=Restaurant
  That is very helpful, thank you. => -

  my wife read about one thats a dairy farm where they make cheese and have goats wandering about by the door => about dairy farm; about cheese; about goats
  is it cheap => check price=Budget
  got a bigger one at that price => dorms=>that; price=that

  does dog tooth shelter allow dogs => name dog tooth shelter; ask dogs
  a shelter that allows dogs then => dogs=yes
  gentle or medium walk => grade=Easy|Moderate
  just gentle actually, hes 13 and has bad hips => grade=Easy

  Please compare Halfway House with The Last Hut. => name Halfway House; name The Last Hut; compare
  Which has the better reviews? => unread reviews
  Very well, I shall take the second for the night of 3 July, arriving at about six. => row 2; action
  Could we arrive at half past seven instead? => action

  hi => -
  hut with a hot tub => facilities=hot tub
  sauna or showers then => facilities=Sauna|Showers
  no higher than 2.2k => altitude=<=2200
  vegan food => unread vegan

  is there a Falkenstein hut => name Falkenstein
  what about Camp 4 => name Camp 4
  has it got 4 dorms or more => check dorms=>=4
  something lower down on a different side => altitude=<that; area=!that

  I am travelling from Munich with two friends, and we would like a demanding climb to a hut with a telescope for watching the stars. => grade=Difficult; about telescope; about stars
  Would you find out whether it is open in winter and what facilities it has? => ask winter, facilities
  I also need a budget hut with an easy path in the west for my parents. => new; price=Budget; grade=Easy; area=West

  five dorms, two toilets, west => dorms=5; toilets=2; area=West
  any grade => grade=any
  whos the host at the third => row 3; ask warden
  my knees are not what they were at 30 => aside

  How high is the Seven Springs mountain refuge, please, and how many dormitories does it have? => name Seven Springs; ask altitude, dorms
  Is the hut in the premium price range or not? => check price=Premium
  Do members get a discount? => unread discount

  what grades do the southern huts have => area=South; choices grade
  not too hard and with meals => grade=!Difficult|Expert; facilities=Restaurant
  smallest one => dorms=min
  can you get our 3 rucksacks carried up there on sunday => action

  that modern one, all glass and steel, they rebuilt it after an avalanche => about glass; about steel; about rebuilt; about avalanche
  where => ask area
  is it above High Hopes => name High Hopes; check altitude=>that

  I would be grateful for a list of the dog-friendly huts below 2,000 metres. => list; dogs=yes; altitude=<2000
  How many dormitories do they have altogether? => total dorms
  Please forget about the dog, as he is staying with my brother. => drop dogs
  Goodbye, and thanks again. => -

  4 dorms 2 wc mid priced => dorms=4; toilets=2; price=Mid-range
  not jean morlets => warden=!Jean Morlet
  does the first one have a restaurant and is it open all year => row 1; check facilities=Restaurant; ask winter
  what time is dinner => unread dinner
