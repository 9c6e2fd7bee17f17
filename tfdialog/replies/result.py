"""The `result` output: what a reply says, for programs."""

import tensorflow as tf

from tfdialog.tables.index import Index
from tfdialog.text.json import NULL, json_array, json_object, json_record, quoted


def row_objects(rows: tf.Tensor, index: Index) -> tf.Tensor:
    """Returns `[batch, n]` rows as JSON objects, under each table's own headers."""
    headers = tf.gather(index.headers, index.owners(tf.shape(rows)[0]))[:, None]
    return json_object(headers, index.of_rows(index.written, rows), headers != "")


def write_result(
    rows: tf.Tensor,
    index: Index,
    *,
    count: tf.Tensor | None = None,
    answer: tf.Tensor | str = NULL,
    unread: tf.Tensor | None = None,
    declined: tf.Tensor | None = None,
    action: tf.Tensor | str = NULL,
) -> tf.Tensor:
    """Takes `[batch, n]` rows and unread words, with 0 or "" for none. `answer` and `action` are JSON already."""
    return json_record(
        count=NULL if count is None else tf.strings.as_string(count),
        rows=json_array(row_objects(rows, index), rows > 0),
        answer=answer,
        unread=NULL if unread is None else json_array(quoted(unread), unread != ""),
        declined=NULL if declined is None else tf.strings.as_string(declined),
        action=action,
    )
