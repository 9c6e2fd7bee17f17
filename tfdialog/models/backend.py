"""Importing this refuses any Keras backend but TensorFlow, on whose strings and graphs the models are built."""

import os
import sys


def _backend() -> str:
    # Keras cannot even be imported if the backend that it is asked for is not installed.
    asked = os.environ.get("KERAS_BACKEND")
    if asked and "keras" not in sys.modules:
        return asked
    import keras

    return keras.config.backend()


if _backend() != "tensorflow":
    raise ImportError(
        f"tfdialog's models need Keras's tensorflow backend, but it is set to {_backend()}. "
        "Set KERAS_BACKEND=tensorflow before Keras is imported. tfdialog.layers works on any backend."
    )
