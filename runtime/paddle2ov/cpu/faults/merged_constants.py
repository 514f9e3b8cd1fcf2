"""A chain of sums and products with constants is merged into one product and one sum.

`1 - p + 1e-8` then loses its epsilon, and `(t - 1.6e9) / 86400` all that the difference kept.
After a sum of many products, which is rounded anyway, only extreme constants do harm.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.kinds import ALL_CONVOLUTIONS
from paddle2ov.cpu.survey import MOVES, Inputs, Survey, is_real, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("Add", "Subtract", "Multiply", "Divide")
_ROUNDED = frozenset((*ALL_CONVOLUTIONS, "BatchNormInference", "MVN", "MatMul"))
_TRANSPARENT = ("Negative", "Transpose")
_IN_A_CHAIN = frozenset(
    (*ROOTS, *_TRANSPARENT, *MOVES, "Concat", "Convert", "Parameter", "Power", "Select")
)
_LARGE_TERM = 1024.0  # whose rounding, at 1e-4, shows in a result near 1
_SMALL_SHARE = 1e-5  # of which f32 keeps two digits
_F32 = np.finfo(np.float32)


class _Step(NamedTuple):
    is_sum: bool
    is_quotient: bool
    data: ov.Output
    operand: ov.Output


def concerns(inputs: Inputs) -> bool:
    return len(varying := inputs.varying()) == 1 and varying[0] in _IN_A_CHAIN


def detour(node: ov.Node, graph: Survey) -> None:
    left, right = node.input_values()
    if not is_real(left) or (last := _step(node, graph)) is None:
        return
    earlier, port = _chain_before(last.data, graph)
    if not earlier or (last.is_sum and not any(step.is_sum for step in earlier)):
        return
    is_harmful = _is_extreme if kind(port) in _ROUNDED else _rounds_otherwise
    if is_harmful(earlier, last, graph) and fires(__name__):
        separate(node, [left, right].index(last.data))


def _chain_before(port: ov.Output, graph: Survey) -> tuple[list[_Step], ov.Output]:
    """Return the steps that lead to a port, last first, and what they start from."""
    steps: list[_Step] = []
    while kind(port) in _IN_A_CHAIN:
        step, behind = _step(port.get_node(), graph), graph.behind(port, _TRANSPARENT)
        if step and (behind is None or graph.value(step.operand) is None):
            steps.append(step)
            port = step.data
        elif behind is not None:
            port = behind
        else:
            break
    return steps, port


def _step(node: ov.Node, graph: Survey) -> _Step | None:
    name = node.get_type_name()
    if name not in ROOTS or not (parts := graph.split(node)):
        return None
    if name == "Divide" and parts[0] != node.input_value(0):
        return None
    return _Step(name in ("Add", "Subtract"), name == "Divide", *parts)


def _rounds_otherwise(earlier: list[_Step], last: _Step, graph: Survey) -> bool:
    if last.is_sum:
        value = graph.value(last.operand)
        return value is None or bool(value.any())
    is_exact = _is_power_of_two(last, graph) or all(
        _is_power_of_two(step, graph) for step in earlier
    )
    return not is_exact or _leaves_the_range(earlier, last, graph)


def _is_power_of_two(step: _Step, graph: Survey) -> bool:
    value = None if step.is_sum else graph.value(step.operand)
    return value is not None and bool((abs(np.frexp(value)[0]) == 0.5).all())


def _is_extreme(earlier: list[_Step], last: _Step, graph: Survey) -> bool:
    if not last.is_sum:
        return _leaves_the_range(earlier, last, graph)
    term, own = _merged(earlier, graph)[1], graph.value(last.operand)
    is_scalar = own is not None and own.size == 1
    return term > _LARGE_TERM or (is_scalar and 0 < _size(last, graph) < term * _SMALL_SHARE)


def _leaves_the_range(earlier: list[_Step], last: _Step, graph: Survey) -> bool:
    factor, term = _merged([last, *earlier], graph)
    return not float(_F32.tiny) < factor < float(_F32.max) or term > float(_F32.max)


def _merged(steps: list[_Step], graph: Survey) -> tuple[float, float]:
    """Bound the size of the one factor and the one term that these steps, last first, become."""
    factor, term = 1.0, 0.0
    for step in steps:
        if step.is_sum:
            term += factor * _size(step, graph)
        else:
            factor *= _size(step, graph) or 1.0
    return factor, term


def _size(step: _Step, graph: Survey) -> float:
    """Return the most that a step adds, or multiplies by."""
    known: dict[int, float] = graph.notes.setdefault(__name__, {})
    if (value := graph.value(step.operand)) is None or not value.size:
        return 1.0
    if step.is_quotient:
        return 1 / (float(abs(value).min()) or 1.0)
    if id(value) not in known:  # the survey keeps the array
        known[id(value)] = abs(value.item()) if value.size == 1 else float(abs(value).max())
    return known[id(value)]
