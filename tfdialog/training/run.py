"""A run's folder. `unfinished` is made first and `model.keras` last, so a run that has the model is finished."""

import fcntl
import os
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tfdialog.data.errors import InputError

MODEL = "model.keras"
LAST_GOOD = "last-good.keras"
SCORES = "scores.json"
LOGS = "logs"
WORK = "unfinished"


def require_unfinished(folder: Path) -> None:
    """Raises unless training may write to the folder: it is new, empty, or a run that was interrupted."""
    names = names_in(folder)
    if MODEL in names:
        raise InputError(f"{folder} holds a finished run. Choose another --out, or delete it first.")
    if names and WORK not in names:
        raise InputError(f"{folder} exists and is not a run. Choose a new or empty folder for --out.")


def names_in(folder: Path) -> set[str]:
    """Lists an output folder, which need not exist yet."""
    try:
        return {entry.name for entry in folder.iterdir()}
    except FileNotFoundError:
        return set()
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}. Choose a new or empty folder for --out.") from None


def model_file(run: str | Path) -> Path:
    """Returns the model of a finished run; a .keras file stands for itself."""
    run = Path(run)
    file = run if run.is_file() else run / MODEL
    if not file.is_file() and (run / LAST_GOOD).is_file():
        raise InputError(f"{run} stopped when its loss was no longer finite. Give {run / LAST_GOOD}, or train again.")
    if not file.is_file() and (run / WORK).is_dir():
        raise InputError(f"{run} is an unfinished run. Repeat its `tfdialog train` command to finish it.")
    if not zipfile.is_zipfile(file):
        raise InputError(
            f"{run} is not a run, or its {MODEL} is damaged. Make one with `tfdialog train DATA --out RUN`."
        )
    return file


@contextmanager
def claimed(folder: Path) -> Iterator[Path]:
    """Yields a run's work folder, for this process alone, and removes it if the block ends without an exception."""
    with locked(folder / WORK / "lock", folder):
        require_unfinished(folder)  # Another process may have finished it since the caller looked.
        yield folder / WORK
        shutil.rmtree(folder / WORK, ignore_errors=True)


@contextmanager
def locked(file: Path, folder: Path) -> Iterator[None]:
    """Keeps other processes out of `folder`. The system drops the lock when this one ends, however it ends."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"Another process is writing to {folder}. Let it end, or choose another --out.") from None
        yield


@contextmanager
def replacing(file: Path, scratch: Path) -> Iterator[Path]:
    """Yields a path in `scratch` to write to, and then puts it in `file`'s place in one step."""
    partial = scratch / f"partial{file.suffix}"
    try:
        yield partial
        with partial.open("rb+") as written:
            os.fsync(written.fileno())
        partial.replace(file)
    finally:
        partial.unlink(missing_ok=True)


def write_text(file: Path, text: str, scratch: Path) -> None:
    with replacing(file, scratch) as partial:
        partial.write_text(text, "utf-8")
