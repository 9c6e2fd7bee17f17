"""How much two texts or two sets have in common: BLEU, ROUGE, precision and recall."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Self

Words = Sequence[str]


def ratio(part: float, whole: float) -> float:
    """Returns a share, or 0 where there was nothing to count."""
    return part / whole if whole else 0.0


@dataclass(frozen=True)
class Tally:
    """How many items were predicted, how many were gold, and how many were both."""

    predicted: int
    gold: int
    both: int

    @classmethod
    def of(cls, pairs: Iterable[tuple[Set[object], Set[object]]]) -> Self:
        """Adds up (predicted, gold) pairs of sets."""
        sizes = [(len(predicted), len(gold), len(predicted & gold)) for predicted, gold in pairs]
        return cls(*map(sum, zip((0, 0, 0), *sizes, strict=True)))

    @property
    def precision(self) -> float:
        return ratio(self.both, self.predicted)

    @property
    def recall(self) -> float:
        return ratio(self.both, self.gold)

    @property
    def f1(self) -> float:
        return ratio(2 * self.both, self.predicted + self.gold)


def bleu(pairs: Sequence[tuple[Words, Words]], *, least_ngrams: int = 0) -> float:
    """Returns the unsmoothed corpus BLEU-4 of (reply, reference) pairs, from 0 to 1.

    Args:
        least_ngrams: How many n-grams a reply shorter than n is charged for. The SBCN paper's protocol follows
            nltk in charging one; the IR-Net paper's charges none, so nltk cannot serve for both.
    """
    precisions = []
    for n in (1, 2, 3, 4):
        hits = sum(_shared_ngrams(reply, reference, n) for reply, reference in pairs)
        if not hits:
            return 0.0
        precisions.append(hits / sum(max(least_ngrams, len(reply) - n + 1) for reply, _ in pairs))
    shortfall = sum(len(reference) for _, reference in pairs) / sum(len(reply) for reply, _ in pairs) - 1
    return math.prod(precisions) ** 0.25 * math.exp(-max(shortfall, 0))


def rouge(pairs: Sequence[tuple[Words, Words]]) -> dict[str, float]:
    """Returns the mean ROUGE-1 and ROUGE-2 F-measures of (reply, reference) pairs, from 0 to 1."""
    # Imported here since it loads nltk, which takes seconds.
    from rouge_score.rouge_scorer import RougeScorer

    # The library's own tokenizer drops everything outside a-z and 0-9.
    scorer = RougeScorer(["rouge1", "rouge2"], tokenizer=SimpleNamespace(tokenize=str.split))
    found = [scorer.score(" ".join(reference), " ".join(reply)) for reply, reference in pairs]
    return {f"rouge_{n}": ratio(sum(pair[f"rouge{n}"].fmeasure for pair in found), len(found)) for n in (1, 2)}


def _shared_ngrams(reply: Words, reference: Words, n: int) -> int:
    ours, theirs = (list(zip(*(words[i:] for i in range(n)), strict=False)) for words in (reply, reference))
    shared = set(ours).intersection(theirs)
    if len(set(ours)) == len(ours):  # The usual case, and much cheaper than counting.
        return len(shared)
    return (Counter(ours) & Counter(theirs)).total()
