"""Named distribution strategies."""

import tensorflow as tf

from tfdialog.data.errors import InputError
from tfdialog.models.garden import garden_module

NAMES = ("off", "one_device", "mirrored", "multi_worker_mirrored")


def make_strategy(name: str | None) -> tf.distribute.Strategy:
    """Returns tf-models-official's strategy of that name. With none, TensorFlow uses one GPU if there is one."""
    if name is None:
        return tf.distribute.get_strategy()
    if name not in NAMES:
        raise InputError(f"--strategy {name}: no such strategy. Choose one of: {', '.join(NAMES)}.")
    gpus = len(tf.config.list_physical_devices("GPU"))
    strategy = garden_module("common.distribute_utils", "--strategy").get_distribution_strategy(
        name, num_gpus=gpus if "mirrored" in name else min(gpus, 1)
    )
    return strategy or tf.distribute.get_strategy()


def is_chief(strategy: tf.distribute.Strategy) -> bool:
    return bool(strategy.extended.should_checkpoint)
