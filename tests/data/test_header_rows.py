import pytest

from tfdialog.data.errors import InputError
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table, write_table

BODY = "Alder,oak,40,80\nBirch,pine,60,90\nCedar,oak,40,120\n"


@pytest.mark.parametrize(
    ("header", "columns"),
    [
        ("name,wood,Size,\n,,width,height\n", ("name", "wood", "Size width", "Size height")),
        ("name,wood,Size,Size\nname,wood,width,height\n", ("name", "wood", "Size width", "Size height")),
        ("name,wood,Price,\n,,2023,2024\n", ("name", "wood", "Price 2023", "Price 2024")),
        ("Item,,Seat,Back\nname,wood,height,height\n", ("Item name", "Item wood", "Seat height", "Back height")),
        (",,Seat,Back\nname,wood,height,height\n", ("name", "wood", "Seat height", "Back height")),
        ("Item,,Size,\nname,wood,width,height\n", ("name", "wood", "width", "height")),
    ],
)
def test_two_header_rows_name_the_columns_together(write, header, columns):
    table = read_table(write("t.csv", header + BODY))
    assert (table.columns, len(table.rows)) == (columns, 3)


def test_a_first_row_is_not_taken_for_a_header_because_a_column_has_no_name(write):
    with pytest.raises(InputError, match="line 2: 'oak' is in a column that has no name.*two header rows"):
        read_table(write("t.csv", "name,,width,height\n" + BODY))


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("Alpha,road,red\nBeta,city,blue\nGamma,folding,green\nDelta,road,blue\n", "road"),
        ("Alpha,road,12.50\nBeta,city,20.00\nGamma,folding,35.25\n", "12.50"),
        ("Alpha,555 0101\nBeta,555 0102\nGamma,555 0103\n", "555 0101"),
    ],
)
def test_a_missing_header_is_noticed_where_the_cells_show_it(write, text, cell):
    with pytest.raises(InputError, match=f"line 1: seems to have no header, since '{cell}'"):
        read_table(write("t.csv", text))


@pytest.mark.parametrize(
    "text",
    [
        "name,Vegan\nA,Vegan\nB,Not vegan\nC,\n",
        "Title,year\nTitle,1999\nOther,2004\nThird,2005\n",
        "country,2022,2023\nA,1500,1600\nB,2000,2010\nC,1900,1950\n",
        "stop,2023\nA,1500\nB,1700\nC,3200\n",
    ],
)
def test_a_header_that_only_looks_like_a_row_is_kept(write, text):
    assert len(read_table(write("t.csv", text)).rows) == 3


def test_banners_between_groups_of_rows_are_left_out_but_a_row_with_only_a_name_stays(write):
    header = "name,wood,width,height\n"
    assert len(read_table(write("t.csv", f"{header}Tables,,,\n{BODY}Chairs,,,\n{BODY}")).rows) == 6
    assert len(read_table(write("t.csv", f"{header}Elm,,,\n{BODY}")).rows) == 4


def test_nothing_is_guessed_about_a_table_that_tfdialog_wrote(tmp_path):
    table = Table(("name", "city"), (("A", "city"), ("B", "road"), ("name", "city"), ("C", "folding")))
    write_table(table, tmp_path / "kb.csv")
    assert read_table(tmp_path / "kb.csv") == table
