"""The reference for a plan's facts: it follows one conversation, and asks the policy what to say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf

import numpy as np

from tfdialog.data import policy
from tfdialog.data.policy import Found, Sentence, Shape, Situation, Subject, Verdict
from tfdialog.data.query import EXTREMES, Act, Condition, Operator, Query
from tfdialog.data.schema import Schema
from tfdialog.data.types.format import ColumnType
from tfdialog.simulation.search import Conditions, Matches, Search
from tfdialog.simulation.topic import Follower, Past, Topic, remembered


@dataclass(frozen=True)
class Plan:
    """What a reply says, and the facts that it says it with.

    Attributes:
        kind: What the policy chose, of which `main` is the form that suits the rows.
        wishes: Those that the reply describes, and `matches` meet.
        count: The matches, or those that went into a sum.
        rows: Those that it names.
        order: The `min` and `max` by which the first of them is first.
        shown: The columns of the cells to give.
        column: The one to ask about, list, sum or relax.
        amount: The sum, the number of choices, or the rows that relaxing gives.
        anchor: The row that a condition was taken from.
    """

    kind: Sentence
    main: Sentence
    closing: Sentence
    query: Query
    topic: Topic
    wishes: Conditions
    matches: Matches
    count: int
    rows: tuple[int, ...]
    order: Conditions
    shown: Sequence[str]
    column: str | None
    choices: Sequence[str]
    amount: float | None
    anchor: int | None

    @property
    def row(self) -> int | None:
        return self.rows[0] if self.rows else None


class Planner:
    """Plans one conversation at a time; `begin` starts the next. `lists` is as `Follower` takes it."""

    def __init__(self, search: Search, schema: Schema, lists: bool = False) -> None:
        self._search, self._name = search, schema.name or ""
        self._follower = Follower(search, self._name, lists)
        telling = schema.telling if lists else schema.search or ()
        self._telling = [name for name in search.values if name in telling and name != self._name]
        self._lists, self._price = lists, schema.price if lists else None
        self.begin()

    def begin(self) -> None:
        self.past = Past()

    def plan(self, query: Query) -> Plan:
        """Returns the plan for a turn. `commit` then says whether its rows were named."""
        query, anchor = self._follower.resolved(query, self.past)
        wishes, before, search = _narrowing(query.wishes), self.past, self._search
        changed = wishes != _narrowing(before.wishes) or query.words != before.words
        self.past = replace(Past() if changed else before, wishes=query.wishes, words=query.words)
        requested = [name for name in search.values if name in query.requested and name != self._name]
        order = _extremes(wishes)
        topic = self._follower.follow(query, self.past, search.matches(wishes, query.words), bool(order), anchor)
        another = query.act is Act.ANOTHER and bool(self.past.rows) and not topic.referred

        of_all = requested[0] if requested and query.name is None else None
        chosen = of_all if query.act is Act.CHOICES else None
        wishes = {name: condition for name, condition in wishes.items() if name != chosen}
        matches = search.matches(wishes, query.words)
        count = len(matches.rows)
        lacking = [name for name in wishes if not search.values[name].filled.any()]
        obstacles = [] if count else list(matches.obstacles)
        candidates = list(dict.fromkeys((*topic.rows[:1], *topic.following)))
        narrowing = search.narrowing(candidates, [name for name in self._telling if name not in query.wishes])
        may_ask = len(query.wishes) < policy.ENOUGH_WISHES and not (order or query.limit)
        found = {
            Found.LACKING: lacking,
            Found.INCOMPARABLE: matches.incomparable,
            Found.NONE: obstacles,
            Found.STUCK: not count,
            Found.NO_MORE: another and not topic.following,
            Found.ONE: count == 1,
            Found.MANY: count > policy.FEW_ROWS and may_ask and narrowing,
            Found.SOME: True,
        }
        # An answer such as "I don't care" keeps the row, but goes on with the search.
        waives = query.wishes != before.wishes and not requested and not another
        subject = {
            Subject.NAMED: topic.referred,
            Subject.UNKNOWN: topic.unknown is not None,
            Subject.KEPT: (topic.kept or another) and not waives,
            Subject.NONE: True,
        }
        kind, closing = policy.decide(
            Situation(
                act=query.act,
                subject=next(each for each, holds in subject.items() if holds),
                found=next(each for each, holds in found.items() if holds),
                verdict=self._verdict(query.checks, topic.rows),
                changed=changed,
                searching=bool(query.wishes or query.words),
                requested=bool(requested),
                unread=False,
            )
        )
        rows = topic.rows if kind in (*policy.ABOUT_A_ROW, *policy.OFFERS) else ()
        rivals = self._rivals(rows, _extremes(query.checks)) if kind in policy.ABOUT_A_ROW else ()
        shape = {
            Shape.RIVALS: rivals,
            Shape.ALL: len(rows) == count > 1,
            Shape.SOME: len(rows) > 1,
            Shape.FIRST: order and rows and rows[0] in matches.best,
            Shape.ONE: True,
        }
        if closing is Sentence.NOTHING and rows:
            asides = {Sentence.WHICH_ONE: topic.namesakes > 1, Sentence.COMPARED: anchor is not None and query.checks}
            closing = next((each for each, holds in asides.items() if holds), closing)

        summed = of_all if kind in policy.SUMS.values() else None
        numbers = self._numbers(summed, matches.rows) if summed else np.zeros(0)
        choices = search.choices(np.sort(matches.rows), chosen) if chosen else ()
        amount = matches.obstacles[obstacles[0]] if obstacles and self._lists else len(choices) or None
        shown = {*requested, *self._volunteered(kind, wishes, query.checks, rows)}
        return Plan(
            kind=kind,
            main=policy.fitted(kind, next(each for each, holds in shape.items() if holds)),
            closing=closing,
            query=query,
            topic=topic,
            wishes=wishes,
            matches=matches,
            count=len(numbers) if summed else count,
            rows=rivals or rows,
            order=dict(list(_extremes(query.checks).items())[:1]) if rivals else order,
            shown=[name for name in search.values if name in shown and name != self._name],
            column=next(filter(None, (*lacking, *matches.incomparable, *obstacles, chosen, summed, narrowing)), None),
            choices=choices,
            amount=numbers.sum() / (len(numbers) if kind is Sentence.AVERAGE else 1) if len(numbers) else amount,
            anchor=anchor,
        )

    def commit(self, plan: Plan, named: bool = True) -> None:
        rows = plan.rows[:1] if plan.main is Sentence.WINNER else plan.rows
        self.past = remembered(self.past, plan.topic, rows if named else ())

    def _numbers(self, name: str, rows: np.ndarray) -> np.ndarray:
        """A range counts as its middle."""
        column = self._search.values[name].column
        middles = (column.low[rows] + column.high[rows]) / 2
        return middles[~np.isnan(middles) & (column.format.type is ColumnType.NUMBER)]

    def _rivals(self, rows: tuple[int, ...], order: Conditions) -> tuple[int, ...]:
        """Returns several rows with the winner first, if all can be compared."""
        if len(rows) < 2 or not order:
            return ()
        name, condition = next(iter(order.items()))
        column = self._search.values[name].column
        merit = (-column.low if condition.operator is Operator.MIN else column.high)[list(rows)]
        winner = rows[int(np.argmax(merit))]
        return (winner, *(row for row in rows if row != winner)) if (merit > -inf).all() else ()

    def _verdict(self, checks: Conditions, rows: tuple[int, ...]) -> Verdict:
        if not (checks := _narrowing(checks)):
            return Verdict.UNASKED
        matches = self._search.matches(checks)
        meeting = np.isin(rows, matches.best)
        if rows and meeting.all():
            return Verdict.YES
        testable = all(self._search.values[name].is_testable(row) for name in checks for row in rows)
        return Verdict.NO if rows and testable and not meeting.any() and not matches.incomparable else Verdict.UNSURE

    def _volunteered(
        self, kind: Sentence, wishes: Conditions, checks: Conditions, rows: Sequence[int]
    ) -> Iterable[str]:
        """Returns the cells to give unasked: those that a condition does not spell out, and a few others."""
        values = self._search.values
        filled = [name for name in self._telling if rows and values[name].filled[rows[0]]]
        if len(rows) > 1:
            filled = [name for name in filled if len(set(map(values[name].of_cell, rows))) > 1]
        checks, price = _narrowing(checks), [name for name in filled if name == self._price]
        if kind in policy.OFFERS:
            others = [name for name in filled if name not in wishes]
            return [*checks, *self._not_spelled_out(wishes), *others[: policy.OTHER_FACTS], *price]
        if kind is Sentence.DESCRIBE:
            return [*checks, *wishes, *filled[: policy.DESCRIBED_FACTS], *price]
        return self._not_spelled_out(checks) if kind is Sentence.YES else checks

    def _not_spelled_out(self, conditions: Conditions) -> list[str]:
        values = self._search.values
        return [
            name
            for name, each in conditions.items()
            if not each.is_plain or values[name].ordered or values[name].column.items
        ]


def _narrowing(conditions: Conditions) -> dict[str, Condition]:
    return {name: condition for name, condition in conditions.items() if condition.narrows}


def _extremes(conditions: Conditions) -> dict[str, Condition]:
    return {name: each for name, whole in conditions.items() for each in whole.clauses if each.operator in EXTREMES}
