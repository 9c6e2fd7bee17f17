nouns: "beer | brew | ale | drink"
name:
  headers: "Beer | beer_name | Product | Brew"
  values: "Hop Goblet | Double Hop Goblet | Night Shift Owl | Fog Signal | Fog Signal Nitro | Paper Kite | Old Curmudgeon | Tram Stop | Velvet Anvil | Small Mercies | Juice Box Hero | Lazy Lock | Batch 9 | Batch 12 | Crooked Steeple | Pucker Up | Salt Marsh | Midnight Ferry | Midnight Ferry Reserve | Sunday Best | Three Magpies | Wobbly Ladder | Kellerkind | Amberjack"
columns:
  brewery:
    type: category
    headers: "Brewery | producer | Brewed By | Brwy"
    called: "brewery | brewer | producer"
    values: "Iron Heron | Two Chimneys: 2 Chimneys | Lowtide Works: Lowtide | Mad Abbot | Pennyfarthing | Stray Dog Brewing: Stray Dog | Northwold | Brasserie Lumen: Lumen | Gasworks | Hollow Oak | Kettle & Crow: Kettle and Crow, K&C"
    absent: "Blue Badger | Foxhole Ales | Redgate"
    before: "{v}"
    after: "from {v} | brewed by {v} | by {v}"
    says: "I love what {v} do | I am working my way through {v}"
    ask: "who brews {it} | who is {it} by | whose beer is {it}"
    question: "Any favourite brewery? | Whose beers do you like?"
  style:
    type: category
    headers: "Style | beer_type | Category | BJCP Style"
    called: "style | type | kind"
    values: "IPA: India pale ale, NEIPA, DIPA | Pale ale: APA, golden ale | Stout: porter, imperial stout | Lager: pilsner, pils, helles | Sour: gose, lambic, Berliner weisse | Wheat: hefeweizen, witbier | Bitter: ESB, best bitter | Saison: farmhouse"
    absent: "cider | mead | barley wine"
    before: "{v}"
    after: "in the {v} style | that is a {v}"
    says: "I usually drink {v} | I could murder a {v}"
    ask: "what kind of beer is {it} | what style is {it} | what would you class {it} as"
    question: "What style do you enjoy? | What do you normally drink?"
  country:
    type: category
    headers: "Country | origin | Ctry of Origin"
    called: "country | origin"
    values: "England: English, Yorkshire | Scotland: Scottish, Scots | Belgium: Belgian, Flemish | Germany: German, Bavarian | USA: American, the States, US | New Zealand: NZ, Kiwi"
    absent: "Japan | Mexico | Czechia"
    before: "{v}"
    after: "from {v} | brewed in {v}"
    says: "I want to try something from {v} | it should come from {v}"
    ask: "where is {it} from | where is {it} brewed | which country does {it} come from"
    question: "From any country in particular? | Where should it be from?"
  format:
    type: category
    headers: "Format | pack_type | Container | Pkg"
    called: "format | packaging"
    values: "Can: tin, tinnie, canned | Bottle: bottled, glass | Mini keg: keg, party keg | Growler: refill, flagon"
    absent: "cask | bag in box"
    before: "{v}"
    after: "in a {v} | sold by the {v}"
    says: "I would rather have a {v} | it has to come in a {v}"
    ask: "how is {it} packaged | what does {it} come in | how is {it} sold"
    question: "Cans or bottles? | How would you like it packaged?"
  hops:
    type: list
    headers: "Hops | hop_bill | Hop Varieties"
    called: "hops | hop varieties"
    values: "Citra | Mosaic | Cascade | Fuggles: Fuggle | Goldings: EKG, East Kent Goldings | Saaz: Zatec | Nelson Sauvin: Nelson | Simcoe"
    absent: "Galaxy | Amarillo | Chinook"
    before: "{v}"
    after: "hopped with {v} | made with {v} | with {v} in"
    says: "I am mad about {v} | it should have {v} in it"
    ask: "what is {it} hopped with | which hops go into {it} | what varieties are in {it}"
    question: "Any hops you love? | Which hop varieties do you go for?"
  abv:
    type: number
    headers: "ABV | abv_pct | Alc. % vol | Strength"
    called: "ABV | strength | alcohol"
    range: "0.5 12 0.1"
    cell: "{} | {}%"
    units: "{}% | {} percent | {}% ABV"
    before: "{v}"
    after: "at {v} | with {v} alcohol"
    says: "I stick to {v} | the strength should be {v}"
    min: "weakest | lowest alcohol"
    max: "strongest | booziest"
    less: "weaker | less boozy"
    more: "stronger | boozier"
    ask: "how strong is {it} | what percent is {it} | how much alcohol is in {it}"
    question: "How strong do you like it? | What strength are you after?"
  price:
    type: number
    headers: "Price | unit_price | Each (£) | Retail"
    called: "price | cost"
    range: "2 16 0.25"
    cell: "{} | £{}"
    units: "£{} | {} quid | {} pounds"
    after: "for {v} | at {v} each"
    says: "I will spend {v} | I am happy to pay {v}"
    min: "cheapest | lowest priced"
    max: "dearest | priciest"
    less: "cheaper"
    more: "dearer | pricier"
    ask: "how much is {it} | what do you charge for {it} | what does {it} cost"
    question: "How much do you want to spend? | What price suits you?"
  bitterness:
    type: number
    headers: "Bitterness (1-5) | bitter_scale | Hop Bite"
    called: "bitterness | bite"
    range: "1 5 1"
    cell: "{} | {}/5"
    units: "{} out of 5 | level {} | {}/5"
    after: "with a bitterness of {v} | scoring {v} for bite"
    says: "for bitterness I like {v} | my palate takes {v}"
    min: "least bitter | mellowest"
    max: "most bitter | bitterest"
    less: "less bitter | mellower"
    more: "more bitter"
    ask: "how bitter is {it} | how much bite has {it} got"
  vegan:
    type: flag
    headers: "Vegan | is_vegan | VG"
    called: "vegan"
    before: "vegan | vegan-friendly"
    after: "suitable for vegans | with no animal products"
    says: "I am vegan | it can't have anything from animals in it"
    without: "that is not vegan | unsuitable for vegans"
    ask: "is {it} vegan | can a vegan drink {it} | is {it} free of animal products"
    question: "Does it need to be vegan? | Vegan only?"
  gf:
    type: flag
    headers: "Gluten free | GF | gluten_free_yn"
    called: "gluten free"
    before: "gluten-free | GF"
    after: "without gluten | safe for coeliacs"
    says: "I am coeliac | gluten makes me ill"
    without: "with gluten | that is not gluten-free"
    ask: "is {it} gluten free | can a coeliac have {it}"
    question: "Do you need gluten free? | Is gluten a problem?"
  link:
    type: detail
    kind: "link"
    headers: "Shop link | url | Page"
    called: "link | page"
    ask: "where is the page for {it} | can I get a link to {it}"
  notes:
    type: text
    headers: "Tasting notes | flavour_desc | Blurb"
    called: "tasting notes | flavour"
    values: "Bursting with mango and passion fruit, soft and hazy. | Roasted coffee and dark chocolate with a silky finish. | Crisp, dry and refreshing on a hot day. | Sharp raspberry and a pinch of sea salt. | Aged in bourbon barrels for vanilla and oak. | Banana and clove under a fluffy head. | Resinous pine and grapefruit peel. | Toffee and biscuit malt with a nutty edge. | Gently smoky, like a bonfire on the beach. | Floral, with elderflower and a little honey. | A winter warmer spiced with ginger and cinnamon."
    ask: "what does {it} taste like | what flavours are in {it} | describe {it}"
lacks:
  wishes: "that is [low calorie] | that won an [award] | that is [organic] | with a [cool label] | that is [unfiltered] | that goes with [curry]"
  asks: "how many [calories] are in {it} | what is the [best before] on {it} | what [temperature] should {it} be served at | what [yeast] is in {it} | how much [sugar] has {it} got | does {it} contain [sulphites]"
conversations: |
  ipa cans under 6% => style=IPA; format=Can; abv=<6
  with citra => hops=Citra
  mosaic in there as well => hops&=Mosaic
  whats the first taste like => row 1; ask notes
  gimme 6 => action

  My father-in-law is 70 on Sunday and was diagnosed coeliac 3 years back, poor man. What can he have? => gf=yes
  He's a best bitter sort of chap => style=Bitter
  A golden ale would go down all right too => style+=Pale ale
  How strong is the second? => row 2; ask abv

  strongest thing you sell => abv=max
  who brews it => ask brewery
  what else do they do => new; brewery=that
  how many is that => count

  fog signal abv => name fog signal; ask abv
  paper kite? => name paper kite; ask abv
  calories? => unread calories
  anything weaker than that => abv=<that

  something with dark chocolate => about dark chocolate
  vegan => vegan=yes
  a fiver or less => price=<=5
  more => more

  what countries do you get beer from => choices country
  belgian or german => country=Belgium|Germany
  bottles only => format=Bottle
  no sours => style=!Sour
  list em => list

  Batch 9 and Batch 12, what's the difference? => name Batch 9; name Batch 12; compare
  which is more bitter => compare bitterness=max
  are both ok for vegans => row all; ask vegan

  i not like bitter taste, which is most soft in bitterness => bitterness=min
  from where is it => ask country
  it is in can? => check format=Can
  thank you friend => -

  im driving so 0.5 percent max => abv=<=0.5
  low calorie too => unread low calorie
  any style => style=any
  whats the last one cost => row last; ask price

  is velvet anvil stronger than midnight ferry => name velvet anvil; name midnight ferry; check abv=>that
  and is midnight ferry reserve a stout => name midnight ferry reserve; check style=Stout
  what temperature do i serve it at => unread temperature

  do you have cider => style=cider
  ok a gose with raspberry => style=Sour; about raspberry
  is the top one gluten free => row 1; ask gf
  link pls => ask link

  whats the difference between ale and lager anyway => aside
  go on then, a pils => style=Lager
  between 4 and 5% => abv=4..5
  two cheapest => top 2; price=min

  party keg for saturday, about 15 lads coming => format=Mini keg
  nothing from Gasworks or Mad Abbot => brewery=!Gasworks|Mad Abbot
  can you deliver 3 before 5pm => action
  oh and for me, any kiwi beer with nelson => new; country=New Zealand; hops=Nelson Sauvin

  old curmudgen => name old curmudgen
  what hops => ask hops
  is it over eight percent => check abv=>8
  similar style but cheaper => style=that; price=<that

  Good evening. What am I able to ask you? => help
  Which breweries do you stock? => choices brewery
  I should like to see those from Two Chimneys. => brewery=Two Chimneys
  What is their average strength? => average abv

  aged in bourbon barrels => about bourbon barrels
  10% plus => abv=>=10
  best before on the 1st => row 1; unread best before
  drop the strength filter => drop abv

  how many scottish beers => count; country=Scotland
  american? => count; country=USA
  if i got one of each what's the total => total price

  something that goes with curry, around 4 quid => unread curry; price=~4
  bitterness 2 at most => bitterness=<=2
  tin or bottle, not bothered => format=any
  tell me the style and strength of the third => row 3; ask style, abv

  had one called Purple Walrus at a festival in 2019, got it? => name Purple Walrus
  or was it Wobbly Ladder => name Wobbly Ladder
  describe it => ask notes
  thats the one!! => -

  hazy, vegan and gf => about hazy; vegan=yes; gf=yes
  actually it neednt be vegan => vegan=any
  how bitter are they => row all; ask bitterness
  got one with more bite than the first => row 1; bitterness=>that

  fuggles or EKG, english => hops=Fuggles|Goldings; country=England
  award winners only => unread award
  what others => more
  does number 2 have cascade in => row 2; check hops=Cascade

  top 5 dearest => top 5; price=max
  who's the fourth by => row 4; ask brewery
  and the fifth => row 5; ask brewery
  make those up as a gift box, card to say happy 40th => action

  anything hopped with galaxy => hops=galaxy
  simcoe then but not an IPA => hops=Simcoe; style=!IPA
  £3 to £4.50 => price=3..4.5
  never mind the hops => drop hops

  price of tram stop and lazy lock => name tram stop; name lazy lock; ask price
  which ones weaker => compare abv=min
  any sulphites in it => unread sulphites

  god what a week => aside
  hefeweizen, banana flavour => style=Wheat; about banana
  unfiltered => unread unfiltered
  nah forget all that, whats your cheapest beer => new; price=min

  alright => -
  lowtide saison => brewery=Lowtide Works; style=Saison
  what does the first come in => row 1; ask format
  something from a different brewer => brewery=!that

  anything that isn't american, 5/5 for bitterness => country=!USA; bitterness=5
  is the last under four pounds => row last; check price=<4
  put a dozen aside for Kev => action
