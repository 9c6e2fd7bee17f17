"""One column, read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from tfdialog.data.types.format import ColumnType, Format
from tfdialog.language.headers import read_header

_MOST_DIFFERENCES = 3
_LONGEST_DIFFERENCE = 50


@dataclass(frozen=True, eq=False)
class TypedColumn:
    """A column's cells, by row.

    Attributes:
        header: The table's own spelling; empty for a made column.
        written: Each cell as the file has it.
        cells: Each cell as a reply says it: HTML as plain text, placeholders empty, and no unit added.
        low: Numbers in the column's unit, dates as days since 1970-01-01, times as minutes since midnight, and both
            together as fractional days. NaN where the cell is empty or odd, or the format is not `ordered`.
        high: The same, but for a range's upper end.
        items: A list's items. Empty for other types.
        truth: Whether a yes/no cell says yes; None where it is empty or odd. Empty for other types.
        others: For the name, the columns by which its rows may be told apart.
    """

    format: Format
    header: str
    written: Sequence[str]
    cells: Sequence[str]
    low: np.ndarray
    high: np.ndarray
    items: Sequence[tuple[str, ...]] = ()
    truth: Sequence[bool | None] = ()
    others: Mapping[str, "TypedColumn"] = field(default_factory=dict, repr=False)

    @cached_property
    def odd(self) -> dict[int, str]:
        """The filled cells that the format cannot read, by row from 0. They are said as they stand, and never match."""
        if self.format.ordered:
            rows = np.flatnonzero(np.isnan(self.low)).tolist()
        else:
            rows = [row for row, truth in enumerate(self.truth) if truth is None]
        return {row: self.cells[row] for row in rows if self.cells[row]}

    @cached_property
    def distinctions(self) -> Sequence[str]:
        """For the name: what tells each row from others of its name, such as `year 2013`. Empty where none need."""
        names = _codes([cell.casefold() for cell in self.cells])
        rows = np.flatnonzero(np.bincount(names)[names] > 1).tolist()
        told: list[list[str]] = [[] for _ in rows]
        groups = names = names[rows]
        used = np.zeros(len(self.cells), int)
        for name, column, codes in self._telling(rows, names) if rows else ():
            finer = _finer(groups, codes)
            helps = (_kinds(names, finer, len(used)) > _kinds(names, groups, len(used))) & (used < _MOST_DIFFERENCES)
            used += helps
            groups = _finer(groups, np.where(helps[names], codes, 0))
            label = read_header(name).words
            for place in np.flatnonzero(helps[names]).tolist():
                if cell := column.cells[rows[place]]:
                    told[place].append(_labelled(label, cell, column.format))
        texts = dict(zip(rows, map(", ".join, told), strict=True))
        return [texts.get(row, "") for row in range(len(self.cells))]

    def _telling(self, rows: list[int], names: np.ndarray) -> list[tuple[str, "TypedColumn", np.ndarray]]:
        """Returns the short columns with their cells' codes: first those that tell most rows apart, in words."""
        ranked = []
        for name, column in self.others.items():
            cells = [column.cells[row] for row in rows]
            sample = [cell for cell in cells[:200] if cell]
            if column.format.type in (ColumnType.LINK, ColumnType.IMAGE) or column.format.parts or not any(cells):
                continue
            if sum(map(len, sample)) <= _LONGEST_DIFFERENCE * len(sample):
                codes = _codes(cells)
                splits = _finer(names, codes).max() - len(np.unique(names)) + 1
                ranked.append((splits * _worth(name, column.format, sample), name, column, codes))
        return [entry[1:] for entry in sorted(ranked, key=lambda entry: -entry[0]) if entry[0]]


def _worth(name: str, format: Format, cells: Sequence[str]) -> float:
    """Returns how well a column's cells help a visitor to choose: a place or a date does, an id or a phone hardly."""
    if format.type is ColumnType.TEXT:
        digits = sum(map(str.isdigit, "".join(cells)))
        return 0.01 if 2 * digits > sum(map(len, cells)) else 0.9
    if format.type is ColumnType.NUMBER:
        return 1.0 if read_header(name).words.endswith("year") else 0.4
    return 0.3 if format.type in (ColumnType.LIST, ColumnType.YES_NO) else 1.0


def _labelled(label: str, cell: str, format: Format) -> str:
    if format.type is ColumnType.YES_NO and " " not in cell:
        return f"{label}: {cell}"
    if cell.replace(".", "").replace(",", "").isdigit():
        return f"{label} {format.prefix}{cell}{format.suffix}"
    return f"{label} {cell}" if format.type is ColumnType.NUMBER else cell


def _codes(cells: Sequence[str]) -> np.ndarray:
    numbers = {cell: number for number, cell in enumerate(dict.fromkeys(cells))}
    return np.fromiter(map(numbers.__getitem__, cells), np.int64, len(cells))


def _finer(groups: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """Numbers the groups that result when each is split by the codes."""
    return np.unique(groups * (codes.max() + 1) + codes, return_inverse=True)[1]


def _kinds(names: np.ndarray, groups: np.ndarray, size: int) -> np.ndarray:
    """Returns how many groups each name's rows fall in."""
    return np.bincount(names[np.unique(groups, return_index=True)[1]], minlength=size)
