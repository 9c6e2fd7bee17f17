"""A pretrained sentence encoder's word pieces and their vectors. None of its layers run: docs/finder.md says why."""

import os
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import tensorflow as tf
import tensorflow_text as tf_text

from tfdialog.data.errors import InputError
from tfdialog.tables.words import unaccented

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_FILES = ("vocab.txt", "model.safetensors")
_VECTORS = "embeddings.word_embeddings.weight"
# What a long number is matters less than that it is one.
_ANY_NUMBER = (r"^\d[\d.,:']{2,}$", "100")


class Encoder(NamedTuple):
    pieces: tuple[str, ...]
    vectors: np.ndarray  # centred; that of piece 0, which pads, is zero


def load_encoder(name: str | None = None) -> Encoder:
    """Reads an uncased BERT in the hub's format, from a folder or by its name."""
    return _load(name or os.environ.get("TFDIALOG_ENCODER") or DEFAULT_ENCODER)


@lru_cache(maxsize=1)
def _load(name: str) -> Encoder:
    from safetensors import SafetensorError, safe_open

    try:
        vocabulary, weights = (Path(name, file) if Path(name).is_dir() else _fetched(name, file) for file in _FILES)
        pieces = tuple(vocabulary.read_text("utf-8").removesuffix("\n").split("\n"))
        with safe_open(weights, "numpy") as file:
            vectors = file.get_tensor(_VECTORS if _VECTORS in file.keys() else f"bert.{_VECTORS}")  # noqa: SIM118
    except (OSError, ValueError, SafetensorError) as error:
        raise InputError(
            f"The encoder {name} cannot be loaded ({str(error).splitlines()[0]}). Finder downloads it once. "
            f"Offline, copy its {' and '.join(_FILES)} to a folder, and set TFDIALOG_ENCODER to that."
        ) from error
    vectors = vectors[: len(pieces)] - vectors[[piece.isalpha() for piece in pieces]].mean(0)
    vectors[0] = 0
    return Encoder(pieces, vectors.astype("float16"))


def _fetched(name: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # Once it is there, no start waits for the network.
    cached = try_to_load_from_cache(name, file)
    return Path(cached if isinstance(cached, str) else hf_hub_download(name, file))


class Splitter:
    """Splits folded words into pieces."""

    def __init__(self, pieces: Sequence[str]) -> None:
        self._tokenizer = _tokenizer(tuple(pieces))

    def __call__(self, words: tf.Tensor, most: int) -> tf.Tensor:
        """Adds an axis of `most` ids, padded with 0."""
        plain = tf.strings.regex_replace(tf.strings.regex_replace(unaccented(words), *_ANY_NUMBER), "_", " ")
        ids = self._tokenizer.tokenize(tf.reshape(plain, [-1])).to_tensor(shape=[None, most])
        return tf.ensure_shape(tf.reshape(ids, tf.concat([tf.shape(words), [most]], 0)), [*words.shape, most])


@lru_cache(maxsize=1)
def _tokenizer(pieces: tuple[str, ...]) -> tf_text.FastWordpieceTokenizer:
    with tf.init_scope():
        return tf_text.FastWordpieceTokenizer(list(pieces), token_out_type=tf.int32)
