"""The graph's side of the patterns and word tables that it shares with the Python parsers of cells."""

from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import tensorflow as tf

from tfdialog.data.types.rewriting import Rules

NAN = np.float64("nan")


def lower(texts: tf.Tensor) -> tf.Tensor:
    # StringLower ends a text at its first NUL.
    return tf.strings.lower(tf.strings.regex_replace(texts, r"\x00", "\x01"), "utf-8")


def rewrite(texts: tf.Tensor, rules: Rules) -> tf.Tensor:
    for pattern, replacement in rules:
        texts = tf.strings.regex_replace(texts, f"(?i){pattern}", replacement)
    return texts


def groups(texts: tf.Tensor, pattern: str, count: int) -> list[tf.Tensor]:
    """Returns the groups of a pattern that spans a whole text, each shaped as `texts`. With no match, all are empty."""
    fields = "\t".join(f"\\{group}" for group in range(1, count + 1))
    marked = tf.strings.regex_replace(tf.reshape(texts, [-1]), f"(?s)(?:{pattern})|^.*$", fields, replace_global=False)
    pieces = tf.raw_ops.StringSplitV2(input=marked, sep="\t", maxsplit=count - 1).values
    return tf.unstack(tf.reshape(pieces, tf.concat([tf.shape(texts), [count]], 0)), count, axis=-1)


def number(digits: tf.Tensor) -> tf.Tensor:
    """Reads digits with at most one point, under 31 bytes in all, as float64. Empty text is 0."""
    return tf.strings.to_number(tf.strings.join(["0", digits]), tf.float64)


def place_among(texts: tf.Tensor, keys: Iterable[str]) -> tf.Tensor:
    """Returns each text's place among distinct keys; for any other text, their number. It needs no lookup table."""
    known = tf.constant(list(keys), tf.string)
    places = tf.unique(tf.concat([known, tf.reshape(texts, [-1])], 0)).idx[known.shape[0] :]
    return tf.reshape(tf.minimum(places, known.shape[0]), tf.shape(texts))


def is_among(texts: tf.Tensor, keys: Iterable[str]) -> tf.Tensor:
    distinct = dict.fromkeys(keys)
    return place_among(texts, distinct) < len(distinct)


def look_up(texts: tf.Tensor, values: Mapping[str, Any], default: Any, dtype: tf.DType) -> tf.Tensor:
    return tf.gather(tf.constant([*values.values(), default], dtype), place_among(texts, values))
