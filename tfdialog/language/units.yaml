# Units as cells and headers spell them. Case, spaces, dots and hyphens do not count.

# What is measured, then each unit as pint names it, smallest first, with its spellings. Replies use the first spelling.
# A spelling may stand under several measures: a column takes the one that fits most of its cells, or else the first.
measures:
  length:
    millimeter: mm, millimetres, millimeters
    centimeter: cm, centimetres, centimeters
    inch: inches, inch, in, ", ″, ”, ''
    foot: ft, feet, foot, ', ′
    yard: yd, yds, yard, yards
    meter: m, metre, metres, meter, meters
    kilometer: km, kms, kilometre, kilometres, kilometer, kilometers
    mile: miles, mile, mi
  time:
    millisecond: ms
    second: seconds, second, sec, secs, s
    minute: minutes, minute, min, mins, m
    hour: hours, hour, hr, hrs, h
    day: days, day, d
    week: weeks, week, wk, wks
    month: months, month, mo, mos, mths
    year: years, year, yr, yrs, y
  mass:
    milligram: mg
    gram: g, gr, gram, grams, gm, gms
    ounce: oz, ounce, ounces
    pound: lb, lbs, pound, pounds
    kilogram: kg, kgs, kilo, kilos, kilogram, kilograms
    metric_ton: tonnes, tonne, t
  data:
    kilobyte: kB
    megabyte: MB
    gigabyte: GB, gig, gigs
    terabyte: TB
  volume:
    milliliter: ml, cc
    centiliter: cl
    fluid_ounce: fl oz
    liter: litres, litre, liter, liters, l, ltr
    meter ** 3: m³, m3
  area:
    foot ** 2: sq ft, ft², ft2, square feet, sf
    meter ** 2: m², m2, sqm, square metres, square meters
    acre: acres, acre
    hectare: ha, hectare, hectares
    kilometer ** 2: km², km2, sq km
    mile ** 2: sq mi, square miles
  speed:
    kilometer / hour: km/h, kmh, kph, kmph
    mile / hour: mph
    knot: knots, kn
    meter / second: m/s
  temperature:
    degF: °F, ºF, f, fahrenheit, ℉
    degC: °C, ºC, c, celsius, ℃
  power:
    watt: W, watt, watts
    horsepower: hp, bhp
    kilowatt: kW
  energy:
    kilojoule: kJ
    watt_hour: Wh
    kilocalorie: kcal
    kilowatt_hour: kWh
  frequency:
    hertz: Hz
    kilohertz: kHz
    megahertz: MHz
    gigahertz: GHz
  charge:
    milliampere_hour: mAh
    ampere_hour: Ah
  bit rate:
    kilobit / second: kbps
    megabit / second: Mbps, Mbit/s
    gigabit / second: Gbps, Gbit/s
  share:
    percent: "%, percent, pct, per cent"

# Spellings of currencies, beside the codes and English symbols that babel has. A sign that several currencies use and
# babel gives to none stands for itself.
currencies:
  USD: US$, dollars, dollar
  EUR: euro, euros
  GBP: pounds, pound
  INR: Rs, rupees, rupee
  JPY: yen, 円, ￥
  CNY: RMB, yuan, 元
  AUD: AU$
  CAD: C$
  SGD: S$
  CHF: Fr, SFr
  PLN: zł
  CZK: Kč
  RUB: ₽, руб
  TRY: ₺, TL
  THB: ฿, baht
  NGN: ₦
  UAH: ₴, грн
  SAR: SR
  MYR: RM
  IDR: Rp
  ZAR: R
  KES: KSh
  kr: kr
hundredths:
  USD: ¢, c, cent, cents
  EUR: c, ct, cent, cents
  GBP: p, pence
# Signs that a header or a schema may give to another currency than babel does.
shared_signs: $ ¥ kr rs £
# Codes that mean money under any header. Others, such as AMD and TOP, are words too.
plain_codes: usd eur gbp chf jpy cny inr aud cad nzd sek nok dkk pln czk aed sgd hkd mxn brl zar rs kr
# Currencies whose users write 1,299 and never 1.299 for a thousand and more.
point_currencies: USD GBP INR JPY CNY AUD CAD NZD SGD HKD

multipliers:
  1e3: thousand, thousands, k
  1e5: lakh, lakhs, lac, lacs
  1e6: million, millions, m, mn, mil, mio
  1e7: crore, crores, cr
  1e9: billion, billions, b, bn
  1e12: trillion, trillions, tn

# Ways to write the same rate, or the same thing counted, after an amount.
rates:
  - /month, /mo, /mth, per month, a month, monthly, pcm, pm, p/m
  - /week, /wk, per week, a week, weekly, pw, p/w
  - /year, /yr, per year, a year, per annum, yearly, annually, pa
  - /night, per night, a night
  - /day, per day, a day, daily
  - /hour, /hr, /h, per hour, an hour, hourly, ph
  - /person, per person, pp, each
  - bed, beds, bedroom, bedrooms, br, bhk
  - person, persons, people, guest, guests, pax

# Units that only headers need, since nothing converts to them.
others: mpg, rpm, psi, dpi, ppi, Nm, dB, volts, px, Wh/km, g/km, l/100km, kmpl
