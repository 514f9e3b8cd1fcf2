"""Raise an error where it shows that the plugin computes f64 in f32.

It shows in whole numbers from 2^24 on, once they are added, compared or rounded, and in values
beyond f32's range, which the plugin's inputs and outputs clamp, infinities included.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property, partial

import openvino as ov

from paddle2ov.builder import Operation, Tensor, Value, cast, f32
from paddle2ov.builder.arithmetic import absolute
from paddle2ov.core.dtypes import F32_MAX, WHOLE_IN_F32
from paddle2ov.cpu.survey import is_real, kind
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.wide.flow import Demand, Flow, copies, leaves_its_operator, operator_of
from paddle2ov.cpu.wide.nearest_quotients import ROUNDINGS
from paddle2ov.cpu.wide.patches import Patch
from paddle2ov.cpu.wide.ranges import Ranges

_IN_F32 = "and OpenVINO's CPU plugin computes f64 in f32"
TOO_LONG = f"an f64 reaches 2^24 {_IN_F32}"
TOO_LARGE = f"an f64 is infinite or beyond 3.4e38 {_IN_F32}"
# An operand's rounding stays as small a share of their results.
_SCALING = frozenset(
    (
        *("Abs", "Divide", "Maximum", "Minimum", "Multiply", "Negative"),
        *("Power", "ReduceMax", "ReduceMin", "Relu", "Sqrt"),
    )
)
_FORGIVING = frozenset(("Atan", "Exp", "Log", "Result", "ShapeOf", "Sigmoid", "Sign", "Tanh"))
_NOT = Operation("LogicalNot", 1)


class Doubles:
    def __init__(self, flow: Flow, ranges: Ranges) -> None:
        self._flow, self._ranges = flow, ranges
        self._digits = Demand(flow, self._needs_digits)
        self._echoes = Demand(flow, _is_output)
        self._values = Demand(flow, self._needs_value)
        self._short: set[ov.Output] = set()  # guarded already

    def patches(self, name: str, node: ov.Node) -> Iterator[Patch]:
        """Guard a node with an f64 result, if it is where such values enter or leave the model."""
        port = node.output(0)
        if name == "Result":
            if self._flow.across(node, 0) is None:
                limit = F32_MAX if self._has_clamped_constant else math.inf
                yield from self._in_range(node.input_value(0), limit, [node.input(0)])
        elif name == "Parameter" and port not in self._flow.sources:
            if self._values.of(port):
                yield from self._entering(port) or self._in_range(port, F32_MAX, None)
        elif name == "Convert" and not is_real(node.input_value(0)):
            yield from self._entering(port)

    def before_rounding(self, name: str, node: ov.Node) -> Iterator[Patch]:
        """Guard the f64 operands of an operator that rounds to whole numbers."""
        if name not in ROUNDINGS and (name != "Convert" or not _is_integer(node.output(0))):
            return
        own, waiting, seen = operator_of(node), [node], set[ov.Output]()
        while waiting:
            for reader in waiting.pop().inputs():
                if not is_real(port := reader.get_source_output()) or kind(port) == "Constant":
                    continue
                if operator_of(port.get_node()) != own:
                    if port.get_element_type() == ov.Type.f64:
                        yield from self._whole(port)
                elif port not in seen:
                    seen.add(port)
                    waiting.append(port.get_node())

    @cached_property
    def _has_clamped_constant(self) -> bool:
        """Without one, a result at the end of f32's range is that and stands for nothing larger."""
        constants = [node for name, node in self._flow.graph.nodes if name == "Constant"]
        doubles = [node.output(0) for node in constants if node.get_element_type() == ov.Type.f64]
        return any(self._ranges.held(port).reach > F32_MAX for port in doubles)

    def _entering(self, port: ov.Output) -> list[Patch]:
        return self._whole(port) if self._digits.of(port) or self._echoes.of(port) else []

    def _whole(self, port: ov.Output) -> list[Patch]:
        if port in self._short or self._ranges.held(port).reach < WHOLE_IN_F32:
            return []
        self._short.add(port)
        build = partial(_is_below, WHOLE_IN_F32)
        return [Patch(port, "whole", build, TOO_LONG)] if fires(__name__) else []

    def _in_range(
        self, port: ov.Output, limit: float, readers: list[ov.Input] | None
    ) -> list[Patch]:
        if kind(port) == "Constant" or self._ranges.held(port).reach < F32_MAX:
            return []
        build = partial(_is_below, limit)
        return [Patch(port, "finite", build, TOO_LARGE, readers)] if fires(__name__) else []

    def _needs_value(self, name: str, node: ov.Node, index: int) -> int | None:
        """A test for NaN or infinity still works, since its constant is clamped alike."""
        if name in ("Equal", "Less", "LessEqual", "NotEqual"):
            other = node.input_value(1 - index)
            is_infinite = kind(other) == "Constant" and self._ranges.held(other).low == math.inf
            return other != node.input_value(index) and not is_infinite
        return None if name == "Abs" or copies(name, index) else name != "ShapeOf"

    def _needs_digits(self, name: str, node: ov.Node, index: int) -> int | None:
        if name == "Convert":
            result = node.output(0)
            if not is_real(result):
                return _is_integer(result)
            is_narrower = result.get_element_type() != ov.Type.f64  # then Paddle rounds it too
            return 0 if is_narrower and leaves_its_operator(result, self._flow.graph) else None
        return None if name in _SCALING or copies(name, index) else name not in _FORGIVING


def _is_output(name: str, node: ov.Node, index: int) -> int | None:
    is_same = name == "Convert" and node.get_element_type() == ov.Type.f64
    return None if is_same or copies(name, index) else name == "Result"


def _is_integer(port: ov.Output) -> bool:
    return bool(port.get_element_type().is_integral_number())


def _is_below(limit: float, value: Tensor, *_: Tensor) -> Value:
    return _NOT(absolute(cast(value, f32)) >= limit)  # which a NaN passes
