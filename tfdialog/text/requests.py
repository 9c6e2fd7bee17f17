"""Checking a request's entries, so that a bad entry never fails its batch."""

import tensorflow as tf

from tfdialog.text import tokens as text

# These scripts have a token for each character. So have the two Arabic signs, which fold into whole phrases.
_ALONE = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\x{fdfa}\x{fdfb}"
_SEVERAL_CHARACTERS = rf"\s? *(?:(?:[^\P{{L}}{_ALONE}]|\pM)+|\pN+)| +\S?"


def text_error(texts: tf.Tensor, what: str, limit: int) -> tf.Tensor:
    """Returns why each text cannot be used, or an empty string."""
    over = tf.strings.length(texts) > limit
    error = tf.where(text.is_utf8(tf.where(over, "", texts)), "", f"The {what} is not valid UTF-8.")
    return tf.where(over, f"The {what} is over {limit // 1024:,} KiB. Send a shorter one.", error)


def count_tokens(texts: tf.Tensor) -> tf.Tensor:
    """Counts words, numbers, signs and empty cells: about as many as `tokenise` would give, for far less work."""
    return tf.strings.length(tf.strings.regex_replace(texts, _SEVERAL_CHARACTERS, "x"), unit="UTF8_CHAR")


def token_error(tokens: tf.Tensor, what: str, limit: int) -> tf.Tensor:
    return tf.where(tokens > limit, f"The {what} has over {limit:,} tokens (words and signs). Send a shorter one.", "")


def first_error(*errors: tf.Tensor) -> tf.Tensor:
    error = errors[-1]
    for earlier in errors[-2::-1]:
        error = tf.where(earlier == "", error, earlier)
    return error
