"""One sheet of any kind of workbook, and the table that a reader of it sees."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xlrd import cellname, colname

from tfdialog.data.errors import Problem, located
from tfdialog.data.readers.grid import grid_table, note_banners
from tfdialog.data.readers.header_rows import header_place
from tfdialog.data.readers.parts import listed
from tfdialog.data.table import Table

MAX_EMPTY_CELLS = 10_000_000
MAX_SHEET_COLUMNS = 16_384

logger = logging.getLogger(__name__)


class Merge(NamedTuple):
    rows: range
    columns: range


@dataclass
class Sheet:
    """Cells as they are shown. Rows and columns count from 0.

    Attributes:
        unsaved: The row and column of each formula that has no saved value.
    """

    rows: list[list[str]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    merges: list[Merge] = field(default_factory=list)
    unsaved: list[tuple[int, int]] = field(default_factory=list)


def check_extent(height: int, width: int, filled: int) -> None:
    """Raises OverflowError if a sheet is vast and nearly empty."""
    if height * width - filled > MAX_EMPTY_CELLS:
        raise OverflowError(f"stray cells stretch a sheet to {height:,} rows by {width:,} columns; delete them")


def sheet_table(sheet: Sheet, source: str) -> Table:
    """Returns the table in a sheet's visible cells, and uses the sheet up."""
    _refuse_unsaved(sheet, source)
    width = max(map(len, sheet.rows), default=0)
    for row in sheet.rows:
        row += [""] * (width - len(row))
    used = [column for column in range(width) if any(row[column] for row in sheet.rows)]
    _note_hidden(sheet, used, source)
    with located(source):
        _fill_merges(sheet, used, source)
    columns = [column for column in used if column not in sheet.hidden_columns]
    places = [place for place in range(len(sheet.rows)) if place not in sheet.hidden_rows]
    rows = (sheet.rows[place] for place in places)
    grid = [tuple(row if len(columns) == width else map(row.__getitem__, columns)) for row in rows]
    return grid_table(grid, [place + 1 for place in places], source)


def _refuse_unsaved(sheet: Sheet, source: str) -> None:
    cells = [
        cellname(row, column)
        for row, column in sheet.unsaved
        if row not in sheet.hidden_rows and column not in sheet.hidden_columns
    ]
    if cells:
        message = (
            f"no value is saved for the formula in {listed(cells)}. "
            "Open the workbook in a spreadsheet program, let it calculate, and save it."
        )
        raise Problem(source, None, message).error()


def _note_hidden(sheet: Sheet, used: Sequence[int], source: str) -> None:
    rows = [str(place + 1) for place, row in enumerate(sheet.rows) if place in sheet.hidden_rows and any(row)]
    columns = []
    if hidden := sorted(sheet.hidden_columns.intersection(used)):
        header = sheet.rows[header_place(sheet.rows)]
        columns = [colname(column) + (f" ({header[column]})" if header[column] else "") for column in hidden]
    kinds = {"row": rows, "column": columns}
    found = [f"hidden {kind}{'s' * (len(names) > 1)} {listed(names)}" for kind, names in kinds.items() if names]
    if found:
        logger.warning("%s: left out %s. To use them, unhide them and clear any filter.", source, " and ".join(found))


def _fill_merges(sheet: Sheet, used: Sequence[int], source: str) -> None:
    """Gives a merged cell to every cell that it covers. One that runs alone across most of the table is a banner."""
    rows = sheet.rows
    merges = [
        merge
        for merge in sheet.merges
        if merge.rows.start in range(len(rows)) and any(rows[merge.rows.start][merge.columns.start :][:1])
    ]
    if not merges:
        return
    top = header_place(rows)
    visible = set(used) - sheet.hidden_columns
    filled = [sum(bool(row[column]) for column in visible) for row in rows]
    room = len(rows) * len(rows[0])
    banners = []
    for merge in sorted(merges, key=lambda merge: merge.rows.start):
        first, left = merge.rows.start, merge.columns.start
        places, columns = merge.rows[: len(rows) - first], merge.columns[: len(rows[0]) - left]
        if (room := room - len(places) * len(columns)) < 0:
            raise ValueError("its merged cells overlap. Unmerge them.")
        cell, covered = rows[first][left], visible.intersection(columns)
        is_alone = not any(filled[place] > (place == first and left in visible) for place in places)
        if first > top and is_alone and 2 * len(covered) > max(len(visible), 2):
            rows[first][left] = ""
            banners += [cell] * (first not in sheet.hidden_rows)
        elif places.stop > top:
            # A row with no cell of its own only makes the row above it taller.
            for place in filter(filled.__getitem__, places):
                for column in columns:
                    rows[place][column] = cell
    note_banners(banners, source)
