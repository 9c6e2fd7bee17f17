nouns: "recipe | dish | meal"
name:
  headers: "Recipe | dish_title | Name of dish | postTitle"
  values: "Sunday Pot | Sunday Pot Light | Firecracker Bowl | Green Goddess Bowl | Nonna's Bake | Nonna's Winter Soup | Midnight Noodles | Golden Dal | Harbour Stew | Lazy Lasagne | Market Day Tart | Sticky Fingers | Rainy Day Pie | Shakshuka Verde | Smoky Joe Chilli | Smoky Joe Tacos | Cloud Pancakes | Jewelled Pilaf | Hunter's Hotpot | Lemon Drop Cake | Ten Spice Traybake | Sunshine Salad | Velvet Torte"
columns:
  cuisine:
    type: "category"
    headers: "Cuisine | origin_country | Food style | cuisineTag"
    called: "cuisine | style of food | country"
    values: "Italian: Tuscan, Sicilian, Italy | Indian: Punjabi, desi, India | Mexican: Tex-Mex, Mexico | Thai: Thailand | Chinese: Cantonese, Sichuan | Japanese: Japan | French: Provencal, France | Middle Eastern: Lebanese, Persian, Levantine | British: English, Scottish | Greek: Greece"
    absent: "Korean | Ethiopian | Polish | Peruvian"
    before: "{v}"
    after: "in the {v} style | from {v} cooking"
    says: "I fancy {v} | we're in the mood for {v} | I love {v} food"
    ask: "where is {it} from | what country does {it} come from | what style of cooking is {it}"
    question: "What cuisine do you fancy? | Food from any country in particular?"
  course:
    type: "category"
    headers: "Course | meal_type | Section | Served as"
    called: "course | type of meal"
    values: "Breakfast: brunch, brekkie | Starter: appetiser, first course | Main: dinner, supper, main course | Side: side dish, accompaniment | Dessert: pudding, afters, sweet | Snack: nibbles"
    absent: "cocktail | sauce | preserve"
    before: "{v}"
    after: "for {v} | to serve as {v}"
    says: "I'm making {v} | it's for {v} | I've been asked to bring {v}"
    ask: "when would you serve {it} | which course is {it} | what meal is {it} for"
    question: "Which course is it for? | What meal are you cooking?"
  author:
    type: "category"
    headers: "Author | contributed_by | Chef | Byline"
    called: "author | chef | cook | writer"
    values: "Mina Okafor: Mina, Okafor | Luca Ferrante: Luca | Bea Thornley: Bea | Anjali Menon: Anjali | Hugo Marchand: Hugo | Rosa Quintero: Rosa | Kenji Arai: Kenji | Dot Haskins: Dot, Auntie Dot | Samir Khoury: Samir | Elsie Vane: Elsie"
    absent: "Pat Doyle | Gregor | Wendy Lau"
    after: "by {v} | from {v} | written by {v}"
    says: "I like how {v} cooks | I follow {v} | anything {v} writes works for me"
    ask: "who wrote {it} | who came up with {it} | whose is {it}"
    question: "Do you have a favourite cook? | Any author in mind?"
  heat:
    type: "category"
    headers: "Spice level | heat | Chilli rating"
    called: "spice level | heat | spiciness"
    values: "Mild: gentle, low heat | Medium: a bit of a kick, medium hot | Hot: spicy, fiery"
    before: "{v}"
    after: "that is {v} | on the {v} side"
    says: "I like it {v} | make it {v}"
    ask: "how spicy is {it} | how much of a kick has {it} got | how fiery is {it}"
    question: "How spicy do you like it? | Mild, medium or hot?"
  ingredients:
    type: "list"
    headers: "Main ingredients | key_ingr | Uses | Made with"
    called: "ingredients | main ingredients"
    values: "Chicken: chicken thighs, drumsticks | Beef: steak, brisket | Fish: salmon, cod | Eggs: egg | Potatoes: spuds, potato | Rice: basmati | Pasta: spaghetti, penne | Mushrooms: shiitake, porcini | Cheese: cheddar, feta | Aubergine: eggplant | Chickpeas: garbanzos | Nuts: almonds, walnuts | Chocolate: cocoa, choc"
    absent: "tofu | lamb | rhubarb | prawns"
    before: "{v}"
    after: "with {v} | using {v} | made from {v}"
    says: "I've got {v} to use up | there's {v} in the fridge | I bought too much {v}"
    ask: "what goes into {it} | what do I need to buy for {it} | what is {it} made of"
    question: "What have you got in? | Any ingredient you want to use?"
  minutes:
    type: "number"
    headers: "Total time (min) | ready_in | Prep+cook | mins"
    called: "time | cooking time | total time"
    range: "10 180 5"
    cell: "{} | {} min | {} mins"
    units: "{} minutes | {} mins | {} min"
    after: "ready in {v} | that takes {v} | on the table in {v}"
    says: "I've got {v} | we need to eat in {v} | I can spend {v} cooking"
    min: "quickest | fastest"
    max: "slowest | longest to cook"
    less: "quicker | faster"
    more: "slower | longer cooking"
    ask: "how long does {it} take | how soon would {it} be ready | how long will I be in the kitchen for {it}"
    question: "How much time have you got? | How quickly do you need it?"
  serves:
    type: "number"
    span: "yes"
    headers: "Serves | portions | Yield | feedsN"
    called: "servings | portions | people"
    range: "1 10 1"
    cell: "{} | {} people"
    units: "{} people | {} portions | {} servings"
    after: "for {v} | that feeds {v} | making {v}"
    says: "I'm cooking for {v} | there will be {v} at the table"
    min: "smallest batch | fewest portions"
    max: "biggest batch | most portions"
    less: "fewer portions"
    more: "more portions | feeding more"
    ask: "how many does {it} feed | how many plates do I get from {it} | how far does {it} stretch"
    question: "How many are you feeding? | How many people are eating?"
  calories:
    type: "number"
    headers: "kcal | calories_per_serving | Energy (kcal) | Cals"
    called: "calories | energy | kcal"
    range: "120 980 10"
    cell: "{} | {} kcal"
    units: "{} calories | {} kcal | {} cals"
    after: "with {v} | at {v} a portion | coming in at {v}"
    says: "I'm sticking to {v} | my diet allows {v}"
    min: "lightest | lowest calorie"
    max: "richest | most calorific"
    less: "lighter | less fattening"
    more: "richer | more calorific"
    ask: "how fattening is {it} | how many cals in {it} | what does {it} come to in kcal"
    question: "Are you counting calories? | How many calories per portion?"
  veggie:
    type: "flag"
    headers: "Vegetarian | is_veg | (V) | Meat-free"
    called: "vegetarian | veggie"
    before: "vegetarian | veggie | meat-free"
    after: "for vegetarians | without meat"
    says: "I don't eat meat | my guest is vegetarian"
    without: "that isn't vegetarian | for meat eaters"
    ask: "is {it} veggie | could a vegetarian eat {it} | is {it} meat-free"
    question: "Does it need to be vegetarian? | Is anyone off meat?"
  freezes:
    type: "flag"
    headers: "Freezable | freezer_ok | Freezes well?"
    called: "freezing | freezable"
    before: "freezable | freezer-friendly"
    after: "that I can freeze | that freezes well"
    says: "I want to stock the freezer | it has to freeze"
    without: "that doesn't freeze | not for the freezer"
    ask: "can I freeze {it} | will {it} survive the freezer | does {it} freeze well"
    question: "Do you want to freeze it? | Should it be freezable?"
  intro:
    type: "text"
    headers: "Intro | headnote | Description | teaser_text"
    called: "description | intro | summary"
    values: "Everything goes in one pot, so there is hardly any washing up. | Proper comfort food for a cold night. | A showstopper to impress guests at a dinner party. | Travels well in a lunchbox or picnic basket. | Fussy toddlers eat it without complaint. | Best charred on the barbecue in high summer. | Leave it in the slow cooker while you are at work. | A thrifty way to use up leftovers. | Extra crispy when done in the air fryer. | A festive centrepiece for Christmas. | Creamy, garlicky and made for mopping up with bread. | The classic hangover cure, salty and filling."
    ask: "what is {it} like | describe {it} | tell me what's good about {it} | sell {it} to me"
  link:
    type: "detail"
    kind: "link"
    headers: "URL | permalink | Full method"
    called: "link | page | method"
    ask: "where are the instructions for {it} | where do I read the steps for {it} | what page is {it} on"
lacks:
  wishes: "that is [gluten free] | high in [protein] | that is [halal] | with low [sodium] | with a [video] | that suits [diabetics]"
  asks: "what [wine] goes with {it} | how many [carbs] are in {it} | what [oven temperature] does {it} need | what does {it} [cost] to make | what [size tin] do I need for {it} | how much [sugar] is in {it}"
conversations: |
  chicken rice 30 mins or less => ingredients=Chicken&Rice; minutes=<=30
  spicy => heat=Hot
  how many does the first feed => row 1; ask serves
  link => ask link

  My daughter's bringing her new boyfriend round at 7 on Saturday and he doesn't eat meat => veggie=yes
  we'll be five => serves=5
  a main course, Italian or Greek => course=Main; cuisine=Italian|Greek
  what wine goes with the second => row 2; unread wine
  I hope he's nicer than the last one => aside

  how long does lazy lasagna take => name lazy lasagna; ask minutes
  and the harbour stew => name harbour stew
  can i freeze it => ask freezes
  got anything quicker => minutes=<that

  one pot dinners => about one pot; course=Main
  under 500 cals => calories=<500
  no mushrooms => ingredients=!Mushrooms
  more pls => more

  I have in house eggplant and garbanzos, what I can cook => ingredients=Aubergine&Chickpeas
  I am not liking the spicy => heat=!Hot
  from which country is first one => row 1; ask cuisine
  ok very good => -

  Good day. Would you kindly tell me which cuisines are covered? => choices cuisine
  How many French puddings are there? => count; cuisine=French; course=Dessert
  Please show me all of them. => list
  Who wrote the last? => row last; ask author
  What else has that person contributed? => author=that

  smoky joe chilli vs smoky joe tacos => name smoky joe chilli; name smoky joe tacos; compare
  which is less fattening => compare calories=min
  how spicy r they => row all; ask heat

  baby due in 3 weeks, filling the freezer => freezes=yes
  at least 6 portions => serves=>=6
  high protein => unread protein
  email me the top one => row 1; action

  quickest brekkie => minutes=min; course=Breakfast
  does it have eggs in => check ingredients=Eggs
  whats in it then => ask ingredients

  is golden dal veggie => name golden dal; ask veggie
  is it gluten free => unread gluten free
  is it under 400 kcal => check calories=<400
  more from the same cuisine but lighter => cuisine=that; calories=<that

  what are you able to do => help
  slow cooker stuff with brisket => about slow cooker; ingredients=Beef
  time's no issue => minutes=any
  describe number three => row 3; ask intro

  allergic to nuts and I hate fish, neither of those => ingredients=!Nuts|Fish
  thai => cuisine=Thai
  japanese also fine => cuisine+=Japanese
  ready within an hour => minutes=<=60

  anything by auntie dot => author=Dot Haskins
  her 4 richest => top 4; calories=max
  what oven temperature for the first => row 1; unread oven temperature
  save it to my favourites => action

  do u have the recipe for Bang Bang Cauliflower => name Bang Bang Cauliflower
  ok firecraker bowl => name firecraker bowl
  will it do for 4 => check serves=4
  whered i find the steps => ask link

  drank way too much at Steve's 40th, need a hangover cure => about hangover cure
  with spuds => ingredients=Potatoes
  and cheese obviously => ingredients&=Cheese
  quarter of an hour max => minutes=<=15

  average calories of your desserts => average calories; course=Dessert
  and the starters => average calories; course=Starter
  lightest of those => calories=min
  thanks love => -

  korean => cuisine=korean
  sichuan then, for two, with a bit of a kick => cuisine=Chinese; serves=2; heat=Medium
  drop the spice level => drop heat
  I also have to take a chocolate dessert to the office, what've you got => new; ingredients=Chocolate; course=Dessert

  does Sunday Pot take longer than Hunter's Hotpot => name Sunday Pot; name Hunter's Hotpot; check minutes=>that
  which makes more portions => compare serves=max
  do they both freeze => row all; ask freezes
  carbs? => unread carbs

  showstopper, happy to spend between 1 and 2 hours => about showstopper; minutes=60..120
  vegetarian => veggie=yes
  she's cancelled, it doesn't have to be vegetarian now => veggie=any
  is the second one by Hugo => row 2; check author=Hugo Marchand

  heya => -
  air fryer nibbles => about air fryer; course=Snack
  with a video => unread video
  any other ones => more

  Who are your writers? => choices author
  Anjali or Samir, at roughly 600 calories a head. => author=Anjali Menon|Samir Khoury; calories=~600
  What are the time and servings for the first? => row 1; ask minutes, serves
  Could you order the groceries for delivery at 5 tomorrow? => action

  tofu recipes => ingredients=tofu
  fine, salmon. halal and mild => ingredients=Fish; unread halal; heat=Mild
  any cuisine => cuisine=any
  how many did you find => count

  bulking so over 800 cals, pasta => calories=>800; ingredients=Pasta
  takes around half an hour => minutes=~30
  whats the difference between 1 and 2 => row 1; row 2; compare
  how do i sharpen a knife btw => aside

  Nonna's Bake => name Nonna's Bake
  is that a main => check course=Main
  something that feeds more than that => serves=>that
  scrap it all, show me Lebanese side dishes => new; cuisine=Middle Eastern; course=Side

  im lost how do i find things => help
  what will fussy toddlers eat => about fussy toddlers
  not by Kenji, his never work for me => author=!Kenji Arai
  how much sugar in the last one => row last; unread sugar

  what's the velvet torte like => name velvet torte; ask intro
  lemon drop? => name lemon drop
  when would you serve it => ask course
  print 2 copies => action

  tex-mex for meat eaters, no veggie stuff => cuisine=Mexican; veggie=no
  for a barbecue, eight of us => about barbecue; serves=8
  the two fastest => top 2; minutes=min
  yum, bye => -
