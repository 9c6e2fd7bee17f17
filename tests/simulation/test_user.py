from random import Random

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.simulation.assistant import Assistant, Move
from tfdialog.simulation.columns import describe_columns
from tfdialog.simulation.search import Search
from tfdialog.simulation.user import User


def test_a_user_who_is_told_that_a_column_has_no_choices_can_change_the_search():
    table = Table(("name", "colour", "size"), (("Lark", "red", ""), ("Wren", "blue", "small")))
    schema = Schema(noun="item", name="name", search=("colour", "size"))
    columns, names, rng = describe_columns(table, schema), table.column("name"), Random(0)
    assistant = Assistant(columns, names, schema, Search(columns, len(names)), rng)
    user = User(columns, names, schema, assistant, rng)

    reply = assistant.reply(Move("Which sizes come in red?", {"colour": "red"}, ("size",), "choices"))

    assert "no information on the size" in reply.text
    assert {"colour": "blue"} in [user.move(reply).state for _ in range(200)]
