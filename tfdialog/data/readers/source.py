"""Finds the dialogues, table and schema in one `DATA` path: a file, a folder or a zip."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path, PurePath

from tfdialog.data.errors import InputError, Problem
from tfdialog.data.files import ZIP_MAGIC, File, read_bytes, read_head, read_text, reading
from tfdialog.data.readers.database import SQLITE_MAGIC
from tfdialog.data.readers.dialogue_files import SPLIT_NAMES, Entry, read_entries
from tfdialog.data.readers.json_records import is_array
from tfdialog.data.readers.parts import ALL, Part, split_choice
from tfdialog.data.readers.workbook import XLS_MAGIC, workbook_kind
from tfdialog.data.schema import Action, Schema, read_schema
from tfdialog.data.table import Table
from tfdialog.data.tables import chosen_table, read_parts

_JSON = (".json", ".jsonl", ".ndjson")
_TABULAR = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", ".db", ".sqlite", ".sqlite3")
_PUBLISHED = tuple(f"db{suffix}" for suffix in _JSON)
# ConvLab-3 publishes ten dialogues under this name, beside the whole set in data.zip.
_SAMPLE = "dummy_data.json"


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
    path, choice = split_choice(path)
    reader = _Reader(choice, table, schema)
    source = reader.source
    with _noting(source.problems.append):
        if path.is_dir():
            reader.read_folder(path)
        elif read_head(path).startswith(ZIP_MAGIC) and not workbook_kind(path):
            reader.read_zip(path)
        elif not reader.read_dialogues(path, None):
            source.table = chosen_table(read_parts(path, reader.text_of), choice, str(path))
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


class _Reader:
    """Fills a source. `choice` says which of a folder's tables the user wants."""

    def __init__(self, choice: str | None, table: bool, schema: bool) -> None:
        self.source = Source()
        # A file may be looked at as dialogues first, and as a table after.
        self.text_of = cache(read_text)
        self._choice, self._wants_table, self._wants_schema = choice, table, schema

    def read_zip(self, file: File) -> None:
        stream = file if isinstance(file, Path) else io.BytesIO(read_bytes(file))
        with reading(file), zipfile.ZipFile(stream) as archive:
            archive.filename = str(file)
            self.read_folder(zipfile.Path(archive), str(file))

    def read_folder(self, folder: File, name: str = "") -> None:
        children = _children(folder)
        if _SAMPLE in children:
            self._read_whole_set(children)
            return
        source, others = self.source, []
        for file in (child for child in children.values() if child.is_file()):
            stem, suffix = _name_of(file)
            split = next((SPLIT_NAMES[word] for word in re.findall("[a-z]+", stem) if word in SPLIT_NAMES), None)
            may_be_dialogues = stem != "kb" and suffix in (*_JSON, ".txt")
            with _noting(source.problems.append):
                if stem == "schema" and suffix in (".yaml", ".yml"):
                    if self._wants_schema:
                        source.schema, source.schema_file = read_schema(file), str(file)
                elif not (may_be_dialogues and self.read_dialogues(file, split, expected=stem in SPLIT_NAMES)):
                    others.append(file)
        if any(entry.split for entry in source.entries):
            source.unused = list(dict.fromkeys(entry.file for entry in source.entries if not entry.split))
            source.entries = [entry for entry in source.entries if entry.split]
        if self._wants_table and (files := self._table_files(others)):
            source.table = self._table(files, name or str(folder))

    def read_dialogues(self, file: File, split: str | None, expected: bool = False) -> bool:
        """Adds a file's dialogues to the source, or returns False if it is in no dialogue format."""
        if read_head(file).startswith((SQLITE_MAGIC, XLS_MAGIC, ZIP_MAGIC)):
            return False
        found = read_entries(self.text_of(file), str(file), expected)
        for item in found or ():
            if isinstance(item, Problem):
                self.source.problems.append(item)
            else:
                self.source.entries.append(replace(item, split=split or item.split))
        return found is not None

    def _read_whole_set(self, children: dict[str, File]) -> None:
        if "data.zip" in children:
            self.read_zip(children["data.zip"])
        elif "data" in children and children["data"].is_dir():
            self.read_folder(children["data"])
        else:
            message = "is only a sample of its set. Put the set's data.zip beside it, or name this file to use it."
            raise Problem(str(children[_SAMPLE]), None, message).error()

    def _table_files(self, files: list[File]) -> list[File]:
        """Returns `kb.*` if it is there, else every table."""
        named, tables = [], []
        for file in files:
            stem, suffix = _name_of(file)
            if stem == "kb" and suffix in (*_JSON, *_TABULAR, ".txt"):
                named.append(file)
            elif suffix in _TABULAR or (suffix in _JSON and (not self.source.entries or self._is_published(file))):
                tables.append(file)
        return named or tables

    def _is_published(self, file: File) -> bool:
        """JSON beside dialogues is often an ontology or an entity list. Public sets call their tables `*db.json`."""
        is_needed = any(entry.dialogue.kb is None for entry in self.source.entries)
        return is_needed and file.name.lower().endswith(_PUBLISHED) and is_array(self.text_of(file))

    def _table(self, files: list[File], folder: str) -> Table:
        """In a folder a table goes by its file's name, or by `file:sheet` if the file holds more."""
        parts = []
        for file in files:
            own = read_parts(file, self.text_of)
            parts += [Part(f"{file.name}:{name}" if len(own) > 1 else file.name, read) for name, read in own]
        choice = self._choice or (ALL if all(map(self._is_published, files)) else None)
        return chosen_table(parts, choice, str(files[0]) if len(parts) == 1 and not self._choice else folder)


def _children(folder: File) -> dict[str, File]:
    """Returns what a folder holds by name, looking inside one that holds only another folder, as zips do."""
    with reading(folder):
        children: list[File] = [child for child in folder.iterdir() if not child.name.startswith((".", "~$", "__"))]
        if len(children) == 1 and children[0].is_dir():
            return _children(children[0])
        return {child.name: child for child in sorted(children, key=lambda child: child.name)}


def _name_of(file: File) -> tuple[str, str]:
    name = PurePath(file.name.lower())
    return name.stem, name.suffix
