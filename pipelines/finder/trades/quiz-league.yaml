nouns: "match | fixture | quiz | game"
name:
  headers: "Match no | fixture_id | Ref | Fixture"
  kind: "code"
columns:
  home:
    type: category
    headers: "Home | home_team | Hosts | Team A"
    called: "home team | home side | hosts"
    values: "Clever Clogs: Clogs | The Know Alls: Know Alls | Red Lion Rovers: Rovers | Brain Drain | Quizzards | Les Quizerables | Second Guess | Four Wise Men: Wise Men | Tuesday Club | Otley Owls: Owls | Last Orders | Dark Horses"
    absent: "Eggheads United | Smarty Pints"
    after: "hosted by {v} | with {v} at home | where {v} are at home"
    says: "I want {v} at home | the home side should be {v}"
    ask: "who is at home in {it} | who is hosting {it} | who are the hosts for {it}"
    question: "Which home team? | Who should be hosting?"
  away:
    type: category
    same_as: "home"
    either: "team"
    headers: "Away | away_team | Visitors | Team B"
    called: "away team | away side | visitors"
    after: "with {v} away | where {v} are the visitors | with {v} visiting"
    says: "I want {v} away from home | the visitors should be {v}"
    ask: "who is away in {it} | who are the visitors in {it} | who is travelling for {it}"
    question: "Which away team? | Who should be visiting?"
  date:
    type: date
    headers: "Date | match_date | Night | Played on"
    called: "date | day | night"
    after: "{v} | being played {v} | taking place {v}"
    says: "I am free {v} | we want to come {v}"
    min: "earliest | first"
    max: "last | latest"
    less: "earlier | sooner"
    more: "later"
    ask: "when is {it} | what day is {it} | what night is {it} on | when is {it} being played"
    question: "Which night? | What date suits you?"
  time:
    type: time
    headers: "Start | start_time | First question | Time"
    called: "start time | time"
    after: "starting {v} | that begins {v} | kicking off {v}"
    says: "it should start {v} | I want one that begins {v}"
    min: "earliest starting"
    max: "latest starting"
    less: "starting earlier"
    more: "starting later"
    ask: "what time is {it} | what time does {it} begin | what time does {it} kick off"
    question: "What time suits you? | How late a start?"
  pub:
    type: category
    headers: "Pub | venue | Held at | hostPub"
    called: "pub | venue"
    values: "The Red Lion: Red Lion | The Crown: Crown | The Black Horse: Black Horse | The Fleece: Fleece | The Railway: Railway | The Three Tuns: Three Tuns | The White Swan: White Swan, Swan | The Plough: Plough | The Royal Oak: Royal Oak | The Fox and Hounds: Fox"
    absent: "The Ship | The Kings Arms | The Bell"
    after: "at {v} | held at {v} | in {v}"
    says: "my local is {v} | we want to go to {v}"
    ask: "where is {it} | which pub is {it} at | where is {it} being held | where do I go for {it}"
    question: "Which pub? | Any venue in mind?"
  town:
    type: category
    headers: "Town | locality | Town/Village"
    called: "town | village"
    values: "Otley | Ilkley | Guiseley | Yeadon | Bingley | Shipley | Horsforth"
    absent: "Harrogate | Wakefield"
    before: "{v}"
    after: "in {v} | over in {v}"
    says: "I can only get to {v} | it should be in {v}"
    ask: "what town is {it} in | which village is {it} in"
    question: "Which town? | Where can you get to?"
  division:
    type: category
    headers: "Division | comp | Div. | Competition"
    called: "division | competition"
    values: "Premier: top division, prem | Championship | Cup: knockout | Plate | Friendly: friendlies"
    absent: "junior | veterans"
    before: "{v}"
    after: "in the {v} | from the {v}"
    says: "I follow the {v} | I only care about the {v}"
    ask: "what competition is {it} in | what does {it} count towards"
    question: "Which division? | League or cup?"
  topics:
    type: list
    headers: "Topics | special_rounds | Themes"
    called: "topics | subjects | themes"
    values: "Music: pop | Sport: football | History | Science | Film: movies, cinema | Geography | Literature: books | Television: TV, telly"
    absent: "politics | anagrams | cookery"
    before: "{v}"
    after: "with questions on {v} | with a {v} round | covering {v}"
    says: "I am good at {v} | we want some {v} questions"
    ask: "what is {it} about | what will the questions be on in {it} | what subjects come up in {it}"
    question: "Any favourite subject? | Which topics do you like?"
  rounds:
    type: number
    headers: "Rounds | n_rounds | Rds"
    called: "rounds | number of rounds"
    range: "3 10 1"
    cell: "{}"
    units: "{} rounds | {} round"
    after: "with {v} | of {v}"
    says: "we want {v} | it should have {v}"
    min: "shortest | fewest rounds"
    max: "longest | most rounds"
    less: "shorter"
    more: "longer"
    ask: "how many sets of questions are in {it} | how many rounds does {it} have"
    question: "How many rounds? | A short quiz or a long one?"
  players:
    type: number
    headers: "Players per side | team_size | A side"
    called: "players | team size"
    range: "2 6 1"
    cell: "{} | {} a side"
    units: "{} players | {} a side | {} player"
    after: "with {v} | for {v}"
    says: "teams should be {v} | we want {v}"
    min: "smallest teams | fewest players"
    max: "biggest teams | most players"
    less: "smaller teams"
    more: "bigger teams"
    ask: "how many a side is {it} | how many people do we need for {it}"
    question: "How many a side? | What size of team?"
  food:
    type: flag
    headers: "Supper | food_provided | Food?"
    called: "food | supper | sandwiches"
    before: "catered"
    after: "with food | with supper laid on | where we get fed"
    says: "there has to be food | we will want something to eat"
    without: "without food | with no supper"
    ask: "do we get fed at {it} | is there anything to eat at {it}"
    question: "Do you want supper? | Does there need to be food?"
  contact:
    type: detail
    kind: phone
    headers: "Contact | captain_tel | Phone"
    called: "phone number | contact | number"
    ask: "who do I ring about {it} | what number do I call for {it}"
lacks:
  wishes: "with a [cash prize] | with [free entry] | with [parking] | that allows [dogs] | with [easy questions] | with [buzzers]"
  asks: "who [won] {it} | what was the [score] in {it} | [how much] is {it} to enter | who is the [quizmaster] for {it} | what time does {it} [finish] | what is the [prize] for {it}"
conversations: |
  Good evening. Could you tell me when Clever Clogs are next playing? => team=Clever Clogs; date=next; ask date
  Where is that, and what time does it start? => ask pub, time
  Is there food at the match or not? => ask food
  How much is it to get in? => unread How much
  Thank you very much. => -

  quizzards fixtures => team=Quizzards
  in june => date=--06
  next 3 => more; top 3
  where's the last one => row last; ask pub

  brain drain at home => home=Brain Drain
  with the owls visiting => away=Otley Owls
  what time is the first one => row 1; ask time
  who won last time => unread won

  4 player 8 round => players=4; rounds=8
  cup or plate => division=Cup|Plate
  actually just cup => division=Cup
  how many is that => count

  anything on tonight => date=2025-05-14
  tomorrow? => date=2025-05-15
  starting after half seven => time=>19:30
  whos playing in the second => row 2; ask home, away
  put me down as a sub, I can be there by 7 => action

  I would like the details of fixture QL-214, please. => name QL-214
  Could you find out if it is at the Red Lion? => check pub=The Red Lion
  Does it have a music round, and how many players do we need? => check topics=Music; ask players
  We would like to postpone it until 27 May. => action
  How about the Thursday then? => action
  Is there a confirmation number for that? => unread confirmation number

  red lion rovers away games => away=Red Lion Rovers
  not on a monday => date=!Monday
  list them all => list
  whats on at the red lion this weekend => new; pub=The Red Lion; date=2025-05-17..2025-05-18

  dark horses v last orders => home=Dark Horses; away=Last Orders
  when is it => ask date
  what about the other way round, last orders at home to dark horses => home=Last Orders; away=Dark Horses
  is that one in ilkley => check town=Ilkley

  my dad Brian is 74 and has played for the Wise Men since 1989, id like to go and watch him => team=Four Wise Men
  somewhere with food, not too loud => food=yes; unread loud
  soonest one => date=next
  is there parking => unread parking
  reserve a table for 5 at 7.30 => action
  make it 6 => action

  Hello, is this the Wharfedale Quiz League? I am looking for Premier matches in Otley next week. => division=Premier; town=Otley; date=2025-05-19..2025-05-25
  Guiseley would be all right as well. => town+=Guiseley
  Which pubs are they being held in? => row all; ask pub
  Who is the quizmaster for the first one? => row 1; unread quizmaster

  tuesday club matches => team=Tuesday Club
  on a thursday => date=Thursday
  are they at home in the first one => row 1; check home=Tuesday Club
  whats it about => ask topics

  what time is M1042 => name M1042; ask time
  and M1047 => name M1047; ask time
  is it before M1050 => name M1050; check date=<that
  ok ta => -

  i am new in england, i like quiz with question of movies and geography => topics=Film&Geography
  must begin before 8 in evening => time=<20:00
  any pub is ok => pub=any
  is difficult the questions? => unread difficult

  Could you please list the matches in which either Second Guess or Les Quizerables are playing? => list; team=Second Guess|Les Quizerables
  Just Second Guess, on second thoughts. => team=Second Guess
  Only those before the end of May, and where supper is provided. => date=<=2025-05-31; food=yes
  What is the date of the third, and whom should I telephone about it? => row 3; ask date, contact

  how do i use this => help
  which pubs are in it => choices pub
  the ship => pub=The Ship
  fine, the fleece or the plough => pub=The Fleece|The Plough
  any more => more

  next cup match => date=next; division=Cup
  who's hosting => ask home
  what else are they hosting => new; home=that
  where are they in the standings => unread standings

  six rounds and five a side => rounds=6; players=5
  no sport, we're useless at it => topics=!Sport
  drop the rounds bit => drop rounds
  is number 2 a friendly => row 2; check division=Friendly
  whats the capital of peru btw => aside

  Would you tell me whether the QL-108 cup match starts at eight o'clock? => name QL-108; check time=20:00
  Do they put on sandwiches, and which town is it in? => ask food, town
  Are there any later fixtures at the same pub? => date=>that; pub=that
  What time does the first of those finish? => row 1; unread finish

  cup matches starting at 8 with sandwiches => division=Cup; time=20:00; food=yes
  quarter past is ok, say between 8 and 8.30 => time=20:00..20:30
  longest one => rounds=max
  something shorter => rounds=<that

  compare F203 and F207 => name F203; name F207; compare
  which is sooner => compare date=min
  which has more rounds => compare rounds=max
  whats the prize => unread prize

  I captain the Know Alls, and we came 3rd last season. How many home matches do we have in July? => count; home=The Know Alls; date=--07
  Who are the visitors in each of them? => row all; ask away
  I need to register 2 new players before the 20th. => action
  That is most helpful, goodbye. => -

  last match of the season => date=max
  where => ask pub
  are the quizzards in it => check team=Quizzards
  can i bring my dog => unread dog

  quizes in bingley on tuesdays => town=Bingley; date=Tuesday
  anywhere but the crown, im barred lol => pub=!The Crown
  with a history round => topics=History
  and science too => topics&=Science
  when do the dark horses play next => new; team=Dark Horses; date=next; ask date

  I am trying to find a friendly quiz on a Saturday or Sunday with no more than six rounds and free entry. => division=Friendly; date=Saturday|Sunday; rounds=<=6; unread free entry
  We do not need food. => food=any
  Which one starts earliest in the day? => time=min
  Is it four a side, and what subjects come up? => check players=4; ask topics

  what teams are there => choices team
  do smarty pints have any games => team=Smarty Pints
  oh they folded? otley owls then => team=Otley Owls
  their next 5 => top 5; date=next

  what was on yesterday => date=2025-05-13
  what was the score in the first one => row 1; unread score
  i want to submit our result, 42 to 38 => action

  Please could you show me the matches at the Black Horse on 3 June? => pub=The Black Horse; date=2025-06-03
  What about the 10th of June? => date=2025-06-10
  Is the first one a Championship fixture, and are Brain Drain the away side? => row 1; check division=Championship; check away=Brain Drain
  Could you send me a reminder 2 days before? => action

  hi there => -
  average number of rounds in the prem => average rounds; division=Premier
  ones with more than 7 => rounds=>7
  neither shipley nor yeadon => town=!Shipley|Yeadon
  second one pls => row 2

  who's in match 3317 => name 3317; ask home, away
  is it this friday => check date=2025-05-16
  number to ring? => ask contact
  is it being streamed => unread streamed

  We are visiting from Hull for 3 nights and wondered whether there is a quiz at the Royal Oak this Friday at about eight. => pub=The Royal Oak; date=2025-05-16; time=~20:00
  Please forget the time. => drop time
  Can you find out whether the first one serves supper? => row 1; ask food
  Could you recommend a hotel as well? => aside

  3 a side 5 rounds horsforth => players=3; rounds=5; town=Horsforth
  not too late a finish, and with a tv round => unread finish; topics=Television
  sign us up for the top one => row 1; action

  Are there any fixtures on the same night as QL-330? => name QL-330; date=that
  I would prefer one that does not involve Last Orders. => team=!Last Orders
  Who is the home team in the last one, and what time should I arrive for the start? => row last; ask home, time

  best team in the league? => unread best team
  ok games hosted by les quizerables after 20 may => home=Les Quizerables; date=>2025-05-20
  cheers pal => -
