"""A written-out LSTM cell is fused whichever part of its Split each gate takes.

The fused cell takes them in one fixed order, and cannot broadcast its states.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import separate
from paddle2ov.cpu.survey import Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Split",)
_ACTIVATIONS = ("Relu", "Sigmoid", "Tanh")
# The gates that the fusion expects, for one product of `concat(x, h)` and for two products.
_ORDERS = {1: ("enter", "new", "forget", "leave"), 2: ("enter", "forget", "new", "leave")}


def detour(node: ov.Node, graph: Survey) -> None:
    data = node.input_value(0)
    if node.get_output_size() != 4 or len(dims(data)) != 2:
        return
    products = _products(data, graph, 2) if kind(graph.source(data)) == "Add" else []
    if len(products) not in _ORDERS:
        return
    if len(products) == 1 and kind(graph.source(operands(products[0])[0])) != "Concat":
        return
    parts = dict(zip(_ORDERS[len(products)], node.outputs(), strict=True))
    gates = {name: _read_by(port, _ACTIVATIONS, graph) for name, port in parts.items()}
    if len(products) == 1:
        gates["forget"] = _read_by(_read_by(parts["forget"], ("Add",), graph), _ACTIVATIONS, graph)
    if not _is_cell(gates, products, graph) and fires(__name__):
        separate(node)


def _products(port: ov.Output, graph: Survey, depth: int) -> list[ov.Output]:
    port = graph.source(port)
    if kind(port) == "Add" and depth:
        return [found for item in operands(port) for found in _products(item, graph, depth - 1)]
    return [port] if kind(port) == "MatMul" else []


def _read_by(port: ov.Output | None, kinds: tuple[str, ...], graph: Survey) -> ov.Output | None:
    """Give the result of a port's only reader, if that is of one of the kinds."""
    readers = [] if port is None else graph.readers(port)
    result = readers[0].get_node().output(0) if len(readers) == 1 else None
    return result if result is not None and kind(result) in kinds else None


def _is_cell(gates: dict[str, ov.Output | None], products: list[ov.Output], graph: Survey) -> bool:
    gated = {name: _read_by(port, ("Multiply",), graph) for name, port in gates.items()}
    entering, kept = gated["enter"], gated["forget"]
    if entering is None or kept is None or gated["new"] is None or gated["new"] != entering:
        return False
    state = _read_by(kept, ("Add",), graph)
    if state is None or entering not in operands(state):
        return False
    kinds = {kind(port) for name, port in gates.items() if name != "new" and port is not None}
    shapes = {dims(port) for port in operands(kept)}
    return len(kinds) == len(shapes) == len({dims(port) for port in products}) == 1
