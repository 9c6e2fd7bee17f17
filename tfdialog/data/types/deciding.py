"""Decides each column's format from its cells, once its type is known."""

from collections.abc import Mapping, Sequence

from tfdialog.data.columns import profile
from tfdialog.data.schema import Schema
from tfdialog.data.types.format import MOMENTS, ORDERED, ColumnType, Correction, Format
from tfdialog.data.types.lists import decide_list
from tfdialog.data.types.markup import has_markup, plain_text
from tfdialog.data.types.moments import decide_moment
from tfdialog.data.types.number_format import decide_number, shows_commas
from tfdialog.data.types.placeholders import find_placeholders
from tfdialog.data.types.yes_no import decide_yes_no

_WITHOUT_WORDS = (*ORDERED, ColumnType.LINK, ColumnType.IMAGE)


def decide_formats(columns: Mapping[str, Sequence[str]], schema: Schema) -> dict[str, Format]:
    """Returns a format for each column. One that the schema gives no type is typed by its cells, but never a number."""
    types = {name: schema.type_of(name) or profile(name, cells).type_unless_number for name, cells in columns.items()}
    numbers = [name for name, type in types.items() if type is ColumnType.NUMBER]
    commas = any(shows_commas(list(filter(None, columns[name]))) for name in numbers)
    ends = {part for parts in (schema.ranges or {}).values() for part in parts}
    return {
        # The `min` of `time_min` and `time_max` is no unit.
        name: _decide(_without_min(name) if name in ends else name, cells, types[name], schema.correction(name), commas)
        for name, cells in columns.items()
    }


def _without_min(header: str) -> str:
    return header[:-3] if header.lower().endswith("min") else header


def _decide(header: str, written: Sequence[str], type: ColumnType, correction: Correction, commas: bool) -> Format:
    distinct = dict.fromkeys(written)
    html = type not in (ColumnType.LINK, ColumnType.IMAGE) and has_markup(distinct)
    if html:
        distinct = dict.fromkeys(map(plain_text, distinct))
    distinct.pop("", None)
    found = () if type is ColumnType.NAME else find_placeholders(header, distinct, type not in _WITHOUT_WORDS)
    placeholders = tuple(dict.fromkeys((*found, *(correction.placeholders or ()))))
    for placeholder in placeholders:
        distinct.pop(placeholder, None)

    cells = list(distinct)
    if type is ColumnType.NUMBER:
        format = decide_number(header, cells, correction, commas)
    elif type in MOMENTS:
        format = decide_moment(type, cells, correction.order)
    elif type is ColumnType.LIST:
        format = decide_list(header, cells, correction.separator)
    elif type is ColumnType.YES_NO:
        format = decide_yes_no(cells, correction.yes)
    else:
        format = Format(type=type)
    return format.model_copy(update={"html": html, "placeholders": placeholders})
