"""The row that a conversation is about, with the state and the reply's tags given in place of a network's."""

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.dialogue import ACTS
from tfdialog.data.table import Table
from tfdialog.models.preprocessor import TEXTS, empty_spelling
from tfdialog.models.sbcn.features import FIRST_PLACEHOLDER, LISTED_ROWS
from tfdialog.models.sbcn.preprocessor import SBCNPreprocessor, SBCNVocabulary, tag_count

COLUMNS = ["name", "area", "food", "price", "phone"]
SLOTS = ["area", "food", "price"]


@pytest.fixture(scope="module")
def preprocessor(cafes):
    spelling = empty_spelling(tag_count(COLUMNS))
    vocabulary = SBCNVocabulary(
        columns=COLUMNS, slots=SLOTS, filters=SLOTS, generated=[[]] * 4, words=[], spelling=spelling
    )
    return SBCNPreprocessor(cafes.schema, vocabulary)


@pytest.fixture(scope="module")
def step(preprocessor):
    def turn(index, session, values, wants, ids, places):
        past = preprocessor.read(tf.constant([""]), session, index)[0]
        belief = preprocessor.believe(values, wants, past, index)
        return preprocessor.replies.write(ids, places, belief, past, index) | {"exhausted": belief.search.exhausted}

    shapes = [(4, tf.string), (len(COLUMNS) + len(ACTS), tf.bool), (4, tf.int32), (4, tf.int32)]
    return preprocessor.traced(turn, TEXTS, *(tf.TensorSpec([None, width], dtype) for width, dtype in shapes))


@pytest.fixture
def chat(cafes, preprocessor, step):
    """`say` takes a template of column names, where `+food` moves on to the next row with another food."""

    class Chat:
        session, state = tf.constant([""]), {}

        def use(self, *rows):
            self.index = preprocessor.index(Table(cafes.table.columns, rows))

        def say(self, template, *wants, name="", **changes):
            self.state = self.state | changes
            ids, places, place = np.zeros((1, 4), "int32"), np.zeros((1, 4), "int32"), 0
            for position, tag in enumerate(template.split()):
                column, moves = COLUMNS.index(tag.lstrip("+")), tag.startswith("+")
                place = column * LISTED_ROWS + place % LISTED_ROWS + 1 if moves else place
                ids[0, position], places[0, position] = FIRST_PLACEHOLDER + column + moves * len(COLUMNS), place
            values = [[*(self.state.get(slot, "") for slot in SLOTS), name]]
            outputs = step(self.index, self.session, values, [[x in wants for x in (*COLUMNS, *ACTS)]], ids, places)
            self.session, self.exhausted = outputs["session"], bool(outputs["exhausted"])
            return outputs["response"].numpy()[0].decode()

    chat = Chat()
    chat.use(*cafes.table.rows)
    return chat


def test_the_first_row_offered_is_kept_until_the_search_changes(chat):
    assert chat.say("name +name", area="north") == "Saffron The Blue Door"
    assert chat.say("") == ""
    assert chat.say("phone", "phone", food="dontcare") == "555 0101"
    assert chat.say("name", food="Italian") == "The Blue Door"


def test_another_goes_through_the_rows_once_and_then_stays(chat):
    assert chat.say("name", area="north") == "Saffron"
    assert chat.say("name", "another") == "The Blue Door"
    assert chat.say("phone", "phone") == "555 0102"
    assert (chat.say("name", "another"), chat.exhausted) == ("Marigold", False)
    assert (chat.say("name", "another"), chat.exhausted) == ("Marigold", True)


def test_another_skips_the_rows_already_listed(chat):
    chat.say("name +name", area="north")
    assert chat.say("name", "another") == "Marigold"


def test_another_gets_past_rows_that_are_alike_in_every_column(chat, cafes):
    saffron, door, *_ = cafes.table.rows
    chat.use(saffron, saffron, door)
    chat.say("name", area="north")
    assert [chat.say("name", "another") for _ in range(2)] == ["Saffron", "The Blue Door"]


def test_a_named_row_is_kept_though_it_fails_the_search(chat):
    chat.say("name", area="north")
    assert chat.say("phone", "phone", name="pico") == "555 0106"
    assert chat.say("food", "food") == "Mexican"
    assert chat.say("name", food="Indian") == "Saffron"


def test_a_name_that_the_table_lacks_gets_no_other_rows_details(chat):
    chat.say("name", area="north")
    assert chat.say("name phone", "phone", name="Nowhere") == "Nowhere –"


def test_a_question_before_any_search_is_about_no_row(chat):
    assert chat.say("phone", "phone") == "–"


def test_details_of_a_row_not_yet_met_come_with_its_name(chat):
    assert chat.say("phone", "phone", food="Mexican") == "Pico: 555 0106"
    assert chat.say("phone", "phone") == "555 0106"


def test_values_listed_from_several_rows_come_under_no_name(chat):
    assert chat.say("food +food", "food", area="north") == "Indian Italian"


def test_rows_of_one_name_are_told_apart(chat):
    chat.use(("Pico", "north", "Thai", "£1", "111"), ("Pico", "south", "Thai", "£1", "222"))
    chat.say("name", food="Thai")
    assert chat.say("name area", "another") == "Pico south"
    assert chat.say("phone", "phone") == "222"
    assert chat.say("phone", "phone", name="Pico") == "222"


def test_a_name_means_the_row_of_that_name_that_meets_the_search(chat):
    chat.use(("Pico", "north", "Thai", "£1", "111"), ("Pico", "south", "Thai", "£1", "222"))
    assert chat.say("phone", "phone", name="Pico", area="south") == "222"


def test_the_row_outlives_a_table_that_moves_and_edits_it(chat, cafes):
    chat.say("name", area="north")
    chat.use(*cafes.table.rows[:0:-1], ("Saffron", "north", "Indian", "£12", "999"))
    assert chat.say("phone", "phone") == "999"


def test_when_the_row_has_gone_the_search_runs_again(chat, cafes):
    chat.say("name", area="north")
    chat.use(*cafes.table.rows[1:])
    assert chat.say("phone", "phone") == "The Blue Door: 555 0102"


def test_a_detail_that_was_asked_for_and_left_out_is_added(chat):
    assert chat.say("name", "phone", area="north") == "Saffron. phone: 555 0101."
    assert chat.say("name", "phone", area="south") == "Café Zed"
