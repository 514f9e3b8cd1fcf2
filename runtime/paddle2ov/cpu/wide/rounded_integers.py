"""Raise an error where an operation that the plugin computes in f32 would round an integer."""

from __future__ import annotations

from functools import partial

import openvino as ov

from paddle2ov.builder import Tensor, Value, cast, f32
from paddle2ov.builder.arithmetic import absolute
from paddle2ov.core.dtypes import WHOLE_IN_F32
from paddle2ov.cpu.kinds import PRODUCTS
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.wide.patches import Patch, redone
from paddle2ov.cpu.wide.ranges import Ranges

CAUSE = "an integer reaches 2^24 in an operation that OpenVINO's CPU plugin computes in f32"
_REDUCING = frozenset(("ReduceL1", "ReduceMean", "ReduceSum"))
_CONTRACTING = frozenset(PRODUCTS)
IN_F32 = (
    _REDUCING
    | _CONTRACTING
    | {"Ceiling", "Floor", "MaxPool", "Power", "ReduceMax", "ReduceMin", "Relu"}
)


def unrounded(name: str, node: ov.Node, ranges: Ranges) -> Patch | None:
    port = node.output(0)
    if ranges.ideal(port).reach < WHOLE_IN_F32 or not fires(__name__):
        return None
    return Patch(port, "whole", partial(_stays_small, name), CAUSE)


def _stays_small(name: str, result: Tensor, *inputs: Tensor) -> Value:
    if name not in _REDUCING and name not in _CONTRACTING:
        return absolute(cast(result, f32)) < WHOLE_IN_F32
    # Large terms may cancel, so their magnitudes are summed.
    count = 1 if name in _REDUCING else len(inputs)
    sizes = [absolute(cast(item, f32)) for item in inputs[:count]]
    return redone(result, [*sizes, *inputs[count:]]) < WHOLE_IN_F32
