nouns: "lot | item | piece"
name:
  headers: "Lot | lot_ref | Cat. no. | LotID"
  kind: "code"
columns:
  dept:
    type: "category"
    headers: "Department | lot_category | Section | Dept"
    called: "department | category | section"
    values: "Furniture: chairs, tables, cabinets | Ceramics: pottery, china, vases | Jewellery: jewelry, rings, brooches | Pictures: paintings, art, prints | Clocks: watches, timepieces, horology | Silver: silverware, flatware | Books: manuscripts, first editions | Toys: dolls, train sets | Rugs: carpets, kilims | Militaria: medals, swords"
    absent: "wine | stamps | cars | guitars"
    before: "{v}"
    after: "in {v} | from the {v} section | listed under {v}"
    says: "I collect {v} | I deal in {v} | I'm only interested in {v}"
    ask: "what sort of thing is {it} | which section is {it} in | what is {it} listed under"
    question: "What do you collect? | Which department interests you?"
  origin:
    type: "category"
    headers: "Origin | country_made | Made in | Ctry"
    called: "origin | country"
    values: "England: English, British | France: French, Paris | China: Chinese | Japan: Japanese | Germany: German | Italy: Italian, Venetian | Denmark: Danish | USA: American, United States | Persia: Persian, Iran | Switzerland: Swiss | Netherlands: Dutch, Holland"
    absent: "Russia | Mexico | Egypt"
    before: "{v}"
    after: "from {v} | made in {v}"
    says: "I like things from {v} | it should come from {v}"
    ask: "where was {it} made | where does {it} come from | what country is {it} from"
    question: "From any country in particular? | Where should it have been made?"
  condition:
    type: "category"
    headers: "Condition | cond_grade | State | Cond."
    called: "condition | state | grade"
    values: "Mint: perfect, pristine, as new | Good: decent, sound | Fair: worn, tired | Restored: repaired, refurbished | Damaged: broken, as found, a/f"
    absent: "sealed | ungraded"
    before: "{v}"
    after: "in {v} condition | graded {v}"
    says: "it must be {v} | I only buy {v} pieces"
    ask: "what shape is {it} in | how well has {it} survived | is there anything wrong with {it}"
    question: "What condition will you accept? | Does it need to be perfect?"
  room:
    type: "category"
    headers: "Saleroom | venue | Sale location | branchName"
    called: "saleroom | venue | branch"
    values: "London: the capital, Mayfair | Bath | Edinburgh: Scotland | Leeds: Yorkshire | Online: internet, web only"
    absent: "Dublin | New York | Cardiff"
    after: "selling in {v} | at the {v} rooms | in the {v} sale"
    says: "I can get to {v} | I'd be bidding in {v}"
    ask: "where is {it} being sold | where do I go to bid on {it} | which branch has {it}"
    question: "Which saleroom can you get to? | Where would you like to bid?"
  material:
    type: "list"
    headers: "Materials | medium | Made of | matl"
    called: "material | materials | medium"
    values: "Oak | Mahogany | Gold: 18ct, 9ct | Brass | Porcelain: bone china | Glass: crystal | Leather: calf, morocco | Wool | Enamel: cloisonne | Bronze"
    absent: "jade | ivory | bakelite"
    before: "{v}"
    after: "made of {v} | in {v} | with {v}"
    says: "I'm fond of {v} | it should be made from {v}"
    ask: "what is {it} made of | what went into {it} | what is {it} made from"
    question: "Any material in particular? | What should it be made of?"
  year:
    type: "number"
    headers: "Year | circa | Date made | yr_made"
    called: "year | year made | period"
    range: "1700 1995 1"
    cell: "{}"
    units: "{}"
    after: "made {v} | dating from {v} | dated {v}"
    says: "it should have been made {v} | my period is {v}"
    min: "oldest | earliest made"
    max: "newest | most modern"
    less: "older"
    more: "newer | more modern"
    ask: "how old is {it} | when was {it} made | what does {it} date from"
    question: "Which period are you interested in? | How old should it be?"
  estimate:
    type: "number"
    headers: "Estimate | guide_gbp | Est. (£) | lowEstimate"
    called: "estimate | guide price | price"
    range: "20 20000 20"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "estimated at {v} | guided at {v} | for {v}"
    says: "I'd bid {v} | I can go to {v}"
    min: "cheapest | lowest estimated"
    max: "most valuable | dearest | most expensive"
    less: "cheaper | less valuable"
    more: "dearer | more valuable"
    ask: "what is {it} worth | what should {it} fetch | how much will {it} go for"
    question: "How high would you bid? | What's your budget?"
  pieces:
    type: "number"
    headers: "Qty | items_in_lot | Pieces | No. of items"
    called: "quantity | number of pieces"
    range: "1 8 1"
    cell: "{} | {} pcs"
    units: "{} pieces | {} items"
    after: "with {v} | made up of {v}"
    says: "I want a set of {v} | there should be {v} in it"
    min: "smallest set"
    max: "largest set | biggest set"
    less: "fewer pieces"
    more: "more pieces"
    ask: "how many do you get in {it} | how many things make up {it} | how big a set is {it}"
    question: "A single piece or a set? | How many pieces do you want?"
  sale:
    type: "date"
    headers: "Sale date | auction_dt | Under the hammer | Sells on"
    called: "sale date | auction date | date"
    after: "selling {v} | coming up {v} | being auctioned {v}"
    says: "I can attend {v} | I'm free to bid {v}"
    min: "soonest | first to sell"
    max: "last to sell | furthest off"
    less: "sooner | selling earlier"
    more: "later | selling later"
    ask: "when does {it} come up | when is {it} being sold | what day does {it} go under the hammer"
    question: "Which sale date suits you? | When can you bid?"
  reserve:
    type: "flag"
    headers: "Reserve | has_reserve | Res.? | minPriceSet"
    called: "reserve | reserve price"
    after: "with a reserve | that has a reserve set"
    says: "it should carry a reserve"
    without: "without reserve | with no reserve | that is unreserved"
    ask: "is there a reserve on {it} | has the seller set a minimum for {it} | does {it} have a floor price"
    question: "Only lots without a reserve? | Does a reserve matter to you?"
  signed:
    type: "flag"
    headers: "Signed | makers_mark | Signed/marked | Sgd"
    called: "signature | maker's mark"
    before: "signed | marked"
    after: "with a signature | bearing a maker's mark"
    says: "it has to be signed | I want the maker's mark on it"
    without: "that is unsigned | with no marks"
    ask: "is {it} signed | did the maker mark {it} | is there a signature on {it}"
    question: "Must it be signed? | Do you need a maker's mark?"
  entry:
    type: "text"
    headers: "Catalogue entry | lot_desc | Description | Footnote"
    called: "description | catalogue entry | catalogue note"
    values: "Decorated with dragons chasing a flaming pearl. | Art Deco design with a stepped sunburst motif. | From a country house clearance, unseen for sixty years. | Shows fishing boats in a harbour at dusk. | Comes in its original fitted case with the key. | Engraved with a family crest and a Latin motto. | Art Nouveau style with irises and dragonflies. | Once owned by a naval officer, with letters of provenance. | Finely carved with vine leaves and lion masks. | A rare prototype that never went into production. | Painted with hunting dogs in a winter landscape."
    ask: "what does the catalogue say about {it} | describe {it} | what exactly is {it}"
lacks:
  wishes: "with free [shipping] | with an [export licence] | that is [VAT exempt] | that would fit in a [small car] | with a [certificate] | sold for [charity]"
  asks: "what is the [buyer's premium] on {it} | what are the [dimensions] of {it} | who is the [vendor] of {it} | how many [bids] has {it} had | who is the [auctioneer] for {it} | how [heavy] is {it}"
conversations: |
  danish furniture 1960s => origin=Denmark; dept=Furniture; year=1960..1969
  fifties rather => year=1950..1959
  when does the first come up => row 1; ask sale
  leave a bid of 340 for me => action

  Good morning. I should be grateful to know what silverware you have in the sale on the 21st of May. => dept=Silver; sale=2025-05-21
  Only pieces made before 1830, if you would. => year=<1830
  Is there anything with a family crest? => about family crest
  And what is the second expected to fetch? => row 2; ask estimate
  Much obliged. => -

  lot A114 => name A114
  how old and where from => ask year, origin
  same for A120 => name A120
  whats the buyers premium => unread buyers premium

  my dad was born in 1948 and I'd love to get him a watch from that very year => year=1948; dept=Clocks
  swiss, up to 1.5k => origin=Switzerland; estimate=<=1500
  has to sell before June 10th as that's his party => sale=<2025-06-10
  what shape is the last one in => row last; ask condition

  no reserve lots selling tomorrow => reserve=no; sale=2025-05-15
  how many => count
  cheapest 5 => top 5; estimate=min
  nothing broken or repaired => condition=!Damaged|Restored

  art deco jewelery from the twenties => about art deco; dept=Jewellery; year=1920..1929
  in gold and enamel => material=Gold&Enamel
  is teh third signed => row 3; ask signed
  anythin older then that => year=<that

  I am collect the chinese vases with dragons => origin=China; dept=Ceramics; about dragons
  japanese also is good => origin+=Japan
  18th century only => year=1700..1799
  you have shipping to Singapore? => unread shipping

  whats the oldest thing you've got => year=min
  whats it made of => ask material
  is it being sold in London => check room=London
  what else is up the same day => sale=that

  B207 against B211 => name B207; name B211; compare
  which sells first => compare sale=min
  and which is the older => compare year=min
  reserves on them? => row all; ask reserve

  which departments are there => choices dept
  do you do stamps => dept=stamps
  medals then, 1914 to 1918 => dept=Militaria; year=1914..1918
  next ones to be sold => sale=next

  set of six mahogany chairs => pieces=6; material=Mahogany; dept=Furniture
  four or more would do => pieces=>=4
  either bath or leeds => room=Bath|Leeds
  what are the measurements of number 1 => row 1; unread measurements

  signed paintings coming up in june => signed=yes; dept=Pictures; sale=--06
  with fishing boats => about fishing boats
  never mind whether they're signed => signed=any
  any others => more

  how does this search work => help
  toys from the 80s, pristine => dept=Toys; year=1980..1989; condition=Mint
  I work weekdays so a Saturday sale => sale=Saturday
  are train sets a good investment => aside

  was C33 made before 1900 => name C33; check year=<1900
  is it French => check origin=France
  is it worth more than C38 => name C38; check estimate=>that

  total estimate for everything in the Edinburgh rooms => total estimate; room=Edinburgh
  and the average => average estimate
  star lot? most valuable i mean => estimate=max
  who's the vendor => unread vendor

  we've just done up a 1930s semi and the hall needs a persian carpet => origin=Persia; dept=Rugs
  somewhere round 600 quid => estimate=~600
  don't mind the condition => condition=any
  something cheaper than the first => row 1; estimate=<that
  my husband wants to know about first editions from after 1950 => new; dept=Books; year=>1950

  anything circa 1880 in bronze or brass => year=~1880; material=Bronze|Brass
  not the online sale, I like to be in the room => room=!Online
  between 1 and 15 June => sale=2025-06-01..2025-06-15
  list them all => list

  what does the catalogue say about lot 418 => name 418; ask entry
  how many do you get in it => ask pieces
  had any bids yet => unread bids
  book me a phone line for it on the 28th => action

  hello there => -
  19th century italian, glass => year=1800..1899; origin=Italy; material=Glass
  has to have enamel on it too => material&=Enamel
  lose the date range, any age => year=any
  where do i go to bid on the 2nd => row 2; ask room

  how many clocks are from the 1790s => count; dept=Clocks; year=1790..1799
  which countries are they from => choices origin
  anything but english => origin=!England
  with the original case => about original case

  is LT-902 selling this Friday => name LT-902; check sale=2025-05-16
  when is it then => ask sale
  I'm away, anything like it that sells later => dept=that; sale=>that

  I have my aunt's 1902 teapot and want you to value it and put it in a sale => action
  she was a marvellous woman => aside
  while I'm here, pottery under £100 => dept=Ceramics; estimate=<100
  a pair, ideally => pieces=2

  jade with an export licence => material=jade; unread export licence
  drop the jade => drop material
  big ticket stuff, over ten thousand => estimate=>10000
  from July 1st onwards => sale=>=2025-07-01
  1 and 2 compared please => row 1; row 2; compare

  Is D15 older than D16? => name D15; name D16; check year=<that
  what are they made from => row all; ask material
  would they fit in a hatchback => unread hatchback

  three most modern american lots => top 3; year=max; origin=USA
  no later than 1975 though => year=<=1975; year=max
  is the top one mint => row 1; check condition=Mint
  ok cheers => -

  what's selling today in mayfair => sale=2025-05-14; room=London
  forget the day => drop sale
  art nouveau, 1890s => about art nouveau; year=1890..1899
  new search: unsigned dutch pictures with a certificate => new; signed=no; origin=Netherlands; dept=Pictures; unread certificate

  oak from the eighteen fifties => material=Oak; year=1850..1859
  something more modern than the last one => row last; year=>that
  only what's selling after the 20th => sale=>2025-05-20
  can it be shipped to Spain => unread shipped
