"""The measures of a reply's words and values: the IR-Net paper's Table 2."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.prediction import Prediction
from tfdialog.evaluation.overlap import Tally, Words, bleu, ratio
from tfdialog.evaluation.tokens import tokenize
from tfdialog.evaluation.values import ValueIndex, figures


@dataclass(frozen=True)
class Reply:
    """One predicted reply beside the recorded one, as a protocol sees them.

    Attributes:
        named: The entities in the predicted reply.
        gold: The entities that it should hold.
        ungrounded: Those named that are neither in the dialogue's table nor in anything said so far. A shared table
            has every entity, so there they are the figures from none of the rows named so far.
    """

    words: Words
    reference: Words
    named: Set[str]
    gold: Set[str]
    ungrounded: Set[str]


def measure_responses(dialogues: Sequence[Sequence[Reply]]) -> dict[str, float]:
    """Returns BLEU and the entity measures from 0 to 100, and the ungrounded rate from 0 to 1."""
    replies = [reply for dialogue in dialogues for reply in dialogue]
    scored = [(reply.named, reply.gold) for reply in replies if reply.gold]
    micro = Tally.of(scored)
    figures = {
        "bleu": bleu([(reply.words, reply.reference) for reply in replies]),
        "micro_precision": micro.precision,
        "micro_recall": micro.recall,
        "micro_f1": micro.f1,
        "macro_f1": ratio(sum(Tally.of([pair]).f1 for pair in scored), len(scored)),
        "strict_micro_f1": Tally.of((reply.named, reply.gold) for reply in replies).f1,
    }
    ungrounded = ratio(sum(bool(reply.ungrounded) for reply in replies), len(replies))
    return {name: round(100 * value, 2) for name, value in figures.items()} | {"ungrounded_rate": round(ungrounded, 4)}


def compare_replies(
    dialogues: Sequence[Dialogue], predictions: Sequence[Sequence[Prediction]], index: ValueIndex
) -> list[list[Reply]]:
    """The protocol for plain logs: the gold entities are the values that the recorded reply holds.

    Args:
        index: What `index_values` gives for these dialogues.
    """
    compared = []
    for place, (dialogue, predicted) in enumerate(zip(dialogues, predictions, strict=True)):
        held = index.held[-1 if dialogue.kb is None else place]
        said: set[str] = set()
        heard: set[str] = set()
        replies = []
        for turn, prediction in zip(dialogue.turns, predicted, strict=True):
            said |= index.find(tokenize(turn.user))
            words, reference = tokenize(prediction.response), tokenize(turn.system)
            named, gold = index.find(words), index.find(reference)
            heard |= figures(tokenize(turn.user))
            ungrounded = named - held - said
            if dialogue.kb is None:
                ungrounded |= index.stray_figures(words, said | named) - heard
            replies.append(Reply(words, reference, named, gold, ungrounded))
            said |= gold
            heard |= figures(reference)
        compared.append(replies)
    return compared
