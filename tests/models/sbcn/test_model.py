from dataclasses import replace

import keras
import numpy as np
import pytest
import tensorflow as tf

from tfdialog import SBCN, Corpus, Dialogue, Finder, InputError, Schema, Table, Turn


def talk(model, *lines):
    session, predictions = "", []
    for line in lines:
        predictions.append(model.reply(line, session))
        session = predictions[-1].session
    return predictions


def fitted(corpus, epochs, **settings):
    keras.utils.set_random_seed(0)
    model = SBCN.from_corpus(corpus, units=32, dropout=0, **settings)
    model.compile(keras.optimizers.Adam(0.01))
    model.fit(model.records(corpus.train).dataset(16, epochs=range(epochs)), verbose=0)
    return model


def test_a_search_then_a_question_gives_that_rows_detail(learned):
    offer, detail = talk(learned, "I'd like Italian food in the north", "What is the phone number?")
    assert offer.state == {"area": "north", "food": "Italian"}
    assert "The Blue Door" in offer.response
    assert detail.requested == ("phone",)
    assert "555 0102" in detail.response


@pytest.mark.parametrize(
    ("line", "state"),
    [
        ("I want mexcan food", {"food": "Mexican"}),
        ("I am looking for a cafe in the northern area", {"area": "north"}),
        ("I need a cafe downtown", {"area": "centre"}),
        ("I want a price under 10", {"price": "<10"}),
        ("I want the cheapest", {"price": "min"}),
    ],
)
def test_values_are_found_misspelt_inflected_paraphrased_and_as_numbers(learned, line, state):
    assert learned.reply(line).state == state


def test_a_row_can_be_asked_about_by_name(learned):
    assert "555 0105" in learned.reply("What is the phone of Marigold?").response


def test_a_question_before_any_row_gives_no_rows_detail(learned):
    prediction = learned.reply("What is the phone number?")
    assert prediction.row == {}
    assert "555" not in prediction.response


def test_another_goes_on_to_the_next_row_and_then_stays(learned):
    lines = ["I want Indian food in the north", "Is there another one?", "Is there another one?", "What is the phone?"]
    first, second, third, detail = talk(learned, *lines)
    assert [each.row["name"] for each in (first, second, third)] == ["Saffron", "Marigold", "Marigold"]
    assert "Saffron" not in third.response
    assert "555 0105" in detail.response


def test_a_new_table_needs_no_training(learned):
    rows = Table(
        ("NAME", "food", "phone", "owner"), (("Ozu", "Vulcan", "1", "x"), ("Kip", "dorzan hill grill", "0042", "y"))
    )
    offer = learned.reply("I want dorzan hill grill food", kb=rows)
    assert offer.state == {"food": "dorzan hill grill"}
    assert "0042" in learned.reply("What is the phone?", offer.session, rows).response


def test_a_table_with_none_of_the_columns_is_refused(learned):
    with pytest.raises(InputError, match="knows only name, area"):
        learned.reply("Hello", kb=Table(("colour",), (("red",),)))


def test_a_question_about_a_row_is_answered_from_it_and_hides_no_filter(learned):
    verdict, count = talk(learned, "Does Saffron serve Mexican food?", "How many cafes are in the north?")
    assert (verdict.result["answer"], verdict.state) == ("no", {})
    assert "Indian" in verdict.response
    assert count.response == "There are 3 cafes whose area is north."


def test_a_value_that_is_turned_away_is_not_counted(learned):
    assert learned.reply("How many Italian cafes are not in the north?").result["count"] == 1


def test_a_name_that_the_table_lacks_gets_no_other_rows_phone(learned):
    _, answer = talk(learned, "I want Mexican food", "What is the phone number of McDonalds?")
    assert answer.result["unread"] == ["McDonalds"]
    assert "555" not in answer.response


def test_a_word_of_a_value_is_not_that_value(learned):
    assert learned.reply("I want street thai food").result["rows"] == []


def test_choices_are_whole_and_of_the_column_asked_about(learned):
    assert learned.reply("Which areas can I choose from?").response.endswith("north, south and centre, 3 in all.")


def test_a_booking_is_declined(learned):
    _, answer = talk(learned, "I want Mexican food", "Can you reserve it for tonight?")
    assert answer.response == "Sorry, I cannot book, order or arrange anything."


def test_a_row_that_is_turned_away_is_not_offered_again(learned):
    first, second = talk(learned, "I want Indian food", "I don't want Saffron, is there anything else?")
    assert (first.row["name"], second.row["name"]) == ("Saffron", "Marigold")


def test_a_table_that_lacks_a_column_is_named_and_not_taken_for_no_match(learned, caplog):
    model = learned.copy()
    model.table = Table(("name", "cost"), (("Ozu", "£4"),))
    assert "lacks: area, food, price, phone. Its columns that the model does not use: cost" in caplog.text
    wished = learned.reply("I want a price under 10").session
    assert "no information on the price" in model.reply("How many are there?", wished).response


def test_wording_is_replaced_without_training_and_saved_with_the_model(learned, tmp_path):
    model = learned.copy()
    model.wording = {"details": "{name}: {details}!"}
    model.save(tmp_path / "model.keras")
    reply = keras.models.load_model(tmp_path / "model.keras").reply("What is the phone of Marigold?")
    assert (reply.response, reply.template) == (
        "Marigold: the phone is 555 0105!",
        "name_slot: the phone is phone_slot!",
    )


def test_a_prediction_sees_no_label_and_not_its_own_recorded_reply(learned, cafes):
    dialogue = cafes.dev[0]
    *earlier, last = (Turn(turn.user, turn.system) for turn in dialogue.turns)
    blind = Dialogue((*earlier, replace(last, system="Pico is on 555 0106.")))
    seen, unseen = learned.replay([dialogue, blind]).predictions
    assert [(each.response, each.state) for each in seen] == [(each.response, each.state) for each in unseen]


def test_a_conversation_goes_on_when_finder_replaces_it(learned, cafes):
    begun = learned.reply("I want Indian food in the north")
    reply = Finder.from_table(cafes.table, cafes.schema).reply("what is their phone number?", begun.session)
    assert reply.state == begun.state and "555 0101" in reply.response


def test_a_saved_model_gives_the_same_replies(learned, tmp_path):
    learned.save(tmp_path / "model.keras")
    lines = ("Indian food please", "and the phone?")
    assert talk(keras.models.load_model(tmp_path / "model.keras"), *lines) == talk(learned, *lines)


def test_two_slots_may_share_their_values():
    towns = ("Ely", "Hull", "Leeds", "York", "Bath")
    trips = [(start, end) for start in towns for end in towns if start != end]
    table = Table(("train", "from", "to"), tuple((f"TR{100 + n}", *trip) for n, trip in enumerate(trips)))
    dialogues = [
        Dialogue((Turn(form.format(start, end), f"Take {name} from {start} to {end}.", {"from": start, "to": end}),))
        for name, start, end in table.rows[1:]
        for form in ("from {0} to {1}", "to {1} from {0} please")
    ]
    model = fitted(Corpus(tuple(dialogues), table=table, schema=Schema(name="train")), 40)
    prediction = model.reply("to Hull from Ely please")
    assert (prediction.state, prediction.response) == ({"from": "Ely", "to": "Hull"}, "Take TR100 from Ely to Hull.")


def test_chinese_is_learned_and_written_without_spaces():
    table = Table(("名称", "区域", "电话"), (("老王面馆", "城北", "1234"), ("海棠楼", "城南", "5678")))
    dialogues = [
        Dialogue(
            (
                Turn(f"我想找{area}的餐厅。", f"推荐{name}，就在{area}。", {"区域": area}),
                Turn("电话是多少？", f"电话是{phone}。", {"区域": area}, ("电话",)),
            )
        )
        for name, area, phone in table.rows * 8
    ]
    model = fitted(Corpus(tuple(dialogues), table=table, schema=Schema(name="名称")), 30)
    replies = talk(model, "我想找城南的餐厅。", "电话是多少？")
    assert [reply.response for reply in replies] == ["推荐海棠楼，就在城南。", "电话是5678。"]


def test_the_papers_form_learns_from_glove_vectors(cafes, tmp_path):
    (tmp_path / "glove.txt").write_text("north 1 2 3 4\nphone 3 2 1 0\nunused 9 9 9 9\n")
    settings = {
        "glove": str(tmp_path / "glove.txt"),
        "embedding_size": 4,
        "feed_attention": True,
        "bidirectional": False,
    }
    model = SBCN.from_corpus(cafes, units=16, **settings)
    vectors = model.network.words.numpy()[model.preprocessor.word_ids(tf.constant(["north", "thanks"])).numpy()]
    np.testing.assert_array_equal(vectors[0], [1, 2, 3, 4])
    np.testing.assert_allclose(vectors[1], [2, 2, 2, 2], atol=0.25)
    model.compile(keras.optimizers.Adam(0.01))
    history = model.fit(model.dataset(cafes.train), epochs=3, verbose=0).history
    for name in ("inform_loss", "request_loss", "response_slot_loss", "response_loss"):
        assert history[name][-1] < history[name][0]


def test_glove_vectors_of_another_width_are_refused(cafes, tmp_path):
    (tmp_path / "glove.txt").write_text("north 1 2 3\n")
    with pytest.raises(InputError, match="line 1: 3 numbers, not 16"):
        SBCN.from_corpus(cafes, units=16, glove=str(tmp_path / "glove.txt"))
