nouns: "watch | timepiece | wristwatch | piece"
name:
  headers: "Ref. | reference_no | Model Code | SKU"
  kind: "code"
columns:
  brand:
    type: category
    headers: "Brand | maison | Mfr | watchMake"
    called: "brand | maker | make"
    values: "Aubert & Roche: Aubert, A&R | Kessner | Halvard | Tamura | Lindqvist | Orrery | Montclaire | Bexley Watch Co: Bexley, BWC | Vostrel | Nakano | Ferrand Geneve: Ferrand | Tidemark"
    absent: "Chronell | Delacour Freres | Zenmatic"
    before: "{v}"
    after: "by {v} | from {v} | made by {v}"
    says: "I collect {v} | he has always worn {v} | it should be a {v}"
    ask: "who makes {it} | what brand is {it} | whose name is on the dial of {it}"
    question: "Any maker in mind? | Which brands do you like?"
  style:
    type: category
    headers: "Style | watch_type | Collection Cat. | Kind"
    called: "style | type | sort"
    values: "Diver: dive, diving, scuba | Dress: formal, elegant, black tie | Pilot: aviator, flieger, aviation | Field: military, army, outdoor | Racing: motorsport, driver's, rally"
    absent: "pocket | smart | nurse's fob"
    before: "{v}"
    after: "in the {v} style | with a {v} look"
    says: "I like the {v} look | she is into {v} designs"
    ask: "what sort of watch is {it} | what is {it} designed for | what style is {it}"
    question: "What style are you after? | What sort of occasions is it for?"
  movement:
    type: category
    headers: "Movement | calibre_type | Mvmt | Powered by"
    called: "movement | mechanism | calibre"
    values: "Automatic: auto, self-winding | Quartz: battery, battery powered | Manual: hand-wound, wind-up, handwinding | Solar: light powered, sun charged"
    absent: "kinetic | tuning fork"
    before: "{v}"
    after: "with a {v} movement | that is {v}"
    says: "the movement must be {v} | I prefer {v}"
    ask: "what powers {it} | what makes {it} tick | what movement is in {it} | how does {it} run"
    question: "Automatic, quartz or something else? | Which movement do you prefer?"
  strap:
    type: category
    headers: "Strap | band_material | Bracelet/Strap"
    called: "strap | band"
    values: "Leather: calfskin, suede, hide | Steel: metal, stainless, bracelet | Rubber: silicone, resin | Nylon: NATO, fabric, canvas | Titanium: ti"
    absent: "ceramic | wood | cork"
    before: "{v} strap"
    after: "on {v} | with a {v} strap | with a band in {v}"
    says: "I find {v} the most comfortable | the strap should be {v}"
    ask: "what does {it} come on | what is the band of {it} made of | which strap has {it} got"
    question: "What would you like the strap made of? | Leather, metal or rubber?"
  features:
    type: list
    headers: "Complications | functions | Extra Feat."
    called: "complications | functions | features"
    values: "Date: calendar, date window | Chronograph: chrono, stopwatch | GMT: second time zone, dual time | Moonphase: moon phase, lunar display | Alarm: buzzer | Lume: glow in the dark, luminous hands"
    absent: "tourbillon | altimeter | compass"
    before: "{v}"
    after: "with {v} | that has a {v} function"
    says: "I would use the {v} a lot | it needs {v}"
    ask: "what does {it} do besides tell the time | which complications has {it} got | what functions are on {it}"
    question: "Any functions you need? | Should it do more than tell the time?"
  price:
    type: number
    headers: "Price | rrp_gbp | Retail (£) | sellPrice"
    called: "price | cost | budget"
    range: "60 6000 20"
    cell: "{} | £{} | {}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I was thinking {v}"
    min: "cheapest | most affordable | least expensive"
    max: "dearest | most expensive | priciest"
    less: "cheaper | less pricey"
    more: "dearer | more expensive"
    ask: "how much is {it} | what would {it} set me back | what are you asking for {it} | what is the price of {it}"
    question: "What would you like to spend? | Do you have a budget?"
  size:
    type: number
    headers: "Case (mm) | diameter_mm | Case Size | Dia."
    called: "case size | diameter | size"
    range: "26 46 1"
    cell: "{} | {}mm | {} mm"
    units: "{}mm | {} mm | {} millimetres"
    before: "{v}"
    after: "with a case of {v} | measuring {v} across"
    says: "my wrist suits {v} | I usually wear {v}"
    min: "smallest | daintiest"
    max: "biggest | largest"
    less: "smaller | daintier"
    more: "bigger | larger"
    ask: "how big is {it} | how wide is the face of {it} | what does {it} measure across"
    question: "What case size do you wear? | How big a face do you like?"
  depth:
    type: number
    headers: "WR (m) | water_resistance | Depth Rating"
    called: "water resistance | depth rating"
    range: "50 500 50"
    cell: "{} | {}m | {} m"
    units: "{}m | {} metres | {} meters"
    after: "water resistant to {v} | good for {v} underwater"
    says: "it has to cope with a depth of {v} | I need {v} of water resistance"
    min: "least water resistant"
    max: "most waterproof | deepest rated"
    less: "less water resistant"
    more: "more waterproof | deeper rated"
    ask: "how deep can {it} go | how waterproof is {it} | what is the water resistance of {it}"
    question: "How much water resistance do you need? | How deep will you take it?"
  warranty:
    type: number
    headers: "Warranty (yrs) | guarantee_years | Wty"
    called: "warranty | guarantee"
    range: "1 6 1"
    cell: "{} | {} yr"
    units: "{} years | {} year | {} yrs"
    after: "guaranteed for {v} | with a warranty of {v}"
    says: "I want cover for {v} | the guarantee should run {v}"
    min: "shortest guarantee"
    max: "longest guaranteed | longest warranty"
    less: "guaranteed for less time"
    more: "guaranteed for longer | covered for longer"
    ask: "how long is {it} covered for | what guarantee comes with {it} | how many years of warranty does {it} have"
  sapphire:
    type: flag
    headers: "Sapphire | sapphire_crystal | Saph. glass?"
    called: "sapphire crystal | sapphire glass"
    before: "sapphire | scratch-resistant"
    after: "with sapphire glass | with a crystal that won't scratch"
    says: "the glass must be scratchproof | sapphire is a must"
    without: "without sapphire | with plain mineral glass"
    ask: "is the glass on {it} sapphire | is {it} scratch resistant | has {it} got a sapphire crystal"
    question: "Do you want sapphire glass? | Does scratch resistance matter?"
  used:
    type: flag
    headers: "Pre-owned | is_used | 2nd Hand"
    called: "pre-owned | second-hand"
    before: "pre-owned | second-hand | used"
    after: "that has had a previous owner | from the pre-loved cabinet"
    says: "I only buy second-hand | I want one that has been worn before"
    without: "that is brand new | that has never been worn"
    ask: "is {it} second-hand | has {it} been owned before | is {it} new or used"
    question: "New or pre-owned? | Are you after a second-hand piece?"
  link:
    type: detail
    kind: "link"
    headers: "URL | product_page | Web Link"
    called: "link | web page"
    ask: "where can I see {it} online | have you a link to {it} | what is the page for {it}"
lacks:
  wishes: "with a [green dial] | with [Roman numerals] | for [left-handers] | with [box and papers] | set with [diamonds] | that is [Swiss made]"
  asks: "how [thick] is {it} | what is the [lug width] of {it} | how [accurate] is {it} | what is the [power reserve] of {it} | what does {it} [weigh] | when was {it} last [serviced]"
conversations: |
  auto diver under 500 => movement=Automatic; style=Diver; price=<500
  300m minimum => depth=>=300
  who makes the second => row 2; ask brand
  link? => ask link

  My husband turns 60 on the 3rd of June and we've been married 32 years, so I'd like to get him something elegant => style=Dress
  I could go up to 2k => price=<=2000
  leather, he can't bear metal => strap=Leather
  can you engrave the first one with "Alan 1965" => row 1; action

  how much is KS-4410 => name KS-4410; ask price
  and the KS-4420? => name KS-4420; ask price
  is that one bigger than 40mm => check size=>40
  got anything cheaper => price=<that

  what brands do u carry => choices brand
  tamura or nakano => brand=Tamura|Nakano
  halvard is fine as well => brand+=Halvard
  how many is that => count
  show em all => list

  tiny wrists here, 34mm max => size=<=34
  with a green dial if poss => unread green dial
  which is the least expensive => price=min
  is it battery => check movement=Quartz

  I am wanting watch with stopwatch and also calendar => features=Chronograph&Date
  no rubber please => strap=!Rubber
  how many years is guarantee of the third => row 3; ask warranty
  you have with longer? => warranty=>that

  Could you tell me the difference between HV2031 and HV2090? => name HV2031; name HV2090; compare
  Which of them will go deeper? => compare depth=max
  Are they both sapphire? => row all; ask sapphire
  Much obliged. => -

  second hand aubert => used=yes; brand=Aubert & Roche
  with box and papers => unread box and papers
  dearest one => price=max
  when was it last serviced => unread serviced
  would you hold it till saturday, I can leave 200 deposit => action

  are watches a good investment => aside
  fair enough. your three priciest => top 3; price=max
  what does the last do apart from tell the time => row last; ask features

  i fly to singapore twice a month so need a second time zone => features=GMT
  should glow in the dark too => features&=Lume
  38 to 41 mm => size=38..41
  any strap, ill swap it anyway => strap=any
  others? => more

  pilot wach hand wound => style=Pilot; movement=Manual
  sorry make that self winding => movement=Automatic
  how thick is the 1st => row 1; unread thick
  ok how wide then => ask size

  what's the average price of a Kessner => average price; brand=Kessner
  and a Lindqvist => average price; brand=Lindqvist
  which movements do those come with => choices movement

  TM-0078 => name TM-0078
  has it had a previous owner => ask used
  what else have you got from that maker => brand=that
  brand new only => used=no

  something for around three hundred quid, neither quartz nor solar => price=~300; movement=!Quartz|Solar
  i'm a bricklayer so the glass has to be scratchproof => sapphire=yes
  how waterproof are they => row all; ask depth
  now for my daughter, the smallest watch you sell => new; size=min

  hi => -
  how does this work => help
  military style on a nato => style=Field; strap=Nylon
  first one, price and size => row 1; ask price, size

  is or-552 cheaper than or-560 => name or-552; name or-560; check price=<that
  does or-560 have a moon phase => name or-560; check features=Moonphase
  I'll take it => action

  20 bar or better, on a bracelet => depth=>=200; strap=Steel
  over 42mm, i like them chunky => size=>42
  drop the water resistance thing => drop depth
  whats the lug width on number two => row 2; unread lug width

  do you sell pocket watches => style=pocket
  any Chronell at all => new; brand=Chronell
  shame. bye => -

  how many solar ones have you got => count; movement=Solar
  with a five year guarantee => warranty=5
  cheapest 2 => top 2; price=min
  which of those is larger => compare size=max

  Swiss made chrono between 1000 and 2500 => unread Swiss made; features=Chronograph; price=1000..2500
  not Montclaire, had one and it broke after 8 months => brand=!Montclaire
  more please => more
  is the top one an automatic => row 1; check movement=Automatic

  I saw ref 88213 in your window, what sort of strap is it on => name 88213; ask strap
  same style but smaller => style=that; size=<that
  i don't need sapphire => sapphire=any

  whats your most waterproof piece => depth=max
  and it costs? => ask price
  ouch. how accurate is it => unread accurate
  something from a different maker => brand=!that

  cheap racing watch => price=min; style=Racing
  is it covered for at least 2 yrs => check warranty=>=2
  order 2, gift wrapped, for delivery on the 22nd => action

  my grandad left me a 1958 wind-up and it loses 5 minutes a day, any idea why => aside
  never mind. show me ones with an alarm => features=Alarm
  no preference on brand => brand=any
  less than a grand => price=<1000

  what would all the pre-owned stock add up to => total price; used=yes
  list the ones above £3,000 => list; price=>3000
  who are they by => row all; ask brand

  roughly 36mm with roman numerals => size=~36; unread roman numerals
  silicone or titanium band => strap=Rubber|Titanium
  what powers the 3rd => row 3; ask movement
  and the first? => row 1; ask movement

  vs9001 power reserve => name vs9001; unread power reserve
  is it a dive watch => check style=Diver
  where can i look at it online => ask link

  a Bexley, 4 cm across, my budget is 750 => brand=Bexley Watch Co; size=40; price=<=750
  forget the budget => drop price
  start again, just show me moonphase watches => new; features=Moonphase
  lovely, thats the sort of thing => -
