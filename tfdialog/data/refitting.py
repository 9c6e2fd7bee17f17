"""The schema for another table, given the one that a model had."""

from collections.abc import Collection

from tfdialog.data.inference import infer_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table


def refitted(schema: Schema, withheld: Collection[str], table: Table) -> Schema:
    """Keeps the schema if the table has the same columns. Else it keeps what still applies, and infers the rest.

    Args:
        withheld: The columns that earlier tables had and did not show. They stay hidden.
    """
    stored = [name for name in schema.shown if not schema.parts_of(name)]
    known = {name.casefold() for name in (*stored, *withheld)}
    if all(map(table.find, stored)) and known.issuperset(map(str.casefold, table.columns)):
        return schema
    naming = schema.parts_of(schema.name or "") or (schema.name or "",)
    is_same_kind = all(map(table.find, naming)) and 2 * sum(bool(table.find(name)) for name in stored) > len(stored)
    carried = {
        "hide": [name for name in dict.fromkeys((*withheld, *(schema.hide or ()))) if table.find(name)],
        "keep": {name: values for name, values in (schema.keep or {}).items() if table.find(name)},
        **schema.model_dump(include={"language", "timezone"}),
    }
    if is_same_kind:
        carried |= schema.model_dump(include={"noun", "name", "name_parts", "synonyms", "actions", "keep"})
        carried["types"] = {name: type for name, type in (schema.types or {}).items() if table.find(name)}
        carried["show"] = [name for name in stored if table.find(name) and name not in naming]
    return infer_schema(table, Schema(**{key: value for key, value in carried.items() if value}))
