"""What training is taught must be what decoding gives back: states through SlotValues, replies through templates."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
import tensorflow as tf

from tfdialog.data.dialogue import ACTS, Corpus, Dialogue, Turn
from tfdialog.data.numbers import parse_numbers
from tfdialog.data.rows import full_schema
from tfdialog.data.schema import Schema
from tfdialog.data.table import Table
from tfdialog.data.tables import read_table
from tfdialog.decoding.greedy import MAX_REPLY, UNKNOWN, Decoder, greedy
from tfdialog.models.sbcn import examples as sbcn_examples
from tfdialog.models.sbcn.features import COPIED
from tfdialog.models.sbcn.placeholders import with_placeholder_rules
from tfdialog.models.sbcn.preprocessor import SBCNPreprocessor
from tfdialog.settings import SBCNSettings
from tfdialog.simulation.simulator import simulate

ROOT = Path(__file__).resolve().parents[2]
TABLES = [ROOT / "pipelines/laptops.csv", *sorted(ROOT.glob("benchmarks/trades/*.csv"))]
DIALOGUES, TURNS = 100, 5


class Taught(NamedTuple):
    turn: Turn
    state: dict[str, str]  # None where the value is not taught
    reply: str | None  # None if it is not taught
    template: str
    known: bool  # the vocabulary, which so few dialogues leave short, has all its words


def choose(preprocessor, features):
    """Returns the choices of a tracker that hits its targets."""
    choices = features["turn_values"].copy()
    for row, slot, step in np.argwhere(choices == COPIED):
        right = np.flatnonzero(features["source_targets"][row, :, slot] >> step & 1)
        choices[row, slot, step] = preprocessor.slot_values.size + right[0] if len(right) else 0
    return choices


def follow(preprocessor, masks, targets):
    """Decodes under the placeholder rules, with logits that favour the targets."""
    logits = 100 * tf.one_hot(targets, preprocessor.vocabulary.size)
    decoder = Decoder(
        {"step": tf.constant(-1)},
        lambda state: (logits[:, state["step"]], state),
        lambda state, _: state | {"step": state["step"] + 1},
    )
    decoded = greedy(with_placeholder_rules(decoder, preprocessor.layout, masks, SBCNSettings()))
    return decoded.ids.numpy(), decoded.notes.numpy()


def teach(dialogues, table, schema):
    """Returns what the examples of each turn decode to."""
    preprocessor = SBCNPreprocessor(schema, sbcn_examples.learn_vocabulary(dialogues, table, schema))
    index, slots = preprocessor.index(table), [preprocessor.columns.names[slot] for slot in preprocessor.slots]
    examples, rounds, masks, targets = sbcn_examples.examples(preprocessor, dialogues, index), [], [], []

    def step(batch):
        features, turns = next(examples), [dialogue.turns[batch.depth] for dialogue in batch.dialogues]
        past, source, _ = preprocessor.read(batch.utterance, batch.session, index)
        values = preprocessor.slot_values.decode(
            tf.constant(choose(preprocessor, features)), source, past.values, index
        )
        labels = [[({schema.name: turn.name or ""} | turn.state).get(slot, "") for slot in slots] for turn in turns]
        wants = [[x in (*turn.requested, turn.act) for x in (*preprocessor.columns.names, *ACTS)] for turn in turns]
        belief = preprocessor.believe(tf.constant(labels), tf.constant(wants), past, index)
        rounds.append((turns, np.where(features["turn_values"].any(-1), values.numpy(), None), belief, past))
        masks.append(preprocessor.replies.masks(belief, index))
        targets.extend(np.pad(features["reply_ids"], [(0, 0), (0, MAX_REPLY)])[:, :MAX_REPLY])
        return {"session": tf.constant(features["session"])}

    list(preprocessor.walk(dialogues, index, step))
    ids, notes = follow(preprocessor, tf.nest.map_structure(lambda *parts: tf.concat(parts, 0), *masks), targets)
    taught = []
    for turns, values, belief, past in rounds:
        own = slice(len(taught), len(taught) + len(turns))
        written = preprocessor.replies.write(tf.constant(ids[own]), tf.constant(notes[own]), belief, past, index)
        replies = zip(written["response"].numpy(), written["template"].numpy(), targets[own], strict=True)
        for turn, row, (reply, template, target) in zip(turns, values, replies, strict=True):
            state = {slot: None if value is None else value.decode() for slot, value in zip(slots, row, strict=True)}
            reply = reply.decode() if target.any() else None
            taught.append(Taught(turn, state, reply, template.decode(), UNKNOWN not in target))
    return taught


@pytest.fixture(scope="module", autouse=True)
def eagerly():
    """Tracing takes longer than these few batches do."""
    tf.config.run_functions_eagerly(True)
    yield
    tf.config.run_functions_eagerly(False)


def simulated(path, count=DIALOGUES, turns=TURNS):
    table = read_table(path)
    schema = full_schema(Corpus(table=table), table)
    dialogues = [replace(each, turns=each.turns[:turns]) for each in simulate(table, schema, count)]
    return schema, teach(dialogues, table, schema)


@pytest.fixture(scope="module", params=TABLES, ids=lambda path: path.stem)
def trade(request):
    return simulated(request.param)


def meaning(value, numeric):
    """A plain number is the same state however its cell writes it."""
    plain = value.removeprefix("!")
    if numeric and ".." not in plain and not plain.startswith(("<", ">")) and (number := parse_numbers([plain])[0]):
        return value.startswith("!"), number
    return value.casefold()


def lost_values(schema, taught):
    return [
        (each.turn.user, slot, label, value)
        for each in taught
        for slot, value in each.state.items()
        for label in [({schema.name: each.turn.name or ""} | each.turn.state).get(slot, "")]
        if value is None or meaning(value, slot in schema.numbers) != meaning(label, slot in schema.numbers)
    ]


def test_simulated_states_come_back_from_their_targets(trade):
    assert sum(len(each.turn.state) for each in trade[1]) > 100
    assert lost_values(*trade) == []


def test_every_simulated_reply_is_taught_and_comes_back_from_its_template(trade):
    taught = trade[1]
    assert sum("_slot" in each.template for each in taught) > len(taught) / 2
    assert [each.turn.system for each in taught if each.reply is None] == []
    # A list of choices may begin at another row.
    changed = [(each.turn.system, each.reply) for each in taught if each.known and each.reply != each.turn.system]
    assert sum(each.known for each in taught) > 0.9 * len(taught)
    assert len(changed) <= len(taught) / 100, changed


TRAINS = Table(
    ("train", "from", "to", "fare"),
    (("T1", "Ely", "King's Lynn", "£8"), ("T2", "King's Lynn", "Ely", "£12.50"), ("T3", "Ely", "Leeds", "£40")),
)
JOURNEYS = [
    ("from ely to king's lynn", {"from": "Ely", "to": "King's Lynn"}, "T1 is £8.", "train_slot is fare_slot."),
    ("to Ely from Kings Lynn", {"from": "King's Lynn", "to": "Ely"}, "It goes to Ely.", "It goes to to_slot."),
    ("from Ely", {"from": "Ely"}, "There are two: T1 and T3.", "There are two: train_slot and train_slot."),
    ("to Port Talbot", {"to": "Port Talbot"}, "None goes to Port Talbot.", "None goes to to_slot."),
    ("to leedz", {"to": "Leeds"}, "Take it from Ely.", "Take it from from_slot."),
    ("up north", {"to": "Leeds"}, "Take T3.", "Take train_slot."),
    ("not to Leeds", {"to": "!Leeds"}, "There are 2.", "There are 2."),
    *(
        (user, {"fare": value}, "Take it.", "Take it.")
        for user, value in {
            "any fare": "dontcare",
            "cheapest": "min",
            "dearest": "max",
            "for 40": "£40",
            "not 40": "!£40",
            "for 41": "41",
            "under £10": "<10",
            "ten at most": "<=10",
            "over 12.50": ">12.5",
            "1.5k or more": ">=1500",
            "between £5 and £20": "5..20",
        }.items()
    ),
]


@pytest.fixture(scope="module")
def journeys():
    dialogues = [Dialogue((Turn(user, reply, state),)) for user, state, reply, _ in JOURNEYS]
    dialogues += [
        Dialogue((Turn("to Hull", reply, {"to": "Hull"}),)) for reply in ("Take T3.", "Ring 0345 748.", "so " * 60)
    ]
    schema = Schema(name="train", search=("from", "to", "fare"), ask=(), numbers=("fare",))
    return teach(dialogues, TRAINS, schema)


def test_every_operator_and_slots_that_share_values_come_back(journeys):
    states = [{slot: value for slot, value in each.state.items() if value} for each in journeys[: len(JOURNEYS)]]
    assert states == [state for _, state, _, _ in JOURNEYS]


def test_values_become_the_placeholders_of_the_right_columns(journeys):
    assert [(each.reply, each.template) for each in journeys[: len(JOURNEYS)]] == [row[2:] for row in JOURNEYS]


def test_no_stays_a_word_beside_a_yes_or_no_column():
    table = Table(("name", "wifi", "phone"), (("Pico", "yes", ""), ("Zed", "no", "555")))
    turns = [
        Turn("wifi and phone of Pico?", "Its wifi is yes. I have no phone.", {}, ("wifi", "phone"), name="Pico"),
        Turn("wifi?", "For Pico, wifi is yes. I have no more.", {"wifi": "dontcare"}, ("wifi", "phone")),
        *[Turn("no wifi", "For Zed, wifi is no.", {"wifi": "no"})] * 3,
    ]
    schema = Schema(name="name", search=("wifi",), ask=("phone",), numbers=())
    assert [each.template for each in teach([Dialogue((turn,)) for turn in turns], table, schema)[:3]] == [
        "Its wifi is wifi_slot. I have no phone.",
        "For name_slot, wifi is wifi_slot. I have no more.",
        "For name_slot, wifi is wifi_slot.",
    ]


def test_an_offer_of_no_match_a_stray_number_and_an_overlong_reply_are_not_taught(journeys):
    assert [each.reply for each in journeys[len(JOURNEYS) :]] == [None] * 3
