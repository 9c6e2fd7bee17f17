from functools import partial
from math import sqrt

import keras
import numpy as np
import pytest
from numpy.testing import assert_allclose

from tfdialog.layers import TransR


def test_distance_is_measured_in_the_relations_own_space():
    model = TransR(entities=2, relations=2, units=2)
    model.entity_vectors.assign([[3, 4], [0, 2]])  # at length 1: (0.6, 0.8) and (0, 1)
    model.relation_vectors.assign([[-0.6, 0.2], [1, 2]])
    model.projections.assign([[1, 0, 0, 5], [0, 1, 10, 0]])  # M_0 is the identity; M_1 (x, y) = (10 y, 5 x)
    expected = [
        sqrt((0.6 - 0.6 - 0) ** 2 + (0.8 + 0.2 - 1) ** 2),
        sqrt((0 - 0.6 - 0.6) ** 2 + (1 + 0.2 - 0.8) ** 2),
        sqrt((10 * 0.8 + 1 - 10 * 1) ** 2 + (5 * 0.6 + 2 - 5 * 0) ** 2),
    ]
    assert_allclose(model(np.int32([[0, 0, 1], [1, 0, 0], [0, 1, 1]])), expected, atol=1e-3)


def test_margin_loss_counts_only_the_negatives_inside_the_margin():
    loss = TransR(2, 1, 2, margin=2).margin_loss(np.float32([1, 0.5]), np.float32([[0.5, 2, 9], [2.5, 3, 1]]))
    first = (2 + 1 - 0.5) + (2 + 1 - 2) + 0
    second = 0 + 0 + (2 + 0.5 - 1)
    assert float(loss) == pytest.approx((first + second) / 2)


def test_training_sets_each_triple_against_three_with_a_new_head_or_tail(monkeypatch):
    model, triples = TransR(entities=10_000, relations=2, units=2), np.int32([[n, n % 2, n + 50] for n in range(20)])
    distance, measured = model.distance, []
    monkeypatch.setattr(model, "distance", lambda triples: measured.append(triples) or distance(triples))
    true = model(triples, training=True).numpy()

    changed = measured[-1].numpy().reshape(20, 3, 3) != triples[:, None]
    assert {tuple(row) for row in changed.reshape(-1, 3)} == {(True, False, False), (False, False, True)}
    corrupted = distance(measured[-1]).numpy().reshape(20, 3)
    assert_allclose(model.losses, [np.maximum(1 + true[:, None] - corrupted, 0).sum() / 20], 1e-5)


def test_no_loss_is_added_outside_training():
    model = TransR(3, 1, 2)
    model(np.int32([[0, 0, 1]]))
    assert model.losses == []


def test_start_from_keeps_the_main_directions_at_length_one():
    model = TransR(entities=4, relations=2, units=2)
    # Around their mean of 7, the vectors spread most along the third axis, then the first, and least along the second.
    entities = 7 + np.float32([[3, 0, 4], [-3, 0, -4], [3, 0, -4], [-3, 0, 4]])
    model.start_from(entities, 7 + np.float32([[0, 0, 2], [0, 0, -2]]))
    signs = np.sign(model.entity_vectors.numpy()[0])  # a main direction may point either way
    assert_allclose(model.entity_vectors.numpy() * signs, np.divide([[4, 3], [-4, -3], [-4, 3], [4, -3]], 5), atol=1e-5)
    assert_allclose(model.relation_vectors.numpy() * signs, [[1, 0], [-1, 0]], atol=1e-5)


def test_start_from_pads_vectors_narrower_than_the_units():
    model = TransR(entities=2, relations=1, units=3)
    model.start_from(np.float32([[1], [5]]), np.float32([[3]]))
    assert_allclose(np.abs(model.entity_vectors.numpy()), [[1, 0, 0], [1, 0, 0]], atol=1e-5)
    assert_allclose(model.relation_vectors.numpy(), [[0, 0, 0]], atol=1e-5)


def test_fit_alone_brings_each_head_nearest_to_its_true_tail():
    triples = np.int32([[0, 0, 3], [1, 0, 4], [2, 0, 5], [0, 1, 4], [1, 1, 5], [2, 1, 3]])
    model = TransR(entities=6, relations=2, units=8)
    model.compile(keras.optimizers.Adam(0.03), jit_compile=False)
    model.fit(np.tile(triples, (600, 1)), batch_size=24, verbose=0)
    candidates = np.int32([[head, relation, tail] for head, relation, _ in triples for tail in range(6)])
    assert model(candidates).numpy().reshape(6, 6).argmin(1).tolist() == triples[:, 2].tolist()


def test_config_shapes_precision_and_gradients(check_layer):
    check_layer(partial(TransR, 5, 2, 4, margin=2.0, negatives=5), [np.int32([[0, 0, 1], [2, 1, 4]])], [(2,)])
