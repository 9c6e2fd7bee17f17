"""What a user wants of a table, and its one text form.

A condition's text is what `state`, labels and sessions hold. The graph parses it by the same pattern, which is
valid in both Python and RE2.
"""

import re
from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Self

DONTCARE = "dontcare"
EITHER = "|"
# The operands for a yes/no column, however its cells are worded.
YES, NO = "yes", "no"

CONDITION = rf"^(?:({DONTCARE}|min|max)|(!|<=|>=|<|>)(.+)|(.+?)(\.\.)(.+)|(.*))$"
# The groups that hold its operator, its operand, and the upper limit of a range.
PARTS = (r"\1\2\5", r"\3\4\7", r"\6")
PLAIN_NUMBER = r"-?[0-9]{1,15}(\.[0-9]{1,14})?"
ISO_DATE = r"[0-9]{4}-[0-9][0-9]-[0-9][0-9]"
# Beside dates with times, a date stands for its whole day.
REST_OF_DAY = 1 - 1e-6


class Operator(StrEnum):
    """A condition's relation, as its text spells it. All but `UNORDERED` need a column with an order."""

    ANY = DONTCARE
    IS = ""
    NOT = "!"
    MIN = "min"
    MAX = "max"
    LESS = "<"
    AT_MOST = "<="
    MORE = ">"
    AT_LEAST = ">="
    BETWEEN = ".."


UNORDERED = (Operator.ANY, Operator.IS, Operator.NOT)
EXTREMES = (Operator.MIN, Operator.MAX)


class Act(StrEnum):
    """What a user does beside giving wishes and asking for a row's cells."""

    ANOTHER = "another"
    COUNT = "count"
    CHOICES = "choices"
    ASIDE = "aside"  # says something beside the point
    VERIFY = "verify"  # asks whether a row meets some conditions
    ACTION = "action"  # asks for something to be booked, bought or set
    GREET = "greet"
    THANKS = "thanks"
    BYE = "bye"


@dataclass(frozen=True)
class Condition:
    """What one column must hold. `IS` and `NOT` take any number of operands: one of them, and none of them."""

    operator: Operator
    operands: tuple[str, ...] = ()

    @classmethod
    def parse(cls, text: str, ordered: bool = False, cells: Container[str] = ()) -> Self:
        """Reads the text form. Text that is one of an unordered column's `cells`, such as `a|b`, means that cell."""
        cells = () if ordered else cells
        match = re.match(CONDITION, text, re.DOTALL)
        assert match
        sign, first, second = map(match.expand, PARTS)
        if sign != Operator.ANY and (text in cells or not (ordered or sign in UNORDERED)):
            sign, first, second = Operator.IS, text, ""
        if sign in (Operator.IS, Operator.NOT) and first not in cells:
            return cls(Operator(sign), tuple(filter(None, first.split(EITHER))))
        return cls(Operator(sign), tuple(filter(None, (first, second))))

    def __str__(self) -> str:
        if self.operator is Operator.BETWEEN:
            return self.operator.join(self.operands)
        return self.operator + EITHER.join(self.operands)

    @property
    def is_plain(self) -> bool:
        return self.operator is Operator.IS and len(self.operands) == 1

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
