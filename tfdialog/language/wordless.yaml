# The written replies where the language is not English and there is no wording file: names, values and signs alone.
greet: "[{searchable}]?"
thanks: 🙂
bye: 👋
help: "[{searchable}]?"
refusal: 🚫
unread: “{unread}”?
unknown_name: “{typed}” → 0
which: "[{naming}]?"

"yes": "{checks} ✓ {name}[ ({facts})]"
"no": "{checks} ✗ {name}[ ({facts})]"
unsure: "{checks} ? {name}[ ({facts})]"
details: "{name} ({details})"
also: "({facts})"
describe: "{name}[ ({facts})]"

lacking: "{column}: –"
incomparable: "{column}: < > 🚫"
no_match: "[{wishes} ]→ 0."
choices: "[{wishes} → ]{column}: {values}"
count: "[{wishes} ]→ {count}"
count_one: "[{wishes} ]→ 1"
offer: "[{wishes} ]→ {count}: {name}[ ({facts})], …"
offer_one: "[{wishes} ]→ 1: {name}[ ({facts})]"
another: "{name}[ ({facts})]"
no_other: "[{wishes} ]→ +0"

question: "{column}?"
relax: "{column}?"
relax_several: "{wishes}?"

wish_is: "{column} = {value}"
wish_not: "{column} ≠ {value}"
wish_less: "{column} < {value}"
wish_at_most: "{column} ≤ {value}"
wish_has: "{column} ∋ {value}"
wish_lacks: "{column} ∌ {value}"
wish_with: "{column} ✓"
wish_without: "{column} ✗"
wish_marked: "{column} ✓"
wish_unmarked: "{column} ✗"
fact_with: "{column} ✓"
fact_without: "{column} ✗"
fact_marked: "{column} ✓"
fact_unmarked: "{column} ✗"
wish_more: "{column} > {value}"
wish_at_least: "{column} ≥ {value}"
wish_before: "{column} < {value}"
wish_until: "{column} ≤ {value}"
wish_after: "{column} > {value}"
wish_since: "{column} ≥ {value}"
wish_earliest: "{column} ↓"
wish_latest: "{column} ↑"
wish_between: "{value} ≤ {column} ≤ {limit}"
wish_min: "{column} ↓"
wish_max: "{column} ↑"
fact: "{column}: {value}"
detail: "{column}: {value}"
more: +{count}

singular: ""
plural: ""
missing: –
unnamed: –
comma: ", "
and: ", "
or: " / "
