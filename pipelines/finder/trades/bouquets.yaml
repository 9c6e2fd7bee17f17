nouns: "bouquet | arrangement | bunch | posy"
name:
  headers: "Bouquet | product_name | Design | Title"
  values: "Morning Glory | Sweet Nothings | Scarlet Dozen | Scarlet Dozen Deluxe | Cottage Garden | Cottage Garden Petite | Lemon Sorbet | The Florence | The Matilda | Quiet Thoughts | Hello Baby | Midsummer Meadow | Blush | Blush Grande | Amethyst | Harvest Moon | Snowfall | Tropicana Sunset | Just Because | Paris in Spring | Wild at Heart | Peaches and Cream"
columns:
  flowers:
    type: list
    headers: "Flowers | main_stems | Contains | Varieties"
    called: "flowers | blooms | varieties"
    values: "Roses: rose, spray roses | Lilies: lily, stargazers | Tulips: tulip | Peonies: peony | Sunflowers: sunflower, helianthus | Carnations: dianthus | Orchids: orchid, cymbidium | Freesias: freesia | Gerberas: gerbera daisies, germini | Chrysanthemums: chrysanths, mums | Hydrangeas: hortensia | Gypsophila: baby's breath, gyp"
    absent: "daffodils | dahlias | poppies | irises"
    before: "{v}"
    after: "with {v} | made of {v} | that has {v} in it | featuring {v}"
    says: "she adores {v} | his favourites are {v} | there must be {v} in it"
    ask: "what's in {it} | which flowers does {it} have | what is {it} made up of | what blooms go into {it}"
    question: "Any favourite flowers? | Which flowers should be in it?"
  colour:
    type: category
    headers: "Colour | palette | Main colour | colourTheme"
    called: "colour | palette | colour scheme | shade"
    values: "Red: crimson, ruby | Pink: rosy, fuchsia, cerise | White: cream, ivory | Yellow: golden, lemony | Purple: lilac, mauve, violet | Orange: apricot, coral | Mixed: multicoloured, rainbow, all colours"
    absent: "blue | black | green"
    before: "{v}"
    after: "in {v} | in {v} tones | that's mostly {v}"
    says: "she likes {v} | the theme is {v} | I was picturing {v}"
    ask: "what colour is {it} | what shades are in {it} | what tones does {it} come in"
    question: "Which colours do they like? | Do you have a colour in mind?"
  occasion:
    type: category
    headers: "Occasion | occasion_tag | Collection | Suits"
    called: "occasion | event"
    values: "Birthday: bday, many happy returns | Romance: anniversary, valentines, date night | Sympathy: funeral, condolences, bereavement | New baby: newborn, birth, christening | Thank you: thanks, appreciation | Get well: recovery, hospital visit | Wedding: bridal, bridesmaid | Congratulations: graduation, new job, well done"
    absent: "Halloween | Diwali | Easter"
    before: "{v}"
    after: "for {v} | suitable for {v} | meant for {v}"
    says: "it's for {v} | the occasion is {v} | I need to mark a {v}"
    ask: "what occasion is {it} for | when would you send {it} | what is {it} meant to say"
    question: "What's the occasion? | What are the flowers for?"
  wrap:
    type: category
    headers: "Presentation | pack_type | Comes in | Format"
    called: "presentation | packaging | wrapping"
    values: "Hand-tied: paper wrapped, tied with ribbon | Vase: glass vase, jug | Hatbox: hat box, round box | Letterbox: flat pack, postal | Basket: wicker, trug"
    absent: "wreath | teacup | terrarium"
    before: "{v}"
    after: "in a {v} | presented as {v} | that comes as a {v}"
    says: "I'd prefer a {v} | make it the {v} sort"
    ask: "how does {it} come | how is {it} presented | what does {it} arrive in"
    question: "How would you like it presented? | Hand-tied, or in something?"
  price:
    type: number
    headers: "Price | price_inc_vat | Cost (£) | Amt"
    called: "price | cost | budget"
    range: "18 140 1"
    cell: "{} | £{} | £{}.00"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | costing {v} | at {v}"
    says: "I want to spend {v} | we've collected {v}"
    min: "cheapest | least expensive | most affordable"
    max: "most expensive | dearest | most extravagant"
    less: "cheaper | less dear"
    more: "pricier | more extravagant"
    ask: "how much is {it} | what do you charge for {it} | what does {it} come to"
    question: "How much would you like to spend? | What's your budget?"
  stems:
    type: number
    headers: "Stems | stem_count | No. of stems | Qty stems"
    called: "stems | stem count | size"
    range: "6 50 1"
    cell: "{} | {} stems"
    units: "{} stems | {} flowers | {} blooms"
    after: "with {v} | of {v}"
    says: "I'd like {v} in it | it should have {v}"
    min: "smallest | daintiest"
    max: "biggest | fullest | largest"
    less: "smaller | daintier"
    more: "bigger | fuller"
    ask: "how big is {it} | how many stems are in {it} | how many flowers do you get in {it}"
    question: "How many stems would you like? | How big should it be?"
  life:
    type: number
    headers: "Vase life (days) | fresh_days | Lasts | Freshness gtee"
    called: "vase life | freshness"
    range: "4 14 1"
    cell: "{} | {} days"
    units: "{} days"
    after: "that lasts {v} | staying fresh for {v}"
    says: "it needs to keep for {v} | they should look good for {v}"
    min: "shortest lived | quickest to wilt"
    max: "longest lasting | slowest to wilt"
    less: "shorter lived"
    more: "longer lasting | that keeps longer"
    ask: "how long will {it} last | how soon does {it} wilt | how many days does {it} stay fresh"
    question: "How long should they last? | Do they need to keep for a while?"
  delivery:
    type: date
    headers: "Earliest delivery | next_dispatch_date | Delivery day | Deliv."
    called: "delivery date | delivery day | delivery"
    after: "arriving {v} | delivered {v} | that can be there {v}"
    says: "it has to arrive {v} | I need them {v}"
    min: "soonest to arrive | quickest to deliver | earliest"
    max: "last to arrive | latest"
    less: "sooner | arriving earlier"
    more: "later | arriving later"
    ask: "when would {it} arrive | how soon can {it} get here | what day is {it} delivered"
    question: "When should it arrive? | Which day do you need it?"
  scented:
    type: flag
    headers: "Scented | is_fragrant | Fragrance? | Perfume"
    called: "scent | fragrance | smell"
    before: "scented | fragrant | sweet-smelling"
    after: "that smells nice | with a scent"
    says: "I want it to smell lovely | fragrance is important"
    without: "with no scent | that doesn't smell | without fragrance"
    ask: "does {it} smell | is {it} fragrant | has {it} got a scent"
    question: "Would you like it scented? | Does fragrance matter?"
  petsafe:
    type: flag
    headers: "Pet safe | non_toxic_pets | OK for cats/dogs | petFriendly"
    called: "pet safety | pet friendly"
    before: "pet-safe | cat-friendly | non-toxic"
    after: "safe for cats | that won't harm the dog | safe around pets"
    says: "she has a cat that chews everything | there's a puppy in the house"
    without: "that isn't pet safe | not safe for animals"
    ask: "is {it} safe for cats | is {it} ok around pets | can {it} go in a house with a dog"
    question: "Are there pets in the house? | Does it need to be pet safe?"
  code:
    type: detail
    kind: code
    headers: "SKU | item_ref | Order code | Ref"
    called: "order code | reference | product code"
    ask: "what's the code for {it} | what reference do I quote for {it} | what's the item number of {it}"
  blurb:
    type: text
    headers: "Description | long_desc | Florist's note | Copy"
    called: "description | florist's note"
    values: "Loose and rustic, as if just gathered from a hedgerow. | Finished with silvery eucalyptus and a velvet bow. | A sleek, minimalist design for modern rooms. | Comes with a small box of Belgian chocolates. | Soft vintage tones with a lace trim. | Bold and exotic, framed by glossy palm leaves. | Grown on a Cornish farm and wrapped in plastic-free paper. | A teddy bear and a balloon are tucked in beside the flowers. | Dotted with berries, wheat and dried seed heads. | Understated and peaceful, with ferns and trailing ivy. | Dusted with glitter for a party sparkle."
    ask: "what does {it} look like | describe {it} | tell me more about {it}"
lacks:
  wishes: "with a [handwritten card] | that is [fairtrade] | with a bottle of [prosecco] | with [low pollen] | with the [thorns] removed | on [subscription]"
  asks: "how [tall] is {it} | does {it} come with [flower food] | which [courier] brings {it} | is there a [discount] on {it} | can {it} be sent [abroad] | who [designed] {it}"
conversations: |
  red roses => colour=Red; flowers=Roses
  two dozen stems => stems=24
  how much is the first => row 1; ask price
  send it to 14 Alder Close please => action

  forgot our anniversary, 11 years, I'm in so much trouble. need something that gets there tomorrow => occasion=Romance; delivery=2025-05-15
  money no object => price=any
  the biggest you've got => stems=max
  you may have saved my marriage => aside

  Good afternoon, I should like some white flowers for a funeral. => colour=White; occasion=Sympathy
  They would need to arrive before the 22nd of May. => delivery=<2025-05-22
  No lilies, please, she never cared for them. => flowers=!Lilies
  Could you describe the second one for me? => row 2; ask blurb
  That sounds just right, thank you. => -

  whats in the matilda => name the matilda; ask flowers
  and the florence => name the florence; ask flowers
  which one keeps longer => compare life=max
  is it ok for cats => ask petsafe

  bday flowers under 30 => occasion=Birthday; price=<30
  letterbox ones, shes never in => wrap=Letterbox
  any colour => colour=any
  others? => more

  I want bouquet with tulip and freesia together => flowers=Tulips&Freesias
  it must to smell good => scented=yes
  the last one, how many days it is living => row last; ask life

  something with a loose rustic look => about loose rustic
  what does the first come in => row 1; ask wrap
  got anything less pricey => price=<that

  what occasions do you cover => choices occasion
  my colleague Priya on the 4th floor just had twins, so newborn => occasion=New baby
  we collected 55 pounds so thats the limit => price=<=55
  with a teddy bear if poss => about teddy bear
  can you add a card saying love from Accounts => action

  how many have peonies => count; flowers=Peonies
  show me the lot => list
  hydrangeas would be fine as well => flowers+=Hydrangeas

  Blush vs Blush Grande => name Blush; name Blush Grande; compare
  how many stems in each => row all; ask stems
  how tall are they => unread tall

  nan's got two cats so it has to be safe for them, and nothing with a smell => petsafe=yes; scented=no
  lilac or yellow => colour=Purple|Yellow
  in a basket => wrap=Basket
  would number 1 be here by friday => row 1; check delivery=<=2025-05-16

  cheap flowers => price=min
  is it pink => check colour=Pink
  i'd like a different colour from that => colour=!that

  do you have daffodils => flowers=daffodils
  which flowers DO you have => choices flowers
  sunflowers, around forty quid => flowers=Sunflowers; price=~40
  are they fairtrade => unread fairtrade

  lemmon sorbet when can it arive => name lemmon sorbet; ask delivery
  need somthing sooner => delivery=<that
  whichever is quickest => delivery=min

  how does this work => help
  thank you flowers for a teacher, between 20 and 35 pounds => occasion=Thank you; price=20..35
  not carnations and not chrysanths => flowers=!Carnations|Chrysanthemums
  order code for the third => row 3; ask code

  lasts at least a week, comes in a vase => life=>=7; wrap=Vase
  make that ten days or more => life=>=10
  oh she has loads of vases, drop that bit => drop wrap
  also I need a bridal bouquet for June, different order => new; occasion=Wedding; delivery=--06

  Is Snowfall cheaper than Amethyst? => name Snowfall; name Amethyst; check price=<that
  Is there a discount if I take both? => row all; unread discount

  your 4 most expensive => top 4; price=max
  does the second have orchids in => row 2; check flowers=Orchids
  what occasion is it meant for => ask occasion
  anything else for that occasion => occasion=that

  hiya => -
  should I cut the stems at an angle when I get them home => aside
  right, hat box arrangements with a bottle of prosecco => wrap=Hatbox; unread prosecco
  delivered on a saturday => delivery=Saturday

  have you still got the Autumn Fire one => name Autumn Fire
  harvest moon maybe thats it => name harvest moon
  price and colour? => ask price, colour
  is there a fuller one => stems=>that

  what do the get well ones cost on average => average price; occasion=Get well
  ward says small bunches only, fewer than 12 stems => stems=<12
  and low pollen => unread low pollen

  roses with eucalyptus => flowers=Roses; about eucalyptus
  and baby's breath in there too => flowers&=Gypsophila
  not red though, we're only friends => colour=!Red
  is the 1st one fragrant => row 1; ask scented

  my son graduates from Durham, graduation flowers for next Monday please => occasion=Congratulations; delivery=2025-05-19
  over 20 stems => stems=>20
  he has no pets so that doesn't matter => petsafe=any
  which of the first two is cheaper => row 1; row 2; compare price=min
  ill pay by card => action

  just because => name just because
  will it last more than 5 days => check life=>5
  does it come with flower food => unread flower food

  we're away until the 26th so delivery after 26 May => delivery=>2025-05-26
  coral, hand tied => colour=Orange; wrap=Hand-tied
  how many does that leave => count
  ta very much => -

  blue flowers => colour=blue
  rainbow then => colour=Mixed
  next few => more
  anything with chocolates? starting from scratch => new; about chocolates

  where's my order, it was meant to come at 2 => aside
  cancel it => action
  show me gerberas arriving between the 16th and the 20th => flowers=Gerberas; delivery=2025-05-16..2025-05-20

  what does wild at heart look like => name wild at heart; ask blurb
  which courier do you use for it => unread courier
  longest lasting bouquet you sell? => life=max
