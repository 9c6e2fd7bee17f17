nouns: "vet | practice | clinic | surgery | animal hospital"
name:
  headers: "Practice | clinic_name | Surgery | Vet practice"
  values: "Oak Lane Vets | Oak Lane Referrals | Paws and Claws | Millbrook Animal Hospital | Millbrook Cat Clinic | Harcourt and Bell | The Old Forge Surgery | Riverside Pet Care | Riverside Equine | Four Legs | Abbey Gate | St Francis Clinic | Whiskers | Beacon Hill Vets | Greenacre | Feather and Scale | Castle View | Northgate Vets | Southgate Vets | Tailwaggers | Penhallow Practice | Ark House"
columns:
  town:
    type: "category"
    headers: "Town | locality | Branch location | addrCity"
    called: "town | location | area"
    values: "Exeter: Heavitree, St Thomas | Plymouth: Plympton, Devonport | Torquay: Babbacombe | Barnstaple: Barum | Tiverton: Tivvy | Totnes | Newton Abbot: Newton | Okehampton: Okey | Exmouth | Honiton | Tavistock: Tavi"
    absent: "Truro | Taunton | Bude | Sidmouth"
    before: "{v}"
    after: "in {v} | near {v} | based in {v}"
    says: "we live in {v} | I've just moved to {v} | I can get to {v}"
    ask: "which town is {it} in | whereabouts is {it} | where is {it} based"
    question: "Which town is handiest? | Where do you live?"
  animals:
    type: "list"
    headers: "Species | animals_treated | Patients | Sees"
    called: "animals | species | pets"
    values: "Dogs: dog, puppy, labrador | Cats: cat, kitten, moggy | Rabbits: rabbit, bunny | Birds: parrot, budgie, hens | Reptiles: snake, tortoise, gecko | Horses: horse, pony, equine | Rodents: hamster, guinea pig, rat | Livestock: sheep, cattle, goats"
    absent: "fish | ferrets | tarantula"
    before: "{v}"
    after: "for {v} | that treats {v} | that will see my {v}"
    says: "it's for my {v} | we keep {v} | they must be good with {v}"
    ask: "what animals does {it} see | which pets can I bring to {it} | what does {it} treat"
    question: "What animal is it for? | What kind of pet do you have?"
  services:
    type: "list"
    headers: "Services | procedures_offered | Offers | svcList"
    called: "services | treatments | procedures"
    values: "Vaccination: jabs, boosters, shots | Neutering: spaying, castration, the snip | Dental: teeth cleaning, extractions | Imaging: x-ray, ultrasound, scans | Microchipping: chipping, microchip | Physiotherapy: physio, hydrotherapy, rehab | Orthopaedics: cruciate repair, bone surgery"
    absent: "grooming | boarding | acupuncture"
    after: "that does {v} | offering {v} | with {v} on site"
    says: "he's due for {v} | she needs {v} | we've been told to get {v}"
    ask: "what can {it} do | what does {it} offer | which treatments can I get at {it}"
    question: "What does your pet need? | Which treatment are you looking for?"
  head:
    type: "category"
    headers: "Lead vet | principal | Clinical director | vetInCharge"
    called: "lead vet | head vet | principal"
    values: "Dr Amara Obi: Dr Obi, Amara | Dr Tom Hale: Dr Hale | Dr Priya Nair: Dr Nair, Priya | Dr Ewan Ross: Dr Ross | Dr Lucia Ferri: Dr Ferri | Dr Ben Tucker: Tucker | Dr Mei Lau: Dr Lau | Dr Jan Novak: Novak | Dr Sara Voss: Dr Voss | Dr Idris Pugh: Pugh"
    absent: "Dr Garland | Dr Amis | Dr Kowal"
    after: "run by {v} | where {v} works | led by {v}"
    says: "we always used to see {v} | a friend recommended {v}"
    ask: "who runs {it} | who is in charge at {it} | who would I see at {it}"
    question: "Is there a vet you'd like to see? | Has anyone been recommended to you?"
  ownership:
    type: "category"
    headers: "Ownership | practice_type | Run as | bizModel"
    called: "ownership | type of practice"
    values: "Independent: family-run, indie, locally owned | Chain: corporate, franchise | Charity: non-profit, not for profit"
    absent: "university | council"
    before: "{v}"
    after: "that is {v} | of the {v} sort"
    says: "I'd rather go somewhere {v} | I prefer {v} places"
    ask: "what sort of outfit is {it} | how is {it} owned | what kind of business is {it}"
    question: "Independent, chain or charity? | Does ownership matter to you?"
  hours:
    type: "time"
    span: "yes"
    headers: "Opening hours | open_times | Hrs (Mon-Fri) | surgeryHours"
    called: "opening hours | hours | opening times"
    after: "open {v} | that can see us {v} | with the doors open {v}"
    says: "I can only come {v} | we'd be there {v} | they need to be open {v}"
    min: "earliest opening | first to open"
    max: "latest closing | open latest"
    less: "open earlier"
    more: "open later"
    ask: "when is {it} open | what time does {it} shut | when does {it} open up | how late can I come to {it}"
    question: "What time could you come in? | When do you need them to be open?"
  fee:
    type: "number"
    headers: "Consult fee | consult_gbp | First appt (£) | stdFee"
    called: "fee | consultation fee | price"
    range: "20 85 1"
    cell: "{} | £{} | £{}.00"
    units: "£{} | {} pounds | {} quid"
    after: "charging {v} | with consultations {v} | where a visit costs {v}"
    says: "I can afford {v} | I want to pay {v} a visit"
    min: "cheapest | most affordable"
    max: "dearest | most expensive"
    less: "cheaper | less expensive"
    more: "dearer | pricier"
    ask: "what does {it} charge | how much is an appointment at {it} | what would a check-up at {it} cost"
    question: "What can you spend on a consultation? | Do you have a limit for the fee?"
  team:
    type: "number"
    headers: "No. of vets | vet_count | Team size | FTE vets"
    called: "team size | number of vets"
    range: "1 9 1"
    cell: "{}"
    units: "{} vets | {} vets on staff"
    after: "with {v} | employing {v}"
    says: "I'd like a team of {v} | there should be {v}"
    min: "smallest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many vets work at {it} | what size is the team at {it}"
  rating:
    type: "number"
    headers: "Rating | review_avg | Stars (of 5) | clientScore"
    called: "rating | score | reviews"
    range: "3 5 0.1"
    cell: "{} | {}/5"
    units: "{} stars | {} out of 5"
    after: "rated {v} | scoring {v}"
    says: "reviews should be {v} | I only trust places with {v}"
    min: "worst rated | lowest scoring"
    max: "best rated | best | most recommended"
    less: "lower rated"
    more: "better rated | better"
    ask: "is {it} any good | what do owners think of {it} | how many stars has {it} got"
  emergency:
    type: "flag"
    headers: "OOH | emergency_cover | Emergencies? | onCall"
    called: "emergency cover | out-of-hours service"
    before: "emergency | on-call"
    after: "with out-of-hours cover | that takes emergencies"
    says: "this is an emergency | I want someone on call at night"
    without: "without emergency cover | with no on-call service"
    ask: "does {it} take emergencies | is anyone on call at {it} | has {it} got out-of-hours cover"
    question: "Do you need emergency cover? | Is it urgent?"
  visits:
    type: "flag"
    headers: "Home visits | house_calls | Mobile? | callOut"
    called: "home visits | house calls"
    before: "mobile | visiting"
    after: "that does house calls | that will come to us"
    says: "I can't get him into the car | someone has to come to the house"
    without: "without home visits | that is clinic only"
    ask: "will {it} come out to me | does {it} do house calls | can {it} see her at home"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Tel | phone_no | Reception | contactNumber"
    called: "phone number | number | telephone"
    ask: "how do I ring {it} | what do I dial for {it} | how can I reach {it}"
lacks:
  wishes: "with [parking] | that offers [payment plans] | with a [separate waiting room] | that speaks [Polish] | that takes my [insurance] | near a [bus stop]"
  asks: "is {it} taking [new clients] | how long is the [waiting list] at {it} | can I [park] at {it} | does {it} sell [pet food] | is {it} open on [bank holidays] | when was {it} [founded]"
conversations: |
  rabbit vet exeter => animals=Rabbits; town=Exeter
  open after 6pm => hours=>18:00
  number for the first => row 1; ask phone
  and the second one's => row 2; ask phone

  HELP my labrador just ate 2 bars of chocolate its an emergency => animals=Dogs; emergency=yes
  we're in plympton => town=Plymouth
  number of the top one quick => row 1; ask phone
  should i make him sick?? => aside

  Good morning. Could you tell me the opening hours of Abbey Gate, please? => name Abbey Gate; ask hours
  And those of Castle View? => name Castle View; ask hours
  Would they still be open at a quarter to seven in the evening? => check hours=18:45
  I am much obliged. => -

  got a 5 month old kitten called Biscuit who needs spaying and a microchip => animals=Cats; services=Neutering&Microchipping
  money's tight so wherever charges least => fee=min
  do they do payment plans => unread payment plans
  ok book her in for the 28th at 9 => action

  my tortoise is not eat since 3 days. which doctor can look => animals=Reptiles
  I have no car, he must come in my house => visits=yes
  how much it cost the last one => row last; ask fee

  how many independent practices are there => count; ownership=Independent
  in totnes or newton abbot => town=Totnes|Newton Abbot
  torquay's doable too => town+=Torquay
  list em => list

  northgate vs southgate => name northgate; name southgate; compare
  which has better reviews => compare rating=max
  do both do x-rays => row all; check services=Imaging

  i start work at 9 so need somewhere open at 8 in the morning => hours=08:00
  not a chain => ownership=!Chain
  is there parking at the second => row 2; unread parking
  any others => more

  where does dr nair work now => head=Dr Priya Nair
  what animals does the first place see => row 1; ask animals
  and which town is that => ask town

  what can you tell me => help
  which towns have someone for horses => choices town; animals=Horses
  okehampton, 4.5 stars and up => town=Okehampton; rating=>=4.5

  milbrook cat clinc => name milbrook cat clinc
  who's in charge there => ask head
  is it a charity => check ownership=Charity
  anywhere cheaper => fee=<that

  we've a dog and a parrot and want one place for both => animals=Dogs&Birds
  oh and the hamster => animals&=Rodents
  under forty quid a go => fee=<40
  forget the price => drop fee

  average consult fee in barnstaple => average fee; town=Barnstaple
  exmouth? => average fee; town=Exmouth
  daylight robbery => aside

  top 3 rated for teeth cleaning => top 3; rating=max; services=Dental
  when are they open => row all; ask hours
  is number two taking new clients => row 2; unread new clients

  who stays open latest in tivvy => hours=max; town=Tiverton
  do they come out to the house => ask visits
  how many vets have they got => ask team

  small place please, two vets at most, my greyhound hates crowds => team=<=2; animals=Dogs
  with a separate waiting room => unread separate waiting room
  location isn't an issue => town=any
  a better rated one than the third => row 3; rating=>that

  is Whiskers dearer than Four Legs => name Whiskers; name Four Legs; check fee=>that
  which is the bigger practice => compare team=max
  register us with that one, 2 cats => action

  anyone do acupuncture => services=acupuncture
  hydrotherapy then => services=Physiotherapy
  anywhere but exeter or plymouth, the traffic is murder => town=!Exeter|Plymouth
  whereabouts is the first and what do they charge => row 1; ask town, fee

  lambing 200 ewes this year, need a sheep vet with on call cover => animals=Livestock; emergency=yes
  at least 4 vets on the team => team=>=4
  separate thing, my daughter in Honiton wants jabs for her bunny => new; town=Honiton; services=Vaccination; animals=Rabbits

  vets truro => town=truro
  fine, tavistock, open before half eight in the morning => town=Tavistock; hours=<08:30
  time doesnt matter actually => hours=any

  Is Happy Hounds on your list? => name Happy Hounds
  What about Ark House => name Ark House
  Is it in Totnes? => check town=Totnes
  Are they open on bank holidays? => unread bank holidays

  evening => -
  looking to pay 30 to 45, lunchtime appointment, say 1pm => fee=30..45; hours=13:00
  dont need home visits => visits=any
  how do the first two differ => row 1; row 2; compare

  what treatments are on offer across the lot => choices services
  cruciate repair, somewhere that takes my insurance => services=Orthopaedics; unread insurance
  not Dr Hale, we fell out => head=!Dr Tom Hale
  is the last one any good => row last; ask rating

  oak lane referals phone and opning times => name oak lane referals; ask phone, hours
  other surgeries with the same head vet? => head=that
  cancel my 3.15 tomorrow please => action

  which opens earliest => hours=min
  is it less than £50 => check fee=<50
  need one that's open later than that one => hours=>that

  non profit clinic for a guinea pig, around 25 pounds => ownership=Charity; animals=Rodents; fee=~25
  how many did you find => count
  what do guinea pigs eat in winter => aside
  cheers => -

  cat vet that speaks Polish => animals=Cats; unread Polish
  who can see us at 7.30pm => hours=19:30
  give me five => top 5
  does the fifth take emergencies => row 5; ask emergency

  my shift ends at five and it's a 40 minute drive, so still open at six => hours=18:00
  for a budgie => animals=Birds
  family-run if there is one => ownership=Independent
  when does the first one shut => row 1; ask hours
  does it sell pet food => unread pet food

  is beacon hill open before 9am => name beacon hill; check hours=<09:00
  somewhere that opens earlier than them => hours=<that
  and does boosters => services=Vaccination

  pony needs an ultrasound at the yard, they'd have to come out => animals=Horses; services=Imaging; visits=yes
  biggest practice => team=max
  is it rated above 4 => check rating=>4
  how long's their waiting list => unread waiting list
