nouns: "care home | home | residence | care place"
name:
  headers: "Home | location_name | Name of Service | careHomeName"
  values: "Alder Court | Alder Court Annexe | Bramley House | Bramley Lodge | The Old Rectory | St Edwin's | Larkfield | Larkfield Manor | Heron's Rest | Quince Gardens | Mallory Grange | The Limes | Fernleigh | Copper Beeches | Harbour Lights | Tansy Meadows | Wrenbury Hall | Ashcombe Place | Lady Harriet House | Orchard View | Priory View | Dunmore | Silverdale Mews"
columns:
  area:
    type: category
    headers: "Area | locality_team | Part of County | Sector"
    called: "area | part of town | side of the county"
    values: "North: northern, north side, north end | South: southern, south side | East: eastern, east end | West: western, west side | Centre: central, middle of town, downtown"
    absent: "seaside | overseas"
    before: "{v}"
    after: "in the {v} | somewhere in the {v} area | over in the {v}"
    says: "the family all live in the {v} | she wants to stay in the {v} | the {v} is easiest for us"
    ask: "whereabouts is {it} | which side of town is {it} on | what area is {it} in | where in the county would I find {it}"
    question: "Which part of the county suits you? | Where would you like the home to be?"
  band:
    type: category
    headers: "Fee band | price_tier | Cost Level | feeCat"
    called: "price band | price range | fee level"
    values: "Budget: cheap, inexpensive, low cost | Moderate: mid-range, moderately priced, mid-priced | Premium: expensive, luxury, upmarket"
    absent: "free | means-tested"
    before: "{v}"
    after: "in the {v} bracket | with {v} fees | at the {v} end"
    says: "we are looking at the {v} price range | the fees should be {v}"
    ask: "how dear is {it} | what are the fees like at {it} | what price bracket is {it} in | what does {it} cost"
    question: "What price range are you thinking of? | Budget, moderate or premium?"
  provider:
    type: category
    headers: "Provider | run_by | Operator Name | Org."
    called: "provider | operator | company"
    values: "Evermere Care: Evermere | Goodhaven Trust: Goodhaven | Pellam Group: Pellam | County Council: the council, local authority | Sisters of St Orla: the nuns, St Orla | Kindredge | Oakhollow Living: Oakhollow | Marlowe Healthcare: Marlowe | Brightwick | Tolland Homes: Tolland | Vantry"
    absent: "Sunnymede | Carewell Partners | Hexley"
    before: "{v}"
    after: "run by {v} | that belongs to {v} | managed by {v}"
    says: "we had a good experience with {v} | the social worker suggested {v}"
    ask: "who runs {it} | who owns {it} | which company is behind {it} | who is the provider of {it}"
    question: "Do you have a provider in mind? | Does it matter who runs it?"
  care:
    type: list
    headers: "Care types | specialisms | Registered For | svc_offered"
    called: "type of care | specialism | care offered"
    values: "Residential: personal care, help with washing | Nursing: nurses, medical care | Dementia: Alzheimer's, memory care, EMI | Respite: short stay, temporary stay, carer's break | Palliative: end of life, hospice care | Rehabilitation: rehab, reablement, convalescence"
    absent: "bariatric | addiction | autism"
    before: "{v}"
    after: "that offers {v} | registered for {v} | set up for {v}"
    says: "my father needs {v} | the hospital says it must do {v} | this is for {v}"
    ask: "what needs can {it} meet | who does {it} look after | what sort of care does {it} give | what does {it} specialise in"
    question: "What kind of care is needed? | What support does your relative need?"
  grade:
    type: number
    headers: "Grade (0-5) | insp_score | Quality Stars | Rating"
    called: "grade | rating | stars | inspection score"
    range: "0 5 1"
    cell: "{} | {}/5 | {} stars"
    units: "{} stars | {} star | grade {} | {} out of 5"
    before: "{v}"
    after: "rated {v} | that scored {v} | with {v}"
    says: "the inspectors should have given it {v} | I want a rating of {v}"
    min: "lowest rated | worst graded"
    max: "best rated | highest graded | top scoring"
    less: "lower rated | worse rated"
    more: "better rated | higher graded"
    ask: "how did {it} do at inspection | how many stars has {it} got | what did the inspectors give {it} | what is the grade of {it}"
    question: "What inspection grade would you like? | How many stars should it have?"
  beds:
    type: number
    headers: "Beds | reg_capacity | No. of residents | maxOccupancy"
    called: "beds | size | number of residents"
    range: "8 96 2"
    cell: "{} | {} beds"
    units: "{} beds | {} residents"
    after: "with {v} | that has {v} in all"
    says: "she would be happiest among {v} | the size should be {v}"
    min: "smallest | most intimate"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how many people live at {it} | how many beds does {it} have"
    question: "How large a home would suit? | How many residents would feel right?"
  inspected:
    type: date
    headers: "Last inspected | insp_date | Report Dt"
    called: "inspection date | last inspection"
    after: "inspected {v} | last checked {v}"
    says: "the inspectors should have been in {v} | I want a report dated {v}"
    min: "longest since inspection | least recently inspected"
    max: "most recently inspected | latest checked"
    less: "inspected earlier | checked longer ago"
    more: "inspected more recently | checked later"
    ask: "when was {it} last inspected | how old is the report on {it} | when did the regulator visit {it}"
  ensuite:
    type: flag
    headers: "En-suite | own_bathroom | Ensuite rms (Y/N)"
    called: "en-suite | private bathroom"
    before: "en-suite"
    after: "with en-suite rooms | where you get your own bathroom"
    says: "she must have her own toilet | he won't share a bathroom"
    without: "without en-suites | with shared bathrooms"
    ask: "are the rooms at {it} en-suite | would she get her own bathroom at {it} | does {it} have private toilets"
    question: "Is a private bathroom a must? | Do you need an en-suite?"
  pets:
    type: flag
    headers: "Pets allowed | pets_ok | Animals?"
    called: "pets | animals"
    before: "pet-friendly | dog-friendly"
    after: "that takes pets | where he can keep his dog | that allows cats"
    says: "the cat has to come too | she won't be parted from her dog"
    without: "with no animals | that doesn't allow pets"
    ask: "can she bring her cat to {it} | does {it} allow animals | are dogs welcome at {it}"
    question: "Is there a pet coming too? | Does it need to take animals?"
  vacancy:
    type: flag
    headers: "Vacancies | has_vacancy | Room Free Now | Avail."
    called: "vacancy | availability | free room"
    before: "available"
    after: "with a room free | that has vacancies | with no waiting list"
    says: "we need a place straight away | they must have space now"
    without: "that is full | with no vacancies"
    ask: "has {it} got a room free | is there space at {it} | could he move into {it} right away"
    question: "Do you need a room straight away? | Shall I stick to homes with a vacancy?"
  phone:
    type: detail
    kind: "phone"
    headers: "Telephone | tel_no | Manager's line"
    called: "phone number | telephone | number"
    ask: "how do I ring {it} | what number is {it} on | can I have the phone number for {it}"
  profile:
    type: text
    headers: "About the home | summary | Profile Text"
    called: "description | profile"
    values: "A converted Victorian villa with a walled garden and raised vegetable beds. | Purpose-built on one level, with wide corridors and a sensory room. | Has its own chapel, with a weekly service and a visiting choir. | A minibus takes residents on outings to the coast and the market. | There is a hairdressing salon, a small cinema and a licensed bar. | Overlooks the river, with a sunny conservatory and an aviary. | The chef cooks everything fresh, including kosher and halal meals. | Double suites let married couples stay together. | Popular with veterans, and has a woodwork shed and a snooker table. | Daily activities include painting, bingo and singing round the piano. | A hydrotherapy pool and a physiotherapy gym are on site."
    ask: "what is {it} like | tell me about {it} | what is life like at {it}"
lacks:
  wishes: "on a [bus route] | with [Polish speaking] staff | with [visitor parking] | where she can [smoke] | with [wifi] in the bedrooms | for [women only]"
  asks: "what are the [visiting hours] at {it} | what is the [staff ratio] at {it} | who is the [manager] of {it} | does {it} want a [deposit] | is [laundry] included at {it} | how much [notice] does {it} need"
conversations: |
  Good morning. I am looking for a home for my mother, who has Alzheimer's. => care=Dementia
  The north side would be best, as that is where my sister lives. => area=North
  How did the first one do at its inspection? => row 1; ask grade
  Thank you. Might I have their telephone number? => ask phone

  nursing west cheap => care=Nursing; area=West; band=Budget
  4 stars+ => grade=>=4
  any others => more
  last one who runs it => row last; ask provider

  dad's 91 and had 2 falls since christmas, he's on ward 7 and they want him out, we need somewhere with a room free => vacancy=yes
  he'll need rehab for the hip => care=Rehabilitation
  and nursing on top of that => care&=Nursing
  which has the best rating => grade=max
  can you arrange for us to look round on the 20th at 2 => action

  does bramly house take cats => name bramly house; ask pets
  and bramley lodge? => name bramley lodge; ask pets
  what about fernleigh => name fernleigh; ask pets
  oh well thanks anyway => -

  how many homes are there in the south => count; area=South
  and in the east => count; area=East
  list them please => list
  do any have visitor parking => unread visitor parking

  hello what sort of thing can i ask here => help
  ok which kinds of care are covered => choices care
  a short stay, just while we're in Tenerife for 10 days => care=Respite
  not fussed which part of town => area=any

  Larkfield Manor or The Limes, how do they differ? => name Larkfield Manor; name The Limes; compare
  which of the two is smaller => compare beds=min
  have they both got space => row all; ask vacancy

  I search house for my grandmother, she need own toilet and not more of 30 residents => ensuite=yes; beds=<=30
  is possible with staff speaking Urdu => unread speaking Urdu
  second is in which zone => row 2; ask area
  it is expensive? => check band=Premium

  somewhere with a chapel => about chapel
  central or west => area=Centre|West
  tell me a bit about number 1 => row 1; ask profile
  is it run by the nuns => check provider=Sisters of St Orla

  top 5 by inspection score => top 5; grade=max
  leave out anything of Pellam's => provider=!Pellam Group
  when was the third one last checked => row 3; ask inspected
  is there one that's been inspected more recently => inspected=>that

  Orchard View => name Orchard View
  how many people live there => ask beds
  that would overwhelm her, anything smaller => beds=<that
  what are the visiting hours at the first => row 1; unread visiting hours

  money is no object, we want luxury and five stars => band=Premium; grade=5
  he has a spaniel who has to come => pets=yes
  actually my brother will take the dog so that doesnt matter => pets=any
  separate thing, for my neighbour: budget respite in the east => new; band=Budget; care=Respite; area=East

  i feel so guilty about all of this => aside
  we need end of life care for my husband => care=Palliative
  could he move into the first one straight away => row 1; ask vacancy
  please ask them to ring me after 6 => action

  is priory view better rated than dunmore => name priory view; name dunmore; check grade=>that
  who owns dunmore => name dunmore; ask provider
  what else do they run => provider=that

  anywhere but the centre, mid priced => area=!Centre; band=Moderate
  budget would be ok too => band+=Budget
  how many does that give => count
  whats their average grade => average grade

  homes inspected since 1 March => inspected=>=2025-03-01
  scoring above 3 => grade=>3
  forget the date => drop inspected
  show me six => top 6

  dementia and nursing both, with vacancies and wifi => care=Dementia&Nursing; vacancy=yes; unread wifi
  neither north nor east pls => area=!North|East
  phone nos for all of them => row all; ask phone

  Have you heard of Magnolia Towers? => name Magnolia Towers
  Perhaps I mean Mallory Grange. => name Mallory Grange
  Did it get at least three stars? => check grade=>=3
  And do they ask for a deposit? => unread deposit
  Very well. Goodbye. => -

  which companies operate homes here => choices provider
  the council ones => provider=County Council
  how many beds is that altogether => total beds
  biggest? => beds=max

  mum was a music teacher for 40 years so id love somewhere with a piano => about piano
  between 20 and 40 beds => beds=20..40
  does the 2nd do memory care => row 2; check care=Dementia
  great put her on the list for september => action

  copper beeches area and price => name copper beeches; ask area, band
  others on that side of town => area=that
  with ensuites => ensuite=yes
  is the first one bigger than 50 beds => row 1; check beds=>50

  which homes got a zero => grade=0
  ok anything under 2 then => grade=<2
  who are the providers of those => row all; ask provider

  she's allergic so no animals, southern area => pets=no; area=South
  whichever price => band=any
  around 25 residents would be nice => beds=~25
  whats the staff ratio => unread staff ratio

  how does power of attorney work => aside
  right. any Sunnymede homes? => provider=Sunnymede
  Goodhaven or Evermere then => provider=Goodhaven Trust|Evermere Care
  compare the first two => row 1; row 2; compare
  which scored higher => compare grade=max

  can married couples stay together anywhere => about married couples
  on a bus route, I don't drive => unread bus route
  next few => more

  st edwins whats the rating => name st edwins; ask grade
  hmm. something better rated => grade=>that
  never mind all that, which homes were inspected in April => new; inspected=--04

  do you have anything for autism => care=autism
  just ordinary residential then, grade 3 to 5 => care=Residential; grade=3..5
  would he get his own loo at the last one => row last; ask ensuite
  is laundry included there => unread laundry

  evening => -
  which is the smallest home with a bed going => beds=min; vacancy=yes
  whereabouts is that and whats the number => ask area, phone
  send the brochure to 14 Mill Lane => action
