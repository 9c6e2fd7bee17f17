"""SQLite files, read without changing them or their folder."""

import re
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from tfdialog.data.cells import cell_text, check_size
from tfdialog.data.errors import Problem
from tfdialog.data.files import File, read_head, reading
from tfdialog.data.readers.parts import Part
from tfdialog.data.table import Table, tidy

SQLITE_MAGIC = b"SQLite format 3\0"

_WAL_VERSION = slice(18, 20)
_TABLES = "SELECT name, rootpage, sql FROM sqlite_master WHERE type = 'table' ORDER BY name"
_COLLATION = re.compile(r"""\bCOLLATE\s*(?:["'`\[]([^"'`\]]+)|([\w$]+))""", re.IGNORECASE)
# The endings of the tables in which full-text and R*Tree indexes keep their data.
_SHADOWS = ("config", "content", "data", "docsize", "idx", "node", "parent", "rowid", "segdir", "segments", "stat")
_FRAMEWORK_TABLES = ("android_metadata", "room_master_table")


def read_database(file: File) -> list[Part]:
    """Views and virtual tables are left out, since reading one runs a query or a module that the file chooses."""
    if not isinstance(file, Path):
        raise Problem(str(file), None, "a SQLite file cannot be read inside a zip. Unpack it first.").error()
    with _opened(file) as database:
        tables = [(str(name), page) for name, page, _ in database.execute(_TABLES)]
    internal = {f"{name}_{ending}" for name, page in tables if not page for ending in _SHADOWS}
    internal.update(_FRAMEWORK_TABLES)
    names = [name for name, page in tables if page and name not in internal and not name.startswith("sqlite_")]
    return [Part(name, partial(_read, file, name)) for name in names]


@contextmanager
def _opened(file: Path) -> Iterator[sqlite3.Connection]:
    try:
        with ExitStack() as stack:
            database = stack.enter_context(closing(sqlite3.connect(_address(file.resolve(), stack), uri=True)))
            database.execute("PRAGMA trusted_schema = OFF")
            _stand_in_for_collations(database)
            yield database
    except (sqlite3.Error, ValueError) as error:
        message = f"cannot be read as SQLite ({error}). Export the table as CSV."
        raise Problem(str(file), None, message).error() from None


def _address(file: Path, stack: ExitStack) -> str:
    """Even read-only, SQLite makes `-wal` and `-shm` files beside a database that keeps a write-ahead log."""
    log, index = (file.with_name(file.name + ending) for ending in ("-wal", "-shm"))
    if not log.exists():
        return f"{file.as_uri()}?mode=ro" + "&immutable=1" * (2 in read_head(file)[_WAL_VERSION])
    if not index.exists():  # The log holds the newest rows, and cannot be read without making its index.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        with reading(file):
            shutil.copyfile(log, folder / log.name)
            file = shutil.copyfile(file, folder / file.name)
    return f"{file.as_uri()}?mode=ro"


def _stand_in_for_collations(database: sqlite3.Connection) -> None:
    """A table may name an order that only its own program has. No row is sorted here, so any order does."""
    statements = " ".join(str(sql) for (sql,) in database.execute("SELECT sql FROM sqlite_master"))
    for name in {"".join(found).upper() for found in _COLLATION.findall(statements)} - {"BINARY", "NOCASE", "RTRIM"}:
        database.create_collation(name, lambda first, second: (first > second) - (first < second))


def _read(file: Path, table: str) -> Table:
    with _opened(file) as database:
        # table_info omits generated columns, which are expressions from the file too.
        columns = [column[1] for column in database.execute(f"PRAGMA table_info({_quoted(table)})")]
        names = tuple(map(tidy, columns))
        if len({name.casefold() for name in names if name}) < len(names):
            raise ValueError(f"the columns of {table!r} need different names")
        check_size(database.execute(f"SELECT count(*) FROM {_quoted(table)}").fetchone()[0], len(columns))
        stored = database.execute(f"SELECT {', '.join(map(_quoted, columns))} FROM {_quoted(table)} NOT INDEXED")
        return Table(names, tuple(filter(any, (tuple(map(cell_text, row)) for row in stored))))


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
