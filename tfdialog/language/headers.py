"""Column headers as people say them: `screensize`, `BatteryLife`, `weight_kg`, `has_parking`."""

import re
from dataclasses import dataclass

from tfdialog.language import lexicon
from tfdialog.language.cell_words import unit_key, unit_keys

SPOKEN_AS = {"from": "origin", "to": "destination", "qty": "quantity", "desc": "description", "addr": "address"}
_BRACKETED = re.compile(r"([^(\[]*[^\s(\[]) ?[(\[](?:in )?([^()\[\]]+)[)\]]")
_ADJECTIVE = re.compile(r"(ed|ble|proof|less|friendly|free|ic|al|ive|ant|vegan|arian|online|remote|^in .*|^on .*)$")
_WORDS = ("foot", "mo", "ms", "gr", "gm", "cl", "ha", "ah", "fr", "sr", "rm", "tl", "mn", "cr", "tn", "sf")


@dataclass(frozen=True)
class Header:
    """A header's words in full, the same without unit or leading verb, and the unit."""

    full: str
    words: str
    unit: str


def header_words(header: str) -> tuple[str, ...]:
    """Splits `unitPrice`, `unit_price` and `Unit price (€)` alike."""
    return tuple(re.findall(r"[^\W_]+|(?<!#)#(?!#)", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header).lower()))


def read_header(header: str) -> Header:
    full = " ".join(_parts(header)) or header
    bracketed = _BRACKETED.fullmatch(header)
    if bracketed and (units := _units_in(bracketed[2])):
        parts, unit = _parts(bracketed[1]), " ".join(units)
    else:
        parts, unit = _without_unit(_parts(header))
    if len(parts) > 1 and parts[0] in ("has", "is", "num", "n"):
        parts = parts[1:]
    elif len(parts) > 2 and parts[0] in ("number", "no") and parts[1] == "of":
        parts = parts[2:]
    words = " ".join(parts) or header
    return Header(full, SPOKEN_AS.get(words, words), "inches" if unit == "in" else unit)


def is_adjective(header: str) -> bool:
    """Whether a yes/no column says what a row is ("furnished") rather than what it has ("parking")."""
    read = read_header(header)
    return read.full.startswith("is ") or bool(_ADJECTIVE.search(read.words))


def _parts(header: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|[A-Z]{2})|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})", " ", header)
    spaced = re.sub(r"(?i)\bwi fi\b", "wifi", spaced)
    return [part for word in re.findall(r"[^\s_\-./()\[\]:?#,]+", spaced) for part in _split(_cased(word))]


def _units_in(brackets: str) -> list[str]:
    """Returns the unit that brackets hold, or its currency and multiplier, as in `$ millions`."""
    if unit_key(brackets) in unit_keys():
        return [_cased(brackets)]
    units = re.findall(r"[$€£¥₹]|[^\s,$€£¥₹]+", brackets.replace(" of ", " "))
    return list(map(_cased, units)) if len(units) == 2 and unit_keys().issuperset(map(unit_key, units)) else []


def _without_unit(parts: list[str]) -> tuple[list[str], str]:
    for length in (2, 1):
        start, unit = parts[:-length], " ".join(parts[-length:])
        if start and start[-1] not in ("of", "per") and _is_bare_unit(unit_key(unit)):
            return start[:-1] if len(start) > 1 and start[-1] == "in" else start, unit
    return parts, ""


def _is_bare_unit(key: str) -> bool:
    """Outside brackets, a lone letter or a singular, as in `model year`, is seldom a unit."""
    singular = len(key) > 2 and f"{key}s" in unit_keys() and key not in ("euro", "million", "billion")
    return key in lexicon.words("units") or (key in unit_keys() and len(key) > 1 and not singular and key not in _WORDS)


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
