from math import log

import numpy as np
from numpy.testing import assert_allclose

from tfdialog.layers import tensors


def test_select_takes_each_examples_own_places():
    values = np.float32([[10, 11, 12], [20, 21, 22]])
    assert_allclose(tensors.select(values, np.int32([[2, 0], [1, 1]])), [[12, 10], [21, 21]])


def test_marginal_loss_sums_the_right_choices_and_is_zero_without_one():
    logits, right = np.log(np.float32([[1, 2, 5], [1, 2, 5]])), np.array([[1, 1, 0], [0, 0, 0]], bool)
    assert_allclose(tensors.marginal_loss(logits, right), [-log((1 + 2) / 8), 0], 1e-5)


def test_token_loss_is_zero_for_padding():
    logits = np.log(np.float32([[1, 2, 5], [1, 2, 5]]))
    assert_allclose(tensors.token_loss(logits, np.int32([2, 0])), [-log(5 / 8), 0], 1e-5)


def test_binary_loss_is_the_cross_entropy_and_finite_for_large_logits():
    loss = tensors.binary_loss(np.float32([log(3), log(3), 500]), np.array([True, False, False]))
    assert_allclose(loss, [-log(3 / 4), -log(1 / 4), 500], 1e-5)
