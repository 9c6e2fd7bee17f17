nouns: "dog | rescue dog | pup | pooch"
name:
  headers: "Name | dog_name | Animal | Kennel name"
  values: "Biscuit | Luna | Little Luna | Mr Pickles | Bruno | Daisy Mae | Daisy | Ziggy | Captain Jack | Jack | Nutmeg | Old Tom | Pepper | Wilf | Lady Marmalade | Koda | Bramble | Sergeant Scruff | Tilly | Moose | Juno | Big Ted | Teddy Boy"
columns:
  breed:
    type: category
    headers: "Breed | primary_breed | Type/Cross | breedDesc"
    called: "breed | type of dog"
    values: "Labrador: lab, labrador retriever | Staffordshire Bull Terrier: staffy, staffie, SBT | Greyhound: ex-racer, sighthound | Border Collie: collie, sheepdog | German Shepherd: GSD, alsatian | Jack Russell: JRT, russell terrier | Spaniel: cocker, springer | Beagle | Dachshund: sausage dog, doxie | Husky: siberian, sled dog | Crossbreed: mongrel, mutt, mixed breed | French Bulldog: frenchie"
    absent: "poodle | corgi | dalmatian | pug"
    before: "{v}"
    after: "that is a {v} | of the {v} type"
    says: "I've set my heart on a {v} | we'd love a {v} | it has to be a {v}"
    ask: "what breed is {it} | what kind of dog is {it} | what sort is {it}"
    question: "Do you have a breed in mind? | What kind of dog do you picture?"
  size:
    type: category
    headers: "Size | size_band | S/M/L"
    called: "size | build"
    values: "Small: little, tiny, lap sized | Medium: mid-sized, middling | Large: big | Giant: huge, enormous, XL"
    before: "{v}"
    after: "on the {v} side | of {v} build"
    says: "we have room for a {v} one | I'd prefer something {v}"
    ask: "how big is {it} | what size is {it} | what sort of build has {it} got"
    question: "What size would suit your home? | Big or small?"
  sex:
    type: category
    headers: "Sex | gender | M/F"
    called: "sex | gender"
    values: "Male: boy, lad | Female: girl, bitch"
    before: "{v}"
    after: "that is a {v} | who's a {v}"
    says: "we're hoping for a {v} | I'd get on best with a {v}"
    ask: "is {it} a boy or a girl | what sex is {it} | is {it} a he or a she"
    question: "Boy or girl? | Do you mind which sex?"
  centre:
    type: category
    headers: "Centre | shelter_loc | Kennelled at | Branch"
    called: "centre | shelter | branch"
    values: "Exeter: Devon | Norwich: Norfolk | York: Yorkshire | Carlisle: Cumbria | Swansea: south Wales | Maidstone: Kent | Shrewsbury: Shropshire | Foster home: fostered, foster care"
    absent: "London | Aberdeen | Liverpool"
    after: "in {v} | staying at {v} | at your {v} kennels"
    says: "we live near {v} | I can get to {v} | our closest is {v}"
    ask: "where is {it} | where would I go to see {it} | which kennels is {it} at | where is {it} staying"
    question: "Which centre is nearest to you? | Where can you travel to?"
  goodwith:
    type: list
    headers: "Good with | can_live_with | OK with | compat"
    called: "compatibility | good with"
    values: "Children: kids, toddlers, grandchildren | Cats: kittens, felines | Other dogs: another dog, resident dog | Small pets: rabbits, guinea pigs, hamsters | Livestock: sheep, chickens, horses | Strangers: visitors, new people"
    absent: "parrots | reptiles"
    after: "good with {v} | that can live with {v} | used to {v}"
    says: "we have {v} at home | it must get on with {v} | there are always {v} about"
    ask: "who can {it} live with | who does {it} get along with | what company is {it} used to"
    question: "Who else lives with you? | Any children or other animals at home?"
  age:
    type: number
    headers: "Age | age_yrs | Approx. age (years)"
    called: "age"
    range: "1 14 1"
    cell: "{} | {} yrs | {}y"
    units: "{} years old | {} years | {} yrs"
    after: "aged {v} | who is {v}"
    says: "the dog should be {v} | we'd like one that's {v}"
    min: "youngest"
    max: "oldest | most senior"
    less: "younger"
    more: "older | more grown up"
    ask: "how old is {it} | what age is {it} | how many years has {it} got on the clock"
    question: "What age are you thinking of? | Young or older?"
  walks:
    type: number
    headers: "Walks per day | daily_walks | Exercise (walks)"
    called: "walks | exercise"
    range: "1 4 1"
    cell: "{} | {}/day"
    units: "{} walks a day | {} walks | {} outings a day"
    after: "that needs {v} | happy with {v}"
    says: "I can manage {v} | we have time for {v}"
    min: "laziest | least active"
    max: "most active | most energetic"
    less: "lazier | less active"
    more: "more active | more energetic"
    ask: "how much exercise does {it} need | how often does {it} go out | how many walks does {it} want"
    question: "How many walks a day can you give? | How much exercise can you offer?"
  fee:
    type: number
    headers: "Adoption fee | fee_gbp | Donation (£)"
    called: "fee | adoption fee | cost"
    range: "50 450 25"
    cell: "{} | £{}"
    units: "£{} | {} pounds | {} quid"
    after: "with a fee of {v} | costing {v} to adopt"
    says: "we can afford {v} | I could donate {v}"
    min: "cheapest | lowest fee"
    max: "most expensive | highest fee"
    less: "cheaper"
    more: "dearer"
    ask: "how much is {it} to adopt | what do you ask for {it} | what would we pay for {it}"
    question: "Is there a limit on the fee? | What can you afford to pay?"
  ready:
    type: date
    headers: "Available from | ready_date | Can go home | availDate"
    called: "available date | ready date"
    after: "ready {v} | that can come home {v} | available {v}"
    says: "we'd like to bring one home {v} | it should be ready to leave {v}"
    min: "soonest available | first ready"
    max: "last to be ready"
    less: "ready sooner | available earlier"
    more: "ready later"
    ask: "when can {it} come home | when is {it} ready to leave | from what day could we have {it}"
    question: "When would you like to take a dog home? | How soon are you ready?"
  trained:
    type: flag
    headers: "House trained | housetrained | Clean indoors?"
    called: "house training | toilet training"
    before: "house trained | toilet trained | housebroken"
    after: "that is clean indoors | who won't wee in the house"
    says: "I can't face toilet training | it must already be house trained"
    without: "that isn't house trained yet | still needing toilet training"
    ask: "is {it} house trained | is {it} clean indoors | does {it} know to go outside"
    question: "Must the dog be house trained? | Does it need to be clean indoors already?"
  story:
    type: text
    headers: "Bio | personality | About me | kennel_notes"
    called: "personality | story | character"
    values: "A gentle soul who loves cuddles on the sofa. | Mad about tennis balls and will play fetch all day. | Shy at first and needs a quiet, patient home. | Loves swimming and muddy beach walks. | Clever and quick to learn tricks, ideal for agility. | Deaf, but responds well to hand signals. | Came to us when an elderly owner went into care. | A three-legged optimist who never slows down. | Pulls on the lead and will do anything for treats. | Travels calmly in the car and enjoys camping trips. | Found as a stray and still nervous of loud noises. | A playful clown who steals socks and squeaky toys."
    ask: "what is {it} like | what's the story with {it} | what sort of character is {it} | how did {it} end up with you"
  phone:
    type: detail
    kind: phone
    headers: "Carer phone | contact_tel | Ring"
    called: "phone number | contact number"
    ask: "who do I call about {it} | how can I speak to the carer of {it} | what number do I ring for {it}"
lacks:
  wishes: "that is [hypoallergenic] | with a [brindle] coat | that doesn't [bark] | with [pedigree papers] | that is [crate trained] | with [blue eyes]"
  asks: "is {it} [neutered] | has {it} had any [vaccinations] | does {it} [shed] | is {it} [microchipped] | what [food] is {it} on | can {it} be [left alone]"
conversations: |
  We lost our Benji in January, he was 15, and the house is so empty. We'd like a little dog this time => size=Small
  the grandchildren come round a lot => goodwith=Children
  what's the second one like => row 2; ask story
  oh she sounds lovely. can we visit on Sunday about 2 => action

  staffy female under 5 => breed=Staffordshire Bull Terrier; sex=Female; age=<5
  kent => centre=Maidstone
  more => more

  how old is mr pickles => name mr pickles; ask age
  and wilf => name wilf; ask age
  is he ok with cats => check goodwith=Cats
  is he neutered => unread neutered

  Good morning. I wonder whether you have any greyhounds at your Norfolk centre. => breed=Greyhound; centre=Norwich
  I have no preference as to boy or girl. => sex=any
  I could manage two walks a day at the most. => walks=<=2
  Whom should I telephone about the first? => row 1; ask phone

  we have 2 kids and a cat => goodwith=Children&Cats
  oh and rabbits => goodwith&=Small pets
  how many does that leave => count
  ages? => row all; ask age

  a dog that likes swimming => about swimming
  big or huge => size=Large|Giant
  most energetic => walks=max
  where is it => ask centre

  i want dog hypoallergenic, not big and not giant => unread hypoallergenic; size=!Large|Giant
  he must already know toilet outside => trained=yes
  how much money for the last => row last; ask fee

  whos been overlooked because of age? show me your oldest => age=max
  aww whats his story => ask story
  when could he come home => ask ready
  I want to adopt him => action

  Luna and Little Luna, what's the difference => name Luna; name Little Luna; compare
  which is younger => compare age=min
  does she shed => unread shed

  what breeds are in at the moment => choices breed
  any corgis => breed=corgi
  sausage dog then => breed=Dachshund
  or a frenchie, I'd be happy with that too => breed+=French Bulldog

  hiya => -
  what do you do exactly => help
  dogs ready to go by this saturday => ready=<=2025-05-17
  fee 200 or less => fee=<=200
  list them all => list

  is bruno older than moose => name bruno; name moose; check age=>that
  is moose house trained => name moose; ask trained
  nutmeg? => name nutmeg; ask trained

  saw a dog called Rocco on your facebook => name Rocco
  maybe it was koda => name koda
  yes thats him! any others the same breed => breed=that
  but younger than him => age=<that

  we farm 300 acres so it has to be steady round sheep => goodwith=Livestock
  collie, 2 to 6 years => breed=Border Collie; age=2..6
  cumbria or yorkshire => centre=Carlisle|York
  is number one a bitch => row 1; check sex=Female

  no huskies or alsatians, landlord's rule => breed=!Husky|German Shepherd
  one that doesnt bark => unread bark
  the 3 laziest => top 3; walks=min
  is pet insurance worth it => aside

  I know sign language, do you have a deaf dog => about deaf
  toilet training doesnt matter => trained=any
  how do the first and second compare => row 1; row 2; compare

  average adoption fee? => average fee
  for labs => breed=Labrador; average fee
  cheapest lab => fee=min
  has it had its vaccinations => unread vaccinations

  sargent scruff => name sargent scruff
  breed size and age pls => ask breed, size, age
  how often does he need taking out => ask walks
  too much for my hip, one that needs fewer => walks=<that

  we move house on 30 may so a dog available in june => ready=--06
  middling size, boy => size=Medium; sex=Male
  roughly 3 years old => age=~3
  my neighbour asked me to look for a beagle in devon for her => new; breed=Beagle; centre=Exeter

  which shelters do you have => choices centre
  how many mutts in swansea => breed=Crossbreed; centre=Swansea; count
  never mind the breed => drop breed
  who can leave soonest => ready=min

  someone who wants cuddles on the sofa => about cuddles on the sofa
  8 or older, we like the oldies => age=>=8
  can the first be left alone for 4 hours => row 1; unread left alone
  thanks you've been a great help => -

  can daisy mae live with another dog => name daisy mae; check goodwith=Other dogs
  who else is at the same kennels => centre=that
  I'd like to donate £20 a month => action

  fees for big ted and teddy boy => name big ted; name teddy boy; ask fee
  which one's ready first => compare ready=min
  my daughter is going to cry when I tell her => aside

  good for agility, more than 2 walks a day is what I want => about agility; walks=>2
  with pedigree papers => unread pedigree papers
  scrap all that, just show me spaniels => new; breed=Spaniel
  anyone else => more

  tell me about bramble => name bramble
  will she be ready before the 1st of june => check ready=<2025-06-01
  is she under 150 quid => check fee=<150
  any available earlier than her => ready=<that

  jrt boy over eighteen months => breed=Jack Russell; sex=Male; age=>1.5
  sorry girl not boy => sex=Female
  anywhere except shrewsbury => centre=!Shrewsbury
  who does the third get on with => row 3; ask goodwith

  retired postman here, 71, want a companion for camping trips => about camping trips
  one thats currently fostered => centre=Foster home
  is the last one microchipped => row last; unread microchipped
  could you send me the application form => action

  ziggy boy or girl => name ziggy; ask sex
  pepper => name pepper; ask sex
  is she a big dog => check size=Large
  show me ones of a different size => size=!that

  housebroken and fine with visitors, we run a B and B with 5 rooms => trained=yes; goodwith=Strangers
  brindle if you have it => unread brindle
  give me 6 to look at => top 6
