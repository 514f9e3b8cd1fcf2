"""Packed weights are cached by their address and size, whatever layout each reader expects.

So of two layers that read one tensor in different ways, the second gets what the first packed.
Saving gives equal tensors one address, so weights are told apart by their values.
"""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Hashable

import numpy as np
import openvino as ov

from paddle2ov.cpu.edits import barrier
from paddle2ov.cpu.survey import RESHAPES, Survey, dims, kind, operands
from paddle2ov.cpu.switches import fires

ROOTS = (
    "Convolution",
    "ConvolutionBackpropData",
    "Einsum",
    "GroupConvolution",
    "GroupConvolutionBackpropData",
    "MatMul",
)
_SAME_MEMORY = frozenset((*RESHAPES, "Convert", "Transpose"))
_SAMPLE = 16


def detour(node: ov.Node, graph: Survey) -> None:
    by_size = graph.notes.setdefault(__name__, defaultdict(lambda: defaultdict(list)))
    for index, port in enumerate(node.input_values()):
        if not graph.may_fold(port):
            continue
        sizes, turns, stored = dims(port), [], port
        while (name := kind(stored)) in _SAME_MEMORY:
            if name == "Transpose":
                turns.append(str(graph.value(operands(stored)[1])))
            stored = operands(stored)[0]
        way = (node.get_type_name(), index, _orientation(node), sizes, *turns)
        ways = by_size[None if None in sizes else math.prod(filter(None, sizes))]
        # The n-th way gets n copies in a row, since the plugin merges equal nodes.
        copies = _rivals_before(way, ways, stored, graph)
        ways[way].append(stored)
        if copies and fires(__name__):
            for _ in range(copies):
                port = barrier(port)
            node.input(index).replace_source_output(port)


def _orientation(node: ov.Node) -> Hashable:
    if node.get_type_name() not in ("Einsum", "MatMul"):
        return None
    return tuple(node.get_attributes().values())


def _rivals_before(
    way: Hashable, ways: dict[Hashable, list[ov.Output]], stored: ov.Output, graph: Survey
) -> int:
    """Return the place of this way among those of its size, if another reads the same weights."""
    rivals = [port for other, ports in ways.items() if other != way for port in ports]
    if not rivals or kind(stored) == "PRelu":
        return 0
    own = _fingerprint(stored, graph)
    if all(_fingerprint(port, graph) != own for port in rivals):
        return 0
    return [*ways, way].index(way) + 1


def _fingerprint(port: ov.Output, graph: Survey) -> bytes:
    """Sample the largest constant that weights are computed from."""
    known = graph.notes.setdefault(f"{__name__}.samples", {})
    if (key := port.get_node().get_instance_id()) not in known:
        while kind(port) != "ShapeOf" and (
            inputs := operands(port) or [item for item in [graph.behind(port)] if item is not None]
        ):
            port = max(inputs, key=lambda item: math.prod(size or 1 for size in dims(item)))
        value = graph.value(port)
        with np.errstate(over="ignore"):  # as f16, which --fp16 may have made of them
            known[key] = b"" if value is None else value.flat[:_SAMPLE].astype("e").tobytes()
    sample: bytes = known[key]
    return sample
