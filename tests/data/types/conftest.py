import pytest

from tfdialog.data.inference import infer_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.reading import read_columns


@pytest.fixture(scope="session")
def column():
    """Reads cells, given as a list or between bars, as one column of a table. Keywords correct it in the schema."""

    def column(cells, header="x", **correction):
        cells = cells.split("|") if isinstance(cells, str) else cells
        table = Table(("title", header), tuple((f"Row {place}", cell) for place, cell in enumerate(cells)))
        given = Schema(name="title", types={header: correction} if correction else None)
        return read_columns(table, infer_schema(table, given))[header]

    return column
