"""Checking a request's entries, so that a bad entry never fails its batch."""

import tensorflow as tf

from tfdialog.text import tokens as text


def text_error(texts: tf.Tensor, what: str, limit: int) -> tf.Tensor:
    """Returns why each text cannot be used, or an empty string."""
    over = tf.strings.length(texts) > limit
    error = tf.where(text.is_utf8(tf.where(over, "", texts)), "", f"The {what} is not valid UTF-8.")
    return tf.where(over, f"The {what} is over {limit // 1024:,} KiB. Send a shorter one.", error)


def first_error(*errors: tf.Tensor) -> tf.Tensor:
    error = errors[-1]
    for earlier in errors[-2::-1]:
        error = tf.where(earlier == "", error, earlier)
    return error
