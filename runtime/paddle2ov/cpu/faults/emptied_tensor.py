"""A tensor that is empty by its fixed shape makes kernels crash, and passes misread its zeros.

Shapes that are fixed after conversion may leave nothing of one such as `x[3:]` or `arange(n - 3)`.
It then keeps a dynamic shape. With any other shapes, the nodes that see to this are removed.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import replace
from paddle2ov.cpu.kinds import SIZED_BY_DATA
from paddle2ov.cpu.signs import is_positive_size
from paddle2ov.cpu.survey import MOVES, Inputs, Survey, dims, is_all, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.varying import MAYBE_EMPTY, dynamic_if_empty
from paddle2ov.cpu.walks import reached
from paddle2ov.cpu.wide.flow import leaves_its_operator, operator_of

ROOTS = ("Broadcast", "Range", "Slice", "Tile")
_GIVEN = MOVES | {"Constant", "Convert", "PRelu", "Parameter"}  # a barrier may bear any name
_STOP, _AXES, _TO_THE_END = 2, 4, 2**30


def concerns(inputs: Inputs) -> bool:
    return all(inputs.folds[1:])


def detour(node: ov.Node, graph: Survey) -> None:
    result = node.output(0)
    if None not in (sizes := dims(result)) or 0 in sizes or _keeps_some(node, graph):
        return
    if any(MAYBE_EMPTY in item.get_node().friendly_name for item in graph.readers(result)):
        return
    # What a rule counts out for itself, as for resizing, has elements unless it subtracts sizes.
    is_shortened = node.get_type_name() == "Range" and _is_a_difference(node.input_value(1), graph)
    is_exposed = is_shortened or leaves_its_operator(result, graph)
    if is_exposed and _may_be_fixed(result) and fires(__name__):
        replace(result, lambda: dynamic_if_empty(result, node, graph))


def _keeps_some(node: ov.Node, graph: Survey) -> bool:
    """Tell whether the result has elements as long as all tensors before it have."""
    name, inputs = node.get_type_name(), node.input_values()
    if name == "Range":
        return is_all(graph.value(inputs[0]), 0) and is_positive_size(inputs[1], graph)
    if name != "Slice":
        return is_positive_size(inputs[1], graph)
    if kind(data := inputs[0]) not in _GIVEN and operator_of(data.get_node()) == operator_of(node):
        return True  # a rule trims what it has computed
    axes = graph.value(inputs[_AXES]) if len(inputs) > _AXES else None
    if axes is not None and all(dims(node.output(0))[axis] is not None for axis in axes):
        return True
    start, stop = map(graph.value, inputs[1:3])
    if start is None or stop is None:
        return is_all(start, 0) and is_positive_size(inputs[_STOP], graph)
    backwards = (start == -1) & (stop <= -_TO_THE_END)
    return is_all((start == 0) & (stop > 0) | (start < 0) & (stop >= _TO_THE_END) | backwards, True)


def _is_a_difference(count: ov.Output, graph: Survey) -> bool:
    name, inputs = kind(count), operands(count)
    if name in ("Convert", "Maximum", "Minimum"):
        return any(_is_a_difference(item, graph) for item in inputs)
    terms = map(graph.value, inputs if name == "Add" else ())
    return name == "Subtract" or any(term is not None and (term < 0).any() for term in terms)


def _may_be_fixed(start: ov.Output) -> bool:
    dynamic = reached(start, lambda port: [item for item in operands(port) if None in dims(item)])
    return not any(kind(port) in SIZED_BY_DATA for port in dynamic)
