import random

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.tables.mentions import LIVE_SPAN, find_mentions, match_flags
from tfdialog.tables.phrases import Kind
from tfdialog.text import tokens as text
from tfdialog.text.sequences import compact, covered


@pytest.fixture(scope="module")
def found(cafes, indexed):
    more = [
        ("北京烤鸭", "东城", "烤鸭", "£40", ""),
        ("tea_garden", "old_town", "modern Greek", "£7", ""),
        ("Bar v2.0", "north", "Indian", "£8", ""),
    ]
    columns, index = indexed(cafes.schema, Table(cafes.table.columns, (*cafes.table.rows, *more)))
    return lambda line: (find_mentions(text.tokenise(tf.constant([line])), index, columns), columns, index)


@pytest.mark.parametrize(
    ("line", "column", "token", "expected"),
    [
        ("try the blue door", "name", 1, (3, Kind.WHOLE, "The Blue Door")),
        ("CAFE ZED?", "name", 0, (2, Kind.WHOLE, "Café Zed")),
        ("lotus-house", "name", 0, (3, Kind.WHOLE, "Lotus House")),
        ("is bar v2.0 open", "name", 1, (2, Kind.WHOLE, "Bar v2.0")),
        ("call 5550104", "phone", 1, (1, Kind.WHOLE, "555 0104")),
        ("for £18.50", "price", 1, (2, Kind.WHOLE, "£18.50")),
        ("for 25", "price", 1, (1, Kind.MOST, "£25")),
        ("some itallian", "food", 1, (1, Kind.NEAR, "Italian")),
        ("some mexcan", "food", 1, (1, Kind.NEAR, "Mexican")),
        ("some mexiacn", "food", 1, (1, Kind.NEAR, "Mexican")),
        ("lotos house", "name", 0, (2, Kind.NEAR, "Lotus House")),
        ("the northern part", "area", 1, (1, Kind.NEAR, "north")),
        ("go downtown", "area", 1, (1, Kind.NEAR, "centre")),
        ("go downtwon", "area", 1, (1, Kind.NEAR, "centre")),
        ("blue door", "name", 0, (2, Kind.MOST, "The Blue Door")),
        ("some thai", "food", 1, (1, Kind.PART, "modern Thai")),
        ("modern", "food", 0, (1, Kind.SHARED, "modern Thai")),
        ("我想去东城吃饭", "area", 3, (2, Kind.WHOLE, "东城")),
        ("北京烤鸭的电话", "name", 0, (4, Kind.WHOLE, "北京烤鸭")),
        ("in old town", "area", 1, (2, Kind.WHOLE, "old_town")),
        ("at lotus_house", "name", 1, (1, Kind.WHOLE, "Lotus House")),
        ("garden", "name", 0, (1, Kind.MOST, "tea_garden")),
        ("nothing", "area", 0, (0, 0, "")),
        ("555 0109", "phone", 0, (0, 0, "")),
        (f"lotus {text.SEPARATOR} house", "name", 0, (1, Kind.PART, "Lotus House")),
    ],
)
def test_a_phrase_stands_for_a_cell(found, line, column, token, expected):
    mentions, columns, index = found(line)
    place = columns.names.index(column)
    length, kind, row = (int(field[0, token, place]) for field in mentions[:3])
    assert (length, kind, index.cells[0, row, place].numpy().decode()) == expected


@pytest.mark.parametrize(
    ("cells", "line", "meant"),
    [
        (["A", "A-", "B"], "A-", "A-"),
        (["A-", "A", "B"], "A", "A"),
        (["C", "C++", "C#"], "c++", "C++"),
        (["Loft 11-2", "Loft 1-12"], "loft 1-12", "Loft 1-12"),
        (["Rose", "Rosé"], "rosé", "Rosé"),
        (["Rosé", "Rose"], "rose", "Rose"),
        (["Rosé", "Red"], "rose", "Rosé"),
        (["Marten", "Martin"], "martin", "Martin"),
        (["Marten", "Martin"], "marton", None),
        (["Marten", "Wren"], "marton", "Marten"),
        (["SKU48213", "SKU90177"], "SKU48214", None),
        (["4820017733", "5519920014"], "4820017734", None),
    ],
)
def test_a_loose_match_is_used_only_where_it_is_the_only_one(indexed, cells, line, meant):
    schema = Schema(name="name", search=("kind",), numbers=(), types={"kind": "category"})
    columns, index = indexed(schema, Table(("name", "kind"), tuple(("x", cell) for cell in cells)))
    mentions = find_mentions(text.tokenise(tf.constant([line])), index, columns)
    kind, row = (int(field[0, 0, 1]) for field in (mentions.kind, mentions.row))
    assert (cells[row - 1] if kind >= Kind.NEAR else None) == meant


def test_a_column_is_named_by_its_header_or_a_synonym(found):
    named = found("their number and prices")[0].named[0].numpy()
    assert np.argwhere(named).tolist() == [[1, 4], [3, 3]]


def test_flags_mark_every_token_of_a_value_and_its_start(found):
    flags = match_flags(found("a modern thai food")[0])[0, :, 2].numpy().tolist()
    whole, part, name, start = 1, 4, 16, 32
    assert flags == [0, whole + start, whole + part, name, 0]


def test_whole_values_are_found_in_each_conversations_own_table_as_a_scan_finds_them(indexed):
    rng = random.Random(0)

    def phrase(most):
        return " ".join(rng.choices("abcd", k=rng.randrange(most + 1)))

    tables = [
        Table(("id", "x", "y"), tuple(("", phrase(3), phrase(3)) for _ in range(rng.randrange(6)))) for _ in range(60)
    ]
    lines = [phrase(9) for _ in tables]
    columns, index = indexed(Schema(name="id", search=(), ask=("x", "y"), types={"x": "text", "y": "text"}), *tables)
    mentions = find_mentions(text.tokenise(tf.constant(lines)), index, columns)
    expected = np.zeros((2, *mentions.row.shape), int)
    for number, (table, line) in enumerate(zip(tables, lines, strict=True)):
        for start, column in np.ndindex(len(line.split()), 3):
            cells = [row[column].split() for row in table.rows]
            fitting = [cell for cell in cells if cell and line.split()[start : start + len(cell)] == cell]
            if longest := max(fitting, key=len, default=None):
                expected[:, number, start, column] = len(longest), cells.index(longest) + 1
    assert expected.any()
    np.testing.assert_array_equal([mentions.length, mentions.row], expected)


@pytest.mark.parametrize("skip", [0, 1])
def test_a_phrase_covers_its_tokens(skip):
    lengths = np.random.default_rng(0).choice([0, 0, 0, 0, 1, 2, 5, 12], (20, 30)).astype("int32")
    expected = np.zeros(lengths.shape, bool)
    for row, start in np.argwhere(lengths):
        expected[row, start + skip : start + lengths[row, start]] = True
    np.testing.assert_array_equal(covered(tf.constant(lengths), LIVE_SPAN, skip=skip), expected)


def test_compacting_lists_the_true_places_first():
    places, real = compact(tf.constant([[False, True, True], [False, False, False], [True, False, False]]))
    assert places.numpy().tolist() == [[1, 2], [0, 0], [0, 0]]
    assert real.numpy().tolist() == [[True, True], [False, False], [True, False]]
