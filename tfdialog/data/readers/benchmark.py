"""The benchmark text of SMD and MultiWOZ (Madotto et al., 2018; Qin et al., 2020).

A blank line ends a dialogue and `#domain#` begins it. Lines numbered 0 are facts; the others are
`user<TAB>system<TAB>gold entities`. In each row made from the facts, the subject is the first filled cell.
"""

import ast
import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from tfdialog.data.cells import table_of
from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.errors import Problem

Rows = list[dict[str, str]]

_DOMAIN = re.compile(r"#(\w+)#")
_SUBJECTS = {"navigate": "poi", "schedule": "event"}
_NAVIGATION = ("poi", "poi_type", "address", "distance", "traffic_info")
_BOOKING = ("choice", "ref")
# What each domain's assistant does beside answering. MultiWOZ's domains, which are not listed, take bookings.
_ACTIONS = {"navigate": ("navigate",), "schedule": ("remind",), "weather": ()}


def is_benchmark(text: str) -> bool:
    return bool(re.match(r"\s*+#\w+#[ \t]*+\n\s*+\d+ ", text))


def actions_of(dialogue: Dialogue) -> tuple[str, ...]:
    return _ACTIONS.get(dialogue.domain, ("book",))


def read_benchmark(text: str, file: str) -> Iterator[tuple[int, Dialogue] | Problem]:
    """Yields each dialogue with its first line, or the problems in it."""
    block: list[tuple[int, str]] = []
    for number, line in enumerate([*text.split("\n"), "#end#"], 1):
        if block and _DOMAIN.fullmatch(line.strip()):
            yield from _read_dialogue(block, file)
            block = []
        if line.strip():
            block.append((number, line))


def _read_dialogue(block: Sequence[tuple[int, str]], file: str) -> Iterator[tuple[int, Dialogue] | Problem]:
    start, domain = block[0][0], block[0][1].strip().strip("#")
    facts, turns, problems = [], [], []
    for number, line in block[1:]:
        index, _, content = line.lstrip().partition(" ")
        try:
            if index == "0" and "\t" not in content.strip():
                facts.append(_fact(content, domain))
            else:
                turns.append(_turn(index, content))
        except ValueError as error:
            problems.append(Problem(file, number, str(error)))
    # SMD has a few dialogues with facts and no turns.
    if problems or not turns:
        yield from problems
        return
    try:
        kb = table_of(_rows(facts, domain))
    except ValueError as error:
        yield Problem(file, start, str(error))
    else:
        yield start, Dialogue(tuple(turns), f"{PurePath(file).stem}:{start}", kb, domain)


def _fact(content: str, domain: str) -> list[str]:
    words = content.split()
    if len(words) < (2 if domain == "weather" else 3):
        raise ValueError("a fact must be '0 subject relation value'.")
    return words


def _turn(index: str, content: str) -> Turn:
    fields = [field.strip() for field in content.split("\t")]
    if not index.isdecimal() or len(fields) < 2 or any(fields[3:]):
        raise ValueError("a turn must be 'number user<TAB>system<TAB>gold entities'.")
    if len(fields) == 2 or not fields[2]:
        return Turn(fields[0], fields[1])
    try:
        entities = ast.literal_eval(fields[2])
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        entities = None
    if not isinstance(entities, list) or not all(isinstance(entity, str) for entity in entities):
        raise ValueError("the gold entities must be a list, such as ['5pm', 'monday'].")
    return Turn(fields[0], fields[1], entities=tuple(entities))


def _rows(facts: Sequence[list[str]], domain: str) -> Rows:
    if domain == "weather":
        return _forecasts(facts)
    subject = _SUBJECTS.get(domain, "name")
    rows: Rows = []
    # Longer facts only sum up the triples that follow them.
    for name, relation, value in (fact for fact in facts if len(fact) == 3 and fact[1] != subject):
        if not rows or rows[-1][subject] != name or relation in rows[-1]:
            rows.append({subject: name})
        rows[-1][relation] = value
    if domain == "navigate":
        return [dict.fromkeys(_NAVIGATION, "") | row for row in rows]
    return rows if domain == "schedule" else _without_cues(rows)


def _forecasts(facts: Sequence[list[str]]) -> Rows:
    days: dict[tuple[str, str], dict[str, str]] = {}
    for place, day, *rest in facts:
        if rest:
            row = days.setdefault((place, day), {"location": place, "day": day, "weather": "", "low": "", "high": ""})
            row[rest[0] if len(rest) > 1 else "weather"] = rest[-1]
    return [*days.values(), *({fact[0]: fact[1]} for fact in facts if len(fact) == 2)]


def _without_cues(rows: Rows) -> Rows:
    """Published MultiWOZ gives the wanted row away: it stands twice, lacks the booking's cells, or has a set place."""
    merged: dict[str, dict[str, str]] = {}
    for row in rows:
        merged[row["name"]] = row | merged.get(row["name"], {})
    booking = {column: min(found) for column in _BOOKING if (found := [row[column] for row in rows if column in row])}
    # Sorted columns, since their order of first appearance could tell which row stood first.
    return [{"name": name} | dict(sorted((merged[name] | booking).items())) for name in sorted(merged)]
