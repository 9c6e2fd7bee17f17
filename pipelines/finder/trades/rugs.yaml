nouns: "rug | carpet | mat"
name:
  headers: "Product | rug_name | Design | Item title"
  values: "Marrakesh | Marrakesh Nights | Cloud 9 | Harbour Stripe | Harbour Stripe 2 | Blue Lagoon | The Magic Carpet | Woolly Bear | Tabriz Garden | Heritage Medallion | Heritage Border | Soft Landing | Four Seasons | Pebble | Little Fox | Nordic Diamond | Red Fort | Sahara Jute | Round Robin | Welcome Home | Atlas | Atlas Luxe | Long Meadow"
columns:
  maker:
    type: category
    headers: "Brand | manufacturer | Mill | supplierName"
    called: "brand | maker | manufacturer"
    values: "Loomhouse | Anwar and Sons: Anwar | Kestrel Weavers: Kestrel | Norrby | Tuftwell | Casa Telar | Hartley Mill: Hartley | Zarin | Underfoot | Okapi Home: Okapi"
    absent: "Weavecraft | Floorly"
    before: "{v}"
    after: "by {v} | made by {v} | from {v}"
    says: "I like {v} | I would prefer one from {v}"
    ask: "who makes {it} | who is {it} by | what make is {it}"
    question: "Any brand in mind? | Do you have a favourite maker?"
  material:
    type: category
    headers: "Material | fibre | Composition | Yarn"
    called: "material | fibre | fabric"
    values: "Wool: woollen, lambswool | Jute: hessian | Cotton | Silk | Polypropylene: synthetic, man-made | Viscose | Sisal"
    absent: "leather | bamboo | sheepskin"
    before: "{v}"
    after: "in {v} | made of {v} | woven from {v}"
    says: "it has to be {v} | I would like {v}"
    ask: "what is {it} made of | what is {it} woven from | what fabric is {it}"
    question: "Which material? | Wool or something else?"
  colour:
    type: category
    headers: "Colour | main_color | Colourway | Col."
    called: "colour | color | shade"
    values: "Grey: gray, charcoal, silver | Blue: navy | Red: burgundy, crimson | Cream: ivory, off-white | Green: sage, olive | Beige: sand, taupe | Pink: blush | Yellow: mustard, ochre | Black"
    absent: "purple | orange"
    before: "{v}"
    after: "in {v} | that is {v}"
    says: "I would like it {v} | I am thinking {v}"
    ask: "what shade is {it} | what colour is {it} | what does {it} come in"
    question: "Which colour? | What shade are you after?"
  rooms:
    type: list
    headers: "Rooms | suitable_for | Recommended use"
    called: "room | rooms"
    values: "Living room: lounge, sitting room | Bedroom | Hallway: hall, corridor | Kitchen | Dining room | Nursery: baby's room, kids room | Patio: outdoors, balcony"
    absent: "bathroom | garage"
    before: "{v}"
    after: "for the {v} | to go in the {v} | suitable for a {v}"
    says: "it is for the {v} | I am doing up the {v}"
    ask: "where can I put {it} | where would {it} suit | what rooms is {it} good for"
    question: "Which room is it for? | Where will it go?"
  width:
    type: number
    headers: "Width (cm) | w_cm | W | Width"
    called: "width"
    range: "60 300 10"
    cell: "{} | {} cm | {}cm"
    units: "{} cm wide | {}cm across | {} cm in width"
    after: "that is {v} | measuring {v}"
    says: "it needs to be {v} | I have room for {v}"
    min: "narrowest"
    max: "widest"
    less: "narrower"
    more: "wider"
    ask: "how wide is {it} | what does {it} measure across"
    question: "How wide should it be? | What width do you need?"
  length:
    type: number
    headers: "Length (cm) | l_cm | L | Length"
    called: "length"
    range: "90 400 10"
    cell: "{} | {} cm | {}cm"
    units: "{} cm long | {}cm long | {} cm in length"
    after: "that is {v} | measuring {v}"
    says: "it needs to be {v} | I want it {v}"
    min: "shortest"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how long is {it} | what does {it} measure end to end"
    question: "How long should it be? | What length do you need?"
  pile:
    type: number
    headers: "Pile height (mm) | pile_mm | Pile | Thickness"
    called: "pile height | pile | thickness"
    range: "2 50 1"
    cell: "{} | {} mm | {}mm"
    units: "{} mm | {}mm | {} millimetres"
    after: "with a pile of {v} | with a thickness of {v}"
    says: "the pile should be {v} | I want the thickness {v}"
    min: "thinnest | flattest | lowest pile"
    max: "thickest | shaggiest | deepest pile"
    less: "thinner | flatter"
    more: "thicker | shaggier"
    ask: "how thick is {it} | how deep is the pile on {it} | how shaggy is {it}"
    question: "How thick a pile? | Flat or deep pile?"
  price:
    type: number
    headers: "Price | now_price | Sale price (£) | Now"
    called: "price | cost | current price"
    range: "25 900 5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I want to spend {v} | I can pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what is {it} going for now"
    question: "What is your budget? | How much would you like to spend?"
  was:
    type: number
    headers: "Was | old_price | RRP (£) | Price before sale"
    called: "old price | original price | RRP | full price"
    range: "60 1300 5"
    cell: "{} | £{}"
    units: "£{} | {} pounds"
    after: "that used to cost {v} | originally {v} | reduced from {v}"
    says: "the original price should be {v} | I want one that was {v} before the sale"
    min: "lowest original price"
    max: "highest original price"
    less: "originally cheaper"
    more: "originally dearer"
    ask: "what did {it} cost before | how much was {it} before the sale | what is {it} reduced from | what did {it} use to be"
  ply:
    type: number
    headers: "Ply | yarn_ply | Strands"
    called: "ply | strands"
    range: "1 4 1"
    cell: "{} | {}-ply"
    units: "{} ply | {}-ply"
    before: "{v}"
    after: "in {v} | with {v} yarn"
    says: "the yarn should be {v} | I want {v}"
    min: "lowest ply"
    max: "highest ply"
    less: "lower ply"
    more: "higher ply"
    ask: "how many strands is the yarn in {it} | what ply is {it}"
    question: "Which ply? | How many ply should the yarn be?"
  stars:
    type: number
    headers: "Stars | cust_rating | Reviews (1-5)"
    called: "rating | stars | reviews"
    range: "1 5 1"
    cell: "{} | {} stars"
    units: "{} stars | {} star"
    after: "rated {v} | with {v}"
    says: "it should have {v} | I only want {v}"
    min: "worst | lowest rated"
    max: "best | top rated | best reviewed"
    less: "worse"
    more: "better | better rated"
    ask: "is {it} any good | what do buyers think of {it}"
    question: "How well rated? | How many stars at least?"
  washable:
    type: flag
    headers: "Washable | machine_wash | Machine washable?"
    called: "washable | machine washable"
    before: "washable | machine washable"
    after: "that I can wash | that goes in the washing machine"
    says: "I need to be able to wash it | it must be washable"
    without: "that is not washable | that is dry clean only"
    ask: "can I wash {it} | does {it} go in the machine | is {it} washable"
    question: "Does it need to be washable? | Will you want to machine wash it?"
  sku:
    type: detail
    kind: code
    headers: "SKU | item_code | Cat. no."
    called: "product code | SKU | item number"
    ask: "what do I quote to order {it} | what is the catalogue number of {it}"
  look:
    type: text
    headers: "Description | design_notes | About"
    called: "description | pattern | design"
    values: "A faded Persian medallion framed by a border of vines. | Bold diamonds and zigzags with plaited tassels at each end. | Narrow seaside stripes in a reversible flat weave. | A sleeping fox curled among toadstools and ferns. | Chunky bobbles that feel like pebbles underfoot. | An abstract marble swirl shot with metallic thread. | Roads, shops and a railway for driving toy cars around. | Hand-knotted peacocks and pomegranate trees in a walled garden. | A plain braided weave with a scalloped edge. | A retro checkerboard with wavy lines from the seventies. | Moon and stars that glow in the dark."
    ask: "what does {it} look like | what is the pattern on {it} | describe {it}"
lacks:
  wishes: "with a [non-slip backing] | that does not [shed] | with [free delivery] | that is [fair trade] | that is [stain resistant] | for [underfloor heating]"
  asks: "how [heavy] is {it} | what [country] is {it} from | is {it} [in stock] | does {it} come with [underlay] | how long is [delivery] on {it} | what is the [guarantee] on {it}"
conversations: |
  Good morning. I am looking for a grey wool rug for the living room, at least two metres long. => colour=Grey; material=Wool; rooms=Living room; length=>=200
  How wide is the second one, and how thick is the pile? => row 2; ask width, pile
  Could you find out if it is washable? => ask washable
  Does it shed much? => unread shed
  I would like to order it for delivery on 22 May. => action
  How about the Saturday instead? => action

  160x230 => width=160; length=230
  blue or green => colour=Blue|Green
  actually just green => colour=Green
  cheapest => price=min
  what was it before the sale => ask was

  3 ply 5 star => ply=3; stars=5
  washable => washable=yes
  next 3 => more; top 3
  how big is the first => row 1; ask width, length

  who makes cloud 9 => name cloud 9; ask maker
  what else do they do => maker=that
  thickest => pile=max
  how much => ask price
  is it in stock => unread in stock

  i saw one in your window with a little fox asleep and some toadstools and ferns round it => about fox; about toadstools; about ferns
  yes! is it ok for a nursery => check rooms=Nursery
  can it go in the machine => ask washable
  ill take 2 => action
  make it 3 => action

  Could you tell me the price of the Atlas Luxe wool rug, and what it was reduced from? => name Atlas Luxe; ask price, was
  And the Nordic Diamond? => name Nordic Diamond; ask price, was
  Is the rug made of wool or not? => check material=Wool
  Do you have anything cheaper that is made of wool? => price=<that; material=Wool
  Thank you, I shall think it over. => -

  hall runner no wider than 80cm => rooms=Hallway; width=<=80
  about 3m long => length=~300
  door catches so pile under 1cm => pile=<10
  non slip => unread non slip
  whats the last one made of => row last; ask material

  we moved into number 14 in March, 2 dogs and a toddler, so I need something I can wash => washable=yes
  not cream!! => colour=!Cream
  my budget is 150 and not too scratchy => price=<=150; unread scratchy
  best one => stars=max
  what does it look like => ask look

  is blue lagoon actually blue => name blue lagoon; check colour=Blue
  is it thicker than woolly bear => name woolly bear; check pile=>that
  jute rugs for the kitchen => new; material=Jute; rooms=Kitchen
  sisal is ok too => material+=Sisal

  Hello, does Fairley Rugs have anything in silk that used to cost over £800 and is now under £500? => material=Silk; was=>800; price=<500
  How many would that be? => count
  Please tell me the old price of each. => row all; ask was
  Which country does the first one come from? => row 1; unread country

  top 5 => top 5; stars=max
  for the bedroom => rooms=Bedroom
  colour doesnt matter => colour=any
  is the third under 200 quid => row 3; check price=<200

  i want carpet for sleeping room, wide 120 and long 170 => rooms=Bedroom; width=120; length=170
  is possible in purple? => colour=purple
  which colours you have => choices colour
  then pink => colour=Pink
  how many days for delivery => unread delivery

  I am trying to trace a rug my sister has. It has peacocks on it and some sort of fruit trees in a garden. => about peacocks; about fruit trees; about garden
  What are its measurements, and who makes it? => ask width, length, maker
  May I have the product code too? => ask sku
  Could someone come and measure my room on Tuesday at ten? => action
  Half past two, then. => action

  harbour stripe vs harbour stripe 2 => name harbour stripe; name harbour stripe 2; compare
  which is wider => compare width=max
  which is better => compare stars=max
  anything else with stripes => about stripes

  widest rug you sell => width=max
  how long is it => ask length
  too much, something narrower => width=<that
  should a rug go under the sofa or in front => aside

  Please show me washable cotton rugs that would suit both a kitchen and a dining room. => washable=yes; material=Cotton; rooms=Kitchen&Dining room
  I should like to spend between fifty and a hundred and twenty pounds. => price=50..120
  Is the first one longer than 180 cm, and what colour is it? => row 1; check length=>180; ask colour
  Does it come with underlay? => unread underlay
  That is fine, thank you. => -

  marakesh nights => name marakesh nights
  how much did it use to be => ask was
  and now => ask price
  was it more than 400 originally => check was=>400
  when does the sale end => unread sale end

  what can you help with => help
  what brands do you carry => choices maker
  norrby, four stars two ply => maker=Norrby; stars=4; ply=2
  never mind the ply => drop ply
  show them all => list

  Do you still sell the Sahara Jute hallway runner? => name Sahara Jute
  Can it be used on a patio, and how much is it at the moment? => check rooms=Patio; ask price
  I would like something longer, in the same colour. => length=>that; colour=that
  Are there any more to see? => more

  red persian style rug with a medallion => colour=Red; about persian; about medallion
  no synthetic or viscose => material=!Polypropylene|Viscose
  6 foot wide at least => width=>=183
  is number 1 a zarin => row 1; check maker=Zarin
  how heavy is it => unread heavy

  my grandson turns 4 on Sunday, he wants that mat with the roads and shops you push toy cars on => about roads; about shops; about toy cars
  how thick is it => ask pile
  can you gift wrap it and get it here by saturday => action
  brill thanks => -

  Is the Heritage Border cheaper than the Heritage Medallion? => name Heritage Border; name Heritage Medallion; check price=<that
  Which of them has the deeper pile? => compare pile=max
  Can both be washed? => row all; ask washable
  Has either won a design award? => unread design award

  shaggy, 30mm or more => pile=>=30
  mustard => colour=Yellow
  for the lounge, not too heavy => rooms=Living room; unread heavy
  has to work in a bedroom as well => rooms&=Bedroom
  whats the average price of a silk rug => new; average price; material=Silk

  got the casablanca rug? => name casablanca
  the magic carpet then => name the magic carpet
  any good? => ask stars
  show me better ones => stars=>that

  I wonder if you could suggest your three least expensive rugs measuring 2 m by 3 m. => top 3; price=min; width=200; length=300
  They need not be washable, but I would like them to be fair trade. => washable=any; unread fair trade
  What would the three cost together? => total price
  Please put the second aside for me for 5 days. => row 2; action

  hi => -
  rugs reduced from 300 or more => was=>=300
  now 200 max => price=<=200
  flattest => pile=min
  where would it suit => ask rooms

  bought a four seasons off you in 2021, whats it go for these days => name four seasons; ask price
  is it 4 ply => check ply=4
  whats the best way to get candle wax out => aside
  black kestrel rugs => new; colour=Black; maker=Kestrel Weavers

  Would you have a rug wider than the Long Meadow, in beige, with at least four stars? => name Long Meadow; width=>that; colour=Beige; stars=>=4
  Nothing from Tuftwell, please. => maker=!Tuftwell
  Could you describe the first one and tell me its pile height? => row 1; ask look, pile
  Where is your nearest showroom that has it? => unread showroom

  the one with the moon and stars that glows when the lights are off => about moon; about stars; about glows
  what size => ask width, length
  is it over a metre wide => check width=>100
  how many stars has it got => ask stars

  2 ply 4 stars navy => ply=2; stars=4; colour=Blue
  longest => length=max
  sku? => ask sku
  whats your newest design => unread newest

  Can you tell me what the Round Robin is made of, and whether it is machine washable? => name Round Robin; ask material, washable
  What about the Pebble bedroom rug? => name Pebble; ask material, washable
  I would like to return one that I bought on 2 April for £85. => action
