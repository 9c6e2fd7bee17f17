import math
import random

import pytest
from nltk.translate.bleu_score import corpus_bleu

from tfdialog.evaluation.overlap import Tally, bleu, rouge


def test_tally_adds_up_sets_before_dividing():
    tally = Tally.of([({"a", "b"}, {"a"}), ({"c"}, {"c", "d", "e"})])
    assert (tally.precision, tally.recall, tally.f1) == (2 / 3, 2 / 4, 4 / 7)


def test_bleu_multiplies_precisions_and_penalises_a_short_reply():
    expected = (4 / 5 * 3 / 4 * 2 / 3 * 1 / 2) ** 0.25 * math.exp(1 - 6 / 5)
    assert bleu([(list("abcdx"), list("abcdef"))]) == pytest.approx(expected)


def test_bleu_credits_a_repeated_word_only_as_often_as_the_reference_has_it():
    assert bleu([(list("abcdaa"), list("abcd"))]) == pytest.approx((4 / 6 * 3 / 5 * 2 / 4 * 1 / 3) ** 0.25)


def test_bleu_is_nltks_when_short_replies_are_charged_one_ngram():
    rng = random.Random(0)
    pairs = [tuple(rng.choices("abc", k=rng.randint(1, 9)) for _ in range(2)) for _ in range(60)]
    expected = corpus_bleu([[reference] for _, reference in pairs], [reply for reply, _ in pairs])
    assert bleu(pairs, least_ngrams=1) == pytest.approx(expected)
    assert bleu(pairs) > expected


def test_rouge_averages_turns_in_any_script():
    scores = rouge([(list("在北区"), list("在北边吗")), (["yes"], ["no"])])
    assert scores == pytest.approx({"rouge_1": (2 * 2 / (3 + 4) + 0) / 2, "rouge_2": (2 * 1 / (2 + 3) + 0) / 2})
