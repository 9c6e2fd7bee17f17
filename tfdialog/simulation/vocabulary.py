"""The words by which users refer to one table's columns, values and rows, and to things that it lacks."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from tfdialog.data.schema import Schema
from tfdialog.language import lexicon
from tfdialog.language.english import is_plural, plural
from tfdialog.language.lexicon import key_of
from tfdialog.simulation.columns import Column
from tfdialog.simulation.typist import made_up_word, misspell

STEM = 4
WRAPPERS = ("type of {}", "kind of {}", "{} type", "sort of {}", "type of {}", "style of {}", "{} option")


class Vocabulary:
    """Draws words at random, never ones that would mean something else in this table.

    Attributes:
        terms: Every searched value, column word and synonym, as `key_of` gives them.
        nameable: The rows whose name is theirs alone.
        most_varied: The searched text column with the most values, to which an unknown word is taken to belong.
    """

    def __init__(self, columns: Mapping[str, Column], names: Sequence[str], schema: Schema, rng: Random):
        self._rng, self._names = rng, names
        self._synonyms = {owner.casefold(): terms for owner, terms in (schema.synonyms or {}).items()}
        self._aliases = {column: self._synonyms.get(name.casefold(), ()) for name, column in columns.items()}
        texts = [column for column in columns.values() if column.searched and column.kind == "text"]
        self._holders = Counter(value for column in texts for value in column.values)
        spoken = [column.words for column in columns.values()] + [*sum(self._synonyms.values(), ())]
        self.terms = set(map(key_of, (*self._holders, *spoken)))
        self._stems = {word[:STEM] for term in (*self.terms, key_of(schema.noun or "")) for word in term.split()}
        self._wrappers = [form for form in WRAPPERS if self.terms.isdisjoint(form.split())]
        self._adjectives = self.unrelated(lexicon.words("adjectives"))
        self._modifiers = self.unrelated(lexicon.words("modifiers"))
        self._siblings = {column: list(column.absent) or self._find_siblings(column) for column in texts}
        self.most_varied = max(texts, key=lambda column: len(column.values), default=None)
        self._name_uses = Counter(name.casefold() for name in names)
        self._name_words = Counter(word for name in names for word in set(name.casefold().split()))
        self.nameable = [row for row in range(len(names)) if self.is_nameable(row)]

    def unrelated(self, words: Sequence[str]) -> list[str]:
        """Returns those words that could not be taken for an inflection of one of the table's terms."""
        return [word for word in words if self._stems.isdisjoint(part[:STEM] for part in key_of(word).split())]

    def is_shared(self, value: str) -> bool:
        """Whether a value says too little without its column: several have it, or it is a bare number or letter."""
        return self._holders[value.casefold()] > 1 or len(value) < 2 or value.isdigit()

    def is_sibling(self, column: Column, value: str) -> bool:
        return value in self._siblings[column]

    def is_nameable(self, row: int) -> bool:
        name = self._names[row]
        return bool(name) and self._name_uses[name.casefold()] == 1

    def column(self, column: Column) -> str:
        rng, aliases = self._rng, self._aliases[column]
        words = column.words
        if aliases and rng.random() < 0.5:
            # The user's own synonyms and the lexicon's commonest come first, so favour the front.
            words = aliases[int(rng.random() ** 2 * len(aliases))]
        if column.searched and column.kind == "text" and " " not in words and self._wrappers and rng.random() < 0.2:
            return rng.choice(self._wrappers).format(words)
        return words

    def value(self, value: str) -> str:
        """Returns a cell as a user might type it: a synonym, an inflection, a typo or the cell itself."""
        rng, draw = self._rng, self._rng.random()
        synonyms = self._synonyms.get(value.casefold())
        if synonyms and draw < 0.3:
            return synonyms[int(rng.random() ** 1.5 * len(synonyms))]
        typed = value
        if draw > 0.94:
            typed = misspell(value, rng)
        elif draw > 0.88 and re.search(r"[a-z]{4}$", value):
            forms = (plural(value), plural(value), value + "ly", value.removesuffix("e") + rng.choice(("er", "ish")))
            typed = value[:-1] if is_plural(value) else rng.choice(forms)
        if typed != value and key_of(typed) in self.terms:
            typed = value
        if rng.random() < 0.05 and typed.islower():
            stressed = f"{rng.choice(lexicon.words('intensifiers'))} {typed}"
            typed = typed if key_of(stressed) in self.terms else stressed
        draw = rng.random()
        return typed.lower() if draw < 0.5 else typed.title() if draw < 0.6 else typed

    def absent_value(self, column: Column) -> tuple[str, bool]:
        """Returns a value that the table lacks, and whether its column can be told without being named."""
        rng, draw = self._rng, self._rng.random()
        if column.absent and draw < 0.75:
            return rng.choice(column.absent), True
        if column is self.most_varied and draw > 0.6:
            return self._made_up(), True
        if self._siblings[column] and draw < 0.4:
            return rng.choice(self._siblings[column]), True
        draw = rng.random()
        if draw < 0.12 and self._modifiers:
            value = f"{rng.choice(self._modifiers)} {rng.choice(column.cells) or self._made_up()}".lower()
            if key_of(value) not in self.terms:
                return value, False
        if draw < 0.5 and self._adjectives:
            return " ".join(rng.choices(self._adjectives, k=1 if draw < 0.42 else 2)), False
        value = self._made_up() if draw < 0.9 else f"{self._made_up()} {self._made_up()}"
        return value, column is self.most_varied

    def name(self, row: int) -> str:
        """Returns a row's name whole, misspelt, or cut to a part that no other name has."""
        rng, name, draw = self._rng, self._names[row], self._rng.random()
        typed = name
        if draw < 0.08:
            typed = misspell(name, rng)
        elif draw < 0.35:
            words = name.split()
            parts = [" ".join(words[1:])] if len(words) > 1 and words[0].lower() == "the" else []
            parts += [word for word in words if self._is_distinctive(word.casefold())]
            typed = rng.choice(parts or [name])
        if typed != name and (typed.casefold() in self._name_uses or key_of(typed) in self.terms):
            typed = name
        draw = rng.random()
        return typed.lower() if draw < 0.35 else typed.title() if draw < 0.55 else typed

    def absent_name(self) -> str:
        rng = self._rng
        name = self._made_up().title()
        while name.casefold() in self._name_words:
            name += "a"
        extra = rng.choice(lexicon.words("nouns")).title()
        if extra.casefold() in self._name_words or not self.unrelated([extra]):
            return name
        return rng.choice((name, name, f"{name} {extra}", f"{name} {self._made_up().title()}"))

    def _is_distinctive(self, word: str) -> bool:
        return len(word) > 3 and word.isalpha() and self._name_words[word] == 1 and word not in lexicon.everyday_words()

    def _made_up(self) -> str:
        word = made_up_word(self._rng)
        return word if word[:STEM] not in self._stems else made_up_word(self._rng) + word

    def _find_siblings(self, column: Column) -> list[str]:
        """Returns values of the same sort as a column's that it lacks, such as other colours."""
        topics = column.topics
        if not topics or topics[0] in ("general", "spelling", "unit"):
            return []
        groups = lexicon.topics()[topics[0]]
        # A topic lists its forms in one order (adjective, then country), so follow the form that the column uses.
        first = [groups[key].terms[0] == key for key in map(key_of, column.values) if key in groups]
        forms = 1 if 2 * sum(first) >= len(first) else 2
        lacking = [group for group in dict.fromkeys(groups.values()) if self.terms.isdisjoint(group.terms)]
        return self.unrelated([group.spoken[:forms][-1] for group in lacking])
