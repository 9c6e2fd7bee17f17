import gc
import shutil
import weakref

import pytest

from tfdialog.data.errors import InputError
from tfdialog.serving.watcher import Watcher


@pytest.fixture
def folder(parrot, tmp_path):
    return shutil.copytree(parrot, tmp_path / "parrot")


def serving(watcher):
    watcher.refresh()
    return watcher.current.folder.name


def test_an_unchanged_folder_is_not_loaded_again(folder, caplog):
    (folder / "2").mkdir()
    watcher = Watcher(folder)
    first = watcher.current
    assert serving(watcher) == "1"
    assert watcher.current is first
    assert caplog.text.count("no exported model here") == 1


def test_a_version_that_was_still_being_copied_is_taken_up_when_whole(folder):
    watcher = Watcher(folder)
    first = weakref.ref(watcher.current)
    shutil.copytree(folder / "1", folder / "2", ignore=shutil.ignore_patterns("variables"))
    assert serving(watcher) == "1"
    shutil.copytree(folder / "1" / "variables", folder / "2" / "variables")
    assert serving(watcher) == "2"
    gc.collect()
    assert first() is None


def test_a_version_that_loads_but_cannot_reply_is_passed_over(folder, save_parrot):
    save_parrot(folder / "2", extra=lambda utterance: "crash" + utterance)
    watcher = Watcher(folder)
    assert serving(watcher) == "1"
    assert "loads but cannot reply" in watcher.ended[2]


def test_removing_the_newest_version_rolls_back_and_removing_all_changes_nothing(folder):
    shutil.copytree(folder / "1", folder / "2")
    watcher = Watcher(folder)
    assert serving(watcher) == "2"
    shutil.rmtree(folder / "2")
    assert serving(watcher) == "1"
    shutil.rmtree(folder)
    assert serving(watcher) == "1"
    assert watcher.current.reply("hi").response == "v1 hi"


def test_a_folder_with_no_working_version_is_refused(folder):
    with pytest.raises(InputError, match="no numbered versions here"):
        Watcher(folder / "1")
    (folder / "1" / "saved_model.pb").write_text("broken")
    with pytest.raises(InputError, match="1: cannot load this version"):
        Watcher(folder)
