from math import log

import numpy as np
from numpy.testing import assert_allclose

from tfdialog.layers import WordCopyProbability


def test_slots_get_their_classifiers_probability_and_informed_values_get_one():
    requests, responses = np.float32([[0, log(3)]]), np.float32([[log(4), -log(4)]])
    probability = WordCopyProbability()(requests, responses, np.array([[True, False, True]]))
    assert_allclose(probability, [[1 / (1 + 1), 3 / (3 + 1), 4 / (4 + 1), 1 / (1 + 4), 1, 0, 1]], 1e-5)


def test_config_shapes_precision_and_gradients(check_layer, normal):
    check_layer(WordCopyProbability, [normal(2, 3), normal(2, 3), np.eye(2, dtype=bool)], [(2, 3 + 3 + 2)])
