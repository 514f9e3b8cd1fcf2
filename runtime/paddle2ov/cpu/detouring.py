"""Take the detours of `faults/` in a finished model."""

from __future__ import annotations

import pkgutil
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from importlib import import_module

import openvino as ov

from paddle2ov.cpu import faults
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.switches import watching


@cache
def _by_root() -> dict[str, list[Callable[[ov.Node, Survey], None]]]:
    detours = defaultdict(list)
    for item in pkgutil.iter_modules(faults.__path__, f"{faults.__name__}."):
        module = import_module(item.name)
        for root in module.ROOTS:
            detours[root].append(module.detour)
    return dict(detours)


def take_detours(model: ov.Model) -> None:
    graph, detours = Survey(model), _by_root()
    with watching() as fired:
        for name, node in graph.nodes:
            for detour in detours.get(name, ()):
                detour(node, graph)
    if fired:
        for body in graph.graphs:
            _name_added_nodes(body, graph)


def _name_added_nodes(body: ov.Model, graph: Survey) -> None:
    """OpenVINO's own names count the nodes of the process, so saved IR would vary between runs."""
    added = {id(node): node for node in body.get_ordered_ops() if id(node) not in graph.known}
    graph.known.update(added)
    for node in reversed(added.values()):
        if node.get_friendly_name() == node.get_name():
            reader = next(item for port in node.outputs() for item in graph.readers(port))
            node.set_friendly_name(f"{reader.get_node().friendly_name}.in{reader.get_index()}")
    graph.added += added.values()
