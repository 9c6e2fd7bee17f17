import pytest

from benchmarks.trades.judge import FOLDER, TRADES, fitting_rows, read_conversations, succeeded
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table

TABLE = Table(
    ("Model", "Fuel", "Price", "Stock"),
    (("Lark", "petrol", "950,50 €", "01"), ("Wren", "petrol", "1.200,00 €", "02"), ("Gale", "diesel", "800 €", "03")),
)


@pytest.mark.parametrize(
    ("want", "names"),
    [
        ({"Fuel": "Diesel"}, ["Gale"]),
        ({"Fuel": "!diesel", "Price": "dontcare"}, ["Lark", "Wren"]),
        ({"Price": "<951"}, ["Lark", "Gale"]),
        ({"Price": "951..1200"}, ["Wren"]),
        ({"Price": "min", "Fuel": "petrol"}, ["Lark"]),
        ({"Price": "max", "Fuel": "coal"}, []),
    ],
)
def test_the_query_follows_the_state_syntax(want, names):
    assert [row["Model"] for row in fitting_rows(TABLE, {"want": want})] == names


@pytest.mark.parametrize(
    ("goal", "reply", "expected"),
    [
        ({"want": {"Fuel": "petrol"}}, "The Wren is 02.", True),
        ({"want": {"Fuel": "petrol"}}, "The Gale is 02.", False),
        ({"want": {"Fuel": "petrol"}}, "It is 03, or 1.02, or 021.", False),
        ({"name": "Gale"}, "It is 03.", True),
        ({"want": {"Fuel": "coal"}}, "Nothing runs on coal.", True),
        ({"want": {"Fuel": "coal"}}, "It is 01.", False),
        ({"name": "Comet"}, "Try the Lark.", False),
        ({"name": "Comet"}, "", False),
    ],
)
def test_only_a_fitting_rows_detail_or_a_true_no_match_succeeds(goal, reply, expected):
    assert succeeded(TABLE, goal | {"ask": "Stock"}, ["The Gale is 03.", reply]) is expected


@pytest.mark.parametrize("split", ["dev", "test"])
@pytest.mark.parametrize("trade", TRADES)
def test_every_conversation_can_be_won_and_three_in_twenty_by_refusing(trade, split):
    table, conversations = read_table(FOLDER / f"{trade}.csv"), read_conversations(trade, split)
    assert len(conversations) == 20
    for conversation in conversations:
        assert {conversation["ask"], *conversation.get("want", ())} <= set(table.columns)
        for row in fitting_rows(table, conversation):
            assert succeeded(table, conversation, [f"{row[table.columns[0]]}: {row[conversation['ask']]}."])
    assert sum(succeeded(table, conversation, ["Nothing fits."]) for conversation in conversations) == 3
