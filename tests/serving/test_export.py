import json
import re
import shutil
from pathlib import Path

import keras
import pytest
import tensorflow as tf

from tfdialog import SBCN, InputError, IRNet, Servable, Table, export, load_model

LINES = [b"Somewhere in the north, please.", b"I want a cafe in the centre."]


@pytest.fixture(scope="module", params=[SBCN, IRNet])
def exported(request, cafes, tmp_path_factory):
    """A model, and its export after that was moved and its run deleted."""
    home = tmp_path_factory.mktemp("export")
    keras.utils.set_random_seed(0)
    model = request.param.from_corpus(cafes, units=32, dropout=0 if request.param is SBCN else 0.1)
    model.compile(keras.optimizers.Adam(0.01))
    model.fit(model.records(cafes.train).dataset(16, epochs=range(12)), verbose=0)
    (home / "run").mkdir()
    model.save(home / "run/model.keras")
    version = export(load_model(home / "run/model.keras"), home / "cafes")
    shutil.rmtree(home / "run")
    return model, shutil.move(version, home / "moved")


@pytest.fixture(scope="module")
def servable(exported):
    return Servable(exported[1])


def test_a_moved_export_loads_through_a_session_and_uses_only_linked_ops(exported, unlinked_ops, needing_icu):
    model, version = exported
    with tf.Graph().as_default(), tf.compat.v1.Session() as session:
        loaded = tf.compat.v1.saved_model.load(session, ["serve"], str(version))
        signature = loaded.signature_def["serving_default"]
        feeds = {signature.inputs["utterance"].name: LINES, signature.inputs["session"].name: ["", ""]}
        responses = session.run(signature.outputs["response"].name, feeds)
    assert [response.decode() for response in responses] == [model.reply(line.decode()).response for line in LINES]
    assert b"Lotus House" in responses[1]
    assert unlinked_ops(version) == set()
    assert needing_icu(loaded.graph_def) == []
    assert (version / "assets.extra/tf_serving_warmup_requests").stat().st_size > 0
    assert b"_XlaMustCompile" not in (version / "saved_model.pb").read_bytes()


def test_a_bad_entry_gets_its_own_error_and_its_session_if_that_was_sound(servable):
    sound = servable.reply(LINES[0].decode()).session.encode()
    inputs = {"utterance": [LINES[1], b"\xff", b"a" * 4097, b"Hello"], "session": [b"", sound, sound, sound[:-1]]}
    outputs = servable.run("serving_default", inputs)
    assert outputs["response"] == [servable.reply(LINES[1].decode()).response.encode(), b"", b"", b""]
    assert outputs["session"][1:] == [sound, sound, b""]
    assert [bool(error) for error in outputs["error"]] == [False, True, True, True]
    assert all(isinstance(json.loads(state), dict) for state in outputs["state"])


def test_each_conversation_is_answered_from_its_own_rows(servable):
    long = "name\tarea\tfood\n" + "".join(f"P{row}\tsouth\tx\n" for row in range(15_000)) + "Kip\tnorth\tDorzan"
    kbs = [b"Name\tArea\tFood\r\nOzu\tnorth\tVulcan\r\n", long.encode(), b"colour\nred"]
    outputs = servable.run("with_kb", {"utterance": LINES[:1] * 3, "session": [b""] * 3, "kb": kbs})
    assert outputs["response"][:2] == [b"Ozu serves Vulcan food in the north.", b"Kip serves Dorzan food in the north."]
    assert b"must name its columns" in outputs["error"][2]


def test_a_compiled_export_with_a_new_table_answers_as_the_model_does(exported, tmp_path):
    model, _ = exported
    table = Table(("name", "area", "food"), (("Ozu", "north", "Vulcan"), ("Kip", "centre", "Dorzan")))
    compiled = Servable(export(model, tmp_path, table, xla=True), warm_up=False)
    for line in (LINES[1].decode(), "well " * 200 + LINES[0].decode()):
        assert compiled.reply(line).response == model.reply(line, kb=table).response
    assert "Kip" in compiled.reply(LINES[1].decode()).response


def test_xla_with_a_beam_is_refused(exported, tmp_path):
    with pytest.raises(InputError, match="not both"):
        export(exported[0], tmp_path, xla=True, beam=2)


def test_the_manuals_examples_talk_to_a_served_export(exported, start_server, tmp_path, monkeypatch, capsys):
    model, version = exported
    if not isinstance(model, SBCN):
        pytest.skip("the server is the same for every model")
    shutil.copytree(version, tmp_path / "saved_models/laptops/1")
    address = start_server(tmp_path / "saved_models/laptops").address
    page = (Path(__file__).parents[2] / "docs/serving.md").read_text()
    monkeypatch.chdir(tmp_path)
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example.replace("localhost:8500", address), {})
    printed = capsys.readouterr().out.splitlines()
    assert printed[0] == printed[2] == model.reply("I need a light laptop").response
