nouns: "cheese | wedge | wheel"
name:
  headers: "Cheese | product | Name on label | itemName"
  values: "Old Harrow | Old Harrow Reserve | Harrow Smoked | Tomme de Vauclair | Bleu des Granges | Little Wenna | Wenna Blue | Saint Orlan | Monte Falco | Monte Falco Stravecchio | Queso del Roble | Polder Gold | Polder Gold Extra | Ashen Log | Millbrook White | Drover's Red | Alpenhorn | Petit Berger | Black Abbot | Kalyvia | Foxglove | Bianca di Serra | Stinking Friar"
columns:
  milk:
    type: "category"
    headers: "Milk | milk_type | Animal | Made from"
    called: "milk | type of milk | animal"
    values: "Cow: cow's, cows, Jersey | Goat: goat's, goats, chevre | Sheep: ewe's, sheep's, ewe | Buffalo: water buffalo, bufala"
    absent: "camel | cashew | yak"
    before: "{v} | {v} milk"
    after: "made from {v} milk | from {v} milk"
    says: "I can only digest {v} milk | we're fond of {v} cheese"
    ask: "what animal is {it} from | what is {it} made of | which milk goes into {it}"
    question: "Cow, goat, sheep or buffalo? | Any milk you prefer?"
  style:
    type: "category"
    headers: "Style | family | Texture/Type | cheeseType"
    called: "style | type | texture | family"
    values: "Hard: firm, cheddar-style, parmesan-like | Soft: brie-style, bloomy, gooey | Blue: veined, stilton-type, blue-veined | Fresh: curd, mozzarella-style | Washed rind: orange rind, smear-ripened | Semi-hard: springy, gouda-style"
    absent: "processed | spray | whey"
    before: "{v}"
    after: "in the {v} style | from the {v} section"
    says: "I love a {v} one | the board needs something {v}"
    ask: "what sort of cheese is {it} | what's the texture of {it} | which family does {it} belong to"
    question: "What style do you like? | Hard, soft or blue?"
  country:
    type: "category"
    headers: "Country | origin | Provenance | COO"
    called: "country | origin | provenance"
    values: "France: French, Normandy | Italy: Italian, Sardinia | England: English, Somerset | Spain: Spanish, La Mancha | Netherlands: Dutch, Holland | Switzerland: Swiss | Greece: Greek, Crete | Wales: Welsh | Ireland: Irish, Cork"
    absent: "Denmark | Portugal | Canada | Norway"
    before: "{v}"
    after: "from {v} | made in {v} | imported from {v}"
    says: "the theme of the evening is {v} | I'd like it to come from {v}"
    ask: "where is {it} from | where do they make {it} | what nationality is {it}"
    question: "Any country in mind? | Where should it come from?"
  maker:
    type: "category"
    headers: "Dairy | producer | Cheesemaker | Supplier"
    called: "dairy | maker | producer | creamery"
    values: "Harrow Farm: Harrow Farm Dairy | Fromagerie Delorme: Delorme | Caseificio Brunetti: Brunetti | Two Larks Creamery: Two Larks | Van Oosten | Hermanos Arrieta: Arrieta | Penhallow Dairy: Penhallow | Maeve Tierney: Tierney | Sennerei Imhof: Imhof | Cwm Isaf | Stavrou Brothers: Stavrou"
    absent: "Greenacre Dairy | Maison Perrin | Hilltop Creamery"
    before: "{v}"
    after: "by {v} | made by {v} | from the people at {v}"
    says: "I'm a fan of {v} | I met {v} at a market"
    ask: "who makes {it} | which farm is behind {it} | who produces {it}"
    question: "Is there a dairy you like? | Any particular maker?"
  pairs:
    type: "list"
    headers: "Pairs with | pairing | Serve with"
    called: "pairing | accompaniment | match"
    values: "Red wine: claret, Rioja, merlot | White wine: Chablis, sauvignon | Port: tawny | Beer: ale, stout, IPA | Cider: scrumpy | Honey: honeycomb | Chutney: pickle, relish | Fruit: figs, pears, grapes | Champagne: fizz, bubbly"
    absent: "whisky | coffee | sake"
    after: "to go with {v} | that pairs with {v} | to have alongside {v}"
    says: "we're serving {v} | it has to stand up to {v} | I've just opened some {v}"
    ask: "what goes with {it} | what should I drink with {it} | what do I serve {it} with"
    question: "What will you serve it with? | What are you drinking?"
  price:
    type: "number"
    headers: "Price per 100g | price_100g | £/100g | Cost"
    called: "price | cost"
    range: "1.5 9 0.05"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid | £{} per 100g"
    after: "for {v} | at {v} | costing {v}"
    says: "I'd pay {v} | keep the price {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less dear"
    more: "dearer | more expensive"
    ask: "how much is {it} | what do you charge for {it} | what's 100 grams of {it} cost"
    question: "How much per 100g would you pay? | Do you have a price in mind?"
  age:
    type: "number"
    headers: "Aged (months) | maturation_mo | Age | Affinage"
    called: "age | ageing | maturity"
    range: "1 48 1"
    cell: "{} | {} months | {} mo"
    units: "{} months | {} mths | {} months old"
    after: "aged {v} | matured for {v} | ripened {v}"
    says: "it should have been aged {v} | I like them kept {v}"
    min: "youngest | least aged"
    max: "oldest | longest aged | most mature"
    less: "younger | less aged"
    more: "older | more mature"
    ask: "how old is {it} | how long was {it} matured | how many months has {it} had in the cave"
    question: "How long should it be aged? | Young or well matured?"
  strength:
    type: "number"
    headers: "Strength (1-6) | intensity | Flavour No."
    called: "strength | intensity"
    range: "1 6 1"
    cell: "{} | {}/6"
    units: "strength {} | {} out of 6 | level {}"
    after: "rated {v} | graded {v}"
    says: "on your scale I like {v} | I usually buy {v}"
    min: "mildest | gentlest"
    max: "strongest | most pungent | punchiest"
    less: "milder | gentler"
    more: "stronger | punchier"
    ask: "how strong is {it} | how much of a kick has {it} got | how mild is {it}"
    question: "How strong do you like it? | What strength, from 1 to 6?"
  pasteurised:
    type: "flag"
    headers: "Pasteurised | past. | isPasteurized"
    called: "pasteurised | pasteurisation"
    before: "pasteurised | pasteurized"
    after: "made with pasteurised milk | from heat-treated milk"
    says: "I have to avoid raw milk | it must be pasteurised"
    without: "made with raw milk | that is unpasteurised"
    ask: "is the milk in {it} heat-treated | is {it} pasteurised | is {it} a raw milk cheese"
    question: "Does it need to be pasteurised? | Do you need to avoid raw milk?"
  vegetarian:
    type: "flag"
    headers: "Vegetarian | veg_rennet | V"
    called: "vegetarian | vegetarian rennet"
    before: "vegetarian | veggie"
    after: "with no animal rennet | suitable for vegetarians"
    says: "my guests are vegetarian | I don't eat animal rennet"
    without: "with animal rennet | made with traditional rennet"
    ask: "can vegetarians eat {it} | is {it} veggie | is {it} free of animal rennet"
    question: "Does it need to be vegetarian? | Any vegetarians at the table?"
  notes:
    type: "text"
    headers: "Tasting notes | description | Counter card"
    called: "tasting notes | description | flavour"
    values: "Nutty and sweet, with crunchy crystals and a butterscotch finish. | Melts smoothly, so it is our pick for fondue and toasties. | Smoked over oak chips for a bacon-like savouriness. | Lemony and light, lovely crumbled over a salad. | Earthy mushroom flavours under a velvety coat. | Salty and peppery, made for grating over pasta. | Shot through with black truffle for a special occasion. | Wrapped in nettle leaves that give a grassy tang. | Rich, buttery and creamy enough to spread on crackers. | Holds its shape on the barbecue or in a frying pan. | Bake it whole with garlic and rosemary for dipping."
    ask: "what does {it} taste like | describe {it} for me | what's the flavour of {it}"
  plu:
    type: "detail"
    kind: "code"
    headers: "PLU | sku | Item code"
    called: "PLU | item code | product code"
    ask: "what code do I quote for {it} | what's the reference for {it} | which number do I order {it} by"
lacks:
  wishes: "that is [organic] | that is [lactose free] | that is [low fat] | in a [gift box] | that has won [awards] | that is [halal]"
  asks: "how many [calories] are in {it} | can I [freeze] {it} | how long does {it} [keep] | how much [protein] is in {it} | is the [rind edible] on {it} | is {it} [in stock]"
conversations: |
  french goats cheese => country=France; milk=Goat
  the mildest => strength=min
  what does it taste like => ask notes
  200g of that please => action

  We've got 8 coming on Saturday and my brother-in-law Dennis is bringing a 1994 port, what would go with it? => pairs=Port
  blue, I think => style=Blue
  two of them are veggie => vegetarian=yes
  how strong is the first => row 1; ask strength
  anything punchier => strength=>that

  how old is old harrow => name old harrow; ask age
  and the reserve => name reserve; ask age
  which ones dearer => compare price=max

  i have to stay off raw milk till october => pasteurised=yes
  something gooey => style=Soft
  can i freeze the second one => row 2; unread freeze
  ok ta => -

  cheese for fondue => about fondue
  swiss ideally => country=Switzerland
  french is fine as well => country+=France
  prices for all three? => row all; ask price

  aged at least two years => age=>=24
  under a fiver => price=<5
  how many => count
  show them => list

  Good morning, do you stock Tomme de Vauclair? => name Tomme de Vauclair
  Is it made from sheep's milk? => check milk=Sheep
  Who produces it? => ask maker
  What else do you have from the same dairy? => maker=that

  no goat no sheep => milk=!Goat|Sheep
  i love those crunchy crystals => about crunchy crystals
  others => more
  whats the code for the last => row last; ask plu

  which countries you have cheese from => choices country
  I like from Holland, one year old about => country=Netherlands; age=~12
  is organic? => unread organic

  stinkin frier => name stinkin frier
  what do i drink with it => ask pairs
  would it go with cider => check pairs=Cider
  something milder pls => strength=<that

  unpasteurised english cheddar-style => pasteurised=no; country=England; style=Hard
  strength 5 or more => strength=>=5
  oldest one => age=max
  ok now i need a greek one for salad => new; country=Greece; about salad

  is wenna blue stronger than bleu des granges => name wenna blue; name bleu des granges; check strength=>that
  are they both vegetarian => row all; ask vegetarian

  anything from denmark => country=denmark
  never mind where its from then => country=any
  five cheapest => top 5; price=min

  what do you do => help
  should cheese be kept in the fridge or not => aside
  ha, my nan never did => aside

  one that works with both honey and figs => pairs=Honey&Fruit
  and with fizz too => pairs&=Champagne
  not blue tho => style=!Blue
  compare the top two => row 1; row 2; compare

  low fat ewes milk => unread low fat; milk=Sheep
  between £2 and £3.50 => price=2..3.5
  wheres the 3rd from => row 3; ask country

  average price of the italian ones => average price; country=Italy
  how many are buffalo => count; milk=Buffalo
  forget the buffalo, show me brunetti => drop milk; maker=Caseificio Brunetti

  polder gold or polder gold extra, whats the difference => name polder gold; name polder gold extra; compare
  which is younger => compare age=min
  how many calories in it => unread calories

  Have you any Cornish Yarrow? => name Cornish Yarrow
  Pity. Something smoked, then, to have with a pint of ale. => about smoked; pairs=Beer
  No more than four pounds fifty. => price=<=4.5
  Could you send half a kilo to my sister in Leeds for the 2nd of June? => action

  which dairies do u use => choices maker
  two larks or penhallow => maker=Two Larks Creamery|Penhallow Dairy
  either milk is ok i dont mind => milk=any
  is the first one pasturised => row 1; ask pasteurised

  strongest cheese you've got => strength=max
  is it more than 18 months old => check age=>18
  whats it made from and what type is it => ask milk, style
  same style but cheaper => style=that; price=<that

  truffle => about truffle
  in a gift box, doesnt have to be vegetarian => unread gift box; vegetarian=any
  most expensive => price=max

  young ones, less than 3 months, 2 out of 6 for strength => age=<3; strength=2
  make that 6 months or less => age=<=6
  any more of those => more
  brill thanks => -

  is monte falco under 4 quid => name monte falco; check price=<4
  how long will it keep => unread keep
  something older than that from a different country => age=>that; country=!that

  spanish, to go with rioja => country=Spain; pairs=Red wine
  list the lot => list
  actually scrap everything, washed rind irish => new; style=Washed rind; country=Ireland

  hello there => -
  can i book the tasting evening for 4 people on the 30th => action

  one for grating, no animal rennet => about grating; vegetarian=yes
  just show 2 => top 2
  is the second italian => row 2; check country=Italy

  anything by delorme aged 6 to 12 months => maker=Fromagerie Delorme; age=6..12
  lactose free? => unread lactose free
  describe petit berger => name petit berger; ask notes

  Had one on holiday in 2019 that was wrapped in nettle leaves, can't for the life of me remember the name => about nettle leaves
  I think it was Welsh or English => country=Wales|England
  who makes the first => row 1; ask maker
  that's the one! => -

  kids lunchboxes so nothing above a 2 for strength => strength=<=2
  cows milk, three quid tops => milk=Cow; price=<=3
  which of those is cheapest => price=min
  is it ok for vegetarians => ask vegetarian

  what styles come in goat => choices style; milk=Goat
  how much is ashen log => name ashen log; ask price
  foxglove? => name foxglove; ask price
