"""Reads a table from any supported file, unites tables, and writes one as CSV."""

import codecs
import csv
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tfdialog.data.cells import check_size, guard, json_row, table_of
from tfdialog.data.errors import InputError, Problem, located
from tfdialog.data.files import File, read_head, read_text, writing
from tfdialog.data.readers.database import SQLITE_MAGIC, read_database
from tfdialog.data.readers.delimited import read_delimited
from tfdialog.data.readers.json_records import Record, is_json, json_records
from tfdialog.data.readers.parts import Part, are_alike, chosen_parts, how_to_choose, listed, split_choice
from tfdialog.data.readers.workbook import read_sheets, workbook_kind
from tfdialog.data.table import Table

_NO_ROWS = "holds no rows. A table needs a line of column names and at least one row under it."

logger = logging.getLogger(__name__)


def read_table(path: File | str) -> Table:
    """Reads CSV, TSV, xlsx, xls, ods, JSON, JSON Lines or SQLite, whatever the file is called.

    What a workbook hides is left out. Sheets or tables of like columns become one. Among unlike ones the path chooses:
    `shop.xlsx#Products`, `shop.db#events,venues` or `shop.db#all`.
    """
    file, choice = split_choice(path) if isinstance(path, Path | str) else (path, None)
    return chosen_table(read_parts(file), choice, str(file))


def read_parts(file: File, text_of: Callable[[File], str] = read_text) -> list[Part]:
    """Returns a file's tables. A text file's one table has no name."""
    if read_head(file).startswith(SQLITE_MAGIC):
        return read_database(file)
    if kind := workbook_kind(file):
        return read_sheets(file, kind)
    if file.name.lower().endswith((".yaml", ".yml")):
        raise Problem(str(file), None, "a table cannot be YAML. If this is a schema, pass it with --schema.").error()
    return [Part("", lambda: _read_text_table(text_of(file), file))]


def chosen_table(parts: Sequence[Part], choice: str | None, source: str) -> Table:
    """Unites the parts that the user chose. With no choice they must be alike, but for notes: those of one column."""
    if choice is not None:
        parts = chosen_parts(parts, choice, source)
    tables = [(part.name, table) for part in parts if (table := _read_part(part, parts, source)).rows]
    if not tables:
        raise Problem(source, None, _NO_ROWS).error()
    if choice is None and len(tables) > 1:
        notes = [name for name, table in tables if len(table.columns) == 1]
        if 0 < len(notes) < len(tables):
            logger.info("%s: left out %s, since one column is taken for notes.", source, listed(notes))
            tables = [(name, table) for name, table in tables if len(table.columns) > 1]
        names = [name for name, _ in tables]
        if not are_alike([table for _, table in tables]):
            message = f"holds tables of unlike columns, and some may be private. {how_to_choose(names, source)}"
            raise Problem(source, None, message).error()
        if len(names) > 1:
            logger.info('%s: united %s. To use only one, write "%s#%s".', source, listed(names), source, names[0])
    return unite([table for _, table in tables], source)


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


def _read_part(part: Part, parts: Sequence[Part], source: str) -> Table:
    try:
        return part.read()
    except InputError as error:
        if len(parts) == 1:
            raise
        problem = error.args[0]
        other = next(each.name for each in parts if each is not part)
        advice = f'To leave it out, name the tables to use, as in "{source}#{other}".'
        raise replace(problem, message=f"{problem.message} {advice}").error() from None


def _read_text_table(text: str, file: File) -> Table:
    if is_json(text):
        return _read_json(text, str(file))
    return read_delimited(text, str(file), has_mark=read_head(file).startswith(codecs.BOM_UTF8))


def _read_json(text: str, file: str) -> Table:
    rows = []
    for line, value in _json_rows(text, file):
        with located(file, line):
            # CrossWOZ's tables hold each row as `[name, row]`.
            is_pair = isinstance(value, list) and list(map(type, value)) == [str, dict]
            rows.append(json_row(value[1] if is_pair else value))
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
