"""Finds the cells that stand for no value: `TBD`, `(Uncredited)`, `No old price`."""

import re
from collections.abc import Collection
from functools import cache

from tfdialog.language.cell_words import any_of, words
from tfdialog.language.headers import header_words

_LONGEST = 40
_BRACKETED = r"\([^\d()]+\)|\[[^\d\[\]'\",]+\]|<[^\d<>]+>"


@cache
def _suspect() -> re.Pattern[str]:
    spelled = any_of(words("placeholders") | words("blanks"))
    return re.compile(rf"{spelled}|[?._*/–—-]+|not?[ _]\D+|{_BRACKETED}", re.IGNORECASE)


@cache
def _openings() -> frozenset[str]:
    """The characters that a suspect may begin with, which spares most cells the pattern."""
    letters = "".join(word[0] for word in words("placeholders") | words("blanks"))
    return frozenset(letters + letters.upper() + "?._*/–—-([<")


def find_placeholders(header: str, cells: Collection[str], among_words: bool) -> tuple[str, ...]:
    """Returns those of a column's distinct cells that stand for no value.

    Args:
        among_words: Whether the column holds words, where `None` may be a town and `No parking` a value.
    """
    is_suspect, openings = _suspect().fullmatch, _openings()
    suspects = [cell for cell in cells if cell[:1] in openings and len(cell) <= _LONGEST and is_suspect(cell)]
    bracketed = {cell for cell in suspects if re.fullmatch(_BRACKETED, cell)}
    about = header_words(header)

    def is_placeholder(cell: str) -> bool:
        text = cell.lower()
        if text in words("free"):
            return False
        if cell in bracketed:
            return len(bracketed) <= max(1, len(cells) // 4) or text[1:-1] in words("placeholders") | words("blanks")
        if not among_words or text in words("placeholders") or cell in ("nan", "NaN", "?", "??", "???", ".", "..."):
            return True
        if cell == "NA":  # among other short codes, it is Namibia or North America
            return not any(other.isupper() and len(other) <= 4 for other in cells if other != cell)
        # `No description` is one, but `No parking` under `parking`, beside two or three other answers, is an answer.
        said = header_words(cell)
        return said[:1] == ("no",) and len(cells) > 6 and bool(about) and about[-1] in said[1:]

    return tuple(filter(is_placeholder, suspects))
