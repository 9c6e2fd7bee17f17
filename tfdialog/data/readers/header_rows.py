"""Finds the header in a grid of cells: under any titles, in one row or two, or missing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, zip_longest

Row = Sequence[str]

_HEAD_ROWS = 30
_DIGIT = re.compile(r"\d")


def count_filled(row: Row) -> int:
    return len(row) - row.count("")


def header_place(grid: Sequence[Row]) -> int:
    """Returns the first row that is about as wide as the table; narrower ones above it are titles."""
    head = list(islice((place for place, row in enumerate(grid) if any(row)), _HEAD_ROWS))
    # The second widest, so that one row with stray separators does not make the header look like a title.
    width = sorted(count_filled(grid[place]) for place in head)[-2:][0]

    def is_title(place: int) -> bool:
        count = count_filled(grid[place])
        stands_apart = place + 1 < len(grid) and not any(grid[place + 1])
        return 2 * count <= width or (count < width and stands_apart)

    return next(place for place in head if not is_title(place))


def whole_header(grid: Sequence[Row], top: int) -> tuple[Row, range]:
    """Returns the names and the rows that they stand in. `Size` over `width` and `height` names `Size width`."""
    header = grid[top]
    below = [row for row in grid[top + 1 : top + _HEAD_ROWS] if any(row)]
    if len(below) > 1 and below[0] is grid[top + 1] and _is_lower_header(header, below[0], below[1:]):
        return _joined(header, below[0]), range(top, top + 2)
    # A row of a few groups was taken for a title. It counts if the names under it do not do by themselves.
    if top and not _names_all(header, below) and _names_all(joined := _joined(grid[top - 1], header), below):
        groups = [bool(cell) for cell in grid[top - 1]]
        if any(groups[1:]):
            return joined, range(top - 1, top + 1)
    return header, range(top, top + 1)


def sign_of_no_header(header: Row, rows: Sequence[Row]) -> str | None:
    """Returns a name that is plainly one of its column's cells, unless another name plainly is not."""
    columns = [(name, cells) for name, cells in zip(header, _columns(rows), strict=False) if name and cells]
    if len(header) < 2 or any(_heads_numbers(*column) or _heads_categories(*column) for column in columns):
        return None
    for name, cells in columns:
        # A column of flags may say `Vegan` under `Vegan`, and `Not vegan` or nothing.
        if name in cells and len({cell for cell in cells if name.casefold() not in cell.casefold()}) > 1:
            return name
    # Years, sizes and hours may head columns, but then they stand in order.
    numbers = [name for name in header if name[:1].isdecimal()]
    if len(numbers) > 1 and _are_in_order(numbers):
        return None
    return next((name for name, cells in columns if _is_like(name, cells)), None)


def _columns(rows: Sequence[Row]) -> Iterator[list[str]]:
    return (list(filter(None, cells)) for cells in zip_longest(*rows))


def _names_all(header: Row, rows: Sequence[Row]) -> bool:
    names = [name.casefold() for name, cells in zip_longest(header, _columns(rows)) if cells and name]
    return len(set(names)) == sum(map(bool, _columns(rows)))


def _is_lower_header(upper: Row, lower: Row, rows: Sequence[Row]) -> bool:
    """It names the columns that a group spans. And it lacks a row's first cell, or has words over numbers."""
    columns = [
        (above or "", name or "", cells or []) for above, name, cells in zip_longest(upper, lower, _columns(rows))
    ]
    spans = any(
        group and left and name and name != left and above in ("", group) and 2 * len(cells) > len(rows)
        for (group, left, _), (above, name, cells) in pairwise(columns)
    )
    if not spans or any(name in cells for _, name, cells in columns):
        return False
    above, name, cells = next(column for column in columns if any(column))
    if name in ("", above) and len(cells) == len(rows):
        return True
    return not any(name[:1].isdecimal() for name in lower) and any(_heads_numbers(*column[1:]) for column in columns)


def _joined(upper: Row, lower: Row) -> Row:
    names, group = [], ""
    for above, name in zip_longest(upper, lower, fillvalue=""):
        group = above or (group if name else "")
        names.append(name if name == group else f"{group} {name}".strip())
        if name in ("", group):
            group = ""
    return tuple(names)


def _heads_numbers(name: str, cells: Sequence[str]) -> bool:
    return bool(name and cells) and not _DIGIT.search(name) and all(map(_DIGIT.search, cells))


def _heads_categories(name: str, cells: Sequence[str]) -> bool:
    """Where nearly every cell recurs, a first row's cell would too."""
    counts = Counter(cells)
    return name not in counts and len(cells) >= 20 and 20 * list(counts.values()).count(1) < len(cells)


def _are_in_order(names: Sequence[str]) -> bool:
    forms = {re.sub(r"\d+", "0", name) for name in names}
    numbers = [[(len(digits), digits) for digits in re.findall(r"\d+", name)] for name in names]
    return len(forms) == 1 and numbers in (sorted(numbers), sorted(numbers, reverse=True))


def _is_like(name: str, cells: Sequence[str]) -> bool:
    """Tells whether a name is a number, a date or a phone, with as many digits as most of the cells under it."""
    form = _DIGIT.sub("0", name)
    if "0" not in form or any(map(str.isalpha, form)):
        return False
    is_year = re.compile(r"(19|20)\d\d").fullmatch
    alike = [cell for cell in cells if _DIGIT.sub("0", cell) == form and (is_year(cell) or not is_year(name))]
    return len(alike) > 1 and 2 * len(alike) >= len(cells)
