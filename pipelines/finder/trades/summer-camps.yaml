nouns: "camp | summer camp | programme | session"
name:
  headers: "Camp | program_name | Session title | campName"
  values: "Camp Pinecrest | Pinecrest Juniors | Wild Things | Code Cabin | Code Cabin Advanced | Little Explorers | Trailblazers 1 | Trailblazers 2 | Splash Week | Center Stage | Camp Loon Lake | Rocket Lab | Saddle Up | Goal Getters | Paint the Summer | Camp Tall Timber | Junior Rangers | Junior Chefs | Rock Band Week | Summit Quest | Firefly Hollow | Harbor Kids"
columns:
  theme:
    type: "category"
    headers: "Theme | camp_focus | Category | progType"
    called: "theme | focus | kind of camp"
    values: "Sports: soccer, basketball, athletic | Science: STEM, robotics, coding | Art: painting, crafts, pottery | Drama: theater, acting | Music: band, singing | Wilderness: outdoors, survival, nature | Cooking: baking, culinary"
    absent: "chess | circus | language | fashion"
    before: "{v}"
    after: "for {v} | focused on {v} | all about {v}"
    says: "she's mad about {v} | he loves {v} | my kid is into {v}"
    ask: "what is the focus of {it} | what kind of camp is {it} | what is {it} built around"
    question: "What is your child into? | Which theme would they enjoy?"
  state:
    type: "category"
    headers: "State | location_st | Where | siteState"
    called: "state | location"
    values: "Maine: Acadia, Bangor | Vermont: VT, Burlington | New York: NY, Catskills, Adirondacks | Massachusetts: Mass, Cape Cod, Berkshires | New Hampshire: NH | Pennsylvania: PA, Poconos | Michigan: Mich | Colorado: Denver, Boulder | California: Cali, CA | North Carolina: NC, Asheville"
    absent: "Texas | Florida | Oregon | Ohio"
    before: "{v}"
    after: "in {v} | held in {v} | somewhere in {v}"
    says: "we live in {v} | we'll be spending the summer in {v}"
    ask: "where is {it} | which state is {it} in | where is {it} held"
    question: "Which state suits you? | Where should the camp be?"
  director:
    type: "category"
    headers: "Director | camp_lead | Run by | headCounselor"
    called: "director | leader"
    values: "Dana Whitlock: Whitlock | Marcus Oyelaran: Coach Marcus | Jen Castellano: Ms Castellano | Hal Brewer: Brewer | Tasha Greene: Tasha | Luis Arriaga: Arriaga | Molly Stroud: Miss Molly | Ken Ishida: Ishida | Ruth Adler: Mrs Adler | Pete Lindqvist: Lindqvist"
    absent: "Gail Porterfield | Coach Dunn | Sam Ortega"
    after: "run by {v} | led by {v} | with {v} in charge"
    says: "the kids adored {v} | we've heard good things about {v}"
    ask: "who runs {it} | who is in charge of {it} | who leads {it}"
    question: "Is there a director you know? | Any leader you'd like?"
  activities:
    type: "list"
    headers: "Activities | daily_activities | Also offers | actList"
    called: "activities | things to do"
    values: "Swimming: pool, swim lessons | Archery: bow and arrow | Canoeing: paddling, kayaking | Climbing: bouldering, rock wall | Horse riding: horses, ponies, horseback | Hiking: trekking, hikes | Campfires: s'mores, bonfires | Zip line: ziplining, zip wire"
    absent: "surfing | paintball | golf"
    after: "with {v} | that offers {v} | where they can do {v}"
    says: "he wants to try {v} | there has to be {v}"
    ask: "what do the kids do at {it} | how do they fill the days at {it} | what is on offer at {it}"
    question: "Any activities they'd love? | What would they like to do there?"
  ages:
    type: "number"
    span: "yes"
    headers: "Ages | age_range | For ages (yrs) | minMaxAge"
    called: "age | age range | age group"
    range: "4 17 1"
    cell: "{} | {} yrs | ages {}"
    units: "{} years old | age {} | {} years | {} yo"
    after: "for {v} | that takes kids of {v} | suitable for {v}"
    says: "my daughter is {v} | my son is {v} | the child is {v}"
    min: "youngest"
    max: "oldest"
    less: "for younger kids"
    more: "for older kids"
    ask: "how old do you have to be for {it} | what ages does {it} take | how old are the kids at {it}"
    question: "How old is your child? | What age is the camper?"
  starts:
    type: "date"
    headers: "Start date | first_day | Begins | dateFrom"
    called: "start date | first day"
    after: "starting {v} | that begins {v} | with drop-off {v}"
    says: "she can start {v} | we need it to begin {v}"
    min: "earliest | first to start"
    max: "latest | last to start"
    less: "earlier | starting sooner"
    more: "later | starting later"
    ask: "when does {it} start | when is {it} | what day do I drop him off at {it} | when does {it} kick off"
    question: "When should it start? | From when is your child free?"
  ends:
    type: "date"
    headers: "End date | last_day | Finishes | dateTo"
    called: "end date | last day"
    after: "ending {v} | that finishes {v} | that wraps up {v}"
    says: "he has to be home {v} | it must be over {v}"
    min: "first to finish | earliest ending"
    max: "last to finish | latest ending"
    less: "finishing sooner | ending earlier"
    more: "finishing later"
    ask: "when does {it} finish | what day is {it} over | when do they come home from {it}"
    question: "When does it need to finish? | By what date should they be home?"
  fee:
    type: "number"
    headers: "Tuition | fee_usd | Cost ($) | sessionFee"
    called: "fee | price | tuition"
    range: "150 3200 25"
    cell: "{} | ${} | {} USD"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced {v}"
    says: "we can afford {v} | I'd like to pay {v}"
    min: "cheapest | most affordable"
    max: "most expensive | priciest"
    less: "cheaper | more affordable"
    more: "pricier | more expensive"
    ask: "how much is {it} | what does {it} cost | what would {it} run us"
    question: "What's your budget? | How much can you spend on camp?"
  spots:
    type: "number"
    headers: "Spots left | open_places | Vacancies | seatsAvail"
    called: "spots left | openings | places"
    range: "0 8 1"
    cell: "{}"
    units: "{} spots | {} places | {} openings"
    after: "with {v} left | that still has {v}"
    says: "we need {v} | I'm after {v}"
    min: "fullest | closest to full"
    max: "emptiest | least booked"
    less: "fuller"
    more: "with more room | less booked"
    ask: "how much room is left at {it} | how full is {it} | how many more kids can {it} take"
  overnight:
    type: "flag"
    headers: "Overnight | residential | Sleepaway? | isBoarding"
    called: "overnight stay | sleepaway"
    before: "sleepaway | overnight | residential"
    after: "where they sleep over | with overnight stays"
    says: "she wants to sleep away from home | he's ready to stay the night"
    without: "that is daytime only | with no overnight stay | where they come home each night"
    ask: "do they sleep at {it} | is {it} a sleepaway | do kids stay the night at {it}"
    question: "Should it be a sleepaway camp? | Will they stay overnight?"
  bus:
    type: "flag"
    headers: "Bus | transport_incl | Shuttle? | hasBus"
    called: "bus | transportation | shuttle"
    after: "with a bus | with transportation included"
    says: "I can't drive them there | we need a shuttle"
    without: "without a bus | with no transportation"
    ask: "is there a bus to {it} | does {it} pick kids up | does {it} provide a ride"
  email:
    type: "detail"
    kind: "email"
    headers: "Email | contact_email | Registrar | enquiriesTo"
    called: "email | email address | contact"
    ask: "who do I write to about {it} | how do I contact {it} | where do I send questions about {it}"
lacks:
  wishes: "that is [nut free] | for [girls only] | with a [sibling discount] | with a [nurse] on site | with [scholarships] | with [air conditioning]"
  asks: "are [phones] allowed at {it} | what is the [staff ratio] at {it} | is [lunch] provided at {it} | what is the [refund policy] for {it} | is {it} [accredited] | is there a [visiting day] at {it}"
conversations: |
  robotics camp 10 year old => theme=Science; ages=10
  starting in july => starts=--07
  when's the first one over => row 1; ask ends
  and the second => row 2; ask ends

  My daughter is seven and I work 50 hours a week so I desperately need something for her => ages=7
  she's not ready to sleep away, days only => overnight=no
  school gets out on the 13th so starting after June 13 => starts=>2025-06-13
  is lunch provided at the top one => row 1; unread lunch
  ok sign her up, Ava Miller, 2nd grade => action

  what ages is rocket lab for => name rocket lab; ask ages
  code cabin advanced? => name code cabin advanced; ask ages
  would it take a 12yo => check ages=12
  need one for younger kids than that => ages=<that

  Hello, I am calling about sleepaway camps in Maine or Vermont. => overnight=yes; state=Maine|Vermont
  New Hampshire would also be acceptable. => state+=New Hampshire
  We fly to Italy on the 5th, so it must finish by August 2nd. => ends=<=2025-08-02
  Could you give me the dates of the third one? => row 3; ask starts, ends
  Thank you, you've been very kind. => -

  my son have 14 years, he like very much the soccer => ages=14; theme=Sports
  we no have car, need bus => bus=yes
  less of 600 dollar => fee=<600
  how I can contact the first => row 1; ask email

  trailblazers 1 or trailblazers 2 whats the diff => name trailblazers 1; name trailblazers 2; compare
  which starts sooner => compare starts=min
  are phones allowed => unread phones

  twins, both 9, so i need at least two spots => ages=9; spots=>=2
  archery and kayaking => activities=Archery&Canoeing
  is there a sibling discount => unread sibling discount
  what else you got => more

  what themes are there => choices theme
  anything but sports or wilderness, he's an indoor cat => theme=!Sports|Wilderness
  how many are we talking => count
  cheapest 3 => top 3; fee=min

  whats the next camp to start => starts=next
  how full is it => ask spots
  where is it => ask state
  something later, we're not ready => starts=>that

  camp pincrest => name camp pincrest
  who runs it => ask director
  what other camps does she lead => director=that
  do they sleep over at those => row all; ask overnight

  begins june 23 ends june 27 => starts=2025-06-23; ends=2025-06-27
  fine, any end date => ends=any
  poconos => state=Pennsylvania
  list => list

  she's horse crazy, has 40 toy ponies, so there has to be riding => activities=Horse riding
  plus a pool => activities&=Swimming
  girls only if possible => unread girls only
  1.5k max => fee=<=1500
  does the last one have a zip line => row last; check activities=Zip line

  how do i use this => help
  theater camp for a sixteen year old in NY => theme=Drama; ages=16; state=New York
  and for her little brother, he's 5, something with crafts => new; ages=5; theme=Art

  average cost of overnight camps => average fee; overnight=yes
  and day camps => average fee; overnight=no
  yikes => -

  is Summit Quest more expensive than Wild Things => name Summit Quest; name Wild Things; check fee=>that
  which one runs till later => compare ends=max
  put us on the waitlist for that, 2 kids => action

  any tips for homesickness => aside
  baking camp thats nut free => theme=Cooking; unread nut free
  that kicks off on a monday => starts=Monday
  how much is #2 => row 2; ask fee
  anything cheaper => fee=<that

  camps in texas => state=texas
  which states do you have => choices state
  colorado, 800 to 1200 => state=Colorado; fee=800..1200
  what do kids do at the first => row 1; ask activities

  Is Miss Molly doing anything this year? My two loved her in 2023 => director=Molly Stroud
  starting between July 7 and July 21 => starts=2025-07-07..2025-07-21
  never mind who runs it => drop director
  compare the top two => row 1; row 2; compare

  does splash week start before june 20 => name splash week; check starts=<2025-06-20
  is there a bus => ask bus
  whats the staff ratio => unread staff ratio

  hey => -
  rising 6th grader, she's eleven, into singing => ages=11; theme=Music
  has to wrap up in june => ends=--06
  we dont need transportation => bus=any
  around five hundred => fee=~500

  do you have Camp Wannabee => name Camp Wannabee
  ok firefly hollow. is that in michigan => name firefly hollow; check state=Michigan
  others in the same state with a different theme => state=that; theme=!that

  how many camps are totally full => count; spots=0
  ok which has the most room => spots=max
  what kind of camp is it => ask theme
  is it accredited => unread accredited

  what should i pack for a week away => aside
  i need to switch Noah from week 2 to week 4 => action

  surfing in cali for a 15 yr old => activities=surfing; state=California; ages=15
  hiking or climbing then => activities=Hiking|Climbing
  he gets back from his dad's late so whichever starts last => starts=max
  whats the refund policy => unread refund policy

  home before July 4th, survival stuff, not with Brewer => ends=<2025-07-04; theme=Wilderness; director=!Hal Brewer
  state doesn't matter => state=any
  give me a few more => more
  awesome, bye => -

  Grandkids are with us on Cape Cod for 3 weeks. The younger one is six. => state=Massachusetts; ages=6
  Something from August 4th on, please. => starts=>=2025-08-04
  Is there a nurse at the first one? => row 1; unread nurse
  And what day does it let out? => ask ends

  junior rangers dates n price => name junior rangers; ask starts, ends, fee
  is it done by the end of july => check ends=<=2025-07-31
  one that ends earlier => ends=<that
  with s'mores => activities=Campfires

  STEM, ending on a friday, more than 3 openings => theme=Science; ends=Friday; spots=>3
  he just turned thirteen => ages=13
  which one's done first => ends=min
  any scholarships => unread scholarships
