from functools import partial
from itertools import product
from math import log, prod, sqrt
from typing import NamedTuple

import numpy as np
import pytest
from numpy.testing import assert_allclose

from tfdialog.layers import IntentionReasoning

PHI = {
    "cosine": lambda a, b: a @ b / np.linalg.norm(a) / np.linalg.norm(b),
    "dot": lambda a, b: a @ b,
    "scaled_dot": lambda a, b: a @ b / sqrt(len(a)),
}


class Facts(NamedTuple):
    history: np.ndarray
    conceptual: np.ndarray
    heads: np.ndarray
    relations: np.ndarray
    tails: np.ndarray
    keep: np.ndarray
    together: np.ndarray


def one_dialogue(history, heads, tails):
    history, heads, tails = (np.float32([vectors]) for vectors in (history, heads, tails))
    conceptual, keep = np.ones(history.shape[:2], bool), np.ones(heads.shape[:2], bool)
    return Facts(history, conceptual, heads, np.zeros_like(heads), tails, keep, np.eye(keep.size, dtype=bool)[None])


def two_dialogues(normal):
    """The second has one conceptual token, and three triples followed by padding."""
    conceptual, keep = np.array([[True, False, True], [False, True, False]]), np.arange(4) < [[4], [3]]
    together = np.equal.outer([0, 0, 1, 1], [0, 0, 1, 1]) & keep[:, None]
    return Facts(normal(2, 3, 4), conceptual, normal(2, 4, 4), normal(2, 4, 4), normal(2, 4, 4), keep, together)


def by_hand(hop_weights, similarity="cosine"):
    """Joint reasoning passes each tail through, and hop l's W^l is a number."""
    layer = IntentionReasoning(2, len(hop_weights), similarity)
    layer.joint_kernel.assign(np.kron([[0], [1], [0], [0]], np.eye(2)))
    layer.hop_kernel.assign(np.kron(np.transpose([hop_weights]), np.eye(2)))
    return layer


def reason(layer, queries, context, *facts):
    return layer(queries, layer.chains(*facts), context)


def brute_force(layer, facts, query, joined):
    """Lists every chain of one dialogue (eq. 18), and returns the best one's gamma, I and similarities.

    Chains such as a a b a and a b a a have the same links and so tie, which is why there may be several I.
    """
    phi, candidates = PHI[layer.similarity], []
    for start in facts.history[facts.conceptual]:
        for chain in product(np.flatnonzero(facts.keep), repeat=layer.hops):
            links = list(map(phi, [start, *facts.tails[list(chain)]], [*facts.heads[list(chain)], query]))
            candidates.append((prod(links), chain, links))
    gamma, _, best_links = max(candidates)
    kernels = np.split(layer.hop_kernel.numpy(), layer.hops)
    intentions = [
        gamma * sum(links[hop] * joined[chain[hop]] @ kernels[hop] for hop in range(layer.hops))
        for weight, chain, links in candidates
        if weight == pytest.approx(gamma, 1e-5)
    ]
    return gamma, intentions, best_links


@pytest.mark.parametrize(
    ("similarity", "phi"),
    [("dot", 3 * 8 + 4 * -15), ("scaled_dot", (3 * 8 + 4 * -15) / sqrt(2)), ("cosine", (3 * 8 + 4 * -15) / (5 * 17))],
)
def test_intention_is_the_tail_times_the_similarity_of_query_and_head(similarity, phi):
    layer = IntentionReasoning(2, similarity=similarity)
    intention = layer.intention(np.float32([[3, 4]]), np.float32([[8, -15]]), np.float32([[1, 2]]))
    assert_allclose(intention, [[phi * 1, phi * 2]], 1e-4)


def test_an_unknown_similarity_is_refused_with_the_choices():
    with pytest.raises(ValueError, match="cosine.*not 'euclid'"):
        IntentionReasoning(2, similarity="euclid")


def test_joint_reasoning_fuses_a_triple_with_the_mean_of_its_group():
    layer = IntentionReasoning(1)
    layer.joint_kernel.assign([[1], [10], [100], [1000]])
    together = np.array([[[1, 1, 0], [1, 1, 0], [0, 0, 0]]], bool)
    joined = layer.join(np.float32([[[1], [3], [5]]]), np.float32([[[2], [6], [7]]]), together)
    group = 100 * (1 + 3) / 2 + 1000 * (2 + 6) / 2
    assert_allclose(joined, [[[1 + 10 * 2 + group], [3 + 10 * 6 + group], [5 + 10 * 7]]])


def test_two_hops_lead_from_dinner_through_home_to_the_address():
    dinner, home, address = [5, 0], [0, 5], [3, 4]
    facts = one_dialogue(history=[[4, 3]], heads=[home, dinner], tails=[address, home])
    layer = by_hand([1, 10])
    chains = layer.chains(*facts)
    intention, gamma = layer(np.float32([[address]]), chains, np.zeros((1, 1, 2), "float32"))
    # cos(history, dinner) = 4/5, then cos(home, home) = 1, then cos(address, query) = 1.
    assert_allclose(np.max(gamma), 4 / 5 * 1 * 1, 1e-4)
    assert (np.argmax(gamma), int(chains.previous[0, 0, -1])) == (0, 1)
    assert_allclose(intention[0, 0], 4 / 5 * (1 * 4 / 5 * np.array(home) + 10 * 1 * np.array(address)), 1e-4)


def test_two_negative_cosines_beat_a_weak_positive_chain():
    facts = one_dialogue(history=[[5, 0]], heads=[[0, 5], [-5, 0]], tails=[[3, 4], [0, -5]])
    intention, gamma = reason(by_hand([1, 10]), np.float32([[[3, 4]]]), np.zeros((1, 1, 2), "float32"), *facts)
    # Triple 1 then triple 0: -1 * -1 * 1. Keeping only the best first hop would start from triple 0, at cosine 0.
    assert_allclose(np.max(gamma), -1 * -1 * 1, 1e-4)
    assert_allclose(intention[0, 0], [1 * -1 * 0 + 10 * -1 * 3, 1 * -1 * -5 + 10 * -1 * 4], 1e-4)


@pytest.mark.parametrize(
    ("similarity", "hops"), [("cosine", 1), ("cosine", 2), ("cosine", 3), ("cosine", 4), ("dot", 3), ("scaled_dot", 3)]
)
def test_best_chain_equals_brute_force(similarity, hops, normal):
    layer, facts, queries = IntentionReasoning(4, hops, similarity), two_dialogues(normal), normal(2, 3, 4)
    intention, gamma = reason(layer, queries, normal(2, 3, 4), *facts)
    joined, least_link = layer.join(facts.relations, facts.tails, facts.together).numpy(), 0
    for dialogue, step in product(range(2), range(3)):
        own = Facts(*(part[dialogue] for part in facts))
        best, expected, links = brute_force(layer, own, queries[dialogue, step], joined[dialogue])
        assert_allclose(gamma.numpy()[dialogue, step, np.tile(own.keep, 2)].max(), best, 2e-3)
        assert any(np.allclose(intention[dialogue, step], tied, 2e-3, 1e-3) for tied in expected)
        least_link = min(least_link, *links)
    assert least_link < 0


def test_global_pointer_turns_the_chain_to_another_last_triple():
    facts = one_dialogue(history=[[5, 0]], heads=[[5, 0], [3, 4]], tails=[[0, 5], [0, 10]])
    layer, pointer = by_hand([1]), np.float32([[-log(3), log(3)]])  # G = 1/4 and 3/4
    intention, gamma = layer(np.float32([[[0, 5]]]), layer.chains(*facts), np.zeros((1, 1, 2), "float32"), pointer)
    assert_allclose(gamma[0, 0, :2], [1 * 1 / 4, 3 / 5 * 3 / 4], 1e-4)
    assert_allclose(intention[0, 0], [0, 3 / 5 * 3 / 4 * 3 / 5 * 10], 1e-4)


@pytest.mark.parametrize("missing", ["conceptual", "keep"])
def test_without_a_conceptual_token_or_a_triple_the_result_is_the_attention_context(missing, normal):
    layer, facts, queries, context = IntentionReasoning(4), two_dialogues(normal), normal(2, 3, 4), normal(2, 3, 4)
    before, _ = reason(layer, queries, context, *facts)
    getattr(facts, missing)[1] = False
    intention, gamma = reason(layer, queries, context, *facts)
    assert_allclose(intention, [before[0], context[1]])
    assert not np.any(gamma[1])


@pytest.mark.parametrize(
    ("similarity", "links"), [("cosine", (-1, 1, 1, 1)), ("dot", (-20 * 20, 20 * 20, 20 * 20, 20 * 20))]
)
def test_padding_never_wins_even_when_every_chain_is_negative(similarity, links):
    facts = one_dialogue(history=[[-20, 0], [20, 0]], heads=[[20, 0], [1, 1]], tails=[[20, 0], [1, 1]])
    facts.conceptual[0, 1] = facts.keep[0, 1] = False
    layer = by_hand([1, 10, 100], similarity)
    intention, _ = reason(layer, np.float32([[[20, 0]]]), np.zeros((1, 1, 2), "float32"), *facts)
    assert_allclose(intention[0, 0], [prod(links) * (1 * links[0] + 10 * links[1] + 100 * links[2]) * 20, 0], 1e-4)


def test_config_shapes_precision_and_gradients(check_layer, normal):
    facts = two_dialogues(normal)
    facts.conceptual[1] = False
    make = partial(IntentionReasoning, 4, hops=2)
    check_layer(make, [normal(2, 3, 4), normal(2, 3, 4), *facts], [(2, 3, 4), (2, 3, 2 * 4)], reason)
