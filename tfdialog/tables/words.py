"""Text search: the rows that hold each word, in their names or anywhere in their prose."""

from enum import IntEnum
from typing import NamedTuple

import tensorflow as tf
import tensorflow_text as tf_text

from tfdialog.data.spelling import MOST_WORDS, NOT_OF_WORDS
from tfdialog.language.english import STEMMING
from tfdialog.tables.columns import Columns
from tfdialog.text.folding import fold
from tfdialog.text.lookup import Lookup, fingerprint, first_of_each
from tfdialog.text.running import traced_once


class Field(IntEnum):
    """Added to a word's fingerprint, as its table is."""

    PROSE = 0
    NAME = 2**40


class Postings(NamedTuple):
    """The rows of word n, which `words` numbers from 1, are `rows[starts[n]:starts[n + 1]]`."""

    words: Lookup
    starts: tf.Tensor
    rows: tf.Tensor

    def count(self, stems: tf.Tensor) -> tf.Tensor:
        """Takes fingerprints with their field and table added."""
        word = self.words.find(stems)
        return tf.gather(self.starts, word + 1) - tf.gather(self.starts, word)


class Found(NamedTuple):
    """`[texts, rows]` results."""

    relevance: tf.Tensor  # 0 for a row with none of the words
    has_all: tf.Tensor


def unaccented(folded: tf.Tensor) -> tf.Tensor:
    return tf.strings.regex_replace(tf_text.normalize_utf8(folded, "NFD"), r"\p{Mn}", "")


def stemmed(words: tf.Tensor) -> tf.Tensor:
    """Returns the fingerprints of plain words' stems."""
    for pattern, rewrite in STEMMING:
        words = tf.strings.regex_replace(words, pattern, rewrite)
    return fingerprint(words)


def index_words(cells: tf.Tensor, columns: Columns) -> Postings:
    """Takes `[tables, rows, columns]` cells."""
    places = [columns.names.index(name) for name in columns.prose]
    if not places:
        return Postings(Lookup.of([]), tf.zeros([2], tf.int32), tf.zeros([0], tf.int32))
    height = tf.shape(cells, tf.int64)[1]
    cell, stems = _stems(tf.reshape(tf.gather(cells, places, axis=2), [-1]))
    row, is_name = cell // len(places), tf.gather(columns.is_name[places], cell % len(places))
    named = tf.where(is_name)[:, 0]
    row = tf.concat([row, tf.gather(row, named)], 0)
    hashes, word = tf.unique(tf.concat([stems, tf.gather(stems, named) + Field.NAME], 0) + row // height, tf.int64)
    pairs = tf.sort(tf.unique(word * height + row % height).y)
    starts = tf.searchsorted(pairs, tf.range(tf.size(hashes, tf.int64) + 1) * height)
    words = Lookup.build(hashes, tf.range(1, tf.size(hashes) + 1))
    return Postings(words, tf.pad(starts, [[1, 0]]), tf.cast(pairs % height, tf.int32))


@traced_once
def find_words(texts: tf.Tensor, scopes: tf.Tensor, postings: Postings, height: tf.Tensor) -> Found:
    """Searches for each of `[n]` texts, in a field plus a table. A rare word counts for more."""
    text, stems = _stems(texts)
    first, _ = first_of_each(stems + text)
    text, stems = tf.cast(tf.gather(text, first), tf.int32), tf.gather(stems, first)
    word = postings.words.find(stems + tf.gather(scopes, text))
    start, end = tf.gather(postings.starts, word), tf.gather(postings.starts, word + 1)
    splits, places = tf.raw_ops.RaggedRange(starts=start, limits=end, deltas=1, Tsplits=tf.int32)
    owner = tf.searchsorted(splits[1:], tf.range(tf.size(places)), "right")
    weight = tf.round(16 * tf.math.log1p(1e4 / tf.cast(tf.maximum(end - start, 1), tf.float64)) + 1)
    gains = tf.gather(tf.stack([tf.cast(weight, tf.int32), tf.ones_like(word)], 1), owner)
    at = tf.stack([tf.gather(text, owner), tf.gather(postings.rows, places)], 1)
    relevance, held = tf.unstack(tf.scatter_nd(at, gains, [tf.size(texts), height, 2]), 2, -1)
    wanted = tf.math.unsorted_segment_sum(tf.ones_like(text), text, tf.size(texts))
    return Found(relevance, (held == wanted[:, None]) & (held > 0))


def _stems(texts: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """As `data.spelling.stems`. Returns each word's text, and its stem's fingerprint."""
    split = tf.raw_ops.StringSplit(
        input=tf.strings.regex_replace(unaccented(fold(texts)), *NOT_OF_WORDS), delimiter=" "
    )
    kept = tf.where(split.indices[:, 1] < MOST_WORDS)[:, 0]
    words, which = tf.unique(tf.gather(split.values, kept))
    return tf.gather(split.indices[:, 0], kept), tf.gather(stemmed(words), which)
