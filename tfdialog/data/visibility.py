"""What visitors may see of a table: the rows that a schema keeps and the columns that it shows."""

from tfdialog.data.errors import InputError
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table


def visible(table: Table, schema: Schema) -> Table:
    """Returns the table without the rows and columns that a filled schema hides. Applied again, it changes nothing."""
    shown = {name.casefold() for name in schema.shown}
    places = [place for place, column in enumerate(table.columns) if column.casefold() in shown]
    for column in schema.keep or ():
        # A table that was saved without its hidden columns has had its rows chosen already. Any other has not.
        if not table.find(column) and (len(places) < len(table.columns) or column.casefold() in shown):
            raise InputError(
                f"The schema's 'keep' chooses rows by the column {column!r}, which the table lacks. "
                "Add the column, or remove it there."
            )
    table = kept_rows(table, schema)
    if len(places) == len(table.columns):
        return table
    columns = [[row[place] for row in table.rows] for place in places]
    return Table(tuple(table.columns[place] for place in places), tuple(zip(*columns, strict=True)))


def kept_rows(table: Table, schema: Schema) -> Table:
    """Returns the rows that have, whatever its case, one of the schema's `keep` values in each such column."""
    for column, values in (schema.keep or {}).items():
        if table.find(column):
            wanted = {value.casefold() for value in values}
            pairs = zip(table.rows, table.column(column), strict=True)
            table = Table(table.columns, tuple(row for row, cell in pairs if cell.casefold() in wanted))
    return table
