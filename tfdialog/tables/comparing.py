"""Operands against the cells of ordered columns. `simulation.search.Values` is the reference for it."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data import query
from tfdialog.data.query import ASPECTS, ISO_DATE, REST_OF_DAY, Aspect, Operator
from tfdialog.data.types.format import DATES, MOMENTS, ColumnType, Format
from tfdialog.data.types.moments import DAY
from tfdialog.language.cell_words import MONTHS, WEEKDAYS
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.query import is_among
from tfdialog.text.calendar import civil
from tfdialog.text.cells import read_cells
from tfdialog.text.numbers import plain_numbers
from tfdialog.text.patterns import NAN, look_up
from tfdialog.text.sequences import when

INFINITE = np.float64(np.inf)
_ZERO = np.float64(0)


class Operands(NamedTuple):
    """`[n]` operands. Only the conditions that narrow a search are worked on, so a wide table costs no more."""

    table: tf.Tensor
    column: tf.Tensor
    operator: tf.Tensor
    text: tf.Tensor
    limit: tf.Tensor

    def are(self, *operators: Operator) -> tf.Tensor:
        return is_among(self.operator, *operators)

    def take(self, places: tf.Tensor) -> "Operands":
        return Operands(*(tf.gather(field, places) for field in self))


class Compared(NamedTuple):
    within: tf.Tensor  # [operands, rows]: a range meets a condition if any part of it does
    distance: tf.Tensor  # the same, for those that are `ABOUT`, in their order
    sound: tf.Tensor  # [operands]: it could be compared


def compare(operands: Operands, row: tf.Tensor, index: Index, columns: Columns) -> Compared:
    """`row` is the first that has each operand for its cell, or 0."""
    column = tf.stack([operands.table, tf.gather(columns.order, operands.column)], 1)
    low, high = tf.gather_nd(index.low, column), tf.gather_nd(index.high, column)
    least, greatest = tf.gather_nd(index.least, column), tf.gather_nd(index.greatest, column)
    aspect = _aspects(operands, columns)
    (start, limit_start), (end, limit_end) = (tf.unstack(ends, 2) for ends in _spans(operands, aspect, columns))
    # An operand may be spelled as a cell is: `16 GB`.
    cell_low, cell_high = (tf.gather(ends, row, batch_dims=1) for ends in (low, high))
    start, end = (tf.where(cell_low == cell_high, cell_low, each) for each in (start, end))
    if columns.of_type(*DATES).any():
        low, high = when(aspect > 0, lambda: _in_aspect(low, high, aspect, start), (low, high))

    is_range, backwards, is_near = operands.are(Operator.BETWEEN), start > limit_start, operands.are(Operator.ABOUT)
    reach = tf.where(
        tf.gather(columns.numeric, operands.column),
        query.NEAR_SHARE * tf.minimum(tf.abs(start), greatest - least),
        tf.where(
            tf.gather(columns.of_type(*DATES), operands.column) & (aspect != Aspect.CLOCK),
            query.NEAR_DAYS + _ZERO,
            query.NEAR_MINUTES,
        ),
    )
    reach = tf.where(is_near, reach, _ZERO)
    lower = tf.where(is_range & backwards, limit_start, start) - reach
    upper = tf.where(is_range & ~backwards, limit_end, end) + reach
    sound = ~tf.math.is_nan(lower + upper) & (least < INFINITE)
    # The neighbours of 0 are denormal, and TensorFlow's kernels read those as 0.
    lower = tf.where(operands.are(Operator.MORE), tf.math.nextafter(end + 1e-300, INFINITE), lower)
    upper = tf.where(operands.are(Operator.LESS), tf.math.nextafter(start - 1e-300, -INFINITE), upper)
    lower = tf.where(operands.are(Operator.LESS, Operator.AT_MOST), -INFINITE, lower)
    upper = tf.where(operands.are(Operator.MORE, Operator.AT_LEAST), INFINITE, upper)

    near_low, near_high, near_start, near_end = (
        tf.gather(each, tf.where(is_near)[:, 0]) for each in (low, high, start[:, None], end[:, None])
    )
    distance = tf.maximum(tf.maximum(near_low - near_end, near_start - near_high), 0)
    return Compared((high >= lower[:, None]) & (low <= upper[:, None]), distance, sound)


def _aspects(operands: Operands, columns: Columns) -> tf.Tensor:
    aspects = tf.zeros_like(operands.column)
    for aspect, pattern in ASPECTS.items() if columns.of_type(*DATES).any() else ():
        aspects = tf.where(tf.strings.regex_full_match(operands.text, pattern), int(aspect), aspects)
    return tf.where(tf.gather(columns.of_type(*DATES), operands.column), aspects, 0)


def _spans(operands: Operands, aspect: tf.Tensor, columns: Columns) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns where each operand and each limit starts and ends, as `[2, n]`. A date is a whole day."""
    texts = tf.stack([operands.text, operands.limit])
    start = end = plain_numbers(texts)
    has_dates = columns.of_type(*DATES).any()
    for type in MOMENTS:
        if (mask := columns.of_type(type)).any() or (type is ColumnType.TIME and has_dates):
            own = tf.where(aspect == Aspect.CLOCK, type is ColumnType.TIME, tf.gather(mask, operands.column))
            start, end = when(own, lambda: _moments(texts, type, own, start, end), (start, end))  # noqa: B023
    if has_dates:
        places = {name: float(place) for names in (MONTHS, WEEKDAYS) for place, name in enumerate(names)}
        is_named = (aspect == Aspect.MONTH) | (aspect == Aspect.WEEKDAY)
        start, end = tf.unstack(tf.where(is_named, look_up(texts, places, NAN, tf.float64), tf.stack([start, end])), 2)
    return start, end


def _moments(
    texts: tf.Tensor, type: ColumnType, own: tf.Tensor, start: tf.Tensor, end: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    read = read_cells(Format(type=type), tf.reshape(texts, [-1]))
    low, high = (tf.reshape(ends, [2, -1]) for ends in (read.low, read.high))
    if type is ColumnType.DATE_TIME:
        high = tf.where(tf.strings.regex_full_match(texts, ISO_DATE), low + REST_OF_DAY, high)
    return tf.where(own, low, start), tf.where(own, high, end)


def _in_aspect(low: tf.Tensor, high: tf.Tensor, aspect: tf.Tensor, start: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the cells as each operand sees them. A span that runs past a year's or a week's end is met there too."""
    ends, aspect = tf.stack([low, high]), aspect[:, None]
    days, is_month = tf.floor(ends), aspect == Aspect.MONTH

    def months() -> tf.Tensor:
        # Few days differ, and the calendar is dear.
        distinct, which = tf.unique(tf.cast(tf.reshape(tf.where(tf.math.is_nan(days), _ZERO, days), [-1]), tf.int32))
        year, month, _ = civil(tf.cast(distinct, tf.float64))
        return tf.where(
            is_month, tf.reshape(tf.gather(12 * year + month - 1, which), tf.shape(days)) + 0 * days, days + 3
        )

    first, last = tf.unstack(when(is_month, months, days + 3), 2)
    cycle = tf.where(is_month, len(MONTHS) + _ZERO, len(WEEKDAYS))
    steps = tf.stack([first, last]) - cycle * tf.floor(first / cycle)
    steps -= tf.where(steps[1] >= start[:, None] + cycle, cycle, _ZERO)
    parts = tf.where(aspect == Aspect.CLOCK, tf.round((ends - days[0]) * DAY), steps)
    return tuple(tf.unstack(tf.where(aspect == Aspect.WHOLE, ends, parts), 2))
