"""The reference for which rows a turn is about: those named, those referred to, or the next to offer."""

from dataclasses import dataclass, field, replace

import numpy as np

from tfdialog.data import policy
from tfdialog.data.query import ALL_SHOWN, LAST, THAT, Act, Condition, Operator, Query
from tfdialog.data.spelling import stems
from tfdialog.simulation.search import Conditions, Matches, Search


@dataclass(frozen=True)
class Past:
    """What a session holds.

    Attributes:
        rows: Those being talked about.
        by_name: They were chosen by name or by place, and so stand whatever the wishes.
        shown: Those that a place refers to.
        last: The last row offered.
    """

    wishes: Conditions = field(default_factory=dict)
    words: str = ""
    rows: tuple[int, ...] = ()
    by_name: bool = False
    shown: tuple[int, ...] = ()
    last: int | None = None


@dataclass(frozen=True)
class Topic:
    """Attributes:
    rows: Those to speak of.
    referred: The user named them, or gave their place.
    unknown: A name that no row has.
    namesakes: How many rows the one name given stands for.
    kept: They are the ones talked about before.
    following: The matches that are still to be offered.
    """

    rows: tuple[int, ...]
    referred: bool = False
    unknown: str | None = None
    namesakes: int = 0
    kept: bool = False
    following: tuple[int, ...] = ()


class Follower:
    """Args:
    lists: Whether replies speak of several rows at once, and a name may be given in part.
    """

    def __init__(self, search: Search, name: str, lists: bool) -> None:
        self._search, self._name, self._lists = search, name, lists

    def resolved(self, query: Query, past: Past) -> tuple[Query, int | None]:
        """Puts a row's cells in the place of `THAT`, and returns that row. An empty cell is asked for instead."""
        relative = [name for side in (query.wishes, query.checks) for name in side if THAT in _operands(side[name])]
        if not relative:
            return query, None
        rows = self._named(query.other, past, None) if query.other else past.rows
        wishes, checks, requested = dict(query.wishes), dict(query.checks), list(query.requested)
        for side, before in ((wishes, past.wishes), (checks, {})):
            for name in [name for name in side if THAT in _operands(side[name])]:
                cells = list(self._search.values[name].of_row(rows[0]).values()) if rows else []
                if cells:
                    side[name] = Condition.of(_with_operands(each, cells) for each in side[name].clauses)
                    continue
                del side[name]
                side |= {name: before[name]} if name in before else {}
                requested.append(name)
        lacking = len(requested) > len(query.requested)
        name_asked = query.other if lacking and query.other else query.name
        wishes = {name: wishes[name] for name in self._search.values if name in wishes}
        query = replace(query, wishes=wishes, checks=checks, requested=tuple(requested), name=name_asked, other=None)
        return query, None if lacking else rows[0]

    def follow(self, query: Query, past: Past, matches: Matches, ordered: bool, anchor: int | None) -> Topic:
        """`past` has no rows if the wishes have changed."""
        if query.name is not None:
            named = [self._named(name, past, matches) for name in (query.name, query.other) if name is not None]
            if not all(named):
                return Topic((), unknown=query.other if named[0] else query.name)
            if len(named) > 1:
                return Topic(tuple(dict.fromkeys(rows[0] for rows in named)), referred=True)
            most = policy.NAMESAKES if self._lists else 1
            return Topic(named[0][:most], referred=True, namesakes=len(named[0]) if self._lists else 1)

        another, ranked = query.act is Act.ANOTHER and bool(past.rows), matches.rows
        if another and past.last is not None:
            ranked = ranked[np.flatnonzero(ranked == past.last)[0] + 1 :]
        passed = past.rows if another else (anchor,) if not ordered and len(ranked) > 1 else ()
        following = tuple([row for row in ranked[: 2 * policy.CANDIDATES].tolist() if row not in passed])
        following = following[: policy.CANDIDATES]
        if placed := _at(query.place, past.shown, following):
            return Topic(placed, referred=True, following=following)

        asks = bool(query.requested or query.checks)
        stays = bool(past.rows) and not query.limit and (len(past.rows) == 1 or asks)
        if (another and not following) or (stays and not another):
            return Topic(past.rows, kept=True, following=following)
        room = query.limit or (policy.OFFERED_ROWS if self._lists and not ordered else 1)
        return Topic(following[: min(room, policy.LISTED_ROWS)], following=following)

    def _named(self, name: str, past: Past, matches: Matches | None) -> tuple[int, ...]:
        """Of several rows: the one talked about, else those that match, and of them those that were shown."""
        if self._name not in self._search.values:
            return ()
        having = self._search.values[self._name].meeting(Condition(Operator.IS, (name,)))
        if self._lists and not having.any() and (words := stems(name)):
            having = np.logical_and.reduce([self._search.holding(word, [self._name]) for word in words])
        rows = np.flatnonzero(having)
        talked_about = past.rows if len(past.rows) == 1 else ()
        for preferred in (talked_about, () if matches is None else matches.rows, past.shown if self._lists else ()):
            rows = kept if len(kept := rows[np.isin(rows, preferred)]) else rows
        return tuple(rows.tolist())


def remembered(past: Past, topic: Topic, rows: tuple[int, ...]) -> Past:
    """Returns the past after a reply that spoke of some of the topic's rows."""
    if topic.kept:
        return replace(past, rows=rows or past.rows)
    if not topic.referred:
        return replace(past, rows=rows, by_name=False, shown=rows, last=rows[-1]) if rows else past
    rows, shown = rows or topic.rows, past.shown
    if len(topic.rows) > 1 or topic.rows[0] not in shown:
        # After two names in turn, "which of the two?" has its meaning.
        shown = (*past.rows, *rows) if past.by_name and len(past.rows) == len(topic.rows) == 1 else topic.rows
    return replace(past, rows=rows, by_name=True, shown=shown)


def _at(place: int, shown: tuple[int, ...], following: tuple[int, ...]) -> tuple[int, ...]:
    if place in (0, ALL_SHOWN, LAST):
        return shown if place == ALL_SHOWN else shown[-1:] if place == LAST else ()
    return shown[place - 1 : place] or following[place - 1 : place]


def _operands(condition: Condition) -> list[str]:
    return [operand for clause in condition.clauses for operand in clause.operands]


def _with_operands(clause: Condition, cells: list[str]) -> Condition:
    return replace(clause, operands=tuple(cells[: policy.ITEMS_REFERRED_TO])) if THAT in clause.operands else clause
