"""How each cell that IR-Net has retrieved, and its row, match the conversation."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.tables.index import NEAR, Index
from tfdialog.tables.mentions import pack_bits
from tfdialog.tables.source import Source
from tfdialog.text import tokens as text

_WORDS_PER_CELL = 4
_NEVER_SAID = 99


class Cells(NamedTuple):
    """`[batch, cells]` tensors, with 0 or false for padding."""

    folded: tf.Tensor
    values: tf.Tensor
    columns: tf.Tensor
    real: tf.Tensor
    is_name: tf.Tensor
    rows: tf.Tensor  # [batch, cells, rows]: ones and zeros

    def over_row(self, amounts: tf.Tensor) -> tf.Tensor:
        """Gives each cell its row's sums of `[batch, cells, n]` amounts."""
        return tf.matmul(self.rows, tf.matmul(self.rows, tf.cast(amounts, tf.float32), transpose_a=True))

    def of_column(self, by_token: tf.Tensor) -> tf.Tensor:
        """Turns `[batch, tokens, columns]` into `[batch, cells, tokens]`."""
        return tf.gather(tf.transpose(by_token, [0, 2, 1]), self.columns, batch_dims=1)


def small_hash(fingerprints: tf.Tensor) -> tf.Tensor:
    return tf.cast(fingerprints % (2**31 - 1), tf.int32)


def cell_flags(
    cells: Cells,
    source: Source,
    values: tf.Tensor,
    ages: tf.Tensor,
    index: Index,
    binding: np.ndarray,
    is_open: np.ndarray,
) -> tf.Tensor:
    """Packs `CELL_BITS` bits, `CellBit`'s first. `values` and `ages` are the tokens'; the last two mask columns."""
    width, mentions = len(binding), source.mentions
    when = tf.stack([ages == 0, (ages % 2 == 0) & (ages > 0), ages == 1, (ages % 2 == 1) & (ages > 1)], -1)
    when = tf.cast(when & (source.tokens.keys != "")[..., None], tf.float32)

    def said(matches: tf.Tensor) -> tf.Tensor:
        return (tf.matmul(tf.cast(matches, tf.float32), when) > 0) & cells.real[..., None]

    meant = tf.where(mentions.kind >= NEAR, small_hash(index.value(mentions.row, tf.range(width))), 0)
    matches = (cells.values[..., None] == values[:, None]) | (cells.values[..., None] == cells.of_column(meant))
    whole = said(matches)
    partly = said(_share_a_word(cells, source)) & ~whole
    asked = said(cells.of_column(mentions.named > 0))[..., :1]

    strength = tf.cast(whole, tf.float32) + 0.5 * tf.cast(partly, tf.float32)
    user, is_name = tf.reduce_max(strength[..., :2], -1), tf.cast(cells.is_name, tf.float32)
    ever, by_system = tf.reduce_max(strength, -1), tf.reduce_max(strength[..., 2:], -1)
    by_row = cells.over_row(
        tf.stack([user, strength[..., 0], ever, strength[..., 2], is_name * by_system, is_name * (ever // 1)], -1)
    )
    top = by_row == tf.reduce_max(by_row, 1, keepdims=True)
    best = top[..., 0] & cells.real
    rank = cells.over_row((best & cells.is_name)[..., None] & (_count(best & cells.is_name) == 1)[..., None])
    # One bit tells a single best row from several, which decides between naming a row and asking or listing.
    alone = best & (_count(best & cells.is_name)[:, -1:] == 1)
    wanted = tf.reduce_sum(tf.reduce_max(tf.one_hot(cells.columns, width) * user[..., None], 1), -1, keepdims=True)

    (conflict, since), (earlier, _) = (_conflicts(cells, source, ages, matches, least) for least in (0, 1))
    binds, bound = (each & tf.gather(binding, cells.columns) for each in (conflict, earlier))
    topic = _topic(cells, matches & (values != 0)[:, None], ages, tf.where(binds, since, _NEVER_SAID))
    now, still, before, at_all = tf.unstack(
        cells.over_row(tf.stack([binds & (since == 0), binds, bound, conflict], -1)) > 0, axis=-1
    )
    # Earlier wishes that no row meets have been refused already, and the user may have let any of them go.
    ruled_out = now | (still & tf.reduce_any(cells.real & ~before, 1, keepdims=True))
    barred = ruled_out & (by_row[..., -1] == 0) & (cells.is_name | tf.gather(is_open, cells.columns))

    single = [best & (by_row[..., 0] > 0), topic, conflict, barred, at_all, rank[..., 0] > 0, alone, cells.is_name]
    single += [by_row[..., 0] > 0, by_row[..., 0] >= wanted, *_extremes(cells, best)]
    bits = tf.concat([tf.stack(single, -1), whole, partly, asked, (top & (by_row > 0))[..., 1:5]], -1)
    return tf.where(cells.real, pack_bits(bits), 0)


def _count(flags: tf.Tensor) -> tf.Tensor:
    return tf.cumsum(tf.cast(flags, tf.int32), 1)


def _share_a_word(cells: Cells, source: Source) -> tf.Tensor:
    words = text.split_words(tf.reshape(cells.folded, [-1]))
    words = words.with_values(text.key(words.values))
    words = words.with_values(tf.where(tf.strings.length(words.values) > 2, text.fingerprint(words.values), -1))
    words = words.to_tensor(-1, shape=[None, _WORDS_PER_CELL])
    words = tf.reshape(words, [tf.shape(cells.real)[0], -1, _WORDS_PER_CELL, 1])
    # A token such as `gas_station` is compared by its first word.
    spoken = tf.where(
        tf.strings.regex_full_match(source.tokens.words, ".+_.+"),
        tf.strings.regex_replace(source.tokens.words, "_.*", ""),
        source.mentions.corrected,
    )
    spoken = text.fingerprint(tf.where(source.begins_value, "", spoken))
    return tf.reduce_any(words == spoken[:, None, None], 2)


def _extremes(cells: Cells, best: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns which cells hold their column's least and greatest number among the best rows."""
    is_number = tf.strings.regex_full_match(cells.folded, r"[-\pS]?\d.{0,16}")
    numbers = text.parse_numbers(tf.where(is_number & best, cells.folded, ""))
    rivals, ranked = cells.columns[..., None] == cells.columns[:, None], ~tf.math.is_nan(numbers)
    return (
        ranked & ~tf.reduce_any(rivals & (numbers[:, None] < numbers[..., None]), -1),
        ranked & ~tf.reduce_any(rivals & (numbers[:, None] > numbers[..., None]), -1),
    )


def _conflicts(
    cells: Cells, source: Source, ages: tf.Tensor, matches: tf.Tensor, least_age: int
) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns which cells differ from the values that the user last gave for their column, and those values' age.

    Naming the column without a value, as in "any area", takes the wish back.
    """
    mentions, by_user = source.mentions, ((ages % 2 == 0) & (ages >= least_age))[..., None]
    longest = mentions.length == tf.reduce_max(mentions.length, -1, keepdims=True)
    stated = by_user & (mentions.kind >= NEAR) & longest
    since = tf.reduce_min(tf.where(stated | (by_user & (mentions.named > 0)), ages[..., None], _NEVER_SAID), 1)
    latest = cells.of_column(stated & (ages[..., None] == since[:, None]))
    conflict = tf.reduce_any(latest, -1) & ~tf.reduce_any(latest & matches, -1) & cells.real
    return conflict, tf.gather(since, cells.columns, batch_dims=1)


def _topic(cells: Cells, matches: tf.Tensor, ages: tf.Tensor, conflict_ages: tf.Tensor) -> tf.Tensor:
    """Marks the row that the latest utterance with a name named first, unless the user has since ruled it out."""
    names = matches & cells.is_name[..., None]
    is_name = tf.reduce_any(names, 1)
    age = tf.reduce_min(tf.where(is_name, ages, _NEVER_SAID), 1, keepdims=True)
    first = (_count(is_name & (ages == age)) == 1) & (ages == age)
    named, left = tf.unstack(
        cells.over_row(tf.stack([tf.reduce_any(names & first[:, None], -1), conflict_ages < age], -1)) > 0, axis=-1
    )
    return named & ~left
