nouns: "play | script | title | playtext"
name:
  headers: "Title | play_title | Play | Name of work"
  values: "The Last Ferry | Table for Two | A Comedy of Manors | Three Aunts | The Nativity Play | Winter Guests | Winter Guests Return | Murder at Pell House | Tomorrow at Nine | The Best Man Lies | Salt | Small Change | Act of Kindness | The Glass Orchard | Orchard Street | Room 12 | Mrs Dunmore Regrets | Nobody Home | The Long Weekend | An Irish Goodnight | Foxglove | Five Brothers | The Clockmaker's Daughter"
columns:
  author:
    type: category
    headers: "Author | playwright | Written by | auth_name"
    called: "author | playwright | writer"
    values: "Nora Pellam: Pellam | Tobias Wren: Wren | Imogen Achebe: Achebe | Declan Roake: Roake | Sunita Varley: Varley | Hugh Marchbank: Marchbank | Lena Kovar: Kovar | Oscar Tindle: Tindle | Maeve Corrin: Corrin | Felix Adair: Adair | Ruth Okoro: Okoro"
    absent: "Peter Lisle | Anna Brandreth | Colin Frayle"
    before: "{v}"
    after: "by {v} | written by {v} | from {v}"
    says: "we love {v} | the writer should be {v} | I am a fan of {v}"
    ask: "who wrote {it} | who is {it} by | whose work is {it} | who is the author of {it}"
    question: "Any playwright in mind? | Whose work do you like?"
  genres:
    type: list
    headers: "Genres | genre_tags | Style | Category(s)"
    called: "genre | style | kind of play"
    values: "Comedy: funny, comic, comedies | Drama: serious, dramas | Thriller: suspense, thrillers | Mystery: whodunnit, detective | Farce: farces | Tragedy: tragic, tragedies | Romance: romantic, love story | Historical: period, history | Musical: musicals | Pantomime: panto"
    absent: "opera | science fiction | western"
    before: "{v}"
    after: "in the {v} genre | filed under {v} | classed as {v}"
    says: "our audience likes {v} | we fancy doing {v} | I am in the mood for {v}"
    ask: "what kind of play is {it} | what genre is {it} | what sort of piece is {it}"
    question: "What kind of play are you after? | Which genre would suit?"
  audience:
    type: category
    headers: "Suitable for | age_group | Audience | targetAud"
    called: "audience | age group"
    values: "Children: kids, primary school | Teens: teenagers, secondary school, youth | Adults: grown-ups, adult | Families: family, all ages"
    absent: "toddlers | babies"
    after: "for {v} | aimed at {v} | suitable for {v}"
    says: "it is for {v} | we perform to {v}"
    ask: "who is {it} aimed at | what age is {it} for | who would {it} suit"
    question: "Who will be watching? | What age group is it for?"
  publisher:
    type: category
    headers: "Publisher | imprint | Pub. | published_by"
    called: "publisher | imprint"
    values: "Prompt Books: Prompt | Greenroom Press: Greenroom | Harlow and Finch: Harlow | Footlight Editions: Footlight | Tallis"
    absent: "Curtain House | Marlin Press"
    before: "{v}"
    after: "published by {v} | from {v} | in the {v} catalogue"
    says: "we have an account with {v} | the publisher must be {v}"
    ask: "who publishes {it} | who prints {it} | who brought {it} out"
    question: "Any particular publisher? | Which imprint do you prefer?"
  year:
    type: number
    headers: "Year | first_published | Pub year | yr"
    called: "year | publication year"
    range: "1925 2025 1"
    cell: "{}"
    units: "{}"
    after: "published {v} | written {v} | dating from {v}"
    says: "it should date from {v} | the year has to be {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when was {it} written | how old is {it} | when did {it} come out | what year is {it} from"
    question: "From which years? | How recent should it be?"
  cast:
    type: number
    span: "yes"
    headers: "Cast size | cast_min_max | No. of actors | Players"
    called: "cast size | cast | number of actors"
    range: "1 30 1"
    cell: "{} | {} actors"
    units: "{} actors | {} performers | {} people | {} players"
    after: "for {v} | with parts for {v} | that can be done with {v}"
    says: "we have {v} | our group has {v} | I need parts for {v}"
    min: "smallest cast | fewest actors"
    max: "biggest cast | most parts"
    less: "smaller cast | fewer actors"
    more: "bigger cast | more parts"
    ask: "how many actors does {it} need | how many people are in {it} | how big is the cast of {it}"
    question: "How many actors do you have? | How big is your company?"
  acts:
    type: number
    headers: "Acts | num_acts | No. acts"
    called: "acts | number of acts"
    range: "1 5 1"
    cell: "{}"
    units: "{} acts | {} act"
    before: "{v}"
    after: "in {v} | with {v}"
    says: "it should have {v} | we want {v}"
    min: "fewest acts"
    max: "most acts"
    less: "fewer acts"
    more: "more acts"
    ask: "how many acts has {it} got | how many acts is {it} in"
    question: "How many acts? | Is there a number of acts you need?"
  sets:
    type: number
    headers: "Sets | set_count | Settings (no.)"
    called: "sets | number of sets"
    range: "1 6 1"
    cell: "{}"
    units: "{} sets | {} set"
    before: "{v}"
    after: "with {v} | needing {v}"
    says: "we can build {v} | our stage takes {v}"
    min: "fewest sets | least scenery"
    max: "most sets"
    less: "fewer sets | less scenery"
    more: "more sets"
    ask: "how much scenery does {it} need | how many sets does {it} use"
    question: "How many sets can you manage? | How much scenery can you build?"
  minutes:
    type: number
    headers: "Running time (min) | duration_mins | Length | runTime"
    called: "running time | length | duration"
    range: "20 180 5"
    cell: "{} | {} min"
    units: "{} minutes | {} mins | {} min"
    after: "lasting {v} | that runs {v}"
    says: "our slot is {v} | it should last {v}"
    min: "shortest | quickest"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how long is {it} | how long does {it} last | what does {it} run to"
    question: "How long should it run? | How much stage time do you have?"
  rank:
    type: number
    headers: "Bestseller rank | sales_rank | Chart pos. | Rank"
    called: "rank | chart position | ranking"
    range: "1 60 1"
    cell: "{} | #{}"
    units: "number {} | rank {} | no. {}"
    after: "ranked {v} | charting at {v}"
    says: "its rank should be {v} | I want a chart position of {v}"
    min: "best | most popular | best selling | highest ranked"
    max: "least popular | lowest ranked"
    less: "more popular | better | higher ranked"
    more: "less popular | lower ranked"
    ask: "how popular is {it} | where is {it} in the chart | how well does {it} sell"
  rights:
    type: flag
    headers: "Amateur rights | am_rights_avail | Amateur licence?"
    called: "amateur rights | amateur licence"
    before: "amateur-licensed"
    after: "with amateur rights | that amateurs may perform | cleared for amateurs"
    says: "we need amateur rights | amateurs must be allowed to stage it"
    without: "without amateur rights | for professionals only"
    ask: "can amateurs perform {it} | are amateur rights available for {it} | may an amateur group put {it} on"
    question: "Do you need amateur rights? | Is it for an amateur production?"
  synopsis:
    type: text
    headers: "Synopsis | blurb | Plot summary | desc"
    called: "synopsis | plot | story | summary"
    values: "Two estranged sisters clear their dead father's farmhouse and find a bundle of letters. | A snowstorm traps hotel guests with a retired detective and a poisoned colonel. | A vicar hides a stolen painting while the bishop comes to tea. | Miners' wives run a soup kitchen through a bitter strike. | A lighthouse keeper is visited by the ghost of a drowned sailor. | A bride discovers on her wedding morning that the groom is already married. | Evacuated schoolchildren build a secret kingdom in a barn during the war. | An ageing actress loses her memory and mistakes her nurse for her daughter. | A jury argues through the night over a doctor accused of murder. | Strangers stuck in a lift confess their secrets to each other. | A young inventor makes a mechanical bird to cheer up a lonely queen. | Neighbours go to war over a hedge and a prize marrow."
    ask: "what is {it} about | what happens in {it} | what is the story of {it} | describe {it}"
lacks:
  wishes: "with an [all female] cast | in [large print] | translated into [Spanish] | with no [swearing] | that won an [award] | in [hardback]"
  asks: "how much does {it} [cost] | did {it} win any [prizes] | how many [pages] has {it} got | was {it} made into a [film] | what are the [royalties] on {it} | where was the [premiere] of {it}"
conversations: |
  Good morning. I am looking for a comedy for eight actors, and it must have amateur rights. => genres=Comedy; cast=8; rights=yes
  Could you tell me who wrote the second one and how long it runs? => row 2; ask author, minutes
  And how much is a copy? => unread how much
  Never mind, please order nine copies for the 2nd of June. => action
  Thank you, that is all I need today. => -

  2 act 1 set thriller => acts=2; sets=1; genres=Thriller
  newest => year=max
  whats it about => ask synopsis
  who wrote it => ask author
  what else did she do => new; author=that

  the one where two sisters are clearing out a farmhouse after their father dies and they come across some letters => about sisters; about farmhouse; about father; about letters
  yes thats it! when did it come out => ask year
  did it win any prizes => unread prizes

  Hello, does Stagedoor Books have the play Table for Two? => name Table for Two
  Please find out whether amateurs can perform it, and how many sets it needs. => ask rights, sets
  Is the play a romance or not? => check genres=Romance
  I see. Do you have any romances that amateurs can perform? => genres=Romance; rights=yes

  need a play for two => cast=2
  drama or tragedy => genres=Drama|Tragedy
  actually just drama => genres=Drama
  not too long, and for adults => minutes=min; audience=Adults

  top 5 => top 5; rank=min
  the next 3 => more; top 3
  whos the last one by => row last; ask author

  ive run our village drama club for 22 years and this autumn we'd like a whodunnit, theres 11 of us acting => genres=Mystery; cast=11
  we can only build two sets at most => sets=<=2
  any with no swearing => unread swearing
  ok how long are they all => row all; ask minutes
  hold the first one for me till friday => row 1; action

  is a comedy of manors actually a comedy => name a comedy of manors; check genres=Comedy
  how many acts => ask acts
  and three aunts? => name three aunts; ask acts
  something shorter than that => minutes=<that

  three acts and two sets => acts=3; sets=2
  how many is that => count
  list them => list
  panto for kids => new; genres=Pantomime; audience=Children

  I teach at a school in Leeds and would like a script for teenagers lasting no more than an hour, please. => audience=Teens; minutes=<=60
  Which of those has the biggest cast? => cast=max
  Would it work with 24 pupils? => check cast=24
  Does it come with teaching notes, and who is the publisher? => unread teaching notes; ask publisher

  glas orchard => name glas orchard
  is it newer than orchard street => name orchard street; check year=>that
  where can i see it performed => unread see it performed

  anything by Pellam => author=Nora Pellam
  Tobias Wren is fine too => author+=Tobias Wren
  nothing before 1980 => year=>=1980
  which is best => rank=min

  I search theatre piece with ghost and lighthouse => about ghost; about lighthouse
  how many person is need for play it => ask cast
  it exist in spanish? => unread spanish

  What is the running time of the Foxglove stage thriller, and who publishes it? => name Foxglove; ask minutes, publisher
  Is it suitable for children? => check audience=Children
  In that case I would like to see the plays that are suitable for children. => audience=Children
  Only those published after 2010, please, and preferably in large print. => year=>2010; unread large print

  hi what can i ask you => help
  what genres have you got => choices genres
  historical and romantic, both => genres=Historical&Romance
  has to be funny as well => genres&=Comedy
  any others => more

  compare winter guests and the last ferry => name winter guests; name the last ferry; compare
  which is shorter => compare minutes=min
  and which sells better => compare rank=min
  ill take 6 of the second => row 2; action
  make that 8 => action

  one act, 4 actors, about 30 mins => acts=1; cast=4; minutes=~30
  no farces => genres=!Farce
  dont mind how long actually => minutes=any
  can amateurs do the third one => row 3; ask rights

  I wonder if you can help. Years ago in Harrogate I saw something in which guests are trapped in a hotel by snow and a colonel gets poisoned. => about guests; about trapped; about hotel; about snow; about colonel; about poisoned
  Who is the playwright, and in what year was it published? => ask author, year
  Has that playwright written anything else? => new; author=that

  do u have Tomorrow at Nine => name Tomorrow at Nine
  is it under 90 minutes => check minutes=<90
  can i pick one up tomorrow at nine => action
  how about tuesday then => action

  plays from the 1960s => year=1960..1969
  neither musicals nor tragedies => genres=!Musical|Tragedy
  whats the average running time => average minutes
  oldest one? => year=min

  We are a company of six and we need a drama with a single set. Could you show me the four most popular? => cast=6; genres=Drama; sets=1; top 4; rank=min
  What is the first one about? => row 1; ask synopsis
  What royalties would we pay for three nights? => unread royalties
  Please apply for a licence for us from 12 to 14 November. => action
  Sorry, could you make it four nights? => action

  the best man lies, what sort of play is that => name the best man lies; ask genres
  anything more popular than it => rank=<that
  by someone else though => author=!that

  something about a murder => about murder
  with a jury and a doctor => about jury; about doctor
  was it ever a film => unread film
  any tips for learning lines => aside

  how many greenroom titles do you carry => count; publisher=Greenroom Press
  and tallis => count; publisher=Tallis
  which writers are those by => choices author
  forget the publisher, over 2 hours => drop publisher; minutes=>120

  Could you check whether Five Brothers was written by Declan Roake? => name Five Brothers; check author=Declan Roake
  Does it have amateur rights, and what size is the cast? => ask rights, cast
  Could you tell me the same for Room 12? => name Room 12; ask rights, cast
  That is most helpful, goodbye. => -

  sci fi play => genres=sci fi
  ok thriler then, all female => genres=Thriller; unread all female
  between 60 and 100 minutes => minutes=60..100
  family musical 15 performers => new; audience=Families; genres=Musical; cast=15

  is Salt better than Small Change => name Salt; name Small Change; check rank=<that
  how many pages is it => unread pages
  do you stock The Copper Kettle => name The Copper Kettle

  cant remember the title, theres an old actress whose memory is going and she thinks the nurse is her daughter => about actress; about memory; about nurse; about daughter
  is it a two act => check acts=2
  got anything with fewer sets => sets=<that

  I would like a farce by Oscar Tindle or Felix Adair for our society in Ludlow, in no more than three acts. => genres=Farce; author=Oscar Tindle|Felix Adair; acts=<=3
  On reflection, just Adair, please. => author=Felix Adair
  We do not need amateur rights, as it is only for a reading. => rights=any
  Is there an ISBN for the first one? => row 1; unread ISBN

  how long is the long weekend => name the long weekend; ask minutes
  nobody home? => name nobody home; ask minutes
  show me your longest => minutes=max

  1 set 3 acts 7 actors => sets=1; acts=3; cast=7
  at least 2 acts is fine really => acts=>=2
  cheapest => unread cheapest
  fine, the latest 3 => top 3; year=max

  Please tell me about The Nativity Play. What age is it meant for? => name The Nativity Play; ask audience
  Is it published by Footlight Editions? => check publisher=Footlight Editions
  Do you also have a play about evacuated schoolchildren in the war? => new; about evacuated; about schoolchildren; about war

  my mum turns 80 on the 3rd and she adores Maeve Corrin => author=Maeve Corrin
  her most recent => year=max
  is it in hardback => unread hardback
  are you a real person btw => aside

  tell me about the clockmakers daughter script => name clockmakers daughter
  rank? => ask rank
  others for the same age group, not too old => audience=that; year=max
  great ta => -

  Would you find out if Murder at Pell House is a mystery, and tell me how many actors it takes? => name Murder at Pell House; check genres=Mystery; ask cast
  We have only five actors. Is there a mystery for that number? => cast=5; genres=Mystery
  Could you post the first one to me within 3 days? => row 1; action
  Will there be a tracking number? => unread tracking number

  a play about winter, a snowstorm or something => about winter; about snowstorm
  two sets two acts => sets=2; acts=2
  who are those by => row all; ask author
  ok bye => -
