"""The output of SBCN's knowledge base query (section 3.4)."""

import keras
from keras import ops

from tfdialog.layers.tensors import Tensor


@keras.saving.register_keras_serializable("tfdialog")
class MatchCount(keras.layers.Layer):
    """d_t: `[batch]` numbers of matching rows as `[batch, 5]` one-hot vectors for 0, 1, 2, 3, and 4 or more."""

    size = 5

    def call(self, count: Tensor) -> Tensor:
        return ops.one_hot(ops.minimum(count, self.size - 1), self.size, dtype=self.compute_dtype)
