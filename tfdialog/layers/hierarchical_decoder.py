"""IR-Net's hierarchical response decoder (section 2.1)."""

from typing import Any

import keras
from keras import ops

from tfdialog.layers.recurrence import LSTM, Kernels
from tfdialog.layers.tensors import Shape, Tensor, linear


@keras.saving.register_keras_serializable("tfdialog")
class HierarchicalDecoder(keras.layers.Layer):
    """A coarse LSTM that writes words and column tags, and a fine one that asks the memory for each tag's value.

        coarse logits = W_1 [h, h']  (eq. 4)        fine query = W_2 [h, h', I]  (eq. 6 and 13)

    `call` runs both LSTMs over `[batch, steps, units]` inputs from a `[batch, units]` state, and returns their
    outputs. `words` and `query` take those with `contexts` attention contexts h' side by side.

    Eq. 8 takes whichever decoder is surer. Here the coarse one hands over by writing a tag, so that its masks can
    keep a reply grounded. The fine LSTM is fed the value last pointed to, as the paper feeds it the last memory read.
    Eq. 4 is linear; a tanh layer comes before the logits here.
    With `separate=False` one LSTM does both jobs, as in Table 5's ablations.

        decoder = HierarchicalDecoder(128, 500)
        coarse, fine = decoder(inputs, initial)
        logits, queries = decoder.words(coarse, context), decoder.query(fine, context, intention)
    """

    def __init__(
        self,
        units: int,
        vocabulary_size: int,
        contexts: int = 1,
        separate: bool = True,
        dropout: float = 0.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        self.units, self.vocabulary_size, self.contexts, self.separate = units, vocabulary_size, contexts, separate
        self.lstm = LSTM(units, 1 + separate, dtype=self.dtype_policy)
        self.dropout = keras.layers.Dropout(dropout, dtype=self.dtype_policy)

    def build(self, inputs_shape: Shape | None = None) -> None:
        self.lstm.build((self.units,))
        self.coarse_kernel = self.add_weight(((1 + self.contexts) * self.units, self.units), name="coarse_kernel")
        self.word_kernel = self.add_weight((self.units, self.vocabulary_size), name="word_kernel")
        self.word_bias = self.add_weight((self.vocabulary_size,), "zeros", name="word_bias")
        self.fine_kernel = self.add_weight(((2 + self.contexts) * self.units, self.units), name="fine_kernel")

    def call(self, inputs: Tensor, initial: Tensor) -> tuple[Tensor, Tensor]:
        return self._apart(self.lstm(self._each(inputs), self._lanes(self.start(initial))))

    def start(self, initial: Tensor) -> Tensor:
        """Returns the `[batch, lanes, size]` state that `step` takes."""
        return ops.stack([ops.concatenate([ops.tanh(initial), initial], -1)] * self.lstm.lanes, 1)

    def step(self, inputs: Tensor, state: Tensor, kernels: Kernels | None = None) -> tuple[Tensor, Tensor, Tensor]:
        """Returns both `[batch, 1, units]` outputs and the state, after `[batch, units]` inputs."""
        state = self.lstm.step(self._each(inputs), self._lanes(state), kernels)
        coarse, fine = self._apart(ops.expand_dims(self.lstm.output_of(state), -2))
        return coarse, fine, ops.transpose(state, (1, 0, 2)) if self.separate else ops.expand_dims(state, 1)

    def words(self, coarse: Tensor, context: Tensor, training: bool = False) -> Tensor:
        outputs = ops.tanh(linear(ops.concatenate([coarse, context], -1), self.coarse_kernel))
        return linear(self.dropout(outputs, training=True) if training else outputs, self.word_kernel) + self.word_bias

    def query(self, fine: Tensor, context: Tensor, intention: Tensor) -> Tensor:
        return linear(ops.concatenate([fine, context, intention], -1), self.fine_kernel)

    def _each(self, inputs: Tensor) -> Tensor:
        return ops.stack([inputs, inputs]) if self.separate else inputs

    def _lanes(self, state: Tensor) -> Tensor:
        return ops.transpose(state, (1, 0, 2)) if self.separate else ops.squeeze(state, 1)

    def _apart(self, outputs: Tensor) -> tuple[Tensor, Tensor]:
        return tuple(ops.unstack(outputs, 2)) if self.separate else (outputs, outputs)

    def get_config(self) -> dict[str, Any]:
        names = ("units", "vocabulary_size", "contexts", "separate")
        return super().get_config() | {name: getattr(self, name) for name in names} | {"dropout": self.dropout.rate}
