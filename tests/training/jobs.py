"""What the tests run in processes of their own: python jobs.py JOB RESULT"""

import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path

import keras
import numpy as np
import tensorflow as tf

from tfdialog import SBCN, DevScores, Finder, train
from tfdialog.training.strategies import SharedLossScale, make_strategy


class Probe(keras.callbacks.Callback):
    """Notes what this process saw, and interrupts training as an epoch begins."""

    def __init__(self, interrupt_at=None):
        super().__init__()
        self.interrupt_at = interrupt_at
        self.seen = {"starts": [], "losses": [], "epochs": [], "ends": []}

    def on_train_begin(self, logs):
        self.seen["starts"].append(self.model.get_weights())

    def on_epoch_begin(self, epoch, logs):
        if epoch == self.interrupt_at:
            raise KeyboardInterrupt

    def on_train_batch_end(self, batch, logs):
        if not self.seen["losses"]:
            # Adam's first step hides the gradient's scale; its momentum is a tenth of the gradient.
            momentums = [variable for variable in self.model.optimizer.variables if variable.name.endswith("momentum")]
            self.seen["gradients"] = [10 * variable.numpy() for variable in momentums]
        self.seen["losses"].append(logs["loss"])

    def on_epoch_end(self, epoch, logs):
        self.seen["epochs"].append(logs | {"number": epoch + 1})
        self.seen["ends"].append(self.model.get_weights())


def killed(corpus, recipe, out):
    class Kill(keras.callbacks.Callback):
        def on_train_batch_end(self, batch, logs):
            if self.model.optimizer.iterations == 2 * self.params["steps"] + 5:
                os.kill(os.getpid(), signal.SIGKILL)

    train(corpus, out, recipe, callbacks=[Kill()])


def mirrored(corpus, recipes):
    """Fits as a user would under their own scope, beginning with a batch whose second half is padding."""
    cpu = tf.config.list_physical_devices("CPU")[0]
    tf.config.set_logical_device_configuration(cpu, [tf.config.LogicalDeviceConfiguration()] * 2)
    strategy = tf.distribute.MirroredStrategy(["CPU:0", "CPU:1"])
    results = {"overflow": _overflow_on_one_replica(strategy)}
    for recipe in recipes:
        keras.utils.set_random_seed(0)
        probe = Probe()
        with strategy.scope():
            model = {"sbcn": SBCN, "finder": Finder}[recipe.model].from_corpus(
                corpus, **getattr(recipe, recipe.model).model_dump()
            )
            model.compile(keras.optimizers.Adam(recipe.learning_rate))
            short = model.dataset(corpus.train[:1], 6)
            batches = short.concatenate(model.dataset(corpus.train, 6).repeat(6))
            model.fit(batches, verbose=0, callbacks=[DevScores(corpus), probe])
        copies = [strategy.experimental_local_results(weight.value) for weight in model.weights]
        results[recipe.model] = probe.seen | {
            "batch": next(short.as_numpy_iterator()),
            "replicas": [[pair[replica].numpy() for pair in copies] for replica in range(2)],
        }
    return results


def _overflow_on_one_replica(strategy):
    with strategy.scope():
        weight, optimizer = keras.Variable(1.0), SharedLossScale(keras.optimizers.SGD(0.125), initial_scale=8.0)
        optimizer.build([weight])

    @tf.function
    def step(gradients):
        replica = tf.distribute.get_replica_context
        strategy.run(lambda: optimizer.apply([gradients[replica().replica_id_in_sync_group]], [weight]))

    after = []
    for gradients in ([8.0, np.inf], [4.0, 8.0]):
        step(tf.constant(gradients))
        after.append((float(weight.numpy()), float(optimizer.dynamic_scale.numpy())))
    return after


def worker(corpus, recipes, folder):
    """Trains into a folder that the other worker does not share. The first recipe is interrupted and goes on."""
    strategy = make_strategy("multi_worker_mirrored")
    results = {}
    for recipe in recipes:
        out = folder / str(strategy.cluster_resolver.task_id) / recipe.model
        probe = Probe(interrupt_at=None if results else 2)
        if not results:
            with suppress(KeyboardInterrupt):
                train(corpus, out, recipe, strategy, [probe])
            probe.interrupt_at = None
        model = train(corpus, out, recipe, strategy, [probe]).model
        epoch = model.records(corpus.train).dataset(recipe.batch_size, recipe.seed, range(1))
        parts = map(strategy.experimental_local_results, strategy.experimental_distribute_dataset(epoch))
        results[recipe.model] = probe.seen | {
            "whole": list(epoch.as_numpy_iterator()),
            "own": [{name: tensor.numpy() for name, tensor in own.items()} for (own,) in parts],
        }
    return results


if __name__ == "__main__":
    name, arguments = pickle.loads(Path(sys.argv[1]).read_bytes())
    Path(sys.argv[2]).write_bytes(pickle.dumps(globals()[name](*arguments)))
