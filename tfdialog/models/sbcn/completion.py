"""Adding the details that the user asked for and the decoder left out, as the replies that it learned from often do."""

from collections.abc import Sequence

import tensorflow as tf

from tfdialog.decoding.greedy import PAD
from tfdialog.text.vocabulary import ReplyVocabulary


def without_closing_words(
    ids: tf.Tensor, is_value: tf.Tensor, wanted: tf.Tensor, vocabulary: ReplyVocabulary
) -> tf.Tensor:
    """Where `wanted`, drops the sentences after the last value, such as an offer of the very detail to be added."""
    after_values = tf.cumsum(tf.cast(is_value, tf.int32), 1, reverse=True) == 0
    stops = tf.cast(after_values & vocabulary.ends_sentence(ids) & (ids != PAD), tf.int32)
    return tf.where(wanted[:, None] & (tf.cumsum(stops, 1, exclusive=True) > 0), PAD, ids)


def add_details(
    replies: tf.Tensor, owed: tf.Tensor, values: tf.Tensor, columns: Sequence[str], english: bool
) -> tf.Tensor:
    """Ends each reply with a sentence for each of the `[batch, columns]` values that it owes."""
    openings = tf.constant([f" The {name.lower()} is " if english else f" {name}: " for name in columns])
    added = tf.strings.reduce_join(
        tf.where(owed, openings + tf.strings.regex_replace(values, r"([^.!?])$", r"\1."), ""), 1
    )
    return tf.where(added == "", replies, tf.strings.regex_replace(replies, r"([^\pP]|\))$", r"\1.") + added)
