"""What the two networks share."""

from typing import Any

import keras
from keras import ops

from tfdialog.decoding.greedy import Decoder, Search, State, greedy
from tfdialog.layers.tensors import Tensor

UNKNOWN_WORD = 1


class Embedder(keras.layers.Layer):
    """A layer with tables of embeddings, and dropout of both units and words."""

    def __init__(self, dropout: float, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.dropout = keras.layers.Dropout(dropout)
        self.seeds = keras.random.SeedGenerator()

    def table(self, name: str, rows: int, width: int, scale: float = 0.3) -> keras.Variable:
        return self.add_weight((rows, width), keras.initializers.RandomNormal(stddev=scale), name=name)

    def drop(self, inputs: Tensor, training: bool) -> Tensor:
        return self.dropout(inputs, training=True) if training else inputs

    def chance(self, shape: Any) -> Tensor:
        return keras.random.uniform(shape, seed=self.seeds)

    def hide(self, ids: Tensor, hidden: Tensor) -> Tensor:
        """Replaces words with the unknown word."""
        return ops.where(hidden & (ids > 0), UNKNOWN_WORD, ids)


class Network(Embedder):
    """A network whose stages each map a dictionary of tensors to another.

    Every stage is reached through `call`, since that is where Keras casts weights for mixed precision.
    """

    loss_weights: dict[str, float]

    def call(self, inputs: State, stage: str = "losses", training: bool = False, search: Search | None = None) -> State:
        """Runs a stage. `losses` gives each example's losses; `answer` gives a reply, by `search` if not greedily."""
        if stage == "losses":
            return self.losses(inputs, training)
        if stage == "answer":
            return self.answer(inputs, search or (lambda decoder, context: greedy(decoder(context))))
        return getattr(self, stage)(inputs)

    def answer(self, context: State, search: Search) -> State:
        return search(self.decoder, context)._asdict()

    def losses(self, features: State, training: bool) -> State:
        raise NotImplementedError

    def decoder(self, context: State) -> Decoder:
        raise NotImplementedError


def shift_right(sequence: Tensor) -> Tensor:
    """Delays `[batch, steps, ...]` by one step, so that each step sees the one before."""
    return ops.concatenate([ops.zeros_like(sequence[:, :1]), sequence[:, :-1]], 1)
