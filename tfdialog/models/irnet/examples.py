"""IR-Net's training examples and vocabulary, from plain dialogues."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.reading import read_columns
from tfdialog.decoding.greedy import FIRST_TAG, MAX_REPLY
from tfdialog.layers.flags import has
from tfdialog.models.irnet.cell_flags import small_hash
from tfdialog.models.irnet.endings import endings, split_endings
from tfdialog.models.irnet.features import FIRST_COLUMN, SAID, CellFlag
from tfdialog.models.irnet.preprocessor import IRNetPreprocessor, IRNetVocabulary
from tfdialog.models.irnet.word_pieces import Bert
from tfdialog.models.preprocessor import (
    TEXTS,
    VOCABULARY_DIALOGUES,
    Arrays,
    Round,
    Tensors,
    decoded,
    empty_spelling,
    reply_pieces,
    saved_formats,
    template_words,
)
from tfdialog.tables.index import Index
from tfdialog.tables.phrases import Kind
from tfdialog.tables.recorded import collapse, read_recorded
from tfdialog.text.folding import fold
from tfdialog.text.lookup import fingerprint
from tfdialog.text.vocabulary import end_reply, frequent, learn_spelling

_CLOSED_VALUES = 25
_STEM = 6
_COPIED = 20
# A column binds unless more than this share of the rows offered go against what the user gave for it.
_EXCEPTIONS = 0.15


def learn_vocabulary(
    dialogues: Sequence[Dialogue], shared: Table, rows: Table, schema: Schema, retrieved: int, bert: Bert | None
) -> IRNetVocabulary:
    """Finds the words of plain dialogues; `rows` holds the rows of all their tables."""
    typed = read_columns(rows, schema, warn=False)
    used = {schema.name, *(schema.search or ()), *(schema.ask or ())}
    columns = [column for column in dict.fromkeys((*rows.columns, *typed)) if column in used and column in typed]
    open_columns = [
        column
        for column in columns
        if column in (schema.name, *(schema.ask or ())) or len(set(typed[column].cells)) > _CLOSED_VALUES
    ]
    vocabulary = IRNetVocabulary(
        columns=columns,
        formats=saved_formats(typed),
        open_columns=open_columns,
        binding_columns=[],
        words=[],
        echoes=[],
        spelling=empty_spelling(len(columns) + 1),
        bert=None,
    )
    draft = IRNetPreprocessor(schema, vocabulary, retrieved)

    words, replies, values = Counter[str](), [], Counter[str]()
    plain, echoed, heard = Counter[str](), Counter[str](), Counter[str]()
    offers = np.zeros((2, len(columns)))
    for turns, outputs in draft.walk(dialogues[:VOCABULARY_DIALOGUES], draft.index(shared), _step(draft)):
        for reply, history, cells in zip(
            reply_pieces(outputs), outputs["words_history"], outputs["words_cells"], strict=True
        ):
            before = set(decoded(history))
            # A word counts once per dialogue, or a name that one dialogue repeats would look like a common word.
            words.update(set(decoded(cells)) if turns.depth == 0 else ())
            heard.update(before)
            said = {piece.word for piece in reply if piece.tag <= 1}
            plain.update(said)
            stems = {word[:_STEM] for word in before}
            echoed.update(word for word in said if word[:_STEM] in stems)
            values.update(piece.word for piece in reply if piece.tag > 1)
            replies.append([piece._replace(tag=0) if piece.tag == 1 else piece for piece in reply])
        words.update(decoded(outputs["words_utterance"]))
        offers += _offers(outputs, len(columns))
    words.update(plain)

    # Values are only ever pointed to, even in a dialogue whose table lacks them.
    in_tables = {cell.casefold() for column in typed.values() for cell in column.cells[:20_000]}
    rare = {word for word in plain if heard[word] < len(replies) / 8}
    banned = {
        word
        for word in plain
        if values[word] > plain[word] or (word in in_tables and word in rare and echoed[word] > plain[word] / 4)
    }
    # A word such as "tomorrow", which replies use mostly when the user has, would be an invention otherwise.
    # The infrequent ones are copied, which teaches the network to repeat a word that it has never seen.
    echoes = {
        word for word in plain if word in rare and echoed[word] / plain[word] > max(0.6, 5 * heard[word] / len(replies))
    }
    spelling = learn_spelling(replies, len(columns) + 1, banned | {word for word in echoes if plain[word] < _COPIED})
    binding = [
        column for column, (met, unmet) in zip(columns, offers.T, strict=True) if unmet <= _EXCEPTIONS * (met + unmet)
    ]
    vocabulary.update(
        {
            "binding_columns": binding,
            "words": frequent(words, 3),
            "echoes": sorted(echoes & set(spelling["words"])),
            "spelling": spelling,
            "bert": bert,
        }
    )
    return vocabulary


def _offers(features: Arrays, columns: int) -> np.ndarray:
    """Counts, by column, the cells of newly named rows that have a value which the user gave, and that have another."""
    values, tokens = features["cell_values"], features["token_values"]
    heard = (values[..., None] == tokens[:, None]) & (tokens != 0)[:, None]
    named = (values[..., None] == features["reply_values"][:, None]).any(-1) & ~heard.any(-1)
    offered = np.take_along_axis(named, features["cell_heads"], 1) & (values != 0)
    unmet = has(features["cell_flags"], CellFlag.CONFLICT).numpy()
    met = (heard & (features["token_ages"] % 2 == 0)[:, None]).any(-1) & ~unmet
    return np.stack([np.bincount(features["cell_columns"][offered & kind], minlength=columns) for kind in (met, unmet)])


def examples(preprocessor: IRNetPreprocessor, dialogues: Sequence[Dialogue], index: Index) -> Iterator[Arrays]:
    """Yields batches of training features."""
    return (outputs for _, outputs in preprocessor.walk(dialogues, index, _step(preprocessor)))


def _step(preprocessor: IRNetPreprocessor) -> Callable[[Round], Tensors]:
    example = preprocessor.traced(partial(_example, preprocessor), TEXTS, TEXTS, TEXTS)
    return lambda turns: example(turns.index, turns.utterance, turns.session, turns.reply)


def _example(
    preprocessor: IRNetPreprocessor, index: Index, utterance: tf.Tensor, session: tf.Tensor, reply: tf.Tensor
) -> Tensors:
    """Returns one round's features. A reply's value becomes its column's tag if a retrieved cell holds it."""
    reading = preprocessor.read(utterance, session, index)
    features, width = reading.features, len(preprocessor.columns)
    recorded = read_recorded(reply, index, preprocessor.columns)

    def among(values: tf.Tensor, held: tf.Tensor) -> tf.Tensor:
        return tf.reduce_any(values[..., None] == held[:, None], -1) & (values != 0)

    values = small_hash(recorded.values)
    is_column = features["cell_columns"][:, None] == tf.range(width)[:, None]
    held = tf.where(is_column, features["cell_values"][:, None], 0)
    retrieved = tf.reduce_any(values[..., None] == held[:, None], -1) & (values != 0)
    spoken = tf.transpose(features["token_values"][..., None] * features["token_columns"], [0, 2, 1])
    known = retrieved | (tf.reduce_any(values[..., None] == spoken[:, None], -1) & (values != 0))
    echoes = among(small_hash(fingerprint(recorded.tokens.keys)), features["token_values"])
    kind, length = recorded.mentions.kind, recorded.mentions.length
    # A value outside the retrieved rows is still one piece, so that its words do not become ordinary ones.
    is_word = (echoes[..., None] & (length == 1)) | preprocessor.vocabulary.knows(recorded.tokens.words)[..., None]
    inflected = endings(recorded.tokens.words[..., None], index.cell(recorded.mentions.row, tf.range(width))) != ""
    sound = (kind == Kind.WHOLE) | ((kind >= Kind.MOST) & retrieved & (inflected | ~is_word))
    template = split_endings(collapse(recorded, tf.where(sound, length, 0), tf.cast(known, tf.int32), index), index)

    words, is_value = template.tokens.words, template.columns >= 0
    values = small_hash(tf.where(is_value, template.values, fingerprint(template.tokens.keys)))
    copied = ~is_value & among(values, features["token_values"] * features["token_copyable"])
    tags = tf.where(is_value, FIRST_COLUMN + template.columns, tf.where(copied, SAID, 0))
    ids = end_reply(tf.where(tags > 0, tags, preprocessor.vocabulary.ids(words)), words != "")
    return {
        **features,
        **template_words(template, recorded, tf.where(tags > 0, tags - FIRST_TAG + 1, 0)),
        "reply_ids": ids[:, :MAX_REPLY],
        "reply_values": tf.pad(values, [[0, 0], [0, 1]])[:, :MAX_REPLY],
        "turn_weight": tf.ones_like(ids[:, 0]),
        "session": preprocessor.remember(reply, reading),
        "words_history": fold(reading.tokens),
        "words_utterance": tf.where(features["token_ages"] == 0, fold(reading.tokens), ""),
        "words_cells": fold(reading.cells),
    }
