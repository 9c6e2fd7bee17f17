"""The values that matching rows have: those to list, and the column to ask about."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.policy import LISTED_CHOICES
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.text.lookup import first_of_each
from tfdialog.text.sequences import first_true


class Choices(NamedTuple):
    first: tf.Tensor  # [batch, LISTED_CHOICES]: distinct values in table order, padded with empty texts
    count: tf.Tensor


class Variety(NamedTuple):
    """`[batch, columns]` facts about some candidate rows."""

    further: tf.Tensor  # how many values they have that the first of them does not
    narrowing: tf.Tensor  # asking about this column narrows them most


def list_choices(rows: tf.Tensor, column: tf.Tensor, index: Index, columns: Columns) -> Choices:
    """Returns each conversation's values in its `column`, over all its `[batch, rows]`."""
    batch = tf.size(column)
    owners = index.owners(batch)
    values = tf.gather_nd(index.values, tf.stack([owners, column], 1))
    places = tf.cast(tf.where(rows & (values != 0) & ~tf.gather(columns.lists, column)[:, None]), tf.int32)
    if columns.lists.any():
        members = index.members.place
        held = (
            tf.gather(rows, members.row, axis=1)
            & (members.column == column[:, None])
            & (members.table == owners[:, None])
        )
        conversation, member = tf.unstack(tf.cast(tf.where(held), tf.int32), 2, 1)
        places = tf.concat([places, tf.stack([conversation, tf.gather(index.members.item, member)], 1)], 0)
        places = tf.gather(places, tf.argsort(places[:, 0], stable=True))
    first, _ = first_of_each(tf.gather_nd(values, places) + tf.cast(places[:, 0], tf.int64))
    conversation, row = tf.unstack(tf.gather(places, first), 2, 1)
    count = tf.math.bincount(conversation, minlength=batch, maxlength=batch)
    rank = tf.range(LISTED_CHOICES)
    listed = tf.where(rank < count[:, None], tf.cumsum(count, exclusive=True)[:, None] + rank + 1, 0)
    return Choices(index.cell(tf.gather(tf.pad(row, [[1, 0]]), listed), column[:, None]), count)


def variety(candidates: tf.Tensor, askable: tf.Tensor, index: Index, columns: Columns) -> Variety:
    """Takes `[batch, n]` rows with 0 for none, and the columns that may be asked about."""
    values = index.value(candidates[:, None], tf.range(len(columns))[:, None])
    # Each place without a row is a group of its own, and so adds as much to one column as to any other.
    groups = tf.where((candidates > 0)[:, None], values, -1 - tf.range(candidates.shape[1], dtype=tf.int64))
    same = groups[..., None] == groups[:, :, None]
    is_new = tf.cast((tf.argmax(same, -1, tf.int32) == tf.range(candidates.shape[1])) & (values != 0), tf.int32)
    distinct = tf.reduce_sum(is_new, -1)

    # The sum of squared group sizes is in proportion to the rows that an answer leaves. Numbers are asked about last.
    left = tf.reduce_sum(tf.cast(same, tf.int32), [2, 3]) + columns.ordered.astype("int32") * 2**16
    askable &= distinct > 1
    left = tf.where(askable, left, tf.int32.max)
    narrowing = first_true(askable & (left == tf.reduce_min(left, 1, keepdims=True)))
    return Variety(distinct - is_new[..., 0], narrowing)
