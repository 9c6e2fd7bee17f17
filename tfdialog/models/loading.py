"""Loading a saved model, and nothing else that a .keras file might name."""

import json
import zipfile
from pathlib import Path

import keras

from tfdialog.data.errors import InputError
from tfdialog.models.assistant import Assistant
from tfdialog.models.migration import require_known


def load_model(file: str | Path) -> Assistant:
    """Like `keras.models.load_model`, with a clear error for a file that is not a whole tfdialog model."""
    try:
        with zipfile.ZipFile(file) as archive:
            config = json.loads(archive.read("config.json"))
        if not str(config["registered_name"]).startswith("tfdialog>"):
            raise ValueError("it holds another kind of model")
        require_known(config["config"]["format_version"], "The model")
        model = keras.models.load_model(file, compile=False)
        if not isinstance(model, Assistant):
            raise ValueError("it holds another kind of model")
    except InputError as error:
        raise InputError(f"{file}: {error}") from None
    except (OSError, zipfile.BadZipFile, LookupError, TypeError, ValueError) as error:
        raise InputError(f"{file} cannot be loaded ({str(error).splitlines()[0]}). Train the model again.") from error
    return model
