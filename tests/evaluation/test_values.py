import pytest

from tfdialog.data.table import Table
from tfdialog.evaluation.tokens import tokenize
from tfdialog.evaluation.values import ValueIndex


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It's £1,299.50, OK?", ["it", "'", "s", "£", "1,299.50", ",", "ok", "?"]),
        ("电话是５５５。", ["电", "话", "是", "555", "。"]),
        ("किताब है", ["किताब", "है"]),
        ("at 5_miles", ["at", "5_miles"]),
    ],
)
def test_tokens_suit_ordinary_text(text, words):
    assert tokenize(text) == words


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Try NORTH STAR.", {"North Star"}),
        ("North Star is in the north", {"North Star", "north"}),
        ("northern - 1,200 or 2.1", set()),
        ("北京饭店在北区", {"北京饭店", "北区"}),
    ],
)
def test_the_longest_whole_value_is_found(text, values):
    table = Table(("name", "area", "stars"), (("North Star", "north", "1"), ("北京饭店", "北区", "-")))
    assert ValueIndex([table]).find(tokenize(text)) == values


def test_one_value_spelled_two_ways_belongs_to_both_tables_and_columns():
    index = ValueIndex([Table(("from",), (("Ely",),)), Table(("to",), (("ELY",), ("Diss",)))])
    assert index.held == [{"Ely"}, {"Ely", "Diss"}]
    assert index.columns({"Ely"}) == {"from", "to"}
