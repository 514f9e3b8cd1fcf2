"""Compute sums and products that only a remainder reads from the remainders of their operands.

So `(a * b + c) % 1000003`, the usual way to hash two ids, is exact however large the product.
"""

from __future__ import annotations

from functools import partial

import openvino as ov

from paddle2ov.builder import Operation, Tensor, Value
from paddle2ov.core.dtypes import INT_MAX
from paddle2ov.cpu.survey import kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.wide.patches import Patch
from paddle2ov.cpu.wide.ranges import INT32, Ranges

_SUMS = {"Add": Operation("Add", 1), "Subtract": Operation("Subtract", 1)}
_LARGEST_MODULUS = 2**24  # beyond it a product would take too many steps
_WRAPS = 2**63  # as Paddle's own result does
_DEEPEST = 8


def by_residues(node: ov.Node, ranges: Ranges) -> Patch | None:
    low, high = ranges.held(node.input_value(1))
    if low != high or not 0 < low <= _LARGEST_MODULUS or kind(node.input_value(1)) != "Constant":
        return None
    wide: set[ov.Output] = set()
    if _reach(node.input_value(0), ranges, wide, 0) >= _WRAPS:
        return None
    if not wide or not fires(__name__):
        return None
    return Patch(node.output(0), "residue", partial(_remainder, wide, int(low)))


def _reach(port: ov.Output, ranges: Ranges, wide: set[ov.Output], depth: int) -> float:
    """Bound an expression's magnitude, and collect those of its terms that may pass 32 bits."""
    name = kind(port)
    if depth > _DEEPEST or (name != "Multiply" and name not in _SUMS):
        return ranges.held(port).reach
    left, right = (_reach(item, ranges, wide, depth + 1) for item in operands(port))
    if wide.isdisjoint(operands(port)) and ranges.ideal(port).within(INT32):
        return ranges.held(port).reach
    wide.add(port)
    return left * right if name == "Multiply" else left + right


def _remainder(
    wide: set[ov.Output], modulus: int, _: Tensor, dividend: Tensor, divisor: Tensor
) -> Value:
    def residue(port: ov.Output) -> Value:
        if port not in wide:
            return Tensor.at(port) % divisor
        left, right = map(residue, operands(port))
        if kind(port) in _SUMS:
            return _SUMS[kind(port)](left, right) % divisor
        return _product(left, right, modulus)

    assert dividend.port is not None
    return residue(dividend.port)


def _product(left: Tensor, right: Tensor, modulus: int) -> Value:
    """Multiply by one digit of `right` at a time, in a base that keeps each step in 32 bits."""
    if modulus**2 <= INT_MAX:
        return left * right % modulus
    base = INT_MAX // (2 * modulus)
    place = 1
    while place * base < modulus:
        place *= base
    total = left * (right // place) % modulus
    while place := place // base:
        total = (total * base + left * (right // place % base)) % modulus
    return total
