nouns: "lesson | class | swimming lesson | session | course"
name:
  headers: "Class | lesson_name | Session Title | courseName"
  values: "Ducklings | Ducklings 2 | Little Otters | Stage 1 Starfish | Stage 2 Seahorses | Stage 3 Dolphins | Saturday Splash | Early Birds | Water Babies | Deep End Club | Butterfly Clinic | Adult Swim School | First Strokes | First Strokes Plus | Lunchtime Lengths | Sharks | Junior Sharks | Never Too Late | The Confidence Class | Swim 400 | Rookie Rescue | Just Breathe | Evening Glide"
columns:
  day:
    type: category
    headers: "Day | weekday | Day of Week | DOW"
    called: "day | day of the week"
    values: "Monday: Mon, Mondays | Tuesday: Tues, Tuesdays | Wednesday: Wed, Wednesdays | Thursday: Thurs, Thursdays | Friday: Fri, Fridays | Saturday: Sat, Saturdays | Sunday: Sun, Sundays"
    before: "{v}"
    after: "on {v} | held on {v} | that runs on {v}"
    says: "we can only do {v} | I'm free on {v} | {v} suits us best"
    ask: "when in the week is {it} | which day does {it} run | what day is {it} on"
    question: "Which day suits you? | What day can you come?"
  starts:
    type: time
    headers: "Start | start_time | From | Begins"
    called: "start time | start"
    after: "starting {v} | that begins {v} | {v}"
    says: "we can get there {v} | it should start {v}"
    min: "earliest | first of the day"
    max: "latest | last of the day"
    less: "earlier"
    more: "later"
    ask: "what time is {it} | when does {it} begin | what time does {it} start"
  ends:
    type: time
    headers: "End | finish_time | To | Until"
    called: "end time | finish time | finish"
    after: "finishing {v} | that ends {v} | that is over {v}"
    says: "we have to be out {v} | it should finish {v}"
    min: "earliest finishing | first to finish"
    max: "latest finishing | last to finish"
    less: "earlier finishing"
    more: "later finishing"
    ask: "when is {it} over | what time does {it} finish | when do they get out of {it}"
  level:
    type: category
    headers: "Level | ability | Standard | skillLevel"
    called: "level | ability | standard"
    values: "Beginner: beginners, novice, non-swimmer | Improver: improvers | Intermediate | Advanced: experienced, strong swimmers"
    absent: "elite | masters"
    before: "{v}"
    after: "at {v} level | for {v} | pitched at {v}"
    says: "my level is {v} | she counts as {v}"
    ask: "how hard is {it} | how good do you have to be for {it} | what level is {it}"
    question: "What level is the swimmer? | How well can they swim?"
  pool:
    type: category
    headers: "Pool | venue | Location | pool_name"
    called: "pool | venue | location"
    values: "Main Pool: big pool | Teaching Pool: learner pool, small pool | Riverside Baths: Riverside | Park Lido: lido | Northgate Leisure Centre: Northgate | Hydro Pool: hydrotherapy pool"
    absent: "diving pool | Southfield Baths"
    before: "{v}"
    after: "at {v} | in the {v} | held at {v}"
    says: "we go to {v} | {v} is easiest for us"
    ask: "where is {it} | where do I go for {it} | which pool is {it} in"
    question: "Which pool would you like? | Where do you want to swim?"
  teacher:
    type: category
    headers: "Teacher | instructor | Coach | taught_by"
    called: "teacher | instructor | coach"
    values: "Amy Corrigan: Amy | Ben Okafor: Ben | Carys Pugh: Carys | Dan Whitlock: Dan | Elena Rusu: Elena | Farah Siddiq: Farah | Greg Tolley: Greg | Holly Marsden: Holly | Ivan Petrak: Ivan | Jo Lambert"
    absent: "Steve | Karen Boyd"
    after: "with {v} | taught by {v} | run by {v}"
    says: "we'd like {v} to teach | I want {v} as the instructor"
    ask: "who takes {it} | who teaches {it} | who runs {it}"
    question: "Any teacher you prefer? | Who would you like to teach?"
  strokes:
    type: list
    headers: "Strokes | skills_covered | Covers"
    called: "strokes | skills"
    values: "Front crawl: freestyle, crawl | Backstroke: back stroke | Breaststroke: breast stroke | Butterfly: fly | Diving | Water safety: lifesaving | Floating"
    absent: "sidestroke | water polo | snorkelling"
    before: "{v}"
    after: "covering {v} | that teaches {v} | for learning {v}"
    says: "I want to learn {v} | he needs to work on {v}"
    ask: "what do you learn in {it} | what does {it} cover"
    question: "Which stroke do you want to work on? | What would you like to learn?"
  age:
    type: number
    span: "yes"
    headers: "Ages | age_range | Age (yrs)"
    called: "age | age range | age group"
    range: "1 70 1"
    cell: "{} | {} yrs"
    units: "{} years | {} year olds | age {}"
    after: "for {v} | suitable for {v}"
    says: "it has to suit {v} | it's for {v}"
    min: "youngest"
    max: "oldest"
    less: "younger"
    more: "older"
    ask: "how old do you have to be for {it} | what ages is {it} for"
  price:
    type: number
    headers: "Price per lesson | fee_gbp | Cost (£)"
    called: "price | fee | cost"
    range: "5 30 0.5"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I can pay {v} | I'd like to spend {v} a lesson"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper"
    more: "dearer | more expensive"
    ask: "how much is {it} | what do you charge for {it}"
  places:
    type: number
    headers: "Places left | spaces_avail | Vacancies"
    called: "places | spaces | places left"
    range: "0 6 1"
    cell: "{}"
    units: "{} places | {} spaces | {} spots"
    after: "with {v} left | with {v} free"
    says: "there should be {v} left | I want one with {v}"
    min: "fullest | fewest places"
    max: "emptiest | most places"
    less: "fewer places"
    more: "more places"
    ask: "how many spots are left in {it} | how much room is there in {it}"
  lanes:
    type: number
    headers: "Lanes | lanes_used | No. lanes"
    called: "lanes | number of lanes"
    range: "1 4 1"
    cell: "{}"
    units: "{} lanes | {} lane"
    before: "{v}"
    after: "with {v} | using {v}"
    says: "it should have {v} | I'd like {v}"
    min: "fewest lanes"
    max: "most lanes"
    less: "fewer lanes"
    more: "more lanes"
    ask: "how many lanes does {it} use | how many lanes are roped off for {it}"
  hoist:
    type: flag
    headers: "Pool hoist | hoist_available | Hoist?"
    called: "hoist | pool hoist"
    after: "with a hoist | with a lift into the water"
    says: "I need a hoist | there has to be a pool hoist"
    without: "without a hoist | with no hoist"
    ask: "is there a hoist at {it} | can I be lifted into the water at {it}"
lacks:
  wishes: "with free [parking] | that is [women only] | with [warm water] | with a [certificate] at the end | taught in [Polish] | with a [sibling discount]"
  asks: "how [deep] is the water in {it} | are [goggles] provided at {it} | is there a [booking reference] for {it} | can parents [watch] {it} | what is the [refund policy] for {it} | are there [lockers] at {it}"
conversations: |
  Good morning. I am looking for a beginners' swimming lesson on a Saturday for my daughter, who is six. => level=Beginner; day=Saturday; age=6
  Could you tell me what time the first one starts and which pool it is in? => row 1; ask starts, pool
  Are parents allowed to watch? => unread watch
  I would like to book 2 places from 7 June, please. => action
  Sorry, make it the 14th. => action

  anything tomorrow => day=Thursday
  after 5pm => starts=>17:00
  what time does the second one finish => row 2; ask ends
  who takes it => ask teacher
  what else does she teach => new; teacher=that

  2 lanes 3 places => lanes=2; places=3
  advanced => level=Advanced
  earliest => starts=min
  where => ask pool

  what day is little otters => name little otters; ask day
  and ducklings 2 => name ducklings 2; ask day
  what time => ask starts
  anything later that same day => starts=>that; day=that

  Hello, is that Wavelength Swim School? Do you have any classes at the weekend that teach backstroke? => day=Saturday|Sunday; strokes=Backstroke
  Actually just Sunday, as he has football on the other day. => day=Sunday
  We must be finished by half past eleven. => ends=<=11:30
  Would you find out if the last one has a hoist, and how many places are left? => row last; ask hoist, places
  Thank you very much indeed. => -

  im 52 and never learnt, going to Crete on 9 august and want to be able to swim. total beginner => age=52; level=Beginner
  women only if poss => unread women only
  not mondays => day=!Monday
  cheapest => price=min
  how deep is the water => unread deep

  is saturday splash at the lido => name saturday splash; check pool=Park Lido
  whats on at the lido on saturday => pool=Park Lido; day=Saturday
  next 3 => more; top 3

  I should like to ask about the Butterfly Clinic advanced class. When does it start and finish? => name Butterfly Clinic; ask starts, ends
  Is that lesson taught by Greg or not? => check teacher=Greg Tolley
  Are there any other lessons that cover butterfly? => strokes=Butterfly
  Please put me down for a trial in the first one on Tuesday. => row 1; action
  How about the Tuesday after, then? => action

  tues or thurs improvers => day=Tuesday|Thursday; level=Improver
  fri is ok too => day+=Friday
  starting between 4 and 6pm => starts=16:00..18:00
  how many is that => count
  classes for 2 year olds with holly => new; age=2; teacher=Holly Marsden

  my son have 9 years, he want learn the crawl and diving => age=9; strokes=Front crawl&Diving
  pool is not important => pool=any
  how much cost the first => row 1; ask price
  there is more cheap? => price=<that
  teacher speak polish? => unread polish

  Could you please tell me which lessons at Riverside Baths have a pool hoist? My husband had a hip operation 3 months ago. => pool=Riverside Baths; hoist=yes
  We would prefer the morning, and not too cold a pool. => starts=<12:00; unread cold
  Who teaches the second one, and what does it cost? => row 2; ask teacher, price
  Is there parking nearby? => unread parking

  sharks vs junior sharks => name sharks; name junior sharks; compare
  which starts earlier => compare starts=min
  what ages are they for => row all; ask age
  is junior sharks ok for a 7 yr old => name junior sharks; check age=7

  whats on today => day=Wednesday
  last one of the day => starts=max
  does it finish before 9pm => check ends=<21:00
  book me in => action

  who are your teachers => choices teacher
  elena or farah => teacher=Elena Rusu|Farah Siddiq
  at least two spaces, its for twins => places=>=2
  sibling discount? => unread sibling discount
  list them all => list

  Good afternoon. I work until five, so I need an intermediate lesson that starts at half past six in the evening or later, for no more than £12. => level=Intermediate; starts=>=18:30; price=<=12
  Does the third one cover breaststroke, and on which day is it held? => row 3; check strokes=Breaststroke; ask day
  I only want ones that cover breaststroke, please. => strokes=Breaststroke
  May I pay for 10 weeks of the first one now? => row 1; action
  Will I be given a booking reference? => unread booking reference

  erly birds start time => name erly birds; ask starts
  lunchtime lenghts => name lunchtime lenghts; ask starts
  how many lanes => ask lanes
  do i need a swim cap => unread swim cap

  what can you tell me => help
  which pools do you use => choices pool
  teaching pool mon 4pm => pool=Teaching Pool; day=Monday; starts=16:00
  how about tuesday => day=Tuesday
  forget the time => drop starts

  I am afraid we must cancel our lesson this Friday at 4, as Oliver has a cold. => action
  Could we come on Monday instead? => action
  Also, could you tell me where the Stage 2 Seahorses class is held and who runs it? => name Stage 2 Seahorses; ask pool, teacher
  Do the children get a badge at the end? => unread badge

  four spaces one lane sunday => places=4; lanes=1; day=Sunday
  neither main pool nor northgate => pool=!Main Pool|Northgate Leisure Centre
  average price => average price
  ok ta => -

  is never too late for beginners => name never too late; check level=Beginner
  is it cheaper than adult swim school => name adult swim school; check price=<that
  im really scared of water any advice => aside
  lessons that teach floating => strokes=Floating

  Hello, how many swimming lessons does Ben Okafor take on Fridays? => teacher=Ben Okafor; day=Friday; count
  Which of them has the most places left? => places=max
  Does it begin after three in the afternoon, and is there a hoist? => check starts=>15:00; ask hoist
  What qualifications does he have? => unread qualifications

  water polo => strokes=water polo
  ok lifesaving then => strokes=Water safety
  and it has to do diving too => strokes&=Diving
  weekdays only => day=!Saturday|Sunday
  show me 5 => top 5

  Do you run a class called Mini Mermaids, please? => name Mini Mermaids
  In that case, could you tell me the day, time and price of Water Babies? => name Water Babies; ask day, starts, price
  Is there anything earlier in the same pool? => starts=<that; pool=that
  Lovely, thank you. => -

  early lesson before work, done by 8am => ends=<=08:00
  not with dan => teacher=!Dan Whitlock
  3 lanes or more => lanes=>=3
  are there showers => unread showers

  swim 400 => name swim 400
  what do you learn => ask strokes
  other classes at that level => level=that
  three cheapest => top 3; price=min
  when do they end => row all; ask ends

  My grandson is 4 and is staying with us at number 12 until September. Is there a lesson for him at around ten in the morning? => age=4; starts=~10:00
  We do not need a hoist, and any day will do. => hoist=any; day=any
  Could you tell me whether the first lesson is in the Teaching Pool? => row 1; check pool=Teaching Pool
  Please add him to the waiting list for 2 June. => action

  does first strokes end later than first strokes plus => name first strokes; name first strokes plus; check ends=>that
  any spaces in just breathe => name just breathe; ask places
  evening glide? => name evening glide; ask places
  evening classes under a tenner => starts=>=17:00; price=<10

  hello there => -
  beginner or improver, not too crowded => level=Beginner|Improver; unread crowded
  just improver actually => level=Improver
  tomorrow afternoon from 2 => day=Thursday; starts=>=14:00
  any more => more

  Would you kindly tell me if the Deep End Club is on a Wednesday, and what age it is meant for? => name Deep End Club; check day=Wednesday; ask age
  What is the refund policy if we miss a week? => unread refund policy
  Please reserve one place for Thomas, aged 12. => action
  Better make that three places, his cousins want to come. => action

  sat 9am northgate => day=Saturday; starts=09:00; pool=Northgate Leisure Centre
  what level is the 2nd => row 2; ask level
  whats your most expensive class overall => new; price=max
  who runs that => ask teacher

  I am training for a triathlon in Leeds and would like an advanced front crawl session in the Main Pool. => level=Advanced; strokes=Front crawl; pool=Main Pool
  What days are they on, and how many lanes do they use? => row all; ask day, lanes
  How long is the pool in metres? => unread metres
