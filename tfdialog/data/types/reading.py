"""Reads a table's shown columns: the one way by which cells reach an index, the simulator or an export."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import TypeVar

import numpy as np

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types import lists, made, moments, numbers, yes_no
from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.deciding import decide_formats
from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.markup import plain_text
from tfdialog.data.types.rewriting import Span
from tfdialog.data.visibility import kept_rows, visible

Value = TypeVar("Value")

_logger = logging.getLogger(__name__)


def read_columns(
    table: Table, schema: Schema, formats: Mapping[str, Format] | None = None, *, warn: bool = True
) -> dict[str, TypedColumn]:
    """Returns the columns that a filled schema shows, over the rows that it keeps, in the order of `Schema.shown`.

    A column that the table lacks is absent, and so is a range that lacks an end.

    Args:
        formats: How to read each column. By default a column has the schema's type, and its cells decide the rest.
        warn: Whether to log why a newly decided column cannot be compared.
    """
    table = visible(table, schema) if formats is None else kept_rows(table, schema)
    by_place = list(zip(*table.rows, strict=True)) or [() for _ in table.columns]
    places = {header.casefold(): place for place, header in enumerate(table.columns)}
    stored = {name: places[name.casefold()] for name in schema.shown if name.casefold() in places}
    stored = {name: place for name, place in stored.items() if not schema.parts_of(name)}
    known = formats if formats is not None else decide_formats({n: by_place[p] for n, p in stored.items()}, schema)

    columns = {
        name: _read(known[name], table.columns[place], by_place[place])
        for name, place in stored.items()
        if name in known
    }
    if formats is None:
        columns = {name: _with_range(column) for name, column in columns.items()}
    for name in schema.shown:
        parts = {part: columns[part] for part in schema.parts_of(name) if part in columns}
        if parts and name == schema.name:
            columns[name] = made.name(parts, known.get(name) or made.name_format(parts))
        elif len(parts) == 2 and name in (schema.either or ()):
            columns[name] = made.either(parts, made.either_format(parts))
        elif len(parts) == 2:
            columns[name] = made.span(parts, known.get(name) or made.span_format(parts))
    if schema.name in columns:
        others = {name: column for name, column in columns.items() if name != schema.name}
        columns[schema.name] = replace(columns[schema.name], others=others)
    for name, column in columns.items() if warn and formats is None else ():
        if column.format.doubt:
            _logger.warning("The column %r: %s", name, column.format.doubt)
    return {name: columns[name] for name in schema.shown if name in columns}


def formats_of(columns: Mapping[str, TypedColumn]) -> dict[str, Format]:
    return {name: column.format for name, column in columns.items()}


@lru_cache(maxsize=1024)
def span_reader(format: Format) -> Callable[[str], Span]:
    """Returns the parser of an `ordered` format."""
    return numbers.reader(format) if format.type is ColumnType.NUMBER else moments.reader(format)


_list_reader = lru_cache(maxsize=1024)(lists.reader)


def _read(format: Format, header: str, written: Sequence[str]) -> TypedColumn:
    cells = _each(plain_text, written) if format.html else written
    if format.placeholders:
        blanks = dict.fromkeys(format.placeholders, "")
        cells = tuple(map(blanks.get, cells, cells))  # type: ignore[arg-type]
    if format.ordered:
        spans = np.fromiter(chain.from_iterable(_each(span_reader(format), cells)), np.float64, 2 * len(cells))
        return TypedColumn(format, header, written, cells, spans[::2].copy(), spans[1::2].copy())
    unordered = np.full(len(cells), np.nan)
    items = _each(_list_reader(format), cells) if format.type is ColumnType.LIST else ()
    truth = _each(yes_no.reader(format), cells) if format.type is ColumnType.YES_NO else ()
    return TypedColumn(format, header, written, cells, unordered, unordered, items, truth)


def _each(read: Callable[[str], Value], cells: Sequence[str]) -> tuple[Value, ...]:
    values = {cell: read(cell) for cell in dict.fromkeys(cells)}
    return tuple(map(values.__getitem__, cells))


def _with_range(column: TypedColumn) -> TypedColumn:
    has_range = bool((column.low < column.high).any())
    return replace(column, format=column.format.model_copy(update={"range": True})) if has_range else column
