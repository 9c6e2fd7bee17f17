"""SQLite files, opened read-only."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tfdialog.data.cells import cell_text, check_size
from tfdialog.data.errors import Problem
from tfdialog.data.files import File
from tfdialog.data.table import Table, tidy

SQLITE_MAGIC = b"SQLite format 3\0"

# Views and virtual tables are left out, since reading one runs a query or a module that the file chooses.
_STORED_TABLES = r"""
    SELECT name FROM pragma_table_list
    WHERE schema = 'main' AND type = 'table' AND name NOT LIKE 'sqlite\_%' ESCAPE '\' ORDER BY name
"""


def read_database(file: File) -> list[Table]:
    if not isinstance(file, Path):
        raise Problem(str(file), None, "a SQLite file cannot be read inside a zip. Unpack it first.").error()
    try:
        with closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True)) as database:
            database.execute("PRAGMA trusted_schema = OFF")
            return [_read(database, name) for (name,) in database.execute(_STORED_TABLES).fetchall()]
    except (sqlite3.Error, ValueError) as error:
        raise Problem(
            str(file), None, f"cannot be read as SQLite ({error}). Export the table as CSV."
        ).error() from None


def _read(database: sqlite3.Connection, table: str) -> Table:
    # table_info omits generated columns, which are expressions from the file too.
    columns = [name for (name,) in database.execute("SELECT name FROM pragma_table_info(?)", (table,))]
    check_size(database.execute(f"SELECT count(*) FROM {_quoted(table)}").fetchone()[0], len(columns))
    stored = database.execute(f"SELECT {', '.join(map(_quoted, columns))} FROM {_quoted(table)} NOT INDEXED")
    rows = (tuple(map(cell_text, row)) for row in stored)
    return Table(tuple(map(tidy, columns)), tuple(filter(any, rows)))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
