"""Conversations in the graph, with each turn's query given in place of a network's."""

import json
from types import SimpleNamespace

import pytest
import tensorflow as tf

from tfdialog.data.types.reading import read_columns
from tfdialog.data.wording import Phrasebook
from tfdialog.replies.plan import make_plan, plan_result
from tfdialog.replies.topic import Memory
from tfdialog.replies.written import Writer
from tfdialog.tables.grid import lay_out
from tfdialog.tables.index import index_spec
from tfdialog.tables.indexing import build_index
from tfdialog.tables.query import ACTS, Query


class Desk:
    """Answers a batch of turns. Each is a dict of `wishes`, `checks`, `name`, `requested`, `act` and `unread`."""

    def __init__(self, columns, index, wording):
        self.columns, self.index = columns, index
        memory = Memory(columns, columns.among(columns.searched))
        writer = Writer(Phrasebook(columns.schema, columns.names, wording), columns)

        def turn(index, session, query, unread):
            past = memory.read(session)
            plan = make_plan(query, unread, past, index, columns)
            response, template = (writer.write(plan, index, each).joined() for each in (False, True))
            session, _ = memory.write(response, plan.row[:, None], query, plan.topic, past, index)
            return {"response": response, "template": template, "session": session, "result": plan_result(plan, index)}

        texts, by_column = tf.TensorSpec([None], tf.string), tf.TensorSpec([None, len(columns)], tf.string)
        query = Query(
            by_column, texts, tf.TensorSpec(by_column.shape, bool), tf.TensorSpec([None], tf.int32), by_column
        )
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
        )
        unread = tf.constant([[turn.get("unread", "")] for turn in turns])
        outputs = self._turn(self.index, tf.constant(sessions), query, unread)
        fields = {name: [text.decode() for text in tensor.numpy()] for name, tensor in outputs.items()}
        fields["result"] = list(map(json.loads, fields["result"]))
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
    return lambda schema, table, wording=(): Desk(*indexed(schema, table), dict(wording))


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
