import numpy as np
import pytest

from tfdialog.preprocessing.columns import Columns
from tfdialog.preprocessing.index import build_index, table_cells


@pytest.fixture(scope="session")
def texts():
    """Reads a string tensor as nested lists of text, and fails on one that is not UTF-8."""
    return lambda tensor: np.vectorize(bytes.decode, otypes=[object])(np.asarray(tensor.numpy(), object)).tolist()


@pytest.fixture(scope="session")
def indexed():
    """Returns the columns and the index of tables that have the first one's columns."""

    def build(schema, *tables):
        columns = Columns(tables[0].columns, schema, [schema.name or "", *(schema.search or ())])
        return columns, build_index(table_cells(list(tables), columns), columns)

    return build
