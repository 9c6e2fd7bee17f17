"""TransR knowledge embeddings (IR-Net's appendix A.2)."""

from typing import Any

import keras
import numpy as np
from keras import ops

from tfdialog.layers.tensors import Shape, Tensor, linear


@keras.saving.register_keras_serializable("tfdialog")
class TransR(keras.Model):
    """f_r(h, t) = |M_r e_h + e_r - M_r e_t|, trained by the loss max(margin + f(true) - f(corrupted), 0) (eq. 22, 23).

    Takes `[batch, 3]` ids of head, relation and tail, and returns `[batch]` distances. In training it adds its own
    loss, with `negatives` copies of each triple whose head or tail is replaced at random. Entities have length 1.
    The loss is summed over the negatives and averaged over the batch.

        model = TransR(entities=1000, relations=8, units=128)
        model.compile("adam")
        model.fit(triples)
    """

    def __init__(
        self, entities: int, relations: int, units: int, margin: float = 1.0, negatives: int = 3, **kwargs: Any
    ) -> None:
        super().__init__(**kwargs)
        self.entities, self.relations, self.units = entities, relations, units
        self.margin, self.negatives = margin, negatives
        self.seeds = keras.random.SeedGenerator()
        initializer = keras.initializers.RandomNormal(stddev=units**-0.5)
        self.entity_vectors = self.add_weight((entities, units), initializer, name="entities")
        self.relation_vectors = self.add_weight((relations, units), "glorot_uniform", name="relations")
        identities = np.tile(np.eye(units, dtype="float32"), (1, relations))
        self.projections = self.add_weight(identities.shape, "zeros", name="projections")
        self.projections.assign(identities)
        self.built = True

    def build(self, triples_shape: Shape) -> None:
        """The weights do not depend on the input."""

    def start_from(self, entities: np.ndarray, relations: np.ndarray) -> None:
        """Starts from a pretrained encoder's vectors (eq. 21), reduced to their `units` main directions."""
        vectors = np.concatenate([entities, relations])
        vectors = vectors - vectors.mean(0)
        vectors = vectors @ np.linalg.svd(vectors, full_matrices=False)[2][: self.units].T
        vectors = np.pad(vectors, ((0, 0), (0, self.units - vectors.shape[1])))
        vectors /= np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-6)
        self.entity_vectors.assign(vectors[: self.entities])
        self.relation_vectors.assign(vectors[self.entities :])

    def call(self, triples: Tensor, training: bool = False) -> Tensor:
        triples = ops.cast(triples, "int32")
        distances = self.distance(triples)
        if training:
            copies = ops.repeat(triples, self.negatives, 0)
            shape = (ops.shape(copies)[0], 1)
            replaced = ops.equal(2 * keras.random.randint(shape, 0, 2, seed=self.seeds), np.arange(3, dtype="int32"))
            corrupted = ops.where(replaced, keras.random.randint(shape, 0, self.entities, seed=self.seeds), copies)
            self.add_loss(self.margin_loss(distances, ops.reshape(self.distance(corrupted), (-1, self.negatives))))
        return distances

    def distance(self, triples: Tensor) -> Tensor:
        heads, relations, tails = ops.unstack(triples, 3, axis=1)
        gap = self.entity(heads) - self.entity(tails)
        projected = ops.reshape(linear(gap, self.projections), (-1, self.relations, self.units))
        projected = ops.sum(projected * ops.one_hot(relations, self.relations, dtype=self.compute_dtype)[..., None], 1)
        return ops.sqrt(ops.sum(ops.square(projected + ops.take(self.relation_vectors, relations, axis=0)), -1) + 1e-7)

    def entity(self, ids: Tensor) -> Tensor:
        return ops.normalize(ops.take(self.entity_vectors, ids, axis=0))

    def margin_loss(self, true: Tensor, corrupted: Tensor) -> Tensor:
        """Takes `[batch]` and `[batch, negatives]` distances."""
        return ops.mean(ops.sum(ops.relu(self.margin + true[:, None] - corrupted), 1))

    def get_config(self) -> dict[str, Any]:
        names = ("entities", "relations", "units", "margin", "negatives")
        return keras.layers.Layer.get_config(self) | {name: getattr(self, name) for name in names}
