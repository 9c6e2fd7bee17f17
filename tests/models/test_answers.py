"""Whatever a client sends, each model's whole turn keeps the contract of the exported signatures."""

import json
import random
from collections import Counter
from functools import partial

import keras
import pytest
import tensorflow as tf

from tfdialog.data.dialogue import MAX_UTTERANCE_BYTES
from tfdialog.data.schema import Schema
from tfdialog.models import answering
from tfdialog.models.finder.model import Finder
from tfdialog.models.irnet.model import IRNet
from tfdialog.models.preprocessor import TEXTS
from tfdialog.models.sbcn.model import SBCN
from tfdialog.tables.columns import Columns
from tfdialog.tables.kb import MAX_CELL_BYTES, MAX_KB_BYTES
from tfdialog.text import sessions
from tfdialog.text.tokens import SEPARATOR

OUTPUTS = ("response", "session", "state", "error")
PIECES = [
    *["north", "Saffron", "the blue door", "itallian", "phone", "dontcare", "min", "name_slot", "yes", "two", "nan"],
    *[
        "£9",
        "18.50",
        "1,5",
        "1e999",
        "9" * 40,
        "-",
        "..",
        "<",
        ">=",
        "!",
        "_",
        '"',
        "\\",
        "'s",
        "(",
        "%s",
        "北京",
        "😀",
    ],
    *[" "] * 12,
    *["\0", "\x02", "\x03", "\n", "\r", "\u200b", "\u0301", "\ufeff", "\ufffd", "\ufdfa", "\U0010ffff", "٣", SEPARATOR],
]
FIELDS = ["reply", "requested", "row", "row mark", "last", "last mark", "named", "state area", "state price"]
FIELDS += ["shown 1", "shown 2", "several", "words"]
FIELDS += ["user 1", "system 1", "user 6", "system 3", "", "unknown"]


def signed(body):
    """Returns a session with a valid checksum."""
    return f"tfdialog/{sessions.VERSION}\t{sessions._checksum(tf.constant(body)).numpy().decode()}{body}".encode()


def noise(rng, most):
    return "".join(rng.choices(PIECES, k=rng.randrange(most + 1)))


def entry(rng):
    """Returns an utterance, a session and a kb, and which of them are bad."""
    fields = [part for name in rng.choices(FIELDS, k=rng.randrange(9)) for part in (name, noise(rng, 3))]
    header = ["name", *rng.sample(["AREA", "food", "price", "phone", "other"], rng.randrange(6))]
    cells = [[noise(rng, 2).replace("\n", "").replace("\r", "") for _ in header] for _ in range(rng.choice([0, 3, 20]))]
    parts = {
        "utterance": noise(rng, 12).encode(),
        "session": rng.choice([b"", signed("\t" + "\t".join(fields[rng.random() < 0.1 :]))]),
        "kb": rng.choice(["\n", "\r\n"]).join(map("\t".join, [header, *cells])).encode(),
    }
    spoilt = {
        "utterance": [b"caf\xe9", b"\xed\xa0\x80", b"a" * (MAX_UTTERANCE_BYTES + 1), b"!" * MAX_UTTERANCE_BYTES],
        "session": [
            *[parts["session"] + b"x", b"\xff", b"tfdialog/9\t"],
            *[signed("\t" * size) for size in (sessions.MAX_BYTES, sessions.MAX_TOKENS)],
        ],
        "kb": [b"\xff", b"title\nDune", b"name\tarea\nPico", b"a" * (MAX_KB_BYTES + 1)],
    }
    bad = [name for name in parts if rng.random() < 0.1]
    return list((parts | {name: rng.choice(spoilt[name]) for name in bad}).values()), bad


@pytest.fixture(scope="module", params=["Finder", "SBCN", "IRNet"])
def model(request, cafes):
    keras.utils.set_random_seed(0)
    if request.param == "Finder":
        return Finder.from_corpus(cafes, preset=False, units=8, cell_units=8, token_layers=1, cell_layers=1)
    if request.param == "IRNet":
        return IRNet.from_corpus(cafes, units=8, transr=False)
    return SBCN.from_corpus(cafes, units=8)


@pytest.fixture(scope="module", params=[2, 3], ids=["shared table", "own kb"])
def answer(request, model):
    """Answers a list of entries, and fails on output that is not UTF-8."""
    index = model.index

    def turn(utterance, session, kb):
        if request.param == 3:
            return answering.answer_with_kb(
                model.turn_by(model.stages()),
                model.preprocessor.columns,
                model.preprocessor.formats,
                utterance,
                session,
                kb,
            )
        return answering.answer_batch(model.turn_by(model.stages()), utterance, session, index)

    function = tf.function(turn, input_signature=[TEXTS] * 3, autograph=False)

    def answer(entries):
        outputs = function(*(tf.constant([parts[place] for parts in entries], tf.string) for place in range(3)))
        rows = zip(*(outputs[name].numpy() for name in OUTPUTS), strict=True)
        return [dict(zip(OUTPUTS, map(bytes.decode, row), strict=True)) for row in rows]

    answer.reads = ("utterance", "session", "kb")[: request.param]
    return answer


@pytest.mark.parametrize("seed", [3, 40])
def test_each_entry_is_answered_or_refused_as_it_would_be_alone(answer, seed):
    rng = random.Random(seed)
    entries, faults = zip(*(entry(rng) for _ in range(24)), strict=True)
    answers = answer(entries)
    for parts, bad, outputs in zip(entries, faults, answers, strict=True):
        assert answer([parts]) == [outputs]
        assert isinstance(json.loads(outputs["state"]), dict)
        if bad := [name for name in bad if name in answer.reads]:
            assert bad[0] in outputs["error"]
            assert outputs["response"] == ""
            assert outputs["session"].encode() == (b"" if "session" in bad else parts[1])
        else:
            assert outputs["error"] == ""
            assert outputs["response"].strip()
    following = answer([("and then?", outputs["session"], "") for outputs in answers])
    assert {outputs["error"] for outputs in following} == {""}


def test_inputs_that_fill_their_limits_are_answered(answer):
    session = signed("\tstate area\t" + "word- " * 4500 + "\tuser 1\t" + "word- " * 4500 + "\t" * 1496 + "x" * 10_000)
    kb = "name\tphone" + ("\n" + "word " * 400 + "\t" + "5" * MAX_CELL_BYTES) * 102 + "\n\t"
    kb += " " * (MAX_KB_BYTES - len(kb))
    assert (len(session), len(kb)) == (sessions.MAX_BYTES, MAX_KB_BYTES)
    [outputs] = answer([("a " * answering.MAX_UTTERANCE_TOKENS, session, kb)])
    assert outputs["error"] == ""
    assert 0 < len(outputs["session"].encode()) <= sessions.MAX_BYTES


def test_an_empty_batch_has_no_answers(answer):
    assert answer([]) == []


@pytest.mark.parametrize(
    "prose", ["I'd go, if it's not far. ", "我想找一家餐厅。", "ฉันหิวข้าว ", "Ở đó có gì? ", "는 곳, "]
)
def test_prose_that_fills_an_utterance_is_answered_in_any_script(prose):
    utterance = prose * (MAX_UTTERANCE_BYTES // len(prose.encode()))
    outputs = answering.answer(echo, tf.constant([utterance]), tf.constant([""]), None)
    assert outputs["response"][0].numpy().decode() == utterance.strip()


def echo(utterance, session, index, today=None):
    """A turn whose `result` counts the entries that it was given at once."""
    result = tf.strings.format('{"count": {}}', tf.size(utterance))
    return {"response": utterance, "session": session, "state": session, "result": tf.fill(tf.shape(utterance), result)}


def results(outputs):
    return [json.loads(result) for result in outputs["result"].numpy()]


def test_a_long_entry_pads_few_others_and_a_refused_one_none():
    lines = ["hi"] * 15 + ["!" * 2048, "!" * 2049] + ["hi"] * 15
    outputs = answering.answer_batch(echo, tf.constant(lines), tf.constant([""] * 32), None)
    assert [line.decode() for line in outputs["response"].numpy()] == lines[:16] + [""] + lines[17:]
    counts = [result["count"] for result in results(outputs)]
    assert counts[15:17] == [4, None]
    assert Counter(counts) == {4: 4, 27: 27, None: 1}


def test_a_long_kb_is_answered_alone():
    kbs = ["name\nPico", "name" + "\nx" * 15_000, "name" + ("\n" + "x" * 8000) * 40, "name\nZed"]
    blank = tf.constant([""] * 4)
    outputs = answering.answer_with_kb(echo, Columns(["name"], Schema(name="name")), {}, blank, blank, tf.constant(kbs))
    assert [result["count"] for result in results(outputs)] == [2, 1, 1, 2]


def test_a_refused_entry_has_a_declined_result():
    declined = {"count": None, "rows": [], "answer": None, "unread": [], "declined": True, "action": None}
    good, bad, columns = tf.constant([""]), tf.constant([b"\xff"]), Columns(["name"], Schema(name="name"))
    assert results(answering.answer(echo, bad, good, None)) == [declined]
    assert results(answering.answer_with_kb(echo, columns, {}, good, good, bad)) == [declined]


def test_a_batch_traces_the_turn_once_and_has_only_the_outputs_that_it_gives():
    traces = []

    def turn(utterance, session, index, today=None):
        traces.append(utterance)
        return {"response": utterance, "session": session, "state": session, "template": utterance}

    function = tf.function(partial(answering.answer_batch, turn, index=None), autograph=False)
    assert set(function.get_concrete_function(TEXTS, TEXTS).structured_outputs) == set(OUTPUTS)
    assert len(traces) == 1
