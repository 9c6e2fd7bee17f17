"""What a table's columns are for."""

from pydantic import BaseModel, ConfigDict


class Schema(BaseModel):
    """The roles of a table's columns. A key that is None is inferred from the table.

    Attributes:
        noun: What one row is.
        name: The column that names a row.
        search: The columns that users filter by.
        ask: Further columns that users may ask about.
        numbers: The columns that hold numbers.
        synonyms: Other words for a column or a value.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    noun: str | None = None
    name: str | None = None
    search: tuple[str, ...] | None = None
    ask: tuple[str, ...] | None = None
    numbers: tuple[str, ...] | None = None
    synonyms: dict[str, tuple[str, ...]] | None = None
