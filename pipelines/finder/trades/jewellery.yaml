nouns: "piece | piece of jewellery | item | design"
name:
  headers: "Piece | item_title | Design name | productName"
  values: "Luna | Luna Petite | Luna Grande | Willow Twist | Willow Leaf | Tidepool | Evening Star | Morning Star | Ophelia | Bramble | Little Wren | Forget Me Not | Solstice I | Solstice II | Marguerite | Ember Drop | Dew Drop | Queen of Hearts | Fable | Harbour Light | Juniper Knot | Isolde | Honeycomb"
columns:
  kind:
    type: "category"
    headers: "Type | product_cat | Category | jewelType"
    called: "type | kind of jewellery"
    values: "Ring: band, signet, solitaire | Necklace: pendant, choker, locket | Earrings: studs, hoops, ear rings | Bracelet: bangle, cuff | Brooch: pin, lapel pin | Anklet: ankle chain"
    absent: "tiara | cufflinks | watch | nose stud"
    before: "{v}"
    after: "in the {v} range | from the {v} section"
    says: "I'm shopping for a {v} | she has asked for a {v} | I was thinking {v}"
    ask: "what sort of thing is {it} | how do you wear {it} | what type is {it}"
    question: "What kind of piece are you after? | Is it a ring, a necklace or something else?"
  metal:
    type: "category"
    headers: "Metal | base_material | Made of | alloy"
    called: "metal | material"
    values: "Silver: sterling, 925 | Yellow gold: classic gold, yellow | Rose gold: pink gold, red gold | White gold | Platinum: plat, Pt950 | Titanium: Ti"
    absent: "copper | brass | palladium"
    before: "{v}"
    after: "in {v} | made of {v} | set in {v}"
    says: "she only wears {v} | {v} suits my skin | I love {v}"
    ask: "what is {it} made of | what is {it} cast in | which metal is {it}"
    question: "Which metal would you like? | Silver, gold or something else?"
  stones:
    type: "list"
    headers: "Stones | gemstones | Set with | gems"
    called: "stones | gems | gemstones"
    values: "Diamond: diamonds, brilliants | Sapphire: sapphires | Ruby: rubies | Emerald: emeralds | Pearl: pearls, freshwater pearl, akoya | Opal: opals, fire opal | Amethyst: purple quartz | Garnet: garnets | Moonstone"
    absent: "jade | turquoise | amber | topaz"
    before: "{v}"
    after: "with {v} | set with {v} | featuring {v}"
    says: "her birthstone is {v} | I adore {v} | there should be {v} in it"
    ask: "what is {it} set with | what sparkles in {it} | which gems are in {it}"
    question: "Any favourite stone? | Which gem would you like?"
  maker:
    type: "category"
    headers: "Designer | maker_name | Goldsmith | madeBy"
    called: "designer | maker | jeweller"
    values: "Ada Fenwick: Fenwick | Noor Rahimi: Rahimi, Noor | Tomas Brandt: Brandt | Cleo Marsh: Cleo | Studio Oriel: Oriel | Yumi Takeda: Takeda | Finch and Fox: Finch | Ines Carvalho: Carvalho | Rory Quill: Quill | Maison Perle"
    absent: "Hugo Lark | Atelier Nine | Bea Winters"
    before: "{v}"
    after: "by {v} | designed by {v} | from the bench of {v}"
    says: "I collect {v} | I'm a fan of {v}"
    ask: "who made {it} | whose work is {it} | who designed {it}"
    question: "Is there a designer you like? | Any maker in particular?"
  price:
    type: "number"
    headers: "Price ($) | retail_usd | Tag | unitPrice"
    called: "price | cost"
    range: "35 4800 5"
    cell: "{} | ${} | {} USD"
    units: "${} | {} dollars | {} bucks"
    after: "for {v} | costing {v} | priced {v}"
    says: "I can spend {v} | I'd like to pay {v}"
    min: "cheapest | least expensive | most affordable"
    max: "most expensive | most extravagant"
    less: "cheaper | more affordable"
    more: "pricier | more expensive"
    ask: "how much is {it} | what are you asking for {it} | what does the tag on {it} say"
    question: "What would you like to spend? | Do you have a budget in mind?"
  weight:
    type: "number"
    headers: "Weight (g) | wt_grams | Gross wt | massG"
    called: "weight"
    range: "1 40 0.5"
    cell: "{} | {} g | {}g"
    units: "{} g | {} grams | {}g"
    after: "weighing {v} | that weighs {v}"
    says: "it should weigh {v} | I'm comfortable wearing {v}"
    min: "lightest | daintiest"
    max: "heaviest | weightiest"
    less: "lighter | daintier"
    more: "heavier | weightier"
    ask: "how heavy is {it} | how many grams is {it} | what does {it} weigh"
  lead:
    type: "number"
    headers: "Lead time (wks) | weeks_to_make | Ready in | leadWks"
    called: "lead time | wait | making time"
    range: "1 6 1"
    cell: "{} | {} wks | {} weeks"
    units: "{} weeks | {} wks"
    after: "ready in {v} | that takes {v} to make"
    says: "I can wait {v} | I need it in {v}"
    min: "quickest to get | soonest ready"
    max: "slowest to make"
    less: "quicker | ready sooner"
    more: "slower to make"
    ask: "how long would I wait for {it} | how soon can {it} be ready | how long does {it} take to make"
    question: "How long can you wait? | How soon do you need it?"
  engrave:
    type: "flag"
    headers: "Engravable | can_engrave | Engraving? | personalise"
    called: "engraving | inscription"
    before: "engravable | personalisable"
    after: "that can be engraved | with room for an inscription"
    says: "I want our initials on it | I'd like to add a message"
    without: "without engraving | that can't be inscribed"
    ask: "can {it} be engraved | could you put a name on {it} | will {it} take an inscription"
    question: "Would you like it engraved? | Do you want an inscription?"
  nickelfree:
    type: "flag"
    headers: "Nickel free | hypoallergenic | Ni-free | skinSafe"
    called: "nickel free | hypoallergenic"
    before: "hypoallergenic | nickel-free"
    after: "for sensitive skin | that won't give me a rash"
    says: "I'm allergic to nickel | my skin reacts to cheap metal"
    without: "that is not hypoallergenic | containing nickel"
    ask: "is {it} safe for allergies | is {it} kind to sensitive skin | is {it} nickel free"
  ref:
    type: "detail"
    kind: "code"
    headers: "Ref | stock_no | Style # | itemId"
    called: "reference | style number | stock number"
    ask: "what number do I quote for {it} | what is the code on {it} | what is {it} listed under"
  story:
    type: "text"
    headers: "Description | long_desc | About this piece | story"
    called: "description | story"
    values: "An art deco fan with crisp geometric steps. | A hammered finish that catches the light like water. | Tiny leaves and flowers wind around a slender vine. | A plain minimalist shape for everyday wear. | A Celtic knot with no beginning and no end. | A crescent moon among scattered stars. | Cast from a real shell found on the beach. | Victorian filigree with a vintage feel, loved by brides. | Two linked hearts to mark an anniversary. | A bold sculptural statement for parties. | A little bee resting on a honeycomb."
    ask: "what does {it} look like | describe {it} | tell me more about {it}"
lacks:
  wishes: "in a [gift box] | with [lab grown] stones | in [size N] | that is [waterproof] | with a [magnetic clasp] | that is [fair trade]"
  asks: "how many [carats] is {it} | can {it} be [resized] | is {it} [hallmarked] | how long is the [chain] on {it} | will {it} [tarnish] | does {it} come with a [certificate]"
conversations: |
  silver hoops => metal=Silver; kind=Earrings
  my ears flare up with nickel => nickelfree=yes
  lightest? => weight=min
  how much => ask price

  So I'm proposing in Lisbon on the 21st after 7 years together (!!) and I need a ring => kind=Ring
  she likes sapphires, and it should have diamonds as well => stones=Sapphire&Diamond
  I've saved 2.5k and can't go over => price=<=2500
  how many carats is the first one => row 1; unread carats
  do you think she'll say yes => aside

  luna petite price => name luna petite; ask price
  and the grande => name grande; ask price
  who's it by => ask maker
  what else has she done => maker=that

  Good afternoon. I am looking for a brooch in the art deco style. => kind=Brooch; about art deco
  Either platinum or white gold would do. => metal=Platinum|White gold
  Might the second be engraved? => row 2; ask engrave
  Then I should like to come and view it on Friday at eleven. => action

  neckless with perls under 200 => kind=Necklace; stones=Pearl; price=<200
  opal is ok to => stones+=Opal
  anymore => more
  whats the last one made of => row last; ask metal

  what stones do you work with => choices stones
  got any jade => stones=jade
  emerald then, but not in yellow gold => stones=Emerald; metal=!Yellow gold
  how many is that => count

  difference between Evening Star and Morning Star? => name Evening Star; name Morning Star; compare
  which would be ready sooner => compare lead=min
  are they hallmarked => row all; unread hallmarked

  I need gift for mother of my wife, she have 70 years. bangle maybe => kind=Bracelet
  must be ready in two weeks or less => lead=<=2
  with possibility to write her name on it => engrave=yes
  you put in gift box? => unread gift box

  anything with a crescent moon on it => about crescent moon
  about 150 bucks => price=~150
  is the top one sterling => row 1; check metal=Silver
  similar but cheaper => price=<that

  what do you do => help
  four most expensive rings => top 4; price=max; kind=Ring
  what would all four come to => total price
  a girl can dream => aside

  ofelia => name ofelia
  does it have rubies in => check stones=Ruby
  how long's the wait and what does it weigh => ask lead, weight
  i'll have it, size M please => action

  pieces by Noor => maker=Noor Rahimi
  no earrings or anklets => kind=!Earrings|Anklet
  list everything => list
  describe the third => row 3; ask story

  pink gold locket between 300 and 500 => metal=Rose gold; kind=Necklace; price=300..500
  any metal really => metal=any
  how long is the chain on the first one => row 1; unread chain
  also need a cheap anklet for my niece => new; kind=Anklet; price=min

  is Bramble heavier than Fable => name Bramble; name Fable; check weight=>that
  and which costs more => compare price=max
  ok ta => -

  typical price of a platinum band? => average price; metal=Platinum; kind=Ring
  what about titanium => average price; metal=Titanium
  can they be resized later => unread resized

  hi there => -
  I want something with a bit of heft, over 20 grams => weight=>20
  hammered finish if you have it => about hammered finish
  heavier than that second one => row 2; weight=>that

  which designers make studs => choices maker; kind=Earrings
  takeda or quill => maker=Yumi Takeda|Rory Quill
  are all of those ok for sensitive skin => row all; ask nickelfree
  ref for the first pls => row 1; ask ref

  lab grown diamond solitaire => stones=Diamond; kind=Ring; unread lab grown
  at least a grand, don't want to look stingy => price=>=1000
  whichever you can make fastest => lead=min
  would it be done in under 3 weeks => check lead=<3

  Do you still have the Mermaid's Purse? I saw it in your window in 2022. => name Mermaid's Purse
  Oh well. Something with a shell, then. => about shell
  Will the first one tarnish? => row 1; unread tarnish

  how do i clean an opal => aside
  can you repair my gran's clasp, i could drop it in on the 3rd => action

  garnet pendant engravable hypoallergenic => stones=Garnet; kind=Necklace; engrave=yes; nickelfree=yes
  dont need the engraving after all => engrave=any
  has to have moonstone in it too => stones&=Moonstone
  take off the stone filter => drop stones

  what is the juniper knot, a ring or what => name juniper knot; ask kind
  willow twist? => name willow twist; ask kind
  show me others in that metal => metal=that
  by somebody else though => maker=!that

  getting married in June, 120 guests, want vintage filigree => about vintage filigree
  no pearls, mum says they mean tears => stones=!Pearl
  i can wait a month at the outside => lead=<=4
  compare 1 and 2 => row 1; row 2; compare

  how many things have you got for less than fifty dollars => count; price=<50
  just show me two => top 2
  what gems are in them => row all; ask stones

  cufflinks => kind=cufflinks
  a signet then, 10g or so => kind=Ring; weight=~10
  no preference on designer => maker=any
  is the last one a Brandt => row last; check maker=Tomas Brandt

  solstice II => name solstice II
  is it under 800 => check price=<800
  does it come with a certificate => unread certificate
  anything I could get sooner => lead=<that

  amethyst cuff from studio oriel => stones=Amethyst; kind=Bracelet; maker=Studio Oriel
  scratch all that, waterproof earrings 5 grams max => new; kind=Earrings; weight=<=5; unread waterproof
  what others are there => more
  perfect thanks x => -

  little bee design for my daughter, she's 16 on sunday => about bee
  keep it to ninety => price=<=90
  order the second one and post it to 14 Elm Road => row 2; action

  ruby wedding coming up so it has to be rubies, something by Cleo => stones=Ruby; maker=Cleo Marsh
  anything from 250 upwards => price=>=250
  could you put a date on the first one, inscribed I mean => row 1; ask engrave
  she'll love that => -
