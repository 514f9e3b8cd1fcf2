"""Opset operations as rules call them."""

from __future__ import annotations

from functools import cached_property
from typing import Any

from paddle2ov.builder.coercion import as_operand, is_strong, natural_dtype
from paddle2ov.builder.detours import make_safely
from paddle2ov.builder.moves import fold_move
from paddle2ov.builder.nodes import default_attributes
from paddle2ov.builder.tensor import Tensor, Value
from paddle2ov.dtypes import FLOATS, DType
from paddle2ov.errors import Refusal

_ALWAYS_LISTS = ("Split", "VariadicSplit")
_DEFAULTS = {"Reshape": {"special_zero": False}}  # where the opset has none


class Operation:
    """Called with inputs by position and attributes by keyword. Gives a tensor, or a list."""

    def __init__(self, name: str, opset: int) -> None:
        self.name, self.opset = name, opset

    @cached_property
    def attribute_names(self) -> dict[str, str]:
        """OpenVINO's name for each keyword: `exclude-pad` is not an identifier."""
        return {name.replace("-", "_"): name for name in default_attributes(self.name, self.opset)}

    @cached_property
    def _has_one_dtype(self) -> bool:
        return self.name == "Concat" or "auto_broadcast" in self.attribute_names

    def __call__(self, *arguments: Value, **keywords: Value) -> Value:
        given = list(arguments)
        while given and given[-1] is None:
            given.pop()
        inputs = self._inputs(given)
        attrs = _DEFAULTS.get(self.name, {}) | {
            self.attribute_names[key]: _attribute(key, value) for key, value in keywords.items()
        }
        if (moved := fold_move(self.name, inputs, attrs)) is not None:
            return moved
        results = make_safely(self.name, self.opset, inputs, attrs)
        return results if len(results) > 1 or self.name in _ALWAYS_LISTS else results[0]

    def _inputs(self, given: list[Value]) -> list[Tensor]:
        if self._has_one_dtype:
            # Select's first input is its condition.
            conditions, data = (given[:1], given[1:]) if self.name == "Select" else ([], given)
            dtype = next((item.dtype for item in data if is_strong(item)), None) or natural_dtype(
                data
            )
            return [*map(as_operand, conditions), *(as_operand(item, dtype) for item in data)]
        real = next(
            (item.dtype for item in given if is_strong(item) and item.dtype in FLOATS), None
        )
        return [as_operand(item, real if natural_dtype(item) in FLOATS else None) for item in given]


def _attribute(key: str, value: Value) -> Any:
    if isinstance(value, list):
        return [_attribute(key, item) for item in value]
    if isinstance(value, Tensor):
        raise Refusal(f"its {key} is computed at run time, and OpenVINO needs it at conversion")
    return value.openvino_name if isinstance(value, DType) else value
