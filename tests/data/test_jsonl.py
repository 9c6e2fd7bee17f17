import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdialog.data.corpus import read_split
from tfdialog.data.dialogue import ACTS, Dialogue, Turn
from tfdialog.data.errors import InputError
from tfdialog.data.readers.jsonl import parse_dialogue, write_dialogues
from tfdialog.data.table import Table

HI = {"user": "Hi", "system": "Hello"}


def test_a_turn_without_state_keeps_the_one_before():
    turns = [HI, HI | {"state": {"area": "north", "food": ""}}, HI, HI | {"state": {}}]
    states = [turn.state for turn in parse_dialogue({"turns": turns}).turns]
    assert states == [{}, {"area": "north"}, {"area": "north"}, {}]


def test_a_plain_log_has_no_state_and_may_have_keys_of_its_own():
    assert parse_dialogue({"turns": [HI | {"time": "9:00"}], "status": "closed"}) == Dialogue((Turn("Hi", "Hello"),))


def test_numbers_in_ids_and_states_become_text(write):
    path = write("d.jsonl", [{"id": 7, "turns": [HI | {"state": {"ram": 16, "touch": True}}]}])
    (dialogue,), _ = read_split(path, "test")
    assert (dialogue.id, dialogue.turns[0].state) == ("7", {"ram": "16", "touch": "yes"})


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ({"turns": []}, "at least one turn"),
        ({"turns": [HI, {"user": "Hi"}]}, "turn 2: 'system' is missing"),
        ({"turns": [HI | {"user": ["Hi"]}]}, "'user' must be text"),
        ({"turns": [HI | {"states": {}}]}, "'states' is unknown. Write 'state'"),
        ({"turns": [HI | {"state": {"area": ["n", "s"]}}]}, "one value per slot"),
        ({"turns": [HI | {"act": "dance"}]}, "Use one of another"),
        ({"turns": [HI | {"requested": {"phone": True}}]}, "'requested' must be a list"),
        ({"turns": [HI], "kb": {"name": "A"}}, "'kb' must be a list"),
        ([HI], "expected an object"),
    ],
)
def test_a_broken_record_is_refused_with_its_line(write, record, message):
    with pytest.raises(InputError, match=f"d.jsonl, line 2: .*{message}"):
        read_split(write("d.jsonl", [{"turns": [HI]}, record]), "test")


TEXT = st.text(st.characters(codec="utf-8"), max_size=12)
WORD = st.text("abcé中<!", min_size=1, max_size=5)
TURNS = st.builds(
    Turn,
    TEXT,
    TEXT,
    st.dictionaries(WORD, WORD, max_size=2),
    st.lists(WORD, max_size=2).map(tuple),
    st.sampled_from([None, *ACTS]),
    st.none() | WORD,
    st.none() | st.lists(WORD, max_size=2).map(tuple),
)
KB = st.lists(st.dictionaries(WORD, WORD, min_size=1, max_size=2), max_size=2).map(Table.from_records)
DIALOGUES = st.builds(Dialogue, st.lists(TURNS, min_size=1, max_size=3).map(tuple), TEXT, st.none() | KB, TEXT)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(dialogues=st.lists(DIALOGUES, min_size=1, max_size=3))
def test_any_written_dialogues_read_back_exactly(tmp_path_factory, dialogues):
    path = tmp_path_factory.getbasetemp() / "round.jsonl"
    write_dialogues(dialogues, path)
    assert read_split(path, "test") == (tuple(dialogues), None)
