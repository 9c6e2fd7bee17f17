"""Recognises a file's dialogue format by its content, and reads it without stopping at a fault."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.errors import Problem
from tfdialog.data.readers.benchmark import actions_of, is_benchmark, read_benchmark
from tfdialog.data.readers.camrest import CAMREST_SPLITS, parse_camrest, skipped_labels
from tfdialog.data.readers.convlab import parse_convlab
from tfdialog.data.readers.json_records import Record, is_json, json_records
from tfdialog.data.readers.jsonl import parse_dialogue
from tfdialog.data.readers.kvret import parse_kvret

Parser = Callable[[Any], Dialogue]

SPLIT_NAMES = {"train": "train", "dev": "dev", "val": "dev", "valid": "dev", "validation": "dev", "test": "test"}
_RECORDS_TO_RECOGNISE = 50
_TURNS = re.compile(r"""[{,]\s*["']turns["']\s*:\s*\[""", re.IGNORECASE)


@dataclass(frozen=True)
class Entry:
    """A dialogue and where it stands. `split` is None if the data does not say."""

    dialogue: Dialogue
    file: str
    line: int
    split: str | None = None
    skipped_labels: tuple[str, ...] = ()
    actions: tuple[str, ...] = ()  # those that its format declares


def read_entries(text: str, file: str, expected: bool = False) -> Iterator[Entry | Problem] | None:
    """Returns a file's dialogues and faults in order, or None if it is in no dialogue format.

    Where dialogues are `expected`, such a file is read as JSON Lines, so that its faults are named.
    """
    if is_benchmark(text):
        found = read_benchmark(text, file)
        return (
            item if isinstance(item, Problem) else Entry(item[1], file, item[0], actions=actions_of(item[1]))
            for item in found
        )
    expected = expected or bool(_TURNS.search(text, 0, 10_000))
    if not (expected or is_json(text)):
        return None
    records = json_records(text, file)
    head = list(islice(records, _RECORDS_TO_RECOGNISE))
    parse = next(filter(None, (_parser(record.value) for record in head if isinstance(record, Record))), None)
    return _parse_all(chain(head, records), parse or parse_dialogue, file) if parse or expected else None


def _parser(record: object) -> Parser | None:
    if not isinstance(record, dict):
        return None
    if isinstance(turns := record.get("turns"), list):
        return parse_convlab if turns and isinstance(turns[0], dict) and "utterance" in turns[0] else parse_dialogue
    if isinstance(record.get("dial"), list):
        return parse_camrest
    return parse_kvret if isinstance(record.get("dialogue"), list) and "scenario" in record else None


def _parse_all(records: Iterable[Record | Problem], parse: Parser, file: str) -> Iterator[Entry | Problem]:
    splits: tuple[str, ...] = ()
    if parse is parse_camrest:
        records = list(records)
        splits = CAMREST_SPLITS if len(records) == len(CAMREST_SPLITS) else ()
    for place, record in enumerate(records):
        if isinstance(record, Problem):
            yield record
            continue
        try:
            dialogue = parse(record.value)
        except ValueError as error:
            yield Problem(file, record.line, str(error))
        # The published formats are written by programs, so their parsers trust the shape.
        except (LookupError, TypeError, AttributeError) as error:
            fault = f"lacks the key {error}" if isinstance(error, KeyError) else "has a value of the wrong kind"
            yield Problem(file, record.line, f"this dialogue {fault}. Mend or remove it.")
        else:
            own = SPLIT_NAMES.get(str(record.value.get("data_split"))) if parse is parse_convlab else None
            skipped = skipped_labels(record.value) if parse is parse_camrest else ()
            if dialogue.turns:
                yield Entry(dialogue, file, record.line, splits[place] if splits else own, skipped)
