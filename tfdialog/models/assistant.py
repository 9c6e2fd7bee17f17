"""The `keras.Model` that joins a preprocessor and a network into a turn."""

import json
import tempfile
import weakref
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from shutil import rmtree
from typing import Any, ClassVar, NamedTuple

import keras
import tensorflow as tf

from tfdialog.data.dialogue import MAX_UTTERANCE_BYTES, Dialogue
from tfdialog.data.errors import InputError
from tfdialog.data.prediction import Prediction
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.decoding.beam import beam_search
from tfdialog.decoding.shrinking import shrinking_search
from tfdialog.models.network import Network
from tfdialog.models.preprocessor import TEXTS, Arrays, Preprocessor, Round, Tensors
from tfdialog.models.records import Records
from tfdialog.tables.index import Index, build_index
from tfdialog.text import requests
from tfdialog.text import tokens as text
from tfdialog.text.sessions import session_error

FORMAT_VERSION = 1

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
    functions: dict[str, Any] = field(default_factory=dict)


class Assistant(keras.Model):
    """What `SBCN` and `IRNet` have in common. Make one with either's `from_corpus`.

    Args:
        settings: The network's settings.
        schema: The table's schema, with every key filled.
        vocabulary: What `from_corpus` learned from the dialogues.
    """

    default_learning_rate: ClassVar[float] = 2e-3
    settings_class: ClassVar[Any]
    compiled_length: ClassVar[int]  # what an export with XLA pads its inputs to
    shrinks_batches: ClassVar[bool]  # whether a decoding step costs enough for `shrinking_search` to pay
    preprocessor: Preprocessor
    network: Network

    def __init__(self, settings: Any, schema: Schema, vocabulary: Any, **kwargs: Any) -> None:
        super().__init__(autocast=False, **kwargs)
        self.settings, self.schema = settings, schema
        self._held = _Untracked(vocabulary)

    def finish(self, preprocessor: Preprocessor, network: Network) -> None:
        """Ends a subclass's `__init__`."""
        self.preprocessor, self.network = preprocessor, network
        self.loss_means = [keras.metrics.Mean(name=f"{name}_loss", dtype="float32") for name in network.loss_weights]
        self.built = True

    # What each model defines.

    def examples(self, dialogues: Sequence[Dialogue]) -> Iterable[Arrays]:
        """Yields batches of training features."""
        raise NotImplementedError

    def turn(
        self, utterance: tf.Tensor, session: tf.Tensor, index: Index, stages: Stages, recorded: tf.Tensor | None = None
    ) -> Tensors:
        """Answers clean utterances in sound sessions. A `recorded` reply is remembered in place of the model's."""
        raise NotImplementedError

    def prediction(self, outputs: dict[str, Any]) -> Prediction:
        """Reads one conversation's entries of what `turn` returned."""
        raise NotImplementedError

    # The table.

    @property
    def table(self) -> Table:
        """The table that the model answers from. Assign another at any time; it needs no training."""
        return self._held.table

    @table.setter
    def table(self, table: Table) -> None:
        self._held.index = self.preprocessor.index(table)
        self._held.table = table

    @property
    def index(self) -> Index:
        if self._held.index is None:
            self._held.index = self.preprocessor.index(self.table)
        return self._held.index

    # Training.

    def records(self, dialogues: Sequence[Dialogue], folder: str | Path | None = None) -> Records:
        """Writes dialogues as TFRecords, by default to a temporary folder that lasts as long as the model."""
        if folder is None:
            folder = tempfile.mkdtemp(prefix="tfdialog-")
            weakref.finalize(self, rmtree, folder, ignore_errors=True)
        records = Records(self.examples(dialogues), Path(folder))
        if not len(records):
            raise InputError(f"There are no turns that {type(self).__name__} can learn from. Give it more dialogues.")
        return records

    def dataset(self, dialogues: Sequence[Dialogue], batch_size: int = 32, seed: int = 0) -> tf.data.Dataset:
        """Returns what `fit` and `evaluate` take."""
        return self.records(dialogues).dataset(batch_size, seed)

    def compile(self, optimizer: Any = None, **kwargs: Any) -> None:
        """As Keras's, but the model brings its own loss, and the optimizer is Adam unless given."""
        # TensorFlow's XLA cannot differentiate `keras.ops.scan`, and would compile once per batch shape.
        kwargs.setdefault("jit_compile", False)
        if optimizer is None:
            optimizer = keras.optimizers.Adam(
                self.default_learning_rate, weight_decay=self.settings.weight_decay or None
            )
        super().compile(optimizer, **kwargs)

    def compile_from_config(self, config: dict[str, Any]) -> None:
        self.compile(**keras.saving.deserialize_keras_object(config))
        self.optimizer.build(self.trainable_variables)

    def fit(self, *args: Any, shuffle: bool = False, **kwargs: Any) -> keras.callbacks.History:
        """As Keras's, which would warn that it cannot shuffle a dataset; `dataset` shuffles itself."""
        if self._has_workers():
            # Each worker has made its own pretrained vectors, and a new variable takes the chief's value.
            with self.distribute_strategy.scope():
                self.set_weights([tf.Variable(weights).numpy() for weights in self.get_weights()])
        return super().fit(*args, shuffle=shuffle, **kwargs)

    def call(self, features: Tensors, training: bool = False) -> Tensors:
        """Returns each example's losses."""
        return self.network(features, training=training)

    def compute_loss(
        self, x: Tensors, y: Any = None, y_pred: Any = None, sample_weight: Any = None, training: bool = True
    ) -> tf.Tensor:
        """Weighs the losses. Batches are always full, so replicas' shares add up to a single device's loss."""
        weight = tf.cast(x["turn_weight"], tf.float32)
        total = 0.0
        for mean, (name, factor) in zip(self.loss_means, self.network.loss_weights.items(), strict=True):
            mean.update_state(y_pred[name], sample_weight=weight)
            total += factor * tf.reduce_mean(y_pred[name] * weight)
        return total / tf.distribute.get_strategy().num_replicas_in_sync

    def compute_metrics(self, *args: Any, **kwargs: Any) -> Tensors:
        logs = super().compute_metrics(*args, **kwargs)
        # Keras 3 reduces each worker's logs along axis 0, which a scalar lacks.
        return {name: tf.reshape(value, [1]) for name, value in logs.items()} if self._has_workers() else logs

    def _maybe_symbolic_build(self, iterator: Any = None, data_batch: Any = None) -> None:
        """Stands in for Keras 3's, which fails on a dictionary of features under MultiWorkerMirroredStrategy."""
        if self.optimizer is not None and not self.optimizer.built:
            with self.distribute_strategy.scope():
                self.optimizer.build(self.trainable_variables)

    def _has_workers(self) -> bool:
        strategy = self.distribute_strategy
        several = isinstance(strategy, tf.distribute.MultiWorkerMirroredStrategy)
        return several and strategy.num_replicas_in_sync > len(strategy.extended.worker_devices)

    # Talking.

    def stages(self, beam: int = 1, fixed_shapes: bool = False) -> Stages:
        search = (
            beam_search(beam) if beam > 1 else shrinking_search if self.shrinks_batches and not fixed_shapes else None
        )
        return lambda stage, inputs: self.network(inputs, stage=stage, search=search)

    def answer(
        self, utterance: tf.Tensor, session: tf.Tensor, index: Index, stages: Stages, error: tf.Tensor | str = ""
    ) -> Tensors:
        """Runs `turn` on whatever a client sent. A bad entry gets an error, and its session back if that was sound."""
        broken = session_error(session)
        session = tf.where(broken == "", session, "")
        error = requests.first_error(requests.text_error(utterance, "utterance", MAX_UTTERANCE_BYTES), broken, error)
        sound = error == ""
        said, past = (_not_empty(tf.where(sound, part, "")) for part in (utterance, session))
        outputs = self.turn(text.clean(said), past, index, stages)
        outputs = {name: tensor[: tf.size(utterance)] for name, tensor in outputs.items()}
        return outputs | {
            "response": tf.where(sound, outputs["response"], ""),
            "session": tf.where(sound, outputs["session"], session),
            "state": tf.where(sound, outputs["state"], "{}"),
            "error": error,
        }

    def answer_with_kb(self, utterance: tf.Tensor, session: tf.Tensor, kb: tf.Tensor, stages: Stages) -> Tensors:
        """Like `answer`, from each conversation's own tab-separated rows."""
        cells, error = requests.read_kb(_not_empty(kb), self.preprocessor.columns)
        return self.answer(utterance, session, build_index(cells, self.preprocessor.columns), stages, error)

    def reply(self, utterance: str, session: str = "", kb: Table | None = None, beam: int = 1) -> Prediction:
        """Answers one utterance. Pass the result's `session` to the next turn."""
        index = self.index if kb is None else self.preprocessor.index(kb)
        answer = self._traced(
            f"reply {beam}",
            lambda index, utterance, session: self.answer(utterance, session, index, self.stages(beam)),
            2,
        )
        texts = (tf.constant([part.encode(errors="surrogatepass")]) for part in (utterance, session))
        outputs = {name: tensor.numpy()[0] for name, tensor in answer(index, *texts).items()}
        if outputs["error"]:
            return Prediction("", outputs["session"].decode(), outputs["error"].decode())
        return self.prediction(outputs)

    def replay(self, dialogues: Sequence[Dialogue], table: Table | None = None, beam: int = 1) -> Replay:
        """Predicts every turn of recorded dialogues from the text before it, in batches. No label is read."""
        turn = self._traced(
            f"replay {beam}",
            lambda index, utterance, session, reply: self.turn(utterance, session, index, self.stages(beam), reply),
            3,
        )

        def step(turns: Round) -> Tensors:
            return turn(turns.index, turns.utterance, turns.session, turns.reply)

        index = self.index if table is None or table == self.table else self.preprocessor.index(table)
        predictions: list[list[Prediction]] = [[] for _ in dialogues]
        references: list[list[str]] = [[] for _ in dialogues]
        for turns, outputs in self.preprocessor.walk(dialogues, index, step, batch_size=128):
            for row, number in enumerate(turns.numbers):
                predictions[number].append(self.prediction({name: array[row] for name, array in outputs.items()}))
                if "reference" in outputs:
                    references[number].append(outputs["reference"][row].decode())
        return Replay(predictions, references if any(references) else None)

    def _traced(self, name: str, function: Callable[..., Tensors], texts: int) -> Any:
        if name not in self._held.functions:
            self._held.functions[name] = self.preprocessor.traced(function, *[TEXTS] * texts)
        return self._held.functions[name]

    # Saving.

    def copy(self) -> "Assistant":
        """Returns the model as loading would: with no optimizer, and not bound to this one's strategy or precision."""
        copy = self.from_config(self.get_config())
        copy.set_weights(self.get_weights())
        copy._held.table, copy._held.index = self._held.table, self._held.index
        return copy

    def get_config(self) -> dict[str, Any]:
        # As JSON text, since Keras would take a user's column called `class_name` for an object to import.
        parts = {
            "settings": self.settings.model_dump(),
            "schema": self.schema.model_dump(),
            "vocabulary": self._held.vocabulary,
        }
        return {"name": self.name, "format_version": FORMAT_VERSION, "parts": json.dumps(parts)}

    @staticmethod
    def check_version(config: dict[str, Any]) -> None:
        if config["format_version"] > FORMAT_VERSION:
            raise InputError(
                f"The model has format version {config['format_version']}, and this tfdialog reads up to "
                f"{FORMAT_VERSION}. Upgrade tfdialog."
            )

    @classmethod
    def from_config(cls, config: dict[str, Any]) -> "Assistant":
        cls.check_version(config)
        parts = json.loads(config["parts"])
        return cls(
            cls.settings_class(**parts["settings"]), Schema(**parts["schema"]), parts["vocabulary"], name=config["name"]
        )

    def save_assets(self, folder: str) -> None:
        (Path(folder) / "table.json").write_text(json.dumps([self.table.columns, *self.table.rows]))

    def load_assets(self, folder: str) -> None:
        columns, *rows = map(tuple, json.loads((Path(folder) / "table.json").read_text()))
        self._held.table, self._held.index = Table(columns, tuple(rows)), None


def _not_empty(texts: tf.Tensor) -> tf.Tensor:
    """Gives an empty batch one blank entry, since a turn's reductions need one."""
    return tf.concat([texts, [""]], 0)[: tf.maximum(tf.size(texts), 1)]
