import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
import tensorflow as tf
from google.protobuf.descriptor_pool import DescriptorPool
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase
from tensorflow_serving.apis.get_model_status_pb2 import GetModelStatusRequest, ModelVersionStatus
from tensorflow_serving.apis.model_service_pb2_grpc import ModelServiceStub
from tensorflow_serving.apis.prediction_service_pb2_grpc import PredictionServiceStub

from tfdialog.data.errors import InputError
from tfdialog.serving import protocol
from tfdialog.serving.client import Client
from tfdialog.serving.server import MAX_REQUEST_BYTES, serve
from tfdialog.serving.versions import next_version


def test_it_listens_on_loopback_by_default(server):
    assert server.address.startswith("127.0.0.1:")


def test_tensorflow_adds_no_noise_to_the_log(server):
    assert {line.partition(".")[0] for line in server.log.read_text().splitlines()} <= {
        "INFO:tfdialog",
        "WARNING:tfdialog",
    }


def test_concurrent_calls_are_batched_and_each_gets_its_own_reply(server):
    with Client(server.address, timeout=60) as client, ThreadPoolExecutor(32) as pool:
        replies = list(pool.map(client.reply, map(str, range(640))))
    assert [reply.response for reply in replies] == [f"v1 {number}" for number in range(640)]
    assert 1 < max(int(reply.state["batch"]) for reply in replies) <= 32


def test_utterances_stay_out_of_the_log_even_when_the_graph_fails(server):
    with Client(server.address, timeout=60) as client:
        client.reply("my secret")
        with pytest.raises(InputError, match="crash with my secret"):
            client.reply("crash with my secret")
    assert "failed with InvalidArgumentError" in server.log.read_text()
    assert "secret" not in server.log.read_text()


def test_an_oversized_request_is_refused(server):
    with Client(server.address, timeout=60) as client, pytest.raises(InputError, match="RESOURCE_EXHAUSTED"):
        client.reply("hi", kb="x" * MAX_REQUEST_BYTES)


def test_reflection_describes_the_calls_to_a_client_without_their_protos(server):
    with grpc.insecure_channel(server.address) as channel:
        database = ProtoReflectionDescriptorDatabase(channel)
        services = {name: DescriptorPool(database).FindServiceByName(name) for name in database.get_services()}
    assert {"tensorflow.serving.ModelService", "grpc.health.v1.Health"} < set(services)
    predict = services["tensorflow.serving.PredictionService"].methods_by_name["Predict"]
    assert "inputs" in predict.input_type.fields_by_name


def test_a_port_in_use_is_refused_and_not_shared(server, parrot):
    port = int(server.address.rpartition(":")[2])
    with pytest.raises(InputError, match=f"{port}: cannot listen here .Address already in use"):
        serve(parrot, port=port)
    with socket.socket() as other, pytest.raises(OSError, match="in use"):
        other.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        other.bind(("127.0.0.1", port))


@pytest.mark.parametrize("options", [{"port": 65536}, {"port": -1}, {"port": 0, "max_batch": 0}])
def test_impossible_options_are_refused(parrot, options):
    with pytest.raises(InputError, match="0 to 65535|above 0"):
        serve(parrot, **options)


def test_conversations_go_on_through_a_broken_version_and_into_a_new_one(start_server, parrot, save_parrot, wait_for):
    server, done = start_server(parrot, poll_seconds=0.05), threading.Event()

    def talk():
        with Client(server.address, timeout=60) as client:
            replies = [client.reply("hi")]
            while not done.wait(0.005):
                replies.append(client.reply("hi", replies[-1].session))
            return [*replies, client.reply("hi", replies[-1].session)]

    def states():
        request = GetModelStatusRequest(model_spec={"name": "parrot"})
        versions = ModelServiceStub(channel).GetModelStatus(request, timeout=60).model_version_status
        return {each.version: (ModelVersionStatus.State.Name(each.state), each.status.error_code) for each in versions}

    with grpc.insecure_channel(server.address) as channel, ThreadPoolExecutor(4) as pool:
        conversations = [pool.submit(talk) for _ in range(4)]
        try:
            with next_version(server.folder) as staging:
                (staging / "saved_model.pb").write_text("broken")
            wait_for(lambda: states() == {1: ("AVAILABLE", 0), 2: ("END", 2)})
            with next_version(server.folder) as staging:
                save_parrot(staging, "v3", result=True)
            wait_for(lambda: states() == {1: ("END", 0), 2: ("END", 2), 3: ("AVAILABLE", 0)})
        finally:
            done.set()
    for replies in (conversation.result() for conversation in conversations):
        assert (replies[0].response, replies[-1].response) == ("v1 hi", "v3 hi")
        assert replies[-1].state["turns"] == str(len(replies))
        assert (replies[0].result, replies[-1].result) == (None, {"count": len(replies)})


def test_a_full_queue_refuses_at_once_and_sigterm_finishes_what_was_queued(
    start_server, save_parrot, tmp_path, wait_for
):
    def dawdle(utterance):
        for _ in tf.range(tf.where(utterance[0] == "slow", 100_000, 0)):
            utterance = tf.strings.strip(utterance)
        return utterance

    server = start_server(save_parrot(tmp_path / "slow" / "1", extra=dawdle).parent, max_batch=1, max_queue=2)
    request = protocol.predict_request("slow", *protocol.turn_inputs("slow", "", None))
    with grpc.insecure_channel(server.address) as channel:
        calls = [PredictionServiceStub(channel).Predict.future(request, timeout=120) for _ in range(8)]
        wait_for(lambda: sum(call.done() for call in calls) >= 5)
        refused = [call for call in calls if call.done() and call.exception()]
        in_progress = [call for call in calls if not call.done()]
        server.process.send_signal(signal.SIGTERM)
        assert len(refused) >= 5
        assert {(call.code(), call.details()) for call in refused} == {
            (grpc.StatusCode.UNAVAILABLE, "The queue is full.")
        }
        answered = [call for call in calls if call.code() == grpc.StatusCode.OK]
        assert len(answered) >= 2
        assert any(call in in_progress for call in answered)
        assert {call.result().outputs["response"].string_val[0] for call in answered} == {b"v1 slow"}
    assert server.process.wait(60) == 0
