"""Choosing the few rows that IR-Net reads in a turn, from a table of any size."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.tables.phrases import Members

_HOPS = 2


class Links(NamedTuple):
    """The part of a table's index that retrieval needs. A group is one value of one table, in any column."""

    groups: tf.Tensor  # [tables, columns, rows]
    rarity: tf.Tensor  # [groups]: greater for a value that fewer cells hold, and 0 for the empty one
    leads_on: tf.Tensor  # [groups]: the value names a row, and is a detail of another
    prior: tf.Tensor  # [tables, rows]: favours rows with columns that few others fill


def name_columns(filled: tf.Tensor, name: int) -> tf.Tensor:
    """Returns the column that names each row of `[..., columns]`: the schema's if filled, else the first that is."""
    first = tf.argmax(filled, -1, tf.int32)
    return first if name < 0 else tf.where(filled[..., name], name, first)


def link_values(values: tf.Tensor, present: tf.Tensor, name: int) -> Links:
    """Takes the `[tables, columns, rows]` fingerprints of cells, and which rows are the table's own."""
    filled = values != 0
    tables = tf.range(tf.shape(values, tf.int64)[0])[:, None, None]
    distinct, groups = tf.unique(tf.reshape(values + tables, [-1]))
    groups, size = tf.reshape(groups, tf.shape(values)), tf.size(distinct)
    ones = tf.cast(filled, tf.float32)
    is_name = tf.one_hot(name_columns(tf.transpose(filled, [0, 2, 1]), name), values.shape[1], axis=1)
    cells, names = (tf.math.unsorted_segment_sum(part, groups, size) for part in (ones, ones * is_name))
    prior = tf.reduce_max(tf.math.divide_no_nan(ones, tf.reduce_sum(ones, 2, keepdims=True)), 1)
    return Links(
        groups=tf.ensure_shape(groups, values.shape),
        rarity=tf.where(cells > 0, 1 + tf.math.rsqrt(tf.maximum(cells, 1)), 0),
        leads_on=(names > 0) & (cells > names),
        prior=tf.where(present, prior / 100, -1e9),
    )


def retrieve(
    links: Links, members: Members | None, owners: tf.Tensor, rows: tf.Tensor, weights: tf.Tensor, most: int
) -> tf.Tensor:
    """Returns `[batch, most]` rows in table order, with 0 for none.

    Rows score by the values of theirs that were mentioned: `rows` and `weights` are `[batch, tokens, columns]`. A row
    has the items of its lists too, which are the `members`. Rows that the best ones refer to by name follow, for two
    hops.
    """
    batch, size = tf.size(owners), tf.size(links.rarity)
    width, height = links.groups.shape[1], tf.shape(links.groups)[2]
    own = tf.range(batch)[:, None, None] * size
    flat = tf.reshape(links.groups, [-1])

    def groups_at(rows: tf.Tensor) -> tf.Tensor:
        return tf.gather(flat, (owners[:, None, None] * width + tf.range(width)) * height + rows)

    def spread(groups: tf.Tensor, weights: tf.Tensor) -> tf.Tensor:
        by_group = tf.tensor_scatter_nd_max(
            tf.zeros([batch * size]), tf.reshape(groups + own, [-1, 1]), tf.reshape(weights, [-1])
        )
        scores = tf.reduce_sum(tf.gather(by_group, links.groups + own), 1)
        if members is None:
            return scores
        items = tf.gather_nd(links.groups, tf.stack([members.place.table, members.place.column, members.item], 1))
        of_items = tf.gather(by_group, items[:, None] + tf.range(batch) * size)
        return scores + tf.transpose(tf.math.unsorted_segment_sum(of_items, members.place.row, height))

    def best(scores: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        return tf.math.top_k(scores, tf.minimum(most, height))

    def hop(scores: tf.Tensor) -> tf.Tensor:
        top, top_rows = best(scores)
        groups = groups_at(top_rows[..., None])
        onward = tf.where(tf.gather(links.leads_on, groups) & (top > 0.1)[..., None], top[..., None] / 2, 0)
        onward *= tf.gather(links.rarity, groups) - 1
        return tf.cond(
            tf.reduce_any(onward > 0), lambda: tf.maximum(scores, spread(groups, onward) + links.prior), lambda: scores
        )

    mentioned = groups_at(rows)
    scores = spread(mentioned, weights * tf.gather(links.rarity, mentioned)) + links.prior
    for _ in range(_HOPS):
        scores = hop(scores)
    top, top_rows = best(scores)
    return tf.sort(tf.where(top > -1, top_rows, 0), 1)
