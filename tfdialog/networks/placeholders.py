"""The rules for SBCN's placeholders, which keep every value in a reply true to the table.

A reply begins at the row being talked about, and placeholders read that row. A moving placeholder goes on to the
next row with another value in its column, which is how a reply lists names or choices. The decoder's note is its
place: the listed column times LISTED_ROWS, plus the moves made.
"""

import numpy as np
from keras import ops

from tfdialog.layers.tensors import NEVER, Tensor, select
from tfdialog.networks.decoding import Decoder, State
from tfdialog.networks.sbcn_layout import COMMON, FIRST_PLACEHOLDER, LISTED_ROWS, UNSAYABLE, SBCNLayout


def with_placeholder_rules(decoder: Decoder, layout: SBCNLayout, context: State) -> Decoder:
    """Masks the placeholders that would say something false or under the wrong name.

    `context` holds `sayable`, `[batch, places, columns]`; `once`, the columns that may be said once per row; and the
    `[batch, vocabulary]` masks `banned`, and `banned_after_cue` for the token that follows one of `cues`.
    """
    width = layout.columns
    column = np.arange(width, dtype="int32")
    is_name, searched = column == layout.name, np.array(layout.searched)
    detail = ~is_name & ~searched
    moves = np.tile(np.arange(LISTED_ROWS), width)[:, None]
    listed = np.repeat(column, LISTED_ROWS)[:, None]
    sayable = context["sayable"]

    # For each place, what could be said there whatever came before, and what only in parallel with the row before.
    possible = (sayable != UNSAYABLE) & ((moves == 0) | (listed == layout.name) | (searched & ~is_name))
    free = (sayable == COMMON) | (moves == 0)
    following = np.where((moves == 0) | (listed == column), column * LISTED_ROWS + moves + 1, 0)
    movable = (following > 0) & (moves + 1 < LISTED_ROWS) & ~detail
    own_cell = ops.take(
        ops.reshape(sayable, (-1, width * LISTED_ROWS * width)), following * movable * width + column, axis=1
    )
    rules = ops.concatenate([possible, free, (own_cell != UNSAYABLE) & movable], -1)
    margins = ((0, 0), (FIRST_PLACEHOLDER, layout.reply_size - FIRST_PLACEHOLDER - 2 * width))
    token_range = np.arange(layout.reply_size, dtype="int32")

    def allowed(state: State) -> Tensor:
        here, freely, can_move = ops.split(select(rules, state["note"]), 3, -1)
        said = state["said"]
        plain = here & (freely | state["before"]) & ops.logical_not(said & context["once"])
        # Only a list of names may go on once a row has been singled out by its name or a detail.
        singled_out = ops.any(said & (is_name | detail), 1, keepdims=True)
        moving = can_move & said & (ops.logical_not(singled_out) | is_name)
        return ops.pad(ops.cast(ops.logical_not(ops.concatenate([plain, moving], 1)), "float32") * NEVER, margins)

    def predict(state: State) -> tuple[Tensor, State]:
        logits, state = decoder.predict(state)
        banned = context["banned"] | (context["banned_after_cue"] & state["cued"])
        return ops.where(banned, NEVER, logits + state["mask"]), state

    def accept(state: State, token: Tensor) -> State:
        state = decoder.accept(state, token)
        tag = ops.expand_dims(token, 1) - FIRST_PLACEHOLDER
        plain, moving = ops.equal(tag, column), ops.equal(tag, column + width)
        moved = ops.any(moving, 1, keepdims=True)
        fresh = ops.squeeze(moved, 1)
        place = (token - (FIRST_PLACEHOLDER + width)) * LISTED_ROWS + state["note"] % LISTED_ROWS + 1
        state = state | {
            "note": ops.where(fresh, ops.minimum(place, width * LISTED_ROWS - 1), state["note"]),
            "fresh": fresh,
            "before": ops.where(moved, state["said"], state["before"]),
            "said": ops.where(moved, moving, state["said"] | plain),
            "cued": ops.any(context["cues"] & ops.equal(ops.expand_dims(token, 1), token_range), 1, keepdims=True),
        }
        return state | {"mask": allowed(state)}

    nothing = ops.zeros_like(context["once"])
    start = {
        "note": ops.zeros_like(sayable[:, 0, 0]),
        "fresh": nothing[:, 0],
        "said": nothing,
        "before": nothing,
        "cued": nothing[:, :1],
        "mask": ops.cast(context["banned"], "float32"),
    }
    return Decoder(decoder.state | start, predict, accept)
