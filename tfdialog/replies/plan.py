"""From a query to what to say about it. `simulation.planner` is the reference for the facts."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data import policy
from tfdialog.data.policy import Found, Sentence, Shape, Subject, Verdict
from tfdialog.data.query import DONTCARE, EXTREMES, Act, Operator
from tfdialog.replies.finding import find_named, recall
from tfdialog.replies.policy import fitted, outline, says
from tfdialog.replies.references import resolved
from tfdialog.replies.result import write_result
from tfdialog.replies.topic import Past, Topic, follow
from tfdialog.tables.choices import Choices, Variety, list_choices, variety
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.query import Conditions, Query, parse_conditions
from tfdialog.tables.search import Matches, merits, search
from tfdialog.text.json import NULL
from tfdialog.text.patterns import NAN
from tfdialog.text.sequences import closed_up, first_true, pick, running, when


class Doubt(NamedTuple):
    """Words that could as well be another column's, or an empty text; and the `[batch, columns]` in question."""

    words: tf.Tensor
    columns: tf.Tensor


class Plan(NamedTuple):
    """What a reply says, and the facts that it says it with. The masks are `[batch, columns]`."""

    kind: tf.Tensor  # the `Sentence` that the policy chose
    main: tf.Tensor  # its form that suits the rows
    closing: tf.Tensor
    query: Query
    unread: tf.Tensor  # [batch, n]: the user's words that went unused
    doubt: Doubt | None
    topic: Topic
    matches: Matches
    changed: tf.Tensor  # the wishes that this turn changed
    wishes: Conditions  # those that the reply describes
    checks: Conditions
    check_values: tf.Tensor  # as `Matches.values`
    order: Conditions  # by which the first row is first
    count: tf.Tensor  # the rows that meet `wishes`, or that went into a sum
    rows: tf.Tensor  # [batch, LISTED_ROWS]: those that the written reply names
    anchor: tf.Tensor  # the row that a condition was taken from
    cells: tf.Tensor  # the topic's first row's
    distinction: tf.Tensor  # what follows its name, if other rows have that too
    shown: tf.Tensor  # the cells to give
    column: tf.Tensor  # the one to ask about, list, sum or relax
    amount: tf.Tensor  # the sum, the number of choices, or the rows that relaxing gives; else NaN
    relax: tf.Tensor  # dropping this wish gives rows
    variety: Variety
    choices: Choices

    def says(self, *sentences: Sentence) -> tf.Tensor:
        return says(self.main, *sentences)

    @property
    def refuses(self) -> tf.Tensor:
        return self.query.does(Act.ACTION)

    @property
    def row(self) -> tf.Tensor:
        return self.rows[:, 0]

    @property
    def talked_about(self) -> tf.Tensor:
        """The rows that "it" will mean after the written reply."""
        return tf.where(self.says(Sentence.WINNER)[:, None] & (np.arange(policy.LISTED_ROWS) > 0), 0, self.rows)


class _Aside(NamedTuple):
    """What a second search finds: the checks on some rows, or the wishes but the one whose choices are asked for."""

    count: tf.Tensor
    obstacles: tf.Tensor
    incomparable: tf.Tensor
    values: tf.Tensor
    meeting: tf.Tensor  # [batch, LISTED_ROWS]: the topic's rows that it finds
    testable: tf.Tensor  # the checks can be tested on all of them
    choices: Choices


def make_plan(
    query: Query, unread: tf.Tensor, past: Past, index: Index, columns: Columns, doubt: Doubt | None = None
) -> Plan:
    names, marks = (tf.stack(pair, 1) for pair in ((past.row, past.last), (past.row_mark, past.last_mark)))
    earlier, anchor = recall(names, marks, past.shown, past.several != "", index, columns), tf.zeros_like(query.act)
    if columns.full:
        query, anchor = resolved(query, past.wishes, earlier, index, columns)
    wishes, checks = parse_conditions(tf.stack([query.wishes, query.checks]), index, columns)
    wishes = wishes.without(~columns.filters)
    now, before = (tf.where(texts == DONTCARE, "", texts) for texts in (query.wishes, past.wishes))
    changed, stated = now != before, query.wishes != ""
    unchanged, ordered = (
        ~tf.reduce_any(changed, 1) & (query.words == past.words),
        tf.reduce_any(wishes.have(*EXTREMES), 1),
    )
    matches = search(wishes, index, columns, query.words)
    earlier = earlier.where(unchanged & (pick(matches.rows, earlier.rows[:, 0]) | (past.named != "")))
    named = find_named(tf.stack([query.name, query.other], 1), earlier, matches.rows, index, columns)
    topic = follow(query, unchanged, ordered, matches, earlier, named, anchor, columns)
    requested = query.requested & ~columns.is_name
    requesting, searching = tf.reduce_any(requested, 1), tf.reduce_any(stated, 1) | (query.words != "")

    of_all = first_true(requested) & (query.name == "")[:, None]
    chosen = of_all & query.does(Act.CHOICES)[:, None]
    choosing, checking = tf.reduce_any(chosen, 1), tf.reduce_any(checks.narrow, 1)
    order, wishes = wishes, wishes.without(chosen)
    aside = _search_aside(query, wishes, checks, checking, chosen, topic.rows, index, columns)
    count = tf.where(choosing, aside.count, topic.count)
    obstacles = tf.where(choosing[:, None], aside.obstacles, matches.obstacles)
    relax = first_true(obstacles > 0) & (count == 0)[:, None]
    lacking, incomparable = first_true(wishes.narrow & ~index.filled), first_true(matches.incomparable & wishes.narrow)

    row = topic.row[:, None]
    candidates = tf.concat([row, tf.where(topic.following == row, 0, topic.following)], 1)
    varied = variety(candidates, columns.filters & columns.telling & ~stated, index, columns)
    may_ask = (tf.reduce_sum(tf.cast(stated, tf.int32), 1) < policy.ENOUGH_WISHES) & ~ordered & (query.limit == 0)
    # An answer such as "I don't care" keeps the row, but goes on with the search.
    waives = tf.reduce_any(query.wishes != past.wishes, 1) & ~requesting & ~topic.another
    is_met = tf.reduce_all(aside.meeting == (topic.rows > 0), 1) & (topic.row > 0)
    kind, closing = outline(
        act=query.act,
        subject=_first_that_holds(
            {
                Subject.NAMED: topic.named > 0,
                Subject.UNKNOWN: topic.unknown != "",
                Subject.KEPT: (topic.stays | topic.another) & ~waives,
            },
            Subject.NONE,
        ),
        found=_first_that_holds(
            {
                Found.LACKING: tf.reduce_any(lacking, 1),
                Found.INCOMPARABLE: tf.reduce_any(incomparable, 1),
                Found.NONE: tf.reduce_any(relax, 1),
                Found.STUCK: count == 0,
                Found.NO_MORE: topic.exhausted,
                Found.ONE: count == 1,
                Found.MANY: (count > policy.FEW_ROWS) & may_ask & tf.reduce_any(varied.narrowing, 1),
            },
            Found.SOME,
        ),
        verdict=_first_that_holds(
            {
                Verdict.UNASKED: ~checking,
                Verdict.YES: is_met,
                Verdict.UNSURE: ~aside.testable | tf.reduce_any(aside.meeting, 1),
            },
            Verdict.NO,
        ),
        changed=~unchanged,
        searching=searching,
        requested=requesting,
        unread=tf.reduce_any(unread != "", 1),
    )

    rows = tf.where(says(kind, *policy.ABOUT_A_ROW, *policy.OFFERS)[:, None], topic.rows, 0)
    size, has_winner = tf.reduce_sum(tf.cast(rows > 0, tf.int32), 1), tf.zeros_like(checking)
    cells = index.cell(row, tf.range(len(columns)))
    telling = cells != ""
    if columns.full:
        values = index.value(rows[..., None], tf.range(len(columns)))
        telling &= tf.reduce_any((values != values[:, :1]) & (rows > 0)[..., None], 1) | (size < 2)[:, None]
    if columns.full and columns.ordered.any():
        contest = first_true(checks.have(*EXTREMES)) & ((size > 1) & says(kind, *policy.ABOUT_A_ROW))[:, None]
        rows, has_winner = when(contest, lambda: _rivals(rows, contest, checks, index, columns), (rows, has_winner))
        order = Conditions(
            *(tf.where(has_winner[:, None], *pair) for pair in zip(checks.without(~contest), order, strict=True))
        )
    shape = {
        Shape.RIVALS: has_winner,
        Shape.ALL: (size == count) & (size > 1),
        Shape.SOME: size > 1,
        Shape.FIRST: ordered & pick(matches.best, rows[:, 0]),
    }
    asides = {Sentence.WHICH_ONE: topic.namesakes > 1, Sentence.COMPARED: (anchor > 0) & checking}
    closing = tf.where((closing == Sentence.NOTHING) & (size > 0), _first_that_holds(asides, Sentence.NOTHING), closing)

    summed = of_all & says(kind, *policy.SUMS.values())[:, None]
    amount = tf.cast(tf.reduce_sum(tf.where(relax & columns.full, obstacles, 0), 1) + aside.choices.count, tf.float64)
    amount = tf.where(amount > 0, amount, NAN)
    if columns.full:
        count, amount = when(
            summed, lambda: _sums(kind, summed, matches.rows, count, amount, index, columns), (count, amount)
        )
    ranked = tf.concat([lacking, incomparable, relax, chosen, summed, varied.narrowing], 1)
    return Plan(
        kind=kind,
        main=fitted(kind, _first_that_holds(shape, Shape.ONE)),
        closing=closing if doubt is None else tf.where(doubt.words == "", closing, Sentence.DOUBT),
        query=query,
        unread=unread,
        doubt=doubt,
        topic=topic,
        matches=matches,
        changed=changed,
        wishes=wishes,
        checks=checks,
        check_values=aside.values,
        order=order,
        count=count,
        rows=rows,
        anchor=anchor,
        cells=cells,
        distinction=tf.strings.regex_replace(index.of_rows(index.distinctions, topic.row), "^.+$", r" (\0)"),
        shown=requested | _volunteered(kind, wishes, checks, telling, columns),
        column=tf.argmax(ranked, 1, tf.int32) % len(columns),
        amount=amount,
        relax=relax,
        variety=varied,
        choices=aside.choices,
    )


def plan_result(plan: Plan, index: Index) -> tf.Tensor:
    """Returns the `result` output: the rows spoken of, then the other matches if the reply is about them."""
    is_limited = says(plan.kind, *policy.OFFERS) & (plan.query.limit > 0)
    of_the_matches = says(plan.kind, *policy.ABOUT_THE_MATCHES) & ~is_limited
    matches = plan.topic.following[:, : policy.LISTED_ROWS]
    is_other = of_the_matches[:, None] & ~tf.reduce_any(matches[..., None] == plan.rows[:, None], -1)
    exhausted = tf.where(plan.says(Sentence.NO_OTHER)[:, None], plan.topic.rows, plan.rows)
    rows = closed_up(tf.concat([exhausted, tf.where(is_other, matches, 0)], 1), policy.LISTED_ROWS)
    unlisted = plan.says(Sentence.DETAILS) & ~tf.reduce_any(plan.shown & (plan.cells != ""), 1)
    unheard_of = plan.says(Sentence.NO_MATCH) & tf.reduce_any(plan.matches.unknown, 1)
    answers = {Sentence.YES: '"yes"', Sentence.YES_EACH: '"yes"', Sentence.NO: '"no"', Sentence.NO_EACH: '"no"'}
    return write_result(
        rows,
        index,
        count=plan.matches.total,
        answer=tf.gather([answers.get(each, NULL) for each in Sentence], plan.main),
        unread=tf.concat([plan.topic.unknown[:, None], plan.unread], 1),
        declined=plan.says(*policy.DECLINING) | plan.refuses | unlisted | unheard_of,
    )


def _first_that_holds(conditions: Mapping[Any, tf.Tensor], otherwise: int) -> tf.Tensor:
    holds = tf.pad(tf.stack(list(conditions.values()), 1), [[0, 0], [0, 1]], constant_values=True)
    return tf.gather(np.array([*conditions, otherwise], "int32"), tf.argmax(holds, 1))


def _search_aside(
    query: Query,
    wishes: Conditions,
    checks: Conditions,
    checking: tf.Tensor,
    chosen: tf.Tensor,
    rows: tf.Tensor,
    index: Index,
    columns: Columns,
) -> _Aside:
    def searched() -> _Aside:
        conditions = tf.nest.map_structure(lambda *either: tf.where(checking[:, None], *either), checks, wishes)
        matches = search(conditions, index, columns, tf.where(checking, "", query.words))
        listed = matches.rows & tf.reduce_any(chosen, 1, keepdims=True)
        choices = list_choices(listed, tf.argmax(chosen, 1, tf.int32), index, columns)
        untestable = tf.reduce_any((rows > 0)[..., None] & ~index.comparable(rows, columns), 1) | matches.incomparable
        testable = ~tf.reduce_any(checks.narrow & untestable, 1) & (rows[:, 0] > 0)
        meeting = tf.gather(matches.best, rows, batch_dims=1)
        return _Aside(
            matches.total, matches.obstacles, matches.incomparable, matches.values, meeting, testable, choices
        )

    none, nowhere = tf.zeros_like(query.act), tf.zeros_like(chosen, tf.int32)
    choices = Choices(tf.fill([tf.size(none), policy.LISTED_CHOICES], ""), none)
    unneeded = _Aside(none, nowhere, chosen, tf.cast(nowhere, tf.int64), rows < 0, checking, choices)
    return when(checking | tf.reduce_any(chosen, 1), searched, unneeded)


def _rivals(
    rows: tf.Tensor, contest: tf.Tensor, checks: Conditions, index: Index, columns: Columns
) -> tuple[tf.Tensor, tf.Tensor]:
    """Puts the winner first, where all can be compared, and says where."""
    merit = merits(rows, contest, checks.have(Operator.MIN), index, columns)
    has_winner = tf.reduce_any(contest, 1) & ~tf.reduce_any(tf.math.is_nan(merit) & (rows > 0), 1)
    winner = pick(rows, tf.argmax(tf.where(tf.math.is_nan(merit), -np.float64(np.inf), merit), 1, tf.int32))[:, None]
    ranked = closed_up(tf.concat([winner, tf.where(rows == winner, 0, rows)], 1), policy.LISTED_ROWS)
    return tf.where(has_winner[:, None], ranked, rows), has_winner


def _sums(
    kind: tf.Tensor,
    summed: tf.Tensor,
    rows: tf.Tensor,
    count: tf.Tensor,
    amount: tf.Tensor,
    index: Index,
    columns: Columns,
) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the count and the amount, with those of the sums put in. A range counts as its middle."""
    is_sum, counted, total = tf.reduce_any(summed, 1), 0 * count, NAN
    if columns.numeric.any():
        middles = (merits(None, summed, ~summed, index, columns) - merits(None, summed, summed, index, columns)) / 2
        known = rows & ~tf.math.is_nan(middles) & tf.reduce_any(summed & columns.numeric, 1, keepdims=True)
        counted, total = tf.reduce_sum(tf.cast(known, tf.int32), 1), tf.reduce_sum(tf.where(known, middles, 0), 1)
        total /= tf.cast(tf.where(says(kind, Sentence.AVERAGE), counted, 1), tf.float64)
    return tf.where(is_sum, counted, count), tf.where(is_sum, tf.where(counted > 0, total, NAN), amount)


def _volunteered(
    kind: tf.Tensor, wishes: Conditions, checks: Conditions, telling: tf.Tensor, columns: Columns
) -> tf.Tensor:
    """Returns the cells to give unasked: those that a condition does not spell out, and a few others."""
    offering, describing = says(kind, *policy.OFFERS)[:, None], says(kind, Sentence.DESCRIBE)[:, None]
    wished, others = wishes.narrow, telling & columns.telling
    others &= ~(wished & offering)
    room = tf.where(offering, policy.OTHER_FACTS, tf.where(describing, policy.DESCRIBED_FACTS, 0))
    single = ~columns.lists & ~columns.ordered
    compared = (wished & ~(wishes.are_plain & single) & offering) | (wished & describing)
    checked = checks.narrow & ~(checks.are_plain & single & says(kind, Sentence.YES)[:, None])
    return (
        others & ((running(others) <= room) | (columns.is_price & (room > 0))) | compared | checked
    ) & ~columns.is_name
