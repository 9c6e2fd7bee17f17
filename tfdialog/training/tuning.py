"""Bayesian search for a recipe, on the dev split (SBCN's section 4.1)."""

import logging
import shutil
from pathlib import Path
from typing import Any

import tensorflow as tf
from tensorboard.plugins.hparams import api as hparams

from tfdialog.data.dialogue import Corpus
from tfdialog.data.errors import InputError
from tfdialog.training import run
from tfdialog.training.plan import make_plan
from tfdialog.training.recipe import Recipe
from tfdialog.training.callbacks import Diverged
from tfdialog.training.trainer import train

_STUDY = "study.db"
_UNITS = (64, 128, 192)

logger = logging.getLogger(__name__)


def tune(corpus: Corpus, out: str | Path, recipe: Recipe | None = None, trials: int = 20) -> Path:
    """Searches until `out` holds that many finished trials, and returns the best recipe's file.

    The first trial is `recipe` itself. The others vary the learning rate, the dropout, the width and the loss
    weights, as the paper does, but are judged by `evaluation.scores.selection`, where the paper used entity match.
    """
    try:
        import optuna
    except ImportError as error:
        raise InputError("`tune` needs optuna. In tfdialog's folder, run: pip install '.[tune]'") from error
    out, recipe = Path(out), recipe or Recipe()
    plan = make_plan(corpus, recipe)
    recipe = recipe.changed(model=plan.recipe.model)
    if not plan.corpus.dev:
        raise InputError(f"{corpus.source} has no dev dialogues to judge trials by. Add dev.jsonl, or more dialogues.")
    if out.exists() and not (out / _STUDY).exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} exists and is not a search. Choose a new or empty folder for --out.")
    out.mkdir(parents=True, exist_ok=True)

    optuna.logging.set_verbosity(optuna.logging.ERROR)
    study = optuna.create_study(
        storage=f"sqlite:///{out / _STUDY}", study_name="tfdialog", direction="maximize", load_if_exists=True
    )
    if study.user_attrs.get("fingerprint", plan.fingerprint()) != plan.fingerprint():
        raise InputError(f"{out} is a search with other data or settings. Repeat its command, or choose another --out.")
    study.set_user_attr("fingerprint", plan.fingerprint())
    states = optuna.trial.TrialState
    for interrupted in study.get_trials(states=[states.RUNNING]):
        study.tell(interrupted.number, state=states.FAIL)

    while (done := len(study.get_trials(states=[states.COMPLETE]))) < trials:
        study.sampler = optuna.samplers.TPESampler(seed=recipe.seed + done, n_startup_trials=5)
        trial = study.ask()
        tried = _vary(recipe, trial) if done else recipe
        trial.set_user_attr("recipe", tried.to_yaml())
        study.tell(trial, _judge(corpus, tried, trial.params, out / f"trial-{done + 1:03}"))
        logger.info("Trial %d of %d. The best so far scores %.4f.", done + 1, trials, study.best_value)
        _write_best(study, out)
    return _write_best(study, out)


def _vary(recipe: Recipe, trial: Any) -> Recipe:
    assert recipe.model
    settings = getattr(recipe, recipe.model).model_dump()
    for name in settings:
        if name.endswith("_weight"):
            settings[name] = trial.suggest_float(name, 0.1, 10, log=True)
    settings |= {"dropout": trial.suggest_float("dropout", 0, 0.5), "units": trial.suggest_categorical("units", _UNITS)}
    return recipe.changed(
        learning_rate=trial.suggest_float("learning_rate", 1e-4, 1e-2, log=True), **{recipe.model: settings}
    )


def _judge(corpus: Corpus, recipe: Recipe, varied: dict[str, Any], folder: Path) -> float:
    shutil.rmtree(folder, ignore_errors=True)
    try:
        figure = train(corpus, folder, recipe).best["dev_selection"]
    except Diverged:
        figure = 0.0
    with tf.summary.create_file_writer(str(folder / "logs")).as_default(0):
        hparams.hparams(varied)
        tf.summary.scalar("best_selection", figure)
        tf.summary.flush()
    return figure


def _write_best(study: Any, out: Path) -> Path:
    with run.replacing(out / "recipe.yaml", out) as partial:
        partial.write_text(study.best_trial.user_attrs["recipe"], "utf-8")
    return out / "recipe.yaml"
