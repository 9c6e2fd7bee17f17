"""The protocol behind the published SMD and MultiWOZ figures.

Words are split at spaces. An entity is a word in the data set's entity file, or the last word of one of the
dialogue's fact lines.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.prediction import Prediction
from tfdialog.evaluation.responses import Reply


@dataclass
class _Block:
    """What the benchmark text says of one dialogue that its rows no longer do."""

    user_words: list[str] = field(default_factory=list)
    fact_words: set[str] = field(default_factory=set)
    tails: set[str] = field(default_factory=set)


def compare_benchmark(
    dialogues: Sequence[Dialogue], predictions: Sequence[Sequence[Prediction]], folder: Path, split: str
) -> list[list[Reply]] | None:
    """Returns each reply beside its gold entities, or None unless the turns and the folder both list entities."""
    entity_file = min(folder.glob("*entities.json"), default=None)
    if entity_file is None or any(turn.entities is None for dialogue in dialogues for turn in dialogue.turns):
        return None
    entities = _read_entities(entity_file)
    text_file = folder / f"{split}.txt"
    blocks = _parse(text_file.read_text(encoding="utf-8-sig")) if text_file.is_file() else {}
    return [
        _compare(dialogue, predicted, entities, blocks.get(place, _Block()))
        for place, (dialogue, predicted) in enumerate(zip(dialogues, predictions, strict=True))
    ]


def _compare(dialogue: Dialogue, predicted: Sequence[Prediction], entities: set[str], block: _Block) -> list[Reply]:
    # An experiment may have changed the dialogue or added rows; the cells then stand in for the fact lines.
    columns, rows = (dialogue.kb.columns, dialogue.kb.rows) if dialogue.kb else ((), ())
    if block.user_words != [word for turn in dialogue.turns for word in turn.user.split()]:
        block = _Block(fact_words=set(columns))
    added = set(" ".join(map(" ".join, rows)).split()) - block.fact_words
    tails, seen = block.tails | added, block.fact_words | added
    replies = []
    for turn, prediction in zip(dialogue.turns, predicted, strict=True):
        seen.update(turn.user.split())
        words, reference, gold = prediction.response.lower().split(), turn.system.split(), set(turn.entities or ())
        known = {word for word in words if word in entities or word in tails}
        replies.append(Reply(words, reference, known | gold.intersection(words), gold, ungrounded=known - seen))
        seen.update(reference)
    return replies


def _read_entities(path: Path) -> set[str]:
    values: list[str] = []
    for group in json.loads(path.read_bytes()).values():
        for entry in group:
            values += entry.values() if isinstance(entry, dict) else [entry]
    return {value.replace(" ", "_").lower() for value in values}


@lru_cache(maxsize=1)
def _parse(text: str) -> dict[int, _Block]:
    blocks: list[_Block] = []
    for line in text.split("\n"):
        spoken, is_turn, _ = line.partition("\t")
        words = spoken.split()[1:]
        if line.startswith("#"):
            blocks.append(_Block())
        elif blocks and is_turn:
            blocks[-1].user_words += words
        elif blocks and words:
            blocks[-1].fact_words.update(words)
            blocks[-1].tails.add(words[-1])
    # The reader drops a dialogue that has facts and no turns.
    return dict(enumerate(block for block in blocks if block.user_words))
