nouns: "washing machine | washer | machine | model"
name:
  headers: "Model No. | model_code | MPN | Appliance ref"
  kind: "code"
columns:
  brand:
    type: "category"
    headers: "Brand | manuf | Make | vendorName"
    called: "brand | make | manufacturer"
    values: "Bauknor | Mielle Haus: Mielle | Hotwell | Indura | Zanetti | Sunsang | Elektra Nord: Elektra | Bekin | Whirlwind | Haiku Home: Haiku | Gorvik"
    absent: "Candel | Servex | Maytown"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I'd like to stick with {v} | my mum swears by {v}"
    ask: "who makes {it} | whose machine is {it} | what make is {it}"
    question: "Any make you prefer? | Do you have a brand in mind?"
  fit:
    type: "category"
    headers: "Installation | fit_type | Format"
    called: "installation type | format | type"
    values: "Freestanding: standalone, free standing | Integrated: built-in, fitted, behind a cupboard door | Top loader: top loading, lid on top | Portable: tabletop, camping"
    absent: "twin tub | coin operated | wall mounted"
    before: "{v}"
    after: "that is {v} | of the {v} type"
    says: "it has to be {v} | my kitchen needs a {v} one"
    ask: "how is {it} installed | what type of machine is {it} | how does {it} go in the kitchen"
    question: "Freestanding or built-in? | How will it be installed?"
  colour:
    type: "category"
    headers: "Colour | finish | Col."
    called: "colour | finish | color"
    values: "White | Black: jet, onyx | Silver: stainless, chrome, inox | Graphite: grey, anthracite, charcoal | Cream: ivory"
    absent: "red | blue | green"
    before: "{v}"
    after: "in {v} | with a {v} finish"
    says: "it should match my {v} fridge | I'd like it in {v}"
    ask: "what shade is {it} | what finish does {it} come in | what colour is {it}"
    question: "Which colour would you like? | Any finish in mind?"
  energy:
    type: "category"
    headers: "Energy class | eu_label | Eff. rating"
    called: "energy rating | energy class | efficiency"
    values: "Class A: A rated, A-rated | Class B: B rated, B-rated | Class C: C rated, C-rated | Class D: D rated, D-rated"
    absent: "Class F | Class G"
    before: "{v}"
    after: "that is {v} | labelled {v} for energy"
    says: "with these bills it has to be {v} | the energy label should say {v}"
    ask: "how efficient is {it} | how economical is {it} | what's on the energy label of {it}"
    question: "Which energy class do you want? | How efficient should it be?"
  programs:
    type: "list"
    headers: "Programmes | cycles | Wash Progs"
    called: "programmes | cycles | settings"
    values: "Quick wash: rapid, speed wash, express cycle | Wool: woollens, cashmere, knitwear | Steam: steam refresh | Allergy: anti-allergy, hygiene | Sportswear: gym kit, activewear | Duvet: bedding, quilts | Delicates: silk, lingerie"
    absent: "pet hair | trainers | curtains"
    after: "with a {v} cycle | that has a {v} programme | with a setting for {v}"
    says: "I'd use {v} all the time | it needs a {v} setting"
    ask: "what cycles does {it} have | what can {it} wash | what's on the dial of {it}"
    question: "Any programmes you need? | Which cycles do you use?"
  price:
    type: "number"
    headers: "Price (£) | sell_price | Now | incVAT"
    called: "price | cost"
    range: "179 1499 10"
    cell: "{} | £{} | £{}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can afford {v} | we're looking to pay {v}"
    min: "cheapest | lowest priced"
    max: "most expensive | dearest"
    less: "cheaper | more affordable"
    more: "dearer | more expensive"
    ask: "how much is {it} | what does {it} sell for | what would I pay for {it}"
    question: "What's your budget? | How much do you want to pay?"
  load:
    type: "number"
    headers: "Capacity (kg) | drum_kg | Max load"
    called: "capacity | drum size | load"
    range: "4 14 1"
    cell: "{} | {} kg | {}kg"
    units: "{} kg | {}kg | {} kilos"
    after: "that holds {v} | with a drum of {v} | taking {v}"
    says: "I need to wash {v} at a time | the drum should take {v}"
    min: "smallest drum | smallest capacity"
    max: "biggest drum | largest capacity | roomiest"
    less: "smaller | with a smaller drum"
    more: "bigger | roomier"
    ask: "how much washing fits in {it} | how big is the drum on {it} | how much does {it} hold"
    question: "What size drum do you need? | How much do you wash at once?"
  spin:
    type: "number"
    headers: "Spin (rpm) | max_spin | RPM"
    called: "spin speed | spin | rpm"
    range: "800 1600 200"
    cell: "{} | {} rpm"
    units: "{} rpm | {}rpm | {} spin"
    after: "that spins at {v} | doing {v}"
    says: "it should reach {v} | I'm used to {v}"
    min: "slowest spinning"
    max: "fastest spinning | highest spin"
    less: "with a slower spin"
    more: "with a faster spin | faster spinning"
    ask: "how fast does {it} spin | how many revs does {it} do | what does {it} spin at"
    question: "What spin speed do you want? | How fast should it spin?"
  warranty:
    type: "number"
    headers: "Warranty (yrs) | gtee | cover_years"
    called: "warranty | guarantee"
    range: "1 6 1"
    cell: "{} | {} yrs | {} years"
    units: "{} years | {} yrs | {} year"
    after: "guaranteed for {v} | with cover for {v}"
    says: "I want it covered for {v} | the guarantee should last {v}"
    min: "shortest warranty"
    max: "longest warranty | longest guarantee"
    less: "with a shorter warranty"
    more: "with a longer warranty | covered for longer"
    ask: "how long is {it} covered | how long am I protected if {it} breaks | what guarantee comes with {it}"
    question: "How long a warranty do you want? | How many years of cover?"
  delivery:
    type: "date"
    headers: "Earliest delivery | deliv_date | Next van"
    called: "delivery date | delivery"
    after: "delivered {v} | that can arrive {v}"
    says: "I need it here {v} | someone is in to take it {v}"
    min: "quickest to arrive | soonest delivered"
    max: "slowest to arrive"
    less: "arriving sooner | delivered earlier"
    more: "arriving later"
    ask: "when could I have {it} | how soon can {it} get here | when would {it} turn up"
    question: "When do you need it? | Which day suits for delivery?"
  dryer:
    type: "flag"
    headers: "Washer-dryer | has_dryer | Dries?"
    called: "dryer | drying function"
    before: "wash-and-dry | combo"
    after: "that also dries | with a dryer in it"
    says: "it has to dry as well | I've nowhere to hang clothes so it must dry them"
    without: "without a dryer | that only washes"
    ask: "does {it} dry too | will {it} tumble dry | is {it} a washer-dryer"
    question: "Should it dry as well? | Do you need a dryer in it?"
  manual:
    type: "detail"
    kind: "link"
    headers: "Manual | pdf_url | Spec sheet"
    called: "manual | instructions | spec sheet"
    ask: "where are the instructions for {it} | can I download the booklet for {it} | where do I read the full specs of {it}"
lacks:
  wishes: "with a [child lock] | with [wifi] | that is [quiet] | on [finance] | with a [delay timer] | that is [reconditioned]"
  asks: "how [noisy] is {it} | how [wide] is {it} | how much [water] does {it} use | does {it} have a [child lock] | how long is the [hose] on {it} | can I get [spare parts] for {it}"
conversations: |
  9kg 1400 spin white => load=9; spin=1400; colour=White
  under 400 => price=<400
  when could i have the first => row 1; ask delivery
  ok order it, and take my old one away => action

  Ours died last night after 11 years with a full load in and I have 3 kids, I need one by Friday => delivery=<=2025-05-16
  biggest drum you've got => load=max
  how much is that => ask price
  ouch. cheaper? => price=<that

  how fast does the WM8140 spin => name WM8140; ask spin
  and the WM9160? => name WM9160; ask spin
  which holds more => compare load=max

  built in one that dries too => fit=Integrated; dryer=yes
  A rated or B rated => energy=Class A|Class B
  how wide is the second => row 2; unread wide

  Good afternoon, I wonder whether you have a top loading machine, as I can no longer bend. => fit=Top loader
  I shouldn't like to go above five hundred pounds. => price=<=500
  The colour is of no importance. => colour=any
  How long is the last one guaranteed for? => row last; ask warranty
  That is very kind, thank you. => -

  need machine with program for cashmere and for silk => programs=Wool&Delicates
  also the rapid => programs&=Quick wash
  first one is from which company => row 1; ask brand
  show other from this company => brand=that

  what makes do you sell => choices brand
  bauknor or mielle => brand=Bauknor|Mielle Haus
  gorvik at a push => brand+=Gorvik
  longest guarantee => warranty=max

  is ZT-720 black => name ZT-720; check colour=Black
  does it tumble dry => ask dryer
  how noisy is it => unread noisy
  got the manual? => ask manual

  quiet washer for a flat, 6 to 8 kilos => unread quiet; load=6..8
  wash only, no dryer => dryer=no
  how many is that => count
  lets see => list
  more => more

  do they come in red => colour=red
  what colours then => choices colour
  anthracite => colour=Graphite

  anything except hotwell or indura => brand=!Hotwell|Indura
  at least 5 yrs cover => warranty=>=5
  3 cheapest => top 3; price=min
  how efficient are they => row all; ask energy

  is the HW100 cheaper than the BK410 => name HW100; name BK410; check price=<that
  what else is different => compare

  wasing mashine deliverd tomorow => delivery=2025-05-15
  or saturday the 17th then => delivery=2025-05-17
  roughly 350 quid => price=~350
  does the top one do gym kit => row 1; check programs=Sportswear

  why does my washing smell damp => aside
  do you fix them or what, what is this chat for => help
  send an engineer on monday between 8 and 12 => action

  average price of an integrated => average price; fit=Integrated
  and standalone => average price; fit=Freestanding
  those, 1200rpm or faster => spin=>=1200

  son has eczema so an anti-allergy cycle is a must => programs=Allergy
  steam would do as an alternative => programs+=Steam
  with a child lock => unread child lock
  oh and i need a tabletop one for the caravan, cheapest going => new; fit=Portable; price=min

  e740x => name e740x
  price and drum size => ask price, load
  something bigger => load=>that
  in stainless => colour=Silver

  how many sunsangs have you got => count; brand=Sunsang
  fastest spin of them => spin=max
  would it be here before next monday => check delivery=<2025-05-19

  not white => colour=!White
  more than 10 kg, has to fit quilts => load=>10; programs=Duvet
  dont really need drying => dryer=any
  what cycles are on number 3 => row 3; ask programs

  we get the keys on 2 june so delivery after that => delivery=>2025-06-02
  between 300 and 600, on finance => price=300..600; unread finance
  ignore the price for now => drop price
  any others => more

  hello => -
  whichever arrives quickest => delivery=min
  is it freestanding => check fit=Freestanding
  how much water does it use => unread water
  fine ill have it => action

  compare LX85 and LX95 => name LX85; name LX95; compare
  which would come sooner => compare delivery=min
  is the LX95 class A => name LX95; check energy=Class A

  nothing D rated => energy=!Class D
  budget is 1k => price=<=1000
  show me six => top 6
  does the fifth spin faster than GV600 => row 5; name GV600; check spin=>that

  i live alone so smallest capacity => load=min
  what colour => ask colour
  same colour with a longer warranty => colour=that; warranty=>that
  reset. zanetti washer dryers => new; brand=Zanetti; dryer=yes

  my landlord says i have to replace it myself is that even legal => aside
  bekin, 36 month warranty => brand=Bekin; warranty=3
  how's the first one installed => row 1; ask fit
  cool => -

  can you still get spare parts for a 5512 => name 5512; unread spare parts
  what's it hold => ask load
  is that 7kg or more => check load=>=7

  ivory, any make, delivered on a sunday => colour=Cream; brand=any; delivery=Sunday
  dearest one => price=max

  I do the kit for an under 12s football team, 15 shirts a week, so it needs an activewear cycle => programs=Sportswear
  ten kilos minimum => load=>=10
  what do they spin at => row all; ask spin
  which is the least expensive => price=min
  anything that'd get here sooner than that => delivery=<that

  which energy classes do the whirlwinds come in => choices energy; brand=Whirlwind
  c rated is fine, in black or grey => energy=Class C; colour=Black|Graphite
  is the second reconditioned => row 2; unread reconditioned

  who makes the TL6000 => name TL6000; ask brand
  is it guaranteed for over two years => check warranty=>2
  right, cheers => -
