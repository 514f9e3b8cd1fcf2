"""Fused attention does not compile if its values have more axes than its scores."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import ELEMENT_WISE, Inputs, Survey, kind
from paddle2ov.cpu.switches import fires

ROOTS = ("MatMul",)
_TAKEN_IN = ELEMENT_WISE - {"PRelu"}


def concerns(inputs: Inputs) -> bool:
    return not inputs.folds[0] and inputs.kinds[0] in ("Softmax", *_TAKEN_IN)


def detour(node: ov.Node, graph: Survey) -> None:
    if len(node.get_input_partial_shape(1)) <= len(node.get_input_partial_shape(0)):
        return
    if kind(graph.source(node.input_value(0), _TAKEN_IN)) == "Softmax" and fires(__name__):
        separate(node)
