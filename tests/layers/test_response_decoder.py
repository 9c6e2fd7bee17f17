from functools import partial
from math import tanh

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tfdialog.layers import ResponseDecoder

INPUTS, INITIAL = np.float32([[[0.1], [-0.3]]]), np.float32([[0.5]])
both_forms = pytest.mark.parametrize("feed_attention", [False, True])


def by_hand(feed_attention):
    """A query q gets the context tanh(q) from the encoder's states (1, -1), and tanh(2 q) from the belief's."""
    layer = ResponseDecoder(1, vocabulary_size=3, copy_ids=[2, 0, 2], feed_attention=feed_attention)
    layer.build()
    layer.encoder_attention.kernel.assign([[1]])
    layer.belief_attention.kernel.assign([[2]])
    layer.generate_kernel.assign([[1, 2, 3]])
    layer.generate_bias.assign([0, 0.5, 0])
    layer.copy_kernel.assign([[2]])
    memory, keep = np.float32([[[1], [-1]]]), np.array([[True, True]])
    copyable, probability = np.float32([[[0.1], [0.2], [0.3]]]), np.float32([[1, 0, 0.25]])
    return layer, layer.prepare(memory, keep, memory, keep, copyable, probability)


def logits_of(h):
    """Token 0 is copyable with probability 0, token 1 is not copyable, and token 2 is copyable from two states."""
    return [1 * h, 2 * h + 0.5, 3 * h + 1 * tanh(2 * 0.1) * h + 0.25 * tanh(2 * 0.3) * h]


def random_source(normal):
    keep, belief_keep = np.arange(5) < [[5], [3]], np.arange(4) < [[4], [2]]
    return [normal(2, 5, 4), keep, normal(2, 4, 4), belief_keep, normal(2, 2, 4), np.float32([[1, 0.5], [0.2, 0.9]])]


def decode(layer, inputs, initial, *source, training=False):
    if not layer.built:
        layer.build()
    return layer(inputs, initial, layer.prepare(*source), training=training)


def test_fed_attention_comes_from_the_previous_state_and_enters_the_gru(half_open):
    layer, source = by_hand(feed_attention=True)
    half_open(layer.gru, [[1], [-0.5], [2]])
    first = 0.5 / 2 + tanh(tanh(0.5) - 0.5 * tanh(2 * 0.5) + 2 * 0.1) / 2
    second = first / 2 + tanh(tanh(first) - 0.5 * tanh(2 * first) + 2 * -0.3) / 2
    assert_allclose(layer(INPUTS, INITIAL, source), [[logits_of(first), logits_of(second)]], atol=1e-5)


def test_unfed_attention_comes_from_the_new_state_and_joins_the_output(half_open):
    layer, source = by_hand(feed_attention=False)
    half_open(layer.gru, [[2]])
    layer.join_kernel.assign([[3], [1], [-0.5]])
    first = 0.5 / 2 + tanh(2 * 0.1) / 2
    second = first / 2 + tanh(2 * -0.3) / 2
    expected = [logits_of(tanh(3 * h + tanh(h) - 0.5 * tanh(2 * h))) for h in (first, second)]
    assert_allclose(layer(INPUTS, INITIAL, source), [expected], atol=1e-5)


def test_a_new_decoder_prepares_its_source_before_its_first_call(normal):
    layer = ResponseDecoder(4, 6, [5, 3])
    assert layer(normal(2, 3, 4), normal(2, 4), layer.prepare(*random_source(normal))).shape == (2, 3, 6)


@both_forms
def test_steps_equal_one_call(feed_attention, normal):
    layer = ResponseDecoder(4, 6, [5, 3], feed_attention)
    inputs, state, source = normal(2, 3, 4), normal(2, 4), random_source(normal)
    logits = decode(layer, inputs, state, *source)
    for step in range(3):
        step_logits, state = layer.step(inputs[:, step], state, layer.prepare(*source))
        assert_allclose(step_logits, logits[:, step], atol=1e-5)


@both_forms
def test_padding_and_neighbours_never_change_the_logits(feed_attention, normal):
    layer = ResponseDecoder(4, 6, [5, 3], feed_attention)
    inputs, initial, source = normal(2, 3, 4), normal(2, 4), random_source(normal)
    trimmed = [part[1:, :length] for part, length in zip(source, [3, 3, 2, 2, 2, 2], strict=True)]
    alone = decode(layer, inputs[1:, :2], initial[1:], *trimmed)
    assert_allclose(decode(layer, inputs, initial, *source)[1:, :2], alone, atol=1e-5)


def test_dropout_acts_in_training_only(normal):
    layer, inputs = ResponseDecoder(4, 6, [5, 3], dropout=0.5), [normal(2, 1, 4), normal(2, 4), *random_source(normal)]
    assert_allclose(decode(layer, *inputs), decode(layer, *inputs))
    assert not np.allclose(decode(layer, *inputs, training=True), decode(layer, *inputs))


@both_forms
def test_config_shapes_precision_and_gradients(feed_attention, check_layer, normal):
    make = partial(ResponseDecoder, 4, 6, [5, 3], feed_attention, dropout=0.1)
    check_layer(make, [normal(2, 3, 4), normal(2, 4), *random_source(normal)], [(2, 3, 6)], decode)
