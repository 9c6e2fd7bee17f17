"""`data.spelling` in the graph.

TF Serving 2.20 is built without the ICU data that `CaseFoldUTF8` and NFKC need, so case is folded by a table of code
points. NFC and NFD need no data.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
import tensorflow as tf
import tensorflow_text as tf_text

from tfdialog.data import spelling
from tfdialog.text.lookup import Lookup, fingerprint
from tfdialog.text.running import traced_once


class _Table(NamedTuple):
    places: Lookup  # a code point -> its place in `folded`
    folded: tf.Tensor


@cache
def _table() -> _Table:
    table = spelling.folding_table()
    with tf.init_scope():
        places = Lookup.build(tf.constant(list(table), tf.int64), np.arange(1, len(table) + 1, dtype="int32"))
        return _Table(places, tf.constant(["", *table.values()]))


@traced_once
def fold(text: tf.Tensor) -> tf.Tensor:
    """Removes differences of case and character width."""
    lower = tf.strings.lower(text)
    foreign = tf.where(tf.strings.regex_full_match(lower, r"(?s).*[^\x00-\x7f].*")[None])
    texts = tf.gather_nd(lower[None], foreign)
    decoded = tf.raw_ops.UnicodeDecode(input=texts, input_encoding="UTF-8")
    count = tf.size(decoded.char_values, tf.int64)
    same = tf.raw_ops.UnicodeEncode(
        input_values=decoded.char_values, input_splits=tf.range(count + 1), output_encoding="UTF-8"
    )
    place = _table().places.find(tf.cast(decoded.char_values, tf.int64))
    owner = tf.searchsorted(decoded.row_splits[1:], tf.range(count), "right")
    joined = tf.strings.unsorted_segment_join(
        tf.where(place > 0, tf.gather(_table().folded, place), same), owner, tf.size(texts)
    )
    return tf.tensor_scatter_nd_update(lower[None], foreign, tf_text.normalize_utf8(joined, "NFC"))[0]


def key(folded: tf.Tensor, marked: bool = False) -> tf.Tensor:
    """Drops accents, spaces and most punctuation. A phrase's key is its tokens' keys joined.

    Args:
        marked: The punctuation to keep has been marked already, by a caller that saw the text around it.
    """
    text = tf_text.normalize_utf8(folded, "NFD")
    steps = (spelling.DECIMAL_COMMA, spelling.DROP_INSIGNIFICANT)
    for pattern, rewrite in steps if marked else (spelling.MARK_SIGNIFICANT, *steps):
        text = tf.strings.regex_replace(text, pattern, rewrite)
    return text


def identify(text: tf.Tensor) -> tf.Tensor:
    """Gives equal numbers to texts that have one key."""
    return fingerprint(key(fold(text)))
