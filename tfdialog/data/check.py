"""Lists everything that is wrong or doubtful in one `DATA` path."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tfdialog.data.dialogue import MAX_UTTERANCE_BYTES
from tfdialog.data.errors import Fault, InputError, Problem
from tfdialog.data.inference import infer_schema, why_unusable
from tfdialog.data.labels import column_for, labels_of
from tfdialog.data.overview import overview
from tfdialog.data.query import ASPECTS, LIMIT, THAT, WORDS, Condition, Operator
from tfdialog.data.readers.dialogue_files import Entry
from tfdialog.data.readers.parts import split_choice
from tfdialog.data.readers.source import Source, read_source
from tfdialog.data.schema import read_schema
from tfdialog.data.table import Table
from tfdialog.data.tables import all_columns
from tfdialog.data.types.reading import read_columns


class Findings(NamedTuple):
    """`columns` is a table for people to read: each column's type, unit, role and odd cells."""

    problems: list[Problem]
    columns: str


def check(path: Path | str) -> list[Problem]:
    """Returns every problem in a file, folder or zip, by file and line. Only a path that is not there raises."""
    return examine(path).problems


def examine(path: Path | str, schema: Path | str | None = None) -> Findings:
    """Returns what `check` does, and how the table's columns are read. `schema` replaces the folder's own."""
    path = Path(path)
    if not split_choice(path)[0].exists():
        raise InputError(f"{path}: there is no such file or folder. Check the path.")
    source = read_source(path, schema=schema is None)
    if schema is not None:
        source.schema, source.schema_file = read_schema(schema), str(schema)
    table = _examine_table(source, str(path))
    unused = "belongs to no split, so it is not used. Put train, dev or test in its name."
    problems = [
        *source.problems,
        *(Problem(file, None, unused, Fault.UNUSED) for file in source.unused),
        *table.problems,
        *_label_problems(source),
        *_long_utterances(source.entries),
        *_shared_dialogues(source.entries),
    ]
    return Findings(sorted(problems, key=lambda problem: (problem.file, problem.line or 0)), table.columns)


def summarize(problems: Sequence[Problem]) -> str:
    """Returns one line that counts the problems by kind."""
    if not problems:
        return "No problems found."
    counts = Counter(problem.fault for problem in problems)
    kinds = "; ".join(f"{fault.value}: {counts[fault]:,}" for fault in Fault if counts[fault])
    return f"{len(problems):,} problem{'s' * (len(problems) > 1)} ({kinds})."


def _examine_table(source: Source, path: str) -> Findings:
    if source.table is None:
        return Findings([], "")
    try:
        schema = infer_schema(source.table, source.schema)
        columns = read_columns(source.table, schema, warn=False)
    except InputError as error:
        return Findings([Problem(source.schema_file, None, str(error))], "")
    problems = [
        Problem(path, None, f"the column {name!r}: {column.format.doubt}", Fault.COLUMN)
        for name, column in columns.items()
        if column.format.doubt
    ]
    if not source.entries and not source.problems and (fault := why_unusable(source.table, schema)):
        problems.append(Problem(path, None, fault))
    return Findings(problems, overview(source.table, schema, columns))


class _Values:
    """A table's values in lower case, gathered once for each column that is asked about."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._columns: dict[str, set[str]] = {}

    def holds(self, column: str, value: str) -> bool:
        if column not in self._columns:
            self._columns[column] = {cell.casefold() for cell in self._table.column(column)}
        return value.casefold() in self._columns[column]


def _label_problems(source: Source) -> Iterator[Problem]:
    tables = [source.table, *(entry.dialogue.kb for entry in source.entries)]
    # A dialogue's own rows may leave a column out, so a label is wrong only if no table has it.
    known = Table(all_columns(filter(None, tables)))
    shared, made = _Values(source.table or Table()), {WORDS, LIMIT, *source.schema.pairs}
    for entry in source.entries:
        dialogue = entry.dialogue
        columns = {label: column_for(label, known) for label in labels_of(dialogue)}
        unknown = [label for label, column in columns.items() if column is None and known.columns and label not in made]
        for label in dict.fromkeys([*unknown, *entry.skipped_labels]):
            message = f"the label {label!r} names no column. Choose from {', '.join(known.columns) or 'the slots'}."
            yield Problem(entry.file, entry.line, message, Fault.LABEL)

        table = source.table if dialogue.kb is None else dialogue.kb
        # Simulated users ask for absent values on purpose.
        if table is None or not table.rows or dialogue.simulated:
            continue
        values = shared if dialogue.kb is None else _Values(table)
        for slot, value in dict.fromkeys(pair for turn in dialogue.turns for pair in (turn.state or {}).items()):
            if (column := columns[slot]) is None or values.holds(column, value):
                continue
            if not all(values.holds(column, operand) for operand in _cells_named(value)):
                message = (
                    f"no row has {value!r} under {column!r}. Spell it as the table does, unless no row should match."
                )
                yield Problem(entry.file, entry.line, message, Fault.VALUE)


def _cells_named(condition: str) -> Iterator[str]:
    for clause in Condition.parse(condition, ordered=True).clauses:
        if clause.operator in (Operator.IS, Operator.NOT):
            yield from (each for each in clause.operands if not re.fullmatch("|".join([THAT, *ASPECTS.values()]), each))


def _long_utterances(entries: Sequence[Entry]) -> Iterator[Problem]:
    for entry in entries:
        for number, turn in enumerate(entry.dialogue.turns, 1):
            if len(turn.user.encode()) > MAX_UTTERANCE_BYTES:
                message = f"turn {number}: 'user' is over the limit of {MAX_UTTERANCE_BYTES:,} bytes. Shorten it."
                yield Problem(entry.file, entry.line, message)


def _shared_dialogues(entries: Sequence[Entry]) -> Iterator[Problem]:
    firsts: dict[tuple[str, ...], Entry] = {}
    for entry in sorted(entries, key=lambda entry: entry.split != "train"):
        texts = (text for turn in entry.dialogue.turns for text in (turn.user, turn.system))
        first = firsts.setdefault(tuple(" ".join(text.casefold().split()) for text in texts), entry)
        if first.split != entry.split:
            message = f"this dialogue is also in {first.split} ({first.file}, line {first.line}). Remove one copy."
            yield Problem(entry.file, entry.line, message, Fault.SHARED)
