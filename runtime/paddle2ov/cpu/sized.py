"""A tensor that sizes alone decide, such as a grid, may fold, and yet is data while they vary."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.kinds import PRODUCTS
from paddle2ov.cpu.survey import ELEMENT_WISE, MOVES, RESHAPES, Survey, dims, kind, operands
from paddle2ov.cpu.walks import reached


def may_vary(port: ov.Output, graph: Survey) -> bool:
    return not graph.may_fold(port) or None in dims(port)


def data_and_constant(node: ov.Node, graph: Survey) -> tuple[ov.Output, ov.Output] | None:
    """As `Survey.split`. Where both operands may fold, one of dynamic shape is the data."""
    if parts := graph.split(node):
        return parts
    left, right = node.input_values()
    if may_vary(left, graph) == may_vary(right, graph):
        return None
    return (left, right) if may_vary(left, graph) else (right, left)


def product_before(start: ov.Output, graph: Survey) -> ov.Node | None:
    """Find the nearest product from which element-wise nodes and reshapes lead to a port."""

    def earlier(port: ov.Output) -> list[ov.Output | None]:
        name = kind(port)
        inputs = operands(port) if name in ELEMENT_WISE or name in RESHAPES else []
        unmoved = graph.behind(port) if name in MOVES else None
        return [*(item for item in inputs if may_vary(item, graph)), unmoved]

    products = (port.get_node() for port in reached(start, earlier) if kind(port) in PRODUCTS)
    return next(products, None)
