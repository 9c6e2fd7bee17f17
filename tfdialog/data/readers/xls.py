"""Excel 97-2003 workbooks (xls)."""

import io
from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache, partial

import xlrd
from xlrd.compdoc import CompDoc

from tfdialog.data.readers.sheet import Merge, Sheet
from tfdialog.data.readers.shown import Show, shown_by
from tfdialog.data.readers.shown_dates import EPOCH

_MAC_EPOCH = datetime(1904, 1, 1)


def sheets(data: bytes) -> Iterator[tuple[str, Callable[[], Sheet] | None]]:
    _refuse_loops(CompDoc(data, logfile=io.StringIO()))
    # xlrd would print its remarks among a command's output.
    book = xlrd.open_workbook(file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO())

    @cache
    def show(style: int) -> Show:
        found = book.format_map[book.xf_list[style].format_key]
        # The built-in date formats of East Asia have no code.
        code = found.format_str or ("yyyy-mm-dd" if found.type == xlrd.FDT else "")
        return shown_by(code, _MAC_EPOCH if book.datemode else EPOCH)

    for sheet in book.sheets():
        yield sheet.name, None if sheet.visibility else partial(_read, sheet, show)


def _refuse_loops(container: CompDoc) -> None:
    """xlrd follows a small stream's chain of sectors until memory runs out, if damage has made it a loop."""
    for stream in container.dirlist:
        if stream.name.lower() in ("workbook", "book") and stream.tot_size < container.min_size_std_stream:
            sector, seen = stream.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("its sectors run in a loop")
                seen.add(sector)
                sector = container.SSAT[sector]


def _read(sheet: xlrd.sheet.Sheet, show: Callable[[int], Show]) -> Sheet:
    def text(cell: xlrd.sheet.Cell) -> str:
        if cell.ctype in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK, xlrd.XL_CELL_ERROR):
            return ""
        return show(cell.xf_index)(bool(cell.value) if cell.ctype == xlrd.XL_CELL_BOOLEAN else cell.value)

    return Sheet(
        rows=[list(map(text, row)) for row in sheet.get_rows()],
        hidden_rows={place for place, row in sheet.rowinfo_map.items() if row.hidden or not row.height},
        hidden_columns={place for place, column in sheet.colinfo_map.items() if column.hidden or not column.width},
        merges=[Merge(range(top, bottom), range(left, right)) for top, bottom, left, right in sheet.merged_cells],
    )
