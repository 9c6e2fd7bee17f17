import json
from dataclasses import replace

import keras
import keras_nlp
import numpy as np
import pytest
import tensorflow as tf

from benchmarks import hops_task
from tfdialog import InputError, IRNet, Schema, Table, load_model
from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.models.irnet import examples as irnet_examples
from tfdialog.models.irnet.pretraining import load_bert
from tfdialog.models.preprocessor import TEXTS

PIECES = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "north", "in", "some", "##where"]


def fitted(corpus, epochs, **settings):
    keras.utils.set_random_seed(0)
    model = IRNet.from_corpus(corpus, **{"units": 32, "dropout": 0} | settings)
    model.compile(keras.optimizers.Adam(0.01))
    model.fit(model.records(corpus.train).dataset(16, epochs=range(epochs)), verbose=0)
    return model


@pytest.fixture(scope="module")
def model(cafes):
    return fitted(cafes, 12)


def test_values_of_several_words_come_from_the_table_as_it_spells_them(model):
    offer = model.reply("Somewhere in the CENTRE, please.")
    assert offer.response == "Lotus House serves modern Thai food in the centre."
    assert model.reply("What is their phone?", offer.session).response == "The phone of Lotus House is 555 0104."


def test_each_value_is_explained_by_its_fact(model):
    prediction = model.reply("Somewhere in the centre, please.")
    fact = next(grounds.chain[-1] for grounds in prediction.grounds if grounds.value == "modern Thai")
    assert (fact.head, fact.relation, fact.tail) == ("Lotus House", "food", "modern Thai")
    assert len(prediction.weights.global_pointer) == len(prediction.weights.facts)


def test_the_row_is_retrieved_from_a_large_table_of_unseen_values(model):
    rows = [(f"Place {number}", "north", "Indian", "£5", "1") for number in range(20_000)]
    rows.insert(12_345, ("Vobe Kuz", "centre", "Dorzan", "£7", "0042"))
    prediction = model.reply("Somewhere in the centre, please.", kb=Table(model.table.columns, tuple(rows)))
    assert prediction.response == "Vobe Kuz serves Dorzan food in the centre."
    assert len(prediction.weights.facts) <= 16 * 5


def test_a_batch_that_shrinks_gives_the_replies_of_one_that_does_not(model):
    offer = model.reply("Somewhere in the centre, please.").session
    told = model.reply("What is their phone?", offer).session
    turns = [("Thanks!", told), ("In the north.", ""), ("Thanks!", told), ("What is their phone?", offer)] * 5
    lines, sessions = map(tf.constant, zip(*turns, strict=True))
    shrunk, whole = (
        model.turn(lines, sessions, model.index, model.stages(fixed_shapes=fixed))["response"].numpy()
        for fixed in (False, True)
    )
    assert len({len(reply.split()) for reply in whole}) > 1
    assert shrunk.tolist() == whole.tolist()


def test_a_long_conversation_keeps_a_bounded_session(model):
    session, sizes = "", []
    for _ in range(12):
        session = model.reply("Thanks!", session).session
        sizes.append(len(session))
    assert sizes[-1] == sizes[-3]


def test_the_last_epochs_practise_and_a_value_keeps_its_ending(cafes):
    turns = [Turn(f"Any {food} food?", f"We have many {food}s.") for food in ("Indian", "Italian", "Mexican")]
    corpus = replace(cafes, train=tuple(Dialogue((turn,)) for turn in turns * 16))
    keras.utils.set_random_seed(0)
    model = IRNet.from_corpus(corpus, units=32, transr=False, practice=0.8)
    model.compile(keras.optimizers.Adam(0.01))
    losses = model.fit(model.dataset(corpus.train, 16), epochs=10, verbose=0).history["practice_loss"]
    assert losses[:2] == [0, 0] and losses[2] != 0
    assert model.reply("Any Italian food?").response == "We have many Italians."


def test_a_column_binds_only_if_the_recorded_offers_heed_it(cafes):
    heedless = [Dialogue((Turn("Indian is so-so. In the north", "Try The Blue Door."),))] * 5
    model = IRNet.from_corpus(replace(cafes, train=(*cafes.train, *heedless)), units=16, transr=False)
    assert {"area", "food"} & set(json.loads(model.get_config()["parts"])["vocabulary"]["binding_columns"]) == {"area"}


@pytest.fixture(scope="module")
def bookings(cafes):
    turns = (
        Turn("In the centre, please.", "Lotus House is in the centre."),
        Turn("Book it for me.", "I have booked Lotus House."),
    )
    return replace(cafes, train=(Dialogue(turns),) * 32)


def test_a_booking_is_claimed_only_where_the_schema_has_that_action(bookings):
    model = fitted(bookings, 8, transr=False)
    reply = model.reply("Book it for me.", model.reply("In the centre, please.").session)
    assert (reply.response, reply.result["action"]) == ("Sorry, I cannot book, order or arrange anything.", None)


def test_a_declared_action_is_handed_over_with_its_row_and_one_id_for_each_conversation(bookings):
    schema = Schema(**bookings.schema.model_dump() | {"actions": ["book"]})
    model = fitted(replace(bookings, schema=schema), 8, transr=False)
    ours, theirs = (model.reply("In the centre, please.") for _ in range(2))
    first, again, other = (model.reply("Book it for me.", offer.session) for offer in (ours, ours, theirs))
    action = first.result["action"]
    assert (ours.result["action"], first.response) == (None, "I have booked Lotus House.")
    assert (action["name"], action["row"]["phone"], action["fields"]) == ("book", "555 0104", {"name": "Lotus House"})
    assert action["id"] == again.result["action"]["id"] != other.result["action"]["id"]


def test_reasoning_follows_two_and_three_hops_over_unseen_entities():
    corpus = hops_task.generate(train=2400, dev=60, test=0)
    predictions = fitted(corpus, 6, units=64, dropout=0.1).replay(corpus.dev).predictions
    assert hops_task.accuracy(corpus.dev, predictions)["all"] >= 0.85
    assert {len(grounds.chain) for (prediction,) in predictions for grounds in prediction.grounds} >= {2, 3}


@pytest.mark.parametrize(
    "settings", [{"reasoning": False}, {"coarse_decoder": False, "teacher_forcing": 0.9, "transr": False}]
)
def test_the_ablations_learn_too(cafes, settings):
    assert fitted(cafes, 8, **settings).reply("Somewhere in the centre, please.").response.startswith("Lotus House")


@pytest.fixture
def backbone(tmp_path):
    backbone = keras_nlp.models.BertBackbone(len(PIECES), 1, 2, 8, 16, max_sequence_length=64)
    backbone.save_to_preset(tmp_path / "bert")
    keras_nlp.models.BertTokenizer(PIECES, lowercase=True).save_to_preset(tmp_path / "bert")
    return backbone


def test_a_frozen_berts_stored_states_are_those_that_a_turn_computes(cafes, backbone, tmp_path):
    model = IRNet.from_corpus(cafes, units=16, bert=str(tmp_path / "bert"), transr=False)
    stored = model.examples(cafes.dev)
    for batch, plain in zip(stored, irnet_examples.examples(model.preprocessor, cafes.dev, model.index), strict=True):
        np.testing.assert_allclose(batch["token_bert"], model.network.encoder.bert_states(plain), atol=2e-3)


def test_bert_from_a_folder_is_tuned_and_saved_inside_the_model(cafes, backbone, tmp_path, needing_icu):
    model = fitted(cafes, 1, bert=str(tmp_path / "bert"), tune_bert=True)
    before, after = (each.token_embedding.get_weights()[0] for each in (backbone, model.network.encoder.bert.backbone))
    assert not np.allclose(before[PIECES.index("##where")], after[PIECES.index("##where")])
    np.testing.assert_array_equal(before[PIECES.index("[MASK]")], after[PIECES.index("[MASK]")])

    turn = model.preprocessor.traced(lambda index, *texts: model.turn(*texts, index, model.stages()), TEXTS, TEXTS)
    assert needing_icu(turn.get_concrete_function().graph.as_graph_def()) == []
    model.save(tmp_path / "model.keras")
    (tmp_path / "bert").rename(tmp_path / "gone")
    assert load_model(tmp_path / "model.keras").reply("In the north") == model.reply("In the north")


def test_a_bert_with_only_a_vocabulary_file_is_read_as_uncased(backbone, tmp_path):
    (tmp_path / "bert/tokenizer.json").unlink()
    (tmp_path / "bert/vocab.txt").write_text("\n".join(PIECES))
    bert = load_bert(str(tmp_path / "bert"))[1]
    assert (bert["pieces"], bert["lowercase"]) == (PIECES, True)


def test_a_bert_that_is_not_there_is_a_users_mistake(cafes):
    with pytest.raises(InputError, match="no_such_preset cannot be loaded"):
        IRNet.from_corpus(cafes, bert="no_such_preset")
