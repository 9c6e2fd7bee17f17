"""From what SBCN's slot decoders emit to conditions in their text form.

A value that the user wrote is copied as written, and then snapped to the cell that those words stand for, so the
decoder needs no word of the table in its vocabulary. Only values that users imply are generated.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import Operator
from tfdialog.models.sbcn.features import FIRST_PREFIX, LAST_PREFIX, VALUE_STEPS, ValueToken
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.phrases import Kind
from tfdialog.tables.source import Source
from tfdialog.text.numbers import format_numbers, spoken_numbers
from tfdialog.text.sequences import following, previous
from tfdialog.text.tokens import SEPARATOR

MOST_COPIED = VALUE_STEPS - 1


class Slots(NamedTuple):
    values: tf.Tensor  # [batch, slots]
    spoken: tf.Tensor  # the turn gave the slot a value, even if the one that it had
    copied: tf.Tensor  # [batch, tokens]: the words that went into a value


class _Span(NamedTuple):
    """`[batch, slots]` runs of source tokens."""

    start: tf.Tensor
    count: tf.Tensor


class SlotValues:
    """Args:
    slots: Each slot's column.
    generated: For each slot, the values that it may generate.

    Attributes:
        size: The number of value tokens. A choice from there up copies a source token.
        texts: What each value token stands for.
        generable: `[slots, size]`: the tokens that each slot may take.
        least_kind: The weakest mention that is taken for a cell.
    """

    def __init__(self, columns: Columns, slots: Sequence[int], generated: Sequence[Sequence[str]]) -> None:
        self.columns, self.slots = columns, list(slots)
        values = sorted({value for group in generated for value in group})
        operators = [Operator[token.name].value if token >= ValueToken.ANY else "" for token in ValueToken]
        self.texts = tf.constant([*operators, *values])
        self.size = len(ValueToken) + len(values)
        self.numeric, self._is_name = columns.numeric[self.slots], columns.is_name[self.slots]
        self.generable = np.zeros((len(slots), self.size), bool)
        self._moments = columns.ordered[self.slots] & ~self.numeric
        for row, ordered, numeric, group in zip(
            self.generable, columns.ordered[self.slots], self.numeric, generated, strict=True
        ):
            row[ValueToken.MIN : len(ValueToken)] = ordered
            row[ValueToken.BETWEEN] = numeric
            row[[ValueToken.END, ValueToken.SAME, ValueToken.ANY, ValueToken.NOT]] = True
            row[len(ValueToken) :] = [value in group for value in values]
        # Part of a name will do for the first row that has it; part of a searched value must be its alone.
        self.least_kind = np.where(self._is_name, Kind.SHARED, Kind.PART).astype("int32")

    def decode(self, choices: tf.Tensor, source: Source, strange: tf.Tensor, before: tf.Tensor, index: Index) -> Slots:
        """Takes `[batch, slots, steps]` choices. A slot whose tokens make no sense keeps the value that it had."""
        has_prefix = (choices[..., 0] >= FIRST_PREFIX) & (choices[..., 0] <= LAST_PREFIX)
        prefix = tf.where(has_prefix, choices[..., 0], ValueToken.PAD)
        first, second = tf.unstack(tf.where(has_prefix[..., None], choices[..., 1:3], choices[..., :2]), 2, -1)
        copies = first >= self.size
        span = _Span(tf.maximum(first - self.size, 0), tf.reduce_sum(tf.cast(choices >= self.size, tf.int32), -1))

        span, row = self._snap(span, source, strange & source.is_unmatched)
        written = tf.where(row > 0, index.cell(row, tf.constant(self.slots)), _typed(span, source))
        operand = tf.where(copies, written, tf.gather(self.texts, tf.where(copies, ValueToken.PAD, first)))
        sound = (
            ~has_prefix
            | ((prefix == ValueToken.NOT) & (copies | (first >= len(ValueToken))))
            | (self._moments & copies)
        )
        value = tf.gather(self.texts, prefix) + operand

        position = tf.range(tf.shape(source.segments)[1])
        copied = (position >= span.start[..., None]) & (position < (span.start + span.count)[..., None])
        if self.numeric.any():
            ends = tf.stack([first, second], -1) - self.size
            is_number = self.numeric & copies & ~((row > 0) & sound)
            comparison, is_sound = self._compare(prefix, ends, source)
            value, sound = tf.where(is_number, comparison, value), tf.where(is_number, is_sound, sound)
            copied |= is_number[..., None] & (position == ends[..., 1:])
        spoken = sound & (first != ValueToken.SAME)
        return Slots(tf.where(spoken, value, before), spoken, tf.reduce_any(copied & spoken[..., None], 1))

    def _snap(self, span: _Span, source: Source, unknown: tf.Tensor) -> tuple[_Span, tf.Tensor]:
        """Returns the words that make each value, and the row whose cell they stand for, or 0."""
        last = tf.shape(source.segments)[1] - 1
        starts = tf.minimum(span.start[..., None] + [0, 1], last)
        here = starts * len(self.columns) + np.array(self.slots, "int32")[:, None]
        mentions = source.mentions
        (length, next_length), (kind, next_kind), (row, next_row) = (
            tf.unstack(tf.gather(tf.reshape(field, [tf.shape(here)[0], -1]), here, batch_dims=1), 2, -1)
            for field in (mentions.length, mentions.kind, mentions.row)
        )
        # "The Golden Wok" is the row Golden Wok, even if another row begins "The Golden".
        skips = self._is_name & (span.count > 1) & (kind < Kind.NEAR) & (next_kind >= Kind.NEAR)
        snaps = (kind >= self.least_kind) & (length >= span.count) & (span.count > 0)

        # A word of a value is not that value where an unknown word goes with it: "latin american", "Golden Dragon".
        in_part = snaps & ~skips & self.columns.loose[self.slots] & (kind < Kind.NEAR)
        in_other_words = snaps & ~skips & (kind == Kind.NEAR) & (length == 1)
        led = (in_part | in_other_words) & tf.gather(previous(unknown), span.start, batch_dims=1)
        end = tf.clip_by_value(span.start + length - 1, 0, last)
        trailed = in_part & tf.gather(following(unknown), end, batch_dims=1)

        row = tf.where(skips, next_row, tf.where(snaps & ~led & ~trailed, row, 0))
        count = tf.where(skips, next_length + 1, tf.where(snaps, length, span.count))
        earlier, later = tf.cast(led, tf.int32), tf.cast(trailed, tf.int32)
        return _Span(span.start - earlier, count + earlier + later), row

    def _compare(self, prefix: tf.Tensor, ends: tf.Tensor, source: Source) -> tuple[tf.Tensor, tf.Tensor]:
        """Words a condition on the numbers at `[batch, slots, 2]` places, and says whether they are numbers."""
        numbers = spoken_numbers(tf.gather(source.tokens.words, tf.maximum(ends, 0), batch_dims=1))
        known = ~tf.math.is_nan(numbers) & (ends >= 0)
        number, limit = tf.unstack(format_numbers(tf.where(known, numbers, tf.zeros_like(numbers))), 2, -1)
        sign, is_range = tf.gather(self.texts, prefix), prefix == ValueToken.BETWEEN
        has_number, has_limit = tf.unstack(known, 2, -1)
        return tf.where(is_range, number + sign + limit, sign + number), has_number & (has_limit | ~is_range)


def _typed(span: _Span, source: Source) -> tf.Tensor:
    """Returns each span as the user wrote it, up to the end of its part of the input."""
    places = tf.minimum(span.start[..., None] + tf.range(MOST_COPIED), tf.shape(source.segments)[1] - 1)
    surface, spaced = (
        tf.gather(field, places, batch_dims=1) for field in (source.tokens.surface, source.tokens.spaced)
    )
    ended = tf.cumsum(tf.cast(surface == SEPARATOR, tf.int32), -1) > 0
    within = (tf.range(MOST_COPIED) < span.count[..., None]) & ~ended
    return tf.strings.strip(tf.strings.reduce_join(tf.where(within, tf.where(spaced, " ", "") + surface, ""), 2))
