"""A NaN leaves the whole row of a TopK out of order. Here it counts as above infinity."""

from __future__ import annotations

from typing import Any

from paddle2ov import builder as b
from paddle2ov.builder import Operation, Tensor
from paddle2ov.builder.coercion import as_operand
from paddle2ov.builder.graph import current_graph
from paddle2ov.core.dtypes import F32_MAX
from paddle2ov.cpu.operations import make_safely
from paddle2ov.cpu.operations.empty_top_k import takes_all
from paddle2ov.cpu.switches import fires

ROOTS = ("TopK",)
_GATHER_ELEMENTS = Operation("GatherElements", 6)


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    (data, k), axis = inputs, attrs["axis"]
    if data.dtype not in b.FLOATS or _has_nan_replaced(data) or not fires(__name__):
        return None
    single = b.cast(data, b.f32)
    key = b.select(single != single, b.INF, b.min(single, F32_MAX))
    if takes_all(inputs, attrs):
        k = as_operand(key.shape[axis])
    _, positions = make_safely(name, opset, [key, k], attrs, after=__name__)
    return [_GATHER_ELEMENTS(data, positions, axis=axis), positions]


def _has_nan_replaced(data: Tensor) -> bool:
    """Tell whether this is `select(x != x, constant, x)`."""
    node = current_graph().output(data).get_node()
    if node.get_type_name() != "Select":
        return False
    test, stand_in, x = node.input_values()
    return bool(
        test.get_node().get_type_name() == "NotEqual"
        and test.get_node().input_values() == [x, x]
        and stand_in.get_node().get_type_name() == "Constant"
    )
