"""The several tables of one workbook, database or folder, and the user's choice among them: `shop.xlsx#Products`."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from tfdialog.data.errors import Problem
from tfdialog.data.table import Table

ALL = "all"

_LIKE_SHARE = 0.75


class Part(NamedTuple):
    """It is read only when wanted, so that a fault in one sheet does not bar the choice of another."""

    name: str
    read: Callable[[], Table]


def split_choice(path: Path | str) -> tuple[Path, str | None]:
    """Returns the file or folder that a path names, and what follows its `#`. A name may itself hold a `#`."""
    text = str(path)
    # `Path.exists` raises for a name that is too long, as a list of choices may be.
    exists = os.path.exists  # noqa: PTH110
    if not exists(text):
        for place in reversed(range(len(text))):
            if text[place] == "#" and not text[:place].endswith(os.sep) and exists(text[:place]):
                return Path(text[:place]), text[place + 1 :]
    return Path(text), None


def chosen_parts(parts: Sequence[Part], choice: str, source: str) -> list[Part]:
    """Returns the parts that a choice names, whatever their case. Commas stand between names."""
    known = {part.name.casefold() for part in parts}
    if choice.casefold() in known:
        wanted = {choice.casefold()}
    else:
        wanted = known if choice.casefold() == ALL else {name.strip() for name in choice.casefold().split(",")}
    if wanted - known:
        message = f"has no table called {min(wanted - known)!r}. {how_to_choose([part.name for part in parts], source)}"
        raise Problem(source, None, message).error()
    return [part for part in parts if part.name.casefold() in wanted]


def how_to_choose(names: Sequence[str], source: str) -> str:
    if len(names) < 2:
        return "Leave out the # and what follows it."
    return (
        f'Choose from {listed(names, 30)} by writing "{source}#{names[0]}", or several with commas between them. '
        f'"{source}#{ALL}" unites them all, and shows them all to visitors.'
    )


def are_alike(tables: Sequence[Table]) -> bool:
    """Tells whether tables hold the same kind of row, so that uniting them gives nothing else away.

    Most columns must be in all of them. A table that adds a column to another's rows is a private copy, not more rows.
    """
    names = [{column.casefold() for column in table.columns} for table in tables]
    shared, every = set.intersection(*names), set.union(*names)
    if shared == every:
        return True
    if len(shared) < _LIKE_SHARE * len(every):
        return False
    keys = [column for column in tables[0].columns if column.casefold() in shared][:2]
    rows = [set(zip(*map(table.column, keys), strict=True)) for table in tables]
    return len(set.union(*rows)) == sum(map(len, rows))


def listed(names: Sequence[str], most: int = 10) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
