import numpy as np
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.tables.mentions import find_mentions
from tfdialog.tables.phrases import Kind
from tfdialog.tables.retrieval import retrieve
from tfdialog.text import tokens as text


def retrieved(lines, columns, index, most):
    mentions = find_mentions(text.tokenise(tf.constant(lines)), index, columns)
    weights = tf.cast(mentions.kind == Kind.WHOLE, tf.float32)
    rows = retrieve(index.links, None, index.owners(len(lines)), mentions.row, weights, most).numpy()
    assert rows.shape[1] <= most
    return [row[row > 0].tolist() for row in rows]


def test_a_few_rows_of_100_000_hold_the_one_that_was_meant(indexed):
    rows = tuple((f"item{n}", f"colour{n % 400}", f"size{n // 400}") for n in range(100_000))
    table = indexed(Schema(), Table(("name", "colour", "size"), rows))
    named, described, nothing = retrieved(["is item76543 in", "colour7 in size200", "hello"], *table, 8)
    assert 76_543 + 1 in named
    assert 200 * 400 + 7 + 1 in described
    assert nothing == list(range(1, 9))


def test_rows_follow_by_name_for_two_hops(indexed):
    records = [{"event": f"event{n}", "host": f"person{n}"} for n in range(40)]
    records += [{"person": f"person{n}", "home": f"house{n}"} for n in range(40)]
    records += [{"house": f"house{n}", "address": f"street{n}"} for n in range(40)]
    assert retrieved(["where is event17"], *indexed(Schema(name="event"), Table.from_records(records)), 3) == [
        [18, 58, 98]
    ]


def test_the_rows_with_most_of_the_mentioned_values_come_from_each_conversations_table(indexed):
    rng = np.random.default_rng(0)
    grids = [rng.integers(0, 3, (rng.integers(0, 12), 3)) for _ in range(30)]
    cells = [tuple(tuple(f"{c}{n}" for c, n in zip("abc", row, strict=True)) for row in grid) for grid in grids]
    tables = indexed(Schema(), *(Table(("x", "y", "z"), rows) for rows in cells))
    for grid, rows in zip(grids, retrieved(["b0 and c0"] * len(grids), *tables, 4), strict=True):
        scores = (grid[:, 1:] == 0).sum(1)
        assert sorted(scores[[row - 1 for row in rows]]) == sorted(scores)[-4:]
