"""Decides a number column's unit and decimal sign."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import log10
from statistics import median

from tfdialog.data.types import units
from tfdialog.data.types.format import ColumnType, Correction, DecimalSign, Format
from tfdialog.data.types.numbers import DIGITS, Term, ends_of, reader, value_of
from tfdialog.data.types.rewriting import compiled, spread
from tfdialog.language.cell_words import unit_key, words
from tfdialog.language.english import listed
from tfdialog.language.headers import header_words, read_header

SAMPLE = 400
_NO_CORRECTION = Correction()
_BARE = Format(type=ColumnType.NUMBER)
_CLOCK = re.compile(r"\d+(:[0-5]\d){1,2}(\.\d+)?")

Affixes = tuple[str, str]


def decide_number(
    header: str, cells: Sequence[str], correction: Correction = _NO_CORRECTION, commas_elsewhere: bool = False
) -> Format:
    """Returns the format that reads most of a column's filled cells.

    Args:
        commas_elsewhere: Whether the table's other numbers have decimal commas, which settles `88.400 km`.
    """
    cells = spread(cells, SAMPLE)
    clocks = [cell for cell in cells if _CLOCK.fullmatch(cell)]
    clock = 2 * len(clocks) > len(cells)
    # Of `1h 30min`, the smaller unit speaks for the cell.
    terms = [ends[-1][-1] for cell in cells if (ends := ends_of(cell, clock))]
    written = Counter((term.prefix.lstrip(), term.suffix.rstrip("+* ").removesuffix(",-")) for term in terms)
    about = set(header_words(header))

    stated = list(_stated(correction.unit or _header_unit(header), about))
    if clock:
        has_seconds = any(cell.count(":") == 2 for cell in clocks)
        candidates = [*stated, units.named("minutes", "time") if has_seconds else _BARE]
        candidates = [candidate.model_copy(update={"clock": True}) for candidate in candidates]
    else:
        common = [affixes for affixes, _ in written.most_common(6) if any(map(unit_key, affixes))]
        own = [format for affixes in common for format in _as_written(*affixes, about)]
        candidates = [*_with_sign(stated, own), *stated, *(f for f in own if not _is_stray(f, written)), _BARE]
    format = max(candidates, key=lambda candidate: len(terms) - _strangers(candidate, written).total())

    priced = units.is_money(format) or not about.isdisjoint(words("money"))
    decimal = correction.decimal or _decimal(terms, format, priced, commas_elsewhere)
    return format.model_copy(update={"decimal": decimal, "doubt": _doubt(format, written)})


def parse_numbers(cells: Sequence[str]) -> list[float | None]:
    """Returns each cell's number, or None, for a column that has no schema yet."""
    read = reader(decide_number("", [cell for cell in cells if cell]))
    return [low if low == high else None for low, high in map(read, cells)]


def shows_commas(cells: Sequence[str]) -> bool:
    """Tells whether a column has decimal commas beyond doubt."""
    signs = Counter(_sign_shown(ends[0][0].digits) for cell in spread(cells, 50) if (ends := ends_of(cell)))
    return signs[","] > max(1, signs["."])


def _header_unit(header: str) -> str:
    unit = read_header(header).unit
    # `players_min` is the least number of players.
    is_least = unit.lower() == "min" and header[-1] not in ")]" and words("takes_time").isdisjoint(header_words(header))
    return "" if is_least else unit


def _meanings(spelling: str, about: set[str]) -> list[str]:
    """Returns a spelling's measures, first those that the header hints at: pounds of weight, m for minutes."""
    hinted = {"mass": words("weight"), "time": words("takes_time") - {"length"}}
    measures = [
        measure
        for measure in units.meanings(spelling)
        if not units.is_hundredth(spelling, measure) or not about.isdisjoint(words("money"))
    ]
    return sorted(measures, key=lambda measure: about.isdisjoint(hinted.get(measure, ())))


def _stated(unit: str, about: set[str]) -> Iterator[Format]:
    """Yields the readings of a header's or a schema's unit, which may have a multiplier: `USD millions`."""
    parts = unit.split()
    alone = len(parts) == 1 and units.meanings(unit) and about.isdisjoint(words("money"))
    size = None if alone else next((part for part in parts if part.lower() in units.multipliers()), None)
    rest = " ".join(part for part in parts if part != size)
    for measure in (_meanings(rest, about) or [""]) if unit else ():
        hundredths = measure and units.is_hundredth(rest, measure)
        format = units.named(rest, "" if hundredths else measure)
        if size:
            magnitude = units.multipliers()[size.lower()]
            word = next(word for word, value in units.multipliers().items() if value == magnitude)
            update = {"magnitude": magnitude, "suffix": f" {word}{format.suffix}", "unit": format.unit or word}
            format = format.model_copy(update=update)
        yield format


def _as_written(prefix: str, suffix: str, about: set[str]) -> Iterator[Format]:
    """Yields the readings of what stands around a cell's number, likeliest first."""
    multiplier = re.match(r" ?([A-Za-z]+)\b\.?(.*)", suffix)
    readings = [(prefix, suffix)]
    if multiplier and multiplier[1].lower() in units.multipliers():
        is_metres = multiplier[1] == "m" and not prefix and not units.meanings(multiplier[2])
        readings.insert(int(is_metres and about.isdisjoint(words("money"))), (prefix, multiplier[2]))
    for before, after in readings:
        # The unit of `500 €/month` is its first word.
        spellings = [before, after, re.split(r"/| per ", after)[0]]
        unit = next((spelling.strip() for spelling in spellings if _meanings(spelling, about)), "")
        for measure in _meanings(unit, about) or [""]:
            format = Format(type=ColumnType.NUMBER, unit=unit, measure=measure, prefix=before, suffix=after)
            if measure and units.is_hundredth(unit, measure):
                yield units.named(unit, measure)
            elif units.is_money(format) or (measure and unit == after.strip()):
                yield format
            else:
                yield format.model_copy(update={"unit": after.strip(), "measure": ""})


def _with_sign(stated: Sequence[Format], own: Sequence[Format]) -> Iterator[Format]:
    """Yields the cells' `$` as the currency that the header or the schema names."""
    for named in filter(units.is_money, stated):
        for format in own:
            if units.is_shared_sign(format.unit) and format.measure != named.measure and named.magnitude == 1:
                yield format.model_copy(update={"measure": named.measure})


def _is_stray(format: Format, written: Counter[Affixes]) -> bool:
    """Tells a suffix that too few cells have for it to speak for the others, as one `$120/week` among `$500`."""
    with_suffix = sum(count for (_, suffix), count in written.items() if unit_key(suffix))
    is_unit = unit_key(format.suffix) == unit_key(format.unit) and format.measure
    return bool(format.suffix) and with_suffix < (0.2 if is_unit else 0.5) * written.total()


def _strangers(format: Format, written: Counter[Affixes]) -> Counter[Affixes]:
    known = units.spellings(format)
    return Counter({pair: count for pair, count in written.items() if not all(unit_key(a) in known for a in pair)})


def _doubt(format: Format, written: Counter[Affixes]) -> str:
    strangers = _strangers(format, written)
    with_others = any(
        units.meanings(affix) and unit_key(affix) not in units.spellings(format) for pair in strangers for affix in pair
    )
    least = min(max(2, (0.2 if with_others else 0.4) * written.total()), 0.5 * written.total())
    if not strangers or strangers.total() < least:
        return ""
    spellings = ["".join(format.spoken_unit), *("".join(affixes) for affixes, _ in strangers.most_common(3))]
    shown = listed([repr(spelling.strip()) for spelling in spellings if spelling.strip()])
    return f"its amounts are in {shown}, which do not convert, so they are not compared. Give them all in one unit."


def _sign_shown(digits: str) -> str:
    """Returns the only decimal sign that can read the digits, `?` for `1.299`, or nothing for `12`."""
    signs = [sign for sign, pattern in DIGITS.items() if compiled(pattern).fullmatch(digits)]
    if len(signs) == 2:
        return "?" if "." in digits or "," in digits else ""
    return "".join(signs)


def _decimal(terms: Sequence[Term], format: Format, priced: bool, commas_elsewhere: bool) -> DecimalSign:
    shown = [_sign_shown(term.digits) for term in terms]
    lead = shown.count(",") - shown.count(".")
    unsure = [term.digits for term, sign in zip(terms, shown, strict=True) if sign == "?"]
    if abs(lead) > 1 or (lead and len(unsure) < 2) or not unsure:
        return "," if lead > 0 else "."

    mark = "," if 2 * sum("," in digits for digits in unsure) >= len(unsure) else "."
    others = [value_of(term.digits, ".") for term, sign in zip(terms, shown, strict=True) if sign != "?"]
    sizes = [log10(value) for value in others if value > 0]
    if lead and sizes and (lead > 0) == (mark == ","):
        # One cell alone says that the mark is a decimal sign. It is believed if the others are then of its size.
        as_fraction = median(log10(value_of(digits, mark) or 1) for digits in unsure)
        groups = median(sizes) - as_fraction > (0.7 if priced else 1.5)
    elif lead:
        return "," if lead > 0 else "."
    elif mark == ",":
        groups = priced or not commas_elsewhere
    else:
        among_hundreds = priced and not format.measure and bool(sizes) and 2 <= median(sizes) < 3
        # Whoever writes 88.400 for 88.4 would write 950.000 for 950.
        is_padded = bool(others) and any(digits.endswith("0") for digits in unsure)
        groups = commas_elsewhere or units.groups_by_point(format) or among_hundreds or is_padded
    return "," if groups == (mark == ".") else "."
