"""Decoding a reply token by token, under the rules that hold for both models."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from keras import ops

from tfdialog.layers.tensors import NEVER, Tensor

PAD, END, UNKNOWN, FIRST_TAG = range(4)
MAX_REPLY = 56
_LOOP_WINDOW = MAX_REPLY // 2
_LONGEST_REPEAT = 4

State = dict[str, Tensor]


class Decoder(NamedTuple):
    """A network's decoding step over one batch.

    Attributes:
        state: What changes from step to step. `accept` sets two entries: `note`, which says where the token's value
            is to be found, and `fresh`, which says that the token gave a value that the reply had not given.
        predict: Returns the next token's float32 logits, and the state.
        accept: Returns the state after a token. Decoding begins with `accept(state, PAD)`.
    """

    state: State
    predict: Callable[[State], tuple[Tensor, State]]
    accept: Callable[[State, Tensor], State]


class Decoded(NamedTuple):
    """`[batch, MAX_REPLY]` tokens, with padding before and after, and each one's note."""

    ids: Tensor
    notes: Tensor


# Decodes a batch, given the function that makes a decoder for it.
Search = Callable[[Callable[[State], Decoder], State], Decoded]


def without_loops(decoder: Decoder, size: int, single: range) -> Decoder:
    """Bans special tokens, an empty reply and repetition.

    Unless a fresh value came between, no phrase may follow itself, no four tokens may recur within 28 steps, and a
    token in `single` may not recur within three.
    """
    period = np.arange(1, _LOOP_WINDOW + 1)
    longest = np.minimum(period, _LONGEST_REPEAT).astype("int32") - 1
    special = np.isin(np.arange(size), [PAD, UNKNOWN]).astype("float32") * 2 * NEVER
    batch = ops.shape(decoder.state["note"])[0]
    starts = ops.arange(batch, dtype="int32")[:, None] * size

    def predict(state: State) -> tuple[Tensor, State]:
        logits, state = decoder.predict(state)
        recent = state["recent"]
        too_soon = (recent >= single.start) & (recent < single.stop) & (period <= 3)
        banned = ops.where((state["runs"] >= longest) | too_soon, recent, PAD)
        places = ops.reshape(banned + starts, (-1, 1))
        banned = ops.scatter(places, ops.ones_like(places[:, 0]), (batch * size,))
        return ops.where(ops.reshape(banned, (-1, size)) > 0, NEVER, logits) + special, state

    def accept(state: State, token: Tensor) -> State:
        state = decoder.accept(state, token)
        token, stale = ops.expand_dims(token, 1), ops.expand_dims(ops.logical_not(state["fresh"]), 1)
        # The opening step leaves END as the latest token, which bans it as a repeat.
        recent = ops.concatenate([ops.maximum(token, END), state["recent"][:, :-1]], 1)
        recent = ops.where(stale & ((recent != END) | (token == PAD)), recent, PAD)
        runs = ops.where(ops.equal(state["recent"], token) & stale, state["runs"] + 1, 0)
        return state | {"recent": recent, "runs": runs}

    zeros = ops.zeros((batch, _LOOP_WINDOW), "int32")
    return Decoder(decoder.state | {"recent": zeros, "runs": zeros}, predict, accept)


class Progress(NamedTuple):
    """A greedy search between two steps. `output` is `[batch, 2, MAX_REPLY]`: tokens and notes, the latest last."""

    step: Tensor
    ended: Tensor
    state: State
    output: Tensor

    def decoded(self) -> Decoded:
        return Decoded(self.output[:, 0], self.output[:, 1])


def begin(decoder: Decoder) -> Progress:
    start = ops.zeros_like(decoder.state["note"])
    output = ops.zeros((ops.shape(start)[0], 2, MAX_REPLY), "int32")
    return Progress(ops.convert_to_tensor(0, "int32"), start > 0, decoder.accept(decoder.state, start), output)


def proceed(
    decoder: Decoder, progress: Progress, forced: Tensor | None = None, steps: Tensor = MAX_REPLY, left: Tensor = 0
) -> Progress:
    """Decodes up to step `steps`, or until no more than `left` replies are unfinished."""

    def going(step: Tensor, ended: Tensor, *_: Tensor) -> Tensor:
        return (step < steps) & (ops.sum(ops.cast(ops.logical_not(ended), "int32")) > left)

    def advance(step: Tensor, ended: Tensor, state: State, output: Tensor) -> tuple[Tensor, ...]:
        logits, state = decoder.predict(state)
        token = ops.cast(ops.argmax(logits, -1), "int32") if forced is None else ops.take(forced, step, axis=1)
        token = ops.where(ended, PAD, token)
        state = decoder.accept(state, token)
        latest = ops.expand_dims(ops.stack([token, state["note"]], 1), 2)
        return step + 1, token <= END, state, ops.concatenate([output[:, :, 1:], latest], 2)

    return Progress(*ops.while_loop(going, advance, tuple(progress)))


def greedy(decoder: Decoder, forced: Tensor | None = None, steps: Tensor = MAX_REPLY) -> Decoded:
    """Takes the likeliest token at each step, or replays `[batch, MAX_REPLY]` tokens to recover their notes."""
    return proceed(decoder, begin(decoder), forced, steps).decoded()
