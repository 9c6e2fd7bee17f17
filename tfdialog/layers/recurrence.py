"""Recurrent layers that run several lanes, such as a sequence's two directions, in one loop.

On a CPU a loop's overhead outweighs the arithmetic of a small cell, so these project their inputs before the loop
and need no mask: sequences are padded on the right, where nothing reads the result.
"""

from typing import Any

import keras
from keras import ops

from tfdialog.layers.tensors import Shape, Tensor, linear


class Recurrence(keras.layers.Layer):
    """The weights and loop that `GRU` and `LSTM` share.

    Inputs are `[batch, steps, features]` and the state `[batch, state_size]`. With several lanes, each has its own
    weights and both gain a leading axis of lanes.
    """

    gates: int
    state_parts: int

    def __init__(self, units: int, lanes: int = 1, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.lanes = lanes
        self.state_size = units * self.state_parts

    def build(self, inputs_shape: Shape) -> None:
        lanes = (self.lanes,) if self.lanes > 1 else ()
        width = self.gates * self.units
        self.kernel, self.recurrent_kernel = (
            self.add_weight((*lanes, rows, width), keras.initializers.RandomNormal(stddev=rows**-0.5), name=name)
            for name, rows in (("kernel", inputs_shape[-1] or 0), ("recurrent_kernel", self.units))
        )
        self.bias = self.add_weight((*lanes, 1, width), "zeros", name="bias")

    def call(self, inputs: Tensor, state: Tensor | None = None) -> Tensor:
        """Returns the outputs at every step."""
        lanes = (self.lanes,) if self.lanes > 1 else ()
        batch = ops.shape(inputs)[-3]
        # Steps come first before the projection widens the inputs, since moving axes costs by the byte.
        by_lane = ops.unstack(inputs, self.lanes) if lanes else [inputs]
        kernels = [self.kernel[lane] for lane in range(self.lanes)] if lanes else [self.kernel]
        by_lane = [
            linear(ops.transpose(lane, (1, 0, 2)), kernel) for lane, kernel in zip(by_lane, kernels, strict=True)
        ]
        projected = (ops.stack(by_lane, 1) if lanes else by_lane[0]) + self.bias
        if state is None:
            state = ops.zeros((*lanes, batch, self.state_size), self.compute_dtype)
        _, states = ops.scan(lambda carried, step: (self.advance(step, carried),) * 2, state, projected)
        return self.output_of(ops.moveaxis(states, 0, -2))

    def step(self, inputs: Tensor, state: Tensor) -> Tensor:
        """Returns the state after one step's inputs, which have no axis of steps."""
        return self.advance(self.project(inputs), state)

    def project(self, inputs: Tensor) -> Tensor:
        return self._times(inputs, self.kernel) + self.bias

    def advance(self, projected: Tensor, state: Tensor) -> Tensor:
        raise NotImplementedError

    def output_of(self, state: Tensor) -> Tensor:
        return state if self.state_parts == 1 else state[..., : self.units]

    def _times(self, inputs: Tensor, kernel: Tensor) -> Tensor:
        return ops.matmul(inputs, kernel) if self.lanes > 1 else linear(inputs, kernel)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "lanes": self.lanes}


@keras.saving.register_keras_serializable("tfdialog")
class GRU(Recurrence):
    """h' = z h + (1 - z) tanh(W_n x + r U_n h), with gates z and r = sigmoid(W x + U h)."""

    gates, state_parts = 3, 1

    def advance(self, projected: Tensor, state: Tensor) -> Tensor:
        update, reset, new = ops.split(projected, 3, -1)
        from_update, from_reset, from_new = ops.split(self._times(state, self.recurrent_kernel), 3, -1)
        candidate = ops.tanh(new + ops.sigmoid(reset + from_reset) * from_new)
        return candidate + ops.sigmoid(update + from_update) * (state - candidate)


@keras.saving.register_keras_serializable("tfdialog")
class LSTM(Recurrence):
    """c' = f c + i tanh(W_g x + U_g h) and h' = o tanh(c'). The state is h and c side by side."""

    gates, state_parts = 4, 2

    def advance(self, projected: Tensor, state: Tensor) -> Tensor:
        hidden, cell = ops.split(state, 2, -1)
        write, keep, new, read = ops.split(projected + self._times(hidden, self.recurrent_kernel), 4, -1)
        cell = ops.sigmoid(keep) * cell + ops.sigmoid(write) * ops.tanh(new)
        return ops.concatenate([ops.sigmoid(read) * ops.tanh(cell), cell], -1)
