# What a visitor types in each kind of conversation. {name} is a row's name, {column} a header and {value} a cell.
search:
  - I'm looking for {a_noun} with {value} {column}
  - "{value} {column} please"
  - need {a_noun}, {column} {value}
  - Show me {a_noun} where the {column} is {value}.
  - hi, got any {value} {nouns}?
verify:
  - Is {name} {value}?
  - Is the {column} of {name} {value}?
  - does {name} have {value} {column}
  - Does {name} offer {value} {column}?
  - is {name} {a_value} {noun}?
  - Quick question. Does {name} have {value} as its {column}?
about:
  - Tell me about {name}
  - What's the {column} of {name}?
  - what can you tell me about {name}?
  - "{name} {column}?"
count:
  - How many {value} {nouns} are there?
  - how many {nouns} have {value} {column}
  - And how many {nouns} are {value}?
  - number of {nouns} with {column} {value}?
negated count:
  - How many {value} {nouns} are not {other_value}?
  - how many {value} {nouns} aren't {other_value}
  - How many {nouns} have {value} {column} but not {other_value} {other_column}?
  - count the {value} {nouns} whose {other_column} is not {other_value}
detail:
  - What's the {column} of {name}?
  - and the {column} for {name}?
  - can i get the {column} at {name}
  - Do you know the {column} of {name}?
choices:
  - Which {columns} can I choose from?
  - what {columns} are there
  - What are my options for {column}?
  - list the {columns} you have
action:
  - Can you reserve it for tonight?
  - book it please
  - Great, I'd like to order that one.
  - please book {name} for me tomorrow
  - ok buy it

# Made up, so that a table is unlikely to have them.
names: [Brindlewick, Old Tamsworth, Quillon 9, McGarrity's, the Velmora]
qualifiers: [faux, coastal, neo, alpine, upper]
