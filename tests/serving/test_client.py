import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc
import pytest
from tensorflow_serving.apis import predict_pb2, prediction_service_pb2_grpc

from tfdialog.data.errors import InputError
from tfdialog.data.prediction import Prediction
from tfdialog.serving import protocol
from tfdialog.serving.client import Client, is_address

GREETING = {"response": [b"hello"], "session": [b""], "state": [b"{}"], "error": [b""]}


@contextmanager
def answering(outputs, credentials=None):
    """The address of a server that gives these outputs to every call."""

    class Service(prediction_service_pb2_grpc.PredictionServiceServicer):
        def Predict(self, request, context):
            response = predict_pb2.PredictResponse()
            protocol.write_tensors(response.outputs, outputs)
            return response

    server = grpc.server(ThreadPoolExecutor(1))
    prediction_service_pb2_grpc.add_PredictionServiceServicer_to_server(Service(), server)
    address = "127.0.0.1:0"
    port = server.add_secure_port(address, credentials) if credentials else server.add_insecure_port(address)
    server.start()
    try:
        yield f"127.0.0.1:{port}"
    finally:
        server.stop(None).wait()


def reply(*arguments, **options):
    with Client(*arguments, **options) as client:
        return client.reply("hi").response


def test_it_holds_a_conversation_without_knowing_the_models_name(server):
    with Client(server.address) as client:
        first = client.reply("CAFÉ")
        assert first == Prediction("v1 café", ".", state={"turns": "1", "batch": "1"})
        second = client.reply("refuse", first.session, kb="rows")
        assert second == Prediction("v1 refuse rows", "..", "refused", state={"turns": "2", "batch": "1"})


def test_the_name_comes_from_the_argument_or_else_the_address(server):
    assert reply(f"{server.address}/parrot") == "v1 hi"
    assert reply(f"{server.address}/other", "parrot") == "v1 hi"
    with pytest.raises(InputError, match="NOT_FOUND.*version 1 of parrot.*HOST:PORT/NAME"):
        reply(f"{server.address}/other")


def test_addresses_are_told_from_paths():
    assert all(map(is_address, ["localhost:8500", "127.0.0.1:8500/shop", "[::1]:8500"]))
    assert not any(map(is_address, ["runs/shop", "runs/12:30", "localhost", "http://localhost:8500"]))


@pytest.mark.parametrize("address", ["localhost", "localhost:0", "localhost:65536"])
def test_a_malformed_address_is_refused(address):
    with pytest.raises(InputError, match="Write HOST:PORT"):
        Client(address)


def test_a_port_with_no_server_says_how_to_start_one():
    with socket.socket() as unused, pytest.raises(InputError, match="UNAVAILABLE.*tfdialog serve DIR"):
        unused.bind(("127.0.0.1", 0))
        reply(f"127.0.0.1:{unused.getsockname()[1]}")


def test_a_silent_server_meets_the_deadline():
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(InputError, match="DEADLINE_EXCEEDED"):
        reply(f"127.0.0.1:{silent.getsockname()[1]}", timeout=0.1)


def test_another_kind_of_model_is_reported():
    with answering({"label": [b"cat"]}) as address, pytest.raises(InputError, match="its answer is not a reply"):
        reply(address)


def test_a_missing_certificate_is_named(tmp_path):
    with pytest.raises(InputError, match="ca.pem: No such file"):
        Client("localhost:8500", ca=tmp_path / "ca.pem")


@pytest.mark.skipif(shutil.which("openssl") is None, reason="needs openssl to make a certificate")
def test_tls_works_only_when_each_side_trusts_the_other(tmp_path):
    command = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-keyout", "key", "-out", "ca"], cwd=tmp_path, check=True, capture_output=True)
    ca, identity = tmp_path / "ca", tmp_path / "identity"
    key, certificate = (tmp_path / "key").read_bytes(), ca.read_bytes()
    identity.write_bytes(key + certificate)

    with answering(GREETING, grpc.ssl_server_credentials([(key, certificate)])) as address:
        assert reply(address, ca=ca) == "hello"
        for options in [{}, {"tls": True}]:
            with pytest.raises(InputError, match="UNAVAILABLE"):
                reply(address, **options)
    with answering(GREETING, grpc.ssl_server_credentials([(key, certificate)], certificate, True)) as address:
        assert reply(address, ca=ca, identity=identity) == "hello"
        with pytest.raises(InputError, match="UNAVAILABLE"):
            reply(address, ca=ca)
