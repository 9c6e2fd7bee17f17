nouns: "record | album | LP | vinyl | title"
name:
  headers: "Title | album_title | Release | LP name"
  values: "Midnight Ferry | Midnight Ferry Live | Salt and Static | Blue Hour | Blue Hour Sessions | Paper Cathedrals | Greatest Hits Vol. 1 | Greatest Hits Vol. 2 | Concrete Orchard | Slow Comet | Songs for Empty Rooms | Kingston Rain | Neon Psalms | The Long Thaw | Dust Road Home | Velvet Engine | Four Winters | Basement Tapestry | Heatwave Hotel | Iron Meadow | Marigold | Signal Lost | Signal Found | After the Fair"
columns:
  artist:
    type: "category"
    headers: "Artist | performer | Band/Act | artistName"
    called: "artist | band | performer | act"
    values: "The Paper Kites Club: Kites Club | Odessa Monroe: Odessa | Miles Hartigan Trio: Hartigan | Gravel Choir | DJ Lantern: Lantern | Nina Solberg: Solberg | The Low Tides: Low Tides | King Ezekiel: Ezekiel | Black Furnace | Junie Clay | Vektor Nine: V9 | Lisbon Chamber Players: LCP"
    absent: "The Wild Herons | Bobby Lark | Static Bloom"
    before: "{v}"
    after: "by {v} | from {v} | recorded by {v}"
    says: "I collect {v} | I've just got into {v} | my dad loves {v}"
    ask: "who is {it} by | who recorded {it} | who sings on {it} | whose record is {it}"
    question: "Which artist are you after? | Any band in mind?"
  genre:
    type: "category"
    headers: "Genre | section | Style | Crate"
    called: "genre | style | kind of music"
    values: "Rock: indie, prog, rock and roll | Jazz: bebop, swing | Soul: funk, R and B | Electronic: techno, house, synth | Hip hop: rap, hiphop | Folk: singer-songwriter, trad | Reggae: dub, ska | Metal: heavy metal, thrash, doom | Classical: orchestral, baroque"
    absent: "K-pop | comedy | gospel | polka"
    before: "{v}"
    after: "in the {v} section | filed under {v}"
    says: "I mostly listen to {v} | I'm in the mood for {v}"
    ask: "what kind of music is {it} | which crate is {it} in | what would you file {it} under"
    question: "What kind of music do you like? | Which genre?"
  condition:
    type: "category"
    headers: "Condition | media_grade | Grading | Cond."
    called: "condition | grade | grading"
    values: "Mint: sealed, brand new, unplayed | Near Mint: NM, like new | Very Good: VG | Fair: well worn, scratched, beater"
    absent: "warped | cracked"
    before: "{v}"
    after: "in {v} condition | graded {v}"
    says: "the copy has to be {v} | I only buy {v}"
    ask: "what shape is {it} in | how worn is {it} | how is {it} graded"
    question: "What condition do you need? | How clean a copy do you want?"
  extras:
    type: "list"
    headers: "Includes | pkg_extras | Packaging"
    called: "extras | packaging | inserts"
    values: "Gatefold: fold-out sleeve | Poster | Lyric sheet: lyrics, printed words | Download code: MP3s, digital copy | Coloured vinyl: splatter, colored wax | Obi strip: obi | Booklet: liner notes"
    absent: "stickers | slipmat | bonus CD"
    after: "with {v} | that includes {v} | complete with {v}"
    says: "it must come with {v} | I'm a sucker for {v}"
    ask: "what comes with {it} | what's inside the sleeve of {it} | what goodies does {it} have"
    question: "Any extras you want? | Should anything come with it?"
  price:
    type: "number"
    headers: "Price | ask_usd | Tag ($)"
    called: "price | cost"
    range: "4 220 1"
    cell: "{} | ${} | ${}.00"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | going for {v} | priced {v}"
    says: "I can spend {v} | I'd pay {v}"
    min: "cheapest | lowest priced"
    max: "most expensive | most valuable"
    less: "cheaper | less expensive"
    more: "pricier | more expensive"
    ask: "how much is {it} | what do you want for {it} | what's {it} going for"
    question: "How much do you want to spend? | What's your limit?"
  year:
    type: "number"
    headers: "Year | rel_year | Released | Yr"
    called: "year | release year"
    range: "1955 2025 1"
    cell: "{}"
    units: "{}"
    after: "from {v} | released {v} | that came out {v}"
    says: "it should date from {v} | I'm after music from {v}"
    min: "oldest | earliest"
    max: "newest | most recent release"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | what year is {it} from"
    question: "From which year? | Any era in mind?"
  discs:
    type: "number"
    headers: "Discs | lp_count | # of LPs"
    called: "discs | disc count"
    range: "1 5 1"
    cell: "{} | {}xLP"
    units: "{} discs | {} LPs | {}xLP"
    after: "on {v} | spread over {v}"
    says: "I want a set of {v} | it should run to {v}"
    min: "fewest discs"
    max: "most discs | biggest box set"
    less: "with fewer discs"
    more: "with more discs"
    ask: "how many discs is {it} | how many platters are in {it} | how many LPs make up {it}"
    question: "How many discs? | A single LP or a bigger set?"
  added:
    type: "date"
    headers: "In store | arrival_date | Date in"
    called: "arrival date | in-store date"
    after: "in store {v} | arriving {v} | that came in {v}"
    says: "it should hit the racks {v} | I want stock that lands {v}"
    min: "longest in the shop | first to come in"
    max: "latest arrival | last to come in"
    less: "that came in earlier"
    more: "that came in later"
    ask: "when did you get {it} in | when does {it} hit the racks | what day does {it} reach the shop"
    question: "Which arrivals do you want to see? | In store from when?"
  original:
    type: "flag"
    headers: "First pressing | is_original | OG?"
    called: "first pressing | original pressing"
    before: "original | first-press"
    after: "that is a first pressing | from the original run"
    says: "I only want originals | no reissues for me"
    without: "that is a reissue | as a repress"
    ask: "is {it} an original | is {it} a first press | is {it} from the first run"
    question: "Does it have to be a first pressing? | Originals only?"
  signed:
    type: "flag"
    headers: "Signed | autograph | Sgd"
    called: "signature | autograph"
    before: "signed | autographed"
    after: "with an autograph | signed by the artist"
    says: "I want a signed copy | it needs a signature on the sleeve"
    without: "with no autograph | that is unsigned"
    ask: "is {it} autographed | has anyone signed {it} | is there a signature on {it}"
    question: "Do you want it signed? | Are you after an autograph?"
  notes:
    type: "text"
    headers: "Notes | staff_review | Sticker text"
    called: "notes | review | description"
    values: "Smoky late night saxophone over brushed drums. | A raw breakup diary sung to one acoustic guitar. | Fuzzy psychedelic jams with long guitar solos. | Sunny harmonies made for a summer road trip. | Floor-filling basslines for a dance party. | Slow ambient drones for studying or sleep. | Angry protest songs about strikes and war. | The lost soundtrack to a cult horror film. | Solo piano captured in a stone church. | Dusty samples and laid-back beats for a rainy afternoon. | Romantic ballads with lush strings."
    ask: "what does {it} sound like | what's the vibe of {it} | what do you say about {it}"
  catno:
    type: "detail"
    kind: "code"
    headers: "Cat# | catalog_no | Spine code"
    called: "catalogue number | cat number | catalog number"
    ask: "what's on the spine of {it} | what's the cat no of {it} | which number do I look {it} up by"
lacks:
  wishes: "in [mono] | on [180 gram] | that is [remastered] | pressed in [Japan] | that is a [picture disc] | with no [swearing]"
  asks: "what is the [tracklist] of {it} | who [produced] {it} | what [label] is {it} on | what is the [running time] of {it} | what [speed] does {it} play at | did {it} [chart]"
conversations: |
  70s funk => year=1970..1979; genre=Soul
  originals only => original=yes
  what shape is the first in => row 1; ask condition
  what do you want for it => ask price
  hold it behind the counter til 6 => action

  My husband is 60 next month and saw Gravel Choir eleven times when he was young. Have you anything of theirs? => artist=Gravel Choir
  Signed would be wonderful. => signed=yes
  I can go up to eighty dollars. => price=<=80
  What comes with the second one? => row 2; ask extras

  who's blue hour by => name blue hour; ask artist
  and marigold => name marigold; ask artist
  which is older => compare year=min
  what else have you got by them => artist=that

  somethin w late night saxophone => about late night saxophone
  NM or sealed => condition=Near Mint|Mint
  VG is ok too i guess => condition+=Very Good
  keep digging => more

  what came in since monday => added=>=2025-05-12
  just techno and rap => genre=Electronic|Hip hop
  how many => count
  list em => list

  midnite ferry live => name midnite ferry live
  how many discs => ask discs
  is it a first press => ask original
  tracklist? => unread tracklist

  i look for disc of music for studying, not expensive, maximum 15 dollar => about studying; price=<=15
  how is sounding the last one => row last; ask notes
  is from after 2000? => check year=>2000

  double albums with a fold-out sleeve and poster => discs=2; extras=Gatefold&Poster
  lyrics too => extras&=Lyric sheet
  no metal or classical => genre=!Metal|Classical
  cheapest => price=min

  signal lost vs signal found => name signal lost; name signal found; compare
  which costs more => compare price=max
  who produced it => unread produced

  any k-pop => genre=k-pop
  what sections do you have => choices genre
  ska, pre 1970 => genre=Reggae; year=<1970
  in mono => unread mono

  most valuable record in the shop => price=max
  is it autographed => ask signed
  cat number? => ask catno
  ha ok something cheaper by the same act => price=<that; artist=that

  sup => -
  whats a good turntable for 200 => aside
  so what do you know about => help

  is slow comet newer than the long thaw => name slow comet; name the long thaw; check year=>that
  what condition are they both in => row all; ask condition

  solberg or odessa => artist=Nina Solberg|Odessa Monroe
  newest release => year=max
  does it have mp3s => check extras=Download code
  one from earlier than that => year=<that

  throwing a dance party saturday for 40 people, what have you got => about dance party
  any genre => genre=any
  gimme ten => top 10
  totally separate thing, my mom wants baroque, unplayed => new; genre=Classical; condition=Mint

  Do you have a copy of Whispering Pylons? => name Whispering Pylons
  Anything at all by Bobby Lark? => artist=Bobby Lark
  Which artists do you stock, then? => choices artist

  average price for jazz first pressings => average price; genre=Jazz; original=yes
  and reissues => average price; original=no
  show the ones from 20 to 35 bucks => list; price=20..35

  splatter, 180 gram, thrash => extras=Coloured vinyl; unread 180 gram; genre=Metal
  nothing scratched => condition=!Fair
  when did you get the third one in => row 3; ask added

  whats arriving this friday => added=2025-05-16
  around $25 => price=~25
  preorder 2 copies of the first => row 1; action

  how much for every king ezekiel you have, all together => total price; artist=King Ezekiel
  oldest 3 => top 3; year=min
  are they all under 50 => row all; check price=<50

  going thru a breakup lol => about breakup
  singer-songwriter stuff => genre=Folk
  doesnt have to be an original => original=any
  more like these => more
  thanks man => -

  greatest hits vol. 2 year and price => name greatest hits vol. 2; ask year, price
  is that the low tides => check artist=The Low Tides
  what label is it on => unread label

  box sets, 3 discs or more => discs=>=3
  not v9, got all theirs => artist=!Vektor Nine
  latest arrival => added=max
  what kind of music is it => ask genre

  born in 1984, want an album from that year => year=1984
  psychedelic if poss => about psychedelic
  scratch the year => drop year
  compare the first and second => row 1; row 2; compare

  i have about 300 of my late uncles records id like to sell you => action
  are they worth more now than in the 90s generally => aside

  how many prog records came in during april => count; genre=Rock; added=--04
  unsigned, under ten dollars => signed=no; price=<10
  start over - horror soundtracks => new; about horror soundtracks

  is kingston rain reggae => name kingston rain; check genre=Reggae
  whats the vibe => ask notes
  others from the same year => year=that
  ship the second to Portland by the 24th => row 2; action

  hartigan with obi, remastered => artist=Miles Hartigan Trio; extras=Obi strip; unread remastered
  single lp only => discs=1
  nice => -

  Our 25th anniversary is coming up and I'd love some romantic ballads to play over dinner. => about romantic ballads
  From the eighties, ideally. => year=1980..1989
  Who sings on the first? => row 1; ask artist
  And on the last? => row last; ask artist
  Is it in like new condition? => check condition=Near Mint

  dub or trad, 2015 onwards => genre=Reggae|Folk; year=>=2015
  with liner notes => extras=Booklet
  what speed does number 2 play at => row 2; unread speed

  anything cheaper than velvet engine => name velvet engine; price=<that
  that came in last week, 5th to the 11th => added=2025-05-05..2025-05-11
  how many's that => count
