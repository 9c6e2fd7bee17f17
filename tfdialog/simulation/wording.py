"""The simulated assistant's words for a search: what it found, what it asks, and what to relax."""

from collections.abc import Mapping, Sequence
from random import Random

from tfdialog.data.query import DONTCARE
from tfdialog.data.schema import Schema
from tfdialog.language import lexicon
from tfdialog.language.english import article, is_plural, listed, plural
from tfdialog.simulation.columns import Column
from tfdialog.simulation.grammar import Grammar
from tfdialog.simulation.search import State

SYNONYM_RATE = 0.3
RECAP_RATE = 0.3


class Wording:
    """Fills the rules of replies.yaml."""

    def __init__(self, columns: Mapping[str, Column], schema: Schema, rng: Random):
        self._columns, self._rng = columns, rng
        self._grammar = Grammar(lexicon.read("assistants"), rng)
        self._synonyms = {owner.casefold(): terms for owner, terms in (schema.synonyms or {}).items()}
        noun = schema.noun or ""
        self._nouns = {"noun": noun, "a_noun": f"{article(noun)} {noun}", "nouns": plural(noun)}

    def say(self, rule: str, **slots: str) -> str:
        return self._grammar.say(rule, **self._nouns, **slots)

    def found(self, state: State, count: int) -> str:
        """States the count, now and then with the constraints that led to it."""
        described = self._describe(state) if self._rng.random() < RECAP_RATE else ""
        rule = "nothing" if not count else "found"
        return self.say(f"{rule}_described" if described else rule, count=str(count), described=described)

    def question(self, rule: str, column: Column, values: Sequence[str] = (), second: Column | None = None) -> str:
        slots = {"column": self._column(column), "second": self._column(second) if second else ""}
        if values:
            slots |= {"values": listed(values, "or"), "all_values": listed(values)}
            slots |= {"first": values[0], "last": values[-1]}
        return self.say(rule, **slots)

    def _describe(self, state: State) -> str:
        """Returns the rows sought as a noun phrase, or nothing unless that can hold every constraint."""
        wanted = [(self._columns[name], value) for name, value in state.items() if value != DONTCARE]
        if len(wanted) > 2 or any(column.kind != "text" or value[0] == "!" for column, value in wanted):
            return ""
        text = ""
        for column, value in self._rng.sample(wanted, len(wanted)):
            rule = "described_further" if text else "described"
            text = self.say(rule, described=text, value=value, column=self._column(column))
        return text

    def _column(self, column: Column) -> str:
        synonyms = [term for term in self._synonyms.get(column.name.casefold(), ()) if not is_plural(term)]
        if synonyms and column.kind != "flag" and self._rng.random() < SYNONYM_RATE:
            return synonyms[int(self._rng.random() ** 2 * len(synonyms))]
        return column.words
