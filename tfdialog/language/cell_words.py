"""The words of cells.yaml and units.yaml, as sets and as patterns."""

import re
from collections.abc import Iterable
from functools import cache

from tfdialog.language import lexicon

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
# In lower case, whole or cut short. The one group is the first three letters.
MONTH = (
    rf"({'|'.join(month[:3].lower() for month in MONTHS)})"
    r"(?:uary|ruary|ch|il|e|y|ust|tember|t|ober|ember)?\b\.?"
)
WEEKDAY = rf"({'|'.join(day[:3].lower() for day in WEEKDAYS)})(?:(?:s|nes|rs|ur)?days?|s|rs?)?\b\.?"
# What does not count in a unit's spelling.
UNIT_NOISE = r",-|[ _.+*-]"


def entries(line: str) -> list[str]:
    return [entry.strip() for entry in line.split(", ")]


@cache
def words(name: str) -> frozenset[str]:
    """Returns one list of cells.yaml."""
    return frozenset(entries(lexicon.read("cells")[name]))


def pairs(name: str) -> list[tuple[str, str]]:
    """Returns a list whose entries are written `first/second`."""
    return [(first, second) for first, second in (entry.split("/") for entry in sorted(words(name)))]


def any_of(texts: Iterable[str]) -> str:
    """Returns a pattern, valid in both Python and RE2, for the longest of the texts that fits."""
    longest_first = sorted(texts, key=lambda text: (-len(text), text))
    return "(?:" + "|".join(re.sub(r"[\\.^$*+?()\[\]{}|]", r"\\\g<0>", text) for text in longest_first) + ")"


def unit_key(spelling: str) -> str:
    """Returns the form in which units are compared."""
    return re.sub(UNIT_NOISE, "", spelling.lower())


@cache
def unit_keys() -> frozenset[str]:
    """Returns every unit, currency and multiplier that a header may end in."""
    units = lexicon.read("units")
    lines = [line for measure in units["measures"].values() for line in measure.values()]
    lines += [*units["currencies"].values(), *units["multipliers"].values(), units["others"]]
    spellings = [*(entry for line in lines for entry in entries(line)), *units["plain_codes"].split(), *"$€£¥₹"]
    return frozenset(map(unit_key, spellings))
