nouns: "product | skincare product | item | formula"
name:
  headers: "Product | item_name | Title | skuDescription"
  values: "Dew Drop | Dew Drop Intense | Morning Veil | Morning Veil Tinted | Calm Cloud | Calm Cloud Night | Clear Days | Clear Days Forte | Second Spring | Glass Petal | Bright Side 10 | Bright Side 20 | Velvet Hour | Barrier Fix | Pure Reset | Sea Mist | Moonmilk | Polish No. 3 | Wide Awake | Oat Comfort | Golden Hour Glow | Shield Daily | Shield Sport | Soft Landing"
columns:
  brand:
    type: "category"
    headers: "Brand | vendor | Label | brandName"
    called: "brand | label | maker"
    values: "Lumeva | Fern and Flint: Fern Flint | Dr Aldous: Aldous, Doctor Aldous | Sorae | Maison Verel: Verel | Bare Theory | Nordhud | Kindred Lab: Kindred | Olea Botanica: Olea | Hanbit | Dermaline"
    absent: "Glowry | Purelle | Skinhaus"
    before: "{v}"
    after: "by {v} | from {v} | in the {v} range"
    says: "I swear by {v} | my sister recommended {v} | I usually buy {v}"
    ask: "who makes {it} | whose range is {it} from | who is {it} by"
    question: "Is there a brand you like? | Any preferred maker?"
  kind:
    type: "category"
    headers: "Category | product_type | Step | Form"
    called: "type | category | kind of product"
    values: "Cleanser: face wash, micellar water, makeup remover | Moisturiser: moisturizer, face cream, lotion | Serum: ampoule, booster | Toner: tonic, essence | Sunscreen: sun cream, sunblock | Mask: face pack, sheet mask | Eye cream: eye gel, under eye balm | Exfoliator: scrub, peel"
    absent: "shampoo | deodorant | lipstick | fake tan"
    before: "{v}"
    after: "in the {v} section | that works as a {v}"
    says: "I've run out of {v} | I'm shopping for a {v} | my routine is missing a {v}"
    ask: "what sort of thing is {it} | what exactly is {it} | which step of a routine is {it}"
    question: "What kind of product are you after? | Which step of your routine is it for?"
  skin:
    type: "category"
    headers: "Skin type | suits_skin | Best for | skinProfile"
    called: "skin type | skin | complexion"
    values: "Dry: flaky, parched, dehydrated | Oily: greasy, shiny | Combination: combo, mixed | Sensitive: reactive, easily irritated, delicate | Mature: ageing, older | Normal: balanced"
    absent: "baby | tattooed"
    before: "{v} skin"
    after: "for {v} skin | that suits a {v} face"
    says: "my skin is {v} | I have a {v} complexion | my face gets really {v}"
    ask: "who is {it} meant for | what skin does {it} suit | what kind of face is {it} good on"
    question: "What's your skin like? | How would you describe your skin type?"
  actives:
    type: "list"
    headers: "Key ingredients | actives | Hero ingr. | Contains"
    called: "ingredients | actives | active ingredients"
    values: "Retinol: vitamin A, retinoid | Vitamin C: vit c, ascorbic acid | Hyaluronic acid: HA, hyaluronic | Niacinamide: vitamin B3, B3 | Salicylic acid: BHA, salicylic | Glycolic acid: AHA, glycolic | Ceramides: ceramide | Peptides: copper peptide | Aloe: aloe vera | Zinc: zinc oxide"
    absent: "snail mucin | collagen | tea tree | caffeine"
    before: "{v}"
    after: "with {v} | containing {v} | that has {v} in it"
    says: "my dermatologist said to use {v} | I want to try {v} | {v} works for me"
    ask: "what's in {it} | what is {it} made with | what does {it} contain"
    question: "Any ingredient you're looking for? | Which actives do you want?"
  price:
    type: "number"
    headers: "Price | retail_eur | RRP (€) | unitPrice"
    called: "price | cost"
    range: "4 140 0.5"
    cell: "{} | €{} | {} EUR"
    units: "€{} | {} euros | {} eur"
    after: "for {v} | costing {v} | at {v}"
    says: "I'd spend {v} | I can afford {v}"
    min: "cheapest | most affordable | least expensive"
    max: "most expensive | priciest"
    less: "cheaper | more affordable"
    more: "pricier | more expensive"
    ask: "how much is {it} | what does {it} sell for | what would I pay for {it}"
    question: "What would you like to spend? | Do you have a budget?"
  size:
    type: "number"
    headers: "Size (ml) | volume_ml | Contents | Net vol."
    called: "size | volume | bottle size"
    range: "10 400 5"
    cell: "{} | {} ml | {}ml"
    units: "{} ml | {}ml | {} millilitres"
    after: "in a bottle of {v} | holding {v} | sized {v}"
    says: "the bottle should be {v} | I want a tube of {v}"
    min: "smallest | tiniest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how much do you get in {it} | how many ml is {it}"
    question: "What size would you like? | How big a bottle?"
  spf:
    type: "number"
    headers: "SPF | sun_factor | UV protection (SPF)"
    called: "spf | factor | sun protection"
    range: "0 50 5"
    cell: "{} | SPF {} | SPF{}"
    units: "spf {} | factor {} | spf{}"
    after: "with {v} | rated {v}"
    says: "I burn so I need {v} | I always wear {v}"
    min: "lowest factor"
    max: "highest factor | most protective"
    less: "lower factor"
    more: "higher factor | more protective"
    ask: "what factor is {it} | how well does {it} block the sun | how much UV cover does {it} give"
    question: "What factor do you need? | How much sun protection do you want?"
  rating:
    type: "number"
    headers: "Rating | avg_stars | Review score (/5) | custScore"
    called: "rating | stars | review score"
    range: "1 5 0.5"
    cell: "{} | {}/5 | {} stars"
    units: "{} stars | {} out of 5"
    after: "rated {v} | with {v}"
    says: "I only buy things with {v} | reviews should be {v}"
    min: "worst rated | lowest rated"
    max: "best rated | top rated | best reviewed"
    less: "lower rated"
    more: "better rated | better reviewed"
    ask: "what do customers think of {it} | how many stars has {it} got | how are the reviews for {it}"
    question: "How well reviewed should it be? | Is there a minimum rating?"
  vegan:
    type: "flag"
    headers: "Vegan | is_vegan | Plant-based? | VG"
    called: "vegan | vegan formula"
    before: "vegan | plant-based"
    after: "with no animal ingredients | suitable for vegans"
    says: "I'm vegan | I avoid anything from animals"
    without: "that isn't vegan | with animal ingredients"
    ask: "is {it} vegan | is {it} free of animal products | can vegans use {it}"
    question: "Does it have to be vegan? | Do you avoid animal ingredients?"
  scented:
    type: "flag"
    headers: "Fragranced | has_parfum | Scented | Perfume Y/N"
    called: "fragrance | scent | perfume"
    before: "scented | fragranced | perfumed"
    after: "with a fragrance | that smells nice"
    says: "I love a nice scent | I like it to be perfumed"
    without: "without fragrance | with no perfume | that is unscented"
    ask: "does {it} smell of anything | is there perfume in {it} | is {it} scented"
    question: "Do you like a fragrance? | Scented or unscented?"
  blurb:
    type: "text"
    headers: "Description | short_desc | What it does | Marketing copy"
    called: "description | details | summary"
    values: "Fades dark spots and evens out pigmentation over eight weeks. | A weightless gel that unclogs pores and clears blackheads. | Soothes redness and takes the sting out of rosacea flare-ups. | Works overnight to soften fine lines and wrinkles. | Leaves a matte finish that sits well under foundation. | Melts away waterproof mascara without tugging. | A cooling treatment for puffiness and dark circles. | Dries out breakouts and helps acne scars to fade. | A thick, buttery balm for chapped winter cheeks and eczema patches. | Sweat resistant and leaves no white cast on deeper tones. | Gives dull, tired faces a dewy glow. | Calms razor burn after shaving and absorbs in seconds."
    ask: "what does {it} do | tell me more about {it} | what is {it} good for | describe {it}"
  page:
    type: "detail"
    kind: "link"
    headers: "URL | product_link | Shop page"
    called: "link | page | url"
    ask: "where can I see {it} online | have you got a page for {it} | where do I click for {it}"
lacks:
  wishes: "safe in [pregnancy] | in [recyclable packaging] | with a [pump] | that is [organic] | made in [Korea] | with a [free sample]"
  asks: "when does {it} [expire] | is {it} [tested on animals] | what is the [pH] of {it} | does {it} come [gift wrapped] | is {it} [in stock] | is {it} [halal]"
conversations: |
  vit c serum under 30 => actives=Vitamin C; kind=Serum; price=<30
  best reviewed one => rating=max
  how much do u get in the bottle => ask size
  add 2 to my basket => action

  I turned 52 in March and ever since we moved to Aberdeen my face has been so flaky, I need a decent face cream => skin=Dry; kind=Moisturiser
  no perfume, it makes me sneeze => scented=no
  what's in the second one? => row 2; ask actives
  anything else from the same people => brand=that

  something for dark circles => about dark circles
  is the first one ok for vegans => row 1; ask vegan
  and the third => row 3
  ok thanks hun => -

  Hello, could you tell me whether you stock a sun cream of at least factor thirty? => kind=Sunscreen; spf=>=30
  It is for my hand luggage, so no more than 100 ml, please. => size=<=100
  Preferably one that is sweat resistant. => about sweat resistant
  Is the last one reef safe? => row last; unread reef safe

  dew drop or dew drop intense whats the diff => name dew drop; name dew drop intense; compare
  which has better reviews => compare rating=max
  how big are they => row all; ask size

  greasy skin, blackheads, help!! => skin=Oily; about blackheads
  with bha => actives=Salicylic acid
  niacinamide in it as well => actives&=Niacinamide
  im 16 and broke so cheapest => price=min

  what brands are there => choices brand
  Sorae or Hanbit => brand=Sorae|Hanbit
  how many toners between them => count; kind=Toner
  lets see => list

  my wife have the skin very delicate, she want for wash the face => skin=Sensitive; kind=Cleanser
  she is pregnant, must be safe for this => unread pregnant
  without retinol please => actives=!Retinol
  what is price of number one => row 1; ask price

  wat does moonmlik do => name moonmlik; ask blurb
  is it a mask => check kind=Mask
  is it less than 25 euro => check price=<25
  somthing like it but cheeper => kind=that; price=<that

  do you sell shampoo => kind=shampoo
  what do you sell then => choices kind
  scrubs => kind=Exfoliator
  face packs are good too => kind+=Mask
  show me some more => more

  three top rated products for ageing skin => top 3; rating=max; skin=Mature
  with peptides and ceramides => actives=Peptides&Ceramides
  should I put it on before or after my makeup => aside

  what are you able to help with => help
  plant based lotion around twenty euros => vegan=yes; kind=Moisturiser; price=~20
  not bothered about the brand => brand=any
  does the 2nd smell of anything => row 2; ask scented
  got it in a bigger size? => size=>that

  what factor is shield sport => name shield sport; ask spf
  shield daily? => name shield daily
  i need higher than that => spf=>that

  anything that calms redness and rosacea, 45 tops => about redness and rosacea; price=<=45
  neither Lumeva nor Dermaline, tried both => brand=!Lumeva|Dermaline
  4 stars and up => rating=>=4
  forget the budget => drop price
  my boyfriend wants a thing for razor burn => new; about razor burn

  snail mucin essence => actives=snail mucin; kind=Toner
  hyaluronic or aloe then => actives=Hyaluronic acid|Aloe
  made in korea if poss => unread korea

  Is Bright Side 20 more expensive than Bright Side 10? => name Bright Side 20; name Bright Side 10; check price=>that
  Who are they by? => row all; ask brand
  Could I have a sample posted before the 30th? => action

  have you still got Miracle Mud => name Miracle Mud
  what about velvet hour => name velvet hour
  is it tested on animals => unread tested on animals
  price and link please => ask price, page

  average price of an eye gel => average price; kind=Eye cream
  whats the priciest => price=max
  wow. is it at least over 4 stars => check rating=>4
  haha no thanks => -

  gift for my nan, she's 80 on Sunday and loves anything perfumed => scented=yes
  from 35 to 70 euros => price=35..70
  Maison Verel maybe => brand=Maison Verel
  does the first come gift wrapped => row 1; unread gift wrapped

  combo skin spf50 => skin=Combination; spf=50
  matte finish => about matte finish
  i dont need the spf actually => spf=any
  first vs last => row 1; row last; compare
  which is the larger => compare size=max

  hiya => -
  big micellar water, more than a quarter of a litre, with a pump => kind=Cleanser; size=>250; unread pump
  how many have you got => count
  give me the 5 cheapest => top 5; price=min

  would calm cloud night suit oily skin => name calm cloud night; check skin=Oily
  who's it for then => ask skin
  has it got glycolic in => check actives=Glycolic acid
  ok show me other brands than that => brand=!that

  acne scars => about acne scars
  anything but a peel => kind=!Exfoliator
  unscented and vegan => scented=no; vegan=yes
  vegan isnt essential => vegan=any
  others? => more

  my order 7731 from last Tuesday leaked, I want a replacement => action
  honestly the post round here is dreadful => aside
  anyway list everything by Dr Aldous => list; brand=Dr Aldous
  total for the lot? => total price

  whats ur smallest retinoid => size=min; actives=Retinol
  how long till it expires once opened => unread expires
  is it better rated than second spring => name second spring; check rating=>that

  I'd like a Kindred booster that fades pigmentation => brand=Kindred Lab; kind=Serum; about fades pigmentation
  make that Nordhud => brand=Nordhud
  any skin type => skin=any
  tell me more about the top one => row 1; ask blurb

  30ml zinc sunblock => size=30; actives=Zinc; kind=Sunscreen
  which one has the strongest sun protection => spf=max
  what's its pH => unread pH
  different question, have you any sheet masks below a fiver => new; kind=Mask; price=<5
