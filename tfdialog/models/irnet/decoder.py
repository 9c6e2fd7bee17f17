"""IR-Net's decoding, step by step: the network's words and pointers under its rules."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from keras import ops

from tfdialog.decoding.greedy import END, Decoder, State, without_loops
from tfdialog.layers.tensors import NEVER, Tensor, exclude, select
from tfdialog.models.irnet.features import SAID
from tfdialog.models.irnet.places import Outlook, Pointed
from tfdialog.models.irnet.rules import Masks, Rules

if TYPE_CHECKING:
    from tfdialog.models.irnet.network import IRNetNetwork

# A tag gains as G for its best value rises from the first to the second, and loses below the first.
_WORTH_SAYING, _SURE = 0.37, 0.5
# A list tends to run on, so the end token gains this much for each step past a usual length.
_HASTE, _LONG = 0.15, 15


class _Given(NamedTuple):
    """What follows from the values given so far. It changes only at a tag."""

    pointed: Pointed
    outlook: Outlook
    masks: Masks
    bonus: Tensor  # [batch, tokens]


class _Latest(NamedTuple):
    """The token just taken. The first two fields are those that `Decoder` names."""

    note: Tensor  # n + 1 for cell n, -n - 1 for token n, and 0 for no place
    fresh: Tensor
    inputs: Tensor


class _Recurrence(NamedTuple):
    steps: Tensor
    hidden: Tensor
    fine: Tensor
    attended: Tensor


class _Step(NamedTuple):
    """All that changes from step to step. A search carries it as a flat `State`."""

    given: _Given
    latest: _Latest
    recurrence: _Recurrence

    def flat(self) -> State:
        pointed, outlook, masks, bonus = self.given
        parts = (pointed, outlook, masks, self.latest, self.recurrence)
        return {name: tensor for part in parts for name, tensor in part._asdict().items()} | {"bonus": bonus}

    @classmethod
    def of(cls, state: State) -> "_Step":
        def part(kind: type) -> Tensor:
            return kind(*(state[name] for name in kind._fields))  # type: ignore[attr-defined]

        return cls(_Given(part(Pointed), part(Outlook), part(Masks), state["bonus"]), part(_Latest), part(_Recurrence))


class PointingDecoder:
    """Takes the features with what `read` returned. If `guided`, it leans to what G expects, and to ending."""

    def __init__(self, network: "IRNetNetwork", context: State, guided: bool) -> None:
        self._network, self._context, self._guided = network, context, guided
        self._places, self._sources = network.places(context), network.sources(context)
        self._rules = Rules(context, self._places, network.layout, network.settings.end_penalty)
        self._kernels = network.decoders.lstm.lane_kernels()
        self._haste = guided * _HASTE * (np.arange(network.layout.reply_size) == END).astype("float32")
        same_value = ops.cast(ops.equal(self._places.values[..., None], self._places.values[:, None]), "float32")
        # Unseen values in like rows score the same. The first wins, since rounding varies with the batch's shape.
        self._same_value = same_value * (1 - 1e-5 * ops.cumsum(ops.cast(context["keep"], "float32"), 1)[..., None])

    def decoder(self) -> Decoder:
        initial = self._context["initial"]
        nowhere = Pointed(*[ops.zeros_like(self._context["global_pointer"][:, None])] * len(Pointed._fields))
        given = self._given(nowhere, self._rules.opening(nowhere))
        nobody = given.masks.owner[:, 0]
        recurrence = _Recurrence(
            steps=ops.zeros_like(initial[:, :1], "float32"),
            hidden=self._network.decoders.start(initial),
            fine=initial[:, None],
            attended=ops.tile(initial[:, None], (1, 1, 2)),
        )
        start = _Step(given, _Latest(nobody, nobody > 0, initial), recurrence)
        return without_loops(
            Decoder(start.flat(), self._predict, self._accept), self._network.layout.reply_size, range(0)
        )

    def _predict(self, state: State) -> tuple[Tensor, State]:
        (given, latest, recurrence), network = _Step.of(state), self._network
        coarse, fine, hidden = network.decoders.step(latest.inputs, recurrence.hidden, self._kernels)
        attended = network.attend(coarse, self._sources, given.outlook)
        logits = ops.cast(ops.squeeze(network.decoders.words(coarse, attended), 1), "float32")
        logits += (
            self._rules.bias(given.masks, latest.note) + given.bonus + ops.relu(recurrence.steps - _LONG) * self._haste
        )
        return logits, state | _Recurrence(recurrence.steps + 1, hidden, fine, attended)._asdict()

    def _accept(self, state: State, token: Tensor) -> State:
        step, is_tag = _Step.of(state), self._network.is_tag(token)
        word = _Latest(ops.zeros_like(token), is_tag, ops.take(self._network.reply_words, token, axis=0))
        given, latest = ops.cond(ops.any(is_tag), lambda: self._point(step, token, is_tag), lambda: (step.given, word))
        return state | step._replace(given=given, latest=latest).flat()

    def _point(self, step: _Step, token: Tensor, is_tag: Tensor) -> tuple[_Given, _Latest]:
        network, context, places, dtype = self._network, self._context, self._places, self._network.compute_dtype
        pointed, recurrence = step.given.pointed, step.recurrence
        tagged = select(places.tags, ops.clip(token - SAID, 0, network.layout.columns))
        scores = network.point(token[:, None], recurrence.fine, recurrence.attended, pointed, context, places)
        chance = ops.softmax(ops.cast(scores, "float32") + exclude(tagged, "float32")[:, None])

        # The likeliest value wins, and of its places a cell, which has the table's spelling.
        rank = (ops.matmul(chance, self._same_value) + 1e-3 * chance)[:, 0] + 2e-3 * ops.cast(places.is_cell, "float32")
        allowed = tagged & step.given.masks.allowed
        place = ops.cast(ops.argmax(ops.where(allowed, rank, NEVER), -1), "int32")
        found = is_tag & ops.any(allowed, 1)
        holds = ops.equal(places.values, select(places.values, place)[:, None]) & context["keep"] & found[:, None]
        share = places.share(ops.cast((chance + 1e-4) * ops.cast(holds & allowed, "float32")[:, None], dtype))
        after = Pointed(
            values=ops.maximum(pointed.values, ops.cast(holds, dtype)[:, None]),
            cells=pointed.cells + share,
            last=ops.where(found[:, None, None], share, pointed.last),
        )
        tokens = ops.shape(context["token_ids"])[1]
        latest = _Latest(
            note=ops.where(found, ops.where(place < tokens, -place - 1, place - tokens + 1), 0),
            fresh=found & (select(pointed.values[:, 0], place) == 0),
            inputs=network.embed(token[:, None], share, context)[:, 0],
        )
        return self._given(after, self._rules.after(step.given.masks, after, holds)), latest

    def _given(self, pointed: Pointed, masks: Masks) -> _Given:
        network = self._network
        unsaid = ops.cast(network.unsaid(pointed, self._context), "float32")
        surest = ops.minimum(ops.max(ops.where(self._places.tags, unsaid, 0.0), -1), _SURE)
        bonus = self._guided * network.settings.pointer_bonus * (surest - _WORTH_SAYING)
        outlook = network.outlook(pointed, self._context, self._places)
        return _Given(pointed, outlook, masks, ops.pad(bonus, network.layout.tag_margins))
