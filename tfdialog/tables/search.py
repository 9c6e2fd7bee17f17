"""The rows that meet a query's conditions: SBCN's section 3.4. `simulation.search` is the reference for it."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import EXTREMES, ISO_DATE, REST_OF_DAY, Operator
from tfdialog.data.types.format import MOMENTS, ColumnType, Format
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.query import OR, Conditions, is_among
from tfdialog.text.cells import read_cells
from tfdialog.text.numbers import plain_numbers
from tfdialog.text.sequences import first_true

_INFINITE = np.float64(np.inf)


class Matches(NamedTuple):
    rows: tf.Tensor  # [batch, rows]: those that meet every condition
    total: tf.Tensor  # how many do before any `min` or `max`
    obstacles: tf.Tensor  # [batch, columns]: dropping this condition alone gives rows that it keeps out
    incomparable: tf.Tensor  # it compares, and its column's cells or its operand are no numbers
    values: tf.Tensor  # as `Index.values` has each condition's first operand


class _Operands(NamedTuple):
    """`[n]` operands. Only the conditions that narrow a search are worked on, so a wide table costs no more."""

    table: tf.Tensor
    column: tf.Tensor
    operator: tf.Tensor
    text: tf.Tensor
    limit: tf.Tensor

    def are(self, *operators: Operator) -> tf.Tensor:
        return is_among(self.operator, *operators)


class _Met(NamedTuple):
    rows: tf.Tensor  # [operands, rows]
    value: tf.Tensor
    sound: tf.Tensor  # it could be compared, if it had to be


def search(conditions: Conditions, index: Index, columns: Columns) -> Matches:
    """An empty cell meets no condition. `min` and `max` apply last, in the columns' order."""
    batch = tf.shape(conditions.operator)[0]
    places = tf.cast(tf.where(conditions.narrow), tf.int32)
    conversation, column = tf.unstack(places, 2, 1)
    operator, operand, limit = (tf.gather_nd(field, places) for field in conditions)
    table, count = tf.gather(index.owners(batch), conversation), tf.size(column)

    split = tf.raw_ops.StringSplitV2(input=operand, sep=OR)
    clause = split.indices[:, 0]
    whole = _Operands(table, column, operator, operand, limit)
    operands = _Operands(*(tf.gather(field, clause) for field in whole))._replace(text=split.values)
    each = _meet(operands, index, columns)
    met = tf.math.unsorted_segment_max(tf.cast(each.rows, tf.int32), clause, count) > 0
    filled = tf.gather_nd(index.values, tf.stack([table, column], 1)) != 0
    fails = tf.where(is_among(operator, Operator.NOT)[:, None], met | ~filled, ~met)

    failures = tf.math.unsorted_segment_sum(tf.cast(fails, tf.int32), conversation, batch)
    present = index.marks != 0
    rows = before_extremes = present & (failures == 0)
    if columns.ordered.any():
        binding = tf.where(is_among(operator, *EXTREMES), -1, conversation)
        before_extremes = present & (tf.math.unsorted_segment_sum(tf.cast(fails, tf.int32), binding, batch) == 0)
        rows = _extremes(rows, conditions, index, columns)

    def by_column(values: tf.Tensor) -> tf.Tensor:
        spread = tf.scatter_nd(places, tf.cast(values, tf.int64), tf.shape(conditions.operator))
        return tf.ensure_shape(spread, [None, len(columns)])

    alone = tf.reduce_any(fails & tf.gather(present & (failures == 1), conversation), 1)
    first_operand = tf.searchsorted(clause, tf.range(tf.cast(count, tf.int64)))
    return Matches(
        rows=rows,
        total=tf.reduce_sum(tf.cast(before_extremes, tf.int32), 1),
        obstacles=by_column(alone) > 0,
        incomparable=by_column(tf.gather(~each.sound, first_operand)) > 0,
        values=by_column(tf.gather(each.value, first_operand)),
    )


def _meet(operands: _Operands, index: Index, columns: Columns) -> _Met:
    """A `NOT` counts here as `IS`."""
    found = index.find(operands.text, operands.table, operands.column)
    cells = tf.gather_nd(index.values, tf.stack([operands.table, operands.column], 1))
    value = tf.where(operands.are(Operator.IS, Operator.NOT) & (found.row > 0), found.value, -1)[:, None]
    rows, sound = cells == value, tf.ones_like(found.as_spelled)
    if columns.lists.any():
        members = index.members
        held = (members.value == value) & (members.place.column == operands.column[:, None])
        operand, member = tf.unstack(tf.where(held & (members.place.table == operands.table[:, None])), 2, 1)
        places = tf.stack([tf.cast(operand, tf.int32), tf.gather(members.place.row, member)], 1)
        rows = tf.tensor_scatter_nd_update(rows, places, tf.ones_like(member, tf.bool))
    if columns.ordered.any():
        ordered = tf.where(tf.gather(columns.ordered, operands.column))
        some, row = tf.nest.map_structure(lambda field: tf.gather_nd(field, ordered), (operands, found.row))
        within, comparable = _within(some, row, index, columns)
        rows = tf.tensor_scatter_nd_update(rows, ordered, within | tf.gather_nd(rows, ordered))
        sound = tf.tensor_scatter_nd_update(sound, ordered, comparable | some.are(Operator.IS, Operator.NOT))
    return _Met(rows, found.value, sound)


def _within(operands: _Operands, row: tf.Tensor, index: Index, columns: Columns) -> tuple[tf.Tensor, tf.Tensor]:
    """Compares by number, and says whether it could. A range meets a condition if any part of it does."""
    column = tf.stack([operands.table, tf.gather(columns.order, operands.column)], 1)
    low, high = tf.gather_nd(index.low, column), tf.gather_nd(index.high, column)
    (start, limit_start), (end, limit_end) = (tf.unstack(ends, 2) for ends in _spans(operands, columns))
    # An operand may be spelled as a cell is: `16 GB`.
    cell_low, cell_high = (tf.gather(ends, row, batch_dims=1) for ends in (low, high))
    start, end = (tf.where(cell_low == cell_high, cell_low, each) for each in (start, end))

    is_range, backwards = operands.are(Operator.BETWEEN), start > limit_start
    least = tf.where(is_range & backwards, limit_start, start)
    most = tf.where(is_range & ~backwards, limit_end, end)
    is_read = ~tf.math.is_nan(least + most) | operands.are(*EXTREMES)
    # The neighbours of 0 are denormal, and TensorFlow's kernels read those as 0.
    least = tf.where(operands.are(Operator.MORE), tf.math.nextafter(end + 1e-300, _INFINITE), least)
    most = tf.where(operands.are(Operator.LESS), tf.math.nextafter(start - 1e-300, -_INFINITE), most)
    least = tf.where(operands.are(Operator.LESS, Operator.AT_MOST, *EXTREMES), -_INFINITE, least)
    most = tf.where(operands.are(Operator.MORE, Operator.AT_LEAST, *EXTREMES), _INFINITE, most)
    return (high >= least[:, None]) & (low <= most[:, None]), is_read & (tf.gather_nd(index.least, column) < _INFINITE)


def _spans(operands: _Operands, columns: Columns) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns where each operand and each limit starts and ends, as `[2, n]`. A date is a whole day."""
    texts = tf.stack([operands.text, operands.limit])
    start = end = plain_numbers(texts)
    for type in MOMENTS:
        if (mask := columns.of_type(type)).any():
            read = read_cells(Format(type=type), tf.reshape(texts, [-1]))
            low, high = (tf.reshape(ends, [2, -1]) for ends in (read.low, read.high))
            if type is ColumnType.DATE_TIME:
                high = tf.where(tf.strings.regex_full_match(texts, ISO_DATE), low + REST_OF_DAY, high)
            own = tf.gather(mask, operands.column)
            start, end = tf.where(own, low, start), tf.where(own, high, end)
    return start, end


def _extremes(rows: tf.Tensor, conditions: Conditions, index: Index, columns: Columns) -> tf.Tensor:
    owners, lowest = index.owners(tf.shape(rows)[0]), conditions.are(Operator.MIN)

    def narrow(rows: tf.Tensor, left: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        now = first_true(left)
        column = tf.stack([owners, tf.gather(columns.order, tf.argmax(now, 1, tf.int32))], 1)
        is_lowest = tf.reduce_any(now & lowest, 1, keepdims=True)
        merit = tf.where(is_lowest, -tf.gather_nd(index.low, column), tf.gather_nd(index.high, column))
        best = tf.reduce_max(tf.where(rows, merit, -_INFINITE), 1, keepdims=True)
        return rows & ((merit == best) | ~tf.reduce_any(now, 1, keepdims=True)), left & ~now

    shapes = [tf.TensorShape([None, None])] * 2
    return tf.while_loop(lambda _, left: tf.reduce_any(left), narrow, [rows, conditions.are(*EXTREMES)], shapes)[0]
