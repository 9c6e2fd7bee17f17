"""Every phrase that stands for a cell: the cell itself, its parts, and its bare number."""

from enum import IntEnum, auto
from typing import NamedTuple

import tensorflow as tf

from tfdialog.text.lookup import Lookup, fingerprint, first_of_each

# Added to the fingerprint of a cell's folded text, to set it apart from that of a key.
AS_SPELLED = 2**61


class Kind(IntEnum):
    """How a phrase stands for a value, weakest first."""

    NONE = 0
    SHARED = auto()  # a part that several values share
    PART = auto()  # a part of one value alone
    MOST = auto()  # such a part that is most of the value
    NEAR = auto()  # a misspelling or a synonym
    WHOLE = auto()


class Place(NamedTuple):
    """`[n]` cells."""

    table: tf.Tensor
    column: tf.Tensor
    row: tf.Tensor

    def take(self, which: tf.Tensor) -> "Place":
        return Place(*(tf.gather(field, which) for field in self))

    def scoped(self, hashes: tf.Tensor) -> tf.Tensor:
        """Makes fingerprints differ between tables and between columns."""
        return tf.bitwise.bitwise_xor(hashes + tf.cast(self.table, tf.int64), tf.cast(self.column, tf.int64) * 2**40)


class Members(NamedTuple):
    """The `[n]` items of all list cells."""

    place: Place
    item: tf.Tensor  # the row that holds the item alone
    value: tf.Tensor


class Phrases(NamedTuple):
    """`[n]` phrases, each with its cell."""

    hashes: tf.Tensor
    place: Place
    kinds: tf.Tensor

    @classmethod
    def of(cls, hashes: tf.Tensor, place: Place, kind: tf.Tensor | Kind) -> "Phrases":
        return cls(hashes, place, tf.zeros_like(place.row) + kind)


class Entries(NamedTuple):
    """What the lookup of phrases holds, as one integer each."""

    row: tf.Tensor
    column: tf.Tensor
    kind: tf.Tensor

    def pack(self, width: int) -> tf.Tensor:
        return (self.row * width + self.column) * len(Kind) + self.kind

    @classmethod
    def unpack(cls, packed: tf.Tensor, width: int) -> "Entries":
        cell = packed // len(Kind)
        return cls(cell // width, cell % width, packed % len(Kind))


def index_phrases(groups: list[Phrases], width: int) -> Lookup:
    """Maps a phrase's fingerprint + its table to an entry for each column, from the first group that has one."""
    hashes, place, kinds = tf.nest.map_structure(lambda *parts: tf.concat(parts, 0), *groups)
    first, _ = first_of_each(place.scoped(hashes))
    entries = Entries(place.row, place.column, kinds).pack(width)
    return Lookup.build(tf.gather(hashes + tf.cast(place.table, tf.int64), first), tf.gather(entries, first))


def parts_of(words: tf.RaggedTensor, keys: tf.Tensor, place: Place) -> Phrases:
    """Returns values' words, their pairs of words, and all but their first or last word."""
    owner = tf.cast(words.value_rowids(), tf.int32)
    position = tf.range(tf.size(owner)) - tf.gather(tf.cast(words.row_splits, tf.int32), owner)
    last = position == tf.gather(tf.cast(words.row_lengths(), tf.int32), owner) - 1
    count = tf.size(keys)
    parts = tf.concat(
        [
            words.values,
            tf.where(last, "", words.values + tf.roll(words.values, -1, 0)),
            tf.strings.unsorted_segment_join(tf.where(position == 0, "", words.values), owner, count),
            tf.strings.unsorted_segment_join(tf.where(last, "", words.values), owner, count),
        ],
        0,
    )
    owner = tf.concat([owner, owner, tf.range(count), tf.range(count)], 0)
    # Lengths stand in for the keys: a copy of a long cell for each of its words would fill the memory.
    size, whole = tf.strings.length(parts), tf.gather(tf.strings.length(keys), owner)
    useful = tf.where((size > 1) & (size != whole))[:, 0]
    parts, owner, size, whole = (tf.gather(field, useful) for field in (parts, owner, size, whole))

    hashes, place = fingerprint(parts), place.take(owner)
    first, group = first_of_each(place.scoped(hashes))
    earliest, latest = (
        tf.gather(extreme(place.row, group, tf.size(first)), group)
        for extreme in (tf.math.unsorted_segment_min, tf.math.unsorted_segment_max)
    )
    kinds = tf.where(earliest == latest, tf.where(5 * size >= 3 * whole, Kind.MOST, Kind.PART), Kind.SHARED)
    return Phrases(hashes, place._replace(row=earliest), kinds)
