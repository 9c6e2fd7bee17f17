"""The graph and the simulator's plain Python make the same replies from the same queries."""

import random
from collections import Counter

import pytest

from tfdialog import Schema, Table
from tfdialog.data.policy import Sentence
from tfdialog.data.query import Act, Query
from tfdialog.data.types.reading import read_columns
from tfdialog.data.wording import Phrasebook
from tfdialog.simulation.planner import Planner
from tfdialog.simulation.search import Search
from tfdialog.simulation.wording import Writer

CONVERSATIONS, TURNS = 120, 6
CELLS = {
    "name": ["Lark", "Wren", "Kite", "Rosé", "Rose", "Loft 11-2", "Loft 1-12", "Acme Ltd.", ""],
    "grade": ["A", "A-", "b", "B", "C++", "a|b", ""],
    "tags": ["road; light", "Road", "city; light; folding", ""],
    "price": ["$0", "$15", "$1,299.50", "$20", "$20", "on request", ""],
    "ages": ["3-8", "6-12", "18", ""],
    "opened": ["2024-03-01", "2024-03-15", "2023-12-31", ""],
    "wifi": ["Yes", "no", "No", ""],
    "phone": ["555 0101", "555 0102", ""],
}
OPERANDS = {
    "grade": ["a", "A-", "B", "c++", "a|b", "D"],
    "tags": ["road", "Light", "folding", "tandem"],
    "price": ["0", "15", "$20", "1299.5", "100", "cheap"],
    "ages": ["3", "7", "12", "40"],
    "opened": ["2024-03-01", "2024-01-01", "2025-01-01"],
    "wifi": ["yes", "No"],
}
FORMS = ["{}", "{}", "{}", "!{}", "{}|{}", "dontcare"]
ORDERED_FORMS = ["{}", "!{}", "<{}", "<={}", ">{}", ">={}", "{}..{}", "min", "max", "dontcare"]
SCHEMA = Schema(
    noun="item",
    name="name",
    search=tuple(OPERANDS),
    ask=("phone",),
    numbers=("price", "ages"),
    types={"grade": "category", "tags": "list", "opened": "date", "wifi": "yes/no", "phone": "text"},
)


def random_table(rng, rows):
    return Table(tuple(CELLS), tuple(tuple(map(rng.choice, CELLS.values())) for _ in range(rows)))


def random_condition(rng):
    column = rng.choice(list(OPERANDS))
    form = rng.choice(ORDERED_FORMS if column in ("price", "ages", "opened") else FORMS)
    # A range's ends are plain numbers.
    operands = [each.lstrip("$") if ".." in form else each for each in OPERANDS[column]]
    return {column: form.format(*rng.choices(operands, k=2))}


def random_turn(rng, wishes):
    act = rng.choice([*Act, *[None] * 5, Act.ANOTHER, Act.ANOTHER])
    if act is not Act.VERIFY and rng.random() < 0.35:
        wishes = dict(list(wishes.items())[-1:]) | random_condition(rng)
    return {
        "wishes": wishes,
        "act": act,
        "name": rng.choice([*CELLS["name"][:-1], "Nobody"]) if rng.random() < 0.15 else None,
        "requested": tuple(rng.sample(list(CELLS), rng.choice([0, 0, 1, 1, 2]))),
        "checks": random_condition(rng) if act is Act.VERIFY else {},
    }


@pytest.fixture(scope="module")
def desk(desk_for):
    return desk_for(SCHEMA, random_table(random.Random(0), 40))


@pytest.mark.parametrize("rows", [4, 15, 60])
def test_both_plan_and_word_each_turn_alike(desk, rows):
    rng, schema = random.Random(rows), desk.columns.schema
    desk.use(table := random_table(rng, rows))
    search = Search(read_columns(table, schema))
    writer = Writer(Phrasebook(schema, desk.columns.names, {}), search, schema)
    planners = [Planner(search, schema) for _ in range(CONVERSATIONS)]
    turns, sessions, seen = [{"wishes": {}}] * CONVERSATIONS, [""] * CONVERSATIONS, Counter()
    for _ in range(TURNS):
        turns = [random_turn(rng, turn["wishes"]) for turn in turns]
        answers = desk.answer(turns, sessions)
        for planner, turn, answer in zip(planners, turns, answers, strict=True):
            wishes, checks = (search.conditions(turn[field]) for field in ("wishes", "checks"))
            plan = planner.plan(Query(wishes, turn["name"], turn["requested"], turn["act"], checks))
            planner.commit(plan.row)
            assert answer.response == writer.write(plan), turn
            assert answer.result["count"] == search.matches(wishes).total, turn
            seen[plan.main] += 1
        sessions = [answer.session for answer in answers]
    assert len(seen) > len(Sentence) * 0.6
