"""What the families of a simulated user's moves share: typing a turn, and labelling it."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from tfdialog.data.query import Act
from tfdialog.data.schema import Schema
from tfdialog.data.types.format import DATES
from tfdialog.language import lexicon
from tfdialog.language.lexicon import Concept
from tfdialog.simulation.assistant import Assistant, Move
from tfdialog.simulation.columns import Column
from tfdialog.simulation.goal import Goal
from tfdialog.simulation.mentions import Mention
from tfdialog.simulation.revision import revised
from tfdialog.simulation.speaker import Speaker


class Moves:
    """A family of moves. Each public method is one that moves.yaml names, and returns None where it makes no sense."""

    def __init__(
        self, columns: Mapping[str, Column], names: Sequence[str], schema: Schema, assistant: Assistant, rng: Random
    ):
        self._columns, self._names, self._assistant, self._rng = columns, names, assistant, rng
        self._speaker = Speaker(columns, names, schema, rng, assistant.full)
        self._mentions, self._say, self._maybe = self._speaker.mentions, self._speaker.say, self._speaker.maybe
        # Only then can "for two people" be no wish.
        self._counts_nobody = assistant.full and not any(map(self._mentions.covers, _of_people_and_nights()))
        self._goal = Goal(columns, len(names), assistant, self._mentions, rng)

    def _turn(
        self,
        sentences: list[str],
        mentions: Sequence[Mention] = (),
        requested: Sequence[Column] = (),
        act: Act | None = None,
    ) -> Move:
        text = self._speaker.typist.type(sentences)
        state = dict(self._assistant.state)
        for mention in mentions:
            name, value = mention.column.name, as_typed(mention.value, text) if mention.absent else mention.value
            of_dates = mention.column.typed.format.type in DATES
            state = revised(state, name, value, of_dates) if self._assistant.full else state | {name: value}
        asked = tuple(name for name, column in self._columns.items() if column in requested) if requested else ()
        return Move(text, {name: state[name] for name in self._columns if name in state}, asked, act)


def _of_people_and_nights() -> list[Concept]:
    return [concept for concept in lexicon.concepts() if concept.name in ("capacity", "duration")]


def as_typed(words: str, text: str) -> str:
    """Returns the words in the case that the text gives them."""
    found = re.search(re.escape(words), text, re.IGNORECASE)
    return found[0] if found else words
