# Things that many tables have a column for. `names` are synonyms for the header, commonest first; one in brackets is
# recognised but never proposed. The other keys are rules in the syntax of grammar.py: `ask` requests the cell of
# {it}; min, max, under and the like word a number's relation; FORM_POSITION adds to that rule of phrases.yaml.
leaving:
  kind: moment
  names: departure time, departure, leaving time, (leave), (leaves), (leaving), (depart), (departs), (dep)
  ask: (when does {it} (leave|depart|go)|what time does {it} (leave|depart|set off))
  number_after: &leaving (leaving|departing|that leaves|that departs|which leaves|setting off) {v}
  amount_after: *leaving
  number_alone: (leaving|departing|leave|depart) {v}
  number_sentence: &to_leave (I (want|need|would like|have) to (leave|depart|set off)|it should (leave|depart)|I'll be leaving) {v}
  amount_sentence: *to_leave
arriving:
  kind: moment
  names: arrival time, arrival, (arrive), (arrives), (arriving), (arr), (eta)
  ask: (when does {it} (arrive|get in|get there)|what time does {it} (arrive|get in))
  number_after: &arriving (arriving|that arrives|which arrives|that gets in|getting there|that gets me there) {v}
  amount_after: *arriving
  number_alone: (arriving|arrive|to arrive) {v}
  number_sentence: &to_arrive (I (want|need|would like|have) to (arrive|get there|be there)|it should (arrive|get in)) {v}
  amount_sentence: *to_arrive
price:
  names: price, cost, price range, pricing, budget, price tag, (fee), (fees), (rent), (fare), (tuition), (charge), (rate), (prices), (price band), (price level), (msrp), (premium)
  ask: |
    (how much (are you asking for {it}|do they want for {it}|is {it} going for|is {it} (a|per) (month|night|person))|what do (I pay|they charge) for {it})
    3* how much (is {it}|does {it} cost|would {it} cost|will {it} cost me|do they charge for {it}|for {it})
    (what does {it} cost|how (expensive|pricey) is {it}|what would I pay for {it}|what will {it} set me back|what does {it} go for)
  min: (cheapest|cheapest|cheapest|least expensive|most affordable|lowest priced|least costly|cheap|affordable|inexpensive)
  max: (most expensive|most expensive|priciest|dearest|highest priced|costliest)
  under: (cheaper than|less expensive than|costing less than|priced under|priced below) {n}
  at_most: (within a budget of|on a budget of|no more expensive than|costing at most) {n}
  over: (more expensive than|pricier than|dearer than|costing more than|priced above) {n}
  amount_after: (for|for|that costs|costing|priced|priced at|that goes for) {v} [a month|per night|each|in total]
  amount_sentence: (I can (spend|pay|afford)|I want to (spend|pay)|my budget is|it should cost|I'm willing to pay|budget is) {v}
  value_before: "{v} (priced|priced|priced|price|cost)"
  value_after: (that is|which is|and is|and|that's) {v} (priced|in price)
  value_alone: "[something ]{v} priced"
  value_sentence: (it should be|I'd like it|I prefer) {v} priced
  any_sentence: (money is no object|I don't care how much it costs|it doesn't matter what it costs|I'll pay anything|I don't mind how expensive it is)
salary:
  names: salary, pay, wage, wages, compensation, earnings, income
  ask: (how much does {it} pay|what does {it} pay|what would I earn at {it})
  min: (lowest paid|worst paid)
  max: (best paid|highest paying|highest paid|best paying)
  amount_after: (that pays|paying) {v}
address:
  names: address, street address, (street), (located at), (whereabouts), (full address), (addr)
  ask: |
    (where's {it}|where is {it}|where do I (go for|find) {it}|how do I find {it})
    (where is {it}|where is {it} located|where can I find {it}|how do I get to {it}|where exactly is {it}|what street is {it} on)
floor_area:
  kind: number
  names: floor area, floor space, square footage, living space, size, (area), (sqft), (sqm), (surface), (square feet), (square metres), (square meters)
  also: size
area:
  kind: text
  names: area, location, part of town, neighbourhood, neighborhood, district, side of town, region, part of the city, area of town, zone, locality, (borough), (suburb), (quarter)
  also: address
  ask: (whereabouts is {it}|(what|which) {col} is {it} (in|located in))
  cued_after: (in|in|located in|on|near|around|situated in|somewhere in) the {v} (part|side|end|area) [of town|of the city]
  value_after: |
    4* (in|in|in|near|around|located in|based in|close to|over in|somewhere in) [the ]{v}
    (in|on) the {v} (of town|of the city|side|part of town)
  value_alone: "[in ][the ]{v} [side|part|of town|end]"
  value_sentence: (I'm|I am|I live|I'm staying|we are|I work|it should be) (in|near) [the ]{v}
  any_after: anywhere [in town|at all|in the city]
  any_sentence: &wherever (anywhere <fine>|I don't (care|mind) where [it is]|it can be anywhere|it doesn't matter where [it is])
city:
  kind: text
  names: city, town, location, (municipality), (village)
  also: address
  value_after: (in|in|near|around|based in|located in) {v}
  any_after: anywhere
  any_sentence: *wherever
country:
  kind: text
  names: country, nation, country of origin, (nationality)
  ask: (where is {it} from|where does {it} come from)
  value_after: (from|in|made in) {v}
origin:
  kind: text
  names: origin, starting point, (departure), (source), (departure city), (departs from), (from), (start point), (pickup), (pick up), (boarding)
  also: country
  ask: where does {it} (leave|start|depart) from
  cued_after: (from|from|leaving|leaving from|departing from|out of|starting in) {v}
  cued_alone: from {v}
  cued_sentence: (I'm leaving from|I start in|I'm coming from|it should leave from) {v}
destination:
  kind: text
  names: destination, (arrival city), (goes to), (arrival), (to), (dest), (drop off), (dropoff), (terminus)
  ask: where does {it} (go|go to|arrive|end)
  cued_after: (to|to|going to|heading to|bound for|arriving in) {v}
  cued_alone: to {v}
  cued_sentence: (I'm going to|I need to get to|I'm heading to|it should go to) {v}
phone:
  names: phone number, phone, number, telephone, telephone number, contact number, (tel), (cell), (hotline), (mobile), (phone no), (contact)
  ask: |
    2* (how (can|do) I (call|phone|ring|reach) {it}|what number (do I call|can I call|should I dial) for {it})
    (how (do|can) I (contact|get in touch with|get hold of) {it}|who do I (call|ring) about {it}|what number do I (ring|call) about {it})
email:
  names: email, email address, e-mail, mail, (contact email)
  ask: |
    2* (how (can|do) I (email|write to) {it}|where do I write to about {it})
    how do I (message|send a message to) {it}
postcode:
  names: postcode, post code, postal code, zip code, zip, zipcode
website:
  names: website, site, url, link, web page, homepage, web address, (web)
  ask: |
    2* where can I (find|see|read about) {it} online
    (is {it} on the web|where can I read more about {it})
opening_hours:
  kind: text
  names: opening hours, hours, opening times, business hours, (open), (opens), (opening time)
  ask: |
    2* (when is {it} open|when does {it} open|what time does {it} open)
    (when does {it} close|how late is {it} open)
weight:
  names: weight, mass
  ask: (how heavy is {it}|how much does {it} weigh|what does {it} weigh|is {it} heavy|how light is {it})
  min: (lightest|lightest|least heavy|most lightweight|most portable|lightweight)
  max: heaviest
  under: (lighter than|weighing less than|weighing under) {n}
  over: (heavier than|weighing more than|weighing over) {n}
  amount_after: (that weighs|weighing) {v}
size:
  names: size, dimensions, (sizes)
  ask: |
    2* how (big|large|small) is {it}
    (how much (space|room) (is there in {it}|does {it} have)|how roomy is {it}|what does {it} measure)
  min: (smallest|smallest|tiniest|most compact)
  max: (largest|biggest|roomiest|most spacious)
  under: smaller than {n}
  over: (bigger|larger) than {n}
  value_before: "{v}( |-)(sized|size)"
screen: {names: "screen, display, screen size, display size, monitor", also: size}
capacity:
  names: capacity, (seats), (sleeps), (guests), (occupancy), (max guests), (people), (passengers), (places)
  also: size
  ask: how many people (does {it} (hold|take|fit|seat|sleep)|fit in {it})
  amount_after: (for|that fits|that holds|that seats|that sleeps) {v} [people]
duration:
  names: duration, length, running time, (runtime), (run time), (minutes), (hours), (weeks), (days), (nights), (travel time), (prep time), (cooking time)
  ask: |
    2* how long (is {it}|does {it} (take|last|run|go on for))
    (how much time does {it} take|how long will {it} be)
  min: (shortest|shortest|quickest|briefest)
  max: (longest|lengthiest)
  under: (shorter than|quicker than) {n}
  over: longer than {n}
  amount_after: (that lasts|lasting|that takes|taking) {v}
battery:
  names: battery, battery life, (battery hours)
  ask: how long does (the battery of {it} last|{it} last on a charge)
  max: longest lasting
rating:
  names: rating, score, stars, reviews, review score, star rating, (ratings)
  ask: (how is {it} rated|how good is {it}|how well rated is {it}|how many stars does {it} have|what do people think of {it})
  min: (worst rated|lowest rated|worst)
  max: (best rated|highest rated|top rated|best|best reviewed|most highly rated)
  over: (rated above|rated over|rated higher than|better than) {n}
  at_least: (rated at least {n}|rated {n} or (more|higher|better))
  amount_after: (rated {v}|with {v} stars)
rank:
  kind: number
  names: rank, ranking, position, (place)
  ask: (where does {it} rank|how is {it} ranked)
  min: (best ranked|top ranked|highest ranked|highest ranking)
  max: (worst ranked|lowest ranked)
  under: (ranked higher than|ranked better than) {n}
  over: (ranked lower than|ranked worse than) {n}
year:
  names: year, release year, (released), (published), (built), (vintage), (model year), (year built), (release date)
  ask: |
    2* (when (was {it} (made|released|built|published)|did {it} come out)|what year is {it} from|how old is {it})
    (how (new|recent) is {it}|when is {it} from)
  min: (oldest|earliest)
  max: (newest|latest|most recent)
  under: (before|older than|from before|earlier than) {n}
  over: (after|newer than|from after|later than) {n}
  at_least: (since {n}|{n} or (newer|later)|from {n} onwards)
  at_most: "{n} or (older|earlier)"
  amount_after: (from|made|released|built) {v}
age:
  names: age
  ask: how old is {it}
  min: youngest
  max: oldest
  under: younger than {n}
  over: older than {n}
distance:
  names: distance
  ask: how (far|close|far away) is {it}
  min: (nearest|closest)
  max: (farthest|furthest)
  under: (closer|nearer) than {n}
  over: (further|farther) than {n}
  amount_after: "{v} away"
speed:
  names: speed, top speed, (velocity), (pace)
  ask: how (fast|quick) is {it}
  min: slowest
  max: (fastest|quickest)
  under: slower than {n}
  over: faster than {n}
height:
  names: height, (altitude), (elevation)
  also: size
  ask: how (tall|high) is {it}
  min: (shortest|lowest)
  max: (tallest|highest)
  under: shorter than {n}
  over: taller than {n}
width:
  names: width, breadth
  ask: how wide is {it}
  min: narrowest
  max: widest
  under: narrower than {n}
  over: wider than {n}
depth: {kind: number, names: "depth, (thickness)", ask: "how (deep|thick) is {it}", min: "(thinnest|slimmest|shallowest)", max: "(thickest|deepest)", under: "thinner than {n}", over: "(thicker|deeper) than {n}"}
volume: {kind: number, names: "volume, (litres), (liters)", also: size, ask: "how much does {it} hold"}
pages: {kind: number, names: "pages, page count", also: duration}
range: {kind: number, names: "driving range, (max range), (reach)", ask: "how far (does|can) {it} go", max: longest range}
noise: {kind: number, names: "noise, noise level, loudness", ask: "how (loud|noisy|quiet) is {it}", min: quietest, max: loudest, under: "quieter than {n}", over: "louder than {n}"}
temperature: {kind: number, names: "temperature, (temp)", ask: "how (hot|warm|cold) is {it}", min: coldest, max: (warmest|hottest), under: "colder than {n}", over: "(warmer|hotter) than {n}"}
consumption: {names: "consumption, (fuel consumption), (energy use)", ask: "(how (thirsty|efficient) is {it}|how much does {it} consume)", min: most efficient, max: thirstiest}
popularity: {kind: number, names: "popularity, (sales), (downloads), (votes)", ask: "how popular is {it}", min: least popular, max: most popular}
deadline: {names: "deadline, closing date, (due date), (end date), (expiry), (ends)", ask: "when (does {it} (end|finish|expire)|is {it} due)"}
publisher: {kind: text, names: "publisher", ask: "who (published|publishes) {it}"}
power:
  names: power, output, (wattage), (horsepower)
  ask: how powerful is {it}
  min: (weakest|least powerful)
  max: (most powerful|strongest)
stock:
  names: stock, quantity, availability, inventory, (in stock), (units)
  ask: (is {it} (in stock|available)|how many of {it} are left)
colour:
  kind: text
  names: colour, color, shade, (colours), (colors), (hue)
  value_before: "{v} (coloured|colored)"
  value_after: (in|in|that comes in|finished in) {v}
  ask: |
    what does {it} look like
material:
  kind: text
  names: material, (fabric), (made of)
  ask: what is {it} made (of|from)
  cued_after: made (of|from|out of) {v}
brand:
  kind: text
  names: brand, make, manufacturer, maker, company, (vendor), (producer), (supplier), (label)
  ask: (who (makes|made|manufactures|produces) {it}|who is {it} made by)
  cued_after: (made by|by|manufactured by) {v}
  value_after: (from|by|made by) {v}
  any_sentence: I don't (care|mind) who makes it
author:
  kind: text
  names: author, writer, (written by)
  ask: (who wrote {it}|who is {it} by)
  cued_after: (by|written by) {v}
artist: {kind: text, names: "artist, performer, (band), (singer), (musician)", ask: "who (performs|sings|plays) {it}", value_after: "by {v}"}
director: {kind: text, names: "director, filmmaker", ask: "who directed {it}", cued_after: "directed by {v}"}
teacher:
  kind: text
  names: teacher, instructor, tutor, lecturer, trainer, (professor), (coach)
  ask: |
    2* who (teaches|runs|leads|gives) {it}
    who (is teaching|will be teaching|is running) {it}
  cued_after: (taught|led|run) by {v}
owner: {kind: text, names: "contact person, (owner), (agent), (manager), (host), (landlord)", ask: "who (do I contact about|is in charge of|should I talk to about) {it}"}
subject:
  kind: text
  names: subject, topic, field, theme, (discipline)
  ask: what (is {it} about|does {it} cover)
  cued_after: (about|on the subject of|covering) {v}
  value_after: (on|about|in) {v}
category: {kind: text, names: "type, category, kind, sort, (class), (variety)", ask: "what (sort|kind) of thing is {it}"}
genre: {kind: text, names: "genre, style, category, kind"}
cuisine: {kind: text, names: "food, cuisine, cooking, dishes", ask: "what (does {it} serve|can I eat at {it})"}
purpose:
  kind: text
  names: use, purpose, usage, (use case), (best for), (intended use)
  ask: what is {it} (for|good for|meant for|best for)
  value_after: (for|for|good for|meant for|suitable for|to use for) {v}
  value_sentence: (it's for|I need it for|I'll use it for|it is mostly for) {v}
level:
  kind: text
  names: level, difficulty, skill level, difficulty level, (grade), (experience), (seniority)
  ask: how (hard|difficult|advanced) is {it}
  value_after: (for|suitable for|aimed at|at) {v} [level]
language: {kind: text, names: "language, (languages)", value_after: "(in|taught in|available in) {v}"}
day:
  kind: text
  names: day, weekday, day of the week, (days)
  also: date
  value_after: (on|on|for|every|that runs on) {v}
  value_sentence: (I'm free|I can do|I can only make it) [on ]{v}
  ask: |
    (which days is {it} on|what day does {it} (run|meet|happen))
date:
  names: date, start date, (starts), (start), (when)
  ask: |
    2* when (is {it}|does {it} (start|begin|take place|run|happen))
    (when can I (start|go to) {it}|when is {it} on)
time:
  names: time, start time, (starts at), (begins), (time of day), (schedule), (slot), (departure time)
  also: date
  ask: |
    2* what time (is {it}|does {it} (start|begin|leave))
    (when does {it} (start|begin|leave)|what time (do I need to be at|should I arrive for) {it})
  value_after: (in the|at|during the) {v}
season: {kind: text, names: "season, time of year", value_after: "(in|for|during) [the ]{v}"}
description:
  names: description, summary, overview, (notes), (note), (about), (synopsis), (plot), (comments), (remarks), (blurb)
  ask: (what is {it} about|what's {it} about|what is {it} like|describe {it}|can you describe {it})
warranty: {names: "warranty, guarantee", ask: "how long is {it} (covered|guaranteed|under warranty) for"}
condition: {kind: text, names: "condition, state, shape", ask: "(how worn is {it}|is {it} in good shape)"}
format: {kind: text, names: "format, mode, (delivery mode), (medium)"}
memory: {names: "memory, RAM"}
storage: {names: "storage, disk, disk space, drive, storage space, (ssd), (hard drive)", ask: "how much can {it} store"}
processor: {names: "processor, CPU, chip", ask: "what powers {it}"}
graphics: {names: "graphics, GPU, graphics card, video card"}
system: {kind: text, names: "operating system, OS, platform, system", ask: "what does {it} run"}
code: {names: "code, reference, product code, reference number, (sku), (ref), (id), (part number), (item number), (serial)", ask: "(what do I quote to (order|book) {it}|what code do I need for {it})"}
bedrooms: {names: "bedrooms, beds, bedroom, bed, rooms", also: size}
bathrooms: {names: "bathrooms, baths, bathroom, bath"}
floor: {names: "floor, storey, story", ask: "how high up is {it}"}
room: {kind: text, names: "room, venue, (classroom), (hall), (building)", also: address, ask: "where (is {it} held|does {it} (meet|take place))"}
mileage: {names: "mileage, odometer, miles, (kilometres), (kilometers)", ask: "(how many (miles|kilometres|km) has {it} (done|got on the clock)|how far has {it} been driven)", min: "(least driven|least used)", max: "most driven", amount_after: "with {v} on the clock"}
fuel: {kind: text, names: "fuel, fuel type, (engine type)", ask: "what does {it} run on", value_after: "that runs on {v}"}
transmission: {kind: text, names: "transmission, gearbox"}
calories: {names: "calories, energy, kcal", ask: "how (fattening|filling) is {it}", min: "least fattening"}
ingredients: {kind: text, names: "ingredients, contents", ask: "what (is in|goes into) {it}"}
features: {kind: text, names: "features, amenities, facilities, extras", ask: "what (comes with|is included (in|with)) {it}"}
requirements: {kind: text, names: "requirements, prerequisites", ask: "what do I need for {it}"}
deposit: {names: "deposit, down payment, bond", ask: "(how much|what) (do I|would I have to) (put down|pay up front) for {it}"}
discount: {names: "discount, reduction, saving", ask: "(how much (do I save on|is off) {it}|is {it} on sale)", max: "most (discounted|reduced)"}
delivery: {names: "delivery, shipping, postage", ask: "(when would {it} arrive|how (soon can I get {it}|is {it} (delivered|shipped)))"}
department: {kind: text, names: "department, division, section, (dept), (faculty)"}
employer: {kind: text, names: "employer, organisation, organization, firm", ask: "who (is hiring for|would I work for in) {it}"}
gender: {kind: text, names: "gender, sex"}
flavour: {kind: text, names: "flavour, flavor, taste", ask: "what does {it} taste (like|of)"}
light: {kind: text, names: "light, sunlight, sun, (exposure)"}
parking: {kind: flag, names: "parking, car park, parking space, (garage)", ask: "can I park at {it}"}
internet: {kind: flag, names: "wifi, wi-fi, internet, wireless"}
pets: {kind: flag, names: "pets, pet friendly, pets allowed, dogs, animals, (pets ok)", ask: "can I bring my (dog|cat|pet) to {it}"}
lift: {kind: flag, names: "lift, elevator"}
garden: {kind: flag, names: "garden, yard, backyard"}
pool: {kind: flag, names: "pool, swimming pool"}
cooling: {kind: flag, names: "air conditioning, aircon, air con, (ac)"}
access: {kind: flag, names: "wheelchair access, accessible, step-free, wheelchair accessible, (wheelchair)"}
touch: {kind: flag, names: "touchscreen, touch screen, touch, touch display"}
available: {kind: flag, names: "in stock, available"}
certificate: {kind: flag, names: "certificate, certification, diploma"}
furnished: {kind: flag, names: "furnished, furniture"}
waterproof: {kind: flag, names: "waterproof, water resistant"}
remote: {kind: flag, names: "remote, work from home, remote work"}
