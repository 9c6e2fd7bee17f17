nouns: "talk | session | presentation"
name:
  headers: "Title | session_title | Talk | Programme item"
  values: "Beyond the Monolith | Beyond the Dashboard | Zero to Production | Zero Trust in Practice | Taming the Backlog | Small Models, Big Wins | The Pager Diaries | Postgres at Scale Part 1 | Postgres at Scale Part 2 | Designing for Everyone | Ship It Friday | Ghosts in the Cache | Secrets and Lies | A Year of Rust | From Intern to CTO | Pixels with Purpose | The Last Migration | Faster Than Light | Green Code | Testing the Untestable | Opening Remarks | Closing Remarks | Edge Cases"
columns:
  speaker:
    type: "category"
    headers: "Speaker | speaker_1 | Lead presenter | mainSpeaker"
    called: "lead speaker | main speaker | first speaker"
    values: "Ada Lindqvist: Ada, Lindqvist | Ravi Chandran: Ravi, Chandran | Mei Tanabe: Mei, Tanabe | Jonas Eberle: Jonas, Eberle | Folake Adeyemi: Folake, Adeyemi | Pablo Urrutia: Pablo, Urrutia | Niamh Costello: Niamh, Costello | Yusuf Demirel: Yusuf, Demirel | Greta Novak: Greta, Dr Novak | Owen Blackwood: Owen, Blackwood | Lena Petrakis: Lena, Petrakis | Sam Whitlock: Sam, Whitlock"
    absent: "Carla Benn | Professor Hume | Tariq"
    after: "led by {v} | with {v} as lead speaker | headed by {v}"
    says: "the main speaker should be {v} | I want {v} as the lead"
    ask: "who leads {it} | who is the main presenter of {it} | who is billed first for {it}"
    question: "Who should be the lead speaker? | Any main presenter in mind?"
  cospeaker:
    type: "category"
    same_as: "speaker"
    either: "speakers"
    headers: "Co-speaker | speaker_2 | Second presenter | coPresenter"
    called: "co-speaker | second speaker | co-presenter"
    after: "co-presented by {v} | with {v} as second speaker | with {v} assisting"
    says: "the co-speaker should be {v} | I want {v} as the co-presenter"
    ask: "who co-presents {it} | who is billed second for {it} | who is the supporting speaker on {it}"
    question: "Who should be the co-speaker? | Any second presenter in mind?"
  track:
    type: "category"
    headers: "Track | stream | Theme | topic_area"
    called: "track | stream | theme"
    values: "Security: infosec, cyber | Data: databases, analytics | AI: machine learning, ML, LLMs | Design: UX, UI | Cloud: devops, infrastructure, infra | Leadership: management, managing people | Frontend: web, JavaScript | Mobile: iOS, Android"
    absent: "blockchain | robotics | gaming"
    before: "{v}"
    after: "on {v} | in the {v} track | from the {v} stream"
    says: "I work in {v} | I'm here for {v} | my field is {v}"
    ask: "which stream is {it} in | what theme does {it} come under | what track is {it}"
    question: "Which track interests you? | What field do you work in?"
  room:
    type: "category"
    headers: "Room | venue_space | Location | Stage"
    called: "room | stage | hall"
    values: "Main Hall: main stage, auditorium, big room | Harbour Room: Harbour | The Loft: loft, attic | Studio A | Studio B | Library | Garden Tent: marquee, tent"
    absent: "Ballroom | Studio C | rooftop"
    after: "in {v} | held in {v} | over in {v}"
    says: "I'm sitting in {v} | I want to stay in {v}"
    ask: "where is {it} | where do I go for {it} | which door do I want for {it}"
    question: "Which room? | Is there a stage you want to stay near?"
  audience:
    type: "list"
    headers: "Audience | aimed_at | Who should attend | personas"
    called: "audience | target audience"
    values: "Developers: devs, programmers, engineers | Managers: team leads, execs | Beginners: newbies, juniors, students | Testers: QA | Researchers: academics, scientists | Founders: entrepreneurs, startup owners"
    absent: "lawyers | recruiters | journalists"
    after: "for {v} | aimed at {v} | that suits {v}"
    says: "we're all {v} | I'm bringing some {v} | it should be pitched at {v}"
    ask: "who is {it} meant for | who would get the most from {it} | who is {it} pitched at"
    question: "Who is it for? | What's your role?"
  date:
    type: "date"
    headers: "Date | session_day | Day | schedDate"
    called: "date | day"
    after: "{v} | happening {v} | scheduled {v}"
    says: "I'm attending {v} | my pass is valid {v} | I'm only around {v}"
    min: "earliest in the programme | soonest"
    max: "last in the programme | furthest off"
    less: "on an earlier day | sooner"
    more: "on a later day"
    ask: "what day is {it} | which date is {it} on | on what day do I come for {it}"
    question: "Which day are you attending? | What date suits you?"
  starts:
    type: "time"
    headers: "Start | start_time | Begins | Slot"
    called: "start time | start | slot"
    after: "starting {v} | that begins {v} | kicking off {v}"
    says: "I'm free {v} | I can be in my seat {v} | it should start {v}"
    min: "earliest starting | first of the day"
    max: "latest starting | last of the day"
    less: "earlier | starting sooner"
    more: "later | starting later"
    ask: "what time is {it} | when does {it} kick off | when should I be seated for {it}"
    question: "What time should it start? | When are you free?"
  ends:
    type: "time"
    headers: "End | end_time | Finishes | Until"
    called: "end time | finish | finishing time"
    after: "ending {v} | that wraps up {v} | finishing {v}"
    says: "I have to be out {v} | it needs to be over {v}"
    min: "first to finish | earliest ending"
    max: "last to finish | latest ending"
    less: "finishing earlier | over sooner"
    more: "finishing later"
    ask: "when does {it} wrap up | what time do we get out of {it} | when is {it} over"
    question: "When do you need to be out? | By what time should it finish?"
  seats:
    type: "number"
    headers: "Seats left | remaining_cap | Places | openSeats"
    called: "seats | places left | free seats"
    range: "0 120 1"
    cell: "{} | {} seats"
    units: "{} seats | {} places | {} spots"
    after: "with {v} left | that still has {v}"
    says: "we need {v} | my team needs {v}"
    min: "fullest | closest to selling out"
    max: "emptiest | most seats left"
    less: "fuller | fewer seats"
    more: "emptier | more seats"
    ask: "how full is {it} | how much room is left in {it} | how many can still get into {it}"
    question: "How many seats do you need? | How many of you are coming?"
  level:
    type: "number"
    headers: "Level (1-5) | tech_depth | Difficulty"
    called: "level | difficulty | depth"
    range: "1 5 1"
    cell: "{} | L{}"
    units: "level {} | {} out of 5"
    after: "at {v} | pitched at {v} | with a difficulty of {v}"
    says: "I can follow {v} | the depth should be {v}"
    min: "easiest | least technical"
    max: "most advanced | most technical"
    less: "easier | less technical"
    more: "more advanced | deeper"
    ask: "how technical is {it} | how deep does {it} go | how hard is {it} to follow"
    question: "How technical should it be? | What level, from 1 to 5?"
  recorded:
    type: "flag"
    headers: "Recorded | will_be_filmed | Video?"
    called: "recording | video"
    before: "recorded | filmed"
    after: "that will be recorded | that I can watch afterwards"
    says: "I want to rewatch it later | there has to be a video"
    without: "that won't be recorded | with no cameras"
    ask: "will {it} be filmed | can I watch {it} afterwards | is there going to be a video of {it}"
    question: "Does it need to be recorded? | Will you want to watch it again?"
  abstract:
    type: "text"
    headers: "Abstract | summary | Session description | blurb_txt"
    called: "abstract | summary | description"
    values: "A frank postmortem of a nine-hour outage. | Live coding a chatbot from an empty file. | How one team halved its hosting bill. | Spotting burnout early and keeping remote teams healthy. | Making forms work with screen readers and keyboards. | What phishing gangs know about your passwords. | Untangling legacy code without a rewrite. | A tour of Kubernetes mistakes and how to avoid them. | Fair hiring and interviews that candidates enjoy. | Funding and maintaining open source projects. | Measuring the carbon footprint of software. | Hunting down flaky tests in a huge build."
    ask: "what is {it} about | what will I learn in {it} | what does {it} cover | give me the gist of {it}"
lacks:
  wishes: "with [live captions] | with [free swag] | that earns [CPD points] | given in [German] | with [audience questions] | with [power sockets]"
  asks: "are the [slides] for {it} available | do I need a [laptop] for {it} | who is the [sponsor] of {it} | is there [coffee] at {it} | what's the [hashtag] for {it} | do I get a [certificate] for {it}"
conversations: |
  security talks tomorrow => track=Security; date=2025-05-15
  starting after 2pm => starts=>14:00
  where's the first => row 1; ask room
  add it to my agenda => action

  is Ravi speaking at anything => speakers=Ravi Chandran
  only where he's the lead => speaker=Ravi Chandran
  who co-presents the second one => row 2; ask cospeaker
  will it be filmed => ask recorded

  My train to Leeds goes from platform 4 so I need things that are over by half past four => ends=<=16:30
  on Friday the 16th => date=2025-05-16
  which finishes first => ends=min
  what's it about => ask abstract
  brilliant => -

  what time is ghosts in the cache => name ghosts in the cache; ask starts
  and secrets & lies => name secrets & lies
  who's giving it => ask speakers
  what else is on in that room => room=that

  anything on kubernetes => about kubernetes
  for newbies => audience=Beginners
  do i need a laptop for the last one => row last; unread laptop

  Good morning. Is there a session that Ada Lindqvist and Jonas Eberle give together? => speakers=Ada Lindqvist&Jonas Eberle
  Then one with either of them, please. => speakers=Ada Lindqvist|Jonas Eberle
  How many would that be? => count
  Kindly list them. => list

  i am researcher of machine learning, i want most difficult talk => track=AI; audience=Researchers; level=max
  it is in which day => ask date
  there is something more easy? => level=<that
  with live captions please, my english not so good => unread live captions

  postgres at scale part 1 and postgres at scale part 2, how do they differ => name postgres at scale part 1; name postgres at scale part 2; compare
  which has more seats left => compare seats=max
  start and end for both => row all; ask starts, ends

  whats on next => date=next
  main stage only => room=Main Hall
  marquee is fine too => room+=Garden Tent
  whats the wifi password => aside

  there's 8 of us from the Dublin office and we want to sit in the same session => seats=>=8
  devops or databases => track=Cloud|Data
  level 3 and up => level=>=3
  reserve 8 for the second one => row 2; action

  how do i use this thing => help
  wat tracks r there => choices track
  ux, today => track=Design; date=2025-05-14
  nything else => more

  is Dr Novak on The Pager Diaries => name The Pager Diaries; check speakers=Greta Novak
  does it end before noon => check ends=<12:00
  are the slides online => unread slides
  other talks with the same lead speaker => speaker=that

  my team's exhausted, is there something on burnout => about burnout
  aimed at team leads => audience=Managers
  and founders too, both => audience&=Founders
  how technical is the top one => row 1; ask level

  I'll watch the filmed ones at home, so show me what won't be recorded => recorded=no
  nothing with Owen in it => speakers=!Owen Blackwood
  beginning between ten and half eleven in the morning => starts=10:00..11:30
  any room => room=any

  where is Quantum for Cats => name Quantum for Cats
  hm. taming the backlog? => name taming the backlog
  how full is it => ask seats
  anything later the same day => starts=>that; date=that

  five most technical sessions => top 5; level=max
  neither mobile nor frontend => track=!Mobile|Frontend
  who are they pitched at => row all; ask audience
  do I get a certificate for the first => row 1; unread certificate

  talks co-presented by Niamh => cospeaker=Niamh Costello
  who leads the first => row 1; ask speaker
  is that in Studio B => check room=Studio B
  my boss wants to know what management talks there are on 20 May => new; track=Leadership; date=2025-05-20

  does green code start earlier than edge cases => name green code; name edge cases; check starts=<that
  which ends later => compare ends=max
  give me the gist of green code => name green code; ask abstract

  blockchain => track=blockchain
  thank god. legacy code then => drop track; about legacy code
  that i can watch afterwards => recorded=yes
  eh i don't need the recording => recorded=any

  Who are the lead speakers this year? => choices speaker
  I'd like to hear Folake, some time from the 19th to the 21st of May. => speakers=Folake Adeyemi; date=2025-05-19..2025-05-21
  Which track is the second in, and which room? => row 2; ask track, room
  Many thanks. => -

  average level of the infosec stream => average level; track=Security
  total seats left across them => total seats
  which is closest to selling out => seats=min

  hello => -
  not a morning person, something at around 3 in the afternoon => starts=~15:00
  with free swag, in the loft => unread free swag; room=The Loft
  the day doesn't matter => date=any
  compare the first and the last => row 1; row last; compare

  I want to submit a 20 minute talk for 2026 => action
  is zero to prod on the 22nd => name zero to prod; check date=2025-05-22
  is it for devs => check audience=Developers
  is there coffee => unread coffee

  flaky tests, for QA => about flaky tests; audience=Testers
  below level 4 => level=<4
  before June => date=<2025-06-01
  next few => more

  how many sessions does mei tanabe have => count; speakers=Mei Tanabe
  pablo? => count; speakers=Pablo Urrutia
  his earliest start => starts=min
  the queue for badges was ridiculous btw => aside

  live coding on any thursday => about live coding; date=Thursday
  that earns CPD points => unread CPD points
  does the third have more than 20 places => row 3; check seats=>20
  start from scratch => new

  what do you know about => help
  9am sharp, library => starts=09:00; room=Library
  on second thoughts anywhere except the auditorium => room=!Main Hall
  when's the first one over => row 1; ask ends

  who presents a year of rust and on what date => name a year of rust; ask speakers, date
  closing remaks => name closing remaks
  cancel my seat for that, ticket 40417 => action
  see you there => -
