"""Written replies: a plan in the words of a phrasebook."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.policy import LISTED_CHOICES, Sentence
from tfdialog.data.wording import BARE_NUMBER, DOUBLE_STOP, SLOTS, Phrase, Phrasebook, Piece
from tfdialog.replies.plan import Plan
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import NO_VALUE, YES_VALUE, Index
from tfdialog.tables.query import OPERATORS, OR, Conditions

PLACEHOLDER = "{}_slot"
_SILENT = Phrase("", "", "")


class Sentences(NamedTuple):
    """The parts of each reply, in order. Any but `main` may be empty."""

    refusal: tf.Tensor
    unread: tf.Tensor
    main: tf.Tensor
    closing: tf.Tensor

    def joined(self) -> tf.Tensor:
        return spaced(self)


def spaced(texts: Sequence[tf.Tensor]) -> tf.Tensor:
    """Joins the texts that are not empty."""
    parts = tf.stack(texts, 1)
    return tf.strings.strip(tf.strings.reduce_join(tf.where(parts == "", "", parts + " "), 1))


class Writer:
    """Holds a phrasebook as tables, so that a batch of plans is worded in a few operations."""

    def __init__(self, phrasebook: Phrasebook, columns: Columns) -> None:
        self._book, self._columns = phrasebook, columns
        names = columns.names
        self._placeholders = [PLACEHOLDER.format(name) for name in names]
        self._wishes = [list(phrasebook.wishes[name].get(each, _SILENT)) for name in names for each in OPERATORS]
        self._cells = [[[list(phrases[name]) for name in names]] for phrases in (phrasebook.facts, phrasebook.details)]
        longest = max(map(len, phrasebook.sentences.values()))
        pieces = [[*each, *[Piece("")] * (longest - len(each))] for each in phrasebook.sentences.values()]
        self._texts = [[[piece.before, piece.after] for piece in each] for each in pieces]
        self._slots = np.array([[("", *SLOTS).index(piece.slot) for piece in each] for each in pieces], "int32")

    def write(self, plan: Plan, index: Index, as_template: bool = False) -> Sentences:
        """As a template, each value is its column's placeholder."""
        slots = self._fill(plan, index, as_template)
        sentences = tf.stack(
            Sentences(
                refusal=tf.where(plan.refuses & ~plan.says(Sentence.REFUSAL), Sentence.REFUSAL, Sentence.NOTHING),
                unread=tf.where(slots["unread"] != "", Sentence.UNREAD, Sentence.NOTHING),
                main=plan.main,
                closing=plan.closing,
            ),
            1,
        )
        slot = tf.gather(self._slots, sentences)
        values = tf.gather(tf.stack([tf.zeros_like(plan.query.name), *map(slots.get, SLOTS)], 1), slot, batch_dims=1)
        before, after = tf.unstack(tf.gather(self._texts, sentences), 2, -1)
        pieces = tf.where((slot > 0) & (values == ""), "", tf.strings.join([before, values, after]))
        return Sentences(*tf.unstack(tf.strings.regex_replace(tf.strings.reduce_join(pieces, 2), *DOUBLE_STOP), axis=1))

    def _fill(self, plan: Plan, index: Index, as_template: bool) -> dict[str, tf.Tensor]:
        book, columns = self._book, self._columns
        both = tf.nest.map_structure(lambda *pair: tf.stack(pair), plan.wishes, plan.checks)
        texts = tf.concat([plan.cells[None], both.operand, both.limit], 0)
        choices, units = plan.choices.first, tf.gather(index.units, index.owners(tf.size(plan.main)))
        if as_template:
            texts = tf.where(texts == "", "", self._placeholders)
            choices = tf.where(choices == "", "", tf.gather(self._placeholders, plan.column)[:, None])
        elif columns.numeric.any():
            texts = _with_units(texts, units)
            choices = _with_units(choices, tf.gather(units, plan.column[:, None], batch_dims=1))
        cells, operands, limits = texts[0], texts[1:3], texts[3:]

        before, _, after = tf.unstack(self._cells, 3, -1)
        facts = before + tf.where(cells == "", book.missing, cells) + after
        conditions = self._conditions(both._replace(operand=operands, limit=limits))
        if columns.flags.any():
            facts = self._flags(index.value(plan.topic.row[:, None], tf.range(len(columns))), book.flag_facts, facts)
            wished = tf.where(both.are_plain, tf.stack([plan.matches.values, plan.check_values]), 0)
            conditions = self._flags(wished, book.flag_wishes, conditions)
        facts, details = tf.unstack(tf.where(plan.shown, facts, ""), 2)
        wishes, checks = tf.unstack(conditions, 2)

        left_out = plan.choices.count - LISTED_CHOICES
        more = tf.strings.join([book.more.before, tf.strings.as_string(left_out), book.more.after])
        last = tf.where(left_out > 0, more, tf.where(plan.choices.count == 0, book.missing, ""))
        lists = {"wishes": wishes, "checks": checks, "facts": facts, "details": details, "unread": plan.unread}
        name = cells[:, columns.name] if columns.name >= 0 else tf.zeros_like(last)
        return self._listed(lists | {"values": tf.concat([choices, last[:, None]], 1)}) | {
            "name": tf.where(name == "", book.unnamed, name if as_template else name + plan.distinction),
            "count": tf.strings.as_string(plan.count),
            "column": tf.gather([book.labels[name] for name in columns.names], plan.column),
            "typed": plan.query.name,
        }

    def _conditions(self, conditions: Conditions) -> tf.Tensor:
        places = tf.range(len(self._columns)) * len(OPERATORS) + conditions.operator
        before, between, after = tf.unstack(tf.gather(self._wishes, places), 3, -1)
        operand = tf.strings.regex_replace(conditions.operand, OR, self._book.or_.replace("\\", "\\\\"))
        return tf.where(conditions.narrow, tf.strings.join([before, operand, between, conditions.limit, after]), "")

    def _flags(self, values: tf.Tensor, phrases: dict[str, dict[bool, str]], otherwise: tf.Tensor) -> tf.Tensor:
        yes, no = ([phrases[name][truth] for name in self._columns.names] for truth in (True, False))
        return tf.where(values == YES_VALUE, yes, tf.where(values == NO_VALUE, no, otherwise))

    def _listed(self, lists: dict[str, tf.Tensor]) -> dict[str, tf.Tensor]:
        """Joins the filled items of `[batch, n]` lists as `a, b and c`, all in one go."""
        width = max(items.shape[1] for items in lists.values())
        items = tf.stack([tf.pad(items, [[0, 0], [0, width - items.shape[1]]]) for items in lists.values()])
        filled = tf.cast(items != "", tf.int32)
        after = tf.minimum(tf.cumsum(filled, 2, exclusive=True, reverse=True), 2) * filled
        joined = tf.strings.reduce_join(items + tf.gather(["", self._book.and_, self._book.comma], after), 2)
        return dict(zip(lists, tf.unstack(joined), strict=True))


def _with_units(texts: tf.Tensor, units: tf.Tensor) -> tf.Tensor:
    prefix, suffix = tf.unstack(units, 2, -1)
    return tf.where(tf.strings.regex_full_match(texts, BARE_NUMBER), prefix + texts + suffix, texts)
