"""Finder's training examples. A turn's input is text and labels alone, so all turns are read at once."""

from collections.abc import Iterator, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import Dialogue, Turn
from tfdialog.data.query import Act
from tfdialog.data.table import Table
from tfdialog.data.types.moments import EPOCH
from tfdialog.data.types.reading import read_columns
from tfdialog.models.finder.features import LIKENESSES, TRAINING_COLUMNS, ColumnFlag
from tfdialog.models.finder.preprocessor import Context, FinderPreprocessor, Heard
from tfdialog.models.finder.targets import Seen, Targets, Teacher
from tfdialog.models.preprocessor import Arrays, checked_texts
from tfdialog.simulation.search import Values
from tfdialog.tables.index import Index
from tfdialog.text.tokens import clean

# The share of turns that are taught with a column that they use hidden, so that Finder learns to say so.
HIDING_RATE = 0.07
_BATCH = 512
_NOTHING = Turn("", "", {})


class _Lesson(NamedTuple):
    turn: Turn
    before: Turn
    today: float
    is_real: bool


class Examples:
    """Makes the examples of one table.

    Attributes:
        unexplained: The turns with a label that their words do not explain, and those labels.
    """

    def __init__(self, preprocessor: FinderPreprocessor, table: Table, index: Index, seed: int = 0) -> None:
        self._preprocessor, self._index, self._rng = preprocessor, index, Random(seed)
        columns = preprocessor.columns
        typed = read_columns(table, columns.schema, warn=False)
        values = {name: Values(typed[name]) for name in columns.names}
        self._teacher = Teacher(values, columns.schema.name or "", index.cells.numpy()[0], preprocessor.glossary.texts)
        self._made = {
            self._teacher.places[name.casefold()]
            for pair in columns.schema.pairs.items()
            for name in (pair[0], *pair[1])
            if name in values
        }
        self.unexplained: list[tuple[Turn, list[str]]] = []

    def __call__(self, dialogues: Sequence[Dialogue]) -> Iterator[Arrays]:
        lessons = [
            _Lesson(turn, before, _today(dialogue), not dialogue.simulated)
            for dialogue in checked_texts(dialogues)
            if dialogue.labelled
            for before, turn in zip((_NOTHING, *dialogue.turns), dialogue.turns, strict=False)
        ]
        lessons.sort(key=lambda lesson: len(lesson.turn.user))
        for start in range(0, len(lessons), _BATCH):
            yield self._batch(lessons[start : start + _BATCH])

    def _batch(self, lessons: list[_Lesson]) -> Arrays:
        teacher, width = self._teacher, len(self._preprocessor.columns) + 1
        before = [teacher.by_column(lesson.before.state) for lesson in lessons]
        asked = [teacher.by_column(dict.fromkeys(lesson.before.requested, "")) for lesson in lessons]
        used = [self._used(lesson.turn, old) for lesson, old in zip(lessons, before, strict=True)]
        context = Context(
            reply=clean(tf.constant([lesson.before.system for lesson in lessons])),
            wishes=tf.constant([[old.get(column, "") for column in range(width)] for old in before]),
            requested=tf.constant([[column in each for column in range(width - 1)] for each in asked]),
            today=tf.constant([lesson.today for lesson in lessons], tf.float64),
        )
        utterances = clean(tf.constant([lesson.turn.user for lesson in lessons]))
        needed = np.array([[5.0 * (column in each) for column in range(width)] for each in used], "float32")
        heard, features = self._preprocessor.read(utterances, context, self._index, TRAINING_COLUMNS, needed)
        heard, arrays = tf.nest.map_structure(np.array, (heard, features))
        books = self._preprocessor.cues.shows("action", utterances).numpy()

        taught = []
        for row, (lesson, old) in enumerate(zip(lessons, before, strict=True)):
            chosen = heard.chosen[row].tolist()
            seen = _seen(heard, arrays, row, lesson.today)
            targets = teacher.targets(lesson.turn, old, seen)
            if lesson.is_real and targets.acts == {None}:
                # Few people label these.
                targets.acts |= {Act.ACTION} if books[row] else set()
            if targets.unexplained:
                self.unexplained.append((lesson.turn, targets.unexplained))
            elif (hidden := self._to_hide(used[row] - old.keys(), targets, seen)) is not None:
                arrays["turn_columns"][row, chosen.index(hidden)] = 0
            taught.append(targets.packed(chosen, len(seen.keys)))
        arrays |= {name: np.array([each[name] for each in taught], "int32") for name in taught[0]}
        arrays["token_tags"] *= arrays["token_ids"]
        absent = arrays["turn_columns"] & 2**ColumnFlag.PRESENT == 0
        arrays["turn_changes"][absent] = arrays["turn_orders"][absent] = 0
        return _widened(arrays) | {"turn_weight": np.ones(len(lessons), "int32")}

    def _used(self, turn: Turn, before: dict[int, str]) -> set[int]:
        state = self._teacher.by_column(turn.state)
        asked = self._teacher.by_column(dict.fromkeys((*turn.requested, *(turn.checks or ())), ""))
        return {*asked, *(column for column in (*state, *before) if state.get(column) != before.get(column))}

    def _to_hide(self, used: set[int], targets: Targets, seen: Seen) -> int | None:
        columns = sorted((used & seen.likeness.keys()) - self._made - {len(self._preprocessor.columns)})
        if not columns or self._rng.random() > HIDING_RATE:
            return None
        column = self._rng.choice(columns)
        return column if self._teacher.hide(targets, column, seen) else None


def _today(dialogue: Dialogue) -> float:
    return (date.fromisoformat(dialogue.today) if dialogue.today else date.today()).toordinal() - EPOCH


def _seen(heard: Heard, arrays: Arrays, row: int, today: float) -> Seen:
    mentions, operands, numbers = heard.mentions, heard.operands, heard.literals.numbers
    likeness = arrays["token_likeness"][row].reshape(len(heard.current[row]), -1, LIKENESSES)
    return Seen(
        keys=[key.decode() for key in heard.tokens.keys[row].tolist()],
        current=heard.current[row],
        everyday=heard.everyday[row] | (heard.tokens.keys[row] == b""),
        number=numbers.low[row],
        rank=numbers.rank[row],
        kind=mentions.kind[row],
        length=mentions.length[row],
        row=mentions.row[row],
        likest=heard.likest[row],
        low=operands.low[row],
        high=operands.high[row],
        form=operands.form[row],
        likeness={column: likeness[:, place] for place, column in enumerate(heard.chosen[row].tolist())},
        today=today,
    )


def _widened(arrays: Arrays) -> Arrays:
    """Pads a narrow table with absent columns, so that all tables' examples have one shape."""
    missing = TRAINING_COLUMNS - arrays["turn_columns"].shape[1]

    def padded(name: str, axis: int, each: int = 1) -> np.ndarray:
        return np.pad(arrays[name], [(0, missing * each * (place == axis)) for place in range(arrays[name].ndim)])

    by_column = {name: padded(name, 1) for name in arrays if name.startswith("turn_") and arrays[name].ndim > 1}
    likeness = padded("token_likeness", 2, LIKENESSES).astype("float16")
    return arrays | by_column | {"token_cells": padded("token_cells", 2), "token_likeness": likeness}
