import json
import shutil
import signal
import zipfile
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import keras
import numpy as np
import pytest
from tensorboard.backend.event_processing.plugin_event_accumulator import EventAccumulator
from tensorboard.util.tensor_util import make_ndarray

from tfdialog import InputError, load_model, read_recipe, train
from tfdialog.training import run
from tfdialog.training.callbacks import Diverged
from tfdialog.training.checkpoints import records_folder

FULL_DISK = Path("/dev/full")
needs_full_disk = pytest.mark.skipif(not FULL_DISK.exists(), reason="the system has no /dev/full")


class Epochs(keras.callbacks.Callback):
    def __init__(self):
        super().__init__()
        self.logs, self.weights = {}, {}

    def on_epoch_end(self, epoch, logs):
        self.logs[epoch + 1], self.weights[epoch + 1] = dict(logs), self.model.get_weights()


def same(first, second):
    return all(np.array_equal(*pair) for pair in zip(first, second, strict=True))


def names(folder):
    return sorted(entry.name for entry in folder.iterdir())


@pytest.fixture(scope="module", params=["sbcn", "irnet"])
def recipe(request, tiny):
    return tiny(request.param, batch_size=8)


@pytest.fixture(scope="module")
def unbroken(cafes, recipe, tmp_path_factory):
    """A finished run, and a copy of it as it was after its last epoch."""
    out, unsaved, epochs = tmp_path_factory.mktemp("unbroken"), tmp_path_factory.mktemp("unsaved"), Epochs()
    copy = keras.callbacks.LambdaCallback(on_train_end=lambda _: shutil.copytree(out, unsaved, dirs_exist_ok=True))
    trained = train(cafes, out, recipe, callbacks=[epochs, copy])
    return SimpleNamespace(out=out, unsaved=unsaved, epochs=epochs, best=trained.best, model=trained.model)


def test_a_finished_run_holds_the_best_epochs_model_and_its_recipe(unbroken, recipe, cafes):
    assert names(unbroken.out) == ["logs", "model.keras", "recipe.yaml", "schema.yaml", "scores.json"]
    assert read_recipe(unbroken.out / "recipe.yaml") == recipe
    best = json.loads((unbroken.out / "scores.json").read_text())
    assert best["dev_selection"] == max(logs["dev_selection"] for logs in unbroken.epochs.logs.values()) > 0
    model = load_model(run.model_file(unbroken.out))
    assert same(model.get_weights(), unbroken.epochs.weights[best["epoch"]])
    assert model.table == cafes.table


def test_a_finished_run_is_never_overwritten(unbroken, recipe, cafes):
    before = (unbroken.out / "model.keras").read_bytes()
    with pytest.raises(InputError, match="holds a finished run"):
        train(cafes, unbroken.out, recipe)
    assert (unbroken.out / "model.keras").read_bytes() == before


def test_tensorboard_gets_each_loss_the_dev_scores_and_samples(unbroken, recipe):
    events = EventAccumulator(str(unbroken.out / "logs")).Reload()

    def series(tag):
        return {event.step: make_ndarray(event.tensor_proto) for event in events.Tensors(tag)}

    losses = ["loss", *(f"{part}_loss" for part in unbroken.model.network.loss_weights)]
    measures = ["selection", "bleu", "joint_goal" if recipe.model == "sbcn" else "micro_f1"]
    tags = {f"train/{name}": name for name in losses} | {f"dev/{name}": f"dev_{name}" for name in measures}
    for tag, name in tags.items():
        assert series(tag) == pytest.approx({epoch: logs[name] for epoch, logs in unbroken.epochs.logs.items()})
    assert b"What is their phone" in series("dialogues/1")[4].item()
    if recipe.model == "irnet":
        assert series("reasoning")[4][-1].startswith(b"\x89PNG")


def test_a_killed_run_goes_on_and_ends_as_an_unbroken_one(unbroken, recipe, cafes, launch, tmp_path):
    assert launch("killed", cafes, recipe, tmp_path) == [-signal.SIGKILL]
    with pytest.raises(InputError, match="unfinished run. Repeat"):
        run.model_file(tmp_path)
    epochs = Epochs()
    assert train(cafes, tmp_path, recipe, callbacks=[epochs]).best == unbroken.best
    assert list(epochs.logs) == [3, 4]
    assert same(epochs.weights[4], unbroken.epochs.weights[4])
    assert same(load_model(tmp_path / "model.keras").get_weights(), unbroken.model.get_weights())


@needs_full_disk
def test_a_full_disk_leaves_an_unfinished_run_that_can_be_finished(unbroken, recipe, cafes, tmp_path):
    unsaved = shutil.copytree(unbroken.unsaved, tmp_path / "run")
    # Records are written by TensorFlow and the model by Python, which fail in different ways.
    shard = max((unsaved / "unfinished" / records_folder()).iterdir(), key=lambda file: file.stat().st_size)
    file = shard if recipe.model == "irnet" else unsaved / "unfinished" / "partial.keras"
    file.unlink(missing_ok=True)
    file.symlink_to(FULL_DISK)
    with pytest.raises(InputError, match="cannot be written.*No space left.*repeat the command"):
        train(cafes, unsaved, recipe)
    with pytest.raises(InputError, match="unfinished run"):
        run.model_file(unsaved)
    file.unlink(missing_ok=True)
    assert same(train(cafes, unsaved, recipe).model.get_weights(), unbroken.model.get_weights())


def test_a_model_from_the_future_is_refused(unbroken, tmp_path):
    with zipfile.ZipFile(unbroken.out / "model.keras") as old, zipfile.ZipFile(tmp_path / "model.keras", "w") as new:
        config = json.loads(old.read("config.json"))
        config["config"]["format_version"] = 99
        new.writestr("config.json", json.dumps(config))
    with pytest.raises(InputError, match="format version 99.*Upgrade tfdialog"):
        load_model(run.model_file(tmp_path))


def test_mixed_precision_learns_until_a_bad_loss_stops_it_with_the_last_good_weights(recipe, cafes, tmp_path):
    precision = {"sbcn": "mixed_float16", "irnet": "mixed_bfloat16"}[recipe.model]

    class Spoil(Epochs):
        def on_epoch_begin(self, epoch, logs):
            assert self.model.network.compute_dtype == precision.removeprefix("mixed_")
            if epoch == 4:
                words = self.model.network.reply_words
                words.assign(np.full(words.shape, np.nan))

    epochs = Spoil()
    with pytest.raises(Diverged, match="no longer finite. The weights of epoch 4 are kept in .*last-good.keras"):
        train(replace(cafes, dev=()), tmp_path, recipe.changed(precision=precision, epochs=8), callbacks=[epochs])
    assert epochs.logs[4]["loss"] < epochs.logs[1]["loss"] / 2
    assert keras.config.dtype_policy().name == "float32"
    with pytest.raises(InputError, match="Give .*last-good.keras"):
        run.model_file(tmp_path)
    assert same(load_model(tmp_path / "last-good.keras").get_weights(), epochs.weights[4])


def test_a_second_train_into_one_folder_is_refused(recipe, cafes, tmp_path):
    with run.claimed(tmp_path), pytest.raises(InputError, match="Another process is writing"):
        train(cafes, tmp_path, recipe)
