"""General English word lists, read from the YAML files beside this one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

# It keeps words such as "no" and "on" as text. PyYAML may be built without its C parser.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Group:
    """Terms that mean the same. Every one of `terms` is recognised; only `spoken` are put in users' mouths."""

    terms: tuple[str, ...]
    spoken: tuple[str, ...]


@dataclass(frozen=True)
class Concept:
    """Something that many tables have a column for, such as a price.

    Attributes:
        kind: The only kind of column that it fits, or None for text and numbers.
        also: Concepts whose wording it borrows when the table has no column for them.
        rules: Grammar rules for speaking of it without naming the column.
    """

    name: str
    names: Group
    kind: str | None
    also: tuple[str, ...]
    rules: Mapping[str, str]


@cache
def read(name: str, package: str = __package__) -> dict[str, Any]:
    return yaml.load(files(package).joinpath(f"{name}.yaml").read_text("utf-8"), _LOADER)


@cache
def words(name: str) -> tuple[str, ...]:
    """Returns one list of words.yaml."""
    return tuple(read("words")[name].split())


@cache
def everyday_words() -> frozenset[str]:
    """Returns the words that users say for reasons of their own, which therefore identify nothing."""
    text = " ".join([*read("words").values(), *read("phrases").values(), *read("sentences").values()])
    return frozenset(re.findall(r"[a-z]+", text.lower()))


@cache
def concepts() -> tuple[Concept, ...]:
    return tuple(
        Concept(
            name,
            _group(entry["names"]),
            entry.get("kind"),
            tuple(entry.get("also", "").split()),
            {f"{name}.{key}": lines for key, lines in entry.items() if key not in ("names", "kind", "also")},
        )
        for name, entry in read("concepts").items()
    )


@cache
def topics() -> dict[str, dict[str, Group]]:
    """Returns the groups of values by topic and term."""
    return {
        topic: {term: group for group in map(_group, re.split(r"\n|; ", lines.strip())) for term in group.terms}
        for topic, lines in read("values").items()
    }


def topics_of(values: Iterable[str], concept: str) -> list[str]:
    """Returns the topics that a column is about, likeliest first.

    A word such as "light" or "medium" has several senses, so a topic needs two of the column's values, or one and
    its header.
    """
    keys = {key_of(value) for value in values}
    scores = {
        topic: len({groups[key] for key in groups.keys() & keys}) + 1.5 * (topic == concept)
        for topic, groups in topics().items()
    }
    return sorted((topic for topic in scores if scores[topic] >= 2), key=lambda topic: -scores[topic])


def key_of(text: str) -> str:
    """Returns the form in which terms are compared."""
    return " ".join(text.casefold().replace("-", " ").replace("_", " ").split())


def _group(line: str) -> Group:
    terms = [term.strip() for term in line.split(",")]
    return Group(tuple(key_of(term.strip("()")) for term in terms), tuple(term for term in terms if term[0] != "("))
