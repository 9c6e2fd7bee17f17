"""Labelled dialogues from a table alone."""

import tempfile
from pathlib import Path
from random import Random

from tfdialog.data.dialogue import SIMULATED, Dialogue, Turn
from tfdialog.data.errors import InputError
from tfdialog.data.readers.jsonl import write_dialogues
from tfdialog.data.schema import Schema, write_schema
from tfdialog.data.table import Table
from tfdialog.data.tables import write_table
from tfdialog.data.types.reading import formats_of, read_columns
from tfdialog.data.visibility import visible
from tfdialog.simulation.assistant import Assistant, Reply
from tfdialog.simulation.columns import describe_columns
from tfdialog.simulation.search import Search
from tfdialog.simulation.user import User

MOST_TURNS = 10
# Most closing turns teach nothing new, so some dialogues stop short of theirs.
UNFINISHED_RATE = 0.4
HELD_OUT_SHARE = 0.05


def simulate(table: Table, schema: Schema, dialogues: int, seed: int = 0) -> list[Dialogue]:
    """Returns dialogues that depend only on the table's cells, the schema and the seed.

    Args:
        schema: With every key filled in. Users speak its synonyms, so pass it through `propose_synonyms` first.
    """
    table = visible(table, schema) if table.rows else table
    if not table.rows:
        raise InputError("The table has no rows to talk about. Add some under its header line.")
    rng = Random(seed)
    typed = read_columns(table, schema, warn=False)
    columns, search = describe_columns(typed, schema), Search(typed)
    names = typed[schema.name].cells if schema.name in typed else [""] * search.size
    assistant = Assistant(columns, search, schema, rng)
    user = User(columns, names, schema, assistant, rng)
    return [Dialogue(_converse(user, assistant, rng), f"{SIMULATED}{number}") for number in range(dialogues)]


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


def _converse(user: User, assistant: Assistant, rng: Random) -> tuple[Turn, ...]:
    assistant.begin()
    reply = Reply("", "start")
    turns: list[Turn] = []
    while len(turns) < MOST_TURNS and reply.situation != "bye":
        move = user.move(reply)
        if move.courtesy == "bye" and rng.random() < UNFINISHED_RATE:
            break
        reply = assistant.reply(move)
        act = move.act and move.act.value
        turns.append(Turn(move.text, reply.text, dict(move.state), move.requested, act, move.name, checks=move.checks))
    return tuple(turns)
