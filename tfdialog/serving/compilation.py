"""Running a network's stages under XLA, at a few fixed shapes that warm-up compiles."""

from functools import cache, partial
from typing import Any

import tensorflow as tf

from tfdialog.models.assistant import Assistant, Stages
from tfdialog.models.preprocessor import Tensors


def batch_sizes(model: Assistant) -> tuple[int, ...]:
    """A batch that shrinks as its replies end is answered sooner than a compiled one."""
    return (1,) if model.shrinks_batches else (1, 8, 32)


def compiled(model: Assistant) -> Stages:
    """Pads inputs to a fixed length and batch size. Larger ones run uncompiled, so no request waits for XLA.

    A lone turn, where padding would cost most, also has two shorter lengths.
    """
    length, sizes = model.compiled_length, batch_sizes(model)
    lengths = [3 * length // 8, 5 * length // 8, length]

    @cache  # Both signatures call one function, so each shape is compiled once.
    def function(stage: str) -> Any:
        return tf.function(partial(model.stages(fixed_shapes=True), stage), jit_compile=True, autograph=False)

    def run(stage: str, inputs: Tensors) -> Tensors:
        batch = tf.shape(next(iter(inputs.values())))[0]
        free = {name: tensor.shape.rank > 1 and tensor.shape[1] is None for name, tensor in inputs.items()}
        longest = tf.reduce_max([0, *(tf.shape(inputs[name])[1] for name in inputs if free[name])])

        def padded() -> Tensors:
            size = _next_of(sizes, batch)
            width = tf.where(batch == 1, _next_of(lengths, longest), length)
            # The batch is filled with copies of its last entry, which end their replies when it does.
            rows = tf.minimum(tf.range(size), batch - 1)
            filled = {
                name: tf.gather(_widened(tensor, width) if free[name] else tensor, rows)
                for name, tensor in inputs.items()
            }
            return {name: tensor[:batch] for name, tensor in function(stage)(filled).items()}

        return tf.cond((batch <= sizes[-1]) & (longest <= length), padded, lambda: model.stages()(stage, inputs))

    return run


def _next_of(sizes: Any, size: tf.Tensor) -> tf.Tensor:
    return tf.gather(sizes, tf.searchsorted(sizes, [size])[0])


def _widened(tensor: tf.Tensor, width: tf.Tensor) -> tf.Tensor:
    margins = [[0, width - tf.shape(tensor)[1] if axis == 1 else 0] for axis in range(tensor.shape.rank)]
    return tf.ensure_shape(tf.pad(tensor, margins), tensor.shape)
