"""Operators and their kin on values of either stage: plain Python when known, nodes when not."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce

from paddle2ov.builder.coercion import is_strong, natural_dtype, numbers, same_number, to_float
from paddle2ov.builder.operations import Operation
from paddle2ov.builder.tensor import Number, Tensor, Value
from paddle2ov.dtypes import FLOATS
from paddle2ov.errors import Refusal

OPERATORS = {
    "+": Operation("Add", 1),
    "-": Operation("Subtract", 1),
    "*": Operation("Multiply", 1),
    "/": Operation("Divide", 1),
    "//": Operation("Divide", 1),
    "%": Operation("FloorMod", 1),
    "**": Operation("Power", 1),
    "<": Operation("Less", 1),
    "<=": Operation("LessEqual", 1),
    ">": Operation("Greater", 1),
    ">=": Operation("GreaterEqual", 1),
    "==": Operation("Equal", 1),
    "!=": Operation("NotEqual", 1),
    "&": Operation("LogicalAnd", 1),
    "|": Operation("LogicalOr", 1),
}
_ABS, _FLOOR, _SELECT = Operation("Abs", 1), Operation("Floor", 1), Operation("Select", 1)
_MAXIMUM, _MINIMUM = Operation("Maximum", 1), Operation("Minimum", 1)
_NEUTRAL_ON_THE_RIGHT = {"+": 0, "-": 0, "*": 1, "//": 1}
_OF_SIZE_AND_NEGATIVE = {"<": False, "<=": False, "==": False, "!=": True, ">": True, ">=": True}
_NEUTRAL_ON_THE_LEFT = {"+": 0, "*": 1}


def combine(symbol: str, left: Value, right: Value) -> Value:
    """Apply a binary operator of which at least one side is a graph value."""
    if not isinstance(left, Tensor | int | float) or not isinstance(right, Tensor | int | float):
        return NotImplemented
    tensor: Value = next((side for side in (left, right) if is_strong(side)), None)
    if tensor is None:
        if (settled := _by_sign(symbol, left, right)) is not None:
            return settled
        if symbol == "/":
            return _quotient(to_float(left), to_float(right))
        if natural_dtype(left) is natural_dtype(right) and natural_dtype(left) not in FLOATS:
            if same_number(right, _NEUTRAL_ON_THE_RIGHT.get(symbol)):
                return left
            if same_number(left, _NEUTRAL_ON_THE_LEFT.get(symbol)):
                return right
    elif symbol == "/" and tensor.dtype not in FLOATS:
        raise Refusal(f"`/` on a tensor of {tensor.dtype} needs a cast first, or `//`")
    result = OPERATORS[symbol](left, right)
    if symbol == "//" and result.dtype in FLOATS:
        result = _FLOOR(result)
    result = _like(result, left, right)
    if isinstance(result, Number) and symbol in ("+", "*", "//"):
        result.is_size = _is_size(left) and _is_size(right)
    return result


def _is_size(value: Value) -> bool:
    return value.is_size if isinstance(value, Number) else type(value) is int and value >= 0


def _by_sign(symbol: str, left: Value, right: Value) -> bool | None:
    """Settle a comparison such as `x.shape[0] == -1`, which rules make of every given size."""
    if isinstance(right, Tensor) or not _is_size(left):
        return None
    if right < 0 or (right == 0 and symbol in ("<", ">=")):
        return _OF_SIZE_AND_NEGATIVE.get(symbol)
    return None


def _quotient(left: Value, right: Value) -> Value:
    """The plugin multiplies by a reciprocal, so left alone int(6 / 3) could be 1."""
    rough = OPERATORS["/"](left, right)
    whole = _FLOOR(rough + 0.5)
    return _like(_SELECT(whole * right == left, whole, rough))


def select(condition: Value, chosen: Value, otherwise: Value) -> Value:
    if not isinstance(condition, Tensor):
        return chosen if condition else otherwise
    return _like(_SELECT(condition, chosen, otherwise), condition, chosen, otherwise)


def absolute(value: Value) -> Value:
    return _like(_ABS(value), value) if isinstance(value, Tensor) else abs(value)


def maximum(*values: Value) -> Value:
    return _extreme(max, _MAXIMUM, values)


def minimum(*values: Value) -> Value:
    return _extreme(min, _MINIMUM, values)


def _extreme(plain: Callable[..., Value], operation: Operation, values: tuple[Value, ...]) -> Value:
    def of_two(left: Value, right: Value) -> Value:
        if isinstance(left, Tensor) or isinstance(right, Tensor):
            return _like(operation(left, right), left, right)
        return plain(left, right)

    return reduce(of_two, values[0] if len(values) == 1 else values)


def _like(result: Tensor, *operands: Value) -> Value:
    """Numbers give a number; one tensor among the operands makes the result a tensor."""
    if result.rank or any(map(is_strong, operands)):
        return result
    return numbers(result)[0]
