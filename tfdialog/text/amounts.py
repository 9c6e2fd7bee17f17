"""Reads number cells in the graph, step for step as `data/types/numbers.py` does."""

import tensorflow as tf

from tfdialog.data.types import numbers
from tfdialog.data.types.format import Format
from tfdialog.data.types.units import scales
from tfdialog.language.cell_words import UNIT_NOISE
from tfdialog.text.patterns import NAN, groups, look_up, number, rewrite


def read_amounts(format: Format, cells: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the two ends of each cell, which is in lower case. An end that cannot be read is NaN."""
    text = rewrite(cells, numbers.rules(format.clock))
    first, last = groups(text, numbers.RANGE, 2)
    ends = tf.where(first != "", tf.stack([first, last]), text)

    # Each of these is [term, end, row]. A plain amount has only the first term.
    compound = groups(ends, numbers.COMPOUND, 6)
    sign, prefix, inner_sign, digits, suffix = groups(ends, numbers.AMOUNT, 5)
    is_compound = compound[0] != ""
    digits = tf.stack([tf.where(is_compound, compound[0], digits), *compound[2::2]])
    affixes = tf.stack([prefix, tf.where(is_compound, compound[1], suffix), *compound[3::2]])
    prefix, unit, *later_units = tf.unstack(tf.strings.regex_replace(affixes, UNIT_NOISE, ""), 4)
    unit = tf.where(unit == "", tf.stack([unit[1], unit[1]]), unit)  # 30-60 min

    found = look_up(tf.stack([prefix, unit, *later_units]), scales(format), (NAN, NAN), tf.float64)
    factors, shifts = tf.unstack(found, 2, axis=-1)
    has_plain_prefix = (factors[0] == 1) & (shifts[0] == 0)
    factors, shifts, is_there = factors[1:], shifts[1:], digits != ""
    values = _values(digits, tf.logical_or(is_compound, format.decimal == "."))
    values = tf.where((sign != "") | (inner_sign != ""), -values, values)
    total = tf.reduce_sum(tf.where(is_there, (values + shifts) * factors, 0), axis=0)

    descends = tf.reduce_all((factors[:-1] > factors[1:]) | ~is_there[1:], axis=0)
    total = tf.where(is_there[0] & has_plain_prefix & descends, total, NAN)
    rounded = tf.strings.to_number(tf.strings.as_string(total, numbers.PRECISION, scientific=True), tf.float64)
    low, high = tf.unstack(tf.where(is_compound | (factors[0] != 1), rounded, total), 2)
    return low, high


def _values(digits: tf.Tensor, prefers_point: tf.Tensor) -> tf.Tensor:
    is_short = tf.strings.length(digits) <= numbers.MOST_DIGITS
    fits_point, fits_comma = (tf.strings.regex_full_match(digits, numbers.DIGITS[sign]) & is_short for sign in ".,")
    by_point = tf.strings.regex_replace(digits, numbers.GROUPING["."], "")
    by_comma = rewrite(digits, ((numbers.GROUPING[","], ""), (",", ".")))
    plain = tf.where(fits_point & (prefers_point | ~fits_comma), by_point, tf.where(fits_comma, by_comma, ""))
    return tf.where(fits_point | fits_comma, number(plain), NAN)
