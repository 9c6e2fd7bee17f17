"""What a model makes of one turn."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Fact:
    """A (head, relation, tail) triple: a row's name, a column and the cell."""

    head: str
    relation: str
    tail: str


@dataclass(frozen=True)
class Grounds:
    """Why a reply holds a value: the chain of facts that ends in it, empty if it was copied from the conversation."""

    value: str
    chain: tuple[Fact, ...]


@dataclass(frozen=True)
class Weights:
    """IR-Net's weights over the retrieved facts, as in its paper's Figure 7.

    Attributes:
        global_pointer: G, one weight per fact.
        intention: For each hop, the weight of the best chain that reaches each fact.
    """

    facts: tuple[Fact, ...]
    global_pointer: tuple[float, ...]
    intention: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Prediction:
    """A reply and what lies behind it. Fields that a model does not have are None.

    Attributes:
        session: What to pass to the next turn.
        error: Why the turn was refused; empty if it was not.
        row: The filled cells of the row being talked about.
        result: What the reply says, for programs: `count`, `rows`, `answer`, `unread`, `declined` and `action`.
        written: Whether the written reply was given, not the network's.
    """

    response: str
    session: str = ""
    error: str = ""
    template: str | None = None
    state: Mapping[str, str] | None = None
    requested: tuple[str, ...] | None = None
    row: Mapping[str, str] | None = None
    grounds: tuple[Grounds, ...] | None = None
    weights: Weights | None = None
    result: Mapping[str, Any] | None = None
    written: bool | None = None
