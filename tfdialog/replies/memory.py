"""The session, which carries the wishes and the rows talked about from turn to turn."""

from collections.abc import Sequence
from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.policy import LISTED_ROWS
from tfdialog.replies.topic import Past, Topic
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.query import Query
from tfdialog.text.sequences import pick, running
from tfdialog.text.sessions import read_session, write_session
from tfdialog.text.tokens import clean

_TEXTS = Past._fields[: Past._fields.index("shown")]


class Remembered(NamedTuple):
    session: tf.Tensor
    row: tf.Tensor  # the one now talked about


class Memory:
    """Reads and writes sessions. `slots` are the columns that can have a wish."""

    def __init__(self, columns: Columns, slots: Sequence[str]) -> None:
        self._columns, self._shown = columns, LISTED_ROWS if columns.full else 0
        self._fields = [
            *(field.replace("_", " ") for field in _TEXTS),
            *(f"shown {place + 1}" for place in range(self._shown)),
            *(f"state {slot.casefold()}" for slot in slots),
        ]
        # SBCN's tracker reads these as words.
        self._requests = [f"{name.replace(' ', '_') if columns.full else name} " for name in columns.names]
        self._slots = [columns.names.index(slot) for slot in slots]

    def read(self, session: tf.Tensor) -> Past:
        sizes = [len(_TEXTS), self._shown, len(self._slots)]
        texts, shown, wishes = tf.split(clean(read_session(session, self._fields)), sizes, 1)
        return Past._make([*tf.unstack(texts, axis=1), shown, self._columns.spread(wishes, self._slots)])

    def requested(self, past: Past) -> tf.Tensor:
        """Returns the `[batch, columns]` that Finder was last asked about."""
        words = tf.raw_ops.StringSplit(input=past.requested, delimiter=" ")
        named = tf.cast((words.values + " ")[:, None] == self._requests, tf.int32)
        return tf.math.unsorted_segment_sum(named, words.indices[:, 0], tf.size(past.requested)) > 0

    def write(
        self, reply: tf.Tensor, offered: tf.Tensor, query: Query, topic: Topic, past: Past, index: Index
    ) -> Remembered:
        """Takes the `[batch, n]` rows that the reply named."""
        first = pick(offered, tf.argmax(offered > 0, 1, tf.int32))
        final = pick(offered, tf.argmax(running(offered > 0), 1, tf.int32))
        row = tf.where(first > 0, first, tf.where(topic.named > 0, topic.named, topic.kept))
        advanced = (final > 0) & (final != topic.kept) & (final != topic.named)
        by_name = (row > 0) & tf.where(row == topic.kept, past.named != "", row != topic.row) | (topic.named > 0)
        several, shown = tf.zeros_like(advanced), offered[:, :0]
        if self._shown:
            advanced &= ~topic.stays & (topic.named == 0)
            by_name = (topic.named > 0) | (topic.stays | (first == 0)) & (row > 0) & (past.named != "")
            several = tf.where(
                first > 0, final != first, tf.where(topic.named > 0, topic.rows[:, 1] > 0, topic.were_several)
            )
            shown = _shown(offered, topic, past)

        rows = tf.concat([tf.stack([row, final], 1), shown], 1)
        names = index.cell(rows, self._columns.name) if self._columns.name >= 0 else tf.fill(tf.shape(rows), "")
        marks = tf.where(rows > 0, tf.strings.as_string(index.of_rows(index.marks, rows)), "")
        held = tf.where(rows > 0, tf.strings.join([tf.strings.as_string(rows), marks, names], " "), "")
        requested = tf.where(query.requested, self._requests, "")
        *texts, shown, wishes = Past(
            reply=reply,
            requested=tf.strings.reduce_join(requested, 1),
            row=names[:, 0],
            row_mark=marks[:, 0],
            last=tf.where(advanced, names[:, 1], tf.where(topic.unchanged, past.last, "")),
            last_mark=tf.where(advanced, marks[:, 1], tf.where(topic.unchanged, past.last_mark, "")),
            named=tf.where(by_name, "yes", ""),
            several=tf.where(several, "yes", ""),
            words=query.words,
            shown=held[:, 2:],
            wishes=tf.gather(query.wishes, self._slots, axis=1),
        )
        fields = tf.unstack(tf.concat([tf.stack(texts, 1), shown, wishes], 1), len(self._fields), 1)
        return Remembered(write_session(dict(zip(self._fields, fields, strict=True))), row)


def _shown(offered: tf.Tensor, topic: Topic, past: Past) -> tf.Tensor:
    """Returns the rows that a place will refer to, as `simulation.topic.remembered` does."""
    is_referred, was_shown = topic.named > 0, tf.reduce_any(topic.row[:, None] == topic.shown, 1)
    are_new = tf.where(is_referred, (topic.rows[:, 1] > 0) | ~was_shown, ~topic.stays & (offered[:, 0] > 0))
    pair = tf.pad(tf.stack([topic.kept, topic.row], 1), [[0, 0], [0, LISTED_ROWS - 2]])
    is_second = is_referred & (past.named != "") & (topic.kept > 0) & ~topic.were_several & (topic.rows[:, 1] == 0)
    return tf.where(are_new[:, None], tf.where(is_second[:, None], pair, topic.rows), topic.shown)
