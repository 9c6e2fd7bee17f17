"""SBCN's reply: what it may say, its text, and the session that follows it."""

from dataclasses import dataclass

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import ACTS
from tfdialog.models.delexicalisation import Template
from tfdialog.models.preprocessor import Tensors
from tfdialog.models.sbcn.beliefs import Belief, Past
from tfdialog.models.sbcn.completion import add_details, without_closing_words
from tfdialog.models.sbcn.count_claims import count_masks
from tfdialog.models.sbcn.features import (
    COMMON,
    COUNT_DIGITS,
    COUNT_WORD,
    FIRST_PLACEHOLDER,
    LISTED_ROWS,
    SAYABLE,
    UNSAYABLE,
)
from tfdialog.tables import search as query
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import pick
from tfdialog.text import tokens as text
from tfdialog.text.json import json_object
from tfdialog.text.sessions import write_session
from tfdialog.text.vocabulary import ReplyVocabulary


@dataclass(eq=False)
class Replies:
    """`searched` masks the columns that are searched, other than the naming one; `fields` are the session's."""

    columns: Columns
    vocabulary: ReplyVocabulary
    state_slots: list[str]
    searched: np.ndarray
    fields: list[str]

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
            "once": ~has_row | (~self.searched & (np.arange(width) != self.columns.name)),
        }

    def write(self, ids: tf.Tensor, places: tf.Tensor, belief: Belief, past: Past, index: Index) -> Tensors:
        """Fills in a decoded template, and returns the reply with all that a prediction reports."""
        search, width = belief.search, len(self.columns)
        is_value = (ids >= FIRST_PLACEHOLDER) & (ids < self.vocabulary.first_word)
        column = tf.where(is_value, (ids - FIRST_PLACEHOLDER) % width, 0)
        rows = tf.gather(tf.reshape(search.listing, [-1, width * LISTED_ROWS]), places, batch_dims=1)
        cells = tf.where(rows > 0, index.cell(rows, column), tf.gather(belief.state, column, batch_dims=1))
        said = tf.reduce_any(is_value[..., None] & (column[..., None] == tf.range(width)), 1)
        offered = tf.where(is_value & (column == self.columns.name), rows, 0)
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
        if self.columns.name >= 0:
            # Details of a row that the user has not met must come with its name.
            name = index.cell(implied, self.columns.name)
            stranger = (name != "") & (implied != search.kept) & (implied != search.named)
            response = tf.where(stranger, name + ": " + response, response)
            template = tf.where(stranger, names[self.columns.name] + ": " + template, template)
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
        offered = tf.where((template.columns == self.columns.name) & (self.columns.name >= 0), template.rows, 0)
        # A mention gives the first row of a name, which may not be the one that the search found.
        current = index.value(belief.search.row, max(self.columns.name, 0))[:, None]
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
        names = index.cell(rows, self.columns.name) if self.columns.name >= 0 else tf.fill(tf.shape(rows), "")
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
        return write_session(dict(zip(self.fields, fields, strict=True))), row

    def _counts(self, ids: tf.Tensor, count: tf.Tensor) -> tf.Tensor:
        digits = tf.strings.as_string(count)
        word = tf.where(count < len(text.NUMBER_WORDS), tf.gather(text.NUMBER_WORDS, tf.minimum(count, 12)), digits)
        return tf.where(ids == COUNT_DIGITS, digits[:, None], tf.where(ids == COUNT_WORD, word[:, None], ""))
