from functools import partial
from math import log, tanh

import numpy as np
from numpy.testing import assert_allclose

from tfdialog.layers import MemoryNetwork


def network(*kernels):
    layer = MemoryNetwork(len(kernels[0]), hops=len(kernels) - 1)
    layer.build()
    layer.set_weights([np.float32(kernel) for kernel in kernels])
    return layer


def test_a_hop_scores_with_one_embedding_and_reads_with_the_next():
    layer = network([[0, 1], [0, 0]], [[4, 0], [8, 12]])  # for this memory, each place's embedding is a row
    read, scores = layer(np.float32([[[5, log(3)]]]), np.float32([[[1, 0], [0, 1]]]), np.array([[True, True]]))
    assert_allclose(scores, [[[log(3), 0]]], atol=1e-5)
    assert_allclose(read, [[[5 + 3 / 4 * 4 + 1 / 4 * 8, log(3) + 3 / 4 * 0 + 1 / 4 * 12]]], 1e-5)


def test_each_hop_scores_with_the_embedding_that_the_hop_before_read():
    layer = network([[1]], [[2]], [[0.5]], [[3]])
    read, scores = layer(np.float32([[[0.1]]]), np.float32([[[1], [-1]]]), np.array([[True, True]]))
    # Scores (s, -s) read the memory (1, -1) as (e^s - e^-s) / (e^s + e^-s) = tanh(s).
    second = 0.1 + 2 * tanh(1 * 0.1)
    third = second + 0.5 * tanh(2 * second)
    assert_allclose(scores, [[[0.5 * third, -0.5 * third]]], 1e-5)
    assert_allclose(read, [[[third + 3 * tanh(0.5 * third)]]], 1e-5)


def test_global_pointer_multiplies_each_probability_even_for_a_negative_score():
    pointer = np.float32([[log(3), -log(3)]])  # G = 3/4 and 1/4
    memory, keep = np.float32([[[1], [-1]]]), np.array([[True, True]])
    read, scores = network([[1]], [[1]])(np.float32([[[log(2)]]]), memory, keep, pointer)
    first, second = 2 * 3 / 4, 1 / 2 * 1 / 4
    assert_allclose(np.exp(scores), [[[first, second]]], 1e-5)
    assert_allclose(read, [[[log(2) + (first - second) / (first + second)]]], 1e-5)


def test_padding_is_never_pointed_to_and_changes_nothing_else(normal):
    layer, queries, memory, pointer = MemoryNetwork(4), normal(1, 2, 4), normal(1, 5, 4), normal(1, 5)
    keep = np.array([[True, False, True, True, False]])
    read, scores = layer(queries, memory, keep, pointer)
    read_alone, scores_alone = layer(queries, memory[keep][None], keep[keep][None], pointer[keep][None])
    assert_allclose(read, read_alone, atol=1e-5)
    assert_allclose(scores.numpy()[..., keep[0]], scores_alone, atol=1e-5)
    assert not np.exp(scores.numpy()[..., ~keep[0]]).any()


def test_config_shapes_precision_and_gradients(check_layer, normal):
    inputs = [normal(2, 3, 4), normal(2, 5, 4), np.arange(5) < [[5], [2]], normal(2, 5)]
    check_layer(partial(MemoryNetwork, 4, hops=2), inputs, [(2, 3, 4), (2, 3, 5)])
