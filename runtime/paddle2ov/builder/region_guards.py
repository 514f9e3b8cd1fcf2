"""Copies around If and Loop, without which the CPU plugin silently computes them wrong."""

from __future__ import annotations

import openvino as ov

from paddle2ov.builder.arithmetic import minimum
from paddle2ov.builder.coercion import const, to_int
from paddle2ov.builder.graph import current_graph
from paddle2ov.builder.operations import Operation
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.dtypes import INT_MAX, DType

_GATHER, _RANGE = (
    Operation("Gather", 8),
    Operation("Range", 4),
)
_SELECT, _SLICE = Operation("Select", 1), Operation("Slice", 8)
# What the plugin may run in place, or remove when it changes nothing.
_VIEWS = frozenset(
    (
        "Broadcast",
        "Convert",
        "Gather",
        "Reshape",
        "Slice",
        "Split",
        "Squeeze",
        "Tile",
        "Transpose",
        "Unsqueeze",
        "VariadicSplit",
    )
)


def secured(result: Tensor, condition: Tensor) -> Tensor:
    """Copy a dynamic result of an If by a node whose shape depends on data.

    Otherwise the plugin may resize the result's buffer for a later tensor before it has been read.
    """
    if None not in result.dims:
        return result
    zero = minimum(to_int(condition), 0)
    copied: Tensor = _SLICE(result, [zero], [INT_MAX], [1], [result.dims.index(None)])
    return copied


def unshared(state: Tensor, parameters: list[ov.Node], pass_number: Value) -> Tensor:
    """Copy a next state that may be a view of a present one, as in `a, b = a + b, a`.

    The plugin hands the states on one after another, each into its parameter's buffer.
    """
    node = current_graph().output(state).get_node()
    while node.get_type_name() in _VIEWS:
        node = node.input_value(0).get_node()
    if node.get_instance_id() not in {parameter.get_instance_id() for parameter in parameters}:
        return state
    copied: Tensor = _SELECT(pass_number >= 0, state, False)
    return copied


def unbounded(state: Tensor) -> Tensor:
    """Hide the bounds of a first state's dynamic sizes, which OpenVINO would hold every pass to."""
    for axis, known in enumerate(current_graph().output(state).get_partial_shape()):
        if known.is_dynamic and not known.same_scheme(ov.Dimension()):
            size = state.shape[axis]
            zero = size // (2 * size + 1)  # which inference cannot tell
            state = _GATHER(state, _RANGE(zero, size, 1, output_type=DType.i64), axis)
    return state


def all_read(results: list[Tensor]) -> list[Tensor]:
    """Make each result of a Loop depend on all that have dynamic shapes.

    When nothing reads one of those, the plugin mixes up the states.
    """
    sizes = [tensor.shape[tensor.dims.index(None)] for tensor in results if None in tensor.dims]
    if not sizes or len(results) == 1:
        return results
    always = const(minimum(sizes), DType.i64) >= 0
    return [_SELECT(always, tensor, False) for tensor in results]
