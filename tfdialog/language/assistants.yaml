# The assistant's wording, in the syntax of grammar.py. A decoder takes the likeliest words, so one wording leads each
# rule; the rest teach the tracker, which reads the previous reply, how other assistants ask. Number words stay true.
greet: |
  Hello! I can help you find {a_noun}. What are you looking for?
approve: |
  Great. What would you like to know about it?
thanks: |
  You're welcome. Can I help with anything else?
bye: |
  3* You're welcome. Goodbye!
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
nothing: |
  4* Sorry, nothing matches that.
  (I could not find such {a_noun}.|I'm sorry, there are no {nouns} matching your request.)
nothing_described: |
  (Sorry,|I'm sorry,|Unfortunately,) (there are no|I have no|there aren't any) {described}.
relax: |
  8* Would you like to try a different {column}?
  2* (Would you like|Are you interested in|Can I look for) (a different|another) [type of |kind of ]{column}?
  2* (Would you like to try something else|Would you like something else|Do you have another choice|Would you like to change your search)?
  Changing the {column} would help.
relax_condition: |
  Could you relax your requirement on {column}?
count: |
  There are {count} matching {nouns}.
count_one: |
  There is one matching {noun}.
no_other: |
  Sorry, there is no other {noun} that matches.
found: |
  6* I found {count} {nouns}.
  There are {count} (results|options|{nouns} matching your request).
found_described: |
  (There are|There are|I have|I found) {count} {described}.
described: |
  {value} {nouns}
  {nouns} <having>
described_further: |
  {described} <having>
having: |
  2* (in the|in the|with|that offer|that have) {value} {column}
  (in the|that are) {value}
question: |
  9* What {column} would you like?
  3* What (type|kind) of {column} (would you like|are you looking for|are you interested in|do you want|would you prefer)?
  3* (What|Which) {column} (are you looking for|are you interested in|do you prefer|would you prefer|did you have in mind)?
  In (what|which) {column}?
preference: |
  3* Do you have a preference for the {column}?
  2* Do you have a preference (on|of|for|as to) [the |the type of ]{column}?
  2* Do you have a (preferred {column}|{column} preference|certain {column} in mind|particular type of {column} in mind)?
  (Is there a particular {column} you would prefer|Do you care what {column}|Do you want a particular {column}|Does the {column} matter)?
pair: |
  2* Do you have a preference (for|on|of) [the ]{column} or [type of ]{second}?
  (What|Which) {column} (and|or) {second} (would you like|are you looking for)?
options: |
  3* Would you (like|prefer) {values}?
  2* (Would you prefer|Are you looking for|Do you want) (the {values} {column}|{values} {column}|something {values}|the {values} {noun})?
  (Would you prefer {values}, for example?|They include {all_values}. <which_one>)
either: |
  One is [in the ]{first} and (the other|one) is [in the ]{last}. <which_one>
which_one: |
  2* Do you have a preference?
  (Which would you prefer|Do you have a preference on {column})?
suggestion: |
  For the {column}, may I suggest {values}?
ask_is: |
  Should it be {column}?
ask_has: |
  Should it come with {column}?
choices: |
  For the {column}, the choices include {values}.
no_choices: |
  Sorry, I have no information on the {column} of those {nouns}.
offer: |
  3* I suggest {name}.
  How about {name}?
offer_another: |
  There is also {name}.
describe: |
  Here is what I have on {name}.
offer_with_details: |
  I suggest {name}. {facts}
offer_details: |
  4* Would you like its {columns}?
  (Would you like|Do you want|Can I give you) (the|their) {columns}?
details: |
  For {name}, {facts}
no_details: |
  Sorry, for {name} I have no information on the {columns}.
missing: |
  I have no information on its {columns}.
anything_else: |
  4* Is there anything else I can help you with?
  (Can I help you with anything else|Will that be all for today, or is there anything else|Do you need anything else)?
