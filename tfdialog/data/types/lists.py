"""Reads lists, and tells them from cells that merely hold a comma."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from statistics import fmean

from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.rewriting import Rules, compiled, rewrite, spread
from tfdialog.language.cell_words import WEEKDAY, WEEKDAYS, any_of, words
from tfdialog.language.english import is_plural
from tfdialog.language.headers import header_words

# Python's and JSON's way, as in ['wifi', 'pool'], counts as a separator.
QUOTED = "['']"
UNQUOTE: Rules = ((r"""^[\[{] ?['"]?|['"]? ?[\]}]$""", ""), (r"""['"], ?['"]?|, ?['"]""", "\t"))
# Each day, or run of days, in lower case becomes a key of `day_runs` between tabs.
DAYS: Rules = (
    (r"[–—]", "-"),
    (rf"\b{any_of(words('every_day'))}\b", "mon-sun"),
    (rf"\b{any_of(words('working_days'))}\b", "mon-fri"),
    (rf"\b{any_of(words('weekend'))}\b", "sat-sun"),
    (rf"\b{WEEKDAY}(?: ?(?:-|{any_of(words('until'))}) ?{WEEKDAY})?", "\t\\1\\2\t"),
)
ONLY_DAYS = r"(?:\t[a-z]+\t(?:[ ,;/&+|]|and)*)+"

_SURE = ("|", ";", "•", "·")
_SEPARATORS = (*_SURE, ",", "/", " & ", " and ", " + ", " ")


@cache
def day_runs() -> dict[str, tuple[str, ...]]:
    """Returns the days that `mon` and `monfri` stand for."""
    keys = [day[:3].lower() for day in WEEKDAYS]
    runs = {
        keys[first] + keys[last]: tuple(WEEKDAYS[(first + step) % 7] for step in range((last - first) % 7 + 1))
        for first in range(7)
        for last in range(7)
    }
    return runs | {key: (day,) for key, day in zip(keys, WEEKDAYS, strict=True)}


@cache
def rules(separators: tuple[str, ...]) -> Rules:
    """Returns rules that put a tab after each item. Brackets, `1,299` and `Downey, Jr.` are not split."""
    if separators == (QUOTED,):
        return UNQUOTE
    kept = rf"\([^()]*\)|\b\d\d?,\d{{3}}\b|., {any_of(words('name_endings'))}\b"
    between = any_of(separators) + ("(?: and | & )?" if "," in separators else "")
    return ((rf"((?:{kept}|.)*?)(?:{between}|$)", "\\1\t"),)


def reader(format: Format) -> Callable[[str], tuple[str, ...]]:
    """Returns a function from a cell to its items, each once."""
    to_tabs, no_items = rules(format.separators), {"", *format.placeholders}
    separator = format.separators[0] if len(format.separators) == 1 and format.separators != (QUOTED,) else None
    needs_rules = compiled(rf"[(&\t]|\d,\d|, (?:and |{any_of(words('name_endings'))})").search

    def read(cell: str) -> tuple[str, ...]:
        if format.weekdays and (days := _days(cell)):
            return days
        items = cell.split(separator) if separator and not needs_rules(cell) else rewrite(cell, to_tabs).split("\t")
        return tuple({item: None for piece in items if (item := piece.strip(" ")) not in no_items})

    return read


def _days(cell: str) -> tuple[str, ...]:
    text = rewrite(cell.lower(), DAYS)
    if not compiled(ONLY_DAYS).fullmatch(text):
        return ()
    return tuple({day: None for key in text.split("\t") for day in day_runs().get(key, ())})


def decide_list(header: str, cells: Sequence[str], separator: str | None = None) -> Format:
    """Returns the format of a column that is known to hold lists."""
    if separator:
        return Format(type=ColumnType.LIST, separators=(separator,))
    commonest = max((",", *_SURE, "/"), key=lambda mark: sum(mark in cell for cell in spread(cells, 200)))
    return find_list(header, cells) or Format(type=ColumnType.LIST, separators=(commonest,))


def find_list(header: str, cells: Sequence[str]) -> Format | None:
    """Returns the format of a column's filled cells if they are lists."""
    distinct = spread(list(dict.fromkeys(cells)), 600)
    days = [_days(cell) for cell in spread(distinct, 40)]
    if days and fmean(map(bool, days)) >= 0.7:
        is_list = any(len(run) > 1 for run in days) or any(len(_days(cell)) > 1 for cell in distinct)
        return Format(type=ColumnType.LIST, separators=(",", ";"), weekdays=True) if is_list else None
    if 2 * sum(bool(re.fullmatch(r"""[\[{](?: ?['"].*|.*['"] ?|)[\]}]""", cell)) for cell in distinct) > len(distinct):
        is_record = any(re.search(r"""['"]: """, cell) for cell in distinct)
        return None if is_record else Format(type=ColumnType.LIST, separators=(QUOTED,))

    plural = is_plural(" ".join(header_words(header)))
    by_use = sorted(_SEPARATORS[:-1], key=lambda mark: (mark not in (*_SURE, ","), -sum(mark in c for c in distinct)))
    first = next((mark for mark in (*by_use, " ") if _separates(mark, distinct, plural)), None)
    if first is None:
        return None
    items = {item for items in _split(distinct, first) for item in items}
    others = [mark for mark in by_use if mark != first and _joins_items(mark, items)]
    return Format(type=ColumnType.LIST, separators=(first, *others))


def _split(cells: Sequence[str], separator: str) -> list[tuple[str, ...]]:
    read = reader(Format(type=ColumnType.LIST, separators=(separator,)))
    return [items for cell in cells if (items := read(cell.lower()))]


def _separates(mark: str, cells: Sequence[str], plural: bool) -> bool:
    """A list's items may stand anywhere in it, while each part of `Smith, John` or an address keeps its place."""
    if sum(mark in cell for cell in cells) < 0.04 * len(cells):
        return False
    lists = _split(cells, mark)
    long = [items for items in lists if len(items) > 1]
    if not long or fmean(item.count(" ") + 1 for items in long for item in items) > 4:
        return False
    firsts, lasts = {items[0] for items in lists}, {items[-1] for items in lists}
    moved = min(
        fmean(item in firsts for items in long for item in items[1:]),
        fmean(item in lasts for items in long for item in items[:-1]),
    )
    lengths = {len(items) for items in lists}
    if mark in _SURE:
        return moved > 0 or (len(long) > 1 and 3 * len(long) >= len(lists))
    wordy = not any(character.isdigit() for items in long for character in items[0])
    if mark in ",/" and plural and wordy and lengths != {2} and 3 * len(long) >= len(lists):
        return True
    if mark == ",":
        return moved >= (0.5 if lengths == {2} else 0.15) or (len(lengths) > 1 and _are_full_names(long))
    if any(item.isdigit() for items in long for item in items):
        return False
    return len(long) > 1 and moved >= {"/": 0.4, " ": 0.85}.get(mark, 0.6)


def _are_full_names(lists: Sequence[tuple[str, ...]]) -> bool:
    """Tells lists of people, who seldom recur, from places, whose last part does."""
    shaped = fmean(bool(re.fullmatch(r"[^\d ]+(?: [^\d ]+){1,2}", item)) for items in lists for item in items)
    return len(lists) >= 5 and shaped >= 0.85 and len({items[-1] for items in lists}) >= 0.8 * len(lists)


def _joins_items(mark: str, items: set[str]) -> bool:
    """Tells whether a second separator stands between items, as in `tea & coffee`, and not within one."""
    parts = [part.strip() for item in items if mark in item for part in item.split(mark)]
    return bool(parts) and fmean(part in items for part in parts) >= 0.6
