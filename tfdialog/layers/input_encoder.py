"""SBCN's input encoder (section 3.1)."""

from typing import Any

import keras
from keras import ops

from tfdialog.layers.recurrence import GRU, Recurrence
from tfdialog.layers.tensors import Shape, Tensor, select


def both_ways(recurrence: Recurrence, inputs: Tensor, mirror: Tensor) -> Tensor:
    """Runs one lane in order and one in the order `mirror`, which is its own inverse, and joins their outputs."""
    forward, backward = ops.unstack(recurrence(ops.stack([inputs, select(inputs, mirror)])), 2)
    return ops.concatenate([forward, select(backward, mirror)], -1)


@keras.saving.register_keras_serializable("tfdialog")
class InputEncoder(keras.layers.Layer):
    """h^E = GRU(e(A_{t-1} . B_{t-1} . U_t)), over the embedded previous reply, previous state and utterance.

    Takes `[batch, tokens, features]` padded on the right, and `[batch, tokens]` marking the real tokens. Returns the
    `[batch, tokens, units]` states and the last of them, h_l. The paper's GRU reads one way; `bidirectional` gives
    half the units to a second that reads backwards, so that a value's state knows the word after it.

        states, last = InputEncoder(128)(embedded, keep)
    """

    def __init__(self, units: int, bidirectional: bool = True, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.bidirectional = bidirectional
        lanes = 1 + bidirectional
        self.gru = GRU(units // lanes, lanes, dtype=self.dtype_policy)

    def build(self, inputs_shape: Shape) -> None:
        self.gru.build(inputs_shape)

    def call(self, inputs: Tensor, keep: Tensor) -> tuple[Tensor, Tensor]:
        last = ops.maximum(ops.sum(ops.cast(keep, "int32"), 1) - 1, 0)
        if self.bidirectional:
            position = ops.arange(ops.shape(inputs)[1], dtype="int32")
            states = both_ways(self.gru, inputs, ops.where(keep, last[:, None] - position, position))
        else:
            states = self.gru(inputs)
        return states, select(states, last)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "bidirectional": self.bidirectional}
