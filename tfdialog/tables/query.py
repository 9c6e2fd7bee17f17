"""`data.query` in the graph: a batch of queries, and their conditions parsed."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.query import CONDITION, EITHER, PARTS, UNORDERED, Act, Operator
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import LIKE_A_CONDITION, Index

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

    def does(self, *acts: Act | None) -> tf.Tensor:
        return tf.gather([each in acts for each in ACTS], self.act)


class Conditions(NamedTuple):
    """`[batch, columns]` conditions. A column with none has the operator `ANY`."""

    operator: tf.Tensor  # a place in `OPERATORS`
    operand: tf.Tensor  # alternatives are joined by `OR`
    limit: tf.Tensor  # the other end of a range

    def are(self, *operators: Operator) -> tf.Tensor:
        return is_among(self.operator, *operators)

    @property
    def narrow(self) -> tf.Tensor:
        return self.operator != OPERATORS.index(Operator.ANY)

    @property
    def are_plain(self) -> tf.Tensor:
        """Which are of one value, so that they spell out a matching row's cell."""
        return self.are(Operator.IS) & ~tf.strings.regex_full_match(self.operand, f".*{OR}.*")

    def without(self, columns: tf.Tensor) -> "Conditions":
        return self._replace(operator=tf.where(columns, OPERATORS.index(Operator.ANY), self.operator))


def is_among(operator: tf.Tensor, *operators: Operator) -> tf.Tensor:
    return tf.gather([each in operators for each in OPERATORS], operator)


def parse_conditions(texts: tf.Tensor, index: Index, columns: Columns) -> Conditions:
    """As `data.query.Condition.parse`, for `[n, batch, columns]` texts."""
    sign, operand, limit = (tf.strings.regex_replace(texts, CONDITION, part) for part in PARTS)
    operator = tf.argmax(sign[..., None] == [each.value for each in OPERATORS], -1, tf.int32)
    text_is_cell, operand_is_cell = tf.split(_are_cells(tf.concat([texts, operand], 0), index, columns), 2)
    as_it_stands = text_is_cell | ~(columns.ordered | is_among(operator, *UNORDERED))

    operator = tf.where(as_it_stands, OPERATORS.index(Operator.IS), operator)
    operand = tf.where(as_it_stands, texts, operand)
    alternatives = tf.strings.regex_replace(operand, rf"\{EITHER}+", OR)
    operand = tf.where(text_is_cell | operand_is_cell, operand, tf.strings.strip(alternatives))
    return Conditions(operator, operand, tf.where(as_it_stands, "", limit)).without(texts == "")


def _are_cells(texts: tf.Tensor, index: Index, columns: Columns) -> tf.Tensor:
    """Returns which of `[n, batch, columns]` texts look like conditions, but are cells of their columns."""
    places = tf.where(tf.strings.regex_full_match(texts, LIKE_A_CONDITION) & ~columns.ordered)
    _, conversation, column = tf.unstack(tf.cast(places, tf.int32), 3, 1)
    found = index.find(tf.gather_nd(texts, places), tf.gather(index.owners(tf.shape(texts)[1]), conversation), column)
    are_cells = tf.scatter_nd(places, tf.cast(found.as_spelled, tf.int32), tf.shape(texts, tf.int64)) > 0
    return tf.ensure_shape(are_cells, texts.shape)
