"""Tensor operations that `keras.ops` lacks, or has only in a slow form."""

from typing import Any, TypeAlias

from keras import ops

Tensor: TypeAlias = Any
Shape: TypeAlias = tuple[int | None, ...]

# Far enough below any score to vanish in a softmax, and still finite in float16.
NEVER = -1e4


def exclude(keep: Tensor, dtype: str) -> Tensor:
    """Returns a bias that removes from a softmax the places not kept."""
    return ops.cast(ops.logical_not(keep), dtype) * NEVER


def select(values: Tensor, places: Tensor) -> Tensor:
    """Takes `values[b, places[b, ...]]` from `[batch, n, ...]` values."""
    batch, count, *rest = ops.shape(values)
    offsets = ops.reshape(ops.arange(batch, dtype="int32") * count, (-1,) + (1,) * (len(places.shape) - 1))
    return ops.take(ops.reshape(values, (batch * count, *rest)), places + offsets, axis=0)


def dot(queries: Tensor, keys: Tensor) -> Tensor:
    """Returns `[batch, queries, keys]` dot products."""
    return ops.einsum("bqu,bku->bqk", queries, keys)


def linear(inputs: Tensor, kernel: Tensor) -> Tensor:
    """Multiplies the last axis by a matrix, in fewer graph operations than `ops.matmul` takes above rank 2."""
    if len(inputs.shape) == 2:
        return ops.matmul(inputs, kernel)
    if len(inputs.shape) == 3 and inputs.shape[1] == 1:
        return ops.expand_dims(ops.matmul(ops.squeeze(inputs, 1), kernel), 1)
    outputs = ops.matmul(ops.reshape(inputs, (-1, kernel.shape[0])), kernel)
    return ops.reshape(outputs, (*ops.shape(inputs)[:-1], kernel.shape[1]))


def marginal_loss(logits: Tensor, right: Tensor) -> Tensor:
    """Returns minus the log of the summed probability of the `right` choices, or 0 where there are none."""
    logits = ops.cast(logits, "float32")
    loss = ops.logsumexp(logits, -1) - ops.logsumexp(logits + exclude(right, "float32"), -1)
    return ops.where(ops.any(right, -1), loss, 0.0)


def token_loss(logits: Tensor, ids: Tensor) -> Tensor:
    """Returns each token's cross-entropy, or 0 for padding."""
    loss = ops.sparse_categorical_crossentropy(ids, ops.cast(logits, "float32"), from_logits=True)
    return loss * ops.cast(ids > 0, "float32")


def binary_loss(logits: Tensor, labels: Tensor) -> Tensor:
    logits = ops.cast(logits, "float32")
    return ops.softplus(logits) - logits * ops.cast(labels, "float32")
