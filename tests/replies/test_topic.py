import pytest

from tfdialog.data.table import Table

TWO_PICOS = (("Pico", "north", "Thai", "£1", "111"), ("Pico", "south", "Thai", "£1", "222"))


@pytest.fixture
def use(chat, cafes):
    return lambda *rows: chat.desk.use(Table(cafes.table.columns, rows))


def offered(chat, **turn):
    chat.say(**turn)
    return chat.last.result["rows"][0]["name"]


def test_the_row_offered_is_kept_until_the_search_changes(chat):
    assert offered(chat, area="north") == "Saffron"
    chat.say(act="thanks")
    assert chat.say("phone", food="dontcare") == "For Saffron, the phone is 555 0101."
    assert offered(chat, food="Italian") == "The Blue Door"


def test_another_goes_through_the_rows_once_and_then_stays(chat):
    chat.say(area="north")
    assert offered(chat, act="another") == "The Blue Door"
    assert "555 0102" in chat.say("phone")
    assert offered(chat, act="another") == "Marigold"
    assert chat.say(act="another") == "Sorry, there is no other cafe whose area is north."
    assert "555 0105" in chat.say("phone")


def test_another_gets_past_rows_that_are_alike_in_every_column(chat, use, cafes):
    saffron, door, *_ = cafes.table.rows
    use(saffron, saffron, door)
    chat.say(area="north")
    assert [offered(chat, act="another") for _ in range(2)] == ["Saffron", "The Blue Door"]


def test_a_named_row_is_kept_though_it_fails_the_search(chat):
    chat.say(area="north")
    assert chat.say("phone", name="pico") == "For Pico, the phone is 555 0106."
    assert chat.say("food") == "For Pico, the food is Mexican."
    assert offered(chat, food="Indian") == "Saffron"


def test_a_name_that_the_table_lacks_gets_no_other_rows_details(chat):
    chat.say(area="north")
    assert chat.say("phone", name="Nowhere") == "Sorry, I could not find a cafe called “Nowhere”."
    assert chat.last.result | {"count": 0} == {
        "count": 0,
        "rows": [],
        "answer": None,
        "unread": ["Nowhere"],
        "declined": True,
        "action": None,
    }


def test_a_question_before_any_search_is_about_no_row(chat):
    assert chat.say("phone").startswith("Which cafe do you mean?")


def test_rows_of_one_name_are_told_apart(chat, use):
    use(*TWO_PICOS)
    assert "Pico (north)" in chat.say(food="Thai")
    assert "Pico (south)" in chat.say(act="another")
    assert "222" in chat.say("phone")
    assert "222" in chat.say("phone", name="Pico")


def test_a_name_means_the_row_of_that_name_that_meets_the_search(chat, use):
    use(*TWO_PICOS)
    assert "222" in chat.say("phone", name="Pico", area="south")


def test_the_row_outlives_a_table_that_moves_and_edits_it(chat, use, cafes):
    chat.say(area="north")
    use(*cafes.table.rows[:0:-1], ("Saffron", "north", "Indian", "£12", "999"))
    assert chat.say("phone") == "For Saffron, the phone is 999."


def test_when_the_row_has_gone_the_search_runs_again(chat, use, cafes):
    chat.say(area="north")
    use(*cafes.table.rows[1:])
    reply = chat.say("phone")
    assert "The Blue Door" in reply
    assert "555 0102" in reply
