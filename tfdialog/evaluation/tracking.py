"""The measures of a state tracker: the SBCN paper's Table 2, and joint goal accuracy."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.prediction import Prediction
from tfdialog.data.query import DONTCARE
from tfdialog.data.table import Table
from tfdialog.evaluation.overlap import Tally, Words, bleu, ratio
from tfdialog.evaluation.tokens import TOKEN, fold

PLACEHOLDER = "_slot"


@dataclass(frozen=True)
class Side:
    """The model's or the labels' side of one turn, as a protocol sees it.

    Attributes:
        state: What joint goal accuracy compares; None where the turn has no label.
        constraints: What inform F1 and entity match compare.
        words: The template's tokens; None where there is no reference.
        answered: The columns of its placeholders that count towards success F1.
    """

    state: Mapping[str, str] | None
    constraints: Set[object]
    requested: Set[str]
    words: Words | None
    answered: Set[str]

    @property
    def offers(self) -> bool:
        return any(word.endswith(PLACEHOLDER) for word in self.words or ())


# The (predicted, gold) sides of each turn of one dialogue.
Compared = Sequence[tuple[Side, Side]]


def measure_tracking(dialogues: Sequence[Compared]) -> dict[str, float]:
    """Returns the measures from 0 to 1. Those of the templates are left out where there are no references."""
    turns = [pair for dialogue in dialogues for pair in dialogue]
    labelled = [(ours, gold) for ours, gold in turns if gold.state is not None]
    figures = {"joint_goal": ratio(sum(ours.state == gold.state for ours, gold in labelled), len(labelled))}
    figures |= _named("inform", Tally.of((ours.constraints, gold.constraints) for ours, gold in labelled))
    figures |= _named("request", Tally.of((ours.requested, gold.requested) for ours, gold in labelled))
    templates = [(ours.words or (), gold.words) for ours, gold in turns if gold.words is not None]
    if templates:
        matches = [match for match in map(_entity_match, dialogues) if match is not None]
        figures["entity_match"] = ratio(sum(matches), len(matches))
        figures |= _named("success", Tally.of(map(_answered, dialogues)))
        figures["bleu"] = bleu(templates, least_ngrams=1)
    return {name: round(value, 4) for name, value in figures.items()}


def compare_states(
    dialogues: Sequence[Dialogue],
    predictions: Sequence[Sequence[Prediction]],
    table: Table | None,
    references: Sequence[Sequence[str]] | None,
) -> list[Compared]:
    """The protocol for any labelled data: constraints are slot-value pairs, and any column can be requested."""
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    # Naming a row answers no request, and the labels are all that says which columns can be asked about.
    askable = {column_key(column) for turn in turns for column in (*turn.requested, *(turn.state or ()))}
    tables = [table, *(dialogue.kb for dialogue in dialogues)]
    columns = askable | set(map(column_key, {column for each in tables if each for column in each.columns}))
    spellings = "|".join("[ _]+".join(map(re.escape, key.split("_"))) for key in sorted(columns, key=len)[::-1])
    token = re.compile(rf"((?:{spellings}){PLACEHOLDER})|({TOKEN})")

    def side(state: Mapping[str, str] | None, requested: Iterable[str], template: str | None) -> Side:
        words = None
        if template is not None:
            words = [word or column_key(placeholder) for placeholder, word in token.findall(fold(template))]
        slots = plain_state(state or {})
        return Side(
            state=None if state is None else slots,
            constraints={(slot, value) for slot, value in slots.items() if value != DONTCARE},
            requested=set(map(column_key, requested)),
            words=words,
            answered={word.removesuffix(PLACEHOLDER) for word in words or () if word.endswith(PLACEHOLDER)} & askable,
        )

    compared: list[Compared] = []
    for place, (dialogue, predicted) in enumerate(zip(dialogues, predictions, strict=True)):
        templates: Sequence[str | None] = [None] * len(predicted) if references is None else references[place]
        ours = [side(each.state or {}, each.requested or (), each.template or "") for each in predicted]
        gold = [side(turn.state, turn.requested, text) for turn, text in zip(dialogue.turns, templates, strict=True)]
        compared.append(list(zip(ours, gold, strict=True)))
    return compared


def column_key(column: str) -> str:
    """Returns a column's name whatever its case, and whether spaces or underscores join its words."""
    return re.sub(r"[ _]+", "_", fold(column))


def plain_state(state: Mapping[str, str]) -> dict[str, str]:
    """Returns the filled slots of a state, in the form in which states are compared."""
    return {column_key(slot): " ".join(fold(value).split()) for slot, value in state.items() if value}


def _named(measure: str, tally: Tally) -> dict[str, float]:
    return {f"{measure}_precision": tally.precision, f"{measure}_recall": tally.recall, f"{measure}_f1": tally.f1}


def _answered(dialogue: Compared) -> tuple[set[str], set[str]]:
    return (
        {column for ours, _ in dialogue for column in ours.answered},
        {column for _, gold in dialogue for column in gold.answered},
    )


def _entity_match(dialogue: Compared) -> bool | None:
    """Whether both sides last spoke of a row under the same constraints; None if the gold side had none."""
    wanted = next((gold.constraints for _, gold in reversed(dialogue) if gold.offers), None)
    if not wanted:
        return None
    found = next((ours.constraints for ours, _ in reversed(dialogue) if ours.offers), None)
    return (found or dialogue[-1][0].constraints) == wanted
