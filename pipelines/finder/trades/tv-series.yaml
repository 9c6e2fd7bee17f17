nouns: "series | show | TV show | TV series | programme"
name:
  headers: "Title | series_name | Show | programmeTitle"
  values: "Harbour Lights | Harbour Lights: Next Tide | The Late Show Home | Ward 9 | Ward 9 Nights | A Family Drama | Crime and Custard | The Best Man Left | Tomorrow at Six | Salt Road | The Salt Kings | Three Sisters Down | Paper Crown | Cold Orbit | The Long Weekend Club | Room 214 | Little Wolves | The Korean Tailor | Second Helpings | Night Ferry | Under the Pylons | Winter of 1963 | Mrs Okoro Investigates | Glasshouse"
columns:
  rank:
    type: number
    headers: "Rank | chart_pos | No. in Top 100 | overallRanking"
    called: "rank | ranking | position | chart position"
    range: "1 100 1"
    cell: "{} | #{}"
    units: "number {} | no. {} | #{}"
    after: "ranked {v} | with a chart position of {v}"
    says: "it should be ranked {v} | its place in the chart should be {v}"
    min: "best | top | highest ranked | greatest"
    max: "worst | lowest ranked"
    less: "better | higher ranked | higher up the chart"
    more: "worse | lower ranked"
    ask: "where does {it} come in the chart | how good is {it} | what number is {it} on the list | how is {it} ranked"
  genres:
    type: list
    headers: "Genres | genre_tags | Category | Type of show"
    called: "genre | genres | kind of show"
    values: "Drama | Comedy: sitcom, funny | Crime: detective, police | Sci-Fi: science fiction, scifi | Fantasy | Thriller: suspense | Romance: romantic, love story | Horror: scary | History: historical, period | Animation: animated, cartoon | Mystery: whodunnit"
    absent: "western | reality | documentary | musical"
    before: "{v}"
    after: "in the {v} genre | filed under {v} | with some {v} in it"
    says: "I'm in the mood for {v} | we mostly watch {v} | I love {v}"
    ask: "what kind of show is {it} | what sort of thing is {it} | what genre is {it}"
    question: "What are you in the mood for? | Which genre do you like?"
  cast:
    type: list
    headers: "Cast | main_actors | Starring | Stars"
    called: "cast | actors | stars"
    values: "Nora Pellam | Idris Fenwick | Lucia Marchetto | Tom Askerly | Priya Raval | Owen Tidmarsh | Hana Seong | Marcus Odell | Freya Lindqvar | Diego Almenar | Ruth Cazalet | Kofi Brandon | June Halloway | Sam Whitlow"
    absent: "Carla Benning | Peter Strand | Milo Garvey"
    before: "{v}"
    after: "starring {v} | with {v} in it | featuring {v} | that {v} acts in"
    says: "I want to see {v} | my favourite actor is {v} | {v} has to be in it"
    ask: "who is in {it} | who stars in {it} | who acts in {it} | who plays the leads in {it}"
    question: "Any actor you'd like to see? | Who should be in it?"
  creator:
    type: category
    headers: "Creator | created_by | Showrunner | Writer/Creator"
    called: "creator | showrunner | writer"
    values: "Alma Redfern | Jonas Brekke | Celia Oyelaran | Victor Haldane | Mina Choe | Paul Garrity | Ines Valcarce | Dev Malhotry | Greta Sandoe | Hugh Penrice | Tess Moriarty"
    absent: "Alan Frobisher | Rita Kessel"
    before: "{v}"
    after: "by {v} | created by {v} | written by {v} | made by {v}"
    says: "I like what {v} writes | it should be one that {v} made"
    ask: "who made {it} | who wrote {it} | who is behind {it} | who created {it}"
    question: "Any creator you follow? | Whose work do you like?"
  country:
    type: category
    headers: "Country | origin | Made in | prodCountry"
    called: "country | country of origin"
    values: "UK: British, Britain | USA: American, US | South Korea: Korean, Korea | Denmark: Danish | Spain: Spanish | Australia: Australian, Aussie | Canada: Canadian"
    absent: "France | Japan | Brazil"
    before: "{v}"
    after: "from {v} | made in {v}"
    says: "I like television from {v} | it should come from {v}"
    ask: "where is {it} from | where was {it} made"
    question: "From which country? | Does it matter where it was made?"
  channel:
    type: category
    headers: "Network | streaming_on | Channel | Platform"
    called: "channel | network | platform | streaming service"
    values: "Lumo | Northstar | Channel Eight: Channel 8 | Reelbox | Vista Plus: Vista"
    absent: "Flixo | Channel Two"
    before: "{v}"
    after: "on {v} | streaming on {v} | shown on {v}"
    says: "I subscribe to {v} | we only get {v}"
    ask: "where can I watch {it} | who shows {it} | what is {it} streaming on"
    question: "Which service do you have? | On which channel?"
  year:
    type: number
    headers: "Year | first_aired | Premiere (yr) | releaseYear"
    called: "year | release year"
    range: "1988 2025 1"
    cell: "{}"
    units: "{}"
    after: "from {v} | released {v} | first shown {v}"
    says: "it should date from {v} | I want one that came out {v}"
    min: "oldest | earliest"
    max: "newest | latest | most recent"
    less: "older | earlier"
    more: "newer | more recent"
    ask: "when did {it} come out | how old is {it} | when was {it} first shown | what year is {it} from"
  seasons:
    type: number
    headers: "Seasons | no_of_seasons | Ssns"
    called: "seasons | number of seasons"
    range: "1 8 1"
    cell: "{}"
    units: "{} seasons | {} season"
    before: "{v}"
    after: "with {v} | that ran for {v}"
    says: "I have time for {v} | I'd like {v}"
    min: "fewest seasons | shortest running"
    max: "longest running | most seasons"
    less: "shorter running"
    more: "longer running"
    ask: "how many seasons does {it} have | how long did {it} run for"
  episodes:
    type: number
    headers: "Episodes per season | eps_per_season | Eps"
    called: "episodes | episodes per season"
    range: "3 13 1"
    cell: "{} | {} eps"
    units: "{} episodes | {} episode | {} eps | {} parts"
    before: "{v}"
    after: "with {v} | with {v} a season"
    says: "a season should be {v} | I want {v} per season"
    min: "fewest episodes"
    max: "most episodes"
    less: "fewer episodes"
    more: "more episodes"
    ask: "how many episodes has {it} got | how many parts is {it} in"
  finished:
    type: flag
    headers: "Ended | is_complete | Finished?"
    called: "finished | ended | complete"
    before: "finished | completed"
    after: "that has ended | that is already complete"
    says: "it has to be finished | I only start shows that have ended"
    without: "that is still running | that hasn't ended yet"
    ask: "has {it} ended | is {it} still going | is {it} over"
  subtitles:
    type: flag
    headers: "Subtitles | has_subs | CC"
    called: "subtitles | captions | subs"
    before: "subtitled | captioned"
    after: "with subtitles | with closed captions"
    says: "I need subtitles | it must have captions"
    without: "without subtitles | with no captions"
    ask: "is {it} subtitled | does {it} come with captions"
  plot:
    type: text
    headers: "Description | synopsis | Plot summary | Overview"
    called: "plot | story | description | synopsis"
    values: "A widowed lighthouse keeper finds a stranger washed ashore with no memory. | Junior doctors struggle through night shifts in a crumbling city hospital. | A retired baker solves murders in her village between cake orders. | The crew of a mining ship wakes early and finds the captain missing. | Three sisters inherit a failing vineyard and their father's debts. | A maths teacher secretly forges banknotes to pay for his wife's treatment. | A young queen fights her uncle for the throne of a divided kingdom. | Flatmates open a restaurant although none of them can cook. | A tailor passes coded messages to spies during the war. | Teenagers discover a tunnel under their school that leads to the past. | A hotel maid notices that guests in one room keep vanishing. | A disgraced football coach takes over an island's amateur team."
    ask: "what is {it} about | what happens in {it} | what's the story of {it} | tell me the plot of {it}"
lacks:
  wishes: "that won an [Emmy] | with no [swearing] | with a [happy ending] | in [4K] | that is [free] to watch | [dubbed] into German"
  asks: "how much does {it} [cost] | did {it} win any [awards] | who wrote the [theme music] for {it} | what is the [age rating] of {it} | where can I [buy] {it} | how many [viewers] did {it} get"
conversations: |
  top 5 => top 5; rank=min
  whats the first one about => row 1; ask plot
  who made it => ask creator
  what else did they do => creator=that

  Good evening. Could you please recommend a British crime series that has already finished? => country=UK; genres=Crime; finished=yes
  Would you tell me who is in the second one and what year it came out? => row 2; ask cast, year
  And could you find out whether it has subtitles or not? => ask subtitles
  Do you know if it won any prizes? => unread prizes
  Thank you, you have been very helpful. => -

  2 season 6 episode comedy => seasons=2; episodes=6; genres=Comedy
  or drama => genres+=Drama
  newest => year=max
  where do i watch it => ask channel

  the one where a teacher starts forging money because his wife is ill => about teacher; about forging money; about wife; about ill
  yes thats it! how many seasons => ask seasons
  is it still going => ask finished
  how much is it => unread how much

  Hello, I am looking for some information on the Night Ferry thriller series, please. => name Night Ferry
  Is Nora Pellam in it, and which channel is it on? => check cast=Nora Pellam; ask channel
  Is it ranked better than Salt Road? => name Salt Road; check rank=<that
  Please add Night Ferry to my watchlist for Saturday. => name Night Ferry; action
  Actually, make that Sunday at 8. => action

  anything with nora pellam in it => cast=Nora Pellam
  and idris fenwick as well, both of them together => cast&=Idris Fenwick
  how many is that => count
  best danish shows => new; country=Denmark; rank=min
  next 3 => more; top 3

  I broke my ankle in Leeds 2 weeks ago and I'm stuck on the sofa till June, need something with at least 5 seasons => seasons=>=5
  no horror though, I live alone => genres=!Horror
  which ran longest => seasons=max
  is it funny => check genres=Comedy
  perfect => -

  who wrote crime and custard => name crime and custard; ask creator
  and a family drama? => name a family drama; ask creator
  which of the two is better => compare rank=min

  I would like a drama about a family, preferably one made after 2015. => genres=Drama; about family; year=>2015
  It should also be on Lumo or Reelbox, as those are the two we pay for. => channel=Lumo|Reelbox
  Sorry, just Lumo. My husband says he has cancelled the other. => channel=Lumo
  Could you tell me what the last one is about and how many episodes it has? => row last; ask plot, episodes

  korean romance => country=South Korea; genres=Romance
  with subs => subtitles=yes
  is the first one dubbed => row 1; unread dubbed
  any others => more

  is the korean tailor actually korean => name the korean tailor; check country=South Korea
  when did it come out => ask year
  got anything newer => year=>that

  what can i ask you => help
  what genres are there => choices genres
  scifi or fantasy, not too violent => genres=Sci-Fi|Fantasy; unread violent
  actually just scifi => genres=Sci-Fi
  top three of those => top 3; rank=min

  Dear Telly Guide, my mother is trying to remember a programme in which an old lady who used to be a baker solves murders in a village. => about old lady; about baker; about solves murders; about village
  Could you check whether that series is British, and who created it? => check country=UK; ask creator
  Has the same person made anything else? => new; creator=that
  Where could I buy the first of those on DVD? => row 1; unread buy

  wat is number 1 => rank=1
  whos in it => ask cast
  and whats at number 2 => rank=2
  whats the worst show on the list => new; rank=max

  i search serie from spain, not older than 2018 => country=Spain; year=>=2018
  is possible with subtitle? i need for learn => subtitles=yes
  the second, how many episode it has => row 2; ask episodes
  who is singing the song at start => unread song

  ward 9 vs ward 9 nights => name ward 9; name ward 9 nights; compare
  which came first => compare year=min
  are both finished => row all; ask finished
  anything else set in a hospital => about hospital

  Could you tell me how many series by Alma Redfern you have listed? => creator=Alma Redfern; count
  Please list them all. => list
  Which of them would you say is the best? => rank=min
  Is that show a comedy or not? => check genres=Comedy
  May I have a reminder on 3 June at 9pm to watch it? => action

  90s sitcoms => year=1990..1999; genres=Comedy
  not american => country=!USA
  dont mind which channel => channel=any
  oldest one => year=min
  is tom askerly still married => unread married

  tell me about the cold orbit sci-fi show => name cold orbit
  is it in the top 10 => check rank=<=10
  something better than that => rank=<that
  with three seasons and eight episodes each => seasons=3; episodes=8

  We are four friends with a free weekend, and we would like a finished thriller of just one season, please. => finished=yes; genres=Thriller; seasons=1
  No more than six episodes, if possible, and with a happy ending. => episodes=<=6; unread happy ending
  Does the third one have captions, and where was it made? => row 3; ask subtitles, country
  Please set up a watch party for 4 on Friday. => action
  How about Saturday at half past seven then? => action

  do you have glashouse => name glashouse
  plot? => ask plot
  what about little wolves => name little wolves; ask plot
  how many people watched it => unread people watched

  that show where the crew wake up on a spaceship and the captain has gone missing => about crew; about spaceship; about captain; about missing
  did victor haldane write it => check creator=Victor Haldane
  ok what did victor haldane write => new; creator=Victor Haldane
  top ten animated shows => new; genres=Animation; rank=min; top 10

  I wonder if you could help. Is Winter of 1963 a historical series, and has it ended? => name Winter of 1963; check genres=History; ask finished
  Was it made before 2000? => check year=<2000
  What is its age rating, please? My grandson is 11. => unread age rating
  Are there other programmes from the same country? => country=that

  something thats both crime and comedy => genres=Crime&Comedy
  neither british nor australian => country=!UK|Australia
  whats the average number of seasons => average seasons
  forget the country => drop country
  show me 6 => top 6

  westerns => genres=westerns
  shame. mystery then, from around 2010 => genres=Mystery; year=~2010
  it doesnt need to be finished => finished=any
  my tv keeps buffering, any tips => aside

  Hello, do you have a series called The Butcher of Elm Lane? => name The Butcher of Elm Lane
  Never mind. Please show me what Priya Raval has been in since 2020. => cast=Priya Raval; year=>=2020
  Could you give me the ranking and the creator of each of them? => row all; ask rank, creator
  I would also like to cancel my subscription from 1 July. => action

  is paper crown newer than the salt kings => name paper crown; name the salt kings; check year=>that
  where does room 214 rank => name room 214; ask rank
  and tomorrow at six => name tomorrow at six; ask rank
  what time is it on => unread what time

  latest stuff on northstar => channel=Northstar; year=max
  only ones still running => finished=no
  4+ seasons 10 eps => seasons=>=4; episodes=10
  nothing by paul garrity, cant stand him => creator=!Paul Garrity

  I am trying to find a show I saw in a hotel in Dublin. Some teenagers found a tunnel and went back to the past. => about teenagers; about tunnel; about past
  Can you find out if it is on Vista Plus? => check channel=Vista Plus
  Who stars in it, and who composed the soundtrack? => ask cast; unread soundtrack
  That is all for today, goodbye. => -

  hi => -
  which countries do you cover => choices country
  canadian dramas in the top 20 => country=Canada; genres=Drama; rank=<=20
  how many episodes is the 2nd one => row 2; ask episodes
  one with fewer episodes than that => episodes=<that

  the best man left, any good? => name the best man left; ask rank
  how about second helpings => name second helpings; ask rank
  best show with june halloway => cast=June Halloway; rank=min
  play episode 3 => action

  Please could you find me an award-winning period series starring Ruth Cazalet? => genres=History; cast=Ruth Cazalet; unread award-winning
  Marcus Odell would be fine too. => cast+=Marcus Odell
  What is the difference between them? => row all; compare
  Are you a real person, by the way? => aside
