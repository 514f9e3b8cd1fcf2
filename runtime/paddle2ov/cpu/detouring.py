"""Take the detours of `faults/` in a finished model."""

from __future__ import annotations

import openvino as ov

from paddle2ov.cpu.discovery import detours_in
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.switches import watching


def take_detours(model: ov.Model, surveyed: Survey | None = None) -> None:
    graph, detours = surveyed or Survey(model), detours_in("paddle2ov.cpu.faults")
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
