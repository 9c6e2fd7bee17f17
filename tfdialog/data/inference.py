"""Fills in the keys of a schema that the user left out."""

import logging
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from tfdialog.data.columns import Column, Kind, profile
from tfdialog.data.errors import InputError
from tfdialog.data.given import respelled
from tfdialog.data.labels import column_for
from tfdialog.data.naming import naming_columns, noun_of
from tfdialog.data.pairs import find_like, find_ranges, owners_business
from tfdialog.data.schema import Schema, made_name
from tfdialog.data.table import Table
from tfdialog.data.types.format import ORDERED, ColumnType, Correction
from tfdialog.data.types.rewriting import spread
from tfdialog.data.visibility import kept_rows
from tfdialog.language.languages import ENGLISH

SAMPLE_ROWS = 2_000

Value = TypeVar("Value")

_NOTHING_GIVEN = Schema()
_KINDS = {
    ColumnType.NUMBER: Kind.NUMBER,
    ColumnType.CATEGORY: Kind.LABEL,
    ColumnType.YES_NO: Kind.YES_NO,
    ColumnType.LIST: Kind.LIST,
    ColumnType.TEXT: Kind.PROSE,
    ColumnType.LINK: Kind.CONTACT,
    ColumnType.IMAGE: Kind.CONTACT,
    ColumnType.NAME: Kind.LABEL,
}
_logger = logging.getLogger(__name__)


def infer_schema(
    table: Table, given: Schema = _NOTHING_GIVEN, *, noun_hint: str = "", slots: Iterable[str] = ()
) -> Schema:
    """Returns a filled schema, with its columns spelled as the table spells them. It logs what it hides.

    Any table will do, however sparse; `require_usable` says whether it can make an assistant by itself. One with no
    columns gets an empty `name`. The keys `ranges`, `either`, `hide` and `keep` stay None where they would be empty.

    Args:
        given: Keys to keep. A column in them that the table lacks is an `InputError`.
        noun_hint: The stem of the table's file name.
        slots: The slots that dialogues label. Those that are columns are always searched.
    """
    given = respelled(given, table)
    whole, table = table, kept_rows(table, given)
    sample = _sample(table)
    cells = dict(zip(table.columns, zip(*table.rows, strict=True), strict=False))
    columns = [_corrected(profile(name, cells.get(name, ())), given) for name in table.columns]
    labelled = {column_for(slot, table) for slot in slots}
    hide = _hidden(columns, sample, given, labelled)
    if given.keep and len(table.rows) < len(whole.rows):
        left_out = len(whole.rows) - len(table.rows)
        _logger.info("Hid %s of %s rows. To show them, change 'keep' in the schema.", left_out, len(whole.rows))
    columns = [column for column in columns if column.name not in hide]

    parts = (given.parts_of(given.name) or (given.name,)) if given.name else naming_columns(columns, sample)
    name = made_name(parts)
    constants = {c.name: cells[c.name][0] for c in columns if c.filled == 1 and _is_constant(cells[c.name])}
    useful = [
        column
        for column in columns
        if column.name != name and (column.kind not in (Kind.EMPTY, Kind.POSITION) or column.name in (given.show or ()))
    ]
    ranges = given.ranges if given.ranges is not None or given.search is not None else find_ranges(useful, sample)
    either = given.either if given.either is not None or given.search is not None else find_like(useful, sample)
    made = (*(ranges or ()), *(either or ()))

    search = given.search
    if search is None:
        varied = [column for column in useful if column.name not in constants or len(table.rows) <= 3]
        search = (*(column.name for column in varied if _is_searched(column, given, len(sample.rows))), *made)
        search = tuple(column for column in search if column not in (given.ask or ()))
    search += tuple(column for column in table.columns if column in labelled and column not in search)
    ask = (*(column.name for column in useful), *made) if given.ask is None else (*given.ask, *(given.show or ()))
    roles = Schema(
        noun=given.noun or noun_of(name if len(parts) == 1 else "", constants, noun_hint),
        name=name,
        name_parts=parts if len(parts) > 1 else None,
        search=tuple(column for column in search if column not in hide),
        ask=tuple(column for column in dict.fromkeys(ask) if column not in (*search, *hide)),
        ranges=ranges if ranges or given.ranges is not None else None,
        either=either if either or given.either is not None else None,
        hide=hide or None,
        keep=given.keep,
        synonyms=_without(given.synonyms or {}, hide),
        language=given.language or ENGLISH,
        timezone=given.timezone,
        actions=given.actions or {},
    )
    return _with_types(roles, given, {column.name: column for column in columns})


def require_usable(table: Table, schema: Schema, source: Path | str) -> None:
    """Raises `InputError`, saying why, if the table and its inferred schema cannot make an assistant by themselves."""
    if fault := why_unusable(table, schema):
        raise InputError(f"{source}: {fault}")


def why_unusable(table: Table, schema: Schema) -> str | None:
    sample = _sample(table)
    if not table.rows:
        return "the table has no rows. Add one row for each thing that the assistant should offer."
    if len(table.columns) < 2:
        return (
            f"the table has only the column {table.columns[0][:60]!r}. It needs one that names each row and one to "
            "search by, separated by commas, semicolons or tabs."
        )
    like_cells = [name for name in table.columns if name in sample.column(name) or not any(map(str.isalpha, name))]
    if len(like_cells) > 1 and 3 * len(like_cells) >= len(table.columns):
        return f"the first row holds values, such as {like_cells[0]!r}. Put a row of column names above it."
    table = kept_rows(table, schema)
    if not any(any(table.column(column)) for column in schema.parts_of(schema.name or "") or [schema.name or ""]):
        return f"the naming column {schema.name!r} is empty. Fill it, or choose another under 'name' in a schema."
    searched = [part for column in schema.search or () for part in schema.parts_of(column) or [column]]
    if not any(any(table.column(column)) for column in searched):
        return (
            f"no column can be searched by (it has {', '.join(table.columns)}). Add one with categories or numbers, "
            "or list one under 'search' in a schema."
        )
    return None


def _sample(table: Table) -> Table:
    return Table(table.columns, tuple(spread(table.rows, SAMPLE_ROWS)))


def _is_constant(cells: Sequence[str]) -> bool:
    return all(cell == cells[0] for cell in cells)


def _without(entries: Mapping[str, Value], hide: Sequence[str]) -> dict[str, Value]:
    return {name: value for name, value in entries.items() if name not in hide}


def _corrected(column: Column, given: Schema) -> Column:
    """Returns the profile with the type that the schema gives it. A given `numbers` lists all the numbers."""
    correction = given.correction(column.name)
    type = given.type_of(column.name) or _implied(correction, column)
    if type is None and given.numbers is not None:
        type = column.type_unless_number
    if type in (None, column.type, ColumnType.NAME):
        return column
    assert type is not None
    return replace(column, type=type, kind=_KINDS.get(type, Kind.WHEN), comparable=True)


def _implied(correction: Correction, column: Column) -> ColumnType | None:
    if correction.unit or correction.decimal:
        return ColumnType.NUMBER
    if correction.order:
        return column.type if column.type is ColumnType.DATE_TIME else ColumnType.DATE
    return ColumnType.LIST if correction.separator else ColumnType.YES_NO if correction.yes else None


def _hidden(columns: Sequence[Column], sample: Table, given: Schema, labelled: set[str | None]) -> tuple[str, ...]:
    """Returns the schema's hidden columns, and those that look private unless the schema or a label uses them."""
    said = [name for name in given.hide or () if name not in (given.show or ())]
    if present := [name for name in said if name in sample.columns]:
        _logger.info("Hid %s. To show a column, take it out of 'hide' in the schema.", ", ".join(map(repr, present)))
    wanted = {
        *given.shown,
        *(given.show or ()),
        *labelled,
        *(p for ends in given.pairs.values() for p in ends),
    }
    private = _without(owners_business(columns, sample), [*said, *filter(None, wanted)])
    for name, reason in private.items():
        _logger.warning("Hid %r, which looks like %s. To show it, put 'show: [%s]' in a schema.", name, reason, name)
    return (*said, *private)


def _is_searched(column: Column, given: Schema, rows: int) -> bool:
    """Short labels are searched if they repeat, or if the table is too small for that to show."""
    if column.type is not ColumnType.CATEGORY:
        return column.type in (*ORDERED, ColumnType.YES_NO, ColumnType.LIST)
    if column.kind is not Kind.LABEL:
        return column.filled * rows * column.variety <= 100
    if given.type_of(column.name) or column.variety <= 0.7:
        return True
    return column.length <= 2.5 and column.filled * rows <= 30 or column.variety <= 0.95 and column.length <= 4


def _with_types(roles: Schema, given: Schema, columns: Mapping[str, Column]) -> Schema:
    """Fills `numbers`, and `types` for the other columns, so that an owner has only one place to correct each."""
    numbers, types = [], {}
    for name in (name for name in (*columns, *(roles.ranges or ())) if name in roles.shown):
        column = columns.get(next(iter(roles.parts_of(name)), name))
        correction = given.correction(name)
        if column is not None and name != roles.name:
            if column.type is ColumnType.NUMBER and (column.comparable or name in (given.numbers or ())):
                numbers.append(name)
            elif name in columns:
                correction = correction.model_copy(update={"type": column.type.value})
        if correction != Correction():
            types[name] = correction
    return roles.model_copy(update={"numbers": tuple(numbers), "types": types})
