"""gRPC's standard health and reflection services, for load balancers and tools such as grpcurl."""

import grpc
from google.protobuf import descriptor_pb2, descriptor_pool
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from tensorflow_serving.apis import get_model_metadata_pb2, get_model_status_pb2, predict_pb2

_PACKAGE = "tensorflow.serving"
# Each service's methods, with the module that has their messages.
_SERVICES = {
    "PredictionService": {"Predict": predict_pb2, "GetModelMetadata": get_model_metadata_pb2},
    "ModelService": {"GetModelStatus": get_model_status_pb2},
}


async def add_health_and_reflection(server: grpc.aio.Server) -> health.aio.HealthServicer:
    """Returns the health service, which says SERVING until it is told otherwise."""
    full_names = [f"{_PACKAGE}.{name}" for name in _SERVICES]
    condition = health.aio.HealthServicer()
    # TF Serving reports on its services by their short names, where gRPC's convention is the full ones.
    for name in (*_SERVICES, *full_names):
        await condition.set(name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(condition, server)
    descriptor_pool.Default().Add(_description())
    reflection.enable_server_reflection([*full_names, health.SERVICE_NAME, reflection.SERVICE_NAME], server)
    return condition


def _description() -> descriptor_pb2.FileDescriptorProto:
    """Stands in for tensorflow-serving-api's `*_service_pb2` modules, which are too old for protobuf 4 to import."""
    file = descriptor_pb2.FileDescriptorProto(name="tfdialog/services.proto", package=_PACKAGE, syntax="proto3")
    for name, methods in _SERVICES.items():
        service = file.service.add(name=name)
        for method, messages in methods.items():
            file.dependency.append(messages.DESCRIPTOR.name)
            stem = f".{_PACKAGE}.{method}"
            service.method.add(name=method, input_type=f"{stem}Request", output_type=f"{stem}Response")
    return file
