"""What a literal would mean to each ordered column: an amount in its unit, a date in its years, a time in its hours."""

from collections.abc import Collection, Mapping
from enum import IntEnum, auto
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.query import EITHER, Aspect
from tfdialog.data.spelling import fold, key
from tfdialog.data.types.format import DATES, ColumnType, Format
from tfdialog.data.types.moments import NOON
from tfdialog.data.types.units import multipliers, scales
from tfdialog.language import literals as english
from tfdialog.language.cell_words import MONTHS, WEEKDAYS, unit_keys
from tfdialog.language.cues import everyday
from tfdialog.language.languages import ENGLISH
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.text.calendar import civil, first_of, weekday
from tfdialog.text.dates import Dates, read_dates
from tfdialog.text.literals import WINDOW, Clocks, Numbers, read_clocks, read_numbers, read_windows
from tfdialog.text.lookup import Lookup, fingerprint
from tfdialog.text.numbers import format_numbers
from tfdialog.text.patterns import NAN
from tfdialog.text.sequences import covered, following, previous
from tfdialog.text.tokens import Tokens

_YEARS = (1000, 2999)
# Where a table runs all day, a bare "after six" is in the evening, and "after seven" in the morning.
_FIRST_MORNING_HOUR = 7
_ZERO = np.float64(0)


class Form(IntEnum):
    """How an operand is written."""

    DATE = Aspect.WHOLE
    MONTH = Aspect.MONTH
    WEEKDAY = Aspect.WEEKDAY
    CLOCK = Aspect.CLOCK
    NUMBER = auto()


class Literals(NamedTuple):
    """What begins at each of `[batch, tokens]`, whatever the column."""

    numbers: Numbers
    clocks: Clocks
    date_length: tf.Tensor
    has_unit: tf.Tensor


class Operands(NamedTuple):
    """`[batch, tokens, columns]` readings. The ends are NaN where there is none."""

    low: tf.Tensor
    high: tf.Tensor
    form: tf.Tensor
    in_its_unit: tf.Tensor


class OperandReader:
    """Args:
    weekdays: The columns that hold days of the week, for which "tomorrow" and "weekend" are read too.
    """

    def __init__(self, columns: Columns, formats: Mapping[str, Format], weekdays: Collection[str] = ()) -> None:
        self._columns, self.weekdays = columns, columns.mask(weekdays)
        numeric = [formats.get(name, Format(type=ColumnType.NUMBER)) for name in columns.among(columns.numeric)]
        own = [{key(fold(unit)): scale for unit, scale in scales(format).items()} for format in numeric]
        # "2 in May" has no unit, while "2 days" has.
        usual = {word for word in everyday(ENGLISH) if len(word) <= 2} | set(multipliers())
        common = {key(fold(unit)) for unit in unit_keys()} - usual
        units = sorted({*common, *(unit for each in own for unit in each)} - {"", "in"})
        self._units = Lookup.of(units)
        self._is_unit = np.array([False, *(unit in common for unit in units)])
        self._fits = np.array([[unit in each for each in own] for unit in (None, *units)], bool)
        self._factor, self._shift = np.ones(self._fits.shape), np.zeros(self._fits.shape)
        for place, (format, each) in enumerate(zip(numeric, own, strict=True)):
            for row, unit in enumerate(units, 1):
                # An amount in a unit that does not convert is none of this column's.
                other = (NAN if format.measure and self._is_unit[row] else 1.0, 0.0)
                self._factor[row, place], self._shift[row, place] = each.get(unit, other)
        self._magnitude = np.array([format.magnitude for format in numeric])
        self._month_first = any(format.order == "month first" for format in formats.values())

    @property
    def reads_days(self) -> bool:
        return bool(self._columns.of_type(*DATES).any() or self.weekdays.any())

    def read(self, tokens: Tokens, today: tf.Tensor, index: Index) -> tuple[Literals, Operands]:
        columns, windows = self._columns, read_windows(tokens)
        numbers, clocks, date_length = read_numbers(windows), read_clocks(windows), windows.length(english.DATE)
        clocks = clocks._replace(is_settled=clocks.is_settled | tf.strings.regex_full_match(tokens.words, r"0\d:?\d\d"))
        inner = covered(tf.stack([numbers.length, clocks.length, date_length], -1), WINDOW, skip=1)
        in_number, in_clock, in_date = tf.unstack(inner, 3, -1)
        numbers = numbers._replace(low=tf.where(in_number, NAN, numbers.low))
        clocks = clocks._replace(low=tf.where(in_clock | in_date, NAN, clocks.low))
        unit = self._unit(tokens, numbers)

        owners = index.owners(tf.shape(unit)[0])
        least, greatest = (tf.gather(ends, owners)[:, None] for ends in (index.least, index.greatest))
        blank = tf.zeros_like(numbers.low)[..., None]
        groups: dict[tuple[int, ...], Operands] = {
            (): Operands(blank + NAN, blank + NAN, tf.cast(blank, tf.int32), blank > 0)
        }
        if columns.numeric.any():
            groups[tuple(np.flatnonzero(columns.numeric).tolist())] = self._amounts(numbers, unit)
        if self.reads_days:
            dates = read_dates(windows, tf.where(in_date, 0, date_length), today, self._month_first)
        for place in np.flatnonzero(self.weekdays).tolist():
            groups[(place,)] = _weekdays(dates)
        for type in (ColumnType.TIME, *DATES):
            if places := tuple(np.flatnonzero(columns.of_type(type)).tolist()):
                ends = [tf.gather(each, columns.order[list(places)], axis=2) for each in (least, greatest)]
                groups[places] = _times(clocks, *ends) if type is ColumnType.TIME else _dates(dates, numbers, *ends)
                if type is ColumnType.DATE_TIME:
                    groups[places] = _either(groups[places], _times(clocks, 0 * ends[0], 0 * ends[1]))
        order = [place for places in groups for place in places]
        taken = [order.index(column) + 1 if column in order else 0 for column in range(len(columns))]
        spread = (tf.gather(tf.concat(fields, 2), taken, axis=2) for fields in zip(*groups.values(), strict=True))
        return Literals(numbers, clocks, date_length, tf.gather(self._is_unit, unit)), Operands(*spread)

    def _unit(self, tokens: Tokens, numbers: Numbers) -> tf.Tensor:
        """Returns the unit after each number, of up to three tokens, or else the currency sign before it."""
        keys = tokens.keys
        longer = keys + following(keys)
        found = self._units.find(fingerprint(tf.stack([keys + following(longer), longer, keys])))
        longest = tf.where(found[0] > 0, found[0], tf.where(found[1] > 0, found[1], found[2]))
        last = tf.shape(keys)[1] - 1
        is_sound = (keys != "") | (tokens.words == "-")
        after = tf.gather(
            tf.where(is_sound, longest, 0), tf.minimum(tf.range(last + 1) + numbers.unit_after, last), batch_dims=1
        )
        sign = previous(tf.where(tf.strings.regex_full_match(keys, r"\p{Sc}"), found[2], 0))
        return tf.where(numbers.length > 0, tf.where(after > 0, after, sign), 0)

    def _amounts(self, numbers: Numbers, unit: tf.Tensor) -> Operands:
        factor, shift = tf.gather(self._factor, unit), tf.gather(self._shift, unit)
        ends = (tf.stack([numbers.low, numbers.high])[..., None] + shift) * factor
        # In a column of millions, "100" and "100 million" are alike.
        low, high = tf.unstack(tf.where(tf.abs(ends) >= self._magnitude / 10, ends / self._magnitude, ends), 2)
        return Operands(low, high, tf.fill(tf.shape(low), int(Form.NUMBER)), tf.gather(self._fits, unit))


def _times(clocks: Clocks, least: tf.Tensor, greatest: tf.Tensor) -> Operands:
    low, high, is_evident, is_settled = (
        each[..., None] for each in (clocks.low, clocks.high, clocks.is_evident, clocks.is_settled)
    )
    is_early = (low < least - 60) | (
        ~is_evident & (low < 60 * _FIRST_MORNING_HOUR) & ~((greatest > 0) & (greatest < NOON))
    )
    later = tf.where(is_early & ~is_settled, NOON + _ZERO, _ZERO)
    return Operands(low + later, high + later, tf.fill(tf.shape(later), int(Form.CLOCK)), is_evident | (later < 0))


def _dates(dates: Dates, numbers: Numbers, least: tf.Tensor, greatest: tf.Tensor) -> Operands:
    low, high, aspect, lacks_year = (each[..., None] for each in dates)
    year, month, day = civil(low)
    first_year, last_year = tf.unstack(civil(tf.floor(tf.stack([least, greatest]))).year, 2)
    its_year = tf.minimum(tf.maximum(year, first_year), last_year)
    before, within, after = tf.unstack(first_of(tf.stack([its_year - 1, its_year, its_year + 1]), month) + day - 1, 3)
    within = tf.where((within > greatest) & (before + 1 > least), before, within)
    within = tf.where((within + 1 <= least) & (after <= greatest), after, within)
    # A day outside the table's dates is the next such day, unless the table is of other years altogether.
    lacks_year &= ((within + 1 > least) & (within <= greatest)) | (its_year != year)
    days = Operands(tf.where(lacks_year, within, low), tf.where(lacks_year, within, high), aspect, True)

    is_year = (numbers.low >= _YEARS[0]) & (numbers.low <= _YEARS[1]) & (numbers.low % 1 == 0)
    start, end = tf.unstack(first_of(tf.stack([numbers.low, numbers.high + 1]), 1 + _ZERO)[..., None], 2)
    return _either(days, Operands(tf.where(is_year[..., None], start, NAN), end - 1, int(Form.DATE), False))


def _weekdays(dates: Dates) -> Operands:
    first, length = tf.where(dates.aspect == Aspect.WHOLE, weekday(dates.low), dates.low), dates.high - dates.low
    low = tf.where((dates.aspect != Aspect.MONTH) & (length < 5), first, NAN)[..., None]
    return Operands(low, low + length[..., None], tf.fill(tf.shape(low), int(Form.WEEKDAY)), low >= 0)


def _either(first: Operands, second: Operands) -> Operands:
    is_missing = tf.math.is_nan(first.low)
    return Operands(*(tf.where(is_missing, other, own) for own, other in zip(first, second, strict=True)))


def days_of_the_week(low: tf.Tensor, high: tf.Tensor) -> tf.Tensor:
    """Returns the days from one to another as alternatives."""
    runs = [[EITHER.join((WEEKDAYS * 2)[first : first + count]) for count in range(1, 8)] for first in range(7)]
    places = tf.stack([low, high - low], -1)
    return tf.gather_nd(runs, tf.cast(tf.where((places >= 0) & (places < 7), places, _ZERO), tf.int32))


def written(values: tf.Tensor, form: tf.Tensor, columns: Columns) -> tf.Tensor:
    """Returns operands of ordered columns in the text form."""
    values = tf.where(tf.math.is_finite(values), values, _ZERO)
    texts = format_numbers(values)
    if not (columns.ordered & ~columns.numeric).any():
        return texts
    values = tf.where(form == Form.NUMBER, _ZERO, values)
    parts = tf.cast(tf.stack([*civil(values), values // 60, values % 60]), tf.int32)
    year, month, day, hour, minute = tf.unstack(tf.strings.as_string(parts, width=2, fill="0"), 5)
    place = tf.cast(values, tf.int32)
    forms = {
        Form.DATE: tf.strings.join([year, month, day], "-"),
        Form.MONTH: tf.gather(MONTHS, place % len(MONTHS)),
        Form.WEEKDAY: tf.gather(WEEKDAYS, place % len(WEEKDAYS)),
        Form.CLOCK: tf.strings.join([hour, minute], ":"),
    }
    for each, text in forms.items():
        texts = tf.where(form == each, text, texts)
    return texts
