"""IR-Net's intention reasoning module (section 2.3)."""

from math import inf
from typing import Any, NamedTuple

import keras
from keras import ops

from tfdialog.layers.tensors import Shape, Tensor, dot, linear, select

SIMILARITIES = ("cosine", "dot", "scaled_dot")


class Chains(NamedTuple):
    """For each triple, the chains that end in it with the greatest and the least product of similarities.

    The second axis of each has twice the triples: place i + triples is triple i's least chain.
    """

    weights: Tensor  # [batch, 2 * triples, hops]: the product, for chains of each length
    previous: Tensor  # [batch, 2 * triples, hops]: the place of the chain one hop shorter; at first, the query
    summaries: Tensor  # [batch, 2 * triples, units]: eq. 19's sum along the full-length chain
    tails: Tensor  # [batch, triples, units], scaled for the similarity
    keep: Tensor  # [batch, triples]; all false where no query is conceptual


@keras.saving.register_keras_serializable("tfdialog")
class IntentionReasoning(keras.layers.Layer):
    """Finds the L triples that lead best from the history to the decoder's state (eq. 16 to 20).

        gamma = max phi(q_enc, h_1) phi(t_1, h_2) ... phi(t_L, q_dec)    I = gamma sum_l W^l phi(t_{l-1}, h_l) t_l

    Eq. 18 lists all n^L chains; dynamic programming finds the best in L n^2 steps. Two negative similarities make a
    positive product, so it keeps each triple's least product as well as its greatest.

    Where the paper is unclear or silent: the best chain is taken over all conceptual encoder positions; I is scaled by
    gamma, which is how q_dec gets a gradient; G filters a chain's last triple only, since its labels leave out the
    triples passed on the way; and joint reasoning fuses each triple with the mean of those that share its head or tail,
    however many they are, through one matrix for W_t and W_r; the fused triple is what I sums, while links
    compare each triple's own ends. With no conceptual token or no triple, the result is the attention context (eq. 20).

        reasoning = IntentionReasoning(128, hops=3)
        chains = reasoning.chains(history, conceptual, heads, relations, tails, keep, together)
        intention, gamma = reasoning(decoder_states, chains, context)
    """

    def __init__(self, units: int, hops: int = 3, similarity: str = "cosine", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        if similarity not in SIMILARITIES:
            raise ValueError(f"similarity must be one of {SIMILARITIES}, not {similarity!r}")
        self.units, self.hops, self.similarity = units, hops, similarity
        self.joint_kernel = self.add_weight((4 * units, units), name="joint_kernel")
        self.hop_kernel = self.add_weight((hops * units, units), name="hop_kernel")

    def build(self, queries_shape: Shape | None = None) -> None:
        """The weights do not depend on the input."""

    def scaled(self, vectors: Tensor) -> Tensor:
        """Scales vectors so that phi is their dot product."""
        if self.similarity == "cosine":
            return vectors * ops.rsqrt(ops.sum(ops.square(vectors), -1, keepdims=True) + 1e-4)
        return vectors * self.units**-0.25 if self.similarity == "scaled_dot" else vectors

    def intention(self, queries: Tensor, heads: Tensor, tails: Tensor) -> Tensor:
        """The intention mechanism, phi(q, e_h) e_t (eq. 16), for queries and triples that pair up."""
        return ops.sum(self.scaled(queries) * self.scaled(heads), -1, keepdims=True) * tails

    def join(self, relations: Tensor, tails: Tensor, together: Tensor) -> Tensor:
        """Joint reasoning (eq. 17). `together`, `[batch, triples, triples]`, says which share a head or a tail."""
        together = ops.cast(together, self.compute_dtype)
        own = ops.concatenate([relations, tails], -1)
        shared = ops.matmul(together / ops.maximum(ops.sum(together, -1, keepdims=True), 1), own)
        return linear(ops.concatenate([own, shared], -1), self.joint_kernel)

    def chains(
        self,
        history: Tensor,
        conceptual: Tensor,
        heads: Tensor,
        relations: Tensor,
        tails: Tensor,
        keep: Tensor,
        together: Tensor,
    ) -> Chains:
        """Multi-hop reasoning, as far as it does not depend on the decoder."""
        joined = self.join(relations, tails, together)
        count, dtype = ops.shape(heads)[1], self.compute_dtype
        keep = keep & ops.any(conceptual, 1, keepdims=True)
        heads, tails, ends = self.scaled(heads), self.scaled(tails), self.scaled(history)
        links, between = dot(heads, ends), ops.tile(dot(heads, tails), (1, 1, 2))
        weight, valid = ops.ones_like(history[..., 0]), conceptual
        weights, previous, steps = [], [], []
        for _ in range(self.hops):
            products = ops.stop_gradient(links * weight[:, None])
            high, low = (ops.where(valid[:, None], products, bound) for bound in (-inf, inf))
            before = ops.cast(ops.concatenate([ops.argmax(high, -1), ops.argmin(low, -1)], 1), "int32")
            row = ops.tile(ops.arange(count, dtype="int32"), (2,)) * ops.shape(links)[2]
            link = select(ops.reshape(links, (ops.shape(links)[0], -1)), row + before)
            valid = ops.tile(keep, (1, 2))
            weight = select(weight, before) * link * ops.cast(valid, dtype)
            weights.append(weight)
            previous.append(before)
            steps.append(link)
            links = between

        summaries = None
        for before, link, kernel in zip(
            previous, steps, ops.split(ops.convert_to_tensor(self.hop_kernel), self.hops), strict=True
        ):
            step = link[..., None] * ops.tile(linear(joined, kernel), (1, 2, 1))
            summaries = step if summaries is None else step + select(summaries, before)
        return Chains(ops.stack(weights, -1), ops.stack(previous, -1), summaries, tails, keep)

    def call(
        self, queries: Tensor, chains: Chains, context: Tensor, global_pointer: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Returns I for `[batch, steps, units]` queries, and gamma for every chain, `[batch, steps, 2 * triples]`."""
        last = dot(self.scaled(queries), chains.tails)
        if global_pointer is not None:
            last *= ops.sigmoid(global_pointer)[:, None]
        gamma = ops.tile(last, (1, 1, 2)) * chains.weights[:, None, :, -1]
        best = ops.cast(ops.argmax(ops.where(ops.tile(chains.keep, (1, 2))[:, None], gamma, -inf), -1), "int32")
        weight = ops.sum(gamma * ops.one_hot(best, ops.shape(gamma)[-1], dtype=gamma.dtype), -1, keepdims=True)
        intention = weight * select(chains.summaries, best)
        return ops.where(ops.any(chains.keep, 1)[:, None, None], intention, context), gamma

    def get_config(self) -> dict[str, Any]:
        return super().get_config() | {"units": self.units, "hops": self.hops, "similarity": self.similarity}
