"""What training is taught must be what decoding gives back: states through SlotValues, replies through the voice."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.dialogue import Corpus, Dialogue, Turn
from tfdialog.data.rows import full_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table
from tfdialog.data.types.reading import read_columns
from tfdialog.decoding.greedy import MAX_REPLY
from tfdialog.models.sbcn.examples import example_step
from tfdialog.models.sbcn.features import ValueToken
from tfdialog.models.sbcn.model import SBCN
from tfdialog.simulation.search import Search
from tfdialog.simulation.simulator import simulate

ROOT = Path(__file__).resolve().parents[3]
TABLES = [ROOT / "pipelines/laptops.csv", *sorted(ROOT.glob("benchmarks/trades/*.csv"))]
DIALOGUES, TURNS = 100, 5


class Taught(NamedTuple):
    turn: Turn
    state: dict[str, str]
    reply: str | None  # None if it is not taught
    template: str


def perfect_stages(features, size):
    """Returns the stages of a network that hits its targets."""
    choices = features["turn_values"].copy()
    for row, slot, step in np.argwhere(choices == ValueToken.COPIED):
        right = np.flatnonzero(features["source_targets"][row, :, slot] >> step & 1)
        choices[row, slot, step] = size + right[0] if len(right) else 0
    outputs = {
        "choices": choices,
        "request_logits": features["turn_requested"] - 0.5,
        "ids": np.pad(features["reply_ids"], [(0, 0), (0, MAX_REPLY)])[:, :MAX_REPLY],
    }
    return lambda *_: tf.nest.map_structure(tf.constant, outputs)


def teach(dialogues, table, schema):
    """Returns what the examples of each turn decode to."""
    model = SBCN.from_corpus(Corpus(tuple(dialogues), table=table, schema=schema), units=4)
    preprocessor, taught = model.preprocessor, []
    example = example_step(preprocessor)

    def step(batch):
        features = {name: tensor.numpy() for name, tensor in example(batch).items()}
        stages = perfect_stages(features, preprocessor.slot_values.size)
        outputs = model.turn(batch.utterance, batch.session, batch.index, stages)
        for row, dialogue in enumerate(batch.dialogues):
            said = model.prediction({name: tensor[row].numpy() for name, tensor in outputs.items()})
            reply = said.response if features["reply_ids"][row].any() else None
            taught.append(Taught(dialogue.turns[batch.depth], said.state, reply, said.template))
        return {"session": tf.constant(features["session"])}

    list(preprocessor.walk(dialogues, model.index, step))
    return taught


@pytest.fixture(scope="module", autouse=True)
def eagerly():
    """Tracing takes longer than these few batches do."""
    tf.config.run_functions_eagerly(True)
    yield
    tf.config.run_functions_eagerly(False)


@pytest.mark.parametrize("path", TABLES, ids=lambda path: path.stem)
def test_simulated_states_come_back_from_their_targets_and_no_simulated_reply_is_taught(path):
    table = read_table(path)
    schema = full_schema(Corpus(table=table), table)
    dialogues = [replace(each, turns=each.turns[:TURNS]) for each in simulate(table, schema, DIALOGUES)]
    taught, search = teach(dialogues, table, schema), Search(read_columns(table, schema))

    def meaning(state):
        """A number is the same wish however it is written."""
        conditions = search.conditions(state).items()
        return {name: (each.operator, search.matches({name: each}).rows.tolist()) for name, each in conditions}

    assert sum(len(each.turn.state) for each in taught) > 100
    lost = [(each.turn, each.state) for each in taught if meaning(each.state) != meaning(each.turn.state)]
    # The cues may overrule a tracker, and the simulator sometimes words a wish as a question about "it".
    assert len(lost) <= len(taught) / 100, lost
    assert not any(each.reply for each in taught)


TRAINS = Table(
    ("train", "from", "to", "fare"),
    (("T1", "Ely", "King's Lynn", "£8"), ("T2", "King's Lynn", "Ely", "£12.50"), ("T3", "Ely", "Leeds", "£40")),
)
JOURNEYS = {
    "from ely to king's lynn": {"from": "Ely", "to": "King's Lynn"},
    "to Ely from Kings Lynn": {"from": "King's Lynn", "to": "Ely"},
    "to Port Talbot": {"to": "Port Talbot"},
    "to leedz": {"to": "Leeds"},
    "up north": {"to": "Leeds"},
    "not to Leeds": {"to": "!Leeds"},
    "any fare": {"fare": "dontcare"},
    "cheapest": {"fare": "min"},
    "dearest": {"fare": "max"},
    "for 40": {"fare": "£40"},
    "not 40": {"fare": "!£40"},
    "for 41": {"fare": "41"},
    "under £10": {"fare": "<10"},
    "ten at most": {"fare": "<=10"},
    "over 12.50": {"fare": ">12.5"},
    "1.5k or more": {"fare": ">=1500"},
    "between £5 and £20": {"fare": "5..20"},
}
SOUND = [
    ("Leeds", "T3 goes to Leeds for £40.", "train_slot goes to to_slot for fare_slot."),
    ("Ely", "Take T2 to Ely from King's Lynn.", "Take train_slot to to_slot from from_slot."),
    (
        "Port Talbot",
        "None goes to Port Talbot.",
        "None goes to to_slot. Would you like to try a different destination?",
    ),
]
UNSOUND = [
    ("Hull", "Take T3."),
    ("Leeds", "T3 goes to Leeds: ring 0345 748."),
    ("Leeds", "T3 goes to Leeds " + "so " * 60),
    ("Leeds", "Take T3."),
    ("Leeds", "Yes, T3 goes to Leeds."),
    ("Leeds", "I have booked T3 to Leeds."),
]


@pytest.fixture(scope="module")
def journeys():
    turns = [Turn(user, "Take it.", state) for user, state in JOURNEYS.items()]
    turns += [Turn(f"to {town}", reply, {"to": town}) for town, reply, *_ in (*SOUND, *UNSOUND)]
    schema = Schema(name="train", search=("from", "to", "fare"), ask=(), numbers=("fare",), language="en")
    return teach([Dialogue((turn,)) for turn in turns], TRAINS, schema)


def test_every_operator_and_slots_that_share_values_come_back(journeys):
    assert [each.state for each in journeys[: len(JOURNEYS)]] == list(JOURNEYS.values())


def test_values_become_the_placeholders_of_the_right_columns(journeys):
    for taught, (_, reply, template) in zip(journeys[len(JOURNEYS) :], SOUND, strict=False):
        assert taught.reply.startswith(reply)
        assert taught.template == template


def test_a_reply_that_would_fail_its_check_is_not_taught(journeys):
    assert [each.reply for each in journeys[-len(UNSOUND) :]] == [None] * len(UNSOUND)
