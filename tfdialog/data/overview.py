"""Shows an owner what the assistant will make of each column."""

from collections.abc import Mapping

from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.types.column import TypedColumn

_HEADINGS = ("column", "type", "role", "read as", "odd cells")
_ODD_SHOWN = 3
_WIDEST = 50


def overview(table: Table, schema: Schema, columns: Mapping[str, TypedColumn]) -> str:
    """Returns one line for each of the table's columns and each made one, under a line of headings."""
    lines = [_HEADINGS]
    for name in dict.fromkeys((*table.columns, *columns)):
        if column := columns.get(name):
            format = column.format
            details = [*format.details(), *([f"from {' and '.join(format.parts)}"] if format.parts else [])]
            kind = format.type + " range" * format.range + ", not compared" * bool(format.doubt)
            lines.append((name, kind, _role(name, schema), "; ".join(details), _odd(column)))
        else:
            lines.append((name, "", "hidden" if name in (schema.hide or ()) else "not used", "", ""))
    widths = [min(max(map(len, cells)), _WIDEST) for cells in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def _role(name: str, schema: Schema) -> str:
    roles = {
        "name": name == schema.name,
        "part of the name": name in schema.parts_of(schema.name or ""),
        "search": name in (schema.search or ()),
        "ask": name in (schema.ask or ()),
    }
    return ", ".join(role for role, has in roles.items() if has) or "end of a range"


def _odd(column: TypedColumn) -> str:
    cells = list(dict.fromkeys(column.odd.values()))
    shown = ", ".join(repr(cell[:_WIDEST]) for cell in cells[:_ODD_SHOWN]) + ", ..." * (len(cells) > _ODD_SHOWN)
    return f"{len(column.odd):,}: {shown}" if cells else ""
