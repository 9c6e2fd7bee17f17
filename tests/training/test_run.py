import pytest

from tfdialog import InputError
from tfdialog.training import run


@pytest.mark.parametrize("out", [".", "notes.txt", "notes.txt/run"])
def test_training_keeps_out_of_other_peoples_files(tmp_path, out):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match="Choose a new or empty folder"):
        run.require_unfinished(tmp_path / out)


def test_a_run_is_marked_unfinished_from_the_start_and_stays_so_after_a_failure(tmp_path):
    with pytest.raises(KeyboardInterrupt), run.claimed(tmp_path / "run"):
        raise KeyboardInterrupt
    with pytest.raises(InputError, match="is an unfinished run"):
        run.model_file(tmp_path / "run")
    with run.claimed(tmp_path / "run") as work:
        run.write_text(tmp_path / "run" / "scores.json", "{}", work)
    assert run.names_in(tmp_path / "run") == {"scores.json"}


def test_a_run_that_another_process_has_just_finished_cannot_be_claimed(tmp_path):
    (tmp_path / "model.keras").touch()
    with pytest.raises(InputError, match="holds a finished run"), run.claimed(tmp_path):
        pass


def test_a_failed_write_keeps_the_old_file_and_frees_the_space(tmp_path):
    file = tmp_path / "checkpoint.npz"
    file.write_text("old")
    with pytest.raises(OSError, match="full"), run.replacing(file, tmp_path) as partial:
        partial.write_text("ne")
        raise OSError("full")
    assert file.read_text() == "old"
    assert run.names_in(tmp_path) == {"checkpoint.npz"}


def test_a_cut_model_does_not_pass_for_a_run(tmp_path):
    (tmp_path / "model.keras").write_bytes(b"PK\x03\x04")
    with pytest.raises(InputError, match="model.keras is damaged"):
        run.model_file(tmp_path)
