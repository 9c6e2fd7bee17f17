"""Whether a sample of a column's filled cells are dates, times or amounts."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from math import isnan
from statistics import fmean

from tfdialog.data.types import moments, numbers, units
from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.number_format import decide_number
from tfdialog.data.types.rewriting import Span, spread
from tfdialog.language.cell_words import MONTH, unit_key, words

_CLOCK = re.compile(r".*(?:\d:\d\d|\dh\d\d|\d ?[ap]\.?m|noon|24 ?h).*", re.IGNORECASE)
_DATE = re.compile(rf".*(?:\d[-/.]\d\d?[-/.]\d|\d/\d|\d{{4}}[-年]\d|\b{MONTH}).*", re.IGNORECASE)
# These could as well be numbers, so they need a header that agrees.
_BARE_CLOCK = re.compile(r"\d\d?\.[0-5]\d|[0-2]\d[0-5]\d")
_BARE_DATE = re.compile(r"\d{8}")

_LOCAL_PHONE = re.compile(r"\d{3}-\d{3}[1-9]")
_VERSION = re.compile(r"\d+\.\d\d?\.\d.*")
# Flat 2B, a 3D film and a 4K screen, but neither 50F nor 2L.
_LETTERED = re.compile(r"\d[A-KM-VX-Z]|\d\d[ABDE]")
_UNKNOWN_UNIT = re.compile(r"(?!(?:st|nd|rd|th|[ap]m)$)\D{0,16}|(?:/|outof)\d+|l/100km")


def share(pattern: re.Pattern[str], values: Sequence[str]) -> float:
    return fmean(bool(pattern.fullmatch(value)) for value in values) if values else 0.0


def moment_type(about: Sequence[str], values: Sequence[str]) -> ColumnType | None:
    """Returns which of date, time and both the cells are, if any. `about` is the header's words."""
    values = spread(values, 100)
    is_clock = share(_CLOCK, values) > 0.5
    if is_clock and not words("duration").isdisjoint(about) and not any(map(str.isalpha, "".join(values))):
        return None
    is_padded = "time" in about and any(re.fullmatch(r"0\d{3}", value) for value in values)
    is_scheduled = (is_padded or not words("scheduled").isdisjoint(about)) and share(_BARE_CLOCK, values) > 0.9
    if (is_clock or is_scheduled) and _mostly_read(moments.reader(Format(type=ColumnType.TIME)), values):
        return ColumnType.TIME
    if share(_DATE, values) < 0.3 and not ("date" in about and share(_BARE_DATE, values) > 0.9):
        return None
    format = moments.decide_moment(ColumnType.DATE_TIME, values)
    for order in [format.order] if format.order else ["day first", "month first"]:
        read = moments.reader(format.model_copy(update={"order": order}))
        if _mostly_read(read, values):
            has_times = fmean(read(value)[0] % 1 > 0 for value in values) > 0.1
            return ColumnType.DATE_TIME if has_times else ColumnType.DATE
    return None


def number_format(header: str, values: Sequence[str], counts: bool) -> Format | None:
    """Returns the format of amounts, also of those in several currencies.

    Args:
        counts: Whether the header names a quantity, so that `R 50` is money and not a room.
    """
    if not any(map(str.isdigit, "".join(values))) or _are_codes(values, counts):
        return None
    format = decide_number(header, values)
    ends = [ends for value in values if (ends := numbers.ends_of(value))]
    if format.doubt:
        spellings = [terms[0][0].prefix or terms[-1][-1].suffix for terms in ends]
        in_money = sum(map(units.may_be_money, spellings))
        return format if in_money >= 0.7 * len(values) and (counts or units.is_plainly_money(format.unit)) else None
    if format.prefix and not (units.is_money(format) and (counts or units.is_plainly_money(format.prefix))):
        return None
    if not format.measure and not _UNKNOWN_UNIT.fullmatch(unit_key(format.suffix)):
        return None
    padded = sum(bool(re.match(r"0\d", end[0].digits)) for terms in ends for end in terms)
    if padded > (len(values) > 3) and not format.clock and not units.is_money(format):
        return None
    read = numbers.reader(format)
    # Scores, such as 2 - 1, fall as often as they rise.
    falling = sum(len(numbers.ends_of(value)) == 2 and isnan(read(value)[0]) for value in values if "-" in value)
    if falling > 0.05 * len(values) + (len(values) > 9):
        return None
    return format if _mostly_read(read, values, lenient=bool(format.measure)) else None


def _are_codes(values: Sequence[str], counts: bool) -> bool:
    has_versions = share(_VERSION, values) > 0.05 + 1 / len(values)
    return has_versions or share(_LOCAL_PHONE, values) > 0.5 or (share(_LETTERED, values) > 0.5 and not counts)


def _mostly_read(read: Callable[[str], Span], values: Sequence[str], lenient: bool = False) -> bool:
    """Some cells may be words, such as `on request`, and a few may be other things with digits."""
    unread = {value: count for value, count in Counter(values).items() if isnan(read(value)[0])}
    garbled = sum(count for value, count in unread.items() if any(map(str.isdigit, value)))
    spare = int(len(values) > 2)
    most = (0.5 if lenient or len(unread) == 1 else 0.3) * len(values) - 0.5
    return sum(unread.values()) <= max(spare, most) and garbled <= max(spare, 0.2 * len(values))
