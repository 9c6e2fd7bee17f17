nouns: "match | tie | fixture | game"
name:
  headers: "Match no. | match_id | Draw ref | Code"
  kind: "code"
columns:
  p1:
    type: category
    headers: "Player 1 | player_a | Top of draw | P1"
    called: "first player | player one | top player"
    values: "Elena Varga: Varga, Elena | Tom Whitlock: Whitlock, Tommy | Kenji Arakawa: Arakawa, Kenji | Sofia Lindgren: Lindgren, Sofia | Mateo Quiroga: Quiroga, Mateo | Amara Nwosu: Nwosu, Amara | Luca Bernasconi: Bernasconi, Luca | Hana Dvorak: Dvorak, Hana | Ravi Menon: Menon, Ravi | Chloe Marchand: Marchand, Chloe | Piet van Houten: van Houten, Piet | Isla Drummond: Drummond, Isla | Oskar Brandt: Brandt, Oskar | Zoe Kallis: Kallis, Zoe"
    absent: "Felix Moreau | Nina Castell | Jack Pemberton"
    after: "with {v} as player one | with {v} listed first | where {v} is at the top of the draw"
    says: "the first player should be {v} | player one is {v}"
    ask: "who is listed first in {it} | who is player one in {it} | who's the top name in {it}"
    question: "Who is the first player? | Who is listed first?"
  p2:
    type: category
    same_as: "p1"
    either: "player"
    headers: "Player 2 | player_b | Opponent | P2"
    called: "second player | player two | opponent"
    after: "with {v} as player two | with {v} listed second | where {v} is the second name"
    says: "the second player should be {v} | player two is {v}"
    ask: "who is listed second in {it} | who is player two in {it} | who's the second name in {it}"
    question: "Who is the second player? | Who is listed second?"
  event:
    type: category
    headers: "Event | draw_name | Competition | Evt"
    called: "event | draw | competition"
    values: "Open singles: main draw, open | Qualifying: qualies, qualifiers | Juniors: under 18s, youth, U18 | Veterans: vets, seniors, masters | Plate: consolation, back draw | Wheelchair: para, adaptive"
    absent: "doubles | mixed doubles | padel"
    before: "{v}"
    after: "in the {v} | from the {v} | that's part of the {v}"
    says: "I'm following the {v} | we came to see the {v}"
    ask: "which event is {it} part of | what draw is {it} in | which competition does {it} count for"
    question: "Which event are you following? | Which draw?"
  court:
    type: category
    headers: "Court | court_name | Where | Ct"
    called: "court | venue"
    values: "Centre Court: centre, main court, center court | Grandstand: the big stand | Pavilion Court: pavilion, clubhouse | Garden Court: garden | Lakeside: by the lake | The Dome: dome, bubble | Orchard Court: orchard"
    absent: "Riverside Court | North Arena | practice court"
    before: "{v}"
    after: "on {v} | played on {v} | over at {v}"
    says: "my seats are on {v} | I'll be sitting at {v}"
    ask: "where is {it} being played | which court is {it} on | where do I go for {it}"
    question: "Which court? | Where will you be watching?"
  umpire:
    type: category
    headers: "Umpire | chair_umpire | Official | Chair"
    called: "umpire | chair umpire | official"
    values: "Margaret Oyelaran: Oyelaran | Colin Frith: Frith | Ines Barroso: Barroso | Derek Stroud: Stroud | Yuki Hamada: Hamada | Paul Renner: Renner | Gwen Pritchard: Pritchard | Samir Attia: Attia | Lotte Jansen: Jansen | Hugh Calloway: Calloway"
    absent: "Brian Tully | Rosa Ferrer"
    after: "umpired by {v} | with {v} in the chair | officiated by {v}"
    says: "the umpire should be {v} | I want to watch {v} umpire"
    ask: "who is umpiring {it} | who's in the chair for {it} | who officiates at {it}"
    question: "Any particular umpire? | Who should be in the chair?"
  coverage:
    type: list
    headers: "Coverage | broadcast_on | Media | Shown on"
    called: "coverage | broadcast"
    values: "TV: television, telly | Stream: livestream, online, webcast | Radio: audio commentary | Big screen: fan zone, giant screen | Highlights: recap, replay"
    absent: "podcast | cinema"
    after: "on {v} | covered on {v} | that I can follow by {v}"
    says: "I'll be following on {v} | it has to be on {v}"
    ask: "how can I follow {it} from home | where is {it} shown | what coverage does {it} get"
    question: "How do you want to follow it? | TV, stream or radio?"
  day:
    type: date
    headers: "Date | match_date | Day | Sched. date"
    called: "date | day"
    after: "{v} | played {v} | scheduled {v}"
    says: "I'm coming {v} | we'll be at the grounds {v}"
    min: "earliest | first"
    max: "latest | last"
    less: "earlier | on an earlier day"
    more: "later | on a later day"
    ask: "what day is {it} | when is {it} | what date is {it} played"
    question: "Which day are you coming? | What date?"
  start:
    type: time
    headers: "Start | not_before | Time | On court at"
    called: "start time | time"
    after: "starting {v} | that begins {v} | on court {v}"
    says: "I can watch {v} | it should start {v}"
    min: "earliest starting | first on court"
    max: "latest starting | last on court"
    less: "earlier in the day | starting earlier"
    more: "later in the day | starting later"
    ask: "what time is {it} | when does {it} start | what time do they walk on for {it}"
    question: "What time suits you? | When should it start?"
  round:
    type: number
    headers: "Round | round_no | Rd | Stage"
    called: "round | stage"
    range: "1 6 1"
    cell: "{} | R{} | Round {}"
    units: "round {} | R{} | rd {}"
    after: "in {v} | from {v}"
    says: "I'm interested in {v} | I only want {v}"
    min: "lowest round | earliest round"
    max: "highest round | furthest round"
    less: "in an earlier round"
    more: "in a later round | deeper in the draw"
    ask: "what round is {it} | how far into the tournament is {it} | which stage is {it}"
    question: "Which round? | What stage of the tournament?"
  price:
    type: number
    headers: "Ticket (£) | seat_price | Admission | Tkt"
    called: "ticket price | price | admission"
    range: "5 95 5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "with tickets at {v} | costing {v} | for {v}"
    says: "I'd pay {v} for a seat | tickets should be {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper"
    more: "dearer | pricier"
    ask: "how much is a seat for {it} | what does it cost to watch {it} | what are tickets for {it}"
    question: "How much would you pay for a ticket? | What's your budget for a seat?"
  roof:
    type: flag
    headers: "Under cover | is_indoor | Roof? | Covered"
    called: "roof | cover"
    before: "indoor | covered"
    after: "under a roof | played indoors | that can't be rained off"
    says: "I want to stay dry | it should be under cover"
    without: "outdoors | in the open air | with no roof"
    ask: "is {it} under cover | is {it} indoors | is there a roof over {it}"
    question: "Should it be under cover? | Do you want to be indoors?"
  link:
    type: detail
    kind: link
    headers: "Match page | match_url | Link | Web"
    called: "link | match page"
    ask: "where's the page for {it} | send me the link for {it} | is there a web page about {it}"
lacks:
  wishes: "with a [left-hander] | on [clay] | with [hospitality] | with [seeded] players | with seats in the [shade] | with an [autograph] session"
  asks: "who [won] {it} | what is the [score] in {it} | what are the [odds] on {it} | what is the [prize money] for {it} | how many [sets] is {it} | is {it} [sold out]"
conversations: |
  when does varga play => player=Elena Varga; ask day
  what time is the first one => row 1; ask start
  which court => ask court
  thx => -

  centre court tomorrow => court=Centre Court; day=2025-05-15
  after 2pm => start=>14:00
  who's playing in the second => row 2; ask p1, p2
  two tickets for that please => action

  My grandson is Ravi Menon, he's been playing since he was 5 and we're driving 120 miles to see him => player=Ravi Menon
  just his next one => day=next
  Is it under cover? I don't do well in the rain. => ask roof
  And how much would a seat be? => ask price

  whitlock v arakawa => player=Tom Whitlock&Kenji Arakawa
  what round is that => ask round
  what are the odds => unread odds
  is it on telly => check coverage=TV

  what time is M214 => name M214; ask start
  and M215 => name M215; ask start
  which is cheaper to get into => compare price=min

  Could you tell me what is on this Saturday in the juniors? => day=2025-05-17; event=Juniors
  Nothing that starts before eleven in the morning, if you please. => start=>=11:00
  Who will be umpiring the last of those? => row last; ask umpire
  Are there any more? => more

  third round matches => round=3
  with either Nwosu or Dvorak => player=Amara Nwosu|Hana Dvorak
  kallis too => player+=Zoe Kallis
  dates and times for all of them => row all; ask day, start

  i am not in stadium, which match i can see online today => coverage=Stream; day=2025-05-14
  give link of number 1 => row 1; ask link
  what is score now => unread score

  how many matches is Pritchard umpiring => count; umpire=Gwen Pritchard
  list them => list
  only round 4 onwards => round=>=4

  i finish work at 5 so anything from half past six in the evening => start=>=18:30
  any day is ok => day=any
  20 quid max => price=<=20
  something later in the day than the first => row 1; start=>that

  which events are there => choices event
  vets or the consolation => event=Veterans|Plate
  outdoors, I want some sun => roof=no
  is the 3rd one on a sunday => row 3; check day=Sunday

  QF-03 => name QF-03
  whos in it => ask p1, p2
  what else is on that court the same day => court=that; day=that
  is the top one sold out => row 1; unread sold out

  Does MS-118 start earlier than MS-121? => name MS-118; name MS-121; check start=<that
  where are they both being played => row all; ask court

  hi => -
  what can i look up => help
  whats the next match => day=next
  is bernasconi in it => check player=Luca Bernasconi

  matches with Lindgren listed as player 1 => p1=Sofia Lindgren
  who's the opponent in the first => row 1; ask p2
  who won it => unread won

  not the qualifiers, and not in the dome => event=!Qualifying; court=!The Dome
  between the 19th and 23rd of May => day=2025-05-19..2025-05-23
  the five cheapest => top 5; price=min
  compare the first two => row 1; row 2; compare

  is felix moreau playing => player=felix moreau
  shame. what about quiroga => player=Mateo Quiroga
  his last match of the tournament => day=max
  do you think he can go all the way => aside

  on both tv and radio => coverage=TV&Radio
  starting around 3 in the afternoon => start=~15:00
  big screen as well => coverage&=Big screen
  forget the time => drop start

  average ticket price on the grandstand => average price; court=Grandstand
  show me the ones under thirty => price=<30
  with seats in the shade => unread shade
  anything cheaper than no. 2 => row 2; price=<that

  doubles on friday => event=doubles; day=2025-05-16
  ok wheelchair then => event=Wheelchair
  whats first on court => start=min
  who's in the chair => ask umpire
  what other matches has that umpire got => umpire=that

  forecast is awful so indoor only, rounds 1 to 2 => roof=yes; round=1..2
  neither Stroud nor Frith umpiring, can't stand them => umpire=!Derek Stroud|Colin Frith
  it's cleared up, roof doesn't matter now => roof=any
  new question, when is Isla Drummond on => new; player=Isla Drummond; ask day

  which courts are in use on the 20th => choices court; day=2025-05-20
  the one by the lake, between 10am and 1pm => court=Lakeside; start=10:00..13:00
  how many => count
  can I swap my Tuesday ticket for one of those => action

  j47 prize money => name j47; unread prize money
  is it round 5 => check round=5
  I want one in a later round than that => round=>that
  in june => day=--06

  marchand matches where shes the second player => p2=Chloe Marchand
  before next monday => day=<2025-05-19
  how can I follow the first one from home => row 1; ask coverage
  remind me 15 minutes before => action

  how does a tiebreak work => aside
  main draw, the furthest round you have => event=Open singles; round=max
  is it more than £50 => check price=>50
  how many sets is it => unread sets

  anything without Brandt in it, he beat my boy last year => player=!Oskar Brandt
  at noon on the garden court => start=12:00; court=Garden Court
  keep going => more
  which draw is the second part of => row 2; ask event
  grand, see you there => -

  Is van Houten playing Kenji at any point? => player=Piet van Houten&Kenji Arakawa
  on clay? => unread clay
  ok wipe that, just show me Sunday matches => new; day=Sunday
