from tfdialog import Dialogue, Turn
from tfdialog.training.aliases import with_aliases


def learned(cafes, *turns):
    dialogues = [Dialogue((Turn(line, "", state),)) for line, state in turns]
    return with_aliases(cafes.table, cafes.schema, dialogues).synonyms


def test_the_only_word_that_can_account_for_a_cell_joins_the_owners_synonyms(cafes):
    synonyms = learned(cafes, ("I want tacos in the south", {"food": "Mexican", "area": "south"}))
    assert "tacos" in synonyms["Mexican"] and synonyms["centre"] == ("downtown",)


def test_a_word_that_also_comes_without_the_cell_is_no_synonym(cafes):
    turns = [("something tasty", {"food": "Mexican"}), ("tasty Indian food", {"food": "Indian"})]
    assert learned(cafes, *turns) == cafes.schema.synonyms


def test_one_turn_does_not_settle_which_of_two_words_is_meant(cafes):
    assert learned(cafes, ("tacos for Zelda", {"food": "Mexican"})) == cafes.schema.synonyms
