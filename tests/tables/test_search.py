import operator
import random

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.tables.query import parse_conditions
from tfdialog.tables.search import search as find_rows

COMPARISONS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}


def search(states, columns, index):
    state = tf.constant([[[each.get(name, "") for name in columns.names] for each in states]])
    [conditions] = parse_conditions(state, index, columns)
    matches = find_rows(conditions, index, columns)
    return [np.flatnonzero(row).tolist() for row in matches.best], list(map(columns.among, matches.obstacles.numpy()))


@pytest.fixture(scope="module")
def table(cafes, indexed):
    return indexed(cafes.schema, cafes.table)


@pytest.mark.parametrize(
    ("state", "rows"),
    [
        ({}, [1, 2, 3, 4, 5, 6]),
        ({"area": "NORTH", "food": "dontcare"}, [1, 2, 5]),
        ({"area": "south|centre"}, [3, 4, 6]),
        ({"area": "!south|centre"}, [1, 2, 5]),
        ({"area": "!north"}, [3, 4, 6]),
        ({"phone": "!555 0101"}, [2, 4, 5, 6]),
        ({"food": "thai"}, []),
        ({"food": "min"}, []),
        ({"price": "£18.50"}, [2]),
        ({"price": "18.5"}, [2]),
        ({"price": "!9"}, [1, 2, 4, 5]),
        ({"price": "<12"}, [3, 6]),
        ({"price": "<=12"}, [1, 3, 6]),
        ({"price": ">25"}, [5]),
        ({"price": ">=25"}, [4, 5]),
        ({"price": "12..25"}, [1, 2, 4]),
        ({"price": "25..12"}, [1, 2, 4]),
        ({"price": "<cheap"}, []),
        ({"price": "~10"}, [1, 3, 6]),
        ({"price": ">9 && min"}, [1]),
        ({"price": "min"}, [3, 6]),
        ({"price": "max", "food": "Italian"}, [2]),
    ],
)
def test_each_form_of_value_selects_its_rows(table, state, rows):
    assert search([state], *table)[0] == [rows]


def test_with_no_match_one_constraint_that_would_give_rows_is_to_be_relaxed(table):
    states = [{"area": "south", "food": "Greek"}, {"area": "west", "food": "Greek"}]
    assert search(states, *table)[1] == [["food"], []]


def test_zero_is_neither_over_nor_under_zero(indexed):
    stock = indexed(
        Schema(name="id", search=("n",), numbers=("n",)), Table(("id", "n"), (("a", "-1"), ("b", "0"), ("c", "1")))
    )
    assert search([{"n": ">0"}, {"n": "<0"}], *stock)[0] == [[3], [1]]


def test_a_decimal_comma_tells_two_numbers_apart(indexed):
    weights = indexed(Schema(numbers=("kg",)), Table(("kg",), (("1,5",), ("15",))))
    assert search([{"kg": "15"}, {"kg": "1,5"}, {"kg": "1.5"}], *weights)[0] == [[2], [1], [1]]


EVENTS = Table(
    ("title", "genres", "day", "hours", "min_age", "max_age", "size", "outdoors", "fee", "mark"),
    (
        ("Lark", "Comedy, Drama", "25/03/2024", "4-6pm", "3", "8", "512 GB", "Yes", "$5", "a|b"),
        ("Wren", "Drama", "02/04/2024", "9-11am", "6", "12", "1 TB", "No", "€7", "<5"),
        ("Kite", "Horror, Comedy", "03/04/2024", "5-9pm", "18", "99", "256 GB", "no", "£9", "a"),
        ("Tern", "", "", "", "", "", "", "", "", "b"),
    ),
)


@pytest.fixture(scope="module")
def events(indexed):
    types = {"genres": "list", "mark": "category"}
    return indexed(Schema(name="title", types=types, numbers=("size", "fee", "min_age", "max_age")), EVENTS)


@pytest.mark.parametrize(
    ("state", "rows"),
    [
        ({"genres": "comedy"}, [1, 3]),
        ({"genres": "!comedy"}, [2]),
        ({"day": ">2024-03-31"}, [2, 3]),
        ({"day": "2024-04-02"}, [2]),
        ({"genres": "comedy && !horror"}, [1]),
        ({"day": "min"}, [1]),
        ({"day": "April && !Tuesday"}, [3]),
        ({"hours": "17:30"}, [1, 3]),
        ({"hours": "<12:00"}, [2]),
        ({"age": "7"}, [1, 2]),
        ({"size": "max"}, [2]),
        ({"size": ">=512"}, [1, 2]),
        ({"outdoors": "no"}, [2, 3]),
        ({"fee": "min"}, []),
        ({"mark": "a|b"}, [1]),
        ({"mark": "<5"}, [2]),
    ],
)
def test_cells_are_compared_by_their_type(events, state, rows):
    assert set(state) <= set(events[0].names)
    assert search([state], *events)[0] == [rows]


def meets(cell, value):
    if value in ("", "dontcare", "min", "max"):
        return True
    if not cell:
        return False
    if value.startswith("!"):
        return not meets(cell, value[1:])
    if not cell.startswith("$"):
        return cell == value
    if ".." in value:
        low, high = sorted(map(float, value.split("..")))
        return low <= float(cell[1:]) <= high
    sign = next((sign for sign in COMPARISONS if value.startswith(sign)), "")
    return COMPARISONS.get(sign, operator.eq)(float(cell[1:]), float(value.removeprefix(sign)))


def test_the_query_agrees_with_a_scan_of_each_conversations_table(indexed):
    rng = random.Random(0)
    names, amounts, colours = ("id", "colour", "price", "size"), ["0", "1.5", "15", "20", "1000"], ["red", "blue"]
    forms = ["", "", "dontcare", "min", "max", "{}", "!{}", "<{}", "<={}", ">{}", ">={}", "{}..{}"]
    tables, states, expected = [], [], []
    for _ in range(400):
        rows = [
            (f"r{row}", rng.choice(["", *colours]), *rng.choices(["", *(f"${n}" for n in amounts)], k=2))
            for row in range(rng.randrange(9))
        ]
        state = ["", rng.choice(["", "dontcare", "red", "!red", "green", "!green"])]
        state += [rng.choice(forms).format(*rng.choices(amounts, k=2)) for _ in range(2)]
        left = [row for row in rows if all(map(meets, row, state))]
        for later, column in enumerate(column for column in (2, 3) if state[column] in ("min", "max")):
            known = {row: float(row[column][1:]) for row in left if row[column]}
            best = {"min": min, "max": max}[state[column]](known.values(), default=None)
            left = [row for row in known if known[row] == best] if known or not later else left
        tables.append(Table(names, tuple(rows)))
        states.append(dict(zip(names, state, strict=True)))
        expected.append([rows.index(row) + 1 for row in left])
    assert sum(map(bool, expected)) > 100
    assert search(states, *indexed(Schema(numbers=("price", "size")), *tables))[0] == expected
