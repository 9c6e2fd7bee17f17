# The assistant's wording, in the syntax of grammar.py. It is kept narrow so that a small decoder learns it exactly,
# and holds no number word except the count of a single match.
greet: |
  Hello! I can help you find {a_noun}. What are you looking for?
approve: |
  Great. What would you like to know about it?
thanks: |
  You're welcome. Can I help with anything else?
bye: |
  You're welcome. Goodbye!
  Glad to help. Goodbye!
restart: |
  Sure, let's start again. What are you looking for?
aside: |
  Sorry, I can only help you find {a_noun}. You can search by {columns}.
aside_without_search: |
  Sorry, I can only tell you about {a_noun} that you name.
not_found: |
  Sorry, I could not find {a_noun} by that name.
which: |
  Which {noun} do you mean? Give me its name, or tell me what you are looking for.
no_match: |
  Sorry, nothing matches all of that. Would you like to try a different search?
relax: |
  Sorry, nothing matches that. Would you like to try a different {column}?
  I could not find such {a_noun}. Changing the {column} would help.
relax_condition: |
  Sorry, nothing matches that. Could you relax your requirement on {column}?
count: |
  There are {count} matching {nouns}.
count_one: |
  There is one matching {noun}.
no_other: |
  Sorry, there is no other {noun} that matches.
question: |
  I found {count} {nouns}. What {column} would you like?
  I found {count} {nouns}. What {column} are you looking for?
preference: |
  I found {count} {nouns}. Do you have a preference for the {column}?
options: |
  I found {count} {nouns}. Would you prefer {values}, for example?
suggestion: |
  I found {count} {nouns}. For the {column}, would you like {values}?
ask_is: |
  I found {count} {nouns}. Should it be {column}?
ask_has: |
  I found {count} {nouns}. Should it come with {column}?
choices: |
  For the {column}, the choices include {values}.
no_choices: |
  Sorry, I have no information on the {column} of those {nouns}.
offer: |
  I suggest {name}.
  How about {name}?
offer_another: |
  There is also {name}.
describe: |
  Here is what I have on {name}.
offer_with_details: |
  I suggest {name}. {facts}
offer_details: |
  Would you like its {columns}?
details: |
  For {name}, {facts}
no_details: |
  Sorry, for {name} I have no information on the {columns}.
missing: |
  I have no information on its {columns}.
anything_else: |
  Is there anything else I can help you with?
