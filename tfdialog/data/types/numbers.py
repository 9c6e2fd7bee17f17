"""Reads amounts: `$1,299.50`, `1.299,50 €`, `$1.2M`, `1h 30min`, `2-4`, `Free`."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from itertools import pairwise
from math import isnan, nan
from typing import NamedTuple

from tfdialog.data.types.format import Format
from tfdialog.data.types.rewriting import LONGEST_VALUE, PLAIN, UNREAD, Rules, Span, compiled, rewrite
from tfdialog.data.types.units import Scale, scale_of
from tfdialog.language.cell_words import any_of, unit_key, words

MOST_DIGITS = 24
# A converted number is rounded to so many digits, so that 85p is exactly 0.85.
PRECISION = 13

# The two ends.
RANGE = r"^(\D*\d[^-]*?) ?(?:-| to |\.\.) ?(\D*\d.*)$"
# A sign, a prefix, a sign again, the digits and a suffix.
AMOUNT = r"^(-?)\+?([^\d-]*?)(-?)(\d+(?:[.,']\d+| \d{3})*|\.\d+)(.*)$"
# Two or three pairs of digits and a unit.
_TERM = r"""(\d+(?:\.\d+)?) ?([a-z]+|''|['"′″”])"""
COMPOUND = rf"^{_TERM},? ?{_TERM}(?:,? ?{_TERM})?$"
# Digits as they may be grouped, by decimal sign.
DIGITS = {
    ".": r"(?:[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|\d+)(?:\.\d+)?|\.\d+",
    ",": r"(?:[1-9]\d{0,2}(?:[. ']\d{3})+|\d+)(?:,\d+)?",
}
GROUPING = {".": "[, ']", ",": "[. ']"}


class Term(NamedTuple):
    """One number of a cell, as it is written."""

    digits: str
    suffix: str
    prefix: str = ""
    negative: bool = False


@cache
def rules(clock: bool) -> Rules:
    amounts = (
        (r"^\((.*)\)$", r"-\1"),
        (r"’", "'"),
        (rf"^(?:{any_of(words('hedges_before'))}\b\.?|[~≈]) ?", ""),
        (rf"^{any_of(words('free'))}!?$", "0"),
        (r"([a-z])\.(\d)", r"\1 \2"),  # Rs.75 is no fraction
        (r"^(\d+ ?h) ?([0-5]\d)$", r"\1 \2min"),
    )
    clocks = (
        (r"^(\d+):([0-5]\d):([0-5]\d(?:\.\d+)?)$", r"\1h \2min \3s"),
        (r"^(\d+):([0-5]\d(?:\.\d+)?)$", r"\1whole \2sixtieths"),
    )
    return (*PLAIN, *amounts, *(clocks if clock else ()))


def ends_of(cell: str, clock: bool = False) -> list[list[Term]]:
    """Returns the terms of a cell's one or two ends, or nothing if it has no such shape."""
    if len(cell) > LONGEST_VALUE:
        return []
    text = rewrite(cell, rules(clock))
    both = compiled(RANGE).match(text)
    ends = [_terms(end) for end in (both.groups() if both else (text,))]
    if not all(ends):
        return []
    if both and not unit_key(ends[0][0].suffix):
        ends[0] = [ends[0][0]._replace(suffix=ends[1][0].suffix)]
    return ends


def _terms(text: str) -> list[Term]:
    if match := compiled(COMPOUND).match(text):
        parts = match.groups()
        return [Term(digits, unit) for digits, unit in zip(parts[::2], parts[1::2], strict=True) if digits]
    if match := compiled(AMOUNT).match(text):
        sign, prefix, inner_sign, digits, suffix = match.groups()
        return [Term(digits, suffix, prefix, negative=bool(sign or inner_sign))]
    return []


def value_of(digits: str, decimal: str) -> float:
    """Reads digits by the column's decimal sign or, where that cannot be theirs, by the other."""
    for sign in (decimal, "," if decimal == "." else "."):
        if len(digits) <= MOST_DIGITS and compiled(DIGITS[sign]).fullmatch(digits):
            return float(compiled(GROUPING[sign]).sub("", digits).replace(",", "."))
    return nan


def reader(format: Format) -> Callable[[str], Span]:
    """Returns a function from a cell to its two ends, in the column's unit."""
    scale = lru_cache(maxsize=256)(lambda affix: scale_of(format, unit_key(affix)))
    amount = partial(_amount, decimal=format.decimal, scale=scale)
    prefix, suffix = format.spoken_unit
    group, point = (",", ".") if format.decimal == "." else (".", ",")
    is_plain = compiled(rf"-?(?:\d{{1,12}}|[1-9]\d{{0,2}}(?:\{group}\d{{3}}){{1,3}})(?:\{point}\d{{1,8}})?").fullmatch

    def read(cell: str) -> Span:
        # Most cells are plain digits in the column's own unit, and this is ten times as quick.
        if is_plain(digits := cell.removeprefix(prefix).removesuffix(suffix)):
            value = float(digits.replace(group, "").replace(point, "."))
            return value, value
        ends = [amount(terms) for terms in ends_of(cell.lower(), format.clock)]
        return (ends[0], ends[-1]) if ends and ends[0] <= ends[-1] else UNREAD

    return read


def _amount(terms: list[Term], decimal: str, scale: Callable[[str], Scale | None]) -> float:
    total, factors = 0.0, []
    for term in terms:
        before, after = scale(term.prefix), scale(term.suffix)
        # Only a currency or the like may stand before a number: `M4` is no four million.
        if before != Scale(1.0) or after is None:
            return nan
        value = value_of(term.digits, decimal if len(terms) == 1 else ".")
        total += ((-value if term.negative else value) + after.shift) * after.factor
        factors.append(after.factor)
    if any(earlier <= later for earlier, later in pairwise(factors)) or isnan(total):
        return nan
    return total if factors == [1.0] else float(f"{total:.{PRECISION}e}")
