"""What each token is taken for: first whose it is, and then in which role."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.models.finder.features import Role, Tag
from tfdialog.models.finder.preprocessor import Heard
from tfdialog.models.preprocessor import Tensors
from tfdialog.tables.mentions import LIVE_SPAN
from tfdialog.tables.phrases import Kind
from tfdialog.text.sequences import covered, pick, previous, running

# A second column is a close reading from this share of the first one's probability.
CLOSE = 0.6
_LONGEST_RUN = 80


class Tagged(NamedTuple):
    """`[batch, tokens]` readings."""

    tag: tf.Tensor  # `Tag.NONE` if it is a column's
    column: tf.Tensor  # or -1
    role: tf.Tensor
    length: tf.Tensor  # of the mention that begins there, or 1
    rival: tf.Tensor  # a column that is nearly as likely, or -1


def tag(logits: Tensors, heard: Heard) -> Tagged:
    shares = tf.nn.softmax(tf.concat([logits["tags"], tf.reduce_logsumexp(logits["roles"], -1)], -1))
    (share, next_share), (best, next_best) = (tf.unstack(each, 2, -1) for each in tf.math.top_k(shares, 2))
    # Any reading beats none, if they outweigh it together.
    is_outweighed = (best == Tag.NONE) & (share < 0.5)
    best = tf.where(heard.tokens.words == "", Tag.NONE, tf.where(is_outweighed, next_best, best))
    place, next_place = (tf.maximum(each - len(Tag), 0) for each in (best, next_best))
    column = tf.where(best >= len(Tag), tf.gather(heard.chosen, place, batch_dims=1), -1)
    role = tf.argmax(tf.gather(logits["roles"], place, batch_dims=2), -1, tf.int32)

    kind, length = (pick(each, own_column(column, heard)) for each in (heard.mentions.kind, heard.mentions.length))
    length = tf.where((column >= 0) & (role != Role.TYPED) & (kind > Kind.NONE), length, 1)
    # In "latin american", a word of a value that the table lacks makes the mention after it a part of that value.
    goes_on = previous((role == Role.TYPED) & heard.strange) & (previous(column) == column) & (column >= 0)
    role = tf.where(goes_on & (length == 1), Role.TYPED, role)
    is_inside = covered(length, LIVE_SPAN, skip=1)
    is_close = ~is_outweighed & (next_best >= len(Tag)) & (next_share >= CLOSE * share)
    return Tagged(
        tag=tf.where((best >= len(Tag)) | is_inside, Tag.NONE, best),
        column=tf.where(is_inside, -1, column),
        role=role,
        length=length,
        rival=tf.where(is_close, tf.gather(heard.chosen, next_place, batch_dims=1), -1),
    )


def own_column(column: tf.Tensor, heard: Heard) -> tf.Tensor:
    """Returns a column of the table for each token, so that its fields can be picked."""
    return tf.clip_by_value(column, 0, heard.mentions.kind.shape[2] - 1)


def runs(within: tf.Tensor, heard: Heard, most: int, texts: tf.Tensor | None = None) -> tf.Tensor:
    """Returns the first few runs of tokens as they were typed, or in other texts."""
    texts = heard.tokens.surface if texts is None else texts
    run, batch = running(within & ~previous(within)) - 1, tf.shape(within)[0]
    segments = tf.where(within & (run < most), tf.range(batch)[:, None] * most + run, batch * most)
    spaced = tf.where(heard.tokens.spaced & (texts != ""), " ", "") + texts
    joined = tf.strings.unsorted_segment_join(tf.reshape(spaced, [-1]), tf.reshape(segments, [-1]), batch * most + 1)
    return tf.reshape(
        tf.strings.strip(tf.strings.substr(joined[:-1], 0, _LONGEST_RUN, unit="UTF8_CHAR")), [batch, most]
    )
