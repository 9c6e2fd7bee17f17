"""SBCN's informable slot value decoder (section 3.2)."""

from typing import Any, NamedTuple

import keras
from keras import ops

from tfdialog.layers.attention import Attended, Attention
from tfdialog.layers.recurrence import GRU
from tfdialog.layers.tensors import Shape, Tensor, linear


class CopySource(NamedTuple):
    """The encoder's states made ready for attention and copying."""

    attended: Attended
    copy_keys: Tensor


@keras.saving.register_keras_serializable("tfdialog")
class SlotValueDecoder(keras.layers.Layer):
    """One copy decoder per slot, all with the same weights (eq. 1).

        c_j = Attn(h_{j-1}, h^E)    h_j = GRU(c_j . e_j, h_{j-1})    phi_g = W_g h_j    phi_c = tanh(W_c h^E) . h_j

    Inputs e are `[batch, slots, steps, units]`, whose first step is each slot's own start symbol; every slot starts
    from the one `[batch, units]` state. Returns logits over the `vocabulary_size` generated tokens followed by the
    source's places, and the states. As in CopyNet, one softmax covers both, and a word's probability is the sum
    over its ways of being produced. `bias`, `[batch, slots, places]`, draws a slot's attention and copying to
    places that match its column; the paper has none. The attention is Luong's, as in the classifiers,
    where the paper has Bahdanau's.

        logits, states = SlotValueDecoder(128, 20)(inputs, last, states, keep)
    """

    def __init__(self, units: int, vocabulary_size: int, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.vocabulary_size = vocabulary_size
        self.attention = Attention(units, dtype=self.dtype_policy)
        self.gru = GRU(units, dtype=self.dtype_policy)

    def build(self, inputs_shape: Shape | None = None) -> None:
        self.attention.build()
        self.gru.build((2 * self.units,))
        self.generate_kernel = self.add_weight((self.units, self.vocabulary_size), name="generate_kernel")
        self.copy_kernel = self.add_weight((self.units, self.units), name="copy_kernel")

    def call(
        self, inputs: Tensor, initial: Tensor, memory: Tensor, keep: Tensor, bias: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        source = self.prepare(memory, keep, bias)
        state = ops.repeat(initial[:, None], inputs.shape[1], 1)
        logits, states = [], []
        for step_inputs in ops.unstack(inputs, axis=2):
            step_logits, state = self.step(step_inputs, state, source)
            logits.append(step_logits)
            states.append(state)
        return ops.stack(logits, 2), ops.stack(states, 2)

    def prepare(self, memory: Tensor, keep: Tensor, bias: Tensor | None = None) -> CopySource:
        copy_keys = ops.transpose(ops.tanh(linear(memory, self.copy_kernel)), (0, 2, 1))
        return CopySource(self.attention.prepare(memory, keep, bias), copy_keys)

    def step(self, inputs: Tensor, state: Tensor, source: CopySource) -> tuple[Tensor, Tensor]:
        """Advances every slot by one `[batch, slots, units]` input."""
        context = self.attention.read(state, source.attended)
        state = self.gru.step(ops.concatenate([context, inputs], -1), state)
        copy = ops.matmul(state, source.copy_keys) + source.attended.bias
        return ops.concatenate([linear(state, self.generate_kernel), copy], -1), state

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "vocabulary_size": self.vocabulary_size}
