"""IR-Net's external knowledge memory (section 2.2)."""

from typing import Any

import keras
from keras import ops

from tfdialog.layers.tensors import Shape, Tensor, dot, exclude, linear


@keras.saving.register_keras_serializable("tfdialog")
class MemoryNetwork(keras.layers.Layer):
    """k hops over a memory of history and table, with the global pointer (eq. 10 to 15).

        p^k = softmax(q^k . c^k)    q^{k+1} = q^k + sum_i p_i^k c_i^{k+1}    G = sigmoid(q^K . c^K)

    Takes `[batch, queries, units]` queries and a `[batch, places, units]` memory with its mask. Returns q^{K+1}, and
    the last hop's scores: the logits of G for the encoder's query, and of the pointer for the decoder's.

    Each C^k is a linear map of one memory, not a table of its own, so that it covers values never seen in training.
    The decoder's `global_pointer` (logits) multiplies each probability, where eq. 14 multiplies the score, since
    shrinking a negative score would raise its probability.

        read, scores = MemoryNetwork(128, hops=3)(queries, memory, keep)
    """

    def __init__(self, units: int, hops: int = 3, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units, self.hops = units, hops

    def build(self, queries_shape: Shape | None = None) -> None:
        self.kernels = [
            self.add_weight(
                (self.units,) * 2, keras.initializers.RandomNormal(stddev=0.25 / self.units**0.5), name=f"c{hop}"
            )
            for hop in range(self.hops + 1)
        ]

    def call(
        self, queries: Tensor, memory: Tensor, keep: Tensor, global_pointer: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        bias = exclude(keep, self.compute_dtype)
        if global_pointer is not None:
            bias += ops.log_sigmoid(global_pointer)
        for key, value in zip(self.kernels, self.kernels[1:], strict=False):
            # Mapping the few queries costs less than mapping the whole memory.
            scores = dot(linear(queries, ops.transpose(key)), memory) + bias[:, None]
            queries += linear(ops.matmul(ops.softmax(scores), memory), value)
        return queries, scores

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "hops": self.hops}
