"""The search for a SpaceToBatch throws at Reshape, Pad, SpaceToDepth, from dynamic to static."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("SpaceToDepth",)


def detour(node: ov.Node, graph: Survey) -> None:
    if kind(padded := graph.nearest(node.input_value(0), "Pad")) != "Pad":
        return
    if kind(fixed := graph.nearest(operands(padded)[0], "Reshape")) != "Reshape":
        return
    if None in dims(operands(fixed)[0]) and None not in dims(fixed) and fires(__name__):
        separate(node)
