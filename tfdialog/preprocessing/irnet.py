"""IR-Net's side of a turn: from text to history and facts, and from tokens to a reply."""

from typing import NamedTuple, TypedDict

import tensorflow as tf

from tfdialog.data.schema import Schema
from tfdialog.networks.irnet_layout import AGES, IRNetLayout
from tfdialog.preprocessing import text
from tfdialog.preprocessing.columns import Columns
from tfdialog.preprocessing.index import NEAR, WHOLE, Index
from tfdialog.preprocessing.mentions import compact, pack_bits, pick
from tfdialog.preprocessing.preprocessor import Preprocessor, Tensors
from tfdialog.preprocessing.retrieval import name_columns, retrieve
from tfdialog.preprocessing.sessions import read_session, write_session
from tfdialog.preprocessing.source import Source, join_parts, read_source
from tfdialog.preprocessing.vocabulary import Spelling
from tfdialog.preprocessing.word_pieces import Bert, WordPieces

ROUNDS = 6
# The earlier rounds are cut to this many tokens; the utterance itself is read to _UTTERANCE_TOKENS.
_HISTORY_TOKENS = 88
_UTTERANCE_TOKENS = 256
_WORDS_PER_CELL = 4
_SESSION = [f"{speaker} {age}" for age in range(ROUNDS, 0, -1) for speaker in ("user", "system")]


class IRNetVocabulary(TypedDict):
    """What IR-Net learns from its data before training."""

    columns: list[str]
    open_columns: list[str]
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


def small_hash(fingerprints: tf.Tensor) -> tf.Tensor:
    return tf.cast(fingerprints % (2**31 - 1), tf.int32)


class IRNetPreprocessor(Preprocessor):
    """Turns text into IR-Net's tensors and back. A value of several words is one token, in history and reply alike."""

    def __init__(self, schema: Schema, vocabulary: IRNetVocabulary, rows: int) -> None:
        names = vocabulary["columns"]
        columns = Columns(names, schema.model_copy(update={"numbers": ()}), loose=names)
        super().__init__(columns, vocabulary["words"], vocabulary["spelling"])
        self.rows = rows
        self.word_pieces = vocabulary["bert"] and WordPieces(vocabulary["bert"])
        self.layout = IRNetLayout(
            self.input_size,
            self.vocabulary.size,
            tuple(self.vocabulary.id(word) or 0 for word in vocabulary["echoes"]),
            tuple(columns.mask(vocabulary["open_columns"]).tolist()),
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
        same_row = (slot[..., None] == slot[:, None]) & is_cell[:, None] & is_cell[..., None]
        folded = text.fold(cells)
        features |= {
            "cell_ids": tf.where(is_cell, self.word_ids(folded), 0),
            "cell_columns": column,
            "cell_rows": tf.where(is_cell, slot + 1, 0),
            "cell_heads": tf.argmax(same_row & is_name[:, None], -1, tf.int32),
            "cell_values": small_hash(index.value(row, column)),
        }
        features["cell_flags"] = self._cell_flags(features, source, ages, folded, is_name, same_row, index)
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

    def _cell_flags(
        self,
        features: Tensors,
        source: Source,
        ages: tf.Tensor,
        folded: tf.Tensor,
        is_name: tf.Tensor,
        same_row: tf.Tensor,
        index: Index,
    ) -> tf.Tensor:
        """Says how each cell, and its row, match the conversation, and how its number ranks among the best rows'."""
        is_cell, column = features["cell_ids"] > 0, features["cell_columns"]
        when = tf.stack([ages == 0, (ages % 2 == 0) & (ages > 0), ages == 1, (ages % 2 == 1) & (ages > 1)], -1)
        when = tf.cast(when & (source.tokens.keys != "")[..., None], tf.float32)

        def said(matches: tf.Tensor) -> tf.Tensor:
            return (tf.matmul(tf.cast(matches, tf.float32), when) > 0) & is_cell[..., None]

        loosely = small_hash(index.value(source.mentions.row, tf.range(len(self.columns))))
        loosely = tf.where(source.mentions.kind >= NEAR, loosely, 0)
        loosely = tf.gather(tf.transpose(loosely, [0, 2, 1]), column, batch_dims=1)
        value = features["cell_values"][..., None]
        whole = said((value == features["token_values"][:, None]) | (value == loosely))

        words = text.split_words(tf.reshape(folded, [-1]))
        words = words.with_values(text.key(words.values))
        words = words.with_values(tf.where(tf.strings.length(words.values) > 2, text.fingerprint(words.values), -1))
        words = tf.reshape(
            words.to_tensor(-1, shape=[None, _WORDS_PER_CELL]), [tf.shape(column)[0], -1, 1, _WORDS_PER_CELL]
        )
        # A token such as `gas_station` is compared by its first word.
        spoken = text.fingerprint(
            tf.where(
                tf.strings.regex_full_match(source.tokens.words, ".+_.+"),
                tf.strings.regex_replace(source.tokens.words, "_.*", ""),
                source.mentions.corrected,
            )
        )
        spoken = tf.where(source.begins_value, tf.zeros_like(spoken), spoken)
        partly = said(tf.reduce_any(words == spoken[:, None, :, None], -1)) & ~whole
        asked = said(tf.gather(tf.transpose(source.mentions.named > 0, [0, 2, 1]), column, batch_dims=1))[..., :1]

        strength = tf.cast(whole, tf.float32) + 0.5 * tf.cast(partly, tf.float32)
        latest, user = strength[..., 0], tf.reduce_max(strength[..., :2], -1)
        by_cell = [
            latest,
            user,
            tf.reduce_max(strength, -1),
            strength[..., 2],
            tf.cast(is_name, tf.float32) * tf.reduce_max(strength[..., 2:], -1),
        ]
        by_row = tf.matmul(tf.cast(same_row, tf.float32), tf.stack(by_cell, -1))
        top = by_row == tf.reduce_max(by_row, 1, keepdims=True)

        numbers = text.parse_numbers(tf.where(tf.strings.regex_full_match(folded, r"[-\pS]?\d.{0,16}"), folded, ""))
        rivals = (column[..., None] == column[:, None]) & (top[..., 1] & is_cell)[:, None]
        ranked = top[..., 1] & ~tf.math.is_nan(numbers)
        least = ranked & ~tf.reduce_any(rivals & (numbers[:, None] < numbers[..., None]), -1)
        greatest = ranked & ~tf.reduce_any(rivals & (numbers[:, None] > numbers[..., None]), -1)
        # One bit tells a single best row from several, which decides between naming a row and asking or listing.
        alone = top[..., 1] & (tf.reduce_sum(tf.cast(top[..., 1] & is_name, tf.int32), 1, keepdims=True) == 1)
        full = by_row[..., 1] >= tf.reduce_sum(
            tf.reduce_max(tf.one_hot(column, len(self.columns)) * user[..., None], 1), -1, keepdims=True
        )
        bits = [
            whole,
            partly,
            asked,
            top & (by_row > 0),
            tf.stack([by_row[..., 1] > 0, least, greatest, alone, full, is_name], -1),
        ]
        return tf.where(is_cell, pack_bits(tf.concat(bits, -1)), 0)
