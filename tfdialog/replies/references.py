"""Conditions that refer to a row, as "cheaper than that" does. `Follower.resolved` is the reference for them."""

import re

import tensorflow as tf

from tfdialog.data.policy import ITEMS_REFERRED_TO
from tfdialog.data.query import EITHER, THAT
from tfdialog.replies.finding import Earlier, find_named
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.query import Query
from tfdialog.text.patterns import groups
from tfdialog.text.sequences import when

_RELATIVE = rf"^((?:.* )?[!<>]?=?){re.escape(THAT)}( && .*)?$"


def resolved(
    query: Query, before: tf.Tensor, earlier: Earlier, index: Index, columns: Columns
) -> tuple[Query, tf.Tensor]:
    """Puts a row's cells in the place of `THAT`, and returns that row or 0. An empty cell is asked for instead."""
    texts = tf.stack([query.wishes, query.checks])
    relative = tf.strings.regex_full_match(texts, _RELATIVE)

    def resolve() -> tuple[Query, tf.Tensor]:
        refers = tf.reduce_any(relative, [0, 2])
        other = tf.where(refers, query.other, "")
        named = find_named(tf.stack([other, tf.zeros_like(other)], 1), earlier, None, index, columns)
        row = tf.where(other == "", earlier.rows[:, 0], named.rows[:, 0])
        cells = _cells(row, index, columns)
        opening, closing = groups(texts, _RELATIVE, 2)
        unmet = tf.stack([before, tf.zeros_like(before)])
        wishes, checks = tf.unstack(
            tf.where(relative, tf.where(cells == "", unmet, opening + cells + closing), texts), 2
        )
        empty = tf.reduce_any(relative, 0) & (cells == "")
        lacking = tf.reduce_any(empty, 1)
        changes = {
            "requested": query.requested | empty,
            "name": tf.where(lacking & (other != ""), other, query.name),
            "other": tf.where(refers, "", query.other),
        }
        return query._replace(wishes=wishes, checks=checks, **changes), tf.where(refers & ~lacking, row, 0)

    return when(relative, resolve, (query, tf.zeros_like(query.act)))


def _cells(row: tf.Tensor, index: Index, columns: Columns) -> tf.Tensor:
    """A list stands for any of its first items."""
    every = tf.range(len(columns))
    cells = index.cell(row[:, None], every)
    if not columns.lists.any():
        return cells
    items = index.cell(index.items(row[:, None], every, ITEMS_REFERRED_TO, index.members.item), every[:, None])
    either = tf.strings.reduce_join(tf.where(items == "", "", EITHER + items), 2)
    return tf.where(columns.lists, tf.strings.regex_replace(either, "^.", ""), cells)
