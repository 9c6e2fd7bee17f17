import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from tfdialog import Client
from tfdialog.cli.main import app
from tfdialog.data.readers.jsonl import write_dialogues
from tfdialog.data.schema import write_schema
from tfdialog.data.tables import write_table


def command(*arguments, text=""):
    return subprocess.run(
        [sys.executable, "-m", "tfdialog", *map(str, arguments)], input=text, capture_output=True, text=True
    )


def in_process(*arguments, text=None):
    result = CliRunner().invoke(app, list(map(str, arguments)), input=text, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(scope="module")
def data(cafes, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    for split, dialogues in (("train", cafes.train), ("dev", cafes.dev), ("test", cafes.dev[:2])):
        write_dialogues(dialogues, folder / f"{split}.jsonl")
    write_table(cafes.table, folder / "kb.csv")
    write_schema(cafes.schema, folder / "schema.yaml")
    return folder


@pytest.fixture(scope="module")
def run(data, tmp_path_factory):
    home = tmp_path_factory.mktemp("cli")
    (home / "small.yaml").write_text("simulated: 0\nbatch_size: 8\nlearning_rate: 0.01\nsbcn: {units: 32, dropout: 0}")
    result = command("train", data, "--out", home / "run", "--config", home / "small.yaml", "--epochs", 10)
    assert (result.returncode, result.stdout) == (0, ""), result.stderr
    assert "search: [area, food, price]" in result.stderr
    return home / "run"


def test_evaluate_prints_the_scores(run, data):
    scores = json.loads(in_process("evaluate", run, data, "--json", "--errors"))
    assert (scores["joint_goal"], scores["request_f1"], scores["inform_precision"]) == (1, 1, 1)
    assert isinstance(scores["errors"], list)


def test_predict_prints_each_turn_in_file_order(run, data, cafes):
    predictions = [json.loads(line) for line in in_process("predict", run, data).splitlines()]
    turns = [turn for dialogue in cafes.dev[:2] for turn in dialogue.turns]
    assert [(each["state"], tuple(each["requested"])) for each in predictions] == [
        (turn.state, turn.requested) for turn in turns
    ]
    assert predictions[0]["template"] == "name_slot serves food_slot food in the area_slot."


def test_a_piped_chat_with_an_export_is_one_line_out_for_each_line_in_and_nothing_else(run, tmp_path):
    (tmp_path / "new.csv").write_text("Name;Area;Food;Phone\nOzu;north;Vulcan;007\n")
    assert (
        in_process("export", run, "--out", tmp_path / "cafes", "--kb", tmp_path / "new.csv").strip().endswith("cafes/1")
    )
    result = command("chat", tmp_path / "cafes", text="Somewhere in the north, please.\nWhat is their phone?\n\n")
    assert result.stdout.splitlines()[:2] == ["Ozu serves Vulcan food in the north.", "The phone of Ozu is 007."]
    assert (len(result.stdout.splitlines()), result.stderr) == (3, "")


def test_explain_shows_the_state_and_the_row(run):
    output = in_process("chat", run, "--explain", text="Somewhere in the north, please.\n")
    assert "555 0101" in output


def test_a_table_is_talked_to_with_no_training(data):
    result = command("chat", data / "kb.csv", text="Mexican food, please\nWhat is their phone number?\n")
    offer, detail = result.stdout.splitlines()
    assert ("Pico" in offer, "555 0106" in detail, result.returncode) == (True, True, 0)


def test_a_run_of_no_epochs_is_the_preset_with_its_table(data, tmp_path):
    in_process("train", data / "kb.csv", "--out", tmp_path / "run", "--epochs", 0)
    assert json.loads(in_process("evaluate", tmp_path / "run", data, "--json"))["joint_goal"] == 1


def test_a_table_is_served_with_no_training(data):
    arguments = [sys.executable, "-m", "tfdialog", "serve", data / "kb.csv", "--port", "0"]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stderr if line.startswith("Serving kb on")).split()[-1][:-1]
            with Client(f"{address}/kb", timeout=120) as assistant:
                assert assistant.reply("Mexican food, please").state == {"food": "Mexican"}
        finally:
            server.terminate()


def test_simulate_writes_a_folder_that_check_accepts(data, tmp_path):
    in_process("simulate", data / "kb.csv", "--out", tmp_path / "made", "--dialogues", 40)
    assert len((tmp_path / "made/train.jsonl").read_text().splitlines()) == 36
    in_process("check", tmp_path / "made")


def test_simulated_bytes_do_not_depend_on_the_files_name_or_separator(cafes, tmp_path):
    write_table(cafes.table, tmp_path / "cafes.csv")
    (tmp_path / "places.tsv").write_text(cafes.table.to_tsv())
    for name in ("cafes.csv", "places.tsv"):
        in_process("simulate", tmp_path / name, "--out", tmp_path / name[0], "--dialogues", 20)
    assert [file.read_bytes() for file in sorted((tmp_path / "c").iterdir())] == [
        file.read_bytes() for file in sorted((tmp_path / "p").iterdir())
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train {data} --out {run}", "holds a finished run"),
        ("train {data} --out {data}", "is not a run"),
        ("train {data}/absent --out {data}/new", "absent"),
        ("train {data} --out {data}/new --config absent", "sbcn-paper"),
        ("train {data} --out {data}/new --model other", "'finder', 'sbcn' or 'irnet'"),
        ("evaluate {data} {data}", "is not a run"),
        ("predict {run} {data} --split other", "other"),
    ],
)
def test_a_mistake_exits_with_one_message_and_no_traceback(arguments, message, data, run):
    result = command(*arguments.format(data=data, run=run).split())
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert message in result.stderr


def test_help_and_check_do_without_tensorflow(data):
    for arguments in (["--help"], ["check", str(data)]):
        result = subprocess.run(
            [sys.executable, "-X", "importtime", "-m", "tfdialog", *arguments], capture_output=True, text=True
        )
        assert "typer" in result.stderr
        assert "tensorflow" not in result.stderr
