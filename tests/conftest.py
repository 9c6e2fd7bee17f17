import os
from pathlib import Path

import numpy as np
import pytest

from tfdialog.data.dialogue import Corpus, Dialogue, Turn
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table

os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")
os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")

PYTHON_OPS = {"PyFunc", "PyFuncStateless", "EagerPyFunc"}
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
    from tfdialog.data.types.reading import formats_of, read_columns
    from tfdialog.models.preprocessor import TableReader
    from tfdialog.tables.columns import Columns

    def build(schema, *tables, full=False):
        rows = Table(tables[0].columns, tuple(row for table in tables for row in table.rows))
        schema = full_schema(Corpus(table=rows, schema=schema), rows)
        typed = read_columns(rows, schema)
        columns = Columns(list(typed), schema, full=full)
        reader = TableReader(columns, formats_of(typed))
        return columns, reader.index_own(tables) if len(tables) > 1 else reader.index(tables[0])

    return build


@pytest.fixture(scope="session")
def needing_icu():
    """Returns the nodes of a GraphDef that need the Unicode data which TF Serving is built without."""

    def find(graph):
        from tfdialog.serving.pruning import all_nodes

        nodes = list(all_nodes(graph))
        forms = [node.attr["normalization_form"].s for node in nodes if node.op.startswith("NormalizeUTF8")]
        assert forms
        return [node.op for node in nodes if "CaseFold" in node.op] + [form for form in forms if b"K" in form.upper()]

    return find


@pytest.fixture(scope="session")
def unlinked_ops():
    """A function from a version's folder to the ops in its graph that TF Serving does not link.

    It links TensorFlow's own ops, less those that call Python, and tensorflow-text's.
    """
    import tensorflow as tf
    import tensorflow_text
    from tensorflow.core.protobuf import saved_model_pb2

    linked = set(dir(tf.raw_ops)) - PYTHON_OPS
    for library in Path(tensorflow_text.__file__).parent.glob("python/ops/_*.so"):
        linked.update(dir(tf.load_op_library(str(library))))

    def find(version_folder):
        saved_model = saved_model_pb2.SavedModel.FromString(Path(version_folder, "saved_model.pb").read_bytes())
        graph = saved_model.meta_graphs[0].graph_def
        functions = graph.library.function
        ops = {node.op for body in [graph.node, *(function.node_def for function in functions)] for node in body}
        ops -= {function.signature.name for function in functions}
        return {op for op in ops if op.replace(">", "_") not in linked}

    return find
