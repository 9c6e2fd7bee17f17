"""CSV and TSV as spreadsheets save them."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from tfdialog.data.cells import unguard
from tfdialog.data.errors import Problem
from tfdialog.data.readers.grid import grid_table
from tfdialog.data.table import Table

_DELIMITERS = "\t,;|"
_SAMPLE_CHARACTERS = 1 << 18


def read_delimited(text: str, file: str) -> Table:
    if text.startswith("```"):  # copied out of Markdown
        text = re.sub(r"(?m)^```\w*$", "", text)
    if declared := re.match(r'"?sep=([\t,;|])"?[,;\t]*(?=\n)', text, re.IGNORECASE):
        delimiter, text = declared[1], text[declared.end() :]
    else:
        delimiter = max(_DELIMITERS, key=lambda candidate: _fit(text[:_SAMPLE_CHARACTERS], candidate))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    grid, lines = [], [1]
    try:
        for fields in reader:
            grid.append(tuple(map(unguard, fields)))
            lines.append(reader.line_num + 1)
    except csv.Error as error:
        message = f'cannot be read as CSV ({error}). Close each quote, and write a quote inside a cell as "".'
        raise Problem(file, lines[-1], message).error() from None
    return grid_table(grid, lines, file)


def _fit(sample: str, delimiter: str) -> tuple[int, int, int]:
    """Ranks a delimiter by how many rows it splits, how evenly and how finely.

    `csv.Sniffer` is misled by title rows and by decimal commas.
    """
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        for fields in islice(csv.reader(io.StringIO(sample), delimiter=delimiter, skipinitialspace=True), 100):
            # A first field that still holds `","` was split at the wrong character.
            if len(fields) > 1 and not re.search(r'[,;\t|]"', fields[0]):
                widths[len(fields)] += 1
    width, rows = widths.most_common(1)[0] if widths else (0, 0)
    return widths.total(), rows, width
