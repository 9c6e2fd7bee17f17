"""The constraints that only Finder reads: several values at once, "about", years, dates and times."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from tfdialog.data.query import BOTH, EITHER, Operator
from tfdialog.data.types.format import ColumnType
from tfdialog.language import lexicon
from tfdialog.simulation.columns import Column
from tfdialog.simulation.grammar import Grammar
from tfdialog.simulation.mentions import SIGNS, Mention, Mentions, plain
from tfdialog.simulation.moments import Moments
from tfdialog.simulation.typist import Typist
from tfdialog.simulation.vocabulary import Vocabulary

SEVERAL_RATE = 0.12


class FullMentions(Mentions):
    roughly, exact_rate, absent_scale = Operator.ABOUT, 0.55, 0.5

    def __init__(
        self, columns: Mapping[str, Column], vocabulary: Vocabulary, grammar: Grammar, typist: Typist, rng: Random
    ):
        super().__init__(columns, vocabulary, grammar, typist, rng)
        self.moments = Moments(grammar, typist, rng)
        self._types = [column.typed.format.type for column in columns.values() if column.searched]

    def of_row(self, column: Column, row: int, asked: bool = False) -> Mention:
        number = column.numbers[row] if column.numbers else None
        if column.kind == "moment":
            return self.dontcare(column) if number is None else self._moment(column, number, asked)
        if number is not None and column.is_year and self._rng.random() < 0.7:
            return self._year(column, int(number))
        first = super().of_row(column, row, asked)
        if first.form not in ("value", "cued") or self._rng.random() > SEVERAL_RATE:
            return first
        if column.is_list and len(items := column.typed.items[row]) > 1 and self._rng.random() < 0.6:
            return self._with(first, self._rng.choice(items), "both", BOTH)
        return self._with(first, self._rng.choice(column.cells), "either", EITHER)

    def of_cell(self, column: Column, cell: str, asked: bool = False) -> Mention:
        """A cell that is also an everyday word is told from that by its column's name, or by its capitals."""
        mention = super().of_cell(column, cell, asked)
        if mention.form not in ("value", "cued") or len(cell) > 4 or cell.casefold() not in lexicon.everyday_words():
            return mention
        is_plain = asked or (len(cell) > 1 and self._rng.random() < 0.5)
        return (
            replace(mention, form="value", words=self._typist.keep(cell)) if is_plain else replace(mention, form="cued")
        )

    def absent(self, column: Column, asked: bool = False) -> Mention:
        """Only a word of the column's own sort says whose it is."""
        mention = super().absent(column, asked)
        is_evident = asked or self._vocabulary.is_sibling(column, mention.value)
        return mention if is_evident else replace(mention, form="cued")

    def rejection(self, column: Column, cell: str) -> Mention:
        first = super().rejection(column, cell)
        several = self._rng.random() < 2 * SEVERAL_RATE
        return self._with(first, self._rng.choice(column.cells), "neither", EITHER) if several else first

    def extreme(self, column: Column, operator: Operator) -> tuple[str, bool]:
        """Returns a superlative, and whether it says which column it is of."""
        rule = self.concept_rule(column, operator.value)
        return self._grammar.say(rule or f"{'moment_' * (column.kind == 'moment')}{operator}"), bool(rule)

    def comparative(self, column: Column, operator: Operator) -> tuple[str, bool]:
        """Like `extreme`, for `LESS` or `MORE`."""
        own, bound = ("less", "under") if operator is Operator.LESS else ("more", "over")
        if rule := self.concept_rule(column, own):
            return self._grammar.say(rule), True
        if (rule := self.concept_rule(column, bound)) and (said := self._grammar.say(rule, n="")).endswith(" than "):
            return said.removesuffix(" than "), True
        is_moment = column.kind == "moment"
        return self._grammar.say("moment_" * is_moment + own), is_moment and self._is_alone(column)

    def _with(self, first: Mention, cell: str, rule: str, joiner: str) -> Mention:
        if not cell or (second := self.of_cell(first.column, cell)).value in first.value:
            return first
        words = self._grammar.say(rule, a=first.words, b=second.words)
        return replace(first, value=first.value + joiner + second.value, words=words)

    def _is_alone(self, column: Column) -> bool:
        return self._types.count(column.typed.format.type) == 1

    def _moment(self, column: Column, number: float, asked: bool) -> Mention:
        draw, evident = self._rng.random(), asked or self._is_alone(column)
        if draw < 0.04 and evident and column.typed.format.type is not ColumnType.TIME:
            value, words = self.moments.upcoming()
            return Mention(column, value, "superlative", words)
        if draw < 0.14:
            operator = self._rng.choice((Operator.MIN, Operator.MAX))
            words, is_own = self.extreme(column, operator)
            return Mention(column, operator.value, "superlative" if is_own or evident else "extreme", words)
        value, words = self.moments.wish(column, number)
        return Mention(column, value, "amount" if evident and self._rng.random() < 0.85 else "number", words)

    def _year(self, column: Column, year: int) -> Mention:
        relation, say = self._rng.choice(("is", "is", "decade", *SIGNS)), self._grammar.say
        if relation in SIGNS:
            return Mention(column, SIGNS[relation] + plain(year), "amount", say(f"moment_{relation}", n=str(year)))
        if relation == "is":
            return Mention(column, column.cell_of.get(year, plain(year)), "amount", say("year_is", n=str(year)))
        start = year // 10 * 10
        decade = say("decade", n=str(start), short=str(start)[2:] if start in range(1930, 2000) else str(start))
        return Mention(column, f"{start}{Operator.BETWEEN}{start + 9}", "amount", say("year_is", n=decade))
