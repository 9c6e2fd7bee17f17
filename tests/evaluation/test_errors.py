import pytest

from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.prediction import Prediction
from tfdialog.data.table import Table
from tfdialog.evaluation.errors import format_errors, list_errors

TABLE = Table(("name", "area", "phone"), (("Red Fort", "north", "555 0101"), ("Blue Door", "north", "555 0102")))
PLAIN = Dialogue((Turn("A number?", "Red Fort is on 555 0101."),), "d7")
LABELLED = Dialogue((Turn("North. A number?", "Red Fort is on 555 0101.", {"area": "north"}, ("phone",)),))


def faults(dialogue, prediction):
    return [(error.kind, error.detail) for error in list_errors([dialogue], [[prediction]], TABLE)]


@pytest.mark.parametrize(
    ("response", "expected"),
    [
        ("Call 555 0101 for red fort.", []),
        ("Red Fort is on 555 0102.", [("false statement", "phone 555 0102 is not true of Red Fort")]),
        ("Red Fort is on 555 0199.", [("ungrounded value", "neither its rows nor the conversation have 0199")]),
        ("Call 555 0102.", [("wrong fact", "555 0102 instead of 555 0101, Red Fort")]),
        ("Red Fort is on north.", [("mismatched value", "north instead of 555 0101")]),
        ("Red Fort is nice.", [("incomplete", "lacks 555 0101")]),
        ("Red Fort is on is on 555 0101.", [("broken sentence", 'repeats "is on"')]),
        ("Red Fort is on phone_slot.", [("broken sentence", "holds phone_slot")]),
        ("", [("broken sentence", "the reply is empty")]),
    ],
)
def test_a_reply_is_listed_under_its_first_fault(response, expected):
    assert faults(PLAIN, Prediction(response)) == expected


@pytest.mark.parametrize(
    ("response", "state", "requested", "expected"),
    [
        ("Blue Door is on 555 0102.", {"Area": "North"}, ("phone",), []),
        ("Hello", {"area": "south"}, (), [("wrong state", "area: south instead of north")]),
        ("Hello", {"area": "north"}, (), [("wrong request", "nothing instead of phone")]),
        ("Try Blue Door.", {"area": "north"}, ("phone",), [("incomplete", "lacks phone")]),
    ],
)
def test_a_tracker_is_judged_by_the_labels_and_may_choose_another_row(response, state, requested, expected):
    assert faults(LABELLED, Prediction(response, state=state, requested=requested)) == expected


def test_a_refused_turn_gives_its_reason():
    assert faults(PLAIN, Prediction("", error="too long")) == [("refused", "too long")]


def test_a_value_from_outside_the_dialogues_own_table_is_ungrounded():
    dialogue = Dialogue(PLAIN.turns, kb=Table(TABLE.columns, TABLE.rows[:1]))
    assert [kind for kind, _ in faults(dialogue, Prediction("Blue Door"))] == ["ungrounded value"]


def test_the_listing_counts_kinds_and_shows_each_turn_without_control_characters():
    errors = list_errors([PLAIN], [[Prediction("Red Fort\x1b[K")]], TABLE)
    assert format_errors(errors).splitlines() == [
        "Wrong turns: 1",
        "  incomplete            1  100%",
        "",
        "Incomplete",
        "  dialogue d7, turn 1: lacks 555 0101",
        "    user      A number?",
        "    recorded  Red Fort is on 555 0101.",
        "    model     Red Fort [K",
    ]
    assert format_errors([]) == "No wrong turns."
