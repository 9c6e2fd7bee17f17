from functools import partial
from math import tanh

import numpy as np
from numpy.testing import assert_allclose

from tfdialog.layers import RoundEncoder


def test_both_directions_carry_their_state_into_the_next_round(half_open):
    layer = RoundEncoder(2)
    layer.build((1,))
    half_open(layer.lstm, 1)
    a, b, c, d = 0.1, 0.5, -1, 2
    states, last = layer(np.float32([[[a], [b], [c], [d]]]), np.int32([[1, 1, 2, 2]]))

    forward_a = tanh(a) / 2
    forward_b = forward_a / 2 + tanh(b) / 2
    forward_c = forward_b / 2 + tanh(c) / 2
    forward_d = forward_c / 2 + tanh(d) / 2
    backward_b = tanh(b) / 2
    backward_a = backward_b / 2 + tanh(a) / 2
    backward_d = backward_a / 2 + tanh(d) / 2
    backward_c = backward_d / 2 + tanh(c) / 2
    cells = [[forward_a, backward_a], [forward_b, backward_b], [forward_c, backward_c], [forward_d, backward_d]]
    assert_allclose(states[0], np.tanh(cells) / 2, atol=1e-6)
    assert_allclose(last[0], np.tanh([forward_d, backward_c]) / 2, atol=1e-6)


def test_a_later_round_never_changes_an_earlier_one(normal):
    layer, inputs, rounds = RoundEncoder(4), normal(1, 5, 3), np.int32([[1, 1, 1, 2, 2]])
    assert_allclose(layer(inputs, rounds)[0][:, :3], layer(inputs[:, :3], rounds[:, :3])[0], atol=1e-5)


def test_padding_and_neighbours_never_change_the_states(normal):
    layer, inputs, rounds = RoundEncoder(4), normal(2, 5, 3), np.int32([[1, 1, 2, 3, 3], [1, 2, 2, 0, 0]])
    states, last = layer(inputs, rounds)
    alone, last_alone = layer(inputs[1:, :3], rounds[1:, :3])
    assert_allclose(states[1:, :3], alone, atol=1e-5)
    assert_allclose(last[1:], last_alone, atol=1e-5)


def test_config_shapes_precision_and_gradients(check_layer, normal):
    check_layer(partial(RoundEncoder, 4), [normal(2, 3, 5), np.int32([[1, 2, 2], [1, 1, 0]])], [(2, 3, 4), (2, 4)])
