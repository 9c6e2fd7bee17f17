"""Checks the keys that a user gave against the table, and spells their columns as it does."""

import difflib
import re
from collections.abc import Iterable

from tfdialog.data.errors import InputError
from tfdialog.data.labels import column_for
from tfdialog.data.schema import Schema, made_name
from tfdialog.data.table import Table
from tfdialog.data.types.format import ColumnType
from tfdialog.data.visibility import kept_rows


def respelled(given: Schema, table: Table) -> Schema:
    """Returns the schema in the table's spelling, or raises `InputError` for a key that does not fit the table."""
    made = Table(tuple(given.pairs))
    # A table that was saved beside its schema has only the shown columns, and so lacks those of `hide` and `keep`.
    is_saved = given.search is not None and all(column_for(name, Table(given.shown)) for name in table.columns)

    def spell(name: str, key: str) -> str:
        column = column_for(name, table, made if key in ("search", "ask", "numbers") else None)
        is_gone = key in ("hide", "keep") and is_saved and not _is_misspelt(name, table)
        if column is None and table.columns and not is_gone:
            raise InputError(
                f"The schema's {key!r} names the column {name!r}, which the table lacks. "
                f"Choose from {', '.join(table.columns)}."
            )
        return column or name

    def spell_all(names: Iterable[str], key: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(spell(name, key) for name in names))

    changes: dict[str, object] = {}
    if given.name:
        parts = spell_all(given.parts_of(given.name) or [given.name], "name")
        changes |= {"name": made_name(parts), "name_parts": parts if len(parts) > 1 else None}
    for key in ("search", "ask", "numbers", "hide", "show"):
        if (names := getattr(given, key)) is not None:
            changes[key] = spell_all(names, key)
    for key in ("types", "keep"):
        if (entries := getattr(given, key)) is not None:
            changes[key] = {spell(name, key): value for name, value in entries.items()}
    for key in ("ranges", "either"):
        if (pairs := getattr(given, key)) is not None:
            changes[key] = {name: tuple(spell(part, key) for part in parts) for name, parts in pairs.items()}
    synonyms: dict[str, tuple[str, ...]] = {}
    for word, others in (given.synonyms or {}).items():
        word = table.find(word) or word
        synonyms[word] = synonyms.get(word, ()) + others
    schema = given.model_copy(update=changes | {"synonyms": synonyms})
    if fault := _fault(schema, table):
        raise InputError(f"The schema's {fault}")
    return schema


def _is_misspelt(name: str, table: Table) -> bool:
    """Tells a slip such as `cots`, which would leave `cost` in sight."""
    near = difflib.get_close_matches(name.casefold(), [column.casefold() for column in table.columns], cutoff=0.75)
    return any(abs(len(column) - len(name)) <= 1 and len(set(column) ^ set(name.casefold())) <= 1 for column in near)


def _fault(schema: Schema, table: Table) -> str | None:
    for name in schema.numbers or ():
        cells = table.column(name)
        if any(cells) and not any(re.search("[0-9]", cell) for cell in cells):
            return f"'numbers' names the column {name!r}, which holds no number. Remove it there."
        if schema.correction(name).type not in (None, ColumnType.NUMBER):
            return f"'numbers' has {name!r}, but its 'types' call that {schema.correction(name).type}. Remove one."
    for name, correction in (schema.types or {}).items():
        if correction.type == ColumnType.NAME and name != schema.name:
            return f"'types' call {name!r} a name. Put 'name: {name}' in the schema instead."
    hidden = set(schema.hide or ()) - set(schema.show or ())
    for name, (first, last) in schema.pairs.items():
        if table.find(name) or first == last or hidden & {first, last}:
            return f"made column {name!r} needs a name that no column has, and two different parts that are not hidden."
    if hidden & {schema.name, *schema.parts_of(schema.name or "")}:
        return f"'hide' has the naming column {schema.name!r}. Choose another under 'name'."
    if schema.keep and table.rows and not kept_rows(table, schema).rows:
        return f"'keep' leaves no row. Spell the values of {', '.join(map(repr, schema.keep))} as the table does."
    return None
