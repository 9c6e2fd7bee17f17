"""A model served from memory, which spares a table the wait for an export."""

from collections.abc import Callable, Mapping
from threading import Thread

import tensorflow as tf
from tensorflow.core.protobuf import meta_graph_pb2

from tfdialog.models.assistant import Assistant
from tfdialog.models.preprocessor import Tensors
from tfdialog.serving import protocol
from tfdialog.serving.signatures import signatures


class Live:
    """Stands for both a `Watcher` and the one `Servable` that it has.

    Tracing a signature takes seconds. Its first call starts that in the background, and it runs eagerly meanwhile.
    """

    version = 1

    def __init__(self, model: Assistant, name: str) -> None:
        self.name, self.current = name, self
        self.ended: dict[int, str] = {}
        index = model.index
        self._functions = signatures(model, model.stages(), lambda: index, eager=True)
        self._untraced = signatures(model, model.stages(), lambda: index)
        self.signatures: Mapping[str, meta_graph_pb2.SignatureDef] = {
            name: meta_graph_pb2.SignatureDef(
                inputs=_described(inputs),
                outputs=_described(protocol.OUTPUTS),
                method_name=tf.saved_model.PREDICT_METHOD_NAME,
            )
            for name, inputs in protocol.INPUTS.items()
        }

    def run(self, signature: str, inputs: protocol.Columns) -> protocol.Columns:
        tensors = {name: tf.constant(list(texts), tf.string) for name, texts in inputs.items()}
        outputs = self._functions[signature](**tensors)
        if function := self._untraced.pop(signature, None):
            Thread(target=self._trace, args=(signature, function, tensors), name="tracing").start()
        return {name: output.numpy().tolist() for name, output in outputs.items()}

    def _trace(self, signature: str, function: Callable[..., Tensors], tensors: Tensors) -> None:
        function(**tensors)
        self._functions[signature] = function

    def refresh(self) -> None:
        """There is no later version to look for."""


def _described(names: tuple[str, ...]) -> dict[str, meta_graph_pb2.TensorInfo]:
    shape = tf.TensorShape([None]).as_proto()
    return {
        name: meta_graph_pb2.TensorInfo(name=name, dtype=tf.string.as_datatype_enum, tensor_shape=shape)
        for name in names
    }
