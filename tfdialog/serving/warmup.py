"""The requests that a server runs on a version before it takes any real ones."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import tensorflow as tf
from tensorflow_serving.apis import prediction_log_pb2

from tfdialog.serving import protocol

WARMUP_FILE = Path("assets.extra", "tf_serving_warmup_requests")
MAX_REQUESTS = 1000


def write_warmup(
    version_folder: Path | str, model_name: str, requests: Sequence[tuple[str, Mapping[str, Sequence[str]]]]
) -> None:
    """Stores (signature name, inputs) pairs where TF Serving looks for them."""
    if len(requests) > MAX_REQUESTS:
        raise ValueError(f"TF Serving refuses a version with more than {MAX_REQUESTS} warm-up requests.")
    path = Path(version_folder, WARMUP_FILE)
    path.parent.mkdir(exist_ok=True)
    with tf.io.TFRecordWriter(str(path)) as writer:
        for signature, inputs in requests:
            log = prediction_log_pb2.PredictionLog()
            log.predict_log.request.CopyFrom(protocol.predict_request(model_name, signature, protocol.encode(inputs)))
            writer.write(log.SerializeToString(deterministic=True))


def read_warmup(version_folder: Path) -> Iterator[tuple[str, protocol.Columns]]:
    """The version's (signature name, inputs) pairs; none if it has no warm-up file."""
    path = version_folder / WARMUP_FILE
    if path.exists():
        for record in tf.data.TFRecordDataset(str(path)).take(MAX_REQUESTS).as_numpy_iterator():
            request = prediction_log_pb2.PredictionLog.FromString(record).predict_log.request
            yield request.model_spec.signature_name or protocol.DEFAULT_SIGNATURE, protocol.read_tensors(request.inputs)
