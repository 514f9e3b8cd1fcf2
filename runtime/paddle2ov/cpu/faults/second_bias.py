"""A number that is added behind a move takes the place of the bias of a dense layer before it.

That befalls a layer of one column: the sum is moved up when sums are no longer merged.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.followers import repeats
from paddle2ov.cpu.kinds import PRODUCTS
from paddle2ov.cpu.survey import AFFINE, MOVES, Inputs, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Add", "BatchNormInference", "Subtract")
BESIDE = PRODUCTS
_ON_THE_WAY = MOVES | {*AFFINE, "Concat", "Convert", "Power", "Select"}


def concerns(inputs: Inputs) -> bool:
    return len(varying := inputs.varying()) == 1 and varying[0] in _ON_THE_WAY


def detour(node: ov.Node, graph: Survey) -> None:
    ports = node.input_values()
    if any(graph.may_fold(port) and set(dims(port)) - {1} for port in ports):
        return
    for index, port in enumerate(ports):
        if _follows_a_bias(port, graph) and fires(__name__):
            separate(node, index)


def _follows_a_bias(port: ov.Output, graph: Survey) -> bool:
    is_moved = has_bias = False
    while (name := kind(port)) in _ON_THE_WAY:
        if len(varying := {item for item in operands(port) if not graph.may_fold(item)}) != 1:
            return False
        port, is_moved = varying.pop(), is_moved or name in MOVES or repeats(port.get_node())
        has_bias = has_bias or (is_moved and name in ROOTS)
    if not has_bias or name not in PRODUCTS:
        return False
    weights = [dims(item) for item in operands(port) if graph.may_fold(item)]
    return any(len(sizes) == 1 or 1 in sizes[-2:] for sizes in weights)
