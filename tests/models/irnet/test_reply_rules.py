"""What a reply must be holds by construction, so it is checked on networks with large random weights."""

import random
import re
from dataclasses import replace

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.table import Table
from tfdialog.models.irnet.model import IRNet
from tfdialog.models.preprocessor import TEXTS
from tfdialog.text.tokens import SEPARATOR

SEEDS, CONVERSATIONS, TURNS = 10, 24, 3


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
def turns(corpus, cell):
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


def test_a_reply_is_never_empty_and_shows_no_special_token(turns):
    for turn in turns[1]:
        assert turn["reply"].strip()
        assert not re.search(rf"_slot|[\x00-\x1f{SEPARATOR}]|  ", turn["reply"])


def test_no_phrase_repeats_in_a_loop(turns):
    replies = [turn["reply"] for turn in turns[1]]
    assert max(map(len, replies)) > 150
    assert [reply for reply in replies if re.search(r"( \S.*?)\1\1 ", f" {reply.casefold()} ")] == []


def test_all_but_whole_cells_is_the_training_replies_words_or_the_users(turns, cell):
    words, replies = turns
    known = {*words, "well", "qwzx", "not", "listed"}
    for turn in replies:
        assert set(re.findall(r"\w+", cell.sub(" ", turn["reply"]).casefold())) <= known


def test_it_gives_no_detail_under_anothers_name_unless_the_user_said_it(turns, rows):
    checked = 0
    for turn in turns[1]:
        owner = None
        for value in turn["values"]:
            owner = value if value in rows else owner
            if owner and value != owner and value not in turn["heard"]:
                assert value in rows[owner], turn
                checked += 1
    assert checked > 50


def test_it_offers_no_row_that_the_user_ruled_out(turns, rows):
    openings = [turn for turn in turns[1] if turn["opening"] and "north" in turn["asked"]]
    assert sum(bool(rows.keys() & turn["values"]) for turn in openings) > 3
    assert sum("Mexican" in turn["asked"] for turn in openings) > 10
    for turn in openings:
        assert "Mexican" not in turn["asked"] or "several" not in turn["reply"].lower()
        assert all(set(turn["asked"]) <= rows[name] for name in rows.keys() & turn["values"]), turn


def test_it_does_not_say_that_a_row_is_what_the_user_asked_for_when_it_is_not(turns, rows):
    checked = 0
    for turn in turns[1]:
        owner = None
        for value in turn["values"] if "north" in turn["asked"] else ():
            owner = value if value in rows else owner
            if owner and "north" not in rows[owner]:
                assert value != "north", turn
                checked += 1
    assert checked > 5


def test_it_gives_a_detail_under_no_name_of_the_row_talked_about(turns, rows):
    checked = 0
    for turn in turns[1]:
        topic = next((value for value in turn["asked"] or turn["before"] if value in rows), None)
        first = next((value for value in turn["values"] if value in rows or value.startswith("555")), "")
        if topic and first.startswith("555"):
            assert first in rows[topic], turn
            checked += 1
    assert checked > 5


def test_it_gives_no_value_from_an_empty_table(turns):
    assert {tuple(turn["values"]) for turn in turns[1] if not turn["has_table"]} == {()}
