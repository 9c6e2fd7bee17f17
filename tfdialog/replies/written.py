"""Written replies: a plan in the words of a phrasebook."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.policy import LISTED_CHOICES, SUMS, Sentence
from tfdialog.data.query import EXTREMES, Operator
from tfdialog.data.wording import BARE_NUMBER, DOUBLE_STOP, SLOTS, Phrase, Phrasebook, Piece
from tfdialog.replies.plan import Plan
from tfdialog.replies.policy import says
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import NO_VALUE, YES_VALUE, Index
from tfdialog.tables.query import OPERATORS, OR, Conditions
from tfdialog.text.numbers import format_numbers
from tfdialog.text.sequences import when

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
    """Holds a phrasebook as tables, so that a batch of plans is worded in a few operations.

    Args:
        as_template: Whether each value is its column's placeholder.
    """

    def __init__(self, phrasebook: Phrasebook, columns: Columns, as_template: bool = False) -> None:
        self._book, self._columns, self._as_template = phrasebook, columns, as_template
        names = columns.names
        self._placeholders = [PLACEHOLDER.format(name) for name in names]
        self._wishes = [list(phrasebook.wishes[name].get(each, _SILENT)) for name in names for each in OPERATORS]
        longest = max(map(len, phrasebook.sentences.values()))
        pieces = [[*each, *[Piece("")] * (longest - len(each))] for each in phrasebook.sentences.values()]
        self._texts = [[[piece.before, piece.after] for piece in each] for each in pieces]
        self._slots = np.array([[("", *SLOTS).index(piece.slot) for piece in each] for each in pieces], "int32")

    def write(self, plan: Plan, index: Index) -> Sentences:
        slots, nothing = self._fill(plan, index), tf.zeros_like(plan.query.name)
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
        values = tf.gather(tf.stack([nothing, *(slots.get(name, nothing) for name in SLOTS)], 1), slot, batch_dims=1)
        before, after = tf.unstack(tf.gather(self._texts, sentences), 2, -1)
        pieces = tf.where((slot > 0) & (values == ""), "", tf.strings.join([before, values, after]))
        return Sentences(*tf.unstack(tf.strings.regex_replace(tf.strings.reduce_join(pieces, 2), *DOUBLE_STOP), axis=1))

    def _fill(self, plan: Plan, index: Index) -> dict[str, tf.Tensor]:
        book, columns, nothing = self._book, self._columns, tf.zeros_like(plan.query.name)
        units = tf.gather(index.units, index.owners(tf.size(plan.main)))
        row = tf.where(plan.row > 0, plan.row, plan.topic.row)[:, None]
        cells = self._cells(row, units, index)
        facts, details = (
            self._facts(cells, row, each, book.flag_facts, plan, index)[:, 0] for each in (book.facts, book.details)
        )
        wishes = self._conditions(plan.wishes.without(plan.wishes.are(*EXTREMES)), plan.matches.values, units)
        if columns.prose:
            words = tf.strings.regex_replace(plan.query.words, " ", _literally(f"”{book.or_}“"))
            searched = tf.where(words == "", "", book.words.before + "“" + words + "”" + book.words.after)
            wishes = tf.concat([wishes, searched[:, None]], 1)
        name, other = tf.unstack(self._titles(tf.concat([row, plan.anchor[:, None]], 1), index), 2, 1)
        is_sum = says(plan.kind, *SUMS.values())
        slots = {
            "name": name,
            "other": other,
            "count": tf.strings.as_string(plan.count),
            "shown": tf.strings.as_string(tf.reduce_sum(tf.cast(plan.rows > 0, tf.int32), 1)),
            "column": tf.gather([book.labels[name] for name in columns.names], plan.column),
            "typed": plan.topic.unknown,
            "checks": when(
                plan.checks.stated,
                lambda: self._listed(self._conditions(plan.checks, plan.check_values, units)),
                nothing,
            ),
            "values": when(plan.says(Sentence.CHOICES), lambda: self._choices(plan, units), nothing),
            "amount": when(is_sum | (plan.amount > 0), lambda: self._amount(plan, is_sum, units), nothing),
            "order": when(plan.order.are(*EXTREMES), lambda: self._order(plan.order), nothing),
        }
        if columns.full:
            slots["rows"] = when(plan.rows[:, 1] > 0, lambda: self._rows(plan, units, index), nothing)
        if plan.doubt is not None:
            labels = tf.where(plan.doubt.columns, [book.labels[name] for name in columns.names], "")
            slots |= {
                "doubted": plan.doubt.words,
                "readings": when(plan.doubt.columns, lambda: self._listed(labels, book.or_), nothing),
            }
        lists = {"wishes": wishes, "facts": facts, "details": details, "unread": plan.unread}
        width = max(items.shape[1] for items in lists.values())
        padded = tf.stack([tf.pad(items, [[0, 0], [0, width - items.shape[1]]]) for items in lists.values()])
        return slots | dict(zip(lists, tf.unstack(self._listed(padded)), strict=True))

    def _spoken(self, texts: tf.Tensor, placeholders: tf.Tensor | list[str], units: tf.Tensor) -> tf.Tensor:
        if self._as_template:
            return tf.where(texts == "", "", placeholders)
        if not self._columns.numeric.any():
            return texts
        prefix, suffix = tf.unstack(units, 2, -1)
        return tf.where(tf.strings.regex_full_match(texts, BARE_NUMBER), prefix + texts + suffix, texts)

    def _cells(self, rows: tf.Tensor, units: tf.Tensor, index: Index) -> tf.Tensor:
        """Returns `[batch, rows, columns]` cells as they are said."""
        cells = self._spoken(
            index.cell(rows[..., None], tf.range(len(self._columns))), self._placeholders, units[:, None]
        )
        return tf.where(cells == "", self._book.missing, cells)

    def _facts(
        self,
        cells: tf.Tensor,
        rows: tf.Tensor,
        phrases: Mapping[str, Phrase],
        flags: Mapping[str, Mapping[bool, str]],
        plan: Plan,
        index: Index,
    ) -> tf.Tensor:
        before, _, after = zip(*(phrases[name] for name in self._columns.names), strict=True)
        facts = tf.constant(before) + cells + tf.constant(after)
        if self._columns.flags.any():
            facts = self._flags(index.value(rows[..., None], tf.range(len(self._columns))), flags, facts)
        return tf.where(plan.shown[:, None], facts, "")

    def _naming(self, rows: tf.Tensor, index: Index) -> tuple[tf.Tensor, tf.Tensor]:
        """Returns rows' names, and what tells each from others of its name."""
        column, unnamed = self._columns.name, self._book.unnamed
        names = index.cell(rows, column) if column >= 0 else tf.fill(tf.shape(rows), "")
        if self._as_template:
            return tf.where(names == "", unnamed, self._placeholders[column]), tf.zeros_like(names)
        return tf.where(names == "", unnamed, names), tf.where(names == "", "", index.of_rows(index.distinctions, rows))

    def _titles(self, rows: tf.Tensor, index: Index) -> tf.Tensor:
        names, distinctions = self._naming(rows, index)
        return names + tf.strings.regex_replace(distinctions, "^.+$", r" (\0)")

    def _rows(self, plan: Plan, units: tf.Tensor, index: Index) -> tf.Tensor:
        book, count = self._book, tf.reduce_sum(tf.cast(plan.rows > 0, tf.int32), 1)
        rows = plan.rows[:, : tf.reduce_max(count)]
        names, distinctions = self._naming(rows, index)
        namesakes = tf.reduce_sum(tf.cast((names[:, None] == names[..., None]) & (rows > 0)[:, None], tf.int32), -1)
        distinctions = tf.where(namesakes > 1, distinctions, "")
        briefs = self._facts(self._cells(rows, units, index), rows, book.briefs, book.flag_briefs, plan, index)
        cells = self._listed(tf.concat([distinctions[..., None], briefs], -1), book.comma)
        said = tf.where(cells == "", names, book.row.before + names + book.row.between + cells + book.row.after)
        return self._cut_short(tf.where(rows > 0, said, ""), plan.topic.namesakes - count)

    def _choices(self, plan: Plan, units: tf.Tensor) -> tf.Tensor:
        own = tf.gather(self._placeholders, plan.column)[:, None], tf.gather(units, plan.column[:, None], batch_dims=1)
        listed = self._cut_short(self._spoken(plan.choices.first, *own), plan.choices.count - LISTED_CHOICES)
        return tf.where(listed == "", self._book.missing, listed)

    def _amount(self, plan: Plan, is_sum: tf.Tensor, units: tf.Tensor) -> tf.Tensor:
        number = tf.where(tf.math.is_nan(plan.amount), "", format_numbers(plan.amount, precision=2))
        said = self._spoken(
            number, tf.gather(self._placeholders, plan.column), tf.gather(units, plan.column, batch_dims=1)
        )
        return tf.where(is_sum, tf.where(said == "", self._book.missing, said), number)

    def _order(self, order: Conditions) -> tf.Tensor:
        lowest, highest = ([self._book.orders[name][each] for name in self._columns.names] for each in EXTREMES)
        said = tf.where(order.have(Operator.MIN), lowest, tf.where(order.have(Operator.MAX), highest, ""))
        return self._listed(said, self._book.then, self._book.then)

    def _conditions(self, conditions: Conditions, values: tf.Tensor, units: tf.Tensor) -> tf.Tensor:
        """Returns the clauses' phrases, by column and then in their order."""
        places = tf.range(len(self._columns)) * len(OPERATORS) + conditions.operator
        before, between, after = tf.unstack(tf.gather(self._wishes, places), 3, -1)
        operand, limit = tf.unstack(
            self._spoken(tf.stack([conditions.operand, conditions.limit]), self._placeholders, units), 2
        )
        said = tf.strings.join(
            [before, tf.strings.regex_replace(operand, OR, _literally(self._book.or_)), between, limit, after]
        )
        if self._columns.flags.any():
            said = self._flags(tf.where(conditions.are_plain, values, 0), self._book.flag_wishes, said)
        said = tf.transpose(tf.where(conditions.stated, said, ""), [1, 2, 0])
        return tf.reshape(said, [-1, said.shape[1] * said.shape[2]])

    def _flags(self, values: tf.Tensor, phrases: Mapping[str, Mapping[bool, str]], otherwise: tf.Tensor) -> tf.Tensor:
        yes, no = ([phrases[name][truth] for name in self._columns.names] for truth in (True, False))
        return tf.where(values == YES_VALUE, yes, tf.where(values == NO_VALUE, no, otherwise))

    def _cut_short(self, items: tf.Tensor, left_out: tf.Tensor) -> tf.Tensor:
        more = self._book.more.before + tf.strings.as_string(left_out) + self._book.more.after
        return self._listed(tf.concat([items, tf.where(left_out > 0, more, "")[:, None]], 1))

    def _listed(self, items: tf.Tensor, last: str | None = None, comma: str | None = None) -> tf.Tensor:
        """Joins the filled items along the last axis as `a, b and c`."""
        filled = tf.cast(items != "", tf.int32)
        after = tf.minimum(tf.cumsum(filled, -1, exclusive=True, reverse=True), 2) * filled
        joints = ["", self._book.and_ if last is None else last, self._book.comma if comma is None else comma]
        return tf.strings.reduce_join(items + tf.gather(joints, after), items.shape.rank - 1)


def _literally(text: str) -> str:
    """Returns what stands for a text in a pattern's replacement."""
    return text.replace("\\", "\\\\")
