import sys

import keras
import numpy as np
import pytest
import tensorflow as tf

from tfdialog import SBCN, Dialogue, InputError, IRNet, Servable, export
from tfdialog.decoding.beam import beam_search
from tfdialog.decoding.greedy import END, MAX_REPLY, Decoder, greedy

A, B, C, D = 3, 4, 5, 6
# After each token, the next one's probability. A is the likelier start, but B END (.4) beats A C END (.6 * .55).
CHANCES = {0: {A: 0.6, B: 0.4}, A: {C: 0.55, D: 0.45}, B: {END: 1}, C: {END: 1}, D: {END: 1}}
LARGE = 2**31 - 101  # float32 cannot hold it


def chain(context):
    """Decodes by CHANCES, with A and B swapped where `swap` says. The note is LARGE plus the token."""
    table = np.log([[CHANCES.get(token, {}).get(after, 1e-9) for after in range(7)] for token in range(7)])
    table, swapped = tf.constant(table, tf.float32), tf.constant([0, 1, 2, B, A, C, D])

    def predict(state):
        token = state["note"] - LARGE
        return tf.where(
            state["swap"][:, None],
            tf.gather(tf.gather(table, tf.gather(swapped, token)), swapped, axis=1),
            tf.gather(table, token),
        ), state

    def accept(state, token):
        return state | {"note": state["base"] + token}

    base = tf.fill(tf.shape(context["swap"]), LARGE)
    return Decoder({"note": base, "base": base, "swap": context["swap"]}, predict, accept)


def tokens(ids):
    return [row[row > 0].tolist() for row in ids.numpy()]


def test_it_finds_each_conversations_likeliest_reply_where_greedy_does_not():
    pytest.importorskip("official")
    context = {"swap": tf.constant([False, True])}
    assert tokens(greedy(chain(context)).ids) == [[A, C, END], [B, C, END]]
    found = beam_search(2)(chain, context)
    assert found.ids.shape == (2, MAX_REPLY)
    assert tokens(found.ids) == [[B, END], [A, END]]
    assert tokens(found.notes) == [[LARGE + B, LARGE + END], [LARGE + A, LARGE + END]]


def openings(model, corpus, beam):
    firsts = [Dialogue(dialogue.turns[:1]) for dialogue in corpus.dev]
    return [first.response for (first,) in model.replay(firsts, beam=beam).predictions]


def test_an_untrained_sbcns_replies_give_way_to_the_written_ones_however_they_are_searched_for(cafes):
    pytest.importorskip("official")
    keras.utils.set_random_seed(0)
    model = SBCN.from_corpus(cafes, units=16)
    assert openings(model, cafes, 3) == openings(model, cafes, 1)


def test_an_export_with_a_beam_answers_as_replay_does(cafes, tmp_path):
    pytest.importorskip("official")
    keras.utils.set_random_seed(0)
    model = IRNet.from_corpus(cafes, units=16, transr=False)
    searched = openings(model, cafes, 3)
    assert all(searched) and searched != openings(model, cafes, 1)
    assistant = Servable(export(model, tmp_path, beam=3), warm_up=False)
    assert [assistant.reply(dialogue.turns[0].user).response for dialogue in cafes.dev] == searched


def test_without_the_extra_the_error_names_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "official.nlp.modeling.ops.beam_search", None)
    with pytest.raises(InputError, match=r"Beam search needs .*pip install '\.\[garden\]'"):
        beam_search(2)
