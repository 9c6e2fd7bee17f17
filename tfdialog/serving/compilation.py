"""Running a network's stages under XLA, at a few fixed shapes that warm-up compiles."""

from functools import partial

import tensorflow as tf

from tfdialog.models.assistant import Stages
from tfdialog.preprocessing.preprocessor import Tensors

BATCH_SIZES = (1, 8, 32)


def compiled(stages: Stages, length: int) -> Stages:
    """Pads inputs to `length` and to one of BATCH_SIZES. Larger ones run uncompiled, so no request waits for XLA."""

    def run(stage: str, inputs: Tensors) -> Tensors:
        batch = tf.shape(next(iter(inputs.values())))[0]
        free = {
            name: [axis for axis in range(1, tensor.shape.rank) if tensor.shape[axis] is None]
            for name, tensor in inputs.items()
        }
        longest = tf.reduce_max([0, *(tf.shape(inputs[name])[axis] for name in inputs for axis in free[name])])

        def padded() -> Tensors:
            # The batch is filled with copies of its last entry, which end their replies when it does.
            size = tf.gather(BATCH_SIZES, tf.searchsorted(BATCH_SIZES, [batch])[0])
            rows = tf.minimum(tf.range(size), batch - 1)
            filled = {}
            for name, tensor in inputs.items():
                margins = [
                    [0, length - tf.shape(tensor)[axis] if axis in free[name] else 0]
                    for axis in range(tensor.shape.rank)
                ]
                filled[name] = tf.gather(
                    tf.ensure_shape(tf.pad(tensor, margins), tensor.shape) if free[name] else tensor, rows
                )
            outputs = tf.function(partial(stages, stage), jit_compile=True, autograph=False)(filled)
            return {name: tensor[:batch] for name, tensor in outputs.items()}

        return tf.cond((batch <= BATCH_SIZES[-1]) & (longest <= length), padded, lambda: stages(stage, inputs))

    return run
