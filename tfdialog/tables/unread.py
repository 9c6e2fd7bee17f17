"""The user's words that look like a wish, a name or a column, and that a query does not account for."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.layers.flags import has
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import LIVE_SPAN, MatchFlag
from tfdialog.tables.phrases import Kind
from tfdialog.tables.source import Source
from tfdialog.text.cues import Word
from tfdialog.text.sequences import compact, covered, following, previous
from tfdialog.text.tokens import SEPARATOR

MOST_PHRASES, _LONGEST_PHRASE = 3, 5


class Words(NamedTuple):
    """What is known of each of `[batch, tokens]`, before any is understood."""

    classes: tf.Tensor  # packed `Word` flags
    current: tf.Tensor  # it is in the utterance
    negated: tf.Tensor
    strange: tf.Tensor  # it is in the utterance, and is no everyday word, whole value or column's name


class Unread(NamedTuple):
    """`[batch, MOST_PHRASES]` phrases as they were typed, padded with empty texts."""

    phrases: tf.Tensor
    like_names: tf.Tensor


def strange_words(source: Source, classes: tf.Tensor) -> tf.Tensor:
    in_whole = tf.reduce_any(
        has(source.flags, MatchFlag.IN_VALUE, MatchFlag.IN_NEAR_VALUE, MatchFlag.IN_COLUMN_NAME), -1
    )
    # A tracker has met the words of the table's values, which does not make them everyday ones.
    familiar = has(classes, Word.EVERYDAY) | (has(classes, Word.KNOWN) & source.is_unmatched)
    return tf.strings.regex_full_match(source.tokens.words, r".*[\pL\pN].*") & ~in_whole & ~familiar


def find_unread(
    source: Source,
    words: Words,
    copied: tf.Tensor,
    held: tf.Tensor,
    asked: tf.Tensor,
    idle: tf.Tensor,
    index: Index,
    columns: Columns,
) -> Unread:
    """Args:
    copied: The tokens that went into a value.
    held: `[batch, columns, n]` texts that a mention of a cell may repeat.
    asked: The columns that the query does something with.
    idle: Nothing at all was understood, so any strange word may be what the user meant.
    """
    tokens, mentions, classes = source.tokens, source.mentions, words.classes
    is_number = tf.strings.regex_full_match(tokens.words, r"\d.*")
    is_unit = previous(copied & is_number)
    strange = words.strange & ~copied & ~is_unit

    lead = previous(classes, skipping=strange)
    opens_sentence = has(previous(classes), Word.MARKS) | (previous(tokens.words) == SEPARATOR)
    capitalised = tf.strings.regex_full_match(tokens.surface, r"\p{Lu}.*\p{Ll}.*") & ~opens_sentence
    after_name_lead = has(previous(classes, skipping=strange | has(classes, Word.ARTICLES)), Word.NAME_LEADS)
    # In "of the nearest Thai place", the word is a wish.
    after_name_lead &= ~following(copied)
    like_name = strange & ~is_number & (after_name_lead | capitalised | has(following(classes), Word.POSSESSIVE))
    like_wish = has(lead, Word.WISH_LEADS, Word.ARTICLES) | following(copied) | is_number | words.negated
    unknown = like_name | (strange & (like_wish | idle[:, None]))

    cells = index.cell(mentions.row, tf.range(len(columns)))
    repeats = tf.reduce_any(cells[..., None] == held[:, None], -1) & (mentions.kind >= Kind.NEAR)
    # A value that is turned away for another ("thai, not indian") has had its effect.
    repeats |= words.negated[..., None] & asked[:, None]
    accounted = copied | covered(tf.reduce_max(tf.where(repeats, mentions.length, 0), -1), LIVE_SPAN)
    in_value = has(source.flags, MatchFlag.IN_VALUE, MatchFlag.IN_NEAR_VALUE)
    naming = has(source.flags, MatchFlag.IN_COLUMN_NAME)
    dropped_value = tf.reduce_any(in_value, -1) & ~tf.reduce_any(naming, -1)
    dropped_column = tf.reduce_any(naming, -1) & ~tf.reduce_any(naming & (asked | columns.loose)[:, None], -1)
    dropped = (dropped_value | dropped_column) & words.current & ~accounted & ~has(classes, Word.EVERYDAY)
    return _phrases(unknown | dropped, like_name, source)


def _phrases(unread: tf.Tensor, like_name: tf.Tensor, source: Source) -> Unread:
    starts, real = compact(unread & ~previous(unread), MOST_PHRASES)
    places = tf.minimum(starts[..., None] + tf.range(_LONGEST_PHRASE), tf.shape(unread)[1] - 1)
    goes_on, like_name, surface, spaced = (
        tf.gather(field, places, batch_dims=1)
        for field in (unread, like_name, source.tokens.surface, source.tokens.spaced)
    )
    within = real[..., None] & (tf.cumsum(tf.cast(~goes_on, tf.int32), -1) == 0)
    phrases = tf.strings.reduce_join(tf.where(within, tf.where(spaced, " ", "") + surface, ""), 2)
    return Unread(
        tf.ensure_shape(tf.strings.strip(phrases), [None, MOST_PHRASES]), tf.reduce_any(within & like_name, -1)
    )
