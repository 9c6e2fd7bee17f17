from functools import partial
from math import tanh

import numpy as np
from numpy.testing import assert_allclose

from tfdialog.layers import SlotClassifier

# With W = 1, a query q attends to the memory (1, -1) as (e^q - e^-q) / (e^q + e^-q) = tanh(q).
MEMORY = np.float32([[[1], [-1]]])
KEEP = np.array([[True, True]])


def classifier(half_open, candidate):
    layer = SlotClassifier(1, query_size=len(candidate) - 2)
    layer.build()
    layer.attention.kernel.assign([[1]])
    half_open(layer.gru, candidate)
    layer.kernel.assign([[3]])
    return layer


def test_each_slot_attends_from_its_embedding_plus_its_state(half_open):
    slots, initial = np.float32([[[0.1], [-0.4]]]), np.float32([[[0.5], [0.2]]])
    logits, states = classifier(half_open, [[1], [2]])(slots, initial, MEMORY, KEEP)
    first = 0.5 / 2 + tanh(tanh(0.5 + 0.1) + 2 * 0.1) / 2
    second = 0.2 / 2 + tanh(tanh(0.2 - 0.4) + 2 * -0.4) / 2
    assert_allclose(states, [[[first], [second]]], 1e-5)
    assert_allclose(logits, [[3 * first, 3 * second]], 1e-5)


def test_query_result_enters_the_gru_and_bias_enters_the_attention(half_open):
    layer = classifier(half_open, [[1], [2], [7], [-0.6]])
    query, bias = np.float32([[[0, 1]]]), np.float32([[[0.3, -0.3]]])
    logits, _ = layer(np.float32([[[0.1]]]), np.float32([[[0.5]]]), MEMORY, KEEP, query, bias)
    state = 0.5 / 2 + tanh(tanh(0.5 + 0.1 + 0.3) + 2 * 0.1 + 7 * 0 - 0.6 * 1) / 2
    assert_allclose(logits, [[3 * state]], 1e-5)


def test_slots_share_their_weights_and_do_not_see_each_other(normal):
    layer, slots, initial = SlotClassifier(4), normal(2, 3, 4), normal(2, 3, 4)
    source = normal(2, 5, 4), np.ones((2, 5), bool)
    logits, _ = layer(slots, initial, *source)
    for slot in range(3):
        assert_allclose(layer(slots[:, [slot]], initial[:, [slot]], *source)[0][:, 0], logits[:, slot], atol=1e-5)


def test_padding_never_changes_the_logits(normal):
    layer, slots, initial, memory = SlotClassifier(4), normal(1, 3, 4), normal(1, 3, 4), normal(1, 5, 4)
    keep = np.arange(5) < [[3]]
    assert_allclose(layer(slots, initial, memory, keep)[0], layer(slots, initial, memory[:, :3], keep[:, :3])[0], 1e-4)


def test_config_shapes_precision_and_gradients(check_layer, normal):
    inputs = [normal(2, 3, 4), normal(2, 3, 4), normal(2, 6, 4), np.arange(6) < [[6], [2]], normal(2, 3, 5)]
    check_layer(partial(SlotClassifier, 4, query_size=5), inputs, [(2, 3), (2, 3, 4)])
