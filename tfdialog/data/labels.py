"""Matches the slots in a dialogue's labels to a table's columns."""

import re
from dataclasses import replace

from tfdialog.data.dialogue import Dialogue
from tfdialog.data.table import Table


def column_for(label: str, *tables: Table | None) -> str | None:
    """Returns the column that a label names, whatever its case, spaces and underscores, or None."""
    present = [table for table in tables if table is not None]
    exact = (table.find(label) for table in present)
    loose = (column for table in present for column in table.columns if _squashed(column) == _squashed(label))
    return next(filter(None, exact), None) or next(loose, None)


def labels_of(dialogue: Dialogue) -> list[str]:
    """Returns each slot and requested column once, in order of first appearance."""
    return list(
        dict.fromkeys(
            label for turn in dialogue.turns for label in (*(turn.state or ()), *turn.requested, *(turn.checks or ()))
        )
    )


def respell(dialogue: Dialogue, table: Table | None) -> Dialogue:
    """Returns the dialogue with its slots spelled as the shared table, or else its own, spells those columns."""
    names = {label: column_for(label, table, dialogue.kb) or label for label in labels_of(dialogue)}
    if all(label == name for label, name in names.items()):
        return dialogue
    turns = (
        replace(
            turn,
            state=turn.state and {names[slot]: value for slot, value in turn.state.items()},
            checks=turn.checks and {names[slot]: value for slot, value in turn.checks.items()},
            requested=tuple(dict.fromkeys(names[column] for column in turn.requested)),
        )
        for turn in dialogue.turns
    )
    return replace(dialogue, turns=tuple(turns))


def _squashed(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.casefold())
