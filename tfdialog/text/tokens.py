"""Tokens, and the keys by which phrases are compared."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf
import tensorflow_text as tf_text

from tfdialog.data import numbers

# Joins the parts of a model's input. `clean` removes it from all other text, and no phrase spans it.
SEPARATOR = "␞"
NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}"
_LETTER = rf"(?:[^\P{{L}}{_UNSPACED}]|[\pN\pM])"
_WORD = rf"[A-Za-z]*\d+(?:[.,:]\d+)+{_LETTER}*|{_LETTER}+(?:'(?i:t|re|ll|ve|d|m)\b)?|[{_UNSPACED}]\pM*"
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


def fold(text: tf.Tensor) -> tf.Tensor:
    return tf_text.case_fold_utf8(text)


def key(folded: tf.Tensor) -> tf.Tensor:
    """Drops accents, spaces and punctuation, so `C.B 2` equals `cb2`. A phrase's key is its tokens' keys joined."""
    decomposed = tf_text.normalize_utf8(folded, "NFD")
    # A decimal comma counts as a point, or `1,5` would equal `15`.
    decomposed = tf.strings.regex_replace(decomposed, r"(\d),(\d\d?)(\D|$)", r"\1.\2\3")
    return tf.strings.regex_replace(decomposed, r"(\d\.\d)|[^\pL\pN\pM\pS#%*]|[\x{300}-\x{36f}]", r"\1")


def fingerprint(keys: tf.Tensor) -> tf.Tensor:
    """Hashes strings to int64, and the empty string to 0."""
    return tf.where(tf.equal(keys, ""), tf.constant(0, tf.int64), tf.strings.to_hash_bucket_fast(keys, 2**62))


def identify(text: tf.Tensor) -> tf.Tensor:
    """Gives equal numbers to texts that differ only in case, accents, spaces and punctuation."""
    return fingerprint(key(fold(text)))


def split_words(text: tf.Tensor) -> tf.RaggedTensor:
    """Splits `[n]` texts into their words alone, also at underscores."""
    marked = tf.strings.regex_replace(tf.strings.regex_replace(text, r"[\x01\x02]", " "), _WORD, "\x01\\0\x02")
    words = _split_at_marks(tf.strings.regex_replace(marked, r"(?:^|\x02)[^\x01]*", ""))
    return tf.RaggedTensor.from_value_rowids(words.values, words.indices[:, 0], words.shape[0], validate=False)


def tokenise(text: tf.Tensor) -> Tokens:
    """Splits `[batch]` clean texts. Words joined by underscores stay whole; Chinese splits into characters."""
    text = tf.strings.regex_replace(text, "’", "'")
    pieces = _split_at_marks(tf.strings.regex_replace(text, rf" *(?:{_JOINED}|{_WORD}|'[sS]\b|[^ ])", "\x01\\0"))
    distinct, which = tf.unique(tf.concat([[""], pieces.values], 0))
    # One column of padding more than is needed keeps every later reduction over tokens non-empty.
    which = tf.scatter_nd(pieces.indices, which[1:], pieces.shape + tf.constant([0, 1], tf.int64))
    which.set_shape([None, None])
    surface = tf.strings.strip(distinct)
    words, spaced = fold(surface), tf.strings.substr(distinct, 0, 1) == " "
    return Tokens(*(tf.gather(flat, which) for flat in (surface, words, key(words), spaced)))


def _split_at_marks(marked: tf.Tensor) -> Any:
    """Marking matches and splitting there is several times quicker than tensorflow-text's `regex_split`."""
    return tf.raw_ops.StringSplit(input=marked, delimiter="\x01")


def parse_numbers(text: tf.Tensor, axis: int | None = None) -> tf.Tensor:
    """Returns each text's first number as float64, or NaN. A column lies along `axis`, a table along the one before."""
    comma = tf.strings.regex_full_match(text, f".*(?:{numbers.DECIMAL_COMMA}).*")
    if axis is not None:
        comma = tf.reduce_any(comma, axis, keepdims=True)
        point = tf.reduce_any(
            tf.strings.regex_full_match(text, f".*(?:{numbers.DECIMAL_POINT}).*"), axis, keepdims=True
        )
        comma |= tf.reduce_any(comma, axis - 1, keepdims=True) & ~point
    for _ in range(2):
        text = tf.strings.regex_replace(text, numbers.GROUPED_BY_SPACE, r"\1\2")
    swapped = tf.strings.regex_replace(tf.strings.regex_replace(text, r"\.", ""), ",", ".")
    text = tf.where(comma, swapped, tf.strings.regex_replace(text, ",", ""))
    digits = tf.strings.regex_replace(text, f"{numbers.FIRST_NUMBER}|^.*$", r"\1\2\3")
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


def format_numbers(values: tf.Tensor) -> tf.Tensor:
    return tf.strings.regex_replace(tf.strings.as_string(values, precision=6), r"\.?0*$", "")


class Lookup(NamedTuple):
    """A map from fingerprints to numbers. Being plain sorted tensors, it can be built inside a request."""

    hashes: tf.Tensor
    entries: tf.Tensor

    @classmethod
    def build(cls, hashes: tf.Tensor, entries: tf.Tensor) -> "Lookup":
        """Of equal hashes, `find` gives the first one's entry."""
        order = tf.argsort(hashes, stable=True)
        return cls(
            tf.concat([tf.gather(hashes, order), [tf.int64.max]], 0), tf.concat([tf.gather(entries, order), [0]], 0)
        )

    @classmethod
    def of(cls, words: Sequence[str]) -> "Lookup":
        """Numbers words from 1."""
        with tf.init_scope():
            return cls.build(
                fingerprint(tf.constant(list(words), tf.string)), np.arange(1, len(words) + 1, dtype="int32")
            )

    def first(self, hashes: tf.Tensor) -> tf.Tensor:
        """Returns where each hash stands, or would stand."""
        return tf.reshape(tf.searchsorted(self.hashes, tf.reshape(hashes, [-1])), tf.shape(hashes))

    def find(self, hashes: tf.Tensor) -> tf.Tensor:
        """Returns each hash's entry, or 0."""
        place = self.first(hashes)
        return tf.where(tf.gather(self.hashes, place) == hashes, tf.gather(self.entries, place), 0)
