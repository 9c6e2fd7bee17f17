"""The weights that ship with tfdialog. pipelines/finder/train.py makes them."""

from importlib.resources import files
from pathlib import Path

import numpy as np

from tfdialog.data.errors import InputError
from tfdialog.models.finder.network import FinderNetwork

PRESET = Path(str(files(__package__) / "preset.npz"))
# A few word vectors are kept, by which the encoder is known.
_WITNESSES = slice(2000, 2004)


def save_preset(network: FinderNetwork, file: Path) -> None:
    weights = [np.asarray(weight, "float16") for weight in network.trainable_weights]
    np.savez_compressed(file, *weights, witnesses=np.asarray(network.vectors)[_WITNESSES])


def load_preset(network: FinderNetwork, vectors: np.ndarray) -> None:
    with np.load(PRESET) as saved:
        weights, witnesses = [saved[f"arr_{place}"] for place in range(len(saved) - 1)], saved["witnesses"]
    fits = [weight.shape for weight in weights] == [tuple(weight.shape) for weight in network.trainable_weights]
    if not fits or not np.allclose(witnesses, vectors[_WITNESSES], atol=1e-3):
        raise InputError("Finder's preset needs the default encoder and sizes. Use those, or set `preset: false`.")
    for variable, weight in zip(network.trainable_weights, weights, strict=True):
        variable.assign(weight.astype("float32"))
