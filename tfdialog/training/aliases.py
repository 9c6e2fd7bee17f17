"""Users' own words for cells, as labelled dialogues show them. Finder copies values, so no weight can hold these."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.schema import Schema
from tfdialog.data.spelling import fold
from tfdialog.data.table import Table
from tfdialog.language.cues import everyday
from tfdialog.simulation.synonyms import propose_synonyms

# Of the turns that have a word, this share must begin the same wish.
_AGREEMENT = 0.8


def with_aliases(table: Table, schema: Schema, dialogues: Sequence[Dialogue]) -> Schema:
    """Adds the words that keep coming with a cell which was not spelled out, or that alone can account for it."""
    cells = {cell for name in schema.search or () if table.find(name) for cell in table.column(name)}
    known = _words(" ".join([*cells, *table.columns, schema.noun or ""])) | set(everyday(schema.language))
    uses, alone = Counter[str](), set()
    meanings: dict[str, Counter[str]] = defaultdict(Counter)
    for said, wished in _turns(dialogues):
        unspelled = {cell for cell in wished & cells if _words(cell).isdisjoint(said)}
        strange = said - known
        uses.update(strange)
        for word in strange:
            meanings[word].update(unspelled)
        if len(strange) == len(unspelled) == 1:
            alone |= strange
    found = defaultdict(list)
    for word, counts in sorted(meanings.items()):
        meant = [cell for cell, count in counts.items() if count >= _AGREEMENT * uses[word]]
        if len(meant) == 1 and (uses[word] > 2 or word in alone):
            found[meant[0]].append(word)
    if not found:
        return schema
    # A value that the schema lists gets no proposals later, so it takes them now.
    proposed = propose_synonyms(table, schema, full=True).synonyms or {}
    added = {cell: tuple(dict.fromkeys((*proposed.get(cell, ()), *words))) for cell, words in found.items()}
    return schema.model_copy(update={"synonyms": (schema.synonyms or {}) | added})


def _turns(dialogues: Sequence[Dialogue]) -> Iterator[tuple[set[str], set[str]]]:
    """Yields each real turn's words, and the values that it newly wishes for."""
    for dialogue in dialogues:
        before: set[str] = set()
        for turn in () if dialogue.simulated else dialogue.turns:
            wished = set((turn.state or {}).values())
            yield _words(turn.user), wished - before
            before = wished


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d_]{2,}", fold(text)))
