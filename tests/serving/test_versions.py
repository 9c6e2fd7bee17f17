import errno
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tfdialog.data.errors import InputError
from tfdialog.serving.versions import latest, model_name, next_version


def export(folder, text="graph"):
    with next_version(folder) as staging:
        (staging / "graph").write_text(text)


def test_latest_is_the_highest_numbered_folder(tmp_path):
    assert latest(tmp_path) is None
    assert latest(tmp_path / "absent") is None
    for name in ["9", "10", "11b", "1²", ".staging-12"]:
        (tmp_path / name).mkdir()
    (tmp_path / "13").touch()
    assert latest(tmp_path) == tmp_path / "10"


def test_the_name_is_the_last_part_however_the_path_is_written(tmp_path, monkeypatch):
    (tmp_path / "shop").mkdir()
    monkeypatch.chdir(tmp_path / "shop")
    assert [model_name(path) for path in [".", "1/..", "../shop/"]] == ["shop"] * 3


def test_a_version_appears_only_when_it_is_whole(tmp_path):
    folder = tmp_path / "models" / "shop"
    export(folder)
    with next_version(folder) as staging:
        (staging / "graph").write_text("second")
        assert latest(folder) == folder / "1"
    assert sorted(path.name for path in folder.iterdir()) == ["1", "2"]
    assert (folder / "2" / "graph").read_text() == "second"
    assert (folder / "2").stat().st_mode == folder.stat().st_mode


def test_exports_that_pick_the_same_number_each_get_their_own(tmp_path, monkeypatch):
    together, rename = threading.Barrier(4), Path.rename

    def rename_together(path, target):
        if target.name == "1":
            together.wait(60)
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", rename_together)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(export, [tmp_path] * 4, "abcd"))
    assert sorted((tmp_path / number / "graph").read_text() for number in "1234") == list("abcd")


def test_a_failed_export_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), next_version(tmp_path) as staging:
        (staging / "graph").write_text("half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_a_disk_that_fills_on_flushing_leaves_nothing(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left on device"):
        export(tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_file_in_place_of_the_folder_is_refused(tmp_path):
    (tmp_path / "shop").touch()
    with pytest.raises(InputError, match="shop: cannot write a new version"):
        export(tmp_path / "shop")


def test_what_a_killed_export_left_is_no_version_and_is_cleared_once_old(tmp_path):
    code = (
        "import signal, sys; from tfdialog.serving.versions import next_version\n"
        "with next_version(sys.argv[1]) as staging:\n"
        "    (staging / 'graph').touch(); signal.raise_signal(signal.SIGKILL)"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path])
    [left] = tmp_path.iterdir()
    assert latest(tmp_path) is None
    export(tmp_path)
    assert left.exists()
    os.utime(left, (0, 0))
    export(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["1", "2"]
