"""Fused dense layers misread a constant that spreads a product of one column over several."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import fence, replace
from paddle2ov.cpu.followers import fused_after
from paddle2ov.cpu.kinds import PRODUCTS
from paddle2ov.cpu.survey import Inputs, Survey, dims
from paddle2ov.cpu.switches import fires

ROOTS = PRODUCTS


def concerns(inputs: Inputs) -> bool:
    return len(inputs.varying()) == 1


def detour(node: ov.Node, graph: Survey) -> None:
    if dims(product := node.output(0))[-1:] != (1,):
        return
    constants = (port for ports in fused_after(product, graph) for port in ports)
    if any(dims(port)[-1:] not in ((), (1,)) for port in constants) and fires(__name__):
        replace(product, lambda: fence(product))
