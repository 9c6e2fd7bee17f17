"""Practice: a network writes whole replies by chance, and leans towards those nearest the recorded one.

This is minimum risk training by policy gradient. Word-by-word training never shows a network what its own slips lead
to, and weighs a filler word like a value.
"""

from collections.abc import Callable

from keras import ops

from tfdialog.decoding.greedy import END, Decoder, State
from tfdialog.layers.tensors import Tensor

ATTEMPTS = 4
_TEMPERATURE = 0.7
# A right value gains 1. An F1 of f rises with any value whose chance of being right is over f / 2.
VALUE_COST = 0.3
# For each recorded phrase of one to four tokens. The rarer matches gain more, as they do in BLEU.
PHRASE_GAINS = (0.034, 0.06, 0.1, 0.16)
WORD_COST = 0.007


def each_attempt(tensor: Tensor) -> Tensor:
    """Repeats each turn of a batch `ATTEMPTS` times."""
    return ops.take(tensor, ops.arange(ops.shape(tensor)[0] * ATTEMPTS, dtype="int32") // ATTEMPTS, axis=0)


def by_chance(decoder: Decoder, chance: Callable[[Tensor], Tensor]) -> Decoder:
    """Adds Gumbel noise to the logits, so that the greatest is a sample."""

    def predict(state: State) -> tuple[Tensor, State]:
        logits, state = decoder.predict(state)
        uniform = ops.cast(chance(ops.shape(logits)), "float32")
        return logits - _TEMPERATURE * ops.log(-ops.log(uniform + 1e-20)), state

    return decoder._replace(predict=predict)


def advantages(attempts: Tensor, is_value: Tensor, recorded: Tensor) -> Tensor:
    """Returns how much better each of `[batch, attempts, steps]` replies is than its turn's mean, from -1 to 1."""
    real = attempts > END
    hits = ops.equal(attempts[..., None], recorded[:, None, None]) & real[..., None]
    step = ops.arange(ops.shape(attempts)[2], dtype="int32")
    again = ops.equal(attempts[..., None], attempts[:, :, None]) & (step < step[:, None])

    def count(flags: Tensor) -> Tensor:
        return ops.sum(ops.cast(flags, "float32"), -1)

    values = is_value & ops.logical_not(ops.any(again, -1))
    gain = count(values & ops.any(hits, -1)) - VALUE_COST * count(values) - WORD_COST * count(real)
    for weight in PHRASE_GAINS:
        # A phrase counts no more often than the recorded reply has it.
        gain += weight * count(count(hits) > count(again))
        hits, again = (pairs[:, :, 1:, 1:] & pairs[:, :, :-1, :-1] for pairs in (hits, again))
    gain -= ops.mean(gain, 1, keepdims=True)
    return gain / ops.maximum(ops.max(ops.abs(gain), 1, keepdims=True), 1)
