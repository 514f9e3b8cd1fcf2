"""Make `//` and `%` exact on integers, which the plugin divides as f32.

A rough quotient leaves a small excess, and dividing that repairs it. Sums and products are exact,
and where they wrap around on the way they wrap back.
"""

from __future__ import annotations

from functools import partial

import openvino as ov

from paddle2ov.builder import Operation, Tensor, Value, cast
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.wide.patches import Patch
from paddle2ov.cpu.wide.ranges import Ranges
from paddle2ov.dtypes import WHOLE_IN_F32

_DIVIDE = Operation("Divide", 1)
_SMALL = WHOLE_IN_F32 // 2  # a remainder's kernel adds the divisor to a multiple of it


def exact_division(name: str, node: ov.Node, ranges: Ranges) -> Patch | None:
    is_remainder = name == "FloorMod"
    if not is_remainder and not node.get_attributes()["m_pythondiv"]:
        return None
    dividend, divisor = map(ranges.held, node.input_values())
    has_one_sign = min(dividend.low, divisor.low) >= 0
    if dividend.reach <= _SMALL and (not is_remainder or has_one_sign or divisor.reach <= _SMALL):
        return None
    if not fires(__name__):
        return None
    if divisor.reach <= _SMALL // 2:
        build = _remainder_by_small if is_remainder else _quotient_by_small
        return Patch(node.output(0), "exact", build)
    return Patch(node.output(0), "exact", partial(_by_any, is_remainder, has_one_sign))


def _quotient_by_small(rough: Tensor, a: Tensor, b: Tensor) -> Value:
    return rough + (a - rough * b) // b


def _remainder_by_small(_: Tensor, a: Tensor, b: Tensor) -> Value:
    return (a - a // b * b) % b


def _by_any(is_remainder: bool, has_one_sign: bool, _: Tensor, a: Tensor, b: Tensor) -> Value:
    rough = _DIVIDE(a, b, m_pythondiv=False)
    excess = a - rough * b
    repair = _DIVIDE(excess, b, m_pythondiv=False)
    rest = excess - repair * b
    opposes = rest < 0 if has_one_sign else ((rest < 0) & (b > 0)) | ((rest > 0) & (b < 0))
    too_high = cast(opposes, a.dtype)
    return rest + too_high * b if is_remainder else rough + repair - too_high
