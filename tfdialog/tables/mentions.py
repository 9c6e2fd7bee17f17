"""Finding a table's values and column names in text."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.tables.columns import Columns
from tfdialog.tables.index import KINDS, MOST, NEAR, PART, SHARED, WHOLE, Index, deletions
from tfdialog.text import tokens as text

LIVE_SPAN = 12
RECORDED_SPAN = 96


class Mentions(NamedTuple):
    """For each `[batch, token, column]`, the longest phrase that starts at the token and stands for a cell."""

    length: tf.Tensor
    kind: tf.Tensor
    row: tf.Tensor  # the first row that holds the value
    named: tf.Tensor  # the length of a phrase that names the column itself
    corrected: tf.Tensor  # [batch, token]: each key as the table spells it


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
    return tf.scatter_nd(
        spans, text.fingerprint(tf.strings.substr(joined, start, end - start)), tf.shape(sound, tf.int64)
    )


def find_mentions(keys: tf.Tensor, index: Index, columns: Columns, span: tf.Tensor | int = LIVE_SPAN) -> Mentions:
    """Matches phrases of up to `span` tokens against the table, as typed, respelled and through synonyms."""
    batch, count = tf.shape(keys)[0], tf.shape(keys)[1]
    width = len(columns)
    owners = tf.cast(index.owners(batch), tf.int64)
    corrected = _respell(keys, owners, index)
    hashes = span_hashes(tf.concat([keys, corrected], 0), span)
    hashes = tf.reshape(hashes, [2, batch, count, -1])
    phrases = columns.phrases.find(hashes[..., :4])
    synonyms = tf.pad(tf.gather(columns.phrase_values, phrases), [[0, 0], [0, 0], [0, 0], [0, tf.shape(hashes)[3] - 4]])
    hashes = tf.concat([hashes, synonyms], 0)

    # Few phrases are in the table, so only the hits are spread over the columns.
    filled = tf.where(hashes != 0)
    sought = tf.gather_nd(hashes, filled) + tf.gather(owners, filled[:, 1])
    first = index.phrases.first(sought)
    hits = tf.where(tf.gather(index.phrases.hashes, first) == sought)[:, 0]
    way, conversation, token, extra = tf.unstack(tf.cast(tf.gather(filled, hits), tf.int32)[..., None], 4, axis=1)
    places = tf.minimum(tf.gather(first, hits)[:, None] + tf.range(width), tf.size(index.phrases.hashes) - 1)
    entries = tf.gather(index.phrases.entries, places)
    kind, column, row = entries % KINDS, entries // KINDS % width, entries // (KINDS * width)
    sound = tf.gather(index.phrases.hashes, places) == tf.gather(sought, hits)[:, None]
    sound &= (way == 0) | ((kind >= MOST) & tf.gather(columns.loose & ~columns.numeric, column))
    kind = tf.where(way == 0, kind, tf.where(kind == WHOLE, NEAR, PART))
    rank = tf.cast((extra + 1) * KINDS + kind, tf.int64) * 2**32 + tf.cast(row, tf.int64)
    target = tf.where(sound, (conversation * count + token) * width + column, -1)
    best = tf.maximum(tf.math.unsorted_segment_max(rank, target, batch * count * width), 0)
    best = tf.reshape(best, [batch, count, width])
    shape = tf.cast(best // 2**32, tf.int32)
    named = tf.gather(columns.phrase_columns, phrases) * tf.range(1, 5)[:, None]
    return Mentions(
        shape // KINDS, shape % KINDS, tf.cast(best % 2**32, tf.int32), tf.reduce_max(named, [0, 3]), corrected
    )


def covered(length: tf.Tensor, span: int = LIVE_SPAN, skip: int = 0) -> tf.Tensor:
    """Returns which `[batch, token, ...]` lie in a phrase, given the lengths at phrases' starts, less `skip` tokens."""
    count = tf.shape(length)[1]
    shape = tf.shape(length)
    position = tf.range(1, count + 1)[:, None]
    reach = tf.reshape(length, [shape[0], count, -1])
    reach = tf.where(reach > 0, reach + position, 0)
    reach = tf.pad(reach, [[0, 0], [span - 1, 0], [0, 0]])[:, : count + span - 1 - skip]
    furthest = tf.nn.max_pool1d(tf.cast(reach, tf.float32), span - skip, 1, "VALID")
    return tf.ensure_shape(tf.reshape(furthest > tf.cast(position, tf.float32), shape), length.shape)


def match_flags(mentions: Mentions) -> tf.Tensor:
    """Packs bits per token and column: in a value, near one, in a part, in a shared part, in its name, a start."""
    kind, length = mentions.kind[..., None], mentions.length[..., None]
    classes = (kind >= [WHOLE, NEAR, PART, SHARED]) & (kind <= [WHOLE, NEAR, MOST, SHARED])
    inside = covered(tf.concat([tf.where(classes, length, 0), mentions.named[..., None]], -1))
    return pack_bits(tf.concat([inside, kind >= MOST], -1))


def pack_bits(bits: tf.Tensor) -> tf.Tensor:
    """Packs the last axis of booleans into an integer, first bit lowest."""
    return tf.reduce_sum(tf.cast(bits, tf.int32) * [2**place for place in range(bits.shape[-1])], -1)


def pick(values: tf.Tensor, places: tf.Tensor) -> tf.Tensor:
    """Takes one entry of the last axis at each of `places`."""
    return tf.gather(values, places, batch_dims=places.shape.rank)


def compact(keep: tf.Tensor, most: int | None = None) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the places of the first `most` true entries in each row, and which of those places are real."""
    running = tf.cumsum(tf.cast(keep, tf.int32), 1)
    total = running[:, -1:]
    wanted = tf.range(1, (tf.maximum(tf.reduce_max(total), 1) if most is None else most) + 1)
    real = wanted <= total
    return tf.where(real, tf.searchsorted(running, wanted + tf.zeros_like(total)), 0), real


def _respell(keys: tf.Tensor, owners: tf.Tensor, index: Index) -> tf.Tensor:
    """Replaces each word that is a typo or a short ending away from one of the table's."""
    distinct, which = tf.unique(tf.reshape(text.fingerprint(keys) + owners[:, None], [-1]))
    first = tf.math.unsorted_segment_min(tf.range(tf.size(which)), which, tf.size(distinct))
    flat = tf.gather(tf.reshape(keys, [-1]), first)
    prefixes, shorter = deletions(flat)
    cut = tf.strings.length(flat)[:, None] - [1, 2, 3]
    stems = tf.where(
        cut >= 4, tf.gather(prefixes, tf.clip_by_value(cut, 0, tf.shape(prefixes)[1] - 1), batch_dims=1), ""
    )
    hashes = text.fingerprint(tf.concat([flat[:, None], stems, shorter], 1))
    found = index.spellings.find(hashes + tf.gather(owners, first // tf.shape(keys)[1])[:, None])
    # A stem must begin the word that it finds: "noth", of "nothing", is also "north" less a letter.
    begins = tf.strings.substr(tf.gather(index.words, found[:, 1:4]), tf.zeros_like(cut), tf.maximum(cut, 0)) == stems
    found = tf.where(tf.pad(begins, [[0, 0], [1, shorter.shape[1]]], constant_values=True), found, 0)
    found = pick(found, tf.argmax(found > 0, 1, tf.int32))
    return tf.reshape(tf.gather(tf.where(found > 0, tf.gather(index.words, found), flat), which), tf.shape(keys))
