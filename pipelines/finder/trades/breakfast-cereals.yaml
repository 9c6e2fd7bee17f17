nouns: "cereal | breakfast cereal | product"
name:
  headers: "Cereal | product_name | Name | Item"
  values: "Honey Hoops | Honey Hoops Lite | Morning Gold | Bran 100 | Choco Rockets | Choco Rockets Mini | Just Oats | Good Start | Berry Best | Nutty Granola Crunch | Seven Grain | Corn Pillows | Rice Pops | Frosty Peaks | The Big Cereal | Alpine Muesli No. 2 | Sunday Porridge | Maple Clusters | Wheat Bricks | Tiger Bites | Simply Flakes | Cinnamon Swirls | Power 20"
columns:
  brand:
    type: category
    headers: "Brand | mfr | Manufacturer | made_by"
    called: "brand | maker | manufacturer"
    values: "Millbrook | Sunvale | Harker's: Harkers | Golden Acre | Oakley Mills: Oakley | Brightday | Pemberton | Two Larks | Fieldhouse | Norrland | Tansy Farm: Tansy"
    absent: "Crispwell | Danby | Meadowlark"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "we usually buy {v} | I like {v} | the brand should be {v}"
    ask: "who makes {it} | whose is {it} | what company is behind {it}"
    question: "Any brand in mind? | Which maker do you like?"
  style:
    type: category
    headers: "Type | cereal_type | Form | Cat."
    called: "type | kind | style"
    values: "Flakes: flake | Granola: clusters | Muesli | Porridge: oatmeal, hot cereal | Puffs: puffed | Hoops: loops, rings | Biscuits: biscuit"
    absent: "bars | shakes"
    before: "{v}"
    after: "in the {v} range | sold as {v}"
    says: "I prefer {v} | I normally eat {v} | I am after {v}"
    ask: "what kind of cereal is {it} | what sort is {it}"
    question: "What kind do you like? | Flakes, granola or something else?"
  grain:
    type: category
    headers: "Main grain | base_grain | Grain | Base"
    called: "grain | main grain"
    values: "Oats: oat | Wheat | Corn: maize | Rice | Barley | Spelt"
    absent: "quinoa | millet | rye"
    before: "{v} | {v} based"
    after: "made from {v} | made of {v} | based on {v}"
    says: "it should be made of {v} | I get on best with {v}"
    ask: "what is {it} made from | which grain is in {it} | what is {it} based on"
    question: "Which grain do you prefer? | What should it be made from?"
  flavours:
    type: list
    headers: "Flavours | flavor_tags | Added | Taste"
    called: "flavour | flavor | taste"
    values: "Honey | Chocolate: choc, cocoa, chocolatey | Nuts: nutty, almonds, hazelnuts | Berries: berry, strawberry, blueberry | Raisins: sultanas | Cinnamon | Maple: maple syrup | Coconut | Banana"
    absent: "mango | marshmallow | coffee"
    before: "{v}"
    after: "with {v} | that tastes of {v} | with {v} in it"
    says: "I love {v} | it has to have {v}"
    ask: "what does {it} taste of | what flavour is {it} | what is added to {it}"
    question: "Any flavour you fancy? | What would you like in it?"
  calories:
    type: number
    headers: "Calories | kcal_per_serving | Energy (kcal) | cals"
    called: "calories | energy | kcal"
    range: "70 260 5"
    cell: "{} | {} kcal"
    units: "{} calories | {} kcal | {} cals"
    after: "with {v} | at {v} a serving"
    says: "I allow myself {v} | a bowl should be {v}"
    min: "lowest calorie | least fattening | fewest calories"
    max: "highest calorie | most calories"
    less: "lower calorie | less fattening"
    more: "higher calorie | more fattening"
    ask: "how many calories are in {it} | how fattening is {it} | how much energy is in a bowl of {it}"
    question: "How many calories a serving? | Do you have a calorie limit?"
  sugar:
    type: number
    headers: "Sugar (g) | sugars_g | of which sugars | Sug."
    called: "sugar | sugars | sugar content"
    range: "0 20 1"
    cell: "{} | {} g"
    units: "{} g sugar | {} grams of sugar | {}g of sugar"
    after: "with {v} | containing {v}"
    says: "I can have {v} | a serving should have {v}"
    min: "least sugary | lowest sugar | least sweet"
    max: "sweetest | most sugary"
    less: "less sweet | less sugary"
    more: "sweeter | more sugary"
    ask: "how sweet is {it} | how much sugar is in {it} | how sugary is {it}"
    question: "How much sugar is all right? | How sweet should it be?"
  fibre:
    type: number
    headers: "Fibre (g) | fiber | dietaryFibre"
    called: "fibre | fiber | roughage"
    range: "1 9 1"
    cell: "{} | {}g"
    units: "{} g fibre | {} grams of fibre | {}g fiber"
    after: "with {v} | giving {v}"
    says: "I need {v} | I am aiming for {v}"
    min: "lowest fibre"
    max: "highest fibre | most fibre"
    less: "lower in fibre"
    more: "higher in fibre"
    ask: "how much fibre is in {it} | how much roughage does {it} give"
    question: "How much fibre do you want? | Is there a fibre target?"
  boxes:
    type: number
    headers: "Boxes per pack | pack_qty | Multipack"
    called: "boxes | pack size | boxes per pack"
    range: "1 6 1"
    cell: "{}"
    units: "{} boxes | {} box"
    before: "{v}"
    after: "in packs of {v} | with {v} to a pack"
    says: "a pack should hold {v} | I like packs of {v}"
    min: "smallest pack"
    max: "biggest pack | biggest"
    less: "smaller pack"
    more: "bigger pack"
    ask: "how many boxes come in a pack of {it} | how big is a pack of {it}"
    question: "How many boxes to a pack? | What pack size suits you?"
  rating:
    type: number
    headers: "Rating | avg_stars | Score (1-5) | custRating"
    called: "rating | score | stars"
    range: "1 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} star | {} out of 5"
    after: "rated {v} | with {v}"
    says: "it should score {v} | I only want {v}"
    min: "worst | lowest rated"
    max: "best | top rated | best reviewed"
    less: "worse | lower rated"
    more: "better | higher rated"
    ask: "is {it} any good | how is {it} rated | what do people think of {it}"
    question: "How well rated should it be? | Is there a minimum score?"
  glutenfree:
    type: flag
    headers: "Gluten free | is_gf | GF?"
    called: "gluten free | GF"
    before: "gluten free | coeliac friendly"
    after: "without gluten | safe for coeliacs"
    says: "I cannot eat gluten | I am coeliac"
    without: "with gluten | that is not gluten free"
    ask: "is {it} gluten free | can a coeliac eat {it} | is {it} safe for celiacs"
    question: "Does it need to be gluten free? | Do you avoid gluten?"
  vegan:
    type: flag
    headers: "Vegan | vegan_ok | Plant based"
    called: "vegan | plant based"
    before: "vegan | plant based"
    after: "for vegans | with no animal products"
    says: "I am vegan | we eat no animal products"
    without: "that is not vegan | with animal products"
    ask: "is {it} vegan | can vegans eat {it} | is {it} free of animal products"
    question: "Should it be vegan? | Do you need it plant based?"
  blurb:
    type: text
    headers: "Description | pack_copy | About | notes"
    called: "description | details"
    values: "Little stars that crackle in the bowl and turn the milk pink. | Slow baked in small batches to an old Scottish farmhouse recipe. | A cartoon dragon on the box and a puzzle to cut out on the back. | Soft pillows with a creamy filling that melts in the middle. | Ready after two minutes in the microwave for cold winter mornings. | Soak overnight in the fridge and top with yoghurt. | Stays crunchy to the last spoonful and never goes soggy. | Developed with marathon runners for lasting energy before training. | Comes in a resealable paper pouch that suits camping trips. | Alphabet shapes that help toddlers learn their letters. | Stone ground at a watermill and toasted over a wood fire."
    ask: "what is {it} like | describe {it} | what does the pack say about {it}"
  barcode:
    type: detail
    kind: code
    headers: "SKU | item_code | Product ref"
    called: "product code | SKU | item number"
    ask: "what is the code for {it} | what number is {it} listed under"
lacks:
  wishes: "that is [organic] | with [low salt] | with added [iron] | that is [on offer] | with a [free toy] | high in [protein]"
  asks: "what does {it} [cost] | [where] can I buy {it} | how much [salt] is in {it} | when does {it} [expire] | is {it} [kosher] | how much [fat] is in {it}"
conversations: |
  Hello, I am looking for a gluten free cereal with less than 5 grams of sugar, please. => glutenfree=yes; sugar=<5
  Is the first one vegan, and how many calories does it have? => row 1; ask vegan, calories
  How much is it? => unread How much
  And where can I buy it? => unread where
  Very well, thank you. => -

  granola with nuts => style=Granola; flavours=Nuts
  not too sweet, 4 stars and up => sugar=min; rating=>=4
  who makes it => ask brand
  what else do they do => new; brand=that

  3g sugar 6g fibre => sugar=3; fibre=6
  make the sugar 6 max => sugar=<=6
  any more => more

  my kids keep asking for the one with a dragon on the box and some puzzle you cut out of the back => about dragon; about puzzle; about cut out
  how sugary is it => ask sugar
  yikes, anything less sweet => drop about; sugar=<that
  order 2 of the first for saturday => row 1; action
  make it 3 => action

  top 5 cereals => top 5; rating=max
  next 3 => more; top 3
  whats the second like => row 2; ask blurb

  Could you find out if Honey Hoops Lite is gluten free? => name Honey Hoops Lite; ask glutenfree
  And is the cereal made from oats or not? => check grain=Oats
  I would like one that is made from oats and is gluten free, if Greenway Grocers has any. => grain=Oats; glutenfree=yes
  Which of them has the most fibre? => fibre=max

  honey hoops => name honey hoops
  calories => ask calories
  and morning gold => name morning gold; ask calories
  is it better than bran 100 => name bran 100; check rating=>that

  any hoops with cinnamon or honey => style=Hoops; flavours=Cinnamon|Honey
  just honey actually => flavours=Honey
  with a free toy => unread free toy
  vegan muesli => new; vegan=yes; style=Muesli

  im 58 and after my checkup on the 9th dr patel says i need at least 7g of fibre at breakfast => fibre=>=7
  low salt too => unread low salt
  no raisins i hate them => flavours=!Raisins
  which is best => rating=max
  what is it made from => ask grain

  Good evening. Do you have any porridge by Millbrook at 150 calories or fewer? => style=Porridge; brand=Millbrook; calories=<=150
  Sunvale would also be acceptable. => brand+=Sunvale
  Please tell me the rating and the product code of the last one. => row last; ask rating, barcode
  Could you add it to my delivery on Friday between 6 and 8? => action
  How about Monday morning instead? => action

  choco rokets mini vs tiger bites => name choco rokets mini; name tiger bites; compare
  which has less sugar => compare sugar=min
  are they both vegan => row all; ask vegan
  how much protein in the first => row 1; unread protein

  2 box 4 star => boxes=2; rating=4
  corn => grain=Corn
  any pack size => boxes=any
  how many does that leave => count

  i look for cereal for child, with chocolate, no gluten => flavours=Chocolate; glutenfree=yes
  also banana inside => flavours&=Banana
  second one is how much sweet => row 2; ask sugar

  What is the sugar content of the Just Oats porridge cereal, and who is the manufacturer? => name Just Oats; ask sugar, brand
  Does it have more than 4 grams of fibre? => check fibre=>4
  Is it organic? => unread organic

  just oats please, no other grain => grain=Oats
  around 120 cals => calories=~120
  list them => list
  is breakfast really the most important meal => aside

  what do you know about => help
  which brands are there => choices brand
  how many from golden acre => count; brand=Golden Acre
  their average rating => average rating

  I had a cereal at a hotel in Bath last year, shaped like little stars, which crackled and made the milk go pink. Do you know it? => about stars; about crackled; about milk; about pink
  What flavour is it, and how many boxes are in a pack? => ask flavours, boxes
  Has it won any awards? => unread awards

  is berry best any good => name berry best; ask rating
  something better with berries => rating=>that; flavours=Berries
  cheapest of those => unread cheapest
  ok biggest pack => boxes=max

  neither wheat nor barley => grain=!Wheat|Barley
  between 100 and 140 kcal => calories=100..140
  doesnt need to be vegan => vegan=any
  does the third have coconut in => row 3; check flavours=Coconut
  i do want coconut => flavours=Coconut

  We run a guest house with 9 rooms in Whitby and would like flakes in packs of at least four boxes, rated above 3.5. => style=Flakes; boxes=>=4; rating=>3.5
  Can coeliacs eat the first one, and when does it expire? => row 1; ask glutenfree; unread expire
  Please send us twelve packs by the 28th. => action
  Will I be given an order reference? => unread order reference

  sweetest cereal => sugar=max
  how fattening is that => ask calories
  how much fat though => unread fat
  lol ok. rice puffs under 100 calories => new; grain=Rice; style=Puffs; calories=<100

  got Crunchy Moons? => name Crunchy Moons
  seven grain then => name seven grain
  is it by pemberton => check brand=Pemberton
  same kind from another maker => style=that; brand=!that

  something that stays crunchy and doesnt go soggy => about crunchy; about soggy
  mango flavour => flavours=mango
  what flavours do you have then => choices flavours
  maple => flavours=Maple

  Would you kindly tell me whether Frosty Peaks has more calories than Corn Pillows? => name Frosty Peaks; name Corn Pillows; check calories=>that
  Which of the two is rated higher? => compare rating=max
  I should like to see your three lowest calorie cereals. => top 3; calories=min

  three boxes and five grams of fibre => boxes=3; fibre=5
  not brightday => brand=!Brightday
  scrap the fibre bit => drop fibre
  anything on offer => unread on offer

  whats sunday porridge all about => name sunday porridge; ask blurb
  and power 20 => name power 20; ask blurb
  can i get it delivered sunday => action

  My daughter has become vegan, so I need a suitable granola or muesli, ideally with almonds and added iron. => vegan=yes; style=Granola|Muesli; flavours=Nuts; unread iron
  Actually, only the muesli, please. => style=Muesli
  Do they contain gluten, and what are their ratings? => row all; ask glutenfree, rating
  That is perfect, many thanks. => -

  the one you soak in the fridge overnight and have with yoghurt => about soak; about fridge; about overnight; about yoghurt
  is it under 200 cals => check calories=<200
  is it kosher => unread kosher

  zero sugar => sugar=0
  ok up to 2 grams => sugar=<=2
  dont mind which grain => grain=any
  worst rated one? => rating=min

  How many boxes are there in a pack of The Big Cereal? => name The Big Cereal; ask boxes
  Which country does it come from? => unread country
  Do you have anything in a bigger pack that is made by Two Larks? => boxes=>that; brand=Two Larks

  morning => -
  want a good start to the day, spelt, not too many calories => grain=Spelt; calories=min
  fibre? => ask fibre
  one with more than that => fibre=>that

  nutty granola crunch family box, does it have honey => name nutty granola crunch; check flavours=Honey
  what about maple clusters => name maple clusters; check flavours=Honey
  my dog just ate my toast haha => aside

  I am training for a race and was told of a cereal that marathon runners helped develop, for lasting energy. => about marathon; about runners; about lasting energy
  Could you tell me what type it is and whether it is suitable for vegans? => ask style, vegan
  Please set up a repeat order every 2 weeks. => action
  Every 3 weeks would be better. => action

  Please check whether Alpine Muesli No. 2 contains raisins, and tell me its calories. => name Alpine Muesli No. 2; check flavours=Raisins; ask calories
  I would prefer a muesli without raisins, with no more than 8 grams of sugar. => style=Muesli; flavours=!Raisins; sugar=<=8
  Is the second one in stock at your Norwich shop? => row 2; unread in stock
  Kindly put two aside for me until 4 o'clock. => action

  6 boxes 2g sugar => boxes=6; sugar=2
  wheat biscuits => grain=Wheat; style=Biscuits
  is wheat bricks from fieldhouse => name wheat bricks; check brand=Fieldhouse
  best 3 => top 3; rating=max

  theres one with letter shapes, alphabet, meant for toddlers to learn from => about letter shapes; about alphabet; about toddlers
  who does that one => ask brand
  show me the rest of their range => new; brand=that
  only the vegan ones => vegan=yes
