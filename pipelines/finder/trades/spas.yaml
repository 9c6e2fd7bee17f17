nouns: "spa | day spa | retreat | place"
name:
  headers: "Spa | venue_name | Establishment | propertyName"
  values: "Willowmere | Willowmere Lodge | The Salt House | The Bath House at Corby Hill | Aqua Serena | Aqua Serena Riverside | Fernleigh Hall | Stillwater | Ember and Stone | Lotus Court | Hartwell Springs | Moss Rooms | The Old Pump Room | Juniper Barn | Halcyon | Halcyon Too | Cedar Steam Club | Marlowe Manor | Blue Grotto | Nordhavn Baths | Thistledown | Santi Garden"
columns:
  area:
    type: category
    headers: "Area | city_zone | Part of town | Sector"
    called: "area | part of town | side of town | district"
    values: "North: northern, north side, north end | South: southern, south side | East: eastern, east end | West: western, west end, westside | Centre: central, downtown, middle of town, center"
    absent: "airport | harbour | suburbs"
    before: "{v}"
    after: "in the {v} | over in the {v} | somewhere {v} | located in the {v}"
    says: "I'm staying in the {v} | we live in the {v} | the {v} is easiest for me to get to"
    ask: "whereabouts is {it} | which side of town is {it} on | what area is {it} in | roughly where would I find {it}"
    question: "Which part of town suits you? | Is there an area you'd prefer?"
  band:
    type: category
    headers: "Price band | price_range | Tier | Cost level"
    called: "price range | price band | price | price bracket"
    values: "Budget: cheap, inexpensive, affordable, low cost | Moderate: mid-range, moderately priced, mid-priced | Luxury: expensive, upmarket, high end, posh"
    absent: "free | pay what you can"
    before: "{v}"
    after: "in the {v} range | at the {v} end | with {v} prices"
    says: "I'd like to keep it {v} | we're thinking {v} | price-wise, {v}"
    ask: "how pricey is {it} | what does {it} cost, roughly | what price bracket is {it} in | what sort of money is {it}"
    question: "What price range did you have in mind? | Budget, moderate or luxury?"
  style:
    type: category
    headers: "Type | spa_style | Concept | Cat."
    called: "type | style | kind of spa"
    values: "Hotel: resort, country house | Thermal: hot springs, mineral baths, geothermal | Hammam: Turkish bath, Moroccan | Nordic: Scandinavian, Finnish, Scandi | Medical: medspa, clinical | Ayurvedic: ayurveda, Indian | Japanese: onsen, sento"
    absent: "Korean | Russian banya | Balinese"
    before: "{v}"
    after: "of the {v} kind | in the {v} style | with a {v} concept"
    says: "I fancy the {v} sort | we love {v} places | I've always wanted to try {v}"
    ask: "what kind of place is {it} | what style is {it} | what tradition does {it} follow"
    question: "What kind of spa are you after? | Any particular style?"
  treatments:
    type: list
    headers: "Treatments | services_offered | Menu | Therapies avail."
    called: "treatments | therapies | services"
    values: "Massage: back rub, deep tissue, Swedish massage | Facial: face treatment, skin peel | Manicure: nails, mani, gel polish | Reflexology: foot therapy, pressure points | Body wrap: seaweed wrap, mud wrap | Hot stones: heated stones, lava stones | Flotation: float tank, sensory deprivation | Scrub: exfoliation, body polish | Aromatherapy: essential oils"
    absent: "acupuncture | reiki | botox | cupping"
    after: "offering {v} | that does {v} | with {v} on the menu | where I can get {v}"
    says: "I'm mainly going for {v} | she'd love {v} | they need to do {v}"
    ask: "what can I have done at {it} | which treatments does {it} offer | what's on the menu at {it} | what does {it} do"
    question: "Which treatment would you like? | What would you like to have done?"
  grade:
    type: number
    headers: "Stars | grade_1_5 | Rating (out of 5) | starRating"
    called: "stars | rating | grade | star rating"
    range: "1 5 1"
    cell: "{} | {} stars | {}/5"
    units: "{} stars | {} star | {} out of five"
    after: "with {v} | rated {v} | graded {v}"
    says: "it should have {v} | I only go to places with {v}"
    min: "lowest rated | worst graded"
    max: "best rated | top rated | highest graded"
    less: "lower rated | with fewer stars"
    more: "better rated | with more stars | higher graded"
    ask: "how many stars has {it} got | how is {it} rated | what did the inspectors give {it} | how good is {it}"
    question: "How many stars should it have? | Does the rating matter to you?"
  rooms:
    type: number
    headers: "Treatment rooms | n_rooms | Cabins | Rms"
    called: "treatment rooms | rooms | size"
    range: "2 24 1"
    cell: "{} | {} rooms"
    units: "{} rooms | {} treatment rooms"
    after: "with {v} | that has {v}"
    says: "we'd need {v} | it ought to have {v}"
    min: "smallest | most intimate"
    max: "biggest | largest"
    less: "smaller | more intimate"
    more: "bigger | larger"
    ask: "how big is {it} | how many rooms does {it} have | what size is {it}"
    question: "How many treatment rooms do you need? | A big place or a small one?"
  pool:
    type: flag
    headers: "Pool | has_pool | Swimming? | pool (Y/N)"
    called: "pool | swimming pool"
    after: "with a pool | where I can swim | that has a swimming pool"
    says: "I'd like a swim as well | there has to be a pool"
    without: "without a pool | with no swimming pool"
    ask: "can you swim at {it} | has {it} got a pool | is there somewhere to do lengths at {it}"
    question: "Do you want a pool? | Will you want to swim?"
  parking:
    type: flag
    headers: "Parking | on_site_parking | Car park | freeParking"
    called: "parking | car park"
    after: "with parking | with its own car park | where I can leave the car"
    says: "I'm driving so I need to park | we'll need a parking space"
    without: "without parking | with no car park"
    ask: "can I park at {it} | is there anywhere to leave the car at {it} | does {it} have parking"
    question: "Do you need parking? | Are you coming by car?"
  adults:
    type: flag
    headers: "Adults only | over_18s | No children | 18+"
    called: "adults only | child-free policy"
    before: "adults-only | child-free"
    after: "for adults only | with no kids around | just for grown-ups"
    says: "I don't want children running about | it must be over 18s only"
    without: "that allows children | where kids are welcome | open to families"
    ask: "is {it} adults only | is {it} child-free | is {it} just for grown-ups"
    question: "Should it be adults only? | Would you prefer somewhere without children?"
  phone:
    type: detail
    kind: phone
    headers: "Phone | reception_tel | Contact no. | Tel"
    called: "phone number | number | telephone"
    ask: "how do I ring {it} | what's the number for {it} | can I have a phone number for {it}"
  address:
    type: detail
    kind: address
    headers: "Address | street_addr | Find us | addressLine1"
    called: "address | street | postcode"
    ask: "what street is {it} on | what's the address of {it} | what do I tell the taxi driver for {it}"
  blurb:
    type: text
    headers: "Description | about_text | Overview | Our notes"
    called: "description | overview"
    values: "Candlelit vaults beneath a former brewery, with silence kept throughout. | A rooftop hot tub looks out over the cathedral and the skyline. | Log cabins in birch woodland, with a wood-fired sauna and an ice plunge. | Restored Victorian baths with original mosaic tiles and stained glass. | Known for champagne afternoon tea served in the orangery. | A Himalayan salt cave and a eucalyptus steam room are the main draws. | Walled lavender garden with hammocks and morning yoga. | Private suites for couples, each with a copper bathtub. | Uses only organic, vegan products blended on the premises. | Therapists are trained in pregnancy care and sports recovery. | Lakeside terrace with fire pits and heated loungers."
    ask: "what is {it} like | tell me about {it} | describe {it} | what's special about {it}"
lacks:
  wishes: "with [wheelchair access] | that takes [gift vouchers] | with a [gym] | that allows [dogs] | with [female therapists] | open on [bank holidays]"
  asks: "are [robes] provided at {it} | what is the [cancellation policy] at {it} | does {it} have [wifi] | who [owns] {it} | how [busy] does {it} get | should I [tip] at {it}"
conversations: |
  cheap spa north side => band=Budget; area=North
  with parking => parking=yes
  number for the first one pls => row 1; ask phone
  cheers => -

  Good morning. I am looking for a four star spa in the centre, if you have such a thing. => grade=4; area=Centre
  Could you tell me whether the second has a swimming pool? => row 2; ask pool
  And the address and telephone number, please. => ask address, phone
  Thank you, you have been most helpful. => -

  my mum turns 70 in June and my sister Jo and I want to spoil her somewhere really posh => band=Luxury
  she loves having her nails done => treatments=Manicure
  has to do facials as well => treatments&=Facial
  which has the best rating => grade=max
  lovely, book it for 3 of us on the 21st => action

  is halcyon adults only => name halcyon; ask adults
  and Halcyon Too? => name Halcyon Too; ask adults
  which of those two is bigger => compare rooms=max

  what kinds of spa are there => choices style
  turkish bath or onsen sounds fun => style=Hammam|Japanese
  don't mind which side of town => area=any
  any others => more

  i want place for massage, not expensive one => treatments=Massage; band=!Luxury
  is possible swim in number three? => row 3; ask pool
  they give towel? => unread towel

  rooftop hot tub => about rooftop hot tub
  wherabouts is the top one => row 1; ask area
  anything else in that part of town => area=that

  how many have five stars => count; grade=5
  list them => list
  are any of them out west? just show me those => area=West

  hello there => -
  what can I ask you => help
  ok somewhere with no kids around, 3 stars or better => adults=yes; grade=>=3
  south or east => area=South|East
  central would work too => area+=Centre
  whats the last one like => row last; ask blurb

  compare Willowmere with Fernleigh Hall => name Willowmere; name Fernleigh Hall; compare
  can I park at both? => row all; ask parking

  does the salt house do reflexology => name salt house; check treatments=Reflexology
  what do they do then => ask treatments
  find me one with more stars than that => grade=>that

  acupuncture => treatments=acupuncture
  hm ok float tank then => treatments=Flotation
  somewhere that takes gift vouchers => unread gift vouchers

  hen party, 14 of us coming down from Leeds, we need at least ten treatment rooms => rooms=>=10
  anywhere but the east end => area=!East
  something bigger than the first one => row 1; rooms=>that
  can you hold it for Saturday => action

  top 5 best rated => top 5; grade=max
  how pricey is the fourth => row 4; ask band
  is it in the south => check area=South

  scandi spa w/ pool + car park => style=Nordic; pool=yes; parking=yes
  actually we're getting the train, no need for parking => parking=any
  mid-priced ideally => band=Moderate
  scrap all that. which is the smallest place you list => new; rooms=min

  adress of aqua serina riverside => name aqua serina riverside; ask address
  how far is it from the station => unread station
  ok what about the stars => ask grade

  I'm bringing my two daughters, 9 and 12, so children have to be allowed => adults=no
  they'll want to swim => pool=yes
  is the middle one a cheap one => row 2; check band=Budget
  does it have a creche => unread creche

  Is Stillwater rated higher than Moss Rooms? => name Stillwater; name Moss Rooms; check grade=>that
  How many rooms does each have? => row all; ask rooms

  neither medical nor hotel, those feel so sterile => style=!Medical|Hotel
  fewer than 8 rooms => rooms=<8
  anything candlelit? => about candlelit
  perfect => -

  does a sauna help with a cold => aside
  well anyway, hot springs with wheelchair access => style=Thermal; unread wheelchair access
  how many is that => count

  have you got the Golden Palm => name Golden Palm
  juniper barn then => name juniper barn
  what sort of spa is it and how many stars => ask style, grade
  show me others in the same price bracket => band=that
  more => more

  seaweed wrap and a scrub, same visit => treatments=Body wrap&Scrub
  between 2 and 4 stars => grade=2..4
  forget the stars => drop grade
  how do 1 and 3 differ => row 1; row 3; compare

  whats the average rating of the budget places => average grade; band=Budget
  and the luxury ones? => average grade; band=Luxury
  which areas are those in => choices area

  I'm 28 weeks along, who does pregnancy care => about pregnancy care
  any price is fine => band=any
  do they have female therapists at the first => row 1; unread female therapists
  how do i ring them => ask phone

  ayurveda downtown => style=Ayurvedic; area=Centre
  sorry I meant north => area=North
  now for my brother, a separate thing: hot stones somewhere affordable => new; treatments=Hot stones; band=Budget
  send him a voucher for 50 quid => action

  tell me about ember and stone => name ember and stone; ask blurb
  has it got more than 3 stars => check grade=>3
  id prefer a diffrent style to that => style=!that
  korean maybe => style=korean

  somewhere with about a dozen rooms, over three stars => rooms=~12; grade=>3
  one without a pool, chlorine sets off my eczema => pool=no
  whats the cancellation policy => unread cancellation policy
  are you a real person => aside

  how many treatment rooms are there altogether in the west => total rooms; area=West
  give me the two largest => top 2; rooms=max
  which one has more stars => compare grade=max

  what therapies can I choose from => choices treatments
  essential oils or reflexology, and a lavender garden would be heaven => treatments=Aromatherapy|Reflexology; about lavender garden
  is it dog friendly => unread dog friendly
  never mind, bye => -
