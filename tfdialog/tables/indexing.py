"""Builds an index. It is plain tensors, so the same code serves an export's table once and a `kb` on each request."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.yes_no import truths
from tfdialog.tables.columns import Columns
from tfdialog.tables.grid import Grid
from tfdialog.tables.index import LIKE_A_CONDITION, NO_VALUE, YES_VALUE, Index, index_spec
from tfdialog.tables.phrases import AS_SPELLED, Kind, Members, Phrases, Place, index_phrases, parts_of
from tfdialog.tables.retrieval import link_values
from tfdialog.tables.spellings import index_spellings
from tfdialog.tables.words import index_words
from tfdialog.text.cells import NEITHER, NO, YES
from tfdialog.text.folding import fold, key
from tfdialog.text.lookup import fingerprint, first_of_each
from tfdialog.text.numbers import format_numbers
from tfdialog.text.tokens import split_words

_INFINITE = np.float64(np.inf)
# Sets the fingerprints of lists' items apart from those of whole cells.
_OF_AN_ITEM = 2**60


class _Spellings(NamedTuple):
    """Each of the `[n]` folded texts of each table and column, at the first cell that holds it."""

    place: Place
    folded: tf.Tensor
    keys: tf.Tensor
    is_item: tf.Tensor
    is_twin: tf.Tensor  # another has its key

    def where(self, chosen: tf.Tensor) -> "_Spellings":
        places = tf.where(chosen)[:, 0]
        return tf.nest.map_structure(lambda field: tf.gather(field, places), self)

    def in_columns(self, mask: np.ndarray) -> tf.Tensor:
        return tf.gather(mask, self.place.column)


def build_index(grid: Grid, columns: Columns) -> Index:
    own_rows = tf.shape(grid.cells)[1]
    grid, items = _with_item_rows(grid, columns)
    spellings, values = _identify(grid.cells, own_rows, columns)
    if columns.flags.any():
        truth = tf.gather(
            tf.pad(grid.truth, [[0, 0], [1, 0], [0, 0]], constant_values=NEITHER),
            np.cumsum(columns.flags) * columns.flags,
            axis=1,
        )
        values = tf.where(truth == YES, np.int64(YES_VALUE), tf.where(truth == NO, np.int64(NO_VALUE), values))
    marks = _marks(values[..., :own_rows])
    marks = tf.pad(marks, [[0, 0], [0, tf.shape(values)[2] - own_rows]])

    sayable = spellings.keys != ""
    if not columns.whole_cells:
        sayable &= spellings.is_item | ~spellings.in_columns(columns.lists)
    keyed, loose = spellings.where(sayable), spellings.where(sayable & spellings.in_columns(columns.loose))
    words = split_words(loose.folded)
    words = words.with_values(key(words.values))
    phrases = [
        Phrases.of(fingerprint(keyed.keys), keyed.place, tf.where(keyed.is_twin, Kind.SHARED, Kind.WHOLE)),
        *_as_spelled(spellings),
        parts_of(words, loose.keys, loose.place),
        *_bare_numbers(keyed, grid, columns),
        *_yes_and_no(values, columns),
    ]
    tables = tf.shape(values)[0]
    place = Place(grid.items.table, grid.items.column, grid.items.row)
    index = Index(
        cells=grid.cells,
        written=grid.written,
        headers=grid.headers,
        units=grid.units,
        distinctions=grid.distinctions,
        filled=tf.reduce_any(values != 0, 2),
        values=values,
        low=grid.low,
        high=grid.high,
        least=tf.reduce_min(tf.where(tf.math.is_nan(grid.low), _INFINITE, grid.low), 2),
        greatest=tf.reduce_max(tf.where(tf.math.is_nan(grid.high), -_INFINITE, grid.high), 2),
        marks=marks,
        phrases=index_phrases(phrases, len(columns)),
        members=Members(place, items, tf.gather_nd(values, tf.stack([place.table, place.column, items], 1))),
        spellings=index_spellings(
            tf.concat([tf.tile(columns.words, [tables]), words.values], 0),
            tf.concat(
                [
                    tf.repeat(tf.range(tables), tf.size(columns.words)),
                    tf.gather(loose.place.table, words.value_rowids()),
                ],
                0,
            ),
            tables,
        ),
        links=link_values(values, marks != 0, columns.name),
        words=index_words(grid.cells[:, :own_rows], columns),
        has_twins=tf.reduce_any(spellings.is_twin),
        longest=tf.reduce_max(tf.strings.length(tf.strings.regex_replace(spellings.folded, r"[a-z]+ ?|\d+ ?", "x")))
        + 2,
    )
    return tf.nest.map_structure(lambda field, spec: tf.ensure_shape(field, spec.shape), index, index_spec(columns))


def _with_item_rows(grid: Grid, columns: Columns) -> tuple[Grid, tf.Tensor]:
    """Adds a row for each distinct item, and returns each item's."""
    items = grid.items
    if not columns.lists.any():
        return grid, items.row
    tables, height, width = tf.unstack(tf.shape(grid.cells))
    first, group = first_of_each(Place(items.table, items.column, items.row).scoped(fingerprint(fold(items.text))))
    table, column = tf.gather(items.table, first), tf.gather(items.column, first)
    # The items of one table's column lie together, so an item's rank there is its distance from the first of them.
    start, owner = first_of_each(table * width + column)
    rank = tf.range(tf.size(first)) - tf.gather(start, owner)
    count = tf.reduce_max(tf.concat([[0], rank + 1], 0))
    added = tf.tensor_scatter_nd_update(
        tf.fill([tables, count, width], ""), tf.stack([table, rank, column], 1), tf.gather(items.text, first)
    )

    def longer(by_row: tf.Tensor, blank: object) -> tf.Tensor:
        return tf.pad(by_row, [[0, 0], [0, 0], [0, count]], constant_values=blank)

    nan = np.float64("nan")
    changes = {"low": longer(grid.low, nan), "high": longer(grid.high, nan), "truth": longer(grid.truth, NEITHER)}
    return grid._replace(cells=tf.concat([grid.cells, added], 1), **changes), height + tf.gather(rank, group)


def _identify(cells: tf.Tensor, own_rows: tf.Tensor, columns: Columns) -> tuple[_Spellings, tf.Tensor]:
    """Returns the distinct spellings, and `Index.values`: a key's fingerprint, or a twin's own."""
    by_column = tf.transpose(cells, [0, 2, 1])
    _, width, height = tf.unstack(tf.shape(by_column))
    texts, which = tf.unique(tf.reshape(by_column, [-1]))
    folded = fold(texts)
    cell = tf.range(tf.size(which), dtype=tf.int64)
    scope = cell // tf.cast(height, tf.int64)
    if columns.lists.any():
        scope += tf.cast(cell % tf.cast(height, tf.int64) >= tf.cast(own_rows, tf.int64), tf.int64) * _OF_AN_ITEM
    first, spelling = first_of_each(tf.gather(fingerprint(folded), which) + scope)

    place = Place(first // (width * height), first // height % width, first % height)
    folded, keys = (tf.gather(field, tf.gather(which, first)) for field in (folded, key(folded)))
    _, same_key = first_of_each(fingerprint(keys) + tf.gather(scope, first))
    is_twin = (tf.gather(tf.math.bincount(same_key), same_key) > 1) & (folded != "")
    values = tf.gather(tf.where(is_twin, fingerprint(folded) + AS_SPELLED, fingerprint(keys)), spelling)
    values = tf.ensure_shape(tf.reshape(values, tf.shape(by_column)), [None, len(columns), None])
    return _Spellings(place, folded, keys, place.row >= own_rows, is_twin), values


def _as_spelled(spellings: _Spellings) -> list[Phrases]:
    """A twin is also found in text, where a space may come before it."""
    odd = spellings.where(spellings.is_twin | tf.strings.regex_full_match(spellings.folded, LIKE_A_CONDITION))
    return [
        Phrases.of(fingerprint(text) + AS_SPELLED, odd.place, Kind.WHOLE) for text in (odd.folded, " " + odd.folded)
    ]


def _bare_numbers(spellings: _Spellings, grid: Grid, columns: Columns) -> list[Phrases]:
    """`16` stands for the cell `16 GB`."""
    if columns.whole_cells or not columns.numeric.any():
        return []
    place = spellings.where(spellings.in_columns(columns.numeric)).place
    here = tf.stack([place.table, tf.gather(columns.order, place.column), place.row], 1)
    low = tf.gather_nd(grid.low, here)
    single = tf.where(low == tf.gather_nd(grid.high, here))[:, 0]
    bare = format_numbers(tf.gather(low, single))
    return [Phrases.of(fingerprint(key(bare)), place.take(single), Kind.MOST)]


def _yes_and_no(values: tf.Tensor, columns: Columns) -> list[Phrases]:
    """Lets a condition say yes or no in any common way, whatever the column's own."""
    if not columns.flags.any():
        return []
    words = truths(Format(type=ColumnType.YES_NO))
    flags = np.flatnonzero(columns.flags).astype("int32")
    holds = tf.gather(values, flags, axis=1)[:, :, None] == np.array([[YES_VALUE], [NO_VALUE]], "int64")
    rows = tf.gather(tf.argmax(holds, -1, tf.int32), [0 if truth else 1 for truth in words.values()], axis=2)
    found = tf.where(rows > 0)
    table, flag, word = tf.unstack(tf.cast(found, tf.int32), 3, 1)
    hashes = tf.gather(fingerprint(tf.constant(list(words))), word) + AS_SPELLED
    return [Phrases.of(hashes, Place(table, tf.gather(flags, flag), tf.gather_nd(rows, found)), Kind.WHOLE)]


def _marks(values: tf.Tensor) -> tf.Tensor:
    """Fingerprints rows. A copy of an earlier row adds its place, or "another" would never get past it."""
    marks = tf.reduce_sum(values % (2**40 + np.arange(values.shape[1])[:, None]), 1)
    tables, rows = (tf.range(size) for size in tf.unstack(tf.shape(marks, tf.int64)))
    first, group = first_of_each(tf.reshape(marks + tables[:, None] * 2**50, [-1]))
    is_first = tf.reshape(tf.gather(first, group) == tf.range(tf.size(group)), tf.shape(marks))
    return tf.where((marks == 0) | is_first, marks, marks + rows)
