"""What IR-Net's reply may say next, whatever its weights."""

from typing import NamedTuple

import numpy as np
from keras import ops

from tfdialog.decoding.greedy import END, State
from tfdialog.layers.tensors import Tensor, dot, exclude, select
from tfdialog.models.irnet.features import CellFlag, IRNetLayout
from tfdialog.models.irnet.places import Places, Pointed


class Masks(NamedTuple):
    """What the values given so far allow."""

    repeat: Tensor  # [batch, places]: those that hold the latest value
    owner: Tensor  # [batch, 1]: the latest name given, or 0
    kind: Tensor  # that name's column
    allowed: Tensor  # [batch, places]
    mask: Tensor  # [batch, tokens]: added to the logits


class Rules:
    """Masks the tags and places of one batch's replies.

    No detail of a row is given under another's name, and one given under no name is of the row being talked about.
    No row is offered that the user has ruled out, or said to be what the user asked for when it is not. No value
    follows itself.
    """

    def __init__(self, features: State, places: Places, layout: IRNetLayout, end_penalty: float) -> None:
        self._places, self._layout = places, layout
        no_token = ops.zeros_like(features["token_ids"])
        self._heads, self._kinds = (
            ops.concatenate([no_token, select(features[name], features["cell_heads"])], 1)
            for name in ("cell_values", "cell_columns")
        )
        self._is_name = places.is_cell & ops.equal(self._heads, places.values)
        # A value that only the assistant said is taken from its cell, where the rules on rows apply.
        self._open_token = ops.concatenate(
            [(features["token_ages"] % 2 == 0) | (features["token_copyable"] > 0), features["cell_ids"] < 0], 1
        )
        self._open_cell = places.is_cell & ops.logical_not(places.have(CellFlag.BARRED))
        topic = places.have(CellFlag.TOPIC)
        is_detail = ops.take(np.array(layout.open_columns), places.columns)
        # A chain may lead on to a row that the topic refers to, or to one of another table.
        referred = ops.any(ops.equal(self._heads[..., None], places.values[:, None]) & topic[:, None], -1)
        alike = self._kinds == ops.max(ops.where(topic, self._kinds, -1), 1, keepdims=True)
        self._on_topic = referred | ops.logical_not(is_detail & alike)
        self._tags = ops.cast(places.tags, places.rows.dtype)
        self._in_table = ops.any(places.tags & self._open_cell[:, None], -1)

        self._binding = places.is_cell & ops.take(np.array(layout.binding_columns), places.columns)
        unmet = places.have(CellFlag.CONFLICT) & self._binding
        fitting = self._is_name & (places.over_row(ops.cast(unmet, places.rows.dtype)[:, None])[:, 0] == 0)
        may_match = ops.any(fitting, 1, keepdims=True) | ops.all(places.is_cell == self._open_cell, 1, keepdims=True)

        token = np.arange(layout.reply_size, dtype="int32")
        heard = ops.any(ops.equal(features["token_replies"][..., None], token), 1)
        self._leaning = exclude(heard | ~np.isin(token, layout.echoes), "float32")
        self._leaning += exclude(may_match | ~np.isin(token, layout.plurals), "float32")
        self._leaning -= end_penalty * (token == END).astype("float32")
        self._endings = exclude(~np.isin(token, layout.endings), "float32")

    def opening(self, pointed: Pointed) -> Masks:
        nobody = ops.zeros_like(self._heads[:, :1])
        return self._masks(pointed, pointed.last[:, 0] > 0, nobody, nobody)

    def after(self, masks: Masks, pointed: Pointed, holds: Tensor) -> Masks:
        """Returns the masks once a value is given, which the places `holds` hold; where none does, nothing was."""
        named = holds & self._is_name
        names = ops.any(named, 1, keepdims=True)
        owner, kind = (
            ops.where(names, ops.max(ops.where(named, of_place, 0), 1, keepdims=True), before)
            for before, of_place in ((masks.owner, self._heads), (masks.kind, self._kinds))
        )
        return self._masks(pointed, ops.where(ops.any(holds, 1, keepdims=True), holds, masks.repeat), owner, kind)

    def bias(self, masks: Masks, note: Tensor) -> Tensor:
        """Returns what to add to the next token's logits."""
        return masks.mask + ops.where(note[:, None] != 0, 0.0, self._endings)

    def _masks(self, pointed: Pointed, repeat: Tensor, owner: Tensor, kind: Tensor) -> Masks:
        places = self._places
        held = ops.where(self._is_name & self._open_cell, places.over_row(pointed.values)[:, 0], 0)
        name_fits = (owner != 0) | (held >= ops.max(held, 1, keepdims=True))
        detail_fits = ops.where(owner == 0, self._on_topic, ops.equal(self._heads, owner) | (self._kinds != kind))
        # Under a name, a binding column's value is the row's own, whatever the user asked for.
        own = ops.cast(self._binding & ops.equal(self._heads, owner), places.rows.dtype)[:, None]
        untrue = ops.matmul(dot(own, self._tags), self._tags)[:, 0] > 0
        fits = (self._open_token & ops.logical_not(untrue)) | (
            self._open_cell & ops.where(self._is_name, name_fits, detail_fits)
        )
        allowed = fits & ops.logical_not(repeat)
        # A column that the named row has empty can still be spoken of, as missing.
        missing = self._in_table & ops.logical_not(ops.any(places.tags & fits[:, None], -1))
        mask = ops.pad(
            exclude(ops.any(places.tags & allowed[:, None], -1) | missing, "float32"), self._layout.tag_margins
        )
        return Masks(repeat, owner, kind, allowed, mask + self._leaning)
