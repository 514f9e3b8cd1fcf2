"""Build an operation another way where the CPU plugin would silently compute it wrong.

These faults depend on a node's neighbours, so no one spec can avoid them.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from typing import Any

import numpy as np

from paddle2ov.builder.coercion import INDEX_DTYPES, as_operand, cast, to_int
from paddle2ov.builder.graph import current_graph
from paddle2ov.builder.nodes import make
from paddle2ov.builder.tensor import Tensor
from paddle2ov.dtypes import FLOATS, DType

_COMPARISONS = ("Equal", "NotEqual", "Less", "LessEqual", "Greater", "GreaterEqual")
# OpenVINO's constant folding treats NaN otherwise than these kernels, and Paddle's, do.
_AS_AT_RUN_TIME: dict[str, Callable[..., Any]] = {
    "Maximum": lambda left, right: np.where(left > right, left, right),
    "Minimum": lambda left, right: np.where(left < right, left, right),
    "Relu": lambda x: np.where(x > 0, x, x.dtype.type(0)),
}
# With AVX-512 the plugin finds NaN greater than anything, and anything greater than NaN.
_MIRRORED = {"Greater": "Less", "GreaterEqual": "LessEqual"}
_FUSED_INTO_REDUCTIONS = ("Add", "Subtract", "Multiply", "Divide")


def make_safely(name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]) -> list[Tensor]:
    if name == "ScatterUpdate" and (units := _unit_axes_after(inputs)):
        data, indices, updates, axis = inputs
        squeezed = [_with_axes("Squeeze", tensor, units) for tensor in (data, updates)]
        along = as_operand(to_int(axis) % data.rank)
        [scattered] = make(name, opset, [squeezed[0], indices, squeezed[1], along], attrs)
        return [_with_axes("Unsqueeze", scattered, units)]
    if inputs[0].array is not None and all(tensor.array is not None for tensor in inputs):
        if name in _AS_AT_RUN_TIME and inputs[0].dtype in (DType.f32, DType.f64):
            return [Tensor.holding(_AS_AT_RUN_TIME[name](*(tensor.array for tensor in inputs)))]
        return make(name, opset, inputs, attrs)
    if name in _MIRRORED and inputs[0].dtype in FLOATS:
        name, inputs = _MIRRORED[name], inputs[::-1]
    elif name == "Select" and inputs[-1].dtype in INDEX_DTYPES:
        inputs = [_integer_test(inputs[0]), *inputs[1:]]
    elif name == "MatMul" and (side := _turned_square(inputs, attrs)) is not None:
        inputs = [_negated(item) if i == side else item for i, item in enumerate(inputs)]
        return [_negated(make(name, opset, inputs, attrs)[0])]
    elif name.startswith("Reduce") and _is_misread(name, inputs, attrs):
        return [_reduced_at_rank_four(name, opset, inputs, attrs)]
    elif name in _FUSED_INTO_REDUCTIONS and inputs[0].dims[-1:] == (1,) and _scales_rows(inputs):
        lifted = [_with_axes("Unsqueeze", tensor, [-1]) for tensor in inputs]
        return [_with_axes("Squeeze", make(name, opset, lifted, attrs)[0], [3])]
    return make(name, opset, inputs, attrs)


def _unit_axes_after(inputs: list[Tensor]) -> list[int]:
    """Constant folding misplaces a ScatterUpdate's slices if an axis of 1 follows its own."""
    data, axis = inputs[0], inputs[-1]
    if axis.array is None or None in data.dims:
        return []
    return [
        i - data.rank for i in range(to_int(axis) % data.rank + 1, data.rank) if data.dims[i] == 1
    ]


def _integer_test(condition: Tensor) -> Tensor:
    """A Select is fused with its condition, and runs in f32 unless that compares integers."""
    if condition.array is not None:
        return condition
    source = current_graph().output(condition).get_node()
    if source.get_type_name() in _COMPARISONS and (
        source.get_input_element_type(0).get_type_name() in ("i32", "i64")
    ):
        return condition
    return make("NotEqual", 1, [cast(condition, DType.i32), as_operand(0, DType.i32)], {})[0]


def _turned_square(inputs: list[Tensor], attrs: dict[str, Any]) -> int | None:
    """Find an operand whose square matrix an earlier product reads the other way round.

    The plugin would reuse the weights that it packed for that one. Negated, they are new ones.
    """
    for side, is_turned in ((1, attrs["transpose_b"]), (0, not attrs["transpose_a"])):
        dims = inputs[side].dims
        if len(dims) > 1 and dims[-1] and dims[-1] == dims[-2] and set(dims[:-2]) <= {1}:
            key, is_transposed = _stored_matrix(inputs[side])
            is_turned ^= is_transposed
            if current_graph().trace.orientations.setdefault(key, is_turned) != is_turned:
                return side
    return None


def _stored_matrix(tensor: Tensor) -> tuple[Hashable, bool]:
    """Identify weights by their first row, since saving gives equal ones one address."""
    array, is_transposed = tensor.array, False
    if array is None:
        node = current_graph().output(tensor).get_node()
        while (kind := node.get_type_name()) in ("Convert", "Transpose"):
            is_transposed ^= kind == "Transpose"
            node = node.input_value(0).get_node()
        if kind != "Constant":
            return node.get_instance_id(), is_transposed
        array = node.data
    # As f16, which --fp16 may have made of them.
    with np.errstate(over="ignore"):
        return array.flat[: array.shape[-1]].astype(np.float16).tobytes(), is_transposed


def _negated(tensor: Tensor) -> Tensor:
    return make("Negative", 1, [tensor], {})[0]


def _is_misread(name: str, inputs: list[Tensor], attrs: dict[str, Any]) -> bool:
    """Arithmetic that is fused into a reduction at rank 3 reads the wrong constants."""
    if len(inputs) != 2 or inputs[0].rank != 3 or inputs[1].array is None:
        return False
    axes = {axis % 3 for axis in inputs[1].array.flat}
    # The plugin knows layer and RMS normalization by this form, so `_scales_rows` guards it.
    may_normalize = name == "ReduceMean" and axes == {2} and attrs.get("keep_dims")
    return 0 < len(axes) < 3 and not (may_normalize and inputs[0].dtype is DType.f32)


def _reduced_at_rank_four(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> Tensor:
    data, axes = inputs
    assert axes.array is not None
    lifted_axes = as_operand([*(int(axis) % 3 for axis in axes.array.flat), 3])
    [reduced] = make(name, opset, [_with_axes("Unsqueeze", data, [3]), lifted_axes], attrs)
    return _with_axes("Squeeze", reduced, [3]) if attrs.get("keep_dims") else reduced


def _scales_rows(inputs: list[Tensor]) -> bool:
    """Tell whether a constant with a value for each row meets what may be a mean of each row."""
    constants = [tensor.array for tensor in inputs if tensor.array is not None]
    return (
        any(array.size > 1 for array in constants)
        and max(tensor.rank for tensor in inputs) == 3
        and all(tensor.dims[-1:] == (1,) and tensor.dtype is DType.f32 for tensor in inputs)
    )


def _with_axes(name: str, tensor: Tensor, axes: list[int]) -> Tensor:
    return make(name, 1, [tensor, as_operand(axes)], {})[0]
