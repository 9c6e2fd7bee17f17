"""IR-Net's side of a turn: from text to history and facts, and from tokens to a reply."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.language.cues import word_class
from tfdialog.layers.flags import has
from tfdialog.models.irnet.cell_flags import Cells, History, cell_flags, small_hash
from tfdialog.models.irnet.endings import is_ending
from tfdialog.models.irnet.features import AGES, IRNetLayout
from tfdialog.models.irnet.word_pieces import Bert, WordPieces
from tfdialog.models.preprocessor import Preprocessor, Tensors, Vocabulary
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.phrases import Kind
from tfdialog.tables.retrieval import name_columns, retrieve
from tfdialog.tables.source import Source, join_parts, read_source
from tfdialog.text.cues import Cues, Word, negated
from tfdialog.text.folding import fold
from tfdialog.text.lookup import fingerprint
from tfdialog.text.numbers import parse_numbers
from tfdialog.text.sequences import compact, pick, running
from tfdialog.text.sessions import read_session, write_session
from tfdialog.text.tokens import SEPARATOR, clean

ROUNDS = 6
# The earlier rounds are cut to this many tokens; the utterance itself is read to _UTTERANCE_TOKENS.
_HISTORY_TOKENS = 88
_UTTERANCE_TOKENS = 256
_ITEMS_PER_CELL = 32
_ROUND_FIELDS = [f"{speaker} {age}" for age in range(ROUNDS, 0, -1) for speaker in ("user", "system")]
_CONVERSATION_FIELD = "conversation"


class IRNetVocabulary(Vocabulary):
    """What IR-Net learns from its data before training."""

    open_columns: list[str]
    binding_columns: list[str]  # the assistant offers only rows that have the value which the user gave here
    echoes: list[str]
    bert: Bert | None


class Reading(NamedTuple):
    """The texts behind a turn's features."""

    parts: tf.Tensor  # [batch, parts]: the earlier rounds, then the utterance
    conversation: tf.Tensor | None  # a number drawn at its first turn, where the schema has actions
    tokens: tf.Tensor  # [batch, tokens]: as a reply would spell each
    cells: tf.Tensor  # [batch, cells]
    rows: tf.Tensor  # each cell's row in the table
    features: Tensors


class IRNetPreprocessor(Preprocessor):
    """Turns text into IR-Net's tensors and back. A value of several words is one token, in history and reply alike."""

    def __init__(self, schema: Schema, vocabulary: IRNetVocabulary, rows: int) -> None:
        columns = Columns(vocabulary["columns"], schema, searched=vocabulary["columns"], whole_cells=True)
        super().__init__(columns, vocabulary)
        self.rows, self.cues = rows, Cues(schema.language)
        self._binding, self._open = (columns.mask(vocabulary[kind]) for kind in ("binding_columns", "open_columns"))
        self._fields = [*_ROUND_FIELDS, *[_CONVERSATION_FIELD] * bool(schema.actions)]
        self.word_pieces = vocabulary["bert"] and WordPieces(vocabulary["bert"])
        plurals = (*word_class("two_or_more", schema.language), *word_class("three_or_more", schema.language))
        self.layout = IRNetLayout(
            self.input_size,
            self.vocabulary.size,
            tuple(self.vocabulary.id(word) or 0 for word in vocabulary["echoes"]),
            tuple(self.vocabulary.id(word) or 0 for word in self.vocabulary.words if is_ending(word)),
            tuple(filter(None, map(self.vocabulary.id, plurals))),
            tuple(self._binding.tolist()),
            tuple(self._open.tolist()),
        )

    def read(self, utterance: tf.Tensor, session: tf.Tensor, index: Index) -> Reading:
        fields = clean(read_session(session, self._fields))
        parts = tf.concat([fields[:, : len(_ROUND_FIELDS)], utterance[:, None]], 1)
        conversation = None
        if _CONVERSATION_FIELD in self._fields:
            # The raw op takes no seed from the program, so that no two servers draw alike.
            drawn = tf.raw_ops.RandomUniformInt(shape=tf.shape(utterance), minval=np.int64(0), maxval=tf.int64.max)
            conversation = tf.where(fields[:, -1] == "", tf.strings.as_string(drawn), fields[:, -1])
        history, texts, token_features = self._read_history(
            _recent(read_source(join_parts(parts), index, self.columns)), index
        )
        cells, rows, cell_features = self._read_cells(history, index)
        return Reading(parts, conversation, texts, cells, rows, token_features | cell_features)

    def _read_history(self, source: Source, index: Index) -> tuple[History, tf.Tensor, Tensors]:
        tokens, mentions = source.tokens, source.mentions
        real = tokens.words != ""
        ages = tf.where(real, 2 * ROUNDS - source.segments, 0)
        length = tf.where(mentions.kind == Kind.WHOLE, mentions.length, 0)
        columns = source.begins_value[..., None] & (length == tf.reduce_max(length, -1, keepdims=True))
        column = tf.argmax(columns, -1, tf.int32)
        row = tf.where(source.begins_value, pick(mentions.row, column), 0)
        texts = tf.where(source.begins_value, index.cell(row, column), tokens.surface)
        values = small_hash(tf.where(source.begins_value, index.value(row, column), fingerprint(tokens.keys)))
        is_word = ~source.begins_value & (tokens.keys != "") & (tokens.words != SEPARATOR)
        features = {
            "token_ids": tf.where(real, self.word_ids(fold(texts)), 0),
            "token_ages": tf.minimum(ages, AGES - 2 + ages % 2),
            "token_rounds": tf.where(real, source.segments // 2 + 1, 0),
            "token_replies": self.vocabulary.ids(tokens.words),
            "token_flags": source.flags,
            "token_columns": tf.cast(columns, tf.int32),
            "token_values": values,
            "token_copyable": tf.cast(is_word & ~self.vocabulary.knows(tokens.words), tf.int32),
        }
        if self.word_pieces:
            features |= self.word_pieces(texts, features["token_rounds"], ages % 2)

        # A value's first word negates nothing: "no traffic" may well be a cell.
        classes, by_user = tf.where(source.begins_value, 0, self.cues.classes(tokens.words)), real & (ages % 2 == 0)
        turned_away, indifferent = by_user & negated(classes, weakly=True), by_user & has(classes, Word.INDIFFERENT)
        return History(source, values, ages, turned_away, indifferent), texts, features

    def _read_cells(self, history: History, index: Index) -> tuple[tf.Tensor, tf.Tensor, Tensors]:
        mentions, width, batch = history.source.mentions, len(self.columns), tf.shape(history.ages)[0]
        recency = tf.where(history.negated, 0.0, 0.9 ** tf.cast(history.ages, tf.float32))
        weights = tf.cast(mentions.kind, tf.float32) / float(Kind.WHOLE) * recency[..., None]
        members = index.members if self.columns.lists.any() else None
        rows = retrieve(index.links, members, index.owners(batch), mentions.row, weights**2, self.rows)

        filled = index.value(rows[..., None], tf.range(width)) != 0
        places, is_cell = compact(tf.reshape(filled, [batch, -1]))
        slot, column = places // width, places % width
        row = tf.where(is_cell, tf.gather(rows, slot, batch_dims=1), 0)
        texts = index.cell(row, column)
        is_name = is_cell & (column == tf.gather(name_columns(filled, self.columns.name), slot, batch_dims=1))
        slot, folded = tf.where(is_cell, slot, -1), fold(texts)
        low, high = self._numbers(folded, row, column, index)
        cells = Cells(
            folded=folded,
            values=small_hash(index.value(row, column)),
            items=None
            if members is None
            else small_hash(index.items(row, column, _ITEMS_PER_CELL, index.members.value)),
            low=low,
            high=high,
            columns=column,
            real=is_cell,
            is_name=is_name,
            rows=tf.one_hot(slot, tf.shape(rows)[1]),
        )
        (heads,) = cells.over_row(tf.where(is_name, tf.range(tf.shape(slot)[1]), 0))
        features = {
            "cell_ids": tf.where(is_cell, self.word_ids(folded), 0),
            "cell_columns": column,
            "cell_rows": slot + 1,
            "cell_heads": tf.cast(heads, tf.int32),
            "cell_values": cells.values,
            "cell_flags": cell_flags(cells, history, index, self._binding, self._open),
        }
        return texts, row, features

    def _numbers(self, folded: tf.Tensor, row: tf.Tensor, column: tf.Tensor, index: Index) -> list[tf.Tensor]:
        """Returns the cells' two ends. Outside the ordered columns, a leading number is a hint to the network."""
        ordered = tf.gather(self.columns.ordered, column)
        leading = parse_numbers(
            tf.where(~ordered & tf.strings.regex_full_match(folded, r"[-\pS]?\d.{0,16}"), folded, "")
        )
        if not self.columns.ordered.any():
            return [leading, leading]
        return [
            tf.where(ordered, index.number(ends, row, column, self.columns), leading)
            for ends in (index.low, index.high)
        ]

    def write(self, ids: tf.Tensor, notes: tf.Tensor, reading: Reading, missing: str) -> tuple[tf.Tensor, tf.Tensor]:
        """Returns the reply, and the value at each step."""
        cells = tf.gather(reading.cells, tf.maximum(notes - 1, 0), batch_dims=1)
        tokens = tf.gather(reading.tokens, tf.maximum(-notes - 1, 0), batch_dims=1)
        values = tf.where(notes > 0, cells, tf.where(notes < 0, tokens, missing))
        return self.vocabulary.render(ids, values), values

    def remember(self, reply: tf.Tensor, reading: Reading) -> tf.Tensor:
        """Returns the next session: the last ROUNDS rounds."""
        kept = tf.unstack(reading.parts[:, 2:], len(_ROUND_FIELDS) - 1, 1)
        return write_session(dict(zip(self._fields, [*kept, reply, reading.conversation], strict=False)))


def _recent(source: Source) -> Source:
    """Keeps the first token of each value, and as much of the history and the utterance as is read."""
    now = source.segments == 2 * ROUNDS
    begun = running(source.tokens.words != SEPARATOR) > 0
    wanted = ~source.inside_value & (source.tokens.words != "") & (begun | now)
    fits = (running(wanted & ~now, reverse=True) <= _HISTORY_TOKENS) & (running(wanted & now) <= _UTTERANCE_TOKENS)
    return source.keep(wanted & fits)
