"""From a turn's labels to what Finder's network should output. What the words do not explain is left untaught."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

import numpy as np

from tfdialog.data.dialogue import Turn
from tfdialog.data.policy import LISTED_ROWS
from tfdialog.data.query import ALL_SHOWN, DONTCARE, EXTREMES, LIMIT, PLACES, THAT, WORDS, Act, Condition, Operator
from tfdialog.data.spelling import fold, key
from tfdialog.data.types.moments import EPOCH
from tfdialog.language.cell_words import WEEKDAYS
from tfdialog.models.finder.features import ACTS, ORDERS, RELATIVE, Change, Likeness, Role, Tag, TurnFlag, tag_of
from tfdialog.simulation.search import Values
from tfdialog.tables.operands import Form
from tfdialog.tables.phrases import Kind

UNTAUGHT = -1
# Below these cosines, a word is not taken for a label's value, nor for a hidden column's name.
_LEAST_LIKE_A_VALUE, _LEAST_LIKE_A_HEADER = 0.15, 0.4


class Seen(NamedTuple):
    """One turn of `Heard`, in NumPy. The axes are tokens, and then all the columns."""

    keys: Sequence[str]
    current: np.ndarray
    everyday: np.ndarray
    number: np.ndarray
    rank: np.ndarray
    kind: np.ndarray
    length: np.ndarray
    row: np.ndarray
    likest: np.ndarray
    low: np.ndarray
    high: np.ndarray
    form: np.ndarray
    likeness: Mapping[int, np.ndarray]  # by column, for those that the network reads
    today: float


@dataclass
class Targets:
    """By token, and by column; the last column is text search. Sets hold every right choice."""

    tags: dict[int, tuple[int, Role] | int] = field(default_factory=dict)
    changes: dict[int, set[Change]] = field(default_factory=dict)
    orders: dict[int, set[Operator | None]] = field(default_factory=dict)
    requested: set[int] = field(default_factory=set)
    acts: set[Act | None] = field(default_factory=set)
    wholes: set[TurnFlag] = field(default_factory=set)
    unexplained: list[str] = field(default_factory=list)

    def free(self, seen: Seen) -> np.ndarray:
        return np.array([self.tags.get(token, UNTAUGHT) == UNTAUGHT for token in range(len(seen.keys))])

    def packed(self, chosen: Sequence[int], tokens: int) -> dict[str, list[int] | int]:
        """Returns the features that the network's `losses` take."""
        places, tags = {column: place for place, column in enumerate(chosen)}, [Tag.NONE + 1] * tokens
        for token, tag in self.tags.items():
            if isinstance(tag, tuple):
                tag = tag_of(places[tag[0]], tag[1]) if tag[0] in places else UNTAUGHT
            tags[token] = tag + 1
        return {
            "token_tags": tags,
            "turn_changes": [sum(2**each for each in self.changes.get(column, {Change.USUAL})) for column in chosen],
            "turn_orders": [
                sum(2 ** ORDERS.index(each) for each in self.orders.get(column, {None})) for column in chosen
            ],
            "turn_requests": [column in self.requested for column in chosen],
            "turn_acts": sum(2 ** ACTS.index(act) for act in self.acts),
            "turn_wholes": sum(2**flag for flag in self.wholes),
        }


class Teacher:
    """Args:
    values: Each column's, for reading labels.
    cells: The index's, as `[rows, columns]` bytes.
    glossary: The texts of its entries.
    """

    def __init__(self, values: Mapping[str, Values], name: str, cells: np.ndarray, glossary: Sequence[str]) -> None:
        self._values, self._cells, self._glossary = list(values.values()), cells, glossary
        self.places = {each.casefold(): place for place, each in enumerate((*values, WORDS))}
        self._name = self.places.get(name.casefold(), -1)

    def by_column(self, labels: Mapping[str, str] | None) -> dict[int, str]:
        found = {self.places.get(name.casefold(), self._name): text for name, text in (labels or {}).items()}
        return {column: text for column, text in found.items() if column != self._name}

    def targets(self, turn: Turn, before: Mapping[int, str], seen: Seen) -> Targets:
        state, checks, words = self.by_column(turn.state), self.by_column(turn.checks), len(self._values)
        act = Act(turn.act) if turn.act else None
        targets = Targets(acts={act}, requested=set(self.by_column(dict.fromkeys(turn.requested, ""))))
        reorders = any(text.endswith(EXTREMES) and text != before.get(column) for column, text in state.items())
        for column in sorted({*state, *before, *checks} - {words}):
            old, new = ("", checks[column]) if column in checks else (before.get(column, ""), state.get(column, ""))
            if new == old or THAT in old:
                self._leave(targets, column, old, seen)
            elif not (reorders and not new and old in EXTREMES):
                self._teach(targets, column, old, new, seen)
        self._teach_words(targets, before.get(words, ""), state.get(words, ""), seen)
        for name in filter(None, (turn.name, turn.other)):
            self._tag(targets, self._named(name, seen, targets), (self._name, Role.TYPED), name)
        for phrase in turn.unread or ():
            self._tag(targets, _typed(phrase, seen, targets), Tag.UNREAD, phrase)
        self._teach_rows(targets, turn, seen)
        if targets.unexplained:
            # Any word that is not an everyday one may be what the label came from.
            targets.tags = (
                dict.fromkeys(np.flatnonzero(seen.current & ~seen.everyday).tolist(), UNTAUGHT) | targets.tags
            )
        return targets

    def hide(self, targets: Targets, column: int, seen: Seen) -> bool:
        """Teaches the turn as if the table lacked a column that it uses, if the words for that can be told."""
        tokens = [token for token, tag in targets.tags.items() if isinstance(tag, tuple) and tag[0] == column]
        if self._values[column].ordered or not tokens:
            likeness = seen.likeness[column][:, : Likeness.VALUE].max(1) * (seen.current & ~seen.everyday)
            if likeness.max() < _LEAST_LIKE_A_HEADER:
                return False
            tokens += np.flatnonzero(likeness >= 0.9 * likeness.max()).tolist()
        elif any((seen.kind[token] >= Kind.NEAR).sum() > 1 or not seen.current[token] for token in tokens):
            return False
        for token in tokens:
            targets.tags |= dict.fromkeys(range(token, token + max(seen.length[token, column], 1)), Tag.UNREAD)
        targets.acts |= {None} if targets.acts != {Act.ACTION} else set()
        targets.requested.discard(column)
        targets.changes[column], targets.orders[column] = set(), set()
        return True

    def _leave(self, targets: Targets, column: int, wish: str, seen: Seen) -> None:
        """A wish that is said again may as well be taken again."""
        condition, again = self._values[column].parse(wish), Targets()
        if THAT in wish:
            targets.changes[column] = set()
        elif len(condition.clauses) == 1 and len(condition.operands) <= 1:
            self._teach(again, column, "", wish, seen, strictly=True)
            targets.tags = dict.fromkeys(again.tags, UNTAUGHT) | targets.tags
            targets.changes[column] = {Change.USUAL, *again.changes[column]}
        targets.orders[column] = {None, *(each.operator for each in condition.clauses if each.operator in EXTREMES)}

    def _teach(self, targets: Targets, column: int, old: str, new: str, seen: Seen, strictly: bool = False) -> None:
        values = self._values[column]
        if new in ("", DONTCARE):
            targets.changes[column] = {Change.ANY if new else Change.DROP}
            return
        clauses, earlier = values.parse(new).clauses, values.parse(old).clauses if old else ()
        fresh = [each for each in clauses if each not in earlier and each.operator not in EXTREMES]
        for order in (each for each in clauses if each.operator in EXTREMES):
            targets.orders[column] = {order.operator, *[None] * (order in earlier)}

        kept = [each for each in clauses if each in earlier and each.operator not in EXTREMES]
        kinds = {values.aspect(each.operands[0]) for each in fresh if each.operands}
        lost = [each for each in earlier if each not in clauses and each.operands]
        changes = {Change.USUAL, *[Change.DROP] * (bool(old) and not set(clauses) & set(earlier))}
        if any(values.aspect(each.operands[0]) in kinds for each in kept):
            changes = {Change.ADD_BOTH}
        elif sum(each.operator is Operator.IS for each in fresh) > 1 and values.column.items:
            changes = {Change.BOTH}
        elif any(values.aspect(each.operands[0]) not in kinds for each in lost):
            changes = {Change.DROP}

        for clause in fresh:
            truth = values.find(clause.operands[0]) if clause.operands and values.column.truth else None
            if THAT in clause.operands:
                changes = {change for change, operator in RELATIVE.items() if operator is clause.operator}
            elif values.column.truth:
                changes = {Change.YES if truth == (clause.operator is Operator.IS) else Change.NO}
                changes = changes if isinstance(truth, bool) else set()
            elif missing := [each for each in self._operands(clause, column, seen, targets, strictly) if each]:
                held = [operand for each in earlier if each.operator is clause.operator for operand in each.operands]
                if set(missing) <= set(held):
                    changes = {Change.ADD_EITHER}
                elif str(clause) == f"{Operator.AT_LEAST}{date.fromordinal(EPOCH + int(seen.today))}":
                    changes = {Change.UPCOMING}
                else:
                    targets.unexplained += missing
                    changes = set()
        targets.changes[column] = changes

    def _operands(self, clause: Condition, column: int, seen: Seen, targets: Targets, strictly: bool) -> Iterator[str]:
        """Tags a clause's operands, and yields those that it cannot find."""
        values, operator = self._values[column], clause.operator
        wanted = [(operand, operator) for operand in clause.operands]
        if values.ordered and len(wanted) > 1 and operator in (Operator.BETWEEN, Operator.IS, Operator.NOT):
            # A decade or a weekend is one literal.
            first, last = clause.operands[0], clause.operands[-1]
            spans = self._literal(first, column, seen, seen.low) & self._literal(last, column, seen, seen.high)
            if spans.any():
                targets.tags[_last(spans)] = column, Role.NOT if operator is Operator.NOT else Role.IS
                return
        if not values.ordered and not np.isnan(seen.low[:, column]).all():
            days = {WEEKDAYS.index(day) for day in map(str.title, clause.operands) if day in WEEKDAYS}
            is_literal = seen.current & ~np.isnan(seen.low[:, column]) & (seen.kind[:, column] < Kind.NEAR)
            for token in np.flatnonzero(is_literal).tolist():
                if days == {day % 7 for day in range(int(seen.low[token, column]), int(seen.high[token, column]) + 1)}:
                    targets.tags[token] = column, Role[operator.name]
                    return
        if operator is Operator.BETWEEN:
            wanted = list(zip(clause.operands, (Operator.AT_LEAST, Operator.AT_MOST), strict=False))
        free = targets.free(seen)
        for operand, sign in wanted:
            ends = seen.high if sign in (Operator.AT_MOST, Operator.MORE) else seen.low
            found = self._literal(operand, column, seen, ends) & free & seen.current if values.ordered else ~free & free
            if not found.any() and sign in (Operator.IS, Operator.NOT):
                found = self._cell(operand, column, seen, free, strictly)
            if found.any():
                token = int(found.argmax()) if (found & seen.current).any() else _last(found)
                # Of a value said twice, either will do.
                targets.tags |= dict.fromkeys(np.flatnonzero(found).tolist(), UNTAUGHT)
                targets.tags[token] = column, Role[sign.name]
                free[token] = False
            elif (
                sign is Operator.IS
                and not values.ordered
                and (typed := self._unknown(operand, column, seen, targets, strictly))
            ):
                targets.tags |= dict.fromkeys(typed, (column, Role.TYPED))
            else:
                yield operand

    def _literal(self, operand: str, column: int, seen: Seen, ends: np.ndarray) -> np.ndarray:
        values = self._values[column]
        aspect, (start, _) = values.aspect(operand), values.span(operand)
        is_alike = np.isin(seen.form[:, column], (Form.MONTH, Form.WEEKDAY)) == (aspect in (Form.MONTH, Form.WEEKDAY))
        # A converted amount may have been rounded in its label.
        slack = np.where(
            seen.form[:, column] == Form.NUMBER, 0.02 * abs(start) * (seen.number != seen.low[:, column]), 0
        )
        return (abs(ends[:, column] - start) <= slack + 1e-6) & ~np.isnan(seen.low[:, column]) & is_alike

    def _cell(self, operand: str, column: int, seen: Seen, free: np.ndarray, strictly: bool) -> np.ndarray:
        """Returns the tokens that best stand for a cell: by spelling, else by meaning, else in the reply."""
        values = self._values[column]
        value, kind, length = values.find(operand), seen.kind[:, column], seen.length[:, column]
        strength = np.zeros(len(free))
        for token in np.flatnonzero(free & (kind > Kind.NONE)) if value is not None else ():
            if values.find(self._cells[seen.row[token, column], column].decode()) == value:
                strength[token] = length[token] + kind[token] / len(Kind)
        if not (strength * seen.current).any() and column in seen.likeness and value is not None and not strictly:
            likeness = seen.likeness[column][:, Likeness.VALUE]
            for token in np.flatnonzero(free & seen.current & (kind < Kind.PART) & (likeness > _LEAST_LIKE_A_VALUE)):
                is_right = values.find(self._glossary[seen.likest[token, column]]) == value
                strength[token] = is_right * likeness[token] * (not seen.everyday[token] or likeness[token] > 0.5)
        strength = (
            strength * seen.current if (strength * seen.current).any() or strictly else strength * (kind >= Kind.NEAR)
        )
        return (strength == strength.max()) & (strength > 0)

    def _unknown(self, operand: str, column: int, seen: Seen, targets: Targets, strictly: bool) -> list[int]:
        """Returns the words for a value that the table lacks, or that it has under a word which leads elsewhere."""
        if (typed := _typed(operand, seen, targets)) or strictly or column not in seen.likeness:
            return typed
        strange = seen.current & ~seen.everyday & (seen.kind.max(1) < Kind.PART)
        strange[list(targets.tags)] = False
        likeness = seen.likeness[column][:, Likeness.VALUE] * strange
        return (
            [int(likeness.argmax())]
            if likeness.max() > 2 * _LEAST_LIKE_A_VALUE and len(targets.unexplained) == 0
            else []
        )

    def _teach_words(self, targets: Targets, old: str, new: str, seen: Seen) -> None:
        column = len(self._values)
        if new != old:
            targets.changes[column] = {Change.USUAL, *[Change.DROP] * bool(old)} if new else {Change.DROP}
            for word in new.split():
                self._tag(targets, _typed(word, seen, targets), (column, Role.TYPED), word)

    def _named(self, name: str, seen: Seen, targets: Targets) -> list[int]:
        if self._name < 0 or (typed := _typed(name, seen, targets)):
            return typed if self._name >= 0 else []
        free = targets.free(seen)
        found = self._cell(name, self._name, seen, free, strictly=True)
        if found.any():
            return list(range(start := int(found.argmax()), start + seen.length[start, self._name]))
        words = {key(fold(word)) for word in name.split()}
        candidates = np.flatnonzero(seen.current & ~seen.everyday & free).tolist()
        return [token for token in candidates if seen.keys[token] in words]

    def _teach_rows(self, targets: Targets, turn: Turn, seen: Seen) -> None:
        limit, place = (turn.state or {}).get(LIMIT, ""), int(PLACES.get(turn.place or "", turn.place or 0))
        free = seen.current & targets.free(seen)
        if limit.isdecimal():
            counted = np.flatnonzero(free & (seen.number == int(limit)))[:1].tolist()
            if counted or int(limit) < LISTED_ROWS:
                self._tag(targets, counted, Tag.LIMIT, limit)
            else:
                targets.wholes.add(TurnFlag.LISTS)
        if place == ALL_SHOWN:
            targets.wholes.add(TurnFlag.OF_ALL_SHOWN)
        elif place:
            found = (
                free & (seen.rank == place) if (free & (seen.rank == place)).any() else free & (seen.number == place)
            )
            self._tag(targets, np.flatnonzero(found)[:1].tolist(), Tag.PLACE, str(turn.place))

    def _tag(self, targets: Targets, tokens: Sequence[int], tag: tuple[int, Role] | int, label: str) -> None:
        targets.tags |= dict.fromkeys(map(int, tokens), tag)
        targets.unexplained += [] if len(tokens) else [label]


def _typed(text: str, seen: Seen, targets: Targets) -> list[int]:
    """Returns the first run of the utterance's free tokens that spells a text."""
    wanted = key(fold(text))
    for start in np.flatnonzero(seen.current).tolist():
        spelled, end = "", start
        while seen.keys[start] and end < len(seen.keys) and wanted.startswith(spelled) and spelled != wanted:
            spelled, end = spelled + seen.keys[end], end + 1
        if wanted and spelled == wanted and targets.tags.get(start, UNTAUGHT) == UNTAUGHT:
            return list(range(start, end))
    return []


def _last(found: np.ndarray) -> int:
    return int(np.flatnonzero(found)[-1])
