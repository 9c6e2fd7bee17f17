"""Finder's side of a turn: from text to the network's features, and what each token could mean to each column."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import DONTCARE
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.format import ColumnType
from tfdialog.data.types.reading import formats_of, read_columns
from tfdialog.data.types.rewriting import spread
from tfdialog.language.literals import SPELLINGS
from tfdialog.layers.flags import has, pack
from tfdialog.layers.tensors import Tensor
from tfdialog.models.finder import features
from tfdialog.models.finder.encoder import Splitter
from tfdialog.models.finder.features import CellFlag, ColumnFlag, Likeness, TokenFlag
from tfdialog.models.finder.glossary import Glossary, with_shortenings
from tfdialog.models.preprocessor import TableReader, Tensors
from tfdialog.simulation.columns import describe_columns
from tfdialog.simulation.synonyms import propose_synonyms
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import LIVE_SPAN, Mentions, find_mentions, match_flags
from tfdialog.tables.operands import Form, Literals, OperandReader, Operands
from tfdialog.tables.phrases import Kind
from tfdialog.tables.words import Field, stemmed
from tfdialog.text.cues import Cues, Word, negated
from tfdialog.text.literals import WINDOW
from tfdialog.text.patterns import rewrite
from tfdialog.text.sequences import compact, covered, running
from tfdialog.text.tokens import SEPARATOR, Tokens, tokenise

# The rows that a large table is described by.
SAMPLE_ROWS = 3000
_REPLY_CHARACTERS = 120
# Cosines are ranked together with their entries, as one whole number.
_STEPS, _ENTRIES = 2**12, 2**16


class Context(NamedTuple):
    """What the network is told of the conversation so far."""

    reply: tf.Tensor
    wishes: tf.Tensor  # [batch, columns + 1]: the last is the words searched for
    requested: tf.Tensor  # [batch, columns]
    today: tf.Tensor


class Heard(NamedTuple):
    """A turn's input, read. The axes are `[batch, tokens]`, and then all the columns."""

    tokens: Tokens
    current: tf.Tensor  # it is in the utterance
    everyday: tf.Tensor
    strange: tf.Tensor  # it is in the utterance, and is a word that is neither everyday nor the table's
    mentions: Mentions
    likest: tf.Tensor  # the glossary's value that it is most like
    literals: Literals
    operands: Operands
    in_name: tf.Tensor  # it is a word of some name
    in_prose: tf.Tensor
    spelled: tf.Tensor  # as it was typed, but for a slip that the table's words mend
    today: tf.Tensor  # [batch]
    chosen: tf.Tensor  # [batch, n]: the columns that the network reads
    unheard: tf.Tensor  # [batch]: the first words past those that it reads


class FinderPreprocessor(TableReader):
    """Args:
    embed: Gives unit vectors for lists of pieces.
    """

    def __init__(self, table: Table, schema: Schema, split: Splitter, embed: Callable[[Tensor], Tensor]) -> None:
        sample = replace(table, rows=tuple(spread(table.rows, SAMPLE_ROWS)))
        typed = read_columns(sample, schema, warn=False)
        self.described = describe_columns(typed, schema, full=True)
        spoken = with_shortenings(propose_synonyms(sample, schema, full=True), self.described)
        names = [name for name in schema.shown if name == schema.name or name in self.described]
        super().__init__(Columns(names, spoken, full=True), formats_of(typed))
        self.cues = Cues(schema.language)
        self._split, self._embed = split, embed

    @cached_property
    def glossary(self) -> Glossary:
        """Made on first use, since Keras loads a model's table before its word vectors."""
        with tf.init_scope():
            return Glossary(self.columns, self.described, self._split, self._embed)

    @cached_property
    def operands(self) -> OperandReader:
        """Made on first use too, since the whole table's formats may differ from a sample's."""
        return OperandReader(
            self.columns, self.formats, [name for name, each in self.described.items() if each.holds_weekdays]
        )

    def read(
        self, utterance: tf.Tensor, context: Context, index: Index, room: int = features.COLUMNS, needed: Tensor = 0.0
    ) -> tuple[Heard, Tensors]:
        """Args:
        room: How many columns the network may read.
        needed: Added to each column's claim to be among them.
        """
        tokens, current, unheard = _tokens(context.reply, utterance)
        mentions = find_mentions(tokens, index, self.columns)
        literals, operands = self.operands.read(tokens, context.today, index)
        pieces = self._split(tokens.words, features.PIECES_PER_TOKEN)
        vectors = tf.cast(self._embed(pieces), tf.float32)
        likeness, likest = self._likeness(vectors)
        classes = self.cues.classes(tokens.words)
        stems = (
            stemmed(tf.stack([tokens.keys, mentions.corrected]))
            + tf.cast(index.owners(tf.shape(utterance)[0]), tf.int64)[:, None]
        )
        held = index.words.count(tf.stack([stems + Field.NAME, stems + Field.PROSE])) > 0
        in_name, in_prose = tf.unstack(tf.reduce_any(held, 1), 2)
        spelled = tf.where(in_prose & ~held[1, 0], mentions.corrected, tokens.surface)

        cells = self._cell_flags(tokens, mentions, likeness, operands, in_name, context, index)
        is_the_tables = tf.reduce_any(
            has(cells, CellFlag.IN_VALUE, CellFlag.IN_NEAR_VALUE, CellFlag.IN_COLUMN_NAME), -1
        )
        of_words = pack({CellFlag.IN_WORDS: in_prose})[..., None]
        cells, column_flags = tf.concat([cells, of_words], 2), self._column_flags(context)
        chosen, batch = self._choose(cells, likeness, column_flags, current, room, needed), tf.shape(utterance)[0]
        if chosen is None:
            chosen = tf.broadcast_to(tf.range(len(self.columns) + 1), [batch, len(self.columns) + 1])
        else:
            cells, likeness = (tf.gather(each, chosen, axis=2, batch_dims=1) for each in (cells, likeness))
            column_flags = tf.gather(column_flags, chosen, batch_dims=1)

        is_noun = tf.reduce_sum(vectors * self.glossary.noun, -1) > 0.6
        everyday = has(classes, Word.EVERYDAY)
        strange = current & (tokens.keys != "") & ~(everyday | is_noun | is_the_tables)
        heard = Heard(
            tokens=tokens,
            current=current,
            everyday=everyday,
            strange=strange,
            mentions=mentions,
            likest=likest,
            literals=literals,
            operands=operands,
            in_name=in_name,
            in_prose=in_prose,
            spelled=spelled,
            today=context.today,
            chosen=chosen,
            unheard=unheard,
        )
        return heard, {
            "token_ids": tf.cast(tokens.words != "", tf.int32),
            "token_pieces": pieces,
            "token_flags": _token_flags(heard, negated(classes, weakly=True), is_noun),
            "token_cells": cells,
            "token_likeness": tf.reshape(likeness, [batch, -1, chosen.shape[1] * features.LIKENESSES]),
            "turn_columns": column_flags,
            "turn_headers": tf.gather(self.glossary.header_pieces, chosen),
            "turn_samples": tf.gather(self.glossary.value_pieces, chosen),
        }

    def _likeness(self, vectors: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
        """Returns `[batch, tokens, columns + 1, likenesses]` cosines, and the entry of each likest value."""
        glossary, width = self.glossary, len(self.columns) + 1
        batch, count = tf.shape(vectors)[0], tf.shape(vectors)[1]
        cosines = tf.matmul(glossary.vectors, tf.reshape(vectors, [batch * count, -1]), transpose_b=True)
        ranks = tf.cast(tf.nn.relu(cosines) * _STEPS, tf.int32) * _ENTRIES + tf.range(len(glossary.texts))[:, None]
        best = tf.math.unsorted_segment_max(ranks, glossary.segments, width * len(Likeness))
        of_values = np.flatnonzero(glossary.segments % len(Likeness) == Likeness.VALUE)
        values, segments = tf.gather(ranks, of_values), glossary.segments[of_values]
        others = tf.where(values == tf.gather(best, segments), 0, values)
        runners_up = segments + np.int32(Likeness.RUNNER_UP - Likeness.VALUE)
        best = tf.maximum(tf.maximum(best, tf.math.unsorted_segment_max(others, runners_up, width * len(Likeness))), 0)
        best = tf.reshape(tf.transpose(best), [batch, count, width, len(Likeness)])
        likeness = tf.pad(
            tf.cast(best // _ENTRIES, tf.float32) / _STEPS, [[0, 0]] * 3 + [[0, features.LIKENESSES - len(Likeness)]]
        )
        return likeness, best[:, :, :-1, Likeness.VALUE] % _ENTRIES

    def _cell_flags(
        self,
        tokens: Tokens,
        mentions: Mentions,
        likeness: tf.Tensor,
        operands: Operands,
        in_name: tf.Tensor,
        context: Context,
        index: Index,
    ) -> tf.Tensor:
        columns = self.columns
        is_mention = mentions.kind > Kind.NONE
        length = tf.where(mentions.kind >= Kind.PART, mentions.length, 0)
        longest = tf.reduce_max(length, -1)
        is_longest = (length > 0) & (length == longest[..., None]) & ~covered(longest, LIVE_SPAN, skip=1)[..., None]
        cell = index.cell(mentions.row, tf.range(len(columns)))
        is_read = ~tf.math.is_nan(operands.low)
        has_literal = is_read & columns.ordered
        resembles = likeness[:, :, :-1, Likeness.VALUE] > 0
        flags = {
            CellFlag.BEGINS_MENTION: is_mention,
            CellFlag.BEGINS_LONGEST: is_longest,
            CellFlag.AS_SPELLED: is_mention & (cell == tokens.surface[..., None]),
            CellFlag.IS_WISHED: is_mention & (cell == context.wishes[:, None, :-1]),
            CellFlag.HAS_OPERAND: (is_mention | is_read | resembles) & ~(columns.is_name | columns.flags),
            CellFlag.HAS_LITERAL: has_literal,
            CellFlag.IN_ITS_UNIT: is_read & operands.in_its_unit,
            CellFlag.IN_WORDS: in_name[..., None] & columns.is_name,
        }
        if columns.ordered.any():
            owners = index.owners(tf.shape(cell)[0])
            least, greatest = (
                tf.gather(tf.gather(ends, owners), columns.order, axis=1)[:, None]
                for ends in (index.least, index.greatest)
            )
            is_part = (operands.form != Form.NUMBER) & (operands.form != Form.DATE) & ~columns.of_type(ColumnType.TIME)
            slack = tf.maximum(greatest - least, tf.where(columns.numeric, tf.abs(greatest) / 20, 0))
            for flag, below, above in ((CellFlag.IN_RANGE, 0, 0), (CellFlag.NEAR_RANGE, slack / 2, slack)):
                flags[flag] = has_literal & (
                    is_part | ((operands.high >= least - below) & (operands.low <= greatest + above))
                )
        return tf.bitwise.bitwise_or(pack(flags), match_flags(mentions))

    def _column_flags(self, context: Context) -> tf.Tensor:
        wishes = context.wishes
        return self.glossary.flags + pack(
            {
                ColumnFlag.WISHED: (wishes != "") & (wishes != DONTCARE),
                ColumnFlag.WAIVED: wishes == DONTCARE,
                ColumnFlag.ORDERED: tf.strings.regex_full_match(wishes, "(.* )?(min|max)"),
                ColumnFlag.EXCLUDING: tf.strings.regex_full_match(wishes, "(.* )?!.*"),
                ColumnFlag.WAS_REQUESTED: tf.pad(context.requested, [[0, 0], [0, 1]]),
            }
        )

    def _choose(
        self, cells: tf.Tensor, likeness: tf.Tensor, flags: tf.Tensor, current: tf.Tensor, room: int, needed: Tensor
    ) -> tf.Tensor | None:
        """Returns the columns that the turn most likely bears on, if there is no room for all."""
        if len(self.columns) < room:
            return None
        signs = {
            (CellFlag.BEGINS_LONGEST, CellFlag.IN_COLUMN_NAME, CellFlag.IN_ITS_UNIT): 1.0,
            (CellFlag.IN_RANGE,): 0.45,
        }
        claim = tf.reduce_max(likeness[..., : Likeness.VALUES], -1)
        for sign, weight in signs.items():
            claim += weight * tf.cast(has(cells, *sign), tf.float32)
        claim = tf.reduce_max(claim * tf.where(current, 1.0, 0.5)[..., None], 1) + needed
        standing = {
            (ColumnFlag.NAME, ColumnFlag.WORDS): 9.0,
            (ColumnFlag.WISHED, ColumnFlag.WAS_REQUESTED): 0.8,
            (ColumnFlag.MONEY, ColumnFlag.DATE): 0.3,
        }
        for kinds, weight in standing.items():
            claim += weight * tf.cast(has(flags, *kinds), tf.float32)
        return tf.ensure_shape(tf.math.top_k(claim, room).indices, [None, room])


def _tokens(reply: tf.Tensor, utterance: tf.Tensor) -> tuple[Tokens, tf.Tensor, tf.Tensor]:
    """Returns the reply's last tokens, a separator and the utterance's; which are those; and what was left out."""
    start = tf.maximum(tf.strings.length(reply, "UTF8_CHAR") - _REPLY_CHARACTERS, 0)
    ending = tf.strings.substr(reply, start, tf.fill(tf.shape(start), _REPLY_CHARACTERS), unit="UTF8_CHAR")
    tokens = tokenise(rewrite(tf.strings.join([ending, SEPARATOR, utterance], " "), SPELLINGS), bare_numbers=True)
    real = tokens.words != ""
    in_reply = running(tokens.words == SEPARATOR, exclusive=True) == 0
    is_past = running(real & ~in_reply) > features.UTTERANCE_TOKENS
    wanted = tf.where(in_reply, running(in_reply, reverse=True) <= features.REPLY_TOKENS + 1, real & ~is_past)
    places, kept = compact(wanted)
    # As `tokenise` does, this leaves a column of padding.
    places = tf.pad(
        tf.where(kept, places, tf.shape(real)[1] - 1), [[0, 0], [0, 1]], constant_values=tf.shape(real)[1] - 1
    )
    unheard = tf.strings.reduce_join(tf.where(is_past & real & (running(is_past) <= 3), tokens.surface + " ", ""), 1)
    *fields, current = (tf.gather(field, places, batch_dims=1) for field in (*tokens, real & ~in_reply))
    return Tokens(*fields), current, tf.where(unheard == "", "", unheard + "…")


def _token_flags(heard: Heard, is_negated: tf.Tensor, is_noun: tf.Tensor) -> tf.Tensor:
    tokens, (numbers, clocks, date_length, has_unit) = heard.tokens, heard.literals
    lengths = tf.stack([numbers.length, tf.where(clocks.is_evident, clocks.length, 0), date_length], -1)
    in_number, in_clock, in_date = tf.unstack(covered(lengths, WINDOW), 3, -1)
    return pack(
        {
            TokenFlag.IN_REPLY: ~heard.current,
            TokenFlag.SPACED: tokens.spaced,
            TokenFlag.CAPITALISED: tf.strings.regex_full_match(tokens.surface, r"\p{Lu}.*"),
            TokenFlag.IN_CAPITALS: tf.strings.regex_full_match(tokens.surface, r"\p{Lu}{2,}"),
            TokenFlag.EVERYDAY: heard.everyday,
            TokenFlag.NEGATED: is_negated,
            TokenFlag.IS_NOUN: is_noun,
            TokenFlag.BEGINS_NUMBER: ~tf.math.is_nan(numbers.low),
            TokenFlag.IN_NUMBER: in_number,
            TokenFlag.IS_SMALL: (numbers.low >= 1) & (numbers.low <= 10),
            TokenFlag.HAS_UNIT: has_unit,
            TokenFlag.IS_ORDINAL: numbers.rank != 0,
            TokenFlag.IN_CLOCK: in_clock,
            TokenFlag.IN_DATE: in_date,
        }
    )
