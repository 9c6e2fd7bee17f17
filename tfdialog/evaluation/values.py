"""Finding table values in text."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.table import Table
from tfdialog.evaluation.overlap import Words
from tfdialog.evaluation.tokens import tokenize


class ValueIndex:
    """The values of some tables, each under its first spelling. A search costs the same for any number of rows.

    Attributes:
        held: The values of each table, in the order given.
    """

    def __init__(self, tables: Sequence[Table], further: Iterable[str] = ()) -> None:
        self._values: dict[tuple[str, ...], str] = {}
        self._lengths: dict[str, set[int]] = {}
        self._columns: dict[str, set[str]] = {}
        self.held: list[set[str]] = []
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

    def _add(self, cell: str) -> str:
        if not any(map(str.isalnum, cell)):  # A dash that stands for "none" would match punctuation.
            return cell
        words = tuple(tokenize(cell))
        self._lengths.setdefault(words[0], set()).add(len(words))
        return self._values.setdefault(words, cell)


def index_values(dialogues: Sequence[Dialogue], table: Table | None) -> ValueIndex:
    """Indexes each dialogue's own table, then the shared one, and any gold entities."""
    tables = (*(dialogue.kb or Table() for dialogue in dialogues), table or Table())
    entities = (entity for dialogue in dialogues for turn in dialogue.turns for entity in turn.entities or ())
    return _index(tables, tuple(entities))


# Training scores the same tables after every epoch, and indexing a large one takes seconds.
_index = lru_cache(maxsize=1)(ValueIndex)
