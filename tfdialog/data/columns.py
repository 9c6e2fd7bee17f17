"""What kind of thing a column holds, judged from a sample of its cells and, where they leave it open, its header."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from statistics import fmean

from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.guessing import moment_type, number_format, share
from tfdialog.data.types.lists import find_list
from tfdialog.data.types.markup import has_markup, plain_text
from tfdialog.data.types.placeholders import find_placeholders
from tfdialog.data.types.rewriting import spread
from tfdialog.data.types.yes_no import find_yes_no
from tfdialog.language.cell_words import any_of, words
from tfdialog.language.headers import header_words

SAMPLE_CELLS = 2_000
_PARSED_CELLS = 300
_LONGEST_JUDGED = 300


class Kind(Enum):
    """Finer than a column's type, since an address, a phone and a description are all text but differ in role."""

    EMPTY = auto()
    POSITION = auto()  # map coordinates, which nobody asks for in words
    ADDRESS = auto()
    CONTACT = auto()  # phones and links
    CODE = auto()  # ids, SKUs, postcodes
    PROSE = auto()
    NUMBER = auto()
    WHEN = auto()  # dates and times of day
    YES_NO = auto()
    LIST = auto()
    LABEL = auto()  # any other short text: names, categories, days, sizes


_PHONE = re.compile(r"(?=(?:\D*\d){7})\+?[\d(][\d ()./-]*")
_URL = re.compile(r"(?:https?:)?//\S.*|www\.\S+|[\w.-]+\.(?:com|org|net|example|gov|edu|io)(?:[./]\S*)?", re.IGNORECASE)
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_IMAGE = re.compile(r"\S.*\.(?:jpe?g|png|gif|webp|svg|avif)(?:[?#]\S*)?|data:image/.*", re.IGNORECASE)
_STREET = re.compile(rf"\d+\w?,?[ _].*(?<![a-z]){any_of(words('streets'))}(?![a-z]).*", re.IGNORECASE)
_COORDINATES = re.compile(r"(?:POINT ?)?[(\[]?-?\d+\.\d{3,}(?:, ?| )-?\d+\.\d{3,}[)\]]?")
_FRACTION = re.compile(r"-?\d*\.\d*[1-9]\d*")


@dataclass(frozen=True)
class Column:
    """A column's profile.

    Attributes:
        words: The header's words, in lower case.
        filled: The share of the cells that hold anything.
        variety: Different values per filled cell: 1 where none repeats.
        readable: The share of the filled cells that hold a word and not just a code.
        length: Words per filled cell.
        comparable: False for amounts in several currencies.
    """

    name: str
    words: tuple[str, ...]
    kind: Kind
    type: ColumnType
    filled: float = 0.0
    variety: float = 0.0
    readable: float = 0.0
    length: float = 0.0
    comparable: bool = True

    @property
    def type_unless_number(self) -> ColumnType:
        return ColumnType.CATEGORY if self.type is ColumnType.NUMBER else self.type


def profile(name: str, cells: Sequence[str]) -> Column:
    about = header_words(name)
    filled = list(filter(None, cells))
    values = list(spread(filled, SAMPLE_CELLS))
    if has_markup(values):
        values = [plain_text(value[: 10 * _LONGEST_JUDGED]) for value in values]
    blanks = {"", *find_placeholders(name, dict.fromkeys(values), among_words=True)}
    values = [value[:_LONGEST_JUDGED] for value in values if value not in blanks]
    if not values:
        return Column(name, about, Kind.EMPTY, ColumnType.TEXT)
    variety = len({value.casefold() for value in values}) / len(values)
    readable = fmean(map(_is_readable, spread(values, _PARSED_CELLS)))
    length = fmean(value.count(" ") + 1 for value in values)
    kind, format = _judge(name, values, variety, readable, length)
    if format is None:
        repeats = variety <= 0.5 and length <= 7
        is_category = (kind is Kind.LABEL and length <= 5) or (kind in (Kind.CODE, Kind.LABEL, Kind.WHEN) and repeats)
        is_description = about[-1:] and about[-1] in words("prose") and len(set(values)) > 20
        format = Format(type=ColumnType.CATEGORY if is_category and not is_description else ColumnType.TEXT)
    comparable = kind is not Kind.NUMBER or format.ordered
    return Column(name, about, kind, format.type, len(filled) / len(cells), variety, readable, length, comparable)


def _is_readable(value: str) -> bool:
    """`XPS 13` and `Saffron` are; `LT-001` and `CB2 1AB` are not."""
    tokens = re.split("[ _]", value)
    mixed = [token for token in tokens if any(map(str.isdigit, token)) and any(map(str.isalpha, token))]
    if mixed and value.isupper():
        return False
    return any(sum(map(str.isalpha, token)) > 1 and token not in mixed for token in tokens)


def _judge(name: str, values: list[str], variety: float, readable: float, length: float) -> tuple[Kind, Format | None]:
    """Returns the kind, and the format unless the cells are plain words or codes."""
    about = header_words(name)
    # The last word says what a header is about: a `phone price` is no phone, and a `dress code` is caught by its cells.
    head = next((word for word in reversed(about) if word not in ("number", "num") and not word.isdigit()), "#")
    counts = not (words("quantity") | words("money")).isdisjoint(about) or about[:1] in (("number",), ("num",), ("n",))
    blanks = set(find_placeholders(name, dict.fromkeys(values), among_words=False))
    strict = [value for value in values if value not in blanks]
    few = spread(strict, _PARSED_CELLS)
    has_digits = bool(few) and fmean(any(map(str.isdigit, value)) for value in few) >= 0.5

    if (format := find_yes_no(values)) and not (counts and has_digits):
        return Kind.YES_NO, format
    is_axis = (head in words("position") and "." in "".join(few)) or "coordinate" in about
    if (is_axis and has_digits) or share(_COORDINATES, few) > 0.8:
        return Kind.POSITION, None
    if share(_IMAGE, few) > 0.5 or (share(_URL, few) > 0.5 and not words("image").isdisjoint(about)):
        return Kind.CONTACT, Format(type=ColumnType.IMAGE)
    if share(_URL, few) > 0.5:
        return Kind.CONTACT, Format(type=ColumnType.LINK)
    if share(_EMAIL, few) > 0.5 or (head in words("phone") and readable < 0.5 and has_digits):
        return Kind.CONTACT, None
    if head in words("link") and length == 1 and variety > 0.5 and not all(map(str.isdigit, few)):
        return Kind.CONTACT, None
    if head in words("address") or share(_STREET, few) > 0.5:
        return Kind.ADDRESS, None
    if has_digits and (type := moment_type(about, few)):
        return Kind.WHEN, Format(type=type)
    # A `match number` is an id, while a `round number`, which is small and repeats, counts.
    is_numbered = re.search(r"(?:number|(?<!i)(?<!an)num)$", "".join(about)) and not counts
    is_id = head in words("code") or (is_numbered and (variety > 0.8 or max(map(len, values)) > 3))
    if is_id and (has_digits or variety == 1) and not (head == "index" and share(_FRACTION, few) > 0.5):
        return Kind.CODE, None
    if format := number_format(name, few, counts):
        if counts or format.unit:
            return Kind.NUMBER, format
        if _are_labels(head, strict):
            return Kind.LABEL if variety < 1 else Kind.CODE, None
        if not _are_identifiers(strict):
            return Kind.NUMBER, format
        return Kind.CONTACT if share(_PHONE, few) > 0.5 else Kind.CODE, None
    if share(_PHONE, few) > 0.5:
        return Kind.CONTACT, None
    if head not in words("prose") and (format := find_list(name, values)):
        return Kind.LIST, format
    if length > 7 or (head in words("prose") and variety > 0.5):
        return Kind.PROSE, None
    if has_digits and readable < 0.5 and (variety > 0.7 or (all(map(str.isdigit, few)) and len(few[0]) > 4)):
        return Kind.CODE, None
    return Kind.LABEL, None


def _are_labels(head: str, values: Sequence[str]) -> bool:
    """Tells whole numbers that name something, as districts do: by the header, or by running 101-112, 201-212."""
    if not all(re.fullmatch(r"[0-9]{1,9}(\.0)?", value) for value in values):
        return False
    distinct = {int(float(value)) for value in values}
    hundreds = {number // 100 for number in distinct}
    in_blocks = 0 not in hundreds and 3 <= len(hundreds) <= len(distinct) / 3 and max(n % 100 for n in distinct) < 30
    return head in words("numbered") or in_blocks


def _are_identifiers(values: Sequence[str]) -> bool:
    """Tells bare numbers that count the rows off, or are long, of one length and not round, as postcodes are."""
    digits = [value.replace(" ", "") for value in values]
    if not all(map(str.isdecimal, digits)):
        return False
    integers = [int(number) for number in digits]
    if len(integers) > 3 and all(later - earlier == 1 for earlier, later in pairwise(integers)):
        return True
    if fmean(number.endswith(("0", "5", "99")) for number in digits) > 0.7:
        return False
    counted = len(integers) > 30 and all(earlier < later for earlier, later in pairwise(integers))
    return counted or (len(set(map(len, digits))) == 1 and len(digits[0]) >= 5) or min(map(len, digits)) >= 8
