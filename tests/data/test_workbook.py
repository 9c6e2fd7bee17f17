"""What holds for every kind of workbook."""

import logging
import random
import struct
import zipfile
from dataclasses import dataclass
from datetime import date

import openpyxl
import pytest
import xlwt
from openpyxl.utils import get_column_letter

from tfdialog.data.corpus import read_corpus
from tfdialog.data.errors import InputError
from tfdialog.data.readers.workbook import XLS_MAGIC
from tfdialog.data.tables import read_table

OPEN_DOCUMENT = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "style", "table", "text")
)


@dataclass
class Page:
    """Places count from 0. A merge is its top, bottom, left and right; a cell may be a value, its code and its text."""

    rows: list
    hidden_rows: tuple = ()
    hidden_columns: tuple = ()
    merges: tuple = ()
    hidden: bool = False

    def cells(self):
        for row, values in enumerate(self.rows):
            for column, value in enumerate(values):
                if value is not None:
                    yield row, column, *(value[:2] if isinstance(value, tuple) else (value, "General"))


def write_xlsx(path, pages):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, page in pages.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "veryHidden" if page.hidden else "visible"
        for row, column, value, code in page.cells():
            sheet.cell(row + 1, column + 1, value).number_format = code
        for row in page.hidden_rows:
            sheet.row_dimensions[row + 1].hidden = True
        for column in page.hidden_columns:
            sheet.column_dimensions[get_column_letter(column + 1)].hidden = True
        for top, bottom, left, right in page.merges:
            sheet.merge_cells(None, top + 1, left + 1, bottom + 1, right + 1)
    book.save(path)


def write_xls(path, pages):
    book = xlwt.Workbook()
    for name, page in pages.items():
        sheet = book.add_sheet(name)
        sheet.visibility = int(page.hidden)
        for row, column, value, code in page.cells():
            sheet.write(row, column, value, xlwt.easyxf(num_format_str=code))
        for row in page.hidden_rows:
            sheet.row(row).hidden = True
        for column in page.hidden_columns:
            sheet.col(column).hidden = True
        for merge in page.merges:
            sheet.merge(*merge)
    book.save(str(path))


def ods_cell(page, row, column, value):
    attributes = "".join(
        f' table:number-rows-spanned="{bottom - top + 1}" table:number-columns-spanned="{right - left + 1}"'
        for top, bottom, left, right in page.merges
        if (top, left) == (row, column)
    )
    if isinstance(value, tuple):
        stored, _, value = value
        kind, key = ("date", "date-value") if isinstance(stored, date) else ("float", "value")
        attributes += f' office:value-type="{kind}" office:{key}="{stored}"'
    comment = "<office:annotation><text:p>secret</text:p></office:annotation>"
    return (
        f"<table:table-cell{attributes}>{comment}<text:p>{'' if value is None else value}</text:p></table:table-cell>"
    )


def write_ods(path, pages):
    body = ""
    for name, page in pages.items():
        body += f'<table:table table:name="{name}" table:style-name="{"hidden" if page.hidden else "shown"}">'
        for column in range(max(map(len, page.rows))):
            body += (
                f'<table:table-column table:visibility="{"collapse" if column in page.hidden_columns else "visible"}"/>'
            )
        for row, values in enumerate(page.rows):
            body += f'<table:table-row table:visibility="{"filter" if row in page.hidden_rows else "visible"}">'
            body += "".join(ods_cell(page, row, column, value) for column, value in enumerate(values))
            body += '<table:table-cell table:number-columns-repeated="16000"/></table:table-row>'
        body += '<table:table-row table:number-rows-repeated="1000000"/></table:table>'
    write_content(path, body)


def write_content(path, body):
    style = '<style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>'
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", f"<office:document {OPEN_DOCUMENT}>{style}{body}</office:document>")
    return path


@pytest.fixture(params=[write_xlsx, write_xls, write_ods])
def workbook(request, tmp_path):
    def workbook(**pages):
        path = tmp_path / f"shop.{request.param.__name__.removeprefix('write_')}"
        request.param(path, pages)
        return path

    return workbook


def test_what_is_hidden_is_left_out_and_named(workbook, caplog):
    rows = [["name", "cost", "price"], ["A", "secret", 5], ["secret", "secret", 6], ["B", "secret", 7]]
    path = workbook(bikes=Page(rows, hidden_rows=[2], hidden_columns=[1]), costs=Page(rows, hidden=True))
    assert read_table(f"{path}#all").records() == [{"name": "A", "price": "5"}, {"name": "B", "price": "7"}]
    assert "hidden row 3 and hidden column B (cost). To use them, unhide" in caplog.text
    assert "hidden sheet 'costs'" in caplog.text
    assert "secret" not in caplog.text
    with pytest.raises(InputError, match="no table called 'costs'"):
        read_table(f"{path}#costs")


def test_exactly_the_visible_cells_are_read_whatever_is_hidden(workbook):
    rng = random.Random(0)
    for _ in range(10):
        rows = [[f"cell {row} {column}" for column in range(6)] for row in range(8)]
        hidden_rows, hidden_columns = rng.sample(range(1, 8), rng.randrange(6)), rng.sample(range(6), rng.randrange(5))
        table = read_table(workbook(shop=Page(rows, hidden_rows, hidden_columns)))
        assert [table.columns, *table.rows] == [
            tuple(cell for column, cell in enumerate(row) if column not in hidden_columns)
            for place, row in enumerate(rows)
            if place not in hidden_rows
        ]


def test_cells_are_read_as_shown(workbook):
    cells = [
        (23.48825, '"£"#,##0.00', "£23.49"),
        (2.44, '0.0" kg"', "2.4 kg"),
        (26.5 / 24, "[h]:mm", "26:30"),
        (0.75, "h:mm AM/PM", "6:00 PM"),
        (date(2024, 3, 1), "mmm-yy", "Mar-24"),
        (5550100123, "(###) ###-####", "(555) 010-0123"),
        (210, ";;;", ""),
    ]
    table = read_table(workbook(shop=Page([list("abcdefg"), cells])))
    assert table.rows == (tuple(text for _, _, text in cells),)


def test_what_a_format_would_obscure_is_spelled_out(workbook):
    cells = [
        (date(2024, 2, 1), "dd/mm/yy", "01/02/24"),
        (-5, "0;[Red]0", "5"),
        (0, '0;-0;"-"', "-"),
        (447700900123, "0.00E+00", "4.48E+11"),
    ]
    assert read_table(workbook(shop=Page([list("abcd"), cells]))).rows == (("2024-02-01", "-5", "0", "447700900123"),)


def test_merged_cells_fill_what_they_cover_and_banners_are_no_rows(workbook, caplog):
    caplog.set_level(logging.INFO)
    rows = [
        ["Opening hours"],
        ["name", "monday", "tuesday", "area"],
        ["Cafes"],
        ["A", "closed", None, "north"],
        ["B", "open", "late"],
        ["C"],
    ]
    merges = [(0, 0, 0, 3), (2, 2, 0, 3), (3, 3, 1, 2), (3, 4, 3, 3)]
    table = read_table(workbook(shop=Page(rows, merges=merges)))
    assert table.rows == (("A", "closed", "closed", "north"), ("B", "open", "late", "north"), ("C", "", "", ""))
    assert "banners 'Cafes'" in caplog.text


def test_cells_merged_only_for_room_make_one_column_and_one_row(workbook):
    rows = [["name", None, "price"], ["A", None, 5], [None], ["B", None, 6]]
    merges = [(0, 0, 0, 1), (1, 2, 0, 1), (1, 2, 2, 2), (3, 3, 0, 1)]
    table = read_table(workbook(shop=Page(rows, merges=merges)))
    assert (table.columns, table.rows) == (("name", "price"), (("A", "5"), ("B", "6")))


def test_two_header_rows_are_joined(workbook):
    rows = [["name", "Size", None], [None, "width", "height"], ["A", 40, 80], ["B", 60, 90]]
    table = read_table(workbook(shop=Page(rows, merges=[(0, 1, 0, 0), (0, 0, 1, 2)])))
    assert (table.columns, len(table.rows)) == (("name", "Size width", "Size height"), 2)


def test_like_sheets_are_united_and_notes_left_out(workbook):
    path = workbook(
        about=Page([["Read me"], ["Prices change"]]),
        north=Page([["name", "rent"], ["A", 900]]),
        south=Page([["Rent", "Name"], [800, "B"]]),
    )
    assert read_corpus(path.parent).table.rows == (("A", "900"), ("B", "800"))


def test_unlike_sheets_are_united_only_when_chosen(workbook):
    path = workbook(Bikes=Page([["name", "price"], ["A", 5]]), Staff=Page([["name", "salary"], ["Ann", 41000]]))
    with pytest.raises(InputError, match=f'Choose from Bikes, Staff by writing "{path}#Bikes"'):
        read_table(path)
    corpus = read_corpus(f"{path}#bikes")
    assert (corpus.table.records(), corpus.source) == ([{"name": "A", "price": "5"}], path)
    assert read_table(f"{path}#Bikes, Staff").columns == ("name", "price", "salary")


def test_a_faulty_sheet_does_not_bar_the_choice_of_another(workbook):
    path = workbook(Odd=Page([["a", "a"], [1, 2]]), Bikes=Page([["name", "price"], ["A", 5]]))
    with pytest.raises(InputError, match="sheet 'Odd', line 1: two columns.*#Bikes"):
        read_table(path)
    assert read_table(f"{path}#Bikes").rows == (("A", "5"),)


def test_a_damaged_workbook_is_read_or_refused_by_name(workbook):
    rows = [["name", "price"], ["A", (5, "0.0", "5.0")], ["B"]]
    path = workbook(shop=Page(rows, hidden_rows=[3], merges=[(1, 2, 1, 1)]))
    sound, rng, refused = path.read_bytes(), random.Random(0), 0
    for _ in range(60):
        place = rng.randrange(len(sound))
        path.write_bytes(sound[:place] + rng.randbytes(4) + sound[place + rng.choice((4, 400)) :])
        try:
            assert read_table(path).rows
        except InputError as error:
            assert str(path) in str(error)
            refused += 1
    assert refused


def test_a_visible_formula_with_no_saved_value_is_refused(tmp_path):
    rows = [["name", "price", "cost"], ["A", "=2*3", "=1*3"]]
    write_xlsx(tmp_path / "t.xlsx", {"shop": Page(rows, hidden_columns=[2])})
    with pytest.raises(InputError, match="sheet 'shop': no value is saved for the formula in B2. Open"):
        read_table(tmp_path / "t.xlsx")


def test_an_xls_whose_sectors_run_in_a_loop_is_refused(tmp_path):
    def entry(name, kind, child, sector):
        spelled = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBx3i36x2i4x", spelled, len(spelled), kind, -1, -1, child, sector, 512)

    def sector(*numbers):
        return struct.pack(f"<{len(numbers)}i", *numbers).ljust(512, b"\xff")

    head = struct.pack("<16x5H10x8ii", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, 2, 1, -2, 0, 0)
    directory = (entry("Root Entry", 5, 1, 3) + entry("Workbook", 2, -1, 0)).ljust(512, b"\0")
    sectors = [(XLS_MAGIC + head).ljust(512, b"\xff"), sector(-3, -2, -2, -2), directory, sector(1, 0), sector()]
    (tmp_path / "t.xls").write_bytes(b"".join(sectors))
    with pytest.raises(InputError, match="sectors run in a loop"):
        read_table(tmp_path / "t.xls")


def test_an_ods_that_repeats_a_cell_without_end_is_refused(tmp_path):
    cell = '<table:table-cell table:number-columns-repeated="16000"><text:p>x</text:p></table:table-cell>'
    row = f'<table:table-row table:number-rows-repeated="1000000">{cell}</table:table-row>'
    with pytest.raises(InputError, match="repeats over 10,000,000 cells"):
        read_table(write_content(tmp_path / "t.ods", f'<table:table table:name="a">{row}</table:table>'))
