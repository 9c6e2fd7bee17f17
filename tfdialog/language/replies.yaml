# The written replies. A wording file of your own replaces any of these keys; docs/replies.md describes them.
# {slot} is filled in. Text in [brackets] is left out when the slot inside it is empty.
greet: Hello! I can help you find {a_noun}. What are you looking for?[ You can ask, for example, {examples}.]
thanks: You're welcome. Is there anything else I can help you with?
bye: Thank you, goodbye.
help: I can only help you find {a_noun} and tell you about it.[ You can search by {searchable}.][ Try {examples}.]
refusal: Sorry, I cannot book, order or arrange anything.
unread: I did not understand “{unread}”.
unknown_name: Sorry, I could not find {a_noun} called “{typed}”.
which: Which {noun} do you mean? Give me its name, or tell me what you are looking for.

"yes": Yes, {name} is {a_noun} {checks}[, and {facts}].
"no": "No, {name} is not {a_noun} {checks}[: {facts}]."
unsure: "I cannot tell whether {name} is {a_noun} {checks}[: {facts}]."
details: For {name}, {details}.
also: Also, {facts}.
describe: "Here is what I have on {name}[: {facts}]."

lacking: Sorry, I have no information on the {column} of any {noun}. Say “any {column}” to search without it.
incomparable: Sorry, I cannot compare {nouns} by their {column}. Say “any {column}” to search without it.
no_match: I'm sorry, there are no {nouns}[ {wishes}].
choices: Among {nouns}[ {wishes}], the choices of {column} are {values}[, {amount} in all].
count: There are {count} {nouns}[ {wishes}].
count_one: There is one {noun}[ {wishes}].
offer: "There are {count} {nouns}[ {wishes}]. I suggest {name}[: {facts}]."
offer_one: "There is one {noun}[ {wishes}]. It is {name}[: {facts}]."
another: "There is also {name}[: {facts}]."
no_other: Sorry, there is no other {noun}[ {wishes}].
average: Over the {count} {nouns}[ {wishes}] that list it, the average {column} is {amount}.
total: Over the {count} {nouns}[ {wishes}] that list it, the total {column} is {amount}.
best: "Of the {count} {nouns}[ {wishes}], {name} has {order}[: {facts}]."

# Of several rows.
list: "There are {count} {nouns}[ {wishes}]. Here are {shown}[, starting with {order}]: {rows}."
list_all: "There are {count} {nouns}[ {wishes}][, starting with {order}]: {rows}."
others: There are also {rows}.
each: "Here is what I have: {rows}."
yes_each: "Yes, these are {nouns} {checks}: {rows}."
no_each: "No, these are not {nouns} {checks}: {rows}."
winner: "Of these, {name} has {order}: {rows}."

question: Do you have a preference for the {column}?
relax: Would you like to try a different {column}?[ Without that wish I would have {amount}.]
relax_several: Would you like to drop some of these wishes? Dropping one is not enough.
which_one: Which one do you mean?
compared: That is compared with {other}.
doubt: Did you mean “{doubted}” as the {readings}?

# The phrases that {wishes}, {checks}, {facts} and {details} are lists of. {is} is `singular` or `plural`.
wish_is: whose {column} {is} {value}
wish_not: whose {column} {is} not {value}
wish_less: whose {column} {is} under {value}
wish_at_most: whose {column} {is} at most {value}
wish_more: whose {column} {is} over {value}
wish_at_least: whose {column} {is} at least {value}
wish_before: whose {column} {is} before {value}
wish_until: whose {column} {is} no later than {value}
wish_after: whose {column} {is} after {value}
wish_since: whose {column} {is} no earlier than {value}
wish_earliest: whose {column} {is} the earliest
wish_latest: whose {column} {is} the latest
wish_between: whose {column} {is} between {value} and {limit}
wish_about: whose {column} {is} about {value}
wish_min: whose {column} {is} the lowest
wish_max: whose {column} {is} the highest
fact: its {column} {is} {value}
detail: the {column} {is} {value}
wish_words: whose {column} mentions {value}
# What {order} is made of, and each of {rows}.
lowest: the lowest {column}
highest: the highest {column}
earliest: the earliest {column}
latest: the latest {column}
row: "{value} ({limit})"
brief: "{column}: {value}"
# For a list, and for a yes/no column that says what a row has, or what it is.
wish_has: with {value} in the {column}
wish_lacks: without {value} in the {column}
wish_either: with {value} as a {column}
wish_neither: without {value} as a {column}
wish_with: with {column}
wish_without: without {column}
wish_marked: marked as {column}
wish_unmarked: marked as not {column}
fact_with: it has {column}
fact_without: it has no {column}
fact_marked: it is {column}
fact_unmarked: it is not {column}
brief_with: with {column}
brief_without: no {column}
brief_marked: "{column}"
brief_unmarked: not {column}
more: "{count} more"

singular: is
plural: are
missing: not listed
unnamed: an unnamed {noun}
comma: ", "
and: " and "
or: " or "
then: " and, among those, "
made_name: name
