"""Finding a table's values and column names in text."""

from enum import IntEnum, auto
from typing import NamedTuple

import tensorflow as tf

from tfdialog.layers.flags import pack
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.phrases import AS_SPELLED, Entries, Kind
from tfdialog.tables.spellings import respell
from tfdialog.text.lookup import fingerprint
from tfdialog.text.running import traced_once
from tfdialog.text.sequences import covered
from tfdialog.text.tokens import Tokens

LIVE_SPAN = 12
RECORDED_SPAN = 96
# The most tokens in a synonym, or in a column's name.
_SCHEMA_SPAN = 4


class Mentions(NamedTuple):
    """For each `[batch, token, column]`, the longest phrase that starts at the token and stands for a cell."""

    length: tf.Tensor
    kind: tf.Tensor
    row: tf.Tensor  # the first row that holds the value
    named: tf.Tensor  # the length of a phrase that names the column itself
    corrected: tf.Tensor  # [batch, token]: each key as the table spells it


class MatchFlag(IntEnum):
    """How a token matches a column. Saved weights depend on this order."""

    IN_VALUE = 0
    IN_NEAR_VALUE = auto()
    IN_PART = auto()
    IN_SHARED_PART = auto()
    IN_COLUMN_NAME = auto()
    BEGINS_VALUE = auto()
    IN_RANGE = auto()  # a number of a size with the column's, which only SBCN sets and reads


class _Way(IntEnum):
    """How a phrase is looked up. The first two find the user's own words, and the rest only values that are loose."""

    TYPED = 0
    SPELLED = auto()
    CORRECTED = auto()
    SYNONYM = auto()
    CORRECTED_SYNONYM = auto()


@traced_once
def span_hashes(keys: tf.Tensor, span: tf.Tensor | int) -> tf.Tensor:
    """Returns `[batch, token, n]` fingerprints of the n + 1 tokens from each on; 0 if punctuation is at either end."""
    count = tf.shape(keys)[1]
    sizes = tf.strings.length(keys)
    ends = tf.cumsum(sizes, 1)
    last = tf.range(count)[:, None] + tf.range(span)
    sound = (sizes[..., None] > 0) & (last < count)
    last = tf.minimum(last, count - 1)
    sound &= tf.gather(sizes, last, axis=1) > 0
    # Most spans are padding or end in punctuation, and cutting strings is what costs.
    spans = tf.where(sound)
    offsets = tf.cumsum(ends[:, -1], exclusive=True)[:, None]
    start = tf.gather_nd(ends - sizes + offsets, spans[:, :2])
    end = tf.gather_nd(tf.gather(ends + offsets, last, axis=1), spans)
    joined = tf.strings.reduce_join(keys, keepdims=True)[0]
    return tf.scatter_nd(spans, fingerprint(tf.strings.substr(joined, start, end - start)), tf.shape(sound, tf.int64))


def find_mentions(tokens: Tokens, index: Index, columns: Columns, span: tf.Tensor | int = LIVE_SPAN) -> Mentions:
    """Matches phrases of up to `span` tokens against the table, as typed, respelled and through synonyms."""
    batch, count = tf.unstack(tf.shape(tokens.keys))
    owners = tf.cast(index.owners(batch), tf.int64)
    corrected = respell(tokens.keys, owners, index.spellings)
    # Cells that share a key are found only as they are spelled, and most tables have none.
    spelled = tf.where(index.has_twins, tf.where(tokens.spaced, " ", "") + tokens.words, "")
    hashes = span_hashes(tf.concat([tokens.keys, spelled, corrected], 0), span)
    typed, spelled, respelled = tf.unstack(tf.reshape(hashes, [3, batch, count, -1]))

    of_schema = columns.phrases.find(tf.stack([typed, respelled])[..., :_SCHEMA_SPAN])
    synonyms = tf.gather(columns.phrase_values, of_schema)
    synonyms = tf.pad(synonyms, [[0, 0], [0, 0], [0, 0], [0, span - _SCHEMA_SPAN]])
    spelled = tf.where(spelled != 0, spelled + AS_SPELLED, spelled)
    length, kind, row = _longest(
        tf.concat([tf.stack([typed, spelled, respelled]), synonyms], 0), owners, index, columns
    )
    named = tf.gather(columns.phrase_columns, of_schema) * tf.range(1, _SCHEMA_SPAN + 1)[:, None]
    return Mentions(length, kind, row, tf.reduce_max(named, [0, 3]), corrected)


def _longest(hashes: tf.Tensor, owners: tf.Tensor, index: Index, columns: Columns) -> list[tf.Tensor]:
    """Takes `[ways, batch, tokens, lengths]` phrases, and returns the best one's length, kind and row by column."""
    _, batch, count, _ = tf.unstack(tf.shape(hashes))
    width = len(columns)
    # Few phrases are in the table, so only the hits are spread over the columns.
    filled = tf.where(hashes != 0)
    sought = tf.gather_nd(hashes, filled) + tf.gather(owners, filled[:, 1])
    first = index.phrases.first(sought)
    hits = tf.where(tf.gather(index.phrases.hashes, first) == sought)[:, 0]
    way, conversation, token, extra = tf.unstack(tf.cast(tf.gather(filled, hits), tf.int32)[..., None], 4, axis=1)
    places = tf.minimum(tf.gather(first, hits)[:, None] + tf.range(width), tf.size(index.phrases.hashes) - 1)
    row, column, kind = Entries.unpack(tf.gather(index.phrases.entries, places), width)

    own_words = way <= _Way.SPELLED
    sound = tf.gather(index.phrases.hashes, places) == tf.gather(sought, hits)[:, None]
    sound &= own_words | ((kind >= Kind.MOST) & tf.gather(columns.loose, column))
    kind = tf.where(own_words, kind, tf.where(kind == Kind.WHOLE, Kind.NEAR, Kind.PART))

    # The three are ranked as one number, so that one operation finds the longest phrase, then the strongest.
    kinds, rows = len(Kind), 2**32
    rank = tf.cast((extra + 1) * kinds + kind, tf.int64) * rows + tf.cast(row, tf.int64)
    target = tf.where(sound, (conversation * count + token) * width + column, -1)
    best = tf.maximum(tf.math.unsorted_segment_max(rank, target, batch * count * width), 0)
    best = tf.reshape(best, [batch, count, width])
    length_and_kind = tf.cast(best // rows, tf.int32)
    return [length_and_kind // kinds, length_and_kind % kinds, tf.cast(best % rows, tf.int32)]


@traced_once
def match_flags(mentions: Mentions) -> tf.Tensor:
    """Returns the packed `MatchFlag`s of each token and column."""
    kinds = {
        MatchFlag.IN_VALUE: (Kind.WHOLE, Kind.WHOLE),
        MatchFlag.IN_NEAR_VALUE: (Kind.NEAR, Kind.NEAR),
        MatchFlag.IN_PART: (Kind.PART, Kind.MOST),
        MatchFlag.IN_SHARED_PART: (Kind.SHARED, Kind.SHARED),
    }
    kind, (least, most) = mentions.kind[..., None], zip(*kinds.values(), strict=True)
    lengths = tf.where((kind >= tf.constant(least)) & (kind <= tf.constant(most)), mentions.length[..., None], 0)
    inside = covered(tf.concat([lengths, mentions.named[..., None]], -1), LIVE_SPAN)
    flags = dict(zip((*kinds, MatchFlag.IN_COLUMN_NAME), tf.unstack(inside, len(kinds) + 1, -1), strict=True))
    return pack(flags | {MatchFlag.BEGINS_VALUE: mentions.kind >= Kind.MOST})
