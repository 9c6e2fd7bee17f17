"""SBCN's symbolic query (section 3.4), and the row that a conversation is about."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import DONTCARE
from tfdialog.models.sbcn.features import LISTED_ROWS
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import compact
from tfdialog.text import tokens as text

# Choices are listed from, and questions chosen on, this many of the matching rows.
CANDIDATES = 32


class Constraints(NamedTuple):
    """A `[batch, columns]` state, parsed."""

    active: tf.Tensor
    operator: tf.Tensor  # the text before the operand: "!", "<", "<=", ">", ">=", "min", "max", ".." or ""
    operand: tf.Tensor
    value: tf.Tensor  # the operand's fingerprint
    numbers: tf.Tensor  # [batch, columns, 2]: the operand's number twice, or a range's two ends


class Remembered(NamedTuple):
    """A row as a session holds it. The mark tells rows of one name apart for as long as the row is unchanged."""

    name: tf.Tensor
    mark: tf.Tensor


class Search(NamedTuple):
    """What the table says to a turn. Rows are `[batch]` and 0 for none; the last three fields are per column."""

    count: tf.Tensor
    row: tf.Tensor  # the row that a reply begins at
    kept: tf.Tensor  # the row talked about before, if it still stands
    named: tf.Tensor
    exhausted: tf.Tensor  # another row was asked for, and there is none
    listing: tf.Tensor  # [batch, columns, LISTED_ROWS]: `row`, then rows with further values in the column
    question: tf.Tensor  # asking about this column narrows the search most
    relax: tf.Tensor  # dropping this constraint gives rows


def parse_constraints(state: tf.Tensor, columns: Columns) -> Constraints:
    operator = tf.where(tf.strings.regex_full_match(state, "!.+"), "!", "")
    if columns.numeric.any():
        numeric = tf.strings.regex_replace(state, r"^(?:(<=|>=|<|>).+|(min|max)|.+(\.\.).+|.*)$", r"\1\2\3")
        operator = tf.where(columns.numeric & (operator == ""), numeric, operator)
    prefix = tf.where(operator == "..", 0, tf.strings.length(operator))
    operand = tf.strings.substr(state, prefix, tf.strings.length(state))
    if columns.numeric.any():
        ends = [tf.strings.regex_replace(operand, pattern, "") for pattern in (r"\.\..*", r"^.*\.\.")]
        numbers = text.parse_numbers(tf.stack(ends, -1))
    else:
        numbers = tf.zeros(tf.concat([tf.shape(state), [2]], 0), tf.float64)
    return Constraints((state != "") & (state != DONTCARE), operator, operand, text.identify(operand), numbers)


def match_rows(
    constraints: Constraints, filters: np.ndarray, index: Index, columns: Columns
) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the `[batch, rows]` that meet the constraints on `filters`, and the columns that would do to relax."""
    present = index.marks != 0
    rank = np.cumsum(columns.numeric) - 1
    passes, extremes = {}, []
    for column in np.flatnonzero(filters).tolist():
        active, operator, _, value, ends = (field[:, column, None] for field in constraints)
        cells = index.values[:, column]
        equal = cells == value
        if columns.numeric[column]:
            numbers = index.numbers[:, rank[column]]
            low, high = tf.reduce_min(ends, -1), tf.reduce_max(ends, -1)
            extreme = (operator == "min") | (operator == "max")
            below, above = (operator == "<") | (operator == "<="), (operator == ">") | (operator == ">=")
            infinite = tf.constant(np.inf, tf.float64)
            # The neighbours of 0 are denormal, and TensorFlow's kernels read those as 0.
            over, under = tf.math.nextafter(low + 1e-300, infinite), tf.math.nextafter(high - 1e-300, -infinite)
            low = tf.where(below | extreme, -infinite, tf.where(operator == ">", over, low))
            high = tf.where(above | extreme, infinite, tf.where(operator == "<", under, high))
            equal = (equal & ~below & ~above & (operator != "..")) | ((numbers >= low) & (numbers <= high))
            extremes.append((extreme, tf.cast(tf.where(operator == "min", -1, 1), tf.float64), numbers))
        passes[column] = ~active | ((equal != (operator == "!")) & (cells != 0))

    matches = present & tf.ones_like(constraints.active[:, :1])
    for passed in passes.values():
        matches &= passed
    for extreme, sign, numbers in extremes:
        matches = tf.cond(tf.reduce_any(extreme), lambda: _extreme(matches, extreme, sign * numbers), lambda: matches)  # noqa: B023

    def relax() -> tf.Tensor:
        failures = sum(tf.cast(~passed, tf.int32) for passed in passes.values())
        close = present & (failures == 1)
        nothing = tf.zeros_like(constraints.active[:, 0])
        would = tf.stack(
            [tf.reduce_any(close & ~passes[c], 1) if c in passes else nothing for c in range(len(columns))], 1
        )
        return _first(would & ~found[:, None])

    found = tf.reduce_any(matches, 1)
    return matches, tf.cond(tf.reduce_all(found), lambda: tf.zeros_like(constraints.active), relax)


def find_row(row: Remembered, matches: tf.Tensor, index: Index, name_column: int) -> tf.Tensor:
    """Returns the row with that mark, else the first of that name that matches, else the first of that name, else 0."""

    def scan() -> tf.Tensor:
        rank = 4 * tf.cast((index.marks == row.mark[:, None]) & (row.mark != 0)[:, None], tf.uint8)
        if name_column >= 0:
            same = (index.values[:, name_column] == row.name[:, None]) & (row.name != 0)[:, None]
            rank += tf.cast(same, tf.uint8) + tf.cast(same & matches, tf.uint8)
        return tf.argmax(rank, 1, tf.int32)

    sought = tf.reduce_any((row.name != 0) | (row.mark != 0))
    return tf.cond(sought, scan, lambda: tf.zeros_like(row.name, tf.int32))


def list_rows(
    row: tf.Tensor, pool: tf.Tensor, askable: tf.Tensor, index: Index, columns: Columns
) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns `Search.listing` and `Search.question`, given the first rows that a reply may go on to."""
    width = len(columns)
    rows = tf.concat([row[:, None], tf.where(pool == row[:, None], 0, pool)], 1)
    rows = tf.where(row[:, None] > 0, rows, 0)
    values = index.value(rows[:, None], tf.range(width)[:, None])
    same = (values[..., None] == values[:, :, None]) & (rows > 0)[:, None, None] & (rows > 0)[:, None, :, None]
    position = tf.range(CANDIDATES + 1)
    new = ((tf.argmax(same, -1, tf.int32) == position) & (values != 0)) | (position == 0)
    places, real = compact(tf.reshape(new, [-1, CANDIDATES + 1]), LISTED_ROWS)
    listing = tf.gather(rows, tf.reshape(places, [-1, width, LISTED_ROWS]), batch_dims=1)
    listing = tf.where(tf.reshape(real, [-1, width, LISTED_ROWS]), listing, 0)

    # The sum of squared group sizes is in proportion to the rows that an answer leaves. Numbers are asked about last.
    left = tf.reduce_sum(tf.cast(same, tf.int32), [2, 3]) + columns.numeric.astype("int32") * 2**16
    askable &= listing[..., 1] > 0
    left = tf.where(askable, left, 2**30)
    return listing, askable & _first(left == tf.reduce_min(left, 1, keepdims=True))


def _extreme(matches: tf.Tensor, wanted: tf.Tensor, signed: tf.Tensor) -> tf.Tensor:
    best = tf.reduce_max(tf.where(matches & wanted, signed, tf.constant(-np.inf, tf.float64)), 1, keepdims=True)
    return matches & (~wanted | (signed == best))


def _first(flags: tf.Tensor) -> tf.Tensor:
    return flags & (tf.cumsum(tf.cast(flags, tf.int32), 1) == 1)
