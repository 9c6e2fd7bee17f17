import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdialog.data.errors import InputError
from tfdialog.data.files import MAX_FILE_BYTES
from tfdialog.data.table import Table, tidy
from tfdialog.data.tables import read_table, unite, write_table

CSV = 'name,price,phone\nCafé Zoë,"12,50",0123\nSaffron,8,0456\nBlue Door,20,\n'
TABLE = Table(
    ("name", "price", "phone"), (("Café Zoë", "12,50", "0123"), ("Saffron", "8", "0456"), ("Blue Door", "20", ""))
)
SEMICOLONS = "name;price;phone\nCafé Zoë;12,50;0123\nSaffron;8;0456\nBlue Door;20;\n"
SAVED_AS = {
    "plain": CSV,
    "excel utf-8": CSV.replace("\n", "\r\n").encode("utf-8-sig"),
    "excel on windows": CSV.encode("cp1252"),
    "unicode text": SEMICOLONS.replace(";", "\t").encode("utf-16"),
    "old mac": CSV.replace("\n", "\r"),
    "semicolons": SEMICOLONS,
    "declared separator": "sep=;\n" + SEMICOLONS,
    "title": "Our places, 2024\n\n" + SEMICOLONS,
    "offset": "".join(f";{line};\n" for line in [";;", *SEMICOLONS.splitlines()]),
    "row numbers": "".join(f"{n or ''};{line}\n" for n, line in enumerate(SEMICOLONS.splitlines())),
    "blank rows": CSV.replace("Saffron", ",,\n\nSaffron"),
    "repeated header": CSV.replace("Saffron", "name,price,phone\nSaffron"),
    "units": SEMICOLONS.replace("phone\n", "phone\n;EUR;\n"),
    "total": SEMICOLONS + "Total;40,50;\n",
    "notes": CSV + "\nPrices include tax\n",
    "padded": SEMICOLONS.replace(";", " ; "),
    "short row": CSV.replace("20,", "20"),
    "no value": CSV.replace("20,", "20,#N/A"),
    "zeros kept by formula": CSV.replace("0123", '="0123"').replace("0456", "'0456"),
    "exponent": CSV.replace("20,", "2.0E+01,"),
    "wide digits": CSV.replace("20,", "２０,"),
    "terminal colours": CSV.replace("Saffron", "\x1b[32mSaffron\x1b[0m"),
    "markdown fence": f"```csv\n{CSV}```\n",
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_table_reads_the_same_however_it_was_saved(write, form):
    assert read_table(write("places.dat", SAVED_AS[form])) == TABLE


@pytest.mark.parametrize(
    ("written", "cells"),
    [
        (['"Odd Al" Live', "Plain", '12" Mix'], None),
        (['"Open', "Plain", 'Single 7"'], None),
        (['"Heroes"', "Plain", "Low"], None),
        (['"Smith, J"', '"12"" Mix"', '"Two\nlines"'], ["Smith, J", '12" Mix', "Two lines"]),
        (['"A"', '"B"', '"C"'], ["A", "B", "C"]),
    ],
)
def test_quotes_in_tsv_are_text_unless_a_spreadsheet_put_them_there(write, written, cells):
    text = "title\tyear\n" + "".join(f"{cell}\t1999\n" for cell in written)
    assert read_table(write("t.tsv", text)).column("title") == (cells or written)


def test_chinese_excel_text_is_read(write):
    assert read_table(write("t.csv", "名称,价格\n苹果,5\n香蕉,3\n".encode("gbk"))).column("名称") == ["苹果", "香蕉"]


def test_a_row_named_total_stays_unless_it_adds_up(write):
    table = read_table(write("fuel.csv", "name,price\nShell,1.61\nEsso,1.58\nTotal,1.59\n"))
    assert table.column("name") == ["Shell", "Esso", "Total"]


def test_a_phone_that_excel_shortened_is_not_filled_with_zeros(write):
    assert read_table(write("t.csv", "name,phone\nA,4.47E+11\n")).rows == (("A", "4.47E+11"),)


@pytest.mark.parametrize("form", ["[%s,\n%s]", "%s\n\n%s\n", '{"count": 2,\n "rows": [%s, %s]}'])
def test_json_values_become_text_as_written(write, form):
    first = '{"name": "A", "price": 12.50, "wifi": true, "tags": ["x", "y"], "size": {"width": 3}}'
    table = read_table(write("t.json", form % (first, '{"Name": " B ", "price": null}')))
    assert table.records() == [
        {"name": "A", "price": "12.50", "wifi": "yes", "tags": "x, y", "size width": "3"},
        {"name": "B"},
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no rows"),
        ("name,area\n", "holds no rows"),
        ("<html><table><tr><td>a,b</td></tr>\n<tr><td>c,d", "holds HTML or XML"),
        ("name,Name\na,b\n", "line 1: two columns are called 'Name'"),
        ("name,area\na,north\nb,1 High St, north\n", "line 3: 'north' is in a column that has no name"),
        ('name,area\na,north\n"b,south\nc,east\n', "line 3: cannot be read as CSV"),
        ('[{"name": "a"},\n{"name": }]', "line 2: not valid JSON"),
        ('[{"name": "a"},\n[1]]', "line 2: a row must be an object"),
        ('{"name": "\\ud800"}', "surrogate"),
        ("[" * 100_000, "nested too deeply"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (",".join(f"c{n}" for n in range(1001)) + "\n1,2", "limit of 1,000 columns"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_broken_table_is_refused_with_the_file_and_place(write, content, message):
    with pytest.raises(InputError, match=f"broken.csv.*{message}"):
        read_table(write("broken.csv", content))


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("wb") as stream:
        stream.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="the limit is 1,073,741,824"):
        read_table(tmp_path / "huge.csv")


def test_united_tables_share_columns_whatever_their_case_and_keep_a_row_once():
    first, second = (
        Table(("name", "area"), (("A", "n"),)),
        Table(("AREA", "Name", "x"), (("n", "A", ""), ("", "B", "1"))),
    )
    assert unite([first, second], "") == Table(("name", "area", "x"), (("A", "n", ""), ("B", "", "1")))


def test_written_cells_are_not_formulas_to_a_spreadsheet(tmp_path):
    cells = ("=1+1", "+44 123", "-2+3", "@SUM(A1)", "-5", "a;=1")
    write_table(Table(("=head",), tuple((cell,) for cell in cells)), tmp_path / "kb.csv")
    with (tmp_path / "kb.csv").open(encoding="utf-8-sig") as stream:
        written = [cell for (cell,) in csv.reader(stream)]
    assert written == ["'=head", "'=1+1", "'+44 123", "'-2+3", "'@SUM(A1)", "-5", "a;=1"]


AWKWARD = st.lists(st.sampled_from([*"=+-@'\",;|# 01a[{é中\x1b", "N/A", "1E+03", "sep=", "２"]), max_size=5).map(
    "".join
)
CELLS = (AWKWARD | st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=8)).map(tidy)


@st.composite
def tables(draw):
    columns = tuple(draw(st.lists(CELLS.filter(bool), min_size=1, max_size=4, unique_by=str.casefold)))
    row = st.tuples(*[CELLS] * len(columns)).filter(lambda row: any(row) and row != columns)
    return Table(columns, tuple(draw(st.lists(row, min_size=1, max_size=5))))


@settings(derandomize=True, deadline=None, max_examples=200)
@given(table=tables())
def test_any_written_table_reads_back_exactly(tmp_path_factory, table):
    path = tmp_path_factory.getbasetemp() / "round.csv"
    write_table(table, path)
    assert read_table(path) == table
