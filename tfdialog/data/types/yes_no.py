"""Reads yes and no in any wording: `TRUE`, `✓`, `Yes (heated)`, `Rapid charging not possible`."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import permutations

from tfdialog.data.types.format import ColumnType, Format
from tfdialog.language.cell_words import pairs, words

_MOST_SPELLINGS = 30
_QUALIFIED = re.compile(r"(yes|no)(?: ?[,;:(]| -|\.$)")
# These are also a size, a sex or a count, so each needs its opposite beside it.
_PAIRED = {"t": "f", "f": "t", "n": "y", "1": "0", "0": "1", "1.0": "0.0", "0.0": "1.0", "si": "no", "non": "oui"}


def find_yes_no(cells: Sequence[str]) -> Format | None:
    """Returns the format of a column's filled cells if they say yes or no. A few may say something else."""
    counts = Counter(map(str.lower, cells))
    if len(counts) > _MOST_SPELLINGS:
        return None
    format = decide_yes_no(cells)
    known = {*format.yes, *format.no}
    if any(_PAIRED[cell] not in known for cell in known & _PAIRED.keys()) and not known & {
        "yes",
        "no",
        "true",
        "false",
    }:
        return None
    odd = [cell for cell in counts if cell not in known]
    if odd and (not (format.yes and format.no) or any(re.search(r"\d", cell) for cell in odd)):
        return None
    strays = sum(counts[cell] for cell in odd)
    return format if strays <= max(len(cells) > 3, 0.1 * len(cells)) and known != {"x", "y"} else None


def decide_yes_no(cells: Sequence[str], yes: Sequence[str] | None = None) -> Format:
    """Returns the format of a column that is known to say yes or no. `yes` is the schema's word, if it has one."""
    spellings = [cell for cell, _ in Counter(map(str.lower, cells)).most_common(_MOST_SPELLINGS)]
    if yes is not None:
        truths = dict.fromkeys(spellings, False) | dict.fromkeys(map(str.lower, yes), True)
    else:
        truths = {}
        for one, other in permutations(spellings, 2):
            if _negates(one, other):
                truths |= {one: True, other: False}
        for cell in spellings:
            word = match[1] if (match := _QUALIFIED.match(cell)) else cell
            if word in words("yes") | words("no"):
                truths[cell] = word in words("yes")
        if "x" in truths and truths.keys() & {"✓", "✔", "✔️"}:
            truths["x"] = False
    said = {truth: tuple(cell for cell in truths if truths[cell] is truth) for truth in (True, False)}
    return Format(type=ColumnType.YES_NO, yes=said[True], no=said[False])


def _negates(yes: str, no: str) -> bool:
    if (yes, no) in pairs("opposites"):
        return True
    affirmed, denied = (re.findall(r"[^\W_]+", text[:100]) for text in (yes, no))
    if not affirmed or words("negations").intersection(affirmed):
        return False
    if words("negations").intersection(denied):
        fillers = words("negations") | words("affirmations")
        said, unsaid = ([word for word in text if word not in fillers] for text in (affirmed, denied))
        # `No pets` also answers `Pets allowed`.
        return bool(unsaid) and (said == unsaid or (said[:-1] == unsaid and said[-1] in words("granted")))
    differing = [pair for pair in zip(affirmed, denied, strict=False) if pair[0] != pair[1]]
    if len(affirmed) != len(denied) or len(differing) != 1:
        return False
    word, negated = differing[0]
    return len(word) > 4 and any(negated == prefix + word for prefix in words("negating_prefixes"))


@lru_cache(maxsize=1024)
def truths(format: Format) -> dict[str, bool]:
    """Returns what each spelling means, in lower case: the column's own, and the common ones."""
    common = dict.fromkeys(words("yes") - {"x"}, True) | dict.fromkeys(words("no"), False)
    return common | dict.fromkeys(format.yes, True) | dict.fromkeys(format.no, False)


def reader(format: Format) -> Callable[[str], bool | None]:
    meanings = truths(format)
    return lambda cell: meanings.get(cell.lower())
