"""Finding table values in text."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.inference import infer_schema
from tfdialog.data.table import Table
from tfdialog.evaluation.overlap import Words
from tfdialog.evaluation.tokens import tokenize


class ValueIndex:
    """The values of some tables, each under its first spelling. A search costs the same for any number of rows.

    Attributes:
        held: The values of each table, in the order given. The last is the shared table.
    """

    def __init__(self, tables: Sequence[Table], further: Iterable[str] = ()) -> None:
        self._values: dict[tuple[str, ...], str] = {}
        self._lengths: dict[str, set[int]] = {}
        self._columns: dict[str, set[str]] = {}
        self.held: list[set[str]] = []
        self._shared = tables[-1]
        spelled: dict[str, str] = {}
        for table in tables:
            self.held.append(set())
            for column, cells in zip(table.columns, zip(*table.rows, strict=True), strict=False):
                spelled |= {cell: self._add(cell) for cell in dict.fromkeys(cells) if cell not in spelled}
                values = {spelled[cell] for cell in cells}
                self._columns.setdefault(column, set()).update(values)
                self.held[-1] |= values
        for value in further:
            self._add(value)

    def find(self, words: Words) -> set[str]:
        """Returns the values in a tokenized text; the longest wins where several begin at one word."""
        found, start = set(), 0
        while start < len(words):
            spans = (tuple(words[start : start + length]) for length in self._lengths.get(words[start], ()))
            span = max((span for span in spans if span in self._values), key=len, default=())
            if span:
                found.add(self._values[span])
            start += len(span) or 1
        return found

    def columns(self, values: Iterable[str]) -> set[str]:
        """Returns the columns that hold any of these values."""
        return {column for value in values for column, held in self._columns.items() if value in held}

    def stray_figures(self, words: Words, names: Iterable[str]) -> set[str]:
        """Returns the figures that belong to no named row of the shared table, or to no row at all if none is named.

        A whole number that could be a count of its rows is not one.
        """
        held = [self._figures[name] for name in names if name in self._figures] or [self._all_figures]
        most = len(self._shared.rows)
        return {
            figure
            for figure in figures(words)
            if not any(figure in row for row in held)
            and not (re.fullmatch(r"0|[1-9][0-9,]{0,11}", figure) and int(figure.replace(",", "")) <= most)
        }

    @cached_property
    def _figures(self) -> dict[str, set[str]]:
        """The figures in the shared table's rows, by name."""
        by_name: dict[str, set[str]] = {}
        names = self._shared.column(infer_schema(self._shared).name or "")
        for name, row in zip(names, self._shared.rows, strict=True):
            by_name.setdefault(self._add(name), set()).update(figures(tokenize(" ".join(row))))
        return by_name

    @cached_property
    def _all_figures(self) -> set[str]:
        return set().union(*self._figures.values())

    def _add(self, cell: str) -> str:
        if not any(map(str.isalnum, cell)):  # A dash that stands for "none" would match punctuation.
            return cell
        words = tuple(tokenize(cell))
        self._lengths.setdefault(words[0], set()).add(len(words))
        return self._values.setdefault(words, cell)


def figures(words: Words) -> set[str]:
    """Returns the words that hold a digit, such as a price or a part of a phone number."""
    return {word for word in words if any(map(str.isdigit, word))}


def index_values(dialogues: Sequence[Dialogue], table: Table | None) -> ValueIndex:
    """Indexes each dialogue's own table, then the shared one, and any gold entities."""
    tables = (*(dialogue.kb or Table() for dialogue in dialogues), table or Table())
    entities = (entity for dialogue in dialogues for turn in dialogue.turns for entity in turn.entities or ())
    return _index(tables, tuple(entities))


# Training scores the same tables after every epoch, and indexing a large one takes seconds.
_index = lru_cache(maxsize=1)(ValueIndex)
