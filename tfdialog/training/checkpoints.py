"""All that an interrupted run needs to go on, in one file that is replaced after each epoch."""

import filecmp
import io
import json
import math
import zipfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import keras
import numpy as np

from tfdialog.data.errors import InputError
from tfdialog.models.migration import FORMAT_VERSION, require_known
from tfdialog.training import run


class Checkpoints(keras.callbacks.Callback):
    """Keeps the weights of the epoch with the best `dev_selection`, or of the last if there is no such score.

    Args:
        folder: The run.
        fingerprints: The data and the recipe, by format version. A checkpoint made with others is refused.
        chief: Whether this worker reads and writes the file.
    """

    def __init__(self, folder: Path, fingerprints: Sequence[str], chief: bool) -> None:
        super().__init__()
        self.folder, self.fingerprints, self.chief = folder, fingerprints, chief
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
        version = progress["format_version"]
        require_known(version, str(self.file))
        same_data = progress["fingerprint"] == self.fingerprints[version - 1]
        if version < FORMAT_VERSION and not (same_data and self._has_examples_of(version)):
            raise InputError(
                f"{self.folder} is an unfinished run of an earlier tfdialog, which made other examples or was given "
                "other data or settings. It is kept: finish it with that version, or choose another --out."
            )
        if not same_data:
            raise InputError(
                f"{self.folder} is an unfinished run with other data or settings. Repeat its command to finish it, "
                "delete it, or choose another --out."
            )

    def _has_examples_of(self, version: int) -> bool:
        """Each version writes its TFRecords to a folder of its own. Only the chief has the earlier ones."""
        old, new = (sorted((self.file.parent / records_folder(each)).glob("*")) for each in (version, FORMAT_VERSION))
        return not self.chief or (len(old) == len(new) and all(map(partial(filecmp.cmp, shallow=False), old, new)))

    def on_epoch_end(self, epoch: int, logs: dict[str, Any]) -> None:
        if logs.get("dev_selection", math.inf) >= self.best.get("dev_selection", -math.inf):
            self.best = {name: float(value) for name, value in logs.items()} | {"epoch": epoch + 1}
            self.best_weights = self.model.get_weights()
        if not self.chief:
            return
        arrays = {f"state{number}": variable.numpy() for number, variable in enumerate(_state(self.model))}
        arrays |= {f"best{number}": weights for number, weights in enumerate(self.best_weights)}
        identity = {"format_version": FORMAT_VERSION, "fingerprint": self.fingerprints[-1]}
        arrays["progress"] = np.array(json.dumps(identity | {"epochs": epoch + 1, "best": self.best}))
        with run.replacing(self.file, self.file.parent) as draft:
            np.savez(draft, **arrays)


def records_folder(version: int = FORMAT_VERSION) -> str:
    return "records" if version == 1 else f"records-{version}"


def _state(model: keras.Model) -> list[keras.Variable]:
    """The network's variables include its random seeds, so dropout goes on as it would have."""
    return [*model.network.variables, *model.optimizer.variables]
