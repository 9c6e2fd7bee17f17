"""Finder's layers: one over the tokens, and one over every pair of a token and a column, with the same weights for all.

There is no loop, so a turn is a few large operations.
"""

from typing import Any

import keras
import numpy as np
from keras import ops

from tfdialog.layers.tensors import Tensor, exclude, linear

HEADS = 4
_REACH = 8


class Affine(keras.layers.Layer):
    """A dense layer that is built at once, and takes inputs of any rank in one product."""

    def __init__(self, inputs: int, outputs: int, scale: float = 1.0, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        spread = keras.initializers.RandomNormal(stddev=scale * inputs**-0.5)
        self.kernel = self.add_weight((inputs, outputs), spread, name="kernel")
        self.bias = self.add_weight((outputs,), "zeros", name="bias")
        self.built = True

    def call(self, inputs: Tensor) -> Tensor:
        return linear(inputs, self.kernel) + self.bias


class Gaze(keras.layers.Layer):
    """Attention weights `[batch, HEADS, tokens, tokens]`, by content and by distance.

    The heads start out looking at the token before, the token after, the few before, and everything.
    """

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.width = units // 8
        self.queries_and_keys = Affine(units, 2 * HEADS * self.width, 0.5)
        offset = np.arange(-_REACH, _REACH + 1)
        start = np.stack([-3.0 * abs(offset + 1), -3.0 * abs(offset - 1), -0.7 * abs(offset + 2), 0.0 * offset], 1)
        self.distances = self.add_weight(start.shape, keras.initializers.Constant(start.clip(-8)), name="distances")
        self.built = True

    def call(self, states: Tensor, real: Tensor) -> Tensor:
        queries, keys = ops.split(_by_head(self.queries_and_keys(states), 2 * HEADS), 2, 1)
        position = ops.arange(ops.shape(states)[1], dtype="int32")
        distance = ops.clip(position[None] - position[:, None], -_REACH, _REACH) + _REACH
        scores = ops.matmul(queries, ops.transpose(keys, (0, 1, 3, 2))) * self.width**-0.5
        scores += ops.transpose(ops.take(self.distances, distance, axis=0), (2, 0, 1))
        return ops.softmax(scores + exclude(real, self.compute_dtype)[:, None, None], -1)


class TokenLayer(keras.layers.Layer):
    """A transformer layer on `[batch, tokens, units]` states."""

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.gaze, self.values, self.merge = Gaze(units), Affine(units, units), Affine(units, units, 0.5)
        self.widen, self.narrow = Affine(units, 2 * units), Affine(2 * units, units, 0.5)
        self.built = True

    def call(self, states: Tensor, real: Tensor) -> Tensor:
        normal = normalised(states)
        seen = ops.matmul(self.gaze(normal, real), _by_head(self.values(normal), HEADS))
        states += self.merge(ops.reshape(ops.transpose(seen, (0, 2, 1, 3)), ops.shape(states)))
        return states + self.narrow(ops.relu(self.widen(normalised(states))))


class CellLayer(keras.layers.Layer):
    """Updates `[batch, tokens, columns, cell_units]` states, which are 0 where there is no token or no column.

    Each learns of its own column at the tokens that its token attends to; of its token's strongest column, with which
    it competes; and of its column's strongest token.
    """

    def __init__(self, units: int, cell_units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        hidden = 3 * cell_units // 2
        self.gaze, self.values = Gaze(units), Affine(cell_units, cell_units // HEADS)
        self.of_cell = Affine(2 * cell_units, hidden, 0.8)
        self.of_token, self.of_column = (Affine(units + cell_units, hidden, 0.4) for _ in range(2))
        self.narrow = Affine(hidden, cell_units, 0.5)
        self.built = True

    def call(self, cells: Tensor, tokens: Tensor, columns: Tensor, real: Tensor) -> Tensor:
        batch, count, width, units = ops.shape(cells)
        weights = ops.reshape(self.gaze(tokens, real), (batch, HEADS * count, count))
        seen = ops.matmul(weights, ops.reshape(self.values(cells), (batch, count, width * (units // HEADS))))
        seen = ops.transpose(ops.reshape(seen, (batch, HEADS, count * width, units // HEADS)), (0, 2, 1, 3))
        hidden = self.of_cell(ops.concatenate([cells, ops.reshape(seen, (batch, count, width, units))], -1))
        hidden += self.of_token(ops.concatenate([tokens, strongest(cells, 2)], -1))[:, :, None]
        hidden += self.of_column(ops.concatenate([columns, strongest(cells, 1)], -1))[:, None]
        return cells + self.narrow(ops.relu(hidden))


def normalised(states: Tensor) -> Tensor:
    return states * ops.rsqrt(ops.mean(ops.square(states), -1, keepdims=True) + 1e-4)


def strongest(cells: Tensor, axis: int) -> Tensor:
    return ops.max(cells, axis)


def _by_head(states: Tensor, heads: int) -> Tensor:
    batch, count, units = ops.shape(states)
    return ops.transpose(ops.reshape(states, (batch, count, heads, units // heads)), (0, 2, 1, 3))
