"""Reading the rows that come with a request."""

from typing import NamedTuple

import tensorflow as tf

from tfdialog.tables.columns import Columns
from tfdialog.text import tokens as text
from tfdialog.text.folding import fold
from tfdialog.text.requests import count_tokens, first_error, text_error, token_error
from tfdialog.text.sequences import compact

MAX_KB_BYTES = 1024 * 1024
MAX_KB_TOKENS = 64_000
MAX_KB_ROWS = 20_000
MAX_CELL_BYTES = 8 * 1024
# Combining marks, and what folding drops or turns into them.
_MARK = r"[\pM\p{Cf}\x{115f}\x{1160}\x{2065}\x{3164}\x{ff9e}-\x{ffa0}\x{fff0}-\x{fff8}\x{e0000}-\x{e0fff}]"


class Kb(NamedTuple):
    """The first two as `read_grid` takes them."""

    cells: tf.Tensor
    headers: tf.Tensor
    error: tf.Tensor


def read_kb(kb: tf.Tensor, columns: Columns) -> Kb:
    """Reads `[batch]` tab-separated tables."""
    batch = tf.size(kb)
    unreadable = text_error(kb, "kb", MAX_KB_BYTES)
    tokens = count_tokens(tf.where(unreadable == "", kb, ""))
    unreadable = first_error(unreadable, token_error(tokens, "kb", MAX_KB_TOKENS))
    # Normalising takes the square of a run of marks' length. Eight on one letter is ample for real text.
    kb = tf.strings.regex_replace(tf.where(unreadable == "", kb, ""), f"({_MARK}{{8}}){_MARK}+", r"\1")
    lines = tf.strings.split(tf.strings.regex_replace(kb, r"\r\n?", "\n"), "\n")
    lines = tf.ragged.boolean_mask(lines, lines.with_values(text.clean(lines.values) != ""))
    owner, header_line = tf.cast(lines.value_rowids(), tf.int32), tf.cast(lines.row_starts(), tf.int32)
    fields = tf.strings.split(lines.values, "\t")
    line = tf.cast(fields.value_rowids(), tf.int32)
    start, width = tf.cast(fields.row_splits, tf.int32), tf.cast(fields.row_lengths(), tf.int32)
    cells = text.clean(fields.values)

    header = tf.cast(tf.where(line == tf.gather(header_line, tf.gather(owner, line)))[:, 0], tf.int32)
    header_owner = tf.gather(owner, tf.gather(line, header))
    known = tf.cast(fold(tf.gather(cells, header))[:, None] == fold(tf.constant(columns.stored)), tf.int32)
    times = tf.math.unsorted_segment_sum(known, header_owner, batch)
    offset = header - tf.gather(start, tf.gather(line, header))
    offset = tf.math.unsorted_segment_sum(known * offset[:, None], header_owner, batch)

    uneven = tf.cast(width != tf.gather(width, tf.gather(header_line, owner)), tf.int32)
    height = tf.cast(lines.row_lengths(), tf.int32)
    error = first_error(
        unreadable,
        tf.where(
            (height > 0) & (tf.reduce_sum(times, 1) == 0),
            f"The kb's first line must name its columns, separated by tabs, among: {', '.join(columns.headers)}.",
            "",
        ),
        tf.where(height > MAX_KB_ROWS + 1, f"The kb has over {MAX_KB_ROWS:,} rows. Send fewer, or export them.", ""),
        tf.where(tf.reduce_any(times > 1, 1), "The kb's header names a column twice.", ""),
        tf.where(
            tf.math.unsorted_segment_sum(uneven, owner, batch) > 0,
            "Every line of the kb must have as many tab-separated cells as its header.",
            "",
        ),
    )
    height = tf.where(error == "", height, 0)
    rows, real = compact(tf.range(tf.reduce_max(height) + 1) < height[:, None])
    real = (real & (rows > 0))[..., None] & (times[:, None] > 0)
    places = tf.gather(start, rows + header_line[:, None])[..., None] + offset[:, None]
    grid = tf.gather(tf.concat([[""], cells], 0), tf.where(real, places + 1, 0))
    # Cells of columns that the model does not know cost nothing from here on, so they may be of any length.
    too_long = tf.reduce_max(tf.strings.length(grid), [1, 2]) > MAX_CELL_BYTES
    error = tf.where(too_long, f"A cell of the kb is over {MAX_CELL_BYTES // 1024} KiB. Shorten it.", error)
    headers = tf.where(times == 1, tf.gather(start, header_line)[:, None] + offset + 1, 0)
    return Kb(tf.where(too_long[:, None, None], "", grid), tf.gather(tf.concat([[""], cells], 0), headers), error)
