"""The table that an assistant answers from."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Table:
    """Rows of text cells under column names that match whatever their case.

    An empty cell is `""`. Cells and names are trimmed and hold no tab or line break; `from_records` sees to it.
    """

    columns: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()

    @classmethod
    def from_records(cls, records: Iterable[Mapping[str, object]]) -> Self:
        """Builds a table with the union of the records' columns, in order of first appearance."""
        names: dict[str, str] = {}
        rows = []
        for record in records:
            row = {}
            for column, cell in record.items():
                name = tidy(column)
                row[names.setdefault(name.casefold(), name)] = tidy(cell)
            rows.append(row)
        columns = tuple(names.values())
        return cls(columns, tuple(tuple(row.get(column, "") for column in columns) for row in rows))

    def records(self) -> list[dict[str, str]]:
        """Returns each row's filled cells by column."""
        return [{column: cell for column, cell in zip(self.columns, row, strict=True) if cell} for row in self.rows]

    def find(self, name: str) -> str | None:
        """Returns this table's spelling of a column name, or None if it has no such column."""
        return next((column for column in self.columns if column.casefold() == name.casefold()), None)

    def column(self, name: str) -> Sequence[str]:
        """Returns a column's cells; a column that the table lacks is empty."""
        found = self.find(name)
        if found is None:
            return [""] * len(self.rows)
        place = self.columns.index(found)
        return [row[place] for row in self.rows]

    def to_tsv(self) -> str:
        """Returns the table as the `kb` input of an export takes it."""
        return "\n".join("\t".join(line) for line in (self.columns, *self.rows))


def tidy(cell: object) -> str:
    """Returns a cell as trimmed text on one line."""
    return "" if cell is None else " ".join(str(cell).split())
