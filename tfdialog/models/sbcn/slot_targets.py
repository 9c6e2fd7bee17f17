"""From labelled conditions to what SBCN's slot decoders should emit: the inverse of `slot_values`."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import EXTREMES, Operator
from tfdialog.layers.flags import pack
from tfdialog.models.sbcn.features import VALUE_STEPS, ValueToken
from tfdialog.models.sbcn.slot_values import MOST_COPIED, SlotValues
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import span_hashes
from tfdialog.tables.query import OPERATORS, Conditions, parse_conditions
from tfdialog.tables.source import Source
from tfdialog.text.folding import fold, identify
from tfdialog.text.numbers import parse_numbers, spoken_numbers

_TOKEN_OF_OPERATOR = np.array([ValueToken.__members__.get(each.name, ValueToken.PAD) for each in OPERATORS], "int32")


class Targets(NamedTuple):
    tokens: tf.Tensor  # [batch, slots, steps]: all PAD where the value cannot be produced
    copies: tf.Tensor  # [batch, tokens, slots]: packed flags, one for each step at which the token is right to copy


class _Places(NamedTuple):
    """Where a value is written, as `[batch, tokens, slots]`."""

    length: tf.Tensor  # of the phrase that starts here and stands for the operand
    limit: tf.Tensor  # this is a range's other end


def slot_targets(
    slots: SlotValues, labels: tf.Tensor, before: tf.Tensor, source: Source, in_utterance: tf.Tensor, index: Index
) -> Targets:
    """Takes the `[batch, columns]` labels of this turn, and the wishes before it."""
    (parsed,) = parse_conditions(labels[None], index, slots.columns)
    conditions = Conditions(*(tf.gather(field[0], slots.slots, axis=1) for field in parsed))
    labels, before = (tf.gather(texts, slots.slots, axis=1) for texts in (labels, before))
    operator = tf.gather(_TOKEN_OF_OPERATOR, conditions.operator)
    places = _find(slots, conditions, source, index)

    # The utterance is the better place to copy from, and the longest form of the value the better form.
    in_utterance = in_utterance[..., None]
    said_now = tf.reduce_any(in_utterance & (places.length > 0), 1)
    length = tf.where(in_utterance | ~said_now[:, None], places.length, 0)
    longest = tf.reduce_max(length, 1)
    starts = (length == longest[:, None]) & (length > 0)

    # A value that one token says.
    whole = tf.where(conditions.are(Operator.ANY, *EXTREMES), operator, ValueToken.PAD)
    whole = tf.where(labels == "", ValueToken.END, whole)
    whole = tf.where((fold(labels) == fold(before)) & ~said_now, ValueToken.SAME, whole)

    # Any other: its operator if it has one, then copied tokens and END, or else a generated token.
    is_range = conditions.are(Operator.BETWEEN)
    copied = tf.where(is_range, 2, tf.minimum(longest, MOST_COPIED))
    copied = tf.where((whole == ValueToken.PAD) & (longest > 0), copied, 0)
    spells = identify(conditions.operand)[..., None] == identify(slots.texts)
    generated = tf.argmax(spells & slots.generable & (np.arange(slots.size) >= len(ValueToken)), -1, tf.int32)
    final = tf.where(copied > 0, ValueToken.END, generated)
    prefixed = ~conditions.are(Operator.IS)
    step = tf.range(VALUE_STEPS) - tf.cast(prefixed, tf.int32)[..., None]
    tokens = tf.where(step == copied[..., None], final[..., None], ValueToken.PAD)
    tokens = tf.where(step < 0, operator[..., None], tf.where(step < copied[..., None], ValueToken.COPIED, tokens))
    tokens = tf.where((final != ValueToken.PAD)[..., None], tokens, ValueToken.PAD)
    alone = tf.pad(whole[..., None], [[0, 0], [0, 0], [0, VALUE_STEPS - 1]])
    tokens = tf.where((whole != ValueToken.PAD)[..., None], alone, tokens)

    right = [tf.pad(starts, [[0, 0], [word, 0], [0, 0]])[:, : tf.shape(starts)[1]] for word in range(MOST_COPIED)]
    right[1] = tf.where(is_range[:, None], places.limit, right[1])
    right = [flags & (word < copied[:, None]) for word, flags in enumerate(right)]
    plain, after_operator = (pack(dict(enumerate(right, first_step))) for first_step in (0, 1))
    return Targets(tokens, tf.where(prefixed[:, None], after_operator, plain))


def _find(slots: SlotValues, conditions: Conditions, source: Source, index: Index) -> _Places:
    batch, width = tf.shape(conditions.operand)[0], len(slots.slots)
    tables, columns = tf.repeat(index.owners(batch), width), tf.tile(slots.slots, [batch])
    value = tf.reshape(index.find(tf.reshape(conditions.operand, [-1]), tables, columns).value, [batch, 1, width])
    mentions = source.mentions
    length, kind, row = (
        tf.gather(field, slots.slots, axis=2) for field in (mentions.length, mentions.kind, mentions.row)
    )
    as_cell = tf.where((kind >= slots.least_kind) & (index.value(row, tf.constant(slots.slots)) == value), length, 0)
    typed = span_hashes(source.tokens.keys, MOST_COPIED)[..., None] == identify(conditions.operand)[:, None, None]
    as_typed = tf.reduce_max(tf.cast(typed, tf.int32) * tf.range(1, MOST_COPIED + 1)[:, None], 2)
    length = tf.where((identify(conditions.operand) != 0)[:, None], tf.maximum(as_cell, as_typed), 0)
    if not slots.numeric.any():
        return _Places(length, tf.zeros_like(length, tf.bool))

    said = spoken_numbers(source.tokens.words)[..., None]
    number, limit = (said == parse_numbers(text)[:, None] for text in (conditions.operand, conditions.limit))
    by_number = slots.numeric & tf.reduce_any(number, 1, keepdims=True)
    return _Places(tf.where(by_number, tf.cast(number, tf.int32), length), limit)
