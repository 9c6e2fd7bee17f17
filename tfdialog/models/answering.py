"""A turn on whatever a client sent, such that no entry fails its batch or holds it up."""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple

import tensorflow as tf

from tfdialog.data.dialogue import MAX_UTTERANCE_BYTES
from tfdialog.data.types.format import Format
from tfdialog.models.preprocessor import OWN_ROWS_AT_ONCE, Tensors
from tfdialog.tables.columns import Columns
from tfdialog.tables.grid import read_grid
from tfdialog.tables.index import Index
from tfdialog.tables.indexing import build_index
from tfdialog.tables.kb import read_kb
from tfdialog.text import requests, sessions
from tfdialog.text import tokens as text
from tfdialog.text.calendar import BAD_NOW, read_days
from tfdialog.text.patterns import NAN
from tfdialog.text.sequences import when

# Answers clean utterances in sound sessions from an index, on the days that `today` gives if any.
Turn = Callable[..., Tensors]

# 4 KiB of Chinese or Thai, which have a token for each character, is 1,365.
MAX_UTTERANCE_TOKENS = 2048
REFUSED_RESULT: dict[str, object] = {
    "count": None,
    "rows": [],
    "answer": None,
    "unread": [],
    "declined": True,
    "action": None,
}
_REFUSAL = {"response": "", "state": "{}", "result": json.dumps(REFUSED_RESULT)}
# Room for 32 conversations of usual length.
_TOKENS_AT_ONCE = 8192
_KB_BYTES_AT_ONCE = 256 * 1024


class _Entries(NamedTuple):
    """A request's entries once they are checked, as `[batch]` tensors."""

    utterance: tf.Tensor  # clean
    session: tf.Tensor  # empty if it was not sound
    error: tf.Tensor
    tokens: tf.Tensor  # of the utterance and the session together
    today: tf.Tensor


def answer(turn: Turn, utterance: tf.Tensor, session: tf.Tensor, index: Index, now: tf.Tensor | None = None) -> Tensors:
    """Gives all the turn's outputs, for one entry or a few. A bad one gets an error, and its session if sound."""
    entries = _check(utterance, session, now)
    said, past = (tf.where(entries.error == "", part, "") for part in (entries.utterance, entries.session))
    return _or_refusal(turn(said, past, index, today=entries.today), entries.session, entries.error)


def answer_batch(
    turn: Turn, utterance: tf.Tensor, session: tf.Tensor, index: Index, now: tf.Tensor | None = None
) -> Tensors:
    """Like `answer`, for a batch of any size and mix. It gives only the outputs that a signature has."""
    entries = _check(utterance, session, now)

    def answer_group(places: tf.Tensor) -> Tensors:
        said, past, today = (tf.gather(part, places) for part in (entries.utterance, entries.session, entries.today))
        return turn(said, past, index, today=today)

    return _in_groups(answer_group, entries, entries.tokens / _TOKENS_AT_ONCE)


def answer_with_kb(
    turn: Turn, columns: Columns, formats: Mapping[str, Format], utterance: tf.Tensor, session: tf.Tensor, kb: tf.Tensor
) -> Tensors:
    """Like `answer_batch`, from each conversation's own tab-separated rows."""
    entries = _check(utterance, session)

    def answer_group(places: tf.Tensor) -> Tensors:
        said, past, rows = (tf.gather(part, places) for part in (entries.utterance, entries.session, kb))
        cells, headers, error = read_kb(rows, columns)
        index = build_index(read_grid(cells, headers, formats, columns), columns)
        return _or_refusal(turn(said, past, index), past, error)

    size = tf.strings.length(kb)
    # A kb that is answered alone needs no count of its lines.
    lines = tf.strings.length(tf.strings.regex_replace(tf.where(size < _KB_BYTES_AT_ONCE, kb, ""), r"[^\r\n]+", ""))
    shares = [entries.tokens / _TOKENS_AT_ONCE, size / _KB_BYTES_AT_ONCE, lines / OWN_ROWS_AT_ONCE]
    return _in_groups(answer_group, entries, tf.reduce_max(shares, 0))


def _check(utterance: tf.Tensor, session: tf.Tensor, now: tf.Tensor | None = None) -> _Entries:
    unreadable = requests.text_error(utterance, "utterance", MAX_UTTERANCE_BYTES)
    utterance = text.clean(tf.where(unreadable == "", utterance, ""))
    broken = sessions.session_error(session)
    said, past = tf.unstack(requests.count_tokens(tf.stack([utterance, tf.where(broken == "", session, "")])), 2)
    broken = tf.where(past > sessions.MAX_TOKENS, sessions.TOO_MANY_TOKENS, broken)
    error = requests.first_error(unreadable, requests.token_error(said, "utterance", MAX_UTTERANCE_TOKENS), broken)
    today = tf.fill(tf.shape(utterance), NAN)
    if now is not None:
        today = when(now != "", lambda: read_days(tf.where(tf.strings.length(now) < 64, now, "")), today)
        error = requests.first_error(error, tf.where((now != "") & tf.math.is_nan(today), BAD_NOW, ""))
    return _Entries(utterance, tf.where(broken == "", session, ""), error, said + past, today)


def _or_refusal(outputs: Tensors, session: tf.Tensor, error: tf.Tensor) -> Tensors:
    sound, refusal = error == "", _REFUSAL | {"session": session}
    texts = {name: tf.where(sound, outputs[name], refusal[name]) for name in refusal if name in outputs}
    return outputs | texts | {"error": error}


def _in_groups(answer_group: Callable[[tf.Tensor], Tensors], entries: _Entries, shares: tf.Tensor) -> Tensors:
    """Answers the sound entries, largest first. A group is padded to its largest, so long ones go a few at a time.

    Args:
        answer_group: Answers the entries at some places.
        shares: How much of a group's room each entry fills, and would pad the others to.
    """
    sound = entries.error == ""
    count = tf.reduce_sum(tf.cast(sound, tf.int32))
    shares, order = tf.math.top_k(tf.where(sound, tf.maximum(shares, 1 / _TOKENS_AT_ONCE), 0), count)
    given = {"error"}

    def advance(start: tf.Tensor, outputs: Tensors) -> tuple[tf.Tensor, Tensors]:
        end = start + tf.maximum(tf.cast(1 / shares[start], tf.int32), 1)
        places = order[start:end]
        group = answer_group(places)
        given.update(group)
        return end, outputs | {
            name: tf.tensor_scatter_nd_update(outputs[name], places[:, None], group[name])
            for name in outputs
            if name in group
        }

    refused = {name: tf.fill(tf.shape(sound), blank) for name, blank in _REFUSAL.items()}
    refused |= {"session": entries.session, "error": entries.error}
    # Left to itself, TensorFlow would begin ten groups at once, and hold them all in memory.
    _, outputs = tf.while_loop(lambda start, _: start < count, advance, (0, refused), parallel_iterations=1)
    return {name: tensor for name, tensor in outputs.items() if name in given}
