"""Make one opset node from tensors, or its result outright when that is already known."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
import openvino as ov
from openvino.utils.node_factory import NodeFactory

from paddle2ov.builder.graph import Graph
from paddle2ov.builder.tensor import Tensor
from paddle2ov.dtypes import DType
from paddle2ov.errors import Refusal
from paddle2ov.program import Array

# Larger results stay nodes: the plugin folds them anyway, and the saved IR stays small.
FOLD_LIMIT = 256
_RANDOM = ("Multinomial", "RandomUniform")
_SOURCE_LOCATION = re.compile(
    r"(Check '.*?' failed at|Exception from) \S+:\d+:\s*|While validating node .*"
)


@cache
def _factory(opset: int) -> Any:
    return NodeFactory(f"opset{opset}").factory


@cache
def default_attributes(name: str, opset: int) -> dict[str, Any]:
    return dict(_factory(opset).create(name).get_attributes())


def make(name: str, opset: int, inputs: Sequence[Tensor], attrs: dict[str, Any]) -> list[Tensor]:
    graph = Graph.current()
    ports = [graph.output(tensor) for tensor in inputs]
    try:
        node = _factory(opset).create(name, ports, attrs)
    except RuntimeError as error:
        cause = " ".join(_SOURCE_LOCATION.sub("", str(error)).split())
        raise Refusal(f"OpenVINO's {name} rejects {list(inputs)}: {cause}") from error
    results = [Tensor.at(port) for port in node.outputs()]
    if name not in _RANDOM and (arrays := _evaluate(node, inputs, results)):
        return [Tensor.holding(array) for array in arrays]
    graph.trace.nodes.append(node)
    return list(map(_known_if_empty, results))


def _known_if_empty(tensor: Tensor) -> Tensor:
    """Several of the plugin's kernels crash on a result that is empty by its static shape."""
    if 0 in tensor.dims and None not in tensor.dims:
        return Tensor.holding(np.empty(tensor.shape, tensor.dtype.numpy))
    return tensor


def _evaluate(node: ov.Node, inputs: Sequence[Tensor], results: list[Tensor]) -> list[Array] | None:
    if any(tensor.array is None for tensor in inputs):
        return None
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


def _is_small(tensor: Tensor) -> bool:
    sizes = [FOLD_LIMIT + 1 if dim is None else dim for dim in tensor.dims]
    return 0 < math.prod(sizes) <= FOLD_LIMIT and tensor.dtype is not DType.bf16
