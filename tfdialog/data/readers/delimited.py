"""CSV and TSV as spreadsheets save them."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from tfdialog.data.cells import unguard
from tfdialog.data.errors import Problem
from tfdialog.data.readers.grid import grid_table
from tfdialog.data.table import Table

if TYPE_CHECKING:
    from _csv import Reader

_DELIMITERS = "\t,;|"
_SAMPLE_CHARACTERS = 1 << 18
_MARKUP = re.compile(r"\s*<(?:\?xml|!doctype|html|table)\b", re.IGNORECASE)
_ALL_QUOTED = re.compile(r'(?:(?:"[^"\n]*+")++[,\n])++')
# A cell in quotes may hold tabs or line breaks. One with both is two stray marks with rows between them.
_QUOTED_TSV_CELL = re.compile(r'(?<![^\t\n]) *=?(?:(?:"[^"\t]*+")++|(?:"[^"\n]*+")++)(?![^\t\n])')


def read_delimited(text: str, file: str, has_mark: bool = False) -> Table:
    """`has_mark` tells whether the file began with UTF-8's byte order mark, as those of `write_table` do."""
    if _MARKUP.match(text):
        message = "holds HTML or XML. Open it in a spreadsheet program, and save it as xlsx or CSV."
        raise Problem(file, None, message).error()
    verbatim = has_mark and bool(_ALL_QUOTED.fullmatch(text))
    if text.startswith("```"):  # copied out of Markdown
        text = re.sub(r"(?m)^```\w*$", "", text)
    if declared := re.match(r'"?sep=([\t,;|])"?[,;\t]*(?=\n)', text, re.IGNORECASE):
        delimiter, text = declared[1], text[declared.end() :]
    elif verbatim:
        delimiter = ","
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text[:_SAMPLE_CHARACTERS], candidate))
    reader = _reader(text, delimiter, strict=True)
    cell_of = cache(unguard)
    grid, lines = [], [1]
    try:
        for fields in reader:
            grid.append(tuple(map(cell_of, fields)))
            lines.append(reader.line_num + 1)
    except csv.Error as error:
        message = f'cannot be read as CSV ({error}). Close each quote, and write a quote inside a cell as "".'
        raise Problem(file, lines[-1], message).error() from None
    return grid_table(grid, lines, file, verbatim)


def _reader(text: str, delimiter: str, strict: bool = False) -> "Reader":
    quote = '"' if delimiter != "\t" or _is_quoted_tsv(text) else None
    return csv.reader(io.StringIO(text), delimiter=delimiter, quotechar=quote, skipinitialspace=True, strict=strict)


def _is_quoted_tsv(text: str) -> bool:
    """TSV has no quoting, but spreadsheets add it. Then every mark belongs to a cell that needs it, or most do."""
    cells = _QUOTED_TSV_CELL.findall(text) if '"' in text and "\t" in text else []
    if sum(cell.count('"') for cell in cells) < text.count('"'):
        return "\t" not in text
    return len(cells) >= text.count("\n") - 1 or any(re.search(r'[",;\t\n]', cell.strip()[1:-1]) for cell in cells)


def _fit(sample: str, delimiter: str) -> tuple[int, int, int]:
    """Ranks a delimiter by how many rows it splits, how evenly and how finely.

    `csv.Sniffer` is misled by title rows and by decimal commas.
    """
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        for fields in islice(_reader(sample, delimiter), 100):
            # A first field that still holds `","` was split at the wrong character.
            if len(fields) > 1 and not re.search(r'[,;\t|]"', fields[0]):
                widths[len(fields)] += 1
    width, rows = widths.most_common(1)[0] if widths else (0, 0)
    return widths.total(), rows, width
