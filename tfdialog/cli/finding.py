"""A table given where a model is due."""

from pathlib import Path
from typing import TYPE_CHECKING

from tfdialog.cli.startup import import_tensorflow

if TYPE_CHECKING:
    from tfdialog.models import Finder


def is_table(path: Path) -> bool:
    return path.is_file() and path.suffix != ".keras"


def finder_for(table: Path, schema: Path | None) -> "Finder":
    """Reads the table first, so that a fault in it is reported without the wait for TensorFlow."""
    from tfdialog.data.corpus import read_corpus

    corpus = read_corpus(table, schema=schema)
    import_tensorflow(answering=True)
    from tfdialog.models import Finder

    return Finder.from_corpus(corpus)
