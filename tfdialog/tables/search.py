"""The rows that meet a query's conditions: SBCN's section 3.4. `simulation.search` is the reference for it."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import EXTREMES, Operator
from tfdialog.tables.columns import Columns
from tfdialog.tables.comparing import INFINITE, Operands, compare
from tfdialog.tables.index import Index
from tfdialog.tables.query import OR, Conditions, is_among
from tfdialog.tables.words import Field, find_words
from tfdialog.text.lookup import first_of_each
from tfdialog.text.sequences import first_true, of_any_size, when

# The merit of a row that has no value to be ordered by. It is still above that of a row which does not match.
_LEAST_MERIT = np.float64(-1e300)


class Matches(NamedTuple):
    rows: tf.Tensor  # [batch, rows]: those that meet every condition but any `min` or `max`
    best: tf.Tensor  # those of them that meet these too
    merit: tf.Tensor  # by which they are ranked, if `ranked`; else they are in table order
    ranked: tf.Tensor  # [batch]
    total: tf.Tensor
    obstacles: tf.Tensor  # [batch, columns]: how many rows this condition alone keeps out
    incomparable: tf.Tensor  # it compares, and its column's cells or its operand are no numbers
    unknown: tf.Tensor  # it is for a value that no row has
    values: tf.Tensor  # as `Index.values` has each condition's first operand


class _Met(NamedTuple):
    rows: tf.Tensor  # [operands, rows]
    value: tf.Tensor
    sound: tf.Tensor  # it could be compared, if it had to be
    known: tf.Tensor
    distance: tf.Tensor  # [those that are `ABOUT`, rows]


def search(conditions: Conditions, index: Index, columns: Columns, words: tf.Tensor | None = None) -> Matches:
    """An empty cell meets no condition. Of several `min` and `max`, the later columns' only break ties."""
    batch, width = tf.shape(conditions.operator)[1], len(columns)
    binding = tf.transpose(conditions.stated & ~conditions.are(*EXTREMES), [1, 2, 0])
    conversation, column, rank = tf.unstack(tf.cast(tf.where(binding), tf.int32), 3, 1)
    operator, operand, limit = (tf.gather_nd(each, tf.stack([rank, conversation, column], 1)) for each in conditions)
    table, count, wish = tf.gather(index.owners(batch), conversation), tf.size(column), conversation * width + column

    split = tf.raw_ops.StringSplitV2(input=operand, sep=OR)
    clause = split.indices[:, 0]
    operands = Operands(table, column, operator, operand, limit).take(clause)._replace(text=split.values)
    each = _meet(operands, index, columns)
    met = tf.math.unsorted_segment_max(tf.cast(each.rows, tf.int8), clause, count) > 0
    negates = is_among(operator, Operator.NOT)[:, None]
    fails = when(
        negates,
        lambda: tf.where(negates, met | (tf.gather_nd(index.values, tf.stack([table, column], 1)) == 0), ~met),
        ~met,
    )
    firsts, of_wish = first_of_each(wish)
    fails = tf.math.unsorted_segment_max(tf.cast(fails, tf.int8), of_wish, tf.size(firsts))
    owner = tf.gather(conversation, firsts)
    failures = tf.math.unsorted_segment_sum(tf.cast(fails, tf.int16), owner, batch)

    present = tf.broadcast_to(index.marks != 0, tf.shape(failures))
    merit, ranked = of_any_size(tf.zeros([batch, 1], tf.float64)), tf.zeros([batch], tf.bool)
    if words is not None and columns.prose:
        ranked = words != ""
        present, merit = when(ranked, lambda: _with_words(words, present, index), (present, merit))
    rows = best = tf.ensure_shape(present & (failures == 0), [None, None])
    total = tf.reduce_sum(tf.cast(rows, tf.int32), 1)

    def by_column(values: tf.Tensor, places: tf.Tensor) -> tf.Tensor:
        spread = tf.maximum(tf.math.unsorted_segment_max(tf.cast(values, tf.int64), places, batch * width), 0)
        return tf.reshape(spread, [batch, width])

    def kept_out() -> tf.Tensor:
        alone = (fails > 0) & tf.gather(present & (failures == 1), owner)
        return by_column(tf.reduce_sum(tf.cast(alone, tf.int32), 1), tf.gather(wish, firsts))

    of_operands = tf.gather(wish, clause)
    incomparable = by_column(~each.sound, of_operands) > 0
    if columns.ordered.any():
        is_near, ordering = (tf.reduce_any(conditions.have(*some), 1) for some in ((Operator.ABOUT,), EXTREMES))
        near = tf.boolean_mask(tf.gather(conversation, clause), operands.are(Operator.ABOUT))
        merit = when(is_near, lambda: _by_distance(each.distance, near, is_near, merit), merit)
        best, merit = when(ordering, lambda: _extremes(rows, merit, conditions, index, columns), (best, merit))
        ranked |= is_near | ordering
        unordered = ((total > 0) & ~tf.reduce_any(best, 1))[:, None] | _lacks_order(index, columns, batch)
        incomparable |= conditions.have(*EXTREMES) & unordered
    first_operands, _ = first_of_each(of_operands)
    return Matches(
        rows=rows,
        best=best,
        merit=merit,
        ranked=ranked,
        total=total,
        obstacles=tf.cast(when(total == 0, kept_out, tf.zeros([batch, width], tf.int64)), tf.int32),
        incomparable=incomparable,
        unknown=by_column(~each.known, of_operands) > 0,
        values=by_column(tf.gather(each.value, first_operands), tf.gather(of_operands, first_operands)),
    )


def _meet(operands: Operands, index: Index, columns: Columns) -> _Met:
    """A `NOT` counts here as `IS`."""
    found = index.find(operands.text, operands.table, operands.column)
    cells = tf.gather_nd(index.values, tf.stack([operands.table, operands.column], 1))
    value = tf.where(operands.are(Operator.IS, Operator.NOT) & (found.row > 0), found.value, -1)[:, None]
    rows, sound, distance = cells == value, tf.ones_like(found.as_spelled), tf.cast(cells[:0], tf.float64)
    if columns.lists.any():
        of_lists = tf.gather(columns.lists, operands.column)
        rows = when(of_lists, lambda: _with_items(rows, tf.where(of_lists)[:, 0], value, operands, index), rows)
    is_ordered = tf.gather(columns.ordered, operands.column)

    def compared() -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        places = tf.where(is_ordered)
        some = operands.take(places[:, 0])
        result = compare(some, tf.gather_nd(found.row, places), index, columns)
        return (
            tf.tensor_scatter_nd_update(rows, places, result.within | tf.gather_nd(rows, places)),
            tf.tensor_scatter_nd_update(sound, places, result.sound | some.are(Operator.IS, Operator.NOT)),
            result.distance,
        )

    if columns.ordered.any():
        rows, sound, distance = when(is_ordered, compared, (rows, sound, of_any_size(distance)))
    known = (found.row > 0) | is_ordered | tf.gather(columns.flags, operands.column) | operands.are(Operator.NOT)
    return _Met(rows, found.value, sound, known, distance)


def _with_items(rows: tf.Tensor, some: tf.Tensor, value: tf.Tensor, operands: Operands, index: Index) -> tf.Tensor:
    members = index.members
    operand, member = tf.unstack(tf.where(members.value == tf.gather(value, some)), 2, 1)
    operand, place = tf.cast(tf.gather(some, operand), tf.int32), members.place.take(member)
    is_own = (place.column == tf.gather(operands.column, operand)) & (place.table == tf.gather(operands.table, operand))
    places = tf.boolean_mask(tf.stack([operand, place.row], 1), is_own)
    return tf.tensor_scatter_nd_update(rows, places, tf.ones_like(places[:, 0], tf.bool))


def _with_words(words: tf.Tensor, present: tf.Tensor, index: Index) -> tuple[tf.Tensor, tf.Tensor]:
    scopes = tf.cast(index.owners(tf.size(words)), tf.int64) + Field.PROSE
    relevance = find_words(words, scopes, index.words, tf.shape(present)[1]).relevance
    return present & ((relevance > 0) | (words == "")[:, None]), tf.cast(relevance, tf.float64)


def _by_distance(distance: tf.Tensor, conversation: tf.Tensor, is_near: tf.Tensor, merit: tf.Tensor) -> tf.Tensor:
    first = tf.minimum(tf.searchsorted(conversation, tf.range(tf.size(is_near))), tf.size(conversation) - 1)
    return tf.where(is_near[:, None], -tf.gather(distance, first), merit)


def _lacks_order(index: Index, columns: Columns, batch: tf.Tensor) -> tf.Tensor:
    return tf.gather(tf.gather(index.least, index.owners(batch)), columns.order, axis=1) == INFINITE


def merits(rows: tf.Tensor | None, by: tf.Tensor, lowest: tf.Tensor, index: Index, columns: Columns) -> tf.Tensor:
    """Returns what `[batch, n]` rows, or all, are worth by the one column in each row of `by`; NaN if they lack it."""
    column, is_lowest = tf.argmax(by, 1, tf.int32), tf.reduce_any(by & lowest, 1, keepdims=True)
    if rows is not None:
        low, high = (index.number(ends, rows, column[:, None], columns) for ends in (index.low, index.high))
    else:
        at = tf.stack([index.owners(tf.size(column)), tf.gather(columns.order, column)], 1)
        low, high = tf.gather_nd(index.low, at), tf.gather_nd(index.high, at)
    return tf.where(is_lowest, -low, high)


def _extremes(
    rows: tf.Tensor, merit: tf.Tensor, conditions: Conditions, index: Index, columns: Columns
) -> tuple[tf.Tensor, tf.Tensor]:
    lowest, ordering = conditions.have(Operator.MIN), conditions.have(*EXTREMES)

    def narrow(rows: tf.Tensor, left: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
        now = first_true(left)
        worth = merits(None, now, lowest, index, columns)
        known = tf.where(tf.math.is_nan(worth), _LEAST_MERIT, worth)
        best = tf.reduce_max(tf.where(rows, known, -INFINITE), 1, keepdims=True)
        return rows & ((worth == best) | ~tf.reduce_any(now, 1, keepdims=True)), left & ~now, known

    def break_ties(rows: tf.Tensor, left: tf.Tensor) -> list[tf.Tensor]:
        fewer, left, _ = narrow(rows, left)
        return [tf.where(tf.reduce_any(fewer, 1, keepdims=True), fewer, rows), left]

    best, left, first = narrow(rows, ordering)
    shapes = [tf.TensorShape([None, None])] * 2
    best, _ = tf.while_loop(lambda _, left: tf.reduce_any(left), break_ties, [best, left], shapes)
    return best, tf.where(tf.reduce_any(ordering, 1, keepdims=True), tf.where(best, INFINITE, first), merit)
