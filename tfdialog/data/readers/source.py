"""Finds the dialogues, table and schema in one `DATA` path: a file, a folder or a zip."""

import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath

from tfdialog.data.errors import InputError, Problem
from tfdialog.data.files import ZIP_MAGIC, File, read_head, read_text, reading
from tfdialog.data.readers.database import SQLITE_MAGIC
from tfdialog.data.readers.dialogue_files import SPLIT_NAMES, Entry, read_entries
from tfdialog.data.readers.json_records import is_array
from tfdialog.data.readers.workbook import is_workbook
from tfdialog.data.schema import Action, Schema, read_schema
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table, unite

_JSON = (".json", ".jsonl", ".ndjson")
_TABULAR = (".csv", ".tsv", ".xlsx", ".db", ".sqlite", ".sqlite3")


@dataclass
class Source:
    """All that one path holds, with every fault met on the way.

    Attributes:
        unused: Dialogue files that belong to no split, in a folder whose other files do.
    """

    entries: list[Entry] = field(default_factory=list)
    table: Table | None = None
    schema: Schema = field(default_factory=Schema)
    schema_file: str = ""
    problems: list[Problem] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)


def read_source(path: Path, *, table: bool = True, schema: bool = True) -> Source:
    """Reads a path to its end. `table` and `schema` say whether a folder's own are wanted."""
    source = Source()
    with _noting(source.problems.append):
        if path.is_dir():
            _read_folder(path, source, table, schema)
        elif read_head(path).startswith(ZIP_MAGIC) and not is_workbook(path):
            with reading(path), zipfile.ZipFile(path) as archive:
                _read_folder(zipfile.Path(archive), source, table, schema)
        elif not _read_dialogues(path, None, source):
            source.table = read_table(path)
    if source.schema.actions is None and (actions := {name for entry in source.entries for name in entry.actions}):
        source.schema = source.schema.model_copy(update={"actions": dict.fromkeys(sorted(actions), Action())})
    if not (source.entries or source.table or source.problems):
        message = "holds no dialogues and no table. Name a file of either, or a folder with train.jsonl or kb.csv."
        source.problems.append(Problem(str(path), None, message))
    return source


@contextmanager
def _noting(note: Callable[[Problem], None]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        note(error.args[0])


def _read_folder(folder: File, source: Source, table: bool, schema: bool) -> None:
    files = _files(folder)
    others = []
    for file in files:
        stem, suffix = _parts(file)
        split = next((SPLIT_NAMES[word] for word in re.findall("[a-z]+", stem) if word in SPLIT_NAMES), None)
        may_be_dialogues = stem != "kb" and suffix in (*_JSON, ".txt")
        with _noting(source.problems.append):
            if stem == "schema" and suffix in (".yaml", ".yml"):
                if schema:
                    source.schema, source.schema_file = read_schema(file), str(file)
            elif not (may_be_dialogues and _read_dialogues(file, split, source, expected=stem in SPLIT_NAMES)):
                others.append(file)
    if any(entry.split for entry in source.entries):
        source.unused = list(dict.fromkeys(entry.file for entry in source.entries if not entry.split))
        source.entries = [entry for entry in source.entries if entry.split]
    if table and (table_files := _table_files(others, source.entries)):
        source.table = unite([read_table(file) for file in table_files], str(folder))


def _files(folder: File) -> list[File]:
    """Returns the files by name, looking inside a folder that holds only one other, as zips do."""
    with reading(folder):
        children: list[File] = [child for child in folder.iterdir() if not child.name.startswith((".", "~$", "__"))]
        if len(children) == 1 and children[0].is_dir():
            return _files(children[0])
        return sorted((child for child in children if child.is_file()), key=lambda child: child.name)


def _parts(file: File) -> tuple[str, str]:
    name = PurePath(file.name.lower())
    return name.stem, name.suffix


def _table_files(files: list[File], entries: list[Entry]) -> list[File]:
    """Returns `kb.*` if it is there, else every table."""
    named, tables = [], []
    for file in files:
        stem, suffix = _parts(file)
        if stem == "kb" and suffix in (*_JSON, *_TABULAR, ".txt"):
            named.append(file)
        elif suffix in _TABULAR or (suffix in _JSON and (not entries or _is_published_table(file, entries))):
            tables.append(file)
    return named or tables


def _is_published_table(file: File, entries: list[Entry]) -> bool:
    """JSON beside dialogues is often an ontology or an entity list. Public sets call their shared table `*db.json`."""
    is_needed = any(entry.dialogue.kb is None for entry in entries)
    return is_needed and _parts(file)[0].endswith("db") and is_array(read_text(file))


def _read_dialogues(file: File, split: str | None, source: Source, expected: bool = False) -> bool:
    """Adds a file's dialogues to the source, or returns False if it is in no dialogue format."""
    if read_head(file).startswith((SQLITE_MAGIC, ZIP_MAGIC)):
        return False
    found = read_entries(read_text(file), str(file), expected)
    for item in found or ():
        if isinstance(item, Problem):
            source.problems.append(item)
        else:
            source.entries.append(replace(item, split=split or item.split))
    return found is not None
