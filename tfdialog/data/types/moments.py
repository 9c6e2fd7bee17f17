"""Reads dates, times and ranges of them: `8/12/20-11/25/20`, `4-6pm`, `Fri 1 March 2024, 14:45`.

The patterns are ours and not dateutil's because the graph must read a cell alike, and because dateutil decides day or
month first anew for each cell and fills what is missing from today's date.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, lru_cache
from math import isnan, nan

from tfdialog.data.types.format import ColumnType, Format, Order
from tfdialog.data.types.rewriting import LONGEST_VALUE, PLAIN, UNREAD, Rules, Span, compiled, rewrite, spread
from tfdialog.language.cell_words import MONTH, MONTHS, WEEKDAY, any_of, words

DAY = 24 * 60
NOON = DAY // 2
EPOCH = date(1970, 1, 1).toordinal()
# A year of two digits below this is in the 2000s.
CENTURY_TURN = 50
# Timetables run past midnight, as in 25:10.
MOST_HOURS = 29
MONTH_NUMBERS = {month[:3].lower(): number for number, month in enumerate(MONTHS, 1)}

# The hour, the minute, and `a` or `p`.
CLOCK = r"(\d\d?)(?:[:.h]?([0-5]\d))?(?::[0-5]\d(?:\.\d+)?)? ?(?:([ap])m)?"
_END = r"(?:<(\d{0,4},(?:\d\d?|[a-z]{3}),\d\d?)>)?[ ,]*(\d[\d:.h]* ?(?:[ap]m)?)?"
# What the rules make of a cell: a date as `<year,month,day>` and a clock, then perhaps a hyphen and both again.
SPAN = rf"^ ?{_END} ?(?:(-) ?{_END} ?)?$"

_YEAR_FIRST = r"\b(\d{4})(?:-(\d\d?)-(\d\d?)\b|/(\d\d?)/(\d\d?)\b|\.(\d\d?)\.(\d\d?)\b|年(\d\d?)月(\d\d?)日)"
_NUMERIC = r"\b(\d\d?)/(\d\d?)/(\d{4}|\d\d)\b|\b(\d\d?)-(\d\d?)-(\d{4}|\d\d)\b|\b(\d\d?)\.(\d\d?)\.(\d{4}|\d\d)\b"
_DAY_AND_MONTH = re.compile(r"(?<![\d/.:])(?<!\d{4}-)(\d\d?)(?:/(\d\d?)(?!\d)|([.-])(\d\d?)\3\d\d)", re.ASCII)
_WHOLE_DATE = r"\d{1,4}[-/.]\w{1,3}[-/.]\d{1,4}|\d\d? [A-Za-z]+ \d{4}|[A-Za-z]+ \d\d?, \d{4}"
_DATE_THEN_CLOCK = re.compile(
    rf"({_WHOLE_DATE})(?: |T(?=\d\d:[\d:.]+$))(\d\d?:\d\d)(?::[0-5]\d(?:\.\d+)?)?( ?[AaPp][Mm])?", re.ASCII
)


@cache
def rules(dates: bool, order: Order | None) -> Rules:
    """Returns the rules for cells in lower case."""
    wording = (
        (rf"\b{WEEKDAY}(?: ?- ?{WEEKDAY})?[,:]? ?|\b{any_of(words('fillers'))} ", ""),
        (rf" {any_of(words('hedges_after') | words('zones'))}$|\)$", ""),
        (rf" {any_of(words('until'))} ", "-"),
        (r"([\d ])([ap])\.? ?m\b\.?", r"\1\2m"),
        (r"\b(?:12 ?)?(?:noon|midday)\b", "12pm"),
        (r"\b(?:12 ?)?midnight\b", "12am"),
    )
    if not dates:
        return (*PLAIN, (rf"^{any_of(words('all_day'))}$", "0:00-24:00"), *wording)
    day, month = (r"\1\4\7", r"\2\5\8") if order == "day first" else (r"\2\5\8", r"\1\4\7")
    by_order = (
        (_NUMERIC, rf"<\3\6\9,{month},{day}>"),
        (r"\b(\d\d?)/(\d\d?)\b", r"<,\2,\1>" if order == "day first" else r"<,\1,\2>"),
    )
    return (
        *PLAIN,
        (rf"^{any_of(words('all_year'))}$", "<0001,1,1>-<9999,12,31>"),
        *wording,
        (r"(\d)(?:st|nd|rd|th)\b", r"\1"),
        (r"(\d)(?:t(\d\d:\d\d)(?::[\d.]+)?(?:z|[+-]\d\d:?\d\d)?| (\d\d:\d\d):[\d.]+ ?(?:z|\+[\d:]+))$", r"\1 \2\3"),
        (_YEAR_FIRST, r"<\1,\2\4\6\8,\3\5\7\9>"),
        (r"^((?:19|20)\d\d)(\d\d)(\d\d)$", r"<\1,\2,\3>"),
        (r"^(\d{4})-(\d\d)$|^(\d\d?)/(\d{4})$", r"<\1\4,\2\3,1>"),
        *(by_order if order else ()),
        (rf"^(\d\d?) ?- ?(\d\d?) {MONTH}", r"\1 \3 - \2 \3"),
        (rf"^{MONTH} (\d\d?) ?- ?(\d\d?)(,|$| \d{{4}})", r"\1 \2 - \1 \3\4"),
        (rf"\b(\d\d?)[-/]{MONTH}[-/](\d{{4}}|\d\d)\b|^(\d\d?) {MONTH} (\d\d)$", r"<\3\6,\2\5,\1\4>"),
        (rf"\b{MONTH} (\d\d?)\b(?:,? (\d{{4}})\b)?", r"<\3,\1,\2>"),
        (rf"\b(\d\d?)\.?[ -]{MONTH}(?:,? (\d{{4}})\b)?", r"<\3,\2,\1>"),
        (rf"\b{MONTH}(?:[ -](\d{{4}})|-(\d\d))\b", r"<\2\3,\1,1>"),
        (r"> ?- ?(\d\d?:)", r"> \1"),
    )


def _fields(cell: str, dates: bool, order: Order | None) -> tuple[str, ...] | None:
    match = len(cell) <= LONGEST_VALUE and compiled(SPAN).match(rewrite(cell.lower(), rules(dates, order)))
    return match.groups("") if match else None


def decide_moment(type: ColumnType, cells: Sequence[str], order: Order | None = None) -> Format:
    """Returns the format of a column with these filled cells. `order` is the schema's word, if it has one."""
    if type is ColumnType.TIME:
        return Format(type=type)
    doubt = ""
    if order is None:
        order, doubt = _order(cells)
    found = filter(None, (_fields(cell, True, order or "day first") for cell in spread(cells, 200)))
    years = Counter(_year(text) for fields in found for day in fields[::3] if (text := day.split(",")[0]))
    del years[1], years[9999]
    year = next((year for year, count in years.items() if count >= 0.8 * years.total()), None)
    return Format(type=type, order=order, year=year, doubt=doubt)


def _order(cells: Sequence[str]) -> tuple[Order | None, str]:
    # Timestamps all differ, but their days are few.
    days = {cell.rpartition(" ")[0] if cell[-3:-2] == ":" else cell for cell in cells}
    found = set(_DAY_AND_MONTH.findall("\n".join(days)))
    numbers = [(int(first), int(slashed or second)) for first, slashed, _, second in found]
    lead = sum((second <= 12 < first <= 31) - (first <= 12 < second <= 31) for first, second in numbers)
    if lead:
        return "day first" if lead > 0 else "month first", ""
    if not found:
        return None, ""
    # Nobody writes the month first between dots.
    if all(mark == "." for _, _, mark, _ in found) or all(first == second for first, second in numbers):
        return "day first", ""
    unsure = [cell for cell in spread(cells, 200) if _DAY_AND_MONTH.search(cell)]
    if 2 * len(unsure) < min(len(cells), 200):
        return None, ""
    return None, (
        f"nothing shows whether the day or the month comes first in {unsure[0]!r}, so the dates are not compared. "
        "Under 'types' in a schema, give the column {order: day first} or {order: month first}."
    )


def reader(format: Format) -> Callable[[str], Span]:
    """Returns a function from a cell to its two ends: days since 1970, or for a time minutes since midnight."""
    if format.type is ColumnType.TIME:
        return _read_time
    read_date = lru_cache(maxsize=1 << 15)(lambda text: _read_date(text, format))

    def read(cell: str) -> Span:
        # Timestamps all differ, while their days and their clocks repeat.
        if match := _DATE_THEN_CLOCK.fullmatch(cell):
            (first, last), minutes = read_date(match[1]), _read_time(match[2] + (match[3] or ""))[0]
            if first == last and not isnan(minutes):
                moment = first + minutes / DAY if format.type is ColumnType.DATE_TIME else first
                return moment, moment
        return read_date(cell)

    return read


@lru_cache(maxsize=1 << 13)
def _read_time(cell: str) -> Span:
    fields = _fields(cell, False, None)
    if not fields or fields[0] or fields[3] or (fields[2] and not fields[4]):
        return UNREAD
    return _clocks(fields[1], fields[4])


def _read_date(cell: str, format: Format) -> Span:
    fields = _fields(cell, True, format.order)
    if not fields or not fields[0]:
        return UNREAD
    first_date, first_clock, hyphen, last_date, last_clock = fields
    if hyphen and not (last_date or (first_clock and last_clock)):
        return UNREAD
    first, last = _days(first_date, last_date or first_date, format.year)
    if last_date:
        start, end = (_clocks(clock, "")[0] if clock else 0.0 for clock in (first_clock, last_clock))
    else:
        start, end = _clocks(first_clock, last_clock) if first_clock else (0.0, 0.0)
    if format.type is ColumnType.DATE_TIME:
        first, last = first + start / DAY, last + end / DAY
    return (first, last) if first <= last and not isnan(start + end) else UNREAD


def _year(text: str) -> int:
    year = int(text)
    return year if len(text) > 2 else year + (2000 if year < CENTURY_TURN else 1900)


def _days(first: str, last: str, usual_year: int | None) -> Span:
    """An end with no year takes the other's, or the column's. A range from November to March spans a new year."""
    (first_year, *start), (last_year, *end) = first.split(","), last.split(",")
    (start_month, start_day), (end_month, end_day) = ((_month(month), int(day)) for month, day in (start, end))
    wraps = (start_month, start_day) > (end_month, end_day)
    year = _year(first_year) if first_year else _year(last_year) - wraps if last_year else usual_year or 0
    try:
        days = (
            date(year, start_month, start_day),
            date(_year(last_year) if last_year else year + wraps, end_month, end_day),
        )
    except ValueError:
        return UNREAD
    return float(days[0].toordinal() - EPOCH), float(days[1].toordinal() - EPOCH)


def _month(text: str) -> int:
    return int(text) if text.isdigit() else MONTH_NUMBERS.get(text, 0)


def _clocks(first: str, last: str) -> Span:
    """Returns minutes since midnight. The end of `10pm-2am` is on the next day, and so is over 1,440."""
    opening, closing = (compiled(CLOCK).fullmatch(text) for text in (first, last or first))
    if not opening or not closing or not (last or opening[2] or opening[3]):
        return UNREAD
    start, end = _minutes(*opening.groups("")), _minutes(*closing.groups(""))
    if closing[3] and not opening[3] and 60 <= start < NOON + 60 and opening[1][0] != "0":
        start = end - (end - start) % NOON  # 4-6pm, 11-2pm
        start += DAY * (start < 0)
    elif not closing[3] and closing[1][0] != "0" and start < NOON + 60 + NOON * bool(opening[3]):
        end += NOON * (end < start < end + NOON)  # 9-5
    end += DAY * (end < start or (bool(last) and end == start))
    return (start, end) if start <= end else UNREAD


def _minutes(hour: str, minute: str, half: str) -> float:
    hours = int(hour)
    if hours > (12 if half else MOST_HOURS):
        return nan
    return 60.0 * (hours % 12 + 12 * (half == "p") if half else hours) + int(minute or 0)
