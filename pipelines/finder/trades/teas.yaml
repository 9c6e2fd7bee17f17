nouns: "tea | blend | brew | infusion"
name:
  headers: "Tea | blend_name | Product | itemTitle"
  values: "Morning Bell | Morning Bell Strong | Misty Peak | Misty Peak Reserve | Dragon Path | Jade Spring | Jade Cloud | Old Smokehouse | Duchess Grey | Midnight Grey | Monsoon Chai | Quiet Hour | Golden Tips No. 3 | Golden Tips No. 7 | Red Earth | Moon Garden | Iron Orchid | Foreman's Mug | First Frost | Orchard Walk | Snow Bud | Caravan Road | Lullaby"
columns:
  style:
    type: "category"
    headers: "Type | tea_class | Category | leafStyle"
    called: "type | kind of tea | style"
    values: "Black: builder's, breakfast tea | Green: sencha, matcha, gunpowder | White: silver needle, bai mudan | Oolong: wulong, tieguanyin | Pu-erh: puer, fermented | Herbal: tisane, chamomile | Rooibos: redbush, red bush"
    absent: "yellow | mate | purple"
    before: "{v}"
    after: "in the {v} style | from your {v} range"
    says: "I mostly drink {v} | I'd like to try {v} | {v} is my thing"
    ask: "what sort of tea is {it} | which family is {it} in | what kind of leaf is {it}"
    question: "What kind of tea do you like? | Black, green or something else?"
  origin:
    type: "category"
    headers: "Origin | country_of_origin | Grown in | COO"
    called: "origin | country"
    values: "China: Chinese, Yunnan, Fujian | India: Indian, Assam, Darjeeling | Japan: Japanese, Uji | Sri Lanka: Ceylon, Sri Lankan | Taiwan: Formosa, Taiwanese | Kenya: Kenyan | Nepal: Nepalese, Ilam | South Africa: Cederberg | Vietnam: Vietnamese | Egypt: Egyptian"
    absent: "Turkey | Korea | Malawi | Georgia"
    before: "{v}"
    after: "from {v} | grown in {v} | picked in {v}"
    says: "I love the teas of {v} | it should come from {v}"
    ask: "where is {it} from | where was {it} grown | which country does {it} come from"
    question: "Any country you favour? | Where should it come from?"
  format:
    type: "category"
    headers: "Format | pack_type | Sold as | form"
    called: "format | form | packaging"
    values: "Loose leaf: loose, whole leaf | Tea bags: bags, teabags, pyramids | Powder: ground, powdered | Cake: brick, pressed"
    absent: "pods | bottles | concentrate"
    before: "{v}"
    after: "as {v} | sold as {v} | in {v} form"
    says: "I only use {v} | {v} is easier for me"
    ask: "how does {it} come | how is {it} packed | what form is {it} in"
    question: "Loose or in bags? | How would you like it packed?"
  notes:
    type: "list"
    headers: "Flavour | tasting_notes | Tastes of | flavTags"
    called: "flavour | tasting notes | taste"
    values: "Malty: malt, biscuity | Floral: flowery, jasmine, rose | Smoky: smoked, smokey | Citrus: lemon, bergamot, orange | Spicy: cinnamon, ginger, cardamom | Grassy: vegetal | Fruity: berry, peach | Minty: mint, peppermint | Nutty: almond, chestnut"
    absent: "chocolate | vanilla | liquorice"
    before: "{v}"
    after: "with {v} notes | that tastes {v} | with a {v} flavour"
    says: "I like things {v} | I'm in the mood for something {v}"
    ask: "what does {it} taste like | what will I taste in {it} | how is {it} on the palate"
    question: "Which flavours do you enjoy? | What should it taste like?"
  price:
    type: "number"
    headers: "Price (€) | eur_per_pack | Retail | packPrice"
    called: "price | cost"
    range: "3 48 0.5"
    cell: "{} | €{} | {} EUR"
    units: "€{} | {} euros | {} eur"
    after: "for {v} | costing {v} | at {v} a pack"
    says: "I'd spend {v} | I want to pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | less dear"
    more: "pricier | dearer"
    ask: "how much is {it} | what does a pack of {it} cost | what do you charge for {it}"
    question: "How much would you like to spend? | What's your price limit?"
  strength:
    type: "number"
    headers: "Strength (1-5) | intensity | Body | strengthLvl"
    called: "strength | intensity | body"
    range: "1 5 1"
    cell: "{} | {}/5"
    units: "strength {} | {} out of 5 | level {}"
    after: "at {v} | with a body of {v}"
    says: "I take mine at {v} | I'd go for {v}"
    min: "mildest | weakest | most delicate"
    max: "strongest | boldest"
    less: "milder | gentler | weaker"
    more: "stronger | bolder"
    ask: "how strong is {it} | how much of a punch does {it} pack | how bold is {it}"
    question: "How strong do you like it? | What strength, from one to five?"
  steep:
    type: "number"
    headers: "Steep (min) | brew_time | Infuse for | steepMins"
    called: "steeping time | brew time"
    range: "1 8 0.5"
    cell: "{} | {} min"
    units: "{} minutes | {} min | {} mins"
    after: "that brews in {v} | ready in {v}"
    says: "I can let it sit for {v} | it should steep for {v}"
    min: "quickest to brew | fastest brewing"
    max: "slowest to brew | longest steeping"
    less: "quicker to brew"
    more: "slower to brew"
    ask: "how long do I leave {it} in | how many minutes does {it} need | how long should {it} sit in the pot"
  pack:
    type: "number"
    headers: "Net wt (g) | pack_grams | Size | netWeight"
    called: "pack size | weight"
    range: "25 500 25"
    cell: "{} | {} g | {}g"
    units: "{} g | {} grams | {}g"
    after: "in a pack of {v} | weighing {v}"
    says: "I'd like {v} in the packet | the pouch should hold {v}"
    min: "smallest pack of | smallest"
    max: "biggest pack of | largest"
    less: "in a smaller pack"
    more: "in a bigger pack"
    ask: "how much do I get in {it} | how many grams is {it} | how big is the packet of {it}"
  caffeine:
    type: "flag"
    headers: "Caffeine | has_caffeine | Caffeinated? | caff"
    called: "caffeine"
    before: "caffeinated"
    after: "with caffeine | with a caffeine kick"
    says: "I need my caffeine | it has to be caffeinated"
    without: "without caffeine | that is decaf | that is caffeine free"
    ask: "will {it} keep me awake | is there caffeine in {it} | is {it} caffeinated"
    question: "With or without caffeine? | Do you want caffeine in it?"
  organic:
    type: "flag"
    headers: "Organic | is_organic | Bio | orgCert"
    called: "organic | organic certification"
    before: "organic | pesticide-free"
    after: "grown organically | grown without pesticides"
    says: "I only buy organic | no sprays please"
    without: "that isn't organic | conventionally grown"
    ask: "is {it} organic | was {it} grown without chemicals | is {it} certified bio"
  code:
    type: "detail"
    kind: "code"
    headers: "Art. no. | sku | Caddy code | lotRef"
    called: "article number | code | SKU"
    ask: "what do I put on the order form for {it} | what number is {it} | what is the reference for {it}"
  blurb:
    type: "text"
    headers: "Description | label_text | Our notes | longDesc"
    called: "description | label"
    values: "A calming cup for bedtime and restless nights. | Stands up to milk and sugar at breakfast. | Refreshing iced or cold brewed on a hot day. | Settles the stomach after a heavy meal. | Hand rolled on a misty mountain estate. | Made for scones and afternoon tea. | A warming winter cup for the fireside. | Forgiving and never bitter, ideal for beginners. | Gives many infusions when brewed gongfu style. | A rare first flush picked in early spring. | Soothes a sore throat with a spoon of honey. | Froths well in a latte."
    ask: "tell me about {it} | what is {it} good for | what does the label of {it} say"
lacks:
  wishes: "in a [gift tin] | that is [fair trade] | in [compostable] wrapping | that is [kosher] | low in [tannin] | safe in [pregnancy]"
  asks: "what [water temperature] does {it} need | what is the [shelf life] of {it} | how many [calories] are in {it} | does {it} contain [allergens] | has {it} won [awards] | at what [altitude] is {it} grown"
conversations: |
  japanese green loose => origin=Japan; style=Green; format=Loose leaf
  how long do i brew the first one => row 1; ask steep
  and what water temperature => unread water temperature
  k thx => -

  I've been waking at 3 every night since we moved house and my doctor said cut out the caffeine => caffeine=no
  something calming => about calming
  in bags, I can't be doing with strainers => format=Tea bags
  what does the second taste of => row 2; ask notes

  strongest builders tea youve got => strength=max; style=Black
  how much dyou get in a packet => ask pack
  got a bigger pack than that => pack=>that
  ill take 4 => action

  Good day. Might I ask where Misty Peak Reserve is grown? => name Misty Peak Reserve; ask origin
  And Iron Orchid? => name Iron Orchid; ask origin
  Is that an oolong? => check style=Oolong
  What else have you from the same country? => origin=that

  i want tea with taste of jasmine, not expensive, maximum 10 euro => notes=Floral; price=<=10
  peach also is good for me => notes+=Fruity
  the third, it is bio? => row 3; ask organic
  have more? => more

  what countries do your teas come from => choices origin
  ceylon or kenyan => origin=Sri Lanka|Kenya
  nothing smoky => notes=!Smoky
  how many left after that => count

  duchess grey v midnight grey => name duchess grey; name midnight grey; compare
  which is milder => compare strength=min
  caffeine in either? => row all; ask caffeine

  best for making iced => about iced
  with lemon and mint both => notes=Citrus&Minty
  ginger in there too => notes&=Spicy
  never mind the flavours => drop notes

  ooolong from tiawan => style=Oolong; origin=Taiwan
  between 15 and 25 euros => price=15..25
  at what altitude is the last one grown => row last; unread altitude
  read me its description => ask blurb

  hello what is this => help
  what kinds of tea are there => choices style
  whats the difference between green and white tea in general => aside
  i'll try white, something for beginners => style=White; about beginners

  present for my boss, he's retiring after 31 years. your three dearest puer => top 3; price=max; style=Pu-erh
  in a gift tin? => unread gift tin
  what do the three add up to => total price
  send the first to our office by the 20th => row 1; action

  monsoon chia => name monsoon chia
  will it keep me up => ask caffeine
  is it spicy => check notes=Spicy
  anything similar in style but gentler => style=that; strength=<that

  half a kilo of assam => pack=500; origin=India
  ok 250g or more will do => pack=>=250
  organic => organic=yes
  cheapest of those => price=min

  only get a 10 min break so it has to brew in under three minutes => steep=<3
  not herbal or redbush => style=!Herbal|Rooibos
  loose or bags, don't care => format=any
  steep times for each => row all; ask steep

  is golden tips no. 7 stronger than golden tips no. 3 => name golden tips no. 7; name golden tips no. 3; check strength=>that
  which gives you more in the pack => compare pack=max
  code for that one => ask code

  average price of your chinese teas => average price; origin=China
  and the nepalese ones => average price; origin=Nepal
  list those => list

  got a stinking cold, anything for a sore throat => about sore throat
  has to be safe in pregnancy => unread pregnancy
  how much is the top one and how does it come => row 1; ask price, format

  yerba mate? => style=yerba mate
  matcha then, powdered, for a latte => style=Green; format=Powder; about latte
  round about twelve euros => price=~12
  my husband wants a malty decaf, what have you got for him => new; notes=Malty; caffeine=no

  do u still do Winter Wassail => name Winter Wassail
  shame. first frost? => name first frost
  is it less than 8 euro => check price=<8
  whats the shelf life => unread shelf life

  strength 4 or above, from anywhere except india => strength=>=4; origin=!India
  that takes milk => about milk
  compare the first with the last => row 1; row last; compare
  something cheaper than the first => row 1; price=<that

  where's my parcel, ordered 9 days ago => aside
  cancel order 7731 then => action

  organic fair trade rooibos => organic=yes; style=Rooibos; unread fair trade
  doesn't have to be organic => organic=any
  smallest packet, just to try => pack=min
  how strong is it => ask strength

  how many teas come as a pressed brick => count; format=Cake
  good for gongfu => about gongfu
  show 6 => top 6
  is the fourth from yunnan => row 4; check origin=China

  anything with vanilla => notes=vanilla
  nutty then, strength 2 => notes=Nutty; strength=2
  what else => more
  does number one have allergens => row 1; unread allergens

  hiya love => -
  darjeeling first flush, no more than 100 grams => origin=India; about first flush; pack=<=100
  has the second won any awards => row 2; unread awards
  sounds gorgeous => -

  lullaby - what's it good for => name lullaby; ask blurb
  quiet hour? => name quiet hour; ask blurb
  one that's ready in ninety seconds or less => steep=<=1.5

  had a gorgeous smoked tea at a hotel in Bath 3 years ago and never found it again => notes=Smoky
  it was a black one, loose => style=Black; format=Loose leaf
  more than 20 euros probably, it was fancy => price=>20
  where's the top one grown => row 1; ask origin

  jade spring or jade cloud, which brews quicker => name jade spring; name jade cloud; compare steep=min
  how many calories in it => unread calories
  put 2 packs in my cart => action

  i run a cafe with 12 tables and need teabags for afternoon tea => format=Tea bags; about afternoon tea
  over 200g a pack => pack=>200
  no idea on country, you pick => origin=any
  are they organic => row all; ask organic
