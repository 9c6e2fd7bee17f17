"""Small operations along the tokens of `[batch, tokens, ...]` tensors."""

from collections.abc import Callable
from typing import TypeVar

import tensorflow as tf

from tfdialog.text.running import traced_once

Value = TypeVar("Value")


def pick(values: tf.Tensor, places: tf.Tensor) -> tf.Tensor:
    """Takes one entry of the last axis at each of `places`."""
    return tf.gather(values, places, batch_dims=places.shape.rank)


def running(flags: tf.Tensor, **options: bool) -> tf.Tensor:
    """Counts the true entries so far in each row."""
    return tf.cumsum(tf.cast(flags, tf.int32), 1, **options)


def first_true(flags: tf.Tensor) -> tf.Tensor:
    """Keeps each row's first true entry alone."""
    return flags & (running(flags) == 1)


@traced_once
def compact(keep: tf.Tensor, most: int | None = None) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the places of the first `most` true entries in each row, and which of those places are real."""
    so_far = running(keep)
    total = so_far[:, -1:]
    wanted = tf.range(1, (tf.maximum(tf.reduce_max(total), 1) if most is None else most) + 1)
    real = wanted <= total
    return tf.where(real, tf.searchsorted(so_far, wanted + tf.zeros_like(total)), 0), real


@traced_once
def closed_up(numbers: tf.Tensor, most: int) -> tf.Tensor:
    """Returns the first `most` of each row's numbers that are not 0, and then zeros."""
    places, real = compact(numbers != 0, most)
    return tf.ensure_shape(tf.where(real, tf.gather(numbers, places, batch_dims=1), 0), [None, most])


def previous(values: tf.Tensor, skipping: tf.Tensor | None = None) -> tf.Tensor:
    """Gives each token the value of the token before it, or of the last one that is not skipped; else zero or false."""
    padded = tf.pad(values, [[0, 0], [1, 0]] + [[0, 0]] * (values.shape.rank - 2))
    if skipping is None:
        return padded[:, :-1]
    before = running(~skipping, exclusive=True)
    return tf.gather(padded, tf.searchsorted(before, before), batch_dims=1)


def following(values: tf.Tensor) -> tf.Tensor:
    """Gives each token the value of the token after it; else zero or false."""
    return tf.pad(values[:, 1:], [[0, 0], [0, 1]] + [[0, 0]] * (values.shape.rank - 2))


@traced_once
def covered(length: tf.Tensor, span: int, skip: int = 0) -> tf.Tensor:
    """Returns which tokens lie in a phrase of up to `span`, given the lengths at their starts, less `skip` tokens."""
    count = tf.shape(length)[1]
    shape = tf.shape(length)
    position = tf.range(1, count + 1)[:, None]
    reach = tf.reshape(length, [shape[0], count, -1])
    reach = tf.where(reach > 0, reach + position, 0)
    reach = tf.pad(reach, [[0, 0], [span - 1, 0], [0, 0]])[:, : count + span - 1 - skip]
    furthest = tf.nn.max_pool1d(tf.cast(reach, tf.float32), span - skip, 1, "VALID")
    return tf.ensure_shape(tf.reshape(furthest > tf.cast(position, tf.float32), shape), length.shape)


def of_any_size(tensor: tf.Tensor) -> tf.Tensor:
    """Forgets all that is known of a shape but its rank, so that `when` may give another."""
    return tf.raw_ops.PlaceholderWithDefault(input=tensor, shape=[None] * tensor.shape.rank)


def when(needed: tf.Tensor, compute: Callable[[], Value], otherwise: Value) -> Value:
    """Runs `compute` only if any of `needed` holds. The results have the known shapes of `otherwise`."""
    if tf.executing_eagerly():
        return compute() if tf.reduce_any(needed) else otherwise
    results = tf.cond(tf.reduce_any(needed), compute, lambda: otherwise)
    return tf.nest.map_structure(lambda result, like: tf.ensure_shape(result, like.shape), results, otherwise)
