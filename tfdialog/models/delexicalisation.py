"""Replacing the values in a recorded reply with SBCN's tags, from the table and the state alone."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.models.sbcn.features import COUNT_DIGITS, COUNT_WORD, FIRST_PLACEHOLDER
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import MOST, WHOLE, Index
from tfdialog.tables.mentions import (
    LIVE_SPAN,
    RECORDED_SPAN,
    Mentions,
    compact,
    covered,
    find_mentions,
    pick,
    span_hashes,
)
from tfdialog.tables.search import Search
from tfdialog.text import tokens as text

_MAX_TOKENS = 256
# Cells that are also everyday words or counts.
_AMBIGUOUS = r"yes|no|none|true|false|[a-z]|\d{1,3}"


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
    mentions = find_mentions(tokens.keys, index, columns, tf.clip_by_value(index.longest, LIVE_SPAN, RECORDED_SPAN))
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


def delexicalise(
    recorded: Recorded, search: Search, literal: tf.Tensor, requested: tf.Tensor, exact: tf.Tensor, index: Index
) -> Template:
    """Finds the values and the count in a reply.

    Args:
        literal: The `[batch, columns]` fingerprints of the values that the user asked for, which the table may lack.
        requested: The columns that the user asked about.
        exact: Whether each reply is known to speak only of `search`'s rows, as simulated ones do.
    """
    tokens, mentions, values = recorded
    width = literal.shape[1]
    listed = index.value(search.listing, tf.range(width)[:, None])
    asked = (values == literal[:, None]) & (values != 0)
    on_row = (values == listed[:, None, :, 0]) & (values != 0)
    in_play = tf.reduce_any(values[..., None] == listed[:, None], -1) | asked

    cue = _distance_to_name(mentions)
    ambiguous = tf.strings.regex_full_match(tokens.words, _AMBIGUOUS)[..., None] & (mentions.length == 1)
    numbers = text.spoken_numbers(tokens.words)
    is_count = (numbers == tf.cast(search.count, tf.float64)[:, None]) & (search.count > 1)[:, None]
    loosely = ~exact[:, None, None] & (mentions.kind >= MOST)
    sound = tf.where(
        ambiguous,
        (mentions.kind == WHOLE) & in_play & ((cue > 0) | (requested[:, None] & ~is_count[..., None])),
        ((mentions.kind == WHOLE) & in_play)
        | (loosely & (in_play | (mentions.kind == WHOLE) | (mentions.kind == MOST))),
    )
    # In "I have no information", "no" is no cell, however near a yes-or-no column's name.
    following = tf.roll(tokens.words, -1, 1)
    negates = (tokens.words == "no") & tf.strings.regex_full_match(following, "[a-z]+")
    negates &= ~tf.strings.regex_full_match(following, "and|or|but|for")
    length = tf.where(sound & ~(ambiguous & negates[..., None]), mentions.length, 0)

    written = (span_hashes(tokens.keys, 6)[..., None] == literal[:, None, None]) & (literal != 0)[:, None, None]
    written = tf.reduce_max(tf.cast(written & ~ambiguous[:, :, None], tf.int32) * tf.range(1, 7)[:, None], 2)
    echoed = written > length
    recorded = Recorded(
        tokens, mentions._replace(row=tf.where(echoed, 0, mentions.row)), tf.where(echoed, literal[:, None], values)
    )
    preference = (
        64 * tf.cast(in_play, tf.int32)
        + 32 * tf.cast(on_row, tf.int32)
        + 2 * cue
        + tf.cast(requested, tf.int32)[:, None]
    )
    template = collapse(recorded, tf.maximum(length, written), preference, index)

    is_value = template.columns >= 0
    position = tf.range(tf.shape(is_value)[1])
    earlier = (
        (position < position[:, None]) & is_value[:, None] & (template.columns[:, None] == template.columns[..., None])
    )
    repeats = tf.reduce_any(earlier & (template.values[:, None] == template.values[..., None]), -1)
    differs = tf.reduce_any(earlier, -1) & ~repeats
    moves = differs & (template.columns == pick(template.columns, tf.argmax(differs, 1, tf.int32))[:, None])

    words = template.tokens.words
    is_count = (text.spoken_numbers(words) == tf.cast(search.count, tf.float64)[:, None]) & (search.count > 1)[:, None]
    count_tags = tf.where(is_count, tf.where(tf.strings.regex_full_match(words, r"\d.*"), COUNT_DIGITS, COUNT_WORD), 0)
    value_tags = FIRST_PLACEHOLDER + template.columns + width * tf.cast(moves, tf.int32)
    return template._replace(tags=tf.where(is_value, value_tags, count_tags))


def _distance_to_name(mentions: Mentions) -> tf.Tensor:
    """Scores each token and column from 0 to 12 by how closely the column's name comes before it, or just after."""
    is_name = tf.cast(mentions.named > 0, tf.int32)
    count = tf.shape(is_name)[1]
    padded = tf.pad(is_name, [[0, 0], [12, 1], [0, 0]])
    closeness = np.array([*range(1, 13), 0, 12], "int32")[:, None]
    return tf.reduce_max(tf.gather(padded, tf.range(count)[:, None] + tf.range(14), axis=1) * closeness, 2)
