"""Numbers as people write them in cells: `$1,299.50`, `1.299,50 €`, `16 GB`.

The patterns are valid in both Python and RE2, since the graph reads a conversation's own rows by the same rules.
"""

import re
from collections.abc import Sequence

# A column has decimal commas if any cell shows it: 12,5 or 1.234,50 or 1.234.567, or a price such as 1.299 €.
DECIMAL_COMMA = (
    r"\d,(\d{1,2}|\d{4,})(\D|$)|(^|\D)0,\d|\.\d{3}[.,]\d"
    r"|[1-9]\d{0,2}\.\d{3} ?(€|EUR)|(€|EUR) ?[1-9]\d{0,2}\.\d{3}(\D|$)"
)
# A column that shows neither this nor the above, such as one of 88.400 km, follows the table's other number columns.
DECIMAL_POINT = r"\d\.(\d{1,2}|\d{4,})(\D|$)|(^|\D)0\.\d|,\d{3}[.,]\d"
GROUPED_BY_SPACE = r"(\d)[ '](\d{3})"
FIRST_NUMBER = r"^(?:(-)\D?|\D*?(?:\s(-))?)(\d+(?:\.\d+)?|\.\d+).*$"


def shows(pattern: str, cells: Sequence[str]) -> bool:
    return any(re.search(pattern, cell) for cell in cells)


def parse_numbers(cells: Sequence[str], commas_elsewhere: bool = False) -> list[float | None]:
    """Returns the first number in each cell of one column, or None where a cell has none."""
    commas = shows(DECIMAL_COMMA, cells) or (commas_elsewhere and not shows(DECIMAL_POINT, cells))
    thousands, point = ".," if commas else ",."

    def parse(cell: str) -> float | None:
        for _ in range(2):
            cell = re.sub(GROUPED_BY_SPACE, r"\1\2", cell)
        match = re.match(FIRST_NUMBER, cell.replace(thousands, "").replace(point, "."), re.ASCII)
        return float("".join(match.groups(""))) if match else None

    return [parse(cell) for cell in cells]
