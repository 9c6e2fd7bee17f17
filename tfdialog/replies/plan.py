"""From a query to what to say about it. `simulation.planner` is the reference for the facts."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data import policy
from tfdialog.data.policy import Found, Sentence, Subject, Verdict
from tfdialog.data.query import DONTCARE, Act
from tfdialog.replies.policy import outline, says
from tfdialog.replies.result import write_result
from tfdialog.replies.topic import Past, Topic, follow
from tfdialog.tables.choices import Choices, Variety, list_choices, variety
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.query import Conditions, Query, parse_conditions
from tfdialog.tables.search import Matches, search
from tfdialog.text.json import NULL
from tfdialog.text.sequences import compact, first_true, pick, running


class Plan(NamedTuple):
    """What a reply says, and the facts that it says it with. The masks are `[batch, columns]`."""

    main: tf.Tensor  # a `Sentence`
    closing: tf.Tensor
    query: Query
    unread: tf.Tensor  # [batch, n]: the user's words that went unused
    topic: Topic
    matches: Matches
    changed: tf.Tensor  # the wishes that this turn changed
    wishes: Conditions  # those that the reply describes
    checks: Conditions
    check_values: tf.Tensor  # as `Matches.values`
    count: tf.Tensor  # the rows that meet `wishes`
    cells: tf.Tensor  # the topic's
    distinction: tf.Tensor  # what follows its name, if other rows have that too
    shown: tf.Tensor  # the cells to give
    column: tf.Tensor  # the one to ask about, list or relax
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
        """The row that the written reply names, or 0."""
        return tf.where(self.says(*policy.ABOUT_A_ROW, *policy.OFFERS), self.topic.row, 0)


class _Aside(NamedTuple):
    """What a second search finds: the checks on a row, or the wishes without the one whose choices are asked for."""

    count: tf.Tensor
    obstacles: tf.Tensor
    incomparable: tf.Tensor
    values: tf.Tensor
    has_row: tf.Tensor
    choices: Choices


def make_plan(query: Query, unread: tf.Tensor, past: Past, index: Index, columns: Columns) -> Plan:
    both = parse_conditions(tf.stack([query.wishes, query.checks]), index, columns)
    wishes, checks = (Conditions(*fields) for fields in zip(*map(tf.unstack, both), strict=True))
    wishes = wishes.without(~columns.filters)
    now, before = (tf.where(texts == DONTCARE, "", texts) for texts in (query.wishes, past.wishes))
    changed, stated = now != before, query.wishes != ""
    matches = search(wishes, index, columns)
    topic = follow(query, ~tf.reduce_any(changed, 1), matches.rows, past, index, columns.name)
    requested = query.requested & ~columns.is_name
    requesting, searching = tf.reduce_any(requested, 1), tf.reduce_any(stated, 1)

    choosing = query.does(Act.CHOICES) & requesting & (query.name == "")
    chosen = first_true(requested) & choosing[:, None]
    wishes, checking = wishes.without(chosen), tf.reduce_any(checks.narrow, 1)
    aside = _search_aside(wishes, checks, checking, chosen, topic.row, index, columns)
    count = tf.where(choosing, aside.count, topic.count)
    relax = first_true(tf.where(choosing[:, None], aside.obstacles, matches.obstacles)) & (count == 0)[:, None]
    lacking, incomparable = first_true(wishes.narrow & ~index.filled), first_true(matches.incomparable & wishes.narrow)

    row = topic.row[:, None]
    candidates = tf.concat([row, tf.where(topic.following == row, 0, topic.following)], 1)
    varied = variety(candidates, columns.filters & columns.searched & ~stated, index, columns)
    few_wishes = tf.reduce_sum(tf.cast(stated, tf.int32), 1) < policy.ENOUGH_WISHES
    cells = index.cell(row, tf.range(len(columns)))
    # An answer such as "I don't care" keeps the row, but goes on with the search.
    waives = tf.reduce_any(query.wishes != past.wishes, 1) & ~requesting & ~topic.another
    main, closing = outline(
        act=query.act,
        subject=_first_that_holds(
            {
                Subject.NAMED: topic.named > 0,
                Subject.UNKNOWN: query.name != "",
                Subject.KEPT: (topic.kept > 0) & ~waives,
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
                Found.MANY: (count > policy.FEW_ROWS) & few_wishes & tf.reduce_any(varied.narrowing, 1),
            },
            Found.SOME,
        ),
        verdict=_first_that_holds(
            {
                Verdict.UNASKED: ~checking,
                Verdict.YES: aside.has_row,
                Verdict.UNSURE: tf.reduce_any(
                    checks.narrow & (aside.incomparable | ~index.comparable(topic.row, columns)), 1
                ),
            },
            Verdict.NO,
        ),
        changed=~topic.unchanged,
        searching=searching,
        requested=requesting,
        unread=tf.reduce_any(unread != "", 1),
    )
    ranked = tf.concat([lacking, incomparable, relax, chosen, varied.narrowing], 1)
    return Plan(
        main=main,
        closing=closing,
        query=query,
        unread=unread,
        topic=topic,
        matches=matches,
        changed=changed,
        wishes=wishes,
        checks=checks,
        check_values=aside.values,
        count=count,
        cells=cells,
        distinction=tf.strings.regex_replace(index.of_rows(index.distinctions, topic.row), "^.+$", r" (\0)"),
        shown=requested | _volunteered(main, wishes, checks, cells != "", columns),
        column=tf.argmax(ranked, 1, tf.int32) % len(columns),
        relax=relax,
        variety=varied,
        choices=aside.choices,
    )


def plan_result(plan: Plan, index: Index) -> tf.Tensor:
    """Returns the `result` output: the row spoken of, then the other matches if the reply is about them."""
    matches, real = compact(plan.matches.rows, policy.LISTED_ROWS)
    row = plan.row[:, None]
    others = real & plan.says(*policy.ABOUT_THE_MATCHES)[:, None] & (matches != row)
    rows = tf.concat([row, tf.where(others, matches, 0)], 1)
    unlisted = plan.says(Sentence.DETAILS) & ~tf.reduce_any(plan.shown & (plan.cells != ""), 1)
    typed = tf.where(plan.says(Sentence.UNKNOWN_NAME), plan.query.name, "")
    answers = {Sentence.YES: '"yes"', Sentence.NO: '"no"'}
    return write_result(
        tf.where(running(rows > 0) <= policy.LISTED_ROWS, rows, 0),
        index,
        count=plan.matches.total,
        answer=tf.gather([answers.get(each, NULL) for each in Sentence], plan.main),
        unread=tf.concat([typed[:, None], plan.unread], 1),
        declined=plan.says(*policy.DECLINING) | plan.refuses | unlisted,
    )


def _first_that_holds(conditions: dict[int, tf.Tensor], otherwise: int) -> tf.Tensor:
    holds = tf.pad(tf.stack(list(conditions.values()), 1), [[0, 0], [0, 1]], constant_values=True)
    return tf.gather(np.array([*conditions, otherwise], "int32"), tf.argmax(holds, 1))


def _search_aside(
    wishes: Conditions,
    checks: Conditions,
    checking: tf.Tensor,
    chosen: tf.Tensor,
    row: tf.Tensor,
    index: Index,
    columns: Columns,
) -> _Aside:
    def searched() -> _Aside:
        conditions = tf.nest.map_structure(lambda *either: tf.where(checking[:, None], *either), checks, wishes)
        matches = search(conditions, index, columns)
        listed = matches.rows & tf.reduce_any(chosen, 1, keepdims=True)
        choices = list_choices(listed, tf.argmax(chosen, 1, tf.int32), index, columns)
        count = tf.reduce_sum(tf.cast(matches.rows, tf.int32), 1)
        return _Aside(count, matches.obstacles, matches.incomparable, matches.values, pick(matches.rows, row), choices)

    def unneeded() -> _Aside:
        none = tf.zeros_like(row)
        return _Aside(
            none,
            chosen,
            chosen,
            tf.zeros_like(chosen, tf.int64),
            checking,
            Choices(tf.fill([tf.size(row), policy.LISTED_CHOICES], ""), none),
        )

    aside = tf.cond(tf.reduce_any(checking) | tf.reduce_any(chosen), searched, unneeded)
    aside.choices.first.set_shape([None, policy.LISTED_CHOICES])
    return aside


def _volunteered(
    main: tf.Tensor, wishes: Conditions, checks: Conditions, filled: tf.Tensor, columns: Columns
) -> tf.Tensor:
    """Returns the cells to give unasked: those that a condition does not spell out, and a few others."""
    offering, describing = says(main, *policy.OFFERS)[:, None], says(main, Sentence.DESCRIBE)[:, None]
    others = filled & columns.searched & ~(wishes.narrow & offering)
    room = tf.where(offering, policy.OTHER_FACTS, tf.where(describing, policy.DESCRIBED_FACTS, 0))
    single = ~columns.lists & ~columns.ordered
    compared = (wishes.narrow & ~(wishes.are_plain & single) & offering) | (wishes.narrow & describing)
    checked = checks.narrow & ~(checks.are_plain & single & says(main, Sentence.YES)[:, None])
    return ((others & (running(others) <= room)) | compared | checked) & ~columns.is_name
