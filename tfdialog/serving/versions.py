"""A model's folder as TF Serving reads it: one numbered subfolder for each version."""

import errno
import os
import shutil
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tfdialog.data.errors import InputError

_STAGING = ".staging-"
_ABANDONED_AFTER_SECONDS = 24 * 60 * 60


def model_name(folder: Path | str) -> str:
    """The name that a folder of versions is served under: its last part."""
    return Path(os.path.normpath(Path(folder).absolute())).name


def versions(folder: Path | str) -> list[Path]:
    """The folder's versions, newest first; none if there is no such folder."""
    return [path for path in _numbered(Path(folder)) if path.is_dir()]


def latest(folder: Path | str) -> Path | None:
    """The version with the highest number."""
    return next(iter(versions(folder)), None)


@contextmanager
def next_version(folder: Path | str) -> Iterator[Path]:
    """Yields a hidden, empty folder, which becomes the next version if the block ends without an exception.

        with next_version("saved_models/shop") as staging:
            tf.saved_model.save(module, staging)

    A server sees the whole version or nothing. Exports that run at once get a number each.
    """
    folder = Path(folder)
    # Not mkdtemp: its mode, 0700, would hide the version from a server that runs as another user.
    staging = folder / f"{_STAGING}{uuid.uuid4().hex}"
    try:
        staging.mkdir(parents=True)
        _remove_abandoned(folder)
        yield staging
        for path in [*staging.rglob("*"), staging]:
            _sync(path)
        _publish(staging)
        _sync(folder)
    except OSError as error:
        raise InputError(
            f"{folder}: cannot write a new version ({error.strerror or error}). "
            "Export to a folder that you can write to, on a disk with room."
        ) from error
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _numbered(folder: Path) -> list[Path]:
    paths = [path for path in folder.glob("[0-9]*") if path.name.isascii() and path.name.isdigit()]
    return sorted(paths, key=lambda path: int(path.name), reverse=True)


def _publish(staging: Path) -> None:
    while True:
        taken = _numbered(staging.parent)
        try:
            staging.rename(staging.with_name(str(int(taken[0].name) + 1 if taken else 1)))
            return
        except OSError as error:
            # Renaming onto a folder with files in it fails, so an export that took the number first keeps it.
            if error.errno not in (errno.ENOTEMPTY, errno.EEXIST):
                raise


def _sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def _remove_abandoned(folder: Path) -> None:
    """Clears what killed exports left. A recent staging folder may belong to one that is still running."""
    for path in folder.glob(f"{_STAGING}*"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                shutil.rmtree(path)
