"""Once fixed shapes decide an If, the other body keeps its dynamic shapes, and yet gets constants.

Passes then compute indices there, and throw since those do not have a dynamic shape.
So the sizes that such a body is given are tied to one of its dynamic tensors, and a table that
sizes alone decide is kept from folding.
"""

from __future__ import annotations

from functools import partial

import openvino as ov

from paddle2ov.cpu.edits import make, replace
from paddle2ov.cpu.survey import Inputs, Survey, bodies, dims, is_real, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import make_varying
from paddle2ov.cpu.wide.flow import operator_of

ROOTS = ("If",)
_INDICES = (ov.Type.i32, ov.Type.i64)


def concerns(inputs: Inputs) -> bool:
    return inputs.folds[0]


def detour(node: ov.Node, graph: Survey) -> None:
    for body, _ in bodies(node):
        gathers = [item for item in body.get_ordered_ops() if _is_own_gather(item, node)]
        for gather in gathers:
            table = gather.input_value(0)
            if None in dims(table) and is_real(table) and graph.may_fold(table) and fires(__name__):
                make_varying(gather.input(0), graph)
        ports = [parameter.output(0) for parameter in body.get_parameters()]
        tensors = [
            port
            for port in ports
            if None in dims(port) and is_real(port) and not graph.may_fold(port)
        ]
        if not tensors or not any(None in dims(item.input_value(1)) for item in gathers):
            continue
        for port in ports:
            dtype = port.get_element_type()
            is_size = dtype in _INDICES or (dtype == ov.Type.f32 and graph.may_fold(port))
            if is_size and not _is_tied(port, graph) and fires(__name__):
                replace(port, partial(_tied, port, tensors[0], graph))


def _is_own_gather(node: ov.Node, branch: ov.Node) -> bool:
    """Rules choose by size between a quick way and one that gathers."""
    return bool(node.get_type_name() == "Gather" and operator_of(node) == operator_of(branch))


def _tied(size: ov.Output, tensor: ov.Output, graph: Survey) -> ov.Output:
    """Add a zero that shape inference knows only once the tensor's shape is fixed."""
    length = make("Gather", make("ShapeOf", tensor, output_type="i64"), dims(tensor).index(None), 0)
    zero = make("Divide", length, make("Add", make("Add", length, length), 1), m_pythondiv=False)
    if None in dims(size) and graph.may_fold(size):  # even its bounds would have a fixed shape
        make_varying(zero.get_node().input(0), graph)
    dtype = size.get_element_type().get_type_name()
    return make("Add", size, make("Convert", zero, destination_type=dtype))


def _is_tied(size: ov.Output, graph: Survey) -> bool:
    reader = graph.only_reader(size)
    if reader is None or reader.get_type_name() != "Add":
        return False
    zero = reader.input_value(1)
    return kind(zero) == "Convert" and kind(operands(zero)[0]) == "Divide"
