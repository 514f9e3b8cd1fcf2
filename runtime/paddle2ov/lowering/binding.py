"""Bind an operator's slots and attributes to the parameters of its spec."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from fnmatch import fnmatchcase
from typing import Any

from paddle2ov.builder import Attribute, Parameter, Spelling, Translator, known
from paddle2ov.builder.coercion import numbers, to_float, to_int
from paddle2ov.builder.tensor import Complex, Tensor, Value
from paddle2ov.dtypes import BY_CODE, BY_PADDLE_NAME, COMPLEXES, DType
from paddle2ov.errors import Refusal
from paddle2ov.program import Operator

_NO_DTYPE = (-1, "Undefined(ALL_DTYPE)")


def static_faults(
    operator: Operator, translator: Translator, spelling: Spelling, common: Mapping[str, Attribute]
) -> list[str]:
    """List what the operator carries that its spec does not account for."""
    if spelling.operands is not None and len(spelling.operands) != len(operator.inputs):
        return [f"it has {len(operator.inputs)} operands, and its spec {len(spelling.operands)}"]
    faults = [
        f"its spec does not know the input {slot}"
        for slot in operator.inputs
        if spelling.operands is None and slot not in spelling.accounted
    ]
    for name, value in operator.attrs.items():
        if name in spelling.accounted:
            continue
        matching = (item for pattern, item in common.items() if fnmatchcase(name, pattern))
        attribute = common.get(name) or next(matching, None)
        if attribute is None:
            faults.append(f"its spec does not know the attribute {name}")
        elif attribute.only is not None and value not in attribute.only:
            faults.append(_outside(name, value, attribute.only))
    # Checked here as well as in `bind`, so that it is reported even behind another obstacle.
    for name, parameter in translator.parameters.items():
        sources = spelling.sources[name]
        if parameter.only is not None and not any(
            spelling.slot(s) in operator.inputs for s in sources
        ):
            try:
                argument(name, parameter, spelling, {}, operator.attrs)
            except Refusal as refusal:
                faults.append(str(refusal))
    return faults


def bind(
    operator: Operator, translator: Translator, spelling: Spelling, slots: Mapping[str, list[Value]]
) -> list[Value]:
    """Return the arguments of the translator's functions."""
    arguments = []
    for name, parameter in translator.parameters.items():
        if not parameter.ignored:
            value = argument(name, parameter, spelling, slots, operator.attrs)
            arguments += [value] * parameter.passed
    flags = [flag in spelling.sets for flag in translator.flags]
    recorded = [
        operator.outputs.get(spelling.results.get(name, ""), []) for name in translator.recorded
    ]
    return [*arguments, *flags, *recorded]


def argument(
    name: str,
    parameter: Parameter,
    spelling: Spelling,
    slots: Mapping[str, list[Value]],
    attrs: Mapping[str, Any],
) -> Value:
    value = _first_given(name, parameter, spelling, slots, attrs)
    if value is None:
        if name in spelling.defaults:
            value = spelling.defaults[name]
        elif parameter.required:
            raise Refusal(f"it lacks {name}")
        else:
            value = parameter.default
    if parameter.known and not known(value):
        raise Refusal(f"its {name} is computed at run time, and must be known at conversion")
    if parameter.only is not None and value is not None and value not in parameter.only:
        raise Refusal(_outside(name, value, parameter.only))
    return value


def _first_given(
    name: str,
    parameter: Parameter,
    spelling: Spelling,
    slots: Mapping[str, list[Value]],
    attrs: Mapping[str, Any],
) -> Value:
    """Take the first source that is not empty, or failing that an empty attribute."""
    empty: Any = None
    for source in spelling.sources[name]:
        if tensors := slots.get(spelling.slot(source)):
            return _from_tensors(name, parameter, tensors)
        if (given := attrs.get(source)) in ([], ""):
            empty = given
        elif given is not None:
            return _from_plain(name, parameter.type, given)
    if (empty == [] and parameter.type in _LISTS) or (empty == "" and parameter.type == "str"):
        return empty
    return None


def _from_tensors(name: str, parameter: Parameter, tensors: list[Value]) -> Value:
    if parameter.type not in ("tensor", "tensors"):
        if not all(isinstance(item, Tensor) and item.dtype not in COMPLEXES for item in tensors):
            raise Refusal(f"its {name} is not made of real numbers")
        if parameter.type in _SCALARS and len(tensors) == 1 and None in tensors[0].dims:
            return to_int(tensors[0]) if parameter.type == "int" else to_float(tensors[0])
        return _from_plain(name, parameter.type, [n for item in tensors for n in numbers(item)])
    tensors = [_as_pair(tensor) for tensor in tensors]
    for tensor in tensors:
        if not isinstance(tensor, Tensor | Complex):
            raise Refusal(f"its {name} is a tensor array, and its spec takes tensors")
        if tensor.dtype not in parameter.dtypes:
            takes = ", ".join(map(str, parameter.dtypes))
            raise Refusal(f"its {name} is {tensor.dtype}, and its spec takes {takes}")
    if parameter.type == "tensor" and len(tensors) != 1:
        raise Refusal(f"its {name} is {len(tensors)} tensors, and its spec takes one")
    return tensors if parameter.type == "tensors" else tensors[0]


def _as_pair(value: Value) -> Value:
    if isinstance(value, Tensor) and value.dtype in COMPLEXES and value.array is not None:
        return Complex(Tensor.holding(value.array.real), Tensor.holding(value.array.imag))
    return value


def _from_plain(name: str, type: str, given: Value) -> Value:
    items = given if isinstance(given, list) else [given]
    try:
        if type in _LISTS:
            return [_SCALARS[_LISTS[type]](item) for item in items]
        [item] = items
        return _SCALARS[type](item)
    except (ArithmeticError, LookupError, TypeError, ValueError):
        raise Refusal(f"its {name} is {given!r}, and its spec takes {type}") from None


def _number(item: Value) -> Value:
    if isinstance(item, str):  # fill_constant spells its value out, to keep all of its digits
        return float(item)
    if not isinstance(item, int | float | complex | Tensor):
        raise TypeError
    return item


def _text(item: Value) -> str:
    if not isinstance(item, str):
        raise TypeError
    return item


def _dtype(item: Value) -> DType | None:
    if item in _NO_DTYPE:
        return None
    return BY_PADDLE_NAME[item] if isinstance(item, str) else BY_CODE[item]


_SCALARS: dict[str, Callable[[Value], Value]] = {
    "bool": lambda item: _number(item) != 0,
    "dtype": _dtype,
    "float": to_float,
    "int": to_int,
    "number": _number,
    "str": _text,
}
_LISTS = {f"{type}s": type for type in ("bool", "float", "int", "number", "str")}


def _outside(name: str, value: Value, only: list[Value]) -> str:
    return f"its {name} is {value!r}, and only {' or '.join(map(repr, only))} is supported"
