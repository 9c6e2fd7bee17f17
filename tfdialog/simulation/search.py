"""The table query that the simulated assistant runs."""

import operator
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from tfdialog.data.query import DONTCARE
from tfdialog.simulation.columns import Column

SHORTLIST = 32
EXTREMES = ("min", "max")
COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "": operator.eq}
EMPTY, ABSENT = -1, -2

State = Mapping[str, str]


@dataclass(frozen=True)
class Matches:
    """How many rows meet a state, and the first `SHORTLIST` of them in table order."""

    count: int
    first: list[int]


class Search:
    """Finds the rows that meet a state. An empty cell meets no constraint but `dontcare`."""

    def __init__(self, columns: Mapping[str, Column], rows: int):
        self._columns = {name: column for name, column in columns.items() if column.searched}
        self._all = np.arange(rows)
        self._ids: dict[str, dict[str, int]] = {}
        self._codes: dict[str, np.ndarray] = {}
        self._cells: dict[str, np.ndarray] = {}
        for name, column in self._columns.items():
            ids = self._ids[name] = {value: place for place, value in enumerate(column.values)}
            self._codes[name] = np.array([ids.get(cell.casefold(), EMPTY) for cell in column.cells], np.int32)
            self._cells[name] = np.array(column.numbers, float) if column.kind == "number" else self._codes[name]
        self._numbers = {
            name: {cell: number for number, cell in column.cell_of.items()} for name, column in self._columns.items()
        }
        self._matches: dict[frozenset[tuple[str, str]], Matches] = {}

    def matches(self, state: State) -> Matches:
        key = frozenset(item for item in state.items() if item[1] != DONTCARE)
        if key not in self._matches:
            rows = self._rows(state)
            self._matches[key] = Matches(len(rows), rows[:SHORTLIST].tolist())
        return self._matches[key]

    def choices(self, state: State, column: Column, most: int) -> list[str]:
        """Returns a column's distinct values among the matches, in order of first appearance."""
        codes = self._codes[column.name]
        rows = self._rows(state)
        rows = rows[codes[rows] != EMPTY]
        found: list[str] = []
        while len(rows) and len(found) < most:
            found.append(column.cells[rows[0]])
            rows = rows[codes[rows] != codes[rows[0]]]
        return found

    def narrowing(self, state: State) -> Column | None:
        """Returns the open column that splits the first matches most evenly, a number column only as a last resort."""
        rows = self.matches(state).first
        ranked = []
        for name, column in self._columns.items():
            if name not in state:
                groups = Counter(self._codes[name][rows].tolist())
                if len(groups) - (EMPTY in groups) > 1:
                    ranked.append(((column.kind == "number", sum([size * size for size in groups.values()])), column))
        return min(ranked, key=lambda entry: entry[0])[1] if ranked else None

    def obstacle(self, state: State) -> Column | None:
        """Returns the first constrained column whose removal alone gives rows."""
        for name, column in self._columns.items():
            if state.get(name, DONTCARE) != DONTCARE and self.matches({**state, name: DONTCARE}).count:
                return column
        return None

    def _rows(self, state: State) -> np.ndarray:
        mask = None
        extremes = []
        for name, column in self._columns.items():
            value = state.get(name, DONTCARE)
            if column.kind == "number" and value in EXTREMES:
                extremes.append((self._cells[name], np.fmin if value == "min" else np.fmax))
            elif value != DONTCARE:
                mask = self._meets(column, value) if mask is None else mask & self._meets(column, value)
        rows = self._all if mask is None else mask.nonzero()[0]
        for numbers, extreme in extremes:
            rows = rows[numbers[rows] == extreme.reduce(numbers[rows], initial=np.nan)]
        return rows

    def _meets(self, column: Column, value: str) -> np.ndarray:
        cells, ids = self._cells[column.name], self._ids[column.name]
        if column.kind != "number":
            key = value.casefold()
            if key.startswith("!") and key not in ids:
                return (cells != ids.get(key[1:], ABSENT)) & (cells != EMPTY)
            return cells == ids.get(key, ABSENT)
        if value in self._numbers[column.name]:
            return cells == self._numbers[column.name][value]
        if ".." in value:
            low, high = map(float, value.split(".."))
            return (cells >= low) & (cells <= high)
        _, sign, number = re.split(r"^([<>]?=?)", value)
        return COMPARISONS[sign](cells, float(number))
