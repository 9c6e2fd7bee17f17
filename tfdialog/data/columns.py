"""What kind of thing a column holds, judged from its header and a sample of its cells."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from statistics import fmean


class Kind(Enum):
    EMPTY = auto()
    POSITION = auto()  # map coordinates, which nobody asks for in words
    ADDRESS = auto()
    CONTACT = auto()  # phones and links
    CODE = auto()  # ids, SKUs, postcodes
    PROSE = auto()
    NUMBER = auto()
    WHEN = auto()  # dates and times of day
    YES_NO = auto()
    LABEL = auto()  # any other short text: names, categories, days, sizes


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ADDRESS_WORDS = word_set("address addr adresse dirección direccion 地址")
_PHONE_WORDS = word_set("phone telephone tel mobile fax telefon telefono teléfono téléphone whatsapp 电话")
_LINK_WORDS = word_set("email mail url website link homepage image photo")
_CODE_WORDS = word_set(
    "id uuid guid sku code ref reference isbn ean upc gtin asin vin barcode serial postcode postal zip zipcode plz "
    "extension ext index no nr # 编号 邮编"
)
_PROSE_WORDS = word_set("description desc notes note comment comments summary details remarks about blurb")
_POSITION_WORDS = word_set("lat latitude lon lng longitude coordinates")
_QUANTITY_WORDS = word_set(
    "price cost rent fee fees salary pay amount value budget deposit mileage miles km population area size weight "
    "count quantity qty stock capacity year rating score age credits seats bedrooms rooms stars "
    "of preis prix precio 价格"
)
_YES_NO = word_set("yes no y n true false ja nein oui non sí si 是 否 ✓ ✔ ✗ x")

_CURRENCY = r"(?:[A-Z]{0,2}[$€£¥₹₩₽₺₪฿]|USD|EUR|GBP|CHF|JPY|CNY|INR|AUD|CAD|SEK|NOK|DKK|PLN|kr\.?|Rs\.?)"
_AMOUNT = r"\d{1,3}(?:[ ',.]\d{3})+(?:[.,]\d+)?|\d{1,2}(?:,\d\d)+,\d{3}|\d+(?:[.,]\d+)?|\.\d+"
_QUANTITY = re.compile(rf"(-?(?:{_CURRENCY} ?)?-?)({_AMOUNT})[ _]?([^\d]{{0,16}}[23]?)", re.ASCII)
_NOT_UNITS = word_set("am pm a.m. p.m. st nd rd th")
_PHONE = re.compile(r"(?=(?:\D*\d){7})\+?[\d(][\d ()./-]*")
_LINK = re.compile(r"https?://\S+|www\.\S+|[^@\s]+@[^@\s]+|[\w-]+\.(?:com|org|net|example)\S*")
_STREET = re.compile(
    r"\d+\w?,?[ _].*(?<![a-z])(?:street|st|road|rd|avenue|ave|lane|ln|way|drive|close|square|place|blvd)(?![a-z]).*",
    re.IGNORECASE,
)
_COORDINATES = re.compile(r"-?\d+\.\d{4,}, ?-?\d+\.\d{4,}")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
_WHEN = re.compile(
    rf"(?:\d{{4}}([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2(?:\d\d){{1,2}})(?:[ T].*)?|\d\d?(?::\d\d.*| ?[ap]m)"
    rf"|\d\d?(?:st|nd|rd|th)?[ -]{_MONTH}(?:[ -]\d+)?|{_MONTH}[ -]\d+(?:st|nd|rd|th)?(?:, \d{{4}})?",
    re.IGNORECASE,
)
_LONGEST_JUDGED = 200


@dataclass(frozen=True)
class Column:
    """A column's profile.

    Attributes:
        words: The header's words, in lower case.
        filled: The share of the cells that hold anything.
        variety: Different values per filled cell: 1 where none repeats.
        readable: The share of the filled cells that hold a word and not just a code.
        length: Words per filled cell.
    """

    name: str
    words: tuple[str, ...]
    kind: Kind
    filled: float = 0.0
    variety: float = 0.0
    readable: float = 0.0
    length: float = 0.0


def header_words(header: str) -> tuple[str, ...]:
    """Splits `unitPrice`, `unit_price` and `Unit price (€)` alike."""
    return tuple(re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header).lower()))


def profile(name: str, cells: Sequence[str]) -> Column:
    words = header_words(name)
    values = [cell[:_LONGEST_JUDGED] for cell in cells if cell]
    if not values:
        return Column(name, words, Kind.EMPTY)
    variety = len({value.casefold() for value in values}) / len(values)
    readable = fmean(map(_is_readable, values))
    length = fmean(value.count(" ") + 1 for value in values)
    kind = _kind(words, values, variety, readable, length)
    return Column(name, words, kind, len(values) / len(cells), variety, readable, length)


def _is_readable(value: str) -> bool:
    """`XPS 13` and `Saffron` are; `LT-001` and `CB2 1AB` are not."""
    tokens = re.split("[ _]", value)
    mixed = [token for token in tokens if any(map(str.isdigit, token)) and any(map(str.isalpha, token))]
    if mixed and value.isupper():
        return False
    return any(sum(map(str.isalpha, token)) > 1 and token not in mixed for token in tokens)


def _share(pattern: re.Pattern[str], values: Sequence[str]) -> float:
    return fmean(bool(pattern.fullmatch(value)) for value in values)


def _kind(words: Sequence[str], values: Sequence[str], variety: float, readable: float, length: float) -> Kind:
    # The last word says what a header is about: a `phone price` is no phone, and a `dress code` is caught by its cells.
    head = next((word for word in reversed(words) if word not in ("number", "num") and not word.isdigit()), "#")
    has_digits = fmean(any(map(str.isdigit, value)) for value in values) > 0.5
    distinct = {value.casefold() for value in values}
    if distinct <= _YES_NO or (distinct == {"0", "1"} and _QUANTITY_WORDS.isdisjoint(words)):
        return Kind.YES_NO
    if (head in _POSITION_WORDS and has_digits) or _share(_COORDINATES, values) > 0.8:
        return Kind.POSITION
    if _share(_LINK, values) > 0.5 or head in _LINK_WORDS or (head in _PHONE_WORDS and readable < 0.5):
        return Kind.CONTACT
    if head in _ADDRESS_WORDS or _share(_STREET, values) > 0.5:
        return Kind.ADDRESS
    numbered = words[-1:] in (("number",), ("num",)) and _QUANTITY_WORDS.isdisjoint(words)
    if (head in _CODE_WORDS or numbered) and (has_digits or variety == 1):
        return Kind.CODE
    if _share(_WHEN, values) > 0.5:
        return Kind.WHEN
    if _is_quantity(values, named=not _QUANTITY_WORDS.isdisjoint(words)):
        return Kind.NUMBER
    if _share(_PHONE, values) > 0.5:
        return Kind.CONTACT
    if length > 7 or (head in _PROSE_WORDS and variety > 0.5):
        return Kind.PROSE
    if has_digits and readable < 0.5 and (variety > 0.7 or all(map(str.isdigit, values))):
        return Kind.CODE
    return Kind.LABEL


def _is_quantity(values: Sequence[str], named: bool) -> bool:
    """Tells whether the cells are amounts in one unit. A few may be words, such as `on request`."""
    numeric = [value for value in values if any(map(str.isdigit, value))]
    matches = [match for value in numeric if (match := _QUANTITY.fullmatch(value))]
    if len(numeric) < 0.7 * len(values) or len(matches) < 0.8 * len(numeric):
        return False
    # With 512 GB beside 1 TB, comparing the numbers would give wrong answers.
    units = {match[3].lower().strip(" _+").removesuffix("s") for match in matches} - {""}
    if len(units) > 1 or units & _NOT_UNITS or any(re.match(r"0\d", match[2]) for match in matches):
        return False
    if named or units or any(match[1] for match in matches):
        return True
    return not _are_identifiers([match[2] for match in matches])


def _are_identifiers(amounts: Sequence[str]) -> bool:
    """Tells bare numbers that count the rows off, or are long, of one length and not round, as postcodes are."""
    digits = [amount.replace(" ", "") for amount in amounts]
    if not all(map(str.isdecimal, digits)):
        return False
    numbers = [int(number) for number in digits]
    if len(numbers) > 3 and all(later - earlier == 1 for earlier, later in pairwise(numbers)):
        return True
    if fmean(number.endswith(("0", "5", "99")) for number in digits) > 0.7:
        return False
    counted = len(numbers) > 30 and all(earlier < later for earlier, later in pairwise(numbers))
    return counted or (len(set(map(len, digits))) == 1 and len(digits[0]) >= 5) or min(map(len, digits)) >= 8
