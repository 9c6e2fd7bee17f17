import numpy as np
import pytest

from tfdialog.models.records import Records

COUNT, BATCH = 203, 8


def ids(number, most):
    return [number + 1] * (number % most) + [0] * (most - number % most)


def batch(numbers):
    source = np.array([ids(number, 23) for number in numbers])
    return {
        "turn_weight": np.ones(len(numbers), "int32"),
        "turn_number": np.array(numbers),
        "source_ids": source,
        "source_flags": source[..., None] * [1, -1],
        "reply_ids": np.array([ids(number, 5) for number in numbers]),
        "session": np.full(len(numbers), b"text"),
    }


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    return Records([batch(range(150)), batch(range(150, COUNT))], tmp_path_factory.mktemp("records"))


def order(dataset):
    return [n for rows in dataset.as_numpy_iterator() for n in rows["turn_number"][rows["turn_weight"] > 0].tolist()]


def test_an_epoch_has_every_example_once_in_full_batches(records):
    batches = list(records.dataset(BATCH).as_numpy_iterator())
    assert (len(records), len(batches)) == (COUNT, records.steps(BATCH))
    seen = []
    for rows in batches:
        assert {name: len(array) for name, array in rows.items()} == dict.fromkeys(
            batch([0]).keys() - {"session"}, BATCH
        )
        real = rows["turn_weight"] > 0
        seen += rows["turn_number"][real].tolist()
        for name, expected in batch(rows["turn_number"][real]).items():
            if name.startswith(("source", "reply")):
                width = rows[name].shape[1]
                np.testing.assert_array_equal(rows[name][real], expected[:, :width])
                assert not expected[:, width:].any()
                assert not rows[name][~real].any()
    assert sorted(seen) == list(range(COUNT))


def test_each_pass_has_a_new_order(records):
    dataset = records.dataset(BATCH)
    assert order(dataset) != order(dataset)


def test_training_can_go_on_from_any_epoch_in_the_same_order(records):
    whole = order(records.dataset(BATCH, 1, range(3)))
    assert order(records.dataset(BATCH, 1, range(1, 3))) == whole[COUNT:]
    assert whole[:COUNT] != whole[COUNT : 2 * COUNT]
    assert whole[:COUNT] != order(records.dataset(BATCH, 2, range(1)))


def test_half_precision_vectors_come_back_exactly(tmp_path):
    written = batch(range(1, 9))
    written["source_vectors"] = (written["source_ids"][..., None] * [0.1, -2, 3.5, 700]).astype("float16")
    (rows,) = Records([written], tmp_path).dataset(BATCH).as_numpy_iterator()
    np.testing.assert_array_equal(rows["source_vectors"], written["source_vectors"][rows["turn_number"] - 1, :8])
