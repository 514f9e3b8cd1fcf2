"""Give outputs another dtype, in such a way that no label changes without an error."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import openvino as ov
from openvino import opset8

from paddle2ov.core.dtypes import FLOATS, INT_MAX, INT_MIN, INTEGERS, DType
from paddle2ov.core.errors import OptionError, Refusal
from paddle2ov.core.ports import Port
from paddle2ov.cpu.assertions import asserted
from paddle2ov.cpu.survey import MOVES, Survey, dims

_F16_COUNTS_TO = 2048
# These only move elements: those of the inputs in the slice.
_MOVED = {"Concat": slice(None), "Select": slice(1, None)} | dict.fromkeys(
    (*MOVES, "Convert", "GatherElements", "GatherND"), slice(1)
)


def outputs_to_convert(outputs: list[Port], dtype: DType) -> list[int]:
    """A real type applies to the real outputs, and an integer one to the integer ones."""
    kind = FLOATS if dtype in FLOATS else INTEGERS
    alike = [index for index, port in enumerate(outputs) if port.dtype in kind]
    if not alike:
        raise OptionError(
            f"no output can become {dtype} without loss of meaning: {', '.join(map(str, outputs))}"
        )
    return alike


def check_class_counts(model: ov.Model, dtype: DType | None) -> None:
    """OpenVINO's suppression writes its classes as reals, so there is no integer to guard."""
    for kind, node in Survey(model).nodes if dtype is DType.f16 else ():
        if kind in ("MatrixNms", "MulticlassNms"):
            classes = dims(node.input_value(1))[-2] or 0
            if classes - 1 > _F16_COUNTS_TO:
                raise OptionError(
                    f"the model detects {classes} classes, which f16 cannot count; "
                    "convert with a wider --output-type"
                )


def guard_labels(result: ov.op.Result, port: Port, dtype: DType) -> None:
    """Make the model raise where `dtype` would change an integer that this output carries."""
    value = result.input_value(0)
    if dtype in INTEGERS:
        limits = np.iinfo(dtype.numpy)
        least, most, sources = int(limits.min), int(limits.max), [value]
    elif dtype is DType.f16 and port.dtype is not dtype:
        least, most, sources = -_F16_COUNTS_TO, _F16_COUNTS_TO, list(_integers_in(value))
    else:
        return
    cause = (
        f"an output holds an integer outside {least}..{most}, which {dtype} cannot count; "
        "convert with a wider --output-type"
    )
    for number, source in enumerate(sources):
        name = f"{result.friendly_name}.range{number}"
        if (holds := _within(source, least, most, name)) is not None:
            try:
                value = asserted(value, holds, cause, name)
            except Refusal as error:  # the integers are known, so the check fails already
                raise OptionError(f"{port.name}: {cause}") from error
    result.input(0).replace_source_output(value)


def _integers_in(value: ov.Output) -> Iterator[ov.Output]:
    """Find the integers that were cast and moved into a real tensor, such as classes."""
    pending, seen = [value], {value}
    for port in pending:
        node = port.get_node()
        if port.get_element_type().is_integral_number():
            yield port
        elif moved := _MOVED.get(node.get_type_name()):
            sources = [
                item for item in dict.fromkeys(node.input_values()[moved]) if item not in seen
            ]
            seen.update(sources)
            pending += sources


def _within(integers: ov.Output, least: int, most: int, name: str) -> ov.Output | None:
    """Return whether each lies in the range, or None if its dtype sees to that."""
    limits = np.iinfo(integers.get_element_type().to_dtype())
    if least <= max(limits.min, INT_MIN) and min(limits.max, INT_MAX) <= most:
        return None
    wide = opset8.convert(integers, ov.Type.i64)
    bounds = [opset8.constant(np.int64(bound)) for bound in (least, most)]
    sides = opset8.less_equal(bounds[0], wide), opset8.less_equal(wide, bounds[1])
    holds = opset8.logical_and(*sides)
    for number, node in enumerate((wide, *bounds, *sides, holds)):
        node.set_friendly_name(f"{name}.{number}")
    return holds.output(0)
