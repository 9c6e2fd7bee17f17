nouns: "toy | present | gift | plaything"
name:
  headers: "Toy | item_title | Product Name | Desc1"
  values: "Rocket Lab | Rocket Lab Junior | Barnaby Bear | Barnaby Bear Giant | Click City Harbour | Click City Fire Station | Dino Dig | Wobble Tower | Moonbeam Cottage | Turbo Loop 360 | Turbo Loop Mini | Little Chef Kitchen | Rainbow Stacker | Captain Zog | Puddle Ducks | Marble Mountain | Robo Pup | Robo Pup 2 | Jungle Jumble | Stitch a Fox | Zoomer Trike | Pirate's Plunder | Poppy Ragdoll | Glow Slime Factory"
columns:
  kind:
    type: "category"
    headers: "Category | toy_type | Dept | Aisle"
    called: "category | type | kind of toy"
    values: "Construction: building blocks, bricks, building set | Soft toys: plush, teddy, stuffed animal, cuddly | Dolls: dolly, dollhouse | Vehicles: cars, trucks, trains | Puzzles: jigsaw, brainteaser | Games: board game, card game | Crafts: arts and crafts, painting kit | Science: STEM, chemistry set | Outdoor: ride-on, garden"
    absent: "video games | fancy dress | books"
    before: "{v}"
    after: "in {v} | from the {v} aisle"
    says: "she's really into {v} | he can't get enough of {v} | I was thinking of {v}"
    ask: "what sort of toy is {it} | which aisle is {it} in | what does {it} come under"
    question: "What kind of toy are you after? | What do they like playing with?"
  brand:
    type: "category"
    headers: "Brand | mfg | Maker | supplierName"
    called: "brand | maker | manufacturer"
    values: "Brikko | Tumble and Tot: Tumble Tot | Woodlark: Woodlark Toys | Zapco | Hugglesby | Brightspark: Bright Spark | Kinderhaus | Marlow Games: Marlow | Playnest | Little Acorn | Mondo Motors: Mondo"
    absent: "Funtastic | Toyland | Wizzo"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "they collect {v} | we've had good luck with {v}"
    ask: "who makes {it} | which company does {it} | whose range is {it} from"
    question: "Any favourite brand? | Is there a maker they collect?"
  material:
    type: "category"
    headers: "Material | made_of | Mat."
    called: "material"
    values: "Wood: wooden, beech, timber | Plastic: ABS | Fabric: cloth, cotton, felt | Metal: die-cast, tin | Cardboard: paper"
    absent: "silicone | glass | rubber"
    before: "{v}"
    after: "made of {v} | in {v}"
    says: "I'd like it to be {v} | her parents only allow {v}"
    ask: "what is {it} made of | what's {it} built from | what material is {it}"
    question: "Any material you prefer? | Wood, plastic or something soft?"
  skills:
    type: "list"
    headers: "Develops | learning_tags | Skills"
    called: "skills | learning benefits"
    values: "Counting: maths, numbers, arithmetic | Reading: phonics, letters, spelling | Motor skills: coordination, dexterity | Creativity: imagination | Problem solving: logic, reasoning | Teamwork: sharing, cooperation | Coding: programming"
    absent: "French | geography | potty training"
    after: "that teaches {v} | good for {v} | that helps with {v}"
    says: "he needs practice with {v} | I want to encourage {v}"
    ask: "what does {it} teach | what would they learn from {it} | what does {it} help with"
    question: "Anything you'd like it to teach? | Which skills should it build?"
  ages:
    type: "number"
    span: "yes"
    headers: "Ages | age_range | Suitable for (yrs)"
    called: "age | age range"
    range: "1 14 1"
    cell: "{} | {} yrs | {} years"
    units: "{} years | age {} | {} years old | {} yrs"
    after: "for {v} | suitable for a child of {v}"
    says: "my niece is {v} | he's just turned {v} | the child is {v}"
    min: "for the youngest children"
    max: "for the oldest children"
    less: "for younger children"
    more: "for older children"
    ask: "how old do you have to be for {it} | what ages is {it} for | how old a child would enjoy {it}"
    question: "How old is the child? | What age is it for?"
  price:
    type: "number"
    headers: "Price | rrp_eur | Price (€) | Sell"
    called: "price | cost"
    range: "3 150 1"
    cell: "{} | €{} | {}.00"
    units: "€{} | {} euros | {} euro"
    after: "for {v} | costing {v} | priced {v}"
    says: "I want to spend {v} | we agreed on {v} per present"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | less pricey"
    more: "more expensive | dearer"
    ask: "how much is {it} | what does {it} cost | what are you asking for {it}"
    question: "How much would you like to spend? | What's the budget?"
  pieces:
    type: "number"
    headers: "Pieces | pc_count | No. of parts"
    called: "pieces | piece count | parts"
    range: "5 1000 5"
    cell: "{} | {} pcs"
    units: "{} pieces | {} pcs | {} parts"
    after: "with {v} | that comes in {v}"
    says: "she can manage {v} | the box should hold {v}"
    min: "fewest pieces"
    max: "most pieces | biggest set"
    less: "with fewer pieces"
    more: "with more pieces"
    ask: "how many bits are in {it} | how many parts does {it} have | how big a set is {it}"
    question: "How many pieces can they manage? | How big a set do you want?"
  players:
    type: "number"
    headers: "Max players | n_players | Plays up to"
    called: "players | number of players"
    range: "1 6 1"
    cell: "{}"
    units: "{} players | {} kids | {} children"
    after: "for {v} | that takes {v}"
    says: "it should keep {v} busy | it needs to work for {v}"
    min: "fewest players"
    max: "most players"
    less: "for fewer players"
    more: "for more players"
    ask: "how many can play with {it} | how many kids can share {it} | how many can join in on {it}"
    question: "How many will be playing? | How many children is it for?"
  batteries:
    type: "flag"
    headers: "Batteries | needs_batt | Battery operated?"
    called: "batteries | battery power"
    before: "battery-powered | battery-operated"
    after: "that runs on batteries | that takes batteries"
    says: "I want one that's battery driven | it should run on batteries"
    without: "with no batteries | that doesn't need batteries"
    ask: "does {it} need batteries | will I have to buy AAs for {it} | is {it} battery powered"
    question: "Should it be battery-powered? | Do you want one that takes batteries?"
  stock:
    type: "flag"
    headers: "In stock | avail | onShelf"
    called: "stock | availability"
    before: "in-stock | available"
    after: "in stock | that you have on the shelf"
    says: "I need to take it home today | it has to be in stock"
    without: "out of stock | that has sold out"
    ask: "have you got {it} in | is {it} on the shelf | is {it} available now"
    question: "Do you need it straight away? | Only what's in stock?"
  blurb:
    type: "text"
    headers: "Description | web_copy | About"
    called: "description | details"
    values: "Brush away the sand to uncover dinosaur bones and fossils. | Blast off to the planets with astronauts and a space station. | Plays gentle lullabies with a night light for bedtime. | Floats and squirts water for splashy bath time. | Folds flat for travel and long car journeys. | Hunt for buried treasure with a crew of pirates. | Sparkly unicorns and fairies live in an enchanted forest. | Feed the cows, pigs and other farm animals. | Pretend cooking and baking with tiny pots and pans. | A friendly robot that dances and answers to claps. | Soothing sensory textures for fidgety hands. | Knights defend a castle from a roaring dragon."
    ask: "what do you do with {it} | tell me what {it} is like | describe {it}"
  sku:
    type: "detail"
    kind: "code"
    headers: "SKU | cat_no | Article #"
    called: "SKU | catalogue number | item number"
    ask: "what code do I give at the till for {it} | what's the reference for {it} | what's the article number of {it}"
lacks:
  wishes: "in [pink] | that is [machine washable] | that can be [personalised] | that is [on sale] | with [recyclable packaging] | that is [quiet]"
  asks: "how [loud] is {it} | how [heavy] is {it} | what [colours] does {it} come in | is {it} a [choking hazard] | does {it} have good [reviews] | which [country] is {it} made in"
conversations: |
  present for a 5 year old => ages=5
  he's mad about dinosaurs => about dinosaurs
  twenty euro max => price=<=20
  have you got the first one in => row 1; ask stock
  put one aside for me, ill be in at 4 => action

  wooden no batteries => material=Wood; batteries=no
  something that teaches maths => skills=Counting
  and phonics too => skills&=Reading
  others? => more

  I am 71 and haven't set foot in a toy shop since 1988, but my granddaughter is three on Sunday. => ages=3
  A teddy, perhaps. => kind=Soft toys
  Is the second one machine washable? => row 2; unread machine washable
  What does it cost? => ask price
  Have you anything a little less dear? => price=<that

  how many pieces in click city harbour => name click city harbour; ask pieces
  and the fire station one => name fire station; ask pieces
  which is cheaper => compare price=min

  jigsaw 500+ pieces => kind=Puzzles; pieces=>=500
  hmm maybe 200 to 300 is more realistic => pieces=200..300
  how many have u got => count
  show all => list

  is robo pup 2 ok for a six year old => name robo pup 2; check ages=6
  does it take batteries => ask batteries
  how loud is it => unread loud
  what else does that company make => brand=that

  board game that at least 4 can play => kind=Games; players=>=4
  jigsaws are fine too => kind+=Puzzles
  whats the difference between the first and last => row 1; row last; compare

  for my son, he have 8 years, he like the space => ages=8; about space
  not plastic please => material=!Plastic
  what he will learn from third one => row 3; ask skills

  what brands are there => choices brand
  brikko or woodlark => brand=Brikko|Woodlark
  biggest set => pieces=max
  how old do you need to be for it => ask ages

  party bag stuff under a fiver, got 22 kids coming god help me => price=<5
  only what's in stock => stock=yes
  give me 8 => top 8
  order 22 of number 6 => row 6; action

  barnbay bear => name barnbay bear
  whats he made of => ask material
  does he come in other colours => unread colours

  do u sell video games => kind=video games
  what do u sell then => choices kind
  STEM, with programming => kind=Science; skills=Coding
  k thx => -

  unicorns, in pink => about unicorns; unread pink
  around 30 euros => price=~30
  tell me what the first is like => row 1; ask blurb
  right thats her sorted. now her brother, 11, likes building blocks => new; ages=11; kind=Construction

  is turbo loop 360 more expensive than marble mountain => name turbo loop 360; name marble mountain; check price=>that
  are both available => row all; ask stock

  no dolls and no cuddly things => kind=!Dolls|Soft toys
  for a toddler, 24 months => ages=2
  any brand => brand=any
  cheapest => price=min
  is it a choking hazard => unread choking hazard

  hiya => -
  what kind of things can i ask => help
  how much screen time is too much for a 4 year old => aside

  Do you carry the Sprinkle Pony Palace? => name Sprinkle Pony Palace
  How about Moonbeam Cottage? => name Moonbeam Cottage
  Is it wooden? => check material=Wood
  May I have the catalogue number? => ask sku

  die-cast cars by mondo => material=Metal; kind=Vehicles; brand=Mondo Motors
  whats the average price of those => average price
  drop the brand => drop brand
  more pls => more

  something for bath time => about bath time
  less than 15 => price=<15
  who makes these => row all; ask brand

  rocket lab or rocket lab junior? => name rocket lab; name rocket lab junior; compare
  which has fewer bits => compare pieces=min
  is it under 40 => check price=<40

  good for both logic and cooperation => skills=Problem solving&Teamwork
  the one the most kids can play => players=max
  how many is it for => ask players
  any reviews? => unread reviews

  battery operated robot on sale => batteries=yes; about robot; unread on sale
  doesnt matter about batteries actually => batteries=any
  not zapco, last one broke in 2 days => brand=!Zapco

  how many arts and crafts things are sold out => count; kind=Crafts; stock=no
  list them => list
  email me when the second is back => row 2; action

  something with more pieces than wobble tower => name wobble tower; pieces=>that
  between 25 and 60 euro => price=25..60
  wipe that, 3 most expensive ride-ons => new; top 3; price=max; kind=Outdoor

  my twins are seven and fight over everything, so exactly 2 players => ages=7; players=2
  pirates would go down well => about pirates
  does the top one help with sharing => row 1; check skills=Teamwork
  brilliant => -

  what would all the hugglesby ones cost together => total price; brand=Hugglesby
  just cloth or felt ones => material=Fabric
  my cat will probably steal it anyway => aside

  captain zog price n age => name captain zog; ask price, ages
  what sort of toy even is that => ask kind
  same kind of thing from someone else => kind=that; brand=!that

  sensory toy for dexterity => about sensory; skills=Motor skills
  no more than 10 parts => pieces=<=10
  can i return one i bought on the 3rd => action

  we're driving 9 hours to my sister's in Galway, need something for long car journeys => about long car journeys
  she's four and a half => ages=4
  nothing that needs batteries => batteries=no
  how much is the second => row 2; ask price
  and the third => row 3; ask price

  what materials do the playnest toys come in => choices material; brand=Playnest
  beech or tin => material=Wood|Metal
  can it be personalised => unread personalised

  is dino dig by kinderhaus => name dino dig; check brand=Kinderhaus
  anything for older kids than that => ages=>that
