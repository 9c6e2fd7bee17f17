import pytest

from benchmarks.variations import mix_domains, rename_places, selected_domains, swap_values, without_labels
from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.prediction import Fact, Prediction, Weights
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table


def dialogue(domain, row, user="", system="", entities=()):
    return Dialogue((Turn(user, system, entities=entities),), kb=Table.from_records([row]), domain=domain)


DIALOGUES = (
    dialogue("navigate", {"poi": "home", "poi_type": "home", "address": "5_elm"}, "go home", "at 5_elm", ("5_elm",)),
    dialogue("weather", {"location": "ely", "day": "monday"}, "rain in ely ?"),
    dialogue("schedule", {"event": "dinner", "time": "7pm"}, "dinner at home in ely"),
)


def test_places_are_renamed_alike_in_rows_text_and_entities():
    navigate, weather, schedule = rename_places(DIALOGUES, seed=1)
    ((poi, kind, address),), ((location, day),) = navigate.kb.rows, weather.kb.rows
    assert len({poi, address, location} - {"home", "5_elm", "ely"}) == 3
    assert (kind, day) == ("home", "monday")
    assert navigate.turns == (Turn(f"go {poi}", f"at {address}", entities=(address,)),)
    assert schedule.turns[0].user == f"dinner at home in {location}"


def test_mixing_gives_each_table_the_rows_of_every_domain():
    rows = [each.kb.records()[0] for each in DIALOGUES]
    for mixed, original in zip(mix_domains(DIALOGUES, seed=1), DIALOGUES, strict=True):
        assert sorted(mixed.kb.records(), key=str) == sorted(rows, key=str)
        assert mixed.turns == original.turns


def test_selected_facts_are_shared_out_by_domain():
    facts = (Fact("home", "address", "5_elm"), Fact("dinner", "time", "7pm"), Fact("ely", "day", "monday"))
    predictions = [[Prediction("", weights=Weights(facts, (0.9, 0.6, 0.5), ()))]]
    shares = selected_domains(mix_domains(DIALOGUES)[:1], predictions)
    assert shares == {"navigate": {"navigate": 0.5, "schedule": 0.5}}


def test_plain_logs_keep_only_the_text():
    labelled = Dialogue((Turn("a", "b", {"area": "north"}, ("phone",), "count", "Saffron"),), "d1")
    assert without_labels([labelled]) == (Dialogue((Turn("a", "b"),), "d1"),)


@pytest.mark.parametrize("words", [1, 2, 3])
def test_swapping_keeps_which_rows_match_and_every_other_cell(words):
    columns = ("name", "area", "price", "phone")
    table = Table(columns, (("A", "north", "5", "01"), ("B", "North", "6", "02"), ("C", "", "7", "03")))
    schema = Schema(name="name", search=("area", "price"), numbers=("price",))
    swapped = swap_values(table, schema, seed=1, words=words)
    area = swapped.rows[0][1]
    assert swapped.column("area") == [area, area, ""]
    assert [len(value.split()) for value in {*swapped.column("name"), area} - {"A", "B", "C", "north"}] == [words] * 4
    assert [row[2:] for row in swapped.rows] == [row[2:] for row in table.rows]
