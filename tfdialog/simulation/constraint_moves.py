"""The moves by which a simulated user sets, changes or lifts constraints."""

from collections.abc import Sequence

from tfdialog.simulation.assistant import Move, Reply
from tfdialog.simulation.goal import ABSENT_RATE
from tfdialog.simulation.mentions import Mention
from tfdialog.simulation.moves import Moves

# How often an indifferent user answers each kind of question with a bare "no".
NO_MEANS_ANY = {"preference": 0.25, "pair": 0.25, "options": 0.15, "question": 0.04}


class ConstraintMoves(Moves):
    def search(self, heard: Reply) -> Move:
        mentions = self._goal.constraints(self._rng.choice((1, 1, 1, 1, 2, 2, 2, 2, 2, 3)))
        opener = self._maybe("hello", 0.2) if heard.situation == "start" else self._maybe("filler", 0.2)
        if self._rng.random() < 0.06 and mentions and self._columns:
            asked = self._goal.details()
            sentences = self._speaker.search(mentions, "details_of", cols=self._speaker.columns(asked))
            return self._turn([opener, *sentences], mentions, asked)
        tail = self._allusion(mentions)
        sentences = [opener, self._maybe("chatter", 0.1), *self._speaker.search(mentions, "want", tail)]
        if (
            mentions
            and mentions[0].form in ("value", "cued")
            and self._rng.random() < (0.15 if mentions[0].absent else 0.04)
        ):
            fallback = self._mentions.of_row(mentions[0].column, self._goal.any_row())
            sentences.append(self._say("otherwise", x=self._speaker.phrase(fallback, "alone")))
        return self._inform(sentences, mentions, 0.1)

    def answer(self, heard: Reply) -> Move | None:
        column, rng = heard.column, self._rng
        if column is None:
            return None
        if column.kind == "text" and rng.random() < ABSENT_RATE * self._mentions.absent_scale:
            mention = self._mentions.absent(column, asked=not heard.second)
        elif column.kind == "text" and heard.values and rng.random() < 0.6:
            mention = self._mentions.of_cell(column, rng.choice(heard.values), asked=True)
        else:
            mention = self._mentions.of_row(column, self._goal.row, asked=True)
        mentions = [mention, *self._goal.constraints(rng.random() < 0.2, but=column)]
        return self._inform([self._maybe("filler", 0.25), *self._speaker.search(mentions, "answer")], mentions, 0.15)

    def indifferent(self, heard: Reply) -> Move | None:
        column, draw = heard.column, self._rng.random()
        if column is None:
            return None
        rng, speaker = self._rng, self._speaker
        mentions = [self._mentions.dontcare(column)]
        others = [other for other in self._goal.open_columns() if other is not column]
        # Only words that name a column may lift a constraint that it already has.
        bare = draw < 0.68 and column.name not in self._assistant.state
        if bare:
            mentions += [self._mentions.dontcare(heard.second)] if heard.second else []
            text = self._say("dontcare")
            if heard.situation in NO_MEANS_ANY:
                if rng.random() < NO_MEANS_ANY[heard.situation]:
                    return self._inform([self._say("no")], mentions, 0.15)
                text = self._maybe("no_comma", NO_MEANS_ANY[heard.situation]) + text
        elif others and rng.random() < (0.6 if heard.second else 0.12):
            mentions.append(self._mentions.dontcare(heard.second or rng.choice(others)))
            text = speaker.waiver([mention.column for mention in mentions])
        else:
            text = self._maybe("no_comma", 0.15) + speaker.phrase(mentions[0], "sentence")
        if rng.random() < 0.2 and (held := self._goal.restated(0.8, but=column)):
            text = self._say("as_long_as", a=text, x=" and ".join(speaker.phrase(old, "alone") for old in held))
        elif len(mentions) == 1 and (new := self._goal.constraints(rng.random() < (0.08 if bare else 0.3), but=column)):
            text = self._say("but", a=text, x=speaker.phrase(new[0], "alone"))
            mentions += new
        return self._inform([text, self._maybe("dontcare", 0.15 * bare)], mentions, 0.15)

    def accept(self, heard: Reply) -> Move | None:
        if heard.column is None:
            return None
        value = heard.column.values[heard.values[0].casefold()]
        return self._inform([self._say("yes")], [Mention(heard.column, value, "value")], 0.15)

    def yes_or_no(self, heard: Reply) -> Move | None:
        if heard.column is None or not (cell := heard.column.cells[self._goal.row]):
            return None
        answer = self._say("yes" if heard.column.says_yes(cell) else "no")
        return self._turn([answer], [self._mentions.of_cell(heard.column, cell)])

    def refine(self, heard: Reply) -> Move | None:
        """Constrains a further column, though not the one that the assistant asked about."""
        mentions = self._goal.constraints(self._rng.choice((1, 1, 1, 2)), but=heard.column)
        if not mentions:
            return None
        sentences = self._speaker.search(
            mentions, self._rng.choice(("answer", "change", "want")), self._allusion(mentions)
        )
        return self._inform([self._maybe("filler", 0.3), *sentences], mentions, 0.12)

    def change(self, heard: Reply) -> Move | None:
        rng, state = self._rng, self._assistant.state
        if not state:
            return None
        stuck = heard.situation == "no_match"
        column = heard.column if heard.column and rng.random() < 0.85 else None
        # After "I have no choices for that", the column just spoken of may have no constraint to change.
        if column is None or column.name not in state:
            column = self._columns[rng.choice(list(state))]
        if not stuck or rng.random() < 0.2:
            self._goal.change()
        if rng.random() < 0.14:
            mention = self._mentions.dontcare(column)
        elif column.kind == "text" and rng.random() < ABSENT_RATE * self._mentions.absent_scale:
            mention = self._mentions.absent(column, asked=stuck and column is heard.column)
        else:
            mention = self._mentions.of_row(column, self._goal.row, asked=stuck and column is heard.column)
        if mention.value == state[column.name]:
            return None
        mentions = [mention, *self._goal.constraints(rng.random() < 0.12, but=column)]
        said = mentions + self._goal.restated(0.2, but=column)
        sentences = self._speaker.search(said, "change" if rng.random() < 0.75 else "want", self._allusion(said))
        old = state[column.name]
        if mention.form == "value" and old.casefold() in column.values and rng.random() < 0.1:
            dropped = self._mentions.of_cell(column, old).words
            sentences = [self._say("instead_of", a=sentences[0], old=dropped), *sentences[1:]]
        return self._inform([self._maybe("pity" if stuck else "rethink", 0.45), *sentences], mentions, 0.15)

    def settle(self, heard: Reply) -> Move | None:
        """Asks for anything else and names a value to fall back on, which becomes the search."""
        columns = [column for column in self._goal.searched if column.kind == "text"]
        if not columns:
            return None
        mention = self._mentions.of_row(self._rng.choice(columns), self._goal.any_row())
        if mention.value == self._assistant.state.get(mention.column.name):
            return None
        fallback = self._say("otherwise", x=self._speaker.phrase(mention, "alone"))
        return self._turn([self._say("another"), fallback], [mention])

    def waive(self, heard: Reply) -> Move | None:
        """Says that a column does not matter, unasked."""
        columns = self._goal.open_columns()
        if not columns or self._assistant.has_named_row:
            return None
        if len(columns) > 1 and self._rng.random() < 0.25:
            both = self._rng.sample(columns, 2)
            return self._inform([self._speaker.waiver(both)], list(map(self._mentions.dontcare, both)), 0.3)
        mention = self._mentions.dontcare(self._rng.choice(columns))
        return self._inform([self._speaker.phrase(mention, "sentence")], [mention], 0.3)

    def reject(self, heard: Reply) -> Move | None:
        columns = [column for column in self._goal.searched if column.kind == "text"]
        if not columns:
            return None
        column = heard.column if heard.column in columns else self._rng.choice(columns)
        row = self._goal.any_row() if self._assistant.row is None else self._assistant.row
        if not (cell := heard.values[0] if heard.values and column is heard.column else column.cells[row]):
            return None
        mention = self._mentions.rejection(column, cell)
        if mention.value == self._assistant.state.get(column.name):
            return None
        if heard.situation == "suggestion" and self._rng.random() < 0.5:
            return self._turn([self._say("no")], [mention])
        opener = self._maybe("dontcare", 0.3) if column is heard.column else self._maybe("rethink", 0.3)
        return self._turn([opener, *self._speaker.search([mention], "change")], [mention])

    def restart(self, heard: Reply) -> Move | None:
        if not self._assistant.state:
            return None
        sentences = [self._maybe("rethink", 0.25), self._say("restart")]
        if self._rng.random() < 0.6:
            return Move(self._speaker.typist.type(sentences), {}, courtesy="restart", words="")
        self._goal.change()
        mention = self._mentions.of_row(self._rng.choice(self._goal.searched), self._goal.row)
        text = self._speaker.typist.type([*sentences, *self._speaker.search([mention], "want")])
        return Move(text, {mention.column.name: mention.value}, words="")

    def _allusion(self, mentions: Sequence[Mention]) -> str:
        """Now and then names columns that the turn leaves as they are: "in that colour", "in the area"."""
        draw, spoken = self._rng.random(), [mention.column for mention in mentions]
        if draw < 0.15 and (held := [column for column in self._goal.held() if column not in spoken]):
            return self._speaker.allusion(held, "same")
        unspoken = [column for column in self._goal.searched if column not in spoken and column.kind == "text"]
        return self._speaker.allusion([self._rng.choice(unspoken)], "around") if unspoken and draw > 0.95 else ""

    def _inform(self, sentences: list[str], mentions: Sequence[Mention], request_rate: float) -> Move:
        """Finishes a turn that states constraints, sometimes with a request."""
        if mentions and self._rng.random() < request_rate:
            asked = self._goal.details()
            return self._turn(sentences + self._speaker.request(asked), mentions, asked)
        ending = self._maybe("beside", 0.08) if self._counts_nobody else ""
        return self._turn([*sentences, ending or self._maybe("postscript", 0.17)], mentions)
