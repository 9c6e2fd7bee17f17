"""IR-Net's `result`: the rows that its reply gives, and the action that it claims."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.policy import LISTED_ROWS
from tfdialog.models.irnet.features import FIRST_COLUMN
from tfdialog.models.irnet.preprocessor import Reading
from tfdialog.replies.result import row_objects
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.text.json import NULL, json_object, json_record, quoted
from tfdialog.text.sequences import compact, pick


class Spoken(NamedTuple):
    """A decoded reply, as `[batch, steps]`."""

    ids: tf.Tensor
    notes: tf.Tensor
    values: tf.Tensor


def rows_given(spoken: Spoken, reading: Reading) -> tf.Tensor:
    """Returns the first rows whose cells a reply points to, in its order, with 0 for none."""
    rows = tf.where(spoken.notes > 0, tf.gather(reading.rows, tf.maximum(spoken.notes - 1, 0), batch_dims=1), 0)
    is_first = tf.argmax(rows[..., None] == rows[:, None], -1, tf.int32) == tf.range(tf.shape(rows)[1])
    places, real = compact(is_first & (rows > 0), LISTED_ROWS)
    return tf.where(real, tf.gather(rows, places, batch_dims=1), 0)


def action_objects(
    claimed: tf.Tensor, row: tf.Tensor, spoken: Spoken, reading: Reading, index: Index, columns: Columns
) -> tf.Tensor:
    """Returns `result.action` for replies that claim some of the schema's actions, which `claimed` has an axis of.

    Its fields are the reply's first value of each column. Its id is the same whenever a conversation repeats it.
    """
    name = quoted(tf.gather(list(columns.schema.actions or ()), tf.argmax(claimed, 1)))
    of_column = (spoken.ids[:, None] == FIRST_COLUMN + tf.range(len(columns))[:, None]) & (spoken.notes != 0)[:, None]
    values = tf.gather(spoken.values, tf.argmax(of_column, -1), batch_dims=1)
    fields = json_object(tf.constant(columns.names), values, tf.reduce_any(of_column, -1))
    row = tf.where(row > 0, row_objects(row[:, None], index)[:, 0], NULL)
    number = tf.strings.to_hash_bucket_fast(tf.strings.join([reading.conversation, name, row, fields]), 2**63 - 1)
    action = json_record(name=name, row=row, fields=fields, id=quoted(tf.strings.as_string(number)))
    return tf.where(tf.reduce_any(claimed, 1), action, NULL)


def topic_row(is_topic: tf.Tensor, reading: Reading) -> tf.Tensor:
    return pick(tf.where(is_topic, reading.rows, 0), tf.argmax(is_topic, 1, tf.int32))
