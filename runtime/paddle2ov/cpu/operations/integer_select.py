"""A Select is fused with its condition, and runs in f32 unless that compares integers."""

from __future__ import annotations

from typing import Any

from paddle2ov.builder.coercion import INDEX_DTYPES, as_operand, cast
from paddle2ov.builder.graph import current_graph
from paddle2ov.builder.nodes import make
from paddle2ov.builder.tensor import Tensor
from paddle2ov.core.dtypes import DType
from paddle2ov.cpu.switches import fires

ROOTS = ("Select",)
_COMPARISONS = ("Equal", "NotEqual", "Less", "LessEqual", "Greater", "GreaterEqual")


def detour(
    name: str, opset: int, inputs: list[Tensor], attrs: dict[str, Any]
) -> list[Tensor] | None:
    condition, *choices = inputs
    if choices[-1].dtype not in INDEX_DTYPES or condition.array is not None:
        return None
    source = current_graph().output(condition).get_node()
    compares_integers = source.get_type_name() in _COMPARISONS and (
        source.get_input_element_type(0).get_type_name() in ("i32", "i64")
    )
    if compares_integers or not fires(__name__):
        return None
    test = make("NotEqual", 1, [cast(condition, DType.i32), as_operand(0, DType.i32)], {})
    return make(name, opset, [*test, *choices], attrs)
