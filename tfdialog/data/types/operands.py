"""Between a state's operands, such as `500`, `2024-03-01` and `14:45`, and the floats that cells are read as."""

import re
from datetime import date
from math import nan

import numpy as np

from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.moments import DAY, EPOCH
from tfdialog.data.types.reading import span_reader

_NUMBER = re.compile(r"-?(?:\d+\.?\d*|\.\d+)", re.ASCII)


def parse_operand(format: Format, text: str) -> float:
    """Returns an operand on the scale of `TypedColumn.low`, or NaN. It may also be spelled as a cell is: `5pm`."""
    if not format.ordered:
        return nan
    if format.type is ColumnType.NUMBER and _NUMBER.fullmatch(text):
        return float(text)
    low, high = span_reader(format)(text)
    return low if low == high else nan


def write_operand(format: Format, value: float) -> str:
    """Returns a finite value as a state spells it. A time on the next day goes on counting: `26:00`."""
    if format.type is ColumnType.NUMBER:
        return np.format_float_positional(value + 0.0, trim="-")
    if format.type is ColumnType.TIME:
        return "{:02}:{:02}".format(*divmod(round(value), 60))
    days, minutes = divmod(round(value * DAY), DAY)
    day = date.fromordinal(days + EPOCH).isoformat()
    return day if format.type is ColumnType.DATE else "{} {:02}:{:02}".format(day, *divmod(minutes, 60))
