# Values that mean the same, by topic. Groups end at a semicolon or a line's end. A term in brackets is recognised in
# a cell but never proposed, because users say it for other reasons. A topic that shares its name with a concept of
# concepts.yaml is favoured for that concept's column. `general` applies to any column, `spelling` to single words.
price: |
  cheap, inexpensive, budget, affordable, low cost, low priced, low price, economical, bargain, cheaper, cheapest, low end, (low), (economy), ($), (£), (€)
  moderate, moderately, mid range, mid price, mid priced, medium, reasonably priced, reasonable, average, midrange, medium priced, middle range, fairly priced, modest, (mid), (standard), ($$), (££), (€€)
  expensive, upscale, pricey, high end, fancy, luxury, costly, posh, upmarket, premium, high priced, pricy, luxurious, high class, top end, classy, most expensive, (high), ($$$), (£££), (€€€)
  free, free of charge, no cost, complimentary, gratis
size: |
  extra small, tiny, (xs); small, little, compact, petite, smaller, (s); medium, mid size, midsize, medium sized, average, regular, (m)
  large, big, spacious, roomy, bigger, (l); extra large, huge, very large, giant, oversized, (xl)
level: |
  beginner, novice, introductory, entry level, basic, starter, elementary, newbie, intro, easy, simple, (beginners)
  intermediate, mid level, medium, moderate, middling, some experience
  advanced, expert, experienced, hard, difficult, challenging, tough, demanding
  junior, graduate, early career; senior, seasoned, veteran; all levels, mixed ability
degree: |
  low, minimal, slight, (little); medium, moderate, average, middling, (mid); high, intense, lots of, plenty of
heat: |
  mild, not spicy, gentle; hot, spicy, fiery; medium, medium hot
condition: |
  new, brand new, unused, sealed; used, second hand, secondhand, pre-owned, preowned
  refurbished, renewed, reconditioned, refurb, restored; like new, mint, as new, pristine; damaged, broken, faulty; fair, acceptable, worn
area: |
  north, northern, northside, up north; south, southern, southside, down south; east, eastern, eastside; west, western, westside
  centre, center, central, downtown, city centre, city center, town centre, middle of town, inner city
  northeast, north east, northeastern, (ne); northwest, north west, northwestern, (nw); southeast, south east, southeastern, (se); southwest, south west, southwestern, (sw)
  suburbs, suburban, outskirts, (suburb); countryside, rural, (country); coast, coastal, seaside, by the sea, beachfront
  riverside, by the river; old town, historic centre, old quarter; harbour, harbor, port, docks; mountains, alpine, (mountain)
colour: |
  black, jet black, ebony; white, ivory, off-white; grey, gray, charcoal, slate, graphite; silver, silvery, chrome; gold, golden
  red, crimson, scarlet, ruby; blue, azure, cobalt; navy, dark blue, navy blue; green, emerald; yellow, lemon; orange, amber, tangerine
  purple, violet, lilac; pink, rose, blush; brown, chocolate, chestnut; beige, cream, tan, sand; turquoise, teal, aqua
  burgundy, maroon, dark red; multicolour, multicolor, colourful, colorful; clear, transparent, see-through
material: |
  wood, wooden, timber; metal, metallic; steel, stainless, stainless steel; aluminium, aluminum, alloy; plastic, polymer
  leather, hide; wool, woollen, woolen, woolly; cotton; silk, silken; linen, flax; glass; ceramic, porcelain, pottery
  stone, rock; fabric, cloth, textile; carbon, carbon fibre, carbon fiber; rubber, latex; paper, cardboard; synthetic, man-made, artificial; bamboo; denim; copper
time: |
  morning, mornings, before noon, early in the day; afternoon, afternoons, after lunch; evening, evenings, after work
  night, nighttime, overnight, late night; noon, midday, lunchtime; daytime, during the day
day: |
  monday, mondays, (mon); tuesday, tues, (tue); wednesday, weds, (wed); thursday, thurs, (thu); friday, fridays, (fri)
  saturday, saturdays, (sat); sunday, sundays, (sun); weekend, weekends; weekday, weekdays, midweek, during the week
month: |
  january, (jan); february, feb; march, (mar); april, (apr); june, (jun); july, (jul); august, (aug); september, sept, (sep); october, (oct); november, nov; december, (dec)
season: |
  spring, springtime; summer, summertime; autumn, fall; winter, wintertime; all year, year round, all season
frequency: |
  daily, every day; weekly, every week, once a week; monthly, every month, once a month; yearly, annual, annually, every year; hourly, by the hour
format: |
  online, remote, virtual, remotely, from home, distance, over the internet; in person, on site, onsite, face to face, classroom, on campus, offline, in office
  hybrid, blended, mixed mode; self paced, on demand, at my own pace; hardcover, hardback; paperback, softcover, softback
  ebook, e-book, digital, electronic; audiobook, audio; video, recorded
contract: |
  full time, fulltime; part time, parttime; contract, freelance, contractor; temporary, temp, short term, fixed term; permanent, long term; internship, intern, placement, trainee; volunteer, voluntary, unpaid
audience: |
  men, mens, men's, male, gents, (man); women, womens, women's, female, ladies, (woman); unisex, gender neutral
  kids, children, child, kid, children's; adults, adult, grown-ups; teens, teenagers, teen, youth; baby, babies, infant, toddler; seniors, elderly, pensioners; family, families
status: |
  available, in stock; sold out, out of stock, unavailable; preorder, pre-order, coming soon; discontinued, retired; reserved, booked; pending, waiting
setting: |
  indoor, indoors, inside; outdoor, outdoors, outside, open air
light: |
  full sun, sunny, direct sun, direct sunlight; partial shade, part shade, semi shade, dappled; shade, shady, full shade, low light; bright indirect, indirect light, filtered light
fuel: |
  petrol, gasoline, gas, unleaded; diesel; electric, battery powered, (ev); hybrid, plug-in; hydrogen
transmission: |
  automatic, auto; manual, stick shift, stick
vehicle: |
  sedan, saloon; estate, wagon, station wagon; suv, 4x4, crossover; hatchback, hatch; convertible, cabriolet, soft top; van, minivan, people carrier
  truck, pickup, lorry; motorcycle, motorbike; bicycle, bike, cycle; bus, coach; train, rail; plane, flight, airplane; boat, ferry, ship; coupe; scooter, moped
dwelling: |
  flat, apartment, condo; house, home; studio, bedsit, studio flat; cottage, cabin, chalet; terraced, townhouse, row house; detached, standalone
  guesthouse, guest house, bed and breakfast, b&b; hostel, backpackers; hotel, inn; villa; bungalow; penthouse; loft; campsite, campground, camping
tenure: |
  rent, rental, to let, for rent, lease; sale, for sale, to buy, purchase
diet: |
  vegetarian, veggie, meatless, meat free; vegan, plant based; gluten free, no gluten, coeliac; dairy free, lactose free, no dairy; seafood, fish; barbecue, bbq, barbeque, grill
meal: |
  starter, appetizer, appetiser; main, main course, entree; dessert, pudding, sweets; drink, beverage; side, side dish; snack, nibbles; dinner, supper; breakfast; lunch; brunch
genre: |
  science fiction, sci-fi, scifi; comedy, funny, humour, humor, comedies; horror, scary; romance, romantic, love story; thriller, suspense
  mystery, detective, whodunit; crime; documentary, factual; animation, animated, cartoon; biography, memoir, life story; history, historical
  nonfiction, non-fiction; fantasy; drama, dramatic; action; adventure; poetry, poems, verse; hip hop, rap; classical, orchestral; electronic, techno, edm; jazz; folk; western
subject: |
  mathematics, maths, math; programming, coding, software development; computing, computer science, (it); biology, life science; economics, econ
  art, arts, fine art; photography, photo; cooking, cookery, culinary; business, commerce; finance, financial; marketing, advertising; law, legal
  medicine, medical; psychology, psych; statistics, stats; music, musical; languages, foreign language; literature; history, historical; chemistry; physics; philosophy
  artificial intelligence, (ai); human resources, (hr); engineering; design; fitness, exercise, workout; health, wellness, wellbeing
purpose: |
  gaming, games, gamer, playing games; business, office, work, professional; student, school, study, studying, college, university
  creative, creator, content creation; travel, travelling, traveling, on the go; everyday, daily use, general use, casual; sport, sports, athletic; hiking, trekking, walking; running, jogging
goods: |
  sofa, couch, settee; wardrobe, closet; rug, carpet; lamp, lighting; trousers, pants, slacks; sweater, jumper, pullover; trainers, sneakers; shoes, footwear
  clothing, clothes, apparel; jacket, coat; t-shirt, tee, tshirt; bag, handbag, purse; backpack, rucksack; jewellery, jewelry; television, tv, telly; fridge, refrigerator
  smartphone, mobile phone, cell phone; laptop, notebook; headphones, earphones, headset; cooker, stove; torch, flashlight; toys, playthings; cosmetics, makeup; stationery, office supplies
venue: |
  cinema, movie theater, movies; pharmacy, chemist, drugstore; shop, store; pub, bar, tavern; cafe, coffee shop, café; gym, fitness centre; nightclub, club, disco
  petrol station, gas station; supermarket, grocery store; museum; theatre, theater; park; library; doctor, physician; dentist, dental
animal: |
  dog, puppy, canine; cat, kitten, feline; rabbit, bunny; horse, pony; bird; fish; hamster; reptile
style: |
  modern, contemporary; traditional, classic, old fashioned; vintage, retro, antique; minimalist, minimal; rustic, farmhouse; formal, smart, dressy; casual, informal, relaxed; industrial
shape: |
  round, circular; rectangular, oblong; square; oval; triangular
system: |
  windows; macos, mac, osx, mac os; linux, ubuntu; chromeos, chrome os, chromebook; android; ios
connection: |
  wireless, cordless, bluetooth; wired, corded
country: |
  afghan, afghanistan; albanian, albania; algerian, algeria; american, usa, united states, america, (us); argentinian, argentina, argentine; armenian, armenia
  australian, australia, aussie; austrian, austria; bangladeshi, bangladesh; belgian, belgium; bolivian, bolivia; brazilian, brazil; british, britain, uk, united kingdom, great britain
  bulgarian, bulgaria; burmese, myanmar, burma; cambodian, cambodia; canadian, canada; chilean, chile; chinese, china; colombian, colombia; croatian, croatia; cuban, cuba
  czech, czechia, czech republic; danish, denmark; dutch, netherlands, holland; egyptian, egypt; english, england; eritrean, eritrea; estonian, estonia; ethiopian, ethiopia
  filipino, philippines; finnish, finland; french, france; georgian, georgia; german, germany; ghanaian, ghana; greek, greece; hungarian, hungary; icelandic, iceland
  indian, india; indonesian, indonesia; iranian, iran; iraqi, iraq; irish, ireland; israeli, israel; italian, italy; jamaican, jamaica; japanese, japan; kenyan, kenya
  korean, korea, south korea; latvian, latvia; lebanese, lebanon; lithuanian, lithuania; malaysian, malaysia; maltese, malta; mexican, mexico; mongolian, mongolia; moroccan, morocco
  nepalese, nepal, nepali; nigerian, nigeria; norwegian, norway; pakistani, pakistan; persian, persia; peruvian, peru; polish, poland; portuguese, portugal; romanian, romania
  russian, russia; scottish, scotland; serbian, serbia; singaporean, singapore; slovak, slovakia; spanish, spain; sri lankan, sri lanka; swedish, sweden; swiss, switzerland
  syrian, syria; taiwanese, taiwan; thai, thailand; tibetan, tibet; tunisian, tunisia; turkish, turkey; ukrainian, ukraine; venezuelan, venezuela; vietnamese, vietnam; welsh, wales
  african, africa; asian, asia; european, europe; scandinavian, scandinavia, nordic; middle eastern, middle east; latin american, latin america; north american, north america
  south american, south america; south african, south africa; caribbean; mediterranean; polynesian, polynesia; australasian, australasia; balkan, balkans; baltic, baltics
  basque; catalan, catalonia; cantonese; corsican, corsica; sicilian, sicily; tuscan, tuscany; bavarian, bavaria; hawaiian, hawaii; arabic; international, global, worldwide
general: |
  cheap, inexpensive; expensive, pricey, costly; large, big; small, little; fast, quick, rapid, speedy; quiet, silent, peaceful; loud, noisy
  lightweight, light weight; organic, bio; eco friendly, sustainable; handmade, handcrafted; portable; private, (own); shared, communal
  new york, nyc, new york city; los angeles, (la); san francisco, (sf); online, virtual; second hand, used, pre-owned; centre, center, central
  vegetarian, veggie; barbecue, bbq, barbeque; gastropub, gastro pub; seafood, sea food; first class, 1st class; economy, coach class
spelling: |
  colour, color; grey, gray; centre, center; theatre, theater; metre, meter; litre, liter; fibre, fiber; flavour, flavor; harbour, harbor; humour, humor
  labour, labor; neighbourhood, neighborhood; favourite, favorite; aluminium, aluminum; jewellery, jewelry; tyre, tire; cosy, cozy; catalogue, catalog
  analogue, analog; programme, program; licence, license; defence, defense; organisation, organization; travelling, traveling; modelling, modeling; yoghurt, yogurt
  savoury, savory; chilli, chili; doughnut, donut; pyjamas, pajamas; paediatric, pediatric; maths, math; cheque, (check); storey, (story); mould, mold
  street, (st); road, (rd); avenue, ave; saint, (st.); mount, (mt); department, dept; university, uni; international, intl; management, mgmt
  professional, pro; apartment, apt; television, tv; information, info; technology, tech; laboratory, lab; and, (&); quantity, qty; temperature, temp
unit: |
  kg, kilos, kilograms; g, grams; lb, lbs, pounds; oz, ounces; km, kilometres, kilometers; m, metres, meters; cm, centimetres; mm, millimetres; mi, miles; ft, feet
  inch, inches, (in), ("); sqm, square metres, square meters, m2, (m²); sqft, square feet, sq ft; gb, gigs, gigabytes; tb, terabytes; mb, megabytes; w, watts; l, litres, liters
  hours, hour, hrs, (h), (hr); minutes, minute, mins, min; days, day; weeks, week; months, month; years, year; usd, dollars, bucks; eur, euros; gbp, quid; kcal, calories; percent, (%); stars, star
