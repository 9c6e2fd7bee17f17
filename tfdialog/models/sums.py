"""Making the order of a graph's sums independent of its threads' timing, so that a seed fixes every bit."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce

import tensorflow as tf
from tensorflow.python.ops import gen_math_ops

_add_n = gen_math_ops.add_n


@contextmanager
def sums_in_order() -> Iterator[None]:
    """Keeps AddN out of the functions that are traced and run inside it.

    TensorFlow's AddN begins with whichever term no other op is still reading, so as to reuse that term's memory. With
    three terms or more, the rounding then depends on which thread was first, even under `enable_op_determinism`.
    Gradients are summed by AddN, and Grappler's arithmetic pass makes one of any chain of additions. Running one op at
    a time would mend this too, but leave all cores but one idle.
    """
    add_n, arithmetic = (
        gen_math_ops.add_n,
        tf.config.optimizer.get_experimental_options().get("arithmetic_optimization"),
    )
    # Neither the tape nor the gradient of a loop has a hook for how it sums.
    gen_math_ops.add_n = _from_the_left
    tf.config.optimizer.set_experimental_options({"arithmetic_optimization": False})
    try:
        yield
    finally:
        gen_math_ops.add_n = add_n
        tf.config.optimizer.set_experimental_options({"arithmetic_optimization": arithmetic})


def _from_the_left(inputs: Sequence[tf.Tensor], name: str | None = None) -> tf.Tensor:
    # Only AddN can add the lists that a loop collects, and it takes those in a fixed order.
    return _add_n(inputs, name) if len(inputs) < 3 or inputs[0].dtype == tf.variant else reduce(tf.add, inputs)
