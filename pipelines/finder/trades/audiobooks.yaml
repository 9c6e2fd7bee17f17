nouns: "audiobook | book | title | recording"
name:
  headers: "Title | book_title | Audiobook | productName"
  values: "The Salt Road | The Salt Road Home | Nine Winters | Room 41 | A Short History of Rain | The Last Book | Murder at Low Tide | Murder at the Mill | Tomorrow | The French Gardener's Wife | Ember Crown | Ember Crown 2 | Small Habits | Best Laid Plans | The Long Weekend at Harrow End | Orbit Nine | A Winter Romance | Pip and the Paper Dragon | What the River Kept | Cheap Seats | Three Sisters of Varn | Listen | The Quiet Engine"
columns:
  author:
    type: category
    headers: "Author | written_by | Writer | authorName"
    called: "author | writer"
    values: "Marian Holt: Holt | Tobias Wren: Wren | Anika Desai: Desai | Colm Ferriter: Ferriter | Lucy Abara: Abara | Henrik Stroud: Stroud | Petra Malone: Malone | Owen Tasker: Tasker | Yumi Calder: Calder | Ruth Ellingham: Ellingham | Dario Finch: Finch"
    absent: "Gordon Pike | Elsa Marchant"
    before: "{v}"
    after: "by {v} | written by {v} | from {v}"
    says: "I love {v} | my favourite writer is {v} | I want something {v} wrote"
    ask: "who wrote {it} | who is {it} by | whose book is {it}"
    question: "Any author in mind? | Whose books do you like?"
  narrator:
    type: category
    headers: "Narrator | read_by | Voice | Narr."
    called: "narrator | reader | voice"
    values: "Simon Ashby: Ashby | Grace Okoro: Okoro | Fiona Rell: Rell | Martin Dace: Dace | Imogen Platt: Platt | Raj Mellor: Mellor | Nora Quill: Quill | Ben Harkaway: Harkaway"
    absent: "Hugh Lorrimer | Tess Vane"
    after: "read by {v} | narrated by {v} | voiced by {v}"
    says: "I like listening to {v} | I want {v} reading it"
    ask: "who reads {it} | whose voice is on {it} | who narrates {it}"
    question: "Any favourite narrator? | Who would you like to read it?"
  genre:
    type: category
    headers: "Genre | category | Shelf | main_genre"
    called: "genre | category | kind"
    values: "Crime: mystery, detective, whodunnit | Thriller: suspense | Romance: love story, romantic | Fantasy | Science Fiction: sci-fi, scifi | History | Biography: memoir, autobiography | Self-help: personal development | Children: kids | Comedy: funny, humour"
    absent: "horror | poetry | western"
    before: "{v}"
    after: "in {v} | from the {v} section"
    says: "I am into {v} | I mostly listen to {v} | I am in the mood for {v}"
    ask: "what kind of book is {it} | what genre is {it} | what section is {it} in"
    question: "What sort of thing do you like? | Which genre?"
  languages:
    type: list
    headers: "Languages | lang | Available in"
    called: "language | languages"
    values: "English | French | German | Spanish | Italian | Polish"
    absent: "Welsh | Japanese | Arabic"
    before: "{v}"
    after: "in {v} | available in {v}"
    says: "I want to listen in {v} | it has to be in {v}"
    ask: "what can I hear {it} in | which translations does {it} have | what language is {it} in"
    question: "Which language? | What language do you listen in?"
  length:
    type: number
    headers: "Length (hrs) | runtime_h | Duration | Listening time"
    called: "length | running time | duration"
    range: "1 36 0.5"
    cell: "{} | {} hrs | {}h"
    units: "{} hours | {} hrs | {}h"
    after: "lasting {v} | that runs {v}"
    says: "I want it to last {v} | it should take {v}"
    min: "shortest | quickest"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how long is {it} | how many hours is {it} | how long does {it} take to get through"
    question: "How long a listen do you want? | How many hours?"
  price:
    type: number
    headers: "Price | price_gbp | RRP (£) | Cost"
    called: "price | cost"
    range: "3 30 0.5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I want to spend {v} | I can pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what do you charge for {it}"
    question: "What is your budget? | How much would you like to spend?"
  stars:
    type: number
    headers: "Stars | listener_rating | Rating (1-5)"
    called: "rating | stars | score"
    range: "1 5 1"
    cell: "{} | {} stars"
    units: "{} stars | {} star"
    after: "rated {v} | with {v}"
    says: "it should have {v} | I only want {v}"
    min: "worst | lowest rated"
    max: "best | top rated | highest rated"
    less: "worse | lower rated"
    more: "better | higher rated"
    ask: "is {it} any good | how is {it} rated | how many stars did {it} get"
    question: "How well rated should it be? | How many stars at least?"
  parts:
    type: number
    headers: "Parts | n_parts | Download parts"
    called: "parts | files"
    range: "1 6 1"
    cell: "{}"
    units: "{} parts | {} part | {} files"
    after: "in {v} | split into {v}"
    says: "I want it in {v} | it should come in {v}"
    min: "fewest parts"
    max: "most parts"
    less: "fewer parts"
    more: "more parts"
    ask: "how many files does {it} come in | how is {it} split up"
    question: "In how many parts? | One file or several?"
  released:
    type: date
    headers: "Release date | pub_date | Out | releasedOn"
    called: "release date | publication date"
    after: "released {v} | out {v} | published {v}"
    says: "it should be out {v} | I want one that came out {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when did {it} come out | when is {it} out | how new is {it}"
    question: "How recent should it be? | Released when?"
  unabridged:
    type: flag
    headers: "Unabridged | is_unabridged | Full text?"
    called: "unabridged | full version"
    before: "unabridged | uncut"
    after: "with the full text | with nothing cut"
    says: "I want the whole book | it must be unabridged"
    without: "in an abridged version | that is abridged"
    ask: "is {it} the full version | is {it} unabridged | is {it} the whole book"
  sample:
    type: detail
    kind: link
    headers: "Sample | preview_url | Clip link"
    called: "sample | preview | clip"
    ask: "can I hear a bit of {it} | where can I preview {it}"
  blurb:
    type: text
    headers: "Blurb | synopsis | Description | summary_txt"
    called: "description | plot | story | summary"
    values: "A retired detective returns to her island home when a fisherman's body washes ashore. | Two rival bakers fall in love while snowed in at a mountain hotel. | An orphan thief steals a cursed crown and is hunted across the desert. | The crew of a mining ship wake from frozen sleep to find the captain missing. | A nurse recalls forty years on the night shift in a city hospital. | A boy folds a paper dragon that comes alive and eats his homework. | A spy with no memory has three days to stop a bomb on a train. | Simple routines for sleeping better and worrying less. | Three sisters inherit a failing vineyard and uncover their mother's wartime secret. | How storms and floods toppled empires and shaped trade. | A hopeless actor tours village halls with a goat and a broken van."
    ask: "what is {it} about | what happens in {it} | what is the story of {it}"
lacks:
  wishes: "with [sound effects] | with no [swearing] | on [CD] | with a [Scottish accent] | that won a [prize] | in [paperback]"
  asks: "did {it} win any [awards] | who is the [publisher] of {it} | how many [chapters] has {it} got | is there a [film] of {it} | does {it} play on my [phone] | how many [copies] has {it} sold"
conversations: |
  Good afternoon. I am looking for an unabridged crime audiobook that lasts less than ten hours, please. => unabridged=yes; genre=Crime; length=<10
  Who reads the second one, and how much does it cost? => row 2; ask narrator, price
  Could you find out if it is available in German? => check languages=German
  Did it win any prizes? => unread prizes
  Very well, I would like to buy two copies. => action

  who wrote nine winters => name nine winters; ask author
  what else did they do => author=that
  newest => released=max
  whats it about => ask blurb
  is there a film of it => unread film

  the one where an old detective goes back to an island and theres a dead fisherman => about detective; about island; about fisherman
  yes thats it! who narrates => ask narrator
  anything else they read? => new; narrator=that
  next 3 => more; top 3

  5 star 2 parts => stars=5; parts=2
  scifi or fantasy => genre=Science Fiction|Fantasy
  actually just fantasy => genre=Fantasy
  how longs the first => row 1; ask length

  we're driving to Cornwall on Friday with 2 little ones aged 5 and 7, need a kids book => genre=Children
  about 4 hours and not too scary => length=~4; unread scary
  any with a dragon => about dragon
  can i hear a bit of the first one => row 1; ask sample
  perfect => -

  Could you tell me whether you have the Room 41 thriller audiobook? => name Room 41
  Is the recording unabridged or not? => ask unabridged
  Is it read by Simon Ashby, and when did it come out? => check narrator=Simon Ashby; ask released
  Do you have any thrillers that are read by Simon Ashby? => genre=Thriller; narrator=Simon Ashby
  Thank you kindly. => -

  top 5 => top 5; stars=max
  no romance => genre=!Romance
  under a tenner => price=<10
  who are they by => row all; ask author

  how much is ember crown => name ember crown; ask price
  and ember crown 2 => name ember crown 2; ask price
  is it longer than the salt road => name the salt road; check length=>that
  memoirs in spanish => new; genre=Biography; languages=Spanish

  anything out tomorrow => released=2025-05-15
  this weekend? => released=2025-05-17..2025-05-18
  ok june => released=--06
  preorder the last one for me => row last; action

  do you have the book called tomorrow => name tomorrow
  is it any good => ask stars
  something better => stars=>that
  with a female voice => unread female voice

  I heard about a book on the radio last Sunday, in which some sisters are left a vineyard and find out a secret about their mother. Would you know it? => about sisters; about vineyard; about secret; about mother
  Who is it by, and how long is it? => ask author, length
  Who is the publisher? => unread publisher
  Please send it as a gift to my aunt on 2 June. => action
  Actually, make it the 5th. => action

  i learn french, want easy book in french not more 6 hour => languages=French; length=<=6; unread easy
  must have also english => languages&=English
  how much cost number 3 => row 3; ask price
  more cheap please => price=<that

  Hello, does Hearwell Audio stock anything written by Anika Desai and narrated by Grace Okoro? => author=Anika Desai; narrator=Grace Okoro
  I do not mind who reads it, in that case. => narrator=any
  How many titles does that leave? => count
  What would they cost all together? => total price
  Could you list them for me? => list

  murder at low tide or murder at the mill, which is shorter => name murder at low tide; name murder at the mill; compare length=min
  which is better => compare stars=max
  how do they differ otherwise => compare
  murder on a train => new; about murder; about train

  hiya => -
  what genres have you got => choices genre
  horror => genre=horror
  shame. funny stuff then, 4 stars and up => genre=Comedy; stars=>=4
  any more => more

  I would like the most recent history audiobook that you have, provided it is under £15. => released=max; genre=History; price=<15
  What is it about, and how many parts does it come in? => ask blurb, parts
  How many chapters are there? => unread chapters
  Is the book longer than twelve hours? => check length=>12

  somthing by tobias wren => author=Tobias Wren
  malone is fine too => author+=Petra Malone
  one part four stars => parts=1; stars=4
  forget the stars => drop stars
  longest => length=max

  is a winter romance actually a romance => name a winter romance; check genre=Romance
  who did it => ask author
  what other books has she written => author=that
  on cd? => unread cd

  romance set in the mountains in winter => genre=Romance; about mountains; about winter
  not read by martin dace, cant stand him => narrator=!Martin Dace
  is the 1st one the full version => row 1; ask unabridged
  add to basket => action

  Can you please tell me the price and the running time of A Short History of Rain? => name A Short History of Rain; ask price, length
  And for Small Habits? => name Small Habits; ask price, length
  Will it play on my car stereo? => unread car stereo
  I should like to borrow it for 2 weeks. => action
  Make it 3 weeks, if I may. => action

  cant remember the title, people on a spaceship wake up from being frozen and the captain has vanished => about spaceship; about frozen; about captain
  is that by henrik stroud => check author=Henrik Stroud
  when was it out => ask released
  how many copies has it sold => unread copies

  how does this work => help
  short history books, 90 minutes max => genre=History; length=<=1.5
  ok between 3 and 8 hours => length=3..8
  cheap => price=min

  I commute 45 minutes each way and finished 30 books last year. Which are your three best thrillers? => top 3; stars=max; genre=Thriller
  Please leave out anything by Holt or Ferriter. => author=!Marian Holt|Colm Ferriter
  Is the third one under twenty pounds, and is it unabridged? => row 3; check price=<20; ask unabridged
  Do you think listening counts as reading? => aside

  best laid plans => name best laid plans
  does it come in italian => check languages=Italian
  what does it come in then => ask languages
  whats the average price of your self help books => new; average price; genre=Self-help

  got the glass orchard? => name the glass orchard
  what about orbit nien => name orbit nien
  anything newer in the same genre => released=>that; genre=that
  not too violent, 12 quid tops => unread violent; price=<=12

  Would you have an abridged biography, please? My father is 88 and tires easily. => unabridged=no; genre=Biography
  He would enjoy something about a nurse or a hospital. => about nurse; about hospital
  Could you send me a sample of the first, and tell me who the reader is? => row 1; ask sample, narrator
  Is there a large print edition? => unread large print
  Thanks so much, goodbye. => -

  which narrators do you have => choices narrator
  nora quill, released since the start of april => narrator=Nora Quill; released=>=2025-04-01
  3 parts 5 stars => parts=3; stars=5
  my login wont work btw => aside

  is cheap seats better than the last book => name cheap seats; name the last book; check stars=>that
  whats cheap seats about => name cheap seats; ask blurb
  cheap crime books => new; price=min; genre=Crime

  I am after a fantasy audiobook in both English and Polish, with at least four stars. => genre=Fantasy; languages=English&Polish; stars=>=4
  It need not be unabridged. => unabridged=any
  Please tell me what the last one is about and who wrote it. => row last; ask blurb, author
  Does it have background music? => unread background music

  my mate Dave told me about one with a useless actor going round in a van with a goat => about actor; about van; about goat
  lol yes. how much => ask price
  is it in one file => check parts=1
  ill take it, charge me on the 28th when I get paid => action

  next book coming out => released=next
  who's reading it => ask narrator
  is the Quiet Engine sci-fi novel out before june => name Quiet Engine; check released=<2025-06-01

  Please could you show me detective stories longer than The Long Weekend at Harrow End? => genre=Crime; name The Long Weekend at Harrow End; length=>that
  Are there any more besides those? => more
  Let us start afresh. How many audiobooks do you have by Lucy Abara? => new; count; author=Lucy Abara
