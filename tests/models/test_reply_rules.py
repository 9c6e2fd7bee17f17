"""What a reply must be holds by construction, so it is checked on networks with large random weights."""

import random
import re
from dataclasses import replace

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.dialogue import ACTS, Dialogue, Turn
from tfdialog.data.table import Table
from tfdialog.models.irnet.model import IRNet
from tfdialog.models.preprocessor import TEXTS
from tfdialog.models.sbcn.features import SAME, VALUE_END, VALUE_STEPS
from tfdialog.models.sbcn.model import SBCN
from tfdialog.text.sessions import write_session
from tfdialog.text.tokens import NUMBER_WORDS, SEPARATOR

SEEDS, CONVERSATIONS, TURNS = 10, 24, 3
SEARCHES = [
    ({}, ["Saffron", "The Blue Door", "Café Zed", "Lotus House", "Marigold", "Pico"]),
    ({"area": "north"}, ["Saffron", "The Blue Door", "Marigold"]),
    ({"area": "north", "food": "!Italian"}, ["Saffron", "Marigold"]),
    ({"price": "min"}, ["Café Zed", "Pico"]),
    ({"area": "south", "food": "Italian"}, ["Café Zed"]),
    ({"area": "centre", "food": "Mexican"}, []),
    ({"price": ">100"}, []),
]


@pytest.fixture(scope="module")
def corpus(cafes):
    turn = Turn("Cheap Indian?", "There are several, or one, or no.", {"food": "Indian", "price": "<20"})
    return replace(cafes, train=(*cafes.train[:6], Dialogue((turn,))))


@pytest.fixture(scope="module")
def rows(cafes):
    return {row[0]: set(row) for row in cafes.table.rows}


@pytest.fixture(scope="module")
def cell(rows):
    return re.compile("|".join(map(re.escape, sorted(set().union(*rows.values()) - {""}, key=len, reverse=True))))


def scramble(model, seed):
    rng = np.random.default_rng(seed)
    for weight in model.network.trainable_weights:
        weight.assign(rng.normal(0, (0.5, 1, 2)[seed % 3], weight.shape))


def decoded(tensor):
    return [item.decode() for item in tensor.numpy()]


@pytest.fixture(scope="module")
def sbcn_turns(corpus, rows):
    """A random tracker finds no rows, so most turns keep a given state, and may name a row by their first word."""
    model = SBCN.from_corpus(corpus, units=16, end_penalty=0)
    preprocessor, rng = model.preprocessor, random.Random(0)

    def turn(index, utterance, session, steered, names, wants):
        def stages(stage, inputs):
            outputs = model.stages()(stage, inputs)
            if stage != "track":
                return outputs
            first = tf.argmax(inputs["source_segments"] == preprocessor.layout.segments - 1, 1, tf.int32)
            name = tf.where(names, preprocessor.slot_values.size + first, VALUE_END)
            choices = tf.stack([tf.fill(tf.shape(name), SAME)] * len(preprocessor.state_slots) + [name], 1)
            choices = tf.pad(choices[..., None], [[0, 0], [0, 0], [0, VALUE_STEPS - 1]])
            return outputs | {
                "choices": tf.where(steered[:, None, None], choices, outputs["choices"]),
                "request_logits": tf.where(wants, 3.0, -3.0),
            }

        return model.turn(utterance, session, index, stages)

    flags, acts = tf.TensorSpec([None], tf.bool), (*preprocessor.columns.names, *ACTS)
    turn = preprocessor.traced(turn, TEXTS, TEXTS, flags, flags, tf.TensorSpec([None, len(acts)], tf.bool))
    turns = []
    for seed in range(SEEDS):
        scramble(model, seed)
        searches = rng.choices([*SEARCHES, None], k=CONVERSATIONS)
        states = [search[0] if search else {} for search in searches]
        session = write_session(
            {
                f"state {slot}": tf.constant([state.get(slot, "") for state in states])
                for slot in ("area", "food", "price")
            }
        )
        before = [""] * CONVERSATIONS
        for _ in range(TURNS):
            names = rng.choices(["", *rows], [30] + [1] * len(rows), k=CONVERSATIONS)
            wants = [{act for act in acts if rng.random() < 0.2} for _ in names]
            outputs = turn(
                model.index,
                tf.constant([f"{name} well, qwzx?" for name in names]),
                session,
                tf.constant([search is not None for search in searches]),
                tf.constant([bool(name) for name in names]),
                tf.constant([[act in wanted for act in acts] for wanted in wants]),
            )
            after = decoded(outputs["row"][:, preprocessor.name])
            fields = zip(decoded(outputs["response"]), searches, names, wants, before, after, strict=True)
            turns += [
                dict(zip(("reply", "search", "name", "wants", "before", "after"), f, strict=True)) for f in fields
            ]
            session, before = outputs["session"], after
    return preprocessor.vocabulary.words, turns


@pytest.fixture(scope="module")
def steered(sbcn_turns, cell):
    turns = [turn for turn in sbcn_turns[1] if turn["search"]]
    return [turn | {"values": cell.findall(turn["reply"]), "fitting": turn["search"][1]} for turn in turns]


@pytest.fixture(scope="module")
def irnet_turns(corpus, cell):
    model, rng = IRNet.from_corpus(corpus, units=16, transr=False), random.Random(0)
    turn = model.preprocessor.traced(
        lambda index, utterance, session: model.turn(utterance, session, index, model.stages()), TEXTS, TEXTS
    )
    turns, empty = [], model.preprocessor.index(Table())
    for seed in range(SEEDS):
        scramble(model, seed)
        session, heard, before = tf.constant([""] * CONVERSATIONS), [""] * CONVERSATIONS, [""] * CONVERSATIONS
        for _ in range(TURNS):
            lines = [
                f"well, {rng.choice(['qwzx', 'well', '', 'north', 'north Mexican', 'Pico', 'Café Zed'])}?"
                for _ in heard
            ]
            lines = lines if seed else ["well, qwzx?"] * CONVERSATIONS
            heard = [earlier + line for earlier, line in zip(heard, lines, strict=True)]
            outputs = turn(model.index if seed else empty, tf.constant(lines), session)
            session = outputs["session"]
            replies = decoded(outputs["response"])
            turns += [
                {"reply": reply, "values": cell.findall(reply), "heard": cell.findall(so_far), "has_table": seed > 0}
                | {"asked": cell.findall(line), "before": cell.findall(last), "opening": line == so_far}
                for reply, so_far, line, last in zip(replies, heard, lines, before, strict=True)
            ]
            before = replies
    return model.preprocessor.vocabulary.words, turns


@pytest.fixture(params=["sbcn_turns", "irnet_turns"])
def either(request):
    return request.getfixturevalue(request.param)


def test_a_reply_is_never_empty_and_shows_no_special_token(either):
    for turn in either[1]:
        assert turn["reply"].strip()
        assert not re.search(rf"_slot|[\x00-\x1f{SEPARATOR}]|  ", turn["reply"])


def test_no_phrase_repeats_in_a_loop(either):
    replies = [turn["reply"] for turn in either[1] if turn.get("search", True)]
    assert max(map(len, replies)) > 150
    assert [reply for reply in replies if re.search(r"( \S.*?)\1\1 ", f" {reply.casefold()} ")] == []


def test_all_but_whole_cells_is_the_training_replies_words_or_the_users(either, cell):
    words, turns = either
    known = {*words, *NUMBER_WORDS, *"23456", "well", "qwzx", "not", "listed", "name", "area", "food", "price", "phone"}
    for turn in turns:
        if turn.get("search", True):
            assert set(re.findall(r"\w+", cell.sub(" ", turn["reply"]).casefold())) <= known


def test_sbcn_gives_values_of_rows_that_fit_or_were_named(steered, rows):
    assert sum(bool(turn["values"]) for turn in steered) > 100
    for turn in steered:
        allowed = [turn["name"]] if turn["name"] else [*turn["fitting"], *filter(None, [turn["before"]])]
        echoes = () if allowed and turn["fitting"] else turn["search"][0].values()
        assert set(turn["values"]) <= set(echoes).union(*(rows[name] for name in allowed)), turn


def test_sbcn_states_only_the_true_count(steered, cell):
    counts = [
        (word, len(turn["fitting"]))
        for turn in steered
        for word in re.findall(
            rf"\b(?:\d+|several|{'|'.join(NUMBER_WORDS[2:])})\b", cell.sub("", turn["reply"]).lower()
        )
    ]
    assert len(counts) > 50
    assert all(count > 1 and word in (str(count), NUMBER_WORDS[count], "several") for word, count in counts)


def test_sbcn_gives_no_detail_under_anothers_name_and_invents_none(steered, rows):
    assert sum(len(rows.keys() & turn["values"]) > 1 for turn in steered) > 5
    for turn in steered:
        owner = next((value for value in turn["values"] if value in rows), None)
        for value in turn["values"]:
            owner = value if value in rows else owner
            if owner or (value.startswith("555") and "choices" not in turn["wants"]):
                assert value in rows[owner or turn["after"]], turn


def test_sbcn_talks_about_the_first_row_offered_until_the_user_moves_on(steered, rows):
    staying = [turn for turn in steered if turn["before"] and not turn["name"] and "another" not in turn["wants"]]
    assert len(staying) > 50
    assert [turn for turn in staying if turn["after"] != turn["before"]] == []
    for turn in steered:
        assert turn["after"] == next((value for value in turn["values"] if value in rows), turn["after"])


def test_irnet_gives_no_detail_under_anothers_name_unless_the_user_said_it(irnet_turns, rows):
    checked = 0
    for turn in irnet_turns[1]:
        owner = None
        for value in turn["values"]:
            owner = value if value in rows else owner
            if owner and value != owner and value not in turn["heard"]:
                assert value in rows[owner], turn
                checked += 1
    assert checked > 50


def test_irnet_offers_no_row_that_the_user_ruled_out(irnet_turns, rows):
    openings = [turn for turn in irnet_turns[1] if turn["opening"] and "north" in turn["asked"]]
    assert sum(bool(rows.keys() & turn["values"]) for turn in openings) > 3
    assert sum("Mexican" in turn["asked"] for turn in openings) > 10
    for turn in openings:
        assert "Mexican" not in turn["asked"] or "several" not in turn["reply"].lower()
        assert all(set(turn["asked"]) <= rows[name] for name in rows.keys() & turn["values"]), turn


def test_irnet_does_not_say_that_a_row_is_what_the_user_asked_for_when_it_is_not(irnet_turns, rows):
    checked = 0
    for turn in irnet_turns[1]:
        owner = None
        for value in turn["values"] if "north" in turn["asked"] else ():
            owner = value if value in rows else owner
            if owner and "north" not in rows[owner]:
                assert value != "north", turn
                checked += 1
    assert checked > 5


def test_irnet_gives_a_detail_under_no_name_of_the_row_talked_about(irnet_turns, rows):
    checked = 0
    for turn in irnet_turns[1]:
        topic = next((value for value in turn["asked"] or turn["before"] if value in rows), None)
        first = next((value for value in turn["values"] if value in rows or value.startswith("555")), "")
        if topic and first.startswith("555"):
            assert first in rows[topic], turn
            checked += 1
    assert checked > 5


def test_irnet_gives_no_value_from_an_empty_table(irnet_turns):
    assert {tuple(turn["values"]) for turn in irnet_turns[1] if not turn["has_table"]} == {()}
