"""What a caller with Google's stubs sees: the same from the embedded server and from TF Serving."""

import shutil
import subprocess
import tempfile
from pathlib import Path

import grpc
import pytest
import tensorflow as tf
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from tensorflow_serving.apis import get_model_metadata_pb2, get_model_status_pb2, predict_pb2
from tensorflow_serving.apis.model_service_pb2_grpc import ModelServiceStub
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub

from tfdialog.serving.warmup import write_warmup

CONFIGS = Path(__file__).resolve().parents[2] / "saved_models"
TURN = {"utterance": ["Hi"], "session": [""]}
Code = grpc.StatusCode


@pytest.fixture(scope="module")
def tf_serving(parrot):
    """The address of a real TF Serving, started as the manual starts it."""
    if shutil.which("tensorflow_model_server") is None:
        pytest.skip("tensorflow_model_server is not on the PATH")
    with tempfile.TemporaryDirectory() as home:  # A socket's path must be short.
        write_warmup(shutil.copytree(parrot, f"{home}/parrot") + "/1", "parrot", [("serving_default", TURN)])
        command = [
            "tensorflow_model_server",
            "--port=0",  # With a port, it listens on every interface.
            f"--grpc_socket_path={home}/socket",
            "--model_name=parrot",
            f"--model_base_path={home}/parrot",
            "--enable_grpc_healthcheck_service",
            "--enable_batching",
            f"--batching_parameters_file={CONFIGS / 'batching.config'}",
        ]
        with subprocess.Popen(command) as process:
            yield f"unix:{home}/socket"
            process.kill()


@pytest.fixture(scope="module", params=["embedded", "tf_serving"])
def channel(request):
    embedded = request.param == "embedded"
    address = request.getfixturevalue("server").address if embedded else request.getfixturevalue("tf_serving")
    with grpc.insecure_channel(address) as channel:
        grpc.channel_ready_future(channel).result(120)
        yield channel


def predict(channel, inputs=TURN, output_filter=(), **spec):
    tensors = {name: tf.make_tensor_proto(value) for name, value in inputs.items()}
    spec = {"name": "parrot"} | spec
    request = predict_pb2.PredictRequest(model_spec=spec, inputs=tensors, output_filter=output_filter)
    return PredictionServiceStub(channel).Predict(request, timeout=60)


def metadata(channel, name="parrot", fields=("signature_def",)):
    request = get_model_metadata_pb2.GetModelMetadataRequest(model_spec={"name": name}, metadata_field=fields)
    return PredictionServiceStub(channel).GetModelMetadata(request, timeout=60)


def status(channel, **spec):
    request = get_model_status_pb2.GetModelStatusRequest(model_spec=spec or None)
    return ModelServiceStub(channel).GetModelStatus(request, timeout=60)


def health(channel, service):
    return HealthStub(channel).Check(HealthCheckRequest(service=service), timeout=60)


def texts(response, name):
    return [entry.decode() for entry in tf.make_ndarray(response.outputs[name])]


def test_predict_answers_each_entry_and_names_the_version(channel):
    response = predict(channel, {"utterance": ["CAFÉ", "refuse"], "session": ["", "."]})
    assert set(response.outputs) == {"response", "session", "state", "error"}
    assert texts(response, "response") == ["v1 café", "v1 refuse"]
    assert texts(response, "session") == [".", ".."]
    assert texts(response, "error") == ["", "refused"]
    spec = response.model_spec
    assert (spec.name, spec.version.value, spec.signature_name) == ("parrot", 1, "serving_default")


def test_predict_takes_a_signature_a_version_and_an_output_filter(channel):
    response = predict(channel, TURN | {"kb": ["rows"]}, ["response"], signature_name="with_kb", version={"value": 1})
    assert list(response.outputs) == ["response"]
    assert texts(response, "response") == ["v1 hi rows"]


def test_a_request_larger_than_a_batch_keeps_its_order(channel):
    response = predict(channel, {"utterance": [str(number) for number in range(512)], "session": [""] * 512})
    assert texts(response, "response") == [f"v1 {number}" for number in range(512)]


def test_metadata_describes_both_signatures(channel):
    response = metadata(channel)
    signatures = get_model_metadata_pb2.SignatureDefMap()
    assert response.metadata["signature_def"].Unpack(signatures)
    assert (response.model_spec.name, response.model_spec.version.value) == ("parrot", 1)
    assert set(signatures.signature_def["serving_default"].inputs) == {"utterance", "session"}
    assert signatures.signature_def["with_kb"].inputs["kb"].dtype == tf.string.as_datatype_enum


def test_status_says_that_the_version_is_available(channel):
    [version] = status(channel, name="parrot").model_version_status
    assert (version.version, version.state, version.status.error_code) == (1, version.AVAILABLE, 0)


@pytest.mark.parametrize("service", ["", "PredictionService", "ModelService"])
def test_the_health_service_says_that_it_is_serving(channel, service):
    assert health(channel, service).status == HealthCheckResponse.SERVING


@pytest.mark.parametrize(
    ("call", "arguments", "code"),
    [
        (predict, {"name": "other"}, Code.NOT_FOUND),
        (predict, {"version": {"value": 7}}, Code.NOT_FOUND),
        (predict, {"name": ""}, Code.INVALID_ARGUMENT),
        (predict, {"version_label": "stable"}, Code.INVALID_ARGUMENT),
        (predict, {"signature_name": "other"}, Code.FAILED_PRECONDITION),
        (predict, {"inputs": {"utterance": ["hi"]}}, Code.INVALID_ARGUMENT),
        (predict, {"inputs": TURN | {"kb": [""]}}, Code.INVALID_ARGUMENT),
        (predict, {"inputs": TURN | {"utterance": [1]}}, Code.INVALID_ARGUMENT),
        (predict, {"inputs": TURN | {"utterance": ["a", "b"]}}, Code.INVALID_ARGUMENT),
        (predict, {"inputs": {"utterance": "hi", "session": ""}}, Code.INVALID_ARGUMENT),
        (predict, {"inputs": {"utterance": ["hi"] * 513, "session": [""] * 513}}, Code.INVALID_ARGUMENT),
        (predict, {"inputs": TURN | {"utterance": ["crash"]}}, Code.INVALID_ARGUMENT),
        (predict, {"output_filter": ["other"]}, Code.INVALID_ARGUMENT),
        (predict, {"output_filter": ["result"]}, Code.INVALID_ARGUMENT),  # which this version lacks
        (predict, {"output_filter": ["state", "state"]}, Code.INVALID_ARGUMENT),
        (metadata, {"name": "other"}, Code.NOT_FOUND),
        (metadata, {"fields": []}, Code.INVALID_ARGUMENT),
        (metadata, {"fields": ["other"]}, Code.INVALID_ARGUMENT),
        (health, {"service": "other"}, Code.NOT_FOUND),
        (status, {}, Code.INVALID_ARGUMENT),
        (status, {"name": "other"}, Code.NOT_FOUND),
        (status, {"name": "parrot", "version": {"value": 7}}, Code.NOT_FOUND),
    ],
)
def test_a_wrong_call_gets_tf_servings_status_code(channel, call, arguments, code):
    with pytest.raises(grpc.RpcError) as refusal:
        call(channel, **arguments)
    assert refusal.value.code() == code
