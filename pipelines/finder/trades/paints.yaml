nouns: "paint | tin | colour | shade"
name:
  headers: "Colour name | shade_name | Product | Paint"
  values: "Morning Mist | Morning Mist Deep | Harbour Wall | Oyster Shell | Pale Oyster | Pigeon Loft | Buttermilk | Burnt Toffee | Wet Slate | Old Linen | Old Library | Rhubarb Fool | Sea Holly | Sea Fret | Inkwell | Chalk No. 1 | Chalk No. 4 | Potting Shed | Foxglove Lane | Lamp Soot | Quince Jelly | Dovecote | Monday Rain | Kiln"
columns:
  brand:
    type: category
    headers: "Brand | manufacturer | Mfr. | Range By"
    called: "brand | maker | manufacturer"
    values: "Harlow & Finch: Harlow and Finch, H&F | Duracote | Pigmenta | Little Barn | TradeLine: Trade Line | Colourwell | Ashby Heritage: Ashby | Nordtone | Brushwright | Everhue | Mabel Grey: Mabel"
    absent: "Paintopia | Crestalux | Holloway"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "my decorator swears by {v} | I always use {v}"
    ask: "who makes {it} | whose paint is {it} | what brand is {it}"
    question: "Is there a brand you prefer? | Any maker in mind?"
  family:
    type: category
    headers: "Colour family | hue_group | Col. Grp | Tone"
    called: "colour | colour family | hue"
    values: "White: off-white, ivory | Grey: gray, charcoal, silver | Blue: navy, duck egg, teal | Green: sage, olive, mint | Yellow: mustard, ochre, lemon | Red: terracotta, burgundy, crimson | Pink: blush, rose | Neutral: beige, taupe, magnolia | Black: jet, ebony"
    absent: "purple | gold | orange"
    before: "{v}"
    after: "in {v} | in a shade of {v}"
    says: "I am thinking {v} | we have settled on {v}"
    ask: "what colour is {it} really | what sort of shade is {it} | which family does {it} belong to"
    question: "What colour are you thinking of? | Which shades do you like?"
  finish:
    type: category
    headers: "Finish | sheen_level | Sheen | Fin."
    called: "finish | sheen"
    values: "Matt: matte, flat, chalky | Eggshell: low sheen | Satin: silk, satinwood, mid sheen | Gloss: shiny, high gloss, glossy"
    absent: "metallic | textured | glitter"
    before: "{v}"
    after: "with a {v} finish | in {v} | that dries {v}"
    says: "I want a {v} look | the finish should be {v}"
    ask: "how shiny is {it} | what finish is {it} | what sheen does {it} have"
    question: "Matt, gloss or in between? | Which finish would you like?"
  surfaces:
    type: list
    headers: "Suitable for | substrates | Use On | Surf."
    called: "surface | use"
    values: "Walls: plaster, drywall | Ceilings: ceiling | Wood: skirting, doors, furniture | Metal: radiators, railings, iron | Masonry: brick, render, pebbledash | Floors: floorboards, garage floor | Tiles: splashback, ceramic"
    absent: "plastic | glass | fabric"
    before: "{v}"
    after: "for {v} | that goes on {v} | to use on {v}"
    says: "I am painting {v} | it needs to stick to {v}"
    ask: "what can I put {it} on | what does {it} go on | where can {it} be used"
    question: "What are you painting? | Which surface is it for?"
  price:
    type: number
    headers: "Price | price_per_tin | £ inc VAT | Shelf Price"
    called: "price | cost"
    range: "8 120 1"
    cell: "{} | £{} | {}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | at {v} a tin | costing {v}"
    says: "I can spend {v} | I would pay {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less dear"
    more: "dearer | pricier"
    ask: "how much is {it} | what does a tin of {it} cost | what will {it} set me back"
    question: "What is your budget per tin? | How much do you want to spend?"
  size:
    type: number
    headers: "Size (L) | tin_litres | Vol. | Pack Size"
    called: "tin size | size | volume"
    range: "0.5 10 0.5"
    cell: "{} | {}L | {} ltr"
    units: "{} litres | {}L | {} ltr | {} liters"
    before: "{v}"
    after: "in a tin of {v} | holding {v}"
    says: "I need {v} | the job will take {v}"
    min: "smallest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is the tin of {it} | how much do I get in {it} | how many litres is {it}"
    question: "What size tin? | How many litres do you need?"
  coats:
    type: number
    headers: "Coats | coats_reqd | No. of Coats"
    called: "coats | layers"
    range: "1 4 1"
    cell: "{} | {} coats"
    units: "{} coats | {} coat | {} layers"
    before: "{v}"
    after: "that covers in {v} | needing {v}"
    says: "I only have patience for {v} | I am prepared to do {v}"
    min: "fewest coats"
    max: "most coats"
    less: "needing fewer coats"
    more: "needing more coats"
    ask: "how many times do I go over with {it} | how many coats does {it} take | how many layers of {it} will I need"
  dry:
    type: number
    headers: "Drying time (h) | dry_hrs | Touch Dry"
    called: "drying time"
    range: "0.5 16 0.5"
    cell: "{} | {} h | {} hrs"
    units: "{} hours | {} hrs | {}h"
    after: "that dries in {v} | touch dry in {v}"
    says: "it has to be dry in {v} | I can leave it {v}"
    min: "quickest drying | fastest to dry"
    max: "slowest drying"
    less: "quicker drying | faster drying"
    more: "slower drying"
    ask: "how long does {it} take to dry | how soon can I touch {it} | how long does {it} stay wet"
    question: "How fast does it need to dry? | How long can you leave it?"
  washable:
    type: flag
    headers: "Washable | scrub_resistant | Wipeable?"
    called: "washable | wipeable"
    before: "washable | scrubbable | wipe-clean"
    after: "that wipes clean | that I can scrub"
    says: "I need to be able to wipe marks off | it must survive a scrubbing"
    without: "that is not washable | that can't be wiped"
    ask: "can I wipe {it} down | is {it} washable | will marks scrub off {it}"
    question: "Does it need to wipe clean? | Should it be washable?"
  exterior:
    type: flag
    headers: "Exterior | outdoor_use | Ext. grade"
    called: "exterior | outdoor use"
    before: "exterior | outdoor | weatherproof"
    after: "for outside | that stands up to the weather"
    says: "it is going outdoors | it will get rained on"
    without: "for indoors only | for interior use"
    ask: "can {it} go outside | is {it} weatherproof | will {it} survive the rain"
    question: "Is it for outside? | Indoors or out?"
  code:
    type: detail
    kind: "code"
    headers: "Colour code | tint_ref | Mix No."
    called: "colour code | mixing code"
    ask: "what is the code for {it} | what reference is {it} mixed from"
  sheet:
    type: detail
    kind: "link"
    headers: "Data sheet | tds_url | Spec PDF"
    called: "data sheet | spec sheet"
    ask: "where is the data sheet for {it} | can I read the technical details of {it}"
lacks:
  wishes: "with [low odour] | that resists [mould] | that is [toy safe] | that is [water based] | that is [non-drip] | that is [heat resistant]"
  asks: "does {it} need a [primer] | can {it} be [sprayed] | what is the [VOC] level of {it} | what is the [shelf life] of {it} | does {it} [fade] | which [roller] is best for {it}"
conversations: |
  sage matt 2.5l => family=Green; finish=Matt; size=2.5
  washable => washable=yes
  how much is the 2nd => row 2; ask price
  cheaper? => price=<that

  We moved into number 26 in March and the railings out front are a disgrace, so I need something for those => surfaces=Metal
  black and shiny => family=Black; finish=Gloss
  will the first one survive the rain => row 1; ask exterior
  does it need a primer => unread primer
  I'll have two tins => action

  what colour is pigeon loft actually => name pigeon loft; ask family
  and dovecote => name dovecote; ask family
  kiln? => name kiln; ask family
  show me others in that sort of colour => family=that

  one coat ceiling paint white => coats=1; surfaces=Ceilings; family=White
  biggest tin => size=max
  how long to dry => ask dry
  is it under 40 quid => check price=<40

  Which finishes do you offer? => choices finish
  Eggshell or satin, please, for the skirting. => finish=Eggshell|Satin; surfaces=Wood
  It must do the radiators as well. => surfaces&=Metal
  How many are there to choose from? => count
  Would you list them? => list

  baby due in 6 weeks!! want a yellow for the nursery, low odour => family=Yellow; unread low odour
  blush could work too => family+=Pink
  can you wipe the last one down => row last; ask washable
  send me a sample of it => action

  chalk no. 1 v chalk no. 4 => name chalk no. 1; name chalk no. 4; compare
  which dries quicker => compare dry=min
  codes for both => row all; ask code

  i must paint the brick outside of house, ten litre => surfaces=Masonry; exterior=yes; size=10
  no white and no grey => family=!White|Grey
  how many time i must paint with first => row 1; ask coats
  there is one with less coats? => coats=<that

  tenants move in at 9 tomorrow, need something dry in 90 minutes or less => dry=<=1.5
  magnolia, for plaster => family=Neutral; surfaces=Walls
  whatever brand => brand=any
  cheapest => price=min

  is inkwell dearer than lamp soot => name inkwell; name lamp soot; check price=>that
  who makes inkwell => name inkwell; ask brand
  what else is in their range => brand=that
  next ones => more

  what goes with a brown sofa => aside
  ok show me duck egg => family=Blue
  not gloss => finish=!Gloss
  £20 to £45 => price=20..45

  got any purple => family=purple
  burgundy then, with glitter finish => family=Red; finish=glitter
  fine, any finish => finish=any

  mornin mist deep => name mornin mist deep
  will it go on tiles => check surfaces=Tiles
  can it be sprayed => unread sprayed
  data sheet please => ask sheet

  what brands => choices brand
  h&f => brand=Harlow & Finch
  whats the average tin cost => average price
  and for duracote => average price; brand=Duracote

  bathroom walls, must resist mould and be scrubbable => surfaces=Walls; unread mould; washable=yes
  two coats max => coats=<=2
  at least 5 litres => size=>=5
  take the size off => drop size
  next job is the garage floor, what have you got for that => new; surfaces=Floors

  hello there => -
  what can you tell me about, i've not used this before => help
  the five fastest drying => top 5; dry=min
  what can the third go on => row 3; ask surfaces

  just a 500ml for touching up => size=0.5
  indoor only is what I want => exterior=no
  who makes them => row all; ask brand
  grand, ta => -

  Do you still do Elephant Walk? => name Elephant Walk
  How about Wet Slate? => name Wet Slate
  What size and price is that? => ask size, price
  Is there a larger tin in the same finish? => size=>that; finish=that

  how many outdoor paints do u have => count; exterior=yes
  for both doors and render => surfaces=Wood&Masonry
  anyone but tradeline => brand=!TradeLine
  does the first fade => row 1; unread fade

  my budget is 30 and I like charcoal => price=<=30; family=Grey
  doesn't have to be washable => washable=any
  is number two matte => row 2; check finish=Matt
  something that dries faster than it => dry=<that

  toy safe paint for furniture => unread toy safe; surfaces=Wood
  about a litre => size=~1
  little barn or ashby => brand=Little Barn|Ashby Heritage
  any others => more

  how shiny are sea holly and sea fret => name sea holly; name sea fret; ask finish
  which is cheaper => compare price=min
  mix me 3 of those for pickup at half 7 => action

  most expensive paint in the shop => price=max
  does it cover in two => check coats=<=2
  whats its VOC level => unread VOC level
  right. something under twenty pounds, any colour => new; price=<20; family=any

  how do i get gloss out of a carpet => aside
  I also need splashback paint, dry within four hours => surfaces=Tiles; dry=<=4
  heat resistant => unread heat resistant
  forget the drying time => drop dry

  list the Nordtone whites => list; brand=Nordtone; family=White
  total if i bought them all => total price
  how do the first two differ => row 1; row 2; compare
  can you book me a colour consultation on the 21st => action

  old linen, is it by everhue => name old linen; check brand=Everhue
  shelf life once opened => unread shelf life
  I want a different colour to that one => family=!that

  flat emulsion over 3 litres for around 35 quid => finish=Matt; size=>3; price=~35
  scrap it, glossy pinks => new; finish=Gloss; family=Pink
  perfect thanks => -
