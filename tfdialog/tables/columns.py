"""The columns that a model knows, and the schema's words for them."""

import re
from collections.abc import Collection, Sequence

import numpy as np
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.data.types.format import ORDERED, ColumnType
from tfdialog.text.folding import fold, identify, key
from tfdialog.text.lookup import Lookup
from tfdialog.text.tokens import split_words


class Columns:
    """A model's columns in a fixed order, with what the graph needs of the schema. The masks are NumPy's.

    Args:
        names: The columns.
        schema: Their roles, types and synonyms.
        searched: The columns that users search by, if not the schema's.
        filters: Those that a wish can narrow the rows by, if not all.
        whole_cells: Whether the model speaks in whole cells, as IR-Net does. Otherwise a number stands for its cell,
            and a list is mentioned by its items alone.
        full: Whether the model has the whole of a `Query`, as Finder does: it searches text, takes part of a name,
            and speaks of several rows at once.

    Attributes:
        name: The naming column, or -1.
        loose: Those whose values are also found when misspelt or given in part.
        prose: Those that text search reads.
        telling: Those that a reply may give or ask about unasked.
        order: Each ordered column's place among those, and 0 for any other.
        headers: The table's own columns that visitors may see.
        stored: Those, and the hidden ones that choose the rows.
    """

    def __init__(
        self,
        names: Sequence[str],
        schema: Schema,
        searched: Collection[str] | None = None,
        filters: Collection[str] | None = None,
        whole_cells: bool = False,
        full: bool = False,
    ) -> None:
        self.names, self.schema, self.whole_cells = tuple(names), schema, whole_cells
        self.full, self.prose = full, [name for name in schema.prose if full and name in self.names]
        self.name = self.names.index(schema.name) if schema.name in self.names else -1
        self.is_name = np.arange(len(names)) == self.name
        self.searched = self.mask(schema.search or () if searched is None else searched) & ~self.is_name
        self.telling = self.mask(schema.telling) if full else self.searched
        self.is_price = self.mask([schema.price] if full and schema.price else [])
        self.filters = self.mask(names if filters is None else filters)
        self.numeric, self.ordered = self.of_type(ColumnType.NUMBER), self.of_type(*ORDERED)
        self.flags, self.lists = self.of_type(ColumnType.YES_NO), self.of_type(ColumnType.LIST)
        self.loose = (self.searched | self.is_name) & (~self.ordered | whole_cells)
        self.order = np.maximum(np.cumsum(self.ordered) - 1, 0).astype("int32")
        self.headers = [name for name in schema.shown if not schema.parts_of(name)]
        self.stored = list(dict.fromkeys([*self.headers, *(schema.keep or ())]))
        self._read_synonyms()

    def __len__(self) -> int:
        return len(self.names)

    def mask(self, names: Collection[str]) -> np.ndarray:
        """Returns which of the columns are among `names`."""
        folded = {name.casefold() for name in names}
        return np.array([name.casefold() in folded for name in self.names], bool)

    def of_type(self, *types: ColumnType) -> np.ndarray:
        return np.array([self.schema.type_of(name) in types for name in self.names], bool)

    def among(self, mask: np.ndarray) -> list[str]:
        return [name for name, chosen in zip(self.names, mask, strict=True) if chosen]

    def spread(self, values: tf.Tensor, columns: Sequence[int]) -> tf.Tensor:
        """Lays `[batch, n]` values of some columns out over all of them, with blanks for the rest."""
        places = [columns.index(column) + 1 if column in columns else 0 for column in range(len(self))]
        return tf.gather(tf.pad(values, [[0, 0], [1, 0]]), places, axis=1)

    def _read_synonyms(self) -> None:
        """Numbers the phrases that name a column or stand for a value, and notes each one's columns and value."""
        by_name = {name.casefold(): place for place, name in enumerate(self.names)}
        named = [(phrase, place) for place, name in enumerate(self.names) for phrase in _ways_to_say(name)]
        meant = []
        for term, phrases in (self.schema.synonyms or {}).items():
            if term.casefold() in by_name:
                named += [(phrase, by_name[term.casefold()]) for phrase in phrases]
            else:
                meant += [(phrase, term) for phrase in phrases]

        phrases = tf.constant([phrase for phrase, _ in (*named, *meant)], tf.string)
        hashes, entry = tf.unique(identify(phrases))
        entry = entry.numpy() + 1
        columns = np.zeros((len(hashes) + 1, len(self.names)), "int32")
        columns[entry[: len(named)], [place for _, place in named]] = 1
        values = np.zeros(len(hashes) + 1, "int64")
        values[entry[len(named) :]] = identify(tf.constant([term for _, term in meant], tf.string))

        self.phrases = Lookup.build(hashes, tf.range(1, len(hashes) + 1))
        self.phrase_columns = tf.constant(columns)
        self.phrase_values = tf.constant(values)
        self.words = key(split_words(fold(phrases)).values)


def _ways_to_say(column: str) -> list[str]:
    """Returns a header and its longer words, so that `Weight (kg)` is also `weight`."""
    return [column, *re.findall(r"[^\W_]{4,}", column)]
