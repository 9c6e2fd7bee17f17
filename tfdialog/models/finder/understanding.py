"""From the network's logits to a `Query`, the words that it leaves unread, and any that it is in doubt about."""

from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.policy import LISTED_ROWS
from tfdialog.data.query import ALL_SHOWN, YES, Act
from tfdialog.language import cell_words
from tfdialog.language.headers import header_words
from tfdialog.models.finder.conditions import Decisions, conditions
from tfdialog.models.finder.features import ACTS, Change, Role, Tag, TurnFlag
from tfdialog.models.finder.preprocessor import FinderPreprocessor, Heard
from tfdialog.models.finder.tagging import Tagged, own_column, runs, tag
from tfdialog.models.preprocessor import Tensors
from tfdialog.replies.plan import Doubt
from tfdialog.replies.topic import Past
from tfdialog.tables import query as queries
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.tables.mentions import LIVE_SPAN
from tfdialog.tables.phrases import Kind
from tfdialog.tables.query import Query
from tfdialog.tables.unread import MOST_PHRASES
from tfdialog.text.literals import WINDOW
from tfdialog.text.sequences import covered, following, pick, previous, when

_MOST_WORDS = 8
_OF_ONE_COLUMN = (Change.BELOW, Change.ABOVE, Change.UPCOMING)


class Understood(NamedTuple):
    query: Query
    unread: tf.Tensor
    doubt: Doubt


def understand(
    logits: Tensors, utterance: tf.Tensor, heard: Heard, past: Past, index: Index, preprocessor: FinderPreprocessor
) -> Understood:
    columns, cues, width = preprocessor.columns, preprocessor.cues, len(preprocessor.columns)
    tagged, (changes, orders, requested) = tag(logits, heard), _by_column(logits, heard, width + 1)
    act = tf.gather(list(map(queries.ACTS.index, ACTS)), tf.argmax(logits["acts"], 1))
    name, other = _names(tagged, heard, index, preprocessor)
    limit, place = _rows(tagged, heard, logits["wholes"] > 0, name)
    has_row = (name != "") | (place != 0) | (past.row != "") | (past.row_mark != "")

    def does(*acts: Act | None) -> tf.Tensor:
        return tf.gather([each in acts for each in queries.ACTS], act)

    # With no row to ask about, a question is taken for a search. A column that is not searched can only be asked about.
    verifies = does(Act.VERIFY) & has_row
    is_valued = (tagged.column >= 0) & (tagged.column < width) & (tagged.column != columns.name)
    # A value of the assistant's is taken only if the user gives none.
    own = tf.reduce_any((tagged.column[..., None] == tf.range(width)) & heard.current[..., None], 1)
    is_valued &= heard.current | ~tf.gather(own, own_column(tagged.column, heard), batch_dims=1)
    is_open = columns.searched | verifies[:, None]
    is_barred = is_valued & ~tf.gather(is_open, own_column(tagged.column, heard), batch_dims=1)
    decisions = Decisions(*(tf.where(is_open, each[:, :width], 0) for each in (changes, orders)))
    before = tf.where(verifies[:, None], "", past.wishes)
    said, spoken = conditions(tagged, is_valued & ~is_barred, decisions, before, has_row, heard, index, preprocessor)
    checks, requested = (
        tf.where(verifies[:, None] & spoken, said, ""),
        requested[:, :width] | _asks_name(heard, columns),
    )

    # "Does it have wifi?" asks for the cell, and for a yes or a no.
    is_plain = cues.shows("polar", utterance) & has_row & does(None, Act.VERIFY) & ~tf.reduce_any(spoken, 1)
    is_plain &= tf.reduce_sum(tf.cast(requested, tf.int32), 1) == 1
    checks = tf.where(is_plain[:, None] & requested & columns.flags, YES, checks)
    # Of one row, "is it the cheapest?" means among those wished for. Of two, it is between them.
    ranks, is_of_several = (
        tf.reduce_any((decisions.orders > 0) & verifies[:, None], 1),
        (other != "") | (place == ALL_SHOWN),
    )
    checks = tf.where((ranks & ~is_of_several)[:, None] & (checks == ""), past.wishes, checks)
    wishes = tf.where(verifies[:, None], past.wishes, said)
    checking = tf.reduce_any(checks != "", 1)

    is_word = (tagged.column == width) & heard.current
    is_searched = is_word & heard.in_prose & (heard.literals.date_length == 0)
    if not preprocessor.glossary.has_descriptions:
        # One word of some names or addresses, such as the town's, is too little to narrow the rows by.
        is_searched &= tf.math.count_nonzero(is_searched & ~heard.everyday, 1, keepdims=True) > 1
    words = tf.strings.reduce_join(tf.where(is_searched, heard.spelled + " ", ""), 1)
    words = tf.strings.strip(tf.strings.regex_replace(words, rf"^((?:\S+ ){{{_MOST_WORDS}}}).*", r"\1"))
    keeps_words = (words == "") & (changes[:, width] != Change.DROP) & ~tf.reduce_any(decisions.are(Change.SAME), 1)
    is_unread = ((tagged.tag == Tag.UNREAD) & heard.current) | (is_word & ~is_searched & ~heard.everyday) | is_barred
    # A strange word just before a value may change its meaning.
    is_number = covered(heard.literals.numbers.length, WINDOW)
    is_loose = heard.strange & (tagged.column < 0) & (tagged.tag == Tag.NONE) & ~is_number & ~previous(is_number)
    is_unread |= is_loose & following(is_valued & ~tf.gather(columns.ordered, own_column(tagged.column, heard)))

    is_idle = ~tf.reduce_any(spoken | requested, 1) & (name == "") & (words == "") & (limit == 0) & (place == 0)
    is_closing = is_idle & does(None, Act.ASIDE) & ~cues.shows("question", utterance)
    # If nothing was understood, any strange word may be what the user meant, and a question was beside the point.
    is_lost = is_idle & does(None) & ~tf.reduce_any(is_unread, 1)
    is_unread |= is_lost[:, None] & heard.strange
    unread = when(is_unread, lambda: runs(is_unread, heard, MOST_PHRASES), tf.fill([tf.size(act), MOST_PHRASES], ""))
    can_sum = tf.reduce_any(requested & columns.numeric, 1)
    ranked: dict[Act | None, tf.Tensor] = {
        Act.VERIFY: checking,
        Act.GREET: cues.shows("greet", utterance),
        Act.BYE: is_closing & cues.shows("bye", utterance),
        Act.THANKS: is_closing & cues.shows("thanks", utterance),
        Act.ASIDE: is_lost & cues.shows("question", utterance) & has_row,
        None: does(Act.VERIFY) | (does(Act.AVERAGE, Act.TOTAL) & ~can_sum),
    }
    for each, holds in reversed(ranked.items()):
        act = tf.where(holds, queries.ACTS.index(each), act)
    query = Query(wishes, name, requested, act, checks, tf.where(keeps_words, past.words, words), limit, other, place)
    unread = tf.where(query.does(Act.ACTION, Act.GREET, Act.THANKS, Act.BYE)[:, None], "", unread)
    return Understood(query, tf.concat([unread, heard.unheard[:, None]], 1), _doubt(tagged, is_valued, heard, width))


def _by_column(logits: Tensors, heard: Heard, width: int) -> list[tf.Tensor]:
    """Returns each column's change, order and request. One that the network did not read has none."""
    changes, orders = (tf.argmax(logits[name], -1, tf.int32) for name in ("changes", "orders"))
    # One word, such as "cheapest" or "cheaper", is of one column.
    orders = _surest(orders, orders > 0, logits["orders"])
    changes = _surest(changes, tf.gather([each in _OF_ONE_COLUMN for each in Change], changes), logits["changes"])
    decided = tf.stack([changes, orders, tf.cast(logits["requests"] > 0, tf.int32)], -1)
    batch = tf.shape(heard.chosen)[0]
    spread = tf.math.unsorted_segment_sum(decided, tf.range(batch)[:, None] * width + heard.chosen, batch * width)
    changes, orders, requests = tf.unstack(tf.reshape(spread, [batch, width, 3]), 3, -1)
    return [changes, orders, requests > 0]


def _asks_name(heard: Heard, columns: Columns) -> tf.Tensor:
    """Where rows go by an id or a code, users ask for that as for any other cell."""
    header = header_words(columns.names[columns.name])
    is_said = heard.current & (heard.mentions.named[..., columns.name] >= len(header))
    return tf.reduce_any(is_said, 1, keepdims=True) & (
        columns.is_name & (not cell_words.words("code").isdisjoint(header))
    )


def _surest(choices: tf.Tensor, compete: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    """Of the columns that compete, only the one that is furthest from the first choice keeps its own."""
    margin = tf.where(compete, tf.reduce_max(logits, -1) - logits[..., 0], 0.0)
    return tf.where(compete & (margin < tf.reduce_max(margin, 1, keepdims=True)), 0, choices)


def _names(tagged: Tagged, heard: Heard, index: Index, preprocessor: FinderPreprocessor) -> list[tf.Tensor]:
    """Returns up to two names: each as the table spells it if it is whole, else as it was typed."""
    column, blank = preprocessor.columns.name, tf.fill([tf.shape(tagged.column)[0], 2], "")
    is_tagged = (tagged.column == column) & heard.current
    # A row may be called "It", but "it" is not that row.
    is_plain = heard.everyday & (heard.tokens.surface == heard.tokens.words)
    is_tagged &= ~is_plain | previous(is_tagged) | (following(is_tagged) & (heard.mentions.kind[..., column] > 0))

    def named() -> tf.Tensor:
        length, kind, row = (
            each[..., column] for each in (heard.mentions.length, heard.mentions.kind, heard.mentions.row)
        )
        length = tf.where((kind >= Kind.NEAR) & (is_tagged | following(is_tagged) & (length > 1)), length, 0)
        in_name = covered(length, LIVE_SPAN)
        # In "the Otter touring kayak", a word that is in other cells and in no name only describes the row.
        describes = ~heard.in_name & (heard.in_prose | ~heard.strange) & (previous(in_name) | following(in_name))
        in_name |= is_tagged & ~describes
        in_name |= ~heard.tokens.spaced & previous(in_name) & following(in_name & ~heard.tokens.spaced)
        starts = in_name & ~previous(in_name)
        ends = tf.minimum(tf.range(tf.shape(length)[1]) + length, tf.shape(length)[1] - 1)
        is_whole = starts & (length > 0) & ~tf.gather(in_name, ends, batch_dims=1)
        in_whole = covered(tf.where(is_whole, length, 0), LIVE_SPAN)
        # Alone, a word that is only near one of a name's is more likely another name.
        typed = tf.where(previous(in_name) | following(in_name), heard.spelled, heard.tokens.surface)
        texts = tf.where(is_whole, index.cell(row, column), tf.where(in_whole, "", typed))
        return runs(in_name, heard, 2, texts)

    return tf.unstack(when(is_tagged, named, blank), 2, 1)


def _rows(tagged: Tagged, heard: Heard, wholes: tf.Tensor, name: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
    """Returns the limit and the place."""
    numbers = heard.literals.numbers
    counted = tf.cast(tf.where((numbers.low >= 1) & (numbers.low < 1000), numbers.low, np.float64(0)), tf.int32)
    limit = tf.reduce_max(tf.where((tagged.tag == Tag.LIMIT) & heard.current, counted, 0), 1)
    places = tf.where((tagged.tag == Tag.PLACE) & heard.current, tf.where(numbers.rank != 0, numbers.rank, counted), 0)
    is_of_all = wholes[:, TurnFlag.OF_ALL_SHOWN] | (tf.math.count_nonzero(places, 1) > 1)
    place = tf.where(is_of_all, ALL_SHOWN, pick(places, tf.argmax(places != 0, 1, tf.int32)))
    limit = tf.where((limit == 0) & wholes[:, TurnFlag.LISTS], LISTED_ROWS, limit)
    return limit, tf.where((name == "") & (limit == 0), place, 0)


def _doubt(tagged: Tagged, is_valued: tf.Tensor, heard: Heard, width: int) -> Doubt:
    """Takes the first operand that is nearly as likely to be another column's."""
    is_close = is_valued & (tagged.rival >= 0) & (tagged.rival < width) & (tagged.role != Role.TYPED) & heard.current

    def doubt() -> Doubt:
        first, any = tf.argmax(is_close, 1, tf.int32), tf.reduce_any(is_close, 1)
        own, rival, length = (pick(each, first)[:, None] for each in (tagged.column, tagged.rival, tagged.length))
        position = tf.range(tf.shape(is_close)[1]) - first[:, None]
        words = runs((position >= 0) & (position < length) & any[:, None], heard, 1)[:, 0]
        return Doubt(words, ((tf.range(width) == own) | (tf.range(width) == rival)) & any[:, None])

    batch = tf.shape(is_close)[0]
    return when(is_close, doubt, Doubt(tf.fill([batch], ""), tf.zeros([batch, width], tf.bool)))
