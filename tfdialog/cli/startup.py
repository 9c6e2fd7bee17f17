"""Starting TensorFlow for the command line."""

import logging
import os
import sys
from pathlib import Path


def import_tensorflow(small_matrices: bool = False) -> None:
    """Imports TensorFlow quietly, unless the user has set TF_CPP_MIN_LOG_LEVEL.

    With `small_matrices`, each operation gets one thread, since sharing one out would cost more than it saves.
    """
    if small_matrices:
        os.environ.setdefault("TF_NUM_INTRAOP_THREADS", "1")
    if "TF_CPP_MIN_LOG_LEVEL" in os.environ or "tensorflow" in sys.modules:
        return
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "3"
    # TensorFlow 2.20 prints notices from C++ before it reads that variable, so the descriptor itself is redirected.
    sys.stderr.flush()
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            import tensorflow  # noqa: F401
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
    for name in ("tensorflow", "absl"):
        logging.getLogger(name).setLevel(logging.ERROR)
