"""Leans SBCN's decoder towards replies that pass their check. Nothing here is relied on for truth."""

import numpy as np
from keras import ops

from tfdialog.decoding.greedy import END, Decoder, State
from tfdialog.layers.tensors import NEVER, Tensor
from tfdialog.models.sbcn.features import FIRST_PLACEHOLDER, SBCNLayout
from tfdialog.settings import SBCNSettings


def leaning(decoder: Decoder, layout: SBCNLayout, context: State, settings: SBCNSettings) -> Decoder:
    """Gives each value its bonus until it is said, and the end its penalty.

    `context` holds two `[batch, columns]` masks: the values that the reply `owes`, and the `extras` that it may add
    once it has named its row.
    """
    margins = ((0, 0), (FIRST_PLACEHOLDER, layout.reply_size - FIRST_PLACEHOLDER - layout.columns))
    owed, extras = (ops.pad(ops.cast(context[name], "float32"), margins) for name in ("owes", "extras"))
    token = np.arange(layout.reply_size)
    fixed = (NEVER * np.isin(token, layout.banned) - settings.end_penalty * (token == END)).astype("float32")
    name = FIRST_PLACEHOLDER + layout.name if layout.name >= 0 else -1

    def predict(state: State) -> tuple[Tensor, State]:
        logits, state = decoder.predict(state)
        return logits + fixed + settings.value_bonus * state["wanted"] * state["unsaid"], state

    def accept(state: State, token: Tensor) -> State:
        state, token = decoder.accept(state, token), ops.expand_dims(token, 1)
        return state | {
            "wanted": ops.where(token == name, ops.maximum(owed, extras), state["wanted"]),
            "unsaid": ops.where(ops.equal(token, np.arange(layout.reply_size, dtype="int32")), 0.0, state["unsaid"]),
        }

    return Decoder(decoder.state | {"wanted": owed, "unsaid": ops.ones_like(owed)}, predict, accept)
