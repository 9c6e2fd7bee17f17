"""The moves by which a simulated user of Finder amends a search, searches the text, or asks what no column holds."""

import re
from dataclasses import replace

from tfdialog.data.query import BOTH, EITHER
from tfdialog.language import lexicon
from tfdialog.simulation.assistant import Move, Reply
from tfdialog.simulation.mentions import Mention
from tfdialog.simulation.moves import Moves, as_typed


class RevisingMoves(Moves):
    def drop(self, heard: Reply) -> Move | None:
        state = self._assistant.state
        if not state:
            return None
        column = heard.column if heard.column and heard.column.name in state else None
        column = column or self._columns[self._rng.choice(list(state))]
        text = self._say("drop", col=self._speaker.vocabulary.column(column))
        if column.kind == "text" and state[column.name].casefold() in column.values and self._rng.random() < 0.4:
            text = self._say("drop_value", v=self._mentions.of_cell(column, state[column.name]).words)
        move = self._turn([self._maybe("rethink", 0.3), text])
        return replace(move, state={name: value for name, value in state.items() if name != column.name})

    def widen(self, heard: Reply) -> Move | None:
        """Accepts a further value, or asks a list for one more item."""
        state = self._assistant.state
        held = [
            each for each in self._goal.held() if each.kind == "text" and state[each.name].casefold() in each.values
        ]
        column = self._rng.choice(held) if held else None
        if column is None or (cell := self._rng.choice(column.cells)) in ("", state[column.name]):
            return None
        new = self._mentions.of_cell(column, cell)
        joiner, text = EITHER, self._say("also_fine", x=self._speaker.phrase(new, "alone"))
        if column.is_list and self._rng.random() < 0.6:
            joiner, text = BOTH, self._say("also_needed", v=new.words)
        return self._turn(
            [self._maybe("filler", 0.2), text], [replace(new, value=state[column.name] + joiner + new.value)]
        )

    def afresh(self, heard: Reply) -> Move | None:
        if not self._assistant.state:
            return None
        self._goal.change()
        mention = self._mentions.of_row(self._rng.choice(self._goal.searched), self._goal.row)
        move = self._turn([self._say("fresh"), *self._speaker.search([mention], "want")])
        return replace(move, state={mention.column.name: mention.value}, words="")

    def describe(self, heard: Reply) -> Move | None:
        prose = [column for column in self._columns.values() if column.is_prose]
        text = self._rng.choice(prose).cells[self._goal.row] if prose else ""
        words = self._speaker.vocabulary.unrelated(re.findall(r"\b[a-z]{4,}\b", text))
        if not (words := [word for word in words if word not in self._speaker.everyday]):
            return None
        start = self._rng.randrange(len(words))
        typed = " ".join(words[start : start + self._rng.choice((1, 1, 2))])
        return replace(self._turn([self._say("words", v=self._speaker.typist.keep(typed))]), words=typed)

    def in_vain(self, heard: Reply) -> Move | None:
        concept = self._rng.choice(lexicon.concepts())
        terms = concept.names.spoken
        if self._mentions.covers(concept) or len(self._speaker.vocabulary.unrelated(terms)) < len(terms):
            return None
        term = self._rng.choice(terms)
        col = self._speaker.typist.keep(term)
        if concept.kind == "flag" and self._rng.random() < 0.7:
            mentions = self._goal.constraints(self._rng.random() < 0.6)
            move = self._turn(self._speaker.search(mentions, "want", self._say("wish_in_vain", col=col)), mentions)
        else:
            move = self._turn([self._maybe("filler", 0.15), self._say("in_vain", col=col, it=self._say("that_one"))])
        return replace(move, unread=(as_typed(term, move.text),)) if term.casefold() in move.text.casefold() else None

    def clarify(self, heard: Reply) -> Move | None:
        """Says which of two columns a value was meant for."""
        if heard.column is None or heard.second is None:
            return None
        meant, value = self._rng.choice((heard.column, heard.second)), self._assistant.state[heard.column.name]
        move = self._turn([self._say("meant", col=meant.words)], [Mention(meant, value, "value")])
        return move if meant is heard.column else replace(move, state=_without(move, heard.column.name))


def _without(move: Move, column: str) -> dict[str, str]:
    return {name: value for name, value in move.state.items() if name != column}
