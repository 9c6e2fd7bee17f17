import numpy as np
import tensorflow as tf

from tfdialog.models.sums import sums_in_order

# In float32, (1e8 - 1e8) + 1 is 1, and any order that begins with the 1 gives 0.
TERMS = [tf.constant([value] * 8) for value in (1e8, -1e8, 1.0)]


def sums(add):
    """Returns what `add` makes of the terms while the first few are still being read, as by a slower thread."""

    def total(terms, in_use):
        terms = [tf.nn.leaky_relu(term, 1.0) for term in terms]
        return add(terms), terms[:in_use]

    return {float(tf.function(total, autograph=False)(TERMS, in_use)[0][0]) for in_use in range(4)}


def gradient(terms):
    weight = tf.ones_like(terms[0])
    with tf.GradientTape() as tape:
        tape.watch(weight)
        uses = [tf.identity(weight) for _ in terms]
    return tape.gradient(uses, weight, output_gradients=terms[::-1])


def test_a_sum_does_not_depend_on_which_terms_are_still_in_use():
    for add in (tf.add_n, lambda terms: terms[0] + terms[1] + terms[2], gradient):
        assert sums(add) == {0, 1}, "TensorFlow's own sums no longer vary, so sums_in_order can go"
        with sums_in_order():
            assert len(sums(add)) == 1


def test_the_users_options_come_back():
    before = tf.config.optimizer.get_experimental_options()
    with sums_in_order(), sums_in_order():
        assert np.array_equal(tf.add_n(TERMS), [1] * 8)
    assert tf.config.optimizer.get_experimental_options() == before
