"""The places in IR-Net's memory, and where a reply has pointed among them."""

from typing import NamedTuple

import numpy as np
from keras import ops

from tfdialog.decoding.greedy import State
from tfdialog.layers.flags import has
from tfdialog.layers.tensors import Tensor, dot, select
from tfdialog.models.irnet.features import FIRST_COLUMN, SAID, CellFlag
from tfdialog.models.network import shift_right


class Places(NamedTuple):
    """What is known of each place, `[batch, places]`: the history's tokens, then the cells."""

    values: Tensor
    tags: Tensor  # [batch, tags, places]: whether a tag may point here
    rows: Tensor  # [batch, places, rows], as zeros and ones
    is_cell: Tensor
    columns: Tensor
    flags: Tensor

    @classmethod
    def of(cls, features: State, columns: int, rows: int, dtype: str) -> "Places":
        no_token = ops.zeros_like(features["token_ids"])
        ids, slots, column, flags = (
            ops.concatenate([no_token, features[f"cell_{name}"]], 1) for name in ("ids", "rows", "columns", "flags")
        )
        token_tags = ops.concatenate([features["token_copyable"][..., None], features["token_columns"]], -1) > 0
        cell_tags = ops.equal(features["cell_columns"][..., None], np.arange(-1, columns, dtype="int32"))
        tags = ops.concatenate([token_tags, cell_tags & (features["cell_ids"] > 0)[..., None]], 1)
        return cls(
            values=ops.concatenate([features["token_values"], features["cell_values"]], 1),
            tags=ops.transpose(tags, (0, 2, 1)),
            rows=ops.cast(ops.equal(slots[..., None], np.arange(1, rows + 1, dtype="int32")), dtype),
            is_cell=ids > 0,
            columns=column,
            flags=flags,
        )

    def have(self, flag: CellFlag) -> Tensor:
        return has(self.flags, flag)

    def over_row(self, weights: Tensor, shift: int = 0) -> Tensor:
        """Gives each cell the sum of `[batch, steps, places]` weights over its row, or the row `shift` before."""
        sums = ops.matmul(weights, self.rows)
        return dot(ops.roll(sums, shift, 2) if shift else sums, self.rows)

    def share(self, weights: Tensor) -> Tensor:
        """Makes each step's weights sum to 1 over its cells, or over its tokens if it has no cell."""
        cells = weights * ops.cast(self.is_cell, weights.dtype)[:, None]
        weights = ops.where(ops.any(cells > 0, -1, keepdims=True), cells, weights)
        return weights / ops.maximum(ops.sum(weights, -1, keepdims=True), 1e-4)

    def explain(self, replies: Tensor, holders: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Of the cells that hold each step's value, takes those whose row best explains the values around it.

        Returns the reply with those cells' tags, the places that each tag may point to, and the right ones.
        """
        step = ops.cumsum(ops.cast(ops.any(holders, -1), "float32"), 1)
        nearness = ops.power(0.5, ops.abs(step[..., None] - step[:, None]))
        rows = ops.cast(self.rows, "float32")
        support = dot(ops.matmul(nearness, ops.minimum(ops.matmul(ops.cast(holders, "float32"), rows), 1)), rows)
        best_row, is_cell = ops.cast(self.have(CellFlag.BEST_ROW), "float32")[:, None], self.is_cell[:, None]
        support = ops.where(holders & is_cell, support + 0.3 * best_row, 0.0)
        most = ops.max(support, -1, keepdims=True)

        tags = select(FIRST_COLUMN + self.columns, ops.cast(ops.argmax(support, -1), "int32"))
        replies = ops.where(most[..., 0] > 0, tags, replies)
        tagged = ops.matmul(ops.one_hot(replies - SAID, self.tags.shape[1]), ops.cast(self.tags, "float32")) > 0
        return replies, tagged, holders & tagged & ((support >= most - 0.01) | ops.logical_not(is_cell))


class Pointed(NamedTuple):
    """Where a reply has pointed before each step, `[batch, steps, places]`."""

    values: Tensor  # 1 at every place that holds a value given so far
    cells: Tensor  # the places themselves, each step's summing to 1
    last: Tensor  # the same for the latest value alone

    @classmethod
    def along(cls, holders: Tensor, before: Tensor) -> "Pointed":
        """Takes the places that hold each step's value, and the share of each in the step before."""
        steps = ops.shape(before)[1]
        step = ops.arange(steps, dtype="int32")
        # Sums over earlier steps are products with a triangle, which a CPU does far sooner than `cumsum`.
        reach = ops.cast(step <= step[:, None], before.dtype)
        latest = ops.max(ops.where((reach > 0) & ops.any(before > 0, -1)[:, None], step, 0), -1)
        said = ops.minimum(ops.matmul(reach, shift_right(ops.cast(holders, before.dtype))), 1)
        return cls(said, ops.matmul(reach, before), select(before, latest))


class Outlook(NamedTuple):
    """What the values given so far leave to be said, at each step."""

    focus: Tensor  # [batch, steps, places]: added to the scores of the attention over the memory
    left: Tensor  # [batch, steps, units]: added to what it reads
