"""A dense layer takes a constant Transpose before it for that of its weights, and drops it.

Its data can be such a one behind a layer that OpenVINO does not fold, such as a convolution.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, make
from paddle2ov.cpu.kinds import UNFOLDED, UP_TO_A_BARRIER
from paddle2ov.cpu.survey import Inputs, Survey, dims, is_real, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying
from paddle2ov.cpu.walks import reached

ROOTS = ("Einsum", "MatMul")


def concerns(inputs: Inputs) -> bool:
    return all(inputs.folds) and inputs.ranks[0] > 1 and set(inputs.kinds) != {"Constant"}


def detour(node: ov.Node, graph: Survey) -> None:
    if not graph.may_fold(node.output(0)):  # sized_layer.py has seen to it
        return
    if node.get_type_name() == "Einsum":  # whose Transposes the plugin makes
        for item in node.inputs():
            if _may_stay(item.get_source_output()) and fires(__name__):
                make_varying(item, graph)
        return
    data, turns = node.input_value(0), node.get_attributes()["transpose_a"]
    if (turns or _is_turned(data, graph)) and _may_stay(data) and fires(__name__):
        if turns:
            *batch, rows, columns = range(len(dims(data)))
            node.set_attribute("transpose_a", False)
            data = make("Transpose", data, [*batch, columns, rows])
        node.input(0).replace_source_output(barrier(data))


def _is_turned(port: ov.Output | None, graph: Survey) -> bool:
    """Arithmetic with a number is moved up through a Transpose."""
    while port is not None and kind(port) != "Transpose":
        if kind(port) in UP_TO_A_BARRIER:
            port = max(operands(port), key=lambda item: len(dims(item)) - dims(item).count(1))
        else:
            port = graph.behind(port)
    return port is not None


def _may_stay(start: ov.Output) -> bool:
    ports = reached(start, lambda port: () if kind(port) == "ShapeOf" else operands(port))
    return any(kind(port) in UNFOLDED and is_real(port) for port in ports)
