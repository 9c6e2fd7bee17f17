nouns: "game | title | video game"
name:
  headers: "Title | game_name | Product | gameTitle"
  values: "Hollow Orbit | Hollow Orbit 2 | Hollow Orbit Remastered | Turnip Valley | Ashen Crown | Ashen Crown Legacy | Drift Kings 24 | Drift Kings 25 | Paper Lighthouse | Moth | Gravel and Glory | Tiny Tyrants | Neon Courier | The Last Ferryman | Goal Rush | Kitchen Riot | Deep Signal | Warden of Thorns | Bolt Buddies | Iron Parliament | Nine Doors Down | Skybarge | Quiet Acre | Frostline Zero"
columns:
  genre:
    type: category
    headers: "Genre | game_type | Category | Gnr"
    called: "genre | type | kind of game"
    values: "Shooter: FPS, shooting, battle royale | RPG: role playing, JRPG, dungeon crawler | Racing: driving, karting, rally | Puzzle: brain teaser, logic | Strategy: RTS, tactics, 4X | Sports: football, basketball | Platformer: jump and run, metroidvania | Horror: scary, survival horror | Simulation: sim, management"
    absent: "rhythm | fighting | visual novel"
    before: "{v}"
    after: "in the {v} genre | of the {v} kind"
    says: "I'm really into {v} | I mostly play {v} stuff | I'm in the mood for {v}"
    ask: "what kind of game is {it} | what sort of thing is {it} | what would you class {it} as | what genre is {it}"
    question: "What kind of games do you like? | Any genre in mind?"
  studio:
    type: category
    headers: "Developer | dev_studio | Made By | Dev"
    called: "developer | studio | maker"
    values: "Pixel Badger: Badger | Moonwell | Red Kite Interactive: Red Kite | Studio Okami Bay: Okami Bay | Brasswork | Tenfold Games: Tenfold | Lantern Fish | Coldsnap | Hexa Nine: Hexa 9 | Wobbly Table | Northgate Digital: Northgate"
    absent: "Blue Yeti Games | Starforge | Megalith"
    before: "{v}"
    after: "by {v} | made by {v} | developed by {v}"
    says: "I love everything {v} do | I'm a fan of {v}"
    ask: "who made {it} | who's behind {it} | who developed {it} | which studio is {it} from"
    question: "Do you follow any studio? | Any developer you like?"
  difficulty:
    type: category
    headers: "Difficulty | challenge_lvl | Skill"
    called: "difficulty | challenge"
    values: "Easy: casual, beginner friendly, forgiving | Moderate: normal, middling | Hard: tough, challenging | Brutal: punishing, hardcore, soulslike"
    absent: "adaptive | custom"
    before: "{v}"
    after: "that is {v} | on the {v} side"
    says: "I like my games {v} | keep it {v}"
    ask: "how hard is {it} | will I struggle with {it} | how tough is {it} to beat"
    question: "How much of a challenge do you want? | Easy or hard?"
  platforms:
    type: list
    headers: "Platforms | available_on | Systems | Fmt"
    called: "platform | system | console"
    values: "PC: Windows, Steam, computer | PlayStation: PS5, PS4, playstation 5 | Xbox: Series X, xbox one | Switch: Nintendo, switch lite | Mac: MacBook, macOS | Mobile: phone, Android, iPad"
    absent: "Linux | Wii | Dreamcast"
    before: "{v}"
    after: "for {v} | on {v} | that runs on {v}"
    says: "I play on {v} | we've only got a {v} | I just bought a {v}"
    ask: "what can I play {it} on | what does {it} run on | which consoles is {it} out for"
    question: "What do you play on? | Which system do you have?"
  price:
    type: number
    headers: "Price | msrp_usd | Our Price ($)"
    called: "price | cost"
    range: "3 70 1"
    cell: "{} | ${} | ${}.00"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | priced {v} | going for {v}"
    says: "I've got {v} to spend | I'd pay {v}"
    min: "cheapest | lowest priced"
    max: "most expensive | priciest"
    less: "cheaper | less expensive"
    more: "pricier | more expensive"
    ask: "how much is {it} | what's {it} going for | what does {it} cost"
    question: "How much do you want to spend? | What's your budget?"
  players:
    type: number
    span: "yes"
    headers: "Players | player_count | No. Plyrs"
    called: "players | player count"
    range: "1 8 1"
    cell: "{} | {} players | {}P"
    units: "{} players | {} people | {} player"
    after: "for {v} | that {v} can play"
    says: "there are {v} in our group | we'll be {v}"
    min: "fewest players"
    max: "most players"
    less: "for fewer players"
    more: "for more players"
    ask: "how many can play {it} | how many of us can join in on {it} | how many players does {it} take"
    question: "How many will be playing? | How many players?"
  length:
    type: number
    headers: "Playtime (h) | hrs_to_beat | Avg Length"
    called: "playtime | length"
    range: "2 120 1"
    cell: "{} | {} h | {} hrs"
    units: "{} hours | {} hrs | {}h"
    after: "lasting {v} | I can finish in {v}"
    says: "it should take {v} | I have {v} to put into it"
    min: "shortest | quickest to finish"
    max: "longest | meatiest"
    less: "shorter | quicker"
    more: "longer"
    ask: "how long is {it} | how long does {it} take to beat | how many hours will I get out of {it}"
    question: "How long a game do you want? | How many hours do you have for it?"
  score:
    type: number
    headers: "Critic Score | review_avg | Score /100"
    called: "score | rating | reviews"
    range: "45 98 1"
    cell: "{} | {}/100 | {}%"
    units: "{} out of 100 | {}% | {} points"
    after: "scoring {v} | rated {v}"
    says: "critics should give it {v} | I only bother with games rated {v}"
    min: "worst reviewed | lowest rated"
    max: "best reviewed | top rated | highest scoring"
    less: "worse rated"
    more: "better reviewed | higher rated"
    ask: "is {it} any good | what did critics make of {it} | how did {it} score"
  release:
    type: date
    headers: "Release Date | launch_dt | Out | streetDate"
    called: "release date | launch date"
    after: "released {v} | coming out {v} | that launches {v}"
    says: "it should be out {v} | I want one that drops {v}"
    min: "oldest | earliest released"
    max: "newest | latest"
    less: "older | out sooner"
    more: "newer | more recent"
    ask: "when is {it} out | when did {it} come out | when does {it} drop"
  online:
    type: flag
    headers: "Online MP | has_online | Online?"
    called: "online play | online multiplayer"
    before: "online"
    after: "with online play | I can play over the internet"
    says: "I want to play with friends online | it needs online multiplayer"
    without: "with no online play | that is offline only"
    ask: "can I play {it} online | does {it} have online multiplayer | can friends join {it} over the internet"
    question: "Do you want to play online? | Is online multiplayer needed?"
  purchases:
    type: flag
    headers: "In-game Purchases | has_iap | MTX"
    called: "in-game purchases | microtransactions"
    after: "with in-game purchases | with an item shop"
    says: "I want an in-game store | I like buying skins"
    without: "without microtransactions | with no in-game purchases | with no item shop"
    ask: "does {it} have microtransactions | will {it} nag me to buy things | is there an item shop in {it}"
  blurb:
    type: text
    headers: "Description | short_desc | Synopsis"
    called: "description | story | synopsis"
    values: "Explore a derelict space station haunted by a rogue computer. | Grow crops, raise chickens and befriend a sleepy village. | Slay dragons and reclaim a cursed medieval kingdom. | Outrun the police through a neon cyberpunk city. | Solve a murder as a detective aboard a night train. | Cook chaotic meals against the clock in moving kitchens. | Build a pirate fleet and plunder tropical islands. | Survive a zombie winter by scavenging and crafting. | Guide a lost robot home through hand-drawn forests. | Lead a small-town team from the bottom league to the cup final. | Dive to the ocean floor and photograph strange creatures."
    ask: "what is {it} about | what do you do in {it} | what's the story of {it} | what happens in {it}"
lacks:
  wishes: "with [Korean subtitles] | that supports [VR] | with [ray tracing] | with a [colourblind mode] | with [mod support] | with a [level editor]"
  asks: "what's the [download size] of {it} | what [frame rate] does {it} run at | who did the [soundtrack] for {it} | how many [achievements] are in {it} | what's the [age rating] of {it} | is {it} getting [DLC]"
conversations: |
  ps5 rpg under 30 => platforms=PlayStation; genre=RPG; price=<30
  longest => length=max
  any good? => ask score
  who made it => ask studio
  what else they got => studio=that

  Hello, I'm a grandmother and know nothing about this. Oliver is turning 9 and he has a Nintendo. => platforms=Switch
  Nothing scary and no shooting, please. => genre=!Horror|Shooter
  His mother says it mustn't have those in-game purchases. => purchases=no
  What is the age rating of the first one? => row 1; unread age rating
  I'll have it anyway. Can it get to Truro by the 30th? => action

  when does holow orbit 2 drop => name holow orbit 2; ask release
  n skybarge => name skybarge; ask release
  is it on xbox => check platforms=Xbox
  preorder it => action

  four of us on the sofa tonight, need a game => players=4
  casual, my flatmates are useless => difficulty=Easy
  whats the 2nd one about => row 2; ask blurb
  nah, others? => more

  something with pirates => about pirates
  must run on both steam and macbook => platforms=PC&Mac
  how big is the download for the top one => row 1; unread download

  what's coming out in june => release=--06
  how many is that => count
  gimme the whole list => list
  which is out first => release=min

  i have newborn so only short game, maximum ten hour => length=<=10
  I like the logic game or the jump and run => genre=Puzzle|Platformer
  last one is difficult? => row last; ask difficulty
  exist one more short? => length=<that

  drift kings 24 vs drift kings 25 => name drift kings 24; name drift kings 25; compare
  which got better reviews => compare score=max
  does it have mtx => ask purchases
  ugh of course => -

  top 10 by critic score => top 10; score=max
  just the strategy ones => genre=Strategy
  sims count too => genre+=Simulation
  prices for all => row all; ask price

  what genres do you have => choices genre
  any rhythm games => genre=rhythm
  fine, FPS with online => genre=Shooter; online=yes
  that supports VR => unread VR

  Is Ashen Crown longer than Warden of Thorns? => name Ashen Crown; name Warden of Thorns; check length=>that
  how do i beat the second boss lol => aside
  show me the most recent soulslike => difficulty=Brutal; release=max

  got 25 bucks left on a gift card from my aunt => price=<=25
  85 or higher on reviews => score=>=85
  system doesn't matter, I own them all => platforms=any
  can six play the third one => row 3; check players=6

  yo => -
  u got Galaxy Plumber => name Galaxy Plumber
  turnip valley then => name turnip valley
  more in that genre => genre=that
  but cheaper => price=<that

  zombie winter => about zombie winter
  offline only, the wifi on the rig is dire => online=no
  40 to 60 hours => length=40..60
  football game for xbox => new; genre=Sports; platforms=Xbox

  How many titles by Pixel Badger do you carry? => studio=Pixel Badger; count
  What do they score on average? => average score
  And what would the lot cost me? => total price

  not sure how to use this => help
  ok stuff that came out before march => release=<2025-03-01
  around fifteen dollars => price=~15
  forget the date => drop release

  What does Paper Lighthouse run on and how long does it take? => name Paper Lighthouse; ask platforms, length
  Same question for Moth. => name Moth; ask platforms, length
  Does it have a colourblind mode? => unread colourblind mode
  Is it by Moonwell? => check studio=Moonwell

  karting for the ipad => genre=Racing; platforms=Mobile
  has to be on switch as well => platforms&=Switch
  two player => players=2
  is the first under a tenner => row 1; check price=<10

  which studios are there => choices studio
  coldsnap or hexa 9 => studio=Coldsnap|Hexa Nine
  tough, with mod support => difficulty=Hard; unread mod support
  actually any difficulty => difficulty=any

  anything launching this friday => release=2025-05-16
  or up to the end of the month => release=2025-05-16..2025-05-31
  compare 1 and 3 => row 1; row 3; compare
  what's your favourite game => aside

  I want to be a detective => about detective
  not from Northgate, their last one crashed 12 times => studio=!Northgate Digital
  can I play number two over the internet => row 2; ask online
  who wrote the soundtrack => unread soundtrack

  kitchen riot or bolt buddies, whichever's cheaper => name kitchen riot; name bolt buddies; compare price=min
  how many can join in => ask players
  send a key to my mate, he's player1994 => action

  online metroidvania => online=yes; genre=Platformer
  don't really need online => online=any
  one that scored above 90 => score=>90
  gg thanks => -

  last ferryman => name last ferryman
  is that already out, like before today => check release=<2025-05-14
  anything newer => release=>that

  big fat JRPG, over 80 hrs, korean subtitles => genre=RPG; length=>80; unread korean subtitles
  next page => more
  cheap puzzle game for my phone => new; genre=Puzzle; platforms=Mobile; price=min
  I'd like a refund on order 55120 => action

  I work 12 hour shifts and just want to grow crops and switch my brain off => about grow crops
  on the computer, twenty dollars max => platforms=PC; price=<=20
  will I struggle with the first one => row 1; ask difficulty
  how many achievements => unread achievements

  Would Deep Signal count as horror? => name Deep Signal; check genre=Horror
  What happens in it? => ask blurb
  I'd like that genre, though from some other studio. => genre=that; studio=!that

  next brasswork release => studio=Brasswork; release=next
  whats it going for => ask price
  ping me when it hits 50% off => action
  later dude => -
