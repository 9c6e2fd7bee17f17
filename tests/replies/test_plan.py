"""The graph and the simulator's plain Python make the same replies from the same queries."""

import random
from collections import Counter

import pytest

from tfdialog import Schema, Table
from tfdialog.data.policy import Sentence
from tfdialog.data.query import ALL_SHOWN, BOTH, LAST, WORDS, Act, Query
from tfdialog.data.types.reading import read_columns
from tfdialog.data.wording import Phrasebook
from tfdialog.simulation.planner import Planner
from tfdialog.simulation.search import Search
from tfdialog.simulation.wording import Writer

CONVERSATIONS, TURNS = 120, 6
CELLS = {
    "name": ["Lark", "Wren", "Kite", "Rosé", "Rose", "Loft 11-2", "Loft 1-12", "Acme Ltd.", "Lark Rising", ""],
    "grade": ["A", "A-", "b", "B", "C++", "a|b", ""],
    "tags": ["road; light", "Road", "city; light; folding", ""],
    "price": ["$0", "$15", "$1,299.50", "$20", "$20", "on request", ""],
    "ages": ["3-8", "6-12", "18", ""],
    "opened": ["2024-03-01", "2024-03-15", "2023-12-31", ""],
    "runs": ["2024-03-02 18:30", "2024-03-03 09:00", "2024-11-30 19:15", ""],
    "season": ["2023-11-01 to 2024-02-10", "2024-03-01 to 2024-03-03", "2024-06-08", ""],
    "notes": ["Folds flat for the trains", "A folding frame, zombie green", "Crème brûlée and zombies", ""],
    "wifi": ["Yes", "no", "No", ""],
    "phone": ["555 0101", "555 0102", ""],
}
OPERANDS = {
    "grade": ["a", "A-", "B", "c++", "a|b", "D"],
    "tags": ["road", "Light", "folding", "tandem"],
    "price": ["0", "15", "$20", "1299.5", "100", "cheap"],
    "ages": ["3", "7", "12", "40"],
    "opened": ["2024-03-01", "2024-01-01", "2025-01-01", "March", "Friday"],
    "runs": ["2024-03-02", "19:00", "09:00", "Saturday", "November"],
    "season": ["2024-03-02", "January", "June", "Monday", "Sunday"],
    "wifi": ["yes", "No"],
}
FORMS = ["{}", "{}", "{}", "!{}", "{}|{}", "dontcare"]
ORDERED_FORMS = ["{}", "!{}", "<{}", "<={}", ">{}", ">={}", "{}..{}", "~{}", "min", "max", "dontcare"]
SCHEMA = Schema(
    noun="item",
    name="name",
    search=tuple(OPERANDS),
    ask=("phone", "notes"),
    numbers=("price", "ages"),
    types={"grade": "category", "tags": "list", "opened": "date", "wifi": "yes/no", "phone": "text"}
    | {"runs": "date and time", "season": "date", "notes": "text"},
)


def random_table(rng, rows):
    return Table(tuple(CELLS), tuple(tuple(map(rng.choice, CELLS.values())) for _ in range(rows)))


def random_condition(rng, full):
    column = rng.choice(list(OPERANDS))
    is_ordered = column in ("price", "ages", "opened", "runs", "season")

    def clause():
        form = rng.choice(ORDERED_FORMS if is_ordered else FORMS)
        # A range's ends are plain numbers or whole dates.
        operands = [each.lstrip("$") for each in OPERANDS[column] if each[-1].isdigit() and ":" not in each]
        return form.format(*rng.choices(operands if ".." in form else OPERANDS[column], k=2))

    if full and rng.random() < 0.15:
        return {column: rng.choice(["<@", ">@", "@"] if is_ordered else ["@", "!@"])}
    clauses = [clause() for _ in range(rng.choice([1, 1, 2]))]
    is_sound = "dontcare" not in clauses and not {"min", "max"} >= set(clauses)
    return {column: BOTH.join(clauses) if is_sound else clauses[0]}


def random_turn(rng, state, full):
    act = rng.choice([*Act, *[None] * 8, Act.ANOTHER, Act.ANOTHER, Act.VERIFY])
    wishes, words = {name: text for name, text in state.items() if name in OPERANDS}, state.get(WORDS, "")
    if act is not Act.VERIFY and rng.random() < 0.3:
        wishes = dict(list(wishes.items())[-1:] if rng.random() < 0.5 else ()) | random_condition(rng, full)
        words = rng.choice(["folded", "zombie train", "creme", "lark", *[""] * 12])
    names = [*CELLS["name"][:-1], "Nobody", *["loft", "rising"] * full]
    turn = {
        "wishes": wishes,
        "act": act if full or act not in (Act.AVERAGE, Act.TOTAL) else None,
        "name": rng.choice(names) if rng.random() < 0.15 else None,
        "requested": tuple(rng.sample(list(CELLS), rng.choice([0, 0, 1, 1, 2]))),
        "checks": random_condition(rng, full) if act is Act.VERIFY else {},
    }
    further = {
        "words": words,
        "limit": rng.choice([2, 10, *[0] * 12]),
        "other": rng.choice(names) if turn["name"] and rng.random() < 0.4 else None,
        "place": rng.choice([1, 2, 5, LAST, ALL_SHOWN, ALL_SHOWN, *[0] * 14]),
    }
    return turn | further if full else turn


@pytest.fixture(scope="module", params=[False, True], ids=["one row at a time", "full"])
def desk(request, desk_for):
    return desk_for(SCHEMA, random_table(random.Random(0), 40), full=request.param)


@pytest.mark.parametrize("rows", [4, 15, 60])
def test_both_plan_and_word_each_turn_alike(desk, rows):
    rng, schema, full = random.Random(rows), desk.columns.schema, desk.columns.full
    desk.use(table := random_table(rng, rows))
    search = Search(read_columns(table, schema), schema.prose)
    writer = Writer(Phrasebook(schema, desk.columns.names, {}), search, schema)
    planners = [Planner(search, schema, full) for _ in range(CONVERSATIONS)]
    states, sessions, seen = [{}] * CONVERSATIONS, [""] * CONVERSATIONS, Counter()
    for _ in range(TURNS):
        turns = [random_turn(rng, state, full) for state in states]
        answers = desk.answer(turns, sessions)
        for planner, turn, answer in zip(planners, turns, answers, strict=True):
            past = planner.past
            plan = planner.plan(
                Query(**turn | {field: search.conditions(turn[field]) for field in ("wishes", "checks")})
            )
            planner.commit(plan)
            assert answer.response == writer.write(plan), f"{turn}\n{past}"
            assert answer.result["count"] == len(search.matches(plan.query.wishes, plan.query.words).rows), turn
            seen[plan.main] += 1
        states, sessions = [answer.state for answer in answers], [answer.session for answer in answers]
    assert len(seen) > len(Sentence) * (0.6 if full else 0.4)
