# Words by which cells and headers are understood. Entries are separated by commas, and are in lower case.

# Cells
"yes": yes, y, true, t, 1, 1.0, x, ✓, ✔, ✔️, ✅, ☑, ja, oui, sí, si, sim, 是, 有
"no": no, n, false, f, 0, 0.0, ✗, ✘, ❌, ☐, nein, non, não, 否, 无
# Each is a yes and its no, where no negation marks the second.
opposites: >
  in stock/out of stock, in stock/sold out, instock/outofstock, available/sold out, available/out of stock, on/off,
  enabled/disabled, included/excluded, allowed/forbidden, allowed/prohibited
negations: not, no, non, without, never
negating_prefixes: un, non, in, dis, im
# Words that a yes may have in place of the negation.
affirmations: with, has, is
granted: allowed, available, included, provided, permitted, accepted, welcome, required
# These stand for no value in any column but the name.
placeholders: >
  tbd, tba, tbc, t.b.d., t.b.a., t.b.c., n.a., n.a, unknown, unspecified, undefined, not specified, not listed,
  not known, not stated, not given, not provided, not applicable, not set, no data, no information, no info,
  to be announced, to be confirmed, to be determined, to be decided
# These may be values among words, but not among numbers, dates or links.
blanks: none, nil, na, nan, nat, missing, empty, blank, unavailable, pending, unrated
free: free, gratis, no charge, free of charge, free entry, free admission, complimentary, no fee
hedges_before: about, around, approx, approximately, circa, ca, from, only, up to, starting at, starting from
hedges_after: estimate, estimated, est, approx, possibly, tentative, tbc, sharp
zones: utc, gmt, bst, cet, cest, est, edt, cst, cdt, mst, mdt, pst, pdt, et, pt, ist, hrs, uhr
fillers: the, at, from, on, of
until: to, until, till, through, thru
all_year: year-round, year round, all year, all year round, all-year
all_day: 24 hours, 24 hrs, 24h, 24/7, open 24 hours, all day
every_day: daily, every day, everyday, 7 days
working_days: weekdays, weekday
weekend: weekends, weekend
name_endings: Jr, Sr, Inc, Ltd, LLC, II, III
streets: street, st, road, rd, avenue, ave, lane, ln, way, drive, close, square, place, blvd

# Headers
address: address, addr, adresse, dirección, direccion, 地址
phone: phone, telephone, tel, mobile, fax, telefon, telefono, teléfono, téléphone, whatsapp, 电话
link: email, mail, url, website, link, homepage, image, photo
image: image, images, img, photo, photos, picture, pictures, thumbnail, thumb, poster, cover, logo, icon, avatar
code: >
  id, uuid, guid, sku, code, ref, reference, isbn, ean, upc, gtin, asin, vin, barcode, serial, postcode, postal, zip,
  zipcode, plz, extension, ext, index, no, nr, #, 编号, 邮编
# What a whole number names, rather than counts.
numbered: >
  district, zone, ward, precinct, region, sector, tract, board, route, line, platform, gate, room, block, lot, bus,
  department, dept, group, category, type, borough, county, channel, version
prose: description, desc, notes, note, comment, comments, summary, details, remarks, about, blurb, overview, synopsis
position: lat, latitude, lon, lng, long, longitude, coordinates
money: >
  price, prices, cost, rent, fee, fees, fare, salary, pay, wage, amount, budget, deposit, revenue, charge, rate, msrp,
  mrp, rrp, preis, prix, precio, 价格
quantity: >
  value, mileage, miles, km, population, area, size, weight, count, quantity, qty, stock, capacity, year, rating, score,
  age, credits, seats, bedrooms, rooms, stars, of, rank, ranking, votes, total
weight: weight, mass, load, payload
duration: duration, length, runtime, elapsed, lap, pace, playtime
scheduled: departs, departure, arrives, arrival, leaves, opens, opening, closes, closing, starts, ends
takes_time: time, duration, length, runtime, playtime, prep, cook, walk, drive, wait, delay
name: name, names, title, nom, nombre, nome, naam, titel, titre, título, bezeichnung, 名称, 名字, 店名
thing: model, product, item
kind: type, kind, category, class
# In a small table these are often all different, yet they describe a row rather than name it.
attribute: >
  agent, area, artist, author, brand, category, city, color, colour, contact, country, dealer, director, district, from,
  host, instructor, landlord, location, make, manager, manufacturer, owner, seller, supplier, teacher, to, town, tutor,
  type, vendor, street, origin, destination
# These say nothing of what a row is.
vague: >
  address, all, backup, catalog, catalogue, clean, code, col, column, copy, csv, data, database, dataset, demo,
  description, dev, dialogue, display, entry, example, export, field, file, final, first, full, input, inventory, item,
  json, key, label, last, list, main, master, model, new, number, old, our, out, output, record, ref, reference, row,
  sample, sheet, short, sku, stock, table, temp, test, text, the, train, type, untitled, value
maker: brand, make, manufacturer, maker, marque, marke, marca, hersteller
origin: from, origin, departure, source, start
# These name a concept of concepts.yaml only where the cells agree.
ambiguous: state, shape, number
# Each is the two ends of a range.
ends: >
  min/max, minimum/maximum, low/high, lowest/highest, lower/upper, from/to, from/until, start/end, starts/ends,
  start/finish, begin/end, open/close, opens/closes, opening/closing, earliest/latest

# The owner's own business. These mark a header as private whatever the table holds.
private: internal, private, confidential, admin, staff, secret, supplier, office, purchasing
remarks: note, notes, comment, comments, remark, remarks, memo, only
# What may follow `internal`, unlike `storage`.
records: id, ref, reference, code, use, info, status, rating, cost, price, tags, description, name, sku
secrets: password, passwords, passwd, confidential, cogs, markup, cost price, our cost, cost of goods, api key, do not publish
visitors: delivery, shipping, postage, wifi, protected, language, manager
# These are private beside a price that the visitor pays.
paid: cost, costs, wholesale, purchase, buy, buying, bought, paid, trade, supplier, vendor, dealer, landed, acquisition
earned: margin, margins, profit, profits, commission
# Words that leave such a header's meaning as it is. Any other, as in `delivery cost`, makes it the visitor's.
plain: >
  price, unit, item, per, our, we, net, gross, each, variant, product, average, avg, standard, in, for, ex, vat, amount, rate,
  percentage, percent
selling: price, retail, msrp, mrp, rrp, preis, prix, precio
# These are the price only by themselves, unlike in `booking fee`.
charged: fee, fees, fare, rent, tuition
