from functools import partial
from math import tanh

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tfdialog.layers import InputEncoder

INPUTS = np.float32([[[1], [2]]])
KEEP = np.array([[True, True]])


def test_one_way_encoder_reads_from_the_left(half_open):
    layer = InputEncoder(1, bidirectional=False)
    layer.build(INPUTS.shape)
    half_open(layer.gru, 1)
    states, last = layer(INPUTS, KEEP)
    first = tanh(1) / 2
    second = first / 2 + tanh(2) / 2
    assert_allclose(states, [[[first], [second]]], 1e-5)
    assert_allclose(last, [[second]], 1e-5)


def test_second_half_of_the_units_reads_from_the_right(half_open):
    layer = InputEncoder(2)
    layer.build(INPUTS.shape)
    half_open(layer.gru, [[[1]], [[-1]]])
    states, last = layer(INPUTS, KEEP)
    first = [tanh(1) / 2, tanh(-2) / 4 + tanh(-1) / 2]
    second = [tanh(1) / 4 + tanh(2) / 2, tanh(-2) / 2]
    assert_allclose(states, [[first, second]], 1e-5)
    assert_allclose(last, [second], 1e-5)


@pytest.mark.parametrize("bidirectional", [False, True])
def test_padding_and_neighbours_never_change_the_states(bidirectional, normal):
    layer, inputs, keep = InputEncoder(4, bidirectional), normal(2, 5, 3), np.arange(5) < [[5], [3]]
    states, last = layer(inputs, keep)
    alone, last_alone = layer(inputs[1:, :3], keep[1:, :3])
    assert_allclose(states[1:, :3], alone, atol=1e-5)
    assert_allclose(last[1:], last_alone, atol=1e-5)


@pytest.mark.parametrize("bidirectional", [False, True])
def test_config_shapes_precision_and_gradients(bidirectional, check_layer, normal):
    inputs = [normal(2, 3, 5), np.arange(3) < [[3], [2]]]
    check_layer(partial(InputEncoder, 4, bidirectional), inputs, [(2, 3, 4), (2, 4)])
