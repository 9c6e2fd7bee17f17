"""From a corpus to a finished run."""

import json
import logging
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

import keras
import tensorflow as tf

from tfdialog.data.dialogue import Corpus
from tfdialog.data.errors import InputError
from tfdialog.data.schema import format_schema, write_schema
from tfdialog.models import SBCN, Assistant, IRNet
from tfdialog.training import run
from tfdialog.training.callbacks import Checkpoints, DevScores, Diverged, ProgressBar, StopWhenNotFinite
from tfdialog.training.plan import Plan, make_plan
from tfdialog.training.recipe import Recipe
from tfdialog.training.strategies import is_chief, make_strategy

_MODELS = {"sbcn": SBCN, "irnet": IRNet}
_WARM_UP = 0.04

logger = logging.getLogger(__name__)


class Trained(NamedTuple):
    """A model with its best epoch's weights, and that epoch's number, losses and dev scores."""

    model: Assistant
    best: dict[str, float]


def train(
    corpus: Corpus,
    out: str | Path,
    recipe: Recipe | None = None,
    strategy: str | tf.distribute.Strategy | None = None,
    callbacks: Sequence[keras.callbacks.Callback] = (),
) -> Trained:
    """Trains into the folder `out`, going on from the last whole epoch if it holds an interrupted run."""
    out = Path(out)
    run.require_unfinished(out)
    scope = strategy if isinstance(strategy, tf.distribute.Strategy) else make_strategy(strategy)
    plan = make_plan(corpus, recipe or Recipe())
    if plan.recipe.batch_size % scope.num_replicas_in_sync:
        raise InputError(
            f"batch_size must be a multiple of the {scope.num_replicas_in_sync} replicas. Change it in the recipe."
        )
    logger.info("Schema:\n%s", format_schema(plan.corpus.schema))
    policy = keras.config.dtype_policy()
    keras.config.set_dtype_policy(plan.recipe.precision)
    try:
        return _train(plan, out, scope, callbacks)
    except (OSError, tf.errors.ResourceExhaustedError) as error:
        raise InputError(
            f"{out}: cannot write the run ({error}). Make room, then repeat the command to go on."
        ) from error
    finally:
        keras.config.set_dtype_policy(policy)


def _train(
    plan: Plan, out: Path, strategy: tf.distribute.Strategy, callbacks: Sequence[keras.callbacks.Callback]
) -> Trained:
    corpus, recipe = plan.corpus, plan.recipe
    assert recipe.model
    chief, work = is_chief(strategy), out / run.WORK
    keras.utils.set_random_seed(recipe.seed)
    with strategy.scope():
        model = _MODELS[recipe.model].from_corpus(corpus, **getattr(recipe, recipe.model).model_dump())
    checkpoints = Checkpoints(work / "checkpoint.npz", plan.fingerprint(), write=chief)
    with ExitStack() as stack:
        scratch = work if chief else Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="tfdialog-")))
        records = model.records(corpus.train, scratch / "records")
        steps, epochs = records.steps(recipe.batch_size), plan.epochs(len(records))
        with strategy.scope():
            model.compile(keras.optimizers.Adam(_learning_rate(recipe, steps * epochs), beta_2=0.99))
            model.optimizer.build(model.trainable_variables)
        done = checkpoints.restore(model)
        logger.info(
            "Training %s on %s turns%s.",
            type(model).__name__,
            f"{len(records):,}",
            f", from epoch {done + 1}" * bool(done),
        )
        bar = ProgressBar(done)
        scores = DevScores(corpus, out / "logs" if chief else None)
        stack.enter_context(bar.progress)
        try:
            if done < epochs:
                model.fit(
                    records.dataset(recipe.batch_size, recipe.seed, range(done, epochs)),
                    initial_epoch=done,
                    epochs=epochs,
                    steps_per_epoch=steps,
                    verbose=0,
                    callbacks=[StopWhenNotFinite(), scores, checkpoints, bar, *callbacks],
                )
        except Diverged:
            kept = "No epoch was finished."
            if checkpoints.best_weights:
                kept = f"The weights of epoch {checkpoints.best['epoch']} are kept in {out / 'last-good.keras'}."
                _save(model, checkpoints, plan, out / "last-good.keras", chief)
            raise Diverged(
                f"The loss is no longer finite. {kept} Lower learning_rate and train into a new folder."
            ) from None
    if chief:
        write_schema(corpus.schema, out / "schema.yaml")
        (out / "recipe.yaml").write_text(recipe.changed(epochs=epochs).to_yaml(), "utf-8")
        (out / "scores.json").write_text(json.dumps(checkpoints.best, indent=2))
    _save(model, checkpoints, plan, out / run.MODEL, chief)
    if chief:
        run.remove_work(out)
        logger.info("Saved epoch %d to %s.", checkpoints.best["epoch"], out)
    return Trained(model, checkpoints.best)


def _save(model: Assistant, checkpoints: Checkpoints, plan: Plan, file: Path, chief: bool) -> None:
    model.set_weights(checkpoints.best_weights)
    if plan.table is not plan.corpus.table:
        model.table = plan.table
    # The optimizer's state belongs to the last epoch, and would triple the file.
    model.compiled, model.optimizer = False, None
    if chief:
        with run.replacing(file, file.parent / run.WORK) as partial:
            model.save(partial)


def _learning_rate(recipe: Recipe, steps: int) -> float | keras.optimizers.schedules.LearningRateSchedule:
    if not recipe.decay:
        return recipe.learning_rate
    warm_up = int(_WARM_UP * steps)
    return keras.optimizers.schedules.CosineDecay(
        recipe.learning_rate / 10, steps - warm_up, warmup_target=recipe.learning_rate, warmup_steps=warm_up
    )
