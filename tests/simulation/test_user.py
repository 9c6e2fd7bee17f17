from random import Random

from tfdialog.data.dialogue import Corpus
from tfdialog.data.query import Act
from tfdialog.data.rows import full_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.reading import read_columns
from tfdialog.simulation.assistant import Assistant, Move
from tfdialog.simulation.columns import describe_columns
from tfdialog.simulation.search import Search
from tfdialog.simulation.user import User


def test_a_user_who_is_told_that_a_column_has_no_choices_can_change_the_search():
    table = Table(("name", "colour", "size"), (("Lark", "red", ""), ("Wren", "blue", "small")))
    schema = full_schema(Corpus(schema=Schema(noun="item", name="name", search=("colour", "size"))), table)
    typed = read_columns(table, schema)
    columns, names, rng = describe_columns(typed, schema), table.column("name"), Random(0)
    assistant = Assistant(columns, Search(typed), schema, rng)
    user = User(columns, names, schema, assistant, rng)

    reply = assistant.reply(Move("Which sizes come in red?", {"colour": "red"}, ("size",), Act.CHOICES))

    assert "not listed" in reply.text
    assert {"colour": "blue"} in [user.move(reply).state for _ in range(200)]
