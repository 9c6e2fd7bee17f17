"""Reads one column of a conversation's own rows in the graph, as `read_columns` does in Python with given formats."""

from collections.abc import Sequence
from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.types import lists, markup, yes_no
from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.moments import DAY
from tfdialog.data.types.rewriting import LONGEST_VALUE
from tfdialog.text.amounts import read_amounts
from tfdialog.text.moments import read_moments
from tfdialog.text.patterns import NAN, is_among, look_up, lower, number, place_among, rewrite

YES, NO, NEITHER = 1, 0, -1


class Cells(NamedTuple):
    """A column's cells by row, as `TypedColumn` has them. What its type does not have is None, and costs no op."""

    cells: tf.Tensor
    low: tf.Tensor | None = None  # float64, for an `ordered` format
    high: tf.Tensor | None = None
    items: tf.RaggedTensor | None = None
    truth: tf.Tensor | None = None  # int32: YES, NO or NEITHER


def read_cells(format: Format, written: tf.Tensor) -> Cells:
    """Reads a vector of cells: valid UTF-8, trimmed, and with no tab or line break."""
    cells = _plain_text(written) if format.html else written
    if format.placeholders:
        cells = tf.where(is_among(cells, format.placeholders), "", cells)
    if format.ordered:
        short = tf.where(tf.strings.length(cells, "UTF8_CHAR") <= LONGEST_VALUE, cells, "")
        read = read_amounts if format.type is ColumnType.NUMBER else read_moments
        return Cells(cells, *_in_order(*read(format, lower(short))))
    if format.type is ColumnType.LIST:
        return Cells(cells, items=_items(format, cells))
    if format.type is ColumnType.YES_NO:
        truths = {spelling: YES if truth else NO for spelling, truth in yes_no.truths(format).items()}
        return Cells(cells, truth=look_up(lower(cells), truths, NEITHER, tf.int32))
    return Cells(cells)


def make_cells(format: Format, parts: Sequence[Cells]) -> Cells:
    """Returns a made column, a name, a range or a list, from the columns in `format.parts`."""
    cells = parts[0].cells
    for part in parts[1:]:
        later = part.cells if format.type is ColumnType.NAME else tf.where(part.cells == cells, "", part.cells)
        cells = tf.strings.join([cells, tf.where((cells != "") & (later != ""), format.joiner, ""), later])
    if format.type is ColumnType.LIST:
        first, last = (part.cells for part in parts)
        pairs = tf.stack([first, tf.where(last == first, "", last)], 1)
        return Cells(cells, items=tf.ragged.boolean_mask(pairs, pairs != ""))
    if not format.ordered:
        return Cells(cells)
    first, last = parts
    low = tf.where(first.cells != "", first.low, last.low)
    high = tf.where(last.cells != "", last.high, first.high)
    if format.type is ColumnType.TIME:
        high = tf.where(high < low, high + DAY, high)
    return Cells(cells, *_in_order(low, high))


def _in_order(low: tf.Tensor, high: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    is_read = low <= high
    return tf.where(is_read, low, NAN), tf.where(is_read, high, NAN)


def _plain_text(cells: tf.Tensor) -> tf.Tensor:
    marked = rewrite(cells, (*markup.TAGS, (markup.ENTITY, "\t\\0\t")))
    pieces = tf.strings.split(marked, "\t")
    text = tf.strings.reduce_join(pieces.with_values(_characters(pieces.values)), axis=1)
    return rewrite(text, ((markup.SPACES, " "), ("^ | $", "")))


def _characters(pieces: tf.Tensor) -> tf.Tensor:
    """Replaces each piece that is an entity by its character."""
    names = tf.where(tf.strings.regex_full_match(pieces, f"(?i){markup.ENTITY}"), pieces, "")
    named = look_up(names, {f"&{name};": point for name, point in markup.CODE_POINTS.items()}, 0, tf.int32)
    decimal = tf.cast(number(rewrite(names, ((r"^&#(\d+);$|.", r"\1"),))), tf.int32)
    figures = tf.strings.bytes_split(tf.strings.lower(rewrite(names, ((r"^&#x(\w+);$|.", r"\1"),))))
    places = tf.gather(figures.row_limits(), figures.value_rowids()) - tf.range(tf.size(figures.values, tf.int64)) - 1
    values = place_among(figures.values, "0123456789abcdef") * 16 ** tf.cast(places, tf.int32)
    points = named + decimal + tf.reduce_sum(figures.with_values(values), axis=1)
    is_character = ((points > 0) & (points < 0xD800)) | ((points > 0xDFFF) & (points < 0x110000))
    return tf.where(is_character, tf.strings.unicode_encode(points[:, None], "UTF-8"), pieces)


def _items(format: Format, cells: tf.Tensor) -> tf.RaggedTensor:
    text = rewrite(cells, lists.rules(format.separators))
    if format.weekdays:
        marked = rewrite(lower(cells), lists.DAYS)
        keys = tf.strings.split(marked, "\t")
        runs = look_up(keys.values, {key: "\t".join(run) for key, run in lists.day_runs().items()}, "", tf.string)
        days = tf.strings.reduce_join(keys.with_values(runs), axis=1, separator="\t")
        text = tf.where(tf.strings.regex_full_match(marked, lists.ONLY_DAYS), days, text)
    pieces = tf.strings.split(tf.strings.regex_replace(text, " *(\t|$) *|^ +", "\t"), "\t")
    rows, items = pieces.value_rowids(), pieces.values

    words, word = tf.unique(items, tf.int64)
    pairs, pair = tf.unique(rows * tf.size(words, tf.int64) + word)
    firsts = tf.math.unsorted_segment_min(tf.range(tf.size(pair)), pair, tf.size(pairs))
    kept = tf.boolean_mask(firsts, ~is_among(tf.gather(items, firsts), ("", *format.placeholders)))
    return tf.RaggedTensor.from_value_rowids(
        tf.gather(items, kept), tf.gather(rows, kept), pieces.nrows(), validate=False
    )
