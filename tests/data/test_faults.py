"""The files in shared/data/faults that are about how a table is stored."""

import pytest

from tfdialog.data.errors import InputError
from tfdialog.data.tables import read_table


@pytest.mark.parametrize(
    ("file", "column", "cells"),
    [
        ("hidden.xlsx", "model", ["Alpha", "Gamma", "Delta"]),
        ("hidden.xlsx", "cost price", ["", "", ""]),
        ("two-sheets.xlsx#Products", "salary", ["", "", ""]),
        ("currency-format.xlsx", "price", ["£23.49", "£19.90"]),
        ("merged-across.xlsx", "tuesday", ["closed", "closed", "open"]),
        ("sections.xlsx", "name", ["Alder", "Birch", "Cedar"]),
        ("two-headers.csv", "Size height", ["80", "90", "120"]),
        ("two-headers.xlsx", "Size height", ["80", "90", "120"]),
        ("unquoted.tsv", "title", ['"Odd Al" Live', "Plain Song", 'The 12" Mix']),
        ("cp1250.csv", "miasto", ["Łódź", "Kraków", "Gdańsk"]),
        ("cp1251.csv", "район", ["северный", "южный", "центральный"]),
        ("shift-jis.csv", "地域", ["東京", "大阪", "京都"]),
    ],
)
def test_a_file_is_read_as_its_owner_means_it(shared, file, column, cells):
    assert read_table(shared / "data/faults" / file).column(column)[:3] == cells


@pytest.mark.parametrize(("file", "message"), [("two-sheets.xlsx", "Choose from"), ("no-header.csv", "no header")])
def test_a_file_that_cannot_be_is_refused_with_the_cause(shared, file, message):
    with pytest.raises(InputError, match=message):
        read_table(shared / "data/faults" / file)
