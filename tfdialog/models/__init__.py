"""The models that users fit, save and talk to."""

import tfdialog.models.backend  # noqa: F401  Before anything imports Keras.
from tfdialog.models.assistant import Assistant
from tfdialog.models.finder.model import Finder
from tfdialog.models.irnet.model import IRNet
from tfdialog.models.loading import load_model
from tfdialog.models.sbcn.model import SBCN

__all__ = ["SBCN", "Assistant", "Finder", "IRNet", "load_model"]
