# The example questions that Finder's greeting and help give.
search: Show me {nouns} with {column} {value}
best: Which {noun} has the {best} {column}?
choices: Which {columns} are there?
low: lowest
high: highest
