"""Say which operations some rules emitted, for the check of the audit's lists."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

import openvino as ov

from paddle2ov.builder.rewriting.state import Choice
from paddle2ov.core.program import Program
from paddle2ov.cpu.catalogue import detours
from paddle2ov.cpu.survey import Survey
from paddle2ov.cpu.switches import watching
from paddle2ov.lowering import Lowered, lower
from paddle2ov.lowering.packs import Registry

Contents = dict[str, list[str]]
_ENDS = ("Constant", "Parameter", "Result")
_GATHERED: ContextVar[list[Contents] | None] = ContextVar("gathered", default=None)


@contextmanager
def gathering() -> Iterator[list[Contents]]:
    """Yield the contents of the graphs that `observed` lowers meanwhile."""
    gathered: list[Contents] = []
    token = _GATHERED.set(gathered)
    try:
        yield gathered
    finally:
        _GATHERED.reset(token)


def observed(program: Program, registry: Registry, options: Collection[str] = ()) -> Lowered:
    """Lower once, and to gather a graph that took a detour or a rewrite, again without any."""
    with watching() as taken:
        lowered = plain = lower(program, registry, options)
    if lowered.model is not None and (gathered := _GATHERED.get()) is not None:
        if taken or lowered.rewrites:
            with watching(off=detours()):
                plain = lower(
                    program, registry, options, rewrites=Choice(frozenset(registry.rewrites))
                )
        if plain.model is not None:
            gathered.append(contents(plain))
    return lowered


def contents(lowered: Lowered) -> Contents:
    nodes = [
        (name, node)
        for name, node in Survey(lowered.require_model()).nodes
        if name not in _ENDS and not _is_second_name(name, node)
    ]
    rules = {rule for firing in lowered.firings for rule in firing.rules if "()/" not in rule}
    # Sizes are numbers and vectors, so whatever has a higher rank is a tensor.
    on_tensors = {name for name, node in nodes if len(node.get_output_partial_shape(0)) > 1}
    return {
        "rules": sorted(rules),
        "structure": sorted({operator.type for operator in lowered.report.structure}),
        "on_tensors": sorted(on_tensors),
        "others": sorted({name for name, _ in nodes} - on_tensors),
    }


def _is_second_name(name: str, node: ov.Node) -> bool:
    return name == "Convert" and bool(node.get_input_element_type(0) == node.get_element_type())
