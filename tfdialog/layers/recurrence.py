"""Recurrent layers that run several lanes, such as a sequence's two directions, in one loop.

On a CPU a loop's overhead outweighs the arithmetic of a small cell, so these project their inputs before the loop
and need no mask: sequences are padded on the right, where nothing reads the result.
"""

from typing import Any

import keras
from keras import ops

from tfdialog.layers.tensors import Shape, Tensor, linear

Kernels = tuple[list[Tensor], list[Tensor]]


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
        by_lane = [ops.transpose(lane, (1, 0, 2)) for lane in self._apart(inputs)]
        # A bias's gradient is summed far sooner before the lanes are stacked.
        parts = zip(by_lane, self._apart(self.kernel), self._apart(self.bias), strict=True)
        projected = self._together([linear(lane, kernel) + bias for lane, kernel, bias in parts], 1)
        if state is None:
            state = ops.zeros((*lanes, batch, self.state_size), self.compute_dtype)
        kernels = self._apart(self.recurrent_kernel)
        _, states = ops.scan(lambda carried, step: (self._next(step, carried, kernels),) * 2, state, projected)
        return ops.moveaxis(self.output_of(states), 0, -2)

    def step(self, inputs: Tensor, state: Tensor, kernels: Kernels | None = None) -> Tensor:
        """Returns the state after one step's inputs, which have no axis of steps."""
        kernel, recurrent_kernel = kernels or self.lane_kernels()
        return self._next(self._times(self._apart(inputs), kernel) + self.bias, state, recurrent_kernel)

    def lane_kernels(self) -> Kernels:
        """For `step` in a loop. Parted inside one, XLA would fuse them into products that are ten times slower."""
        return self._apart(self.kernel), self._apart(self.recurrent_kernel)

    def advance(self, projected: Tensor, recurrent: Tensor, state: Tensor) -> Tensor:
        """Returns the next state, given W x + b and U h."""
        raise NotImplementedError

    def output_of(self, state: Tensor) -> Tensor:
        return state if self.state_parts == 1 else ops.split(state, 2, -1)[0]

    def _next(self, projected: Tensor, state: Tensor, kernels: list[Tensor]) -> Tensor:
        return self.advance(projected, self._times(self._apart(self.output_of(state)), kernels), state)

    def _apart(self, tensor: Tensor) -> list[Tensor]:
        return ops.unstack(ops.convert_to_tensor(tensor), self.lanes) if self.lanes > 1 else [tensor]

    def _times(self, lanes: list[Tensor], kernels: list[Tensor]) -> Tensor:
        # One product per lane, because oneDNN sets up a batched product afresh at every step.
        return self._together([linear(lane, kernel) for lane, kernel in zip(lanes, kernels, strict=True)], 0)

    def _together(self, lanes: list[Tensor], axis: int) -> Tensor:
        return ops.stack(lanes, axis) if self.lanes > 1 else lanes[0]

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "lanes": self.lanes}


@keras.saving.register_keras_serializable("tfdialog")
class GRU(Recurrence):
    """h' = z h + (1 - z) tanh(W_n x + r U_n h), with gates z and r = sigmoid(W x + U h)."""

    gates, state_parts = 3, 1

    def advance(self, projected: Tensor, recurrent: Tensor, state: Tensor) -> Tensor:
        update, reset, new = ops.split(projected, 3, -1)
        from_update, from_reset, from_new = ops.split(recurrent, 3, -1)
        candidate = ops.tanh(new + ops.sigmoid(reset + from_reset) * from_new)
        return candidate + ops.sigmoid(update + from_update) * (state - candidate)


@keras.saving.register_keras_serializable("tfdialog")
class LSTM(Recurrence):
    """c' = f c + i tanh(W_g x + U_g h) and h' = o tanh(c'). The state is h and c side by side."""

    gates, state_parts = 4, 2

    def advance(self, projected: Tensor, recurrent: Tensor, state: Tensor) -> Tensor:
        write, keep, new, read = ops.split(projected + recurrent, 4, -1)
        cell = ops.sigmoid(keep) * ops.split(state, 2, -1)[1] + ops.sigmoid(write) * ops.tanh(new)
        return ops.concatenate([ops.sigmoid(read) * ops.tanh(cell), cell], -1)
