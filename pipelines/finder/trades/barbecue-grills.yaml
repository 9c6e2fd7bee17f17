nouns: "barbecue | grill | bbq"
name:
  headers: "Model | product_name | GrillName | Item"
  values: "Ember 300 | Ember 300 Plus | Ember 500 | Big Smoke | Little Smoke | Sunday Roast | Weekend | Patio King | Patio King XL | Gas Light | Charcoal Club | The Grill Next Door | Four Winds | Twin Peak 2 | Black Bear | Picnic | Firefly Go | Ranch Hand | Ranch Hand Pro | Kettle One | Easy | Family Feast | Red Rock 6 | Harbour Barbecue"
columns:
  fuel:
    type: category
    headers: "Fuel | fuel_type | HeatSource | Runs on"
    called: "fuel | fuel type | heat source"
    values: "Gas: propane, LPG, butane | Charcoal: coal, briquettes | Electric: electricity, plug-in | Pellet: wood pellets, pellets"
    absent: "solar | paraffin"
    before: "{v}"
    after: "that runs on {v} | using {v} | fired by {v}"
    says: "I like to cook on {v} | it should use {v}"
    ask: "what does {it} run on | what does {it} burn | how is {it} heated"
    question: "Which fuel would you like? | What do you want to cook on?"
  brand:
    type: category
    headers: "Brand | mfr | MadeBy | Manufacturer"
    called: "brand | maker | manufacturer"
    values: "Brasero | Hollin Forge: Hollin | Searwell | Kestrom | Oakhand | Varga | Flintlow | Dunmoor | Cinderline | Tallgrass | Norrgard"
    absent: "Grillmont | Pyrewood"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I like {v} | I have always bought {v}"
    ask: "who makes {it} | whose is {it} | what make is {it}"
    question: "Any brand in mind? | Which maker do you prefer?"
  colour:
    type: category
    headers: "Colour | finish | LidColor | Col."
    called: "colour | color | finish"
    values: "Black | Silver: stainless, steel | Red: burgundy | Green | Blue: navy | Cream: ivory"
    absent: "pink | yellow | orange"
    before: "{v}"
    after: "in {v} | with a {v} finish"
    says: "I would like it in {v} | my favourite colour is {v}"
    ask: "what colour is {it} | what shade does {it} come in"
    question: "Which colour would you like? | Any preference on the finish?"
  extras:
    type: list
    headers: "Included | accessories | ComesWith | Extras"
    called: "extras | accessories"
    values: "Cover: rain cover | Rotisserie: spit | Thermometer: temperature gauge | Griddle: hotplate, plancha | Pizza stone | Warming rack | Tongs"
    absent: "wok | apron | bottle opener"
    after: "with {v} | that comes with {v} | including {v}"
    says: "I need {v} with it | it must include {v}"
    ask: "what comes with {it} | what do I get in the box with {it}"
    question: "Which accessories do you need? | Anything that should come with it?"
  price:
    type: number
    headers: "Price (£) | rrp_gbp | SellPrice | Cost inc VAT"
    called: "price | cost"
    range: "35 2400 5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what would I pay for {it}"
    question: "What is your budget? | How much would you like to spend?"
  burners:
    type: number
    headers: "Burners | n_burners | BurnerQty | Heat zones"
    called: "burners | heat zones"
    range: "1 6 1"
    cell: "{}"
    units: "{} burners | {} burner | {} zones"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I need {v} | I would like {v}"
    min: "least powerful"
    max: "most powerful"
    less: "less powerful"
    more: "more powerful"
    ask: "how many burners has {it} got | how many heat zones are on {it}"
    question: "How many burners do you need? | How many heat zones would you like?"
  shelves:
    type: number
    headers: "Shelves | side_tables | ShelfCount"
    called: "shelves | side tables"
    range: "0 4 1"
    cell: "{}"
    units: "{} shelves | {} shelf | {} side tables"
    after: "with {v} | fitted with {v}"
    says: "I want {v} | it should have {v}"
    min: "worst for prep space"
    max: "best for prep space"
    less: "shorter on prep space"
    more: "better for prep space"
    ask: "how many side tables does {it} have | how many shelves are on {it}"
  width:
    type: number
    headers: "Grate width (cm) | width_cm | CookingWidth | W"
    called: "width | size | grate width"
    range: "30 130 1"
    cell: "{} | {} cm"
    units: "{} cm | {}cm | {} centimetres"
    after: "measuring {v} | {v} wide | {v} across"
    says: "the grate should be {v} | I want a width of {v}"
    min: "smallest | narrowest | most compact"
    max: "biggest | largest | widest"
    less: "smaller | narrower"
    more: "bigger | wider | larger"
    ask: "how big is {it} | how wide is {it}"
  rating:
    type: number
    headers: "Rating | avg_stars | ReviewScore (/5)"
    called: "rating | review score | stars"
    range: "2.5 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | with reviews of {v}"
    says: "the reviews should be {v} | I only buy things rated {v}"
    min: "worst | lowest rated"
    max: "best | top rated | best reviewed"
    less: "worse"
    more: "better | better rated"
    ask: "is {it} any good | what do buyers think of {it} | how many stars does {it} get"
  wheels:
    type: flag
    headers: "Wheels | has_wheels | OnCastors?"
    called: "wheels | castors"
    before: "wheeled"
    after: "with wheels | on castors | that I can roll around"
    says: "it needs wheels | I have to be able to wheel it away"
    without: "without wheels | with no castors"
    ask: "has {it} got wheels | can I roll {it} around"
  stock:
    type: flag
    headers: "In stock | available | InStockYN"
    called: "in stock | availability"
    before: "in-stock | available"
    after: "in stock | that you have in now"
    says: "it has to be in stock | I cannot wait for a back order"
    without: "out of stock | that is sold out"
    ask: "is {it} in stock | have you got {it} in right now"
  manual:
    type: detail
    kind: link
    headers: "Manual | manual_pdf | InstructionsURL"
    called: "manual | instructions | user guide"
    ask: "where are the instructions for {it} | can I read the user guide for {it}"
lacks:
  wishes: "that is [easy to clean] | with [free delivery] | that is [rust proof] | that comes [ready assembled] | with [folding legs] | with [bluetooth]"
  asks: "how much does {it} [weigh] | how long is the [warranty] on {it} | how [hot] does {it} get | how [tall] is {it} | which [country] is {it} made in | did {it} win any [awards]"
conversations: |
  Hello, I am looking for a gas barbecue with four burners from your Norwich garden centre, for no more than 600 pounds. => fuel=Gas; burners=4; price=<=600
  Could you find out if the first one has wheels? => row 1; ask wheels
  Then please only show me those that have wheels. => wheels=yes
  What is the price of the second, and is it in stock? => row 2; ask price, stock
  I would like it delivered on Friday the 23rd. => action
  How about Tuesday then, before 11? => action

  3 burner 2 shelf => burners=3; shelves=2
  stainless => colour=Silver
  cheapest => price=min
  how heavy => unread heavy

  who makes the big smoke => name the big smoke; ask brand
  what else do they make => brand=that
  biggest one => width=max
  is it charcoal => check fuel=Charcoal

  got 14 people coming for my wife's 50th on the 7th and our old one rusted through after 9 years. want charcoal this time => fuel=Charcoal
  in stock obviously, and not too pricey => stock=yes; price=min
  anything bigger => width=>that
  how long do i do chicken thighs for => aside

  Could you tell me whether the Gas Light really runs on gas or not? => name Gas Light; check fuel=Gas
  Does it come with a cover, and how wide is the grate? => check extras=Cover; ask width
  How long is the warranty? => unread warranty
  Thank you, I will think it over. => -

  best bbq => rating=max
  under 1k => price=<1000
  top 5 => top 5
  whats the 4th one run on => row 4; ask fuel

  electric or pellet => fuel=Electric|Pellet
  actually just electric, its for a balcony => fuel=Electric
  max half a metre wide => width=<=50
  dont mind the colour => colour=any
  any others => more

  ember 300 vs ember 300 plus => name ember 300; name ember 300 plus; compare
  which is better => compare rating=max
  which has more burners => compare burners=max
  ill take the second, 2 of them => row 2; action

  I would like a black grill that includes both a rotisserie and a thermometer, please. => colour=Black; extras=Rotisserie&Thermometer
  It must also come with a rain cover. => extras&=Cover
  How many of those do you have? => count
  Who is the manufacturer of the last one, and what rating does it have? => row last; ask brand, rating

  how mutch is the patio kng xl => name patio kng xl; ask price
  and the ranch hand pro => name ranch hand pro; ask price
  somthing cheaper => price=<that
  with free delivery => unread free delivery

  i need grill for gas, not expensive more than 250 => fuel=Gas; price=<=250
  the first, how many shelf it has => row 1; ask shelves
  is made in which country => unread country
  ok thanks you => -

  Is the Black Bear pellet smoker available at the moment? => name Black Bear; ask stock
  Is it actually black? => check colour=Black
  Do you have anything in the same colour with a better rating? => colour=that; rating=>that
  I also need a small present for my son: what is your cheapest charcoal barbecue? => new; price=min; fuel=Charcoal

  five burners and two side tables => burners=5; shelves=2
  make it four or more burners => burners=>=4
  not varga, had a bad one => brand=!Varga
  show the next 3 => more; top 3
  average price of these? => average price

  what do you do => help
  which brands do you carry => choices brand
  searwell => brand=Searwell
  oakhand is ok as well => brand+=Oakhand
  list them all => list

  is the weekend bigger than the picnic => name the weekend; name the picnic; check width=>that
  need one for a picnic this weekend, whats your smallest => width=min
  do the legs fold => unread legs fold

  Good evening. Do you sell any Kestrom barbecues with a pizza stone that are rated at least 4.5 stars? => brand=Kestrom; extras=Pizza stone; rating=>=4.5
  The brand is not important after all. => brand=any
  Could you send me the link to the instructions for the third one? => row 3; ask manual
  Please reserve it for collection at 2pm on Saturday. => action
  Could we make it 4pm instead? => action

  red rock 6 how many burners => name red rock 6; ask burners
  how hot does it get => unread hot
  red 6 burner grills => colour=Red; burners=6
  between 500 and 900 => price=500..900

  propane, around 400 quid, easy to clean => fuel=Gas; price=~400; unread easy to clean
  neither red nor green => colour=!Red|Green
  do they all have wheels => row all; ask wheels
  forget the budget => drop price

  I bought the Four Winds from you in 2021 and have lost the manual. Where might I find it? => name Four Winds; ask manual
  Could you also remind me which accessories it comes with? => ask extras
  I would like to order 3 replacement knobs. => action

  pink bbq => colour=pink
  lol ok blue => colour=Blue
  no wheels, its going on a table => wheels=no
  is the first one under 150 => row 1; check price=<150
  nice => -

  whats the most expensive thing you sell => price=max
  is it any good => ask rating
  has it won awards => unread awards
  plug in grills with a hotplate => new; fuel=Electric; extras=Griddle

  We are a family of five in Exeter and would like a pellet grill that is wider than 70 centimetres and has three shelves. => fuel=Pellet; width=>70; shelves=3
  Which of them has the best reviews? => rating=max
  Can you tell me if it has a thermometer and what it costs? => check extras=Thermometer; ask price
  Does it arrive ready assembled? => unread ready assembled

  family feast => name family feast
  is that a dunmoor => check brand=Dunmoor
  same fuel but smaller => fuel=that; width=<that
  whats different about them => compare

  2 burners 1 shelf wheels in stock => burners=2; shelves=1; wheels=yes; stock=yes
  i dont need wheels => wheels=any
  griddle or spit => extras=Griddle|Rotisserie
  what colours are left => choices colour

  Please could you give me the prices of the Kettle One and the Firefly Go? => name Kettle One; name Firefly Go; ask price
  What would that come to in total? => row all; total price
  Which of the two is more compact? => compare width=min
  I shall take both, thank you. => row all; action

  do you have the inferno 9000 => name inferno 9000
  ok whatever has the most burners then => burners=max
  is it gonna rain saturday => aside

  anything except gas => fuel=!Gas
  over 4 stars and not too big => rating=>4; width=min
  how tall is it => unread tall
  how wide then => ask width

  Would you check whether the Charcoal Club barbecue has at least two shelves? => name Charcoal Club; check shelves=>=2
  And the Sunday Roast? => name Sunday Roast; check shelves=>=2
  Is it cheaper than the Harbour Barbecue? => name Harbour Barbecue; check price=<that
  Is there an order number I should quote? => unread order number

  hi there => -
  how many gas grills under three hundred => count; fuel=Gas; price=<300
  only ones you have in now => stock=yes
  with bluetooth => unread bluetooth
  scrap all that. green charcoal ones => new; colour=Green; fuel=Charcoal

  my neighbour at number 22 has the twin peak 2 and wont shut up about it, what does it cost => name twin peak 2; ask price
  i want a better one => rating=>that
  different make => brand=!that
  budget is 1.5k => price=<=1500

  I should like to see your three best charcoal barbecues with a warming rack. => top 3; rating=max; fuel=Charcoal; extras=Warming rack
  Is the second grill on wheels or not? => row 2; ask wheels
  Is it rust proof? We live by the sea. => unread rust proof
  Could I hire it for 2 nights rather than buy it? => action
  Actually, make it 3 nights. => action

  the easy, whats it burn => name easy; ask fuel
  whats in the box with the grill next door => name the grill next door; ask extras
  great bye => -

  grate about 60cm, one burner, no shelves => width=~60; burners=1; shelves=0
  cream or silver => colour=Cream|Silver
  number 3 please => row 3
  can i roll it about and who makes it => ask wheels, brand

  Is there a Hollin Forge grill in stock that costs less than £350? => brand=Hollin Forge; stock=yes; price=<350
  How many burners and how many shelves does the first have? => row 1; ask burners, shelves
  Are there any others I could look at? => more
