import numpy as np

from tfdialog.models.irnet import practice

RECORDED = np.array([[10, 11, 500, 1]])


def advantages(*attempts):
    attempts = np.array([attempts])
    return practice.advantages(attempts, attempts >= 500, RECORDED).numpy()[0]


def test_an_advantage_is_the_gain_in_values_and_phrases_over_the_other_attempts():
    words, pairs, triples, _ = practice.PHRASE_GAINS
    same = 1 - practice.VALUE_COST + 3 * words + 2 * pairs + triples - 3 * practice.WORD_COST
    short = words - practice.WORD_COST
    np.testing.assert_allclose(
        advantages([10, 11, 500, 1], [10, 1, 0, 0]), np.array([1, -1]) * (same - short) / 2, 1e-5
    )


def test_a_wrong_value_is_worse_than_none_and_a_right_one_counts_once():
    none, wrong, right, twice = advantages([10, 1, 0, 0], [10, 501, 1, 0], [10, 500, 1, 0], [10, 500, 500, 1])
    assert wrong < none < twice < right


def test_one_long_list_does_not_outweigh_other_turns():
    assert np.abs(advantages([10, 11, 500] + [0] * 20, list(range(600, 623)))).max() == 1
