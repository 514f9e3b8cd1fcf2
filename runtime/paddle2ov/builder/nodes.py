"""Make one opset node from tensors, or its result outright when that is already known."""

from __future__ import annotations

import math
import re
from functools import cache
from typing import Any

import numpy as np
import openvino as ov
from openvino.utils.node_factory import NodeFactory

from paddle2ov.builder.graph import Graph, current_graph
from paddle2ov.builder.tensor import Tensor
from paddle2ov.dtypes import DType
from paddle2ov.errors import Refusal
from paddle2ov.program import Array

# Larger results stay nodes: the plugin folds them anyway, and the saved IR stays small.
FOLD_LIMIT = 256
_RANDOM = ("Multinomial", "RandomUniform")
_OFTEN_REPEATED = frozenset(("Convert", "Slice", "Unsqueeze"))  # so each is made once
_BY_NUMPY: dict[str, Any] = {"Add": np.add, "Multiply": np.multiply}  # as exact, and quicker
# The commonest operations, for which asking OpenVINO would take a noticeable time.
_KEEP_THEIR_DTYPE = frozenset(
    ("Add", "Convolution", "MatMul", "Multiply", "Relu", "Reshape", "Transpose")
)
_SOURCE_LOCATION = re.compile(
    r"(Check '.*?' failed at|Exception from) \S+:\d+:\s*|While validating node .*"
)


@cache
def factory(opset: int) -> Any:
    return NodeFactory(f"opset{opset}").factory


@cache
def default_attributes(name: str, opset: int) -> dict[str, Any]:
    return dict(factory(opset).create(name).get_attributes())


def make(name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]) -> list[Tensor]:
    graph = current_graph()
    if graph.repeats and graph.parent and name not in _RANDOM and _is_invariant(inputs, graph):
        with graph.parent.active():
            return make(name, opset, inputs, attrs)
    if name in _OFTEN_REPEATED:
        key = (name, *map(id, inputs), *attrs.values())
        if key not in graph.repeated:
            graph.repeated[key] = inputs, _new(name, opset, inputs, attrs, graph)
        return graph.repeated[key][1]
    return _new(name, opset, inputs, attrs, graph)


def _new(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any], graph: Graph
) -> list[Tensor]:
    if name in _BY_NUMPY and inputs[0].array is not None and all(map(_is_short_f32, inputs)):
        with np.errstate(all="ignore"):
            return [Tensor.holding(np.asarray(_BY_NUMPY[name](*[item.array for item in inputs])))]
    ports, all_known = [], name not in _RANDOM
    for tensor in inputs:
        is_at_hand = tensor.graph is graph and tensor.port is not None
        ports.append(tensor.port if is_at_hand else graph.output(tensor))
        if tensor.array is None:
            all_known = False
    try:
        node = factory(opset).create(name, ports, attrs)
    except RuntimeError as error:
        cause = " ".join(_SOURCE_LOCATION.sub("", str(error)).split())
        raise Refusal(f"OpenVINO's {name} rejects {list(inputs)}: {cause}") from error
    if name in _KEEP_THEIR_DTYPE:
        results = [Tensor.at(node.output(0), inputs[0].dtype)]
    else:
        results = list(map(Tensor.at, node.outputs()))
    if all_known and (arrays := _evaluate(node, inputs, results)):
        return [Tensor.holding(array) for array in arrays]
    graph.trace.nodes.append(node)
    if len(results) > 1 or 0 in results[0].dims:
        return list(map(_known_if_empty, results))
    results[0].source = name, inputs, attrs
    return results


def _is_invariant(inputs: list[Tensor], body: Graph) -> bool:
    """Tell whether a node in a loop's body would compute the same at run time in every pass."""
    graphs = {tensor.graph for tensor in inputs if tensor.array is None}
    return bool(graphs) and graphs.isdisjoint((body, None))


def _known_if_empty(tensor: Tensor) -> Tensor:
    """Several of the plugin's kernels crash on a result that is empty by its static shape."""
    if 0 in tensor.dims and None not in tensor.dims:
        return Tensor.holding(np.empty(tensor.shape, tensor.dtype.numpy))
    return tensor


def _evaluate(node: ov.Node, inputs: list[Tensor], results: list[Tensor]) -> list[Array] | None:
    if not all(_is_small(tensor) for tensor in (*inputs, *results)):
        return None
    outputs = [ov.Tensor(tensor.dtype.openvino, ov.Shape(tensor.dims)) for tensor in results]
    try:  # ov.Tensor ignores the strides of a view
        done = node.evaluate(
            outputs, [ov.Tensor(np.array(tensor.array, order="C")) for tensor in inputs]
        )
    except RuntimeError:  # OpenVINO has no reference kernel for this dtype
        return None
    return [output.data.copy() for output in outputs] if done else None


def _is_short_f32(tensor: Tensor) -> bool:
    is_known = tensor.array is not None and tensor.dtype is DType.f32
    return is_known and tensor.rank <= 1 and _is_small(tensor)


def _is_small(tensor: Tensor) -> bool:
    sizes = [FOLD_LIMIT + 1 if dim is None else dim for dim in tensor.dims]
    return 0 < math.prod(sizes) <= FOLD_LIMIT and tensor.dtype is not DType.bf16
