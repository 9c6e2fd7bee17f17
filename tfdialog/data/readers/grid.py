"""Finds the table in a grid, leaving out titles, blank rows, repeated headers, banners, units, totals and notes."""

import logging
import math
import re
from collections.abc import Sequence
from itertools import pairwise

from tfdialog.data.cells import check_size
from tfdialog.data.errors import Problem, located
from tfdialog.data.readers.header_rows import Row, count_filled, header_place, sign_of_no_header, whole_header
from tfdialog.data.readers.parts import listed
from tfdialog.data.table import Table
from tfdialog.data.types.number_format import parse_numbers

_SAMPLE_ROWS = 200
_UNIT = re.compile(r"\D{1,12}")
_BARE_NUMBER = re.compile(r"-?\d[\d.,]*")
_TOTAL = re.compile(r"(grand |sub ?)?(totals?|sum)\b", re.IGNORECASE)

logger = logging.getLogger(__name__)


def grid_table(grid: Sequence[Row], lines: Sequence[int], file: str, verbatim: bool = False) -> Table:
    """Returns the table in rows of cells.

    Args:
        lines: The line that each row starts on.
        verbatim: Whether a program wrote the grid, so that every row under the header is one of the table's.
    """
    if not any(map(any, grid)):
        return Table()
    header, head = whole_header(grid, header_place(grid))
    line = lines[head.start]
    repeats = [grid[place] for place in head if count_filled(header) > 1 and not verbatim]
    places = [place for place in range(head.stop, len(grid)) if any(grid[place]) and grid[place] not in repeats]
    del places[_body_length(grid, places, header) :]
    with located(file, line):
        check_size(len(places), count_filled(header))
    if not verbatim and (cell := sign_of_no_header(header, [grid[place] for place in places[:_SAMPLE_ROWS]])):
        message = (
            f"seems to have no header, since {cell[:40]!r} is like the cells under it. Add a first row of column "
            "names, or if this is that row, give the column another name."
        )
        raise Problem(file, line, message).error()
    _refuse_repeated_names(header, file, line)
    rows = _named_cells([grid[place] for place in places], [lines[place] for place in places], header, line, file)
    if not verbatim:
        if len(rows) > 2 and _is_units(rows):
            del rows[0]
        if len(rows) > 2 and _is_total(rows):
            rows.pop()
        rows = _without_banners(rows, file)
    return Table(tuple(filter(None, header)), tuple(map(tuple, rows)))


def note_banners(banners: Sequence[str], file: str) -> None:
    if banners:
        names = listed([repr(banner[:40]) for banner in banners])
        logger.info("%s: left out the banners %s. To search by them, put them in a column.", file, names)


def _named_cells(rows: Sequence[Row], lines: Sequence[int], header: Row, header_line: int, file: str) -> list[Row]:
    """Returns each row's cells under the header's names, and refuses a cell under no name."""
    named = [column for column, name in enumerate(header) if name]
    # A data frame saves its row numbers in a first column with no name.
    known = {0, *named} if not header[0] and all(row[0].isdecimal() for row in rows) else set(named)
    kept = []
    for row, line in zip(rows, lines, strict=True):
        if not len(row) == len(named) == len(header):
            if stray := [cell for column, cell in enumerate(row) if cell and column not in known]:
                message = (
                    f"{stray[0][:40]!r} is in a column that has no name on line {header_line}. Name the column, "
                    "put quotes around a cell that holds the separator, or make two header rows one."
                )
                raise Problem(file, line, message).error()
            row = [row[column] if column < len(row) else "" for column in named]
        if any(row):
            kept.append(row)
    return kept


def _without_banners(rows: list[Row], file: str) -> list[Row]:
    """Banners hold only a first cell. One opens the table, and each stands over a few rows that are mostly filled."""
    if not rows or len(rows[0]) < 3 or any(rows[0][1:]):
        return rows
    places = [place for place, row in enumerate(rows) if not any(row[1:])]
    others = [row for row in rows if any(row[1:])]
    heads_rows = all(following > place + 1 for place, following in pairwise([*places, len(rows)]))
    if heads_rows and 1 < len(places) <= len(others) / 2 and all(2 * count_filled(row) > len(row) for row in others):
        note_banners([rows[place][0] for place in places], file)
        return others
    return rows


def _body_length(grid: Sequence[Row], places: Sequence[int], header: Row) -> int:
    """Returns how many rows precede the notes: rows of one cell at the foot, set off by a blank row."""
    length = len(places)
    if count_filled(header) > 1:
        for index in range(len(places) - 1, 0, -1):
            if count_filled(grid[places[index]]) > 1:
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
    for column in (column for column, cell in enumerate(rows[-1]) if _BARE_NUMBER.search(cell)):
        *parts, total = parse_numbers([row[column] for row in rows])
        if total and math.isclose(total, sum(filter(None, parts)), rel_tol=1e-4):
            return True
    return False


def _refuse_repeated_names(header: Row, file: str, line: int) -> None:
    seen = set()
    for name in filter(None, header):
        if name.casefold() in seen:
            message = (
                f"two columns are called {name!r}. The table must start with a row of different column names; "
                "if it has two header rows, make them one."
            )
            raise Problem(file, line, message).error()
        seen.add(name.casefold())
