import numpy as np

from tfdialog.layers.flags import has, pack, spread


def test_flags_are_packed_and_read_by_their_numbers():
    packed = pack({0: np.array([True, False]), 2: np.array([True, True])})
    np.testing.assert_array_equal(packed, [5, 4])
    np.testing.assert_array_equal(has(packed, 0), [True, False])
    np.testing.assert_array_equal(spread(packed, range(3), "float32"), [[1, 0, 1], [0, 0, 1]])
