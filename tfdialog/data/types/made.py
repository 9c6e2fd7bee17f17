"""Columns made of others: a name of several parts, a range of two ends, and a list of two like cells."""

from collections.abc import Mapping

import numpy as np

from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.moments import DAY
from tfdialog.language.cell_words import words
from tfdialog.language.headers import header_words

Parts = Mapping[str, TypedColumn]


def name_format(parts: Parts) -> Format:
    """Two columns of the same things are a journey or a match: `York to Leeds`, `Burnley v Luton`."""
    first, *others = (set(column.cells) - {""} for column in parts.values())
    joiner = " "
    if len(others) == 1 and words("origin").intersection(header_words(next(iter(parts)))):
        joiner = " to "
    elif len(others) == 1 and 2 * len(first & others[0]) >= min(len(first), len(others[0])) > 0:
        joiner = " v "
    return Format(type=ColumnType.NAME, parts=tuple(parts), joiner=joiner)


def name(parts: Parts, format: Format) -> TypedColumn:
    rows = zip(*(column.cells for column in parts.values()), strict=True)
    cells = tuple(format.joiner.join(filter(None, row)) for row in rows)
    unordered = np.full(len(cells), np.nan)
    return TypedColumn(format, "", cells, cells, unordered, unordered)


def either_format(parts: Parts) -> Format:
    return Format(type=ColumnType.LIST, parts=tuple(parts), joiner=", ")


def either(parts: Parts, format: Format) -> TypedColumn:
    items = tuple(
        tuple(dict.fromkeys(filter(None, row))) for row in zip(*(c.cells for c in parts.values()), strict=True)
    )
    cells, unordered = tuple(map(format.joiner.join, items)), np.full(len(items), np.nan)
    return TypedColumn(format, "", cells, cells, unordered, unordered, items)


def span_format(parts: Parts) -> Format:
    first, last = (column.format for column in parts.values())
    doubt = first.doubt or last.doubt
    if first.type != last.type or (first.unit and last.unit and first.unit.lower() != last.unit.lower()):
        doubt = "its two ends differ in type or unit, so it is not compared. Give both in one unit."
    joiner = "-" if first.type is ColumnType.NUMBER else " to "
    update = {"range": True, "parts": tuple(parts), "joiner": joiner, "doubt": doubt, "placeholders": ()}
    return (first if first.unit else last).model_copy(update=update)


def span(parts: Parts, format: Format) -> TypedColumn:
    """A row with one end only has that for both. Closing at 02:00 is on the next day."""
    first, last = parts.values()
    joiner, pairs = format.joiner, zip(first.cells, last.cells, strict=True)
    cells = tuple(start + joiner + end if start and end and start != end else start or end for start, end in pairs)
    low = np.where(np.fromiter(map(bool, first.cells), bool), first.low, last.low)
    high = np.where(np.fromiter(map(bool, last.cells), bool), last.high, first.high)
    if format.type is ColumnType.TIME:
        high = high + DAY * (high < low)
    sound = (low <= high) & format.ordered
    return TypedColumn(format, "", cells, cells, np.where(sound, low, np.nan), np.where(sound, high, np.nan))
