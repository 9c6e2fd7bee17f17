"""Numbers as users type them."""

import tensorflow as tf

from tfdialog.data.query import PLAIN_NUMBER
from tfdialog.language import lexicon
from tfdialog.text.lookup import Lookup, fingerprint

NUMBER_WORDS = ("zero", *lexicon.words("numbers"))
# A number shows a decimal comma as 12,5 or 1.234,50 or 1.234.567 do.
_DECIMAL_COMMA = r".*(\d,(\d{1,2}|\d{4,})(\D|$)|(^|\D)0,\d|\.\d{3}[.,]\d).*"
_FIRST_NUMBER = r"^(?:(-)\D?|\D*?(?:\s(-))?)(\d+(?:\.\d+)?|\.\d+).*$|^.*$"


def parse_numbers(text: tf.Tensor) -> tf.Tensor:
    """Returns each text's first number as float64, or NaN. A cell is read by its column's format instead."""
    swapped = tf.strings.regex_replace(tf.strings.regex_replace(text, r"\.", ""), ",", ".")
    text = tf.where(tf.strings.regex_full_match(text, _DECIMAL_COMMA), swapped, tf.strings.regex_replace(text, ",", ""))
    digits = tf.strings.regex_replace(text, _FIRST_NUMBER, r"\1\2\3")
    # StringToNumber fails the whole batch on text of 32 bytes or more.
    sound = tf.strings.regex_full_match(digits, r"[-.\d]{1,30}")
    return tf.strings.to_number(tf.where(sound, digits, "nan"), tf.float64)


def spoken_numbers(words: tf.Tensor) -> tf.Tensor:
    """Like `parse_numbers` for single folded tokens, which may also be `two`, `1.5k` or `15.000`."""
    shape = words.shape, tf.shape(words)
    words, which = tf.unique(tf.reshape(words, [-1]))
    written = parse_numbers(tf.where(tf.strings.regex_full_match(words, r"(?:[a-z]{3})?\d.*"), words, ""))
    written = tf.where(tf.strings.regex_full_match(words, r"[\d.,]+k|[1-9]\d{0,2}\.\d00"), written * 1000, written)
    named = Lookup.of(NUMBER_WORDS).find(fingerprint(words))
    values = tf.gather(tf.where(named > 0, tf.cast(named - 1, tf.float64), written), which)
    return tf.ensure_shape(tf.reshape(values, shape[1]), shape[0])


def format_numbers(values: tf.Tensor, precision: int = 6) -> tf.Tensor:
    return tf.strings.regex_replace(tf.strings.as_string(values, precision), r"\.?0*$", "")


def plain_numbers(texts: tf.Tensor) -> tf.Tensor:
    """Reads the numbers in conditions, and gives NaN for any other text."""
    # StringToNumber fails the whole batch on text of 32 bytes or more.
    sound = tf.strings.regex_full_match(texts, PLAIN_NUMBER)
    return tf.strings.to_number(tf.where(sound, texts, "nan"), tf.float64)
