nouns: "player | athlete"
name:
  headers: "Player | athlete_name | Full name | Name"
  values: "Marta Kovell | Ines Kovell | Jonas Best | Tariq Young | Leo Winger | Dana Falcon | Will Strong | Priya Raman | Oskar Lindqvale | Sam Okoro | Sam Okoro Jr | May Fairley | Nico France | Hugo van der Meel | Keiko Arata | Bruno Teixal | Ada Long | Mark Player | Femi Adeyo | Clara Voss | Tomas Brenik | Ana Maria Soler | Rory Keeper"
columns:
  team:
    type: "category"
    headers: "Team | club_name | Squad | Tm"
    called: "team | club | side"
    values: "Harbour Falcons: Falcons | Northgate Wolves: Wolves | Riverside United: Riverside | Millbrook | Ashby Comets: Comets | Castle Rovers: Rovers | Eastfield Lynx: Lynx | Stonebridge | Valley Storm: Storm | Redmoor Athletic: Redmoor"
    absent: "Tigers | Westport"
    before: "{v}"
    after: "at {v} | playing for {v} | on the {v} squad"
    says: "I support {v} | I follow {v}"
    ask: "who does {it} play for | where does {it} play | who is {it} signed to | which side is {it} on"
    question: "Which team? | Is there a club you follow?"
  position:
    type: "category"
    headers: "Position | pos | Role | playsAs"
    called: "position | role"
    values: "Goalkeeper: keeper, goalie, goalkeepers | Wing: winger, wingers | Pivot: line player, pivots | Centre: center, playmaker | Back: backs"
    absent: "striker | libero"
    before: "{v}"
    after: "who plays {v} | playing as {v}"
    says: "I need a {v} | we are short of a {v}"
    ask: "what does {it} play | where on the court does {it} play | what is {it} used as"
    question: "Which position? | What role are you looking for?"
  country:
    type: "category"
    headers: "Nationality | nat | Country | Represents"
    called: "country | nationality"
    values: "Denmark: Danish | France: French | Spain: Spanish | Norway: Norwegian | Germany: German | Brazil: Brazilian | Egypt: Egyptian | Japan: Japanese | Poland: Polish | Sweden: Swedish"
    absent: "Italy | Canada | Kenya"
    before: "{v}"
    after: "from {v} | who represents {v}"
    says: "they should be from {v} | I'm interested in {v}"
    ask: "where is {it} from | where does {it} come from | which flag does {it} compete under"
    question: "From which country? | Any nationality in particular?"
  skills:
    type: "list"
    headers: "Strengths | key_skills | Known for"
    called: "strengths | skills"
    values: "Speed: pace | Passing | Shooting: finishing | Defence: defense, defending | Penalties | Leadership | Stamina: endurance"
    absent: "dribbling | agility"
    after: "known for {v} | good at {v} | strong on {v}"
    says: "{v} matters most | I'm looking for {v}"
    ask: "what is {it} good at | what does {it} do well"
    question: "What should they be good at? | Which strengths matter?"
  age:
    type: "number"
    headers: "Age | age_yrs | Age (years)"
    called: "age"
    range: "17 39 1"
    cell: "{}"
    units: "{} years old | {} years | {}"
    after: "aged {v} | who is {v}"
    says: "they should be {v} | I want someone aged {v}"
    min: "youngest"
    max: "oldest"
    less: "younger"
    more: "older"
    ask: "how old is {it} | what age is {it}"
    question: "What age? | How old should they be?"
  rank:
    type: "number"
    headers: "Rank | league_ranking | Rk | Standing"
    called: "rank | ranking"
    range: "1 120 1"
    cell: "{} | #{}"
    units: "{} | number {} | #{}"
    after: "ranked {v} | with a ranking of {v}"
    says: "the rank should be {v} | I want someone ranked {v}"
    min: "best | top | highest ranked | best ranked"
    max: "worst | lowest ranked"
    less: "better | higher ranked"
    more: "worse | lower ranked"
    ask: "where is {it} ranked | how good is {it} | where does {it} stand in the table"
    question: "How highly ranked? | What ranking are you after?"
  points:
    type: "number"
    headers: "Points | pts | Season pts | totalPoints"
    called: "points | score"
    range: "0 1500 5"
    cell: "{} | {} pts"
    units: "{} points | {} pts"
    after: "with {v} | who has scored {v} | on {v}"
    says: "they should have {v} | I want someone with {v}"
    min: "lowest scoring | fewest points"
    max: "highest scoring | most points"
    less: "lower scoring | fewer points"
    more: "higher scoring | more points"
    ask: "how much has {it} scored | how many points has {it} got | what is the tally for {it}"
    question: "How many points? | What score should they have?"
  titles:
    type: "number"
    headers: "Titles | championships_won | Trophies"
    called: "titles | championships | trophies"
    range: "0 6 1"
    cell: "{}"
    units: "{} titles | {} championships | {} trophies"
    after: "with {v} | who has won {v}"
    says: "they should have won {v} | I want someone with {v}"
    min: "fewest titles"
    max: "most titles | most decorated"
    less: "fewer titles"
    more: "more titles"
    ask: "how many times has {it} been champion | how often has {it} won the league"
    question: "How many titles? | Should they have won anything?"
  cards:
    type: "number"
    headers: "Red cards | RC | sendings_off"
    called: "red cards | cards"
    range: "0 5 1"
    cell: "{}"
    units: "{} red cards | {} cards | {} reds"
    after: "with {v} | who has had {v}"
    says: "I can accept {v} | they should have {v}"
    min: "fewest red cards | most disciplined"
    max: "most red cards | most sent off"
    less: "fewer red cards"
    more: "more red cards"
    ask: "how often has {it} been sent off | how many reds has {it} had"
    question: "How many red cards are acceptable? | Does discipline matter?"
  lefty:
    type: "flag"
    headers: "Left-handed | is_lefty | LH"
    called: "left-handed | left hand"
    before: "left-handed | lefty"
    after: "who is left-handed | who throws with the left"
    says: "I need a left-hander | they must be left-handed"
    without: "who is right-handed | who is not left-handed"
    ask: "is {it} a lefty | does {it} throw with the left"
    question: "Do you need a left-hander? | Should they be left-handed?"
  profile:
    type: "text"
    headers: "Bio | profile_text | Background | Notes"
    called: "bio | background | story"
    values: "A former gymnast who took up handball after breaking a wrist. | Grew up on a sheep farm and trained by throwing against a barn door. | Scored the winner in the last second of the cup final. | Works night shifts as a nurse between matches. | Came back from knee surgery to lead the side to promotion. | Was spotted by a scout at a beach tournament on holiday. | Plays the cello and gives concerts for a hospital charity. | Saved four penalties in one derby while wearing borrowed shoes. | Coaches refugee children at a school on the docks. | Retired to open a bakery and returned two seasons later. | Studies law and wears the same lucky headband in every game."
    ask: "what is the story of {it} | tell me the background of {it} | what is {it} about"
  agent:
    type: "detail"
    kind: "email"
    headers: "Agent email | contact | Press contact"
    called: "email | agent's email | contact"
    ask: "how do I get in touch with {it} | where do I write to reach {it}"
lacks:
  wishes: "who is [tall] | on a [free transfer] | with a low [salary] | who is not [injured] | who speaks [English] | with [Olympic] experience"
  asks: "how much does {it} [earn] | how [tall] is {it} | what is the [shirt number] of {it} | is {it} [married] | when is the [next match] for {it} | when does the [contract] of {it} end"
conversations: |
  Good evening, could you show me the left-handed wingers in the league who are under 25? => lefty=yes; position=Wing; age=<25
  Which of them is the best? => rank=min
  Please tell me which club she plays for and how many points she has. => ask team, points
  How much would she cost to sign? => unread cost

  top 5 => top 5; rank=min
  next 3 => more; top 3
  only keepers => position=Goalkeeper
  wheres the first one from => row 1; ask country

  how old is Jonas Best => name Jonas Best; ask age
  and Tariq Young? => name Tariq Young; ask age
  who does he play for => ask team
  who else plays there => team=that
  whos the youngest => age=min

  2 titles 0 reds => titles=2; cards=0
  danish or norwegian => country=Denmark|Norway
  actually just danish => country=Denmark
  how many is that => count

  is Marta Kovell better than Ines Kovell => name Marta Kovell; name Ines Kovell; check rank=<that
  which of them is older => compare age=max
  are they sisters => unread sisters

  I am writing a piece for the Leeds student paper, due on Friday, and I would like to know who has the most points at Harbour Falcons. => team=Harbour Falcons; points=max
  Could you find out whether that player is left-handed, and what the agent's email is? => ask lefty, agent
  Please arrange an interview of 20 minutes on Monday. => action
  How about Tuesday at 3, then? => action

  the one who used to be a gymnast and then broke her wrist or something and switched => about gymnast; about broke; about wrist
  whats her ranking => ask rank
  anyone better in the same position => rank=<that; position=that
  how tall is the second one => row 2; unread tall

  does Leo Winger actually play wing => name Leo Winger; check position=Wing
  is Nico France french => name Nico France; check country=France
  french wingers => country=France; position=Wing
  not too old => age=min

  I would like to see the pivots ranked in the top twenty who have won at least two titles. => position=Pivot; rank=<=20; titles=>=2
  Please leave out anyone from the Wolves. => team=!Northgate Wolves
  Is the third player good at defending or not? => row 3; check skills=Defence
  And when does his contract end? => unread contract

  my son is 11 and has been playing 3 years, he wants to know who number 1 is => rank=1
  whats their story => ask profile
  can we get a signed shirt for his birthday on 6 june => action
  make it 2 shirts => action

  comets playrs over 30 => team=Ashby Comets; age=>30
  list em all => list
  total points? => total points
  brazilian goalies => new; country=Brazil; position=Goalkeeper

  Could you tell me whether the Spanish playmaker Ana Maria Soler has more than 500 points, and how many titles she has won? => name Ana Maria Soler; check points=>500; ask titles
  Has she ever won an Olympic medal? => unread Olympic medal
  Are there any Spanish playmakers with more than 500 points? => country=Spain; position=Centre; points=>500

  need someone good at passing and shooting => skills=Passing&Shooting
  leadership too, thats a must => skills&=Leadership
  dont mind which club => team=any
  between 22 and 28 => age=22..28
  compare them => compare

  three trophies and one red card => titles=3; cards=1
  forget the cards => drop cards
  what positions do they play => row all; ask position

  hello what is this for => help
  which teams are there => choices team
  millbrook => team=Millbrook
  stonebridge as well => team+=Stonebridge
  average age => average age

  I remember reading about an athlete who retired to open a bakery and then returned a couple of seasons later. Who would that be? => about retired; about bakery; about returned
  How old is he now, and which position does he play? => ask age, position
  When is his next match? => unread next match
  Thank you for your trouble. => -

  sam okoro jr => name sam okoro jr
  lefty? => ask lefty
  has he scored more than Sam Okoro => name Sam Okoro; check points=>that
  whats his shirt number => unread shirt number

  i look for player from Egypt, right hand, not goalkeeper => country=Egypt; lefty=no; position=!Goalkeeper
  minimum 1k points => points=>=1000
  last one how many time he is sent off => row last; ask cards
  he speak english? => unread english

  Hello, I coach at a club in Bergen and we need a back of about 20 who is not injured. => position=Back; age=~20; unread injured
  They do not have to be left-handed. => lefty=any
  Would you invite the first one to a trial on 9 July for 3 days? => row 1; action
  Let us say 5 days instead. => action

  worst ranked player => rank=max
  ouch. how many pts => ask points
  still better than me haha => aside
  top 10 scorers => top 10; points=max; drop rank

  whats oskar lindkvale good at => name oskar lindkvale; ask skills
  and will strong => name will strong; ask skills
  is he in the top 10 => check rank=<=10
  someone younger from the same country => age=<that; country=that

  How many Japanese players are there in the Northern Handball League, please? => count; country=Japan
  Which positions do they cover? => choices position
  I would like those with no more than one red card and with good stamina. => cards=<=1; skills=Stamina
  Now could you show me the oldest goalkeeper at Castle Rovers? => new; age=max; position=Goalkeeper; team=Castle Rovers

  who's the keeper that saved a load of penalties in the derby wearing borrowed shoes => position=Goalkeeper; about saved; about penalties; about derby; about borrowed shoes
  is she still at redmoor => check team=Redmoor Athletic
  what does she earn => unread earn

  Clara Voss vs Keiko Arata => name Clara Voss; name Keiko Arata; compare
  whos better => compare rank=min
  who has won more => compare titles=max
  who should i pick for my fantasy team => aside

  best lynx player => rank=min; team=Eastfield Lynx
  what about storm => team=Valley Storm
  how do i contact them => ask agent
  where can i buy tickets to see them => unread buy tickets

  Please find out if Dana Falcon plays for the Falcons, and tell me her age and ranking. => name Dana Falcon; check team=Harbour Falcons; ask age, rank
  Is she married? => unread married
  I would like to see players of the same age from a different club. => age=that; team=!that

  0 titles 3 cards under 200 pts => titles=0; cards=3; points=<200
  neither backs nor pivots => position=!Back|Pivot
  others? => more

  any italians? from Italy i mean => country=Italy
  ok poland, someone with pace and not too many red cards => country=Poland; skills=Speed; cards=min
  is that one under 21 => check age=<21
  great thx => -

  Do you have a player called Erik Sandmo on your list? => name Erik Sandmo
  Perhaps I have the name wrong. He grew up on a sheep farm and practised against a barn door. => about sheep farm; about barn door
  Does he have any titles, and where is he from? => check titles=>0; ask country

  tall centre on a free transfer => position=Centre; unread tall; unread free transfer
  ranked 30 to 60 then => rank=30..60
  good at penalties or defence => skills=Penalties|Defence
  just penalties => skills=Penalties

  who is better than Femi Adeyo => name Femi Adeyo; rank=<that
  how many of those are lefties => count; lefty=yes
  how old are they => row all; ask age

  morning! => -
  is there one who works as a nurse => about nurse
  what team => ask team
  id like to book her for our school assembly, 150 kids, 9am => action
  or half ten if thats easier => action

  Could you tell me about the veteran goalkeeper Rory Keeper, please? => name Rory Keeper
  I would like to know whether he has had fewer than two red cards and what his strengths are. => check cards=<2; ask skills
  Who is the most decorated goalkeeper you have? => titles=max; position=Goalkeeper

  how long is a handball match anyway => aside
  best young german, 23 at most => rank=min; country=Germany; age=<=23
  any age actually => age=any
  how many points has mark player got => name mark player; ask points

  I should like the three highest ranked Swedish athletes who have never been sent off. => top 3; rank=min; country=Sweden; cards=0
  Are they all left-handed, and what are their ages? => row all; ask lefty, age
  Which of them has the fewest points? => compare points=min
