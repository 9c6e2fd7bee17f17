nouns: "novel | book | title | story"
name:
  headers: "Title | book_title | Novel | Work"
  values: "The Salt Orchard | Winter Ledger | Winter Ledger 2 | A Small Romance | The Last Novel | Seven Bridges | Room 19 | The Paris Locksmith | Tomorrow | Glass Harbour | Return to Glass Harbour | The Book of Moths | Nobody's Mystery | Ashfall | Ashfall Rising | The Quiet Tenant of Elm Row | More | Three Sisters North | The Cartographer's Debt | Low Tide | An Honest Thief | Orbit 12 | The Long Weekend"
columns:
  author:
    type: "category"
    headers: "Author | written_by | Writer | auth_name"
    called: "author | writer | novelist"
    values: "Miriam Osgood: Osgood | Tobias Wrenn: Wrenn | Adaeze Kalu: Kalu | Henrik Solvang: Solvang | Lucia Ferrante-Bell | Colm Hanratty: Hanratty | Priya Raghun | June Takeda: Takeda | Walter Pruitt: Pruitt | Noor Haddani | Elspeth Crane: Crane"
    absent: "Gordon Leach | Sally Winthorpe | Ivan Merrow"
    before: "{v}"
    after: "by {v} | written by {v} | from {v}"
    says: "I love {v} | my favourite writer is {v}"
    ask: "who wrote {it} | who is {it} by | whose book is {it}"
    question: "Any author in mind? | Whose books do you enjoy?"
  genre:
    type: "category"
    headers: "Genre | shelf_section | Category | Fiction Type"
    called: "genre | kind | category"
    values: "Mystery: crime, detective, whodunit | Romance: romantic, love story | Science Fiction: sci-fi, scifi | Fantasy | Historical: period | Thriller: suspense | Horror: scary | Comedy: funny, humorous"
    absent: "western | poetry | manga"
    before: "{v}"
    after: "in the {v} section | filed under {v}"
    says: "I mostly read {v} | I'm in the mood for {v}"
    ask: "what kind of book is {it} | what sort of story is {it} | which section is {it} in"
    question: "What kind of thing do you like to read? | Which genre would you like?"
  setting:
    type: "category"
    headers: "Set in | setting_country | Locale"
    called: "setting | country"
    values: "France: Paris | Scotland | Japan: Tokyo | Nigeria | Ireland | USA: America, United States | Italy | India | Norway"
    absent: "Brazil | Egypt | Australia"
    after: "set in {v} | that takes place in {v}"
    says: "it should be set in {v} | I'd like the action to be in {v}"
    ask: "where is {it} set | where does {it} take place"
    question: "Where should it be set? | Any country you'd like to read about?"
  formats:
    type: "list"
    headers: "Formats | available_as | Editions held"
    called: "format | formats | editions"
    values: "Paperback: softcover | Hardback: hardcover | Ebook: e-book, digital | Audiobook: audio | Large Print: big print"
    absent: "braille | leather bound"
    before: "{v}"
    after: "in {v} | available as {v}"
    says: "I need it in {v} | I prefer {v}"
    ask: "what versions of {it} are there | what does {it} come in"
    question: "Which format do you want? | Print, digital or audio?"
  year:
    type: "number"
    headers: "Published | pub_year | Yr | firstEdition"
    called: "year | publication year"
    range: "1965 2025 1"
    cell: "{}"
    units: "{}"
    after: "published {v} | that came out {v}"
    says: "it should date from {v} | the year should be {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | when was {it} written"
    question: "How recent should it be? | From which years?"
  pages:
    type: "number"
    headers: "Pages | page_count | Extent (pp)"
    called: "pages | length | page count"
    range: "120 960 8"
    cell: "{} | {} pp"
    units: "{} pages | {} page"
    after: "of {v} | with {v}"
    says: "I can get through {v} | it should run to {v}"
    min: "shortest | thinnest | quickest to read"
    max: "longest | biggest | thickest"
    less: "shorter | thinner"
    more: "longer | bigger"
    ask: "how long is {it} | how thick is {it} | how big a read is {it}"
    question: "How long a book do you want? | About how many pages?"
  rank:
    type: "number"
    headers: "Readers' Chart | chart_pos | Rank (1 = top)"
    called: "rank | chart position | ranking"
    range: "1 60 1"
    cell: "{} | #{}"
    units: "number {} | position {}"
    after: "ranked {v} | charting at {v}"
    says: "its rank should be {v} | I want a chart position of {v}"
    min: "best | most popular | top ranked | highest ranked"
    max: "worst | least popular | lowest ranked"
    less: "better | more popular | higher ranked"
    more: "worse | less popular"
    ask: "how popular is {it} | where is {it} in the chart | how does {it} rank"
    question: "How high in the chart should it be? | Does the ranking matter?"
  volumes:
    type: "number"
    headers: "Vols | volume_count | No. of Volumes"
    called: "volumes | parts"
    range: "1 4 1"
    cell: "{} | {} vol."
    units: "{} volumes | {} volume | {} parts"
    before: "{v}"
    after: "in {v} | split into {v}"
    says: "it should come in {v} | I'd like {v}"
    min: "fewest volumes"
    max: "most volumes"
    less: "fewer volumes"
    more: "more volumes"
    ask: "how many parts does {it} come in | how many volumes is {it}"
    question: "How many volumes? | In how many parts?"
  copies:
    type: "number"
    headers: "Copies | on_shelf_qty | Held"
    called: "copies | number of copies"
    range: "1 8 1"
    cell: "{}"
    units: "{} copies | {} copy"
    after: "with {v} | with {v} on the shelf"
    says: "you'd have to have {v} | there should be {v}"
    min: "fewest copies"
    max: "most copies"
    less: "fewer copies"
    more: "more copies"
    ask: "how many of {it} do you hold | how many copies of {it} are there"
    question: "How many copies do you need? | Is one copy enough?"
  translated:
    type: "flag"
    headers: "Translated | is_translation | Transl.?"
    called: "translation | translated"
    before: "translated"
    after: "in translation | translated from another language"
    says: "I want a translation | it should be a translated work"
    without: "that isn't a translation | not translated"
    ask: "is {it} a translation | was {it} first written in another language"
    question: "Would you like something in translation? | Translated or not?"
  shelfmark:
    type: "detail"
    kind: "code"
    headers: "Shelfmark | call_no | Class Mark"
    called: "shelfmark | call number"
    ask: "which shelf is {it} on | what code is {it} filed under"
  plot:
    type: "text"
    headers: "Synopsis | blurb | Plot summary | About"
    called: "plot | synopsis | summary"
    values: "A widow inherits a failing apple orchard and finds letters buried beneath the oldest tree. | A retired detective returns to a fishing village to solve his brother's drowning. | Twin sisters swap lives on the eve of a wedding and cannot swap back. | The crew of a mining ship wakes from sleep to find the captain missing. | A young locksmith helps families escape an occupied city during the war. | An orphan raised by dragons must steal a crown from a blind queen. | A night porter notices that guests in one hotel room never check out. | Two rival bakers fall in love while snowed in at a mountain inn. | A mapmaker in debt invents an island and is ordered to sail there. | A teacher loses her memory after a train crash and distrusts her husband. | Three old friends rob a museum to pay for their care home. | A boy and his dog walk across a country covered in volcanic ash."
    ask: "what is {it} about | what happens in {it} | what's the story of {it}"
lacks:
  wishes: "with a [happy ending] | that is [signed] | that won a [prize] | with [illustrations] | for [under ten pounds] | with no [swearing]"
  asks: "[how much] is {it} | did {it} win any [awards] | was {it} made into a [film] | who is the [publisher] of {it} | where can I [buy] {it} | who [narrates] {it}"
conversations: |
  Good afternoon, I am looking for a historical novel set in Japan, in large print if the library has one. => genre=Historical; setting=Japan; formats=Large Print
  Could you tell me what the first one is about and who wrote it? => row 1; ask plot, author
  What else has that author written? => new; author=that
  I would like to reserve the second for 3 weeks, please. => row 2; action
  On second thoughts, make it two weeks, starting on Monday. => action

  top 5 => top 5; rank=min
  thrillers only => genre=Thriller
  next 3 => more; top 3
  how much is the last one => row last; unread how much

  im trying to find the one where an old detective goes back to a village because his brother drowned, read it on holiday in 2016 => about detective; about village; about brother; about drowned
  yes thats it! whos it by => ask author
  was there a film => unread film
  is it on audio => check formats=Audiobook

  do you have the paris locksmith => name the paris locksmith
  where is it set => ask setting
  and seven bridges? => name seven bridges; ask setting
  books set in paris => new; setting=France
  newest => year=max

  2 volume 4 copies => volumes=2; copies=4
  fantasy or scifi => genre=Fantasy|Science Fiction
  actually just fantasy => genre=Fantasy
  biggest one => pages=max
  whats it about => ask plot

  Our reading group at Thornby Library meets on the 12th. We need a mystery with at least six copies and fewer than 350 pages. => genre=Mystery; copies=>=6; pages=<350
  We have already read everything by Colm Hanratty, so not him, please. => author=!Colm Hanratty
  Can you find out if the second book is a translation, and what year it was published? => row 2; ask translated, year
  Did it win any prizes? => unread prizes
  Please put 6 copies aside for Friday. => action

  is Ashfall Rising better than Ashfall => name Ashfall Rising; name Ashfall; check rank=<that
  which came out first => compare year=min
  how long are they both => row all; ask pages
  cheers => -

  somthing funny, not to long => genre=Comedy; pages=min
  who rote it => ask author
  wat else did they do => new; author=that
  any in paperbak => formats=Paperback
  must be ebook aswell => formats&=Ebook

  Hello, I would like some information on the novel A Small Romance. => name A Small Romance
  Is the book actually a romance or not? => check genre=Romance
  How many volumes does it come in, and what is the shelfmark? => ask volumes, shelfmark
  Where could I buy my own copy? => unread buy
  Could you suggest a romance set in Italy that was published after 2015? => new; genre=Romance; setting=Italy; year=>2015

  I search book translated, from writer Takeda => translated=yes; author=June Takeda
  how many you have => count
  which is most good => rank=min
  it has more than 400 page? => check pages=>400
  I want more short => pages=<that

  the last novel => name the last novel
  when did that come out => ask year
  whats the latest novel by osgood => new; author=Miriam Osgood; year=max
  is it signed => unread signed

  My aunt told me about a story in which two bakers who are rivals get snowed in somewhere up a mountain. Would you know which it is? => about bakers; about rivals; about snowed; about mountain
  Do you have it in hardback, and how many copies are there? => check formats=Hardback; ask copies
  Does it have a happy ending? => unread happy ending
  Thank you very much for your help. => -

  what genres are there => choices genre
  anything but horror and romance => genre=!Horror|Romance
  from the 1990s => year=1990..1999
  dont mind who wrote it => author=any
  list them all => list

  got a 9 hour flight to Denver coming up and need a big fat thriller, 600 pages plus => genre=Thriller; pages=>=600
  crime is ok too => genre+=Mystery
  single volume => volumes=1
  whats the 3rd one about => row 3; ask plot
  something more popular than that => rank=<that
  anything with dragons for my nephew => new; about dragons

  Could you tell me who wrote The Long Weekend and how it ranks with your readers? => name The Long Weekend; ask author, rank
  And the same for Room 19, please. => name Room 19; ask author, rank
  Is it longer than Low Tide? => name Low Tide; check pages=>that
  Who is the publisher? => unread publisher

  audiobook ireland => formats=Audiobook; setting=Ireland
  under £10 => unread under £10
  who narrates the first => row 1; unread narrates
  scotland instead => setting=Scotland
  any more => more

  the Orbit 12 sci-fi paperback, how many pages => name Orbit 12; ask pages
  is it translated => ask translated
  sci-fi paperbacks that arent translated => new; genre=Science Fiction; formats=Paperback; translated=no
  three best => top 3; rank=min

  hello => -
  what can i do here => help
  which authors do you stock => choices author
  wrenn or kalu, about 300 pages => author=Tobias Wrenn|Adaeze Kalu; pages=~300
  only kalu actually => author=Adaeze Kalu
  scrap the page count => drop pages

  I would like a novel that is available both as an audiobook and in large print, as my father is 88 and his eyes are poor. => formats=Audiobook&Large Print
  He enjoys anything about the war, provided there is no swearing. => about war; unread swearing
  How do these differ from one another? => compare
  Could one be delivered to 14 Mill Lane on 20 May? => action
  How about the Thursday after, then? => action

  theres this book where a woman, a teacher i think, is in a train crash and her memory goes and she doesnt trust the husband => about teacher; about train crash; about memory; about husband
  is that by elspeth crane => check author=Elspeth Crane
  more in the same genre => new; genre=that
  set somewhere different though => setting=!that

  winter leger 2 => name winter leger 2
  what formats => ask formats
  is it in the top ten => check rank=<=10
  anything newer => year=>that
  i never finish books lol => aside

  How many novels by Henrik Solvang does the library hold? => author=Henrik Solvang; count
  What is their average length? => average pages
  And how many copies is that altogether? => total copies
  Which is the oldest, and is it set in Norway? => year=min; check setting=Norway
  What time does the library close this evening? => aside

  three volumes and two copies => volumes=3; copies=2
  before 1985 => year=<1985
  with illustrations => unread illustrations
  any year is fine => year=any

  have you got a book called Tomorrow => name Tomorrow
  what about The Velvet Abacus => name The Velvet Abacus
  ok the book of moths, what kind of book is it => name the book of moths; ask genre
  can i pick it up tomorrow at 4 => action

  Please could you compare Glass Harbour with Return to Glass Harbour for me? => name Glass Harbour; name Return to Glass Harbour; compare
  Which of the two is better? => compare rank=min
  Are they both available as e-books? => row all; check formats=Ebook
  Has either won an award? => row all; unread award

  any westerns => genre=westerns
  historical then, in america, 500 pages max => genre=Historical; setting=USA; pages=<=500
  nothing too old => year=max
  which shelf => ask shelfmark

  I am after a translated novel set in India or Nigeria, published in 2020 or later. => translated=yes; setting=India|Nigeria; year=>=2020
  It need not be a translation after all. => translated=any
  Could you tell me the price of the second one? => row 2; unread price
  Then please tell me its genre and the number of pages. => ask genre, pages
  Do you have a horror story about a hotel where the guests never leave? => new; genre=Horror; about hotel; about guests

  whats number one in the chart => rank=1
  who wrote three sisters north => name three sisters north; ask author
  a book about sisters and a wedding => new; about sisters; about wedding
  no not that, the one with some old friends robbing a museum to pay for a care home => new; about friends; about robbing; about museum; about care home
  brilliant => -

  least popular book you have => rank=max
  ha, poor thing => aside
  is it an older one than An Honest Thief => name An Honest Thief; check year=<that
  how do i search by author => help
