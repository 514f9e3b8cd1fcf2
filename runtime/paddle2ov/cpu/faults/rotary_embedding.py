"""`x * cos + concat(-x2, x1) * sin` is fused into a rotary embedding without a look at its shapes.

The kernel assumes equal halves, a cosine and a sine for each element of a row, and that neither
enlarges `x`. So it does for `concat(x1 * cos - x2 * sin, x2 * cos + x1 * sin)`. It works in place,
also on a constant that was not folded.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace, separate
from paddle2ov.cpu.survey import RESHAPES, Inputs, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = ("Concat",)


def concerns(inputs: Inputs) -> bool:
    return len(inputs.kinds) == 2 and "Constant" not in inputs.kinds and inputs.result_rank >= 3


def detour(node: ov.Node, graph: Survey) -> None:
    first, second = node.input_values()
    turned = node.output(0)
    if _is_sum_of_products(first, graph) and _is_sum_of_products(second, graph):
        factors = [*_factors(first, graph), *_factors(second, graph)]
        half = next(
            (port for port in factors if "Split" in kind(port) or kind(port) == "Slice"), None
        )
        if half is not None and not _have_one_shape(factors, half) and fires(__name__):
            separate(node)
        return
    if kind(graph.source(first, RESHAPES)) not in ("Multiply", "Negative"):
        return
    for total, sine_term in _sums_of_products(turned, graph):
        fits = dims(first) == dims(second) and _have_one_shape(_factors(total, graph), sine_term)
        if not fits or (graph.may_fold(turned) and not graph.may_fold(total)):
            if fires(__name__):
                replace(turned, lambda: barrier(turned))
            return


def _sums_of_products(port: ov.Output, graph: Survey) -> list[tuple[ov.Output, ov.Output]]:
    """Find each sum of two products of which one reads the port, and the factor that it reads."""
    found = []
    for node in (item.get_node() for item in graph.readers(port)):
        if node.get_type_name() in (*RESHAPES, "Convert"):
            found += _sums_of_products(node.output(0), graph)
        elif node.get_type_name() == "Multiply":
            totals = [item.get_node().output(0) for item in graph.readers(node.output(0))]
            found += [(total, port) for total in totals if _is_sum_of_products(total, graph)]
    return found


def _is_sum_of_products(port: ov.Output, graph: Survey) -> bool:
    return kind(port) in ("Add", "Subtract") and all(
        kind(graph.source(term)) == "Multiply" for term in operands(port)
    )


def _factors(total: ov.Output, graph: Survey) -> list[ov.Output]:
    return [port for term in operands(total) for port in operands(graph.source(term))]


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
