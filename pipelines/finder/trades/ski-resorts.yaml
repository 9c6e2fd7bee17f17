nouns: "resort | ski resort | ski area | mountain"
name:
  headers: "Resort | resort_name | Ski Area | Station"
  values: "Val Serein | Val Serein 2000 | Les Aiguettes | Hochtannberg Alm | Sankt Orlen | Monte Corvino | Piani di Lura | Grauhorn | Grauhorn West | Bear Hollow | Eagle Notch | Silver Larch | Kvitdal | Nordfjellet | La Collada | Pic Blanquet | Oberlitz | Unterlitz | Yukimori | Col du Renard | Three Sisters Basin | Zlatna Gora"
columns:
  country:
    type: category
    headers: "Country | ctry | Nation | countryName"
    called: "country | destination"
    values: "France: French, Savoie | Austria: Austrian, Tyrol | Switzerland: Swiss, Valais | Italy: Italian, Dolomites | Norway: Norwegian | Andorra: Andorran | Bulgaria: Bulgarian | USA: America, the States, Colorado | Canada: Canadian, British Columbia | Japan: Japanese, Hokkaido"
    absent: "Scotland | Finland | Chile | Slovenia"
    before: "{v}"
    after: "in {v} | somewhere in {v} | over in {v}"
    says: "we'd like to go to {v} | I've always wanted to ski {v} | this year it's {v}"
    ask: "where is {it} | which country is {it} in | whereabouts would I find {it}"
    question: "Which country appeals? | Where would you like to ski?"
  level:
    type: category
    headers: "Best for | ability | Skier level | skill_lvl"
    called: "level | ability | standard"
    values: "Beginner: novice, first timers, learners | Intermediate: improvers, red run skiers | Advanced: strong skiers, black run skiers | Expert: extreme, hardcore, pros"
    before: "{v}"
    after: "for {v} | suited to {v} | pitched at {v} level"
    says: "my standard is {v} | we'd call ourselves {v} | the group is mostly {v}"
    ask: "who does {it} suit | how hard is the skiing at {it} | how good do I need to be for {it}"
    question: "How well do you ski? | What level is your group?"
  band:
    type: category
    headers: "Price band | tier | Market | costClass"
    called: "price band | tier | class"
    values: "Budget: low cost, no frills, economy | Mid-range: midrange, moderately priced | Premium: upmarket, high end | Luxury: posh, exclusive, five star"
    before: "{v}"
    after: "in the {v} bracket | at the {v} end"
    says: "we usually go {v} | I'm thinking {v} for this trip"
    ask: "how upmarket is {it} | what bracket is {it} in | how fancy is {it}"
    question: "No frills or a bit of luxury? | Which price bracket suits you?"
  features:
    type: list
    headers: "Facilities | extras | Off-slope & other | amenity_tags"
    called: "facilities | activities | extras"
    values: "Snow park: terrain park, halfpipe, jumps | Night skiing: floodlit runs, evening skiing | Spa: sauna, thermal baths, wellness | Ski school: lessons, instructors | Creche: childcare, nursery, daycare | Tobogganing: sledging, sledding, luge | Cross-country: nordic, langlauf | Nightlife: apres, clubs, bars"
    absent: "heliskiing | ice rink | husky rides"
    after: "with {v} | that offers {v} | known for {v}"
    says: "we'd want {v} | the others insist on {v} | I can't do without {v}"
    ask: "what else is there to do at {it} | what does {it} offer | what's laid on at {it}"
    question: "Anything you want besides the pistes? | Which facilities matter?"
  pass:
    type: number
    headers: "Day pass (€) | lift_pass_eur | Adult ticket | dayRate"
    called: "lift pass | day pass | price"
    range: "25 140 1"
    cell: "{} | €{} | EUR {}"
    units: "€{} | {} euros | {} euros a day"
    after: "with a day pass at {v} | where a lift ticket is {v} | costing {v}"
    says: "I'd pay {v} for the lifts | the pass should be {v}"
    min: "cheapest | least expensive"
    max: "most expensive | dearest"
    less: "cheaper"
    more: "pricier | dearer"
    ask: "how much is a day at {it} | what do the lifts cost at {it} | what's a ticket at {it}"
    question: "What would you pay for a day pass? | Any limit on the lift ticket?"
  altitude:
    type: number
    headers: "Top (m) | summit_alt | Altitude | maxElevation"
    called: "altitude | height | elevation"
    range: "900 3800 50"
    cell: "{} | {} m | {}m"
    units: "{} m | {} metres | {}m"
    after: "at {v} | topping out {v} | with a summit of {v}"
    says: "I want to be up {v} | the top should reach {v}"
    min: "lowest | lowest lying"
    max: "highest | loftiest"
    less: "lower | lower down"
    more: "higher | higher up"
    ask: "how high is {it} | how far up does {it} go | what's the elevation of {it}"
    question: "How high do you want to be? | Does altitude matter?"
  piste:
    type: number
    headers: "Piste (km) | slopes_km | Total runs km"
    called: "piste length | slopes | size"
    range: "15 600 5"
    cell: "{} | {} km"
    units: "{} km | {} kilometres | {}km"
    after: "with {v} of piste | offering {v} of runs"
    says: "we need {v} of slopes | I like to have {v} to ski"
    min: "smallest | most compact"
    max: "biggest | largest | most extensive"
    less: "smaller"
    more: "bigger | more extensive"
    ask: "how big is {it} | how much skiing is there at {it} | how many km of runs has {it} got"
    question: "How big an area do you want? | How many kilometres of piste?"
  transfer:
    type: number
    headers: "Transfer (h) | airport_hrs | Hours from airport"
    called: "transfer | transfer time"
    range: "1 5 1"
    cell: "{} | {} h | {} hrs"
    units: "{} hours | {} hrs | {}h"
    after: "{v} from the airport | with a transfer of {v}"
    says: "we can stand {v} on the coach | the drive from the airport should be {v}"
    min: "closest to the airport | quickest to reach"
    max: "most remote | furthest from the airport"
    less: "closer to the airport | quicker to get to"
    more: "more remote"
    ask: "how far is {it} from the airport | how long does it take to get to {it} | how long is the coach ride to {it}"
    question: "How long a transfer can you bear? | How far from the airport is all right?"
  lifts:
    type: time
    span: "yes"
    headers: "Lift hours | lifts_open | Operating times"
    called: "lift hours | opening hours"
    after: "with lifts running {v} | open {v}"
    says: "I want to be skiing {v} | the lifts must be turning {v}"
    min: "earliest opening"
    max: "latest closing"
    less: "opening earlier"
    more: "open later"
    ask: "when do the lifts run at {it} | what time is first chair at {it} | when is the last lift at {it}"
    question: "What time of day do you want to ski? | When should the lifts be running?"
  glacier:
    type: flag
    headers: "Glacier | has_glacier | Glacier skiing?"
    called: "glacier | glacier skiing"
    before: "glacier"
    after: "with a glacier | where you can ski on a glacier"
    says: "I want a glacier to fall back on | it has to have glacier runs"
    without: "without a glacier | with no glacier"
    ask: "does {it} have a glacier | can you ski on glacier ice at {it} | is there glacier skiing at {it}"
    question: "Do you want a glacier? | Is glacier skiing important?"
  skiin:
    type: flag
    headers: "Ski-in/out | ski_in_out | Doorstep skiing"
    called: "ski-in ski-out | doorstep skiing"
    before: "ski-in ski-out | slopeside"
    after: "where you ski to the door | with doorstep skiing"
    says: "I refuse to walk in ski boots | we want to ski straight from the chalet"
    without: "that isn't ski-in ski-out | without doorstep skiing"
    ask: "can I ski to the door at {it} | is {it} ski-in ski-out | are the beds right on the slopes at {it}"
    question: "Do you want to ski from the door? | Is ski-in ski-out a must?"
  webcam:
    type: detail
    kind: link
    headers: "Webcam | cam_url | Live view"
    called: "webcam | live camera"
    ask: "where can I see {it} live | is there a camera link for {it} | show me the webcam at {it}"
lacks:
  wishes: "that is [car free] | with short [queues] | reachable by [train] | with [snow cannons] | that allows [dogs] | with [tree runs]"
  asks: "how deep is the [snow] at {it} | what's the [forecast] for {it} | is {it} [crowded] at half term | how much is [boot hire] at {it} | what's the [avalanche risk] at {it} | is there [parking] at {it}"
conversations: |
  austria beginners creche => country=Austria; level=Beginner; features=Creche
  2 hours from the airport at most => transfer=<=2
  how much is a day at the first => row 1; ask pass
  book us in for 14 Feb, 2 adults 2 kids => action

  Last year we went to Slovenia and skied on grass for 6 days. Never again. Somewhere above 3000m please => altitude=>3000
  with a glacier => glacier=yes
  which is biggest => piste=max
  how deep is the snow there => unread snow

  how high is grauhorn => name grauhorn; ask altitude
  and grauhorn west => name grauhorn west; ask altitude
  anywhere higher => altitude=>that

  stag do, 12 lads, no frills with good apres => band=Budget; features=Nightlife
  bulgaria or andorra => country=Bulgaria|Andorra
  italy could work too => country+=Italy
  pass prices for all those => row all; ask pass

  Good afternoon, I am looking for an exclusive Swiss resort with thermal baths. => band=Luxury; country=Switzerland; features=Spa
  We should like to be able to ski to the door. => skiin=yes
  Is the second one car free? => row 2; unread car free
  Thank you, I shall discuss it with my husband. => -

  val serein vs les aigettes => name val serein; name les aigettes; compare
  which ones nearer the airport => compare transfer=min
  webcam? => ask webcam

  i am ski very good, hardcore level. want minimum 200 km piste => level=Expert; piste=>=200
  not america not canada, too far => country=!USA|Canada
  have other? => more

  where are lifts still running at 5pm => lifts=17:00
  even better, after seven in the evening => lifts=>19:00
  how many => count
  hours for the last one => row last; ask lifts

  cheapest lift pass anywhere => pass=min
  where's that => ask country
  is it any good for first timers => check level=Beginner
  others in that country => country=that

  hey => -
  what are my options here, how do I ask => help
  what countries do you cover => choices country
  scotland => country=scotland
  fine, norway => country=Norway

  son wants a halfpipe and daughter wants sledging, need both => features=Snow park&Tobogganing
  and lessons => features&=Ski school
  under 60 euro a day => pass=<60
  with short queues => unread queues

  Is Oberlitz bigger than Unterlitz? => name Oberlitz; name Unterlitz; check piste=>that
  Does Unterlitz have a glacier? => name Unterlitz; ask glacier
  Kvitdal? => name Kvitdal; ask glacier

  top 5 highest in france => top 5; altitude=max; country=France
  is number 3 within 2 hrs of the airport => row 3; check transfer=<=2
  whats the forecast there this weekend => unread forecast

  do you list powder ridge => name powder ridge
  bear hollow then => name bear hollow
  size, height and ticket price => ask piste, altitude, pass
  hmm somewhere cheaper => pass=<that

  average day pass in japan => country=Japan; average pass
  what about the states => country=USA; average pass
  should I learn to snowboard or ski first => aside

  improvers, midrange, 100 to 250km of runs => level=Intermediate; band=Mid-range; piste=100..250
  don't mind where => country=any
  drop the price bracket => drop band
  list => list

  my wife gets altitude sickness so the top must be no higher than two thousand metres => altitude=<=2000
  she does langlauf => features=Cross-country
  can you get to the first by train => row 1; unread train
  separate trip with my brother: strong skiers, dolomites => new; level=Advanced; country=Italy

  yukimori => name yukimori
  are lifts going by half eight in the morning => check lifts=08:30
  what else is there to do => ask features
  get me a 6 day pass => action

  ski in ski out, anything but luxury => skiin=yes; band=!Luxury
  sixty minute transfer => transfer=1
  ok we dont need ski in => skiin=any
  compare 2 and 3 => row 2; row 3; compare

  total km of piste across your austrian resorts => country=Austria; total piste
  and which is the smallest => piste=min
  how posh is it => ask band

  how many resorts have floodlit runs => features=Night skiing; count
  pass around 50 => pass=~50
  that allow dogs => unread dogs
  never mind all that, canadian resorts => new; country=Canada

  eagle notch or silver larch, which has the cheaper ticket => name eagle notch; name silver larch; compare pass=min
  how good do you have to be for it => ask level
  is it crowded at easter => unread crowded
  did my ACL in 2019 so im nervous => aside

  somewhere with sauna or bars, over 150k of slopes => features=Spa|Nightlife; piste=>150
  no glacier please => glacier=no
  the one closest to an airport => transfer=min
  perfect => -

  monte corvino transfer time => name monte corvino; ask transfer
  piani di lura => name piani di lura; ask transfer
  same level as that but bigger => level=that; piste=>that
  arrange a minibus for 8 from Turin => action

  which activities can I filter on => choices features
  daycare, in an upmarket place => features=Creche; band=Premium
  show me a few more => more
  can you ski to the door at the first one => row 1; ask skiin

  uni trip for 45 of us, lift ticket can't be over forty euros => pass=<=40
  must have clubs => features=Nightlife
  whats boot hire at number two => row 2; unread boot hire
  whose lifts shut latest => lifts=max

  col du renard, is that in france => name col du renard; check country=France
  how long on the coach => ask transfer
  ugh, toddler. somewhere quicker to get to => transfer=<that
  with snow cannons => unread snow cannons

  tyrol 2500-3200m => country=Austria; altitude=2500..3200
  not the novice places => level=!Beginner
  first and last, which goes higher => row 1; row last; compare altitude=max
  when's first chair there => ask lifts

  hokkaido slopeside => country=Japan; skiin=yes
  do I need a visa => aside
