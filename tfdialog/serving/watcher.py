"""Keeps the newest working version of a folder loaded."""

import gc
import logging
from contextlib import suppress
from pathlib import Path

from tfdialog.data.errors import InputError
from tfdialog.serving import versions
from tfdialog.serving.servable import Servable

logger = logging.getLogger(__name__)

_Stamp = frozenset[tuple[Path, int, int]]


class Watcher:
    """Follows a folder of versions. One thread refreshes it; any may read its attributes.

    Attributes:
        name: The model's name.
        current: The version to answer with. A call that holds an earlier one finishes on that one.
        ended: The numbers of versions that are no longer served or never were, each with its fault, if it had one.

    Raises:
        InputError: The folder has no version that works.
    """

    current: Servable

    def __init__(self, folder: Path | str) -> None:
        self.name = versions.model_name(folder)
        self.ended: dict[int, str] = {}
        self._folder = folder
        self._loaded: _Stamp | None = None
        self._broken: dict[Path, _Stamp] = {}
        faults = self._load_newest()
        if self._loaded is None:
            raise InputError(
                faults[0]
                if faults
                else f"{folder}: no numbered versions here. Serve the folder given to `tfdialog export RUN --out DIR`."
            )
        self._report(faults)

    def refresh(self) -> None:
        """Takes up a new version, or an older one if the current one was removed. With none that works, stays put."""
        self._report(self._load_newest())

    def _load_newest(self) -> list[str]:
        faults = []
        for folder in versions.versions(self._folder):
            stamp = _stamp(folder)
            if stamp == self._loaded:
                break
            if stamp == self._broken.get(folder):
                continue
            if self._loaded is not None:
                gc.collect()  # Earlier versions' graphs are cycles, which would otherwise pile up between collections.
            try:
                servable = _load(folder)
            except InputError as error:
                faults.append(str(error))
                self._broken[folder] = stamp
                self.ended = self.ended | {int(folder.name): str(error)}
                continue
            if self._loaded is not None:
                self.ended = self.ended | {self.current.version: ""}
            self.current, self._loaded = servable, stamp
            logger.info("Loaded version %s of %s.", folder.name, self.name)
            break
        return faults

    def _report(self, faults: list[str]) -> None:
        for fault in faults:
            logger.warning("%s Serving version %s.", fault, self.current.folder.name)


def _load(folder: Path) -> Servable:
    servable = Servable(folder)
    if servable.folder != folder:
        raise InputError(f"{folder}: this is a folder of versions, not a version. Serve it by itself.")
    try:
        servable.reply("hello")
    except Exception as error:
        fault = type(error).__name__
        raise InputError(f"{folder}: this version loads but cannot reply ({fault}). Export the run again.") from error
    return servable


def _stamp(folder: Path) -> _Stamp:
    """Changes when the version's files do, so that one that was still being copied in gets another try."""
    files = set()
    with suppress(OSError):  # It may be removed at any moment.
        for path in folder.rglob("*"):
            status = path.stat()
            files.add((path, status.st_size, status.st_mtime_ns))
    return frozenset(files)
