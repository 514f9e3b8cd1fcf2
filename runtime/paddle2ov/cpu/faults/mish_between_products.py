"""Fused attention and fused dense layers take in a Mish, and have no code for it."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.edits import barrier, replace, separate
from paddle2ov.cpu.kinds import PRODUCTS, UP_TO_A_BARRIER
from paddle2ov.cpu.sized import product_before
from paddle2ov.cpu.survey import MOVES, Survey, kind
from paddle2ov.cpu.switches import fires
from paddle2ov.cpu.walks import kind_of_reader, readers_after, upstream

ROOTS = ("Mish", "SoftPlus")  # the second for `x * tanh(softplus(x))`
_FUSED = frozenset((*PRODUCTS, "ScaledDotProductAttention", "Softmax"))
_TAKEN_IN = UP_TO_A_BARRIER | MOVES  # which may change nothing


def detour(node: ov.Node, graph: Survey) -> None:
    result = node.output(0)
    readers = [reader.get_node().get_type_name() for reader in graph.readers(result)]
    if node.get_type_name() == "SoftPlus" and "Tanh" not in readers:
        return
    if kind(node.input_value(0)) == "PRelu":  # kept out already
        return
    if not _FUSED.isdisjoint(map(kind, upstream(node.input_value(0), _TAKEN_IN, graph))):
        if fires(__name__):
            separate(node)
    elif _leads_to_softmax(result, graph) and fires(__name__):
        replace(result, lambda: barrier(result))


def _leads_to_softmax(start: ov.Output, graph: Survey) -> bool:
    return any(
        kind_of_reader(reader) == "Softmax" and product_before(reader.get_source_output(), graph)
        for reader in readers_after(start, graph, lambda port: kind(port) in _TAKEN_IN)
    )
