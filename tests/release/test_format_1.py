"""What users stored with format 1 still opens, and the programs of its manual still run.

format-1.tar.xz was written by 76d8104, and format-1.json has the conversations that its models held.
"""

import ast
import importlib
import json
import runpy
import shutil
import tarfile
from pathlib import Path

import keras
import pytest
import yaml

import tfdialog
from tfdialog.data.schema import read_schema

HERE = Path(__file__).parent
CONVERSATIONS = json.loads((HERE / "format-1.json").read_text())


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format-1")
    with tarfile.open(HERE / "format-1.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.mark.parametrize("run", CONVERSATIONS)
def test_a_model_goes_on_from_its_sessions_to_the_same_states_and_true_replies(stored, run):
    model = keras.models.load_model(stored / run / "model.keras")
    for conversation in CONVERSATIONS[run]:
        for turn in conversation:
            said = model.reply(turn["user"], turn["session"])
            assert (said.error, said.state) == ("", turn["state"])
            if run != "sbcn-simulated":
                assert said.response == turn["response"]
            elif turn["row"] and not said.result["declined"]:
                assert said.row["name"] == turn["row"]


def test_a_model_is_saved_and_exported_anew(stored, tmp_path):
    tfdialog.load_model(stored / "sbcn/model.keras").save(tmp_path / "model.keras")
    version = tfdialog.export(tfdialog.load_model(tmp_path / "model.keras"), tmp_path / "export")
    assistant, rows = tfdialog.Servable(version, warm_up=False), tfdialog.read_table(stored / "cafes/kb.csv").to_tsv()
    for turn in CONVERSATIONS["sbcn"][0]:
        said = [assistant.reply(turn["user"], turn["session"], kb).response for kb in (None, rows)]
        assert said == [turn["response"]] * 2


def test_an_export_still_serves(stored):
    assistant = tfdialog.Servable(stored / "export", warm_up=False)
    for turn in CONVERSATIONS["sbcn"][0]:
        said = assistant.reply(turn["user"], turn["session"])
        assert (said.response, said.state, said.result) == (turn["response"], turn["state"], None)


@pytest.mark.parametrize("run", CONVERSATIONS)
def test_a_runs_schema_and_recipe_are_read_whole(stored, run):
    for name, parsed in {"schema": read_schema, "recipe": tfdialog.read_recipe}.items():
        file = stored / run / f"{name}.yaml"
        ours = parsed(file).model_dump(mode="json")
        assert all(ours[key] == value for key, value in yaml.safe_load(file.read_text()).items())


def resume(stored, model):
    name = f"unfinished-{model}"
    return tfdialog.train(
        tfdialog.read_corpus(stored / "cafes"), stored / name, tfdialog.read_recipe(stored / f"{name}.yaml")
    )


def test_an_unfinished_run_goes_on_where_its_examples_are_unchanged(stored, caplog):
    caplog.set_level("INFO")
    resume(stored, "irnet")
    assert "after epoch 2" in caplog.text
    assert (stored / "unfinished-irnet/model.keras").exists()


def test_an_unfinished_run_with_other_examples_is_refused_and_kept(stored):
    before = {file: file.read_bytes() for file in (stored / "unfinished-sbcn").rglob("*") if file.is_file()}
    with pytest.raises(tfdialog.InputError, match="earlier tfdialog.*finish it with that version"):
        resume(stored, "sbcn")
    assert all(file.read_bytes() == content for file, content in before.items())


def test_every_name_that_the_manual_imported_is_still_there(stored):
    trees = [ast.parse(file.read_text()) for file in (stored / "programs").glob("*.py")]
    imports = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    imports = [node for node in imports if node.module.startswith("tfdialog")]
    assert len(imports) > 10
    for node in imports:
        assert all(hasattr(importlib.import_module(node.module), alias.name) for alias in node.names)


def test_the_manuals_programs_run(stored, tmp_path, monkeypatch, capsys):
    """Each is run unless today's manual has it word for word, in which case that page's test runs it."""
    manual = "".join(page.read_text() for page in (HERE.parents[1] / "docs").glob("*.md"))
    shutil.copytree(HERE.parents[1] / "pipelines", tmp_path / "pipelines")
    shutil.copytree(stored / "export", tmp_path / "saved_models/laptops")
    for name in ("shop", "dialogues"):
        shutil.copytree(stored / "cafes", tmp_path / name)
    monkeypatch.chdir(tmp_path)
    for program in sorted((stored / "programs").glob("*.py")):
        if program.read_text() not in manual:
            runpy.run_path(program)
            assert capsys.readouterr().out.strip(), program.name
