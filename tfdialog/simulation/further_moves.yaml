# What users of Finder do beside the moves of moves.yaml, by weight.
start: &open {terse: 12, journey: 150, listing: 3, top: 6, compare: 3, outdoes: 1, sum: 2, describe: 4, in_vain: 3}
greet: *open
restart: *open
question: &asked {journey: 40, terse: 3}
options: *asked
pair: *asked
aside: {rebook: 30}
preference: {journey: 40, terse: 5, listing: 5, top: 5, place: 12, ask: 8, drop: 2, widen: 3, another: 4, in_vain: 2, sum: 2, book: 3}
offer: &offered {journey: 30, terse: 4, rebook: 2, refine: 12, change: 5, listing: 3, top: 4, place: 16, compare: 4, outdoes: 2, relative: 7, drop: 4, widen: 4, afresh: 2, describe: 2, in_vain: 5, sum: 2, book: 4}
details: &informed {place: 10, likewise: 8, compare: 4, outdoes: 4, relative: 10, drop: 2, widen: 1, afresh: 3, in_vain: 7, top: 1, book: 6}
anything_else: *informed
no_match: {rebook: 4, drop: 22, widen: 5, afresh: 3}
count: {listing: 25, top: 12, drop: 4, widen: 4, sum: 4}
doubt: {clarify: 85, refine: 15}
