nouns: "app | application | download"
name:
  headers: "App | app_name | Title | trackName"
  values: "Pocket Budget | Pocket Budget Pro | Sleepy | Run 5K | Run 10K | The Weather App | Daily Words | Snap Recipe | Tomorrow | Focus 25 | Photo Garden | Little Maths | Little Maths 2 | Trailfinch | Music Box | Split It | Lingolark | Night Sky Walk | Best Route | Tidy | Castle Drop | Castle Drop 3 | Water Me | Zenwick"
columns:
  genre:
    type: "category"
    headers: "Category | prime_genre | Section | appType"
    called: "category | genre | kind"
    values: "Games: game, gaming | Finance: money, banking | Fitness: exercise, workout | Education: learning, study | Travel | Photo: photography, camera | Music: audio | Productivity | Food: cooking | Weather"
    absent: "dating | news | shopping"
    before: "{v}"
    after: "for {v} | in the {v} section"
    says: "I am interested in {v} | it should be to do with {v}"
    ask: "what kind of app is {it} | what sort of thing is {it} | which section is {it} in"
    question: "What kind of app do you want? | Which category shall I look in?"
  developer:
    type: "category"
    headers: "Developer | publisher_name | Made by | Studio"
    called: "developer | publisher | maker | studio"
    values: "Bluefinch Labs: Bluefinch | Oakbyte | Mira Solberg: Solberg | Tinyforge | Northloop | Paper Kite Studio: Paper Kite | Quillsoft | Daniel Okoro: Okoro | Hexa Nine | Moonpatch | Verdigo"
    absent: "Appleton Digital | Redwave"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I like what {v} makes | it should come from {v}"
    ask: "who made {it} | who is behind {it} | who wrote {it} | who is {it} by"
    question: "Any developer in mind? | Whose apps do you like?"
  audience:
    type: "category"
    headers: "Audience | content_rating | Age group"
    called: "audience | age group"
    values: "Children: kids, child | Teens: teenagers | Adults: grown-ups | Everyone: all ages"
    absent: "seniors"
    after: "for {v} | aimed at {v}"
    says: "it is meant for {v} | it has to suit {v}"
    ask: "who is {it} for | what ages is {it} aimed at"
    question: "Who will be using it? | Which age group is it for?"
  platforms:
    type: "list"
    headers: "Platforms | os_support | Runs on | Available for"
    called: "platform | system | operating system"
    values: "iPhone: iOS | Android: Samsung, Pixel | iPad | Apple Watch | Chromebook"
    absent: "Windows | BlackBerry | Kindle"
    before: "{v}"
    after: "for {v} | that runs on {v} | on {v}"
    says: "I use {v} | it must work on {v}"
    ask: "what does {it} run on | what can I install {it} on"
    question: "What will you run it on? | Which system do you use?"
  rank:
    type: "number"
    headers: "Rank | chart_pos | # | Chart position"
    called: "rank | chart position | ranking"
    range: "1 100 1"
    cell: "{} | #{}"
    units: "number {} | rank {} | #{}"
    after: "ranked {v} | charting at {v}"
    says: "its place in the chart should be {v} | I want it ranked {v}"
    min: "best | top | highest ranked"
    max: "worst | lowest ranked"
    less: "better | higher ranked"
    more: "worse | lower ranked"
    ask: "where is {it} in the chart | what place is {it} in | how is {it} ranked"
  rating:
    type: "number"
    headers: "Rating | avg_stars | User score (of 5)"
    called: "rating | stars | review score"
    range: "2 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | with {v}"
    says: "users should give it {v} | I only trust {v}"
    min: "worst rated | lowest rated"
    max: "best rated | highest rated | best reviewed"
    less: "worse rated"
    more: "better rated | better reviewed"
    ask: "how many stars does {it} have | how do users score {it} | is {it} well reviewed"
  downloads:
    type: "number"
    headers: "Downloads | installs | DL count | totalInstalls"
    called: "downloads | installs"
    range: "5000 5000000 5000"
    cell: "{}"
    units: "{} downloads | {} installs"
    after: "with {v} | that has had {v}"
    says: "it should have {v} | I'd want to see {v}"
    min: "least downloaded | least popular"
    max: "most downloaded | most popular"
    less: "less popular"
    more: "more popular"
    ask: "how popular is {it} | how many people have installed {it} | how many people have got {it}"
  devices:
    type: "number"
    headers: "Devices | max_devices | Device limit"
    called: "devices | device limit"
    range: "1 6 1"
    cell: "{}"
    units: "{} devices | {} device"
    after: "for {v} | that syncs {v}"
    says: "it has to cover {v} | I need it on {v}"
    min: "most limited in devices"
    max: "most generous with devices"
    less: "more limited in devices"
    more: "more generous with devices"
    ask: "how many phones can I put {it} on | how many gadgets does {it} cover"
  profiles:
    type: "number"
    headers: "Profiles | user_profiles | Accounts incl."
    called: "profiles | accounts"
    range: "1 6 1"
    cell: "{}"
    units: "{} profiles | {} accounts | {} profile"
    after: "with {v} | that allows {v}"
    says: "we need {v} | I want to set up {v}"
    min: "least shareable"
    max: "most shareable"
    less: "less shareable"
    more: "more shareable"
    ask: "how many of us can share {it} | how many logins come with {it}"
  ads:
    type: "flag"
    headers: "Contains ads | has_ads | Adverts"
    called: "ads | adverts | advertising"
    before: "ad-supported"
    after: "with ads | that shows adverts"
    says: "I want one that carries ads | it should show adverts"
    without: "without ads | with no adverts | that is ad free"
    ask: "does {it} show ads | will I get commercials in {it} | are there adverts in {it}"
  offline:
    type: "flag"
    headers: "Offline | works_offline | Offline mode?"
    called: "offline mode | offline use"
    before: "offline"
    after: "that works offline | that works with no internet"
    says: "I often have no signal | it must work offline"
    without: "that is online only | with no offline mode"
    ask: "does {it} work without internet | can I use {it} in flight mode | does {it} work offline"
  blurb:
    type: "text"
    headers: "Description | store_blurb | About | Summary"
    called: "description | summary"
    values: "Scans your receipts and sorts your spending into a monthly budget. | Plays rain sounds and bedtime stories to help you fall asleep. | A voice coach takes beginners from the sofa to their first race. | Point your phone at the sky to name stars and planets. | Photograph your fridge and get recipes for the leftovers. | Splits restaurant bills and rent fairly between friends. | A dragon teaches times tables through short puzzles. | Reminds you when each houseplant needs watering. | Stack falling blocks to defend a castle from pirates. | Learn a language with flashcards and five-minute chats. | A timer grows a tree while you leave your phone alone. | Restores old family pictures and removes scratches."
    ask: "what is {it} about | what does {it} do | tell me about {it} | what is {it} for"
lacks:
  wishes: "that is [free] | with a [dark mode] | under [5 dollars] | in [Portuguese] | that saves [battery] | with no [subscription]"
  asks: "[how much] is {it} | did {it} win any [awards] | how much [storage] does {it} need | does {it} sell my [data] | when was {it} [released] | can I get a [refund] on {it}"
conversations: |
  top 5 => top 5; rank=min
  just games => genre=Games
  the next 3 => more; top 3
  whats the second one about => row 2; ask blurb
  who made it => ask developer
  what else did they do => new; developer=that

  Hello, I am looking for a finance app on AppHarbour that works on Android and has no advertising. => genre=Finance; platforms=Android; ads=no
  Could you tell me the rating of the first one and how many downloads it has? => row 1; ask rating, downloads
  How much does it cost? => unread cost
  Please send the link to my phone. => action

  3 devices 2 profiles => devices=3; profiles=2
  ipad => platforms=iPad
  best one => rank=min
  ads? => ask ads

  whats that one where you point your phone at the sky and it tells you the stars and planets => about point; about phone; about sky; about stars; about planets
  yes thats it! => -
  does it work with no signal => ask offline
  and is it on iphone => check platforms=iPhone

  is the Run 5K fitness app any good, how many stars => name Run 5K; ask rating
  and run 10k => name run 10k; ask rating
  is it better than Trailfinch => name Trailfinch; check rank=<that
  im 52 and havent run since school tbh => aside

  fitness app with over 100k downloads => genre=Fitness; downloads=>100000
  at least 4 and a half stars => rating=>=4.5
  not too pricey and must work offline => unread pricey; offline=yes
  how many left => count

  Would you please find out if Little Maths 2 contains adverts or not? => name Little Maths 2; ask ads
  Is it meant for children, and who is the developer? => check audience=Children; ask developer
  Has it won any prizes? => unread prizes
  I think I would rather see all the education apps for children without adverts. => genre=Education; audience=Children; ads=no

  music or photo apps => genre=Music|Photo
  actually just photo => genre=Photo
  most popular => downloads=max
  anything better rated than that => rating=>that
  weather apps for apple watch => new; genre=Weather; platforms=Apple Watch

  what is number 1 right now => rank=1
  what does it do => ask blurb
  and number 2? => rank=2
  show me 10 to 20 in the chart => rank=10..20; list

  my flatmate Jonas moved out in March and the 3 of us still argue, i need something that splits bills => about splits bills
  has to be on both iphone and android => platforms=iPhone&Android
  is the first one free => row 1; unread free
  fine install it => action

  pocket budget vs pocket budget pro => name pocket budget; name pocket budget pro; compare
  which has more installs => compare downloads=max
  how many devices for each => row all; ask devices
  sign me up to the pro one for 12 months => name pro; action
  make it 6 months => action

  Good evening. Which categories of application do you list? => choices genre
  I would like travel, please, with a rating above 4 and an offline mode. => genre=Travel; rating=>4; offline=yes
  I do not mind who the developer is. => developer=any
  Could you tell me what the last one is about and where it stands in the chart? => row last; ask blurb, rank
  Many thanks for your help. => -

  who makes the weather app called Tomorrow => name Tomorrow; ask developer
  what about The Weather App => name The Weather App; ask developer
  how accurate is it => unread accurate
  just show me the best weather app => genre=Weather; rank=min

  i search application for learn, for my son he is teenager => genre=Education; audience=Teens
  we have samsung => platforms=Android
  chromebook also is ok => platforms+=Chromebook
  is in portuguese language the first? => row 1; unread portuguese

  how does this work => help
  oakbyte apps => developer=Oakbyte
  total downloads? => total downloads
  avg rating => average rating
  their worst rated => rating=min

  I am trying to recall an app my niece showed me, in which a dragon teaches you times tables with little puzzles. => about dragon; about times tables; about puzzles
  Does it allow at least three profiles, and which systems does it run on? => check profiles=>=3; ask platforms
  How much storage will it take up? => unread storage

  castel drop 3 => name castel drop 3
  is that in the top ten => check rank=<=10
  got anything more popular => downloads=>that
  not by tinyforge or moonpatch => developer=!Tinyforge|Moonpatch

  four profiles and five devices, no ads => profiles=4; devices=5; ads=no
  ok i can live with ads => ads=any
  anything but games => genre=!Games
  more => more

  any dating apps => genre=dating
  lol ok. cooking => genre=Food
  something for leftovers => about leftovers
  with a dark mode => unread dark mode

  I have a 9 hour flight to Denver on Friday and would like a game that works without the internet. => genre=Games; offline=yes
  It should have at least a million downloads, please. => downloads=>=1000000
  Which of these has the better reviews? => compare rating=max
  Would you remind me to download it on Thursday at 7 pm? => action
  Actually, Wednesday night would be better. => action

  do you have Chatterbean => name Chatterbean
  what about sleepy => name sleepy
  whats it for => ask blurb
  others in the same category => genre=that

  hidden gems, under 50k installs but 4.7 stars or more => downloads=<50000; rating=>=4.7
  list em all => list
  whos number three on that list by => row 3; ask developer
  drop the installs thing => drop downloads

  Could you tell me whether Focus 25 is ranked higher than Tidy? => name Focus 25; name Tidy; check rank=<that
  Please give me the rank and the number of profiles for both. => row all; ask rank, profiles
  Is there a customer service number for Tidy? => name Tidy; unread customer service number

  the one with the timer and a tree grows if u leave ur phone alone => about timer; about tree grows; about phone
  has it got over 2m downloads => check downloads=>2000000
  when did it come out => unread come out
  ty => -

  productivity, top 20 of the chart only => genre=Productivity; rank=<=20
  1 profile 2 devices => profiles=1; devices=2
  any platform => platforms=any
  newest => unread newest

  How many apps by Mira Solberg are there in your store? => count; developer=Mira Solberg
  May I see her three most downloaded? => top 3; downloads=max
  Is the second one a music app or not? => row 2; check genre=Music
  My husband would like something for fitness on his iPad. => new; genre=Fitness; platforms=iPad

  hey => -
  is best route the travel app ad free => name best route; ask ads
  water me? => name water me; ask ads
  my phone keeps freezing, should i get a new one => aside

  music app around 4 stars => genre=Music; rating=~4
  for grown ups or all ages => audience=Adults|Everyone
  is the first one better than Music Box => row 1; name Music Box; check rank=<that
  what's bottom of the chart => rank=max

  I have trouble sleeping and wonder if you have anything with rain sounds or bedtime stories, preferably without a subscription. => about rain sounds; about bedtime stories; unread subscription
  Do they show adverts in the first one, and what is its rating? => row 1; ask ads, rating
  I would like to gift it to my mother on 2 June. => action

  which devs have photo apps => genre=Photo; choices developer
  paper kite => developer=Paper Kite Studio
  something that restores old pictures => about restores; about old pictures
  is there a better one => rank=<that

  lingolark or daily words, which is best => name lingolark; name daily words; compare rank=min
  does lingolark work on chromebook => name lingolark; check platforms=Chromebook
  does it sell my data => unread data
  show me ones that work on chromebook => platforms=Chromebook

  Please show me the ten best apps for iPhone. => top 10; rank=min; platforms=iPhone
  They must also run on the Apple Watch and cover more than two devices. => platforms&=Apple Watch; devices=>2
  Can you check if the fourth works offline? => row 4; ask offline
  Very good, goodbye. => -

  between 200k and half a million downloads, kids => downloads=200000..500000; audience=Children
  with parental controls => unread parental controls
  what kind of app is the last one => row last; ask genre

  I would like to know what the Snap Recipe cooking app does and who created it. => name Snap Recipe; ask blurb, developer
  Which other apps has that studio published? => developer=that
  Could you put the best of them first? => rank=min
  Does it have a rating of four stars or more? => check rating=>=4
  What is its price? => unread price
