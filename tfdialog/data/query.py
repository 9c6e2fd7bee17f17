"""What a user wants of a table, and its one text form.

A condition's text is what `state`, labels and sessions hold. The graph parses it by the same pattern, which is
valid in both Python and RE2.
"""

import re
from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum, auto
from typing import Self

from tfdialog.language.cell_words import MONTHS, WEEKDAYS

DONTCARE = "dontcare"
EITHER = "|"
# Joins the clauses of one column's condition, all of which must hold.
BOTH = " && "
CLAUSES = 4
# As an operand, the cell of the row referred to.
THAT = "@"
# The keys of a state that are no columns: words to search the text for, and how many rows to show.
WORDS, LIMIT = "(words)", "(limit)"
# The operands for a yes/no column, however its cells are worded.
YES, NO = "yes", "no"

CONDITION = rf"^(?:({DONTCARE}|min|max)|(!|~|<=|>=|<|>)(.+)|(.+?)(\.\.)(.+)|(.*))$"
# The groups that hold its operator, its operand, and the upper limit of a range.
PARTS = (r"\1\2\5", r"\3\4\7", r"\6")
PLAIN_NUMBER = r"-?[0-9]{1,15}(\.[0-9]{1,14})?"
ISO_DATE = r"[0-9]{4}-[0-9][0-9]-[0-9][0-9]"
# Beside dates with times, a date stands for its whole day.
REST_OF_DAY = 1 - 1e-6
# "About" reaches this share of a number, or of its column's spread if that is less; and these minutes, and days.
NEAR_SHARE, NEAR_MINUTES, NEAR_DAYS = 0.2, 60.0, 3.0


class Aspect(IntEnum):
    """The part of a date that an operand is compared with."""

    WHOLE = 0
    MONTH = auto()
    WEEKDAY = auto()
    CLOCK = auto()


# An operand of each, in a column of dates.
ASPECTS = {Aspect.MONTH: "|".join(MONTHS), Aspect.WEEKDAY: "|".join(WEEKDAYS), Aspect.CLOCK: "[0-9][0-9]:[0-9][0-9]"}


def aspect_of(operand: str) -> Aspect:
    return next((aspect for aspect, pattern in ASPECTS.items() if re.fullmatch(pattern, operand)), Aspect.WHOLE)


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
    ABOUT = "~"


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
    AVERAGE = "average"  # of the requested column, over all the matches
    TOTAL = "total"


# Beside 1, 2, 3 and so on, the places among the rows last shown that a user can refer to.
LAST, ALL_SHOWN = -1, -2
PLACES = {"last": LAST, "all": ALL_SHOWN}


@dataclass(frozen=True)
class Condition:
    """What one column must hold. `IS` and `NOT` take any number of operands: one of them, and none of them.

    Attributes:
        also: Further clauses, which must hold too.
    """

    operator: Operator
    operands: tuple[str, ...] = ()
    also: tuple["Condition", ...] = ()

    @classmethod
    def parse(cls, text: str, ordered: bool = False, cells: Container[str] = ()) -> Self:
        """Reads the text form. Text that is one of an unordered column's `cells`, such as `a|b`, means that cell."""
        cells = () if ordered else cells
        if BOTH in text and text not in cells:
            return cls.of(cls.parse(part, ordered, cells) for part in text.split(BOTH)[:CLAUSES] if part)
        match = re.match(CONDITION, text, re.DOTALL)
        assert match
        sign, first, second = map(match.expand, PARTS)
        if sign != Operator.ANY and (text in cells or not (ordered or sign in UNORDERED)):
            sign, first, second = Operator.IS, text, ""
        if sign in (Operator.IS, Operator.NOT) and first not in cells:
            return cls(Operator(sign), tuple(filter(None, first.split(EITHER))))
        return cls(Operator(sign), tuple(filter(None, (first, second))))

    @classmethod
    def of(cls, clauses: Iterable["Condition"]) -> Self:
        first, *rest = [clause for clause in clauses if clause.narrows] or [cls(Operator.ANY)]
        return cls(first.operator, first.operands, tuple(rest))

    @property
    def clauses(self) -> tuple["Condition", ...]:
        return (replace(self, also=()), *self.also) if self.also else (self,)

    def __str__(self) -> str:
        if self.also:
            return BOTH.join(map(str, self.clauses))
        if self.operator is Operator.BETWEEN:
            return self.operator.join(self.operands)
        return self.operator + EITHER.join(self.operands)

    @property
    def is_plain(self) -> bool:
        return self.operator is Operator.IS and len(self.operands) == 1 and not self.also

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
        words: What the rows' text is searched for.
        limit: How many rows to show, or 0 for the usual number.
        other: A second name. If an operand is `THAT`, it is this row's cell, or else that of the row talked about.
        place: The rows referred to among those last shown, or 0.
    """

    wishes: Mapping[str, Condition] = field(default_factory=dict)
    name: str | None = None
    requested: tuple[str, ...] = ()
    act: Act | None = None
    checks: Mapping[str, Condition] = field(default_factory=dict)
    words: str = ""
    limit: int = 0
    other: str | None = None
    place: int = 0
