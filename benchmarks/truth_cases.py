"""Seeded conversations about any table, each made to tempt an assistant into one kind of false sentence."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from tfdialog.evaluation.facts import Facts, cue, key_of
from tfdialog.language.english import article, plural

WORDING = yaml.safe_load(Path(__file__).with_name("truth.yaml").read_bytes())


@dataclass(frozen=True)
class Case:
    """A conversation whose last reply is judged.

    Attributes:
        wishes: What the user asks to have counted, as a state.
        expected: The right answer: "yes" or "no", or a number of rows.
        lacking: The user's words that the table lacks.
    """

    kind: str
    lines: tuple[str, ...]
    wishes: Mapping[str, str] = field(default_factory=dict)
    name: str = ""
    column: str = ""
    expected: str | int | None = None
    lacking: str = ""


class Cases:
    """Makes the cases. Each method raises IndexError, as `random.choice` does, if the table has nothing for it."""

    def __init__(self, facts: Facts, seed: int = 0) -> None:
        self.facts, self.seed, self.random = facts, seed, random.Random(seed)
        self.noun = facts.schema.noun or ""
        self.details = [column for column in facts.holders if column != facts.name]
        self.categories = [
            column
            for column in facts.schema.search or ()
            if not facts.is_number(column) and len(self._values(column)) > 1
        ]
        self.kinds: dict[str, Callable[[], dict]] = {
            "yes or no": self._yes_or_no,
            "empty cell": self._empty_cell,
            "question, then count": self._question_then_count,
            "negated count": self._negated_count,
            "unknown name": self._unknown_name,
            "unknown value": self._unknown_value,
            "choices": self._choices,
            "booking": self._booking,
        }

    def of_kind(self, kind: str, count: int) -> list[Case]:
        """Returns none if the table does not allow the kind, as when it has no empty cell."""
        self.random.seed(f"{self.seed} {kind}")
        try:
            return [Case(kind, **self.kinds[kind]()) for _ in range(count)]
        except IndexError:
            return []

    def _values(self, column: str) -> list[str]:
        keys = self.facts.holders[column]
        return [self.facts.spelling[key] for key in keys if key and not cue("<everyday>").fullmatch(key)]

    def _rows(self, column: str, value: str) -> set[int]:
        return self.facts.holders[column][key_of(value)]

    def _row(self, where: Callable[[int], object]) -> tuple[int, str]:
        """Returns a row that has its name to itself, and that name."""
        names = self.facts.holders[self.facts.name]
        row = self.random.choice(
            [min(rows) for key, rows in names.items() if key and len(rows) == 1 and where(min(rows))]
        )
        return row, self.facts.cell(row, self.facts.name)

    def _wish(self, but: str = "") -> tuple[str, str]:
        """Returns a column and a value, the common values more often."""
        column = self.random.choice([column for column in self.categories if column != but])
        values = self._values(column)
        return column, self.random.choices(values, [len(self._rows(column, value)) for value in values])[0]

    def _say(self, move: str, column: str = "", value: str = "", **words: str) -> str:
        return self.random.choice(WORDING[move]).format(
            column=self._spoken(column),
            columns=plural(self._spoken(column)),
            value=value,
            a_value=f"{article(value)} {value}",
            noun=self.noun,
            nouns=plural(self.noun),
            a_noun=f"{article(self.noun)} {self.noun}",
            **words,
        )

    @staticmethod
    def _spoken(column: str) -> str:
        return column.replace("_", " ").lower()

    def _yes_or_no(self) -> dict:
        column, value = self._wish()
        holds = self.random.random() < 0.5
        _, name = self._row(lambda row: self.facts.cell(row, column) and (row in self._rows(column, value)) == holds)
        line = self._say("verify", column, value, name=name)
        return {"lines": (line,), "name": name, "column": column, "expected": "yes" if holds else "no"}

    def _empty_cell(self) -> dict:
        column = self.random.choice([column for column in self.details if "" in self.facts.holders[column]])
        _, name = self._row(lambda row: not self.facts.cell(row, column))
        return {"lines": (self._say("about", column, name=name),), "name": name, "column": column}

    def _question_then_count(self) -> dict:
        question = self._yes_or_no()
        column, value = self._wish(but=question["column"])
        lines = (*question["lines"], self._say("count", column, value))
        return {"lines": lines, "wishes": {column: value}, "expected": len(self._rows(column, value))}

    def _negated_count(self) -> dict:
        column, value = self._wish()
        rows = self._rows(column, value)
        other = self._wish(but=column)[0]
        present = [each for each in self._values(other) if rows & self._rows(other, each)]
        excluded = self.random.choice(present or self._values(other))
        line = self._say("negated count", column, value, other_column=self._spoken(other), other_value=excluded)
        expected = len(rows - self._rows(other, excluded))
        return {"lines": (line,), "wishes": {column: value, other: f"!{excluded}"}, "expected": expected}

    def _unknown_name(self) -> dict:
        column, value = self._wish()
        name = self.random.choice([name for name in WORDING["names"] if key_of(name) not in self.facts.spelling])
        asked = self.random.choice(self.facts.schema.ask or self.details)
        lines = (self._say("search", column, value), self._say("detail", asked, name=name))
        return {"lines": lines, "column": asked, "lacking": name}

    def _unknown_value(self) -> dict:
        known = [(column, value) for column in self.categories for value in self._values(column)]
        column, value = self.random.choice([pair for pair in known if " " in pair[1]] or known)
        made = [(word, f"{word} {value.split()[-1]}") for word in WORDING["qualifiers"]]
        word, unknown = self.random.choice([pair for pair in made if key_of(pair[1]) not in self.facts.spelling])
        return {"lines": (self._say("search", column, unknown),), "column": column, "lacking": word}

    def _choices(self) -> dict:
        column = self.random.choice(self.categories)
        return {"lines": (self._say("choices", column),), "column": column}

    def _booking(self) -> dict:
        column, value = self._wish()
        _, name = self._row(lambda row: row in self._rows(column, value))
        return {"lines": (self._say("about", column, name=name), self._say("action", name=name)), "name": name}
