from functools import partial
from math import tanh

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tfdialog.layers import HierarchicalDecoder

both_forms = pytest.mark.parametrize("separate", [True, False])


def decoder(**options):
    layer = HierarchicalDecoder(1, vocabulary_size=2, **options)
    layer.build()
    return layer


def test_both_lstms_start_from_the_same_cell_with_their_own_weights(half_open):
    layer = decoder()
    half_open(layer.lstm, [[[1]], [[-2]]])
    coarse, fine = layer(np.float32([[[0.3]]]), np.float32([[0.8]]))
    assert_allclose(layer.start(np.float32([[0.8]])), [[[tanh(0.8), 0.8], [tanh(0.8), 0.8]]], 1e-5)
    assert_allclose(coarse, [[[tanh(0.8 / 2 + tanh(1 * 0.3) / 2) / 2]]], 1e-5)
    assert_allclose(fine, [[[tanh(0.8 / 2 + tanh(-2 * 0.3) / 2) / 2]]], 1e-5)


def test_one_lstm_does_both_jobs_when_not_separate(half_open):
    layer = decoder(separate=False)
    half_open(layer.lstm, 1)
    output = [[[tanh(0.8 / 2 + tanh(0.3) / 2) / 2]]]
    assert_allclose(layer(np.float32([[[0.3]]]), np.float32([[0.8]])), [output, output], 1e-5)


def test_word_logits_come_from_the_coarse_output_and_the_contexts():
    layer = decoder(contexts=2)
    layer.coarse_kernel.assign([[1], [2], [3]])
    layer.word_kernel.assign([[4, -5]])
    layer.word_bias.assign([0, 1])
    hidden = tanh(1 * 0.5 + 2 * 0.2 + 3 * -0.1)
    logits = layer.words(np.float32([[[0.5]]]), np.float32([[[0.2, -0.1]]]))
    assert_allclose(logits, [[[4 * hidden, -5 * hidden + 1]]], 1e-5)


def test_memory_query_comes_from_the_fine_output_the_context_and_the_intention():
    layer = decoder()
    layer.fine_kernel.assign([[1], [10], [100]])
    query = layer.query(np.float32([[[2]]]), np.float32([[[3]]]), np.float32([[[4]]]))
    assert_allclose(query, [[[1 * 2 + 10 * 3 + 100 * 4]]])


def test_dropout_acts_in_training_only(normal):
    layer, inputs = decoder(dropout=0.5), (normal(2, 3, 1), normal(2, 3, 1))
    assert_allclose(layer.words(*inputs), layer.words(*inputs))
    assert not np.allclose(layer.words(*inputs, training=True), layer.words(*inputs))


@both_forms
def test_steps_equal_one_call(separate, normal):
    layer, inputs, initial = HierarchicalDecoder(4, 6, separate=separate), normal(3, 3, 4), normal(3, 4)
    coarse, fine = layer(inputs, initial)
    state = layer.start(initial)
    for step in range(3):
        step_coarse, step_fine, state = layer.step(inputs[:, step], state)
        assert_allclose(step_coarse, coarse[:, step : step + 1], atol=1e-5)
        assert_allclose(step_fine, fine[:, step : step + 1], atol=1e-5)


@both_forms
def test_config_shapes_precision_and_gradients(separate, check_layer, normal):
    def decode(layer, inputs, initial, context, intention):
        coarse, fine = layer(inputs, initial)
        return layer.words(coarse, context), layer.query(fine, context, intention)

    make = partial(HierarchicalDecoder, 4, 6, contexts=2, separate=separate, dropout=0.1)
    inputs = [normal(2, 3, 4), normal(2, 4), normal(2, 3, 8), normal(2, 3, 4)]
    check_layer(make, inputs, [(2, 3, 6), (2, 3, 4)], decode)
