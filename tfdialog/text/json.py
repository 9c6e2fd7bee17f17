"""JSON, written in the graph."""

import tensorflow as tf

from tfdialog.text import tokens as text


def json_object(names: list[str], values: tf.Tensor) -> tf.Tensor:
    """Writes `[batch, names]` clean texts as JSON objects, leaving out empty ones."""
    quoted_names, quoted = (
        '"' + tf.strings.regex_replace(text.clean(part), r'["\\]', r"\\\0") + '"'
        for part in (tf.constant(names, tf.string), values)
    )
    pairs = tf.strings.reduce_join(tf.where(values == "", "", ", " + quoted_names + ": " + quoted), 1)
    return "{" + tf.strings.regex_replace(pairs, "^, ", "") + "}"
