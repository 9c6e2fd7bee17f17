"""The moves by which a simulated user asks for details, rows, counts or choices."""

from dataclasses import replace

from tfdialog.data.query import DONTCARE, Act
from tfdialog.language.english import plural
from tfdialog.simulation.assistant import Move, Reply
from tfdialog.simulation.moves import Moves, as_typed


class QuestionMoves(Moves):
    def ask(self, heard: Reply) -> Move | None:
        if not self._columns:
            return None
        asked = self._goal.details()
        opener = (
            (self._maybe("approval", 0.3) or self._maybe("thanks", 0.07)) if self._assistant.row is not None else ""
        )
        if said := self._goal.restated(0 if self._assistant.has_named_row else 0.06):
            sentences = self._speaker.search(said, "details_of", cols=self._speaker.columns(asked))
        else:
            sentences = self._speaker.request(asked)
        return self._turn([opener, *sentences, self._maybe("afterthought", 0.1)], requested=asked)

    def take_details(self, heard: Reply) -> Move:
        asked = [self._columns[name] for name in heard.details]
        sentences = [self._say("yes")]
        if self._rng.random() < 0.25 and (
            more := [column for column in self._goal.details()[:1] if column not in asked]
        ):
            sentences.append(self._say("as_well", cols=self._speaker.columns(more)))
            asked += more
        return self._turn(sentences, requested=asked)

    def name(self, heard: Reply) -> Move | None:
        rng, vocabulary, row = self._rng, self._speaker.vocabulary, self._assistant.row
        if rng.random() < 0.2:
            row, typed = None, vocabulary.absent_name()
        elif vocabulary.nameable:
            if row is None or not vocabulary.is_nameable(row) or rng.random() < 0.45:
                row = rng.choice(vocabulary.nameable)
            typed = vocabulary.name(row)
        else:
            return None
        name = self._speaker.typist.keep(typed)
        asked = self._goal.details() if self._columns and rng.random() < 0.7 else []
        if asked and rng.random() < 0.8:
            sentences = self._speaker.request(asked, name)
        else:
            rule = "about_absent" if row is None else "about"
            sentences = [self._say(rule, name=name), *(self._speaker.request(asked) if asked else ())]
        opener = self._maybe("hello" if heard.situation == "start" else "filler", 0.2)
        move = self._turn([opener, *sentences], requested=asked)
        return replace(move, name=as_typed(typed, move.text) if row is None else self._names[row])

    def verify(self, heard: Reply) -> Move | None:
        """Asks whether the row being talked about, or one that is named, meets a condition."""
        rng, vocabulary, row, name = self._rng, self._speaker.vocabulary, self._assistant.row, ""
        if (row is None or rng.random() < 0.4) and vocabulary.nameable:
            row = rng.choice(vocabulary.nameable)
            name = self._speaker.typist.keep(vocabulary.name(row))
        if row is None or not self._goal.searched:
            return None
        column = rng.choice(self._goal.searched)
        mention = self._mentions.of_row(column, row if rng.random() < 0.4 else self._goal.any_row())
        if column.kind == "text" and rng.random() < 0.1:
            mention = self._mentions.absent(column)
        if mention.value == DONTCARE or f"verify_{mention.form}" not in self._speaker:
            return None
        subject = self._say("named", name=name) if name else self._say("that_one")
        question = self._say(f"verify_{mention.form}", it=subject, v=mention.words, col=vocabulary.column(column))
        move = self._turn([self._maybe("filler", 0.15), question], [mention], act=Act.VERIFY)
        checks = {column.name: as_typed(mention.value, move.text) if mention.absent else mention.value}
        return replace(move, state=self._assistant.state, name=self._names[row] if name else None, checks=checks)

    def book(self, heard: Reply) -> Move | None:
        if self._assistant.row is None:
            return None
        return self._turn([self._maybe("approval", 0.35), self._say("action")], act=Act.ACTION)

    def another(self, heard: Reply) -> Move | None:
        if self._assistant.row is None or self._assistant.has_named_row:
            return None
        said = self._goal.restated(0.25)
        sentences = self._speaker.search(said, "another") if said else [self._say("another")]
        if not said and (held := self._goal.held()) and self._rng.random() < 0.25:
            sentences = [self._say("another_same", x=self._speaker.allusion(held, "same"))]
        asked = self._goal.details() if self._columns and self._rng.random() < 0.1 else []
        sentences += self._speaker.request(asked) if asked else []
        return self._turn([self._maybe("dislike", 0.25), *sentences], requested=asked, act=Act.ANOTHER)

    def recommend(self, heard: Reply) -> Move | None:
        if len(self._assistant.state) < 2 and self._assistant.row is None and heard.situation == "count":
            return None
        return None if self._assistant.has_named_row else self._turn([self._say("recommend")])

    def count(self, heard: Reply) -> Move:
        fresh = not self._assistant.state or self._rng.random() < 0.3
        mentions = self._goal.constraints(self._rng.choice((0, 1, 1, 2, 2)) if fresh else 0, rejecting=0.2)
        sentences = self._speaker.search(mentions, "count") if mentions else [self._say("count")]
        return self._turn([self._maybe("filler", 0.15), *sentences], mentions, act=Act.COUNT)

    def choices(self, heard: Reply) -> Move | None:
        columns = [column for column in self._goal.open_columns() or self._goal.searched if column.kind != "flag"]
        if not columns:
            return None
        column = heard.column if heard.column in columns else self._rng.choice(columns)
        word = self._speaker.vocabulary.column(column)
        slots = {"col": word, "cols": plural(word)}
        mentions = self._goal.constraints(self._rng.random() < 0.25, but=column)
        if mentions:
            sentences = self._speaker.search(mentions, "choices", **slots)
        else:
            bare = column is heard.column and self._rng.random() < 0.6
            sentences = [self._say("choices_asked" if bare else "choices", **slots)]
        return self._turn([self._maybe("filler", 0.15), *sentences], mentions, [column], Act.CHOICES)
