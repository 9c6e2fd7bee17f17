"""What SBCN knows of a conversation, before a turn and in it."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.models.preprocessor import Tensors
from tfdialog.tables import search as query

SESSION = ("reply", "requested", "row", "row mark", "last", "last mark", "named")


class Past(NamedTuple):
    """A session's fields. `last` is the last row offered, and `named` says that `row` was chosen by its name."""

    reply: tf.Tensor
    requested: tf.Tensor
    row: tf.Tensor
    row_mark: tf.Tensor
    last: tf.Tensor
    last_mark: tf.Tensor
    named: tf.Tensor
    values: tf.Tensor  # [batch, slots]


class Belief(NamedTuple):
    """What the user wants, and what the table says to it."""

    values: tf.Tensor  # [batch, slots]
    state: tf.Tensor  # the same by column
    requested: tf.Tensor  # [batch, columns]
    acts: tf.Tensor
    literal: tf.Tensor  # the fingerprint of each column's value, where that is a plain one
    unchanged: tf.Tensor
    search: query.Search
    features: Tensors
