"""Take a tensor as so many numbers, and check in the graph what conversion cannot prove.

Paddle takes one element, 0-D or `[1]`, wherever it needs a number. Since 2.5 models cut that out as
`n[i:i + 1]`, whose length no shape inference knows.
"""

from __future__ import annotations

import math

import openvino as ov

from paddle2ov.builder.checks import require
from paddle2ov.builder.operations import Operation
from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.errors import Refusal
from paddle2ov.core.program import Dims

_RESHAPE = Operation("Reshape", 1)
_KEEP_THE_COUNT = ("Convert", "Reshape", "Squeeze", "Unsqueeze")


def is_of_either_rank(*shapes: Dims) -> bool:
    """Tell whether a value may be one element, as 0-D on some paths and 1-D on the others."""
    return () in shapes and any(shapes) and set(shapes) <= {(), (1,), (None,)}


def as_scalar(tensor: Tensor) -> Tensor:
    """Make a 0-D tensor of the one element."""
    if not set(tensor.dims) <= {1, None}:
        raise Refusal(f"{tensor} stands where one number is needed")
    cause = "a tensor that stands for one number does not have one element"
    return _reshaped(tensor, [], cause) if tensor.rank else tensor


def as_list(tensor: Tensor) -> Tensor:
    """Give a list of numbers, such as a shape, a fixed length: a rank may depend on it."""
    if None not in tensor.dims:
        return tensor
    if tensor.port is not None and _is_input(tensor):
        raise Refusal(
            f"the length of a list, {tensor}, is known only at run time; fix it with --input"
        )
    count = _presumed_count(tensor.port) if tensor.port is not None else 1
    return _reshaped(tensor, [count], f"a list of numbers does not have the length {count}")


def _reshaped(tensor: Tensor, shape: list[int], cause: str) -> Tensor:
    if None in tensor.dims:
        tensor = require(tensor.size == math.prod(shape), tensor, cause)
    reshaped: Tensor = _RESHAPE(tensor, shape)
    return reshaped


def _is_input(tensor: Tensor) -> bool:
    assert tensor.port is not None and tensor.graph is not None
    return tensor.graph.parent is None and isinstance(tensor.port.get_node(), ov.op.Parameter)


def _presumed_count(port: ov.Output) -> int:
    """Count each piece of unknown length as one element."""
    node, shape = port.get_node(), port.get_partial_shape()
    if shape.is_dynamic and node.get_type_name() == "Concat":
        return sum(map(_presumed_count, node.input_values()))
    if shape.is_dynamic and node.get_type_name() in _KEEP_THE_COUNT:
        return _presumed_count(node.input_value(0))
    if shape.is_dynamic and "auto_broadcast" in node.get_attributes():
        return max(map(_presumed_count, node.input_values()))
    return math.prod(dim.get_length() for dim in shape if dim.is_static)
