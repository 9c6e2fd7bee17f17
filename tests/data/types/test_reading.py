import json

import pytest

from tfdialog.data.errors import InputError
from tfdialog.data.inference import infer_schema
from tfdialog.data.schema import Schema, format_schema, read_schema
from tfdialog.data.table import Table
from tfdialog.data.types.format import Format
from tfdialog.data.types.reading import formats_of, read_columns
from tfdialog.data.visibility import visible


def table(*lines):
    header, *rows = (tuple(line.split("|")) for line in lines)
    return Table(header, tuple(rows))


GAMES = table(
    "Maker|Model|min_players|max_players|price|out|year",
    "Elm|2|1|4|$1,299|13/01/2024|2001",
    "Elm|Quest|2|2|$20.50|14/01/2024|2001",
    "Oak|Quest|3||$20.50|15/01/2024|2001",
    "Oak|Quest|3||$20.50|15/01/2024|2009",
)


def test_a_name_and_a_range_are_made_of_other_columns():
    schema = infer_schema(GAMES)
    columns = read_columns(GAMES, schema)
    name, players = columns[schema.name], columns["players"]
    assert (name.header, name.cells) == ("", ("Elm 2", "Elm Quest", "Oak Quest", "Oak Quest"))
    assert name.distinctions == ["", "", "year 2001", "year 2009"]
    assert players.cells == ("1-4", "2", "3", "3")
    assert (players.low.tolist(), players.high.tolist()) == ([1, 2, 3, 3], [4, 2, 3, 3])
    assert "players" in schema.search and "players" in schema.numbers


def test_a_swapped_table_keeps_the_types_and_has_its_own_formats_but_given_formats_decide_nothing():
    schema = infer_schema(GAMES)
    stored = json.dumps({name: it.model_dump() for name, it in formats_of(read_columns(GAMES, schema)).items()})
    formats = {name: Format(**it) for name, it in json.loads(stored).items()}
    other = table("MODEL|price|out|year", "Ash|1.299 €|01/02/2024|soon", "Yew|20,50 €|01/13/2024|late")

    anew, given = read_columns(other, schema), read_columns(other, schema, formats)
    assert set(anew) == set(given) == {schema.name, "Model", "price", "out", "year"}
    assert (anew["price"].low.tolist(), anew["price"].format.suffix) == ([1299, 20.5], " €")
    assert (anew["year"].format.type, anew["Model"].header) == ("number", "MODEL")
    assert given["out"].low[0] - anew["out"].low[0] == 30
    assert given["price"].odd == {0: "1.299 €", 1: "20,50 €"}


def test_a_schema_of_the_release_is_read_as_it_is():
    schema = Schema(noun="game", name="Model", search=("price", "year"), ask=("out",), numbers=("price",), synonyms={})
    types = {name: column.format.type for name, column in read_columns(GAMES, schema).items()}
    assert types == {"Model": "name", "price": "number", "year": "category", "out": "date"}


def test_an_inferred_schema_shows_the_formats_and_reads_back(write):
    schema = infer_schema(GAMES, Schema(types={"year": "category", "min_players": {"unit": "people"}}))
    text = format_schema(schema, formats_of(read_columns(GAMES, schema)))
    assert "name: [Maker, Model]" in text and "# out: order: day first" in text
    assert read_schema(write("s.yaml", text)) == schema == Schema(**schema.model_dump()) == infer_schema(GAMES, schema)


SHOP = table(
    "name|colour|price|cost|margin|Internal notes|delivery cost|supplier|status",
    "Elm|red|9000|7771|7772%|secret-a|3|secret-b|active",
    "Oak|blue|9500|7773|7774%|secret-c|4|secret-d|Active",
    "secret-e|secret-f|9900|7775|7776%|secret-g|7777|secret-h|draft",
)
HIDING = Schema(hide=("Supplier", "status"), keep={"status": "active"})


def test_no_planted_secret_gets_past_the_schema(caplog):
    schema = infer_schema(SHOP, HIDING)
    columns = read_columns(SHOP, schema)
    everything = repr((columns, columns["name"].others, visible(SHOP, schema), schema))
    assert "secret" not in everything and "777" not in everything
    assert set(columns) == {"name", "colour", "price", "delivery cost"}
    assert read_columns(SHOP, schema, formats_of(columns))["name"].cells == ("Elm", "Oak")
    assert "Hid 'cost', which looks like what the owner paid. To show it, put 'show: [cost]'" in caplog.text


def test_a_table_saved_without_what_is_hidden_works_with_its_schema():
    schema = infer_schema(SHOP, HIDING)
    saved = visible(SHOP, schema)
    assert visible(saved, schema) == saved
    assert infer_schema(saved, schema) == schema


def test_a_table_whose_rows_cannot_be_chosen_is_refused():
    renamed = Table((*SHOP.columns[:-1], "state"), SHOP.rows)
    with pytest.raises(InputError, match="'keep' chooses rows by the column 'status'"):
        read_columns(renamed, infer_schema(SHOP, HIDING))


def test_hide_beats_search_and_show_beats_the_default():
    assert "colour" not in read_columns(SHOP, Schema(name="name", search=("colour",), hide=("colour",)))
    assert "cost" in infer_schema(SHOP, Schema(show=("cost",))).search
    assert "cost" in infer_schema(SHOP, Schema(ask=("cost",))).ask


@pytest.mark.parametrize(
    "lines",
    [
        ("name|cost", "Elm|20", "Oak|30"),
        ("name|cost|booking fee", "Elm|2|3", "Oak|3|4"),
        ("name|purchase price|rental price", "Elm|200|3", "Oak|300|4"),
        ("name|price|Internal storage|tasting notes", "Elm|200|64 GB|oaky", "Oak|300|32 GB|dry"),
        ("name|votes|margin", "Elm|200|3", "Oak|300|4"),
    ],
)
def test_what_the_visitor_pays_or_may_know_is_shown(lines):
    assert infer_schema(table(*lines)).hide is None


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (Schema(hide=("suplier",)), "'suplier', which the table lacks"),
        (Schema(keep={"staus": "active"}), "'staus', which the table lacks"),
        (Schema(keep={"status": "live"}), "leaves no row"),
        (Schema(name="name", hide=("name",)), "the naming column"),
        (Schema(numbers=("price",), types={"price": "category"}), "Remove one"),
    ],
)
def test_a_slip_in_the_schema_is_refused(given, message):
    with pytest.raises(InputError, match=message):
        infer_schema(SHOP, given)


def test_a_misspelt_column_to_hide_is_refused_in_a_filled_schema_too():
    schema = infer_schema(SHOP, HIDING)
    with pytest.raises(InputError, match="'colur'"):
        infer_schema(visible(SHOP, schema), schema.model_copy(update={"hide": ("colur",)}))
