"""Excel workbooks (xlsx): one table per visible sheet.

calamine reads the values. It gives no number formats, and lays a sheet out densely before its size can be asked, so
those two things are read from the sheet's XML here.
"""

import io
import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from tfdialog.data.cells import cell_text
from tfdialog.data.errors import Problem
from tfdialog.data.files import ZIP_MAGIC, File, read_bytes, read_head, reading, require_size
from tfdialog.data.readers.grid import grid_table
from tfdialog.data.table import Table

MAX_EMPTY_CELLS = 10_000_000

_FILLED_CELL = re.compile(rb"<(?:\w+:)?c(?=[^<>]*? r=\"([A-Z]+)(\d+)\")(?=[^<>]*? s=\"(\d+)\")?[^<>]*+(?<!/)>")
_BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}


def is_workbook(file: File) -> bool:
    if not read_head(file).startswith(ZIP_MAGIC):
        return False
    with reading(file), file.open("rb") as stream, zipfile.ZipFile(stream) as archive:
        return "xl/workbook.xml" in archive.namelist()


def read_sheets(file: File) -> list[Table]:
    data = read_bytes(file)
    try:
        with reading(file), zipfile.ZipFile(io.BytesIO(data)) as archive:
            require_size(file, sum(member.file_size for member in archive.infolist()))
            formats = _formats(archive)
            shown = {name: _formatted_cells(archive.read(part), formats) for name, part in _visible_sheets(archive)}
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = {name: _values(book.get_sheet_by_name(name, load_merged_cells=True)) for name in shown}
    except (CalamineError, ElementTree.ParseError, LookupError, OverflowError) as error:
        raise Problem(
            str(file), None, f"cannot be read as a workbook ({error}). Save it again as CSV."
        ).error() from None
    tables = []
    for name, rows in sheets.items():
        grid = [
            tuple(_shown(value, shown[name].get((line, column), "")) for column, value in enumerate(row, 1))
            for line, row in enumerate(rows, 1)
        ]
        tables.append(grid_table(grid, range(1, len(rows) + 1), f"{file}, sheet {name!r}"))
    return tables


def _values(sheet: CalamineSheet) -> Sequence[Sequence[object]]:
    """A cell merged down several rows, as categories often are, belongs to each of them."""
    rows = sheet.to_python(skip_empty_area=False)
    for (top, column), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if column < len(row) and any(cell != "" for cell in row):
                row[column] = rows[top][column]
    return rows


def _elements(archive: zipfile.ZipFile, part: str, path: str) -> list[ElementTree.Element]:
    return ElementTree.fromstring(archive.read(part)).findall(path) if part in archive.namelist() else []


def _visible_sheets(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    """Yields each sheet's name and its file in the archive."""
    targets = {link.get("Id"): link.attrib["Target"] for link in _elements(archive, "xl/_rels/workbook.xml.rels", "*")}
    for sheet in _elements(archive, "xl/workbook.xml", "{*}sheets/*"):
        target = targets[next((value for key, value in sheet.items() if key.endswith("}id")), None)]
        if sheet.get("state", "visible") == "visible" and "chartsheets/" not in target:
            yield sheet.attrib["name"], str(PurePosixPath("/xl", target))[1:]


def _formats(archive: zipfile.ZipFile) -> dict[bytes, str]:
    """Returns, by style, the number formats that change what a cell says: percentages and leading zeros."""
    own = _elements(archive, "xl/styles.xml", "{*}numFmts/*")
    codes = _BUILT_IN_FORMATS | {
        item.attrib["numFmtId"]: re.sub(r'[\\"]', "", item.attrib["formatCode"]) for item in own
    }
    styles = (codes.get(style.get("numFmtId", ""), "") for style in _elements(archive, "xl/styles.xml", "{*}cellXfs/*"))
    return {b"%d" % place: code for place, code in enumerate(styles) if re.fullmatch(r"[0#.]+%|[0 ()+-]{2,30}", code)}


def _formatted_cells(sheet: bytes, formats: Mapping[bytes, str]) -> dict[tuple[int, int], str]:
    """Returns those formats by row and column, or raises OverflowError if the sheet is vast and nearly empty."""
    cells = _FILLED_CELL.findall(sheet)
    columns = {letters: _column_number(letters[:8]) for letters in {letters for letters, _, _ in cells}}
    height, width = max((int(line[:12]) for _, line, _ in cells), default=0), max(columns.values(), default=0)
    if height * width - len(cells) > MAX_EMPTY_CELLS:
        raise OverflowError(f"stray cells stretch a sheet to {height:,} rows by {width:,} columns; delete them")
    return {(int(line), columns[letters]): formats[style] for letters, line, style in cells if style in formats}


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))


def _shown(value: object, code: str) -> str:
    if not code or isinstance(value, bool) or not isinstance(value, int | float):
        return cell_text(value)
    if code.endswith("%"):
        return f"{value * 100:.12g}%"
    digits = cell_text(value).zfill(code.count("0"))
    fits = digits.isdecimal() and len(digits) == code.count("0")
    return code.replace("0", "{}").format(*digits).strip() if fits else cell_text(value)
