nouns: "book | title | read"
name:
  headers: "Title | book_title | Item | TitleText"
  values: "The Salt Orchard | Return to the Salt Orchard | A Winter in Trieste | Ember Crown | Ember Crown II | Ember Crown III | Nine Locked Doors | The Beekeeper's Ledger | Small Hours | What the Tide Kept | Orbit of Ash | Bread and Patience | The Last Tram Home | Murder at Low Fell | Murder at High Table | Paper Kingdoms | How Rivers Think | Hollow | Otto and the Moon Goat | The Cartographer's Widow | Forty Summers | Glass Harbour | Under a Copper Sky"
columns:
  author:
    type: category
    headers: "Author | written_by | Contributor 1 | auth"
    called: "author | writer"
    values: "Miriam Achterberg: Achterberg | Tobias Wren: Wren | Ngozi Adeyemi-Clarke: Adeyemi-Clarke, Ngozi | J. R. Halloran: Halloran, JR Halloran | Sofia Lindqvist: Lindqvist | Dev Raghunath: Raghunath | Colm Tierney: Tierney | Hana Morikawa: Morikawa | Beatrix Fallow: Fallow | Luis Ocampo: Ocampo | Edith Marchbank: Marchbank | Piotr Zielak: Zielak"
    absent: "Alan Prewitt | Carla Denholm | Yusuf Karim"
    before: "{v}"
    after: "by {v} | written by {v} | from the pen of {v}"
    says: "I'm a big fan of {v} | I want to read more {v} | our book club chose {v}"
    ask: "who wrote {it} | who is {it} by | whose work is {it} | who's the author of {it}"
    question: "Any author you enjoy? | Is there a writer you have in mind?"
  genre:
    type: category
    headers: "Genre | shelf | Section | subj_cat"
    called: "genre | section | category"
    values: "Crime: whodunnit, detective, mystery | Fantasy: sword and sorcery, epic fantasy | Science fiction: sci-fi, SF, space opera | Romance: love story, romcom | History: historical | Biography: memoir, autobiography, life story | Cookery: cookbook, recipes, baking | Travel: travelogue, travel writing | Poetry: poems, verse | Horror: scary, spooky"
    absent: "manga | self-help | westerns"
    before: "{v}"
    after: "in {v} | from the {v} shelves | filed under {v}"
    says: "I mostly read {v} | I'm in the mood for {v} | he's mad on {v}"
    ask: "what kind of book is {it} | which shelf is {it} on | what genre is {it}"
    question: "What do you like to read? | Which section shall I look in?"
  audience:
    type: category
    headers: "Audience | age_band | Readership"
    called: "audience | age group | readership"
    values: "Preschool: toddlers, babies, early years | Children: kids, primary school, middle grade | Young adult: YA, teens, teenager | Adult: grown-ups, adults"
    before: "{v}"
    after: "for {v} | aimed at {v} | pitched at {v} readers"
    says: "it's meant for {v} | I'm buying for {v}"
    ask: "who is {it} aimed at | what age is {it} for | who would {it} suit"
    question: "Who is it for? | How old is the reader?"
  formats:
    type: list
    headers: "Formats | binding | Editions avail. | fmt"
    called: "format | edition | binding"
    values: "Paperback: softcover, pb, softback | Hardback: hardcover, hb, clothbound | Ebook: e-book, digital, epub | Audiobook: audio, spoken word | Large print: big print, large type"
    absent: "braille | spiral bound"
    before: "{v}"
    after: "in {v} | available as {v} | that comes in {v}"
    says: "I'd like it in {v} | I only get on with {v}"
    ask: "what editions does {it} come in | how can I get {it} | which formats are there for {it}"
    question: "Print, digital or audio? | Which format would you like?"
  price:
    type: number
    headers: "Price | list_price | RRP | Our price ($)"
    called: "price | cost"
    range: "4 48 0.5"
    cell: "{} | ${} | USD {}"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | priced {v} | selling at {v}"
    says: "I've got {v} to spend | I'd pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | priciest"
    less: "cheaper | less costly"
    more: "pricier"
    ask: "how much is {it} | what does a copy of {it} cost | what are you selling {it} for"
    question: "How much would you like to spend? | Do you have a price limit?"
  pages:
    type: number
    headers: "Pages | page_count | Extent (pp) | numPages"
    called: "pages | length | page count"
    range: "24 960 8"
    cell: "{} | {} pp | {}p"
    units: "{} pages | {} pp"
    after: "of {v} | running to {v} | that is {v} long"
    says: "I can get through {v} | keep it to {v}"
    min: "shortest | slimmest | quickest to read"
    max: "longest | thickest | fattest"
    less: "shorter | slimmer"
    more: "longer | meatier"
    ask: "how long is {it} | how thick is {it} | how many pages has {it} got"
    question: "How long a book do you want? | A quick read or a doorstop?"
  year:
    type: number
    headers: "Published | pub_year | First pub. | Year"
    called: "year | publication year"
    range: "1965 2025 1"
    cell: "{}"
    units: "{}"
    after: "published {v} | from {v} | that came out {v}"
    says: "it should date from {v} | the publication year should be {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | what year was {it} published"
    question: "New or backlist? | Does it matter when it came out?"
  copies:
    type: number
    headers: "Copies | qty_on_hand | Stock | On shelf"
    called: "copies | stock"
    range: "1 9 1"
    cell: "{}"
    units: "{} copies | {} in stock"
    after: "with {v} | where you have {v}"
    says: "you'd have to have {v} | there should be {v}"
    min: "scarcest | lowest in stock"
    max: "best stocked"
    less: "with fewer copies"
    more: "with more copies | better stocked"
    ask: "how many of {it} have you got | how many copies of {it} are left | what's your stock of {it}"
    question: "How many copies do you need? | Do you need more than one copy?"
  signed:
    type: flag
    headers: "Signed | is_signed | Autographed?"
    called: "signature | signed copy"
    before: "signed | autographed"
    after: "signed by the author | with an autograph"
    says: "I collect signed copies | it needs the author's signature"
    without: "that isn't signed | with no autograph"
    ask: "is {it} signed | has the author autographed {it} | does {it} have a signature inside"
    question: "Would you like a signed copy? | Does it need to be autographed?"
  illustrated:
    type: flag
    headers: "Illustrated | has_illus | Pictures"
    called: "illustrations | pictures"
    before: "illustrated"
    after: "with pictures | with drawings in"
    says: "it has to have pictures | she likes looking at the illustrations"
    without: "without pictures | that is text only"
    ask: "are there pictures in {it} | is {it} illustrated | does {it} have any artwork inside"
    question: "With pictures or without? | Should it be illustrated?"
  blurb:
    type: text
    headers: "Blurb | synopsis | Jacket copy | short_desc"
    called: "blurb | synopsis | plot"
    values: "Two estranged sisters inherit a lighthouse and its secrets. | A retired inspector investigates a poisoning in a snowbound village. | An orphan thief bonds with the last dragon. | The crew of a mining ship wakes an alien intelligence. | A codebreaker falls in love in wartime Lisbon. | One woman walks the Silk Road with a stubborn donkey. | Three generations of an immigrant family run a bakery. | A haunted boarding school refuses to let its pupils leave. | Pirates, mutiny and a lost map in the South Seas. | A meditation on grief, gardening and starting again. | The rise and fall of a Roman emperor, told by his doctor. | A lonely robot learns about friendship from a fox."
    ask: "what is {it} about | what happens in {it} | give me the gist of {it} | what's the plot of {it}"
  isbn:
    type: detail
    kind: code
    headers: "ISBN | ean13 | Cat. no"
    called: "isbn | catalogue number"
    ask: "what's the isbn of {it} | what number do I order {it} by | which barcode is on {it}"
lacks:
  wishes: "with a [happy ending] | in [Spanish] | that won a [prize] | with [sprayed edges] | that is [second hand] | with no [swearing]"
  asks: "who is the [publisher] of {it} | is there a [film] of {it} | who [narrates] {it} | what are the [reviews] of {it} like | does {it} have an [index] | who [translated] {it}"
conversations: |
  do you have the salt orchard => name the salt orchard
  who wrote it => ask author
  what else has she written => author=that
  newest => year=max

  whodunnit paperback under $12 => genre=Crime; formats=Paperback; price=<12
  whats the first about => row 1; ask blurb
  and the second => row 2; ask blurb
  sold, I'll have that one => action

  My nephew Sam is turning 15, he lives in Denver and I never know what to get a teenager => audience=Young adult
  he likes anything with a dragon => about dragon
  signed would be special => signed=yes
  how much are they => row all; ask price

  I'm trying to find a book, can't remember the name, sisters inherit a lighthouse => about sisters inherit a lighthouse
  is that by Tobias Wren => check author=Tobias Wren
  is there a film of it => unread film

  ember crown 2 how many pages => name ember crown 2; ask pages
  ember crown III? => name ember crown III; ask pages
  yikes. something shorter in the same genre => pages=<that; genre=that

  Hello, my mother's eyesight is poor. Would you have any memoirs in large type? => genre=Biography; formats=Large print
  An audio version would serve just as well. => formats+=Audiobook
  Who narrates the last one? => row last; unread narrates
  Very well, thank you. => -

  book club needs at least six copies, 300 pages tops => copies=>=6; pages=<=300
  no horror no romance => genre=!Horror|Romance
  how many to choose from => count
  let me see the whole list => list

  scifi from the 80s => genre=Science fiction; year=1980..1989
  oldest first => year=min
  isbn => ask isbn

  i learn english. i want book for kids with pictures, is more easy => audience=Children; illustrated=yes
  you have also in spanish? => unread spanish
  which is most short => pages=min

  murder at low fell or murder at high table, which came first => name murder at low fell; name murder at high table; compare year=min
  how else do they differ => compare
  put both aside for me till the 24th => row all; action

  which poets do you carry => genre=Poetry; choices author
  morikawa => author=Hana Morikawa
  what would they all come to => total price

  anything by Carla Denholm => author=Carla Denholm
  ok halloran or tierney => author=J. R. Halloran|Colm Tierney
  since 2020 => year=>=2020
  got more? => more

  good evening => -
  can you explain what I can search for => help
  5 longest fantasy books => top 5; pages=max; genre=Fantasy
  is the fifth one out in hardcover => row 5; check formats=Hardback

  the beekeepers leger => name the beekeepers leger
  how many left and whats the price => ask copies, price
  is it autographed => ask signed
  who's the publisher => unread publisher

  love story with a happy ending => genre=Romance; unread happy ending
  about ten bucks => price=~10
  format doesn't matter => formats=any
  need a cookbook for my dad too => new; genre=Cookery

  is hollow longer than small hours => name hollow; name small hours; check pages=>that
  what age is hollow for => name hollow; ask audience
  i read it under the covers as a kid or something like it haha => aside

  I want one I can get as both ebook and audio => formats=Ebook&Audiobook
  history or travel => genre=History|Travel
  in hb as well, for the shelf => formats&=Hardback
  avg length? => average pages

  is The Midnight Accountant in => name The Midnight Accountant
  can you order it in for me => action
  meanwhile anything on pirates => about pirates

  bedtime books for toddlers, 8 dollars max => audience=Preschool; price=<=8
  one with a robot => about robot
  forget the price limit => drop price
  are there pictures in the top one => row 1; ask illustrated

  what sections have you got => choices genre
  spooky, for grown-ups => genre=Horror; audience=Adult
  not Zielak, read all his => author=!Piotr Zielak
  14 hour flight on tuesday so over 500 pages => pages=>500

  glass harbor => name glass harbor
  did it come out before 2000 => check year=<2000
  are the reviews good => unread reviews
  something newer by the same person => year=>that; author=that

  how many signed lindqvists do you have => signed=yes; author=Sofia Lindqvist; count
  doesn't need to be signed actually => signed=any
  cheaper of the first two? => row 1; row 2; compare price=min

  published this year => year=2025
  with sprayed edges => unread sprayed edges
  whoever, I'm not picky about the writer => author=any
  do you have a cafe in the shop => aside

  when did forty summers and paper kingdoms come out => name forty summers; name paper kingdoms; ask year
  are they second hand => unread second hand
  ok ty => -

  grief gardening => about grief gardening
  text only, no pictures => illustrated=no
  15 to 25 dollars => price=15..25
  different idea altogether: your most expensive hardback => new; price=max; formats=Hardback

  total copies of everything by Ocampo? => author=Luis Ocampo; total copies
  which one are you lowest on => copies=min
  ship 3 of it to 210 Elm Street => action

  teacher here, year 4, 31 pupils. poems for primary school => genre=Poetry; audience=Children
  fewer than a hundred pages => pages=<100
  whichever you've got most copies of => copies=max
  does it have an index => unread index
  can you invoice the school => action

  orbit of ash editions => name orbit of ash; ask formats
  bread and patience too => name bread and patience; ask formats
  is it less than twenty dollars => check price=<20
  find me a cheaper one => price=<that

  smth set in wartime lisbon => about wartime lisbon
  epub => formats=Ebook
  who translated the second => row 2; unread translated
  nah what else => more

  Achterberg, pre-1995 => author=Miriam Achterberg; year=<1995
  Fallow would be welcome too. => author+=Beatrix Fallow
  Which shelf will I find the third on? => row 3; ask genre
