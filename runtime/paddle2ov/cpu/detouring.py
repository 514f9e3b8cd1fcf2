"""Take the detours of `faults/` in a finished model."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

import openvino as ov

from paddle2ov.cpu.discovery import modules_in
from paddle2ov.cpu.faults import REMAKING
from paddle2ov.cpu.survey import Inputs, Survey
from paddle2ov.cpu.switches import watching


def take_detours(model: ov.Model, survey: Survey | None = None) -> None:
    if not _one_round(first := survey or Survey(model)).isdisjoint(REMAKING):
        _one_round(Survey(model, data=first.grids))


def _one_round(graph: Survey) -> set[str]:
    detours_at = _detours_among(graph.kinds)
    with watching() as fired:
        for node, inputs in graph.operations.items():
            for detour in detours_at(inputs):
                detour(node, graph)
    if fired:
        for body in graph.graphs:
            _name_added_nodes(body, graph)
    return fired


@lru_cache(16)
def _detours_among(present: frozenset[str]) -> Callable[[Inputs], list[Callable[..., None]]]:
    """For graphs that have these kinds of node, find the detours that concern one node."""

    @lru_cache(1024)
    def at(inputs: Inputs) -> list[Callable[..., None]]:
        return [
            module.detour
            for module in modules_in("paddle2ov.cpu.faults").get(inputs.name, ())
            if not present.isdisjoint(getattr(module, "BESIDE", present))
            and (not hasattr(module, "concerns") or module.concerns(inputs))
        ]

    return at


def _name_added_nodes(body: ov.Model, graph: Survey) -> None:
    """OpenVINO's own names count the nodes of the process, so saved IR would vary between runs."""
    for node in reversed(graph.added_to(body)):
        if node.get_friendly_name() == node.get_name():
            reader = next(item for port in node.outputs() for item in graph.readers(port))
            node.set_friendly_name(f"{reader.get_node().friendly_name}.in{reader.get_index()}")
