"""What the text around a number means: a unit, a currency, a multiplier or a rate."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from babel import Locale

from tfdialog.data.types.format import ColumnType, Format
from tfdialog.language import lexicon
from tfdialog.language.cell_words import entries, unit_key

HUNDREDTH = "hundredth"
# The two parts of `26:30`, as the number parser rewrites it.
CLOCK_UNITS = {"whole": 1.0, "sixtieths": 1 / 60}


class Scale(NamedTuple):
    """A number is in its column's unit once it has had `shift` added and is multiplied by `factor`."""

    factor: float
    shift: float = 0.0


def _listed(name: str) -> Any:
    return lexicon.read("units")[name]


@cache
def _measures() -> dict[str, dict[str, str]]:
    """Returns, by measure and spelling, the unit as pint names it."""
    return {
        measure: {unit_key(spelling): unit for unit, line in units.items() for spelling in entries(line)}
        for measure, units in _listed("measures").items()
    }


@cache
def _currencies() -> dict[str, dict[str, str]]:
    """Returns, by code and spelling, the code again or `HUNDREDTH`."""
    symbols = Locale("en").currency_symbols
    currencies = {}
    for code in sorted({*symbols, *_listed("currencies")} - {"XXX"}):
        whole = [code, symbols.get(code, code), *entries(_listed("currencies").get(code, code))]
        hundredths = entries(_listed("hundredths")[code]) if code in _listed("hundredths") else []
        currencies[code] = dict.fromkeys(map(unit_key, whole), code) | dict.fromkeys(hundredths, HUNDREDTH)
    return currencies


@cache
def multipliers() -> dict[str, float]:
    return {word: float(size) for size, line in _listed("multipliers").items() for word in entries(line)}


def is_money(format: Format) -> bool:
    return bool(format.measure) and format.measure not in _measures()


def groups_by_point(format: Format) -> bool:
    """Tells whether those who use the column's currency write 1.299 for a thousand and more."""
    return is_money(format) and format.measure not in _listed("point_currencies").split()


def may_be_money(spelling: str) -> bool:
    return any(measure not in _measures() for measure in meanings(spelling))


def is_plainly_money(spelling: str) -> bool:
    """`$` and `USD` are; `R` and `AMD` may begin a room's or a chip's name."""
    key = unit_key(spelling)
    return key in _listed("plain_codes").split() or not (key.isascii() and key.isalpha())


def is_shared_sign(spelling: str) -> bool:
    return unit_key(spelling) in _listed("shared_signs").split()


@lru_cache(maxsize=4096)
def meanings(spelling: str) -> tuple[str, ...]:
    """Returns the currencies and measures that a spelling may belong to, likeliest first."""
    key = unit_key(spelling)
    whole = [code for code, spellings in _currencies().items() if spellings.get(key) == code]
    hundredths = [code for code, spellings in _currencies().items() if spellings.get(key) == HUNDREDTH]
    return (*whole, *(measure for measure, units in _measures().items() if key in units), *hundredths)


def is_hundredth(spelling: str, measure: str) -> bool:
    return measure not in _measures() and _currencies()[measure].get(unit_key(spelling)) == HUNDREDTH


def named(spelling: str, measure: str) -> Format:
    """Returns the format of bare numbers in a unit that a header or a schema names."""
    if measure in _measures():
        unit = entries(_listed("measures")[measure][_measures()[measure][unit_key(spelling)]])[0]
    else:
        unit = Locale("en").currency_symbols.get(measure, measure) if measure else spelling
    format = Format(type=ColumnType.NUMBER, unit=unit, measure=measure)
    if is_money(format) and not unit.isalpha():
        return format.model_copy(update={"prefix": unit})
    return format.model_copy(update={"suffix": unit if unit in ("", "%") else f" {unit}"})


@lru_cache(maxsize=1024)
def spellings(format: Format) -> dict[str, float | str]:
    """Returns all that may stand beside a number of this column, by `unit_key`: its factor, or its name in pint."""
    own = {"", *_variants(format.prefix), *_variants(format.suffix)}
    known: dict[str, float | str] = {}
    if format.measure in _measures():
        known |= _measures()[format.measure]
    else:
        money = _currencies()[format.measure] if format.measure else {}
        known |= {key: 0.01 if unit == HUNDREDTH else 1.0 for key, unit in money.items()}
        units = own | {key for key, unit in money.items() if unit != HUNDREDTH}
        # Beside a unit of the column's own, such as the p of 1080p, a K is more likely another than a thousand.
        units -= {""} if format.unit and not money and format.magnitude == 1 else set()
        known |= {word + unit: size / format.magnitude for word, size in multipliers().items() for unit in units}
    return known | (CLOCK_UNITS if format.clock else {}) | dict.fromkeys(own, 1.0)


def _variants(affix: str) -> Iterator[str]:
    """Yields a column's own prefix or suffix in the singular and plural, and with its rate put in other words."""
    if key := unit_key(affix):
        yield key
        if len(key) > 3 and not meanings(key):
            yield from (key.removesuffix("s"), key.removesuffix("es"), f"{key}s", f"{key}es")
    for line in _listed("rates"):
        rates = [unit_key(rate) for rate in entries(line)]
        for start in (key.removesuffix(rate) for rate in rates if key.endswith(rate)):
            if not start or (meanings(start) and not meanings(key)):
                yield from (start + rate for rate in ("", *rates))


def scale_of(format: Format, key: str) -> Scale | None:
    """Returns how a number in the unit with this `unit_key` converts to the column's, or None if it does not."""
    unit = spellings(format).get(key)
    if isinstance(unit, str):
        return _conversion(unit, _measures()[format.measure][unit_key(format.unit)])
    return None if unit is None else Scale(unit)


def scales(format: Format) -> dict[str, Scale]:
    """Returns `scale_of` for every key that has one. For a measure such as mass, this loads pint."""
    return {key: scale for key in spellings(format) if (scale := scale_of(format, key))}


@cache
def _conversion(source: str, target: str) -> Scale:
    if source == target:
        return Scale(1.0)
    zero, step = (_registry().Quantity(amount, source).to(target).magnitude for amount in (0.0, 1e6))
    factor = (step - zero) / 1e6
    return Scale(factor, round(zero / factor, 9))


@cache
def _registry() -> Any:
    # This takes a third of a second, which only a column of mixed units should cost.
    import pint

    return pint.UnitRegistry()
