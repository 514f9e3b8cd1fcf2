"""Hold what the rules are said to emit against the graphs that conversions gave."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from paddle2ov_codegen.emissions import Emissions
from paddle2ov_codegen.emissions.structure import structures
from paddle2ov_codegen.model import Spec

# As `paddle2ov.testing.graphs.contents` gives it.
Contents: TypeAlias = dict[str, list[str]]


def unlisted(specs: Iterable[Spec], graphs: Iterable[Contents]) -> Iterator[str]:
    """Name each operation in a graph that the audit lists for none of the rules behind it."""
    emissions = Emissions()
    listed = {
        f"{spec.op}/{rule.name}": (sketch.on_tensors, sketch.for_sizes)
        for spec in specs
        for rule, sketch in emissions.of_spec(spec).items()
    }
    for graph in graphs:
        lists = [listed.get(rule, (frozenset(), frozenset())) for rule in graph["rules"]]
        lists += [
            (frozenset(item.on_tensors), item.all_for_sizes())
            for item in structures()
            if not item.is_end and any(map(item.is_named, graph["structure"]))
        ]
        on_tensors = set().union(*(first for first, _ in lists))
        anywhere = on_tensors.union(*(second for _, second in lists))
        for name in sorted({*graph["on_tensors"]} - on_tensors | {*graph["others"]} - anywhere):
            yield f"{name} is emitted, and not listed, by {' and '.join(graph['rules'])}"
