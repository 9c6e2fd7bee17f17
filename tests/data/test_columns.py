import pytest

from tfdialog.data.columns import Kind, profile


@pytest.mark.parametrize(
    ("header", "cells", "kind"),
    [
        ("x", "$1,299.50|$999|on request|$20", Kind.NUMBER),
        ("x", "1.250,00 €|850,00 €", Kind.NUMBER),
        ("x", "1 mile|2 miles", Kind.NUMBER),
        ("x", "2016|2018|2016", Kind.NUMBER),
        ("phone price", "12499|10251|54321", Kind.NUMBER),
        ("number of rooms", "1|2|3|4", Kind.NUMBER),
        ("x", "512 GB|1 TB|512 GB", Kind.NUMBER),
        ("x", "94103|94107|10117", Kind.CODE),
        ("x", "1|2|3|4|5", Kind.CODE),
        ("x", "007|012|345", Kind.CODE),
        ("x", "CB2 1AB|CB4 3LE", Kind.CODE),
        ("zip", "8000|8050", Kind.CODE),
        ("x", "01223 323737|+44 20 7946 0000", Kind.CONTACT),
        ("x", "5551234567|5551234568", Kind.CONTACT),
        ("x", "https://a.example/1|www.b.example", Kind.CONTACT),
        ("phone", "Pixel 8|Galaxy S24", Kind.LABEL),
        ("x", "12 High Street|14 High Street", Kind.ADDRESS),
        ("x", "2024-01-31|31/01/2024|31 Jan 2024|7pm", Kind.WHEN),
        ("x", "52.20103,0.126023|52.21768,0.224907", Kind.POSITION),
        ("x", "Yes|no|", Kind.YES_NO),
        ("x", "A quiet room with a view of the old harbour", Kind.PROSE),
        ("x", "|", Kind.EMPTY),
    ],
)
def test_a_column_is_known_by_its_cells_and_header(header, cells, kind):
    assert profile(header, cells.split("|")).kind is kind
