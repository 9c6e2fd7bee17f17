"""Judges the model-written conversations in this folder.

The query here shares no code with the assistant's, so that one fault cannot hide in both.
A table's first column names its rows.
"""

import operator
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from tfdialog.data.table import Table

FOLDER = Path(__file__).parent
TRADES = ("cars", "courses", "flats")
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def read_conversations(trade: str, split: str) -> list[dict[str, Any]]:
    """Returns the `dev` or `test` conversations about FOLDER/<trade>.csv."""
    return yaml.safe_load((FOLDER / f"{trade}.yaml").read_bytes())[split]


def succeeded(table: Table, conversation: Mapping[str, Any], replies: Sequence[str]) -> bool:
    """Whether the last reply gives the asked cell of a fitting row and names no other row.

    Where no row fits, it must name no row and give no cell of the asked column.
    """
    reply, name, asked = replies[-1], table.columns[0], conversation["ask"]
    fitting = fitting_rows(table, conversation)
    others = [row for row in table.records() if row not in fitting]
    if not reply.strip() or any(_holds(reply, row[name]) for row in others):
        return False
    if fitting:
        return any(_holds(reply, row[asked]) for row in fitting if asked in row)
    return not any(_holds(reply, row[asked]) for row in others if asked in row)


def fitting_rows(table: Table, conversation: Mapping[str, Any]) -> list[dict[str, str]]:
    """Returns the named row, or the rows that meet the final constraints. An empty cell meets none."""
    wanted = {table.columns[0]: conversation["name"]} if "name" in conversation else conversation["want"]
    rows = table.records()
    # The least or greatest is sought among the rows that meet everything else.
    for column, value in sorted(wanted.items(), key=lambda pair: pair[1] in ("min", "max")):
        if value == "dontcare":
            continue
        rows = [row for row in rows if column in row]
        if value in ("min", "max"):
            best = (min if value == "min" else max)((_number(row[column]) for row in rows), default=None)
            rows = [row for row in rows if _number(row[column]) == best]
        else:
            rows = [row for row in rows if _meets(row[column], value)]
    return rows


def _meets(cell: str, value: str) -> bool:
    if match := re.fullmatch(r"([<>]=?)(.+)", value):
        return _COMPARISONS[match[1]](_number(cell), float(match[2]))
    if match := re.fullmatch(r"(\d+)\.\.(\d+)", value):
        return float(match[1]) <= _number(cell) <= float(match[2])
    return (cell.casefold() == value.removeprefix("!").casefold()) != value.startswith("!")


def _number(cell: str) -> float:
    """In these tables a mark before three digits groups thousands, and any other is the decimal mark."""
    digits = re.findall(r"\d[\d.,]*", cell)[0]
    return float(re.sub(r"[.,](?=\d{3})", "", digits).replace(",", "."))


def _holds(reply: str, cell: str) -> bool:
    """Whether the reply has the whole cell, other than as part of a longer word or number."""
    return bool(re.search(rf"(?<!\w)(?<!\d[.,]){re.escape(cell)}(?!\w|[.,]\d)", reply, re.IGNORECASE))
