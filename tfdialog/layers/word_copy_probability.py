"""SBCN's word copy probability (section 3.6)."""

import keras
from keras import ops

from tfdialog.layers.tensors import Tensor


@keras.saving.register_keras_serializable("tfdialog")
class WordCopyProbability(keras.layers.Layer):
    """P^C (eq. 7): y^R for a requestable slot's name, y^S for a response slot, 1 for a value in the state.

    Takes the two classifiers' `[batch, slots]` logits and which informable slots have a value, and returns their
    probabilities side by side. Every other word has probability 0, so it is left out.

        probability = WordCopyProbability()(request_logits, response_logits, informed)
    """

    def call(self, request_logits: Tensor, response_logits: Tensor, informed: Tensor) -> Tensor:
        parts = [ops.sigmoid(request_logits), ops.sigmoid(response_logits), ops.cast(informed, self.compute_dtype)]
        return ops.concatenate(parts, -1)
