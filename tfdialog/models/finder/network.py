"""Finder's tracker: SBCN's slot-wise copying, with one set of weights for all columns, which compete for each token."""

from collections.abc import Sequence
from typing import Any

from keras import ops

from tfdialog.decoding.greedy import State
from tfdialog.layers.column_grid import Affine, CellLayer, TokenLayer, normalised, strongest
from tfdialog.layers.flags import has, spread
from tfdialog.layers.tensors import NEVER, Tensor, binary_loss, exclude, marginal_loss
from tfdialog.models.finder.features import (
    ACTS,
    LIKENESSES,
    ORDERS,
    CellFlag,
    Change,
    ColumnFlag,
    Likeness,
    Role,
    Tag,
    TokenFlag,
    TurnFlag,
)
from tfdialog.models.network import Network
from tfdialog.settings import FinderSettings

_READERS = 2
_OF_THE_LEXICON = [float(each in (Likeness.CUE, Likeness.LOW, Likeness.HIGH)) for each in range(LIKENESSES)]


class FinderNetwork(Network):
    """Args:
    pieces, width: The shape of the encoder's word vectors, which are never trained.
    """

    loss_weights = {"tag": 1.0, "change": 1.0, "request": 1.0, "act": 1.0}

    def __init__(self, settings: FinderSettings, pieces: int, width: int, **kwargs: Any) -> None:
        super().__init__(settings.dropout, **kwargs)
        self.settings = settings
        units, cell_units = settings.units, settings.cell_units
        self.vectors = self.add_weight(
            (pieces, width), "zeros", "float16", trainable=False, autocast=False, name="vectors"
        )
        self.of_word = Affine(width, units)
        self.of_token = Affine(len(TokenFlag) + cell_units, units)
        self.of_header = Affine(2 * width, units // 2)
        self.of_column = Affine(units // 2 + len(ColumnFlag), units, 2.0)
        self.of_cell, self.column_in_cell = (
            Affine(len(CellFlag) + LIKENESSES, cell_units, 2.0),
            Affine(units, cell_units, 0.3),
        )
        self.token_factor, self.column_factor = Affine(units, cell_units, 0.7), Affine(units, cell_units, 0.7)
        self.token_layers = [TokenLayer(units) for _ in range(settings.token_layers)]
        self.cell_layers = [CellLayer(units, cell_units) for _ in range(settings.cell_layers)]
        self.roles = Affine(cell_units, len(Role) + _READERS, 0.3)
        self.tags = Affine(units + cell_units, len(Tag), 0.3)
        self.turn = Affine(2 * units + cell_units, units)
        self.column = Affine(cell_units + _READERS * (units + cell_units) + 2 * units, units)
        self.rivalry = Affine(2 * units, units)
        self.decisions = Affine(units, len(Change) + len(ORDERS) + 1, 0.3)
        self.acting, self.acts = Affine(2 * units, units), Affine(units, len(ACTS) + len(TurnFlag), 0.3)
        self.built = True

    def embed(self, pieces: Tensor) -> Tensor:
        """Returns a unit vector, or zeros, for each list of pieces."""
        summed = ops.sum(ops.cast(ops.take(self.vectors, pieces, axis=0), "float32"), -2)
        return summed * ops.rsqrt(ops.sum(ops.square(summed), -1, keepdims=True) + 1e-6)

    def track(self, features: State, training: bool = False) -> State:
        """Returns logits: each token's `tags`, then its `roles` by column; each column's decisions; and the turn's."""
        real, present = features["token_ids"] > 0, has(features["turn_columns"], ColumnFlag.PRESENT)
        filled = ops.cast(real[:, :, None] & present[:, None], self.compute_dtype)[..., None]
        columns = self._columns(features, training)
        cells = (
            ops.relu(self.of_cell(self._evidence(features, training)) + self.column_in_cell(columns)[:, None]) * filled
        )

        flags = spread(features["token_flags"], TokenFlag, self.compute_dtype)
        tokens = self._words(features, training) + self.of_token(ops.concatenate([flags, strongest(cells, 2)], -1))
        for layer in self.token_layers:
            tokens = layer(tokens, real)
        tokens = self.drop(normalised(tokens), training)
        cells += self.token_factor(tokens)[:, :, None] * self.column_factor(columns)[:, None] * filled
        for layer in self.cell_layers:
            cells = layer(cells, tokens, columns, real) * filled

        roles, readers = ops.split(self.roles(cells), [len(Role)], -1)
        by_token = ops.concatenate([tokens, strongest(cells, 2)], -1)
        spoken = ops.cast(real & ~has(features["token_flags"], TokenFlag.IN_REPLY), self.compute_dtype)[..., None]
        mean = ops.sum(tokens * spoken, 1) / (ops.sum(spoken, 1) + 1)
        turn = ops.relu(self.turn(ops.concatenate([ops.max(by_token * spoken, 1), mean], -1)))
        own = self._read_by_column(readers + exclude(real, self.compute_dtype)[..., None, None], cells, tokens)
        own = ops.concatenate([own, strongest(cells, 1), columns, turn[:, None] + ops.zeros_like(columns)], -1)
        own = self.drop(ops.relu(self.column(own)), training) * ops.cast(present, self.compute_dtype)[..., None]
        best = ops.max(own, 1)
        own += ops.relu(self.rivalry(ops.concatenate([own, best[:, None] - own], -1)))

        changes, orders, requests = ops.split(self.decisions(own), [len(Change), len(Change) + len(ORDERS)], -1)
        acts, wholes = ops.split(self.acts(ops.relu(self.acting(ops.concatenate([turn, best], -1)))), [len(ACTS)], -1)
        outputs = {
            "tags": self.tags(by_token),
            "roles": roles,
            "changes": changes,
            "orders": orders,
            "requests": requests[..., 0],
            "acts": acts,
            "wholes": wholes,
        }
        possible = _possible(features, present)
        return {
            name: ops.cast(logits, "float32") + exclude(possible[name], "float32")
            if name in possible
            else ops.cast(logits, "float32")
            for name, logits in outputs.items()
        }

    def losses(self, features: State, training: bool) -> State:
        """A target is the right choices as bits, or a token's one choice plus 1. With none possible, it is free."""
        logits = self.track(features, training)
        batch, count, width, _ = ops.shape(logits["roles"])
        choices = ops.concatenate([logits["tags"], ops.reshape(logits["roles"], (batch, count, width * len(Role)))], -1)
        right = ops.arange(1, len(Tag) + width * len(Role) + 1, dtype="int32") == features["token_tags"][..., None]

        def loss(choices: Tensor, right: Tensor) -> Tensor:
            return marginal_loss(choices, right & (choices > NEVER / 2))

        def among(name: str) -> Tensor:
            return loss(logits[name], spread(features[f"turn_{name}"], range(logits[name].shape[-1]), "bool"))

        requests = binary_loss(
            logits["requests"], features["turn_requests"] * ops.cast(logits["requests"] > NEVER / 2, "int32")
        )
        wholes = binary_loss(logits["wholes"], spread(features["turn_wholes"], TurnFlag, "float32"))
        return {
            "tag": ops.sum(loss(choices, right), 1),
            "change": ops.sum(among("changes") + among("orders"), 1),
            "request": ops.sum(requests, 1),
            "act": among("acts") + ops.sum(wholes, 1),
        }

    def _vectors(self, pieces: Tensor) -> Tensor:
        return ops.cast(self.embed(pieces) * self.vectors.shape[1] ** 0.5, self.compute_dtype)

    def _kept(self, shape: Any, rate: Tensor) -> Tensor:
        return ops.cast(self.chance(shape) >= rate, self.compute_dtype)

    def _words(self, features: State, training: bool) -> Tensor:
        """In training, a value's words are often hidden, so that they are known by how they match and not by heart."""
        words = self.of_word(self._vectors(features["token_pieces"]))
        if not training:
            return words
        in_value = ops.any(has(features["token_cells"], CellFlag.IN_VALUE), -1)
        in_value &= ~has(features["token_flags"], TokenFlag.EVERYDAY)
        rate = ops.where(in_value, 2 * self.settings.value_dropout, self.settings.word_dropout)
        return self.drop(words, training) * self._kept(ops.shape(rate), rate)[..., None]

    def _columns(self, features: State, training: bool) -> Tensor:
        words = self.of_header(
            ops.concatenate([self._vectors(features[f"turn_{each}"]) for each in ("headers", "samples")], -1)
        )
        if training:
            words = self.drop(words, training)
            words *= self._kept(ops.shape(features["turn_columns"]), self.settings.value_dropout / 2)[..., None]
        flags = spread(features["turn_columns"], ColumnFlag, self.compute_dtype)
        return normalised(ops.relu(self.of_column(ops.concatenate([words / 2, flags], -1))))

    def _evidence(self, features: State, training: bool) -> Tensor:
        batch, count, width = ops.shape(features["token_cells"])
        likeness = ops.reshape(
            ops.cast(features["token_likeness"], self.compute_dtype), (batch, count, width, LIKENESSES)
        )
        if training:
            hidden = 1 - self._kept((batch, 1, width, 1), self.settings.value_dropout)
            likeness *= 1 - hidden * ops.convert_to_tensor(_OF_THE_LEXICON, self.compute_dtype)
        return ops.concatenate([spread(features["token_cells"], CellFlag, self.compute_dtype), 3 * likeness], -1)

    def _read_by_column(self, scores: Tensor, cells: Tensor, tokens: Tensor) -> Tensor:
        """Returns what each column attends to, of its own cells and of the tokens."""
        batch, count, width, cell_units = ops.shape(cells)
        weights = ops.softmax(ops.transpose(scores, (0, 2, 3, 1)), -1)
        own = ops.matmul(weights, ops.transpose(cells, (0, 2, 1, 3)))
        shared = ops.matmul(ops.reshape(weights, (batch, width * _READERS, count)), tokens)
        parts = ((own, cell_units), (shared, tokens.shape[-1]))
        return ops.concatenate([ops.reshape(part, (batch, width, _READERS * units)) for part, units in parts], -1)


def _possible(features: State, present: Tensor) -> State:
    """Returns which choices make sense for each token and each column."""
    cells, columns = features["token_cells"], features["turn_columns"]
    valued, ordered = (ColumnFlag.CATEGORY, ColumnFlag.LIST), (ColumnFlag.NUMBER, ColumnFlag.DATE, ColumnFlag.TIME)

    def by_flag(packed: Tensor, needs: Sequence[tuple[int, ...]]) -> Tensor:
        masks = ops.convert_to_tensor([sum(2**flag for flag in flags) for flags in needs], "int32")
        return ops.bitwise_and(packed[..., None], masks) > 0

    of_changes: dict[Change, tuple[int, ...]] = {
        **dict.fromkeys((Change.YES, Change.NO), (ColumnFlag.YES_NO,)),
        **dict.fromkeys((Change.BELOW, Change.ABOVE), ordered),
        **dict.fromkeys(
            (Change.SAME, Change.OTHER, Change.ANY), (*valued, *ordered, ColumnFlag.YES_NO, ColumnFlag.SEARCHED)
        ),
        **dict.fromkeys((Change.ADD_EITHER, Change.ADD_BOTH), (ColumnFlag.WISHED,)),
        Change.DROP: (ColumnFlag.WISHED, ColumnFlag.WAIVED),
        Change.BOTH: (ColumnFlag.LIST,),
        Change.UPCOMING: (ColumnFlag.DATE,),
    }
    of_roles = [(CellFlag.HAS_OPERAND if role <= Role.NOT else CellFlag.HAS_LITERAL,) for role in Role]
    is_typed = ops.arange(len(Role)) == int(Role.TYPED)
    is_moment = has(features["token_flags"], TokenFlag.IN_CLOCK, TokenFlag.IN_DATE)[..., None]
    typable = has(columns, ColumnFlag.NAME, ColumnFlag.WORDS)[:, None] | (has(columns, *valued)[:, None] & ~is_moment)
    return {
        "roles": ops.where(is_typed, typable[..., None], by_flag(cells, of_roles)) & present[:, None, :, None],
        "changes": by_flag(columns, [of_changes.get(each, (ColumnFlag.PRESENT,)) for each in Change]),
        "orders": by_flag(columns, [ordered if each else (ColumnFlag.PRESENT,) for each in ORDERS]),
        "requests": present & ~has(columns, ColumnFlag.NAME, ColumnFlag.WORDS),
    }
