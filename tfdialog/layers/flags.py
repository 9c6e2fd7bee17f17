"""Named flags, packed into integers for speed. A flag's number in its enum is its bit, and its row in a kernel."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from keras import ops

from tfdialog.layers.tensors import Tensor

Flag = TypeVar("Flag", bound=int)


def pack(flags: Mapping[Flag, Tensor]) -> Tensor:
    """Packs booleans of one shape. Flags that are left out are false."""
    stacked = ops.cast(ops.stack(list(flags.values()), -1), "int32")
    return ops.sum(stacked * ops.convert_to_tensor([2 ** int(flag) for flag in flags], "int32"), -1)


def has(packed: Tensor, *flags: int) -> Tensor:
    """Returns where any of the flags is set."""
    return ops.bitwise_and(packed, sum(2 ** int(flag) for flag in flags)) > 0


def spread(packed: Tensor, flags: Iterable[int], dtype: str) -> Tensor:
    """Spreads the given flags over a new last axis of zeros and ones."""
    bits = ops.convert_to_tensor([2 ** int(flag) for flag in flags], "int32")
    return ops.cast(ops.bitwise_and(packed[..., None], bits) > 0, dtype)
