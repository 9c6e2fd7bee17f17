"""What `model.fit` needs of a model: its data sets, its loss, and mends for Keras under tf.distribute."""

import tempfile
import weakref
from collections.abc import Iterable, Sequence
from pathlib import Path
from shutil import rmtree
from typing import Any, ClassVar

import keras
import tensorflow as tf

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.errors import InputError
from tfdialog.models.network import Network
from tfdialog.models.preprocessor import Arrays, Tensors
from tfdialog.models.records import Records
from tfdialog.models.sums import sums_in_order


class Trainable(keras.Model):
    """A `keras.Model` whose network brings its own losses, and learns from dialogues."""

    learning_rate: ClassVar[float] = 2e-3  # of the optimizer that `compile` makes
    settings: Any
    network: Network

    def adopt(self, network: Network) -> None:
        """Ends a subclass's `__init__`."""
        self.network = network
        self.loss_means = [keras.metrics.Mean(name=f"{name}_loss", dtype="float32") for name in network.loss_weights]
        self.built = True

    def examples(self, dialogues: Sequence[Dialogue]) -> Iterable[Arrays]:
        """Yields batches of training features."""
        raise NotImplementedError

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
            optimizer = keras.optimizers.Adam(self.learning_rate, weight_decay=self.settings.weight_decay or None)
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
        with sums_in_order():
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
