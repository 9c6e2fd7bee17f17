"""Bayesian search for a recipe, on the dev split (SBCN's section 4.1)."""

import json
import logging
from pathlib import Path
from typing import Any, TypedDict

import tensorflow as tf
from tensorboard.plugins.hparams import api as hparams

from tfdialog.data.dialogue import Corpus
from tfdialog.data.errors import InputError
from tfdialog.training import run
from tfdialog.training.callbacks import Diverged
from tfdialog.training.plan import make_plan
from tfdialog.training.recipe import Recipe
from tfdialog.training.trainer import explaining_failures, train

_SEARCH, _LOCK = "search.json", "search.lock"
_UNITS = (64, 128, 192)
_RANDOM_TRIALS = 5

logger = logging.getLogger(__name__)


class _Trial(TypedDict):
    """The values that a trial gave the varied keys, and its best epoch's score."""

    values: dict[str, Any]
    selection: float


def tune(corpus: Corpus, out: str | Path, recipe: Recipe | None = None, trials: int = 20) -> Path:
    """Searches until `out` holds that many finished trials, and returns the best recipe's file.

    The first trial is `recipe` itself. The others vary the learning rate, the dropout, the width and the loss
    weights, as the paper does, but are judged by `evaluation.scores.selection`, where the paper used entity match.
    """
    optuna = _import_optuna()
    out, recipe = Path(out), recipe or Recipe()
    names = run.names_in(out)
    if names and _LOCK not in names:
        raise InputError(f"{out} exists and is not a search. Choose a new or empty folder for --out.")
    plan = make_plan(corpus, recipe)
    recipe, fingerprints = (
        recipe.changed(model=plan.recipe.model, learning_rate=plan.recipe.learning_rate),
        plan.fingerprints(),
    )
    if not plan.corpus.dev:
        source = corpus.source or "The data"
        raise InputError(f"{source} has no dev dialogues to judge trials by. Add dev.jsonl, or more dialogues.")

    with explaining_failures(out), run.locked(out / _LOCK, out):
        done = _read_trials(out, fingerprints)
        _record(done, recipe, fingerprints[-1], out)
        while len(done) < trials:
            values = _propose(optuna, recipe, done)
            selection = _judge(corpus, recipe, values, out / f"trial-{len(done) + 1:03}")
            done.append(_Trial(values=values, selection=selection))
            _record(done, recipe, fingerprints[-1], out)
            best = max(trial["selection"] for trial in done)
            logger.info("Trial %d of %d scores %.4f. The best so far scores %.4f.", len(done), trials, selection, best)
    return out / "recipe.yaml"


def _import_optuna() -> Any:
    try:
        import optuna
    except ImportError as error:
        raise InputError("`tune` needs optuna. In tfdialog's folder, run: pip install '.[tune]'") from error
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    return optuna


def _propose(optuna: Any, recipe: Recipe, done: list[_Trial]) -> dict[str, Any]:
    """Depends only on the seed and the finished trials, so an interrupted trial is proposed again and goes on."""
    assert recipe.model
    floats = optuna.distributions.FloatDistribution
    settings = getattr(recipe, recipe.model).model_dump()
    space = {name: floats(0.1, 10, log=True) for name in settings if name.endswith("_weight")} | {
        "learning_rate": floats(1e-4, 1e-2, log=True),
        "dropout": floats(0, 0.5),
        "units": optuna.distributions.CategoricalDistribution(_UNITS),
    }
    if settings.get("preset"):
        del space["units"]  # The preset has its own width.
    if not done:
        return {name: (settings | {"learning_rate": recipe.learning_rate})[name] for name in space}
    sampler = optuna.samplers.TPESampler(seed=recipe.seed + len(done), n_startup_trials=_RANDOM_TRIALS)
    study = optuna.create_study(sampler=sampler, direction="maximize")
    # The first trial's values are the user's, and may lie outside the space.
    for trial in done[1:]:
        study.add_trial(
            optuna.trial.create_trial(params=trial["values"], distributions=space, value=trial["selection"])
        )
    return study.ask(space).params


def _varied(recipe: Recipe, values: dict[str, Any]) -> Recipe:
    assert recipe.model
    settings = getattr(recipe, recipe.model).model_dump() | values
    return recipe.changed(learning_rate=settings.pop("learning_rate"), **{recipe.model: settings})


def _judge(corpus: Corpus, recipe: Recipe, values: dict[str, Any], folder: Path) -> float:
    try:
        if not (folder / run.MODEL).exists():
            train(corpus, folder, _varied(recipe, values))
        selection = json.loads((folder / run.SCORES).read_bytes())["dev_selection"]
    except Diverged:
        selection = 0.0
    with tf.summary.create_file_writer(str(folder / run.LOGS)).as_default(0):
        hparams.hparams(values, trial_id=folder.name)
        tf.summary.scalar("best_selection", selection)
    return selection


def _read_trials(out: Path, fingerprints: tuple[str, ...]) -> list[_Trial]:
    file = out / _SEARCH
    if not file.exists():
        return []
    try:
        search = json.loads(file.read_bytes())
        began_with, done = search["fingerprint"], search["trials"]
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{file} is damaged. Choose another --out.") from None
    if began_with not in fingerprints:
        raise InputError(f"{out} is a search with other data or settings. Repeat its command, or choose another --out.")
    return done


def _record(done: list[_Trial], recipe: Recipe, fingerprint: str, out: Path) -> None:
    run.write_text(out / _SEARCH, json.dumps({"fingerprint": fingerprint, "trials": done}, indent=2), out)
    if done:
        best = max(done, key=lambda trial: trial["selection"])
        run.write_text(out / "recipe.yaml", _varied(recipe, best["values"]).to_yaml(), out)
