from functools import partial
from math import exp, tanh

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tfdialog.layers import GRU, LSTM


def sigmoid(x):
    return 1 / (1 + exp(-x))


def test_gru_step_blends_the_state_with_a_candidate():
    layer = GRU(1)
    layer.build((1,))
    layer.set_weights([np.float32([[1, 2, 3]]), np.float32([[4, -5, -6]]), np.float32([[0.1, 0.2, 0.3]])])
    x, h = 0.2, -0.1
    update = sigmoid(1 * x + 4 * h + 0.1)
    reset = sigmoid(2 * x - 5 * h + 0.2)
    candidate = tanh(3 * x + 0.3 + reset * -6 * h)
    assert_allclose(layer.step(np.float32([[x]]), np.float32([[h]])), [[update * h + (1 - update) * candidate]], 1e-5)


def test_lstm_step_returns_the_output_beside_the_cell():
    layer = LSTM(1)
    layer.build((1,))
    layer.set_weights([np.float32([[1, 2, 3, 4]]), np.float32([[5, 6, -7, 8]]), np.float32([[0.1, 0.2, 0.3, 0.4]])])
    x, h, c = 0.2, -0.1, 0.7
    write, keep, read = sigmoid(1 * x + 5 * h + 0.1), sigmoid(2 * x + 6 * h + 0.2), sigmoid(4 * x + 8 * h + 0.4)
    cell = keep * c + write * tanh(3 * x - 7 * h + 0.3)
    assert_allclose(layer.step(np.float32([[x]]), np.float32([[h, c]])), [[read * tanh(cell), cell]], 1e-5)


@pytest.mark.parametrize("kind", [GRU, LSTM])
def test_steps_equal_one_call(kind, normal):
    layer = kind(4)
    inputs, state = normal(2, 3, 5), normal(2, layer.state_size)
    outputs = layer(inputs, state)
    for step in range(3):
        state = layer.step(inputs[:, step], state)
        assert_allclose(layer.output_of(state), outputs[:, step], atol=1e-5)


@pytest.mark.parametrize("kind", [GRU, LSTM])
def test_lanes_equal_separate_layers(kind, normal):
    both, single, inputs = kind(4, lanes=2), kind(4), normal(2, 3, 2, 5)
    outputs = both(inputs)
    single.build((5,))
    for lane in range(2):
        single.set_weights([weight[lane] for weight in both.get_weights()])
        assert_allclose(outputs[lane], single(inputs[lane]), atol=1e-5)


@pytest.mark.parametrize("kind", [GRU, LSTM])
def test_config_shapes_precision_and_gradients(kind, check_layer, normal):
    check_layer(partial(kind, 4, lanes=2), [normal(2, 3, 2, 5)], [(2, 3, 2, 4)])
