"""Talks to `tfdialog serve` or TF Serving."""

import re
from pathlib import Path
from typing import Self

import grpc
from tensorflow_serving.apis import prediction_service_pb2_grpc

from tfdialog.data.errors import InputError
from tfdialog.data.prediction import Prediction
from tfdialog.serving import protocol

_ADDRESS = re.compile(r"(?P<host>[\w.-]+|\[[0-9A-Fa-f:.]+\]):(?P<port>[0-9]{1,5})(/(?P<model>.+))?")

_REMEDIES = {
    grpc.StatusCode.UNAVAILABLE: (
        "Check the address, that a server is running there (`tfdialog serve DIR`), and that both sides or neither "
        "use TLS. If the server is busy, try again."
    ),
    grpc.StatusCode.DEADLINE_EXCEEDED: "Try again, or allow a longer timeout.",
    grpc.StatusCode.NOT_FOUND: "Give the name of a model that it serves, as HOST:PORT/NAME.",
    grpc.StatusCode.RESOURCE_EXHAUSTED: "Send less text, or try again if the server is busy.",
}
_OTHER_REMEDY = "Check that it serves a model written by `tfdialog export`."


def is_address(text: str) -> bool:
    """Whether the text has the form HOST:PORT or HOST:PORT/NAME."""
    return _ADDRESS.fullmatch(text) is not None


class Client:
    """A connection to one served model. Any number of threads may share it.

        with Client("localhost:8500") as assistant:
            first = assistant.reply("Something under 500")
            second = assistant.reply("What does it weigh?", first.session)

    Args:
        address: HOST:PORT, or HOST:PORT/NAME.
        model: The model's name, in place of the address's. TF Serving needs one; `tfdialog serve` does not.
        timeout: The deadline of each call, in seconds.
        tls: Encrypt, and check the server's certificate against the public authorities.
        ca: A PEM file of authorities to trust instead. Implies `tls`.
        identity: A PEM file with the client's key and certificate, for a server that asks for one. Implies `tls`.
    """

    def __init__(
        self,
        address: str,
        model: str | None = None,
        *,
        timeout: float = 10.0,
        tls: bool = False,
        ca: Path | str | None = None,
        identity: Path | str | None = None,
    ) -> None:
        parts = _ADDRESS.fullmatch(address)
        if parts is None or not 0 < int(parts["port"]) < 2**16:
            raise InputError(f"{address}: not a server's address. Write HOST:PORT or HOST:PORT/NAME.")
        self._address = address
        self._model = model or parts["model"] or protocol.ANY_MODEL
        self._timeout = timeout
        target = f"dns:///{parts['host']}:{parts['port']}"
        # gRPC's own back-off grows to two minutes, during which a restarted server still looks dead.
        options = [("grpc.max_reconnect_backoff_ms", 1000)]
        if tls or ca is not None or identity is not None:
            key_and_certificate = _read_pem(identity)
            credentials = grpc.ssl_channel_credentials(_read_pem(ca), key_and_certificate, key_and_certificate)
            self._channel = grpc.secure_channel(target, credentials, options)
        else:
            self._channel = grpc.insecure_channel(target, options)
        self._stub = prediction_service_pb2_grpc.PredictionServiceStub(self._channel)

    def reply(self, utterance: str, session: str = "", kb: str | None = None, now: str = "") -> Prediction:
        """One turn. `session` is the previous reply's; `kb` is tab-separated rows under a header line.

        Raises:
            InputError: The call failed; `__cause__` is gRPC's error. The session is still good for another try.
        """
        request = protocol.predict_request(self._model, *protocol.turn_inputs(utterance, session, kb, now))
        try:
            response = self._stub.Predict(request, timeout=self._timeout)
        except grpc.RpcError as error:
            remedy = _REMEDIES.get(error.code(), _OTHER_REMEDY)
            raise InputError(f"{self._address}: {error.code().name} ({error.details()}). {remedy}") from error
        try:
            return protocol.turn_prediction(protocol.read_tensors(response.outputs))
        except (LookupError, ValueError) as error:
            raise InputError(f"{self._address}: its answer is not a reply. {_OTHER_REMEDY}") from error

    def close(self) -> None:
        self._channel.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _read_pem(path: Path | str | None) -> bytes | None:
    try:
        return None if path is None else Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Give the path of a PEM file.") from error
