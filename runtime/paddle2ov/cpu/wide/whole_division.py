"""Make `//` and `%` exact on integers, which the plugin divides as f32.

It also rounds a negative quotient down or toward zero, depending on what it fuses with the Divide.
A rough quotient leaves a small excess, and dividing that repairs it. Sums and products are exact,
and where they wrap around on the way they wrap back.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

import openvino as ov

from paddle2ov.builder import Operation, Tensor, Value, cast
from paddle2ov.core.dtypes import WHOLE_IN_F32
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.wide.patches import Patch
from paddle2ov.cpu.wide.ranges import Ranges

_DIVIDE = Operation("Divide", 1)
_SMALL = WHOLE_IN_F32 // 2  # a remainder's kernel adds the divisor to a multiple of it


def exact_division(name: str, node: ov.Node, ranges: Ranges) -> Patch | None:
    is_remainder = name == "FloorMod"
    if not is_remainder and not node.get_attributes()["m_pythondiv"]:
        return None
    dividend, divisor = map(ranges.held, node.input_values())
    has_one_sign = min(dividend.low, divisor.low) >= 0
    is_small, is_divisor_small = dividend.reach <= _SMALL, divisor.reach <= _SMALL // 2
    if is_small and (has_one_sign or (is_remainder and is_divisor_small)):
        return None
    build: Callable[..., Value] = partial(_by_any, is_remainder, has_one_sign)
    if is_divisor_small:
        build = _remainder if is_remainder else _floored if is_small else _quotient
    return Patch(node.output(0), "exact", build) if fires(__name__) else None


def _floored(_: Tensor, a: Tensor, b: Tensor) -> Value:
    return (a - a % b) // b


def _quotient(rough: Tensor, a: Tensor, b: Tensor) -> Value:
    return rough + _floored(rough, a - rough * b, b)


def _remainder(_: Tensor, a: Tensor, b: Tensor) -> Value:
    return (a - a // b * b) % b


def _by_any(is_remainder: bool, has_one_sign: bool, _: Tensor, a: Tensor, b: Tensor) -> Value:
    rough = _DIVIDE(a, b, m_pythondiv=False)
    excess = a - rough * b
    repair = _DIVIDE(excess, b, m_pythondiv=False)
    rest = excess - repair * b
    opposes = rest < 0 if has_one_sign else ((rest < 0) & (b > 0)) | ((rest > 0) & (b < 0))
    too_high = cast(opposes, a.dtype)
    return rest + too_high * b if is_remainder else rough + repair - too_high
