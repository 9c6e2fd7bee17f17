"""Splitting text into tokens."""

from typing import Any, NamedTuple

import tensorflow as tf

from tfdialog.data.spelling import MARK_SIGNIFICANT, SIGNIFICANT
from tfdialog.text.folding import fold, key
from tfdialog.text.running import traced_once

# Joins the parts of a model's input. `clean` removes it from all other text, and no phrase spans it.
SEPARATOR = "␞"

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
_LETTER = rf"(?:[^\P{{L}}{_UNSPACED}]|[\pN\pM])"
_WORD = rf"[A-Za-z]*\d+(?:[.,:]\d+)+{_LETTER}*|{_LETTER}+(?:'(?i:t|re|ll|ve|d|m)\b)?|[{_UNSPACED}]\pM*"
_GRADE = rf"\b[A-Za-z](?:[+#]+|{SIGNIFICANT}-)"  # such as C++ and A-
_NUMBER = r"\d+(?:[.,:]\d+|'\d{3})*|"
_JOINED = rf"{_LETTER}[^\s_]*(?:_[^\s_]+)*_{_LETTER}+"


class Tokens(NamedTuple):
    """A batch of texts as `[batch, tokens]` tensors, padded with empty strings."""

    surface: tf.Tensor
    words: tf.Tensor  # case-folded
    keys: tf.Tensor  # as `key` gives them, so empty for punctuation
    spaced: tf.Tensor  # whether a space comes before the token


def clean(text: tf.Tensor) -> tf.Tensor:
    """Puts text on one trimmed line, without control characters."""
    return tf.strings.strip(tf.strings.regex_replace(text, rf"[\p{{Cc}}\p{{Z}}\x{{feff}}{SEPARATOR}]+", " "))


def is_utf8(text: tf.Tensor) -> tf.Tensor:
    return tf.equal(text, tf.strings.unicode_transcode(text, "UTF-8", "UTF-8", errors="ignore"))


def split_words(text: tf.Tensor) -> tf.RaggedTensor:
    """Splits `[n]` texts into their words alone, also at underscores."""
    marked = tf.strings.regex_replace(tf.strings.regex_replace(text, r"[\x01\x02]", " "), _WORD, "\x01\\0\x02")
    words = _split_at_marks(tf.strings.regex_replace(marked, r"(?:^|\x02)[^\x01]*", ""))
    return tf.RaggedTensor.from_value_rowids(words.values, words.indices[:, 0], words.shape[0], validate=False)


@traced_once
def tokenise(text: tf.Tensor, bare_numbers: bool = False) -> Tokens:
    """Splits `[batch]` clean texts. Words joined by underscores stay whole; Chinese splits into characters.

    Args:
        bare_numbers: Whether a number is parted from the letters after it, as in `5pm` and `2.5k`.
    """
    text = tf.strings.regex_replace(tf.strings.regex_replace(text, "’", "'"), *MARK_SIGNIFICANT)
    token = rf" *(?:{_JOINED}|{_GRADE}|{_NUMBER * bare_numbers}{_WORD}|'[sS]\b|{SIGNIFICANT}?[^ ])"
    pieces = _split_at_marks(tf.strings.regex_replace(text, token, "\x01\\0"))
    distinct, which = tf.unique(tf.concat([[""], pieces.values], 0))
    # One column of padding more than is needed keeps every later reduction over tokens non-empty.
    which = tf.scatter_nd(pieces.indices, which[1:], pieces.shape + tf.constant([0, 1], tf.int64))
    which.set_shape([None, None])
    folded, spaced = fold(distinct), tf.strings.substr(distinct, 0, 1) == " "
    surface, words = (tf.strings.regex_replace(form, f"^ +| +$|{SIGNIFICANT}", "") for form in (distinct, folded))
    return Tokens(*(tf.gather(flat, which) for flat in (surface, words, key(folded, marked=True), spaced)))


def _split_at_marks(marked: tf.Tensor) -> Any:
    """Marking matches and splitting there is several times quicker than tensorflow-text's `regex_split`."""
    return tf.raw_ops.StringSplit(input=marked, delimiter="\x01")
