"""The reference for a plan's facts: it follows one conversation, and asks the policy what to say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tfdialog.data import policy
from tfdialog.data.policy import Found, Sentence, Situation, Subject, Verdict
from tfdialog.data.query import Act, Condition, Operator, Query
from tfdialog.data.schema import Schema
from tfdialog.simulation.search import Conditions, Matches, Search


@dataclass(frozen=True)
class Plan:
    """What a reply says, and the facts that it says it with.

    Attributes:
        wishes: Those that the reply describes, and `matches` meet.
        row: The one that it names, if any.
        shown: The columns of the cells to give.
        column: The one to ask about, list or relax.
    """

    main: Sentence
    closing: Sentence
    query: Query
    wishes: Conditions
    matches: Matches
    row: int | None
    shown: Sequence[str]
    column: str | None
    choices: Sequence[str]


class Planner:
    """Plans one conversation at a time; `begin` starts the next.

    Attributes:
        row: The row being talked about.
        by_name: It was chosen by its name, and so stands whatever the wishes.
    """

    def __init__(self, search: Search, schema: Schema) -> None:
        self._search, self._name = search, schema.name or ""
        self._searched = [name for name in search.values if name in (schema.search or ()) and name != self._name]
        self.begin()

    def begin(self) -> None:
        self.row: int | None = None
        self.by_name = False
        self._wishes: Conditions = {}
        self._last = -1

    def plan(self, query: Query) -> Plan:
        """Returns the plan for a turn. `commit` then says whether its row was named."""
        wishes, before = _narrowing(query.wishes), self._wishes
        changed, self._wishes = wishes != _narrowing(before), query.wishes
        if changed:
            self.row, self.by_name, self._last = None, False, -1
        requested = [name for name in self._search.values if name in query.requested and name != self._name]
        rows = self._search.matches(wishes).rows
        named = None if query.name is None else self._find(query.name, rows.tolist())
        another = query.act is Act.ANOTHER and not changed and query.name is None
        following = (
            [] if query.name is not None else rows[rows > (self._last if another else -1)][: policy.CANDIDATES].tolist()
        )
        fresh = next((row for row in following if not (another and row == self.row)), None)
        stays = self.row is not None and (not another or fresh is None)
        row = named if query.name is not None else self.row if stays else fresh

        chosen = requested[0] if query.act is Act.CHOICES and requested and query.name is None else None
        wishes = {name: condition for name, condition in wishes.items() if name != chosen}
        matches = self._search.matches(wishes)
        lacking = [name for name in wishes if not self._search.values[name].filled.any()]
        obstacles = [] if len(matches.rows) else matches.obstacles
        candidates = list(dict.fromkeys(each for each in (row, *following) if each is not None))
        narrowing = self._search.narrowing(candidates, [name for name in self._searched if name not in query.wishes])
        found = {
            Found.LACKING: lacking,
            Found.INCOMPARABLE: matches.incomparable,
            Found.NONE: obstacles,
            Found.STUCK: not len(matches.rows),
            Found.NO_MORE: another and fresh is None,
            Found.ONE: len(matches.rows) == 1,
            Found.MANY: len(matches.rows) > policy.FEW_ROWS and len(query.wishes) < policy.ENOUGH_WISHES and narrowing,
            Found.SOME: True,
        }
        # An answer such as "I don't care" keeps the row, but goes on with the search.
        waives = query.wishes != before and not requested and not another
        subject = {
            Subject.NAMED: named is not None,
            Subject.UNKNOWN: query.name is not None,
            Subject.KEPT: self.row is not None and not waives,
            Subject.NONE: True,
        }
        main, closing = policy.decide(
            Situation(
                act=query.act,
                subject=next(each for each, holds in subject.items() if holds),
                found=next(each for each, holds in found.items() if holds),
                verdict=self._verdict(query.checks, row),
                changed=changed,
                searching=bool(query.wishes),
                requested=bool(requested),
                unread=False,
            )
        )
        if named is not None:
            self.row, self.by_name = named, True
        row = row if main in (*policy.ABOUT_A_ROW, *policy.OFFERS) else None
        shown = {*requested, *self._volunteered(main, wishes, query.checks, row)}
        return Plan(
            main=main,
            closing=closing,
            query=query,
            wishes=wishes,
            matches=matches,
            row=row,
            shown=[name for name in self._search.values if name in shown and name != self._name],
            column=next(filter(None, (*lacking, *matches.incomparable, *obstacles, chosen, narrowing)), None),
            choices=self._search.choices(matches.rows, chosen) if chosen else (),
        )

    def commit(self, row: int | None) -> None:
        """Takes the row that the reply named, if it named one."""
        if row is not None and row != self.row:
            self.row, self.by_name, self._last = row, False, row

    def _find(self, name: str, matches: list[int]) -> int | None:
        """Of several rows with one name: the one talked about, else the first that matches, else the first."""
        if self._name not in self._search.values:
            return None
        rows = self._search.values[self._name].meeting(Condition(Operator.IS, (name,))).nonzero()[0].tolist()
        return (
            self.row if self.row in rows else next((row for row in rows if row in matches), rows[0] if rows else None)
        )

    def _verdict(self, checks: Conditions, row: int | None) -> Verdict:
        if not (checks := _narrowing(checks)):
            return Verdict.UNASKED
        matches = self._search.matches(checks)
        if row is not None and row in matches.rows:
            return Verdict.YES
        testable = row is not None and all(self._search.values[name].is_testable(row) for name in checks)
        return Verdict.NO if testable and not matches.incomparable else Verdict.UNSURE

    def _volunteered(self, main: Sentence, wishes: Conditions, checks: Conditions, row: int | None) -> Iterable[str]:
        """Returns the cells to give unasked: those that a condition does not spell out, and a few others."""
        filled = [name for name in self._searched if row is not None and self._search.values[name].filled[row]]
        checks = _narrowing(checks)
        if main in policy.OFFERS:
            others = [name for name in filled if name not in wishes]
            return [*checks, *self._not_spelled_out(wishes), *others[: policy.OTHER_FACTS]]
        if main is Sentence.DESCRIBE:
            return [*checks, *wishes, *filled[: policy.DESCRIBED_FACTS]]
        return self._not_spelled_out(checks) if main is Sentence.YES else checks

    def _not_spelled_out(self, conditions: Conditions) -> list[str]:
        values = self._search.values
        return [
            name
            for name, each in conditions.items()
            if not each.is_plain or values[name].ordered or values[name].column.items
        ]


def _narrowing(conditions: Conditions) -> dict[str, Condition]:
    return {name: condition for name, condition in conditions.items() if condition.narrows}
