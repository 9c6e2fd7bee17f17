"""The `keras.Model` that joins a preprocessor and a network into a turn."""

import json
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import tensorflow as tf

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.prediction import Prediction
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.reading import formats_of
from tfdialog.data.visibility import visible
from tfdialog.data.wording import Phrasebook, Wording, check_wording
from tfdialog.decoding.beam import beam_search
from tfdialog.decoding.shrinking import shrinking_search
from tfdialog.models.answering import Turn, answer
from tfdialog.models.fitting import Trainable
from tfdialog.models.migration import FORMAT_VERSION, migrated
from tfdialog.models.preprocessor import TEXTS, Round, TableReader, Tensors
from tfdialog.replies.written import Writer
from tfdialog.tables.index import Index, index_spec
from tfdialog.text.calendar import read_days
from tfdialog.text.running import Tiered

logger = logging.getLogger(__name__)

# Tracing a turn takes about as long as running this many eagerly.
_EAGER_TURNS = 16

# Runs one of a network's stages by name.
Stages = Callable[[str, Tensors], Tensors]


class Replay(NamedTuple):
    """A model's predictions for recorded dialogues, and the recorded replies as its templates if it has any."""

    predictions: list[list[Prediction]]
    references: list[list[str]] | None


@dataclass
class _Untracked:
    """Holds what Keras must not wrap or save as weights."""

    vocabulary: Any
    table: Table = field(default_factory=Table)
    index: Index | None = None
    preprocessor: Any = None
    wording: Wording = field(default_factory=dict)
    functions: dict[str, Any] = field(default_factory=dict)


class Assistant(Trainable):
    """What `Finder`, `SBCN` and `IRNet` have in common. Make one with its `from_corpus`.

    Args:
        settings: The network's settings.
        schema: The table's schema, with every key filled.
        vocabulary: What `from_corpus` learned from the dialogues.
    """

    settings_class: ClassVar[Any]
    compiled_length: ClassVar[int]  # what an export with XLA pads its inputs to
    shrinks_batches: ClassVar[bool]  # whether a decoding step costs enough for `shrinking_search` to pay
    preprocessor: TableReader

    def __init__(self, settings: Any, schema: Schema, vocabulary: Any, **kwargs: Any) -> None:
        super().__init__(autocast=False, **kwargs)
        self.settings, self.schema = settings, schema
        self._held = _Untracked(vocabulary)

    # What each model defines.

    def turn(
        self,
        utterance: tf.Tensor,
        session: tf.Tensor,
        index: Index,
        stages: Stages,
        recorded: tf.Tensor | None = None,
        today: tf.Tensor | None = None,
    ) -> Tensors:
        """Answers clean utterances in sound sessions.

        Args:
            recorded: Replies to remember in place of the model's.
            today: Each conversation's day since 1970, or NaN for the clock's.
        """
        raise NotImplementedError

    def prediction(self, outputs: dict[str, Any]) -> Prediction:
        """Reads one conversation's entries of what `turn` returned."""
        raise NotImplementedError

    # The inputs that need no training.

    @property
    def table(self) -> Table:
        """The table that the model answers from, without what the schema hides. Assign another at any time."""
        return self._held.table

    @table.setter
    def table(self, table: Table) -> None:
        self._held.index = self._indexed(table)
        self._held.table = visible(table, self.schema) if table.columns else table

    @property
    def index(self) -> Index:
        if self._held.index is None:
            self._held.index = self._indexed(self.table)
        return self._held.index

    def _indexed(self, table: Table) -> Index:
        """From now on, conversations' own rows are read by this table's formats."""
        typed, headers = self.preprocessor.read_table(table), self.preprocessor.columns.headers
        if table.rows and (missing := [name for name in headers if name not in typed]):
            known = {name.casefold() for name in (*self.preprocessor.columns.stored, *(self.schema.hide or ()))}
            unused = ", ".join(column for column in table.columns if column.casefold() not in known) or "none"
            logger.warning(
                "Columns that the table lacks: %s. Its columns that the model does not use: %s. Rename any that match.",
                ", ".join(missing),
                unused,
            )
        self.preprocessor.formats = self.preprocessor.trained_formats | (formats_of(typed) if table.rows else {})
        return self.preprocessor.index_of(typed)

    @property
    def wording(self) -> Wording:
        """The templates that replace the built-in written replies. Assign others at any time."""
        return self._held.wording

    @wording.setter
    def wording(self, wording: Wording) -> None:
        check_wording(wording)
        self._held.wording, self._held.functions = dict(wording), {}

    def phrasebook(self) -> Phrasebook:
        return Phrasebook(self.schema, self.preprocessor.columns.names, self.wording)

    def writers(self) -> dict[str, Writer]:
        book, columns = self.phrasebook(), self.preprocessor.columns
        return {"response": Writer(book, columns), "template": Writer(book, columns, as_template=True)}

    # Talking.

    def stages(self, beam: int = 1, fixed_shapes: bool = False) -> Stages:
        search = (
            beam_search(beam) if beam > 1 else shrinking_search if self.shrinks_batches and not fixed_shapes else None
        )
        return lambda stage, inputs: self.network(inputs, stage=stage, search=search)

    def turn_by(self, stages: Stages) -> Turn:
        """Returns `turn` as `answering` takes it."""
        return partial(self.turn, stages=stages)

    def reply(
        self, utterance: str, session: str = "", kb: Table | None = None, beam: int = 1, now: str = ""
    ) -> Prediction:
        """Answers one utterance. Pass the result's `session` to the next turn. `now` is a local ISO date and time."""
        index = self.index if kb is None else self.preprocessor.index(kb)
        traced = self._traced(
            f"reply {beam}",
            lambda index, said, session, now: answer(self.turn_by(self.stages(beam)), said, session, index, now),
            3,
            tables=1,
        )
        texts = (tf.constant([part.encode(errors="surrogatepass")]) for part in (utterance, session, now))
        outputs = {name: tensor.numpy()[0] for name, tensor in traced(index, *texts).items()}
        if outputs["error"]:
            return Prediction("", outputs["session"].decode(), outputs["error"].decode())
        return self.prediction(outputs)

    def replay(self, dialogues: Sequence[Dialogue], table: Table | None = None, beam: int = 1) -> Replay:
        """Predicts every turn of recorded dialogues from the text before it, in batches. No label is read."""
        turn = self._traced(
            f"replay {beam}",
            lambda index, said, past, reply, now: self.turn(
                said, past, index, self.stages(beam), reply, read_days(now)
            ),
            4,
        )

        def step(turns: Round) -> Tensors:
            days = tf.constant([dialogue.today or "" for dialogue in turns.dialogues])
            return turn(turns.index, turns.utterance, turns.session, turns.reply, days)

        index = self.index
        if table is not None and table != self.table:
            index = self.preprocessor.index(table)
        predictions: list[list[Prediction]] = [[] for _ in dialogues]
        references: list[list[str]] = [[] for _ in dialogues]
        for turns, outputs in self.preprocessor.walk(dialogues, index, step, batch_size=128):
            for row, number in enumerate(turns.numbers):
                predictions[number].append(self.prediction({name: array[row] for name, array in outputs.items()}))
                if "reference" in outputs:
                    references[number].append(outputs["reference"][row].decode())
        return Replay(predictions, references if any(references) else None)

    def _traced(self, name: str, function: Callable[..., Tensors], texts: int, tables: int | None = None) -> Tiered:
        if name not in self._held.functions:
            specs = [index_spec(self.preprocessor.columns, tables), *[TEXTS] * texts]
            self._held.functions[name] = Tiered(function, specs, _EAGER_TURNS)
        return self._held.functions[name]

    # Saving.

    def copy(self) -> "Assistant":
        """Returns the model as loading would: with no optimizer, and not bound to this one's strategy or precision."""
        copy = self.from_config(self.get_config())
        copy.set_weights(self.get_weights())
        copy._held.table, copy._held.index = self._held.table, self._held.index
        copy.preprocessor.formats = self.preprocessor.formats
        return copy

    def get_config(self) -> dict[str, Any]:
        # As JSON text, since Keras would take a user's column called `class_name` for an object to import.
        parts = {
            "settings": self.settings.model_dump(),
            "schema": self.schema.model_dump(),
            "vocabulary": self._held.vocabulary,
            "wording": self.wording,
        }
        return {"name": self.name, "format_version": FORMAT_VERSION, "parts": json.dumps(parts)}

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> "Assistant":
        parts = migrated(json.loads(config["parts"]), config["format_version"])
        settings, schema = cls.settings_class(**parts["settings"]), Schema(**parts["schema"])
        model = cls(settings, schema, parts["vocabulary"], name=config["name"])
        model.wording = parts["wording"]
        return model

    def save_assets(self, folder: str) -> None:
        (Path(folder) / "table.json").write_text(json.dumps([self.table.columns, *self.table.rows]))

    def load_assets(self, folder: str) -> None:
        columns, *rows = map(tuple, json.loads((Path(folder) / "table.json").read_text()))
        self._held.table, self._held.index, self._held.preprocessor = Table(columns, tuple(rows)), None, None
