import json
import sys
from dataclasses import replace

import pytest
from tensorboard.backend.event_processing.plugin_event_accumulator import EventAccumulator
from tensorboard.plugins.hparams import metadata
from tensorboard.util.tensor_util import make_ndarray

from tfdialog import InputError, read_recipe
from tfdialog.training import run, tuning
from tfdialog.training.callbacks import Diverged

pytest.importorskip("optuna")


@pytest.fixture
def tried(monkeypatch):
    """Stands in for training, with a score that falls as the dropout rises; returns the recipes that it was given."""
    recipes = []

    def train(corpus, out, recipe):
        recipes.append(recipe)
        out.mkdir()
        (out / "scores.json").write_text(json.dumps({"dev_selection": 1 - getattr(recipe, recipe.model).dropout}))
        (out / "model.keras").touch()

    monkeypatch.setattr(tuning, "train", train)
    return recipes


def failing(error):
    def train(*_):
        raise error

    return train


def trials(out):
    return json.loads((out / "search.json").read_text())["trials"]


def test_a_real_trial_is_a_run_whose_score_and_values_reach_tensorboard(cafes, tiny, tmp_path):
    recipe = tiny("irnet", epochs=1)
    assert read_recipe(tuning.tune(cafes, tmp_path, recipe, trials=1)) == recipe
    trial = run.model_file(tmp_path / "trial-001").parent
    selection = json.loads((trial / "scores.json").read_text())["dev_selection"]
    events = EventAccumulator(str(trial / "logs")).Reload()
    assert make_ndarray(events.Tensors("best_selection")[0].tensor_proto) == pytest.approx(selection)
    content = events.PluginTagToContent("hparams")[metadata.SESSION_START_INFO_TAG]
    assert metadata.parse_session_start_info_plugin_data(content).hparams["units"].number_value == 16


@pytest.mark.parametrize("model", ["sbcn", "irnet"])
def test_it_starts_from_the_given_recipe_and_writes_the_best(cafes, tiny, tmp_path, tried, model):
    recipe = tiny(model, **{model: {"units": 16, "dropout": 0.4}})
    best = read_recipe(tuning.tune(cafes, tmp_path, recipe, trials=8))
    assert tried[0] == recipe
    assert len(set(tried)) == 8
    assert best == min(tried, key=lambda each: getattr(each, model).dropout) != recipe


def test_an_interrupted_search_ends_as_an_unbroken_one(cafes, tiny, tmp_path, tried, monkeypatch):
    tuning.tune(cafes, tmp_path / "unbroken", tiny("sbcn"), trials=8)
    tuning.tune(cafes, tmp_path / "broken?", tiny("sbcn"), trials=3)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(tuning, "train", failing(KeyboardInterrupt))
        tuning.tune(cafes, tmp_path / "broken?", tiny("sbcn"), trials=8)
    tuning.tune(cafes, tmp_path / "broken?", tiny("sbcn"), trials=8)
    assert tried[8:] == tried[:8]
    assert trials(tmp_path / "broken?") == trials(tmp_path / "unbroken")


def test_a_trial_that_diverges_scores_nothing_and_the_search_goes_on(cafes, tiny, tmp_path, monkeypatch):
    monkeypatch.setattr(tuning, "train", failing(Diverged))
    tuning.tune(cafes, tmp_path, tiny("irnet"), trials=2)
    assert [trial["selection"] for trial in trials(tmp_path)] == [0, 0]


def test_a_search_is_not_mixed_with_another(cafes, tiny, tmp_path, tried):
    tuning.tune(cafes, tmp_path, tiny("irnet"), trials=1)
    with pytest.raises(InputError, match="other data or settings"):
        tuning.tune(cafes, tmp_path, tiny("irnet", seed=1))
    with run.locked(tmp_path / "search.lock", tmp_path), pytest.raises(InputError, match="Another process"):
        tuning.tune(cafes, tmp_path, tiny("irnet"))
    with pytest.raises(InputError, match="is not a search"):
        tuning.tune(cafes, tmp_path / "trial-001", tiny("irnet"))


def test_it_needs_dev_dialogues(cafes, tiny, tmp_path):
    with pytest.raises(InputError, match="no dev dialogues"):
        tuning.tune(replace(cafes, dev=()), tmp_path, tiny("irnet"))


def test_without_the_extra_the_error_names_the_install_command(cafes, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "optuna", None)
    with pytest.raises(InputError, match=r"pip install '\.\[tune\]'"):
        tuning.tune(cafes, tmp_path)
