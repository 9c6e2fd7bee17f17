"""How each cell that IR-Net has retrieved, and its row, match the conversation."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.layers.flags import pack
from tfdialog.models.irnet.features import CellFlag
from tfdialog.tables.index import Index
from tfdialog.tables.phrases import Kind
from tfdialog.tables.source import Source
from tfdialog.text.folding import key
from tfdialog.text.lookup import fingerprint
from tfdialog.text.sequences import running
from tfdialog.text.tokens import split_words

_WORDS_PER_CELL = 4
_NEVER_SAID = 99


class Cells(NamedTuple):
    """`[batch, cells]` tensors, with 0 or false for padding."""

    folded: tf.Tensor
    values: tf.Tensor
    items: tf.Tensor | None  # [batch, cells, n]: the values of a list's items
    low: tf.Tensor  # NaN where the cell has no number
    high: tf.Tensor
    columns: tf.Tensor
    real: tf.Tensor
    is_name: tf.Tensor
    rows: tf.Tensor  # [batch, cells, rows]: ones and zeros

    def over_row(self, *amounts: tf.Tensor) -> list[tf.Tensor]:
        """Gives each cell its row's sum of each amount."""
        stacked = tf.stack([tf.cast(amount, tf.float32) for amount in amounts], -1)
        return tf.unstack(tf.matmul(self.rows, tf.matmul(self.rows, stacked, transpose_a=True)), len(amounts), -1)

    def of_column(self, by_token: tf.Tensor) -> tf.Tensor:
        """Turns `[batch, tokens, columns]` into `[batch, cells, tokens]`."""
        return tf.gather(tf.transpose(by_token, [0, 2, 1]), self.columns, batch_dims=1)


class History(NamedTuple):
    """`[batch, tokens]` tensors. A token's age counts the utterances after its own, so the user's are even."""

    source: Source
    values: tf.Tensor
    ages: tf.Tensor
    negated: tf.Tensor  # the user turns this value away
    indifferent: tf.Tensor  # the user says that something does not matter


class _Said(NamedTuple):
    """Whether, or how strongly, each cell was said in each part of the conversation."""

    now: tf.Tensor
    by_user_before: tf.Tensor
    in_last_reply: tf.Tensor
    in_earlier_replies: tf.Tensor


class _Conflicts(NamedTuple):
    cells: tf.Tensor  # those that go against what the user last said of their column
    age: tf.Tensor  # when that was


def small_hash(fingerprints: tf.Tensor) -> tf.Tensor:
    return tf.cast(fingerprints % (2**31 - 1), tf.int32)


def cell_flags(cells: Cells, history: History, index: Index, binding: np.ndarray, is_open: np.ndarray) -> tf.Tensor:
    """Returns packed `CellFlag`s. The last two arguments mask columns."""
    mentions, ages = history.source.mentions, history.ages
    meant = tf.where(mentions.kind >= Kind.NEAR, small_hash(index.value(mentions.row, tf.range(len(binding)))), 0)
    meant = cells.of_column(meant)
    matches = (cells.values[..., None] == history.values[:, None]) | (cells.values[..., None] == meant)
    if cells.items is not None:
        matches |= tf.reduce_any(cells.items[..., None] == meant[:, :, None], 2) & (meant != 0)

    wanted = ~history.negated[:, None]
    whole = _when(matches & wanted, cells, history)
    partly = _when(_share_a_word(cells, history.source) & wanted, cells, history) & ~whole
    asked = _when(cells.of_column(mentions.named > 0), cells, history)
    strength = _Said(*tf.unstack(tf.cast(whole, tf.float32) + 0.5 * tf.cast(partly, tf.float32), 4, -1))
    whole, partly, asked = (_Said(*tf.unstack(flags, 4, -1)) for flags in (whole, partly, asked))

    by_user = tf.maximum(strength.now, strength.by_user_before)
    by_system = tf.maximum(strength.in_last_reply, strength.in_earlier_replies)
    ever, is_name = tf.maximum(by_user, by_system), tf.cast(cells.is_name, tf.float32)
    row_by_user, row_now, row_ever, row_in_last_reply, row_offered, row_named = cells.over_row(
        by_user, strength.now, ever, strength.in_last_reply, is_name * by_system, is_name * (ever // 1)
    )
    best = (row_by_user == tf.reduce_max(row_by_user, 1, keepdims=True)) & cells.real
    best_names = running(best & cells.is_name)
    (first_best,) = cells.over_row(best & cells.is_name & (best_names == 1))
    by_column = tf.reduce_max(tf.one_hot(cells.columns, len(binding)) * by_user[..., None], 1)
    least, greatest = _extremes(cells, best)

    conflicts, earlier = (_conflicts(cells, history, matches, least_age) for least_age in (0, 1))
    binds = tf.gather(binding, cells.columns)
    ruled_out, row_conflicts = _ruled_out(cells, history, conflicts, earlier, binds)
    named_at = matches & (history.values != 0)[:, None]
    flags = {
        CellFlag.BEST_ROW: best & (row_by_user > 0),
        CellFlag.TOPIC: _topic(cells, named_at, ages, tf.where(conflicts.cells & binds, conflicts.age, _NEVER_SAID)),
        CellFlag.CONFLICT: conflicts.cells,
        CellFlag.BARRED: ruled_out & (row_named == 0) & (cells.is_name | tf.gather(is_open, cells.columns)),
        CellFlag.ROW_CONFLICTS: row_conflicts,
        CellFlag.FIRST_BEST_ROW: first_best > 0,
        CellFlag.ONLY_BEST_ROW: best & (best_names[:, -1:] == 1),
        CellFlag.NAME: cells.is_name,
        CellFlag.ROW_MATCHES: row_by_user > 0,
        CellFlag.ROW_MATCHES_ALL: row_by_user >= tf.reduce_sum(by_column, -1, keepdims=True),
        CellFlag.LEAST: least,
        CellFlag.GREATEST: greatest,
        CellFlag.SAID_NOW: whole.now,
        CellFlag.SAID_BY_USER_BEFORE: whole.by_user_before,
        CellFlag.SAID_IN_LAST_REPLY: whole.in_last_reply,
        CellFlag.SAID_IN_EARLIER_REPLIES: whole.in_earlier_replies,
        CellFlag.PARTLY_SAID_NOW: partly.now,
        CellFlag.PARTLY_SAID_BY_USER_BEFORE: partly.by_user_before,
        CellFlag.PARTLY_SAID_IN_LAST_REPLY: partly.in_last_reply,
        CellFlag.PARTLY_SAID_IN_EARLIER_REPLIES: partly.in_earlier_replies,
        CellFlag.COLUMN_ASKED_NOW: asked.now,
        CellFlag.ROW_LEADS_NOW: _leads(row_now),
        CellFlag.ROW_LEADS_EVER: _leads(row_ever),
        CellFlag.ROW_LEADS_IN_LAST_REPLY: _leads(row_in_last_reply),
        CellFlag.ROW_LEADS_AMONG_OFFERS: _leads(row_offered),
    }
    return tf.where(cells.real, pack(flags), 0)


def _when(matches: tf.Tensor, cells: Cells, history: History) -> tf.Tensor:
    """Turns `[batch, cells, tokens]` matches into `_Said`'s fields, along a last axis."""
    ages, by_user = history.ages, history.ages % 2 == 0
    parts = _Said(ages == 0, by_user & (ages > 0), ages == 1, ~by_user & (ages > 1))
    parts = tf.cast(tf.stack(parts, -1) & (history.source.tokens.keys != "")[..., None], tf.float32)
    return (tf.matmul(tf.cast(matches, tf.float32), parts) > 0) & cells.real[..., None]


def _leads(scores: tf.Tensor) -> tf.Tensor:
    return (scores == tf.reduce_max(scores, 1, keepdims=True)) & (scores > 0)


def _share_a_word(cells: Cells, source: Source) -> tf.Tensor:
    words = split_words(tf.reshape(cells.folded, [-1]))
    words = words.with_values(key(words.values))
    words = words.with_values(tf.where(tf.strings.length(words.values) > 2, fingerprint(words.values), -1))
    words = words.to_tensor(-1, shape=[None, _WORDS_PER_CELL])
    words = tf.reshape(words, [tf.shape(cells.real)[0], -1, _WORDS_PER_CELL, 1])
    # A token such as `two_words` is compared by its first word.
    spoken = tf.where(
        tf.strings.regex_full_match(source.tokens.words, ".+_.+"),
        tf.strings.regex_replace(source.tokens.words, "_.*", ""),
        source.mentions.corrected,
    )
    spoken = fingerprint(tf.where(source.begins_value, "", spoken))
    return tf.reduce_any(words == spoken[:, None, None], 2)


def _extremes(cells: Cells, best: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns which cells hold their column's least and greatest number among the best rows."""
    ranked = best & ~tf.math.is_nan(cells.low)
    rivals = (cells.columns[..., None] == cells.columns[:, None]) & ranked[:, None]
    return (
        ranked & ~tf.reduce_any(rivals & (cells.low[:, None] < cells.low[..., None]), -1),
        ranked & ~tf.reduce_any(rivals & (cells.high[:, None] > cells.high[..., None]), -1),
    )


def _conflicts(cells: Cells, history: History, matches: tf.Tensor, least_age: int) -> _Conflicts:
    """A cell conflicts if the user last asked for another value in its column, or has since turned its own away.

    Naming the column without a value, as in "any area", takes a wish back.
    """
    mentions, ages, negated = history.source.mentions, history.ages[..., None], history.negated[..., None]
    by_user = (ages % 2 == 0) & (ages >= least_age)
    longest = mentions.length == tf.reduce_max(mentions.length, -1, keepdims=True)
    stated = by_user & (mentions.kind >= Kind.NEAR) & longest

    def latest(said: tf.Tensor) -> tf.Tensor:
        return tf.reduce_min(tf.where(said, ages, _NEVER_SAID), 1)

    speaks = stated | (by_user & (mentions.named > 0))
    # One value turned away adds to those before it, and takes no wish back.
    takes_back = by_user & (mentions.named > 0) & (ages != latest(stated & negated)[:, None])
    since = latest((stated & ~negated) | takes_back)
    asked_for = cells.of_column(stated & ~negated & (ages == since[:, None]))
    turned_away = cells.of_column(stated & negated & (ages <= since[:, None]))
    unmet = tf.reduce_any(asked_for, -1) & ~tf.reduce_any(asked_for & matches, -1)
    conflict = (unmet | tf.reduce_any(turned_away & matches, -1)) & cells.real
    return _Conflicts(conflict, tf.gather(latest(speaks), cells.columns, batch_dims=1))


def _ruled_out(
    cells: Cells, history: History, conflicts: _Conflicts, earlier: _Conflicts, binds: tf.Tensor
) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the rows that go against a binding wish, and those that go against any.

    Once the wishes have matched no row, "anywhere will do" lets go of those made before it, though it names none.
    """
    waived = tf.reduce_min(tf.where(history.indifferent, history.ages, _NEVER_SAID), 1, keepdims=True)
    binding = conflicts.cells & binds
    unwaived, bound, bound_before, at_all = (
        row > 0
        for row in cells.over_row(binding & (conflicts.age <= waived), binding, earlier.cells & binds, conflicts.cells)
    )
    had_a_match = tf.reduce_any(cells.real & ~bound_before, 1, keepdims=True)
    return unwaived | (bound & had_a_match), at_all


def _topic(cells: Cells, matches: tf.Tensor, ages: tf.Tensor, conflict_ages: tf.Tensor) -> tf.Tensor:
    """Marks the row that the latest utterance with a name named first, unless the user has since ruled it out."""
    names = matches & cells.is_name[..., None]
    is_name = tf.reduce_any(names, 1)
    age = tf.reduce_min(tf.where(is_name, ages, _NEVER_SAID), 1, keepdims=True)
    first = (running(is_name & (ages == age)) == 1) & (ages == age)
    named, left = cells.over_row(tf.reduce_any(names & first[:, None], -1), conflict_ages < age)
    return (named > 0) & (left == 0)
