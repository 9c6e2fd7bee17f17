nouns: "pram | pushchair | stroller | buggy"
name:
  headers: "Product | model_name | Pram | itemTitle"
  values: "Dove | Dove Duo | Dove Air | Metro 2 | Metro 2 Plus | City Hopper | Little Pram | The Grey Goose | Trail 3 | Trail 3 Jogger | Twin Star | Easy Fold | Cloud Nine | Go Anywhere | Sunday Stroller | Heritage Coach | Pocket | Pocket Max | Bumble | Acorn Travel | Side by Side | Featherlight | Willow 360"
columns:
  brand:
    type: category
    headers: "Brand | manufacturer | Make | vendorName"
    called: "brand | make | maker"
    values: "Bambello | Nestor & Finch: Nestor and Finch | Tottle | Kinderwell | Lullo | Rollabye | Pipkin | Mamaluna | Urbanest | Storkline | Hartley Baby: Hartley"
    absent: "Cuddlecraft | Babylux | Wrenna"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "my sister swears by {v} | I'd like a {v} | we like {v}"
    ask: "who makes {it} | who is {it} by | what brand is {it}"
    question: "Any brand in mind? | Which make do you like?"
  style:
    type: category
    headers: "Type | pram_style | Category"
    called: "type | style | kind"
    values: "Travel system: 3 in 1 | Compact: travel size | All-terrain: off road, all terrain | Jogging: running, jogger | Traditional: classic, vintage | Umbrella: umbrella fold"
    absent: "wagon | bike trailer"
    before: "{v}"
    after: "of the {v} kind | in the {v} style"
    says: "I'm after the {v} sort | we want something {v}"
    ask: "what sort of pram is {it} | what kind is {it}"
    question: "What kind of pram are you after? | Which style suits you?"
  colour:
    type: category
    headers: "Colour | fabric_colour | Color | Shade"
    called: "colour | shade"
    values: "Black | Grey: gray, charcoal | Navy: blue, dark blue | Green: sage, olive | Beige: cream, sand | Pink: blush | Red: burgundy"
    absent: "yellow | purple | orange"
    before: "{v}"
    after: "in {v} | with {v} fabric"
    says: "I love {v} | we'd like it in {v}"
    ask: "what colour is {it} | what shade does {it} come in"
    question: "Which colour would you like? | Any colour preference?"
  includes:
    type: list
    headers: "Includes | in_the_box | Accessories | Bundle items"
    called: "accessories | extras"
    values: "Rain cover: raincover | Carrycot: bassinet, carry cot | Car seat | Footmuff: cosy toes | Cup holder | Changing bag: nappy bag | Parasol: sunshade"
    absent: "mosquito net | buggy board | phone holder"
    after: "with a {v} | that comes with a {v} | including a {v}"
    says: "I need a {v} with it | it must include a {v}"
    ask: "what comes with {it} | what is in the box with {it} | what do I get with {it}"
    question: "What should come with it? | Any accessories you need?"
  price:
    type: number
    headers: "Price (£) | rrp | Our Price | unit_price_gbp"
    called: "price | cost"
    range: "60 1400 10"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "we can spend {v} | I'd like to pay {v}"
    min: "cheapest | most affordable | least expensive"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} cost | what would I pay for {it}"
  weight:
    type: number
    headers: "Weight (kg) | weight_kg | Wt"
    called: "weight"
    range: "4 18 0.5"
    cell: "{} | {} kg"
    units: "{} kg | {}kg | {} kilos"
    after: "weighing {v} | that weighs {v}"
    says: "I can lift {v} | it should weigh {v}"
    min: "lightest | easiest to lift"
    max: "heaviest"
    less: "lighter"
    more: "heavier"
    ask: "how heavy is {it} | what does {it} weigh | how light is {it}"
  seats:
    type: number
    headers: "Seats | no_of_children | Capacity"
    called: "seats | number of seats"
    range: "1 3 1"
    cell: "{}"
    units: "{} seats | {} seat | {} seater | {} children"
    before: "{v}"
    after: "with {v} | with room for {v}"
    says: "I need {v} | it has to have space for {v}"
    min: "fewest seats"
    max: "most seats"
    less: "fewer seats"
    more: "more seats"
    ask: "how many children does {it} take | how many kids fit in {it}"
  wheels:
    type: number
    headers: "Wheels | wheel_count | No. wheels"
    called: "wheels | number of wheels"
    range: "3 6 1"
    cell: "{}"
    units: "{} wheels | {} wheel | {} wheeler"
    before: "{v}"
    after: "with {v} | on {v}"
    says: "I'd prefer {v} | it should have {v}"
    min: "fewest wheels"
    max: "most wheels"
    less: "fewer wheels"
    more: "more wheels"
    ask: "how many wheels has {it} got | how many wheels does {it} run on"
  rating:
    type: number
    headers: "Rating | avg_stars | Review score (/5)"
    called: "rating | score | stars"
    range: "2.5 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} star | {} out of 5"
    after: "rated {v} | with {v}"
    says: "reviews should give it {v} | I want {v}"
    min: "worst | lowest rated"
    max: "best | top rated | best reviewed"
    less: "worse | lower rated"
    more: "better | higher rated"
    ask: "is {it} any good | what do parents think of {it} | how is {it} rated"
  newborn:
    type: flag
    headers: "From birth | newborn_ok | Suitable 0m+"
    called: "from birth | newborn use"
    before: "newborn | from-birth"
    after: "suitable from birth | for a newborn"
    says: "it has to suit a newborn | we need it from day one"
    without: "not meant for newborns | for older babies only"
    ask: "can a newborn go in {it} | is {it} suitable from birth"
  reversible:
    type: flag
    headers: "Reversible seat | parent_facing | Rev. seat"
    called: "reversible seat | parent facing"
    before: "parent facing | reversible"
    after: "with a reversible seat | where the baby can face me"
    says: "I want the baby to face me | the seat has to turn round"
    without: "without a reversible seat | that only faces forward"
    ask: "can the baby face me in {it} | does the seat on {it} turn round"
  due:
    type: date
    headers: "Dispatch date | ships_on | Next dispatch"
    called: "dispatch date | shipping date"
    after: "shipping {v} | dispatched {v} | that goes out {v}"
    says: "it has to ship {v} | I need it sent {v}"
    min: "soonest to ship | first to be dispatched"
    max: "last to ship"
    less: "sooner | earlier"
    more: "later"
    ask: "when does {it} ship | how soon can you send {it} | when would {it} go out"
lacks:
  wishes: "that fits in a small [boot] | with [washable] covers | with an [adjustable handle] | made from [recycled] fabric | with a big [basket] | that is [second hand]"
  asks: "how long is the [guarantee] on {it} | has {it} won any [awards] | how [wide] is {it} | what [country] is {it} made in | can I take {it} on a [plane] | does {it} have [suspension]"
conversations: |
  Good morning. I am looking for a travel system in grey that is suitable from birth, and my budget is £600. => style=Travel system; colour=Grey; newborn=yes; price=<=600
  Could you tell me what the first one weighs and what comes with it? => row 1; ask weight, includes
  Please find out if it has a reversible seat. => ask reversible
  How long is the guarantee? => unread guarantee
  Thank you, I shall discuss it with my partner. => -

  3 wheel 2 seat => wheels=3; seats=2
  lightest => weight=min
  who makes it => ask brand
  what else do they do => new; brand=that

  best prams => rating=max
  top 5 => top 5; rating=max
  how much is the 3rd => row 3; ask price
  anything cheaper => price=<that
  next 3 => more; top 3

  im 32 weeks and we live on the 4th floor with no lift so it has to be under 8kg => weight=<8
  parent facing => reversible=yes
  not pink => colour=!Pink
  will the second one fit in my boot => row 2; unread boot

  Hello, I am interested in the City Hopper compact stroller. Is it suitable for a newborn or not, and what is the price? => name City Hopper; ask newborn, price
  And the Pocket Max? => name Pocket Max; ask newborn, price
  Which of the two is lighter? => compare weight=min
  I would like to order the Pocket Max for delivery on Friday. => name Pocket Max; action
  How about Tuesday, then? => action

  just found out its twins!! need two seats => seats=2
  with carrycot and raincover => includes=Carrycot&Rain cover
  1k max => price=<=1000
  how wide is the first one => row 1; unread wide
  when does it ship => ask due

  is the grey goose grey => name the grey goose; check colour=Grey
  does it come with a footmuff => check includes=Footmuff
  show me grey ones that come with a footmuff => colour=Grey; includes=Footmuff
  and a cup holder too => includes&=Cup holder

  tottle or pipkin => brand=Tottle|Pipkin
  4 stars and up => rating=>=4
  actually just pipkin => brand=Pipkin
  how many => count
  off road buggies with three wheels => new; style=All-terrain; wheels=3

  Dear Little Wheels, my daughter is expecting her second in Norwich and I should like to buy her a traditional pram in navy. => style=Traditional; colour=Navy
  It would need to be dispatched before 1 June. => due=<2025-06-01
  Is the last pram made by Hartley Baby, and how is it rated? => row last; check brand=Hartley Baby; ask rating
  Which country is it made in? => unread country
  Please gift wrap it and send it to 8 Mill Lane. => action

  dove vs dove air => name dove; name dove air; compare
  which is better => compare rating=max
  are they both ok from birth => row all; ask newborn
  can i take the dove air on a plane => name dove air; unread plane

  i need stroller for running, not too bulky => style=Jogging; unread bulky
  colour is same for me => colour=any
  the first it has how many wheel => row 1; ask wheels
  is less than 10 kilo? => check weight=<10
  you have more light => weight=<that

  wat brands do you stock => choices brand
  got any babylux => brand=babylux
  ok lullo => brand=Lullo
  rollabye is fine too => brand+=Rollabye
  list them => list

  Could you please tell me whether the Metro 2 is cheaper than the Metro 2 Plus? => name Metro 2; name Metro 2 Plus; check price=<that
  How many seats and wheels does the Metro 2 have? => name Metro 2; ask seats, wheels
  Has it won any awards? => unread awards
  May I come and try it tomorrow at half past ten? => action
  Could we make that 2pm? => action

  one seat four wheels black => seats=1; wheels=4; colour=Black
  between 200 and 350 => price=200..350
  big basket => unread big basket
  any more => more

  how heavy is the featherlight => name featherlight; ask weight
  easy fold? => name easy fold; ask weight
  is it any good => ask rating
  show me something better => rating=>that

  anything shipping tomorrow => due=2025-05-15
  by next monday then => due=<=2025-05-19
  cheap => price=min
  ill have 2 of those => action
  just 1 actually => action

  Good afternoon. I am a childminder and need a pushchair for three children, with a rain cover if possible. => seats=3; includes=Rain cover
  It does not have to be suitable from birth. => newborn=any
  Do they have reversible seats, and what do they cost? => row all; ask reversible, price
  Are the covers washable on the first? => row 1; unread washable

  hiya => -
  how does this work => help
  umbrella buggy for about 100 quid, its for nanas house => style=Umbrella; price=~100
  what colours do they come in => choices colour
  green => colour=Green

  do you sell the moonbeam deluxe => name moonbeam deluxe
  what about clowd nine => name clowd nine
  whats in the box => ask includes
  others in the same colour => colour=that

  I would like to know how many prams you have that include a car seat and weigh no more than twelve kilos. => includes=Car seat; weight=<=12; count
  What is the average price of those? => average price
  Which is the best, and who makes it? => rating=max; ask brand
  Can I pay for it in instalments? => unread instalments

  my baby wont nap in the pram any tips => aside
  anyway i want a compact, neither black nor beige => style=Compact; colour=!Black|Beige
  forward facing only => reversible=no
  forget the colour => drop colour
  which ships soonest => due=min

  is the twin star a 2 seater => name twin star; check seats=2
  and side by side => name side by side; check seats=2
  is it heavier than the twin star => name twin star; check weight=>that
  double buggies under 500 => seats=2; price=<500

  Hello, I bought a pram from your Leeds shop on 2 April and a wheel has come off. I would like to return it. => action
  Is there a returns reference I should quote? => unread returns reference
  As a replacement, please show me all-terrain prams rated above 4.5, but not by Storkline. => style=All-terrain; rating=>4.5; brand=!Storkline
  Does the second one have suspension, and when could it be sent? => row 2; unread suspension; ask due

  trail 3 jogger price => name trail 3 jogger; ask price
  does it ship before the weekend => check due=<2025-05-17
  anything sooner => due=<that
  great ta => -

  most expensive pram you do => price=max
  what kind is it => ask style
  blimey. pink strollers under £150 => new; colour=Pink; price=<150
  second hand is fine => unread second hand

  Would you be able to tell me who makes the Heritage Coach pram and whether a parasol is included? => name Heritage Coach; ask brand; check includes=Parasol
  Do you have anything else from that maker for less than £800? => brand=that; price=<800
  Could you show me the two lightest? => top 2; weight=min
  Please hold the first one for me for 3 days. => row 1; action

  4 wheeler 2 seater from birth => wheels=4; seats=2; newborn=yes
  shipping in june => due=--06
  dont mind the brand => brand=any
  whats the last one rated => row last; ask rating

  tell me about the sunday stroller => name sunday stroller
  can baby face me => ask reversible
  i need one where baby can face me => reversible=yes
  with an adjustable handle, my husband is 6ft 4 => unread adjustable handle

  We are going to Spain for 10 days and would like a little pram that weighs less than 6.5 kg, in green or beige. => weight=<6.5; colour=Green|Beige
  On second thoughts, only green, please. => colour=Green
  Is the first pushchair under £250 or not? => row 1; check price=<250
  That is perfect, thank you so much. => -

  willow 360 colour and weight => name willow 360; ask colour, weight
  is it better than the bumble => name bumble; check rating=>that
  where else can i buy the bumble => name bumble; unread buy
  are you a bot => aside

  Please could you tell me what types of pram you carry? => choices style
  I think a 3 in 1 with a changing bag, by Mamaluna. => style=Travel system; includes=Changing bag; brand=Mamaluna
  How do they differ from one another? => row all; compare
  I would like to book a demonstration for 2 people on 24 May. => action
