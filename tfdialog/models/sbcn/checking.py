"""Checks a learned reply against its plan. One that fails gives way to the written reply."""

from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.policy import OFFERS, Sentence
from tfdialog.data.schema import Schema
from tfdialog.decoding.greedy import END, PAD
from tfdialog.language.cues import word_class
from tfdialog.layers.flags import has
from tfdialog.models.sbcn.features import COUNT_DIGITS, COUNT_WORD, FIRST_PLACEHOLDER
from tfdialog.replies.claims import Claims
from tfdialog.replies.plan import Plan
from tfdialog.tables.columns import Columns
from tfdialog.text.cues import class_flags
from tfdialog.text.folding import identify
from tfdialog.text.sequences import following, previous, running
from tfdialog.text.vocabulary import ReplyVocabulary

COURTESIES = (Sentence.GREET, Sentence.THANKS, Sentence.BYE)
COUNTS = (Sentence.COUNT, Sentence.COUNT_ONE)
OF_THE_TOPIC = (Sentence.DETAILS, Sentence.DESCRIBE)
# The plans that a learned reply can be checked against. Lists, verdicts and refusals are always written.
CHECKABLE = (*COURTESIES, *COUNTS, *OFFERS, *OF_THE_TOPIC, Sentence.NO_MATCH)


class _Word(IntEnum):
    """The classes of cues.yaml that a reply's words are sorted into."""

    MARKS = 0
    QUESTION_MARKS = auto()
    DENIALS = auto()
    ASSENTS = auto()
    ONE = auto()
    COUNT_LEADS = auto()
    ONLY = auto()
    OTHERS = auto()
    TWO_OR_MORE = auto()
    THREE_OR_MORE = auto()
    LINKS = auto()


class Draft(NamedTuple):
    """A decoded reply, as `[batch, tokens]`."""

    ids: tf.Tensor
    classes: tf.Tensor
    column: tf.Tensor  # each placeholder's, or -1
    values: tf.Tensor  # the same, as a mask with an axis of columns
    sentence: tf.Tensor
    named: tf.Tensor  # the row's name has been said
    ending: tf.Tensor  # the sentences after that of the last value


class Checker:
    """Args:
    plans: The names of the `Sentence`s that real dialogues have shown.
    """

    def __init__(self, vocabulary: ReplyVocabulary, columns: Columns, plans: Sequence[str], schema: Schema) -> None:
        self._vocabulary, self._columns, self._claims = vocabulary, columns, Claims(schema)
        self.plans = [sentence for sentence in CHECKABLE if sentence.name in plans]
        words = [*[""] * vocabulary.first_word, *vocabulary.words]
        flags = class_flags({each: word_class(each.name.lower(), schema.language) for each in _Word})
        self._classes = [flags[word] for word in words]
        self._knows_denials = bool(word_class("denials", schema.language))
        self.assents = self._ids(word_class("assents", schema.language))
        column = np.arange(vocabulary.size, dtype="int32") - FIRST_PLACEHOLDER
        self._column = np.where((column >= 0) & (column < len(columns)), column, -1)
        self._lists = (column >= len(columns)) & (np.arange(vocabulary.size) < vocabulary.first_word)
        self._labels = tf.gather(columns.phrase_columns, columns.phrases.find(identify(tf.constant(words)))) > 0

    def can_word(self, plan: Plan) -> tf.Tensor:
        """A decoder has a placeholder for a value, and none for a comparison, a negation, or a yes or a no."""
        simple = tf.reduce_all((plan.wishes.are_plain & ~self._columns.flags) | ~plan.wishes.narrow, 1)
        return plan.says(*self.plans) & (simple | plan.says(*COURTESIES, Sentence.DETAILS))

    def owed(self, plan: Plan) -> tf.Tensor:
        """Returns the values that a reply must give: what was asked for, and what was understood."""
        counted = plan.says(Sentence.NO_MATCH, *COUNTS)[:, None]
        understood = plan.wishes.narrow & (counted | (plan.changed & plan.says(*OFFERS)[:, None]))
        asked = plan.query.requested & plan.says(*OFFERS, *OF_THE_TOPIC)[:, None]
        is_new = plan.says(Sentence.ANOTHER) | (plan.topic.named > 0)
        is_new |= plan.says(*OFFERS) & (tf.reduce_any(asked, 1) | (~plan.topic.unchanged & ~_may_ask(plan)))
        return understood | asked | (is_new[:, None] & self._columns.is_name)

    def read(self, ids: tf.Tensor, plan: Plan) -> Draft:
        """With no match, the ending is dropped, and the written advice takes its place."""
        ends = has(tf.gather(self._classes, ids), _Word.MARKS)
        after_values = running(tf.gather(self._column, ids) >= 0, reverse=True) == 0
        ending = running(ends & after_values, exclusive=True) > 0
        ids = tf.where(plan.says(Sentence.NO_MATCH)[:, None] & ending & (ids != END), PAD, ids)
        column = tf.gather(self._column, ids)
        values = column[..., None] == tf.range(len(self._columns))
        named = running(tf.reduce_any(values & self._columns.is_name, -1)) > 0
        return Draft(ids, tf.gather(self._classes, ids), column, values, running(ends, exclusive=True), named, ending)

    def left_out(self, draft: Draft, plan: Plan) -> tf.Tensor:
        return self.owed(plan) & ~tf.reduce_any(draft.values, 1)

    def idles(self, draft: Draft, plan: Plan) -> tf.Tensor:
        """Returns which replies to a new search neither offer a row nor ask anything."""
        asks = tf.reduce_any(has(draft.classes, _Word.QUESTION_MARKS), 1)
        return plan.says(*OFFERS) & ~plan.topic.unchanged & ~draft.named[:, -1] & ~asks & (self._columns.name >= 0)

    def is_whole(self, draft: Draft, plan: Plan) -> tf.Tensor:
        """Returns which replies pass, and need nothing added."""
        return self.passes(draft, plan) & ~self.idles(draft, plan) & ~tf.reduce_any(self.left_out(draft, plan), 1)

    def passes(self, draft: Draft, plan: Plan) -> tf.Tensor:
        return ~tf.reduce_any(tf.stack(list(self.faults(draft, plan).values())), 0)

    def faults(self, draft: Draft, plan: Plan) -> dict[str, tf.Tensor]:
        """Returns which replies have each fault."""
        declared, undeclared = self._claims.find(self._vocabulary.plain_words(draft.ids))
        # A written sentence can add the cells of a row that the reply has spoken of.
        of_a_row = draft.named[:, -1] | (plan.says(*OF_THE_TOPIC) & tf.reduce_any(draft.values, [1, 2]))
        is_closed = tf.reduce_any(draft.ending, 1)
        addable = (of_a_row & is_closed)[:, None] & ~self._columns.is_name
        return {
            "another plan": ~self.can_word(plan),
            "no end": ~tf.reduce_any(draft.ids == END, 1),
            "a list": tf.reduce_any(tf.gather(self._lists, draft.ids), 1),
            "a value left out": tf.reduce_any(self.left_out(draft, plan) & ~addable, 1),
            "a stray value": self._gives_a_stray_value(draft, plan),
            "a wrong label": self._mislabels_a_value(draft),
            "a wrong count": self._miscounts(draft, plan),
            "the wrong sense": self._has_the_wrong_sense(draft, plan),
            "a claim": tf.reduce_any(declared, 1) | undeclared,
        }

    def _gives_a_stray_value(self, draft: Draft, plan: Plan) -> tf.Tensor:
        """A cell needs its row: the one talked about, or one named in that sentence or before. A wish needs none."""
        names_here = _in_sentence(draft.named, draft)
        of_row = (names_here & (plan.row > 0)[:, None]) | plan.says(*OF_THE_TOPIC)[:, None]
        echoes = plan.wishes.narrow & ~plan.says(*COURTESIES)[:, None]
        sayable = tf.where(of_row[..., None], (plan.cells != "")[:, None], echoes[:, None])
        return tf.reduce_any(draft.values & ~sayable, [1, 2])

    def _mislabels_a_value(self, draft: Draft) -> tf.Tensor:
        """Finds a value just after or before another column's name, as in "its food is expensive"."""
        is_name = tf.reduce_any(draft.values & self._columns.is_name, -1)
        labels = tf.gather(self._labels, draft.ids) & ~self._columns.is_name
        # The word after a value is that value's own: "chinese food is" does not label what follows.
        free = labels & ~previous(draft.values)
        before = previous(free, skipping=(has(draft.classes, _Word.LINKS) & ~tf.reduce_any(labels, -1)) | is_name)
        # Likewise the word before a value: in "Ely to Hull", "to" does not label Ely.
        after = following(labels & ~following(draft.values))
        wrong = [tf.reduce_any(label, -1) & ~tf.reduce_any(label & draft.values, -1) for label in (before, after)]
        return tf.reduce_any((draft.column >= 0) & ~is_name & (wrong[0] | wrong[1]), 1)

    def _miscounts(self, draft: Draft, plan: Plan) -> tf.Tensor:
        """A number of rows stands with all the wishes, and any claim about the rows with wishes alone."""
        classes, count = draft.classes, plan.count[:, None]
        several = (draft.ids == COUNT_DIGITS) | (draft.ids == COUNT_WORD)
        one = has(classes, _Word.ONLY) | (
            has(classes, _Word.ONE) & has(previous(classes), _Word.COUNT_LEADS) & ~draft.named
        )
        least = tf.where(
            has(classes, _Word.THREE_OR_MORE), 3, tf.where(several | has(classes, _Word.TWO_OR_MORE), 2, 0)
        )
        exact, claim = several | one, several | one | (least > 0)

        wishes = plan.wishes.narrow[:, None]
        complete = tf.reduce_all(_in_sentence(draft.values, draft) | ~wishes, -1)
        beside = tf.reduce_any(draft.values & ~wishes & ~self._columns.is_name, -1) | has(classes, _Word.OTHERS)
        of_the_search = plan.says(Sentence.OFFER, Sentence.OFFER_ONE, *COUNTS)[:, None]
        false = (count < least) | (one & (count != 1)) | (exact & ~complete) | (several & draft.named)
        false |= claim & (_in_sentence(beside, draft) | ~of_the_search)
        return tf.reduce_any(false, 1) | (plan.says(*COUNTS) & ~tf.reduce_any(exact, 1))

    def _has_the_wrong_sense(self, draft: Draft, plan: Plan) -> tf.Tensor:
        """Only "no match" denies, nothing says yes, and a search that offers no row has a question to ask."""
        denies, assents = (tf.reduce_any(has(draft.classes, each), 1) for each in (_Word.DENIALS, _Word.ASSENTS))
        wrong = tf.where(plan.says(Sentence.NO_MATCH), ~denies & self._knows_denials, denies) | assents
        return (wrong & ~plan.says(*COURTESIES)) | (self.idles(draft, plan) & ~_may_ask(plan))

    def _ids(self, words: Iterable[str]) -> tuple[int, ...]:
        return tuple(filter(None, map(self._vocabulary.id, words)))


def _may_ask(plan: Plan) -> tf.Tensor:
    """Where either asking or offering would do, the decoder chooses."""
    return (plan.count > 1) & tf.reduce_any(plan.variety.narrowing, 1)


def _in_sentence(flags: tf.Tensor, draft: Draft) -> tf.Tensor:
    """Gives each token whether any token of its sentence has the flag."""
    together = tf.cast(draft.sentence[..., None] == draft.sentence[:, None], tf.float32)
    flat = tf.cast(flags if flags.shape.rank == 3 else flags[..., None], tf.float32)
    found = tf.matmul(together, flat) > 0
    return found if flags.shape.rank == 3 else found[..., 0]
