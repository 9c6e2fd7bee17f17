nouns: "trail | hike | walk | route"
name:
  headers: "Trail | route_name | Hike | TRAIL_NM"
  values: "Larkspur Loop | Larkspur Ridge | Miner's Gulch | Three Sisters Traverse | Otter Creek Path | Upper Otter Creek | Widow's Stair | Bald Knob | Bald Knob North Spur | Juniper Flats | Lantern Lake | Lantern Lake Extension | Old Wagon Road | Fern Hollow | Devil's Teacup | Skyline Section 1 | Skyline Section 2 | Heron Marsh Boardwalk | Copper Pass | Whistler's Notch | Tamarack | Lost Mule Canyon | Sunrise Point"
columns:
  park:
    type: "category"
    headers: "Park | managing_unit | Reserve / forest | parkName"
    called: "park | reserve | forest"
    values: "Alder Basin: Alder | Granite Crown | Mount Tolliver: Tolliver, Mt Tolliver | Red Mesa: the Mesa | Silver Fork | Pinewater State Park: Pinewater | Harlan Wilderness: Harlan | Cape Dunmore: Dunmore, the Cape | Elk Prairie | Blackthorn Forest: Blackthorn"
    absent: "Yosemite | Glacier | Zion"
    before: "{v}"
    after: "in {v} | at {v} | inside {v}"
    says: "we're staying at {v} | I'm visiting {v} | we have a cabin in {v}"
    ask: "which park is {it} in | where is {it} | whose land does {it} cross"
    question: "Which park are you visiting? | Where will you be based?"
  region:
    type: "category"
    headers: "Region | sector | Part of county | Zone"
    called: "region | side of the county | zone"
    values: "North: northern, up north | South: southern, down south | East: eastern | West: western | Central: middle"
    before: "{v}"
    after: "in the {v} | on the {v} side"
    says: "I'm in the {v} | we'd rather stay in the {v}"
    ask: "which side of the county is {it} on | what region is {it} in | which direction do I drive for {it}"
    question: "Which region suits you? | North, south, east, west or central?"
  grade:
    type: "category"
    headers: "Difficulty | grade | Effort level | diff_rating"
    called: "difficulty | grade | level"
    values: "Easy: gentle, beginner, leisurely | Moderate: medium, intermediate | Hard: tough, strenuous, challenging | Expert: extreme, technical"
    before: "{v}"
    after: "graded {v} | that counts as {v}"
    says: "I'd like something {v} | keep it {v} | we're up for {v}"
    ask: "how hard is {it} | how tough is the going on {it} | how fit do I need to be for {it}"
    question: "How hard a hike do you want? | Gentle or strenuous?"
  shape:
    type: "category"
    headers: "Route type | layout | Shape"
    called: "route type | shape | layout"
    values: "Loop: circular, circuit | Out and back: there and back, return | Point to point: one way, linear, thru"
    absent: "figure of eight | lollipop"
    before: "{v}"
    after: "that is {v} | laid out as a {v}"
    says: "I prefer a {v} route | it should be {v}"
    ask: "what shape is {it} | how is {it} laid out | what type of route is {it}"
    question: "A loop, out and back, or one way? | What kind of route do you like?"
  sights:
    type: "list"
    headers: "Highlights | features_seen | POIs | What you'll see"
    called: "highlights | sights | scenery"
    values: "Waterfall: falls, cascades, waterfalls | Lake: tarn, pond | Summit: peak, mountaintop | Wildflowers: flowers, blooms | Old growth: ancient trees, big trees | Caves: cave, cavern | Ruins: ghost town, old buildings | River: creek, stream"
    absent: "hot springs | volcano | sand dunes"
    before: "{v}"
    after: "with {v} | that passes a {v} | taking in {v}"
    says: "I want to see {v} | we love {v} | I'm hoping to photograph {v}"
    ask: "what will I see on {it} | what does {it} go past | what's worth seeing along {it}"
    question: "What would you like to see? | Any scenery you're hoping for?"
  length:
    type: "number"
    headers: "Length (mi) | distance_miles | Dist. | Mileage"
    called: "length | distance | mileage"
    range: "0.5 22 0.5"
    cell: "{} | {} mi | {} miles"
    units: "{} miles | {} mi | {} mile"
    after: "of {v} | covering {v} | that runs {v}"
    says: "I can manage {v} | we want to walk {v} | my legs are good for {v}"
    min: "shortest"
    max: "longest"
    less: "shorter | not as far"
    more: "longer | farther"
    ask: "how far is {it} | how many miles is {it} | what distance does {it} cover"
    question: "How far do you want to walk? | How many miles are you up for?"
  gain:
    type: "number"
    headers: "Elev. gain (ft) | ascent_ft | Total climb | vertGain"
    called: "elevation gain | ascent | climb | vert"
    range: "50 5000 50"
    cell: "{} | {} ft"
    units: "{} ft | {} feet | {} feet of gain"
    after: "climbing {v} | with an ascent of {v} | that goes up {v}"
    says: "I can climb {v} | the uphill should total {v}"
    min: "flattest | least climbing"
    max: "hilliest | most climbing"
    less: "flatter | less uphill"
    more: "hillier | more uphill"
    ask: "how much uphill is there on {it} | how many feet does {it} climb | how hilly is {it}"
    question: "How much climbing is OK? | How much ascent do you want?"
  duration:
    type: "number"
    headers: "Est. time (h) | hours_needed | Walking time | Dur."
    called: "time | duration | walking time"
    range: "1 9 1"
    cell: "{} | {} h | {} hrs"
    units: "{} hours | {} hrs | {}h"
    after: "taking {v} | that I can do in {v} | lasting {v}"
    says: "we've got {v} | I want to be out for {v}"
    min: "quickest | fastest to finish"
    max: "most time-consuming | slowest"
    less: "quicker | faster"
    more: "more time-consuming | slower"
    ask: "how long does {it} take | how many hours should I allow for {it} | how much of the day does {it} use up"
    question: "How much time do you have? | How many hours do you want to be out?"
  dogs:
    type: "flag"
    headers: "Dogs | dogs_allowed | Pet friendly?"
    called: "dogs | dog access"
    before: "dog-friendly"
    after: "that allows dogs | where I can take the dog"
    says: "my dog is coming | we're bringing the pup"
    without: "where dogs are banned | with no dogs"
    ask: "can my dog come on {it} | are dogs OK on {it} | does {it} let pets in"
    question: "Are you bringing a dog? | Does it need to allow dogs?"
  permit:
    type: "flag"
    headers: "Permit req. | needs_permit | Pass needed"
    called: "permit | pass"
    before: "permit-only"
    after: "that needs a permit | requiring a pass"
    says: "I want one of the permit routes | show the ones where a pass is required"
    without: "without a permit | that needs no pass | with no paperwork"
    ask: "do I need a permit for {it} | is a pass required on {it} | is there paperwork for {it}"
    question: "Should it be a permit route or not? | Do you want to avoid permits?"
  notes:
    type: "text"
    headers: "Ranger notes | description | Overview | trail_summary"
    called: "description | notes | overview"
    values: "Shady all the way, so a good choice on hot afternoons. | An exposed scramble with chains and steep drop-offs. | Smooth boardwalk suits strollers and wheelchairs. | Quiet and remote, with a real chance of solitude. | Ends at a swimming hole with flat rocks for a picnic. | Famous for sunset views over the valley. | Moose and beaver are often spotted at dawn. | Follows a disused railroad through two tunnels. | Muddy in spring, with several stepping stones to cross. | Golden aspens give the best fall color in the county. | Crosses a swaying suspension bridge above the gorge. | Popular for birdwatching, with nesting eagles on the cliffs."
    ask: "what is {it} like | what do the rangers say about {it} | describe {it} | what should I expect on {it}"
  map:
    type: "detail"
    kind: "link"
    headers: "Map | gpx_url | Track download"
    called: "map | GPX | link"
    ask: "where do I download the track for {it} | is there a map of {it} | how do I get {it} on my GPS"
lacks:
  wishes: "with [restrooms] | with [cell service] | reachable by [bus] | where I can [camp] | open to [horses] | with [drinking water]"
  asks: "is there [snow] on {it} | how big is the [parking lot] at {it} | are there [ticks] on {it} | what's the [weather] at {it} | is {it} [signposted] | can I ride a [mountain bike] on {it}"
conversations: |
  easy waterfall hike dog friendly => grade=Easy; sights=Waterfall; dogs=yes
  under 4 mi => length=<4
  how much uphill on the first => row 1; ask gain
  send the gpx => ask map

  My in-laws are flying in from Ohio on the 22nd, both in their 70s, so I need something gentle => grade=Easy
  they can manage two hours at the most => duration=<=2
  with restrooms => unread restrooms
  which is flattest => gain=min
  sounds perfect => -

  how far is copper pass => name copper pass; ask length
  and widows stair => name widows stair
  do i need a permit => ask permit
  anything shorter than that => length=<that

  training for a big trip, want 3k feet of vert or more => gain=>=3000
  tough or technical => grade=Hard|Expert
  longest four => top 4; length=max
  is there still snow on the 2nd one => row 2; unread snow

  We like walk in circular, about 8 kilometer, I think is 5 miles => shape=Loop; length=~5
  with lake and also flowers => sights=Lake&Wildflowers
  the last one is in which park => row last; ask park

  Hello. Which parks do you have trails for? => choices park
  We shall be at Mount Tolliver. How many are there? => park=Mount Tolliver; count
  Could you list those that need no permit? => list; permit=no
  Would you describe the second for me? => row 2; ask notes

  somewhere with a swimming hole => about swimming hole
  up north => region=North
  east is ok too => region+=East
  what else => more

  skyline section 1 or skyline section 2, which takes less time => name skyline section 1; name skyline section 2; compare duration=min
  how else are they different => compare
  dogs ok on both? => row all; ask dogs

  pushing a stroller so it has to suit strollers => about strollers
  any park => park=any
  is the first less than 2 miles => row 1; check length=<2
  what shoes should I wear => aside

  is bald knob a loop => name bald knob; check shape=Loop
  how tough => ask grade
  others at that level => grade=that
  but not in red mesa weve done it to death => park=!Red Mesa

  what kind of stuff can i ask => help
  hikes btween 6 and 10 miles w a peak => length=6..10; sights=Summit
  no one way routes => shape=!Point to point
  reserve 3 permits for the top one for june 14 => row 1; action

  I got bitten once, so only trails where dogs are banned => dogs=no
  in Pinewater or Harlan => park=Pinewater State Park|Harlan Wilderness
  how long do they take => row all; ask duration

  Tell me about Eagle Tooth Trail => name Eagle Tooth Trail
  maybe it was devils tea cup => name devils tea cup
  does it go past a cave => check sights=Caves
  is there cell service => unread cell service

  avg length of the moderate ones => average length; grade=Moderate
  total miles? => total length
  which has the most climbing => gain=max
  something flatter => gain=<that

  sunset views, 120 minutes or so => about sunset views; duration=~2
  reachable by bus => unread bus
  western side => region=West
  forget the time limit => drop duration

  is lantern lake hillier than fern hollow => name lantern lake; name fern hollow; check gain=>that
  what would i see on fern hollow => name fern hollow; ask sights
  what about tamarak => name tamarak

  hot springs hike => sights=hot springs
  ok what sights are there => choices sights
  ghost town!! => sights=Ruins
  and a creek too => sights&=River
  my buddy wants an extreme route at Granite Crown, whole separate trip => new; grade=Expert; park=Granite Crown

  howdy => -
  taking the pup to blackthorn => dogs=yes; park=Blackthorn Forest
  he's staying home after all, dogs dont matter => dogs=any
  more than 5 hours => duration=>5
  are there ticks on the third => row 3; unread ticks

  I would like a route that is good for birdwatching, in the south. => about birdwatching; region=South
  Neither hard nor expert, please. => grade=!Hard|Expert
  Is the first one at Cape Dunmore? => row 1; check park=Cape Dunmore
  Please arrange a guide for a party of six. => action

  shortest trail you have => length=min
  lol thats barely a walk, longer => length=>that
  mileage and climb for number 2 => row 2; ask length, gain

  bad knees, max 500 ft of ascent => gain=<=500
  difficulty whatever => grade=any
  there and back is what I want => shape=Out and back
  first vs last => row 1; row last; compare

  where can we spot moose => about moose
  can we camp on the first one => row 1; unread camp
  what's it like => ask notes
  other hikes in that same park => park=that

  saw a bear on my street last week no joke => aside
  could I do Old Wagon Road in under three hours => name Old Wagon Road; check duration=<3
  which side of the county is that => ask region
  is there a map => ask map

  how many loops over ten miles => count; shape=Loop; length=>10
  show em => list
  quickest? => duration=min
  thx man => -

  shady, big trees, open to horses => about shady; sights=Old growth; unread horses
  elk prarie => park=Elk Prairie
  got more? => more
  reset => new

  I want to report a fallen tree at mile 3 => action
  unrelated, what do the rangers say about Miner's Gulch => name Miner's Gulch; ask notes
  is it signposted => unread signposted

  help => help
  exactly 12 miles, no pass needed => length=12; permit=no
  make that 1,000 to 2,000 feet and any distance => gain=1000..2000; length=any
  which of the first two is longer => row 1; row 2; compare length=max

  the kids want to cross a suspension bridge, they're 8 and 11 => about suspension bridge
  medium at silver fork => grade=Moderate; park=Silver Fork
  does the 1st need a pass => row 1; ask permit
  ok see you on the trail => -
