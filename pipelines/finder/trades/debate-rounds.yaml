nouns: "debate | round | match | fixture"
name:
  headers: "Debate | fixture_title | EventName | Billing"
  values: "Opening Clash | Opening Clash 2 | The Great Debate | Founders Cup | Founders Cup Replay | Last Word | Point of Order | Friday Night Lights Out | The Final Say | Town and Gown | Second Thoughts | Novice Shield | Room 101 | Spring Open | Spring Open Plate | Head to Head | Three Minute Warning | The Money Question | Free Speech | Chancellor's Prize | Cross Examination | Old Rivals | Next Generation"
columns:
  proposition:
    type: category
    headers: "Proposition | prop_team | Gov | Team For"
    called: "proposition | proposing team | government side"
    values: "Ashgrove | Birchfield College: Birchfield | St Brendan's: St Brendans, Brendans | Calder Union: Calder | Dunhollow | Eastmere High: Eastmere | Foxley | Greyfriars Academy: Greyfriars | Harrowgate Owls: Owls | Kingsmoor | Larkhill | Marlow Tech"
    absent: "Redcliffe | Northam | Westbury"
    after: "with {v} proposing | proposed by {v} | where {v} argue in favour"
    says: "I want to hear {v} propose | {v} should be for the motion"
    ask: "who is proposing in {it} | who argues in favour in {it} | who is for the motion in {it}"
    question: "Which team should be proposing? | Who do you want to hear in favour?"
  opposition:
    type: category
    same_as: "proposition"
    either: "team"
    headers: "Opposition | opp_team | Opp | Team Against"
    called: "opposition | opposing team"
    after: "with {v} opposing | opposed by {v} | where {v} argue against the motion"
    says: "I want to hear {v} oppose | {v} should be against the motion"
    ask: "who is opposing in {it} | who argues against in {it} | who is against the motion in {it}"
    question: "Which team should be opposing? | Who do you want to hear against?"
  round:
    type: category
    headers: "Round | stage | Rnd | TournamentPhase"
    called: "round | stage"
    values: "Preliminary: prelim, prelims, heats | Octofinal: octos, last sixteen | Quarter-final: quarters, quarterfinal, quarter finals | Semi-final: semi, semis, semifinal | Final: finals, grand final"
    absent: "playoff | repechage"
    before: "{v}"
    after: "in the {v} | at the {v} stage"
    says: "I only care about the {v} | I want to watch the {v}"
    ask: "what stage is {it} | which round is {it} | how far into the tournament is {it}"
    question: "Which round? | What stage of the tournament?"
  venue:
    type: category
    headers: "Venue | room_name | Loc. | HeldIn"
    called: "venue | room | location"
    values: "Great Hall | Old Library: library | Council Chamber: chamber | Lecture Theatre | Chapel | Drama Studio: studio | Senate Room"
    absent: "gym | canteen"
    after: "in the {v} | held in the {v} | at the {v}"
    says: "I can get to the {v} | I will be at the {v}"
    ask: "where is {it} | where do I go for {it} | where is {it} being held"
    question: "Which venue suits you? | Where would you like to watch?"
  date:
    type: date
    headers: "Date | debate_date | SchedDay | Dt"
    called: "date | day"
    after: "{v} | taking place {v} | held {v}"
    says: "I am free {v} | I can come {v}"
    min: "earliest | first"
    max: "latest | last"
    less: "earlier | sooner"
    more: "later"
    ask: "when is {it} | what day is {it} on | when does {it} take place"
    question: "Which day would you like? | When can you come?"
  time:
    type: time
    headers: "Start | start_time | Begins at | Slot"
    called: "start time | time"
    after: "starting {v} | that begins {v} | {v}"
    says: "it should start {v} | I can be there {v}"
    min: "earliest starting | earliest in the day"
    max: "latest starting | latest in the day"
    less: "earlier in the day"
    more: "later in the day"
    ask: "what time is {it} | when does {it} start | what time does {it} begin"
    question: "What time suits you? | When should it start?"
  judges:
    type: number
    headers: "Judges | panel_size | NumAdjudicators | Adj."
    called: "judges | adjudicators | panel size"
    range: "1 5 1"
    cell: "{}"
    units: "{} judges | {} judge | {} adjudicators"
    after: "with {v} | before {v} | decided by {v}"
    says: "the panel should have {v} | I want {v}"
    min: "smallest panel"
    max: "biggest panel"
    less: "smaller panel"
    more: "bigger panel"
    ask: "how many people judge {it} | how big is the panel for {it}"
  speakers:
    type: number
    headers: "Speakers per side | n_speakers | TeamSize"
    called: "speakers | speakers per side | team size"
    range: "1 4 1"
    cell: "{}"
    units: "{} speakers | {} speaker | {} a side"
    after: "with {v} | that has {v}"
    says: "I like the format with {v} | there should be {v}"
    min: "smallest sided"
    max: "biggest sided"
    less: "smaller sided"
    more: "bigger sided"
    ask: "how many speak on each side in {it} | how big are the teams in {it}"
  length:
    type: number
    headers: "Length (min) | duration_mins | RunTime"
    called: "length | duration"
    range: "30 150 5"
    cell: "{} | {} min"
    units: "{} minutes | {} mins"
    after: "lasting {v} | that takes {v}"
    says: "I can stay for {v} | it should last {v}"
    min: "shortest | quickest"
    max: "longest"
    less: "shorter"
    more: "longer"
    ask: "how long is {it} | how long does {it} go on"
  public:
    type: flag
    headers: "Open to public | spectators_ok | Audience?"
    called: "open to the public | spectators | audience"
    before: "public"
    after: "open to the public | that anyone can attend | that allows spectators"
    says: "I want to sit in the audience | it has to be open to visitors"
    without: "behind closed doors | with no audience"
    ask: "is {it} open to the public | can anyone attend {it} | are spectators allowed at {it}"
  streamed:
    type: flag
    headers: "Livestream | is_streamed | Online Y/N"
    called: "livestream | stream"
    before: "streamed | livestreamed"
    after: "with a livestream | that I can watch online"
    says: "I need to watch it online | it must be streamed"
    without: "that is not streamed | with no livestream"
    ask: "is {it} streamed | can I watch {it} online"
  motion:
    type: text
    headers: "Motion | motion_text | Resolution | Topic"
    called: "motion | topic | resolution"
    values: "This house would lower the voting age to sixteen. | This house would ban private cars from city centres. | This house believes that homework does children more harm than good. | This house would tax sugar to pay for hospitals. | This house would return museum treasures to the countries they came from. | This house regrets the rise of social media influencers. | This house would close zoos and release the animals into reserves. | This house believes that robots will create more jobs than they destroy. | This house would spend the space budget on cleaning the oceans. | This house would replace prison with community work for young offenders. | This house supports nuclear power as the answer to climate change."
    ask: "what is {it} about | what are they arguing about in {it} | what is being debated in {it}"
  email:
    type: detail
    kind: email
    headers: "Convenor email | contact | ChairEmail"
    called: "email | contact email"
    ask: "who do I write to about {it} | how do I contact the organiser of {it}"
lacks:
  wishes: "with [sign language] | with [free parking] | with [refreshments] | in [Spanish] | with [wheelchair access] | with a [cash prize]"
  asks: "who [won] {it} | how much are [tickets] for {it} | what is the [dress code] for {it} | what was the [score] in {it} | how many [seats] are there at {it} | is there a [booking reference] for {it}"
conversations: |
  Good afternoon. Could you tell me when Ashgrove's next debate is, please? => team=Ashgrove; date=next
  What time does it start, and where is it being held? => ask time, venue
  Is it open to the public or not? => ask public
  I would like to reserve four seats. => action
  Make it five, since my mother is coming on the 2:15 train. => action

  foxley v kingsmoor => team=Foxley&Kingsmoor
  whos proposing in the first one => row 1; ask proposition
  whats it about => ask motion
  who won => unread won

  debates tomorrow => date=2025-05-15
  after half past six in the evening => time=>18:30
  streamed ones => streamed=yes
  any more => more

  3 judge 2 speaker => judges=3; speakers=2
  semis or finals => round=Semi-final|Final
  actually just the semis => round=Semi-final
  how many is that => count

  I would like to attend a quarter-final in the Great Hall this weekend, provided that it is open to the public. => round=Quarter-final; venue=Great Hall; date=2025-05-17..2025-05-18; public=yes
  Which teams are taking part in the second one? => row 2; ask proposition, opposition
  How much are the tickets? => unread tickets
  Is there an email address I could write to? => ask email

  the one where they argue about museums giving treasures back to other countries => about museums; about treasures; about countries
  when and where => ask date, venue
  what else is on that day => drop about; date=that

  when is the final say => name the final say; ask date
  is that the actual final => check round=Final
  ok show me the final => round=Final
  can i watch the first one online => row 1; ask streamed

  my grandson is 15 and has been with larkhill for 2 years now, im coming down from Carlisle to see him => team=Larkhill
  only when theyre opposing, he says thats his best => drop team; opposition=Larkhill
  in june => date=--06
  is there parking at the first one => row 1; unread parking
  thank you dear => -

  Could you find out whether the Founders Cup is being streamed, and how long it is expected to last? => name Founders Cup; ask streamed, length
  And the Founders Cup Replay? => name Founders Cup Replay; ask streamed, length
  Is there a dress code? => unread dress code

  next 3 debates => date=next; top 3
  what time is each => row all; ask time
  is the last one in the chapel => row last; check venue=Chapel
  put 2 names down for it => action

  wen r the owls on => team=Harrowgate Owls
  calder too => team+=Calder Union
  not prelims => round=!Preliminary
  list em => list

  I teach at Eastmere and am looking for any debate about the voting age that takes place before 30 May. => about voting age; date=<2025-05-30
  Does the first one begin before noon, and how many judges will there be? => row 1; check time=<12:00; ask judges
  Could I book a visit for 28 pupils on Monday? => action
  How about Tuesday then? => action

  who is opposing in old rivals => name old rivals; ask opposition
  what else are they opposing in => opposition=that
  the earliest => date=min
  how long => ask length

  last word vs point of order, which is shorter => name last word; name point of order; compare length=min
  which comes first => compare date=min
  are both public => row all; ask public
  total time if i sit through both => row all; total length

  please, i want see debate where Dunhollow is propose and Marlow Tech is oppose => proposition=Dunhollow; opposition=Marlow Tech
  it is possible in spanish language? => unread spanish
  in which room is first one => row 1; ask venue

  What can I use this service for? => help
  Which venues is the Durham schools tournament using? => choices venue
  Please show me the debates in the Old Library that last no longer than an hour. => venue=Old Library; length=<=60
  I would also like to know about all of Birchfield's matches on Saturdays, wherever they are. => new; team=Birchfield College; date=Saturday

  two speakers and one judge => speakers=2; judges=1
  no, at least three judges => judges=>=3
  doesnt matter how many speakers => speakers=any
  longest one => length=max
  anything shorter => length=<that

  is room 101 in the senate room => name room 101; check venue=Senate Room
  whats the motion => ask motion
  which side would you be on => aside

  something on nuclear power or climate => about nuclear power; about climate
  public, and not too long => public=yes; length=min
  whos the favourite to win => unread favourite
  greyfriars fixtures on 3 june => new; team=Greyfriars Academy; date=2025-06-03

  Would you kindly tell me whether Kingsmoor are taking part in the Spring Open debate? => name Spring Open; check team=Kingsmoor
  Is it on a Friday? => check date=Friday
  Is there anything later in the day at the same venue? => time=>that; venue=that
  Thank you, that answers my question. => -

  whats on today => date=2025-05-14
  between 2 and 5pm => time=14:00..17:00
  anywhere but the chapel or the studio => venue=!Chapel|Drama Studio
  try this friday instead => date=2025-05-16
  2nd one => row 2

  does redcliffe have any debates => team=redcliffe
  oh. which teams are proposing then => choices proposition
  st brendans => team=St Brendan's
  their last one of the season => date=max

  I was told of a debate on whether young offenders should do community work instead of going to prison, but I have forgotten its title. => about young offenders; about community work; about prison
  Which round is that, and on what date? => ask round, date
  Will there be sign language interpretation? => unread sign language

  is head to head longer than town and gown => name head to head; name town and gown; check length=>that
  what time is the three minute warning semi final => name three minute warning; ask time
  and friday night lights out => name friday night lights out; ask time
  remind me 20 mins before => action

  hi => -
  closed door rounds, im a trainee adjudicator => public=no
  5 judges 4 a side => judges=5; speakers=4
  forget the number of judges => drop judges
  next 3 please => more; top 3

  How many preliminary rounds are being held between 19 and 23 May? => count; round=Preliminary; date=2025-05-19..2025-05-23
  What is their average length? => average length
  I should like one that starts at about ten in the morning and has wheelchair access. => time=~10:00; unread wheelchair access
  Could you tell me if the first one has more than two speakers on each side? => row 1; check speakers=>2

  novise sheild => name novise sheild
  whos in it => ask proposition, opposition
  what was the score => unread score
  other debates in the same round => round=that

  any foxley debates yesterday => team=Foxley; date=2025-05-13
  ok any date => date=any
  i dont need a stream => streamed=any
  how do they differ => compare
  any tips for a first time speaker => aside

  Our team needs to withdraw from the 4pm debate on 21 May. => action
  Could you move us to the 28th instead? => action
  Is there a booking reference for that? => unread booking reference
  Very well. Goodbye. => -

  zoos debate => about zoos
  is it over 90 mins => check length=>90
  start over. top 5 longest finals => new; top 5; length=max; round=Final

  do you have the winter invitational => name winter invitational
  what about next generation, when's that => name next generation; ask date
  anything sooner => date=<that
  with refreshments => unread refreshments

  I am abroad until August, so please show me debates with a livestream in which Calder Union are proposing. => streamed=yes; proposition=Calder Union
  I would rather they were not opposed by Ashgrove. => opposition=!Ashgrove
  Which of those starts latest in the day? => time=max
  What is the topic, and whom should I contact about it? => ask motion, email

  octos lecture theatre 7pm => round=Octofinal; venue=Lecture Theatre; time=19:00
  chamber is fine too => venue+=Council Chamber
  whatever time => time=any
  which has the most judges => judges=max

  is the free speech debate free => name free speech; unread free
  compare it with the money question => name the money question; compare
  a friend said theres one on whether robots take all our jobs or create new ones => about robots; about jobs

  Do Eastmere High and Larkhill meet at any point after the 20th of May? => team=Eastmere High&Larkhill; date=>2025-05-20
  Are spectators allowed at the first of those? => row 1; ask public
  How many seats does the room have? => unread seats
  What is The Great Debate about, by the way? => name The Great Debate; ask motion
