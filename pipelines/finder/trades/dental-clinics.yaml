nouns: "dental clinic | dentist | clinic | dental practice"
name:
  headers: "Practice | clinic_name | Surgery | providerName"
  values: "Bright Smile | Bright Smile Kids | North Star Dental | The Tooth Clinic | Park Lane Dental | Dental Care 24 | Gentle Touch | West End Smiles | Premium Dental Studio | Oakwood | Oakwood House | Number 9 Dental | Pearl | Harbour Dental Clinic | First Choice | Ashby and Moore | Smile 360 | The Family Dentist | Three Bridges | Crown Street Surgery | Open Wide | Central Square Dental | Willow Practice"
columns:
  area:
    type: "category"
    headers: "Area | city_zone | Part of town | Sector"
    called: "area | part of town | side of town"
    values: "North: northern, north side | South: southern, south side | East: eastern, east side | West: western, west side | Centre: central, downtown, city centre"
    absent: "suburbs | countryside"
    before: "{v}"
    after: "in the {v} | in the {v} of town | in the {v} area"
    says: "I live in the {v} | I work in the {v} part of the city"
    ask: "what part of town is {it} in | which side of the city is {it} on | whereabouts is {it}"
    question: "Which part of town suits you? | Which area would you prefer?"
  band:
    type: "category"
    headers: "Price band | fee_level | Pricing | priceRange"
    called: "price range | price band | fees"
    values: "Budget: cheap, inexpensive, affordable, low cost | Moderate: mid-range, moderately priced, mid-priced | Premium: expensive, high end, upmarket"
    absent: "free"
    before: "{v}"
    after: "in the {v} price range | with {v} fees"
    says: "I want something {v} | the prices should be {v}"
    ask: "how expensive is {it} | how much does {it} charge | what does {it} cost"
    question: "What price range do you have in mind? | Budget, moderate or premium?"
  grade:
    type: "category"
    headers: "Inspection grade | insp_result | Grade"
    called: "grade | inspection grade | inspection result"
    values: "A | B | C | D"
    absent: "E | F"
    before: "grade {v} | {v} grade"
    after: "graded {v} | with grade {v} | with an inspection grade of {v}"
    says: "it must be grade {v} | the inspectors should have given it {v}"
    ask: "how did {it} do when it was inspected | what did the inspectors give {it} | what grade is {it}"
    question: "Which inspection grade would you accept? | Does the grade matter to you?"
  treatments:
    type: "list"
    headers: "Treatments | svc_list | Services offered"
    called: "treatments | services"
    values: "Check-ups: check-up, exam | Whitening: bleaching | Braces: orthodontics, aligners | Implants | Root canal | Cleaning: hygienist, scale and polish | Dentures: false teeth | Extractions: tooth removal | Crowns | Fillings"
    absent: "botox | jaw surgery"
    after: "that does {v} | offering {v} | for {v}"
    says: "I need {v} | I am interested in {v}"
    ask: "what does {it} offer | what can I have done at {it}"
    question: "What treatment do you need? | What would you like to have done?"
  dentists:
    type: "number"
    headers: "Dentists | n_dentists | Dentists on staff"
    called: "number of dentists | team size"
    range: "1 8 1"
    units: "{} dentists"
    after: "with {v} | that has {v}"
    says: "there should be {v} | I would like a team of {v}"
    min: "smallest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many dentists work at {it}"
  chairs:
    type: "number"
    headers: "Chairs | chair_count | Treatment chairs"
    called: "chairs | treatment chairs"
    range: "1 6 1"
    units: "{} chairs | {} chair"
    before: "{v}"
    after: "with {v} | that has {v}"
    says: "it should have {v} | I want {v}"
    min: "fewest chairs"
    max: "most chairs"
    less: "fewer chairs"
    more: "more chairs"
    ask: "how many patients can {it} treat at once | how many chairs has {it} got"
  rank:
    type: "number"
    headers: "City ranking | patient_rank | Rank (1=top)"
    called: "rank | ranking | position"
    range: "1 50 1"
    cell: "{} | #{}"
    units: "number {} | rank {}"
    after: "ranked {v} | placed {v}"
    says: "it should be ranked {v} | I want a ranking of {v}"
    min: "best | top | highest ranked"
    max: "worst | lowest ranked"
    less: "better | higher ranked"
    more: "worse | lower ranked"
    ask: "how good is {it} | where does {it} come in the league table"
  slot:
    type: "date"
    headers: "Next free appt | next_slot | First availability"
    called: "next appointment | availability | next free slot"
    after: "with an opening {v} | that can see me {v} | available {v}"
    says: "I need to be seen {v} | they must have a slot {v}"
    min: "soonest available | earliest available"
    max: "latest available"
    less: "sooner | earlier"
    more: "later"
    ask: "when can {it} see me | how soon can I get in at {it} | when is {it} next free"
    question: "When do you need to be seen? | How soon do you need an appointment?"
  parking:
    type: "flag"
    headers: "Parking | has_car_park | On-site parking?"
    called: "parking | car park"
    after: "with parking | with a car park | where I can park"
    says: "I need somewhere to park | it must have parking"
    without: "without parking | with no car park"
    ask: "can I park at {it} | is there somewhere to leave the car at {it}"
  sedation:
    type: "flag"
    headers: "Sedation | sedation_avail | IV sed."
    called: "sedation"
    after: "that offers sedation | where I can be sedated"
    says: "I need to be sedated | I want sedation"
    without: "without sedation | that does not use sedation"
    ask: "can {it} put me to sleep | can I be sedated at {it}"
  phone:
    type: "detail"
    kind: "phone"
    headers: "Phone | reception_tel | Tel."
    called: "phone number | number | telephone"
    ask: "how do I ring {it} | what number do I call for {it}"
  address:
    type: "detail"
    kind: "address"
    headers: "Address | addr_1 | Street"
    called: "address | street address"
    ask: "where is {it} | what street is {it} on"
lacks:
  wishes: "with a [female dentist] | that takes my [insurance] | with [payment plans] | with [wheelchair access] | where they speak [Polish] | that is [open late]"
  asks: "what are the [opening hours] of {it} | does {it} take [insurance] | who [owns] {it} | has {it} won any [awards] | what is the [postcode] of {it} | does {it} have a [website]"
conversations: |
  Hello, I am looking for a moderately priced dental clinic in the north of Cambridge. => band=Moderate; area=North
  It should have parking and a grade of A, please. => parking=yes; grade=A
  Could I have the phone number and address of the first one? => row 1; ask phone, address
  Please book me in for Thursday at 9:45. => action
  Is there a booking reference? => unread booking reference
  Thank you, goodbye. => -

  cheap dentist east => band=Budget; area=East
  best one => rank=min
  when can they see me => ask slot
  anywhere sooner => slot=<that

  2 dentist 3 chair => dentists=2; chairs=3
  south or west => area=South|West
  actually just west => area=West
  how many => count

  is north star dental in the north => name north star dental; check area=North
  and west end smiles? => name west end smiles; check area=North
  where is it => ask address
  what time do they open => unread time

  Could you find out whether Gentle Touch offers sedation, and what its price range is? => name Gentle Touch; ask sedation, band
  Do they do implants or not? => check treatments=Implants
  I need a clinic that does implants and offers sedation. => treatments=Implants; sedation=yes
  Which of those is ranked highest? => compare rank=min

  cracked a tooth on a toffee at 11 last night, need someone who can see me today or tomorrow => slot=2025-05-14..2025-05-15
  dont care about the price => band=any
  number for the second => row 2; ask phone
  will it hurt => aside

  top 5 dentists => top 5; rank=min
  next 3 => more; top 3
  which do whitening => treatments=Whitening
  does the last one have parking => row last; ask parking

  I have just moved here from East London with my 2 children and would like a practice in the centre that does braces. => area=Centre; treatments=Braces
  They should do check-ups as well, and I would prefer a female dentist. => treatments&=Check-ups; unread female dentist
  How many dentists work at the second one, and what grade did it get? => row 2; ask dentists, grade
  I would like appointments for 3 people on 27 May. => action
  How about the Wednesday, then? => action

  is oakwood better than pearl => name oakwood; name pearl; check rank=<that
  which is bigger => compare dentists=max
  do both have a car park => row all; ask parking
  have they won any awards => unread awards

  dentsit for root canel on the south side => treatments=Root canal; area=South
  not expensive => band=!Premium
  before friday => slot=<2025-05-16
  more pls => more
  high end whitening clinic downtown => new; band=Premium; treatments=Whitening; area=Centre

  Is Premium Dental Studio expensive? => name Premium Dental Studio; check band=Premium
  What treatments do they offer, and do they accept insurance? => ask treatments; unread insurance
  Could you suggest another clinic in the same part of town? => area=that
  I would like a cheap one, if there is one. => band=Budget

  grade a or b => grade=A|B
  c is fine too => grade+=C
  four chairs and two dentists => chairs=4; dentists=2
  forget the grade => drop grade
  list them => list

  i need dentist for make false teeth, my mother have 78 years => treatments=Dentures
  we have car, need parking => parking=yes
  they speak polish? => unread polish
  give telephone of first => row 1; ask phone

  biggest clinic => dentists=max
  how many chairs => ask chairs
  is it grade A => check grade=A
  something smaller => dentists=<that

  Good afternoon. Can you tell me when The Family Dentist has its next free appointment? => name The Family Dentist; ask slot
  And Harbour Dental Clinic? => name Harbour Dental Clinic; ask slot
  Is that before the 1st of June? => check slot=<2025-06-01
  Please find me any clinic that has an opening next week. => slot=2025-05-19..2025-05-25

  what is this for => help
  what treatments can i search for => choices treatments
  botox => treatments=botox
  ok cleaning and whitening => treatments=Cleaning&Whitening
  not too far from the station, in the west => area=West; unread station

  smile 360 phone => name smile 360; ask phone
  number 9 dental => name number 9 dental; ask phone
  how good is it => ask rank
  any better ones => rank=<that

  I am a very nervous patient and have not seen a dentist for 12 years. Is there a clinic in the east where I can be sedated? => area=East; sedation=yes
  If there is none, the centre would be fine too. => area+=Centre
  Please leave out anything graded C or D. => grade=!C|D
  Can you tell me how the three of them differ? => compare

  anyone free this weekend => slot=2025-05-17..2025-05-18
  for a filling => treatments=Fillings
  book the first one at 10am => row 1; action
  make it half 11 => action
  perfect => -

  does the bright smile kids dental practice do braces => name bright smile kids; check treatments=Braces
  how pricey is it => ask band
  others in that price range => band=that
  do they do payment plans => unread payment plans

  at least 3 dentists, under 5 chairs => dentists=>=3; chairs=<5
  anywhere but the centre => area=!Centre
  i dont need parking => parking=any
  soonest appointment => slot=min

  How many dental practices are there in the south of the city with an A grade? => count; area=South; grade=A
  What is their average number of dentists? => average dentists
  Does the first practice have parking or not, and what is its postcode? => row 1; ask parking; unread postcode
  I am also looking for a budget clinic in the north that does dentures, for my father. => new; band=Budget; area=North; treatments=Dentures

  three bridges => name three bridges
  which side of town => ask area
  has it got more than 2 dentists => check dentists=>2
  who owns it => unread owns

  crown street surgery vs willow practice => name crown street surgery; name willow practice; compare
  who can see me sooner => compare slot=min
  who does crowns in the west => treatments=Crowns; area=West

  I am getting married on 12 July and would like a mid-range clinic for whitening, with an opening in June. => band=Moderate; treatments=Whitening; slot=--06
  I do not mind which area it is in. => area=any
  Which one would you say is the best? => rank=min
  Would you please tell me the address, and whether they have a website? => ask address; unread website

  got a listing for Maple Tree Dental? => name Maple Tree Dental
  hm, try ashby n moor => name ashby n moor
  cancel my appointment there on the 19th => action
  how often should i floss => aside

  1 chair 1 dentist => chairs=1; dentists=1
  affordable or mid priced => band=Budget|Moderate
  just the affordable ones => band=Budget
  grades for all of them => row all; ask grade

  need a wisdom tooth pulled, with sedation => treatments=Extractions; sedation=yes
  on 22 may => slot=2025-05-22
  or any time after the 22nd really => slot=>=2025-05-22
  third one => row 3
  is it downtown => check area=Centre

  Could you tell me if Dental Care 24 has more chairs than Park Lane Dental? => name Dental Care 24; name Park Lane Dental; check chairs=>that
  What are their opening hours? => unread opening hours
  Never mind. You have been very helpful. => -

  newest clinic in the north => area=North; unread newest
  ok ranked 1 to 10 then => rank=1..10
  around 4 dentists => dentists=~4
  what price bands are there => choices band

  I would like a dentist with wheelchair access and a car park, in the premium price range. => parking=yes; band=Premium; unread wheelchair access
  Can the last one see me tomorrow? => row last; check slot=2025-05-15
  In that case, please show me the two with the earliest appointments. => top 2; slot=min

  hiya => -
  can i park at first choice => name first choice; ask parking
  what about the tooth clinic => name the tooth clinic; ask parking
  does open wide do sedation and whats their number => name open wide; ask sedation, phone

  worst dentist in town so i can avoid it => rank=max
  what did the inspectors give it => ask grade
  any complaints against them => unread complaints
  a grade b hygienist place in the east with parking => new; grade=B; treatments=Cleaning; area=East; parking=yes
