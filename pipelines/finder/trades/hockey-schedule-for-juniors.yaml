nouns: "game | match | fixture"
name:
  headers: "Game | game_title | Fixture | Event"
  values: "Season Opener | Game 7 | Game 12 | Game 21 | Maple Cup Final | Maple Cup Semi 1 | Maple Cup Semi 2 | Friday Night Faceoff | Teddy Bear Toss | Rivalry Game | Spring Classic | Spring Classic Replay | Parents Night | Wolves Homecoming | U13 Showcase | Lakeside Derby | Bronze Match | Early Bird | Last Chance | Founders Shield | Pink Puck Day | Round 3 | All Stars"
columns:
  host:
    type: "category"
    either: "team"
    same_as: "visitor"
    headers: "Home | home_team | Host | HomeSide"
    called: "home team | host | home side"
    after: "hosted by {v} | with {v} at home | where {v} are the home team"
    says: "{v} should be at home | I want {v} home games"
    ask: "who is hosting {it} | who is at home in {it} | whose ice is {it} on"
    question: "Which home team? | Who should be hosting?"
  visitor:
    type: "category"
    headers: "Away | visiting_team | Visitor | Guest"
    called: "away team | visitors | visiting side"
    values: "Birchwood Wolves: Wolves, Birchwood | Northgate Falcons: Falcons, Northgate | Cedar Bay Otters: Otters, Cedar Bay | Millbrook Bears: Bears, Millbrook | Ironside Comets: Comets, Ironside | Pine Hill Lynx: Lynx, Pine Hill | Redwater Storm: Storm, Redwater | Elk Valley Kings: Kings, Elk Valley | Harbour Seals: Seals | Stony Creek Rockets: Rockets, Stony Creek"
    absent: "Tigers | Westport Sharks | Eagles"
    after: "with {v} visiting | where {v} are away | with {v} on the road"
    says: "{v} should be the visitors | I want {v} away games"
    ask: "who is visiting in {it} | who is the away side in {it} | who is travelling to {it}"
    question: "Which visiting team? | Who should be the away side?"
  date:
    type: "date"
    headers: "Date | game_date | Played on | Dt"
    called: "date | day"
    after: "{v} | played {v} | scheduled {v}"
    says: "we can come {v} | it should be {v}"
    min: "earliest | first"
    max: "last | latest"
    less: "earlier | sooner"
    more: "later"
    ask: "when is {it} | what day is {it} | when do they play {it}"
    question: "Which day? | What date are you thinking of?"
  time:
    type: "time"
    headers: "Puck drop | start_time | Time | Faceoff"
    called: "time | start time | faceoff | puck drop"
    after: "starting {v} | {v} | that faces off {v}"
    says: "it should start {v} | we can be there {v}"
    min: "earliest in the day | earliest starting"
    max: "latest in the day | latest starting"
    less: "earlier in the day"
    more: "later in the day"
    ask: "what time is {it} | when does {it} start | when does the puck drop for {it}"
    question: "What time suits you? | When should it start?"
  rink:
    type: "category"
    headers: "Rink | arena_name | Venue | Ice"
    called: "rink | arena | venue"
    values: "Lakeside Arena: Lakeside | Memorial Rink: Memorial | Civic Centre: Civic | Glacier Dome: the Dome, Glacier | Tamarack Ice House: Tamarack | Fairground Pavilion: Fairground"
    absent: "Olympic Oval | Sunset Gardens"
    before: "{v}"
    after: "at {v} | played at {v}"
    says: "we can only get to {v} | it should be at {v}"
    ask: "where is {it} | where is {it} being played | where do we go for {it}"
    question: "Which rink? | Where would you like to watch?"
  division:
    type: "category"
    headers: "Division | age_grp | Level"
    called: "division | age group | level"
    values: "U9: under 9, novice | U11: under 11, atom | U13: under 13, peewee | U15: under 15, bantam | U18: under 18"
    absent: "U7 | U21 | seniors"
    before: "{v}"
    after: "in {v} | for the {v} group"
    says: "my kid plays {v} | we follow {v}"
    ask: "what age is {it} for | how old are the players in {it}"
    question: "Which age group? | What division does your child play in?"
  score:
    type: "category"
    headers: "Score | final_score | Result (H-A)"
    called: "score | result | final score"
    values: "Not played: unplayed, still to be played | 1-0 | 2-1 | 3-2 | 4-1 | 5-3 | 0-0 | 2-2 | 0-3 | 1-2 | 2-4"
    absent: "9-0 | 7-7"
    after: "that ended {v} | with the score {v}"
    says: "it finished {v} | the result was {v}"
    ask: "how did {it} end | who won {it} | how did {it} go | what was the final in {it}"
    question: "Which result? | Do you remember the score?"
  periods:
    type: "number"
    headers: "Periods | n_periods | Per."
    called: "periods | number of periods"
    range: "2 4 1"
    cell: "{}"
    units: "{} periods | {} period"
    before: "{v}"
    after: "with {v} | played over {v}"
    says: "it should have {v} | I want {v}"
    min: "fewest periods"
    max: "most periods"
    less: "fewer periods"
    more: "more periods"
    ask: "how many periods is {it} | how many parts is {it} played in"
    question: "How many periods? | Two periods or three?"
  refs:
    type: "number"
    headers: "Refs | officials_count | No. of Referees"
    called: "referees | refs | officials"
    range: "1 4 1"
    cell: "{}"
    units: "{} refs | {} referees | {} ref | {} officials"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "there should be {v} | it needs {v}"
    min: "fewest referees"
    max: "most referees"
    less: "fewer referees"
    more: "more referees"
    ask: "how many are officiating {it} | how many refs does {it} have"
    question: "How many referees? | How many officials should there be?"
  playoff:
    type: "flag"
    headers: "Playoff | is_playoff | Knockout?"
    called: "playoff | playoffs"
    before: "playoff | knockout"
    after: "in the playoffs | in the postseason"
    says: "I only want playoffs | it should be a playoff"
    without: "in the regular season | outside the playoffs"
    ask: "is {it} a playoff | is {it} a knockout"
    question: "Playoffs only? | Are you after playoff games?"
  streamed:
    type: "flag"
    headers: "Livestream | streamed_yn | Webcast"
    called: "livestream | stream"
    before: "streamed | livestreamed"
    after: "with a livestream | that I can watch online"
    says: "I want to watch from home | it has to be streamed"
    without: "with no livestream | that isn't streamed"
    ask: "can I watch {it} online | is {it} being streamed"
    question: "Do you need a livestream? | Will you be watching online?"
  contact:
    type: "detail"
    kind: "email"
    headers: "Convenor email | contact | Organiser E-mail"
    called: "email | contact | email address"
    ask: "who do I write to about {it} | how do I reach the organiser of {it}"
lacks:
  wishes: "with [free admission] | with [parking] | with a [canteen] | with [heated seats] | with [scouts] watching | with a [team bus]"
  asks: "[how much] is {it} | who [scored] in {it} | who is the [goalie] in {it} | which [dressing room] is it for {it} | how many [penalties] were there in {it} | what was the [attendance] at {it}"
conversations: |
  when do the wolves play next => team=Birchwood Wolves; date=next; ask date
  what time => ask time
  where => ask rink
  who's at home => ask host
  put me down for the scorer's table, 2 hours => action

  Good morning, could you tell me which under 13 games are being played at Lakeside Arena this weekend? => division=U13; rink=Lakeside Arena; date=2025-05-17..2025-05-18
  We could not be there before ten o'clock. => time=>=10:00
  Who are the two teams in the first one, and is it streamed? => row 1; ask host, visitor, streamed
  How much is it to get in? => unread How much
  Thank you, we will see you there. => -

  falcons home games => host=Northgate Falcons
  next 3 => date=next; top 3
  are they all at the civic => row all; check rink=Civic Centre
  otters away games in june => new; visitor=Cedar Bay Otters; date=--06

  score of the maple cup final => name maple cup final; ask score
  and semi 2? => name semi 2; ask score
  who scored => unread scored
  was it at memorial => check rink=Memorial Rink

  3 period 2 ref => periods=3; refs=2
  u15 tomorrow => division=U15; date=2025-05-15
  how many => count
  which starts earliest => time=min
  i can referee that one, from 5:30 => action

  My grandson is number 17 for the Millbrook Bears and I live 400 miles away, so I am looking for their games that I can watch online. => team=Millbrook Bears; streamed=yes
  He is in the under 11 division. => division=U11
  When is the next one, and at what time does it start? => date=next; ask date, time
  Do you know who the goalie will be? => unread goalie
  Could you send me a reminder 30 minutes before? => action

  comets at lynx => visitor=Ironside Comets; host=Pine Hill Lynx
  who won the first one => row 1; ask score
  how many penalties => unread penalties
  other games at that rink => new; rink=that

  any games saturdays => date=Saturday
  storm or kings => team=Redwater Storm|Elk Valley Kings
  actually just the kings => team=Elk Valley Kings
  after 2pm, i work mornings => time=>14:00
  list em all => list

  Can you find out whether the Friday Night Faceoff is a playoff game or not? => name Friday Night Faceoff; ask playoff
  What is the venue, and how many referees will there be? => ask rink, refs
  I would now like to see any playoff games on a Friday after six in the evening. => new; playoff=yes; date=Friday; time=>18:00
  Is there parking at the second one? => row 2; unread parking

  wat games r on today => date=2025-05-14
  peewee only => division=U13
  bantam to => division+=U15
  any mor => more
  wich dressing room for the last one => row last; unread dressing room

  game 7 => name game 7
  is it before game 12 => name game 12; check date=<that
  games at 7pm => new; time=19:00
  not at the dome => rink=!Glacier Dome

  My son play in Rockets. I want know game of 24 May => team=Stony Creek Rockets; date=2025-05-24
  what hour it begin and in which place => ask time, rink
  Rockets is home team? => check host=Stony Creek Rockets
  I need book 3 place in the bus => action
  sorry, 4 place => action

  Hello, is this the Tri-County Junior Hockey League? I should like to know how many games the Harbour Seals are hosting in May. => host=Harbour Seals; date=--05; count
  Which rinks are those in? => choices rink
  Only the ones at Tamarack that start before noon, please. => rink=Tamarack Ice House; time=<12:00
  Whom should I email about the second one? => row 2; ask contact

  which game ended 5-3 => score=5-3
  when was that => ask date
  any that finished 0-0 or 2-2 => score=0-0|2-2
  regular season only => playoff=no

  spring classic vs spring classic replay => name spring classic; name spring classic replay; compare
  which starts later in the day => compare time=max
  are both streamed => row all; ask streamed
  2 tickets for the first please => row 1; action

  hi => -
  what do you know about => help
  what age groups are there => choices division
  under 9s, not too early in the day => division=U9; time=max
  what size stick for a 7 year old => aside

  Could you tell me the date and the visiting team for the Wolves Homecoming game? => name Wolves Homecoming; ask date, visitor
  And for Parents Night? => name Parents Night; ask date, visitor
  We need to have that game moved to the 30th at half past four. => action
  How about the Tuesday, then? => action
  Is there a confirmation number for my request? => unread confirmation number

  bears v otters => team=Millbrook Bears&Cedar Bay Otters
  the ones still to be played => score=Not played
  dont care which rink => rink=any
  is the 1st one on a sunday => row 1; check date=Sunday

  how did the lynx do yesterday => team=Pine Hill Lynx; date=2025-05-13; ask score
  what was the attendance => unread attendance
  ugh we always miss the good ones => aside
  u18 playoffs at fairground => new; division=U18; playoff=yes; rink=Fairground Pavilion

  I am a newly qualified official and would like a game with two periods and at least three referees, some time between 19 and 25 May. => periods=2; refs=>=3; date=2025-05-19..2025-05-25
  Neither Memorial nor the Civic Centre is possible for me. => rink=!Memorial Rink|Civic Centre
  What age group is the third game, and when does it start? => row 3; ask division, time
  Is there one later in the day than that? => time=>that
  What is the pay for it? => unread pay

  the U13 Showcase playoff match, where is it => name U13 Showcase; ask rink
  lakeside derby? => name lakeside derby; ask rink
  u13 matches at lakeside => new; division=U13; rink=Lakeside Arena
  with a canteen => unread canteen

  last game of the season => date=max
  who plays => ask host, visitor
  what else is on that day => new; date=that
  around half six in the evening => time=~18:30
  forget the time => drop time

  We have a family wedding on the 7th, so please show me Northgate's away games before 1 June. => visitor=Northgate Falcons; date=<2025-06-01
  Do they have a livestream, and where are they being held? => row all; ask streamed, rink
  Please keep to the ones that have a livestream. => streamed=yes
  Actually, I do not need the stream, as we shall drive over. => streamed=any
  That is very kind, goodbye. => -

  tedy bear toss when => name tedy bear toss; ask date
  does it start before 5pm => check time=<17:00
  where do i buy tickets => unread buy tickets
  anything sooner in the same age group => date=<that; division=that

  four refs and three periods => refs=4; periods=3
  between 9 and 11 am => time=09:00..11:00
  no rockets games => team=!Stony Creek Rockets
  show 6 => top 6

  do the tigers play here => team=tigers
  which teams host games then => drop team; choices host
  redwater at home next monday => host=Redwater Storm; date=2025-05-19
  try the 21st => date=2025-05-21
  free admission ones => unread free admission

  I would like the result of the Bronze Match, please, and the name of the home side. => name Bronze Match; ask score, host
  Were the Comets playing in it? => check team=Ironside Comets
  How many periods did they play? => ask periods
  What other games has that home team hosted? => new; host=that

  is there a Snowflake Trophy => name Snowflake Trophy
  ok early bird, was it 2-1 => name early bird; check score=2-1
  early games on sunday, 8am or before => new; date=Sunday; time=<=08:00
  how do those differ => compare

  Would you please give me the next five games for Pine Hill in the under 15 division? => date=next; top 5; team=Pine Hill Lynx; division=U15
  Is the fourth one a playoff, and how many officials does it have? => row 4; ask playoff, refs
  Will any scouts be attending? => unread scouts
  Please tell the coach that Liam will be 15 minutes late. => action

  avg number of refs in atom games => division=U11; average refs
  which has the most => refs=max
  contact email => ask contact
  whats offside mean => aside

  games after june 10 with no livestream => date=>2025-06-10; streamed=no
  any age => division=any
  more please => more
  great ty => -
