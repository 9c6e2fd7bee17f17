"""Pairs utterances into turns, for formats that list one speaker at a time."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tfdialog.data.dialogue import Turn


@dataclass(frozen=True)
class Utterance:
    """One speaker's words. `state` is every constraint so far."""

    by_user: bool
    text: str
    state: Mapping[str, str]
    requested: list[str]


def is_user(speaker: object, user: str, system: str) -> bool:
    """Tells the speakers apart by the format's names for them, or raises ValueError for a third."""
    if speaker not in (user, system):
        raise ValueError(f"the speaker {speaker!r} is unknown. Use {user!r} or {system!r}.")
    return speaker == user


def pair_turns(utterances: Iterable[Utterance]) -> tuple[Turn, ...]:
    """Joins a speaker's utterances in a row, and drops an opening by the system and a last word that got no reply."""
    exchanges: list[list[Utterance]] = []
    for utterance in utterances:
        if utterance.by_user and (not exchanges or not exchanges[-1][-1].by_user):
            exchanges.append([])
        if exchanges:
            exchanges[-1].append(utterance)
    turns = []
    for exchange in exchanges:
        user, system = (_words(exchange, by_user) for by_user in (True, False))
        if user and system:
            requested = dict.fromkeys(column for said in exchange for column in said.requested)
            turns.append(Turn(user, system, exchange[-1].state, tuple(requested)))
    return tuple(turns)


def _words(exchange: list[Utterance], by_user: bool) -> str:
    """A message that was sent twice counts once."""
    return " ".join(dict.fromkeys(said.text.strip() for said in exchange if said.by_user == by_user)).strip()
