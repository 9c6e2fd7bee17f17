nouns: "launderette | laundromat | laundry | laundrette"
name:
  headers: "Launderette | shop_name | Business | Site"
  values: "Bubbles | Bubbles Express | The Wash House | Spin City | Suds 24 | Sunday Suds | Clean Sheets | The Corner Launderette | Camden Coin Wash | Fresh Start | Mrs Patel's Laundry | Wash and Go | Soap Opera | Tumble Town | Tumble Town 2 | Seven Seas Laundry | Best Wash | The Lost Sock | White Linen | Early Bird Launderette | Rinse and Repeat | Number 9"
columns:
  area:
    type: category
    headers: "Area | neighbourhood | District | Locality"
    called: "area | neighbourhood | part of town"
    values: "Camden: Camden Town | Hackney | Brixton | Islington | Peckham | Ealing | Fulham | Greenwich | Walthamstow | Tooting | Kilburn"
    absent: "Croydon | Soho | Wembley"
    before: "{v}"
    after: "in {v} | around {v} | near {v}"
    says: "I live in {v} | I am staying in {v} | it needs to be in {v}"
    ask: "what area is {it} in | which part of town is {it} in | what neighbourhood is {it} in"
    question: "Which area are you in? | What part of town suits you?"
  operator:
    type: category
    headers: "Operator | run_by | Owner | chainName"
    called: "operator | owner | chain"
    values: "Washwell | Brightline | Kemal Aydin: Aydin | Laundra | Doyle Brothers: Doyle | Sunita Rao: Rao | Cleanway | Foamworks | Marsh Group | Pegline"
    absent: "Spinmaster | Laundry King"
    before: "{v}"
    after: "run by {v} | owned by {v}"
    says: "I usually go to {v} | it should belong to {v}"
    ask: "who runs {it} | who owns {it} | whose is {it}"
    question: "Any chain you prefer? | Do you mind who runs it?"
  payment:
    type: category
    headers: "Payment | pay_method | Machines take"
    called: "payment | payment method"
    values: "Coins: cash, change, coin operated | Card: contactless, credit card, debit card | App: mobile app | Tokens"
    absent: "cheque | vouchers"
    after: "that takes {v} | where I can pay by {v}"
    says: "I want to pay with {v} | I can only use {v}"
    ask: "how do I pay at {it} | what do the machines at {it} take"
    question: "How would you like to pay? | Coins or card?"
  days:
    type: list
    headers: "Open days | days_open | Days | Trading days"
    called: "open days | days | opening days"
    values: "Monday: Mon | Tuesday: Tue, Tues | Wednesday: Wed | Thursday: Thu, Thurs | Friday: Fri | Saturday: Sat | Sunday: Sun"
    after: "open on {v} | that opens {v} | open {v}"
    says: "I can only go on {v} | I do my washing on {v} | it has to be open on {v}"
    ask: "what days is {it} open | which days can I go to {it} | on what days does {it} open"
    question: "Which day do you want to go? | What day suits you?"
  hours:
    type: time
    span: "yes"
    headers: "Opening hours | hours | Open-Close | openingTimes"
    called: "opening hours | hours | opening times"
    after: "open {v} | that is open {v}"
    says: "I want to go {v} | I can only get there {v}"
    min: "earliest opening | first to open"
    max: "latest closing | last to close"
    less: "open earlier"
    more: "open later"
    ask: "what time does {it} open | when does {it} close | how late is {it} open | what time does {it} shut"
    question: "What time do you want to go? | When would you come in?"
  washers:
    type: number
    headers: "Washers | n_washers | Washing machines | W/M"
    called: "washers | washing machines"
    range: "2 14 1"
    cell: "{}"
    units: "{} washers | {} washing machines | {} washer"
    after: "with {v} | that has {v}"
    says: "I need {v} | there should be {v}"
    min: "smallest | fewest washers"
    max: "biggest | largest | most washers"
    less: "smaller | fewer washers"
    more: "bigger | more washers"
    ask: "how many machines does {it} have | how big is {it}"
    question: "How many washers do you need? | How many machines at least?"
  dryers:
    type: number
    headers: "Dryers | n_dryers | Tumble dryers | T/D"
    called: "dryers | tumble dryers | driers"
    range: "1 8 1"
    cell: "{}"
    units: "{} dryers | {} dryer | {} tumble dryers"
    after: "with {v} | that has {v}"
    says: "I need {v} | it should have {v}"
    min: "fewest dryers"
    max: "most dryers"
    less: "fewer dryers"
    more: "more dryers"
    ask: "how many loads can I dry at once at {it} | how many tumblers has {it} got"
    question: "How many dryers do you need? | How many dryers at least?"
  rating:
    type: number
    headers: "Rating | review_score | Stars /5"
    called: "rating | reviews | score"
    range: "2 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | with {v}"
    says: "the reviews should be {v} | I want {v}"
    min: "worst | lowest rated"
    max: "best | top rated | best reviewed"
    less: "worse"
    more: "better | better rated"
    ask: "is {it} any good | what do people think of {it} | how many stars has {it} got"
    question: "How well reviewed should it be? | Any minimum rating?"
  service:
    type: flag
    headers: "Service wash | service_wash | Drop-off?"
    called: "service wash | drop-off | wash and fold"
    before: "drop-off | service wash"
    after: "that does service washes | with wash and fold | where they do it for you"
    says: "I want to drop it off and have it done | I need a service wash"
    without: "with no service wash | that is self-service only"
    ask: "will {it} do the washing for me | can I drop my laundry off at {it} | does {it} do service washes"
    question: "Do you want a service wash? | Would you like it done for you?"
  wifi:
    type: flag
    headers: "WiFi | has_wifi | Free Wi-Fi"
    called: "wifi | internet"
    after: "with wifi | with internet | where I can get online"
    says: "I need wifi while I wait | it must have internet"
    without: "without wifi | with no internet"
    ask: "can I get online at {it} | is there internet at {it}"
  address:
    type: detail
    kind: address
    headers: "Address | street_addr | Addr. line 1"
    called: "address | street"
    ask: "where is {it} | how do I find {it} | what street is {it} on | where exactly is {it}"
  phone:
    type: detail
    kind: phone
    headers: "Phone | tel | Contact no."
    called: "phone number | number | telephone"
    ask: "how do I ring {it} | what can I call {it} on"
lacks:
  wishes: "with [parking] | that does [dry cleaning] | that is [cheap] | that does [ironing] | with [wheelchair access] | that takes [horse rugs]"
  asks: "[how much] is a wash at {it} | does {it} sell [detergent] | how [busy] is {it} | is there a [toilet] at {it} | does {it} [deliver] | what are the [prices] at {it}"
conversations: |
  Good evening. I am looking for a launderette in Hackney that is open on Sunday and does service washes. => area=Hackney; days=Sunday; service=yes
  Could I have the address and telephone number of the first one? => row 1; ask address, phone
  How much do they charge for a load? => unread charge
  Please arrange for 2 bags to be collected on Friday at 9. => action
  How about Saturday then? => action

  6 washer 4 dryer => washers=6; dryers=4
  brixton or peckham => area=Brixton|Peckham
  actually just peckham => area=Peckham
  what time does the 2nd one shut => row 2; ask hours

  open tomorrow => days=Thursday
  after 8pm => hours=>20:00
  takes card => payment=Card
  best one => rating=max
  where is it => ask address

  is sunday suds open on monday => name sunday suds; check days=Monday
  what days then => ask days
  and bubbles express? => name bubbles express; ask days
  how much is it => unread how much

  my machine died after 11 years and ive got 3 kids and a mountain of washing, im in Tooting => area=Tooting
  need at least four dryers => dryers=>=4
  not too busy and open saturday => unread busy; days=Saturday
  is the first one open at half seven in the morning => row 1; check hours=07:30
  lifesaver thanks => -

  Could you find out if The Wash House has wifi? => name The Wash House; ask wifi
  Do they take cards, and what are the opening hours? => check payment=Card; ask hours
  I would rather have a launderette that takes cards and has wifi. => payment=Card; wifi=yes
  Are there any others? => more
  Does the last one sell detergent? => row last; unread detergent

  who runs spin city => name spin city; ask operator
  what else do they run => operator=that
  biggest => washers=max
  what area is that => ask area

  top 5 => top 5; rating=max
  open both days at the weekend => days=Saturday&Sunday
  next 3 => more; top 3
  with parking => unread parking

  hello i am tourist in London 5 days, hotel is in Camden, where i can wash clothes => area=Camden
  i have only coins => payment=Coins
  is open today the first? => row 1; check days=Wednesday
  how i find it => ask address

  I would like some information on the Camden Coin Wash laundromat, please. => name Camden Coin Wash
  Is the launderette open after six in the evening or not? => check hours=>18:00
  How many washers and dryers does it have? => ask washers, dryers
  Is there anywhere better in the same area? => rating=>that; area=that
  Thank you, that is all I needed. => -

  coin wash ealing => payment=Coins; area=Ealing
  tokens ok too => payment+=Tokens
  which opens earliest => hours=min
  number? => ask phone

  is tumble town better than tumble town 2 => name tumble town; name tumble town 2; check rating=>that
  which has more dryers => compare dryers=max
  which stays open later => compare hours=max
  islington service wash => new; area=Islington; service=yes

  what can you tell me => help
  which areas do you cover => choices area
  nothing in croydon? => area=croydon
  greenwich then => area=Greenwich
  cheapest => unread cheapest

  Can you tell me how many launderettes in Fulham are open at 7 am on a Monday? => count; area=Fulham; hours=07:00; days=Monday
  Please list them. => list
  Do they all offer a service wash? => row all; ask service
  I should like to book two machines at the second for 7.15. => row 2; action
  Make it three machines, please. => action

  eight washers and five dryers => washers=8; dryers=5
  forget the dryers => drop dryers
  4 stars or more => rating=>=4
  not washwell they shrank my jumper => operator=!Washwell
  how do you get red wine out of a shirt => aside

  the lost sock opening times => name the lost sock; ask hours
  what about soap opra => name soap opra; ask hours
  anywhere open later than that => hours=>that
  do they do dry cleaning => unread dry cleaning

  I work until 5 at the hospital, so I need a laundry in Kilburn that is open at half past eight at night. => area=Kilburn; hours=20:30
  It should be open on Tuesdays or Thursdays, and I would like them to do the ironing. => days=Tuesday|Thursday; unread ironing
  I do not need wifi. => wifi=any
  Where is the third one, and who owns it? => row 3; ask address, operator

  is best wash any good => name best wash; ask rating
  is it in walthamstow => check area=Walthamstow
  best launderette in walthamstow => rating=max; area=Walthamstow
  did it win an award or something => unread award

  laundrette open fri => days=Friday
  and it has to be open sun as well => days&=Sunday
  no app ones my phone is ancient => payment=!App
  any area => area=any
  compare the ones you showed => row all; compare

  Hello, do you have a listing for Sparkle Laundry? => name Sparkle Laundry
  Perhaps it was Seven Seas. Could you give me their number? => name Seven Seas; ask phone
  Are they open tomorrow, and can I drop my washing off there? => check days=Thursday; ask service
  I left a coat there on 3 May. Is there a ticket number for it? => unread ticket number

  self service only, more than 10 washing machines => service=no; washers=>10
  how many dryers do they have between them => total dryers
  whats the average rating => average rating
  k => -

  suds 24 address => name suds 24; ask address
  is it open at 11pm => check hours=23:00
  how do you pay there => ask payment
  is there a loo => unread loo

  Would you please recommend the three best launderettes run by Brightline? => top 3; rating=max; operator=Brightline
  Neither Camden nor Islington, please, as they are too far for me. => area=!Camden|Islington
  Does the first have at least six dryers? => row 1; check dryers=>=6
  Is it accessible by wheelchair? => unread wheelchair
  Goodbye, and thank you. => -

  I wash the kit for our under 12s, 15 shirts every week, want somewhere they do it for you => service=yes
  open before 8am => hours=<08:00
  saturday or sunday, either => days=Saturday|Sunday
  just sunday actually => days=Sunday
  set up a weekly drop off starting 1 June => action

  the Early Bird self service place, what time does it open => name Early Bird; ask hours
  wifi there? => ask wifi
  somewhere bigger => washers=>that
  how long does a cycle take => unread cycle

  I am new to London and would like a launderette with internet access and between five and ten washers. => wifi=yes; washers=5..10
  What ways of paying are there? => choices payment
  Contactless would suit me best. => payment=Card
  Please tell me on which days and at what times the second one is open. => row 2; ask days, hours

  fresh start v clean sheets => name fresh start; name clean sheets; compare
  which is better => compare rating=max
  where are they both => row all; ask address
  is it going to rain later, might just hang it out => aside

  2 dryers 4 washers hackney => dryers=2; washers=4; area=Hackney
  whichever closes last => hours=max
  is it a laundra => check operator=Laundra
  start over. whats the worst rated one => new; rating=min

  Is Number 9 launderette open at the weekend, on Saturday I mean? => name Number 9; check days=Saturday
  What would it cost to wash a double duvet there? => unread cost
  Could you ask them to have it ready by 4 o'clock? => action
  Half past five would be fine too. => action

  anywhere open at noon today in ealing => hours=12:00; days=Wednesday; area=Ealing
  not too expensive, rated about 4.5 => unread expensive; rating=~4.5
  more pls => more
  laundromats owned by the doyle brothers => new; operator=Doyle Brothers

  Please show me launderettes with better reviews than Mrs Patel's. => name Mrs Patel's; rating=>that
  Only those that offer wash and fold and are open on Wednesdays, please. => service=yes; days=Wednesday
  Which part of town is the first one in, and do they deliver? => row 1; ask area; unread deliver

  hey => -
  rinse and repeat phone and address => name rinse and repeat; ask phone, address
  same for white linen => name white linen; ask phone, address
