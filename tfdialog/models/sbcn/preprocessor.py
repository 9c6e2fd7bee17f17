"""SBCN's side of a turn: from text to the tracker's features, and the parts that take its outputs on."""

import numpy as np
import tensorflow as tf

from tfdialog.data.query import Act
from tfdialog.data.schema import Schema
from tfdialog.layers.flags import pack
from tfdialog.models.network import UNKNOWN_WORD
from tfdialog.models.preprocessor import Preprocessor, Tensors, Vocabulary
from tfdialog.models.sbcn.features import SBCNLayout
from tfdialog.models.sbcn.slot_values import SlotValues
from tfdialog.models.sbcn.understanding import Heard, Understanding
from tfdialog.models.sbcn.voice import Voice
from tfdialog.replies.memory import Memory
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import MatchFlag
from tfdialog.tables.source import join_parts, read_source
from tfdialog.text.numbers import spoken_numbers
from tfdialog.text.sequences import running
from tfdialog.text.tokens import SEPARATOR

_REPLY_TOKENS = 64


class SBCNVocabulary(Vocabulary):
    """What SBCN learns from its data before training."""

    slots: list[str]  # the columns that the state holds
    filters: list[str]  # those of them that a table has
    generated: list[list[str]]  # the values that each slot may generate, and then the naming column's
    acts: list[str]
    plans: list[str]  # the names of the `Sentence`s that real replies show
    phrases: list[list[int]] | None  # as `Voice` takes them


class SBCNPreprocessor(Preprocessor):
    """Turns text into SBCN's tensors and back. The row that a user names is tracked as one more slot, for one turn."""

    def __init__(self, schema: Schema, vocabulary: SBCNVocabulary) -> None:
        names, self.state_slots = vocabulary["columns"], vocabulary["slots"]
        columns = Columns(names, schema, [*self.state_slots, *(schema.search or ())], vocabulary["filters"])
        super().__init__(columns, vocabulary)
        slots = [names.index(slot) for slot in self.state_slots]
        self.tracks_name = columns.name >= 0 and columns.name not in slots
        self.slots = slots + [columns.name] * self.tracks_name
        self.acts = list(map(Act, vocabulary["acts"]))
        self.slot_values = SlotValues(columns, self.slots, vocabulary["generated"])
        self.understanding = Understanding(self.slot_values, self.tracks_name, self.acts, vocabulary["words"], schema)
        self.memory = Memory(columns, self.state_slots)
        self.voice = Voice(self.vocabulary, columns, vocabulary["plans"], vocabulary["phrases"], schema)
        self.layout = SBCNLayout(
            input_size=self.input_size,
            reply_size=self.vocabulary.size,
            slots=tuple(self.slots),
            values=tuple(map(tuple, self.slot_values.generable.tolist())),
            column_words=tuple(self.vocabulary.id(name.casefold()) or 0 for name in names),
            name=columns.name,
            acts=len(self.acts),
            speaks=bool(vocabulary["plans"]),
            banned=self.voice.checker.assents,
        )

    def read(self, utterance: tf.Tensor, session: tf.Tensor, index: Index) -> tuple[Heard, Tensors]:
        """Returns A_{t-1} . B_{t-1} . U_t as tokens, and as the tracker's features."""
        past = self.memory.read(session)
        values = tf.gather(past.wishes, self.slots, axis=1)
        parts = tf.concat([past.reply[:, None], values, past.requested[:, None], utterance[:, None]], 1)
        source = read_source(join_parts(parts), index, self.columns)

        # The previous reply is read delexicalised: each value is one unknown word with its flags.
        in_reply = source.segments == 0
        pieces = in_reply & ~source.inside_value
        source = source.keep(~in_reply | (pieces & (running(pieces, reverse=True) <= _REPLY_TOKENS)))
        words = source.tokens.words
        ids = tf.where(source.begins_value & (source.segments == 0), UNKNOWN_WORD, self.word_ids(words))
        features = {
            "source_ids": tf.where(words == "", 0, ids),
            "source_segments": source.segments,
            "source_flags": source.flags + self._in_range(words, index),
            "source_copyable": tf.cast((source.tokens.keys != "") & (words != SEPARATOR), tf.int32),
        }
        current = (source.segments == self.layout.segments - 1) & (words != SEPARATOR)
        return Heard(utterance, past, source, current), features

    def _in_range(self, words: tf.Tensor, index: Index) -> tf.Tensor | int:
        """Flags the numbers that are of a size with a number column's, which tells a price from a weight."""
        if not self.columns.numeric.any():
            return 0
        numbers, owners = spoken_numbers(words)[..., None], index.owners(tf.shape(words)[0])
        low, high = (tf.gather(ends, owners)[:, None] for ends in (index.least, index.greatest))
        near = (numbers >= low - tf.abs(low) / 4) & (numbers <= high + tf.abs(high) / 4)
        return pack({MatchFlag.IN_RANGE: tf.gather(near, self.columns.order, axis=2) & np.array(self.columns.numeric)})
