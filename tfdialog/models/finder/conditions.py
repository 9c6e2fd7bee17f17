"""From tagged tokens and each column's decisions to conditions in their text form.

A new wish joins the earlier ones as `simulation.revision` says.
"""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.query import ASPECTS, BOTH, CLAUSES, DONTCARE, EITHER, THAT, Aspect, Operator
from tfdialog.data.types.format import DATES
from tfdialog.language.literals import DEADLINE
from tfdialog.models.finder.features import OPERATORS, ORDERS, RELATIVE, Change, Role
from tfdialog.models.finder.preprocessor import FinderPreprocessor, Heard
from tfdialog.models.finder.tagging import Tagged, own_column
from tfdialog.tables.index import Index
from tfdialog.tables.operands import Form, days_of_the_week, written
from tfdialog.tables.phrases import Kind
from tfdialog.text.patterns import rewrite
from tfdialog.text.sequences import pick, previous, when

# While a condition is put together, each clause begins with a tab, which no clean text holds.
_CLAUSE = "\t"
_ORDER = r"\t(min|max)\b"
_TIDYING = (
    (r"\t>=([^\t]+)\t<=([^\t]+)|\t<=([^\t]+)\t>=([^\t]+)", rf"\t\1\4{Operator.BETWEEN}\2\3".replace(r"\t", _CLAUSE)),
    (rf"^(?:\t[^\t]*)*((?:\t[^\t]*){{{CLAUSES}}})$", r"\1"),
    (r"^\t", ""),
    (r"\t", BOTH),
)


class Decisions(NamedTuple):
    """`[batch, columns]` choices."""

    changes: tf.Tensor
    orders: tf.Tensor  # a place in `ORDERS`

    def are(self, *changes: Change) -> tf.Tensor:
        return tf.gather([each in changes for each in Change], self.changes)


def conditions(
    tagged: Tagged,
    is_operand: tf.Tensor,
    decisions: Decisions,
    before: tf.Tensor,
    has_row: tf.Tensor,
    heard: Heard,
    index: Index,
    preprocessor: FinderPreprocessor,
) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns every column's condition, and which of them this turn speaks of."""
    columns = preprocessor.columns
    new = when(
        is_operand, lambda: _clauses(tagged, is_operand, decisions, heard, index, preprocessor), tf.zeros_like(before)
    )
    # With no row to compare with, "cheaper" is the cheapest first.
    has_row = has_row[:, None]
    orders = decisions.orders
    for change, order in ((Change.BELOW, Operator.MIN), (Change.ABOVE, Operator.MAX)):
        orders = tf.where(decisions.are(change) & ~has_row & (new == ""), ORDERS.index(order), orders)
    relative = tf.gather(
        [_CLAUSE + RELATIVE[each] + THAT if each in RELATIVE else "" for each in Change], decisions.changes
    )
    new = tf.where((new == "") & has_row, relative, new)
    for change, truths in zip((Change.YES, Change.NO), preprocessor.glossary.truths, strict=True):
        new = tf.where(decisions.are(change), [_CLAUSE + truth for truth in truths], new)
    is_dated = columns.of_type(*DATES)
    if is_dated.any():
        upcoming = decisions.are(Change.UPCOMING) & (new == "")
        today = when(
            upcoming, lambda: written(heard.today, tf.zeros_like(orders[:, 0]) + Form.DATE, columns), new[:, 0]
        )
        new = tf.where(upcoming, _CLAUSE + Operator.AT_LEAST + today[:, None], new)
        orders = tf.where(upcoming, ORDERS.index(Operator.MIN), orders)

    old = tf.where(decisions.are(Change.DROP) | (before == "") | (before == DONTCARE), "", _CLAUSE + before)
    old = tf.strings.regex_replace(old, BOTH, _CLAUSE)
    bounds = tf.where(columns.ordered, tf.strings.regex_replace(old, _ORDER, ""), old)
    old_order = tf.where(
        tf.reduce_any(orders > 0, 1, keepdims=True),
        "",
        tf.strings.substr(old, tf.strings.length(bounds), 0 * orders + 4),
    )
    order = tf.where(orders > 0, tf.gather([_CLAUSE + each if each else "" for each in ORDERS], orders), old_order)
    kept = _other_aspects(bounds, new, is_dated) if is_dated.any() else tf.zeros_like(bounds)
    either = bounds + tf.strings.regex_replace(new, r"^\t!?", EITHER)
    joined = tf.where(decisions.are(Change.ADD_BOTH) | (new == ""), bounds, kept) + new
    joined = tf.where(
        decisions.are(Change.ADD_EITHER) & (bounds != "") & (new != bounds) & _can_add(bounds, new), either, joined
    )

    is_waived = decisions.are(Change.ANY) & (new == "") & (orders == 0)
    spoken = (new != "") | (orders > 0) | is_waived | (decisions.are(Change.DROP) & (before != ""))
    is_touched = spoken | (order != tf.strings.substr(old, tf.strings.length(bounds), 0 * orders + 4))
    return tf.where(is_waived, DONTCARE, tf.where(is_touched, rewrite(joined + order, _TIDYING), before)), spoken


def _can_add(bounds: tf.Tensor, new: tf.Tensor) -> tf.Tensor:
    """An alternative can be added to a value, and a further exclusion to an exclusion."""
    signs = tf.strings.regex_replace(tf.stack([bounds, new]), r"^.*\t([!<>~]?)[^\t]*$", r"\1")
    is_span = tf.strings.regex_full_match(bounds + new, r".*\d\.\.-?\d.*")
    return (signs[0] == signs[1]) & ((signs[0] == "") | (signs[0] == Operator.NOT.value)) & (new != "") & ~is_span


def _other_aspects(bounds: tf.Tensor, new: tf.Tensor, is_dated: tf.Tensor) -> tf.Tensor:
    """Returns the clauses on dates that the new ones leave standing, as a weekday leaves a month."""
    for pattern in (r"\d{4}-", *(ASPECTS[each] for each in Aspect if each)):
        clause = rf"\t[!<>~=]*(?:{pattern})[^\t]*"
        is_replaced = tf.strings.regex_full_match(new, f".*{clause}.*")
        bounds = tf.where(is_replaced, tf.strings.regex_replace(bounds, clause, ""), bounds)
    return tf.where(is_dated, bounds, "")


def _clauses(
    tagged: Tagged,
    is_operand: tf.Tensor,
    decisions: Decisions,
    heard: Heard,
    index: Index,
    preprocessor: FinderPreprocessor,
) -> tf.Tensor:
    """Joins each column's operands. Alternatives share a clause, and so do the words of one typed value."""
    column, role, width = own_column(tagged.column, heard), tagged.role, len(preprocessor.columns)
    text, form = _operands(tagged, column, heard, index, preprocessor)
    goes_on = (role == Role.TYPED) & previous(is_operand & (role == Role.TYPED)) & (previous(column) == column)
    # As a timetable has it, what leaves after ten may leave at ten. What closes at ten is not open after it.
    formats = preprocessor.formats
    of_moments = [name in formats and not formats[name].range for name in preprocessor.columns.names]
    is_moment = (form == Form.CLOCK) & tf.gather(of_moments, column)
    role = tf.where(is_moment & (role == Role.MORE), Role.AT_LEAST, role)
    is_deadline = (role == Role.LESS) | ((role == Role.IS) & previous(heard.tokens.words == DEADLINE))
    role = tf.where(role == Role.TYPED, Role.IS, tf.where(is_moment & is_deadline, Role.AT_MOST, role))

    position = tf.range(tf.shape(column)[1])
    earlier = is_operand[:, None] & (column[:, None] == column[..., None]) & (position < position[:, None])
    lowered = tf.strings.lower(text)
    is_repeat = tf.reduce_any(earlier & (lowered[:, None] == lowered[..., None]), -1) & ~goes_on
    last = tf.reduce_max(tf.where(earlier & ~is_repeat[:, None], position, -1), -1)
    last_role, last_form = (tf.gather(each, tf.maximum(last, 0), batch_dims=1) for each in (role, form))
    needs_all = tf.gather(decisions.are(Change.BOTH, Change.ADD_BOTH), column, batch_dims=1) & (role == Role.IS)
    is_alternative = (
        (last >= 0) & (last_role == role) & (role <= Role.NOT) & (last_form == form) & (form >= 0) & ~needs_all
    )
    opening = tf.where(is_alternative, EITHER, tf.gather([_CLAUSE + sign for sign in OPERATORS.values()], role))
    pieces = tf.where(goes_on, tf.where(heard.tokens.spaced, " ", ""), opening) + text

    batch = tf.shape(column)[0]
    segments = tf.where(is_operand & ~is_repeat, tf.range(batch)[:, None] * width + column, batch * width)
    joined = tf.strings.unsorted_segment_join(tf.reshape(pieces, [-1]), tf.reshape(segments, [-1]), batch * width + 1)
    return tf.reshape(joined[:-1], [batch, width])


def _operands(
    tagged: Tagged, column: tf.Tensor, heard: Heard, index: Index, preprocessor: FinderPreprocessor
) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns each token's operand, and its `Form`: 0 for a cell's text, and -1 for a range, which stands alone."""
    columns, role = preprocessor.columns, tagged.role
    kind, row, likest = (pick(each, column) for each in (heard.mentions.kind, heard.mentions.row, heard.likest))
    cell, likest = index.cell(row, column), tf.gather(preprocessor.glossary.texts, likest)
    text = tf.where(
        role == Role.TYPED, heard.tokens.surface, tf.where((kind > Kind.NONE) | (likest == ""), cell, likest)
    )
    if not (columns.ordered.any() or preprocessor.operands.reads_days):
        return text, 0 * role

    low, high, form = (pick(each, column) for each in (heard.operands.low, heard.operands.high, heard.operands.form))
    first, last = tf.unstack(written(tf.stack([low, high]), form, columns), 2)
    is_span, is_exact = low < high, role <= Role.NOT
    literal = tf.where((role == Role.AT_MOST) | (role == Role.MORE), last, first)
    literal, is_day = tf.where(is_span & is_exact, first + Operator.BETWEEN.value + last, literal), form == Form.WEEKDAY
    if preprocessor.operands.reads_days:
        literal = tf.where(is_day & is_exact, days_of_the_week(low, high), literal)
    # An amount that is a cell is spelled as the cell is.
    is_cell = (
        is_exact & (kind >= Kind.MOST) & (form == Form.NUMBER) & (index.number(index.low, row, column, columns) == low)
    )
    is_cell |= (kind >= Kind.NEAR) & ~tf.gather(columns.ordered, column)
    is_literal = ~tf.math.is_nan(low) & ~is_cell & (role != Role.TYPED)
    return tf.where(is_literal, literal, text), tf.where(
        is_literal & is_span & ~is_day, -1, tf.where(tf.math.is_nan(low), 0, form)
    )
