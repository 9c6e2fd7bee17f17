"""Conversations in the graph, with each turn's query given in place of a network's."""

import json
from types import SimpleNamespace

import pytest
import tensorflow as tf

from tfdialog.data.types.reading import read_columns
from tfdialog.data.wording import Phrasebook
from tfdialog.models.planned import plan_outputs
from tfdialog.replies.memory import Memory
from tfdialog.replies.plan import make_plan
from tfdialog.replies.written import Writer
from tfdialog.tables.grid import lay_out
from tfdialog.tables.index import index_spec
from tfdialog.tables.indexing import build_index
from tfdialog.tables.query import ACTS, Query

FURTHER = {"words": "", "limit": 0, "other": "", "place": 0}


class Desk:
    """Answers a batch of turns. Each is a dict of a `Query`'s fields, and `unread`."""

    def __init__(self, columns, index, wording):
        self.columns, self.index = columns, index
        memory = Memory(columns, columns.among(columns.searched))
        writers = [Writer(Phrasebook(columns.schema, columns.names, wording), columns, each) for each in (False, True)]

        def turn(index, session, query, unread):
            past = memory.read(session)
            plan = make_plan(query, unread, past, index, columns)
            response, template = (writer.write(plan, index).joined() for writer in writers)
            session, _ = memory.write(response, plan.talked_about, plan.query, plan.topic, past, index)
            outputs = plan_outputs(plan, columns.among(columns.searched), plan.row, index, columns)
            texts = {"response": response, "template": template, "session": session}
            return texts | {name: outputs[name] for name in ("state", "result")}

        texts, by_column = tf.TensorSpec([None], tf.string), tf.TensorSpec([None, len(columns)], tf.string)
        numbers, flags = tf.TensorSpec([None], tf.int32), tf.TensorSpec(by_column.shape, bool)
        query = Query(by_column, texts, flags, numbers, by_column, texts, numbers, texts, numbers)
        specs = [index_spec(columns), texts, query, tf.TensorSpec([None, 1], tf.string)]
        self._turn = tf.function(turn, input_signature=specs, autograph=False)

    def use(self, table):
        self.index = build_index(lay_out(read_columns(table, self.columns.schema), self.columns), self.columns)

    def answer(self, turns, sessions):
        names = self.columns.names
        wishes, checks = (
            tf.constant([[turn.get(field, {}).get(name, "") for name in names] for turn in turns])
            for field in ("wishes", "checks")
        )
        query = Query(
            wishes,
            tf.constant([turn.get("name") or "" for turn in turns]),
            tf.constant([[name in turn.get("requested", ()) for name in names] for turn in turns]),
            tf.constant([ACTS.index(turn.get("act")) for turn in turns]),
            checks,
            *(tf.constant([turn.get(field) or blank for turn in turns]) for field, blank in FURTHER.items()),
        )
        unread = tf.constant([[turn.get("unread", "")] for turn in turns])
        outputs = self._turn(self.index, tf.constant(sessions), query, unread)
        fields = {name: [text.decode() for text in tensor.numpy()] for name, tensor in outputs.items()}
        fields |= {name: list(map(json.loads, fields[name])) for name in ("state", "result")}
        return [SimpleNamespace(**dict(zip(fields, row, strict=True))) for row in zip(*fields.values(), strict=True)]


class Chat:
    """One conversation. Keywords that are not a turn's fields are wishes, and stay."""

    def __init__(self, desk):
        self.desk, self.session, self.wishes = desk, "", {}

    def say(self, *requested, act=None, name=None, checks=None, unread="", **wishes):
        self.wishes = self.wishes | wishes
        turn = {"wishes": self.wishes, "checks": checks or {}, "name": name, "requested": requested, "act": act}
        [self.last] = self.desk.answer([turn | {"unread": unread}], [self.session])
        self.session = self.last.session
        return self.last.response


@pytest.fixture(scope="session")
def desk_for(indexed):
    return lambda schema, table, wording=(), **options: Desk(*indexed(schema, table, **options), dict(wording))


@pytest.fixture(scope="session")
def chat_with():
    return Chat


@pytest.fixture(scope="session")
def cafe_desk(cafes, desk_for):
    return desk_for(cafes.schema, cafes.table)


@pytest.fixture
def chat(cafes, cafe_desk):
    cafe_desk.use(cafes.table)
    return Chat(cafe_desk)
