"""IR-Net's side of a turn: from text to history and facts, and from tokens to a reply."""

from typing import NamedTuple, TypedDict

import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.models.irnet.cell_flags import Cells, cell_flags, small_hash
from tfdialog.models.irnet.endings import is_ending
from tfdialog.models.irnet.features import AGES, IRNetLayout
from tfdialog.models.irnet.word_pieces import Bert, WordPieces
from tfdialog.models.preprocessor import Preprocessor, Tensors
from tfdialog.models.sbcn.count_claims import LEAST_ROWS
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import WHOLE, Index
from tfdialog.tables.mentions import compact, pick
from tfdialog.tables.retrieval import name_columns, retrieve
from tfdialog.tables.source import join_parts, read_source
from tfdialog.text import tokens as text
from tfdialog.text.sessions import read_session, write_session
from tfdialog.text.vocabulary import Spelling

ROUNDS = 6
# The earlier rounds are cut to this many tokens; the utterance itself is read to _UTTERANCE_TOKENS.
_HISTORY_TOKENS = 88
_UTTERANCE_TOKENS = 256
_SESSION = [f"{speaker} {age}" for age in range(ROUNDS, 0, -1) for speaker in ("user", "system")]


class IRNetVocabulary(TypedDict):
    """What IR-Net learns from its data before training."""

    columns: list[str]
    open_columns: list[str]
    binding_columns: list[str]  # the assistant offers only rows that have the value which the user gave here
    words: list[str]
    echoes: list[str]
    spelling: Spelling
    bert: Bert | None


class Reading(NamedTuple):
    """The texts behind a turn's features."""

    parts: tf.Tensor  # [batch, parts]: the earlier rounds, then the utterance
    tokens: tf.Tensor  # [batch, tokens]: as a reply would spell each
    cells: tf.Tensor  # [batch, cells]
    features: Tensors


class IRNetPreprocessor(Preprocessor):
    """Turns text into IR-Net's tensors and back. A value of several words is one token, in history and reply alike."""

    def __init__(self, schema: Schema, vocabulary: IRNetVocabulary, rows: int) -> None:
        names = vocabulary["columns"]
        columns = Columns(names, schema.model_copy(update={"numbers": ()}), loose=names)
        super().__init__(columns, vocabulary["words"], vocabulary["spelling"])
        self.rows = rows
        self._binding, self._open = (columns.mask(vocabulary[kind]) for kind in ("binding_columns", "open_columns"))
        self.word_pieces = vocabulary["bert"] and WordPieces(vocabulary["bert"])
        self.layout = IRNetLayout(
            self.input_size,
            self.vocabulary.size,
            tuple(self.vocabulary.id(word) or 0 for word in vocabulary["echoes"]),
            tuple(self.vocabulary.id(word) or 0 for word in self.vocabulary.words if is_ending(word)),
            tuple(filter(None, map(self.vocabulary.id, LEAST_ROWS))),
            tuple(self._binding.tolist()),
            tuple(self._open.tolist()),
        )

    def read(self, utterance: tf.Tensor, session: tf.Tensor, index: Index) -> Reading:
        parts = tf.concat([text.clean(read_session(session, _SESSION)), utterance[:, None]], 1)
        source = read_source(join_parts(parts), index, self.columns)
        now = source.segments == 2 * ROUNDS
        begun = tf.cumsum(tf.cast(source.tokens.words != text.SEPARATOR, tf.int32), 1) > 0
        wanted = ~source.inside_value & (source.tokens.words != "") & (begun | now)
        earlier = tf.cumsum(tf.cast(wanted & ~now, tf.int32), 1, reverse=True) <= _HISTORY_TOKENS
        source = source.keep(wanted & earlier & (tf.cumsum(tf.cast(wanted & now, tf.int32), 1) <= _UTTERANCE_TOKENS))

        tokens, mentions = source.tokens, source.mentions
        real, width = tokens.words != "", len(self.columns)
        ages = tf.where(real, 2 * ROUNDS - source.segments, 0)
        length = tf.where(mentions.kind == WHOLE, mentions.length, 0)
        columns = source.begins_value[..., None] & (length == tf.reduce_max(length, -1, keepdims=True))
        column = tf.argmax(columns, -1, tf.int32)
        row = tf.where(source.begins_value, pick(mentions.row, column), 0)
        texts = tf.where(source.begins_value, index.cell(row, column), tokens.surface)
        values = small_hash(tf.where(source.begins_value, index.value(row, column), text.fingerprint(tokens.keys)))
        copyable = (
            ~source.begins_value
            & ~self.vocabulary.knows(tokens.words)
            & (tokens.keys != "")
            & (tokens.words != text.SEPARATOR)
        )
        features = {
            "token_ids": tf.where(real, self.word_ids(text.fold(texts)), 0),
            "token_ages": tf.minimum(ages, AGES - 2 + ages % 2),
            "token_rounds": tf.where(real, source.segments // 2 + 1, 0),
            "token_replies": self.vocabulary.ids(tokens.words),
            "token_flags": source.flags,
            "token_columns": tf.cast(columns, tf.int32),
            "token_values": values,
            "token_copyable": tf.cast(copyable, tf.int32),
        }
        if self.word_pieces:
            features |= self.word_pieces(texts, features["token_rounds"], ages % 2)

        weights = tf.cast(mentions.kind, tf.float32) / WHOLE * (0.9 ** tf.cast(ages, tf.float32))[..., None]
        rows = retrieve(index.links, index.owners(tf.size(utterance)), mentions.row, weights**2, self.rows)
        grid = index.value(rows[..., None], tf.range(width))
        places, is_cell = compact(tf.reshape(grid != 0, [tf.size(utterance), -1]))
        slot, column = places // width, places % width
        row = tf.where(is_cell, tf.gather(rows, slot, batch_dims=1), 0)
        cells = index.cell(row, column)
        is_name = is_cell & (column == tf.gather(name_columns(grid != 0, self.columns.name), slot, batch_dims=1))
        slot = tf.where(is_cell, slot, -1)
        held = small_hash(index.value(row, column))
        found = Cells(text.fold(cells), held, column, is_cell, is_name, tf.one_hot(slot, tf.shape(rows)[1]))
        heads = found.over_row(tf.where(is_name, tf.range(tf.shape(slot)[1]), 0)[..., None])
        features |= {
            "cell_ids": tf.where(is_cell, self.word_ids(found.folded), 0),
            "cell_columns": column,
            "cell_rows": slot + 1,
            "cell_heads": tf.cast(heads[..., 0], tf.int32),
            "cell_values": held,
            "cell_flags": cell_flags(found, source, values, ages, index, self._binding, self._open),
        }
        return Reading(parts, texts, cells, features)

    def write(self, ids: tf.Tensor, notes: tf.Tensor, reading: Reading) -> tuple[tf.Tensor, tf.Tensor]:
        """Returns the reply, and the value at each step."""
        cells = tf.gather(reading.cells, tf.maximum(notes - 1, 0), batch_dims=1)
        tokens = tf.gather(reading.tokens, tf.maximum(-notes - 1, 0), batch_dims=1)
        values = tf.where(notes > 0, cells, tf.where(notes < 0, tokens, self.vocabulary.missing))
        return self.vocabulary.render(ids, values), values

    def remember(self, reply: tf.Tensor, reading: Reading) -> tf.Tensor:
        """Returns the next session: the last ROUNDS rounds."""
        return write_session(
            dict(zip(_SESSION, [*tf.unstack(reading.parts[:, 2:], len(_SESSION) - 1, 1), reply], strict=True))
        )
