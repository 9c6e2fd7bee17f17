"""What tfdialog takes from tf-models-official, the extra `garden`."""

import importlib
from collections.abc import Callable
from types import ModuleType

import tensorflow as tf

from tfdialog.data.errors import InputError
from tfdialog.decoding.greedy import END, MAX_REPLY, Decoded, Decoder, Search, State, greedy

_LENGTH_PENALTY = 0.8


def garden_module(name: str, purpose: str) -> ModuleType:
    try:
        return importlib.import_module(f"official.{name}")
    except ImportError as error:
        raise InputError(
            f"{purpose} needs tf-models-official. In tfdialog's folder, run: pip install '.[garden]'"
        ) from error


def beam_search(width: int) -> Search:
    """Returns a search for `Network`'s `answer` stage that keeps `width` replies at each step."""
    garden = garden_module("nlp.modeling.ops.beam_search", "Beam search")

    def search(make_decoder: Callable[[State], Decoder], context: State) -> Decoded:
        single = make_decoder(context)
        wide = make_decoder({name: tf.repeat(tensor, width, 0) for name, tensor in context.items()})

        def step(ids: tf.Tensor, _: tf.Tensor, cache: State) -> tuple[tf.Tensor, State]:
            state = {name: _from_cache(cache[name], like) for name, like in single.state.items()}
            logits, state = wide.predict(wide.accept(state, ids[:, -1]))
            return logits, {name: _to_cache(state[name], like) for name, like in single.state.items()}

        start = tf.zeros_like(single.state["note"])
        size = single.predict(single.state)[0].shape[-1]
        cache = {name: _to_cache(tensor, tensor) for name, tensor in single.state.items()}
        found = garden.sequence_beam_search(step, start, cache, size, width, _LENGTH_PENALTY, MAX_REPLY, END)[0]
        best = found[:, 0, 1:]
        return greedy(single, tf.pad(best, [[0, 0], [0, MAX_REPLY - tf.shape(best)[1]]]))

    return search


def _to_cache(tensor: tf.Tensor, like: tf.Tensor) -> tf.Tensor:
    """The library carries only float32. Integers go as their bits, since a cast would round the large ones."""
    tensor = tf.ensure_shape(tensor, [None, *like.shape[1:]])
    return tf.bitcast(tensor, tf.float32) if like.dtype == tf.int32 else tf.cast(tensor, tf.float32)


def _from_cache(cached: tf.Tensor, like: tf.Tensor) -> tf.Tensor:
    cached = tf.ensure_shape(cached, [None, *like.shape[1:]])
    return tf.bitcast(cached, tf.int32) if like.dtype == tf.int32 else tf.cast(cached, like.dtype)
