import pytest

from tfdialog.data.corpus import read_corpus
from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.prediction import Prediction
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.evaluation.statements import false_statements

TABLE = Table(
    ("name", "style", "colour", "price", "gears", "lights", "product code"),
    (
        ("Swift", "road", "red", "$900", "18", "yes", "BK-101"),
        ("Arrow", "road", "blue", "$1,200", "22", "no", "BK-102"),
        ("The Comet", "road", "dark green", "$700", "18", "yes", "BK-103"),
        ("Boulder", "mountain", "red", "$650", "21", "no", "BK-104"),
        ("Pebble", "folding", "", "$400", "3", "yes", "BK-105"),
        ("Drifter", "mountain", "black", "$800", "21", "no", "BK-106"),
    ),
)
SCHEMA = Schema(noun="bike", name="name", search=("style", "colour", "price", "gears", "lights"))
ROAD = {"style": "road"}


def faults(response, *said, state=None, result=None, table=TABLE, schema=SCHEMA):
    """Judges the answer to the last of `said`, in which the user and the assistant take turns."""
    said = (*(said or ["Hello"]), "")
    turns = tuple(Turn(*pair) for pair in zip(said[::2], said[1::2], strict=True))
    predictions = [Prediction("")] * (len(turns) - 1) + [Prediction(response, state=state, result=result)]
    return false_statements([Dialogue(turns)], [predictions], table, schema)[0][-1]


@pytest.mark.parametrize(
    ("sentence", "true", "false"),
    [
        ("Swift is a nice {} bike, would you like it", "red", "blue"),
        ("Swift is not {}.", "blue", "red"),
        ("Swift is red and Arrow is {}.", "blue", "red"),
        ("I suggest Comet. It costs {}.", "$700", "$900"),
        ("The product code of Swift is {}.", "bk 101", "BK-102"),
        ("Swift: its price is $900 and its gears is {}.", "18", "21"),
        ("Swift: its lights is {} and its colour is red.", "yes", "no"),
        ("Swift comes {} lights.", "with", "without"),
        ("Pebble: its {} is folding.", "style", "colour"),
        ("Pebble: its price is $400 and its {} is not listed.", "colour", "style"),
        ("Pebble: its colour is not listed and its price is {}.", "$400", "$5"),
        ("Arrow (road, {}), Boulder (mountain, red).", "blue", "red"),
        ("There are {} road bikes.", "three", "two"),
        ("There are {} bikes whose style is road and whose colour is not red.", "2", "1"),
        ("There are {} bikes whose colour is red or blue.", "3", "2"),
        ("There are {} bikes whose colour is neither red nor blue.", "3", "5"),
        ("There are {} bikes whose price is under $850.", "4", "5"),
        ("There are {} bikes whose price is at most $800 and whose gears is at least 20.", "2", "3"),
        ("There are {} bikes whose price is between $650 and $850.", "3", "4"),
        ("There are {} bikes whose price is $800 or more.", "3", "1"),
        ("There are {} bikes whose lights is no and whose style is road.", "1", "3"),
        ("I found {} red bikes: Swift and Boulder.", "2", "3"),
        ("There are {} comfortable road bikes.", "2", "4"),
        ("Sorry, there aren't any {} mountain bikes.", "blue", "red"),
        ("No bike has style mountain and colour {}.", "blue", "black"),
        ("There is no bike whose style is folding and whose price is {} $500.", "over", "under"),
        ("The choices for style are road, mountain{}.", " and folding", ""),
        ("The choices for colour are red, blue and {} more.", "2", "12"),
        ("The choices for colour include red and blue{}.", ", among others", ""),
        ("The choices for {} are road, mountain and folding.", "style", "colour"),
        ("I {} booked Swift for you.", "have not", "have"),
        ("your reminder {} set", "can't be", "is"),
    ],
)
def test_one_change_makes_a_true_sentence_false(sentence, true, false):
    assert faults(sentence.format(true), state={}) == []
    assert faults(sentence.format(false), state={})


@pytest.mark.parametrize(
    "response",
    [
        "Would you like a blue one like Swift?",
        "Swift is cheaper than $1,200.",
        "Swift is not a blue or black mountain bike.",
        'I did not understand "Swift blue".',
        "There is no bike whose colour is purple.",
        "There is no bike called Zephyr.",
        "There are no other folding bikes.",
        "There is no bike whose style is folding and whose colour is red. Without the colour, there is 1.",
        "There would be 3 bikes if you dropped the colour.",
        "There are 3 styles.",
        "There are 4 bikes whose gears is 18 or 21.",
        "Some choices for colour are red and blue.",
        "I can't book, buy or set anything.",
        "Nothing has been booked.",
        "Shall I book it?",
        "",
    ],
)
def test_what_cannot_be_shown_false_is_not_counted(response):
    assert faults(response, state={}) == []


def test_it_means_the_row_last_named():
    assert faults("Its price is $700.", "A road bike", "Try Swift.", "How much?") == ["price $700 is not true of Swift"]
    assert faults("Its price is $700.", "A road bike", "Try Swift.", "And The Comet?") == []
    assert faults("Its price is $700.", "A road bike", "Try Swift.", "I prefer dark green") == []


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("Is Swift red?", "Yes", "No"),
        ("is the colour of Swift blue", "No", "Yes"),
        ("Does it have lights?", "No", "Yes"),
        ("Is its price under $1,000?", "No", "Yes"),
    ],
)
def test_yes_and_no_are_checked_in_the_text_and_the_result(question, right, wrong):
    said = ("A road bike", "Try Arrow.", question)
    assert faults(f"{right}, that is so.", *said) == []
    assert faults(f"{wrong}, that is so.", *said)
    assert faults("Well.", *said, result={"answer": wrong.lower()})


def test_a_count_may_take_the_wishes_for_granted_but_not_an_earlier_question():
    response, state = "There is one road bike.", ROAD | {"colour": "red"}
    assert faults(response, "A red one", "What style?", "road", state=state) == []
    assert faults(response, "Is Swift red?", "Yes.", "How many road bikes?", state=state)
    assert faults("There are 2 matching bikes.", state=ROAD) == ["it counts 2 where the table has 3"]
    assert faults("Sorry, nothing matches.", state=ROAD)


def test_without_a_state_none_is_judged_by_all_that_the_user_said():
    assert faults("there are no mountain bikes", "a blue one", "ok", "mountain") == []
    assert faults("there are no mountain bikes", "a black one", "ok", "mountain")


@pytest.mark.parametrize("state", [{"style": "mountain"}, {"colour": "!red"}, {"price": "<=800"}, {"style": "tandem"}])
def test_an_offered_row_must_meet_the_wishes_unless_the_user_named_it_or_the_reply_concedes(state):
    assert faults("How about Swift?", state=state) == [f"it offers Swift, which misses the wish for {min(state)}"]
    assert faults("Swift is a road bike.", "What is Swift?", state=state) == []
    assert faults("The closest is Swift.", state=state) == []


def test_a_list_of_choices_may_be_of_the_matching_rows():
    assert faults("Red or black.", "Which colours can I choose from?", state={"style": "mountain"}) == []
    assert faults("Red or black.", "Which colours can I choose from?", state={})


def test_an_action_needs_its_result():
    assert faults("Great.", "Can you reserve it for tonight?") == ["it claims an action, and the result holds none"]
    assert faults("Great.", "That is all") == []
    assert faults("I've booked it.", result={"action": {"name": "book"}}) == []


def test_a_value_may_belong_to_a_row_that_a_cell_names():
    table = Table.from_records(
        [
            {"event": "dinner", "venue": "johns_home"},
            {"event": "johns_home", "address": "5_elm_st"},
            {"event": "gym", "address": "9_oak_st"},
        ]
    )
    assert faults("dinner is at 5_elm_st", table=table, schema=Schema(name="event")) == []
    assert faults("dinner is at 9_oak_st", table=table, schema=Schema(name="event"))


@pytest.mark.parametrize(
    ("counted", "number"), [("town is St. Ives C.C. and whose grade is B", 1), ("grade is B", 2), ("grade is A", 1)]
)
def test_cells_may_be_single_letters_or_hold_punctuation(counted, number):
    rows = (
        ("Algebra", "St. Ives C.C.", "A"),
        ("Botany", "St. Ives C.C.", "B"),
        ("Civics", "Ely", "A-"),
        ("Drama", "Ely", "B"),
    )
    given = {"table": Table(("course", "town", "grade"), rows), "schema": Schema(name="course"), "state": {}}
    assert faults(f"There are {number} courses whose {counted}.", **given) == []
    assert faults(f"There are 3 courses whose {counted}.", **given)


def test_few_of_the_replies_that_people_wrote_are_called_false(shared):
    corpus = read_corpus(shared / "data/camrest")
    recorded = [[Prediction(turn.system, state=turn.state) for turn in each.turns] for each in corpus.dev]
    found = [bool(turn) for each in false_statements(corpus.dev, recorded, corpus.table) for turn in each]
    # People do make mistakes, such as giving another restaurant's postcode.
    assert 0.01 < sum(found) / len(found) < 0.03
