nouns: "podcast | show | pod | series"
name:
  headers: "Show | podcast_title | Programme | feedName"
  values: "Cold Trail | Cold Trail Extra | The Penny Drops | Two Idiots and a Map | Deep Field | Offside Again | Offside Again Daily | Dust and Empires | Night Shift Stories | Kitchen Table Politics | Byte Sized | The Long Exhale | Second Helpings | Liner Notes | Ask Auntie Bea | Founders at Breakfast | The Wren Tapes | Small Wonders | Mind the Gap Year | Static | Who Killed the Mayor | Ten Minute Universe"
columns:
  topic:
    type: category
    headers: "Category | genre | Topic | primary_cat"
    called: "topic | category | subject"
    values: "True crime: murder, crime | Comedy: funny, humour, laughs | History: historical, the past | Science: physics, biology, astronomy | Business: money, startups, economics | Sport: football, soccer, cricket | Politics: news, current affairs | Health: wellbeing, fitness, wellness | Technology: tech, gadgets, AI | Music: bands, albums | Food: cooking, recipes"
    absent: "religion | gaming | knitting"
    before: "{v}"
    after: "about {v} | on {v} | covering {v}"
    says: "I'm hooked on {v} | I like listening to {v} stuff | give me some {v}"
    ask: "what category is {it} in | what subject does {it} fall under | which genre is {it}"
    question: "What do you like listening to? | Which subject interests you?"
  host:
    type: category
    headers: "Host | presenter | Hosted by | talent_1"
    called: "host | presenter"
    values: "Maya Okonkwo: Okonkwo, Maya | Fergus Bell: Fergus | Priya Nandakumar: Priya, Nandakumar | Dale Hutchins: Hutchins | Rosa Quintero: Quintero | Sam Whitlock: Whitlock | Ingrid Saar: Saar | Theo Baptiste: Baptiste, Theo | Bea Lomax: Lomax | Kenji Arden: Kenji | Noor Haddadi: Noor"
    absent: "Jim Carrow | Lena Voss | Marcus Tay"
    before: "{v}"
    after: "hosted by {v} | with {v} | presented by {v}"
    says: "I could listen to {v} all day | I follow everything {v} does"
    ask: "who presents {it} | whose voice is that on {it} | who does {it} | who's behind the mic on {it}"
    question: "Any presenter you like? | Do you have a favourite host?"
  language:
    type: category
    headers: "Language | lang | Spoken in"
    called: "language"
    values: "English: anglophone | Spanish: español, castellano | French: français | German: deutsch | Portuguese: português, Brazilian | Hindi"
    absent: "Italian | Korean | Welsh"
    before: "{v}"
    after: "in {v} | spoken in {v} | for {v} speakers"
    says: "I'm practising my {v} | I only understand {v}"
    ask: "what language is {it} in | what do they speak on {it} | which tongue is {it} recorded in"
    question: "Which language? | What language would you like to listen in?"
  extras:
    type: list
    headers: "Extras | features | Also offers | addOns"
    called: "extras | features"
    values: "Transcripts: text version, captions | Video: filmed, vodcast | Live shows: live events, tour dates | Newsletter: mailing list | Bonus episodes: bonus content, aftershow | Community: forum, listener group | Chapters: timestamps, chapter markers"
    absent: "merch | quizzes | sign language"
    after: "with {v} | that offers {v} | that also has {v}"
    says: "I rely on {v} | I'd like there to be {v}"
    ask: "what else comes with {it} | what do listeners of {it} get besides audio | which extras has {it} got"
    question: "Any extras you want? | Do you need transcripts, video or the like?"
  length:
    type: number
    headers: "Avg length (min) | ep_mins | Runtime | avgDuration"
    called: "length | running time | episode length"
    range: "5 180 5"
    cell: "{} | {} min | {}m"
    units: "{} minutes | {} mins | {} min"
    after: "lasting {v} | with episodes of {v} | that runs {v}"
    says: "I've got {v} to listen | each one should take {v}"
    min: "shortest | quickest | snappiest"
    max: "longest | lengthiest"
    less: "shorter | snappier"
    more: "longer"
    ask: "how long is {it} | how long does an episode of {it} last | how much time does {it} take"
    question: "How long should an episode be? | How much listening time have you got?"
  episodes:
    type: number
    headers: "Episodes | ep_count | # eps | Back catalogue"
    called: "episodes | episode count | back catalogue"
    range: "6 600 1"
    cell: "{} | {} eps"
    units: "{} episodes | {} eps"
    after: "with {v} | that has put out {v}"
    says: "I want {v} to binge | the archive should hold {v}"
    min: "smallest back catalogue | least prolific"
    max: "most prolific | biggest back catalogue"
    less: "with fewer episodes"
    more: "with more episodes"
    ask: "how many episodes of {it} are there | how much of {it} is there to catch up on | how big is the archive of {it}"
    question: "How many episodes do you want waiting? | A short series or a big archive?"
  weekly:
    type: number
    headers: "Per week | eps_per_wk | Frequency (weekly)"
    called: "frequency | releases a week"
    range: "1 7 1"
    cell: "{} | {}x"
    units: "{} times a week | {} a week | {}x a week"
    after: "out {v} | that drops {v}"
    says: "I want a new one {v} | it should update {v}"
    min: "least frequent"
    max: "most frequent"
    less: "less frequent"
    more: "more frequent"
    ask: "how often does {it} come out | how regularly is {it} updated | how many times a week does {it} drop"
    question: "How often should it come out? | How many a week do you want?"
  rating:
    type: number
    headers: "Rating | avg_stars | Listener score"
    called: "rating | score | stars"
    range: "2.5 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | scoring {v}"
    says: "listeners should give it {v} | I only bother with {v}"
    min: "worst rated | lowest rated"
    max: "best rated | top rated | best loved"
    less: "lower rated"
    more: "better rated | higher scoring"
    ask: "is {it} any good | what do listeners make of {it} | how is {it} rated"
    question: "How well rated should it be? | Is there a minimum score?"
  updated:
    type: date
    headers: "Latest episode | last_pub | Updated | lastBuildDate"
    called: "latest episode date | last update"
    after: "updated {v} | whose last episode came out {v}"
    says: "the newest episode should have dropped {v} | I want one last updated {v}"
    min: "longest silent | stalest"
    max: "most recently updated | freshest"
    less: "updated longer ago"
    more: "updated more recently | fresher"
    ask: "when did {it} last come out | when was the newest episode of {it} | how recently was {it} updated"
    question: "How recent should the last episode be? | Does it matter when it was last updated?"
  adfree:
    type: flag
    headers: "Ad-free | no_ads | adFree"
    called: "ad-free | ad-free listening"
    before: "ad-free | advert free"
    after: "with no ads | without sponsor breaks"
    says: "I can't stand adverts | spare me the mattress commercials"
    without: "with ads | that carries adverts"
    ask: "is {it} ad-free | can I hear {it} without adverts | is {it} free of sponsor breaks"
    question: "Does it need to be ad-free? | Do adverts bother you?"
  pitch:
    type: text
    headers: "Description | show_notes | Tagline | about_txt"
    called: "description | premise | summary"
    values: "A reporter reopens an unsolved disappearance in a fishing town. | Two old friends bicker their way through listener dilemmas. | Astronomers explain black holes and distant planets in plain words. | Soothing stories and slow breathing to help you sleep. | Founders talk frankly about failure and bankruptcy. | Vikings, pharaohs and forgotten queens, one life at a time. | Tactics, transfer gossip and rants from the terraces. | Songwriters take apart one classic record track by track. | Practical tips on budgeting, mortgages and getting out of debt. | Chefs share childhood memories over a home-cooked dinner. | Hackers, scams and the fight for online privacy. | Honest conversations about parenting, anxiety and burnout."
    ask: "what is {it} about | what's the premise of {it} | what do they talk about on {it} | sum up {it} for me"
  feed:
    type: detail
    kind: link
    headers: "RSS | feed_url | Listen link"
    called: "link | feed | rss"
    ask: "where can I listen to {it} | what's the feed for {it} | how do I find {it} online"
lacks:
  wishes: "with no [swearing] | with [celebrity guests] | in a [Scottish accent] | that won an [award] | with good [sound quality] | with [phone-ins]"
  asks: "how many [downloads] does {it} get | who does the [theme tune] for {it} | is {it} on [Spotify] | who [produces] {it} | is {it} [scripted] | where is the [studio] for {it}"
conversations: |
  true crime no ads => topic=True crime; adfree=yes
  best rated => rating=max
  whats it about => ask pitch
  subscribe me => action

  I catch the 7:52 from Woking every day and want something funny that's done in half an hour or less => topic=Comedy; length=<=30
  who does the second one => row 2; ask host
  has he got other shows => host=that

  how long is deep field => name deep field; ask length
  and ten minute universe, lol => name ten minute universe; ask length
  how often does it come out => ask weekly
  link pls => ask feed

  something to help me sleep => about sleep
  longer than an hour => length=>60
  in a scottish accent ideally => unread scottish accent
  any more like that => more

  Good day. I am hard of hearing and would need transcripts. Have you any on history? => extras=Transcripts; topic=History
  It should be filmed as well, so that I can lip-read. => extras&=Video
  How many would that be? => count
  Kindly list them. => list

  hola i want podcast in español for practice, of cooking or music => language=Spanish; topic=Food|Music
  portuguese also is good => language+=Portuguese
  the first, how many episode it have => row 1; ask episodes

  cold trail vs cold trail extra => name cold trail; name cold trail extra; compare
  which has more eps => compare episodes=max
  is it scripted => unread scripted

  what had a new episode yesterday => updated=2025-05-13
  ok any time since the 1st of may => updated=>=2025-05-01
  no politics or sport => topic=!Politics|Sport
  ratings for those => row all; ask rating

  daily news pod, 7 a week => topic=Politics; weekly=7
  five or more a week is fine => weekly=>=5
  snappiest => length=min
  is it ad free => ask adfree

  sup => -
  what kind of stuff can i ask => help
  what subjects are there => choices topic
  knitting => topic=knitting
  worth a try. tech => topic=Technology

  is the peny drops any good => name the peny drops; ask rating
  when was the last ep => ask updated
  anything on the same subject but better rated => topic=that; rating=>that

  driving to Inverness with the kids, 9 hours, want science with no swearing => topic=Science; unread swearing
  at least fifty episodes => episodes=>=50
  does the third one have chapter markers => row 3; check extras=Chapters
  are we there yet haha => aside

  Is Static shorter than Liner Notes? => name Static; name Liner Notes; check length=<that
  Who does the theme tune for Static? => name Static; unread theme tune
  Thanks anyway. => -

  anything with Priya => host=Priya Nandakumar
  4.5 stars plus => rating=>=4.5
  forget her, anyone => drop host
  top 8 => top 8

  do you have the gravy boat hour => name the gravy boat hour
  second helpings? => name second helpings
  host, language and length => ask host, language, length
  is it on spotify => unread spotify

  mortgages and getting out of debt => about mortgages and getting out of debt
  20-40 mins => length=20..40
  ads dont bother me => adfree=any
  now a football one for my son => new; topic=Sport

  who are your comedy presenters => topic=Comedy; choices host
  not Dale Hutchins, that laugh => host=!Dale Hutchins
  with live events and a forum => extras=Live shows&Community
  get me 2 tickets for the one on June 9 => action

  average episode length for business shows => topic=Business; average length
  how many episodes do they have between them => total episodes
  freshest one => updated=max

  vikings => about vikings
  in german => language=German
  either language really, doesn't matter => language=any
  how are the first two different => row 1; row 2; compare

  short series to binge, fewer than 12 eps => episodes=<12
  roughly three quarters of an hour each => length=~45
  has the last one put anything out since april 30 => row last; check updated=>2025-04-30
  how do I start my own podcast => aside

  the wren tapes and small wonders, who hosts them => name the wren tapes; name small wonders; ask host
  which do listeners rate higher => compare rating=max
  how many downloads does it get => unread downloads

  how many french shows come out twice a week => language=French; weekly=2; count
  with celebrity guests => unread celebrity guests
  start from scratch, three longest wellness pods => new; top 3; length=max; topic=Health

  offside again => name offside again
  is that the one Fergus presents => check host=Fergus Bell
  what extras do you get => ask extras
  I want one that's out more often => weekly=>that

  shows by Lena Voss => host=Lena Voss
  kenji or noor then => host=Kenji Arden|Noor Haddadi
  last updated in april => updated=--04
  send the first to my phone => row 1; action

  my gran got done for £900 last year, is there one on scams => about scams
  over 4 stars, with a newsletter or bonus content => rating=>4; extras=Newsletter|Bonus episodes
  where can she listen to number 1 => row 1; ask feed
  brill => -

  whats ask auntie bea about => name ask auntie bea; ask pitch
  mind the gap year? => name mind the gap year; ask pitch
  is it under 25 minutes => check length=<25

  training for a marathon, long runs are dull, need episodes of two hours plus => length=>=120
  sick to death of adverts => adfree=yes
  whats the middle one's premise => row 2; ask pitch
  who produces it => unread produces

  black holes => about black holes
  once a week is plenty => weekly=1
  one that won an award => unread award
  keep going => more

  byte size what language => name byte size; ask language
  has it got a video version => check extras=Video
  any that were updated more recently => updated=>that
  which languages do those come in => choices language
