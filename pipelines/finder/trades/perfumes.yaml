nouns: "perfume | fragrance | scent | bottle"
name:
  headers: "Fragrance | product_name | Perfume | Item desc."
  values: "Nuit Blanche | Nuit Blanche Intense | Salt Orchard | Fig and Thunder | Velvet Hour | Velvet Hour Noir | No. 14 | No. 27 | Amber Road | Amber Smoke | Petit Matin | Wild Linen | Cedar Room | Rosa Antica | Rosa Selvatica | Monsoon | After the Rain | Sable | Lido Sport | Lido Sport Extreme | Paper Moon | Ember | L'Heure Verte"
columns:
  house:
    type: "category"
    headers: "House | brand_name | Designer | Maison"
    called: "house | brand | designer | label"
    values: "Maison Verlaque: Verlaque | Orsolini | Hale and Finch: Hale, H and F | Atelier Sumi: Sumi | Bellacourt | Dar Zahra: Zahra | Nordlys | Ines Calvera: Calvera | Penhurst | Studio Okra: Okra | Lavigne Freres: Lavigne"
    absent: "Montclair | Casa Brava | Yvette Roux"
    before: "{v}"
    after: "by {v} | from {v} | from the house of {v}"
    says: "I'm a fan of {v} | she always wears {v} | I collect {v}"
    ask: "who makes {it} | who is {it} by | which label does {it} come from | whose is {it}"
    question: "Do you have a favourite house? | Any designer in mind?"
  family:
    type: "category"
    headers: "Family | olfactory_group | Scent type | fragFamily"
    called: "family | scent type | style"
    values: "Floral: flowery, bouquet | Woody: woodsy, foresty | Citrus: zesty, citrusy | Oriental: spicy, ambery | Aquatic: marine, oceanic | Gourmand: sweet, dessert-like | Green: grassy, herbal"
    absent: "chypre | fougere | aldehydic"
    before: "{v}"
    after: "that smells {v} | on the {v} side | in the {v} family"
    says: "I go for {v} smells | I want to smell {v} | my taste is {v}"
    ask: "what sort of scent is {it} | which family is {it} in | how would you class {it}"
    question: "What kind of scent do you enjoy? | Floral, woody, citrus or something else?"
  wearer:
    type: "category"
    headers: "For | gender | Dept | target_wearer"
    called: "gender | department | who it's for"
    values: "Women: ladies, her, feminine | Men: gents, him, masculine | Unisex: gender neutral, genderless"
    absent: "children | babies"
    before: "{v}"
    after: "for {v} | aimed at {v}"
    says: "it's for {v} | I'm shopping for {v}"
    ask: "who is {it} meant for | who would wear {it} | who is {it} aimed at"
    question: "Who is it for? | For a man, a woman, or unisex?"
  strength:
    type: "category"
    headers: "Concentration | conc | Type | Strength"
    called: "concentration | strength"
    values: "Eau de Cologne: EDC, cologne | Eau de Toilette: EDT, toilette | Eau de Parfum: EDP | Extrait: pure perfume, extract"
    absent: "body mist | attar | solid"
    before: "{v}"
    after: "as an {v} | in {v} strength"
    says: "I prefer {v} | it should be an {v}"
    ask: "how concentrated is {it} | what strength does {it} come in | what formulation is {it}"
    question: "Which concentration would you like? | Eau de toilette, eau de parfum or extrait?"
  notes:
    type: "list"
    headers: "Notes | key_notes | Main accords | Top/heart/base"
    called: "notes | accords | ingredients"
    values: "Rose: roses, damask | Vanilla: vanille | Oud: agarwood, oudh | Bergamot | Sandalwood: santal, sandal | Jasmine: jasmin, sambac | Musk: musky | Patchouli | Vetiver: vetyver | Lavender | Leather: suede | Fig: figs"
    absent: "coconut | cherry | tuberose | mango"
    before: "{v}"
    after: "with {v} | with a hint of {v} | built around {v}"
    says: "I adore {v} | there has to be {v} in it | I love the smell of {v}"
    ask: "what's in {it} | what can you pick out in {it} | which notes does {it} have"
    question: "Any notes you love? | Is there an ingredient you look for?"
  price:
    type: "number"
    headers: "Price | retail_eur | RRP (€) | sellPrice"
    called: "price | cost"
    range: "18 320 2"
    cell: "{} | €{} | {} EUR"
    units: "€{} | {} euros | {} eur"
    after: "for {v} | costing {v} | at {v}"
    says: "I'd spend {v} | I was thinking {v} | I can afford {v}"
    min: "cheapest | least expensive | most affordable"
    max: "most expensive | dearest"
    less: "cheaper | less dear"
    more: "dearer | pricier"
    ask: "how much is {it} | what does {it} sell for | what do you charge for {it}"
    question: "How much would you like to spend? | Do you have a budget?"
  size:
    type: "number"
    headers: "Size (ml) | volume_ml | Bottle | Vol."
    called: "size | volume | bottle size"
    range: "10 200 10"
    cell: "{} | {} ml | {}ml"
    units: "{} ml | {}ml | {} millilitres"
    after: "in {v} | holding {v} | in a bottle of {v}"
    says: "the bottle should be {v} | I want {v} of it"
    min: "smallest | tiniest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many ml is {it} | how much do you get in {it}"
    question: "What size of bottle? | How many millilitres would you like?"
  lasts:
    type: "number"
    headers: "Longevity (h) | wear_hours | Lasts | hrsOnSkin"
    called: "longevity | staying power | wear time"
    range: "2 12 1"
    cell: "{} | {} h | {} hrs"
    units: "{} hours | {} hrs | {}h"
    after: "lasting {v} | that stays on {v} | that wears for {v}"
    says: "it needs to last {v} | I want to smell it for {v}"
    min: "shortest lasting | quickest to fade"
    max: "longest lasting | most persistent"
    less: "shorter lasting | quicker to fade"
    more: "longer lasting | more persistent"
    ask: "how long does {it} last | how soon does {it} fade | how many hours do I get from {it}"
    question: "How long should it last? | How many hours of wear do you need?"
  vegan:
    type: "flag"
    headers: "Vegan | is_vegan | Animal-free?"
    called: "vegan | vegan formula"
    before: "vegan | animal-free"
    after: "suitable for vegans | free of animal ingredients"
    says: "I'm vegan | nothing from animals, please"
    without: "that isn't vegan | with animal ingredients"
    ask: "is {it} vegan | is {it} free of animal products | could a vegan wear {it}"
    question: "Does it need to be vegan? | Are you avoiding animal ingredients?"
  sample:
    type: "flag"
    headers: "Sample avail. | has_tester | Try first"
    called: "sample | tester"
    after: "with a sample | that I can try first | with a tester"
    says: "I want to try before I buy | there must be a sample"
    without: "without a sample | with no tester"
    ask: "can I try {it} first | is there a tester of {it} | does {it} come as a sample"
    question: "Would you like to try it first? | Do you need a sample?"
  blurb:
    type: "text"
    headers: "Description | marketing_copy | Story | Our nose says"
    called: "description | story | write-up"
    values: "A clean, soapy scent like fresh laundry drying in the sun. | Smoky and dark, made for winter evenings by the fire. | Light and discreet enough for the office. | A romantic, powdery classic that many brides choose for their wedding. | Sun cream, warm sand and a summer holiday at the beach. | Bold and seductive, for a date night or a party. | Wet earth and moss in a garden after a storm. | Old books, pipe tobacco and a quiet library. | A bright, sporty splash for after the gym. | Cosy and comforting, like a cashmere jumper in autumn. | Incense and candle wax in a cold stone church. | Playful and youthful, with a fizz of pink lemonade."
    ask: "what is {it} like | describe {it} | what mood does {it} have | how would you sum up {it}"
  sku:
    type: "detail"
    kind: "code"
    headers: "SKU | item_code | Art. no."
    called: "product code | SKU | article number"
    ask: "what code do I quote for {it} | what's the item number of {it} | what reference does {it} have"
lacks:
  wishes: "in a [refillable] bottle | that is [hypoallergenic] | with a [matching lotion] | that is [alcohol free] | in a [gift box] | worn by a [celebrity]"
  asks: "is {it} safe in [pregnancy] | what [country] is {it} made in | does {it} [stain] clothes | what are the [reviews] of {it} | when does {it} [expire] | what [shape] is the bottle of {it}"
conversations: |
  mens woody edt => wearer=Men; family=Woody; strength=Eau de Toilette
  80 euros tops => price=<=80
  which lasts longest => lasts=max
  whats in it => ask notes

  It's our 25th anniversary on the 3rd and I haven't a clue, I need a ladies' perfume => wearer=Women
  she likes roses, I know that much => notes=Rose
  no idea about brands, any => house=any
  describe the first one for me => row 1; ask blurb
  lovely, can you wrap it and post it to 8 Mill Lane => action

  something that smells like fresh laundry => about fresh laundry
  vegan too => vegan=yes
  how big are they => row all; ask size

  how long does velvet hour last => name velvet hour; ask lasts
  and the noir => name noir
  is there a tester => ask sample
  anything that stays on longer than that => lasts=>that

  i am search parfum with oudh and also vanille => notes=Oud&Vanilla
  not more expensive from 150 => price=<=150
  the second, it is for man? => row 2; check wearer=Men
  thank you very much friend => -

  Good morning. Which houses do you carry? => choices house
  Might I see everything by Verlaque? => list; house=Maison Verlaque
  Orsolini would also be acceptable. => house+=Orsolini
  Is the last of those safe during pregnancy? => row last; unread pregnancy

  flying hand luggage only so 100ml or less => size=<=100
  zesty or marine, good for a beach holiday => family=Citrus|Aquatic; about beach holiday
  others? => more
  price of no 3 in that list => row 3; ask price

  amber road or amber smoke, whats the diffrence => name amber road; name amber smoke; compare
  which is cheaper => compare price=min
  are both vegan => row all; ask vegan

  i cant stand patchouli, gives me a headache => notes=!Patchouli
  nothing sweet or flowery either => family=!Gourmand|Floral
  how many does that leave => count
  and hypoallergenic => unread hypoallergenic

  nuit blanch intens => name nuit blanch intens
  whos it by => ask house
  what else have they done => house=that
  the two cheapest => top 2; price=min

  what do you do exactly => help
  need something I can wear to the office, unisex => about office; wearer=Unisex
  must get through eight hours => lasts=>=8
  where's best to spray it, wrists or neck => aside

  EDP 50ml around €90 => strength=Eau de Parfum; size=50; price=~90
  size doesnt matter actually => size=any
  has the top one got jasmine in => row 1; check notes=Jasmine
  ok order 2 => action

  do you stock Midnight Tiger => name Midnight Tiger
  shame. Paper Moon? => name Paper Moon
  what kind of scent is that and how concentrated => ask family, strength
  same family but less money please => family=that; price=<that

  whats ur most expensive bottle => price=max
  lol thats my rent => aside
  under 40 then, cheapest first => price=<40; price=min
  is it refillable => unread refillable

  getting married in june in Tuscany with 90 guests, want a romantic wedding scent => about romantic wedding
  only ones I can try first => sample=yes
  does the second last over 6 hrs => row 2; check lasts=>6
  my fiance wants a gents cologne, what is there => new; wearer=Men; strength=Eau de Cologne

  average price of an extrait? => average price; strength=Extrait
  and edt => average price; strength=Eau de Toilette
  show me five => top 5

  santal => notes=Sandalwood
  with suede as well => notes&=Leather
  not Penhurst => house=!Penhurst
  item number for the first => row 1; ask sku

  is Rosa Antica bigger than Rosa Selvatica => name Rosa Antica; name Rosa Selvatica; check size=>that
  which one has more staying power => compare lasts=max
  what country are they made in => unread country

  got anything with coconut => notes=coconut
  fig then, in a gift box => notes=Fig; unread gift box
  from sixty to a hundred and twenty euro => price=60..120
  take the price limit off => drop price

  hi! => -
  one for winter evenings => about winter evenings
  bigger than 50 ml, by dar zahra => size=>50; house=Dar Zahra
  who's the first one meant for => row 1; ask wearer
  perfect ty => -

  How many vegan fragrances do you have for women? => count; vegan=yes; wearer=Women
  What families do those fall into? => choices family
  The herbal ones, please. They need not be vegan after all. => family=Green; vegan=any
  Which comes in the smallest bottle? => size=min

  is no. 27 an eau de parfum => name no. 27; check strength=Eau de Parfum
  what about no. 14 => name no. 14
  got a bigger one than that? => size=>that
  does the first one stain shirts => row 1; unread stain

  the bottle I got on 2 May leaked, order 88213, I want it replaced => action
  also how much is lido sport extreme => name lido sport extreme; ask price
  what's it like => ask blurb

  my grandad smelled of pipe tobacco, anything like that => about pipe tobacco
  whichever strength => strength=any
  compare the first two => row 1; row 2; compare
  any more like these => more

  spicy, 3.4 oz (thats 100 ml) => family=Oriental; size=100
  alcohol free => unread alcohol free
  never mind, fresh search: lavender for him => new; notes=Lavender; wearer=Men
  what would all of them cost together => total price

  can u explain how i search => help
  i like stuff that fades fast, 4 hrs max => lasts=<=4
  Nordlys or Sumi => house=Nordlys|Atelier Sumi
  is the 3rd one below 50€ => row 3; check price=<50

  saw Ember on tiktok => name Ember
  what are the reviews like => unread reviews
  is it woodsy => check family=Woody
  show me a completely different family => family=!that

  pure perfume with musk thats about 30ml => strength=Extrait; notes=Musk; size=~30
  vetiver would be fine instead of musk too => notes+=Vetiver
  book me a sniffing appointment for friday at 4 => action
  bye now => -
