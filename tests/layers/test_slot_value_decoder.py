from functools import partial
from math import tanh

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tfdialog.layers import SlotValueDecoder

# With W = 1, a query q attends to the memory (1, -1) as (e^q - e^-q) / (e^q + e^-q) = tanh(q).
MEMORY = np.float32([[[1], [-1]]])
KEEP = np.array([[True, True]])


@pytest.fixture
def decoder(half_open):
    layer = SlotValueDecoder(1, vocabulary_size=2)
    layer.build()
    layer.attention.kernel.assign([[1]])
    half_open(layer.gru, [[1], [2]])
    layer.generate_kernel.assign([[3, -4]])
    layer.copy_kernel.assign([[0.5]])
    return layer


def test_logits_are_generation_scores_then_copy_scores(decoder):
    logits, states = decoder(np.float32([[[[0.1], [-0.3]]]]), np.float32([[0.5]]), MEMORY, KEEP)
    first = 0.5 / 2 + tanh(tanh(0.5) + 2 * 0.1) / 2
    second = first / 2 + tanh(tanh(first) + 2 * -0.3) / 2
    assert_allclose(states[0, 0], [[first], [second]], 1e-5)
    assert_allclose(logits[0, 0], [[3 * h, -4 * h, tanh(0.5) * h, tanh(-0.5) * h] for h in (first, second)], 1e-5)


def test_bias_draws_both_attention_and_copying(decoder):
    logits, _ = decoder(np.float32([[[[0.1]]]]), np.float32([[0.5]]), MEMORY, KEEP, np.float32([[[1, -1]]]))
    h = 0.5 / 2 + tanh(tanh(0.5 + 1) + 2 * 0.1) / 2
    assert_allclose(logits[0, 0, 0], [3 * h, -4 * h, tanh(0.5) * h + 1, tanh(-0.5) * h - 1], 1e-5)


def test_slots_share_their_weights_and_do_not_see_each_other(normal):
    layer, inputs = SlotValueDecoder(4, 6), normal(2, 3, 2, 4)
    source = normal(2, 4), normal(2, 5, 4), np.ones((2, 5), bool)
    logits, _ = layer(inputs, *source)
    for slot in range(3):
        assert_allclose(layer(inputs[:, [slot]], *source)[0][:, 0], logits[:, slot], atol=1e-5)
    assert not np.allclose(logits[:, 0], logits[:, 1], atol=1e-2)


def test_padding_is_never_copied_and_changes_nothing_else(normal):
    layer, inputs, initial, memory = SlotValueDecoder(4, 6), normal(1, 2, 2, 4), normal(1, 4), normal(1, 5, 4)
    keep = np.arange(5) < [[3]]
    logits, _ = layer(inputs, initial, memory, keep)
    assert_allclose(logits[..., : 6 + 3], layer(inputs, initial, memory[:, :3], keep[:, :3])[0], atol=1e-5)
    assert not np.exp(logits[..., 6 + 3 :]).any()


def test_steps_equal_one_call(normal):
    layer, inputs, initial = SlotValueDecoder(4, 6), normal(2, 2, 3, 4), normal(2, 4)
    source = normal(2, 5, 4), np.ones((2, 5), bool), normal(2, 2, 5)
    logits, _ = layer(inputs, initial, *source)
    state = np.stack([initial, initial], 1)
    for step in range(3):
        step_logits, state = layer.step(inputs[:, :, step], state, layer.prepare(*source))
        assert_allclose(step_logits, logits[:, :, step], atol=1e-5)


def test_config_shapes_precision_and_gradients(check_layer, normal):
    inputs = [normal(2, 3, 2, 4), normal(2, 4), normal(2, 5, 4), np.arange(5) < [[5], [2]], normal(2, 3, 5)]
    check_layer(partial(SlotValueDecoder, 4, 6), inputs, [(2, 3, 2, 6 + 5), (2, 3, 2, 4)])
