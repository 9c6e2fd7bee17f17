"""`data.policy` in the graph, as a table of every situation."""

from functools import cache
from itertools import product
from math import prod

import numpy as np
import tensorflow as tf

from tfdialog.data import policy
from tfdialog.data.policy import Found, Sentence, Shape, Situation, Subject, Verdict, decide
from tfdialog.tables.query import ACTS

_FLAG = (False, True)
_POSSIBLE = (ACTS, tuple(Subject), tuple(Found), tuple(Verdict), _FLAG, _FLAG, _FLAG, _FLAG)
_STRIDES = [prod(map(len, _POSSIBLE[field + 1 :])) for field in range(len(_POSSIBLE))]


@cache
def _outlines() -> np.ndarray:
    return np.array([decide(Situation(*situation)) for situation in product(*_POSSIBLE)], "uint8")


def outline(**situation: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Takes `Situation`'s fields as `[batch]` tensors, and returns the main and the closing sentences."""
    places = tf.stack([tf.cast(situation[field], tf.int32) for field in Situation._fields], 1)
    main, closing = tf.unstack(tf.cast(tf.gather(_outlines(), tf.reduce_sum(places * _STRIDES, 1)), tf.int32), 2, 1)
    return main, closing


def fitted(main: tf.Tensor, shape: tf.Tensor) -> tf.Tensor:
    forms = np.array([policy.fitted(*pair) for pair in product(Sentence, Shape)], "int32")
    return tf.gather(forms, main * len(Shape) + shape)


def says(sentence: tf.Tensor, *sentences: Sentence) -> tf.Tensor:
    """Returns where a sentence is one of those given."""
    return tf.gather([each in sentences for each in Sentence], sentence)
