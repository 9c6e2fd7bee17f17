"""The columns that a model knows, and the schema's words for them."""

import re
from collections.abc import Collection, Sequence

import numpy as np
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.text import tokens as text


class Columns:
    """A model's columns in a fixed order, with what the graph needs of the schema.

    Args:
        names: The columns.
        schema: Their roles and synonyms.
        loose: The columns whose values are also found when misspelt or given in part.
    """

    def __init__(self, names: Sequence[str], schema: Schema, loose: Collection[str]) -> None:
        self.names = tuple(names)
        self.name = self.names.index(schema.name) if schema.name in self.names else -1
        self.loose = self.mask(loose)
        self.numeric = self.mask(schema.numbers or ())
        synonyms = schema.synonyms or {}
        by_name = {name.casefold(): place for place, name in enumerate(self.names)}

        named = [(phrase, place) for place, name in enumerate(self.names) for phrase in _ways_to_say(name)]
        meant = []
        for term, phrases in synonyms.items():
            if term.casefold() in by_name:
                named += [(phrase, by_name[term.casefold()]) for phrase in phrases]
            else:
                meant += [(phrase, term) for phrase in phrases]

        phrases = tf.constant([phrase for phrase, _ in (*named, *meant)], tf.string)
        hashes, entry = tf.unique(text.identify(phrases))
        entry = entry.numpy() + 1
        columns = np.zeros((len(hashes) + 1, len(self.names)), "int32")
        columns[entry[: len(named)], [place for _, place in named]] = 1
        values = np.zeros(len(hashes) + 1, "int64")
        values[entry[len(named) :]] = text.identify(tf.constant([term for _, term in meant], tf.string))

        self.phrases = text.Lookup.build(hashes, tf.range(1, len(hashes) + 1))
        self.phrase_columns = tf.constant(columns)
        self.phrase_values = tf.constant(values)
        self.words = text.key(text.split_words(text.fold(phrases)).values)

    def __len__(self) -> int:
        return len(self.names)

    def mask(self, names: Collection[str]) -> np.ndarray:
        """Returns which of the columns are among `names`."""
        folded = {name.casefold() for name in names}
        return np.array([name.casefold() in folded for name in self.names], bool)


def _ways_to_say(column: str) -> list[str]:
    """Returns a header and its longer words, so that `Weight (kg)` is also `weight`."""
    return [column, *re.findall(r"[^\W_]{4,}", column)]
