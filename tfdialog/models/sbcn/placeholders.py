"""The rules for SBCN's placeholders, which keep every value in a reply true to the table.

A reply begins at the row being talked about, and placeholders read that row. A moving placeholder goes on to the
next row with another value in its column, which is how a reply lists names or choices. The decoder's note is its
place: the listed column times LISTED_ROWS, plus the moves made.
"""

import numpy as np
from keras import ops

from tfdialog.decoding.greedy import END, Decoder, State
from tfdialog.layers.tensors import NEVER, Tensor, select
from tfdialog.models.sbcn.features import (
    COMMON,
    COUNT,
    CUE,
    FIRST_PLACEHOLDER,
    LISTED_ROWS,
    STOP,
    UNSAYABLE,
    VALUE,
    SBCNLayout,
)
from tfdialog.settings import SBCNSettings


def with_placeholder_rules(decoder: Decoder, layout: SBCNLayout, context: State, settings: SBCNSettings) -> Decoder:
    """Masks the placeholders that would say something false or under the wrong name.

    `context` holds `sayable`, `[batch, places, columns]`; by column, what may be said `once` per row and what is
    `uniform` over the matching rows; and by token, what is
    `banned`, and `banned_after_cue`.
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
    is_end = (np.arange(layout.reply_size) == END).astype("float32")
    banned = ops.cast(context["banned"], "float32") * NEVER
    banned_after_cue = ops.cast(context["banned_after_cue"], "float32") * NEVER
    roles = np.array(layout.roles, "int32")

    def mask(state: State) -> Tensor:
        here, freely, can_move = ops.split(select(rules, state["note"]), 3, -1)
        said = state["said"]
        plain = here & (freely | state["before"]) & ops.logical_not(said & context["once"])
        # "Three in the north" must be true of all three.
        plain &= context["uniform"] | is_name | ops.logical_not(state["counting"])
        # Only a list of names may go on once a row has been singled out by its name or a detail.
        singled_out = ops.any(said & (is_name | detail), 1, keepdims=True)
        moving = can_move & said & (ops.logical_not(singled_out) | is_name)
        placeholders = ops.pad(
            ops.cast(ops.logical_not(ops.concatenate([plain, moving], 1)), "float32") * NEVER, margins
        )
        new = ops.cast(ops.logical_not(said | state["before"]) & searched, "float32") * settings.value_bonus
        placeholders += ops.pad(new, ((0, 0), (FIRST_PLACEHOLDER, margins[1][1] + width)))
        return banned + placeholders - is_end * settings.end_penalty

    def predict(state: State) -> tuple[Tensor, State]:
        logits, state = decoder.predict(state)
        return logits + state["mask"] + banned_after_cue * state["cued"], state

    def accept(state: State, token: Tensor) -> State:
        state = decoder.accept(state, token)
        role = ops.expand_dims(ops.take(roles, token), 1)

        def update() -> State:
            tag = ops.expand_dims(token, 1) - FIRST_PLACEHOLDER
            plain, moving = ops.equal(tag, column), ops.equal(tag, column + width)
            moved = ops.any(moving, 1, keepdims=True)
            fresh = ops.squeeze(moved, 1)
            place = (token - (FIRST_PLACEHOLDER + width)) * LISTED_ROWS + state["note"] % LISTED_ROWS + 1
            changed = {
                "note": ops.where(fresh, ops.minimum(place, width * LISTED_ROWS - 1), state["note"]),
                "fresh": fresh,
                "before": ops.where(moved, state["said"], state["before"]),
                "said": ops.where(moved, moving, state["said"] | plain),
                "counting": (role == COUNT) | (state["counting"] & (role != STOP)),
            }
            return changed | {"mask": mask(changed)}

        # Most tokens are plain words, which change nothing here.
        same = {name: state[name] for name in start} | {"fresh": role[:, 0] < 0}
        return (
            state | ops.cond(ops.any(role >= VALUE), update, lambda: same) | {"cued": ops.cast(role == CUE, "float32")}
        )

    nothing = ops.zeros_like(context["once"])
    start = {
        "note": ops.zeros_like(sayable[:, 0, 0]),
        "fresh": nothing[:, 0],
        "said": nothing,
        "before": nothing,
        "counting": nothing[:, :1],
    }
    start["mask"] = mask(start)
    return Decoder(decoder.state | start | {"cued": banned[:, :1]}, predict, accept)
