"""When two texts are the same value. The graph applies the same table and patterns, which are valid in RE2 too."""

import unicodedata
from functools import cache

import regex

from tfdialog.language.english import STEMMING

# Put before punctuation that tells values apart: `11-2` and `1-12`, `1/5` and `15`, `A-` and `A`, `-5` and `5`.
SIGNIFICANT = "\x02"
MARK_SIGNIFICANT = (
    r"([0-9] ?)([-/] ?[0-9][0-9]?(?:[^0-9]|$))|((?:^|[ (])[A-Za-z])(-(?:[ ,.?!)]|$))|(^| )(-[0-9])",
    rf"\1\3\5{SIGNIFICANT}\2\4\6",
)
# A decimal comma counts as a point, or `1,5` would equal `15`.
DECIMAL_COMMA = (r"([0-9]),([0-9][0-9]?)([^0-9]|$)", r"\1.\2\3")
DROP_INSIGNIFICANT = (rf"([0-9]\.[0-9])|{SIGNIFICANT}([-/])|[^\pL\pN\pM\pS#%*]|[" + "\u0300-\u036f]", r"\1\2")
NOT_OF_WORDS = (r"[^\pL\pN]+", " ")
# Text search reads this many words of a cell.
MOST_WORDS = 200

_STEPS = [
    (regex.compile(pattern), rewrite) for pattern, rewrite in (MARK_SIGNIFICANT, DECIMAL_COMMA, DROP_INSIGNIFICANT)
]


@cache
def folding_table() -> dict[int, str]:
    """Returns Unicode's NFKC_Casefold by code point, for those that it changes."""
    points = (*range(0xD800), *range(0xE000, 0x30000), *range(0xE0000, 0xE1000))
    everything = "".join(map(chr, points))
    table = {}
    for character in regex.findall(r"[\p{Changes_When_Casefolded}\P{NFKC_QC=Y}]", everything):
        folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", character).casefold())
        table[ord(character)] = folded
    return table | dict.fromkeys(map(ord, regex.findall(r"\p{Default_Ignorable_Code_Point}", everything)), "")


def fold(text: str) -> str:
    """Removes differences of case and character width."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFC", text.translate(folding_table()))


def stems(text: str) -> list[str]:
    """Returns a text's words as text search compares them."""
    plain = regex.sub(*NOT_OF_WORDS, regex.sub(r"\p{Mn}", "", unicodedata.normalize("NFD", fold(text))))
    words = plain.split()[:MOST_WORDS]
    for pattern, rewrite in STEMMING:
        words = [regex.sub(pattern, rewrite, word) for word in words]
    return words


def key(folded: str) -> str:
    """Drops accents, spaces and most punctuation, so `C.B 2` equals `cb2`."""
    text = unicodedata.normalize("NFD", folded)
    for pattern, rewrite in _STEPS:
        text = pattern.sub(rewrite, text)
    return text
