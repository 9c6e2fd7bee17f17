"""What was decided about one column, and what a schema may say to correct it."""

from enum import StrEnum
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

DecimalSign = Literal[".", ","]
Order = Literal["day first", "month first"]


class ColumnType(StrEnum):
    NAME = "name"
    CATEGORY = "category"
    YES_NO = "yes/no"
    NUMBER = "number"
    DATE = "date"
    TIME = "time"
    DATE_TIME = "date and time"
    LIST = "list"
    TEXT = "text"
    LINK = "link"
    IMAGE = "image"


MOMENTS = (ColumnType.DATE, ColumnType.TIME, ColumnType.DATE_TIME)
DATES = (ColumnType.DATE, ColumnType.DATE_TIME)
ORDERED = (ColumnType.NUMBER, *MOMENTS)


class Correction(BaseModel):
    """A schema's word on one column. What it leaves out is decided from the cells.

    Attributes:
        unit: The unit of the numbers that have none.
        placeholders: Further cells that stand for no value.
        yes: The cells that mean yes, where the wording does not show it. The others then mean no.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, use_enum_values=True)

    type: ColumnType | None = None
    unit: str | None = None
    decimal: DecimalSign | None = None
    order: Order | None = None
    separator: str | None = Field(default=None, min_length=1)
    placeholders: tuple[str, ...] | None = None
    yes: tuple[str, ...] | None = None


class Format(BaseModel):
    """All that is needed to read a column's cells one by one.

    Attributes:
        range: Whether some cells have two ends.
        doubt: Why the cells cannot be compared although their type has an order, and the remedy.
        parts: The columns that a made column is made of: a name's, or a range's two ends.
        joiner: What stands between the cells of `parts`.
        placeholders: The cells that stand for no value.
        html: Whether the cells hold tags or entities.
        unit: What the numbers are in, as the table or the schema spells it.
        measure: What the unit measures, such as `mass`, or its currency's code. Empty if nothing converts to it.
        magnitude: 1e6 where the numbers are millions.
        prefix: What a reply puts before a bare number, such as `$`.
        suffix: What it puts after one, with its space: ` kg`.
        decimal: How `1.299` and `1,299` are read. Every other number shows its own decimal sign.
        clock: Whether `26:30` is an amount, 26.5.
        order: How `01/02/2024` is read. Without one, it is not.
        year: The year of the dates that have none.
        separators: What stands between a list's items.
        weekdays: Whether the items are days of the week, so that `Mon-Fri` is five.
        yes: The column's own ways to say yes, in lower case.
        no: The same for no.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)

    type: ColumnType
    range: bool = False
    doubt: str = ""
    parts: tuple[str, ...] = ()
    joiner: str = ""
    placeholders: tuple[str, ...] = ()
    html: bool = False

    unit: str = ""
    measure: str = ""
    magnitude: float = 1.0
    prefix: str = ""
    suffix: str = ""
    decimal: DecimalSign = "."
    clock: bool = False

    order: Order | None = None
    year: int | None = None

    separators: tuple[str, ...] = ()
    weekdays: bool = False

    yes: tuple[str, ...] = ()
    no: tuple[str, ...] = ()

    @property
    def ordered(self) -> bool:
        """Whether the cells can be compared. A number or a date in `doubt` is matched as a category is."""
        return self.type in ORDERED and not self.doubt

    @property
    def spoken_unit(self) -> tuple[str, str]:
        """What stands before and after a bare number in a reply."""
        return self.prefix, self.suffix

    def details(self) -> list[str]:
        """Returns what was decided beside the type, as a schema would say it."""
        unit = f"{self.prefix.strip()} {self.suffix.strip()}".strip()
        shown = {
            "unit": unit,
            "decimal": "','" if self.decimal == "," else "",
            "order": self.order,
            "separator": " ".join(map(repr, self.separators)),
            "yes": f"[{', '.join(self.yes)}]" if self.yes else "",
            "placeholders": f"[{', '.join(self.placeholders)}]" if self.placeholders else "",
        }
        return [f"{key}: {value}" for key, value in shown.items() if value]
