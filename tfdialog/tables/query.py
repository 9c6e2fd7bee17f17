"""`data.query` in the graph: a batch of queries, and their conditions parsed."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.query import BOTH, CLAUSES, CONDITION, EITHER, PARTS, UNORDERED, Act, Operator
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import LIKE_A_CONDITION, Index
from tfdialog.text.sequences import when

ACTS = (None, *Act)
OPERATORS = tuple(Operator)
# Separates a parsed condition's alternatives. No clean text holds one.
OR = "\t"


class Query(NamedTuple):
    """A batch of `data.query.Query`. Conditions are `[batch, columns]` texts, empty for none."""

    wishes: tf.Tensor
    name: tf.Tensor
    requested: tf.Tensor  # [batch, columns]
    act: tf.Tensor  # a place in `ACTS`
    checks: tf.Tensor
    words: tf.Tensor
    limit: tf.Tensor
    other: tf.Tensor
    place: tf.Tensor

    @classmethod
    def simple(
        cls, wishes: tf.Tensor, name: tf.Tensor, requested: tf.Tensor, act: tf.Tensor, checks: tf.Tensor
    ) -> "Query":
        """Returns queries with no words, limit, second name or place."""
        nothing, none = tf.zeros_like(name), tf.zeros_like(act)
        return cls(wishes, name, requested, act, checks, nothing, none, nothing, none)

    def does(self, *acts: Act | None) -> tf.Tensor:
        return tf.gather([each in acts for each in ACTS], self.act)


class Conditions(NamedTuple):
    """`[CLAUSES, batch, columns]` clauses. Where there is none, the operator is `ANY`."""

    operator: tf.Tensor  # a place in `OPERATORS`
    operand: tf.Tensor  # alternatives are joined by `OR`
    limit: tf.Tensor  # the other end of a range

    def are(self, *operators: Operator) -> tf.Tensor:
        return is_among(self.operator, *operators)

    @property
    def stated(self) -> tf.Tensor:
        return self.operator != OPERATORS.index(Operator.ANY)

    def have(self, *operators: Operator) -> tf.Tensor:
        """Returns the `[batch, columns]` that have such a clause."""
        return tf.reduce_any(self.are(*operators), 0)

    @property
    def narrow(self) -> tf.Tensor:
        """Which `[batch, columns]` have any."""
        return tf.reduce_any(self.stated, 0)

    @property
    def are_plain(self) -> tf.Tensor:
        """Which `[batch, columns]` are of one value, so that they spell out a matching row's cell."""
        is_single = self.are(Operator.IS) & ~tf.strings.regex_full_match(self.operand, f".*{OR}.*")
        return is_single[0] & ~tf.reduce_any(self.stated[1:], 0)

    def without(self, clauses: tf.Tensor) -> "Conditions":
        return self._replace(operator=tf.where(clauses, OPERATORS.index(Operator.ANY), self.operator))


def is_among(operator: tf.Tensor, *operators: Operator) -> tf.Tensor:
    return tf.gather([each in operators for each in OPERATORS], operator)


def parse_conditions(texts: tf.Tensor, index: Index, columns: Columns) -> list[Conditions]:
    """As `data.query.Condition.parse`, for each of `[n, batch, columns]` texts. Only the filled ones cost anything."""
    places = tf.cast(tf.where(texts != ""), tf.int32)
    whole, table = tf.gather_nd(texts, places), tf.gather(index.owners(tf.shape(texts)[1]), places[:, 1])
    parted = tf.where(
        _are_cells(whole, table, places[:, 2], index, columns), whole, tf.strings.regex_replace(whole, BOTH, OR)
    )
    split = tf.raw_ops.StringSplit(input=parted, delimiter=OR)
    kept = tf.where(split.indices[:, 1] < CLAUSES)[:, 0]
    owner, rank = tf.unstack(tf.cast(tf.gather(split.indices, kept), tf.int32), 2, 1)
    clauses, table = tf.gather(split.values, kept), tf.gather(table, owner)
    side, conversation, column = tf.unstack(tf.gather(places, owner), 3, 1)

    sign, operand, limit = (tf.strings.regex_replace(clauses, CONDITION, part) for part in PARTS)
    operator = tf.argmax(sign[:, None] == [each.value for each in OPERATORS], -1, tf.int32)
    both, tables, owners = (tf.concat(pair, 0) for pair in ((clauses, operand), (table, table), (column, column)))
    text_is_cell, operand_is_cell = tf.split(_are_cells(both, tables, owners, index, columns), 2)
    as_it_stands = text_is_cell | ~(tf.gather(columns.ordered, column) | is_among(operator, *UNORDERED))
    operator = tf.where(as_it_stands, OPERATORS.index(Operator.IS), operator)
    operand = tf.where(as_it_stands, clauses, operand)
    alternatives = tf.strings.regex_replace(operand, rf"\{EITHER}+", OR)
    operand = tf.where(text_is_cell | operand_is_cell, operand, tf.strings.strip(alternatives))

    shape = [texts.shape[0], CLAUSES, tf.shape(texts)[1], len(columns)]
    entry = tf.scatter_nd(tf.stack([side, rank, conversation, column], 1), tf.range(1, tf.size(side) + 1), shape)
    entry = tf.ensure_shape(entry, [texts.shape[0], CLAUSES, None, len(columns)])
    # `ANY` is the first operator, and so pads.
    fields = (
        tf.gather(tf.pad(each, [[1, 0]]), entry) for each in (operator, operand, tf.where(as_it_stands, "", limit))
    )
    return [Conditions(*each) for each in zip(*map(tf.unstack, fields), strict=True)]


def _are_cells(texts: tf.Tensor, table: tf.Tensor, column: tf.Tensor, index: Index, columns: Columns) -> tf.Tensor:
    """Returns which of `[n]` texts look like conditions, but are cells of their columns."""
    doubtful = tf.strings.regex_full_match(texts, LIKE_A_CONDITION) & ~tf.gather(columns.ordered, column)
    return when(doubtful, lambda: doubtful & index.find(texts, table, column).as_spelled, doubtful)
