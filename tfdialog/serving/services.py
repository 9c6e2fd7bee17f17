"""TF Serving's PredictionService and ModelService, with its status codes, for one model."""

import logging
from typing import TYPE_CHECKING, Any

import grpc
import tensorflow as tf
from tensorflow_serving.apis import (
    get_model_metadata_pb2,
    get_model_status_pb2,
    model_service_pb2_grpc,
    predict_pb2,
    prediction_service_pb2_grpc,
)

from tfdialog.serving import protocol
from tfdialog.serving.batching import Batcher, QueueFull
from tfdialog.serving.servable import Servable
from tfdialog.serving.watcher import Watcher

if TYPE_CHECKING:  # Serving an export needs no Keras.
    from tfdialog.serving.live import Live

logger = logging.getLogger(__name__)

Code = grpc.StatusCode
_CODES = {code.value[0]: code for code in Code}  # TensorFlow numbers its errors as gRPC does.
_METADATA_FIELD = "signature_def"


class PredictionService(prediction_service_pb2_grpc.PredictionServiceServicer):
    def __init__(self, watcher: "Watcher | Live", batcher: Batcher, max_entries: int) -> None:
        self._watcher = watcher
        self._batcher = batcher
        self._max_entries = max_entries

    async def Predict(self, request: Any, context: grpc.aio.ServicerContext) -> Any:
        servable = await self._find(request.model_spec, context)
        signature = request.model_spec.signature_name or protocol.DEFAULT_SIGNATURE
        if signature not in servable.signatures:
            await _refuse(context, Code.FAILED_PRECONDITION, f'Serving signature key "{signature}" not found.')
        try:
            inputs = self._read_inputs(request, servable.signatures[signature])
        except ValueError as error:
            await _refuse(context, Code.INVALID_ARGUMENT, str(error))
        try:
            outputs = await self._batcher.submit(servable.run, signature, inputs)
        except QueueFull:
            await _refuse(context, Code.UNAVAILABLE, "The queue is full.")
        except tf.errors.OpError as error:
            # TensorFlow's message can quote an input, so only that input's sender gets it.
            logger.warning("A call to version %s failed with %s.", servable.version, type(error).__name__)
            await _refuse(context, _CODES[error.error_code], error.message)

        response = predict_pb2.PredictResponse()
        self._describe(response.model_spec, servable)
        response.model_spec.signature_name = signature
        protocol.write_tensors(response.outputs, {name: outputs[name] for name in request.output_filter or outputs})
        return response

    async def GetModelMetadata(self, request: Any, context: grpc.aio.ServicerContext) -> Any:
        if set(request.metadata_field) != {_METADATA_FIELD}:
            await _refuse(context, Code.INVALID_ARGUMENT, f'metadata_field must be "{_METADATA_FIELD}".')
        servable = await self._find(request.model_spec, context)
        response = get_model_metadata_pb2.GetModelMetadataResponse()
        self._describe(response.model_spec, servable)
        response.metadata[_METADATA_FIELD].Pack(
            get_model_metadata_pb2.SignatureDefMap(signature_def=servable.signatures)
        )
        return response

    async def _find(self, spec: Any, context: grpc.aio.ServicerContext) -> "Servable | Live":
        servable = self._watcher.current
        if not spec.name:
            await _refuse(context, Code.INVALID_ARGUMENT, "ModelSpec has no name specified.")
        if spec.HasField("version_label"):
            await _refuse(context, Code.INVALID_ARGUMENT, "This server has no version labels.")
        if not _selects(spec, self._watcher.name, servable.version):
            served = f"version {servable.version} of {self._watcher.name}"
            await _refuse(context, Code.NOT_FOUND, f"Servable not found for request: this server has only {served}.")
        return servable

    def _describe(self, spec: Any, servable: "Servable | Live") -> None:
        spec.name = self._watcher.name
        spec.version.value = servable.version

    def _read_inputs(self, request: Any, signature: Any) -> protocol.Columns:
        if set(request.inputs) != set(signature.inputs):
            raise ValueError(f"The inputs must be {', '.join(sorted(signature.inputs))}.")
        wanted = request.output_filter
        if wanted and len(set(wanted) & set(signature.outputs)) != len(wanted):
            raise ValueError(f"output_filter may name each of {', '.join(sorted(signature.outputs))} once.")
        inputs = protocol.read_tensors(request.inputs)
        if not 1 <= protocol.count_entries(inputs) <= self._max_entries:
            raise ValueError(f"A request must have from 1 to {self._max_entries} entries.")
        return inputs


class ModelService(model_service_pb2_grpc.ModelServiceServicer):
    def __init__(self, watcher: "Watcher | Live") -> None:
        self._watcher = watcher

    async def GetModelStatus(self, request: Any, context: grpc.aio.ServicerContext) -> Any:
        if not request.HasField("model_spec"):
            await _refuse(context, Code.INVALID_ARGUMENT, "Missing ModelSpec")
        states = get_model_status_pb2.ModelVersionStatus
        current = self._watcher.current.version
        response = get_model_status_pb2.GetModelStatusResponse()
        for number, fault in sorted((self._watcher.ended | {current: ""}).items(), reverse=True):
            if _selects(request.model_spec, self._watcher.name, number):
                response.model_version_status.add(
                    version=number,
                    state=states.AVAILABLE if number == current else states.END,
                    status={"error_code": "UNKNOWN" if fault else "OK", "error_message": fault},
                )
        if not response.model_version_status:
            await _refuse(context, Code.NOT_FOUND, f"No such model or version: this server has {self._watcher.name}.")
        return response


def _selects(spec: Any, name: str, version: int) -> bool:
    return spec.name in (name, protocol.ANY_MODEL) and (not spec.HasField("version") or spec.version.value == version)


async def _refuse(context: grpc.aio.ServicerContext, code: grpc.StatusCode, message: str) -> None:
    # The message travels in a header, and a client turns an oversized header into another status.
    await context.abort(code, message[:500])
