"""The Intention Reasoning Network (Ma et al., 2021), on numeric tensors."""

from typing import Any, NamedTuple

import keras
import numpy as np
from keras import ops

from tfdialog.layers import Attention, HierarchicalDecoder, MemoryNetwork
from tfdialog.layers.attention import Attended
from tfdialog.layers.intention_reasoning import Chains
from tfdialog.layers.tensors import (
    NEVER,
    Tensor,
    binary_loss,
    exclude,
    linear,
    marginal_loss,
    select,
    times,
    token_loss,
    unpack_bits,
)
from tfdialog.networks.decoding import END, Decoder, Search, State, without_loops
from tfdialog.networks.irnet_layout import BEST_ROW_BIT, CELL_BITS, FIRST_COLUMN, SAID, IRNetLayout
from tfdialog.networks.irnet_memory import MemoryEncoder
from tfdialog.networks.network import Network, shift_right
from tfdialog.networks.settings import IRNetSettings

_EVIDENCE = 6


class Places(NamedTuple):
    """What is known of each place in the memory, `[batch, places]`."""

    values: Tensor
    tags: Tensor  # [batch, tags, places]: whether a tag may point here
    same_row: Tensor  # [batch, places, places], as zeros and ones
    is_cell: Tensor


class Pointed(NamedTuple):
    """Where a reply has pointed before each step, `[batch, steps, places]`."""

    values: Tensor  # 1 at every place that holds a value given so far
    cells: Tensor  # the places themselves, each step's summing to 1
    last: Tensor  # the same for the latest value alone


class IRNetNetwork(Network):
    """IR-Net's section 2. A turn is `answer`, whose notes point to cell n as n + 1 and token n as -n - 1.

    Beyond the paper, the pointer is trained on the summed probability of the places that best explain the value,
    and knows which values the reply has given and which rows hold them.
    """

    def __init__(
        self, settings: IRNetSettings, layout: IRNetLayout, backbone: keras.Model | None = None, **kwargs: Any
    ) -> None:
        super().__init__(settings.dropout, **kwargs)
        self.settings, self.layout = settings, layout
        units = settings.units
        self.loss_weights = {name: getattr(settings, f"{name}_weight") for name in ("global_pointer", "coarse", "fine")}
        self.encoder = MemoryEncoder(settings, layout, backbone)
        self.memory = MemoryNetwork(units, settings.memory_hops)
        self.history_attention, self.memory_attention = Attention(units), Attention(units)
        self.decoders = HierarchicalDecoder(
            units, layout.reply_size, 2, settings.reasoning and settings.coarse_decoder, settings.dropout
        )
        self.reply_words = self.table("reply_words", layout.reply_size, units)
        self.value_kernel = self.add_weight((units, units), name="value_kernel")
        self.gate_kernel = self.add_weight((units, _EVIDENCE), "zeros", name="gate_kernel")
        self.gate_bias = self.add_weight((_EVIDENCE,), "zeros", name="gate_bias")
        for layer in (self.memory, self.history_attention, self.memory_attention, self.decoders):
            layer.build(None)
        self.built = True

    def read(self, features: State, training: bool = False) -> State:
        """Encodes the history and the facts, and queries the memory for the global pointer."""
        read = self.encoder(features, training=training)
        initial, scores = self.memory(read.pop("last")[:, None], read["memory"], read["keep"])
        return read | {"initial": initial[:, 0], "global_pointer": scores[:, 0]}

    def answer(self, features: State, search: Search) -> State:
        """Returns the reply, with each cell's global pointer and chains to explain it by."""
        read = self.read(features)
        pointer = ops.sigmoid(read["global_pointer"][:, ops.shape(features["token_ids"])[1] :])
        chains = {name: read[name] for name in ("chain_weights", "chain_previous") if name in read}
        return super().answer(features | read, search) | chains | {"cell_pointer": pointer}

    def losses(self, features: State, training: bool) -> State:
        """Returns L_g, and the coarse and fine decoders' losses (eq. 25, 28 and 29), for each example."""
        context = features | self.read(features, training)
        replies, places = features["reply_ids"], self._places(context)
        tag = replies - SAID
        is_tag = (tag >= 0) & (tag <= self.layout.columns)
        holders = (
            ops.equal(features["reply_values"][..., None], places.values[:, None])
            & is_tag[..., None]
            & context["keep"][:, None]
        )
        replies, tagged, right = self._explain(replies, holders, context, places)
        before = shift_right(self._share(ops.cast(right, self.compute_dtype), places))
        sources, fed = self._sources(context), shift_right(replies)

        def run(fed: Tensor) -> tuple[Tensor, Tensor, Tensor]:
            coarse, fine = self.decoders(self.drop(self._inputs(fed, before, context), training), context["initial"])
            attended = self._attend(coarse, sources)
            return self.decoders.words(coarse, attended, training), fine, attended

        if training and self.settings.teacher_forcing < 1:
            # Steps run side by side, so the model's own words come from a first, wholly forced pass.
            own = shift_right(ops.cast(ops.argmax(ops.stop_gradient(run(fed)[0]), -1), "int32"))
            fed = ops.where(self.chance(ops.shape(fed)) < self.settings.teacher_forcing, fed, own)
        logits, fine, attended = run(fed)

        # Each step looks back to the latest step that gave a value.
        step = ops.arange(ops.shape(replies)[1], dtype="int32")
        latest = ops.max(ops.where((step <= step[:, None]) & shift_right(is_tag)[:, None], step, 0), -1)
        last = ops.matmul(ops.one_hot(latest, ops.shape(replies)[1], dtype=self.compute_dtype), before)
        said = ops.minimum(ops.cumsum(shift_right(ops.cast(holders, self.compute_dtype)), 1), 1)
        pointed = Pointed(said, ops.cumsum(before, 1), last)
        scores = (
            self._point(replies, fine, attended, pointed, context, places) + exclude(tagged, self.compute_dtype) / 2
        )
        real = ops.cast(context["keep"], "float32")
        return {
            "global_pointer": ops.sum(binary_loss(context["global_pointer"], ops.any(right, 1)) * real, 1),
            "coarse": ops.sum(token_loss(logits, replies), 1),
            "fine": ops.sum(marginal_loss(scores, right), 1),
        }

    def decoder(self, context: State) -> Decoder:
        """Takes the features with what `read` returned. No detail of one row is given under another's name."""
        places, sources, dtype = self._places(context), self._sources(context), self.compute_dtype
        tokens = ops.shape(context["token_ids"])[1]
        no_token = ops.zeros_like(context["token_ids"])
        heads, kinds = (
            ops.concatenate([no_token, select(context[name], context["cell_heads"])], 1)
            for name in ("cell_values", "cell_columns")
        )
        is_name = places.is_cell & ops.equal(heads, places.values)
        # A value that only the assistant said is taken from its cell, where the rules on rows apply.
        open_token = ops.concatenate(
            [(context["token_ages"] % 2 == 0) | (context["token_copyable"] > 0), context["cell_ids"] < 0], 1
        )
        same_value = ops.cast(ops.equal(places.values[..., None], places.values[:, None]), "float32")
        # Unseen values in like rows score the same. The first wins, since rounding varies with the batch's shape.
        same_value *= 1 - 1e-5 * ops.cumsum(ops.cast(context["keep"], "float32"), 1)[..., None]
        in_table = ops.any(places.tags & places.is_cell[:, None], -1)
        margins = ((0, 0), (SAID, self.layout.reply_size - FIRST_COLUMN - self.layout.columns))
        token = np.arange(self.layout.reply_size, dtype="int32")
        heard = ops.any(ops.equal(context["token_replies"][..., None], token), 1)
        leaning = -self.settings.end_penalty * (token == END).astype("float32")
        leaning = leaning + exclude(heard | ~np.isin(token, self.layout.echoes), "float32")

        def rules(pointed: Pointed, repeat: Tensor, owner: Tensor, kind: Tensor) -> State:
            held = times(pointed.values, places.same_row)[:, 0] * ops.cast(is_name, dtype)
            name_fits = (owner != 0) | (held >= ops.max(held, 1, keepdims=True))
            detail_fits = (owner == 0) | ops.equal(heads, owner) | ops.not_equal(kinds, kind)
            fits = open_token | (places.is_cell & ops.where(is_name, name_fits, detail_fits))
            allowed = fits & ops.logical_not(repeat)
            # A column that the named row has empty can still be spoken of, as missing.
            missing = in_table & ops.logical_not(ops.any(places.tags & fits[:, None], -1))
            mask = ops.pad(exclude(ops.any(places.tags & allowed[:, None], -1) | missing, "float32"), margins)
            return pointed._asdict() | {
                "repeat": repeat,
                "owner": owner,
                "kind": kind,
                "allowed": allowed,
                "mask": mask + leaning,
            }

        def predict(state: State) -> tuple[Tensor, State]:
            coarse, fine, hidden = self.decoders.step(state["inputs"], state["hidden"])
            attended = self._attend(coarse, sources)
            logits = ops.cast(ops.squeeze(self.decoders.words(coarse, attended), 1), "float32") + state["mask"]
            return logits, state | {"hidden": hidden, "fine": fine, "attended": attended}

        def point(state: State, token: Tensor, is_tag: Tensor) -> State:
            tagged = select(places.tags, ops.clip(token - SAID, 0, self.layout.columns))
            pointed = Pointed(*(state[name] for name in Pointed._fields))
            scores = self._point(token[:, None], state["fine"], state["attended"], pointed, context, places)
            chance = ops.softmax(ops.cast(scores, "float32") + exclude(tagged, "float32")[:, None])
            # The likeliest value wins, and of its places a cell, which has the table's spelling.
            rank = (times(chance, same_value) + 1e-3 * chance)[:, 0] + 2e-3 * ops.cast(places.is_cell, "float32")
            allowed = tagged & state["allowed"]
            place = ops.cast(ops.argmax(ops.where(allowed, rank, NEVER), -1), "int32")
            found = is_tag & ops.any(allowed, 1)
            holds = ops.equal(places.values, select(places.values, place)[:, None]) & context["keep"] & found[:, None]
            holders = ops.cast(holds, dtype)[:, None]
            share = self._share(
                ops.cast((chance + 1e-4) * ops.cast(holds & allowed, "float32")[:, None], dtype), places
            )
            names = ops.any(holds & is_name, 1, keepdims=True)
            return rules(
                Pointed(
                    ops.maximum(pointed.values, holders),
                    pointed.cells + share,
                    ops.where(found[:, None, None], share, pointed.last),
                ),
                ops.where(found[:, None], holds, state["repeat"]),
                ops.where(names, select(places.values, place)[:, None], state["owner"]),
                ops.where(names, ops.max(ops.where(holds & is_name, kinds, 0), 1, keepdims=True), state["kind"]),
            ) | {
                "note": ops.where(found, ops.where(place < tokens, -place - 1, place - tokens + 1), 0),
                "fresh": found & (select(pointed.values[:, 0], place) == 0),
                "inputs": self._inputs(token[:, None], share, context)[:, 0],
            }

        def accept(state: State, token: Tensor) -> State:
            is_tag = (token >= SAID) & (token < FIRST_COLUMN + self.layout.columns)
            plain = {name: state[name] for name in opening} | {
                "note": ops.zeros_like(token),
                "fresh": is_tag,
                "inputs": ops.take(self.reply_words, token, axis=0),
            }
            return state | ops.cond(ops.any(is_tag), lambda: point(state, token, is_tag), lambda: plain)

        nothing, nobody = ops.zeros_like(context["memory"][:, None, :, 0]), no_token[:, :1]
        opening = rules(Pointed(nothing, nothing, nothing), nothing[:, 0] > 0, nobody, nobody)
        initial = context["initial"]
        state = opening | {
            "note": nobody[:, 0],
            "fresh": nobody[:, 0] > 0,
            "inputs": initial,
            "hidden": self.decoders.start(initial),
            "fine": initial[:, None],
            "attended": ops.tile(initial[:, None], (1, 1, 2)),
        }
        return without_loops(Decoder(state, predict, accept), self.layout.reply_size, range(0))

    def _places(self, context: State) -> Places:
        column = np.arange(self.layout.columns, dtype="int32")
        is_cell = context["cell_ids"] > 0
        token_tags = ops.concatenate([context["token_copyable"][..., None] > 0, context["token_columns"] > 0], -1)
        cell_tags = (
            ops.equal(context["cell_columns"][..., None], np.concatenate([[-1], column]).astype("int32"))
            & is_cell[..., None]
        )
        is_cell = ops.concatenate([context["token_ids"] < 0, is_cell], 1)
        rows = ops.concatenate([ops.zeros_like(context["token_ids"]), context["cell_rows"]], 1)
        return Places(
            values=ops.concatenate([context["token_values"], context["cell_values"]], 1),
            tags=ops.transpose(ops.concatenate([token_tags, cell_tags], 1), (0, 2, 1)),
            same_row=ops.cast(ops.equal(rows[..., None], rows[:, None]) & is_cell[:, None], self.compute_dtype),
            is_cell=is_cell,
        )

    def _sources(self, context: State) -> tuple[Attended, Attended]:
        return (
            self.history_attention.prepare(context["history"], context["token_ids"] > 0),
            self.memory_attention.prepare(context["memory"], context["keep"]),
        )

    def _attend(self, states: Tensor, sources: tuple[Attended, Attended]) -> Tensor:
        return ops.concatenate(
            [self.history_attention.read(states, sources[0]), self.memory_attention.read(states, sources[1])], -1
        )

    def _explain(self, replies: Tensor, holders: Tensor, context: State, places: Places) -> tuple[Tensor, ...]:
        """Of the cells that hold each step's value, takes those whose row best explains the values around it.

        Returns the reply with those cells' tags, the places that each tag may point to, and the right ones.
        """
        step = ops.cumsum(ops.cast(ops.any(holders, -1), "float32"), 1)
        nearness = ops.power(0.5, ops.abs(step[..., None] - step[:, None]))
        same_row = ops.cast(places.same_row, "float32")
        support = ops.matmul(nearness, ops.minimum(ops.matmul(ops.cast(holders, "float32"), same_row), 1))
        no_token = ops.zeros_like(context["token_ids"])
        best_row = unpack_bits(ops.concatenate([no_token, context["cell_flags"]], 1), CELL_BITS, "float32")[
            ..., BEST_ROW_BIT
        ]
        is_cell = places.is_cell[:, None]
        support = ops.where(holders & is_cell, support + 0.3 * best_row[:, None], 0.0)
        most = ops.max(support, -1, keepdims=True)

        tags = FIRST_COLUMN + ops.concatenate([no_token, context["cell_columns"]], 1)
        replies = ops.where(most[..., 0] > 0, select(tags, ops.cast(ops.argmax(support, -1), "int32")), replies)
        tagged = ops.matmul(ops.one_hot(replies - SAID, self.layout.columns + 1), ops.cast(places.tags, "float32")) > 0
        return replies, tagged, holders & tagged & ((support >= most - 0.01) | ops.logical_not(is_cell))

    def _share(self, weights: Tensor, places: Places) -> Tensor:
        """Makes each step's weights sum to 1 over its cells, or over its tokens if it has no cell."""
        cells = weights * ops.cast(places.is_cell, self.compute_dtype)[:, None]
        weights = ops.where(ops.any(cells > 0, -1, keepdims=True), cells, weights)
        return weights / ops.maximum(ops.sum(weights, -1, keepdims=True), 1e-4)

    def _inputs(self, tokens: Tensor, share: Tensor, context: State) -> Tensor:
        """Embeds `[batch, steps]` tokens; a tag comes with the places that it pointed to."""
        return (
            ops.take(self.reply_words, tokens, axis=0) + linear(times(share, context["memory"]), self.value_kernel) / 2
        )

    def _point(
        self, tags: Tensor, fine: Tensor, attended: Tensor, pointed: Pointed, context: State, places: Places
    ) -> Tensor:
        """Returns `[batch, steps, places]` pointer scores."""
        fine += ops.take(self.reply_words, tags, axis=0)
        intention, gamma = attended[..., : self.settings.units], ops.zeros_like(pointed.last)
        if self.encoder.reasoning:
            chains = Chains(*(context[f"chain_{name}"] for name in Chains._fields))
            tokens = ops.shape(context["token_ids"])[1]
            intention, both = self.encoder.reasoning(fine, chains, intention, context["global_pointer"][:, tokens:])
            gamma = ops.concatenate([gamma[..., :tokens], ops.maximum(*ops.split(both, 2, -1))], -1)
        queries = self.decoders.query(fine, attended, intention)
        _, scores = self.memory(queries, context["memory"], context["keep"], context["global_pointer"])
        evidence = (gamma, pointed.values, pointed.cells, *(times(part, places.same_row) for part in pointed))
        gates = ops.split(linear(queries, self.gate_kernel) + self.gate_bias, _EVIDENCE, -1)
        for gate, feature in zip(gates, evidence, strict=True):
            scores += gate * feature
        return scores
