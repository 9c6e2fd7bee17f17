"""OpenDocument spreadsheets (ods).

They save the text that each cell shows. calamine gives neither that text nor what is hidden, so the XML is read here.
"""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from datetime import datetime
from xml.etree.ElementTree import Element, iterparse

from tfdialog.data.cells import cell_text
from tfdialog.data.readers.sheet import MAX_EMPTY_CELLS, MAX_SHEET_COLUMNS, Merge, Sheet, check_extent

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("office", "style", "table", "text")
)
_TIME = re.compile(r"\d+:\d+.*")


def sheets(data: bytes) -> Iterator[tuple[str, Callable[[], Sheet] | None]]:
    hidden_styles = set()
    reader = _Reader()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, archive.open("content.xml") as stream:
        for _, element in iterparse(stream):
            if element.tag == f"{_TABLE}table-row":
                reader.add_rows(element)
                element.clear()
            elif element.tag == f"{_TABLE}table-column":
                reader.add_columns(element)
            elif element.tag == f"{_STYLE}style":
                if any(properties.get(f"{_TABLE}display") == "false" for properties in element):
                    hidden_styles.add(element.get(f"{_STYLE}name"))
            elif element.tag == f"{_TABLE}table":
                # A table with no name is a cache of linked data.
                if name := element.get(f"{_TABLE}name"):
                    yield name, None if element.get(f"{_TABLE}style-name") in hidden_styles else reader.finished
                reader = _Reader(reader.repeated)


class _Reader:
    """Gathers one sheet. The file gives like rows or cells once, with their number."""

    def __init__(self, repeated: int = 0) -> None:
        self.repeated = repeated
        self._sheet = Sheet()
        self._rows: list[tuple[range, list[str]]] = []
        self._line = self._columns = 0

    def add_columns(self, element: Element) -> None:
        first, self._columns = self._columns, self._columns + _count(element, "columns-repeated")
        if _is_hidden(element):
            self._sheet.hidden_columns.update(range(first, min(self._columns, MAX_SHEET_COLUMNS)))

    def add_rows(self, element: Element) -> None:
        places = range(self._line, self._line + _count(element, "rows-repeated"))
        self._line = places.stop
        row: list[str] = []
        column = 0
        for cell in element:
            repeats = _count(cell, "columns-repeated")
            if cell.tag == f"{_TABLE}table-cell":
                self._note(cell, places.start, column)
                if text := _shown(cell):
                    if column + repeats > MAX_SHEET_COLUMNS:
                        raise OverflowError(f"row {places.start + 1} has over {MAX_SHEET_COLUMNS:,} columns")
                    self._spend(len(places) * (column + repeats - len(row)) - 1)
                    row += [""] * (column - len(row)) + [text] * repeats
            column += repeats
        if row:
            self._rows.append((places, row))
        if _is_hidden(element):
            self._sheet.hidden_rows.update(places if row else places[:1])

    def finished(self) -> Sheet:
        if self._rows:
            filled = sum(len(places) * len(row) for places, row in self._rows)
            check_extent(self._rows[-1][0].stop, max(len(row) for _, row in self._rows), filled)
        rows = self._sheet.rows
        for places, row in self._rows:
            rows += [[] for _ in range(len(rows), places.start)] + [row.copy() for _ in places]
        return self._sheet

    def _note(self, cell: Element, row: int, column: int) -> None:
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if height * width > 1:
            self._sheet.merges.append(Merge(range(row, row + height), range(column, column + width)))
        if cell.get(f"{_TABLE}formula") and not cell.get(f"{_OFFICE}value-type") and not len(cell):
            self._sheet.unsaved.append((row, column))

    def _spend(self, cells: int) -> None:
        self.repeated += cells
        if self.repeated > MAX_EMPTY_CELLS:
            raise OverflowError(f"it repeats over {MAX_EMPTY_CELLS:,} cells; delete those that are not needed")


def _count(element: Element, name: str) -> int:
    return max(int(element.get(f"{_TABLE}number-{name}", 1)), 1)


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _shown(cell: Element) -> str:
    """Only a cell's own paragraphs count, since a comment has paragraphs too."""
    paragraphs = [_text(child) for child in cell if child.tag == f"{_TEXT}p"]
    written = " ".join(paragraphs)
    text, kind = cell_text(written), cell.get(f"{_OFFICE}value-type")
    if paragraphs and not written.strip():  # a format that shows nothing
        return ""
    if kind == "boolean":
        return cell_text(cell.get(f"{_OFFICE}boolean-value") == "true")
    # As in other workbooks, a whole date is written so that its month cannot be taken for its day.
    if kind == "date" and (not text or len(re.findall(r"\d+|[^\W\d]+", _TIME.sub("", text))) > 2):
        moment = datetime.fromisoformat(cell.attrib[f"{_OFFICE}date-value"])
        return cell_text(moment) if not text or _TIME.search(text) else moment.date().isoformat()
    value = cell.get(f"{_OFFICE}value")
    if not paragraphs:
        return cell_text(float(value) if value else cell.get(f"{_OFFICE}string-value"))
    if value and (not any(map(str.isalnum, text)) or re.search(r"\dE[+-]\d", written)):  # a dash for 0, or 4.47E+11
        return cell_text(float(value))
    return f"-{text}" if value and value.startswith("-") and not set("-−(") & set(text) else text


def _text(element: Element) -> str:
    if element.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
        return " "
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
