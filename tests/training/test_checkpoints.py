from types import SimpleNamespace

import keras
import numpy as np
import pytest

from tfdialog import InputError
from tfdialog.training import checkpoints
from tfdialog.training.checkpoints import Checkpoints


def model_of(width):
    layer, optimizer = keras.layers.Dense(width, use_bias=False), keras.optimizers.Adam()
    layer.build((1,))
    optimizer.build(layer.weights)
    return SimpleNamespace(network=layer, optimizer=optimizer, weights=layer.weights, get_weights=layer.get_weights)


def saved(folder, selections):
    """Runs epochs with these scores, in which the one weight is the epoch's number."""
    (folder / "unfinished").mkdir()
    callback, model = Checkpoints(folder, ("first", "recipe"), chief=True), model_of(1)
    callback.set_model(model)
    for epoch, selection in enumerate(selections):
        model.network.set_weights([np.array([[epoch + 1.0]])])
        callback.on_epoch_end(epoch, {} if selection is None else {"dev_selection": selection})
    return callback.read()


@pytest.mark.parametrize(("selections", "best"), [([0.2, 0.9, 0.5], 2), ([0.9, 0.2, 0.9], 3), ([None] * 3, 3)])
def test_it_restores_the_last_epoch_and_remembers_the_latest_best(tmp_path, selections, best):
    callback, model = Checkpoints(tmp_path, ("first", "recipe"), chief=True), model_of(1)
    assert callback.restore(model, saved(tmp_path, selections)) == 3
    assert model.get_weights()[0].item() == 3
    assert callback.best["epoch"] == callback.best_weights[0].item() == best


def test_other_data_or_settings_are_refused(tmp_path):
    with pytest.raises(InputError, match="other data or settings"):
        Checkpoints(tmp_path, ("first", "another"), chief=True).restore(model_of(1), saved(tmp_path, [0.5]))


def test_a_checkpoint_from_the_future_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as future:
        future.setattr(checkpoints, "FORMAT_VERSION", 99)
        checkpoint = saved(tmp_path, [0.5])
    with pytest.raises(InputError, match="format version 99.*Upgrade tfdialog"):
        Checkpoints(tmp_path, ("first", "recipe"), chief=True).restore(model_of(1), checkpoint)


@pytest.mark.parametrize(("width", "length"), [(1, 1), (1, 500), (2, None)])
def test_a_damaged_or_ill_fitting_checkpoint_is_named(tmp_path, width, length):
    with pytest.raises(InputError, match="checkpoint.npz is damaged, or does not fit"):
        Checkpoints(tmp_path, ("first", "recipe"), chief=True).restore(model_of(width), saved(tmp_path, [0.5])[:length])
