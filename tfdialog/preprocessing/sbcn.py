"""SBCN's side of a turn: from text to the tracker, from the state to the table, from tokens to a reply."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import ACTS, DONTCARE
from tfdialog.data.schema import Schema
from tfdialog.networks.decoding import FIRST_TAG
from tfdialog.networks.network import UNKNOWN_WORD
from tfdialog.networks.sbcn_layout import (
    COMMON,
    COUNT_DIGITS,
    COUNT_WORD,
    FIRST_PLACEHOLDER,
    LISTED_ROWS,
    SAYABLE,
    UNSAYABLE,
    SBCNLayout,
)
from tfdialog.preprocessing import query, text
from tfdialog.preprocessing.columns import Columns
from tfdialog.preprocessing.completion import add_details, without_closing_words
from tfdialog.preprocessing.count_claims import count_masks, token_roles
from tfdialog.preprocessing.delexicalisation import Template
from tfdialog.preprocessing.index import Index
from tfdialog.preprocessing.mentions import pack_bits, pick
from tfdialog.preprocessing.preprocessor import Preprocessor, Tensors
from tfdialog.preprocessing.requests import json_object
from tfdialog.preprocessing.sessions import read_session, write_session
from tfdialog.preprocessing.slot_values import SlotValues
from tfdialog.preprocessing.source import Source, join_parts, read_source
from tfdialog.preprocessing.vocabulary import Spelling

_REPLY_TOKENS = 64
_SESSION = ("reply", "requested", "row", "row mark", "last", "last mark", "named")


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


class Past(NamedTuple):
    """A session's fields. `last` is the last row offered, and `named` says that `row` was chosen by its name."""

    reply: tf.Tensor
    requested: tf.Tensor
    row: tf.Tensor
    row_mark: tf.Tensor
    last: tf.Tensor
    last_mark: tf.Tensor
    named: tf.Tensor
    values: tf.Tensor  # [batch, slots]


class Belief(NamedTuple):
    """What the user wants, and what the table says to it."""

    values: tf.Tensor  # [batch, slots]
    state: tf.Tensor  # the same by column
    requested: tf.Tensor  # [batch, columns]
    acts: tf.Tensor
    literal: tf.Tensor  # the fingerprint of each column's value, where that is a plain one
    unchanged: tf.Tensor
    search: query.Search
    features: Tensors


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
        self._fields = [*_SESSION, *(f"state {slot.casefold()}" for slot in self.state_slots)]

    def read(self, utterance: tf.Tensor, session: tf.Tensor, index: Index) -> tuple[Past, Source, Tensors]:
        """Returns the session's fields, and A_{t-1} . B_{t-1} . U_t as tokens and as the tracker's features."""
        fields = text.clean(read_session(session, self._fields))
        values = tf.pad(fields[:, len(_SESSION) :], [[0, 0], [0, int(self.tracks_name)]])
        past = Past._make([*tf.unstack(fields[:, : len(_SESSION)], len(_SESSION), 1), values])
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

    def masks(self, belief: Belief, index: Index) -> Tensors:
        """Returns what `with_placeholder_rules` needs."""
        search, width = belief.search, len(self.columns)
        values = index.value(search.listing[..., None], tf.range(width))
        common = tf.cumsum(tf.cast(values != values[:, :, :1], tf.int32), 2) == 0
        sayable = tf.where(values != 0, tf.where(common, COMMON, SAYABLE), UNSAYABLE)
        has_row = (search.row > 0)[:, None]
        missing = has_row & belief.requested & (values[:, 0, 0] == 0)
        # With no row, a placeholder can only repeat what the user asked for.
        extra = missing | (~has_row & (belief.literal != 0))
        sayable = tf.where(extra[:, None, None] & (np.arange(LISTED_ROWS) == 0)[:, None], SAYABLE, sayable)
        all_seen = (search.count <= query.CANDIDATES) & (search.named == 0) & ~belief.acts[:, ACTS.index("another")]
        lacking = search.exhausted | ~has_row[:, 0] | tf.reduce_any(missing, 1)
        return count_masks(self.vocabulary, search.count, lacking) | {
            "sayable": tf.reshape(sayable, [-1, width * LISTED_ROWS, width]),
            "uniform": ((belief.literal != 0) & self.searched) | ((search.listing[..., 1] == 0) & all_seen[:, None]),
            "once": ~has_row | (~self.searched & ~self.is_name),
        }

    def write(self, ids: tf.Tensor, places: tf.Tensor, belief: Belief, past: Past, index: Index) -> Tensors:
        """Fills in a decoded template, and returns the reply with all that a prediction reports."""
        search, width = belief.search, len(self.columns)
        is_value = (ids >= FIRST_PLACEHOLDER) & (ids < self.vocabulary.first_word)
        column = tf.where(is_value, (ids - FIRST_PLACEHOLDER) % width, 0)
        rows = tf.gather(tf.reshape(search.listing, [-1, width * LISTED_ROWS]), places, batch_dims=1)
        cells = tf.where(rows > 0, index.cell(rows, column), tf.gather(belief.state, column, batch_dims=1))
        said = tf.reduce_any(is_value[..., None] & (column[..., None] == tf.range(width)), 1)
        offered = tf.where(is_value & (column == self.name), rows, 0)
        # A reply that lists choices, or has moved on to other rows' values, is about no one row.
        one_row = (tf.reduce_max(places, 1) == 0) & ~belief.acts[:, ACTS.index("choices")]
        singled_out = one_row & tf.reduce_any(said & (belief.requested | ~self.searched), 1)
        implied = tf.where(singled_out & (tf.reduce_max(offered, 1) == 0), search.row, 0)
        own = index.cell(search.row[:, None], tf.range(width))
        known = one_row & ~search.exhausted & ((search.row == search.kept) | (search.named > 0))
        owed = belief.requested & ~said & (own != "") & (singled_out | known)[:, None]

        # The reply and its template are written in one go, as a batch of twice the size.
        names = tf.constant([f"{name}_slot" for name in self.columns.names])
        filled = tf.stack([tf.where(cells == "", self.vocabulary.missing, cells), tf.gather(names, column)])
        filled = tf.reshape(tf.where(is_value, filled, self._counts(ids, search.count)), [-1, ids.shape[1]])
        ids = without_closing_words(ids, is_value, tf.reduce_any(owed, 1), self.vocabulary)
        texts = self.vocabulary.render(tf.tile(ids, [2, 1]), filled)
        details = tf.concat([own, tf.broadcast_to(names, tf.shape(own))], 0)
        texts = add_details(texts, tf.tile(owed, [2, 1]), details, self.columns.names, self.vocabulary.english)
        response, template = tf.unstack(tf.reshape(texts, [2, -1]))
        if self.name >= 0:
            # Details of a row that the user has not met must come with its name.
            name = index.cell(implied, self.name)
            stranger = (name != "") & (implied != search.kept) & (implied != search.named)
            response = tf.where(stranger, name + ": " + response, response)
            template = tf.where(stranger, names[self.name] + ": " + template, template)
        offered = tf.concat([offered, implied[:, None]], 1)
        session, row = self.remember(response, offered, belief, past, index)
        return {
            "response": response,
            "template": template,
            "session": session,
            "state": json_object(self.state_slots, belief.values[:, : len(self.state_slots)]),
            "requested": belief.requested,
            "row": index.cell(row[:, None], tf.range(width)),
        }

    def observe(self, reply: tf.Tensor, template: Template, belief: Belief, past: Past, index: Index) -> Tensors:
        """Returns the session after a recorded reply, and that reply as a template."""
        offered = tf.where((template.columns == self.name) & (self.name >= 0), template.rows, 0)
        # A mention gives the first row of a name, which may not be the one that the search found.
        current = index.value(belief.search.row, max(self.name, 0))[:, None]
        offered = tf.where((offered > 0) & (template.values == current), belief.search.row[:, None], offered)
        names = tf.gather([f"{name}_slot" for name in self.columns.names], tf.maximum(template.columns, 0))
        pieces = tf.where(template.tokens.spaced, " ", "") + tf.where(
            template.columns >= 0, names, template.tokens.surface
        )
        return {
            "session": self.remember(reply, offered, belief, past, index)[0],
            "reference": tf.strings.strip(tf.strings.reduce_join(pieces, 1)),
        }

    def remember(
        self, reply: tf.Tensor, offered: tf.Tensor, belief: Belief, past: Past, index: Index
    ) -> tuple[tf.Tensor, tf.Tensor]:
        """Returns the next session and the row now talked about, given the rows that the reply named, in order."""
        search = belief.search
        first = pick(offered, tf.argmax(offered > 0, 1, tf.int32))
        final = pick(offered, tf.argmax(tf.cumsum(tf.cast(offered > 0, tf.int32), 1), 1, tf.int32))
        row = tf.where(first > 0, first, tf.where(search.named > 0, search.named, search.kept))
        advanced = (final > 0) & (final != search.kept) & (final != search.named)
        rows = tf.stack([row, final], 1)
        names = index.cell(rows, self.name) if self.name >= 0 else tf.fill(tf.shape(rows), "")
        marks = tf.where(rows > 0, tf.strings.as_string(index.mark(rows)), "")
        named = (row > 0) & tf.where(row == search.kept, past.named != "", row != search.row) | (search.named > 0)
        requested = tf.where(belief.requested, [f"{name} " for name in self.columns.names], "")
        fields = [
            reply,
            tf.strings.reduce_join(requested, 1),
            names[:, 0],
            marks[:, 0],
            tf.where(advanced, names[:, 1], tf.where(belief.unchanged, past.last, "")),
            tf.where(advanced, marks[:, 1], tf.where(belief.unchanged, past.last_mark, "")),
            tf.where(named, "yes", ""),
            *tf.unstack(belief.values[:, : len(self.state_slots)], len(self.state_slots), 1),
        ]
        return write_session(dict(zip(self._fields, fields, strict=True))), row

    def _find(self, name: tf.Tensor, mark: tf.Tensor, wanted: tf.Tensor, matches: tf.Tensor, index: Index) -> tf.Tensor:
        mark = tf.where(wanted & tf.strings.regex_full_match(mark, r"\d{1,18}"), mark, "0")
        row = query.Remembered(text.identify(tf.where(wanted, name, "")), tf.strings.to_number(mark, tf.int64))
        return query.find_row(row, matches, index, self.name)

    def _counts(self, ids: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
        digits = tf.strings.as_string(count)
        word = tf.where(count < len(text.NUMBER_WORDS), tf.gather(text.NUMBER_WORDS, tf.minimum(count, 12)), digits)
        return tf.where(ids == COUNT_DIGITS, digits[:, None], tf.where(ids == COUNT_WORD, word[:, None], ""))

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
