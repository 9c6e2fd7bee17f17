nouns: "horse | mount | ride"
name:
  headers: "Name | horse_name | Registered as | Passport name"
  values: "Ballyrue Boy | Ballyrue Belle | Copper Kettle | Midnight Tango | Midnight Echo | Biscuit | Sir Percival | Juno | Foxglove | Foxglove II | Silver Sixpence | Hartwell Storm | Hartwell Breeze | Paddy's Promise | Zorro | Lady Larkspur | Marmalade | Northern Quest | Tilly Mint | Don Alvaro | Bramble | Quickstep Z | Captain Jack"
columns:
  breed:
    type: "category"
    headers: "Breed | breed_type | Breeding | Studbook"
    called: "breed | breeding | type"
    values: "Thoroughbred: TB, ex-racer, OTTB | Irish Sport Horse: ISH, irish sport | Connemara: connie | Welsh Cob: section D, welshie | Warmblood: KWPN, Hanoverian, WB | Arabian: arab | Shetland: shettie | Andalusian: PRE, spanish | Friesian | Quarter Horse: AQHA | Haflinger: haffy"
    absent: "Shire | Mustang | Icelandic | Appaloosa"
    before: "{v}"
    after: "that is a {v} | of {v} breeding"
    says: "I've always wanted a {v} | my last one was a {v} and I want another"
    ask: "what kind of horse is {it} | how is {it} bred | what stock does {it} come from"
    question: "Any breed in mind? | What type are you drawn to?"
  sex:
    type: "category"
    headers: "Sex | gender | M/G/S"
    called: "sex | gender"
    values: "Mare: female, filly, girl | Gelding: gelded, castrated | Stallion: entire, colt, stud"
    absent: "rig"
    before: "{v}"
    after: "that is a {v}"
    says: "it has to be a {v} | our yard wants a {v}"
    ask: "is {it} a boy or a girl | is {it} male or female | what sex is {it}"
    question: "Mare, gelding or stallion? | Does the sex matter?"
  colour:
    type: "category"
    headers: "Colour | coat | Col. | coatColor"
    called: "colour | coat | color"
    values: "Bay: dark bay, bright bay | Chestnut: ginger, sorrel | Grey: gray, white, dapple | Black: jet black | Palomino: golden | Coloured: piebald, skewbald, pinto | Dun: buckskin"
    absent: "roan | cremello | spotted"
    before: "{v}"
    after: "in {v} | with a {v} coat"
    says: "I've a soft spot for {v} | my daughter wants {v}"
    ask: "what colour is {it} | what coat has {it} got | what shade is {it}"
    question: "Any colour preference? | Is there a coat you love?"
  county:
    type: "category"
    headers: "Location | yard_county | Stabled in | Based"
    called: "location | county | area"
    values: "Yorkshire: Yorks, York, Harrogate | Devon: Exeter | Kent: Canterbury | Cheshire: Chester | Suffolk: Newmarket | Gloucestershire: Glos, Cheltenham | Cumbria: Lake District | Powys: mid Wales"
    absent: "Cornwall | Essex | Fife"
    after: "in {v} | stabled in {v} | near {v}"
    says: "we live in {v} | I can travel to {v}"
    ask: "where is {it} kept | where would I go to see {it} | where is {it} based"
    question: "Where are you looking? | Which county can you get to?"
  does:
    type: "list"
    headers: "Disciplines | suitable_for | Does | Activities"
    called: "disciplines | activities | sports"
    values: "Dressage: flatwork | Showjumping: jumping, SJ | Eventing: cross country, XC, horse trials | Hacking: trail riding, pleasure rides | Hunting: drag hunting | Driving: carriage, harness work | Showing: show ring | Endurance: long distance"
    absent: "polo | barrel racing | vaulting"
    before: "{v}"
    after: "for {v} | that does {v} | with experience of {v}"
    says: "I mainly do {v} | we want to get into {v}"
    ask: "what has {it} done | what is {it} good at | what job would {it} suit"
    question: "What do you want to do with the horse? | Which discipline do you ride?"
  age:
    type: "number"
    headers: "Age | age_yrs | Years old | Age (y)"
    called: "age"
    range: "2 22 1"
    cell: "{} | {} yrs | {}yo"
    units: "{} years old | {} years | {}yo"
    after: "aged {v} | that is {v}"
    says: "it should be {v} | I'm thinking {v}"
    min: "youngest"
    max: "oldest"
    less: "younger"
    more: "older"
    ask: "how old is {it} | what age is {it} | how many years has {it} on the clock"
    question: "What age are you looking for? | Young or more experienced?"
  height:
    type: "number"
    headers: "Height (hh) | hands | Ht | withers_hh"
    called: "height | size"
    range: "9 18 1"
    cell: "{} | {}hh | {} hands"
    units: "{} hands | {}hh | {} hh"
    after: "standing {v} | of {v}"
    says: "I need {v} | I'm comfortable on {v}"
    min: "smallest | shortest"
    max: "tallest | biggest"
    less: "smaller | shorter"
    more: "taller | bigger"
    ask: "how big is {it} | what does {it} stand at | how many hands is {it}"
    question: "What height do you need? | How many hands?"
  price:
    type: "number"
    headers: "Price | asking_gbp | Asking (£) | salePrice"
    called: "price | asking price | cost"
    range: "800 35000 100"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "for {v} | priced {v} | advertised at {v}"
    says: "I've saved {v} | we can stretch to {v}"
    min: "cheapest | least expensive"
    max: "dearest | most expensive"
    less: "cheaper"
    more: "dearer | more expensive"
    ask: "how much is {it} | what are they asking for {it} | what would {it} cost me"
    question: "What's your budget? | How much can you spend?"
  novice:
    type: "flag"
    headers: "Novice ride | beginner_safe | Suits novice? | NOV"
    called: "novice ride | beginner safe"
    before: "beginner-friendly | bombproof | novice"
    after: "for a beginner | safe for a novice"
    says: "I've only just learned to ride | this is my first horse"
    without: "for experienced riders only | that is not a novice ride"
    ask: "could a beginner ride {it} | is {it} safe for a learner | would {it} suit a novice"
    question: "Is it for a novice rider? | Do you need a beginner's horse?"
  vetted:
    type: "flag"
    headers: "Vetted | vet_cert | Passed vetting | PPE done"
    called: "vetting | vet certificate | vet check"
    before: "vetted | vet-checked"
    after: "with a vet certificate | that has passed a vetting"
    says: "a vet must have passed it | I want a recent vetting"
    without: "that is unvetted | with no vet certificate"
    ask: "has a vet seen {it} | has {it} been vetted | did {it} pass the vet"
    question: "Must it be vetted already? | Do you want a vet's certificate?"
  advert:
    type: "text"
    headers: "Advert | seller_notes | Description | Comments"
    called: "advert | description | seller's notes"
    values: "Good in heavy traffic and goes out alone or in company. | Loads first time and travels quietly in a trailer. | A true schoolmaster with established flying changes. | Lives out all year, barefoot and a good doer. | Sadly outgrown after five seasons of Pony Club. | Recently backed and still green, but quick to learn. | Bold and scopey, never stops at ditches or water. | A weight carrier with plenty of bone and feather. | Easy to catch, clip and shoe, with no vices. | Proven broodmare who would also make a companion. | Forward going with a snaffle mouth and comfortable paces."
    ask: "what is {it} like | what does the seller say about {it} | tell me about {it}"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Seller tel | owner_mobile | Contact no."
    called: "phone number | seller's number | contact"
    ask: "who do I ring about {it} | how do I reach the owner of {it} | what number do I call for {it}"
lacks:
  wishes: "with [tack] included | available on [loan] | with clean [x-rays] | that is [microchipped] | with a [trial period] | with a white [blaze]"
  asks: "who is the [sire] of {it} | is there a [video] of {it} | has {it} had [laminitis] | is {it} [vaccinated] | what would [insurance] be for {it} | how many [owners] has {it} had"
conversations: |
  gelding 15-16hh hacking under 6k => sex=Gelding; height=15..16; does=Hacking; price=<6000
  good in traffic => about traffic
  where's the first one kept => row 1; ask county
  owners number? => ask phone

  I'm 47, started lessons 18 months ago and this would be my very first horse so it has to be safe for a learner => novice=yes
  no mares, the livery won't have them => sex=!Mare
  we're near Exeter => county=Devon
  how old is the second => row 2; ask age
  could I come and try him Sunday at 11 => action

  how big is copper kettle => name copper kettle; ask height
  and marmalade => name marmalade
  has she been seen by a vet => ask vetted
  has she ever had laminitis => unread laminitis

  ISH or warmblood for XC => breed=Irish Sport Horse|Warmblood; does=Eventing
  must do dressage too => does&=Dressage
  no older than nine => age=<=9
  twelve grand max => price=<=12000
  tallest? => height=max

  Good afternoon. Would you have a grey Connemara for sale in Yorkshire? => colour=Grey; breed=Connemara; county=Yorkshire
  Cumbria would be within reach as well. => county+=Cumbria
  Is the saddle included with any of them? => unread saddle
  I see. Many thanks. => -

  midnight tango / midnight echo compare => name midnight tango; name midnight echo; compare
  whos younger => compare age=min
  could a beginner ride them => row all; ask novice

  lookin for a shettie for the kids, cheep as poss => breed=Shetland; price=min
  is it a boy or girl => ask sex
  any thats older => age=>that
  dont care wat colour => colour=any

  what breeds have you got => choices breed
  no shires? => breed=Shire
  friesian then, for carriage work => breed=Friesian; does=Driving
  how many => count

  I look for spanish horse, entire, who know the flying changes => breed=Andalusian; sex=Stallion; about flying changes
  who is the sire of first? => row 1; unread sire
  how much they ask => ask price
  you can transport to Lyon in July? => action

  five youngest fillies => top 5; age=min; sex=Mare
  not ginger or grey => colour=!Chestnut|Grey
  is the last one a thoroughbred => row last; check breed=Thoroughbred
  any more => more

  schoolmaster, vetted, about 8 and a half thousand => about schoolmaster; vetted=yes; price=~8500
  the vetting doesn't matter, I'll get my own done => vetted=any
  what's no 3 done => row 3; ask does
  others at that same height => height=that

  is sir percival over 16 hands => name sir percival; check height=>16
  does he jump => check does=Showjumping
  is he cheaper than zorro => name zorro; check price=<that

  hi how do i use this => help
  piebald weight carrier => colour=Coloured; about weight carrier
  on loan rather than to buy => unread loan
  ok list what there is => list

  whats the going rate for an ex-racer on average => average price; breed=Thoroughbred
  which counties are they in => choices county
  newmarket => county=Suffolk
  is hay going to be dear this winter => aside

  Is Thunderbolt still available? => name Thunderbolt
  what about balyrue belle => name balyrue belle
  age and colour pls => ask age, colour
  what else is in her area => county=that

  my old boy Murphy died at 29 in February. I'd like a bay, between 6 and 12 years => colour=Bay; age=6..12
  one that lives out => about lives out
  scrap the colour => drop colour
  my niece is also looking, she wants a palomino below 14hh => new; colour=Palomino; height=<14

  how many vetted geldings in kent => count; vetted=yes; sex=Gelding; county=Kent
  17 hands or more, I'm six foot four => height=>=17
  tell me about the first => row 1; ask advert
  got a video => unread video

  Is Hartwell Storm taller than Hartwell Breeze? => name Hartwell Storm; name Hartwell Breeze; check height=>that
  How are they bred? => row all; ask breed
  Offer them 4,200 for Hartwell Breeze => name Hartwell Breeze; action

  arab for long distance, not a novice ride, I like them sharp => breed=Arabian; does=Endurance; novice=no
  anywhere in the country => county=any
  something smaller than the second one => row 2; height=<that
  with clean xrays => unread xrays

  dearest horse on the site => price=max
  why so much, what does the ad say => ask advert
  same breed for less => breed=that; price=<that
  nice one => -

  4yo recently backed => age=4; about recently backed
  showing or hunting => does=Showing|Hunting
  how do the first and third compare => row 1; row 3; compare
  which costs more => compare price=max

  morning! => -
  section D, black, Cheshire or mid wales => breed=Welsh Cob; colour=Black; county=Cheshire|Powys
  doesnt have to be a welsh => breed=any
  over 10 years old and up to date with vaccinations => age=>10; unread vaccinations

  where is foxglove ii => name foxglove ii; ask county
  bramble? => name bramble
  is that one dun => check colour=Dun
  is it cruel to keep a horse on its own => aside

  needs to load in a trailer, £3,500 to £5,000 => about trailer; price=3500..5000
  next lot => more
  how many owners has the 2nd had => row 2; unread owners
  forget all that, just show me all your haflingers => new; list; breed=Haflinger

  Ellie is 11 and has outgrown her 12hh, so we're after about thirteen hands => height=~13
  one that's done pony club => about pony club
  has to be bombproof => novice=yes
  is the third in Gloucestershire => row 3; check county=Gloucestershire

  quater horse for trail ridin => breed=Quarter Horse; does=Hacking
  buckskin or sorrel => colour=Dun|Chestnut
  id take a black one to => colour+=Black
  wich is yungest => age=min

  what disciplines can I search on => choices does
  flatwork, five years old at least => does=Dressage; age=>=5
  nothing under 10k, I want quality => price=>=10000
  what would the insurance be on the first => row 1; unread insurance

  is Juno a mare => name Juno; check sex=Mare
  what's her temperament like according to the advert => ask advert
  thanks, ill have a think => -
