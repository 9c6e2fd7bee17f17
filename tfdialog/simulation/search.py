"""The reference executor: the rows that meet a query's conditions, and the values that they have."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from math import inf, isnan, log, nan

import numpy as np

from tfdialog.data.query import (
    EXTREMES,
    ISO_DATE,
    NEAR_DAYS,
    NEAR_MINUTES,
    NEAR_SHARE,
    PLAIN_NUMBER,
    REST_OF_DAY,
    Aspect,
    Condition,
    Operator,
    aspect_of,
)
from tfdialog.data.spelling import fold, key, stems
from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.format import DATES, ORDERED, ColumnType, Format
from tfdialog.data.types.moments import DAY
from tfdialog.data.types.reading import span_reader
from tfdialog.data.types.yes_no import truths
from tfdialog.language.cell_words import MONTHS, WEEKDAYS

Conditions = Mapping[str, Condition]
# What a cell means: a truth, or its folded text.
Value = bool | str


@dataclass(frozen=True)
class Matches:
    """Attributes:
    rows: Those that meet every condition but any `min` or `max`, best first, and else in table order.
    best: Those of them that meet these too.
    obstacles: By column, how many rows its condition alone keeps out, if any.
    incomparable: Those whose condition compares what cannot be compared.
    """

    rows: np.ndarray
    best: np.ndarray
    obstacles: dict[str, int]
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
        ends = [end for operand in condition.operands for end in self.span(operand)]
        return not any(map(isnan, ends)) and not np.isnan(self.column.low).all()

    def is_testable(self, row: int) -> bool:
        return (
            bool(self.filled[row]) and row not in self.column.odd and not (self.ordered and isnan(self.column.low[row]))
        )

    def _meeting(self, condition: Condition) -> np.ndarray:
        """An empty cell meets no condition. A range meets one if any part of it does."""
        operator = condition.operator
        if operator in EXTREMES:
            return np.ones_like(self.filled)
        spans = list(map(self.span, condition.operands))
        if operator in (Operator.IS, Operator.NOT):
            met = np.zeros_like(self.filled)
            for operand, (start, end) in zip(condition.operands, spans, strict=True):
                met[self._rows.get(self.find(operand), [])] = True
                low, high = self._ends(operand)
                met |= (high >= start) & (low <= end)
            return met if operator is Operator.IS else self.filled & ~met
        if not self.can_compare(condition):
            return np.zeros_like(self.filled)
        (start, _), (_, end), (low, high) = min(spans), max(spans), self._ends(condition.operands[0])
        if operator is Operator.ABOUT:
            reach = self._reach(condition.operands[0])
            start, end = start - reach, end + reach
        tests = {Operator.LESS: low < start, Operator.AT_MOST: low <= end, Operator.MORE: high > end}
        return tests.get(operator, (high >= start) & (low <= (inf if operator is Operator.AT_LEAST else end)))

    def distance(self, operand: str) -> np.ndarray:
        """Returns how far each row is from an operand."""
        (start, end), (low, high) = self.span(operand), self._ends(operand)
        return np.maximum(np.maximum(low - end, start - high), 0)

    def aspect(self, operand: str) -> Aspect:
        return aspect_of(operand) if self.column.format.type in DATES else Aspect.WHOLE

    def _reach(self, operand: str) -> float:
        type = self.column.format.type
        if type is not ColumnType.NUMBER:
            return NEAR_MINUTES if type is ColumnType.TIME or self.aspect(operand) is Aspect.CLOCK else NEAR_DAYS
        return NEAR_SHARE * min(abs(self.span(operand)[0]), np.nanmax(self.column.high) - np.nanmin(self.column.low))

    def _ends(self, operand: str) -> tuple[np.ndarray, np.ndarray]:
        """Returns the cells as the operand sees them. A span past a year's or a week's end is met there too."""
        aspect, ends = self.aspect(operand), np.stack([self.column.low, self.column.high])
        if aspect is Aspect.WHOLE:
            return ends[0], ends[1]
        days = np.floor(ends)
        if aspect is Aspect.CLOCK:
            low, high = np.round((ends - days[0]) * DAY)
            return low, high
        months = np.nan_to_num(days).astype("int64").astype("datetime64[D]").astype("datetime64[M]").astype(float)
        steps, cycle = (months + 0 * days, len(MONTHS)) if aspect is Aspect.MONTH else (days + 3, len(WEEKDAYS))
        low = steps[0] % cycle
        high = low + steps[1] - steps[0]
        wraps = cycle * (high >= self.span(operand)[0] + cycle)
        return low - wraps, high - wraps

    def span(self, operand: str) -> tuple[float, float]:
        """An operand is spelled as a cell is, or is a plain number, a date, a time, a month or a day of the week."""
        if aspect := self.aspect(operand):
            if aspect is Aspect.CLOCK:
                return span_reader(Format(type=ColumnType.TIME))(operand)
            place = (MONTHS if aspect is Aspect.MONTH else WEEKDAYS).index(operand)
            return place, place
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

    def __init__(self, columns: Mapping[str, TypedColumn], prose: Collection[str] = ()) -> None:
        self._prose = [name for name in prose if name in columns]
        self._stems = cache(lambda name: [set(stems(cell)) for cell in columns[name].cells])
        self.values = {name: Values(column) for name, column in columns.items()}
        self.size = max((len(column.cells) for column in columns.values()), default=0)
        self._present = np.logical_or.reduce([values.filled for values in self.values.values()])
        self._matches = cache(self._match)

    def conditions(self, state: Mapping[str, str]) -> dict[str, Condition]:
        """Parses the text form."""
        return {name: values.parse(state[name]) for name, values in self.values.items() if state.get(name)}

    def matches(self, conditions: Conditions, words: str = "") -> Matches:
        clauses = tuple((name, each) for name, whole in conditions.items() for each in whole.clauses if each.narrows)
        return self._matches(clauses, words)

    def holding(self, stem: str, columns: Collection[str]) -> np.ndarray:
        """Returns which rows have a word in any of the columns."""
        return np.array([any(stem in self._stems(name)[row] for name in columns) for row in range(self.size)], bool)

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

    def _match(self, clauses: tuple[tuple[str, Condition], ...], words: str) -> Matches:
        met: dict[str, np.ndarray] = {}
        for name, clause in clauses:
            met[name] = met.get(name, True) & self.values[name].meeting(clause)
        relevance = self._relevance(words)
        present = self._present & (relevance > 0) if words else self._present
        failures = sum((~rows for rows in met.values()), np.zeros(self.size, int))
        best = rows = np.flatnonzero(present & (failures == 0))
        incomparable = [name for name, clause in clauses if not self.values[name].can_compare(clause)]

        merits = []
        for name, clause in clauses:
            if clause.operator in EXTREMES:
                column = self.values[name].column
                merits.append(-column.low if clause.operator is Operator.MIN else column.high)
                leading = best[merits[-1][best] == np.fmax.reduce(merits[-1][best], initial=-inf)]
                best = leading if len(leading) or len(merits) == 1 else best
                incomparable += [name] * (len(rows) > len(best) == 0)
        near = [(name, each) for name, each in clauses if each.operator is Operator.ABOUT]
        merit = (*merits, *(-self.values[name].distance(each.operands[0]) for name, each in near), relevance)[0]
        ranks = np.lexsort((np.nan_to_num(-merit[rows], nan=inf), ~np.isin(rows, best)))
        alone = {name: int((present & (failures == 1) & ~met[name]).sum()) for name in met}
        return Matches(
            rows=rows[ranks],
            best=best,
            obstacles={name: count for name, count in alone.items() if count},
            incomparable=[name for name in met if name in incomparable],
        )

    def _relevance(self, words: str) -> np.ndarray:
        """A row gains for each of the words that it has, and more for a rare one."""
        found = (self.holding(stem, self._prose) for stem in dict.fromkeys(stems(words)))
        return sum(
            (rows * round(16 * log(1 + 1e4 / rows.sum()) + 1) for rows in found if rows.any()), np.zeros(self.size)
        )
