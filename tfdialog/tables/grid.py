"""Tables as tensors, ready to be indexed: a shared one as Python read it, and conversations' own in the graph."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.format import ColumnType, Format
from tfdialog.tables.columns import Columns
from tfdialog.text.cells import NEITHER, Cells, make_cells, read_cells
from tfdialog.text.folding import fold

_BARE_NUMBER = r"^\D*?(-?\d(?:[\d.,]*\d)?).*$"


class Items(NamedTuple):
    """The `[n]` items of all list cells, by column, table and row."""

    text: tf.Tensor
    table: tf.Tensor
    column: tf.Tensor
    row: tf.Tensor


class Grid(NamedTuple):
    """Row 0 is empty, and so are the rows that pad a table to the longest."""

    cells: tf.Tensor  # [tables, rows, columns]: as a reply says them
    written: tf.Tensor  # [tables, rows, headers]: as the file has them
    headers: tf.Tensor  # [tables, headers]: each table's own spelling, or "" for a column that it lacks
    units: tf.Tensor  # [tables, columns, 2]: what stands before and after a bare number
    distinctions: tf.Tensor  # [tables, rows]: what tells a row from others of its name
    low: tf.Tensor  # [tables, ordered columns, rows]: NaN where a cell cannot be compared
    high: tf.Tensor
    truth: tf.Tensor  # [tables, yes/no columns, rows]
    items: Items


def lay_out(typed: Mapping[str, TypedColumn], columns: Columns) -> Grid:
    """Takes what `read_columns` gave for one table."""
    height = max((len(column.cells) for column in typed.values()), default=0) + 1

    def stacked(names: Sequence[str], field: str, blank: object, dtype: type) -> np.ndarray:
        block: np.ndarray = np.full((1, len(names), height), blank, dtype)
        for row, name in zip(block[0], names, strict=True):
            if name in typed:
                row[1:] = getattr(typed[name], field)
        return block

    def texts(block: np.ndarray) -> tf.Tensor:
        return tf.transpose(tf.constant(block, tf.string), [0, 2, 1])

    truth = stacked(columns.among(columns.flags), "truth", None, object)
    lists = [(columns.names.index(name), typed[name]) for name in columns.among(columns.lists) if name in typed]
    items = [(item, 0, place, row) for place, each in lists for row, cell in enumerate(each.items, 1) for item in cell]
    text, *where = zip(*items, strict=True) if items else [()] * len(Items._fields)
    return Grid(
        cells=texts(stacked(columns.names, "cells", "", object)),
        written=texts(stacked(columns.headers, "written", "", object)),
        headers=tf.constant([[typed[name].header if name in typed else "" for name in columns.headers]], tf.string),
        units=_units({name: column.format for name, column in typed.items()}, columns),
        distinctions=tf.constant(
            stacked(columns.among(columns.is_name) or [""], "distinctions", "", object)[0], tf.string
        ),
        low=tf.constant(stacked(columns.among(columns.ordered), "low", np.nan, float)),
        high=tf.constant(stacked(columns.among(columns.ordered), "high", np.nan, float)),
        truth=tf.constant(np.where(np.equal(truth, None), NEITHER, truth).astype("int32")),  # type: ignore[call-overload]
        items=Items(tf.constant(text, tf.string), *(tf.constant(field, tf.int32) for field in where)),
    )


def read_grid(written: tf.Tensor, headers: tf.Tensor, formats: Mapping[str, Format], columns: Columns) -> Grid:
    """Reads `[tables, rows, columns.stored]` cells by known formats. `headers` are each table's own."""
    tables, height = tf.unstack(tf.shape(written))[:2]
    by_name = dict(zip(columns.stored, tf.unstack(written, len(columns.stored), 2), strict=True))
    for name, values in (columns.schema.keep or {}).items():
        kept = tf.reduce_any(fold(by_name[name])[..., None] == fold(tf.constant(values)), -1)
        kept |= headers[:, columns.stored.index(name), None] == ""
        by_name = {each: tf.where(kept, cells, "") for each, cells in by_name.items()}

    flat = {name: tf.reshape(by_name[name], [-1]) for name in columns.headers}
    read = {
        name: _read(cells, formats.get(name), name in (columns.schema.numbers or ())) for name, cells in flat.items()
    }
    for name in columns.names:
        if parts := columns.schema.parts_of(name):
            read[name] = make_cells(formats[name], [read[part] for part in parts])
    blank, size = tf.fill([tables * height], ""), tables * height

    def stacked(names: Sequence[str], field: str, missing: tf.Tensor) -> tf.Tensor:
        found = [getattr(read.get(name), field, None) for name in names]
        block = tf.stack([missing if each is None else each for each in found] or [missing])[: len(names)]
        return tf.transpose(tf.reshape(block, [len(names), tables, height]), [1, 0, 2])

    unordered = tf.fill([size], np.float64("nan"))
    items = [Items(tf.constant([], tf.string), *[tf.constant([], tf.int32)] * 3)]
    for name in columns.among(columns.lists):
        if name in read and (cells := read[name].items) is not None:
            cell = tf.cast(cells.value_rowids(), tf.int32)
            items.append(
                Items(cells.values, cell // height, tf.zeros_like(cell) + columns.names.index(name), cell % height)
            )
    return Grid(
        cells=tf.transpose(stacked(columns.names, "cells", blank), [0, 2, 1]),
        written=tf.stack([by_name[name] for name in columns.headers], 2),
        headers=headers[:, : len(columns.headers)],
        units=tf.repeat(_units(formats, columns), tables, 0),
        distinctions=tf.fill([tables, height], ""),
        low=stacked(columns.among(columns.ordered), "low", unordered),
        high=stacked(columns.among(columns.ordered), "high", unordered),
        truth=stacked(columns.among(columns.flags), "truth", tf.fill([size], NEITHER)),
        items=tf.nest.map_structure(lambda *parts: tf.concat(parts, 0), *items),
    )


def _read(written: tf.Tensor, format: Format | None, is_number: bool) -> Cells:
    """A model of format 1 that has no shared table knows no units, so its numbers are read without theirs."""
    if format is None and is_number:
        bare = tf.strings.regex_replace(written, _BARE_NUMBER, r"\1")
        return read_cells(Format(type=ColumnType.NUMBER), bare)._replace(cells=written)
    return Cells(written) if format is None else read_cells(format, written)


def _units(formats: Mapping[str, Format], columns: Columns) -> tf.Tensor:
    return tf.constant([[formats[name].spoken_unit if name in formats else ("", "") for name in columns.names]])
