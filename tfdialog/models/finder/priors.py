"""Holds the network's logits to the evidence. On a table unlike any that it has met, it may be sure without any."""

import numpy as np
import tensorflow as tf

from tfdialog.language.headers import header_words
from tfdialog.layers.flags import has
from tfdialog.models.finder.features import LIKENESSES, CellFlag, Change, ColumnFlag, Likeness, Role, Tag, TokenFlag
from tfdialog.models.finder.preprocessor import Heard
from tfdialog.models.preprocessor import Tensors
from tfdialog.tables.columns import Columns
from tfdialog.tables.operands import Form

# Taken from a choice that nothing speaks for. Dialogues that teach that choice can still outweigh it.
_PENALTY = 8.0
# The least cosines at which a word may stand for a value, and for a yes/no column.
_LIKE_A_VALUE, _LIKE_A_FLAG = 0.3, 0.35
# A word gains this much for each unit of cosine by which one value stands out from the others.
_GAIN = 40.0


def grounded(logits: Tensors, features: Tensors, heard: Heard, columns: Columns) -> Tensors:
    cells, flags = features["token_cells"], features["token_flags"][..., None]
    likeness = tf.reshape(features["token_likeness"], tf.concat([tf.shape(cells), [LIKENESSES]], 0))
    value, runner_up = likeness[..., Likeness.VALUE], likeness[..., Likeness.RUNNER_UP]
    is_named = has(cells, CellFlag.IN_COLUMN_NAME)
    is_wished = has(features["turn_columns"], ColumnFlag.WISHED, ColumnFlag.WAS_REQUESTED)
    form = tf.gather(tf.pad(heard.operands.form, [[0, 0], [0, 0], [0, 1]]), heard.chosen, axis=2, batch_dims=1)
    is_read = ~tf.math.is_nan(tf.pad(heard.operands.low, [[0, 0], [0, 0], [0, 1]]))
    is_read = tf.gather(is_read, heard.chosen, axis=2, batch_dims=1)

    is_guess = ~is_read & ~has(cells, CellFlag.BEGINS_MENTION)
    is_far = is_guess & ((value < _LIKE_A_VALUE) | has(flags, TokenFlag.IS_NOUN))
    # The pieces of an acronym say nothing of what it stands for.
    is_far |= is_guess & has(flags, TokenFlag.IN_CAPITALS) & (features["token_pieces"][..., 1:2] > 0)
    is_stray = is_read & (form == Form.NUMBER) & ~has(cells, CellFlag.NEAR_RANGE, CellFlag.IN_ITS_UNIT)
    is_stray &= ~tf.reduce_any(is_named, 1, keepdims=True)
    is_weekday = is_read & (form == Form.WEEKDAY) & has(flags, TokenFlag.NEGATED)
    # "Old price" is meant only if it is named more fully than "price" is.
    longest = tf.pad(tf.reduce_max(heard.mentions.named, 1), [[0, 0], [0, 1]])
    is_unmeant = tf.gather(longest < _words_needed(columns), heard.chosen, batch_dims=1) & ~is_wished
    against = (
        (is_far[..., None] & _roles(Role.IS, Role.NOT))
        | (is_stray[..., None] & _roles(Role.IS))
        | (is_weekday[..., None] & ~_roles(Role.IS, Role.NOT))
        | is_unmeant[:, None, :, None]
    )
    # Only a word that would be passed over in silence gains. One taken for a value that the table lacks stays that.
    others = tf.concat([logits["tags"], tf.reduce_max(logits["roles"], -1)], -1)
    is_passed_over = heard.strange & (tf.argmax(others, -1) == Tag.NONE)
    stands_out = tf.where(is_guess & ~is_far & is_passed_over[..., None], value - runner_up, 0.0)
    roles = _less(logits["roles"], against) + _GAIN * stands_out[..., None] * _roles(Role.IS).astype("float32")

    words = tf.reduce_max(likeness[..., Likeness.HEADER : Likeness.VALUE], -1)
    said = tf.reduce_max(tf.where(is_named, 1.0, words), 1)
    is_truth = np.isin(list(Change), [Change.YES, Change.NO])
    return logits | {
        "roles": roles,
        "changes": _less(logits["changes"], (said < _LIKE_A_FLAG)[..., None] & is_truth),
        "orders": _less(logits["orders"], is_unmeant[..., None] & (np.arange(logits["orders"].shape[-1]) > 0)),
    }


def _less(logits: tf.Tensor, against: tf.Tensor) -> tf.Tensor:
    return tf.where(against, logits - _PENALTY, logits)


def _roles(*roles: Role) -> np.ndarray:
    return np.isin(list(Role), roles)


def _words_needed(columns: Columns) -> np.ndarray:
    """Returns, for each amount whose header only qualifies another's, how many of its words must be said."""
    headers = [frozenset(header_words(name)) for name in columns.names]
    amounts = {header for header, numeric in zip(headers, columns.numeric, strict=True) if numeric and header}
    parts = {end for ends in columns.schema.pairs.values() for end in ends}
    needed = [
        len(header) * (header in amounts and name not in parts and any(other < header for other in amounts))
        for name, header in zip(columns.names, headers, strict=True)
    ]
    return np.array([*needed, 0], "int32")
