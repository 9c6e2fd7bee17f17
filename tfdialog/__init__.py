"""Assistants that answer from a table. Names are imported on first use, so `import tfdialog` needs no TensorFlow."""

import importlib
from typing import Any

_HOMES = {
    "Client": "serving.client",
    "Corpus": "data.dialogue",
    "DevScores": "training.callbacks",
    "Dialogue": "data.dialogue",
    "Finder": "models",
    "IRNet": "models",
    "InputError": "data.errors",
    "Prediction": "data.prediction",
    "Recipe": "training.recipe",
    "SBCN": "models",
    "Schema": "data.schema",
    "Servable": "serving.servable",
    "Table": "data.table",
    "Turn": "data.dialogue",
    "export": "serving.export",
    "load_model": "models",
    "read_corpus": "data.corpus",
    "read_recipe": "training.recipe",
    "read_table": "data.tables",
    "read_wording": "data.wording",
    "score": "evaluation.scores",
    "train": "training.trainer",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tfdialog' has no attribute {name!r}")
    return getattr(importlib.import_module(f"tfdialog.{_HOMES[name]}"), name)
