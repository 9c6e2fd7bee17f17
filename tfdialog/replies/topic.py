"""The row that a conversation is about, and the session that carries it and the wishes from turn to turn."""

from collections.abc import Sequence
from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.policy import CANDIDATES
from tfdialog.data.query import Act
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.query import Query
from tfdialog.text.sequences import pick, running
from tfdialog.text.sessions import read_session, write_session
from tfdialog.text.tokens import clean


class Past(NamedTuple):
    """A session's fields. A row is held as its name and its mark, which tells rows of one name apart."""

    reply: tf.Tensor
    requested: tf.Tensor
    row: tf.Tensor
    row_mark: tf.Tensor
    last: tf.Tensor  # the last row offered
    last_mark: tf.Tensor
    named: tf.Tensor  # not empty if `row` was chosen by its name
    wishes: tf.Tensor  # [batch, columns]


class Topic(NamedTuple):
    """`[batch]` rows, with 0 for none."""

    row: tf.Tensor  # the one to speak of
    kept: tf.Tensor  # the one talked about before, if it still stands
    named: tf.Tensor
    unchanged: tf.Tensor  # the wishes are as they were, but for any `dontcare`
    another: tf.Tensor  # the user asks for another row of the same search
    exhausted: tf.Tensor  # and there is none
    following: tf.Tensor  # [batch, CANDIDATES]: the matches that are still to be offered
    count: tf.Tensor  # all the matches


class Memory:
    """Reads and writes sessions. `slots` are the columns that can have a wish."""

    def __init__(self, columns: Columns, slots: Sequence[str]) -> None:
        self._columns = columns
        self._own = [field.replace("_", " ") for field in Past._fields if field != "wishes"]
        self._fields = [*self._own, *(f"state {slot.casefold()}" for slot in slots)]
        self._slots = [columns.names.index(slot) for slot in slots]

    def read(self, session: tf.Tensor) -> Past:
        own, wishes = tf.split(clean(read_session(session, self._fields)), [len(self._own), len(self._slots)], 1)
        return Past._make([*tf.unstack(own, axis=1), self._columns.spread(wishes, self._slots)])

    def write(
        self, reply: tf.Tensor, offered: tf.Tensor, query: Query, topic: Topic, past: Past, index: Index
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """Returns the next session and the row now talked about, given the `[batch, n]` rows that the reply named."""
        first = pick(offered, tf.argmax(offered > 0, 1, tf.int32))
        final = pick(offered, tf.argmax(running(offered > 0), 1, tf.int32))
        row = tf.where(first > 0, first, tf.where(topic.named > 0, topic.named, topic.kept))
        rows = tf.stack([row, final], 1)
        names = index.cell(rows, self._columns.name) if self._columns.name >= 0 else tf.fill(tf.shape(rows), "")
        marks = tf.where(rows > 0, tf.strings.as_string(index.of_rows(index.marks, rows)), "")
        (row_name, final_name), (row_mark, final_mark) = tf.unstack(names, 2, 1), tf.unstack(marks, 2, 1)

        advanced = (final > 0) & (final != topic.kept) & (final != topic.named)
        by_name = (row > 0) & tf.where(row == topic.kept, past.named != "", row != topic.row) | (topic.named > 0)
        requested = tf.where(query.requested, [f"{name} " for name in self._columns.names], "")
        *own, wishes = Past(
            reply=reply,
            requested=tf.strings.reduce_join(requested, 1),
            row=row_name,
            row_mark=row_mark,
            last=tf.where(advanced, final_name, tf.where(topic.unchanged, past.last, "")),
            last_mark=tf.where(advanced, final_mark, tf.where(topic.unchanged, past.last_mark, "")),
            named=tf.where(by_name, "yes", ""),
            wishes=tf.gather(query.wishes, self._slots, axis=1),
        )
        fields = zip(self._fields, [*own, *tf.unstack(wishes, axis=1)], strict=True)
        return write_session(dict(fields)), row


def follow(query: Query, unchanged: tf.Tensor, matches: tf.Tensor, past: Past, index: Index, name: int) -> Topic:
    """Finds the row to speak of: one that is named, else the one talked about, else the next of `[batch, rows]`."""
    naming = query.name != ""
    another = query.does(Act.ANOTHER) & unchanged & ~naming
    wanted = tf.stack([unchanged, another, naming], 1)
    names = tf.where(wanted, tf.stack([past.row, past.last, query.name], 1), "")
    marks = tf.where(wanted, tf.stack([past.row_mark, past.last_mark, tf.zeros_like(past.row)], 1), "")
    kept, last, named = tf.unstack(_find_rows(names, marks, matches, index, name), 3, 1)
    kept = tf.where(pick(matches, kept) | (past.named != ""), kept, 0)
    # Of several rows with one name, a user who repeats the name means the one already talked about.
    kept_name, named_name = tf.unstack(index.value(tf.stack([kept, named], 1), max(name, 0)), 2, 1)
    named = tf.where((named > 0) & (kept_name == named_name), kept, named)

    so_far = running(matches)
    count = so_far[:, -1]
    ranks = pick(so_far, last)[:, None] + tf.range(1, CANDIDATES + 1)
    following = tf.where((ranks <= count[:, None]) & ~naming[:, None], tf.searchsorted(so_far, ranks), 0)
    next_row = tf.where(another & (following[:, 0] == kept), following[:, 1], following[:, 0])
    exhausted = another & (next_row == 0) & (count > 0)
    row = tf.where(naming, named, tf.where((kept > 0) & (~another | exhausted), kept, next_row))
    return Topic(row, kept, named, unchanged, another, exhausted, following, count)


def _find_rows(names: tf.Tensor, marks: tf.Tensor, matches: tf.Tensor, index: Index, name: int) -> tf.Tensor:
    """For each of `[batch, n]`: the row with that mark, else the first match of that name, else any of it, else 0."""
    places = tf.cast(tf.where((names != "") | (marks != "")), tf.int32)
    conversation = places[:, 0]
    table = tf.gather(index.owners(tf.shape(names)[0]), conversation)
    marks = tf.gather_nd(marks, places)
    marks = tf.strings.to_number(tf.where(tf.strings.regex_full_match(marks, r"[1-9]\d{0,17}"), marks, "-1"), tf.int64)
    rank = 4 * tf.cast(tf.gather(index.marks, table) == marks[:, None], tf.uint8)
    if name >= 0:
        column = tf.fill(tf.shape(table), name)
        found = index.find(tf.gather_nd(names, places), table, column)
        same = (
            tf.gather_nd(index.values, tf.stack([table, column], 1))
            == tf.where(found.row > 0, found.value, -1)[:, None]
        )
        rank += tf.cast(same, tf.uint8) + tf.cast(same & tf.gather(matches, conversation), tf.uint8)
    return tf.scatter_nd(places, tf.argmax(rank, 1, tf.int32), tf.shape(names))
