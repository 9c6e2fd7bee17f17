# What users do next in each situation, by weight. A move is a method in one of the *_moves.py files.
start: {search: 72, verify: 3, name: 8, greet: 4, vague: 3, count: 5, choices: 3, aside: 3, ask: 1}
greet: &open {search: 80, name: 7, vague: 3, count: 3, choices: 4, aside: 2, ask: 1}
restart: *open
question: &asked {answer: 40, indifferent: 42, refine: 7, choices: 6, reject: 3, ask: 4, recommend: 1, count: 1, name: 1, aside: 1}
preference: *asked
options: *asked
pair: {answer: 25, indifferent: 55, refine: 20}
suggestion: {accept: 40, answer: 20, indifferent: 20, reject: 13, refine: 4, choices: 3}
flag_question: {yes_or_no: 45, answer: 20, indifferent: 28, refine: 7}
offer: {ask: 48, verify: 8, book: 3, another: 12, settle: 2, refine: 7, change: 7, name: 7, reject: 3, waive: 2, count: 2, choices: 1, restart: 2, recommend: 1, aside: 1, approve: 3, thanks: 1, bye: 2}
approve: {book: 10, ask: 75, bye: 15}
details_offered: {take_details: 45, settle: 1, ask: 25, another: 8, change: 5, refine: 4, name: 2, bye: 11}
details: &informed {bye: 42, verify: 4, book: 3, thanks: 9, ask: 20, another: 6, change: 6, refine: 3, name: 5, restart: 4, count: 3, waive: 1, aside: 3}
anything_else: *informed
no_match: {change: 84, indifferent: 3, restart: 5, refine: 2, name: 2, bye: 4}
count: {refine: 35, recommend: 15, ask: 15, change: 12, choices: 12, restart: 3, name: 4, bye: 4}
choices: {answer: 75, indifferent: 8, reject: 6, refine: 7, count: 4}
which: {name: 60, search: 40}
not_found: {name: 45, refine: 45, bye: 10}
aside: {refine: 60, ask: 12, name: 10, change: 8, bye: 10}
thanks: {bye: 55, ask: 20, change: 8, restart: 7, name: 6, another: 4}
