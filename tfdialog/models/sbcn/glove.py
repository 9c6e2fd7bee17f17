"""Word vectors from a GloVe-format file."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tfdialog.data.errors import InputError


def read_glove(path: Path, words: Sequence[str], width: int, rng: np.random.Generator) -> np.ndarray:
    """Returns each word's vector; as in SBCN's section 4.1, a missing word gets the others' mean plus noise."""
    wanted = {word.encode(): place for place, word in enumerate(words)}
    found: dict[int, np.ndarray] = {}
    try:
        with path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                word, _, rest = line.partition(b" ")
                # A few of GloVe's own entries are phrases, whose second word is no number.
                if word in wanted and wanted[word] not in found and rest[:1] in b"-0123456789":
                    vector = np.array(rest.split(), "float32")
                    if len(vector) != width:
                        raise InputError(
                            f"{path}, line {number}: {len(vector)} numbers, not {width}. Set embedding_size to match."
                        )
                    found[wanted[word]] = vector
    except InputError:
        raise
    except (OSError, ValueError) as error:
        raise InputError(
            f"{path} cannot be read as GloVe vectors ({error}). Each line is a word, then its numbers."
        ) from None
    if not found:
        raise InputError(f"{path} has none of the dialogues' words. Each line must be a word, then its numbers.")
    vectors = np.mean(list(found.values()), 0) + rng.normal(0, 0.05, (len(words), width))
    vectors[list(found)] = list(found.values())
    return vectors.astype("float32")
