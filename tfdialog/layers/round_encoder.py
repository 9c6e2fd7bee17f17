"""IR-Net's contextual dialogue history encoder (section 2.1)."""

from typing import Any

import keras
from keras import ops

from tfdialog.layers.input_encoder import both_ways
from tfdialog.layers.recurrence import LSTM
from tfdialog.layers.tensors import Shape, Tensor, select


@keras.saving.register_keras_serializable("tfdialog")
class RoundEncoder(keras.layers.Layer):
    """A BiLSTM over each round of a dialogue, which starts from the state that the round before ended in (eq. 3).

    Takes `[batch, tokens, features]` padded on the right, and each token's round, counted from 1 with 0 for padding.
    Returns the `[batch, tokens, units]` states, and both directions' last state. The paper does not say what the
    backward direction carries over; here it reads each round from its end and carries its own state on.

        states, last = RoundEncoder(128)(embedded, rounds)
    """

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.lstm = LSTM(units // 2, lanes=2, dtype=self.dtype_policy)

    def build(self, inputs_shape: Shape) -> None:
        self.lstm.build(inputs_shape)

    def call(self, inputs: Tensor, rounds: Tensor) -> tuple[Tensor, Tensor]:
        real = rounds > 0
        position = ops.arange(ops.shape(inputs)[1], dtype="int32")
        start = ops.sum(ops.cast((rounds[:, None] < rounds[..., None]) & real[:, None], "int32"), -1)
        stop = ops.sum(ops.cast((rounds[:, None] <= rounds[..., None]) & real[:, None], "int32"), -1)
        states = both_ways(self.lstm, inputs, ops.where(real, start + stop - 1 - position, position))
        forward, backward = ops.split(states, 2, -1)
        last = [select(forward, ops.maximum(ops.max(stop, 1) - 1, 0)), select(backward, ops.max(start, 1))]
        return states, ops.concatenate(last, -1)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}
