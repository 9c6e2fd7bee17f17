import pytest

from tfdialog.data.corpus import read_corpus, read_split
from tfdialog.data.dialogue import Turn
from tfdialog.data.errors import InputError
from tfdialog.data.readers.kvret import kvret_state, kvret_table, parse_kvret
from tfdialog.data.table import Table


def said(speaker, text, **labels):
    return {"turn": speaker, "data": {"utterance": text, **labels}}


def record(*turns):
    return {"dialogue": list(turns), "scenario": {"kb": {"items": None}, "task": {"intent": "navigate"}, "uuid": "u"}}


def test_state_accumulates_and_irregular_turns_are_merged_or_dropped():
    dialogue = parse_kvret(
        record(
            said("assistant", "Hello."),
            said("driver", "A cafe."),
            said("driver", "The nearest."),
            said("assistant", "Coupa.", slots={"poi_type": "cafe", "distance": "nearest "}),
            said("driver", "Where?"),
            said("assistant", "Elm St.", slots={"poi": "Coupa"}, requested={"address": True, "poi": False}),
            said("driver", "Bye."),
        )
    )
    state = {"poi_type": "cafe", "distance": "min"}
    assert dialogue.turns == (
        Turn("A cafe. The nearest.", "Coupa.", state),
        Turn("Where?", "Elm St.", state | {"poi": "Coupa"}, ("address",)),
    )
    assert (dialogue.kb, dialogue.domain) == (Table(), "navigate")


@pytest.mark.parametrize(
    ("label", "value"), [("the quickest route", "min"), ("within 5 miles", "<=5"), ("3 miles", "3 miles")]
)
def test_distance_labels_become_conditions(label, value):
    assert kvret_state({"distance": label}) == {"distance": value}


def test_a_forecast_becomes_a_row_per_day_and_a_dash_is_empty():
    rows = kvret_table(
        [{"location": "fresno", "today": "monday", "monday": "clear skies, low of 20F, high of 40F"}]
    ).records()
    assert rows[0] == {
        "location": "fresno",
        "date": "monday",
        "weather_attribute": "clear skies",
        "low": "20F",
        "high": "40F",
    }
    assert rows[7:] == [{"today": "monday"}]
    assert kvret_table([{"event": "dinner", "room": "-"}]).records() == [{"event": "dinner"}]


@pytest.mark.parametrize(
    ("turn", "message"), [({"turn": "driver"}, "lacks the key 'data'"), (said("car", "x"), "'car'")]
)
def test_a_damaged_dialogue_is_refused(write, turn, message):
    with pytest.raises(InputError, match=f"k.json, line 2: .*{message}"):
        read_split(write("k.json", [record(turn)]), "test")


def test_the_public_zip_gives_its_splits(shared):
    corpus = read_corpus(shared / "data/kvret/kvret_dataset_public.zip")
    assert (len(corpus.train), len(corpus.dev), len(corpus.test), corpus.table) == (2421, 302, 304, None)
