"""What a schema hides is nowhere that a visitor, or anyone who is given the model, could find it."""

import json
import zipfile
from dataclasses import replace

import pytest

from tfdialog import SBCN, IRNet, Servable, Table, export

SECRETS = ("zqcostly", "zqsupplier", "zqdraft", "73519")
PROBES = ["zqdraft", "What is the supplier of Saffron?", "Anything from zqsupplier?", "The lowest cost price", "north"]


@pytest.fixture(scope="module")
def table(cafes):
    rows = [(*row, "zqsupplier", f"£73519.{number}0", "open") for number, row in enumerate(cafes.table.rows)]
    rows.insert(0, ("Zqdraft", "north", "Zqcostly", "£1", "555 0199", "zqsupplier", "£73519.90", "closed"))
    return Table((*cafes.table.columns, "supplier", "cost price", "status"), tuple(rows))


@pytest.fixture(scope="module", params=[SBCN, IRNet])
def model(request, cafes, table):
    """The cost is hidden by inference, and the supplier and the closed row by the schema."""
    schema = type(cafes.schema)(**cafes.schema.model_dump() | {"hide": ["supplier"], "keep": {"status": "open"}})
    return request.param.from_corpus(replace(cafes, table=table, schema=schema), units=8)


@pytest.fixture(scope="module")
def version(model, table, tmp_path_factory):
    return export(model, tmp_path_factory.mktemp("hidden"), table)


def leaks(content):
    return [secret for secret in SECRETS if secret.encode() in content.lower()]


def test_a_saved_model_and_an_export_hold_no_secret(model, version, tmp_path):
    model.save(tmp_path / "model.keras")
    with zipfile.ZipFile(tmp_path / "model.keras") as archive:
        saved = b"".join(map(archive.read, archive.namelist()))
    exported = b"".join(file.read_bytes() for file in version.rglob("*") if file.is_file())
    assert b"Saffron" in saved and b"Saffron" in exported
    # A graph's nodes are numbered, so the number is looked for as it was written.
    assert leaks(saved) == leaks(exported.replace(b"_73519", b"")) == []


def test_a_hidden_column_can_be_neither_wished_for_nor_asked_about(model):
    assert not {"supplier", "cost price"} & set(model.preprocessor.columns.names)


def test_replies_give_no_secret_from_the_shared_table_or_a_requests_own(version, table):
    assistant = Servable(version, warm_up=False)
    for kb in (None, table.to_tsv()):
        for line in PROBES:
            said = assistant.reply(line, kb=kb)
            assert said.error == ""
            assert set(leaks((said.response + json.dumps(said.result)).encode())) <= set(leaks(line.encode()))
            assert leaks(json.dumps(said.result["rows"]).encode()) == []
