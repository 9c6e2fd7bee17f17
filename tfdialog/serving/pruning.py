"""Cuts a SavedModel's graph down to what will run, and checks that this only computes.

Every SavedModel holds a function that writes a checkpoint, so the whole graph cannot be held to that rule.
"""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from tensorflow.core.framework import graph_pb2
from tensorflow.python.framework import op_def_registry

# TensorFlow marks ops with side effects as stateful. These are the ones whose effects stay in the session.
_HARMLESS_STATEFUL = re.compile(
    r"Assert|CheckNumerics(V2)?|Case|If|While|StatefulPartitionedCall|DeviceIndex|Empty|DeepCopy|GuaranteeConst"
    r"|VarHandleOp|VarIsInitializedOp|VariableShape|(Read|Assign|AssignAdd|AssignSub)VariableOp|DisableCopyOnRead"
    r"|Resource(Gather|Scatter)\w*|RestoreV2|\w*HashTable\w*|LookupTable\w+|InitializeTable\w+|TensorArray\w+"
    r"|Random\w+|Rng\w+|Multinomial|TruncatedNormal|StatelessRandomGetAlg|CudnnRNN(V[23])?|Sentencepiece\w+|Timestamp"
)
# These reach outside the session although they are not marked as stateful.
_HARMFUL_STATELESS = re.compile(
    r"\w*PyFunc\w*|\w*Dataset\w*|Debug\w+|Copy(Host)?|Abort|ReadFile|MatchingFiles|ImmutableConst|Xla\w+|_\w+"
)


def prune(graph: graph_pb2.GraphDef, tensors: Iterable[str]) -> graph_pb2.GraphDef:
    """A graph of the nodes and functions that the named tensors or ops depend on."""
    nodes = {node.name: node for node in graph.node}
    functions = {function.signature.name: function for function in graph.library.function}
    pruned = graph_pb2.GraphDef(versions=graph.versions)

    pending = list(tensors)
    while pending:
        node = nodes.pop(pending.pop().removeprefix("^").partition(":")[0], None)
        if node is not None:
            pruned.node.append(node)
            pending += node.input
            if "_class" in node.attr:
                pending += [name.decode().removeprefix("loc:@") for name in node.attr["_class"].list.s]

    callers = list(pruned.node)
    while callers:
        node = callers.pop()
        for name in (node.op, *_functions_named_in(node.attr)):
            if name in functions:
                pruned.library.function.append(functions[name])
                callers += functions.pop(name).node_def
    return pruned


def all_nodes(graph: graph_pb2.GraphDef) -> Iterator[Any]:
    """The nodes of a graph and of its functions."""
    yield from graph.node
    for function in graph.library.function:
        yield from function.node_def


def unsafe_ops(graph: graph_pb2.GraphDef) -> set[str]:
    """The graph's ops that could run Python, write a file or reach the network."""
    # An attribute that names a function may name an op instead, which is then run like one.
    names = {name for node in all_nodes(graph) for name in (node.op, *_functions_named_in(node.attr))}
    return {name for name in names if _is_unsafe(name)}


def _is_unsafe(name: str) -> bool:
    op = op_def_registry.get(name)
    if op is None:  # One of the graph's functions, or an unknown op, which cannot be imported.
        return False
    return not _HARMLESS_STATEFUL.fullmatch(name) if op.is_stateful else bool(_HARMFUL_STATELESS.fullmatch(name))


def _functions_named_in(attributes: Any) -> Iterator[str]:
    for value in attributes.values():
        for function in [value.func] if value.HasField("func") else value.list.func:
            yield function.name
            yield from _functions_named_in(function.attr)
