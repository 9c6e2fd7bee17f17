"""What the simulator knows of each column that the schema uses."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import isnan

from tfdialog.data.query import NO, YES
from tfdialog.data.schema import Schema
from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.units import is_money
from tfdialog.data.types.yes_no import truths
from tfdialog.data.wording import spoken_labels
from tfdialog.language import cell_words, lexicon
from tfdialog.language.headers import is_adjective
from tfdialog.language.lexicon import Concept, key_of

_YEARS = frozenset(range(1500, 2100))


@dataclass(frozen=True, eq=False)
class Column:
    """A searched or asked-about column.

    Attributes:
        name: As the schema spells it.
        words: Its speakable name.
        kind: `text`, `number` or `flag` (yes or no); for Finder, also `moment`.
        cells: For each row, a value that would find it: its cell, an item of its list, or a plain yes or no.
        values: The first spelling of each distinct value, by its case-folded form.
        numbers: Each row's number; empty unless it is of numbers or moments.
        concept: What its header says that it is.
        absent: Values of its sort that it lacks, if the lexicon's are not to be used.
    """

    name: str
    words: str
    kind: str
    searched: bool
    cells: Sequence[str]
    values: dict[str, str]
    numbers: Sequence[float | None]
    typed: TypedColumn
    concept: Concept | None
    absent: Sequence[str] = ()

    @cached_property
    def cell_of(self) -> dict[float, str]:
        """The first cell that holds each number alone."""
        cells = zip(self.typed.low.tolist(), self.typed.high.tolist(), self.cells, strict=True)
        return {low: cell for low, high, cell in reversed(list(cells)) if low == high}

    @cached_property
    def spread(self) -> float:
        numbers = [number for number in self.numbers if number is not None] or [0.0]
        return max(numbers) - min(numbers)

    @cached_property
    def is_year(self) -> bool:
        is_plain = self.kind == "number" and not self.typed.format.unit and self.spread < 150
        return is_plain and all(number in _YEARS for number in self.numbers if number is not None)

    @cached_property
    def is_prose(self) -> bool:
        return self.typed.format.type is ColumnType.TEXT and sum(cell.count(" ") for cell in self.cells) > 4 * len(
            self.cells
        )

    @cached_property
    def is_count(self) -> bool:
        return all(number in range(13) for number in self.numbers if number is not None)

    @cached_property
    def holds_weekdays(self) -> bool:
        days = sum(value.title() in cell_words.WEEKDAYS for value in self.values)
        return self.kind == "text" and days > 1 and 2 * days >= len(self.values)

    @property
    def is_price(self) -> bool:
        return is_money(self.typed.format) or (self.concept is not None and self.concept.name == "price")

    def says_yes(self, value: str) -> bool:
        return truths(self.typed.format)[value.lower()]

    @property
    def is_list(self) -> bool:
        return bool(self.typed.items)

    @cached_property
    def topics(self) -> list[str]:
        """The topics of values.yaml that it is about, likeliest first."""
        return lexicon.topics_of(self.values, self.concept.name if self.concept else "")

    @property
    def is_adjective(self) -> bool:
        return is_adjective(self.name)

    @property
    def names_concept(self) -> bool:
        """Whether the whole header, and not only one word of it, names the concept."""
        return self.concept is not None and key_of(self.words) in self.concept.names.terms


def describe_columns(typed: Mapping[str, TypedColumn], schema: Schema, full: bool = False) -> dict[str, Column]:
    """Takes what `read_columns` gave, and returns the schema's searched columns, then those only asked about."""
    names = [name for name in dict.fromkeys((*(schema.search or ()), *(schema.ask or ()))) if name in typed]
    columns = {}
    for name, words in spoken_labels(names).items():
        column = typed[name]
        kind = _kind(column, full)
        cells = _wishes(column)
        values: dict[str, str] = {}
        for cell in filter(None, dict.fromkeys((*chain.from_iterable(column.items), *cells))):
            values.setdefault(cell.casefold(), cell)
        numbers = [None if isnan(low) else low for low in column.low.tolist()] if kind in ("number", "moment") else ()
        searched = name in (schema.search or ())
        columns[name] = Column(
            name, words, kind, searched, cells, values, numbers, column, _concept(words, kind, values)
        )
    return columns


def _kind(column: TypedColumn, full: bool) -> str:
    if column.format.ordered and (full or column.format.type is ColumnType.NUMBER):
        return "number" if column.format.type is ColumnType.NUMBER else "moment"
    return "flag" if column.truth else "text"


def _wishes(column: TypedColumn) -> Sequence[str]:
    if column.items:
        return [items[row % len(items)] if items else "" for row, items in enumerate(column.items)]
    if column.truth:
        common = truths(Format(type=ColumnType.YES_NO))
        pairs = zip(column.cells, column.truth, strict=True)
        return [
            "" if truth is None else cell if cell.lower() in common else YES if truth else NO for cell, truth in pairs
        ]
    return column.cells


def _concept(words: str, kind: str, values: Collection[str]) -> Concept | None:
    key = key_of(words)
    parts = re.split(r" (?:per|of|in|to|from) ", key)[0].split()
    # Part of a header says nothing of a flag: "free delivery" is not a delivery time.
    for term in (key,) if kind == "flag" else (key, *parts[-1:], *parts[:1]):
        for concept in lexicon.concepts():
            fits = concept.kind == kind if concept.kind else kind != "flag"
            if fits and term in concept.names.terms and _cells_bear_out(concept, term, values):
                return concept
    return None


def _cells_bear_out(concept: Concept, term: str, values: Collection[str]) -> bool:
    """A `state` is a condition only if it holds the likes of `used`, and a `number` a phone only if that long."""
    if term not in cell_words.words("ambiguous"):
        return True
    if concept.name in lexicon.topics():
        return concept.name in lexicon.topics_of(values, concept.name)
    return any(sum(map(str.isdigit, value)) >= 7 for value in values)
