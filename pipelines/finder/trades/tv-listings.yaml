nouns: "programme | show | broadcast | program"
name:
  headers: "Programme | prog_title | Title | Show Name"
  values: "Harbour Watch | Harbour Watch Extra | Inspector Quill | Young Quill | The Big Allotment | Beat the Buzzer | Beat the Buzzer Juniors | Cold Furrow | Flatmates | Wild Estuary | Wild Highlands | The Daily Briefing | Pudding Wars | Captain Noodle | Goalmouth | Last Train to Varna | Attic Fortunes | Ward Nine | Marigold Street | The Salt Road | Doris and Len | Starfall 2 | Live at the Corn Hall | Tinkertown"
columns:
  channel:
    type: category
    headers: "Channel | svc_name | Station | Ch."
    called: "channel | station | network"
    values: "Albion One: Albion 1, A1 | Albion Two: Albion 2, A2 | Meridia | Northlight | Kite TV: Kite | Vista | Reel Classics: Reel | Arena Plus: Arena | Pippin | Channel Twelve: Channel 12, C12 | Beacon"
    absent: "Zenith TV | Orbit Gold | Channel 77"
    before: "{v}"
    after: "on {v} | showing on {v} | that {v} is airing"
    says: "I only get {v} | the telly is stuck on {v}"
    ask: "which side is {it} on | where can I watch {it} | who is showing {it} | what channel is {it} on"
    question: "Which channel? | Any station you prefer?"
  genre:
    type: category
    headers: "Genre | prog_type | Category | EPG Class"
    called: "genre | type | kind of programme"
    values: "Drama: soap, thriller, serial | Comedy: sitcom, funny, stand-up | Documentary: factual, docs, docu | Sport: football, footie, rugby | News: current affairs, headlines | Film: movie, feature film | Quiz: game show, gameshow | Children: kids, cartoons"
    absent: "teleshopping | religion | opera"
    before: "{v}"
    after: "in the {v} line | listed as {v}"
    says: "I am in the mood for {v} | we fancy some {v}"
    ask: "what sort of thing is {it} | what kind of show is {it} | what genre is {it}"
    question: "What are you in the mood for? | What kind of programme do you like?"
  presenter:
    type: category
    headers: "Starring | lead_talent | Host/Star | With"
    called: "star | presenter | host"
    values: "Nadia Furlong: Furlong | Tom Okonedu: Okonedu | Bea Latchford: Latchford | Hugh Marrable: Marrable | Priya Sandell: Sandell | Col Dempster: Dempster | Rosa Whitlam: Whitlam | Idris Penhale: Penhale | Joan Tarrow | Felix Amadi: Amadi | Greta Voyle"
    absent: "Barry Lomond | Sue Kettering"
    after: "with {v} | starring {v} | fronted by {v}"
    says: "I will watch anything with {v} | I am a big fan of {v}"
    ask: "who is in {it} | who presents {it} | who is the star of {it}"
    question: "Anyone you like watching? | Is there a star you follow?"
  access:
    type: list
    headers: "Access services | a11y | S/AD/SL"
    called: "access services | accessibility"
    values: "Subtitles: captions, subs, subtitled | Audio description: AD, audio described | Signing: BSL, sign language, signed"
    absent: "dubbing | braille"
    after: "with {v} | that carries {v}"
    says: "I rely on {v} | my wife needs {v}"
    ask: "how accessible is {it} | what help for deaf or blind viewers has {it} got | which access services come with {it}"
    question: "Do you need subtitles or other help? | Any access needs?"
  day:
    type: date
    headers: "Date | tx_date | Airs | Broadcast Day"
    called: "date | day"
    after: "showing {v} | going out {v} | that airs {v}"
    says: "I am at home {v} | we have a night in {v}"
    min: "soonest | first to air"
    max: "furthest off | last to air"
    less: "sooner | on an earlier day"
    more: "on a later day | further off"
    ask: "what day is {it} on | which night is {it} | what date does {it} go out"
    question: "Which day are you watching? | What date shall I look at?"
  starts:
    type: time
    headers: "Start | tx_start | From | On Air"
    called: "start time | start"
    after: "starting {v} | that begins {v} | that comes on {v}"
    says: "I will sit down {v} | it should kick off {v}"
    min: "earliest | earliest starting"
    max: "latest | latest starting"
    less: "earlier | starting earlier"
    more: "later | starting later"
    ask: "what time is {it} on | when does {it} begin | when should I switch on for {it}"
    question: "What time would you like to start? | When will you be sitting down?"
  ends:
    type: time
    headers: "End | tx_end | Until | Off Air"
    called: "end time | finish"
    after: "finishing {v} | that is over {v} | ending {v}"
    says: "it has to be done {v} | I go to bed {v}"
    min: "earliest finishing | first to end"
    max: "latest finishing | last to end"
    less: "finishing earlier | over sooner"
    more: "finishing later"
    ask: "when is {it} over | what time does {it} finish | how late does {it} go on"
    question: "When does it need to be over? | How late can it finish?"
  stars:
    type: number
    headers: "Critic's rating | stars_of_5 | Our Verdict"
    called: "rating | stars | review score"
    range: "1 5 1"
    cell: "{} | {}/5"
    units: "{} stars | {} star | {} out of 5"
    before: "{v}"
    after: "rated {v} | that the critics gave {v}"
    says: "I only bother with {v} | it should have got {v}"
    min: "worst reviewed | lowest rated"
    max: "best reviewed | top rated"
    less: "worse reviewed"
    more: "better reviewed | higher rated"
    ask: "is {it} any good | what did the critics make of {it} | how many stars did {it} get"
  year:
    type: number
    headers: "Year | prod_year | Made"
    called: "year | production year"
    range: "1965 2025 1"
    cell: "{}"
    units: "{}"
    after: "made {v} | dating from {v}"
    says: "it should date from {v} | I like things made {v}"
    min: "oldest"
    max: "newest | most recently made"
    less: "older"
    more: "newer | more modern"
    ask: "how old is {it} | when was {it} made | what year is {it} from"
  repeat:
    type: flag
    headers: "Repeat | is_rpt | (R)"
    called: "repeat | rerun"
    before: "repeated | rerun"
    after: "that has been on before | getting a second showing"
    says: "I am after a repeat | I missed it first time round"
    without: "that is not a repeat | on for the first time"
    ask: "is {it} a repeat | has {it} been on before | is {it} a rerun"
    question: "Repeats or first showings? | Are you looking for a repeat?"
  hd:
    type: flag
    headers: "HD | high_def | HD simulcast?"
    called: "HD | high definition"
    before: "HD | high-def"
    after: "in HD | in high definition"
    says: "it has to be high definition | I want the sharp picture"
    without: "in standard definition | not in HD"
    ask: "is {it} in HD | can I see {it} in high definition"
  link:
    type: detail
    kind: "link"
    headers: "Watch online | player_url | Stream"
    called: "link | stream"
    ask: "where do I stream {it} | is there a link for {it} | how do I watch {it} online"
  synopsis:
    type: text
    headers: "Synopsis | billing | Short Desc"
    called: "synopsis | description | plot"
    values: "A body is found in a lighthouse and a retired detective takes the case. | Cameras follow a family of otters through one winter. | Amateur bakers race to build a wedding cake. | Two estranged sisters inherit a vineyard in Portugal. | A journey by steam railway across the Alps. | Experts value antiques found in a country house. | Highlights and interviews from the cup final. | A clumsy robot learns to make friends at school. | Divers explore a Roman shipwreck. | A spy is sent to Berlin on one last mission. | Astronauts describe daily life in orbit."
    ask: "what is {it} about | what happens in {it} | what is the story of {it}"
lacks:
  wishes: "with no [adverts] | without [swearing] | in [black and white] | in [Welsh] | with a [happy ending] | in [surround sound]"
  asks: "who [directed] {it} | how many [episodes] of {it} are there | where was {it} [filmed] | what is the [age certificate] of {it} | who wrote the [theme tune] for {it} | what were the [viewing figures] for {it}"
conversations: |
  whats on tonight at 9 => day=2025-05-14; starts=21:00
  no repeats => repeat=no
  whats the 2nd one about => row 2; ask synopsis
  when's it over => ask ends

  film this saturday after 8pm => genre=Film; day=2025-05-17; starts=>20:00
  done before 11 at night => ends=<23:00
  best reviewed => stars=max
  which side => ask channel

  What day and time is Inspector Quill on, please? => name Inspector Quill; ask day, starts
  And Young Quill? => name Young Quill; ask day, starts
  Has that been shown before? => ask repeat
  Could you set it to record for me? => action

  got the grandkids tomorrow, they're 4 and 7 and up at the crack of dawn, any cartoons => day=2025-05-15; genre=Children
  whichever starts earliest => starts=min
  is it finished by half past eight in the morning => check ends=<=08:30
  ur a lifesaver => -

  when is the next football => genre=Sport; day=next
  in hd? => ask hd
  what else is on that channel => new; channel=that

  my husband is deaf so we need subtitles => access=Subtitles
  and sign language with it => access&=Signing
  on Sundays => day=Sunday
  how many does that leave => count
  read them out => list

  anything about otters => about otters
  where was the first filmed => row 1; unread filmed
  who presents it => ask presenter
  more with that person => presenter=that

  which channels do you list => choices channel
  albion 1 or albion 2 => channel=Albion One|Albion Two
  vista too => channel+=Vista
  starting between seven and nine in the evening => starts=19:00..21:00
  keep going => more

  I like see funny program, is not important the channel => genre=Comedy; channel=any
  without bad words please => unread bad words
  third one is from which year => row 3; ask year
  have more new? => year=>that

  does pudding wars start before goalmouth => name pudding wars; name goalmouth; check starts=<that
  which finishes first => compare ends=min
  remind me 10 mins before => action

  old movies, pre 1980 => genre=Film; year=<1980
  black and white ideally => unread black and white
  the very oldest => year=min
  who directed that => unread directed

  wild estuary v wild highlands => name wild estuary; name wild highlands; compare
  which got more stars => compare stars=max
  links for both => row all; ask link

  anything but sport or news => genre=!Sport|News
  I get in from work about quarter past six so starting around then => starts=~18:15
  is the last one audio described => row last; check access=Audio description
  something that comes on later => starts=>that

  my remote's stopped working => aside
  what do you actually do then => help
  ok top 5 documentaries by rating => top 5; genre=Documentary; stars=max

  nadia furlong => presenter=Nadia Furlong
  next monday => day=2025-05-19
  no wait the day after, the 20th => day=2025-05-20
  any day really => day=any

  is marigld street on kite => name marigld street; check channel=Kite TV
  is it on tomorrow => check day=2025-05-15
  how many episodes are left => unread episodes
  whats on the same day => day=that

  how many quiz shows in June => count; genre=Quiz; day=--06
  who hosts them => row all; ask presenter
  how do I apply to be a contestant, sign me up => action

  cant sleep. whats the latest finishing thing today => ends=max; day=2025-05-14
  is it any good => ask stars
  anything better reviewed => stars=>that

  there was a trailer with a body in a lighthouse, something about a retired detective => about retired detective
  thats it, the first! what time => row 1; ask starts
  and when does it end => ask ends
  brill => -

  Is Castle Rescue on at all? => name Castle Rescue
  Oh dear. Attic Fortunes, then. => name Attic Fortunes
  Does it begin after half past seven in the evening? => check starts=>19:30
  Something of the same sort on an earlier day? => genre=that; day=<that

  drama 4 stars or more HD no adverts => genre=Drama; stars=>=4; hd=yes; unread adverts
  not with Col Dempster, can't stand him => presenter=!Col Dempster
  forget the stars => drop stars
  what's on Pippin tomorrow for the little one => new; channel=Pippin; day=2025-05-15

  average rating on Northlight => average stars; channel=Northlight
  what genres do they show => choices genre
  list their reruns => list; repeat=yes

  we fly to Malaga on flight 402 soon, so only things before 24 May => day=<2025-05-24
  made 2020 or later => year=>=2020
  age certificate for #1 => row 1; unread age certificate
  any more => more

  is there any opera => genre=opera
  what about zenith tv, whats on there => new; channel=zenith tv
  telly's rubbish these days isnt it => aside

  news at noon => genre=News; starts=12:00
  from 10pm onwards instead => starts=>=22:00
  i dont need hd => hd=any
  channel and finish time of the second => row 2; ask channel, ends

  subs and AD, ending by 22:30 => access=Subtitles&Audio description; ends=<=22:30
  stuff from the nineties => year=1990..1999
  just give me two => top 2
  how are they different => compare

  starfall 2 => name starfall 2
  is that a movie => check genre=Film
  who's in it => ask presenter
  what about ward nine => name ward nine; ask presenter
  night night => -

  steam railway programmes between the 16th and 18th of May => about steam railway; day=2025-05-16..2025-05-18
  any time of day is fine => starts=any
  in Welsh? => unread Welsh
