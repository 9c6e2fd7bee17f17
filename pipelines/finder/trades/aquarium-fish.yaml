nouns: "fish | species | aquarium fish"
name:
  headers: "Common name | species | Fish | stockItem"
  values: "Neon Tetra | Black Neon Tetra | Ember Tetra | Cherry Barb | Tiger Barb | Zebra Danio | Pearl Gourami | Honey Gourami | Panda Cory | Bristlenose Pleco | Kuhli Loach | Clown Loach | Fancy Guppy | Sailfin Molly | Harlequin Rasbora | German Blue Ram | Angelfish | Oscar | Betta | Royal Gramma | Yellow Tang | White Cloud Mountain Minnow | Figure 8 Puffer"
columns:
  water:
    type: category
    headers: "Water | water_type | System | Section"
    called: "water type | water | setup"
    values: "Tropical: heated freshwater, warm water | Coldwater: unheated, temperate, cold | Marine: saltwater, reef, sea water | Brackish: estuary, slightly salty"
    absent: "pond | blackwater"
    before: "{v}"
    after: "for a {v} tank | that lives in a {v} setup | for {v} aquariums"
    says: "my tank is {v} | I run a {v} setup"
    ask: "what water does {it} need | what sort of setup does {it} live in | which section is {it} in"
    question: "What kind of tank do you have? | Tropical, coldwater or marine?"
  temper:
    type: category
    headers: "Temperament | aggression_level | Behaviour | Temp't"
    called: "temperament | behaviour | nature"
    values: "Peaceful: friendly, docile, community | Semi-aggressive: nippy, boisterous, feisty | Aggressive: predatory, fierce, mean"
    absent: "playful | nocturnal"
    before: "{v}"
    after: "that is {v} | with a {v} nature"
    says: "it needs to be {v} | I want them {v}"
    ask: "how does {it} behave | how does {it} get on with others | what's the temperament of {it}"
    question: "What temperament are you after? | Should it be peaceful?"
  origin:
    type: category
    headers: "Origin | native_range | From | Region"
    called: "origin | region | native range"
    values: "South America: Amazon, Brazil, Peru | Central America: Mexico, Honduras | Southeast Asia: Thailand, Borneo, Sumatra | India: Indian, Ganges | China: Chinese | East Africa: Malawi, Tanganyika | West Africa: Congo, Nigeria | Australia: Aussie, Queensland | Caribbean: Bahamas | Pacific: Hawaii, Fiji"
    absent: "Europe | Madagascar | Canada"
    before: "{v}"
    after: "from {v} | native to {v} | found wild in {v}"
    says: "I'm building a {v} biotope | my theme is {v}"
    ask: "where does {it} come from | where does {it} live in the wild | what part of the world is {it} from"
    question: "From any particular part of the world? | Are you keeping to one region?"
  diet:
    type: list
    headers: "Diet | feeds_on | Food | Feeding"
    called: "diet | food"
    values: "Flakes: flake food | Pellets: granules, sticks | Algae: algae wafers, green film | Live food: daphnia, brine shrimp | Frozen food: bloodworm, mysis | Vegetables: cucumber, courgette, peas | Snails: pest snails, molluscs"
    absent: "bread | crickets | fruit"
    after: "that eats {v} | that feeds on {v} | happy on {v}"
    says: "I feed {v} | I want it to eat {v}"
    ask: "what does {it} eat | what do I feed {it} | what's the diet of {it}"
    question: "What do you want to feed it? | What food do you use?"
  price:
    type: number
    headers: "Price each | unit_price | £ | Retail (ea)"
    called: "price | cost"
    range: "1 90 0.5"
    cell: "{} | £{} | £{} ea"
    units: "£{} | {} pounds | {} quid each"
    after: "for {v} | costing {v}"
    says: "I can spend {v} | I'd pay {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper"
    more: "pricier | dearer"
    ask: "how much is {it} | what does {it} go for | what are you asking for {it}"
    question: "How much per fish? | What's your budget?"
  size:
    type: number
    headers: "Adult size (cm) | max_len_cm | Grows to | Length"
    called: "size | adult size | length"
    range: "2 40 1"
    cell: "{} | {} cm | {}cm"
    units: "{} cm | {}cm | {} centimetres"
    after: "growing to {v} | that reaches {v} | with an adult size of {v}"
    says: "fully grown it should be {v} | I want it to end up {v}"
    min: "smallest | tiniest"
    max: "biggest | largest"
    less: "smaller | that stays smaller"
    more: "bigger | larger"
    ask: "how big does {it} get | what length does {it} reach | how large will {it} grow"
    question: "How big may it grow? | What adult size suits you?"
  temp:
    type: number
    span: "yes"
    headers: "Temp (°C) | temp_range_c | Water temp | Deg C"
    called: "temperature | temperature range"
    range: "14 31 1"
    cell: "{} | {} °C | {}C"
    units: "{} degrees | {}°C | {}C"
    after: "happy at {v} | that can live at {v}"
    says: "my heater is set to {v} | the water sits at {v}"
    min: "coolest living | most cold tolerant"
    max: "warmest living | most heat tolerant"
    less: "that likes it cooler"
    more: "that likes it warmer"
    ask: "how warm should the water be for {it} | what do I set the heater to for {it} | what temperature does {it} like"
    question: "What temperature is your tank? | How warm do you keep the water?"
  care:
    type: number
    headers: "Care level (1-5) | difficulty | Care | Skill req."
    called: "care level | difficulty"
    range: "1 5 1"
    cell: "{} | {}/5"
    units: "level {} | difficulty {} | {} out of 5"
    after: "rated {v} for care | at {v}"
    says: "I can cope with {v} | I'm ready for {v}"
    min: "easiest | hardiest | easiest to keep"
    max: "hardest to keep | most demanding"
    less: "easier | less demanding"
    more: "more challenging | harder to keep"
    ask: "how hard is {it} to keep | how much looking after does {it} need | what care level is {it}"
    question: "What care level can you manage? | How demanding may it be, from 1 to 5?"
  shoal:
    type: flag
    headers: "Shoaling | keep_in_group | Schools? | Group fish"
    called: "shoaling | schooling"
    before: "shoaling | schooling"
    after: "that swims in a group | that schools"
    says: "I want a group that swims together | I'd love a shoal"
    without: "that lives alone | that doesn't shoal | that can be kept singly"
    ask: "does {it} need a group | does {it} school | is {it} a shoaling fish"
    question: "Do you want a shoal? | A group, or a single fish?"
  plants:
    type: flag
    headers: "Plant safe | ok_planted_tank | Plants OK? | plantSafe"
    called: "plant safety | plant safe"
    before: "plant-safe | plant-friendly"
    after: "that leaves plants alone | for a planted tank"
    says: "it mustn't wreck my plants | my tank is heavily planted"
    without: "that isn't plant safe | that tears up plants"
    ask: "is {it} safe with plants | will {it} leave my plants alone | can {it} go in a planted tank"
    question: "Do you have live plants? | Does it need to be plant safe?"
  code:
    type: detail
    kind: code
    headers: "Stock code | livestock_id | PLU | Item #"
    called: "stock code | item number | code"
    ask: "what's the code for {it} | what number do I give at the till for {it} | what's the item number of {it}"
  notes:
    type: text
    headers: "Notes | keeper_notes | Description | Info"
    called: "notes | description"
    values: "An electric blue stripe glows under dim lighting. | Shy by day and hides in caves and driftwood. | A known jumper, so keep a tight lid. | Males build bubble nests at the surface. | A bottom dweller that sifts soft sand with its whiskers. | Gives birth to live young and breeds readily. | Long flowing fins in red and violet. | Learns to recognise its owner and begs at the glass. | A fast swimmer that enjoys a strong current. | Bright orange body with black spots. | A striking centrepiece with a tall, silver body."
    ask: "tell me about {it} | what is {it} like | anything I should know about {it}"
lacks:
  wishes: "that is [captive bred] | for [hard water] | that is [albino] | that has been [quarantined] | for a low [pH] | that is [female]"
  asks: "what is the [lifespan] of {it} | what [pH] does {it} need | what is the [Latin name] of {it} | which [filter] suits {it} | is {it} [wild caught] | is {it} prone to [disease]"
conversations: |
  peaceful tropical fish under 5cm => temper=Peaceful; water=Tropical; size=<5
  shoaling => shoal=yes
  how much are the first ones => row 1; ask price
  i'll have ten => action

  my son Alfie is 7 and won a tank at the school fair, it's unheated. what could go in it => water=Coldwater
  whichever is the easiest to look after => care=min
  what do we feed it => ask diet
  whats its lifespan => unread lifespan

  how big do oscars get => name oscars; ask size
  and clown loach => name clown loach; ask size
  yikes, something smaller than that => size=<that

  I wonder if you could suggest a fish that eats algae and will leave my plants alone. => diet=Algae; plants=yes
  The water is kept at twenty-five degrees. => temp=25
  Where does the second one come from? => row 2; ask origin
  Splendid, much obliged. => -

  neon tetra vs black neon tetra => name neon tetra; name black neon tetra; compare
  which one's hardier => compare care=min
  temp range for both => row all; ask temp

  i have aquarium with saltwater, want fish until 40 pounds => water=Marine; price=<=40
  not aggressive please => temper=!Aggressive
  last one is wild caught? => row last; unread wild caught
  have you other => more

  doing an amazon biotope => origin=South America
  need a bottom dweller => about bottom dweller
  is the 1st ok at 28C => row 1; check temp=28
  what else comes from there => origin=that

  overrun with pest snails, what will eat them => diet=Snails
  has to take pellets as well for when they run out => diet&=Pellets
  max 4 inches => size=<=10
  is number two friendly => row 2; check temper=Peaceful

  how many brackish species have you got => count; water=Brackish
  list pls => list
  stock code of the third => row 3; ask code

  bristelnose => name bristelnose
  is it safe with plants => ask plants
  does it eat cucumber => check diet=Vegetables
  what ph does it want => unread ph

  my water's gone cloudy and the fish are gasping => aside
  what can you actually do => help
  ok show me difficulty 1 or 2 => care=1..2
  cheap as possible => price=min

  Does the pearl gourami grow bigger than the honey gourami? => name pearl gourami; name honey gourami; check size=>that
  How do they each behave? => row all; ask temper
  Reserve a pair of the second until Saturday. => row 2; action

  something with long flowing fins => about long flowing fins
  one that can live by itself => shoal=no
  anything I should know about the first => row 1; ask notes
  is it under 15 quid => check price=<15

  which regions are your fish from => choices origin
  malawi or the congo => origin=East Africa|West Africa
  feisty is what I'm after => temper=Semi-aggressive
  outright predatory is fine too => temper+=Aggressive
  all my plants are plastic so that's not an issue => plants=any

  four biggest fish => top 4; size=max
  is the last one marine => row last; check water=Marine
  how hard is it to keep and what does it cost => ask care, price

  do you have axolotls => name axolotls
  any discus => name discus
  ok a centrepiece fish around 15 cm => about centrepiece; size=~15
  captive bred only => unread captive bred

  no live food, my wife won't have it in the fridge => diet=!Live food
  tank runs at 77F => temp=25
  between 3 and 8 pounds each => price=3..8
  how many match => count

  average price of the reef fish => average price; water=Marine
  whats the most expensive of them => price=max
  got one for less than that => price=<that

  morning! => -
  been keeping fish since 1994, give me a challenge, level 4 and above => care=>=4
  neither coldwater nor brackish => water=!Coldwater|Brackish
  more demanding than the first one => row 1; care=>that

  pond fish => water=pond
  what water types do you do => choices water
  warm water then, for hard water area => water=Tropical; unread hard water
  no preference on where they're from => origin=any

  does the zebra danio need a group => name zebra danio; ask shoal
  cherry barb? => name cherry barb; ask shoal
  latin name for it => unread latin name
  others with the same temperament => temper=that

  eats flakes and bloodworm, over 6 cm => diet=Flakes&Frozen food; size=>6
  scratch the size => drop size
  which is cheaper, 1 or 3 => row 1; row 3; compare price=min
  now my other tank, nothing to do with that one: marine, from Hawaii => new; water=Marine; origin=Pacific

  one that breeds readily => about breeds readily
  under two pounds => price=<2
  can I get just female ones => unread female
  deliver 6 on the 21st please => action

  what do i set the heater to for a german blue ram => name german blue ram; ask temp
  something that likes it cooler => temp=<that
  from thailand or thereabouts => origin=Southeast Asia
  do fish sleep btw => aside
  brill thanks => -

  figure 8 puffer price and water => name figure 8 puffer; ask price, water
  which filter would it need => unread filter
  show me fish from a different kind of water than that => water=!that

  Is a betta dearer than a fancy guppy? => name betta; name fancy guppy; check price=>that
  ok and how warm do they each like it => row all; ask temp
  are they prone to fin rot => unread fin rot

  upgraded from a 60 to a 240 at the weekend and fancy a group that swims together, 7cm or more => shoal=yes; size=>=7
  that like a strong current => about strong current
  nothing from india => origin=!India
  keep them coming => more

  what foods do you list => choices diet
  just flake food, keep it simple => diet=Flakes
  sorry meant granules => diet=Pellets
  does the second one grow past 12cm => row 2; check size=>12

  kuhli loach whats it like => name kuhli loach; ask notes
  anything easier than him => care=<that
