"""What a reply must be holds whatever the weights, so it is checked on random networks and on spliced replies."""

import random
import re
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import tensorflow as tf

from tfdialog import SBCN, Dialogue, Turn
from tfdialog.decoding.greedy import END, MAX_REPLY
from tfdialog.models.preprocessor import TEXTS
from tfdialog.models.sbcn.features import COUNT_DIGITS, FIRST_PLACEHOLDER, VALUE_STEPS, ValueToken
from tfdialog.text.sessions import write_session
from tfdialog.text.tokens import SEPARATOR

SEEDS, CONVERSATIONS, TURNS = 9, 96, 3
SEARCHES = [
    ({}, ["Saffron", "The Blue Door", "Café Zed", "Lotus House", "Marigold", "Pico"]),
    ({"area": "north"}, ["Saffron", "The Blue Door", "Marigold"]),
    ({"area": "south"}, ["Café Zed", "Pico"]),
    ({"area": "north", "food": "!Italian"}, ["Saffron", "Marigold"]),
    ({"food": "Italian", "price": "min"}, ["Café Zed", "The Blue Door"]),
    ({"area": "south", "food": "Italian"}, ["Café Zed"]),
    ({"area": "centre", "food": "Mexican"}, []),
]
RECORDED = [
    Turn("In the north?", "There are 3 cafes in the north. Which food do you want?", {"area": "north"}),
    Turn("Centre, Mexican?", "There is no Mexican food in the centre.", {"area": "centre", "food": "Mexican"}),
    Turn("Cheap Indian?", "Yes, I have booked the only one. Its area is fine.", {"food": "Indian", "price": "<20"}),
    Turn("Mexican?", "Yes, I have booked Pico, the only one. Its food is Mexican.", {"food": "Mexican"}),
]
# Sentences that are true of some plans and false of others. Capitals are placeholders.
SENTENCES = [
    "NAME serves FOOD food in the AREA .",
    "NAME serves AREA food in the FOOD .",
    "the phone of NAME is PHONE .",
    "its food is PRICE .",
    "its food is FOOD .",
    "there are COUNT cafes in the AREA .",
    "there are COUNT cafes .",
    "there is no FOOD food in the AREA .",
    "which food do you want ?",
    "yes , i have booked NAME .",
    "NAME , the only one .",
]


@pytest.fixture(scope="module")
def rows(cafes):
    return {row["name"]: row for row in cafes.table.records()}


@pytest.fixture(scope="module")
def model(cafes):
    """Its replies are not held to the recorded phrases, so that the check alone stands between them and the user."""
    dialogues = (*cafes.train[:6], *(Dialogue((turn,)) for turn in RECORDED * 2))
    made = SBCN.from_corpus(replace(cafes, train=dialogues), units=16)
    model = SBCN(made.settings, made.schema, made._held.vocabulary | {"phrases": None})
    model.table = cafes.table
    return model


def spliced(rng, preprocessor):
    tags = {name.upper(): FIRST_PLACEHOLDER + place for place, name in enumerate(preprocessor.columns.names)}
    first = preprocessor.vocabulary.first_word
    words = " ".join(rng.sample(SENTENCES, rng.randint(1, 2))).split()
    ids = [
        (tags | {"COUNT": COUNT_DIGITS}).get(word) or preprocessor.vocabulary.words.index(word) + first
        for word in words
    ]
    return [0] * (MAX_REPLY - len(ids) - 1) + [*ids, END]


def steered_turn(model):
    """A random tracker finds no rows, so a turn keeps a given state, and may name a row by its first word."""
    preprocessor = model.preprocessor

    def turn(index, utterance, session, names, wants, ids):
        def stages(stage, inputs):
            outputs = model.stages()(stage, inputs)
            if stage != "track":
                return {"ids": tf.where(ids[:, -1:] > 0, ids, outputs["ids"])}
            first = tf.argmax(inputs["source_segments"] == preprocessor.layout.segments - 1, 1, tf.int32)
            name = tf.where(names, preprocessor.slot_values.size + first, ValueToken.END)
            same = tf.fill(tf.shape(name), int(ValueToken.SAME))
            choices = tf.stack([same] * len(preprocessor.state_slots) + [name], 1)
            choices = tf.pad(choices[..., None], [[0, 0], [0, 0], [0, VALUE_STEPS - 1]])
            return outputs | {"choices": choices, "request_logits": tf.where(wants, 3.0, -3.0)}

        return model.turn(utterance, session, index, stages)

    wants = tf.TensorSpec([None, len(preprocessor.columns) + len(preprocessor.acts)], tf.bool)
    ids = tf.TensorSpec([None, MAX_REPLY], tf.int32)
    return preprocessor.traced(turn, TEXTS, TEXTS, tf.TensorSpec([None], tf.bool), wants, ids)


@pytest.fixture(scope="module")
def turns(model, rows):
    preprocessor, rng, turn, found = model.preprocessor, random.Random(0), steered_turn(model), []
    acts = (*preprocessor.columns.names, *preprocessor.acts)
    cell = re.compile("|".join(re.escape(text) for row in rows.values() for text in row.values()))
    for seed in range(SEEDS):
        for weight in model.network.trainable_weights:
            weight.assign(np.random.default_rng(seed).normal(0, (0.5, 1, 2)[seed % 3], weight.shape))
        searches = rng.choices(SEARCHES, k=CONVERSATIONS)
        slots = {slot: [state.get(slot, "") for state, _ in searches] for slot in preprocessor.state_slots}
        session = write_session({f"state {slot}": tf.constant(values) for slot, values in slots.items()})
        before = [None] * CONVERSATIONS
        for _ in range(TURNS):
            names = rng.choices(["", *rows], [30] + [1] * len(rows), k=CONVERSATIONS)
            wants = [[rng.random() < 0.1 for _ in acts] for _ in names]
            ids = [spliced(rng, preprocessor) if rng.random() < 0.8 else [0] * MAX_REPLY for _ in names]
            lines = [f"{name} please" for name in names]
            inputs = tf.constant(lines), session, *map(tf.constant, (list(map(bool, names)), wants, ids))
            outputs = {name: tensor.numpy() for name, tensor in turn(model.index, *inputs).items()}
            session = tf.constant(outputs["session"])
            for row, (state, fitting) in enumerate(searches):
                said = model.prediction({name: array[row] for name, array in outputs.items()})
                wanted = {act for act, flag in zip(acts, wants[row], strict=True) if flag}
                facts = {
                    "wishes": state,
                    "fitting": fitting,
                    "name": names[row],
                    "before": before[row],
                    "wants": wanted,
                }
                found.append(SimpleNamespace(**vars(said), **facts, values=cell.findall(said.response)))
                before[row] = said.row.get("name")
    assert 100 < sum(not each.written for each in found) < len(found) / 2
    return [each for each in found if "choices" not in each.wants]


def test_a_reply_is_never_empty_and_shows_no_special_token_or_loop(turns):
    for turn in turns:
        assert turn.response.strip()
        assert not re.search(rf"_slot|[\x00-\x1f{SEPARATOR}]|  |( \S.*?)\1\1 ", turn.response), turn


def test_a_value_is_a_wish_or_a_cell_of_a_row_that_fits_or_was_named(turns, rows):
    assert sum(bool(turn.values) for turn in turns) > 500
    for turn in turns:
        wishes = {value.lstrip("!") for value in turn.wishes.values()}
        assert set(turn.values) <= {*wishes, *turn.row.values()}, turn
        if turn.row:
            assert turn.row == rows[turn.row["name"]]
            assert turn.row["name"] in ([turn.name] if turn.name else [*turn.fitting, turn.before]), turn


def test_a_value_stands_under_its_own_column(turns):
    labelled = [pair for turn in turns for pair in re.findall(r"(food|area|price) is (\w+)_slot", turn.template)]
    labelled += [("food", tag) for turn in turns for tag in re.findall(r"(\w+)_slot food", turn.template)]
    assert len(labelled) > 500
    assert [pair for pair in labelled if pair[0] != pair[1] and pair[1] != "name"] == []


def test_a_count_is_true_and_stands_with_every_wish(turns):
    counted = [(turn, found) for turn in turns for found in re.finditer(r"are (\d+) cafes[^.]*", turn.template)]
    assert sum(not turn.written for turn, _ in counted) > 5
    for turn, sentence in counted:
        assert int(sentence[1]) == len(turn.fitting), turn
        assert all(slot in sentence[0] for slot, wish in turn.wishes.items() if wish != "min"), turn
    assert all(len(turn.fitting) == 1 for turn in turns if "only one" in turn.response)


def test_no_match_is_said_only_when_true_and_with_what_to_relax(turns):
    denials = [turn for turn in turns if re.search(r"(is|are) no (?!other)", turn.response)]
    assert sum(not turn.written for turn in denials) > 5
    assert all(not turn.fitting and "a different" in turn.response for turn in denials)


def test_a_cell_that_was_asked_for_is_given_or_said_to_be_missing(turns):
    asked = [turn for turn in turns if "phone" in turn.wants and turn.result["rows"] and "another" not in turn.wants]
    assert sum(not turn.written for turn in asked) > 5
    for turn in asked:
        assert turn.row.get("phone", "phone is not listed") in turn.response, turn


def test_nothing_says_yes_or_claims_a_booking(turns):
    assert [turn for turn in turns if re.search(r"\b(yes|booked)\b", turn.response.lower())] == []
