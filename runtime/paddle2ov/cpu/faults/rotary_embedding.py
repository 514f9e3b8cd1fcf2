"""`x * cos + concat(-x2, x1) * sin` is fused into a rotary embedding without a look at its shapes.

The kernel assumes equal halves, a cosine and a sine for each element of a row, and that neither
enlarges `x`. So it does for `concat(x1 * cos - x2 * sin, x2 * cos + x1 * sin)`. It works in place,
also on a constant that was not folded. Where dynamic sizes disagree, it reads past the tables'
ends, so that raises an error.
"""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, make, replace, separate
from paddle2ov.cpu.guards import guarded
from paddle2ov.cpu.survey import RESHAPES, Inputs, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import upstream

ROOTS = ("Concat",)
_MARK = ".fitted"
_CAUSE = "the tables of a rotary embedding have other sizes than its input"
_TURNING = RESHAPES | {"Convert", "Multiply", "Negative", "Slice", "Split", "VariadicSplit"}


def concerns(inputs: Inputs) -> bool:
    return len(inputs.kinds) == 2 and "Constant" not in inputs.kinds and inputs.result_rank >= 3


def detour(node: ov.Node, graph: Survey) -> None:
    first, second = node.input_values()
    turned = node.output(0)
    if _is_sum_of_products(first, graph) and _is_sum_of_products(second, graph):
        factors = [*_factors(first, graph), *_factors(second, graph)]
        halves = [port for port in factors if "Split" in kind(port) or kind(port) == "Slice"]
        if halves and _have_one_shape(factors, halves[0]):
            if wholes := [operands(port)[0] for port in halves if _is_half_a_row(port)]:
                _check_sizes(wholes[0], [first, second], graph)
        elif halves and fires(__name__):
            separate(node)
        return
    if kind(graph.source(first, RESHAPES)) not in ("Multiply", "Negative"):
        return
    for total, sine_term in _sums_of_products(turned, graph):
        factors = _factors(total, graph)
        fits = dims(first) == dims(second) and _have_one_shape(factors, sine_term)
        if not fits or (graph.may_fold(turned) and not graph.may_fold(total)):
            if fires(__name__):
                replace(turned, lambda: barrier(turned))
            return
        if sources := [port for port in upstream(second, _TURNING, graph) if port in factors]:
            _check_sizes(sources[0], [total], graph, sine_term)


def _check_sizes(x: ov.Output, totals: list[ov.Output], graph: Survey, *own: ov.Output) -> None:
    """One check serves all the layers that read the same tables."""
    products = [graph.source(term).get_node() for total in totals for term in operands(total)]
    axes = [axis for axis, size in enumerate(dims(x)) if size is None]
    tables = {
        port: reader
        for product in products
        for reader in product.inputs()
        if (port := reader.get_source_output()) not in (x, *own)
        and x not in operands(port)[:1]
        and None in dims(port)
    }
    checked: set[ov.Output] = graph.notes.setdefault(__name__, set())
    is_marked = any(_MARK in port.get_node().friendly_name for port in tables)
    is_known = is_marked or checked.issuperset(tables)
    checked.update(tables)
    if is_known or not axes or not fires(__name__):
        return
    wanted, given = _sizes([x] * len(tables), axes), _sizes(list(tables), axes)
    holds = make("Equal", make("Select", make("Equal", given, 1), wanted, given), wanted)
    table, reader = next(iter(tables.items()))
    reader.replace_source_output(guarded(table, holds, _CAUSE, reader.get_node(), _MARK, graph))


def _sizes(ports: list[ov.Output], axes: list[int]) -> ov.Output:
    shapes = {port: make("ShapeOf", port, output_type="i64") for port in ports}
    rank = len(dims(ports[0]))
    places = [at * rank + axis for at in range(len(ports)) for axis in axes]
    return make("Gather", make("Concat", *map(shapes.get, ports), axis=0), places, 0)


def _is_half_a_row(part: ov.Output) -> bool:
    whole, first_control, *_ = operands(part)
    return dims(first_control) in ((), (1,)) and dims(whole)[-1] == 2 * (dims(part)[-1] or 0)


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
