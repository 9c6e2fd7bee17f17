"""The attention that both papers use."""

from typing import Any, NamedTuple

import keras
from keras import ops

from tfdialog.layers.tensors import Shape, Tensor, exclude, linear


class Attended(NamedTuple):
    """A memory made ready for many queries."""

    keys: Tensor  # [batch, units, places]
    values: Tensor  # [batch, places, units]
    bias: Tensor  # [batch, 1 or queries, places]


@keras.saving.register_keras_serializable("tfdialog")
class Attention(keras.layers.Layer):
    """Attn(q, {h_i}) = sum_i softmax_i(q . W h_i) h_i, Luong's general form.

    Queries are `[batch, queries, units]`, the memory `[batch, places, units]` and its mask `[batch, places]`.

        context = Attention(128)(queries, memory, keep)
    """

    def __init__(self, units: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units

    def build(self, queries_shape: Shape | None = None) -> None:
        initializer = keras.initializers.RandomNormal(stddev=0.5 / self.units**0.5)
        self.kernel = self.add_weight((self.units, self.units), initializer, name="kernel")

    def call(self, queries: Tensor, memory: Tensor, keep: Tensor) -> Tensor:
        return self.read(queries, self.prepare(memory, keep))

    def prepare(self, memory: Tensor, keep: Tensor, bias: Tensor | None = None) -> Attended:
        """Does the work that does not depend on the query. `bias` is added to the scores."""
        excluded = exclude(keep, self.compute_dtype)[:, None]
        keys = ops.transpose(linear(memory, self.kernel), (0, 2, 1))
        return Attended(keys, memory, excluded if bias is None else excluded + bias)

    def read(self, queries: Tensor, memory: Attended) -> Tensor:
        return ops.matmul(ops.softmax(ops.matmul(queries, memory.keys) + memory.bias), memory.values)

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units}
