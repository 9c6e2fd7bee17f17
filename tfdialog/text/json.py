"""JSON, written in the graph."""

import tensorflow as tf

from tfdialog.text.running import traced_once

NULL = "null"


def quoted(texts: tf.Tensor) -> tf.Tensor:
    """Returns JSON strings, with a space for each control character."""
    escaped = tf.strings.regex_replace(tf.strings.regex_replace(texts, r"[\x00-\x1f]", " "), r'["\\]', r"\\\0")
    return tf.strings.join(['"', escaped, '"'])


@traced_once
def json_object(names: tf.Tensor, values: tf.Tensor, keep: tf.Tensor) -> tf.Tensor:
    """Writes the kept texts along the last axis as objects. The three arguments broadcast."""
    return _enclosed("{", quoted(names) + ": " + quoted(values), keep, "}")


def json_array(items: tf.Tensor, keep: tf.Tensor) -> tf.Tensor:
    """Writes the kept items along the last axis, which are JSON already, as arrays."""
    return _enclosed("[", items, keep, "]")


def json_record(**fields: tf.Tensor | str) -> tf.Tensor:
    """Writes objects whose keys are ours, and whose values are JSON already."""
    openings = ["{", *[", "] * (len(fields) - 1)]
    pairs = [(f'{opening}"{name}": ', fields[name]) for opening, name in zip(openings, fields, strict=True)]
    return tf.strings.join([part for pair in pairs for part in pair] + ["}"])


def _enclosed(opening: str, items: tf.Tensor, keep: tf.Tensor, closing: str) -> tf.Tensor:
    joined = tf.strings.reduce_join(tf.where(keep, ", " + items, ""), items.shape.rank - 1)
    return tf.strings.regex_replace(joined + closing, "^(, )?", opening)
