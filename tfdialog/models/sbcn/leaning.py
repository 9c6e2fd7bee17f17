"""Leans SBCN's decoder towards replies that pass their check. Nothing here is relied on for truth."""

import numpy as np
from keras import ops

from tfdialog.decoding.greedy import END, Decoder, State
from tfdialog.layers.tensors import NEVER, Tensor
from tfdialog.models.sbcn.features import FIRST_PLACEHOLDER, SBCNLayout
from tfdialog.settings import SBCNSettings


def leaning(decoder: Decoder, layout: SBCNLayout, context: State, settings: SBCNSettings) -> Decoder:
    """Gives each wanted value its bonus until it is said, bans the values that have no row, and holds back the end.

    `context` holds `[batch, columns]` masks: the values that are `wanted`, those that the reply `may_say` at once, and
    those that it may say once it has named its row, `of_row`.
    """
    ids = np.arange(layout.reply_size, dtype="int32")
    margins = ((0, 0), (FIRST_PLACEHOLDER, layout.reply_size - FIRST_PLACEHOLDER - layout.columns))
    bonus = ops.pad(settings.value_bonus * ops.cast(context["wanted"], "float32"), margins)
    unnamed, named = (ops.pad(ops.where(context[mask], 0.0, NEVER), margins) for mask in ("may_say", "of_row"))
    fixed = (NEVER * np.isin(ids, layout.banned) - settings.end_penalty * (ids == END)).astype("float32")
    name = FIRST_PLACEHOLDER + layout.name if layout.name >= 0 else -1

    def predict(state: State) -> tuple[Tensor, State]:
        logits, state = decoder.predict(state)
        return logits + fixed + state["bans"] + state["bonus"], state

    def accept(state: State, token: Tensor) -> State:
        state, token = decoder.accept(state, token), ops.expand_dims(token, 1)
        return state | {
            "bans": ops.where(token == name, named, state["bans"]),
            "bonus": ops.where(ops.equal(token, ids), 0.0, state["bonus"]),
        }

    return Decoder(decoder.state | {"bans": unnamed, "bonus": bonus}, predict, accept)
