nouns: "coffee | bean | bag | roast"
name:
  headers: "Coffee | product_title | Lot / Blend Name | itemName"
  values: "Morning Tram | Night Porter | Night Porter Reserve | Finca La Neblina | Finca El Mirlo | Red Heron | Blue Heron | House No. 1 | House No. 4 | Old Foundry | Kestrel Hill Peaberry | Velvet Anchor | Sunday Papers | Halfmoon | Santa Odilia | Three Sisters Lot 7 | Three Sisters Lot 12 | Black Lantern | Wild Orchard | Copperpot | Slow River | Jumpstart | Cloud Ladder"
columns:
  origin:
    type: category
    headers: "Origin | country_of_origin | Grown In | Orig."
    called: "origin | country | growing region"
    values: "Ethiopia: Ethiopian, Yirgacheffe, Sidamo | Colombia: Colombian, Huila | Brazil: Brazilian, Santos | Kenya: Kenyan, Nyeri | Guatemala: Guatemalan, Antigua | Indonesia: Indonesian, Sumatra, Sumatran | Costa Rica: Costa Rican, Tarrazu | Peru: Peruvian | Rwanda: Rwandan | India: Indian, Malabar"
    absent: "Jamaica | Hawaii | Yemen | Vietnam"
    before: "{v}"
    after: "from {v} | grown in {v} | sourced from {v}"
    says: "I've always liked coffee from {v} | it should come from {v} | {v} is my favourite origin"
    ask: "where is {it} grown | where does {it} come from | which country is {it} from | what's the origin of {it}"
    question: "Do you have a favourite origin? | Which country should the beans come from?"
  roaster:
    type: category
    headers: "Roaster | roasted_by | Brand | vendorName"
    called: "roaster | roastery | brand"
    values: "Ember & Oak: Ember, Ember and Oak | Tallow Lane: Tallow | Northlight | Crooked Kettle: Crooked | Pennywhistle | Drum Seven: Drum 7 | Marlowe Bros: Marlowe, Marlowe Brothers | Little Goat | Saltmarsh | Quill Roastworks: Quill | Harbour Smoke"
    absent: "Ironbark | Two Magpies | Goldfinch"
    before: "{v}"
    after: "by {v} | roasted by {v} | from the {v} range"
    says: "I usually buy from {v} | a friend swears by {v} | I'd like to try {v}"
    ask: "who roasts {it} | who makes {it} | whose is {it} | what brand is {it}"
    question: "Any roaster you prefer? | Whose coffee do you normally buy?"
  roast:
    type: category
    headers: "Roast | roast_level | Roast Profile | RstLvl"
    called: "roast level | roast | darkness"
    values: "Light: blonde, Nordic, lightly roasted | Medium: city roast, middle of the road | Medium-Dark: full city, Vienna | Dark: French roast, Italian roast, well roasted"
    absent: "unroasted | white roast"
    before: "{v} | {v} roast"
    after: "roasted {v} | with a {v} roast"
    says: "I like it {v} | {v} is how I take it | I go for {v} roasts"
    ask: "how dark is {it} | how is {it} roasted | is {it} light or dark | what roast level is {it}"
    question: "How dark do you like it? | Light, medium or dark?"
  brew:
    type: list
    headers: "Best For | brew_methods | Recommended brewing | Suits"
    called: "brew method | brewer | brewing"
    values: "Espresso: bean to cup, espresso machine | Pour Over: V60, Chemex, hand drip | French Press: cafetiere, plunger | AeroPress: aero press | Moka Pot: stovetop, moka | Cold Brew: toddy, cold drip"
    absent: "siphon | Turkish | percolator"
    before: "{v}"
    after: "for {v} | that works in a {v} | suited to {v}"
    says: "I brew with a {v} | at home it's always {v} | I've just been given a {v}"
    ask: "how should I make {it} | what kit does {it} suit | what's the best way to brew {it} | what do I put {it} in"
    question: "How do you make your coffee? | What will you brew it with?"
  price:
    type: number
    headers: "Price | price_gbp | RRP (£) | Per Bag"
    called: "price | cost"
    range: "6 34 0.5"
    cell: "{} | £{} | {} GBP"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | at {v} a bag"
    says: "I can spend {v} | I'd like to pay {v}"
    min: "cheapest | least expensive | best priced"
    max: "dearest | most expensive | priciest"
    less: "cheaper | less pricey"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what do you charge for {it} | what would {it} set me back"
    question: "What would you like to spend? | Is there a budget per bag?"
  size:
    type: number
    headers: "Bag (g) | net_weight_g | Pack Size | Wt"
    called: "bag size | weight | pack size"
    range: "250 1000 250"
    cell: "{} | {}g | {} g"
    units: "{}g | {} grams | {} g"
    after: "in a bag of {v} | weighing {v}"
    says: "I need {v} | the pack should hold {v}"
    min: "smallest | tiniest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is the bag of {it} | how many grams is {it} | what does {it} weigh"
    question: "What size of bag? | How much coffee do you need?"
  strength:
    type: number
    headers: "Strength | intensity_1_6 | Str. (1-6)"
    called: "strength | intensity"
    range: "1 6 1"
    cell: "{} | {}/6"
    units: "strength {} | {} out of 6 | intensity {}"
    after: "rated {v} | at {v}"
    says: "I normally drink {v} | I'm after {v}"
    min: "mildest | weakest | gentlest"
    max: "strongest | most intense | punchiest"
    less: "milder | weaker | gentler"
    more: "stronger | punchier"
    ask: "how strong is {it} | how much of a kick has {it} got | how intense is {it}"
    question: "How strong, from 1 to 6? | What strength do you like?"
  roasted:
    type: date
    headers: "Roast Date | roasted_on | Batch date"
    called: "roast date | batch date"
    after: "roasted {v} | from a batch made {v}"
    says: "it should have been roasted {v} | I want a batch done {v}"
    min: "oldest | longest rested"
    max: "freshest | most recently roasted"
    less: "older | more rested"
    more: "fresher | more recent"
    ask: "when was {it} roasted | how fresh is {it} | how old is {it}"
  decaf:
    type: flag
    headers: "Decaf | is_decaf | Caffeine Free?"
    called: "decaf | decaffeinated"
    before: "decaf | caffeine-free | decaffeinated"
    after: "without caffeine | that won't keep me awake"
    says: "I can't have caffeine | it has to be decaf"
    without: "with caffeine | that isn't decaf"
    ask: "is {it} decaf | is {it} caffeine free | has the caffeine been taken out of {it}"
    question: "Do you want decaf? | Should it be caffeine-free?"
  organic:
    type: flag
    headers: "Organic | organic_cert | Org?"
    called: "organic | organic certification"
    before: "organic | organically grown"
    after: "grown without pesticides | certified organic"
    says: "I only buy organic | no pesticides please"
    without: "that isn't organic | conventionally grown"
    ask: "is {it} organic | is {it} pesticide free | was {it} farmed organically"
  notes:
    type: text
    headers: "Tasting Notes | cup_profile | Description"
    called: "tasting notes | flavour | description"
    values: "Blueberry jam and cocoa nibs with a winey finish. | Milk chocolate and hazelnut, smooth and comforting. | Jasmine and bergamot over a delicate tea-like body. | Smoky and earthy with cedar and black pepper. | Juicy blackcurrant with bright grapefruit acidity. | Buttery caramel and toasted almond that stand up to milk. | Sticky toffee, dates and a hint of cinnamon. | Ripe mango and pineapple with a funky fermented edge. | Bittersweet treacle and liquorice with a thick crema. | Crisp red apple and honey, clean and sweet. | Vanilla biscuit and soft peach with low acidity."
    ask: "what does {it} taste like | describe {it} | what flavours do you get from {it} | what is {it} like in the cup"
  link:
    type: detail
    kind: link
    headers: "URL | product_page | Shop link"
    called: "link | web page"
    ask: "where can I see {it} online | got a link for {it} | what's the page for {it}"
lacks:
  wishes: "in [compostable packaging] | that is [fairtrade] | grown at [high altitude] | in [capsules] | that is [shade grown] | from a [women's cooperative]"
  asks: "what [varietal] is {it} | how many [calories] are in {it} | is {it} [kosher] | has {it} won any [awards] | when was {it} [harvested] | does {it} have a [resealable zip]"
conversations: |
  ethiopian light roast v60 => origin=Ethiopia; roast=Light; brew=Pour Over
  whats the first taste like => row 1; ask notes
  and the damage? => ask price
  ouch. anything cheaper => price=<that

  Good morning. My husband turns 60 on the 23rd and our son has bought him a cafetiere, so I thought I'd find some beans to go with it. => brew=French Press
  I hadn't planned on more than fifteen pounds. => price=<=15
  Which of those is the strongest? => strength=max
  Could you gift wrap it and post it to Ludlow by the 21st? => action
  You've been very kind, thank you. => -

  do u hav nite porter => name nite porter
  how strong => ask strength
  and the night porter reserve? => name night porter reserve; ask strength
  wats the diffrence between night porter and old foundry => name night porter; name old foundry; compare

  doctor says no more caffeine for me, 30 years of five cups a day down the drain => decaf=yes
  I'd still like something chocolatey => about chocolatey
  not fussed about the country => origin=any
  is the top one swiss water processed => row 1; unread swiss water processed

  which countries do you buy from => choices origin
  kenyan or rwandan then => origin=Kenya|Rwanda
  Peru would do as well => origin+=Peru
  how many is that => count
  list them => list

  kilo bag for the office bean to cup => size=1000; brew=Espresso
  half the team use a plunger so it needs to do that too => brew&=French Press
  cheapest => price=min
  we'll take 6 bags, invoice to accounts => action

  I am search coffee of Colombia, not dark please => origin=Colombia; roast=!Dark
  second one, when it was roasted? => row 2; ask roasted
  you have more fresh than this? => roasted=>that

  hey what can I ask you => help
  ok top 5 strongest => top 5; strength=max
  who makes the last one => row last; ask roaster
  what else do they roast => roaster=that

  Is Red Heron a dark roast? => name Red Heron; check roast=Dark
  Would it work on the stovetop? => check brew=Moka Pot
  Is it any milder than Blue Heron? => name Blue Heron; check strength=<that

  anything from Jamaica => origin=Jamaica
  shame. sumatran? => origin=Indonesia
  organic and fairtrade if poss => organic=yes; unread fairtrade
  actually I don't need organic => organic=any

  beans roasted since last saturday => roasted=>=2025-05-10
  between 9 and 13 quid => price=9..13
  any others => more
  link for number 3 pls => row 3; ask link

  jasmine bergamot => about jasmine bergamot
  where are they all grown => row all; ask origin
  what altitude is the first from => row 1; unread altitude

  halfmoon or copperpot, which costs less => name halfmoon; name copperpot; compare price=min
  how many grams do I get and is it organic => ask size, organic
  add it to my basket => action

  How many decafs do you stock? => decaf=yes; count
  And what do they cost on average? => average price
  Right. Separate thing, for my brother: a French roast from Marlowe Brothers => new; roast=Dark; roaster=Marlowe Bros

  why does my espresso always come out sour => aside
  ok gimme something medium, strength 4 or up => roast=Medium; strength=>=4
  neither brazil nor india => origin=!Brazil|India
  nice one => -

  nespresso capsules => unread nespresso capsules
  fine, something that does both aeropress and cold brew => brew=AeroPress&Cold Brew
  around a tenner => price=~10
  is the 2nd at least 500g => row 2; check size=>=500

  I had Finca La Neblina in a cafe in Bristol last week, do you carry it => name Finca La Neblina
  more from that country please => origin=that
  but a different roaster => roaster=!that

  got any golden walrus => name golden walrus
  hm what about three sisters => name three sisters
  how do i brew it => ask brew

  Drum 7 under £12 => roaster=Drum Seven; price=<12
  forget the price => drop price
  biggest bag they do => size=max
  is it resealable => unread resealable
  cheers => -

  somthing tasting of buttery carmel pls => about buttery carmel
  with caffeine obviously => decaf=no
  compare the first two => row 1; row 2; compare
  which of them is fresher => compare roasted=max

  hello there => -
  which roasteries do you work with? => choices roaster
  anyone but Saltmarsh, had a bad bag off them in 2022 => roaster=!Saltmarsh
  half a kilo or more, twenty quid max => size=>=500; price=<=20

  Mum finds everything too harsh, so the mildest you have => strength=min
  Has the caffeine been removed from that one? => ask decaf
  same for Sunday Papers => name Sunday Papers; ask decaf
  Is it under nine pounds? => check price=<9

  guatemalan, roasted in may => origin=Guatemala; roasted=--05
  sorry I meant costa rican => origin=Costa Rica
  whichever roast => roast=any
  cold brew decaf => new; brew=Cold Brew; decaf=yes

  has Cloud Ladder won any awards => name Cloud Ladder; unread awards
  tell me the flavours then => ask notes
  set up a subscription, 2 bags every 4 weeks => action

  money's no object, I want to see whatever is over £25 => price=>25
  are all of those organic => row all; ask organic
  keep going => more

  i like my beans rested, so roasted before the 1st of may => roasted=<2025-05-01
  blonde, and shade grown => roast=Light; unread shade grown
  should I keep them in the freezer? => aside

  is jumpstart stronger than black lantern => name jumpstart; name black lantern; check strength=>that
  who's behind velvet anchor => name velvet anchor; ask roaster
  I want one with more kick than that => strength=>that

  three cheapest peruvian => top 3; price=min; origin=Peru
  what would they come to altogether => total price
  are you a real barista lol => aside

  strength 3, nothing fancy, 250g => strength=3; size=250
  any brand will do => roaster=any
  can the 1st one go in a chemex => row 1; check brew=Pour Over
  is it kosher => unread kosher
