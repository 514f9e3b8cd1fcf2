"""Raise an error where an i64 leaves the 32 bits in which the plugin holds it.

The same operation in f32 keeps the magnitude, so it differs from a result that has wrapped around
by about 2^32. A value needs no guard if its range rules that out, or if no reader would notice.
"""

from __future__ import annotations

from collections.abc import Callable
from enum import IntEnum
from functools import partial

import openvino as ov

from paddle2ov.builder import Operation, Tensor, Value, cast, f32, i32, i64
from paddle2ov.builder.arithmetic import absolute
from paddle2ov.cpu.survey import RESHAPES, is_real, kind
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.wide.flow import COPIED_INPUTS, Demand, Flow, copies
from paddle2ov.cpu.wide.patches import Patch, redone
from paddle2ov.cpu.wide.ranges import INT32, Ranges

CAUSE = "an integer does not fit in the 32 bits that OpenVINO's CPU plugin has"
_ELEMENT_WISE = frozenset(
    ("Abs", "Add", "BitwiseLeftShift", "Divide", "Multiply", "Negative", "Subtract")
)
_SCATTERS = frozenset(("ScatterElementsUpdate", "ScatterNDUpdate"))
MAY_OVERFLOW = _ELEMENT_WISE | _SCATTERS | {"Convert", "CumSum", "Parameter", "ReduceProd"}
# The low bits of their results depend on the low bits of their operands alone.
_MODULAR = frozenset(
    (
        *("Add", "BitwiseAnd", "BitwiseNot", "BitwiseOr", "BitwiseXor"),
        *("Multiply", "Negative", "Subtract"),
    )
)
# Inputs that are indices, or the sizes of a result, and so cannot rightly pass 32 bits.
_EXTENTS = {
    *((name, 1) for name in ("AdaptiveAvgPool", "Broadcast", "Interpolate", "OneHot", "Reshape")),
    *((name, 1) for name in ("Gather", "GatherElements", "GatherND", "Pad", "Tile", "TopK")),
    *((name, 1) for name in (*_SCATTERS, "ScatterUpdate")),
    *((name, 2) for name in ("ConvolutionBackpropData", "Pad", "VariadicSplit")),
    ("RandomUniform", 0),
    ("ShapeOf", 0),
}
_NOT = Operation("LogicalNot", 1)


class Needs(IntEnum):
    nothing = 0
    low_bits = 1
    all_bits = 2


class Overflow:
    def __init__(self, flow: Flow, ranges: Ranges) -> None:
        self._flow, self._ranges = flow, ranges
        self._needs = Demand(flow, self._judge, Needs.all_bits)

    def patch(self, name: str, node: ov.Node) -> Patch | None:
        port = node.output(0)
        if not self._may_overflow(name, port) or not (needs := self._needs.of(port)):
            return None
        if needs == Needs.low_bits and name not in ("Convert", "Divide"):
            is_done = name == "Parameter" or not fires(__name__)
            return None if is_done else Patch(port, "wrapped", _wrapped)
        readers = [item for item in self._flow.graph.readers(port) if self._needs.by([item])]
        if name == "Parameter":  # the plugin converts an input to reals before it narrows it
            readers = [item for item in readers if not _converts_to_reals(item.get_node())]
        if not readers or not fires(__name__):
            return None
        return Patch(port, "fits", partial(_fits, name, readers), CAUSE, readers)

    def _may_overflow(self, name: str, port: ov.Output) -> bool:
        if name == "Parameter":
            is_inner = port in self._flow.sources or port in self._flow.pass_numbers
            return not is_inner and not self._is_index(port)
        if name == "Convert" and not is_real(port.get_node().input_value(0)):
            return False
        return not self._ranges.ideal(port).within(INT32)

    def _is_index(self, port: ov.Output) -> bool:
        """Paddle rejects token ids beyond their table, whatever else reads them."""
        for reader in self._flow.graph.readers(port):
            name, index = (node := reader.get_node()).get_type_name(), reader.get_index()
            if (name, index) == ("Gather", 1):
                return True
            if name in RESHAPES and index == 0 and self._is_index(node.output(0)):
                return True
        return False

    def _judge(self, name: str, node: ov.Node, index: int) -> int | None:
        if (name, index) in _EXTENTS or (name == "Range" and index == 1 and self._counts(node)):
            return Needs.nothing
        if name == "Convert":
            if node.get_element_type() == ov.Type.i64:
                return None
            if node.get_element_type().is_integral_number():
                return Needs.low_bits if self._needs.of(node.output(0)) else Needs.nothing
        elif self._keeps_low_bits(name, node, index):
            return Needs.low_bits
        elif (
            name in _MODULAR
            or (name in ("BitwiseLeftShift", "CumSum") and index == 0)
            or (copies(name, index) and not _compares_updates(name, node))
        ):
            return None
        return Needs.all_bits

    def _counts(self, steps: ov.Node) -> bool:
        start, _, step = map(self._ranges.held, steps.input_values())
        return start.reach <= 1 and step.reach <= 1

    def _keeps_low_bits(self, name: str, node: ov.Node, index: int) -> bool:
        if name == "BitwiseAnd":  # a mask that is computed might have overflowed itself
            mask = node.input_value(1 - index)
            return kind(mask) == "Constant" and self._ranges.held(mask).low >= 0
        if name == "FloorMod" and index == 0:
            low, high = self._ranges.held(node.input_value(1))
            return low == high and int(low).bit_count() == 1
        return False


def _converts_to_reals(node: ov.Node) -> bool:
    return bool(node.get_type_name() == "Convert" and node.get_element_type() == ov.Type.f32)


def _compares_updates(name: str, node: ov.Node) -> bool:
    return name in _SCATTERS and node.get_attributes()["reduction"] in ("max", "mean", "min")


def _with_data(
    name: str, inputs: tuple[Tensor, ...], change: Callable[[Tensor], Tensor]
) -> list[Tensor]:
    data = range(len(inputs)) if name in _ELEMENT_WISE else COPIED_INPUTS.get(name, (0,))
    return [change(item) if i in data else item for i, item in enumerate(inputs)]


def _wrapped(result: Tensor, *inputs: Tensor) -> Value:
    """As i64, constants that OpenVINO folds or merges would stop at the limit instead."""
    assert result.port is not None
    narrow = _with_data(kind(result.port), inputs, partial(cast, dtype=i32))
    return cast(redone(result, narrow), i64)


def _fits(name: str, readers: list[ov.Input], result: Tensor, *inputs: Tensor) -> Value:
    if name == "Convert":  # from 2^63 on, Paddle's own result is unspecified
        real = cast(inputs[0], f32)
        lost = ((real >= 2.0**31) | (real < -(2.0**31))) & (absolute(real) < 2.0**63)
    else:
        lost = absolute(_shadow(name, result, inputs) - _as_held(result)) > 2.0**31
    [first, *others] = readers
    if not others and (chooser := first.get_node()).get_type_name() == "Select":
        is_first = Tensor.at(chooser.input_value(0))  # what is not chosen may overflow
        lost &= is_first if first.get_index() == 1 else _NOT(is_first)
    return _NOT(lost)


def _as_held(integers: Tensor) -> Tensor:
    """Convert by way of i32, since OpenVINO folds constants in all of their 64 bits."""
    held: Tensor = cast(cast(integers, i32), f32)
    return held


def _shadow(name: str, result: Tensor, inputs: tuple[Tensor, ...]) -> Value:
    if name == "Parameter":
        return cast(result, f32)
    reals = _with_data(name, inputs, _as_held)
    return reals[0] * 2.0 ** reals[1] if name == "BitwiseLeftShift" else redone(result, reals)
