import pytest
import tensorflow as tf
from tensorflow_serving.apis import prediction_log_pb2

from tfdialog.serving.warmup import write_warmup


def test_requests_are_stored_where_and_as_tf_serving_reads_them(tmp_path):
    write_warmup(tmp_path, "shop", [("with_kb", {"utterance": ["café", "hi"], "kb": ["name\na", ""]})])
    [record] = tf.data.TFRecordDataset(str(tmp_path / "assets.extra" / "tf_serving_warmup_requests"))
    request = prediction_log_pb2.PredictionLog.FromString(record.numpy()).predict_log.request
    assert (request.model_spec.name, request.model_spec.signature_name) == ("shop", "with_kb")
    assert request.inputs["utterance"] == tf.make_tensor_proto(["café", "hi"])
    assert request.inputs["kb"] == tf.make_tensor_proto(["name\na", ""])


def test_more_requests_than_tf_serving_takes_are_refused(tmp_path):
    with pytest.raises(ValueError, match="1000"):
        write_warmup(tmp_path, "shop", [("serving_default", {"utterance": ["hi"]})] * 1001)
