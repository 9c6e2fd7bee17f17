"""A turn as the exported signatures take and give it, and as PredictionService carries it."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from tensorflow.core.framework import types_pb2
from tensorflow_serving.apis import predict_pb2

from tfdialog.data.errors import InputError
from tfdialog.data.prediction import Prediction

DEFAULT_SIGNATURE = "serving_default"
KB_SIGNATURE = "with_kb"
TIME_SIGNATURE = "at_time"
INPUTS = {
    DEFAULT_SIGNATURE: ("utterance", "session"),
    KB_SIGNATURE: ("utterance", "session", "kb"),
    TIME_SIGNATURE: ("utterance", "session", "now"),
}
# An export of tfdialog 0.1 has no `result`.
REQUIRED_OUTPUTS = ("response", "session", "state", "error")
OUTPUTS = (*REQUIRED_OUTPUTS, "result")

# The embedded server answers to this name as well as to its model's. TF Serving has no such name.
ANY_MODEL = "*"

# A signature's inputs or outputs by name, with one entry for each conversation.
Columns = Mapping[str, Sequence[bytes]]


def encode(inputs: Mapping[str, Sequence[str]]) -> Columns:
    # Stray surrogates become bytes that are not UTF-8, which the model refuses with that entry's own error.
    return {name: [text.encode(errors="surrogatepass") for text in texts] for name, texts in inputs.items()}


def turn_inputs(utterance: str, session: str, kb: str | None, now: str = "") -> tuple[str, Columns]:
    """The signature that takes this turn, and its inputs."""
    inputs = {"utterance": [utterance], "session": [session]}
    if now and kb is not None:
        raise InputError("No signature takes both `kb` and `now`. Give one of them.")
    if now:
        return TIME_SIGNATURE, encode(inputs | {"now": [now]})
    return (DEFAULT_SIGNATURE, encode(inputs)) if kb is None else (KB_SIGNATURE, encode(inputs | {"kb": [kb]}))


def turn_prediction(outputs: Columns) -> Prediction:
    """The reply in the outputs of a single turn."""
    response, session, state, error = (outputs[name][0].decode() for name in REQUIRED_OUTPUTS)
    result = json.loads(outputs["result"][0]) if "result" in outputs else None
    return Prediction(response, session, error, state=json.loads(state), result=result)


def predict_request(model: str, signature: str, inputs: Columns) -> predict_pb2.PredictRequest:
    request = predict_pb2.PredictRequest()
    request.model_spec.name = model
    request.model_spec.signature_name = signature
    write_tensors(request.inputs, inputs)
    return request


def write_tensors(tensors: Any, columns: Columns) -> None:
    """Fills a message's map of TensorProtos, without the cost of tf.make_tensor_proto's trip through NumPy."""
    for name, entries in columns.items():
        tensor = tensors[name]
        tensor.dtype = types_pb2.DT_STRING
        tensor.tensor_shape.dim.add(size=len(entries))
        tensor.string_val.extend(entries)


def read_tensors(tensors: Mapping[str, Any]) -> Columns:
    """The entries in a message's map of TensorProtos.

    Raises:
        ValueError: They are not rank-1 string tensors of one length.
    """
    columns = {}
    for name, tensor in tensors.items():
        shape = tensor.tensor_shape.dim
        if tensor.dtype != types_pb2.DT_STRING or len(shape) != 1 or shape[0].size != len(tensor.string_val):
            raise ValueError(f"{name} must be a rank-1 string tensor with every entry in string_val.")
        columns[name] = tensor.string_val
    if len({len(entries) for entries in columns.values()}) > 1:
        raise ValueError(f"{', '.join(sorted(columns))} must have the same number of entries.")
    return columns


def count_entries(columns: Columns) -> int:
    return len(next(iter(columns.values())))
