"""An exported version, loaded into this process."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import tensorflow as tf
import tensorflow_text  # noqa: F401  Registers the ops that exported graphs use.
from google.protobuf.message import DecodeError
from tensorflow.core.protobuf import config_pb2, meta_graph_pb2, saved_model_pb2

from tfdialog.data.errors import InputError
from tfdialog.data.prediction import Prediction
from tfdialog.serving import protocol, pruning, versions, warmup
from tfdialog.serving.quiet import without_stderr

_GRAPH_FILE = "saved_model.pb"
_INIT_SIGNATURE = "__saved_model_init_op"
_IDLE_PASSES = (
    *("arithmetic_optimization", "implementation_selector", "layout_optimizer"),
    *("loop_optimization", "remapping", "shape_optimization"),
)


def is_export(path: Path | str) -> bool:
    """Whether the path is a version or a folder of versions."""
    return Path(path, _GRAPH_FILE).is_file() or versions.latest(path) is not None


class Servable:
    """Runs an export through a session, as TF Serving does. Any number of threads may call it.

        assistant = Servable("saved_models/shop")
        first = assistant.reply("Something under 500")
        second = assistant.reply("What does it weigh?", first.session)

    Args:
        path: A version, or a folder of versions, of which the newest is taken.
        warm_up: Replay the version's warm-up requests. Without it, loading is quicker and first calls are slower.

    Attributes:
        folder: The version that was loaded.
        signatures: Its SignatureDefs by name.

    Raises:
        InputError: There is no export there, it is damaged, or its graph does more than compute.
    """

    def __init__(self, path: Path | str, *, warm_up: bool = True) -> None:
        folder = Path(path) if Path(path, _GRAPH_FILE).is_file() else versions.latest(path)
        if folder is None:
            raise InputError(f"{path}: no exported model here. Write one with `tfdialog export RUN --out {path}`.")
        self.folder = folder
        self._calls: dict[str, Callable[..., Any]] = {}
        try:
            meta_graph = _read_meta_graph(folder)
            # Copies, because a part of a message keeps the whole of it in memory.
            self.signatures: Mapping[str, meta_graph_pb2.SignatureDef] = {
                name: meta_graph_pb2.SignatureDef.FromString(signature.SerializeToString())
                for name, signature in meta_graph.signature_def.items()
                if name != _INIT_SIGNATURE
            }
            _check_signatures(self.signatures)
            self._session = _restore(meta_graph, folder)
            for signature, inputs in warmup.read_warmup(folder) if warm_up else ():
                self.run(signature, inputs)
        except (OSError, DecodeError, LookupError, TypeError, ValueError, tf.errors.OpError) as error:
            reason = (error.message if isinstance(error, tf.errors.OpError) else str(error)).strip().split("\n")[0]
            raise InputError(f"{folder}: cannot load this version ({reason}). Export the run again.") from error

    def reply(self, utterance: str, session: str = "", kb: str | None = None, now: str = "") -> Prediction:
        """One turn. `session` is the previous reply's; `kb` is tab-separated rows under a header line."""
        signature, inputs = protocol.turn_inputs(utterance, session, kb, now)
        if signature not in self.signatures:
            raise InputError(f"{self.folder} was exported before there was `now`. Export the run again.")
        return protocol.turn_prediction(self.run(signature, inputs))

    @property
    def version(self) -> int:
        return int(self.folder.name)

    def run(self, signature: str, inputs: protocol.Columns) -> protocol.Columns:
        """A batch of turns through the named signature."""
        definition = self.signatures[signature]
        feeds, fetches = sorted(definition.inputs), sorted(definition.outputs)
        if signature not in self._calls:
            options = config_pb2.CallableOptions(
                feed=[definition.inputs[name].name for name in feeds],
                fetch=[definition.outputs[name].name for name in fetches],
            )
            # The public make_callable resolves its feeds and fetches in Python again on every call.
            self._calls[signature] = self._session._make_callable_from_options(options)
        # As objects, because NumPy's own byte strings lose trailing NULs.
        outputs = self._calls[signature](*(np.array(list(inputs[name]), dtype=object) for name in feeds))
        return {name: output.tolist() for name, output in zip(fetches, outputs, strict=True)}


def _read_meta_graph(folder: Path) -> meta_graph_pb2.MetaGraphDef:
    for meta_graph in saved_model_pb2.SavedModel.FromString((folder / _GRAPH_FILE).read_bytes()).meta_graphs:
        if list(meta_graph.meta_info_def.tags) == [tf.saved_model.SERVING]:
            return meta_graph
    raise ValueError("it has no graph for serving")


def _check_signatures(signatures: Mapping[str, meta_graph_pb2.SignatureDef]) -> None:
    known = (set(protocol.OUTPUTS), set(protocol.REQUIRED_OUTPUTS))
    for name, inputs in (protocol.turn_inputs("", "", kb) for kb in (None, "")):
        found = signatures.get(name)
        if found is None or set(found.inputs) != set(inputs) or set(found.outputs) not in known:
            raise ValueError(f"it lacks tfdialog's {name} signature")


def _restore(meta_graph: meta_graph_pb2.MetaGraphDef, folder: Path) -> tf.compat.v1.Session:
    """Does the work of tf.compat.v1.saved_model.load, on only the part of the graph that has been checked."""
    saver, signatures = meta_graph.saver_def, meta_graph.signature_def
    files = {asset.tensor_info.name: str(folder / "assets" / asset.filename) for asset in meta_graph.asset_file_def}
    files[saver.filename_tensor_name] = str(folder / "variables" / "variables")
    ends = [tensor.name for each in signatures.values() for tensor in (*each.inputs.values(), *each.outputs.values())]
    graph_def = pruning.prune(meta_graph.graph_def, [*ends, *files, saver.restore_op_name])
    if unsafe := pruning.unsafe_ops(graph_def):
        raise ValueError(f"its graph does more than compute: {', '.join(sorted(unsafe))}")

    # The executor cannot run loops that have been lowered to Switch and Merge.
    for node in pruning.all_nodes(graph_def):
        node.attr.pop("_lower_using_switch_merge", None)
    with tf.Graph().as_default() as graph:
        tf.graph_util.import_graph_def(graph_def, name="")
    _skip_mlir_notice()
    session = tf.compat.v1.Session(graph=graph, config=_one_op_after_another())
    session.run(saver.restore_op_name, files)
    session.run([op.name for op in signatures[_INIT_SIGNATURE].outputs.values()], files)
    return session


def _one_op_after_another() -> config_pb2.ConfigProto:
    """A turn is a long chain of small ops, which run soonest on the caller's own thread."""
    config = config_pb2.ConfigProto(inter_op_parallelism_threads=-1, allow_soft_placement=True)
    config.experimental.executor_type = "SINGLE_THREADED_EXECUTOR"
    # More rewriting makes loading slower and a turn no quicker.
    rewriting = config.graph_options.rewrite_options
    rewriting.meta_optimizer_iterations, rewriting.memory_optimization = rewriting.ONE, rewriting.NO_MEM_OPT
    rewriting.disable_tfg_optimizer = True
    for name in _IDLE_PASSES:
        setattr(rewriting, name, rewriting.OFF)
    return config


@functools.cache
def _skip_mlir_notice() -> None:
    """A process's first session prints a notice about MLIR."""
    with without_stderr(), tf.Graph().as_default(), tf.compat.v1.Session() as session:
        session.run(tf.no_op())
