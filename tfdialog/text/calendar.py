"""Dates in the graph, as float64 days since 1970. Years are counted from March, which puts the leap day last."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

import numpy as np
import tensorflow as tf

from tfdialog.text.patterns import groups, number

_FROM_YEAR_0 = 719_468
_DAY = 86_400
_YEARS_OF_OFFSETS = 30
BAD_NOW = "`now` must be a local ISO date and time, such as 2024-03-01T14:45."


class Civil(NamedTuple):
    year: tf.Tensor
    month: tf.Tensor
    day: tf.Tensor


def first_of(year: tf.Tensor, month: tf.Tensor) -> tf.Tensor:
    """A month past 12 is in a later year."""
    years, months = year + (month - 3) // 12, (month - 3) % 12
    return 365 * years + years // 4 - years // 100 + years // 400 + (153 * months + 2) // 5 - _FROM_YEAR_0


def civil(days: tf.Tensor) -> Civil:
    centuries = (4 * (days + _FROM_YEAR_0) + 3) // 146_097
    # With the leap days that centuries skip put back, every four years are alike.
    quarters = 4 * (days + _FROM_YEAR_0 + centuries - centuries // 4) + 3
    fifths = 5 * (quarters % 1461 // 4) + 2
    months = fifths // 153 + 2
    return Civil(quarters // 1461 + months // 12, months % 12 + 1, fifths % 153 // 5 + 1)


def weekday(days: tf.Tensor) -> tf.Tensor:
    """Monday is 0."""
    return (days + 3) % 7


def read_days(now: tf.Tensor) -> tf.Tensor:
    """Returns the dates of ISO texts, or NaN."""
    year, month, day = tf.unstack(number(tf.stack(groups(now, r"^(\d{4})-(\d\d)-(\d\d)(?:[T ][\d:.]+)?$", 3))), 3)
    days = first_of(year, month) + day - 1
    return tf.where((month > 0) & (civil(days).month == month), days, np.float64("nan"))


class Clock:
    """Today's date in a time zone, or in this machine's. Its offsets are constants, so an export carries them."""

    def __init__(self, timezone: str | None) -> None:
        zone = ZoneInfo(timezone) if timezone else None

        def offset(moment: datetime) -> float:
            return (moment.astimezone(zone).utcoffset() or timedelta()).total_seconds()

        start = datetime(datetime.now(UTC).year - 1, 1, 1, tzinfo=UTC)
        self._changes, self._offsets = [0.0], [offset(start)]
        for week in range(1, 53 * _YEARS_OF_OFFSETS):
            if (later := offset(moment := start + timedelta(weeks=week))) != self._offsets[-1]:
                while offset(moment - timedelta(minutes=30)) == later:
                    moment -= timedelta(minutes=30)
                self._changes.append(moment.timestamp())
                self._offsets.append(later)

    def today(self, seconds: tf.Tensor | None = None) -> tf.Tensor:
        seconds = tf.timestamp() if seconds is None else seconds
        place = tf.searchsorted(np.array(self._changes), seconds[None], "right")[0] - 1
        return (seconds + tf.gather(np.array(self._offsets), place)) // _DAY
