"""From SBCN's slots and requests to a `Query`, with the language's cues mending what a tracker often gets wrong."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import DONTCARE, YES, Act, Operator
from tfdialog.data.schema import Schema
from tfdialog.language.cues import drawn_at_random
from tfdialog.layers.flags import has
from tfdialog.models.sbcn.slot_values import SlotValues
from tfdialog.replies.topic import Past
from tfdialog.tables.index import Index
from tfdialog.tables.phrases import Kind
from tfdialog.tables.query import ACTS, Query
from tfdialog.tables.source import Source
from tfdialog.tables.unread import Words, find_unread, strange_words
from tfdialog.text.cues import Cues, Word, negated
from tfdialog.text.sequences import first_true, pick, previous


class Heard(NamedTuple):
    """A turn's input, read."""

    utterance: tf.Tensor
    past: Past
    source: Source
    current: tf.Tensor  # [batch, tokens]: the utterance's


class Understanding:
    """Args:
    tracks_name: Whether the last slot is the row that the user names, and no part of the state.
    acts: Those that the tracker has outputs for, after the columns.
    words: The tracker's vocabulary.
    """

    def __init__(
        self, slot_values: SlotValues, tracks_name: bool, acts: Sequence[Act], words: Sequence[str], schema: Schema
    ) -> None:
        self._slot_values, self._columns, self._acts = slot_values, slot_values.columns, list(acts)
        self._is_name = self._columns.is_name & tracks_name
        self._is_slot = np.isin(np.arange(len(self._columns)), slot_values.slots) & ~self._is_name
        self._cues = Cues(schema.language, schema.noun or "", set(words) - drawn_at_random(schema.language))

    def of_tracker(self, choices: tf.Tensor, wants: tf.Tensor, heard: Heard, index: Index) -> tuple[Query, tf.Tensor]:
        """Returns the query and the unread phrases. `wants` are the requested columns, then the acts."""
        source, past, columns, slots = heard.source, heard.past, self._columns, self._slot_values.slots
        classes = self._cues.classes(source.tokens.words)
        words = Words(classes, heard.current, negated(classes), heard.current & strange_words(source, classes))
        read = self._slot_values.decode(choices, source, words.strange, tf.gather(past.wishes, slots, axis=1), index)
        polar = self._cues.shows("polar", heard.utterance)
        values = self._negate(columns.spread(read.values, slots), words, source, index)
        spoken = (columns.spread(read.spoken, slots) | (values != past.wishes)) & self._is_slot

        name = self._name(values)
        requested, acts = self._wants(wants)
        about_a_row = (name != "") | (past.row != "") | (past.row_mark != "")
        # A user who turns a row away wants another.
        acts[Act.ANOTHER] |= tf.reduce_any(self._is_name & tf.strings.regex_full_match(values, f"{Operator.NOT}.+"), 1)
        of_a_row = self._cues.shows("polar_of_it", heard.utterance) | (polar & (name != ""))
        # In "It must be red. Is it heavy?" the question is not about the wish.
        verifies = acts[Act.VERIFY] | (of_a_row & ~tf.reduce_any(requested & ~spoken, 1))
        checked = (verifies & about_a_row)[:, None] & spoken & (values != "") & (values != DONTCARE)
        # "Does it have wifi?" asks for the cell, and for a yes or a no.
        plainly = (
            polar & about_a_row & ~tf.reduce_any(has(classes, Word.NEGATORS, Word.WEAK_NEGATORS) & heard.current, 1)
        )
        plainly &= (tf.reduce_sum(tf.cast(requested, tf.int32), 1) == 1) & ~tf.reduce_any(spoken, 1)
        of_a_flag = plainly[:, None] & requested & columns.flags
        values, checked = tf.where(of_a_flag, YES, values), checked | of_a_flag
        # Beside a row's name and nothing else, a column's name is a question: "Pico food?"
        is_bare = (name != "") & ~tf.reduce_any(requested | spoken, 1)
        requested = tf.where((acts[Act.CHOICES] | is_bare)[:, None], self._listed(requested, spoken, heard), requested)
        query = self._query(values, checked, spoken, requested & ~checked, acts, heard)

        idle = query.does(None) & ~tf.reduce_any(spoken | requested, 1) & (name == "")
        held = tf.stack([values, past.wishes, tf.where(columns.is_name, past.row[:, None], "")], -1)
        held = tf.strings.regex_replace(held, f"^{Operator.NOT}", "")
        unread = find_unread(source, words, read.copied, held, requested | spoken, idle, index, columns)
        phrases = tf.where(
            query.does(Act.ACTION, Act.ASIDE, Act.GREET, Act.THANKS, Act.BYE)[:, None], "", unread.phrases
        )

        # A question about something that looks like a name is not about the row talked about before.
        asks = tf.reduce_any(requested | checked, 1) & ~query.does(Act.CHOICES) & (name == "") & self._is_name.any()
        unknown = first_true(unread.like_names & (phrases != "")) & asks[:, None]
        name += tf.strings.reduce_join(tf.where(unknown, phrases, ""), 1)
        return query._replace(name=name), tf.where(unknown, "", phrases)

    def of_labels(self, values: tf.Tensor, checked: tf.Tensor, wants: tf.Tensor, heard: Heard) -> Query:
        """Takes the `[batch, columns]` conditions that a turn is labelled with, and which of them are checks."""
        spoken = (checked | (values != heard.past.wishes)) & self._is_slot
        return self._query(values, checked, spoken, *self._wants(wants), heard)

    def asks_for_action(self, utterance: tf.Tensor) -> tf.Tensor:
        return self._cues.shows("action", utterance)

    def _name(self, values: tf.Tensor) -> tf.Tensor:
        name = tf.strings.reduce_join(tf.where(self._is_name, values, ""), 1)
        return tf.strings.regex_replace(name, f"^({DONTCARE}|{Operator.NOT}.*)$", "")

    def _wants(self, wants: tf.Tensor) -> tuple[tf.Tensor, dict[Act, tf.Tensor]]:
        requested, acts = tf.split(wants, [len(self._columns), len(self._acts)], 1)
        learned = dict(zip(self._acts, tf.unstack(acts, axis=1), strict=True))
        return requested, dict.fromkeys(Act, tf.zeros_like(acts[:, 0])) | learned

    def _query(
        self,
        values: tf.Tensor,
        checked: tf.Tensor,
        spoken: tf.Tensor,
        requested: tf.Tensor,
        acts: dict[Act, tf.Tensor],
        heard: Heard,
    ) -> Query:
        name, before, checking = self._name(values), heard.past.wishes, tf.reduce_any(checked, 1)
        no_more = ~tf.reduce_any(spoken | requested, 1) & ~self._cues.shows("question", heard.utterance)
        ranked: dict[Act | None, tf.Tensor] = {
            None: tf.zeros_like(checking),
            Act.VERIFY: checking,
            Act.ACTION: acts[Act.ACTION] | self.asks_for_action(heard.utterance),
            Act.CHOICES: acts[Act.CHOICES],
            Act.COUNT: acts[Act.COUNT],
            Act.ANOTHER: acts[Act.ANOTHER],
            Act.GREET: self._cues.shows("greet", heard.utterance),
            Act.BYE: no_more & self._cues.shows("bye", heard.utterance),
            Act.THANKS: no_more & self._cues.shows("thanks", heard.utterance),
            Act.ASIDE: acts[Act.ASIDE],
        }
        act = tf.gather(list(map(ACTS.index, ranked)), tf.argmax(tf.stack(list(ranked.values()), 1), 1))

        # "Is it the cheapest?" means among the rows that are wished for.
        ranks = tf.reduce_any(
            checked & ((values == Operator.MIN.value) | (values == Operator.MAX.value)), 1, keepdims=True
        )
        checks = tf.where(checked, values, tf.where(ranks, before, ""))
        wishes = tf.where(checking[:, None], before, tf.where(self._is_slot, values, ""))
        return Query.simple(wishes, name, requested, act, checks)

    def _negate(self, values: tf.Tensor, words: Words, source: Source, index: Index) -> tf.Tensor:
        """A cell that the user turns away ("not in the west") is neither a wish for it nor passed over."""
        mentions = source.mentions
        # "Isn't Pico cheap?" turns no row away.
        wondering = has(previous(words.classes), Word.WONDERING)
        negatable = self._is_slot | (self._is_name & ~wondering[..., None])
        turned = (words.negated & words.current)[..., None] & (mentions.kind >= Kind.PART) & negatable
        cells = tf.where(turned, index.cell(mentions.row, tf.range(len(self._columns))), "")
        taken = tf.reduce_any(turned & (cells == values[:, None]), 1)

        alone = tf.reduce_sum(tf.cast(mentions.kind >= Kind.NEAR, tf.int32), -1) == 1
        certain = turned & (mentions.kind >= Kind.NEAR) & (alone & ~has(words.classes, Word.EVERYDAY))[..., None]
        missed = pick(tf.transpose(tf.where(certain, cells, ""), [0, 2, 1]), tf.argmax(certain, 1, tf.int32))
        passed_over = (missed != "") & ((values == "") | (values == DONTCARE))
        return tf.where(taken | passed_over, Operator.NOT.value + tf.where(taken, values, missed), values)

    def _listed(self, requested: tf.Tensor, spoken: tf.Tensor, heard: Heard) -> tf.Tensor:
        """Returns the column that the user names and gives no value of, or else what the tracker found."""
        naming = (heard.source.mentions.named > 0) & (heard.current & ~heard.source.in_value)[..., None]
        naming &= ~(self._columns.is_name | spoken)[:, None]
        named = tf.reduce_any(naming, 1)
        earliest = tf.reduce_any(naming & first_true(tf.reduce_any(naming, -1))[..., None], 1)
        agrees = tf.reduce_any(named & requested, 1, keepdims=True)
        return tf.where(
            agrees, named & requested, tf.where(tf.reduce_any(named, 1, keepdims=True), earliest, requested)
        )
