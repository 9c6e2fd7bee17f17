"""Reads a table from any supported file, unites tables, and writes one as CSV."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tfdialog.data.cells import check_size, guard, json_row, table_of
from tfdialog.data.errors import Problem, located
from tfdialog.data.files import File, read_head, read_text, writing
from tfdialog.data.readers.database import SQLITE_MAGIC, read_database
from tfdialog.data.readers.delimited import read_delimited
from tfdialog.data.readers.json_records import Record, is_json, json_records
from tfdialog.data.readers.workbook import is_workbook, read_sheets
from tfdialog.data.table import Table


def read_table(path: File | str) -> Table:
    """Reads CSV, TSV, xlsx, JSON, JSON Lines or SQLite, whatever the file is called.

    Several sheets or tables become one. Among them, one with a single column is taken for notes and left out.
    """
    file = Path(path) if isinstance(path, str) else path
    if read_head(file) == SQLITE_MAGIC:
        parts = read_database(file)
    elif is_workbook(file):
        parts = read_sheets(file)
    elif file.name.lower().endswith((".yaml", ".yml")):
        raise Problem(str(file), None, "a table cannot be YAML. If this is a schema, pass it with --schema.").error()
    else:
        text = read_text(file)
        parts = [(_read_json if is_json(text) else read_delimited)(text, str(file))]
    parts = [part for part in parts if part.rows]
    if not parts:
        message = "holds no rows. A table needs a line of column names and at least one row under it."
        raise Problem(str(file), None, message).error()
    return unite([part for part in parts if len(part.columns) > 1] or parts, str(file))


def unite(tables: Sequence[Table], source: str) -> Table:
    """Returns one table with the union of the columns. A row that several of the tables hold is kept once."""
    if len(tables) == 1:
        return tables[0]
    columns = all_columns(tables)
    with located(source):
        check_size(sum(len(table.rows) for table in tables), len(columns))
    rows = (row for table in tables for row in zip(*map(table.column, columns), strict=True))
    return Table(columns, tuple(dict.fromkeys(rows)))


def all_columns(tables: Iterable[Table]) -> tuple[str, ...]:
    """Returns the union of the tables' columns, each as it is first spelled."""
    return Table.from_records([{column: "" for table in tables for column in table.columns}]).columns


def write_table(table: Table, path: Path | str) -> None:
    """Writes CSV that `read_table` reads back to the same cells, and in which a spreadsheet finds no formula."""
    path = Path(path)
    # The byte order mark is how Excel knows UTF-8.
    with writing(path), path.open("w", encoding="utf-8-sig", newline="") as stream:
        writer = csv.writer(stream, quoting=csv.QUOTE_ALL, lineterminator="\n")
        writer.writerows(map(guard, row) for row in (table.columns, *table.rows))


def _read_json(text: str, file: str) -> Table:
    rows = []
    for line, value in _json_rows(text, file):
        with located(file, line):
            rows.append(json_row(value))
    with located(file):
        return table_of(rows)


def _json_rows(text: str, file: str) -> Iterator[Record]:
    """Yields the records, or the rows inside a lone record such as `{"count": 2, "products": [...]}`."""
    records = []
    for record in json_records(text, file):
        if isinstance(record, Problem):
            raise record.error()
        records.append(record)
    if len(records) == 1 and isinstance(wrapper := records[0].value, dict):
        lists = [rows for rows in wrapper.values() if isinstance(rows, list) and rows and isinstance(rows[0], dict)]
        records = [Record(records[0].line, row) for rows in lists for row in rows] or records
    yield from records
