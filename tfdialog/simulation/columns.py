"""What the simulator knows of each column that the schema uses."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from tfdialog.data.numbers import DECIMAL_COMMA, parse_numbers, shows
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.language import cell_words, lexicon
from tfdialog.language.headers import read_header
from tfdialog.language.lexicon import Concept, key_of

YES = frozenset({"yes", "y", "true", "1", "✓"})
NO = frozenset({"no", "n", "false", "0", "✗"})
ADJECTIVE = re.compile(r"(ed|ble|proof|less|friendly|free|ic|al|ive|ant|vegan|arian|online|remote|^in .*|^on .*)$")


@dataclass(frozen=True, eq=False)
class Column:
    """A searched or asked-about column.

    Attributes:
        name: As the schema spells it.
        words: Its speakable name.
        kind: `text`, `number` or `flag` (yes or no).
        values: The first spelling of each distinct filled cell, by its case-folded form.
        numbers: Each row's number; empty unless it is a number column.
        unit: The unit in its header, if any.
        concept: What its header says that it is.
    """

    name: str
    words: str
    kind: str
    searched: bool
    cells: Sequence[str]
    values: dict[str, str]
    numbers: Sequence[float | None]
    unit: str
    concept: Concept | None

    @cached_property
    def cell_of(self) -> dict[float, str]:
        """The first cell that holds each number."""
        pairs = zip(reversed(self.numbers), reversed(self.cells), strict=False)
        return {number: cell for number, cell in pairs if number is not None}

    @cached_property
    def topics(self) -> list[str]:
        """The topics of values.yaml that it is about, likeliest first."""
        return lexicon.topics_of(self.values, self.concept.name if self.concept else "")

    @property
    def is_adjective(self) -> bool:
        """Whether a flag says what a row is ("furnished") rather than what it has ("parking")."""
        return read_header(self.name).full.startswith("is ") or bool(ADJECTIVE.search(self.words))

    @property
    def names_concept(self) -> bool:
        """Whether the whole header, and not only one word of it, names the concept."""
        return self.concept is not None and key_of(self.words) in self.concept.names.terms


def describe_columns(table: Table, schema: Schema) -> dict[str, Column]:
    """Returns the schema's searched columns, then those only asked about."""
    names = list(dict.fromkeys((*(schema.search or ()), *(schema.ask or ()))))
    headers = {name: read_header(name) for name in names}
    uses = Counter(header.words for header in headers.values())
    numeric = {name.casefold() for name in schema.numbers or ()}
    commas = any(shows(DECIMAL_COMMA, table.column(name)) for name in numeric)
    columns = {}
    for name, header in headers.items():
        cells = table.column(name)
        values: dict[str, str] = {}
        for cell in filter(None, dict.fromkeys(cells)):
            values.setdefault(cell.casefold(), cell)
        kind = "number" if name.casefold() in numeric else "flag" if values and values.keys() <= YES | NO else "text"
        words, unit = (header.words, header.unit) if uses[header.words] == 1 else (header.full, "")
        numbers = parse_numbers(cells, commas) if kind == "number" else ()
        searched = name in (schema.search or ())
        columns[name] = Column(name, words, kind, searched, cells, values, numbers, unit, _concept(words, kind, values))
    return columns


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
