"""Spreadsheet workbooks: one table per visible sheet."""

import io
import zipfile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from tfdialog.data.cells import cell_text
from tfdialog.data.errors import Problem
from tfdialog.data.files import ZIP_MAGIC, File, read_bytes, read_head, reading
from tfdialog.data.grid import grid_table
from tfdialog.data.table import Table


def is_workbook(file: File) -> bool:
    if not read_head(file).startswith(ZIP_MAGIC):
        return False
    with reading(file), file.open("rb") as stream, zipfile.ZipFile(stream) as archive:
        return "xl/workbook.xml" in archive.namelist()


def read_sheets(file: File) -> list[Table]:
    data = read_bytes(file)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in names}
    except CalamineError as error:
        raise Problem(str(file), None, f"cannot be read as a workbook ({error}). Save it again.").error() from None
    return [
        grid_table([tuple(map(cell_text, row)) for row in rows], range(1, len(rows) + 1), f"{file}, sheet {name!r}")
        for name, rows in sheets.items()
    ]
