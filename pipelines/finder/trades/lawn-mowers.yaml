nouns: "mower | lawn mower | lawnmower | machine"
name:
  headers: "Model | product_title | Mower | Item name"
  values: "Meadow 40 | Meadow 40 Plus | Meadow 46 | Little Mower | Stripe King | Robo Sheep | Robo Sheep 2 | Easy Cut | Petrolhead 53 | Sunday Best | Green Giant XL | Clipper | Whisper 36 | Hover Fly | Paddock Master | Big Red | Cordless One | Daisy | Bowling Green Classic | Four Seasons | Turf Tamer Pro | Quick Trim 3 | Old Faithful"
columns:
  brand:
    type: "category"
    headers: "Brand | manufacturer | Make | mfg"
    called: "brand | make | manufacturer"
    values: "Harlow | Grasmark | Tolland | Verdex | Kessler Garden: Kessler | Brigmore | Sward & Sons: Sward | Nordklipp | Acreline | Yardley Works: Yardley"
    absent: "Fenwick | Mowtec"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I trust {v} | I'd like a {v}"
    ask: "who makes {it} | who built {it} | which company is {it} from"
    question: "Any brand in mind? | Do you prefer a make?"
  power:
    type: "category"
    headers: "Power | power_source | Fuel | Drive"
    called: "power source | power | fuel"
    values: "Petrol: gas, gasoline | Battery: cordless, rechargeable | Mains: corded, plug-in | Manual: hand powered, unpowered"
    absent: "diesel | solar"
    before: "{v}"
    after: "running on {v} | with {v} power"
    says: "I want {v} | it should be {v}"
    ask: "what does {it} run on | how is {it} powered | what drives {it}"
    question: "Petrol, battery or mains? | How should it be powered?"
  style:
    type: "category"
    headers: "Type | mower_kind | Category"
    called: "type | kind | style"
    values: "Rotary | Cylinder: reel | Hover | Robot: robotic | Ride-on: ride on, sit-on, riding"
    absent: "flail | tow-behind"
    before: "{v}"
    after: "of the {v} type | in the {v} range"
    says: "I'm after a {v} | make it a {v}"
    ask: "what sort of machine is {it} | what kind of mower is {it}"
    question: "What type of mower? | Which kind do you have in mind?"
  features:
    type: "list"
    headers: "Features | incl_features | Equipment"
    called: "features | equipment"
    values: "Mulching: mulcher, mulch plug | Rear roller: roller | Grass box: collector, grass bag | Folding handle: foldable handle | Side discharge | Headlights: lights"
    absent: "cup holder | tow bar"
    after: "with {v} | that has {v}"
    says: "I need {v} | it must have {v}"
    ask: "what does {it} come with | what can {it} do"
    question: "Any features you need? | What should it come with?"
  width:
    type: "number"
    headers: "Cut width (cm) | deck_cm | Cutting width | W"
    called: "cutting width | width | deck size"
    range: "28 106 1"
    cell: "{} | {} cm"
    units: "{} cm | {}cm | {} centimetres"
    before: "{v}"
    after: "with a cut of {v} | that cuts {v}"
    says: "the deck should be {v} | I want a cut of {v}"
    min: "narrowest | smallest"
    max: "widest | biggest"
    less: "narrower | smaller"
    more: "wider | bigger"
    ask: "how wide is {it} | how big a strip does {it} cut"
    question: "How wide a cut? | What deck size do you need?"
  price:
    type: "number"
    headers: "Price | price_inc_vat | RRP (£) | ourPrice"
    called: "price | cost"
    range: "50 3200 10"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v}"
    says: "I can spend {v} | I'd pay {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what does {it} cost | what are you asking for {it}"
    question: "What is your budget? | How much do you want to spend?"
  weight:
    type: "number"
    headers: "Weight (kg) | wt | netWeight"
    called: "weight"
    range: "6 180 1"
    cell: "{} | {} kg"
    units: "{} kg | {} kilos | {}kg"
    after: "weighing {v} | that weighs {v}"
    says: "I can lift {v} | it should weigh {v}"
    min: "lightest"
    max: "heaviest"
    less: "lighter"
    more: "heavier"
    ask: "how heavy is {it} | how many kilos is {it}"
    question: "How heavy can it be? | Does weight matter?"
  blades:
    type: "number"
    headers: "Blades | blade_count | No. blades"
    called: "blades"
    range: "1 6 1"
    cell: "{}"
    units: "{} blades | {} blade"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "I want {v} | it needs {v}"
    min: "fewest blades"
    max: "most blades"
    less: "fewer blades"
    more: "more blades"
    ask: "how many cutters has {it} got | how many blades are on {it}"
    question: "How many blades? | One blade or several?"
  speeds:
    type: "number"
    headers: "Speeds | n_gears | Speed settings"
    called: "speeds | gears"
    range: "1 6 1"
    cell: "{}"
    units: "{} speeds | {} speed | {} gears"
    before: "{v}"
    after: "with {v} | that offers {v}"
    says: "I'd like {v} | it should have {v}"
    min: "fewest speeds"
    max: "most speeds"
    less: "fewer speeds"
    more: "more speeds"
    ask: "how many gears has {it} got | how many pace settings are on {it}"
    question: "How many speeds? | How many gears would you like?"
  rank:
    type: "number"
    headers: "Test rank | our_ranking | Place in test"
    called: "rank | ranking | place in the test"
    range: "1 60 1"
    cell: "{} | #{}"
    units: "{} | number {}"
    after: "ranked {v} | placed {v} in the test"
    says: "its rank should be {v} | I want one ranked {v}"
    min: "best | top | highest ranked"
    max: "worst | lowest ranked"
    less: "better | higher ranked"
    more: "worse | lower ranked"
    ask: "how good is {it} | where did {it} come in the test"
    question: "How highly ranked should it be? | Does the test result matter?"
  propelled:
    type: "flag"
    headers: "Self-propelled | self_drive | SP"
    called: "self-propelled | self drive"
    before: "self-propelled | self propelled"
    after: "that drives itself along | with self drive"
    says: "I don't want to push it | it has to be self-propelled"
    without: "that is not self-propelled | without self drive"
    ask: "does {it} pull itself along | is {it} self-propelled"
    question: "Should it be self-propelled? | Do you want it to drive itself along?"
  link:
    type: "detail"
    kind: "link"
    headers: "URL | product_page | Web link"
    called: "link | web page | product page"
    ask: "where can I read more about {it} | is there a page for {it}"
lacks:
  wishes: "that is [quiet] | for [steep slopes] | with a long [warranty] | that copes with [wet grass] | that is [refurbished] | in [orange]"
  asks: "how [loud] is {it} | how long is the [guarantee] on {it} | is {it} [in stock] | what [colour] is {it} | can I get [spare parts] for {it} | what is the [charging time] of {it}"
conversations: |
  Good afternoon, I am looking for a cordless lawn mower with a rear roller, and my budget is £400. => power=Battery; features=Rear roller; price=<=400
  Could you find out if the second one is self-propelled and how much it weighs? => row 2; ask propelled, weight
  How long is the guarantee? => unread guarantee
  Please deliver it to Norwich on Friday before 11. => action
  How about Tuesday, then? => action

  2 blade 4 speed petrol => blades=2; speeds=4; power=Petrol
  best => rank=min
  who makes it => ask brand
  what else do they make => new; brand=that

  how much is the Meadow 40 Plus battery mower => name Meadow 40 Plus; ask price
  and the meadow 46 => name meadow 46; ask price
  is it better than the Meadow 40 => name Meadow 40; check rank=<that
  battery mower 40cm plus => power=Battery; width=>=40

  im 78 and have had 2 hip ops so i dont want to push it, and not too heavy => propelled=yes; weight=min
  does it have a grass box => check features=Grass box
  how loud is it => unread loud
  anything cheaper => price=<that

  top 5 => top 5; rank=min
  no robots => style=!Robot
  the next 3 => more; top 3
  how wide is the last one => row last; ask width

  Hello, does Greenacre Garden Machinery sell ride-on mowers by Tolland or Acreline for less than two thousand pounds? => style=Ride-on; brand=Tolland|Acreline; price=<2000
  Actually, just Tolland, please. => brand=Tolland
  Does the first one have headlights, and how many gears has it got? => row 1; check features=Headlights; ask speeds
  Could I book a demonstration for 10 o'clock on the 24th? => action

  is cordless one actually cordless => name cordless one; check power=Battery
  whats the charging time => unread charging time
  a cordless one under 15 kilos => power=Battery; weight=<15
  link for the first => row 1; ask link

  robo sheep vs robo sheep 2 => name robo sheep; name robo sheep 2; compare
  which is better => compare rank=min
  which is lighter => compare weight=min
  where can i buy it => unread buy

  I would like a self-propelled petrol mower that can cope with steep slopes. => propelled=yes; power=Petrol; unread steep slopes
  It should have both mulching and a grass box. => features=Mulching&Grass box
  The make is not important to me. => brand=any
  Which is the cheapest, please? => price=min
  Is that mower in the top ten or not? => check rank=<=10

  cheep hover mower => price=min; style=Hover
  is it corded => check power=Mains
  wat colour is it => unread colour
  ride ons with lights and 6 gears => new; style=Ride-on; features=Headlights; speeds=6

  five blades and one speed => blades=5; speeds=1
  reel type => style=Cylinder
  about 35 cm => width=~35
  how many => count

  Could you tell me what the Stripe King runs on and whether it has a roller? => name Stripe King; ask power; check features=Rear roller
  And the Bowling Green Classic? => name Bowling Green Classic; ask power; check features=Rear roller
  Has it won any prizes? => unread prizes
  Have you anything wider from the same manufacturer? => width=>that; brand=that

  we moved to number 27 last march and the grass is 2 foot high, whats the biggest youve got => width=max
  yikes how much => ask price
  ok 1.5k max => price=<=1500
  when should i do the first cut => aside

  what brands do you do => choices brand
  anything but verdex and harlow => brand=!Verdex|Harlow
  200 to 350 quid => price=200..350
  show all => list

  i need machine with cable, small garden, maximum 12 kilo => power=Mains; weight=<=12
  battery also is ok => power+=Battery
  third one handle is folding? => row 3; check features=Folding handle
  good i buy it => action

  I bought the Old Faithful from you 9 years ago and would like to book it in for a service on 3 June. => name Old Faithful; action
  Would the 5th be possible instead? => action
  Can you still get spare parts for it? => unread spare parts
  Which mowers are ranked better than that one? => rank=<that

  quiet robot mower => style=Robot; unread quiet
  top ten only => rank=<=10
  prices? => row all; ask price
  thanks => -

  peterolhead 53 => name peterolhead 53
  self propelled or not => ask propelled
  is it over 50 cm => check width=>50
  same width but lighter => width=that; weight=<that

  How many manual mowers do you have, please? => count; power=Manual
  What is the average price of those? => average price
  I would like one with at least four blades that weighs no more than ten kilos. => blades=>=4; weight=<=10
  Is the first of them in stock? => row 1; unread in stock

  hello => -
  not sure how to use this => help
  rotary, not petrol, not too dear => style=Rotary; power=!Petrol; price=min
  needs mulching => features=Mulching
  plus a folding handle => features&=Folding handle

  3 speed 1 blade self propelled => speeds=3; blades=1; propelled=yes
  dont need self propelled after all => propelled=any
  whats the difference => compare
  more => more

  Would you tell me whether Big Red is heavier than the Green Giant XL? => name Big Red; name Green Giant XL; check weight=>that
  Do they both have side discharge, and what are their prices? => row all; check features=Side discharge; ask price
  I would like to hire the first for 2 days. => row 1; action
  Please make that a week. => action

  big red mower => name big red
  no i meant any big mower thats red => width=max; unread red
  where did it come in your test => ask rank

  diesel sit-on => power=diesel; style=Ride-on
  petrol then => power=Petrol
  at least a metre wide => width=>=100
  whats the newest => unread newest

  I have been recommended the Whisper 36 rotary mower by my neighbour. Who makes it, and is it under £300? => name Whisper 36; ask brand; check price=<300
  What else do they have? => brand=that
  Please show only the ones without self drive. => propelled=no
  Many thanks for your help. => -

  do you have the Lawnhawk 500 => name Lawnhawk 500
  ok something around 500 pounds => price=~500
  roller or mulcher, either => features=Rear roller|Mulching
  never mind the price => drop price
  best 3 => top 3; rank=min

  what kind of mower is daisy => name daisy; ask style
  and the little mower? => name little mower; ask style
  how many blades and speeds => ask blades, speeds
  my husband thinks we should just get a goat => aside

  Our cricket club in Taunton needs a cylinder mower with six blades and more than two speeds. => style=Cylinder; blades=6; speeds=>2
  Which power sources are available for those? => choices power
  Petrol or battery would be fine. => power=Petrol|Battery
  For my own garden I am after a corded hover mower under a hundred pounds. => new; power=Mains; style=Hover; price=<100

  whats number 1 => rank=1
  what does it come with => ask features
  ok on wet grass? => unread wet grass
  order 2 for the 19th => action

  is easy cut any good => name easy cut; ask rank
  something better but from another brand => rank=<that; brand=!that
  any width is fine => width=any
  is the 2nd a kessler => row 2; check brand=Kessler Garden

  Please could you send me the web page for the Quick Trim 3, and tell me if it has three speeds? => name Quick Trim 3; ask link; check speeds=3
  I really need a mower that has three speeds and a grass collector. => speeds=3; features=Grass box
  Do you offer any of them on finance? => unread finance

  refurbished nordklipp => brand=Nordklipp; unread refurbished
  narrowest, the side gate is tiny => width=min
  two gears two blades => speeds=2; blades=2
  can you take my old one away on saturday => action

  Which is the worst mower in your test, and who is it made by? => rank=max; ask brand
  I see. Then kindly show me the three lightest rechargeable models. => new; top 3; weight=min; power=Battery
  Which of these has the widest cut? => compare width=max
