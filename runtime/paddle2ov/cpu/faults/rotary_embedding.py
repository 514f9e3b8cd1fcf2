"""`x * cos + concat(-x2, x1) * sin` is fused into a rotary embedding without a look at its shapes.

The kernel assumes equal halves, a cosine and a sine for each element of a row, and that neither
enlarges `x`.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace
from paddle2ov.cpu.survey import RESHAPES, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Concat",)


def detour(node: ov.Node, graph: Survey) -> None:
    if node.get_input_size() != 2 or len(node.get_output_partial_shape(0)) < 3:
        return
    first, second = node.input_values()
    turned = node.output(0)
    if kind(graph.source(first, RESHAPES)) not in ("Multiply", "Negative"):
        return
    for total, sine_term in _sums_of_products(turned, graph):
        factors = [port for term in total.input_values() for port in operands(graph.source(term))]
        if dims(first) != dims(second) or not _have_one_shape(factors, sine_term):
            if fires(__name__):
                replace(turned, lambda: barrier(turned))
            return


def _sums_of_products(port: ov.Output, graph: Survey) -> list[tuple[ov.Node, ov.Output]]:
    """Find each sum of two products of which one reads the port, and the factor that it reads."""
    found = []
    for node in (item.get_node() for item in graph.readers(port)):
        if node.get_type_name() in (*RESHAPES, "Convert"):
            found += _sums_of_products(node.output(0), graph)
        elif node.get_type_name() == "Multiply":
            for total in (item.get_node() for item in graph.readers(node.output(0))):
                terms = [kind(graph.source(term)) for term in total.input_values()]
                if total.get_type_name() == "Add" and terms == ["Multiply", "Multiply"]:
                    found.append((total, port))
    return found


def _have_one_shape(factors: list[ov.Output], turned: ov.Output) -> bool:
    """Tell whether each factor has the rank and the row of `x`, and cannot enlarge it."""
    own = dims(turned)
    for sizes in map(dims, factors):
        if len(sizes) != len(own) or own[-1] is None or sizes[-1] != own[-1]:
            return False
        if any(
            size not in (1, mine) and mine in (1, None)
            for size, mine in zip(sizes, own, strict=True)
        ):
            return False
    return True
