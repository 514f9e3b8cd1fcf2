"""Make one opset node from tensors, or its result outright when that is already known."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import Any

import numpy as np
import openvino as ov
from openvino.utils.node_factory import NodeFactory

from paddle2ov.builder.allowance import STEPS_OF_OPERATION, spend
from paddle2ov.builder.folding import by_openvino, is_undefined_cast, of_wide_constants
from paddle2ov.builder.graph import Graph
from paddle2ov.builder.rewriting.state import LOOP_INVARIANTS
from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Dims, is_always_empty

_RANDOM = ("Multinomial", "RandomUniform")
_NEVER_FOLDED = (*_RANDOM, "FakeQuantize")  # by which the plugin knows weights of 8 bits
_OFTEN_REPEATED = frozenset(("Convert", "Slice", "Unsqueeze"))  # so each is made once
# The commonest operations, for which asking OpenVINO would take a noticeable time.
_ARITHMETIC = frozenset(("Add", "Divide", "Multiply", "Subtract"))
_KEEP_THEIR_TYPE = frozenset(
    (
        *("Clamp", "Exp", "Gelu", "HSigmoid", "HSwish", "MVN", "Relu", "Sigmoid", "Softmax"),
        *("Sqrt", "Swish", "Tanh"),
    )
)
_KEEP_THEIR_DTYPE = frozenset(
    (
        *("Add", "BatchNormInference", "Concat", "Convolution", "Divide", "Gather"),
        *("GroupConvolution", "MatMul", "Multiply", "Reshape", "Slice", "Squeeze", "Subtract"),
        *("Transpose", "Unsqueeze"),
    )
)
_WITHOUT_LAST_INPUT = {"Pad": 3, "Slice": 4}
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
    graph = spend(STEPS_OF_OPERATION)
    if graph.repeats and graph.parent and name not in _RANDOM and _is_hoisted(inputs, graph):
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
    ports = []
    all_known = all_constant = name not in _NEVER_FOLDED
    for tensor in inputs:
        is_at_hand = tensor.graph is graph and tensor.port is not None  # spares a call
        try:
            ports.append(tensor.port if is_at_hand else graph.output(tensor))
        except Refusal:
            if arrays := of_wide_constants(factory(opset), name, inputs, attrs):
                return [Tensor.holding(array) for array in arrays]
            raise
        if tensor.array is None:
            all_known = False
            all_constant = all_constant and tensor.is_of_constants
    key = (name, opset, *map(id, inputs), repr(attrs)) if all_known else None
    if all_known and key in graph.folded:
        return list(map(Tensor.holding, graph.folded[key][1]))
    try:
        node = factory(opset).create(name, ports, attrs)
    except RuntimeError as error:
        cause = " ".join(_SOURCE_LOCATION.sub("", str(error)).split())
        raise Refusal(f"OpenVINO's {name} rejects {list(inputs)}: {cause}") from error
    first = inputs[0]
    if name in _ARITHMETIC:
        keeps_type = inputs[1].bounds == first.bounds or _fits_into(inputs[1].dims, first.dims)
    elif name == "BatchNormInference":
        keeps_type = first.dims[1] is not None
    else:
        keeps_type = name in _KEEP_THEIR_TYPE
    if keeps_type and ports[0] is first.port:
        results = [first.alike_at(node.output(0))]
    elif name in _KEEP_THEIR_DTYPE:
        results = [Tensor.at(node.output(0), first.dtype)]
    else:
        results = list(map(Tensor.at, node.outputs()))
    if all_known and name == "Convert":
        all_known = not is_undefined_cast(inputs[0], results[0].dtype)
    if all_known and (arrays := by_openvino(node, inputs, results)):
        graph.folded[key] = inputs, arrays
        return list(map(Tensor.holding, arrays))
    if name in _WITHOUT_LAST_INPUT and len(ports) == _WITHOUT_LAST_INPUT[name]:
        graph.trace.nodes += _implied_inputs(name, node, ports)
    graph.trace.nodes.append(node)
    if len(results) > 1 or 0 in (result := results[0]).dims:
        return list(map(_known_if_empty, results))
    graph.trace.built[node] = result
    result.sources, result.is_of_constants = ((name, inputs, attrs, opset),), all_constant
    return results


def _implied_inputs(name: str, node: ov.Node, ports: list[ov.Output]) -> list[ov.Node]:
    """Return the constant for an input that was left out, so that it gets a name.

    OpenVINO adds it to a Slice at once, and to a Pad as it saves. Its own names count the nodes of
    the process, so saved IR would vary between runs.
    """
    if name == "Pad":
        zero = ov.op.Constant(ports[0].get_element_type(), ov.Shape([]), [0])
        node.set_arguments([*ports, zero.output(0)])
    return [port.get_node() for port in node.input_values()[len(ports) :]]


@lru_cache(4096)
def _fits_into(small: Dims, large: Dims) -> bool:
    """Tell whether broadcasting against the first shape is sure to leave the second as it is."""
    pairs = zip(reversed(small), reversed(large), strict=False)
    return len(small) <= len(large) and all(n == 1 or n == m is not None for n, m in pairs)


def _is_hoisted(inputs: list[Tensor], body: Graph) -> bool:
    """Tell whether a node in a loop's body would compute the same at run time in every pass."""
    graphs = {tensor.graph for tensor in inputs if tensor.array is None}
    is_invariant = bool(graphs) and graphs.isdisjoint((body, None))
    return is_invariant and body.trace.rewriting.fires(LOOP_INVARIANTS)


def _known_if_empty(tensor: Tensor) -> Tensor:
    """Several of the plugin's kernels crash on a result that is empty by its static shape."""
    if is_always_empty(tensor.dims):
        return Tensor.holding(np.empty(tensor.shape, tensor.dtype.numpy))
    return tensor
