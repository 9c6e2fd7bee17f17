import os
from pathlib import Path

import numpy as np
import pytest

from tfdialog.data.dialogue import Corpus, Dialogue, Turn
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")

CAFES = Table(
    ("name", "area", "food", "price", "phone"),
    (
        ("Saffron", "north", "Indian", "£12", "555 0101"),
        ("The Blue Door", "north", "Italian", "£18.50", "555 0102"),
        ("Café Zed", "south", "Italian", "£9", ""),
        ("Lotus House", "centre", "modern Thai", "£25", "555 0104"),
        ("Marigold", "north", "Indian", "£30", "555 0105"),
        ("Pico", "south", "Mexican", "£9", "555 0106"),
    ),
)
SCHEMA = Schema(
    noun="cafe",
    name="name",
    search=("area", "food", "price"),
    ask=("phone",),
    numbers=("price",),
    synonyms={"phone": ("number",), "centre": ("downtown",)},
)


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("the public benchmark data is not in ../shared")
    return folder


@pytest.fixture(scope="session")
def cafes():
    """A small table, its schema, and 40 short labelled dialogues that either model learns in seconds."""
    dialogues = []
    for number in range(40):
        area = ("north", "south", "centre")[number % 3]
        row = next(row for row in CAFES.records() if row["area"] == area)
        opening = ("Somewhere in the {}, please.", "I want a cafe in the {}.")[number % 2].format(area)
        answer = f"The phone of {row['name']} is {row.get('phone', 'not listed')}."
        turns = (
            Turn(opening, f"{row['name']} serves {row['food']} food in the {area}.", {"area": area}),
            Turn("What is their phone?", answer, {"area": area}, ("phone",)),
            Turn("Thanks!", "You are welcome.", {"area": area}),
        )
        dialogues.append(Dialogue(turns, f"d{number}"))
    return Corpus(tuple(dialogues[:34]), tuple(dialogues[34:]), table=CAFES, schema=SCHEMA)


@pytest.fixture(scope="session")
def texts():
    """Reads a string tensor as nested lists of text, and fails on one that is not UTF-8."""
    return lambda tensor: np.vectorize(bytes.decode, otypes=[object])(np.asarray(tensor.numpy(), object)).tolist()


@pytest.fixture(scope="session")
def indexed():
    """Returns the columns and the index of a shared table, or of several conversations' own."""

    from tfdialog.data.rows import full_schema
    from tfdialog.data.types.reading import read_columns
    from tfdialog.models.preprocessor import Preprocessor, empty_spelling, saved_formats
    from tfdialog.tables.columns import Columns

    def build(schema, *tables):
        rows = Table(tables[0].columns, tuple(row for table in tables for row in table.rows))
        schema = full_schema(Corpus(table=rows, schema=schema), rows)
        typed = read_columns(rows, schema)
        columns = Columns(list(typed), schema)
        reader = Preprocessor(columns, {"words": [], "spelling": empty_spelling(0), "formats": saved_formats(typed)})
        return columns, reader.index_own(tables) if len(tables) > 1 else reader.index(tables[0])

    return build


@pytest.fixture(scope="session")
def needing_icu():
    """Returns the nodes of a GraphDef that need the Unicode data which TF Serving is built without."""

    def find(graph):
        nodes = [node for body in (graph.node, *(each.node_def for each in graph.library.function)) for node in body]
        forms = [node.attr["normalization_form"].s for node in nodes if node.op.startswith("NormalizeUTF8")]
        assert forms
        return [node.op for node in nodes if "CaseFold" in node.op] + [form for form in forms if b"K" in form.upper()]

    return find
