import numpy as np

from tfdialog.layers import MatchCount


def test_counts_from_four_up_share_the_last_place():
    assert MatchCount()(np.int32([0, 1, 2, 3, 4, 5, 1_000_000])).numpy().tolist() == [
        [1, 0, 0, 0, 0],
        [0, 1, 0, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 0, 1, 0],
        [0, 0, 0, 0, 1],
        [0, 0, 0, 0, 1],
        [0, 0, 0, 0, 1],
    ]


def test_config_shapes_and_precision(check_layer):
    check_layer(MatchCount, [np.int32([0, 9])], [(2, 5)])
