"""SBCN's agent response decoder (section 3.6)."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import keras
import numpy as np
from keras import ops

from tfdialog.layers.attention import Attended, Attention
from tfdialog.layers.recurrence import GRU
from tfdialog.layers.tensors import Shape, Tensor, linear


class ResponseSource(NamedTuple):
    """What the response decoder attends to and copies from."""

    encoder: Attended
    belief: Attended
    copy_keys: Tensor


@keras.saving.register_keras_serializable("tfdialog")
class ResponseDecoder(keras.layers.Layer):
    """A GRU that attends to the encoder and the belief state, and copies slots and values (eq. 8 to 10).

        h_j = GRU(c^E . c^B . e_j, h_{j-1})    logits = W_g h_j + b + P^C tanh(W_c h^y) . h_j

    Inputs e are `[batch, steps, units]`, with the query's result d_t already added; the logits are
    `[batch, steps, vocabulary_size]`. `copy_ids` gives the token that each copyable state h^y stands for.

    With `feed_attention`, as in the paper, the contexts come from h_{j-1} and enter the GRU. Without it they come
    from h_j and join it in the output, tanh(W (h_j . c^E . c^B)), so that training attends for all steps at once.

        decoder = ResponseDecoder(128, 500, copy_ids)
        logits = decoder(inputs, last, decoder.prepare(states, keep, belief, belief_keep, copyable, probability))
    """

    def __init__(
        self,
        units: int,
        vocabulary_size: int,
        copy_ids: Sequence[int],
        feed_attention: bool = False,
        dropout: float = 0.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.units = units
        self.vocabulary_size = vocabulary_size
        self.copy_ids = tuple(copy_ids)
        self.feed_attention = feed_attention
        self.encoder_attention = Attention(units, dtype=self.dtype_policy)
        self.belief_attention = Attention(units, dtype=self.dtype_policy)
        self.gru = GRU(units, dtype=self.dtype_policy)
        self.dropout = keras.layers.Dropout(dropout, dtype=self.dtype_policy)

    def build(self, inputs_shape: Shape | None = None) -> None:
        self.encoder_attention.build()
        self.belief_attention.build()
        self.gru.build(((3 if self.feed_attention else 1) * self.units,))
        if not self.feed_attention:
            self.join_kernel = self.add_weight((3 * self.units, self.units), name="join_kernel")
        self.generate_kernel = self.add_weight((self.units, self.vocabulary_size), name="generate_kernel")
        self.generate_bias = self.add_weight((self.vocabulary_size,), "zeros", name="generate_bias")
        self.copy_kernel = self.add_weight((self.units, self.units), name="copy_kernel")

    def prepare(
        self, memory: Tensor, keep: Tensor, belief: Tensor, belief_keep: Tensor, copyable: Tensor, probability: Tensor
    ) -> ResponseSource:
        """Takes the encoder's and the belief's states with their masks, and the copyable states with their P^C."""
        if not self.built:
            self.build()
        copy_keys = ops.tanh(linear(copyable, self.copy_kernel)) * probability[..., None]
        return ResponseSource(
            self.encoder_attention.prepare(memory, keep),
            self.belief_attention.prepare(belief, belief_keep),
            ops.transpose(copy_keys, (0, 2, 1)),
        )

    def call(self, inputs: Tensor, initial: Tensor, source: ResponseSource, training: bool = False) -> Tensor:
        if self.feed_attention:
            _, states = ops.scan(
                lambda state, step: (self._advance(step, state, source),) * 2, initial, ops.moveaxis(inputs, 1, 0)
            )
            states = ops.moveaxis(states, 0, 1)
        else:
            states = self.gru(inputs, initial)
        outputs = self._outputs(states, states, source)
        if training:
            outputs = self.dropout(outputs, training=True)
        return self._logits(outputs, ops.matmul(outputs, source.copy_keys))

    def step(self, inputs: Tensor, state: Tensor, source: ResponseSource) -> tuple[Tensor, Tensor]:
        """Returns the next token's logits and the state, from `[batch, units]` inputs."""
        state = self._advance(inputs, state, source)
        outputs = self._outputs(state, ops.expand_dims(state, 1), source)
        return self._logits(outputs, ops.squeeze(ops.matmul(ops.expand_dims(outputs, 1), source.copy_keys), 1)), state

    def _contexts(self, states: Tensor, queries: Tensor, source: ResponseSource) -> Tensor:
        contexts = [
            self.encoder_attention.read(queries, source.encoder),
            self.belief_attention.read(queries, source.belief),
        ]
        joined = ops.concatenate(contexts, -1)
        return joined if len(states.shape) == 3 else ops.squeeze(joined, 1)

    def _advance(self, inputs: Tensor, state: Tensor, source: ResponseSource) -> Tensor:
        if self.feed_attention:
            inputs = ops.concatenate([self._contexts(state, ops.expand_dims(state, 1), source), inputs], -1)
        return self.gru.step(inputs, state)

    def _outputs(self, states: Tensor, queries: Tensor, source: ResponseSource) -> Tensor:
        if self.feed_attention:
            return states
        return ops.tanh(
            linear(ops.concatenate([states, self._contexts(states, queries, source)], -1), self.join_kernel)
        )

    def _logits(self, outputs: Tensor, copy_scores: Tensor) -> Tensor:
        to_tokens = np.equal.outer(self.copy_ids, np.arange(self.vocabulary_size)).astype("float32")
        copied = linear(copy_scores, ops.cast(to_tokens, self.compute_dtype))
        return linear(outputs, self.generate_kernel) + self.generate_bias + copied

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {
            "units": self.units,
            "vocabulary_size": self.vocabulary_size,
            "copy_ids": self.copy_ids,
            "feed_attention": self.feed_attention,
            "dropout": self.dropout.rate,
        }
