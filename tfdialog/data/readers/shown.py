"""A workbook's values as their format codes show them."""

import math
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from tfdialog.data.cells import cell_text
from tfdialog.data.readers.format_codes import Section, sections_of
from tfdialog.data.readers.shown_dates import EPOCH, DateFormat, is_date
from tfdialog.data.readers.shown_numbers import number_format

Show = Callable[[object], str]


def shown_by(code: str, epoch: datetime = EPOCH) -> Show:
    """Returns what turns a value into its cell. Dates count days from `epoch`."""
    if code.lower() in ("", "general", "@"):
        return cell_text
    return lru_cache(maxsize=1 << 16, typed=True)(_Format(code, epoch))


class _Format:
    """A code's sections are for positive numbers, negative ones, zero and text, unless they have conditions."""

    def __init__(self, code: str, epoch: datetime) -> None:
        sections = sections_of(code)
        self._epoch = epoch
        self._text = sections.pop() if len(sections) > 3 or "@" in sections[-1].codes else None
        self._sections = sections[:3] or sections_of("General")
        self._has_conditions = any(section.condition for section in self._sections)
        self._shows = [DateFormat(each, epoch) if is_date(each) else number_format(each) for each in self._sections]
        # Accounts show zero as a dash, which would be read as no value.
        if len(self._sections) == 3 and _is_dash(self._sections[2]):
            self._shows[2] = self._shows[0]

    def __call__(self, value: object) -> str:
        if isinstance(value, str | bool):
            text = cell_text(value)
            if not text or self._text is None:
                return text
            return cell_text("".join(text if code == "@" else shown for code, shown in self._text.tokens))
        number = self._number(value)
        if not math.isfinite(number):
            return ""
        place = self._place(number)
        try:
            text = cell_text(self._shows[place](abs(number)))
        except OverflowError:  # a date past the year 9999
            return cell_text(value)
        return f"-{text}" if number < 0 and self._lacks_sign(place) and set(text) & set("123456789") else text

    def _number(self, value: object) -> float:
        if isinstance(value, int | float):
            return value
        if isinstance(value, time):
            value = datetime.combine(self._epoch, value)
        elif isinstance(value, date) and not isinstance(value, datetime):
            value = datetime.combine(value, time())
        span = value - self._epoch if isinstance(value, datetime) else value
        return span / timedelta(days=1) if isinstance(span, timedelta) else math.nan

    def _place(self, number: float) -> int:
        if self._has_conditions:
            return next((place for place, section in enumerate(self._sections) if section.admits(number)), 0)
        place = 0 if number > 0 else 1 if number < 0 else 2
        return place if place < len(self._sections) else 0

    def _lacks_sign(self, place: int) -> bool:
        """A section for negative numbers brings its own sign, unless only its colour tells it from the first."""
        section = self._sections[place]
        if self._has_conditions:
            return not set("-−(") & set(_literals(section))
        return _literals(section) == _literals(self._sections[0])


def _literals(section: Section) -> str:
    return "".join(token.text.strip() for token in section.tokens if not token.code)


def _is_dash(section: Section) -> bool:
    literals = _literals(section)
    return bool(set("-–—") & set(literals)) and not {"0", "#"} & set(section.codes)
