"""Named distribution strategies, and keeping their replicas in step."""

from collections.abc import Sequence

import keras
import numpy as np
import tensorflow as tf

from tfdialog.data.errors import InputError
from tfdialog.decoding.beam import garden_module

NAMES = ("off", "one_device", "mirrored", "multi_worker_mirrored")
_TF_CONFIG = '{"cluster": {"worker": ["HOST:PORT", "HOST:PORT"]}, "task": {"type": "worker", "index": 0}}'


def make_strategy(name: str | None) -> tf.distribute.Strategy:
    """Returns tf-models-official's strategy of that name. With none, TensorFlow uses one GPU if there is one."""
    if name is None or name == "off":
        return tf.distribute.get_strategy()
    if name not in NAMES:
        raise InputError(f"--strategy {name}: no such strategy. Choose one of: {', '.join(NAMES)}.")
    garden = garden_module("common.distribute_utils", "--strategy")
    gpus = len(tf.config.list_physical_devices("GPU"))
    if name != "multi_worker_mirrored":
        return garden.get_distribution_strategy(name, num_gpus=gpus if name == "mirrored" else min(gpus, 1))
    try:
        # With no cluster, each worker would quietly train a model of its own.
        if not tf.distribute.cluster_resolver.TFConfigClusterResolver().cluster_spec():
            raise ValueError("it names no workers")
        return garden.get_distribution_strategy(name)
    except (ValueError, TypeError, LookupError, tf.errors.OpError) as error:
        raise InputError(
            f"The variable TF_CONFIG cannot be used ({str(error).splitlines()[0]}). Set it for each worker, with its "
            f"own index, as in: {_TF_CONFIG}"
        ) from error


def is_chief(strategy: tf.distribute.Strategy) -> bool:
    return not _has_workers(strategy) or bool(strategy.extended.should_checkpoint)


def from_chief(strategy: tf.distribute.Strategy, data: bytes) -> bytes:
    """Returns the chief's `data` to every worker. All of them must call it."""
    if not _has_workers(strategy):
        return data
    # Under this strategy, a new variable takes the chief's initial value.
    with strategy.scope():
        size = int(tf.Variable(len(data), dtype=tf.int64).numpy())
        words = np.frombuffer(data[:size].ljust(size + 8 - size % 8), np.int64)
        return tf.Variable(words).numpy().tobytes()[:size]


def _has_workers(strategy: tf.distribute.Strategy) -> bool:
    return isinstance(strategy, tf.distribute.MultiWorkerMirroredStrategy)


class SharedLossScale(keras.optimizers.LossScaleOptimizer):
    """Skips a float16 step on every replica if it overflowed on any.

    Keras 3's checks the gradients before they are summed, and so lets another replica's overflow into the weights.
    """

    def check_finite(self, grads: Sequence[tf.Tensor | None]) -> tf.Tensor:
        overflowed = 1 - tf.cast(super().check_finite(grads), tf.float32)
        return tf.distribute.get_replica_context().all_reduce("SUM", overflowed) == 0
