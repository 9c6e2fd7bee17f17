"""A model's input: the parts of a conversation as one sequence, with what it mentions."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.tables.columns import Columns
from tfdialog.tables.index import WHOLE, Index
from tfdialog.tables.mentions import Mentions, compact, covered, find_mentions, match_flags
from tfdialog.text import tokens as text


class Source(NamedTuple):
    """`[batch, tokens, ...]` tensors; `flags` and the mentions have a further axis of columns."""

    tokens: text.Tokens
    mentions: Mentions
    flags: tf.Tensor
    segments: tf.Tensor  # which part each token is in; the separator that ends a part belongs to it
    begins_value: tf.Tensor
    inside_value: tf.Tensor  # a later token of a value that is written as the table writes it

    def keep(self, wanted: tf.Tensor) -> "Source":
        """Closes up the wanted tokens."""
        places, real = compact(wanted & (self.tokens.words != ""))
        flat = places + tf.range(tf.shape(places)[0])[:, None] * tf.shape(wanted)[1] + 1
        flat = tf.where(real, flat, 0)

        def take(tensor: tf.Tensor) -> tf.Tensor:
            blank = tf.zeros([1, *tensor.shape[2:]], tensor.dtype)
            return tf.gather(tf.concat([blank, tf.reshape(tensor, [-1, *tensor.shape[2:]])], 0), flat)

        return tf.nest.map_structure(take, self)


def read_source(joined: tf.Tensor, index: Index, columns: Columns) -> Source:
    """Reads `[batch]` clean texts whose parts each end in `text.SEPARATOR`."""
    tokens = text.tokenise(joined)
    mentions = find_mentions(tokens.keys, index, columns)
    segments = tf.cumsum(tf.cast(tokens.words == text.SEPARATOR, tf.int32), 1, exclusive=True)
    length = tf.reduce_max(tf.where(mentions.kind == WHOLE, mentions.length, 0), -1)
    inside = covered(length, skip=1)
    return Source(tokens, mentions, match_flags(mentions), segments, (length > 0) & ~inside, inside)


def join_parts(parts: tf.Tensor) -> tf.Tensor:
    """Joins `[batch, parts]` clean texts for `read_source`."""
    return tf.strings.reduce_join(parts + f" {text.SEPARATOR} ", 1)
