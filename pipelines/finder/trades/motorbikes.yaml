nouns: "motorbike | bike | motorcycle | machine"
name:
  headers: "Model | bike_model | Vehicle | Model / Variant"
  values: "Kestrel | Kestrel R | Kestrel GT | Nomad X | Nomad X Rally | Brawler | Street Brawler | Vento | Vento Sport | Black Heron | Dustdevil | Corsaro RS | Longhaul | Longhaul Deluxe | Pico | Thunderhead | Café Sixty | Ronin Mk2 | Ronin Mk3 | Sirocco | Trailhound | Bantry Twin | ZR Evo"
columns:
  make:
    type: category
    headers: "Make | manufacturer | Marque | Mfr."
    called: "make | manufacturer | brand"
    values: "Hoshida | Moto Ferrante: Ferrante | Ashworth | Kurogane: Kuro | Steinbach | Redwater Cycles: Redwater | Belloni | Takemi | Royal Denby: Denby | Zhenlong | VKR"
    absent: "Yamoto | Bridgewell | Castellan"
    before: "{v}"
    after: "by {v} | built by {v} | from {v}"
    says: "I have always ridden {v} | I am a {v} fan"
    ask: "who builds {it} | what make is {it} | whose badge is on {it}"
    question: "Any make in mind? | Which manufacturer do you like?"
  style:
    type: category
    headers: "Body type | bike_class | Style | Segment"
    called: "style | type | class"
    values: "Naked: roadster, streetfighter | Sports: superbike, race rep, sportsbike | Tourer: touring, long distance | Cruiser: chopper, bobber | Adventure: ADV, dual sport | Scooter: moped, twist and go | Trail: dirt, enduro, off-road"
    absent: "trike | quad | sidecar"
    before: "{v}"
    after: "of the {v} type | in {v} style"
    says: "I fancy a {v} | my sort of riding calls for a {v}"
    ask: "what sort of bike is {it} | what riding is {it} meant for | what class is {it} in"
    question: "What kind of riding do you do? | What style are you after?"
  branch:
    type: category
    headers: "Branch | site_loc | Showroom | Stocked At"
    called: "branch | showroom | location"
    values: "Birmingham: Brum, Bham | Manchester: Manc, Salford | Bristol | Leeds | Newcastle: Tyneside, Gateshead | Southampton: Soton"
    absent: "Cardiff | Glasgow | Norwich"
    after: "in {v} | at your {v} showroom | that I can see in {v}"
    says: "I live near {v} | I can get to {v}"
    ask: "where is {it} | which showroom has {it} | where would I go to see {it}"
    question: "Which showroom is nearest? | Where are you based?"
  extras:
    type: list
    headers: "Extras | fitted_accessories | Spec / Add-ons"
    called: "extras | accessories | kit"
    values: "Heated grips: hot grips, warm handlebars | Panniers: side cases, saddlebags | Top box: topcase | Crash bars: engine guards | Quickshifter: QS | Cruise control | Screen: windshield, windscreen"
    absent: "sat nav | dashcam | heated seat"
    after: "with {v} | fitted with {v} | that comes with {v}"
    says: "I can't do without {v} | it should already have {v}"
    ask: "what is fitted to {it} | what comes with {it} | what goodies has {it} got"
    question: "Any accessories you need? | What should it come fitted with?"
  price:
    type: number
    headers: "Price | asking_gbp | OTR (£) | Screen Price"
    called: "price | cost | budget"
    range: "900 19000 100"
    cell: "{} | £{}"
    units: "£{} | {} quid | {} pounds"
    after: "for {v} | priced {v} | going for {v}"
    says: "I have {v} to spend | I can stretch to {v}"
    min: "cheapest | lowest priced"
    max: "dearest | most expensive"
    less: "cheaper | less money"
    more: "dearer | pricier"
    ask: "how much is {it} | what do you want for {it} | what is {it} up for"
    question: "What is your budget? | How much do you want to spend?"
  engine:
    type: number
    headers: "Engine (cc) | displacement | CC | engCap"
    called: "engine size | capacity | cc"
    range: "50 1300 25"
    cell: "{} | {}cc"
    units: "{}cc | {} cc"
    before: "{v}"
    after: "with an engine of {v} | of {v}"
    says: "my licence covers {v} | I am used to {v}"
    min: "smallest engined | lowest capacity"
    max: "biggest engined | largest capacity"
    less: "smaller engined | smaller"
    more: "bigger engined | bigger"
    ask: "how big is the motor in {it} | how many cc is {it} | what size lump has {it} got"
    question: "What engine size? | How many cc are you after?"
  year:
    type: number
    headers: "Year | reg_year | First Reg. | YOM"
    called: "year | age"
    range: "2002 2025 1"
    cell: "{}"
    units: "{}"
    after: "registered {v} | built {v} | from {v}"
    says: "it should date from {v} | the year should be {v}"
    min: "oldest"
    max: "newest | youngest | most recent"
    less: "older"
    more: "newer | younger"
    ask: "how old is {it} | when was {it} registered | what year is {it}"
    question: "How old can it be? | What year are you looking for?"
  mileage:
    type: number
    headers: "Mileage | odo_miles | Miles | Odometer (mi)"
    called: "mileage | miles"
    range: "500 60000 500"
    cell: "{} | {} mi"
    units: "{} miles | {} mi"
    after: "with {v} on the clock | that has done {v}"
    says: "it should have covered {v} | I would accept {v}"
    min: "lowest mileage | least ridden"
    max: "highest mileage | most ridden"
    less: "lower mileage | less used"
    more: "higher mileage"
    ask: "what has {it} done | what is on the clock of {it} | how far has {it} been ridden"
    question: "What mileage would you accept? | How many miles at most?"
  owners:
    type: number
    headers: "Owners | prev_keepers | No. Keepers"
    called: "owners | previous keepers"
    range: "1 6 1"
    cell: "{}"
    units: "{} owners | {} keepers | {} owner"
    after: "with {v} | that has had {v}"
    says: "the logbook should show {v} | I am fine with {v}"
    min: "fewest owners"
    max: "most owners"
    less: "with fewer owners"
    more: "with more owners"
    ask: "how many people have had {it} | how many hands has {it} been through | how many keepers has {it} had"
  mot:
    type: date
    headers: "MOT expiry | mot_due | Tested Until"
    called: "MOT | MOT date"
    after: "with the MOT due {v} | whose test runs out {v}"
    says: "the MOT should expire {v} | I want the next test to fall {v}"
    min: "shortest MOT"
    max: "longest MOT"
    less: "with a shorter MOT"
    more: "with a longer MOT"
    ask: "when is {it} due its test | when does the MOT on {it} run out | how much ticket has {it} got left"
  abs:
    type: flag
    headers: "ABS | has_abs | Anti-lock"
    called: "ABS | anti-lock brakes"
    before: "ABS"
    after: "with ABS | with anti-lock brakes"
    says: "I won't ride without ABS | the brakes must be anti-lock"
    without: "without ABS | with no anti-lock"
    ask: "has {it} got ABS | are the brakes on {it} anti-lock"
    question: "Is ABS a must? | Do you want anti-lock brakes?"
  stock:
    type: detail
    kind: "code"
    headers: "Stock No | stk_id | Ref"
    called: "stock number | reference"
    ask: "what is the stock number of {it} | what reference do I quote for {it}"
lacks:
  wishes: "with a [low seat] | in [matt black] | with [shaft drive] | with full [service history] | on [finance] | with new [tyres]"
  asks: "what is the [top speed] of {it} | what [mpg] does {it} do | what [insurance group] is {it} in | has {it} been [dropped] | what is the [seat height] of {it} | how much does {it} [weigh]"
conversations: |
  125 scooter under 2k => engine=125; style=Scooter; price=<2000
  with a top box => extras=Top box
  wheres the first one => row 1; ask branch
  can i test ride it sat at 11 => action

  Sold my last bike in 1998 when the twins came along, I'm 57 now and want something for touring => style=Tourer
  needs side cases and hot grips => extras=Panniers&Heated grips
  eight grand tops => price=<=8000
  which has done the fewest miles => mileage=min
  how many people have owned it => ask owners

  kestrel r mileage => name kestrel r; ask mileage
  and the gt => name gt; ask mileage
  is it newer than 2018 => check year=>2018
  what mpg does it get => unread mpg

  what makes have you got in => choices make
  hoshida or kuro => make=Hoshida|Kurogane
  600 to 900cc => engine=600..900
  how many => count
  lets see the lot => list

  Hello, I wonder whether you have any one-owner machines at the Bristol showroom. => owners=1; branch=Bristol
  Southampton would also be within reach. => branch+=Southampton
  When does the MOT expire on the second? => row 2; ask mot
  Is there one with a longer MOT? => mot=>that

  im 5ft2 so need a low seat, and abs => unread low seat; abs=yes
  no sportsbikes => style=!Sports
  cheapest => price=min
  how many cc => ask engine

  ronin mk2 or mk3 whats the diff => name ronin mk2; name mk3; compare
  which is less money => compare price=min
  abs on both? => row all; ask abs

  I look for moto with less of 16000 km => mileage=<9942
  year 2020 or more new => year=>=2020
  who is the fabricator of last => row last; ask make
  show other from this brand => make=that

  biggest engine you have => engine=max
  top speed? => unread top speed
  what do you want for it => ask price
  yikes, something cheaper => price=<that

  do i need a full licence for a 300 => aside
  ok 125cc max then => engine=<=125
  in brum => branch=Birmingham
  others => more

  has the thunderhed done fewer miles than the sirocco => name thunderhed; name sirocco; check mileage=<that
  is the sirocco in leeds => name sirocco; check branch=Leeds
  what else is at that branch => branch=that

  adv with engine guards about 7500 quid => style=Adventure; extras=Crash bars; price=~7500
  plus cruise control => extras&=Cruise control
  make doesn't bother me => make=any
  what's fitted to the third => row 3; ask extras
  now my lad wants a moped, cheapest going => new; style=Scooter; price=min

  any trikes => style=trike
  a chopper then, in matt black => style=Cruiser; unread matt black
  anything in Cardiff => branch=Cardiff
  alright anywhere => branch=any

  yo => -
  what can i search by => help
  5 newest => top 5; year=max
  prices on those => row all; ask price

  average mileage on your Ashworths => average mileage; make=Ashworth
  what are they worth all together => total price
  which showrooms have them => choices branch

  MOT running past 1 September, no more than 2 keepers => mot=>2025-09-01; owners=<=2
  neither Zhenlong nor VKR => make=!Zhenlong|VKR
  skip the owners bit => drop owners
  has number 1 ever been dropped => row 1; unread dropped

  Is the Black Heron still there? => name Black Heron
  age and miles => ask year, mileage
  does it come with a windshield => check extras=Screen
  I'd like to part-ex my 2014 Takemi against it, 31000 miles => action

  over a litre, naked => engine=>1000; style=Naked
  between 5 and 9k => price=5000..9000
  is the top one a Steinbach => row 1; check make=Steinbach
  got a younger one => year=>that

  how many dirt bikes at Gateshead => count; style=Trail; branch=Newcastle
  and at manc => count; branch=Manchester
  without abs => abs=no
  next page => more

  got a Firehawk 750? => name Firehawk 750
  nomad x rally then => name nomad x rally
  stock ref pls => ask stock
  put 250 down to hold it for me => action

  commute is 22 miles each way on the A38 and the train's killing me. anything for three thousand or less => price=<=3000
  on finance => unread finance
  2012-2019 => year=2012..2019
  compare 1 and 3 => row 1; row 3; compare
  which has had fewer owners => compare owners=min

  which bikes have their MOT due in June => mot=--06
  soonest to run out => mot=min
  is that before the 10th of June => check mot=<2025-06-10

  Royal Denby with full service history => make=Royal Denby; unread service history
  oldest one => year=min
  what sort of bike is it => ask style
  same type, bigger motor => style=that; engine=>that

  quickshifter, sub 10k miles => extras=Quickshifter; mileage=<10000
  dont need ABS => abs=any
  what insurance group is the 2nd => row 2; unread insurance group
  k cheers mate => -

  where are the Vento Sport and the Pico => name Vento Sport; name Pico; ask branch
  is the Pico under fifteen hundred => name Pico; check price=<1500
  deliver it to Stroud on the 30th please => action

  lovely weather for a ride out => aside
  roughly 650cc, not a Belloni => engine=~650; make=!Belloni
  scrap that lot, show me your 3 most expensive => new; top 3; price=max
  nice. one day => -

  roadster or race rep, 2021 => style=Naked|Sports; year=2021
  forget the year => drop year
  hows the mileage on the first => row 1; ask mileage
  and the last => row last; ask mileage
