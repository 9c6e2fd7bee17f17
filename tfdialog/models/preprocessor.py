"""What the models' preprocessors share: a table, a vocabulary, and the walk through recorded dialogues."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypedDict

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import MAX_UTTERANCE_BYTES, Dialogue
from tfdialog.data.errors import InputError
from tfdialog.data.table import Table
from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.format import Format
from tfdialog.data.types.reading import read_columns
from tfdialog.models.network import UNKNOWN_WORD
from tfdialog.tables.columns import Columns
from tfdialog.tables.grid import lay_out, read_grid
from tfdialog.tables.index import Index, index_spec
from tfdialog.tables.indexing import build_index
from tfdialog.tables.mentions import LIVE_SPAN
from tfdialog.tables.phrases import Kind
from tfdialog.tables.recorded import Recorded, Template
from tfdialog.text import tokens as text
from tfdialog.text.lookup import Lookup, fingerprint
from tfdialog.text.sequences import covered
from tfdialog.text.vocabulary import Piece, ReplyVocabulary, Spelling

# Work on a batch grows with its conversations times its table's rows; this bounds that product.
ROWS_AT_ONCE = 2_000_000
OWN_ROWS_AT_ONCE = 20_000
VOCABULARY_DIALOGUES = 2500


TEXTS = tf.TensorSpec([None], tf.string)

Tensors = dict[str, tf.Tensor]
Arrays = dict[str, np.ndarray]


@dataclass
class Round:
    """The turns at one depth of several dialogues."""

    numbers: list[int]  # the dialogues' places in the input
    dialogues: list[Dialogue]
    depth: int
    utterance: tf.Tensor
    reply: tf.Tensor
    session: tf.Tensor
    index: Index


class Vocabulary(TypedDict):
    """What SBCN or IR-Net learns from its data before training."""

    columns: list[str]
    formats: dict[str, dict[str, Any]]  # each column's `Format` in the training tables
    words: list[str]  # the input words; ids 0 and 1 are padding and the unknown word
    spelling: Spelling  # the reply words


class TableReader:
    """Indexes tables for a model, and takes recorded dialogues through it.

    Attributes:
        formats: How a conversation's own rows are read: as the shared table's columns are, or else as in training.
    """

    def __init__(self, columns: Columns, formats: dict[str, Format]) -> None:
        self.columns = columns
        self.formats = self.trained_formats = formats

    def read_table(self, table: Table) -> dict[str, TypedColumn]:
        """Reads a table by the model's types and its own formats."""
        typed = read_columns(table, self.columns.schema)
        if table.rows and not typed:
            raise InputError(
                f"The table has the columns {', '.join(table.columns)}, but the model knows only "
                f"{', '.join(self.columns.headers)}. Rename the columns, or train a model on this table."
            )
        return typed

    def index(self, table: Table) -> Index:
        return self.index_of(self.read_table(table))

    def index_of(self, typed: Mapping[str, TypedColumn]) -> Index:
        return build_index(lay_out(typed, self.columns), self.columns)

    def index_own(self, tables: Sequence[Table]) -> Index:
        """Indexes conversations' own rows, as an export does a request's."""
        return build_index(read_grid(*_stacked(tables, self.columns.stored), self.formats, self.columns), self.columns)

    def traced(self, function: Callable[..., Tensors], *specs: tf.TensorSpec) -> Callable[..., Tensors]:
        """Traces a function of an index and other tensors once, for any table and batch."""
        return tf.function(function, input_signature=[index_spec(self.columns), *specs], autograph=False)

    def walk(
        self, dialogues: Sequence[Dialogue], shared: Index, step: Callable[[Round], Tensors], batch_size: int = 256
    ) -> Iterator[tuple[Round, Arrays]]:
        """Takes dialogues through `step` turn by turn, in batches, passing on each `session` that it returns."""
        for numbers in _batches(checked_texts(dialogues), int(shared.cells.shape[1]), batch_size):
            own = [kb for number in numbers if (kb := dialogues[number].kb) is not None]
            index = self.index_own(own) if own else shared
            sessions = np.full(len(numbers), b"", object)
            for depth in range(len(dialogues[numbers[0]].turns)):
                # Longer dialogues come first, so those that go on keep their places, and their tables.
                going = [number for number in numbers if depth < len(dialogues[number].turns)]
                members = [dialogues[number] for number in going]
                if len(going) < index.cells.shape[0]:
                    index = index.first(len(going))
                utterance, reply = _texts(members, depth)
                turns = Round(
                    going, members, depth, utterance, reply, tf.constant(sessions[: len(going)], tf.string), index
                )
                outputs = {name: tensor.numpy() for name, tensor in step(turns).items()}
                sessions = outputs["session"]
                yield turns, outputs


class Preprocessor(TableReader):
    """Turns text into the tensors of a network that has its own vocabulary, and back."""

    def __init__(self, columns: Columns, vocabulary: Vocabulary) -> None:
        super().__init__(columns, {name: Format(**saved) for name, saved in vocabulary["formats"].items()})
        self.input_size = len(vocabulary["words"]) + 2
        self.vocabulary = ReplyVocabulary(vocabulary["spelling"], columns.schema.language)
        self._words = Lookup.of(vocabulary["words"])

    def word_ids(self, words: tf.Tensor) -> tf.Tensor:
        return self._words.find(fingerprint(words)) + UNKNOWN_WORD


def checked_texts(dialogues: Sequence[Dialogue]) -> Sequence[Dialogue]:
    for dialogue in dialogues:
        for number, turn in enumerate(dialogue.turns, 1):
            if max(len(line.encode()) for line in (turn.user, turn.system)) > MAX_UTTERANCE_BYTES:
                raise InputError(
                    f"Dialogue {dialogue.id!r}, turn {number}: a text is over 4 KiB. Shorten or remove it."
                )
    return dialogues


def saved_formats(typed: Mapping[str, TypedColumn]) -> dict[str, dict[str, Any]]:
    return {name: column.format.model_dump(mode="json", exclude_defaults=True) for name, column in typed.items()}


def empty_spelling(tags: int) -> Spelling:
    return Spelling(words=[], forms=[], capitals=False, space_before=[True] * tags, space_after=[True] * tags)


def template_words(template: Template, recorded: Recorded, tags: tf.Tensor) -> Tensors:
    """Returns what vocabularies are learned from: a reply's pieces, and the words inside its values."""
    length = tf.reduce_max(tf.where(recorded.mentions.kind == Kind.WHOLE, recorded.mentions.length, 0), -1)
    return {
        "words_reply": template.tokens.words,
        "words_surface": template.tokens.surface,
        "words_spaced": template.tokens.spaced,
        "words_tags": tags,
        "words_values": tf.where(covered(length, LIVE_SPAN), recorded.tokens.words, ""),
    }


def reply_pieces(outputs: Arrays) -> Iterator[list[Piece]]:
    """Reads the recorded replies, with tags for their values, out of `template_words`."""
    parts = (outputs[f"words_{name}"].tolist() for name in ("reply", "surface", "spaced", "tags"))
    for row in zip(*parts, strict=True):
        yield [Piece(word.decode(), form.decode(), *rest) for word, form, *rest in zip(*row, strict=True) if word]


def decoded(array: np.ndarray) -> list[str]:
    return [item.decode() for item in array.ravel().tolist() if item]


def _batches(dialogues: Sequence[Dialogue], shared_rows: int, batch_size: int) -> Iterator[list[int]]:
    """Groups dialogues of one kind of table, longest first."""
    numbers = [number for number, dialogue in enumerate(dialogues) if dialogue.turns]
    numbers.sort(key=lambda number: -len(dialogues[number].turns))
    for own in (False, True):
        batch: list[int] = []
        height = 0
        for number in numbers:
            kb = dialogues[number].kb
            if own != (kb is not None):
                continue
            rows = shared_rows if kb is None else len(kb.rows)
            height = max(height, rows)
            if batch and (
                len(batch) == batch_size or height * len(batch) > (OWN_ROWS_AT_ONCE if own else ROWS_AT_ONCE)
            ):
                yield batch
                batch, height = [], rows
            batch.append(number)
        if batch:
            yield batch


def _stacked(tables: Sequence[Table], names: Sequence[str]) -> tuple[tf.Tensor, tf.Tensor]:
    cells = np.full((len(tables), max(len(table.rows) for table in tables) + 1, len(names)), "", object)
    for block, table in zip(cells, tables, strict=True):
        for place, name in enumerate(names):
            block[1 : len(table.rows) + 1, place] = table.column(name)
    return tf.constant(cells, tf.string), tf.constant([[table.find(name) or "" for name in names] for table in tables])


def _texts(dialogues: Sequence[Dialogue], depth: int) -> list[tf.Tensor]:
    pairs = [(dialogue.turns[depth].user, dialogue.turns[depth].system) for dialogue in dialogues]
    return [text.clean(tf.constant(side, tf.string)) for side in zip(*pairs, strict=True)]
