"""Reads date and time cells in the graph, step for step as `data/types/moments.py` does."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.types import moments
from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.moments import DAY, NOON
from tfdialog.text.calendar import first_of
from tfdialog.text.patterns import NAN, groups, look_up, number, rewrite

_MONTHS = moments.MONTH_NUMBERS | {f"{month:0{width}}": month for month in range(1, 13) for width in (1, 2)}


class _Clocks(NamedTuple):
    """Clock texts, each part `[end, row]`."""

    minutes: tf.Tensor  # NaN for what is no clock
    has_half: tf.Tensor  # am or pm
    has_minute: tf.Tensor
    is_padded: tf.Tensor  # as in 02:00, which shows a 24-hour clock


def read_moments(format: Format, cells: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the two ends of each cell, which is in lower case. An end that cannot be read is NaN."""
    text = rewrite(cells, moments.rules(format.type is not ColumnType.TIME, format.order))
    first_date, first_clock, hyphen, last_date, last_clock = groups(text, moments.SPAN, 5)
    has_last_date, has_last_clock = last_date != "", last_clock != ""
    clocks = _clocks(tf.stack([first_clock, last_clock]))
    alone = tf.where(clocks.has_half | clocks.has_minute, clocks.minutes, NAN)
    spanned = tf.where(has_last_clock, _span(clocks), alone[0])
    if format.type is ColumnType.TIME:
        is_sound = (first_date == "") & ~has_last_date & ((hyphen == "") | has_last_clock)
        return tf.unstack(tf.where(is_sound, spanned, NAN), 2)

    has_clock = tf.stack([first_clock, tf.where(has_last_date, last_clock, first_clock)]) != ""
    minutes = tf.where(has_clock, tf.where(has_last_date, alone, spanned), 0)
    days = _days(tf.stack([first_date, tf.where(has_last_date, last_date, first_date)]), format.year)
    is_sound = ((hyphen == "") | has_last_date | (has_clock[0] & has_last_clock)) & ~tf.math.is_nan(minutes)
    return tf.unstack(tf.where(is_sound, days + minutes / DAY if format.type is ColumnType.DATE_TIME else days, NAN), 2)


def _clocks(texts: tf.Tensor) -> _Clocks:
    hour, minute, half = groups(texts, f"^{moments.CLOCK}$", 3)
    hours, minutes = tf.unstack(number(tf.stack([hour, minute])), 2)
    has_half = half != ""
    is_sound = (hour != "") & tf.where(has_half, hours <= 12, hours <= moments.MOST_HOURS)
    hours = tf.where(has_half, hours % 12 + 12 * _one_if(half == "p"), hours)
    is_padded = tf.strings.substr(hour, 0, 1) == "0"
    return _Clocks(tf.where(is_sound, 60 * hours + minutes, NAN), has_half, minute != "", is_padded)


def _span(clocks: _Clocks) -> tf.Tensor:
    start, end = tf.unstack(clocks.minutes, 2)
    borrows_half = clocks.has_half[1] & ~clocks.has_half[0] & ~clocks.is_padded[0] & (start >= 60) & (start < NOON + 60)
    borrowed = end - (end - start) % NOON
    start = tf.where(borrows_half, borrowed + DAY * _one_if(borrowed < 0), start)
    may_be_afternoon = ~clocks.has_half[1] & ~clocks.is_padded[1] & (clocks.has_half[0] | (start < NOON + 60))
    end += NOON * _one_if(may_be_afternoon & (end < start) & (start < end + NOON))
    end += DAY * _one_if(end <= start)
    return tf.where(start <= end, tf.stack([start, end]), NAN)


def _days(dates: tf.Tensor, usual_year: int | None) -> tf.Tensor:
    year_text, month_text, day_text = groups(dates, r"^(\d*),(\w+),(\d+)$", 3)
    year, day = tf.unstack(number(tf.stack([year_text, day_text])), 2)
    month = look_up(month_text, _MONTHS, NAN, tf.float64)
    century = 1900 + 100 * _one_if(year < moments.CENTURY_TURN)
    year, has_year = tf.where(tf.strings.length(year_text) > 2, year, year + century), year_text != ""
    place = 100 * month + day
    wraps = _one_if(place[0] > place[1])
    first_year = tf.where(has_year[0], year[0], tf.where(has_year[1], year[1] - wraps, usual_year or 0))
    year = tf.stack([first_year, tf.where(has_year[1], year[1], first_year + wraps)])

    first, next_first = tf.unstack(first_of(year, tf.stack([month, month + 1])), 2)
    days = first + day - 1
    return tf.where((year >= 1) & (year <= 9999) & (day >= 1) & (days < next_first), days, NAN)


def _one_if(condition: tf.Tensor) -> tf.Tensor:
    return tf.cast(condition, tf.float64)
