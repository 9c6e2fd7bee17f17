"""The protocol behind the published CamRest676 figures.

It sees only one-word ontology values, whatever their slot, and takes its references from the data set's folder.
"""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from pathlib import Path

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.prediction import Prediction
from tfdialog.evaluation.tracking import PLACEHOLDER, Compared, Side

_REQUESTABLE = frozenset({"address", "area", "food", "phone", "postcode", "pricerange"})


def compare_camrest(
    dialogues: Sequence[Dialogue], predictions: Sequence[Sequence[Prediction]], folder: Path, split: str
) -> list[Compared] | None:
    """Returns both sides of each turn, or None unless the folder has an ontology and a template for every turn."""
    ontology_file, templates_file = folder / "CamRestOTGY.json", folder / f"{split}_templates.txt"
    if not (ontology_file.is_file() and templates_file.is_file()):
        return None
    lines = templates_file.read_text(encoding="utf-8-sig").splitlines()
    if len(lines) != sum(len(dialogue.turns) for dialogue in dialogues):
        return None
    ontology = json.loads(ontology_file.read_bytes())["informable"]
    slots = {value: slot for slot in ontology for value in ontology[slot]}

    def side(state: Mapping[str, str], requested: Iterable[str], template: str) -> Side:
        state = {slot: value.lower() for slot, value in state.items() if value}
        words = ["<go>", *_delexicalise(_tokenize(template), slots).split(), "</s>"]
        return Side(
            state=state,
            constraints=slots.keys() & " ".join(state.values()).split(),
            requested=_REQUESTABLE.intersection(requested),
            words=words,
            answered={word.partition("_")[0] for word in words if word.endswith(PLACEHOLDER)} - {"name"},
        )

    references = iter(lines)
    compared: list[Compared] = []
    for dialogue, predicted in zip(dialogues, predictions, strict=True):
        labels = [{k: v for k, v in (turn.state or {}).items() if k in ontology} for turn in dialogue.turns]
        gold = [
            side(state, turn.requested, next(references)) for state, turn in zip(labels, dialogue.turns, strict=True)
        ]
        ours = [side(each.state or {}, each.requested or (), each.template or "") for each in predicted]
        compared.append(list(zip(ours, gold, strict=True)))
    return compared


@lru_cache(maxsize=8192)
def _tokenize(template: str) -> str:
    # Imported here since nltk takes seconds to load.
    from nltk.tokenize import NLTKWordTokenizer

    sentences = re.split(r"(?<=[.?!])\s+", template.lower())
    return " ".join(" ".join(words) for words in NLTKWordTokenizer().tokenize_sents(sentences) if words)


def _delexicalise(text: str, slots: Mapping[str, str]) -> str:
    """Replaces values with their endings, in the ontology's order: `north` is taken before `north indian` can be."""
    for value, slot in slots.items():
        if value in text:
            text = re.sub(r"(?<!\S)" + re.escape(value) + r"[a-z0-9]*", slot + PLACEHOLDER, text)
    return text
