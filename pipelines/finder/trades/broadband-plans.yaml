nouns: "plan | deal | package | broadband deal | tariff"
name:
  headers: "Plan | tariff_name | Package | productLabel"
  values: "Essential | Essential Plus | Fibre 100 | Fibre 300 | Fibre 500 | Gigafast | Gigafast Pro | Home Starter | Home Max | Streamer | Night Owl | Flexi Month | Student Saver | Rural Reach | Rural Reach 2 | Family Connect | Work From Home | Lightning | Simply Online | Turbo Duo | Big Bundle | Air Hub"
columns:
  provider:
    type: "category"
    headers: "Provider | isp | Supplier | networkName"
    called: "provider | supplier | ISP"
    values: "Zipline | Brightnet: Bright Net | Hollow Oak Telecom: Hollow Oak, HOT Telecom | Quanta | Loop | Fenlink | Pylon | Kite Communications: Kite, Kite Comms | Nimbus | Redwire | TrueBand: True Band"
    absent: "Skylark | Voxa | Netherfield"
    before: "{v}"
    after: "from {v} | with {v} | supplied by {v}"
    says: "I'd like to go with {v} | my neighbour swears by {v}"
    ask: "who is {it} with | which company sells {it} | who would bill me for {it}"
    question: "Do you have a provider in mind? | Any supplier you prefer?"
  tech:
    type: "category"
    headers: "Connection | access_tech | Line type | bearer"
    called: "connection type | technology | kind of line"
    values: "Full fibre: FTTP, fibre to the home, FTTH | Part fibre: FTTC, fibre to the cabinet, VDSL | Cable: coax, DOCSIS | ADSL: copper, DSL | Mobile: 5G, 4G, SIM-based | Satellite: dish"
    absent: "dial-up | leased line | microwave"
    before: "{v}"
    after: "over {v} | on {v} | using {v}"
    says: "our street has {v} | we can only get {v}"
    ask: "how does {it} reach the house | what sort of line is {it} | what does {it} run over"
    question: "What kind of connection can you get? | Which type of line do you want?"
  audience:
    type: "category"
    headers: "Segment | customer_type | For | mktSeg"
    called: "customer type | segment"
    values: "Home: residential, household, domestic | Business: office, commercial, small firm | Student: uni, undergrad | Social tariff: low income, benefits"
    absent: "military | charity"
    before: "{v}"
    after: "for {v} customers | aimed at {v} users"
    says: "I'd be a {v} customer | it's for {v} use"
    ask: "who is {it} meant for | who can sign up to {it} | who is {it} aimed at"
    question: "Is it for home or business? | Who is the connection for?"
  extras:
    type: "list"
    headers: "Includes | bundled_extras | Add-ons | inclFeatures"
    called: "extras | add-ons | perks"
    values: "TV: telly, television, channels | Landline: home phone, calls | Mesh wifi: boosters, extenders, whole-home wifi | Static IP: fixed IP | Antivirus: security software | Parental controls: child filter, content filter"
    absent: "VPN | cloud storage | games console"
    after: "with {v} | that includes {v} | bundled with {v}"
    says: "I want {v} thrown in | we also need {v}"
    ask: "what comes with {it} | what do they throw in with {it} | what else do I get on {it}"
    question: "Do you want anything bundled in? | Which extras matter?"
  speed:
    type: "number"
    headers: "Download (Mbps) | avg_down_mbps | Speed | dlSpeed"
    called: "speed | download speed"
    range: "10 1200 10"
    cell: "{} | {} Mbps | {}Mb"
    units: "{} Mbps | {} meg | {}mb | {} megabits"
    before: "{v}"
    after: "running at {v} | with downloads of {v}"
    says: "we need {v} | I want to get {v}"
    min: "slowest"
    max: "fastest | quickest"
    less: "slower"
    more: "faster | quicker"
    ask: "how fast is {it} | how many meg is {it} | how quick are downloads on {it}"
    question: "How fast does it need to be? | What speed are you after?"
  monthly:
    type: "number"
    headers: "£/month | monthly_cost | Price pcm | MRC"
    called: "monthly price | price | monthly cost"
    range: "12 90 0.5"
    cell: "{} | £{} | £{}/mo"
    units: "£{} | {} a month | {} quid a month | £{} pcm"
    after: "for {v} | costing {v} | at {v}"
    says: "I can pay {v} | the bill should be {v}"
    min: "cheapest | lowest cost"
    max: "most expensive | dearest"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "how much is {it} | what would my bill be on {it} | what does {it} cost each month"
    question: "What can you spend a month? | What's your monthly budget?"
  term:
    type: "number"
    headers: "Contract (mths) | min_term | Tie-in | termMonths"
    called: "contract length | term | tie-in"
    range: "1 24 1"
    cell: "{} | {} months | {}m"
    units: "{} months | {} mths"
    after: "lasting {v} | on a contract of {v} | that ties me in for {v}"
    says: "I can commit for {v} | I'll sign for {v}"
    min: "shortest | most flexible"
    max: "longest"
    less: "shorter | more flexible"
    more: "longer"
    ask: "how long am I locked into {it} | when could I leave {it} | how long does {it} run"
    question: "How long are you happy to commit? | What contract length suits you?"
  install:
    type: "number"
    headers: "Install (weeks) | activation_wks | Go-live wait | leadTime"
    called: "installation time | wait | lead time"
    range: "1 6 1"
    cell: "{} | {} wks"
    units: "{} weeks | {} wks"
    after: "installed in {v} | that goes live in {v}"
    says: "I need to be online in {v} | I can wait {v}"
    min: "soonest installed | quickest to set up"
    max: "slowest to install"
    less: "installed sooner"
    more: "installed later"
    ask: "how soon can {it} be connected | how long is the wait for {it} | how many weeks until {it} is live"
  ends:
    type: "date"
    headers: "Offer ends | promo_expiry | Valid until | offerEnd"
    called: "offer end date | expiry | deadline"
    after: "expiring {v} | with the offer ending {v}"
    says: "the offer should run out {v} | I want a promotion that ends {v}"
    min: "soonest to expire | first to end"
    max: "last to expire"
    less: "expiring sooner"
    more: "expiring later"
    ask: "when does the offer on {it} run out | how long have I got to decide on {it} | what is the last day to get {it}"
  fixed:
    type: "flag"
    headers: "Fixed price | no_price_rise | Price lock? | priceFrozen"
    called: "fixed price | price lock | price freeze"
    before: "fixed-price | price-locked"
    after: "with no mid-contract rises | where the price stays put"
    says: "I don't want the bill going up | I'm sick of April increases"
    without: "without a price lock | on a variable price"
    ask: "is the price of {it} frozen | will {it} stay the same price | is {it} price-locked"
    question: "Do you want the price fixed? | Is a price freeze important?"
  unlimited:
    type: "flag"
    headers: "Unlimited | uncapped_data | No cap? | unltd"
    called: "unlimited data | unlimited usage"
    before: "unlimited | uncapped"
    after: "with no data cap | with unlimited downloads"
    says: "I never want to run out of data | we can't have a usage limit"
    without: "with a data cap | with a usage allowance"
    ask: "is {it} uncapped | can I download as much as I like on {it} | is {it} unlimited"
  link:
    type: "detail"
    kind: "link"
    headers: "URL | signup_link | Deal page | affLink"
    called: "link | website | deal page"
    ask: "where can I read more on {it} | have you a page for {it} | where is {it} online"
lacks:
  wishes: "with low [ping] | with [cashback] | with no [credit check] | with a UK [call centre] | where I can use my [own router] | with no [setup fee]"
  asks: "what is the [upload] like on {it} | is there an [exit fee] on {it} | does {it} cover my [postcode] | how [reliable] is {it} | which [router] comes with {it} | can I keep my [email address] on {it}"
conversations: |
  fttp under 30 a month => tech=Full fibre; monthly=<30
  fastest => speed=max
  how long am i tied in => ask term
  whats the upload => unread upload

  We've been with the same lot for 9 years and they've just put it up to 58 quid, cheek of it. I want one where the price can't go up. => fixed=yes
  35 is as high as I'll go => monthly=<=35
  The wife still uses the home phone so we need that => extras=Landline
  Who's the second one with? => row 2; ask provider
  Right, switch me over from the 1st of July => action

  gigafast pro => name gigafast pro
  how much => ask monthly
  and fibre 500 => name fibre 500; ask monthly
  is it slower than Lightning => name Lightning; check speed=<that

  i am student, i stay only nine months in this country so contract not more than this => audience=Student; term=<=9
  without credit check is possible? => unread credit check
  which is most cheap => monthly=min

  at least half a gig => speed=>=500
  w/ telly and boosters => extras=TV&Mesh wifi
  child filter as well => extras&=Parental controls
  prices for all three => row all; ask monthly

  Hello, would you kindly tell me which suppliers you compare? => choices provider
  I would consider Nimbus or Quanta. => provider=Nimbus|Quanta
  Perhaps Fenlink as well. => provider+=Fenlink
  Until when is the first offer valid? => row 1; ask ends

  which deals expire this friday => ends=2025-05-16
  how many is that => count
  what about ones that run out in june => ends=--06
  show all => list

  we're on a farm 4 miles from the exchange, so 5g or satellite => tech=Mobile|Satellite
  no data cap => unlimited=yes
  how reliable is the last one => row last; unread reliable
  how soon could it be put in => ask install

  rural reach or rural reach 2, whats the difference => name rural reach; name rural reach 2; compare
  which has the shorter contract => compare term=min
  r they both unlimited => row all; ask unlimited

  anything but redwire, never again => provider=!Redwire
  about 150 meg => speed=~150
  one year contract => term=12
  next => more

  what is a megabit anyway => aside
  what can you help with => help
  top five cheapest household packages => top 5; monthly=min; audience=Home

  moving into number 42 soon and have to be online within a fortnight => install=<=2
  no copper and no 4g => tech=!ADSL|Mobile
  is the first over 100mb => row 1; check speed=>100
  need quicker than that => speed=>that

  office line with fixed ip => audience=Business; extras=Static IP
  40-70 pcm => monthly=40..70
  link for no 3 => row 3; ask link
  and for my mum, she's on benefits, cheapest you have => new; audience=Social tariff; monthly=min

  what do people pay on average for cable => average monthly; tech=Cable
  and fttc? => average monthly; tech=Part fibre
  huh ok => -

  does famly conect come with antivirus => name famly conect; check extras=Antivirus
  what does it come with then => ask extras
  what else do that company do => provider=that

  low ping for gaming, 300mbps plus => speed=>=300; unread low ping
  less than 18 months => term=<18
  provider whatever => provider=any
  1 v 2 => row 1; row 2; compare

  my internet has been down since 7 this morning => aside
  can you send an engineer tomorrow between 2 and 4 => action

  is Streamer cheaper than Night Owl => name Streamer; name Night Owl; check monthly=<that
  which offer ends first => compare ends=min
  is there an exit fee => unread exit fee

  I get paid on the 30th so the offer has to end after 30 May => ends=>2025-05-30
  uncapped and price locked => unlimited=yes; fixed=yes
  actually I can live without the price lock => fixed=any
  what sort of line is the top one => row 1; ask tech

  voxa deals => provider=voxa
  kite then => provider=Kite Communications
  what connection types have they got => choices tech
  any with cashback => unread cashback

  rolling one month contract => term=1
  something cheaper than the second => row 2; monthly=<that
  remove the contract length => drop term

  Got a leaflet about the Mega Saver 900, have you got it => name Mega Saver 900
  try big bundle => name big bundle
  is that with pylon => check provider=Pylon
  does it cover my postcode => unread postcode

  yo => -
  theres 6 of us in the house all streaming, want a gig or better => speed=>=1000
  whichever can be installed soonest => install=min
  will the price stay the same => ask fixed
  sign me up => action

  how many capped plans does loop have => count; unlimited=no; provider=Loop
  i barely use it, 20 quid tops => monthly=<=20
  how fast are they and how long's the contract => row all; ask speed, term

  whats the next offer to expire => ends=next
  who's it meant for => ask audience
  same kind of line from a different firm => tech=that; provider=!that

  brightnet, two years, with a vpn => provider=Brightnet; term=24; extras=vpn
  start again. no tv, just internet for less than twenty five pounds => new; extras=!TV; monthly=<25
  is that everything or are there more => more
  brill thanks => -

  I'm 78 and only do emails, the slowest one will be plenty => speed=min
  Does it include calls? => check extras=Landline
  Could I keep my email address? => unread email address
  Please have somebody ring me after 3 => action

  zipline fibre to the home 200-600 meg => provider=Zipline; tech=Full fibre; speed=200..600
  offer still on til at least june 10 => ends=>=2025-06-10
  would the 2nd be live in under 3 weeks => row 2; check install=<3
  one with a shorter tie-in than that => term=<that

  how long's the contract on essential plus => name essential plus; ask term
  home max? => name home max; ask term
  what router do you get => unread router

  lease is six months so nothing longer than that => term=<=6
  total monthly for those => total monthly
  wipe that and show me the 2 quickest business lines => new; top 2; speed=max; audience=Business
