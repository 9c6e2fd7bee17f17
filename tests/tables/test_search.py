import operator
import random

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.tables import search as query

COMPARISONS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt}


def search(states, columns, index):
    state = tf.constant([[each.get(name, "") for name in columns.names] for each in states])
    matches, relax = query.match_rows(
        query.parse_constraints(state, columns), np.ones(len(columns), bool), index, columns
    )
    return [np.flatnonzero(row).tolist() for row in matches], [np.array(columns.names)[row].tolist() for row in relax]


@pytest.fixture(scope="module")
def table(cafes, indexed):
    return indexed(cafes.schema, cafes.table)


@pytest.mark.parametrize(
    ("state", "rows"),
    [
        ({}, [1, 2, 3, 4, 5, 6]),
        ({"area": "NORTH", "food": "dontcare"}, [1, 2, 5]),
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
        ({"price": "min"}, [3, 6]),
        ({"price": "max", "food": "Italian"}, [2]),
    ],
)
def test_each_form_of_value_selects_its_rows(table, state, rows):
    assert search([state], *table)[0] == [rows]


def test_with_no_match_one_constraint_that_would_give_rows_is_to_be_relaxed(table):
    states = [{"area": "south", "food": "Greek"}, {"area": "west", "food": "Greek"}, {"area": "south"}]
    assert search(states, *table)[1] == [["food"], [], []]


def test_zero_is_neither_over_nor_under_zero(indexed):
    stock = indexed(Schema(numbers=("n",)), Table(("n",), (("-1",), ("0",), ("1",))))
    assert search([{"n": ">0"}, {"n": "<0"}], *stock)[0] == [[3], [1]]


def test_a_decimal_comma_tells_two_numbers_apart(indexed):
    weights = indexed(Schema(numbers=("kg",)), Table(("kg",), (("1,5",), ("15",))))
    assert search([{"kg": "15"}, {"kg": "1,5"}, {"kg": "1.5"}], *weights)[0] == [[2], [1], [1]]


def meets(cell, value):
    if value in ("", "dontcare"):
        return True
    if not cell or value in ("min", "max"):
        return bool(cell)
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
        for column in (2, 3):
            if left and state[column] in ("min", "max"):
                best = {"min": min, "max": max}[state[column]](float(row[column][1:]) for row in left)
                left = [row for row in left if float(row[column][1:]) == best]
        tables.append(Table(names, tuple(rows)))
        states.append(dict(zip(names, state, strict=True)))
        expected.append([rows.index(row) + 1 for row in left])
    assert sum(map(bool, expected)) > 100
    assert search(states, *indexed(Schema(numbers=("price", "size")), *tables))[0] == expected


def test_a_listing_goes_on_to_rows_with_other_values_and_the_question_narrows_most(table):
    columns, index = table
    pool = tf.constant([[1, 2, 3, 4, 5, 6] + [0] * (query.CANDIDATES - 6)])
    askable = tf.constant([columns.mask(["area", "food", "price"]).tolist()])
    listing, question = query.list_rows(tf.constant([2]), pool, askable, index, columns)
    assert listing[0, :3].numpy().tolist() == [[2, 1, 3, 4], [2, 3, 4, 0], [2, 1, 4, 6]]
    assert question[0].numpy().tolist() == columns.mask(["food"]).tolist()
