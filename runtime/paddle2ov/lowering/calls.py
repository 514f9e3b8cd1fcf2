"""Run one operator's translator, and hold its results to the spec's dtype rules."""

from __future__ import annotations

from collections.abc import Mapping

from paddle2ov.builder import Translator, with_lengths
from paddle2ov.builder.coercion import as_operand, is_strong
from paddle2ov.builder.tensor import Complex, Tensor, Value
from paddle2ov.dtypes import DType
from paddle2ov.errors import Refusal
from paddle2ov.lowering.binding import bind
from paddle2ov.lowering.plan import Call
from paddle2ov.program import Variable


def translate(call: Call, slots: Mapping[str, list[Value]]) -> dict[Variable, Value]:
    translator = call.translator
    arguments = bind(call.operator, translator, call.spelling, slots)
    try:
        outputs = _outputs(translator, arguments)
        dtypes = translator.output_dtypes(*arguments)
    except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
        cause = f"{type(error).__name__}: {error}"
        raise Refusal(f"the rules of {translator.op} do not fit this use ({cause})") from error
    values: dict[Variable, Value] = {}
    for name, variables, output, dtype in zip(
        translator.outputs, call.results, outputs, dtypes, strict=True
    ):
        if not variables or output is None:
            continue
        items = output if isinstance(output, list) else [output]
        if len(items) != len(variables):
            raise Refusal(f"its {name} is {len(variables)} tensors, and the rule gave {len(items)}")
        values.update(zip(variables, (_typed(name, item, dtype) for item in items), strict=True))
    return _sharing_lengths(values, arguments)


def _sharing_lengths(
    values: dict[Variable, Value], arguments: list[Value]
) -> dict[Variable, Value]:
    """As in Paddle, results keep the LoD of the first input unless a rule gave them another."""
    first = arguments[0] if arguments else None
    if isinstance(first, Tensor) and first.lengths is not None:
        for variable, value in values.items():
            if isinstance(value, Tensor) and value.lengths is None:
                values[variable] = with_lengths(value, first.lengths)
    return values


def _outputs(translator: Translator, arguments: list[Value]) -> list[Value]:
    if not translator.partwise or not any(map(_is_complex, arguments)):
        return translator.translate(*arguments)
    real, imag = (translator.translate(*_part(arguments, part)) for part in ("real", "imag"))
    paired: list[Value] = _paired(real, imag)
    return paired


def _is_complex(value: Value) -> bool:
    return any(map(_is_complex, value)) if isinstance(value, list) else isinstance(value, Complex)


def _part(value: Value, part: str) -> Value:
    if isinstance(value, list):
        return [_part(item, part) for item in value]
    return getattr(value, part) if isinstance(value, Complex) else value


def _paired(real: Value, imag: Value) -> Value:
    return list(map(_paired, real, imag)) if isinstance(real, list) else Complex(real, imag)


def _typed(name: str, value: Value, dtype: DType) -> Value:
    if not isinstance(value, Tensor | Complex | int | float):
        raise Refusal(f"the rule gave {value!r} for {name}, which is not a tensor")
    if not isinstance(value, Complex) and not is_strong(value):
        value = as_operand(value, dtype)
    if value.dtype is not dtype:
        raise Refusal(f"the rule gave {value.dtype} for {name}, and its dtype rule says {dtype}")
    return value
