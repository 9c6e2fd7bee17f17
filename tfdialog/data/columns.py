"""What kind of thing a column holds, judged from a sample of its cells and, where they leave it open, its header."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise
from math import isnan
from statistics import fmean

from tfdialog.data.types import moments, numbers, units
from tfdialog.data.types.format import ColumnType, Format
from tfdialog.data.types.lists import find_list
from tfdialog.data.types.markup import has_markup, plain_text
from tfdialog.data.types.number_format import decide_number
from tfdialog.data.types.placeholders import find_placeholders
from tfdialog.data.types.rewriting import Span, spread
from tfdialog.data.types.yes_no import find_yes_no
from tfdialog.language.cell_words import MONTH, any_of, unit_key, words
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
_LOCAL_PHONE = re.compile(r"\d{3}-\d{3}[1-9]")
_VERSION = re.compile(r"\d+\.\d\d?\.\d.*")
_URL = re.compile(r"(?:https?:)?//\S.*|www\.\S+|[\w.-]+\.(?:com|org|net|example|gov|edu|io)(?:[./]\S*)?", re.IGNORECASE)
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_IMAGE = re.compile(r"\S.*\.(?:jpe?g|png|gif|webp|svg|avif)(?:[?#]\S*)?|data:image/.*", re.IGNORECASE)
_STREET = re.compile(rf"\d+\w?,?[ _].*(?<![a-z]){any_of(words('streets'))}(?![a-z]).*", re.IGNORECASE)
_COORDINATES = re.compile(r"(?:POINT ?)?[(\[]?-?\d+\.\d{3,}(?:, ?| )-?\d+\.\d{3,}[)\]]?")
_CLOCK = re.compile(r".*(?:\d:\d\d|\dh\d\d|\d ?[ap]\.?m|noon|24 ?h).*", re.IGNORECASE)
_MOMENT = re.compile(rf".*(?:\d[-/.]\d\d?[-/.]\d|\d/\d|\d{{4}}[-年]\d|\b{MONTH}).*|{_CLOCK.pattern}", re.I)
_ORDINAL = re.compile(r"st|nd|rd|th|[ap]m")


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


def _share(pattern: re.Pattern[str], values: Sequence[str]) -> float:
    return fmean(bool(pattern.fullmatch(value)) for value in values) if values else 0.0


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
    if (is_axis and has_digits) or _share(_COORDINATES, few) > 0.8:
        return Kind.POSITION, None
    if _share(_IMAGE, few) > 0.5 or (_share(_URL, few) > 0.5 and not words("image").isdisjoint(about)):
        return Kind.CONTACT, Format(type=ColumnType.IMAGE)
    if _share(_URL, few) > 0.5:
        return Kind.CONTACT, Format(type=ColumnType.LINK)
    if _share(_EMAIL, few) > 0.5 or (head in words("phone") and readable < 0.5 and has_digits):
        return Kind.CONTACT, None
    if head in words("link") and length == 1 and variety > 0.5 and not all(map(str.isdigit, few)):
        return Kind.CONTACT, None
    if head in words("address") or _share(_STREET, few) > 0.5:
        return Kind.ADDRESS, None
    if has_digits and (format := _as_moments(about, few)):
        return Kind.WHEN, format
    is_numbered = (
        "".join(about).endswith(("number", "num")) and not counts and (variety > 0.8 or len(max(values, key=len)) > 3)
    )
    is_fraction = _share(re.compile(r"-?\d*\.\d*[1-9]\d*"), few) > 0.5 and head == "index"
    if (head in words("code") or is_numbered) and (has_digits or variety == 1) and not is_fraction:
        return Kind.CODE, None
    if (format := _as_numbers(name, few, counts)) and (counts or format.unit or not _are_labels(head, strict)):
        if counts or format.unit or not _are_identifiers(strict):
            return Kind.NUMBER, format
        return Kind.CONTACT if _share(_PHONE, few) > 0.5 else Kind.CODE, None
    if _share(_PHONE, few) > 0.5:
        return Kind.CONTACT, None
    if head not in words("prose") and (format := find_list(name, values)):
        return Kind.LIST, format
    if length > 7 or (head in words("prose") and variety > 0.5):
        return Kind.PROSE, None
    if has_digits and readable < 0.5 and (variety > 0.7 or (all(map(str.isdigit, few)) and len(few[0]) > 4)):
        return Kind.CODE, None
    return Kind.LABEL, None


def _mostly_read(read: Callable[[str], Span], values: Sequence[str]) -> bool:
    """A few cells may be words, such as `on request`, and fewer may be other things with digits."""
    counts = Counter(values)
    unread = [value for value in counts if isnan(read(value)[0])]
    odd = sum(counts[value] for value in unread)
    garbled = sum(counts[value] for value in unread if any(map(str.isdigit, value)))
    spare = 1 if len(values) > 2 else 0
    return odd <= max(spare, (0.5 if len(unread) == 1 else 0.3) * len(values) - 0.5) and garbled <= max(
        spare, 0.2 * len(values)
    )


def _as_moments(about: Sequence[str], values: Sequence[str]) -> Format | None:
    if _share(_MOMENT, values) < 0.3:
        return None
    values = spread(values, 100)
    if _share(_CLOCK, values) > 0.5 and _mostly_read(moments.reader(Format(type=ColumnType.TIME)), values):
        is_duration = not words("duration").isdisjoint(about) and not re.search("[a-z]", "".join(values).lower())
        return None if is_duration else Format(type=ColumnType.TIME)
    format = moments.decide_moment(ColumnType.DATE_TIME, values)
    orders = [format.order] if format.order else ["day first", "month first"]
    for read in (moments.reader(format.model_copy(update={"order": order})) for order in orders):
        if _mostly_read(read, values):
            has_times = fmean(read(value)[0] % 1 > 0 for value in values) > 0.1
            return Format(type=ColumnType.DATE_TIME if has_times else ColumnType.DATE)
    return None


def _as_numbers(name: str, values: Sequence[str], counts: bool) -> Format | None:
    """Returns the format of amounts, also of those in several currencies."""
    ends = [ends for value in values if (ends := numbers.ends_of(value))]
    if not any(character.isdigit() for value in values for character in value):
        return None
    format = decide_number(name, values)
    if format.doubt:
        spellings = [terms[0][0].prefix or terms[-1][-1].suffix for terms in ends]
        in_money = sum(any(map(str.isupper, units.meanings(spelling))) for spelling in spellings)
        return format if in_money >= 0.7 * len(values) and (counts or units.is_plainly_money(format.unit)) else None
    if format.prefix and not (units.is_money(format) and (counts or units.is_plainly_money(format.prefix))):
        return None
    suffix = unit_key(format.suffix)
    if not format.measure and (
        _ORDINAL.fullmatch(suffix) or not re.fullmatch(r"\D{0,16}|(/|outof)\d+|l/100km", suffix)
    ):
        return None
    padded = sum(bool(re.match(r"0\d", end[0].digits)) for terms in ends for end in terms)
    if padded > (len(values) > 3) and not format.clock and not units.is_money(format):
        return None
    if _share(_LOCAL_PHONE, values) > 0.5 or _share(_VERSION, values) > 0.05 + 1 / len(values):
        return None
    # Scores, such as 2 - 1, fall as often as they rise.
    read = numbers.reader(format)
    falling = sum(len(numbers.ends_of(value)) == 2 and isnan(read(value)[0]) for value in values if "-" in value)
    return format if falling <= 0.05 * len(values) + (len(values) > 9) and _mostly_read(read, values) else None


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
