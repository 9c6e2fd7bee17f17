"""SBCN's training examples and vocabulary, from labelled dialogues."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
import tensorflow as tf

from tfdialog.data.dialogue import ACTS, Dialogue
from tfdialog.data.errors import InputError
from tfdialog.data.query import DONTCARE
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.decoding.greedy import FIRST_TAG, MAX_REPLY, UNKNOWN
from tfdialog.models.delexicalisation import Recorded, delexicalise, read_recorded
from tfdialog.models.preprocessor import (
    TEXTS,
    VOCABULARY_DIALOGUES,
    Arrays,
    Round,
    Tensors,
    decoded,
    empty_spelling,
    reply_pieces,
    template_words,
)
from tfdialog.models.sbcn.beliefs import Past
from tfdialog.models.sbcn.preprocessor import SBCNPreprocessor, SBCNVocabulary, tag_count
from tfdialog.tables.index import MOST, Index
from tfdialog.tables.mentions import pick
from tfdialog.tables.source import Source
from tfdialog.text import tokens as text
from tfdialog.text.vocabulary import Piece, end_reply, frequent, learn_spelling

_GENERATED_PER_SLOT = 40
# A situation that the real dialogues show this often is answered in their words alone, not the simulator's.
_ENOUGH_REAL_REPLIES = 30
# Real turns are repeated so that simulated ones do not drown them out.
_REAL_PER_SIMULATED, _MOST_REPEATS = 0.35, 4


def learn_vocabulary(dialogues: Sequence[Dialogue], table: Table, schema: Schema) -> SBCNVocabulary:
    """Finds the slots, values and words in labelled dialogues; `table` holds the rows of all their tables."""
    turns = [turn for dialogue in dialogues for turn in dialogue.turns]
    labels = Counter(pair for turn in turns for pair in (turn.state or {}).items())
    order = {name: place for place, name in enumerate(schema.search or ())}
    slots = sorted({slot for slot, _ in labels}, key=lambda slot: (order.get(slot, len(order)), slot))
    if not slots:
        raise InputError("No dialogue has a state with a value in it. Label the states, or train with --model irnet.")
    asked = sorted({column for turn in turns for column in turn.requested})
    names = [name for name in (schema.name, *slots, *(schema.search or ()), *(schema.ask or ()), *asked) if name]
    columns = list(dict.fromkeys(names))

    generated = []
    for slot in slots:
        cells = {cell.casefold(): cell for cell in table.column(slot)}
        counts = Counter[str]()
        for (owner, value), count in labels.items():
            value = value.removeprefix("!").casefold()
            if (
                owner == slot
                and slot not in (schema.numbers or ())
                and value != DONTCARE
                and (value in cells or not table.find(slot))
            ):
                counts[cells.get(value, value)] += count
        generated.append(frequent(counts, 1)[:_GENERATED_PER_SLOT])
    vocabulary = SBCNVocabulary(
        columns=columns,
        slots=slots,
        filters=[slot for slot in slots if table.find(slot)],
        generated=generated + [[]] * (bool(schema.name) and schema.name not in slots),
        words=[],
        spelling=empty_spelling(tag_count(columns)),
    )

    draft = SBCNPreprocessor(schema, vocabulary)
    sample = sorted(dialogues, key=lambda dialogue: dialogue.simulated)[:VOCABULARY_DIALOGUES]
    words, in_values, replies = Counter[str](), Counter[str](), list[list[Piece]]()
    for _, outputs in draft.walk(sample, draft.index(table), _step(draft)):
        words.update(decoded(outputs["words_source"]))
        in_values.update(decoded(outputs["words_values"]))
        replies += reply_pieces(outputs)
    # What is left of a value that was misspelt or cut short must not become a word that any reply can use.
    for (_, value), count in labels.items():
        in_values.update(dict.fromkeys(value.casefold().split() if " " not in value else (), count))
    plain = Counter(piece.word for reply in replies for piece in reply if not piece.tag)
    banned = {word for word, count in in_values.items() if count > plain[word] and word.isalpha() and plain[word] < 20}
    banned.discard("no")  # A cell of any yes-or-no column, but "there is no other" cannot do without it.
    vocabulary["words"] = frequent(words, 2)
    vocabulary["spelling"] = learn_spelling(replies, tag_count(columns), banned)
    return vocabulary


def examples(preprocessor: SBCNPreprocessor, dialogues: Sequence[Dialogue], index: Index) -> Iterator[Arrays]:
    """Yields batches of training features. Real dialogues go first, to show which simulated replies are needed."""
    seen, step = Counter[int](), _step(preprocessor)
    groups = [
        [each for each in dialogues if each.labelled and each.simulated == simulated] for simulated in (False, True)
    ]
    real_turns, simulated_turns = (sum(len(dialogue.turns) for dialogue in group) for group in groups)
    repeats = int(np.clip(round(_REAL_PER_SIMULATED * simulated_turns / max(real_turns, 1)), 1, _MOST_REPEATS))
    for simulated, group in enumerate(groups):
        for _, outputs in preprocessor.walk(group, index, step):
            situations = outputs["situation"].tolist()
            if simulated:
                outputs["reply_ids"] *= np.array([[seen[situation] < _ENOUGH_REAL_REPLIES] for situation in situations])
            else:
                seen.update(situations)
            yield from [outputs] * (1 if simulated else repeats)


def _step(preprocessor: SBCNPreprocessor) -> Callable[[Round], Tensors]:
    labels = (
        tf.TensorSpec([None, len(preprocessor.slots)], tf.string),
        tf.TensorSpec([None, len(preprocessor.columns) + len(ACTS)], tf.bool),
        tf.TensorSpec([None], tf.bool),
    )
    example = preprocessor.traced(partial(_example, preprocessor), TEXTS, TEXTS, TEXTS, *labels)
    return lambda turns: example(
        turns.index, turns.utterance, turns.session, turns.reply, *_labels(preprocessor, turns)
    )


def _example(
    preprocessor: SBCNPreprocessor,
    index: Index,
    utterance: tf.Tensor,
    session: tf.Tensor,
    reply: tf.Tensor,
    values: tf.Tensor,
    wants: tf.Tensor,
    exact: tf.Tensor,
) -> Tensors:
    """Returns one round's features, with the labelled state and the recorded reply fed forward."""
    columns, values = preprocessor.columns, text.clean(values)
    past, source, features = preprocessor.read(utterance, session, index)
    recorded = read_recorded(reply, index, columns)
    if preprocessor.tracks_name:
        values, wants = _guess_labels(preprocessor, values, wants, ~exact, past, source, recorded, index)
    belief = preprocessor.believe(values, wants, past, index)
    targets, copied = preprocessor.slot_values.encode(belief.state, past.values, source, index)
    template = delexicalise(recorded, belief.search, belief.literal, belief.requested, exact, index)

    words, width = template.tokens.words, len(columns)
    ids = tf.where(template.tags > 0, template.tags, preprocessor.vocabulary.ids(words))
    is_value = template.columns >= 0
    # A reply that the decoder's masks would forbid would teach it to begin sentences that it cannot finish.
    stray_number = (ids == UNKNOWN) & ~tf.math.is_nan(text.spoken_numbers(words))
    echo = template.values == tf.gather(belief.literal, tf.maximum(template.columns, 0), batch_dims=1)
    offer_of_nothing = is_value & (belief.search.row == 0)[:, None] & ~echo
    length = tf.math.count_nonzero(words, 1, dtype=tf.int32)
    usable = ~tf.reduce_any(stray_number | offer_of_nothing, 1) & (length > 0) & (length < MAX_REPLY)

    has = tf.reduce_any(belief.features["turn_columns"][..., None] % [2, 16] >= [1, 8], 1)
    missing = tf.reduce_any(belief.features["turn_columns"] % 16 // 4 == 2, 1)
    situation = belief.features["turn_facts"] * 8 + tf.reduce_sum(
        tf.cast(tf.concat([has, missing[:, None]], 1), tf.int32) * [1, 2, 4], 1
    )
    return {
        **features,
        **belief.features,
        **template_words(template, recorded, tf.where(template.tags > 0, template.tags - FIRST_TAG + 1, 0)),
        "source_targets": copied,
        "turn_values": targets,
        "turn_requested": tf.cast(wants, tf.int32),
        "turn_said": tf.reduce_max(tf.one_hot(template.columns, width, dtype=tf.int32), 1),
        "turn_weight": tf.ones_like(length),
        "reply_ids": end_reply(ids, words != "") * tf.cast(usable, tf.int32)[:, None],
        "situation": situation,
        "session": preprocessor.replies.observe(reply, template, belief, past, index)["session"],
        "words_source": tf.where(source.begins_value & (source.segments == 0), "", source.tokens.words),
    }


def _labels(preprocessor: SBCNPreprocessor, turns: Round) -> tuple[tf.Tensor, ...]:
    values, wants = [], []
    slots = [slot.casefold() for slot in preprocessor.state_slots]
    for dialogue in turns.dialogues:
        turn = dialogue.turns[turns.depth]
        state = {slot.casefold(): value for slot, value in (turn.state or {}).items()}
        values.append([state.get(slot, "") for slot in slots] + [turn.name or ""] * preprocessor.tracks_name)
        wants.append([*preprocessor.columns.mask(turn.requested).tolist(), *(turn.act == act for act in ACTS)])
    return tf.constant(values), tf.constant(wants), tf.constant([dialogue.simulated for dialogue in turns.dialogues])


def _guess_labels(
    preprocessor: SBCNPreprocessor,
    values: tf.Tensor,
    wants: tf.Tensor,
    unlabelled: tf.Tensor,
    past: Past,
    source: Source,
    recorded: Recorded,
    index: Index,
) -> tuple[tf.Tensor, tf.Tensor]:
    """Adds the labels that real dialogues seldom have: the row that the user names, and asking for another."""
    column, width = preprocessor.name, len(preprocessor.columns)
    length, kind, row = (field[..., column] for field in source.mentions[:3])
    value = index.value(row, column)
    replied = tf.where(recorded.mentions.kind[..., column] >= MOST, recorded.values[..., column], 0)
    offered = tf.concat([replied, tf.where(source.segments == 0, value, 0)], 1)
    # One word is a name only if the assistant says it too: a row may well be called "ask".
    is_name = (kind >= MOST) & (source.segments == preprocessor.layout.segments - 1)
    is_name &= (length > 1) | tf.reduce_any(value[..., None] == offered[:, None], -1)
    is_name &= (
        tf.reduce_max(tf.where((source.mentions.kind >= MOST) & ~preprocessor.is_name, source.mentions.length, 0), -1)
        < length
    )
    named = index.cell(pick(tf.where(is_name, row, 0), tf.argmax(is_name, 1, tf.int32)), column)
    name = tf.where(unlabelled & (values[:, -1] == ""), named, values[:, -1])

    first = pick(replied, tf.argmax(replied != 0, 1, tf.int32))
    another = unlabelled & (first != 0) & (past.row != "") & (first != text.identify(past.row)) & (name == "")
    another &= tf.reduce_all(values[:, :-1] == past.values[:, :-1], 1) & ~tf.reduce_any(wants, 1)
    is_another = np.arange(width + len(ACTS)) == width + ACTS.index("another")
    return tf.concat([values[:, :-1], name[:, None]], 1), wants | (another[:, None] & is_another)
