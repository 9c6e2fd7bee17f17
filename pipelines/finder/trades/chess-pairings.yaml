nouns: "game | pairing | match"
name:
  headers: "Game ID | pairing_no | Ref | gameCode"
  kind: code
columns:
  white:
    type: category
    headers: "White | white_player | W | Player (White)"
    called: "white | white player | white pieces"
    values: "Irina Volkova: Volkova, Irina | Tomas Berg: Berg, Tomas | Priya Raman: Raman, Priya | Diego Salcedo: Salcedo, Diego | Mei Lin Zhou: Zhou, Mei Lin | Kwame Asante: Asante, Kwame | Hannah Pruitt: Pruitt, Hannah | Yusuf Demirel: Demirel, Yusuf | Oskar Nowicki: Nowicki, Oskar | Leila Farrokh: Farrokh, Leila | Colm Devaney: Devaney, Colm | Sofia Marchetti: Marchetti, Sofia"
    absent: "Viktor Halasz | Nina Okafor | Greg Tully"
    after: "with {v} as white | where {v} has white | with {v} on the white side | where {v} moves first"
    says: "{v} should have the white pieces | white is {v} | I want to see {v} play white"
    ask: "who has white in {it} | who moves first in {it} | who's on the white side of {it} | who opens {it}"
    question: "Who has the white pieces? | Which player should be white?"
  black:
    type: category
    same_as: white
    either: player
    headers: "Black | black_player | B | Player (Black)"
    called: "black | black player | black pieces"
    after: "with {v} as black | where {v} has black | with {v} on the black side | where {v} moves second"
    says: "{v} should have the black pieces | black is {v} | I want to see {v} play black"
    ask: "who has black in {it} | who moves second in {it} | who's on the black side of {it}"
    question: "Who has the black pieces? | Which player should be black?"
  format:
    type: category
    headers: "Time Control | tc_type | Format | Cadence"
    called: "time control | format | pace"
    values: "Classical: standard, long play, slow chess | Rapid: rapidplay, quickplay | Blitz: speed chess, five minute | Bullet: one minute, lightning"
    absent: "correspondence | Chess960 | bughouse"
    before: "{v}"
    after: "played at {v} | in the {v} event"
    says: "I only follow {v} | I enjoy watching {v}"
    ask: "how fast is {it} played | what's the clock setting for {it} | is {it} rapid or classical | what format is {it}"
    question: "Which time control? | Classical, rapid or blitz?"
  room:
    type: category
    headers: "Venue | playing_hall | Room | Loc"
    called: "room | hall | venue"
    values: "Great Hall: main hall, big hall | Library: reading room | Annexe: annex, side building | Pavilion: marquee | Gallery: upstairs, balcony"
    absent: "basement | cafeteria | gym"
    after: "in the {v} | held in the {v} | being played in the {v}"
    says: "I'll be in the {v} | my ticket is for the {v}"
    ask: "where is {it} played | where do I go for {it} | which room is {it} in"
    question: "Which hall? | Where would you like to watch?"
  day:
    type: date
    headers: "Date | game_date | Sched. Day"
    called: "date | day"
    after: "{v} | played {v} | scheduled {v}"
    says: "I'm coming {v} | I can only watch {v}"
    min: "earliest | first"
    max: "latest | last"
    less: "earlier | sooner"
    more: "later"
    ask: "what day is {it} | when is {it} played | which date is {it} on"
    question: "Which day? | What date are you interested in?"
  starts:
    type: time
    headers: "Start | start_time | Clocks Start | Time"
    called: "start time | time"
    after: "starting {v} | that begins {v} | with clocks going {v}"
    says: "I can get there {v} | it should start {v}"
    min: "earliest in the day | earliest starting"
    max: "latest in the day | latest starting"
    less: "earlier in the day | starting earlier"
    more: "later in the day | starting later"
    ask: "what time is {it} | when do the clocks start for {it} | what time does {it} begin"
    question: "What time of day? | When should it start?"
  round:
    type: number
    headers: "Round | rnd | Rd No."
    called: "round"
    range: "1 9 1"
    cell: "{} | R{} | Round {}"
    units: "round {} | rd {} | R{}"
    after: "in {v} | from {v}"
    says: "I'm looking at {v} | I need the draw for {v}"
    min: "earliest round | lowest round"
    max: "final round | highest round"
    less: "in an earlier round"
    more: "in a later round"
    ask: "which round is {it} | how far into the tournament is {it} | what stage is {it} at"
    question: "Which round? | What round do you want?"
  board:
    type: number
    headers: "Board | bd_no | Table | Bo."
    called: "board | table | board number"
    range: "1 24 1"
    cell: "{} | Bd {} | #{}"
    units: "board {} | table {} | bd {}"
    after: "on {v} | at {v}"
    says: "I'm stewarding {v} | I want to watch {v}"
    min: "lowest board number"
    max: "highest board number"
    less: "lower board number"
    more: "higher board number"
    ask: "which table is {it} on | where do they sit for {it} | what board is {it}"
  elo:
    type: number
    headers: "Avg Elo | mean_rating | Rtg Avg"
    called: "rating | Elo | strength"
    range: "1200 2650 10"
    cell: "{} | {} Elo"
    units: "{} Elo | {} rating | {} points"
    after: "rated {v} | with players averaging {v}"
    says: "the level should be {v} | I want to watch players of {v}"
    min: "weakest | lowest rated"
    max: "strongest | highest rated"
    less: "weaker | lower rated"
    more: "stronger | higher rated"
    ask: "how strong is {it} | what level are the players in {it} | what's the Elo of {it}"
  streamed:
    type: flag
    headers: "Live | is_broadcast | DGT Stream"
    called: "live stream | broadcast"
    before: "streamed | broadcast | televised"
    after: "I can watch online | with a live feed"
    says: "I'll be following from home | it has to be streamed"
    without: "that isn't streamed | with no cameras"
    ask: "can I watch {it} online | is {it} being broadcast | is there a live feed of {it}"
    question: "Do you want to watch online? | Should it be streamed?"
  link:
    type: detail
    kind: link
    headers: "Game Page | pgn_url | Link"
    called: "link | game page"
    ask: "what's the URL for {it} | where's the page for {it} | send me the link to {it}"
lacks:
  wishes: "with a [Sicilian] | between [grandmasters] | with [prize money] | that ended in [checkmate] | with [Spanish commentary] | between [juniors]"
  asks: "who [won] {it} | who is the [arbiter] for {it} | what [opening] was played in {it} | how many [moves] did {it} last | what are the [odds] on {it} | how much are [tickets] for {it}"
conversations: |
  volkova games => player=Irina Volkova
  just the ones tomorrow => day=2025-05-15
  what time's the first => row 1; ask starts
  which table => ask board

  Good morning. My grandson Kwame is playing, he's only 14, and I'd like to know his next game. => player=Kwame Asante; day=next
  Where do I go for it? => ask room
  Does he have the white pieces? => check white=Kwame Asante
  Could you keep two seats for us? => action

  berg white raman black => white=Tomas Berg; black=Priya Raman
  colours reversed? => white=Priya Raman; black=Tomas Berg
  who won the first one => row 1; unread won

  round 3 pairings => round=3
  list the lot => list
  who's got black on the last one => row last; ask black
  and round four => round=4

  who plays in G-204 => name G-204; ask white, black
  G-207? => name G-207; ask white, black
  is it streamed => ask streamed
  link pls => ask link

  i want see the game where Diego is move first => white=Diego Salcedo
  only speed chess => format=Blitz
  rapid also is good => format+=Rapid
  how many they are => count

  I finish work at five and it's 40 minutes on the tram, so anything starting after quarter to six => starts=>17:45
  on Friday => day=2025-05-16
  strongest of those => elo=max
  is there one that begins later than that => starts=>that

  when does Zhou play Demirel => player=Mei Lin Zhou&Yusuf Demirel; ask day
  is it in the main hall => check room=Great Hall
  what are the odds => unread odds

  stuck in bed with flu, what can I watch online today => streamed=yes; day=2025-05-14
  2300 and up => elo=>=2300
  with spanish commentary => unread spanish commentary
  links for all => row all; ask link

  who's playing white in this thing, give me the names => choices white
  marchetti as white => white=Sofia Marchetti
  but not with Colm as black => black=!Colm Devaney
  any more => more

  board 1 round 7 => board=1; round=7
  what day and time => ask day, starts
  what else is on that day => new; day=that

  how does en passant work => aside
  ha ok. what can you look up => help
  classical games in the reading room => format=Classical; room=Library
  whichever room actually => room=any

  games with either pruitt or nowicki in them => player=Hannah Pruitt|Oskar Nowicki
  this weekend => day=2025-05-17..2025-05-18
  before noon => starts=<12:00
  compare the first two => row 1; row 2; compare

  Is R5B12 earlier in the day than R5B03? => name R5B12; name R5B03; check starts=<that
  Who is the arbiter for R6B01? => name R6B01; unread arbiter
  Is that one a rapidplay? => check format=Rapid

  how many times does leila have black => black=Leila Farrokh; count
  avg rating of those => average elo
  bullet games in the marquee => new; format=Bullet; room=Pavilion

  is Viktor Halasz playing => player=Viktor Halasz
  oh. devaney then => player=Colm Devaney
  his last game => day=max
  what round is that => ask round

  I'm stewarding tables 5 to 10 on the 22nd => board=5..10; day=2025-05-22
  first to start? => starts=min
  tell the organiser I'll be 15 mins late => action
  ta => -

  top 5 highest rated matchups => top 5; elo=max
  no blitz or bullet => format=!Blitz|Bullet
  what opening did the 2nd one have => row 2; unread opening
  who moves first in it => ask white

  P-118 or P-131, which is stronger => name P-118; name P-131; compare elo=max
  other games with the same white player => white=that
  in a later round => round=>that

  which halls are in use => choices room
  upstairs or the annex => room=Gallery|Annexe
  around half two => starts=~14:30
  scratch the time => drop starts

  its Oskar here, which games am i black in => black=Oskar Nowicki
  from round 6 onwards => round=>=6
  is the first one at 10am => row 1; check starts=10:00
  I need to request a half point bye for round 8 => action

  hi all => -
  sunday games between grandmasters => day=Sunday; unread grandmasters
  ok rated over 2.5k => elo=>2500
  show some others => more

  I'm a 1400 club player and want to watch people near my level, say 1300 to 1500 => elo=1300..1500
  ones with no cameras => streamed=no
  eh, streamed or not doesn't matter => streamed=any
  where's number 3 being played => row 3; ask room

  gm4471 => name gm4471
  is priya in it => check player=Priya Raman
  how fast is it played => ask format
  anything sooner => day=<that

  june fixtures without Tomas in them => day=--06; player=!Tomas Berg
  7pm starts => starts=19:00
  how much are tickets => unread tickets
  who's the best player ever, do you think => aside

  farokh vs asante => player=Leila Farrokh&Kwame Asante
  what time controls are there => choices format
  the long play one => format=Classical
  great thanks => -

  yusuf with the white pieces, before round 4 => white=Yusuf Demirel; round=<4
  sorry, i meant he has black => drop white; black=Yusuf Demirel
  don't mind who's white => white=any

  who does Hannah face in round two => player=Hannah Pruitt; round=2; ask white, black
  is that on the 16th => check day=2025-05-16
  how many moves did it go => unread moves

  salcedo on white agaisnt zhou => white=Diego Salcedo; black=Mei Lin Zhou
  or against berg, that's fine too => black+=Tomas Berg
  nothing later than 4 in the afternoon => starts=<=16:00
