"""Finder as it ships, on tables that its preset has not seen."""

import keras
import numpy as np
import pytest

from tfdialog import Dialogue, Finder, InputError, Recipe, Schema, Table, Turn, load_model, read_corpus, train
from tfdialog.models.finder.encoder import DEFAULT_ENCODER, load_encoder
from tfdialog.models.finder.preset import PRESET


def names(reply):
    return [next(iter(row.values())) for row in reply.result["rows"]]


@pytest.fixture(scope="module")
def ferries(files):
    return Finder.from_table(files / "ferries.csv")


@pytest.mark.parametrize(
    ("lines", "rows"),
    [
        (["a gas stove under 100 pounds"], {"Ember One", "Ember Duo"}),
        (["alcohol or petrol"], {"Wisp", "Polar"}),
        (["not gas or wood"], {"Wisp", "Polar"}),
        (["one with a grill and a case"], {"Kiln"}),
        (["between £100 and £200"], {"Kiln", "Polar"}),
        (["anything under 500 grams"], {"Ember One", "Wisp"}),
        (["over two hundred pounds in price"], {"Galley Pro", "Hearth"}),
        (["a foldable wood stove"], {"Kiln", "Cinder"}),
        (["wood, under £100", "forget the price"], {"Kiln", "Cinder", "Hearth"}),
        (["a wood stove", "actually petrol"], {"Polar"}),
        (["tell me about the Kiln", "anything heavier?"], {"Galley Pro", "Hearth"}),
        (["something for expeditions"], {"Polar"}),
    ],
)
def test_wishes_find_their_rows(stoves, talk, lines, rows):
    assert set(names(talk(stoves, *lines))) == rows


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        (["which is the cheapest?"], "Wisp has the lowest price"),
        (["how heavy is the Galey Pro?"], "6.8 kg"),
        (["show me wood stoves", "how much is the second one?"], "£65"),
        (["how many run on gas?"], "There are 3 stoves"),
        (["which makers do you have?"], "Norrhed, Tarn and Pellam"),
        (["what is the average price of the wood ones?"], "£175"),
        (["which is lighter, the Kiln or the Cinder?"], "Cinder has the lowest weight"),
        (["a petrol stove under £50"], "Without that wish"),
    ],
)
def test_questions_get_their_answers(stoves, talk, lines, said):
    assert said in talk(stoves, *lines).response


def test_a_question_about_a_row_changes_no_wish(stoves, talk):
    before, after = talk(stoves, "a petrol stove"), talk(stoves, "a petrol stove", "is it under £100?")
    assert (after.result["answer"], after.state) == ("no", before.state)


def test_a_wish_that_the_table_cannot_meet_is_named(stoves, talk):
    reply = talk(stoves, "a gas stove with bluetooth")
    assert (reply.result["unread"], reply.result["count"]) == (["bluetooth"], 3)
    assert "bluetooth" in reply.response


@pytest.mark.parametrize("word", ["faux", "hydrogenated"])
def test_a_strange_word_before_a_value_is_not_dropped(stoves, talk, word):
    assert word in talk(stoves, f"do you have {word} wood stoves?").response


def test_an_unknown_name_gets_no_other_rows_cell(stoves, talk):
    reply = talk(stoves, "a petrol stove", "how much is the Vulcanex?")
    assert reply.result["declined"] and "150" not in reply.response


def test_each_question_that_a_greeting_suggests_is_answered(stoves, talk):
    suggested = [part.split("”")[0] for part in talk(stoves, "hello").response.split("“")[1:]]
    assert len(suggested) > 1
    for reply in (talk(stoves, line) for line in suggested):
        assert reply.result["rows"] and not reply.result["unread"]


@pytest.mark.parametrize(
    ("line", "rows"),
    [
        ("to Oban from Tiree", {"FX102"}),
        ("from Oban to Tiree tomorrow after 5:30 pm", {"FX104"}),
        ("anything next Wednesday?", {"FX106"}),
        ("sailings in June", {"FX107", "FX108"}),
        ("a ferry on the 3rd of June", {"FX107"}),
    ],
)
def test_like_columns_dates_and_times(ferries, talk, line, rows):
    assert set(names(talk(ferries, line))) == rows


def test_a_table_with_other_columns_is_assigned_and_the_first_ones_secret_stays_hidden(stoves, ferry_table, talk):
    model = stoves.copy()
    model.table = ferry_table
    assert names(talk(model, "from Barra to Tiree")) == ["FX107"]
    model.table = Table(("Model", "Fuel", "Cost price"), (("Spark", "gas", "£3.17"), ("Log", "wood", "£4.17")))
    assert model.table.columns == ("Model", "Fuel")


def test_a_wide_table_is_searched_by_any_of_its_columns(talk):
    header = ("name", *(f"trait {number}" for number in range(58)), "colour")
    rows = [
        (name, *(f"t{number}{'ab'[row % 2]}" for number in range(58)), colour)
        for row, (name, colour) in enumerate(
            [("Aster", "red"), ("Birch", "blue"), ("Cedar", "red"), ("Dahlia", "green")]
        )
    ]
    model = Finder.from_table(Table(header, tuple(rows)), Schema(name="name", search=header[1:]))
    assert names(talk(model, "I want a green one")) == ["Dahlia"]


def test_labelled_dialogues_teach_it_and_it_forgets_nothing_else(files, tmp_path, talk):
    corpus = read_corpus(files / "stoves.csv")
    taught = [Dialogue((Turn(line, "", {"Fuel": "wood"}),)) for line in ("a zibber please", "any zibber?", "zibber")]
    corpus = type(corpus)(tuple(taught * 8), table=corpus.table, schema=corpus.schema)
    trained = train(corpus, tmp_path / "run", Recipe(model="finder", simulated=30, epochs=1))
    model = load_model(tmp_path / "run/model.keras")
    assert all(np.array_equal(*pair) for pair in zip(model.get_weights(), trained.model.get_weights(), strict=True))
    assert talk(model, "I need a zibber").state == {"Fuel": "wood"}
    assert set(names(talk(model, "gas, under £100"))) == {"Ember One", "Ember Duo"}


def test_a_saved_model_needs_no_encoder(stoves, talk, tmp_path, monkeypatch):
    stoves.save(tmp_path / "model.keras")
    monkeypatch.setenv("TFDIALOG_ENCODER", str(tmp_path))
    assert talk(keras.models.load_model(tmp_path / "model.keras"), "gas") == talk(stoves, "gas")
    with pytest.raises(InputError, match="cannot be loaded.*Offline, copy its vocab.txt"):
        Finder.from_table(stoves.table)


def test_the_encoder_is_read_from_a_folder_too():
    from huggingface_hub import try_to_load_from_cache

    by_name = load_encoder(DEFAULT_ENCODER)
    folder = try_to_load_from_cache(DEFAULT_ENCODER, "vocab.txt").removesuffix("vocab.txt")
    assert np.array_equal(load_encoder(folder).vectors, by_name.vectors)


def test_the_preset_is_small_and_refuses_other_sizes(stoves):
    assert PRESET.stat().st_size < 10_000_000
    with pytest.raises(InputError, match="preset needs the default"):
        Finder.from_table(stoves.table, units=16)
