"""SBCN's side of a turn: from text to the tracker, and from the state to the table."""

from collections.abc import Sequence
from typing import TypedDict

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import ACTS
from tfdialog.data.query import DONTCARE
from tfdialog.data.schema import Schema
from tfdialog.decoding.greedy import FIRST_TAG
from tfdialog.models.network import UNKNOWN_WORD
from tfdialog.models.preprocessor import Preprocessor, Tensors
from tfdialog.models.sbcn.beliefs import SESSION, Belief, Past
from tfdialog.models.sbcn.count_claims import token_roles
from tfdialog.models.sbcn.features import (
    FIRST_PLACEHOLDER,
    SBCNLayout,
)
from tfdialog.models.sbcn.replies import Replies
from tfdialog.models.sbcn.slot_values import SlotValues
from tfdialog.tables import search as query
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import pack_bits, pick
from tfdialog.tables.source import Source, join_parts, read_source
from tfdialog.text import tokens as text
from tfdialog.text.sessions import read_session
from tfdialog.text.vocabulary import Spelling

_REPLY_TOKENS = 64


class SBCNVocabulary(TypedDict):
    """What SBCN learns from its data before training.

    `slots` are the columns that the state holds, and `filters` those of them that a table has. `generated` lists
    the values that each slot may generate, the naming column's last unless it is among `slots`.
    """

    columns: list[str]
    slots: list[str]
    filters: list[str]
    generated: list[list[str]]
    words: list[str]
    spelling: Spelling


class SBCNPreprocessor(Preprocessor):
    """Turns text into SBCN's tensors and back. The row that a user names is tracked as one more slot, for one turn."""

    def __init__(self, schema: Schema, vocabulary: SBCNVocabulary) -> None:
        names, self.state_slots = vocabulary["columns"], vocabulary["slots"]
        searched = [*self.state_slots, *(schema.search or ())]
        columns = Columns(names, schema, [*searched, schema.name or ""])
        super().__init__(columns, vocabulary["words"], vocabulary["spelling"])
        self.name = columns.name
        slots = [names.index(slot) for slot in self.state_slots]
        self.tracks_name = self.name >= 0 and self.name not in slots
        self.slots = slots + [self.name] * self.tracks_name
        self.filters = columns.mask(vocabulary["filters"])
        self.is_name = np.arange(len(names)) == self.name
        self.searched = columns.mask(searched) & ~self.is_name
        self.slot_values = SlotValues(columns, self.slots, vocabulary["generated"], self.name)
        self.layout = SBCNLayout(
            input_size=self.input_size,
            reply_size=self.vocabulary.size,
            slots=tuple(self.slots),
            values=tuple(map(tuple, self.slot_values.generable.tolist())),
            column_words=tuple(self.vocabulary.id(name.casefold()) or 0 for name in names),
            name=self.name,
            searched=tuple(self.searched.tolist()),
            acts=len(ACTS),
            roles=token_roles(self.vocabulary, self.name),
        )
        self._fields = [*SESSION, *(f"state {slot.casefold()}" for slot in self.state_slots)]
        self.replies = Replies(columns, self.vocabulary, self.state_slots, self.searched, self._fields)

    def read(self, utterance: tf.Tensor, session: tf.Tensor, index: Index) -> tuple[Past, Source, Tensors]:
        """Returns the session's fields, and A_{t-1} . B_{t-1} . U_t as tokens and as the tracker's features."""
        fields = text.clean(read_session(session, self._fields))
        values = tf.pad(fields[:, len(SESSION) :], [[0, 0], [0, int(self.tracks_name)]])
        past = Past._make([*tf.unstack(fields[:, : len(SESSION)], len(SESSION), 1), values])
        parts = tf.concat([past.reply[:, None], values, past.requested[:, None], utterance[:, None]], 1)
        source = read_source(join_parts(parts), index, self.columns)

        # The previous reply is read delexicalised: each value is one unknown word with its flags.
        in_reply = source.segments == 0
        pieces = in_reply & ~source.inside_value
        source = source.keep(
            ~in_reply | (pieces & (tf.cumsum(tf.cast(pieces, tf.int32), 1, reverse=True) <= _REPLY_TOKENS))
        )
        words = source.tokens.words
        ids = tf.where(source.begins_value & (source.segments == 0), UNKNOWN_WORD, self.word_ids(words))
        features = {
            "source_ids": tf.where(words == "", 0, ids),
            "source_segments": source.segments,
            "source_flags": source.flags + 64 * self._in_range(words, index),
            "source_copyable": tf.cast((source.tokens.keys != "") & (words != text.SEPARATOR), tf.int32),
        }
        return past, source, features

    def by_column(self, values: tf.Tensor) -> tf.Tensor:
        places = [self.slots.index(column) + 1 if column in self.slots else 0 for column in range(len(self.columns))]
        return tf.gather(tf.pad(values, [[0, 0], [1, 0]]), places, axis=1)

    def believe(self, values: tf.Tensor, wants: tf.Tensor, past: Past, index: Index) -> Belief:
        """Queries the table with the slots' values, and `wants`: the requested columns, then the acts."""
        width = len(self.columns)
        requested, acts = wants[:, :width], wants[:, width:]
        state, before = self.by_column(values), self.by_column(past.values)
        constraints = query.parse_constraints(state, self.columns)
        name = tf.reduce_sum(tf.where(self.is_name & self.tracks_name & constraints.active, constraints.value, 0), 1)
        in_state = self.columns.mask(self.state_slots)
        active, dontcare = constraints.active & in_state, (state == DONTCARE) & in_state
        changed = (tf.where(dontcare, "", state) != tf.where(before == DONTCARE, "", before)) & in_state
        unchanged = ~tf.reduce_any(changed, 1)

        matches, relax = query.match_rows(constraints, self.filters, index, self.columns)
        kept = self._find(past.row, past.row_mark, unchanged, matches, index)
        kept = tf.where(pick(matches, kept) | (past.named != ""), kept, 0)
        named = query.find_row(query.Remembered(name, tf.zeros_like(name)), matches, index, self.name)
        # Of several rows with one name, a user who repeats the name means the one already talked about.
        named = tf.where((kept > 0) & (name != 0) & (index.value(kept, max(self.name, 0)) == name), kept, named)
        another = acts[:, ACTS.index("another")] & unchanged & (name == 0)
        last = self._find(past.last, past.last_mark, another, matches, index)

        running = tf.cumsum(tf.cast(matches, tf.int32), 1)
        count = running[:, -1]
        wanted = pick(running, last)[:, None] + tf.range(1, query.CANDIDATES + 1)
        pool = tf.where((wanted <= count[:, None]) & (name == 0)[:, None], tf.searchsorted(running, wanted), 0)
        following = tf.where(another & (pool[:, 0] == kept), pool[:, 1], pool[:, 0])
        exhausted = another & (following == 0) & (count > 0)
        row = tf.where(name != 0, named, tf.where((kept > 0) & (~another | exhausted), kept, following))
        # A question about a row, when there is neither a row nor a search, is not about the table's first row.
        choosing = acts[:, ACTS.index("choices")]
        adrift = (
            tf.reduce_any(requested, 1) & ~choosing & ~tf.reduce_any(active | dontcare, 1) & (kept == 0) & (name == 0)
        )
        row = tf.where(adrift, 0, row)
        listing, question = query.list_rows(row, pool, self.filters & ~active & ~dontcare, index, self.columns)
        search = query.Search(count, row, kept, named, exhausted, listing, question, relax)

        filled = index.value(row[:, None], tf.range(width)) != 0
        by_column = [
            active,
            dontcare,
            filled,
            requested,
            changed,
            question,
            relax,
            *tf.unstack(listing[..., 1:] > 0, axis=-1),
        ]
        facts = [row > 0, (kept > 0) & (row == kept), named > 0, (name != 0) & (named == 0), exhausted, adrift, another]
        facts += [acts[:, ACTS.index(act)] for act in ("count", "choices", "aside")]
        features = {
            "turn_count": count,
            "turn_facts": pack_bits(tf.stack(facts, -1)),
            "turn_columns": pack_bits(tf.stack(by_column, -1)),
        }
        literal = tf.where(constraints.active & (constraints.operator == ""), constraints.value, 0)
        return Belief(values, state, requested, acts, literal, unchanged, search, features)

    def _find(self, name: tf.Tensor, mark: tf.Tensor, wanted: tf.Tensor, matches: tf.Tensor, index: Index) -> tf.Tensor:
        mark = tf.where(wanted & tf.strings.regex_full_match(mark, r"\d{1,18}"), mark, "0")
        row = query.Remembered(text.identify(tf.where(wanted, name, "")), tf.strings.to_number(mark, tf.int64))
        return query.find_row(row, matches, index, self.name)

    def _in_range(self, words: tf.Tensor, index: Index) -> tf.Tensor | int:
        """Flags the numbers that are of a size with a number column's, which tells a price from a weight."""
        if not self.columns.numeric.any():
            return 0
        numbers = text.spoken_numbers(words)[..., None]
        low, high = tf.unstack(tf.gather(index.ranges, index.owners(tf.shape(words)[0]))[:, None], 2, -1)
        near = (numbers >= low - tf.abs(low) / 4) & (numbers <= high + tf.abs(high) / 4)
        places = np.cumsum(self.columns.numeric) * self.columns.numeric
        return tf.gather(tf.pad(tf.cast(near, tf.int32), [[0, 0], [0, 0], [1, 0]]), places, axis=2)


def tag_count(columns: Sequence[str]) -> int:
    return FIRST_PLACEHOLDER - FIRST_TAG + 2 * len(columns)
