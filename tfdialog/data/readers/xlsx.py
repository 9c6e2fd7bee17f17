"""Excel workbooks (xlsx and xlsm).

calamine reads the values, several times faster than openpyxl. It tells neither formats nor what is hidden, and lays a
sheet out densely before its size can be asked, so those are read from the sheet's XML here.
"""

import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from operator import call
from pathlib import PurePosixPath
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat

from python_calamine import CalamineWorkbook
from xlrd.formatting import std_format_strings

from tfdialog.data.cells import cell_text
from tfdialog.data.readers.sheet import MAX_SHEET_COLUMNS, Merge, Sheet, check_extent
from tfdialog.data.readers.shown import Show, shown_by

_TRUE = ("1", "true")
_DIGITS = "0123456789"


def sheets(data: bytes) -> Iterator[tuple[str, Callable[[], Sheet] | None]]:
    archive = zipfile.ZipFile(io.BytesIO(data))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    shows = _shows(archive)
    settings = _elements(archive, "xl/workbook.xml", "{*}calcPr")
    is_stale = any(setting.get("fullCalcOnLoad") in _TRUE for setting in settings)

    def read(name: str, part: str) -> Sheet:
        with archive.open(part) as stream:
            layout = _Layout(stream, shows)
        values = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
        return layout.sheet_of(values, is_stale)

    targets = {link.get("Id"): link.attrib["Target"] for link in _elements(archive, "xl/_rels/workbook.xml.rels", "*")}
    for sheet in _elements(archive, "xl/workbook.xml", "{*}sheets/*"):
        name = sheet.attrib["name"]
        target = targets.get(next((value for key, value in sheet.items() if key.endswith("}id")), None), "")
        if sheet.get("state", "visible") != "visible":
            yield name, None
        elif "chartsheets/" not in target:
            yield name, partial(read, name, str(PurePosixPath("/xl", target))[1:])


def _elements(archive: zipfile.ZipFile, part: str, path: str) -> list[ElementTree.Element]:
    return ElementTree.fromstring(archive.read(part)).findall(path) if part in archive.namelist() else []


def _shows(archive: zipfile.ZipFile) -> dict[str, Show]:
    """Returns, by style, the formats that change what a cell says."""
    own = _elements(archive, "xl/styles.xml", "{*}numFmts/*")
    codes = std_format_strings | {int(item.attrib["numFmtId"]): item.attrib["formatCode"] for item in own}
    show = cache(shown_by)
    styles = _elements(archive, "xl/styles.xml", "{*}cellXfs/*")
    shows = (show(codes.get(int(style.get("numFmtId", 0)), "")) for style in styles)
    return {str(place): each for place, each in enumerate(shows) if each is not cell_text}


class _Layout:
    """All of a sheet's XML but its values. A row or a cell that does not give its place follows the one before."""

    def __init__(self, stream: IO[bytes], shows: Mapping[str, Show]) -> None:
        self._sheet = Sheet()
        self._shows = shows
        self._formats: defaultdict[int, dict[int, Show]] = defaultdict(dict)
        self._formulas: dict[tuple[int, int], bool] = {}  # whether an empty result would be a saved one
        self._columns: dict[str, int] = {}
        self._line = self._row = self._column = -1
        self._cell: Mapping[str, str] = {}
        self._line_name = ""
        self._in_cell = False
        self._height = self._width = self._filled = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.ParseFile(stream)
        check_extent(self._height, self._width, self._filled)

    def sheet_of(self, values: list[list], is_stale: bool) -> Sheet:
        def value_at(row: int, column: int) -> object:
            return values[row][column] if row < len(values) and column < len(values[row]) else ""

        results = {place: value_at(*place) for place in self._formulas}
        # A program that cannot calculate may save 0 for every formula, and ask for them to be calculated on opening.
        all_unsaved = is_stale and not any(results.values())
        self._sheet.unsaved = [
            place for place, result in results.items() if not self._formulas[place] and (all_unsaved or result == "")
        ]
        for place, row in enumerate(values):
            shows: list[Show] = [cell_text] * len(row)
            for column, show in self._formats.pop(place, {}).items():
                shows[column : column + 1] = [show]
            self._sheet.rows.append(list(map(call, shows, row)))
        return self._sheet

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "c":
            self._cell, self._in_cell = attributes, True
            if place := attributes.get("r"):
                # Nearly every cell is in the row that holds it, and this runs for millions of them.
                self._row, self._column = self._line, self._columns.get(place.removesuffix(self._line_name), -1)
                if self._column < 0:
                    self._row, self._column = _place_of(place)
                    self._columns[place.rstrip(_DIGITS)] = self._column
            else:
                self._row, self._column = self._line, self._column + 1
        elif tag == "v" or tag == "is":
            self._filled += 1
            if self._row >= self._height:
                self._height = self._row + 1
            if self._column >= self._width:
                self._width = self._column + 1
            if show := self._shows.get(self._cell.get("s", "0")):
                self._formats[self._row][self._column] = show
            if self._formulas and self._cell.get("t") in ("str", "e") and (self._row, self._column) in self._formulas:
                self._formulas[self._row, self._column] = True
        elif tag != "t":
            self._start_other(tag, attributes)

    def _start_other(self, tag: str, attributes: dict[str, str]) -> None:
        if ":" in tag:  # Some programs prefix every tag.
            self._start(tag.partition(":")[2], attributes)
            return
        if tag == "row":
            self._line, self._column = int(attributes.get("r", self._line + 2)) - 1, -1
            self._line_name = str(self._line + 1)
            if _is_hidden(attributes, "ht"):
                self._sheet.hidden_rows.add(self._line)
        elif tag == "f" and self._in_cell:  # Drop-down lists have formulas too.
            self._formulas[self._row, self._column] = False
        elif tag == "col" and _is_hidden(attributes, "width"):
            first, last = max(int(attributes["min"]), 1), min(int(attributes["max"]), MAX_SHEET_COLUMNS)
            self._sheet.hidden_columns.update(range(first - 1, last))
        elif tag == "mergeCell":
            first_cell, _, last_cell = attributes["ref"].partition(":")
            (top, left), (bottom, right) = _place_of(first_cell), _place_of(last_cell or first_cell)
            self._sheet.merges.append(Merge(range(top, bottom + 1), range(left, right + 1)))
        self._in_cell = False


def _is_hidden(attributes: Mapping[str, str], size: str) -> bool:
    return attributes.get("hidden") in _TRUE or float(attributes.get(size) or 1) == 0


def _place_of(name: str) -> tuple[int, int]:
    if not (match := re.fullmatch("([A-Z]{1,3})([1-9][0-9]*)", name.upper())):
        raise ValueError(f"{name[:20]!r} is no cell's name")
    column = sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(match[1])))
    return int(match[2]) - 1, column - 1
