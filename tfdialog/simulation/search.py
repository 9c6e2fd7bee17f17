"""The reference executor: the rows that meet a query's conditions, and the values that they have."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from math import inf, isnan, nan

import numpy as np

from tfdialog.data.query import EXTREMES, ISO_DATE, PLAIN_NUMBER, REST_OF_DAY, Condition, Operator
from tfdialog.data.spelling import fold, key
from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.format import ORDERED, ColumnType, Format
from tfdialog.data.types.reading import span_reader
from tfdialog.data.types.yes_no import truths

Conditions = Mapping[str, Condition]
# What a cell means: a truth, or its folded text.
Value = bool | str


@dataclass(frozen=True)
class Matches:
    """Attributes:
    rows: Those that meet every condition, in table order.
    total: How many do before any `min` or `max`.
    obstacles: The columns whose condition alone keeps out some row.
    incomparable: Those whose condition compares what cannot be compared.
    """

    rows: np.ndarray
    total: int
    obstacles: list[str]
    incomparable: list[str]


class Values:
    """One column's cells as values to compare. It is a container of the texts that are cells, whatever their case."""

    def __init__(self, column: TypedColumn) -> None:
        self.column, self.ordered = column, column.format.type in ORDERED
        self.filled = np.array([bool(cell) for cell in column.cells], bool)
        self.parse = cache(lambda text: Condition.parse(text, self.ordered, self))
        self.meeting = cache(self._meeting)

    def __contains__(self, text: object) -> bool:
        return isinstance(text, str) and fold(text) in self._rows

    def of_cell(self, row: int) -> Value:
        truth = self.column.truth[row] if self.column.truth else None
        return fold(self.column.cells[row]) if truth is None else truth

    def of_row(self, row: int) -> dict[Value, str]:
        """Returns what a row holds, with its spellings: a list's items, or the cell."""
        if self.column.items:
            return {fold(item): self._spellings[fold(item)] for item in self.column.items[row]}
        return {self.of_cell(row): self.column.cells[row]} if self.filled[row] else {}

    def find(self, text: str) -> Value | None:
        """Returns the value that a text is spelled as, or else the only one that has its key."""
        folded = fold(text)
        truth = truths(Format(type=ColumnType.YES_NO)).get(folded) if self.column.truth else None
        if truth in self._rows:
            return truth
        spelled = [folded] if folded in self._meanings else self._by_key.get(key(folded), [])
        return self._meanings[spelled[0]] if len(spelled) == 1 else None

    def can_compare(self, condition: Condition) -> bool:
        if condition.operator in (Operator.IS, Operator.NOT):
            return True
        ends = [end for operand in condition.operands for end in self._span(operand)]
        return not any(map(isnan, ends)) and not np.isnan(self.column.low).all()

    def is_testable(self, row: int) -> bool:
        return (
            bool(self.filled[row]) and row not in self.column.odd and not (self.ordered and isnan(self.column.low[row]))
        )

    def _meeting(self, condition: Condition) -> np.ndarray:
        """An empty cell meets no condition. A range meets one if any part of it does."""
        operator, low, high = condition.operator, self.column.low, self.column.high
        if operator in EXTREMES:
            return ~np.isnan(low)
        spans = list(map(self._span, condition.operands))
        if operator in (Operator.IS, Operator.NOT):
            met = np.zeros_like(self.filled)
            for operand, (start, end) in zip(condition.operands, spans, strict=True):
                met[self._rows.get(self.find(operand), [])] = True
                met |= (high >= start) & (low <= end)
            return met if operator is Operator.IS else self.filled & ~met
        if not self.can_compare(condition):
            return np.zeros_like(self.filled)
        (start, _), (_, end) = min(spans), max(spans)
        tests = {Operator.LESS: low < start, Operator.AT_MOST: low <= end, Operator.MORE: high > end}
        return tests.get(operator, (high >= start) & (low <= (inf if operator is Operator.AT_LEAST else end)))

    def _span(self, operand: str) -> tuple[float, float]:
        """An operand is spelled as a cell is, or is a plain number, a date or a time."""
        type, rows = self.column.format.type, self._rows.get(self.find(operand))
        if not self.ordered:
            return nan, nan
        if rows and self.column.low[rows[0]] == self.column.high[rows[0]]:
            return self.column.low[rows[0]], self.column.high[rows[0]]
        if type is ColumnType.NUMBER:
            number = float(operand) if re.fullmatch(PLAIN_NUMBER, operand) else nan
            return number, number
        start, end = span_reader(Format(type=type))(operand)
        return start, start + REST_OF_DAY if type is ColumnType.DATE_TIME and re.fullmatch(ISO_DATE, operand) else end

    @cached_property
    def _rows(self) -> dict[Value | None, list[int]]:
        rows: dict[Value | None, list[int]] = {}
        for row in range(len(self.filled)):
            for value in self.of_row(row):
                rows.setdefault(value, []).append(row)
        return rows

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {fold(item): item for items in self.column.items[::-1] for item in items[::-1]}

    @cached_property
    def _meanings(self) -> dict[str, Value]:
        return {fold(text): value for row in range(len(self.filled)) for value, text in self.of_row(row).items()}

    @cached_property
    def _by_key(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for folded in self._meanings:
            found.setdefault(key(folded), []).append(folded)
        return found | {"": []}


class Search:
    """Runs conditions on one table. The columns' order decides between equals, and orders `min` and `max`."""

    def __init__(self, columns: Mapping[str, TypedColumn]) -> None:
        self.values = {name: Values(column) for name, column in columns.items()}
        self.size = max((len(column.cells) for column in columns.values()), default=0)
        self._present = np.logical_or.reduce([values.filled for values in self.values.values()])
        self._matches = cache(self._match)

    def conditions(self, state: Mapping[str, str]) -> dict[str, Condition]:
        """Parses the text form."""
        return {name: values.parse(state[name]) for name, values in self.values.items() if state.get(name)}

    def matches(self, conditions: Conditions) -> Matches:
        return self._matches(tuple((name, each) for name, each in conditions.items() if each.narrows))

    def choices(self, rows: np.ndarray, column: str) -> list[str]:
        """Returns a column's distinct values in those rows, in order of first appearance."""
        found: dict[Value, str] = {}
        for row in rows.tolist():
            for value, text in self.values[column].of_row(row).items():
                found.setdefault(value, text)
        return list(found.values())

    def narrowing(self, rows: list[int], askable: list[str]) -> str | None:
        """Returns the column that splits the rows most evenly, an ordered one only as a last resort."""
        ranked = []
        for name in askable:
            groups = Counter(map(self.values[name].of_cell, rows))
            if len(groups) - ("" in groups) > 1:
                ranked.append(((self.values[name].ordered, sum([size * size for size in groups.values()])), name))
        return min(ranked, key=lambda entry: entry[0])[1] if ranked else None

    def _match(self, conditions: tuple[tuple[str, Condition], ...]) -> Matches:
        met = {name: self.values[name].meeting(condition) for name, condition in conditions}
        failures = sum((~rows for rows in met.values()), np.zeros(self.size, int))
        binding = [met[name] for name, condition in conditions if condition.operator not in EXTREMES]
        rows = np.flatnonzero(self._present & (failures == 0))
        for name, condition in conditions:
            if condition.operator in EXTREMES and len(rows):
                column = self.values[name].column
                merit = -column.low[rows] if condition.operator is Operator.MIN else column.high[rows]
                rows = rows[merit == merit.max()]
        return Matches(
            rows=rows,
            total=int(np.logical_and.reduce([self._present, *binding]).sum()),
            obstacles=[name for name in met if (self._present & (failures == 1) & ~met[name]).any()],
            incomparable=[name for name, condition in conditions if not self.values[name].can_compare(condition)],
        )
