"""A recorded reply with the table's values found in it, and collapsed to one piece each."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import LIVE_SPAN, RECORDED_SPAN, Mentions, find_mentions
from tfdialog.text import tokens as text
from tfdialog.text.sequences import compact, covered, pick

_MAX_TOKENS = 256


class Recorded(NamedTuple):
    """A recorded reply with its mentions."""

    tokens: text.Tokens
    mentions: Mentions
    values: tf.Tensor  # the fingerprint of each mention's cell


class Template(NamedTuple):
    """A reply as `[batch, pieces]`, where a value of any length is one piece."""

    tokens: text.Tokens
    tags: tf.Tensor  # a reply token id, or 0 for a plain word
    columns: tf.Tensor  # each value's column, or -1
    rows: tf.Tensor
    values: tf.Tensor


def read_recorded(reply: tf.Tensor, index: Index, columns: Columns) -> Recorded:
    tokens = text.Tokens(*(field[:, :_MAX_TOKENS] for field in text.tokenise(reply)))
    mentions = find_mentions(tokens, index, columns, tf.clip_by_value(index.longest, LIVE_SPAN, RECORDED_SPAN))
    return Recorded(tokens, mentions, index.value(mentions.row, tf.range(len(columns))))


def collapse(recorded: Recorded, length: tf.Tensor, preference: tf.Tensor, index: Index) -> Template:
    """Makes one piece of each phrase with a `[batch, tokens, columns]` length: the longest, then the preferred."""
    tokens = recorded.tokens
    column = tf.argmax(length * 1024 + preference, -1, tf.int32)
    length, row, value = (pick(field, column) for field in (length, recorded.mentions.row, recorded.values))
    # Keys ignore punctuation, so the bracket that closes a cell is not yet part of its phrase.
    after = tf.minimum(tf.range(tf.shape(length)[1]) + length, tf.shape(length)[1] - 1)
    closing = tf.strings.regex_replace(index.cell(row, column), r"^.*([)\]\"'!/])$|^.*$", r"\1")
    length += tf.cast(
        (length > 0) & (closing != "") & (closing == tf.gather(tokens.words, after, batch_dims=1)), tf.int32
    )
    places, real = compact((tokens.words != "") & ~covered(length, RECORDED_SPAN + 1, skip=1))
    fields = (*tokens, tf.where(length > 0, column + 1, 0), row, value)
    *kept, column, row, value = (
        tf.where(real, taken, tf.zeros_like(taken))
        for taken in (tf.gather(field, places, batch_dims=1) for field in fields)
    )
    return Template(text.Tokens(*kept), tf.zeros_like(column), column - 1, row, value)
