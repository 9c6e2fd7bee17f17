"""Sessions: the named texts that a client carries from one turn to the next.

A session is `tfdialog/VERSION`, a checksum, then names and texts, all separated by tabs. A model reads the names
that it knows, so a session outlives the model that wrote it.
"""

from collections.abc import Mapping, Sequence

import tensorflow as tf

from tfdialog.text import tokens as text
from tfdialog.text.running import traced_once

VERSION = 1
MAX_BYTES = 64 * 1024
# Only a forged session has more, since `write_session` keeps a character for every four of MAX_BYTES.
MAX_TOKENS = 20_000
TOO_MANY_TOKENS = f"The session has over {MAX_TOKENS:,} tokens. Start again with an empty session."
_PREFIX = f"tfdialog/{VERSION}\t"
_DIGITS = 9


def write_session(fields: Mapping[str, tf.Tensor]) -> tf.Tensor:
    """Joins the filled ones of `[batch]` texts that hold no tab, cutting any that would take it past its limit."""
    texts = tf.stack(list(fields.values()), 1)
    labels = tf.where(texts == "", "", [f"\t{name}\t" for name in fields])
    spare = MAX_BYTES - len(_PREFIX) - _DIGITS - tf.reduce_sum(tf.strings.length(labels), 1, keepdims=True)
    body = tf.strings.reduce_join(labels + _cut(texts, spare), 1)
    return tf.strings.join([_PREFIX, _checksum(body), body])


def _cut(texts: tf.Tensor, room: tf.Tensor | int) -> tf.Tensor:
    """Shares bytes out evenly among the filled texts."""
    shares = tf.maximum(tf.reduce_sum(tf.cast(texts != "", tf.int32), 1, keepdims=True), 1)
    starts = tf.zeros_like(texts, tf.int32)
    return tf.strings.substr(texts, starts, starts + tf.maximum(room, 0) // (4 * shares), unit="UTF8_CHAR")


def read_session(session: tf.Tensor, names: Sequence[str]) -> tf.Tensor:
    """Returns `[batch, names]` texts from sound sessions; a name that is absent reads as empty."""
    pieces = tf.raw_ops.StringSplitV2(input=session + "\t\t\t", sep="\t")
    pieces = tf.raw_ops.SparseToDense(
        sparse_indices=pieces.indices, output_shape=pieces.shape, sparse_values=pieces.values, default_value=""
    )
    found = tf.equal(pieces[:, None, 2:-1:2], tf.constant(list(names))[:, None])
    texts = tf.gather(pieces[:, 3::2], tf.argmax(found, 2), batch_dims=1)
    # A client can sign a session of its own making, so the writer's bound on each text is applied again.
    return _cut(tf.where(tf.reduce_any(found, 2), texts, ""), MAX_BYTES)


@traced_once
def session_error(session: tf.Tensor) -> tf.Tensor:
    """Returns why each session cannot be used, or an empty string."""
    size = tf.strings.length(session)
    start = len(_PREFIX) + _DIGITS
    body = tf.strings.substr(session, tf.minimum(size, start), tf.fill(tf.shape(size), MAX_BYTES))
    sound = (tf.strings.substr(session, 0, start) == _PREFIX + _checksum(body)) & text.is_utf8(body)
    version = tf.strings.regex_replace(tf.strings.substr(session, 0, start), r"^tfdialog/(\d{1,6})\t\C*|^\C*", r"0\1")
    error = tf.where(
        tf.strings.to_number(tf.where(tf.strings.regex_full_match(version, r"\d+"), version, "0")) > VERSION,
        "The session was written by a newer tfdialog. Upgrade, or start again with an empty session.",
        "The session is broken. Start again with an empty session.",
    )
    error = tf.where(sound | (size == 0), "", error)
    return tf.where(size > MAX_BYTES, "The session is over 64 KiB. Start again with an empty session.", error)


def _checksum(body: tf.Tensor) -> tf.Tensor:
    return tf.strings.as_string(tf.strings.to_hash_bucket_fast(body, 10**_DIGITS), width=_DIGITS, fill="0")
