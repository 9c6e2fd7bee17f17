nouns: "cake | bake | gateau"
name:
  headers: "Cake | product_name | Item | Design"
  values: "Midnight Fudge | Midnight Fudge Deluxe | Sunshine Drizzle | Granny Mabel | Little Dino | Big Dino | Rose Cascade | Rose Garden | The Duchess | Confetti Pop | Confetti Pop Mini | Snowdrift | Berry Crown | Mocha Tower | Rainbow Six | Starlight | Honey Bear | Ivory Lace | Ivory Pearl | Tipsy Uncle | Goal Getter | Autumn Orchard | Velvet Heart"
columns:
  flavour:
    type: "category"
    headers: "Flavour | sponge_flavor | Base | Taste"
    called: "flavour | flavor | sponge"
    values: "Chocolate: choc, choccy, cocoa | Vanilla: plain sponge, madeira | Lemon: citrus, lemony | Carrot | Red velvet | Coffee: espresso, cappuccino | Fruit: rich fruit, dried fruit | Salted caramel: caramel, toffee | Strawberry: strawberries | Coconut"
    absent: "matcha | banana | pistachio | ginger"
    before: "{v}"
    after: "in {v} | that tastes of {v} | with a {v} sponge"
    says: "she loves {v} | we're all mad about {v} | make it {v}"
    ask: "what does {it} taste of | what's the sponge in {it} | what is {it} inside"
    question: "Which flavour would you like? | What do they like the taste of?"
  occasion:
    type: "category"
    headers: "Occasion | event_type | Collection | For"
    called: "occasion | event | celebration"
    values: "Birthday: bday, b-day | Wedding: marriage, nuptials, bridal | Christening: baptism, naming day | Anniversary: golden wedding, silver wedding | Christmas: xmas, festive | Retirement: retiring | Everyday: teatime, afternoon tea"
    absent: "Halloween | graduation | funeral | Diwali"
    before: "{v}"
    after: "for a {v} | to mark a {v}"
    says: "it's for a {v} | we've got a {v} coming up | we're celebrating a {v}"
    ask: "what is {it} meant for | when would you serve {it} | what sort of do is {it} for"
    question: "What's the occasion? | What are you celebrating?"
  icing:
    type: "category"
    headers: "Icing | finish_type | Covering | Frosting"
    called: "icing | frosting | covering | finish"
    values: "Buttercream: butter icing | Fondant: sugarpaste, roll-out icing | Ganache: truffle coating | Cream cheese: soft cheese frosting | Fresh cream: whipped cream, chantilly | Naked: bare, semi-naked"
    absent: "marzipan | meringue | mirror glaze"
    before: "{v}"
    after: "covered in {v} | with {v} on top | finished in {v}"
    says: "I prefer {v} | I'd like {v} on the outside"
    ask: "what is {it} covered in | what's on the outside of {it} | how is {it} finished"
    question: "Which icing do you prefer? | How would you like it covered?"
  diet:
    type: "list"
    headers: "Dietary | free_from | Suitable for | dietTags"
    called: "dietary options | diets | free-from"
    values: "Gluten-free: gf, coeliac, no gluten | Vegan: plant-based | Nut-free: no nuts, nut allergy | Dairy-free: no dairy, lactose free | Egg-free: eggless, no eggs | Halal"
    absent: "keto | sugar-free | kosher"
    before: "{v}"
    after: "that is {v} | marked {v}"
    says: "it has to be {v} | one of the guests needs {v}"
    ask: "who can eat {it} | which diets does {it} suit | what is {it} free from"
    question: "Any dietary needs? | Does anyone have an allergy?"
  serves:
    type: "number"
    span: "yes"
    headers: "Serves | portions | Feeds (min-max) | noOfSlices"
    called: "servings | portions | slices"
    range: "4 120 2"
    cell: "{} | {} people"
    units: "{} people | {} guests | {} portions | {} slices"
    after: "for {v} | to feed {v} | that serves {v}"
    says: "we're expecting {v} | there will be {v}"
    min: "smallest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how many does {it} feed | how big is {it} | how many slices would I get out of {it}"
    question: "How many are you feeding? | How many guests will there be?"
  tiers:
    type: "number"
    headers: "Tiers | tier_count | Levels | No. tiers"
    called: "tiers | levels"
    range: "1 5 1"
    cell: "{} | {} tier"
    units: "{} tiers | {} levels | {} tier"
    after: "with {v} | of {v} | stacked in {v}"
    says: "I'm picturing {v} | we'd like {v}"
    min: "lowest | fewest tiers"
    max: "tallest | most tiers"
    less: "lower | fewer tiers"
    more: "taller | more tiers"
    ask: "how many levels has {it} got | how high is {it} stacked | how many tiers is {it}"
    question: "How many tiers would you like? | One tier or several?"
  price:
    type: "number"
    headers: "Price | price_usd | Cost ($) | Amt"
    called: "price | cost"
    range: "15 650 5"
    cell: "{} | ${} | {}.00"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced at {v}"
    says: "we've collected {v} | I can pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "pricier | more expensive"
    ask: "how much is {it} | what do you charge for {it} | what does {it} come to"
    question: "What's your budget? | How much were you thinking of spending?"
  ready:
    type: "date"
    headers: "Ready from | next_collection | Earliest pick-up | availDate"
    called: "pick-up date | collection date | ready date"
    after: "ready {v} | that I can collect {v} | for pick-up {v}"
    says: "I need it {v} | I'd come for it {v}"
    min: "soonest | first ready"
    max: "last ready | latest"
    less: "sooner | earlier"
    more: "later"
    ask: "when can I pick {it} up | how soon could I have {it} | when will {it} be done"
    question: "When do you need it? | What day would you collect?"
  message:
    type: "flag"
    headers: "Personalised | custom_msg | Inscription? | Piping"
    called: "message | inscription | writing"
    before: "personalised | customizable"
    after: "with a message on top | that you can write on"
    says: "I want her name piped on it | it needs some writing on top"
    without: "with no writing | without an inscription"
    ask: "can you write on {it} | can I get a name put on {it} | can {it} be personalised"
    question: "Would you like a message on it? | Shall we pipe a name on top?"
  alcohol:
    type: "flag"
    headers: "Contains alcohol | boozy | Alc. | has_liquor"
    called: "alcohol | booze | liquor"
    before: "boozy"
    after: "with alcohol in it | laced with liquor"
    says: "we want a bit of booze in it | a splash of liquor would be good"
    without: "without alcohol | with no booze | that is alcohol-free"
    ask: "is there booze in {it} | does {it} contain alcohol | has {it} got any liquor in"
    question: "With or without alcohol? | Do you want a boozy one?"
  look:
    type: "text"
    headers: "Description | decor_notes | Decoration | Details"
    called: "description | decoration | design"
    values: "A green dinosaur climbs out of a sugar volcano. | Handmade pink roses tumble down one side. | Cut it open and sprinkles spill from the middle. | Topped with a unicorn horn and a pastel mane. | A football pitch complete with goalposts and players. | Elegant white lace piping with edible pearls. | Piled with fresh raspberries and macarons. | A dark galaxy swirl with planets and a rocket. | Rustic finish with pressed wildflowers and rosemary. | A glossy drip with shards of honeycomb and gold leaf. | A sleeping teddy bear under a pale blue blanket."
    ask: "what does {it} look like | how is {it} decorated | describe {it} for me"
  photo:
    type: "detail"
    kind: "link"
    headers: "Photo | img_url | Gallery link"
    called: "photo | picture | link"
    ask: "can I see {it} | got a pic of {it} | where is there an image of {it}"
lacks:
  wishes: "with [candles] included | made with [organic] flour | in a [square] shape | with a [cake stand] | that is [low calorie] | with matching [cupcakes]"
  asks: "how many [calories] are in {it} | can I [freeze] {it} | how long does {it} [keep] | does {it} come in a [box] | who [bakes] {it} | what does {it} [weigh]"
conversations: |
  choc birthday cake for 12 => flavour=Chocolate; occasion=Birthday; serves=12
  can u write on the 2nd one => row 2; ask message
  great, put Happy 40th Dave on it and ill collect at 3 => action

  Oscar is turning 5 and has talked about nothing but his dinosaur since Easter, got a birthday cake with one? => occasion=Birthday; about dinosaur
  a boy in his class has a nut allergy => diet=Nut-free
  I'd need it by Saturday => ready=<=2025-05-17
  got a picture of the first? => row 1; ask photo

  We're getting married! three tiers, ninety guests => occasion=Wedding; tiers=3; serves=90
  no sugarpaste, we both hate it => icing=!Fondant
  our limit is 450 => price=<=450
  what do they look like => row all; ask look
  do you lend a stand => unread stand

  how much is the duchess => name the duchess; ask price
  snowdrift? => name snowdrift
  is there booze in it => ask alcohol
  anything cheaper in the same flavour => price=<that; flavour=that

  gf and vegan => diet=Gluten-free&Vegan
  what flavors does that leave => choices flavour
  lemon or carrot => flavour=Lemon|Carrot
  whichever is ready soonest => ready=min

  Good morning, I'm ringing about a cake for my granddaughter's baptism. => occasion=Christening
  There will be about two dozen of us. => serves=~24
  It must be ready before the first of June. => ready=<2025-06-01
  May I ask what the last one is covered in? => row last; ask icing
  You've been very kind. => -

  rose cascade and rose garden, how are they different => name rose cascade; name rose garden; compare
  which feeds more => compare serves=max
  which could I have first => compare ready=min

  chepest cofee cake => price=min; flavour=Coffee
  wil it do 10 ppl => check serves=10
  need a biger one => serves=>that
  can i freez it => unread freez

  I want cake with no eggs, is for my mother in law, she not take alcohol also => diet=Egg-free; alcohol=no
  and must be halal => diet&=Halal
  flavour any is fine => flavour=any
  show other => more

  matcha => flavour=matcha
  shame. toffee then => flavour=Salted caramel
  red velvet would also go down well => flavour+=Red velvet
  under fifty bucks => price=<50
  how many is that => count

  what do you do exactly => help
  what occasions do you cater for => choices occasion
  Janet from payroll is retiring after 31 years => occasion=Retirement
  we've got roughly $60 from the whip round => price=~60

  unicorn => about unicorn
  with buttercream and her name piped on top => icing=Buttercream; message=yes
  are candles included => unread candles
  oh and for my own tea, a plain sponge under 20 => new; flavour=Vanilla; price=<20

  is tipsy uncle a fruit cake => name tipsy uncle; check flavour=Fruit
  would it be ready by tomorrow => check ready=<=2025-05-15
  when then => ask ready
  anything sooner => ready=<that

  your 4 tallest => top 4; tiers=max
  how many does the third feed and what's it cost => row 3; ask serves, price
  how would I even get that in a car lol => aside

  boozy xmas cake => alcohol=yes; occasion=Christmas
  with marzipan => icing=marzipan
  ok whatever icing => icing=any
  list the lot => list

  Is Midnight Fudge Deluxe bigger than Midnight Fudge? => name Midnight Fudge Deluxe; name Midnight Fudge; check serves=>that
  Which is less money? => compare price=min
  How many calories per slice? => unread calories

  anything I can pick up today => ready=2025-05-14
  single tier, not coconut or coffee => tiers=1; flavour=!Coconut|Coffee
  is number two ok for a coeliac => row 2; check diet=Gluten-free
  hold it for me till 5.30 => action

  do you still make the Black Forest Bomb => name Black Forest Bomb
  confeti pop mini? => name confeti pop mini
  who can eat it => ask diet
  same for honey bear => name honey bear

  whats the average wedding cake cost => average price; occasion=Wedding
  only ones with more than 2 tiers => tiers=>2
  something with gold leaf => about gold leaf
  with matching cupcakes => unread cupcakes

  hi there => -
  my parents' golden wedding, they met in Naples in 1972 => occasion=Anniversary
  somewhere from 80 to 150 dollars, whipped cream on top => price=80..150; icing=Fresh cream
  leave the price out of it => drop price
  compare the top two => row 1; row 2; compare

  how many dairy free cakes do you have => count; diet=Dairy-free
  ready in June => ready=--06
  I don't need dairy free after all, she's not coming => diet=any

  square cake with a football pitch => unread square; about football pitch
  for at least thirty kids => serves=>=30
  no writing on it => message=no
  how long does the first one keep => row 1; unread keep

  whats the most expensive thing you bake => price=max
  how many levels is it => ask tiers
  what else has that icing => icing=that
  how do I stop my own sponges sinking => aside

  strawberry, ganache or naked => flavour=Strawberry; icing=Ganache|Naked
  collecting on 23 May => ready=2025-05-23
  is the first under 40 dollars => row 1; check price=<40
  perfect thx => -

  I need to change order 2291 from 16 to 20 portions => action
  also show me every teatime cake => list; occasion=Everyday
  what would they come to all together => total price
  lets begin again, eggless with raspberries => new; diet=Egg-free; about raspberries

  forgot my wifes bday!!! need one tomorow => occasion=Birthday; ready=<=2025-05-15
  shes into roses => about roses
  only 4 of us eating => serves=4
  whats the sponge in the top one => row 1; ask flavour

  When could Ivory Lace be collected? => name Ivory Lace; ask ready
  And Ivory Pearl? => name Ivory Pearl
  Is that one done in fondant? => check icing=Fondant
  I should like to come for a tasting on the 24th. => action

  cream cheese frosting, anything but carrot => icing=Cream cheese; flavour=!Carrot
  hundred and twenty tops => price=<=120
  is the flour organic => unread organic
