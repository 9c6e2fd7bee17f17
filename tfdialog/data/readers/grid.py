"""Finds the table in a sheet's grid, leaving out titles, blank rows, repeated headers, units, totals and notes."""

import math
import re
from collections.abc import Sequence

from tfdialog.data.cells import check_size
from tfdialog.data.errors import Problem, located
from tfdialog.data.numbers import parse_numbers
from tfdialog.data.table import Table

Row = tuple[str, ...]

_HEAD_ROWS = 30
_UNIT = re.compile(r"\D{1,12}")
_BARE_NUMBER = re.compile(r"-?\d[\d.,]*")
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|sum)\b", re.IGNORECASE)


def grid_table(grid: Sequence[Row], lines: Sequence[int], file: str) -> Table:
    """Returns the table in rows of cells. `lines` holds the line that each row starts on."""
    filled = [place for place, row in enumerate(grid) if any(row)]
    if not filled:
        return Table()
    top = _header_place(grid, filled[:_HEAD_ROWS])
    header = grid[top]
    places = [place for place in filled if place > top and (grid[place] != header or _count(header) == 1)]
    del places[_body_length(grid, places, header) :]
    with located(file, lines[top]):
        check_size(len(places), _count(header))

    _refuse_repeated_names(header, file, lines[top])
    named = [column for column, name in enumerate(header) if name]
    width = len(header)
    whole = len(named) == width
    # A data frame saves its row numbers in a first column with no name.
    known = {0, *named} if not header[0] and all(grid[place][0].isdecimal() for place in places) else set(named)
    rows = []
    for place in places:
        row = grid[place]
        if not whole or len(row) != width:
            if stray := [cell for column, cell in enumerate(row) if cell and column not in known]:
                message = (
                    f"{stray[0][:40]!r} is in a column that has no name on line {lines[top]}. Name the column, "
                    "or put quotes around a cell that holds the separator."
                )
                raise Problem(file, lines[place], message).error()
            row = tuple(row[column] if column < len(row) else "" for column in named)
        rows.append(row)
    if len(rows) > 2 and _is_units(rows):
        del rows[0]
    if len(rows) > 2 and _is_total(rows):
        rows.pop()
    return Table(tuple(header[column] for column in named), tuple(rows))


def _count(row: Row) -> int:
    return sum(map(bool, row))


def _header_place(grid: Sequence[Row], head: Sequence[int]) -> int:
    """Returns the first row that is about as wide as the table; narrower ones above it are titles."""
    # The second widest, so that one row with stray separators does not make the header look like a title.
    width = sorted(_count(grid[place]) for place in head)[-2:][0]

    def is_title(place: int) -> bool:
        count = _count(grid[place])
        stands_apart = place + 1 < len(grid) and not any(grid[place + 1])
        return 2 * count <= width or (count < width and stands_apart)

    return next(place for place in head if not is_title(place))


def _body_length(grid: Sequence[Row], places: Sequence[int], header: Row) -> int:
    """Returns how many rows precede the notes: rows of one cell at the foot, set off by a blank row."""
    length = len(places)
    if _count(header) > 1:
        for index in range(len(places) - 1, 0, -1):
            if _count(grid[places[index]]) > 1:
                break
            if not any(grid[places[index] - 1]):
                length = index
    return length


def _is_units(rows: Sequence[Row]) -> bool:
    """Tells whether the first row has no first cell, and holds only short words, each above a column of numbers."""
    filled = [column for column, cell in enumerate(rows[0]) if cell]
    return not rows[0][0] and all(
        _UNIT.fullmatch(rows[0][column]) and all(_BARE_NUMBER.fullmatch(row[column]) for row in rows[1:3])
        for column in filled
    )


def _is_total(rows: Sequence[Row]) -> bool:
    """Tells whether the last row is called a total and adds up a column, since a row may be named Total."""
    if not _TOTAL.match(next(filter(None, rows[-1]), "")):
        return False
    for cells in zip(*rows, strict=True):
        *parts, total = parse_numbers(cells)
        if total and math.isclose(total, sum(filter(None, parts)), rel_tol=1e-4):
            return True
    return False


def _refuse_repeated_names(header: Row, file: str, line: int) -> None:
    seen = set()
    for name in filter(None, header):
        if name.casefold() in seen:
            message = f"two columns are called {name!r}. The table must start with a row of different column names."
            raise Problem(file, line, message).error()
        seen.add(name.casefold())
