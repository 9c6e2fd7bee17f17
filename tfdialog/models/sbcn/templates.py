"""Replacing the values in a recorded reply with SBCN's tags, from the table and the plan alone."""

import numpy as np
import tensorflow as tf

from tfdialog.language.cues import AMBIGUOUS_CELLS
from tfdialog.models.sbcn.features import COUNT_DIGITS, COUNT_WORD, FIRST_PLACEHOLDER
from tfdialog.replies.plan import Plan
from tfdialog.replies.written import PLACEHOLDER
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import Mentions, span_hashes
from tfdialog.tables.phrases import Kind
from tfdialog.tables.recorded import Recorded, Template, collapse
from tfdialog.text.numbers import spoken_numbers
from tfdialog.text.sequences import following, pick

_LONGEST_ECHO = 6
_NEAR_ITS_NAME = 12
# The rows beside the topic that a reply may well speak of.
_ROWS_IN_PLAY = 8


def delexicalise(recorded: Recorded, plan: Plan, index: Index) -> Template:
    """Finds the values and the count in a reply."""
    tokens, mentions, values = recorded
    requested, width = plan.query.requested, plan.cells.shape[1]
    rows = tf.concat([plan.topic.row[:, None], plan.topic.following[:, :_ROWS_IN_PLAY]], 1)
    listed = index.value(rows[:, None], tf.range(width)[:, None])
    wished = tf.where(plan.wishes.are_plain, plan.matches.values, 0)
    on_row = (values == listed[:, None, :, 0]) & (values != 0)
    in_play = (tf.reduce_any(values[..., None] == listed[:, None], -1) | (values == wished[:, None])) & (values != 0)

    nearness, whole = _nearness_to_name(mentions), mentions.kind == Kind.WHOLE
    ambiguous = tf.strings.regex_full_match(tokens.words, AMBIGUOUS_CELLS)[..., None] & (mentions.length == 1)
    # In "I have no information", "no" is no cell, however near a yes-or-no column's name.
    negates = tf.strings.regex_full_match(tokens.words + " " + following(tokens.words), "no [a-z]+")
    negates &= ~tf.strings.regex_full_match(following(tokens.words), "and|or|but|for")
    cued = (nearness > 0) | (requested[:, None] & ~_is_count(tokens.words, plan)[..., None])
    sound = tf.where(
        ambiguous,
        whole & in_play & cued & ~negates[..., None],
        whole | (mentions.kind == Kind.MOST) | ((mentions.kind == Kind.NEAR) & in_play),
    )
    length = tf.where(sound, mentions.length, 0)

    # A wish that the table lacks can be found only as it was typed.
    typed = (span_hashes(tokens.keys, _LONGEST_ECHO)[..., None] == wished[:, None, None]) & (wished != 0)[:, None, None]
    typed = tf.reduce_max(
        tf.cast(typed & ~ambiguous[:, :, None], tf.int32) * tf.range(1, _LONGEST_ECHO + 1)[:, None], 2
    )
    echoed = typed > length
    recorded = Recorded(
        tokens, mentions._replace(row=tf.where(echoed, 0, mentions.row)), tf.where(echoed, wished[:, None], values)
    )
    preference = 64 * tf.cast(in_play, tf.int32) + 32 * tf.cast(on_row, tf.int32) + 2 * nearness
    preference += tf.cast(requested, tf.int32)[:, None]
    return _tagged(collapse(recorded, tf.maximum(length, typed), preference, index), plan, width)


def offered_rows(template: Template, plan: Plan, index: Index, columns: Columns) -> tf.Tensor:
    """Returns the row that each piece of a reply names, or 0."""
    offered = tf.where((template.columns == columns.name) & (columns.name >= 0), template.rows, 0)
    # A mention gives the first row of a name, which may not be the one that the search found.
    row = plan.topic.row[:, None]
    return tf.where((offered > 0) & (template.values == index.value(row, max(columns.name, 0))), row, offered)


def template_text(template: Template, columns: Columns) -> tf.Tensor:
    placeholders = tf.gather([PLACEHOLDER.format(name) for name in columns.names], tf.maximum(template.columns, 0))
    pieces = tf.where(template.columns >= 0, placeholders, template.tokens.surface)
    return tf.strings.strip(tf.strings.reduce_join(tf.where(template.tokens.spaced, " ", "") + pieces, 1))


def _tagged(template: Template, plan: Plan, width: int) -> Template:
    is_value, words = template.columns >= 0, template.tokens.words
    position = tf.range(tf.shape(is_value)[1])
    same_column = template.columns[:, None] == template.columns[..., None]
    earlier = (position < position[:, None]) & is_value[:, None] & same_column
    repeats = tf.reduce_any(earlier & (template.values[:, None] == template.values[..., None]), -1)
    differs = tf.reduce_any(earlier, -1) & ~repeats
    lists = differs & (template.columns == pick(template.columns, tf.argmax(differs, 1, tf.int32))[:, None])

    count_tags = tf.where(tf.strings.regex_full_match(words, r"\d.*"), COUNT_DIGITS, COUNT_WORD)
    value_tags = FIRST_PLACEHOLDER + template.columns + width * tf.cast(lists, tf.int32)
    return template._replace(tags=tf.where(is_value, value_tags, tf.where(_is_count(words, plan), count_tags, 0)))


def _is_count(words: tf.Tensor, plan: Plan) -> tf.Tensor:
    return (spoken_numbers(words) == tf.cast(plan.count, tf.float64)[:, None]) & (plan.count > 1)[:, None]


def _nearness_to_name(mentions: Mentions) -> tf.Tensor:
    """Scores each token and column by how closely the column's name comes before it, or just after."""
    is_name = tf.cast(mentions.named > 0, tf.int32)
    padded = tf.pad(is_name, [[0, 0], [_NEAR_ITS_NAME, 1], [0, 0]])
    closeness = np.array([*range(1, _NEAR_ITS_NAME + 1), 0, _NEAR_ITS_NAME], "int32")[:, None]
    window = tf.range(tf.shape(is_name)[1])[:, None] + tf.range(len(closeness))
    return tf.reduce_max(tf.gather(padded, window, axis=1) * closeness, 2)
