"""The embedded gRPC server, for laptops and tests. Production is TF Serving."""

import asyncio
import logging
import signal
import socket
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import grpc
from tensorflow_serving.apis import model_service_pb2_grpc, prediction_service_pb2_grpc

from tfdialog.data.errors import InputError
from tfdialog.serving.batching import Batcher
from tfdialog.serving.discovery import add_health_and_reflection
from tfdialog.serving.services import ModelService, PredictionService
from tfdialog.serving.watcher import Watcher

if TYPE_CHECKING:
    from tfdialog.serving.live import Live

logger = logging.getLogger(__name__)

# Room for 32 entries that are each at every limit.
MAX_REQUEST_BYTES = 40 * 2**20
_MAX_QUEUE_BYTES = 4 * MAX_REQUEST_BYTES
_DRAIN_SECONDS = 20


def serve(
    folder: "Path | str | Live",
    host: str = "127.0.0.1",
    port: int = 8500,
    *,
    max_batch: int = 32,
    max_queue: int = 512,
    poll_seconds: float = 1.0,
) -> None:
    """Serves the folder's newest working version until SIGTERM or SIGINT, then finishes the calls it has taken.

    Call it from the main thread. It reports through `logging`, and never what users said. TensorFlow's own log can
    quote the input of an op that fails, so set TF_CPP_MIN_LOG_LEVEL=3 before importing it.

    Args:
        folder: A folder of numbered versions. Its last part is the model's name. A `Live` model may stand for it.
        port: 0 takes any free port; the log says which.
        max_batch: The most turns to run at once.
        max_queue: The most turns in one request, and the most that may wait beside it. Others are refused at once.
        poll_seconds: How often to look for a new version.

    Raises:
        InputError: The address cannot be had, or the folder has no version that works.
    """
    if min(max_batch, max_queue, poll_seconds) <= 0:
        raise InputError("max_batch, max_queue and poll_seconds must each be above 0.")
    address = _free_address(host, port)
    watcher = Watcher(folder) if isinstance(folder, Path | str) else folder
    service = PredictionService(watcher, Batcher(max_batch, max_queue, _MAX_QUEUE_BYTES), max_queue)
    asyncio.run(_serve(service, watcher, address, port, poll_seconds))


async def _serve(
    service: PredictionService, watcher: "Watcher | Live", host: str, port: int, poll_seconds: float
) -> None:
    # gRPC's default lets a second server bind the same port and silently take half of the calls.
    options = [("grpc.so_reuseport", 0), ("grpc.max_receive_message_length", MAX_REQUEST_BYTES)]
    server = grpc.aio.server(options=options)
    prediction_service_pb2_grpc.add_PredictionServiceServicer_to_server(service, server)
    model_service_pb2_grpc.add_ModelServiceServicer_to_server(ModelService(watcher), server)
    health = await add_health_and_reflection(server)
    try:
        port = server.add_insecure_port(f"{host}:{port}")
    except RuntimeError as error:
        raise _cannot_listen(host, port, "it was taken while the model loaded") from error

    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await server.start()
    logger.info("Serving %s on %s:%d.", watcher.name, host, port)
    following = asyncio.create_task(_follow(watcher, poll_seconds))
    await stop.wait()
    following.cancel()
    logger.info("Finishing the calls in progress.")
    await health.enter_graceful_shutdown()
    await server.stop(_DRAIN_SECONDS)
    with suppress(asyncio.CancelledError):
        await following


async def _follow(watcher: "Watcher | Live", poll_seconds: float) -> None:
    while True:
        await asyncio.sleep(poll_seconds)
        try:
            await asyncio.to_thread(watcher.refresh)
        except Exception:  # Such as running out of memory while loading: the next version may still work.
            logger.exception("Could not look for a new version of %s.", watcher.name)


def _free_address(host: str, port: int) -> str:
    """The host's address as gRPC writes it. gRPC gives no reason for a failed bind, so a socket tries first."""
    if not 0 <= port < 2**16:
        raise _cannot_listen(host, port, "ports run from 0 to 65535")
    try:
        # IPv4 first, so that "localhost" is also reached as 127.0.0.1.
        family, kind, _, _, address = min(socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM))
        with socket.socket(family, kind) as probe:
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            probe.bind(address)
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(host, port, getattr(error, "strerror", "not a host name")) from error
    return f"[{address[0]}]" if family == socket.AF_INET6 else str(address[0])


def _cannot_listen(host: str, port: int, reason: str) -> InputError:
    return InputError(f"{host}:{port}: cannot listen here ({reason}). Choose another --port or --host.")
