import json

import keras
import numpy as np
import pytest
import tensorflow as tf


class Network(keras.layers.Layer):
    """Uses a layer as a network does: inside a `call`, where Keras casts inputs and weights to the compute dtype."""

    def __init__(self, layer, use):
        super().__init__(dtype=layer.dtype_policy)
        self.layer, self.use = layer, use

    def build(self, inputs_shape):
        """The layer builds itself on first use."""

    def call(self, inputs):
        return keras.tree.flatten(self.use(self.layer, *inputs))


@pytest.fixture(autouse=True)
def seeded():
    keras.utils.set_random_seed(0)


@pytest.fixture
def normal():
    """Returns a function from a shape to random numbers."""
    generator = np.random.default_rng(0)
    return lambda *shape: generator.normal(size=shape).astype("float32")


@pytest.fixture
def half_open():
    """Returns a function that holds every gate of a GRU or LSTM at 1/2 and sets its candidate's input weights W.

    GRU: h' = h / 2 + tanh(x W) / 2        LSTM: c' = c / 2 + tanh(x W) / 2 and h' = tanh(c') / 2
    """

    def assign(recurrence, candidate):
        kernel, recurrent_kernel, bias = (np.zeros(weight.shape, "float32") for weight in recurrence.weights)
        kernel[..., 2 * recurrence.units : 3 * recurrence.units] = candidate
        recurrence.set_weights([kernel, recurrent_kernel, bias])

    return assign


@pytest.fixture
def check_layer():
    """Returns a function that checks a layer's output shapes, config round trip, mixed precision and gradients.

    `make(dtype=...)` makes the layer and `use(layer, *inputs)` runs it. Every float input must get a gradient, and
    every weight whose path holds none of the names in `idle`.
    """

    def check(make, inputs, shapes, use=lambda layer, *inputs: layer(*inputs), idle=()):
        inputs = [tf.constant(value) for value in inputs]
        layer = make(dtype="float32")
        outputs, gradients = differentiate(layer, use, inputs, idle)
        assert [tuple(output.shape) for output in outputs] == shapes
        assert [name for name, gradient in gradients.items() if not np.any(gradient)] == []

        restored = keras.saving.deserialize_keras_object(
            json.loads(json.dumps(keras.saving.serialize_keras_object(layer)))
        )
        assert restored.get_config() == layer.get_config()
        copy_weights(layer, restored, use, inputs)
        for actual, expected in zip(Network(restored, use)(inputs), outputs, strict=True):
            np.testing.assert_allclose(actual, expected, atol=1e-6)

        mixed = make(dtype="mixed_float16")
        copy_weights(layer, mixed, use, inputs)
        halves, gradients = differentiate(mixed, use, inputs, idle)
        assert all(weight.dtype == "float32" for weight in mixed.weights)
        assert [name for name, gradient in gradients.items() if not np.isfinite(gradient).all()] == []
        for actual, expected in zip(halves, outputs, strict=True):
            assert actual.dtype == tf.float16
            np.testing.assert_allclose(actual, expected, rtol=0.02, atol=0.02)

    return check


def copy_weights(source, target, use, inputs):
    if not target.built:
        Network(target, use)(inputs)
    target.set_weights(source.get_weights())


def differentiate(layer, use, inputs, idle):
    """Returns the outputs, and by name the gradients of a random weighting of them."""
    sources = {f"input {place}": value for place, value in enumerate(inputs) if value.dtype.is_floating}
    generator = np.random.default_rng(0)
    with tf.GradientTape() as tape:
        tape.watch(sources)
        outputs = Network(layer, use)(inputs)
        loss = sum(
            tf.reduce_sum(tf.cast(output, "float32") * generator.normal(size=output.shape)) for output in outputs
        )
    for place, weight in enumerate(layer.trainable_weights):
        if not any(name in weight.path for name in idle):
            sources[f"weight {place}, {weight.path}"] = weight.value
    gradients = tape.gradient(loss, sources, unconnected_gradients="zero") if sources else {}
    return outputs, {name: tf.convert_to_tensor(gradient).numpy() for name, gradient in gradients.items()}
