nouns: "card | single | creature"
name:
  headers: "Card | card_name | Single | Title"
  values: "Cinder Pup | Cinder Hound | Cinder Hound EX | Tidal Serpent | Mossback | Elder Mossback | Volt Finch | Glacier Queen | Nightmaw | Nightmaw Reborn | Pebblekin | Sky Warden | Sky Warden Prime | Lantern Moth | Bog Witch | Ironhide Ram | Aurora Stag | Thornling | Storm Djinn | Coral Knight | Ash Phoenix | Dune Stalker | Frostbite Fox | Oracle of Dawn"
columns:
  first:
    type: "category"
    headers: "Element 1 | primary_type | Main Element | elemA"
    called: "first element | primary element | main type | primary type"
    values: "Fire: flame, pyro | Water: aqua, sea | Nature: grass, plant, leaf | Lightning: electric, thunder | Ice: frost, snow | Earth: rock, ground, stone | Air: wind, flying | Shadow: dark, darkness | Light: holy, radiant | Metal: steel"
    absent: "poison | psychic | cosmic | sound"
    before: "primary {v} | mainly {v}"
    after: "with {v} as first element | whose main type is {v} | with {v} first"
    says: "the primary element should be {v} | I want {v} in the first slot"
    ask: "what is the main element of {it} | what is {it} primarily | which type comes first on {it}"
    question: "Which main element? | What should its first element be?"
  second:
    type: "category"
    same_as: "first"
    either: "element"
    headers: "Element 2 | secondary_type | Sub Element | elemB"
    called: "second element | secondary element | subtype | secondary type"
    before: "secondary {v}"
    after: "with {v} as second element | whose subtype is {v} | with {v} second"
    says: "the secondary element should be {v} | I want {v} in the second slot"
    ask: "what is the other element of {it} | what subtype does {it} have | which type comes second on {it}"
    question: "Which second element? | Any subtype in mind?"
  rarity:
    type: "category"
    headers: "Rarity | rar | Scarcity | rarityTier"
    called: "rarity | scarcity"
    values: "Common: commons, bulk | Uncommon: uncommons, unc | Rare: rares | Epic: ultra rare, UR | Legendary: mythic, secret rare, chase"
    absent: "promo | token | misprint"
    before: "{v}"
    after: "at {v} rarity | printed as {v}"
    says: "I only collect {v} | it should be {v}"
    ask: "how rare is {it} | how hard is {it} to pull | how scarce is {it}"
    question: "Which rarity are you after? | How rare should it be?"
  set:
    type: "category"
    headers: "Set | expansion | Series | setName"
    called: "set | expansion | series"
    values: "Origins: base set, ORG | Sunken Realms: Sunken, SKR | Wild Frontier: Frontier | Eclipse Rising: Eclipse, ECL | Clockwork Age: Clockwork | Titans Awake: Titans | Hollow Crown"
    absent: "Jungle Fury | Star Forge | Lost Legends"
    before: "{v}"
    after: "from {v} | out of the {v} set | printed in {v}"
    says: "I'm completing {v} | my binder is missing some {v}"
    ask: "which packs does {it} come in | what set is {it} from | where was {it} released"
    question: "Which set? | Are you collecting a particular expansion?"
  artist:
    type: "category"
    headers: "Illustrator | art_by | Artist | Illus."
    called: "illustrator | artist"
    values: "Mika Torrane: Torrane | Jonas Weil: Weil | Priya Anand: Anand | Kenji Morisawa: Morisawa | Lucia Ferraro: Ferraro | Owen Blackett: Blackett | Sade Akinola: Akinola | Ilya Drozd: Drozd | Hana Brook | Teo Marquez: Marquez"
    absent: "Rolf Steiner | Amy Quill | Dario Benn"
    before: "{v}"
    after: "drawn by {v} | with art by {v} | illustrated by {v}"
    says: "I love the art of {v} | I collect everything by {v}"
    ask: "who drew {it} | who did the art on {it} | who painted {it}"
    question: "Any favourite illustrator? | Whose art do you like?"
  abilities:
    type: "list"
    headers: "Keywords | abilities | Skills"
    called: "abilities | keywords | powers"
    values: "Heal: healing, lifegain, regen | Shield: blocker, armour, guard | Haste: rush, charge | Stealth: invisible, unblockable | Draw: card draw, cantrip | Stun: paralyse, lockdown | Revive: resurrect, reanimate"
    absent: "trample | mill | teleport"
    after: "with {v} | that has {v} | that can use {v}"
    says: "my deck needs {v} | I'm short on {v}"
    ask: "what does {it} do | what powers does {it} have | what tricks has {it} got"
    question: "Which abilities do you need? | What should it be able to do?"
  price:
    type: "number"
    headers: "Price | mkt_usd | Value ($) | Sell"
    called: "price | cost in dollars | value"
    range: "0.25 180 0.25"
    cell: "{} | ${}"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | selling at {v} | priced {v}"
    says: "I can spend {v} | I'd pay {v} a card"
    min: "cheapest | lowest priced"
    max: "most valuable | most expensive | priciest"
    less: "cheaper | less expensive"
    more: "pricier | worth more"
    ask: "how much is {it} | what is {it} worth | what does {it} sell for"
    question: "How much do you want to spend? | What's your limit per card?"
  attack:
    type: "number"
    headers: "ATK | attack_pts | Power | Dmg"
    called: "attack | ATK | damage | power"
    range: "10 250 10"
    cell: "{} | {} ATK"
    units: "{} attack | {} atk | {} damage"
    after: "with {v} | that deals {v} | hitting for {v}"
    says: "it should hit for {v} | I need {v}"
    min: "weakest | lowest attack"
    max: "strongest | hardest hitting | most powerful"
    less: "weaker"
    more: "stronger | harder hitting"
    ask: "how hard does {it} hit | how strong is {it} | how much damage does {it} do"
    question: "How much attack do you need? | How hard should it hit?"
  mana:
    type: "number"
    headers: "Mana | cast_cost | Energy | CMC"
    called: "mana | mana cost | energy"
    range: "1 6 1"
    cell: "{} | {} mana"
    units: "{} mana | {} energy"
    after: "that plays for {v} | needing {v} | castable with {v}"
    says: "my curve needs something at {v} | I can spare {v}"
    min: "lowest mana | easiest to cast"
    max: "highest mana | hardest to cast"
    less: "with less mana | easier to cast"
    more: "with more mana"
    ask: "what does it take to play {it} | how much energy does {it} need | what do I tap to summon {it}"
    question: "What mana cost suits your deck? | How much mana can you spare?"
  foil:
    type: "flag"
    headers: "Foil | is_holo | Holo?"
    called: "foil | holo"
    before: "foil | holo | shiny | holographic"
    after: "in foil | with a holo finish"
    says: "I want it shiny | foils only"
    without: "in non-foil | without the holo"
    ask: "is {it} shiny | is {it} a holo | does {it} have foil"
    question: "Do you want foil? | Holo or plain?"
  legal:
    type: "flag"
    headers: "Tournament legal | std_legal | Legal?"
    called: "tournament legality | legality"
    before: "tournament-legal | legal"
    after: "allowed in tournaments | I can play competitively"
    says: "it's for a tournament | it can't be banned"
    without: "that is banned | not allowed in tournaments"
    ask: "can I play {it} at a tournament | is {it} legal | is {it} allowed in competition"
    question: "Does it need to be tournament legal? | Is it for competitive play?"
  scan:
    type: "detail"
    kind: "link"
    headers: "Scan | img_url | Photo"
    called: "scan | picture | photo"
    ask: "can I see {it} | what does {it} look like | where's an image of {it}"
lacks:
  wishes: "in [Japanese] | that is [PSA graded] | that is [first edition] | in [mint condition] | that is [signed] | with a [sleeve]"
  asks: "what [condition] is {it} in | what does {it} [evolve] into | what is the [weakness] of {it} | how many [copies] of {it} are left | what [language] is {it} in | will {it} be [reprinted]"
conversations: |
  fire cards => element=Fire
  holo, under 10 bucks => foil=yes; price=<10
  how hard does the first hit => row 1; ask attack
  anything stronger => attack=>that
  add 4 of the second to my cart => row 2; action

  primary water secondary ice => first=Water; second=Ice
  swap those round, ice first and water second => first=Ice; second=Water
  how many => count
  show => list

  My grandson is 9 and has asked for something called Glacier Queen. I have no idea what that is. => name Glacier Queen
  How much would it be? => ask price
  Is it one of the shiny ones? => ask foil
  Could you post it to arrive before the 28th? => action

  what elements is nightmaw => name nightmaw; ask first, second
  and nightmaw reborn => name nightmaw reborn; ask first, second
  which takes less mana => compare mana=min

  got regionals on the 7th so tournament legal only => legal=yes
  anything with electric in either slot => element=Lightning
  2 mana or less => mana=<=2
  with rush and card draw => abilities=Haste&Draw
  more => more

  cinder hownd ex => name cinder hownd ex
  who drew it => ask artist
  what else did they illustrate => artist=that
  priciest of those => price=max

  i want card which is both dark and flying => element=Shadow&Air
  in japanese language => unread japanese
  the last is from which set => row last; ask set

  what sets do you have => choices set
  base set or eclipse => set=Origins|Eclipse Rising
  titans as well => set+=Titans Awake
  no commons or uncommons => rarity=!Common|Uncommon
  top 5 by attack => top 5; attack=max

  is sky warden prime stronger than ash phoenix => name sky warden prime; name ash phoenix; check attack=>that
  are they both legal => row all; ask legal
  what does sky warden evolve into => name sky warden; unread evolve

  any poison types => element=poison
  what main elements are there => choices first
  main type grass then, dont care about the second => first=Nature; second=any

  mythics by morisawa => rarity=Legendary; artist=Kenji Morisawa
  psa graded => unread psa graded
  can i see the first one => row 1; ask scan
  anything cheaper => price=<that

  is mossback an earth type => name mossback; check element=Earth
  is that its primary => check first=Earth
  what does it do => ask abilities
  others with the same subtype => second=that

  heyy => -
  how do u even play this game => aside
  what can i search by => help

  bulk under 50 cents => rarity=Common; price=<0.5
  from clockwork => set=Clockwork Age
  what would the lot come to => total price
  ok list => list

  water or ice, either slot is fine => element=Water|Ice
  needs lifegain => abilities=Heal
  and blocker on top of that => abilities&=Shield
  mana on each? => row all; ask mana
  other deck now: steel primary with 150+ attack => new; first=Metal; attack=>=150

  volt finch vs storm djinn => name volt finch; name storm djinn; compare
  which is worth more => compare price=max
  what condition is it in => unread condition

  nothing with fire in it at all => element=!Fire
  non foil, they curl => foil=no
  3 to 5 mana => mana=3..5
  is number 2 an ultra rare => row 2; check rarity=Epic

  got a Golden Wyrmlord? => name Golden Wyrmlord
  aurora stag then => name aurora stag
  how rare and how much => ask rarity, price
  how many copies are left => unread copies

  average price of a foil rare => average price; foil=yes; rarity=Rare
  doesnt have to be foil => foil=any
  around twenty dollars => price=~20

  subtype holy => second=Light
  primary shouldnt be shadow => first=!Shadow
  weakest one => attack=min
  does it cost under 3 mana => check mana=<3

  which cards are banned => legal=no
  how many of them are from sunken realms => count; set=Sunken Realms
  opened 36 packs of that and pulled nothing, so unlucky => aside

  art by ferraro or akinola, first edition => artist=Lucia Ferraro|Sade Akinola; unread first edition
  $15 is my limit => price=<=15
  never mind the artist => drop artist
  what else => more

  i have 200 spares i want to trade in for credit => action
  anyway, cheapest thing with resurrect => price=min; abilities=Revive
  whats its second element => ask second
  gg thanks => -

  one drops that deal more than 60 => mana=1; attack=>60
  part rock => element=Earth
  just the best 2 for damage => top 2; attack=max
  how do they differ => compare

  same main element as coral knight but a different set => name coral knight; first=that; set=!that
  stun or stealth => abilities=Stun|Stealth
  scrap it all, show hollow crown holos => new; set=Hollow Crown; foil=yes

  Is Bog Witch cheaper than Thornling, please? => name Bog Witch; name Thornling; check price=<that
  Is the secondary element of Bog Witch water? => name Bog Witch; check second=Water
  Do you know whether it will be reprinted? => unread reprinted

  dual flame/thunder, between 5 and 30 dollars => element=Fire&Lightning; price=5..30
  any rarity => rarity=any
  whats the main type on the third => row 3; ask first
  sweet => -

  been playing since 2016, just back after a break and I run a frost deck => element=Ice
  wind would work too => element+=Air
  nothing over four energy => mana=<=4
  what powers has the last one got => row last; ask abilities
  whats its weakness => unread weakness

  which illustrators are in wild frontier => choices artist; set=Wild Frontier
  blackett, where the second type is stone or leaf => artist=Owen Blackett; second=Earth|Nature
  is the first worth more than 100 => row 1; check price=>100
