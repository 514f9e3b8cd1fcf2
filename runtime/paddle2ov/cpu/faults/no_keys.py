"""Fused attention is skipped if it has no keys, and leaves garbage where Paddle gives zeros.

So that raises an error, unless the keys come from the same tensor as the queries.
"""

from __future__ import annotations

from collections.abc import Iterator

import openvino as ov

from paddle2ov.cpu import attention
from paddle2ov.cpu.edits import make
from paddle2ov.cpu.guards import guarded
from paddle2ov.cpu.survey import ELEMENT_WISE, RESHAPES, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = attention.ROOTS
_MARK = ".keyed"
_KEEP_SOME = RESHAPES | {"Convolution", "MVN", "Transpose"}


def detour(node: ov.Node, graph: Survey) -> None:
    if (found := attention.attention_at(node, graph)) is None:
        return
    queries, origins = found.scoring.input_value(0), attention.origins(found.keys, graph)
    # One check serves all the layers that read the same memory.
    checked: set[ov.Output] = graph.notes.setdefault(f"{__name__}{id(graph.graph_of(node))}", set())
    sources = {source for origin in origins for source in _never_emptier(origin)}
    if origins <= checked or not sources.isdisjoint(attention.origins(queries, graph)):
        return
    checked |= origins
    if _MARK not in queries.get_node().friendly_name and fires(__name__):
        size = make("ReduceProd", make("ShapeOf", queries, output_type="i64"), [0])
        holds = make("LogicalOr", make("Greater", found.key_count(), 0), make("Equal", size, 0))
        cause, user = "attention has queries and no keys", found.scoring
        user.input(0).replace_source_output(guarded(queries, holds, cause, user, _MARK, graph))


def _never_emptier(port: ov.Output) -> Iterator[ov.Output]:
    """Yield a tensor, and earlier ones that are empty if it is, as before a reducing filter."""
    yield port
    while (name := kind(port)) in _KEEP_SOME or name in ELEMENT_WISE:
        inputs = operands(port)[: 1 if name in _KEEP_SOME else None]
        if len(dynamic := [item for item in inputs if None in dims(item)]) != 1:
            return
        yield (port := dynamic[0])
