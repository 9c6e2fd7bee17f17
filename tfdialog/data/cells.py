"""Stored values as a table's text cells, and cells as a spreadsheet can safely open them."""

import datetime
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from tfdialog.data.table import Table, tidy

MAX_COLUMNS = 1_000
MAX_CELLS = 100_000_000

_NO_VALUE = frozenset({"-", "--", "–", "—", "n/a", "#n/a", "null", "\\n"})
_FORMULA = re.compile(r"[=+@]|-(?!\d+(?:\.\d+)?$)")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


@lru_cache(maxsize=1 << 16, typed=True)
def cell_text(value: object) -> str:
    """Returns a single value as a cell. Marks such as N/A give an empty one."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() else f"{value:.15g}"
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value.replace(microsecond=0)).removesuffix(" 00:00:00").removesuffix(":00")
    text = "" if isinstance(value, bytes) else tidy(value).replace("\0", "")
    return "" if text.lower() in _NO_VALUE else text


def guard(cell: str) -> str:
    """Puts an apostrophe, a spreadsheet's mark of text, before a cell that would not be read as it stands."""
    return f"'{cell}" if _needs_guard(cell) else cell


@lru_cache(maxsize=1 << 16)
def unguard(field: str) -> str:
    """Returns the cell that a CSV field stands for. It undoes `guard`, and reads `="007"` as 007."""
    text = cell_text(field)
    if text.startswith("'") and _needs_guard(text):
        return text[1:]
    if text.startswith("=") and (match := _TEXT_FORMULA.fullmatch(text)):
        return tidy(match[1])
    return text


def _needs_guard(cell: str) -> bool:
    bare = cell.lstrip("'")
    return (
        bool(_FORMULA.match(bare))
        or bare.lower() in _NO_VALUE
        or (bare != cell and bare[:1].isdigit() and bare[0] == "0")
    )


def json_row(record: object) -> dict[str, str]:
    """Returns a JSON object's cells. A list is joined by commas, and `{"size": {"width": 3}}` is `size width`.

    Raises:
        ValueError: If the record is not one row.
    """
    if not isinstance(record, dict):
        raise ValueError('a row must be an object, such as {"name": "Saffron", "area": "north"}.')
    return {name: cell for name, cell in _flatten(record, "", depth=0) if name}


def _flatten(record: dict[str, object], prefix: str, depth: int) -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        name = f"{prefix} {cell_text(key)}".strip()
        items = value if isinstance(value, list) else [value]
        if isinstance(value, dict) and depth < 3:
            yield from _flatten(value, name, depth + 1)
        elif any(isinstance(item, dict | list) for item in items):
            raise ValueError(f"{name!r} is nested, and a cell is text. Flatten it; dialogues need the key 'turns'.")
        else:
            yield name, ", ".join(filter(None, map(cell_text, items)))


def check_size(rows: int, columns: int) -> None:
    """Raises ValueError for a table over the limits."""
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise ValueError(
            f"{rows:,} rows by {columns:,} columns is over the limit of {MAX_COLUMNS:,} columns and {MAX_CELLS:,} "
            "cells. Remove what the assistant does not need."
        )


def table_of(rows: Iterable[dict[str, str]]) -> Table:
    """Returns the rows that hold anything as a table, or raises ValueError if it would be over the limits."""
    filled = [row for row in rows if any(row.values())]
    check_size(len(filled), len(set().union(*filled)))
    return Table.from_records(filled)
