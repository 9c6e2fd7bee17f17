"""Small operations along the tokens of `[batch, tokens, ...]` tensors."""

import tensorflow as tf


def pick(values: tf.Tensor, places: tf.Tensor) -> tf.Tensor:
    """Takes one entry of the last axis at each of `places`."""
    return tf.gather(values, places, batch_dims=places.shape.rank)


def running(flags: tf.Tensor, **options: bool) -> tf.Tensor:
    """Counts the true entries so far in each row."""
    return tf.cumsum(tf.cast(flags, tf.int32), 1, **options)


def first_true(flags: tf.Tensor) -> tf.Tensor:
    """Keeps each row's first true entry alone."""
    return flags & (running(flags) == 1)


def compact(keep: tf.Tensor, most: int | None = None) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the places of the first `most` true entries in each row, and which of those places are real."""
    so_far = running(keep)
    total = so_far[:, -1:]
    wanted = tf.range(1, (tf.maximum(tf.reduce_max(total), 1) if most is None else most) + 1)
    real = wanted <= total
    return tf.where(real, tf.searchsorted(so_far, wanted + tf.zeros_like(total)), 0), real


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
