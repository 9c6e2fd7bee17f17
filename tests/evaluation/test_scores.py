import json
import subprocess
import sys

import pytest

from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.prediction import Prediction
from tfdialog.data.table import Table
from tfdialog.evaluation.report import format_scores
from tfdialog.evaluation.scores import score, selection

TABLE = Table(
    ("Name", "Price range", "area", "home_phone"),
    (("Red Fort", "cheap", "north", "555 0101"), ("Blue Door", "dear", "south", "555 0102")),
)
LABELLED = [
    Dialogue(
        (
            Turn("Cheap, anywhere", "Red Fort is cheap.", {"Price range": "cheap", "area": "dontcare"}),
            Turn("Number?", "555 0101", {"Price range": "cheap", "area": "dontcare"}, ("home_phone",)),
        ),
        domain="a",
    ),
    Dialogue((Turn("South", "Blue Door is in the south.", {"area": "south"}),), domain="b"),
]
REFERENCES = [["Name_slot is Price range_slot.", "home_phone_slot"], ["Name_slot is in the area_slot."]]
TRACKED = [
    [
        Prediction("", template="name_slot is price_range_slot.", state={"price range": "Cheap"}, requested=("area",)),
        Prediction(
            "",
            template="area_slot, home_phone_slot",
            state={"Price range": "cheap", "area": "dontcare"},
            requested=("home_phone",),
        ),
    ],
    [Prediction("", template="Name_slot is it.", state={"area": "north", "Price range": "south"}, requested=())],
]


def say(*responses):
    return [Prediction(response) for response in responses]


def test_a_tracker_is_scored_on_slot_value_pairs_and_placeholders():
    scores = score(LABELLED, TRACKED, table=TABLE, references=REFERENCES, quick=True)
    expected = {
        "joint_goal": 1 / 3,
        "inform_precision": 2 / 4,
        "inform_recall": 2 / 3,
        "inform_f1": 4 / 7,
        "request_precision": 1 / 2,
        "request_recall": 1,
        "request_f1": 2 / 3,
        "entity_match": 1 / 2,
        "success_precision": 2 / 3,
        "success_recall": 2 / 3,
        "success_f1": 2 / 3,
        "bleu": (8 / 11 * 4 / 8 * 2 / 5 * 1 / 3) ** 0.25,
    }
    assert scores == pytest.approx(expected, abs=5e-5)


def test_without_references_the_template_measures_are_left_out():
    scores = score(LABELLED, TRACKED, table=TABLE, quick=True)
    assert not {"bleu", "entity_match", "success_f1"} & set(scores)
    assert selection(scores) == pytest.approx(1 / 3, abs=5e-5)


def test_placeholders_are_found_in_text_without_spaces():
    dialogues = [Dialogue((Turn("电话?", "", {"地区": "北区"}, ("电话",)),))]
    predictions = [[Prediction("", template="它的电话_slot。", state={}, requested=())]]
    scores = score(dialogues, predictions, references=[["在地区_slot，电话是电话_slot。"]], quick=True)
    assert (scores["success_precision"], scores["success_recall"]) == (1, 0.5)


def test_unlabelled_turns_do_not_count_against_the_state():
    dialogues = [Dialogue((Turn("North", "", {"area": "north"}), Turn("Thanks", "")))]
    scores = score(dialogues, [[Prediction("", state={"area": "north"})] * 2], quick=True)
    assert (scores["joint_goal"], scores["inform_f1"]) == (1, 1)


def test_plain_logs_take_their_gold_entities_from_the_recorded_reply():
    turns = (Turn("Hi", "Hello."), Turn("Cheap", "Red Fort, in the north."), Turn("Number?", "It's 555 0101."))
    scores = score([Dialogue(turns)], [say("Blue Door?", "RED FORT is dear.", "It's 555 0101.")], table=TABLE)
    assert scores["micro_f1"] == round(100 * 2 * 2 / (3 + 3), 2)
    assert scores["macro_f1"] == 100 * (1 / 2 + 1) / 2
    assert scores["strict_micro_f1"] == round(100 * 2 * 2 / (4 + 3), 2)


def test_a_value_from_another_dialogues_table_is_ungrounded_until_someone_says_it():
    first, second = (Table(TABLE.columns, (row,)) for row in TABLE.rows)
    dialogues = [
        Dialogue((Turn("Hi", "Hello"), Turn("Blue Door?", "No")), kb=first),
        Dialogue((Turn("Hi", "Hello"),), kb=second),
    ]
    scores = score(dialogues, [say("Blue Door", "Blue Door"), say("Blue Door")], quick=True)
    assert scores["ungrounded_rate"] == round(1 / 3, 4)


@pytest.mark.parametrize(
    ("response", "rate"),
    [
        ("Red Fort is on 555 0101.", 0),
        ("Blue Door is on 555 0102.", 0),
        ("There are 2 under 900.", 0),
        ("Call 555 0102.", 1),
        ("Red Fort is on 555 0199.", 1),
    ],
)
def test_with_a_shared_table_a_figure_must_come_from_a_named_row_or_the_conversation(response, rate):
    dialogues = [Dialogue((Turn("Is Red Fort under 900?", "Yes."),))]
    assert score(dialogues, [say(response)], table=TABLE, quick=True)["ungrounded_rate"] == rate


@pytest.mark.parametrize("state", [None, {}])
def test_false_statements_and_written_replies_are_in_the_full_scores_of_either_model(state):
    replies = [Prediction(f"Red Fort is {word}.", state=state, written=word == "cheap") for word in ("cheap", "dear")]
    predictions = [replies, [Prediction("Hello.", state=state, written=False)]]
    scores = score(LABELLED, predictions, table=TABLE)
    assert (scores["false_statement_rate"], scores["written_rate"]) == (round(1 / 3, 4), round(1 / 3, 4))
    assert [part["false_statement_rate"] for part in scores["domains"].values()] == [1 / 2, 0]
    assert not {"false_statement_rate", "written_rate"} & set(score(LABELLED, predictions, table=TABLE, quick=True))


def test_predictions_that_do_not_say_who_worded_them_have_no_written_rate():
    assert "written_rate" not in score(LABELLED, TRACKED, table=TABLE)


def test_each_domain_is_scored_apart():
    domains = score(LABELLED, TRACKED, table=TABLE, references=REFERENCES)["domains"]
    assert {name: (part["joint_goal"], part["turns"]) for name, part in domains.items()} == {"a": (0.5, 2), "b": (0, 1)}


def test_repetitiveness_compares_the_reply_with_the_user():
    scores = score([Dialogue((Turn("where is the red fort", "up north"),))], [say("where is the red fort")])
    assert (scores["repetitiveness_bleu"], scores["repetitiveness_rouge_2"], scores["rouge_1"]) == (100, 100, 0)


@pytest.mark.parametrize(
    ("dialogues", "predictions", "references"),
    [
        ([], [], None),
        ([Dialogue(())], [[]], None),
        ([Dialogue((Turn("", ""),), kb=Table(("name",)))], [say("")], None),
        ([Dialogue((Turn("", "", {"a": "b"}),)), Dialogue(())], [[Prediction("", state={})], []], [[""], []]),
    ],
)
def test_nothing_to_count_scores_zero(dialogues, predictions, references):
    scores = score(dialogues, predictions, references=references)
    assert selection(json.loads(json.dumps(scores, allow_nan=False))) == 0


def test_missing_predictions_are_refused():
    with pytest.raises(ValueError, match="one prediction per turn"):
        score(LABELLED, [say("a"), say("b", "c")])


def test_selection_is_on_one_scale_for_both_kinds_of_scores():
    assert selection({"joint_goal": 0.9, "success_f1": 0.8, "bleu": 0.2}) == pytest.approx(0.315 + 0.24 + 0.07)
    assert selection({"micro_f1": 60, "bleu": 20}) == pytest.approx(0.51 + 0.03)


def test_importing_the_scores_loads_no_slow_library():
    code = "import sys, tfdialog.evaluation.scores; print({'nltk', 'tensorflow', 'matplotlib'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_report_aligns_a_column_per_domain():
    part = {"micro_f1": 5.0, "rouge_1": 40.0, "ungrounded_rate": 0.01, "turns": 7}
    assert format_scores(part | {"domains": {"天气": part | {"micro_f1": 100.0}}}).splitlines() == [
        "                    all    天气",
        "micro F1           5.00  100.00",
        "ROUGE-1           40.00   40.00",
        "ungrounded rate  0.0100  0.0100",
        "turns                 7       7",
    ]
