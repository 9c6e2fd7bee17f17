"""A table's index: its cells, their values, and every phrase that stands for one."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.tables.columns import Columns
from tfdialog.tables.phrases import AS_SPELLED, Entries, Kind, Members, Place
from tfdialog.tables.retrieval import Links
from tfdialog.tables.spellings import Spellings
from tfdialog.tables.words import Postings
from tfdialog.text.folding import fold, key
from tfdialog.text.lookup import Lookup, fingerprint
from tfdialog.text.running import traced_once

# Cells that the text form of a condition would take for an operator and its operands.
LIKE_A_CONDITION = r"[!~<>].+|.*(\||\.\.| && ).*|min|max"


# The values of a yes/no column's cells, however they are worded.
YES_VALUE, NO_VALUE = 1, 2


class Index(NamedTuple):
    """One table shared by a batch, or one table per conversation. Row 0 is empty and means "no row".

    After a table's own rows come rows that each hold an item of its lists, so that an item is found as a cell is.
    They have no mark, and match nothing.
    """

    cells: tf.Tensor  # [tables, rows, columns]
    written: tf.Tensor  # these four as `Grid` has them
    headers: tf.Tensor
    units: tf.Tensor
    distinctions: tf.Tensor
    filled: tf.Tensor  # [tables, columns]: some row has a value there
    values: tf.Tensor  # [tables, columns, rows]: equal for cells that mean the same, and 0 for an empty one
    low: tf.Tensor  # [tables, ordered columns, rows]
    high: tf.Tensor
    least: tf.Tensor  # [tables, ordered columns]
    greatest: tf.Tensor
    marks: tf.Tensor  # [tables, rows]: a fingerprint of the whole row, 0 for an empty one
    phrases: Lookup
    members: Members
    spellings: Spellings
    links: Links
    words: Postings
    has_twins: tf.Tensor  # two different cells of a column have one key, as `Rose` and `Rosé` do
    longest: tf.Tensor  # no cell has more tokens than this

    def owners(self, batch: tf.Tensor) -> tf.Tensor:
        """Returns the table of each conversation in a batch of that size."""
        if self.is_shared:
            return tf.fill([batch], 0)
        return tf.minimum(tf.range(batch), tf.shape(self.cells)[0] - 1)

    def first(self, tables: int) -> "Index":
        """Returns the index of the first few tables."""
        links = self.links._replace(groups=self.links.groups[:tables], prior=self.links.prior[:tables])
        by_table = self._fields[: self._fields.index("phrases")]
        return self._replace(links=links, **{name: getattr(self, name)[:tables] for name in by_table})

    def cell(self, rows: tf.Tensor, columns: tf.Tensor) -> tf.Tensor:
        """Returns the text at `[batch, ...]` rows and columns, which broadcast."""
        if not self.is_shared:
            rows += self._each(rows) * tf.shape(self.cells)[1]
        return tf.gather(tf.reshape(self.cells, [-1]), rows * self.cells.shape[2] + columns)

    def value(self, rows: tf.Tensor, columns: tf.Tensor) -> tf.Tensor:
        """Like `cell`, for `values`."""
        return self._by_column(self.values, rows, columns)

    def comparable(self, rows: tf.Tensor, columns: Columns) -> tf.Tensor:
        """Returns which of some rows' `[batch, n, columns]` cells a condition can be tested on."""
        values = self.value(rows[..., None], tf.range(len(columns)))
        filled = (values != 0) & ~(columns.flags & (values > NO_VALUE))
        if not columns.ordered.any():
            return filled
        low = self.number(self.low, rows[..., None], tf.range(len(columns)), columns)
        return filled & ~(columns.ordered & tf.math.is_nan(low))

    def number(self, ends: tf.Tensor, rows: tf.Tensor, column: tf.Tensor, columns: Columns) -> tf.Tensor:
        """Like `cell`, for `low` or `high`. It means nothing outside the ordered columns."""
        return self._by_column(ends, rows, tf.gather(columns.order, column))

    def items(self, rows: tf.Tensor, columns: tf.Tensor, most: int, field: tf.Tensor) -> tf.Tensor:
        """Returns a field of `members` for the first items in `[batch, n]` cells, along a new axis, with 0 for none."""
        tables, height, _ = tf.unstack(tf.shape(self.cells))
        place = self.members.place
        held = tf.pad(
            (place.column * tables + place.table) * height + place.row, [[0, most]], constant_values=tf.int32.max
        )
        sought = (columns * tables + self._each(rows)) * height + rows
        places = tf.reshape(tf.searchsorted(held, tf.reshape(sought, [-1])), tf.shape(sought))[..., None] + tf.range(
            most
        )
        values = tf.gather(tf.pad(field, [[0, most]]), places)
        return tf.where(tf.gather(held, places) == sought[..., None], values, 0)

    def of_rows(self, by_row: tf.Tensor, rows: tf.Tensor) -> tf.Tensor:
        """Takes `[batch, ...]` rows of one of the `[tables, rows, ...]` fields."""
        if self.is_shared:
            return tf.gather(tf.squeeze(by_row, 0), rows)
        return tf.gather_nd(by_row, tf.stack([self._each(rows) + tf.zeros_like(rows), rows], -1))

    def find(self, texts: tf.Tensor, tables: tf.Tensor, columns: tf.Tensor) -> "Found":
        """Looks each of `[n]` texts up in its table and column, as it is spelled or else by its key."""
        return _find(self.phrases, self.values, texts, tables, columns)

    @property
    def is_shared(self) -> bool:
        """Whether it is known while tracing that there is one table, which saves many ops."""
        return self.cells.shape[0] == 1

    def _by_column(self, field: tf.Tensor, rows: tf.Tensor, columns: tf.Tensor) -> tf.Tensor:
        if not self.is_shared:
            columns += self._each(rows) * field.shape[1]
        return tf.gather(tf.reshape(field, [-1]), columns * tf.shape(field)[2] + rows)

    def _each(self, rows: tf.Tensor) -> tf.Tensor:
        return tf.reshape(self.owners(tf.shape(rows)[0]), [-1] + [1] * (rows.shape.rank - 1))


class Found(NamedTuple):
    row: tf.Tensor  # the first that holds the text, or 0
    value: tf.Tensor  # as `Index.values` has it, or would have it
    as_spelled: tf.Tensor  # the text is a twin, or a cell that looks like a condition


@traced_once
def _find(phrases: Lookup, values: tf.Tensor, texts: tf.Tensor, tables: tf.Tensor, columns: tf.Tensor) -> Found:
    folded, width = fold(texts), values.shape[1]
    hashes = fingerprint(tf.stack([folded, key(folded)], 1)) + tf.constant([AS_SPELLED, 0], tf.int64)
    sought = hashes + tf.cast(tables, tf.int64)[:, None]
    places = tf.minimum(phrases.first(sought)[..., None] + tf.range(width), tf.size(phrases.hashes) - 1)
    row, column, kind = Entries.unpack(tf.gather(phrases.entries, places), width)
    sound = (tf.gather(phrases.hashes, places) == sought[..., None]) & (column == columns[:, None, None])
    spelled, keyed = tf.unstack(tf.reduce_max(tf.where(sound & (kind == Kind.WHOLE), row, 0), -1), 2, 1)
    row = tf.where(spelled > 0, spelled, keyed)
    value = tf.gather_nd(values, tf.stack([tables, columns, row], 1))
    return Found(row, tf.where(row > 0, value, hashes[:, 1]), spelled > 0)


def index_spec(columns: Columns, tables: int | None = None) -> Index:
    """Describes the index of any table, or of any several."""
    width, ordered, spec = len(columns), int(columns.ordered.sum()), tf.TensorSpec
    lookup = Lookup(spec([None], tf.int64), spec([None], tf.int32))
    return Index(
        cells=spec([tables, None, width], tf.string),
        written=spec([None, None, len(columns.headers)], tf.string),
        headers=spec([None, len(columns.headers)], tf.string),
        units=spec([None, width, 2], tf.string),
        distinctions=spec([None, None], tf.string),
        filled=spec([None, width], tf.bool),
        values=spec([None, width, None], tf.int64),
        low=spec([None, ordered, None], tf.float64),
        high=spec([None, ordered, None], tf.float64),
        least=spec([None, ordered], tf.float64),
        greatest=spec([None, ordered], tf.float64),
        marks=spec([None, None], tf.int64),
        phrases=lookup,
        members=Members(Place(*[spec([None], tf.int32)] * 3), spec([None], tf.int32), spec([None], tf.int64)),
        spellings=Spellings(lookup, spec([None], tf.string)),
        links=Links(
            groups=spec([None, width, None], tf.int32),
            rarity=spec([None], tf.float32),
            leads_on=spec([None], tf.bool),
            prior=spec([None, None], tf.float32),
        ),
        words=Postings(lookup, spec([None], tf.int32), spec([None], tf.int32)),
        has_twins=spec([], tf.bool),
        longest=spec([], tf.int32),
    )
