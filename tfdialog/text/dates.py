"""The dates that users type, read exactly at each token where one may begin."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import Aspect
from tfdialog.language import literals as english
from tfdialog.language.literals import Part
from tfdialog.text.calendar import civil, first_of, weekday
from tfdialog.text.literals import Windows
from tfdialog.text.patterns import NAN
from tfdialog.text.running import traced_once

_ZERO = np.float64(0)


class Dates(NamedTuple):
    """`[batch, tokens]` spans of days, of months from 0 or of days of the week, and NaN where none begins."""

    low: tf.Tensor
    high: tf.Tensor
    aspect: tf.Tensor
    lacks_year: tf.Tensor  # it is the next such day, which a table of other years may overrule


@traced_once
def read_dates(windows: Windows, length: tf.Tensor, today: tf.Tensor, month_first: bool) -> Dates:
    """Takes the lengths that match `DATE`, and each conversation's day."""
    inside, today = windows.cut(length), today[:, None]
    now = civil(today)

    def read(*parts: Part) -> tuple[tf.Tensor, tf.Tensor]:
        return tf.reduce_any(inside.are(*parts), -1), inside.sum(*parts)

    has_day, day = read(Part.DAY_DIGITS, Part.TENS, Part.ORDINAL, Part.SMALL)
    (has_month, month), (has_year, year) = read(Part.MONTH), read(Part.YEAR_DIGITS)
    (has_shift, shift), (has_weekday, named_day) = read(Part.THIS), read(Part.WEEKDAY)
    (is_near, ahead), period = read(Part.TODAY), inside.sum(Part.PERIOD)

    first, second, third = tf.unstack(windows.values[..., 0:5:2], 3, -1)
    is_iso, is_numeric = windows.begins(english.ISO_DATE), windows.begins(english.NUMERIC_DATE)
    swapped = (second > 12) | ((first <= 12) & month_first)
    day = tf.where(is_iso, third, tf.where(is_numeric, tf.where(swapped, second, first), day))
    month = tf.where(is_iso, second, tf.where(is_numeric, tf.where(swapped, first, second), month))
    has_short_year = is_numeric & (length > 3) & ~has_year
    year, has_year = tf.where(has_short_year, 2000 + third, year), has_year | has_short_year
    has_month |= is_iso | is_numeric

    has_passed = tf.where(has_month, 100 * month + day < 100 * now.month + now.day, (day < now.day) & (period == 0))
    later = tf.cast(has_passed, tf.float64)
    is_year = period == english.YEAR
    year = tf.where(has_year, year, now.year + tf.where(has_month, later, tf.where(is_year, shift, _ZERO)))
    month = tf.where(
        has_month, month, tf.where(is_year, 1 + _ZERO, now.month + shift + tf.where(has_day, later, _ZERO))
    )
    start, end = tf.unstack(first_of(year, tf.stack([month, month + tf.where(is_year, 12 + _ZERO, 1 + _ZERO)])), 2)
    dated = tf.where((day >= 1) & (start + day <= end) & ((month <= 12) | ~has_month), start + day - 1, NAN)

    extent = tf.reduce_sum(tf.where(inside.are(Part.WEEKDAY), windows.extents, _ZERO), -1)
    monday = today - weekday(today) + 7 * shift
    in_week = monday + named_day
    # "This Monday" is never past, and "last Monday" is the latest that is.
    is_behind = (period == 0) & tf.where(shift == 0, in_week + extent < today, (shift < 0) & (in_week + 7 < today))
    in_week += tf.where(is_behind, 7 + _ZERO, _ZERO)
    near = today + tf.where(is_near, ahead + tf.cast(windows.begins(english.DAY_AFTER), tf.float64), day)

    cases = [
        (length == 0, NAN, NAN, Aspect.WHOLE),
        (is_near | windows.begins(english.DAYS_AHEAD), near, near, Aspect.WHOLE),
        (has_day, dated, dated, Aspect.WHOLE),
        (has_weekday & has_shift, in_week, in_week + extent, Aspect.WHOLE),
        (has_weekday, named_day, named_day + extent, Aspect.WEEKDAY),
        (has_month & ~has_year, month - 1, month - 1, Aspect.MONTH),
        (period == english.WEEK, monday, monday + 6, Aspect.WHOLE),
    ]
    low, high, aspect = start, end - 1, tf.zeros_like(length)
    for holds, *found in reversed(cases):
        low, high, aspect = (tf.where(holds, *either) for either in zip(found, (low, high, aspect), strict=True))
    return Dates(low, high, aspect, has_day & has_month & ~has_year)
