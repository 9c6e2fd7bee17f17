"""How graph code is traced and run. A turn is a long chain of small ops, so overhead is most of its cost."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

import tensorflow as tf

Function = TypeVar("Function", bound=Callable[..., Any])


def traced_once(function: Function) -> Function:
    """Traces a function once for each kind of arguments, and not at every use. It may have no branch or loop."""
    known: dict[str, Any] = {}

    @wraps(function)
    def call(*arguments: Any, **options: Any) -> Any:
        if tf.executing_eagerly():
            return function(*arguments, **options)
        # By exact shapes: `tf.function` would reuse a looser trace, and its outputs would lose theirs.
        kinds = tf.nest.map_structure(lambda each: (each.dtype, each.shape) if tf.is_tensor(each) else each, arguments)
        key = repr((kinds, options))
        if key not in known:
            known[key] = tf.function(function, autograph=False)
        return known[key](*arguments, **options)

    return cast(Function, call)


class Tiered:
    """Runs a function eagerly until it has been called often enough for tracing it to pay."""

    def __init__(self, function: Callable[..., Any], specs: list[Any], eager_calls: int) -> None:
        self._function, self._eager_calls = function, eager_calls
        self._traced = tf.function(function, input_signature=specs, autograph=False)

    def __call__(self, *arguments: Any) -> Any:
        self._eager_calls -= 1
        return (self._function if self._eager_calls >= 0 else self._traced)(*arguments)
