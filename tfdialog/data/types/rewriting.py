"""Rules that bring a cell to a plain form. They are valid in both Python and RE2, so the graph shares them."""

import re
from collections.abc import Sequence
from functools import cache
from math import nan
from typing import TypeVar

Rules = tuple[tuple[str, str], ...]
Span = tuple[float, float]
Item = TypeVar("Item")

UNREAD: Span = (nan, nan)
# No number, date or time is longer, and the limit bounds the time that a pattern can take.
LONGEST_VALUE = 120
# Dashes become hyphens, and a remark in brackets is dropped with whatever follows it.
PLAIN: Rules = ((r"[−–—‑]", "-"), (r"_", " "), (r"^([^(]*[^( ]) ?\(.*$", r"\1"))


def rewrite(text: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        text = compiled(pattern).sub(replacement, text)
    return text


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Compiles a pattern so that `\\d` and `\\b` mean what they do in RE2."""
    return re.compile(pattern, re.ASCII | re.IGNORECASE)


def spread(items: Sequence[Item], most: int) -> Sequence[Item]:
    """Returns at most so many items, in order, from all over the sequence and at no fixed interval."""
    if len(items) <= most:
        return items
    step = len(items) / most
    return [items[int((place + place * 0.618034 % 1) * step)] for place in range(most)]
