nouns: "fabric | material | cloth | textile"
name:
  headers: "Article no. | fabric_code | SKU | Ref"
  kind: "code"
columns:
  fibre:
    type: category
    headers: "Fibre | composition | Content | fiberType"
    called: "fibre | composition | fiber content"
    values: "Cotton: poplin, lawn, calico | Linen: flax | Wool: merino, tweed, woollen | Silk: habotai, dupion | Polyester: poly, synthetic | Viscose: rayon | Bamboo | Hemp | Nylon: polyamide, ripstop"
    absent: "cashmere | leather | alpaca"
    before: "{v}"
    after: "in {v} | made of {v} | woven from {v}"
    says: "I like working with {v} | the pattern calls for {v} | it has to be {v}"
    ask: "what is {it} made of | what's the composition of {it} | which fibre is {it}"
    question: "Which fibre would you like? | What should it be made of?"
  colour:
    type: category
    headers: "Colour | base_colour | Shade | Colorway"
    called: "colour | shade | colourway"
    values: "Blue: navy, indigo, cobalt | Green: sage, emerald, olive | Red: scarlet, burgundy, wine | Yellow: mustard, ochre | Cream: ivory, ecru, off-white | Black: jet | Grey: gray, charcoal, slate | Pink: blush, dusky rose | Brown: tan, chocolate, camel | Purple: plum, lilac"
    absent: "orange | turquoise | gold"
    before: "{v}"
    after: "in {v} | in a shade of {v} | dyed {v}"
    says: "I'm after {v} | the room is done in {v} so it should match | {v} suits me"
    ask: "what colour is {it} | what shade is {it} | how is {it} dyed, which colour"
    question: "What colour are you looking for? | Any shade in mind?"
  print:
    type: category
    headers: "Pattern | print_design | Motif | Design"
    called: "pattern | print | design"
    values: "Plain: solid, unpatterned | Floral: flowery, ditsy, flowers | Striped: stripes, pinstripe, ticking | Checked: gingham, tartan, plaid | Spotted: polka dot, dotty, spots | Geometric: chevron, triangles | Animal: leopard, zebra"
    absent: "paisley | camouflage | tie-dye"
    before: "{v}"
    after: "with a {v} design | in a {v} print | with a {v} pattern"
    says: "I love {v} | I was imagining something {v}"
    ask: "what pattern is on {it} | what does {it} look like | what's printed on {it}"
    question: "Plain or patterned? | What sort of design?"
  mill:
    type: category
    headers: "Mill | supplier_name | Brand | Mfr."
    called: "mill | maker | supplier | brand"
    values: "Ashworth Mills: Ashworth | Tessuti Bellandi: Bellandi | Kirkbride | Maison Duret: Duret | Okada Textile: Okada | Loom & Lark | Penhallow | Van Roon | Calder Weavers: Calder | Saraswat | Fennimore"
    absent: "Thornby | Lanificio Rossa | Westloom"
    before: "{v}"
    after: "by {v} | from {v} | woven by {v}"
    says: "I've had good cloth from {v} | my teacher recommends {v}"
    ask: "who makes {it} | which mill is {it} from | who weaves {it}"
    question: "Do you prefer a particular mill? | Any maker you like?"
  uses:
    type: list
    headers: "Suitable for | end_use | Projects | Use"
    called: "use | projects | uses"
    values: "Dresses: frocks, skirts, dressmaking | Shirts: blouses, shirting | Curtains: drapes, blinds | Upholstery: sofas, armchairs, seat covers | Quilting: patchwork, quilts | Coats: jackets, outerwear | Bags: totes, pouches | Lining: linings, underlining"
    absent: "swimwear | tents | sails"
    after: "for {v} | suitable for {v} | that works for {v}"
    says: "I'm making {v} | my project is {v} | I need it for {v}"
    ask: "what can I make with {it} | what is {it} good for | what would you sew from {it}"
    question: "What are you making? | What's the project?"
  price:
    type: number
    headers: "Price/m | price_per_metre | £ per m | Retail"
    called: "price | cost | price per metre"
    range: "3 70 0.5"
    cell: "{} | £{} | £{}/m"
    units: "£{} a metre | £{} | {} pounds a metre | {} quid"
    after: "at {v} | costing {v} | for {v}"
    says: "I can pay {v} | I'd like to spend {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper | less costly"
    more: "dearer | more expensive"
    ask: "how much is {it} | what's a metre of {it} | what does {it} cost"
    question: "What's your budget per metre? | How much would you pay a metre?"
  width:
    type: number
    headers: "Width (cm) | usable_width | W cm | Bolt width"
    called: "width"
    range: "90 280 5"
    cell: "{} | {} cm | {}cm"
    units: "{} cm | {}cm wide | {} centimetres"
    after: "with a width of {v} | measuring {v} across"
    says: "the width needs to be {v} | I need {v} from selvedge to selvedge"
    min: "narrowest"
    max: "widest"
    less: "narrower"
    more: "wider"
    ask: "how wide is {it} | what does {it} measure across | what width does {it} come in"
    question: "How wide does it need to be? | What width do you need?"
  gsm:
    type: number
    headers: "GSM | weight_gsm | Weight (g/m2) | Wt"
    called: "weight | gsm"
    range: "40 520 10"
    cell: "{} | {} gsm | {}g/m2"
    units: "{} gsm | {}gsm | {} grams"
    after: "weighing {v} | of {v}"
    says: "the weight should be {v} | I was told to get {v}"
    min: "lightest | thinnest | finest"
    max: "heaviest | thickest"
    less: "lighter | thinner"
    more: "heavier | thicker"
    ask: "how heavy is {it} | how thick is {it} | what gsm is {it}"
    question: "What weight do you need? | Light or heavy, in gsm?"
  level:
    type: number
    headers: "Sewing difficulty (1-5) | skill_level | Difficulty | Diff."
    called: "difficulty | skill level | level"
    range: "1 5 1"
    cell: "{} | {}/5 | Level {}"
    units: "level {} | difficulty {} | {} out of 5"
    after: "rated {v} | at {v}"
    says: "I can handle {v} | my sewing is up to {v}"
    min: "easiest to sew | most forgiving"
    max: "hardest to sew | trickiest"
    less: "easier to sew | less fiddly"
    more: "harder to sew | more challenging"
    ask: "how hard is {it} to sew | how tricky is {it} to work with | what skill level does {it} need"
    question: "How confident a sewer are you, from 1 to 5? | What difficulty can you manage?"
  stretch:
    type: flag
    headers: "Stretch | has_elastane | Stretchy? | Elastic"
    called: "stretch | give"
    before: "stretchy | stretch"
    after: "with stretch | with some give | that stretches"
    says: "it needs a bit of give | it has to stretch"
    without: "with no stretch | that doesn't stretch | without any give"
    ask: "does {it} stretch | is there any give in {it} | is {it} elastic"
    question: "Do you need stretch? | Should it have some give?"
  washable:
    type: flag
    headers: "Machine wash | machine_washable | Washable? | MW"
    called: "machine washing | washability"
    before: "washable | machine-washable"
    after: "that can go in the machine | I can wash at home"
    says: "it has to survive the washing machine | I need to be able to wash it"
    without: "that is dry clean only | that can't be machine washed"
    ask: "can I wash {it} | does {it} go in the machine | is {it} washable"
    question: "Does it need to be machine washable? | Will you wash it at home?"
  link:
    type: detail
    kind: link
    headers: "Swatch URL | image_link | Photo | Web page"
    called: "link | photo | picture"
    ask: "can I see a picture of {it} | where can I look at {it} online | give me the link for {it}"
lacks:
  wishes: "that is [organic] | that is [fire retardant] | with [sequins] | that doesn't [crease] | with a [blackout] backing | that is [waterproof]"
  asks: "does {it} [shrink] | will {it} [fray] | what is the [thread count] of {it} | is {it} [see-through] | which [needle] do I use for {it} | what is the [rub count] of {it}"
conversations: |
  navy linen => colour=Blue; fibre=Linen
  plain => print=Plain
  width of the first? => row 1; ask width
  3.5 metres please => action

  I'm re-covering my gran's 1950s armchair, the cat's shredded it, so something for upholstery => uses=Upholstery
  300gsm at the very least => gsm=>=300
  whats the rub count on the second => row 2; unread rub count
  ok how much is it then => ask price
  ouch. anything cheaper => price=<that

  what is FB-2041 made of => name FB-2041; ask fibre
  and FB-2077 => name FB-2077; ask fibre
  which is the wider => compare width=max

  Good morning. Would you have a flowery cotton suitable for patchwork? => print=Floral; fibre=Cotton; uses=Quilting
  I would rather not go above twelve pounds a metre. => price=<=12
  Could I see a photograph of the last one? => row last; ask link
  How pretty. Thank you. => -

  total beginner, whats easiest to sew => level=min
  what can i make out of it => ask uses
  can it go in the washing machine => ask washable
  does it fray => unread fray

  i need cloth for curtain, wide minimum 2 metres => uses=Curtains; width=>=200
  colour is not important => colour=any
  with blackout => unread blackout
  show more please => more

  which mills do you stock => choices mill
  kirkbride or calder => mill=Kirkbride|Calder Weavers
  in tartan => print=Checked
  is the 3rd one wool => row 3; check fibre=Wool

  stretchy, black, under a tenner => stretch=yes; colour=Black; price=<10
  charcoal would also work => colour+=Grey
  no poly, it makes me sweat => fibre=!Polyester
  how many left on the list now => count

  tx318 => name tx318
  who weaves it => ask mill
  what else do they do => mill=that
  something thinner than the first => row 1; gsm=<that

  Is LN-440 heavier than LN-452? => name LN-440; name LN-452; check gsm=>that
  widths and prices for both => row all; ask width, price
  post me a swatch of each, I'm at number 27 => action

  making 4 bridesmaids frocks for August, silk, dusky rose => uses=Dresses; fibre=Silk; colour=Pink
  hmm maybe rayon instead => fibre=Viscose
  is number 1 see through => row 1; unread see through
  how tricky is it to work with => ask level
  I'd want an easier one => level=<that

  5 heaviest => top 5; gsm=max
  is the second over 140 wide => row 2; check width=>140
  does it have any give => ask stretch

  hello => -
  what sort of things do you know => help
  what prints are there => choices print
  anything that's not leopard or polka dot => print=!Animal|Spotted

  good for both shirts and dresses => uses=Shirts&Dresses
  100 to 150 gsm => gsm=100..150
  must not stretch => stretch=no
  list everything you have like that => list

  got any cashmere => fibre=cashmere
  merino then, for a winter coat => fibre=Wool; uses=Coats
  dry clean is fine, doesn't need to be washable => washable=any
  whats the dearest => price=max

  how much do silks cost on average => average price; fibre=Silk
  and hemp? => average price; fibre=Hemp
  is any of it organic => unread organic

  whats the diffrence between C1190 and C1195 => name C1190; name C1195; compare
  wich is cheaper => compare price=min
  will it shrink => unread shrink

  mustard stripes about 150cm wide => colour=Yellow; print=Striped; width=~150
  never mind the width => drop width
  it's for tote bags, and I have to be able to wash them => uses=Bags; washable=yes
  should do for linings too => uses&=Lining

  my sewing machine keeps skipping stitches, any idea why => aside
  ok. difficulty 2 or lower, in sage => level=<=2; colour=Green
  who is the first by and what's on it => row 1; ask mill, print
  that print but another colour => print=that; colour=!that

  how many Okada fabrics are there => count; mill=Okada Textile
  what colours do those come in => choices colour
  ivory => colour=Cream
  next ones => more

  ref 55821 price pls => name 55821; ask price
  is it ok for curtains => check uses=Curtains
  need wider => width=>that
  and fire retardant, its for a village hall => unread fire retardant

  burgundy, between £15 and £25 => colour=Red; price=15..25
  not from Fennimore => mill=!Fennimore
  which of the first and third is lighter => row 1; row 3; compare gsm=min
  separate project: gingham for my 3 year old's blinds => new; print=Checked; uses=Curtains

  paisley => print=paisley
  chevron will do => print=Geometric
  narrower than 1.2m => width=<120
  ty => -

  the widest thing you sell => width=max
  is it under £20 a metre => check price=<20
  put 6 metres aside for me until Tuesday => action

  Do you know if WV-09B stretches? => name WV-09B; ask stretch
  Which needle should I use on it? => unread needle
  I've been sewing for forty years and I still forget. => aside
  Let's begin again with a Bellandi shirting. => new; mill=Tessuti Bellandi; uses=Shirts

  over 200 grams, level 3, bamboo => gsm=>200; level=3; fibre=Bamboo
  any maker is fine => mill=any
  just give me two => top 2
  are they both washable => row all; ask washable

  costumes for 30 kids in the school play, whatever's cheapest in red => price=min; colour=Red
  how thick is it => ask gsm
  has it got sequins => unread sequins
  is it plain => check print=Plain

  what projects do you have fabric for => choices uses
  jackets or seat covers, not sure which I'll do first => uses=Coats|Upholstery
  around 20 a metre, made by Penhallow => price=~20; mill=Penhallow
  whats the shade of the last one => row last; ask colour
