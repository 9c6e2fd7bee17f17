"""SBCN's training examples, from labelled dialogues. Simulated ones teach the tracker alone."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import Dialogue, repeats_of_real
from tfdialog.data.query import Act
from tfdialog.decoding.greedy import FIRST_TAG, MAX_REPLY, UNKNOWN
from tfdialog.models.preprocessor import TEXTS, Arrays, Round, Tensors, template_words
from tfdialog.models.sbcn.checking import CHECKABLE
from tfdialog.models.sbcn.preprocessor import SBCNPreprocessor
from tfdialog.models.sbcn.slot_targets import slot_targets
from tfdialog.models.sbcn.templates import delexicalise, offered_rows
from tfdialog.models.sbcn.understanding import Heard
from tfdialog.replies.plan import make_plan
from tfdialog.tables.index import Index
from tfdialog.tables.phrases import Kind
from tfdialog.tables.recorded import Recorded, read_recorded
from tfdialog.text.folding import identify
from tfdialog.text.numbers import NUMBER_WORDS, spoken_numbers
from tfdialog.text.sequences import pick
from tfdialog.text.tokens import clean
from tfdialog.text.vocabulary import end_reply


class _Labels(NamedTuple):
    values: tf.Tensor  # [batch, columns]: the state, with the checks and the named row laid over it
    checked: tf.Tensor
    wants: tf.Tensor  # the requested columns, then the acts
    real: tf.Tensor


def examples(preprocessor: SBCNPreprocessor, dialogues: Sequence[Dialogue], index: Index) -> Iterator[Arrays]:
    """Yields batches of training features."""
    step = example_step(preprocessor)
    real, simulated = (
        [each for each in dialogues if each.labelled and each.simulated == flag] for flag in (False, True)
    )
    for group, times in ((real, repeats_of_real([*real, *simulated])), (simulated, 1)):
        for _, outputs in preprocessor.walk(group, index, step):
            yield from [outputs] * times


def example_step(preprocessor: SBCNPreprocessor) -> Callable[[Round], Tensors]:
    width = len(preprocessor.columns)
    labels = _Labels(
        values=tf.TensorSpec([None, width], tf.string),
        checked=tf.TensorSpec([None, width], tf.bool),
        wants=tf.TensorSpec([None, width + len(preprocessor.acts)], tf.bool),
        real=tf.TensorSpec([None], tf.bool),
    )
    example = preprocessor.traced(partial(_example, preprocessor), TEXTS, TEXTS, TEXTS, labels)
    return lambda turns: example(turns.index, turns.utterance, turns.session, turns.reply, _labels(preprocessor, turns))


def _example(
    preprocessor: SBCNPreprocessor,
    index: Index,
    utterance: tf.Tensor,
    session: tf.Tensor,
    reply: tf.Tensor,
    labels: _Labels,
) -> Tensors:
    """Returns one round's features, with the labelled state and the recorded reply fed forward."""
    columns, voice = preprocessor.columns, preprocessor.voice
    heard, features = preprocessor.read(utterance, session, index)
    source, past, recorded = heard.source, heard.past, read_recorded(reply, index, columns)
    labels = _with_guesses(preprocessor, labels._replace(values=clean(labels.values)), heard, recorded, index)
    targets = slot_targets(preprocessor.slot_values, labels.values, past.wishes, source, heard.current, index)
    query = preprocessor.understanding.of_labels(labels.values, labels.checked, labels.wants, heard)
    plan = make_plan(query, tf.zeros_like(query.name)[:, None], past, index, columns)
    template = delexicalise(recorded, plan, index)

    words = template.tokens.words
    ids = tf.where(template.tags > 0, template.tags, preprocessor.vocabulary.ids(words))
    # "One" is an ordinary word too, and the check knows when it counts.
    stray_number = (ids == UNKNOWN) & ~tf.math.is_nan(spoken_numbers(words)) & (words != NUMBER_WORDS[1])
    echo = template.values == tf.gather(plan.matches.values, tf.maximum(template.columns, 0), batch_dims=1)
    offer_of_nothing = (template.columns >= 0) & (plan.topic.row == 0)[:, None] & ~echo
    length = tf.math.count_nonzero(words, 1, dtype=tf.int32)
    usable = labels.real & plan.says(*CHECKABLE) & (length > 0) & (length < MAX_REPLY)
    usable &= ~tf.reduce_any(stray_number | offer_of_nothing, 1)
    ids = end_reply(ids, words != "")
    # The decoder learns only replies that would pass whole, and so comes to write such ones.
    sound = usable & voice.checker.is_whole(voice.checker.read(ids, plan), plan)
    offered = offered_rows(template, plan, index, columns)
    return {
        **features,
        **voice.features(plan),
        **template_words(template, recorded, tf.where(template.tags > 0, template.tags - FIRST_TAG + 1, 0)),
        "source_targets": targets.copies,
        "turn_values": targets.tokens,
        "turn_requested": tf.cast(labels.wants, tf.int32),
        "turn_said": tf.reduce_max(tf.one_hot(template.columns, len(columns), dtype=tf.int32), 1),
        "turn_weight": tf.ones_like(length),
        "reply_ids": ids * tf.cast(sound, tf.int32)[:, None],
        "session": preprocessor.memory.write(reply, offered, query, plan.topic, past, index)[0],
        "words_source": tf.where(source.begins_value & (source.segments == 0), "", source.tokens.words),
        "words_usable": usable,
        "words_plan": plan.main,
        "words_setting": voice.setting(plan),
    }


def _labels(preprocessor: SBCNPreprocessor, turns: Round) -> _Labels:
    columns, values, checked, wants = preprocessor.columns, [], [], []
    slots = {slot.casefold() for slot in preprocessor.state_slots}
    for dialogue in turns.dialogues:
        turn = dialogue.turns[turns.depth]
        given = {slot.casefold(): value for slot, value in {**(turn.state or {}), **(turn.checks or {})}.items()}
        row = [given.get(name.casefold(), "") if name.casefold() in slots else "" for name in columns.names]
        if preprocessor.tracks_name:
            row[columns.name] = turn.name or ""
        values.append(row)
        checked.append(columns.mask(turn.checks or ()))
        wants.append([*columns.mask(turn.requested).tolist(), *(turn.act == act for act in preprocessor.acts)])
    real = [not dialogue.simulated for dialogue in turns.dialogues]
    return _Labels(*map(tf.constant, (values, np.array(checked), wants, real)))


def _with_guesses(
    preprocessor: SBCNPreprocessor, labels: _Labels, heard: Heard, recorded: Recorded, index: Index
) -> _Labels:
    """Adds the labels that real dialogues seldom have: the row that the user names, another row, and an action."""
    columns, past = preprocessor.columns, heard.past
    guessed = {Act.ACTION: preprocessor.understanding.asks_for_action(heard.utterance)}
    values = labels.values
    if preprocessor.tracks_name:
        is_name = recorded.mentions.kind[..., columns.name] >= Kind.MOST
        replied = tf.where(is_name, recorded.values[..., columns.name], 0)
        unlabelled = labels.real[:, None] & columns.is_name & (values == "")
        values = tf.where(unlabelled, _named_row(preprocessor, heard, replied, index)[:, None], values)
        first = pick(replied, tf.argmax(replied != 0, 1, tf.int32))
        moves_on = (first != 0) & (past.row != "") & (first != identify(past.row))
        guessed[Act.ANOTHER] = moves_on & tf.reduce_all(values == past.wishes, 1) & ~tf.reduce_any(labels.wants, 1)
    wants = labels.wants
    for act, guess in guessed.items():
        wants |= (guess & labels.real)[:, None] & [each == act for each in (*[None] * len(columns), *preprocessor.acts)]
    return labels._replace(values=values, wants=wants)


def _named_row(preprocessor: SBCNPreprocessor, heard: Heard, replied: tf.Tensor, index: Index) -> tf.Tensor:
    columns, source, mentions = preprocessor.columns, heard.source, heard.source.mentions
    length, kind, row = (field[..., columns.name] for field in (mentions.length, mentions.kind, mentions.row))
    value = index.value(row, columns.name)
    offered = tf.concat([replied, tf.where(source.segments == 0, value, 0)], 1)
    # One word is a name only if the assistant says it too: a row may well be called "ask".
    is_sure = (length > 1) | tf.reduce_any(value[..., None] == offered[:, None], -1)
    rival = tf.reduce_max(tf.where((mentions.kind >= Kind.MOST) & ~columns.is_name, mentions.length, 0), -1)
    is_name = heard.current & (kind >= Kind.MOST) & is_sure & (rival < length)
    return index.cell(pick(tf.where(is_name, row, 0), tf.argmax(is_name, 1, tf.int32)), columns.name)
