"""A model's input: the parts of a conversation as one sequence, with what it mentions."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import LIVE_SPAN, Mentions, find_mentions, match_flags
from tfdialog.tables.phrases import Kind
from tfdialog.text import tokens as text
from tfdialog.text.sequences import compact, covered


class Source(NamedTuple):
    """`[batch, tokens, ...]` tensors; `flags` and the mentions have a further axis of columns."""

    tokens: text.Tokens
    mentions: Mentions
    flags: tf.Tensor  # packed `MatchFlag`s
    segments: tf.Tensor  # which part each token is in; the separator that ends a part belongs to it
    begins_value: tf.Tensor
    inside_value: tf.Tensor  # a later token of a value that is written as the table writes it

    @property
    def is_unmatched(self) -> tf.Tensor:
        """Which tokens are in no value, whole or in part, and in no column's name."""
        return tf.reduce_all(self.flags == 0, -1)

    @property
    def in_value(self) -> tf.Tensor:
        return self.begins_value | self.inside_value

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
    mentions = find_mentions(tokens, index, columns)
    segments = tf.cumsum(tf.cast(tokens.words == text.SEPARATOR, tf.int32), 1, exclusive=True)
    length = tf.reduce_max(tf.where(mentions.kind == Kind.WHOLE, mentions.length, 0), -1)
    inside = covered(length, LIVE_SPAN, skip=1)
    return Source(tokens, mentions, match_flags(mentions), segments, (length > 0) & ~inside, inside)


def join_parts(parts: tf.Tensor) -> tf.Tensor:
    """Joins `[batch, parts]` clean texts for `read_source`."""
    return tf.strings.reduce_join(parts + f" {text.SEPARATOR} ", 1)
