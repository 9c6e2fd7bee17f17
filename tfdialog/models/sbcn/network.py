"""The Structured Belief Copy Network (Shu et al., 2018), on numeric tensors."""

from typing import Any

import numpy as np
from keras import ops

from tfdialog.decoding.greedy import Decoder, State, without_loops
from tfdialog.layers import (
    InputEncoder,
    MatchCount,
    ResponseDecoder,
    SlotClassifier,
    SlotValueDecoder,
    WordCopyProbability,
)
from tfdialog.layers.flags import has, spread
from tfdialog.layers.response_decoder import ResponseSource
from tfdialog.layers.tensors import Tensor, binary_loss, exclude, linear, marginal_loss, select, token_loss
from tfdialog.models.network import Network, shift_right
from tfdialog.models.sbcn.features import (
    FIRST_PLACEHOLDER,
    FIRST_PREFIX,
    LAST_PREFIX,
    VALUE_STEPS,
    ColumnFlag,
    SBCNLayout,
    TurnFlag,
    ValueToken,
)
from tfdialog.models.sbcn.leaning import leaning
from tfdialog.settings import SBCNSettings
from tfdialog.tables.mentions import MatchFlag


class SBCNNetwork(Network):
    """SBCN's section 3. A turn is `track`, then the table query outside this class, then `answer`.

    Departures from the paper: input tokens carry flags that say how they match the table; a slot's embedding is added
    to its first state, so that its first attention is its own; a slot whose value has not changed says so in one token;
    acts such as asking for another row are further requestable slots; and d_t
    comes with more of what the query found, such as which column would narrow the search most.
    """

    def __init__(self, settings: SBCNSettings, layout: SBCNLayout, **kwargs: Any) -> None:
        super().__init__(settings.dropout, **kwargs)
        self.settings, self.layout = settings, layout
        units, columns = settings.units, layout.columns
        losses = ("inform", "request", *(("response_slot", "response") if layout.speaks else ()))
        self.loss_weights = {name: getattr(settings, f"{name}_weight") for name in losses}
        # A saved model finds its weights by the order in which they are added here.
        width = settings.embedding_size or units
        self.words = self.table("words", layout.input_size, width)
        self.segments = self.table("segments", layout.segments, width)
        self.flags = self.table("flags", columns * len(MatchFlag), width)
        self.slots = self.table("slots", len(layout.slots), units)
        self.value_tokens = self.table("value_tokens", len(layout.values[0]), units)
        self.requestable = self.table("requestable", columns + layout.acts, units)
        if layout.speaks:
            self.response_slots = self.table("response_slots", columns, units)
            self.reply_words = self.table("reply_words", layout.reply_size, units)
        self.slot_bias = self.add_weight((len(MatchFlag), 1), "ones", name="slot_bias")
        self.request_bias = self.add_weight((len(MatchFlag), 1), "zeros", name="request_bias")
        self.encoder = InputEncoder(units, settings.bidirectional)
        self.value_decoder = SlotValueDecoder(units, len(layout.values[0]))
        self.request_classifier = SlotClassifier(units)
        self.encoder.build((width,))
        self.value_decoder.build(None)
        self.request_classifier.build(None)
        if layout.speaks:
            self._add_response_layers()
        self.built = True

    def _add_response_layers(self) -> None:
        settings, layout = self.settings, self.layout
        turn_size = MatchCount.size + len(TurnFlag)
        self.query_kernel = self.table(
            "query_kernel", turn_size + layout.columns * len(ColumnFlag), settings.units, 0.1
        )
        placeholders = [FIRST_PLACEHOLDER + column for column in (*range(layout.columns), *layout.slots)]
        self.match_count = MatchCount()
        self.response_classifier = SlotClassifier(settings.units, turn_size + len(ColumnFlag))
        self.copy_probability = WordCopyProbability()
        self.response_decoder = ResponseDecoder(
            settings.units,
            layout.reply_size,
            [*layout.column_words, *placeholders],
            settings.feed_attention,
            settings.dropout,
        )
        self.response_classifier.build(None)
        self.response_decoder.build(None)

    def losses(self, features: State, training: bool) -> State:
        """Returns L^I, L^R, L^S and L^A (eq. 2, 4, 6 and 11) for each example, with the labels fed forward."""
        read = self._read(features, training)
        inform, tracked = self._teach_values(features, read)
        losses = {
            # A sum over the steps, where eq. 2 has a mean, so that a changed value counts for no less than a kept one.
            "inform": inform / len(self.layout.slots),
            "request": ops.mean(binary_loss(read["request_logits"], features["turn_requested"]), 1),
        }
        if not self.layout.speaks:
            return losses
        replies = features["reply_ids"]
        source, query, response_logits = self._plan(read | tracked | features)
        inputs = self.drop(ops.take(self.reply_words, shift_right(replies), axis=0), training) + query[:, None]
        response = token_loss(self.response_decoder(inputs, read["last"], source, training=training), replies)
        length = ops.sum(ops.cast(replies > 0, "float32"), 1)
        return losses | {
            "response_slot": ops.mean(binary_loss(response_logits, features["turn_said"]), 1) * ops.minimum(length, 1),
            "response": ops.sum(response, 1) / ops.maximum(length, 1),
        }

    def track(self, features: State) -> State:
        """Decodes each slot greedily. `choices` are value tokens, or source places counted on from those."""
        read = self._read(features, False)
        memory, size = read["memory"], len(self.layout.values[0])
        source = self.value_decoder.prepare(memory, read["keep"], read["slot_bias"])
        generable = ops.cast(np.where(self.layout.values, 0, -1e4).astype("float32"), self.compute_dtype)
        state = read["last"][:, None] + self.slots
        copyable = exclude(features["source_copyable"] > 0, self.compute_dtype)[:, None]
        mask = ops.concatenate(
            [generable + ops.zeros_like(state[..., :1]), ops.repeat(copyable, len(self.layout.slots), 1)], -1
        )

        def advance(step: Tensor, going: Tensor, fed: Tensor, state: Tensor, states: Tensor, choices: Tensor) -> Any:
            logits, state = self.value_decoder.step(fed + self.slots, state, source)
            choice = ops.where(going, ops.cast(ops.argmax(logits + mask, -1), "int32"), 0)
            is_copy = choice >= size
            fed = ops.take(self.value_tokens, ops.where(is_copy, int(ValueToken.COPIED), choice), axis=0)
            fed += select(memory, ops.maximum(choice - size, 0)) * ops.cast(is_copy, self.compute_dtype)[..., None]
            now = ops.equal(ops.arange(VALUE_STEPS, dtype="int32"), step)
            states = ops.where(now[:, None], state[:, :, None], states)
            going = is_copy | ((choice >= FIRST_PREFIX) & (choice <= LAST_PREFIX))
            return step + 1, going, fed, state, states, ops.where(now, choice[..., None], choices)

        states = ops.repeat(ops.zeros_like(state)[:, :, None], VALUE_STEPS, 2)
        choices = ops.zeros_like(states[..., 0], "int32")
        loop = (ops.convert_to_tensor(0, "int32"), choices[..., 0] == 0, ops.zeros_like(state), state, states, choices)
        *_, states, choices = ops.while_loop(
            lambda step, going, *_: (step < VALUE_STEPS) & ops.any(going), advance, loop
        )
        steps = len(self.layout.slots) * VALUE_STEPS
        return read | {
            "value_states": ops.reshape(ops.transpose(states, (0, 2, 1, 3)), (-1, steps, self.settings.units)),
            "value_keep": ops.reshape(ops.transpose(choices > 0, (0, 2, 1)), (-1, steps)),
            "choices": choices,
        }

    def decoder(self, context: State) -> Decoder:
        """Takes what `track` returned, with the query's result and the masks that `leaning` takes."""
        source, query, _ = self._plan(context)

        def predict(state: State) -> tuple[Tensor, State]:
            logits, hidden = self.response_decoder.step(state["inputs"], state["hidden"], source)
            return ops.cast(logits, "float32"), state | {"hidden": hidden}

        def accept(state: State, token: Tensor) -> State:
            return state | {"inputs": ops.take(self.reply_words, token, axis=0) + query}

        note = ops.zeros_like(context["turn_count"])
        decoder = Decoder(
            {"hidden": context["last"], "inputs": query, "note": note, "fresh": note > 0}, predict, accept
        )
        placeholders = range(FIRST_PLACEHOLDER, FIRST_PLACEHOLDER + self.layout.columns)
        return without_loops(
            leaning(decoder, self.layout, context, self.settings),
            self.layout.reply_size,
            placeholders,
        )

    def _teach_values(self, features: State, read: State) -> tuple[Tensor, State]:
        """Runs the slot decoders on their labels. Returns each example's summed loss, and the decoders' states."""
        targets, memory, slots = features["turn_values"], read["memory"], len(self.layout.slots)
        copied = ops.transpose(features["source_targets"], (0, 2, 1))

        def loss(logits: Tensor, targets: Tensor, copied: Tensor) -> Tensor:
            generated = (ops.one_hot(targets, len(self.layout.values[0])) > 0) & (targets != int(ValueToken.COPIED))[
                ..., None
            ]
            right = ops.concatenate([generated, copied], -1) & (targets > 0)[..., None]
            return ops.sum(marginal_loss(logits, right), 1)

        source = self.value_decoder.prepare(memory, read["keep"], read["slot_bias"])
        state = read["last"][:, None] + self.slots
        logits, first = self.value_decoder.step(ops.zeros_like(state) + self.slots, state, source)
        total = loss(logits, targets[..., 0], has(copied, 0))

        # Most slots end with their first token, so only the few that go on furthest take the later steps.
        lengths = ops.sum(ops.cast(targets > 0, "int32"), -1)
        going = ops.top_k(lengths, min(slots, 2 if slots < 5 else 3))[1]
        source = source._replace(attended=source.attended._replace(bias=select(source.attended.bias, going)))
        state, own = select(first, going), ops.take(self.slots, going, axis=0)
        ids = ops.unstack(select(targets, going), VALUE_STEPS, -1)
        places = ops.unstack(spread(select(copied, going), range(VALUE_STEPS), self.compute_dtype), VALUE_STEPS, -1)
        later = []
        for step in range(1, VALUE_STEPS):
            share = places[step - 1] / ops.maximum(ops.sum(places[step - 1], -1, keepdims=True), 1)
            fed = ops.take(self.value_tokens, ids[step - 1], axis=0) + ops.matmul(share, memory)
            logits, state = self.value_decoder.step(fed + own, state, source)
            total += loss(logits, ids[step], places[step] > 0)
            later.append(state)
        keep = ops.concatenate([targets[..., 0], *ids[1:]], 1) > 0
        return total, {"value_states": ops.concatenate([first, *later], 1), "value_keep": keep}

    def _read(self, features: State, training: bool) -> State:
        """Encodes the input and classifies the requests."""
        ids, keep = features["source_ids"], features["source_ids"] > 0
        if training:
            in_value = ops.any(features["source_targets"] > 0, -1) | ops.any(
                has(features["source_flags"], MatchFlag.IN_VALUE), -1
            )
            rate = ops.where(in_value, self.settings.value_dropout, self.settings.word_dropout)
            ids = self.hide(ids, (self.chance(ops.shape(ids)) < rate) & (features["source_copyable"] > 0))
        flags = spread(features["source_flags"] * int(self.settings.match_flags), MatchFlag, self.compute_dtype)
        embedded = ops.take(self.words, ids, axis=0) + ops.take(self.segments, features["source_segments"], axis=0)
        embedded += linear(ops.reshape(flags, (*ops.shape(ids), self.flags.shape[0])), self.flags)
        memory, last = self.encoder(self.drop(embedded, training), keep)
        memory, last = self.drop(memory, training), self.drop(last, training)

        biases = linear(flags, ops.concatenate([self.slot_bias, self.request_bias], 1))
        slot_bias, request_bias = ops.unstack(ops.transpose(biases, (3, 0, 2, 1)), 2)
        initial = ops.repeat(last[:, None], self.requestable.shape[0], 1)
        request_logits, request_states = self.request_classifier(
            ops.zeros_like(initial) + self.requestable,
            initial,
            memory,
            keep,
            bias=ops.pad(request_bias, ((0, 0), (0, self.layout.acts), (0, 0))),
        )
        return {
            "memory": memory,
            "keep": keep,
            "last": last,
            "slot_bias": ops.take(slot_bias, np.array(self.layout.slots, "int32"), axis=1),
            "request_logits": request_logits,
            "request_states": request_states,
        }

    def _plan(self, context: State) -> tuple[ResponseSource, Tensor, Tensor]:
        """Classifies the response slots, and gathers what the response decoder starts from.

        `value_states` begin with every slot's first step.
        """
        width, dtype = self.layout.columns, self.compute_dtype
        turn = ops.concatenate(
            [self.match_count(context["turn_count"]), spread(context["turn_facts"], TurnFlag, dtype)], -1
        )
        by_column = spread(context["turn_columns"], ColumnFlag, dtype)
        request_states = context["request_states"]
        belief = ops.concatenate([context["value_states"], request_states], 1)
        keep = ops.concatenate([context["value_keep"], ops.ones_like(context["request_logits"], "bool")], 1)

        requested = request_states[:, :width]
        logits, states = self.response_classifier(
            ops.zeros_like(requested) + self.response_slots,
            requested,
            belief,
            keep,
            query=ops.concatenate([ops.repeat(turn[:, None], width, 1), by_column], -1),
        )
        informed = ops.take(by_column[..., int(ColumnFlag.WISHED)], np.array(self.layout.slots, "int32"), axis=1)
        source = self.response_decoder.prepare(
            context["memory"],
            context["keep"],
            ops.concatenate([belief, states], 1),
            ops.concatenate([keep, ops.ones_like(logits, "bool")], 1),
            ops.concatenate([requested, states, context["value_states"][:, : len(self.layout.slots)]], 1),
            self.copy_probability(context["request_logits"][:, :width], logits, informed),
        )
        query = ops.concatenate([turn, ops.reshape(by_column, (-1, width * len(ColumnFlag)))], -1)
        return source, linear(query, self.query_kernel), logits
