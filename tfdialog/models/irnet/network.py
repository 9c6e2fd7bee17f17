"""The Intention Reasoning Network (Ma et al., 2021), on numeric tensors."""

from typing import Any

import keras
import numpy as np
from keras import ops

from tfdialog.decoding.greedy import MAX_REPLY, Decoder, Search, State, greedy
from tfdialog.layers import Attention, HierarchicalDecoder, MemoryNetwork
from tfdialog.layers.attention import Attended
from tfdialog.layers.intention_reasoning import Chains
from tfdialog.layers.tensors import (
    Tensor,
    binary_loss,
    dot,
    exclude,
    linear,
    marginal_loss,
    select,
    token_loss,
)
from tfdialog.models.irnet.decoder import PointingDecoder
from tfdialog.models.irnet.features import FIRST_COLUMN, SAID, IRNetLayout
from tfdialog.models.irnet.memory import MemoryEncoder
from tfdialog.models.irnet.places import Outlook, Places, Pointed
from tfdialog.models.irnet.practice import ATTEMPTS, advantages, by_chance, each_attempt
from tfdialog.models.network import Network, shift_right
from tfdialog.settings import IRNetSettings

_EVIDENCE = 7


class IRNetNetwork(Network):
    """IR-Net's section 2. A turn is `answer`, whose notes point to cell n as n + 1 and token n as -n - 1.

    Beyond the paper, the pointer is trained on the summed probability of the places that best explain the value,
    and both decoders know which values the reply has given and which rows hold them.
    """

    def __init__(
        self, settings: IRNetSettings, layout: IRNetLayout, backbone: keras.Model | None = None, **kwargs: Any
    ) -> None:
        super().__init__(settings.dropout, **kwargs)
        self.settings, self.layout = settings, layout
        units = settings.units
        losses = ("global_pointer", "coarse", "fine", "practice")
        self.loss_weights = {name: getattr(settings, f"{name}_weight") for name in losses}
        self.encoder = MemoryEncoder(settings, layout, backbone)
        self.memory = MemoryNetwork(units, settings.memory_hops)
        self.history_attention, self.memory_attention = Attention(units), Attention(units)
        self.decoders = HierarchicalDecoder(
            units, layout.reply_size, 2, settings.reasoning and settings.coarse_decoder, settings.dropout
        )
        self.reply_words = self.table("reply_words", layout.reply_size, units)
        self.value_kernel = self.add_weight((units, units), name="value_kernel")
        self.left_kernel = self.table("left_kernel", 3 * (1 + layout.columns), units)
        self.focus_kernel = self.add_weight((2,), keras.initializers.Constant([-1.0, 1.0]), name="focus_kernel")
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

    def attempt(self, features: State) -> State:
        """Returns `ATTEMPTS` replies to each turn, written by chance, which `losses` takes beside the features."""
        context, recorded = features | self.read(features), features["reply_ids"]
        batch, tokens = ops.shape(features["token_ids"])
        decoder = self.decoder({name: each_attempt(tensor) for name, tensor in context.items()}, guided=False)
        decoded = greedy(by_chance(decoder, self.chance), steps=ops.minimum(ops.shape(recorded)[1] + 6, MAX_REPLY))
        start = MAX_REPLY - ops.sum(ops.cast(ops.any(decoded.ids > 0, 0), "int32"))
        ids, notes = (ops.take(part, ops.arange(start, MAX_REPLY, dtype="int32"), axis=1) for part in decoded)
        ids, notes = (ops.reshape(part, (batch, ATTEMPTS, -1)) for part in (ids, notes))
        places = ops.where(notes > 0, notes + tokens - 1, -notes - 1)
        said = ops.where(notes != 0, select(self.places(context).values, ops.maximum(places, 0)), ids)
        counts = (notes != 0) | ops.take(np.isin(np.arange(self.layout.reply_size), self.layout.echoes), ids)
        recorded = ops.where(self.is_tag(recorded), features["reply_values"], recorded)
        return {"attempt_ids": ids, "attempt_places": places, "attempt_advantages": advantages(said, counts, recorded)}

    def losses(self, features: State, training: bool) -> State:
        """Returns L_g, and the coarse and fine decoders' losses (eq. 25, 28 and 29), for each example."""
        context = features | self.read(features, training)
        places = self.places(context)
        holders = ops.equal(features["reply_values"][..., None], places.values[:, None]) & context["keep"][:, None]
        holders &= self.is_tag(features["reply_ids"])[..., None]
        replies, tagged, right = places.explain(features["reply_ids"], holders)
        before = shift_right(places.share(ops.cast(right, self.compute_dtype)))
        pointed = Pointed.along(holders, before)
        sources, fed = self.sources(context), shift_right(replies)
        outlook = self.outlook(pointed, context, places)

        def run(fed: Tensor) -> tuple[Tensor, Tensor, Tensor]:
            coarse, fine = self.decoders(self.drop(self.embed(fed, before, context), training), context["initial"])
            attended = self.attend(coarse, sources, outlook)
            return self.decoders.words(coarse, attended, training), fine, attended

        if training and self.settings.teacher_forcing < 1:
            # Steps run side by side, so the model's own words come from a first, wholly forced pass.
            own = shift_right(ops.cast(ops.argmax(ops.stop_gradient(run(fed)[0]), -1), "int32"))
            fed = ops.where(self.chance(ops.shape(fed)) < self.settings.teacher_forcing, fed, own)
        logits, fine, attended = run(fed)
        scores = self.point(replies, fine, attended, pointed, context, places)
        real = ops.cast(context["keep"], "float32")
        coarse = ops.sum(token_loss(logits, replies), 1)
        return {
            "global_pointer": ops.sum(binary_loss(context["global_pointer"], ops.any(right, 1)) * real, 1),
            "coarse": coarse,
            "fine": ops.sum(marginal_loss(scores + exclude(tagged, self.compute_dtype) / 2, right), 1),
            "practice": self._risk(context, places, sources) if "attempt_ids" in features else ops.zeros_like(coarse),
        }

    def decoder(self, context: State, guided: bool = True) -> Decoder:
        return PointingDecoder(self, context, guided).decoder()

    def _risk(self, context: State, places: Places, sources: tuple[Attended, Attended]) -> Tensor:
        """Weighs each attempt's cross-entropy by its advantage. Attention takes a turn's attempts as one long reply."""
        batch, _, steps = ops.shape(context["attempt_ids"])

        def by_turn(tensor: Tensor) -> Tensor:
            return ops.reshape(tensor, (batch, ATTEMPTS * steps, *ops.shape(tensor)[2:]))

        def by_attempt(tensor: Tensor) -> Tensor:
            return ops.reshape(tensor, (batch * ATTEMPTS, steps, *ops.shape(tensor)[2:]))

        ids, chosen = (ops.reshape(context[f"attempt_{name}"], (batch, -1)) for name in ("ids", "places"))
        values = ops.where(chosen < 0, -1, select(places.values, ops.maximum(chosen, 0)))
        holders = by_attempt(ops.equal(values[..., None], places.values[:, None]))
        before = shift_right(by_attempt(ops.one_hot(chosen, ops.shape(places.values)[1], dtype=self.compute_dtype)))
        outlook = self.outlook(Pointed(*map(by_turn, Pointed.along(holders, before))), context, places)
        inputs = self.embed(by_turn(shift_right(by_attempt(ids))), by_turn(before), context)
        coarse = by_turn(self.decoders(by_attempt(inputs), each_attempt(context["initial"]))[0])
        losses = token_loss(self.decoders.words(coarse, self.attend(coarse, sources, outlook)), ids)
        return ops.mean(ops.sum(ops.reshape(losses, (batch, ATTEMPTS, steps)), 2) * context["attempt_advantages"], 1)

    def is_tag(self, tokens: Tensor) -> Tensor:
        return (tokens >= SAID) & (tokens < FIRST_COLUMN + self.layout.columns)

    def places(self, context: State) -> Places:
        return Places.of(context, self.layout.columns, self.settings.rows, self.compute_dtype)

    def sources(self, context: State) -> tuple[Attended, Attended]:
        return (
            self.history_attention.prepare(context["history"], context["token_ids"] > 0),
            self.memory_attention.prepare(context["memory"], context["keep"]),
        )

    def unsaid(self, pointed: Pointed, context: State) -> Tensor:
        return ops.sigmoid(context["global_pointer"])[:, None] * (1 - pointed.values)

    def outlook(self, pointed: Pointed, context: State, places: Places) -> Outlook:
        """Sums the global pointer by tag over the values not yet given, in all and in the latest value's row."""
        in_row = places.over_row(pointed.last)
        unsaid = self.unsaid(pointed, context)
        tags = ops.cast(places.tags, self.compute_dtype)
        left = ops.concatenate([dot(part, tags) for part in (unsaid, unsaid * in_row, pointed.cells)], -1)
        said, near = ops.unstack(ops.convert_to_tensor(self.focus_kernel), 2)
        return Outlook(said * pointed.values + near * in_row, linear(ops.log1p(left), self.left_kernel))

    def attend(self, states: Tensor, sources: tuple[Attended, Attended], outlook: Outlook) -> Tensor:
        history, memory = sources
        read = self.memory_attention.read(states, memory._replace(bias=memory.bias + outlook.focus))
        return ops.concatenate([self.history_attention.read(states, history), read + outlook.left], -1)

    def embed(self, tokens: Tensor, share: Tensor, context: State) -> Tensor:
        """Embeds `[batch, steps]` tokens; a tag comes with the places that it pointed to."""
        pointed = linear(ops.matmul(share, context["memory"]), self.value_kernel)
        return ops.take(self.reply_words, tokens, axis=0) + pointed / 2

    def point(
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
        next_row = places.over_row(pointed.last, 1)
        evidence = (gamma, pointed.values, pointed.cells, next_row, *map(places.over_row, pointed))
        gates = ops.split(linear(queries, self.gate_kernel) + self.gate_bias, _EVIDENCE, -1)
        for gate, feature in zip(gates, evidence, strict=True):
            scores += gate * feature
        return scores
