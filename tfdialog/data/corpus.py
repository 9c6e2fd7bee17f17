"""From `DATA` paths to a corpus."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from tfdialog.data.dialogue import SPLITS, Corpus, Dialogue
from tfdialog.data.errors import InputError
from tfdialog.data.labels import respell
from tfdialog.data.readers.parts import split_choice
from tfdialog.data.readers.source import Source, read_source
from tfdialog.data.schema import Schema, read_schema
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table, unite

DEV_SHARE = 0.1


def read_corpus(*paths: Path | str, kb: Path | str | None = None, schema: Path | str | None = None) -> Corpus:
    """Reads and mixes files, folders and zips in any supported format.

    A path with no dev split gives a tenth of its training dialogues to dev, the same ones every time.

    Args:
        paths: Dialogues or bare tables. Their tables are united, and the first to give a schema key decides it.
        kb: A table to use instead of theirs.
        schema: A schema file to use instead of their `schema.yaml`.
    """
    if not paths:
        raise InputError("No data was given. Name a file or folder of dialogues, or a table.")
    sources = [_sound(Path(path), table=kb is None, schema=schema is None) for path in paths]
    tables = [read_table(kb)] if kb is not None else [source.table for source in sources if source.table]
    table = unite(tables, ", ".join(map(str, paths))) if tables else None

    splits: dict[str, list[Dialogue]] = {split: [] for split in SPLITS}
    for source in sources:
        names = [entry.split or "train" for entry in source.entries]
        for entry, split in zip(source.entries, names if "dev" in names else _with_dev(names), strict=True):
            splits[split].append(respell(entry.dialogue, table))

    keys = {key: value for source in reversed(sources) for key, value in source.schema if value is not None}
    given = Schema(**keys) if schema is None else read_schema(schema)
    train, dev, test = (tuple(splits[split]) for split in SPLITS)
    return Corpus(train, dev, test, table, given, split_choice(paths[0])[0])


def read_split(path: Path | str, split: str) -> tuple[tuple[Dialogue, ...], Table | None]:
    """Returns one split's dialogues in file order, and the shared table if there is one.

    Data that has no splits gives all of its dialogues.
    """
    if split not in SPLITS:
        raise InputError(f"{path}: there is no split called {split!r}. Choose from {', '.join(SPLITS)}.")
    source = _sound(Path(path), table=True, schema=False)
    if not source.entries:
        raise InputError(f"{path}: holds a table but no dialogues. Name a file or folder of dialogues.")
    entries = [entry for entry in source.entries if entry.split in (split, None)]
    if not entries:
        present = ", ".join(name for name in SPLITS if any(entry.split == name for entry in source.entries))
        raise InputError(f"{path}: has no {split} split. Add {split}.jsonl, or choose from {present}.")
    return tuple(respell(entry.dialogue, source.table) for entry in entries), source.table


def _sound(path: Path, table: bool, schema: bool) -> Source:
    source = read_source(path, table=table, schema=schema)
    if len(source.problems) > 1:
        raise InputError(f"{source.problems[0]} `tfdialog check` lists all {len(source.problems)} problems.")
    if source.problems:
        raise source.problems[0].error()
    return source


def _with_dev(splits: Sequence[str]) -> list[str]:
    """Moves some of train to dev, chosen by a hash so that a file in a regular order still gives a fair sample."""
    train = [place for place, split in enumerate(splits) if split == "train"]
    count = max(1, round(len(train) * DEV_SHARE)) if len(train) > 1 else 0
    dev = set(sorted(train, key=lambda place: hashlib.sha256(b"%d" % place).digest())[:count])
    return ["dev" if place in dev else split for place, split in enumerate(splits)]
