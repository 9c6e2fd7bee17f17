"""What a user wants of a table, and its one text form.

A condition's text is what `state`, labels and sessions hold. The graph parses it by the same two patterns, which are
valid in both Python and RE2.
"""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

DONTCARE = "dontcare"
EITHER = "|"

# Each gives its operator, then up to two operands, as `PARTS` arranges them.
ORDERED_CONDITION = rf"^(?:({DONTCARE}|min|max)|(!|<=|>=|<|>)(.+)|(.+?)(\.\.)(.+)|(.*))$"
PLAIN_CONDITION = rf"^(?:({DONTCARE})|(!)(.+)|()()()(.*))$"
PARTS = (r"\1\2\5", r"\3\4\7", r"\6")


class Operator(StrEnum):
    """A condition's relation, as its text spells it. All but `IS`, `NOT` and `ANY` need a column with an order."""

    IS = ""
    ANY = DONTCARE
    MIN = "min"
    MAX = "max"
    NOT = "!"
    LESS = "<"
    AT_MOST = "<="
    MORE = ">"
    AT_LEAST = ">="
    BETWEEN = ".."


class Act(StrEnum):
    """What a user does beside giving wishes and asking for a row's cells."""

    ANOTHER = "another"
    COUNT = "count"
    CHOICES = "choices"
    ASIDE = "aside"  # says something beside the point
    VERIFY = "verify"  # asks whether a row meets some conditions
    ACTION = "action"  # asks for something to be booked, bought or set


@dataclass(frozen=True)
class Condition:
    """What one column must hold. `IS` and `NOT` take any number of operands: one of them, and none of them."""

    operator: Operator
    operands: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str, ordered: bool = False, cells: Container[str] = ()) -> Self:
        """Reads the text form. Text that is one of the column's `cells`, such as `<5` or `a|b`, means that cell."""
        if text != DONTCARE and text in cells:
            return cls(Operator.IS, (text,))
        match = re.match(ORDERED_CONDITION if ordered else PLAIN_CONDITION, text, re.DOTALL)
        assert match
        sign, first, second = map(match.expand, PARTS)
        if sign in (Operator.IS, Operator.NOT) and first not in cells:
            return cls(Operator(sign), tuple(filter(None, first.split(EITHER))))
        return cls(Operator(sign), tuple(filter(None, (first, second))))

    def __str__(self) -> str:
        if self.operator is Operator.BETWEEN:
            return self.operator.join(self.operands)
        return self.operator + EITHER.join(self.operands)

    @property
    def narrows(self) -> bool:
        return self.operator is not Operator.ANY


@dataclass(frozen=True)
class Query:
    """One turn's meaning.

    Attributes:
        wishes: Every condition so far, by column.
        name: The row that the user names, whether or not the table has it.
        requested: The columns that the user asks about.
        checks: With `Act.VERIFY`, the conditions that the user asks whether a row meets. They change no wish.
    """

    wishes: Mapping[str, Condition] = field(default_factory=dict)
    name: str | None = None
    requested: tuple[str, ...] = ()
    act: Act | None = None
    checks: Mapping[str, Condition] = field(default_factory=dict)


def state_of(conditions: Mapping[str, Condition]) -> dict[str, str]:
    """Returns conditions in their text form."""
    return {column: str(condition) for column, condition in conditions.items()}
