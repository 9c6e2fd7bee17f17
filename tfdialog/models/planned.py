"""The outputs of a model that makes a plan, and the prediction that they give."""

import json
from collections.abc import Sequence
from typing import Any

import tensorflow as tf

from tfdialog.data.prediction import Prediction
from tfdialog.data.query import LIMIT, WORDS
from tfdialog.models.preprocessor import Tensors
from tfdialog.replies.plan import Plan, plan_result
from tfdialog.tables.columns import Columns
from tfdialog.tables.index import Index
from tfdialog.text.json import json_object


def plan_outputs(plan: Plan, slots: Sequence[str], row: tf.Tensor, index: Index, columns: Columns) -> Tensors:
    """Takes the columns that the state holds, and the row now talked about."""
    query = plan.query
    wishes = tf.gather(query.wishes, [columns.names.index(slot) for slot in slots], axis=1)
    limit = tf.where(query.limit > 0, tf.strings.as_string(query.limit), "")
    state = tf.concat([wishes, tf.stack([query.words, limit], 1)], 1)
    return {
        "state": json_object(tf.constant([*slots, WORDS, LIMIT]), state, state != ""),
        "result": plan_result(plan, index),
        "requested": query.requested,
        "row": index.cell(row[:, None], tf.range(len(columns))),
    }


def plan_prediction(outputs: dict[str, Any], columns: Columns) -> Prediction:
    return Prediction(
        response=outputs["response"].decode(),
        session=outputs["session"].decode(),
        template=outputs["template"].decode(),
        state=json.loads(outputs["state"]),
        requested=tuple(columns.among(outputs["requested"])),
        row={name: cell.decode() for name, cell in zip(columns.names, outputs["row"], strict=True) if cell},
        result=json.loads(outputs["result"]),
        written=bool(outputs["written"]),
    )
