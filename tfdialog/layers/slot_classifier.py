"""SBCN's requestable slot and response slot classifiers (sections 3.3 and 3.5)."""

from typing import Any

import keras
from keras import ops

from tfdialog.layers.attention import Attention
from tfdialog.layers.recurrence import GRU
from tfdialog.layers.tensors import Shape, Tensor, linear


@keras.saving.register_keras_serializable("tfdialog")
class SlotClassifier(keras.layers.Layer):
    """A one-step GRU that says yes or no for each slot, with the same weights for all (eq. 3 and 5).

        c = Attn(h_0 + e, memory)    h = GRU(c . e . d, h_0)    y = sigmoid(W_y h)

    Takes `[batch, slots, units]` slot embeddings e and initial states h_0, and the memory with its mask. Returns
    `[batch, slots]` logits and the states h. The response slot classifier also passes `query`, d_t, as
    `[batch, slots, query_size]`. Eq. 3 attends from h_0 alone, which would give every requestable slot the same
    context; this follows the paper's prose, where the slot's embedding attends too.

        logits, states = SlotClassifier(128)(slots, initial, memory, keep)
    """

    def __init__(self, units: int, query_size: int = 0, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.query_size = query_size
        self.attention = Attention(units, dtype=self.dtype_policy)
        self.gru = GRU(units, dtype=self.dtype_policy)

    def build(self, slots_shape: Shape | None = None) -> None:
        self.attention.build()
        self.gru.build((2 * self.units + self.query_size,))
        self.kernel = self.add_weight((self.units, 1), name="kernel")

    def call(
        self,
        slots: Tensor,
        initial: Tensor,
        memory: Tensor,
        keep: Tensor,
        query: Tensor | None = None,
        bias: Tensor | None = None,
    ) -> tuple[Tensor, Tensor]:
        context = self.attention.read(initial + slots, self.attention.prepare(memory, keep, bias))
        states = self.gru.step(ops.concatenate([context, slots, *([] if query is None else [query])], -1), initial)
        return ops.squeeze(linear(states, self.kernel), -1), states

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "query_size": self.query_size}
