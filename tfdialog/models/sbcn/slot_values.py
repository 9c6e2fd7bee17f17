"""Between state values and what SBCN's slot decoders emit."""

from collections.abc import Sequence

import numpy as np
import tensorflow as tf

from tfdialog.models.sbcn import features as tokens
from tfdialog.models.sbcn.features import COPIED, VALUE_STEPS, VALUE_TOKENS
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import NEAR, PART, SHARED, Index
from tfdialog.tables.mentions import pick, span_hashes
from tfdialog.tables.search import parse_constraints
from tfdialog.tables.source import Source
from tfdialog.text import tokens as text

_MOST_COPIED = VALUE_STEPS - 1


class SlotValues:
    """Codes each slot's value as tokens to generate and places to copy.

    A value that the user wrote is copied as written, and then snapped to the cell that those words stand for, so
    the decoder needs no word of the table in its vocabulary. Only values that users imply are generated.

    Args:
        slots: Each slot's column.
        generated: For each slot, the values that it may generate.
        name: The naming column, or -1.
    """

    def __init__(self, columns: Columns, slots: Sequence[int], generated: Sequence[Sequence[str]], name: int) -> None:
        self.columns, self.slots = columns, list(slots)
        values = sorted({value for group in generated for value in group})
        self.size = len(VALUE_TOKENS) + len(values)
        self.numeric = columns.numeric[self.slots]
        self.generable = np.zeros((len(slots), self.size), bool)
        for row, numeric, group in zip(self.generable, self.numeric, generated, strict=True):
            row[[tokens.VALUE_END, tokens.SAME, tokens.DONTCARE, tokens.NOT]] = True
            row[[tokens.MIN, tokens.MAX, *range(tokens.LESS, tokens.BETWEEN + 1)]] = numeric
            row[len(VALUE_TOKENS) :] = [value in group for value in values]
        self._texts = tf.constant([*VALUE_TOKENS, *values])
        self._operators = text.Lookup.of(VALUE_TOKENS)
        self._values = text.Lookup.build(
            text.identify(self._texts[len(VALUE_TOKENS) :]), tf.range(len(VALUE_TOKENS), self.size)
        )
        # Part of a name will do for the first row that has it; part of a searched value must be its alone.
        self._is_name = np.array(slots) == name
        self._least_kind = np.where(self._is_name, SHARED, PART).astype("int32")

    def decode(self, choices: tf.Tensor, source: Source, previous: tf.Tensor, index: Index) -> tf.Tensor:
        """Returns `[batch, slots]` values. A slot whose tokens make no sense keeps its previous value."""
        has_operator = (choices[..., 0] >= tokens.NOT) & (choices[..., 0] <= tokens.BETWEEN)
        operator = tf.where(has_operator, choices[..., 0], 0)
        first, second = tf.unstack(tf.where(has_operator[..., None], choices[..., 1:3], choices[..., :2]), 2, -1)
        is_copy = first >= self.size
        start = tf.maximum(first - self.size, 0)
        count = tf.reduce_sum(tf.cast(choices >= self.size, tf.int32), -1)

        places = start[..., None] + tf.range(_MOST_COPIED)
        places = tf.minimum(places, tf.shape(source.segments)[1] - 1)
        words, surface, spaced = (
            tf.gather(field, places, batch_dims=1)
            for field in (source.tokens.words, source.tokens.surface, source.tokens.spaced)
        )
        within = (tf.range(_MOST_COPIED) < count[..., None]) & (
            tf.cumsum(tf.cast(words == text.SEPARATOR, tf.int32), -1) == 0
        )
        typed = tf.strings.reduce_join(tf.where(within, tf.where(spaced, " ", "") + surface, ""), -1)

        here = start[..., None] + [0, 1]
        here = (
            tf.minimum(here, tf.shape(source.segments)[1] - 1) * len(self.columns)
            + np.array(self.slots, "int32")[:, None]
        )
        length, kind, row = (
            tf.gather(tf.reshape(field, [tf.shape(here)[0], -1]), here, batch_dims=1) for field in source.mentions[:3]
        )
        # "The Golden Wok" is the row Golden Wok, even if another row begins "The Golden".
        skips = self._is_name & (count > 1) & (kind[..., 0] < NEAR) & (kind[..., 1] >= NEAR)
        length, kind, row = (tf.where(skips, field[..., 1], field[..., 0]) for field in (length, kind, row))
        snaps = skips | ((kind >= self._least_kind) & (length >= count))
        cell = index.cell(row, tf.constant(self.slots))
        operand = tf.where(
            is_copy, tf.where(snaps, cell, tf.strings.strip(typed)), tf.gather(self._texts, tf.where(is_copy, 0, first))
        )
        sound = ~has_operator | ((operator == tokens.NOT) & (is_copy | (first >= len(VALUE_TOKENS))))
        value = tf.gather(self._texts, operator) + operand

        if self.numeric.any():
            ends = tf.stack([start, tf.maximum(second - self.size, 0)], -1)
            numbers = text.spoken_numbers(tf.gather(source.tokens.words, ends, batch_dims=1))
            known = ~tf.math.is_nan(numbers)
            low, high = tf.unstack(text.format_numbers(tf.where(known, numbers, tf.zeros_like(numbers))), 2, -1)
            between = operator == tokens.BETWEEN
            spoken = tf.where(between, low + ".." + high, tf.gather(self._texts, operator) + low)
            is_number = self.numeric & is_copy & ~(snaps & sound)
            value = tf.where(is_number, spoken, value)
            sound = tf.where(is_number, known[..., 0] & (~between | (known[..., 1] & (second >= self.size))), sound)
        return tf.where(sound & (first != tokens.SAME), value, previous)

    def encode(
        self, state: tf.Tensor, previous: tf.Tensor, source: Source, index: Index
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """Takes a `[batch, columns]` labelled state and the `[batch, slots]` one before.

        Returns `[batch, slots, steps]` tokens, all 0 where the value cannot be produced, and `[batch, tokens, slots]`
        bits that say at which steps a token is right to copy.
        """
        active, operator, _, value, numbers = (
            tf.gather(field, self.slots, axis=1) for field in parse_constraints(state, self.columns)
        )
        state = tf.gather(state, self.slots, axis=1)
        operator = self._operators.find(text.fingerprint(operator))
        operator = tf.where(operator > len(VALUE_TOKENS) - 9, operator - 1, 0)
        length, kind, row = (tf.gather(field, self.slots, axis=2) for field in source.mentions[:3])
        length = tf.where(
            (kind >= self._least_kind) & (index.value(row, tf.constant(self.slots)) == value[:, None]), length, 0
        )
        written = span_hashes(source.tokens.keys, _MOST_COPIED)[..., None] == value[:, None, None]
        length = tf.maximum(
            length, tf.reduce_max(tf.cast(written, tf.int32) * tf.range(1, _MOST_COPIED + 1)[:, None], 2)
        )
        length = tf.where((value != 0)[:, None], length, 0)
        upper = tf.zeros_like(length, tf.bool)
        if self.numeric.any():
            equal = text.spoken_numbers(source.tokens.words)[..., None, None] == numbers[:, None]
            is_number = self.numeric & tf.reduce_any(equal[..., 0], 1, keepdims=True)
            length = tf.where(is_number, tf.cast(equal[..., 0], tf.int32), length)
            upper = equal[..., 1] & (operator == tokens.BETWEEN)[:, None]

        # The utterance is the better place to copy from, and the longest form of the value the better form.
        in_utterance = (source.segments == len(self.slots) + 2)[..., None]
        rank = tf.where(length > 0, length + 100 * tf.cast(in_utterance, tf.int32), 0)
        best = tf.reduce_max(rank, 1)
        starts = (rank == best[:, None]) & (rank > 0)
        same = (text.fold(state) == text.fold(previous)) & ((best < 100) | ~active)
        whole = tf.where(
            same, tokens.SAME, tf.where(state == "", tokens.VALUE_END, tf.where(active, 0, tokens.DONTCARE))
        )
        whole = tf.where((whole == 0) & (operator < tokens.NOT), operator, whole)
        copied = tf.where(operator == tokens.BETWEEN, 2, tf.minimum(best % 100, _MOST_COPIED))
        copied = tf.where((whole == 0) & (best > 0), copied, 0)
        generated = self._values.find(value)
        generated *= tf.cast(pick(tf.constant(self.generable)[None] & active[..., None], generated), tf.int32)

        step = tf.range(VALUE_STEPS) - tf.cast(operator > 0, tf.int32)[..., None]
        copied, generated = copied[..., None], generated[..., None]
        ids = tf.where(
            step < copied, COPIED, tf.where(step == copied, tf.where(copied > 0, tokens.VALUE_END, generated), 0)
        )
        ids = tf.where((copied > 0) | (generated > 0), tf.where(step < 0, operator[..., None], ids), 0)
        ids = tf.where(whole[..., None] > 0, tf.pad(whole[..., None], [[0, 0], [0, 0], [0, VALUE_STEPS - 1]]), ids)

        bits = tf.zeros_like(length)
        for offset in range(_MOST_COPIED):
            right = tf.pad(starts, [[0, 0], [offset, 0], [0, 0]])[:, : tf.shape(starts)[1]]
            if offset == 1:
                right = tf.where((operator == tokens.BETWEEN)[:, None], upper, right)
            bits += tf.cast(right & (offset < copied[:, None, :, 0]), tf.int32) * 2**offset
        return ids, bits * tf.where(operator > 0, 2, 1)[:, None]
