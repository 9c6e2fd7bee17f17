# How other assistants word a plan, in the syntax of the simulator's grammar. These teach a tracker, which reads the
# previous reply, and no decoder learns them.
found: |
  (There are|There are|I have|I found) {count} {described}.
matching: |
  ({nouns} matching your request|matching {nouns}|results|options|such {nouns})
nothing: |
  3* (Sorry,|I'm sorry,|Unfortunately,) (there are no|I have no|there aren't any) {described}.
  (Sorry, nothing matches that.|I could not find such {a_noun}.)
retry: |
  (Would you like to try a different search|Would you like something else)?
offer: |
  (I suggest {name}.|How about {name}?|{name} is one of the {described}.|Among the {described} there is {name}.)
facts: |
  (Note that|I can tell you that|You may like that) {facts}.
relax: |
  Would you like to try a different {column}?
  2* (Would you like|Are you interested in|Can I look for) (a different|another) [type of |kind of ]{column}?
  2* (Would you like to try something else|Would you like something else|Do you have another choice|Would you like to change your search)?
  Changing the {column} would help.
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
offer_details: |
  4* Would you like its {columns}?
  (Would you like|Do you want|Can I give you) (the|their) {columns}?
anything_else: |
  4* Is there anything else I can help you with?
  (Can I help you with anything else|Will that be all for today, or is there anything else|Do you need anything else)?
