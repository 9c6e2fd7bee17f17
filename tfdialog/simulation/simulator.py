"""Labelled dialogues from a table alone."""

import tempfile
from collections.abc import Mapping
from pathlib import Path
from random import Random

from tfdialog.data.dialogue import SIMULATED, Dialogue, Turn
from tfdialog.data.errors import InputError
from tfdialog.data.readers.jsonl import write_dialogues
from tfdialog.data.schema import Schema, write_schema
from tfdialog.data.table import Table
from tfdialog.data.tables import write_table
from tfdialog.data.types.column import TypedColumn
from tfdialog.data.types.reading import formats_of, read_columns
from tfdialog.data.visibility import visible
from tfdialog.simulation.assistant import Assistant, Reply
from tfdialog.simulation.columns import Column, describe_columns
from tfdialog.simulation.search import Search
from tfdialog.simulation.user import User

MOST_TURNS = 10
# Most closing turns teach nothing new, so some dialogues stop short of theirs.
UNFINISHED_RATE = 0.4
HELD_OUT_SHARE = 0.05


def simulate(table: Table, schema: Schema, dialogues: int, seed: int = 0, full: bool = False) -> list[Dialogue]:
    """Returns dialogues that depend only on the table's cells, the schema and the seed.

    Args:
        schema: With every key filled in. Users speak its synonyms, so pass it through `propose_synonyms` first.
        full: Whether they say all that Finder can read, and not only what SBCN can.
    """
    table = visible(table, schema) if table.rows else table
    if not table.rows:
        raise InputError("The table has no rows to talk about. Add some under its header line.")
    typed = read_columns(table, schema, warn=False)
    simulation = Simulation(typed, describe_columns(typed, schema, full), schema, Random(seed), full)
    return [simulation.dialogue(number) for number in range(dialogues)]


class Simulation:
    """A user and an assistant, with one table."""

    def __init__(
        self, typed: Mapping[str, TypedColumn], columns: Mapping[str, Column], schema: Schema, rng: Random, full: bool
    ) -> None:
        search = Search(typed, schema.prose)
        names = typed[schema.name].cells if schema.name and schema.name in typed else [""] * search.size
        self.assistant = Assistant(columns, search, schema, rng, full)
        self._user, self._rng = User(columns, names, schema, self.assistant, rng), rng

    def dialogue(self, number: int) -> Dialogue:
        self.assistant.begin()
        today, reply = self._user.wake(), Reply("", "start")
        turns: list[Turn] = []
        while len(turns) < MOST_TURNS and reply.situation != "bye":
            move = self._user.move(reply)
            if move.courtesy == "bye" and self._rng.random() < UNFINISHED_RATE:
                break
            reply = self.assistant.reply(move)
            turns.append(self.assistant.labelled(move, reply))
        return Dialogue(tuple(turns), f"{SIMULATED}{number}", today=today)


def write_simulation(table: Table, schema: Schema, folder: Path, dialogues: int, seed: int = 0) -> None:
    """Writes train, dev and test dialogues, the table and the schema to a folder that appears whole or not at all."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} already exists and is not an empty folder. Choose another, or remove it.")
    if dialogues < 3:
        raise InputError(f"{dialogues} dialogues cannot fill train, dev and test in {folder}. Ask for 3 or more.")
    simulated = simulate(table, schema, dialogues, seed)
    held = max(1, int(dialogues * HELD_OUT_SHARE))
    splits = {"train": simulated[: -2 * held], "dev": simulated[-2 * held : -held], "test": simulated[-held:]}
    folder = folder.resolve()
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".simulating-", dir=folder.parent) as scratch:
        draft = Path(scratch, folder.name)
        draft.mkdir()
        for split, part in splits.items():
            write_dialogues(part, draft / f"{split}.jsonl")
        write_table(visible(table, schema), draft / "kb.csv")
        write_schema(schema, draft / "schema.yaml", formats_of(read_columns(table, schema, warn=False)))
        draft.replace(folder)
