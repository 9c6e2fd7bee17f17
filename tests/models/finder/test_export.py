import json

import pytest
from tensorflow.core.protobuf import saved_model_pb2

from tfdialog import Finder, Servable, Table, export


@pytest.fixture(scope="module")
def version(files, ferry_table, tmp_path_factory):
    """The stoves' model, exported with another table, which has a column that must stay hidden."""
    rows = tuple((*row, "zqsecret") for row in ferry_table.rows)
    table = Table((*ferry_table.columns, "Internal notes"), rows)
    return export(Finder.from_table(files / "stoves.csv"), tmp_path_factory.mktemp("ferries"), table)


@pytest.fixture(scope="module")
def assistant(version):
    return Servable(version, warm_up=False)


def test_it_holds_no_secret_and_only_what_tf_serving_can_run(version, unlinked_ops, needing_icu):
    content = b"".join(file.read_bytes() for file in version.rglob("*") if file.is_file())
    assert b"Tiree" in content and b"zqsecret" not in content and b"Norrhed" not in content
    saved = saved_model_pb2.SavedModel.FromString((version / "saved_model.pb").read_bytes())
    assert (unlinked_ops(version), needing_icu(saved.meta_graphs[0].graph_def)) == (set(), [])


def test_each_conversation_has_its_own_time_and_a_bad_one_is_refused_alone(assistant):
    nows = [b"2025-05-15T23:59", b"2025-06-02T08:00", b"yesterday"]
    outputs = assistant.run(
        "at_time", {"utterance": [b"any sailings tomorrow?"] * 3, "session": [b""] * 3, "now": nows}
    )
    assert [json.loads(state) for state in outputs["state"][:2]] == [{"Date": "2025-05-16"}, {"Date": "2025-06-03"}]
    assert [b"ISO date" in error for error in outputs["error"]] == [False, False, True]


def test_a_conversation_is_answered_from_its_own_rows(assistant):
    kb = "Sailing\tFrom\tTo\tFare\nQZ9\tMallaig\tEigg\t£7\nQZ10\tEigg\tMallaig\t£8"
    offer = assistant.reply("from Eigg to Mallaig", kb=kb)
    assert [row["Sailing"] for row in offer.result["rows"]] == ["QZ10"]
    assert "£8" in assistant.reply("how much is it?", offer.session, kb).response
