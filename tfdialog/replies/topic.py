"""The rows that a turn is about. `simulation.topic` is the reference for them."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.policy import CANDIDATES, LISTED_ROWS, OFFERED_ROWS
from tfdialog.data.query import ALL_SHOWN, LAST, Act
from tfdialog.replies.finding import Earlier, Named
from tfdialog.tables.columns import Columns
from tfdialog.tables.comparing import INFINITE
from tfdialog.tables.query import Query
from tfdialog.tables.search import Matches
from tfdialog.text.sequences import closed_up, pick, running, when


class Past(NamedTuple):
    """A session's fields. A row is held as its name and its mark, which tells rows of one name apart."""

    reply: tf.Tensor
    requested: tf.Tensor
    row: tf.Tensor
    row_mark: tf.Tensor
    last: tf.Tensor  # the last row offered
    last_mark: tf.Tensor
    named: tf.Tensor  # not empty if `row` was chosen by its name or its place
    several: tf.Tensor  # not empty if all the rows shown are being talked about
    words: tf.Tensor
    shown: tf.Tensor  # [batch, n]: each row's number, mark and name
    wishes: tf.Tensor  # [batch, columns]


class Topic(NamedTuple):
    """`[batch]` rows, with 0 for none."""

    rows: tf.Tensor  # [batch, LISTED_ROWS]: those to speak of
    kept: tf.Tensor  # the one talked about before, if it still stands
    were_several: tf.Tensor
    shown: tf.Tensor  # [batch, LISTED_ROWS]: those that a place refers to
    named: tf.Tensor  # the first that the user names, or gives the place of
    namesakes: tf.Tensor  # how many rows the one name given stands for
    unknown: tf.Tensor  # a name that no row has, as it was typed
    stays: tf.Tensor  # `rows` are those talked about before
    unchanged: tf.Tensor  # the wishes are as they were, but for any `dontcare`
    another: tf.Tensor  # the user asks for more rows of the same search
    exhausted: tf.Tensor  # and there are none
    following: tf.Tensor  # [batch, CANDIDATES]: the matches that are still to be offered
    count: tf.Tensor  # all the matches

    @property
    def row(self) -> tf.Tensor:
        return self.rows[:, 0]


def follow(
    query: Query,
    unchanged: tf.Tensor,
    ordered: tf.Tensor,
    matches: Matches,
    earlier: Earlier,
    named: Named,
    anchor: tf.Tensor,
    columns: Columns,
) -> Topic:
    """Finds the rows to speak of: those named or placed, else those talked about, else the next of the matches."""
    naming, kept = query.name != "", earlier.rows[:, 0]
    another = query.does(Act.ANOTHER) & (kept > 0) & ~naming
    ranked = _ranked(matches, tf.where(another, earlier.last, 0))
    passed = tf.where(another[:, None], earlier.rows, tf.where(~ordered & (matches.total > 1), anchor, 0)[:, None])
    is_passed = tf.reduce_any(ranked[..., None] == passed[:, None], -1) | naming[:, None]
    following = closed_up(tf.where(is_passed, 0, ranked), CANDIDATES)

    referred = named.rows
    if columns.full:
        referred = tf.where(naming[:, None], referred, _placed(query.place, earlier.shown, following))
    is_referred, were_several = naming | (referred[:, 0] > 0), earlier.rows[:, 1] > 0
    another &= ~is_referred
    asks = tf.reduce_any(query.requested | (query.checks != ""), 1)
    exhausted = another & (following[:, 0] == 0)
    stays = exhausted | ((kept > 0) & (query.limit == 0) & (~were_several | asks) & ~another & ~is_referred)
    room = tf.where(query.limit > 0, query.limit, tf.where(ordered, 1, OFFERED_ROWS if columns.full else 1))
    fresh = tf.where(tf.range(LISTED_ROWS) < room[:, None], following[:, :LISTED_ROWS], 0)
    return Topic(
        rows=tf.where(is_referred[:, None], referred, tf.where(stays[:, None], earlier.rows, fresh)),
        kept=kept,
        were_several=were_several,
        shown=earlier.shown,
        named=referred[:, 0],
        namesakes=named.namesakes,
        unknown=named.unknown,
        stays=stays,
        unchanged=unchanged,
        another=another,
        exhausted=exhausted & (matches.total > 0),
        following=following,
        count=matches.total,
    )


def _ranked(matches: Matches, last: tf.Tensor) -> tf.Tensor:
    """Returns the matches that rank below a row, or all if it is 0: enough for `CANDIDATES` once some are passed."""
    most = CANDIDATES + LISTED_ROWS

    def in_table_order() -> tf.Tensor:
        so_far = running(matches.rows)
        ranks = pick(so_far, last)[:, None] + tf.range(1, most + 1)
        return tf.where(ranks <= matches.total[:, None], tf.searchsorted(so_far, ranks), 0)

    def by_merit() -> tf.Tensor:
        merit = tf.where(matches.rows, matches.merit, -INFINITE)

        def below() -> tf.Tensor:
            bar, is_later = pick(merit, last)[:, None], tf.range(tf.shape(merit)[1]) > last[:, None]
            return tf.where((merit < bar) | ((merit == bar) & is_later) | (bar == -INFINITE), merit, -INFINITE)

        best = tf.math.top_k(when(last > 0, below, merit), tf.minimum(most, tf.shape(merit)[1]))
        rows = tf.where(best.values > -INFINITE, best.indices, 0)
        return tf.pad(rows, [[0, 0], [0, most - tf.shape(rows)[1]]])

    return tf.ensure_shape(tf.cond(tf.reduce_any(matches.ranked), by_merit, in_table_order), [None, most])


def _placed(place: tf.Tensor, shown: tf.Tensor, following: tf.Tensor) -> tf.Tensor:
    count = tf.reduce_sum(tf.cast(shown > 0, tf.int32), 1)
    at = tf.where(place == LAST, count, place)
    is_shown = at <= count
    row = tf.where(
        is_shown,
        pick(shown, tf.clip_by_value(at - 1, 0, LISTED_ROWS - 1)),
        pick(following, tf.clip_by_value(at - 1, 0, CANDIDATES - 1)),
    )
    row = tf.where((at > 0) & (at <= CANDIDATES), row, 0)
    return tf.where((place == ALL_SHOWN)[:, None], shown, tf.pad(row[:, None], [[0, 0], [0, LISTED_ROWS - 1]]))
