"""What two columns say of each other: the ends of a range, two of a kind, and what the owner paid beside the price."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from tfdialog.data.columns import Column, Kind
from tfdialog.data.table import Table
from tfdialog.data.types.format import ORDERED, ColumnType
from tfdialog.data.types.moments import decide_moment
from tfdialog.data.types.number_format import decide_number
from tfdialog.data.types.reading import span_reader
from tfdialog.data.types.rewriting import spread
from tfdialog.language.cell_words import pairs, words
from tfdialog.language.headers import header_words, read_header


def find_ranges(columns: Sequence[Column], sample: Table) -> dict[str, tuple[str, str]]:
    """Returns the pairs whose headers differ as `min` and `max` do, and whose cells are in that order, by name."""
    by_words = {column.words: column for column in columns if column.type in ORDERED and column.comparable}
    taken = {header.casefold() for header in sample.columns}
    ranges = {}
    for first, last, stem in _opposed(by_words):
        # Closing times may be after midnight.
        if first.type is last.type and _share_below(first, last, sample) >= (
            0.6 if first.type is ColumnType.TIME else 0.9
        ):
            names = [stem, f"{stem} range"] if stem else [f"{first.name} to {last.name}"] * (first.kind is Kind.WHEN)
            if name := next((name for name in names if name.casefold() not in taken), None):
                taken.add(name.casefold())
                ranges[name] = (first.name, last.name)
    return ranges


def find_like(columns: Sequence[Column], sample: Table) -> dict[str, tuple[str, str]]:
    """Returns the pairs that hold the same things under headers one word apart, as a home and an away team do.

    An origin and a destination are not alike: a journey has a direction.
    """
    labels = [column for column in columns if column.kind is Kind.LABEL and words("origin").isdisjoint(column.words)]
    taken = {header.casefold() for header in sample.columns}
    found = {}
    for first, last in combinations(labels, 2):
        common = [word for word in first.words if word in last.words]
        if (
            common
            and len(first.words) == len(last.words) == len(common) + 1
            and (name := " ".join(common)) not in taken
        ):
            cells, others = (set(sample.column(column.name)) - {""} for column in (first, last))
            if 2 * len(cells & others) >= max(len(cells), len(others)) > 2:
                taken.add(name)
                found[name] = (first.name, last.name)
    return found


def _opposed(by_words: dict[tuple[str, ...], Column]) -> Iterator[tuple[Column, Column, str]]:
    for about, column in by_words.items():
        for lower, upper in pairs("ends"):
            # The word may also be run together with the rest, as in `minplayers`.
            for place, word in enumerate(about):
                rest = word.removeprefix(lower)
                other = by_words.get((*about[:place], upper + rest, *about[place + 1 :]))
                if rest != word and other:
                    yield column, other, " ".join(filter(None, (*about[:place], rest, *about[place + 1 :])))


def _share_below(first: Column, last: Column, sample: Table) -> float:
    """Returns the share of rows in which the first column is no more than the last. A zero may stand for unknown."""
    low, high = (_values(column, spread(sample.column(column.name), 300)) for column in (first, last))
    known = ~np.isnan(low + high) & (high != 0)
    return float((low <= high)[known].mean()) if known.any() else np.nan


def _values(column: Column, cells: Sequence[str]) -> np.ndarray:
    filled = list(filter(None, cells))
    format = decide_moment(column.type, filled) if column.kind is Kind.WHEN else decide_number(column.name, filled)
    read = span_reader(format.model_copy(update={"order": format.order or "day first"}))
    return np.array([read(cell)[0] for cell in cells])


def owners_business(columns: Sequence[Column], sample: Table) -> dict[str, str]:
    """Returns the columns that are plainly not for visitors, each with what it seems to be."""
    cores = {column.name: _core(column) for column in columns}
    paid = [column for column in columns if cores[column.name] and cores[column.name] <= words("paid")]
    prices = [
        column
        for column in columns
        if column.kind is Kind.NUMBER and column not in paid
        if words("selling").intersection(column.words) or words("charged").issuperset(cores[column.name] or [""])
    ]
    found = {}
    for column in columns:
        header, core = f" {' '.join(column.words)} ", cores[column.name]
        is_remark = words("private").intersection(column.words) and words("remarks").intersection(column.words)
        is_marked = column.words[:1] == ("internal",) and words("records").issuperset(column.words[1:])
        if is_remark or is_marked:
            found[column.name] = "internal notes"
        elif any(f" {secret} " in header for secret in words("secrets")) and words("visitors").isdisjoint(core):
            found[column.name] = "the owner's own business"
        elif prices and core and core <= words("earned") and column.kind is not Kind.YES_NO:
            found[column.name] = "what the owner earns"
        elif (
            column in paid and column.kind in (Kind.NUMBER, Kind.CODE, Kind.EMPTY) and _is_below(column, prices, sample)
        ):
            found[column.name] = "what the owner paid"
    return found


def _core(column: Column) -> set[str]:
    """Returns the words of a header that say whose money it is."""
    return set(column.words) - set(header_words(read_header(column.name).unit)) - words("plain")


def _is_below(cost: Column, prices: Sequence[Column], sample: Table) -> bool:
    if cost.kind is Kind.EMPTY:
        return bool(prices)
    return any(not _share_below(cost, price, sample) < 0.6 for price in prices)
