"""A model's turn as the functions that are served."""

from collections.abc import Callable
from typing import Any

import tensorflow as tf

from tfdialog.models import answering
from tfdialog.models.assistant import Assistant, Stages
from tfdialog.models.preprocessor import TEXTS, Tensors
from tfdialog.serving import protocol
from tfdialog.tables.index import Index


def signatures(model: Assistant, stages: Stages, index: Callable[[], Index], eager: bool = False) -> dict[str, Any]:
    """`index` gives the shared table's, inside a function. Unless `eager`, they are `tf.function`s."""
    turn, columns, formats = model.turn_by(stages), model.preprocessor.columns, model.preprocessor.formats

    def traced(inputs: int) -> Callable[..., Callable[..., Tensors]]:
        return (lambda function: function) if eager else tf.function(input_signature=[TEXTS] * inputs, autograph=False)

    @traced(3)
    def at_time(utterance: tf.Tensor, session: tf.Tensor, now: tf.Tensor) -> Tensors:
        return answering.answer_batch(turn, utterance, session, index(), now)

    @traced(2)
    def answer(utterance: tf.Tensor, session: tf.Tensor) -> Tensors:
        return at_time(utterance, session, tf.zeros_like(utterance))

    @traced(3)
    def answer_with_kb(utterance: tf.Tensor, session: tf.Tensor, kb: tf.Tensor) -> Tensors:
        return answering.answer_with_kb(turn, columns, formats, utterance, session, kb)

    return {protocol.DEFAULT_SIGNATURE: answer, protocol.TIME_SIGNATURE: at_time, protocol.KB_SIGNATURE: answer_with_kb}
