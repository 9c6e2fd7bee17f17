"""The numbers and times of day that users type, read exactly at each token where one may begin."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.types.moments import DAY, NOON
from tfdialog.language import literals as english
from tfdialog.language.literals import Entry, Part
from tfdialog.text.lookup import Lookup, fingerprint
from tfdialog.text.numbers import spoken_numbers
from tfdialog.text.patterns import NAN
from tfdialog.text.running import traced_once
from tfdialog.text.sequences import following, pick, previous
from tfdialog.text.tokens import Tokens

# The most tokens in a literal.
WINDOW = 10
_LATER = np.triu(np.ones((WINDOW, WINDOW), bool), 1)
_ZERO, _ONE = np.float64(0), np.float64(1)
_DIGITS = {
    Part.CLOCK: r"\d\d?:\d\d",
    Part.DAY_DIGITS: r"[0-2]?\d|3[01]",
    Part.YEAR_DIGITS: r"[12]\d{3}",
    Part.DIGITS: r"\d.*",
}
# A decade such as "the twenties" is in this century below here.
_CENTURY_TURN = 30


class Windows(NamedTuple):
    """The `Part`s and values of the tokens from each of `[batch, tokens]` on."""

    letters: tf.Tensor
    parts: tf.Tensor  # [batch, tokens, WINDOW]: the letters' bytes
    values: tf.Tensor
    extents: tf.Tensor

    def length(self, pattern: str) -> tf.Tensor:
        """Returns how many tokens match from each on."""
        return tf.strings.length(tf.strings.regex_replace(self.letters, f"^({pattern})?.*", r"\1"))

    def begins(self, pattern: str) -> tf.Tensor:
        return tf.strings.regex_full_match(self.letters, f"(?:{pattern}).*")

    def are(self, *parts: Part) -> tf.Tensor:
        return tf.gather(np.isin(np.arange(128), list(map(ord, parts))), self.parts)

    def cut(self, length: tf.Tensor) -> "Windows":
        """Blanks what lies past a length."""
        return self._replace(parts=tf.where(tf.range(WINDOW) < length[..., None], self.parts, 0))

    def sum(self, *parts: Part) -> tf.Tensor:
        return tf.reduce_sum(tf.where(self.are(*parts), self.values, _ZERO), -1)


class Numbers(NamedTuple):
    """`[batch, tokens]` numbers, NaN where none begins. Only a decade has two different ends."""

    low: tf.Tensor
    high: tf.Tensor
    length: tf.Tensor
    unit_after: tf.Tensor  # how many tokens on its unit would stand; the first end of a range has the second's
    rank: tf.Tensor  # an ordinal's value, or -1 for "last", or else 0


class Clocks(NamedTuple):
    """Minutes since midnight, likewise. Only a part of the day has two different ends."""

    low: tf.Tensor
    high: tf.Tensor
    length: tf.Tensor
    is_evident: tf.Tensor  # it could not be a plain number
    is_settled: tf.Tensor  # its half of the day is known


@traced_once
def read_windows(tokens: Tokens) -> Windows:
    entries = english.entries()
    parts, values, extents = zip(Entry(Part.OTHER), *entries.values(), strict=True)
    entry = Lookup.of(list(entries)).find(fingerprint(tokens.words))
    number = spoken_numbers(tf.strings.regex_replace(tf.strings.regex_replace(tokens.words, r"'|^\D.*", ""), ":", "."))
    is_number = ~tf.math.is_nan(number)
    kinds = tf.stack([tf.strings.regex_full_match(tokens.words, pattern) for pattern in _DIGITS.values()], -1)
    letters = tf.where(
        is_number,
        tf.gather([each.value for each in _DIGITS], tf.argmax(kinds, -1)),
        tf.gather(list(map(str, parts)), entry),
    )
    is_sign = (tokens.words == "-") & following(is_number & ~tokens.spaced) & tokens.spaced & ~previous(is_number)
    line = tf.strings.reduce_join(tf.where(is_sign, Part.MINUS.value, letters), 1) + Part.OTHER * WINDOW
    for pattern, replacement in english.PRELIMINARIES:
        line = tf.strings.regex_replace(line, pattern, replacement)

    starts = tf.range(tf.shape(entry)[1])
    places = starts[:, None] + tf.range(WINDOW)
    starts += tf.zeros_like(entry)
    letters = tf.strings.substr(tf.broadcast_to(line[:, None], tf.shape(entry)), starts, tf.zeros_like(starts) + WINDOW)
    values = tf.where(is_number, number, tf.gather(np.array(values, "float64"), entry))
    extents = tf.gather(np.array(extents, "float64"), entry)
    return Windows(
        tf.ensure_shape(letters, [None, None]),
        tf.cast(tf.io.decode_raw(letters, tf.uint8, fixed_length=WINDOW), tf.int32),
        *(tf.gather(tf.pad(field, [[0, 0], [0, WINDOW]]), places, axis=1) for field in (values, extents)),
    )


@traced_once
def read_numbers(windows: Windows) -> Numbers:
    length = windows.length(english.NUMBER)
    inside = windows.cut(length)
    multipliers = tf.where(inside.are(Part.MULTIPLIER), inside.values, _ONE)
    # In "two hundred and five thousand", each term is scaled by the next multiplier, and by a "hundred" before that.
    scale = tf.reduce_max(tf.where(_LATER, multipliers[:, :, None], _ONE), -1)
    is_hundred = inside.are(Part.HUNDRED)
    in_hundreds = tf.reduce_any(_LATER & is_hundred[:, :, None] & (scale[:, :, None] == scale[..., None]), -1)
    terms = (Part.DAY_DIGITS, Part.YEAR_DIGITS, Part.DIGITS, Part.SMALL, Part.TENS, Part.HALF, Part.DECADE)
    counted = inside.are(*terms) | (is_hundred & (tf.range(WINDOW) == 0))
    value = tf.reduce_sum(tf.where(counted, inside.values * scale * tf.where(in_hundreds, 100 * _ONE, _ONE), _ZERO), -1)
    value = tf.where(windows.begins(Part.MINUS), -value, value)

    # In "1 to 2.5k", the first end is in thousands too.
    last = tf.shape(length)[1] - 1
    partner = tf.minimum(tf.range(last + 1) + length + 1, last)
    linked = pick(windows.are(Part.AND, Part.TO, Part.HYPHEN), tf.minimum(length, WINDOW - 1))
    scale = scale[..., 0]
    its_value, its_scale, its_length = (tf.gather(each, partner, batch_dims=1) for each in (value, scale, length))
    linked &= its_length > 0
    value = tf.where(linked & (scale == 1) & (value * its_scale <= its_value), value * its_scale, value)

    is_decade = windows.begins(english.DECADE) & (value % 10 == 0)
    century = tf.where(value < _CENTURY_TURN, 2000 * _ONE, tf.where(value < 100, 1900 * _ONE, _ZERO))
    low = tf.where(length > 0, tf.where(is_decade, value + century, value), NAN)
    ordinal = windows.cut(windows.length(f"{english.ORDINAL}|{Part.PLACE}|{Part.THIS}"))
    rank = ordinal.sum(Part.DAY_DIGITS, Part.TENS, Part.ORDINAL, Part.PLACE) + tf.minimum(ordinal.sum(Part.THIS), 0)
    return Numbers(
        low=low,
        high=tf.where(is_decade, low + 9, low),
        length=length,
        unit_after=tf.where(linked, length + 1 + its_length, length),
        rank=tf.cast(rank, tf.int32),
    )


@traced_once
def read_clocks(windows: Windows) -> Clocks:
    length, marked = windows.length(english.CLOCK), windows.length(english.MARKED_CLOCK)
    first, second, third = tf.unstack(windows.values[..., :3], 3, -1)
    # 17:30, 17.30 and 1730 are alike.
    written = tf.where(first >= 100, first / 100, first)
    hours, minutes = tf.floor(written), tf.round(written % 1 * 100)
    minutes += tf.where(windows.begins(Part.SMALL), windows.cut(length).sum(Part.SMALL, Part.TENS) - first, _ZERO)
    is_relative, is_half = windows.begins(english.RELATIVE_CLOCK), windows.begins(Part.HALF)
    hours = tf.where(is_relative, tf.floor(third), tf.where(is_half, second, hours))
    minutes = tf.where(is_relative | is_half, tf.where(first < 1, 60 * first, first), minutes)
    minutes = tf.where(is_relative & windows.begins(f".{Part.TO}"), -minutes, minutes)

    # In "9 to 5pm", nine is not in the afternoon.
    is_marked = (marked > 0) & ~(
        windows.begins(f".[{Part.HYPHEN}{Part.TO}{Part.AND}]") & ~is_relative & (first % 12 > third % 12)
    )
    is_part = windows.begins(Part.PART_OF_DAY)
    marker = tf.where(is_marked, pick(windows.values, tf.maximum(marked - 1, 0)), previous(first))
    is_marked |= previous(is_part)
    hours = tf.where(is_marked & (hours <= 12), hours % 12 + tf.where(marker >= 12, NOON / 60 * _ONE, _ZERO), hours)
    time = 60 * hours + minutes
    time = tf.where((length > 0) & (minutes < 60) & (time <= DAY) & (time >= 0), time, NAN)
    is_noon = tf.reduce_any(windows.cut(length).are(Part.NOON), -1)
    return Clocks(
        low=tf.where(is_part, 60 * first, time),
        high=tf.where(is_part, 60 * (first + windows.extents[..., 0]) - 1, time),
        length=tf.where(is_part, 1, tf.where(tf.math.is_nan(time), 0, length)),
        is_evident=is_part | is_marked | is_noon | (length > 1) | windows.begins(Part.CLOCK),
        is_settled=is_part | is_marked | is_noon | (hours >= 12),
    )
