import pytest

from tfdialog import InputError, Schema, Table, read_wording

SHOP = Table(
    ("model", "colour", "tags", "weight_kg", "price", "in stock"),
    (
        ("Lark", "red", "road; light", "8.5", "$900", "Yes"),
        ("Wren", "", "city; folding", "12", "$450", "No"),
        *((f"Kite {n}", f"shade{n}", "road; gravel", "10", "$700", "Yes") for n in range(14)),
    ),
)


@pytest.fixture(scope="module")
def shop_desk(desk_for):
    return desk_for(Schema(noun="bike", name="model", search=SHOP.columns[1:]), SHOP)


@pytest.fixture
def shop(shop_desk, chat_with):
    shop_desk.use(SHOP)
    return chat_with(shop_desk)


def test_a_count_says_what_it_counted(chat):
    assert chat.say(act="count", food="Italian", area="!south") == (
        "There is one cafe whose area is not south and whose food is Italian."
    )
    assert chat.last.template == "There is one cafe whose area is not area_slot and whose food is food_slot."
    assert chat.last.result["count"] == 1


def test_a_question_about_a_row_is_answered_from_it_and_filters_nothing(chat):
    reply = chat.say(act="verify", name="Saffron", checks={"food": "Mexican"})
    assert reply == "No, Saffron is not a cafe whose food is Mexican: its food is Indian."
    assert chat.last.result["answer"] == "no"
    assert chat.say(act="verify", checks={"price": "<15"}).startswith("Yes, Saffron is a cafe whose price is under £15")
    assert chat.say(act="count") == "There are 6 cafes."


def test_an_empty_cell_is_not_listed_and_settles_nothing(shop):
    assert shop.say("colour", name="Wren") == "For Wren, the colour is not listed."
    assert shop.last.result["declined"]
    assert shop.say(act="verify", checks={"colour": "red"}).startswith("I cannot tell whether Wren")
    assert shop.last.result["answer"] is None
    assert "colour" not in shop.say(name="Wren")


def test_a_list_is_whole_or_says_how_many_more_there_are(shop):
    assert shop.say("tags", act="choices").endswith("are road, light, city, folding and gravel, 5 in all.")
    assert shop.say("colour", act="choices").endswith("shade9, shade10 and 3 more, 15 in all.")


def test_with_no_match_no_row_is_offered_and_a_wish_to_relax_is_named(chat):
    assert chat.say(area="north", food="latin american") == (
        "I'm sorry, there are no cafes whose area is north and whose food is latin american. "
        "Would you like to try a different food?"
    )
    assert chat.last.result["rows"] == []


def test_a_booking_is_refused_and_unused_words_are_named(chat):
    chat.say(area="centre")
    assert chat.say(act="action") == "Sorry, I cannot book, order or arrange anything."
    assert (chat.last.result["declined"], chat.last.result["action"]) == (True, None)
    assert chat.say(area="south", unread='"vegan"').startswith('I did not understand “"vegan"”. There are 2 cafes')
    assert chat.last.result["unread"] == ['"vegan"']


def test_replies_say_the_unit_of_a_header_and_the_sense_of_a_yes_or_no(shop):
    assert shop.say(weight_kg=">11") == (
        "There is one bike whose weight is over 11 kg. It is Wren: its tags are city; folding, its weight is 12 kg and "
        "its price is $450."
    )
    assert shop.say("in stock") == "For Wren, it is not in stock."


def test_amounts_in_several_currencies_are_not_compared(shop):
    shop.desk.use(Table(("model", "price"), (("Lark", "$400"), ("Wren", "€450"), ("Kite", "¥9000"))))
    assert shop.say(price="<500").startswith("Sorry, I cannot compare bikes by their price.")


def test_a_column_that_a_new_table_lacks_is_not_taken_for_no_match(shop):
    shop.desk.use(Table(("model", "cost"), (("Lark", "400"),)))
    assert shop.say(price="<500").startswith("Sorry, I have no information on the price of any bike.")


def test_the_result_has_the_rows_as_the_file_has_them(shop):
    shop.say(tags="road")
    result = shop.last.result
    assert (result["count"], len(result["rows"])) == (15, 10)
    assert result["rows"][0] == dict(zip(SHOP.columns, SHOP.rows[0], strict=True))


def test_another_language_gets_names_and_values_alone(desk_for, chat_with):
    table = Table(("名称", "区域", "电话"), (("老王面馆", "城北", "1234"), ("海棠楼", "城南", "5678")))
    chat = chat_with(desk_for(Schema(name="名称", search=("区域",), ask=("电话",), language="zh"), table))
    replies = [
        chat.say(区域="城南"),
        chat.say("电话"),
        chat.say(区域="城西"),
        chat.say(act="action"),
        chat.say(act="aside"),
    ]
    assert replies[:2] == ["区域 = 城南 → 1: 海棠楼", "海棠楼 (电话: 5678)"]
    assert not any(character.isascii() and character.isalpha() for character in "".join(replies))


def test_a_wording_file_replaces_the_keys_that_it_has(cafes, desk_for, chat_with, tmp_path):
    (tmp_path / "wording.yaml").write_text('details: "{name} - {details}!"\ndetail: "{column} {value}"\n')
    chat = chat_with(desk_for(cafes.schema, cafes.table, read_wording(tmp_path / "wording.yaml")))
    assert chat.say("phone", name="Pico") == "Pico - phone 555 0106!"
    assert chat.say(act="bye") == "Thank you, goodbye."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ofer: Try it", "no key 'ofer'. Use offer"),
        ('greet: "Try {name}"', "'greet' has no slot {name}"),
        ('count: "{count rows"', "stray bracket"),
        ('fact: "its {column}"', "must have {value}"),
        ("bye: [a, b]", "must be one line of text"),
    ],
)
def test_a_faulty_wording_file_is_named_with_its_key(tmp_path, text, message):
    (tmp_path / "wording.yaml").write_text(text)
    with pytest.raises(InputError, match=f"wording.yaml.*{message}"):
        read_wording(tmp_path / "wording.yaml")
