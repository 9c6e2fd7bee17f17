"""How English writes numbers, times and dates.

Each token becomes the letter of its `Part`, so that a pattern over those letters finds a literal of several tokens.
"""

from enum import StrEnum
from functools import cache
from typing import NamedTuple

from tfdialog.language.cell_words import MONTHS, WEEKDAYS
from tfdialog.language.lexicon import words


class Part(StrEnum):
    OTHER = "_"
    DAY_DIGITS = "d"  # a whole number up to 31
    YEAR_DIGITS = "y"
    DIGITS = "z"
    CLOCK = "c"  # 5:30
    SMALL = "n"  # zero to nineteen
    TENS = "t"
    HUNDRED = "h"
    MULTIPLIER = "m"
    ARTICLE = "a"
    HALF = "f"
    QUARTER = "q"
    GLUE = "g"  # inside a number, and worth nothing
    MINUS = "v"
    HYPHEN = "-"
    SLASH = "/"
    COMMA = ","
    AND = "&"
    TO = "<"
    PAST = "p"
    AFTER = ">"
    OF = "F"
    THE = "e"
    IN = "i"
    HOUR = "u"
    HALF_DAY = "A"  # am or pm
    OCLOCK = "K"
    NOON = "N"
    PART_OF_DAY = "r"
    ORDINAL = "O"
    ORDINAL_ENDING = "o"
    PLACE = "L"  # last, former
    PLURAL = "s"
    DECADE = "D"
    MONTH = "M"
    WEEKDAY = "W"
    TODAY = "T"  # or a day beside it
    THIS = "x"  # or next, or last
    PERIOD = "U"
    DAY = "Y"


class Entry(NamedTuple):
    """A word's part and value, and how far past that value it reaches."""

    part: Part
    value: float = 0.0
    extent: float = 0.0


WEEK, MONTH, YEAR = 7, 30, 365
# Before a time, this makes it the latest that will do.
DEADLINE = "by"
# Before tokens are cut.
SPELLINGS = ((r"(\d ?[ap])\.m\b\.?", r"\1m"), (r"\bo['\"’` ]?clock", "oclock"), (r"(\d0)['’]s\b", r"\1s"))
# On the letters, whose number each keeps.
PRELIMINARIES = (
    ("&af", "ggf"),
    ("fa([hmu])", r"fg\1"),
    ("a([hmu])", r"n\1"),
    # "One thousand and two thousand" is two numbers.
    ("m&((?:t-?n|[tn])h?m)", r"m<\1"),
    ("h&((?:t-?n|[tn])h)", r"h<\1"),
    # "I am".
    ("(^|[^dnctzyK])A", r"\1_"),
)

_SMALL = "(?:t-?n|[tn])"
_IN_WORDS = f"(?:{_SMALL}?h(?:&?{_SMALL})?|{_SMALL})"
NUMBER = f"[dyz]s|D|v?(?:(?:[dyz]h?|{_IN_WORDS}|fg)(?:ggf)?(?:m(?:&?{_IN_WORDS}m?)?)?)"
DECADE = "[dyz]s|D"
RELATIVE_CLOCK = "[fqdnt]p[dnN]|q[<>][dnN]"
CLOCK = f"(?:{RELATIVE_CLOCK}|f[dn]|n{_SMALL}|[cdnyzN])K?"
# A clock, up to the word that says which half of the day it is in. The first end of a range may borrow that.
MARKED_CLOCK = f"{CLOCK}(?:[-<&][dnc]K?)?(?:A|[ixFT]?e?r)"
ORDINAL = "do|t-?O|O"
ISO_DATE, NUMERIC_DATE = "y-d-d", "d/d(?:/[dyz])?"
DAY_AFTER, DAYS_AHEAD = "Y>T", "i[dn]Y"
_DAY = f"(?:{ORDINAL}|d)"
DATE = "|".join(
    [
        ISO_DATE,
        NUMERIC_DATE,
        f"(?:W,?e?)?(?:{_DAY}F?M|Me?{_DAY})(?:,?y)?",
        f"(?:W,?e?)?(?:{ORDINAL})(?:F?[xe]U)?",
        f"MF?y|M|{DAY_AFTER}|T|{DAYS_AHEAD}|xx?W|WF?xU|xU,?W|W|xU",
    ]
)


@cache
def entries() -> dict[str, Entry]:
    small = ["zero", *words("numbers")[:12], *words("teens")]
    tens = dict(zip(words("tens"), range(20, 100, 10), strict=True))
    months = {month.lower()[:end]: place for place, month in enumerate(MONTHS, 1) for end in (3, None)} | {"sept": 9}
    days = {day.lower()[:end]: place for place, day in enumerate(WEEKDAYS) for end in (3, None)}
    days |= {f"{day.lower()}s": place for place, day in enumerate(WEEKDAYS)} | {
        "tues": 1,
        "weds": 2,
        "thur": 3,
        "thurs": 3,
    }
    valued: dict[Part, dict[str, float] | dict[str, int]] = {
        Part.SMALL: {word: value for value, word in enumerate(small)} | {"couple": 2, "nil": 0},
        Part.TENS: tens,
        Part.HUNDRED: {"hundred": 100},
        Part.MULTIPLIER: {"dozen": 12.0, "k": 1e3, "thousand": 1e3, "grand": 1e3, "lakh": 1e5}
        | {"million": 1e6, "millions": 1e6, "mil": 1e6, "billion": 1e9, "bn": 1e9},
        Part.ARTICLE: {"a": 1, "an": 1},
        Part.HALF: {"half": 0.5},
        Part.QUARTER: {"quarter": 0.25},
        Part.HALF_DAY: {"am": 0, "pm": 12},
        Part.NOON: {"noon": 12.0, "midday": 12.0, "midnight": 23.59},
        Part.ORDINAL: {word: value for value, word in enumerate(words("ordinals"), 1)} | {"thirtieth": 30},
        Part.PLACE: {"former": 1, "latter": -1, "final": -1, "bottom": -1, "middle": 2, "top": 1},
        Part.DECADE: {f"{word[:-1]}ies": value for word, value in tens.items()} | {"noughties": 0},
        Part.MONTH: months,
        Part.WEEKDAY: days,
        Part.TODAY: {"today": 0, "tonight": 0, "tomorrow": 1, "tmrw": 1, "tmr": 1, "tomorow": 1, "yesterday": -1},
        Part.THIS: {"this": 0, "coming": 0, "next": 1, "last": -1},
        Part.PERIOD: {"week": WEEK, "month": MONTH, "year": YEAR},
    }
    plain = {
        Part.MINUS: "minus negative",
        Part.HYPHEN: "- –",
        Part.SLASH: "/",
        Part.COMMA: ",",
        Part.AND: "and",
        Part.TO: "to till til or",
        Part.PAST: "past",
        Part.AFTER: "after",
        Part.OF: "of",
        Part.THE: "the",
        Part.IN: "in at",
        Part.HOUR: "hour metre meter kilo litre liter mile",
        Part.OCLOCK: "oclock",
        Part.ORDINAL_ENDING: "st nd rd th",
        Part.PLURAL: "s",
        Part.DAY: "day days",
    }
    hours = {"morning": (5, 7), "afternoon": (12, 5), "evening": (17, 7), "night": (20, 4), "lunchtime": (12, 2)}
    spans = {word: Entry(Part.PART_OF_DAY, *span) for word, span in hours.items()}
    spans |= {"weekend": Entry(Part.WEEKDAY, 5, 1), "weekday": Entry(Part.WEEKDAY, 0, 4)}
    return (
        {word: Entry(part, value) for part, values in valued.items() for word, value in values.items()}
        | {word: Entry(part) for part, line in plain.items() for word in line.split()}
        | {word + ending: entry for word, entry in spans.items() for ending in ("", "s")}
    )
