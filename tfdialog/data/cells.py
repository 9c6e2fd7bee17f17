"""Stored values as a table's text cells, and cells as a spreadsheet can safely open them."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache

from tfdialog.data.table import Table, tidy

MAX_COLUMNS = 1_000
MAX_CELLS = 100_000_000

_NO_VALUE = re.compile(r"--?|[–—]|#?n/a|null|\\n|#(?:div/0|ref|value|num|null)!|#name\?", re.IGNORECASE)
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff]")
# From 1E+11 up, Excel has thrown digits away, so spelling the number out would invent a phone number or a code.
_EXPONENT = re.compile(r"-?[0-9](?:\.[0-9]+)?[Ee](?:\+(?:0?[0-9]|10)|-0[0-9])")
_WIDE_NUMBER = re.compile("[０-９][０-９．，.,]*")
# Most cells need none of the above, and one match tells so.
_PLAIN = re.compile(
    rf"(?!['=]|(?:(?i:{_NO_VALUE.pattern})|{_EXPONENT.pattern}|{_WIDE_NUMBER.pattern})$)"
    r"(?:[^\s\x00-\x1f\x7f-\x9f\u200b\ufeff]++ ?)++(?<! )"
)
_FORMULA = re.compile(r"[=+@]|-(?![0-9]+(?:\.[0-9]+)?$)")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


@lru_cache(maxsize=1 << 16, typed=True)
def cell_text(value: object) -> str:
    """Returns a single value as a cell. Marks such as N/A, and binary data, give an empty one."""
    if isinstance(value, str):
        if _PLAIN.fullmatch(value):
            return value
        text = tidy(value)
        if not text.isprintable():
            text = tidy(_INVISIBLE.sub("", text))
        if not text.isascii() and _WIDE_NUMBER.fullmatch(text):
            return unicodedata.normalize("NFKC", text)
        if _EXPONENT.fullmatch(text):
            return f"{Decimal(text).normalize():f}"
        return "" if _NO_VALUE.fullmatch(text) else text
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        text = str(int(value)) if value.is_integer() else f"{value:.15g}"
        return f"{Decimal(text):f}" if "e" in text else text
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value.replace(microsecond=0)).removesuffix(" 00:00:00").removesuffix(":00")
    return "" if isinstance(value, bytes) else tidy(value)


def guard(cell: str) -> str:
    """Puts an apostrophe, a spreadsheet's mark of text, before a cell that would not be read as it stands."""
    return f"'{cell}" if _needs_guard(cell) else cell


def unguard(field: str) -> str:
    """Returns the cell that a CSV field stands for. It undoes `guard`, and reads `="007"` and `'007` as 007."""
    if _PLAIN.fullmatch(field):
        return field
    text = cell_text(field)
    if text.startswith("'") and _needs_guard(marked := tidy(field)):
        return marked.removeprefix("'").strip()
    if text.startswith("=") and (match := _TEXT_FORMULA.fullmatch(text)):
        return tidy(match[1])
    return text


def _needs_guard(cell: str) -> bool:
    bare = cell.lstrip("'")
    return bool(_FORMULA.match(bare) or re.match(r"'+0", cell)) or cell_text(bare) not in (bare, bare.strip())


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
