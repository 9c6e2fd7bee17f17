from itertools import zip_longest

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.simulation.synonyms import propose_synonyms


def proposed(columns, given=None):
    table = Table(tuple(columns), tuple(zip_longest(*columns.values(), fillvalue="")))
    return propose_synonyms(table, Schema(noun="item", search=tuple(columns), synonyms=given)).synonyms


def test_values_and_run_together_headers_get_other_words():
    synonyms = proposed({"pricerange": ["Cheap", "Expensive"], "Colour": ["dark grey", "red"]})
    assert synonyms["pricerange"][:3] == ("price range", "price", "cost")
    assert "upscale" in synonyms["Expensive"]
    assert "color" in synonyms["Colour"]
    assert synonyms["dark grey"] == ("dark gray",)


def test_the_users_synonyms_settle_a_value_and_are_not_given_away():
    synonyms = proposed({"price": ["cheap", "expensive"]}, {"CHEAP": ("posh",)})
    assert synonyms["CHEAP"] == ("posh",)
    assert "posh" not in synonyms["expensive"]


def test_a_synonym_is_never_another_value():
    synonyms = proposed({"price": ["cheap", "expensive"], "brand": ["Bargain"]})
    assert "affordable" in synonyms["cheap"]
    assert "bargain" not in synonyms["cheap"]


def test_a_word_that_two_values_claim_goes_to_neither():
    synonyms = proposed({"price": ["cheap", "expensive", "luxury"]})
    assert "expensive" not in synonyms and "luxury" not in synonyms


def test_a_whole_header_beats_part_of_one():
    synonyms = proposed({"delivery price": ["a"], "price": ["b"]})
    assert "cost" in synonyms["price"]
    assert synonyms["delivery price"] == ("delivery",)


def test_a_word_takes_the_sense_of_its_neighbours():
    assert "midsize" in proposed({"x": ["small", "medium", "large"]})["medium"]
    assert "mid price" in proposed({"x": ["cheap", "medium", "expensive"]})["medium"]
    assert "Orange" not in proposed({"x": ["Orange", "Vodatel"]})


def test_proposing_twice_adds_nothing():
    columns = {"area": ["north", "centre"], "phoneNumber": ["1", "2"]}
    assert proposed(columns, proposed(columns)) == proposed(columns)


def test_a_header_of_two_senses_gets_the_one_that_its_cells_show():
    assert "condition" in proposed({"State": ["new", "used"]})["State"]
    assert "State" not in proposed({"State": ["TX", "OR"]})
    assert "phone" in proposed({"Shop Number": ["0117 496 1000"]})["Shop Number"]
    assert "phone" not in proposed({"Round Number": ["1", "2"]})["Round Number"]
