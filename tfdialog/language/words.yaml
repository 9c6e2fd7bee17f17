# Plain word lists. Those that users draw from are first cleared of anything like a word of the table.
numbers: one two three four five six seven eight nine ten eleven twelve
units: >
  kg g mg lb lbs oz km m cm mm mi miles ft in inch inches sqm sqft m2 gb tb mb hz mhz ghz w kw kwh mah wh l ml cc hp mph
  kmh mpg h hr hrs hours min mins minutes sec seconds days weeks months years usd eur gbp chf cad aud inr jpy $ € £ % kcal
header_endings: >
  range name type number date time size code count level price cost rate year area speed life class style length width
  height weight hours group rating score address status point term band
# Words of a header that do not stand for it alone.
vague: >
  range type kind name number code count level group class status per the and for with from total max min avg average
  available included allowed friendly free life info has day night monthly weekly daily annual month week year person
# Compounds to leave whole, and first halves of run-together headers.
header_words: >
  postcode zipcode barcode nickname username surname runtime lifetime timetable update bandwidth prototype lifestyle
  price phone screen product item model brand start end release unit stock star user review battery engine fuel body
  room floor job course skill age shoe file page street post zip mobile contact opening closing departure arrival
  delivery property vehicle food city country company author track seat door memory storage disk sale list ram from to
  size cost area rent date time year town colour color
onsets: b br c ch d dr f fl g gr h j k kr l m n p pl qu r s sh sk st t tr v w y z
# Words before the noun that are no value.
praise: >
  good good nice nice great decent lovely suitable particular proper reliable solid fantastic specific cool new local
  different second third certain popular excellent amazing interesting pleasant wonderful similar real recommended fun
intensifiers: really really very very fairly pretty quite rather truly somewhat
heads: option place thing item choice model spot pick match listing selection
modifiers: >
  modern traditional classic dark light upper lower outer inner new old northern southern eastern western central far
  deep pale super ultra semi extra mini rustic royal urban coastal greater
adjectives: >
  ancient arctic artisan atomic baroque bitter bold botanical bright brisk bronze casual celtic ceramic chilly
  circular civic cloudy coastal colonial cosmic creative crimson crispy crunchy curly dainty digital dusty eclectic
  elastic electric elegant exotic experimental festive fiery floral fluffy foggy formal fragrant frosty frozen funky
  fusion fuzzy gentle giant glossy golden gothic grassy hollow holistic humble icy imperial industrial ivory jolly
  kosher lunar magnetic marine medieval mellow metallic military minimal misty molecular musical mystic native nautical
  noble nomadic nordic oceanic olive organic oval pastel polar quirky radiant regional retro rocky romantic rough
  round royal rural sandy savoury scarlet scenic seasonal shiny silky sleepy smoky snowy solar sour spicy spiral square
  steamy stormy striped sunny sweet tangy thermal tidal tribal tropical unusual velvet vintage violet volcanic wild
  windy wooden woolly world halal seaside harbour riverside hillside airport campus garden winter summer holiday
nouns: >
  anchor anniversary apple attic badge balloon banana basket beach bicycle birthday blanket boat bottle bridge bucket
  button cabin camel candle canyon carpet castle cat ceremony chair chimney circus cloud coat conference cousin
  crayon curtain deadline desk diary dog dolphin dragon drum eagle elephant engine envelope exam feather fence
  festival flag forest fountain fridge gadget game garage giraffe glove guitar hammer hat helmet hobby horse interview
  island jacket journey kettle kitten ladder lake lamp lantern lecture lemon letter lion meadow meeting mirror monkey
  moon mountain napkin ocean office orchard oven owl painting parade parrot party pencil penguin piano picnic pillow
  planet pocket project puzzle rabbit rainbow reunion river robot rocket saddle sandwich shadow shovel sock spoon
  squirrel station statue suitcase sunset surprise teacher tent tiger tower tractor trip trumpet tunnel turtle umbrella
  valley violin wallet wedding weekend whistle window wizard workshop zebra
verbs: >
  accept answer attend boil borrow brush build check clean climb collect cook count cover deliver design display
  enjoy explain fill finish fix fold follow gather handle help hunt inspect join jump kick knock learn lift load mark
  mend mix open order pack paint park plant play polish pour present print pull push repair rent return roll sail
  sign sort stock support test touch train turn visit walk wash watch water work
# Frequent in English, and rare in other languages.
telling: the you your there what which how it its this that they their with and are have would please thanks thank
# Each sign, then its name.
currencies: $ dollars £ pounds € euros ¥ yen ₹ rupees
ordinals: >
  first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth
  sixteenth seventeenth eighteenth nineteenth twentieth
teens: thirteen fourteen fifteen sixteen seventeen eighteen nineteen
tens: twenty thirty forty fifty sixty seventy eighty ninety
# By which people ask for a column of each type, whatever its header.
of_date: date day when
of_time: time when
of_date_time: date day time when
