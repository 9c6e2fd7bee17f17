"""Starting TensorFlow for the command line."""

import logging
import os
import sys

from tfdialog.serving.quiet import without_stderr


def import_tensorflow(small_matrices: bool = False, answering: bool = False) -> None:
    """Imports TensorFlow as Keras's backend, and quietly unless the user has set TF_CPP_MIN_LOG_LEVEL.

    With `small_matrices`, each operation gets one thread, since sharing one out would cost more than it saves.
    `answering` does that too, and leaves oneDNN off: it generates code for each shape, and most turns have a new one.
    """
    os.environ["KERAS_BACKEND"] = "tensorflow"
    if small_matrices or answering:
        os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")
    if answering:
        os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "0")
    if "TF_CPP_MIN_LOG_LEVEL" in os.environ or "tensorflow" in sys.modules:
        return
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    with without_stderr():
        import tensorflow  # noqa: F401
    for name in ("tensorflow", "absl"):
        logging.getLogger(name).setLevel(logging.ERROR)
