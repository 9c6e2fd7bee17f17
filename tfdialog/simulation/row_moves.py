"""The moves by which a simulated user of Finder lists, picks out, compares and sums rows."""

from dataclasses import replace

from tfdialog.data.policy import LISTED_ROWS
from tfdialog.data.query import EXTREMES, THAT, Act, Operator
from tfdialog.language import lexicon
from tfdialog.language.english import ordinal_digits, plural
from tfdialog.simulation.assistant import Move, Reply
from tfdialog.simulation.columns import Column
from tfdialog.simulation.full_mentions import FullMentions
from tfdialog.simulation.mentions import NUMBER_WORDS, Mention
from tfdialog.simulation.moves import Moves


class RowMoves(Moves):
    _mentions: FullMentions

    def listing(self, heard: Reply) -> Move:
        mentions = self._goal.constraints(not self._assistant.state or self._rng.random() < 0.3)
        sentences = self._speaker.search(mentions, "list") if mentions else [self._say("list")]
        return replace(self._turn([self._maybe("filler", 0.15), *sentences], mentions), limit=LISTED_ROWS)

    def top(self, heard: Reply) -> Move | None:
        rng, column = self._rng, self._ordered()
        limit = rng.choice((2, 3, 3, 3, 4, 5, 5, 5, 6, 8, 10))
        n = NUMBER_WORDS[limit] if rng.random() < 0.5 else str(limit)
        if column is None or rng.random() < 0.15:
            return replace(self._turn([self._say("first_few", n=n)]), limit=limit)
        if (
            (rating := self._mentions.owner("rating"))
            and rating.searched
            and rating.kind == "number"
            and rng.random() < 0.35
        ):
            move = self._turn(
                [self._say("top_rated", n=n, x=plural(self._speaker.noun))],
                [Mention(rating, Operator.MAX.value, "superlative")],
            )
            return replace(move, limit=limit)
        operator = rng.choice(EXTREMES)
        best, is_own = self._mentions.extreme(column, operator)
        order = [Mention(column, operator.value, "superlative")]
        if not is_own:
            sentences = [self._say("top_by", n=n, best=best, col=self._speaker.vocabulary.column(column))]
        elif rng.random() < 0.15:
            sentences, limit = [self._say("sorted", best=best)], LISTED_ROWS
        elif others := [each for each in self._goal.constraints(rng.random() < 0.4) if each.column.kind == "text"]:
            sentences, order = self._speaker.search(others, "top", n=n, best=best), order + others
        else:
            sentences = [self._say("top", n=n, best=best)]
        return replace(self._turn(sentences, order), limit=limit)

    def place(self, heard: Reply) -> Move | None:
        rng, shown = self._rng, len(self._assistant.past.shown)
        if shown < 2 or not self._columns:
            return None
        number = rng.randint(1, min(shown, 5))
        nth = lexicon.words("ordinals")[number - 1] if rng.random() < 0.8 else ordinal_digits(number)
        place, it = rng.choices(
            [
                (str(number), self._say("placed", nth=nth)),
                (str(number), self._say("numbered", n=str(number))),
                ("last", self._say("placed", nth="last")),
                ("all", self._say("all_shown")),
            ],
            (10, 2, 2, 3),
        )[0]
        if place != "all" and rng.random() < 0.25:
            return replace(self._turn([self._say("about_placed", it=it)]), place=place)
        asked = self._goal.details()[:2]
        return replace(self._turn(self._speaker.request(asked, subject=it), requested=asked), place=place)

    def likewise(self, heard: Reply) -> Move | None:
        """Repeats the last question of another row."""
        asked, named = [self._columns[name] for name in self._assistant.requested], self._named()
        if not asked or not named:
            return None
        return replace(self._turn([self._say("and_named", it=named[1])], requested=asked), name=named[0])

    def compare(self, heard: Reply) -> Move | None:
        rng, column, (first, second) = self._rng, self._ordered(), (self._named(), self._named())
        by_name = len(self._assistant.past.shown) < 2 or rng.random() < 0.4
        if not first or not second or first[0] == second[0]:
            return None
        slots = {"a": first[1], "b": second[1]}
        rows = {"name": first[0], "other": second[0]} if by_name else {"place": "all"}
        if by_name and self._columns and rng.random() < 0.2:
            asked = self._goal.details()[:1]
            move = self._turn(self._speaker.request(asked, subject=self._say("both", **slots)), requested=asked)
        elif column is None or rng.random() < 0.35:
            move = self._turn([self._say("differ_named" if by_name else "differ", **slots)])
        else:
            sign, extreme = rng.choice(((Operator.LESS, Operator.MIN), (Operator.MORE, Operator.MAX)))
            than, is_own = self._mentions.comparative(column, sign)
            if by_name and not is_own:
                return None
            rule = "which_named" if by_name else "which_wins" if is_own else "which_has"
            text = self._say(rule, than=than, col=self._speaker.vocabulary.column(column), **slots)
            move = replace(self._turn([text], act=Act.VERIFY), checks={column.name: extreme.value})
        return replace(move, **rows)  # type: ignore[arg-type]

    def outdoes(self, heard: Reply) -> Move | None:
        """Asks whether one row is, say, cheaper than another."""
        column, first, second = self._ordered(), self._named(), self._named()
        if column is None or not first or not second or first[0] == second[0]:
            return None
        sign = self._rng.choice((Operator.LESS, Operator.MORE))
        than, is_own = self._mentions.comparative(column, sign)
        name, it = (None, self._say("that_one")) if self._assistant.row is not None else first
        slots = {"it": it, "b": second[1], "than": than, "col": self._speaker.vocabulary.column(column)}
        move = self._turn([self._say("is_than" if is_own else "has_than", **slots)], act=Act.VERIFY)
        return replace(move, checks={column.name: sign + THAT}, name=name, other=second[0])

    def relative(self, heard: Reply) -> Move | None:
        """Wishes for something cheaper, or by the same maker."""
        rng, named = self._rng, self._named()
        if self._assistant.row is None or not self._goal.searched:
            return None
        column = rng.choice(self._goal.searched)
        col, other = self._speaker.vocabulary.column(column), None
        if column.kind == "text":
            sign = Operator.IS if rng.random() < 0.75 else Operator.NOT
            text = self._say("alike" if sign is Operator.IS else "different", col=col)
        elif column.kind != "flag":
            sign = rng.choice((Operator.LESS, Operator.MORE))
            than, is_own = self._mentions.comparative(column, sign)
            other, b = named if named and is_own and rng.random() < 0.15 else (None, "")
            text = self._say(
                "relative_named" if other else "relative" if is_own else "relative_by", than=than, col=col, b=b
            )
        else:
            return None
        move = self._turn([self._maybe("dislike", 0.15), text], [Mention(column, sign + THAT, "value")])
        return replace(move, other=other)

    def sum(self, heard: Reply) -> Move | None:
        column = self._ordered()
        if column is None or column.kind != "number":
            return None
        act = Act.AVERAGE if self._rng.random() < 0.7 else Act.TOTAL
        mentions = [
            each for each in self._goal.constraints(self._rng.random() < 0.5, but=column) if each.form == "value"
        ]
        rows = " ".join([*(each.words for each in mentions), plural(self._speaker.noun)])
        text = self._say(act.value, col=self._speaker.vocabulary.column(column), x=rows)
        return self._turn([text], [each for each in mentions if each.words in text], [column], act)

    def _ordered(self) -> Column | None:
        columns = [column for column in self._goal.searched if column.kind in ("number", "moment")]
        return self._rng.choice(columns) if columns else None

    def _named(self) -> tuple[str, str] | None:
        """Returns a row's name, and the words for it."""
        vocabulary = self._speaker.vocabulary
        if not vocabulary.nameable:
            return None
        row = self._rng.choice(vocabulary.nameable)
        return self._names[row], self._say("named", name=self._speaker.typist.keep(vocabulary.name(row)))
