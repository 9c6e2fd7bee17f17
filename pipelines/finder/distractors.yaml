# What any drawn table may gain, so that Finder learns when an everyday word is not a cell. Columns are as in a trade.
names: "It | Up | Us | The One | Next | Best Of | What If | More | Me | Now | Second | Thanks | Anything Else | Good One"
columns:
  grade:
    type: category
    headers: "Class | Band | energy_label | Tier | Group"
    called: "class | band"
    values: "A | A+ | B | B- | C | D | E | I"
    ask: "which class is {it} in"
  code:
    type: category
    headers: "Country | country_code | Market | Made In"
    called: "country | country code"
    values: "IT | NO | IS | BE | AT | TO | MY | US | DO | SO | IN | ME | FR | DE"
    after: "from {v} | in {v}"
    ask: "which country is {it} from"
  line:
    type: category
    headers: "Line | Series | collection | Edition"
    called: "line | series"
    values: "Go | One | Up | Plus | Now | Any | Max | Like | Find | Show | Just | Top | May | Will | Need"
    ask: "which line is {it} from"
