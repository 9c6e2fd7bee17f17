"""Finds the rows that a session remembers, and those that a user names."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.policy import LISTED_ROWS, NAMESAKES
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.words import Field, find_words
from tfdialog.text.patterns import groups
from tfdialog.text.sequences import closed_up, compact, when


class Earlier(NamedTuple):
    """What a session remembers, as rows of the present table, with 0 for none."""

    rows: tf.Tensor  # [batch, LISTED_ROWS]: those being talked about
    last: tf.Tensor
    shown: tf.Tensor  # [batch, LISTED_ROWS]

    def where(self, standing: tf.Tensor) -> "Earlier":
        return Earlier(
            *(each * tf.cast(standing if each.shape.rank == 1 else standing[:, None], tf.int32) for each in self)
        )


class Named(NamedTuple):
    rows: tf.Tensor  # [batch, LISTED_ROWS]
    namesakes: tf.Tensor  # how many rows the one name given stands for
    unknown: tf.Tensor  # a name that no row has


def recall(
    names: tf.Tensor, marks: tf.Tensor, shown: tf.Tensor, several: tf.Tensor, index: Index, columns: Columns
) -> Earlier:
    """Takes the names and marks of the row talked about and of the last one offered, as `[batch, 2]`."""
    hints = tf.zeros_like(names, tf.int32)
    if columns.full:
        numbers, shown_marks, shown_names = groups(shown, r"^(\d{1,9}) (\d+) ?(.*)$", 3)
        numbers = tf.strings.to_number("0" + numbers, tf.int32)
        own = tf.reduce_max(tf.where(marks[..., None] == shown_marks[:, None], numbers[:, None], 0), -1)
        names, marks, hints = (
            tf.concat(pair, 1) for pair in ((names, shown_names), (marks, shown_marks), (own, numbers))
        )
    numbers = tf.strings.to_number(
        tf.where(tf.strings.regex_full_match(marks, r"[1-9]\d{0,17}"), marks, "-1"), tf.int64
    )
    # In the same table, each row is where it was.
    hints = tf.where(hints < tf.shape(index.marks)[1], hints, 0)
    rows = tf.where(index.of_rows(index.marks, hints) == numbers, hints, 0)
    moved = (rows == 0) & ((names != "") | (marks != ""))
    rows = when(moved, lambda: rows + _find_moved(moved, names, numbers, index, columns), rows)
    row = tf.pad(rows[:, :1], [[0, 0], [0, LISTED_ROWS - 1]])
    if not columns.full:
        return Earlier(row, rows[:, 1], 0 * row)
    shown = closed_up(rows[:, 2:], LISTED_ROWS)
    return Earlier(tf.where(several[:, None], shown, row), rows[:, 1], shown)


def find_named(names: tf.Tensor, earlier: Earlier, matches: tf.Tensor | None, index: Index, columns: Columns) -> Named:
    """Takes `[batch, 2]` names. Of several rows: the one talked about, else those that match, and were shown."""
    batch = tf.shape(names)[0]

    def found() -> tuple[tf.Tensor, tf.Tensor]:
        places = tf.cast(tf.where(names != ""), tf.int32)
        conversation = places[:, 0]
        having = _having(tf.gather_nd(names, places), tf.gather(index.owners(batch), conversation), index, columns)
        height = tf.shape(having)[1]
        talked_about = tf.where(earlier.rows[:, 1:2] == 0, earlier.rows[:, :1], 0)
        preferences = [
            _as_mask(talked_about, height),
            matches,
            _as_mask(earlier.shown, height) if columns.full else None,
        ]
        for preferred in (each for each in preferences if each is not None):
            kept = having & tf.gather(preferred, conversation)
            having = tf.where(tf.reduce_any(kept, 1, keepdims=True), kept, having)
        count = tf.reduce_sum(tf.cast(having, tf.int32), 1)
        return tf.scatter_nd(places, compact(having, NAMESAKES)[0], [batch, 2, NAMESAKES]), tf.scatter_nd(
            places, count, [batch, 2]
        )

    rows, counts = tf.zeros([batch, 2, NAMESAKES], tf.int32), tf.zeros([batch, 2], tf.int32)
    if columns.name >= 0:
        rows, counts = when(names != "", found, (rows, counts))
    lacking, has_two = (names != "") & (counts == 0), names[:, 1] != ""
    unknown = tf.where(lacking[:, 0], names[:, 0], tf.where(lacking[:, 1], names[:, 1], ""))
    first, second = tf.unstack(rows, 2, 1)
    pair = tf.pad(tf.stack([first[:, 0], tf.where(second == first, 0, second)[:, 0]], 1), [[0, 0], [0, NAMESAKES - 2]])
    rows = tf.where(has_two[:, None], pair, first)[:, : NAMESAKES if columns.full else 1]
    rows = tf.pad(tf.where(unknown[:, None] == "", rows, 0), [[0, 0], [0, LISTED_ROWS - rows.shape[1]]])
    return Named(rows, tf.where(has_two, 0, counts[:, 0] if columns.full else 1), unknown)


def _having(names: tf.Tensor, table: tf.Tensor, index: Index, columns: Columns) -> tf.Tensor:
    """Returns the `[n, rows]` that have each name, or else all its words."""
    column = tf.fill(tf.shape(table), columns.name)
    found = index.find(names, table, column)
    whole = (
        tf.gather_nd(index.values, tf.stack([table, column], 1)) == tf.where(found.row > 0, found.value, -1)[:, None]
    )
    if not columns.full:
        return whole

    def by_words() -> tf.Tensor:
        scopes = tf.cast(table, tf.int64) + Field.NAME
        return whole | find_words(tf.where(found.row > 0, "", names), scopes, index.words, tf.shape(whole)[1]).has_all

    return when(found.row == 0, by_words, whole)


def _find_moved(moved: tf.Tensor, names: tf.Tensor, marks: tf.Tensor, index: Index, columns: Columns) -> tf.Tensor:
    """Returns the row with each mark, else the first of that name, else 0."""
    places = tf.cast(tf.where(moved), tf.int32)
    table = tf.gather(index.owners(tf.shape(names)[0]), places[:, 0])
    marked = tf.gather(index.marks, table) == tf.gather_nd(marks, places)[:, None]
    rows = tf.argmax(marked, 1, tf.int32)
    if columns.name >= 0:
        texts = tf.gather_nd(names, places)
        rows = when(
            rows == 0, lambda: tf.where(rows > 0, rows, index.find(texts, table, 0 * table + columns.name).row), rows
        )
    return tf.scatter_nd(places, rows, tf.shape(names))


def _as_mask(rows: tf.Tensor, height: tf.Tensor) -> tf.Tensor:
    places = tf.stack([tf.range(tf.shape(rows)[0])[:, None] + 0 * rows, rows], -1)
    return tf.scatter_nd(places, rows, [tf.shape(rows)[0], height]) > 0
