"""SBCN's learned replies: which plans the decoder words, and the text of a reply that passes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.policy import OFFERS, Sentence
from tfdialog.data.query import DONTCARE, Act
from tfdialog.data.schema import Schema
from tfdialog.decoding.greedy import END, PAD
from tfdialog.language.languages import is_english
from tfdialog.layers.flags import pack
from tfdialog.models.preprocessor import Tensors
from tfdialog.models.sbcn.checking import COUNTS, COURTESIES, OF_THE_TOPIC, Checker
from tfdialog.models.sbcn.features import COUNT_DIGITS, COUNT_WORD, FIRST_PLACEHOLDER, ColumnFlag, TurnFlag
from tfdialog.replies.plan import Plan
from tfdialog.replies.policy import says
from tfdialog.replies.written import PLACEHOLDER, Sentences, spaced
from tfdialog.tables.columns import Columns
from tfdialog.text.lookup import Lookup
from tfdialog.text.numbers import NUMBER_WORDS
from tfdialog.text.sequences import previous
from tfdialog.text.vocabulary import ReplyVocabulary

# A phrase is its setting and three tokens, the first of them PAD unless the last is a placeholder.
Phrase = Sequence[int]
_PHRASE_BASE = 2**16
_SETTINGS = (
    COURTESIES,
    (Sentence.NO_MATCH,),
    (*OF_THE_TOPIC, Sentence.ANOTHER),
    (Sentence.OFFER, Sentence.OFFER_ONE, *COUNTS),
)


class Learned(NamedTuple):
    """`response` and `template` stop before the `ending`, so that the cells which they leave out can come between."""

    passes: tf.Tensor
    response: tf.Tensor
    template: tf.Tensor
    ending: tf.Tensor
    left_out: tf.Tensor
    idles: tf.Tensor
    names_row: tf.Tensor

    def rest_of(self, plan: Plan) -> Plan:
        """Returns what is left to be written. A decoder that offers or asks needs no question added."""
        also = tf.where(tf.reduce_any(self.left_out, 1), Sentence.ALSO, Sentence.NOTHING)
        question = tf.where(self.idles, Sentence.QUESTION, Sentence.NOTHING)
        may_ask = self.idles | says(plan.closing, Sentence.QUESTION)
        return plan._replace(
            main=tf.where(self.passes, also, plan.main),
            closing=tf.where(self.passes & may_ask, question, plan.closing),
            shown=tf.where(self.passes[:, None], self.left_out, plan.shown),
        )

    def within(self, rest: Sentences, body: tf.Tensor) -> tf.Tensor:
        """Returns the whole reply, given the written `rest_of` its plan."""
        learned = spaced([body, rest.main]) + self.ending
        return rest._replace(main=tf.where(self.passes, learned, rest.main)).joined()


class Voice:
    """Args:
    phrases: The real replies' phrases. A learned reply is made of these alone, so that it says nothing which people
        did not say in a like setting. A model of format 1 has None.
    """

    def __init__(
        self,
        vocabulary: ReplyVocabulary,
        columns: Columns,
        plans: Sequence[str],
        phrases: Iterable[Phrase] | None,
        schema: Schema,
    ) -> None:
        self._vocabulary, self._columns, self._english = vocabulary, columns, is_english(schema.language)
        self.checker = Checker(vocabulary, columns, plans, schema)
        self._phrases = None
        if phrases is not None:
            known = _numbered(tf.reshape(tf.constant(list(phrases), tf.int32), [-1, 4]))
            self._phrases = Lookup.build(known, tf.ones_like(known, tf.int32))

    def features(self, plan: Plan) -> Tensors:
        """Returns what the response decoder is told of the plan."""
        query, topic, further = plan.query, plan.topic, plan.variety.further
        row = tf.where(plan.says(Sentence.WHICH), 0, topic.row)
        by_column = {
            ColumnFlag.WISHED: (query.wishes != "") & (query.wishes != DONTCARE),
            ColumnFlag.DONTCARE: query.wishes == DONTCARE,
            ColumnFlag.FILLED: plan.cells != "",
            ColumnFlag.REQUESTED: query.requested,
            ColumnFlag.CHANGED: plan.changed,
            ColumnFlag.NARROWS_MOST: plan.variety.narrowing,
            ColumnFlag.TO_RELAX: plan.relax,
            ColumnFlag.HAS_SECOND_VALUE: further >= 1,
            ColumnFlag.HAS_THIRD_VALUE: further >= 2,
            ColumnFlag.HAS_FOURTH_VALUE: further >= 3,
        }
        facts = {
            TurnFlag.HAS_ROW: row > 0,
            TurnFlag.ROW_IS_KEPT: (topic.kept > 0) & (row == topic.kept),
            TurnFlag.ROW_IS_NAMED: topic.named > 0,
            TurnFlag.NAME_IS_UNKNOWN: plan.says(Sentence.UNKNOWN_NAME),
            TurnFlag.EXHAUSTED: topic.exhausted,
            TurnFlag.ASKS_OF_NO_ROW: plan.says(Sentence.WHICH),
            TurnFlag.ANOTHER: topic.another,
            TurnFlag.COUNT: query.does(Act.COUNT),
            TurnFlag.CHOICES: query.does(Act.CHOICES),
            TurnFlag.ASIDE: query.does(Act.ASIDE),
        }
        return {"turn_count": topic.count, "turn_facts": pack(facts), "turn_columns": pack(by_column)}

    def masks(self, plan: Plan) -> Tensors:
        """Returns what `leaning` takes."""
        offers = plan.says(*OFFERS)[:, None]
        of_row = (plan.cells != "") & (plan.row > 0)[:, None]
        echoes = plan.wishes.narrow & ~plan.says(*COURTESIES)[:, None]
        may_say = tf.where(plan.says(*OF_THE_TOPIC)[:, None], of_row, echoes | (of_row & self._columns.is_name))
        wanted = self.checker.owed(plan) | (of_row & self._columns.searched & offers)
        return {"wanted": wanted, "may_say": may_say, "of_row": of_row}

    def setting(self, plan: Plan) -> tf.Tensor:
        """Numbers the kind of plan. Number words are known in English alone, so elsewhere each count has its own."""
        kinds = [next((kind for kind, group in enumerate(_SETTINGS) if each in group), 0) for each in Sentence]
        counts = plan.says(*_SETTINGS[-1]) & (not self._english)
        return tf.gather(kinds, plan.main) + tf.where(counts, tf.minimum(plan.count, len(NUMBER_WORDS)), 0)

    def word(self, ids: tf.Tensor, plan: Plan) -> Learned:
        """Checks decoded replies, and fills them in."""
        draft = self.checker.read(ids, plan)
        passes = self.checker.passes(draft, plan)
        if self._phrases is not None:
            phrases = _numbered(phrases_of(draft.ids, self.setting(plan), self._vocabulary.first_word))
            passes &= tf.reduce_all((self._phrases.find(phrases) > 0) | (draft.ids <= END), 1)

        column = tf.maximum(draft.column, 0)
        cell, wish, wished = (
            tf.gather(field, column, batch_dims=1) for field in (plan.cells, plan.wishes.operand[0], plan.wishes.narrow)
        )
        cell += tf.where(column == self._columns.name, plan.distinction[:, None], "")
        echoes = wished & ~draft.named & ~plan.says(*OF_THE_TOPIC)[:, None]
        digits, spelled = tf.strings.as_string(plan.count), plan.count < len(NUMBER_WORDS)
        in_words = tf.where(spelled, tf.gather(NUMBER_WORDS, tf.where(spelled, plan.count, 0)), digits)
        counts = tf.where(
            draft.ids == COUNT_WORD, in_words[:, None], tf.where(draft.ids == COUNT_DIGITS, digits[:, None], "")
        )
        placeholders = tf.gather([PLACEHOLDER.format(name) for name in self._columns.names], column)
        said = tf.where(echoes, wish, cell)
        values = tf.where(draft.column >= 0, tf.stack([said, placeholders, placeholders]), counts)
        body, ending = tf.where(draft.ending, PAD, draft.ids), tf.where(draft.ending, draft.ids, PAD)
        texts = self._vocabulary.render(tf.concat([body, body, ending], 0), tf.concat(tf.unstack(values), 0))
        response, template, ending = tf.split(texts, 3)
        left_out = self.checker.left_out(draft, plan)
        # A reply that has overlooked a question may well end by offering its answer.
        is_dropped = (ending == "") | tf.reduce_any(left_out & plan.query.requested, 1)
        ending = tf.where(is_dropped, "", self._vocabulary.between_sentences + ending)
        return Learned(
            passes, response, template, ending, left_out, self.checker.idles(draft, plan), draft.named[:, -1]
        )


def phrases_of(ids: tf.Tensor, setting: tf.Tensor, first_word: int) -> tf.Tensor:
    """Returns the `[batch, tokens, 4]` phrases that end at each token."""
    is_placeholder = (ids >= FIRST_PLACEHOLDER) & (ids < first_word)
    before = previous(ids)
    return tf.stack(
        [tf.zeros_like(ids) + setting[:, None], tf.where(is_placeholder, previous(before), PAD), before, ids], -1
    )


def _numbered(phrases: tf.Tensor) -> tf.Tensor:
    return tf.reduce_sum(tf.cast(phrases, tf.int64) * [_PHRASE_BASE**place for place in (3, 2, 1, 0)], -1)
