nouns: "documentary | film | doc | title"
name:
  headers: "Title | doc_title | Film | ProgrammeName"
  values: "Salt | The Last Ferry | The Last Beekeeper | Deep Water | Deep Water 2 | Nine Days in March | Home | A History of Rain | The Nature of Lying | Room 114 | Second Place | Not a Documentary | Wild North | Wild North Revisited | The Music Stops | Tomorrow We Dig | Forty Winters | The French Lesson | Paper Kings | Small Change | Under the Ring Road | 1986 | Best in Town | Long Way Down the River"
columns:
  subject:
    type: category
    headers: "Subject | genre | TopicArea | Cat."
    called: "subject | genre | topic"
    values: "Nature: wildlife, animals | History: historical | True crime: crime, murder | Music: bands | Sport: sports, football | Science: space, physics | Politics: political | Food: cooking"
    absent: "fashion | religion | travel"
    before: "{v}"
    after: "about {v} | on {v} | dealing with {v}"
    says: "I am into {v} | I feel like watching something on {v}"
    ask: "what genre is {it} | what kind of film is {it} | what does {it} come under"
    question: "What subject interests you? | What kind of documentary are you after?"
  director:
    type: category
    headers: "Director | directed_by | Filmmaker | Dir."
    called: "director | filmmaker"
    values: "Ines Valcourt: Valcourt | Tomas Brekke: Brekke | Amara Oyelaran: Oyelaran | Hugh Pellam: Pellam | Yuna Seok: Seok | Rafael Quintal: Quintal | Marit Holloway: Holloway | Dev Ranganath: Ranganath | Clara Wendt: Wendt | Owen Tasker: Tasker | Lucia Ferrante: Ferrante"
    absent: "Peter Lomax | Anna Kirsch"
    before: "{v}"
    after: "by {v} | directed by {v} | made by {v}"
    says: "I love the work of {v} | I am a fan of {v}"
    ask: "who made {it} | who directed {it} | who is {it} by"
    question: "Any director in particular? | Whose films do you like?"
  country:
    type: category
    headers: "Country | country_of_origin | ProdCountry | Made in"
    called: "country | country of origin"
    values: "UK: British, Britain | USA: American, US, United States | France | Canada: Canadian | Norway: Norwegian | Japan | Brazil: Brazilian | Australia: Australian"
    absent: "India | Mexico | Italy"
    after: "from {v} | made in {v} | produced in {v}"
    says: "it should come from {v} | I would like one from {v}"
    ask: "where is {it} from | where was {it} made"
    question: "From which country? | Does it matter where it was made?"
  subtitles:
    type: list
    headers: "Subtitles | sub_langs | CC Languages | Subs"
    called: "subtitles | subs | captions"
    values: "English | Spanish | German | French | Polish | Arabic | Dutch"
    absent: "Turkish | Korean | Welsh"
    after: "with {v} subtitles | subtitled in {v} | with subs in {v}"
    says: "I need subtitles in {v} | the captions must be in {v}"
    ask: "what languages can I read {it} in | what subs does {it} have"
    question: "Which subtitles do you need? | What language should the captions be in?"
  year:
    type: number
    headers: "Year | release_year | Released | Yr"
    called: "year | release year"
    range: "1988 2025 1"
    cell: "{}"
    units: "{}"
    after: "released {v} | made {v} | dating from {v}"
    says: "the release year should be {v} | I want one that came out {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | when was {it} made"
  runtime:
    type: number
    headers: "Runtime (min) | length_mins | RunningTime | Dur."
    called: "runtime | length | running time"
    range: "25 190 1"
    cell: "{} | {} min"
    units: "{} minutes | {} mins | {} min"
    after: "lasting {v} | that runs {v}"
    says: "I can watch for {v} | it should last {v}"
    min: "shortest | quickest to watch"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how long is {it} | how long does {it} go on for"
    question: "How long should it be? | How much time do you have?"
  rank:
    type: number
    headers: "Chart position | viewer_rank | Rank (1=best) | Pos."
    called: "rank | chart position | ranking"
    range: "1 100 1"
    cell: "{} | #{}"
    units: "number {} | rank {} | position {}"
    after: "ranked {v} | charting at {v}"
    says: "its place in the chart should be {v} | I want one ranked {v}"
    min: "best | top ranked | highest ranked | most popular"
    max: "worst | lowest ranked"
    less: "better | higher ranked"
    more: "worse | lower ranked"
    ask: "where is {it} in the chart | how is {it} ranked | how popular is {it}"
  parts:
    type: number
    headers: "Parts | n_episodes | EpCount | Eps"
    called: "parts | episodes"
    range: "1 6 1"
    cell: "{}"
    units: "{} parts | {} episodes | {} part"
    after: "in {v} | with {v}"
    says: "I would like {v} | it should come in {v}"
    min: "least split up"
    max: "most episodic"
    less: "less episodic"
    more: "more episodic"
    ask: "how many episodes is {it} | how many instalments does {it} have"
  discs:
    type: number
    headers: "Discs | disc_count | No. of DVDs"
    called: "discs | DVDs"
    range: "1 4 1"
    cell: "{}"
    units: "{} discs | {} disc | {} DVDs"
    after: "on {v} | that comes on {v}"
    says: "the box should hold {v} | I want it on {v}"
    min: "slimmest boxed"
    max: "thickest boxed"
    less: "slimmer boxed"
    more: "thicker boxed"
    ask: "how many DVDs is {it} on | how many discs come with {it}"
  family:
    type: flag
    headers: "Family friendly | ok_for_kids | AllAges?"
    called: "family friendly | suitable for children"
    before: "family friendly | child friendly"
    after: "for kids | suitable for children | for the whole family"
    says: "the children will be watching | it has to be fine for kids"
    without: "for adults only | not meant for children"
    ask: "is {it} ok for kids | can children watch {it}"
  synopsis:
    type: text
    headers: "Synopsis | blurb | ShortDesc | Logline"
    called: "synopsis | description | summary"
    values: "An elderly beekeeper fights to save her hives during a summer of drought. | Divers search a frozen lake for the wreck of a wartime bomber. | Two brothers forge banknotes in a garden shed and fool the police for a decade. | A prison choir rehearses for its first concert outside the walls. | A village football team of fishermen reaches the national cup final. | A pack of wolves is followed through one winter in the mountains. | Astronomers in the desert wait years for a signal from a lost probe. | A bus driver runs for mayor against her own boss. | Three generations keep a noodle stall open as the city is rebuilt around it. | Miners trapped underground recall their rescue thirty years later. | The captain of an island ferry makes his final crossing before the bridge opens."
    ask: "what is {it} about | what happens in {it} | what is the story of {it}"
  trailer:
    type: detail
    kind: link
    headers: "Trailer | trailer_url | PreviewLink"
    called: "trailer | preview | trailer link"
    ask: "can I see a clip of {it} | is there a preview of {it}"
lacks:
  wishes: "that won an [Oscar] | in [4K] | with [audio description] | in [black and white] | with a [happy ending] | that is on [Blu-ray]"
  asks: "how much does {it} [cost] | did {it} win any [prizes] | who [narrates] {it} | where can I [buy] {it} | who wrote the [soundtrack] of {it} | what was the [budget] of {it}"
conversations: |
  Good afternoon. Does the Leeds film library have any history documentaries with German subtitles? => subject=History; subtitles=German
  I would prefer one that was made after 2010. => year=>2010
  Could you tell me who directed the second one and how long it runs? => row 2; ask director, runtime
  I would like to borrow it for two weeks, please. => action
  Make that three weeks, as we are away until the 30th. => action

  who made the last beekeeper => name the last beekeeper; ask director
  what else did they do => director=that
  newest => year=max
  whats it about => ask synopsis

  top 5 => top 5; rank=min
  just true crime => subject=True crime
  next 3 => more; top 3
  did the first one win any prizes => row 1; unread prizes

  the one where some brothers print fake banknotes in their shed and the police never notice => about brothers; about fake banknotes; about shed; about police
  thats it! what year => ask year
  how much is it => unread how much

  3 part 2 disc => parts=3; discs=2
  wildlife => subject=Nature
  ok for kids => family=yes
  dont care about the discs => discs=any

  I would like to know whether Deep Water is suitable for children or not. => name Deep Water; ask family
  And what about Deep Water 2? => name Deep Water 2; ask family
  Is it better than Wild North? => name Wild North; check rank=<that
  Where can I buy a copy? => unread buy

  my dad is turning 70 on the 3rd and spent 40 years as a plumber in Hull, he loves anything to do with football => subject=Sport
  music would be fine too => subject+=Music
  british ones, and not too long, he nods off => country=UK; runtime=min
  is there a trailer => ask trailer
  brill cheers => -

  is 1986 any good, where is it in the chart => name 1986; ask rank
  anything better => rank=<that
  docs from 1996 => new; year=1996

  I am trying to recall a documentary I saw in Toronto, in which prisoners form a choir and give a concert. => about prisoners; about choir; about concert
  Can you tell me where it was made and whether it has Spanish subtitles? => ask country; check subtitles=Spanish
  Who is the narrator? => unread narrator
  Never mind. Thank you all the same. => -

  sience or politcs => subject=Science|Politics
  actualy just sience => subject=Science
  under an hour and a half => runtime=<90
  how many u got => count
  show em all => list

  a history of rain, how long => name a history of rain; ask runtime
  is it actually a history film => check subject=History
  show me history ones then => subject=History
  not american => country=!USA

  i search film with subtitle polish and also english => subtitles=Polish&English
  must have also german, is for my class => subtitles&=German
  which is the most old => year=min
  from which country is => ask country

  Could you recommend your best food documentary from Japan? => rank=min; subject=Food; country=Japan
  How many episodes does it have, and how many discs are in the box? => ask parts, discs
  Do you have anything more recent? => year=>that
  Please put the first one aside for me until Saturday at 4. => row 1; action

  paper kings or small change, which is better => name paper kings; name small change; compare rank=min
  which is shorter => compare runtime=min
  how long to watch both => row all; total runtime
  are they on blu-ray => row all; unread blu-ray

  how does this work => help
  what subjects are there => choices subject
  anything but crime or politics => subject=!True crime|Politics
  from the nineties => year=1990..1999

  Have you any films by Ines Valcourt that last no more than two hours and are suitable for the whole family? => director=Ines Valcourt; runtime=<=120; family=yes
  What is the last one about? => row last; ask synopsis
  We would like to arrange a screening for 35 pupils on Monday. => action
  How about Tuesday then, at half past ten? => action

  something about wolves => about wolves
  in 4k => unread 4k
  any more => more
  brazilian music docs since 2015 => new; country=Brazil; subject=Music; year=>=2015

  tell me about the Forty Winters nature series => name Forty Winters
  is it by brekke => check director=Tomas Brekke
  others on the same subject => subject=that
  by someone else though => director=!that

  four episodes on two dvds => parts=4; discs=2
  or make it at least four episodes => parts=>=4
  canadian or australian => country=Canada|Australia
  which has the most episodes => parts=max

  Would you please find out if The French Lesson has French subtitles? => name The French Lesson; check subtitles=French
  What does it cost to rent? => unread cost
  Then please show me the documentaries that do have French subtitles. => subtitles=French
  Only those made in France, if you would. => country=France

  cant remember the name, theres an old woman with bees and it doesnt rain all summer, a drought, and she's trying to keep the hives alive => about old woman; about bees; about summer; about drought; about hives
  who's it by and when did it come out => ask director, year
  made me cry the first time => aside

  whats number 1 => rank=1
  how long is it => ask runtime
  something shorter => drop rank; runtime=<that
  with a happy ending => unread happy ending

  do you have rom 114 => name rom 114
  is it under 100 mins => check runtime=<100
  and nine days? => name nine days; check runtime=<100
  ok order that one, 2 copies => action

  Hello, I teach Year 9 in Bristol and need a science documentary of about 45 minutes with audio description. => subject=Science; runtime=~45; unread audio description
  It must be appropriate for children and have English captions. => family=yes; subtitles=English
  How do these differ from one another? => compare
  May I have the trailer link for the third? => row 3; ask trailer

  fashion documentaries => subject=fashion
  shame. cooking? => subject=Food
  any country is fine => country=any
  whats the average length => average runtime

  is second place newer than best in town => name second place; name best in town; check year=>that
  what's tomorrow we dig about => name tomorrow we dig; ask synopsis
  who did the soundtrack => unread soundtrack

  adults only stuff, kids are at their nan's till 9 => family=no
  ranked in the top 20 => rank=<=20
  nothing by pellam => director=!Hugh Pellam
  single disc => discs=1
  the second one => row 2

  I wonder whether you stock a film called The Glass Orchard. => name The Glass Orchard
  What a pity. Which directors do you have in the collection? => choices director
  Please list the three most recent documentaries by Yuna Seok. => top 3; year=max; director=Yuna Seok
  Are they all in the Nature category? => row all; check subject=Nature

  norwegian doc where divers go under a frozen lake looking for a bomber => country=Norway; about divers; about frozen lake; about bomber
  what subs => ask subtitles
  is there a sequel coming => unread sequel

  hey => -
  longest music film you have => runtime=max; subject=Music
  is the music stops in two parts => name the music stops; check parts=2
  what should i cook for movie night => aside

  I am looking for a political documentary released between 2005 and 2012, ideally one that won an Oscar. => subject=Politics; year=2005..2012; unread Oscar
  Please disregard the dates. => drop year
  Is the first one family friendly, and what is its ranking? => row 1; ask family, rank
  Could you also tell me how many nature films from Australia you have? => new; count; subject=Nature; country=Australia

  wild north vs wild north revisited => name wild north; name wild north revisited; compare
  which came out first => compare year=min
  renew my loan for 7 more days => action

  2 episodes 1 disc dutch subs => parts=2; discs=1; subtitles=Dutch
  german subs work too => subtitles+=German
  doesnt have to be kid friendly => family=any
  whats the worst of them => rank=max

  Who directed the documentary Home, and in which year was it released? => name Home; ask director, year
  I would love to see what else she has made. => director=that
  Is there one about miners who were trapped and then rescued? => about miners; about trapped; about rescued
  Wonderful, you have been very helpful. => -

  something to watch at home this weekend, sport, over 2 hours => subject=Sport; runtime=>120
  the best one => rank=min
  is it in black and white => unread black and white
  how long is the Salt food documentary => name Salt; ask runtime
