"""Tables as tensors: their cells, and an index of every phrase that stands for a cell."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.errors import InputError
from tfdialog.data.table import Table
from tfdialog.tables.columns import Columns
from tfdialog.tables.retrieval import Links, link_values
from tfdialog.text import tokens as text

# How a phrase stands for a value, weakest first: a part that several values share, a part of one value alone,
# such a part that is most of the value, a misspelling or synonym, the value itself.
SHARED, PART, MOST, NEAR, WHOLE = range(1, 6)
KINDS = 8
SPELLED_WORDS = 200_000
_SPELLED_BYTES = 16


class Index(NamedTuple):
    """One table shared by a batch, or one table per conversation. Row 0 is empty and means "no row"."""

    cells: tf.Tensor  # [tables, rows, columns]
    values: tf.Tensor  # [tables, columns, rows]: `text.identify` of each cell
    numbers: tf.Tensor  # [tables, number columns, rows]
    ranges: tf.Tensor  # [tables, number columns, 2]: the least and the greatest
    marks: tf.Tensor  # [tables, rows]: a fingerprint of the whole row, 0 for an empty one
    phrases: text.Lookup  # a phrase's fingerprint + table -> (row * columns + column) * KINDS + kind, one per column
    spellings: text.Lookup  # a variant's fingerprint + table -> its place in `words`
    words: tf.Tensor
    links: Links
    longest: tf.Tensor  # no cell has more tokens than this

    def owners(self, batch: tf.Tensor) -> tf.Tensor:
        """Returns the table of each conversation in a batch of that size."""
        return tf.minimum(tf.range(batch), tf.shape(self.cells)[0] - 1)

    def first(self, tables: int) -> "Index":
        """Returns the index of the first few tables."""
        links = self.links._replace(groups=self.links.groups[:tables], prior=self.links.prior[:tables])
        parts = {name: getattr(self, name)[:tables] for name in ("cells", "values", "numbers", "ranges", "marks")}
        return self._replace(links=links, **parts)

    def cell(self, rows: tf.Tensor, columns: tf.Tensor) -> tf.Tensor:
        """Returns the text at `[batch, ...]` rows and columns, which broadcast."""
        _, height, width = tf.unstack(tf.shape(self.cells))
        return tf.gather(tf.reshape(self.cells, [-1]), (self._each(rows) * height + rows) * width + columns)

    def value(self, rows: tf.Tensor, columns: tf.Tensor) -> tf.Tensor:
        """Like `cell`, for `values`."""
        _, height, width = tf.unstack(tf.shape(self.cells))
        return tf.gather(tf.reshape(self.values, [-1]), (self._each(rows) * width + columns) * height + rows)

    def mark(self, rows: tf.Tensor) -> tf.Tensor:
        return tf.gather(tf.reshape(self.marks, [-1]), self._each(rows) * tf.shape(self.cells)[1] + rows)

    def _each(self, rows: tf.Tensor) -> tf.Tensor:
        return tf.reshape(self.owners(tf.shape(rows)[0]), [-1] + [1] * (rows.shape.rank - 1))


def table_cells(tables: list[Table], columns: Columns) -> tf.Tensor:
    """Lays tables out for `build_index`."""
    cells = np.full((len(tables), max(len(table.rows) for table in tables) + 1, len(columns)), "", object)
    for block, table in zip(cells, tables, strict=True):
        if table.rows and not any(map(table.find, columns.names)):
            raise InputError(
                f"The table has the columns {', '.join(table.columns)}, but the model knows only "
                f"{', '.join(columns.names)}. Rename the columns, or train a model on this table."
            )
        for place, name in enumerate(columns.names):
            block[1 : len(table.rows) + 1, place] = table.column(name)
    return tf.constant(cells, tf.string)


def build_index(cells: tf.Tensor, columns: Columns) -> Index:
    """Indexes `[tables, rows, columns]` cells whose first row is empty."""
    by_column = tf.transpose(cells, [0, 2, 1])
    shape = tf.shape(by_column)
    texts, which = tf.unique(tf.reshape(by_column, [-1]))
    folded = text.fold(texts)
    keys = text.key(folded)
    values = tf.gather(text.fingerprint(keys), which)
    numbers = text.parse_numbers(tf.gather(by_column, np.flatnonzero(columns.numeric), axis=1), axis=2)

    # From here on, each value counts once per table and column, at the first cell that holds it.
    places = tf.range(tf.size(values))
    distinct, group = tf.unique(values + tf.cast(places // shape[2], tf.int64))
    places = tf.math.unsorted_segment_min(places, group, tf.size(distinct))
    places = tf.boolean_mask(places, tf.gather(values, places) != 0)
    column = places // shape[2] % shape[1]

    loose = tf.boolean_mask(places, tf.gather(columns.loose & ~columns.numeric, column))
    words = text.split_words(tf.gather(folded, tf.gather(which, loose)))
    words = words.with_values(text.key(words.values))
    part_hashes, part_places, part_kinds = _parts(words, loose, tf.gather(keys, tf.gather(which, loose)), shape[2])

    # `16` stands for the cell `16 GB`.
    counted = tf.boolean_mask(places, tf.gather(columns.numeric, column))
    bare = text.format_numbers(_number_at(numbers, counted, shape, columns))

    hashes = tf.concat([tf.gather(values, places), part_hashes, text.fingerprint(text.key(bare))], 0)
    kinds = tf.concat([tf.fill(tf.shape(places), WHOLE), part_kinds, tf.fill(tf.shape(counted), MOST)], 0)
    places = tf.concat([places, part_places, counted], 0)
    hashes += tf.cast(places // (shape[1] * shape[2]), tf.int64)
    column = places // shape[2] % shape[1]
    entries = (places % shape[2] * shape[1] + column) * KINDS + kinds
    distinct, group = tf.unique(tf.bitwise.bitwise_xor(hashes, tf.cast(column, tf.int64) * 2**40))
    first = tf.math.unsorted_segment_min(tf.range(tf.size(group)), group, tf.size(distinct))

    spellings, spelled = _spellings(
        words.values, tf.repeat(loose // (shape[1] * shape[2]), words.row_lengths()), shape[0], columns
    )
    values = tf.ensure_shape(tf.reshape(values, shape), [None, len(columns), None])
    absent = tf.math.is_nan(numbers)
    infinite = tf.constant(np.inf, tf.float64)
    return Index(
        cells=cells,
        values=values,
        numbers=numbers,
        ranges=tf.stack(
            [
                tf.reduce_min(tf.where(absent, infinite, numbers), 2),
                tf.reduce_max(tf.where(absent, -infinite, numbers), 2),
            ],
            -1,
        ),
        marks=_marks(values),
        phrases=text.Lookup.build(tf.gather(hashes, first), tf.gather(entries, first)),
        spellings=spellings,
        words=spelled,
        links=link_values(values, columns.name),
        longest=tf.reduce_max(tf.strings.length(tf.strings.regex_replace(texts, r"[A-Za-z]+ ?|\d+ ?", "x"))) + 2,
    )


def deletions(words: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns `[words, n]` prefixes, and copies that lack one byte; two words a typo apart share such a copy."""
    length = tf.strings.length(words)[:, None]
    cut = tf.minimum(tf.range(_SPELLED_BYTES), tf.maximum(length - 1, 0))
    tiled = tf.broadcast_to(words[:, None], tf.shape(cut))
    prefixes = tf.strings.substr(tiled, tf.zeros_like(cut), cut)
    rest = tf.minimum(cut + 1, length)
    return prefixes, tf.where(length >= 5, prefixes + tf.strings.substr(tiled, rest, length - rest), "")


def _marks(values: tf.Tensor) -> tf.Tensor:
    """Fingerprints rows. A copy of an earlier row adds its place, or "another" would never get past it."""
    marks = tf.reduce_sum(values % (2**40 + np.arange(values.shape[1])[:, None]), 1)
    tables, rows = (tf.range(size) for size in tf.unstack(tf.shape(marks, tf.int64)))
    distinct, group = tf.unique(tf.reshape(marks + tables[:, None], [-1]))
    group = tf.reshape(group, tf.shape(marks))
    first = tf.math.unsorted_segment_min(tf.zeros_like(marks) + rows, group, tf.size(distinct))
    return tf.where((marks == 0) | (tf.gather(first, group) == rows), marks, marks + rows)


def _number_at(numbers: tf.Tensor, places: tf.Tensor, shape: tf.Tensor, columns: Columns) -> tf.Tensor:
    rank = tf.gather((np.cumsum(columns.numeric) - 1).astype("int32"), places // shape[2] % shape[1])
    return tf.gather_nd(numbers, tf.stack([places // (shape[1] * shape[2]), rank, places % shape[2]], 1))


def _parts(
    words: tf.RaggedTensor, places: tf.Tensor, keys: tf.Tensor, height: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor, tf.Tensor]:
    """Returns the fingerprints, cells and kinds of values' words, word pairs, and all but their first or last word."""
    owner = tf.cast(words.value_rowids(), tf.int32)
    position = tf.range(tf.size(owner)) - tf.gather(tf.cast(words.row_splits, tf.int32), owner)
    last = position == tf.gather(tf.cast(words.row_lengths(), tf.int32), owner) - 1
    count = tf.size(places)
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
    sizes, whole = tf.strings.length(parts), tf.strings.length(keys)
    useful = tf.where((sizes > 1) & (sizes != tf.gather(whole, owner)))[:, 0]
    parts, owner = tf.gather(parts, useful), tf.gather(owner, useful)
    hashes, places = text.fingerprint(parts), tf.gather(places, owner)
    distinct, group = tf.unique(hashes + tf.cast(places // height, tf.int64))
    least = tf.gather(tf.math.unsorted_segment_min(places, group, tf.size(distinct)), group)
    alone = least == tf.gather(tf.math.unsorted_segment_max(places, group, tf.size(distinct)), group)
    most = 5 * tf.strings.length(parts) >= 3 * tf.gather(whole, owner)
    return hashes, least, tf.where(alone, tf.where(most, MOST, PART), SHARED)


def _spellings(
    words: tf.Tensor, owners: tf.Tensor, tables: tf.Tensor, columns: Columns
) -> tuple[text.Lookup, tf.Tensor]:
    words = tf.concat([tf.tile(columns.words, [tables]), words], 0)
    owners = tf.cast(tf.concat([tf.repeat(tf.range(tables), tf.size(columns.words)), owners], 0), tf.int64)
    distinct, group = tf.unique(text.fingerprint(words) + owners)
    first = tf.math.unsorted_segment_min(tf.range(tf.size(group)), group, tf.size(distinct))
    first = tf.boolean_mask(first, tf.strings.regex_full_match(tf.gather(words, first), r"\D+"))
    # Frequent words come first, so a huge table gives up typos in its rarest words alone.
    first = tf.gather(first, tf.argsort(-tf.gather(tf.math.bincount(group), tf.gather(group, first)), stable=True))
    first = first[: SPELLED_WORDS * tables]
    words, owners = tf.gather(words, first), tf.gather(owners, first)
    variants = tf.transpose(tf.concat([words[:, None], deletions(words)[1]], 1))
    filled = tf.where(variants != "")
    hashes = text.fingerprint(tf.gather_nd(variants, filled)) + tf.gather(owners, filled[:, 1])
    return text.Lookup.build(hashes, tf.cast(filled[:, 1], tf.int32) + 1), tf.concat([[""], words], 0)
