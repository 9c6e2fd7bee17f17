"""A turn on whatever a client sent, such that a bad entry never fails its batch."""

from collections.abc import Callable

import tensorflow as tf

from tfdialog.data.dialogue import MAX_UTTERANCE_BYTES
from tfdialog.models.preprocessor import Tensors
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index, build_index
from tfdialog.tables.kb import read_kb
from tfdialog.text import requests
from tfdialog.text import tokens as text
from tfdialog.text.sessions import session_error

# Answers clean utterances in sound sessions.
Turn = Callable[[tf.Tensor, tf.Tensor, Index], Tensors]


def answer(turn: Turn, utterance: tf.Tensor, session: tf.Tensor, index: Index, error: tf.Tensor | str = "") -> Tensors:
    """A bad entry gets an error, and its session back if that was sound."""
    broken = session_error(session)
    session = tf.where(broken == "", session, "")
    error = requests.first_error(requests.text_error(utterance, "utterance", MAX_UTTERANCE_BYTES), broken, error)
    sound = error == ""
    said, past = (_not_empty(tf.where(sound, part, "")) for part in (utterance, session))
    outputs = turn(text.clean(said), past, index)
    outputs = {name: tensor[: tf.size(utterance)] for name, tensor in outputs.items()}
    return outputs | {
        "response": tf.where(sound, outputs["response"], ""),
        "session": tf.where(sound, outputs["session"], session),
        "state": tf.where(sound, outputs["state"], "{}"),
        "error": error,
    }


def answer_with_kb(turn: Turn, columns: Columns, utterance: tf.Tensor, session: tf.Tensor, kb: tf.Tensor) -> Tensors:
    """Like `answer`, from each conversation's own tab-separated rows."""
    cells, error = read_kb(_not_empty(kb), columns)
    return answer(turn, utterance, session, build_index(cells, columns), error)


def _not_empty(texts: tf.Tensor) -> tf.Tensor:
    """Gives an empty batch one blank entry, since a turn's reductions need one."""
    return tf.concat([texts, [""]], 0)[: tf.maximum(tf.size(texts), 1)]
