"""Column headers as people say them: `screensize`, `BatteryLife`, `weight_kg`, `has_parking`."""

import re
from dataclasses import dataclass

from tfdialog.language import lexicon

SPOKEN_AS = {"from": "origin", "to": "destination", "qty": "quantity", "desc": "description", "addr": "address"}


@dataclass(frozen=True)
class Header:
    """A header's words in full, the same without unit or leading verb, and the unit."""

    full: str
    words: str
    unit: str


def read_header(header: str) -> Header:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|[A-Z]{2})|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", header)
    spaced = re.sub(r"(?i)\bwi fi\b", "wifi", spaced)
    parts = [part for word in re.findall(r"[^\s_\-./()\[\]:?#,]+", spaced) for part in _split(_cased(word))]
    full = " ".join(parts) or header
    unit = ""
    if len(parts) > 1 and parts[-1].lower() in lexicon.words("units") and parts[-2] not in ("of", "per"):
        *parts, unit = parts
        if len(parts) > 1 and parts[-1] == "in":
            parts.pop()
    if len(parts) > 1 and parts[0] in ("has", "is", "num", "n"):
        parts = parts[1:]
    elif len(parts) > 2 and parts[0] in ("number", "no") and parts[1] == "of":
        parts = parts[2:]
    words = " ".join(parts) or header
    return Header(full, SPOKEN_AS.get(words, words), "inches" if unit == "in" else unit)


def _cased(word: str) -> str:
    is_acronym = word.isupper() and len(word) <= 4 and word.lower() not in lexicon.everyday_words()
    return word if is_acronym else word.lower()


def _split(word: str) -> list[str]:
    known = lexicon.everyday_words()
    if word not in known:
        for ending in lexicon.words("header_endings"):
            start = word.removesuffix(ending)
            if start != word and len(start) > 2 and start in known:
                return [start, ending]
    return [word]
