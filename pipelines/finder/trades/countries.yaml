nouns: "country | nation | state"
name:
  headers: "Country | country_name | Nation | Name (English)"
  values: "South Africa | Central African Republic | New Zealand | Papua New Guinea | Guinea | Equatorial Guinea | Turkey | Chad | Dominican Republic | Czech Republic | United Kingdom | United States | South Korea | North Macedonia | Costa Rica | Brazil | Japan | Iceland | Portugal | Canada | Kenya | Peru | Solomon Islands | India | France"
columns:
  continent:
    type: category
    headers: "Continent | world_region | Region | cont."
    called: "continent | region | part of the world"
    values: "Africa: African | Asia: Asian | Europe: European | North America: North American | South America: South American | Oceania: Australasia, the Pacific"
    absent: "Antarctica | the Arctic"
    before: "{v}"
    after: "in {v} | located in {v} | from {v}"
    says: "I am interested in {v} | my project is on {v} | it should be in {v}"
    ask: "where is {it} | what part of the world is {it} in | which continent is {it} on"
    question: "Which continent? | What part of the world interests you?"
  languages:
    type: list
    headers: "Languages | official_langs | Spoken | Lang(s)"
    called: "language | languages | official language"
    values: "English: anglophone | French: francophone | Spanish | Portuguese | Arabic | German | Swahili | Hindi | Russian | Mandarin: Chinese | Dutch"
    absent: "Latin | Welsh | Esperanto"
    before: "{v} speaking"
    after: "where they speak {v} | that uses {v} | with {v} as an official language"
    says: "I only speak {v} | I want to practise my {v} | people should speak {v}"
    ask: "what do they speak in {it} | what is spoken in {it} | which languages does {it} use"
    question: "Which language should be spoken? | Any language in mind?"
  government:
    type: category
    headers: "Government | govt_type | System | Form of state"
    called: "government | political system"
    values: "Republic: republics | Monarchy: kingdom, monarchies | Federation: federal | Principality"
    absent: "empire | theocracy"
    before: "{v}"
    after: "run as a {v} | that is a {v}"
    says: "it should be a {v} | I am looking for a {v}"
    ask: "how is {it} governed | how is {it} run | what system does {it} have"
    question: "Which form of government? | Republic or monarchy?"
  climate:
    type: category
    headers: "Climate | climate_zone | Main climate | Weather"
    called: "climate | weather"
    values: "Tropical: humid | Arid: desert, dry | Temperate: mild | Mediterranean | Cold: polar, snowy"
    absent: "monsoon | alpine"
    before: "{v}"
    after: "with a {v} climate | with {v} weather"
    says: "I like {v} weather | the climate should be {v}"
    ask: "what is the weather like in {it} | what climate does {it} have"
    question: "What climate do you like? | What sort of weather?"
  currency:
    type: category
    headers: "Currency | ccy | Money | currency_name"
    called: "currency | money"
    values: "Euro: euros | Dollar: dollars | Pound: pounds, sterling | Franc: francs | Peso: pesos | Rupee: rupees | Shilling: shillings | Krona: krone | Yen | Dinar: dinars"
    absent: "bitcoin | rouble"
    after: "using the {v} | that pays in {v} | on the {v}"
    says: "I want to pay in {v} | the currency should be the {v}"
    ask: "what money do they use in {it} | what do you pay with in {it}"
    question: "Which currency? | What money should it use?"
  population:
    type: number
    headers: "Population (millions) | pop_m | Inhabitants (m) | popMillions"
    called: "population | inhabitants"
    range: "0.5 340 0.5"
    cell: "{} | {} m"
    units: "{} million people | {} million | {}m inhabitants"
    after: "with {v} | with a population of {v} | home to {v}"
    says: "the population should be {v} | it should have {v}"
    min: "least populous | least populated | fewest people"
    max: "most populous | most populated | most people"
    less: "less populous | fewer people"
    more: "more populous | more people"
    ask: "how many people live in {it} | how populous is {it} | what is the population of {it}"
    question: "How many inhabitants? | What size of population?"
  area:
    type: number
    headers: "Area (km2) | area_sq_km | Land area | Size"
    called: "area | size | land area"
    range: "1000 3000000 1000"
    cell: "{} | {} km2"
    units: "{} km2 | {} square kilometres | {} sq km"
    after: "covering {v} | with an area of {v}"
    says: "it should cover {v} | the area must be {v}"
    min: "smallest | tiniest"
    max: "biggest | largest"
    less: "smaller"
    more: "bigger | larger"
    ask: "how big is {it} | how much land does {it} cover | how large is {it}"
    question: "How large a country? | What area should it cover?"
  borders:
    type: number
    headers: "Land borders | n_neighbours | Neighbors (count)"
    called: "neighbours | borders | neighbors"
    range: "0 9 1"
    cell: "{}"
    units: "{} neighbours | {} borders | {} land borders"
    after: "with {v} | that has {v}"
    says: "it should have {v} | I am after one with {v}"
    min: "fewest neighbours | fewest borders"
    max: "most neighbours | most borders"
    less: "fewer neighbours"
    more: "more neighbours"
    ask: "how many countries touch {it} | how many neighbours has {it} got | how many countries are next to {it}"
    question: "How many neighbours? | How many land borders?"
  zones:
    type: number
    headers: "Time zones | tz_count | No. of zones"
    called: "time zones | timezones"
    range: "1 6 1"
    cell: "{}"
    units: "{} time zones | {} timezones | {} time zone"
    after: "with {v} | spanning {v}"
    says: "it should span {v} | I want {v}"
    min: "fewest time zones"
    max: "most time zones"
    less: "fewer time zones"
    more: "more time zones"
    ask: "how many time zones does {it} span | how many different clock times does {it} keep"
    question: "How many time zones? | One time zone or several?"
  rank:
    type: number
    headers: "Quality of life rank | qol_rank | World ranking | Rank"
    called: "rank | ranking | quality of life"
    range: "1 150 1"
    cell: "{} | #{}"
    units: "rank {} | number {} | position {}"
    after: "ranked {v} | placed at {v}"
    says: "its ranking should be {v} | I want a rank of {v}"
    min: "best | highest ranked | best to live in"
    max: "worst | lowest ranked"
    less: "better | higher ranked"
    more: "worse | lower ranked"
    ask: "where does {it} rank | how good is life in {it} | what place does {it} come"
  landlocked:
    type: flag
    headers: "Landlocked | is_landlocked | No coast?"
    called: "landlocked"
    before: "landlocked | inland"
    after: "with no coast | cut off from the sea"
    says: "it must be landlocked | it should have no coastline"
    without: "with a coast | by the sea | with a coastline"
    ask: "is {it} landlocked | is {it} cut off from the sea | is {it} entirely inland"
    question: "Should it be landlocked? | Only countries with no coast?"
  visa:
    type: flag
    headers: "Visa free | visa_waiver | No visa needed"
    called: "visa free | visa waiver"
    before: "visa free"
    after: "I can visit without a visa | with visa free entry"
    says: "it has to be visa free | I want to get in without a visa"
    without: "that requires a visa | with no visa waiver"
    ask: "is {it} visa free | can I enter {it} without a visa | is a passport enough for {it}"
    question: "Should it be visa free? | Do you want to avoid a visa?"
  site:
    type: detail
    kind: link
    headers: "Profile URL | factsheet_link | Web page"
    called: "link | web page | factsheet"
    ask: "where can I read more on {it} | is there a page for {it}"
lacks:
  wishes: "with [volcanoes] | with [low taxes] | that is [safe] | in [NATO] | that [drives on the left] | with good [beaches]"
  asks: "what is the [capital] of {it} | who is the [president] of {it} | what is the [GDP] of {it} | what does the [flag] of {it} look like | what is the main [religion] in {it} | how much are [flights] to {it}"
conversations: |
  Good afternoon. Could you show me the countries in Africa where French is spoken and which have more than 10 million people? => continent=Africa; languages=French; population=>10
  Which of them is the largest? => area=max
  Is it landlocked, and what currency does it use? => ask landlocked, currency
  What is its capital? => unread capital
  Thank you very much indeed. => -

  population of south africa => name south africa; ask population
  and kenya => name kenya; ask population
  is it bigger than peru => name peru; check area=>that

  2 borders 1 time zone => borders=2; zones=1
  europe => continent=Europe
  uses euros => currency=Euro
  how many => count

  top 5 => top 5; rank=min
  next 3 => more; top 3
  where is the last one => row last; ask continent
  what do they speak there => ask languages
  who else speaks that => new; languages=that

  my son is 11 and has homework due on the 19th, he needs a landlocked country in south america => landlocked=yes; continent=South America
  how many people live in the first one => row 1; ask population
  what colours are on the flag => unread flag
  whos the president => unread president

  Please find out whether the Dominican Republic is visa free. => name Dominican Republic; ask visa
  Do they speak Spanish there, and what is the weather like? => check languages=Spanish; ask climate
  I would like to see all the visa free countries where they speak Spanish. => list; visa=yes; languages=Spanish
  Could you book two flights to the first one for 3 July? => row 1; action
  How about the following Tuesday instead? => action

  biggest country => area=max
  no i meant the most people, not size => drop area; population=max
  only asia or oceania => continent=Asia|Oceania
  actually just asia => continent=Asia

  new zeland vs iceland => name new zeland; name iceland; compare
  which is better => compare rank=min
  which has fewer people => compare population=min
  are both monarchies => row all; check government=Monarchy

  we retire in 2027 and want somewhere mild, english speaking, by the sea => climate=Temperate; languages=English; landlocked=no
  with low taxes => unread low taxes
  portuguese is ok too => languages+=Portuguese
  best one? => rank=min

  Is the country of Chad landlocked or not? => name Chad; ask landlocked
  How many neighbours does it have, and how large is it? => ask borders, area
  Which countries have more neighbours than that? => borders=>that
  I am only interested in the landlocked ones. => landlocked=yes

  three time zones and four neighbours => zones=3; borders=4
  at least 2 zones then => zones=>=2
  forget the neighbours => drop borders
  tropical monarchies => new; climate=Tropical; government=Monarchy

  how much is it to fly to japan => name japan; unread fly
  ok what money do they use => ask currency
  what time is it there now => unread time
  number of time zones then => ask zones

  i want know country with less than 5 million habitants => population=<5
  not in europe => continent=!Europe
  where is speaking arabic => languages=Arabic
  give other => more

  Hello, I am using the World Atlas for a quiz in Bristol. How many republics are there in Asia? => count; government=Republic; continent=Asia
  And what is their total population? => total population
  Which is the smallest, please? => area=min
  Has it ever won the World Cup? => unread World Cup

  is the central african republic a republic => name central african republic; check government=Republic
  what about the united kingdom => name united kingdom; check government=Republic
  african republics => continent=Africa; government=Republic

  what can i ask => help
  which continents do you cover => choices continent
  antarctica => continent=Antarctica
  lol ok oceania => continent=Oceania
  avg area => average area

  countries over 1 million sq km => area=>1000000
  neither desert nor cold => climate=!Arid|Cold
  between 20 and 100 million people => population=20..100
  gdp of the second => row 2; unread gdp

  I am looking for a country that has both English and French as official languages and uses the dollar. => languages=English&French; currency=Dollar
  The currency is not important, on second thoughts. => currency=any
  Could you give me the link for the first one, and tell me its main religion? => row 1; ask site; unread religion
  Please email me the factsheet by 9 tomorrow. => action

  papua new guinea => name papua new guinea
  is that in africa => check continent=Africa
  and equatorial guinea => name equatorial guinea; check continent=Africa
  anything smaller on the same continent => area=<that; continent=that

  somewhere tropical, not too big => climate=Tropical; area=min
  with volcanoes => unread volcanoes
  no visa hassle, visa free only => visa=yes
  plan me 10 days in the first one => row 1; action
  make it 2 weeks => action

  Does Brazil have more inhabitants than the United States? => name Brazil; name United States; check population=>that
  Could you tell me the area of both? => row all; ask area
  Do you have an entry for Atlantis? => name Atlantis

  no land borders => borders=0
  under 500k people => population=<0.5
  hmm try around 2 million => population=~2
  i always hated geography at school => aside

  how big is turkey => name turkey; ask area
  rank => ask rank
  which ones are better than it => rank=<that
  with a mediterranean climate => climate=Mediterranean

  I should like to know how the island nation of Iceland is governed and where it ranks. => name Iceland; ask government, rank
  Is its population above one million? => check population=>1
  When did it become independent? => unread independent
  Now I need the three most populous countries in North America. => new; top 3; population=max; continent=North America

  federal countries that speak german => government=Federation; languages=German
  and french as well, both => languages&=French
  what currencies do they have => choices currency
  any in nato => unread nato

  1 timezone 5 neighbors landlocked => zones=1; borders=5; landlocked=yes
  doesnt have to be landlocked => landlocked=any
  worst ranked => rank=max
  is it safe => unread safe

  We spent 3 weeks in Lisbon last year and would now like a South American country with a coast where they speak Portuguese or Spanish. => continent=South America; landlocked=no; languages=Portuguese|Spanish
  Actually, just Spanish, please. => languages=Spanish
  Can we enter the second one without a visa, and do they use the peso? => row 2; ask visa; check currency=Peso
  Which vaccinations would we need? => unread vaccinations

  costa rika weather => name costa rika; ask climate
  solomon islands? => name solomon islands; ask climate
  somewhere with a different climate => climate=!that
  cool thanks => -

  hello there => -
  10 smallest nations => top 10; area=min
  not counting principalities => government=!Principality
  which is cheapest to live in => unread cheapest

  Could you list the European countries of no more than 50,000 square kilometres that do not use the euro? => list; continent=Europe; area=<=50000; currency=!Euro
  Does the third one have more than three neighbours? => row 3; check borders=>3
  Please order me 25 printed maps of it for my class. => action
  Make that 30, if you would. => action

  whats spoken in north macedonia and south korea => name north macedonia; name south korea; ask languages
  which has more time zones => compare zones=max
  whats your favourite country => aside

  snowy kingdoms => climate=Cold; government=Monarchy
  any continent => continent=any
  fewest people => population=min
  swahili speaking countries using shillings => new; languages=Swahili; currency=Shilling

  Where can I read more about Canada, please? => name Canada; ask site
  Is it a federation, and how many time zones does it span? => check government=Federation; ask zones
  Which side of the road do they drive on? => unread drive

  Could you tell me whether the Czech Republic uses the euro, and how many people live there? => name Czech Republic; check currency=Euro; ask population
  Which countries do use the euro and have a smaller population? => currency=Euro; population=<that
  What is the highest mountain in the first one? => row 1; unread highest mountain

  6 neighbours 2 zones => borders=6; zones=2
  hindi or russian => languages=Hindi|Russian
  is india ranked higher than france => name india; name france; check rank=<that
  right, cheers => -
