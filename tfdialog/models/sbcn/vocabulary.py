"""What SBCN takes from labelled dialogues before training: its slots, values, words and phrases."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import ACTS, USUAL_ACTS, Dialogue
from tfdialog.data.errors import InputError
from tfdialog.data.policy import Sentence
from tfdialog.data.query import NO, YES, Condition
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.reading import read_columns
from tfdialog.decoding.greedy import FIRST_TAG, PAD, UNKNOWN
from tfdialog.language.cues import word_class
from tfdialog.models.preprocessor import VOCABULARY_DIALOGUES, decoded, empty_spelling, reply_pieces, saved_formats
from tfdialog.models.sbcn.examples import example_step
from tfdialog.models.sbcn.features import tag_count
from tfdialog.models.sbcn.preprocessor import SBCNPreprocessor, SBCNVocabulary
from tfdialog.models.sbcn.voice import phrases_of
from tfdialog.text.vocabulary import Piece, Spelling, frequent, learn_spelling

_GENERATED_PER_SLOT = 40


class _Reply(NamedTuple):
    pieces: list[Piece]
    plan: int
    setting: int


def learn_vocabulary(dialogues: Sequence[Dialogue], table: Table, schema: Schema) -> SBCNVocabulary:
    """`table` holds the rows of all the dialogues' tables."""
    typed = read_columns(table, schema, warn=False)
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    labels = Counter(pair for turn in turns for given in (turn.state, turn.checks) for pair in (given or {}).items())
    order = {name: place for place, name in enumerate(schema.search or ())}
    slots = sorted({slot for slot, _ in labels}, key=lambda slot: (order.get(slot, len(order)), slot))
    if not slots:
        raise InputError("No dialogue has a state with a value in it. Label the states, or train with --model irnet.")
    asked = sorted({column for turn in turns for column in turn.requested})
    names = [name for name in (schema.name, *slots, *(schema.search or ()), *(schema.ask or ()), *asked) if name]
    columns, acts = list(dict.fromkeys(names)), {*USUAL_ACTS, *(turn.act for turn in turns)}
    generated = [[] if slot in (schema.numbers or ()) else _generated(slot, labels, typed.get(slot)) for slot in slots]
    vocabulary = SBCNVocabulary(
        columns=columns,
        slots=slots,
        filters=[slot for slot in slots if slot in typed or table.find(slot)],
        generated=generated + [[]] * (bool(schema.name) and schema.name not in slots),
        acts=[act.value for act in ACTS if act in acts],
        words=[],
        spelling=empty_spelling(tag_count(len(columns))),
        plans=[],
        phrases=[],
        formats=saved_formats(typed),
    )

    draft = SBCNPreprocessor(schema, vocabulary)
    sample = sorted(dialogues, key=lambda dialogue: dialogue.simulated)[:VOCABULARY_DIALOGUES]
    words, in_values, replies = Counter[str](), Counter[str](), list[_Reply]()
    for _, outputs in draft.walk(sample, draft.index_of(typed), example_step(draft)):
        words.update(decoded(outputs["words_source"]))
        in_values.update(decoded(outputs["words_values"][outputs["words_usable"]]))
        found = map(_Reply, reply_pieces(outputs), outputs["words_plan"].tolist(), outputs["words_setting"].tolist())
        replies += [reply for reply, usable in zip(found, outputs["words_usable"], strict=True) if usable]

    # What is left of a value that was misspelt or cut short must not become a word that any reply can use.
    for (_, value), count in labels.items():
        in_values.update(dict.fromkeys(value.casefold().split() if " " not in value else (), count))
    plain = Counter(piece.word for reply in replies for piece in reply.pieces if not piece.tag)
    banned = {word for word, count in in_values.items() if count > plain[word] and word.isalpha() and plain[word] < 20}
    # "No" is a cell of any yes-or-no column, but "there is no other" cannot do without it.
    banned -= set(word_class("denials", schema.language))
    vocabulary["words"] = frequent(words, 2)
    vocabulary["spelling"] = learn_spelling((reply.pieces for reply in replies), tag_count(len(columns)), banned)
    vocabulary["plans"] = sorted({Sentence(reply.plan).name for reply in replies})
    vocabulary["phrases"] = _phrases(replies, vocabulary["spelling"], FIRST_TAG + tag_count(len(columns)))
    return vocabulary


def _generated(slot: str, labels: Counter[tuple[str, str]], column: TypedColumn | None) -> list[str]:
    """Returns a slot's commonest labelled values, as the table spells them."""
    values = (*[YES, NO] * bool(column.truth), *column.cells, *chain.from_iterable(column.items)) if column else ()
    cells, counts = {cell.casefold(): cell for cell in values}, Counter[str]()
    for (owner, text), count in labels.items():
        for value in Condition.parse(text.casefold(), cells=cells).operands if owner == slot else ():
            if value in cells or column is None:
                counts[cells.get(value, value)] += count
    return frequent(counts, 1)[:_GENERATED_PER_SLOT]


def _phrases(replies: Sequence[_Reply], spelling: Spelling, first_word: int) -> list[list[int]]:
    numbers = {word: first_word + place for place, word in enumerate(spelling["words"])}
    ids = np.full((len(replies), max((len(reply.pieces) for reply in replies), default=1)), PAD, "int32")
    for row, reply in zip(ids, replies, strict=True):
        tokens = [
            FIRST_TAG + piece.tag - 1 if piece.tag else numbers.get(piece.word, UNKNOWN) for piece in reply.pieces
        ]
        row[: len(tokens)] = tokens
    settings = tf.constant([reply.setting for reply in replies], tf.int32)
    return np.unique(phrases_of(tf.constant(ids), settings, first_word).numpy()[ids != PAD], axis=0).tolist()
