nouns: "guitar | instrument | axe"
name:
  headers: "Stock no. | tag_id | Item # | invCode"
  kind: "code"
columns:
  maker:
    type: "category"
    headers: "Maker | brand | Builder | Mfg"
    called: "maker | brand | builder | make"
    values: "Halvorsen | Delmar: Del Mar | Kurosaki: Kuro | Redgate | Pickett and Sons: Pickett | Almeida: Casa Almeida | Stratton | Voss: Voss Custom | Blue Heron: Heron | Tanaka | McAllister: Mac"
    absent: "Brannigan | Zephyr | Ortolan"
    before: "{v}"
    after: "by {v} | built by {v} | from {v}"
    says: "I've always wanted a {v} | I play {v} | my teacher recommends {v}"
    ask: "who built {it} | whose name is on the headstock of {it} | who makes {it} | what brand is {it}"
    question: "Any maker you prefer? | Is there a brand you're after?"
  kind:
    type: "category"
    headers: "Type | body_style | Category | Instr. class"
    called: "type | style | kind"
    values: "Electric: solid body, lead | Acoustic: steel string, dreadnought, folk | Classical: nylon, Spanish, flamenco | Bass: bass guitar | Semi-hollow: archtop, jazz box | Resonator: steel body, reso"
    absent: "ukulele | banjo | mandolin"
    before: "{v}"
    after: "of the {v} type | in the {v} section"
    says: "I play {v} | I want to learn {v} | I'm switching to {v}"
    ask: "what sort of guitar is {it} | what kind is {it} | which section is {it} in"
    question: "What kind of guitar are you after? | Electric, acoustic, classical or bass?"
  finish:
    type: "category"
    headers: "Finish | colour | Color/finish | paintJob"
    called: "finish | colour | color"
    values: "Sunburst: burst, tobacco burst | Natural: plain wood, blonde | Black: gloss black, jet | Red: cherry, candy apple | White: cream, ivory | Blue: teal, ocean | Gold: goldtop"
    absent: "pink | green | purple"
    before: "{v}"
    after: "in {v} | finished in {v} | painted {v}"
    says: "I love the look of {v} | it's got to be {v}"
    ask: "what colour is {it} | how is {it} painted | what does {it} look like"
    question: "Which finish do you like? | Any colour in mind?"
  condition:
    type: "category"
    headers: "Condition | cond_grade | Wear | State"
    called: "condition | state | wear"
    values: "Mint: like new, pristine, flawless | Excellent: very good, barely played | Played: worn, dinged, gigged | Project: broken, fixer-upper, needs work"
    before: "{v}"
    after: "in {v} condition | listed as {v}"
    says: "it should be {v} | {v} is fine by me"
    ask: "what shape is {it} in | how beaten up is {it} | how well has {it} been kept"
    question: "What condition should it be in? | How much wear can you live with?"
  woods:
    type: "list"
    headers: "Woods | tonewoods | Materials | Top/back/neck"
    called: "woods | tonewoods | materials"
    values: "Spruce: Sitka, Adirondack | Mahogany: hog | Rosewood: palisander | Maple: flame maple, birdseye | Cedar | Alder | Ash: swamp ash | Koa: Hawaiian koa"
    absent: "walnut | carbon fibre | bamboo"
    before: "{v}"
    after: "made of {v} | in {v} | built from {v}"
    says: "I like the sound of {v} | I want some {v} in it"
    ask: "what is {it} made of | which timbers are in {it} | what was {it} built from"
    question: "Any wood you prefer? | Which tonewoods do you like?"
  price:
    type: "number"
    headers: "Price | asking_usd | Tag ($) | listPrice"
    called: "price | cost | asking price"
    range: "100 6000 25"
    cell: "{} | ${}"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | priced {v} | going for {v}"
    says: "I can spend {v} | I'm looking to pay {v} | I've put aside {v}"
    min: "cheapest | lowest priced"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "pricier | more expensive"
    ask: "how much is {it} | what are you asking for {it} | what's on the tag of {it}"
    question: "What's your budget? | How much do you want to spend?"
  year:
    type: "number"
    headers: "Year | yr_built | Made | DOM"
    called: "year | build year | vintage"
    range: "1958 2025 1"
    cell: "{}"
    units: "{}"
    after: "built {v} | made {v} | dating from {v}"
    says: "the year should be {v} | I want a build year of {v}"
    min: "oldest | most vintage"
    max: "newest | youngest"
    less: "older | more vintage"
    more: "newer | more modern"
    ask: "how old is {it} | when was {it} built | when did {it} leave the factory"
    question: "What era are you after? | Does the year matter?"
  pickups:
    type: "number"
    headers: "Pickups | n_pickups | PUs"
    called: "pickups | pups"
    range: "0 3 1"
    cell: "{}"
    units: "{} pickups | {} pups"
    after: "with {v} | fitted with {v} | loaded with {v}"
    says: "I want {v} | it needs {v}"
    min: "fewest pickups"
    max: "most pickups"
    less: "fewer pickups"
    more: "more pickups"
    ask: "how many pups are in {it} | what's the pickup count on {it} | how many pickups does {it} carry"
    question: "How many pickups do you want? | One, two or three pickups?"
  arrived:
    type: "date"
    headers: "Date in | listed_on | Arrived | intakeDate"
    called: "arrival date | listing date | date in"
    after: "that came in {v} | listed {v} | arriving in the shop {v}"
    says: "it was put up {v} | I mean stock that arrived {v}"
    min: "longest in stock | first listed"
    max: "latest arrival | most recently listed"
    less: "listed earlier | in stock longer"
    more: "listed more recently"
    ask: "when did {it} come in | how long have you had {it} | when did {it} go on the wall"
    question: "How recently should it have come in? | Listed since when?"
  lefty:
    type: "flag"
    headers: "Left-handed | is_lefty | LH"
    called: "left-handed | lefty"
    before: "left-handed | lefty | southpaw"
    after: "for a left-hander | strung for a lefty"
    says: "I'm left-handed | I play lefty"
    without: "for a right-hander | that is right-handed"
    ask: "is {it} a lefty | would {it} suit a southpaw | is {it} left-handed"
    question: "Do you play left-handed? | Left or right-handed?"
  case:
    type: "flag"
    headers: "Case incl. | has_case | OHSC"
    called: "case | hard case"
    after: "with a case | that comes in a hard case"
    says: "I need a case with it | a case must be included"
    without: "without a case | with no case"
    ask: "does {it} come with a case | do I get something to carry {it} in | is a case thrown in with {it}"
    question: "Do you need a case? | Should a case be included?"
  demo:
    type: "detail"
    kind: "link"
    headers: "Demo video | clip_url | Listen"
    called: "demo | video | sound clip"
    ask: "where can I hear {it} | is there a clip of {it} | can I watch {it} being played"
lacks:
  wishes: "with a [whammy bar] | with a [slim neck] | with [low action] | that's good for [metal] | with a [cutaway] | with [twelve strings]"
  asks: "what does {it} [weigh] | how many [frets] has {it} got | who was the [previous owner] of {it} | what's the [scale length] of {it} | what [country] was {it} made in | is there a [warranty] on {it}"
conversations: |
  lefty electric sunburst => lefty=yes; kind=Electric; finish=Sunburst
  1.5k max => price=<=1500
  case with the second? => row 2; ask case
  hold it till friday, name's Dean => action

  I'm 58, just retired after 30 years at the post office, and I've decided to learn flamenco => kind=Classical
  I don't want to go over four hundred => price=<=400
  am I too old to start => aside
  what's the first one made of => row 1; ask woods

  how old is GT-1042 => name GT-1042; ask year
  and GT-1077 => name GT-1077
  is it mint => check condition=Mint
  got anything older => year=<that

  seventies dreadnoughts => year=1970..1979; kind=Acoustic
  sitka and rosewood => woods=Spruce&Rosewood
  priciest => price=max
  where can i hear it => ask demo
  oh man thats gorgeous => -

  hello, i look for bass for my church band, i am play with right hand => kind=Bass; lefty=no
  two pickup => pickups=2
  colour is same for me, any => finish=any
  what is weight of last one => row last; unread weight

  Good afternoon. Which builders do you currently have in stock? => choices maker
  How many by Halvorsen? => count; maker=Halvorsen
  Would you list them, please? => list
  In what condition is the third? => row 3; ask condition

  whats come in since monday => arrived=>=2025-05-12
  no fixer uppers => condition=!Project
  keep going => more
  when exactly did the first arrive => row 1; ask arrived

  A318 vs A322 => name A318; name A322; compare
  which ones older => compare year=min
  who built them => row all; ask maker
  how many frets => unread frets

  jazz box around 2 grand => kind=Semi-hollow; price=~2000
  cherry or blonde => finish=Red|Natural
  goldtop works too => finish+=Gold
  is the top one pre 1980 => row 1; check year=<1980

  i wanna sell my 1994 bass, looking for 600 => action
  while im here whats your latest arrival => arrived=max
  how much => ask price
  anything cheeper => price=<that

  what can I ask you => help
  solid body with a whammy bar and three pups => kind=Electric; unread whammy bar; pickups=3
  not black, everyone has black => finish=!Black
  four cheapest => top 4; price=min

  saw tag 7741 in the window => name 7741
  what kind is it and who makes it => ask kind, maker
  what else do you have from them => maker=that
  with a hard case => case=yes
  actually I've a spare case, don't need one => case=any

  average price of a Kurosaki => average price; maker=Kurosaki
  what's all that stock worth together => total price
  just the pristine ones => condition=Mint

  do you carry banjos => kind=banjos
  a reso then => kind=Resonator
  under $900, good for slide => price=<900; unread slide
  is number two left handed => row 2; ask lefty

  my wife was born in 1983 and I want a guitar from that year => year=1983
  ok within 1981 to 85 => year=1981..1985
  neither Stratton nor Redgate => maker=!Stratton|Redgate
  ship the first to Tulsa by the 28th => row 1; action

  is EL-56 pricier than EL-60 => name EL-56; name EL-60; check price=>that
  which has more pickups => compare pickups=max
  show me others in the same finish as EL-60 => name EL-60; finish=that

  koa => woods=Koa
  or hog, that's fine as well => woods+=Mahogany
  made after 2010 => year=>2010
  lose the year filter => drop year
  now for my kid: cheapest nylon you have => new; price=min; kind=Classical

  yo => -
  beat up gigged axes btwn 300 n 700 => condition=Played; price=300..700
  low action => unread low action
  does the 3rd have maple in it => row 3; check woods=Maple

  Which instrument has been in stock the longest? => arrived=min
  Who was its previous owner? => unread previous owner
  Would you accept $200 less? I should like to make an offer. => action
  Thank you for your time. => -

  stuff listed in april, voss or tanaka => arrived=--04; maker=Voss|Tanaka
  what finishes are there => choices finish
  cream => finish=White
  price and year on each => row all; ask price, year

  is B-2209 a bass => name B-2209; check kind=Bass
  b-2290 sorry => name b-2290
  scale length? => unread scale length
  anything newer of the same type => year=>that; kind=that

  swamp ash body => woods=Ash
  plus flame maple => woods&=Maple
  at least 2 pickups, any brand => pickups=>=2; maker=any
  whats different about the first and second => row 1; row 2; compare

  oldest guitar in the shop => year=min
  my dad had one just like it => aside
  is there a clip => ask demo
  did it come in before May 1st => check arrived=<2025-05-01

  I'm a southpaw, how many do you have for me => lefty=yes; count
  over three thousand, I'm treating myself => price=>3000
  with a cutaway => unread cutaway
  are there others => more

  no clue how this search works => help
  steel string, no pickups at all, barely played => kind=Acoustic; pickups=0; condition=Excellent
  what colour is the first => row 1; ask finish
  and the last => row last

  anything that arrived yesterday => arrived=2025-05-13
  forget the date, a Pickett without a case => drop arrived; maker=Pickett and Sons; case=no
  how many pups in the 2nd => row 2; ask pickups
  blank slate please => new

  What are you asking for stock number CL-408? => name CL-408; ask price
  Is there a warranty? => unread warranty
  Something comparable from a different maker, perhaps? => maker=!that
  I'd like to come in and try the first one at 3 on Saturday. => row 1; action

  teal electrics, 2020 or later => finish=Blue; kind=Electric; year=>=2020
  top two by price, highest first => top 2; price=max
  which of those two came in more recently => compare arrived=max
  rock on => -
