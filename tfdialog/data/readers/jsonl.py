"""The project's own dialogue format: JSON Lines, one dialogue to a line."""

import difflib
import json
import re
from collections.abc import Iterable, Mapping
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import Any

from tfdialog.data.cells import cell_text, json_row, table_of
from tfdialog.data.dialogue import ACTS, Dialogue, Turn
from tfdialog.data.files import writing
from tfdialog.data.query import PLACES, Act
from tfdialog.data.table import tidy

_DIALOGUE_KEYS = ("id", "domain", "today", "kb", "turns")
_TURN_KEYS = ("user", "state", "requested", "act", "checks", "name", "other", "place", "unread", "system", "entities")


def parse_dialogue(record: Any) -> Dialogue:
    """Returns the dialogue in one record, or raises ValueError saying how to mend it."""
    _check_keys(record, _DIALOGUE_KEYS, '{"turns": [{"user": "Hi", "system": "Hello"}]}')
    if not isinstance(record.get("turns"), list) or not record["turns"]:
        raise ValueError("'turns' must be a list of at least one turn.")
    labelled = any(isinstance(turn, dict) and turn.get("state") is not None for turn in record["turns"])
    turns: list[Turn] = []
    for number, turn in enumerate(record["turns"], 1):
        try:
            turns.append(_parse_turn(turn, turns[-1].state if turns else {} if labelled else None))
        except ValueError as error:
            raise ValueError(f"turn {number}: {error}") from None
    rows = record.get("kb")
    if not isinstance(rows, list | None):
        raise ValueError("'kb' must be a list of rows.")
    kb = None if rows is None else table_of(map(json_row, rows))
    return Dialogue(tuple(turns), _text(record, "id") or "", kb, _text(record, "domain") or "", _today(record))


def write_dialogues(dialogues: Iterable[Dialogue], path: Path | str) -> None:
    """Writes JSON Lines in UTF-8, leaving out the keys that hold nothing."""
    path = Path(path)
    with writing(path), path.open("w", encoding="utf-8", newline="\n") as stream:
        for dialogue in dialogues:
            record = {
                "id": dialogue.id or None,
                "domain": dialogue.domain or None,
                "today": dialogue.today,
                "kb": None if dialogue.kb is None else dialogue.kb.records(),
                "turns": [_turn_record(turn) for turn in dialogue.turns],
            }
            stream.write(json.dumps(_present(record), ensure_ascii=False) + "\n")


def _turn_record(turn: Turn) -> dict[str, object]:
    record = {key: getattr(turn, key) for key in _TURN_KEYS}
    state = None if turn.state is None else dict(turn.state)
    return _present(record | {"state": state, "requested": turn.requested or None})


def _present(record: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in record.items() if value is not None}


def _parse_turn(turn: Any, previous_state: Mapping[str, str] | None) -> Turn:
    _check_keys(turn, _TURN_KEYS, '{"user": "Hi", "system": "Hello"}')
    user, system, act = _text(turn, "user"), _text(turn, "system"), _text(turn, "act") or None
    if user is None or system is None:
        raise ValueError(f"{'user' if user is None else 'system'!r} is missing. Each turn needs 'user' and 'system'.")
    if act not in (None, *ACTS):
        raise ValueError(f"'act' is {act!r}. Use one of {', '.join(ACTS)}, or leave it out.")
    state = previous_state if turn.get("state") is None else _parse_state(turn["state"])
    name = tidy(_text(turn, "name")) or None
    checks = _parse_state(turn["checks"], "checks") if turn.get("checks") else None
    act = act or (Act.VERIFY if checks else None)
    place = cell_text(turn.get("place")) or None
    if place and place not in PLACES and not re.fullmatch("[1-9][0-9]?", place):
        raise ValueError(f"'place' is {place!r}. Use a number from 1, {' or '.join(PLACES)}.")
    requested, entities, unread = (_texts(turn, key) for key in ("requested", "entities", "unread"))
    other = tidy(_text(turn, "other")) or None
    return Turn(user, system, state, requested or (), act, name, entities, checks, other, place, unread)


def _today(record: Mapping[str, object]) -> str | None:
    today = _text(record, "today")
    try:
        return date.fromisoformat(today[:10]).isoformat() if today else None
    except ValueError:
        raise ValueError(f"'today' is {today!r}. Write a date such as 2024-03-01.") from None


def _parse_state(state: object, key: str = "state") -> dict[str, str]:
    if not isinstance(state, dict) or any(isinstance(value, dict | list) for value in state.values()):
        raise ValueError(f"""{key!r} must give one value per slot, such as {{"area": "north"}}.""")
    return {tidy(slot): text for slot, value in state.items() if (text := cell_text(value))}


def _text(record: Mapping[str, object], key: str) -> str | None:
    value = record.get(key)
    if value is None or isinstance(value, str):
        return value
    raise ValueError(f"{key!r} must be text in quotes.")


def _texts(record: Mapping[str, object], key: str) -> tuple[str, ...] | None:
    value = record.get(key)
    if value is None:
        return None
    items = [value] if isinstance(value, str) else value
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise ValueError(f'{key!r} must be a list of text, such as ["phone"].')
    return tuple(filter(None, map(tidy, items)))


def _check_keys(record: object, keys: tuple[str, ...], example: str) -> None:
    """Other keys are the user's own business, but a misspelt one would silently lose its labels."""
    if not isinstance(record, dict):
        raise ValueError(f"expected an object, such as {example}.")
    for key in record:
        if key not in keys and (meant := _meant(key, keys)) and meant not in record:
            raise ValueError(f"the key {key!r} is unknown. Write {meant!r}.")


@lru_cache(maxsize=1024)
def _meant(key: str, keys: tuple[str, ...]) -> str | None:
    return next(iter(difflib.get_close_matches(key.strip().lower()[:20], keys, n=1, cutoff=0.85)), None)
