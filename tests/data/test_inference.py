import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tfdialog.data.errors import InputError
from tfdialog.data.inference import SAMPLE_ROWS, infer_schema, require_usable
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table
from tfdialog.data.types.reading import read_columns


def table(*lines):
    header, *rows = (tuple(line.split("|")) for line in lines)
    return Table(header, tuple(rows))


LAPTOPS = table(
    "SKU|Brand|Model|RAM|Touch|Price|Phone|Shop",
    "LT-001|Lenovo|ThinkPad X1|16 GB|no|$1,299|0123 456701|Main",
    "LT-002|Dell|XPS 13|8 GB|yes|$999|0123 456702|Main",
    "LT-003|Dell|Inspiron 15|8 GB|no|$649|0123 456703|Main",
    "LT-004|Lenovo|Yoga 7|32 GB|yes|$1,149|0123 456704|Main",
)


def test_every_key_is_inferred_and_a_constant_column_can_be_asked_about():
    assert infer_schema(LAPTOPS, noun_hint="laptops") == Schema(
        noun="laptop",
        name="Model",
        search=("Brand", "RAM", "Touch", "Price"),
        ask=("SKU", "Phone", "Shop"),
        numbers=("RAM", "Price"),
        types={"SKU": "text", "Brand": "category", "Touch": "yes/no", "Phone": "text", "Shop": "category"},
        synonyms={},
        language="en",
        actions={},
    )


def test_roles_are_found_under_meaningless_headers():
    schema = infer_schema(Table(tuple("abcdefgh"), LAPTOPS.rows))
    assert (schema.name, schema.search, schema.ask, schema.numbers) == ("c", tuple("bdef"), tuple("agh"), ("d", "f"))


def test_an_address_names_a_row_sooner_than_an_id_or_a_person():
    flats = table("ref|agent|address|rent", "F1|Ann Lee|12 High St|900", "F2|Bo Chan|3 Mill Lane|850")
    assert infer_schema(flats).name == "address"


def test_given_keys_are_kept_in_the_tables_spelling_and_labelled_slots_are_searched():
    given = Schema(name="sku", search=("brand",), synonyms={"ram": ("memory",)})
    schema = infer_schema(LAPTOPS, given, slots=["shop", "mood"])
    assert (schema.name, schema.search, schema.synonyms) == ("SKU", ("Brand", "Shop"), {"RAM": ("memory",)})
    assert schema.ask == ("Model", "RAM", "Touch", "Price", "Phone")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        (Schema(ask=("colour",)), "'colour', which the table lacks.*SKU, Brand"),
        (Schema(numbers=("Brand",)), "no number"),
    ],
)
def test_a_given_key_that_does_not_fit_the_table_is_refused(given, message):
    with pytest.raises(InputError, match=message):
        infer_schema(LAPTOPS, given)


@pytest.mark.parametrize(
    ("header", "hint", "noun"),
    [
        ("course|x", "export", "course"),
        ("Laptop Name|x", "stuff", "laptop"),
        ("name|type", "stuff", "hotel"),
        ("name|x", "used_cars_2024", "used car"),
        ("name|x", "libraries", "library"),
        ("name|x", "classes-list", "class"),
        ("name|x", "kb", "item"),
        ("name|x", "Sheet1", "item"),
    ],
)
def test_the_noun_comes_from_the_header_a_type_or_the_file_name(header, hint, noun):
    assert infer_schema(table(header, "Elm|Hotel", "Oak|Hotel"), noun_hint=hint).noun == noun


def test_a_column_that_is_constant_only_in_the_sample_is_kept():
    rows = [(f"Row {number}", "yes") for number in range(50 * SAMPLE_ROWS)]
    assert infer_schema(Table(("name", "open"), (*rows, ("Last", "no")))).search == ("open",)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (["name|area"], "no rows"),
        (["name", "A", "B"], "only the column 'name'"),
        (["name|phone", "Elm|0123 456701", "Oak|0123 456702"], "no column can be searched by"),
        (["Elm|north|12", "Oak|north|14", "Ash|south|9"], "first row holds values"),
    ],
)
def test_an_unusable_table_is_told_why(lines, message):
    with pytest.raises(InputError, match=f"t.csv: .*{message}"):
        require_usable(table(*lines), infer_schema(table(*lines)), "t.csv")


CELLS = st.sampled_from(["", "1", "007", "yes", "$5", "a b", "²", "٣"]) | st.text(max_size=6)


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.dictionaries(st.sampled_from(["name", "id", "Price", "#", "类型"]), CELLS), max_size=6))
def test_any_sparse_table_gets_a_whole_schema_that_can_be_passed_back(records):
    sparse = Table.from_records(records)
    schema = infer_schema(sparse)
    assert None not in (schema.noun, schema.name, schema.search, schema.ask, schema.numbers, schema.types)
    assert set(schema.search).isdisjoint(schema.ask)
    assert {*schema.search, *schema.ask, *schema.numbers} <= set(sparse.columns) - {schema.name}
    assert infer_schema(sparse, schema) == schema


def test_the_public_restaurant_table_needs_no_schema(shared):
    restaurants = read_table(shared / "data/camrest/CamRestDB.json")
    schema = infer_schema(restaurants)
    require_usable(restaurants, schema, "")
    assert (schema.noun, schema.name, schema.search) == ("restaurant", "name", ("area", "food", "pricerange"))
    assert (schema.ask, schema.numbers) == (("address", "phone", "postcode", "type", "id"), ())


def test_of_joined_tables_a_reference_to_another_row_does_not_name_its_own():
    events = [{"event": f"ev{letter}", "venue": f"The {letter}ton Hall"} for letter in "abcdefgh"]
    places = [{"place": event["venue"], "area": "north"} for event in events]
    assert infer_schema(Table.from_records(events + places)).name in ("event", "place")


def test_two_sides_name_a_match_where_only_a_number_could():
    teams = ["Elm", "Oak", "Ash", "Yew", "Fir"]
    pairs = [(home, away) for home in teams for away in teams if home != away]
    matches = table("a|Round Number|b|c", *(f"{n}|{n // 2}|{home}|{away}" for n, (home, away) in enumerate(pairs, 1)))
    schema = infer_schema(matches)
    assert (schema.name_parts, schema.numbers) == (("b", "c"), ("Round Number",))
    assert read_columns(matches, schema)[schema.name].cells[0] == "Elm v Oak"


def test_a_maker_stands_before_names_that_are_none_by_themselves():
    assert infer_schema(table("a|b|c", "Elm|2|5", "Elm|Roadster|4", "Oak|i3|5", "Oak|Tourer|7")).name == "a + b"


def test_numbers_in_blocks_are_districts_and_long_fractions_are_ratings():
    rows = (f"Row {n}|{100 * (1 + n % 3) + 1 + n % 7}|{5 + n / 17:.5f}" for n in range(42))
    schema = infer_schema(table("name|a|b", *rows))
    assert (schema.search, schema.numbers) == (("a", "b"), ("b",))


def test_like_columns_can_be_searched_as_one():
    teams = ["Arden", "Brock", "Calder", "Dunmore", "Eskdale"]
    games = [f"G{a}{b}|{teams[a]}|{teams[b]}|Pitch {'AB'[a % 2]}" for a in range(5) for b in range(5) if a != b]
    games = table("Game|Home Team|Away Team|Ground", *games)
    schema = infer_schema(games)
    ((made, parts),) = schema.either.items()
    assert parts == ("Home Team", "Away Team") and made in schema.search
    assert sum("Arden" in cell for cell in read_columns(games, schema)[made].cells) == 8


def test_a_time_zone_must_be_known():
    assert Schema(timezone="Asia/Tokyo").timezone == "Asia/Tokyo"
    with pytest.raises(ValueError, match="IANA"):
        Schema(timezone="Tokyo time")
