nouns: "wine | bottle | vino"
name:
  headers: "Wine | wine_name | Label | Cuvée"
  values: "Heron Bank | Heron Bank Reserve | Clos des Merles | Les Trois Puits | Piedra Alta | Piedra Alta Gran Selección | Old Shearer | Old Shearer Block 9 | Vigna del Corvo | Colle Quieto | Sundowner | The Tin Kettle | Quinta da Garça | Blauer Hang | La Petite Sieste | Wattle Creek No 4 | Luna Torcida | Foxglove Hill | Château Belorme | Salt and Slate | Donna Ilaria | Nightjar"
columns:
  style:
    type: category
    headers: "Style | wine_type | Colour | Cat."
    called: "style | type | colour"
    values: "Red: rouge, tinto, claret | White: blanc, bianco | Rosé: rose, pink, blush | Sparkling: fizz, bubbly, bubbles | Dessert: pudding wine, sticky, late harvest | Fortified: port, sherry, madeira"
    absent: "orange | mulled | vermouth"
    before: "{v}"
    after: "in {v} | from the {v} shelf | that counts as {v}"
    says: "I only drink {v} | we fancy some {v} tonight | my wife prefers {v}"
    ask: "what colour is {it} | what sort of wine is {it} | which style would you call {it} | what kind of thing is {it}"
    question: "Red, white or something else? | What style are you in the mood for?"
  country:
    type: category
    headers: "Country | origin | countryOfOrigin | Ctry"
    called: "country | origin"
    values: "France: French, Bordeaux, Burgundy | Italy: Italian, Tuscany, Sicily | Spain: Spanish, Rioja | Portugal: Portuguese, Douro | Germany: German, Mosel | Australia: Aussie, Australian, Barossa | New Zealand: NZ, Kiwi, Marlborough | Chile: Chilean | Argentina: Argentinian, Mendoza | South Africa: South African, Stellenbosch"
    absent: "Greece | Lebanon | Hungary | Canada"
    before: "{v}"
    after: "from {v} | made in {v} | grown in {v}"
    says: "it should come from {v} | I have a soft spot for {v} | I'd like to try {v}"
    ask: "where is {it} from | where do they make {it} | which country does {it} come from | where are the vineyards for {it}"
    question: "Any country you lean towards? | Where should it come from?"
  producer:
    type: category
    headers: "Producer | winery | Estate/Grower | madeBy"
    called: "producer | winery | maker | estate"
    values: "Domaine Aubrac: Aubrac | Bodegas Lerín: Lerin | Cantina Morvelli: Morvelli | Kestrel Vineyards: Kestrel | Weingut Dallmer: Dallmer | Casa Teixal: Teixal | Harlow Brothers: Harlow, Harlow Bros | Viña Quillay: Quillay | Maison Perrault: Perrault | Rooiklip Cellars: Rooiklip | Tarn Estate: Tarn"
    absent: "Bellacorte | Domaine Vasseur | Stony Ford"
    before: "{v}"
    after: "by {v} | produced by {v} | bottled by {v}"
    says: "I always enjoy what {v} make | a friend put me on to {v}"
    ask: "who makes {it} | whose wine is {it} | which estate is behind {it} | who bottles {it}"
    question: "Is there a producer you like? | Do you have a winery in mind?"
  sweetness:
    type: category
    headers: "Sweetness | dry_sweet | Taste scale"
    called: "sweetness | dryness"
    values: "Dry: bone dry, brut, sec | Off-dry: off dry, semi dry | Medium: semi sweet, demi-sec | Sweet: sugary, syrupy, dolce"
    before: "{v}"
    after: "that tastes {v} | on the {v} side"
    says: "I like mine {v} | it needs to be {v}"
    ask: "how sweet is {it} | how dry is {it} | where does {it} sit for sweetness"
    question: "Dry or sweet? | How dry do you like it?"
  food:
    type: list
    headers: "Goes with | food_pairing | Serve With | pairings"
    called: "food pairing | food | food match"
    values: "Beef: steak, brisket, burgers | Lamb: mutton | Poultry: chicken, turkey, duck | Fish: salmon, cod, sea bass | Shellfish: oysters, prawns, mussels | Cheese: stilton, brie, cheeseboard | Pasta: lasagne, spaghetti | Spicy food: curry, thai, chilli | Chocolate: brownies"
    absent: "asparagus | venison | eggs"
    after: "to go with {v} | for {v} | that pairs with {v} | to serve alongside {v}"
    says: "we're having {v} | I'm cooking {v} on the night | dinner is {v}"
    ask: "what should I eat with {it} | what does {it} go with | what would you cook for {it} | which dishes suit {it}"
    question: "What are you eating? | Is it to go with a meal?"
  price:
    type: number
    headers: "Price | btl_price | RRP (£) | pricePerBottle"
    called: "price | cost"
    range: "6 85 0.5"
    cell: "{} | £{} | {} GBP"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | at {v} a bottle"
    says: "I'd like to spend {v} | I was thinking of paying {v}"
    min: "cheapest | least expensive | lowest priced"
    max: "most expensive | priciest | dearest"
    less: "cheaper | less pricey"
    more: "dearer | more expensive"
    ask: "how much is {it} | what do you charge for {it} | what will {it} set me back | what's the price of {it}"
    question: "How much would you like to spend? | What's your budget per bottle?"
  vintage:
    type: number
    headers: "Vintage | yr | Harvest Year"
    called: "vintage | year"
    range: "2005 2024 1"
    cell: "{}"
    units: "{}"
    after: "from {v} | harvested {v} | with a vintage of {v}"
    says: "the year should be {v} | I want the vintage to be {v}"
    min: "oldest | most mature"
    max: "youngest | most recent"
    less: "older | more mature"
    more: "younger | more recent"
    ask: "what year is {it} | how old is {it} | when were the grapes for {it} picked | which vintage is {it}"
    question: "Any particular year? | Does the vintage matter?"
  abv:
    type: number
    headers: "ABV | alc_% | Alcohol (% vol) | Strength"
    called: "alcohol | strength | abv"
    range: "5.5 20 0.5"
    cell: "{} | {}% | {}% vol"
    units: "{}% | {} percent | {}% abv"
    after: "at {v} | with {v} alcohol"
    says: "keep the alcohol {v} | strength should be {v}"
    min: "weakest | lowest in alcohol | least boozy"
    max: "strongest | booziest"
    less: "weaker | less alcoholic"
    more: "stronger | boozier"
    ask: "how strong is {it} | what percent is {it} | how boozy is {it} | how much alcohol is in {it}"
    question: "How strong should it be? | Any limit on the alcohol?"
  stars:
    type: number
    headers: "Stars | cust_rating | Score /5"
    called: "rating | stars | score"
    range: "1 5 1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5 | {} star"
    after: "rated {v} | with {v}"
    says: "customers should give it {v} | I only trust ones with {v}"
    min: "worst rated | lowest scoring"
    max: "best rated | top rated | best reviewed"
    less: "lower rated"
    more: "better rated | better reviewed"
    ask: "what do customers think of {it} | how well is {it} reviewed | how many stars has {it} got"
    question: "How well rated should it be? | Do reviews matter to you?"
  organic:
    type: flag
    headers: "Organic | is_organic | Bio? | Certified org."
    called: "organic | organic certification"
    before: "organic | organically grown | bio"
    after: "that is certified organic | grown without pesticides"
    says: "I only buy organic | it must be organically farmed"
    without: "that isn't organic | from conventional farming"
    ask: "is {it} organic | is {it} grown without pesticides | does {it} count as bio"
    question: "Should it be organic? | Do you care about organic farming?"
  vegan:
    type: flag
    headers: "Vegan | vegan_ok | VG"
    called: "vegan | vegan friendly"
    before: "vegan | vegan-friendly"
    after: "suitable for vegans | made with no animal products"
    says: "one of the guests is vegan | I avoid animal products"
    without: "that isn't vegan | not marked vegan"
    ask: "can vegans drink {it} | is {it} free of animal products | is {it} vegan"
    question: "Does it need to be vegan? | Any vegans at the table?"
  notes:
    type: text
    headers: "Tasting notes | description | Notes | tasteProfile"
    called: "tasting notes | description | flavour"
    values: "Blackcurrant and cedar with firm tannins and a long finish. | Zesty lime and gooseberry, crisp and mouthwatering. | Buttery and rich with toasted oak and vanilla. | Pale and delicate, all wild strawberry and cream. | Full-bodied and jammy with black pepper and liquorice. | Brioche, green apple and a fine persistent mousse. | Honey, apricot and marmalade balanced by fresh acidity. | Silky cherry fruit with an earthy, mushroom edge. | Flinty and mineral with a salty tang. | Smoky plum, leather and tobacco from long barrel ageing. | Floral and aromatic, with elderflower and peach. | Figs, walnuts and toffee in a warming mouthful."
    ask: "what does {it} taste like | describe {it} for me | what flavours do you get in {it} | what is {it} like to drink"
  sku:
    type: detail
    kind: code
    headers: "SKU | bin_no | Stock code"
    called: "stock code | bin number | sku"
    ask: "what code do I quote for {it} | what's the bin number of {it} | which reference is {it} under"
lacks:
  wishes: "with a [screw cap] | in a [magnum] | that is low in [sulphites] | in a [gift box] | that won a [medal] | with a [pretty label]"
  asks: "how many [calories] are in {it} | does {it} need [decanting] | what [temperature] do I serve {it} at | how long will {it} [keep] | which [grapes] go into {it} | will {it} give me a [headache]"
conversations: |
  red under 15 => style=Red; price=<15
  spanish if poss => country=Spain
  what does the first taste like => row 1; ask notes
  ok put 6 in my basket => action

  Good afternoon. My sister turns 50 on the 21st and I am roasting a turkey for eleven people. What would you suggest? => food=Poultry
  I should prefer a white, and no more than twenty pounds a bottle. => style=White; price=<=20
  Is the last one suitable for vegans? => row last; ask vegan
  That is most helpful, thank you. => -

  got any fizz => style=Sparkling
  whichs cheapest => price=min
  hmm is it dry tho => check sweetness=Dry
  wheres it from => ask country

  how much for heron bank reserve => name heron bank reserve; ask price
  and the Nightjar? => name Nightjar; ask price
  anything cheaper than that => price=<that

  i search wine of italy or portugal, not sweet please => country=Italy|Portugal; sweetness=!Sweet
  how many you have => count
  show to me all => list

  I love that buttery vanilla thing some of them have => about buttery vanilla
  4 stars and up only => stars=>=4
  any others => more
  does number 2 need decanting => row 2; unread decanting

  which countries do you stock => choices country
  lets go kiwi => country=New Zealand
  no preference on colour => style=any
  aussie would do as well => country+=Australia

  Old Shearer vs Old Shearer Block 9 => name Old Shearer; name Old Shearer Block 9; compare
  which of them is older => compare vintage=min
  who makes it => ask producer
  what else have they got => producer=that

  organic rose with a screw cap => organic=yes; style=Rosé; unread screw cap
  actually I dont need organic => organic=any
  tenner ish => price=~10

  our son was born in 2009 and we want a bottle from that year to put away for him => vintage=2009
  the priciest, why not => price=max
  how long will it keep => unread keep
  can you gift wrap it and deliver on June 3rd => action

  hello => -
  what can I ask you => help
  top 5 by customer rating => top 5; stars=max
  price and strength of the 4th => row 4; ask price, abv

  wine thats good w both steak and stilton => food=Beef&Cheese
  nothing french or german, had enough of those => country=!France|Germany
  between 18 and 30 quid => price=18..30

  is vigna del corbo stronger than colle quieto => name vigna del corbo; name colle quieto; check abv=>that
  what would I eat with colle quieto => name colle quieto; ask food
  cheers => -

  I'm driving early next day so the least boozy white you've got => abv=min; style=White
  is that below 10%? => check abv=<10
  how many calories a glass => unread calories
  do you have any port => new; style=Fortified

  anything from Lebanon => country=Lebanon
  shame. chilean then => country=Chile
  2018 or older => vintage=<=2018
  whats the avg price of those => average price

  Morvelli => producer=Cantina Morvelli
  just their reds => style=Red
  forget the producer => drop producer
  over 14 percent => abv=>14

  do u sell chateau montclair => name chateau montclair
  what about belorme => name belorme
  what year => ask vintage
  got anything younger => vintage=>that

  curry night with the lads from number 42, need something off dry => food=Spicy food; sweetness=Off-dry
  oh and Priya's vegan => vegan=yes
  what do they all cost => row all; ask price
  why does wine give me a red face lol => aside

  smoky leather tobacco => about smoky leather tobacco
  older than 2015 and my budget is 45 => vintage=<2015; price=<=45
  bin number for the top one pls => row 1; ask sku

  What foods can I search by? => choices food
  Oysters. => food=Shellfish
  It has to work with salmon too. => food&=Fish
  Anything but sparkling. => style=!Sparkling
  How do the first two differ? => row 1; row 2; compare

  tell me about La Petite Sieste => name La Petite Sieste
  is it french => check country=France
  would it go with lamb => check food=Lamb
  something similar in colour but better reviewed => style=that; stars=>that

  how many pudding wines are there => style=Dessert; count
  any in half bottles => unread half bottles
  reserve me two for saturday => action

  start again. argentinian, thirty pounds or more, its for my boss => new; country=Argentina; price=>=30
  in a wooden box ideally => unread wooden box
  five star => stars=5
  next few => more

  tin kettle organic? => name tin kettle; ask organic
  sundowner? => name sundowner; ask organic
  which grapes are in it => unread grapes
  what time do you shut => aside

  a crisp zesty white for the garden, 12.5% tops => about crisp zesty; style=White; abv=<=12.5
  dont care who makes it => producer=any
  no wait make it pink => style=Rosé

  list the wineries => choices producer
  kestrel or harlow bros => producer=Kestrel Vineyards|Harlow Brothers
  what would one bottle of each add up to => total price
  which is most mature => vintage=min

  piedra alta => name piedra alta
  is it cheaper than luna torcida => name luna torcida; check price=<that
  show me something from a different country => country=!that

  cheap plonk for sangria, red, theres 25 of us => price=min; style=Red
  how sweet => ask sweetness
  do you do a case discount => unread case discount
  how many vegan sparkling wines do you carry altogether => new; vegan=yes; style=Sparkling; count

  grandad likes a sweet one after his dinner => sweetness=Sweet
  one with figs, walnuts and toffee going on => about figs, walnuts and toffee
  is number three from before 2012 => row 3; check vintage=<2012
  whose wine is that => ask producer
