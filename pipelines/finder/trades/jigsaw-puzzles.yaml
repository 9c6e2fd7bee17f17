nouns: "puzzle | jigsaw | jigsaw puzzle"
name:
  headers: "Title | puzzle_name | Product | Design"
  values: "Harbour Lights | Harbour Lights 2 | The Impossible Puzzle | Sunday Market | Cats in the Attic | Nine Balloons | Route 12 Diner | Wooden Boats | Easy Street | Map of the Stars | Winter Village | Winter Village Deluxe | Grandad's Shed | The Big Blue | Tea for Two | Fox Hollow | Little Dino Jigsaw | Night Train | Animals on Parade | Venice at Dusk | Home Again | The Last Piece | 100 Doors"
columns:
  brand:
    type: "category"
    headers: "Brand | mfr | Publisher | madeBy"
    called: "brand | maker | manufacturer"
    values: "Pellworth | Tumbledown | Oakleaf Games: Oakleaf | Snugfit | Marlow & Finch: Marlow and Finch | Kettleby | Blue Heron | Quillon | Rainy Day Co | Hartigan"
    absent: "Dovetail | Brixworth"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I collect {v} | I like the ones {v} make"
    ask: "who makes {it} | who made {it} | which company is {it} from"
    question: "Do you have a favourite brand? | Any maker in mind?"
  theme:
    type: "category"
    headers: "Theme | subject_cat | Category | Genre"
    called: "theme | subject | category"
    values: "Animals: wildlife, pets | Landscapes: scenery, countryside | Cities: cityscape, urban | Fantasy: magic | Space: astronomy | Transport: vehicles | Food: cooking | Fine art: paintings, art | Christmas: xmas, festive"
    absent: "sport | horror | superheroes"
    before: "{v}"
    after: "with a {v} theme | in the {v} range"
    says: "she is into {v} | the theme should be {v}"
    ask: "what sort of subject is {it} | which section is {it} in"
    question: "What kind of picture do you like? | Any theme in mind?"
  level:
    type: "category"
    headers: "Difficulty | skill_level | Level"
    called: "difficulty | level"
    values: "Easy: simple, beginner | Medium: intermediate, moderate | Hard: difficult, challenging, tough"
    before: "{v}"
    after: "rated {v} | at {v} level"
    says: "I'd like it {v} | keep it {v}"
    ask: "how hard is {it} | how tricky is {it} | how much of a challenge is {it}"
    question: "How hard should it be? | Easy, medium or hard?"
  material:
    type: "category"
    headers: "Material | made_of | Mat."
    called: "material"
    values: "Cardboard: card | Wood: wooden, plywood | Plastic: acrylic | Foam"
    absent: "metal | cork"
    before: "{v}"
    after: "made of {v} | in {v}"
    says: "I prefer {v} | it should be {v}"
    ask: "what is {it} made of | what is {it} cut from"
    question: "Which material would you like? | Cardboard or wood?"
  extras:
    type: "list"
    headers: "Includes | in_the_box | Extras"
    called: "extras | accessories"
    values: "Poster | Glue | Sorting tray: trays | Storage bag: bag, pouch | Frame | Mat: roll-up mat"
    absent: "magnifier | timer"
    after: "with {v} | that comes with {v}"
    says: "I want {v} included | it should come with {v}"
    ask: "what comes with {it} | what else is in the box of {it}"
    question: "Should anything come with it? | Do you need any extras?"
  pieces:
    type: "number"
    headers: "Pieces | pc_count | No. of pcs | Size (pieces)"
    called: "piece count | number of pieces | size"
    range: "50 3000 50"
    cell: "{} | {} pcs"
    units: "{} pieces | {} piece | {} pcs | {}pc"
    before: "{v}"
    after: "with {v} | of {v}"
    says: "I usually do {v} | I can manage {v}"
    min: "smallest | fewest pieces"
    max: "biggest | largest | most pieces"
    less: "smaller | fewer pieces"
    more: "bigger | larger"
    ask: "how big is {it} | how many pieces has {it} got | how many bits are in {it}"
    question: "How many pieces? | How big a puzzle would you like?"
  pictures:
    type: "number"
    headers: "Pictures in box | n_images | Multipack"
    called: "pictures in the box | number of pictures"
    range: "1 4 1"
    cell: "{}"
    units: "{} pictures | {} images | {} picture"
    after: "with {v} | with {v} in the box"
    says: "I'd like {v} in one box | it should have {v}"
    min: "fewest pictures"
    max: "most pictures"
    less: "fewer pictures"
    more: "more pictures"
    ask: "how many different scenes do you get in {it} | how many pictures come in {it}"
    question: "How many pictures in the box? | One picture or several?"
  players:
    type: "number"
    headers: "Players | suggested_people | Puzzlers"
    called: "players | number of people"
    range: "1 6 1"
    cell: "{}"
    units: "{} players | {} people | {} player"
    after: "for {v} | meant for {v}"
    says: "it is for {v} | there will be {v}"
    min: "fewest players"
    max: "most players"
    less: "fewer players"
    more: "more players"
    ask: "how many can work on {it} together | how many people is {it} for"
    question: "How many will be puzzling? | For how many people?"
  price:
    type: "number"
    headers: "Price | rrp_gbp | Cost (£) | sellPrice"
    called: "price | cost"
    range: "5 70 0.5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I can spend {v} | I want to pay {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what does {it} cost | what do you charge for {it}"
    question: "What is your budget? | How much would you like to spend?"
  year:
    type: "number"
    headers: "Released | release_year | Yr"
    called: "release year | year"
    range: "2008 2025 1"
    cell: "{}"
    units: "{}"
    after: "released {v} | that came out {v}"
    says: "the release year should be {v} | I want one dated {v}"
    min: "oldest"
    max: "newest | latest | most recent"
    less: "older"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it}"
    question: "From which year? | How recent should it be?"
  glow:
    type: "flag"
    headers: "Glow in dark | is_luminous | Glows?"
    called: "glow in the dark | glow"
    before: "glow in the dark | luminous"
    after: "that glows in the dark | that glows"
    says: "it has to glow in the dark | I want it to glow at night"
    without: "that doesn't glow | without the glow effect"
    ask: "does {it} glow | does {it} shine in the dark"
    question: "Should it glow in the dark? | Would you like a luminous one?"
  picture:
    type: "text"
    headers: "Description | blurb | Scene | About the picture"
    called: "description | scene"
    values: "Fishing boats lie along a stone quay while a lighthouse shines through the fog. | Kittens tumble out of an old trunk among hats and balls of wool. | Striped balloons drift over vineyards at sunrise. | A waitress on roller skates serves milkshakes beside a pink car. | Children skate on a frozen pond below a snowy church. | An old man mends a clock at a bench crowded with tools and paint tins. | A whale and her calf swim above a sunken ship. | A family of foxes sleeps under an oak in a bluebell wood. | A steam engine crosses a viaduct under the full moon. | A dragon reads by candlelight in a tower full of books. | Stallholders sell cheese and flowers in a busy square. | A gondola slips under a bridge as masked dancers watch."
    ask: "what is {it} about | what does {it} show | what is the picture on {it} | describe {it}"
lacks:
  wishes: "with a [matte finish] | that is [recycled] | with [my own photo] | that is [round] | that is [second hand] | with [large print]"
  asks: "is {it} [in stock] | did {it} win any [prizes] | who is the [artist] of {it} | how much does {it} [weigh] | how long is [delivery] for {it} | will {it} fit my [table]"
conversations: |
  Good afternoon, I am looking for a wooden jigsaw of about 500 pieces, and I would rather not spend more than £30. => material=Wood; pieces=~500; price=<=30
  Could you tell me who makes the second one and whether it comes with a poster? => row 2; ask brand; check extras=Poster
  Is it in stock at your York shop? => unread in stock
  Please put one aside for me until the 20th. => action
  Actually, could you make that two? => action

  1000 piece animals => pieces=1000; theme=Animals
  not too hard => level=!Hard
  newest => year=max
  whats it about => ask picture

  the one where an old man is mending a clock and there's paint tins and tools all over the bench => about old man; about mending; about clock; about paint tins; about tools; about bench
  yes thats it! who made it => ask brand
  what else did they do => brand=that
  next 3 => more; top 3

  2 player 3 picture => players=2; pictures=3
  easy or medium => level=Easy|Medium
  actually just easy => level=Easy
  how much r they => row all; ask price

  how many pieces is the Wooden Boats seaside jigsaw => name Wooden Boats; ask pieces
  is it actually wooden => check material=Wood
  and Fox Hollow? => name Fox Hollow; check material=Wood
  ok show me wooden ones with boats on => material=Wood; about boats

  I would like to know whether Map of the Stars glows in the dark, and what it costs. => name Map of the Stars; ask glow, price
  Do you have any space puzzles that glow in the dark? => theme=Space; glow=yes
  Which of them is the biggest? => pieces=max
  How large is it in centimetres when finished? => unread centimetres

  my nan turns 90 on the 3rd and shes done about 200 of these, she likes scenery => theme=Landscapes
  300 pieces at most, her eyes arent great => pieces=<=300
  does the first one have a tray => row 1; check extras=Sorting tray
  can you gift wrap it and send it for friday => action
  how about monday then => action

  is harbour lights 2 bigger than harbour lights => name harbour lights 2; name harbour lights; check pieces=>that
  which is cheaper => compare price=min
  did it win any prizes => unread prizes

  Hello, does Corner Piece Puzzles sell anything by Pellworth or Kettleby with a Christmas theme? => brand=Pellworth|Kettleby; theme=Christmas
  It should include both glue and a frame, please. => extras=Glue&Frame
  How many does that leave? => count
  Could you also show me easy foam puzzles for my toddler, as a separate matter? => new; level=Easy; material=Foam

  somthing with a dragon => about dragon
  how hard is it => ask level
  anythng smaller => pieces=<that
  cheap xmas jigsaws => new; price=min; theme=Christmas

  top 5 biggest => top 5; pieces=max
  no cardboard => material=!Cardboard
  who's the artist on the last one => row last; unread artist
  when did it come out then => ask year

  I saw one at my neighbour's house in which a steam engine was crossing a viaduct with the moon behind it. Would you know which that is? => about steam engine; about viaduct; about moon
  Is that puzzle difficult or not, and how many pieces does it have? => check level=Hard; ask pieces
  Where else can I buy it? => unread buy

  do you have easy street => name easy street
  is it easy tho => check level=Easy
  i want an easy one with a street market => level=Easy; about street market
  under a tenner => price=<10

  four players and two pictures, 25 quid max => players=4; pictures=2; price=<=25
  with a storage bag => extras=Storage bag
  and it needs a mat as well => extras&=Mat
  scrap the price limit => drop price
  list them => list

  what themes have you got => choices theme
  cities => theme=Cities
  food is fine too => theme+=Food
  2k pieces or more => pieces=>=2000
  is it normal to start with the edges => aside

  Please tell me the price and the release year of Winter Village Deluxe. => name Winter Village Deluxe; ask price, year
  And the ordinary Winter Village? => name Winter Village; ask price, year
  Have you anything newer on the same theme? => year=>that; theme=that
  Lovely, thank you very much. => -

  i am search puzzle for 3 person, hard, with painting => players=3; level=Hard; theme=Fine art
  brand is not important => brand=any
  second one it is glowing in dark? => row 2; ask glow
  how long is delivery to Poland => unread delivery

  round puzzle 500 to 1000 pcs => pieces=500..1000; unread round
  anything but snugfit => brand=!Snugfit
  whats the difference between them => compare

  hey => -
  how does this work => help
  hard jigsaws from 2023 or later => level=Hard; year=>=2023
  whats the average price => average price
  three cheapest => top 3; price=min

  Could you find out if the Night Train railway puzzle is made by Blue Heron and what comes in the box? => name Night Train; check brand=Blue Heron; ask extras
  I would like to order 3 copies for our club, to arrive by 12 June. => action
  Will I get an order number? => unread order number

  a train at night => about train; about night
  not too pricey and at least 750 pieces => price=min; pieces=>=750
  is that one less than 20 pounds => check price=<20
  ill take it => action

  cats in the atic => name cats in the atic
  what does it show => ask picture
  how many ppl is it for => ask players
  same maker but bigger => brand=that; pieces=>that

  We are staying in Whitby for 7 nights and would like a medium puzzle for two people, preferably made from recycled board. => level=Medium; players=2; unread recycled
  Neither fantasy nor space, if you please. => theme=!Fantasy|Space
  What are the pictures on these? => row all; ask picture
  May I collect the third at half past ten tomorrow? => row 3; action
  Would two o'clock be possible instead? => action

  trying to find one i had as a kid, there was a whale with her baby swimming over some kind of sunken ship => about whale; about baby; about swimming; about sunken ship
  was it out before 2012 => check year=<2012
  oh well. how much => ask price

  1 picture 1 player plastic => pictures=1; players=1; material=Plastic
  doesnt need to glow => glow=any
  any more => more
  superheroes puzzle for 5 players => new; theme=superheroes; players=5

  How many Tumbledown puzzles do you carry, please? => count; brand=Tumbledown
  Which is the oldest of them? => year=min
  Can you tell me whether it has more than 1,500 pieces and what it is made of? => check pieces=>1500; ask material

  100 Doors vs Nine Balloons => name 100 Doors; name Nine Balloons; compare
  which has more pieces => compare pieces=max
  do they both come with glue => row all; check extras=Glue
  what do they weigh => unread weigh

  100 pieces with balloons => pieces=100; about balloons
  one that doesnt glow, it keeps him awake => glow=no
  a poster or a frame included would be good => extras=Poster|Frame

  I am trying to identify a jigsaw in which children are skating on a frozen pond, and I believe there is a church in the snow. => about children; about skating; about frozen pond; about church; about snow
  Does it come with a sorting tray, and how many pictures are in the box? => check extras=Sorting tray; ask pictures
  Is there something similar in theme but less expensive? => theme=that; price=<that

  is tea for two for two players => name tea for two; check players=2
  what about the impossible puzzle => name the impossible puzzle; check players=2
  how many hours will it take me => unread hours
  my cat ate 2 bits of the last one lol => aside

  got Lighthouse Keeper? => name Lighthouse Keeper
  anything with a lighthouse then => about lighthouse
  about 15 quid => price=~15
  something by a different maker than the first one => row 1; brand=!that

  I should like a challenging transport jigsaw with a matte finish and over a thousand pieces. => level=Hard; theme=Transport; pieces=>1000; unread matte finish
  Which brands make those? => choices brand
  Hartigan, please, and the difficulty no longer matters. => brand=Hartigan; level=any
  That will do nicely. Goodbye. => -

  is The Big Blue newer than Home Again => name The Big Blue; name Home Again; check year=>that
  what's the last piece about => name the last piece; ask picture
  any good reviews for it => unread reviews

  can you make one from my own photo => unread own photo
  fine, pets then, three pictures two players => theme=Animals; pictures=3; players=2
  whats your most expensive one => price=max

  The Route 12 Diner jigsaw I bought on 2 May has 3 pieces missing. Could you send replacements? => name Route 12 Diner; action
  Also, who is the manufacturer? => ask brand
  Please show me everything else they make in wood. => brand=that; material=Wood
