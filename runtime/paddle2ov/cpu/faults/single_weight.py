"""Fused dense layers take a matrix of one element for a scalar, and then do not compile."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace, separate
from paddle2ov.cpu.kinds import PRODUCTS
from paddle2ov.cpu.survey import Inputs, Survey, dims, kind
from paddle2ov.cpu.switches import fires

ROOTS = PRODUCTS


def concerns(inputs: Inputs) -> bool:
    return len(inputs.kinds) == 2 and len(inputs.varying()) == 1


def detour(node: ov.Node, graph: Survey) -> None:
    if (parts := graph.split(node)) is None or set(dims(parts[1])) != {1}:
        return
    if kind(parts[0]) != "PRelu" and fires(__name__):
        separate(node, node.input_values().index(parts[0]))
        replace(node.output(0), lambda: barrier(node.output(0)))
