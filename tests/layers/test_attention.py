from functools import partial
from math import log

import numpy as np
from numpy.testing import assert_allclose

from tfdialog.layers import Attention

MEMORY = np.float32([[[1, 4], [0, 8]]])
KEEP = np.array([[True, True]])


def attention():
    """W h = (0, h[0]), so the keys of MEMORY are (0, 1) and (0, 0)."""
    layer = Attention(2)
    layer.build()
    layer.kernel.assign([[0, 1], [0, 0]])
    return layer


def test_context_is_the_memory_weighted_by_the_softmax_of_the_scores():
    context = attention()(np.float32([[[5, log(3)], [5, 0]]]), MEMORY, KEEP)
    three_to_one = [3 / 4 * 1 + 1 / 4 * 0, 3 / 4 * 4 + 1 / 4 * 8]
    even = [(1 + 0) / 2, (4 + 8) / 2]
    assert_allclose(context, [[three_to_one, even]], atol=1e-5)


def test_bias_is_added_to_the_scores():
    layer = attention()
    memory = layer.prepare(MEMORY, KEEP, bias=np.float32([[[0, log(6)]]]))
    three_to_six = [3 / 9 * 1, 3 / 9 * 4 + 6 / 9 * 8]
    assert_allclose(layer.read(np.float32([[[0, log(3)]]]), memory), [[three_to_six]], atol=1e-5)


def test_padding_never_changes_the_context(normal):
    layer, queries, memory = Attention(4), normal(1, 2, 4), normal(1, 5, 4)
    keep = np.array([[True, False, True, True, False]])
    assert_allclose(layer(queries, memory, keep), layer(queries, memory[keep][None], keep[keep][None]), atol=1e-5)


def test_config_shapes_precision_and_gradients(check_layer, normal):
    check_layer(partial(Attention, 4), [normal(2, 3, 4), normal(2, 5, 4), np.arange(5) < [[5], [2]]], [(2, 3, 4)])
