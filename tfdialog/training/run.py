"""A run's folder. `model.keras` is written last, so a run that has it is finished."""

import os
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tfdialog.data.errors import InputError

MODEL = "model.keras"
WORK = "unfinished"


def require_unfinished(folder: Path) -> None:
    """Raises unless training may write to the folder: it is new, empty, or a run that was interrupted."""
    if (folder / MODEL).exists():
        raise InputError(f"{folder} holds a finished run. Choose another --out, or delete it first.")
    if folder.exists() and not (folder / WORK).is_dir() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists and is not a run. Choose a new or empty folder for --out.")


def model_file(run: str | Path) -> Path:
    """Returns the model of a finished run; a .keras file stands for itself."""
    run = Path(run)
    file = run if run.is_file() else run / MODEL
    if not file.is_file() and (run / WORK).is_dir():
        raise InputError(f"{run} is an unfinished run. Repeat its `tfdialog train` command to finish it.")
    if not zipfile.is_zipfile(file):
        raise InputError(
            f"{run} is not a run, or its {MODEL} is damaged. Make one with `tfdialog train DATA --out RUN`."
        )
    return file


@contextmanager
def replacing(file: Path, scratch: Path) -> Iterator[Path]:
    """Yields a path in `scratch` to write to, and then puts it in `file`'s place in one step."""
    partial = scratch / f"partial{file.suffix}"
    yield partial
    with partial.open("rb+") as written:
        os.fsync(written.fileno())
    partial.replace(file)


def remove_work(folder: Path) -> None:
    shutil.rmtree(folder / WORK, ignore_errors=True)
