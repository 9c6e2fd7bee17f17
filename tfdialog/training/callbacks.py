"""What happens around each epoch of `tfdialog train`."""

import math
from pathlib import Path
from typing import Any

import keras
import numpy as np
import tensorflow as tf
from rich.console import Console
from rich.progress import Progress

from tfdialog.data.dialogue import Corpus
from tfdialog.data.errors import InputError
from tfdialog.evaluation.explanations import transcript
from tfdialog.evaluation.scores import score, selection

_SAMPLES = 3
_MOST_DEV_DIALOGUES = 500

Logs = dict[str, Any]


class DevScores(keras.callbacks.Callback):
    """Adds the dev split's scores to each epoch's logs as `dev_*`, and `dev_selection` to choose an epoch by.

    With a folder, it also writes the losses, the scores and sample dialogues there for TensorBoard.
    """

    def __init__(self, corpus: Corpus, logs: str | Path | None = None) -> None:
        super().__init__()
        self.corpus = corpus
        self.writer = tf.summary.create_noop_writer() if logs is None else tf.summary.create_file_writer(str(logs))

    def on_epoch_end(self, epoch: int, logs: Logs) -> None:
        dev = self.corpus.dev[:_MOST_DEV_DIALOGUES]
        with self.writer.as_default(epoch + 1):
            if dev:
                predictions, references = self.model.replay(dev)
                scores = score(
                    dev,
                    predictions,
                    table=self.corpus.table,
                    source=self.corpus.source,
                    split="dev",
                    references=references,
                    quick=True,
                )
                scores["selection"] = selection(scores)
                logs |= {f"dev_{name}": value for name, value in scores.items() if isinstance(value, float)}
                for number, pair in enumerate(zip(dev[:_SAMPLES], predictions, strict=False), 1):
                    tf.summary.text(f"dialogues/{number}", transcript(*pair))
                weights = predictions[0][0].weights
                if weights is not None and weights.facts:
                    from tfdialog.evaluation.heat_map import heat_map  # matplotlib is slow to import

                    tf.summary.image("reasoning", heat_map(weights)[None])
            for name, value in logs.items():
                tf.summary.scalar(name.replace("dev_", "dev/") if name.startswith("dev_") else f"train/{name}", value)
        self.writer.flush()


class Diverged(InputError):
    """The loss or a weight stopped being finite."""


class StopWhenNotFinite(keras.callbacks.Callback):
    """Raises `Diverged` before any other callback can take bad weights for good ones."""

    def on_train_batch_end(self, batch: int, logs: Logs) -> None:
        if not math.isfinite(logs["loss"]):
            raise Diverged

    def on_epoch_end(self, epoch: int, logs: Logs) -> None:
        if not all(np.isfinite(weights).all() for weights in self.model.get_weights()):
            raise Diverged


class ProgressBar(keras.callbacks.Callback):
    """Shows a bar on a terminal's stderr, and a line for each epoch anywhere."""

    def __init__(self, first_epoch: int) -> None:
        super().__init__()
        console = Console(stderr=True, highlight=False, soft_wrap=True)
        self.progress = Progress(console=console, transient=True, disable=not console.is_terminal, refresh_per_second=2)
        self.first_epoch = first_epoch

    def on_train_begin(self, logs: Logs) -> None:
        steps = self.params["steps"]
        self.task = self.progress.add_task(
            "Training", total=self.params["epochs"] * steps, completed=self.first_epoch * steps
        )

    def on_train_batch_end(self, batch: int, logs: Logs) -> None:
        self.progress.advance(self.task)

    def on_epoch_end(self, epoch: int, logs: Logs) -> None:
        shown = ("loss", "dev_joint_goal", "dev_request_f1", "dev_success_f1", "dev_micro_f1", "dev_bleu")
        figures = "  ".join(f"{name.replace('_', ' ')} {logs[name]:.3f}" for name in shown if name in logs)
        self.progress.console.print(f"epoch {epoch + 1}/{self.params['epochs']}  {figures}")
