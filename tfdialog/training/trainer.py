"""From a corpus to a finished run."""

import json
import logging
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import tfdialog.models.backend  # noqa: F401  Before anything imports Keras.

# isort: split
import keras
import tensorflow as tf

from tfdialog.data.dialogue import Corpus
from tfdialog.data.errors import InputError
from tfdialog.data.schema import format_schema
from tfdialog.models import SBCN, Assistant, Finder, IRNet
from tfdialog.models.sums import sums_in_order
from tfdialog.training import run
from tfdialog.training.callbacks import DevScores, Diverged, ProgressBar, StopWhenNotFinite
from tfdialog.training.checkpoints import Checkpoints, records_folder
from tfdialog.training.plan import Plan, make_plan
from tfdialog.training.recipe import Recipe
from tfdialog.training.strategies import SharedLossScale, from_chief, is_chief, make_strategy

_MODELS: dict[str, type[Finder] | type[SBCN] | type[IRNet]] = {"finder": Finder, "sbcn": SBCN, "irnet": IRNet}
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
    workplace = run.claimed(out) if is_chief(scope) else tempfile.TemporaryDirectory(prefix="tfdialog-")
    with explaining_failures(out), sums_in_order(), workplace as work:
        trained = _train(plan, out, Path(work), scope, callbacks)
    # A worker that left before the chief had saved would be taken for a failed one.
    from_chief(scope, b"")
    return trained


@contextmanager
def explaining_failures(out: Path) -> Iterator[None]:
    """Turns a lost worker, or a lack of disk or memory, into a message."""
    try:
        yield
    except tf.errors.UnavailableError as error:
        raise InputError("Another worker has stopped. Repeat the command on every worker to go on.") from error
    except (OSError, tf.errors.ResourceExhaustedError) as error:
        # TensorFlow has one exception for both.
        if "OOM when allocating" in str(error):
            raise InputError("Training ran out of memory. Lower batch_size in the recipe.") from error
        reason = getattr(error, "strerror", None) or str(error).splitlines()[0].rpartition("; ")[2]
        raise InputError(
            f"{out} cannot be written ({reason}). Check its free space and permissions, then repeat the command."
        ) from error


def _train(
    plan: Plan, out: Path, work: Path, strategy: tf.distribute.Strategy, callbacks: Sequence[keras.callbacks.Callback]
) -> Trained:
    recipe, fingerprints, chief = plan.recipe, plan.fingerprints(), is_chief(strategy)
    if from_chief(strategy, fingerprints[-1].encode()).decode() != fingerprints[-1]:
        raise InputError("This worker's data or recipe differs from the chief's. Give every worker the same.")
    schema = format_schema(plan.corpus.schema, plan.formats())
    logger.info("Schema:\n%s", schema)
    model = _new_model(plan, strategy)

    def keep(name: str) -> Assistant:
        kept = model.copy()
        if plan.table is not plan.corpus.table:
            kept.table = plan.table
        if chief:
            with run.replacing(out / name, work) as partial:
                kept.save(partial)
        return kept

    def finish(epochs: int, best: dict[str, float]) -> Trained:
        if chief:
            run.write_text(out / "schema.yaml", schema, work)
            run.write_text(out / "recipe.yaml", recipe.changed(epochs=epochs).to_yaml(), work)
            run.write_text(out / run.SCORES, json.dumps(best, indent=2), work)
        trained = Trained(keep(run.MODEL), best)
        if chief:
            logger.info("Saved epoch %d to %s.", best["epoch"], out)
        return trained

    if recipe.epochs == 0:
        return finish(0, {"epoch": 0})
    records = model.records(plan.corpus.train, work / records_folder())
    steps, epochs = records.steps(recipe.batch_size), plan.epochs(len(records))
    with strategy.scope():
        model.compile(_optimizer(recipe, steps * epochs, model.settings.weight_decay))
        model.optimizer.build(model.trainable_variables)
    checkpoints = Checkpoints(out, fingerprints, chief)
    done = checkpoints.restore(model, from_chief(strategy, checkpoints.read()))
    if chief and not done:
        shutil.rmtree(out / run.LOGS, ignore_errors=True)  # An earlier try may have had other settings.
    resumed = f", after epoch {done}" if done else ""
    logger.info("Training %s on %s turns%s.", type(model).__name__, f"{len(records):,}", resumed)

    bar, scores = ProgressBar(done), DevScores(plan.corpus, out / run.LOGS if chief else None)
    try:
        with bar.progress:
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
        outcome = "No epoch was finished."
        if checkpoints.best_weights:
            model.set_weights(checkpoints.best_weights)
            keep(run.LAST_GOOD)
            outcome = f"The weights of epoch {checkpoints.best['epoch']} are kept in {out / run.LAST_GOOD}."
        raise Diverged(
            f"The loss is no longer finite. {outcome} Lower learning_rate and train into a new folder."
        ) from None
    model.set_weights(checkpoints.best_weights)
    return finish(epochs, checkpoints.best)


def _new_model(plan: Plan, strategy: tf.distribute.Strategy) -> Assistant:
    recipe = plan.recipe
    assert recipe.model
    keras.utils.set_random_seed(recipe.seed)
    policy = keras.config.dtype_policy()
    keras.config.set_dtype_policy(recipe.precision)
    try:
        with strategy.scope():
            return _MODELS[recipe.model].from_corpus(plan.corpus, **getattr(recipe, recipe.model).model_dump())
    finally:
        keras.config.set_dtype_policy(policy)


def _optimizer(recipe: Recipe, steps: int, weight_decay: float) -> keras.optimizers.Optimizer:
    adam = keras.optimizers.Adam(_learning_rate(recipe, steps), beta_2=0.99, weight_decay=weight_decay or None)
    return SharedLossScale(adam) if recipe.precision == "mixed_float16" else adam


def _learning_rate(recipe: Recipe, steps: int) -> float | keras.optimizers.schedules.LearningRateSchedule:
    if not recipe.decay:
        return recipe.learning_rate
    warm_up = int(_WARM_UP * steps)
    return keras.optimizers.schedules.CosineDecay(
        recipe.learning_rate / 10, steps - warm_up, warmup_target=recipe.learning_rate, warmup_steps=warm_up
    )
