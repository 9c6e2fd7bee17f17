"""All that an interrupted run needs to go on, in one file that is replaced after each epoch."""

import io
import json
import math
import zipfile
from pathlib import Path
from typing import Any

import keras
import numpy as np

from tfdialog.data.errors import InputError
from tfdialog.models.assistant import FORMAT_VERSION
from tfdialog.training import run


class Checkpoints(keras.callbacks.Callback):
    """Keeps the weights of the epoch with the best `dev_selection`, or of the last if there is no such score.

    Args:
        folder: The run.
        fingerprint: Stands for the data and the recipe; a checkpoint made with others is refused.
        chief: Whether this worker reads and writes the file.
    """

    def __init__(self, folder: Path, fingerprint: str, chief: bool) -> None:
        super().__init__()
        self.folder, self.fingerprint, self.chief = folder, fingerprint, chief
        self.file = folder / run.WORK / "checkpoint.npz"
        self.best_weights: list[np.ndarray] = []
        self.best: dict[str, float] = {}

    def read(self) -> bytes:
        return self.file.read_bytes() if self.chief and self.file.exists() else b""

    def restore(self, model: keras.Model, checkpoint: bytes) -> int:
        """Takes what the chief's `read` returned, and returns the number of epochs already done."""
        if not checkpoint:
            return 0
        try:
            with np.load(io.BytesIO(checkpoint)) as saved:
                progress = json.loads(str(saved["progress"]))
                self._require_ours(progress)
                for number, variable in enumerate(_state(model)):
                    variable.assign(saved[f"state{number}"])
                self.best_weights = [saved[f"best{number}"] for number in range(len(model.weights))]
        except InputError:
            raise
        except (zipfile.BadZipFile, KeyError, ValueError) as error:
            raise InputError(
                f"{self.file} is damaged, or does not fit this model. Delete it to start again."
            ) from error
        self.best = progress["best"]
        return progress["epochs"]

    def _require_ours(self, progress: dict[str, Any]) -> None:
        if progress["format_version"] > FORMAT_VERSION:
            raise InputError(
                f"{self.file} has format version {progress['format_version']}, and this tfdialog reads up to "
                f"{FORMAT_VERSION}. Upgrade tfdialog."
            )
        if progress["fingerprint"] != self.fingerprint:
            raise InputError(
                f"{self.folder} is an unfinished run with other data or settings. Repeat its command to finish it, "
                "delete it, or choose another --out."
            )

    def on_epoch_end(self, epoch: int, logs: dict[str, Any]) -> None:
        if logs.get("dev_selection", math.inf) >= self.best.get("dev_selection", -math.inf):
            self.best = {name: float(value) for name, value in logs.items()} | {"epoch": epoch + 1}
            self.best_weights = self.model.get_weights()
        if not self.chief:
            return
        arrays = {f"state{number}": variable.numpy() for number, variable in enumerate(_state(self.model))}
        arrays |= {f"best{number}": weights for number, weights in enumerate(self.best_weights)}
        identity = {"format_version": FORMAT_VERSION, "fingerprint": self.fingerprint}
        arrays["progress"] = np.array(json.dumps(identity | {"epochs": epoch + 1, "best": self.best}))
        with run.replacing(self.file, self.file.parent) as partial:
            np.savez(partial, **arrays)


def _state(model: keras.Model) -> list[keras.Variable]:
    """The network's variables include its random seeds, so dropout goes on as it would have."""
    return [*model.network.variables, *model.optimizer.variables]
